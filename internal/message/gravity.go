package message

// Gravity is how strongly a log line claims to be the reason for an exit.
type Gravity int

// From least to most.
const (
	Frame   Gravity = iota - 2 // part of a stack trace, or blank
	Chatter                    // marked as a warning or less
	Unmarked
	Complaint // worded like an error
	Error     // marked as one
	Fatal
)

// gravityByForm goes before a line's level, and gravityByWords after it.
var gravityByForm = newTable([]wording[Gravity]{
	{Fatal, `^npm (?:ERR!|error) (?:[Mm]issing script|signal SIG|(?:enoent )?(?:Error: |ENOENT: |Could not read))`, `npm ERR! Missing script: "start"`, "npm, whose other lines only relay a script's exit"},
	{Fatal, `^\t(?:[\w$]+\.)+\w+(?:Error|Exception): `, "\tjava.lang.IllegalStateException: closed", "Tomcat, which indents an exception"},
	{Chatter, `^ERROR: logging before flag\.Parse: [IW]`, `ERROR: logging before flag.Parse: I0301 10:00:00.000000 1 main.go:9] Starting`, "glog"},
	{Complaint, `^\t\* `, "\t* port is required", "Go's lists of errors"},
	{Frame, `^  \w+: (?:true|false|undefined|-?\d+),?$`, `  fatal: true,`, "Node, of an error's properties"},
	{Frame, `^\s*(?:$|at \S|File "|\.\.\. \d+ (?:more|common)|\^+$|goroutine \d+ |created by |throw (?:new )?\w+(?:\(.*\))?;?$|Traceback \(|--- End of|from \S+:\d+|[{}\]],?$|Node\.js v|exit status \d|npm (?:ERR!|error))|^\t|^\s*\S+\.(?:go|s):\d+(?: \+0x|$)|^[*=-]{5,}$|^\++ |^[\w./*()-]+\([^()]*\)$`, `    at com.example.Shop.main(Shop.java:12)`, "stack traces"},
	{Fatal, `^(?:panic|fatal error): |^Caused by:(?: |$)|^\S+\.rb:\d+:in .*\([A-Z][\w:]+\)$|^\*\* \([A-Z][\w.]+\) |^\s+what\(\): |^Exception in thread|^Unhandled [Ee]xception|^\s*---> \w|^ ?(?:Uncaught )?(?:[\w$]+\.)*\w+(?:Error|Exception)(?: \[\w+\])?(?::|$)|^(?:[a-z_]\w*\.){2,}[A-Z]\w+: |^[A-Z]\w*(?:::[A-Z]\w+)+: |^thread '.*' panicked|(?:Illegal instruction|Segmentation fault)(?: +\(core dumped\)|$)`, `Caused by: java.io.IOException: closed`, "Go, Java, .NET, Python, Node, Ruby, Rust, Elixir, C++"},
})

var gravityByWords = newTable([]wording[Gravity]{
	{Fatal, `(?i)\b(?:fatal|panic|emerg)\b|(?:^|[^\w-])critical\b`, `PHP Fatal error: cannot continue`, "most programs"},
	{Error, `(?i)\b(?:error|err|severe|exception)\b`, `migration 42 ended with an error`, "most programs"},
	{Complaint, `(?i)\b(?:fail(?:ed|ure|s)?|cannot|can't|could ?n[o']t|unable|denied|refused|invalid|unknown|unrecognized|missing|not (?:found|set|permitted|defined)|no such|required|timed out|must be|aborting|already exists\.?$)\b`, `cannot open the ledger`, "anything"},
})

// GravityOf classifies one line.
func GravityOf(line string) Gravity {
	if gravity, hasForm := gravityByForm.first(line); hasForm {
		return gravity
	}
	level := levelOf(line)
	switch level {
	case infoLevel, warningLevel:
		return Chatter
	case fatalLevel:
		return Fatal
	}
	gravity, _ := gravityByWords.first(line)
	if level == errorLevel {
		return max(gravity, Error)
	}
	return gravity
}
