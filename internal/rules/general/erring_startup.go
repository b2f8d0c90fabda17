package general

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/graph"
	"culprit/internal/facts/said"
	"culprit/internal/snapshot"
)

// routingTime is how long calls may still fail after a pod has turned ready.
const routingTime = 10 * time.Second

// endedAsCalleeStarted reports whether requests failed only until something that the
// pod needs came up. The log by itself takes longer to show that they are over.
func endedAsCalleeStarted(c *diagnosis.Case, pod *snapshot.Object, complaint said.Complaint) bool {
	last := slices.MaxFunc(complaint.Lines, func(a, b said.Line) int { return a.Time.Compare(b.Time) }).Time
	if complaint.FailedShare == 0 || last.IsZero() || !c.Clock().Beyond(last, routingTime) {
		return false
	}
	callees := graph.Upstream(c, pod, graph.Calls(c, pod))
	return !slices.ContainsFunc(callees, isUnsteady) && slices.ContainsFunc(callees, func(callee graph.Callee) bool {
		const startUp = 5 * time.Minute
		ready, _ := callee.Pod.Condition(string(corev1.PodReady))
		created, _ := callee.Pod.Created()
		return ready.Since.Sub(created) < startUp && last.Sub(ready.Since).Abs() <= routingTime
	})
}

func isUnsteady(callee graph.Callee) bool {
	statuses, _ := callee.Pod.ContainerStatuses()
	return !isServing(callee.Pod) || slices.ContainsFunc(statuses, func(s corev1.ContainerStatus) bool { return s.RestartCount > 0 })
}
