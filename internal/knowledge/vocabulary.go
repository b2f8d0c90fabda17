package knowledge

import (
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"
)

var vocabulary = sync.OnceValue(func() sets.Set[stem] {
	all := sets.New[stem]()
	for _, p := range Builtin().parts {
		for word := range stems(p.source()) {
			all.Insert(word)
		}
	}
	return all
})

// HasWords reports whether the built-in records use every word of a text, in some form.
func HasWords(text string) bool {
	for word := range stems(text) {
		if !vocabulary().Has(word) {
			return false
		}
	}
	return true
}
