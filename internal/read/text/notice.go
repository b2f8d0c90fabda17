package text

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/message"
	"culprit/internal/pattern"
	"culprit/internal/read/text/draft"
	"culprit/internal/read/text/layout"
	"culprit/internal/read/text/parse"
	"culprit/internal/read/text/shell"
	"culprit/internal/read/text/sniff"
	"culprit/internal/read/text/tidy"
	"culprit/internal/snapshot"
)

var (
	nothingFound  = pattern.New(`^No (?:resources|events) found(?: in (\S+) namespace)?\.?$`)
	serverVersion = pattern.New(`^(?:Server|Kubernetes) Version: (?:.*GitVersion:")?(v\d+\.\d+[\w.+-]*)`)
	currentPlace  = pattern.New(`^(?:Using|Now using|Already on) project "([^"]+)"|^Active namespace is "([^"]+)"`)
	defaulted     = pattern.New(`^Default(?:ed container "([^"]+)" out of|ing container name to (\S+?)\.?$)`)
	// chatter is what clients print that bears on no diagnosis.
	chatter = pattern.New(`^(?:(?:Client|Kustomize|Server) Version: |WARNING: (?:Kubernetes configuration|This version|version difference)|Warning: .*deprecated|Found \d+ pods, using|Use 'kubectl describe|[a-z][\w.]+/\S+ (?:created|configured|unchanged|patched|image updated|condition met|evicted|drained|restarted|scaled|labeled|annotated|(?:un)?cordoned)$|[a-z][\w.]+ "\S+" deleted|evicting pod |Warning: ignoring DaemonSet|.*successfully rolled out$|(?:AllContainers:\w+ +)?Autoscroll:O|\[Pipeline\] |[┌╭]─|[╷│╵]$)`)
)

// readNotice reads a line that a client prints beside its output.
func (s *section) readNotice(lines []layout.Line) int {
	text := lines[0].Trimmed()
	if m := nothingFound.FindStringSubmatch(text); m != nil {
		if m[1] != "" && s.place != nil && s.place.Name == "" {
			s.place.Name = m[1]
		}
		for _, kind := range s.kinds {
			if !s.Is("logs") {
				s.markListed(kind, false)
			}
		}
		s.answered = true
	} else if m := serverVersion.FindStringSubmatch(text); m != nil {
		s.b.SetVersion(m[1])
	} else if m := currentPlace.FindStringSubmatch(text); m != nil {
		s.Current = &draft.Place{Name: m[1] + m[2]}
	} else if m := defaulted.FindStringSubmatch(text); m != nil {
		s.container = m[1] + m[2]
	} else if m := k9sTitle.FindStringSubmatch(text); m != nil {
		s.readK9sTitle(strings.ToLower(m[1]), m[2])
	} else if !chatter.MatchString(text) {
		return 0
	}
	return 1
}

var (
	anyError     = pattern.New(`^\s*(?:[Ee]rror|ERROR|✗)[: ]`)
	ruler        = pattern.New(`^-{20,}$`)
	notFound     = pattern.New(`\(NotFound\): (?:.*: )?([\w.-]+) "([^"]+)" not found`)
	notStarted   = pattern.New(`container "([^"]+)" in pod "([^"]+)" is waiting to start: (.+)`)
	noLogToShow  = pattern.New(`\(BadRequest\)|a container name must be specified|is not valid for pod|^unable to retrieve container logs|^failed to try resolving symlinks`)
	pullProblems = map[string]string{"trying and failing to pull image": "ImagePullBackOff", "image can't be pulled": "ErrImagePull"}
)

