# What the kubelet refuses to start with, and what it cannot do.
version: 1

records:
- id: kubelet-checkpoint-differs
  family: kubelet-start-failed
  summary: the kubelet's CPU or memory manager has a stale state file, such as cpu_manager_state, from before its policy or the hardware was changed
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'could not restore state from checkpoint: .*(?:drain this node|differs from state checkpoint|corrupted)'
    source: the kubelet
    example: >-
      could not restore state from checkpoint: configured policy "static" differs from state checkpoint policy "none",
      please drain this node
    nearMiss: restored state from checkpoint
  fix:
  - If the policy was changed by mistake, put the old one back.
  - do: Otherwise drain the node, remove the checkpoint file that the message names, and start the kubelet.
    risk: disruption

- id: kubelet-node-ip-absent
  family: kubelet-start-failed
  summary: the kubelet's --node-ip, {address}, is on none of the machine's interfaces
  culprit: node
  certain: true
  wordings:
  - pattern: '[Nn]ode IP: "(?P<address>[^"]+)" not found in the host''s network interfaces'
    source: the kubelet
    example: 'failed to validate nodeIP: node IP: "192.0.2.7" not found in the host''s network interfaces'
    nearMiss: 'Using node IP: "192.0.2.7"'
  fix:
  - Set it to an address that the machine has. A public address behind NAT is not one.
  next:
  - do: List them.
    onNode: true
    run: [ip, -brief, address]

- id: kubelet-unregistered
  family: kubelet-cannot-reach-api-server
  summary: the kubelet has not registered its Node, mostly as the API server is not up or cannot be reached
  culprit: node
  depth: symptom
  wordings:
  - pattern: '(?:kubelet\.go:\d+\]|Error getting node).{0,40}node "[^"]+" not found'
    source: the kubelet
    example: 'kubelet.go:2267] node "master" not found'
    nearMiss: Successfully registered node "master"
  - pattern: 'failed to get node info: node "[^"]+" not found'
    source: the kubelet
    example: 'eviction manager: failed to get summary stats: failed to get node info: node "n1" not found'
    nearMiss: got node info for node "n1"
  fix:
  - Look further up its journal, and at the control plane's containers.
  next:
  - do: See which containers have exited.
    run: [crictl, ps, -a]
    onNode: true
  - do: Read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, '100']
    onNode: true

- id: volumes-of-gone-pod
  family: pod-not-stopped
  summary: >-
    a deleted pod's volume directories are left on the node, and the kubelet does not clean up such an orphaned pod
  culprit: node
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: 'but volume (?:sub)?paths are still present on disk'
    source: the kubelet
    example: orphaned pod "4c1f" found, but volume paths are still present on disk
    nearMiss: Cleaned up orphaned pod volumes dir
  - pattern: '[Oo]rphaned pod \S+ found, but (?:error|failed)'
    source: the kubelet
    example: orphaned pod "5f0c" found, but failed to rmdir() volume at path /var/lib/kubelet/pods/5f0c/volumes/x
    nearMiss: Cleaned up orphaned pod volumes dir
  fix:
  - do: >-
      See with findmnt that nothing is still mounted under that pod's directory before you remove it; a live mount would
      lose its data.
    risk: data-loss

- id: image-filesystem-not-yet-measured
  family: harmless-message
  summary: the kubelet says so once as it starts, before it has measured the image file system
  effect: harmless
  culprit: node
  wordings:
  - pattern: 'invalid capacity 0 on image filesystem'
    source: the kubelet
    example: Warning InvalidDiskCapacity kubelet invalid capacity 0 on image filesystem
    nearMiss: capacity 80 on image filesystem
  fix:
  - Look further only if it keeps coming, which means that the kubelet restarts or cannot ask the runtime.

- id: kubelet-name-differs
  family: kubelet-credentials-rejected
  summary: the node's name differs from the one in the kubelet's credentials, as after a change of hostname or if it has capitals
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'node "[^"]+" (?:cannot|is not allowed to) modify node "|can only access (?:node lease|CSINode) with the same name.*'
    source: the API server
    example: 'nodes "n1.example.com" is forbidden: node "n1" is not allowed to modify node "n1.example.com"'
    nearMiss: node "n1" may modify node "n1"
  fix:
  - Give the machine its old name back, or set --hostname-override.
  - do: Or, if it is a worker, drain it and join it anew. Resetting a control plane deletes its etcd data.
    risk: disruption

