# Nodes, and the programs that set them up.
version: 1

records:
- id: told-swap
  family: kubelet-swap-on
  summary: swap is on, and the kubelet refuses to start until it is off
  account:
    signs:
    - '\bswapo(?:ff|n)\b.{0,60}(?:fix|solv|help|start|work|again)|fail.?swap.?on|\bswap\b.{0,30}(?:enabled|(?:is|was|still|turned) on|active|again|back|not supported|partition|reboot|kubelet)|\bswap on\b|(?:reboot|because|due to|enabl\w+).{0,30}\bswap\b|(?:until|unless|have to|need to|must) (?:i |we )?(?:run |do )?(?:sudo )?\W?swapoff'
    - 'kubelet|kubeadm|not ?ready'
    - 'fail|error|not ?ready|n[o'']t |no start|unable|refus|forbidden|dead|down|stop|exit|crash|fix|solv|help|\bback\b'
    unless:
    - '(?:^|[.,;] |\band )swap is (?:already )?(?:off|disabled)'
    explains: [node-down, host-error, not-ready, unavailable]
    example:
    - After a reboot swap is on again, and the kubelet will not start.
    - The node is NotReady until I run swapoff -a.
    nearMiss:
    - We swap the kubeadm config in CI.
    - Swap is off, but the kubelet fails.
  next:
  - do: See whether swap is on.
    run: [swapon, --show]
    onNode: true
  fix:
  - Turn swap off in /etc/fstab and in systemd's swap units, or set failSwapOn to false for the kubelet.

- id: told-cgroup-drivers
  family: cgroup-driver-mismatch
  summary: the kubelet and the runtime use different cgroup drivers, systemd and cgroupfs
  account:
    signs:
    - 'cgroup.?driver.{0,80}(?:differ|mismatch|conflict|n[o'']t (?:match|the same))|(?:differ|mismatch)\w*.{0,30}cgroup.?driver|cgroupfs.{0,40}(?:kubelet|but|while).{0,30}systemd|systemd.{0,40}(?:kubelet|but|while).{0,30}cgroupfs|systemdcgroup ?= ?(?:false(?:$|[^/#|])|true.{0,40}(?:fix|solv|help|work))'
    explains: [node-down, host-error, crash, restarted, not-ready, creating]
    example: The cgroup driver of Docker does not match the kubelet's.
    nearMiss:
    - 'Cgroup Driver: systemd'
    - I ran sed -i 's/SystemdCgroup = false/SystemdCgroup = true/' on config.toml.
  next:
  - do: See the runtime's driver, to compare with cgroupDriver in the kubelet's configuration.
    run: [grep, -ri, SystemdCgroup, /etc/containerd]
    onNode: true
  fix:
  - do: Set both to systemd, as with SystemdCgroup = true for containerd, and restart them.
    risk: disruption

- id: told-cgroup-v2
  family: node-prerequisite-missing
  summary: the host has cgroup v2, and this version of the kubelet, the runtime or the tool needs cgroup v1
  account:
    signs:
    - '(?:cgroups? ?v?2|unified.cgroup).{0,60}(?:n[o'']t support|unsupported|fail|break|incompatib|too old|n[o'']t (?:work|start)|fix|solv)|(?:fail|n[o'']t (?:support|work|start)).{0,60}(?:cgroups? ?v?2|unified.cgroup)|cgroup mountpoint does not exist|unable to find cgroup mounts'
    - 'fail|error|not ?ready|n[o'']t |no start|unable|refus|forbidden|dead|down|stop|exit|crash|fix|solv|help|\bback\b|unsupported|incompatib'
    explains: [node-down, host-error, crash, restarted, not-ready, creating]
    example: The kubelet fails on a host with cgroup v2.
    nearMiss: The host has cgroup v2.
  next:
  - do: "See the host's version: cgroup2fs is v2."
    run: [stat, -fc, "%T", /sys/fs/cgroup]
    onNode: true
  fix:
  - do: Upgrade it, or boot the host with systemd.unified_cgroup_hierarchy=0.
    risk: disruption

- id: told-memory-cgroup
  family: node-prerequisite-missing
  summary: the kernel's memory cgroup is not enabled, as by default on a Raspberry Pi
  account:
    signs:
    - '(?:memory.cgroup|cgroups?.memory)\b.{0,30}(?:missing|disabled|n[o'']t (?:enabled|found|mounted|avail|support))|(?:find|missing|enable|no) .{0,16}memory.cgroup|(?:(?:add|append)(?:ing)?\b|need|forg[eo]t|without).{0,40}cgroup_enable=memory|cgroup_enable=memory.{0,50}(?:fixed|solved)|/proc/cgroups.{0,30}memory.{0,20}\b0\b'
    explains: [node-down, host-error, crash, restarted, not-ready]
    example: The memory cgroup is not enabled on my Pi.
    nearMiss:
    - The memory cgroup is large.
    - I added cgroup_enable=memory, and it still fails.
  next:
  - do: See whether memory is among the controllers.
    run: [cat, /proc/cgroups, /sys/fs/cgroup/cgroup.controllers]
    onNode: true
  fix:
  - do: Add cgroup_enable=memory cgroup_memory=1 to the kernel's command line, and reboot.
    risk: disruption

- id: told-flag-removed
  family: kubelet-start-failed
  summary: the program is given a flag that is unknown to this version, mostly as it was removed
  account:
    signs:
    - '(?:unknown|unrecogni[sz]ed) (?:flag|feature.?gate)|flag provided but not defined|(?:\bflags?|feature.?gate)\b.{0,50}(?:(?:been|was|is|were) (?:removed|dropped)|removed in|no longer (?:exist|supp))|removed.{0,30}flag|no longer (?:recogni|accept|support|know).{0,20} --\w'
    explains: [node-down, host-error, crash, restarted, not-ready]
    example: The kubelet stops with unknown flag --allow-privileged.
    nearMiss: Which flag sets the port?
  fix:
  - Take the flag out of the unit, the manifest or the chart, or move it to the configuration file.

- id: told-address-changed
  family: apiserver-unreachable
  summary: >-
    the machine's IP address has changed, and etcd, the certificates and the kubeconfig still have the old one, which
    no interface holds
  account:
    signs:
    - '\bips?(?: address(?:es)?)? (?:\w+ ){0,4}changed|chang\w+ (?:of )?(?:the |my |its )?(?:\w+ ){0,2}ip\b|(?:dhcp|got|reboot|router).{0,30}(?:different|new|another) (?:ip\b|address)|mov\w+ .{0,30}(?:another|new|different) (?:network|subnet|wi-?fi)|(?:still|tries).{0,20}old ip\b|ip back\b'
    - 'master|control.plane|etcd|api.?server|kubeadm|k3s|microk8s|node|kubectl'
    explains: [node-down, host-error, crash, restarted, not-ready, unavailable]
    example: The master's IP changed, and nothing starts.
    nearMiss: The master has a static IP.
  next:
  - do: Compare the machine's addresses with the one in the kubeconfig.
    run: [ip, -brief, address]
    onNode: true
  fix:
  - Give the machine its old address back, and reserve it. Otherwise the manifests and certificates must be made anew.

- id: told-kubeconfig-absent
  family: kubeconfig-missing
  summary: kubectl or Helm has no kubeconfig, and so falls back on localhost:8080
  account:
    signs:
    - '(?:localhost|127\.0\.0\.1|\[::1\]):8080.{0,80}refused|(?:refused|unreachable|kubectl (?:talks|goes|tries|connects|uses|defaults)).{0,40}localhost:8080|(?:\bno|missing|n[o'']t have) (?:~/)?\.kube/config|copying .{0,30}admin\.conf.{0,50}(?:fix|solv|help)|local.?host ?: ?8080.{0,40}refused|server localhost.{0,3}8080'
    - 'kube|helm|k3s|connection to the server|right host'
    example:
    - 'helm says localhost:8080 is refused'
    - kubectl talks to localhost:8080 instead of my cluster.
    nearMiss: My app in kube listens on localhost:8080.
  next:
  - do: See which configuration kubectl has.
    run: [kubectl, config, get-contexts]
  fix:
  - >-
    Set KUBECONFIG or copy the cluster's file to ~/.kube/config. For k3s it is /etc/rancher/k3s/k3s.yaml; sudo drops
    the variable.

