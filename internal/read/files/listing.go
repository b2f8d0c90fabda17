package files

import (
	"slices"

	"culprit/internal/snapshot"
)

// listing is a list of one kind that was read to its end. By itself it proves
// nothing absent: it may have been filtered, or been of one namespace or of all.
type listing struct {
	path      string
	kind      snapshot.Kind
	namespace string   // of its items, if it has any
	names     []string // of its items, if they are namespaces
	bare      bool     // an array, whose kind only its path implies
	whole     bool     // no item was lost, and it is not one page of several
}

// markComplete records the lists that a known layout shows to be unfiltered.
func (r *reader) markComplete() {
	var namespaces []string
	listed := map[snapshot.Kind]map[string]bool{}
	for _, layout := range r.layouts {
		if layout.complete == nil {
			continue
		}
		for _, l := range layout.complete(r.listings) {
			if !l.whole {
				continue
			}
			r.b.MarkComplete(l.kind, l.namespace)
			if listed[l.kind] == nil {
				listed[l.kind] = map[string]bool{}
			}
			listed[l.kind][l.namespace] = true
			namespaces = append(namespaces, l.names...)
		}
	}
	for kind, in := range listed {
		if len(namespaces) > 0 && !slices.ContainsFunc(namespaces, func(namespace string) bool { return !in[namespace] }) {
			r.b.MarkComplete(kind, snapshot.AllNamespaces)
		}
	}
}
