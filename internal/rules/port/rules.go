// Package port explains containers that cannot listen on their port.
package port

import "culprit/internal/diagnosis"

// Rules is the list of this package.
var Rules = diagnosis.Ruleset{}
