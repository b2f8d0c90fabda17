//go:build unix

package files

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"strings"
	"syscall"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"culprit/internal/snapshot"
)

// BenchmarkGrowth reads each form at 20 MB and at 200 MB. A ratio of 10 is linear.
func BenchmarkGrowth(b *testing.B) {
	for _, form := range []struct {
		name  string
		write func(*bufio.Writer, int)
	}{{"json", writeJSONList}, {"yaml", writeYAMLList}, {"bundle", writeBundle}} {
		b.Run(form.name, func(b *testing.B) {
			small, large := generate(b, form.write, 20e6), generate(b, form.write, 200e6)
			for b.Loop() {
				smallTime, smallHeap := measure(b, small)
				largeTime, largeHeap := measure(b, large)
				for unit, value := range map[string]float64{
					"s@20MB": smallTime, "s@200MB": largeTime, "time-ratio": largeTime / smallTime,
					"MiB@20MB": smallHeap, "MiB@200MB": largeHeap, "heap-ratio": largeHeap / smallHeap,
				} {
					b.ReportMetric(value, unit)
				}
			}
		})
	}
}

// measure returns the seconds of CPU that reading takes, and the most heap in use meanwhile.
func measure(b *testing.B, path string) (seconds, mebibytes float64) {
	runtime.GC()
	done, peak := make(chan struct{}), make(chan uint64)
	go func() {
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		for most := uint64(0); ; {
			select {
			case <-done:
				peak <- most
				return
			case <-time.After(5 * time.Millisecond):
				metrics.Read(heap)
				most = max(most, heap[0].Value.Uint64())
			}
		}
	}()
	before := cpuSeconds()
	s := readPath(b, path, nil)
	seconds = cpuSeconds() - before
	close(done)
	if pods, _ := s.Reader(nil).List(snapshot.KindPod, snapshot.AllNamespaces); len(pods) == 0 || len(s.Gaps()) > 0 {
		b.Fatalf("%d pods, gaps %v", len(pods), s.Gaps())
	}
	return seconds, float64(<-peak) / mib
}

func generate(b *testing.B, write func(*bufio.Writer, int), size int) string {
	path := filepath.Join(b.TempDir(), "input")
	file := must(os.Create(path))
	defer file.Close()
	out := bufio.NewWriter(file)
	write(out, size)
	check(out.Flush())
	return path
}

// samplePod is printed as kubectl would, with NAME to be replaced.
func samplePod() (asJSON, asYAML string) {
	var env []string
	for i := range 20 {
		env = append(env, fmt.Sprintf(`{"name": "SETTING_%d", "value": "value-%d"}`, i, i))
	}
	compact := `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "NAME", "namespace": "shop", "uid": "NAME", "labels": {"app": "web"}},
		"spec": {"containers": [{"name": "app", "image": "web:1", "env": [` + strings.Join(env, ",") + `]}]},
		"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}}`
	var indented bytes.Buffer
	check(json.Indent(&indented, []byte(compact), "        ", "    "))
	return indented.String(), string(must(yaml.JSONToYAML([]byte("[" + compact + "]"))))
}

func repeat(out *bufio.Writer, item, separator string, size int) {
	for i := range size / len(item) {
		if i > 0 {
			must(out.WriteString(separator))
		}
		must(out.WriteString(strings.ReplaceAll(item, "NAME", fmt.Sprint("web-", i))))
	}
}

func writeJSONList(out *bufio.Writer, size int) {
	item, _ := samplePod()
	must(out.WriteString(`{"items": [`))
	repeat(out, item, ",\n", size)
	must(out.WriteString(`], "kind": "List"}`))
}

func writeYAMLList(out *bufio.Writer, size int) {
	_, item := samplePod()
	must(out.WriteString("items:\n"))
	repeat(out, item, "", size)
	must(out.WriteString("kind: List\n"))
}

// writeBundle writes a must-gather, which is mostly logs.
func writeBundle(out *bufio.Writer, size int) {
	item, _ := samplePod()
	log := strings.Repeat("2026-03-01T10:00:00.000000001Z I0301 10:00:00.000001 1 server.go:42] served GET /items in 3ms\n", 2000)
	compressed := must(gzip.NewWriterLevel(out, gzip.BestSpeed))
	archive := tar.NewWriter(compressed)
	for i := range size / (len(item) + len(log)) {
		name := fmt.Sprint("web-", i)
		for file, content := range map[string]string{name + ".yaml": strings.ReplaceAll(item, "NAME", name), "app/app/logs/current.log": log} {
			check(archive.WriteHeader(&tar.Header{Name: "namespaces/shop/pods/" + name + "/" + file, Size: int64(len(content))}))
			must(archive.Write([]byte(content)))
		}
	}
	check(archive.Close())
	check(compressed.Close())
}

// cpuSeconds, unlike the wall clock, does not depend on what else the machine is doing.
func cpuSeconds() float64 {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}
