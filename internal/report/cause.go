package report

import (
	"fmt"
	"io"
	"strings"

	"culprit/internal/diagnosis"
)

// mayClear is said of a cause that [diagnosis.Cause.MayClear].
const mayClear = "It often clears by itself, so --wait gives it time."

// WriteCauses lists causes for a terminal, one to a line.
func WriteCauses(w io.Writer, causes []*diagnosis.Cause, options Options) error {
	p, column := newPage(options), 0
	for _, cause := range causes {
		column = max(column, len(cause.ID)+2)
	}
	for _, cause := range causes {
		p.flow([]span{{literal, cause.ID}, pad(column - len(cause.ID))}, column, span{plain, cause.Title})
	}
	_, err := io.WriteString(w, p.String())
	return err
}

// WriteCause describes one cause for a terminal.
func WriteCause(w io.Writer, cause *diagnosis.Cause, options Options) error {
	p := newPage(options)
	p.flow(nil, 0, span{bold, cause.Title})
	p.line(span{faint, cause.ID})
	for _, s := range sectionsOf(cause) {
		p.gap()
		p.line(span{bold, s.heading})
		p.flow([]span{pad(2)}, 2, span{plain, s.text})
	}
	_, err := io.WriteString(w, p.String())
	return err
}

// WriteCauseReference writes the manual's page of causes.
func WriteCauseReference(w io.Writer, causes []*diagnosis.Cause) error {
	var m markdown
	m.block("# Causes")
	m.block("<!-- Generated from the causes' definitions by `go generate ./...`. Do not edit. -->")
	m.block("Every finding names one of these %d causes, and the ids never change. `%s explain CAUSE` prints the same text.", len(causes), PluginName)
	m.WriteString("| Cause | In short |\n|---|---|\n")
	for _, cause := range causes {
		fmt.Fprintf(&m, "| [%[1]s](#%[1]s) | %s |\n", cause.ID, prose(cause.Title))
	}
	m.WriteString("\n")
	for _, cause := range causes {
		m.block("## %s", cause.ID)
		m.block("%s.", prose(cause.Title))
		for _, s := range sectionsOf(cause) {
			m.block("**%s.** %s", s.heading, prose(s.text))
		}
	}
	_, err := io.WriteString(w, strings.TrimSuffix(m.String(), "\n"))
	return err
}

type section struct{ heading, text string }

func sectionsOf(cause *diagnosis.Cause) []section {
	remedy := cause.Remedy
	if cause.MayClear {
		remedy += " " + mayClear
	}
	return []section{{"What it means", cause.Meaning}, {"How it is recognised", cause.Recognised}, {"How it is fixed", remedy}}
}
