package report

import (
	"io"
	"slices"
	"strings"

	"culprit/internal/diagnosis"
	"culprit/internal/phrase"
)

// Limits that keep a report near one screen. --details lifts them all.
const (
	maxInFull   = 5 // up to this many problems are all shown in full
	firstInFull = 3 // of more, only these are, and the rest by their summaries
	maxAsides   = 5 // notes, and gaps
)

var (
	severityMarks = map[diagnosis.Severity]span{
		diagnosis.Critical: {red, "✗ "},
		diagnosis.Warning:  {yellow, "! "},
		diagnosis.Info:     {faint, "i "},
	}
	outcomeMarks = map[outcome]span{sound: {green, "✓ "}, inconclusive: {yellow, "? "}}
)

// terminal writes the text format.
type terminal struct {
	*page
	digest
	details bool
	held    bool            // something was left out that --details shows
	printed map[string]bool // commands
}

func writeText(w io.Writer, r diagnosis.Report, options Options) error {
	t := terminal{page: newPage(options), digest: digestOf(r, options), details: options.Details, printed: map[string]bool{}}
	if t.Outcome != broken {
		t.flow([]span{outcomeMarks[t.Outcome]}, 2, span{bold, t.Verdict})
	}
	t.problems()
	t.notes()
	t.gaps()
	t.footer()
	_, err := io.WriteString(w, strings.TrimRight(t.String(), "\n")+"\n")
	return err
}

func (t *terminal) problems() {
	full := t.Problems
	if len(full) > maxInFull && !t.details {
		full, t.held = full[:firstInFull], true
	}
	for _, f := range full {
		t.finding(f)
	}
	t.gap()
	for _, f := range t.Problems[len(full):] {
		remark := f.Confidence.String()
		if namespace := namespaceOf(f); namespace != "" {
			remark += ", in " + namespace
		}
		t.flow([]span{severityMarks[f.Severity]}, 2, span{plain, f.Summary}, span{faint, "(" + remark + ")"})
	}
}

func (t *terminal) finding(f diagnosis.Finding) {
	t.gap()
	t.flow([]span{severityMarks[f.Severity]}, 2, span{bold, f.Summary})
	facts := slices.Concat([]string{f.Severity.String()}, contextOf(f), []string{f.Cause})
	t.flow([]span{pad(2)}, 2, span{plain, f.Confidence.String()}, span{faint, "· " + strings.Join(facts, " · ")})

	t.gap()
	t.chain(f)

	t.gap()
	if also := alsoAffected(f, t.details); len(also) > 0 && t.details {
		t.labelled("Also", "affects "+strings.Join(also, ", "))
	} else if len(also) > 0 {
		t.labelled("Also", "affects "+phrase.List(also))
	}
	t.steps("Fix", f.Fix)
	t.steps("Next", f.Next)
	if t.details {
		for _, rival := range f.RuledOut {
			t.labelled("Not", rival)
		}
	}
}

// stepIndent is where the text beside a label starts.
const stepIndent = 8

func (t *terminal) labelled(label, text string) {
	t.flow([]span{pad(2), {bold, label}, pad(stepIndent - 2 - len(label))}, stepIndent, span{plain, text})
}

func (t *terminal) steps(label string, steps []diagnosis.Step) {
	for _, step := range steps {
		t.labelled(label, step.Description)
		t.command(step.Command, stepIndent)
	}
}

func (t *terminal) command(command string, indent int) {
	if command != "" {
		t.line(pad(indent), span{literal, command})
		t.printed[command] = true
	}
}

func (t *terminal) notes() {
	if t.details {
		for _, f := range t.Notes {
			t.finding(f)
		}
		return
	}
	t.gap()
	for _, f := range t.Notes[:min(len(t.Notes), maxAsides)] {
		t.held = true
		if t.Outcome == broken {
			t.line(severityMarks[f.Severity], span{faint, t.clip(f.Summary, 2, 1)})
		} else {
			t.flow([]span{severityMarks[f.Severity]}, 2, span{plain, f.Summary})
		}
	}
	t.more(len(t.Notes), "note")
}

// gaps lists what was not seen. Beside a problem that is a footnote, whose
// commands the problem has given; otherwise it is all that there is to do.
func (t *terminal) gaps() {
	gaps := t.Gaps
	if t.details {
		t.gap()
	} else {
		gaps = gaps[:min(len(gaps), maxAsides)]
	}
	for _, gap := range gaps {
		t.flow([]span{{faint, "? "}}, 2, span{plain, "Not seen: " + gap.What}, span{faint, "(" + gap.Why + ")"})
		for _, step := range gap.Next {
			switch {
			case t.printed[step.Command]:
			case t.details || t.Outcome != broken:
				t.command(step.Command, 2)
			default:
				t.held = true
			}
		}
	}
	t.more(len(t.Gaps), "gap")
}

// more counts the asides that were left out.
func (t *terminal) more(total int, noun string) {
	if total > maxAsides && !t.details {
		t.held = true
		t.line(span{faint, "  and " + phrase.Count(total-maxAsides, "more "+noun)})
	}
}

func (t *terminal) footer() {
	var closing []span
	if t.Outcome == broken {
		closing = append(closing, span{bold, t.Verdict})
	}
	if t.held {
		closing = append(closing, span{faint, "(--details shows more)"})
	}
	if len(closing) > 0 {
		t.gap()
		t.flow(nil, 0, closing...)
	}
}
