package snapshot

import (
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/yaml"
)

func parseObject(t *testing.T, text string) *Object {
	t.Helper()
	var content map[string]any
	if err := yaml.Unmarshal([]byte(text), &content); err != nil {
		t.Fatal(err)
	}
	o, err := Decode(content, Origin{Source: "test"})
	if err != nil {
		t.Fatal(err)
	}
	return o
}

// seenInPart is an object as text shows it.
func seenInPart(t *testing.T, known Fields, text string) *Object {
	t.Helper()
	o := parseObject(t, text)
	o.Standing, o.known = Observed, known
	return o
}

func TestOnlyACompleteListProvesAbsence(t *testing.T) {
	var b Builder
	b.Add(parseObject(t, `{kind: ConfigMap, metadata: {name: drafted, namespace: a}}`))
	b.Add(parseObject(t, `{kind: ConfigMap, metadata: {name: served, namespace: a, uid: "1"}}`))
	b.MarkComplete(KindConfigMap, "b")
	var wants []Want
	r := b.Snapshot().Reader(func(w Want) { wants = append(wants, w) })
	for ref, want := range map[Ref]Presence{
		{KindConfigMap, "a", "served"}: Present, {KindConfigMap, "a", "drafted"}: Unknown,
		{KindConfigMap, "b", "served"}: Absent, {KindSecret, "b", "served"}: Unknown,
	} {
		if _, got := r.Get(ref); got != want {
			t.Errorf("%v: presence %d, want %d", ref, got, want)
		}
		if wanted := slices.Contains(wants, Want{Topic: WantObject, Ref: ref}); wanted != (want == Unknown) {
			t.Errorf("%v: wanted is %v", ref, wanted)
		}
	}
}

func TestASnapshotDoesNotChange(t *testing.T) {
	var b Builder
	pod := Ref{KindPod, "a", "web"}
	b.Add(parseObject(t, `{kind: Pod, metadata: {name: web, namespace: a, uid: "1"}}`))
	b.AddEvent(Event{Object: pod, Message: "one"})
	before := b.Snapshot().Reader(nil)
	b.Add(parseObject(t, `{kind: Pod, metadata: {name: api, namespace: a, uid: "2"}}`))
	b.AddEvent(Event{Object: pod, Message: "two"})
	b.MarkComplete(KindPod, "a")
	pods, complete := before.List(KindPod, "a")
	if events, _ := before.Events(pod); len(pods) != 1 || complete || len(events) != 1 {
		t.Errorf("it now has %d pods (complete: %v) and %d events", len(pods), complete, len(events))
	}
}

func TestSourcesMergeGroupByGroup(t *testing.T) {
	described := `{kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: "app:2"}]}, status: {phase: Pending}}`
	manifest := `{kind: Pod, metadata: {name: web}, spec: {nodeSelector: {disk: ssd},
		containers: [{name: app, image: "app:1", securityContext: {runAsUser: 7}}, {name: dropped}]}}`
	for _, manifestFirst := range []bool{true, false} {
		views := []*Object{seenInPart(t, Containers|NodeSelector|Status, described), parseObject(t, strings.ReplaceAll(manifest, "\t", " "))}
		if manifestFirst {
			slices.Reverse(views)
		}
		merged := merge(views[0], views[1])
		pod, known := Read[corev1.Pod](merged, Containers|Security|Status)
		if !known || merged.Standing != Observed || merged.Knows(Conditions) {
			t.Errorf("known %b, standing %d", merged.known, merged.Standing)
		}
		app := pod.Spec.Containers[0]
		if len(pod.Spec.Containers) != 1 || app.Image != "app:2" || app.SecurityContext == nil || pod.Spec.NodeSelector != nil {
			t.Errorf("what was seen must stand, and the manifest fill in the rest: %+v", pod.Spec)
		}
	}
}

