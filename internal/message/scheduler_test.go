package message

import (
	"slices"
	"testing"
)

func TestSchedulerWordings(t *testing.T) {
	checkTable(t, exclusions)
	checkTable(t, scalings)
}

func TestParseExclusions(t *testing.T) {
	for text, want := range map[string][]Exclusion{
		`0/4 nodes are available: 1 node(s) had taint {role: infra}, that the pod didn't tolerate, 3 Insufficient memory.`: {
			{Filter: FilterTaint, Nodes: 1, Key: "role", Value: "infra"}, {Filter: FilterResource, Nodes: 3, Key: "memory"},
		},
		`0/2 nodes are available: 2 Too many pods. no new claims to deallocate, preemption: 0/2 nodes are available: 2 Insufficient cpu.`: {
			{Filter: FilterPodCount, Nodes: 2},
		},
		`0/2 nodes are available: persistentvolumeclaim "data" not found. preemption: not eligible`: {{Filter: FilterClaim}},
		`0/3 nodes are available: 3 node(s) didn't match pod affinity/anti-affinity, 3 node(s) didn't match pod anti-affinity rules.`: {
			{Filter: FilterAntiAffinity, Nodes: 3},
		},
		`No nodes are available that match all of the predicates: Insufficient cpu (2), PodToleratesNodeTaints (1).`: {
			{Filter: FilterResource, Nodes: 2, Key: "cpu"}, {Filter: FilterTaint, Nodes: 1},
		},
		`0/5 nodes are available: 5 cannot allocate all claims.`: {{Filter: FilterOther, Nodes: 5}},
		`no nodes available to schedule pods`:                    nil,
	} {
		got, _ := ParseExclusions(text)
		for i := range got {
			got[i].Text = ""
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", text, got, want)
		}
	}
}
