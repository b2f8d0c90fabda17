package host

import (
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"culprit/internal/hostconfig"
	"culprit/internal/snapshot"
)

// text is the content of a file, or some of it.
type text struct {
	path    string
	lines   []string
	origin  snapshot.Origin
	excerpt bool
	// verbatim means that it was read from a disk, so a syntax error is the file's own.
	verbatim bool
}

// format is a kind of file, with the places where hosts keep it.
type format struct {
	read     func(*facts, text)
	patterns []string
	// unprinted files may hold keys or be long, so the script does not print them whole.
	unprinted bool
}

const rancher = "/var/lib/rancher/*/"

var formats = []format{
	{read: (*facts).readKubeletFile, patterns: []string{
		hostconfig.KubeletFile, "/etc/kubernetes/kubelet/*config.json", "/etc/kubernetes/kubelet/config.json.d/*.conf", "/etc/kubernetes/kubelet.conf.d/*.conf",
		"/etc/kubernetes/kubelet-config.yaml", "/home/kubernetes/kubelet-config.yaml", "/var/lib/kubelet/kubelet-config.yaml", rancher + "agent/etc/kubelet.conf.d/*.conf",
	}},
	{read: (*facts).readTOML, patterns: []string{
		hostconfig.ContainerdFile, "/etc/containerd/*.toml", "/etc/containerd/conf*.d/*.toml", rancher + "agent/etc/containerd/config.toml",
		hostconfig.CRIOFile, hostconfig.CRIOFile + ".d/*",
	}},
	{read: (*facts).readDockerFile, patterns: []string{hostconfig.DockerFile}},
	{read: (*facts).readCNIFile, patterns: []string{hostconfig.CNIConfigDir + "/*.conf*", hostconfig.CNIConfigDir + "/*.json", rancher + "agent/etc/cni/net.d/*.conf*"}},
	{read: (*facts).readStartupFile, patterns: slices.Concat(
		[]string{"/var/lib/kubelet/kubeadm-flags.env", "/etc/default/kubelet", "/etc/sysconfig/kubelet", "/etc/rancher/*/config.yaml"},
		unitFiles("kubelet.service", "kubelet.service.d/*.conf", "k3s*.service", "containerd.service", "docker.service", "docker.service.d/*.conf"),
	), unprinted: true},
	{read: (*facts).readControllers, patterns: []string{cgroupRoot + "/cgroup.controllers"}},
	{read: (*facts).readValueFile, patterns: []string{"/proc/1/comm", "/proc/swaps", "/proc/sys/net/ipv4/ip_unprivileged_port_start"}},
	{read: (*facts).readCertificate, patterns: certificateFiles, unprinted: true},
	{read: (*facts).readLogFile, patterns: []string{
		"/var/log/kubelet.log", rancher + "agent/logs/kubelet.log", "/var/log/azure/cluster-provision*.log",
	}, unprinted: true},
}

var certificateFiles = []string{
	"/var/lib/kubelet/pki/kubelet-client-current.pem", "/etc/kubernetes/pki/*.crt", "/etc/kubernetes/pki/etcd/*.crt",
	rancher + "agent/client-kubelet.crt", rancher + "server/tls/serving-kube-apiserver.crt",
}

func unitFiles(names ...string) []string {
	var patterns []string
	for _, dir := range []string{"/etc/systemd/system/", "/usr/lib/systemd/system/", "/lib/systemd/system/"} {
		for _, name := range names {
			patterns = append(patterns, dir+name)
		}
	}
	return patterns
}

// listedDirs are the folders whose names matter.
var listedDirs = []string{
	hostconfig.CNIBinDir, "/usr/lib/cni", "/usr/libexec/cni", "/home/kubernetes/bin", hostconfig.CNIConfigDir, hostconfig.CNILeaseDir + "/*",
	"/etc/containerd/conf.d", hostconfig.CRIOFile + ".d",
}

func matchesAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { matches, _ := path.Match(pattern, name); return matches })
}

func formatOf(name string) (format, bool) {
	if strings.HasPrefix(name, cgroupRoot+"/") && path.Base(name) == "cgroup.controllers" {
		name = cgroupRoot + "/cgroup.controllers"
	}
	i := slices.IndexFunc(formats, func(f format) bool { return matchesAny(f.patterns, name) })
	return formats[max(i, 0)], i >= 0
}

