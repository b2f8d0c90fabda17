# Which of its usual causes a node's or an installer's failure has.
version: 1

records:
- id: api-down-for-swap
  family: kubelet-swap-on
  summary: swap is on, as it is again after each reboot, so the kubelet does not start and the API server stays down
  account:
    narrows: [apiserver-unreachable]
    signs:
    - 'swap (?:is|was) (?:still |back |again )?(?:on|enabled|active)\b|swap on is not supported|swapoff -a.{0,40}(?:fixes|works again|helps|every)|(?:every|each) .{0,50}swapoff'
    - 'refused'
    unless:
    - '(?:^\s*|[{,]")failswapon\W+false'
    - 'failswapon is (?:already |set to )*false'
    example: |
      kubectl cannot connect

      After a reboot swap is on again.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    nearMiss:
    - |
      kubectl cannot connect

      After a reboot swap is off.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    - |
      kubectl cannot connect

      After a reboot swap is on again.
      failSwapOn is set to false.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - do: If swap is on and what is swapped out fits in memory, turn it off, and comment out its line in /etc/fstab.
    run: ["swapoff", "-a"]
    onNode: true
    risk: disruption

- id: api-down-after-manifest-edit
  family: program-misconfigured
  summary: an edit to the static pod manifest kube-apiserver.yaml has a bad flag, path or indentation, so the API server does not start
  account:
    narrows: [apiserver-unreachable]
    signs:
    - '(?:edit|modif|chang|add|updat)\w*.{0,90}kube-apiserver\.ya?ml|kube-apiserver\.ya?ml.{0,40}(?:edited|modified|changed)'
    - 'refused'
    example: |
      kubectl cannot connect

      I added a flag to /etc/kubernetes/manifests/kube-apiserver.yaml.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - Undo the edit. Keep any backup outside /etc/kubernetes/manifests, as the kubelet runs every file there.
  - The API server's last log under /var/log/pods names what it refused; if there is none, the kubelet's journal does.

- id: api-down-for-unmounted-file
  family: program-misconfigured
  summary: the audit policy or encryption file in the API server's new flag is not mounted into its static pod, so it exits
  account:
    narrows: [apiserver-unreachable]
    signs:
    - 'audit-policy-file|encryption-provider-config'
    - '\b(?:added|adding|enabled|enabling)\b'
    - 'refused'
    unless:
    - '(?:^[\s-]*|[{,]")mountpath\W+\S*(?:audit-?policy|/enc)'
    example: |
      kubectl cannot connect

      I added --audit-policy-file to the API server.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    nearMiss:
    - |
      kubectl cannot connect

      It worked last week.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    - |
      kubectl cannot connect

      I added --audit-policy-file to the API server.
      mountPath: /etc/kubernetes/audit-policy.yaml
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - do: Add a hostPath volume and a volumeMount for the file to kube-apiserver.yaml, or take the flag out.
    risk: disruption

- id: api-down-for-full-disk
  family: node-disk-pressure
  summary: the control plane's disk is full, so etcd and the API server cannot run
  account:
    narrows: [apiserver-unreachable]
    signs:
    - 'no space left on device|disk (?:is |was |got |became )?(?:100% )?full|disk filled|(?:ran|run|running) out of (?:disk|space)|\b100% /(?:var\S*)?\s*$'
    - 'refused'
    example: |
      kubectl cannot connect

      The disk is full on the master.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - Free space or grow the disk, starting with logs and unused images. Leave etcd's data alone.

- id: api-flaps-for-cgroup-driver
  family: cgroup-driver-mismatch
  summary: containerd lacks SystemdCgroup = true, so its cgroup driver differs from the kubelet's and the control plane keeps restarting
  account:
    narrows: [apiserver-unreachable]
    signs:
    - '(?:works|runs|up|fine) (?:\w+ ){0,2}for (?:a few|a couple of|some|several|about \w+|\d+) (?:min|sec)|comes and goes|intermittent|randomly|keeps? (?:on )?(?:restarting|crashing)|on and off'
    - 'kubeadm init|(?:fresh|new)\w* (?:install|cluster|kubeadm)'
    - 'ubuntu\W*2[2-6]|debian\W*1[1-3]|jammy|bullseye|bookworm|containerd'
    - 'refused'
    unless:
    - '^\s*systemdcgroup = true\s*$|\bsed\b.*systemdcgroup\W+true|systemdcgroup is (?:already |set to )*true'
    - '(?:already (?:has|have|set|uses?)|even with|despite) (?:\S+ ){0,3}\W?systemdcgroup\W+true'
    example: |
      kubectl cannot connect

      After kubeadm init on Ubuntu 22.04, kubectl works for a few minutes.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    nearMiss:
    - |
      kubectl cannot connect

      It worked last week.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    - |
      kubectl cannot connect

      After kubeadm init on Ubuntu 22.04, kubectl works for a few minutes.
      SystemdCgroup is already true.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - do: Set SystemdCgroup = true in runc's options in /etc/containerd/config.toml, then restart containerd.
    run: ["systemctl", "restart", "containerd"]
    onNode: true
    risk: disruption

