package text

import (
	"regexp"
	"slices"
	"strings"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"culprit/internal/read/text/layout"
	"culprit/internal/snapshot"
)

func describeNode(d *draft, node *corev1.Node, page description) {
	node.Spec = corev1.NodeSpec{Unschedulable: isTrue(page.Get("Unschedulable")), PodCIDR: page.Get("PodCIDR"), PodCIDRs: list(page.Get("PodCIDRs")), ProviderID: page.Get("ProviderID")}
	for _, item := range page.Child("Taints").Items() {
		if m := taintPattern.FindStringSubmatch(item); m[3] != "" {
			node.Spec.Taints = append(node.Spec.Taints, corev1.Taint{Key: m[1], Value: m[2], Effect: corev1.TaintEffect(m[3])})
		}
	}
	for _, c := range conditionsOf(page.Node) {
		node.Status.Conditions = append(node.Status.Conditions, corev1.NodeCondition{
			Type: corev1.NodeConditionType(c.kind), Status: c.status, Reason: c.reason, Message: c.message, LastHeartbeatTime: c.probed, LastTransitionTime: c.since,
		})
	}
	for _, n := range page.Child("Addresses").All() {
		node.Status.Addresses = append(node.Status.Addresses, corev1.NodeAddress{Type: corev1.NodeAddressType(n.Key), Address: n.Value})
	}
	node.Status.Capacity, node.Status.Allocatable = quantities(page.Child("Capacity")), quantities(page.Child("Allocatable"))
	info := page.Child("System Info")
	node.Status.NodeInfo = corev1.NodeSystemInfo{
		KernelVersion: info.Get("Kernel Version"), OSImage: info.Get("OS Image"), OperatingSystem: info.Get("Operating System"), Architecture: info.Get("Architecture"),
		ContainerRuntimeVersion: info.Get("Container Runtime Version"), KubeletVersion: info.Get("Kubelet Version"),
	}
	d.know(snapshot.Taints, page.Child("Taints").Whole())
	d.know(snapshot.Conditions, page.Child("Conditions").Whole())
	d.know(snapshot.Allocatable, page.Child("Allocatable").Whole())
	d.know(snapshot.Status, info.Whole())
	d.know(snapshot.Spec, page.whole)
	if d.name == "" {
		d.setName(page.Child("Addresses").Get("Hostname"))
		return
	}
	if renewed := parseTime(page.Child("Lease").Get("RenewTime")); !renewed.IsZero() {
		if lease, ok := page.aside(snapshot.KindLease, &place{name: corev1.NamespaceNodeLease}, d.name).value.(*coordinationv1.Lease); ok {
			lease.Spec.RenewTime = &metav1.MicroTime{Time: renewed.Time}
		}
	}
	page.readPodsOn(d.name)
}

var podOnNode = regexp.MustCompile(`^(\S+)\s+(\S+)` + strings.Repeat(`\s+(\S+) \(-?\d+%\)`, 4) + `(?:\s+(\S+))?$`)

// readPodsOn reads a node's pods, each with the sum of its containers' resources.
func (page description) readPodsOn(node string) {
	table := page.Child("Non-terminated Pods")
	var shown int32
	for _, line := range table.Below() {
		m := podOnNode.FindStringSubmatch(line.Trimmed())
		if m == nil {
			continue
		}
		shown++
		d := page.aside(snapshot.KindPod, &place{name: m[1]}, m[2])
		d.origin, d.age, d.known = page.section.origin(line), parseAge(m[7]), snapshot.Placement|snapshot.Requirements
		var sum corev1.ResourceRequirements
		for i, amounts := range []*corev1.ResourceList{&sum.Requests, &sum.Limits, &sum.Requests, &sum.Limits} {
			if amount := m[3+i]; amount != "0" {
				setQuantity(amounts, []string{"cpu", "memory"}[i/2], amount)
			}
		}
		d.value = &corev1.Pod{Spec: corev1.PodSpec{NodeName: node, Containers: []corev1.Container{{Resources: sum}}}}
	}
	if table != nil && shown == number(table.Value) {
		page.section.listings = append(page.section.listings, listing{kind: snapshot.KindPod, place: &place{name: snapshot.AllNamespaces}, node: node})
	}
}

func describeNamespace(d *draft, v *corev1.Namespace, page description) {
	if page.Has("Status") {
		namespaceRow(d, v, layout.Row{"STATUS": page.Get("Status")})
	}
	for _, c := range conditionsOf(page.Node) {
		v.Status.Conditions = append(v.Status.Conditions, corev1.NamespaceCondition{
			Type: corev1.NamespaceConditionType(c.kind), Status: c.status, Reason: c.reason, Message: c.message, LastTransitionTime: c.since,
		})
	}
	d.know(snapshot.Conditions, page.Child("Conditions").Whole())
	inside := &place{name: d.name}
	for _, n := range page.All() {
		switch n.Value {
		case "No resource quota.":
			page.section.listings = append(page.section.listings, listing{kind: snapshot.KindResourceQuota, place: inside})
		case "No LimitRange resource.":
			page.section.listings = append(page.section.listings, listing{kind: snapshot.KindLimitRange, place: inside})
		case "Resource Quotas":
			page.readQuotas(inside, n.Below())
		}
	}
}

