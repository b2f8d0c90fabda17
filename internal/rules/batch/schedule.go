package batch

import (
	"errors"
	"strings"
	"time"
	_ "time/tzdata" // the verdict must not depend on the zones that this machine has

	"github.com/robfig/cron/v3"
	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/utils/ptr"

	"culprit/internal/snapshot"
)

// maxCounted bounds the count of missed runs: a week of one a minute.
const maxCounted = 7 * 24 * 60

var errNeverDue = errors.New("no date matches it")

// parseSchedule reads a schedule as the controller does, in UTC unless it has a zone.
func parseSchedule(spec batchv1.CronJobSpec) (cron.Schedule, error) {
	text := spec.Schedule
	if !strings.Contains(text, "TZ=") {
		text = "TZ=" + ptr.Deref(spec.TimeZone, "UTC") + " " + text
	} else if !strings.Contains(text, " ") {
		return nil, errNeverDue // the parser panics on a zone with nothing after it
	}
	schedule, err := cron.ParseStandard(text)
	if err != nil {
		return nil, err
	}
	// The parser looks five years ahead, which from here takes in a 29th of February.
	if schedule.Next(time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)).IsZero() {
		return nil, errNeverDue
	}
	return schedule, nil
}

// runsBetween counts the times after from, and up to to, at which a run is due.
func runsBetween(schedule cron.Schedule, from, to time.Time) int {
	n := 0
	for t := schedule.Next(from); !t.IsZero() && !t.After(to) && n < maxCounted; t = schedule.Next(t) {
		n++
	}
	return n
}

// missedRuns counts the runs that were due after last, if one of them is overdue.
// aligned says that last is a time at which the controller started one.
func missedRuns(schedule cron.Schedule, last time.Time, aligned bool, clock snapshot.Clock) int {
	if last.IsZero() || clock.Accuracy == snapshot.NoClock {
		return 0
	}
	end := clock.Now.Add(-grace)
	if due := schedule.Next(last); due.IsZero() || due.After(end) {
		return 0
	}
	// The time of day is in doubt if only ages were shown, or if the last run does
	// not fit the schedule, as when the controller keeps another zone. Then only a
	// silence that is longer than any gap in the schedule proves a miss.
	trusted := aligned && clock.Accuracy > snapshot.Relative && schedule.Next(last.Add(-time.Second)).Equal(last)
	if !trusted && end.Sub(last) <= longestGap(schedule, last) {
		return 0
	}
	return runsBetween(schedule, last, clock.Now)
}

func longestGap(schedule cron.Schedule, from time.Time) time.Duration {
	var longest time.Duration
	t := schedule.Next(from)
	for i, end := 0, from.AddDate(1, 1, 0); i < maxCounted && !t.IsZero() && (i == 0 || t.Before(end)); i++ {
		next := schedule.Next(t)
		longest, t = max(longest, next.Sub(t)), next
	}
	return longest
}
