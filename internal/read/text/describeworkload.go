package text

import (
	"regexp"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"culprit/internal/snapshot"
)

func (page description) selector(d *draft) *metav1.LabelSelector {
	selector := optionalSelector(page.Get("Selector"))
	d.know(snapshot.Selector, selector != nil)
	return selector
}

var replicaSetCount = regexp.MustCompile(`(\S+) \((\d+)/(\d+) replicas created\)`)

func describeDeployment(d *draft, v *appsv1.Deployment, page description) {
	v.Spec.Selector = page.selector(d)
	readTemplate(d, &v.Spec.Template, page)
	if counts := page.Get("Replicas"); strings.Contains(counts, "desired") {
		available := counted(counts, "available")
		v.Spec.Replicas = new(counted(counts, "desired"))
		v.Status = appsv1.DeploymentStatus{
			Replicas: counted(counts, "total"), UpdatedReplicas: counted(counts, "updated"), ReadyReplicas: available, AvailableReplicas: available, UnavailableReplicas: counted(counts, "unavailable"),
		}
		d.know(snapshot.Status, true)
	}
	v.Spec.Strategy.Type, v.Spec.MinReadySeconds = appsv1.DeploymentStrategyType(page.Get("StrategyType")), number(page.Get("MinReadySeconds"))
	if words := strings.Fields(page.Get("RollingUpdateStrategy")); len(words) > 3 {
		v.Spec.Strategy.RollingUpdate = &appsv1.RollingUpdateDeployment{MaxUnavailable: countOrShare(words[0]), MaxSurge: countOrShare(words[3])}
	}
	for _, c := range conditionsOf(page.Node) {
		v.Status.Conditions = append(v.Status.Conditions, appsv1.DeploymentCondition{Type: appsv1.DeploymentConditionType(c.kind), Status: c.status, Reason: c.reason})
		v.Spec.Paused = v.Spec.Paused || c.reason == "DeploymentPaused"
	}
	d.know(snapshot.Conditions, page.Child("Conditions").Whole())
	d.know(snapshot.Spec, page.whole)
	for _, m := range replicaSetCount.FindAllStringSubmatch(page.Get("OldReplicaSets")+" "+page.Get("NewReplicaSet"), -1) {
		if set, ok := page.aside(snapshot.KindReplicaSet, d.place, m[1]).value.(*appsv1.ReplicaSet); ok {
			set.Status.Replicas, set.Spec.Replicas = number(m[2]), optionalNumber(m[3])
		}
		if d.name == "" {
			d.setName(m[1][:max(strings.LastIndexByte(m[1], '-'), 0)])
		}
	}
}

// noneReady reports whether a controller's pods are shown to be all unready. Of
// those that run, the description does not say how many are ready.
func (page description) noneReady() bool {
	return page.Has("Replicas") && strings.HasPrefix(page.Get("Pods Status"), "0 Running")
}

func describeReplicaSet(d *draft, v *appsv1.ReplicaSet, page description) {
	v.Spec.Selector = page.selector(d)
	readTemplate(d, &v.Spec.Template, page)
	if counts := page.Get("Replicas"); counts != "" {
		v.Spec.Replicas, v.Status.Replicas = new(counted(counts, "desired")), counted(counts, "current")
	}
	for _, c := range conditionsOf(page.Node) {
		v.Status.Conditions = append(v.Status.Conditions, appsv1.ReplicaSetCondition{Type: appsv1.ReplicaSetConditionType(c.kind), Status: c.status, Reason: c.reason})
	}
	d.know(snapshot.Status, page.noneReady())
	d.know(snapshot.Spec|snapshot.Conditions, page.whole)
}

