package snapshot

import (
	"reflect"
	"testing"
)

// A fact that Contents leaves out would be lost from saved snapshots.
func TestContentsHasAFieldForEveryFact(t *testing.T) {
	if stored, exported := reflect.TypeFor[facts]().NumField(), reflect.TypeFor[Contents]().NumField(); stored != exported {
		t.Errorf("facts has %d fields and Contents %d: add the new one there, and to package saved", stored, exported)
	}
}
