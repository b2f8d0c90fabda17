package admission

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"
	"k8s.io/utils/ptr"

	"culprit/internal/diagnosis"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

// detectNotCreated reports a manifest whose object is absent, if something would
// refuse it. One that nothing refuses has simply not been applied.
func detectNotCreated(c *diagnosis.Case, o *snapshot.Object) []diagnosis.Symptom {
	if _, presence := c.Peek().Get(o.Ref); presence != snapshot.Absent {
		return nil
	}
	if _, refused := predict(c, o, o.Kind == snapshot.KindPod); !refused {
		return nil
	}
	return []diagnosis.Symptom{{Aspect: diagnosis.NotCreated, Severity: diagnosis.Critical, Statement: "is in a manifest, and not in the cluster"}}
}

// explainByReplay tests an object against the refusers, when no refusal is in the evidence.
func (r refusal) explainByReplay() []diagnosis.Explanation {
	s := r.symptom
	if s.Aspect == diagnosis.Unavailable && !r.lacksPods() || s.Object.Kind == snapshot.KindCluster {
		return nil
	}
	var refused bool
	if r.Rejection, refused = predict(r.Case, s.Object, s.Aspect != diagnosis.NotCreated || s.Object.Kind == snapshot.KindPod); !refused {
		return nil
	}
	return r.explainRejection(diagnosis.Evidence{}, diagnosis.Likely)
}

// lacksPods reports whether a workload is unavailable with no pod to account for it.
func (r refusal) lacksPods() bool {
	o := r.symptom.Object
	if failed, _ := o.Condition("Failed"); !o.Kind.IsWorkload() || r.symptom.Transient || r.symptom.Severity == diagnosis.Info || failed.True() {
		return false
	}
	pods, all := r.PodsOf(o.Ref)
	return all && !slices.ContainsFunc(pods, func(pod *snapshot.Object) bool { return len(r.Symptoms(pod.Ref)) > 0 })
}

// predict returns what admission would say to an object, or to the pods of its template.
func predict(c *diagnosis.Case, o *snapshot.Object, asPod bool) (message.Rejection, bool) {
	if !asPod {
		return overQuota(c, o.Namespace, usageOf(o))
	}
	spec, _ := c.SpecOf(o, snapshot.Requirements|snapshot.Security)
	for _, class := range []struct {
		by   message.Refuser
		kind snapshot.Kind
		name string
	}{
		{message.ByPriorityClass, snapshot.KindPriorityClass, spec.PriorityClassName},
		{message.ByRuntimeClass, snapshot.KindRuntimeClass, ptr.Deref(spec.RuntimeClassName, "")},
	} {
		if class.name == "" {
			continue
		}
		if _, presence := c.Get(snapshot.NewRef(class.kind, "", class.name)); presence == snapshot.Absent {
			return message.Rejection{By: class.by, Name: class.name}, true
		}
	}
	if checks := hostAccess(spec); len(checks) > 0 {
		namespace, _ := c.Get(snapshot.NewRef(snapshot.KindNamespace, "", o.Namespace))
		if labels, _ := namespace.Labels(); labels[enforceLabel] == "baseline" || labels[enforceLabel] == "restricted" {
			return message.Rejection{By: message.ByPodSecurity, Name: labels[enforceLabel], Detail: strings.Join(checks, ", ")}, true
		}
	}
	return overQuota(c, o.Namespace, podUsage(spec))
}

// hostAccess returns the commonest violations of the baseline level, under Pod Security's own names.
func hostAccess(spec *corev1.PodSpec) []string {
	var checks []string
	if spec.HostNetwork || spec.HostPID || spec.HostIPC {
		checks = append(checks, "host namespaces")
	}
	if slices.ContainsFunc(spec.Volumes, func(v corev1.Volume) bool { return v.HostPath != nil }) {
		checks = append(checks, "hostPath volumes")
	}
	if slices.ContainsFunc(snapshot.AllContainers(spec), func(c corev1.Container) bool {
		return c.SecurityContext != nil && ptr.Deref(c.SecurityContext.Privileged, false)
	}) {
		checks = append(checks, "privileged")
	}
	return checks
}

func overQuota(c *diagnosis.Case, namespace string, needed corev1.ResourceList) (message.Rejection, bool) {
	quotas, _ := c.List(snapshot.KindResourceQuota, namespace)
	for _, o := range quotas {
		quota, _ := snapshot.Read[corev1.ResourceQuota](o, snapshot.Status)
		if names := exceeded(needed, quota.Status); len(names) > 0 && len(quota.Spec.Scopes) == 0 && quota.Spec.ScopeSelector == nil {
			return message.Rejection{
				By: message.ByQuota, Name: o.Name, Requested: formatQuantities(needed, names),
				Used: formatQuantities(quota.Status.Used, names), Limited: formatQuantities(quota.Status.Hard, names),
			}, true
		}
	}
	return message.Rejection{}, false
}

var one = resource.MustParse("1")

func podUsage(spec *corev1.PodSpec) corev1.ResourceList {
	usage := corev1.ResourceList{corev1.ResourcePods: one, "count/pods": one}
	for name, amount := range snapshot.PodRequests(spec) {
		usage[name], usage["requests."+name] = amount, amount
	}
	for name, amount := range resourcehelper.PodLimits(&corev1.Pod{Spec: *spec}, resourcehelper.PodResourcesOptions{}) {
		usage["limits."+name] = amount
	}
	return usage
}

// usageOf returns what an object other than a pod counts for against a quota.
func usageOf(o *snapshot.Object) corev1.ResourceList {
	usage := corev1.ResourceList{}
	if r, ok := o.Kind.Resource(); ok {
		usage[corev1.ResourceName(strings.TrimSuffix("count/"+r.Plural+"."+r.Group(), "."))] = one
		usage[corev1.ResourceName(r.Plural)] = one
	}
	switch value, _ := o.Value(0); v := value.(type) {
	case *corev1.PersistentVolumeClaim:
		size := *v.Spec.Resources.Requests.Storage()
		usage[corev1.ResourceRequestsStorage] = size
		class := corev1.ResourceName(ptr.Deref(v.Spec.StorageClassName, "") + ".storageclass.storage.k8s.io/")
		usage[class+corev1.ResourceRequestsStorage], usage[class+corev1.ResourcePersistentVolumeClaims] = size, one
	case *corev1.Service:
		if v.Spec.Type == corev1.ServiceTypeLoadBalancer {
			usage[corev1.ResourceServicesLoadBalancers] = one
		}
		if v.Spec.Type == corev1.ServiceTypeNodePort || v.Spec.Type == corev1.ServiceTypeLoadBalancer && ptr.Deref(v.Spec.AllocateLoadBalancerNodePorts, true) {
			usage[corev1.ResourceServicesNodePorts] = *resource.NewQuantity(int64(len(v.Spec.Ports)), resource.DecimalSI)
		}
	}
	return usage
}
