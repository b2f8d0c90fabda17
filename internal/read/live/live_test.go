package live

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"culprit/internal/diagnosis"
	"culprit/internal/snapshot"
	"culprit/test/replay"
	"culprit/test/tap"
)

const shopPods = "/api/v1/namespaces/shop/pods"

var (
	shop       = diagnosis.Scope{Namespace: "shop"}
	everywhere = diagnosis.Scope{Namespace: snapshot.AllNamespaces}
	oneWeb     = diagnosis.Scope{Namespace: "shop", Targets: []snapshot.Ref{{Kind: snapshot.KindDeployment, Name: "web"}}}
)

func inShop(kind snapshot.Kind, name string) snapshot.Ref { return snapshot.NewRef(kind, "shop", name) }

// fake is a cluster with namespace shop, whose Deployment web has some healthy pods.
type fake struct {
	*testing.T
	server  replay.Server
	traffic *tap.Tap
}

func newFake(t *testing.T, pods int) *fake {
	t.Parallel()
	f := &fake{T: t}
	f.add(`{apiVersion: v1, kind: Namespace, metadata: {name: shop}}`)
	f.add(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}}}`)
	for i := range pods {
		pod := &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("web-", i), Namespace: "shop", Labels: map[string]string{"app": "web"}},
			Spec:       corev1.PodSpec{NodeName: fmt.Sprint("node", i%2), Containers: []corev1.Container{{Name: "app", Args: []string{"serve"}}}},
			Status:     corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
		}
		f.check(f.server.Add(snapshot.KindPod, pod))
	}
	return f
}

func (f *fake) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fake) add(format string, args ...any) {
	f.Helper()
	var content map[string]any
	f.check(yaml.Unmarshal(fmt.Appendf(nil, format, args...), &content))
	f.check(f.server.AddContent(content))
}

func (f *fake) connect(fault tap.Fault) *Cluster {
	f.Helper()
	f.traffic = tap.Start(&f.server, fault)
	f.Cleanup(f.traffic.Close)
	c, err := Connect(&rest.Config{Host: f.traffic.URL}, Options{Home: "shop"})
	f.check(err)
	c.backoff = time.Millisecond
	return c
}

func (f *fake) open(scope diagnosis.Scope, fault tap.Fault) *Source {
	f.Helper()
	s, err := f.connect(fault).Open(f.Context(), scope)
	f.check(err)
	return s
}

// look repeats a look-up, as the engine does, until nothing more can be fetched for it.
func (f *fake) look(s *Source, lookUp func(*snapshot.Reader)) {
	for {
		var wants []snapshot.Want
		lookUp(s.Snapshot().Reader(func(want snapshot.Want) { wants = append(wants, want) }))
		if !s.Fetch(f.Context(), wants) {
			return
		}
	}
}

func (f *fake) wantRequests(pattern string, want int) {
	f.Helper()
	if got := f.traffic.Count(pattern); got != want {
		f.Errorf("%d requests for %s, want %d", got, pattern, want)
	}
}

func (f *fake) wantPresence(s *Source, ref snapshot.Ref, want snapshot.Presence) {
	f.Helper()
	var got snapshot.Presence
	if f.look(s, func(r *snapshot.Reader) { _, got = r.Get(ref) }); got != want {
		f.Errorf("the presence of %s is %d, want %d", ref, got, want)
	}
}

func (f *fake) wantPods(s *Source, want int) {
	f.Helper()
	if pods, complete := s.Snapshot().Reader(nil).List(snapshot.KindPod, "shop"); len(pods) != want || !complete {
		f.Errorf("%d pods (complete: %t), want all %d; gaps: %v", len(pods), complete, want, s.Snapshot().Gaps())
	}
}

func (f *fake) wantGap(s *Source, text string, blind bool) {
	f.Helper()
	for _, gap := range s.Snapshot().Gaps() {
		if strings.Contains(gap.What+": "+gap.Why, text) && gap.Blind == blind {
			return
		}
	}
	f.Errorf("no gap with %q (blind: %t) in %v", text, blind, s.Snapshot().Gaps())
}

func TestLongListsArePagedAndSlimmed(t *testing.T) {
	f := newFake(t, 2*pageSize+1)
	s := f.open(shop, nil)
	f.wantPods(s, 2*pageSize+1)
	f.wantRequests(shopPods, 3)

	ref := inShop(snapshot.KindPod, "web-7")
	if pod, _ := s.Snapshot().Reader(nil).Get(ref); pod.Knows(snapshot.Commands) {
		t.Error("a healthy pod was kept whole")
	}
	var spec *corev1.PodSpec
	f.look(s, func(r *snapshot.Reader) {
		pod, _ := r.Get(ref)
		spec, _ = r.SpecOf(pod, snapshot.Commands)
		r.List(snapshot.KindPod, snapshot.AllNamespaces)
	})
	if len(spec.Containers[0].Args) != 1 {
		t.Error("what was cut from a pod was not fetched, or a later list cut it again")
	}
}

func TestOneTargetCostsFewRequests(t *testing.T) {
	f := newFake(t, 3)
	f.add(`{apiVersion: v1, kind: Pod, metadata: {name: other, namespace: shop}}`)
	s := f.open(oneWeb, nil)
	if pods, complete := s.Snapshot().Reader(nil).List(snapshot.KindPod, "shop"); len(pods) != 3 || complete {
		t.Errorf("%d pods (complete: %t), want only the target's 3", len(pods), complete)
	}
	if requests := f.traffic.Requests(); len(requests) != 4 {
		t.Errorf("want the version, the Deployment, its ReplicaSets and its pods, got %v", requests)
	}
}

func TestOwnersOfATroubledPodAreRead(t *testing.T) {
	f := newFake(t, 0)
	const owned = `{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: shop, ownerReferences: [{apiVersion: apps/v1, kind: %s, name: %s, controller: true}]}}`
	f.add(owned, "v1", "Pod", "sick", "ReplicaSet", "odd")
	f.add(owned, "apps/v1", "ReplicaSet", "odd", "Deployment", "web")
	s := f.open(diagnosis.Scope{Namespace: "shop", Targets: []snapshot.Ref{{Kind: snapshot.KindPod, Name: "sick"}}}, nil)
	if got := s.Snapshot().Reader(nil).Workload(inShop(snapshot.KindPod, "sick")); got.Name != "web" {
		t.Errorf("the workload is %s", got)
	}
}

func TestSecretsAreMetadataUntilKeysAreNeeded(t *testing.T) {
	f := newFake(t, 0)
	f.add(`{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: shop}, data: {password: aHVudGVy}}`)
	s, ref := f.open(oneWeb, nil), inShop(snapshot.KindSecret, "db")
	f.wantPresence(s, ref, snapshot.Present)
	f.look(s, func(r *snapshot.Reader) { r.List(snapshot.KindSecret, "shop") })
	for _, r := range f.traffic.Requests() {
		if strings.Contains(r.URL.Path, "secrets") && strings.Count(r.Accept, "as=PartialObjectMetadata") != strings.Count(r.Accept, "application/") {
			t.Errorf("%s accepts %s", r.URL, r.Accept)
		}
	}
	var secret *corev1.Secret
	f.look(s, func(r *snapshot.Reader) {
		o, _ := r.Get(ref)
		r.Need(o, snapshot.Keys)
		secret, _ = snapshot.Read[corev1.Secret](o, snapshot.Keys)
	})
	if value, ok := secret.Data["password"]; !ok || value != nil {
		t.Errorf("want the key alone, got %q", secret.Data)
	}
}

func TestManyWantsBecomeOneList(t *testing.T) {
	const configMaps = "/api/v1/namespaces/shop/configmaps"
	for _, mayList := range []bool{true, false} {
		t.Run(fmt.Sprint(mayList), func(t *testing.T) {
			f := newFake(t, 0)
			f.add(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c0, namespace: shop}}`)
			fault, gets := tap.Fault(nil), 0
			if !mayList {
				fault, gets = failing(configMaps, http.StatusForbidden, always), 10
			}
			s := f.open(oneWeb, fault)
			f.look(s, func(r *snapshot.Reader) {
				for i := range 20 {
					r.Get(inShop(snapshot.KindConfigMap, fmt.Sprint("c", i%10)))
				}
			})
			f.wantPresence(s, inShop(snapshot.KindConfigMap, "c0"), snapshot.Present)
			f.wantPresence(s, inShop(snapshot.KindConfigMap, "c1"), snapshot.Absent)
			f.wantRequests(configMaps, 1)
			f.wantRequests(configMaps+"/*", gets)
			if rechecked := s.Fetch(t.Context(), []snapshot.Want{{Ref: inShop(snapshot.KindConfigMap, "c1")}}); rechecked != mayList {
				t.Error("an object is to be checked again if, and only if, a list showed it absent")
			}
		})
	}
}