- id: api-down-for-removed-flag
  family: kubelet-start-failed
  summary: the upgraded kubelet is still given a flag that was removed, so it exits and the API server is not started
  account:
    narrows: [apiserver-unreachable]
    signs:
    - 'unknown flag: --(?:network-plugin|container-runtime|cni-|pod-infra)|kubelet.{0,60}unknown flag'
    example: |
      kubectl cannot connect

      The kubelet complains of an unknown flag since the upgrade.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - Take the flag out of /var/lib/kubelet/kubeadm-flags.env or /etc/default/kubelet, and start the kubelet.

- id: api-down-after-package-upgrade
  family: kubelet-start-failed
  summary: a system update upgraded the kubelet package past the version of the cluster, so it no longer starts the API server
  account:
    narrows: [apiserver-unreachable]
    signs:
    - '(?:after|ran|did|since)\b.{0,20}\b(?:apt(?:-get)? (?:dist-|full-)?upgrade|(?:yum|dnf) (?:update|upgrade))|unattended.upgrade'
    - 'kubeadm|kubelet'
    - 'refused'
    example: |
      kubectl cannot connect

      I ran apt upgrade on the kubeadm master.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - do: Compare the kubelet's version with the cluster's. If it is newer, install the cluster's version again and hold the package.
    risk: disruption

- id: api-starved-of-memory
  family: node-memory-pressure
  summary: the control plane has too little memory, so the API server is too slow to answer
  account:
    narrows: [apiserver-unreachable]
    signs:
    - 'tls handshake timeout'
    - '\bt[23]a?\.(?:micro|nano)|\b(?:512 ?mb?|1 ?gb?) (?:of )?(?:ram|memory)|pi (?:3|zero)|out of memory|swapping'
    example: |
      kubectl cannot connect

      The server is a t2.micro.
      Unable to connect to the server: net/http: TLS handshake timeout
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      Unable to connect to the server: net/http: TLS handshake timeout
  fix:
  - do: Give the control plane at least 2 GB of memory, or run less on it.
    risk: disruption

- id: api-certificate-ahead-of-clock
  family: node-prerequisite-missing
  summary: the certificate is not yet valid rather than expired, as a clock is wrong on the client or was wrong where it was issued
  account:
    narrows: [apiserver-certificate-expired]
    signs:
    - 'current time \S+ is before|clock (?:is|was) (?:wrong|off|behind|ahead)|clock (?:skew|drift)|(?:just|freshly|newly) (?:created|installed)|(?:fresh|brand.new|clean) (?:cluster|install)|\b(?:k3d (?:cluster )?create|kind create cluster)'
    unless:
    - 'current time \S+ is after|\byear'
    example: |
      kubectl rejects the certificate

      The clock is behind on this VM.
      Unable to connect to the server: x509: certificate has expired or is not yet valid
    nearMiss: |
      kubectl rejects the certificate

      It worked last week.
      Unable to connect to the server: x509: certificate has expired or is not yet valid
  fix:
  - Set the clocks of the client and the control plane right, with NTP. If the certificate was issued under a wrong clock, issue it again.

- id: init-lacks-pause-image
  family: sandbox-image-unavailable
  summary: the runtime's own sandbox (pause) image is still at registry.k8s.io, which this machine cannot reach, so no static pod starts
  account:
    narrows: [kubeadm-finds-no-kubelet, kubeadm-apiserver-never-healthy, kubelet-unregistered]
    signs:
    - 'air.?gap|offline|no internet|without internet|aliyuncs'
    - 'containerd'
    unless:
    - '^\s*sandbox(?:_image)? = \W(?:\S*aliyuncs|[\w.-]+:\d+/|harbor)'
    example: |
      kubeadm init fails

      The machine is air-gapped and runs containerd.
      [api-check] The API server is not healthy after 4m0.001s
    nearMiss:
    - |
      kubeadm init fails

      It worked last week.
      [api-check] The API server is not healthy after 4m0.001s
    - |
      kubeadm init fails

      The machine is air-gapped and runs containerd.
      sandbox_image = "reg.example.com:5000/pause:3.9"
      [api-check] The API server is not healthy after 4m0.001s
  fix:
  - do: Set the sandbox image in containerd's config.toml to a pause image that the machine has or can pull, and restart containerd.
    risk: disruption

