# The warning reasons, container reasons and failure conditions in the source of Kubernetes 1.37 (kubelet,
# scheduler, controllers, kube-proxy and API server), each said in a scene of scenes.txtar. Each has one of:
#   cause:     it is explained, and this is the first finding
#              (with repeatsStatus, if the object's status shows as much without it)
#   elsewhere: it is reported and quoted, with a next step, but the cause lies in what this names
#   harmless:  it raises no alarm, for this reason

# Scheduling
- reason: FailedScheduling
  scene: pending pod
  message: '0/2 nodes are available: 2 Insufficient cpu.'
  cause: nodes-full
- reason: Unschedulable
  scene: unscheduled
  message: '0/2 nodes are available: 2 node(s) were unschedulable.'
  cause: nodes-cordoned
- reason: SchedulingGated
  scene: unscheduled
  message: 'Scheduling is blocked due to non-empty scheduling gates'
  cause: scheduling-gated
- reason: SchedulerError
  scene: unscheduled
  message: 'running PreBind plugin "Example": timed out'
  elsewhere: the plug-in that it names
- reason: FailedResourceClaimCreation
  scene: pending pod
  message: 'PodResourceClaim card: resourceclaimtemplate.resource.k8s.io "one-card" not found'
  cause: resourceclaim-missing

# The kubelet, before a pod's containers start
- reason: FailedMount
  scene: creating pod
  message: 'MountVolume.SetUp failed for volume "conf" : configmap "rules" not found'
  cause: configmap-missing
- reason: FailedAttachVolume
  scene: creating pod
  message: 'Multi-Attach error for volume "disk" Volume is already used by pod(s) old'
  cause: volume-in-use
- reason: FailedMapVolume
  scene: creating pod
  message: 'MapVolume.SetUpDevice failed for volume "disk" : rpc error: code = Internal desc = no such device'
  cause: volume-mount-failed
- reason: FailedMountOnFilesystemMismatch
  scene: creating pod
  message: 'MountVolume.MountDevice failed for volume "disk" : failed to mount the volume as "xfs", it already contains ext4'
  cause: volume-mount-failed
- reason: FailedBinding
  scene: pending pod
  message: 'ephemeral volume scratch: create PVC web-scratch: exceeded quota'
  elsewhere: the refusal that it quotes
- reason: FailedCreatePodSandBox
  scene: creating pod
  message: 'Failed to create pod sandbox: failed to allocate for range 0: no IP addresses available in range set: 10.1.0.1-10.1.0.6'
  cause: pod-addresses-exhausted
- reason: FailedPodSandBoxStatus
  scene: creating pod
  message: 'Unable to get pod sandbox status: rpc error: code = DeadlineExceeded'
  elsewhere: the node's runtime
- reason: FailedCreatePodContainer
  scene: creating pod
  message: 'unable to ensure pod container exists: failed to create container for [kubepods burstable]'
  elsewhere: the node's cgroups
- reason: FailedSync
  scene: creating pod
  message: 'error determining status: rpc error: code = DeadlineExceeded'
  elsewhere: the node's runtime
- reason: NetworkNotReady
  scene: creating pod
  message: 'network is not ready: container runtime network not ready: cni plugin not initialized'
  cause: cni-not-configured
- reason: FailedPrepareDynamicResources
  scene: creating pod
  message: 'Failed to prepare dynamic resources: DRA driver cards.example.com is not registered'
  cause: device-driver-failing
- reason: FailedNodeDeclaredFeaturesCheck
  scene: creating pod
  message: 'Pod requires node features that are not available: Example'
  elsewhere: the node's version
- reason: FailedValidation
  scene: creating pod
  message: 'Error validating pod web from api, ignoring'
  elsewhere: the pod's spec
- reason: Denied
  scene: creating pod
  message: 'PodCertificateRequest web-1 denied: not for this account'
  elsewhere: the signer
- reason: VolumePermissionChangeInProgress
  scene: creating pod
  message: 'Setting volume ownership for /var/lib/kubelet/pods/u/volumes/disk is taking longer than expected, consider using OnRootMismatch'
  cause: volume-ownership-slow

# Images
- reason: Failed
  scene: unpulled pod
  message: 'Failed to pull image "registry.example.com/web:1": registry.example.com/web:1: not found'
  cause: image-not-found
- reason: InspectFailed
  scene: unpulled pod
  message: 'Failed to apply default image tag "registry.example.com/web:1": invalid reference format'
  cause: image-name-invalid
