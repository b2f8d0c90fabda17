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
	"k8s.io/apimachinery/pkg/util/intstr"

	"culprit/internal/read/text/layout"
	"culprit/internal/snapshot"
)

// wideColumns reads what -o wide adds to the row of a workload.
func wideColumns(d *draft, template *corev1.PodTemplateSpec, row layout.Row) *metav1.LabelSelector {
	names, images := list(row["CONTAINERS"]), list(row["IMAGES"])
	for i := range min(len(names), len(images)) {
		template.Spec.Containers = append(template.Spec.Containers, corev1.Container{Name: names[i], Image: images[i]})
	}
	if row.Get("SELECTOR") == "" {
		return nil
	}
	selector, ok := parseSelector(row["SELECTOR"])
	d.know(snapshot.Selector, ok)
	template.Labels = impliedLabels(row["SELECTOR"])
	return selector
}

func deploymentRow(d *draft, v *appsv1.Deployment, row layout.Row) {
	v.Spec.Selector = wideColumns(d, &v.Spec.Template, row)
	ready, desired, counted := fraction(row["READY"])
	if !counted {
		ready, desired = number(row["AVAILABLE"]), number(row["DESIRED"]) // before 1.13
	}
	if !counted && !row.Has("DESIRED") {
		return
	}
	v.Spec.Replicas = &desired
	v.Status.ReadyReplicas, v.Status.UpdatedReplicas, v.Status.AvailableReplicas = ready, number(row["UP-TO-DATE"]), number(row["AVAILABLE"])
	v.Status.Replicas = max(number(row["CURRENT"]), ready, v.Status.UpdatedReplicas)
	d.know(snapshot.Status, row.Has("UP-TO-DATE"))
}

func replicaSetRow(d *draft, v *appsv1.ReplicaSet, row layout.Row) {
	v.Spec.Selector = wideColumns(d, &v.Spec.Template, row)
	v.Spec.Replicas, v.Status.Replicas, v.Status.ReadyReplicas = optionalNumber(row["DESIRED"]), number(row["CURRENT"]), number(row["READY"])
	d.know(snapshot.Status, row.Has("CURRENT") && row.Has("READY"))
}

func replicationControllerRow(d *draft, v *corev1.ReplicationController, row layout.Row) {
	v.Spec.Replicas, v.Status.Replicas, v.Status.ReadyReplicas = optionalNumber(row["DESIRED"]), number(row["CURRENT"]), number(row["READY"])
	d.know(snapshot.Status, row.Has("CURRENT") && row.Has("READY"))
}

func statefulSetRow(d *draft, v *appsv1.StatefulSet, row layout.Row) {
	wideColumns(d, &v.Spec.Template, row)
	if ready, desired, ok := fraction(row["READY"]); ok {
		v.Spec.Replicas, v.Status.ReadyReplicas = &desired, ready
		d.know(snapshot.Status, true)
	}
}

func daemonSetRow(d *draft, v *appsv1.DaemonSet, row layout.Row) {
	v.Spec.Selector = wideColumns(d, &v.Spec.Template, row)
	v.Spec.Template.Spec.NodeSelector = pairs([]string{row["NODE SELECTOR"]})
	v.Status = appsv1.DaemonSetStatus{
		DesiredNumberScheduled: number(row["DESIRED"]), CurrentNumberScheduled: number(row["CURRENT"]), NumberReady: number(row["READY"]),
		UpdatedNumberScheduled: number(row["UP-TO-DATE"]), NumberAvailable: number(row["AVAILABLE"]),
	}
	d.know(snapshot.NodeSelector, row.Has("NODE SELECTOR"))
	d.know(snapshot.Status, row.Has("DESIRED") && row.Has("CURRENT") && row.Has("READY"))
}

