package message

// JobState is what a controller says of a Job or a CronJob.
type JobState int

// The states.
const (
	JobBackoffExceeded JobState = iota + 1
	JobDeadlineExceeded
	JobCompleted
	CronGaveUp // the controller up to 1.20 counted over 100 missed starts
	CronStillActive
	CronBadSchedule
	CronBadZone
	CronRefused
	CronStarted
)

// JobEvent is an event of a Job or a CronJob.
type JobEvent struct {
	State  JobState
	Detail string
}

var jobEvents = newTable([]wording[JobEvent]{
	{JobEvent{State: JobBackoffExceeded}, `Job has reached the specified backoff limit`, `Job has reached the specified backoff limit`, "Job controller"},
	{JobEvent{State: JobDeadlineExceeded}, `Job was active longer than specified deadline`, `Job was active longer than specified deadline`, "Job controller"},
	{JobEvent{State: JobCompleted}, `^Job completed`, `Job completed`, "Job controller"},
	{JobEvent{State: CronGaveUp}, `(?i)too many missed start times? \(> ?100\)`, `Cannot determine if job needs to be started: too many missed start time (> 100). Set or decrease .spec.startingDeadlineSeconds or check clock skew`, "CronJob controller up to 1.20"},
	{JobEvent{State: CronStillActive}, `prior execution is (?:still )?running and concurrency policy is Forbid`, `Not starting job because prior execution is running and concurrency policy is Forbid`, "CronJob controller from 1.21"},
	{JobEvent{State: CronBadZone}, `(?:invalid timeZone: "|unknown time zone )(?P<Detail>[\w/+-]+)`, `invalid timeZone: "Europe/Atlantis": unknown time zone Europe/Atlantis`, "CronJob controller from 1.24"},
	{JobEvent{State: CronBadSchedule}, `(?i)(?:unparse?able|invalid) schedule(?: for cronjob)?: (?P<Detail>.+)`, `unparseable schedule: "61 * * * *" : end of range (61) above maximum (59)`, "CronJob controller"},
	{JobEvent{State: CronRefused}, `Error creating job: `, `Error creating job: jobs.batch "a-1" is forbidden: exceeded quota: team`, "CronJob controller"},
	{JobEvent{State: CronStarted}, `Created job `, `Created job report-29000000`, "CronJob controller"},
})

// ParseJobEvent recognises an event of a Job or a CronJob.
func ParseJobEvent(text string) (JobEvent, bool) { return jobEvents.first(text) }
