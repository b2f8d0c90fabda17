package text

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"culprit/internal/read/text/layout"
	"culprit/internal/snapshot"
)

// parseHeader reads the header of a table of named things.
func parseHeader(text string) (*layout.Header, bool) {
	if !strings.Contains(text, "NAME") && !strings.Contains(text, "REVISION") {
		return nil, false
	}
	h, ok := layout.ParseHeader(text)
	return h, ok && !h.Has("LAST SEEN") && (h.Has("NAME") || isReleaseHeader(h))
}

// readTable reads a table with a header.
func (s *section) readTable(lines []layout.Line) int {
	h, ok := parseHeader(lines[0].Text)
	if !ok {
		return s.readCustomColumns(lines)
	}
	if isReleaseHeader(h) {
		return s.readReleases(h, lines)
	}
	if isApplicationHeader(h) {
		return s.readApplications(h, lines)
	}
	if h.Has("CPU(cores)") || h.Has("SHORTNAMES") || h.Has("AUTHINFO") {
		return 0
	}
	if n := s.readCustomColumns(lines); n > 0 {
		return n
	}
	var kind snapshot.Kind
	var here *place
	n, whole := 1, true
	for ; n < len(lines); n++ {
		if lines[n].Elided() {
			whole = false
			continue
		}
		row, ok := tableRowOf(h, lines[n].Text)
		rowKind := s.kindOfRow(h, row)
		if !ok || rowKind == "" {
			break
		}
		if rowKind != kind {
			kind, here = rowKind, s.placeOf(rowKind)
		}
		s.addRow(kind, here, row, lines[n])
	}
	if kind == "" {
		return 0
	}
	if whole && endsCleanly(lines[n:]) && h.Has("NAMESPACE") == (s.place == nil && !kind.ClusterScoped()) {
		s.markTableListed(kind, lines[n:])
	}
	return n
}

// markTableListed records a whole table. After the last table of a command that
// asked for several kinds, the kinds that had none are known to be empty.
func (s *section) markTableListed(kind snapshot.Kind, rest []layout.Line) {
	s.markListed(kind, false)
	if s.finished && s.asksFor(kind) && len(trimBlank(rest)) == 0 {
		for _, other := range s.kinds {
			if !slices.Contains(s.tabled, other) {
				s.markListed(other, true)
			}
		}
	}
}

// tableRowOf splits a line into cells. A row that was cut short, or has cells to spare, is read as if it had no header.
func tableRowOf(h *layout.Header, text string) (layout.Row, bool) {
	row, ok := h.Row(text)
	if !ok || !isRowName(row["NAME"]) {
		if !h.Has("READY", "STATUS", "RESTARTS") {
			return nil, false
		}
		return bareRow(snapshot.KindPod, text, h.Has("NAMESPACE"))
	}
	return row, row.Has("AGE") || !isProse(text) || len(layout.Cells(text)) > 1
}

var rowName = regexp.MustCompile(`^(?:[\w.-]+/)?[\w<*][\w.:@<>*…-]*(?: \(default\))?$`)

func isRowName(cell string) bool { return rowName.MatchString(cell) && cell != "NAME" }

// endsCleanly reports whether a table ends as kubectl would end it, rather than at a row that cannot be read.
func endsCleanly(rest []layout.Line) bool {
	if len(rest) == 0 || rest[0].Fence {
		return true
	}
	if rest[0].Blank() {
		return len(rest) == 1 || !rest[1].Elided() && !isPodRow(rest[1].Text)
	}
	return opensBlock(rest[0].Text)
}

// kindOfRow goes by the row's prefix, then the command, then the header.
func (s *section) kindOfRow(h *layout.Header, row layout.Row) snapshot.Kind {
	if prefix, _, ok := strings.Cut(row["NAME"], "/"); ok {
		kind, _ := parseKind(prefix)
		if _, wellKnown := kind.Resource(); wellKnown || h.Has("AGE") || h.Has("READY") {
			return kind
		}
		return ""
	}
	asked, hasAsked := s.onlyKind()
	if t := tableKindOf(asked); hasAsked && (t.marked(h) || !s.answered && (t.marks == "" || t.read == nil || s.Has("output")) && !tableKinds[0].marked(h)) {
		return asked
	}
	if i := slices.IndexFunc(tableKinds, func(t tableKind) bool { return t.marked(h) }); i >= 0 {
		return tableKinds[i].kind
	}
	switch status := row["STATUS"]; {
	case hasAsked && !s.answered:
		return asked
	case isPodStatus(status) && (h.Has("READY") || status != "Running" && status != "Pending" && status != "Error" && status != "Terminating" && status != "Completed"):
		return snapshot.KindPod
	case h.Has("AGE") && (status == "Active" || status == "Terminating"):
		return snapshot.KindNamespace
	case h.Has("AGE") && strings.Contains(row["READY"], "/"):
		return snapshot.KindStatefulSet
	default:
		return ""
	}
}

func (s *section) addRow(kind snapshot.Kind, here *place, row layout.Row, line layout.Line) {
	if namespace := row.Get("NAMESPACE"); namespace != "" {
		here = &place{name: namespace}
	}
	name := strings.TrimSuffix(row["NAME"], " (default)")
	d := s.newDraft(&subject{kind: kind, name: name[strings.IndexByte(name, '/')+1:], place: here}, tableRow, line)
	d.age = parseAge(row["AGE"])
	if !slices.Contains(s.tabled, kind) {
		s.tabled = append(s.tabled, kind)
	}
	s.readRowLabels(d, row)
	if t := tableKindOf(kind); t.read != nil {
		t.read(d, row)
	} else {
		as(customRow)(d, row)
	}
}

// readRowLabels takes labels from --show-labels, -L and the selector.
func (s *section) readRowLabels(d *draft, row layout.Row) {
	labels := pairs([]string{row["LABELS"]})
	d.know(snapshot.Labels, row.Has("LABELS") && !strings.HasSuffix(row["LABELS"], "..."))
	if s.asksFor(d.kind) && (s.Has("selector") || s.Has("label-columns")) {
		if labels == nil {
			labels = map[string]string{}
		}
		maps.Copy(labels, impliedLabels(s.Flag("selector")))
		for _, key := range list(s.Flag("label-columns")) {
			if value := row.Get(strings.ToUpper(key[strings.LastIndexByte(key, '/')+1:])); value != "" {
				labels[key] = value
			}
		}
	}
	if len(labels) > 0 {
		d.value.SetLabels(labels)
	}
}
