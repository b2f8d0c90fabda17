package diagnosis

import (
	"cmp"
	"fmt"
	"slices"

	"culprit/internal/phrase"
	"culprit/internal/snapshot"
)

// The causes that the engine names itself.
var (
	Unexplained = &Cause{
		ID: "unexplained", Title: "A symptom whose cause the evidence does not show",
		Meaning:    "Something is failing, and no rule could say why from what was visible.",
		Recognised: "Any symptom that is left over once every rule has run.",
		Remedy:     "Run the commands under Next, and give their output to Culprit together with the first input.",
		Depth:      AtSymptom,
	}
	InProgress = &Cause{
		ID: "in-progress", Title: "Still starting or rolling out",
		Meaning:    "The object is not ready, but it is young or advancing, and nothing has reported an error.",
		Recognised: "A symptom that is within its usual time, with no explanation.",
		Remedy:     "Wait, and look again.",
		MayClear:   true,
		Depth:      AtMechanism,
	}
	Cycle = &Cause{
		ID: "dependency-cycle", Title: "Objects that wait for each other",
		Meaning:    "Each of several objects fails because the next one does, and nothing outside the circle explains it.",
		Recognised: "Links that lead back to where they began. It is never more than likely.",
		Remedy:     "Let one member start without the others: retry in the background, or relax its probe or its webhook.",
	}
)

// identity is what makes two explanations the same finding.
type identity struct {
	cause   *Cause
	culprit snapshot.Ref
	subject string
}

func identify(e Explanation) identity { return identity{e.Cause, e.Culprit, e.Subject} }

// terminal is where a chain ends: a symptom with its cause.
type terminal struct {
	node *node
	Explanation
}

// route is a symptom's surest way to a root cause.
type route struct {
	confidence Confidence // of its weakest link
	hops       int
	via        *edge // nil at the end
	end        *terminal
}

// rootCause is one cause with every symptom that leads to it.
type rootCause struct {
	identity
	members []*node
	routes  map[*node]route
}

func (p *pass) rootCauses() []*rootCause {
	var order []identity
	terminals := map[identity][]*terminal{}
	for _, n := range p.graph {
		if !n.explained() {
			n.causes = p.leftOver(n).Only()
		}
		for _, e := range n.causes {
			e = p.attribute(n, e)
			id := identify(e)
			if terminals[id] == nil {
				order = append(order, id)
			}
			terminals[id] = append(terminals[id], &terminal{n, e})
		}
	}
	// A table row cannot name the container that a fuller view of its sibling does.
	for _, id := range order {
		if vague := (identity{id.cause, id.culprit, ""}); id != vague && terminals[vague] != nil {
			terminals[id] = append(terminals[id], terminals[vague]...)
			delete(terminals, vague)
		}
	}

	var causes []*rootCause
	reached := map[*node]bool{}
	add := func(id identity, ends []*terminal) {
		cause := trace(id, ends)
		for _, n := range cause.members {
			reached[n] = true
		}
		causes = append(causes, cause)
	}
	for _, id := range order {
		if ends := terminals[id]; ends != nil {
			add(id, ends)
		}
	}
	for _, n := range p.graph {
		if !reached[n] {
			end := p.breakCycle(n)
			add(identify(end.Explanation), []*terminal{end})
		}
	}
	return causes
}

func (p *pass) attribute(n *node, e Explanation) Explanation {
	if e.Severity == Info {
		return e
	}
	c := p.newCase()
	for _, attribute := range p.rules.Attributions {
		p.guard("the origin of", e.Cause.ID, false, func() { e = attribute(c, n.Symptom, e) })
	}
	p.wants = append(p.wants, c.wants...)
	return e
}