func jobRow(d *draft, v *batchv1.Job, row layout.Row) {
	v.Spec.Selector = wideColumns(d, &v.Spec.Template, row)
	succeeded, wanted, counted := fraction(row["COMPLETIONS"])
	if counted {
		v.Status.Succeeded, v.Spec.Completions = succeeded, &wanted
	}
	status := row["STATUS"]
	if status == "" && counted && succeeded >= wanted {
		status = string(batchv1.JobComplete)
	}
	switch status {
	case "Complete", "Failed":
		v.Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobConditionType(status), Status: corev1.ConditionTrue}}
		d.know(snapshot.Status, true)
	case "Suspended":
		v.Spec.Suspend = new(true)
	}
	if took := parseAge(row["DURATION"]); took.known {
		v.Status.StartTime = d.ago(&metav1.Time{}, d.age)
		if status == "Complete" {
			v.Status.CompletionTime = d.ago(&metav1.Time{}, age{max(d.age.Duration-took.Duration, 0), d.age.known})
		}
	}
}

func cronJobRow(d *draft, v *batchv1.CronJob, row layout.Row) {
	wideColumns(d, &v.Spec.JobTemplate.Spec.Template, row)
	v.Spec.Schedule, v.Spec.TimeZone, v.Spec.Suspend = row["SCHEDULE"], optional[string](row.Get("TIMEZONE")), optionalBool(row["SUSPEND"])
	const mostActive = 1000
	v.Status.Active = make([]corev1.ObjectReference, min(max(number(row["ACTIVE"]), 0), mostActive))
	d.lastRun = parseAge(row["LAST SCHEDULE"])
	v.Status.LastScheduleTime = d.ago(&metav1.Time{}, d.lastRun)
	d.know(snapshot.Status, row.Has("LAST SCHEDULE"))
}

var utilisation = regexp.MustCompile(`(?:(\w+): )?(<unknown>|\d+)%?/ ?(\d+)%`)

func autoscalerRow(_ *draft, v *autoscalingv2.HorizontalPodAutoscaler, row layout.Row) {
	v.Spec.ScaleTargetRef.Kind, v.Spec.ScaleTargetRef.Name, _ = strings.Cut(row["REFERENCE"], "/")
	v.Spec.MinReplicas, v.Spec.MaxReplicas, v.Status.CurrentReplicas = optionalNumber(row["MINPODS"]), number(row["MAXPODS"]), number(row["REPLICAS"])
	for _, m := range utilisation.FindAllStringSubmatch(row["TARGETS"], -1) {
		addUtilisation(v, m[1], m[2], m[3])
	}
}

// addUtilisation adds a target, and its current value unless that is <unknown>.
func addUtilisation(v *autoscalingv2.HorizontalPodAutoscaler, resource, current, target string) {
	name := corev1.ResourceName(resource)
	v.Spec.Metrics = append(v.Spec.Metrics, autoscalingv2.MetricSpec{Type: autoscalingv2.ResourceMetricSourceType, Resource: &autoscalingv2.ResourceMetricSource{
		Name: name, Target: autoscalingv2.MetricTarget{Type: autoscalingv2.UtilizationMetricType, AverageUtilization: optionalNumber(target)},
	}})
	if value := optionalNumber(current); value != nil {
		v.Status.CurrentMetrics = append(v.Status.CurrentMetrics, autoscalingv2.MetricStatus{Type: autoscalingv2.ResourceMetricSourceType, Resource: &autoscalingv2.ResourceMetricStatus{
			Name: name, Current: autoscalingv2.MetricValueStatus{AverageUtilization: value},
		}})
	}
}

func budgetRow(_ *draft, v *policyv1.PodDisruptionBudget, row layout.Row) {
	v.Spec.MinAvailable, v.Spec.MaxUnavailable = countOrShare(row["MIN AVAILABLE"]), countOrShare(row["MAX UNAVAILABLE"])
	v.Status.DisruptionsAllowed = number(row["ALLOWED DISRUPTIONS"])
}

func countOrShare(text string) *intstr.IntOrString {
	if optionalNumber(text) == nil {
		return nil
	}
	return new(intstr.Parse(text))
}