- id: told-helm-lacks-k3s-kubeconfig
  family: kubeconfig-missing
  summary: Helm does not find k3s's kubeconfig, /etc/rancher/k3s/k3s.yaml, which only k3s's own kubectl reads by default
  account:
    signs:
    - 'cluster unreachable|helm.{0,40}(?:unreachable|(?:n[o'']t|no|unable to) (?:connect to|reach|find|see) .{0,16}(?:cluster|kubeconfig|k3s)|localhost:8080)|kubeconfig=\S*k3s\.yaml.{0,30}(?:fix|solv|help)'
    - 'k3s'
    example: On k3s Helm says Kubernetes cluster unreachable.
    nearMiss: On k3s the node is unreachable.
  fix:
  - Set KUBECONFIG to that file.

- id: told-runtime-lacks-proxy
  family: registry-unreachable
  summary: the container runtime has no proxy settings of its own, and so cannot reach the registry to pull images
  account:
    signs:
    - 'https?_proxy|behind (?:a |the |our )?(?:\w+ )?proxy|(?:corporate|company|http|squid|outbound) proxy|(?:use|uses|using|is|needs?|requires?) (?:a|the) proxy|(?:no|without) proxy (?:settings|config|variables)|company \w+ proxy'
    - 'pull|registry|gcr\.io|image'
    unless:
    - 'proxyconnect tcp'
    explains: [image, creating, host-error]
    example: Behind a corporate proxy, kubeadm cannot pull its images.
    nearMiss:
    - kube-proxy cannot pull its image.
    - 'Behind a corporate proxy, the pull ends in proxyconnect tcp: EOF.'
  next:
  - do: See whether the runtime's service has the proxy's variables.
    run: [systemctl, show, RUNTIME, --property=Environment]
    onNode: true
  fix:
  - do: Set HTTPS_PROXY and NO_PROXY in a drop-in of the runtime's service, which does not see the shell's, and restart it.
    risk: disruption

- id: told-proxy-in-the-way
  family: no-proxy-incomplete
  summary: calls within the cluster go through the HTTP proxy, as NO_PROXY lacks its addresses
  account:
    signs:
    - 'proxyconnect|no_proxy.{0,60}(?:ignor|lack|miss|n[o'']t |fix|solv)|(?:add|set|miss|without|ignor)\w* .{0,50}no_proxy|\[warning httpproxy|get "?https://[\d.]+:\d+\S*: (?:forbidden|service unavailable|bad gateway)|(?:behind|corporate|company) (?:\w+ ){0,2}proxy|unset https?_proxy'
    explains: [node-down, host-error, crash, restarted, not-ready]
    example: 'Get https://10.96.0.9:443/apis: Forbidden'
    nearMiss: kube-proxy is forbidden to list nodes.
  fix:
  - Add the nodes' addresses, the pod and Service ranges, .svc and .cluster.local to NO_PROXY.

- id: told-firewall
  family: pod-network-between-nodes
  summary: the host's firewall blocks traffic between nodes or pods
  account:
    signs:
    - '(?:firewalld|ufw|firewall).{0,60}(?:block|drop|enabled|is (?:on|running|active))|(?:disabl|stop|turn)\w* (?:off )?(?:the )?(?:firewalld?|ufw).{0,60}(?:works|fix|solv|help)|(?:with|enabl\w+) (?:firewalld|ufw)|(?:only|works).{0,30}(?:when|if|once) .{0,20}(?:firewall|ufw)'
    unless:
    - '\b(?:no|nor) (?:firewalld?|ufw)(?: is)? (?:active|running|enabled)'
    - '(?:even|same) with (?:the )?(?:firewalld?|ufw) (?:disabled|stopped|off)'
    explains: [node-down, host-error, crash, restarted, not-ready, unavailable]
    example: With ufw enabled, pods reach nothing.
    nearMiss:
    - No firewall here.
    - Pods reach nothing, and there is no firewall enabled.
  next:
  - do: See the host's rules, and which of them drop packets.
    run: [iptables, -L, -n, -v]
    onNode: true
  fix:
  - do: Allow the pod and Service ranges and, from the other nodes only, the API server's port, 10250 and the overlay's port, such as UDP 8472.
    risk: access

- id: told-selinux
  family: permission-denied
  summary: SELinux is enforcing on the node and denies the access, as the files' label or the policy does not allow it to containers
  account:
    signs:
    - 'avc: +denied|\bavc (?:denial|entr|messag|error)|selinux.{0,60}(?:block|den(?:y|i[ea])|prevent)|(?:setenforce 0|selinux (?:is |to )?(?:disabled|permissive|off)).{0,40}(?:works|fix|solv|help)|(?:fail|denied|only).{0,60}selinux (?:is )?(?:enabled|enforcing)'
    explains: [node-down, host-error, crash, restarted, not-ready, creating, initialise, start]
    example: It fails with SELinux enforcing.
    nearMiss: 'SELinux status: disabled'
  next:
  - do: See the recent denials.
    run: [ausearch, -m, avc, -ts, recent]
    onNode: true
  fix:
  - Find the denial with ausearch -m avc, and install the distribution's policy package.
  - do: Or, if the path is this pod's alone and none of the system's, label it for containers.
    risk: access

- id: told-iptables-backends
  family: node-prerequisite-missing
  summary: the host and the cluster's agents use different iptables backends, legacy and nftables
  account:
    signs:
    - 'iptables.{0,12}(?:legacy|nft)|nf_?tables'
    - 'n[o'']t work|fail|cannot|can''t|unable|broken|incompatible|mismatch|legacy.{0,60}(?:nft|fix|solv|alternatives)|time.{0,2}out'
    explains: [node-down, host-error, crash, restarted, not-ready]
    example: On Debian with iptables-nft, Services do not work.
    nearMiss: iptables v1.8.9 (nf_tables)
  next:
  - do: See which backend the host uses.
    run: [iptables, --version]
    onNode: true
  fix:
  - do: Use one backend on the host and in kube-proxy and the network agent, or upgrade those to versions that detect it.
    risk: disruption

- id: told-module-missing
  family: node-prerequisite-missing
  summary: a kernel module that it needs is missing or not loaded on the node
  account:
    signs:
    - 'modprobe: (?:fatal|error)|module \S+ not found|(?:kernel modules?|br_netfilter|\bip_vs).{0,40}(?:missing|n[o'']t (?:loaded|found|available))|(?:missing|load|lacks) .{0,30}(?:kernel module|br_netfilter)|modprobe \w+.{0,30}(?:fix|solv|help)|lsmod.{0,20}(?:\bno\b|n[o'']t )'
    explains: [node-down, host-error, crash, restarted, not-ready, creating, initialise]
    example: 'modprobe: FATAL: Module ip_vs not found'
    nearMiss: The Helm module was found.
  next:
  - do: See which modules are loaded.
    run: [lsmod]
    onNode: true
  fix:
  - Install the kernel's extra modules, load it with modprobe, and list it in /etc/modules-load.d.

- id: told-conntrack-max
  family: node-prerequisite-missing
  summary: kube-proxy may not set nf_conntrack_max from inside a container, where newer kernels make it read-only
  account:
    signs:
    - 'conntrack.{0,3}(?:max|sysctl)'
    - 'conntrack.{0,60}(?:permission|denied|read.?only)|(?:denied|n[o'']t (?:set|write)).{0,40}conntrack|maxpercore.{0,8}\b0\b.{0,30}(?:fix|solv|help)'
    explains: [crash, restarted, not-ready]
    example: It may not write nf_conntrack_max (permission denied).
    nearMiss: nf_conntrack_max is 131072.
  fix:
  - Upgrade kind, k3d or minikube, or set kube-proxy's conntrack.maxPerCore to 0.

- id: told-runtime-stopped
  family: runtime-down
  summary: Docker or the container runtime is not running, or its socket is elsewhere
  account:
    signs:
    - '(?:docker|containerd|cri-?o)(?: daemon| service)? (?:is|was)(?:(?: not|n''t) running| dead| stopped| inactive)|is the docker daemon running|(?:containerd|crio|dockershim|cri-dockerd)\.sock.{0,40}(?:no such file|refused|missing)|container runtime is (?:down|not running)'
    explains: [node-down, host-error, not-ready]
    example: Is the docker daemon running?
    nearMiss: containerd is running.
  next:
  - do: See the runtime's state.
    run: [systemctl, status, RUNTIME]
    onNode: true
  - do: Read the runtime's journal.
    run: [journalctl, -u, RUNTIME, -n, '100']
    onNode: true
  fix:
  - Start the runtime and read its journal. Check that the kubelet or the tool names its socket.

