// Package config explains references to ConfigMaps, Secrets and ServiceAccounts that do not resolve.
package config

import "culprit/internal/diagnosis"

// Rules is the list of this package.
var Rules = diagnosis.Ruleset{
	Rules: []diagnosis.Rule{unresolvedReference, missingAccount},
}