- reason: ErrImagePull
  scene: waiting
  message: 'failed to resolve reference "registry.example.com/web:1": 401 Unauthorized'
  cause: image-unauthorized
- reason: ImagePullBackOff
  scene: waiting
  message: 'Back-off pulling image "registry.example.com/web:1"'
  elsewhere: the error of the pull
- reason: ErrImageNeverPull
  scene: waiting
  message: 'Container image "registry.example.com/web:1" is not present with pull policy of Never'
  cause: image-never-pull
- reason: InvalidImageName
  scene: waiting
  message: 'Failed to apply default image tag "Web:1": invalid reference format'
  cause: image-name-invalid
- reason: ImageInspectError
  scene: waiting
  message: 'Failed to inspect image "registry.example.com/web:1": rpc error: code = Unknown desc = layer not known'
  elsewhere: the node's image store
- reason: RegistryUnavailable
  scene: waiting
  message: 'image pull failed for registry.example.com/web:1 because the registry is unavailable'
  cause: registry-unreachable
- reason: SignatureValidationFailed
  scene: waiting
  message: 'image pull failed for registry.example.com/web:1 because the signature validation failed'
  cause: image-pull-failed
- reason: FailedToRetrieveImagePullSecret
  scene: ready pod
  message: 'Unable to retrieve some image pull secrets (login); attempting to pull the image may not succeed.'
  harmless: the pull did not need it

# Containers
- reason: CreateContainerConfigError
  scene: waiting
  message: 'secret "smtp" not found'
  cause: secret-missing
- reason: CreateContainerError
  scene: waiting
  message: 'failed to generate spec: no command specified'
  cause: command-missing
- reason: RunContainerError
  scene: waiting
  message: 'OCI runtime create failed: exec: "serve": executable file not found in $PATH: unknown'
  cause: command-missing
- reason: PreCreateHookError
  scene: waiting
  message: 'PreCreateHookError'
  elsewhere: the kubelet's resource managers
- reason: PreStartHookError
  scene: waiting
  message: 'PreStartHookError'
  elsewhere: the kubelet's resource managers
- reason: PostStartHookError
  scene: waiting
  message: 'PostStartHook failed'
  cause: container-start-failed
- reason: CrashLoopBackOff
  scene: waiting
  message: 'back-off 5m0s restarting failed container=app pod=web_store(u)'
  elsewhere: the container's log
- reason: OOMKilled
  scene: terminated
  cause: oom-killed
- reason: Error
  scene: terminated
  elsewhere: the container's log
- reason: StartError
  scene: terminated
  message: 'failed to create containerd task: OCI runtime create failed: exec: "/serve": permission denied: unknown'
  cause: command-not-executable
- reason: ContainerCannotRun
  scene: terminated
  message: 'OCI runtime create failed: exec: "serve": executable file not found in $PATH: unknown'
  cause: command-missing
- reason: ContainerStatusUnknown
  scene: terminated
  message: 'The container could not be located when the pod was terminated'
  elsewhere: the node's runtime
- reason: RestartingAllContainers
  scene: terminated
  message: 'The container is removed because RestartAllContainers in place'
  cause: container-restarts-pod
- reason: BackOff
  scene: crashing pod
  message: 'Back-off restarting failed container app in pod web_store(u)'
  elsewhere: the container's log
- reason: Unhealthy
  scene: unready pod
  message: 'Readiness probe failed: HTTP probe failed with statuscode: 503'
  elsewhere: what the program waits for
- reason: FailedPostStartHook
  scene: crashing pod
  message: 'PostStartHook failed'
  cause: container-start-failed
- reason: ProbeWarning
  scene: ready pod
  message: 'Readiness probe warning: Probe terminated redirects'
  harmless: the probe counts as passed
- reason: LifecycleHTTPFallback
  scene: ready pod
  message: 'request to HTTPS lifecycle hook 10.1.0.4:80 got HTTP response, retry with HTTP succeeded'
  harmless: the hook ran
- reason: FailedPreStopHook
  scene: ready pod
  message: 'PreStopHook failed'
  harmless: the container is stopped all the same
- reason: ExceededGracePeriod
  scene: deleted pod
  message: 'Container runtime did not kill the pod within specified grace period.'
  cause: pod-not-stopped
