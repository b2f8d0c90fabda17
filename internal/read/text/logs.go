package text

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"culprit/internal/read/text/layout"
	"culprit/internal/read/text/shell"
	"culprit/internal/snapshot"
)

var (
	// stampedLog matches the start of a line of klog, syslog, logfmt or JSON, or one led by a time.
	stampedLog = regexp.MustCompile(`^\s*(?:[IWEF]\d{4} \d\d:|\S{1,9} +\d\d? \d\d:\d\d:\d\d|\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:|\[?\d\d:\d\d:\d\d|(?:time|ts|level)=|\{"(?:level|ts|time|timestamp|msg|message|severity|@timestamp)")`)
	// logLine matches a line that a program wrote, whatever its format.
	logLine = regexp.MustCompile(stampedLog.String() + `|^\s*(?:` + strings.Join([]string{
		`\[?(?:INFO|WARN(?:ING)?|ERROR|FATAL|DEBUG|CRITICAL|PANIC|emerg)\b`,
		`(?i:panic|fatal(?: error)?|error|exec [/.]\S+|caused by|nginx|sh|bash|mkdir|chown|chmod|touch|cp|/[\w/.-]+|npm ERR!)[:!] `,
		`Traceback \(most|Exception in thread|Unhandled exception|[\w.$]+(?:Exception|Error)(?::|$)|at [\w.$<>]+ ?\(|File ".+", line \d`,
		`\w+\.go:\d+[\]:]`,
		`error execution phase |\[kubelet-check\]`,
		`"[^"]+" \w+=`,
	}, "|") + `)`)
	podPrefix = regexp.MustCompile(`^\[pod/([^/\]]+)/([^\]]+)\] ?`)
)

// readLog reads the output of kubectl logs.
func (s *section) readLog(lines []layout.Line) int {
	first := lines[0].Text
	if !s.Is("logs", "log") || s.answered {
		return 0
	}
	if n := s.readClientError(lines); n > 0 {
		return n
	}
	// Unless a prompt vouches for them, the first lines may be a person's, or another command's.
	if s.Form < shell.Prompted && (isProse(first) && (s.Form == shell.Mentioned || strings.HasSuffix(first, ":")) && !s.fenced || opensBlock(first) || hasEventType(first)) {
		return 0
	}
	n := outputLength(lines)
	output := trimBlank(lines[:n])
	if about := s.logSubject(); strings.HasPrefix(about.name, "kube-controller-manager-") {
		s.readPodMessages(output)
	}
	if podPrefix.MatchString(first) {
		s.addPrefixedLogs(output)
	} else {
		s.addLog(s.logSubject(), s.logContainer(), output)
	}
	return n
}

// logSubject returns the pod whose log was asked for, be it by way of its workload.
func (q *request) logSubject() *subject {
	about := &subject{kind: snapshot.KindPod, place: cmp.Or(q.place, &place{}), selector: q.Flag("selector"), fits: hasRunAndFails}
	switch {
	case len(q.names) == 0:
	case q.names[0].Kind == snapshot.KindPod:
		about.setName(q.names[0].Name)
	default:
		about.stem = q.names[0].Name
	}
	return about
}

func (q *request) logContainer() string {
	if len(q.Args) > 1 && isName(q.Args[1]) {
		return q.Args[1]
	}
	return cmp.Or(q.Flag("container"), q.container)
}

// addPrefixedLogs sorts out the lines of logs --prefix.
func (s *section) addPrefixedLogs(lines []layout.Line) {
	var order [][2]string
	byContainer := map[[2]string][]layout.Line{}
	var key [2]string
	for _, line := range lines {
		if m := podPrefix.FindStringSubmatch(line.Text); m != nil {
			key, line.Text = [2]string{m[1], m[2]}, line.Text[len(m[0]):]
		}
		if byContainer[key] == nil {
			order = append(order, key)
		}
		byContainer[key] = append(byContainer[key], line)
	}
	for _, key := range order {
		s.addLog(&subject{kind: snapshot.KindPod, name: key[0], place: s.placeOf(snapshot.KindPod)}, key[1], byContainer[key])
	}
}

func (s *section) addLog(about *subject, container string, lines []layout.Line) *excerpt {
	lines = lines[max(len(lines)-snapshot.MaxLogLines, 0):]
	e := &excerpt{subject: about, log: snapshot.Log{Container: container, Previous: s.Has("previous"), Lines: texts(lines), Origin: snapshot.Origin{Source: s.name}}}
	if len(lines) > 0 {
		e.log.Origin = s.origin(lines[0])
	}
	s.excerpts = append(s.excerpts, e)
	return e
}

// addUnclaimedLog keeps lines that look like a log, in case the input shows a pod that could have written them.
func (s *section) addUnclaimedLog(lines []layout.Line) {
	if s.Form == shell.Prompted && !s.answered && !slices.Contains([]string{"", "cat", "tail", "crictl", "stern"}, s.Program) || journalPrefix.MatchString(lines[0].Text) {
		s.skip(lines) // some other program's
		return
	}
	about := &subject{kind: snapshot.KindPod, place: &place{}, fits: hasRunAndFails, strict: true}
	if base := path.Base(s.name); path.Ext(base) == ".log" {
		about.words = strings.TrimSuffix(base, ".log")
	}
	e := s.addLog(about, "", lines)
	e.unclaimed = [2]int{lines[0].Number, lines[len(lines)-1].Number}
}
