package sandbox

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/hostconfig"
	"culprit/internal/message"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

// brokenCgroups is the aspect of a node whose kubelet and runtime lay cgroups out differently.
const brokenCgroups diagnosis.Aspect = "cgroups"

var driverMismatch = &diagnosis.Cause{
	ID: "cgroup-driver-mismatch", Title: "The kubelet and the runtime use different cgroup drivers",
	Meaning: "With the kubelet on systemd and the runtime on cgroupfs, systemd takes a controller away from each pod's cgroup, and the kubelet kills the pod every few minutes. " +
		"The other way round, no sandbox can be made. From Kubernetes 1.31 with containerd 2 or CRI-O 1.28 the runtime decides, and differing files are no fault.",
	Recognised: "Confirmed by both drivers from the host, or by an error that names them. Likely from repeated SandboxChanged events, of one pod or of several on a node, or a pod's cgroup that has lost a controller.",
	Remedy:     "Set both to systemd, restart them, and make the node's pods anew.",
}

var nodeCgroups = diagnosis.Rule{
	Name: "node-cgroups", Aspects: []diagnosis.Aspect{brokenCgroups, diagnosis.NodeDown}, Causes: []*diagnosis.Cause{driverMismatch}, Explain: explainCgroups,
}

func detectCgroups(c *diagnosis.Case, node *snapshot.Object) []diagnosis.Symptom {
	at := placeNamed(c, node.Name)
	if len(at.host.Files)+len(at.host.Facts)+len(at.host.Journals) == 0 {
		return nil
	}
	s := diagnosis.Symptom{Aspect: brokenCgroups, Severity: diagnosis.Warning}
	d := driversAt(at)
	switch controller, _, lost := lostController(at.host); {
	case d.differ():
		s.Statement = "its kubelet and runtime use different cgroup drivers"
		// On cgroup v1 this pair runs, though two managers then account for resources.
		if d.kubelet.Value == hostconfig.Systemd && d.runtime.Name != hostconfig.Docker && at.host.Facts[snapshot.CgroupVersion].Value == "1" {
			s.Severity = diagnosis.Info
		}
	case lost && !d.agree():
		s.Statement = "its pods' cgroups lose the " + controller + " controller"
	default:
		return nil
	}
	return []diagnosis.Symptom{s}
}

// lostController finds the fingerprint of a mismatch on cgroup v2.
func lostController(host *snapshot.Host) (string, diagnosis.Evidence, bool) {
	if line, ok := noted(host, func(n message.CgroupNote) bool { return n.Missing != "" }); ok {
		note, _ := message.ParseCgroupNote(line.Value)
		return note.Missing, diagnosis.QuoteSetting(line), true
	}
	lost, ok := host.Facts[snapshot.LostControllers]
	return lost.Value, diagnosis.Quote(lost.Origin, "a pod's cgroup lacks "+lost.Value+", which its parent has"), ok
}

func explainCgroups(c *diagnosis.Case, s diagnosis.Symptom) []diagnosis.Explanation {
	d := driversAt(placeNamed(c, s.Object.Name))
	if fault, line, _ := hostconfig.LastFault(d.at.host); fault.Problem == message.DriversDiffer {
		d.runtime.Name = hostconfig.Docker
		d.runtime.Driver.Path = hostconfig.DockerFile
		e := mismatch(c, s, d.assume(fault.KubeletDriver, fault.RuntimeDriver), "so the kubelet refuses to start")
		e.Evidence = append(e.Evidence, diagnosis.QuoteSetting(line))
		return e.Only()
	}
	switch {
	case s.Aspect == diagnosis.NodeDown:
		return nil
	case !d.differ():
		return suspectedMismatch(c, s, d).Only()
	}
	e := mismatch(c, s, d, d.effect())
	if s.Severity == diagnosis.Info {
		e = mismatch(c, s, d, "which runs on cgroup v1 but will kill pods on cgroup v2")
	}
	if _, flagsSeen := d.at.host.Flags["kubelet"]; !d.independent || d.kubelet.Default && !flagsSeen {
		e.Confidence = diagnosis.Likely
		e.Next = []diagnosis.Step{d.at.asRoot("check the kubelet's flags, and the versions: from 1.31 with containerd 2 or CRI-O 1.28, the runtime decides.", "pgrep -a kubelet; kubelet --version; crictl version")}
	}
	return e.Only()
}