func describeStatefulSet(d *draft, v *appsv1.StatefulSet, page description) {
	v.Spec.Selector = page.selector(d)
	readTemplate(d, &v.Spec.Template, page)
	if counts := page.Get("Replicas"); counts != "" {
		v.Spec.Replicas, v.Status.Replicas = new(counted(counts, "desired")), counted(counts, "total")
	}
	v.Spec.ServiceName, v.Spec.PodManagementPolicy = page.Get("Service Name"), appsv1.PodManagementPolicyType(page.Get("Pod Management Policy"))
	v.Spec.UpdateStrategy.Type = appsv1.StatefulSetUpdateStrategyType(page.Get("Update Strategy"))
	if partition := optionalNumber(page.Child("Update Strategy").Get("Partition")); partition != nil {
		v.Spec.UpdateStrategy.RollingUpdate = &appsv1.RollingUpdateStatefulSetStrategy{Partition: partition}
	}
	for _, n := range page.Child("Volume Claims").All() {
		if n.Key == "Name" {
			v.Spec.VolumeClaimTemplates = append(v.Spec.VolumeClaimTemplates, corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Name: n.Value}})
		}
		if len(v.Spec.VolumeClaimTemplates) == 0 {
			continue
		}
		switch claim := &v.Spec.VolumeClaimTemplates[len(v.Spec.VolumeClaimTemplates)-1].Spec; n.Key {
		case "StorageClass":
			claim.StorageClassName = optional[string](n.Value)
		case "Capacity":
			setQuantity(&claim.Resources.Requests, "storage", n.Value)
		case "Access Modes":
			for _, mode := range list(n.Value) {
				claim.AccessModes = append(claim.AccessModes, corev1.PersistentVolumeAccessMode(mode))
			}
		}
	}
	d.know(snapshot.Status, page.noneReady())
	d.know(snapshot.Spec, page.whole)
}

func describeDaemonSet(d *draft, v *appsv1.DaemonSet, page description) {
	v.Spec.Selector = page.selector(d)
	readTemplate(d, &v.Spec.Template, page)
	if page.Has("Node-Selector") {
		v.Spec.Template.Spec.NodeSelector = pairs([]string{page.Get("Node-Selector")})
		d.know(snapshot.NodeSelector, true)
	}
	const scheduled = "Number of Nodes Scheduled"
	available := number(page.Get(scheduled + " with Available Pods"))
	v.Status = appsv1.DaemonSetStatus{
		DesiredNumberScheduled: number(page.Get("Desired " + scheduled)), CurrentNumberScheduled: number(page.Get("Current " + scheduled)),
		UpdatedNumberScheduled: number(page.Get(scheduled + " with Up-to-date Pods")), NumberAvailable: available, NumberReady: available,
		NumberMisscheduled: number(page.Get("Number of Nodes Misscheduled")),
	}
	d.know(snapshot.Status, page.Has("Desired "+scheduled) && page.Has(scheduled+" with Available Pods"))
}

func optionalSeconds(text string) *int64 {
	if n := optionalNumber(text); n != nil {
		return new(int64(*n))
	}
	return nil
}

func readJobSpec(d *draft, spec *batchv1.JobSpec, page description) {
	readTemplate(d, &spec.Template, page)
	spec.Parallelism, spec.Completions, spec.BackoffLimit = optionalNumber(page.Get("Parallelism")), optionalNumber(page.Get("Completions")), optionalNumber(page.Get("Backoff Limit"))
	spec.ActiveDeadlineSeconds = optionalSeconds(page.Get("Active Deadline Seconds"))
}

func describeJob(d *draft, v *batchv1.Job, page description) {
	v.Spec.Selector, v.Spec.Suspend = page.selector(d), optionalBool(page.Get("Suspend"))
	readJobSpec(d, &v.Spec, page)
	counts := page.Get("Pods Statuses")
	v.Status = batchv1.JobStatus{
		StartTime: optionalTime(page.Get("Start Time")), CompletionTime: optionalTime(page.Get("Completed At")),
		Active: counted(counts, "Active") + counted(counts, "Running"), Succeeded: counted(counts, "Succeeded"), Failed: counted(counts, "Failed"),
	}
	// The conditions are not printed, but these go with them.
	if end := v.Status.CompletionTime; end != nil {
		v.Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobComplete, Status: corev1.ConditionTrue, LastTransitionTime: *end}}
	}
	for _, e := range page.events {
		if e.Reason == batchv1.JobReasonBackoffLimitExceeded || e.Reason == batchv1.JobReasonDeadlineExceeded || e.Reason == batchv1.JobReasonPodFailurePolicy {
			v.Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobFailed, Status: corev1.ConditionTrue, Reason: e.Reason, Message: e.Message}}
			d.ago(&v.Status.Conditions[0].LastTransitionTime, e.last)
		}
	}
	d.know(snapshot.Status, counts != "" && (len(v.Status.Conditions) > 0 || v.Status.Active > 0 || v.Status.Failed == 0))
	d.know(snapshot.Spec, page.whole)
}

