// Package similar finds the name that someone probably meant.
package similar

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Name returns the candidate that differs from name only as a slip would: in
// case or punctuation, by a typo, or by a prefix or suffix.
func Name(name string, candidates []string) (string, bool) {
	best, bestDistance := "", -1
	for _, candidate := range candidates {
		d, near := distance(fold(name), fold(candidate))
		if candidate != name && near && (bestDistance < 0 || d < bestDistance || d == bestDistance && candidate < best) {
			best, bestDistance = candidate, d
		}
	}
	return best, bestDistance >= 0
}

// Typo reports whether a and b differ, but only in case, punctuation or a slip of the keys.
func Typo(a, b string) bool {
	return a != b && isTypo(fold(a), fold(b))
}

var separators = strings.NewReplacer("_", "-", ".", "-")

func fold(name string) string { return separators.Replace(strings.ToLower(name)) }

func distance(a, b string) (int, bool) {
	short, long := a, b
	if len(short) > len(long) {
		short, long = long, short
	}
	affixed := len(short) >= 2 && (strings.HasPrefix(long, short+"-") || strings.HasSuffix(long, "-"+short))
	return levenshtein.ComputeDistance(a, b), affixed || isTypo(a, b)
}

// isTypo allows more edits in a longer name. Swapping two neighbours counts as one.
func isTypo(a, b string) bool {
	allowed := 2
	switch shortest := min(len(a), len(b)); {
	case shortest < 3:
		allowed = 0
	case shortest < 6:
		allowed = 1
	}
	distance := levenshtein.ComputeDistance(a, b)
	return distance <= allowed || distance == 2 && isSwap(a, b)
}

func isSwap(a, b string) bool {
	for i := 0; i+1 < len(a) && len(a) == len(b); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
