package tap

import (
	"fmt"
	"net/http"
	"sync/atomic"
)

// Spoil has spoilt answer the first so many requests that match.
func Spoil(matches func(*http.Request) bool, times int32, spoilt http.HandlerFunc) Fault {
	var count atomic.Int32
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if matches(r) && count.Add(1) <= times {
			next = spoilt
		}
		next.ServeHTTP(w, r)
	}
}

// Status answers with a code and a body.
func Status(code int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(code)
		fmt.Fprint(w, body)
	}
}

// Cut begins a response, and drops the connection.
func Cut(w http.ResponseWriter, _ *http.Request) {
	begin(w)
	panic(http.ErrAbortHandler)
}

// Stall begins a response, and says no more until the client leaves.
func Stall(w http.ResponseWriter, r *http.Request) {
	begin(w)
	<-r.Context().Done()
}

func begin(w http.ResponseWriter) {
	fmt.Fprint(w, "k8s\x00")
	_ = http.NewResponseController(w).Flush()
}
