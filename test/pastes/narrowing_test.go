package pastes_test

import (
	"slices"
	"strings"
	"testing"

	"culprit/internal/diagnosis"
	"culprit/internal/knowledge"
)

// The example and the near miss of such an account are whole tickets, which share an error.
func TestAnAccountNarrowsAFindingOnlyWithItsSigns(t *testing.T) {
	for _, r := range knowledge.Builtin().Records() {
		if len(r.Narrows()) == 0 {
			continue
		}
		t.Run(r.ID, func(t *testing.T) {
			t.Parallel()
			try := func(ticket string, wantNarrowed bool) {
				report, _ := diagnose(t, []byte(ticket))
				if len(report.Findings) == 0 {
					t.Fatalf("no finding in %q", ticket)
				}
				f := report.Findings[0]
				if !slices.Contains(r.Narrows(), f.Cause) && !slices.Contains(r.Narrows(), f.Record) {
					t.Fatalf("it does not narrow %s or %q, the finding in %q", f.Cause, f.Record, ticket)
				}
				narrowed := strings.HasSuffix(f.Summary, r.Summary.Plain())
				if narrowed != wantNarrowed || narrowed && f.Confidence == diagnosis.Confirmed {
					t.Errorf("%q gives, as %s: %s", ticket, f.Confidence, f.Summary)
				}
			}
			for _, example := range r.Account.Examples {
				try(example, true)
			}
			for _, nearMiss := range r.Account.NearMisses {
				try(nearMiss, false)
			}
		})
	}
}