- id: kubeadm-port-held-by-distribution
  family: port-in-use
  summary: another Kubernetes on the machine, such as MicroK8s, k3s or minikube, already holds kubeadm's ports
  account:
    narrows: [kubeadm-port-taken]
    signs:
    - 'microk8s|kubelite|\bk3s\b|\brke2\b'
    example: |
      kubeadm init fails

      I once tried MicroK8s on this machine.
      [ERROR Port-10250]: Port 10250 is in use
    nearMiss: |
      kubeadm init fails

      It worked last week.
      [ERROR Port-10250]: Port 10250 is in use
  fix:
  - do: Stop and disable the other Kubernetes if nothing needs it, or use another machine.
    risk: disruption

- id: kubeadm-runtime-lacks-proxy
  family: registry-unreachable
  summary: the container runtime's service has no proxy settings; it does not take those of the shell
  account:
    narrows: [kubeadm-cannot-pull]
    signs:
    - '(?:behind|through|via) (?:a |an |the |our |my )?(?:(?:corporate|company|http) )?proxy|corporate proxy|\bhttps?_proxy=\S'
    unless:
    - 'proxyconnect tcp|containerd\.service\.d/\S*proxy'
    example: |
      kubeadm init fails

      The machine is behind a corporate proxy.
      [ERROR ImagePull]: failed to pull image registry.k8s.io/kube-apiserver:v1.30.1: dial tcp 203.0.113.9:443: i/o timeout
    nearMiss:
    - |
      kubeadm init fails

      It worked last week.
      [ERROR ImagePull]: failed to pull image registry.k8s.io/kube-apiserver:v1.30.1: dial tcp 203.0.113.9:443: i/o timeout
    - |
      kubeadm init fails

      The machine is behind a corporate proxy.
      It is set in containerd.service.d/http-proxy.conf.
      [ERROR ImagePull]: failed to pull image registry.k8s.io/kube-apiserver:v1.30.1: dial tcp 203.0.113.9:443: i/o timeout
  fix:
  - do: Set HTTP_PROXY, HTTPS_PROXY and NO_PROXY in a systemd drop-in for the runtime, then reload systemd and restart the runtime.
    risk: disruption

- id: kubeadm-registry-blocked-in-region
  family: registry-unreachable
  summary: Google's registries, which serve registry.k8s.io and k8s.gcr.io, are blocked from mainland China
  account:
    narrows: [kubeadm-cannot-pull]
    signs:
    - '\bchina\b|\bgfw\b|great firewall'
    example: |
      kubeadm init fails

      The servers are in China.
      [ERROR ImagePull]: failed to pull image registry.k8s.io/kube-apiserver:v1.30.1: dial tcp 203.0.113.9:443: i/o timeout
    nearMiss: |
      kubeadm init fails

      It worked last week.
      [ERROR ImagePull]: failed to pull image registry.k8s.io/kube-apiserver:v1.30.1: dial tcp 203.0.113.9:443: i/o timeout
  fix:
  - Give kubeadm a mirror that you trust with --image-repository, and set the runtime's sandbox image to it too.

- id: cri-disabled-by-docker-package
  family: runtime-down
  summary: the config.toml of Docker's containerd.io package has disabled_plugins = ["cri"], so containerd serves no CRI
  account:
    narrows: [runtime-down]
    signs:
    - 'unknown service runtime\.v1'
    - 'containerd\.io\b[^/.]|docker-ce|^\W*disabled_plugins\W+cri|installed docker'
    unless:
    - '^\s*(?:disabled_plugins = \[\s*\]|#\s*disabled_plugins)'
    example: |
      kubeadm init fails

      I installed containerd.io from the Docker repository.
      [ERROR CRI]: container runtime is not running: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService
    nearMiss:
    - |
      kubeadm init fails

      It worked last week.
      [ERROR CRI]: container runtime is not running: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService
    - |
      kubeadm init fails

      I installed containerd.io from the Docker repository.
      disabled_plugins = []
      [ERROR CRI]: container runtime is not running: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService
  fix:
  - do: Take cri out of disabled_plugins in /etc/containerd/config.toml, then restart containerd.
    run: ["systemctl", "restart", "containerd"]
    onNode: true
    risk: disruption

