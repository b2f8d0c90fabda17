package cli

import (
	"path/filepath"
	"testing"
)

func TestDisplayName(t *testing.T) {
	bin := t.TempDir()
	for path, want := range map[string]string{
		filepath.Join(bin, "kubectl-culprit"):     "kubectl culprit",
		filepath.Join(bin, "kubectl-culprit.exe"): "kubectl culprit",
		filepath.Join(bin, "kubectl-why-not"):     "kubectl why not",
		filepath.Join(bin, "culprit"):             "culprit",
		"kubectl-culprit":                         "kubectl-culprit",
		"./kubectl-culprit":                       "./kubectl-culprit",
		"my tools/culprit":                        "'my tools/culprit'",
	} {
		if got := displayName(path); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
