package client

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"culprit/internal/diagnosis"
	"culprit/internal/message"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

var kindUnknown = &diagnosis.Cause{
	ID: "kind-not-served", Title: "The cluster does not serve a manifest's kind and version",
	Meaning:    "A built-in kind's apiVersion has been removed, or a custom kind's CRD is not installed.",
	Recognised: "The client's \"no matches for kind\". Only likely for a built-in API with no known successor, as a failed discovery gives the same words.",
	Remedy:     "Move the manifest to the current apiVersion, or install the CRD first.",
}

// toolGroups are those of the configuration files of tools that set clusters up.
var toolGroups = []string{"kubeadm.k8s.io", "kind.x-k8s.io", "eksctl.io", "k3d.io"}

func explainKind(failure message.ClientError, ref snapshot.Ref) diagnosis.Explanation {
	e := diagnosis.Explanation{Cause: kindUnknown, Culprit: ref, Confidence: diagnosis.Confirmed}
	group := schema.FromAPIVersionAndKind(failure.Version, failure.Kind).Group
	if isCutOff := group == "" && strings.Contains(failure.Version, "."); isCutOff {
		group = failure.Version
	}
	resource, _ := ref.Kind.Resource()
	builtIn := slices.Contains([]string{"", "extensions", "apps", "batch", "policy", "autoscaling", resource.Group()}, group) || strings.HasSuffix(group, ".k8s.io")
	// client-go leaves out two of the API server's own groups.
	isServersOwn := resource.Typed() || group == "apiextensions.k8s.io" || group == "apiregistration.k8s.io" || scheme.Scheme.IsGroupRegistered(group)
	switch {
	case ref.Kind == "PodSecurityPolicy":
		e.Summary = "PodSecurityPolicy was removed in Kubernetes 1.25, so the cluster does not serve " + failure.Version
		e.Fix = []diagnosis.Step{{Description: "Leave it out, and label the namespace for Pod Security admission instead. For a Helm release that holds one, run `helm mapkubeapis`."}}
	case group == "audit.k8s.io" || strings.HasSuffix(group, ".config.k8s.io") || slices.Contains(toolGroups, group):
		e.Summary = fmt.Sprintf("%s of %s is a configuration file that a program reads, and not an object that the cluster stores", ref.Kind, failure.Version)
		e.Fix = []diagnosis.Step{{Description: "Do not apply it. Give the file to its program, as with --config, --audit-policy-file or kubectl apply -k."}}
	case isServersOwn && builtIn && resource.APIVersion != "" && resource.APIVersion != failure.Version:
		e.Subject = failure.Version
		e.Summary = fmt.Sprintf("The cluster does not serve %s in %s, which is removed or wrong; the current apiVersion is %s", ref.Kind, failure.Version, resource.APIVersion)
		e.Fix = []diagnosis.Step{{Description: "Move the manifest to " + resource.APIVersion + ", whose fields may differ. For a Helm release that holds the old one, run `helm mapkubeapis`."}}
	case isServersOwn && builtIn:
		e.Subject, e.Confidence, e.Exact = failure.Version, diagnosis.Likely, true // a failed discovery gives the same words
		e.Summary = fmt.Sprintf("The cluster does not serve %s in %s, a built-in API: it is too old or too new for that version, or has it turned off, or the kind is misspelt",
			ref.Kind, failure.Version)
		e.Fix = []diagnosis.Step{{Description: "Write the kind and the version as the cluster lists them, or use a release of the manifest or the chart that is made for the cluster's version."}}
		e.Next = []diagnosis.Step{{Description: "See which version it serves.", Command: step.In("", "api-resources", "--api-group="+group)}}
	default:
		e.Culprit = snapshot.NewRef(snapshot.KindCRD, "", "")
		e.Subject, e.Summary = group, fmt.Sprintf("No CRD serves %s in %s: it is not installed, or does not have that version", ref.Kind, failure.Version)
		e.Fix = []diagnosis.Step{{Description: "Install the CRDs of " + group + " first, in a step of their own, then apply again."}}
		e.Next = []diagnosis.Step{{Description: "See what is served of that group.", Command: step.In("", "api-resources", "--api-group="+group)}}
	}
	return e
}
