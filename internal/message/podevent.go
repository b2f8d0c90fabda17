package message

// Stage is the step of a pod's life that a message is about.
type Stage int

// The steps, in order.
const (
	StageScheduling Stage = iota + 1
	StageCreating
	StagePull
	StageConfig
	StageStart
	StageCrash
	StageReadiness
	StageEviction
)

// PodEvent places a message about a pod, for when there is no status to go by.
type PodEvent struct {
	Stage     Stage
	Container string
	// Progress marks a step that was begun or passed, rather than failed.
	Progress bool
}

var podEvents = newTable([]wording[PodEvent]{
	{PodEvent{Stage: StageScheduling}, `\d+/\d+ nodes are available|[Nn]o nodes (?:are )?available|Failed to schedule pod|pod has unbound (?:immediate )?PersistentVolumeClaims`, `0/3 nodes are available: 3 Insufficient cpu.`, "scheduler, Karpenter"},
	{PodEvent{Stage: StageCreating}, `(?:Mount|Attach|Map)Volume\.\w+ (?:\w+ )?failed|Unable to (?:attach or )?mount volumes|unmounted volumes=\[|Multi-Attach error|Waiting for detach`, `MountVolume.SetUp failed for volume "tls" : secret "tls" not found`, "kubelet, attach-detach controller"},
	{PodEvent{Stage: StageCreating}, `(?i)failed (?:to )?create pod sandbox|CreatePodSandbox|network is not ready|network for sandbox`, `Failed to create pod sandbox: rpc error: code = Unknown`, "kubelet"},
	{PodEvent{Stage: StagePull}, `Failed to (?:pull|inspect) image|Back-off pulling image|ErrImage(?:Never)?Pull|ImagePullBackOff|InvalidImageName|Failed to apply default image tag|pull policy of Never`, `Back-off pulling image "shop:7"`, "kubelet"},
	{PodEvent{Stage: StageConfig}, `CreateContainerConfigError|(?:secret|configmap)s? "[^"]+" not found|ouldn't find key|runAsNonRoot|breaks non-root policy|failed to prepare subPath`, `Error: secret "smtp" not found`, "kubelet"},
	{PodEvent{Stage: StageStart}, `OCI runtime (?:create|start) failed|container create failed|failed to create containerd (?:task|container)|no command specified|failed to reserve container name|(?:Create|Run)ContainerError`, `Error: failed to create containerd task: failed to create shim task`, "kubelet"},
	{PodEvent{Stage: StageCrash}, `(?i)back-off (?:\S+ )?restarting failed container(?:[ =](?P<Container>[a-z0-9-]+) (?:in )?pod)?`, `Back-off restarting failed container web in pod shop-0_shop(4c1f)`, "kubelet; with the name from 1.26"},
	{PodEvent{Stage: StageCrash}, `Container (?P<Container>\S+) failed (?:liveness|startup) probe`, `Container web failed liveness probe, will be restarted`, "kubelet"},
	{PodEvent{Stage: StageCrash}, `Pod sandbox changed|(?:Liveness|Startup) probe (?:failed|errored)|PostStartHook(?:Error|:| failed|$)`, `Pod sandbox changed, it will be killed and re-created.`, "kubelet"},
	{PodEvent{Stage: StageReadiness}, `Readiness probe (?:failed|errored)`, `Readiness probe failed: HTTP probe failed with statuscode: 503`, "kubelet"},
	{PodEvent{Stage: StageEviction}, `The node was low on resource|The node had condition|Usage of EmptyDir volume|local ephemeral storage limit|ephemeral local storage usage exceeds|Node didn't have enough resource`, `The node was low on resource: memory.`, "kubelet"},
	{PodEvent{Stage: StageCreating, Progress: true}, `Successfully assigned |(?:^|\s)[Pp]ulling image `, `Pulling image "shop:7"`, "scheduler, kubelet"},
	{PodEvent{Stage: StageStart, Progress: true}, `Started container|Container started|Successfully pulled image|already present on machine`, `Started container web`, "kubelet"},
})

// ParsePodEvent places a message in a pod's life.
func ParsePodEvent(text string) (PodEvent, bool) { return podEvents.first(text) }
