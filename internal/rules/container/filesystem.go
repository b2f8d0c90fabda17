package container

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"culprit/internal/diagnosis"
	"culprit/internal/message"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

var (
	permissionDenied = &diagnosis.Cause{
		ID: "permission-denied", Title: "The container's user may not use a file",
		Meaning: "A new volume belongs to root, and an image's files belong to the user that it was built for.", Recognised: byLog,
		Remedy: "Set fsGroup for a volume, or run as the owner of the files. Host paths and NFS ignore fsGroup: change their owner.",
	}
	readOnlyFilesystem = &diagnosis.Cause{
		ID: "read-only-filesystem", Title: "The application writes where it can only read",
		Meaning:    "The root file system is read-only by the security context, or the path is a read-only mount, as every ConfigMap and Secret is.",
		Recognised: "The error in the log; confirmed if the spec makes that path read-only.",
		Remedy:     "Mount an emptyDir at the directory that it writes to.",
	}
	volumeFull = &diagnosis.Cause{
		ID: "volume-full", Title: "The application's disk is full",
		Meaning: "A write failed for lack of space, on a claim or on the node's disk.", Recognised: byLog,
		Remedy: "Enlarge the claim, or free space.",
	}
	fileMissing = &diagnosis.Cause{
		ID: "file-missing", Title: "A file that the application opens is not there",
		Meaning: "It is neither in the image nor mounted at that path, or a mount hides it.", Recognised: byLog,
		Remedy: "Correct the path, the mount, or the key that the file is named after.",
	}
)

// mount is a volume where a container sees it.
type mount struct {
	corev1.VolumeMount
	volume corev1.Volume
}

// mountOf returns the mount that holds a file. If the file's directory is not
// known, it returns the only mount whose volume is a candidate.
func (p failing) mountOf(file string, candidate func(corev1.Volume) bool) (mount, bool) {
	spec, _ := p.SpecOf(p.pod, snapshot.Volumes)
	container, _ := snapshot.FindContainer(spec, p.symptom.Part)
	var found []mount
	for _, vm := range container.VolumeMounts {
		m := mount{VolumeMount: vm}
		if i := slices.IndexFunc(spec.Volumes, func(v corev1.Volume) bool { return v.Name == vm.Name }); i >= 0 {
			m.volume = spec.Volumes[i]
		}
		if path.IsAbs(file) && strings.HasPrefix(file+"/", strings.TrimSuffix(vm.MountPath, "/")+"/") || !path.IsAbs(file) && candidate(m.volume) {
			found = append(found, m)
		}
	}
	if len(found) == 0 || len(found) > 1 && !path.IsAbs(file) {
		return mount{}, false
	}
	return slices.MaxFunc(found, func(a, b mount) int { return cmp.Compare(len(a.MountPath), len(b.MountPath)) }), true
}

func holdsData(v corev1.Volume) bool {
	return v.PersistentVolumeClaim != nil || v.HostPath != nil || v.NFS != nil || v.EmptyDir != nil
}

func (p failing) explainFile(word message.LastWord) diagnosis.Explanation {
	file, _ := message.ParseFilePath(word.Text)
	m, mounted := p.mountOf(file.Path, holdsData)
	switch word.Failure.Problem {
	case message.AppPermission:
		return p.denied(word, file.Path, m, mounted)
	case message.AppReadOnly:
		return p.readOnly(word, file.Path, m, mounted && path.IsAbs(file.Path))
	case message.AppDiskFull:
		return p.full(word, m)
	default:
		return p.absentFile(word, file.Path, m)
	}
}

