// Package addon explains custom resources, and what Helm, meshes and operators add to a cluster.
package addon

import "culprit/internal/diagnosis"

// Rules is the list of this package.
var Rules = diagnosis.Ruleset{}
