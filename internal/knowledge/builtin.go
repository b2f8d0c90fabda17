package knowledge

import (
	"embed"
	"strings"
	"sync"
)

//go:generate go test -count=1 -run TestIndexIsCurrent . -update

var (
	//go:embed records/*.yaml accounts/*.yaml narrowing/*.yaml
	embedded embed.FS
	// builtinIndex lists what they hold. Each line has a mark, a tab and a value, and belongs to the file or the id above it.
	//go:embed index.txt
	builtinIndex string
)

// The marks of the index.
const (
	markFile    = "file"
	markID      = "id"
	markLiteral = "literal"
	markSign    = "sign" // empty if the account has no literals
	markNarrows = "narrows"
)

// Builtin returns the records that come with Culprit.
var Builtin = sync.OnceValue(loadBuiltin)

func loadBuiltin() *Base {
	var (
		parts  []*part
		source embeddedFile
		last   *part
	)
	for line := range strings.Lines(builtinIndex) {
		switch mark, value, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t"); {
		case mark == markFile:
			source = openEmbedded(value)
		case mark == markID:
			last = source.part(value)
			parts = append(parts, last)
		case mark == markLiteral:
			last.literals = append(last.literals, value)
		case mark == markNarrows:
			last.narrows = append(last.narrows, value)
		case value == "":
			last.alwaysTried = true
		default:
			last.signs = append(last.signs, value)
		}
	}
	return newBase(parts)
}

type embeddedFile struct {
	name    string
	text    func() string
	extents func() map[string]extent // by id
}

// extent is where a file has a record or a family.
type extent struct{ start, end int }

func openEmbedded(name string) embeddedFile {
	text := sync.OnceValue(func() string {
		content, _ := embedded.ReadFile(name) // the index names no others
		return strings.ReplaceAll(string(content), "\r\n", "\n")
	})
	return embeddedFile{name, text, sync.OnceValue(func() map[string]extent { return extentsIn(text()) })}
}

func (e embeddedFile) part(id string) *part {
	source := func() string {
		at := e.extents()[id]
		return e.text()[at.start:at.end]
	}
	return &part{id: id, source: source, content: sync.OnceValue(func() *file {
		text, dropped := alone(e.text(), e.extents()[id])
		f, err := parse(e.name, []byte(text))
		if err != nil {
			panic(err) // no test passes with such a file
		}
		f.moveDown(dropped)
		return f
	})}
}

func extentsIn(whole string) map[string]extent {
	extents := map[string]extent{}
	var id string
	start, end := 0, 0
	for line := range strings.Lines(whole) {
		if line[0] != ' ' && line[0] != '\n' {
			extents[id] = extent{start, end}
			id, start = strings.TrimSpace(strings.TrimPrefix(line, "- id: ")), end
		}
		end += len(line)
	}
	extents[id] = extent{start, end}
	return extents
}

// alone returns a file that has only one record or family, and how many lines higher it then stands.
func alone(whole string, at extent) (text string, dropped int) {
	before := whole[:at.start]
	key := "records:"
	if !strings.Contains(before, "\nrecords:\n") { // families come first
		key = "families:"
	}
	header := "version: " + Version + "\n" + key + "\n"
	return header + whole[at.start:at.end], strings.Count(before, "\n") - strings.Count(header, "\n")
}

func (f *file) moveDown(lines int) {
	for _, family := range f.families {
		family.Place.Line += lines
	}
	for _, r := range f.records {
		r.Place.Line += lines
		for _, w := range r.Wordings {
			w.Place.Line += lines
		}
	}
}