// splitTree divides the path of a copied file into the node's name and the path on the host.
func splitTree(copied string) (node, name string, ok bool) {
	steps := strings.Split(path.Clean(copied), "/")
	for i, step := range steps {
		if !slices.Contains([]string{"etc", "var", "opt", "usr", "lib", "home", "proc", "sys"}, step) {
			continue
		}
		name = "/" + path.Join(steps[i:]...)
		if _, known := formatOf(name); known || matchesAny(listedDirs, path.Dir(name)) {
			if i > 0 && strings.Trim(steps[i-1], ".") != "" {
				node = steps[i-1]
			}
			return node, name, true
		}
	}
	return "", "", false
}

// IsFile reports whether a slash-separated path ends in one of a node's own
// files, as "case/node2/etc/containerd/config.toml" does.
func IsFile(copied string) bool { _, _, ok := splitTree(copied); return ok }

// maxFileSize is far above that of any configuration file.
const maxFileSize = 1 << 20

// AddFile adds a file for which [IsFile] holds. The folder above the host's
// root names the node.
func AddFile(b *snapshot.Builder, copied string, content io.Reader) error {
	node, name, ok := splitTree(copied)
	if !ok {
		return fmt.Errorf("%s is not a file of a node", copied)
	}
	f, origin := newFacts(node), snapshot.Origin{Source: copied, Line: 1}
	if dir := path.Dir(name); matchesAny(listedDirs, dir) {
		f.Directories[dir] = snapshot.Directory{Names: []string{path.Base(name)}, Origin: snapshot.Origin{Source: path.Dir(copied)}}
	}
	if format, known := formatOf(name); known {
		lines, skipped, err := lastLines(content)
		if err != nil {
			return err
		}
		format.read(f, text{path: name, lines: lines, origin: origin.Below(skipped), excerpt: skipped > 0, verbatim: true})
	}
	b.AddHost(f.Host)
	return nil
}

// lastLines reads about the last [maxFileSize] bytes, and counts the lines before them.
func lastLines(r io.Reader) (lines []string, skipped int, err error) {
	var kept string
	for {
		chunk, err := io.ReadAll(io.LimitReader(r, maxFileSize))
		if err != nil {
			return nil, 0, err
		}
		if len(chunk) < maxFileSize {
			return strings.Split(strings.ReplaceAll(kept+string(chunk), "\r\n", "\n"), "\n"), skipped, nil
		}
		skipped += strings.Count(kept, "\n")
		kept = string(chunk)
	}
}

var (
	// fileHeader is how head, tail and systemctl cat announce each file.
	fileHeader  = regexp.MustCompile(`^==> (/\S+) <==$|^# (/\S*systemd/system/\S+)$`)
	grepPrefix  = regexp.MustCompile(`^(/[^\s:]+):(?:\d+:)?(.*)$`)
	lineNumber  = regexp.MustCompile(`^\d+[:-]`)
	absentPath  = regexp.MustCompile(`^\w+: (?:cannot (?:open|access) |can't open )?['‘]?(/[^\s'’:]+)['’]?(?: for reading)?: No such file or directory`)
	commandFail = regexp.MustCompile(`^\w+: .*(?:Permission denied|No such file or directory|not found|Is a directory)$`)
)

// readFileOutput reads files as cat, head, tail, grep and the like print them.
func (f *facts) readFileOutput(in block) {
	current := text{path: in.printedFile(), origin: in.origin, excerpt: !in.printsWholeFiles()}
	flush := func() {
		if format, known := formatOf(current.path); known && len(current.lines) > 0 {
			format.read(f, current)
		} else if current.path == hostconfig.Configz {
			f.readKubeletFile(current)
		} else if in.program == "" || in.program == "cat" {
			f.readUnnamed(current)
		}
	}
	for i, line := range in.lines {
		if absent := absentPath.FindStringSubmatch(line); absent != nil && in.program != "ls" {
			f.markMissing(absent[1], in.origin.Below(i))
		}
		switch header, prefixed := fileHeader.FindStringSubmatch(line), grepPrefix.FindStringSubmatch(line); {
		case commandFail.MatchString(line):
			current.excerpt = current.excerpt || len(current.lines) == 0
		case header != nil:
			flush()
			current = text{path: header[1] + header[2], origin: in.origin.Below(i + 1), excerpt: !in.printsWholeFiles()}
		case prefixed != nil && in.program == "grep":
			flush()
			current = text{path: prefixed[1], lines: prefixed[2:], origin: in.origin.Below(i), excerpt: true}
		case in.program == "grep":
			current.lines = append(current.lines, lineNumber.ReplaceAllString(line, ""))
		default:
			current.lines = append(current.lines, line)
		}
	}
	flush()
	f.compareControllers()
}