- reason: FailedKillPod
  scene: deleted pod
  message: 'error killing pod: failed to "KillPodSandbox": context deadline exceeded'
  cause: pod-not-stopped

# A running pod
- reason: MissingClusterDNS
  scene: ready pod
  message: 'kubelet does not have ClusterDNS IP configured and cannot create Pod using "ClusterFirst" policy.'
  cause: kubelet-cluster-dns-missing
- reason: DNSConfigForming
  scene: ready pod
  message: 'Nameserver limits were exceeded, some nameservers have been omitted'
  harmless: the first three are used
- reason: NodeNotReady
  scene: ready pod
  message: 'Node is not ready'
  harmless: the pod is Ready again
- reason: AlreadyMountedVolume
  scene: ready pod
  message: 'The requested fsGroup is 1000, but the volume disk has GID 2000. The volume may not be shareable.'
  harmless: it is mounted, and a refusal would show in the log
- reason: MultipleSELinuxLabels
  scene: ready pod
  message: 'Volume "disk" is mounted twice with different SELinux labels inside this pod'
  harmless: it warns of a later version, which upgrade checks
- reason: HostIPsIPFamilyMismatch
  scene: ready pod
  message: 'Kubelet detected an IPv4 node IP, but the cloud provider selected an IPv6 node IP'
  harmless: only the pod's hostIPs lacks one
- reason: NotDeleted
  scene: ready pod
  message: 'Pod was expected by PDB store/web to be deleted but it wasn''t'
  harmless: the budget counts it again
- reason: OwnerRefInvalidNamespace
  scene: ready pod
  message: 'ownerRef [v1/ConfigMap, name: rules] does not exist in namespace "store"'
  harmless: the object is collected, or left alone
- reason: CertificateOverdueForRefresh
  scene: ready pod
  message: 'PodCertificate refresh overdue'
  harmless: it is still valid
- reason: CertificateExpired
  scene: unready pod
  message: 'PodCertificate expired'
  elsewhere: the signer
- reason: MultiplePodDisruptionBudgets
  scene: ready pod
  message: 'Pod "store"/"web" matches multiple PodDisruptionBudgets.  Chose "web" arbitrarily.'
  harmless: it matters only to an eviction, which says so
- reason: ResizeDeferred
  scene: ready pod
  message: 'Pod resize OutOfcpu'
  harmless: the pod runs on at its old size; its condition is information
- reason: ResizeInfeasible
  scene: ready pod
  message: 'Pod resize OutOfcpu'
  harmless: the pod runs on at its old size; its condition is information
- reason: ResizeError
  scene: ready pod
  message: 'Pod resize error'
  harmless: the pod runs on at its old size; its condition is information
- reason: PodResizePending
  scene: pod condition
  message: 'Node didn''t have enough capacity: cpu'
  harmless: it is information, unless the pod is the target
- reason: PodResizeInProgress
  scene: pod condition
  harmless: it ends by itself
- reason: FileSystemResizeFailed
  scene: bound claim
  message: 'NodeExpandVolume.NodeExpandVolume failed for volume "disk" : resize2fs: permission denied'
  elsewhere: the volume's driver

# How a pod ends
- reason: Evicted
  scene: failed
  message: 'The node was low on resource: memory.'
  cause: node-memory-pressure
- reason: DeadlineExceeded
  scene: failed
  message: 'Pod was active on the node longer than the specified deadline'
  cause: pod-deadline-exceeded
- reason: Preempting
  scene: failed
  message: 'Preempted in order to admit critical pod'
  cause: pod-preempted
- reason: OutOfcpu
  scene: failed
  message: 'Pod was rejected: Node didn''t have enough resource: cpu, requested: 2000, used: 500, capacity: 2000'
  cause: kubelet-admission-refused
- reason: OutOfmemory
  scene: failed
  message: 'Pod was rejected: Node didn''t have enough resource: memory, requested: 4194304, used: 1048576, capacity: 4194304'
  cause: kubelet-admission-refused
- reason: OutOfpods
  scene: failed
  message: 'Pod was rejected: Node didn''t have enough resource: pods, requested: 1, used: 110, capacity: 110'
  cause: kubelet-admission-refused
- reason: NodeAffinity
  scene: failed
  message: 'Pod was rejected: Predicate NodeAffinity failed'
  cause: kubelet-admission-refused
- reason: NodePorts
  scene: failed
  message: 'Pod was rejected: Predicate NodePorts failed'
  cause: kubelet-admission-refused
