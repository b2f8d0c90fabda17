package diagnosis

import (
	"cmp"
	"slices"

	"culprit/internal/kubectl"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
)

// maxAsked is how many commands a user is asked to run for one finding.
const maxAsked = 3

// rankWants puts first what is most likely to settle a symptom: facts about the object itself.
func rankWants(n *node) []snapshot.Want {
	rank := func(w snapshot.Want) int {
		switch {
		case w.Ref != n.Object.Ref:
			return 2
		case w.Topic == snapshot.WantLog:
			return 0
		default:
			return 1
		}
	}
	return slices.SortedStableFunc(slices.Values(n.wants), func(a, b snapshot.Want) int { return cmp.Compare(rank(a), rank(b)) })
}

// gapsOf returns what a finding lacked. Once it is confirmed or harmless, only
// a refusal is worth a mention.
func (p *pass) gapsOf(d *draft) []Gap {
	open := d.Confidence < Confirmed && d.Severity > Info
	var gaps []Gap
	for _, want := range d.wants {
		why, refused := p.snapshot.Refusal(want)
		what, command := describeWant(want)
		asked := slices.ContainsFunc(gaps, func(g Gap) bool { return g.Next[0].Command == command })
		if (open || refused) && !asked && len(gaps) < maxAsked {
			gaps = append(gaps, Gap{What: what, Why: cmp.Or(why, "not in the evidence"), Next: []Step{{"Get " + what, command}}})
		}
	}
	return gaps
}

// describeWant names a fact, and the command whose output would supply it.
func describeWant(w snapshot.Want) (what, command string) {
	switch w.Topic {
	case snapshot.WantLog:
		what = "the log of "
		if w.Previous {
			what = "the previous log of "
		}
		return what + w.Ref.Phrase(), kubectl.Logs(w.Ref, w.Container, w.Previous)
	case snapshot.WantEvents:
		return "the events of " + w.Ref.Phrase(), kubectl.Describe(w.Ref)
	case snapshot.WantList:
		return describeList(w)
	case snapshot.WantHost:
		return "facts from the host of " + phrase.Named("node", w.Ref.Name), kubectl.ProbeHost(w.Ref.Name)
	case snapshot.WantVersion:
		return "the version of Kubernetes", kubectl.In("", "version")
	default:
		// describe adds the events, and never prints a Secret's values, but it leaves these out.
		const undescribed = snapshot.Affinity | snapshot.Security | snapshot.PullSecrets | snapshot.Deletion | snapshot.Request | snapshot.Selector
		if w.Fields&undescribed != 0 && w.Ref.Kind != snapshot.KindSecret {
			return "the full spec of " + w.Ref.Phrase(), kubectl.On(w.Ref, "get", "-o", "yaml")
		}
		return "the details of " + w.Ref.Phrase(), kubectl.Describe(w.Ref)
	}
}

func describeList(w snapshot.Want) (what, command string) {
	what = "the list of " + string(w.Ref.Kind) + " objects"
	if w.Ref.Namespace != "" && w.Ref.Namespace != snapshot.AllNamespaces {
		what += " in " + w.Ref.Namespace
	}
	args := []string{"-o", "wide", "--show-labels"}
	if w.Node != "" {
		what, args = "the pods on node "+w.Node, append(args, "--field-selector", "spec.nodeName="+w.Node)
	}
	return what, kubectl.List(w.Ref.Kind, w.Ref.Namespace, args...)
}

func sourceGap(gap snapshot.Gap) Gap {
	converted := Gap{What: gap.What, Why: gap.Why}
	if gap.Command != "" {
		converted.Next = []Step{{"Check " + gap.What, gap.Command}}
	}
	return converted
}
