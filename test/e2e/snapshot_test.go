//go:build e2e

package e2e

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"culprit/internal/diagnosis"
)

// sameFromSnapshot checks that a snapshot, read with no cluster, gives the live findings.
func (c cluster) sameFromSnapshot(t *testing.T, args ...string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "saved.tar.gz")
	gone := cluster{kubeconfig: path + ".missing"}
	// The cluster moves on between two readings, so ages are left out, and a pod may need a second try.
	eventually(t, func() error {
		live := verdicts(c.diagnose(t, args...))
		if r := c.culprit(t, append([]string{"snapshot", path}, args...)...); r.exit != 0 {
			t.Fatal(r.stderr)
		}
		if reopened := verdicts(gone.diagnose(t, "-f", path)); !slices.Equal(live, reopened) {
			return fmt.Errorf("live: %v\nsaved: %v", live, reopened)
		}
		return nil
	})
}

func verdicts(r diagnosis.Report) (lines []string) {
	for _, f := range r.Findings {
		lines = append(lines, fmt.Sprint(f.ID, f.Cause, f.Severity, f.Confidence, f.Culprit, f.Affected, f.Fix))
	}
	return lines
}

func TestASnapshotKeepsTheLogAndTheScope(t *testing.T) {
	t.Parallel()
	ns := shared.namespace(t, "saved")
	shared.apply(t, ns, workload("Deployment", "1", `command: [sh, -c, "echo 'fatal: no such table'; exit 1"]`))
	shared.sh(t, "kubectl -n saved create deployment other --image="+appImage("nope"))
	shared.awaitCause(t, "image-not-found", "-n", ns, "deploy/other")
	eventually(t, func() error {
		if found := faults(shared.diagnose(t, "-n", ns, "deploy/app")); len(found) != 1 || !strings.Contains(found[0].Summary, "no such table") {
			return fmt.Errorf("got:%s", summarise(found))
		}
		return nil
	})
	shared.sameFromSnapshot(t, "-n", ns, "deploy/app")
	shared.sameFromSnapshot(t, "-n", ns)
}
