package storage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/said"
	"culprit/internal/message"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

var (
	driverAbsent = &diagnosis.Cause{
		ID: "csi-driver-not-on-node", Title: "A volume's CSI driver does not run on the pod's node",
		Meaning:    "The kubelet mounts a CSI volume through the driver's plug-in on the same node. It is not installed, does not tolerate the node's taints, or registers under another kubelet directory.",
		Recognised: "The kubelet or the attacher says that the driver is not registered. A plug-in pod that fails is followed to its own cause.",
		Remedy:     "Install the driver, and see that its DaemonSet has a pod on that node.",
		MayClear:   true,
	}
	attachFailed = &diagnosis.Cause{
		ID: "volume-attach-failed", Title: "A volume cannot be attached to the pod's node",
		Meaning:    "Before a disk is mounted, the driver's controller has the cloud or storage system attach it to the node. That failed, or nothing answered.",
		Recognised: "The attach error, in an event or on the VolumeAttachment. Likely if it is a timeout, or of no known sort. A controller pod that fails is followed to its own cause.",
		Remedy:     "Check that the disk exists, is free, and may go to that node. The log of the driver's controller has the whole error.",
		Depth:      diagnosis.AtMechanism,
		MayClear:   true,
	}
	mountFailed = &diagnosis.Cause{
		ID: "volume-mount-failed", Title: "A volume cannot be mounted",
		Meaning:    "The kubelet mounts every volume before it starts anything of a pod. One fails, as when its file system is damaged or its driver reports an error.",
		Recognised: "The kubelet's event, which is quoted. Only possible if it says no more than which volume it waits for.",
		Remedy:     "Check the volume's source and mountOptions, and that the node can reach its storage. The kubelet retries by itself.",
		MayClear:   true,
	}
	hostPathWrong = &diagnosis.Cause{
		ID: "host-path-missing", Title: "A host path is not on the node, or is of another type",
		Meaning:    "A hostPath volume with a type, or a local volume, needs its path to exist on the node as that type.",
		Recognised: "The kubelet's event.",
		Remedy:     "Create the path on the node, correct it, or keep the pod to the nodes that have it.",
	}
)

var failedMounts = diagnosis.Rule{
	Name:    "storage-mounts",
	Aspects: []diagnosis.Aspect{diagnosis.Creating},
	Causes:  []*diagnosis.Cause{volumeInUse, selinuxConflict, driverAbsent, attachFailed, ownershipSlow, claimRepeated, cacheStalled, mountFailed, hostPathWrong, helperMissing, shareUnusable},
	Explain: explainMounts,
}

// standingTestimony leaves out what was said before the pod got past its volumes.
func standingTestimony(c *diagnosis.Case, s diagnosis.Symptom) []said.Line {
	if pastVolumes(s.Object) {
		return nil
	}
	heard := said.ByKubernetes(c, s)
	if i := slices.IndexFunc(heard, func(t said.Line) bool { return slices.Contains(laterReasons, t.Reason) }); i >= 0 {
		heard = heard[:i]
	}
	if s.Aspect == diagnosis.Creating {
		heard = slices.DeleteFunc(heard, func(t said.Line) bool { return t.Reason == "FailedScheduling" })
	}
	return heard
}

var laterReasons = []string{"FailedCreatePodSandBox", "Pulling", "Pulled", "Created", "Started"}

func pastVolumes(pod *snapshot.Object) bool {
	sandbox, _ := pod.Condition(string(corev1.PodReadyToStartContainers))
	return sandbox.True()
}

// mounter is a pod that waits for its volumes.
type mounter struct {
	*diagnosis.Case
	diagnosis.Symptom
	workload snapshot.Ref
	node     string
	said     []said.Line
}

