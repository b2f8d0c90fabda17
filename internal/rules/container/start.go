package container

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/said"
	"culprit/internal/message"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

var (
	commandMissing = &diagnosis.Cause{
		ID: "command-missing", Title: "The container's command is not in its image",
		Meaning:    "The program that the container is told to run, or the interpreter that it needs, does not exist at that path or on the PATH.",
		Recognised: "The runtime's start error, or a shell's \"not found\" with exit code 127.",
		Remedy:     "Correct command and args, or use an image that has the program.",
	}
	commandUnrunnable = &diagnosis.Cause{
		ID: "command-not-executable", Title: "The container's command may not be executed",
		Meaning:    "The file is there, but lacks the execute bit for this user, or is a directory.",
		Recognised: "The runtime's start error.",
		Remedy:     "Make it executable in the image, or with defaultMode if it is mounted from a ConfigMap.",
	}
	wrongArchitecture = &diagnosis.Cause{
		ID: "wrong-architecture", Title: "The program is built for another CPU architecture",
		Meaning:    "The kernel cannot execute the file: an arm64 build on an amd64 node or the reverse, or a script without a #! line.",
		Recognised: "\"exec format error\" from the runtime or in the log.",
		Remedy:     "Build the image for the node's architecture, or for both.",
	}
	runsAsRoot = &diagnosis.Cause{
		ID: "run-as-non-root", Title: "runAsNonRoot is set, and the user is root or not a number",
		Meaning:    "The kubelet starts such a container only if it can see a numeric user id other than 0.",
		Recognised: "The kubelet's CreateContainerConfigError.",
		Remedy:     "Set runAsUser to a non-zero id that the image can run as.",
	}
	startFailed = &diagnosis.Cause{
		ID: "container-start-failed", Title: "The runtime cannot start the container",
		Meaning:    "A mount that does not fit the image, a failing postStart hook, or another error between the pull and the process.",
		Recognised: "The kubelet's or the runtime's error, which is quoted.",
		Remedy:     "Check the container's command, workingDir, mounts, limits and securityContext against the quoted error.",
	}
)

var failedStart = diagnosis.Rule{
	Name:    "container-start",
	Aspects: []diagnosis.Aspect{diagnosis.Config, diagnosis.Start, diagnosis.Crash},
	Causes:  []*diagnosis.Cause{commandMissing, commandUnrunnable, wrongArchitecture, runsAsRoot, startFailed},
	Explain: explainStart,
}

func explainStart(c *diagnosis.Case, s diagnosis.Symptom) []diagnosis.Explanation {
	p := examine(c, s)
	start, evidence, ok := p.startFailure()
	if !ok || start.Problem == message.StartOutOfMemory {
		return nil
	}
	e := p.explainStart(start)
	e.Confidence, e.Evidence = cmp.Or(e.Confidence, diagnosis.Confirmed), []diagnosis.Evidence{evidence}
	return p.blame(e)
}

// startFailure finds the runtime's complaint. What fails at the final exec counts
// as a crash, and is printed as the container's own output.
func (p failing) startFailure() (message.Start, diagnosis.Evidence, bool) {
	reasons := []string{"Failed", "FailedPostStartHook"}
	if p.symptom.Aspect == diagnosis.Crash && p.exitCode() != snapshot.UnknownExit {
		reasons = reasons[1:] // the process ran, so an earlier failure to start it is over
	}
	if start, heard, ok := said.First(said.ByKubernetes(p.Case, p.symptom, reasons...), message.ParseStart); ok {
		return start, heard.Evidence, true
	}
	if p.symptom.Aspect != diagnosis.Crash {
		return message.Start{}, diagnosis.Evidence{}, false
	}
	log, _ := said.Log(p.Case, p.symptom)
	if word, ok := message.LastWords(log.Lines); ok {
		start, ok := message.ParseStart(word.Text)
		atExec := []message.StartProblem{message.StartWrongArchitecture, message.StartNoInterpreter, message.StartNotExecutable}
		return start, diagnosis.QuoteLog(log, word.Index), ok && slices.Contains(atExec, start.Problem)
	}
	return message.Start{}, diagnosis.Evidence{}, false
}

// nobody is an unprivileged user id that needs no entry in the image.
const nobody = 65534

