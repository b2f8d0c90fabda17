package deletion

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/message"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

var namespaceContent = &diagnosis.Cause{
	ID: "namespace-content-remains", Title: "Objects remain in a terminating namespace",
	Meaning:    "A namespace goes only when it is empty. What is left is usually a custom resource whose finalizer lost its controller.",
	Recognised: "The namespace's conditions count the remaining resources and finalizers, or report a failure to delete them.",
	Remedy:     "Release the remaining objects. Clearing the namespace's own finalizer instead leaves them orphaned in etcd.",
	MayClear:   true,
}

func isTerminatingNamespace(o *snapshot.Object) bool {
	if o.Kind != snapshot.KindNamespace {
		return false
	}
	namespace, _ := snapshot.Read[corev1.Namespace](o, 0)
	// Kubernetes gives it conditions only as it deletes it, and a paste may show nothing else.
	return namespace.Status.Phase == corev1.NamespaceTerminating || namespace.Status.Phase == "" && len(namespace.Status.Conditions) > 0
}

func explainNamespace(c *diagnosis.Case, o *snapshot.Object) []diagnosis.Explanation {
	if held := heldIn(c, o); len(held) > 0 {
		return diagnosis.BecauseOfEach(held, diagnosis.Deleting, diagnosis.Confirmed)
	}
	discovery, _ := o.Condition(string(corev1.NamespaceDeletionDiscoveryFailure))
	return explainContent(o, discovery.True())
}

// heldIn returns the objects of a namespace that are themselves stuck.
func heldIn(c *diagnosis.Case, namespace *snapshot.Object) []*snapshot.Object {
	remaining, _ := namespace.Condition(string(corev1.NamespaceContentRemaining))
	for _, resource := range message.ParseRemaining(remaining.Message) {
		if kind, ok := snapshot.ParseKind(resource); ok {
			c.List(kind, namespace.Name)
		}
	}
	var held []*snapshot.Object
	for _, kind := range c.Kinds() {
		if !kind.ClusterScoped() {
			objects, _ := c.Peek().List(kind, namespace.Name)
			held = append(held, slices.DeleteFunc(objects, func(o *snapshot.Object) bool { return !isDeleting(o) })...)
		}
	}
	return held
}

func explainContent(o *snapshot.Object, apiIsDown bool) []diagnosis.Explanation {
	content, _ := o.Condition(string(corev1.NamespaceContentRemaining))
	holds, _ := o.Condition(string(corev1.NamespaceFinalizersRemaining))
	resources, finalizers := message.ParseRemaining(content.Message), message.ParseRemaining(holds.Message)
	e := diagnosis.Explanation{Cause: namespaceContent, Culprit: o.Ref, Confidence: diagnosis.Confirmed, Independent: true}
	if len(resources) == 0 {
		failure, _ := o.Condition(string(corev1.NamespaceDeletionContentFailure))
		if !failure.True() {
			failure, _ = o.Condition(string(corev1.NamespaceDeletionGVParsingFailure))
		}
		if !failure.True() || apiIsDown {
			return nil
		}
		e.Summary = diagnosis.Quoting(phrase.Capital(o.Phrase())+" cannot delete its content", failure.Message)
		e.Evidence = []diagnosis.Evidence{diagnosis.QuoteCondition(o, failure)}
		e.Fix = []diagnosis.Step{{Description: "Restore or remove the webhook or the API that the message names."}}
		return e.Only()
	}
	e.Summary = fmt.Sprintf("%s stays Terminating because it still holds %s", phrase.Capital(o.Phrase()), phrase.List(resources))
	e.Evidence = []diagnosis.Evidence{diagnosis.QuoteCondition(o, content)}
	e.Fix = []diagnosis.Step{{Description: "Find what is left, and why it stays.", Command: step.In(o.Name, "get", strings.Join(resources, ","),
		"-o", "custom-columns=KIND:.kind,NAME:.metadata.name,FINALIZERS:.metadata.finalizers")}}
	if len(finalizers) > 0 {
		e.Summary += ", kept by the finalizer " + phrase.List(finalizers)
		e.Evidence = append(e.Evidence, diagnosis.QuoteCondition(o, holds))
		e.Fix = append(e.Fix, releaseContent(o.Name, resources, finalizers)...)
	}
	return e.Only()
}

// releaseContent offers to remove one finalizer. The namespace does not say which kind holds which.
func releaseContent(namespace string, resources, finalizers []string) []diagnosis.Step {
	i := slices.IndexFunc(finalizers, func(name string) bool { return !strings.HasPrefix(name, "kubernetes.io/") })
	if i < 0 {
		return nil // Kubernetes' own go once nothing uses the object
	}
	holder := snapshot.Ref{Kind: "KIND", Namespace: namespace}
	if len(resources) == 1 {
		holder.Kind = snapshot.Kind(resources[0])
	}
	return []diagnosis.Step{
		{Description: "Reinstall the controller behind " + finalizers[i] + ", which then cleans up."},
		step.Do("Or, if it is gone for good, remove that finalizer from each object that has it; what it would clean up is left behind.",
			step.RemoveFinalizer(holder, 0, finalizers[i])),
	}
}
