package message

import "testing"

func TestAddons(t *testing.T) {
	checkTable(t, helmErrors)
	checkTable(t, controllerVerdicts)
	checkTable(t, missingIssuers)
	checkTable(t, awaited)
	checkTable(t, addonProblems)
	checkTable(t, pitfalls)
	checkTable(t, waits)
	checkTable(t, identityFailures)
	if got, ok := ParseHelmError(`Error: INSTALLATION FAILED: failed calling webhook "check.example.com": context deadline exceeded`); ok {
		t.Errorf("a webhook's timeout was read as %+v", got)
	}
}
