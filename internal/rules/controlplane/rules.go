// Package controlplane explains a cluster that has no nodes, no scheduler or no controllers.
package controlplane

import "culprit/internal/diagnosis"

// Rules is the list of this package.
var Rules = diagnosis.Ruleset{}