- id: cri-v1-lacking-in-old-containerd
  family: upgrade-runtime-too-old
  summary: containerd is older than 1.6 and lacks CRI v1, which the kubelet requires from Kubernetes 1.26
  account:
    narrows: [runtime-down]
    signs:
    - 'unknown service runtime\.v1\.|cri v1 runtime api'
    - 'containerd\W{1,4}(?:version\W+|is )?v?1\.[2-5]\.\d'
    example: |
      kubeadm init fails

      The node has containerd 1.4.13.
      [ERROR CRI]: container runtime is not running: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService
    nearMiss: |
      kubeadm init fails

      The node has containerd 1.7.13.
      [ERROR CRI]: container runtime is not running: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService
  fix:
  - do: Upgrade containerd to 1.6 or later.
    risk: disruption

- id: docker-socket-absent-on-containerd
  family: runtime-down
  summary: the pod expects the node's Docker socket, and the node runs containerd or CRI-O with no Docker daemon
  account:
    narrows: [docker-not-running]
    signs:
    - 'containerd|cri-o|dockershim|\b1\.2[4-9]\b'
    - 'hostpath|mount\w*.{0,40}docker\.sock'
    - '\bpods?\b'
    example: |
      Docker is not found

      The pod mounts docker.sock, and the nodes were moved to containerd.
      Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
    nearMiss: |
      Docker is not found

      It worked last week.
      Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
  fix:
  - Build with a tool that needs no daemon on the node, such as BuildKit or Buildah, or move the program to the CRI.

- id: docker-dind-unaddressed
  family: runtime-down
  summary: the CI job looks for a local Docker socket, as DOCKER_HOST does not point at a running Docker-in-Docker service
  account:
    narrows: [docker-not-running]
    signs:
    - 'unix:///var/run/docker\.sock'
    - '\bdind\b|docker.in.docker'
    - 'gitlab|runner'
    example: |
      Docker is not found

      The GitLab job uses the dind service.
      Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
    nearMiss: |
      Docker is not found

      It worked last week.
      Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
  fix:
  - Set DOCKER_HOST and the TLS variables to those of the dind service, and wait until it answers.

- id: docker-not-started-in-wsl
  family: runtime-down
  summary: 'no Docker daemon serves this WSL distribution: Docker Desktop''s WSL integration is off, or the service was never started'
  account:
    narrows: [docker-not-running]
    signs:
    - '\bwsl ?2?\b'
    - 'unix:///var/run/docker\.sock'
    example: |
      Docker is not found

      This is Ubuntu in WSL2.
      Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
    nearMiss: |
      Docker is not found

      It worked last week.
      Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
  fix:
  - Turn on WSL integration for the distribution in Docker Desktop, or start the Docker service inside it.

- id: docker-socket-of-another-context
  family: runtime-down
  summary: Colima, Rancher Desktop, Podman or rootless Docker has its socket elsewhere, and the client looks at /var/run/docker.sock
  account:
    narrows: [docker-not-running]
    signs:
    - 'colima|rancher desktop|rootless|podman (?:desktop|machine)'
    - 'unix:///var/run/docker\.sock'
    example: |
      Docker is not found

      I use Colima.
      Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
    nearMiss: |
      Docker is not found

      It worked last week.
      Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
  fix:
  - do: Find the engine's socket, and put it in DOCKER_HOST.
    run: ["docker", "context", "ls"]

- id: cni-config-deleted
  family: cni-not-configured
  summary: the CNI configuration in /etc/cni/net.d was deleted, and the network add-on writes it only as its pod starts
  account:
    narrows: [cni-not-configured]
    signs:
    - '(?:\brm -r?f?r?|deleted|removed|cleaned|wiped) .{0,25}/etc/cni'
    example: |
      The node is NotReady

      I cleaned out /etc/cni/net.d on it.
      container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
    nearMiss: |
      The node is NotReady

      It worked last week.
      container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
  fix:
  - do: Delete the network add-on's pod on that node, so that its replacement writes the file again.
    risk: disruption

- id: node-silent-for-memory
  family: node-out-of-memory
  summary: pods used up the memory of the node and starved its kubelet, as too little is reserved or they have no limits
  account:
    narrows: [node-unreachable]
    signs:
    - 'memory (?:usage |use )?(?:\w+ ){0,2}(?:spike|100 ?%|9\d ?%|exhausted)|(?:ran|runs|running) out of memory|system oom|oom.killer|memory.(?:hungry|intensive|heavy)|high memory'
    example: |
      The node is NotReady

      It happens when the node runs out of memory.
      Kubelet stopped posting node status.
    nearMiss: |
      The node is NotReady

      It worked last week.
      Kubelet stopped posting node status.
  fix:
  - do: Reboot the node if it does not answer.
    risk: disruption
  - Then set memory limits on its pods, and reserve memory with systemReserved and kubeReserved.

