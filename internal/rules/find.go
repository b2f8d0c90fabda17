package rules

import (
	"fmt"
	"strings"

	"culprit/internal/diagnosis"
	"culprit/internal/phrase"
	"culprit/internal/similar"
)

// FindCause returns the cause with an id. Its error names those that may have been meant.
func FindCause(id string) (*diagnosis.Cause, error) {
	var near []string
	for _, cause := range Causes() {
		switch {
		case cause.ID == id:
			return cause, nil
		case similar.Typo(id, cause.ID) || id != "" && strings.Contains(cause.ID, strings.ToLower(id)):
			near = append(near, cause.ID)
		}
	}
	if len(near) > 0 {
		return nil, fmt.Errorf("unknown cause %q; similar: %s", id, phrase.List(near))
	}
	return nil, fmt.Errorf("unknown cause %q; explain lists them all", id)
}
