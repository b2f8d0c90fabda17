package general

import (
	"slices"
	"strings"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/component"
	"culprit/internal/snapshot"
)

var rowOnly = diagnosis.Rule{
	Name: "only-a-row-is-shown",
	Aspects: []diagnosis.Aspect{
		diagnosis.Creating, diagnosis.Start, diagnosis.Crash, diagnosis.Initialise, diagnosis.NotReady,
		diagnosis.Unscheduled, diagnosis.Image, diagnosis.Config,
	},
	Explain: explainRow,
}

// explainRow is the last resort for a pod of which only a table row is
// shown. It links to a related object of which the evidence says more.
func explainRow(c *diagnosis.Case, s diagnosis.Symptom) []diagnosis.Explanation {
	if !s.Transient && s.Object.AwaitsInit() {
		c.Log(s.Object.Ref, "", false) // the row does not say whether its init container runs
	}
	if s.Transient || isDetailed(c, s.Object) {
		return nil
	}
	for _, witness := range witnesses(c) {
		if c.Family(witness.Ref) != c.Family(s.Object.Ref) && (failsAlike(c, s, witness) || mayNeed(s, witness)) {
			return diagnosis.Explanation{Because: witness.Ref, Confidence: diagnosis.Possible}.Only()
		}
	}
	for _, store := range failingStores(c) {
		if len(component.StoresNamed(s.Object.Name)) == 0 && sameRelease(s.Object, store) && mayNeed(s, store) {
			return diagnosis.Explanation{Because: store.Ref, Confidence: diagnosis.Possible}.Only()
		}
	}
	return nil
}

// failingStores returns the failing pods that are named after a database or a broker, which the rest of a release needs.
func failingStores(c *diagnosis.Case) []*snapshot.Object {
	type key struct{}
	return diagnosis.Memo(c, key{}, func(c *diagnosis.Case) []*snapshot.Object {
		return slices.DeleteFunc(c.Quiet().FailingIn(""), func(o *snapshot.Object) bool {
			return o.Kind != snapshot.KindPod || len(component.StoresNamed(o.Name)) == 0
		})
	})
}

// isDetailed reports whether more is shown of an object than its row.
func isDetailed(c *diagnosis.Case, o *snapshot.Object) bool {
	events, _ := c.Peek().Events(o.Ref)
	return o.Knows(snapshot.ContainerStates) || len(events) > 0 || len(c.Logs(o.Ref, "")) > 0
}

// witnesses returns the failing pods of which the evidence shows details, and the workloads that are refused theirs.
func witnesses(c *diagnosis.Case) []*snapshot.Object {
	type key struct{}
	return diagnosis.Memo(c, key{}, func(c *diagnosis.Case) []*snapshot.Object {
		c = c.Quiet()
		return slices.DeleteFunc(c.FailingIn(""), func(o *snapshot.Object) bool {
			return !isDetailed(c, o) || o.Kind != snapshot.KindPod && len(c.Symptoms(o.Ref, diagnosis.Refused)) == 0
		})
	})
}

// failsAlike reports whether the witness is stuck at the same step, and stands for several pods or is of the same release.
func failsAlike(c *diagnosis.Case, s diagnosis.Symptom, witness *snapshot.Object) bool {
	return len(c.Symptoms(witness.Ref, s.Aspect)) > 0 && (witness.Name == "" || sameRelease(s.Object, witness))
}

// mayNeed reports whether the pod could be waiting for the witness.
func mayNeed(s diagnosis.Symptom, witness *snapshot.Object) bool {
	initialising := s.Object.AwaitsInit()
	runs := initialising || s.Aspect == diagnosis.Crash || s.Aspect == diagnosis.NotReady || s.Aspect == diagnosis.Initialise
	neededByAll := strings.HasPrefix(witness.Name, "kube-proxy-") || strings.HasPrefix(witness.Name, "coredns-")
	return runs && (neededByAll || sameRelease(s.Object, witness)) || initialising && witness.Namespace == s.Object.Namespace
}

// sameRelease goes by the first word of the names, which Helm takes from the release.
func sameRelease(a, b *snapshot.Object) bool {
	release := func(o *snapshot.Object) string { first, _, _ := strings.Cut(o.Name, "-"); return first }
	return a.Namespace == b.Namespace && release(a) == release(b) && release(a) != "kube"
}
