package message

import (
	"slices"
	"testing"
)

func TestProxies(t *testing.T) {
	checkTable(t, routeComplaints)
	checkTable(t, resets)
	if got := UnhealthyBackends(`{"a":"HEALTHY","b":"UNHEALTHY","c":"Unknown"}`); !slices.Equal(got, []string{"b"}) {
		t.Errorf("unhealthy backends are %v", got)
	}
}
