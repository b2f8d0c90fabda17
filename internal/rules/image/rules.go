// Package image explains images that cannot be pulled.
package image

import "culprit/internal/diagnosis"

// Rules is the list of this package.
var Rules = diagnosis.Ruleset{
	Rules: []diagnosis.Rule{badPullSecret, failedPull, slowPull},
}
