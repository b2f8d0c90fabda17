package addon

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"culprit/internal/diagnosis"
	"culprit/internal/kubectl"
	"culprit/internal/message"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
)

// unready is a custom resource that says it is not well, or that its controller has never touched.
const unready diagnosis.Aspect = "unready"

var (
	resourceUnready = &diagnosis.Cause{
		ID: "resource-not-ready", Title: "A custom resource reports a failure",
		Meaning:    "Its controller has set Ready, Available or Synced to False, or Stalled or Degraded to True.",
		Recognised: "Such a condition, on a resource that is not suspended, with nothing failing among what it owns or refers to. It is likely, unless the message is a well-known one.",
		Remedy:     "Mend what the message names; the controller's log says more.",
		MayClear:   true,
	}
	unreconciled = &diagnosis.Cause{
		ID: "resource-unreconciled", Title: "No controller acts on a custom resource",
		Meaning:    "A CRD can be installed while its controller is not, or is down, or watches other namespaces. Its objects are then accepted, and nothing happens.",
		Recognised: "A Certificate or an ExternalSecret has no status minutes after its creation. It is likely.",
		Remedy:     "Install or start the controller.",
	}
)

var customResources = diagnosis.Inspection{
	Aspect:  unready,
	Causes:  []*diagnosis.Cause{resourceUnready, unreconciled, referenceMissing},
	Inspect: inspectCustom,
}

func inspectCustom(c *diagnosis.Case, o *snapshot.Object) []diagnosis.Fault {
	if resource, _ := o.Kind.Resource(); resource.Typed() {
		return nil
	}
	complaint, failing := complaintOf(c, o)
	if !failing {
		return inspectUntouched(c, o)
	}
	f := diagnosis.Fault{Symptom: diagnosis.Symptom{
		Severity: diagnosis.Warning, Statement: stateOf(complaint), Since: complaint.Since,
		Evidence: []diagnosis.Evidence{diagnosis.QuoteCondition(o, complaint)}, Transient: isEarly(c, o, complaint),
	}}
	if f.Why = explainReferences(c, o); len(f.Why) > 0 {
		return f.Only()
	}
	if f.Why = explainByParts(c, o); len(f.Why) > 0 || f.Transient {
		return f.Only()
	}
	f.Why = ownWord(c, o, complaint).Only()
	return f.Only()
}

func stateOf(complaint snapshot.Condition) string {
	switch {
	case complaint.False():
		return "not " + strings.ToLower(complaint.Type)
	case complaint.True():
		return "reports " + complaint.Type
	default:
		return strings.ToLower(complaint.Type) + " " + complaint.Status
	}
}

// ownWord blames a resource in its controller's words.
func ownWord(c *diagnosis.Case, o *snapshot.Object, complaint snapshot.Condition) diagnosis.Explanation {
	e := diagnosis.Explanation{
		Cause: resourceUnready, Culprit: o.Ref, Confidence: diagnosis.Likely,
		Fix: []diagnosis.Step{{Description: resourceUnready.Remedy}},
	}
	said := cmp.Or(complaint.Message, complaint.Reason)
	// Some controllers keep the condition vague, and put the error in an event.
	events, _ := c.Events(o.Ref)
	for _, event := range events {
		latest := event.Warning && c.Current(event) && (e.Evidence == nil || event.Last.Equal(events[0].Last))
		if latest && len(event.Message) >= len(said) {
			said, e.Evidence = event.Message, []diagnosis.Evidence{diagnosis.QuoteEvent(event)}
		}
	}
	state := stateOf(complaint)
	if complaint.False() {
		state = "is " + state
	} else if !complaint.True() {
		state = "has " + state
	}
	sentence := phrase.Capital(o.Phrase()) + " " + state
	if verdict, ok := message.ParseControllerVerdict(said); ok {
		sentence, e.Confidence, e.Fix = sentence+", as "+verdict.Meaning, diagnosis.Confirmed, []diagnosis.Step{{Description: verdict.Remedy}}
	} else if _, waited := message.ParseWait(said); waited {
		e.Confidence, e.Next = diagnosis.Possible, []diagnosis.Step{{Description: "See what it waited for", Command: kubectl.In(o.Namespace, "get", "pods,jobs,pvc,events")}}
	} else if o.Kind == snapshot.KindNodeClaim && complaint.Type == "Registered" {
		e.Fix = []diagnosis.Step{{Description: "Check that the node's role may join the cluster (an access entry or aws-auth), and that its subnet and security group reach the API server."}}
		e.Next = []diagnosis.Step{{Description: "On the machine, read why the kubelet does not register", Command: kubectl.Journal("kubelet")}}
	} else if next := deeper[o.Kind]; next != "" {
		e.Next = []diagnosis.Step{{Description: "Look one step further", Command: kubectl.In(o.Namespace, "describe", next)}}
	}
	e.Summary = phrase.Quoting(sentence, said, diagnosis.MaxSummary)
	return e
}