func TestFilteredListsProveNoAbsence(t *testing.T) {
	f := newFake(t, 4)
	f.add(`{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: other}}`)
	f.add(`{apiVersion: v1, kind: ConfigMap, metadata: {name: flags, namespace: other}}`)
	s := f.open(diagnosis.Scope{Namespace: "shop", Targets: []snapshot.Ref{{Kind: snapshot.KindService}}}, nil)
	var namesakes, onNode []*snapshot.Object
	f.look(s, func(r *snapshot.Reader) {
		namesakes, _ = r.Namesakes(inShop(snapshot.KindConfigMap, "settings"))
		onNode, _ = r.PodsOn("node1")
	})
	if len(namesakes) != 1 || len(onNode) != 2 {
		t.Errorf("%d namesakes and %d pods on the node, want 1 and 2", len(namesakes), len(onNode))
	}
	for _, ref := range []snapshot.Ref{{Kind: snapshot.KindConfigMap, Namespace: "other", Name: "flags"}, inShop(snapshot.KindPod, "web-0")} {
		if _, presence := s.Snapshot().Reader(nil).Get(ref); presence != snapshot.Unknown {
			t.Errorf("the presence of %s is %d, want it unknown", ref, presence)
		}
	}
}

func TestEventsOfAVanishedPodStayOut(t *testing.T) {
	f := newFake(t, manyLists)
	for _, pod := range []string{"web-0", "web-gone"} {
		f.add(`{apiVersion: v1, kind: Event, metadata: {name: %[1]s.1, namespace: shop}, involvedObject: {kind: Pod, name: %[1]s}}`, pod)
	}
	s := f.open(oneWeb, nil)
	var events []snapshot.Event
	f.look(s, func(r *snapshot.Reader) {
		events = nil
		for i := range manyLists {
			own, _ := r.Events(inShop(snapshot.KindPod, fmt.Sprint("web-", i)))
			events = append(events, own...)
		}
	})
	f.look(s, func(r *snapshot.Reader) { r.Events(inShop(snapshot.KindDeployment, "web")) })
	if pods, _ := s.Snapshot().Reader(nil).List(snapshot.KindPod, "shop"); len(events) != 1 || len(pods) != manyLists {
		t.Errorf("%d events and %d pods, want 1 and %d", len(events), len(pods), manyLists)
	}
	f.wantRequests("/api/v1/namespaces/shop/events", 1)
}

