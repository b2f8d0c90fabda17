package text

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"culprit/internal/read/text/layout"
	"culprit/internal/snapshot"
)

var (
	yamlField = regexp.MustCompile(`^\s*(?:- +)?"?([a-z][\w./-]*)"?:(?:\s|$)`)
	jsonField = regexp.MustCompile(`^\s*"[\w./-]+": `)
	jsonMark  = regexp.MustCompile(`^\s*[\[\]{}]+,?$`)
	// anchors are the fields at which a document, or a telling part of one, begins.
	anchors = setOf(`apiVersion kind metadata spec status items containers initContainers containerStatuses initContainerStatuses lastState state conditions
		livenessProbe readinessProbe startupProbe`)
)

// readDocument reads YAML or JSON: a whole object, a list, or a piece of one.
func (s *section) readDocument(lines []layout.Line) int {
	if lines[0].Trimmed() == "---" {
		return 1
	}
	if lines[0].Number <= s.declined || !s.opensDocument(lines) {
		return 0
	}
	body, cut := documentLines(lines)
	n := len(body)
	body = slices.DeleteFunc(body, layout.Line.Elided)
	cut = cut || s.Filtered && s.TalksToCluster()
	content, whole := parseDocument(body)
	switch kind, _ := content["kind"].(string); {
	case strings.HasSuffix(kind, "Configuration") && content["metadata"] == nil:
		if s.readHost("", body) {
			return n
		}
	case kind != "" && content["apiVersion"] != nil && lostIndentation(content):
		s.b.AddGap(snapshot.Gap{What: "lines " + spanText([2]int{body[0].Number, lines[n-1].Number}) + " of " + s.name, Why: "this YAML has lost its indentation"})
		return n
	case kind != "" && (content["items"] != nil || content["metadata"] != nil) || content["apiVersion"] != nil && content["items"] != nil:
		if s.addDocument(content, body, cut || !whole) {
			return n
		}
	case s.addFragment(body, cut):
		return n
	}
	s.declined = lines[n-1].Number
	return 0
}

func lostIndentation(content map[string]any) bool {
	metadata, shown := content["metadata"]
	return shown && metadata == nil && content["name"] != nil
}

func (s *section) opensDocument(lines []layout.Line) bool {
	text := lines[0].Trimmed()
	if strings.HasPrefix(text, "{") {
		return strings.Contains(text, `"apiVersion"`) || text == "{" && len(lines) > 1 && jsonField.MatchString(lines[1].Text)
	}
	m := yamlField.FindStringSubmatch(text)
	return m != nil && (anchors[m[1]] || s.Is("get") && !s.answered && s.Has("output") || lines[0].Indent() > 0 && !isProse(text))
}

// documentLines returns a copy of the lines of one document, and whether any are marked as left out.
func documentLines(lines []layout.Line) (body []layout.Line, cut bool) {
	margin, n := lines[0].Indent(), 1
	seen := map[string]bool{keyOf(lines[0]): true}
	for i := 1; i < len(lines) && !lines[i].Fence; i++ {
		line := lines[i]
		text, afterBlank := line.Trimmed(), lines[i-1].Blank()
		m := yamlField.FindStringSubmatch(text)
		switch {
		case line.Blank():
			continue
		case line.Elided() || text == "--":
			cut = true
		case line.Indent() > margin:
		case text == "---", m != nil && (m[1] == "apiVersion" || m[1] == "kind") && seen[keyOf(line)] && text[0] != '-':
			return slices.Clone(lines[:n]), cut
		case text == "}" && lines[0].Trimmed() == "{":
			return slices.Clone(lines[:i+1]), cut
		case m != nil && (!afterBlank || anchors[m[1]]), !afterBlank && (jsonMark.MatchString(text) || strings.HasPrefix(text, "- ") || strings.HasPrefix(text, "#")):
			margin, seen[keyOf(line)] = line.Indent(), true
		default:
			return slices.Clone(lines[:n]), cut
		}
		n = i + 1
	}
	return slices.Clone(lines[:n]), cut
}