func describeCronJob(d *draft, v *batchv1.CronJob, page description) {
	readJobSpec(d, &v.Spec.JobTemplate.Spec, page)
	v.Spec.Schedule, v.Spec.TimeZone, v.Spec.Suspend = page.Get("Schedule"), optional[string](page.Get("Time Zone")), optionalBool(page.Get("Suspend"))
	v.Spec.ConcurrencyPolicy, v.Spec.StartingDeadlineSeconds = batchv1.ConcurrencyPolicy(page.Get("Concurrency Policy")), optionalSeconds(page.Get("Starting Deadline Seconds"))
	v.Status.LastScheduleTime = optionalTime(page.Get("Last Schedule Time"))
	for _, name := range list(page.Get("Active Jobs")) {
		v.Status.Active = append(v.Status.Active, corev1.ObjectReference{Kind: string(snapshot.KindJob), Name: name, Namespace: d.place.name})
	}
	d.know(snapshot.Spec, page.Has("Schedule") && page.Has("Suspend") && page.Has("Starting Deadline Seconds"))
	d.know(snapshot.Status, page.Has("Last Schedule Time") && page.Has("Active Jobs"))
}

var describedUtilisation = regexp.MustCompile(`^resource (\S+) on pods\s+\(as a percentage of request\):\s+(<unknown>|\d+)[^/]*/ (\d+)%`)

func describeAutoscaler(d *draft, v *autoscalingv2.HorizontalPodAutoscaler, page description) {
	v.Spec.ScaleTargetRef.Kind, v.Spec.ScaleTargetRef.Name, _ = strings.Cut(page.Get("Reference"), "/")
	v.Spec.MinReplicas, v.Spec.MaxReplicas = optionalNumber(page.Get("Min replicas")), number(page.Get("Max replicas"))
	counts := page.Get(v.Spec.ScaleTargetRef.Kind + " pods")
	v.Status.CurrentReplicas, v.Status.DesiredReplicas = counted(counts, "current"), counted(counts, "desired")
	for _, item := range page.Child("Metrics").Items() {
		if m := describedUtilisation.FindStringSubmatch(item); m != nil {
			addUtilisation(v, m[1], m[2], m[3])
		}
	}
	for _, c := range conditionsOf(page.Node) {
		v.Status.Conditions = append(v.Status.Conditions, autoscalingv2.HorizontalPodAutoscalerCondition{
			Type: autoscalingv2.HorizontalPodAutoscalerConditionType(c.kind), Status: c.status, Reason: c.reason, Message: c.message,
		})
	}
	d.know(snapshot.Conditions, page.Child("Conditions").Whole())
	d.know(snapshot.Spec|snapshot.Status, page.whole)
}

func describeBudget(d *draft, v *policyv1.PodDisruptionBudget, page description) {
	v.Spec = policyv1.PodDisruptionBudgetSpec{Selector: page.selector(d), MinAvailable: countOrShare(page.Get("Min available")), MaxUnavailable: countOrShare(page.Get("Max unavailable"))}
	status := page.Child("Status")
	v.Status = policyv1.PodDisruptionBudgetStatus{
		DisruptionsAllowed: number(status.Get("Allowed disruptions")), CurrentHealthy: number(status.Get("Current")),
		DesiredHealthy: number(status.Get("Desired")), ExpectedPods: number(status.Get("Total")),
	}
	d.know(snapshot.Status, status.Has("Total"))
	d.know(snapshot.Spec, page.whole)
}
