package knowledge

import (
	"cmp"
	"fmt"
	"slices"
)

// Base is a set of records. It does not change once it is made, and may be used concurrently.
type Base struct {
	parts              []*part
	wordings, accounts index[*part]
}

// part is a team's file, or one built-in record or family. That is parsed when
// a line first holds one of its literals, so a run pays only for what it meets.
type part struct {
	id       string // of what is built in
	literals []string
	// signs are literals of which a text that bears out its account has one. With alwaysTried, no such are known.
	signs       []string
	alwaysTried bool
	narrows     []string      // as its account does
	source      func() string // of what is built in
	content     func() *file
}

func newBase(parts []*part) *Base {
	b := &Base{parts: parts, wordings: index[*part]{}, accounts: index[*part]{}}
	for _, p := range parts {
		b.wordings.add(p.literals, p)
		b.accounts.add(p.signs, p)
	}
	return b
}

// Records returns every record, in the order in which they are written.
func (b *Base) Records() []*Record {
	var all []*Record
	for _, p := range b.parts {
		all = append(all, p.content().records...)
	}
	return all
}

// Families returns the families that the files declare. A record may also belong to the cause of a rule.
func (b *Base) Families() []*Family {
	var all []*Family
	for _, p := range b.parts {
		all = append(all, p.content().families...)
	}
	return all
}

// TeamsPart returns a base of a team's files, and of what else is needed to check their ids and families.
func (b *Base) TeamsPart() *Base {
	needed := map[string]bool{"": true}
	var parts []*part
	for known := 0; known < len(needed); {
		known = len(needed)
		parts = slices.DeleteFunc(slices.Clone(b.parts), func(p *part) bool { return !needed[p.id] })
		for _, p := range parts {
			for _, id := range p.content().ids() {
				needed[id] = true
			}
			for _, r := range p.content().records {
				needed[r.Family] = true
				for _, id := range r.Narrows() {
					needed[id] = true
				}
			}
		}
	}
	return newBase(parts)
}

func (b *Base) checkIDs() error {
	places := map[string]Place{}
	claim := func(id string, place Place) error {
		if first, taken := places[id]; taken {
			return fmt.Errorf("%s: the id %s is taken, at %s", place, id, first)
		}
		places[id] = place
		return nil
	}
	var err error
	for _, p := range b.parts {
		for _, family := range p.content().families {
			err = cmp.Or(err, claim(family.ID, family.Place))
		}
		for _, r := range p.content().records {
			err = cmp.Or(err, claim(r.ID, r.Place))
		}
	}
	return err
}
