// Package host reads facts of the machine behind a node: from the machine
// itself, from a copy of its files, and from the pasted output of its commands.
package host

import (
	"io"

	"culprit/internal/snapshot"
)

// Output is what one command printed on a host.
type Output struct {
	Node    string // from the prompt; empty if unknown
	Command string // as typed; empty if no prompt showed it
	Lines   []string
	Origin  snapshot.Origin // of the first line
}

// ReadOutput adds the facts in out to b, and reports whether it found any.
func ReadOutput(*snapshot.Builder, Output) bool { return false }

// IsFile reports whether a slash-separated path ends in one of a node's own
// files, as "case/node2/etc/containerd/config.toml" does.
func IsFile(string) bool { return false }

// AddFile adds a file for which [IsFile] holds. The folder above the host's
// root names the node.
func AddFile(*snapshot.Builder, string, io.Reader) error { return nil }
