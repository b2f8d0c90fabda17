package workload

import (
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/labels"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/component"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

// idle is the aspect of a workload that is held back by its own spec.
const idle diagnosis.Aspect = "idle"

var (
	rolloutPaused = &diagnosis.Cause{
		ID: "rollout-paused", Title: "The Deployment is paused with a change waiting",
		Meaning:    "While spec.paused is set, a new template makes no pods.",
		Recognised: "spec.paused, and fewer updated pods than wanted. It is info while old pods serve, unless the Deployment is the target.",
		Remedy:     "Resume the rollout.",
	}
	daemonSetNowhere = &diagnosis.Cause{
		ID: "daemonset-no-nodes", Title: "The DaemonSet fits no node",
		Meaning:    "Its node selector, affinity or tolerations rule out every node, so it wants no pods and reports nothing.",
		Recognised: "desiredNumberScheduled is 0; only likely if its controller is not seen to have run. It is info unless the DaemonSet is the target, as clusters ship many for nodes that they lack.",
		Remedy:     "Label the nodes that it should run on, or correct its selector or tolerations.",
	}
)

var heldBack = diagnosis.Rule{
	Name:    "workload-idle",
	Aspects: []diagnosis.Aspect{idle, diagnosis.Unavailable},
	Causes:  []*diagnosis.Cause{rolloutPaused, daemonSetNowhere},
	Explain: explainIdle,
}

func detectIdle(c *diagnosis.Case, o *snapshot.Object) []diagnosis.Symptom {
	s := diagnosis.Symptom{Aspect: idle, Severity: diagnosis.Info, Latent: true}
	set, known := snapshot.Read[appsv1.DaemonSet](o, snapshot.Status)
	switch {
	case pausedBehind(o):
		s.Statement = "is paused before its latest change has rolled out"
	case known && set.Status.DesiredNumberScheduled == 0 && set.Status.ObservedGeneration >= set.Generation && (c.Scope.Names(o) || isNewInText(c, o)):
		if s.Statement = "wants no pods"; !c.Scope.Names(o) {
			s.Severity, s.Latent = diagnosis.Warning, false
		}
	default:
		return nil
	}
	return []diagnosis.Symptom{s}
}

// isNewInText reports whether text shows this DaemonSet alone or in detail, hours after it was made, which is how someone asks about it.
func isNewInText(c *diagnosis.Case, o *snapshot.Object) bool {
	all, _ := c.Peek().List(snapshot.KindDaemonSet, snapshot.AllNamespaces)
	created, _ := o.Created()
	return component.Pasted(o) && (len(all) == 1 || o.Knows(snapshot.Annotations)) && c.Clock().Accuracy == snapshot.Relative && c.Clock().Within(created, 6*time.Hour)
}

func pausedBehind(o *snapshot.Object) bool {
	deployment, known := snapshot.Read[appsv1.Deployment](o, snapshot.Status)
	count, _ := o.Replicas()
	return known && deployment.Spec.Paused && deployment.Status.UpdatedReplicas < count.Desired
}

func explainIdle(_ *diagnosis.Case, s diagnosis.Symptom) []diagnosis.Explanation {
	o := s.Object
	if count, _ := o.Replicas(); pausedBehind(o) && (s.Aspect == idle || count.Created == 0) {
		return diagnosis.Explanation{
			Cause: rolloutPaused, Culprit: o.Ref, Confidence: diagnosis.Confirmed,
			Summary: o.Phrase() + " is paused, so its current template makes no pods",
			Fix:     []diagnosis.Step{step.Do(rolloutPaused.Remedy, step.Resume(o.Ref))},
		}.Only()
	}
	if s.Aspect != idle {
		return nil
	}
	set, _ := snapshot.Read[appsv1.DaemonSet](o, snapshot.Status)
	e := diagnosis.Explanation{
		Cause: daemonSetNowhere, Culprit: o.Ref, Confidence: diagnosis.SureIf(set.Status.ObservedGeneration > 0), // or its controller may not have run
		Summary: o.Phrase() + " has no pods: no node matches its affinity and tolerations",
		Fix:     []diagnosis.Step{step.Do(daemonSetNowhere.Remedy, step.Open(o.Ref))},
	}
	if spec, _ := o.PodSpec(snapshot.NodeSelector); len(spec.NodeSelector) > 0 {
		wanted := labels.Set(spec.NodeSelector).String()
		e.Summary = fmt.Sprintf("%s has no pods: no node that it tolerates has the labels of its nodeSelector, %s", o.Phrase(), wanted)
		e.Fix = []diagnosis.Step{step.Do(
			"Label each node that it should run on.",
			step.Label(snapshot.NodeRef("NODE"), spec.NodeSelector),
		)}
	}
	return e.Only()
}

// changeWaits points out that the template of a failing workload has been changed, perhaps to mend it, and is held back.
func changeWaits(c *diagnosis.Case, f *diagnosis.Finding) {
	o, _ := c.Peek().Get(f.Culprit)
	deployment, _ := snapshot.Read[appsv1.Deployment](o, snapshot.Status)
	set, known := snapshot.Read[appsv1.DaemonSet](o, snapshot.Status)
	var held string
	var release []diagnosis.Step
	switch {
	case pausedBehind(o) && deployment.Status.UpdatedReplicas == 0 && f.Cause != rolloutPaused.ID:
		held, release = "is paused", []diagnosis.Step{step.Do("If that change mends this, let it roll out.", step.Resume(o.Ref))}
	case known && set.Spec.UpdateStrategy.Type == appsv1.OnDeleteDaemonSetStrategyType && set.Status.UpdatedNumberScheduled == 0 && set.Status.CurrentNumberScheduled > 0:
		held, release = "has updateStrategy OnDelete", replaceOneByOne(o.Ref, f.Affected)
	default:
		return
	}
	f.Summary = diagnosis.Quoting(fmt.Sprintf("%s %s, so its latest change has not reached its failing pods", o.Phrase(), held), f.Summary)
	f.Fix = slices.Insert(f.Fix, 0, release...)
}

// replaceOneByOne deletes the first few failing pods of a workload, and none that works.
func replaceOneByOne(workload snapshot.Ref, failing []snapshot.Ref) (steps []diagnosis.Step) {
	const few = 3
	description := "If that change mends this, delete the failing pods, one at a time."
	for _, ref := range failing {
		if ref.Kind == snapshot.KindPod && strings.HasPrefix(ref.Name, workload.Name+"-") && len(steps) < few {
			steps = append(steps, step.Do(description, step.DeletePod(ref, workload)))
			description = "Then, once its successor works, the next."
		}
	}
	return steps
}
