package message

var routineErrors = newTable([]wording[bool]{
	{true, `the object has been modified; please apply`, `Operation cannot be fulfilled on pods "web": the object has been modified; please apply your changes`, "API server, when two writers meet"},
	{true, `TLS handshake error from \S+: (?:EOF|read tcp .*reset by peer)`, `http: TLS handshake error from 10.0.0.4:51820: EOF`, "Go's HTTP server, of a client that hung up"},
	{true, `^Error from server \(AlreadyExists\)|^error: unknown (?:command|(?:shorthand )?flag)`, `Error from server (AlreadyExists): namespaces "shop" already exists`, "kubectl, of a slip of the hand"},
	{true, `ContainerStatus from runtime service failed.*code = NotFound`, `"ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = no such container"`, "kubelet, of a container that it has removed"},
	{true, `may not have completed yet`, `"Skipping pod synchronization" err="container runtime status check may not have completed yet"`, "kubelet, while it starts"},
	{true, `^No LSB modules are available`, `No LSB modules are available.`, "lsb_release"},
	{true, `^[\w -]+:(?: {2,}|\t)\S+(?:\s+[^a-z\s]+)*$`, `Last Failed Backup:   none`, "a field of a status report"},
	{true, `(?i)\b(?:0|no|without) (?:errors?|failed|failures?)\b|\b(?:errors?|failed|failures?)"?[=:] ?(?:0|null|nil|false|<nil>|"")(?:[\s,}]|$)`, `ok=12 changed=3 failed=0`, "totals"},
})

// IsRoutine reports whether a line that is worded like an error is one that healthy programs print.
func IsRoutine(text string) bool {
	routine, _ := routineErrors.first(text)
	return routine
}

// Statement is a plain claim about the state of things, by a person or a test of theirs. It hints, and proves nothing.
type Statement int

// The statements.
const (
	Works Statement = iota + 1
	NodeIsOff
	NoNodes
	BeganWithUpgrade
)

var statements = newTable([]wording[Statement]{
	{NoNodes, `(?i)\bnodes?\b.{0,60}no resources found|\b(?:there are|has|have|shows?|lists?|with) (?:no|zero|0) (?:worker )?nodes\b[^:]*$`, `Listing the nodes gives "No resources found".`, "people"},
	{NodeIsOff, `(?i)\b(?:node|worker|vm|machine|server)\b(?: \S+)? (?:is|was|has been) (?:(?:powered|switched|turned) off|shut ?down|unplugged)|\b(?:powered off|switched off|turned off|shut down|unplugged) (?:the|a|one|that|my)(?: \S+)? (?:node|worker|vm|machine)\b`, `One worker was powered off last night.`, "people"},
	{BeganWithUpgrade, `(?i)\b(?:after|since) (?:\w+ ){0,3}(?:upgrad|updat)|\b(?:upgraded|updated)\b.{0,80}\bsince then`, `Since we upgraded, pods hang.`, "people"},
	{0, `(?i)\b(?:not|n't|never|but|except|only|if|when|before|locally|laptop|docker|other|used to)\b`, `It works fine on my laptop.`, "people"},
	{Works, `^<? ?HTTP/[\d.]+ 200\b|^\{"status": ?"(?i:ok|up)"|(?i:\b(?:it|everything|site|app|application|service|cluster) (?:\w+ )?(?:works|is (?:working|running)|seems to (?:work|be working)) (?:just )?(?:fine|normally|well|as expected|ok)\b)`, `The site is working normally.`, "people, and curl"},
})

// ParseStatement recognises one.
func ParseStatement(text string) Statement {
	statement, _ := statements.first(text)
	return statement
}
