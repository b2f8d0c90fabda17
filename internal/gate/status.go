package gate

import (
	"cmp"
	"fmt"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	"culprit/internal/snapshot"
)

type stage int

const (
	unobserved stage = iota // its status still describes an earlier spec
	underWay
	gaveUp // its controller has
	rolledOut
	finished // it ran to its end, and cannot become unhealthy
)

// status is how far one target has come.
type status struct {
	stage
	text string
}

var notObserved = status{unobserved, "waiting for its controller to see the change"}

func statusOf(o *snapshot.Object) status {
	value, _ := o.Value(0)
	switch v := value.(type) {
	case *appsv1.Deployment:
		return deploymentStatus(o, v)
	case *appsv1.StatefulSet:
		return statefulSetStatus(v)
	case *appsv1.DaemonSet:
		s := v.Status
		c := counts{wanted: s.DesiredNumberScheduled, updated: s.UpdatedNumberScheduled, available: s.NumberAvailable, total: s.CurrentNumberScheduled}
		return c.status(s.ObservedGeneration >= v.Generation, onDelete(v.Spec.UpdateStrategy.Type == appsv1.OnDeleteDaemonSetStrategyType))
	case *appsv1.ReplicaSet:
		c := counts{wanted: ptr.Deref(v.Spec.Replicas, 1), updated: v.Status.Replicas, available: v.Status.AvailableReplicas, total: v.Status.Replicas}
		return c.status(v.Status.ObservedGeneration >= v.Generation, "")
	case *batchv1.Job:
		return jobStatus(o, v)
	case *corev1.Pod:
		return podStatus(o, v)
	default:
		return conditionStatus(o)
	}
}

type counts struct {
	wanted, updated, available, total int32
	held                              int32 // kept on the old revision on purpose
}

func (c counts) status(observed bool, obstacle string) status {
	old := max(c.total-c.updated-c.held, 0)
	switch {
	case !observed:
		return notObserved
	case c.updated+c.held >= c.wanted && c.available >= c.wanted && c.total <= c.wanted && old == 0:
		return status{rolledOut, fmt.Sprintf("rolled out, %d of %d available", c.available, c.wanted)}
	}
	text := fmt.Sprintf("%d of %d updated, %d available", c.updated, c.wanted-c.held, c.available)
	if old > 0 {
		text += fmt.Sprintf(", %d old", old)
	}
	if obstacle != "" && c.updated+c.held < c.wanted {
		text += "; " + obstacle
	}
	return status{underWay, text}
}

func onDelete(applies bool) string {
	if applies {
		return "its strategy is OnDelete, so old pods stay until they are deleted"
	}
	return ""
}

func deploymentStatus(o *snapshot.Object, d *appsv1.Deployment) status {
	obstacle := ""
	if d.Spec.Paused {
		obstacle = "it is paused"
	}
	c := counts{wanted: ptr.Deref(d.Spec.Replicas, 1), updated: d.Status.UpdatedReplicas, available: d.Status.AvailableReplicas, total: d.Status.Replicas}
	s := c.status(d.Status.ObservedGeneration >= d.Generation, obstacle)
	if progressing, _ := o.Condition(string(appsv1.DeploymentProgressing)); s.stage == underWay && progressing.Reason == "ProgressDeadlineExceeded" {
		return status{gaveUp, s.text + ", and past its progressDeadlineSeconds"}
	}
	return s
}

func statefulSetStatus(set *appsv1.StatefulSet) status {
	s, strategy := set.Status, set.Spec.UpdateStrategy
	c := counts{wanted: ptr.Deref(set.Spec.Replicas, 1), updated: s.UpdatedReplicas, available: s.ReadyReplicas, total: s.Replicas}
	if set.Spec.MinReadySeconds > 0 { // availableReplicas came with that field
		c.available = s.AvailableReplicas
	}
	obstacle := onDelete(strategy.Type == appsv1.OnDeleteStatefulSetStrategyType)
	if strategy.RollingUpdate != nil {
		if partition := ptr.Deref(strategy.RollingUpdate.Partition, 0); partition < c.wanted {
			c.held = partition
		} else {
			obstacle = "its partition keeps every pod on the old revision"
		}
	}
	return c.status(s.ObservedGeneration >= set.Generation, obstacle)
}

func jobStatus(o *snapshot.Object, job *batchv1.Job) status {
	complete, _ := o.Condition(string(batchv1.JobComplete))
	failed, _ := o.Condition(string(batchv1.JobFailed))
	switch {
	case complete.True():
		return status{finished, "complete"}
	case failed.True():
		return status{gaveUp, "gave up (" + cmp.Or(failed.Reason, "Failed") + ")"}
	case ptr.Deref(job.Spec.Suspend, false):
		return status{underWay, "suspended"}
	default:
		return status{underWay, fmt.Sprintf("%d active, %d succeeded, %d failed", job.Status.Active, job.Status.Succeeded, job.Status.Failed)}
	}
}

func podStatus(o *snapshot.Object, pod *corev1.Pod) status {
	switch ready, _ := o.PodReady(); {
	case pod.Status.Phase == corev1.PodSucceeded:
		return status{finished, "complete"}
	case pod.Status.Phase == corev1.PodFailed:
		return status{gaveUp, "failed"}
	case ready:
		return status{rolledOut, "ready"}
	default:
		return status{underWay, "not ready"}
	}
}

// conditionStatus judges any other kind by the conventions for a status.
func conditionStatus(o *snapshot.Object) status {
	if custom, ok := snapshot.Read[unstructured.Unstructured](o, snapshot.Spec); ok {
		if seen, found, _ := unstructured.NestedInt64(custom.Object, "status", "observedGeneration"); found && seen < custom.GetGeneration() {
			return notObserved
		}
	}
	for _, name := range []string{"Ready", "Available"} {
		if condition, _ := o.Condition(name); condition.Status != "" && !condition.True() {
			return status{underWay, strings.TrimSuffix("not "+strings.ToLower(name)+": "+condition.Reason, ": ")}
		}
	}
	return status{rolledOut, "exists"}
}
