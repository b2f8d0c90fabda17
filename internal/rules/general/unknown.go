package general

import (
	"cmp"
	"slices"
	"strings"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/component"
	"culprit/internal/facts/said"
	"culprit/internal/message"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

// quoting is text that was evidently pasted for an error which no rule knows.
const quoting diagnosis.Aspect = "quoting"

// unknownError keeps such text from being called healthy.
var unknownError = diagnosis.Inspection{
	Aspect:   quoting,
	Kinds:    []snapshot.Kind{snapshot.KindCluster},
	Causes:   []*diagnosis.Cause{diagnosis.Unexplained},
	Fallback: true,
	Inspect:  inspectUnknownError,
}

func inspectUnknownError(c *diagnosis.Case, _ *snapshot.Object) []diagnosis.Fault {
	if c.ShowsFailure() {
		return nil
	}
	severity, statement := diagnosis.Warning, "reports an error"
	e, found := refusedRequest(c)
	if !found {
		e, found = loneWarning(c)
	}
	if !found {
		var at snapshot.Origin
		if e, at, found = quotedError(c); found && worksAfter(c, at) {
			severity = diagnosis.Info
		}
	}
	if !found {
		statement = onlyTold
		e, found = toldFault(c)
	}
	if !found || statement == onlyTold && len(c.FailingIn("")) > 0 {
		return nil
	}
	e.Cause, e.Confidence = diagnosis.Unexplained, diagnosis.Possible
	return diagnosis.Fault{Symptom: diagnosis.Symptom{Severity: severity, Statement: statement}, Why: e.Only()}.Only()
}

func refusedRequest(c *diagnosis.Case) (diagnosis.Explanation, bool) {
	hasReason := func(text string) bool { return !message.OnlyRelays(text) && !strings.HasSuffix(text, ":") }
	for _, remark := range slices.Backward(c.Remarks()) {
		if failure, ok := message.ParseFailedRequest(remark.Text); ok && !remark.Prose && remark.Pod == "" && hasReason(remark.Text) {
			return diagnosis.Explanation{
				Culprit: snapshot.ClusterRef, Summary: diagnosis.Quoting(cmp.Or(innermostMeaning(failure.Detail), "A request fails"), failure.Detail),
				Evidence: []diagnosis.Evidence{diagnosis.Quote(remark.Origin, remark.Text)},
				Next:     []diagnosis.Step{{Description: "Run the command again with -v=6, to see which request fails and how long it takes."}},
			}, true
		}
	}
	return diagnosis.Explanation{}, false
}

// quotedError finds the gravest line that someone pasted, be it loose or in the log of a pod that looks well.
func quotedError(c *diagnosis.Case) (diagnosis.Explanation, snapshot.Origin, bool) {
	quote, found := said.PastedError(c)
	if !found {
		return loggedError(c)
	}
	about, next := topics(c)
	if logged, ok := message.ParseJournalLine(quote.Remark.Text); ok {
		next = []diagnosis.Step{readJournal(logged.Host, logged)}
	} else if !slices.ContainsFunc(about, hasSigns) {
		next = append(next, lookAround(quote.Namespace), lookCloser)
	}
	sentence := cmp.Or(innermostMeaning(quote.Words()), "The text has an unexplained error")
	return diagnosis.Explanation{
		Culprit: snapshot.ClusterRef, Summary: diagnosis.Quoting(sentence, quote.Words()),
		Evidence: []diagnosis.Evidence{diagnosis.Quote(quote.Origin, quote.Remark.Text)}, Next: next,
	}, quote.Origin, true
}

func lookAround(namespace string) diagnosis.Step {
	return diagnosis.Step{
		Description: "See what is unwell where it happened.",
		Command:     step.In(cmp.Or(namespace, snapshot.AllNamespaces), "get", "pods,events", "-o", "wide"),
	}
}

var lookCloser = diagnosis.Step{
	Description: "Describe whatever is unwell or should have acted, and read its log.",
	Command:     step.Logs(snapshot.Ref{Kind: snapshot.KindPod}, "", false),
}

// loggedError is only for logs that were pasted. Those of a dump or a cluster were not chosen for what they say.
func loggedError(c *diagnosis.Case) (diagnosis.Explanation, snapshot.Origin, bool) {
	pods, _ := c.Peek().List(snapshot.KindPod, snapshot.AllNamespaces)
	for _, pod := range pods {
		for _, log := range c.Peek().Logs(pod.Ref, "") {
			if !component.LogIsChosen(c, pod) || log.Previous || pod.Finished() {
				break
			}
			end := message.Ending(log.Lines, closing)
			word, _ := message.LastWords(slices.DeleteFunc(slices.Clone(end), message.IsRoutine))
			ready, _ := pod.PodReady()
			if word.Gravity < message.Error && !endsInFailure(end, word, ready) {
				continue
			}
			var severity diagnosis.Severity
			if ready && message.MoodOf(end[len(end)-1]) < message.Troubled && message.GravityOf(end[len(end)-1]) != message.Frame {
				severity = diagnosis.Info // it went on, and is ready
			}
			return diagnosis.Explanation{
				Severity: severity, Next: []diagnosis.Step{{Description: "Read the log around it.", Command: step.Logs(pod.Ref, log.Container, false)}},
				Culprit: pod.Ref, Summary: diagnosis.Quoting(phrase.Capital(pod.Phrase())+" logs an error", word.Text),
				Trail: []diagnosis.Link{{Object: pod.Ref, Statement: "logs an error", Evidence: []diagnosis.Evidence{diagnosis.Quote(log.Origin, word.Text)}}},
			}, log.Origin, true
		}
	}
	return diagnosis.Explanation{}, snapshot.Origin{}, false
}

// endsInFailure reports whether the very last line of a log, or the one above its help text, tells of a failure, though it is not marked as an error.
// Against a pod that is seen to be ready, a word such as "required" is too little.
func endsInFailure(lines []string, word message.LastWord, ready bool) bool {
	if word.Text == "" || word.Gravity == message.Chatter {
		return false
	}
	if word.Gravity >= message.Complaint && !ready && message.PrintsUsage(lines) {
		return true
	}
	last := lines[len(lines)-1]
	complains := !ready && message.MoodOf(last) == message.Failing
	return strings.Contains(last, word.Text) && (complains || message.NamesFailure(word.Text) || message.TellsOfSetback(word.Text))
}

// worksAfter reports whether a test further down the text went well, or its writer says that all does.
func worksAfter(c *diagnosis.Case, failure snapshot.Origin) bool {
	return slices.ContainsFunc(c.Remarks(), func(remark snapshot.Remark) bool {
		return (remark.Prose || remark.Origin.Line > failure.Line) && message.ParseStatement(remark.Text) == message.Works
	})
}

// closing is how near to the end of a log an error must be to stand for the present.
const closing = 10

// loneWarning is only for events beside which no health is shown, since healthy objects have warnings too.
func loneWarning(c *diagnosis.Case) (e diagnosis.Explanation, found bool) {
	for _, kind := range c.Kinds() {
		objects, _ := c.Peek().List(kind, snapshot.AllNamespaces)
		for _, o := range objects {
			showsHealth := o.Standing == snapshot.Observed && (slices.Contains(kindsWithHealth, kind) || !component.Pasted(o))
			if kind != snapshot.KindCluster && (showsHealth || len(c.Quiet().Symptoms(o.Ref)) > 0) {
				return e, false
			}
			events, _ := c.Peek().Events(o.Ref)
			if len(events) == 0 || found {
				continue
			}
			last := events[0]
			// What a pod's events say of the present has been judged already.
			if _, judged := message.ParsePodEvent(last.Message); last.Warning && !judged && c.Current(last) && message.SaysFailure(last.Reason+" "+last.Message) {
				speaker := o.Phrase()
				if o.Name == "" {
					speaker = "An event" // its kind is only a guess
				}
				e, found = diagnosis.Explanation{
					Culprit: o.Ref, Summary: diagnosis.Quoting(speaker+" reports "+last.Reason, last.Message),
					Trail: []diagnosis.Link{{Object: o.Ref, Statement: "reports " + last.Reason, Evidence: []diagnosis.Evidence{diagnosis.QuoteEvent(last)}}},
				}, true
			}
		}
	}
	return e, found
}
