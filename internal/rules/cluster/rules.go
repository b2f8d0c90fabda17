// Package cluster explains faults of the control plane and of the APIs around workloads.
package cluster

import "culprit/internal/diagnosis"

// Rules is the list of this package.
var Rules = diagnosis.Ruleset{}
