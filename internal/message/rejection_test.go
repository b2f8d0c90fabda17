package message

import (
	"slices"
	"testing"
)

func TestRejectionWordings(t *testing.T) {
	checkTable(t, rejections)
	checkTable(t, rejectedObjects)
	checkTable(t, callFailures)
	if got, ok := ParseRejection(`Warning: would violate PodSecurity "restricted:latest": runAsNonRoot != true`); ok {
		t.Errorf("a warning was read as %+v", got)
	}
}

func TestRejectionDetails(t *testing.T) {
	checks := PodSecurityChecks(`hostPath volumes (volumes "a", "b"), privileged (container "c" must not, ev`)
	if want := []string{"hostPath volumes", "privileged"}; !slices.Equal(checks, want) {
		t.Errorf("got %q, want %q", checks, want)
	}
	settings, users := ForbiddenSettings(`[.spec.securityContext.fsGroup: Invalid value: []int64{7}: 7 is not an allowed group, ` +
		`.containers[0].runAsUser: Invalid value: 7: must be in the ranges: [1000, 1999], spec.volumes[0]: Invalid value: "hostPath": no]`)
	if want := []string{"fsGroup 7", "runAsUser 7", "volumes hostPath"}; !slices.Equal(settings, want) || users != "1000-1999" {
		t.Errorf("got %q and %s, want %q", settings, users, want)
	}
}
