package files

import (
	"fmt"
	"io"
	"time"
)

const (
	progressDelay    = time.Second
	progressInterval = 200 * time.Millisecond
	eraseLine        = "\r\x1b[K"
)

// progress keeps one line of a terminal current. A nil progress shows nothing.
type progress struct {
	terminal io.Writer
	due      time.Time
	shown    bool
}

func newProgress(terminal io.Writer) *progress {
	return &progress{terminal: terminal, due: time.Now().Add(progressDelay)}
}

func (p *progress) show(entries int, bytes int64) {
	if p == nil || time.Now().Before(p.due) {
		return
	}
	p.due, p.shown = time.Now().Add(progressInterval), true
	fmt.Fprintf(p.terminal, "%sReading file %d, %s so far", eraseLine, entries, size(bytes))
}

func (p *progress) clear() {
	if p != nil && p.shown {
		fmt.Fprint(p.terminal, eraseLine)
	}
}
