package workload

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"culprit/internal/phrase"
)

// differences names the fields that differ between two pod specs, with their values.
func differences(before, after *corev1.PodSpec) []string {
	a, errA := runtime.DefaultUnstructuredConverter.ToUnstructured(before)
	b, errB := runtime.DefaultUnstructuredConverter.ToUnstructured(after)
	if errA != nil || errB != nil {
		return nil
	}
	return diff("", a, b)
}

func diff(path string, before, after any) []string {
	if reflect.DeepEqual(before, after) {
		return nil
	}
	a, aIsObject := byName(before)
	b, bIsObject := byName(after)
	if !aIsObject || !bIsObject {
		return []string{fmt.Sprintf("%s (%s → %s)", strings.TrimPrefix(path, "containers."), show(before), show(after))}
	}
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	var changes []string
	for _, key := range slices.Compact(keys) {
		changes = append(changes, diff(strings.TrimPrefix(path+"."+key, "."), a[key], b[key])...)
	}
	return changes
}

// byName returns an object's fields, or the members of a list under their names.
func byName(value any) (map[string]any, bool) {
	list, isList := value.([]any)
	if !isList {
		fields, ok := value.(map[string]any)
		return fields, ok
	}
	members := map[string]any{}
	for _, item := range list {
		fields, _ := item.(map[string]any)
		name, named := fields["name"].(string)
		if !named {
			return nil, false
		}
		members[name] = item
	}
	return members, true
}

func show(value any) string {
	const longest = 120
	switch v := value.(type) {
	case nil:
		return "unset"
	case string:
		return phrase.Clip(v, longest)
	default:
		var text strings.Builder
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(v); err != nil {
			return "changed"
		}
		return phrase.Clip(strings.TrimSpace(text.String()), longest)
	}
}
