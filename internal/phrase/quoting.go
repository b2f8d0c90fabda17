package phrase

import (
	"strings"
	"unicode/utf8"
)

// Quoting ends a sentence with someone else's message, in at most limit
// characters. Errors are wrapped with the reason last, so it is the leading
// clauses that are dropped.
func Quoting(sentence, message string, limit int) string {
	message = strings.TrimSuffix(strings.Join(strings.Fields(message), " "), ".")
	if message == "" {
		return sentence
	}
	const telling = 40 // a shorter tail, such as "status code: 403", says too little by itself
	room := limit - utf8.RuneCountInString(sentence) - len(": ")
	for utf8.RuneCountInString(message) > room {
		_, rest, found := strings.Cut(message, ": ")
		if !found || len(rest) < telling {
			break
		}
		message = rest
	}
	return sentence + ": " + Clip(message, room)
}
