package helm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/release"
	"culprit/internal/message"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

// helmFailed is an error that Helm printed. Part tells them apart.
const helmFailed diagnosis.Aspect = "helm-failed"

var (
	helmWaited = &diagnosis.Cause{
		ID: "helm-wait-failed", Title: "Helm waited for something that did not become ready",
		Meaning:    "A hook's Job or, with --wait, one of the release's objects failed or took too long. Helm does not say why.",
		Recognised: "Helm's error, with nothing failing in the evidence. It is only a lead.",
		Remedy:     "Look at the namespace while Helm waits; --atomic removes the evidence.",
	}
	helmRefused = &diagnosis.Cause{
		ID: "helm-operation-refused", Title: "Helm refuses to install or upgrade",
		Meaning:    "The chart does not render, an object exists that is not the release's, or the name is taken, perhaps by a release that never deployed.",
		Recognised: "Helm's error.",
		Remedy:     "Correct the values, hand the object over to the release, upgrade in place of installing, or uninstall the failed release.",
	}
)

var helmErrors = diagnosis.Inspection{
	Aspect:  helmFailed,
	Kinds:   []snapshot.Kind{snapshot.KindCluster},
	Causes:  []*diagnosis.Cause{releasePending, helmWaited, helmRefused},
	Inspect: inspectHelmErrors,
}

func saysLocked(c *diagnosis.Case) bool {
	return slices.ContainsFunc(c.Remarks(), func(remark snapshot.Remark) bool {
		failure, _ := message.ParseHelmError(remark.Text)
		return failure.Fault == message.HelmLocked
	})
}

func inspectHelmErrors(c *diagnosis.Case, _ *snapshot.Object) []diagnosis.Fault {
	var faults []diagnosis.Fault
	for _, remark := range c.Remarks() {
		failure, ok := message.ParseHelmError(remark.Text)
		part := fmt.Sprint(failure.Fault, failure.Name)
		if !ok || remark.Prose || slices.ContainsFunc(faults, func(f diagnosis.Fault) bool { return f.Part == part }) {
			continue
		}
		faults = append(faults, diagnosis.Fault{
			Symptom: diagnosis.Symptom{Part: part, Severity: diagnosis.Warning, Statement: "Helm fails", Evidence: []diagnosis.Evidence{diagnosis.Quote(remark.Origin, remark.Text)}},
			Why:     explainHelm(c, failure, releaseOf(c, remark, failure)),
		})
	}
	return faults
}