// deeper names the resources in which a kind's real error is usually found.
var deeper = map[snapshot.Kind]string{
	snapshot.KindCertificate:        "certificaterequests,orders,challenges",
	snapshot.KindCertificateRequest: "orders,challenges",
	kindOrder:                       "challenges",
}

// explainByParts links a resource to what it has made or deployed, where that is failing.
func explainByParts(c *diagnosis.Case, o *snapshot.Object) []diagnosis.Explanation {
	failing := func(objects []*snapshot.Object) []*snapshot.Object {
		return slices.DeleteFunc(objects, func(part *snapshot.Object) bool { return !c.Failing(part.Ref) })
	}
	if issuance := failing(issuanceOf(c, o)); len(issuance) > 0 {
		return diagnosis.BecauseOfEach(issuance, "", diagnosis.Confirmed)
	}
	// A GitOps resource that fails to fetch or render has that fault whatever its workloads do.
	complaint, _ := complaintOf(c, o)
	if _, definite := message.ParseControllerVerdict(complaint.Message); definite || complaint.Type == "ComparisonError" {
		return nil
	}
	parts := failing(append(c.Children(o.Ref), deployedBy(c, o)...))
	if len(parts) == 0 {
		parts = failing(probableParts(c, o, complaint))
	}
	return diagnosis.BecauseOfEach(parts, "", diagnosis.Likely)
}

// probableParts stands in for the references and labels that text does not show.
func probableParts(c *diagnosis.Case, o *snapshot.Object, complaint snapshot.Condition) []*snapshot.Object {
	wait, waited := message.ParseWait(complaint.Message)
	if wait.Source {
		return ofKindsEndingIn(c, "Repository", func(source *snapshot.Object) bool { return source.Namespace == o.Namespace })
	}
	if o.Kind != snapshot.KindApplication && o.Kind != snapshot.KindHelmRelease && !waited && complaint.Message != "" {
		return nil
	}
	namespace := cmp.Or(o.Tree().Text("spec", "destination", "namespace"), o.Tree().Text("spec", "targetNamespace"), o.Namespace)
	pods, _ := c.Peek().List(snapshot.KindPod, namespace)
	return slices.DeleteFunc(pods, func(pod *snapshot.Object) bool {
		return pod.Knows(snapshot.Whole) || !waited && !strings.HasPrefix(pod.Name, o.Name+"-")
	})
}

// ofKindsEndingIn returns the objects at hand, of a family of kinds, that are wanted.
func ofKindsEndingIn(c *diagnosis.Case, suffix string, wanted func(*snapshot.Object) bool) []*snapshot.Object {
	var found []*snapshot.Object
	for _, kind := range c.Kinds() {
		if strings.HasSuffix(strings.ToLower(string(kind)), strings.ToLower(suffix)) {
			objects, _ := c.Peek().List(kind, snapshot.AllNamespaces)
			found = append(found, slices.DeleteFunc(objects, func(o *snapshot.Object) bool { return !wanted(o) })...)
		}
	}
	return found
}

