package knowledge

import (
	"slices"
	"strings"
	"testing"
)

func TestOnlyARecordThatStandsOutResemblesAText(t *testing.T) {
	for text, want := range map[string]string{
		"my CronJob runs an hour late: is its schedule read in UTC, or in our time zone": "told-cron-time-zone",
		"the pod does not work, and there is an error":                                   "",
		"": "",
	} {
		got := ""
		if r := Resembling([]string{text}, nil).Fault; r != nil {
			got = r.ID
		}
		if got != want {
			t.Errorf("%q resembles %q, want %q", text, got, want)
		}
	}
}

func TestARecordOfAProductResemblesOnlyTextThatNamesIt(t *testing.T) {
	r := &Record{Summary: "the Cloudflare token is of the wrong kind"}
	for text, want := range map[string]bool{"my token is of the wrong kind": true, "my cloudflare token fails": false} {
		q := builtinCorpus().newQuery()
		q.add([]string{text}, 1)
		if got := q.lacksSubject(r); got != want {
			t.Errorf("%q lacks the subject: %t", text, got)
		}
	}
}

func TestFormsOfAWordShareAStem(t *testing.T) {
	got, want := slices.Collect(stems(`\bRestarting a k3s\nnode`)), slices.Collect(stems("restarts K3S node"))
	if len(want) != 3 || !slices.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}

func BenchmarkResembling(b *testing.B) {
	for b.Loop() {
		Resembling([]string{"mounts die when the driver restarts"}, []string{"in my pod, the volume is then not connected"})
	}
}

func TestAMessageThatIsCutOffIsANearCopy(t *testing.T) {
	for text, want := range map[string]bool{
		"the vm.max_map_count is too low here": true,
		"virtual memory is low in some areas":  false,
	} {
		if r := Resembling([]string{text}, nil); r.NearCopy != want {
			t.Errorf("%q: got %+v", text, r)
		}
	}
}

func TestEveryAccountHasTellingsAndEachTellingItsAccount(t *testing.T) {
	told := tellings()
	for _, r := range Builtin().Records() {
		if r.Account != nil && len(r.Narrows()) == 0 && strings.Count(told[r.ID], "\n") < 3 {
			t.Errorf("%s has fewer than three tellings", r.ID)
		}
		delete(told, r.ID)
	}
	for id := range told {
		t.Errorf("no record is named %s", id)
	}
}

func TestATextIsLikeAFaultThatItTellsOfInOtherWords(t *testing.T) {
	const text = "new ServiceAccount shows Tokens: <none>, and no secret was generated for it"
	if like := Resembling([]string{text}, nil); like.Fault == nil || like.Fault.ID != "told-token-secret-not-made" {
		t.Errorf("got %+v", like.Fault)
	}
}

func BenchmarkCorpus(b *testing.B) {
	for b.Loop() {
		newCorpus(loadBuiltin())
	}
}
