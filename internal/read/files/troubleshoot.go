package files

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"culprit/internal/snapshot"
)

// troubleshoot is a support bundle, as written by pkg/collect of
// github.com/replicatedhq/troubleshoot.
var troubleshoot = layout{
	marker: marker(`cluster-resources/(?:namespaces|nodes|groups|(?:pods|events)/[^/]+)\.json`),
	routes: []route{
		{below(`cluster-resources/pods/logs/([^/]+)/([^/]+)/([^/]+?)(-previous|-logs-errors)?\.log`), readTroubleshootLog},
		{below(`cluster-resources/([a-z-]+)-errors\.json`), readCollectorErrors},
	},
	filler:   below(`version\.yaml|analysis\.json|(?:execution-data|cluster-resources)/(?:auth-cani-list/.*|image-pull-secrets/.*|summary\.txt|groups\.json|resources\.json|.*-errors\.json)`),
	complete: completeInSupportBundle,
}

// resourceFile captures the name of a kind and, if it has any, the namespace.
var resourceFile = below(`cluster-resources/([a-z.-]+?)(?:/([^/]+))?(?:\.json)?`)

// troubleshootKind reads the name that a file or folder has in a bundle, as in "pvcs" or "storage-classes".
func troubleshootKind(name string) (snapshot.Kind, bool) {
	name = strings.ReplaceAll(name, "-", "")
	if kind, ok := snapshot.ParseKind(name); ok {
		return kind, true
	}
	return snapshot.ParseKind(strings.TrimSuffix(name, "s"))
}

// impliedKind names the items of the bare arrays in older bundles.
func impliedKind(file string) (snapshot.Resource, bool) {
	match := resourceFile.FindStringSubmatch(file)
	if match == nil {
		return snapshot.Resource{}, false
	}
	kind, _ := troubleshootKind(match[1])
	return kind.Resource()
}

func completeInSupportBundle(listings []listing) []listing {
	var proven []listing
	for _, l := range listings {
		match := resourceFile.FindStringSubmatch(l.path)
		// The collector writes a bare array of namespaces when it was given only some.
		if match == nil || l.kind == snapshot.KindNamespace && l.bare || l.kind.ClusterScoped() != (match[2] == "") {
			continue
		}
		if namespace := strings.TrimSuffix(match[2], ".json"); l.namespace == "" || l.namespace == namespace {
			l.namespace = namespace
			proven = append(proven, l)
		}
	}
	return proven
}

func readTroubleshootLog(r *reader, e entry, match []string, in io.Reader) error {
	if match[4] == "-logs-errors" {
		return nil
	}
	log, _, err := readLog(e, in)
	if err == nil {
		log.Pod, log.Container, log.Previous = snapshot.NewRef(snapshot.KindPod, match[1], match[2]), match[3], match[4] != ""
		addLog(r.b, log)
	}
	return err
}

// readCollectedLog reads NAME/POD.log or NAME/POD/CONTAINER.log, where the logs
// collector names no namespace.
func (r *reader) readCollectedLog(e entry, in io.Reader) error {
	log, _, err := readLog(e, in)
	if err != nil {
		return err
	}
	name, previous := strings.CutSuffix(stem(e.name), "-previous")
	log.Previous = previous
	ofContainer := log
	ofContainer.Container = name
	r.strays = append(r.strays, stray{name, log}, stray{path.Base(path.Dir(e.name)), ofContainer})
	return nil
}

// readCollectorErrors reads why a kind is missing: a list of errors, or one for each namespace.
func readCollectorErrors(r *reader, _ entry, match []string, in io.Reader) error {
	kind, known := troubleshootKind(match[1])
	var content any
	if err := json.NewDecoder(io.LimitReader(in, maxObjectSize)).Decode(&content); !known || err != nil {
		return nil //nolint:nilerr // without errors to report, the file is empty
	}
	failures, _ := content.([]any)
	if byNamespace, ok := content.(map[string]any); ok {
		for _, namespace := range slices.Sorted(maps.Keys(byNamespace)) {
			failures = append(failures, byNamespace[namespace])
		}
	}
	if len(failures) > 0 {
		r.b.AddGap(snapshot.Gap{
			What:  fmt.Sprintf("some %s objects", kind),
			Why:   fmt.Sprintf("the collector could not list them: %v", failures[0]),
			Blind: kind == snapshot.KindPod,
		})
	}
	return nil
}
