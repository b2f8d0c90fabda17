package snapshot

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
)

// merge combines two views of one object. The better view keeps every group
// that it knows, and the other fills in the rest.
func merge(earlier, later *Object) *Object {
	if a, b := earlier.UID(), later.UID(); a != "" && b != "" && a != b {
		return later // recreated under the same name
	}
	best, other := later, earlier
	if compareViews(earlier, later) > 0 {
		best, other = earlier, later
	}
	if best.known == Whole {
		return best
	}
	bestContent, err := runtime.DefaultUnstructuredConverter.ToUnstructured(best.value.DeepCopyObject())
	if err != nil {
		return best
	}
	otherContent, err := runtime.DefaultUnstructuredConverter.ToUnstructured(other.value.DeepCopyObject())
	if err != nil {
		return best
	}
	for group, paths := range fieldPaths {
		for _, path := range paths {
			if best.Knows(group) {
				remove(otherContent, best.Kind, path)
			} else if other.Knows(group) && other.Standing == Observed {
				remove(bestContent, best.Kind, path)
			}
		}
	}
	fill(bestContent, otherContent, other.Standing == Observed)
	value, err := FromMap(best.Kind, bestContent)
	if err != nil {
		return best
	}
	return &Object{Ref: best.Ref, Origin: best.Origin, Standing: best.Standing, known: best.known | other.known, value: value}
}

func compareViews(a, b *Object) int {
	return cmp.Or(cmp.Compare(a.Standing, b.Standing), cmp.Compare(bits.OnesCount32(uint32(a.known)), bits.OnesCount32(uint32(b.known))))
}

// remove deletes one of [fieldPaths] from an object's content.
func remove(content map[string]any, kind Kind, path string) {
	steps := strings.Split(path, ".")
	switch steps[0] {
	case "template":
		removeSteps(content, slices.Concat(TemplatePath(kind), steps[1:]))
	case "container":
		for _, list := range []string{"containers", "initContainers"} {
			removeSteps(content, slices.Concat(TemplatePath(kind), []string{"spec", list}, steps[1:]))
		}
	default:
		removeSteps(content, steps)
	}
}

func removeSteps(value any, steps []string) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			removeSteps(item, steps)
		}
	case map[string]any:
		if len(steps) == 1 {
			delete(v, steps[0])
			return
		}
		removeSteps(v[steps[0]], steps[1:])
	}
}

// fill copies into dst what only src has. Lists gain members only if extend is
// set: a manifest does not add a container to a pod that was seen without it.
func fill(dst, src map[string]any, extend bool) {
	for key, value := range src {
		switch have := dst[key].(type) {
		case map[string]any:
			if more, ok := value.(map[string]any); ok && (!isState(key) || len(have) == 0 || sharesKey(have, more)) {
				fill(have, more, extend)
			}
		case []any:
			if more, ok := value.([]any); ok {
				dst[key] = fillList(have, more, extend)
			}
		default:
			if have == nil || have == "" || have == int64(0) && extend {
				dst[key] = value
			}
		}
	}
}

// isState reports whether key holds a container state, whose members (waiting,
// running, terminated) exclude each other.
func isState(key string) bool { return key == "state" || key == "lastState" }

func sharesKey(a, b map[string]any) bool {
	for key := range a {
		if _, ok := b[key]; ok {
			return true
		}
	}
	return false
}

func fillList(dst, src []any, extend bool) []any {
	if len(dst) == 0 {
		return src
	}
	for _, item := range src {
		member, key := listMember(item)
		i := slices.IndexFunc(dst, func(candidate any) bool {
			_, other := listMember(candidate)
			// A table row speaks of a container without naming it.
			return key == other || len(dst) == 1 && len(src) == 1 && (key == "" || other == "")
		})
		if i >= 0 {
			if have, _ := listMember(dst[i]); have != nil && (key != "" || len(dst) == 1 && len(src) == 1) {
				fill(have, member, extend)
			}
		} else if extend && key != "" {
			dst = append(dst, item)
		}
	}
	return dst
}

// listMember returns a list item as an object, with the name or type that identifies it.
func listMember(item any) (map[string]any, string) {
	member, _ := item.(map[string]any)
	name, _ := member["name"].(string)
	memberType, _ := member["type"].(string)
	return member, cmp.Or(name, memberType)
}