func explainMounts(c *diagnosis.Case, s diagnosis.Symptom) []diagnosis.Explanation {
	p := mounter{Case: c, Symptom: s, workload: c.Workload(s.Object.Ref), said: standingTestimony(c, s)}
	p.node, _ = c.NodeOf(s.Object)
	var explanations []diagnosis.Explanation
	settled := map[string]bool{} // only the latest word on a volume counts
	attached := false
	for i, t := range p.said {
		attached = attached || t.Reason == "SuccessfulAttachVolume"
		m, ok := message.ParseMount(t.Text)
		if !ok || settled[m.Volume] || attached && t.Reason == "FailedAttachVolume" || isCutShort(m, t, p.said[i+1:]) {
			continue
		}
		settled[m.Volume] = true
		for _, e := range p.explainMount(m) {
			e.Evidence, e.Independent = append(e.Evidence, t.Evidence), true
			explanations = append(explanations, e)
		}
	}
	if len(explanations) == 0 && !s.Transient {
		explanations = p.explainStalledCache()
	}
	if len(settled) > 0 || s.Transient || pastVolumes(s.Object) || len(p.said) == 0 && p.wentFurther() {
		return explanations
	}
	return p.explainSilence()
}

// isCutShort reports whether a message lacks the mount helper's output, and an earlier one has it.
func isCutShort(m message.Mount, line said.Line, earlier []said.Line) bool {
	const output = "Output: "
	return m.Problem == message.MountFailed && strings.Contains(line.Text, "Mounting command") && !strings.Contains(line.Text, output) &&
		slices.ContainsFunc(earlier, func(other said.Line) bool {
			same, _ := message.ParseMount(other.Text)
			return same.Volume == m.Volume && strings.Contains(other.Text, output)
		})
}

func (p mounter) wentFurther() bool {
	return slices.ContainsFunc(said.ByKubernetes(p.Case, p.Symptom), func(t said.Line) bool { return slices.Contains(laterReasons, t.Reason) })
}

func (p mounter) explainMount(m message.Mount) []diagnosis.Explanation {
	switch m.Problem {
	case message.MountNotStorage, message.MountCacheStalled:
		return nil
	case message.MountHeldElsewhere:
		return p.explainHeld(m)
	case message.MountSELinux:
		return p.explainSELinux(m).Only()
	case message.MountDriverAbsent:
		return p.explainDriverAbsent(m)
	case message.MountAttachTimeout, message.MountAttachFailed:
		return p.explainAttach(m)
	case message.MountHelperMissing:
		return p.explainHelper(m).Only()
	case message.MountHostPath:
		return p.explainHostPath(m).Only()
	case message.MountLocalPath:
		return p.explainLocalPath(m).Only()
	case message.MountFilesystem, message.MountFailed:
		return p.explainOther(m)
	default:
		return p.explainShare(m)
	}
}

func (p mounter) onNode() string { return phrase.Named("node", p.node) }

func (p mounter) explainDriverAbsent(m message.Mount) []diagnosis.Explanation {
	plugin := findDriver(p.Case, m.Subject, cmp.Or(p.node, anyNode))
	if links := plugin.links(fmt.Sprintf("%s: needs CSI driver %s on its node", p.Statement, m.Subject)); len(links) > 0 {
		return links
	}
	if p.Transient && len(plugin.pods) > 0 {
		return nil // on a new node the plug-in starts beside the pod
	}
	return diagnosis.Explanation{
		Cause: driverAbsent, Culprit: snapshot.NewRef(snapshot.KindCSIDriver, "", m.Subject), Confidence: diagnosis.Confirmed,
		Summary: fmt.Sprintf("CSI driver %s is not registered or not running on %s, so %s cannot mount %s", m.Subject, p.onNode(), p.workload.Phrase(), phrase.Named("volume", m.Volume)),
		Fix: []diagnosis.Step{
			{Description: "Install the driver. If it is installed, its node DaemonSet must tolerate this node's taints."},
			{Description: "If its pod does run there, set the driver's kubelet directory to the node's: MicroK8s and k0s do not use /var/lib/kubelet."},
		},
		Next: []diagnosis.Step{findDriverPods},
	}.Only()
}

