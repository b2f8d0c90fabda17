package phrase

import "testing"

func TestQuotingKeepsTheReason(t *testing.T) {
	got := Quoting("It fails", "error syncing: failed to ensure balancer: could not find any suitable subnets for it.", 60)
	if want := "It fails: could not find any suitable subnets for it"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
