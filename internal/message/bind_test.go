package message

import "testing"

func TestBind(t *testing.T) {
	checkTable(t, binds)
	checkTable(t, ingressReleases)
	for line, want := range map[string]Bind{
		`2026/03/01 10:20:30 [emerg] 1#1: bind() to [::]:443 failed (13: Permission denied)`:            {Error: PortDenied, Port: 443},
		`10:20:30 listen tcp 127.0.0.1:9100: bind: address already in use`:                              {Error: PortTaken, Port: 9100},
		`[Errno 13] error while attempting to bind on address ('0.0.0.0', 80): permission denied`:       {Error: PortDenied, Port: 80},
		`Error: listen EACCES: permission denied 0.0.0.0:80`:                                            {Error: PortDenied, Port: 80},
		`Starting frontend www: cannot bind socket (Permission denied) [0.0.0.0:80]`:                    {Error: PortDenied, Port: 80},
		`Failed listening on port 6379 (tcp): bind: Address in use`:                                     {Error: PortTaken, Port: 6379},
		`bind() to unix:/var/run/nginx.sock failed (98: Address already in use)`:                        {},
		`open /etc/bind/named.conf: permission denied`:                                                  {},
		`listening on :8080; open /data/cache: permission denied`:                                       {},
		`Error: EACCES: permission denied, open '/app/config.json' at Object.open (/app/index.js:10:3)`: {},
	} {
		if got, _ := ParseBind(line); got != want {
			t.Errorf("%s: got %+v, want %+v", line, got, want)
		}
	}
}
