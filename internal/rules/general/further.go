package general

import (
	"slices"
	"strings"
	"unicode/utf8"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/said"
	"culprit/internal/knowledge"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

// goFurther takes a finding beyond what its error shows, by the rest of the ticket that it is in.
func goFurther(c *diagnosis.Case, f *diagnosis.Finding) {
	if f.Severity == diagnosis.Info || !isAboutOneFault(c) {
		return
	}
	if told, found := said.Narrowing(c, f); found && !restsOnAccount(c, f) {
		narrow(f, told)
		return
	}
	if f.Confidence == diagnosis.Possible && f.Record == "" {
		if like := said.Resembled(c, f.Chain); like.Fault != nil && !isQuoted(c, like.Fault) {
			suggest(f, like)
		}
	}
}

// isAboutOneFault reports whether text was pasted, and so little fails in it that its words may be about each finding.
func isAboutOneFault(c *diagnosis.Case) bool {
	const most = 20
	type key struct{}
	return len(c.Remarks()) > 0 && diagnosis.Memo(c, key{}, func(c *diagnosis.Case) bool { return len(c.FailingIn("")) <= most })
}

// restsOnAccount reports whether the writer's words are already all that a finding has.
func restsOnAccount(c *diagnosis.Case, f *diagnosis.Finding) bool {
	return f.Record != "" && f.Confidence == diagnosis.Possible && slices.ContainsFunc(said.Accounts(c), func(t said.Told) bool { return t.ID == f.Record })
}

// isQuoted reports whether the text has a record's very words. They then make a finding of their own.
func isQuoted(c *diagnosis.Case, r *knowledge.Record) bool {
	return slices.ContainsFunc(looseKnown(c), func(k known) bool { return k.Record == r && k.atMost > diagnosis.Possible })
}

// narrow picks one of an error's usual causes. Words prove nothing, so the finding is then likely at most.
func narrow(f *diagnosis.Finding, told said.Told) {
	f.Summary = extended(f.Summary, "; going by the text, "+told.Summary.Plain())
	f.Confidence = min(f.Confidence, diagnosis.Likely)
	if last := &f.Chain[len(f.Chain)-1]; told.Text != "" {
		last.Evidence = append(slices.Clip(last.Evidence), told.Evidence)
	}
	var objects knowledge.Objects
	if f.Culprit.Kind == snapshot.KindNode {
		objects.Node = f.Culprit
	}
	fix, next := told.Steps(objects)
	f.Fix, f.Next = slices.Concat(fix, f.Fix), slices.Concat(next, f.Next)
}

// suggest names a known fault that the text resembles. That is too slight a ground
// for printing its fix or, short of a near copy, for cutting much of what the summary has of the evidence.
func suggest(f *diagnosis.Finding, like knowledge.Likeness) {
	r := like.Fault
	guess := r.Summary.Plain()
	compare := diagnosis.Step{
		Description: "See whether this is the known fault that the text resembles, in which " + guess + ".",
		Command:     step.Shell("kubectl", "culprit", "explain", r.ID),
	}
	_, checks := knowledge.Match{Record: r}.Steps(knowledge.Objects{})
	f.Next = slices.Concat([]diagnosis.Step{compare}, checks, f.Next)

	evident := strings.TrimSuffix(strings.TrimSuffix(f.Summary, diagnosis.NotShown), noReasonGiven)
	withoutDetail, _, _ := strings.Cut(guess, ": ")
	withoutEffect, _, _ := strings.Cut(withoutDetail, ", so ")
	for _, clause := range []string{guess, withoutDetail, withoutEffect} {
		if summary := evident + "; perhaps " + clause; utf8.RuneCountInString(summary) <= diagnosis.MaxSummary {
			f.Summary = summary
			return
		}
	}
	const ample = 130 // of the evidence
	if like.NearCopy || f.Culprit.Kind == snapshot.KindCluster && len(withoutEffect)+ample <= diagnosis.MaxSummary {
		f.Summary = extended(evident, "; perhaps "+withoutEffect)
	}
}

// extended ends a summary with a clause. To make room it shortens the quotation, and then gives up clauses from the end.
func extended(summary, clause string) string {
	const legible = 30
	room := diagnosis.MaxSummary - utf8.RuneCountInString(clause)
	head, quote, _ := strings.Cut(summary, ": ")
	switch {
	case utf8.RuneCountInString(summary) <= room:
		return summary + clause
	case utf8.RuneCountInString(head)+legible <= room:
		return phrase.Quoting(head, quote, room) + clause
	}
	head, _, _ = strings.Cut(strings.TrimSuffix(head, ", with this error"), " (")
	for utf8.RuneCountInString(head) > room && strings.ContainsAny(head, ",;") {
		head = head[:strings.LastIndexAny(head, ",;")]
	}
	return phrase.Clip(head, room) + clause
}