- id: told-dockershim-gone
  family: runtime-down
  summary: Kubernetes 1.24 removed dockershim, so the kubelet cannot use Docker without cri-dockerd
  account:
    signs:
    - 'dockershim|cri-dockerd|docker as (?:the |our |my )?(?:container )?runtime|1\.(?:2[4-9]|3\d)\S* with docker\b'
    - '1\.(?:2[4-9]|3\d)|dockershim.{0,12}remov|installing cri-dockerd'
    - 'remov|not found|no such|missing|requires|not installed|kubelet.{0,20}(?:fail|dead|n[o'']t start)|cri-dockerd.{0,20}(?:fix|solv)'
    explains: [node-down, host-error]
    example: After 1.24 dockershim.sock is not found.
    nearMiss: '1.22 with dockershim is slow.'
  fix:
  - do: Move the node to containerd, or install cri-dockerd and name its socket.
    risk: disruption

- id: told-port-taken
  family: port-in-use
  summary: a port that it listens on is already in use by another process on the same host
  account:
    signs:
    - 'address already in use|port is already allocated|\bports? (?:\d+ )?(?:is |are |was )?(?:in use|occupied|taken|busy)|\bports? .{0,30}already (?:in use|taken|bound|used|occupied)|(?:another|other) (?:process|program).{0,20}(?:hold|listen|us|occup)\w* .{0,12}port|\bports? .{0,20}already (?:being |been )(?:bound|used|taken)|(?:fails?|unable|n[o''’]t) (?:to )?bind .{0,20}ports?.{0,30}(?:taken|in use|twice)'
    explains: [node-down, host-error, crash, restarted, not-ready]
    example:
    - 'listen tcp 0.0.0.0:10250: bind: address already in use'
    - 'It complains that the port has already been bound.'
    nearMiss: The name is already in use.
  next:
  - do: See which process holds the port.
    run: [ss, -ltnp]
    onNode: true
  fix:
  - Find the holder with ss -ltnp, and move one of them to another port.
  - do: Or stop the holder, if nothing needs it.
    risk: disruption

- id: told-disk-full
  family: node-disk-pressure
  summary: the disk is full, or so nearly that the kubelet reports disk pressure and evicts pods
  account:
    signs:
    - 'no space left on device|disk.?pressure(?: +true|[^ ]| [^ f])|(?:disk|root partition) (?:is |was |gets |got )?(?:full|fill)|(?:out of|low on) (?:disk|ephemeral)|fill\w* up (?:the )?disk|\bdf\b.{0,40}(?:9\d|100) ?%|node.{0,20}no (?:more|free|disk) space|(?:/var/lib/(?:docker|containerd)|overlay2).{0,40}(?:huge|fills|filling|keeps growing|eats|(?:takes|uses|using) (?:up )?\d{2,} ?g)'
    explains: [node-down, host-error, crash, restarted, not-ready, creating, evicted, unscheduled, image]
    example:
    - The node ran out of disk space.
    - /var/lib/containerd keeps growing until pods are evicted.
    nearMiss: DiskPressure False
  next:
  - do: See how full the disks are.
    run: [df, -h]
    onNode: true
  fix:
  - Find what fills it with df and du. Grow the disk, or free logs and unused images; leave etcd's data and the pods' volumes alone.

- id: told-same-hostname
  family: kubelet-not-joined
  summary: two machines have the same hostname, and so register as one node
  account:
    signs:
    - '(?:same|duplicated?|identical) (?:host.?names?|node.?names?)|host.?names? (?:is|are|was|were) (?:the same|identical|not unique)|(?:nodes|machines|vms|workers) (?:have|share) (?:the )?same name|unique host.?name|(?:worker|node) replaces the (?:first|other)|(?:second|new) (?:worker|node) (?:replaces|overwrites)|clon\w+ .{0,60}get nodes.{0,20}only (?:lists|shows) one'
    - 'node|join|agent'
    explains: [node-down, host-error]
    example:
    - Both nodes have the same hostname.
    - I cloned the worker and joined it, but get nodes only shows one.
    nearMiss: Each node has its own hostname.
  next:
  - do: Compare this on each machine.
    run: [hostname]
    onNode: true
  fix:
  - do: Give each machine a name of its own, and join the workers again. Do not reset a control plane for this.
    risk: disruption

- id: told-token-expired
  family: kubelet-not-joined
  summary: the join token has expired or is invalid; kubeadm's last 24 hours
  account:
    signs:
    - 'token.{0,40}(?:expired|invalid|not valid|no longer valid|too old)|(?:expired|invalid|old|stale) (?:bootstrap |join )?token|(?:new|fresh) token.{0,30}(?:fix|solv|work)|join (?:command|token).{0,30}(?:last (?:week|month|year)|(?:days|weeks|months) (?:ago|old))|(?:same|old|saved) join command.{0,60}(?:hang|stuck|fail|week|month)'
    - 'join'
    explains: [node-down, host-error]
    example:
    - join fails since the token has expired
    - With the old join command it hangs.
    nearMiss: The join token is abcdef.
  next:
  - do: On the control plane, see which tokens are still valid.
    run: [kubeadm, token, list]
    onNode: true
  fix:
  - Make a new one, as with kubeadm token create --print-join-command.

- id: told-wrong-interface
  family: node-address-shared
  summary: >-
    the nodes register the wrong interface's IP address, such as VirtualBox's NAT address 10.0.2.15, which every
    machine has
  account:
    signs:
    - '10\.0\.2\.15|wrong (?:network )?(?:interface|nic\b|adapter)|(?:wrong|same|identical) (?:internal|node).?ip|internal.?ip.{0,20}(?:is wrong|the same|identical)|--node-ip.{0,40}(?:fix|solv|help)'
    - 'vagrant|virtualbox|interface|node'
    explains: [node-down, host-error, crash, restarted, not-ready]
    example: On Vagrant every node shows 10.0.2.15.
    nearMiss: On Vagrant every node has its own address.
  next:
  - do: See each node's INTERNAL-IP.
    run: [kubectl, get, nodes, -o, wide]
  fix:
  - Give the kubelet --node-ip, and the API server and the network agent the right address or interface.

- id: told-no-pod-network
  family: cni-not-configured
  summary: >-
    no pod network (CNI plug-in) is installed or configured, so the node is NotReady and pods such as CoreDNS wait
  account:
    signs:
    - network ?plugin.{0,12}not.?ready|cni (?:plugin|config).{0,12}(?:not |un)initiali[sz]ed|\bno cni\b|coredns.{0,40}pending.{0,80}(?:kubeadm init|not ?ready)|kubeadm init.{0,80}coredns.{0,40}pending|(?:n[o']t|never) install\w* (?:a |any )?(?:cni|network plug)|(?:fresh|new|just)\w* .{0,30}kubeadm.{0,60}(?:core|kube-)dns.{0,30}pending|/etc/cni(?:/net\.d)?/?\W? (?:folder |directory )?(?:is |was |does )?(?:empty|missing|n[o']t (?:exist|created|there))|not ?ready (?:right |just )?after (?:a |the )?kubeadm init
    explains: [node-down, host-error, creating, unscheduled, not-ready]
    example:
    - The node says network plugin is not ready.
    - The node is NotReady, and /etc/cni/net.d is empty.
    nearMiss: The network plugin is Calico.
  next:
  - do: See whether a network is configured.
    run: [ls, /etc/cni/net.d]
    onNode: true
  fix:
  - Install a network plug-in. If there is one, see why its pod on that node does not run.

