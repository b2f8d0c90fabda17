# Clusters on one's own machine: kind and k3d, and the Docker under them.
version: 1

records:
- id: kind-node-does-not-boot
  family: setup-refused
  summary: systemd does not start in kind's node, most often as the host's inotify limits are used up
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'could not find a log line that matches "Reached target'
    source: kind
    example: >-
      ERROR: failed to create cluster: could not find a log line that matches "Reached target .*Multi-User
      System.*|detected cgroup v1"
    nearMiss: Reached target Multi-User System.
  fix:
  - do: Raise the limits, unless they are higher already.
    onNode: true
    run: [sysctl, -w, fs.inotify.max_user_instances=512, fs.inotify.max_user_watches=524288]
  next:
  - do: Keep the node, so that its container's log can be read.
    run: [kind, create, cluster, --retain]

- id: kind-cluster-exists
  family: setup-refused
  summary: a kind or k3d cluster with that name already exists
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'node\(s\) already exist for a cluster with the name'
    source: kind
    example: 'ERROR: failed to create cluster: node(s) already exist for a cluster with the name "kind"'
    nearMiss: Creating cluster "kind"
  - pattern: 'because a cluster with that name already exists'
    source: k3d
    example: Failed to create cluster 'dev' because a cluster with that name already exists
    nearMiss: Cluster 'dev' created successfully
  fix:
  - Use that cluster, or give the new one another name.

- id: kind-rootless-undelegated
  family: setup-refused
  summary: the rootless runtime is not delegated the cgroup v2 controllers that kind's nodes need
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'rootless provider requires (?:setting systemd property|cgroup v2)'
    source: kind
    example: running kind with rootless provider requires setting systemd property "Delegate=yes"
    nearMiss: enabling experimental podman provider
  fix:
  - Boot with cgroup v2, set Delegate=yes for user@.service, and run kind under systemd-run --scope --user.

- id: docker-socket-denied
  family: setup-refused
  summary: the user has no permission to use Docker's socket, usually as they are not in the docker group or have not logged in again since
  culprit: cluster
  effect: fatal
  certain: true
  wordings:
  - pattern: 'permission denied while trying to connect to the [Dd]ocker (?:daemon|API)'
    source: Docker
    example: Got permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock
    nearMiss: trying to connect to the Docker daemon
  - pattern: 'PROVIDER_DOCKER_NEWGRP'
    source: minikube
    example: X Exiting due to PROVIDER_DOCKER_NEWGRP
    nearMiss: newgrp docker
  fix:
  - Run it as a user who may use Docker. Membership of the docker group amounts to root on that machine.

- id: docker-in-windows-mode
  family: setup-refused
  summary: Docker is set to Windows containers, and the image needs Linux containers
  culprit: cluster
  effect: fatal
  certain: true
  wordings:
  - pattern: 'PROVIDER_DOCKER_WINDOWS_CONTAINERS|image operating system "linux" cannot be used on this platform'
    source: minikube, Docker
    example: X Exiting due to PROVIDER_DOCKER_WINDOWS_CONTAINERS
    nearMiss: image operating system "windows" cannot be used on this platform
  fix:
  - >-
    Switch Docker Desktop to Linux containers. On a cluster, keep the pod to Linux nodes with a node selector on
    kubernetes.io/os.

- id: docker-has-too-few-cpus
  family: setup-refused
  summary: >-
    Docker or the machine has fewer CPUs than are asked for, or the cluster is given fewer than the 2 that it needs
  culprit: cluster
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Exiting due to RSRC_INSUFFICIENT_CORES|[Rr]ange of CPUs is from 0\.01 to'
    source: minikube, Docker
    example:
    - 'X Exiting due to RSRC_INSUFFICIENT_CORES: Requested cpu count 2 is greater than the available cpus of 1'
    - Range of CPUs is from 0.01 to 2.00, as there are only 2 CPUs available.
    nearMiss: Creating docker container (CPUs=2, Memory=4000MB)
  fix:
  - Give the machine, or Docker Desktop, at least 2 CPUs. Ask for at least 2, and no more than it has.

