package ignore

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"culprit/internal/similar"
	"culprit/internal/snapshot"
)

// Parser reads rules, and refuses any that could never match.
type Parser struct {
	// CheckCause returns an error for an id that no cause has.
	CheckCause func(id string) error
}

// Flag reads CAUSE, TYPE/NAME, or KEY=VALUE pairs with commas between.
func (p Parser) Flag(text string) (Rule, error) {
	var rule Rule
	for part := range strings.SplitSeq(text, ",") {
		key, value, isPair := strings.Cut(part, "=")
		if !isPair {
			if key, value = "cause", part; strings.Contains(part, "/") {
				key = "object"
			}
		}
		if err := p.set(&rule, strings.TrimSpace(key), strings.TrimSpace(value)); err != nil {
			return rule, err
		}
	}
	return rule, rule.check()
}

var ruleKeys = []string{"cause", "namespace", "object", "reason"}

func (p Parser) set(rule *Rule, key, value string) error {
	if _, err := path.Match(value, ""); err != nil && key != "reason" {
		return fmt.Errorf("%q is not a valid pattern", value)
	}
	switch {
	case key == "reason":
		return nil // for people
	case !slices.Contains(ruleKeys, key):
		return unknownKey(key, ruleKeys)
	case value == "":
		return fmt.Errorf("%s has no value", key)
	case key == "cause":
		return cmp.Or(p.CheckCause(value), setOnce(&rule.Cause, key, value))
	case key == "namespace":
		return setOnce(&rule.Namespace, key, value)
	default:
		return rule.setObject(value)
	}
}

func setOnce(field *string, key, value string) error {
	if *field != "" {
		return fmt.Errorf("one rule takes one %s; write another rule for %s", key, value)
	}
	*field = value
	return nil
}

func (r *Rule) setObject(object string) error {
	typeName, name, _ := strings.Cut(object, "/")
	if typeName == "" || name == "" || strings.Contains(name, "/") {
		return fmt.Errorf("%q is not TYPE/NAME, as in deployment/web", object)
	}
	kind, wellKnown := snapshot.ParseKind(typeName)
	if kind == snapshot.KindNamespace {
		return setOnce(&r.Namespace, "namespace", name)
	}
	if !wellKnown {
		if meant, ok := similarKind(typeName); ok {
			return fmt.Errorf("unknown type %q; did you mean %s?", typeName, meant)
		}
		if kind = snapshot.Kind(typeName); !unicode.IsUpper(rune(typeName[0])) {
			return fmt.Errorf("unknown type %q; write a custom resource by its kind, as findings show it", typeName)
		}
	}
	r.Kind = kind
	return setOnce(&r.Name, "object", name)
}

func similarKind(typeName string) (string, bool) {
	var kinds []string
	for _, resource := range snapshot.Resources() {
		kinds = append(kinds, string(resource.Kind))
	}
	i := slices.IndexFunc(kinds, func(kind string) bool { return similar.Typo(typeName, kind) })
	return kinds[max(i, 0)], i >= 0
}

func (r Rule) check() error {
	if r == (Rule{}) {
		return errors.New("a rule needs a cause, a namespace or an object")
	}
	return nil
}

func unknownKey(key string, known []string) error {
	if meant, ok := similar.Name(key, known); ok {
		return fmt.Errorf("unknown key %q; did you mean %s?", key, meant)
	}
	return fmt.Errorf("unknown key %q; use %s", key, strings.Join(known, ", "))
}

// Config reads a configuration file. Its errors begin with name and a line.
func (p Parser) Config(name string, content []byte) (List, error) {
	var list List
	for documents := yaml.NewDecoder(bytes.NewReader(content)); ; {
		var document yaml.Node
		if err := documents.Decode(&document); errors.Is(err, io.EOF) {
			return list, nil
		} else if err != nil {
			return nil, fmt.Errorf("%s: %s", name, strings.TrimPrefix(err.Error(), "yaml: "))
		}
		err := eachPair(document.Content[0], `the file must begin with "ignore:"`, func(key string, value *yaml.Node) error {
			if key != "ignore" {
				return unknownKey(key, []string{"ignore"})
			}
			rules, err := p.rules(value)
			list = append(list, rules...)
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("%s:%w", name, err)
		}
	}
}

func (p Parser) rules(list *yaml.Node) (List, error) {
	if list.Kind != yaml.SequenceNode && !isNull(list) {
		return nil, at(list, errors.New(`ignore takes a list: begin each rule with "- "`))
	}
	rules := make(List, len(list.Content))
	for i, node := range list.Content {
		err := eachPair(node, `write a rule as in "- cause: oom-killed"`, func(key string, value *yaml.Node) error {
			if value.Kind != yaml.ScalarNode {
				return fmt.Errorf("%s takes one value", key)
			}
			return p.set(&rules[i], key, value.Value)
		})
		if err = cmp.Or(err, at(node, rules[i].check())); err != nil {
			return nil, err
		}
	}
	return rules, nil
}

func eachPair(mapping *yaml.Node, otherwise string, visit func(key string, value *yaml.Node) error) error {
	if mapping.Kind != yaml.MappingNode && !isNull(mapping) {
		return at(mapping, errors.New(otherwise))
	}
	for pair := range slices.Chunk(mapping.Content, 2) {
		if err := visit(pair[0].Value, pair[1]); err != nil {
			return at(pair[0], err)
		}
	}
	return nil
}

func isNull(node *yaml.Node) bool { return node.Tag == "!!null" }

type lineError struct {
	line int
	err  error
}

func (e *lineError) Error() string { return fmt.Sprintf("%d: %v", e.line, e.err) }

// at gives an error the line of a node, unless it has a nearer one.
func at(node *yaml.Node, err error) error {
	if _, placed := errors.AsType[*lineError](err); placed || err == nil {
		return err
	}
	return &lineError{node.Line, err}
}
