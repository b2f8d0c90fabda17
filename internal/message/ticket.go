package message

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"culprit/internal/pattern"
)

var (
	faultWords = pattern.New(`(?i)\b(?:exiting due to|insufficient|exceed(?:s|ed)|unsupported|forbidden|unauthori[sz]ed|unreachable|unavailable|unhealthy|expired|mismatch|` +
		`incompatible|malformed|corrupt(?:ed)?|rejected|refusing|unexpected|wrong|requires|too (?:many|large|long|old|low|small)|time(?:d )?out|already (?:exists|in use|allocated)|` +
		`(?:is|are|was|does|did|has|may|must|could)(?: not|n't)|not (?:responding|connected|initiali[sz]ed|allowed|supported|ready|available|healthy|enough)|no (?:\w+ ){1,3}(?:found|available|left|provided|specified)|undefined|skipping|not? (?:\w+ ){0,2}(?:exist|match)s?|conflicts?|lost|blocked|broken|crash(?:ed|es)?|killed|illegal|bad|no healthy)\b`)
	relay = pattern.New(`(?i)^\W*(?:\w+\W+){0,5}exit(?:ed with)? (?:status|code):? \d+\W*$|command failed:? +[\w/]|(?:returned|non-zero) exit (?:code|status)|\d errors?(?:\(s\))? occurred(?: and|:?$)|^\W*(?:\w+\W*){1,2}$|` +
		`: exit status \d+$|^\S+(?: {2,}\S+){3,}$|^\W*(?:\w+\W+){0,2}err:\d+ `)
	link  = pattern.New(`^!?(?:\[[^\]]*\]\()?https?://\S+$|^<img `)
	aside = pattern.New(`(?i)\b(?:i|we)(?:'ve| have| had)? (?:already |also )?(?:tried|checked|ensured|verified|confirmed|made sure|ruled out)\b`)
	form  = pattern.New(`(?i)\(e\.g\b|etc\.\)|^<!--|^[-*] \[[ x]\]`)
	stuck = pattern.New(`(?i)\b(?:stuck|forever|hangs|never (?:starts|becomes|gets)|(?:remains?|stays?) (?:in )?\W?(?:pending|containercreating|init))\b`)
)

// TellsOfFault reports whether a line that is no complaint by a log's standard is one where someone chose to quote it.
func TellsOfFault(line string) bool { return faultWords.MatchString(line) }

// OnlyRelays reports whether an error has no reason in it: an exit code, a word or two, or a row of a table.
func OnlyRelays(line string) bool { return relay.MatchString(line) }

// HasReason reports whether the end of an error says more of what went wrong.
func HasReason(clause string) bool {
	return (GravityOf(clause) >= Complaint || TellsOfFault(clause)) && !OnlyRelays(clause)
}

// NamesFailure reports whether an error ends in one of the system's own reasons, and so is the innermost of those around it.
func NamesFailure(line string) bool {
	_, fails := ParseAppFailure(line)
	return fails || IsDialFailure(line)
}

// HasSystemsReason reports whether a sentence has within it words that only a program writes.
func HasSystemsReason(sentence string) bool {
	_, isAbsent := ParseAbsence(sentence)
	_, isUnstartable := ParseStart(sentence)
	failure, _ := ParseAppFailure(sentence)
	return (isAbsent || isUnstartable || failure.Problem != 0) && !Disowns(sentence)
}

var inVain = pattern.New(`(?i)\b(?:unable to|failed to|cannot|can't|could ?n[o']t) \w`)

// TellsOfSetback reports whether a line says that its program could not do something, or met with trouble.
func TellsOfSetback(line string) bool {
	mood, _ := moods.first(line)
	return mood == Troubled || inVain.MatchString(line)
}

// IsLink reports whether a line is only an address or a picture.
func IsLink(line string) bool { return link.MatchString(line) }

// IsAside reports whether a sentence names something only to rule it out, or belongs to a ticket's form.
func IsAside(sentence string) bool {
	return aside.MatchString(sentence) || form.MatchString(sentence) || Disowns(sentence) || IsLink(sentence)
}

var opensWithField = pattern.New(`^\w+=`)

// Continues reports whether a line is the rest of one that announces it, or was broken in mid-sentence.
func Continues(first, second string) bool {
	const narrowest = 70
	last, _ := utf8.DecodeLastRuneInString(first)
	next, _ := utf8.DecodeRuneInString(second)
	return strings.ContainsRune(":={", last) || len(first) >= narrowest && unicode.IsLetter(last) && unicode.IsLower(next) && !opensWithField.MatchString(second)
}