func (p failing) denied(word message.LastWord, file string, m mount, mounted bool) diagnosis.Explanation {
	spec, _ := p.Peek().SpecOf(p.pod, snapshot.Security)
	container, _ := snapshot.FindContainer(spec, p.symptom.Part)
	pod := ptr.Deref(spec.SecurityContext, corev1.PodSecurityContext{})
	uid := cmp.Or(ptr.Deref(container.SecurityContext, corev1.SecurityContext{}).RunAsUser, pod.RunAsUser)
	who := p.String()
	var group any = step.Placeholder("GID")
	if uid != nil {
		who, group = fmt.Sprintf("%s, as user %d,", who, *uid), *cmp.Or(pod.RunAsGroup, uid)
	}
	e := diagnosis.Explanation{Cause: permissionDenied}
	need, isPrivileged := message.ParsePrivilege(word.Text)
	if isPrivileged && ptr.Deref(uid, 0) == 0 && !ptr.Deref(pod.RunAsNonRoot, false) && drops(container, need.Capability) {
		e.Summary = quoted(fmt.Sprintf("%s drops the capability %s, which its program needs", who, need.Capability), word)
		e.Fix = []diagnosis.Step{p.edit("Use an image that runs as its own user from the start, or add " + need.Capability + " to capabilities.add; SETUID and SETGID are often needed next.")}
		return e
	}
	if need.ChangesOwner() {
		e.Summary = quoted(who+" lacks permission to change a file's owner or mode: it is not root, or the volume forbids that, as NFS with root_squash does", word)
		e.Fix = []diagnosis.Step{p.edit("Run it as the user that owns the directory, so that it has nothing to change; or set the owner on the storage's side. fsGroup sets only the group.")}
		return e
	}
	// A shell names a script that it cannot run as a clause of its own, and one that it cannot write with a verb.
	isScriptRun := path.Ext(file) == ".sh" && strings.Contains(word.Text, ": "+file+": ")
	if p.end != nil && p.end.ExitCode == exitNotExecutable || isScriptRun {
		e.Summary = quoted(who+" lacks permission to run a file, usually as its execute bit is not set", word)
		e.Fix = []diagnosis.Step{p.edit("Make it executable: with chmod in the image, or with defaultMode if it comes from a ConfigMap or a Secret.")}
		return e
	}
	if !mounted {
		e.Summary = quoted(who+" lacks permission, by a file's owner or mode", word)
		e.Fix = []diagnosis.Step{p.edit("Run as the user that owns the file, or mount a writable emptyDir there. If it is on a volume, set securityContext.fsGroup.")}
		return e
	}
	e.Summary = quoted(fmt.Sprintf("%s lacks permission on volume %s at %s, usually as it has another owner", who, m.Name, m.MountPath), word)
	chown := diagnosis.Step{Description: "On a host path or NFS, which ignore fsGroup, change the directory's owner, on the host or in an init container."}
	if e.Fix = []diagnosis.Step{chown}; m.volume.HostPath == nil && m.volume.NFS == nil && pod.FSGroup == nil {
		e.Fix = []diagnosis.Step{step.Do(
			"Have the kubelet hand the volume to the container's group, with fsGroup.",
			step.PatchPodSpec(p.workload, step.Fields{"securityContext": step.Fields{"fsGroup": group}}),
		), chown}
	}
	return e
}

func drops(container corev1.Container, capability string) bool {
	context := ptr.Deref(container.SecurityContext, corev1.SecurityContext{})
	set := ptr.Deref(context.Capabilities, corev1.Capabilities{})
	covers := func(listed corev1.Capability) bool {
		return strings.EqualFold(string(listed), "ALL") || string(listed) == capability
	}
	return !ptr.Deref(context.RunAsNonRoot, false) && slices.ContainsFunc(set.Drop, covers) && !slices.ContainsFunc(set.Add, covers)
}

func (p failing) readOnly(word message.LastWord, file string, m mount, mounted bool) diagnosis.Explanation {
	e := diagnosis.Explanation{Cause: readOnlyFilesystem, Summary: quoted(p.String()+" writes to a read-only file system", word)}
	if mounted {
		e.Summary = fmt.Sprintf("%s writes to %s, but volume %s is mounted read-only at %s", p, file, m.Name, m.MountPath)
		if m.volume.ConfigMap != nil || m.volume.Secret != nil {
			e.Summary += ", as a ConfigMap or a Secret always is"
		}
		e.Fix = []diagnosis.Step{p.edit("Write elsewhere, or mount it writable. A ConfigMap or Secret never is: copy it to an emptyDir first.")}
		if m.ReadOnly || m.volume.ConfigMap != nil || m.volume.Secret != nil || m.volume.Projected != nil {
			e.Confidence = diagnosis.Confirmed
		} else {
			e.Summary = quoted(fmt.Sprintf("volume %s of %s has become read-only, as a disk does after I/O errors", m.Name, p), word)
			e.Fix = []diagnosis.Step{step.Do(
				"Check the storage, then delete the pod so that the volume is mounted afresh.",
				step.DeletePod(p.pod.Ref, p.workload),
			)}
		}
		return e
	}
	container, _ := p.container(snapshot.Security)
	if context := container.SecurityContext; context != nil && ptr.Deref(context.ReadOnlyRootFilesystem, false) {
		e.Confidence = diagnosis.Confirmed
		e.Summary = fmt.Sprintf("%s writes to %s, but readOnlyRootFilesystem makes its file system read-only", p, cmp.Or(file, "a file"))
	}
	e.Fix = []diagnosis.Step{p.edit("Have it write to a volume: an emptyDir for scratch files, a claim for data. " +
		"Mount that on a directory of its own, since it hides all that the image has there.")}
	if dir := path.Dir(file); isScratch(dir) && container.Name != "" && !p.isInit() && !p.injected() {
		name := "writable" + strings.Map(dnsLabelRune, strings.ToLower(dir))
		e.Fix = []diagnosis.Step{step.Do(
			"Mount an emptyDir at "+dir+". It hides what the image has there, and is emptied with each new pod.",
			step.PatchPodSpec(p.workload, step.Fields{
				"volumes":    []step.Fields{{"name": name, "emptyDir": step.Fields{}}},
				"containers": []step.Fields{{"name": container.Name, "volumeMounts": []step.Fields{{"name": name, "mountPath": dir}}}},
			}),
		)}
	}
	return e
}

