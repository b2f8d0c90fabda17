// Package message turns what Kubernetes, runtimes and applications print into
// typed facts. Each topic has one table, with an example for every wording, so
// that rules hold no regular expressions.
package message

import (
	"reflect"
	"regexp"
	"regexp/syntax"
	"strconv"
	"strings"
	"sync"
)

// wording is one way in which a fact is put.
type wording[T any] struct {
	// fact is what the wording means. Each named group of pattern then fills the
	// string or int field of the same name.
	fact    T
	pattern string
	example string
	from    string // who prints it, with the versions if not all do
}

// table holds the wordings of one topic, most specific first.
type table[T any] struct {
	wordings []wording[T]
	matchers []func() *matcher
}

func newTable[T any](wordings []wording[T]) *table[T] {
	t := &table[T]{wordings: wordings}
	for _, w := range wordings {
		// Compiled on first use, so that a run pays only for the topics it meets.
		t.matchers = append(t.matchers, sync.OnceValue(func() *matcher { return newMatcher(w.pattern) }))
	}
	return t
}

// first returns the fact of the first wording found in text.
func (t *table[T]) first(text string) (T, bool) {
	fact, i := t.find(text)
	return fact, i >= 0
}

func (t *table[T]) find(text string) (T, int) {
	lower := strings.ToLower(text)
	for i, get := range t.matchers {
		m := get()
		if !strings.Contains(lower, m.literal) {
			continue
		}
		if groups := m.compiled().FindStringSubmatch(text); groups != nil {
			fact := t.wordings[i].fact
			setFields(&fact, m.compiled().SubexpNames(), groups)
			return fact, i
		}
	}
	var none T
	return none, -1
}

func setFields(fact any, names, values []string) {
	for i, name := range names {
		if name == "" || values[i] == "" {
			continue
		}
		field := reflect.ValueOf(fact).Elem().FieldByName(name)
		if field.CanInt() {
			n, _ := strconv.ParseInt(values[i], 10, 64)
			field.SetInt(n)
		} else {
			field.SetString(values[i])
		}
	}
}

// matcher rules most text out by a literal that every match must contain, which
// is far cheaper than running the expression.
type matcher struct {
	literal  string
	compiled func() *regexp.Regexp
}

func newMatcher(pattern string) *matcher {
	m := &matcher{compiled: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })}
	if parsed, err := syntax.Parse(pattern, syntax.Perl); err == nil {
		m.literal = strings.ToLower(requiredLiteral(parsed))
	}
	return m
}

func requiredLiteral(re *syntax.Regexp) string {
	if re.Op == syntax.OpLiteral {
		return string(re.Rune)
	}
	longest := ""
	if re.Op == syntax.OpConcat || re.Op == syntax.OpCapture {
		for _, sub := range re.Sub {
			if literal := requiredLiteral(sub); len(literal) > len(longest) {
				longest = literal
			}
		}
	}
	return longest
}
