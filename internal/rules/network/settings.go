package network

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/kubectl"
	"culprit/internal/message"
	"culprit/internal/redact"
	"culprit/internal/snapshot"
)

// setting is a value that a container is given, with the place to change it.
type setting struct {
	name, value string // a command line has no name
	workload    snapshot.Ref
	container   string
	holder      snapshot.Ref // the workload, or a ConfigMap
	key         string       // in the ConfigMap
	origin      snapshot.Origin
}

// settingsOf returns what one container of a pod or workload is given, or all of them if none is named.
func settingsOf(r *snapshot.Reader, o *snapshot.Object, only string) []setting {
	spec, _ := r.SpecOf(o, snapshot.Env|snapshot.Commands)
	workload := r.Workload(o.Ref)
	var settings []setting
	fromMap := func(name, onlyKey, variable string) {
		configMap, _ := r.Get(o.Sibling(snapshot.KindConfigMap, name))
		r.Need(configMap, snapshot.Keys)
		value, _ := snapshot.Read[corev1.ConfigMap](configMap, snapshot.Keys)
		for _, key := range slices.Sorted(maps.Keys(value.Data)) {
			if onlyKey == "" || key == onlyKey {
				s := setting{name: key, value: value.Data[key], workload: workload, holder: configMap.Ref, key: key, origin: configMap.Origin}
				if variable != "" {
					s.name = variable
				}
				settings = append(settings, s)
			}
		}
	}
	for _, container := range snapshot.AllContainers(spec) {
		if only != "" && container.Name != "" && container.Name != only {
			continue
		}
		own := setting{workload: workload, container: container.Name, holder: workload, origin: o.Origin}
		for _, env := range container.Env {
			if own.name, own.value = env.Name, env.Value; env.Value != "" {
				settings = append(settings, own)
			} else if from := env.ValueFrom; from != nil && from.ConfigMapKeyRef != nil {
				fromMap(from.ConfigMapKeyRef.Name, from.ConfigMapKeyRef.Key, env.Name)
			}
		}
		for _, source := range container.EnvFrom {
			if source.ConfigMapRef != nil {
				fromMap(source.ConfigMapRef.Name, "", "")
			}
		}
		if own.name, own.value = "", strings.Join(slices.Concat(container.Command, container.Args), " "); own.value != "" {
			settings = append(settings, own)
		}
		for _, volume := range spec.Volumes {
			if volume.ConfigMap != nil && slices.ContainsFunc(container.VolumeMounts, func(m corev1.VolumeMount) bool { return m.Name == volume.Name }) {
				fromMap(volume.ConfigMap.Name, "", "")
			}
		}
	}
	return settings
}

func (s setting) addresses() []message.Address { return message.SettingAddresses(s.name, s.value) }

// index finds a host or a port in the value as a whole word, and not as a URL's scheme, user or path.
func (s setting) index(word string) int {
	inName := func(b byte) bool {
		return b == '-' || b == '_' || b == '.' || b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z'
	}
	for from := 0; word != ""; {
		i := strings.Index(s.value[from:], word)
		if i < 0 {
			break
		}
		before, after := s.value[:from+i], s.value[from+i+len(word):]
		inPath := strings.HasSuffix(before, "/") && !strings.HasSuffix(before, "//")
		rest, _, _ := strings.Cut(after, " ")
		ahead := strings.HasPrefix(after, "://") || strings.HasSuffix(before, "//") && strings.Contains(rest, "@")
		if (before == "" || !inName(before[len(before)-1])) && (after == "" || !inName(after[0])) && !inPath && !ahead {
			return from + i
		}
		from += i + len(word)
	}
	return -1
}

// holding returns the setting that gives an address: best one that is plainly an address, else any with the word.
func holding(settings []setting, address message.Address) (setting, bool) {
	for _, holds := range []func(setting) bool{
		func(s setting) bool { return slices.Contains(s.addresses(), address) },
		func(s setting) bool {
			return slices.ContainsFunc(s.addresses(), func(a message.Address) bool {
				return a.Host == address.Host && (a.Port == 0 || address.Port == 0)
			})
		},
		func(s setting) bool {
			return !address.Loopback() && s.value != address.Host && s.index(address.Host) >= 0
		},
	} {
		if i := slices.IndexFunc(settings, holds); i >= 0 {
			return settings[i], true
		}
	}
	return setting{}, false
}

// holdingPort returns the setting that gives an address's port, which may be a variable of its own.
func holdingPort(settings []setting, address message.Address) (setting, bool) {
	port := strconv.Itoa(address.Port)
	if s, ok := holding(settings, address); ok && s.index(port) >= 0 {
		return s, true
	}
	alone := slices.DeleteFunc(slices.Clone(settings), func(s setting) bool { return s.value != port })
	if len(alone) != 1 {
		return setting{}, false
	}
	return alone[0], true
}

// phrase names the setting in a sentence.
func (s setting) phrase() string {
	switch {
	case s.key != "":
		return fmt.Sprintf("key %s of %s", s.key, s.holder.Phrase())
	case s.name != "":
		return fmt.Sprintf("env variable %s of %s", s.name, s.holder.Phrase())
	default:
		return "the command line of " + s.holder.Phrase()
	}
}

func (s setting) quote(word string) diagnosis.Evidence {
	text := s.value
	if i := s.index(word); i >= 0 {
		text, _, _ = strings.Cut(text[strings.LastIndexByte(text[:i], '\n')+1:], "\n")
	}
	if s.name != "" {
		text = s.name + ": " + strings.TrimSpace(text)
	}
	return diagnosis.Quote(s.origin, text)
}

// replace returns the steps that put one word of the value right.
func (s setting) replace(old, replacement string) []diagnosis.Step {
	step := diagnosis.Step{Description: fmt.Sprintf("Change %s to %s in %s.", old, replacement, s.phrase()), Command: kubectl.On(s.holder, "edit")}
	// A value that was redacted or is a whole file cannot be written back from here.
	if i := s.index(old); i >= 0 && !strings.Contains(s.value, redact.Mask) && !strings.Contains(s.value, "\n") {
		value := s.value[:i] + replacement + s.value[i+len(old):]
		switch {
		case s.key != "":
			step.Command = kubectl.Patch(s.holder, kubectl.Fields{"data": kubectl.Fields{s.key: value}})
		case s.name != "" && s.container != "" && kubectl.Editable(s.holder):
			step.Command = kubectl.On(s.holder, "set env", "-c", s.container, s.name+"="+value)
		}
	}
	if s.key == "" && !kubectl.Editable(s.holder) {
		step.Description, step.Command = step.Description+" It must then be created anew.", ""
	}
	if s.key != "" && kubectl.Editable(s.workload) && s.workload.Kind != snapshot.KindCronJob {
		return []diagnosis.Step{step, {Description: "Then restart the pods, which read it as they start.", Command: kubectl.On(s.workload, "rollout restart")}}
	}
	return []diagnosis.Step{step}
}
