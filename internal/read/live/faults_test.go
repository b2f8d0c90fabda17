package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"culprit/internal/diagnosis"
	"culprit/internal/snapshot"
	"culprit/test/tap"
)

const always = math.MaxInt32

func failing(path string, code int, times int32) tap.Fault {
	return tap.Spoil(func(r *http.Request) bool { return r.URL.Path == path }, times, tap.Status(code, `{}`))
}

func secondPage(r *http.Request) bool {
	return r.URL.Path == shopPods && r.URL.Query().Get("continue") != ""
}

func TestAPassingFaultIsRetried(t *testing.T) {
	for name, fault := range map[string]http.HandlerFunc{
		"429":                tap.Status(http.StatusTooManyRequests, ``),
		"500":                tap.Status(http.StatusInternalServerError, ``),
		"410":                tap.Status(http.StatusGone, `{}`),
		"410 with a token":   tap.Status(http.StatusGone, fmt.Sprintf(`{"metadata":{"continue":"%d"}}`, pageSize)),
		"a response cut off": tap.Cut,
		"a stall":            tap.Stall,
	} {
		t.Run(name, func(t *testing.T) {
			f := newFake(t, pageSize+1)
			c := f.connect(tap.Spoil(secondPage, 1, fault))
			c.stall = 3 * time.Second
			s, err := c.Open(t.Context(), shop)
			f.check(err)
			f.wantPods(s, pageSize+1)
			if name == "410" {
				f.wantRequests(shopPods, 4)
			} else {
				f.wantRequests(shopPods, 3)
			}
		})
	}
}

func TestALastingFaultLeavesAListUnfinished(t *testing.T) {
	for text, fault := range map[string]http.HandlerFunc{
		"429":       tap.Status(http.StatusTooManyRequests, ``),
		"500: etcd": tap.Status(http.StatusInternalServerError, `{"message":"etcdserver: request timed out"}`),
		"410":       tap.Status(http.StatusGone, `{}`),
		"404":       tap.Status(http.StatusNotFound, `no route`),
		"302":       func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/version", http.StatusFound) },
		"cut short": tap.Cut,
		"garbled":   tap.Status(http.StatusOK, `<html>Please log in</html>`),
	} {
		t.Run(text, func(t *testing.T) {
			f := newFake(t, pageSize+1)
			s := f.open(shop, tap.Spoil(secondPage, always, fault))
			f.wantGap(s, text, true)
			if pods, complete := s.Snapshot().Reader(nil).List(snapshot.KindPod, "shop"); len(pods) != pageSize || complete {
				t.Errorf("%d pods (complete: %t), want the first page alone", len(pods), complete)
			}
		})
	}
}

func TestRetryAfterIsHonoured(t *testing.T) {
	f := newFake(t, 0)
	c := f.connect(tap.Spoil(func(*http.Request) bool { return true }, 1, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "7")
		w.WriteHeader(http.StatusTooManyRequests)
	}))
	_, err := c.try(t.Context(), request{path: "/version"}, nil, time.Minute)
	if pause, again := c.retryAfter(request{}, err, 1); pause != 7*time.Second || !again {
		t.Errorf("got %s, %t", pause, again)
	}
}

func TestAFailedLookUpProvesNoAbsence(t *testing.T) {
	for code, why := range map[int]string{
		http.StatusForbidden: "the right to get secrets in namespace shop", http.StatusNotFound: "404", http.StatusBadGateway: "502",
	} {
		t.Run(why, func(t *testing.T) {
			f := newFake(t, 0)
			s, ref := f.open(oneWeb, failing("/api/v1/namespaces/shop/secrets/db", code, always)), inShop(snapshot.KindSecret, "db")
			f.wantPresence(s, ref, snapshot.Unknown)
			if got, _ := s.Snapshot().Refusal(snapshot.Want{Ref: ref}); !strings.Contains(got, why) {
				t.Errorf("the refusal is %q", got)
			}
		})
	}
}

func TestTheHomeNamespaceStandsInForTheCluster(t *testing.T) {
	f := newFake(t, 2)
	s := f.open(everywhere, failing("/api/v1/pods", http.StatusForbidden, always))
	f.wantPods(s, 2)
	f.wantGap(s, "the right to list pods across the cluster", true)
}

