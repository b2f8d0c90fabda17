package snapshot

import (
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// Decode makes an Object of a whole JSON or YAML document. One that bears no
// mark of an API server is a manifest: declared, with no status.
func Decode(content map[string]any, origin Origin) (*Object, error) {
	document := unstructured.Unstructured{Object: content}
	if document.GetKind() == "" {
		return nil, errors.New("the object has no kind")
	}
	kind := KindOf(document.GetAPIVersion(), document.GetKind())
	standing, known := Declared, Whole&^Observations
	if served(&document) {
		standing, known = Observed, Whole
	}
	if _, hasStatus := content["status"]; !hasStatus {
		known &^= Status | Conditions | ContainerStates | Allocatable
	}
	upgrade(kind, &document)
	value, err := FromMap(kind, content)
	if err != nil {
		return nil, err
	}
	return NewObject(kind, value, standing, known, origin), nil
}

// FromMap converts JSON content to the type that kind.New returns.
func FromMap(kind Kind, content map[string]any) (APIObject, error) {
	value := kind.New()
	if custom, ok := value.(*unstructured.Unstructured); ok {
		custom.Object = content
		return custom, nil
	}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(content, value); err != nil {
		return nil, fmt.Errorf("not a valid %s: %w", kind, err)
	}
	return value, nil
}

func served(document *unstructured.Unstructured) bool {
	status, _ := document.Object["status"].(map[string]any)
	for _, value := range status {
		// Generated manifests carry zero values, as in "status: {loadBalancer: {}}".
		if !isEmpty(value) {
			return true
		}
	}
	created := document.GetCreationTimestamp()
	return document.GetUID() != "" || document.GetResourceVersion() != "" || !created.IsZero()
}

// isEmpty reports whether a JSON value is a zero value, at any depth.
func isEmpty(value any) bool {
	switch v := value.(type) {
	case map[string]any:
		for _, field := range v {
			if !isEmpty(field) {
				return false
			}
		}
		return true
	case []any:
		return len(v) == 0
	default:
		return v == nil || v == "" || v == false || v == int64(0) || v == float64(0)
	}
}

// upgrade renames the fields that moved between a kind's API versions.
func upgrade(kind Kind, document *unstructured.Unstructured) {
	content := document.Object
	switch {
	case kind == KindEvent && content["regarding"] != nil:
		for from, to := range map[string]string{
			"regarding": "involvedObject", "note": "message", "deprecatedCount": "count", "deprecatedSource": "source",
			"deprecatedFirstTimestamp": "firstTimestamp", "deprecatedLastTimestamp": "lastTimestamp", "reportingController": "reportingComponent",
		} {
			content[to] = content[from]
		}
	case kind == KindIngress:
		upgradeBackends(content["spec"])
		if spec, ok := content["spec"].(map[string]any); ok && spec["backend"] != nil {
			spec["defaultBackend"] = spec["backend"]
		}
	}
}

// upgradeBackends rewrites every v1beta1 Ingress backend below value.
func upgradeBackends(value any) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			upgradeBackends(item)
		}
	case map[string]any:
		for _, field := range v {
			upgradeBackends(field)
		}
		if name, ok := v["serviceName"]; ok {
			key := "number"
			if _, named := v["servicePort"].(string); named {
				key = "name"
			}
			v["service"] = map[string]any{"name": name, "port": map[string]any{key: v["servicePort"]}}
		}
	}
}
