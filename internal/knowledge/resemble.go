package knowledge

import (
	"slices"
	"strings"
	"unicode"

	"culprit/internal/pattern"
)

// Likeness is what a text is like, going by the words that it shares with the built-in records. It is only a guess.
type Likeness struct {
	// Fault is nil unless one stands out.
	Fault *Record
	// Striking means that the likeness is by itself a reason to take the text for a report of that fault.
	Striking bool
	// NearCopy means that the text has much of one of the fault's wordings, as when a message is cut off or of another version.
	NearCopy bool
	// Topics are what the text may be about, the likeliest first. Topic is the first, if it is likely enough to go by.
	Topics []*Record
	Topic  *Record
}

// A record's lead is its score over that of the one at rank field, which shares words only by chance.
const (
	field                                       = 10
	anyLead, topicLead, faultLead, strikingLead = 0.8, 1.15, 1.5, 2
)

// Resembling is for a text that no wording and no account fits. Its title and its error are foremost.
func Resembling(foremost, rest []string) (like Likeness) {
	const foremostWeight = 2.5
	q := builtinCorpus().newQuery()
	q.add(foremost, foremostWeight)
	q.add(rest, 1)
	ranked := q.rank()
	if ranked[field].score == 0 {
		return like
	}
	for _, s := range ranked {
		lead := s.score / ranked[field].score
		if lead < anyLead {
			break
		}
		for _, r := range s.content().records {
			if r.IsTopic() {
				if like.Topics = append(like.Topics, r); len(like.Topics) == 1 && lead > topicLead {
					like.Topic = r
				}
			} else if like.Fault == nil && r.Depth != Symptom && lead > faultLead && !q.lacksSubject(r) {
				like.Fault, like.Striking = r, lead > strikingLead
			}
		}
	}
	if r := nearlyCopied(ranked[:field], foremost); r != nil && !q.lacksSubject(r) {
		like.Fault, like.Striking, like.NearCopy = r, true, true
	} else if like.Fault != nil && like.Fault.Effect == Harmless {
		like.Fault, like.Striking = nil, false
	}
	return like
}

// IsTopic reports whether a record only says what a text is about, and what to ask for.
func (r *Record) IsTopic() bool { return r.Depth == Symptom && r.Account != nil && len(r.Next) > 0 }

// productName leaves out kinds and most abbreviations, which are more often the answer than the subject.
var productName = pattern.New(`^[A-Z][a-z]+[A-Z]*$|^[A-Z]\w*\d`)

var managedClusters = []string{"AKS", "EKS", "GKE"}

// lacksSubject reports whether a record's summary names products that few records do, and the text none of them.
func (q *query) lacksSubject(r *Record) (lacks bool) {
	const few = 130
	for name := range strings.FieldsFuncSeq(r.Summary.Plain(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		for s := range stems(name) {
			w, held := q.numbers[s]
			if isSubject := slices.Contains(managedClusters, name) || productName.MatchString(name) && q.holders[w] <= few; !held || !isSubject {
				continue
			}
			if q.singles[w] != 0 {
				return false
			}
			lacks = true
		}
	}
	return lacks
}
