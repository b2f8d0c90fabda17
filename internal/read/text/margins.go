package text

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"culprit/internal/read/text/layout"
	"culprit/internal/read/text/shell"
)

// tidy takes away what mail, chat and CI systems put around the lines of a terminal.
func tidy(lines []layout.Line) []layout.Line {
	for i := range lines {
		lines[i].Text = unquote(lines[i].Text)
	}
	stripStamps(lines)
	dedent(lines)
	lines = splitRunOn(unwrap(singleSpace(markFences(lines))))
	for i := range lines {
		lines[i].Text = strings.TrimRight(unbox(lines[i].Text), " \t")
	}
	return slices.DeleteFunc(lines, func(l layout.Line) bool { return isBorder(l.Text) })
}

func unquote(text string) string {
	for {
		rest, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), ">")
		if !quoted {
			return text
		}
		text = strings.TrimPrefix(rest, " ")
	}
}

// dedent removes the spaces that all lines begin with.
func dedent(lines []layout.Line) {
	margin := math.MaxInt
	for _, line := range lines {
		if !line.Blank() {
			margin = min(margin, len(line.Text)-len(strings.TrimLeft(line.Text, " ")))
		}
	}
	for i, line := range lines {
		lines[i].Text = line.Text[min(margin, len(line.Text)):]
	}
}

const clockTime = `\d\d:\d\d:\d\d(?:[.,]\d+)?`

// stamp matches the time that GitHub, GitLab, Jenkins and their kin put before each line.
var stamp = regexp.MustCompile(`^(?:[^\t]{1,80}\t[^\t]{1,80}\t)?\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?` + clockTime + `(?:Z|[+-]\d\d:?\d\d| UTC)?\]?:?(?: \d\d[OE]\+?)?(?:[ \t]|$)`)

// stripStamps removes the times from each run of stamped lines that shows more
// than a log, whose times are its own.
func stripStamps(lines []layout.Line) {
	const sample = 2000
	for start := 0; start < len(lines); start++ {
		end, transcript := start, false
		for ; end < len(lines); end++ {
			width := stampWidth(lines[end].Text)
			if width == 0 && (end == start || !lines[end].Blank()) {
				break
			}
			if !transcript && (end-start < sample || strings.Contains(lines[end].Text, "kubectl ")) {
				transcript = opensOutput(lines[end].Text[width:])
			}
		}
		for i := start; transcript && i < end; i++ {
			lines[i].Text = lines[i].Text[stampWidth(lines[i].Text):]
		}
		start = end
	}
}

func stampWidth(text string) int {
	if text == "" || text[0] != '[' && (text[0] < '0' || text[0] > '9') && strings.Count(text, "\t") < 2 {
		return 0
	}
	return len(stamp.FindString(text))
}

// opensOutput reports whether a line is a command, or is plainly the start of a command's output.
func opensOutput(text string) bool {
	if _, ok := shell.Find(text); ok {
		return true
	}
	if _, ok := parseHeader(text); ok {
		return true
	}
	if row, ok := parseEventRow(text); ok && row.last.known {
		return true
	}
	key, _ := layout.SplitKey(text)
	return key == "Name" || key == "Events" || key == "apiVersion" || key == "Restart Count" || clientError.MatchString(text) || startsMessage(strings.TrimSpace(text))
}

var (
	fenceLine = regexp.MustCompile("^(?:(?:```+|~~~+) ?[\\w-]{0,16}|`|\"\"\"|'''|\\{(?:code|noformat)[^}]*\\}|(?:</?(?:pre|code|details|summary)>)+|\\[/?code\\]|##\\[endgroup\\])$")
	fenceMark = regexp.MustCompile("```+|</?pre>|</?code>")
)

// markFences gives the edges of code blocks lines of their own.
func markFences(lines []layout.Line) []layout.Line {
	marked := make([]layout.Line, 0, len(lines))
	for _, line := range lines {
		text, fence := line.Trimmed(), layout.Line{Number: line.Number, Fence: true}
		switch {
		case text != "" && strings.ContainsRune("`~\"'{<[#", rune(text[0])) && fenceLine.MatchString(text):
			marked = append(marked, fence)
		case strings.Contains(text, "```") || strings.Contains(text, "pre>") || strings.Contains(text, "code>"):
			for i, part := range fenceMark.Split(line.Text, -1) {
				if i > 0 {
					marked = append(marked, fence)
				}
				if strings.TrimSpace(part) != "" {
					marked = append(marked, layout.Line{Text: part, Number: line.Number})
				}
			}
		default:
			if inner := strings.Trim(text, "`"); inner != text && !strings.Contains(inner, "`") {
				line.Text = strings.ReplaceAll(line.Text, "`", "")
			}
			line.Text = strings.TrimPrefix(line.Text, "##[error]")
			marked = append(marked, line)
		}
	}
	return marked
}

// singleSpace drops the empty line that some editors put after every line.
func singleSpace(lines []layout.Line) []layout.Line {
	const fewest = 2
	adjacent, spaced := 0, 0
	for i := 2; i < len(lines); i++ {
		switch {
		case lines[i].Blank():
		case !lines[i-1].Blank():
			adjacent++
		case !lines[i-2].Blank():
			spaced++
		}
	}
	if adjacent > 0 || spaced < fewest {
		return lines
	}
	var kept []layout.Line
	for i, line := range lines {
		if line.Fence || !line.Blank() || i > 0 && lines[i-1].Blank() {
			kept = append(kept, line)
		}
	}
	return kept
}

// unbox removes the frame that k9s or Markdown draws around a table.
func unbox(text string) string {
	trimmed := strings.TrimSpace(text)
	for _, side := range []string{"│", "┃", "|"} {
		if len(trimmed) > 2*len(side) && strings.HasPrefix(trimmed, side) && (side != "|" || strings.HasSuffix(trimmed, side)) {
			if side == "|" {
				return strings.ReplaceAll(strings.Trim(trimmed, side), side, "  ")
			}
			return strings.ReplaceAll(strings.TrimPrefix(strings.TrimPrefix(trimmed, side), " "), side, "  ")
		}
	}
	return text
}

// isBorder reports whether a line is the rule below a Markdown table's header, or the foot of a frame.
func isBorder(text string) bool {
	return strings.HasPrefix(text, "└──") && strings.HasSuffix(text, "┘") || strings.HasPrefix(text, "+--") && strings.Trim(text, "+-") == ""
}
