package main

import (
	"bytes"
	"encoding/json"
	"log"
	"net/http"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/protobuf/encoding/protowire"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"culprit/test/tap"
)

// inFlight is as many requests as Culprit makes at once.
const inFlight = 8

// listsIn returns the first request of each list.
func listsIn(requests []tap.Request) []tap.Request {
	return slices.DeleteFunc(requests, func(r tap.Request) bool { return !r.URL.Query().Has("limit") || r.URL.Query().Has("continue") })
}

// floor downloads lists in pages and throws them away, as fast as any client could.
func (l lab) floor(lists []tap.Request) sample {
	var group errgroup.Group
	group.SetLimit(inFlight)
	start := time.Now()
	for _, list := range lists {
		group.Go(func() error { l.download(list, func([]byte) {}); return nil })
	}
	check(group.Wait())
	return sample{wall: time.Since(start)}
}

// download passes each item of a protobuf list to visit, still encoded.
func (l lab) download(list tap.Request, visit func([]byte)) {
	var body bytes.Buffer
	for query := list.URL.Query(); ; {
		request := must(http.NewRequest(http.MethodGet, l.config.Host+list.URL.Path+"?"+query.Encode(), nil))
		request.Header.Set("Accept", list.Accept)
		response, err := l.client.Do(request)
		check(err)
		body.Reset()
		must(body.ReadFrom(response.Body))
		if response.Body.Close(); response.StatusCode != http.StatusOK {
			log.Fatalf("bench: %s: %s", list.URL, response.Status)
		}
		next := readPage(body.Bytes(), visit)
		if next == "" {
			return
		}
		query.Set("continue", next)
	}
}

func readPage(body []byte, visit func([]byte)) (next string) {
	var page struct{ Metadata metav1.ListMeta }
	envelope, protobuf := bytes.CutPrefix(body, []byte("k8s\x00"))
	if !protobuf {
		check(json.Unmarshal(body, &page))
		return page.Metadata.Continue
	}
	message := values(envelope, 2)[0]
	check(page.Metadata.Unmarshal(values(message, 1)[0]))
	for _, item := range values(message, 2) {
		visit(item)
	}
	return page.Metadata.Continue
}

// values returns those of one field, in a message whose fields are all length-delimited.
func values(message []byte, field protowire.Number) [][]byte {
	var found [][]byte
	for len(message) > 0 {
		number, _, tagSize := protowire.ConsumeTag(message)
		value, size := protowire.ConsumeBytes(message[tagSize:])
		if message = message[tagSize+size:]; number == field {
			found = append(found, value)
		}
	}
	return found
}
