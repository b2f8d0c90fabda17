package ignore

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"culprit/internal/diagnosis"
	"culprit/internal/snapshot"
)

var parser = Parser{CheckCause: func(id string) error {
	if id != "crash" && id != "oom" {
		return errors.New("unknown cause")
	}
	return nil
}}

func ref(kind snapshot.Kind, namespace, name string) snapshot.Ref {
	return snapshot.NewRef(kind, namespace, name)
}

var (
	web    = ref(snapshot.KindDeployment, "shop", "web")
	webPod = ref(snapshot.KindPod, "shop", "web-5c7ddb947d-x2x4z")
	hook   = ref(snapshot.KindDeployment, "sandbox", "hook")

	findings = []diagnosis.Finding{
		{ID: "own", Cause: "crash", Culprit: ref(snapshot.KindSecret, "shop", "db"), Affected: []snapshot.Ref{web, webPod, ref(snapshot.KindService, "shop", "front")}},
		{ID: "spreads", Cause: "crash", Culprit: hook, Affected: []snapshot.Ref{hook, web}},
		{ID: "node", Cause: "oom", Culprit: snapshot.NodeRef("n1"), Affected: []snapshot.Ref{snapshot.NodeRef("n1"), hook}},
	}
)

func shown(t *testing.T, list List, b *snapshot.Builder) string {
	t.Helper()
	report := diagnosis.Report{Findings: slices.Clone(findings)}
	list.Apply(&report, b.Snapshot())
	var ids []string
	for _, f := range report.Findings {
		ids = append(ids, f.ID)
	}
	if report.Ignored != len(findings)-len(ids) {
		t.Errorf("%d counted as ignored, and %v left", report.Ignored, ids)
	}
	return strings.Join(ids, " ")
}

func TestFlags(t *testing.T) {
	for flag, want := range map[string]string{
		"crash":                    "node",
		"namespace=shop":           "spreads node",
		"ns/sandbox":               "own spreads node",
		"namespace=s*":             "node",
		"deploy/web":               "spreads node",
		"deploy/hook":              "own node",
		"secret/d*,namespace=shop": "spreads node",
		"secret/db,namespace=lab":  "own spreads node",
		"deploy/web,oom":           "own spreads node",
		"node/n1":                  "own spreads",
	} {
		rule, err := parser.Flag(flag)
		if got := shown(t, List{rule}, new(snapshot.Builder)); err != nil || got != want {
			t.Errorf("%s leaves %q, want %q: %v", flag, got, want, err)
		}
	}
}

func TestAnnotations(t *testing.T) {
	for _, c := range []struct {
		on          snapshot.Ref
		value, want string
	}{
		{web, "all", "spreads node"},
		{web, "oom", "own spreads node"},
		{hook, "oom, crash", "own node"},
		{ref(snapshot.KindNamespace, "", "shop"), "crash", "spreads node"},
	} {
		value := c.on.Kind.New()
		value.SetNamespace(c.on.Namespace)
		value.SetName(c.on.Name)
		value.SetAnnotations(map[string]string{Annotation: c.value})
		var b snapshot.Builder
		b.Add(snapshot.NewObject(c.on.Kind, value, snapshot.Observed, snapshot.Whole, snapshot.Origin{}))
		if got := shown(t, nil, &b); got != c.want {
			t.Errorf("%s on %s leaves %q, want %q", c.value, c.on, got, c.want)
		}
	}
}

func TestConfig(t *testing.T) {
	list, err := parser.Config("c.yaml", []byte("# known\nignore:\n  - cause: crash\n    object: deploy/web\n    reason: '[until Friday'\n  - {object: node/n1}\n---\nignore:\n"))
	if got := shown(t, list, new(snapshot.Builder)); err != nil || got != "spreads" {
		t.Errorf("it leaves %q: %v", got, err)
	}
}

func TestATypoIsAnErrorWithItsLine(t *testing.T) {
	for config, want := range map[string]string{
		"\nignores: []": `c.yaml:2: unknown key "ignores"; did you mean ignore?`,
		"ignore:\n- cause: oom\n  namepsace: shop":   `c.yaml:3: unknown key "namepsace"; did you mean namespace?`,
		"ignore:\n- cause: oom\n- cause: crush":      "c.yaml:3: unknown cause",
		"ignore:\n- object: deploymnet/web":          `c.yaml:2: unknown type "deploymnet"; did you mean Deployment?`,
		"ignore:\n- object: web":                     `c.yaml:2: "web" is not TYPE/NAME`,
		"ignore:\n- cause: oom\n  cause: crash":      "c.yaml:3: one rule takes one cause",
		"ignore:\n- namespace: [a, b]":               "c.yaml:2: namespace takes one value",
		"ignore:\n- namespace:\n  cause: oom":        "c.yaml:2: namespace has no value",
		"ignore:\n- namespace: 'a['":                 "c.yaml:2: \"a[\" is not a valid pattern",
		"ignore:\n- cause: oom\n- reason: because":   "c.yaml:3: a rule needs",
		"ignore:\n- oom":                             "c.yaml:2: write a rule as in",
		"ignore:\n  cause: oom":                      "c.yaml:2: ignore takes a list",
		"ignore:\n- cause: oom\n\tnamespace: shop\n": "c.yaml: line ",
	} {
		if _, err := parser.Config("c.yaml", []byte(config)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", config, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("ignore:\n- &a {cause: oom, object: deploy/web}\n- *a")
	f.Add("deploy/web,namespace=shop")
	f.Fuzz(func(t *testing.T, text string) {
		list, _ := parser.Config("c.yaml", []byte(text))
		if rule, err := parser.Flag(text); err == nil {
			list = append(list, rule)
		}
		if slices.Contains(list, Rule{}) {
			t.Errorf("%q gives a rule that hides everything", text)
		}
	})
}