// issuanceOf returns the next stage of cert-manager's flow that the evidence holds. Each is named after the one before.
func issuanceOf(c *diagnosis.Case, o *snapshot.Object) []*snapshot.Object {
	stages := []snapshot.Kind{snapshot.KindCertificate, snapshot.KindCertificateRequest, kindOrder, kindChallenge}
	at := slices.Index(stages, o.Kind)
	if at < 0 {
		return nil
	}
	for _, kind := range stages[at+1:] {
		objects, _ := c.Peek().List(kind, o.Namespace)
		objects = slices.DeleteFunc(objects, func(part *snapshot.Object) bool {
			if slices.Contains(c.Owners(part.Ref), o.Ref) {
				return false
			}
			rest, named := strings.CutPrefix(part.Name, o.Name+"-")
			return !named || strings.Trim(rest, "0123456789-") != "" || part.Standing != snapshot.Observed
		})
		if len(objects) > 0 {
			return objects
		}
	}
	return nil
}

// deployedBy returns the workloads that Argo CD or Flux applies for o.
func deployedBy(c *diagnosis.Case, o *snapshot.Object) []*snapshot.Object {
	var deployed []*snapshot.Object
	switch o.Kind {
	case snapshot.KindApplication:
		for _, item := range o.Tree().Items("status", "resources") {
			ref := snapshot.NewRef(snapshot.Kind(item.Text("kind")), item.Text("namespace"), item.Text("name"))
			if ref.Kind.IsWorkload() || item.Text("health", "status") == "Degraded" {
				if part, _ := c.Get(ref); part != nil {
					deployed = append(deployed, part)
				}
			}
		}
	case snapshot.KindHelmRelease, snapshot.KindKustomization:
		namespace := cmp.Or(o.Tree().Text("spec", "targetNamespace"), o.Namespace)
		for _, kind := range []snapshot.Kind{snapshot.KindDeployment, snapshot.KindStatefulSet, snapshot.KindDaemonSet, snapshot.KindJob} {
			c.List(kind, namespace)
			workloads, _ := c.Peek().List(kind, snapshot.AllNamespaces)
			deployed = append(deployed, slices.DeleteFunc(workloads, func(w *snapshot.Object) bool { return fluxOwner(w) != o.Ref })...)
		}
	}
	return deployed
}

// inspectUntouched is only for kinds whose controllers are known to write a status at once.
func inspectUntouched(c *diagnosis.Case, o *snapshot.Object) []diagnosis.Fault {
	if o.Kind != snapshot.KindCertificate && o.Kind != snapshot.KindExternalSecret {
		return nil
	}
	created, _ := o.Created()
	if conditions, _ := o.Conditions(); len(conditions) > 0 || o.UID() == "" || o.Tree().At("spec") == nil || !c.Clock().Beyond(created, reconcileTime) {
		return nil
	}
	group := schema.FromAPIVersionAndKind(o.Tree().Text("apiVersion"), "").Group
	controllers := slices.DeleteFunc(c.ControllersOf(group), func(w *snapshot.Object) bool { return !c.Failing(w.Ref) })
	return diagnosis.Fault{
		Symptom: diagnosis.Symptom{Severity: diagnosis.Warning, Statement: "has no status", Since: created},
		Why: append(diagnosis.BecauseOfEach(controllers, "", diagnosis.Likely), diagnosis.Explanation{
			Cause: unreconciled, Culprit: o.Ref, Confidence: diagnosis.Likely,
			Summary: fmt.Sprintf("%s has no status, so the controller of %s is probably not running", o.Phrase(), group),
			Fix:     []diagnosis.Step{{Description: unreconciled.Remedy}},
			Next:    []diagnosis.Step{{Description: "Look for the controller", Command: kubectl.List(snapshot.KindDeployment, snapshot.AllNamespaces)}},
		}),
	}.Only()
}
