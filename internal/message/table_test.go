package message

import (
	"reflect"
	"regexp"
	"testing"

	"culprit/internal/redact"
)

// checkTable holds every wording to its example: the example must reach that
// wording and no earlier one, and each named group must be a field of the fact.
func checkTable[T any](t *testing.T, tab *table[T]) {
	t.Helper()
	for i, w := range tab.wordings {
		if w.from == "" {
			t.Errorf("%s: does not say who prints it", w.pattern)
		}
		for _, name := range regexp.MustCompile(w.pattern).SubexpNames() {
			if name == "" {
				continue
			}
			if _, ok := reflect.TypeFor[T]().FieldByName(name); !ok {
				t.Fatalf("%s: group %s is not a field", w.pattern, name)
			}
		}
		if _, got := tab.find(redact.Text(w.example)); got != i {
			t.Errorf("redaction changes what %q means", w.example)
		}
		if _, got := tab.find(w.example); got != i {
			t.Errorf("%q matched wording %d, want %d (%s)", w.example, got, i, w.pattern)
		}
	}
}

func TestGroupsFillFields(t *testing.T) {
	type fact struct {
		Kind, Host string
		Port       int
	}
	tab := newTable([]wording[fact]{{fact: fact{Kind: "dial"}, pattern: `(?i)DIAL (?P<Host>\w+):(?P<Port>\d+)`}})
	if got, ok := tab.first("cannot Dial db:5432"); !ok || got != (fact{"dial", "db", 5432}) {
		t.Errorf("got %+v, %v", got, ok)
	}
	if got, ok := tab.first("dial tone"); ok {
		t.Errorf("matched other text: %+v", got)
	}
}
