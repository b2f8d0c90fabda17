package knowledge

import (
	"cmp"
	"errors"
	"fmt"
	"regexp/syntax"
	"slices"
	"strings"

	"culprit/internal/pattern"
	"culprit/internal/yamlfile"
)

// Account is how people tell of a fault in their own words, or with a scrap of a message. It only ever gives a lead.
type Account struct {
	// Signs must all be found in the text, in lower case. The line with the first is the one to cite.
	Signs []*pattern.Pattern
	// Unless are signs that the fault is not this one, such as the setting that cures it.
	Unless []*pattern.Pattern
	// Explains are the aspects of an object that it may account for. Text that shows no failing object needs none.
	Explains []string
	// Narrows are the ids of findings whose cause it tells more exactly. With any, it counts only beside such a finding, so its signs may be slight.
	Narrows              []string
	Examples, NearMisses []string
}

// Narrows returns the ids that the record's account narrows, if it has one.
func (r *Record) Narrows() []string {
	if r.Account == nil {
		return nil
	}
	return r.Account.Narrows
}

// Explainable are the aspects that an account may explain, as the engine names them.
var Explainable = []string{
	"unscheduled", "creating", "image", "config", "start", "crash", "restarted", "initialise", "not-ready", "evicted",
	"unavailable", "refused", "deleting", "unbound", "not-scaling", "node-down", "host-error",
}

// Told is a record whose account a text bears out.
type Told struct {
	Match
	Line int // the index of the line with the first sign
}

// Accounts returns the records whose accounts some lines bear out by themselves, with those of earlier lines first.
// Of one line, a team's own come first, and then those with more signs, which say more.
func (b *Base) Accounts(lines []string) []Told {
	texts := lowered(lines)
	hinted := map[*part]bool{}
	for _, text := range texts {
		for _, p := range b.accounts.find(text.Plain()) {
			hinted[p] = true
		}
	}
	told := b.told(texts, func(p *part) bool { return hinted[p] }, func(a *Account) bool { return len(a.Narrows) == 0 })
	slices.SortStableFunc(told, func(a, b Told) int { return cmp.Or(cmp.Compare(a.Line, b.Line), a.compareWeight(b)) })
	return told
}

// Narrowing returns the account that tells the cause of a finding with one of the ids more exactly, if some lines bear one out.
func (b *Base) Narrowing(lines []string, ids ...string) (Told, bool) {
	namesIt := func(narrows []string) bool {
		return slices.ContainsFunc(narrows, func(id string) bool { return slices.Contains(ids, id) })
	}
	told := b.told(lowered(lines), func(p *part) bool { return namesIt(p.narrows) }, func(a *Account) bool { return namesIt(a.Narrows) })
	if len(told) == 0 {
		return Told{}, false
	}
	return slices.MinFunc(told, func(a, b Told) int { return cmp.Or(a.compareWeight(b), cmp.Compare(a.Line, b.Line)) }), true
}

func (t Told) compareWeight(other Told) int {
	return cmp.Or(other.compare(t.Match), cmp.Compare(len(other.Account.Signs), len(t.Account.Signs)))
}

// spelling spares signs the ways in which people type the same thing.
var spelling = strings.NewReplacer(
	"`", "", "can not ", "cannot ", " cant ", " can't ", "doesnt", "doesn't", " wont ", " won't ", "isnt", "isn't", "dont", "don't", "didnt", "didn't", "couldnt", "couldn't",
)

func lowered(lines []string) []*pattern.Text {
	texts := make([]*pattern.Text, len(lines))
	for i, line := range lines {
		texts[i] = pattern.NewText(spelling.Replace(strings.ToLower(unescape.Replace(line[:min(len(line), maxLine)]))))
	}
	return texts
}

// told parses only the parts that are worth it.
func (b *Base) told(texts []*pattern.Text, isWorthIt func(*part) bool, counts func(*Account) bool) (told []Told) {
	for _, p := range b.parts {
		if !p.alwaysTried && !isWorthIt(p) {
			continue
		}
		for _, r := range p.content().records {
			if r.Account == nil || !counts(r.Account) {
				continue
			}
			if line, ok := r.Account.findIn(texts); ok {
				told = append(told, Told{Match{Record: r}, line})
			}
		}
	}
	return told
}

func (a *Account) findIn(texts []*pattern.Text) (line int, found bool) {
	line = slices.IndexFunc(texts, a.Signs[0].Matches)
	isFound := func(sign *pattern.Pattern) bool { return slices.ContainsFunc(texts, sign.Matches) }
	isMissing := func(sign *pattern.Pattern) bool { return !isFound(sign) }
	return line, line >= 0 && !slices.ContainsFunc(a.Signs[1:], isMissing) && !slices.ContainsFunc(a.Unless, isFound)
}

func (r *Record) readAccount(node *yamlfile.Node) error {
	a := &Account{}
	r.Account = a
	err := yamlfile.Fields{
		"signs":    readSigns(&a.Signs),
		"unless":   readSigns(&a.Unless),
		"explains": yamlfile.List(a.readAspect),
		"narrows":  yamlfile.Texts(&a.Narrows),
		"example":  yamlfile.Texts(&a.Examples),
		"nearMiss": yamlfile.Texts(&a.NearMisses),
	}.Read(node)
	return cmp.Or(err,
		need("an account", "signs: patterns that must all be found", len(a.Signs) > 0),
		need("an account", "an example: a text that has them", len(a.Examples) > 0),
		need("an account", "a nearMiss: a similar text that does not", len(a.NearMisses) > 0),
	)
}

func (a *Account) readAspect(node *yamlfile.Node) error {
	a.Explains = append(a.Explains, "")
	return yamlfile.OneOf(&a.Explains[len(a.Explains)-1], Explainable...)(node)
}

func readSigns(into *[]*pattern.Pattern) yamlfile.Reader {
	return yamlfile.List(func(node *yamlfile.Node) error {
		var expression string
		if err := yamlfile.Text(&expression)(node); err != nil {
			return err
		}
		if _, err := syntax.Parse(expression, syntax.Perl); err != nil {
			return err
		}
		*into = append(*into, pattern.New(expression))
		return nil
	})
}

// tryAccount is [Base.Try] for the account of a record.
func (b *Base) tryAccount(r *Record) error {
	if r.Account == nil {
		return nil
	}
	isTold := func(text string) bool {
		lines := strings.Split(text, "\n")
		if len(r.Narrows()) == 0 {
			return slices.ContainsFunc(b.Accounts(lines), func(t Told) bool { return t.Record == r })
		}
		_, found := r.Account.findIn(lowered(lines))
		return found
	}
	var failures []error
	for _, example := range r.Account.Examples {
		if !isTold(example) {
			failures = append(failures, fmt.Errorf("%s: %s: its example %q, in lower case, lacks a sign or is ruled out", r.Place, r.ID, example))
		}
	}
	for _, nearMiss := range r.Account.NearMisses {
		if isTold(nearMiss) {
			failures = append(failures, fmt.Errorf("%s: %s: its near miss %q has every sign", r.Place, r.ID, nearMiss))
		}
	}
	return errors.Join(failures...)
}
