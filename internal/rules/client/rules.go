// Package client explains those errors of kubectl that take a look at the cluster. The rest are records.
package client

import (
	"fmt"

	"culprit/internal/diagnosis"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

// Rules is the list of this package.
var Rules = diagnosis.Inspection{
	Aspect:  "request-failed",
	Kinds:   []snapshot.Kind{snapshot.KindCluster},
	Causes:  []*diagnosis.Cause{kindUnknown, waitFailed},
	Inspect: func(c *diagnosis.Case, _ *snapshot.Object) []diagnosis.Fault { return c.ToolErrors(faultOf) },
}.Ruleset()

func faultOf(c *diagnosis.Case, remark snapshot.Remark) (diagnosis.Fault, bool) {
	failure, _ := message.ParseClientError(remark.Text)
	f := diagnosis.Fault{Symptom: diagnosis.Symptom{Severity: diagnosis.Warning, Part: fmt.Sprint(failure.Fault, failure.Kind, failure.Name)}}
	switch failure.Fault {
	case message.ClientGaveUp:
		f.Why = explainWait(c, awaitedBy(failure, remark))
	case message.ClientNoKind:
		f.Why = explainKind(failure, snapshot.NewRef(snapshot.Kind(failure.Kind), remark.Namespace, "")).Only()
		if snapshot.Kind(failure.Kind) == snapshot.KindCRD {
			f.Severity = diagnosis.Critical // whatever it would define is refused for that reason
		}
	}
	return f, len(f.Why) > 0
}
