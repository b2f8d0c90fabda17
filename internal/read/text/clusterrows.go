package text

import (
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"culprit/internal/read/text/layout"
	"culprit/internal/snapshot"
)

func nodeRow(d *draft, node *corev1.Node, row layout.Row) {
	words := list(row["STATUS"])
	node.Spec.Unschedulable = slices.Contains(words, "SchedulingDisabled")
	if ready := slices.Contains(words, "Ready"); ready || slices.Contains(words, "NotReady") {
		node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: conditionStatus(ready)}}
		d.know(snapshot.Status, true)
	}
	node.Status.NodeInfo = corev1.NodeSystemInfo{
		KubeletVersion: row.Get("VERSION"), OSImage: row.Get("OS-IMAGE"), KernelVersion: row.Get("KERNEL-VERSION"), ContainerRuntimeVersion: row.Get("CONTAINER-RUNTIME"),
	}
	if address := row.Get("INTERNAL-IP"); address != "" {
		node.Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: address}}
	}
	for _, role := range list(row["ROLES"]) {
		// Only for these two is it certain which label the role stands for, and that its value is of no account.
		if key := "node-role.kubernetes.io/" + role; !d.known.Has(snapshot.Labels) && (role == "control-plane" || role == "master") {
			if node.Labels == nil {
				node.Labels = map[string]string{}
			}
			node.Labels[key] = ""
		}
	}
}

func namespaceRow(d *draft, v *corev1.Namespace, row layout.Row) {
	v.Status.Phase = corev1.NamespacePhase(row["STATUS"])
	d.know(snapshot.Status, row.Has("STATUS"))
	if v.Status.Phase == corev1.NamespaceTerminating {
		d.terminating(age{})
	}
}

func secretRow(d *draft, v *corev1.Secret, row layout.Row) {
	v.Type = corev1.SecretType(row["TYPE"])
	configMapRow(d, row)
	if m := releaseSecret.FindStringSubmatch(d.name); m != nil {
		labelRelease(v, m[1], m[2], row["STATUS"])
	}
}

func configMapRow(d *draft, row layout.Row) { d.know(snapshot.Keys, row["DATA"] == "0") }

var usedOfHard = regexp.MustCompile(`(\S+): ([^/\s]+)/([^,\s]+)`)

func quotaRow(d *draft, v *corev1.ResourceQuota, row layout.Row) {
	for _, m := range usedOfHard.FindAllStringSubmatch(row["REQUEST"]+" "+row["LIMIT"], -1) {
		addQuota(v, m[1], m[2], m[3])
	}
	d.know(snapshot.Status, row.Has("REQUEST"))
}

func addQuota(v *corev1.ResourceQuota, resource, used, hard string) {
	setQuantity(&v.Status.Used, resource, used)
	setQuantity(&v.Status.Hard, resource, hard)
	setQuantity(&v.Spec.Hard, resource, hard)
}

func componentRow(d *draft, v *corev1.ComponentStatus, row layout.Row) {
	v.Conditions = []corev1.ComponentCondition{{Type: corev1.ComponentHealthy, Status: conditionStatus(row["STATUS"] == "Healthy"), Message: row["MESSAGE"], Error: row["ERROR"]}}
	d.know(snapshot.Status, true)
}

func priorityClassRow(_ *draft, v *schedulingv1.PriorityClass, row layout.Row) {
	v.Value, v.GlobalDefault = number(row["VALUE"]), isTrue(row["GLOBAL-DEFAULT"])
}

func runtimeClassRow(_ *draft, v *nodev1.RuntimeClass, row layout.Row) { v.Handler = row["HANDLER"] }

var conditionCell = regexp.MustCompile(`^(True|False|Unknown)(?: \((\w+)\))?$`)

// customRow keeps every column, and makes conditions of those that hold one.
func customRow(d *draft, v *unstructured.Unstructured, row layout.Row) {
	columns := map[string]any{}
	for title := range row {
		columns[strings.ToLower(title)] = row.Get(title)
	}
	v.Object["columns"] = columns
	var conditions []any
	for _, name := range []string{"Ready", "Available", "Programmed", "Accepted", "Synced", "Healthy", "Progressing", "Degraded", "Approved", "Denied"} {
		m := conditionCell.FindStringSubmatch(row[strings.ToUpper(name)])
		if m == nil {
			continue
		}
		condition := map[string]any{"type": name, "status": m[1], "reason": m[2]}
		if said := row.Get("MESSAGE", "STATUS"); len(conditions) == 0 && strings.Contains(said, " ") {
			condition["message"] = said
		} else if len(conditions) == 0 && m[2] == "" {
			condition["reason"] = row.Get("REASON", "STATUS")
		}
		conditions = append(conditions, condition)
	}
	if len(conditions) > 0 {
		v.Object["status"] = map[string]any{"conditions": conditions}
	}
	if d.kind == snapshot.KindCertificate && row.Get("SECRET") != "" {
		v.Object["spec"] = map[string]any{"secretName": row["SECRET"]}
	}
	if namespace, name, ok := strings.Cut(row["SERVICE"], "/"); ok {
		v.Object["spec"] = map[string]any{"service": map[string]any{"namespace": namespace, "name": name}}
	}
}
