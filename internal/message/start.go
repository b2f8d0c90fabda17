package message

// StartProblem is why a container's process could not be started.
type StartProblem int

// The problems. StartOther is a failure whose wording is not known.
const (
	StartOther StartProblem = iota
	StartNoSuchCommand
	StartNotExecutable
	StartNoInterpreter
	StartNoCommand
	StartWrongArchitecture
	StartRootUser
	StartNamedUser
	StartBadMount
	StartOutOfMemory
	StartHookFailed
)

// Start is a failure between a pulled image and a running process.
type Start struct {
	Problem StartProblem
	Path    string // the command, or the mount point
	Detail  string
	Remedy  string // a sentence, where the error does not give it away
}

// quotedCommand matches exec: "X", at any depth of escaping.
const quotedCommand = `exec: \\*"(?P<Path>[^"\\]*)\\*": `

var starts = newTable([]wording[Start]{
	{Start{Problem: StartOutOfMemory}, `container init was OOM-killed|Minimum memory limit allowed|[Mm]emory limit \d+ too low|unable to set memory limit`, `unable to start container process: container init was OOM-killed (memory limit too low?)`, "runc, Docker, CRI-O"},
	{Start{Problem: StartNamedUser}, `image has non-numeric user \((?P<Detail>[^)]+)\)`, `container has runAsNonRoot and image has non-numeric user (www), cannot verify user is non-root`, "kubelet"},
	{Start{Problem: StartRootUser}, `runAsNonRoot and image will run as root`, `container has runAsNonRoot and image will run as root (pod: "web", container: web)`, "kubelet"},
	{Start{Problem: StartRootUser, Detail: "runAsUser"}, `runAsUser breaks non-root policy`, `container's runAsUser breaks non-root policy`, "kubelet"},
	{Start{Problem: StartNoSuchCommand}, quotedCommand + `(?:executable file not found|stat .*no such file or directory)`, `unable to start container process: exec: "/srv/run": stat /srv/run: no such file or directory`, "runc"},
	{Start{Problem: StartNoSuchCommand}, "executable file `(?P<Path>[^`]*)` not found", "executable file `serve` not found in $PATH: No such file or directory", "crun"},
	{Start{Problem: StartNotExecutable}, quotedCommand + `(?:stat \S+ )?(?P<Detail>permission denied|is a directory)`, `exec: "/srv/run.sh": permission denied: unknown`, "runc"},
	{Start{Problem: StartNoCommand}, `(?i)no command specified`, `failed to generate spec: no command specified`, "containerd, Docker"},
	{Start{Detail: "a kernel module is for another kernel, or in a form that its modprobe cannot read"}, `(?:modprobe|insmod): .*Exec format error`, `modprobe: ERROR: could not insert 'nbd': Exec format error`, "kmod"},
	{Start{Problem: StartWrongArchitecture}, `(?i)(?:exec (?P<Path>/\S+): )?exec format error`, `exec /srv/run: exec format error`, "runc, shells"},
	{Start{Problem: StartNoInterpreter}, `^exec (?P<Path>\S+): no such file or directory|exec user process caused:? \\?"?no such file or directory|bad interpreter|env: .*\\r.?: No such file`, `exec /entrypoint.sh: no such file or directory`, "runc, shells"},
	{Start{Problem: StartNotExecutable, Detail: "permission denied"}, `^exec (?P<Path>\S+): (?:permission denied|operation not permitted)`, `exec /srv/run: operation not permitted`, "runc"},
	{Start{Problem: StartBadMount}, `mounting .* (?:to rootfs(?: \S+)? )?at \\*"(?P<Path>[^"\\]+).*?(?P<Detail>not a directory|read-only file system|no such file or directory)`, `error mounting "/var/lib/kubelet/pods/4c/volume-subpaths/conf/web/0" to rootfs at "/etc/site.conf": mount: not a directory: unknown`, "runc"},
	{Start{Problem: StartHookFailed}, `lifecycle hook .* failed - error: .*exited with \d+: (?P<Detail>[^,]*\w)`, `Exec lifecycle hook ([warm]) for Container "web" failed - error: command 'warm' exited with 127: sh: warm: not found`, "kubelet, before 1.26"},
	{Start{Problem: StartHookFailed}, `PostStartHook|FailedPostStartHook|lifecycle hook .* failed`, `FailedPostStartHook: PostStartHook failed`, "kubelet"},
	{Start{Detail: "the runtime times out on its volumes, as it does when SELinux must relabel very many files"}, `Currently at stage container volume configuration`, `kubelet may be retrying requests that are timing out in CRI-O due to system load. Currently at stage container volume configuration: context deadline exceeded`, "CRI-O"},
	{
		Start{Remedy: "Load the profile on every node that may run the pod, or name one that is loaded."},
		`(?P<Detail>apparmor profile not found \S+)`, `failed to generate apparmor spec opts: apparmor profile not found deny-write`, "containerd",
	},
	{
		Start{Remedy: "Run mount --make-rshared on that path of the node, or take mountPropagation off the mount."},
		`(?P<Detail>path \S+ is mounted on \S+ but it is not a shared (?:or slave )?mount)`, `path "/" is mounted on "/" but it is not a shared or slave mount`, "containerd, Docker",
	},
	{
		Start{Remedy: "Delete the pod, so that the volume is mounted anew."},
		`stat /\S+: (?P<Detail>stale (?:NFS )?file handle|transport endpoint is not connected)`, `Error: stat /var/lib/kubelet/pods/4c/volumes/a/mount: stale NFS file handle`, "kubelet",
	},
	{
		Start{Remedy: "An earlier try timed out and still holds the name, most often on a slow disk. Relieve the node's disk, and delete the pod."},
		`(?P<Detail>failed to reserve container name)`, `Error: failed to reserve container name "web_shop-0": name is reserved`, "containerd",
	},
	{
		Start{Remedy: "Set runAsUser to a number, or build the image with the user that it names."},
		`(?P<Detail>unable to find user \S+|no users found)`, `unable to find user shop: no matching entries in passwd file`, "Docker, containerd",
	},
	{Start{}, `(?P<Detail>failed to prepare subPath for volumeMount .*|chdir to cwd .*?: [a-z ]+)`, `Error: failed to prepare subPath for volumeMount "data" of container "web"`, "kubelet, runtimes"},
	{Start{}, `(?:OCI runtime (?:create|start) failed|container create failed|failed to create containerd (?:task|container)|failed to generate (?:container \S+ )?spec): (?:.*(?:failed|process|init): )?(?P<Detail>.+?)(?:: unknown)?$`, `OCI runtime create failed: runc create failed: unable to start container process: error setting rlimits: unknown`, "containerd, CRI-O, Docker"},
})

// ParseStart recognises why a container could not be configured or started.
func ParseStart(text string) (Start, bool) { return starts.first(text) }
