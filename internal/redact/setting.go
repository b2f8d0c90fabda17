package redact

import "regexp"

var (
	secretName = regexp.MustCompile(`(?i)pass(?:word|wd|phrase|$|[-_.])|pwd|secret|token|credential|(?:^|[-_.]|api|access|private)key(?:$|[-_.])|salt|auth$|cookie`)
	// A name that points at a secret, as in TOKEN_FILE or secretName, holds none.
	pointerName = regexp.MustCompile(`(?i)(?:file|path|dir|name|ref|url|uri|host|port|endpoint)$`)
	// These names hold what a diagnosis follows, whatever the value looks like.
	plainName = regexp.MustCompile(`(?i)host|addr|url|uri|endpoint|server|service|broker|upstream|backend|port|path|dir|file|opts|options|mode|level|region|namespace|dsn|conn|user(?:name)?$|env$|class$`)
	// No secret has these shapes: a number or size, a switch, a path, a host with a port, a URL, a document.
	plainValue = regexp.MustCompile(`(?i)^(?:-?\d{1,6}(?:\.\d+)?[a-z]{0,3}|true|false|yes|no|on|off|/[\w./-]*|[\w.-]+:\d{2,5}(?:,[\w.-]+:\d{2,5})*|[a-z][\w+:-]*://\S+|\$\(\w+\)|(?s:.*\n.*))$`)
)

// Setting redacts a named value, such as an environment variable. Nothing marks
// a secret under an innocent name, so a value is kept only if its name or its
// shape shows it to be plain.
func Setting(name, value string) string {
	switch {
	case value == "":
		return ""
	case isSecretName(name):
		return Mask
	case plainName.MatchString(name) || pointerName.MatchString(name) || plainValue.MatchString(value):
		return Text(value)
	default:
		return Mask
	}
}

func isSecretName(name string) bool {
	return secretName.MatchString(name) && !pointerName.MatchString(name)
}
