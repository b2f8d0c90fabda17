package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"culprit/internal/phrase"
)

// A run that ends within progressAfter shows nothing.
const (
	progressAfter = time.Second
	progressEvery = 200 * time.Millisecond
)

// showProgress keeps one line of a terminal up to date with a slow read, until stop erases it.
func (s *subject) showProgress(stderr io.Writer) (stop func()) {
	file, ok := stderr.(*os.File)
	if s.cluster == nil || !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return func() {}
	}
	const eraseLine = "\r\x1b[K"
	var wg sync.WaitGroup
	done, start := make(chan struct{}), time.Now()
	wg.Go(func() {
		for pause := progressAfter; ; pause = progressEvery {
			select {
			case <-time.After(pause):
				fmt.Fprintf(file, "%sReading the cluster: %s in %.0fs", eraseLine, phrase.Count(s.cluster.Objects(), "object"), time.Since(start).Seconds())
			case <-done:
				if pause != progressAfter {
					fmt.Fprint(file, eraseLine)
				}
				return
			}
		}
	})
	return func() { close(done); wg.Wait() }
}
