package said

import (
	"cmp"
	"slices"

	"culprit/internal/diagnosis"
	"culprit/internal/knowledge"
	"culprit/internal/snapshot"
)

// NamedTopics returns the topics whose signs pasted text has.
func NamedTopics(c *diagnosis.Case) []Told {
	return slices.DeleteFunc(slices.Clone(Accounts(c)), func(t Told) bool { return !t.IsTopic() })
}

// Topics returns what pasted text is about, the likeliest first: those that it names, and the one that it is most like.
func Topics(c *diagnosis.Case) []Told {
	type key struct{}
	return diagnosis.Memo(c, key{}, func(c *diagnosis.Case) []Told {
		all := NamedTopics(c)
		title := slices.IndexFunc(c.Remarks(), snapshot.Remark.IsTitle)
		if title < 0 || len(all) == 0 && !MentionsTrouble(c) {
			return all
		}
		like := Resembled(c, nil)
		if like.Topic != nil && !slices.ContainsFunc(all, func(t Told) bool { return t.Record == like.Topic }) {
			heading := c.Remarks()[title]
			all = append(all, Told{Match: knowledge.Match{Record: like.Topic}, Evidence: diagnosis.Quote(heading.Origin, heading.Text), Guessed: true})
		}
		rank := func(t Told) uint { return uint(slices.Index(like.Topics, t.Record)) } // one that is not there comes last
		slices.SortStableFunc(all, func(a, b Told) int { return cmp.Compare(rank(a), rank(b)) })
		return all
	})
}
