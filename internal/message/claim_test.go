package message

import "testing"

func TestClaimWordings(t *testing.T) {
	checkTable(t, bindings)
	checkTable(t, claimComplaints)
	checkTable(t, backendErrors)
}
