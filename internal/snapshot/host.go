package snapshot

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"culprit/internal/redact"
)

// Host is what is known of the machine behind one node. What it lacks is
// unknown. One that came from a snapshot is shared and must not be changed.
type Host struct {
	Node string `json:"node"` // empty where the evidence does not say

	Files        map[string]HostFile    `json:"files,omitempty"`        // by absolute path
	Directories  map[string]Directory   `json:"directories,omitempty"`  // by absolute path
	Certificates map[string]Certificate `json:"certificates,omitempty"` // by absolute path or by name
	Disks        map[string]Disk        `json:"disks,omitempty"`        // by mount point
	Units        map[string]Unit        `json:"units,omitempty"`        // by name, without ".service"
	Journals     map[string]Journal     `json:"journals,omitempty"`     // by the program that wrote them
	Flags        map[string][]Setting   `json:"flags,omitempty"`        // of running programs, by name
	Facts        map[HostFact]Setting   `json:"facts,omitempty"`

	Sockets []Socket `json:"sockets,omitempty"`
	// AllSockets is set if Sockets holds every TCP listener, and says who showed that.
	AllSockets *Origin `json:"allSockets,omitempty"`
}

// Setting is one named value.
type Setting struct {
	Key    string `json:"key,omitempty"`
	Value  string `json:"value"`
	Origin Origin `json:"origin"`
}

// HostFile is a configuration file, reduced to the settings that diagnoses
// read. The rest, where credentials may be, is never kept.
type HostFile struct {
	Settings []Setting `json:"settings,omitempty"` // in order; a key may repeat
	Excerpt  bool      `json:"excerpt,omitempty"`  // only some lines were seen, so a key that is not here may be set
	Missing  bool      `json:"missing,omitempty"`  // the file does not exist
	Invalid  string    `json:"invalid,omitempty"`  // why it does not parse
	Origin   Origin    `json:"origin"`
}

// Directory is the names in a folder. One that does not exist is complete and empty.
type Directory struct {
	Names    []string `json:"names,omitempty"` // in order
	Complete bool     `json:"complete,omitempty"`
	Origin   Origin   `json:"origin"`
}

// Certificate is the end of a certificate's life.
type Certificate struct {
	NotAfter time.Time `json:"notAfter"`
	Expired  bool      `json:"expired,omitempty"` // by the host's own clock
	Origin   Origin    `json:"origin"`
}

// Disk is how full a file system is. A percentage of 0 may be unknown.
type Disk struct {
	UsedPercent   int    `json:"usedPercent,omitempty"`
	InodesPercent int    `json:"inodesPercent,omitempty"`
	Origin        Origin `json:"origin"`
}

// Unit is the state of a service, in systemd's words.
type Unit struct {
	Active string `json:"active"`           // active, inactive, failed, activating
	Detail string `json:"detail,omitempty"` // running, dead, auto-restart, "Result: exit-code"
	Masked bool   `json:"masked,omitempty"`
	// Unrunnable means that systemd could not execute its program at all.
	Unrunnable bool `json:"unrunnable,omitempty"`
	// Since is when it entered that state, if that was shown in UTC.
	Since  time.Time `json:"since,omitzero"`
	Origin Origin    `json:"origin"`
}

// Journal is the end of the log of a program on the host, oldest line first.
type Journal []Setting

// Socket is a listening socket in the host's own network namespace.
type Socket struct {
	Protocol string `json:"protocol"` // tcp or udp
	Address  string `json:"address"`  // empty for every address
	Port     int    `json:"port"`
	Process  string `json:"process,omitempty"`
	PID      int    `json:"pid,omitempty"`
	PodUID   string `json:"podUID,omitempty"` // if the process runs in a pod
	Origin   Origin `json:"origin"`
}

// HostFact names a single value that is known of a host.
type HostFact string

// The facts, with the values that each takes.
const (
	CgroupVersion     HostFact = "cgroupVersion"         // 1 or 2
	CgroupControllers HostFact = "cgroupControllers"     // those of the root, separated by spaces
	LostControllers   HostFact = "lostControllers"       // those that a pod's cgroup lacks and its parent has
	KubeletCgroups    HostFact = "kubeletCgroups"        // the driver that the names of pods' cgroups show
	RuntimeCgroups    HostFact = "runtimeCgroups"        // the driver that the running runtime reports or shows
	InitSystem        HostFact = "initSystem"            // the name of process 1
	Swap              HostFact = "swap"                  // on or off
	UnprivilegedPorts HostFact = "unprivilegedPortStart" // a port number
	RuntimeVersion    HostFact = "runtimeVersion"        // as a node reports it: containerd://1.7.27
	KubeletRelease    HostFact = "kubeletVersion"        // v1.34.3
	KubeletService    HostFact = "kubeletService"        // the unit or the program whose journal holds the kubelet's lines
	KubeletKubeconfig HostFact = "kubeletKubeconfig"     // "none" if the running kubelet has no such flag
	APIServer         HostFact = "apiServer"             // the address in the kubelet's kubeconfig
	APIServerError    HostFact = "apiServerError"        // why that could not be reached; empty if it could
)

