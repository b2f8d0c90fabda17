package workload

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"culprit/internal/snapshot"
)

// replicas is a workload's progress, in the terms that all kinds share.
type replicas struct {
	desired, created, ready, updated int32
	// unobserved means that the controller has not yet seen the latest spec.
	unobserved bool
}

func countReplicas(o *snapshot.Object) (replicas, bool) {
	value, known := o.Value(snapshot.Status)
	behind := func(observed int64) bool { return observed < value.GetGeneration() }
	switch v := value.(type) {
	case *appsv1.Deployment:
		s := v.Status
		r := replicas{ptr.Deref(v.Spec.Replicas, 1), s.Replicas, max(s.ReadyReplicas, s.AvailableReplicas), s.UpdatedReplicas, behind(s.ObservedGeneration)}
		if v.Spec.Paused {
			r.updated = r.desired
		}
		return r, known
	case *appsv1.StatefulSet:
		s := v.Status
		r := replicas{ptr.Deref(v.Spec.Replicas, 1), s.Replicas, s.ReadyReplicas, s.UpdatedReplicas, behind(s.ObservedGeneration)}
		held := v.Spec.UpdateStrategy.Type == appsv1.OnDeleteStatefulSetStrategyType ||
			v.Spec.UpdateStrategy.RollingUpdate != nil && ptr.Deref(v.Spec.UpdateStrategy.RollingUpdate.Partition, 0) > 0
		if held || s.UpdateRevision == s.CurrentRevision {
			r.updated = r.desired
		}
		return r, known
	case *appsv1.DaemonSet:
		s := v.Status
		r := replicas{s.DesiredNumberScheduled, s.CurrentNumberScheduled, s.NumberReady, s.UpdatedNumberScheduled, behind(s.ObservedGeneration)}
		if v.Spec.UpdateStrategy.Type != appsv1.RollingUpdateDaemonSetStrategyType {
			r.updated = r.desired
		}
		return r, known
	case *appsv1.ReplicaSet:
		desired := ptr.Deref(v.Spec.Replicas, 1)
		return replicas{desired, v.Status.Replicas, v.Status.ReadyReplicas, desired, behind(v.Status.ObservedGeneration)}, known
	case *corev1.ReplicationController:
		desired := ptr.Deref(v.Spec.Replicas, 1)
		return replicas{desired, v.Status.Replicas, v.Status.ReadyReplicas, desired, behind(v.Status.ObservedGeneration)}, known
	default:
		return replicas{}, false
	}
}
