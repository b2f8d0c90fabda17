package message

import (
	"slices"
	"testing"
)

func TestDial(t *testing.T) {
	checkTable(t, dialFailures)
	checkTable(t, dialTargets)
	checkTable(t, tones)
	checkTable(t, listening)
	for line, want := range map[string]string{
		`{"error":"desc = \"transport: Error while dialing: dial tcp 10.1.2.3:7070: connect: connection refused\""}`: "10.1.2.3:7070",
		`main.go:41: Get "http://Stock.shop/items": dial tcp 10.1.2.3:80: i/o timeout`:                               "stock.shop:80",
		`Caused by: java.net.UnknownHostException: pg.data.svc.cluster.local`:                                        "pg.data.svc.cluster.local",
		`redis.exceptions.ConnectionError: Error -2 connecting to cache:6379. Name or service not known.`:            "cache:6379",
		`MongooseServerSelectionError: connect ECONNREFUSED ::1:27017`:                                               "localhost:27017",
		`12:30:45 db.go:12 could not connect: amqp://guest:[redacted]@queue:5672/`:                                   "queue:5672",
		`java.net.ConnectException: Connection refused`:                                                              "",
	} {
		if got, ok := ParseDial(line); !ok || got.String() != want {
			t.Errorf("%s: got %+v, want %s", line, got, want)
		}
	}
	for _, line := range []string{`connecting to db:5432`, `query timeout (ms): 500`, `Could not resolve placeholder 'db.url'`} {
		if got, ok := ParseDial(line); ok {
			t.Errorf("%s was read as %+v", line, got)
		}
	}
}

func TestAddresses(t *testing.T) {
	for text, want := range map[string][]Address{
		"jdbc:postgresql://db:5432/shop":                 {{"db", 5432}},
		"until nc -z -w 2 queue 5672; do sleep 1; done":  {{"queue", 5672}},
		"until pg_isready -U app -h pg -p 5432; do done": {{"pg", 5432}},
		"http://$(HOST):80 http://api-${ENV}/ 12:30":     nil,
	} {
		if got := Addresses(text); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}
