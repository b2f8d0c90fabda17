package message

import (
	"testing"

	"culprit/internal/snapshot"
)

func TestMissing(t *testing.T) {
	checkTable(t, missing)
	got, _ := ParseMissing(`MountVolume.SetUp failed for volume "tls" : secret "edge.tls" not found`)
	if want := (Missing{Kind: snapshot.KindSecret, Name: "edge.tls", Volume: "tls"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got, ok := ParseMissing(`failed to sync configmap cache: timed out waiting for the condition`); ok {
		t.Errorf("a slow cache was read as %+v", got)
	}
}
