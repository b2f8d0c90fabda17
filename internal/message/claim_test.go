package message

import "testing"

func TestClaimWordings(t *testing.T) {
	checkTable(t, bindings)
	checkTable(t, claimComplaints)
	checkTable(t, backendErrors)
}

func TestADriversErrorIsNotClassifiedByAPassingWord(t *testing.T) {
	for _, text := range []string{
		"cannot attach volume: instance i-1 not found",
		"could not attach volume vol-1 to node a: node not found",
		"mounting with access mode ReadWriteOnce: exit status 32",
		"mount -o credentials=/etc/smb: exit status 32",
		"volume attachment not found",
		"volume path does not exist",
		"failed to find disk on lun 2",
		"xfs_quota: exit status 1",
		"RequestLimitExceeded: Request limit exceeded.",
	} {
		if kind, classified := ParseBackendError(text); classified {
			t.Errorf("%q is taken for error %d", text, kind)
		}
	}
}