func (page description) readQuotas(in *place, lines []layout.Line) {
	for i, line := range lines {
		if key, name := layout.SplitKey(line.Text); key == "Name" {
			d := page.aside(snapshot.KindResourceQuota, in, name)
			own := lines[i+1:]
			if next := slices.IndexFunc(own, func(l layout.Line) bool { return keyOf(l) == "Name" }); next >= 0 {
				own = own[:next]
			}
			as(describeQuota)(d, description{lines: own})
		}
	}
}

func describeQuota(d *draft, v *corev1.ResourceQuota, page description) {
	for _, line := range page.lines {
		if key, scopes := layout.SplitKey(line.Text); key == "Scopes" {
			for _, scope := range list(scopes) {
				v.Spec.Scopes = append(v.Spec.Scopes, corev1.ResourceQuotaScope(scope))
			}
		} else if cells := strings.Fields(line.Text); len(cells) == 3 && key == "" && optionalNumber(cells[2]) != nil {
			addQuota(v, cells[0], cells[1], cells[2])
		}
	}
	d.know(snapshot.Status, len(v.Status.Hard) > 0)
	d.know(snapshot.Spec, page.whole)
}

func describeLimitRange(d *draft, v *corev1.LimitRange, page description) {
	for _, line := range page.lines {
		cells := strings.Fields(line.Text)
		if len(cells) != 7 || !slices.Contains([]string{"Container", "Pod", "PersistentVolumeClaim"}, cells[0]) {
			continue
		}
		if n := len(v.Spec.Limits); n == 0 || string(v.Spec.Limits[n-1].Type) != cells[0] {
			v.Spec.Limits = append(v.Spec.Limits, corev1.LimitRangeItem{Type: corev1.LimitType(cells[0])})
		}
		item := &v.Spec.Limits[len(v.Spec.Limits)-1]
		for i, amounts := range []*corev1.ResourceList{&item.Min, &item.Max, &item.DefaultRequest, &item.Default, &item.MaxLimitRequestRatio} {
			if cells[2+i] != "-" {
				setQuantity(amounts, cells[1], cells[2+i])
			}
		}
	}
	d.know(snapshot.Spec, page.whole)
}

var byteCount = regexp.MustCompile(`^([\w.-]+):\s+\d+ bytes$`)

func describeConfigMap(d *draft, v *corev1.ConfigMap, page description) {
	values := map[string][]string{}
	key := ""
	for i, line := range page.lines {
		switch text := line.Trimmed(); {
		case text == "BinaryData" || keyOf(line) == "Events" && i == len(page.lines)-1:
			key = ""
		case i+1 < len(page.lines) && page.lines[i+1].Trimmed() == "----" && strings.HasSuffix(text, ":"):
			key = strings.TrimSuffix(text, ":")
			values[key] = nil
		case key != "" && text != "----":
			values[key] = append(values[key], line.Text)
		case byteCount.MatchString(text):
			values[keyOf(line)] = nil
		}
	}
	v.Data = make(map[string]string, len(values))
	for key, lines := range values {
		v.Data[key] = strings.TrimSpace(strings.Join(lines, "\n"))
	}
	d.know(snapshot.Keys, page.Has("Name") && page.Has("Events") && !page.section.Filtered)
}

func describeSecret(d *draft, v *corev1.Secret, page description) {
	v.Type, v.Data = corev1.SecretType(page.Get("Type")), map[string][]byte{}
	data := slices.IndexFunc(page.lines, func(l layout.Line) bool { return l.Trimmed() == "====" })
	for _, line := range page.lines[data+1:] {
		if key := keyOf(line); byteCount.MatchString(line.Trimmed()) || key == "token" {
			v.Data[key] = nil
		}
	}
	d.know(snapshot.Keys, page.whole && data >= 0)
}

func describeAccount(d *draft, v *corev1.ServiceAccount, page description) {
	for _, item := range page.Child("Image pull secrets").Items() {
		name, missing := strings.CutSuffix(item, " (not found)")
		v.ImagePullSecrets = append(v.ImagePullSecrets, named(name))
		if missing {
			page.section.absent = append(page.section.absent, &subject{kind: snapshot.KindSecret, name: name, place: d.place})
		}
	}
	d.know(snapshot.PullSecrets, page.Child("Image pull secrets").Whole())
	d.know(snapshot.Spec, page.whole)
}

func describeRoleBinding(d *draft, v *rbacv1.RoleBinding, page description) {
	v.RoleRef, v.Subjects = page.binding(d)
}

func describeClusterRoleBinding(d *draft, v *rbacv1.ClusterRoleBinding, page description) {
	v.RoleRef, v.Subjects = page.binding(d)
}

func (page description) binding(d *draft) (rbacv1.RoleRef, []rbacv1.Subject) {
	var subjects []rbacv1.Subject
	for _, row := range page.Child("Subjects").Items() {
		if cells := append(strings.Fields(row), ""); len(cells) > 2 && slices.Contains([]string{rbacv1.ServiceAccountKind, rbacv1.UserKind, rbacv1.GroupKind}, cells[0]) {
			subjects = append(subjects, rbacv1.Subject{Kind: cells[0], Name: cells[1], Namespace: cells[2]})
		}
	}
	role := page.Child("Role")
	d.know(snapshot.Spec, role.Whole() && !page.Cut)
	return rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: role.Get("Kind"), Name: role.Get("Name")}, subjects
}
