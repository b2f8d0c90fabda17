package correlation

import (
	"slices"

	"culprit/internal/diagnosis"
	"culprit/internal/snapshot"
)

// member is a live pod, with its vague symptom if it has one.
type member struct {
	pod     *snapshot.Object
	symptom *diagnosis.Symptom
}

// brood is the pods of one template, of which at least one is failing.
type brood struct {
	workload snapshot.Ref
	failing  []member
	healthy  []member
}

// broods groups the pods in the snapshot by their direct owner, so that an old
// revision's health says nothing about a new one.
func broods(c *diagnosis.Case) []*brood {
	type census struct{}
	return diagnosis.Memo(c, census{}, func(c *diagnosis.Case) []*brood {
		c = c.Quiet()
		pods, _ := c.List(snapshot.KindPod, snapshot.AllNamespaces)
		var all []*brood
		byOwner := map[snapshot.Ref]*brood{}
		for _, pod := range pods {
			symptoms := c.Symptoms(pod.Ref, vague...)
			i := slices.IndexFunc(symptoms, func(s diagnosis.Symptom) bool { return !s.Transient && s.Severity > diagnosis.Info })
			if i < 0 {
				continue
			}
			owner := parent(c, pod)
			if byOwner[owner] == nil {
				byOwner[owner] = &brood{workload: c.Family(pod.Ref), healthy: healthyChildren(c, owner)}
				all = append(all, byOwner[owner])
			}
			byOwner[owner].failing = append(byOwner[owner].failing, member{pod, &symptoms[i]})
		}
		return all
	})
}

func parent(c *diagnosis.Case, pod *snapshot.Object) snapshot.Ref {
	if owners := c.Owners(pod.Ref); len(owners) > 0 {
		return owners[0]
	}
	return pod.Ref
}

func healthyChildren(c *diagnosis.Case, owner snapshot.Ref) []member {
	var healthy []member
	for _, child := range c.Children(owner) {
		if ready, _ := child.PodReady(); ready && len(c.Symptoms(child.Ref)) == 0 {
			healthy = append(healthy, member{pod: child})
		}
	}
	return healthy
}

// groupBy gathers, for each value of a trait, the workloads whose failing pods
// all have that value.
func groupBy(all []*brood, trait func(member) string, keep func(*brood, string) bool) map[string][]snapshot.Ref {
	groups := map[string][]snapshot.Ref{}
	for _, b := range all {
		value := trait(b.failing[0])
		alike := value != "" && !slices.ContainsFunc(b.failing, func(m member) bool { return trait(m) != value })
		if alike && keep(b, value) && !slices.Contains(groups[value], b.workload) {
			groups[value] = append(groups[value], b.workload)
		}
	}
	return groups
}

func names(workloads []snapshot.Ref) []string {
	all := make([]string, len(workloads))
	for i, ref := range workloads {
		all[i] = ref.Name
	}
	return all
}