func TestSelectIsUncertainWhileLabelsAreUnknown(t *testing.T) {
	var b Builder
	b.Add(seenInPart(t, Status, `{kind: Pod, metadata: {name: web, namespace: a}}`))
	b.MarkComplete(KindPod, "a")
	if pods, certain := b.Snapshot().Reader(nil).Select(KindPod, "a", labels.SelectorFromSet(labels.Set{"app": "web"})); len(pods) != 0 || certain {
		t.Errorf("got %d pods, certain: %v", len(pods), certain)
	}
}

func TestEventsMatchTheirObjectByUID(t *testing.T) {
	var b Builder
	pod := Ref{KindPod, "a", "db-0"}
	b.Add(parseObject(t, `{kind: Pod, metadata: {name: db-0, namespace: a, uid: new}}`))
	b.AddEvent(Event{Object: pod, UID: "old", Message: "of its predecessor"})
	b.AddEvent(Event{Object: pod, UID: "new", Message: "its own"})
	if events, _ := b.Snapshot().Reader(nil).Events(pod); len(events) != 1 || events[0].Message != "its own" {
		t.Errorf("got %+v", events)
	}
}

func TestOwnersAreInferredFromNames(t *testing.T) {
	var b Builder
	b.Add(seenInPart(t, Status, `{kind: DaemonSet, metadata: {name: relay}}`))
	b.Add(parseObject(t, `{kind: Pod, metadata: {name: bare-0, uid: "1"}}`))
	r := b.Snapshot().Reader(nil)
	for pod, want := range map[string]string{
		"shop-7d9c6b8f5-x2x4k": "Deployment/shop", "shop-6a1b2c3d4e-abc13": "Deployment/shop", "db-12": "StatefulSet/db", "relay-x2x4k": "DaemonSet/relay",
		"digest-29530112-x2x4k": "CronJob/digest", "other-x2x4k": "Pod/other-x2x4k", "my-debug": "Pod/my-debug", "bare-0": "Pod/bare-0",
	} {
		if got := r.Workload(Ref{Kind: KindPod, Name: pod}).String(); got != want {
			t.Errorf("%s belongs to %s, want %s", pod, got, want)
		}
	}
}

func TestABorrowedKindIsKeptApart(t *testing.T) {
	if got := parseObject(t, `{apiVersion: disks.example/v1, kind: Node, metadata: {name: n1}}`).Kind; got != "Node.disks.example" {
		t.Errorf("got %s", got)
	}
}

func TestDeadlinesDoNotAdvanceTheClock(t *testing.T) {
	var b Builder
	b.Add(parseObject(t, `{kind: Pod, metadata: {name: web, creationTimestamp: "2026-03-01T10:00:00Z", deletionTimestamp: "2026-03-01T12:00:00Z"}}`))
	if clock := b.Snapshot().Clock(); clock.Accuracy != AtLeast || clock.Now.UTC().Hour() != 10 {
		t.Errorf("got %+v", clock)
	}
}

func TestAManifestFillsInARowUntilTheObjectIsDescribed(t *testing.T) {
	service := func(ports string) string {
		return `{kind: Service, metadata: {name: web}, spec: {ports: [` + ports + `]}}`
	}
	targets := func(o *Object) string {
		value, _ := Read[corev1.Service](o, Ports)
		return value.Spec.Ports[0].TargetPort.String() + " " + value.Spec.Ports[1].TargetPort.String()
	}
	row := seenInPart(t, Status, service(`{port: 80}, {port: 443}`))
	merged := merge(row, parseObject(t, service(`{name: http, port: 80, targetPort: 8080}, {name: tls, port: 443, targetPort: 8443}`)))
	if got := targets(merged); got != "8080 8443" {
		t.Errorf("with the manifest: %s", got)
	}
	described := seenInPart(t, Ports, service(`{name: http, port: 80, targetPort: 9090}, {name: tls, port: 443, targetPort: 8443}`))
	if got := targets(merge(merged, described)); got != "9090 8443" {
		t.Errorf("once described: %s", got)
	}
}