func TestAnOlderAPIVersionIsTried(t *testing.T) {
	f := newFake(t, 0)
	s := f.open(shop, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		switch r.URL.Path {
		case "/apis/batch/v1/namespaces/shop/cronjobs":
			http.NotFound(w, r)
		case "/apis/batch/v1beta1/namespaces/shop/cronjobs":
			fmt.Fprint(w, `{"metadata":{},"items":[{"metadata":{"name":"nightly","namespace":"shop"}}]}`)
		default:
			next.ServeHTTP(w, r)
		}
	})
	f.wantPresence(s, inShop(snapshot.KindCronJob, "nightly"), snapshot.Present)
}

func TestOlderDiscoveryOutlivesADeadGroup(t *testing.T) {
	f := newFake(t, 0)
	f.add(`{apiVersion: example.com/v1, kind: Zoo, metadata: {name: one, namespace: shop}}`)
	s := f.open(shop, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		const group = `{"name":"%s","preferredVersion":{"groupVersion":"%[1]s/v1"}}`
		switch r.URL.Path {
		case "/apis":
			fmt.Fprintf(w, `{"groups":[%s,%s,%s]}`, fmt.Sprintf(group, "apps"), fmt.Sprintf(group, "cert-manager.io"), fmt.Sprintf(group, "example.com"))
		case "/apis/example.com/v1":
			fmt.Fprint(w, `{"resources":[{"name":"zoos","kind":"Zoo","namespaced":true,"verbs":["list"]},{"name":"zoos/status","kind":"Zoo"}]}`)
		case "/apis/cert-manager.io/v1":
			w.WriteHeader(http.StatusServiceUnavailable)
		default:
			next.ServeHTTP(w, r)
		}
	})
	f.wantRequests("/apis/example.com/v1/namespaces/shop/zoos", 1)
	f.wantRequests("/apis/apps/v1", 0)
	f.wantGap(s, "cert-manager.io/v1", false)
	f.wantPresence(s, inShop(snapshot.KindCertificate, "one"), snapshot.Unknown)
	f.wantPresence(s, inShop("Unheard", "one"), snapshot.Unknown)
	f.wantPresence(s, inShop(snapshot.KindExternalSecret, "one"), snapshot.Absent)
}

