package files

import (
	"slices"
	"strings"

	"culprit/internal/snapshot"
)

// tail keeps the end of a log of any length.
type tail struct {
	lines [snapshot.MaxLogLines][]byte
	count int
}

func (t *tail) add(line []byte) {
	slot := &t.lines[t.count%len(t.lines)]
	*slot = append((*slot)[:0], line...)
	t.count++
}

// fill puts the kept lines into log, whose origin is that of the very first.
func (t *tail) fill(log snapshot.Log) snapshot.Log {
	dropped := max(t.count-len(t.lines), 0)
	for i := dropped; i < t.count; i++ {
		log.Lines = append(log.Lines, string(t.lines[i%len(t.lines)]))
	}
	log.Origin = log.Origin.Below(dropped)
	return log
}

// logErrors begin the lines that kubectl, the API server or the kubelet print
// in place of a log. The kubelet sends its own with status 200.
var logErrors = []string{
	"request log error: ",
	"create log request error: ",
	"error from server",
	"unable to retrieve container logs for ",
	"failed to try resolving symlinks in path ",
	"failed to open log file ",
	"failed to create fsnotify watcher: ",
}

// addLog stores a log, or why there is none.
func addLog(b *snapshot.Builder, log snapshot.Log) {
	if len(log.Lines) == 1 {
		line := strings.ToLower(log.Lines[0])
		if slices.ContainsFunc(logErrors, func(prefix string) bool { return strings.HasPrefix(line, prefix) }) {
			want := snapshot.Want{Topic: snapshot.WantLog, Ref: log.Pod, Container: log.Container, Previous: log.Previous}
			b.MarkRefused(want, "it could not be collected: "+log.Lines[0])
			return
		}
	}
	b.AddLog(log)
}
