package files

import "culprit/internal/snapshot"

// listing is a list of one kind that was read to its end. By itself it proves
// nothing absent: it may have been filtered, or been of one namespace or of all.
type listing struct {
	path      string
	kind      snapshot.Kind
	namespace string // of its items, if it has any
	whole     bool   // no item was lost, and it is not one page of several
}

// markComplete records the lists that a known layout shows to be unfiltered.
func (r *reader) markComplete() {
	for _, l := range completeInDumpFolder(r.listings) {
		if l.whole {
			r.b.MarkComplete(l.kind, l.namespace)
		}
	}
}
