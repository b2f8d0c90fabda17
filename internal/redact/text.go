// Package redact removes secrets from evidence as it enters a snapshot. It keeps
// hosts, ports, paths and key names, which diagnoses need, and is idempotent.
package redact

import (
	"regexp"
	"strings"
)

// Mask stands where a secret was.
const Mask = "[redacted]"

const (
	secretWord = `(?:pass(?:word|wd|phrase)|pwd|secret|token|credentials?|(?:api|access|private|secret|account|license|encryption|signing)[-_ ]?key|signature|sig)`
	bareValue  = `[^\s"'\\,;&)}\]\[{][^\s"'\\,;&]*`
)

// patterns each keep their first group, and mask the rest of the match. One is
// tried only on text that holds one of its hints, which is most of the speed.
var patterns = []struct {
	hints   []string
	pattern *regexp.Regexp
	after   string
}{
	{[]string{"private key"}, regexp.MustCompile(`(?s)(-----BEGIN [A-Z ]*PRIVATE KEY-----).*?(?:-----END [A-Z ]*PRIVATE KEY-----|$)`), ""},
	{[]string{"://"}, regexp.MustCompile(`(://[^\s/:@"']*:)[^\s/"']+@`), "@"},
	{[]string{"@tcp("}, regexp.MustCompile(`(\w:)[^\s:"']+@tcp\(`), "@tcp("},
	{[]string{"bearer", "basic"}, regexp.MustCompile(`(?i)(authorization\\?["']?[:=] ?\\?["']?(?:bearer|basic) )[\w.~+/=-]+`), ""},
	{[]string{"bearer"}, regexp.MustCompile(`(?i)(\bbearer )[\w.~+/=-]{16,}`), ""},
	{[]string{"eyj"}, regexp.MustCompile(`()\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`), ""},
	{[]string{"akia", "asia", "ghp_", "gho_", "ghs_", "github_pat_", "glpat-", "xox", "sk-", "sk_", "aiza"},
		regexp.MustCompile(`()\b(?:(?:AKIA|ASIA)[A-Z0-9]{16}|gh[pos]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|xox[abprs]-[\w-]{10,}|sk[-_](?:live|test|proj|ant)[-_][\w-]{12,}|AIza[\w-]{30,})`), ""},
	{secretHints, regexp.MustCompile(`(?i)(` + secretWord + `\\?["']?(?: ?= ?|: ?)\\?")[^"\\]+`), ""},
	{secretHints, regexp.MustCompile(`(?i)(` + secretWord + `["']?(?: ?= ?|: ?)')[^']+`), ""},
	{secretHints, regexp.MustCompile(`(?i)(` + secretWord + ` ?= ?)` + bareValue), ""},
	// After a colon, a plain word is usually the next clause of an error: "failed to fetch token: unexpected status".
	{secretHints, regexp.MustCompile(`(?im)(` + secretWord + `: +)(?:` + bareValue + `$|[^\s"'\\,;&\[]*\d[^\s"'\\,;&]*)`), ""},
	{secretHints, regexp.MustCompile(`(?i)((?:^|\s)--?[\w-]*(?:password|passwd|requirepass|token|api-?key) +)[^\s\[-]\S*`), ""},
}

var secretHints = []string{"pass", "pwd", "secret", "token", "credential", "key", "sig"}

// Text masks the secrets that their shape or their label gives away.
func Text(text string) string {
	lower := strings.ToLower(text)
	for _, p := range patterns {
		if containsAny(lower, p.hints) {
			text = p.pattern.ReplaceAllString(text, "${1}"+Mask+p.after)
		}
	}
	return text
}

// Lines is [Text] for a log, where a private key spans several lines. It
// returns as many lines as it is given.
func Lines(lines []string) []string {
	redacted := make([]string, len(lines))
	inKey := false
	for i, line := range lines {
		redacted[i] = Text(line)
		if inKey {
			redacted[i] = Mask
		}
		if strings.Contains(line, "PRIVATE KEY-----") {
			inKey = !strings.Contains(line, "-----END") && !strings.Contains(line, Mask)
		}
	}
	return redacted
}

func containsAny(text string, parts []string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

var urlPassword = regexp.MustCompile(`(://[^\s/:@"']*:)[^\s/"']+@`)

// URL masks the password of a URL, and leaves all other text alone.
func URL(text string) string { return urlPassword.ReplaceAllString(text, "${1}"+Mask+"@") }
