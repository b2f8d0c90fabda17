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
	atOnce = flag.Int("at-once", 32, "how many entries are live together")
)

func TestCatalogue(t *testing.T) {
	t.Parallel()
	entries, err := catalogue.Load()
	if err != nil {
		t.Fatal(err)
	}
	entries = slices.DeleteFunc(entries, func(e catalogue.Entry) bool {
		return testing.Short() && !e.Quick || *only != "" && !regexp.MustCompile("^(?:"+*only+")$").MatchString(e.Name)
	})
	for group := range slices.Chunk(entries, *atOnce) {
		t.Run("from-"+group[0].Name, func(t *testing.T) { runGroup(t, group) })
	}
}

func runGroup(t *testing.T, group []catalogue.Entry) {
	for _, e := range group {
		shared.namespace(t, e.Name)
	}
	var faulty, healthy []catalogue.Entry
	for _, e := range together(t, "inject", group, injectEntry) {
		if len(e.Expect) > 0 {
			faulty = append(faulty, e)
		} else {
			healthy = append(healthy, e)
		}
	}
	faulty = together(t, "diagnose", faulty, diagnoseEntry)
	// These are judged last, when their pods have had time to show anything.
	healthy = together(t, "diagnose", healthy, diagnoseEntry)
	if !testing.Short() {
		for some := range slices.Chunk(slices.Concat(faulty, healthy), 4) {
			together(t, "offline", some, diagnoseOffline)
		}
	}
	t.Run("all-at-once", func(t *testing.T) { diagnoseAll(t, slices.Concat(faulty, healthy)) })
	together(t, "fix", slices.DeleteFunc(faulty, func(e catalogue.Entry) bool { return e.Fix == nil }), fixEntry)
}

// together runs a step for all entries at once, since they mostly wait, and returns those that passed.
func together(t *testing.T, step string, group []catalogue.Entry, run func(*testing.T, catalogue.Entry)) []catalogue.Entry {
	var wg sync.WaitGroup
	passed := make([]bool, len(group))
	for i, e := range group {
		wg.Go(func() { passed[i] = t.Run(step+"/"+e.Name, func(t *testing.T) { run(t, e) }) })
	}
	wg.Wait()
	var kept []catalogue.Entry
	for i, e := range group {
		if passed[i] {
			kept = append(kept, e)
		}
	}
	return kept
}

func injectEntry(t *testing.T, e catalogue.Entry) {
	if err := script(e, e.Inject); err != nil {
		t.Fatal(err)
	}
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
	if *record {
		// Deferred, so that a miss is recorded too and can be mended without a cluster.
		defer shared.culprit(t, slices.Concat([]string{"snapshot", filepath.Join("..", "catalogue", "recorded", e.Name+".tar.gz")}, e.Args())...)
	}
	if len(e.Expect) == 0 {
		if err := e.Judge(shared.diagnose(t, e.Args()...).Findings); err != nil {
			t.Error(err)
		}
		return
	}
	awaitVerdict(t, e)
	if !testing.Short() {
		shared.sameFromSnapshot(t, e.Args()...)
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
			time.Sleep(8 * time.Second) // dozens of entries poll at once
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
