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
	if f.Severity == diagnosis.Info {
		return
	}
	if told, found := said.Narrowing(c, f); found {
		narrow(f, told)
		return
	}
	if isOpen := f.Confidence == diagnosis.Possible && (f.Record == "" || f.Depth == diagnosis.AtSymptom); isOpen {
		if r, found := said.Resembled(c, f); found && r.ID != f.Record {
			suggest(f, r)
		}
	}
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

// suggest names a known fault that the text resembles. That is too slight a ground for printing its fix.
func suggest(f *diagnosis.Finding, r *knowledge.Record) {
	f.Summary = extended(f.Summary, "; perhaps "+r.Summary.Plain())
	compare := diagnosis.Step{
		Description: "The text resembles a known fault. See whether that fits, and how it is mended.",
		Command:     step.Shell("kubectl", "culprit", "explain", r.ID),
	}
	_, checks := knowledge.Match{Record: r}.Steps(knowledge.Objects{})
	f.Next = slices.Concat([]diagnosis.Step{compare}, checks, f.Next)
}

// extended ends a summary with a clause. To make room it shortens the quotation, and then gives up clauses from the end.
func extended(summary, clause string) string {
	const legible = 30
	room := diagnosis.MaxSummary - utf8.RuneCountInString(clause)
	summary = strings.TrimSuffix(summary, diagnosis.NotShown)
	head, quote, _ := strings.Cut(summary, ": ")
	switch {
	case utf8.RuneCountInString(summary) <= room:
		return summary + clause
	case utf8.RuneCountInString(head)+legible <= room:
		return phrase.Quoting(head, quote, room) + clause
	}
	head = strings.TrimSuffix(head, ", with this error")
	for utf8.RuneCountInString(head) > room && strings.ContainsAny(head, ",;") {
		head = head[:strings.LastIndexAny(head, ",;")]
	}
	return phrase.Clip(head, room) + clause
}
