package text

import (
	"slices"
	"strings"
	"unicode"

	"culprit/internal/knowledge"
	"culprit/internal/message"
	"culprit/internal/pattern"
	"culprit/internal/read/text/layout"
	"culprit/internal/read/text/shell"
	"culprit/internal/read/text/sniff"
	"culprit/internal/redact"
	"culprit/internal/snapshot"
)

// isTitle reports whether lines begin with the heading of a ticket: its first line, set off from a person's words.
func isTitle(lines []layout.Line) bool {
	if lines[0].Number > 1 || sniff.StampedLog.MatchString(lines[0].Text) {
		return false
	}
	rest := layout.SkipBlank(lines[1:])
	if len(rest) == 0 || rest[0].Number <= 2 || rest[0].Fence {
		return false
	}
	const form = 12 // lines of versions and the like may come before the writer's words
	isWriters := func(l layout.Line) bool { return sniff.FirstPerson.MatchString(l.Text) && sniff.IsProse(l.Text) }
	return sniff.IsProse(rest[0].Text) || lacksMarksOfOutput(lines[0]) && slices.ContainsFunc(rest[:min(len(rest), form)], isWriters)
}

func lacksMarksOfOutput(line layout.Line) bool {
	return !strings.Contains(line.Text, ": ") && !looksPrinted(line) && !sniff.LogLine.MatchString(line.Text)
}

// isHeading reports whether a text opens with a short line that is set off above a command, and has none of the marks of a program's.
func isHeading(lines []layout.Line) bool {
	const longest = 15
	text := lines[0].Text
	if lines[0].Number > 1 || len(lines) < 3 || !lines[1].Blank() {
		return false
	}
	_, isAboveCommand := shell.Find(lines[2].Text)
	return isAboveCommand && len(strings.Fields(text)) <= longest && lacksMarksOfOutput(lines[0])
}

func tellsOfTrouble(text string) bool {
	return sniff.ErrorWords.MatchString(text) || message.TellsOfFault(text) || message.SaysStuck(text) || message.IsComplaint(text)
}

// readLoose takes a line that belongs to no block.
func (s *section) readLoose(line layout.Line, title bool) {
	s.noteNamedPod(line)
	if title && !sniff.IsProse(line.Text) {
		s.addProse(line)
		s.keepPrinted([]layout.Line{line})
		return
	}
	if message.IsPicture(line.Text) {
		s.addProse(line)
		return
	}
	if sniff.StampedLog.MatchString(line.Text) {
		s.loose = append(s.loose, line)
		return
	}
	mention, mentioned := shell.FindMention(line.Text)
	isProgramsAdvice := s.inFence && strings.HasPrefix(line.Text, "[")
	mentioned = mentioned && !isProgramsAdvice
	inLog := len(s.loose) > 0 && !s.loose[len(s.loose)-1].Blank() && !strings.HasSuffix(line.Text, ":")
	quoted := s.logAnnounced && (s.fenced || inLog || len(s.loose) == 0 && sniff.ErrorWords.MatchString(line.Text)) && !sniff.Personal.MatchString(line.Text)
	quoted = quoted || s.inFence && line.Number > s.outputEnd && !sniff.Personal.MatchString(line.Text) && sniff.NamesFailure(line.Text)
	announces := announcesLog.MatchString(line.Text) && !inLog
	if !mentioned && !announces && (quoted || !sniff.IsProse(line.Text) || inLog && s.logGoesOn(line)) {
		s.loose = append(s.loose, line)
		return
	}
	s.flushLoose()
	s.addProse(line)
	const codeIndent = 4
	isCode := s.inFence || line.Indent() >= codeIndent
	if sniff.FirstPerson.MatchString(line.Text) {
		line.Text = withoutPasswords(line.Text) // for what is quoted in it
	}
	isSetOff := isCode || s.errorAnnounced || opensAsError.MatchString(line.Text)
	complains := sniff.Complains(line.Text) || message.TellsOfFault(line.Text) && !strings.Contains(line.Text, "?")
	mayBePrinted := isSetOff && complains || line.Number <= s.outputEnd || s.isKnownError(line)
	s.errorAnnounced = announcesError.MatchString(line.Text)
	personal := sniff.Personal
	if isCode {
		personal = sniff.FirstPerson // programs ask questions, and name kubectl
	}
	if mayBePrinted && !personal.MatchString(line.Text) {
		s.keepLines(s.Command, []layout.Line{line}, nil) // programs write sentences too
	}
	s.endOutput()
	if s.proseLines <= mostProse {
		s.readQuotedLog(line)
		s.readQuotation(line)
		s.keepQuotations(line)
	}
	s.logAnnounced = announces && !mentioned
	if mentioned {
		s.request, s.answered = newRequest(mention, s.Current), false
	}
}

