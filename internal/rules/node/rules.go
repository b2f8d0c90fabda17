// Package node explains faults of nodes and of the hosts behind them.
package node

import "culprit/internal/diagnosis"

// Rules is the list of this package.
var Rules = diagnosis.Ruleset{}