func TestSilentKubeletsAreGivenUpOn(t *testing.T) {
	f := newFake(t, 0)
	s := f.open(oneWeb, tap.Spoil(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/log") }, always, tap.Stall))
	s.cluster.stall = 200 * time.Millisecond
	f.look(s, func(r *snapshot.Reader) {
		for i := range 100 {
			r.Log(inShop(snapshot.KindPod, fmt.Sprint("web-", i)), "", false)
		}
	})
	why, _ := s.Snapshot().Refusal(snapshot.Want{Topic: snapshot.WantLog, Ref: inShop(snapshot.KindPod, "web-99")})
	if asked := f.traffic.Count(shopPods + "/*/log"); asked >= maxSilences+maxInFlight || why != errNoKubelet.Error() {
		t.Errorf("asked %d times; the refusal is %q", asked, why)
	}
}

func TestASlowLoginIsNoStall(t *testing.T) {
	f := newFake(t, 0)
	c := f.connect(nil)
	c.stall = time.Second
	transport := c.client.Transport
	c.client.Transport = roundTripper(func(r *http.Request) (*http.Response, error) {
		time.Sleep(c.stall + 100*time.Millisecond)
		if r.Context().Err() != nil {
			t.Error("the request was given up before it was sent")
		}
		return cmp.Or(transport, http.DefaultTransport).RoundTrip(r)
	})
	_, _ = c.Version(t.Context())
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func TestALostLogIsNotALog(t *testing.T) {
	f := newFake(t, 1)
	f.server.Log = "unable to retrieve container logs for containerd://0123"
	var found bool
	if f.look(f.open(oneWeb, nil), func(r *snapshot.Reader) { _, found = r.Log(inShop(snapshot.KindPod, "web-0"), "app", true) }); found {
		t.Error("the kubelet's complaint passed for the container's output")
	}
}

func TestStoppingKeepsWhatWasRead(t *testing.T) {
	f := newFake(t, pageSize+1)
	ctx, cancel := context.WithCancelCause(t.Context())
	c := f.connect(tap.Spoil(secondPage, always, func(w http.ResponseWriter, r *http.Request) {
		cancel(errors.New("interrupted"))
		tap.Stall(w, r)
	}))
	s, err := c.Open(ctx, shop)
	f.check(err)
	f.wantGap(s, "interrupted", true)
	if pods, _ := s.Snapshot().Reader(nil).List(snapshot.KindPod, "shop"); len(pods) != pageSize {
		t.Errorf("%d pods, want the first page", len(pods))
	}
	if s.Fetch(ctx, []snapshot.Want{{Ref: inShop(snapshot.KindService, "web")}}) {
		t.Error("it went on fetching")
	}
}

func TestTheClockIsTheServers(t *testing.T) {
	f := newFake(t, 0)
	now := time.Date(2001, 2, 3, 4, 5, 6, 0, time.UTC)
	s := f.open(shop, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		w.Header().Set("Date", now.Format(http.TimeFormat))
		next.ServeHTTP(w, r)
	})
	if got := s.Snapshot().Clock(); got != (snapshot.Clock{Now: now, Accuracy: snapshot.Exact}) {
		t.Errorf("got %v", got)
	}
}

func TestOpenFails(t *testing.T) {
	target := func(namespace, name string) diagnosis.Scope {
		return diagnosis.Scope{Namespace: namespace, Targets: []snapshot.Ref{{Kind: snapshot.KindDeployment, Name: name}}}
	}
	for want, scope := range map[string]diagnosis.Scope{
		"Deployment webs does not exist in namespace shop; did you mean web?": target("shop", "webs"),
		"Deployment orders does not exist":                                    target(snapshot.AllNamespaces, "orders"),
		"Namespace shops does not exist; did you mean shop?":                  target("shops", "web"),
		"Namespace depot does not exist":                                      {Namespace: "depot"},
	} {
		t.Run(want, func(t *testing.T) {
			_, err := newFake(t, 0).connect(nil).Open(t.Context(), scope)
			if missing, ok := errors.AsType[*NotFoundError](err); !ok || missing.Error() != want {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestRoundsAreParallel(t *testing.T) {
	f := newFake(t, 0)
	var arrived atomic.Int32
	together := make(chan struct{})
	s := f.open(oneWeb, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/db") {
			if arrived.Add(1) == 2 {
				close(together)
			}
			select {
			case <-together:
			case <-r.Context().Done():
				t.Error("one request waited for the other to end")
			}
		}
		next.ServeHTTP(w, r)
	})
	s.Fetch(t.Context(), []snapshot.Want{{Ref: inShop(snapshot.KindService, "db")}, {Ref: inShop(snapshot.KindClaim, "db")}})
	f.wantRequests("/api/v1/namespaces/shop/*/db", 2)
}

func FuzzPage(f *testing.F) {
	f.Add([]byte("k8s\x00\x12\x09\x0a\x00\x12\x05\x0a\x03\x0a\x01a"))
	f.Add([]byte(`{"metadata":{},"items":[{"metadata":{"name":"a"}},null]}`))
	pods, _ := builtIn(snapshot.KindPod)
	f.Fuzz(func(t *testing.T, body []byte) {
		p, _ := splitPage(body)
		for _, encoded := range p.items {
			if o, err := pods.decode(encoded, snapshot.Whole); err == nil && o.Name == "" {
				t.Error("an object with no name")
			}
		}
	})
}

func TestAMissingRightIsNotAskedForAgainAndAgain(t *testing.T) {
	f := newFake(t, 0)
	s := f.open(oneWeb, tap.Spoil(func(r *http.Request) bool { return strings.Contains(r.URL.Path, "/nodes") }, always, tap.Status(http.StatusForbidden, `{}`)))
	f.look(s, func(r *snapshot.Reader) {
		for i := range 1000 {
			r.Get(snapshot.NodeRef(fmt.Sprint("node", i)))
		}
	})
	f.wantRequests("/api/v1/nodes/*", 1)
	if why, _ := s.Snapshot().Refusal(snapshot.Want{Ref: snapshot.NodeRef("node999")}); !strings.Contains(why, "get nodes") {
		t.Errorf("the refusal is %q", why)
	}
}
