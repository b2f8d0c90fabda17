// Package causes lists every cause that a report can name.
package causes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"culprit/internal/diagnosis"
	"culprit/internal/gate"
	"culprit/internal/knowledge"
	"culprit/internal/phrase"
	"culprit/internal/rules"
	"culprit/internal/rules/network"
	"culprit/internal/rules/upgrade"
	"culprit/internal/similar"
)

// Catalog holds the causes of a diagnosis, a wait and an upgrade's audit, with the records of a base.
type Catalog struct {
	all []*diagnosis.Cause // by id, those of families' records too
}

// Of makes the catalog. It fails if a record takes the id of a rule's cause, or names a cause that there is not.
func Of(base *knowledge.Base) (*Catalog, error) {
	c := &Catalog{slices.Concat(rules.Causes(), gate.Causes, upgrade.Causes, []*diagnosis.Cause{network.CallStopped})}
	add := func(cause *diagnosis.Cause, place knowledge.Place) error {
		if c.withID(cause.ID) != nil {
			return fmt.Errorf("%s: the id %s is taken by a built-in cause; to add to that, name it as the family", place, cause.ID)
		}
		c.all = append(c.all, cause)
		return nil
	}
	var err error
	for _, family := range base.Families() {
		err = cmp.Or(err, add(familyCause(family), family.Place))
	}
	for _, r := range base.Records() {
		err = cmp.Or(err, add(diagnosis.RecordCause(r), r.Place))
	}
	slices.SortFunc(c.all, func(a, b *diagnosis.Cause) int { return cmp.Compare(a.ID, b.ID) })
	for _, cause := range c.all {
		if familyOf(cause) != "" {
			err = cmp.Or(err, c.joinFamily(cause))
		}
	}
	for _, r := range base.Records() {
		for _, id := range r.Narrows() {
			if _, unknown := c.Find(id); unknown != nil {
				err = cmp.Or(err, fmt.Errorf("%s: what %s narrows: %w", r.Place, r.ID, unknown))
			}
		}
	}
	return c, err
}

func familyCause(family *knowledge.Family) *diagnosis.Cause {
	return &diagnosis.Cause{
		ID: family.ID, Title: family.Title, Meaning: family.Meaning, Remedy: family.Remedy, MayClear: family.MayClear,
		Recognised: "A known message in a log, an event, a condition or pasted text.",
	}
}

func (c *Catalog) joinFamily(cause *diagnosis.Cause) error {
	r := cause.Record
	family, err := c.Find(r.Family)
	if err != nil {
		return fmt.Errorf("%s: the family of %s: %w", r.Place, r.ID, err)
	}
	if familyOf(family) != "" {
		return fmt.Errorf("%s: the family of %s is itself a case of %s; name that", r.Place, r.ID, familyOf(family))
	}
	cause.MayClear = cause.MayClear || family.MayClear
	if r.Meaning == "" {
		cause.Meaning = family.Meaning
	}
	return nil
}

func familyOf(cause *diagnosis.Cause) string {
	if cause.Record == nil {
		return ""
	}
	return cause.Record.Family
}

// All returns those that a finding can have as its cause, ordered by id.
func (c *Catalog) All() []*diagnosis.Cause { return c.CasesOf("") }

// CasesOf returns the records that belong to a cause, ordered by id.
func (c *Catalog) CasesOf(id string) []*diagnosis.Cause {
	return slices.DeleteFunc(slices.Clone(c.all), func(cause *diagnosis.Cause) bool { return familyOf(cause) != id })
}

func (c *Catalog) withID(id string) *diagnosis.Cause {
	if i := slices.IndexFunc(c.all, func(cause *diagnosis.Cause) bool { return cause.ID == id }); i >= 0 {
		return c.all[i]
	}
	return nil
}

// Find returns the cause or the record with an id. Its error names those that may have been meant.
func (c *Catalog) Find(id string) (*diagnosis.Cause, error) {
	if cause := c.withID(id); cause != nil {
		return cause, nil
	}
	var near []string
	for _, cause := range c.all {
		if similar.Typo(id, cause.ID) || id != "" && strings.Contains("-"+cause.ID, "-"+strings.ToLower(id)) {
			near = append(near, cause.ID)
		}
	}
	if len(near) > 0 {
		return nil, fmt.Errorf("unknown cause %q; similar: %s", id, phrase.List(near))
	}
	return nil, fmt.Errorf("unknown cause %q; explain lists them all", id)
}