- reason: TaintToleration
  scene: failed
  message: 'Pod was rejected: Predicate TaintToleration failed'
  cause: kubelet-admission-refused
- reason: UnexpectedAdmissionError
  scene: failed
  message: 'Pod was rejected: Allocate failed due to no healthy devices present'
  cause: kubelet-admission-refused
- reason: TopologyAffinityError
  scene: failed
  message: 'Pod was rejected: Resources cannot be allocated with Topology locality'
  cause: kubelet-admission-refused
- reason: SMTAlignmentError
  scene: failed
  message: 'Pod was rejected: SMT Alignment Error: requested 3 cpus not multiple cpus per core = 2'
  cause: kubelet-admission-refused
- reason: SysctlForbidden
  scene: failed
  message: 'Pod was rejected: forbidden sysctl: "net.core.somaxconn" not allowlisted'
  cause: kubelet-admission-refused
- reason: AppArmor
  scene: failed
  message: 'Pod was rejected: Cannot enforce AppArmor: AppArmor is not enabled on the host'
  cause: kubelet-admission-refused
- reason: PodOSNotSupported
  scene: failed
  message: 'Pod was rejected: Failed to admit pod as the OS field doesn''t match node OS'
  cause: kubelet-admission-refused
- reason: VolumeAttachmentLimitExceeded
  scene: failed
  message: 'Pod was rejected: Node has reached its volume attachment limit, rejecting pod'
  cause: kubelet-admission-refused
- reason: Terminated
  scene: failed
  message: 'Pod was terminated in response to imminent node shutdown.'
  harmless: its controller makes it again; a Job that fails of it is reported
- reason: NodeShutdown
  scene: failed
  message: 'Pod was rejected: Pod was rejected as the node is shutting down.'
  harmless: its controller makes it again
- reason: PreemptionByScheduler
  scene: disrupted
  message: 'default-scheduler: preempting to accommodate a higher priority pod'
  cause: pod-preempted
- reason: EvictionByEvictionAPI
  scene: disrupted
  message: 'Eviction API: evicting'
  cause: pod-disrupted
- reason: DeletionByTaintManager
  scene: disrupted
  message: 'Taint manager: deleting due to NoExecute taint'
  cause: pod-disrupted
- reason: DeletionByDeviceTaintManager
  scene: disrupted
  message: 'Device Taint manager: deleting due to NoExecute taint'
  cause: pod-disrupted
- reason: DeletionByPodGC
  scene: disrupted
  message: 'PodGC: node no longer exists'
  cause: pod-disrupted
- reason: TerminationByKubelet
  scene: disrupted
  message: 'The node was low on resource: memory.'
  cause: node-memory-pressure

# Nodes
- reason: KubeletNotReady
  scene: unready node
  message: 'PLEG is not healthy: pleg was last seen active 3m5s ago; threshold is 3m0s'
  cause: runtime-down
- reason: NodeStatusUnknown
  scene: silent node
  message: 'Kubelet stopped posting node status.'
  cause: node-unreachable
  repeatsStatus: true
- reason: NodeStatusNeverUpdated
  scene: silent node
  message: 'Kubelet never posted node status.'
  cause: node-unreachable
  repeatsStatus: true
- reason: DiskPressure
  scene: node condition
  message: 'kubelet has disk pressure'
  cause: node-disk-pressure
- reason: MemoryPressure
  scene: node condition
  message: 'kubelet has insufficient memory available'
  cause: node-memory-pressure
- reason: PIDPressure
  scene: node condition
  message: 'kubelet has insufficient PID available'
  cause: node-pid-pressure
- reason: NetworkUnavailable
  scene: node condition
  message: 'RouteController failed to create a route'
  cause: pod-network-failed
- reason: SystemOOM
  scene: node
  message: 'System OOM encountered, victim process: java, pid: 41'
  cause: node-out-of-memory
- reason: FreeDiskSpaceFailed
  scene: node
  message: 'Insufficient free disk space on the node''s image filesystem (91% of 20.0 GiB used). Failed to free sufficient space by deleting unused images (freed 0 bytes).'
  cause: image-gc-failing
- reason: ImageGCFailed
  scene: node
  message: 'Failed to garbage collect required amount of images. Attempted to free 4096 bytes, but only found 0 bytes eligible to free.'
  cause: image-gc-failing
