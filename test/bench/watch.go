package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"time"
)

const (
	idleTime    = time.Minute
	churnRounds = 4
	churnPods   = 600 // a round
	churnPace   = 80 * time.Millisecond
)

// watch measures a watch at rest, and then while pods with new names come and go.
func (l lab) watch() {
	cmd := exec.Command(*culprit, "watch", "-A", "--timeout=10m")
	cmd.Stderr = os.Stderr
	lines := bufio.NewReader(must(cmd.StdoutPipe()))
	start := time.Now()
	check(cmd.Start())
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	pid := cmd.Process.Pid
	_, first, _ := strings.Cut(strings.TrimSpace(must(lines.ReadString('\n'))), " ")
	fmt.Printf("  %s after %.0f s, %.1f s of CPU, %.0f MiB\n", first, time.Since(start).Seconds(), cpuTime(pid).Seconds(), memory(pid, "VmRSS"))
	go func() { _, _ = io.Copy(io.Discard, lines) }()

	phase := func(name string, run func()) {
		start, before, peak := time.Now(), cpuTime(pid), watchMemory(pid, "VmRSS")
		run()
		fmt.Printf("  %-28s %4.1f%% of a core, at most %.0f MiB\n", name, 100*(cpuTime(pid)-before).Seconds()/time.Since(start).Seconds(), peak())
	}
	phase("findings open", func() { time.Sleep(idleTime / 2) })
	phase("idle", func() { time.Sleep(idleTime) })
	for round := range churnRounds {
		phase(fmt.Sprintf("churn, %d pods so far", (round+1)*churnPods), func() {
			pace := time.NewTicker(churnPace)
			defer pace.Stop()
			for i := range churnPods {
				l.churn(fmt.Sprintf("churn-%d-%d", round, i))
				<-pace.C
			}
		})
	}
}

// churn creates a pod with an event, and leaves neither behind.
func (l lab) churn(name string) {
	const namespace = "/api/v1/namespaces/team0"
	l.send(http.MethodPost, namespace+"/pods", `{"metadata": {"name": %q}, "spec": {"containers": [{"name": "app", "image": "app:1"}]}}`, name)
	l.send(http.MethodDelete, namespace+"/pods/"+name, `{"gracePeriodSeconds": 0}`)
	// Real events also outlive their pod.
	l.send(http.MethodPost, namespace+"/events", `{"metadata": {"name": %[1]q}, "involvedObject": {"kind": "Pod", "namespace": "team0", "name": %[1]q},
		"type": "Normal", "reason": "Killing", "message": "Stopping container app"}`, name)
	l.send(http.MethodDelete, namespace+"/events/"+name, `{}`)
}

func (l lab) send(method, path, body string, args ...any) {
	request := must(http.NewRequest(method, l.config.Host+path, strings.NewReader(fmt.Sprintf(body, args...))))
	request.Header.Set("Content-Type", "application/json")
	response, err := l.client.Do(request)
	check(err)
	answer := must(io.ReadAll(response.Body))
	check(response.Body.Close())
	if response.StatusCode >= http.StatusMultipleChoices {
		log.Fatalf("bench: %s %s: %s", method, path, answer)
	}
}

// cpuTime reads utime and stime, which proc(5) counts in hundredths of a second.
func cpuTime(pid int) time.Duration {
	_, afterName, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)))), ") ")
	var user, system time.Duration
	must(fmt.Sscan(strings.Join(strings.Fields(afterName)[11:13], " "), &user, &system))
	return (user + system) * 10 * time.Millisecond
}
