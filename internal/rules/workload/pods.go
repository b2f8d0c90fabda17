package workload

import (
	"culprit/internal/diagnosis"
	"culprit/internal/snapshot"
)

var failingPods = diagnosis.Rule{
	Name:    "workload-pods",
	Aspects: []diagnosis.Aspect{diagnosis.Unavailable, diagnosis.Refused},
	Explain: explainByPods,
}

// explainByPods links a workload to each of its live pods that is failing, and
// to a ReplicaSet of its own that cannot create any.
func explainByPods(c *diagnosis.Case, s diagnosis.Symptom) []diagnosis.Explanation {
	if s.Object.Kind == snapshot.KindJob || s.Object.Kind == snapshot.KindCronJob {
		return nil
	}
	var links []diagnosis.Explanation
	link := func(ref snapshot.Ref, aspect diagnosis.Aspect) {
		links = append(links, diagnosis.Explanation{Because: ref, BecauseOf: aspect, Confidence: diagnosis.Confirmed, Independent: true})
	}
	if s.Aspect == diagnosis.Unavailable {
		link(s.Object.Ref, diagnosis.Refused)
		pods, _ := c.PodsOf(s.Object.Ref)
		for _, pod := range pods {
			if !pod.Finished() {
				link(pod.Ref, "")
			}
		}
	}
	if s.Object.Kind == snapshot.KindDeployment {
		c.List(snapshot.KindReplicaSet, s.Object.Namespace)
		for _, child := range c.Children(s.Object.Ref) {
			link(child.Ref, diagnosis.Refused)
		}
	}
	return links
}
