package addon

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"culprit/internal/diagnosis"
	"culprit/internal/kubectl"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
)

// pending is the Secret of a Helm revision whose operation has not ended.
const pending diagnosis.Aspect = "release-pending"

// helmTime is well beyond the five minutes after which Helm gives up by default.
const helmTime = 20 * time.Minute

var releasePending = &diagnosis.Cause{
	ID: "helm-release-pending", Title: "A Helm release is stuck pending",
	Meaning:    "Helm marks a revision pending while it works. If it is killed meanwhile, the mark stays and blocks every later operation.",
	Recognised: "The latest revision has been pending for twenty minutes, or Helm says that another operation is in progress. Age or both together confirm it.",
	Remedy:     "Once sure that no Helm is running, roll back to the last deployed revision, or delete the pending revision's Secret.",
}

var pendingReleases = diagnosis.Inspection{
	Aspect:  pending,
	Kinds:   []snapshot.Kind{snapshot.KindSecret},
	Causes:  []*diagnosis.Cause{releasePending},
	Inspect: inspectRelease,
}

// revision is one entry of a release's history, as the labels of its Secret give it.
type revision struct {
	*snapshot.Object
	release, status string
	number          int
}

func revisionOf(secret *snapshot.Object) (revision, bool) {
	have, _ := secret.Labels()
	number, err := strconv.Atoi(have["version"])
	return revision{secret, have["name"], have["status"], number}, have["owner"] == "helm" && err == nil
}

// history returns the revisions of r's release, oldest first.
func (r revision) history(c *diagnosis.Case) []revision {
	secrets, _ := c.Select(snapshot.KindSecret, r.Namespace, labels.SelectorFromSet(labels.Set{"owner": "helm", "name": r.release}))
	var all []revision
	for _, secret := range secrets {
		if other, ok := revisionOf(secret); ok {
			all = append(all, other)
		}
	}
	slices.SortFunc(all, func(a, b revision) int { return a.number - b.number })
	return all
}

func helmCommand(namespace string, args ...string) string {
	if namespace != "" {
		args = append(args, "-n", namespace)
	}
	return "helm " + kubectl.Shell(args...)
}

func inspectRelease(c *diagnosis.Case, secret *snapshot.Object) []diagnosis.Fault {
	r, ok := revisionOf(secret)
	if !ok || !strings.HasPrefix(r.status, "pending") {
		return nil
	}
	history := r.history(c)
	if slices.ContainsFunc(history, func(other revision) bool { return other.number > r.number }) {
		return nil
	}
	created, _ := secret.Created()
	f := diagnosis.Fault{Symptom: diagnosis.Symptom{Severity: diagnosis.Warning, Statement: r.status, Since: created}}
	blocks := saysLocked(c)
	if f.Transient = c.Clock().Within(created, helmTime) && !blocks; f.Transient {
		return f.Only()
	}
	e := diagnosis.Explanation{Cause: releasePending, Culprit: secret.Ref, Confidence: diagnosis.Likely}
	age, _ := c.Clock().Age(created)
	if age >= helmTime || blocks && age == 0 {
		e.Confidence = diagnosis.Confirmed
	}
	if age > 0 {
		f.Statement += " for " + phrase.Duration(age)
	}
	e.Summary = fmt.Sprintf("Revision %d of Helm release %s is stuck in %s: the operation never finished, and blocks every later one", r.number, r.release, f.Statement)
	for _, earlier := range history {
		if earlier.status == "deployed" || earlier.status == "superseded" {
			e.Fix = []diagnosis.Step{{Description: "If no Helm is still running, roll back.", Command: helmCommand(secret.Namespace, "rollback", kubectl.Name(r.release), strconv.Itoa(earlier.number))}}
		}
	}
	e.Fix = append(e.Fix, diagnosis.Step{Description: "If no Helm is still running, delete the record of the unfinished revision, and deploy again.", Command: kubectl.On(secret.Ref, "delete")})
	f.Why = e.Only()
	return f.Only()
}