func (p mounter) explainAttach(m message.Mount) []diagnosis.Explanation {
	e := diagnosis.Explanation{
		Cause: attachFailed, Culprit: p.sourceOf(m.Volume), Confidence: diagnosis.Confirmed,
		Summary: quotingDriver(fmt.Sprintf("The volume of %s cannot be attached to %s", p.workload.Phrase(), p.onNode()), m.Detail),
		Fix:     []diagnosis.Step{adviceOn(m.Detail, "Check on the storage system that the disk exists, is free, and may go to this node. The driver retries by itself.")},
	}
	if kind, _ := message.ParseBackendError(m.Detail); m.Problem == message.MountAttachFailed && kind != message.BackendSilent {
		if kind == 0 { // the error is only quoted
			e.Confidence, e.Next = diagnosis.Likely, []diagnosis.Step{readDriverLog, listAttachments}
		}
		return e.Only()
	}
	name := m.Subject
	if csi := p.volume(m.Volume).Spec.CSI; csi != nil {
		name = csi.Driver
	}
	if links := findDriver(p.Case, name, "").links(p.Statement + ": nothing attaches its volume"); len(links) > 0 || p.Transient {
		return links
	}
	e.Confidence = diagnosis.Likely
	e.Summary = fmt.Sprintf("Attaching the volume of %s to %s times out: the controller of %s is probably not running, or cannot reach its storage", p.workload.Phrase(), p.onNode(), phrase.Named("CSI driver", name))
	e.Fix = []diagnosis.Step{{Description: "Start or repair the driver's controller; the log of its csi-attacher container has the real error."}}
	e.Next = []diagnosis.Step{findDriverPods, listAttachments}
	return e.Only()
}

var listAttachments = diagnosis.Step{Description: "See what is attached where.", Command: step.List(snapshot.KindVolumeAttachment, "")}

// inline returns the pod's own volume of that name. The kubelet calls a claim by the name of its PersistentVolume instead.
func (p mounter) inline(name string) (corev1.Volume, bool) {
	spec, _ := p.SpecOf(p.Object, snapshot.Volumes)
	for _, v := range spec.Volumes {
		if v.Name == name && v.PersistentVolumeClaim == nil {
			return v, true
		}
	}
	return corev1.Volume{}, false
}

func (p mounter) volumeObject(name string) *snapshot.Object {
	if _, inline := p.inline(name); inline || name == "" {
		return nil
	}
	o, _ := p.Get(snapshot.NewRef(snapshot.KindVolume, "", name))
	return o
}

func (p mounter) volume(name string) *corev1.PersistentVolume {
	value, _ := snapshot.Read[corev1.PersistentVolume](p.volumeObject(name), 0)
	return value
}

// sourceOf returns the object in which a volume is defined, as far as that is known.
func (p mounter) sourceOf(name string) snapshot.Ref {
	if o := p.volumeObject(name); o != nil {
		return o.Ref
	}
	return p.workload
}

func (p mounter) explainHostPath(m message.Mount) diagnosis.Explanation {
	e := diagnosis.Explanation{
		Cause: hostPathWrong, Culprit: p.sourceOf(m.Volume), Subject: m.Subject, Confidence: diagnosis.Confirmed,
		Summary: fmt.Sprintf("%s mounts hostPath %s, which on %s %s", phrase.Capital(p.workload.Phrase()), m.Subject, p.onNode(), strings.Replace(m.Detail, "is not", "does not exist or is not", 1)),
		Fix:     []diagnosis.Step{{Description: hostPathWrong.Remedy}},
	}
	switch _, inline := p.inline(m.Volume); {
	case strings.HasSuffix(m.Subject, "docker.sock"):
		e.Fix = []diagnosis.Step{{Description: "The node probably runs containerd or CRI-O, and no Docker: use that runtime's socket, or a tool that needs no daemon."}}
	case inline && strings.HasSuffix(m.Detail, "directory"):
		volume := step.Fields{"name": m.Volume, "hostPath": step.Fields{"type": corev1.HostPathDirectoryOrCreate}}
		e.Fix = append(e.Fix, step.Do(
			"Or, if an empty directory will do, let the kubelet create it.",
			step.PatchPodSpec(p.workload, step.Fields{"volumes": []step.Fields{volume}}),
		))
	}
	return e
}

// explainLocalPath blames the PersistentVolume even where it is not shown, as no pod can define a local volume.
func (p mounter) explainLocalPath(m message.Mount) diagnosis.Explanation {
	return diagnosis.Explanation{
		Cause: hostPathWrong, Culprit: snapshot.NewRef(snapshot.KindVolume, "", m.Volume), Subject: m.Subject, Confidence: diagnosis.Confirmed,
		Summary: fmt.Sprintf("%s mounts local volume %s, whose path %s does not exist on %s", phrase.Capital(p.workload.Phrase()), m.Volume, m.Subject, p.onNode()),
		Fix: []diagnosis.Step{{
			Description: "Mount the disk at that path, or create the directory if the volume is new. An empty one in place of a missing disk starts the pod without its data.",
		}},
	}
}

