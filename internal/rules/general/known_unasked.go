package general

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/component"
	"culprit/internal/facts/said"
	"culprit/internal/knowledge"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

// saysKnown is a pod with no other symptom, or pasted text, in which a known message is all that is wrong.
const saysKnown diagnosis.Aspect = "says-known"

// KnownSymptoms finds the known messages that no other detector has made a symptom of, so it goes after them.
var KnownSymptoms = diagnosis.Ruleset{Detectors: []diagnosis.Detector{
	{Kinds: []snapshot.Kind{snapshot.KindPod}, Fallback: true, Detect: detectKnownInPod},
	{Fallback: true, Detect: detectKnownInEvent},
	{Kinds: []snapshot.Kind{snapshot.KindCluster}, Detect: detectKnownInText},
}}

func detectKnownInPod(c *diagnosis.Case, pod *snapshot.Object) []diagnosis.Symptom {
	if pod.Finished() {
		return nil
	}
	ready, _ := pod.PodReady()
	var m knowledge.Match
	s, line, found := said.Parting(c, pod, func(line said.Line) (known bool) {
		if m, known = c.Knowledge().Match(line.Text, namesOf(c, pod, line)...); !known || m.Effect == knowledge.Harmless {
			return false
		}
		// A program that is ready has got past whatever would have ended it.
		mayHaveEnded := !ready && (m.Effect == knowledge.Fatal || message.GravityOf(line.Text) != message.Chatter)
		return m.Effect == knowledge.Lasting || mayHaveEnded || line.Command != ""
	})
	// Any client makes a server log a refused login or a missing table, so once is too little, and a failing client comes first.
	commonplace := found && m.Depth != knowledge.Cause && !m.Own() && line.Command == ""
	if !found || commonplace && (s.Latent || ready && len(unreadyPods(c)) > 0) {
		return nil
	}
	s.Aspect = saysKnown
	return []diagnosis.Symptom{s}
}

// detectKnownInEvent is for an object of which only events are shown, if the latest is a known warning.
func detectKnownInEvent(c *diagnosis.Case, o *snapshot.Object) []diagnosis.Symptom {
	if o.Kind == snapshot.KindCluster || o.Standing == snapshot.Observed {
		return nil
	}
	events, _ := c.Peek().Events(o.Ref)
	if len(events) == 0 || !events[0].Warning || !c.Current(events[0]) {
		return nil
	}
	last := events[0]
	if m, known := c.Knowledge().Match(last.Message, namesOf(c, o, said.Line{})...); !known || m.Effect == knowledge.Harmless {
		return nil
	}
	return []diagnosis.Symptom{{
		Aspect: saysKnown, Severity: diagnosis.Warning, Statement: "has a warning",
		Evidence: []diagnosis.Evidence{diagnosis.QuoteEvent(last)},
	}}
}

func unreadyPods(c *diagnosis.Case) []*snapshot.Object {
	pods, _ := c.Peek().List(snapshot.KindPod, snapshot.AllNamespaces)
	return slices.DeleteFunc(pods, func(pod *snapshot.Object) bool {
		ready, known := pod.PodReady()
		return ready || !known || pod.Finished()
	})
}

// looseKnown returns the known lines that belong to no object, the last first and one for each record.
func looseKnown(c *diagnosis.Case) []known {
	type key struct{}
	return diagnosis.Memo(c, key{}, func(c *diagnosis.Case) []known {
		cluster, _ := c.Peek().Get(snapshot.ClusterRef)
		var printed, told []known
		for _, line := range said.Loose(c) {
			m, ok := c.Knowledge().Match(line.Text, namesOf(c, cluster, line)...)
			switch {
			case !ok || line.Speaker != snapshot.ClusterRef || line.Gravity == message.Chatter && m.Effect == "":
			case line.Channel == said.InProse && line.Command == "":
				if !message.Disowns(line.Text) {
					told = append(told, known{m, line, diagnosis.Possible})
				}
			case m.Culprit == knowledge.Speaker:
				printed = append(printed, known{m, line, diagnosis.Likely}) // it is not known of what
			default:
				printed = append(printed, known{m, line, diagnosis.Confirmed})
			}
		}
		if len(printed) == 0 {
			return told
		}
		return printed
	})
}

// knownQuotation returns the known line that a symptom of the cluster quotes.
func knownQuotation(c *diagnosis.Case, s diagnosis.Symptom) (known, bool) {
	for _, k := range looseKnown(c) {
		if slices.Contains(s.Evidence, k.Evidence) && (k.Effect != knowledge.Harmless || s.Aspect == saysKnown) {
			return k, true
		}
	}
	return known{}, false
}

