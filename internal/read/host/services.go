package host

import (
	"slices"
	"strings"
	"time"

	"culprit/internal/facts/hostconfig"
	"culprit/internal/pattern"
	"culprit/internal/snapshot"
)

// units are the services whose state matters.
var units = slices.Concat(hostconfig.KubeletUnits, []string{"containerd", "crio", "docker", "kube-proxy", "kube-scheduler", "kube-controller-manager"})

var (
	unitHeading = pattern.New(`^(?:\w+: )?\s*(?:[●○×↻*x] )?([\w@.-]+)\.service(?: - |$)`)
	unitLoaded  = pattern.New(`^\s*Loaded: ([\w-]+)`)
	unitActive  = pattern.New(`^\s*Active: (\w+)(?: \(([^)]*)\))?(?: since \w+ (\S+ \S+) UTC)?`)
	unitRow     = pattern.New(`^\s*(?:[●○×*] +)?([\w@.-]+)\.service\s+(loaded|masked)\s+(\w+)\s+([\w-]+)`)
)

// readUnits reads systemctl's status, is-active and list-units.
func (f *facts) readUnits(in block) {
	var name, loaded string
	if i := slices.IndexFunc(in.args, func(arg string) bool { return slices.Contains(units, strings.TrimSuffix(arg, ".service")) }); i >= 0 && (in.program == "systemctl" || in.program == "service") {
		name = strings.TrimSuffix(in.args[i], ".service")
	}
	add := func(unit snapshot.Unit, i int) {
		if slices.Contains(units, name) && loaded != "not-found" {
			unit.Masked, unit.Origin = loaded == "masked", in.origin.Below(i)
			f.Units[name], f.found = unit, true
		}
	}
	for i, line := range in.lines {
		if m := unitRow.FindStringSubmatch(line); m != nil {
			name, loaded = m[1], m[2]
			add(snapshot.Unit{Active: m[3], Detail: m[4]}, i)
		} else if m := unitHeading.FindStringSubmatch(line); m != nil {
			name, loaded = m[1], ""
		} else if m := unitLoaded.FindStringSubmatch(line); m != nil {
			loaded = m[1]
		} else if m := unitActive.FindStringSubmatch(line); m != nil {
			since, _ := time.Parse(time.DateTime, m[3])
			add(snapshot.Unit{Active: m[1], Detail: m[2], Since: since}, i)
		} else if unit, shown := f.Units[name]; shown && strings.Contains(line, "Main PID") && strings.Contains(line, "203/EXEC") {
			unit.Unrunnable = true
			f.Units[name] = unit
		} else if len(in.args) == 2 && in.args[0] == "is-active" && slices.Contains([]string{"active", "inactive", "failed"}, line) {
			add(snapshot.Unit{Active: line}, i)
		}
	}
}

// programs maps the daemons whose flags matter to the names of their units.
var programs = map[string]string{"kubelet": "kubelet", "containerd": "containerd", "crio": "crio", "dockerd": "docker"}

var processRow = pattern.New(`(?:^|\d:\d\d |^\s*\d+ )(?:\S*/)?(kubelet|containerd|crio|dockerd)( -.*)?$`)

// readProcesses reads the command lines that ps and pgrep print.
func (f *facts) readProcesses(in block) {
	if in.program != "ps" && in.program != "pgrep" {
		return
	}
	for i, line := range in.lines {
		// A line that stops at the name may have been asked for no more.
		if m := processRow.FindStringSubmatch(line); m != nil && (m[2] != "" || m[1] != "kubelet") {
			// ps cuts lines at the width of the terminal.
			f.addProcess(m[1], m[2], in.program == "pgrep" && in.whole(), in.origin.Below(i))
		}
	}
}

func (f *facts) addProcess(program, args string, whole bool, origin snapshot.Origin) {
	dockersOwn := program == hostconfig.Containerd && strings.Contains(args, "/docker/")
	if _, seen := f.Flags[programs[program]]; !seen && !dockersOwn {
		f.Flags[programs[program]], f.found = flagsIn(strings.ReplaceAll(args, " -c ", " --config "), origin), true
		if program == "kubelet" && whole && strings.Contains(args, " --") && !strings.Contains(args, "--kubeconfig") {
			f.set(snapshot.KubeletKubeconfig, "the running kubelet's --kubeconfig", "none", origin)
		}
	}
}
