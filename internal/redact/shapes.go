package redact

import (
	"slices"
	"strings"

	"culprit/internal/pattern"
)

// between finds what lies between two patterns.
func between(before, secret, after string) finder {
	whole := pattern.New(`(?:` + before + `)(` + secret + `)(?:` + after + `)`)
	return func(text string) (spans []span) {
		for _, at := range whole.FindAllStringSubmatchIndex(text, -1) {
			spans = append(spans, span{start: at[2], end: at[3]})
		}
		return spans
	}
}

// only keeps the spans whose text passes a test.
func (f finder) only(test func(value string) bool) finder {
	return func(text string) []span {
		return slices.DeleteFunc(f(text), func(at span) bool { return !test(text[at.start:at.end]) })
	}
}

func hasDigit(value string) bool { return strings.ContainsAny(value, digits) }

func on(find finder, hints ...string) search { return search{find, hints} }

const (
	secretName = `(?i:[\w.-]*(?:password|passwd|passphrase|secret|token|api[-_]?key))`
	// tokenFormats are those that their randomness alone might not give away.
	tokenFormats = `(?:AKIA|ASIA)[A-Z0-9]{16}|gh[posur]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|xox[abprs]-[\w-]{10,}` +
		`|hvs\.[\w-]{20,}|[sr]k[-_](?:live|test|proj|ant)[-_][\w-]{12,}|AIza[\w-]{30,}|AGE-SECRET-KEY-\w+` +
		`|(?:dop_v1_|shpat_|dapi|sk-|key-)[0-9a-f]{32,}|K10[0-9a-f]{64}::\S+|sha256~[\w-]{20,}`
)

// searches run in this order. There can be 64.
var searches = []search{
	on(between(`-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----`, `(?s:.*?)(?:-----END [A-Z ]*-----|$)`, ``), "private key"),
	on(findUserInfo, "@"),
	on(findInURLs, "://"),
	on(between(`(?i:authorization\\?["']?[:= ] ?\[?\\?["']?(?:bearer|basic|token|apikey|negotiate)) `, `[\w.~+/=-]+`, ``),
		"authorization"),
	on(between(`\b[Bb]earer `, `[\w.~+/=-]{16,}`, ``), "bearer "),
	on(between(`(?i:\bcookie): `, `[\w.-]+=[^\n"']*`, ``), "cookie: "),
	on(between(`\b`, `eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`, ``), "eyJ"),
	on(between(`\b`, tokenFormats, ``), "AKIA", "ASIA", "ghp_", "gho_", "ghs_", "ghu_", "ghr_", "github_pat_", "glpat-",
		"xox", "hvs.", "sk-", "k_live", "k_test", "AIza", "age-secret", "dop_v1", "shpat_", "dapi", "key-", "K10", "sha256~"),
	on(between(``, `\$(?:apr1|2[aby]|argon2i?d?|[156y])\$[\w$./+=,]{8,}|\{S?SHA\}[\w+/=]{8,}`, ``),
		"$apr1$", "$2a$", "$2b$", "$2y$", "$argon2", "$1$", "$5$", "$6$", "$y$", "SHA}"),
	on(between(`hooks\.slack\.com/services/|discord\.com/api/webhooks/|api\.telegram\.org/bot`, `[\w/:-]+`, ``),
		"hooks.slack", "discord.com", "telegram"),
	on(between(`(?m:^)[ \t]*(?:requirepass|masterauth|password) +`, `[^\s"'=:-][^\s"']*`, `[ \t\r]*(?m:$)`),
		"requirepass ", "masterauth ", "password "),
	on(between(`(?i:identified (?:with \w+ )?by) `, `'[^'\n]+'|"[^"\n]+"`, ``), "identified "),
	on(between(`IDENTIFIED BY `, `\w[^\s;"']*`, ``), "identified "),
	on(between(`(?i:'auth'), with args beginning with: `, `'[^\n]*'`, ``), "'auth'"),
	on(between(`(?i:construct|connect|connection)\((?:["'][^"'\n]*["'], ?){2}["']`, `[^"'\n]+`, `["']`),
		"construct(", "connect(", "connection("),
	on(between(`\b(?:echo|printf) +(?:-n +)?["']?(?:[\w.-]+:)?`, `[^\s"'|$]+`,
		`["']? *\|[^|\n]*(?:-stdin|chpasswd|base64|sudo -S|kinit)`), "echo ", "printf "),
	on(between(secretName+`(?:%3[Dd]|&quot;: ?&quot;)`, `[^\s&"'%]+`, ``), "%3d", "&quot;:"),
	on(between(`\b`, `[a-z0-9]{6}\.[a-z0-9]{16}`, `(?:$|[\s"',])`).only(hasDigit), "token", "join"), // kubeadm's
	on(between(`(?i:\b(?:password|passphrase)\b)[^:\n]{1,60}: +`, `\S+`, `[ \t\r]*(?m:$)`).only(looksLikePassword),
		"password ", "passphrase "),
	on(between(`(?i:\b(?:log|sign)\w* ?in (?:as|with|using) [\w.@-]+ ?/ ?)`, `[^\s/"',;]+`, `(?:$|[\s"',;])`).only(isNoCue), "in as ", "in with ", "in using "),
	on(between(`<`+secretName+`>`, `[^<]+`, `</`), "password>", "passwd>", "passphrase>", "secret>", "token>", "key>"),
	on(between(`name\\?["']?: ?\\?["']?`+secretName+`\\?["']?,?\s*\\?["']?value\\?["']?: ?\\?["']?`, `[^\s"'\\]+`, ``),
		"value:", `value":`, `value\":`, "value':"),
	on(between(secretName+`: [|>]-?\r?\n[ \t]+`, `\S[^\n]*`, ``), ": |", ": >"),
	on(findSecretData, `data":`, `data\":`, "data:map[", "data':"),
	on(findInCommands, commandCues()...),
	on(findLabelled, nameCues...),
}

var (
	dataBlock = pattern.New(`\b(?:stringData|data)\\?["']?: ?(?:\{|map\[)([^}\n]*?)(?:\}|\] |\]\]|$)`)
	dataValue = between(`[\w.-]\\?["']?: ?\\?["']?`, `[^\s"'\\,]+`, ``)
)

// findSecretData finds the values of a Secret that a patch holds, or that an error echoes.
func findSecretData(text string) (spans []span) {
	if !strings.Contains(text, "stringData") && !strings.Contains(strings.ToLower(text), "secret") {
		return nil
	}
	for _, block := range dataBlock.FindAllStringSubmatchIndex(text, -1) {
		for _, at := range dataValue(text[block[2]:block[3]]) {
			if start := block[2] + at.start; !strings.HasPrefix(text[start:], Mask) {
				spans = append(spans, span{start: start, end: block[2] + at.end})
			}
		}
	}
	return spans
}
