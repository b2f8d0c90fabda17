package message

import "testing"

func TestReplyWordings(t *testing.T) {
	checkTable(t, replies)
	for _, text := range []string{"main.go:401] cannot start", "read 403 rows, and failed", "error: 5030 bytes left"} {
		if reply, found := ParseReply(text); found {
			t.Errorf("%q is taken for reply %d", text, reply)
		}
	}
}