func (f *facts) markMissing(name string, origin snapshot.Origin) {
	if slices.Contains([]string{hostconfig.KubeletFile, hostconfig.ContainerdFile, hostconfig.DockerFile}, name) {
		f.Files[name], f.found = snapshot.HostFile{Missing: true, Origin: origin}, true
	}
}

// printedFile returns the one file that a command prints, if that is clear.
func (in block) printedFile() string {
	switch paths := in.paths(); {
	case in.program == hostconfig.Configz || in.mentions("/configz"):
		return hostconfig.Configz
	case in.program == hostconfig.Containerd && slices.Contains(in.args, "dump"):
		return hostconfig.ContainerdFile
	case in.program == "systemctl" && len(in.args) > 1 && in.args[0] == "cat":
		return "/etc/systemd/system/" + strings.TrimSuffix(in.args[1], ".service") + ".service"
	case len(paths) == 1 && slices.Contains([]string{"cat", "head", "tail", "grep", "less", "more"}, in.program):
		return paths[0]
	default:
		return ""
	}
}

func (in block) printsWholeFiles() bool {
	fromTheStart := in.program == "tail" && in.mentions("+1")
	return in.whole() && (fromTheStart || slices.Contains([]string{"cat", "systemctl", hostconfig.Containerd, hostconfig.Configz}, in.program))
}

var (
	containerdContent = regexp.MustCompile(`^\s*(?:SystemdCgroup\s*=\s*(?:true|false)|disabled_plugins\s*=\s*\[.*\])\s*$`)
	kubeletContent    = regexp.MustCompile(`^cgroupDriver: "?(?:systemd|cgroupfs)"?$|^kind: KubeletConfiguration$`)
	dockerContent     = regexp.MustCompile(`^\s*\{?\s*"exec-opts": ?\["native.cgroupdriver=`)
)

// readUnnamed reads lines that were pasted without their file's name, where they can be of only one.
func (f *facts) readUnnamed(t text) {
	t.excerpt = true
	switch {
	case slices.ContainsFunc(t.lines, containerdContent.MatchString):
		t.path = hostconfig.ContainerdFile
		f.readTOML(t)
	case slices.ContainsFunc(t.lines, kubeletContent.MatchString):
		t.path = hostconfig.KubeletFile
		f.readKubeletFile(t)
	case slices.ContainsFunc(t.lines, dockerContent.MatchString):
		t.path = hostconfig.DockerFile
		f.readDockerFile(t)
	}
}

var longListing = regexp.MustCompile(`^[-dl][-rwxsStT]{9}\S*\s+\d+\s.*?\s(\S+)(?: -> \S+)?$`)

// readListing reads what ls prints of the folders that matter.
func (f *facts) readListing(in block) {
	if in.program != "ls" && in.program != "ll" || strings.Contains(in.options(), "d") {
		return
	}
	var dir string
	start := func(name string, i int) {
		if dir = path.Clean(name); matchesAny(listedDirs, dir) && !strings.Contains(dir, "*") {
			f.Directories[dir], f.found = snapshot.Directory{Complete: in.whole(), Origin: in.origin.Below(i)}, true
		}
	}
	if paths := in.paths(); len(paths) == 1 {
		start(paths[0], 0)
	}
	for i, line := range in.lines {
		listing, listed := f.Directories[dir]
		switch long := longListing.FindStringSubmatch(line); {
		case absentPath.MatchString(line):
			start(absentPath.FindStringSubmatch(line)[1], i)
			dir = ""
			continue
		case strings.HasPrefix(line, "/") && strings.HasSuffix(line, ":"):
			start(strings.TrimSuffix(line, ":"), i)
			continue
		case !listed || strings.HasPrefix(line, "total ") || elision.MatchString(line):
			continue
		case strings.HasPrefix(line, "ls: "):
			listing.Complete = false
		case long != nil:
			listing.Names = append(listing.Names, long[1])
		default:
			listing.Names = append(listing.Names, strings.Fields(line)...)
		}
		f.Directories[dir] = listing
	}
	for dir, listing := range f.Directories {
		for i, name := range listing.Names {
			listing.Names[i] = strings.TrimRight(name, "*@/")
		}
		slices.Sort(f.Directories[dir].Names)
	}
}
