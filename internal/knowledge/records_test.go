package knowledge

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"testing"

	"culprit/internal/pattern"
)

var update = flag.Bool("update", false, "rewrite index.txt")

func wholeFiles(t *testing.T) (files []*file) {
	t.Helper()
	names, err := fs.Glob(embedded, "*/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		f, err := parse(name, []byte(openEmbedded(name).text()))
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, f)
	}
	return files
}

// signLiterals returns those of the first sign that has any. The first tends to be the rarest.
func signLiterals(t *testing.T, a *Account) []string {
	t.Helper()
	for _, sign := range a.Signs {
		parsed, err := syntax.Parse(sign.String(), syntax.Perl)
		if err != nil {
			t.Fatal(err)
		}
		if literals := pattern.Literals(parsed); shortest(literals) >= keyLength {
			return literals
		}
	}
	return []string{""}
}

func TestIndexIsCurrent(t *testing.T) {
	var text strings.Builder
	write := func(mark string, values ...string) {
		for _, value := range slices.Compact(slices.Sorted(slices.Values(values))) {
			fmt.Fprintf(&text, "%s\t%s\n", mark, value)
		}
	}
	for _, f := range wholeFiles(t) {
		write(markFile, f.name)
		for _, family := range f.families {
			write(markID, family.ID)
		}
		for _, r := range f.records {
			write(markID, r.ID)
			for _, w := range r.Wordings {
				write(markLiteral, w.literals...)
			}
			if len(r.Narrows()) > 0 {
				write(markNarrows, r.Account.Narrows...)
			} else if r.Account != nil {
				write(markSign, signLiterals(t, r.Account)...)
			}
		}
	}
	if *update {
		if err := os.WriteFile("index.txt", []byte(text.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if builtinIndex != text.String() {
		t.Error("index.txt is stale: run go generate ./...")
	}
}

func TestARecordReadAloneIsAsInItsFile(t *testing.T) {
	describe := func(records []*Record) (all []string) {
		for _, r := range records {
			all = append(all, fmt.Sprint(r.Place, r.ID, r.Family, r.Summary, len(r.Wordings), r.Account != nil, r.Fix, r.Next))
		}
		return all
	}
	var whole []*Record
	for _, f := range wholeFiles(t) {
		whole = append(whole, f.records...)
	}
	want, got := describe(whole), describe(Builtin().Records())
	if len(got) != len(want) {
		t.Fatalf("%d records, want %d", len(got), len(want))
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("got %s\nwant %s", got[i], want[i])
		}
	}
}

func TestBuiltinExamples(t *testing.T) {
	if err := Builtin().checkIDs(); err != nil {
		t.Error(err)
	}
	for _, r := range Builtin().Records() {
		if err := Builtin().Try(r); err != nil {
			t.Error(err)
		}
	}
}

// BenchmarkStart is what a run pays before its first line, for its first known error, and to list every record.
func BenchmarkStart(b *testing.B) {
	for name, use := range map[string]func(*Base){
		"nothing":     func(*Base) {},
		"first match": func(base *Base) { base.Match(`FATAL: password authentication failed for user "shop"`) },
		"all records": func(base *Base) { base.Records() },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				use(loadBuiltin())
			}
		})
	}
}

// BenchmarkMatch shows what an ordinary line costs as the records grow. The
// copies begin their wordings with the words that errors most often begin with.
func BenchmarkMatch(b *testing.B) {
	const line = `2026-03-01T10:00:00Z ERROR failed to charge order 8841: the card could not be verified (attempt 2 of 5)`
	for _, times := range []int{1, 10} {
		var text strings.Builder
		text.WriteString("version: 1\nrecords:\n")
		for i := range (times - 1) * len(Builtin().Records()) {
			opening := []string{"failed to", "could not", "unable to", "cannot", "invalid", "no such", "missing", "unknown"}[i%8]
			fmt.Fprintf(&text, "- {id: r%d, summary: s, fix: [f], wordings: [{pattern: %s step %[1]d, source: s, example: e, nearMiss: n}]}\n", i, opening)
		}
		more, err := parse("more.yaml", []byte(text.String()))
		if err != nil {
			b.Fatal(err)
		}
		base := newBase(append([]*part{{literals: more.literals, content: func() *file { return more }}}, Builtin().parts...))
		b.Run(fmt.Sprintf("%d records", len(base.Records())), func(b *testing.B) {
			for b.Loop() {
				base.Match(line)
			}
		})
	}
}

func TestATeamsRecordsAreCheckedAgainstTheFilesThatBearOnThem(t *testing.T) {
	all := Builtin().Records()
	load := func(fields string) (*Base, error) {
		name := filepath.Join(t.TempDir(), "team.yaml")
		content := "version: 1\nrecords:\n- {" + fields + ", summary: it is out of cheese, depth: symptom," +
			" wordings: [{pattern: out of cheese, example: out of cheese, nearMiss: out of milk, source: ponder}]}\n"
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return Builtin().With(name)
	}
	if _, err := load("id: " + all[len(all)-1].ID); err == nil || !strings.Contains(err.Error(), "is taken") {
		t.Errorf("a built-in id was taken, and the error is %v", err)
	}
	family := Builtin().Families()[0]
	base, err := load("id: out-of-cheese, family: " + family.ID)
	if err != nil {
		t.Fatal(err)
	}
	if part := base.TeamsPart(); !slices.Contains(part.Families(), family) || len(part.Records()) >= len(all) {
		t.Errorf("the part has %d of %d records, and must have the family %s", len(part.Records()), len(all), family.ID)
	}
}

func TestEveryCommandStartsWithAProgram(t *testing.T) {
	program := regexp.MustCompile(`^[a-z][a-z0-9-]*$`)
	for _, r := range Builtin().Records() {
		for _, s := range slices.Concat(r.Fix, r.Next) {
			if len(s.Run) > 0 && !program.MatchString(string(s.Run[0])) {
				t.Errorf("%s: %s runs %q", r.Place, r.ID, s.Run[0])
			}
		}
	}
}
