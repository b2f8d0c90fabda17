package similar

import "testing"

func TestName(t *testing.T) {
	candidates := []string{"web", "db", "app-config", "LOG_LEVEL", "payments"}
	for name, want := range map[string]string{
		"wbe": "web", "log-level": "LOG_LEVEL", "payment": "payments", "app-config-v2": "app-config", "config": "app-config",
		"web": "", "mq": "", "orders": "",
	} {
		if got, _ := Name(name, candidates); got != want {
			t.Errorf("Name(%q) = %q, want %q", name, got, want)
		}
	}
}