- id: told-cni-programs-missing
  family: cni-plugin-missing
  summary: a CNI plug-in's binary is missing from the node's /opt/cni/bin
  account:
    signs:
    - 'failed to find plugin \S+ in path|/opt/cni/bin.{0,40}(?:empty|missing|no such|n[o'']t (?:exist|have|contain))|(?:missing|nothing|not) (?:from|in) /opt/cni/bin|(?:cni (?:plugin )?binar\w+|(?:loopback|portmap|bridge) plugin).{0,12}(?:missing|not found)|failed to find plugin \W{0,2}(?:[\w-]+-cni|calico|flannel|loopback|bridge|portmap|multus|host-local|weave-net|macvlan)\b'
    explains: [node-down, host-error, creating]
    example:
    - 'Pods report failed to find plugin "flannel".'
    - failed to find plugin "bridge" in path [/opt/cni/bin]
    nearMiss: The plugins are in /opt/cni/bin.
  next:
  - do: See which are there.
    run: [ls, /opt/cni/bin]
    onNode: true
  fix:
  - Install the CNI plug-ins there, or point the runtime at the folder that has them.

- id: told-pleg
  family: runtime-down
  summary: the container runtime answers the kubelet too slowly (PLEG is not healthy), so the node turns NotReady
  account:
    signs:
    - '\bpleg.{0,20}(?:not healthy(?:$|[^:]|: pleg was)|unhealthy|issue|error|problem|time.?out)|(?:docker|crictl) ps.{0,20}(?:hang|slow|takes (?:minutes|forever))'
    - 'pleg|not ?ready'
    explains: [node-down, host-error]
    example: Nodes flap with PLEG errors.
    nearMiss: What does PLEG stand for?
  next:
  - do: See whether the runtime answers at once.
    run: [crictl, ps]
    onNode: true
  - do: Read the runtime's journal.
    run: [journalctl, -u, RUNTIME, -n, '100']
    onNode: true
  fix:
  - do: Look for a hung container or an overloaded node, and restart the runtime.
    risk: disruption

- id: told-clock-skew
  family: node-prerequisite-missing
  summary: the nodes' clocks are out of sync, as when their NTP server cannot be reached
  account:
    signs:
    - clocks? (?:skew|drift|difference)|(?:clocks?|(?:node|system|server|worker)(?:'s)? (?:time|date)) (?:is|are|was) (?:\w+ ){0,3}(?:wrong|off|behind|ahead|out
      of sync)\b|\btime (?:is |was )?(?:out of sync|not sync|drift|skew)|(?:\bntpd?|chrony)\b.{0,30}(?:fixed|solved|not running)
    explains: [node-down, host-error, crash, restarted, not-ready]
    example: clock skew detected on mon.b
    nearMiss: The clock shows UTC.
  next:
  - do: See whether the clock is synchronised.
    run: [timedatectl]
    onNode: true
  fix:
  - Synchronise every node with NTP, as with chrony.

- id: told-virtualisation-off
  family: setup-refused
  summary: hardware virtualisation (VT-x or AMD-V) is off or held by Hyper-V, so the virtual machine cannot start
  account:
    signs:
    - '(?:vt-x|amd-v).{0,60}(?:n[o'']t |disabled|enabled)|(?:no|n[o'']t have) (?:vt-x|virtuali[sz]ation)|virtuali[sz]ation.{0,30}(?:disabled|is off|n[o'']t (?:enabled|supported|available))|hyper-v is (?:installed|running|active|enabled)|/dev/kvm.{0,30}(?:no such|not)'
    - 'vt-x|amd-v|virtuali[sz]ation|virtualbox|kvm'
    explains: [host-error]
    example: This computer doesn't have VT-X/AMD-v enabled.
    nearMiss: minikube uses virtualization.
  fix:
  - Turn it on in the firmware or, in a VM, turn on nesting; or use the docker driver.

- id: told-cloud-quota
  family: scale-up-failed
  summary: the cloud subscription's or project's quota, as of CPU cores in the region, has no room for more machines
  account:
    signs:
    - 'exceed\w* .{0,40}quota|quota.{0,40}(?:exceed|reached|insufficient|exhaust|not enough|too low|used up|increase)|(?:insufficient|not enough|out of|hit\w*) .{0,20}quota|vcpulimitexceeded|subscription.{0,20}only.{0,12}(?:cores|vcpus)'
    - 'azure|\baks\b|\bgke\b|gcloud|\bgcp\b|\beks\b|\baws\b|subscription|region|vcpu'
    explains: [unscheduled, not-scaling]
    example: The AKS upgrade exceeds our core quota.
    nearMiss: The pod exceeds the namespace's quota.
  fix:
  - Ask the cloud for more quota, or use fewer or smaller machines. An upgrade needs one extra node.

- id: told-subnet-full
  family: pod-addresses-exhausted
  summary: the subnet has run out of IP addresses, or has too few for the nodes and their pods
  account:
    signs:
    - 'subnetisfull|insufficient(?:subnetsize|freeaddresses)|ip_space_exhausted|exceeds ips available|(?:r[au]n\w* out of|not enough|no (?:free|available|more)) ip|ip (?:address )?exhaust|failed to assign an ip|subnets? .{0,16}(?:exhausted|full\b|too small|\b(?:0|no|zero) (?:free|available))|datastore has no available ip'
    - 'subnet|cidr|pod|\beni\b|vpc|datastore has no'
    explains: [creating, unscheduled, not-scaling]
    example:
    - 'ipamd says that its datastore has no available IP addresses.'
    - The subnet ran out of IP addresses.
    nearMiss: The subnet has 250 IP addresses.
  fix:
  - Add or enlarge a subnet, or lower the pods for each node.

- id: told-eks-identity-unmapped
  family: credentials-rejected
  summary: >-
    the IAM user or role is not mapped in the cluster's aws-auth ConfigMap or access entries, so it is unauthorized
  account:
    signs:
    - 'unauthori[sz]ed|must (?:be logged|log) in|asked for the client to provide credentials|aws-auth|only the (?:cluster.s )?creator|access entry.{0,30}(?:fix|solv|help|missing)'
    - '\beks\b|aws-auth'
    explains: [node-down, host-error]
    example: kubectl on EKS says Unauthorized.
    nearMiss: kubectl on GKE says Unauthorized.
  next:
  - do: See which identity you are using.
    run: [aws, sts, get-caller-identity]
  fix:
  - do: If this identity is meant to have access, have an administrator add an access entry for it, with only the rights that it needs.
    risk: access

- id: told-eks-nodes-unjoined
  family: node-bootstrap-failed
  summary: >-
    the new instances cannot join the cluster: they cannot reach its API endpoint, or their IAM role is not admitted
  account:
    signs:
    - '(?:nodes?|instances?|workers?).{0,30}(?:n[o'']t|fail\w* to|unable to|never) (?:join|register|(?:appear|show)\w* (?:up )?in .{0,12}(?:get nodes|cluster))|nodecreationfailure'
    - '\beks\b|eksctl'
    explains: [node-down, host-error, unscheduled, not-scaling]
    example: EKS worker nodes are not joining.
    nearMiss: EKS worker nodes joined at once.
  fix:
  - Check the subnets' route to the endpoint, the security groups, the node role's access entry and the user data.
  next:
  - do: Read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, '100']
    onNode: true
  - do: Read what the user data did.
    run: [tail, -n, '100', /var/log/cloud-init-output.log]
    onNode: true

- id: told-nouveau
  family: node-prerequisite-missing
  summary: the nouveau driver holds the GPU, so NVIDIA's driver cannot load
  account:
    signs:
    - 'nouveau.{0,40}(?:load|in use|conflict|enabled|bound|hold|active)|(?:in use|loaded|conflict|unload|blacklist|disabl|lsmod|lspci|ha(?:ve|s) ).{0,30}nouveau'
    - 'nvidia|gpu'
    explains: [node-down, host-error, crash, restarted, not-ready, initialise]
    example: The NVIDIA install fails with nouveau loaded.
    nearMiss: The NVIDIA install is slow.
  next:
  - do: See which driver holds the card.
    run: [lspci, -k, -d, "10de:"]
    onNode: true
  fix:
  - do: Blacklist nouveau, rebuild the initramfs, and reboot the node.
    risk: disruption

- id: told-gpu-unadvertised
  family: resource-not-offered
  summary: 'no node advertises a free GPU, usually as the device plug-in does not run there or, with NVIDIA, the runtime is not NVIDIA''s by default'
  account:
    signs:
    - 'insufficient nvidia\.com/gpu|nvidia\.com/gpu:? +0\b|nvidia\.com/gpu.{0,20}(?:missing|not (?:found|show|listed|avail))|gpus?.{0,30}n[o'']t (?:detected|visible|found|advertised|show|recogni)|no devices found|(?:node|kube).{0,20}(?:shows? no|n[o'']t (?:see|detect)) .{0,8}gpu|insufficient (?:nvidia\b|[\w.-]+/v?gpu)'
    explains: [unscheduled, crash, restarted, not-ready]
    example:
    - 'The GPU is not detected by the node.'
    - 'It waits with Insufficient amd.com/gpu.'
    nearMiss: The GPU is busy.
  next:
  - do: See what the nodes offer.
    run: [kubectl, describe, nodes]
  fix:
  - Read the device plug-in's log on that node, and make nvidia the runtime's default or use its RuntimeClass.

