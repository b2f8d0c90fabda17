package live

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"culprit/internal/snapshot"
)

// budgets bound the requests that one reading makes for each topic, however much is broken.
var budgets = map[snapshot.Topic]int{
	snapshot.WantObject: 400,
	snapshot.WantList:   200,
	snapshot.WantEvents: 100,
	snapshot.WantLog:    120,
	snapshot.WantHost:   10,
}

var errBudget = errors.New("skipped, to spare the API server; name a narrower target")

// From these counts on, one wider list costs less than the narrow requests.
const (
	manyObjects    = 4  // of a kind in a namespace
	manyNodes      = 48 // a list of nodes or volumes is as long as the cluster is large
	manyLists      = 3  // of a kind in a namespace
	manyNamespaces = 12
)

// Fetch supplies what it can of the wants, in parallel, and reports whether any was new.
func (s *Source) Fetch(ctx context.Context, wants []snapshot.Want) bool {
	wants = s.untried(wants)
	if s.stopped || len(wants) == 0 {
		return false
	}
	s.supply(ctx, wants)
	s.followOwners(ctx)
	s.noteStop(ctx)
	return true
}

// noteStop marks the reading as partial if it was cut short.
func (s *Source) noteStop(ctx context.Context) {
	if ctx.Err() != nil {
		s.stopped = true
		s.builder.AddGap(snapshot.Gap{What: "the rest of the cluster", Why: context.Cause(ctx).Error(), Blind: true})
	}
}

func (s *Source) untried(wants []snapshot.Want) []snapshot.Want {
	var fresh []snapshot.Want
	for _, want := range wants {
		if !s.tried[want] && s.canSupply(want) {
			s.tried[want] = true
			fresh = append(fresh, want)
		}
	}
	return fresh
}

func (s *Source) canSupply(want snapshot.Want) bool {
	switch want.Topic {
	case snapshot.WantHost:
		return s.cluster.options.NodeProxy && addressable(want.Ref)
	case snapshot.WantVersion:
		return false // Open has asked
	default:
		return want.Ref.Kind != snapshot.KindCluster && (want.Ref.Name != "" || want.Topic == snapshot.WantList)
	}
}

// supply makes the wide lists that stand for many wants, and then a request for
// each want that is left, as it is if the user may not list so widely.
func (s *Source) supply(ctx context.Context, wants []snapshot.Want) {
	wider := s.widen(wants)
	batched := func(want snapshot.Want) bool { _, ok := wider[want]; return ok }
	alone := s.afford(slices.DeleteFunc(slices.Clone(wants), batched))
	lists := map[snapshot.Want]bool{}
	for _, list := range wider {
		lists[list] = true
	}
	s.supplyEach(ctx, slices.Concat(alone, slices.Collect(maps.Keys(lists))))

	left := slices.DeleteFunc(slices.Clone(wants), func(want snapshot.Want) bool { return !batched(want) || s.settle(want, wider[want]) })
	s.supplyEach(ctx, s.afford(s.probe(ctx, left)))
}

func (s *Source) supplyEach(ctx context.Context, wants []snapshot.Want) {
	each(wants, func(want snapshot.Want) { _ = s.supplyOne(ctx, want) })
}

// probe tries one of each crowd of wants that need the same right. If that is
// denied, it refuses the others unasked. It returns the wants that remain.
func (s *Source) probe(ctx context.Context, wants []snapshot.Want) []snapshot.Want {
	crowds := map[snapshot.Want][]snapshot.Want{}
	for _, want := range wants {
		key, _ := s.enclosing(want)
		key.Topic = want.Topic
		crowds[key] = append(crowds[key], want)
	}
	var done sync.Map
	each(slices.Collect(maps.Values(crowds)), func(crowd []snapshot.Want) {
		if len(crowd) <= maxInFlight {
			return
		}
		done.Store(crowd[0], true)
		if err := s.supplyOne(ctx, crowd[0]); forbidden(err) {
			for _, want := range crowd {
				s.builder.MarkRefused(want, err.Error())
				done.Store(want, true)
			}
		}
	})
	return slices.DeleteFunc(wants, func(want snapshot.Want) bool { _, ok := done.Load(want); return ok })
}