- id: node-silent-for-swap
  family: kubelet-swap-on
  summary: swap is on, as it is again after a reboot, so the kubelet refuses to start
  account:
    narrows: [node-unreachable]
    signs:
    - 'swap (?:is|was) (?:still |back |again )?(?:on|enabled|active)\b|swap on is not supported|swapoff -a.{0,40}(?:fixes|works again|helps|every)|(?:every|each) .{0,50}swapoff'
    unless:
    - '(?:^\s*|[{,]")failswapon\W+false'
    - 'failswapon is (?:already |set to )*false'
    example: |
      The node is NotReady

      After the reboot swap is on again.
      Kubelet stopped posting node status.
    nearMiss:
    - |
      The node is NotReady

      It worked last week.
      Kubelet stopped posting node status.
    - |
      The node is NotReady

      After the reboot swap is on again.
      failSwapOn is set to false.
      Kubelet stopped posting node status.
  fix:
  - do: If swap is on and what is swapped out fits in memory, turn it off, and comment out its line in /etc/fstab.
    run: ["swapoff", "-a"]
    onNode: true
    risk: disruption

- id: node-silent-for-credits
  family: node-unreachable
  summary: the burstable machine has used up its CPU or disk burst credits, and is throttled too far for the kubelet to report
  account:
    narrows: [node-unreachable]
    signs:
    - 'cpu ?credit|burst ?balance|credit ?balance'
    example: |
      The node is NotReady

      Its CPU credits are at zero by then.
      Kubelet stopped posting node status.
    nearMiss: |
      The node is NotReady

      It worked last week.
      Kubelet stopped posting node status.
  fix:
  - do: Move to a machine or disk type whose steady performance covers the load.
    risk: disruption

- id: node-silent-for-spot
  family: node-unreachable
  summary: the node is a spot or preemptible machine, which the cloud has taken back
  account:
    narrows: [node-unreachable]
    signs:
    - '\bspot (?:instance|node|vm|pool)|preemptible'
    example: |
      The node is NotReady

      These are spot instances.
      Kubelet stopped posting node status.
    nearMiss: |
      The node is NotReady

      It worked last week.
      Kubelet stopped posting node status.
  fix:
  - Check in the cloud's console that the machine is gone, and let the node group replace it. Run a termination handler to drain such nodes in time.

- id: kubelet-name-not-in-dns
  family: kubelet-unreachable
  summary: the API server calls the kubelet by the node's hostname, which its DNS does not resolve
  account:
    narrows: [kubelet-port-closed]
    signs:
    - 'dial tcp: lookup \S+.{0,40}(?:no such host|server misbehaving)'
    example: |
      kubectl logs fails

      Only logs and exec fail.
      Error from server: error dialing backend: dial tcp: lookup node1 on 10.0.0.2:53: no such host
    nearMiss: |
      kubectl logs fails

      Error from server: error dialing backend: dial tcp 10.0.0.5:10250: i/o timeout
  fix:
  - do: Put InternalIP first in the API server's --kubelet-preferred-address-types, or add the nodes' names to DNS.
    risk: disruption

- id: kubelet-behind-host-firewall
  family: kubelet-unreachable
  summary: the node's host firewall does not allow the kubelet's port, 10250
  account:
    narrows: [kubelet-port-closed]
    signs:
    - '(?:firewalld|ufw|firewall) (?:is |was )?(?:still )?(?:active|running|enabled)|(?:enabled|enabling|turned on|turning on) (?:the )?(?:ufw|firewall)|ufw enable'
    - '10250'
    unless:
    - '\b(?:no|nor) (?:firewalld?|ufw)(?: is)? (?:active|running|enabled)'
    - '(?:even|same) with (?:the )?(?:firewalld?|ufw) (?:disabled|stopped|off)'
    - '\b10250(?:/tcp)? +(?:allow\b|is (?:already )?(?:open|allowed))'
    example: |
      kubectl logs fails

      firewalld is running on the workers.
      Error from server: error dialing backend: dial tcp 10.0.0.5:10250: i/o timeout
    nearMiss:
    - |
      kubectl logs fails

      It worked last week.
      Error from server: error dialing backend: dial tcp 10.0.0.5:10250: i/o timeout
    - |
      kubectl logs fails

      firewalld is running on the workers.
      Port 10250 is open in it.
      Error from server: error dialing backend: dial tcp 10.0.0.5:10250: i/o timeout
  fix:
  - do: Allow TCP port 10250 from the control plane in the node's firewall.
    risk: access