- id: told-serving-csr
  family: kubelet-unreachable
  summary: the kubelet's serving certificate request (CSR) is probably not approved, as nothing does that by default
  account:
    signs:
    - '(?:\bcsrs?|certificate ?(?:signing ?)?requests?)\b.{0,60}(?:pending|(?:n[o'']t|never) .{0,12}approv)|(?:pending|unapproved) (?:csr|certificate ?signing)|approving .{0,20}(?:csr|certificate (?:signing )?request)|(?:kubelet|10250|talos|kubectl (?:logs|exec)|metrics.server).*tls: internal error|tls: internal error.*(?:kubelet|10250|kubectl (?:logs|exec))'
    - 'csr|kubelet|signing|tls: internal error'
    example:
    - 'Scraping the kubelet ends in tls: internal error.'
    - The kubelet's CSR stays Pending.
    nearMiss: The kubelet's CSR is approved.
  next:
  - do: See which requests are pending.
    run: [kubectl, get, csr]
  fix:
  - do: Check that it is that node's, and approve it; or run an approver.
    risk: access

- id: told-renamed-node
  family: kubelet-credentials-rejected
  summary: the machine's hostname has changed, and the node's name no longer matches its credentials
  account:
    signs:
    - 'host.?name.{0,30}(?:chang|renam)|(?:chang|renam|revert)\w+ .{0,20}host.?name|renam\w+ .{0,12}(?:node|server|machine|host|vm)\b|chang\w+ .{0,12}node.?name'
    - 'node|kubelet|k3s|microk8s'
    - 'fail|not ?ready|forbidden|error|(?:n[o'']t|unable to) (?:register|start|join)|not found|fixed'
    explains: [node-down, host-error]
    example: After a hostname change the node is NotReady.
    nearMiss: The node's hostname is long.
  next:
  - do: Compare this with the node's name.
    run: [hostname]
    onNode: true
  fix:
  - Give the machine its old name back.
  - do: Or, if it is a worker, drain it and join it anew. Local volumes stay tied to the old name.
    risk: disruption

- id: told-bootstrap-script
  family: node-bootstrap-failed
  summary: the user data relies on bootstrap.sh, which Amazon Linux 2023 has replaced with nodeadm
  account:
    signs:
    - 'bootstrap\.sh|user.?data.{0,40}(?:n[o'']t (?:work|run)|ignored|fail)|(?:same|old|custom) user.?data|(?:mov|switch)\w+ to nodeadm'
    - 'al2023|amazon ?linux ?2023'
    explains: [node-down, host-error, unscheduled]
    example: bootstrap.sh is not found on AL2023.
    nearMiss: bootstrap.sh runs on AL2.
  fix:
  - Write the user data as a NodeConfig.

- id: told-instance-limit
  family: scale-up-failed
  summary: the cloud account's limit on instances is reached
  account:
    signs:
    - '(?:instance|vcpu|ec2|droplet).{0,20}limit.{0,30}(?:reach|exceed)|(?:reach|exceed|hit|rais)\w* .{0,20}(?:instance|vcpu|droplet) limit|account.{0,30}max\w* (?:number of )?(?:instances|vms|servers)'
    explains: [unscheduled, not-scaling]
    example: Our EC2 instance limit was reached.
    nearMiss: The instance has a limit of ten disks.
  fix:
  - Ask the cloud for a higher quota.

- id: told-cgroups-leak
  family: sandbox-failed
  summary: leaked cgroups have used up the kernel's limit, which shows as no space or no memory left
  account:
    signs:
    - 'no space|cannot allocate memory|cgroups? leak|leak\w* .{0,12}cgroups|cgroup\.memory=nokmem'
    - '/proc/cgroups|/sys/fs/cgroup|cgroups? leak|kmem|(?:creating|too many|leak\w*) (?:memory )?cgroup'
    explains: [node-down, host-error, creating, start]
    example: 'mkdir /sys/fs/cgroup/memory/x: no space left on device'
    nearMiss: 'mkdir /data: no space left on device'
  next:
  - do: See how many cgroups there are.
    run: [cat, /proc/cgroups]
    onNode: true
  fix:
  - do: Reboot the node, and upgrade its kernel or boot with cgroup.memory=nokmem.
    risk: disruption

- id: told-no-way-out
  family: registry-unreachable
  summary: the node cannot reach the image registry, as it is offline or the registry is blocked there
  account:
    signs:
    - 'air.?gap|offline|(?:no|without|n[o'']t have) (?:access to (?:the )?)?internet|\bchina\b|\bgfw\b|(?:gcr\.io|k8s\.io|docker ?hub|docker\.io) is blocked'
    - 'pull|gcr\.io|registry\.k8s\.io|download.{0,20}image'
    explains: [image, creating, host-error]
    example: In an air-gapped site it cannot pull.
    nearMiss: It can pull.
  fix:
  - Use a mirror, or load the images on the nodes.

- id: told-ipv6-off
  family: program-misconfigured
  summary: it listens on IPv6, which is disabled on the node
  account:
    signs:
    - 'ipv6.{0,30}(?:disabled|turned off)|disabled? ipv6|ipv6\.disable=1|ipv4.only|(?:no|without|not? have) ipv6|enabling ipv6 on the (?:host|node)'
    - 'fail|crash|n[o'']t (?:start|listen|bind)'
    explains: [crash, restarted, not-ready]
    example: With IPv6 disabled it crashes.
    nearMiss: With IPv6 enabled it is slow.
  next:
  - do: See whether it is off.
    run: [sysctl, net.ipv6.conf.all.disable_ipv6]
    onNode: true
  fix:
  - Have it listen on 0.0.0.0 only.

- id: told-gpu-before-plugin
  family: kubelet-admission-refused
  summary: after a restart the kubelet admits GPU pods before the device plug-in has registered, and refuses them
  account:
    signs:
    - 'unexpected ?admission ?error|no healthy devices|gpu pods?.{0,30}(?:admi(?:ssion|tted)|rejected)'
    - 'gpu|device.plugin'
    - 'restart|reboot'
    explains: [evicted, refused, unavailable, not-ready]
    example: After a reboot the GPU pods show UnexpectedAdmissionError.
    nearMiss: After a reboot the GPU pods run.
  fix:
  - do: Delete the failed pods that a controller has replaced. A pod without a controller must be created again.
    risk: disruption

- id: told-hostname-capitals
  family: kubelet-credentials-rejected
  summary: the hostname has capital letters, and the node's name is in lower case, so the two do not match
  account:
    signs:
    - '(?:host|node) ?name.{0,40}(?:(?:upper|lower|mixed).?case|capital|big letter)|(?:(?:upper|mixed).?case|capital).{0,40}(?:host|node) ?name'
    - 'fail|error|not ?ready|n[o'']t |no start|unable|refus|forbidden|dead|down|stop|exit|crash|fix|solv|help|\bback\b'
    explains: [node-down, host-error]
    example: With capital letters in the hostname the node stays NotReady.
    nearMiss: The hostname is short, and the node is NotReady.
  next:
  - do: Compare this with the node's name.
    run: [hostname]
    onNode: true
  fix:
  - do: Give the machine a hostname in lower case and, if it is a worker, join it anew.
    risk: disruption

- id: told-kubelet-not-enabled
  family: kubelet-stopped
  summary: the kubelet's service is not enabled, so it does not start at boot
  account:
    signs:
    - 'reboot|\bboot\b|power.?cycle|restart\w* (?:of )?the (?:node|machine|server|vm)'
    - 'kubelet.{0,40}(?:(?:n[o'']t|never) enabled|(?:n[o'']t|no) (?:(?:start|come up) (?:automatically|by itself|on its own|(?:at|on) boot)|auto.?start))|start (?:the )?kubelet (?:manually|by hand)|manually start (?:the )?kubelet|enable kubelet.{0,20}(?:fix|solv|did it)'
    explains: [node-down, host-error]
    example: After each reboot I have to start the kubelet by hand.
    nearMiss: After each reboot the kubelet starts.
  next:
  - do: See whether it is enabled.
    run: [systemctl, is-enabled, kubelet]
    onNode: true
  fix:
  - Enable the kubelet's service and the runtime's with systemctl enable.

