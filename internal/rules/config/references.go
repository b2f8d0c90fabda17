package config

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"culprit/internal/snapshot"
)

// reference is a pod's need for a ConfigMap or a Secret, or for one key of it.
type reference struct {
	kind      snapshot.Kind
	name, key string
	volume    string // if it is mounted
	variable  string // if one variable reads it
	use       string // "variable DB_URL", for a sentence
}

// volumeReferences returns what must exist before the pod's volumes can be mounted.
func volumeReferences(spec *corev1.PodSpec) []reference {
	var refs []reference
	for _, volume := range spec.Volumes {
		add := func(kind snapshot.Kind, name string, items []corev1.KeyToPath, optional *bool) {
			if ptr.Deref(optional, false) || name == "" {
				return
			}
			ref := reference{kind: kind, name: name, volume: volume.Name, use: "volume " + volume.Name}
			refs = append(refs, ref)
			for _, item := range items {
				ref.key = item.Key
				refs = append(refs, ref)
			}
		}
		if v := volume.ConfigMap; v != nil {
			add(snapshot.KindConfigMap, v.Name, v.Items, v.Optional)
		}
		if v := volume.Secret; v != nil {
			add(snapshot.KindSecret, v.SecretName, v.Items, v.Optional)
		}
		for _, source := range ptr.Deref(volume.Projected, corev1.ProjectedVolumeSource{}).Sources {
			if v := source.ConfigMap; v != nil {
				add(snapshot.KindConfigMap, v.Name, v.Items, v.Optional)
			}
			if v := source.Secret; v != nil {
				add(snapshot.KindSecret, v.Name, v.Items, v.Optional)
			}
		}
	}
	return refs
}

// envReferences returns what must exist before a container's environment can be made.
func envReferences(container corev1.Container) []reference {
	var refs []reference
	add := func(kind snapshot.Kind, name, key, variable string, optional *bool) {
		use := "its environment"
		if variable != "" {
			use = "variable " + variable
		}
		if !ptr.Deref(optional, false) && name != "" {
			refs = append(refs, reference{kind: kind, name: name, key: key, variable: variable, use: use})
		}
	}
	for _, source := range container.EnvFrom {
		if v := source.ConfigMapRef; v != nil {
			add(snapshot.KindConfigMap, v.Name, "", "", v.Optional)
		}
		if v := source.SecretRef; v != nil {
			add(snapshot.KindSecret, v.Name, "", "", v.Optional)
		}
	}
	for _, env := range container.Env {
		from := ptr.Deref(env.ValueFrom, corev1.EnvVarSource{})
		if v := from.ConfigMapKeyRef; v != nil {
			add(snapshot.KindConfigMap, v.Name, v.Key, env.Name, v.Optional)
		}
		if v := from.SecretKeyRef; v != nil {
			add(snapshot.KindSecret, v.Name, v.Key, env.Name, v.Optional)
		}
	}
	return refs
}