- id: kubelet-unauthorized
  family: kubelet-credentials-rejected
  summary: >-
    the API server rejects the kubelet's credentials; on EKS, the node's IAM role is not in aws-auth or an access
    entry
  culprit: node
  effect: lasting
  wordings:
  - pattern: 'waiting for CSINode publishing: Unauthorized'
    source: the kubelet
    example: 'Failed to contact API server when waiting for CSINode publishing: Unauthorized'
    nearMiss: waiting for CSINode publishing
  fix:
  - do: Admit the node's role, or renew the kubelet's certificate.
    risk: access
  next:
  - do: Read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, '100']
    onNode: true

- id: feature-gate-gone
  family: program-misconfigured
  summary: feature gate {gate} is unknown to this version of Kubernetes, as it was removed, is newer or is misspelt
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'unrecognized feature.gate(?: key)?: (?P<gate>\w+)'
    source: Kubernetes' components
    example: 'unrecognized feature gate: CSIMigration'
    nearMiss: 'feature gates: &{map[]}'
  fix:
  - Take it out of --feature-gates or featureGates, and out of kubeadm's ConfigMaps, which would put it back.

- id: feature-gate-locked
  family: program-misconfigured
  summary: feature gate {gate} is locked in this version of Kubernetes, and can no longer be changed
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'cannot set feature gate (?P<gate>\w+) to \w+, feature is locked'
    source: Kubernetes' components
    example: cannot set feature gate RemoveSelfLink to false, feature is locked to true
    nearMiss: Setting GA feature gate CSIMigration=true
  fix:
  - Take it out of --feature-gates or featureGates, and upgrade whatever relied on the old behaviour.

- id: kubelet-label-reserved
  family: kubelet-start-failed
  summary: >-
    the kubelet may not give its own node a kubernetes.io label such as node-role with --node-labels, and refuses to
    start
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'unknown ''kubernetes\.io'' or ''k8s\.io'' labels specified'
    source: the kubelet
    example: >-
      unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels: [node-role.kubernetes.io/worker]
    nearMiss: '--node-labels=node.kubernetes.io/worker'
  fix:
  - Take the label out of --node-labels, and set it with kubectl label once the node has joined.

- id: kubelet-has-no-runtime
  family: runtime-down
  summary: the kubelet is given no CRI runtime to use; since 1.24 it has no dockershim to reach Docker by
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'container runtime endpoint address was not specified|using dockershim is not supported'
    source: the kubelet
    example: the container runtime endpoint address was not specified or empty, use --container-runtime-endpoint to set
    nearMiss: Using dockershim is deprecated
  fix:
  - Set --container-runtime-endpoint to the socket of containerd, CRI-O or cri-dockerd. kubeadm init and join write it.

- id: kubelet-not-installed
  family: kubelet-stopped
  summary: the kubelet's systemd unit or the program that it names is missing or cannot be run
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'Unit kubelet\.service (?:not found|could not be found)|kubelet\.service.*status=203/EXEC'
    source: systemd
    example: 'kubelet.service: Main process exited, code=exited, status=203/EXEC'
    nearMiss: 'kubelet.service: Main process exited, code=exited, status=1/FAILURE'
  fix:
  - >-
    Install the kubelet's package, or correct the path in the unit's ExecStart. k3s, RKE2 and MicroK8s have no such
    unit.

- id: kubelet-finds-no-cgroup-v1
  family: node-prerequisite-missing
  summary: >-
    the kubelet finds no cgroup v1 controllers mounted, as when the host has cgroup v2 and the kubelet is too old for
    that
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'Following Cgroup subsystem not mounted: \[cpu cpuacct[\w ]*'
    source: the kubelet
    example: 'system validation failed - Following Cgroup subsystem not mounted: [cpu cpuacct cpuset memory]'
    nearMiss: 'Following Cgroup subsystem not mounted: [memory]'
  fix:
  - do: Upgrade Kubernetes, or boot the host with systemd.unified_cgroup_hierarchy=0.
    risk: disruption

