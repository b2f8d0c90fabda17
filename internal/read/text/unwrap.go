package text

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"culprit/internal/read/text/layout"
)

// Terminals and mail programs wrap lines at a width in this range.
const narrowest, widest = 60, 320

// unwrap joins the lines that a terminal broke at its right edge.
func unwrap(lines []layout.Line) []layout.Line {
	width := wrapWidth(lines)
	if width == 0 {
		return lines
	}
	joined := lines[:0]
	for i := 0; i < len(lines); i++ {
		line, parts := lines[i], []string{lines[i].Text}
		for i+1 < len(lines) && utf8.RuneCountInString(lines[i].Text) == width && lines[i+1].Text != "" && !startsAfresh(line, lines[i+1]) {
			i++
			parts = append(parts, lines[i].Text)
		}
		line.Text = strings.Join(parts, "")
		joined = append(joined, line)
	}
	return joined
}

// wrapWidth returns the width at which lines were broken, or 0. Lines of that
// width are several, are the longest of their kind, and are mostly followed by scraps.
func wrapWidth(lines []layout.Line) int {
	const sample = 5000
	var votes [widest + 1]int
	longest := 0
	for i, line := range lines[:min(len(lines), sample)] {
		width := utf8.RuneCountInString(line.Text)
		if width < max(narrowest, longest) || !strings.Contains(line.Text, "  ") && isProse(line.Text) {
			continue
		}
		if longest = width; width > widest {
			return 0
		}
		if i+1 < len(lines) && lines[i+1].Text != "" && !startsAfresh(line, lines[i+1]) && !isProse(lines[i+1].Text) {
			votes[width]++
		}
	}
	if votes[longest] >= 2 || votes[longest] == 1 && slices.Contains([]int{80, 100, 120, 132}, longest) {
		return longest
	}
	return 0
}

// startsAfresh reports whether next is a line of its own, and not the rest of the one before.
func startsAfresh(line, next layout.Line) bool {
	if key, _ := layout.SplitKey(next.Text); describeKeys[key] != 0 || policyKey.MatchString(key) || stampedLog.MatchString(next.Text) || ruleLine.MatchString(next.Text) && !ruleLine.MatchString(line.Text) {
		return true
	}
	if _, isHeader := layout.ParseHeader(next.Text); isHeader {
		_, opens := parseHeader(next.Text)
		return opens
	}
	return opensOutput(next.Text) || sameColumns(line.Text, next.Text)
}

var (
	cellStart = regexp.MustCompile(`(?:^|  )\S`)
	ruleLine  = regexp.MustCompile(`^\s*-+(?:\s+-+){2,}\s*$`)
	policyKey = regexp.MustCompile(`^(?:(?:Pod|Namespace)Selector|From|To(?: Port)?|Policy Types|Allowing \w+ traffic)$`)
)

// sameColumns reports whether two lines begin their first cells at the same places.
func sameColumns(a, b string) bool {
	const cells = 3
	ends := func(text string) (offsets []int) {
		for _, span := range cellStart.FindAllStringIndex(text, cells) {
			offsets = append(offsets, span[1])
		}
		return offsets
	}
	first := ends(a)
	return len(first) == cells && slices.Equal(first, ends(b))
}

var (
	wordEnd   = regexp.MustCompile(`[A-Za-z]+$`)
	wordStart = regexp.MustCompile(`^[A-Za-z]+`)
	// vocabulary holds the words that the meaning of a message hangs on.
	vocabulary = strings.Fields(`access address addresses affinity already attach authority authorization available binding certificate claim condition
		configmap connection container containers context create deadline denied directory error exceeded executable exist exists failed forbidden found
		image insufficient invalid manifest match memory mount network nodes permission persistentvolumeclaim plugin preemption probe quota reference refused
		registry repository request required resolve sandbox secret selector setup signed statuscode storage taint timeout tolerate unauthorized unknown
		unpack untolerated volume volumes waiting`)
)

// joinWrapped adds the next line of a message to it. Whether the break fell
// within a word or between two has to be judged from the words themselves.
func joinWrapped(message, next string) string {
	const tail = 300
	end := message[max(len(message)-tail, 0):]
	lastWord := end[strings.LastIndexAny(end, " \t")+1:]
	firstWord, _, _ := strings.Cut(next, " ")
	inName := strings.Count(lastWord, `"`) == 1 && strings.Contains(firstWord, `"`) && !strings.HasSuffix(strings.TrimRight(lastWord, ":,.)"), `"`)
	inName = inName || lastWord == `"`
	before, after := wordEnd.FindString(lastWord), wordStart.FindString(next)
	if inName || message == "" || before != "" && after != "" && slices.Contains(vocabulary, strings.ToLower(before+after)) {
		return message + next
	}
	return message + " " + strings.TrimSpace(next)
}

var (
	runOnEvent = regexp.MustCompile(` (?:Normal|Warning) [A-Z]\w+ ` + series + ` (?:` + components + `)[ ,]`)
	runOnPod   = regexp.MustCompile(` [a-z0-9][\w./-]* \d+/\d+ [A-Z][\w:/]+ \d+ (?:\(\w+ ago\) )?` + layout.Age)
)

// splitRunOn puts back the line breaks of events and pods that a web page ran into one paragraph.
func splitRunOn(lines []layout.Line) []layout.Line {
	rowStarts := func(text string) [][]int {
		if strings.Contains(text, "NAME READY STATUS RESTARTS AGE ") && !strings.Contains(text, "NAMESPACE NAME") {
			return runOnPod.FindAllStringIndex(text, -1)
		}
		if strings.Count(text, "Normal ")+strings.Count(text, "Warning ") > 1 || strings.Contains(text, "From Message -") {
			return runOnEvent.FindAllStringIndex(text, -1)
		}
		return nil
	}
	if !slices.ContainsFunc(lines, func(l layout.Line) bool { return rowStarts(l.Text) != nil }) {
		return lines
	}
	var split []layout.Line
	for _, line := range lines {
		start := 0
		for _, row := range rowStarts(line.Text) {
			split = append(split, layout.Line{Text: line.Text[start:row[0]], Number: line.Number})
			start = row[0] + 1
		}
		line.Text = line.Text[start:]
		split = append(split, line)
	}
	return split
}
