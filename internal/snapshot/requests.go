package snapshot

import (
	"maps"

	corev1 "k8s.io/api/core/v1"
)

// EffectiveRequests returns a container's requests as the API server defaults
// them: a limit stands for a request that is not given.
func EffectiveRequests(resources corev1.ResourceRequirements) corev1.ResourceList {
	if len(resources.Limits) == 0 {
		return resources.Requests
	}
	requests := maps.Clone(resources.Limits)
	maps.Copy(requests, resources.Requests)
	return requests
}
