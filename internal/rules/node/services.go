package node

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/component"
	"culprit/internal/facts/hostconfig"
	"culprit/internal/message"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

var kubeletStopped = &diagnosis.Cause{
	ID: "kubelet-stopped", Title: "A node's kubelet is not running",
	Meaning:    "Containers that were running go on, but nothing starts, stops or reports on the node.",
	Recognised: "The kubelet's unit is inactive or failed, or the host has no such process, and its log names no other cause. Only possible if it keeps exiting, unless it prints its usage or systemd cannot execute it.",
	Remedy:     "Start the kubelet, and read in its log why it stopped.",
}

// explainByHost says what the host's own facts show to be wrong, if anything.
func explainByHost(c *diagnosis.Case, node *snapshot.Object) []diagnosis.Explanation {
	host := component.HostOf(c, node.Name)
	if unit, ok := stoppedRuntime(host, node); ok {
		return runtimeStopped(c, node, unit).Only()
	}
	name, stopped := hostconfig.StoppedUnit(host, hostconfig.KubeletUnits...)
	// An inactive unit was told to stop, so whatever it logged last is not why.
	toldToStop := stopped && host.Units[name].Active == "inactive"
	if fault, said, ok := standingFault(host, node); ok && (!toldToStop || fault.Problem.Fatal()) {
		if links, effect := byOwnControlPlane(c, host, fault); effect {
			return links
		}
		e, ok := explainFault(c, node, fault)
		if ok {
			e.Evidence = append(e.Evidence, diagnosis.QuoteSetting(said))
			if e.Confidence == diagnosis.Confirmed && !fault.Problem.Fatal() && !stopped && !corroborated(host, node) {
				e.Confidence, e.Next = diagnosis.Likely, append(e.Next, asRoot(node, "see whether the kubelet still logs this.", step.Journal("kubelet")))
			}
			return e.Only()
		}
		if fault.Problem == message.DriversDiffer {
			return nil // a matter of cgroups, which another rule explains
		}
	}
	if stopped {
		return stoppedKubelet(c, node, name).Only()
	}
	if _, ok := expiredKubeletCertificate(c, host); ok {
		return diagnosis.Explanation{Because: node.Ref, BecauseOf: expired, Confidence: diagnosis.Confirmed}.Only()
	}
	return nil
}

// byOwnControlPlane reports whether the API server is out of reach only because
// this kubelet cannot run it, and links to the pods that show why, if any do.
func byOwnControlPlane(c *diagnosis.Case, host *snapshot.Host, fault message.KubeletFault) (links []diagnosis.Explanation, effect bool) {
	if !fault.FindsNoAPIServer() {
		return nil, false
	}
	if _, _, noSandbox := hostconfig.LastSandboxError(host); noSandbox {
		return nil, true
	}
	// The API server cannot run without etcd.
	for _, program := range []string{"etcd", "kube-apiserver"} {
		ref := snapshot.NewRef(snapshot.KindPod, metav1.NamespaceSystem, program+"-"+host.Node)
		if pod, _ := c.Peek().Get(ref); pod != nil && c.Failing(ref) {
			return diagnosis.Explanation{Because: ref, Confidence: diagnosis.Likely}.Only(), true
		}
	}
	return nil, false
}

// standingFault is the kubelet's last fault, unless a probe of the host shows it to be over.
func standingFault(host *snapshot.Host, node *snapshot.Object) (message.KubeletFault, snapshot.Setting, bool) {
	fault, said, ok := hostconfig.LastFault(host)
	failure, probed := host.Facts[snapshot.APIServerError]
	_, runtimeRuns := host.Flags[hostconfig.RuntimeOf(host, nil).Unit()]
	noKubeconfig, runsAlone := host.Facts[snapshot.KubeletKubeconfig]
	runsAlone = runsAlone && !fault.Problem.Fatal()
	_, kubeletRuns := host.Flags["kubelet"]
	hasKubeconfig := kubeletRuns && hostconfig.Flag(host, "kubelet", "--kubeconfig").Known()
	switch {
	case (runsAlone || fault.Problem == message.Standalone) && (hasKubeconfig || neverJoined(host, node)):
		return message.KubeletFault{}, said, false
	case runsAlone:
		return message.KubeletFault{Problem: message.Standalone}, noKubeconfig, true
	case failure.Value != "" && (!ok || !fault.Problem.Fatal()):
		return message.KubeletFault{Problem: message.APIServerUnreachable, Server: host.Facts[snapshot.APIServer].Value, Detail: failure.Value}, failure, true
	case fault.Problem == message.APIServerUnreachable && probed, fault.Problem == message.RuntimeUnreachable && runtimeRuns,
		fault.Problem == message.NetworkUnready && hostconfig.NetworkOf(host).File != "":
		return message.KubeletFault{}, said, false
	default:
		return fault, said, ok
	}
}

