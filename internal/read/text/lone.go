package text

import (
	"strings"

	"culprit/internal/message"
	"culprit/internal/read/text/layout"
	"culprit/internal/snapshot"
)

// openings are the words with which events begin that people quote on their own,
// each with the reason that such an event has.
var openings = []struct{ words, reason string }{
	{"Error creating: ", "FailedCreate"},
	{"create Pod ", "FailedCreate"},
	{" nodes are available", "FailedScheduling"},
	{"no nodes available to schedule", "FailedScheduling"},
	{"pod has unbound ", "FailedScheduling"},
	{"Failed to create pod sandbox", "FailedCreatePodSandBox"},
	{"Failed create pod sandbox", "FailedCreatePodSandBox"},
	{"network is not ready: ", "NetworkNotReady"},
	{"MountVolume.", "FailedMount"},
	{"Unable to attach or mount volumes", "FailedMount"},
	{"Unable to mount volumes for", "FailedMount"},
	{"AttachVolume.", "FailedAttachVolume"},
	{"Multi-Attach error for", "FailedAttachVolume"},
	{`Failed to pull image "`, "Failed"},
	{`Back-off pulling image "`, "BackOff"},
	{"Back-off restarting failed container", "BackOff"},
	{"Liveness probe failed:", "Unhealthy"},
	{"Readiness probe failed:", "Unhealthy"},
	{"Startup probe failed:", "Unhealthy"},
	{"Pod sandbox changed, it", "SandboxChanged"},
	{"The node was low on resource", "Evicted"},
	{"failed to provision volume with StorageClass", "ProvisioningFailed"},
	{"no persistent volumes available for this claim", "FailedBinding"},
	{"waiting for a volume to be created", "ExternalProvisioning"},
	{"Waiting for a volume to be created", "ExternalProvisioning"},
	{"Job has reached the specified backoff limit", "BackoffLimitExceeded"},
	{"Cannot determine if job needs to be started", "FailedNeedsStart"},
	{"Error syncing load balancer", "SyncLoadBalancerFailed"},
	{"failed to get cpu utilization", "FailedGetResourceMetric"},
	{"failed to get memory utilization", "FailedGetResourceMetric"},
}

// loneMessage finds an event's message in a line that has none of an event's other cells.
func loneMessage(text string) (snapshot.Event, bool) {
	for _, opening := range openings {
		at := strings.Index(text, opening.words)
		if at < 0 {
			continue
		}
		if opening.words[0] == ' ' {
			at = strings.LastIndexAny(text[:at], " \"'`") + 1 // back to the count, as in "0/3"
		}
		event := snapshot.Event{Warning: true, Count: 1, Reason: opening.reason, Message: unquoted(text, at)}
		_, ofPod := message.ParsePodEvent(event.Message)
		kind := kindOfEvent(event)
		if ofPod || message.IsCreateFailure(event.Message) || kind != "" && kind != snapshot.KindPod {
			return event, true
		}
	}
	// The kubelet's other errors have no fixed opening, but do quote what they are about.
	at := max(strings.Index(text, "Error: "), 0)
	if !strings.Contains(text, `"`) && !strings.Contains(text, "Error: co") || strings.HasPrefix(text, "docker:") || isProse(text[at:]) && at == 0 && !strings.HasPrefix(text, "Error: ") {
		return snapshot.Event{}, false
	}
	said, ok := message.ParsePodEvent(text[at:])
	return snapshot.Event{Warning: true, Count: 1, Message: unquoted(text, at)}, ok && !said.Progress && len(strings.Fields(text[at:])) > 3
}

// unquoted returns the text from an offset on, up to the end of the quotation that it opens.
func unquoted(text string, at int) string {
	rest := text[at:]
	if at > 0 && strings.ContainsRune("\"'`", rune(text[at-1])) {
		if end := strings.LastIndexByte(rest, text[at-1]); end > 0 && strings.Count(rest, text[at-1:at])%2 == 1 {
			rest = rest[:end]
		}
	}
	return strings.TrimSpace(rest)
}

// readLoneMessage reads an event's message that is quoted with nothing to say what it is about.
func (s *section) readLoneMessage(lines []layout.Line) int {
	event, ok := loneMessage(lines[0].Text)
	if !ok || klogPrefix.MatchString(lines[0].Text) {
		return 0
	}
	n := 1
	for ; n < len(lines) && len(event.Message) < maxMessage && continuesMessage(lines[n-1], lines[n]) && !startsMessage(lines[n].Trimmed()); n++ {
		event.Message = joinWrapped(event.Message, lines[n].Trimmed())
	}
	event.Origin = s.origin(lines[0])
	var about *subject
	if kind, ok := s.onlyKind(); ok && s.Is("describe") {
		about = s.subjectOf(kind)
	}
	s.addEvents([]eventRow{{Event: event}}, about)
	return n
}

func startsMessage(text string) bool {
	if text == "" || text[0] < '0' || text[0] > 'Z' {
		return false
	}
	event, ok := loneMessage(text)
	return ok && event.Message == text && (event.Reason != "" || strings.HasPrefix(text, "Error: "))
}
