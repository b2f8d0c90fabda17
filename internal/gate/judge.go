package gate

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"culprit/internal/diagnosis"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
)

type outcome int

const (
	undecided outcome = iota
	passed
	failed
)

const (
	// secondLook keeps a state that one look caught half-way from failing a wait.
	secondLook = time.Second
	// calmAfterRestarts replaces the settling time once a container has been seen to crash.
	calmAfterRestarts = time.Minute
)

// judge turns a series of looks into an outcome. Its times count from the start of the wait.
type judge struct {
	*Gate
	journal journal
	now     time.Duration

	looks    int
	accepted map[snapshot.Ref]*target // as each was once the change had reached it
	ignored  map[snapshot.Ref]bool    // Jobs that had ended before the wait
	since    map[string]time.Duration // of each finding, and each other state that must last
	restarts int32
}

func newJudge(g *Gate) *judge {
	return &judge{
		Gate: g, journal: journal{g.Progress, map[string]string{}},
		accepted: map[snapshot.Ref]*target{}, ignored: map[snapshot.Ref]bool{}, since: map[string]time.Duration{},
	}
}

func (j *judge) say(topic, format string, args ...any) {
	j.journal.say(j.now, topic, fmt.Sprintf(format, args...))
}

// decide takes in one look. If the wait fails, it leaves the reason first in the report.
func (j *judge) decide(report *diagnosis.Report, evidence *snapshot.Snapshot, err error, last bool) (outcome, error) {
	j.looks++
	if err != nil {
		return j.unseen(report, err, last)
	}
	delete(j.journal.said, "unseen")
	v := newView(evidence, j.Scope)
	v.targets = slices.DeleteFunc(v.targets, j.leftOver)
	if len(v.targets) == 0 && len(j.accepted) == 0 && len(j.ignored) == 0 && !report.Partial {
		return j.unseen(report, &NoTargetError{errors.New("there is no Deployment, StatefulSet, DaemonSet or Job to wait for")}, last)
	}
	if j.Expect.number > 0 && len(v.targets) > 1 {
		return undecided, errors.New("a revision number belongs to one workload; name it, or expect KEY=VALUE")
	}

	round := &round{judge: j, view: v, report: report, lasting: map[string]time.Duration{}}
	round.weighTargets()
	round.weighFindings()
	result := round.conclude(last)
	j.since = round.lasting
	if report.Partial && result == undecided && (last || j.looks == 1 && len(v.targets) == 0) {
		return undecided, blindness(report)
	}
	return result, nil
}

// leftOver holds for a Job that was not named, and had failed before the wait. Its findings still count.
func (j *judge) leftOver(t *target) bool {
	if j.looks == 1 && t.Kind == snapshot.KindJob && t.status.stage == gaveUp && !j.Scope.Narrowed() {
		j.ignored[t.Ref] = true
	}
	return j.ignored[t.Ref]
}

func blindness(report *diagnosis.Report) error {
	var gaps []string
	for _, gap := range report.Gaps {
		gaps = append(gaps, "\n"+gap.What+": "+gap.Why)
	}
	return fmt.Errorf("cannot tell whether the rollout succeeded%s", strings.Join(gaps, ""))
}

// unseen handles a look that showed no target.
func (j *judge) unseen(report *diagnosis.Report, err error, last bool) (outcome, error) {
	clear(j.since)
	_, missing := errors.AsType[*NoTargetError](err)
	if missing {
		*report = diagnosis.Report{SchemaVersion: diagnosis.SchemaVersion, Findings: []diagnosis.Finding{}, Gaps: []diagnosis.Gap{}, Checked: map[snapshot.Kind]int{}}
	}
	switch {
	case missing && len(j.accepted) > 0:
		return j.fail(report, failure{reverted, snapshot.ClusterRef, "a target was deleted during the wait: " + err.Error()}), nil
	case j.looks == 1 && (!missing || !j.Expect.isSet()), last && !missing:
		return undecided, err
	case last:
		return j.fail(report, failure{incomplete, snapshot.ClusterRef, "the change never arrived: " + err.Error()}), nil
	}
	j.say("unseen", "Waiting: %v", err)
	return undecided, nil
}

func (j *judge) fail(report *diagnosis.Report, f failure) outcome {
	j.say("end", "Failed. %s", f.summary())
	report.Findings = slices.Insert(report.Findings, 0, f.finding())
	return failed
}

// round is the weighing of one look.
type round struct {
	*judge
	view
	report  *diagnosis.Report
	lasting map[string]time.Duration

	undone     *failure
	unfinished *failure
	gaveUp     bool
	decisive   int // 1 + the index of a finding that will not clear
	blocking   int // 1 + the index of the first that keeps the wait from passing
	crashed    bool
}

// lasted returns for how long a state has held in every look.
func (r *round) lasted(state string) time.Duration {
	since, held := r.since[state]
	if !held {
		since = r.now
	}
	r.lasting[state] = since
	return r.now - since
}

const waitingFor = "waiting for "

