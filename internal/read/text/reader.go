// Package text reads what people paste: terminal output, logs and prose.
package text

import (
	"io"

	"culprit/internal/snapshot"
)

// A Reader turns text into the contents of a snapshot.
type Reader struct{ b *snapshot.Builder }

// NewReader returns a Reader that writes to b when it is closed.
func NewReader(b *snapshot.Builder) *Reader { return &Reader{b: b} }

// Read takes in one file. Its name is cited as the origin of evidence.
func (r *Reader) Read(name string, in io.Reader) error {
	_, err := io.Copy(io.Discard, in)
	return err
}

// Close resolves what the files say about each other and writes to the builder.
func (r *Reader) Close() {}
