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
)

// narrowByAccount picks among the usual causes of an error by the rest of a ticket. That proves nothing, so the finding is then likely at most.
func narrowByAccount(c *diagnosis.Case, f *diagnosis.Finding) {
	if f.Severity == diagnosis.Info {
		return
	}
	told, found := said.Narrowing(c, f)
	if !found {
		return
	}
	clause := "; going by the text, " + told.Summary.Plain()
	f.Summary = headOf(f.Summary, diagnosis.MaxSummary-utf8.RuneCountInString(clause)) + clause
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

// headOf returns what a summary states, without the quotation or the guesses that follow, in at most limit characters.
func headOf(summary string, limit int) string {
	head, _, _ := strings.Cut(summary, ": ")
	head = strings.TrimSuffix(head, ", with this error")
	for _, joint := range []string{"; ", ", so ", ", as ", ", "} {
		if end := strings.LastIndex(head, joint); end > 0 && utf8.RuneCountInString(head) > limit {
			head = head[:end]
		}
	}
	return phrase.Clip(head, limit)
}
