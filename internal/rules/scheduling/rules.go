// Package scheduling explains why no node takes a pod.
package scheduling

import "culprit/internal/diagnosis"

// Rules is the list of this package.
var Rules = diagnosis.Ruleset{}