func (p mounter) explainOther(m message.Mount) []diagnosis.Explanation {
	e := diagnosis.Explanation{
		Cause: mountFailed, Culprit: p.sourceOf(m.Volume), Confidence: diagnosis.Likely,
		Summary: quotingDriver(fmt.Sprintf("%s cannot mount %s", phrase.Capital(p.workload.Phrase()), phrase.Named("volume", m.Volume)), m.Detail),
		Fix:     []diagnosis.Step{adviceOn(m.Detail, "Check the volume's source and mountOptions, and that the node can reach its storage. The kubelet retries by itself.")},
		Next:    []diagnosis.Step{readDriverLog, step.OnHost(p.node, "read the whole output of the mount in the kubelet's journal.", step.Journal("kubelet"))},
	}
	if m.Problem == message.MountFilesystem {
		e.Summary = diagnosis.Quoting(fmt.Sprintf("The file system on %s of %s is damaged, or not of the type asked for", phrase.Named("volume", m.Volume), p.workload.Phrase()), m.Detail)
		e.Fix = []diagnosis.Step{{Description: "Check fsType and mountOptions. If they are right, take a snapshot of the disk and run fsck or xfs_repair on it.", Risk: step.DataLoss}}
		e.Next = []diagnosis.Step{step.OnHost(p.node, "see what the kernel says.", "dmesg --ctime | tail -n 50")}
	} else if kind, _ := message.ParseBackendError(m.Detail); kind == message.BackendBusy {
		e.Culprit = snapshot.NodeRef(p.node)
		e.Summary = diagnosis.Quoting(fmt.Sprintf("Something on %s, most often multipathd, holds the device that %s needs", p.onNode(), p.workload.Phrase()), m.Detail)
		e.Next = []diagnosis.Step{step.OnHost(p.node, "see what holds it.", "lsblk")}
	} else if csi := p.volume(m.Volume).Spec.CSI; csi != nil {
		if links := findDriver(p.Case, csi.Driver, cmp.Or(p.node, anyNode)).links(p.Statement + ": cannot mount its volume"); len(links) > 0 {
			return links
		}
	}
	return e.Only()
}

// explainSilence is for a pod whose events have expired, or say only that it waits.
func (p mounter) explainSilence() []diagnosis.Explanation {
	if explanations := p.fromObjects(); len(explanations) > 0 {
		return explanations
	}
	wait, heard, ok := said.First(p.said, message.ParseVolumeWait)
	if why := append(p.explainOwnership(ok), p.explainRepeatedClaim(wait)...); len(why) > 0 && !p.Transient {
		return why[:1]
	}
	if _, ofClaim := message.ParseClaimComplaint(heard.Text); !ok || ofClaim {
		return nil
	}
	e := diagnosis.Explanation{Cause: mountFailed, Culprit: p.workload, Confidence: diagnosis.Possible, Evidence: []diagnosis.Evidence{heard.Evidence}}
	switch user := phrase.Capital(p.workload.Phrase()); {
	case len(wait.Unprocessed) > 0:
		e.Summary = fmt.Sprintf("%s waits for volume %s, whose claim or definition the kubelet cannot use", user, phrase.List(wait.Unprocessed))
		e.Next = []diagnosis.Step{{Description: "See the claims.", Command: step.Describe(p.Object.Sibling(snapshot.KindClaim, ""))}}
	case len(wait.Unattached) > 0:
		e.Cause, e.Next = attachFailed, []diagnosis.Step{listAttachments, findDriverPods}
		e.Summary = fmt.Sprintf("%s waits for volume %s, which is not yet attached to %s", user, phrase.List(wait.Unattached), p.onNode())
	default:
		e.Summary = fmt.Sprintf("%s waits for volume %s, whose mount does not finish; the kubelet gives no reason", user, phrase.List(wait.Unmounted))
		e.Next = []diagnosis.Step{
			{Description: "Look for an earlier event about that volume.", Command: step.Describe(p.Object.Ref)},
			step.OnHost(p.node, "read the kubelet's log.", step.Journal("kubelet")),
			listAttachments,
		}
	}
	return e.Only()
}
