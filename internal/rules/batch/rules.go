// Package batch explains Jobs that fail or hang, and CronJobs that do not run.
package batch

import "culprit/internal/diagnosis"

// Rules is the list of this package.
var Rules = diagnosis.Ruleset{}
