# What programs need of the node that they run on: its kernel, its packages and its hardware.
version: 1

families:
- id: node-prerequisite-missing
  title: A node lacks what a program needs of it
  meaning: >-
    Containers share the node's kernel and hardware. A sysctl, a module, a package, a driver or a CPU feature is missing
    there.
  remedy: Supply it on every node that may run the pod, and in the nodes' image.

records:
- id: max-map-count-low
  family: node-prerequisite-missing
  summary: the node's vm.max_map_count is too low
  culprit: node
  wordings:
  - pattern: 'vm\.max_map_count \[\d+\] (?:is|likely) too low(?:, increase to at least \[(?P<least>\d+)\])?'
    source: Elasticsearch, OpenSearch
    example: '[1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]'
    nearMiss: 'sysctl: setting key "vm.max_map_count" to 262144'
  fix:
  - do: Raise the sysctl, and keep it in /etc/sysctl.d; a pod's securityContext cannot set it.
    onNode: true
    run: [sysctl, -w, "vm.max_map_count={least|262144}"]

- id: inotify-exhausted
  family: node-prerequisite-missing
  summary: the node's inotify limits are used up
  culprit: node
  wordings:
  - pattern: '(?i)(?:notify|watch|file target manager|failed complete).*too many open files'
    source: Go's fsnotify, Promtail, kube-proxy
    example: 'failed to create fsnotify watcher: too many open files'
    nearMiss: 'Error: command failed: accept tcp [::]:8080: too many open files'
  - pattern: '(?i)inotify.*(?:no space left|limit)|limit for number of file watchers'
    source: .NET, Node, the kubelet
    example:
    - >-
      The configured user limit (128) on the number of inotify instances has been reached, or the per-process limit on
      the number of open file descriptors has been reached
    - "Error: ENOSPC: System limit for number of file watchers reached, watch '/app/src'"
    nearMiss: Watching /etc/shop with inotify
  fix:
  - do: Raise the limits, unless they are higher already, and keep them in /etc/sysctl.d.
    onNode: true
    run: [sysctl, -w, fs.inotify.max_user_instances=8192, fs.inotify.max_user_watches=524288]