- id: docker-not-running
  family: runtime-down
  summary: the Docker daemon is not running, or does not listen at the socket that DOCKER_HOST or the context names
  culprit: cluster
  speakers: [any-tool]
  wordings:
  - pattern: 'Cannot connect to the Docker daemon|failed to connect to the docker API at|may indicate that the docker daemon is not running|open //\./pipe/docker\w+: The system cannot find|Exiting due to (?:PROVIDER|DRV)_DOCKER_NOT_RUNNING'
    source: Docker, minikube
    example:
    - Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
    - 'open //./pipe/docker_engine: The system cannot find the file specified.'
    nearMiss: Connected to the Docker daemon
  fix:
  - >-
    Start Docker, Docker Desktop or Colima. In a pod there is none unless a sidecar provides it, as most nodes run
    containerd.
  next:
  - do: See which socket is used.
    run: [docker, context, ls]

- id: docker-not-installed
  family: setup-refused
  summary: the docker command is not installed or not in the PATH
  culprit: cluster
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'exec: "docker": executable file not found'
    source: kind, minikube, kubeadm
    example: 'failed to list nodes: exec: "docker": executable file not found in $PATH'
    nearMiss: 'exec: "docker-compose": executable file not found'
  fix:
  - Install it, or tell the tool which other runtime to use. A shell alias for podman does not count.

- id: docker-client-too-old
  family: setup-refused
  summary: its Docker client speaks API version {version}, which is too old for this newer Docker Engine
  certain: true
  wordings:
  - pattern: 'client version (?P<version>[\d.]+) is too old'
    source: Docker
    example: client version 1.24 is too old. Minimum supported API version is 1.44
    nearMiss: client version 1.44 is supported
  fix:
  - Upgrade the program that calls Docker, and unset DOCKER_API_VERSION.

- id: docker-client-too-new
  family: setup-refused
  summary: its Docker client speaks API version {version}, which is too new for this older Docker Engine
  certain: true
  wordings:
  - pattern: 'client version (?P<version>[\d.]+) is too new'
    source: Docker
    example: client version 1.43 is too new. Maximum supported API version is 1.41
    nearMiss: client version 1.41 is supported
  fix:
  - Upgrade Docker Engine, or set DOCKER_API_VERSION to the maximum that it names.

- id: docker-port-taken
  family: port-in-use
  summary: host port {port}, which Docker is to publish, is already in use by another container or program
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'Bind for \S*:(?P<port>\d+) failed: port is already allocated'
    source: Docker
    example: 'Bind for 0.0.0.0:80 failed: port is already allocated'
    nearMiss: Bind for 0.0.0.0:80 done
  - pattern: '(?:[Pp]orts are not available|starting userland proxy): .*listen tcp4? \S*:(?P<port>\d+): bind: (?:address already in use|Only one usage)'
    source: Docker
    example: 'Error starting userland proxy: listen tcp4 0.0.0.0:443: bind: address already in use'
    nearMiss: 'listen tcp :443: bind: address already in use'
  fix:
  - Map another host port, or stop what holds this one; often that is a second local cluster.
  next:
  - do: See which container publishes it.
    run: [docker, ps]

- id: docker-subnets-used-up
  family: setup-refused
  summary: 'Docker has no free subnet for another network: its address pools are used up, or overlap a VPN''s routes'
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'could not find an available, non-overlapping IPv4 address pool|predefined address pools have been fully subnetted'
    source: Docker
    example: all predefined address pools have been fully subnetted
    nearMiss: address pool 172.18.0.0/16
  fix:
  - Remove networks that are not used, or add default-address-pools to daemon.json.
  next:
  - do: List the networks.
    run: [docker, network, ls]

- id: docker-path-unshared
  family: setup-refused
  summary: Docker Desktop does not share the host path that is to be mounted
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'is not shared from (?:the host|OS X) and is not known'
    source: Docker Desktop
    example: The path /data is not shared from the host and is not known to Docker.
    nearMiss: The path /data is shared from the host
  fix:
  - Add it under Settings, Resources, File sharing, or use a path that is shared.

- id: docker-credential-helper-missing
  family: setup-refused
  summary: Docker's config.json names the credential helper {helper}, which is not installed or not in the PATH
  certain: true
  wordings:
  - pattern: 'exec: "(?P<helper>docker-credential-[\w.-]+)": executable file not found'
    source: Docker, Helm
    example: 'error getting credentials - err: exec: "docker-credential-desktop": executable file not found in $PATH'
    nearMiss: using docker-credential-desktop
  fix:
  - Install it, or take credsStore or that credHelpers entry out of ~/.docker/config.json.

- id: kind-image-not-local
  family: image-not-found
  summary: kind cannot load image {image}, as it finds none of that exact name and tag in the local Docker
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'image: "(?P<image>[^"]+)" not present locally'
    source: kind
    example: 'ERROR: image: "web:1" not present locally'
    nearMiss: 'Image: "web:1" with ID "sha256:1a2b" not yet present on node'
  fix:
  - Build or pull it first; buildx needs --load. With Podman, save it and use kind load image-archive.

