package diagnosis

import (
	"cmp"
	"slices"
	"strings"

	"culprit/internal/knowledge"
	"culprit/internal/phrase"
)

// Knowledge returns the records of this run: the built-in ones, and any that a team adds.
func (c *Case) Knowledge() *knowledge.Base {
	if base := c.pass.rules.Knowledge; base != nil {
		return base
	}
	return knowledge.Builtin()
}

// CauseOf returns the cause that a record stands for. A rule need not declare it.
func (c *Case) CauseOf(r *knowledge.Record) *Cause {
	return Memo(c, r, func(*Case) *Cause { return RecordCause(r) })
}

var recordDepths = map[knowledge.Depth]Depth{
	knowledge.Symptom: AtSymptom, knowledge.Mechanism: AtMechanism, knowledge.Cause: AtCause,
}

// RecordCause describes a record as a cause.
func RecordCause(r *knowledge.Record) *Cause {
	var sources, remedies []string
	for _, w := range r.Wordings {
		sources = append(sources, w.Source)
	}
	for _, fix := range r.Fix {
		remedies = append(remedies, fix.Do.Plain())
	}
	if r.Runbook != "" {
		remedies = slices.Insert(remedies, 0, FollowRunbook(r.Runbook).Description)
	}
	recognised := "A known message, from " + strings.Join(distinct(sources), "; ") + "."
	switch {
	case len(r.Narrows()) > 0:
		recognised = "How the rest of pasted text tells of it, beside a finding of " + phrase.List(r.Narrows()) + ". That is then likely at most."
	case len(sources) == 0:
		recognised = "How pasted text tells of it, where nothing shows a cause. It is never more than possible."
	case !r.Certain:
		recognised += " It is never more than likely."
	}
	return &Cause{
		ID: r.ID, Title: r.Title, Meaning: cmp.Or(r.Meaning, r.Title+"."), Recognised: recognised,
		Remedy: strings.Join(remedies, " "), Depth: recordDepths[r.Depth], MayClear: r.MayClear, Record: r,
	}
}

// FollowRunbook is the step that leads to a team's own instructions.
func FollowRunbook(link string) Step { return Step{Description: "Follow the runbook: " + link} }

// name gives a finding the ids of its cause. That of a record's family is the one that programs know.
func (f *Finding) name(cause *Cause) {
	f.Cause, f.Depth = cause.ID, cause.Depth
	if r := cause.Record; r != nil {
		f.Cause, f.Record, f.Runbook = cmp.Or(r.Family, r.ID), r.ID, r.Runbook
	}
}

// NarrowestID returns the id of its record, or else of its cause.
func (f Finding) NarrowestID() string { return cmp.Or(f.Record, f.Cause) }
