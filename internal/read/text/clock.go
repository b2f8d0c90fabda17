package text

import (
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"culprit/internal/snapshot"
)

// epoch is the present of text that shows ages and no date.
var epoch = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// settleClock finds the moment that ages count back from: the latest that any
// time shows to be past, or that a time and an age of the same thing add up to.
func (r *Reader) settleClock(held snapshot.Clock) time.Time {
	if held.Accuracy == snapshot.Exact {
		return held.Now
	}
	if held.Accuracy == snapshot.AtLeast {
		r.observe(held.Now)
	}
	r.observeDrafts()
	clock := snapshot.Clock{Now: r.latest, Accuracy: snapshot.AtLeast}
	if r.latest.IsZero() {
		clock = snapshot.Clock{Now: epoch, Accuracy: snapshot.Relative}
	}
	r.b.SetClock(clock)
	return clock.Now
}

func (r *Reader) observeDrafts() {
	ages := map[snapshot.Ref]age{}
	scheduled := map[snapshot.Ref]age{} // since the CronJob last ran, or the pod got its node
	for _, d := range r.drafts {
		if d.age.known {
			ages[d.ref()] = d.age
		}
		if d.lastRun.known {
			scheduled[d.ref()] = d.lastRun
		}
	}
	for _, s := range r.sightings {
		r.observe(s.event.Last)
		if s.event.Object.Name != "" || s.kind == snapshot.KindNode {
			continue // it may be an earlier namesake's
		}
		if s.first.Duration > ages[s.ref()].Duration {
			ages[s.ref()] = s.first
		}
		if s.kind == snapshot.KindPod && (s.event.Reporter == "kubelet" || s.event.Reason == "Scheduled") && s.first.Duration >= scheduled[s.ref()].Duration {
			scheduled[s.ref()] = s.first
		}
	}
	sum := func(t time.Time, since age) {
		if !t.IsZero() {
			r.observe(t.Add(since.Duration))
		}
	}
	for _, d := range r.drafts {
		if d.standing != snapshot.Observed {
			continue
		}
		r.observe(d.object().LastObserved())
		sum(d.value.GetCreationTimestamp().Time, ages[d.ref()])
		switch v := d.value.(type) {
		case *corev1.Pod:
			if v.Status.StartTime != nil {
				sum(v.Status.StartTime.Time, scheduled[d.ref()])
			}
		case *batchv1.CronJob:
			if v.Status.LastScheduleTime != nil {
				sum(v.Status.LastScheduleTime.Time, scheduled[d.ref()])
			}
		case *batchv1.Job:
			if v.Status.StartTime != nil {
				sum(v.Status.StartTime.Time, age{})
			}
		}
	}
}
