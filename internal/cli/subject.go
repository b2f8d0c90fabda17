package cli

import (
	"context"
	"fmt"
	"time"

	"culprit/internal/diagnosis"
	"culprit/internal/ignore"
	"culprit/internal/kubectl"
	"culprit/internal/read/live"
	"culprit/internal/snapshot"
)

// subject is what a command was asked to diagnose: a scope, in a cluster or in recorded evidence.
type subject struct {
	scope  diagnosis.Scope
	rules  diagnosis.Ruleset
	ignore ignore.List

	evidence *snapshot.Snapshot // nil for a cluster

	cluster *live.Cluster // nil for recorded evidence
	mirror  *live.Mirror  // stands in for cluster during a watch
	flags   []kubectl.Flag
	timeout time.Duration
}

// diagnose reads the subject afresh and returns the report, with all the evidence that it rests on.
func (s *subject) diagnose(ctx context.Context) (diagnosis.Report, *snapshot.Snapshot, error) {
	ctx, cancel := s.limit(ctx)
	defer cancel()
	source, err := s.open(ctx)
	if err != nil {
		return diagnosis.Report{}, nil, err
	}
	report := diagnosis.Investigate(ctx, source, s.rules, s.scope)
	evidence := source.Snapshot()
	s.ignore.Apply(&report, evidence)
	s.pin(&report)
	return report, evidence, nil
}

func (s *subject) open(ctx context.Context) (diagnosis.Source, error) {
	if s.cluster == nil {
		return recorded{s.evidence}, nil
	}
	if s.mirror != nil {
		return s.mirror.Open(ctx)
	}
	return s.cluster.Open(ctx, s.scope)
}

// limit applies --timeout.
func (s *subject) limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if s.timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeoutCause(ctx, s.timeout, fmt.Errorf("stopped at --timeout %s", s.timeout))
}

// pin makes every command in a report reach the cluster that was diagnosed.
func (s *subject) pin(report *diagnosis.Report) {
	connect := func(steps []diagnosis.Step) {
		for i := range steps {
			steps[i].Command = kubectl.Connect(steps[i].Command, s.flags)
		}
	}
	for i := range report.Findings {
		connect(report.Findings[i].Fix)
		connect(report.Findings[i].Next)
	}
	for _, gap := range report.Gaps {
		connect(gap.Next)
	}
}