func (p failing) explainStart(start message.Start) (e diagnosis.Explanation) {
	command := phrase.Named("command", phrase.Clip(start.Path, 80))
	switch start.Problem {
	case message.StartNoSuchCommand:
		return p.missingCommand(start.Path)
	case message.StartNoCommand:
		e.Cause, e.Summary = commandMissing, fmt.Sprintf("%s has no command to run: neither its spec nor its image gives one", p)
		e.Fix = []diagnosis.Step{p.change("Give it a command.", step.Fields{"command": step.WholeList{Items: []string{"COMMAND"}}})}
	case message.StartNoInterpreter:
		e.Cause, e.Confidence = commandMissing, diagnosis.Likely
		e.Summary = fmt.Sprintf("%s of %s needs an interpreter or loader that is not in the image: a #! line with Windows line endings or a missing shell, or a binary linked for another libc", command, p)
		e.Fix = []diagnosis.Step{{Description: "Save the script with LF line endings and a shell that the image has, or link the binary statically."}}
	case message.StartNotExecutable:
		e.Cause, e.Summary = commandUnrunnable, fmt.Sprintf("%s of %s is not executable: %s", command, p, start.Detail)
		e.Fix = []diagnosis.Step{p.edit("Make it executable: chmod +x in the image, or defaultMode: 0755 on the volume that it comes from.")}
	case message.StartWrongArchitecture:
		e.Cause, e.Confidence = wrongArchitecture, diagnosis.Likely
		e.Summary = fmt.Sprintf("%s fails with exec format error: its image is built for another CPU architecture than the node's%s, or its script has no #! line", p, p.architecture())
		e.Fix = []diagnosis.Step{{Description: "Build the image for the node's platform, as with docker buildx build --platform linux/amd64,linux/arm64."}}
		e.Next = []diagnosis.Step{{Description: "Compare the image's platforms with the nodes'.", Command: step.List(snapshot.KindNode, "", "-L", "kubernetes.io/arch")}}
	case message.StartRootUser, message.StartNamedUser:
		return p.rootUser(start)
	case message.StartBadMount:
		e.Cause, e.Summary = startFailed, fmt.Sprintf("%s cannot mount its volume at %s: %s", p, start.Path, start.Detail)
		e.Fix = []diagnosis.Step{p.edit("Mount a file on a file and a directory on a directory, not inside a read-only mount. A subPath that names no key becomes a directory.")}
	case message.StartHookFailed:
		e.Cause, e.Summary = startFailed, fmt.Sprintf("the postStart hook of %s fails, so the kubelet kills the container each time", p)
		if start.Detail != "" { // these words are the same for preStop
			e.Confidence, e.Summary = diagnosis.Likely, diagnosis.Quoting(fmt.Sprintf("a lifecycle hook of %s fails; if it is postStart, the kubelet kills the container", p), start.Detail)
		}
		e.Fix = []diagnosis.Step{p.edit("Make lifecycle.postStart exit 0, or remove it. It runs alongside the command, not after it is ready.")}
	default:
		e.Cause, e.Confidence = startFailed, diagnosis.Likely
		e.Summary = fmt.Sprintf("%s cannot be started: %s", p, phrase.Gist(start.Detail, 130))
		if start.Remedy != "" {
			e.Fix = []diagnosis.Step{{Description: start.Remedy}}
		} else {
			e.Fix = []diagnosis.Step{p.edit("Check the container's command, workingDir, mounts, limits and securityContext, which the runtime applies as it starts.")}
		}
	}
	return e
}

// hiddenBy returns the mount that lies over the directory of a command.
func (p failing) hiddenBy(command string) (mount, bool) {
	candidates := []string{command}
	if !strings.Contains(command, "/") {
		candidates = []string{"/usr/local/bin/" + command, "/usr/bin/" + command, "/bin/" + command}
	}
	for _, file := range candidates {
		if m, ok := p.mountOf(file, func(corev1.Volume) bool { return false }); ok && m.SubPath == "" {
			return m, true
		}
	}
	return mount{}, false
}

func (p failing) missingCommand(path string) diagnosis.Explanation {
	if m, ok := p.hiddenBy(path); ok {
		return diagnosis.Explanation{
			Cause: commandMissing, Confidence: diagnosis.SureIf(strings.HasPrefix(path, "/")),
			Summary: fmt.Sprintf("command %s of %s does not exist in volume %s, whose mount at %s hides whatever the image has there", phrase.Clip(path, 60), p, m.Name, m.MountPath),
			Fix:     []diagnosis.Step{p.edit("Mount the volume elsewhere, or single files of it with subPath; or put the command into it.")},
		}
	}
	container := p.shown(snapshot.Commands)
	arguments := container.Command[min(len(container.Command), 1):]
	e := diagnosis.Explanation{
		Cause:   commandMissing,
		Summary: fmt.Sprintf("command %s does not exist in the image of %s", phrase.Clip(path, 80), p),
		Fix:     []diagnosis.Step{p.setCommand("Name a program that the image has.", append([]string{"COMMAND"}, arguments...)...)},
	}
	switch {
	case strings.HasPrefix(path, "-"):
		e.Summary += ": it is a flag, and args with no command replace the image's CMD"
	case strings.Contains(path, " ") && len(container.Command) > 0:
		e.Summary += ": a whole command line was given as one word"
		e.Fix = []diagnosis.Step{p.setCommand("Run the line through a shell.", slices.Concat([]string{"sh", "-c"}, container.Command)...)}
	case len(container.Command) == 1 && container.Command[0] == path:
		e.Fix = append(e.Fix, p.change("Or run the image's own entrypoint.", step.Fields{"command": nil}))
	}
	return e
}

func (p failing) rootUser(start message.Start) diagnosis.Explanation {
	why, fix := "its image runs as root", "Run it as an unprivileged user, such as nobody. That user must be able to read its files."
	var user any = nobody
	switch {
	case start.Problem == message.StartNamedUser:
		why = fmt.Sprintf("its image names its user, %s, and the kubelet accepts only a numeric id", start.Detail)
		fix, user = "Set runAsUser to the numeric id that "+start.Detail+" has in the image.", step.Placeholder("UID")
	case start.Detail != "":
		why = "runAsUser is 0, which is root"
	}
	return diagnosis.Explanation{
		Cause: runsAsRoot, Summary: fmt.Sprintf("%s sets runAsNonRoot, but %s", p, why),
		Fix: []diagnosis.Step{p.change(fix, step.Fields{"securityContext": step.Fields{"runAsUser": user}})},
	}
}

func (p failing) architecture() string {
	name, _ := p.NodeOf(p.pod)
	node, _ := p.Peek().Get(snapshot.NodeRef(name))
	if labels, _ := node.Labels(); labels["kubernetes.io/arch"] != "" {
		return " " + labels["kubernetes.io/arch"]
	}
	return ""
}
