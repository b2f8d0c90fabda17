//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"culprit/internal/diagnosis"
)

// server is a DaemonSet that serves HTTP on port 80, with further lines of its pod's spec.
func server(name, spec string) string {
	return fmt.Sprintf(`
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: %[1]s}
spec:
  selector: {matchLabels: {app: %[1]s}}
  template:
    metadata: {labels: {app: %[1]s}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: web, image: registry.example.com/app:1, command: [httpd, -f, -p, "80"], ports: [{containerPort: 80}]}]
      %[2]s
`, name, spec)
}

// withHost diagnoses a namespace together with what the printed command collects
// from node1, until the first finding is confirmed. ssh and sudo are stand-ins
// that enter the lab's node; the rest of the command runs as printed.
func (c cluster) withHost(t *testing.T, namespace, cause string) diagnosis.Finding {
	t.Helper()
	var probe string
	first := c.awaitCause(t, cause, "-n", namespace)
	for _, step := range first.Next {
		if strings.Contains(step.Command, "host --script") {
			probe = step.Command
		}
	}
	if probe == "" {
		probe = "kubectl culprit host --script | ssh node1 sudo sh > node1.txt"
	}
	dir := t.TempDir()
	c.sh(t, fmt.Sprintf(`cd %s
ssh() { node=$1; shift 2; %s on "$node" "$@"; }
%s
kubectl culprit snapshot cluster.tar.gz -n %s`, dir, labScript(), probe, namespace))
	found := faults(c.diagnose(t, "-f", filepath.Join(dir, "cluster.tar.gz"), "-f", filepath.Join(dir, "node1.txt")))
	if len(found) != 1 || found[0].Cause != cause || found[0].Confidence != diagnosis.Confirmed || found[0].Culprit.String() != "Node/node1" {
		collected, _ := os.ReadFile(filepath.Join(dir, "node1.txt"))
		t.Fatalf("want a confirmed %s of Node/node1, got:%s\nfrom:\n%.6000s", cause, summarise(found), collected)
	}
	return found[0]
}

// probed returns what the probe says of node1 when it runs there.
func (c cluster) probed(t *testing.T) string {
	t.Helper()
	return c.onNode(t, binary()+" host --fail-on never -o json")
}

func commandFor(t *testing.T, f diagnosis.Finding, part string) string {
	t.Helper()
	for _, step := range f.Fix {
		if strings.Contains(step.Command, part) {
			return step.Command
		}
	}
	t.Fatalf("no fix has %q: %v", part, f.Fix)
	return ""
}

// restartContainerd ends the node's containerd, which the lab starts again.
const restartContainerd = `kill "$(pgrep -xo containerd)"`

// The faults harm a node, so they take turns in a cluster of their own, which begins with none.
func TestFaultsOfANode(t *testing.T) {
	t.Parallel()
	c := startLab(t, "host", 0)

	t.Run("no nodes", func(t *testing.T) {
		ns := c.namespace(t, "early")
		c.sh(t, "kubectl -n early create deployment tiller --image=registry.example.com/app:1")
		if f := c.awaitCause(t, "no-nodes", "-n", ns); f.Confidence != diagnosis.Confirmed || !strings.Contains(f.Fix[0].Description, "Add a node") {
			t.Errorf("got %+v", f)
		}
		c.labCommand(t, "join", "1")
		c.awaitHealth(t, "-n", ns)
		if report := c.probed(t); !strings.Contains(report, `"findings": []`) {
			t.Errorf("the probe finds fault with a healthy node: %s", report)
		}
	})

	t.Run("missing CNI binary", func(t *testing.T) {
		c.onNode(t, "rm /opt/cni/bin/ptp")
		ns := c.namespace(t, "plugin")
		c.apply(t, ns, server("web", ""))
		f := c.withHost(t, ns, "cni-plugin-missing")
		if report := c.probed(t); !strings.Contains(report, "cni-plugin-missing") {
			t.Errorf("the probe alone misses it: %s", report)
		}
		c.onNode(t, f.Fix[0].Command)
		c.awaitHealth(t, "-n", ns)
	})

	t.Run("cgroup driver mismatch", func(t *testing.T) {
		c.onNode(t, "sed -i 's/SystemdCgroup = false/SystemdCgroup = true/' /etc/containerd/config.toml; "+restartContainerd)
		ns := c.namespace(t, "drivers")
		c.apply(t, ns, server("web", ""))
		f := c.withHost(t, ns, "cgroup-driver-mismatch")
		if report := c.probed(t); !strings.Contains(report, "cgroup-driver-mismatch") || !strings.Contains(report, "config.toml:9") {
			t.Errorf("the probe alone misses it, or its line: %s", report)
		}
		// With no systemd to do it, the fix says in words to restart containerd.
		c.onNode(t, f.Fix[0].Command+"; "+restartContainerd)
		c.awaitHealth(t, "-n", ns)
	})

	t.Run("held port", func(t *testing.T) {
		holder := strings.TrimSpace(c.onNode(t, "setsid busybox httpd -f -p 80 </dev/null >/dev/null 2>&1 & echo $!"))
		defer c.onNode(t, "kill "+holder)
		ns := c.namespace(t, "held")
		c.apply(t, ns, server("edge", "hostNetwork: true"))
		f := c.withHost(t, ns, "port-in-use")
		if !strings.Contains(f.Summary, "busybox (pid "+holder+")") {
			t.Errorf("the holder is not named: %s", f.Summary)
		}
		c.sh(t, commandFor(t, f, "patch"))
		c.awaitHealth(t, "-n", ns)
	})

	t.Run("forbidden port", func(t *testing.T) {
		ns := c.namespace(t, "forbidden")
		c.apply(t, ns, server("front", "hostNetwork: true\n      securityContext: {runAsUser: 33}"))
		f := c.awaitCause(t, "port-forbidden", "-n", ns)
		c.sh(t, f.Fix[0].Command)
		c.awaitHealth(t, "-n", ns)
		eventually(t, func() error { return c.command(t.Context(), "curl", "-s", "-m", "3", "http://10.77.0.11:80/").Run() })
	})
}