- id: kind-cluster-name-differs
  family: setup-refused
  summary: 'kind has no cluster named {name}: it has another name, or was made by another user or runtime'
  culprit: cluster
  wordings:
  - pattern: 'no nodes found for cluster "(?P<name>[^"]+)"'
    source: kind
    example: 'ERROR: no nodes found for cluster "kind"'
    nearMiss: '3 nodes found for cluster "kind"'
  fix:
  - Pass the cluster's name with --name.
  next:
  - do: List the clusters.
    run: [kind, get, clusters]

- id: kind-older-than-node
  family: setup-refused
  summary: this kind is too old for the node image, whose newer containerd has a config that it cannot read
  culprit: cluster
  wordings:
  - pattern: 'ERROR: failed to detect containerd snapshotter|unknown containerd config version: \d'
    source: kind
    example: 'ERROR: failed to detect containerd snapshotter'
    nearMiss: using containerd snapshotter overlayfs
  fix:
  - Upgrade kind, or use a node image from the release notes of this version.

- id: kind-load-lacks-platforms
  family: setup-refused
  summary: kind imports every platform of a multi-platform image, and Docker's containerd image store holds only one
  culprit: cluster
  wordings:
  - pattern: 'ctr: content digest sha256:\w+: not found'
    source: ctr, run by kind
    example: 'Command Output: ctr: content digest sha256:1a2b: not found'
    nearMiss: content digest sha256:1a2b
  fix:
  - Save one platform with docker save --platform, and load that file with kind load image-archive.

- id: kind-config-outdated
  family: setup-refused
  summary: the cluster's config file has an apiVersion that this kind does not know
  culprit: cluster
  effect: fatal
  certain: true
  wordings:
  - pattern: 'unknown apiVersion: kind\.'
    source: kind
    example: 'ERROR: failed to create cluster: unknown apiVersion: kind.sigs.k8s.io/v1alpha3'
    nearMiss: 'apiVersion: kind.x-k8s.io/v1alpha4'
  fix:
  - Use kind.x-k8s.io/v1alpha4, with a current kind.

- id: host-has-no-systemd
  family: setup-refused
  summary: systemd is not running on this machine, as in WSL or a container, so no service can be started with it
  culprit: cluster
  wordings:
  - pattern: 'has not been booted with systemd as init system'
    source: systemctl
    example: 'System has not been booted with systemd as init system (PID 1). Can''t operate.'
    nearMiss: 'System has been booted with systemd'
  fix:
  - do: In WSL, set systemd=true under [boot] in /etc/wsl.conf and restart WSL. In place of a container, use a virtual machine, kind or k3d.
    risk: disruption

- id: docker-wsl-integration-off
  family: setup-refused
  summary: Docker Desktop is not running, or its WSL integration is off for this distribution
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'could not be found in this WSL [12] distro'
    source: Docker Desktop
    example: 'The command ''docker'' could not be found in this WSL 2 distro.'
    nearMiss: 'docker runs in this WSL 2 distro'
  fix:
  - Start Docker Desktop, and turn on the distribution under Settings, Resources, WSL integration. It must be a WSL 2 one.

- id: wsl-lacks-virtualisation
  family: setup-refused
  summary: WSL 2 cannot start its VM, as virtualisation is off in the BIOS or Windows's Virtual Machine Platform is not enabled
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: '(?i:error)(?: code)?:? 0x80370102|HCS_E_HYPERV_NOT_INSTALLED'
    source: WSL
    example: 'WslRegisterDistribution failed with error: 0x80370102'
    nearMiss: 'WslRegisterDistribution failed with error: 0x80070005'
  fix:
  - do: Enable virtualisation in the BIOS and the Virtual Machine Platform feature in Windows, and reboot.
    risk: disruption

- id: wsl-kernel-outdated
  family: setup-refused
  summary: WSL 2's Linux kernel is not installed or is too old
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'WSL 2 installation is incomplete|WSL 2 requires an update to its kernel|WSL kernel version too low'
    source: Docker Desktop and WSL
    example: 'WSL 2 installation is incomplete.'
    nearMiss: 'WSL 2 installation is complete.'
  fix:
  - do: Update WSL, then start Docker Desktop again.
    run: ["wsl", "--update"]

