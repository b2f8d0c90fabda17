package said

import (
	"cmp"
	"slices"

	"culprit/internal/diagnosis"
	"culprit/internal/knowledge"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

// Quotation is a line that someone pasted for the error in it.
type Quotation struct {
	snapshot.Remark
	message.LastWord
}

// Words returns the error, without what a logger put before it.
func (q Quotation) Words() string { return q.LastWord.Text }

// PastedError returns the error that text was pasted for, of those that belong to no object. That is the
// gravest, unless another names the reason or is repeated by the title, or it only passes on that something failed. Of equals it is the first.
func PastedError(c *diagnosis.Case) (Quotation, bool) {
	type key struct{}
	best := diagnosis.Memo(c, key{}, func(c *diagnosis.Case) (best Quotation) {
		heading, most := c.Peek().Title(), 0
		for _, remark := range c.Remarks() {
			if remark.Prose && (remark.Origin.Line > 1 || !message.HasSystemsReason(remark.Text)) {
				continue
			}
			if q, weight := weigh(remark, heading); weight > most && !message.IsRoutine(remark.Text) && !saysLittle(c, remark.Text) {
				best, most = q, weight
			}
		}
		return best.withSequel(c.Remarks())
	})
	return best, best.Words() != ""
}

// Complains reports whether text is a ticket that says something is wrong, in its title or in its writer's first words, and does not only ask.
func Complains(c *diagnosis.Case) bool {
	const opening = 12
	title := c.Peek().Title()
	if title == "" || message.IsConversation(title) {
		return false
	}
	return message.IsComplaint(title) || slices.ContainsFunc(c.Remarks()[:min(len(c.Remarks()), opening)], func(r snapshot.Remark) bool {
		return r.Prose && message.TellsOfOwnFailure(message.Claims(r.Text))
	})
}

// MentionsTrouble reports whether text is a ticket in which any sentence tells of trouble. That is too little to hold against state that is shown.
func MentionsTrouble(c *diagnosis.Case) bool {
	title := c.Peek().Title()
	asksAboutOutput := message.IsConversation(title) && slices.ContainsFunc(commands(c), func(command string) bool { return command != "" })
	return title != "" && !asksAboutOutput && slices.ContainsFunc(c.Remarks(), func(r snapshot.Remark) bool {
		return r.Prose && message.MentionsTrouble(message.Claims(r.Text))
	})
}

// weigh returns 0 for a line that is no error.
func weigh(remark snapshot.Remark, title string) (Quotation, int) {
	const (
		ofWarning, ofRelay, ofTitle     = 1, 2, 3
		perGravity, forReason, forTitle = 4, 5, 9
	)
	logged, _ := message.ParseJournalLine(remark.Text)
	word, _ := message.LastWords([]string{cmp.Or(logged.Text, remark.Text)})
	isTitle := title != "" && remark.Origin.Line == 1
	isInTitle := !isTitle && message.Repeats(title, word.Text)
	hasReason := message.NamesFailure(word.Text)
	if word.Gravity == message.Unmarked && (hasReason || message.TellsOfFault(word.Text)) || word.Gravity == message.Chatter && isInTitle {
		word.Gravity = message.Complaint
	}
	q, weight := Quotation{remark, word}, perGravity*int(word.Gravity)
	switch {
	case title != "" && word.Gravity == message.Chatter && message.MoodOf(remark.Text) == message.Troubled:
		return q, ofWarning
	case word.Gravity < message.Complaint || message.IsLink(word.Text):
		return q, 0
	case message.Asks(word.Text):
		return q, 0
	case message.IsNoError(word.Text) && !isTitle && !hasReason && word.Gravity < message.Fatal:
		return q, 0
	case logged.Program == "systemd" || message.OnlyRelays(word.Text): // that a program ended, and not why
		q.Gravity = message.Complaint
		return q, ofRelay
	case isTitle:
		return q, ofTitle
	}
	if isInTitle && len(word.Text) > len(title)/2 {
		weight += forTitle
	}
	if hasReason {
		weight += forReason
	}
	return q, weight
}

// withSequel adds the lines that carry an error on.
func (q Quotation) withSequel(all []snapshot.Remark) Quotation {
	const most = 3
	last := q.Words()
	for below := 1; below <= most; below++ {
		i := slices.IndexFunc(all, func(r snapshot.Remark) bool { return r.Origin == q.Origin.Below(below) })
		if i < 0 || !message.Continues(last, all[i].Text) {
			break
		}
		last = all[i].Text
		q.LastWord.Text += " " + last
	}
	return q
}

func saysLittle(c *diagnosis.Case, text string) bool {
	m, known := c.Knowledge().Match(text, knowledge.AnyTool)
	return known && (m.Effect == knowledge.Harmless || m.Depth == knowledge.Symptom)
}
