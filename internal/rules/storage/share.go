package storage

import (
	"cmp"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/message"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

var (
	helperMissing = &diagnosis.Cause{
		ID: "mount-helper-missing", Title: "The node lacks the client for a network file system",
		Meaning:    "The kubelet mounts NFS, SMB and iSCSI volumes with programs of the node itself, which minimal images leave out.",
		Recognised: "The output of mount, in the kubelet's event.",
		Remedy:     "Install the client package on every node.",
	}
	shareUnusable = &diagnosis.Cause{
		ID: "share-unusable", Title: "A file server refuses a mount, or cannot be reached",
		Meaning:    "The node, not the pod, mounts an NFS or SMB share. The node must resolve and reach the server, and be admitted by its exports or credentials.",
		Recognised: "The output of mount, in the kubelet's event. A server that is a Service of the cluster is followed to its pods.",
		Remedy:     "Correct the server, path, credentials or version, or open the way to the server for the nodes.",
	}
)

var clientPackages = map[string]string{
	"nfs":       "nfs-common (Debian, Ubuntu) or nfs-utils (RHEL, SUSE)",
	"cifs":      "cifs-utils",
	"glusterfs": "glusterfs-client (Debian, Ubuntu) or glusterfs-fuse (RHEL)",
	"ceph":      "ceph-common",
	"iscsi":     "open-iscsi (Debian, Ubuntu) or iscsi-initiator-utils (RHEL)",
}

func (p mounter) explainHelper(m message.Mount) diagnosis.Explanation {
	kind := strings.TrimSuffix(m.Subject, "4")
	client, packages := kind+" client", cmp.Or(clientPackages[kind], "the client package")
	if kind == "" {
		client, packages = "NFS or CIFS mount helper", "nfs-common or nfs-utils for NFS, or cifs-utils for SMB,"
	}
	return diagnosis.Explanation{
		Cause: helperMissing, Culprit: snapshot.NodeRef(p.node), Subject: kind, Confidence: diagnosis.Confirmed,
		Summary: fmt.Sprintf("The %s is missing on %s, so %s cannot mount %s", client, p.onNode(), p.workload.Phrase(), phrase.Named("volume", m.Volume)),
		Fix:     []diagnosis.Step{{Description: fmt.Sprintf("Install %s on every node. The kubelet then retries by itself.", packages)}},
	}
}

var shareFaults = map[message.MountProblem]struct{ fault, fix string }{
	message.MountShareDenied:      {"the server denies the node access", "NFS: export the path to the nodes' addresses, and reload the exports. SMB: correct the user and password or key in the volume's Secret."},
	message.MountShareMissing:     {"the share or the path does not exist on the server", "Create and export the directory, or correct the path. Under NFSv4 it is relative to the export with fsid=0."},
	message.MountShareUnreachable: {"the node cannot connect to the server", "Check the server's address, that it is up, and that firewalls and security groups admit the nodes on TCP 2049 (NFS) or 445 (SMB)."},
	message.MountShareUnresolved:  {"the node cannot resolve the server's name", "Use an address, or a name that the node can resolve: nodes do not use the cluster's DNS."},
	message.MountShareVersion:     {"the server does not accept the version or options", "Set mountOptions, such as nfsvers=3 or nfsvers=4.1, to what the server offers."},
}

// notPermitted is also what mount.nfs says where the node itself may not mount.
const notPermitted = "Operation not permitted"

// denialReasons goes by the helper's words.
var denialReasons = map[string]string{
	"access denied by server": "it does not export that path to the node's address",
	notPermitted:              "the export does not admit the node's address, source port or NFS version",
	"Permission denied":       "the credentials in the volume's Secret are wrong, or a network rule shuts the node out",
}

func (p mounter) explainShare(m message.Mount) []diagnosis.Explanation {
	inline, _ := p.inline(m.Volume)
	share := phrase.Named(strings.TrimSpace(m.Subject+" volume"), m.Volume)
	if nfs := cmp.Or(inline.NFS, p.volume(m.Volume).Spec.NFS); nfs != nil && nfs.Server != "" {
		share = fmt.Sprintf("NFS share %s:%s", nfs.Server, nfs.Path)
		if service, ok := p.serviceAt(nfs.Server); ok && m.Problem == message.MountShareUnreachable && len(p.Symptoms(service)) > 0 {
			return diagnosis.Explanation{Because: service, Confidence: diagnosis.Confirmed, Statement: p.Statement + ": cannot mount " + share}.Only()
		}
	}
	fault := shareFaults[m.Problem].fault
	if m.Problem == message.MountShareDenied {
		fault += ", usually as " + denialReasons[m.Detail]
	}
	// mount.cifs also gives ENOENT where it cannot follow a DFS referral, or lacks its helpers.
	isAmbiguous := m.Subject == "SMB" && m.Problem == message.MountShareMissing || m.Detail == notPermitted
	return diagnosis.Explanation{
		Cause: shareUnusable, Culprit: p.sourceOf(m.Volume), Confidence: diagnosis.SureIf(!isAmbiguous),
		Summary: fmt.Sprintf("%s cannot mount %s: %s (%s)", phrase.Capital(p.workload.Phrase()), share, fault, m.Detail),
		Fix:     []diagnosis.Step{{Description: shareFaults[m.Problem].fix}},
		Next:    []diagnosis.Step{{Description: "See how the volume is defined.", Command: step.On(p.sourceOf(m.Volume), "get", "-o", "yaml")}},
	}.Only()
}

func (p mounter) serviceAt(address string) (snapshot.Ref, bool) {
	services, _ := p.List(snapshot.KindService, p.Object.Namespace)
	for _, o := range services {
		if service, _ := snapshot.Read[corev1.Service](o, 0); service.Spec.ClusterIP == address {
			return o.Ref, true
		}
	}
	return snapshot.Ref{}, false
}