- id: windows-port-reserved
  family: port-in-use
  summary: Windows has reserved the port, mostly in a range excluded for Hyper-V or WinNAT, or a system service holds it
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'bind: An attempt was made to access a socket in a way forbidden'
    source: Windows
    example: 'listen tcp 0.0.0.0:6443: bind: An attempt was made to access a socket in a way forbidden by its access permissions.'
    nearMiss: 'connectex: An attempt was made to access a socket in a way forbidden'
  fix:
  - do: Choose a port outside the ranges that this lists.
    run: ["netsh", "interface", "ipv4", "show", "excludedportrange", "protocol=tcp"]

- id: containerd-packages-conflict
  family: setup-refused
  summary: Docker's containerd.io package conflicts with the distribution's own containerd or runc
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'containerd\.io : Conflicts: (?:containerd|runc)|containerd\.io-\S+ (?:conflicts with|obsoletes) runc'
    source: apt and dnf
    example: 'containerd.io : Conflicts: containerd'
    nearMiss: 'Setting up containerd.io'
  fix:
  - do: 'Take Docker and containerd from one source: docker-ce with containerd.io, or the distribution''s packages. Remove the other set.'
    risk: disruption

- id: docker-repository-absent
  family: setup-refused
  summary: Docker's package repository is not set up, or not for this release or architecture
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'Package ''(?:containerd\.io|docker-ce)'' has no installation candidate|Unable to locate package (?:containerd\.io|docker-ce)'
    source: apt
    example: 'E: Package ''containerd.io'' has no installation candidate'
    nearMiss: 'Package ''containerd.io'' is already installed'
  fix:
  - Add Docker's repository with the codename of the Debian or Ubuntu release that this system is based on, and update the package lists.

- id: rancher-needs-privileged
  family: setup-refused
  summary: Rancher's single container runs its own k3s, and is started without --privileged
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'must be ran with the --privileged flag'
    source: Rancher
    example: 'ERROR: Rancher must be ran with the --privileged flag when running outside of Kubernetes'
    nearMiss: 'Rancher runs with the --privileged flag'
  fix:
  - do: Start the container with --privileged, or install Rancher on a cluster with Helm.
    risk: access

- id: snap-needs-classic
  family: setup-refused
  summary: the snap uses classic confinement, and is installed without --classic
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'was published using classic confinement'
    source: snap
    example: 'error: This revision of snap "microk8s" was published using classic confinement and thus may perform arbitrary system changes'
    nearMiss: 'was published using strict confinement'
  fix:
  - do: Repeat the command with --classic, which gives the snap full access to the machine.
    risk: access

- id: snap-cannot-mount
  family: setup-refused
  summary: snapd cannot mount squashfs images here, as in an unprivileged container or on a kernel without the module
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'system does not fully support snapd: cannot mount squashfs'
    source: snap
    example: 'error: system does not fully support snapd: cannot mount squashfs image using "squashfs"'
    nearMiss: 'system supports snapd'
  fix:
  - Use a virtual machine, or install squashfuse in the container and give it /dev/fuse.

- id: snap-home-elsewhere
  family: setup-refused
  summary: the user's home directory is outside /home, which snaps do not allow by default
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: home directories outside of /home (?:are not currently supported|needs? configuration)
    source: snap
    example: Sorry, home directories outside of /home are not currently supported.
    nearMiss: home directories are in /home
  - pattern: 'cannot create user data directory: /(?:[^h/\s][^/\s]*|h[^o/\s][^/\s]*|home[^/\s]+|home/[^/\s]+)/[^/\s]+(?:/[^/\s]+)*?/snap/\S+ (?:Permission
      denied|Read-only file system)'
    source: snap
    example: 'cannot create user data directory: /data/users/jo/snap/kubectl/31: Permission denied'
    nearMiss: 'cannot create user data directory: /home/jo/snap/kubectl/31: Permission denied'
  fix:
  - Name the parent directory in snapd's homedirs system option, or bind-mount the home under /home.

- id: kind-lacks-control-plane
  family: setup-refused
  summary: kind's config lists no node with the role control-plane
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'must have at least one control-plane node'
    source: kind
    example: 'ERROR: failed to create cluster: must have at least one control-plane node'
    nearMiss: 'Starting control-plane node'
  fix:
  - 'Add a node with role: control-plane to the config.'

