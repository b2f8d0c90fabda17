package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const repository = "../.."

var (
	fencedBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	prompt      = regexp.MustCompile(`(?m)^\$ `)
	// invocation stops where the shell would go on to something else.
	invocation = regexp.MustCompile(`(?m)kubectl culprit( [^|;&<>#\\\n]*|$)`)
	// offline matches a command that needs nothing but the checkout.
	offline      = regexp.MustCompile(`^(cat examples/\S+ \| )?kubectl culprit (explain|version|.*-f examples/)|^cat examples/\S+ \| kubectl culprit`)
	relativeLink = regexp.MustCompile(`\]\(([^):#]+)[)#]`)
)

// manual returns the text of each page by its path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	pages := map[string]string{}
	for _, pattern := range []string{"*.md", "docs/*.md", "examples/*.md"} {
		paths, _ := filepath.Glob(filepath.Join(repository, pattern))
		for _, path := range paths {
			pages[path] = read(t, path)
		}
	}
	return pages
}

// TestManualExamples runs each command of a code block that needs no cluster.
// After a "$ " prompt it must print, at 80 columns, what the page shows; a line
// of "..." stands for any lines.
func TestManualExamples(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no POSIX shell")
	}
	compared := 0
	for path, page := range manual(t) {
		for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
			for line := range strings.Lines(block[2]) {
				if offline.MatchString(line) {
					runExample(t, path, line)
				}
			}
			for _, example := range prompt.Split(block[2], -1)[1:] {
				command, shown, _ := strings.Cut(example, "\n")
				if !offline.MatchString(command) {
					continue
				}
				compared++
				if got := runExample(t, path, command); !patternOf(shown).MatchString(got) {
					t.Errorf("%s: %s now prints:\n%s", path, command, got)
				}
			}
		}
	}
	if compared == 0 {
		t.Error("the manual has no example to compare")
	}
}

func runExample(t *testing.T, page, command string) string {
	t.Helper()
	// An example runs in a copy, as it may write a file.
	dir := t.TempDir()
	if strings.Contains(command, "examples/") {
		if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(filepath.Join(repository, "examples"))); err != nil {
			t.Fatal(err)
		}
	}
	shell := exec.Command("sh", "-c", `kubectl() { shift; "$(command -v kubectl-culprit)" "$@"; }; `+command)
	shell.Dir, shell.Env = dir, append(isolated(t), "COLUMNS=80")
	out, err := shell.CombinedOutput()
	if code := shell.ProcessState.ExitCode(); code != 0 && code != 1 {
		t.Errorf("%s: %s: %v\n%s", page, command, err, out)
	}
	return string(out)
}

func patternOf(shown string) *regexp.Regexp {
	var pattern strings.Builder
	for line := range strings.Lines(strings.TrimRight(shown, "\n") + "\n") {
		if strings.TrimSpace(line) == "..." {
			pattern.WriteString(`(.*\n)*`)
		} else {
			pattern.WriteString(regexp.QuoteMeta(line))
		}
	}
	return regexp.MustCompile(`\A` + pattern.String() + `\z`)
}

// The commands that need a cluster are at least parsed: --help comes after the flags are checked.
func TestManualUsesRealFlags(t *testing.T) {
	for path, page := range manual(t) {
		for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
			for _, call := range invocation.FindAllStringSubmatch(block[2], -1) {
				cmd := exec.Command("culprit", append(strings.Fields(call[1]), "--help")...)
				cmd.Env = isolated(t)
				if out, err := cmd.CombinedOutput(); err != nil {
					t.Errorf("%s: %s: %s", path, call[0], out)
				}
			}
		}
	}
}

func TestManualLinksLeadSomewhere(t *testing.T) {
	for path, page := range manual(t) {
		for _, link := range relativeLink.FindAllStringSubmatch(fencedBlock.ReplaceAllString(page, ""), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}
