package addon

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"culprit/internal/diagnosis"
	"culprit/internal/kubectl"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

var referenceMissing = &diagnosis.Cause{
	ID: "resource-reference-missing", Title: "A custom resource refers to one that does not exist",
	Meaning:    "Its issuer, store, source or class is not there. With no kind given, a reference means the namespaced Issuer or SecretStore, not the cluster-wide one.",
	Recognised: "The object referred to is absent from a complete list, or its controller says so. It is likely if only a cluster-wide namesake is seen.",
	Remedy:     "Correct the reference's kind or name, or create what it names.",
}

// reference is a custom resource's need for another.
type reference struct {
	snapshot.Ref
	field string // of spec
}

// referenceFields are the fields that refer to another resource, with the kind that they mean unless they give one.
var referenceFields = []struct {
	path []string
	kind snapshot.Kind
}{
	{[]string{"issuerRef"}, snapshot.KindIssuer},
	{[]string{"secretStoreRef"}, snapshot.KindSecretStore},
	{[]string{"sourceRef"}, ""},
	{[]string{"chartRef"}, ""},
	{[]string{"chart", "spec", "sourceRef"}, ""},
	{[]string{"dependsOn"}, ""},
}

func referencesOf(o *snapshot.Object) []reference {
	var refs []reference
	for _, field := range referenceFields {
		for _, item := range o.Tree().Items(append([]string{"spec"}, field.path...)...) {
			// An issuer of another group, such as a cloud's private CA, has kinds of its own.
			if group := item.Text("group"); item.Text("name") != "" && (group == "" || group == "cert-manager.io") {
				kind := cmp.Or(snapshot.Kind(item.Text("kind")), field.kind, o.Kind)
				refs = append(refs, reference{snapshot.NewRef(kind, cmp.Or(item.Text("namespace"), o.Namespace), item.Text("name")), field.path[0]})
			}
		}
	}
	if class := o.Tree().Text("spec", "gatewayClassName"); class != "" {
		refs = append(refs, reference{snapshot.NewRef(snapshot.KindGatewayClass, "", class), "gatewayClassName"})
	}
	return refs
}

func explainReferences(c *diagnosis.Case, o *snapshot.Object) []diagnosis.Explanation {
	// The stages of an issuance repeat their Certificate's reference, which is the one to change.
	holder := o
	if owners := c.Owners(o.Ref); len(owners) > 0 && owners[len(owners)-1].Kind == snapshot.KindCertificate {
		certificate, _ := c.Get(owners[len(owners)-1])
		holder = cmp.Or(certificate, o)
	} else if o.Kind == snapshot.KindCertificateRequest {
		certificate, _ := c.Peek().Get(o.Sibling(snapshot.KindCertificate, o.Name[:max(strings.LastIndexByte(o.Name, '-'), 0)]))
		holder = cmp.Or(certificate, o)
	}
	refs := referencesOf(holder)
	said, evidence := saidMissing(c, holder)
	if len(refs) == 0 && !said.IsZero() {
		refs = []reference{{said, "issuerRef"}}
	}
	if len(refs) == 0 {
		refs = append(saidAwaited(c, o), namedInPassing(c, o)...)
	}
	var why []diagnosis.Explanation
	for _, ref := range refs {
		_, presence := c.Get(ref.Ref)
		switch {
		case presence == snapshot.Present && c.Failing(ref.Ref):
			why = append(why, diagnosis.Explanation{Because: ref.Ref, Confidence: diagnosis.Confirmed, Independent: true})
		case presence == snapshot.Absent || presence == snapshot.Unknown && ref.Ref == said:
			e := missingReference(c, holder, ref, diagnosis.Confirmed)
			e.Evidence = evidence
			why = append(why, e)
		case presence == snapshot.Unknown && !otherScope(c, ref.Ref).IsZero():
			why = append(why, missingReference(c, holder, ref, diagnosis.Likely))
		}
	}
	return why
}

// namedInPassing returns the store, issuer or node class that is named without its kind, as in a table's column.
func namedInPassing(c *diagnosis.Case, o *snapshot.Object) []reference {
	var refs []reference
	for _, family := range []string{"store", "issuer", "nodeclass"} {
		name := o.Tree().Text("columns", family)
		if family == "nodeclass" {
			name = cmp.Or(name, o.Tree().Text("spec", "template", "spec", "nodeClassRef", "name"))
		}
		named := func(other *snapshot.Object) bool {
			return other.Name == name && name != "" && (other.Namespace == "" || other.Namespace == o.Namespace)
		}
		for _, other := range ofKindsEndingIn(c, family, named) {
			refs = append(refs, reference{other.Ref, family})
		}
	}
	return refs
}

// saidAwaited stands in for a spec that is not shown, with what the controller says that it waits for.
func saidAwaited(c *diagnosis.Case, o *snapshot.Object) []reference {
	complaint, _ := complaintOf(c, o)
	s := diagnosis.Symptom{Object: o, Evidence: []diagnosis.Evidence{diagnosis.QuoteCondition(o, complaint)}}
	other, _, ok := diagnosis.FirstFact(c.Testimony(s), message.ParseAwaited)
	if !ok {
		return nil
	}
	return []reference{{snapshot.NewRef(cmp.Or(snapshot.Kind(other.Kind), o.Kind), cmp.Or(other.Namespace, o.Namespace), other.Name), "its spec"}}
}

