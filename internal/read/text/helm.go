package text

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/read/text/layout"
	"culprit/internal/read/text/shell"
	"culprit/internal/snapshot"
)

// Helm keeps each revision of a release in a Secret, and that is how the snapshot holds it.
var releaseSecret = regexp.MustCompile(`^sh\.helm\.release\.v1\.(.+)\.v(\d+)$`)

func isReleaseHeader(h *layout.Header) bool { return h.Has("REVISION", "UPDATED", "STATUS", "CHART") }

func isRelease(row layout.Row) bool {
	revision, err := strconv.Atoi(row["REVISION"])
	return err == nil && revision > 0 && isName(row["STATUS"])
}

// readReleases reads the table of helm list or helm history.
func (s *section) readReleases(h *layout.Header, lines []layout.Line) int {
	n := 1
	for ; n < len(lines); n++ {
		row, ok := h.Row(lines[n].Text)
		if !ok || !isRelease(row) {
			break
		}
		s.addRelease(row, lines[n])
	}
	return n
}

// readRelease reads the head of helm status, which install and upgrade print too.
func (s *section) readRelease(lines []layout.Line) int {
	row := layout.Row{}
	n := 0
	for ; n < len(lines); n++ {
		key, value := layout.SplitKey(lines[n].Text)
		if !slices.Contains([]string{"NAME", "LAST DEPLOYED", "NAMESPACE", "STATUS", "REVISION", "DESCRIPTION", "TEST SUITE", "CHART", "VERSION", "APP_VERSION"}, key) || row.Has(key) {
			break
		}
		row[key] = value
	}
	if !isRelease(row) {
		return 0
	}
	s.addRelease(row, lines[0])
	return n
}

func (s *section) addRelease(row layout.Row, line layout.Line) {
	name := row["NAME"]
	if s.Program == shell.Helm && len(s.Args) > 0 {
		name = cmp.Or(name, s.Args[0])
	}
	name = cmp.Or(name, "RELEASE")
	about := &subject{kind: snapshot.KindSecret, name: "sh.helm.release.v1." + name + ".v" + row["REVISION"], place: s.placeOf(snapshot.KindSecret)}
	if row["NAMESPACE"] != "" {
		about.place = &place{name: row["NAMESPACE"]}
	}
	if secret, ok := s.newDraft(about, tableRow, line).value.(*corev1.Secret); ok {
		secret.Type, secret.CreationTimestamp = "helm.sh/release.v1", parseTime(row.Get("UPDATED", "LAST DEPLOYED"))
		labelRelease(secret, name, row["REVISION"], strings.ToLower(row["STATUS"]))
	}
}

func labelRelease(secret *corev1.Secret, name, revision, status string) {
	if secret.Labels == nil {
		secret.Labels = map[string]string{}
	}
	secret.Labels["owner"], secret.Labels["name"], secret.Labels["version"] = "helm", name, revision
	if status != "" {
		secret.Labels["status"] = status
	}
}