- id: told-kubelet-not-upgraded
  family: config-stale
  summary: kubectl get nodes shows each kubelet's version, and kubeadm upgrade does not upgrade or restart the kubelet
  account:
    signs:
    - 'kubeadm upgrade|upgrad\w+.{0,40}(?:kubeadm|control.plane)|kubelet (?:is |was )?not upgraded|until i upgraded the kubelet|after (?:the )?upgrad'
    - '(?:nodes?|version).{0,50}still .{0,25}(?:old|previous|v?1\.\d)|(?:still|nodes) (?:show|report|list)\w* .{0,25}(?:old|previous|same) version|node version (?:is |stays )?(?:the )?(?:same|unchanged|n[o'']t chang)'
    - 'kubeadm|kubelet'
    example: After kubeadm upgrade the nodes still show the old version.
    nearMiss: After kubeadm upgrade the nodes show the new version.
  fix:
  - do: On each node in turn, drain it, upgrade the kubelet's package, restart the kubelet and uncordon it.
    risk: disruption

- id: told-forwarding-off
  family: node-prerequisite-missing
  summary: IP forwarding (net.ipv4.ip_forward) is off on the node, so it routes no traffic for its pods
  account:
    signs:
    - '(?:ip_forward|ip(?:v4)? forwarding)\b.{0,30}(?:disabled|(?:is|was|turned) off|(?:is|was|reset to|back to|=) ?0\b|n[o'']t (?:set|enabled))|(?:enabling|setting) \S*(?:ip_forward|ip forwarding).{0,30}(?:fix|solv|help)'
    - 'pod|node|kubeadm|container'
    explains: [node-down, host-error, crash, restarted, not-ready]
    example: Pods reach nothing since ip_forward was reset to 0.
    nearMiss: On each node ip_forward = 1.
  next:
  - do: See whether it is on.
    run: [sysctl, net.ipv4.ip_forward]
    onNode: true
  fix:
  - Set it to 1 in /etc/sysctl.d, and remove any later file that sets it to 0.

- id: told-cri-disabled
  family: runtime-down
  summary: containerd's CRI plug-in is disabled, as in the config.toml that Docker's package ships
  account:
    signs:
    - disabled_plugins.{0,8}\bcri\b|\bcri plug-?in.{0,12}disabled|(?:delet|remov)\w+ \S*containerd/config\.toml.{0,60}(?:fix|solv|help|work)|container runtime is not running.{0,120}containerd (?:service )?is (?:active|running)|containerd (?:service )?is (?:active|running).{0,120}container runtime is not running
    - kubeadm|kubelet|crictl
    unless:
    - ^\s*#\s*disabled_plugins
    explains: [node-down, host-error]
    example:
    - kubeadm init fails, and config.toml has disabled_plugins = ["cri"].
    - containerd is running, yet kubeadm says container runtime is not running.
    nearMiss:
    - kubeadm init fails, and config.toml has disabled_plugins = [].
    - |
      kubeadm init fails.
      #disabled_plugins = ["cri"]
  next:
  - do: See which plug-ins are disabled.
    run: [grep, disabled_plugins, /etc/containerd/config.toml]
    onNode: true
  fix:
  - do: Take cri out of disabled_plugins, and restart containerd.
    risk: disruption

- id: told-earlier-cluster-remains
  family: setup-refused
  summary: files of an earlier kubeadm init or join are still on the machine, which was not reset
  account:
    signs:
    - '(?:init|join)\b.{0,20}(?:twice|a second time)|(?:without|forgot|n[o'']t run|never ran) .{0,12}kubeadm reset|left.?over.{0,30}(?:previous|earlier|old) (?:install|cluster|init)'
    - 'kubeadm'
    - 'already (?:exist|in use)|in use|not empty|pre-?flight'
    explains: [host-error]
    example: I ran kubeadm init twice, and it says that the manifests already exist.
    nearMiss: I ran kubeadm init twice, on two machines.
  next:
  - do: See what is there.
    run: [ls, -l, /etc/kubernetes/manifests, /var/lib/etcd]
    onNode: true
  fix:
  - do: If nothing of the earlier cluster is needed, run kubeadm reset, which deletes its data, and start again.
    risk: data-loss

- id: told-old-network-remains
  family: pod-network-misconfigured
  summary: the configuration or interfaces of an earlier CNI plug-in are left on the node, and are used instead of the new one's
  account:
    signs:
    - '(?:switch|migrat|mov|chang)\w+ (?:\w+ ){0,2}from (?:flannel|calico|weave|cilium|canal)|(?:replac|uninstall|remov)(?:ed|ing) (?:flannel|calico|weave|cilium|canal)\b'
    - 'still .{0,40}(?:flannel|calico|weave|cilium|cni0|old (?:cni|range|cidr))|(?:left.?over|stale|old) .{0,30}(?:cni|conflist)'
    explains: [creating, node-down, not-ready]
    example: We removed Calico, and new pods still try to call calico.
    nearMiss: We removed Calico, and new pods start.
  next:
  - do: See the files; the first by name is used.
    run: [ls, /etc/cni/net.d]
    onNode: true
  fix:
  - do: Move the old plug-in's files out of /etc/cni/net.d on each node, and reboot it to drop its interfaces and rules.
    risk: disruption

- id: told-package-repository-gone
  family: setup-refused
  summary: the old package repositories, apt.kubernetes.io and yum.kubernetes.io, are gone; the packages are at pkgs.k8s.io
  account:
    signs:
    - '(?:apt|yum)\.kubernetes\.io|kubernetes-xenial|packages\.cloud\.google\.com/yum/repos/kubernetes'
    - '\b404\b|release file|(?:unable to|n[o'']t) (?:locate|find) .{0,20}(?:package|kube)|no longer'
    explains: [host-error]
    example: apt update gets 404 for kubernetes-xenial.
    nearMiss: We installed from kubernetes-xenial in 2020.
  fix:
  - Use the repository at pkgs.k8s.io for your minor version, with its key.

- id: told-spot-reclaimed
  family: kubelet-stopped
  summary: the nodes are spot or preemptible machines, which the cloud takes back at short notice
  account:
    signs:
    - '(?:\bspot|preemptible) (?:instance|node|vm|machine|pool)s?.{0,60}(?:disappear|vanish|reclaim|preempted|interrupted|taken (?:back|away))|(?:disappear|vanish|killed|shut ?down).{0,50}(?:\bspot|preemptible) (?:instance|node|vm|pool)'
    - 'random|every (?:day|24|night|few)|daily|sudden|without (?:warning|notice)|reclaim|preempted'
    explains: [node-down, evicted]
    example: Our spot nodes disappear at random.
    nearMiss: Our spot nodes are picked at random.
  fix:
  - Keep what cannot be interrupted on ordinary machines, and spread the rest over several nodes.

