package workload

import (
	"slices"

	"culprit/internal/diagnosis"
	"culprit/internal/kubectl"
	"culprit/internal/snapshot"
)

// retryNow adds a restart where the fix lies outside a Deployment whose pods were
// refused. Nothing tells its controller of that fix, and it backs off for up to 16 minutes.
func retryNow(c *diagnosis.Case, f *diagnosis.Finding) {
	i := slices.IndexFunc(f.Chain, func(link diagnosis.Link) bool {
		return link.Object.Kind == snapshot.KindReplicaSet && len(c.Quiet().Symptoms(link.Object, diagnosis.Refused)) > 0
	})
	if i < 0 || len(f.Fix) == 0 {
		return
	}
	if workload := c.Workload(f.Chain[i].Object); workload.Kind == snapshot.KindDeployment && workload != f.Culprit {
		f.Fix = append(f.Fix, diagnosis.Step{
			Description: "If no pod appears then, have it try at once; it backs off for up to 16 minutes.",
			Command:     kubectl.On(workload, "rollout restart"),
		})
	}
}
