package text

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/pattern"
	"culprit/internal/read/text/draft"
	"culprit/internal/read/text/layout"
	"culprit/internal/read/text/parse"
	"culprit/internal/read/text/schema"
	"culprit/internal/read/text/sniff"
	"culprit/internal/snapshot"
)

// fragmentKinds tell the kind of a piece of a document by fields that no kind further down has.
var fragmentKinds = []struct {
	kind    snapshot.Kind
	pattern *pattern.Pattern
}{
	{snapshot.KindCronJob, pattern.New(`\b(?:jobTemplate|lastScheduleTime|concurrencyPolicy):`)},
	{snapshot.KindJob, pattern.New(`\bbackoffLimit:|reason: BackoffLimitExceeded`)},
	{snapshot.KindStatefulSet, pattern.New(`\b(?:volumeClaimTemplates|podManagementPolicy|updateRevision):`)},
	{snapshot.KindDaemonSet, pattern.New(`\bdesiredNumberScheduled:`)},
	{snapshot.KindDeployment, pattern.New(`(?s)\btemplate:.*\bcontainers:|reason: (?:MinimumReplicas|ProgressDeadline|NewReplicaSet)|type: ReplicaFailure`)},
	{snapshot.KindNamespace, pattern.New(`type: Namespace(?:Deletion|Content|Finalizers)`)},
	{snapshot.KindHPA, pattern.New(`\bscaleTargetRef:|type: (?:ScalingActive|AbleToScale)`)},
	{snapshot.KindNode, pattern.New(`\b(?:lastHeartbeatTime|podCIDR|nodeInfo):`)},
	{snapshot.KindClaim, pattern.New(`(?s)\baccessModes:.*\brequests:`)},
	{snapshot.KindService, pattern.New(`(?s)\bclusterIP:|\btargetPort:.*\bselector:|\bselector:.*\btargetPort:`)},
	{snapshot.KindPod, pattern.New(`(?s)\b(?:[cC]ontainerStatuses|lastState|(?:liveness|readiness|startup)Probe):|\bcontainers:.*\bimage:|type: PodScheduled|\bterminated:.*\bexitCode:|reason: (?:Unschedulable|CrashLoopBackOff|OOMKilled|\w*ImagePull|CreateContainer)`)},
}

// podSettings are fields of a pod that charts and other tools have too. They count only if there is a pod that they fit.
var podSettings = parse.Words("resources nodeSelector tolerations affinity securityContext imagePullSecrets envFrom volumeMounts")

// specGroups are the groups that a whole spec shows.
const specGroups = snapshot.Whole &^ snapshot.Observations &^ (snapshot.Labels | snapshot.Annotations | snapshot.Keys)

// addFragment drafts an object from lines of its YAML or JSON, and reports whether it could.
func (s *section) addFragment(lines []layout.Line, cut bool) bool {
	unit := 2
	if converted := jsonAsYAML(lines); len(converted) != len(lines) || jsonField.MatchString(lines[0].Text) {
		lines, unit = converted, 4
	}
	kind, asked := s.fragmentKind(lines)
	hinted := kind == "" && podSettings[lines[0].Key()]
	if hinted {
		kind = snapshot.KindPod
	} else if kind == "" {
		return false
	}
	content := placeFields(kind, headConditions(lines), unit)
	top := len(lines) > 0 && slices.Contains([]string{"metadata", "spec", "status"}, strings.Trim(lines[0].Key(), `"`))
	_, hasStatus := content["status"]
	spec, _ := content["spec"].(map[string]any)
	if len(content) == 0 {
		return false
	}
	nameCondition(content)
	value, err := schema.Object(kind, content)
	if err != nil {
		return false
	}
	about := s.subjectOf(kind)
	if top && content["metadata"] != nil {
		about.SetName(value.GetName())
		if namespace := value.GetNamespace(); namespace != "" {
			about.Place = &draft.Place{Name: namespace}
		}
	}
	d := s.newDraft(about, draft.Detailed, lines[0])
	d.Value = value
	if !asked && !hasStatus {
		d.Standing = snapshot.Declared
	}
	// A spec is whole if what kubectl prints after it is there.
	d.Know(specGroups, top && !cut && len(spec) > 0 && hasStatus)
	d.Know(snapshot.Status, top && !cut && hasStatus && !kind.IsWorkload() || top && !cut && hasStatus && len(spec) > 0)
	if pod, ok := value.(*corev1.Pod); ok {
		about.Fits, about.Strict, about.Settings = draft.SameTrouble(pod), hinted, hinted
	}
	return true
}

