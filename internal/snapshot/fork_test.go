package snapshot

import (
	"fmt"
	"testing"
)

func TestAForkGoesItsOwnWay(t *testing.T) {
	pod := NewRef(KindPod, "shop", "web")
	add := func(b *Builder, name string) {
		value := KindPod.New()
		value.SetNamespace("shop")
		value.SetName(name)
		b.Add(NewObject(KindPod, value, Observed, Whole, Origin{}))
		b.AddEvent(Event{Object: pod, Message: name})
	}
	var base, fork Builder
	for _, name := range []string{"a", "b", "web"} { // three leave room in a slice
		add(&base, name)
	}
	base.Fork(&fork)
	add(&fork, "x")
	add(&base, "y")
	for b, last := range map[*Builder]string{&fork: "x", &base: "y"} {
		if c := b.Snapshot().Contents(); len(c.Objects) != 4 || c.Objects[3].Name != last || c.Events[3].Message != last {
			t.Errorf("want %s last: %v", last, c.Events)
		}
	}
}

func TestPruneLeavesNothingOfWhatIsGone(t *testing.T) {
	var b Builder
	for i := range 10 {
		gone := NewRef(KindPod, fmt.Sprint("ci-", i), "build")
		b.Remove(gone)
		b.AddEvent(Event{Object: gone, Reason: "Killing"})
	}
	earlier := b.Snapshot()
	b.Prune(func(_ Event, orphan bool) bool { return orphan })
	if len(b.events) > 0 || len(b.shelves[KindPod]) > 0 || earlier.Contents().Events[0].Reason != "Killing" {
		t.Errorf("events %v, shelves %v", b.events, b.shelves)
	}
}
