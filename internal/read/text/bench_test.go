package text

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// BenchmarkRead shows that time and memory grow with the input, and no faster:
// MB/s and B/input should be alike at both sizes.
func BenchmarkRead(b *testing.B) {
	transcript := samples(b)["selector-typo.txt"]
	for _, shape := range []struct {
		name string
		nth  func(int) string
	}{
		{"transcript", func(n int) string { return strings.ReplaceAll(transcript, "payments", fmt.Sprint("app", n)) }},
		{"log", func(n int) string {
			return fmt.Sprintf(`Mar 01 10:00:00 n1 kubelet[7]: I0301 10:00:00.1    7 kubelet.go:25] "SyncLoop (probe)" probe="readiness" pod="shop/web-%d"`+"\n", n)
		}},
	} {
		for _, megabytes := range []int{20, 200} {
			b.Run(fmt.Sprintf("%s/%dMB", shape.name, megabytes), func(b *testing.B) {
				var text strings.Builder
				for n := 0; text.Len() < megabytes*1e6; n++ {
					text.WriteString(shape.nth(n))
				}
				b.SetBytes(int64(text.Len()))
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				for b.Loop() {
					read(b, text.String())
				}
				runtime.ReadMemStats(&after)
				b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N*text.Len()), "B/input")
			})
		}
	}
}
