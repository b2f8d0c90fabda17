package watch

import (
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"culprit/internal/diagnosis"
)

const (
	// maxSeries bounds the findings' series that name a namespace. Causes and severities are few.
	maxSeries      = 200
	otherNamespace = "(other)"
)

// A label called "namespace" would collide with the one that Prometheus gives the scraped pod.
var findingsDescription = prometheus.NewDesc("culprit_findings", "Open findings.", []string{"cause", "severity", "finding_namespace"}, nil)

type series struct{ cause, severity, namespace string }

// Metrics serves the state of a watch: /metrics, /healthz and /readyz.
type Metrics struct {
	registry                  *prometheus.Registry
	blind, ignored, diagnosed prometheus.Gauge
	seconds                   prometheus.Summary
	recordFailures            prometheus.Counter
	stuckAfter                time.Duration

	mu       sync.Mutex
	findings map[series]int
	looked   time.Time
	seeing   bool
}

// NewMetrics returns metrics whose /healthz fails if no look, good or bad, has ended for stuckAfter.
func NewMetrics(stuckAfter time.Duration) *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry(), stuckAfter: stuckAfter, looked: time.Now()}
	with := promauto.With(m.registry)
	gauge := func(name, help string) prometheus.Gauge {
		return with.NewGauge(prometheus.GaugeOpts{Name: name, Help: help})
	}
	m.blind = gauge("culprit_blind", "1 while the cluster cannot be read in full, so that findings may be stale or missing.")
	m.ignored = gauge("culprit_ignored_findings", "Findings that a flag, the configuration or an annotation hides.")
	m.diagnosed = gauge("culprit_last_diagnosis_timestamp_seconds", "When the last diagnosis ended.")
	m.seconds = with.NewSummary(prometheus.SummaryOpts{Name: "culprit_diagnosis_duration_seconds", Help: "Time spent on diagnoses."})
	m.recordFailures = with.NewCounter(prometheus.CounterOpts{Name: "culprit_record_failures_total", Help: "Snapshots that --record could not save."})
	m.blind.Set(1)
	m.registry.MustRegister(m, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m
}

func (m *Metrics) observe(t *Tracker, report diagnosis.Report, err error, took time.Duration) {
	findings := map[series]int{}
	for _, i := range t.incidents {
		if !i.open {
			continue
		}
		key := series{i.Cause, i.Severity.String(), namespaceOf(i.Finding)}
		if findings[key] == 0 && len(findings) >= maxSeries {
			key.namespace = otherNamespace
		}
		findings[key]++
	}
	seeing := t.started && !t.blind
	if seeing {
		m.blind.Set(0)
	} else {
		m.blind.Set(1)
	}
	if err == nil {
		m.ignored.Set(float64(report.Ignored))
		m.diagnosed.SetToCurrentTime()
		m.seconds.Observe(took.Seconds())
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.findings, m.looked, m.seeing = findings, time.Now(), seeing
}

// Describe implements prometheus.Collector.
func (m *Metrics) Describe(out chan<- *prometheus.Desc) { out <- findingsDescription }

// Collect implements prometheus.Collector. A scrape sees the findings of one look, never of two.
func (m *Metrics) Collect(out chan<- prometheus.Metric) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for key, count := range m.findings {
		out <- prometheus.MustNewConstMetric(findingsDescription, prometheus.GaugeValue, float64(count), key.cause, key.severity, key.namespace)
	}
}

// Handler serves the three endpoints.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	// A restart does not bring the API server back, and would forget the open findings.
	mux.Handle("GET /healthz", m.check("stuck", func() bool { return time.Since(m.looked) < m.stuckAfter }))
	mux.Handle("GET /readyz", m.check("blind", func() bool { return m.seeing }))
	return mux
}

func (m *Metrics) check(otherwise string, holds func() bool) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		m.mu.Lock()
		ok := holds()
		m.mu.Unlock()
		if ok {
			fmt.Fprintln(w, "ok")
		} else {
			http.Error(w, otherwise, http.StatusServiceUnavailable)
		}
	}
}
