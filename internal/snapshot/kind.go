package snapshot

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Kind is a Kubernetes kind. One that borrows a well-known name carries its
// group, as in "Node.longhorn.io", so that it is never taken for the original.
type Kind string

// APIObject is a Kubernetes object: a k8s.io/api struct where the kind has one
// in [Resources], and otherwise an *unstructured.Unstructured.
type APIObject interface {
	metav1.Object
	runtime.Object
}

// Resource describes a well-known kind.
type Resource struct {
	Kind          Kind
	APIVersion    string
	Plural        string
	Aliases       []string
	ClusterScoped bool
	typed         func() APIObject
}

func typed[T any, P interface {
	*T
	APIObject
}]() APIObject {
	return P(new(T))
}

var resourceByKind = func() map[Kind]Resource {
	byKind := make(map[Kind]Resource, len(resources))
	for _, r := range resources {
		byKind[r.Kind] = r
	}
	return byKind
}()

// Resources returns every well-known kind.
func Resources() []Resource { return slices.Clone(resources) }

// Group returns the API group, which is empty for the core one.
func (r Resource) Group() string { return schema.FromAPIVersionAndKind(r.APIVersion, "").Group }

// Typed reports whether objects of this kind are k8s.io/api structs.
func (r Resource) Typed() bool { return r.typed != nil }

// Resource returns the description of k, if it is well known.
func (k Kind) Resource() (Resource, bool) {
	r, ok := resourceByKind[k]
	return r, ok
}

// ClusterScoped reports whether k is known to have no namespace.
func (k Kind) ClusterScoped() bool { return k == KindCluster || resourceByKind[k].ClusterScoped }

// New returns an empty object of kind k.
func (k Kind) New() APIObject {
	r := resourceByKind[k]
	if r.Typed() {
		return r.typed()
	}
	name, _, _ := strings.Cut(string(k), ".")
	return &unstructured.Unstructured{Object: map[string]any{"kind": name, "apiVersion": r.APIVersion}}
}

// KindOf returns the Kind for an object's apiVersion and kind fields.
func KindOf(apiVersion, kind string) Kind {
	group := schema.FromAPIVersionAndKind(apiVersion, kind).Group
	r, wellKnown := resourceByKind[Kind(kind)]
	borrowed := wellKnown && group != r.Group() || Kind(kind) == KindCluster
	if !borrowed || slices.Contains([]string{"", "extensions", "events.k8s.io"}, group) {
		return Kind(kind)
	}
	return Kind(kind + "." + group)
}

// ParseKind finds a well-known kind by any name that kubectl takes for it:
// "po", "pods", "Pod", "deployment.apps" or "deployments.v1.apps".
func ParseKind(name string) (Kind, bool) {
	name, group, _ := strings.Cut(strings.ToLower(name), ".")
	for _, r := range resources {
		named := name == r.Plural || name == strings.ToLower(string(r.Kind)) || slices.Contains(r.Aliases, name)
		inGroup := group == "" || group == "extensions" || group == r.Group() || strings.HasSuffix(group, "."+r.Group())
		if named && inGroup {
			return r.Kind, true
		}
	}
	return "", false
}