- id: k3s-on-pi-lacks-memory-cgroup
  family: node-prerequisite-missing
  summary: the memory cgroup is off, as by default on a Raspberry Pi, whose cmdline.txt lacks cgroup_enable=memory
  account:
    narrows: [unit-did-not-start]
    signs:
    - 'raspberry|raspbian|\brpi ?\d?\b|\braspi\b'
    - 'k3s(?:-agent)?\.service'
    unless:
    - 'rootwait.*cgroup_enable=memory|cgroup_enable=memory.*rootwait|(?:\bi|\bwe|have|already) (?:added|appended) .{0,30}cgroup_enable=memory'
    example: |
      The service does not start

      It is a fresh Raspberry Pi.
      Job for k3s.service failed because the control process exited with error code.
    nearMiss:
    - |
      The service does not start

      It worked last week.
      Job for k3s.service failed because the control process exited with error code.
    - |
      The service does not start

      It is a fresh Raspberry Pi.
      I added cgroup_enable=memory and rebooted.
      Job for k3s.service failed because the control process exited with error code.
  fix:
  - do: Add cgroup_memory=1 cgroup_enable=memory to the one line of cmdline.txt, in /boot/firmware or /boot, and reboot.
    risk: disruption

- id: node-in-system-container
  family: node-prerequisite-missing
  summary: the node is an LXC or OpenVZ container, which lacks the kernel modules, /dev/kmsg and privileges that Kubernetes needs
  account:
    narrows: [unit-did-not-start, microk8s-not-running, microk8s-service-down, kubeadm-finds-no-kubelet]
    signs:
    - '\b(?:in|inside|on|under|using|with|is|are) (?:an? )?(?:\w+ )?lx[cd]\b|\blx[cd] (?:container|profile|launch|guest)|virtuali[sz]ation\W+lxc|\bopenvz\b|proxmox (?:ct|container)'
    example: |
      The service does not start

      It runs in an LXC container.
      Job for k3s.service failed because the control process exited with error code.
    nearMiss:
    - |
      The service does not start

      It worked last week.
      Job for k3s.service failed because the control process exited with error code.
    - |
      The service does not start

      The snaps are core22, lxd and snapd.
      Job for k3s.service failed because the control process exited with error code.
  fix:
  - Use a virtual machine for the node, or prepare the container as your distribution's guide for LXC says.

- id: docker-stopped-by-daemon-json
  family: runtime-down
  summary: the edited /etc/docker/daemon.json is not valid, or repeats an option of Docker's unit, so dockerd does not start
  account:
    narrows: [unit-did-not-start]
    signs:
    - 'docker\.service'
    - '(?:edit|add|chang|creat|modif)\w*.{0,70}daemon\.json'
    example: |
      The service does not start

      I edited /etc/docker/daemon.json.
      Job for docker.service failed because the control process exited with error code.
    nearMiss: |
      The service does not start

      It worked last week.
      Job for docker.service failed because the control process exited with error code.
  fix:
  - do: Check the file, and correct what this names.
    run: ["dockerd", "--validate"]
    onNode: true

- id: microk8s-on-pi-lacks-memory-cgroup
  family: node-prerequisite-missing
  summary: the memory cgroup is off, as by default on a Raspberry Pi, whose cmdline.txt lacks cgroup_enable=memory
  account:
    narrows: [microk8s-not-running, microk8s-service-down]
    signs:
    - 'raspberry|raspbian|\brpi ?\d?\b|\braspi\b'
    - '\b(?:fresh|new|just installed|after install)'
    unless:
    - 'rootwait.*cgroup_enable=memory|cgroup_enable=memory.*rootwait|(?:\bi|\bwe|have|already) (?:added|appended) .{0,30}cgroup_enable=memory'
    example: |
      MicroK8s is down

      It is a fresh Raspberry Pi.
      microk8s is not running. Use microk8s inspect for a deeper inspection.
    nearMiss:
    - |
      MicroK8s is down

      It worked last week.
      microk8s is not running. Use microk8s inspect for a deeper inspection.
    - |
      MicroK8s is down

      It is a fresh Raspberry Pi.
      I added cgroup_enable=memory and rebooted.
      microk8s is not running. Use microk8s inspect for a deeper inspection.
  fix:
  - do: Add cgroup_enable=memory cgroup_memory=1 to the one line of /boot/firmware/cmdline.txt, and reboot.
    risk: disruption

- id: kind-image-is-in-podman
  family: image-not-found
  summary: the image is in Podman's store, and kind load docker-image asks only the docker command
  account:
    narrows: [kind-image-not-local]
    signs:
    - podman (?:build|images|provider|pull)|provider=podman|(?:with|using|use) podman
    example: |
      kind does not load my image

      I made it with podman build.
      ERROR: image: "web:1" not present locally
    nearMiss: |
      kind does not load my image

      It worked last week.
      ERROR: image: "web:1" not present locally
  fix:
  - Save it with podman save, and load the file with kind load image-archive.