func (d drivers) effect() string {
	if d.kubelet.Value == hostconfig.Systemd && d.runtime.Name != hostconfig.CRIO {
		return "so pods there are killed every few minutes"
	}
	return "so no pod sandbox can be made there"
}

// statedMismatch explains a sandbox error that entails both drivers.
func statedMismatch(c *diagnosis.Case, s diagnosis.Symptom, at place, systemdRuntime bool) diagnosis.Explanation {
	d := driversAt(at).assume(hostconfig.Systemd, hostconfig.Cgroupfs)
	if systemdRuntime {
		d = driversAt(at).assume(hostconfig.Cgroupfs, hostconfig.Systemd)
	}
	c.Host(at.Name)
	return mismatch(c, s, d, "so no pod sandbox can be made there")
}

func mismatch(c *diagnosis.Case, s diagnosis.Symptom, d drivers, effect string) diagnosis.Explanation {
	e := d.blame(c, s, fmt.Sprintf("kubelet on %s, %s on %s", d.kubelet.Value, d.runtimeName(), d.runtime.Driver.Value))
	e.Summary = fmt.Sprintf("The kubelet on %s uses the %s cgroup driver but %s uses %s, %s", d.at, d.kubelet.Value, d.runtimeName(), d.runtime.Driver.Value, effect)
	return e
}

// blame ends a chain at the node, with all that shows its drivers to differ.
func (d drivers) blame(c *diagnosis.Case, s diagnosis.Symptom, statement string) diagnosis.Explanation {
	e := diagnosis.Explanation{Cause: driverMismatch, Confidence: diagnosis.Confirmed, Fix: d.fix()}
	evidence := d.evidence()
	if _, fingerprint, ok := lostController(d.at.host); ok {
		evidence = append(evidence, fingerprint)
	}
	statement, differences := compared(c, d.at, statement)
	return d.at.blame(s, statement, e, append(evidence, differences...)...)
}

// suspectedMismatch explains the symptoms of a mismatch when a driver is not in hand.
func suspectedMismatch(c *diagnosis.Case, s diagnosis.Symptom, d drivers) diagnosis.Explanation {
	c.Host(d.at.Name)
	sign := "its pods' sandboxes are killed again and again"
	if controller, _, ok := lostController(d.at.host); ok {
		sign = "its pods' cgroups lose the " + controller + " controller, so the kubelet kills them"
	}
	e := d.assume(hostconfig.Systemd, hostconfig.Cgroupfs).blame(c, s, sign)
	e.Confidence = diagnosis.Likely
	e.Summary = fmt.Sprintf("The kubelet on %s likely uses the systemd cgroup driver while %s uses cgroupfs: %s", d.at, d.runtimeName(), sign)
	e.Next = []diagnosis.Step{
		d.at.asRoot("compare the two drivers; for containerd, no SystemdCgroup line means cgroupfs.",
			step.Shell("grep", "cgroupDriver", hostconfig.KubeletFiles(d.at.host)[0])+"; containerd config dump | grep SystemdCgroup"),
		step.ProbeHost(d.at.Name),
	}
	return e
}

// compared adds to a statement what sets a node apart from all the others.
func compared(c *diagnosis.Case, at place, statement string) (string, []diagnosis.Evidence) {
	if at.Name == "" {
		return statement, nil
	}
	nodes, _ := c.List(snapshot.KindNode, "")
	var differences []string
	var evidence []diagnosis.Evidence
	for i, own := range traits(at.node) {
		var others []string
		for _, node := range nodes {
			if theirs := traits(node)[i].value; node != at.node && theirs != "" && !slices.Contains(others, theirs) {
				others = append(others, theirs)
			}
		}
		if own.value != "" && len(others) > 0 && !slices.Contains(others, own.value) {
			differences = append(differences, own.name+" "+own.value)
			evidence = append(evidence, diagnosis.Quote(at.node.Origin, fmt.Sprintf("%s %s, where other nodes have %s", own.name, own.value, phrase.List(others))))
		}
	}
	if len(differences) > 0 {
		statement += "; it alone has " + phrase.List(differences)
	}
	return statement, evidence
}

type trait struct{ name, value string }

func traits(o *snapshot.Object) [4]trait {
	node, _ := snapshot.Read[corev1.Node](o, snapshot.Status)
	info := &node.Status.NodeInfo
	return [4]trait{{"OS", info.OSImage}, {"kernel", info.KernelVersion}, {"runtime", info.ContainerRuntimeVersion}, {"kubelet", info.KubeletVersion}}
}
