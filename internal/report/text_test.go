package report

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"culprit/internal/diagnosis"
	"culprit/internal/snapshot"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func render(t *testing.T, format string, r diagnosis.Report, options Options) string {
	t.Helper()
	write, err := For(format)
	var out strings.Builder
	if err == nil {
		err = write(&out, r, options)
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestGolden(t *testing.T) {
	fifty := crowd(50)
	fifty.Findings[49] = longChain()
	quiet := reportOf(missingSecret(1, diagnosis.Info))
	quiet.Gaps = []diagnosis.Gap{hiddenSecrets}
	for name, got := range map[string]string{
		"one-80.txt":     render(t, "text", reportOf(longChain()), Options{Width: 80}),
		"one-160.txt":    render(t, "text", reportOf(longChain()), Options{Width: 160}),
		"details-80.txt": render(t, "text", reportOf(longChain()), Options{Width: 80, Details: true}),
		"crowd-80.txt":   render(t, "text", crowd(7), Options{Width: 80}),
		"fifty-160.txt":  render(t, "text", fifty, Options{Width: 160}),
		"quiet-80.txt":   render(t, "text", quiet, Options{Width: 80}),
		"crowd.markdown": render(t, "markdown", crowd(2), Options{}),
	} {
		path := filepath.Join("testdata", name)
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path); err != nil || string(want) != got {
			t.Errorf("%s differs (%v); run with -update and read the diff. Got:\n%s", path, err, got)
		}
	}
}

func TestOnlyCommandsOverrunTheWidth(t *testing.T) {
	r := crowd(50)
	command := r.Findings[0].Fix[0].Command
	for width := 60; width <= 170; width++ {
		lines := strings.Split(render(t, "text", r, Options{Width: width, Details: width%2 == 0}), "\n")
		if !slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) == command }) {
			t.Fatalf("at width %d the command does not stand whole on a line of its own", width)
		}
		for _, line := range lines {
			if columns(line) > width && !strings.Contains(line, command) || strings.HasSuffix(line, " ") {
				t.Fatalf("at width %d: %q", width, line)
			}
		}
	}
}

func TestColourChangesNoText(t *testing.T) {
	coloured := render(t, "text", crowd(50), Options{Width: 80, Color: true})
	stripped := regexp.MustCompile(`\x1b\[[\d;]*m`).ReplaceAllString(coloured, "")
	if stripped == coloured {
		t.Error("there is no colour")
	}
	if want := render(t, "text", crowd(50), Options{Width: 80}); stripped != want {
		t.Errorf("got:\n%s\nwant:\n%s", stripped, want)
	}
}

func TestNoProblemIsLeftOut(t *testing.T) {
	r := crowd(50)
	for _, options := range []Options{{}, {Details: true}} {
		text := render(t, "text", r, options)
		for _, f := range r.Findings {
			if (f.Severity > diagnosis.Info || options.Details) && !strings.Contains(text, f.Summary) {
				t.Errorf("%+v: missing %q", options, f.Summary)
			}
		}
	}
}

func TestVerdict(t *testing.T) {
	type checked = map[snapshot.Kind]int
	unexplained := missingSecret(1, diagnosis.Warning)
	unexplained.Cause = diagnosis.Unexplained.ID
	for _, c := range []struct {
		report  diagnosis.Report
		outcome outcome
		verdict string
	}{
		{reportOf(), sound, "No fault found in 12 Pods, 3 Deployments, 2 Nodes and 12 other objects"},
		{diagnosis.Report{Checked: checked{"Pod": 1, "Ingress": 2}, Gaps: []diagnosis.Gap{hiddenSecrets}}, sound, "in what was visible: 1 Pod and 2 Ingress objects"},
		{diagnosis.Report{}, inconclusive, "does not show that anything works"},
		{diagnosis.Report{Checked: checked{"ConfigMap": 2}}, inconclusive, "2 ConfigMaps, but no pod, workload or node"},
		{diagnosis.Report{Checked: checked{"Pod": 9}, Partial: true}, inconclusive, "No verdict"},
		{diagnosis.Report{Findings: []diagnosis.Finding{longChain()}, Partial: true}, broken, "there may be more"},
		{diagnosis.Report{Checked: checked{"Pod": 9}, Ignored: 2}, sound, "9 Pods; 2 findings ignored"},
		{reportOf(unexplained), broken, "1 unexplained symptom in 1 failing object"},
		{reportOf(longChain(), unexplained), broken, "1 root cause and 1 unexplained symptom in 7 failing objects"},
	} {
		if d := digestOf(c.report, Options{}); d.Outcome != c.outcome || !strings.Contains(d.Verdict, c.verdict) {
			t.Errorf("got %s %q, want %s %q", d.Outcome, d.Verdict, c.outcome, c.verdict)
		}
	}
}

func TestCommandsUseTheProgramsName(t *testing.T) {
	r := reportOf(missingSecret(1, diagnosis.Warning))
	r.Findings[0].Fix = []diagnosis.Step{{Command: "kubectl annotate pod/a 'note=kubectl culprit said so'"}}
	text := render(t, "text", r, Options{Program: "./why"})
	if !strings.Contains(text, " ./why host\n") || !strings.Contains(text, "note=kubectl culprit said so") {
		t.Errorf("got:\n%s", text)
	}
	if got := r.Findings[0].Next[0].Command; got != "kubectl culprit host" {
		t.Errorf("the caller's report was changed to %q", got)
	}
}

func TestWideCharactersTakeTwoColumns(t *testing.T) {
	p := newPage(Options{Width: minWidth})
	if got, want := p.clip(strings.Repeat("錯", 30), 0, 1), strings.Repeat("錯", 19)+"…"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