- id: kubelet-lacks-cgroup-controller
  family: node-prerequisite-missing
  summary: the kernel's {controller} cgroup controller, which the kubelet needs, is turned off or not mounted
  culprit: node
  effect: fatal
  wordings:
  - pattern: '(?:Following Cgroup subsystem not mounted: \[|find subsystem mount for required subsystem: )(?P<controller>\w+)'
    source: the kubelet
    example: 'failed to find subsystem mount for required subsystem: pids'
    nearMiss: 'Unable to find subsystem mount for optional subsystem: hugetlb'
  fix:
  - do: Turn it on with cgroup_enable on the kernel's command line, or boot a kernel that has it.
    risk: disruption

- id: kubelet-in-confined-container
  family: node-prerequisite-missing
  summary: the kubelet may not write the kernel's sysctls, as it runs in an unprivileged container such as LXC
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'open /proc/sys/(?:vm/overcommit_memory|kernel/panic(?:_on_oops)?|kernel/keys/root_max\w+): (?:read-only file system|permission denied)'
    source: the kubelet
    example: 'Failed to start ContainerManager open /proc/sys/vm/overcommit_memory: read-only file system'
    nearMiss: 'Updating kernel flag: vm/overcommit_memory'
  fix:
  - Use a virtual machine, or turn on the KubeletInUserNamespace feature gate.

- id: kubelet-reserves-too-much
  family: kubelet-start-failed
  summary: the kubelet's kubeReserved, systemReserved and eviction thresholds add up to more than the node has
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'invalid Node Allocatable configuration'
    source: the kubelet
    example: invalid Node Allocatable configuration. Resource "memory" has a reservation of 4Gi but capacity of 2Gi
    nearMiss: Updated Node Allocatable limit across pods
  fix:
  - Lower the reservations, or use a larger machine. Huge pages count against memory too.

- id: kubelet-reserved-cgroup-absent
  family: kubelet-start-failed
  summary: >-
    the cgroup in which the kubelet is to enforce its reserved resources does not exist, and it does not create one
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'Failed to enforce (?:Kube|System) Reserved Cgroup Limits.*(?:not exist|no such file)'
    source: the kubelet
    example: 'Failed to enforce Kube Reserved Cgroup Limits on "/kube.slice": ["kube"] cgroup does not exist'
    nearMiss: Enforcing kube reserved on cgroup "/kube.slice"
  fix:
  - Create that slice with all controllers before the kubelet starts, or leave only pods in enforceNodeAllocatable.

- id: kubelet-static-policy-unreserved
  family: kubelet-start-failed
  summary: the kubelet's static CPU manager policy needs some CPU to be reserved, and none is
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'unable to determine reserved CPU resources for static policy|static policy requires systemreserved\.cpu'
    source: the kubelet
    example: '[cpumanager] unable to determine reserved CPU resources for static policy'
    nearMiss: Static policy created with configuration
  fix:
  - Set reservedSystemCPUs, or a cpu value in kubeReserved or systemReserved.

- id: kubelet-cannot-measure-root
  family: kubelet-start-failed
  summary: the kubelet cannot find the device behind its root directory's file system, as on NFS, btrfs subvolumes, ZFS, tmpfs or an overlay
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'failed to get rootfs info: .*(?:could not find device with major|failed to get device for dir|cannot find filesystem info)'
    source: the kubelet
    example: 'failed to get rootfs info: failed to get device for dir "/var/lib/kubelet": could not find device with major: 0'
    nearMiss: 'failed to get rootfs info: unable to find data in memory cache'
  fix:
  - do: >-
      Upgrade Kubernetes. Or drain the node, and move /var/lib/kubelet to an ext4 or XFS file system; an empty one would
      hide the kubelet's settings and certificates.
    risk: disruption