func dnsLabelRune(r rune) rune {
	if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
		return r
	}
	return '-'
}

func (p failing) full(word message.LastWord, m mount) diagnosis.Explanation {
	e := diagnosis.Explanation{Cause: volumeFull, Summary: quoted(p.String()+" has a full disk", word), Fix: []diagnosis.Step{{Description: "Free space where it writes, or give it a larger volume."}}}
	if scratch := m.volume.EmptyDir; scratch != nil && scratch.SizeLimit != nil {
		e.Summary = quoted(fmt.Sprintf("%s has filled its emptyDir %s, whose sizeLimit is %s", p, m.Name, scratch.SizeLimit), word)
	}
	if claim, ok := p.claimBehind(m); ok {
		e.Culprit = claim
		e.Summary = quoted(fmt.Sprintf("the volume of claim %s is full, so %s cannot write", claim.Name, p), word)
		e.Trail = []diagnosis.Link{{Object: claim, Statement: "has no space left"}}
		e.Fix = []diagnosis.Step{step.Do(
			"Enlarge the claim, if its class allows expansion.",
			step.Patch(e.Culprit, step.Fields{"spec": step.Fields{"resources": step.Fields{"requests": step.Fields{"storage": "SIZE"}}}}),
		)}
	}
	return e
}

// claimBehind returns a mount's claim. If the pod's volumes are not shown, it is
// the only claim that is named for the pod, as a StatefulSet's are.
func (p failing) claimBehind(m mount) (snapshot.Ref, bool) {
	if source := m.volume.PersistentVolumeClaim; source != nil {
		return p.pod.Sibling(snapshot.KindClaim, source.ClaimName), true
	}
	claims, _ := p.Peek().List(snapshot.KindClaim, p.pod.Namespace)
	claims = slices.DeleteFunc(claims, func(claim *snapshot.Object) bool { return !strings.HasSuffix(claim.Name, "-"+p.pod.Name) })
	if len(claims) != 1 || p.pod.Knows(snapshot.Volumes) {
		return snapshot.Ref{}, false
	}
	return claims[0].Ref, true
}

func (p failing) absentFile(word message.LastWord, file string, m mount) diagnosis.Explanation {
	e := diagnosis.Explanation{Cause: fileMissing, Summary: quoted(p.String()+" needs a file that does not exist", word), Fix: []diagnosis.Step{p.edit(fileMissing.Remedy)}}
	if !path.IsAbs(file) || m.Name == "" {
		return e
	}
	e.Summary = fmt.Sprintf("%s needs %s, which does not exist in volume %s, mounted at %s over whatever the image has there", p, file, m.Name, m.MountPath)
	if source := m.volume.ConfigMap; source != nil && len(source.Items) == 0 && m.SubPath == "" {
		ref := p.pod.Sibling(snapshot.KindConfigMap, source.Name)
		o, _ := p.Get(ref)
		if keys := o.KeyNames(); p.Need(o, snapshot.Keys) && !slices.Contains(keys, path.Base(file)) {
			has := "has no key " + path.Base(file) + ", only " + cmp.Or(phrase.List(keys), "none")
			e.Summary = fmt.Sprintf("%s needs %s, but %s, mounted there, %s", p, file, ref.Phrase(), has)
			e.Trail = []diagnosis.Link{{Object: ref, Statement: has}}
		}
	}
	return e
}

// isScratch reports whether a directory holds, by convention, nothing that the image needs or that must last.
func isScratch(dir string) bool {
	isUnder := func(root string) bool { return strings.HasPrefix(dir+"/", root+"/") }
	return slices.ContainsFunc([]string{"/tmp", "/var/tmp", "/run", "/var/run", "/var/cache", "/var/log"}, isUnder) ||
		path.IsAbs(dir) && slices.Contains([]string{"tmp", "temp", "cache", ".cache"}, path.Base(dir))
}
