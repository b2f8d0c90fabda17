// Package admission explains why the API server refuses to create an object.
package admission

import "culprit/internal/diagnosis"

// Rules is the list of this package.
var Rules = diagnosis.Ruleset{}