- id: told-noexec
  family: node-prerequisite-missing
  summary: a file system that holds the programs is mounted noexec, so they cannot run
  account:
    signs:
    - mounted (?:with |as )?(?:the )?`?noexec|noexec`? (?:mount|flag|option|partition)|(?:remov|without|remount)\w* .{0,16}noexec|(?:/var|/opt|/tmp)\S*
      (?:is|has) .{0,12}noexec
    - fail|error|not ?ready|n[o']t |unable|broke|break|lost|los[et]|stop|crash|denied|time[sd]? ?out|unreachable|fix|solv
    explains: [crash, restarted, not-ready, node-down, host-error, creating, start]
    example: Our hardened image has /var mounted with noexec, and the agent fails.
    nearMiss: proc on /proc type proc (rw,nosuid,noexec) and the agent fails
  fix:
  - Keep the runtime's, the kubelet's and the CNI's directories on a file system without noexec.
  next:
  - do: See which mounts forbid execution.
    run: [findmnt, -O, noexec]
    onNode: true

- id: told-fapolicyd
  family: node-prerequisite-missing
  summary: fapolicyd on the node denies the runtime its programs or the files of images
  account:
    signs:
    - fapolicy
    - block|den(?:y|ie)|not permitted|fix|solv
    explains: [crash, restarted, not-ready, node-down, host-error, creating, start, image]
    example: With fapolicyd running, containers fail with operation not permitted.
    nearMiss: We plan to install fapolicyd.
  fix:
  - do: Add fapolicyd rules for the runtime's programs and data directories, as your distribution's hardening guide says.
    risk: access

- id: told-cloned-machines
  family: node-prerequisite-missing
  summary: the nodes are clones with the same machine-id, product_uuid or MAC address, which must be unique
  account:
    signs:
    - (?:same|identical|duplicate\w*) (?:`?/etc/)?`?(?:machine.?id|product.?uuid|system.?uuid|mac address)|(?:machine.?id|product.?uuid|system.?uuid|mac
      address)\w*.{0,30}(?:is|are) (?:the same|identical|duplicate)
    - nodes?\b|\bvms?\b|worker|clone
    - fail|error|not ?ready|n[o']t |unable|broke|break|lost|los[et]|stop|crash|denied|time[sd]? ?out|unreachable|fix|solv
    explains: [crash, restarted, not-ready, node-down, host-error]
    example: The cloned VMs have the same machine-id, and pods cannot talk.
    nearMiss: Each node has its machine-id, and pods cannot talk.
  fix:
  - do: Give each machine its own /etc/machine-id, UUID and MAC address, and reboot it.
    risk: disruption

- id: told-kubelet-awaits-kubeadm
  family: kubelet-not-joined
  summary: the kubelet's config file, /var/lib/kubelet/config.yaml, does not exist, as kubeadm init or join has not yet written it
  account:
    signs:
    - '/var/lib/kubelet/config\.yaml.{0,30}(?:no such file|not found|missing|n[o'']t (?:exist|created))|(?:\bno|missing|not created) `?/var/lib/kubelet/config\.yaml|(?:failed|unable) to (?:load|read) kubelet config file \W?/var/lib/kubelet/config\.yaml\W*$|kubelet.{0,160}(?:n[o'']t (?:yet )?(?:run|ran|done)|before(?: running)?) \W?kubeadm (?:init|join)|failed to read kubelet config file \W{0,2}/var/lib/kubelet/config\.yaml\W+error: open '
    explains: [node-down, host-error]
    example:
    - The kubelet restarts, and /var/lib/kubelet/config.yaml is missing.
    - The kubelet keeps exiting, and I have not run kubeadm init yet.
    nearMiss: I edited /var/lib/kubelet/config.yaml.
  fix:
  - Run kubeadm init or kubeadm join; the kubelet restarts until then. Without kubeadm, correct its --config.
  next:
  - do: Read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, '100']
    onNode: true

- id: told-helm-lacks-microk8s-kubeconfig
  family: kubeconfig-missing
  summary: Helm does not find MicroK8s's kubeconfig, which only microk8s's own commands read
  account:
    signs:
    - cluster unreachable|helm.{0,60}localhost:8080
    - microk8s
    example: On MicroK8s Helm says Kubernetes cluster unreachable.
    nearMiss: On MicroK8s the node is unreachable.
  fix:
  - Use microk8s helm, or save the output of microk8s config to a private file and name it in KUBECONFIG.

- id: told-kind-rootless
  family: setup-refused
  summary: kind runs on rootless Docker or Podman, where its node container exits unless kind is recent and cgroup v2 is delegated to the user
  account:
    signs:
    - rootless
    - \bkind (?:create|cluster)
    - is not running|exit(?:s|ed)\b|failed to create cluster
    explains: [node-down, host-error]
    example: With rootless Podman, kind create cluster ends as the node exits.
    nearMiss: With Docker, kind create cluster ends as the node exits.
  fix:
  - Update kind, boot with cgroup v2, and delegate its controllers to the user as kind's rootless guide says.

- id: told-iptables-lock
  family: node-prerequisite-missing
  summary: several programs on the node contend for the iptables lock, and this one gives up waiting
  account:
    signs:
    - '(?:iptables|xtables).{0,80}\block(?:ing)?\b|\block\b.{0,30}(?:iptables|xtables)'
    - 'crash|exit|fail|gives? up|error|timed? ?out'
    explains: [crash, restarted, not-ready, initialise]
    example: The agent exits whenever it cannot get the iptables lock.
    nearMiss: The agent writes iptables rules and exits.
  fix:
  - Have it wait for the lock with -w, and mount the host's /run/xtables.lock into each pod that writes rules.

- id: told-gpu-lost-later
  family: node-prerequisite-missing
  summary: the running container lost access to the GPU, as when a systemd reload or the CPU manager rewrites its cgroup
  account:
    signs:
    - 'nvml|nvidia-smi'
    - 'after (?:a |some |several )?(?:few )?(?:\d+ )?(?:hours|days|while|time)|daemon-reload'
    - 'restart\w* (?:the |a )?(?:pod|container)|(?:pod|container) restart'
    - 'unknow|\blos[et]'
    example: After some hours nvidia-smi gives an unknown error, until I restart the pod.
    nearMiss: nvidia-smi works after I restart the pod.
  fix:
  - do: Restart the pod. To prevent it, inject the devices by CDI or have the plug-in pass device specs.
    risk: disruption

- id: told-helm-lacks-kubeconfig
  family: kubeconfig-missing
  summary: Helm finds no kubeconfig, as MicroK8s, k3s and RKE2 keep theirs outside ~/.kube/config
  account:
    signs:
    - kubernetes cluster unreachable\W*(?:$|\. )
    - microk8s|\bk3s\b|\brke2\b
    example: 'On MicroK8s Helm only says: Kubernetes cluster unreachable'
    nearMiss: 'On EKS Helm only says: Kubernetes cluster unreachable'
  fix:
  - Set KUBECONFIG to a copy of the cluster's kubeconfig that only you can read.

- id: told-dashboard-behind-api-proxy
  family: credentials-rejected
  summary: the API server's proxy drops the Authorization header that Dashboard 7 logs in with, so kubectl proxy cannot be used
  account:
    signs:
    - msg_login_unauthorized_error|invalid credentials provided|\b401\b|(?:unable to|can.?t|cannot) log ?in
    - kubectl.proxy|kong-proxy:\d*/proxy
    - dashboard
    - kong-proxy|(?:^|[ v:])7\.\d+\.\d+\b
    example: Through kubectl proxy, Dashboard 7.3.0 answers 401.
    nearMiss: Through kubectl proxy, Dashboard 2.7.0 answers 401.
  fix:
  - Use kubectl port-forward to the release's kong-proxy Service, over HTTPS.

- id: told-node-starved
  family: node-out-of-memory
  summary: pods use up the node's memory and starve its kubelet, as too little is reserved for the system or they have no limits
  account:
    signs:
    - (?:node|worker|machine)s?\b.{0,50}(?:not ?ready|freez|frozen|unresponsive|hangs)
    - (?:lots of|a lot of|too much|all (?:of )?(?:the|its)|high|out of|full) (?:\w+ )?(?:ram|memory)|(?:memory|ram) (?:usage |use )?(?:\w+ ){0,2}(?:spike|100 ?%|9\d ?%|exhausted|full\b)|memory.(?:hungry|intensive|heavy)
    explains: [node-down]
    example: When a job takes all the memory, the node turns NotReady.
    nearMiss: The node has 8 GB of memory, and is NotReady.
  fix:
  - Set memory limits on its pods, and reserve memory with systemReserved and kubeReserved.
  next:
  - do: Look for the OOM killer in the kernel's log; after a reboot, add -b -1.
    run: [journalctl, -k, -n, '100']
    onNode: true

- id: told-role-none
  family: harmless-message
  summary: ROLES only shows a node-role.kubernetes.io label, which no worker gets by itself, so <none> is normal
  effect: harmless
  account:
    signs:
    - \broles?\W{0,3}(?:column |is |as |shows? |says |of )+\W?none\b|(?:shows?|has|have|with) (?:the )?roles? \W?none\b|\bnone\W? (?:as|in|for|under) (?:the |its |their )?roles?
    - node|worker
    example: After the join, the role is <none> for my workers.
    nearMiss: worker-1   Ready   <none>   5d   v1.30.1
  fix:
  - Leave it, or label the node node-role.kubernetes.io/worker= for the looks.

- id: told-kubelet-port-blocked
  family: kubelet-unreachable
  summary: 'the API server cannot reach the kubelet''s port 10250, which only logs and exec need: usually a firewall blocks it, or the node registered the wrong IP address'
  account:
    signs:
    - \b(?:logs?\W{1,3}(?:and |or )?(?:kubectl )?exec|exec\W{1,3}(?:and |or )?(?:kubectl )?logs?)\b.{0,50}(?:hang|time[sd]? ?out|timing out|n[o']t work|fail)|kubectl (?:logs|exec)\W? .{0,40}(?:hangs?|time[sd]? ?out|timing out|n[o']t work).{0,40}(?:worker|other node|agent)|(?:worker|on the node|other nodes?)\b.{0,30}kubectl (?:logs|exec)\W? (?:\w+ )?(?:hangs?|time[sd]? ?out|\w*n[o']t work)
    - kubectl
    - worker|other nodes?|agent|get (?:pods|nodes)\W? (?:\w+ )?(?:works|is fine)|on the (?:master|control.plane)
    example:
    - kubectl logs and exec time out for pods on a worker.
    - For pods on a worker, kubectl exec hangs.
    nearMiss: kubectl logs and exec work for pods on a worker.
  fix:
  - do: Allow TCP 10250 from the control plane, and give the kubelet a --node-ip that the control plane can reach.
    risk: access
  next:
  - do: See each node's INTERNAL-IP.
    run: [kubectl, get, nodes, -o, wide]

- id: told-node-object-deleted
  family: kubelet-not-joined
  summary: the Node object was deleted, and a kubelet registers its node only as it starts
  account:
    signs:
    - (?:accident|mistake).{0,40}delet\w+ (?:the |a |my |our )?(?:\w+ )?node\b|delet\w+ (?:the |a |my |our )?(?:\w+ )?node\b.{0,30}(?:accident|mistake)
    - back\b|re-?(?:join|add|regist)|recover|restore
    explains: [node-down, host-error]
    example: I deleted a node by accident, and it does not come back.
    nearMiss: I deleted a pod by accident, and it does not come back.
  fix:
  - do: Restart the kubelet on that machine, and put the node's labels and taints back.
    run: [systemctl, restart, kubelet]
    onNode: true
    risk: disruption

- id: told-node-left-cordoned
  family: config-stale
  summary: the node is still cordoned (SchedulingDisabled), as a drain or an upgrade leaves it until it is uncordoned
  account:
    signs:
    - (?:is|stays?|stuck|remains?|still|shows?) (?:\w+ ){0,2}\W?(?:ready, ?)?scheduling ?disabled
    - upgrad|drain|reboot|maintenance|no pods
    explains: [unscheduled]
    example: Since the upgrade one node stays Ready,SchedulingDisabled.
    nearMiss: Since the upgrade one node stays Ready.
  fix:
  - If its maintenance is over, and no upgrade or autoscaler is at work on it, uncordon it with kubectl uncordon.

- id: told-docker-shows-nothing
  family: command-refused
  summary: the kubelet runs its containers with containerd or CRI-O, which Docker does not see; crictl lists them
  account:
    signs:
    - docker (?:ps|container ls)\W? (?:-a\W? )?(?:\w+ ){0,2}(?:no containers|nothing|empty|n[o']t (?:show|list))
    - pods?\b.{0,20}running|running pods|containerd|k3s|microk8s
    example: docker ps shows nothing, though the pods are running.
    nearMiss: docker ps shows the running pods.
  fix:
  - do: List them with crictl.
    run: [crictl, ps]
    onNode: true

- id: told-mirror-files-unread
  family: registry-unreachable
  summary: containerd reads hosts.toml only if config_path in its config.toml names that folder, and only for pulls through the CRI
  account:
    signs:
    - hosts\.toml|containerd/certs\.d
    - ignor|no effect|n[o']t (?:work|used|read|take|pick|appl)|still (?:pull|goes|uses|tries)
    unless:
    - config_path\W+/etc
    explains: [image, host-error]
    example: containerd ignores my hosts.toml.
    nearMiss: containerd uses my hosts.toml.
  fix:
  - do: Set config_path to /etc/containerd/certs.d in the CRI plug-in's registry section, and restart containerd. ctr needs --hosts-dir.
    risk: disruption
  next:
  - do: See the setting in force.
    run: [containerd, config, dump]
    onNode: true

- id: told-cloud-taint-stays
  family: node-prerequisite-missing
  summary: the kubelets run with --cloud-provider=external, and no working cloud controller manager has removed the nodes' uninitialized taint
  account:
    signs:
    - 'node\.cloudprovider\.kubernetes\.io/uninitialized'
    - 'pending|stuck|n[o'']t (?:be )?(?:schedul|remov)|never|remains|stays|n[o''’]t (?:\w+ )?(?:com(?:e|ing)|start)|(?:due to|because of) (?:\w+ )?taint'
    unless:
    - 'key\W+node\.cloudprovider'
    explains: [unscheduled]
    example:
    - 'The taint node.cloudprovider.kubernetes.io/uninitialized stays on every node.'
    - 'No pod starts, because of the taint node.cloudprovider.kubernetes.io/uninitialized.'
    nearMiss: Nodes begin with the taint node.cloudprovider.kubernetes.io/uninitialized.
  fix:
  - Install the cloud's controller manager, or mend what its log names.
  - do: Or, without a cloud, drop the kubelet's flag, restart it, and remove the taint.
    risk: disruption
  next:
  - do: See whether it runs.
    run: [kubectl, get, pods, -n, kube-system, -o, wide]

- id: told-pause-image-unpulled
  family: sandbox-failed
  summary: the runtime cannot pull its sandbox (pause) image, whose name and proxy are set in the runtime and not by the pod
  account:
    signs:
    - 'failed (?:to get|pulling|to pull) (?:the )?(?:sandbox|pause) image|(?:n[o'']t|unable to) pull (?:the )?(?:sandbox|pause) image'
    explains: [creating, node-down, host-error]
    example: 'Every pod says failed to get sandbox image.'
    nearMiss: 'It pulled the sandbox image.'
  fix:
  - do: Set the runtime's sandbox image to one that the node can pull, or give the runtime its proxy, and restart it.
    risk: disruption
  next:
  - do: Read why the pull fails.
    run: [journalctl, -u, RUNTIME, -n, '100']
    onNode: true

- id: told-nodes-named-localhost
  family: kubelet-not-joined
  summary: 'the machines keep the same default hostname, such as localhost.localdomain, and so register as one node'
  account:
    signs:
    - 'only (?:\w+ ){0,2}(?:one|1|the master)\b.{0,20}node|get nodes.{0,40}only|(?:worker|node).{0,30}n[o''’]t (?:show|appear|listed)'
    - '\bjoin'
    - 'localhost\.localdomain|^\W*(?:localhost|raspberrypi|ubuntu|debian) +(?:not)?ready'
    explains: [node-down, host-error, unscheduled, restarted, crash]
    example: 'The join succeeds, but get nodes has only localhost.localdomain.'
    nearMiss: 'The join succeeds, but get nodes has only cp1.'
  fix:
  - do: 'Give each machine a name of its own, and join the workers again. Do not reset a control plane for this.'
    risk: disruption
  next:
  - do: Compare this on each machine.
    run: [hostname]
    onNode: true

- id: told-overlay-on-nat-adapter
  family: node-address-shared
  summary: 'flannel takes the first interface, which on VirtualBox is the NAT adapter that leads to no other machine'
  account:
    signs:
    - '(?:n[o''’]t|unable|fail\w*).{0,60}(?:communicat|ping|reach|connect|talk).{0,80}(?:different|another|other|across|between) (?:\w+ )?(?:host|node|worker)'
    - 'flannel|canal'
    - 'vagrant|virtualbox|192\.168\.56\.\d'
    unless:
    - '--iface|flannel-iface'
    example: 'With Vagrant and flannel, a pod cannot ping one on another node.'
    nearMiss: 'With flannel, a pod cannot ping one on another node.'
  fix:
  - do: 'Give flannel --iface with the host-only interface, and each kubelet its --node-ip; then restart them.'
    risk: disruption
  next:
  - do: See the address in each node's flannel public-ip annotation.
    run: [kubectl, describe, nodes]