var (
	// announcesError matches a person's words right above an error.
	announcesError = pattern.New(`(?i)\b(?:errors?|message|following|this|output|with)\W{0,3}:\W*$|(?:below|following) (?:error|message)\W*$`)
	// opensAsError matches the start of an error that goes on in whole sentences.
	opensAsError = pattern.New(`^(?:[\w()-]+ ){0,4}(?:[Ee]rror|ERROR|failed|FAILED)(?: [\w()-]+){0,6}: \S|^(?:ERR|ERROR|FAILED|FATAL)\b|\berror="|^\(\w+\) [A-Z]`)
)

// isKnownError reports whether a line that reads like prose is a known error, in a code block or with a chain of clauses.
func (s *section) isKnownError(line layout.Line) bool {
	hasForm := s.inFence || strings.Contains(line.Text, ": ") && !strings.Contains(line.Text, "`")
	return hasForm && s.proseLines <= mostProse && !message.Disowns(line.Text) && sniff.IsKnown(line.Text)
}

// flushLoose makes what it can of lines that belong to no block: a node's log, a
// host tool's output, or a container's log.
func (s *section) flushLoose() {
	lines := layout.TrimBlank(s.loose)
	s.loose = nil
	if len(lines) == 0 {
		return
	}
	announced := s.logAnnounced
	s.logAnnounced = false
	ofPods := s.readPodMessages(lines)
	if len(lines) <= mostRemarks {
		for _, line := range lines {
			if !ofPods {
				s.readStampedMessage(line)
			}
			if !ofPods || !sniff.StampedLog.MatchString(line.Text) {
				s.readDetail(line)
			}
			s.readEnding(line)
		}
	}
	switch {
	case s.readHost("", lines), ofPods:
		s.keepPrinted(lines)
	case s.Program == shell.Helm && !slices.ContainsFunc(lines, func(l layout.Line) bool { return !strings.HasPrefix(l.Text, "level=") }):
		// Helm logs what it is about to report as its error.
	case announced && !s.TalksToCluster(), sniff.LooksLikeLog(lines):
		s.keepLines(s.Command, lines, s.addUnclaimedLog(lines))
	default:
		s.keepPrinted(lines)
		// Headings and greetings are no loss. Other tools' output may at least hint, as prose does.
		if s.Form == shell.Prompted && !s.answered || len(lines) > 2 && slices.ContainsFunc(lines, looksPrinted) {
			s.skip(lines)
		}
		for _, line := range lines[:min(len(lines), 20)] {
			s.addProse(line)
		}
	}
}

// keepPrinted keeps those of some lines that a program may have printed, and so no title or greeting.
func (s *section) keepPrinted(lines []layout.Line) {
	const window = 200
	printed := slices.DeleteFunc(slices.Clone(lines[max(len(lines)-window, 0):]), func(l layout.Line) bool {
		return !s.inFence && l.Number > s.outputEnd && !looksPrinted(l) && !strings.Contains(l.Text, ": ") &&
			!sniff.NamesFailure(l.Text) && !sniff.IsKnown(l.Text) && !sniff.IsRefusal(l.Text)
	})
	s.keepLines(s.Command, printed, nil)
}

func looksPrinted(line layout.Line) bool {
	return line.Indent() > 0 || strings.ContainsAny(line.Text, "\t={/") || strings.Contains(line.Text, "  ")
}

// logGoesOn reports whether a line that reads like prose is more of the log right above it.
func (s *section) logGoesOn(line layout.Line) bool {
	const reach = 10
	return sniff.LogLine.MatchString(s.loose[0].Text) ||
		!sniff.Personal.MatchString(line.Text) && slices.ContainsFunc(s.loose[max(len(s.loose)-reach, 0):], func(l layout.Line) bool { return sniff.LogLine.MatchString(l.Text) })
}

// mostProse is how many lines of a person's words are looked into.
const mostProse = 500

// addProse keeps a person's words, which may hint at a platform or name an object.
func (f *file) addProse(line layout.Line) {
	const longest = 2000
	if line.Number == 1 && f.proseLines > 0 {
		return // the title
	}
	if line.Number == 1 {
		f.Title = f.origin(line)
	}
	if f.proseLines++; f.proseLines > mostProse || !strings.ContainsFunc(line.Text, unicode.IsLetter) {
		return
	}
	text := withoutPasswords(clip(line.Trimmed(), longest))
	if m := crashWords.FindStringSubmatch(text); m != nil {
		f.SaidToCrash, f.Crashing = f.origin(line), m[1]
	}
	if len(f.Prose) < mostProse {
		f.Prose = append(f.Prose, text)
	}
	telling := sniff.IsKnown(text) && !message.Disowns(text)
	f.b.AddRemark(snapshot.Remark{Text: text, Prose: true, Telling: telling, Origin: f.origin(line)})
}

func withoutPasswords(sentence string) string { return redact.Sentence(sentence, knowledge.HasWords) }

// crashWords matches a crash loop, with a group for a name right before it that is shaped like a pod's.
var crashWords = pattern.New("(?:([a-z][a-z0-9-]*-(?:\\d+|[b-z2-9]{5}))`? (?:\\w+ ){0,4}`?)?(?i:crash ?(?:back)?loop|(?:restart|crash)\\w* (?:in a loop|again and again|over and over)|keeps? (?:on )?(?:restarting|crashing))")
