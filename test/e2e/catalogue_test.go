//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"culprit/internal/diagnosis"
	"culprit/internal/snapshot"
	"culprit/test/catalogue"
)

var (
	only   = flag.String("faults", "", "run only the catalogue's entries whose whole name matches this `pattern`")
	record = flag.Bool("record", false, "save a snapshot of each entry, for make test to replay")
)

// atOnce is how many entries are live together. Two small nodes carry no more.
const atOnce = 32

func TestCatalogue(t *testing.T) {
	t.Parallel()
	entries, err := catalogue.Load()
	if err != nil {
		t.Fatal(err)
	}
	entries = slices.DeleteFunc(entries, func(e catalogue.Entry) bool {
		return testing.Short() && !e.Quick || *only != "" && !regexp.MustCompile("^(?:"+*only+")$").MatchString(e.Name)
	})
	for group := range slices.Chunk(entries, atOnce) {
		t.Run("from-"+group[0].Name, func(t *testing.T) {
			for _, e := range group {
				shared.namespace(t, e.Name)
			}
			together(t, "inject", group, func(t *testing.T, e catalogue.Entry) {
				if err := script(e, e.Inject); err != nil {
					t.Fatal(err)
				}
			})
			// Healthy entries are judged last, when their pods have had time to show anything.
			for _, healthy := range []bool{false, true} {
				together(t, "diagnose", slices.DeleteFunc(slices.Clone(group), func(e catalogue.Entry) bool { return healthy != (len(e.Expect) == 0) }), diagnoseEntry)
			}
			if !t.Failed() {
				t.Run("all-at-once", func(t *testing.T) { diagnoseAll(t, group) })
			}
			together(t, "fix", slices.DeleteFunc(slices.Clone(group), func(e catalogue.Entry) bool { return e.Fix == nil }), fixEntry)
		})
	}
}

// together runs a step for all entries at once, however few tests may run in parallel: they only wait.
func together(t *testing.T, step string, group []catalogue.Entry, run func(*testing.T, catalogue.Entry)) {
	var wg sync.WaitGroup
	for _, e := range group {
		wg.Go(func() { t.Run(step+"/"+e.Name, func(t *testing.T) { run(t, e) }) })
	}
	wg.Wait()
}

// script runs shell code in an entry's namespace.
func script(e catalogue.Entry, code string) error {
	cmd := shared.command(context.Background(), "sh", "-ec", catalogue.Prelude+code)
	cmd.Env = append(cmd.Env, "NS="+e.Name, "REGISTRY="+cmp.Or(os.Getenv("CULPRIT_E2E_REGISTRY"), "registry.example.com"))
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", code, err, out)
	}
	return nil
}

func diagnoseEntry(t *testing.T, e catalogue.Entry) {
	if len(e.Expect) == 0 {
		if err := e.Judge(shared.diagnose(t, e.Args()...).Findings); err != nil {
			t.Error(err)
		}
	} else {
		awaitVerdict(t, e)
		if !testing.Short() {
			shared.sameFromSnapshot(t, e.Args()...)
		}
	}
	if *record {
		path := filepath.Join("..", "catalogue", "recorded", e.Name+".tar.gz")
		if r := shared.culprit(t, slices.Concat([]string{"snapshot", path}, e.Args())...); r.exit > 1 {
			t.Error(r.stderr)
		}
	}
}

// awaitVerdict waits for the fault to show. Meanwhile nothing else may be confirmed.
func awaitVerdict(t *testing.T, e catalogue.Entry) (found []diagnosis.Finding) {
	t.Helper()
	eventually(t, func() error {
		found = faults(shared.diagnose(t, e.Args()...))
		for _, f := range found {
			expected := slices.ContainsFunc(e.Expect, func(x catalogue.Expectation) bool { return x.Matches(f) })
			if !expected && f.Confidence == diagnosis.Confirmed {
				t.Fatalf("confirmed and wrong:%s", summarise(found))
			}
		}
		err := e.Judge(found)
		if err != nil {
			time.Sleep(4 * time.Second) // dozens of entries poll at once
		}
		return err
	})
	return found
}

// diagnoseAll checks that one run over the cluster gives each fault once, and nothing for the rest.
func diagnoseAll(t *testing.T, group []catalogue.Entry) {
	eventually(t, func() error {
		findings := shared.diagnose(t, "-A", "--logs").Findings
		for _, e := range group {
			own := slices.DeleteFunc(slices.Clone(findings), func(f diagnosis.Finding) bool {
				return !slices.ContainsFunc(f.Affected, func(ref snapshot.Ref) bool { return ref.Namespace == e.Name })
			})
			if err := e.Judge(own); err != nil && !e.TargetOnly {
				return fmt.Errorf("%s: %w", e.Name, err)
			}
		}
		return nil
	})
}

func fixEntry(t *testing.T, e catalogue.Entry) {
	for _, f := range awaitVerdict(t, e) {
		command, err := e.Fix.Printed(f)
		if err == nil {
			t.Log(command)
			err = script(e, command)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	eventually(t, func() error { return script(e, cmp.Or(e.Fix.Proof, "rolled_out")) })
	shared.awaitHealth(t, slices.DeleteFunc(e.Args(), func(arg string) bool { return e.Fix.Proof != "" && strings.Contains(arg, "/") })...)
}