// settle reports whether a wider list has answered a want.
func (s *Source) settle(want, list snapshot.Want) bool {
	if want.Topic == snapshot.WantEvents {
		return s.releaseEvents(want.Ref)
	}
	covered := s.covered(list.Ref.Kind, list.Ref.Namespace)
	if covered {
		delete(s.tried, want) // the engine asks once more before it reports an object absent
	}
	return covered
}

// widen returns, for the wants that are many of a sort, the list that answers them together.
func (s *Source) widen(wants []snapshot.Want) map[snapshot.Want]snapshot.Want {
	groups := map[snapshot.Want][]snapshot.Want{}
	namespaces := map[snapshot.Kind]int{}
	for _, want := range wants {
		if list, ok := s.enclosing(want); ok {
			if groups[list] = append(groups[list], want); len(groups[list]) == 1 {
				namespaces[list.Ref.Kind]++
			}
		}
	}
	wider := map[snapshot.Want]snapshot.Want{}
	for list, members := range groups {
		if namespaces[list.Ref.Kind] >= manyNamespaces {
			list = listOf(list.Ref.Kind, snapshot.AllNamespaces)
		} else if len(members) < batchFrom(list, members[0].Topic) && !s.hasEvents(list) {
			continue
		}
		for _, want := range members {
			wider[want] = list
		}
	}
	return wider
}

// enclosing returns the narrowest unfiltered list that would answer a want.
func (s *Source) enclosing(want snapshot.Want) (snapshot.Want, bool) {
	list := listOf(want.Ref.Kind, want.Ref.Namespace)
	switch want.Topic {
	case snapshot.WantEvents:
		return listOf(snapshot.KindEvent, eventNamespace(want.Ref)), true
	case snapshot.WantList:
		return list, true
	case snapshot.WantObject:
		// What a list has left out or missed, another list would too.
		return list, want.Fields == 0 && !s.covered(want.Ref.Kind, want.Ref.Namespace)
	default:
		return list, false
	}
}

func batchFrom(list snapshot.Want, topic snapshot.Topic) int {
	switch {
	case list.Ref.Namespace == "" || list.Ref.Namespace == snapshot.AllNamespaces:
		return manyNodes
	case topic == snapshot.WantObject:
		return manyObjects
	default:
		return manyLists
	}
}

// afford returns the wants that the budgets allow, and refuses the rest.
func (s *Source) afford(wants []snapshot.Want) []snapshot.Want {
	return slices.DeleteFunc(takeTurns(wants), func(want snapshot.Want) bool {
		s.spent[want.Topic]++
		if s.spent[want.Topic] > budgets[want.Topic] {
			s.builder.MarkRefused(want, errBudget.Error())
			return true
		}
		return false
	})
}

// supplyOne makes the request for one want, and records a failure as well as returning it.
func (s *Source) supplyOne(ctx context.Context, want snapshot.Want) (err error) {
	switch {
	case want.Topic == snapshot.WantObject:
		err = s.get(ctx, want)
	case want.Topic == snapshot.WantList && want.Ref.Kind == snapshot.KindEvent:
		err = s.listEvents(ctx, want.Ref.Namespace, s.tried[want])
	case want.Topic == snapshot.WantList:
		err = s.list(ctx, want, 0)
	case want.Topic == snapshot.WantEvents:
		err = s.eventsOf(ctx, want.Ref)
	case want.Topic == snapshot.WantLog:
		err = s.log(ctx, want)
	case want.Topic == snapshot.WantHost:
		err = s.host(ctx, want.Ref.Name)
	}
	// Rules ask after add-ons that most clusters lack, which is not worth a gap.
	if err != nil && !errors.Is(err, errUnlocated) {
		s.builder.MarkRefused(want, err.Error())
	}
	return err
}
