package scheduling

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/kubectl"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
)

var (
	gated = &diagnosis.Cause{
		ID: "scheduling-gated", Title: "A scheduling gate holds a pod back",
		Meaning:    "The scheduler ignores a pod until a controller, such as a job queue, has removed all of its scheduling gates.",
		Recognised: "The pod has gates, or says that it is gated. It is information while the pod is young, or has been in a Kueue queue for under ten minutes.",
		Remedy:     "Look at the controller that owns the gate. If it is gone, remove the gate.",
		MayClear:   true,
	}
	schedulerAbsent = &diagnosis.Cause{
		ID: "scheduler-name-unserved", Title: "A pod names a scheduler that does not answer",
		Meaning:    "The default scheduler leaves alone a pod with another schedulerName. If no scheduler of that name runs, the pod stays Pending with no event.",
		Recognised: "Another schedulerName, and no verdict on the pod. It is never more than likely, since schedulers do not register.",
		Remedy:     "Run that scheduler, or remove schedulerName.",
	}
	otherFilter = &diagnosis.Cause{
		ID: "scheduler-plugin-refusal", Title: "A scheduler plug-in rules out every node",
		Meaning:    "The reason comes from a less common filter: device claims, a gang scheduler, an extender.",
		Recognised: "The scheduler's report, which is quoted.",
		Remedy:     "Supply what the quoted reason says is lacking.",
	}
)

const (
	// queueingTime is how long a pod may wait behind a gate before that is worth a warning.
	queueingTime = 10 * time.Minute
	// pickUpTime is far longer than a running scheduler takes to look at a pod.
	pickUpTime = 15 * time.Second
)

// wasRefused reports whether a scheduler has looked at the pod, for all that is known.
func (p *pending) wasRefused() bool {
	scheduled, _ := p.pod.Condition(string(corev1.PodScheduled))
	return scheduled.False() || !p.pod.Knows(snapshot.Conditions)
}

// notYetConsidered reports whether the pod waits for something other than a node that fits, and for what.
func (p *pending) notYetConsidered() ([]diagnosis.Explanation, bool) {
	pod, _ := snapshot.Read[corev1.Pod](p.pod, 0)
	scheduled, judged := p.pod.Condition(string(corev1.PodScheduled))
	switch name := pod.Spec.SchedulerName; {
	case len(pod.Spec.SchedulingGates) > 0 || scheduled.Reason == corev1.PodReasonSchedulingGated:
		return p.explainGates(pod).Only(), true
	case judged || len(p.exclusions) > 0:
		return nil, false
	case name != "" && name != corev1.DefaultSchedulerName && !p.Clock().Within(p.symptom.Since, pickUpTime):
		return p.explainSchedulerName(name).Only(), true
	default:
		return nil, p.pod.Knows(snapshot.Conditions) && p.pod.Knows(snapshot.Status)
	}
}

func (p *pending) explainGates(pod *corev1.Pod) diagnosis.Explanation {
	var gates []string
	for _, gate := range pod.Spec.SchedulingGates {
		gates = append(gates, gate.Name)
	}
	e := diagnosis.Explanation{
		Cause: gated, Culprit: p.workload, Confidence: diagnosis.Confirmed,
		Summary: fmt.Sprintf("%s is held back by %s, which its controller has not removed", p.subject(), phrase.Named("scheduling gate", phrase.List(gates))),
		Fix: []diagnosis.Step{
			{Description: "Look at the controller or queue that owns the gate."},
			{Description: "If it is gone, remove the gate.", Command: kubectl.Patch(p.pod.Ref, kubectl.Fields{"spec": kubectl.Fields{"schedulingGates": nil}})},
		},
	}
	// A gate that a controller will lift is added on admission. One in the template is the user's own.
	owner, _ := p.Peek().Get(p.workload)
	if template, _ := owner.PodSpec(0); len(template.SchedulingGates) > 0 && kubectl.Editable(p.workload) {
		e.Fix[1] = p.edit("If it is gone, remove the gate from the template.", kubectl.Fields{"schedulingGates": nil})
	}
	if queued := slices.ContainsFunc(gates, func(g string) bool { return strings.HasPrefix(g, "kueue.x-k8s.io/") }); p.symptom.Transient || queued && p.Clock().Within(p.symptom.Since, queueingTime) {
		e.Severity = diagnosis.Info
	}
	return e
}

func (p *pending) explainSchedulerName(name string) diagnosis.Explanation {
	deployments, _ := p.List(snapshot.KindDeployment, snapshot.AllNamespaces)
	for _, d := range deployments {
		if strings.Contains(d.Name, name) && strings.Contains(d.Name, "scheduler") && d.Ref != p.workload && p.Failing(d.Ref) {
			return diagnosis.Explanation{Because: d.Ref, Confidence: diagnosis.Likely, Independent: true, Statement: p.symptom.Statement + ": waits for scheduler " + name}
		}
	}
	return diagnosis.Explanation{
		Cause: schedulerAbsent, Culprit: p.workload, Confidence: diagnosis.Likely, Independent: true,
		Summary: fmt.Sprintf("%s has schedulerName %s, and no scheduler of that name has looked at it: it is probably not running, or does not exist", p.subject(), name),
		Fix:     []diagnosis.Step{p.edit("Use the default scheduler, unless that one is about to be installed.", kubectl.Fields{"schedulerName": corev1.DefaultSchedulerName})},
		Next:    []diagnosis.Step{{Description: "Look for the scheduler's lease.", Command: kubectl.List(snapshot.KindLease, snapshot.AllNamespaces)}},
	}
}

func (p *pending) explainOther(b block) diagnosis.Explanation {
	return diagnosis.Explanation{
		Cause: otherFilter, Confidence: diagnosis.Likely,
		Summary: fmt.Sprintf("The scheduler rules out %s for %s: %s", b.where(), p.object(), phrase.Clip(b.text, 120)),
		Fix:     []diagnosis.Step{{Description: otherFilter.Remedy}},
	}
}
