package message

import "testing"

func TestPodEvents(t *testing.T) {
	checkTable(t, podEvents)
	got, _ := ParsePodEvent(`back-off 5m0s restarting failed container=web pod=shop-0_shop(4c1f)`)
	if want := (PodEvent{Stage: StageCrash, Container: "web"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