- id: kubelet-is-anonymous
  family: kubelet-credentials-rejected
  summary: >-
    the kubelet has no valid client certificate or bootstrap token, so the API server takes it for system:anonymous
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: '(?:nodes|leases\.coordination\.k8s\.io|csinodes\.storage\.k8s\.io|certificatesigningrequests\.certificates\.k8s\.io) (?:"[^"]+" )?is forbidden: User "system:anonymous" cannot (?:create|update|patch).*'
    source: the kubelet
    example: 'nodes is forbidden: User "system:anonymous" cannot create resource "nodes"'
    nearMiss: 'nodes is forbidden: User "jo" cannot create resource "nodes"'
  fix:
  - Check that the certificate or token in its kubeconfig exists and is in date, and renew it if not.
  - do: Or, if it is a worker, drain it and join it anew. Resetting a control plane deletes its etcd data.
    risk: disruption

- id: kubelet-bootstrap-unbound
  family: kubelet-credentials-rejected
  summary: >-
    the kubelet's bootstrap user is not bound to the system:node-bootstrapper role, and may not ask for a certificate
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'certificatesigningrequests\S* is forbidden: User "(?:kubelet-bootstrap|system:bootstrap:\w+)" cannot create.*'
    source: the kubelet
    example: >-
      certificatesigningrequests.certificates.k8s.io is forbidden: User "kubelet-bootstrap" cannot create
      certificatesigningrequests
    nearMiss: 'certificatesigningrequests.certificates.k8s.io is forbidden: User "jo" cannot create'
  fix:
  - do: Bind the ClusterRole system:node-bootstrapper to that user or to its group.
    risk: access

- id: kubelet-bootstrap-token-refused
  family: kubelet-credentials-rejected
  summary: the API server rejects the kubelet's bootstrap token, which has expired or is not this cluster's
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'cannot create certificate signing request: Unauthorized'
    source: the kubelet
    example: 'failed to run Kubelet: cannot create certificate signing request: Unauthorized'
    nearMiss: certificate signing request csr-4c1f is approved
  fix:
  - Put a current token in its bootstrap kubeconfig.
  - do: Or, if it is a worker, drain it and join it anew. Resetting a control plane deletes its etcd data.
    risk: disruption

- id: kubelet-certificate-file-damaged
  family: kubelet-credentials-rejected
  summary: the kubelet's own certificate file is missing, empty or damaged, as after a full disk or a power cut
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'could not convert data from "\S*kubelet-(?:client|server)-current\.pem".*|unable to read client-cert \S*kubelet-client-current\.pem.*'
    source: the kubelet
    example: could not convert data from "/var/lib/kubelet/pki/kubelet-client-current.pem" into cert/key pair
    nearMiss: Loading cert/key pair from "/var/lib/kubelet/pki/kubelet-client-current.pem".
  fix:
  - Point that link at an earlier certificate beside it that is still in date.
  - do: Or, if it is a worker, drain it and join it anew. Resetting a control plane deletes its etcd data.
    risk: disruption

- id: static-pod-manifest-invalid
  family: manifest-invalid
  summary: the kubelet cannot parse a static pod's manifest, and so does not run that pod
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'couldn''t parse as pod\(.*'
    source: the kubelet
    example: >-
      /etc/kubernetes/manifests/kube-apiserver.yaml: couldn't parse as pod(yaml: line 20: did not find expected key),
      please check config file
    nearMiss: Adding static pod path
  fix:
  - Correct the file's YAML; tabs and indentation are the usual faults. Keep other files out of that folder.

- id: kubelet-cluster-dns-unset
  family: kubelet-cluster-dns-missing
  summary: the kubelet has no clusterDNS address, so its pods get the node's resolver and cannot resolve Services
  culprit: node
  certain: true
  speakers: [any-tool]
  wordings:
  - pattern: 'kubelet does not have ClusterDNS IP configured'
    source: the kubelet
    example: kubelet does not have ClusterDNS IP configured and cannot create Pod using "ClusterFirst" policy.
    nearMiss: 'clusterDNS: [10.96.0.10]'
  fix:
  - do: Set clusterDNS in its configuration to the DNS Service's address, restart it, and recreate the pods.
    risk: disruption

