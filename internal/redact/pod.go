package redact

import (
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

func podSpec(spec *corev1.PodSpec) {
	containers(spec.InitContainers)
	containers(spec.Containers)
	spec.EphemeralContainers = nil
	for i := range spec.Volumes {
		switch v := &spec.Volumes[i]; {
		case v.CSI != nil:
			options(v.CSI.VolumeAttributes)
		case v.FlexVolume != nil:
			options(v.FlexVolume.Options)
		case v.GitRepo != nil:
			v.GitRepo.Repository = Text(v.GitRepo.Repository)
		}
	}
}

func containers(list []corev1.Container) {
	for i := range list {
		c := &list[i]
		for j := range c.Env {
			c.Env[j].Value = Setting(c.Env[j].Name, c.Env[j].Value)
		}
		line := slices.Concat(c.Command, c.Args)
		Arguments(line)
		copy(c.Args, line[copy(c.Command, line):])
		for _, probe := range []*corev1.Probe{c.LivenessProbe, c.ReadinessProbe, c.StartupProbe} {
			if probe != nil {
				handler(probe.Exec, probe.HTTPGet)
			}
		}
		if c.Lifecycle != nil {
			for _, hook := range []*corev1.LifecycleHandler{c.Lifecycle.PostStart, c.Lifecycle.PreStop} {
				if hook != nil {
					handler(hook.Exec, hook.HTTPGet)
				}
			}
		}
	}
}

func handler(exec *corev1.ExecAction, get *corev1.HTTPGetAction) {
	if exec != nil {
		Arguments(exec.Command)
	}
	if get != nil {
		get.Path = Text(get.Path)
		for i, header := range get.HTTPHeaders {
			get.HTTPHeaders[i].Value = Setting(header.Name, header.Value)
		}
	}
}

// Arguments redacts a command line in place, where a flag's value may be the next word.
func Arguments(words []string) {
	for i, word := range words {
		words[i] = Text(word)
		if i == 0 || isReference(word) {
			continue
		}
		if isSecretFlag(words[i-1]) && !strings.HasPrefix(word, "-") {
			words[i] = Mask
			continue
		}
		// What a short flag means depends on the program.
		context := path.Base(words[0]) + " " + Text(words[i-1]) + " "
		if redacted, ok := strings.CutPrefix(Text(context+words[i]), context); ok && !strings.Contains(word, " ") {
			words[i] = redacted
		}
	}
}

func isSecretFlag(word string) bool {
	return strings.HasPrefix(word, "-") && !strings.ContainsAny(word, "= ") && classify(word) >= secret
}

func podStatus(status *corev1.PodStatus) {
	status.Message = Text(status.Message)
	for i := range status.Conditions {
		status.Conditions[i].Message = Text(status.Conditions[i].Message)
	}
	statuses(status.InitContainerStatuses)
	statuses(status.ContainerStatuses)
	status.EphemeralContainerStatuses = nil
}

func statuses(list []corev1.ContainerStatus) {
	for i := range list {
		for _, state := range []corev1.ContainerState{list[i].State, list[i].LastTerminationState} {
			if state.Waiting != nil {
				state.Waiting.Message = Text(state.Waiting.Message)
			}
			if state.Terminated != nil {
				state.Terminated.Message = Text(state.Terminated.Message)
			}
		}
	}
}