- reason: ContainerGCFailed
  scene: node
  message: 'rpc error: code = DeadlineExceeded desc = context deadline exceeded'
  elsewhere: the node's runtime
- reason: KubeletSetupFailed
  scene: node
  message: 'failed to start image manager'
  elsewhere: the kubelet's log
- reason: FailedNodeAllocatableEnforcement
  scene: node
  message: 'Failed to update Node Allocatable Limits ["kubepods"]: invalid argument'
  elsewhere: the node's cgroups
- reason: FailedToStartProxierHealthcheck
  scene: node
  message: 'listen tcp :10256: bind: address already in use'
  elsewhere: what holds the port
- reason: FailedToStartMetricServer
  scene: node
  message: 'listen tcp 127.0.0.1:10249: bind: address already in use'
  elsewhere: what holds the port
- reason: EvictionThresholdMet
  scene: node
  message: 'Attempting to reclaim memory'
  cause: node-memory-pressure
- reason: Rebooted
  scene: node
  message: 'Node elm has been rebooted, boot id: 7c1f'
  harmless: it is Ready again
- reason: InvalidDiskCapacity
  scene: node
  message: 'invalid capacity 0 on image filesystem'
  harmless: a kubelet says so at each start
- reason: InvalidImageID
  scene: node
  message: 'ImageID is not valid, skipping, image: web'
  harmless: only that image is not collected
- reason: CheckLimitsForResolvConf
  scene: node
  message: 'Resolv.conf file ''/etc/resolv.conf'' contains search line consisting of more than 3 domains!'
  harmless: the list is cut
- reason: PossibleMemoryBackedVolumesOnDisk
  scene: node
  message: 'The tmpfs noswap option is not supported.'
  harmless: volumes work as before
- reason: CgroupV1
  scene: node
  message: 'cgroup v1 support is deprecated'
  harmless: it warns of a later version, which upgrade checks
- reason: IPVSDeprecation
  scene: node
  message: 'The ipvs proxier is deprecated'
  harmless: it still works
- reason: KubeProxyDefaultMode
  scene: node
  message: 'The default proxy mode will change'
  harmless: it still works

# Workloads
- reason: ProgressDeadlineExceeded
  scene: stalled deployment
  message: 'ReplicaSet "web-7d9c6b8f5" has timed out progressing.'
  elsewhere: its pods
- reason: ReplicaSetCreateError
  scene: stalled deployment
  message: 'Failed to create new replica set "web-7d9c6b8f5": exceeded quota: counts, requested: count/replicasets.apps=1, used: count/replicasets.apps=5, limited: count/replicasets.apps=5'
  cause: quota-exceeded
- reason: FailedCreate
  scene: refused deployment
  message: 'pods "web-x" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=4, limited: pods=4'
  cause: quota-exceeded
- reason: FailedDelete
  scene: statefulset
  message: 'delete Pod web-1 in StatefulSet web failed error: admission webhook denied the request'
  elsewhere: the refusal that it quotes
- reason: SelectingAll
  scene: deployment
  message: 'This deployment is selecting all pods. A non-empty selector is required.'
  harmless: the API server has refused such a selector since apps/v1
- reason: FailedDaemonPod
  scene: daemonset
  message: 'Found failed daemon pod store/web-x2x4k on node elm, will try to kill it'
  elsewhere: why that pod fails
- reason: RecreatingFailedPod
  scene: statefulset
  message: 'StatefulSet store/web is recreating failed Pod web-0'
  elsewhere: why that pod fails
- reason: ConflictingController
  scene: statefulset
  message: 'PersistentVolumeClaim data-web-0 has a conflicting OwnerReference that acts as a managing controller'
  harmless: the claim is only kept for longer
- reason: UnknownStrategy
  scene: empty statefulset
  message: 'statefulset store/web has an unknown update strategy'
  elsewhere: the controller's version
- reason: BackoffLimitExceeded
  scene: failed job
  message: 'Job has reached the specified backoff limit'
  elsewhere: its pods
- reason: DeadlineExceeded
  scene: failed job
  message: 'Job was active longer than specified deadline'
  cause: job-deadline-exceeded
- reason: PodFailurePolicy
  scene: failed job
  message: 'Container app for pod store/web-x2x4k failed with exit code 3 matching FailJob rule at index 0'
  elsewhere: its pods
- reason: FailedIndexes
  scene: failed job
  message: 'Job has failed indexes'
  elsewhere: its pods