// AddHost stores facts of a host, merged with those already known.
func (b *Builder) AddHost(host Host) {
	host = host.redacted(b.Secrets())
	b.locked(func() {
		if earlier := b.hosts[host.Node]; earlier != nil {
			host = earlier.With(host)
		}
		put(&b.hosts, host.Node, &host)
	})
}

// With returns the facts of h and of later together, and changes neither.
func (h *Host) With(later Host) Host {
	merged := Host{
		Node:         cmp.Or(later.Node, h.Node),
		Files:        mergeMaps(h.Files, later.Files, mergeFiles),
		Directories:  mergeMaps(h.Directories, later.Directories, mergeDirectories),
		Certificates: mergeMaps(h.Certificates, later.Certificates, nil),
		Disks:        mergeMaps(h.Disks, later.Disks, mergeDisks),
		Units:        mergeMaps(h.Units, later.Units, nil),
		Journals:     mergeMaps(h.Journals, later.Journals, mergeJournals),
		Flags:        mergeMaps(h.Flags, later.Flags, nil),
		Facts:        mergeMaps(h.Facts, later.Facts, nil),
		Sockets:      slices.Concat(later.Sockets, h.Sockets),
		AllSockets:   cmp.Or(later.AllSockets, h.AllSockets),
	}
	return merged
}

// mergeMaps copies both maps into one. With no merge function, later wins.
func mergeMaps[K comparable, V any](earlier, later map[K]V, merge func(earlier, later V) V) map[K]V {
	merged := maps.Clone(earlier)
	for key, value := range later {
		if held, ok := merged[key]; ok && merge != nil {
			value = merge(held, value)
		}
		put(&merged, key, value)
	}
	return merged
}

func mergeFiles(earlier, later HostFile) HostFile {
	if later.Excerpt && !earlier.Missing {
		earlier.Settings = slices.Concat(earlier.Settings, later.Settings)
		return earlier
	}
	return later
}

func mergeDirectories(earlier, later Directory) Directory {
	if later.Complete {
		return later
	}
	earlier.Names = slices.Compact(slices.Sorted(slices.Values(slices.Concat(earlier.Names, later.Names))))
	return earlier
}

func mergeDisks(earlier, later Disk) Disk {
	later.UsedPercent, later.InodesPercent = cmp.Or(later.UsedPercent, earlier.UsedPercent), cmp.Or(later.InodesPercent, earlier.InodesPercent)
	return later
}

func mergeJournals(earlier, later Journal) Journal { return lastLines(slices.Concat(earlier, later)) }

func lastLines(journal Journal) Journal { return journal[max(len(journal)-MaxLogLines, 0):] }

// redacted returns a copy of h that shares no text with it and holds no secret.
func (h *Host) redacted(secrets *redact.Secrets) Host {
	clean := new(Host).With(*h)
	for path, file := range clean.Files {
		file.Settings, file.Invalid = redactSettings(secrets, file.Settings), secrets.Text(file.Invalid)
		clean.Files[path] = file
	}
	for program, flags := range clean.Flags {
		clean.Flags[program] = redactSettings(secrets, flags)
	}
	for program, journal := range clean.Journals {
		clean.Journals[program] = redactSettings(secrets, lastLines(journal))
	}
	for name, fact := range clean.Facts {
		fact.Value = secrets.Text(fact.Value)
		clean.Facts[name] = fact
	}
	return clean
}

func redactSettings(secrets *redact.Secrets, settings []Setting) []Setting {
	values := make([]string, len(settings))
	for i, s := range settings {
		values[i] = s.Value
	}
	settings = slices.Clone(settings)
	for i, value := range secrets.Lines(values) {
		settings[i].Value = value
	}
	return settings
}

// Hosts returns the facts of every host, in the order of their nodes' names.
func (s *Snapshot) Hosts() []*Host {
	return slices.SortedFunc(maps.Values(s.hosts), func(a, b *Host) int { return cmp.Compare(a.Node, b.Node) })
}

// Hosts returns the facts of every host, in the order of their nodes' names.
func (r *Reader) Hosts() []*Host {
	for node := range r.snapshot.hosts {
		r.note(Want{Topic: WantHost, Ref: NodeRef(node)})
	}
	return r.snapshot.Hosts()
}

// Host returns the facts from a node's host. If there are none it wants them,
// and returns an empty Host.
func (r *Reader) Host(node string) (*Host, bool) {
	r.note(Want{Topic: WantHost, Ref: NodeRef(node)})
	host, ok := r.snapshot.hosts[node]
	if !ok {
		r.Want(Want{Topic: WantHost, Ref: NodeRef(node)})
		return &Host{Node: node}, false
	}
	return host, true
}

// VersionText returns the API server's version as it was given, with any
// platform's suffix, as in "v1.31.4-eks-2d5f260".
func (r *Reader) VersionText() (string, bool) { return r.snapshot.version, r.snapshot.version != "" }