- id: denied-by-fapolicyd
  family: node-prerequisite-missing
  summary: fapolicyd on the node denies the runtime its programs or the files of images
  account:
    narrows: [permission-denied, image-pull-failed, container-start-failed, sandbox-failed]
    signs:
    - fapolicy
    - operation not permitted
    example: |
      Pods do not start

      The nodes run fapolicyd.
      Error: open /var/lib/containerd/tmpmounts/m1/bin/sh: operation not permitted
    nearMiss: |
      Pods do not start

      It worked last week.
      Error: open /var/lib/containerd/tmpmounts/m1/bin/sh: operation not permitted
  fix:
  - do: Add fapolicyd rules for the runtime's programs and data directories, as your distribution's hardening guide says.
    risk: access

- id: threads-capped-by-podman
  family: node-prerequisite-missing
  summary: kind's node is a Podman container, whose default PID limit of 2048 caps all its pods together
  account:
    narrows: [threads-exhausted]
    signs:
    - podman
    - \bkind (?:node|create|cluster|worker)
    example: |
      Pods stop starting

      My kind cluster runs on Podman.
      runtime: failed to create new OS thread (have 4 already; errno=11)
    nearMiss: |
      Pods stop starting

      It worked last week.
      runtime: failed to create new OS thread (have 4 already; errno=11)
  fix:
  - If the node's container is at its PID limit, raise that with podman update --pids-limit.
  - do: Or, if nothing in the cluster is needed, raise pids_limit in containers.conf and create the cluster again.
    risk: data-loss

- id: kubelet-prints-usage
  family: kubelet-start-failed
  summary: the kubelet prints its usage, so it is given a flag that this version does not accept
  account:
    narrows: [kubelet-stopped]
    signs:
    - 'kubelet(?:\[\d+\])?: +--[a-z-]+ (?:string|int\d*|duration|modulespec) +\S|kubelet(?:\[\d+\])?: +(?:usage:|global flags:)'
    example: |
      The kubelet does not start

      Mar 01 10:00:00 n1 kubelet[812]:       --root-dir string       Directory path for managing kubelet files
      ● kubelet.service - kubelet
         Loaded: loaded (/lib/systemd/system/kubelet.service; enabled)
         Active: activating (auto-restart) (Result: exit-code)
       Main PID: 812 (code=exited, status=2)
    nearMiss: |
      The kubelet does not start

      It worked last week.
      ● kubelet.service - kubelet
         Loaded: loaded (/lib/systemd/system/kubelet.service; enabled)
         Active: activating (auto-restart) (Result: exit-code)
       Main PID: 812 (code=exited, status=2)
  fix:
  - Find the flag in the first line of that output, and take it out of the unit or its environment file.

- id: kubelet-on-armv6
  family: wrong-architecture
  summary: the CPU is ARMv6, as in a Raspberry Pi 1 or Zero, and the program needs ARMv7 or later
  account:
    narrows: [kubelet-stopped, cpu-lacks-instructions, unit-did-not-start]
    signs:
    - \barmv6l?\b
    - illegal instruction|sigill|core.?dump
    example: |
      k3s does not start

      The board is armv6l.
      Illegal instruction (core dumped)
    nearMiss: |
      k3s does not start

      It worked last week.
      Illegal instruction (core dumped)
  fix:
  - Use a board with an ARMv7 or 64-bit CPU.

- id: api-down-since-reboot
  family: kubelet-stopped
  summary: the kubelet has not started the control plane since the reboot, usually as swap is on again or its service is not enabled
  account:
    narrows: [apiserver-unreachable]
    signs:
    - (?:after|since|before|until) (?:\w+ ){0,3}(?:reboot|restart\w* (?:of )?(?:the |my )?(?:vm|machine|server|master|node))
    - 6443.{0,30}refused
    unless:
    - minikube|\bkind (?:cluster|create)|k3[sd]|\brke|microk8s|docker desktop|talos|swap|\bip\b.{0,30}chang|chang.{0,30}\bip\b|expired|no space|active \(running\)|kube-apiserver\.ya?ml|upgrade|unknown flag|disk|quorum|(?:127\.0\.0\.1|localhost):6443
    example: |-
      kubectl fails after a reboot

      It worked yesterday.
      The connection to the server 10.0.0.4:6443 was refused - did you specify the right host or port?
    nearMiss: The connection to the server 10.0.0.4:6443 was refused - did you specify the right host or port?
  fix:
  - Mend what the journal names. If that is swap, turn it off in /etc/fstab too.
  next:
  - do: Read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, '100']
    onNode: true
  - do: See whether swap is on.
    run: [swapon, --show]
    onNode: true

