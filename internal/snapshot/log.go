package snapshot

import "slices"

// MaxLogLines is how much of the end of each log is kept.
const MaxLogLines = 200

// Log is the end of one container's output. A source that could not get a log
// adds none: one with no lines means that the container printed nothing.
type Log struct {
	Pod       Ref
	Container string // empty where the evidence does not say
	Previous  bool   // from the run before the current one
	Lines     []string
	Origin    Origin // of the first line
}

// Logs returns the logs that the snapshot holds for a container, the previous
// run's first. An empty container name matches any, on either side.
func (r *Reader) Logs(pod Ref, container string) []Log {
	var logs []Log
	for _, log := range r.snapshot.logs[pod] {
		if container == "" || log.Container == "" || log.Container == container {
			logs = append(logs, log)
		}
	}
	slices.SortStableFunc(logs, func(a, b Log) int {
		switch {
		case a.Previous == b.Previous:
			return 0
		case a.Previous:
			return -1
		default:
			return 1
		}
	})
	return logs
}

// Log returns the log of a container's current or previous run, and wants it if
// the snapshot lacks it.
func (r *Reader) Log(pod Ref, container string, previous bool) (Log, bool) {
	for _, log := range r.Logs(pod, container) {
		if log.Previous == previous {
			return log, true
		}
	}
	r.Want(Want{Topic: WantLog, Ref: pod, Container: container, Previous: previous})
	return Log{}, false
}
