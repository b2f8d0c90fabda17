package message

import "testing"

func TestSandboxTables(t *testing.T) {
	checkTable(t, sandboxFaults)
	checkTable(t, sandboxChanges)
	got, _ := ParseSandboxFault(`err="failed to \"KillPodSandbox\": plugin type=\\\"ptp\\\" failed (delete): failed to find plugin \\\"ptp\\\" in path [/usr/lib/cni /opt/cni/bin]"`)
	if want := (SandboxFault{Problem: PluginMissing, Plugin: "ptp", Name: "/usr/lib/cni"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