- id: kubelet-frees-no-images
  family: image-gc-failing
  summary: the node's disk is nearly full, and the kubelet finds too few unused images to delete, as other data fills it
  culprit: node
  speakers: [any-tool]
  wordings:
  - pattern: '(?i)failed to garbage collect required amount of images'
    source: the kubelet
    example: failed to garbage collect required amount of images. Wanted to free 123 bytes, but freed 0 bytes
    nearMiss: Image garbage collection succeeded
  fix:
  - >-
    Find what fills the disk with df and du, and free that or grow it. Delete nothing by hand in the runtime's or the
    kubelet's folders, where pods' volumes are mounted.

- id: kubelet-cannot-measure-services
  family: harmless-message
  summary: the kubelet only lacks statistics of its own or the runtime's service, as systemd does no accounting for it
  culprit: node
  effect: harmless
  wordings:
  - pattern: 'Failed to get system container stats.*(?:kubelet|docker|containerd)\.service'
    source: the kubelet
    example: 'Failed to get system container stats for "/system.slice/kubelet.service": unknown container'
    nearMiss: Got system container stats
  fix:
  - To quiet it, set CPUAccounting and MemoryAccounting to true in the unit.

- id: apparmor-denies-runc-signal
  family: pod-not-stopped
  summary: AppArmor on the node does not let runc signal the container, so it cannot be stopped
  effect: lasting
  culprit: node
  wordings:
  - pattern: 'unable to signal init: permission denied|apparmor="DENIED" operation="signal".*peer="(?:runc|crun)"'
    source: runc, the kernel
    example: 'runc did not terminate successfully: exit status 1: unable to signal init: permission denied'
    nearMiss: 'unable to signal init: no such process'
  fix:
  - do: Update containerd or Docker to a release whose AppArmor profile accepts signals from runc, and reboot the node so that the profile is loaded anew.
    risk: disruption
  next:
  - do: See what AppArmor denies.
    run: [journalctl, -k, -g, apparmor, -n, '30', --no-pager]
    onNode: true

- id: kubelet-resolver-file-missing
  family: sandbox-failed
  summary: the kubelet's resolvConf names systemd-resolved's file, which this node lacks as systemd-resolved is not running, so no pod's sandbox can be made
  culprit: node
  effect: fatal
  wordings:
  - pattern: '(?:failed: |err=")open /run/systemd/resolve/resolv\.conf: no such file'
    source: the kubelet
    example: '"Failed to generate sandbox config for pod" err="open /run/systemd/resolve/resolv.conf: no such file or directory"'
    nearMiss: 'open /etc/app/resolv.conf: no such file or directory'
  fix:
  - Start systemd-resolved on that node.
  - do: Or set resolvConf in the kubelet's configuration to a file that names the real resolvers, and restart the kubelet.
    risk: disruption

- id: kubelet-identity-lacks-name
  family: kubelet-credentials-rejected
  summary: 'the kubelet''s identity is system:node: with an empty node name, as its certificate''s CN or its IAM mapping was filled in from nothing'
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'unknown node for user "system:node:"'
    source: the API server
    example: 'unknown node for user "system:node:"'
    nearMiss: 'User "system:node:n1" cannot list resource "nodes"'
  fix:
  - 'Issue its certificate again with the CN system:node:NAME. On EKS, let the cluster''s role describe EC2 instances, from which the name comes.'

- id: component-kubeconfig-empty
  family: kubelet-credentials-rejected
  summary: 'its kubeconfig is empty or has no current context, as when kubectl config use-context was not run on it'
  culprit: node
  effect: fatal
  wordings:
  - pattern: '(?:kube-proxy|kubelet|kube-scheduler|kube-controller-manager)\b.{0,120}invalid (?:kubeconfig: invalid )?configuration: no configuration has been provided'
    source: client-go, in a journal
    example: 'kube-scheduler[900]: invalid configuration: no configuration has been provided'
    nearMiss: 'kube-scheduler[900]: a configuration has been provided'
  - pattern: 'server\.go:\d+\] (?:failed to run Kubelet: )?(?:invalid kubeconfig: )?invalid configuration: no configuration has been provided'
    source: kube-proxy, the kubelet
    example: 'F0301 10:00:00.000000 900 server.go:400] invalid configuration: no configuration has been provided'
    nearMiss: 'server.go:400] configuration has been provided'
  fix:
  - 'Write that kubeconfig again, with a cluster, a user, a context and current-context.'
