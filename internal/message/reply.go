package message

// Reply is what a server that was reached made of a request, as an error passes it on.
type Reply int

// The replies, of HTTP and of gRPC.
const (
	ReplyUnauthenticated Reply = iota + 1
	ReplyForbidden
	ReplyWrongMediaType
	ReplyTooLarge
	ReplyThrottled
	ReplyNoBackend
	ReplyLate
)

// statusOf matches a number where it can only be an HTTP status.
func statusOf(code, phrase string) string {
	return `(?i:(?:status|code|http|error|exception|response|returned|got)\W{1,3}` + code + `\b|\b` + code + `\W{1,3}(?:` + phrase + `))`
}

var replies = newTable([]wording[Reply]{
	{ReplyUnauthenticated, statusOf(`401`, `unauthori[sz]ed`) + `|code = Unauthenticated|: Unauthorized\b`, `ApiException: (401)`, "HTTP and gRPC clients"},
	{ReplyForbidden, statusOf(`403`, `forbidden`) + `|code = PermissionDenied`, `unexpected status: 403 Forbidden`, "HTTP and gRPC clients"},
	{ReplyWrongMediaType, statusOf(`415`, `unsupported media`), `415: Unsupported Media Type`, "HTTP clients"},
	{ReplyTooLarge, statusOf(`413`, `request entity|payload|content too`), `413 Request Entity Too Large`, "HTTP clients"},
	{ReplyThrottled, statusOf(`429`, `too many`), `status code: 429`, "HTTP clients"},
	{ReplyNoBackend, statusOf(`50[23]`, `bad gateway|service|no server`), `503 Service Unavailable`, "HTTP clients"},
	{ReplyLate, statusOf(`504`, `gateway time`) + `|code = DeadlineExceeded|context deadline exceeded`, `rpc error: code = DeadlineExceeded`, "HTTP and gRPC clients"},
})

// ParseReply finds one in an error.
func ParseReply(text string) (Reply, bool) { return replies.first(text) }
