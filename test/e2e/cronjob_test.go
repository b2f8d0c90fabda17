//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"culprit/test/catalogue"
)

// fallBehind makes a CronJob that is due every minute and last ran 29 hours ago.
func (c cluster) fallBehind(t *testing.T, namespace, apiVersion string) {
	t.Helper()
	manifest := fmt.Sprintf(`{"apiVersion": %q, "kind": "CronJob", "metadata": {"name": "digest"},
		"spec": {"schedule": "* * * * *", "suspend": true, "jobTemplate": {"spec": {"template": {"spec": {
			"restartPolicy": "Never", "containers": [{"name": "app", "image": %q, "command": ["true"]}]}}}}},
		"status": {"lastScheduleTime": %q}}`, apiVersion, appImage("1"), time.Now().Add(-29*time.Hour).UTC().Format(time.RFC3339))
	c.apply(t, namespace, manifest)
	// The kubectl of 1.20 has no --subresource.
	status := c.command(t.Context(), "kubectl", "replace", "--raw", "/apis/"+apiVersion+"/namespaces/"+namespace+"/cronjobs/digest/status", "-f", "-")
	status.Stdin = strings.NewReader(manifest)
	mustSucceed(t, status)
	c.sh(t, "kubectl -n "+namespace+` patch cronjob digest -p '{"spec":{"suspend":false}}'`)
}

func (c cluster) awaitJob(t *testing.T, namespace string) {
	t.Helper()
	eventually(t, func() error {
		if c.sh(t, "kubectl get jobs -o name -n "+namespace) == "" {
			return fmt.Errorf("no Job in %s", namespace)
		}
		return nil
	})
}

func TestAnOldControllerFreezesACronJobThatFellBehind(t *testing.T) {
	t.Parallel()
	old := startLab(t, "old", 1, "LAB_VERSION=1.20.3")
	ns := old.namespace(t, "frozen")
	old.fallBehind(t, ns, "batch/v1beta1")

	finding := old.awaitCause(t, "cronjob-missed-starts", "-n", ns, "cronjob/digest")
	fix, err := catalogue.Fix{Command: "startingDeadlineSeconds"}.Printed(finding)
	if err != nil {
		t.Fatal(err)
	}
	old.sh(t, fix)
	old.awaitJob(t, ns)
	old.awaitHealth(t, "-n", ns, "cronjob/digest")
}

func TestACurrentControllerCatchesUp(t *testing.T) {
	t.Parallel()
	ns := shared.namespace(t, "behind")
	shared.fallBehind(t, ns, "batch/v1")
	for _, f := range faults(shared.diagnose(t, "-n", ns, "cronjob/digest")) {
		if f.Cause == "cronjob-missed-starts" {
			t.Errorf("this version does not freeze: %s", f.Summary)
		}
	}
	shared.awaitJob(t, ns)
	shared.awaitHealth(t, "-n", ns, "cronjob/digest")
}