// readClientError reads an error from kubectl or Helm, with the lines that carry it on.
func (s *section) readClientError(lines []layout.Line) int {
	text := lines[0].Trimmed()
	if strings.Contains(text, `\"`) && sniff.RelaysError(text) {
		text = sniff.Unescaper.Replace(text)
	}
	ofCommand := s.TalksToCluster() && s.Form >= shell.Bare && !s.Is("describe", "exec", "run", "debug", "logs") && !s.answered && anyError.MatchString(text)
	relayed := !s.Is("logs") && (sniff.RelaysError(text) || sniff.IsHelmError(text))
	inPlaceOfLog := s.Is("logs") && noLogToShow.MatchString(text)
	if !ofCommand && !relayed && !inPlaceOfLog && !sniff.ClientError.MatchString(text) {
		return 0
	}
	if m := notStarted.FindStringSubmatch(text); m != nil {
		s.Filtered = true
		s.addWaitingPod(m[2], m[1], m[3], lines[0])
		return 1
	}
	n := errorLength(lines)
	for _, line := range lines[1:n] {
		if !line.Blank() && !ruler.MatchString(line.Text) {
			text = tidy.JoinWrapped(text, line.Trimmed())
		}
	}
	s.Filtered = true // whatever else it printed is not all
	looking := s.Is("get", "describe", "logs", "exec", "delete") || s.Form == shell.Absent && !strings.Contains(text, "error when")
	if m := notFound.FindStringSubmatch(text); m != nil {
		if kind, ok := parse.Kind(m[1]); ok {
			s.Absent = append(s.Absent, &draft.Subject{Kind: kind, Name: m[2], Place: s.placeOf(kind)})
		}
		if looking && !sniff.IsKnown(text) {
			return n
		}
	}
	if !inPlaceOfLog {
		s.Remarks = append(s.Remarks, &draft.Remark{Remark: snapshot.Remark{Text: text, Command: s.Text, Origin: s.origin(lines[0])}, Place: s.placeOf("")})
	}
	return n
}

// errorLength returns how many lines an error lasts. One that ends in a colon
// goes on past blank lines, as the verdicts of policy engines do.
func errorLength(lines []layout.Line) int {
	const longest = 40
	open := strings.HasSuffix(lines[0].Text, ":")
	n, ruled := 1, false
	braces := strings.Count(lines[0].Text, "{") + strings.Count(lines[0].Text, "[") - strings.Count(lines[0].Text, "}") - strings.Count(lines[0].Text, "]")
	if isWholeRecord := sniff.StampedLog.MatchString(lines[0].Text) && strings.HasSuffix(lines[0].Text, "}") && braces == 0; isWholeRecord {
		return 1
	}
	for i := 1; i < min(len(lines), longest); i++ {
		line := lines[i]
		isRuler := open && ruler.MatchString(line.Text)
		// What stands between two rules, or within a value that is still open, is part of it.
		if isWithin := ruled || isRuler || braces > 0 && (line.Indent() > 0 || strings.HasPrefix(line.Text, "}")); isWithin && !line.Fence && !line.Blank() {
			n, ruled = i+1, ruled != isRuler
			continue
		}
		key, _ := layout.SplitKey(line.Text)
		detail := key != "" || open && line.Text == "{" || open && strings.HasPrefix(line.Text, "- ") || line.Indent() > 0 || strings.Contains(line.Text, "blocked due to") || strings.HasPrefix(line.Text, "* ")
		switch {
		case line.Fence, line.Blank() && !open, message.IsLink(line.Text), sniff.OpensOutput(line.Text), chatter.MatchString(line.Text), sniff.StampedLog.MatchString(line.Text):
			return n
		case !open && sniff.IsProse(line.Text) && sniff.Personal.MatchString(line.Text):
			return n
		case line.Blank():
		case lines[i-1].Blank() && (!detail || strings.HasSuffix(line.Text, ":") && sniff.IsProse(line.Text)), !open && !detail && len(lines[i-1].Text) < tidy.Narrowest:
			return n
		default:
			n = i + 1
		}
	}
	return n
}

// addWaitingPod keeps the state that the API server gives as its reason for having no log.
func (s *section) addWaitingPod(pod, container, why string, line layout.Line) {
	if reason, ok := pullProblems[why]; ok {
		why = reason
	}
	d := s.newDraft(&draft.Subject{Kind: snapshot.KindPod, Name: pod, Place: s.placeOf(snapshot.KindPod)}, draft.Aside, line)
	if value, ok := d.Value.(*corev1.Pod); ok && !strings.Contains(why, " ") {
		value.Status.ContainerStatuses = []corev1.ContainerStatus{{Name: container, State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: why}}}}
	}
}
