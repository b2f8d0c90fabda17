package pattern

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// need is what text must hold for an expression to match: a literal, all of
// some needs, or any of them. The zero value needs nothing.
type need struct {
	literal  string
	rarest   int  // the place of the literal's least common byte
	folded   bool // in any case
	all, any []need
}

func needOf(re *syntax.Regexp) need {
	switch re.Op {
	case syntax.OpLiteral:
		return literalNeed(re)
	case syntax.OpCapture, syntax.OpPlus:
		return needOf(re.Sub[0])
	case syntax.OpRepeat:
		if re.Min > 0 {
			return needOf(re.Sub[0])
		}
	case syntax.OpConcat:
		all := slices.DeleteFunc(needsOf(re.Sub), need.isNothing)
		// The longest literals rule the most out.
		slices.SortStableFunc(all, func(a, b need) int { return b.strength() - a.strength() })
		return need{all: all}
	case syntax.OpAlternate:
		if alternatives := needsOf(re.Sub); !slices.ContainsFunc(alternatives, need.isNothing) {
			return need{any: alternatives}
		}
	default:
	}
	return need{}
}

func needsOf(parts []*syntax.Regexp) []need {
	needs := make([]need, len(parts))
	for i, part := range parts {
		needs[i] = needOf(part)
	}
	return needs
}

func literalNeed(re *syntax.Regexp) need {
	switch literal := string(re.Rune); {
	case slices.Contains(re.Rune, utf8.RuneError):
		return need{} // it also stands for any byte that is not UTF-8
	case re.Flags&syntax.FoldCase != 0:
		return need{literal: fold(literal), rarest: rarestIn(fold(literal)), folded: true}
	default:
		return need{literal: literal, rarest: rarestIn(literal)}
	}
}

// commonBytes are those of logs, from the less common to the most.
const commonBytes = `kvybfg"/=hmpu3-:.2d1lc0srnioate `

func rarestIn(literal string) (rarest int) {
	for i := range len(literal) {
		if strings.IndexByte(commonBytes, literal[i]) < strings.IndexByte(commonBytes, literal[rarest]) {
			rarest = i
		}
	}
	return rarest
}

func (n need) isNothing() bool { return n.strength() == 0 }

// strength is the length of a literal that text is sure to need.
func (n need) strength() int {
	if len(n.all) > 0 {
		return n.all[0].strength()
	}
	weakest := len(n.literal)
	for i, alternative := range n.any {
		if own := alternative.strength(); i == 0 || own < weakest {
			weakest = own
		}
	}
	return weakest
}

func (n *need) metBy(text *Text) bool {
	for i := range n.all {
		if !n.all[i].metBy(text) {
			return false
		}
	}
	for i := range n.any {
		if n.any[i].metBy(text) {
			return true
		}
	}
	return len(n.any) == 0 && (n.literal == "" || n.occursIn(text.inCase(n.folded)))
}

// occursIn is [strings.Contains], which stops at every byte that is like the literal's first, however common.
func (n *need) occursIn(text string) bool {
	for len(text) >= len(n.literal) {
		start := strings.IndexByte(text[n.rarest:], n.literal[n.rarest])
		if start < 0 {
			return false
		}
		if strings.HasPrefix(text[start:], n.literal) {
			return true
		}
		text = text[start+1:]
	}
	return false
}

// Literals returns strings in lower case, as long as can be had, of which every match of re holds one.
func Literals(re *syntax.Regexp) []string { return needOf(re).literals() }

func (n need) literals() []string {
	switch {
	case len(n.all) > 0:
		return n.all[0].literals()
	case n.literal != "":
		return []string{strings.ToLower(n.literal)}
	}
	var literals []string
	for _, alternative := range n.any {
		literals = append(literals, alternative.literals()...)
	}
	return literals
}

// Text is a string on which several patterns are tried, and which is folded at most once for them all.
type Text struct{ plain, folded string }

// NewText returns s as a Text.
func NewText(s string) *Text { return &Text{plain: s} }

// Plain returns the text as it was given.
func (t *Text) Plain() string { return t.plain }

func (t *Text) inCase(folded bool) string {
	if !folded {
		return t.plain
	}
	if t.folded == "" {
		t.folded = fold(t.plain)
	}
	return t.folded
}

// fold gives the same for strings that differ only in case, such as "s", "S" and "ſ".
func fold(s string) string {
	folded := []byte(s)
	for i, c := range folded {
		switch {
		case c >= utf8.RuneSelf:
			return strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, s)
		case 'A' <= c && c <= 'Z':
			folded[i] += 'a' - 'A'
		}
	}
	return string(folded)
}
