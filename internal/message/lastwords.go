package message

import (
	"slices"
	"strings"
	"unicode"

	"culprit/internal/pattern"
)

// LastWord is the line of a log that best says why its program ended.
type LastWord struct {
	Index   int
	Text    string // without its timestamp or its JSON wrapping
	Gravity Gravity
	Failure AppFailure // zero unless it is a common one
}

// closingLines is how many lines, stack frames apart, count as the end of a log.
// It leaves room for a page of usage text after the error.
const closingLines = 60

// nearby is how far from an error another line may be, and still tell of the same failure.
const nearby = 10

// followsFrom holds the failures to write that a later one is often only the result of.
var followsFrom = map[AppProblem][]AppProblem{
	AppMissingFile: {AppReadOnly, AppPermission, AppDiskFull},
	AppPermission:  {AppReadOnly},
}

// LastWords picks the line that matters from the end of a log: the gravest and
// latest, unless a line just as grave or right beside it names a common failure.
func LastWords(lines []string) (LastWord, bool) {
	var closing []LastWord // the latest first
	for i := len(lines) - 1; i >= 0 && len(closing) < closingLines; i-- {
		line := withoutTimestamp(lines[i])
		if gravity := GravityOf(line); gravity != Frame {
			closing = append(closing, LastWord{Index: i, Text: Essence(line), Gravity: gravity})
		}
	}
	if len(closing) == 0 {
		return LastWord{}, false
	}
	const beside = 2
	closing = withoutUsage(closing, lines)
	gravest := pastGivingUp(closing, firstOfBurst(closing, gravestOf(closing)))
	var named LastWord
	for i, word := range closing {
		distance := max(i-gravest, gravest-i)
		if distance > beside && (distance > nearby || word.Gravity < max(closing[gravest].Gravity, Complaint)) {
			continue
		}
		failure, ok := ParseAppFailure(word.Text)
		if ok && word.Gravity != Chatter && (named.Failure.Problem == 0 || slices.Contains(followsFrom[named.Failure.Problem], failure.Problem)) {
			named = withSequel(closing, i, lines)
			named.Failure, named.Gravity = failure, max(word.Gravity, Complaint)
		}
	}
	if named.Failure.Problem != 0 {
		return named, true
	}
	return withSequel(closing, childsError(closing, gravest), lines), true
}

// gravestOf returns the index of the gravest of a log's closing lines, which are given the latest first.
// An error that the program went on from does not outrank a later complaint.
func gravestOf(closing []LastWord) (gravest int) {
	const wentOn = 4
	calm := 0
	for i, word := range closing {
		survived := calm >= wentOn && word.Gravity < Fatal && closing[gravest].Gravity >= Complaint
		if word.Gravity > max(closing[gravest].Gravity, Unmarked) && !survived {
			gravest = i
		}
		if calm++; word.Gravity > Unmarked {
			calm = 0
		}
	}
	return gravest
}

var relaysExit = pattern.New(`(?::|returned non-zero) exit (?:status|code) \d+\W*$`)

// childsError goes back from an error that only passes on another program's exit code to what that program said.
func childsError(closing []LastWord, latest int) int {
	const near = 3
	for i := latest + 1; relaysExit.MatchString(closing[latest].Text) && i < min(latest+near+1, len(closing)); i++ {
		// Its output is often wrapped in a record of a milder level.
		if gravity := GravityOf(closing[i].Text); gravity >= Complaint && !relaysExit.MatchString(closing[i].Text) {
			closing[i].Gravity = max(gravity, Error)
			return i
		}
	}
	return latest
}

var announces = pattern.New(`(?::|failed|FAILED TO START|validation errors? for \w+)$`)

// withSequel returns a line together with what it announces: the next one that says something, and its indented details.
func withSequel(closing []LastWord, i int, lines []string) LastWord {
	const most = 3
	word, taken := closing[i], 0
	if i == 0 || !announces.MatchString(word.Text) {
		return word
	}
	for _, next := range slices.Backward(closing[:i]) {
		if next.Gravity < Unmarked || taken == most || taken > 0 && !isIndented(lines[next.Index]) {
			break
		}
		if isHeading := strings.HasSuffix(next.Text, ":") && !strings.Contains(next.Text, " "); !isHeading && !onlyGivesUp(next.Text) {
			word.Text += " " + next.Text
			taken++
		}
	}
	return word
}

func isIndented(line string) bool {
	line = withoutTimestamp(line)
	return strings.HasPrefix(line, "  ") || strings.HasPrefix(line, "\t")
}

var usage = pattern.New(`^Usage(?: of \S+)?:`)

