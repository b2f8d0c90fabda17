package draft

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"culprit/internal/knowledge"
	"culprit/internal/message"
	"culprit/internal/read/text/parse"
	"culprit/internal/read/text/sniff"
	"culprit/internal/snapshot"
)

func (all *Set) writeObjects(now time.Time) {
	all.inferAges()
	// Best first: once a row has merged with a manifest, it seems to know more than any description.
	slices.SortStableFunc(all.Objects, func(a, b *Object) int { return cmp.Compare(b.view, a.view) })
	for _, d := range all.Objects {
		ref := d.ref()
		if custom, ok := d.Value.(*unstructured.Unstructured); ok && strings.EqualFold(custom.GetKind(), string(d.Kind)) {
			custom.SetKind(string(d.Kind)) // its capitals may have been corrected
		}
		d.Value.SetName(ref.Name)
		d.Value.SetNamespace(ref.Namespace)
		if created := d.Value.GetCreationTimestamp(); created.IsZero() && d.Age.Known {
			d.Value.SetCreationTimestamp(metav1.NewTime(d.Age.Before(now)))
		}
		for _, date := range d.dated {
			date(now)
		}
		all.b.Add(d.Peek())
	}
}

// inferAges dates a pod whose age no row gave by its events, if they go back to its scheduling.
func (all *Set) inferAges() {
	ages := map[*Subject]parse.Duration{}
	for _, s := range all.Events {
		if (s.Event.Reason == "Scheduled" || s.Event.Reason == "FailedScheduling") && s.First.Duration >= ages[s.Subject].Duration {
			ages[s.Subject] = s.First
		}
	}
	aged := map[snapshot.Ref]bool{}
	for _, d := range all.Objects {
		if created := d.Value.GetCreationTimestamp(); d.Age.Known || !created.IsZero() {
			aged[d.ref()] = true
		}
	}
	for _, d := range all.Objects {
		if d.Kind == snapshot.KindPod && !aged[d.ref()] {
			d.Age = ages[d.Subject]
		}
	}
}

func (all *Set) writeEvents(now time.Time) {
	for _, s := range all.Events {
		event := s.Event
		event.Object = s.ref()
		if event.Last.IsZero() {
			event.First, event.Last = s.First.Before(now), s.Last.Before(now)
		}
		all.b.AddEvent(event)
	}
	for _, s := range all.Described {
		all.b.MarkMet(snapshot.Want{Topic: snapshot.WantEvents, Ref: s.ref()})
	}
}