- reason: MaxFailedIndexesExceeded
  scene: failed job
  message: 'Job has exceeded the specified maximal number of failed indexes'
  elsewhere: its pods
- reason: FailedWorkloadCreate
  scene: job
  message: 'Failed to create Workload for Job web: forbidden'
  elsewhere: the refusal that it quotes
- reason: FailedWorkloadCompilation
  scene: job
  message: 'Failed to compile Workload for Job web: invalid policy'
  elsewhere: the Job's spec
- reason: TooManySucceededPods
  scene: job
  message: 'Too many succeeded pods running after completion count reached'
  harmless: the work is done
- reason: UnknownCompletionMode
  scene: job
  message: 'Skipped Job sync because completion mode is unknown'
  elsewhere: the controller's version
- reason: UnparseableSchedule
  scene: cronjob
  message: 'unparseable schedule: "0 3 * *" : expected exactly 5 fields'
  elsewhere: the schedule
- reason: UnParseableCronJobSchedule
  scene: cronjob
  message: 'unparseable schedule for cronjob: 0 3 * *'
  elsewhere: the schedule
- reason: InvalidSchedule
  scene: cronjob
  message: 'invalid schedule: 0 3 31 2 * : time difference between two schedules is less than 1 second'
  elsewhere: the schedule
- reason: UnknownTimeZone
  scene: cronjob
  message: 'invalid timeZone: "Mars/Olympus": unknown time zone Mars/Olympus'
  elsewhere: the controller's zone database
- reason: FailedGet
  scene: cronjob
  message: 'Get job: connection refused'
  elsewhere: the API server
- reason: UnsupportedSchedule
  scene: cronjob
  message: 'CRON_TZ or TZ used in schedule "TZ=UTC 0 3 * * *" is not officially supported'
  harmless: it still runs
- reason: TooManyMissedTimes
  scene: cronjob
  message: 'too many missed start times. Set or decrease .spec.startingDeadlineSeconds or check clock skew'
  harmless: the latest run is started all the same
- reason: MissSchedule
  scene: cronjob
  message: 'Missed scheduled time to start a job: Sun, 01 Mar 2026 03:00:00 +0000'
  harmless: lateness is worked out from the schedule
- reason: UnexpectedJob
  scene: cronjob
  message: 'Saw a job that the controller did not create or forgot: web-manual'
  harmless: it blocks no run

# Autoscalers and budgets
- reason: FailedGetScale
  scene: unable autoscaler
  message: 'the HPA controller was unable to get the target''s current scale: deployments/scale.apps "shop" not found'
  cause: hpa-target-missing
- reason: FailedUpdateScale
  scene: unable autoscaler
  message: 'the HPA controller was unable to update the target scale: forbidden'
  elsewhere: the refusal that it quotes
- reason: FailedGetResourceMetric
  scene: inactive autoscaler
  message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: missing request for cpu'
  cause: hpa-request-missing
- reason: FailedGetContainerResourceMetric
  scene: inactive autoscaler
  message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: missing request for cpu in container app of Pod shop-0'
  cause: hpa-request-missing
- reason: FailedGetPodsMetric
  scene: inactive autoscaler
  message: 'unable to get metric requests: no metrics returned from custom metrics API'
  cause: hpa-metric-missing
- reason: FailedGetObjectMetric
  scene: inactive autoscaler
  message: 'unable to get metric hits: unable to fetch metrics from custom metrics API: no known available metric versions found'
  cause: metrics-api-missing
- reason: FailedGetExternalMetric
  scene: inactive autoscaler
  message: 'unable to get external metric store/depth/nil: no metrics returned from external metrics API'
  cause: hpa-metric-missing
- reason: AmbiguousSelector
  scene: inactive autoscaler
  message: 'pods by selector app=shop are controlled by multiple HPAs: [store/web store/other]'
  cause: hpa-contested
- reason: InvalidSelector
  scene: inactive autoscaler
  message: 'the HPA target''s scale is missing a selector'
  cause: hpa-metric-missing
- reason: SelectorRequired
  scene: autoscaler
  message: 'selector is required'
  harmless: its conditions say whether it lasts
- reason: FailedComputeMetricsReplicas
  scene: autoscaler
  message: 'invalid metrics (1 invalid out of 1)'
  harmless: its conditions say whether it lasts
- reason: FailedRescale
  scene: autoscaler
  message: 'New size: 3; reason: cpu above target; error: the object has been modified'
  harmless: its conditions say whether it lasts
