package addon

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"culprit/internal/diagnosis"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

// How long a controller may take with no error, and while it says that it is at work.
const (
	reconcileTime = 2 * time.Minute
	progressTime  = 15 * time.Minute
)

// The kinds of cert-manager's ACME flow, which have a state in place of conditions.
const (
	kindOrder     snapshot.Kind = "Order"
	kindChallenge snapshot.Kind = "Challenge"
)

// judgedElsewhere are kinds with no Go type whose conditions other rules read, or which describe no fault of their own.
var judgedElsewhere = []snapshot.Kind{
	snapshot.KindCluster, snapshot.KindAPIService, snapshot.KindCRD, snapshot.KindHTTPRoute, snapshot.KindNodeClaim, snapshot.KindComponentStatus, "Revision", "PodAutoscaler", "ServerlessService",
}

// Words in a condition's reason that make a False one normal, or merely early.
var (
	restingReasons  = []string{"suspend", "pause", "hibernat", "stopped", "disabled", "complete", "succeeded", "notraffic", "scaledto", "standby", "notexists", "removed", "unmanaged"}
	progressReasons = []string{"progress", "pending", "creating", "provisioning", "reconciling", "initializ", "starting", "updating", "upgrading"}
)

func hasWord(reason string, words []string) bool {
	reason = strings.ToLower(reason)
	return !strings.Contains(reason, "fail") && slices.ContainsFunc(words, func(word string) bool { return strings.Contains(reason, word) })
}

// complaintOf returns the condition in which a custom resource says that it is not well.
func complaintOf(c *diagnosis.Case, o *snapshot.Object) (snapshot.Condition, bool) {
	tree := o.Tree()
	if _, deleting := o.Deleting(); deleting || tree == nil || slices.Contains(judgedElsewhere, o.Kind) || tree.At("spec", "suspend") == true || tree.At("spec", "paused") == true {
		return snapshot.Condition{}, false
	}
	switch o.Kind {
	case kindOrder, kindChallenge:
		state := cmp.Or(tree.Text("status", "state"), tree.Text("columns", "state"))
		reason := cmp.Or(tree.Text("status", "reason"), tree.Text("columns", "reason"))
		return snapshot.Condition{Type: "State", Status: state, Message: reason}, slices.Contains([]string{"pending", "invalid", "errored", "expired"}, state)
	case snapshot.KindApplication:
		return applicationComplaint(o)
	}
	conditions, _ := o.Conditions()
	var found []snapshot.Condition
	for _, condition := range conditions {
		if isBad(o, condition) && !hasWord(condition.Reason, restingReasons) {
			found = append(found, condition)
		}
	}
	if len(found) == 0 || isSuperseded(c, o) {
		return snapshot.Condition{}, false
	}
	return slices.MaxFunc(found, func(a, b snapshot.Condition) int { return cmp.Compare(len(a.Message), len(b.Message)) }), true
}

func isBad(o *snapshot.Object, condition snapshot.Condition) bool {
	switch condition.Type {
	case "Ready", "Available", "Synced":
		return condition.False()
	case "Accepted", "Programmed":
		return (o.Kind == snapshot.KindGateway || o.Kind == snapshot.KindGatewayClass) && !condition.True()
	case "Stalled", "Degraded":
		return condition.True()
	default:
		return false
	}
}

// applicationComplaint reads Argo CD's status. Being merely out of sync is no fault.
func applicationComplaint(o *snapshot.Object) (snapshot.Condition, bool) {
	conditions, _ := o.Conditions()
	for _, condition := range conditions {
		if strings.HasSuffix(condition.Type, "Error") {
			condition.Status = "True"
			return condition, true
		}
	}
	tree := o.Tree()
	phase, synced := tree.Text("status", "operationState", "phase"), tree.Text("status", "sync", "status") == "Synced"
	if (phase == "Failed" || phase == "Error") && !synced {
		return snapshot.Condition{Type: "Sync", Status: phase, Message: tree.Text("status", "operationState", "message")}, true
	}
	health := cmp.Or(tree.Text("status", "health", "status"), tree.Text("columns", "health status"))
	return snapshot.Condition{Type: "Health", Status: health, Message: tree.Text("status", "health", "message")}, health == "Degraded"
}

// isSuperseded reports whether o is a past attempt of an owner that is ready now.
func isSuperseded(c *diagnosis.Case, o *snapshot.Object) bool {
	owners := c.Owners(o.Ref)
	if len(owners) == 0 && o.Kind == snapshot.KindCertificateRequest {
		owners = []snapshot.Ref{o.Sibling(snapshot.KindCertificate, o.Name[:max(strings.LastIndexByte(o.Name, '-'), 0)])}
	}
	if len(owners) == 0 {
		return false
	}
	owner, _ := c.Peek().Get(owners[0])
	ready, _ := owner.Condition("Ready")
	issuing, _ := owner.Condition("Issuing")
	return ready.True() && issuing.Type == ""
}

// isEarly reports whether the controller may simply not have finished.
func isEarly(c *diagnosis.Case, o *snapshot.Object, complaint snapshot.Condition) bool {
	since := complaint.Since
	if created, _ := o.Created(); created.After(since) {
		since = created
	}
	_, definite := message.ParseControllerVerdict(complaint.Message)
	if definite && o.Kind != kindChallenge {
		return false
	}
	return c.Clock().Within(since, reconcileTime) || hasWord(complaint.Reason, progressReasons) && c.Clock().Within(since, progressTime)
}