func TestLogsAreBoundedAndShared(t *testing.T) {
	f := newFake(t, 0)
	f.server.Log = "starting\npassword=hunter\n"
	s, last := f.open(oneWeb, nil), inShop(snapshot.KindPod, "zebra-0")
	var log snapshot.Log
	f.look(s, func(r *snapshot.Reader) {
		for i := range 1000 {
			r.Log(inShop(snapshot.KindPod, fmt.Sprint("web-", i)), "app", true)
		}
		log, _ = r.Log(last, "app", true)
	})
	f.wantRequests(shopPods+"/*/log", budgets[snapshot.WantLog])
	if len(log.Lines) != 2 || strings.Contains(log.Lines[1], "hunter") {
		t.Errorf("the last workload's log is %q", log.Lines)
	}
	if f.traffic.Peak() > maxInFlight {
		t.Errorf("%d requests at once", f.traffic.Peak())
	}
}

func TestANameCannotLeaveItsPath(t *testing.T) {
	f := newFake(t, 0)
	s := f.open(oneWeb, nil)
	before := len(f.traffic.Requests())
	for _, ref := range []snapshot.Ref{inShop(snapshot.KindService, "../secrets/db"), inShop(snapshot.KindService, ".."), {Kind: snapshot.KindService, Namespace: "..", Name: "db"}} {
		f.wantPresence(s, ref, snapshot.Unknown)
	}
	f.look(s, func(r *snapshot.Reader) { r.List(snapshot.KindService, "..") })
	if requests := f.traffic.Requests()[before:]; len(requests) > 0 {
		t.Errorf("requested %v", requests)
	}
}

func TestCustomKinds(t *testing.T) {
	f := newFake(t, 0)
	const custom = `{apiVersion: example.com/v1, kind: %s, metadata: {name: one, namespace: shop}}`
	for i := range 100 {
		f.add(custom, fmt.Sprint("Kind", i))
	}
	f.add(custom, "Zoo")
	f.add(`{apiVersion: v1, kind: Pod, metadata: {name: keeper, namespace: shop, ownerReferences: [{apiVersion: example.com/v1, kind: Zoo, name: one, controller: true}]}}`)
	s := f.open(shop, nil)
	f.wantRequests("/apis/example.com/v1/*/*/*", maxCustomKinds)
	f.wantRequests("/apis/example.com/v1/namespaces/shop/zoos", 1)
	f.wantRequests("/apis", 1)
	f.wantGap(s, "69 of 101 kinds", false)

	f.wantPresence(s, inShop("Kind99", "one"), snapshot.Present)
	f.wantPresence(s, inShop(snapshot.KindCertificate, "one"), snapshot.Absent)
	if kind, err := s.cluster.Kind(t.Context(), "zoos.example.com"); kind != "Zoo" {
		t.Errorf("got %q, %v", kind, err)
	}
}

func TestAClusterScopedOwnerIsNotAbsentFromANamespace(t *testing.T) {
	f := newFake(t, 0)
	f.add(`{apiVersion: example.com/v1, kind: Tenant, metadata: {name: one}}`)
	f.wantPresence(f.open(everywhere, nil), inShop("Tenant", "one"), snapshot.Unknown)
}
