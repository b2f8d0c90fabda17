package host

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"culprit/internal/hostconfig"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

// units are the services whose state matters.
var units = slices.Concat(hostconfig.KubeletUnits, []string{"containerd", "crio", "docker", "kube-proxy", "kube-scheduler", "kube-controller-manager"})

var (
	unitHeading = regexp.MustCompile(`^(?:\w+: )?\s*(?:[●○×↻*x] )?([\w@.-]+)\.service(?: - |$)`)
	unitLoaded  = regexp.MustCompile(`^\s*Loaded: ([\w-]+)`)
	unitActive  = regexp.MustCompile(`^\s*Active: (\w+)(?: \(([^)]*)\))?`)
	unitRow     = regexp.MustCompile(`^\s*(?:[●○×*] +)?([\w@.-]+)\.service\s+(loaded|masked)\s+(\w+)\s+([\w-]+)`)
)

// readUnits reads systemctl's status, is-active and list-units.
func (f *facts) readUnits(in block) {
	var name, loaded string
	if i := slices.IndexFunc(in.args, func(arg string) bool { return slices.Contains(units, strings.TrimSuffix(arg, ".service")) }); i >= 0 && (in.program == "systemctl" || in.program == "service") {
		name = strings.TrimSuffix(in.args[i], ".service")
	}
	add := func(active, detail string, i int) {
		if slices.Contains(units, name) && loaded != "not-found" {
			f.Units[name], f.found = snapshot.Unit{Active: active, Detail: detail, Masked: loaded == "masked", Origin: in.origin.Below(i)}, true
		}
	}
	for i, line := range in.lines {
		if m := unitRow.FindStringSubmatch(line); m != nil {
			name, loaded = m[1], m[2]
			add(m[3], m[4], i)
		} else if m := unitHeading.FindStringSubmatch(line); m != nil {
			name, loaded = m[1], ""
		} else if m := unitLoaded.FindStringSubmatch(line); m != nil {
			loaded = m[1]
		} else if m := unitActive.FindStringSubmatch(line); m != nil {
			add(m[1], m[2], i)
		} else if len(in.args) == 2 && in.args[0] == "is-active" && slices.Contains([]string{"active", "inactive", "failed"}, line) {
			add(line, "", i)
		}
	}
}

var (
	// journalLine is a line of journalctl or syslog, whose month may be in any language.
	journalLine = regexp.MustCompile(`^(?:\S+ +\d{1,2} [\d:]{8}(?:\.\d+)?|\d{4}-\d\d-\d\dT\S+) ([\w.-]+) ([\w./-]+)(?:\[\d+\])?: (.*)$`)
	// kubeletSource is a place in the code that only a kubelet logs from.
	kubeletSource = regexp.MustCompile(`\b(?:kubelet|kubelet_node_status|cgroup_manager_linux|container_manager_linux|remote_runtime|bootstrap)\.go:\d+\]|^\s*\[ERROR [\w-]+\]|error execution phase`)
)

// kubelets maps the programs that log as a kubelet to the journal that their lines go to.
var kubelets = map[string]string{"kubelet": "kubelet", "hyperkube": "kubelet", "kubenswrapper": "kubelet", "k3s": "k3s", "rke2": "rke2"}

// readJournal keeps the lines of the kubelet, of kubeadm and of a cloud's bootstrap.
func (f *facts) readJournal(in block) {
	owner := in.logOwner()
	for i, line := range in.lines {
		program := owner
		if m := journalLine.FindStringSubmatch(line); m != nil {
			program, line = kubelets[path.Base(m[2])], m[3]
			if program != "" && f.Node == "" && m[1] != "localhost" {
				f.Node = m[1]
			}
		} else if program == "" && (in.program == "" || in.program == "az" || in.program == "eksctl") {
			program = loggerOf(line)
		}
		if program != "" && strings.TrimSpace(line) != "" && !commandFail.MatchString(line) {
			f.Journals[program], f.found = append(f.Journals[program], snapshot.Setting{Value: line, Origin: in.origin.Below(i)}), true
		}
	}
}

// logOwner returns whose log a command prints, if it is one that matters.
func (in block) logOwner() string {
	reader := slices.Contains([]string{"journalctl", "cat", "tail", "head", "grep", "less", "docker"}, in.program)
	switch {
	case in.program == "kubeadm" && (in.mentions("join") || in.mentions("init")):
		return "kubeadm"
	case !reader || in.printedFile() != "" && !strings.HasSuffix(in.printedFile(), ".log"):
		return ""
	}
	if _, known := formatOf(in.printedFile()); known {
		return "" // it is read as a file
	}
	for _, name := range []string{"kubelet", "k3s", "rke2"} {
		if in.mentions(name) && (in.program == "journalctl" || in.mentions("log")) {
			return name
		}
	}
	return ""
}

