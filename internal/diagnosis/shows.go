package diagnosis

import "culprit/internal/snapshot"

// Shows reports whether the evidence holds any object in scope. If it holds
// none, that there is no finding says nothing.
func (s Scope) Shows(evidence *snapshot.Snapshot) bool {
	reader := evidence.Reader(nil)
	for _, kind := range evidence.Kinds() {
		for o := range evidence.Objects(kind, snapshot.AllNamespaces) {
			if kind != snapshot.KindCluster && s.Includes(reader, o) {
				return true
			}
		}
	}
	return false
}