func (r *round) weighTargets() {
	absent, nowhere := r.Expect.absent(r.targets)
	for _, t := range r.targets {
		lacking, lacks := r.Expect.lacks(t)
		if t.awaited = lacks || nowhere; t.awaited {
			if !lacks {
				lacking = absent
			}
			t.status = status{underWay, waitingFor + lacking}
		}
		r.say(t.Namespace+t.String(), "%s: %s", t.Ref, t.status.text)
		r.follow(t, lacks || nowhere && len(r.targets) == 1)

		stuck := t.status.stage == gaveUp && r.lasted(t.Namespace+t.String()) >= secondLook
		if stuck || t.status.stage < rolledOut && r.unfinished == nil {
			r.unfinished, r.gaveUp = &failure{incomplete, t.Ref, t.status.text}, stuck
		}
	}
	for _, ref := range slices.SortedFunc(maps.Keys(r.accepted), snapshot.Ref.Compare) {
		if _, presence := r.reader.Get(ref); presence == snapshot.Absent && ref.Kind != snapshot.KindJob && ref.Kind != snapshot.KindPod {
			r.undone = &failure{reverted, ref, "deleted during the wait"}
		}
	}
}

// follow notices when the change that reached a target is taken back.
func (r *round) follow(t *target, lacks bool) {
	earlier := r.accepted[t.Ref]
	switch {
	case r.Expect.number > 0 && t.history.number > r.Expect.number:
		r.undone = &failure{reverted, t.Ref, fmt.Sprintf("revision %d was rolled back or replaced; it is at %d", r.Expect.number, t.history.number)}
	case earlier != nil && lacks:
		r.undone = &failure{reverted, t.Ref, "the change was undone, so it no longer has " + strings.TrimPrefix(t.status.text, waitingFor)}
	case t.awaited || t.status.stage == unobserved || r.report.Partial:
	case earlier == nil:
		r.accepted[t.Ref] = t
	default:
		if how, undone := earlier.history.undone(t.history); undone {
			r.undone = &failure{reverted, t.Ref, how}
		}
		r.accepted[t.Ref] = t
	}
}

func (r *round) weighFindings() {
	for i, f := range r.report.Findings {
		bearing := r.bearingOf(f)
		if f.Severity < r.Threshold || bearing == unrelated {
			continue
		}
		age := r.lasted(f.ID)
		patience, fails := r.patienceFor(f, bearing)
		if age == 0 && bearing != recovered {
			r.announce(f, patience, fails)
		}
		if r.crashed = r.crashed || bearing == recovered; bearing != recovered && r.blocking == 0 {
			r.blocking = i + 1
		}
		if fails && age >= patience && r.decisive == 0 {
			r.decisive = i + 1
		}
	}
}

// patienceFor returns how long a finding may last, and whether it can fail the wait before the deadline at all.
func (r *round) patienceFor(f diagnosis.Finding, b bearing) (time.Duration, bool) {
	certain := f.Confidence == diagnosis.Confirmed
	switch {
	case b < blocked || b == blocked && !certain:
		return 0, false
	case certain && !r.MayClear(f.Cause):
		return secondLook, true
	default:
		return max(r.Grace, secondLook), true
	}
}

func (r *round) announce(f diagnosis.Finding, patience time.Duration, fails bool) {
	if r.journal.said[f.ID] != "" {
		return // its summary changes with every count and age
	}
	if fails && patience > secondLook {
		r.say(f.ID, "%s (allowing %s for that to clear)", f.Summary, phrase.Duration(patience))
	} else {
		r.say(f.ID, "%s", f.Summary)
	}
}

func (r *round) conclude(last bool) outcome {
	healthy := r.unfinished == nil && r.blocking == 0 && !r.report.Partial
	switch {
	case r.undone != nil:
		return r.fail(r.report, *r.undone)
	case r.decisive > 0:
		return r.blame(r.decisive-1, "Failed: this will not clear by itself")
	case healthy && r.settled():
		r.say("end", "Passed: %s rolled out and healthy", phrase.Count(len(r.targets), "target"))
		return passed
	case !last && !r.gaveUp:
		return undecided
	case r.blocking > 0 && r.gaveUp:
		return r.blame(r.blocking-1, "Failed. "+r.unfinished.summary())
	case r.blocking > 0:
		return r.blame(r.blocking-1, "Failed: the deadline has passed")
	case r.report.Partial:
		return undecided
	case r.unfinished == nil:
		return r.fail(r.report, failure{incomplete, snapshot.ClusterRef, "the targets rolled out, but had not stayed healthy for long enough by the deadline"})
	case !r.gaveUp:
		r.unfinished.statement = fmt.Sprintf("after %s, still %s", phrase.Duration(r.Deadline), r.unfinished.statement)
	}
	return r.fail(r.report, *r.unfinished)
}

// settled reports whether all has been healthy, with no restart, for long enough.
func (r *round) settled() bool {
	if restarts := r.view.restarts(); restarts != r.judge.restarts {
		r.judge.restarts = restarts
		delete(r.since, "healthy")
	}
	if !slices.ContainsFunc(r.targets, func(t *target) bool { return t.status.stage != finished }) {
		return true
	}
	needed := r.Settle
	if r.crashed {
		needed = max(needed, calmAfterRestarts)
	}
	lasted := r.lasted("healthy")
	if lasted == 0 && needed > 0 {
		delete(r.journal.said, "settle")
		r.say("settle", "Healthy; making sure for %s", phrase.Duration(needed))
	}
	return lasted >= needed
}

// blame fails the wait for a finding, and moves that to the front.
func (r *round) blame(index int, why string) outcome {
	r.say("end", "%s", why)
	f := r.report.Findings[index]
	r.report.Findings = slices.Insert(slices.Delete(r.report.Findings, index, index+1), 0, f)
	return failed
}
