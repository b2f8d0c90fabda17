// Package storage follows pods to their claims, and claims to classes, provisioners and volumes.
package storage

import "culprit/internal/diagnosis"

// Rules is the list of this package.
var Rules = diagnosis.Ruleset{}
