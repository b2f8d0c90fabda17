package text

import (
	"strings"

	"culprit/internal/message"
	"culprit/internal/read/text/draft"
	"culprit/internal/read/text/layout"
	"culprit/internal/read/text/shell"
	"culprit/internal/read/text/sniff"
	"culprit/internal/read/text/tidy"
	"culprit/internal/snapshot"
)

// file is the state of reading one file.
type file struct {
	*draft.Set
	b      *snapshot.Builder
	name   string
	unread draft.Stretches
	// lost holds lines that would have shown the state of objects, had they been whole and valid.
	lost       draft.Stretches
	vantage    draft.Vantage
	context    string // the latest that a command switched to
	proseLines int
	inFence    bool
	headed     bool   // its first line is a title, whatever follows
	visit      *visit // nil unless a shell is open in a pod
	containers []runtimeContainer
	stopped    []runtimeContainer // of the control plane, and with no log so far
	// earlier holds the remarks of each command that has been run.
	earlier map[run][]*draft.Remark
}

func (f *file) origin(line layout.Line) snapshot.Origin {
	return snapshot.Origin{Source: f.name, Line: line.Number}
}

// read cuts the lines into sections, one for each command.
func (f *file) read(command shell.Command, lines []layout.Line) {
	start, margin := 0, 0
	f.headed = command.Text == "" && len(lines) > 0 && isHeading(lines)
	hasTitle := command.Text == "" && len(lines) > 0 && isTitle(lines) && tellsOfTrouble(lines[0].Text)
	if hasTitle {
		lines[0].Text = withoutPasswords(lines[0].Text)
		f.addProse(lines[0]) // whatever else it turns out to be
	}
	for i := 0; i < len(lines); i++ {
		afresh := i == start || lines[i-1].Blank()
		if afresh || lines[i].Indent() < margin {
			margin = lines[i].Indent()
		}
		next, ok := shell.Find(lines[i].Text)
		if i == 0 && hasTitle && next.Form == shell.Bare && !strings.Contains(next.Text, " -") {
			continue // it only starts with a program's name
		}
		if ok && next.Form == shell.Bare && strings.Contains(next.Text, ": ") && !strings.Contains(next.Text, " -") && message.TellsOfFault(next.Text) {
			continue // a program signs its error with its name
		}
		// A script in a container's arguments is no command, and nor is a log's echo of one.
		if !ok || lines[i].Indent() > margin+1 && !sniff.IsProse(lines[i-1].Text) || command.Is("logs") && !next.Recognised() && next.Text != "" && (i == start || !afresh) {
			f.followWords(lines[i])
			continue
		}
		end := i
		if next.Form == shell.Prompted && i > start && shell.IsPromptHead(lines[i-1].Text) {
			end--
		}
		f.newSection(command, next.Form == shell.Prompted).read(lines[start:end])
		first := lines[i]
		for text := lines[i].Text; strings.HasSuffix(text, ` \`) && i+1 < len(lines) && len(text) < tidy.Widest*4; {
			i++
			text = strings.TrimSuffix(text, `\`) + lines[i].Trimmed()
			next, _ = shell.Find(text)
		}
		f.followCommand(first, next)
		command, start = next, i+1
	}
	f.newSection(command, false).read(lines[start:])
	for _, c := range f.stopped {
		f.addExit(c.subject(), c)
	}
	f.unread.Report(f.b, f.name, snapshot.Gap{Why: "not understood"})
	f.lost.Report(f.b, f.name, snapshot.Gap{Why: "kubectl's output is cut off or damaged there", Blind: true})
}

// lose notes lines that may hide failing objects.
func (f *file) lose(lines []layout.Line) { f.lost.Add(lines[0].Number, lines[len(lines)-1].Number) }

// skip notes lines that were not understood.
func (f *file) skip(lines []layout.Line) { f.unread.Add(lines[0].Number, lines[len(lines)-1].Number) }
