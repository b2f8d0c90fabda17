package diagnosis

import (
	"context"
	"slices"
	"time"

	"culprit/internal/message"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

// Source is evidence that may be able to supply more on request.
type Source interface {
	Snapshot() *snapshot.Snapshot
	// Fetch supplies what it can of the wants, and reports whether it tried any
	// that it had not tried before. What it cannot get, it records as refused.
	Fetch(ctx context.Context, wants []snapshot.Want) bool
}

// maxRounds bounds how many hops of a chain are fetched one after another.
const maxRounds = 14

// Investigate diagnoses, fetches what the rules wanted, and diagnoses again,
// until nothing more can be had. If ctx ends, it reports what is known by then.
func Investigate(ctx context.Context, source Source, rules Ruleset, scope Scope) Report {
	for round := 1; ; round++ {
		report, wants := Diagnose(ctx, source.Snapshot(), rules, scope)
		if len(wants) == 0 || round == maxRounds || !source.Fetch(ctx, wants) {
			return report
		}
	}
}

// Diagnose runs the rules once, and returns with the report all that they lacked.
// If ctx ends, it soon stops, and the report is partial.
func Diagnose(ctx context.Context, s *snapshot.Snapshot, rules Ruleset, scope Scope) (Report, []snapshot.Want) {
	p := newPass(ctx, s, rules, scope)
	p.build()
	var drafts []draft
	for _, cause := range p.rootCauses() {
		drafts = append(drafts, p.assemble(cause))
	}
	slices.SortFunc(drafts, p.rank)
	drafts = p.withoutRepeats(drafts)

	report := Report{SchemaVersion: SchemaVersion, Findings: make([]Finding, len(drafts)), Checked: p.checked}
	var lacking []Gap
	for i := range drafts {
		gaps := p.gapsOf(&drafts[i])
		report.Findings[i] = p.finish(drafts[i].Finding, gaps)
		p.doubleCheck(drafts[i].Culprit)
		lacking = append(lacking, gaps...)
	}
	for _, gap := range slices.Concat(s.Gaps(), p.failures) {
		report.Gaps = append(report.Gaps, sourceGap(gap))
		report.Partial = report.Partial || gap.Blind
	}
	if rules.Question != nil {
		lacking = append(lacking, p.answer(&report)...)
	} else if report.Worst() <= Info {
		lacking = append(lacking, p.unseenPods()...)
		report.Unchecked = p.unchecked()
	}
	for i := range lacking {
		lacking[i].Next = p.fit(snapshot.Ref{}, lacking[i].Next)
	}
	report.Gaps = plainGaps(append(report.Gaps, lacking...))
	conceal(&report, s)
	return report, distinct(p.wants)
}

func newPass(ctx context.Context, s *snapshot.Snapshot, rules Ruleset, scope Scope) *pass {
	// Nobody opens a ticket about what is merely starting; its ages are those of a fresh try.
	saysStuck := func(r snapshot.Remark) bool {
		return r.Prose && (message.SaysStuck(r.Text) || r.IsTitle() && message.IsComplaint(r.Text))
	}
	return &pass{
		ctx: ctx, demanded: map[demand][]*node{}, saidToBeStuck: slices.ContainsFunc(s.Reader(nil).Remarks(), saysStuck),
		snapshot: s, reader: s.Reader(nil), rules: rules, scope: scope,
		detected: map[snapshot.Ref][]*node{}, samples: map[likeness][]*node{}, memos: map[any]memo{}, checked: map[snapshot.Kind]int{},
	}
}

func (p *pass) finish(f Finding, gaps []Gap) Finding {
	if len(f.Next) == 0 && f.Confidence < Confirmed && f.Severity > Info {
		for _, gap := range gaps {
			f.Next = append(f.Next, gap.Next...)
		}
		if last := f.Chain[len(f.Chain)-1].Object; len(f.Next) == 0 && last.Kind != snapshot.KindCluster {
			f.Next = []Step{p.lookAt(last)}
		}
	}
	c := p.newCase()
	for _, advise := range p.rules.Advisers {
		if p.interrupted() {
			break
		}
		p.guard("advice on", f.Cause, false, func() { advise(c, &f) })
	}
	p.wants = append(p.wants, c.wants...)
	f.Fix, f.Next = p.fit(f.Culprit, f.Fix), eachOnce(p.fit(f.Culprit, f.Next))
	if p.snapshot.Clock().Accuracy <= snapshot.Relative {
		f.Since = time.Time{}
	}
	polish(&f)
	return f
}

// eachOnce drops the checks whose command an earlier one has. Two may have become the same by being fitted to a host.
func eachOnce(checks []Step) (distinct []Step) {
	for _, check := range checks {
		if !slices.ContainsFunc(distinct, func(s Step) bool { return s == check || s.Command != "" && s.Command == check.Command }) {
			distinct = append(distinct, check)
		}
	}
	return distinct
}

// lookAt is the step for a finding that has no better check.
func (p *pass) lookAt(ref snapshot.Ref) Step {
	if _, presence := p.reader.Get(ref); presence == snapshot.Absent {
		return Step{Description: "See whether it exists under another name or namespace.", Command: step.List(ref.Kind, snapshot.AllNamespaces)}
	}
	return Step{Description: "Read the state and the events of " + ref.Phrase() + ".", Command: step.Describe(ref)}
}

func (p *pass) fit(culprit snapshot.Ref, steps []Step) []Step {
	for _, fit := range p.rules.Fitters {
		p.guard("the steps for", culprit.Phrase(), false, func() { steps = fit(p.newCase().Quiet(), culprit, steps) })
	}
	return steps
}

// doubleCheck wants a culprit that is absent. The cluster may have changed since
// it was listed, and a live source looks once more.
func (p *pass) doubleCheck(culprit snapshot.Ref) {
	if _, presence := p.reader.Get(culprit); presence == snapshot.Absent {
		p.wants = append(p.wants, snapshot.Want{Topic: snapshot.WantObject, Ref: culprit})
	}
}