// loggerOf attributes a line that was pasted alone. Many programs fail to reach
// the API server in the same words, so it must bear a mark of the kubelet.
func loggerOf(line string) string {
	if _, ok := message.ParseBootstrap(line); ok {
		return "bootstrap"
	}
	fault, isFault := message.ParseKubeletFault(line)
	_, isNote := message.ParseCgroupNote(line)
	ownWords := fault.Problem.Fatal() && fault.Problem != message.KubeletPortTaken ||
		fault.Problem == message.PasswordRejected || fault.Problem == message.KubeadmTimedOut || strings.Contains(line, "register node")
	if isNote || isFault && (ownWords || kubeletSource.MatchString(line)) {
		return "kubelet"
	}
	return ""
}

func (f *facts) readLogFile(t text) {
	program := "kubelet"
	if strings.Contains(t.path, "/azure/") {
		program = "bootstrap"
	}
	for i, line := range t.lines {
		if line != "" && i >= len(t.lines)-snapshot.MaxLogLines {
			f.Journals[program], f.found = append(f.Journals[program], snapshot.Setting{Value: line, Origin: t.origin.Below(i)}), true
		}
	}
}

// programs maps the daemons whose flags matter to the names of their units.
var programs = map[string]string{"kubelet": "kubelet", "containerd": "containerd", "crio": "crio", "dockerd": "docker"}

var processRow = regexp.MustCompile(`(?:^|\d:\d\d |^\s*\d+ )(?:\S*/)?(kubelet|containerd|crio|dockerd)( -.*)?$`)

// readProcesses reads the command lines that ps and pgrep print.
func (f *facts) readProcesses(in block) {
	if in.program != "ps" && in.program != "pgrep" {
		return
	}
	for i, line := range in.lines {
		// A line that stops at the name may have been asked for no more.
		if m := processRow.FindStringSubmatch(line); m != nil && (m[2] != "" || m[1] != "kubelet") {
			f.addProcess(m[1], m[2], in.origin.Below(i))
		}
	}
}

func (f *facts) addProcess(program, args string, origin snapshot.Origin) {
	dockersOwn := program == hostconfig.Containerd && strings.Contains(args, "/docker/")
	if _, seen := f.Flags[programs[program]]; !seen && !dockersOwn {
		f.Flags[programs[program]], f.found = flagsIn(strings.ReplaceAll(args, " -c ", " --config "), origin), true
	}
}

var diskRow = regexp.MustCompile(`^\S*(?:\s+[a-z]\w+)?(?:\s+[\d.,]+[A-Za-z]{0,2}){3}\s+(\d{1,3})%\s+(/\S*)$`)

// readDisks reads df, with or without its heading.
func (f *facts) readDisks(in block) {
	inodes := strings.Contains(in.options(), "i")
	known := in.program == "df"
	for i, line := range in.lines {
		if strings.HasPrefix(line, "Filesystem ") {
			known, inodes = true, strings.Contains(line, "Inodes")
		}
		m := diskRow.FindStringSubmatch(line)
		// An overlay at the root is a container's own view.
		if m == nil || !known || strings.HasPrefix(line, "overlay") || strings.HasPrefix(line, "/dev/loop") {
			continue
		}
		disk := f.Disks[m[2]]
		percent, _ := strconv.Atoi(m[1])
		if disk.Origin = in.origin.Below(i); inodes {
			disk.InodesPercent = percent
		} else {
			disk.UsedPercent = percent
		}
		f.Disks[m[2]], f.found = disk, true
	}
}

var (
	expiryRow = regexp.MustCompile(`^(\S+)\s+(\w{3} \d\d, \d{4} \d\d:\d\d \w+)\s+(\S+)`)
	notAfter  = regexp.MustCompile(`^\s*(?:notAfter=|Not After *: )(\w{3} +\d+ [\d:]{8} \d{4} GMT)`)
)

// readCertificateDates reads kubeadm certs check-expiration and openssl x509.
func (f *facts) readCertificateDates(in block) {
	for i, line := range in.lines {
		if m := expiryRow.FindStringSubmatch(line); m != nil {
			if end, err := time.Parse("Jan 02, 2006 15:04 MST", m[2]); err == nil {
				f.Certificates[m[1]], f.found = snapshot.Certificate{NotAfter: end, Expired: m[3] == "<invalid>", Origin: in.origin.Below(i)}, true
			}
		}
		name := cmp.Or(in.paths()...)
		if m := notAfter.FindStringSubmatch(line); m != nil && matchesAny(certificateFiles, name) {
			if end, err := time.Parse("Jan _2 15:04:05 2006 MST", m[1]); err == nil {
				expired := strings.Contains(strings.Join(in.args, " "), "-checkend 0") && slices.Contains(in.lines, "Certificate will expire")
				f.Certificates[name], f.found = snapshot.Certificate{NotAfter: end, Expired: expired, Origin: in.origin.Below(i)}, true
			}
		}
	}
}
