package message

import "testing"

func TestJobEvents(t *testing.T) { checkTable(t, jobEvents) }