- id: br-netfilter-missing
  family: node-prerequisite-missing
  summary: the node has not loaded the br_netfilter kernel module
  culprit: node
  wordings:
  - pattern: 'bridge-nf-call-ip6?tables(?:: [Nn]o such file| does not exist)'
    source: flannel, kubeadm
    example:
    - 'Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory'
    - >-
      [ERROR FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables
      does not exist
    nearMiss: net.bridge.bridge-nf-call-iptables = 1
  fix:
  - do: Load it, and list it in /etc/modules-load.d. Do so on every node.
    onNode: true
    run: [modprobe, br_netfilter]

- id: ip-forwarding-off
  family: node-prerequisite-missing
  summary: the node has IP forwarding off, and so passes on no pod traffic
  culprit: node
  wordings:
  - pattern: '(?:^|[\s"`])net\.ipv4\.ip_forward = 0\b|IPv4 forwarding is disabled|ip_forward contents are not set to 1'
    source: sysctl, Docker, kubeadm
    example:
    - net.ipv4.ip_forward = 0
    - '[ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1'
    nearMiss: '#net.ipv4.ip_forward = 0'
  fix:
  - do: Turn it on, and find the file in /etc/sysctl.d that turns it off.
    onNode: true
    run: [sysctl, -w, net.ipv4.ip_forward=1]

- id: vxlan-module-missing
  family: node-prerequisite-missing
  summary: the node's kernel lacks the vxlan module
  culprit: node
  wordings:
  - pattern: '(?i)(?:vxlan|registering network|flannel exited).*operation not supported'
    source: flannel, k3s, Cilium
    example: 'Error registering network: operation not supported'
    nearMiss: 'setxattr /data: operation not supported'
  fix:
  - do: Install the kernel's extra modules (linux-modules-extra on Ubuntu), and load it.
    onNode: true
    run: [modprobe, vxlan]

- id: iscsi-missing
  family: node-prerequisite-missing
  summary: the node lacks open-iscsi
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'iscsiadm/open-iscsi installed|iscsiadm\W+(?:No such file|(?:command )?not found)'
    source: Longhorn, iSCSI drivers
    example: Failed environment check, please make sure you have iscsiadm/open-iscsi installed on the host
    nearMiss: 'iscsiadm: No active sessions.'
  fix:
  - Install open-iscsi (iscsi-initiator-utils on Red Hat) on every node, and start iscsid.

- id: nvml-missing
  family: node-prerequisite-missing
  summary: 'it cannot load NVML: the NVIDIA container runtime or the driver is missing'
  culprit: node
  effect: lasting
  withholds: nvidia.com/gpu
  wordings:
  - pattern: 'could not load NVML|factory\.go:\d+\] Incompatible (?:platform|strategy) detected|did you configure the NVIDIA Container Toolkit'
    source: NVIDIA's device plug-in
    example: 'Failed to initialize NVML: could not load NVML library.'
    nearMiss: ERROR Incompatible platform detected, bailing out
  fix:
  - Install the driver and the NVIDIA Container Toolkit on the node, and give the pod runtimeClassName nvidia.
  - do: Or make that runtime the default, and then restart containerd.
    onNode: true
    run: [nvidia-ctk, runtime, configure, --runtime=containerd, --set-as-default]
    risk: disruption

- id: nvidia-driver-mismatch
  family: node-prerequisite-missing
  summary: the node's NVIDIA driver does not match the CUDA libraries
  culprit: node
  wordings:
  - pattern: '(?i)driver/library version mismatch|CUDA driver version is insufficient|NVIDIA driver on your system is too old|unsatisfied condition: cuda>='
    source: NVML, CUDA, PyTorch, nvidia-container-cli
    example:
    - 'Failed to initialize NVML: Driver/library version mismatch'
    - >-
      nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.4, please update your driver to a newer
      version
    nearMiss: NVIDIA driver version 550.54, CUDA version 12.4
  - pattern: 'undefined symbol: nvml\w+|nvidia-container-cli: requirement error'
    source: NVML, the NVIDIA Container Toolkit
    example: 'symbol lookup error: undefined symbol: nvmlDeviceGetPciInfo_v3'
    nearMiss: symbol nvmlInit loaded
  fix:
  - >-
    Reboot the node if its driver was just updated; otherwise update the driver, or use an image built for an older
    CUDA.

- id: nvidia-fabric-manager-down
  family: node-prerequisite-missing
  summary: NVIDIA's fabric manager, which GPUs on an NVSwitch need, is not running on the node
  culprit: node
  wordings:
  - pattern: '(?:[Ee]rror(?: code| 802:)|CUDA error:) system not yet initialized|cudaErrorSystemNotReady'
    source: CUDA
    example: 'Error 802: system not yet initialized'
    nearMiss: the billing system not yet initialized, retrying
  fix:
  - Install nvidia-fabricmanager in the driver's version, and start it.

- id: cpu-lacks-instructions
  family: node-prerequisite-missing
  summary: the node's CPU lacks instructions that the image needs
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'CPU does not support x86-64-v\d|requires a CPU with AVX|requires ARMv8\.\d-A|only be run on AMD64 processors with v\d|Illegal instruction'
    source: glibc, MongoDB, Go, shells
    example:
    - 'Fatal glibc error: CPU does not support x86-64-v2'
    - Illegal instruction (core dumped)
    nearMiss: 'This binary is optimized to use available CPU instructions: AVX2 FMA'
  fix:
  - Give the virtual machine the host's CPU type, or use an image built for older processors.

- id: conntrack-max-denied
  family: node-prerequisite-missing
  summary: it may not set nf_conntrack_max from inside a container
  culprit: node
  wordings:
  - pattern: 'nf_conntrack_max: permission denied'
    source: kube-proxy in kind or LXC
    example: 'F0301 10:00:00.000000 1 server.go:495] open /proc/sys/net/netfilter/nf_conntrack_max: permission denied'
    nearMiss: Set sysctl 'net/netfilter/nf_conntrack_max' to 131072
  fix:
  - Set conntrack.maxPerCore to 0 in kube-proxy's ConfigMap, or set the sysctl on the outer host.

- id: conntrack-table-full
  family: node-prerequisite-missing
  summary: the node's connection tracking table is full, so it drops packets
  culprit: node
  effect: lasting
  wordings:
  - pattern: 'nf_conntrack: ?table full'
    source: Linux
    example: 'nf_conntrack: nf_conntrack: table full, dropping packet'
    nearMiss: 'nf_conntrack: default automatic helper assignment has been turned off'
  fix:
  - do: Raise the limit, in kube-proxy's conntrack settings too as it sets its own; or have clients reuse connections.
    onNode: true
    run: [sysctl, -w, net.netfilter.nf_conntrack_max=1048576]

- id: arp-table-full
  family: node-prerequisite-missing
  summary: the node's ARP table is full, so it cannot reach some pods and nodes
  culprit: node
  effect: lasting
  wordings:
  - pattern: 'neighbou?r table overflow'
    source: Linux
    example: 'neighbour: arp_cache: neighbor table overflow!'
    nearMiss: flushing the neighbor table
  fix:
  - do: Raise the table's size, and keep it in /etc/sysctl.d.
    onNode: true
    run: [sysctl, -w, net.ipv4.neigh.default.gc_thresh2=8192, net.ipv4.neigh.default.gc_thresh3=16384]

- id: clock-wrong
  family: node-prerequisite-missing
  summary: the node's clock is probably wrong
  culprit: node
  wordings:
  - pattern: 'RequestTimeTooSkewed|Signature (?:expired|not yet current): |[Tt]oken used before issued|request time and the (?:current|server''s) time is too large'
    source: AWS, MinIO, JWT libraries
    example: An error occurred (RequestTimeTooSkewed) when calling the GetObject operation
    nearMiss: 'jwt.exceptions.ExpiredSignatureError: Signature has expired'
  fix:
  - do: Have it keep its time by NTP; containers share its clock.
    onNode: true
    run: [timedatectl, set-ntp, "true"]

- id: node-has-no-pod-cidr
  family: node-prerequisite-missing
  summary: the node has no pod CIDR
  culprit: node
  wordings:
  - pattern: 'pod cidr not assigned|required IPv[46] PodCIDR not available'
    source: flannel, Cilium
    example: 'Error registering network: failed to acquire lease: node "n1" pod cidr not assigned'
    nearMiss: Setting Pod CIDR to 10.244.1.0/24
  fix:
  - >-
    Run the controller manager with --allocate-node-cidrs and --cluster-cidr, as `kubeadm init --pod-network-cidr` does,
    or set each node's spec.podCIDR.

- id: firewall-rejects-dns
  family: node-prerequisite-missing
  summary: the node's firewall rejects its queries to the upstream resolver
  culprit: node
  effect: lasting
  wordings:
  - pattern: '(?:plugin/errors: |unreachable backend: ).*:53: (?:read|connect): no route to host'
    source: CoreDNS
    example: '[ERROR] plugin/errors: 2 example.org. A: read udp 10.244.0.3:40122->10.0.0.1:53: read: no route to host'
    nearMiss: 'dial tcp 10.0.0.1:443: connect: no route to host'
  fix:
  - do: >-
      Let the pod network through the firewall, and again with --permanent if that helps; or add a route to the
      resolver.
    onNode: true
    run: [firewall-cmd, --zone=trusted, --add-source=POD_CIDR]
    risk: access

- id: unit-did-not-start
  family: kubelet-start-failed
  summary: systemd could not start {unit}, whose journal says why
  culprit: node
  depth: symptom
  wordings:
  - pattern: 'Job for (?P<unit>(?:k3s|rke2|kube|k0s|etcd|containerd|cri|docker)[\w-]*)\.service failed because'
    source: systemctl
    example: Job for k3s-agent.service failed because the control process exited with error code.
    nearMiss: Job for nginx.service failed because the control process exited with error code.
  next:
  - do: Read its journal, and paste that with this.
    onNode: true
    run: [journalctl, -u, "{unit}", -n, "100", --no-pager]

- id: mount-table-unparsed
  family: kubelet-start-failed
  summary: >-
    a line of /proc/mounts has a space in it, as Docker Desktop's mount in WSL does, and the kubelet cannot parse it
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'system validation failed - wrong number of fields \(expected (?:at least )?6, got'
    source: the kubelet
    example: >-
      "Failed to start ContainerManager" err="system validation failed - wrong number of fields (expected 6, got 7)"
    nearMiss: wrong number of fields in the record
  fix:
  - Unmount it, or turn off Docker Desktop's integration for this distribution.

- id: cgroup-v2-unknown
  family: node-prerequisite-missing
  summary: this kubelet or runtime finds no cgroup v1 mount, and is too old for cgroup v2
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'mountpoint for (?:cpu|devices|memory|cgroup) not found|cgroup mountpoint does not exist'
    source: the kubelet, runc
    example: 'Failed to start ContainerManager: mountpoint for cpu not found'
    nearMiss: mountpoint for the volume not found
  fix:
  - Use a newer Kubernetes and runtime. In a container or on a minimal system, check that /sys/fs/cgroup is mounted.
  next:
  - do: See which version the machine has.
    onNode: true
    run: [stat, -fc, "%T", /sys/fs/cgroup]

- id: conntrack-module-missing
  family: node-prerequisite-missing
  summary: the node has not loaded a kernel module, nf_conntrack or ip_vs
  culprit: node
  effect: fatal
  wordings:
  - pattern: '/proc/sys/net/(?:netfilter/nf_conntrack_\w+|ipv4/vs/\w+): no such file'
    source: kube-proxy
    example: 'open /proc/sys/net/netfilter/nf_conntrack_max: no such file or directory'
    nearMiss: Set sysctl net/netfilter/nf_conntrack_max to 131072
  fix:
  - Load nf_conntrack, and ip_vs for IPVS mode, and list them in /etc/modules-load.d.

- id: socat-missing
  family: node-prerequisite-missing
  summary: socat is not installed on the node, and port forwarding there needs it
  culprit: node
  certain: true
  wordings:
  - pattern: 'unable to do port forwarding: socat not found'
    source: the kubelet with Docker
    example: 'error forwarding port 80 to pod 4c1f: unable to do port forwarding: socat not found'
    nearMiss: Forwarding from 127.0.0.1:80
  fix:
  - Install socat on every node.

- id: gpu-lost
  family: node-prerequisite-missing
  summary: 'a GPU of the node is lost: it has fallen off the bus, which is a fault of hardware, power or driver'
  culprit: node
  certain: true
  wordings:
  - pattern: 'GPU is lost|GPU has fallen off the bus'
    source: NVIDIA's driver
    example: 'error creating nvml.Device 5: nvml: GPU is lost'
    nearMiss: GPU is idle
  fix:
  - Drain and reboot the node. If it comes back, have the card checked.

- id: nvidia-driver-unloaded
  family: node-prerequisite-missing
  summary: NVIDIA's driver is not installed or not loaded on the node
  culprit: node
  wordings:
  - pattern: 'nvml error: driver not loaded|couldn''t communicate with the NVIDIA driver|load library failed: libnvidia-ml\.so'
    source: the NVIDIA Container Toolkit, nvidia-smi
    example: 'nvidia-container-cli: initialization error: nvml error: driver not loaded: unknown'
    nearMiss: 'nvidia-container-cli: driver loaded'
  fix:
  - Install the driver for the running kernel, and see that nvidia-smi works on the node.

- id: bootstrap-script-gone
  family: node-bootstrap-failed
  summary: the user data calls bootstrap.sh, which Amazon Linux 2023 has replaced with nodeadm
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'bootstrap\.sh has been removed from AL2023'
    source: the EKS AMI
    example: 'ERROR: bootstrap.sh has been removed from AL2023-based EKS AMIs.'
    nearMiss: running bootstrap.sh
  fix:
  - Write the user data as a NodeConfig.

- id: kernel-headers-missing
  family: node-prerequisite-missing
  summary: >-
    the headers of the node's kernel are not installed or no longer in its repositories, so the driver cannot be built
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Could not resolve Linux kernel version|SORRY, kernel makefile not found|Unable to find the kernel source tree'
    source: NVIDIA's and DRBD's installers
    example: Could not resolve Linux kernel version
    nearMiss: Resolving Linux kernel version
  fix:
  - Upgrade the kernel, and install its headers.

- id: gpu-access-lost
  family: node-prerequisite-missing
  summary: the container has lost access to the GPU, as when systemd reloads and rewrites its cgroup
  effect: lasting
  wordings:
  - pattern: 'Failed to initialize NVML: Unknown Error'
    source: nvidia-smi
    example: 'Failed to initialize NVML: Unknown Error'
    nearMiss: initialized NVML
  fix:
  - Restart the pod. To prevent it, inject the devices by CDI or have the plug-in pass device specs.

- id: topology-unmet
  family: kubelet-admission-refused
  summary: the kubelet's topology manager finds no single NUMA node with all that the pod asks for
  wordings:
  - pattern: 'Topology ?Affinity ?Error'
    source: the kubelet
    example: 'Status: TopologyAffinityError'
    nearMiss: topology affinity is met
  fix:
  - Ask for less, or loosen the topology manager's policy.

- id: bridge-traffic-unfiltered
  family: node-prerequisite-missing
  summary: the sysctl net.bridge.bridge-nf-call-iptables is not 1, so bridged pod traffic bypasses iptables
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'bridge-nf-call-ip6?tables contents are not set to 1'
    source: kubeadm
    example: /proc/sys/net/bridge/bridge-nf-call-iptables contents are not set to 1
    nearMiss: net.bridge.bridge-nf-call-iptables = 1
  fix:
  - do: Set it, with its ip6tables twin for IPv6, and keep it in /etc/sysctl.d.
    onNode: true
    run: [sysctl, -w, net.bridge.bridge-nf-call-iptables=1]

- id: systemd-too-old
  family: node-prerequisite-missing
  summary: the node's systemd is too old for the kubelet or the runtime, as it does not know TasksAccounting
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Cannot set property TasksAccounting'
    source: the kubelet, runc
    example: Failed to start ContainerManager Cannot set property TasksAccounting, or unknown property.
    nearMiss: TasksAccounting=yes
  fix:
  - Update the systemd package, and restart the kubelet.
