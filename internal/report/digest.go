package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"culprit/internal/diagnosis"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
)

// outcome is what a report comes to.
type outcome string

const (
	broken       outcome = "broken"
	sound        outcome = "sound"
	inconclusive outcome = "inconclusive" // no fault, but the evidence could not have shown one
)

// digest is a report sorted and summed up, so that every format for people says the same.
type digest struct {
	Outcome  outcome
	Verdict  string
	Problems []diagnosis.Finding
	Notes    []diagnosis.Finding // of severity info
	Gaps     []diagnosis.Gap
}

func digestOf(r diagnosis.Report, options Options) digest {
	r = calledAs(options.Program, r)
	d := digest{Gaps: r.Gaps}
	for _, f := range r.Findings {
		if f.Severity > diagnosis.Info {
			d.Problems = append(d.Problems, f)
		} else {
			d.Notes = append(d.Notes, f)
		}
	}
	d.Outcome, d.Verdict = judge(r, d.Problems)
	if r.Ignored > 0 {
		d.Verdict += "; " + phrase.Count(r.Ignored, "finding") + " ignored"
	}
	return d
}

// Verdict sums a report up in one sentence.
func Verdict(r diagnosis.Report) string { return digestOf(r, Options{}).Verdict }

func judge(r diagnosis.Report, problems []diagnosis.Finding) (outcome, string) {
	checked := inventory(r.Checked)
	switch {
	case len(problems) > 0 && r.Partial:
		return broken, tally(problems) + "; there may be more, as not everything could be read"
	case len(problems) > 0:
		return broken, tally(problems)
	case r.Partial:
		return inconclusive, "No verdict: not everything could be read, and a fault may be hidden there"
	case checked == "":
		return inconclusive, "No fault found, but no object's state was seen, so this does not show that anything works"
	case !slices.ContainsFunc(slices.Collect(maps.Keys(r.Checked)), showsHealth) && !followedToPods(r):
		return inconclusive, "No fault found in " + checked + ", but no pod, workload or node was checked"
	case len(r.Gaps) > 0:
		return sound, "No fault found in what was visible: " + checked
	default:
		return sound, "No fault found in " + checked
	}
}

// showsHealth reports whether an object of this kind says if something runs.
func showsHealth(kind snapshot.Kind) bool {
	return kind.IsWorkload() || kind == snapshot.KindPod || kind == snapshot.KindNode
}

// followedToPods reports whether a Service or a route was checked down to its pods: had they been out of sight, there would be a gap.
func followedToPods(r diagnosis.Report) bool {
	return len(r.Gaps) == 0 && r.Checked[snapshot.KindService]+r.Checked[snapshot.KindIngress]+r.Checked[snapshot.KindHTTPRoute] > 0
}

// tally writes "2 root causes and 1 unexplained symptom behind 6 failing objects".
func tally(problems []diagnosis.Finding) string {
	unexplained := 0
	failing := map[snapshot.Ref]bool{}
	for _, f := range problems {
		if f.Cause == diagnosis.Unexplained.ID {
			unexplained++
		}
		for _, ref := range f.Affected {
			failing[ref] = true
		}
	}
	causes, symptoms := phrase.Count(len(problems)-unexplained, "root cause"), phrase.Count(unexplained, "unexplained symptom")
	objects := phrase.Count(len(failing), "failing object")
	switch unexplained {
	case 0:
		return causes + " behind " + objects
	case len(problems):
		return symptoms + " in " + objects
	default:
		return causes + " and " + symptoms + " in " + objects
	}
}

// inventory writes "12 Pods, 3 Deployments, 2 Nodes and 9 other objects".
func inventory(checked map[snapshot.Kind]int) string {
	const named = 3
	rank := func(kind snapshot.Kind) int {
		if showsHealth(kind) && kind != snapshot.KindReplicaSet {
			return 0
		}
		return 1
	}
	kinds := slices.SortedFunc(maps.Keys(checked), func(a, b snapshot.Kind) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(checked[b], checked[a]), cmp.Compare(a, b))
	})
	var parts []string
	others := 0
	for i, kind := range kinds {
		if i < named || len(kinds) == named+1 {
			parts = append(parts, countKind(checked[kind], kind))
		} else {
			others += checked[kind]
		}
	}
	if others > 0 {
		parts = append(parts, phrase.Count(others, "other object"))
	}
	return phrase.List(parts)
}

func countKind(n int, kind snapshot.Kind) string {
	name := phrase.Plain(string(kind))
	if resource, known := kind.Resource(); known && resource.Plural == strings.ToLower(name)+"s" {
		return phrase.Count(n, name)
	}
	return phrase.Count(n, name+" object")
}

// namespaceOf returns where a finding is felt: the namespace in which its chain starts.
func namespaceOf(f diagnosis.Finding) string {
	for _, link := range f.Chain {
		if link.Object.Namespace != "" {
			return link.Object.Namespace
		}
	}
	return f.Culprit.Namespace
}

// contextOf returns the facts that stand beside a finding's confidence and severity.
func contextOf(f diagnosis.Finding) []string {
	var facts []string
	if namespace := namespaceOf(f); namespace != "" {
		facts = append(facts, "in "+namespace)
	}
	if !f.Since.IsZero() {
		facts = append(facts, "since "+f.Since.UTC().Format("2 Jan 15:04 MST"))
	}
	return facts
}

// nameIn names an object, with its namespace if that is not the finding's own.
func nameIn(f diagnosis.Finding, ref snapshot.Ref) string {
	if ref.Namespace == "" || ref.Namespace == namespaceOf(f) {
		return ref.String()
	}
	return ref.String() + " in " + ref.Namespace
}

// labelOf names a link's object, and counts the replicas that it stands for.
func labelOf(f diagnosis.Finding, link diagnosis.Link) string {
	if link.Alike > 0 {
		return fmt.Sprintf("%s (+%d)", nameIn(f, link.Object), link.Alike)
	}
	return nameIn(f, link.Object)
}

// alsoAffected names the affected objects that the chain leaves out. Pods and
// ReplicaSets are left to their workloads, unless all is set.
func alsoAffected(f diagnosis.Finding, all bool) []string {
	var names []string
	for _, ref := range f.Affected {
		shown := slices.ContainsFunc(f.Chain, func(link diagnosis.Link) bool { return link.Object == ref })
		if !shown && (all || ref.Kind != snapshot.KindPod && ref.Kind != snapshot.KindReplicaSet) {
			names = append(names, nameIn(f, ref))
		}
	}
	return names
}
