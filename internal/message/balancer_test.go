package message

import "testing"

func TestBalancerFaults(t *testing.T) { checkTable(t, balancerFaults) }
