package said

import (
	"cmp"
	"encoding/json"
	"slices"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/component"
	"culprit/internal/knowledge"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

// Told is a fault that pasted text tells of, with the line that does.
type Told struct {
	knowledge.Match
	diagnosis.Evidence
	// Printed means that the line is a program's, and no title or sentence.
	Printed bool
	// Guessed means that the text lacks its signs, and is only like it.
	Guessed bool
}

// Accounts returns what pasted text tells of, in a person's words or a scrap of a message: first by
// its title, then by its error, then from the top. It has none unless a person or a tool speaks in it.
func Accounts(c *diagnosis.Case) []Told {
	type key struct{}
	return diagnosis.Memo(c, key{}, func(c *diagnosis.Case) []Told {
		remarks, lines := claims(c)
		if len(remarks) == 0 {
			return nil
		}
		quoted, _ := PastedError(c)
		specified := slices.DeleteFunc(PastedObjects(c), func(o *snapshot.Object) bool { return !o.Knows(snapshot.Spec) })
		var all []Told
		for _, told := range c.Knowledge().Accounts(slices.Concat(lines, asJSON(specified))) {
			if told.Line >= len(remarks) {
				continue // an object only bears out what is said
			}
			remark := remarks[told.Line]
			printed := !remark.Prose && remark.Origin.Line > 1
			if isPassing := printed && remark.Origin != quoted.Origin && message.MoodOf(remark.Text) < message.Troubled; isPassing && quoted.Gravity >= message.Error {
				continue // a program names many things on its way to an error
			}
			all = append(all, Told{Match: told.Match, Evidence: diagnosis.Quote(remark.Origin, remark.Text), Printed: printed})
		}
		return all
	})
}

// Narrowing returns the account that tells a finding's cause more exactly, going by all that was pasted with it.
func Narrowing(c *diagnosis.Case, f *diagnosis.Finding) (Told, bool) {
	remarks, lines := claims(c)
	if len(remarks) == 0 {
		return Told{}, false
	}
	ids := []string{f.Record}
	if !f.Exact {
		ids = append(ids, f.Cause) // words must not offer another of its reasons than the one that is shown
	}
	told, found := c.Knowledge().Narrowing(slices.Concat(lines, quotedBy(f.Chain), shownBeside(c)), ids...)
	narrowing := Told{Match: told.Match}
	if found && told.Line < len(remarks) {
		narrowing.Evidence = diagnosis.Quote(remarks[told.Line].Origin, remarks[told.Line].Text)
	}
	return narrowing, found
}

// Resembled returns what pasted text is most like, going by its title and what a finding's chain quotes above all.
func Resembled(c *diagnosis.Case, chain []diagnosis.Link) knowledge.Likeness {
	_, lines := claims(c)
	if len(lines) == 0 {
		return knowledge.Likeness{}
	}
	return knowledge.Resembling(append(quotedBy(chain), c.Peek().Title()), slices.Concat(lines, commands(c)))
}

func quotedBy(chain []diagnosis.Link) (lines []string) {
	for _, link := range chain {
		for _, quoted := range link.Evidence {
			lines = append(lines, quoted.Text)
		}
	}
	return lines
}

// shownBeside returns the commands, the objects and the ends of the logs in pasted text.
func shownBeside(c *diagnosis.Case) []string {
	type key struct{}
	return diagnosis.Memo(c, key{}, func(c *diagnosis.Case) []string {
		return slices.Concat(commands(c), asJSON(PastedObjects(c)), pastedLogs(c))
	})
}

func pastedLogs(c *diagnosis.Case) (lines []string) {
	const last = 30
	for _, o := range PastedObjects(c) {
		if !component.Pasted(o) {
			continue
		}
		for _, log := range c.Peek().Logs(o.Ref, "") {
			lines = append(lines, log.Lines[max(len(log.Lines)-last, 0):]...)
		}
	}
	return lines
}

func commands(c *diagnosis.Case) (all []string) {
	for _, remark := range c.Remarks() {
		all = append(all, remark.Command)
	}
	return slices.Compact(all)
}

// claims returns the remarks that assert something, the title and the error first, and what each asserts.
func claims(c *diagnosis.Case) (remarks []snapshot.Remark, lines []string) {
	const most = 400
	remarks = slices.DeleteFunc(slices.Clone(c.Remarks()[:min(len(c.Remarks()), most)]), func(r snapshot.Remark) bool {
		return !r.Prose && (message.IsAside(r.Text) || r.Origin.Line > 1 && message.GravityOf(r.Text) == message.Frame)
	})
	quoted, _ := PastedError(c)
	rank := func(r snapshot.Remark) int {
		if r.Origin.Line == 1 || r.Origin == quoted.Origin {
			return r.Origin.Line - 1<<30
		}
		return r.Origin.Line
	}
	slices.SortStableFunc(remarks, func(a, b snapshot.Remark) int { return cmp.Compare(rank(a), rank(b)) })
	lines = make([]string, len(remarks))
	for i, remark := range remarks {
		if lines[i] = remark.Text; remark.Prose {
			lines[i] = message.Claims(remark.Text)
		}
	}
	return remarks, lines
}

// PastedObjects returns the objects and manifests in text, or none if there are too many for someone to have chosen them.
func PastedObjects(c *diagnosis.Case) (all []*snapshot.Object) {
	const most = 30
	for _, kind := range c.Kinds() {
		objects, _ := c.Peek().List(kind, snapshot.AllNamespaces)
		if all = slices.Concat(all, objects, c.Peek().Manifests(kind, snapshot.AllNamespaces)); len(all) > most {
			return nil
		}
	}
	return all
}

// asJSON returns a line for each object.
func asJSON(objects []*snapshot.Object) (lines []string) {
	for _, o := range objects {
		value, _ := o.Value(0)
		if line, err := json.Marshal(value); err == nil {
			lines = append(lines, string(line))
		}
	}
	return lines
}