// corroborated reports whether more than a log shows the kubelet's trouble to last.
func corroborated(host *snapshot.Host, node *snapshot.Object) bool {
	ready, shown := node.Condition(string(corev1.NodeReady))
	_, disabled := hostconfig.CRIDisabled(host)
	probeFails := host.Facts[snapshot.APIServerError].Value != "" || host.Facts[snapshot.KubeletKubeconfig].Value != ""
	return shown && !ready.True() || disabled || probeFails
}

func stoppedKubelet(c *diagnosis.Case, node *snapshot.Object, name string) diagnosis.Explanation {
	host := component.HostOf(c, node.Name)
	unit := host.Units[name]
	start, logged := step.StartUnit(node.Name, name, unit), name
	// RKE2 installs the services of both roles, and that of a server would found a second cluster on an agent.
	if holder, bundled := hostconfig.KubeletUnit(host); bundled && host.Units[holder].Active == "" {
		name, logged = holder, "kubelet"
		start = doAsRoot(node, "start the service of the node's role, server or agent, and never the other.", step.Run(step.Safe, "systemctl", "enable", "--now", "kubelet"))
	}
	readLog := asRoot(node, "see why it stopped.", step.Journal(logged))
	if fault, setting, ok := startBlocker(host); ok && unit.Active != "inactive" {
		e, _ := explainFault(c, node, fault)
		e.Confidence, e.Next = diagnosis.Likely, []diagnosis.Step{readLog}
		e.Evidence = append(e.Evidence, diagnosis.QuoteSetting(setting), diagnosis.QuoteUnit(name, unit))
		return e
	}
	e := diagnosis.Explanation{
		Cause: kubeletStopped, Culprit: node.Ref, Confidence: diagnosis.Confirmed,
		Summary:  fmt.Sprintf("The kubelet is not running on %s: %s is %s, so the node starts no pod and does not report", named(node), name, unit.Active),
		Evidence: []diagnosis.Evidence{diagnosis.QuoteUnit(name, unit)},
		Fix:      []diagnosis.Step{start},
		Next:     []diagnosis.Step{readLog},
	}
	if unit.Active != "inactive" {
		e.Confidence, e.Fix = diagnosis.Possible, nil
		e.Summary = fmt.Sprintf("The kubelet on %s exits as it starts, and the evidence lacks the line of its log that says why", named(node))
		explainExit(&e, node, name, unit, hostconfig.KubeletLog(host))
	}
	return e
}

// explainExit says what the way in which a kubelet ends shows, where its error is not in hand.
func explainExit(e *diagnosis.Explanation, node *snapshot.Object, name string, unit snapshot.Unit, log snapshot.Journal) {
	help := slices.IndexFunc(log, func(line snapshot.Setting) bool { return message.DescribesFlag(line.Value) })
	switch {
	case unit.Unrunnable:
		e.Confidence = diagnosis.Likely
		e.Summary = fmt.Sprintf("systemd cannot execute the binary of %s on %s: it is missing, not executable, or for another CPU architecture", name, named(node))
		e.Next = slices.Insert(e.Next, 0, asRoot(node, "see which file the unit runs.", step.Shell("systemctl", "cat", name)))
	case help >= 0:
		e.Confidence, e.Evidence = diagnosis.Likely, append(e.Evidence, diagnosis.QuoteSetting(log[help]))
		e.Summary = fmt.Sprintf("The kubelet on %s prints its usage and exits, so it rejects a flag or a setting, usually one that its version has removed", named(node))
		e.Next = slices.Insert(e.Next, 0, asRoot(node, "find the error above the usage.", step.Shell("journalctl", "-u", name, "-n", "20", "--no-pager", "--grep", "Error|flag:")))
	}
}

// startBlocker finds a state of the host in which a kubelet refuses to start.
func startBlocker(host *snapshot.Host) (message.KubeletFault, snapshot.Setting, bool) {
	if swap := host.Facts[snapshot.Swap]; swap.Value == "on" && hostconfig.Kubelet(host, "failSwapOn", "--fail-swap-on").Value != "false" {
		return message.KubeletFault{Problem: message.SwapOn}, swap, true
	}
	if hostconfig.RefusesCgroups(host, hostconfig.KubeletVersion(host, nil)) {
		return message.KubeletFault{Problem: message.CgroupV1Refused}, host.Facts[snapshot.CgroupVersion], true
	}
	if setting, disabled := hostconfig.CRIDisabled(host); disabled && hostconfig.RuntimeOf(host, nil).Name != hostconfig.Docker {
		return message.KubeletFault{Problem: message.CRIUnsupported}, setting.Setting, true
	}
	controllers, seen := host.Facts[snapshot.CgroupControllers]
	for _, name := range hostconfig.RequiredControllers {
		if seen && !slices.Contains(strings.Fields(controllers.Value), name) {
			detail := fmt.Sprintf("the kernel has no %[1]s cgroup controller; boot it with cgroup_enable=%[1]s", name)
			return message.KubeletFault{Problem: message.KubeletExited, Detail: detail}, controllers, true
		}
	}
	return message.KubeletFault{}, snapshot.Setting{}, false
}