- id: kind-name-invalid
  family: setup-refused
  summary: a kind cluster's name may have only lower-case letters, digits, dots and hyphens
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'is not a valid cluster name, cluster names must match'
    source: kind
    example: 'ERROR: failed to create cluster: ''My_Cluster'' is not a valid cluster name, cluster names must match'
    nearMiss: 'Creating cluster "my-cluster"'
  fix:
  - Choose a name without capitals or underscores.

- id: ctr-name-not-qualified
  family: command-refused
  summary: ctr takes only full image names, with the registry and the tag
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'parse "dummy://\S+": invalid port'
    source: ctr
    example: 'ctr: failed to resolve reference "nginx:latest": parse "dummy://nginx:latest": invalid port ":latest" after host'
    nearMiss: 'parse "http://nginx:latest": invalid port'
  fix:
  - Write the name in full, as in docker.io/library/nginx:latest.

- id: crictl-endpoint-unset
  family: command-refused
  summary: 'its runtime endpoint is unset or wrong: it names dockershim''s socket, which was removed, and not that of containerd or CRI-O'
  depth: mechanism
  culprit: cluster
  wordings:
  - pattern: 'connect endpoint ''unix:///var/run/dockershim\.sock'''
    source: crictl
    example: 'FATA[0000] connect: connect endpoint ''unix:///var/run/dockershim.sock'', make sure you are running as root'
    nearMiss: 'connect endpoint ''unix:///run/containerd/containerd.sock'''
  - pattern: 'crictl.*dial unix /(?:var/)?run/dockershim\.sock: connect: no such file'
    source: crictl
    example: 'crictl images: dial unix /var/run/dockershim.sock: connect: no such file or directory'
    nearMiss: 'crictl images: dial unix /run/crio/crio.sock: connect: permission denied'
  fix:
  - Set runtime-endpoint in /etc/crictl.yaml to the socket of the node's runtime, and run crictl as root.

- id: nerdctl-lacks-buildkit
  family: command-refused
  summary: nerdctl builds with BuildKit, which is not installed or not running
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'needs to be installed and `?buildkitd`? needs to be running'
    source: nerdctl
    example: '`buildctl` needs to be installed and `buildkitd` needs to be running'
    nearMiss: 'buildkitd is running'
  fix:
  - Install BuildKit, and start buildkitd.

- id: nerdctl-run-rootless
  family: command-refused
  summary: nerdctl is run without root, and so looks for a rootless containerd, which is not running
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'rootless containerd not running'
    source: nerdctl
    example: 'FATA[0000] rootless containerd not running? (hint: use containerd-rootless-setuptool.sh install)'
    nearMiss: 'rootless containerd is running'
  fix:
  - Run it as root to reach the system's containerd, or set up a rootless one.

- id: microk8s-addon-unknown
  family: command-refused
  summary: MicroK8s has no add-on {name} in its enabled repositories, or none for this architecture
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'Addon (?P<name>[\w-]+) was not found in any repository'
    source: MicroK8s
    example: 'Addon portainer was not found in any repository'
    nearMiss: 'Addon dns is already enabled'
  fix:
  - Check the name against microk8s status. Many add-ons are listed only after microk8s enable community.

- id: kind-kubeadm-fails
  family: setup-refused
  summary: kubeadm fails inside kind's node; the kubelet's log there says why
  depth: symptom
  wordings:
  - pattern: failed to (?:init|join) node with kubeadm
    source: kind
    example: 'ERROR: failed to create cluster: failed to init node with kubeadm: command "docker exec" failed'
    nearMiss: Joining worker nodes
  - pattern: 'failed to remove (?:control plane|master) taint'
    source: kind
    example: 'ERROR: failed to create cluster: failed to remove control plane taint'
    nearMiss: 'removed control plane taint'
  next:
  - do: Create it again, keeping the nodes.
    run: [kind, create, cluster, --retain]
  - do: Then export their logs, and read the kubelet's.
    run: [kind, export, logs]

- id: runtime-socket-needs-root
  family: permission-denied
  summary: the container runtime's socket is for root only, and the client is run without root or sudo
  effect: fatal
  wordings:
  - pattern: 'dial unix /\S*(?:containerd|crio|cri-dockerd)\.sock: connect: permission denied'
    source: crictl and ctr
    example: 'dial unix /run/crio/crio.sock: connect: permission denied'
    nearMiss: 'dial unix /run/crio/crio.sock: connect: connection refused'
  fix:
  - do: Run it as root. Do not open the socket to others, as it gives control of the node.
    risk: access

