// Package tap stands on loopback between Culprit and an API server. It records
// the requests, and lets a test or a benchmark spoil them.
package tap

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"k8s.io/client-go/rest"
)

// Request is one that has passed through.
type Request struct {
	Method string
	URL    *url.URL
	Accept string
}

// Fault answers a request in place of next, or passes it on.
type Fault func(w http.ResponseWriter, r *http.Request, next http.Handler)

// Tap is a running server.
type Tap struct {
	*httptest.Server

	mu             sync.Mutex
	requests       []Request
	inFlight, peak int
}

// Start serves next through fault, which may be nil.
func Start(next http.Handler, fault Fault) *Tap {
	t := &Tap{}
	t.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer t.enter(r)()
		if fault == nil {
			next.ServeHTTP(w, r)
		} else {
			fault(w, r, next)
		}
	}))
	return t
}

func (t *Tap) enter(r *http.Request) (leave func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.requests = append(t.requests, Request{r.Method, r.URL, r.Header.Get("Accept")})
	t.inFlight++
	t.peak = max(t.peak, t.inFlight)
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.inFlight--
	}
}

// Requests returns those so far, in order of arrival.
func (t *Tap) Requests() []Request {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.requests)
}

// Count counts the requests whose path matches a pattern of [filepath.Match].
func (t *Tap) Count(pattern string) int {
	return len(slices.DeleteFunc(t.Requests(), func(r Request) bool {
		matches, _ := filepath.Match(pattern, r.URL.Path)
		return !matches
	}))
}

// Peak returns the most requests that were in flight at once.
func (t *Tap) Peak() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.peak
}

// Kubeconfig writes one for the tap into dir, and returns its path.
func (t *Tap) Kubeconfig(dir string) (string, error) {
	path := filepath.Join(dir, "tap.kubeconfig")
	return path, os.WriteFile(path, fmt.Appendf(nil, `{apiVersion: v1, kind: Config, current-context: tap,
  clusters: [{name: tap, cluster: {server: %q}}], contexts: [{name: tap, context: {cluster: tap}}]}`, t.URL), 0o600)
}

// Forward returns a handler that passes requests to a real API server, with config's credentials.
func Forward(config *rest.Config) (http.Handler, error) {
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	proxy := httputil.NewSingleHostReverseProxy(server)
	proxy.ErrorLog = log.New(io.Discard, "", 0) // a client that gives up is no news
	proxy.Transport, err = rest.TransportFor(config)
	return proxy, err
}