func (all *Set) writeLogs() {
	type stream struct {
		pod       snapshot.Ref
		container string
		previous  bool
	}
	written := map[stream][]string{}
	unclaimed := map[string]Stretches{} // by file
	for _, e := range all.Logs {
		e.Log.Pod = e.ref()
		key := stream{e.Log.Pod, e.Log.Container, e.Log.Previous}
		switch source := e.Log.Origin.Source; {
		case e.Unclaimed != nil && e.Name == "":
			alone := len(all.Objects)+len(all.Events) == 0
			related := !alone || slices.ContainsFunc(slices.Concat(all.Prose, e.Log.Lines), sniff.MentionsCluster) || slices.ContainsFunc(e.Log.Lines, sniff.NamesFailure)
			if alone && (sniff.IsOfNoPod(e.Log.Lines) || sniff.SpeaksOfNoPod(all.Prose)) {
				continue // its lines are kept as remarks
			}
			if !alone || !related || len(written[key]) > 0 {
				unclaimed[source] = append(unclaimed[source], e.Unclaimed...)
			}
			if related && len(written[key]) == 0 {
				written[key] = e.Log.Lines
				all.b.AddLog(e.Log)
			}
		case e.Name == "" && (len(e.Log.Lines) == 0 || e.Selector != ""):
			// No pod matched, so kubectl had nothing to print, or it is not known which did.
		case len(written[key]) > 0 && (e.Unclaimed != nil || len(e.Log.Lines) == 0):
			// It would displace a log that is surer, or says more.
		default:
			written[key] = e.Log.Lines
			all.b.AddLog(e.Log)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(unclaimed)) {
		unclaimed[file].Report(all.b, file, snapshot.Gap{Why: "they look like a log, but nothing says of which pod"})
	}
}

func (all *Set) writeListings() {
	type shelf struct {
		kind      snapshot.Kind
		namespace string
	}
	present, stocked := map[snapshot.Ref]bool{}, map[shelf]bool{}
	for _, d := range all.Objects {
		if ref := d.ref(); d.Standing == snapshot.Observed {
			present[ref], stocked[shelf{ref.Kind, ref.Namespace}], stocked[shelf{ref.Kind, snapshot.AllNamespaces}] = true, true, true
		}
	}
	for _, s := range all.Absent {
		if !present[s.ref()] {
			all.b.MarkAbsent(s.ref())
		}
	}
	for _, l := range all.Listings {
		want := snapshot.Want{Topic: snapshot.WantList, Ref: snapshot.NewRef(l.Kind, l.Place.Name, ""), Node: l.Node}
		selector, err := labels.Parse(l.Selector)
		if err != nil || l.Silent && (stocked[shelf{l.Kind, want.Ref.Namespace}] || stocked[shelf{l.Kind, ""}]) {
			continue
		}
		want.Selector = selector.String()
		all.b.MarkMet(want)
	}
}

// writeRemarks leaves out those that gave an event or a log after all. Text that
// has nothing else leaves none, unless it tells of a failure that has to do with Kubernetes.
func (all *Set) writeRemarks() {
	if all.b.Snapshot().Empty() && !all.remarksMatter() && !all.keepAccount() {
		return
	}
	understood := map[snapshot.Origin]bool{}
	for _, s := range all.Events {
		understood[s.Event.Origin] = true
	}
	type quotation struct {
		text   string
		origin snapshot.Origin
	}
	written := map[quotation]bool{}
	const most = 5000
	for _, remark := range all.Remarks[max(len(all.Remarks)-most, 0):] {
		key := quotation{remark.Text, remark.Origin}
		isRead := understood[remark.Origin] || written[key] || remark.Log != nil && remark.Log.Name != ""
		if !remark.Overcome && !isRead && !all.isCopyInTitle(remark) {
			written[key], remark.Namespace = true, remark.Place.Name
			all.b.AddRemark(remark.Remark)
		}
	}
}

func (all *Set) remarksMatter() bool {
	aboutCluster := slices.ContainsFunc(all.Prose, sniff.MentionsCluster) ||
		slices.ContainsFunc(all.Remarks, func(remark *Remark) bool { return !remark.Foreign || sniff.MentionsCluster(remark.Text) })
	return slices.ContainsFunc(all.Remarks, func(remark *Remark) bool {
		helm, _ := message.ParseHelmError(remark.Text)
		isKnown := sniff.NamesFailure(remark.Text) || sniff.IsKnown(remark.Text) || helm.Fault != 0 && helm.Fault != message.HelmTimeout
		return !remark.Unclaimed || isKnown || aboutCluster && (sniff.Complains(remark.Text) || message.TellsOfFault(remark.Text))
	})
}

// keepAccount reports whether text tells of a fault in words alone, which is then worth an answer.
// With no word about Kubernetes, only the account of a known cause will do.
func (all *Set) keepAccount() bool {
	if len(all.Prose) == 0 {
		return false
	}
	lines := slices.Clone(all.Prose)
	for _, remark := range all.Remarks[:min(len(all.Remarks), len(lines)*10)] {
		lines = append(lines, remark.Text)
	}
	for i, line := range lines {
		lines[i] = message.Claims(line)
	}
	accounts := knowledge.Builtin().Accounts(lines)
	isTelling := slices.ContainsFunc(accounts, func(t knowledge.Told) bool { return t.Depth != knowledge.Symptom })
	if !isTelling && slices.ContainsFunc(all.Prose, sniff.MentionsCluster) {
		isTicket := all.Title.Line == 1 && (len(all.Prose) > 1 || message.IsComplaint(all.Prose[0]))
		isTelling = len(accounts) > 0 || isTicket && slices.ContainsFunc(lines[:len(all.Prose)], message.MentionsTrouble) || knowledge.Resembling(lines[:1], lines[1:]).Striking
	}
	if isTelling {
		all.b.MarkProseTelling()
	}
	return isTelling
}
