package files

import (
	"cmp"
	"io"
	"maps"
	"path"
	"slices"
	"time"

	"culprit/internal/snapshot"
)

// kindLogs is the output of "kind export logs", as written by
// pkg/cluster/internal/providers of sigs.k8s.io/kind. It has a folder for each
// node, with its journals and its /var/log, and no objects.
var kindLogs = layout{
	marker: marker(`[^/]+/kubernetes-version\.txt`),
	routes: []route{
		output(`[^/]+-(?:control-plane|worker)\d*/(kubelet|containerd)\.log`, "journalctl -u $1", func(file string) string { return path.Base(path.Dir(file)) }),
	},
	filler: below(`(?:kind-version|kubernetes-version|docker-info|podman-info)\.txt|inspect\.json|(?:journal|serial|images|alternatives|dpkg)\.log|\d+\.log\.[^/]+`),
}

// nodeLogs are the files that the kubelet keeps in /var/log, wherever they were copied.
var nodeLogs = layout{routes: []route{
	{below(`([^_/]+)_([^_/]+)_[0-9a-f-]{32,36}/([^/]+)/\d+\.log`), func(r *reader, e entry, match []string, in io.Reader) error {
		return r.readRun(e, snapshot.NewRef(snapshot.KindPod, match[1], match[2]), match[3], in)
	}},
	{below(`([^_/]+)_([^_/]+)_([^_/]+)-[0-9a-f]{64}\.log`), func(r *reader, e entry, match []string, in io.Reader) error {
		return r.readRun(e, snapshot.NewRef(snapshot.KindPod, match[2], match[1]), match[3], in)
	}},
}}

type containerKey struct {
	pod  snapshot.Ref
	name string
}

// run is the log of one start of a container.
type run struct {
	log  snapshot.Log
	last time.Time
}

// readRun keeps a container's two newest runs. The time of the last line orders
// them, and shows where pods/ and containers/ hold the same one.
func (r *reader) readRun(e entry, pod snapshot.Ref, container string, in io.Reader) error {
	log, last, err := readLog(e, in)
	key := containerKey{pod, container}
	if err != nil || len(log.Lines) == 0 || slices.ContainsFunc(r.runs[key], func(held run) bool { return held.last.Equal(last) }) {
		return err
	}
	log.Pod, log.Container = pod, container
	runs := append(r.runs[key], run{log, last}) //nolint:gocritic // it is sorted and cut before it is stored
	slices.SortFunc(runs, func(a, b run) int { return b.last.Compare(a.last) })
	r.runs[key] = runs[:min(len(runs), 2)]
	return nil
}

func (r *reader) addRuns() {
	byName := func(a, b containerKey) int { return cmp.Compare(a.name, b.name) }
	for _, key := range slices.SortedFunc(maps.Keys(r.runs), byName) {
		for age, held := range r.runs[key] {
			held.log.Previous = age > 0
			addLog(r.b, held.log)
		}
	}
}
