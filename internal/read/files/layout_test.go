package files

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// Each file in testdata is a bundle. Its comment lists the facts that it must give.
func bundles() []string { return must(filepath.Glob("testdata/*.txtar")) }

func TestLayouts(t *testing.T) {
	for _, path := range bundles() {
		bundle := must(txtar.ParseFile(path))
		var want []string
		for line := range strings.Lines(string(bundle.Comment)) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
				want = append(want, line)
			}
		}
		reversed := slices.Clone(bundle.Files)
		slices.Reverse(reversed)
		archives := map[string][]byte{
			"tar": tarOf(bundle.Files), "tar.gz": compress("gz", tarOf(reversed)), "tar.xz": compress("xz", tarOf(bundle.Files)),
			"tar.zst": compress("zst", tarOf(bundle.Files)), "zip": zipOf(reversed),
			"tar.gz in zip": zipOf([]txtar.File{{Name: "inner", Data: compress("gz", tarOf(bundle.Files))}}),
		}
		t.Run(stem(path)+"/folder", func(t *testing.T) { wantFacts(t, readPath(t, folderOf(t, bundle.Files), nil), want...) })
		for name, archive := range archives {
			t.Run(stem(path)+"/"+name, func(t *testing.T) {
				file := filepath.Join(t.TempDir(), "no-extension")
				check(os.WriteFile(file, archive, 0o600))
				wantFacts(t, readPath(t, file, nil), want...)
				wantFacts(t, readPath(t, "-", archive), want...)
			})
		}
	}
}
