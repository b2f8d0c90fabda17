package files

import (
	"bufio"
	"io"
	"regexp"
	"strings"

	"culprit/internal/snapshot"
)

const distribution = `(?:k3s|rke2|rke|k8s|kubeadm)`

// rancher is what rancher2_logs_collector.sh of github.com/rancherlabs/support-tools
// gathers on one node. Its files are bare output, so the routes supply the commands.
var rancher = layout{
	marker: marker(`systeminfo/(?:hostname|osrelease|systemd-units)`),
	routes: []route{
		{below(distribution + `/kubectl/([a-z_-]+)`), readRancherKubectl},
		{below(distribution + `/podlogs/k8s_([^_/]+)_([^_/]+)_([^_/]+)_[^_/]+_\d+`), readDockerRun},
		{below(distribution + `/podlogs/([^_/]+?)(-previous)?`), readRancherLog},
		output(`journald/(kubelet|containerd|docker|k3s|k3s-agent|rke2-agent|rke2-server)`, "journalctl -u $1", rancherNode),
		output(distribution+`/(?:agent-logs/kubelet\.log|containerlogs/kubelet)`, "journalctl -u kubelet", rancherNode),
		output(distribution+`/crictl/psa`, "crictl ps -a", rancherNode),
		output(distribution+`/crictl/info`, "crictl info", rancherNode),
		output(`systeminfo/df([hi])`, "df -$1", rancherNode),
		output(`systeminfo/freem`, "free -m", rancherNode),
		output(`networking/sstunlp([46])`, "ss -tunlp$1", rancherNode),
		output(`networking/cni/([^/]+\.conf(?:list)?)`, "cat /etc/cni/net.d/$1", rancherNode),
	},
	filler: below(`(?:systeminfo|networking|etcd|docker|crictl|certs|tmpcerts|pki|directories|pod-manifests|podinspect|containerinspect)/(?:[^/]+/)?[^/]+`),
}

var rancherFolder = regexp.MustCompile(`([^/]+)-\d{4}-\d\d-\d\d_\d\d_\d\d_\d\d`)

// rancherNode finds the host's name in that of the archive, HOST-DATE_TIME.
func rancherNode(path string) string {
	matches := rancherFolder.FindAllStringSubmatch(path, -1)
	if matches == nil {
		return ""
	}
	return matches[len(matches)-1][1]
}

func readRancherKubectl(r *reader, e entry, match []string, stream io.Reader) error {
	in := bufio.NewReader(stream)
	// The script saves errors too. A refusal of its own request is no fault of the cluster.
	if head, _ := in.Peek(kib); strings.HasPrefix(strings.ToLower(string(head)), "error") {
		why, _, _ := strings.Cut(string(head), "\n")
		r.b.AddGap(snapshot.Gap{What: e.name, Why: "the collector could not list them: " + why})
		return nil
	}
	switch _, isKind := snapshot.ParseKind(match[1]); {
	case isKind:
		e.command = "kubectl get " + match[1] + " --all-namespaces -o wide"
	case match[1] == "nodesdescribe":
		e.command = "kubectl describe nodes"
	case match[1] == "version":
		e.command = "kubectl version"
	}
	return r.readContent(e, in)
}

// readRancherLog reads NAMESPACE-POD, which holds all of the pod's containers.
func readRancherLog(r *reader, e entry, match []string, in io.Reader) error {
	log, _, err := readLog(e, in)
	if err == nil {
		log.Previous = match[2] != ""
		r.strays = append(r.strays, stray{match[1], log})
	}
	return err
}

func readDockerRun(r *reader, e entry, match []string, in io.Reader) error {
	if match[1] == "POD" {
		return nil // the sandbox
	}
	return r.readRun(e, snapshot.NewRef(snapshot.KindPod, match[3], match[2]), match[1], in)
}