// parseDocument parses lines as a map. If their end was cut off, it parses what is left.
func parseDocument(lines []layout.Line) (content map[string]any, whole bool) {
	source := []byte(strings.Join(texts(lines), "\n"))
	if json.Valid(source) {
		return content, utiljson.Unmarshal(source, &content) == nil
	}
	asYAML := jsonAsYAML(lines)
	const mostDropped = 2
	for dropped := 0; dropped <= mostDropped && dropped < len(asYAML); dropped++ {
		converted, err := yaml.YAMLToJSON([]byte(strings.Join(texts(asYAML[:len(asYAML)-dropped]), "\n")))
		if err == nil && utiljson.Unmarshal(converted, &content) == nil {
			return content, dropped == 0 && len(asYAML) == len(lines)
		}
	}
	return nil, false
}

// jsonAsYAML rewrites indented JSON without its brackets, so that any run of its lines can be parsed.
func jsonAsYAML(lines []layout.Line) []layout.Line {
	if !slices.ContainsFunc(lines[:min(len(lines), 2)], func(l layout.Line) bool { return jsonField.MatchString(l.Text) }) {
		return lines
	}
	var converted []layout.Line
	for i, line := range lines {
		switch text := strings.TrimSuffix(line.Trimmed(), ","); {
		case text == "{" && i > 0:
			line.Text = strings.Replace(line.Text, "{", "-", 1)
		case jsonMark.MatchString(text):
			continue
		case jsonField.MatchString(text):
			line.Text = strings.Replace(strings.TrimRight(strings.TrimSuffix(line.Text, ","), "{["), `"`, "", 2)
		default:
			line.Text = strings.Repeat(" ", line.Indent()) + "- " + text
		}
		converted = append(converted, line)
	}
	return converted
}

// addDocument drafts an object, or those of a list, and reports whether it could.
func (s *section) addDocument(content map[string]any, lines []layout.Line, cut bool) bool {
	items, isList := content["items"].([]any)
	if !isList {
		return s.addObject(content, lines[0], cut)
	}
	listKind, _ := content["kind"].(string)
	all := !cut && listKind != ""
	for i, item := range items {
		fields, _ := item.(map[string]any)
		if fields != nil && fields["kind"] == nil {
			fields["kind"], fields["apiVersion"] = strings.TrimSuffix(listKind, "List"), content["apiVersion"]
		}
		all = s.addObject(fields, lines[0], cut || listKind == "" && i == len(items)-1) && all
	}
	for _, kind := range s.kinds {
		if all {
			s.markListed(kind, false)
		}
	}
	return true
}

func (s *section) addObject(content map[string]any, line layout.Line, cut bool) bool {
	kindName, _ := content["kind"].(string)
	apiVersion, _ := content["apiVersion"].(string)
	o, err := snapshot.Decode(content, s.origin(line))
	if err != nil {
		// A mask or a template in place of a number spoils no more than its own field.
		kind := snapshot.KindOf(apiVersion, kindName)
		value, err := fromLooseContent(kind, content)
		if err != nil || kindName == "" {
			return false
		}
		o, cut = snapshot.NewObject(kind, value, snapshot.Declared, 0, s.origin(line)), true
	}
	if o.Kind == snapshot.KindEvent {
		s.b.Add(o)
		return true
	}
	about := &subject{kind: o.Kind, place: &place{name: o.Namespace}}
	if about.setName(o.Name); o.Namespace == "" {
		about.place = s.placeOf(o.Kind)
	} else if s.asksFor(o.Kind) && s.place != nil && s.place.name == "" {
		s.place.name = o.Namespace
	}
	d := s.newDraft(about, detailed, line)
	d.value, _ = o.Value(0)
	d.standing, d.known = o.Standing, o.Known()
	if s.Is("get") && s.asksFor(o.Kind) {
		d.standing = snapshot.Observed
	}
	switch _, hasSpec := content["spec"]; {
	case cut:
		d.known = 0
	case !hasSpec && (o.Kind == snapshot.KindPod || o.Kind.IsWorkload()):
		d.known &= snapshot.Status | snapshot.Labels
	case d.standing == snapshot.Observed && o.UID() == "":
		d.known &^= snapshot.Owners | snapshot.Deletion // its metadata was trimmed
	}
	return true
}