func detectKnownInText(c *diagnosis.Case, _ *snapshot.Object) []diagnosis.Symptom {
	all := looseKnown(c)
	faults := slices.DeleteFunc(slices.Clone(all), func(k known) bool { return k.Effect == knowledge.Harmless })
	if len(faults) == 0 && len(all) > 0 && !hasUnknownError(c, all) && !tellsOfOtherFailure(c, all[0]) {
		return []diagnosis.Symptom{all[0].symptom(diagnosis.Info)}
	}
	// The shallower lines beside a cause, or beside what is seen to fail, tell of its consequences.
	hasCause := slices.ContainsFunc(faults, func(k known) bool { return k.Depth == knowledge.Cause && k.Culprit != knowledge.Node })
	if len(faults) == 0 {
		return nil
	}
	var symptoms []diagnosis.Symptom
	repeated := saidOfObjects(c)
	for _, k := range faults {
		isAccountedFor := func(s diagnosis.Symptom) bool {
			return s.Part == k.ID || slices.ContainsFunc(s.Evidence, k.isRepeatedIn)
		}
		isConsequence := k.Depth != knowledge.Cause && (hasCause || len(k.Suspects) == 0 && !k.Own() && c.ShowsFailure())
		isOfAnother := k.isIncidental(c) || k.isOfPods(c) || repeated.Has(k.Record) || k.isOfFailingNode(c)
		if isConsequence || isOfAnother || k.isOutdone(c, faults) || slices.ContainsFunc(slices.Concat(c.Earlier(), symptoms), isAccountedFor) {
			continue
		}
		symptoms = append(symptoms, k.symptom(k.severity(c)))
	}
	return symptoms
}

func (k known) isRepeatedIn(e diagnosis.Evidence) bool {
	return e == k.Evidence || strings.Contains(e.Text, k.Words)
}

// isIncidental reports whether a line only answers a ticket form's request for versions, and the ticket has another error.
func (k known) isIncidental(c *diagnosis.Case) bool {
	asksVersion := func(command string) bool { return slices.Contains(strings.Fields(command), "version") }
	if !asksVersion(k.Command) || c.Peek().Title() == "" || message.Repeats(c.Peek().Title(), k.Text) {
		return false
	}
	return slices.ContainsFunc(looseKnown(c), func(other known) bool { return !asksVersion(other.Command) && other.Effect != knowledge.Harmless })
}

// isOutdone reports whether a line tells only that something failed, and another line may tell why.
func (k known) isOutdone(c *diagnosis.Case, faults []known) bool {
	if k.Depth != knowledge.Symptom || k.Own() {
		return false
	}
	if len(c.Earlier()) > 0 || slices.ContainsFunc(faults, func(other known) bool { return other.Depth != knowledge.Symptom }) {
		return true
	}
	quote, _ := said.PastedError(c)
	return quote.Gravity >= message.Error
}

// saidOfObjects returns the records that account for pasted objects. A loose line of one only repeats that.
func saidOfObjects(c *diagnosis.Case) sets.Set[*knowledge.Record] {
	records := sets.New[*knowledge.Record]()
	for _, o := range c.FailingIn("") {
		if o.Kind == snapshot.KindCluster || !component.Pasted(o) {
			continue
		}
		for _, s := range c.Symptoms(o.Ref) {
			if k, found := knownAbout(c, s); found && !s.Transient && s.Severity != diagnosis.Info {
				records.Insert(k.Record)
			}
		}
	}
	return records
}

// tellsOfOtherFailure reports whether a ticket's title says that something fails, and is not drawn from a harmless line.
func tellsOfOtherFailure(c *diagnosis.Case, harmless known) bool {
	title := c.Peek().Title()
	fails := message.GravityOf(title) >= message.Complaint || message.SaysStuck(title) || message.TellsOfRestarts(title) || strings.Contains(title, "exited")
	return title != "" && fails && !message.Repeats(title, harmless.Text)
}

func hasUnknownError(c *diagnosis.Case, knownLines []known) bool {
	return slices.ContainsFunc(said.Loose(c), func(line said.Line) bool {
		isKnown := slices.ContainsFunc(knownLines, func(k known) bool { return k.Evidence == line.Evidence })
		return line.Channel == said.ByTool && line.Gravity >= message.Complaint && !isKnown
	})
}