// PrintsUsage reports whether a log is a program's help text.
func PrintsUsage(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return usage.MatchString(withoutTimestamp(line)) })
}

var flagHelp = pattern.New(`(?:^|\s)--[a-z][\w-]+(?:=\S*:?| [\w-]+)?(?: {3,}|\t)[A-Za-z<]`)

// DescribesFlag reports whether a line is from the list of flags in a program's help text.
func DescribesFlag(line string) bool { return flagHelp.MatchString(line) }

// Ending returns the last lines of a log: as many as given that are no part of a trace or of a help text, and all that follow them.
func Ending(lines []string, count int) []string {
	start := len(lines)
	if help := slices.IndexFunc(lines, func(line string) bool { return usage.MatchString(withoutTimestamp(line)) }); help >= 0 && start-help < closingLines {
		start = help
	}
	for ; start > 0 && count > 0; start-- {
		if GravityOf(withoutTimestamp(lines[start-1])) != Frame {
			count--
		}
	}
	return lines[start:]
}

// withoutUsage drops the help that a program prints below its error, whose words are often an error's.
func withoutUsage(closing []LastWord, lines []string) []LastWord {
	start := slices.IndexFunc(closing[:len(closing)-1], func(word LastWord) bool { return usage.MatchString(word.Text) })
	if start < 0 {
		return closing
	}
	from := closing[start].Index
	return slices.DeleteFunc(closing, func(word LastWord) bool {
		return word.Index >= from && (strings.HasSuffix(word.Text, ":") || isIndented(lines[word.Index]))
	})
}

// pastGivingUp goes from a line that only says that the program ends to a nearby error that says why.
func pastGivingUp(closing []LastWord, chosen int) int {
	if len(closing) == 1 || !onlyGivesUp(closing[chosen].Text) {
		return chosen
	}
	best := chosen
	for i := max(chosen-nearby, 0); i < min(chosen+nearby+1, len(closing)); i++ {
		word := closing[i]
		if word.Gravity >= Complaint && (best == chosen || word.Gravity > closing[best].Gravity) && !onlyGivesUp(word.Text) {
			best = i
		}
	}
	closing[best].Gravity = max(closing[best].Gravity, closing[chosen].Gravity)
	return best
}

var (
	waitedInVain = pattern.New(`(?i)time(?:d )?out waiting for (?:the condition|initiali[sz]ation|\w* ?caches?)|failed to wait for \w* ?caches?`)
	givesUp      = pattern.New(`(?i)(?:to|not) (?:start|boot)|(?:startup|run) failed|stopping|abort|exit|terminating|shutting down|error\(?s?\)? found`)
	// ofGivingUp matches the words that any program may end with. Numbers, paths and the names of classes tell no reason either.
	ofGivingUp = pattern.New(`^(?:(?i:fatal|errors?|s|alert|failed|cannot|could|not|unable|to|the|in|with|due|reason|start|startup|boot|run|stopping|abort(?:ed|ing)?|` +
		`exit(?:ed|ing)?|terminating|shutting|down|unexpectedly|core|dumped|code|status|found|config(?:uration)?|file|` +
		`application|app|server|worker|master|process|container|command|production|mode)|.*[\d/.].*|.+[a-z][A-Z].*)$`)
)

// onlyGivesUp reports whether a line says that a program ends, and nothing of why.
func onlyGivesUp(text string) bool {
	if waitedInVain.MatchString(text) {
		return true
	}
	if !givesUp.MatchString(text) || strings.Contains(text, "not found") {
		return false
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '/' && r != '.' })
	return !slices.ContainsFunc(words, func(word string) bool {
		word = strings.Trim(word, ".")
		return word != "" && !ofGivingUp.MatchString(word)
	})
}

// firstOfBurst goes back from an error to the first of those logged with it, as
// the later ones report its consequences. Fatal lines are the other way round:
// a chain of exceptions ends with its cause.
func firstOfBurst(closing []LastWord, latest int) int {
	const burst = 4
	first := latest
	for i := latest + 1; closing[latest].Gravity == Error && i < min(latest+burst+1, len(closing)) && closing[i].Gravity != Chatter; i++ {
		if closing[i].Gravity == Error {
			first = i
		}
	}
	return first
}

var signalled = pattern.New(`\bSIG(?:TERM|QUIT)\b|(?i:(?:received|caught|got|handling) (?:\w+ )?signal:? "?(?:15\b|term)|received (?:fast|smart) shutdown|(?:termination|shutdown) signal)`)

// SaysSignalled reports whether a program says that it was asked to end.
func SaysSignalled(line string) bool { return signalled.MatchString(line) }
