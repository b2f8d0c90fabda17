package files

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
	"golang.org/x/tools/txtar"

	"culprit/internal/snapshot"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(err error) { must(0, err) }

func pod(name string) string {
	return fmt.Sprintf(`{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": %q, "namespace": "shop", "uid": "u"}}`, name)
}

func list(kind string, items ...string) string {
	return fmt.Sprintf("{\"kind\": \"%sList\", \"apiVersion\": \"v1\", \"items\": [\n%s\n]}\n", kind, strings.Join(items, ",\n"))
}

func tarOf(files []txtar.File) []byte {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for _, file := range files {
		check(archive.WriteHeader(&tar.Header{Name: file.Name, Size: int64(len(file.Data))}))
		must(archive.Write(file.Data))
	}
	check(archive.Close())
	return out.Bytes()
}

func zipOf(files []txtar.File) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		must(must(archive.Create(file.Name)).Write(file.Data))
	}
	check(archive.Close())
	return out.Bytes()
}

func compress(format string, content []byte) []byte {
	var out bytes.Buffer
	var w io.WriteCloser
	switch format {
	case "gz":
		w = gzip.NewWriter(&out)
	case "xz":
		w = must(xz.NewWriter(&out))
	default:
		w = must(zstd.NewWriter(&out))
	}
	must(w.Write(content))
	check(w.Close())
	return out.Bytes()
}

func folderOf(t testing.TB, files []txtar.File) string {
	dir := t.TempDir()
	for _, file := range files {
		path := filepath.Join(dir, file.Name)
		check(os.MkdirAll(filepath.Dir(path), 0o700))
		check(os.WriteFile(path, file.Data, 0o600))
	}
	return dir
}

func readPath(t testing.TB, path string, stdin []byte) *snapshot.Snapshot {
	t.Helper()
	var b snapshot.Builder
	if err := Read(&b, []string{path}, bytes.NewReader(stdin)); err != nil {
		t.Fatal(err)
	}
	return b.Snapshot()
}

// facts describes a snapshot, a line for each thing in it, without the origins that differ between containers.
func facts(s *snapshot.Snapshot) []string {
	var lines []string
	add := func(format string, args ...any) {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf(format, args...)))
	}
	c := s.Contents()
	for _, o := range c.Objects {
		if o.Standing != snapshot.Mentioned {
			add("%s %s", o.Ref, o.Namespace)
		}
	}
	for _, e := range c.Events {
		add("event %s %s", e.Object, e.Reason)
	}
	for _, log := range c.Logs {
		add("log %s %s [%s] previous=%t %q", log.Pod, log.Pod.Namespace, log.Container, log.Previous, log.Lines)
	}
	for _, want := range c.Met {
		if want.Topic == snapshot.WantList {
			add("complete %s %s", want.Ref.Kind, want.Ref.Namespace)
		}
	}
	for _, refusal := range c.Refused {
		add("refused %s [%s]", refusal.Want.Ref, refusal.Want.Container)
	}
	for _, host := range c.Hosts {
		add("host %s", host.Node)
	}
	for _, gap := range c.Gaps {
		add("gap %s blind=%t", gap.What[strings.LastIndexByte(gap.What, '/')+1:], gap.Blind)
	}
	if c.Version != "" {
		add("version %s", c.Version)
	}
	slices.Sort(lines)
	return lines
}

func wantFacts(t *testing.T, s *snapshot.Snapshot, want ...string) {
	t.Helper()
	got := facts(s)
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("got:\n%s\nwant:\n%s\ngaps: %v", strings.Join(got, "\n"), strings.Join(want, "\n"), s.Gaps())
	}
}