// saidMissing returns the issuer that cert-manager says it cannot find, which it says of the request alone.
func saidMissing(c *diagnosis.Case, certificate *snapshot.Object) (snapshot.Ref, []diagnosis.Evidence) {
	requests, _ := c.Peek().List(snapshot.KindCertificateRequest, certificate.Namespace)
	for _, request := range slices.Backward(requests) {
		if request != certificate && request.Name[:max(strings.LastIndexByte(request.Name, '-'), 0)] != certificate.Name {
			continue
		}
		ready, _ := request.Condition("Ready")
		s := diagnosis.Symptom{Object: request, Evidence: []diagnosis.Evidence{diagnosis.QuoteCondition(request, ready)}}
		if issuer, t, ok := diagnosis.FirstFact(c.Testimony(s), message.ParseMissingIssuer); ok {
			return certificate.Sibling(snapshot.Kind(issuer.Kind), issuer.Name), []diagnosis.Evidence{t.Evidence}
		}
	}
	return snapshot.Ref{}, nil
}

// otherScope returns the cluster-wide namesake of a namespaced issuer or store, if there is one.
func otherScope(c *diagnosis.Case, ref snapshot.Ref) snapshot.Ref {
	if wide := snapshot.NewRef("Cluster"+ref.Kind, "", ref.Name); wide.Kind.ClusterScoped() {
		if _, presence := c.Get(wide); presence == snapshot.Present {
			return wide
		}
	}
	return snapshot.Ref{}
}

func missingReference(c *diagnosis.Case, o *snapshot.Object, ref reference, sure diagnosis.Confidence) diagnosis.Explanation {
	e := diagnosis.Explanation{
		Cause: referenceMissing, Culprit: ref.Ref, Confidence: sure, Independent: true,
		Summary: fmt.Sprintf("%s does not exist%s, and %s names it in %s", ref.Phrase(), inNamespace(ref.Ref), o.Phrase(), ref.field),
		Trail:   []diagnosis.Link{{Object: ref.Ref, Statement: "not found"}},
		Fix:     []diagnosis.Step{{Description: referenceMissing.Remedy, Command: kubectl.On(o.Ref, "edit")}},
	}
	if meant := otherScope(c, ref.Ref); !meant.IsZero() && strings.HasSuffix(ref.field, "Ref") {
		e.Culprit = o.Ref
		e.Summary = fmt.Sprintf("%s looks for %s%s, but %s is a %s: its %s needs that kind", o.Phrase(), ref.Phrase(), inNamespace(ref.Ref), ref.Name, meant.Kind, ref.field)
		e.Fix = []diagnosis.Step{{
			Description: "Refer to the " + string(meant.Kind) + ".",
			Command:     kubectl.Patch(o.Ref, kubectl.Fields{"spec": kubectl.Fields{ref.field: kubectl.Fields{"kind": meant.Kind}}}),
		}}
	}
	return e
}

func inNamespace(ref snapshot.Ref) string {
	if ref.Namespace == "" {
		return ""
	}
	return " in namespace " + ref.Namespace
}

// unmadeSecret continues from a Secret that a pod lacks to the resource that should have made it.
var unmadeSecret = diagnosis.Rule{
	Name:    "secret-maker",
	Aspects: []diagnosis.Aspect{diagnosis.Creating, diagnosis.Config},
	Explain: func(c *diagnosis.Case, s diagnosis.Symptom) []diagnosis.Explanation {
		for _, name := range secretsLacking(c, s) {
			secret := s.Object.Sibling(snapshot.KindSecret, name)
			for _, maker := range c.MakersOf(secret) {
				if len(c.Symptoms(maker.Ref)) > 0 {
					return diagnosis.Explanation{Because: maker.Ref, Confidence: diagnosis.Confirmed, Statement: s.Statement + ": waits for " + secret.Phrase()}.Only()
				}
			}
		}
		return nil
	},
}

// secretsLacking returns the Secrets that the kubelet says it lacks, and those of volumes that are seen to be absent.
func secretsLacking(c *diagnosis.Case, s diagnosis.Symptom) []string {
	var names []string
	for _, said := range c.Testimony(s, "Failed", "FailedMount") {
		if m, ok := message.ParseMissing(said.Text); ok && m.Kind == snapshot.KindSecret && m.Name != "" {
			names = append(names, m.Name)
		}
	}
	spec, _ := c.Peek().SpecOf(s.Object, snapshot.Volumes)
	for _, volume := range spec.Volumes {
		if v := volume.Secret; v != nil && (v.Optional == nil || !*v.Optional) {
			if _, presence := c.Peek().Get(s.Object.Sibling(snapshot.KindSecret, v.SecretName)); presence == snapshot.Absent {
				names = append(names, v.SecretName)
			}
		}
	}
	return names
}
