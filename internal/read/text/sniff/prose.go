package sniff

import (
	"slices"
	"strings"
	"unicode"

	"culprit/internal/message"
	"culprit/internal/pattern"
	"culprit/internal/read/text/parse"
)

// commonWords are those that people write and programs seldom print.
var commonWords = parse.Words(`i i'm i've i'd my me we our us you your it it's its this that that's these they there here the a an and but so or is are was were
	has have had what why how when anyone any some hi hello thanks thank regards also still just now then after since can't don't doesn't isn't shows gives`)

var (
	// Personal matches what a person writes and a program does not.
	Personal = pattern.New(`\b(?:I|i|[Mm]y|[Ww]e|[Oo]ur|me|[Tt]hanks|kubectl|helm)\b[ ',]|\?$|^\s*(?:\*\*\w|##+ \w|\d\. )`)
	// FirstPerson matches those of them that tell a person even within a code block.
	FirstPerson        = pattern.New(`\b(?:I|[Mm]y|[Ww]e|[Oo]ur|[Tt]hanks)\b[ ',]`)
	opensInFirstPerson = pattern.New(`^(?:I|We)(?:'\w+)? [a-z]`)
	// ErrorWords matches the words of a complaint.
	ErrorWords = pattern.New(`(?i)error|fail|fatal|cannot|could not|unable|denied|refused|invalid|missing|not found|no such`)
)

// IsProse reports whether a line reads like a person's words.
func IsProse(text string) bool {
	text = strings.TrimSpace(text)
	isBold := strings.HasPrefix(text, "**") && !strings.HasPrefix(strings.TrimLeft(text, "*"), " ")
	if isBold || strings.HasPrefix(text, "##") || strings.HasPrefix(text, "<!--") {
		return true
	}
	const head = 400
	words, common, foreign := 0, 0, 0
	for word := range strings.FieldsSeq(text[:min(len(text), head)]) {
		words++
		if commonWords[strings.ToLower(strings.TrimRight(word, ",.:!?"))] {
			common++
		} else if strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) }) {
			foreign++
		}
	}
	sentence := words > 1 && strings.ContainsAny(text[len(text)-1:], ".?:") && !strings.Contains(text, "  ") && !strings.ContainsAny(text, "={[")
	likely := common > 0 && common*8 >= words || opensInFirstPerson.MatchString(text) || foreign > 0 && foreign*4 >= words || sentence && (words > 3 || text[len(text)-1] != '.')
	return likely && !LogLine.MatchString(text)
}

var wholeSentence = pattern.New(`^[A-Z][a-z']*,?(?: \S+)+[.?!]$`)

// IsSentence reports whether a line is prose from its capital to its full stop, and so no row or value.
func IsSentence(text string) bool { return wholeSentence.MatchString(text) && IsProse(text) }

var clusterWords = pattern.New(`(?i)\b(?:kube\w*|k[038]s|helm|pods?|daemonsets?|statefulsets?|openshift|[aeg]k[es]|rke2?|microk8s|minikube|rancher|etcd|containerd|cri-?o|cni|csi|ingress|coredns|namespaces?|clusters?|configmaps?|pvc|apiserver|calico|flannel|cilium|istio\w*|metallb|longhorn|rook|traefik|cert-manager|karpenter|linkerd|kustomize|pvcs|storage ?class\w*|cronjobs?|nodeport|load ?balancers?|nodes?|volumes|k3d|eksctl|crashloop\w*|podsecurity|sidecars?|kops|talos\w*|argo ?cd|keda|charts?|evict\w+|scaledobject|hpa|finali[sz]ers?|network ?polic(?:y|ies)|deployments?|replicasets?|servicemonitors?|velero|vpa|crictl|dockerd|errimage\w+|imagepull\w+|nodeports|pvs?|crds?|cni\d|colima|kind (?:create|load|cluster)|flux|kubespray|external-?dns|virtualservices?|gateway api|httproutes?|ingress-nginx|replicas|volume ?snapshots?|custom resources?|sealed.?secrets?|tekton|dns-?01|http-?01|cert.?manager|config maps?|(?:readiness|liveness) probes?)\b|k8s\.io|\.Values\b|system:serviceaccount:|\.svc\b`)

var workloadWords = pattern.New(`(?i)pods?\b|container|deploy|daemon ?set|stateful|\bjobs?\b|image|chart|operator|controller|\bapp|crash|restart|\blogs?\b|service`)

// SpeaksOfNoPod reports whether a person writes at some length, and of nothing that runs in a pod.
func SpeaksOfNoPod(prose []string) bool {
	const someLength = 3
	return len(prose) >= someLength && !slices.ContainsFunc(prose, workloadWords.MatchString)
}

// MentionsCluster reports whether a line has a word that ties it to Kubernetes.
func MentionsCluster(text string) bool { return clusterWords.MatchString(text) }

var (
	quotations = pattern.New("`([^`]+)`|(?:^|\\s)\"((?:[^\"]|\"[^\"\\s]+\")+)\"(?:[\\s.,?!)]|$)|(?:^|\\s)'([^']+)'(?:[\\s.,?!)]|$)")
	// introduction matches the words with which a sentence leads up to a message that has no quotes.
	introduction = pattern.New(`(?i)^.{0,160}?\b(?:errors?|message|says?|shows?|prints?|gives?|gets?|getting|got|with|following|this|see|logs?)(?::| -) +`)
	// formField matches the label of a field in a ticket's form.
	formField = pattern.New(`^\*\*[^*]+(?:\*\*:|:\*\*) +`)
	stressed  = pattern.New(`\*\*['"]?([^*]+?)['"]?\*\*`)
)

// Quotations returns the messages that a sentence passes on: in backticks, in quotes, or after a colon.
func Quotations(text string) []string {
	if message.Disowns(text) {
		return nil
	}
	const fewestWords = 3
	var quoted []string
	if lead := introduction.FindString(text); lead != "" && !strings.ContainsAny(lead, "`\"") && !strings.ContainsAny(text[len(lead):][:min(len(text)-len(lead), 1)], "`\"'") {
		quoted = append(quoted, text[len(lead):])
	} else {
		for _, m := range quotations.FindAllStringSubmatch(text, 8) {
			quoted = append(quoted, m[1]+m[2]+m[3])
		}
	}
	if len(quoted) == 0 {
		quoted = knownWithinMarkup(text)
	}
	return slices.DeleteFunc(quoted, func(q string) bool {
		return len(strings.Fields(q)) < fewestWords || Personal.MatchString(q) && !IsKnown(q)
	})
}

// knownWithinMarkup returns what a form's field holds or a sentence has in bold, if it is a known message. People write there too.
func knownWithinMarkup(text string) []string {
	var parts []string
	if label := formField.FindString(text); label != "" {
		parts = append(parts, text[len(label):])
	}
	for _, m := range stressed.FindAllStringSubmatch(text, 8) {
		parts = append(parts, m[1])
	}
	return slices.DeleteFunc(parts, func(part string) bool { return !IsKnown(part) && !StartsMessage(part) || FirstPerson.MatchString(part) })
}
