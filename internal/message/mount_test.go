package message

import (
	"reflect"
	"testing"
)

func TestMountWordings(t *testing.T) {
	checkTable(t, mounts)
	checkTable(t, selinuxConflicts)
	got, _ := ParseMount(`Multi-Attach error for volume "pvc-7" Volume is already used by pod(s) db-0, db-1`)
	if want := (Mount{Problem: MountHeldElsewhere, Volume: "pvc-7", Subject: "db-0"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestUnattachedCountsOnlyBesideTheThirdList(t *testing.T) {
	for text, want := range map[string]VolumeWait{
		`unmounted volumes=[a], unattached volumes=[a token]: timed out`:                 {Unmounted: []string{"a"}},
		`unmounted volumes=[a b], unattached volumes=[a], failed to process volumes=[b]`: {[]string{"a", "b"}, []string{"a"}, []string{"b"}},
	} {
		if got, _ := ParseVolumeWait(text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}
