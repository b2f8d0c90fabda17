package message

// BindError is why a program could not listen.
type BindError int

// The errors.
const (
	PortTaken BindError = iota + 1
	PortDenied
	// PortUnavailable is either: the program prints the same words for both.
	PortUnavailable
)

// Bind is a failure to listen on a network port.
type Bind struct {
	Error BindError
	Port  int    // 0 if the message does not say
	Flag  string // that moves the port, if the message names one
}

const (
	// addressPort finds the port in "0.0.0.0:80", "[::]:80", ":80", "port 80" and "('0.0.0.0', 80)".
	addressPort = `(?:(?:\d+\.\d+\.\d+\.\d+|localhost|\]|\*|::|\s):|[Pp]ort:? |', )(?P<Port>\d{1,5})\b`
	listenVerb  = `(?i:bind|listen|EADDRINUSE|EACCES|make_sock)`
	portTaken   = `(?i:address (?:already )?in use|EADDRINUSE)`
	portDenied  = `(?i:permission denied)`
)

var binds = newTable([]wording[Bind]{
	// A socket in the file system is a matter of files.
	{Bind{}, `(?:bind|listen).*(?:unix[ :]|\.sock\b)`, `listen unix /run/app.sock: bind: permission denied`, "any program"},
	{
		Bind{Error: PortUnavailable}, `[Pp]ort (?P<Port>\d+) is already in use\. Please check the flag (?P<Flag>--[\w-]+)`,
		`port 443 is already in use. Please check the flag --https-port`, "ingress-nginx, on any error but in 0.18 to 0.48",
	},
	{Bind{Error: PortTaken}, listenVerb + `.*?` + addressPort + `.*` + portTaken, `bind() to 0.0.0.0:80 failed (98: Address already in use)`, "Go, nginx, Redis, uvicorn"},
	{Bind{Error: PortTaken}, portTaken + `.*?` + addressPort, `Error: listen EADDRINUSE: address already in use :::3000`, "Node.js, Apache"},
	{Bind{Error: PortTaken}, `[Pp]ort (?P<Port>\d+) (?:is|was) (?:already )?in use`, `Web server failed to start. Port 8080 was already in use.`, "Spring Boot, Flask"},
	{Bind{Error: PortTaken}, portTaken, `OSError: [Errno 98] Address already in use`, "Python, Java, BusyBox"},
	{Bind{Error: PortDenied}, listenVerb + `.*?` + addressPort + `[^/]*` + portDenied, `listen tcp :80: bind: permission denied`, "Go, nginx, uvicorn"},
	{Bind{Error: PortDenied}, `(?:listen EACCES|` + portDenied + `.*bind|bind socket \(` + portDenied + `).*?` + addressPort, `(13)Permission denied: AH00072: make_sock: could not bind to address [::]:80`, "Apache, Node.js, HAProxy"},
	{Bind{Error: PortDenied}, `(?:\bbind(?:\(\d?\))?|(?:Bind|Socket)Exception(?: \(13\))?): ` + portDenied, `java.net.BindException: Permission denied`, "Java, .NET, BusyBox"},
})

// ParseBind recognises a failure to listen on a network port.
func ParseBind(text string) (Bind, bool) {
	bind, _ := binds.first(text)
	return bind, bind.Error != 0
}

// IngressRelease is the version in the banner that ingress-nginx prints first.
type IngressRelease struct{ Major, Minor int }

var ingressReleases = newTable([]wording[IngressRelease]{
	{IngressRelease{}, `^\s*Release:\s+v?(?P<Major>\d+)\.(?P<Minor>\d+)`, `  Release:       v1.11.2`, "ingress-nginx"},
})

// ParseIngressRelease recognises that banner.
func ParseIngressRelease(text string) (IngressRelease, bool) { return ingressReleases.first(text) }

// Dials reports whether the release tests a port by connecting to it, so that
// "already in use" means what it says.
func (r IngressRelease) Dials() bool { return r.Major == 0 && r.Minor >= 18 && r.Minor <= 48 }