func (k known) symptom(severity diagnosis.Severity) diagnosis.Symptom {
	s := diagnosis.Symptom{
		Aspect: saysKnown, Part: k.ID, Severity: severity, Statement: "reports an error",
		Evidence: []diagnosis.Evidence{k.Evidence},
	}
	if k.isOfHost() {
		s.Aspect, s.Statement = diagnosis.HostError, "a host reports an error"
	}
	return s
}

func (k known) severity(c *diagnosis.Case) diagnosis.Severity {
	severity := diagnosis.Warning
	if k.Effect == knowledge.Fatal || k.isOfHost() {
		severity = diagnosis.Critical
	}
	// Someone who looks into one fault meets such errors on the way, but not one that stops every request.
	stopsAll := k.Effect == knowledge.Fatal && len(k.Suspects) > 0
	isAskedAbout := message.Repeats(c.Peek().Title(), k.Text)
	if k.atMost == diagnosis.Possible || k.Culprit == knowledge.Cluster && !stopsAll && !isAskedAbout {
		return c.UnlessAside(severity)
	}
	return severity
}

func (k known) isOfHost() bool {
	_, journalled := message.ParseJournalLine(k.Text)
	return k.Effect != knowledge.Harmless && (journalled || k.Culprit == knowledge.Node)
}

// isOfFailingNode reports whether a line is also in the journal of a node, whose own symptom it then explains.
func (k known) isOfFailingNode(c *diagnosis.Case) bool {
	nodes, _ := c.Peek().List(snapshot.KindNode, "")
	return slices.ContainsFunc(nodes, func(node *snapshot.Object) bool {
		isSame := func(line said.Line) bool { return line.Source == k.Source }
		quotesIt := func(s diagnosis.Symptom) bool { return slices.Contains(s.Evidence, k.Evidence) }
		isInJournal := slices.ContainsFunc(said.OnHost(c, node.Ref), isSame) && len(c.Symptoms(node.Ref, diagnosis.NodeDown)) > 0
		return isInJournal || slices.ContainsFunc(c.Symptoms(node.Ref), quotesIt)
	})
}

// isOfPods reports whether a line that names no speaker is taken for that of the one workload which is shown to fail.
func (k known) isOfPods(c *diagnosis.Case) bool {
	ofAnyPod := []knowledge.Resolver{knowledge.Speaker, knowledge.Server, knowledge.Credentials}
	if programOf(k.Line) != "" || !slices.Contains(ofAnyPod, k.Culprit) || k.Effect == knowledge.Harmless {
		return false
	}
	failing := slices.DeleteFunc(c.FailingIn(""), func(o *snapshot.Object) bool { return o.Kind != snapshot.KindPod })
	return len(failing) > 0 && !slices.ContainsFunc(failing, func(pod *snapshot.Object) bool {
		return !component.Pasted(pod) || c.Family(pod.Ref) != c.Family(failing[0].Ref) || len(c.Symptoms(pod.Ref, said.Running...)) == 0
	})
}

// explainByLooseLines takes a known error that is pasted beside a pod for its cause, unless that is proved.
func explainByLooseLines(c *diagnosis.Case, s diagnosis.Symptom) []diagnosis.Explanation {
	runs := slices.Contains(said.Running, s.Aspect)
	if s.Object.Kind != snapshot.KindPod || !component.Pasted(s.Object) || !runs && s.Aspect != diagnosis.Creating {
		return nil
	}
	for _, k := range looseKnown(c) {
		if runs && k.isOfPods(c) {
			if reason := said.Reason(c, s); reason.Stands && reason.Gravity >= message.Error {
				k.atMost = diagnosis.Possible
			}
			k.atMost = min(k.atMost, diagnosis.Likely)
			return k.explain(c, s)
		}
	}
	link := diagnosis.Explanation{Because: snapshot.ClusterRef, BecauseOf: diagnosis.HostError, Confidence: diagnosis.Likely}
	// The log of a node's agent is often pasted with nothing to say whose it is.
	if agent, _ := c.Peek().Get(s.Object.Sibling(snapshot.KindPod, "")); agent != nil && agent != s.Object {
		for _, symptom := range c.Symptoms(agent.Ref) {
			if k, found := knownAbout(c, symptom); found && k.Culprit == knowledge.Node {
				link.Because, link.BecauseOf = agent.Ref, symptom.Aspect
			}
		}
	}
	return link.Only()
}