func (s *section) fragmentKind(lines []layout.Line) (kind snapshot.Kind, asked bool) {
	if kind, ok := s.onlyKind(); ok && s.Is("get") && s.Has("output") {
		return kind, true
	}
	text := strings.ReplaceAll(strings.Join(layout.Texts(lines), "\n"), `"`, "")
	for _, f := range fragmentKinds {
		if f.pattern.MatchString(text) {
			return f.kind, false
		}
	}
	return "", false
}

// placeFields parses each outermost field of a fragment on its own, as grep may
// have taken them from different depths, and puts it where the kind has room for it.
func placeFields(kind snapshot.Kind, lines []layout.Line, unit int) map[string]any {
	const mostPieces = 200
	content := map[string]any{}
	pieces := splitFields(lines)
	pieces = pieces[:min(len(pieces), mostPieces)]
	for _, piece := range pieces {
		var neighbours []string
		for _, other := range pieces {
			if fieldIndent(other[0]) == fieldIndent(piece[0]) {
				neighbours = append(neighbours, strings.Trim(other[0].Key(), `"- `))
			}
		}
		depth := fieldIndent(piece[0]) / unit
		if unit > 2 {
			depth-- // for the braces around it all
		}
		piece[0].Text = strings.Repeat(" ", fieldIndent(piece[0])) + strings.TrimLeft(piece[0].Text, " -")
		fields, _ := parseDocument(piece)
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			path, found := schema.Locate(kind, name, neighbours, depth)
			if name == "resources" && kind == snapshot.KindPod && len(path) == 1 {
				path = []string{"spec", "containers"} // few pods have any of their own
			}
			if resource, _ := kind.Resource(); !resource.Typed() && len(path) > 0 && !slices.Contains([]string{"conditions", "finalizers", "deletionTimestamp"}, name) {
				continue // a custom resource may have a field of that name anywhere
			}
			if found && fields[name] != nil {
				schema.SetPath(content, append(slices.Clip(path), name), fields[name])
			}
		}
	}
	return content
}

// conditionTypes gives the types of the conditions that are known by their reason.
var conditionTypes = map[string]string{
	"FailedCreate": "ReplicaFailure", "ProgressDeadlineExceeded": "Progressing", "MinimumReplicasUnavailable": "Available", "Unschedulable": "PodScheduled",
	"KubeletNotReady": "Ready", "NodeStatusUnknown": "Ready", "BackoffLimitExceeded": "Failed", "DeadlineExceeded": "Failed",
}

var opensCondition = pattern.New(`^\s*- (?:type: [A-Z]|last(?:Transition|Probe|Update|Heartbeat)Time: )`)

// headConditions gives a list of conditions the line above it that was not pasted.
func headConditions(lines []layout.Line) []layout.Line {
	if !opensCondition.MatchString(lines[0].Text) || !slices.ContainsFunc(lines[1:], func(l layout.Line) bool { return opensCondition.MatchString(l.Text) }) {
		return lines
	}
	head := lines[0]
	head.Text = strings.Repeat(" ", head.Indent()) + "conditions:"
	return slices.Concat([]layout.Line{head}, lines)
}

// nameCondition gives a lone condition its type, which comes last and so is often cut off.
func nameCondition(content map[string]any) {
	status, _ := content["status"].(map[string]any)
	if condition, ok := status["conditions"].(map[string]any); ok && condition["type"] == nil {
		if reason, ok := condition["reason"].(string); ok {
			condition["type"] = conditionTypes[reason]
		}
	}
}

// fieldIndent returns where a field's name starts, past the dash of a list's item.
func fieldIndent(line layout.Line) int {
	if strings.HasPrefix(line.Trimmed(), "- ") {
		return line.Indent() + 2
	}
	return line.Indent()
}

// splitFields groups lines into fields, each with the lines of its value. Of a
// list whose own field is not shown, only the first item is kept.
func splitFields(lines []layout.Line) [][]layout.Line {
	var pieces [][]layout.Line
	open, items := false, 0
	for _, line := range lines {
		last := len(pieces) - 1
		isItem := strings.HasPrefix(line.Trimmed(), "- ")
		switch {
		case line.Blank():
		case open && (line.Indent() > fieldIndent(pieces[last][0]) || isItem && line.Indent() == fieldIndent(pieces[last][0])):
			pieces[last] = append(pieces[last], line)
		case sniff.YAMLField.MatchString(line.Text):
			if isItem {
				items++
			}
			if items > 1 && last >= 0 && line.Indent()+2 >= fieldIndent(pieces[last][0]) {
				open = false
				continue
			}
			_, value := layout.SplitKey(line.Text)
			pieces, open = append(pieces, []layout.Line{line}), value == "" || strings.ContainsAny(value[:1], "|>'\"") || strings.Contains(value, " ")
		default:
			open = false
		}
	}
	return pieces
}