var guess = pattern.New(`\b(?:Is|Are|Could|Might|Should|Do|Does) [^.?]*\?`)

var allWell = pattern.New(`(?i)\b(?:no|without(?: any)?) (?:problems?|issues?|trouble)\b`)

var sentenceEnd = pattern.New(`[.?!]+ +`)

// Claims returns what a person's words assert: without their asides, their denials of trouble, and the questions in which they only wonder.
func Claims(prose string) string {
	prose = allWell.ReplaceAllString(prose, "")
	if !guess.MatchString(prose) && !IsAside(prose) {
		return prose
	}
	if form.MatchString(prose) {
		return ""
	}
	sentences := sentenceEnd.Regexp().Split(guess.Regexp().ReplaceAllString(prose, ""), -1)
	return strings.Join(slices.DeleteFunc(sentences, IsAside), ". ")
}

// SaysStuck reports whether a person says that something has waited for too long.
func SaysStuck(sentence string) bool {
	return stuck.MatchString(sentence) && !strings.Contains(sentence, "?") && !IsAside(sentence)
}

// Repeats reports whether a title has three words in a row of a line, as when it was drawn from it.
func Repeats(title, line string) bool { return shareWords(title, line, 3) }

// Copies reports whether a title has so much of a line that it is the same message.
func Copies(title, line string) bool { return shareWords(title, line, 6) }

func shareWords(title, line string, run int) bool {
	words := func(text string) []string {
		return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-._", r)
		})
	}
	titled := words(title)
	if len(titled) < run {
		return false
	}
	spoken := words(line)
	for i := range len(titled) - run + 1 {
		for j := range max(len(spoken)-run+1, 0) {
			if slices.Equal(titled[i:i+run], spoken[j:j+run]) {
				return true
			}
		}
	}
	return false
}

var picture = pattern.New(`^!(?:\[[^\]]*\]\(|\w\S*$)|^<img `)

// IsPicture reports whether a line of a ticket shows an image, be it with its link taken off.
func IsPicture(line string) bool { return picture.MatchString(line) }

// IsComplaint reports whether a title says that something is wrong, and does not only ask.
func IsComplaint(title string) bool {
	return !IsConversation(title) && (MentionsTrouble(title) || denies.MatchString(title))
}

// MentionsTrouble reports whether a person's words have any that tell of something going wrong.
func MentionsTrouble(prose string) bool {
	return GravityOf(prose) >= Complaint || TellsOfFault(prose) || restless.MatchString(prose)
}

// IsConversation reports whether a first line asks or goes on at length, and so is no ticket's title.
func IsConversation(line string) bool {
	return strings.Contains(line, "?") || strings.HasSuffix(line, ".") && sentenceEnd.MatchString(line)
}

var ownFailure = pattern.New(`(?i)\b(?:i|we)(?:'m| am| are)? (?:unable|not able|cannot|can't|can not|stuck)\b|\bbut (?:am )?not able to\b|\b(?:does not|doesn't|is not|isn't) work`)

// TellsOfOwnFailure reports whether a person says that they cannot get something to work.
func TellsOfOwnFailure(sentence string) bool { return ownFailure.MatchString(sentence) }

// TellsOfRestarts reports whether a title complains of containers that end.
func TellsOfRestarts(title string) bool { return restarts.MatchString(title) && !Disowns(title) }

var (
	restarts = pattern.New(`(?i)\b(?:restart|oom|killed|crash|out of memory)`)
	restless = pattern.New(`(?i)\b(?:restart(?:s|ing)|failing|crashing|evicted|ignored|terminating|waiting|pending|problems?|trouble|never|slow|stuck|hang(?:s|ing)?|time ?outs?|wont|cant|doesnt|won't|no longer|any ?more)\b`)
	// denies matches words that are a complaint in a title, and in a sentence need not be.
	denies  = pattern.New(`(?i)\b(?:bug|issues?|not|no)\b|n't\b`)
	noError = pattern.New(`(?i)\b(?:following|below|this|detailed|full|with(?: the)?) (?:error|message)s?(?: \S+){0,4}$|^#+ |^- [a-z][^:]*$|^[\w.]+: \S+$| \\$|^(?:I|We)\b.*` + "`")
)

var question = pattern.New(`^(?:Can|Could|What|Why|How|Any|Does|Is)\b[^:]*\?$`)

// Asks reports whether a line is a person's question.
func Asks(line string) bool { return question.MatchString(line) }

// IsNoError reports whether a line has an error's words and is none: a sentence that leads up to one, a comment, a setting or part of a command.
func IsNoError(line string) bool { return noError.MatchString(line) }
