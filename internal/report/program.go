package report

import (
	"slices"
	"strings"

	"culprit/internal/diagnosis"
)

// PluginName is how rules call this program in the commands that they suggest.
const PluginName = "kubectl culprit"

// calledAs returns a copy of r whose commands call this program by another name.
func calledAs(program string, r diagnosis.Report) diagnosis.Report {
	if program == "" {
		return r
	}
	rename := func(steps []diagnosis.Step) []diagnosis.Step {
		steps = slices.Clone(steps)
		for i, step := range steps {
			steps[i].Command = renameProgram(step.Command, program)
		}
		return steps
	}
	r.Findings, r.Gaps = slices.Clone(r.Findings), slices.Clone(r.Gaps)
	for i := range r.Findings {
		f := &r.Findings[i]
		f.Fix, f.Next = rename(f.Fix), rename(f.Next)
	}
	for i := range r.Gaps {
		r.Gaps[i].Next = rename(r.Gaps[i].Next)
	}
	return r
}

// renameProgram looks only where a program's name stands: further on, the same
// words would be data.
func renameProgram(command, program string) string {
	for _, lead := range []string{"", "sudo "} {
		if rest, ok := strings.CutPrefix(command, lead+PluginName); ok && (rest == "" || rest[0] == ' ') {
			return lead + program + rest
		}
	}
	return command
}
