package diagnosis

import (
	"slices"
	"time"
)

// Testimony is one message that bears on a symptom.
type Testimony struct {
	Evidence
	Reason string    // of the event; empty for a status message
	Time   time.Time // zero for a status message, which speaks of the present
	Count  int
}

// Testimony returns what Kubernetes has said about a symptom, the most recent
// first: the messages of its status, then the object's events. If reasons are
// given, other events are left out; so are those about another container.
func (c *Case) Testimony(s Symptom, reasons ...string) []Testimony {
	var said []Testimony
	for _, e := range s.Evidence {
		said = append(said, Testimony{Evidence: e, Count: 1})
	}
	events, _ := c.Events(s.Object.Ref, reasons...)
	for _, e := range events {
		if s.Part != "" && e.Container != "" && e.Container != s.Part {
			continue
		}
		t := Testimony{QuoteEvent(e), e.Reason, e.Last, e.Count}
		if i := slices.IndexFunc(said, func(held Testimony) bool { return held.Evidence == t.Evidence }); i >= 0 {
			said[i] = t
		} else {
			said = append(said, t)
		}
	}
	return said
}

// FirstFact returns the fact in the first testimony that parse recognises.
func FirstFact[T any](said []Testimony, parse func(string) (T, bool)) (T, Testimony, bool) {
	for _, t := range said {
		if fact, ok := parse(t.Text); ok {
			return fact, t, true
		}
	}
	var none T
	return none, Testimony{}, false
}
