package layout

import (
	"maps"
	"strings"
	"testing"
)

func linesOf(text string) (lines []Line) {
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, Line{Text: line, Number: len(lines) + 1})
	}
	return lines
}

func TestRow(t *testing.T) {
	want := Row{"NAME": "web", "RESTARTS": "2 (3m ago)", "ADDRESS": "", "NOMINATED NODE": "n1", "AGE": "4d"}
	for _, table := range []string{
		"NAME   RESTARTS     ADDRESS   NOMINATED NODE   AGE\nweb    2 (3m ago)             n1               4d",
		"NAME\tRESTARTS\tADDRESS\tNOMINATED NODE\tAGE\nweb\t2 (3m ago)\t\tn1\t4d",
		"NAME RESTARTS ADDRESS NOMINATED NODE AGE\nweb 2 (3m ago) n1 4d",
		"NAME   RESTARTS   ADDRESS   NOMINATED NODE   AGE\nweb        2 (3m ago)   n1  4d",
	} {
		header, line, _ := strings.Cut(table, "\n")
		h, _ := ParseHeader(header)
		if got, _ := h.Row(line); !maps.Equal(got, want) {
			t.Errorf("got %v from\n%s", got, table)
		}
		if _, ok := h.Row("and that is all of it"); ok {
			t.Errorf("prose is a row of %s", header)
		}
	}
}

func TestWhole(t *testing.T) {
	root := Outline(linesOf("A: 1\n   2\nB:\n  x: 1\n[...]\nC: <none>\nD:\n  x: 1"))
	for key, want := range map[string]bool{"A": true, "B": false, "C": true, "D": false, "E": false} {
		if root.Child(key).Whole() != want {
			t.Errorf("%s: whole should be %t", key, want)
		}
	}
}

func depthOf(n *Node) (depth int) {
	for _, child := range n.Children {
		depth = max(depth, 1+depthOf(child))
	}
	return depth
}

func FuzzOutline(f *testing.F) {
	var stairs strings.Builder
	for i := range 2 * MaxDepth {
		stairs.WriteString(strings.Repeat(" ", i) + "a:\n")
	}
	f.Add(stairs.String())
	f.Fuzz(func(t *testing.T, text string) {
		if depth := depthOf(Outline(linesOf(text))); depth > MaxDepth {
			t.Errorf("depth is %d", depth)
		}
	})
}

func FuzzRow(f *testing.F) {
	f.Add("NAME   VOLUME   AGE", "wéb    a        3d")
	f.Fuzz(func(t *testing.T, header, line string) {
		if h, ok := ParseHeader(header); ok {
			row, _ := h.Row(line)
			for title := range row {
				if !h.Has(title) {
					t.Errorf("no column %q", title)
				}
			}
		}
	})
}