// trace walks the links backwards from a cause, keeping each symptom's surest route.
func trace(id identity, ends []*terminal) *rootCause {
	cause := &rootCause{identity: id, routes: map[*node]route{}}
	var queue []*node
	offer := func(n *node, r route) {
		held, seen := cause.routes[n]
		if !seen {
			cause.members = append(cause.members, n)
		}
		if r.confidence > held.confidence {
			cause.routes[n] = r
			queue = append(queue, n)
		}
	}
	for _, end := range ends {
		offer(end.node, route{confidence: end.Confidence, end: end})
	}
	for ; len(queue) > 0; queue = queue[1:] {
		onward := cause.routes[queue[0]]
		for _, e := range queue[0].backlink {
			r := route{confidence: min(onward.confidence, e.Confidence), hops: onward.hops + 1, via: e, end: onward.end}
			if e.twin {
				r.hops = onward.hops
			}
			offer(e.from, r)
		}
	}
	return cause
}

// NotShown ends the summary of a symptom that nothing explains.
const NotShown = "; the evidence does not show why"

// leftOver accounts for a symptom that no rule explains.
func (p *pass) leftOver(n *node) Explanation {
	subject := n.Object.Phrase()
	e := Explanation{
		Cause: Unexplained, Confidence: Possible, Culprit: n.family, Subject: string(n.Aspect),
		Summary: phrase.Capital(subject+": "+n.Statement) + NotShown,
	}
	if n.family.Kind == snapshot.KindPod {
		e.Culprit = n.Object.Ref
		if sample := p.samples[likeness{n.family, n.Aspect, n.Part, n.Signature}]; len(sample) > 0 {
			e.Culprit = sample[0].Object.Ref // the family is only a stem of names
		}
	}
	if n.Transient && !p.reader.BoundsAge(n.Object) {
		e.Severity = Warning
		e.Summary = phrase.Capital(fmt.Sprintf("%s: %s; the evidence does not show how long that has lasted, or why", subject, n.Statement))
		return e
	}
	if n.Transient {
		e.Cause, e.Confidence, e.Severity, e.Subject = InProgress, Likely, Info, ""
		e.Summary = phrase.Capital(fmt.Sprintf("%s: %s, with no error so far", subject, n.Statement))
		return e
	}
	events, _ := p.reader.Events(n.Object.Ref)
	if i := slices.IndexFunc(events, func(e snapshot.Event) bool { return e.Warning }); i >= 0 {
		e.Evidence = []Evidence{QuoteEvent(events[i])}
	}
	// A warning in words that no rule knows is still the best lead. A back-off only repeats the symptom.
	if i := slices.IndexFunc(events, func(e snapshot.Event) bool { return e.Warning && e.Reason != "BackOff" }); i >= 0 && !p.snapshot.Clock().Beyond(events[i].Last, eventLifetime) {
		e.Evidence = []Evidence{QuoteEvent(events[i])}
		e.Summary = Quoting(phrase.Capital(fmt.Sprintf("%s: %s; its latest warning", subject, n.Statement)), events[i].Message)
	}
	return e
}

// breakCycle ends the chain of a symptom whose links lead only in a circle.
func (p *pass) breakCycle(n *node) *terminal {
	var path []*node
	for !slices.Contains(path, n) {
		path, n = append(path, n), n.links[0].to
	}
	circle := path[slices.Index(path, n):]
	// A pod is where such a circle can be broken, and the choice must not depend on where the walk began.
	first := slices.MinFunc(circle, func(a, b *node) int {
		return cmp.Or(compareBool(b.Object.Kind == snapshot.KindPod, a.Object.Kind == snapshot.KindPod), a.family.Compare(b.family))
	})
	names := make([]string, len(circle))
	for i, member := range circle {
		names[i] = member.family.Phrase()
	}
	slices.Sort(names)
	onward := first.links[0]
	return &terminal{first, Explanation{
		Cause: Cycle, Confidence: Likely, Culprit: p.reader.Workload(first.Object.Ref),
		Statement: onward.Statement, Evidence: onward.Evidence,
		Summary: phrase.List(slices.Compact(names)) + " wait for each other in a cycle, so none becomes ready",
		Fix:     append(slices.Clip(onward.Fix), Step{Description: Cycle.Remedy}),
	}}
}

func compareBool(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	default:
		return -1
	}
}
