package snapshot

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	resourcehelper "k8s.io/component-helpers/resource"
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

// PodRequests totals the requests of a pod or a template, as the scheduler and quotas do.
func PodRequests(spec *corev1.PodSpec) corev1.ResourceList {
	pod := corev1.Pod{Spec: *spec}
	for _, list := range []*[]corev1.Container{&pod.Spec.Containers, &pod.Spec.InitContainers} {
		*list = slices.Clone(*list)
		for i := range *list {
			(*list)[i].Resources.Requests = EffectiveRequests((*list)[i].Resources)
		}
	}
	return resourcehelper.PodRequests(&pod, resourcehelper.PodResourcesOptions{})
}
