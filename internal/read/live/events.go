package live

import (
	"cmp"
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"

	"culprit/internal/snapshot"
)

// maxEvents ends a list in an event storm. Objects that need theirs then ask for them.
const maxEvents = 50_000

// eventNamespace returns where an object's events are kept.
func eventNamespace(ref snapshot.Ref) string { return cmp.Or(ref.Namespace, corev1.NamespaceDefault) }

// heldEvents is the key of a list of events that was put aside.
func heldEvents(namespace string) snapshot.Want {
	return snapshot.Want{Topic: snapshot.WantEvents, Ref: snapshot.Ref{Namespace: namespace}}
}

// listEvents reads the events of a namespace. Unless all are asked for, it puts
// them aside until their object is: where pods have not been listed, the events
// of one that is long gone would stand for the present.
func (s *Source) listEvents(ctx context.Context, namespace string, all bool) error {
	if all {
		return s.list(ctx, listOf(snapshot.KindEvent, namespace), maxEvents)
	}
	return s.once(heldEvents(namespace), func() error {
		if s.hasEvents(listOf(snapshot.KindEvent, namespace)) {
			return nil
		}
		err := s.readEvents(ctx, query{namespace: namespace, limit: maxEvents}, func(e snapshot.Event) {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.events[e.Object] = append(s.events[e.Object], e)
		})
		s.mu.Lock()
		defer s.mu.Unlock()
		s.complete[heldEvents(namespace)] = err == nil
		return err
	})
}

// hasEvents reports whether list is of events that have been put aside.
func (s *Source) hasEvents(list snapshot.Want) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return list.Ref.Kind == snapshot.KindEvent && (s.complete[heldEvents(list.Ref.Namespace)] || s.complete[heldEvents(snapshot.AllNamespaces)])
}

// releaseEvents supplies an object's events from those put aside, if they are there.
func (s *Source) releaseEvents(ref snapshot.Ref) bool {
	if !s.hasEvents(listOf(snapshot.KindEvent, eventNamespace(ref))) {
		return false
	}
	for _, e := range s.events[ref] {
		s.builder.AddEvent(e)
	}
	delete(s.events, ref)
	s.builder.MarkMet(snapshot.Want{Topic: snapshot.WantEvents, Ref: ref})
	return true
}

func (s *Source) eventsOf(ctx context.Context, ref snapshot.Ref) error {
	q := query{namespace: eventNamespace(ref), fields: fields.OneTermEqualSelector("involvedObject.name", ref.Name).String(), limit: maxEvents}
	err := s.readEvents(ctx, q, func(e snapshot.Event) {
		if e.Object.Kind == ref.Kind {
			e.Object = ref
			s.builder.AddEvent(e)
		}
	})
	if err == nil {
		s.builder.MarkMet(snapshot.Want{Topic: snapshot.WantEvents, Ref: ref})
	}
	return err
}

func (s *Source) readEvents(ctx context.Context, q query, visit func(snapshot.Event)) error {
	r, _ := builtIn(snapshot.KindEvent)
	return s.cluster.list(ctx, r, q, func(o *snapshot.Object) {
		event, _ := snapshot.Read[corev1.Event](o, 0)
		visit(snapshot.NewEvent(event, o.Origin))
	})
}