- reason: FailedUpdateStatus
  scene: autoscaler
  message: 'the object has been modified'
  harmless: it is tried again
- reason: ScalingDisabled
  scene: inactive autoscaler
  message: 'scaling is disabled since the replica count of the target is zero'
  harmless: someone scaled the target to zero
- reason: TooManyReplicas
  scene: limited autoscaler
  message: 'the desired replica count is more than the maximum replica count'
  harmless: it is information, unless it is the target
- reason: TooFewReplicas
  scene: limited autoscaler
  message: 'the desired replica count is less than the minimum replica count'
  harmless: that is what a minimum is for
- reason: SyncFailed
  scene: closed budget
  message: 'jobs.batch does not implement the scale subresource'
  cause: pdb-cannot-sync
- reason: InsufficientPods
  scene: closed budget
  harmless: it matters only when an eviction is wanted
- reason: CalculateExpectedPodCountFailed
  scene: budget
  message: 'Failed to calculate the number of expected pods: found no controllers for pod "web"'
  harmless: its condition says whether it lasts
- reason: NoPods
  scene: budget
  message: 'Failed to get pods: invalid selector'
  harmless: its condition says whether it lasts
- reason: UnmanagedPods
  scene: budget
  message: 'Pods selected by this PodDisruptionBudget were found to be unmanaged.'
  harmless: its condition says whether it matters

# Services
- reason: SyncLoadBalancerFailed
  scene: balancer
  message: 'Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB'
  cause: loadbalancer-failed
- reason: FailedToCreateEndpoint
  scene: service
  message: 'Failed to create endpoint for service store/web: forbidden'
  elsewhere: the refusal that it quotes
- reason: FailedToUpdateEndpoint
  scene: service
  message: 'Failed to update endpoint store/web: Operation cannot be fulfilled on endpoints "web": the object has been modified'
  harmless: two writers met, and it is tried again
- reason: FailedToUpdateEndpointSlices
  scene: service
  message: 'Error updating Endpoint Slices for Service store/web: forbidden'
  elsewhere: the refusal that it quotes
- reason: FailedToListEndpointSlices
  scene: service
  message: 'Error listing Endpoint Slices for Service store/web: invalid selector'
  elsewhere: the controller's log
- reason: FailedToListPods
  scene: service
  message: 'Error listing Pods for Service store/web: invalid selector'
  elsewhere: the controller's log
- reason: FailedToStartServiceHealthcheck
  scene: service
  message: 'node elm failed to start healthcheck "store/web" on port 31000: bind: address already in use'
  elsewhere: what holds the port
- reason: ClusterIPAlreadyAllocated
  scene: service
  message: 'Cluster IP [IPv4]:10.96.0.7 was assigned to multiple services; please recreate service'
  elsewhere: the other Service
- reason: ClusterIPOutOfRange
  scene: service
  message: 'Cluster IP [IPv4]: 10.9.0.7 is not within any configured Service CIDR; please recreate service'
  elsewhere: the ServiceCIDRs
- reason: ClusterIPNotValid
  scene: service
  message: 'Cluster IP 10.96.0 is not a valid IP; please recreate Service'
  elsewhere: the Service's spec
- reason: ServiceCIDRFull
  scene: service
  message: 'Service CIDR 10.96.0.0/24 is full; you must widen the CIDR in order to create new services'
  elsewhere: the ServiceCIDRs
- reason: PortAlreadyAllocated
  scene: service
  message: 'Port 31000 was assigned to multiple services; please recreate service'
  elsewhere: the other Service
- reason: PortOutOfRange
  scene: service
  message: 'Port 8080 is not within the port range 30000-32767; please recreate service'
  elsewhere: the API server's flags
- reason: PortRangeFull
  scene: service
  message: 'Port range 30000-30010 is full; you must widen the port range in order to create new services'
  elsewhere: the API server's flags
- reason: UnknownError
  scene: service
  message: 'Unable to allocate port 31000 due to an unknown error'
  elsewhere: the API server's log
- reason: ClusterIPNotAllocated
  scene: service
  message: 'Cluster IP [IPv4]: 10.96.0.7 is not allocated; repairing'
  harmless: the API server repairs it
- reason: PortNotAllocated
  scene: service
  message: 'Port 31000 is not allocated; repairing'
  harmless: the API server repairs it
