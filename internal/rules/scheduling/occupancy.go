package scheduling

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"culprit/internal/diagnosis"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

// maxInspected is how many nodes have their pods fetched for one pending pod.
const maxInspected = 8

// load is what the pods on a node have taken.
type load struct {
	requested corev1.ResourceList
	// whole means that every pod was seen with its requests. Otherwise this is a lower bound.
	whole bool
}

// loadOf totals a node's pods once in a pass. Unless fetch is set, it makes do with those in hand.
func loadOf(c *diagnosis.Case, node *snapshot.Object, fetch bool) load {
	if fetch {
		c.PodsOn(node.Name)
	}
	type loadKey string
	return diagnosis.Memo(c, loadKey(node.Name), func(c *diagnosis.Case) load {
		pods, whole := c.Peek().PodsOn(node.Name)
		l := load{requested: corev1.ResourceList{}, whole: whole}
		for _, pod := range pods {
			if pod.Finished() {
				continue
			}
			spec, known := pod.PodSpec(snapshot.Requirements)
			l.whole = l.whole && known
			requests := snapshot.PodRequests(spec)
			requests[corev1.ResourcePods] = *resource.NewQuantity(1, resource.DecimalSI)
			for name, amount := range requests {
				total := l.requested[name]
				total.Add(amount)
				l.requested[name] = total
			}
		}
		return l
	})
}

func (l load) free(node *snapshot.Object, name corev1.ResourceName) resource.Quantity {
	free := apiNode(node).Status.Allocatable[name].DeepCopy()
	free.Sub(l.requested[name])
	return free
}

// crowding returns the obstacles that other pods put in the way on a node.
func (p *pending) crowding(node *snapshot.Object, fetch bool) []obstacle {
	var obstacles []obstacle
	if l := loadOf(p.Case, node, fetch); node.Knows(snapshot.Allocatable) {
		for _, name := range slices.Sorted(maps.Keys(p.requests)) {
			if asked := p.requests[name]; !asked.IsZero() && asked.Cmp(l.free(node, name)) > 0 {
				obstacles = append(obstacles, obstacle{filter: message.FilterResource, key: string(name)})
			}
		}
		if _, limited := apiNode(node).Status.Allocatable[corev1.ResourcePods]; limited {
			if free := l.free(node, corev1.ResourcePods); free.Sign() <= 0 {
				obstacles = append(obstacles, obstacle{filter: message.FilterPodCount})
			}
		}
	}
	if holder, _ := p.portHolderOn(node.Name); holder != nil {
		obstacles = append(obstacles, obstacle{filter: message.FilterHostPort})
	}
	for _, term := range p.antiAffinityTerms() {
		if pods, _ := p.selectedBy(term); slices.ContainsFunc(pods, func(pod *snapshot.Object) bool { return p.sharesDomain(pod, node, term.TopologyKey) }) {
			return append(obstacles, obstacle{filter: message.FilterAntiAffinity})
		}
	}
	return obstacles
}

func (p *pending) antiAffinityTerms() []corev1.PodAffinityTerm { return antiAffinityOf(&p.spec) }

func antiAffinityOf(spec *corev1.PodSpec) []corev1.PodAffinityTerm {
	if spec.Affinity == nil || spec.Affinity.PodAntiAffinity == nil {
		return nil
	}
	return spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution
}

func selectorOf(term corev1.PodAffinityTerm) labels.Selector {
	selector, err := metav1.LabelSelectorAsSelector(term.LabelSelector)
	if err != nil {
		return labels.Nothing()
	}
	return selector
}

// selectedBy returns the placed pods that a term selects, and whether those are
// all. It does not follow a namespaceSelector.
func (p *pending) selectedBy(term corev1.PodAffinityTerm) ([]*snapshot.Object, bool) {
	if term.LabelSelector == nil || term.NamespaceSelector != nil {
		return nil, false
	}
	namespaces := term.Namespaces
	if len(namespaces) == 0 {
		namespaces = []string{p.pod.Namespace}
	}
	var selected []*snapshot.Object
	all := true
	for _, namespace := range namespaces {
		pods, certain := p.Select(snapshot.KindPod, namespace, selectorOf(term))
		selected, all = append(selected, pods...), all && certain
	}
	return slices.DeleteFunc(selected, func(pod *snapshot.Object) bool { return pod.Finished() || pod.Ref == p.pod.Ref }), all
}

func (p *pending) sharesDomain(pod, node *snapshot.Object, topologyKey string) bool {
	name, _ := pod.NodeName()
	theirs, _ := p.Peek().Get(snapshot.NodeRef(name))
	domain, labelled := apiNode(node).Labels[topologyKey]
	return name != "" && labelled && apiNode(theirs).Labels[topologyKey] == domain
}
