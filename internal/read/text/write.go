package text

import (
	"cmp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"culprit/internal/snapshot"
)

func (r *Reader) writeObjects(now time.Time) {
	r.inferAges()
	// Best first: once a row has merged with a manifest, it seems to know more than any description.
	slices.SortStableFunc(r.drafts, func(a, b *draft) int { return cmp.Compare(b.view, a.view) })
	for _, d := range r.drafts {
		ref := d.ref()
		if custom, ok := d.value.(*unstructured.Unstructured); ok && strings.EqualFold(custom.GetKind(), string(d.kind)) {
			custom.SetKind(string(d.kind)) // its capitals may have been corrected
		}
		d.value.SetName(ref.Name)
		d.value.SetNamespace(ref.Namespace)
		if created := d.value.GetCreationTimestamp(); created.IsZero() && d.age.known {
			d.value.SetCreationTimestamp(metav1.NewTime(d.age.before(now)))
		}
		for _, date := range d.dated {
			date(now)
		}
		r.b.Add(d.object())
	}
}

// inferAges dates a pod whose age no row gave by its events, if they go back to its scheduling.
func (r *Reader) inferAges() {
	ages := map[*subject]age{}
	for _, s := range r.sightings {
		if (s.event.Reason == "Scheduled" || s.event.Reason == "FailedScheduling") && s.first.Duration >= ages[s.subject].Duration {
			ages[s.subject] = s.first
		}
	}
	aged := map[snapshot.Ref]bool{}
	for _, d := range r.drafts {
		if created := d.value.GetCreationTimestamp(); d.age.known || !created.IsZero() {
			aged[d.ref()] = true
		}
	}
	for _, d := range r.drafts {
		if d.kind == snapshot.KindPod && !aged[d.ref()] {
			d.age = ages[d.subject]
		}
	}
}

func (r *Reader) writeEvents(now time.Time) {
	for _, s := range r.sightings {
		event := s.event
		event.Object = s.ref()
		if event.Last.IsZero() {
			event.First, event.Last = s.first.before(now), s.last.before(now)
		}
		r.b.AddEvent(event)
	}
	for _, s := range r.described {
		r.b.MarkMet(snapshot.Want{Topic: snapshot.WantEvents, Ref: s.ref()})
	}
}

func (r *Reader) writeLogs() {
	type stream struct {
		pod       snapshot.Ref
		container string
		previous  bool
	}
	written := map[stream][]string{}
	unclaimed := map[string]*file{}
	var files []*file
	for _, e := range r.excerpts {
		e.log.Pod = e.ref()
		key := stream{e.log.Pod, e.log.Container, e.log.Previous}
		switch source := e.log.Origin.Source; {
		case e.unclaimed != [2]int{} && e.name == "":
			if unclaimed[source] == nil {
				unclaimed[source] = &file{Reader: r, name: source}
				files = append(files, unclaimed[source])
			}
			unclaimed[source].unread = append(unclaimed[source].unread, e.unclaimed)
			// Beside other evidence it may still tell something. Alone, it is not known to be about Kubernetes.
			if len(r.drafts)+len(r.sightings) > 0 && len(written[key]) == 0 {
				written[key] = e.log.Lines
				r.b.AddLog(e.log)
			}
		case e.name == "" && (len(e.log.Lines) == 0 || e.selector != ""):
			// No pod matched, so kubectl had nothing to print, or it is not known which did.
		case len(written[key]) > 0 && (e.unclaimed != [2]int{} || len(e.log.Lines) == 0):
			// It would displace a log that is surer, or says more.
		default:
			written[key] = e.log.Lines
			r.b.AddLog(e.log)
		}
	}
	for _, f := range files {
		f.reportUnread("they look like a log, but nothing says of which pod")
	}
}

func (r *Reader) writeListings() {
	type shelf struct {
		kind      snapshot.Kind
		namespace string
	}
	present, stocked := map[snapshot.Ref]bool{}, map[shelf]bool{}
	for _, d := range r.drafts {
		if ref := d.ref(); d.standing == snapshot.Observed {
			present[ref], stocked[shelf{ref.Kind, ref.Namespace}], stocked[shelf{ref.Kind, snapshot.AllNamespaces}] = true, true, true
		}
	}
	for _, s := range r.absent {
		if !present[s.ref()] {
			r.b.MarkAbsent(s.ref())
		}
	}
	for _, l := range r.listings {
		want := snapshot.Want{Topic: snapshot.WantList, Ref: snapshot.NewRef(l.kind, l.place.name, ""), Node: l.node}
		selector, err := labels.Parse(l.selector)
		if err != nil || l.silent && (stocked[shelf{l.kind, want.Ref.Namespace}] || stocked[shelf{l.kind, ""}]) {
			continue
		}
		want.Selector = selector.String()
		r.b.MarkMet(want)
	}
}
