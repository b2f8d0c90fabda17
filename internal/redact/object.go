package redact

import (
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
)

// Object redacts an API object in place. spec is its pod spec or template, if it has one.
func Object(object metav1.Object, spec *corev1.PodSpec) {
	object.SetManagedFields(nil)
	if annotations := object.GetAnnotations(); len(annotations) > 0 {
		delete(annotations, corev1.LastAppliedConfigAnnotation)
		for key, value := range annotations {
			annotations[key] = labelled(key[strings.LastIndexByte(key, '/')+1:], value)
		}
		object.SetAnnotations(annotations)
	}
	if spec != nil {
		containers(spec.InitContainers)
		containers(spec.Containers)
		spec.EphemeralContainers = nil
	}
	switch v := object.(type) {
	case *corev1.Pod:
		statuses(v.Status.InitContainerStatuses)
		statuses(v.Status.ContainerStatuses)
	case *corev1.Secret:
		secret(v)
	case *corev1.ConfigMap:
		for key, value := range v.Data {
			v.Data[key] = Setting(key, value)
		}
		for key := range v.BinaryData {
			v.BinaryData[key] = nil
		}
	case *appsv1.ControllerRevision:
		v.Data.Raw, v.Data.Object = rawJSON(v.Data.Raw), nil
	case *unstructured.Unstructured:
		tree("", v.Object)
	}
}

// secret keeps the key names alone.
func secret(s *corev1.Secret) {
	keys := make(map[string][]byte, len(s.Data)+len(s.StringData))
	for key := range s.Data {
		keys[key] = nil
	}
	for key := range s.StringData {
		keys[key] = nil
	}
	s.Data, s.StringData = keys, nil
}

func containers(list []corev1.Container) {
	for i := range list {
		c := &list[i]
		for j := range c.Env {
			c.Env[j].Value = Setting(c.Env[j].Name, c.Env[j].Value)
		}
		Arguments(c.Command)
		Arguments(c.Args)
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
		if i > 0 && isSecretFlag(words[i-1]) && !strings.HasPrefix(word, "-") {
			words[i] = Mask
		}
	}
}

func isSecretFlag(word string) bool {
	return strings.HasPrefix(word, "-") && !strings.ContainsAny(word, "= ") && isSecretName(word)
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

// labelled redacts a value that is kept unless its name marks it as secret.
// A field called just "key" is a label's or a map's, not a cipher's.
func labelled(name, value string) string {
	if value != "" && name != "key" && isSecretName(name) {
		return Mask
	}
	return Text(value)
}

// tree redacts untyped JSON, and returns it.
func tree(name string, value any) any {
	switch v := value.(type) {
	case string:
		return labelled(name, v)
	case []any:
		for i, item := range v {
			v[i] = tree(name, item)
			if previous, _ := v[max(i-1, 0)].(string); i > 0 && isSecretFlag(previous) {
				v[i] = Mask
			}
		}
	case map[string]any:
		for key, field := range v {
			v[key] = tree(key, field)
		}
		settingName, _ := v["name"].(string)
		if setting, ok := v["value"].(string); ok && settingName != "" {
			v["value"] = Setting(settingName, setting)
		}
	}
	return value
}

func rawJSON(raw []byte) []byte {
	var content any
	if err := json.Unmarshal(raw, &content); err != nil {
		return nil
	}
	redacted, err := json.Marshal(tree("", content))
	if err != nil {
		return nil
	}
	return redacted
}
