// Package sandbox explains pods whose sandbox cannot be made or does not last: faults of the pod network, of cgroups and of the runtime.
package sandbox

import "culprit/internal/diagnosis"

// Rules is the list of this package.
var Rules = diagnosis.Ruleset{}
