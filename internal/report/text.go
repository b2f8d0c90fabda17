package report

import (
	"fmt"
	"io"
	"strings"

	"culprit/internal/diagnosis"
	"culprit/internal/phrase"
)

func writeText(w io.Writer, r diagnosis.Report, options Options) error {
	var out strings.Builder
	for _, f := range r.Findings {
		fmt.Fprintf(&out, "%s: %s  [%s, %s]\n\n", f.Severity, f.Summary, f.Confidence, f.Cause)
		for depth, link := range f.Chain {
			indent := strings.Repeat("  ", depth+1)
			fmt.Fprintf(&out, "%s%s  %s\n", indent, link.Object, link.Statement)
			for _, e := range link.Evidence {
				if options.Details {
					fmt.Fprintf(&out, "%s  | %s (%s)\n", indent, e.Text, e.Source)
				}
			}
		}
		out.WriteString("\n")
		writeSteps(&out, "Fix ", f.Fix)
		writeSteps(&out, "Next", f.Next)
		out.WriteString("\n")
	}
	for _, gap := range r.Gaps {
		fmt.Fprintf(&out, "Not checked: %s: %s\n", gap.What, gap.Why)
	}
	fmt.Fprintln(&out, phrase.Count(len(r.Findings), "finding"))
	_, err := io.WriteString(w, out.String())
	return err
}

func writeSteps(out *strings.Builder, label string, steps []diagnosis.Step) {
	for _, step := range steps {
		fmt.Fprintf(out, "  %s  %s\n", label, step.Description)
		if step.Command != "" {
			fmt.Fprintf(out, "        %s\n", step.Command)
		}
	}
}
