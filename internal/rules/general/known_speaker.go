package general

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/said"
	"culprit/internal/knowledge"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

// namesOf returns every name that the speaker of a line goes by, for records that only some may say.
func namesOf(c *diagnosis.Case, speaker *snapshot.Object, line said.Line) []string {
	program := programOf(line)
	_, journalled := message.ParseJournalLine(line.Text)
	switch {
	case speaker.Kind == snapshot.KindNode || journalled:
		return []string{knowledge.AnyNode, cmp.Or(program, "kubelet")}
	case speaker.Kind == snapshot.KindPod && speaker.Name == "":
		return slices.Concat(podNames(c, speaker, line.Container), mentioned(c))
	case speaker.Kind == snapshot.KindPod:
		return podNames(c, speaker, line.Container)
	case speaker.Kind != snapshot.KindCluster:
		kind, _, _ := strings.Cut(string(speaker.Kind), ".")
		return []string{knowledge.AnyController, kind}
	case program != "" && path.Ext(program) != ".sh": // a script passes on the words of what it runs
		return []string{knowledge.AnyTool, program}
	case line.Channel == said.InProse:
		return append([]string{knowledge.AnyTool, knowledge.AnyController}, mentioned(c)...)
	default:
		return append([]string{knowledge.AnyTool, knowledge.AnyContainer, knowledge.AnyController}, mentioned(c)...)
	}
}

// podNames are those of a pod's workload, of a container and of its image. With no container, they are those of all.
func podNames(c *diagnosis.Case, pod *snapshot.Object, container string) []string {
	names := []string{knowledge.AnyContainer, container, c.Peek().Workload(pod.Ref).Name}
	spec, _ := c.Peek().SpecOf(pod, snapshot.Containers)
	for _, each := range snapshot.AllContainers(spec) {
		if container == "" || each.Name == container {
			repository, _, _ := strings.Cut(each.Image, "@")
			image, _, _ := strings.Cut(path.Base(repository), ":")
			names = append(names, each.Name, image)
		}
	}
	return names
}

// viewers print the words of other programs.
var viewers = strings.Fields("cat tail head less grep journalctl systemctl")

// programOf returns the program that printed a line, where a prompt, a journal or the line's form shows that.
func programOf(line said.Line) string {
	if logged, ok := message.ParseJournalLine(line.Text); ok {
		return logged.Program
	}
	for word := range strings.FieldsSeq(line.Command) {
		if isPrefix := word == "sudo" || strings.Contains(word, "=") || strings.HasPrefix(word, "-"); !isPrefix {
			if program := path.Base(word); !slices.Contains(viewers, program) {
				return program
			}
			break
		}
	}
	if line.Channel == said.ByTool && message.IsKubectlError(line.Text) {
		return "kubectl"
	}
	return ""
}

// mentioned returns the words of pasted text. Where it does not say who speaks, any program that it mentions may.
func mentioned(c *diagnosis.Case) []string {
	type key struct{}
	return diagnosis.Memo(c, key{}, func(c *diagnosis.Case) []string {
		var words []string
		for _, remark := range c.Remarks() {
			words = append(words, strings.FieldsFunc(remark.Text, func(r rune) bool {
				return r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
			})...)
		}
		slices.Sort(words)
		return slices.Compact(words)
	})
}

func namespaceOfCommand(c *diagnosis.Case, line said.Line) string {
	for _, remark := range c.Remarks() {
		if diagnosis.Quote(remark.Origin, remark.Text) == line.Evidence {
			return remark.Namespace
		}
	}
	return ""
}

// isAssumed reports whether a pod only stands for a log that was pasted alone, which may be of no pod at all.
func isAssumed(c *diagnosis.Case, o *snapshot.Object, speaker snapshot.Ref) bool {
	isNameless := speaker.Kind == snapshot.KindPod && speaker.Name == ""
	return isNameless && !o.Knows(snapshot.Status) && len(c.Peek().Logs(o.Ref, "")) > 0
}

// mentionedSource returns the program that is known to use a line's words, if there is only one and the text names it.
func (k known) mentionedSource(c *diagnosis.Case) string {
	isNamed := slices.ContainsFunc(mentioned(c), func(word string) bool { return strings.EqualFold(word, k.Programs) })
	if !isNamed || strings.Contains(k.Summary.Plain(), k.Programs) || k.Culprit == knowledge.Server || k.Culprit == knowledge.Credentials {
		return ""
	}
	return k.Programs
}