// releaseOf names the release that an error is about, as far as the command or a listing shows it.
func releaseOf(c *diagnosis.Case, remark snapshot.Remark, failure message.HelmError) snapshot.Ref {
	ref := snapshot.NewRef(snapshot.KindHelmRelease, remark.Namespace, "")
	if failure.Fault == message.HelmNeverDeployed {
		ref.Name = failure.Release
	}
	words := strings.Fields(remark.Command)
	if verb := slices.IndexFunc(words, func(word string) bool { return word == "install" || word == "upgrade" }); verb >= 0 {
		for i := verb + 1; i < len(words) && ref.Name == ""; i++ {
			if slices.Contains([]string{"-n", "--namespace", "-f", "--values", "--set", "--version", "--timeout"}, words[i]) {
				i++
			} else if !strings.HasPrefix(words[i], "-") && !strings.ContainsAny(words[i], `/=\`) {
				ref.Name = words[i]
			}
		}
	}
	secrets, _ := c.Peek().List(snapshot.KindSecret, snapshot.AllNamespaces)
	for _, secret := range secrets {
		if r, ok := release.RevisionIn(secret); ok && r.Status == "failed" && cmp.Or(ref.Name, r.Release.Name) == r.Release.Name {
			ref.Name, ref.Namespace = r.Release.Name, cmp.Or(ref.Namespace, secret.Namespace)
		}
	}
	return ref
}

func explainHelm(c *diagnosis.Case, failure message.HelmError, release snapshot.Ref) []diagnosis.Explanation {
	subject, name := phrase.Named("Helm release", release.Name), step.Name(release.Name)
	history := diagnosis.Step{Description: "See its revisions.", Command: step.Helm(release.Namespace, "history", name)}
	e := diagnosis.Explanation{Cause: helmRefused, Culprit: release, Confidence: diagnosis.Confirmed}
	switch failure.Fault {
	case message.HelmLocked:
		secrets, _ := c.Peek().List(snapshot.KindSecret, snapshot.AllNamespaces)
		secrets = slices.DeleteFunc(secrets, func(secret *snapshot.Object) bool { return !c.Failing(secret.Ref) })
		e.Cause, e.Confidence, e.Next = releasePending, diagnosis.Likely, []diagnosis.Step{history}
		e.Summary = fmt.Sprintf("The latest revision of %s is still pending: another Helm is running, or one was interrupted and left it stuck", subject)
		e.Fix = []diagnosis.Step{step.Do(
			"If no Helm is still running, roll back to the last revision that was deployed.",
			step.Script(step.Disruption, step.Helm(release.Namespace, "rollback", name, "REVISION")),
		)}
		return append(diagnosis.BecauseOfEach(secrets, undeployed, diagnosis.Confirmed), e)
	case message.HelmNotOwner:
		return foreignObject(failure, release).Only()
	case message.HelmNameTaken:
		e.Summary, e.Next = phrase.Capital(subject)+" already exists, so it cannot be installed again", []diagnosis.Step{history}
		e.Fix = []diagnosis.Step{{Description: "Run `helm upgrade --install` with the same arguments, or choose another name."}}
		return e.Only()
	case message.HelmNeverDeployed:
		e.Confidence, e.Next = diagnosis.Likely, []diagnosis.Step{history}
		e.Summary = phrase.Capital(subject) + " has no deployed revision, probably as its first install failed or a run was interrupted, so it can be neither installed nor upgraded"
		e.Fix = []diagnosis.Step{
			{Description: "See in its history whether it ever ran. If so, roll back to the last revision that did.", Command: history.Command},
			{Description: "Only if it never ran, uninstall it and install again. That deletes the chart's claims.", Risk: step.DataLoss},
		}
		return e.Only()
	case message.HelmTemplate:
		e.Summary = diagnosis.Quoting("The chart's templates do not render with these values", failure.Detail)
		e.Fix = []diagnosis.Step{{Description: "Set the value, or correct the template, that the message names; `helm template` tries it without a cluster."}}
		if value := failure.UnsetValue(); value != "" {
			e.Summary = diagnosis.Quoting("The chart's templates do not render, as "+value+" is not set", failure.Detail)
		}
		if failure.SaysBadYAML() {
			e.Summary = diagnosis.Quoting("A template of the chart renders invalid YAML with these values, most often by wrong indentation", failure.Detail)
		}
		if failure.SaysScopeLost() {
			e.Summary = diagnosis.Quoting("A template of the chart reads the root scope where the dot is another, as inside range or with", failure.Detail)
			e.Fix[0].Description = "Inside `range` or `with`, the dot is the current item: write $.Values there, and pass $ to an include."
		}
		return e.Only()
	default:
		return explainWait(c, failure, release)
	}
}

// explainWait links Helm's wait to whatever is failing where it was installing.
func explainWait(c *diagnosis.Case, failure message.HelmError, release snapshot.Ref) []diagnosis.Explanation {
	e := diagnosis.Explanation{Cause: helmWaited, Culprit: release, Confidence: diagnosis.Possible}
	subject := phrase.Named("Helm release", release.Name)
	release.Namespace = cmp.Or(failure.Namespace, release.Namespace)
	awaited := release.Sibling(snapshot.Kind(failure.Kind), failure.Name)
	switch {
	case failure.Fault == message.HelmHook:
		e.Summary = fmt.Sprintf("The %s hook of %s failed, or did not finish in time; the log of %s says why", failure.Hook, subject, awaited.Phrase())
		e.Next = []diagnosis.Step{{Description: "Read the hook's log.", Command: step.Logs(awaited, "", false)}}
	case failure.Fault == message.HelmNoTiller:
		release.Namespace = metav1.NamespaceSystem
		e.Summary = "Helm 2 finds no ready Tiller pod; Helm 3 needs none"
	case awaited.Name != "":
		e.Summary = fmt.Sprintf("%s of %s did not become ready while Helm waited; Helm does not say why", awaited.Phrase(), subject)
	default:
		e.Summary = fmt.Sprintf("Something in %s did not become ready before Helm timed out; Helm does not say what or why", subject)
	}
	e.Next = append(e.Next, diagnosis.Step{
		Description: "See what is not ready, and paste it with this.", Command: step.In(release.Namespace, "get", "pods,jobs,pvc,services,events"),
	})
	suspects := narrowTo(c, c.FailingIn(release.Namespace), awaited)
	links := diagnosis.BecauseOfEach(suspects, "", diagnosis.Likely)
	if len(links) == 0 {
		links = diagnosis.Explanation{Because: snapshot.ClusterRef, BecauseOf: diagnosis.NoNodes, Confidence: diagnosis.Likely}.Only()
	}
	return append(links, e)
}

// narrowTo keeps the suspects that are, or are part of, what Helm says it waited for: by name, or else by kind.
func narrowTo(c *diagnosis.Case, suspects []*snapshot.Object, awaited snapshot.Ref) []*snapshot.Object {
	var named, ofKind []*snapshot.Object
	for _, o := range suspects {
		if workload := c.Workload(o.Ref); workload.Kind == awaited.Kind {
			if ofKind = append(ofKind, o); workload.Name == awaited.Name {
				named = append(named, o)
			}
		}
	}
	switch {
	case len(named) > 0:
		return named
	case len(ofKind) > 0:
		return ofKind
	default:
		return suspects
	}
}

func foreignObject(failure message.HelmError, release snapshot.Ref) diagnosis.Explanation {
	ref := snapshot.NewRef(snapshot.Kind(failure.Kind), failure.Namespace, failure.Name)
	owner := "lacks Helm's ownership label and annotations"
	caveat := "The chart then overwrites it, and an uninstall deletes it."
	if failure.Release != "" {
		owner = "is owned by release " + failure.Release
		caveat = "First upgrade " + failure.Release + " with helm.sh/resource-policy: keep on it, or an uninstall of that release still deletes it."
	}
	handOver := step.Patch(ref, step.Fields{"metadata": step.Fields{
		"labels": step.Fields{"app.kubernetes.io/managed-by": "Helm"},
		"annotations": step.Fields{
			"meta.helm.sh/release-name":      step.Name(release.Name),
			"meta.helm.sh/release-namespace": cmp.Or(release.Namespace, ref.Namespace, "NAMESPACE"),
		},
	}})
	return diagnosis.Explanation{
		Cause: helmRefused, Culprit: ref, Confidence: diagnosis.Confirmed,
		Summary: fmt.Sprintf("%s already exists and %s, so %s cannot take it over", ref.Phrase(), owner, phrase.Named("Helm release", release.Name)),
		Fix: []diagnosis.Step{
			{Description: "Give it another name in the chart or, if the chart can, have it use the existing one."},
			step.Do("Or hand it over; Helm 4 may then need --force-conflicts. "+caveat, handOver.OfState().Risking(step.RiskOfDeleting(ref.Kind))),
		},
	}
}
