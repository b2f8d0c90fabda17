package diagnosis

import (
	"slices"
	"strings"

	"culprit/internal/snapshot"
)

// FailingIn returns the objects already in the evidence that are failing, in a
// namespace or, if it is empty, anywhere. It is for a tool's error that names no object.
func (c *Case) FailingIn(namespace string) []*snapshot.Object {
	var failing []*snapshot.Object
	for _, kind := range c.Kinds() {
		objects, _ := c.Peek().List(kind, snapshot.AllNamespaces)
		for _, o := range objects {
			within := namespace == "" || o.Namespace == namespace || o.Namespace == "" && !kind.ClusterScoped()
			if kind != snapshot.KindCluster && within && c.Failing(o.Ref) {
				failing = append(failing, o)
			}
		}
	}
	return failing
}

// commonLabels occur in the domains of many unrelated projects.
var commonLabels = []string{"example", "kubernetes", "k8s", "x-k8s", "finalizer", "finalizers", "resources", "service", "storage", "cluster", "apps", "core", "toolkit", "networking", "cloud", "batch"}

// ControllersOf returns the workloads that, going by their names, implement an
// API group or a finalizer's domain. It is a lead, never a proof.
func (c *Case) ControllersOf(domain string) []*snapshot.Object {
	words := strings.Split(domain, ".")
	words = slices.DeleteFunc(words[:len(words)-1], func(word string) bool { return len(word) < 4 || slices.Contains(commonLabels, word) })
	if len(words) == 0 {
		return nil
	}
	deployments, _ := c.List(snapshot.KindDeployment, snapshot.AllNamespaces)
	sets, _ := c.Peek().List(snapshot.KindStatefulSet, snapshot.AllNamespaces)
	return slices.DeleteFunc(slices.Concat(deployments, sets), func(w *snapshot.Object) bool {
		return !slices.ContainsFunc(words, func(word string) bool {
			runsOne := strings.Contains(w.Name, "controller") || strings.Contains(w.Name, "operator") || strings.Contains(w.Name, "manager")
			return strings.Contains(w.Name, word) && (runsOne || strings.Contains(w.Namespace, word))
		})
	})
}

// BecauseOfEach links to the symptoms of every one of the objects.
func BecauseOfEach(objects []*snapshot.Object, aspect Aspect, sure Confidence) []Explanation {
	links := make([]Explanation, len(objects))
	for i, o := range objects {
		links[i] = Explanation{Because: o.Ref, BecauseOf: aspect, Confidence: sure, Independent: true}
	}
	return links
}