- id: crictl-gets-no-answer
  family: runtime-down
  summary: crictl gets no answer at its endpoint, usually as it is run without root or the runtime is not running there
  depth: mechanism
  speakers: [crictl]
  wordings:
  - pattern: 'failed to connect: failed to connect(?:, make sure you are running as root[^:]*)?: context deadline exceeded'
    source: crictl
    example: 'FATA[0002] failed to connect: failed to connect: context deadline exceeded'
    nearMiss: 'failed to connect: connection refused'
  fix:
  - Run it as root, with the socket of the node's runtime as runtime-endpoint in /etc/crictl.yaml.
  next:
  - do: See whether the runtime runs.
    run: [systemctl, status, RUNTIME]
    onNode: true

- id: k3d-node-never-ready
  family: setup-refused
  summary: k3s does not come up in k3d's node {name}; that container's log says why
  culprit: cluster
  depth: symptom
  wordings:
  - pattern: '[Nn]ode ''?(?P<name>k3d-[\w.-]+)''? failed to get ready'
    source: k3d
    example: 'Node k3d-dev-server-0 failed to get ready: error waiting for log line'
    nearMiss: Starting Node 'k3d-dev-server-0'
  next:
  - do: Create the cluster with --no-rollback, and read the node's log. Cgroups and inotify limits are the usual reasons.
    run: [docker, logs, --tail, '50', '{name}']

- id: kind-network-lacks-ipv6
  family: node-prerequisite-missing
  summary: Docker cannot create kind's network, which has IPv6, as the host's kernel lacks ip6tables or has IPv6 disabled
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'failed to ensure docker network.*(?:ip6tables|Cannot read IPv6 setup)|(?:Failed to Setup IP tables|Unable to enable NAT rule).*ip6tables'
    source: kind, Docker
    example: 'Failed to Setup IP tables: Unable to enable NAT rule: (iptables failed: ip6tables --wait -t nat -I POSTROUTING'
    nearMiss: 'failed to ensure docker network: permission denied'
  fix:
  - do: Load the ip6_tables module, or create the network without IPv6 beforehand.
    run: [docker, network, create, kind]

- id: kind-node-exited
  family: setup-refused
  summary: kind's node container exits as it starts, usually as the host's cgroups or the node image's CPU architecture do not suit it
  culprit: cluster
  depth: symptom
  wordings:
  - pattern: 'failed to generate kubeadm config content: failed to get kubernetes version from node'
    source: kind
    example: 'failed to generate kubeadm config content: failed to get kubernetes version from node: failed to get file'
    nearMiss: generated kubeadm config content
  next:
  - do: Create it again with --retain, and read the node's log.
    run: [docker, logs, kind-control-plane]

- id: kind-node-image-unpulled
  family: image-pull-failed
  summary: Docker cannot pull kind's node image {name}, usually as no such tag is published, or the daemon has no way out to Docker Hub
  culprit: cluster
  depth: mechanism
  wordings:
  - pattern: 'failed to pull image "(?P<name>(?:docker\.io/)?kindest/node:[^"@]+)'
    source: kind
    example: 'failed to create cluster: failed to pull image "kindest/node:v1.30.99"'
    nearMiss: Ensuring node image (kindest/node:v1.30.0)
  fix:
  - Use an image from the release notes of this kind, and give Docker's daemon the proxy that it needs.
  next:
  - do: Pull it by itself, to see why.
    run: [docker, pull, '{name}']

- id: snap-distrusts-folder
  family: setup-refused
  summary: 'a system folder, such as the root directory /, is world-writable or not owned by root, and snap refuses to run anything then'
  culprit: node
  effect: fatal
  wordings:
  - pattern: '/\S* has ''other'' write \d+|/\S* not root-owned \d+:\d+'
    source: snap-confine
    example:
    - '/var has ''other'' write 40777'
    - '/var/lib not root-owned 1000:1000'
    nearMiss: '/var has no ''other'' write'
  fix:
  - 'Give the folder that it names to root:root with mode 755. Change that folder alone, without -R.'

- id: docker-lacks-format
  family: setup-refused
  summary: 'the installed Docker version is too old to know an option that the tool passes to it'
  culprit: node
  speakers: [minikube, kind, k3d, docker]
  wordings:
  - pattern: '(?:flag provided but not defined|unknown flag): --(?:cgroupns|format)\b'
    source: Docker's client
    example: 'docker run: unknown flag: --cgroupns'
    nearMiss: 'unknown flag: --cgroup-driver'
  fix:
  - 'Install a current Docker from Docker''s own repository.'