- reason: IPAddressNotAllocated
  scene: service
  message: 'IPAddress 10.96.0.7 appears to have been modified, not referencing a Service: cleaning up'
  harmless: the API server repairs it
- reason: IPAddressWrongReference
  scene: service
  message: 'IPAddress: 10.96.0.7 for Service store/web has a wrong reference; cleaning up'
  harmless: the API server repairs it
- reason: InvalidIPAddress
  scene: service
  message: 'Skipped 1 invalid IP addresses when mirroring to EndpointSlices'
  harmless: a Service with no endpoint left is reported as such
- reason: TooManyAddressesToMirror
  scene: service
  message: 'A max of 1000 addresses can be mirrored to EndpointSlices per Endpoints subset.'
  harmless: the others serve

# Storage
- reason: ProvisioningFailed
  scene: pending claim
  message: 'storageclass.storage.k8s.io "fast" not found'
  cause: storageclass-missing
- reason: VolumeMismatch
  scene: pending claim
  message: 'Cannot bind to requested volume "disk": requested PV is too small'
  cause: volume-mismatch
- reason: ProvisioningCleanupFailed
  scene: bound claim
  message: 'Error cleaning provisioned volume for claim store/web. Please delete manually.'
  elsewhere: the provisioner
- reason: ClaimLost
  scene: lost claim
  message: 'Bound claim has lost its PersistentVolume. Data on the volume is lost!'
  cause: volume-missing
  repeatsStatus: true
- reason: ClaimMisbound
  scene: lost claim
  message: 'Two claims are bound to the same volume, this one is bound incorrectly'
  cause: volume-missing
  repeatsStatus: true
- reason: VolumeResizeFailed
  scene: bound claim
  message: 'resize volume "disk" by resizer "disk.example.com" failed: quota reached'
  elsewhere: the volume's driver
- reason: ExternalExpanding
  scene: bound claim
  message: 'waiting for an external controller to expand this PVC'
  harmless: a claim that stays too small is reported as such
- reason: ControllerResizeError
  scene: resizing claim
  message: 'failed to expand pvc with quota reached'
  cause: volume-resize-stuck
- reason: NodeResizeError
  scene: resizing claim
  message: 'failed to expand pvc with resize2fs: permission denied'
  cause: volume-resize-stuck
- reason: VolumeFailedDelete
  scene: volume
  message: 'rpc error: code = Internal desc = the disk is in use'
  elsewhere: the volume's driver
- reason: VolumeFailedRecycle
  scene: volume
  message: 'No recycler plugin found for the volume!'
  elsewhere: the reclaim policy
- reason: VolumeUnknownReclaimPolicy
  scene: volume
  message: 'Volume has unrecognized PersistentVolumeReclaimPolicy'
  harmless: the volume is kept

# Namespaces and aggregated APIs
- reason: NamespaceDeletionDiscoveryFailure
  scene: terminating namespace
  message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery'
  cause: apiservice-unavailable
- reason: NamespaceDeletionContentFailure
  scene: terminating namespace
  message: 'Failed to delete all resource types, 1 remaining: conversion webhook failed'
  cause: namespace-content-remains
- reason: NamespaceContentRemaining
  scene: terminating namespace
  message: 'Some resources are remaining: queues.example.com has 2 resource instances'
  cause: namespace-content-remains
- reason: NamespaceFinalizersRemaining
  scene: held namespace
  message: 'Some content in the namespace has finalizers remaining: example.com/cleanup in 2 resource instances'
  cause: namespace-content-remains
- reason: NamespaceDeletionGroupVersionParsingFailure
  scene: terminating namespace
  message: 'unexpected GroupVersion string: a/b/c'
  cause: namespace-content-remains
- reason: ServiceNotFound
  scene: apiservice
  message: 'service/api in "store" is not present'
  cause: apiservice-unavailable
- reason: MissingEndpoints
  scene: apiservice
  message: 'endpoints for service/api in "store" have no addresses'
  cause: apiservice-unavailable
- reason: EndpointsNotFound
  scene: apiservice
  message: 'cannot find endpoints for service/api in "store"'
  cause: apiservice-unavailable
- reason: ServicePortError
  scene: apiservice
  message: 'service/api in "store" is not listening on port 443'
  cause: apiservice-unavailable
- reason: FailedDiscoveryCheck
  scene: apiservice
  message: 'failing or missing response from https://10.1.0.4:4443/apis: context deadline exceeded'
  cause: apiservice-unavailable
