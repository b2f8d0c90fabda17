package redact

import (
	"strings"

	"culprit/internal/pattern"
)

var (
	speaksOfLogin = pattern.New(`(?i)\b(?:(?:log|sign)(?:ged|ging|ed|ing|s)?[ -]?[io]n(?:to)?|pass(?:words?|wd|phrase|code)?|pwd?|cred(?:ential)?s?|user ?name)\b` +
		`|\b(?:admin|root|user)\w*\W? ?/|\b(?:admin\w*|root):\S|\b(?:token|secret|key|pin) (?:is|was) `)
	pin = pattern.New(`^\d{5,}$`)
	// spelt matches letters and the marks that join or stress them, with no more digits than a name or a status has.
	spelt = pattern.New(`^(?:[A-Za-z*#_./:-]|\d{1,4}(?:[A-Za-z./:-]|$))+$`)
	// wordOfSentence leaves out the marks that end a clause.
	wordOfSentence = pattern.New(`\[redacted\]|[a-zA-Z][\w+:-]*://\S+|[^\s"'<>,;()\[\]=‘’“”` + "`" + `]*[^\s"'<>,;()\[\]=‘’“”.:?!*` + "`]")
)

// Sentence masks a password that a person may have written with no label, as in "I log in as admin / …".
// It cannot be told from other words, so a sentence that speaks of logging in keeps only those that are common.
func Sentence(text string, inVocabulary func(word string) bool) string {
	if !speaksOfLogin.MatchString(text) {
		return text
	}
	return wordOfSentence.Regexp().ReplaceAllStringFunc(text, func(word string) string {
		isAddress, isCue := hostPath.MatchString(word), speaksOfLogin.FindString(word) == word
		isPlain := len(word) == 1 || isReference(word) || hasPlainShape(word) && !pin.MatchString(word)
		if word == Mask || isAddress || isCue || isPlain || IsCommon(word, inVocabulary) {
			return word
		}
		return Mask
	})
}

// IsCommon reports whether a word is in a vocabulary, and has not been made into a password with digits or symbols.
func IsCommon(word string, inVocabulary func(word string) bool) bool {
	return spelt.MatchString(word) && inVocabulary(word) && !looksLikePassword(strings.Trim(word, "*"))
}

// isNoCue tells a password from the word for one.
func isNoCue(word string) bool { return classify(word) == unmarked }