- id: join-exceeds-inotify
  family: node-prerequisite-missing
  summary: the host's inotify limits, which all of kind's nodes share, are usually too low for so many nodes
  account:
    narrows: [kind-kubeadm-fails]
    signs:
    - failed to join node with kubeadm
    - \b(?:[3-9]|\d\d|many|several|more) (?:worker|node)|multi.?node|second cluster
    example: |-
      With 5 workers:
      ERROR: failed to create cluster: failed to join node with kubeadm
    nearMiss: 'ERROR: failed to create cluster: failed to join node with kubeadm'
  fix:
  - Raise fs.inotify.max_user_instances to 512 and max_user_watches to 524288 on the host, if they are lower.

- id: kubeconfig-owned-by-root
  family: permission-denied
  summary: ~/.kube/config is owned by root, as after a command that was run or copied with sudo, so this user cannot read it
  account:
    narrows: [permission-denied, kubeconfig-unreadable]
    signs:
    - /(?:home|users)/[^/\s]+/\.kube/config(?:\.lock)?\W+permission denied
    - minikube|kubeadm|sudo
    example: |-
      minikube start ends with
      open /home/ada/.kube/config: permission denied
    nearMiss: 'open /home/ada/data: permission denied'
  fix:
  - Give ~/.kube back to the user with chown, and keep its mode at 600.

- id: kubelet-predates-cgroup-v2
  family: node-prerequisite-missing
  summary: 'this kubelet predates cgroup v2, which the host''s release uses by default'
  account:
    narrows: [kubelet-start-failed]
    signs:
    - 'cgroup|rootfs info|containermanager'
    - 'ubuntu\W*2[2-6]|debian\W*1[1-3]|jammy|bullseye|bookworm|fedora\W*(?:3[1-9]|4\d)|(?:rhel|rocky|alma|centos)\D{0,14}9\b|amazon linux 2023'
    - '(?:kubernetes|kubelet|k8s|kubeadm)\D{0,16}1\.1[0-8]\b'
    example: |-
      The kubelet does not start

      Kubernetes 1.16 on Debian 12.
      Mar 01 10:00:00 n1 kubelet[900]: F0301 10:00:00.000000 900 kubelet.go:1380] Failed to start ContainerManager failed to get rootfs info: unable to find data in memory cache
    nearMiss: |-
      The kubelet does not start

      Kubernetes 1.30 on Debian 12.
      Mar 01 10:00:00 n1 kubelet[900]: F0301 10:00:00.000000 900 kubelet.go:1380] Failed to start ContainerManager failed to get rootfs info: unable to find data in memory cache
  fix:
  - do: 'Use a newer Kubernetes, or boot the host with systemd.unified_cgroup_hierarchy=0.'
    risk: disruption

- id: disk-pressure-on-other-mount
  family: node-disk-pressure
  summary: 'the kubelet measures the file systems of its own folder and of the images, which may be another mount than the one that has room'
  account:
    narrows: [nodes-out-of-service]
    signs:
    - 'disk.?pressure'
    - '(?:enough|plenty of|lots of|sufficient) (?:free )?(?:disk|space|room|storage)|disk is(?: not|n.t) full'
    unless:
    - '(?:n[o''’]t|no) (?:have )?enough|insufficient'
    example: |-
      Pods do not start

      The machine has plenty of space.
      Warning FailedScheduling 0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.
    nearMiss: |-
      Pods do not start

      Warning FailedScheduling 0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.
  fix:
  - 'Make room on the one that is short. By default 10% of the kubelet''s and 15% of the images'' must be free, however large they are.'
  next:
  - do: See every mount, and its inodes with -i.
    run: [df, -h]
    onNode: true

- id: k3s-channel-unresolved
  family: setup-refused
  summary: 'update.k3s.io gave no version, and the channel''s name was taken for one'
  account:
    narrows: [k3s-download-fails]
    signs:
    - 'using (?:stable|latest|testing) as release|releases/download/(?:stable|latest|testing)/'
    example: |-
      k3s does not install

      [INFO]  Using latest as release
      [ERROR]  Download failed
    nearMiss: |-
      k3s does not install

      [INFO]  Using v1.30.4+k3s1 as release
      [ERROR]  Download failed
  fix:
  - 'Name a release in INSTALL_K3S_VERSION, which skips the channel server.'
