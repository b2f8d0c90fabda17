package container

import (
	"cmp"
	"slices"
	"time"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/said"
	"culprit/internal/knowledge"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

var stageAspects = map[message.Stage]struct {
	aspect    diagnosis.Aspect
	statement string
}{
	message.StageScheduling: {diagnosis.Unscheduled, "cannot be scheduled"},
	message.StageCreating:   {diagnosis.Creating, "has not started"},
	message.StagePull:       {diagnosis.Image, "cannot get its image"},
	message.StageConfig:     {diagnosis.Config, "cannot be configured"},
	message.StageStart:      {diagnosis.Start, "cannot be started"},
	message.StageCrash:      {diagnosis.Crash, "keeps restarting"},
	message.StageReadiness:  {diagnosis.NotReady, "fails its readiness probe"},
	message.StageEviction:   {diagnosis.Evicted, "was evicted"},
}

// fromMessages judges a pod that has no status by the latest that was said of it.
func fromMessages(c *diagnosis.Case, pod *snapshot.Object) []diagnosis.Symptom {
	events, _ := c.Peek().Events(pod.Ref)
	events = slices.DeleteFunc(slices.Clone(events), func(e snapshot.Event) bool {
		m, known := c.Knowledge().Match(e.Message)
		return known && m.Effect == knowledge.Harmless
	})
	isKill := func(e snapshot.Event) bool {
		_, kills := message.ParseProbeKill(e.Message)
		return kills && c.Current(e)
	}
	failsToPull := func(e snapshot.Event) bool {
		said, _ := message.ParsePodEvent(e.Message)
		return said.Stage == message.StagePull && c.Current(e)
	}
	var passed message.Stage // failures up to here were overcome
	var starting []diagnosis.Symptom
	for _, e := range events {
		said, ok := message.ParsePodEvent(e.Message)
		if e.Reason == "FailedScheduling" || e.Reason == "NotTriggerScaleUp" {
			said, ok = message.PodEvent{Stage: message.StageScheduling}, true
		}
		if !ok {
			continue
		}
		s := diagnosis.Symptom{
			Aspect: stageAspects[said.Stage].aspect, Statement: stageAspects[said.Stage].statement, Since: e.First,
			Evidence: []diagnosis.Evidence{diagnosis.QuoteEvent(e)},
		}
		switch {
		case said.Progress && said.Stage == message.StageCreating:
			if passed == 0 {
				s.Transient = !slices.ContainsFunc(events, isUnknownWarning)
				starting = []diagnosis.Symptom{s}
			}
			passed = max(passed, message.StageScheduling)
		case said.Progress:
			passed = max(passed, message.StagePull)
			if e.Reason == "Started" {
				passed = message.StageStart
			}
		case said.Stage == message.StageReadiness && slices.ContainsFunc(events, isKill):
			// It is unready only as it has been restarted.
		case e.Reason == "SandboxChanged" && slices.ContainsFunc(events, failsToPull):
			// Old kubelets make a sandbox anew whenever no container runs in it.
		case said.Stage > passed && (c.Current(e) || isAllThereIs(c)) && !isBlip(c, e):
			if said.Stage > message.StageCreating {
				s.Part = cmp.Or(e.Container, said.Container)
			}
			if hasStopped(c, e, said.Stage) {
				s.Severity = diagnosis.Info
			}
			return []diagnosis.Symptom{s}
		}
	}
	if starting == nil {
		return fromLog(c, pod)
	}
	return starting
}

func isUnknownWarning(e snapshot.Event) bool {
	_, known := message.ParsePodEvent(e.Message)
	return e.Warning && !known && e.Reason != "FailedScheduling"
}

const logsFatal = "logs a fatal error"

// fromLog takes a log that ends in a failure for a crash.
func fromLog(c *diagnosis.Case, pod *snapshot.Object) []diagnosis.Symptom {
	for _, log := range c.Logs(pod.Ref, "") {
		word := said.Final(c, log)
		_, unstartable := message.ParseStart(word.Text)
		endedWithError := log.Previous && word.Gravity == message.Error
		if word.Gravity == message.Fatal || (word.IsOwn() || unstartable || endedWithError) && word.Index == len(log.Lines)-1 {
			return []diagnosis.Symptom{{Aspect: diagnosis.Crash, Part: log.Container, Statement: logsFatal}}
		}
	}
	return nil
}

// hasStopped reports whether a failure that the kubelet repeats every few minutes has not
// come for long, while other pods are shown as they are now.
func hasStopped(c *diagnosis.Case, e snapshot.Event, stage message.Stage) bool {
	const overdue = 20 * time.Minute
	if stage == message.StageScheduling || stage == message.StageEviction || !c.Clock().Beyond(e.Last, overdue) {
		return false
	}
	type showsPods struct{}
	return diagnosis.Memo(c, showsPods{}, func(c *diagnosis.Case) bool {
		pods, _ := c.Peek().List(snapshot.KindPod, snapshot.AllNamespaces)
		return slices.ContainsFunc(pods, func(pod *snapshot.Object) bool { return pod.Knows(snapshot.Status) })
	})
}

// isBlip reports whether a probe failed only a few times and then stopped
// failing, as those of healthy pods do while they start.
func isBlip(c *diagnosis.Case, e snapshot.Event) bool {
	const quiet, few = time.Minute, 3
	return e.Reason == "Unhealthy" && e.Count <= few && c.Clock().Beyond(e.Last, quiet)
}

// isAllThereIs reports whether text shows no state of anything, and no recent event, so that old events are what it is about.
func isAllThereIs(c *diagnosis.Case) bool {
	type onlyOldEvents struct{}
	return c.Clock().Accuracy == snapshot.Relative && diagnosis.Memo(c, onlyOldEvents{}, func(c *diagnosis.Case) bool {
		return !slices.ContainsFunc(c.Kinds(), func(kind snapshot.Kind) bool {
			objects, listed := c.Peek().List(kind, snapshot.AllNamespaces)
			return kind != snapshot.KindCluster && (listed || slices.ContainsFunc(objects, func(o *snapshot.Object) bool {
				events, _ := c.Peek().Events(o.Ref)
				return o.Standing == snapshot.Observed || slices.ContainsFunc(events, c.Current)
			}))
		})
	})
}
