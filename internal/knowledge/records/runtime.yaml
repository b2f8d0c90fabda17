# containerd, CRI-O, Docker and runc, and the CNI plug-ins and GPU hooks that they call.
version: 1

records:
- id: runtime-image-store-damaged
  family: container-start-failed
  summary: "the runtime's image store on the node is inconsistent: it has the image's name, and not its content"
  culprit: node
  wordings:
  - pattern: '(?:Error|desc =|CreateContainerError):? (?:image|layer) not known\b|(?:creating read-write layer|error locating item named "manifest").*(?:no such file|not known|does not exist)|readlink /var/lib/containers/storage/overlay\S*: (?:invalid argument|no such file)'
    source: CRI-O
    example: 'Error: image not known'
    nearMiss: the image is not known to be safe
  - pattern: '(?:content digest sha256:\w+|parent snapshot \S+ does not exist): not found|failed to (?:create snapshot|stat parent): .*(?:missing parent|no such file or directory)|blob sha256:\w+ expected at \S+ blob not found'
    source: containerd
    example: >-
      failed to create containerd container: error unpacking image: failed to extract layer sha256:1a2b: failed to get
      reader from content store: content digest sha256:3c4d: not found
    nearMiss: 'registry.example.com/shop@sha256:3c4d: not found'
  fix:
  - do: >-
      Remove the image, so that it is pulled anew; first check that the registry still has it. A full disk, a power cut
      or an upgrade of the runtime does this.
    onNode: true
    run: [crictl, rmi, "{image}"]
    risk: data-loss
  next:
  - do: Read the runtime's journal.
    run: [journalctl, -u, RUNTIME, -n, '100']
    onNode: true

- id: runtime-name-reserved
  family: container-start-failed
  summary: the runtime is still busy with an earlier try to create the container, as when the node's disk is overloaded
  culprit: node
  depth: mechanism
  mayClear: true
  wordings:
  - pattern: 'failed to reserve container name "[^"]+": name "[^"]+" is reserved|error reserving ctr name \S+ for id \w+: name is reserved|container name "[^"]+" is already in use by container'
    source: containerd, CRI-O, Docker
    example: >-
      Error: failed to reserve container name "app_web-0_shop_1a2b_0": name "app_web-0_shop_1a2b_0" is reserved for
      "3c4d"
    nearMiss: the name "admin" is reserved
  - pattern: 'failed to reserve sandbox name "[^"]+": name'
    source: containerd
    example: 'failed to reserve sandbox name "web": name "web" is reserved for "4c1f"'
    nearMiss: reserved sandbox name "web"
  fix:
  - Look at the latency of the node's disk, and start fewer pods at once or give it a faster one.
  next:
  - do: Read the runtime's journal.
    run: [journalctl, -u, RUNTIME, -n, '100']
    onNode: true

- id: apparmor-unusable
  family: container-start-failed
  summary: >-
    the runtime cannot apply an AppArmor profile, as when the node lacks the parser or the profile that the pod names
  culprit: node
  certain: true
  wordings:
  - pattern: 'apparmor_parser": executable file not found|apparmor profile not found|apparmor failed to apply profile'
    source: containerd, runc
    example: 'get apparmor_parser version: exec: "apparmor_parser": executable file not found in $PATH'
    nearMiss: apparmor profile loaded
  fix:
  - Install the package apparmor on the node, and load the profile there.

- id: seccomp-profile-missing
  family: container-start-failed
  summary: its node does not have the seccomp profile that the pod names
  certain: true
  wordings:
  - pattern: '(?:cannot|unable to) load (?:local )?(?:seccomp )?profile "\S*seccomp\S*": open'
    source: containerd, CRI-O
    example: >-
      failed to generate seccomp spec opts: cannot load seccomp profile "/var/lib/kubelet/seccomp/shop.json": open
      /var/lib/kubelet/seccomp/shop.json: no such file or directory
    nearMiss: using seccomp profile RuntimeDefault
  fix:
  - Put the file under /var/lib/kubelet/seccomp on every node, or use the type RuntimeDefault.

- id: runtime-has-no-runc
  family: node-prerequisite-missing
  summary: the node's runtime cannot find or run its OCI runtime or its shim
  culprit: node
  certain: true
  wordings:
  - pattern: 'exec: "(?:runc|crun|nvidia-container-runtime)": executable file not found|binary not installed "containerd-shim|fork/exec /\S*/(?:runc|crun|nvidia-container-runtime|containerd-shim\S*): no such file|runc: symbol lookup error'
    source: containerd
    example: >-
      OCI runtime create failed: unable to retrieve OCI runtime error: exec: "runc": executable file not found in $PATH:
      unknown
    nearMiss: 'exec: "run": executable file not found in $PATH'
  fix:
  - Install it on the node, with a libseccomp that is new enough, or correct its path in containerd's config.toml.

- id: overlayfs-unusable
  family: node-prerequisite-missing
  summary: the file system under the runtime's data does not support overlayfs, as NFS, ZFS or another overlay may not, or the kernel lacks the module
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: '"overlayfs" snapshotter cannot be enabled for|does not support d_type|''overlay'' is not supported over'
    source: k3s, containerd, CRI-O
    example: >-
      "overlayfs" snapshotter cannot be enabled for "/var/lib/rancher/k3s/agent/containerd", try using "fuse-overlayfs"
      or "native"
    nearMiss: loading plugin "io.containerd.snapshotter.v1.overlayfs"
  fix:
  - >-
    See that the overlay module loads. If it does, put that folder on ext4, or on XFS with ftype=1; or choose another
    snapshotter.

- id: containerd-config-invalid
  family: runtime-down
  summary: containerd cannot load its config.toml, which has invalid syntax or a setting that this version does not accept
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'failed to load TOML|failed to load plugin io\.containerd\.(?:grpc\.v1\.cri|cri\.v1\.\w+).*invalid (?:plugin|cri image) config'
    source: containerd
    example:
    - >-
      containerd: failed to load TOML: /etc/containerd/config.toml: (12, 3): parsing error: keys cannot contain :
      character
    - >-
      level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config: `mirrors` cannot
      be set when `config_path` is provided"
    nearMiss: loading plugin "io.containerd.grpc.v1.cri"...
  fix:
  - do: Correct that setting in /etc/containerd/config.toml, and restart containerd.
    risk: disruption
  next:
  - do: See the defaults of this version, to compare.
    onNode: true
    run: [containerd, config, default]

- id: image-ids-out-of-range
  family: image-pull-failed
  summary: the image has files whose owner is outside the range of ids that the node's user namespace maps
  certain: true
  wordings:
  - pattern: 'failed to Lchown .* for UID \d+.*invalid argument|potentially insufficient UIDs or GIDs available in user namespace'
    source: containerd, CRI-O
    example: >-
      failed to extract layer sha256:1a2b: failed to Lchown "/srv/app" for UID 1516583083, GID 0: invalid argument
    nearMiss:
    - 'chown /srv/app: operation not permitted'
    - 'failed to Lchown "/srv/app" for UID 0, GID 0: lchown /srv/app: read-only file system'
  fix:
  - >-
    Rebuild the image with those files owned by an id below 65536. If they are already, give the runtime's user 65536
    ids in /etc/subuid and /etc/subgid.

- id: keyring-quota-exceeded
  family: node-prerequisite-missing
  summary: the node's quota of kernel keys is used up; each container takes one
  culprit: node
  certain: true
  wordings:
  - pattern: '(?:create session key|join session keyring).*disk quota exceeded'
    source: runc
    example: 'unable to join session keyring: unable to create session key: disk quota exceeded'
    nearMiss: 'write /data/a: disk quota exceeded'
  fix:
  - do: >-
      Raise the quota unless it is higher already, and keep it in /etc/sysctl.d. If the node is a container, do so on
      its host. Root's own is kernel.keys.root_maxkeys.
    onNode: true
    run: [sysctl, -w, kernel.keys.maxkeys=20000, kernel.keys.maxbytes=500000]

- id: bpf-jit-limit-reached
  family: node-prerequisite-missing
  summary: the node's kernel has no memory left for seccomp filters, which some kernels leak
  culprit: node
  wordings:
  - pattern: 'loading seccomp filter.*errno 524'
    source: runc
    example: 'unable to init seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524'
    nearMiss: loading seccomp filter from profile
  fix:
  - Update the node's kernel. Until then, raise the sysctl net.core.bpf_jit_limit.

- id: cpu-quota-invalid
  family: container-start-failed
  summary: "the kernel refuses its CPU limit: it is above that of the pod's existing cgroup, or tiny"
  wordings:
  - pattern: 'cpu\.(?:cfs_quota_us|max): invalid argument'
    source: runc
    example: >-
      failed to write "200000": write /sys/fs/cgroup/cpu/kubepods/burstable/pod1a2b/app/cpu.cfs_quota_us: invalid
      argument
    nearMiss: cpu.cfs_quota_us is 200000
  fix:
  - Create the pod anew, with a CPU limit of at least 10m and no more than the node may use.

- id: cni-version-unfit
  family: pod-network-failed
  summary: the cniVersion in the node's CNI configuration is missing, or is not one that its plug-ins and runtime share
  culprit: node
  certain: true
  wordings:
  - pattern: 'incompatible CNI versions|cannot convert version \[.*\] to \d|plugin \S+ does not support config version|unsupported CNI result version'
    source: libcni, the CNI plug-ins
    example:
    - >-
      plugin type="bridge" failed (add): incompatible CNI versions; config is "1.0.0", plugin supports ["0.1.0" "0.2.0"
      "0.3.0" "0.3.1" "0.4.0"]
    - cannot convert version ["" "0.1.0" "0.2.0"] to 0.4.0
    nearMiss: cannot convert version string to a number
  fix:
  - >-
    Set cniVersion in the file under /etc/cni/net.d to one that the plug-ins support, such as 0.4.0, or update those in
    /opt/cni/bin.

- id: cni-cannot-reach-apiserver
  family: pod-network-failed
  summary: >-
    the CNI plug-in cannot reach the API server's Service from the node; if Calico was removed, its configuration was
    left behind
  culprit: node
  depth: mechanism
  suspects: [kube-proxy]
  wordings:
  - pattern: 'error getting ClusterInformation: Get "?https://.*(?:i/o timeout|connection refused|no route to host|Service Unavailable|x509: )'
    source: Calico
    example: >-
      plugin type="calico" failed (add): error getting ClusterInformation: Get
      "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: i/o
      timeout
    nearMiss: 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
  fix:
  - >-
    Check kube-proxy on that node, and that the runtime's NO_PROXY covers the Service range. If Calico is no longer
    used, move its files out of /etc/cni/net.d.
  next:
  - do: Read kube-proxy's log.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=kube-proxy]

- id: cni-cannot-make-veth
  family: node-prerequisite-missing
  summary: the node's kernel lacks the veth or bridge module, as after an update without a reboot
  culprit: node
  wordings:
  - pattern: '(?:failed to (?:make veth pair|create bridge)|could not add "cni0").*operation not supported'
    source: the CNI plug-ins
    example: 'plugin type="bridge" failed (add): failed to make veth pair: operation not supported'
    nearMiss: 'failed to make veth pair: file exists'
  fix:
  - do: Install the modules of the running kernel, or reboot into the one that is installed.
    risk: disruption

- id: iptables-unusable
  family: node-prerequisite-missing
  summary: 'iptables does not work on the node: its kernel lacks a module, or it mixes the legacy and nft back ends'
  culprit: node
  speakers: ["kube-proxy*", calico-node, "*flannel*", "cilium*", kube-router, "weave*", kubelet, k3s, rke2, containerd, any-node]
  wordings:
  - pattern: 'can''t initialize ip6?tables table|Couldn''t load (?:match|target) .\w+'':|Extension \w+ revision \d+ not supported, missing kernel module|table .\w+'' is incompatible, use ''nft'' tool|Could not fetch rule set generation id: Invalid argument'
    source: iptables
    example: >-
      iptables v1.8.7 (legacy): can't initialize iptables table `nat': Table does not exist (do you need to insmod?)
    nearMiss: Using iptables Proxier
  fix:
  - do: >-
      Install the modules of the running kernel, or reboot if it was just updated. Have the host and the network's agent
      use the same back end.
    risk: disruption

- id: mount-not-shared
  family: node-prerequisite-missing
  summary: a host path is not on a shared mount, which mount propagation needs
  culprit: node
  certain: true
  wordings:
  - pattern: 'is mounted on \S+ but it is not a shared(?: or slave)? mount'
    source: containerd, Docker
    example: path "/sys/fs/bpf" is mounted on "/sys" but it is not a shared mount
    nearMiss: /sys is a shared mount
  fix:
  - do: Make the mounts shared, as systemd does at boot, and have that done at every boot.
    onNode: true
    run: [mount, --make-rshared, /]

- id: runc-init-killed
  family: container-start-failed
  summary: runc's init process dies before the container starts, mostly for want of memory or process ids
  depth: mechanism
  wordings:
  - pattern: '(?:getting the final child''s pid|can''t get final child''s PID) from pipe'
    source: runc
    example: 'runc create failed: unable to start container process: can''t get final child''s PID from pipe: EOF: unknown'
    nearMiss: got the final child's pid
  - pattern: 'read init-p: connection reset by peer'
    source: runc
    example: 'container init caused: read init-p: connection reset by peer'
    nearMiss: 'read tcp 10.0.0.4:80: connection reset by peer'
  fix:
  - 'Check the memory limit''s unit first: 128m is a fraction of a byte, and 128Mi is meant. Then look for a shortage of memory or pids on the node.'
  next:
  - do: See what the kernel killed.
    onNode: true
    run: [journalctl, -k, -n, '100', --no-pager]

- id: sandbox-died-first
  family: container-start-failed
  summary: the pod's sandbox died before the runtime could start the container in it
  culprit: node
  depth: mechanism
  wordings:
  - pattern: 'namespace path: lstat /proc/\d+/ns/\w+: no such file'
    source: runc
    example: >-
      unable to create new parent process: namespace path: lstat /proc/0/ns/ipc: no such file or directory: unknown
    nearMiss: 'namespace path: /proc/812/ns/ipc'
  fix:
  - Look for a memory limit too small for the sandbox, an overloaded disk, or cgroup drivers that differ.
  next:
  - do: Read the runtime's journal.
    run: [journalctl, -u, RUNTIME, -n, '100']
    onNode: true

- id: working-directory-unusable
  family: container-start-failed
  summary: the container's user cannot enter its working directory, {path}
  certain: true
  wordings:
  - pattern: 'chdir to cwd \("(?P<path>[^"]+)"\) set in config\.json failed'
    source: runc
    example: 'chdir to cwd ("/home/nonroot") set in config.json failed: permission denied: unknown'
    nearMiss: chdir to the data directory
  fix:
  - Run it as the user that the image was built for, or set workingDir to a directory that its user may enter.

- id: image-user-unknown
  family: container-start-failed
  summary: the user that the container is to run as is not in the image's /etc/passwd
  certain: true
  wordings:
  - pattern: 'unable to find user \S+ no matching entries in passwd file|failed to (?:create containerd container|generate \w+ ?\w*): .*no users found'
    source: runc, containerd
    example: 'unable to find user app: no matching entries in passwd file'
    nearMiss: no users found in the directory
  fix:
  - Set runAsUser to a number, or add the user to the image.

- id: runtime-cannot-grant
  family: container-start-failed
  summary: it asks for a capability or a limit that the node's runtime is not permitted to grant
  wordings:
  - pattern: 'unable to apply caps: operation not permitted|error setting rlimits? .*operation not permitted'
    source: runc
    example: 'unable to start container process: unable to apply caps: operation not permitted: unknown'
    nearMiss: unable to apply the manifest
  fix:
  - Drop it from the container; Talos, for one, withholds SYS_MODULE and SYS_BOOT.
  - do: Or, if the node is itself a container, give that the capability or limit.
    risk: access

- id: image-rejected-by-policy
  family: image-pull-failed
  summary: the node's signature policy, /etc/containers/policy.json, rejects the image
  certain: true
  wordings:
  - pattern: 'Source image rejected:'
    source: CRI-O
    example: 'Source image rejected: A signature was required, but no signature exists'
    nearMiss: Source image accepted
  fix:
  - Use an image that is signed with a key which the policy trusts, from a registry that it allows.

- id: registry-answers-with-a-page
  family: image-pull-failed
  summary: the registry's address answers with a web page, so a proxy or the wrong host or path is in the way
  wordings:
  - pattern: 'unexpected media type text/html for'
    source: containerd
    example: >-
      failed to pull and unpack image "example.com/shop:1": unexpected media type text/html for sha256:1a2b: not found
    nearMiss: media type application/json for sha256:1a2b
  fix:
  - Check the registry's host in the image's name, the runtime's mirrors, and its proxy.

- id: image-layer-damaged
  family: image-pull-failed
  summary: a layer arrives corrupt, or with the wrong size or digest, from the registry, a mirror or a proxy
  wordings:
  - pattern: 'failed commit on ref .*(?:unexpected commit (?:digest|size)|failed size validation)'
    source: containerd
    example: >-
      failed commit on ref "layer-sha256:1a2b": unexpected commit digest sha256:3c4d, expected sha256:1a2b: failed
      precondition
    nearMiss: commit on ref "layer-sha256:1a2b" done
  - pattern: 'failed to (?:register|extract) layer.*(?:invalid tar header|gzip: invalid (?:header|checksum))|filesystem layer verification failed for digest'
    source: Docker, containerd
    example: 'failed to register layer: Error processing tar file(exit status 1): archive/tar: invalid tar header'
    nearMiss: registered layer sha256:1a2b
  fix:
  - Pull it past any mirror or proxy. If it still fails, push the image again.

- id: subpath-unusable
  family: container-start-failed
  summary: the kubelet cannot make or bind the subPath of volume mount {mount}
  depth: mechanism
  wordings:
  - pattern: 'failed to (?:prepare subPath|create subPath directory) for volumeMount "(?P<mount>[^"]+)"'
    source: the kubelet
    example: 'Error: failed to prepare subPath for volumeMount "conf" of container "web"'
    nearMiss: prepared subPath for volumeMount "conf"
  fix:
  - >-
    Check that the path is in the volume, or that root may create it there; NFS with root_squash forbids that. If its
    ConfigMap changed meanwhile, replace the pod.
  next:
  - do: Read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, '100']
    onNode: true

- id: cri-quoted-unserved
  family: runtime-down
  summary: 'the runtime does not serve the CRI: usually containerd''s CRI plugin is disabled in config.toml, as Docker''s package ships it, or containerd is too old'
  culprit: node
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'unknown service runtime\.v1\w*\.(?:Runtime|Image)Service'
    source: containerd, to crictl
    example: 'rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService'
    nearMiss: unknown service shop.v1.Cart
  fix:
  - do: >-
      Take cri out of disabled_plugins in /etc/containerd/config.toml, and restart containerd. Kubernetes 1.26 and later
      need containerd 1.6.
    risk: disruption
  next:
  - do: See whether the plugin loaded.
    onNode: true
    run: [ctr, plugins, ls]

- id: registry-quoted-plain-http
  family: registry-tls
  summary: the server speaks plain HTTP, and the client expects TLS, as does a runtime that is not configured for this insecure registry
  culprit: cluster
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'http: server gave HTTP response to HTTPS client'
    source: Go's HTTP client, quoted in part
    example: 'http: server gave HTTP response to HTTPS client'
    nearMiss: the server gave a response
  account:
    signs:
    - 'gave (?:an? )?http response to (?:an? )?https client'
    explains: [image]
    example: 'The registry gave HTTP response to HTTPS client.'
    nearMiss: 'The registry gave a response.'
  fix:
  - Give the registry a certificate.
  - do: >-
      Or list it with http:// in the runtime's registry settings on each node. Images and passwords then travel
      unprotected.
    risk: access

- id: containerd-mirrors-beside-path
  family: runtime-down
  summary: containerd's config.toml has both registry mirrors and config_path, so its CRI plug-in does not load
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: '`?(?:mirrors|configs\.tls)`? cannot be set when `?config_path`? is provided'
    source: containerd
    example: 'invalid plugin config: `mirrors` cannot be set when `config_path` is provided'
    nearMiss: config_path = "/etc/containerd/certs.d"
  fix:
  - do: Move the mirrors into hosts.toml files under config_path, and restart containerd.
    risk: disruption

- id: crio-lacks-conmon
  family: runtime-down
  summary: conmon is missing from the path where CRI-O's configuration expects it
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'invalid conmon path|"conmon": executable file not found'
    source: CRI-O
    example: 'runtime config: invalid conmon path: stat /usr/libexec/crio/conmon: no such file or directory'
    nearMiss: Using conmon executable
  fix:
  - Install conmon, or correct its path in crio.conf.

- id: image-format-retired
  family: image-pull-failed
  summary: the image has the old schema 1 manifest format, which this runtime no longer supports
  certain: true
  wordings:
  - pattern: 'Docker Image Format v1 and Docker Image manifest version 2, schema 1|manifest\.v1\+prettyjws"? is no longer supported|unsupported manifest media type.*prettyjws'
    source: Docker, containerd
    example: >-
      media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd
      v2.0
    nearMiss: media type application/vnd.docker.distribution.manifest.v2+json
  fix:
  - Use a newer tag, or build and push the image again.

- id: selinux-policy-missing
  family: node-prerequisite-missing
  summary: the node's SELinux policy for containers is missing or too old
  culprit: node
  wordings:
  - pattern: '/proc/self/attr/keycreate: (?:invalid argument|permission denied)'
    source: runc
    example: 'write /proc/self/attr/keycreate: invalid argument'
    nearMiss: write /proc/self/attr/keycreate
  fix:
  - Install or upgrade container-selinux, and the distribution's own policy package.

- id: oci-runtime-too-old
  family: runtime-down
  summary: the OCI runtime, such as crun, is too old for the spec version that the container engine writes
  culprit: node
  wordings:
  - pattern: '(?:creation error|create failed): unknown version specified'
    source: crun
    example: 'container create failed: unknown version specified'
    nearMiss: version 1.2 specified
  fix:
  - Upgrade crun, or point the engine at the one that came with it.

- id: ping-needs-capability
  family: permission-denied
  summary: the container lacks the NET_RAW capability, which CRI-O and restricted profiles do not grant
  wordings:
  - pattern: 'ping: permission denied \(are you root'
    source: BusyBox
    example: 'ping: permission denied (are you root?)'
    nearMiss: 'ping: bad address'
  fix:
  - Test a port with nc or curl instead.

- id: docker-option-twice
  family: runtime-down
  summary: dockerd is given the same option both in daemon.json and as a flag in its systemd unit
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'unable to configure the Docker daemon with file \S+ the following directives are specified both|specified both as a flag and in the configuration file'
    source: Docker
    example: 'the following directives are specified both as a flag and in the configuration file: hosts'
    nearMiss: specified in the configuration file
  fix:
  - Keep the option that it names in one place only, and start Docker.

- id: docker-config-invalid
  family: runtime-down
  summary: >-
    Docker cannot use its daemon.json: it is not valid JSON, or has an option or a value that this version refuses
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'unable to configure the Docker daemon with file'
    source: Docker
    example: 'unable to configure the Docker daemon with file /etc/docker/daemon.json: invalid character ''}'''
    nearMiss: configured the Docker daemon
  account:
    signs:
    - docker(?:\.service|d| daemon| service)?\b.{0,40}(?:(?:n[o']t|fail\w* to) (?:re)?start|repeated too quickly)|(?:n[o']t|fail\w* to) (?:re)?start docker
    - (?:edit|chang|creat|modif|add)\w*.{0,50}daemon\.json
    explains: [node-down, host-error]
    example: I edited daemon.json, and now Docker does not start.
    nearMiss: I edited daemon.json, and Docker starts.
  fix:
  - Correct the file where the message says, and start Docker.
  next:
  - do: Read what it refuses.
    run: [journalctl, -u, docker, -n, '50']
    onNode: true

- id: docker-chains-gone
  family: node-prerequisite-missing
  summary: Docker's iptables chains are gone, as after a reload of the firewall, or the kernel lacks a module for them
  culprit: node
  wordings:
  - pattern: 'iptables failed: .* DOCKER.*No chain/target/match by that name'
    source: Docker
    example: 'iptables failed: iptables --wait -t nat -A DOCKER -p tcp: iptables: No chain/target/match by that name.'
    nearMiss: iptables -t nat -A DOCKER
  fix:
  - do: Restart Docker, which makes them anew and restarts its containers.
    risk: disruption

- id: runc-blocked-in-lxc
  family: node-prerequisite-missing
  summary: the AppArmor profile of the LXC container that the node runs in blocks newer runc from setting sysctls
  culprit: node
  wordings:
  - pattern: 'open sysctl \S+ file: reopen fd \d+: permission denied'
    source: runc
    example: 'open sysctl net.ipv4.ip_unprivileged_port_start file: reopen fd 8: permission denied'
    nearMiss: open sysctl net.ipv4.ip_forward
  fix:
  - Update LXC, Incus or Proxmox on the host, or run the node in a virtual machine.

- id: variable-has-nul-byte
  family: container-start-failed
  summary: >-
    an environment variable's value contains a NUL byte, as when a Secret holds binary data or was not base64-encoded
  certain: true
  wordings:
  - pattern: 'invalid environment variable .*(?:contains nul+ byte|value can.t contain null)|container init(?: caused)?:? .{0,4}setenv: invalid argument'
    source: runc
    example:
    - 'invalid environment variable "KEY": contains nul byte (\x00)'
    - 'error during container init: setenv: invalid argument: unknown'
    nearMiss: 'setenv: invalid arguments'
  fix:
  - Put plain text in the Secret's stringData, or mount binary data as a file.

- id: runtime-times-out
  family: container-start-failed
  summary: the runtime times out while it starts the container, as when the node's disk or CPU is overloaded
  culprit: node
  depth: mechanism
  mayClear: true
  wordings:
  - pattern: 'failed to create (?:containerd|shim) task: context (?:deadline exceeded|canceled)'
    source: containerd
    example: 'failed to create containerd task: failed to create shim task: context deadline exceeded: unknown'
    nearMiss: created shim task
  fix:
  - Look at the node's load and disk latency, and at CPU limits so low that the start is throttled.
  next:
  - do: Read the runtime's journal.
    run: [journalctl, -u, RUNTIME, -n, '100']
    onNode: true

- id: image-for-another-os
  family: wrong-architecture
  summary: the image is built for another operating system or Windows version than the node's
  certain: true
  wordings:
  - pattern: 'container operating system does not match the host operating system|image operating system "windows" cannot be used on this platform'
    source: Windows, Docker
    example: The container operating system does not match the host operating system.
    nearMiss: the operating system matches
  fix:
  - Use an image for the node's Windows build, or select nodes by kubernetes.io/os and node.kubernetes.io/windows-build.

- id: image-has-too-many-layers
  family: image-pull-failed
  summary: the image has more layers than the runtime's overlay storage allows, about 125
  certain: true
  wordings:
  - pattern: '(?:register layer|from daemon|desc =):? max depth exceeded'
    source: Docker
    example: 'failed to register layer: max depth exceeded'
    nearMiss: 'parser: max depth exceeded'
  fix:
  - Rebuild it with fewer layers, and not on top of its own last build.

- id: image-cannot-be-unpacked-nested
  family: image-pull-failed
  summary: >-
    the runtime may not create overlayfs whiteout files, as when the node is an unprivileged container or sits on
    overlayfs or ZFS
  culprit: node
  wordings:
  - pattern: 'failed to convert whiteout file .*operation not (?:permitted|supported)'
    source: containerd
    example: 'failed to convert whiteout file "usr/.wh.a": operation not permitted'
    nearMiss: converted whiteout file
  fix:
  - Put the runtime's data on ext4 or XFS, or use the fuse-overlayfs or native snapshotter.

- id: image-registry-unnamed
  family: image-pull-failed
  summary: the image's name has no registry, and CRI-O or Podman has no unqualified-search registry to assume
  certain: true
  wordings:
  - pattern: 'did not resolve to an alias and no unqualified-search'
    source: CRI-O, Podman
    example: short-name "web" did not resolve to an alias and no unqualified-search registries are defined
    nearMiss: Resolved "web" as an alias
  fix:
  - Write the name in full, as docker.io/library/nginx.

- id: pause-image-quoted-unpulled
  family: registry-unreachable
  summary: the runtime cannot pull its sandbox (pause) image, {image}, so no pod can start on the node
  culprit: node
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'failed to get sandbox image "(?P<image>[^"]+)"'
    source: containerd, quoted in part
    example: failed to get sandbox image "registry.k8s.io/pause:3.6"
    nearMiss: using sandbox image "registry.k8s.io/pause:3.6"
  fix:
  - >-
    Set the sandbox image in containerd's config.toml to a copy that the node can reach; kubeadm's imageRepository does
    not change it.

- id: cgroup-path-quoted-unfit
  family: cgroup-driver-mismatch
  summary: the runtime uses the systemd cgroup driver, and the kubelet uses cgroupfs
  culprit: node
  certain: true
  speakers: [any-tool]
  wordings:
  - pattern: 'expected cgroupsPath to be of format'
    source: runc, quoted in part
    example: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups
    nearMiss: cgroupsPath is kubepods.slice
  fix:
  - do: Set cgroupDriver to systemd in the kubelet's configuration, and restart it.
    risk: disruption

- id: mount-quoted-file-on-folder
  family: container-start-failed
  summary: >-
    a directory is mounted onto a file or the reverse, as when a subPath names no key of its volume or a host path is
    missing
  speakers: [any-tool]
  wordings:
  - pattern: 'Are you trying to mount a directory onto a file'
    source: Docker, quoted in part
    example: Are you trying to mount a directory onto a file (or vice-versa)?
    nearMiss: mounted a directory
  fix:
  - To mount one file, give its full path as mountPath and an existing key as subPath.

- id: gpu-cdi-spec-missing
  family: node-prerequisite-missing
  summary: >-
    the node has no CDI specification for the device {device|that is asked for}, or a stale one, as after a driver
    update
  culprit: node
  wordings:
  - pattern: 'unresolvable CDI devices(?: (?P<device>[\w./=-]+))?'
    source: containerd, CRI-O, Docker
    example: 'CDI device injection failed: unresolvable CDI devices nvidia.com/gpu=all'
    nearMiss: injected CDI devices
  fix:
  - Generate it with nvidia-ctk cdi generate, or check the GPU operator's toolkit pod on that node.

- id: gpu-toolkit-missing
  family: node-prerequisite-missing
  summary: Docker cannot hand out a GPU, as the NVIDIA Container Toolkit is not installed or not configured
  culprit: node
  certain: true
  wordings:
  - pattern: 'could not select device driver .{0,12} with capabilities: \[\[.*gpu'
    source: Docker
    example: 'could not select device driver "" with capabilities: [[gpu]].'
    nearMiss: selected device driver "nvidia"
  fix:
  - do: Install nvidia-container-toolkit, configure Docker with nvidia-ctk, and restart Docker.
    risk: disruption

- id: gpu-device-unknown
  family: container-start-failed
  summary: the container is given GPU {device}, which the node does not have, as after a change of cards or MIG layout
  culprit: node
  wordings:
  - pattern: 'nvidia-container-cli: device error: (?P<device>[^\s:]+): unknown device'
    source: the NVIDIA Container Toolkit
    example: 'nvidia-container-cli: device error: GPU-1a2b: unknown device: unknown'
    nearMiss: 'nvidia-container-cli: device found'
  fix:
  - Do not set NVIDIA_VISIBLE_DEVICES yourself. Restart the device plug-in on that node, and create the pod anew.
  next:
  - do: List the GPUs.
    onNode: true
    run: [nvidia-smi, -L]

- id: gpu-toolkit-lacks-cgroup-v2
  family: node-prerequisite-missing
  summary: the NVIDIA Container Toolkit is too old for the node's cgroup v2
  culprit: node
  wordings:
  - pattern: 'cgroup subsystem devices not found'
    source: the NVIDIA Container Toolkit
    example: 'nvidia-container-cli: container error: cgroup subsystem devices not found: unknown'
    nearMiss: cgroup subsystem devices mounted
  fix:
  - Upgrade it to 1.8 or later.

- id: gpu-architecture-unbuilt
  family: wrong-architecture
  summary: the image's CUDA code is not built for this GPU's architecture (compute capability)
  certain: true
  wordings:
  - pattern: 'no kernel image is available for execution'
    source: CUDA
    example: 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
    nearMiss: the kernel image is available
  fix:
  - Use a build of the framework that supports this GPU, or select nodes with a GPU that it supports.

- id: gpu-share-requested-twice
  family: kubelet-admission-refused
  summary: >-
    the container asks for more than one time-sliced GPU, which the device plug-in's failRequestsGreaterThanOne forbids
  certain: true
  wordings:
  - pattern: 'maximum request size for shared resources is 1'
    source: NVIDIA's device plug-in
    example: 'request for ''nvidia.com/gpu: 2'' too large: maximum request size for shared resources is 1'
    nearMiss: maximum request size is 1 MB
  fix:
  - Ask for one; more slices give no more of the GPU.

- id: docker-storage-driver-unusable
  family: runtime-down
  summary: Docker's storage driver is not supported by the kernel or the file system, or is not the one that wrote its data
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'error initializing graphdriver'
    source: dockerd
    example: 'failed to start daemon: error initializing graphdriver: driver not supported'
    nearMiss: '[graphdriver] using prior storage driver: overlay2'
  fix:
  - do: If the kernel was just updated, reboot so that its overlay module can load.
    risk: disruption
  - do: >-
      Or set storage-driver in daemon.json to one that this host supports, mostly overlay2. The images and containers of
      another driver are then hidden.
    risk: disruption

- id: docker-pid-file-held
  family: runtime-down
  summary: another dockerd is running, or one that crashed left its PID file
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'ensure docker is not running or delete'
    source: dockerd
    example: 'failed to start daemon: pid file found, ensure docker is not running or delete /var/run/docker.pid'
    nearMiss: 'ensure docker is running'
  fix:
  - See whether the process in the PID file is a dockerd, as from a snap or Docker Desktop, and use that one. If it is not, delete the file.

- id: docker-socket-unit-absent
  family: runtime-down
  summary: dockerd is told to listen on fd://, and systemd has passed it no socket
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'no sockets found via socket activation'
    source: dockerd
    example: 'failed to load listeners: no sockets found via socket activation: make sure the service was started by systemd'
    nearMiss: 'API listen on /run/docker.sock'
  fix:
  - do: Start Docker through systemd, with its socket unit.
    run: ["systemctl", "start", "docker.socket", "docker.service"]
    onNode: true

- id: node-unit-masked
  family: runtime-down
  summary: systemd unit {unit} is masked, so it cannot be started
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'Unit (?P<unit>(?:docker|containerd|crio|cri-docker)\.(?:service|socket)) is masked'
    source: systemctl
    example: 'Failed to start docker.service: Unit docker.service is masked.'
    nearMiss: 'Unit docker.service is active'
  fix:
  - do: If nobody masked it on purpose, unmask it and start it.
    run: ["systemctl", "unmask", "{unit}"]
    onNode: true

- id: podman-machine-stopped
  family: runtime-down
  summary: Podman's machine or service is not running, or the default connection points elsewhere
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'Cannot connect to Podman\. Please verify'
    source: podman
    example: 'Cannot connect to Podman. Please verify your connection to the Linux system'
    nearMiss: 'Connected to Podman'
  fix:
  - do: Start the machine.
    run: ["podman", "machine", "start"]

- id: image-record-incomplete
  family: image-pull-failed
  summary: the runtime gives no id or size for the image, as its record is damaged or cri-dockerd is too old for the node's Docker
  culprit: node
  wordings:
  - pattern: '(?i)Id or size of image "[^"]+" is not set'
    source: the kubelet
    example: 'Failed to inspect image "app:1": Id or size of image "app:1" is not set'
    nearMiss: Successfully pulled image "app:1"
  fix:
  - If every image fails on a node with Docker, upgrade cri-dockerd, or the distribution that bundles it.
  - do: Or, if only this one does and the registry still has it, remove it from the node and let it be pulled again.
    risk: data-loss

- id: pod-wants-half-a-core
  family: kubelet-admission-refused
  summary: the node hands out only whole physical cores, and the pod's {cpus} CPUs are no multiple of {threads}
  certain: true
  wordings:
  - pattern: 'SMT Alignment Error: requested (?P<cpus>\d+) cpus not multiple cpus per core = (?P<threads>\d+)'
    source: the kubelet
    example: 'SMT Alignment Error: requested 3 cpus not multiple cpus per core = 2'
    nearMiss: SMT is enabled
  fix:
  - Make the CPU request and limit a multiple of {threads}.

- id: device-plugin-not-yet-back
  family: kubelet-admission-refused
  summary: the node had no healthy {resource} when it admitted the pod, as after a reboot before the device plugin is up
  wordings:
  - pattern: 'cannot allocate unhealthy devices (?P<resource>[\w./-]*\w)'
    source: the kubelet
    example: Warning UnexpectedAdmissionError Allocate failed due to no healthy devices present; cannot allocate unhealthy devices nvidia.com/gpu
    nearMiss: allocated devices nvidia.com/gpu
  fix:
  - Check that the device plugin runs on the node and reports its devices. Then delete the failed pod, which is not started again.

- id: variable-is-not-utf8
  family: container-start-failed
  summary: a value sent over gRPC is not valid UTF-8, as when a variable comes from a Secret that is binary or was not base64-encoded
  wordings:
  - pattern: '(?:Failed\s.{0,60}|CreateContainerError.{0,20})grpc: error while marshaling: string field contains invalid UTF-8'
    source: the kubelet
    example: 'Warning Failed Error: grpc: error while marshaling: string field contains invalid UTF-8'
    nearMiss: 'grpc: error while marshaling: proto: Marshal called with nil'
  fix:
  - Put plain values under stringData, or encode them once under data. Mount binary values as files.

- id: shim-newer-than-containerd
  family: container-start-failed
  summary: 'the running containerd is older than its shim: it was not restarted after an upgrade to 2.x, or two versions are installed'
  effect: fatal
  culprit: node
  wordings:
  - pattern: 'unsupported shim version \(\d+\)(?:: not implemented)?'
    source: containerd
    example: 'failed to start shim: start failed: unsupported shim version (3): not implemented'
    nearMiss: shim version 3
  fix:
  - do: Restart the runtime.
    run: [systemctl, restart, RUNTIME]
    onNode: true
    risk: disruption
  - Or remove the second copy of containerd, as in /usr/local/bin.

- id: runc-loses-terminal-device
  family: container-start-failed
  summary: runc 1.1.3 loses a container's access to /dev/pts when systemd reloads, so exec with a terminal fails
  culprit: node
  wordings:
  - pattern: 'exec failed: .*open /dev/pts/\d+: operation not permitted'
    source: runc
    example: 'OCI runtime exec failed: exec failed: unable to start container process: open /dev/pts/0: operation not permitted: unknown'
    nearMiss: opened /dev/pts/0
  fix:
  - do: Update runc to 1.1.4 or later, and recreate the pods.
    risk: disruption

- id: working-directory-was-replaced
  family: container-start-failed
  summary: the container's working directory is a mount whose source was deleted or replaced, so runc refuses to enter it
  wordings:
  - pattern: current working directory is outside of container mount namespace root
    source: runc
    example: 'OCI runtime exec failed: current working directory is outside of container mount namespace root -- possible container breakout detected'
    nearMiss: current working directory is /app
  fix:
  - do: Restart the container, so that it mounts the directory anew.
    risk: disruption

- id: memory-limit-below-use
  family: container-start-failed
  summary: its memory limit, {limit} bytes, is below what the container already uses
  certain: true
  wordings:
  - pattern: unable to set memory limit to (?P<limit>\d+) \(current usage
    source: runc
    example: 'error setting cgroup config for procHooks process: unable to set memory limit to 4194304 (current usage: 6291456, peak usage: 6553600)'
    nearMiss: set memory limit to 4194304
  fix:
  - Raise the memory limit, and check its unit.

- id: tcmalloc-needs-wider-addresses
  family: wrong-architecture
  summary: its tcmalloc needs a 48-bit virtual address space, and the node's kernel has less, as the 39 bits of Raspberry Pi OS
  effect: fatal
  culprit: node
  wordings:
  - pattern: MmapAligned\(\) failed|TCMalloc assumes a 48-bit virtual address
    source: tcmalloc, in Envoy
    example: MmapAligned() failed - unable to allocate with tag
    nearMiss: 'tcmalloc: large alloc 1073741824 bytes'
  fix:
  - Use a kernel with CONFIG_ARM64_VA_BITS=48, or a build of the program without tcmalloc.

- id: memory-limit-below-minimum
  family: container-start-failed
  summary: its memory limit is below the runtime's minimum, mostly as the unit is missing or is m rather than Mi
  certain: true
  wordings:
  - pattern: 'Minimum memory limit allowed is \d+'
    source: Docker
    example: 'Error response from daemon: Minimum memory limit allowed is 6MB'
    nearMiss: memory limit is 6MB
  fix:
  - 'Write the limit with its unit, as 256Mi: a bare 256 is bytes.'

- id: runc-cannot-run
  family: container-start-failed
  summary: the node's runc failed before it wrote its log, usually as it is missing, or cannot run with a libseccomp that is too old
  culprit: node
  wordings:
  - pattern: unable to retrieve OCI runtime error
    source: containerd
    example: 'OCI runtime create failed: unable to retrieve OCI runtime error (open /run/containerd/x/log.json: no such file or directory)'
    nearMiss: 'OCI runtime create failed: container_linux.go:380'
  fix:
  - Install a runc that runs on this node, with a current libseccomp. If the runtime is NVIDIA's, check that program too.
  next:
  - do: See whether it runs.
    run: [runc, --version]
    onNode: true

- id: runtime-state-directory-full
  family: node-disk-pressure
  summary: the node's /run, the small tmpfs in which the container runtime keeps its state, is full
  culprit: node
  wordings:
  - pattern: (?:mkdir|write|open) /(?:var/)?run/(?:k3s/)?(?:containerd|crio|runc|docker)/\S+ no space left on device
    source: the runtime
    example: 'mkdir /run/containerd/io.containerd.runtime.v2.task/k8s.io/4be1: no space left on device'
    nearMiss: 'mkdir /run/app/cache: no space left on device'
  fix:
  - Find what fills it, often a log.json that exec probes grow, or enlarge the tmpfs.
  next:
  - do: See how full it is.
    run: [df, -h, /run]
    onNode: true

- id: mount-over-root
  family: container-start-failed
  summary: 'a volume has mountPath /, and nothing can be mounted over the container''s root'
  effect: fatal
  certain: true
  wordings:
  - pattern: 'destination can.t be ./.'
    source: Docker
    example: 'invalid mount config for type "bind": invalid specification: destination can''t be ''/'''
    nearMiss: 'destination is /data'
  fix:
  - 'Give mountPath a folder, or with subPath the file''s full path.'

- id: mount-path-not-absolute
  family: container-start-failed
  summary: 'a mountPath or hostPath is not an absolute path, which the runtime requires'
  effect: fatal
  wordings:
  - pattern: 'invalid mount path: ''[^'']*'' mount path must be absolute|includes invalid characters for a local volume name'
    source: Docker
    example:
    - 'invalid mount config for type "bind": invalid mount path: ''data'' mount path must be absolute'
    - 'create ./data: "./data" includes invalid characters for a local volume name'
    nearMiss: 'mount path is absolute'
  fix:
  - 'Begin the path with /. Neither ~ nor a variable is expanded, and a Windows path must be given as the node sees it.'

- id: subpath-gone-stale
  family: container-start-failed
  summary: 'a subPath mount points at a file that is gone, usually as its ConfigMap or Secret changed before the container restarted'
  wordings:
  - pattern: 'mounting .{0,6}/\S*/volume-subpaths/.*no such file or directory'
    source: runc
    example: 'error mounting "/var/lib/kubelet/pods/1a2b/volume-subpaths/conf/web/0" to rootfs at "/etc/web.conf": no such file or directory'
    nearMiss: 'mounting "/var/lib/kubelet/pods/1a2b/volume-subpaths/conf/web/0" to rootfs at "/etc/web.conf" caused: not a directory'
  fix:
  - do: 'Replace the pod, which binds the file anew. Mounting the whole volume avoids this.'
    risk: disruption

- id: overlay-mount-refused
  family: node-prerequisite-missing
  summary: 'the kernel refuses the overlay mount, usually as the underlying file system of the runtime''s data is ZFS, NFS or another overlay'
  culprit: node
  wordings:
  - pattern: 'failed to mount rootfs component.{0,6}overlay.*invalid argument|creating overlay mount to .*invalid argument|filesystem on \S+ not supported as upperdir'
    source: containerd, Docker, the kernel
    example:
    - 'failed to mount rootfs component &{overlay overlay [workdir=/a upperdir=/b]}: invalid argument'
    - 'error creating overlay mount to /var/lib/docker/overlay2/1a2b/merged: invalid argument'
    - 'overlayfs: filesystem on ''/data/fs'' not supported as upperdir'
    nearMiss: 'error creating overlay mount to /var/lib/docker/overlay2/1a2b/merged: no space left on device'
  fix:
  - do: 'Put the runtime''s data on ext4 or XFS, or choose a snapshotter that fits, and restart it.'
    risk: disruption
  next:
  - do: See the file systems' types.
    run: [df, -T]
    onNode: true

- id: runtime-cannot-kill
  family: runtime-down
  summary: 'the container runtime does not stop the container in time, usually as a process hangs on a dead mount or the runtime itself is stuck'
  culprit: node
  depth: mechanism
  mayClear: true
  wordings:
  - pattern: 'KillContainerError.{0,160}(?:deadline exceeded|operation timeout)|tried to kill container,? but did not receive an exit event'
    source: the kubelet, Docker
    example:
    - 'failed to "KillContainer" for "web" with KillContainerError: "rpc error: code = DeadlineExceeded desc = context deadline exceeded"'
    - 'cannot stop container: 1a2b: tried to kill container, but did not receive an exit event'
    nearMiss: 'KillContainerError: permission denied'
  fix:
  - do: 'Bring back the storage that it waits for. Otherwise restart the runtime, or drain and reboot the node.'
    risk: disruption
  next:
  - do: Look for processes in state D.
    run: [ps, -eo, 'pid,stat,wchan,cmd']
    onNode: true
  - do: Read the runtime's journal.
    run: [journalctl, -u, RUNTIME, -n, '100']
    onNode: true

- id: docker-bridge-differs
  family: runtime-down
  summary: 'Docker''s existing bridge, docker0, has an old address that differs from the one it is now given, as with flannel''s --bip'
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'bridge IPv4 \([\d.]+\) does not match requested configuration|[Bb]ridge ip \([\d.]+\) does not match existing bridge configuration'
    source: dockerd
    example:
    - 'bridge IPv4 (10.1.0.1) does not match requested configuration 10.2.0.1'
    - 'Bridge ip (10.2.0.1) does not match existing bridge configuration 10.1.0.1'
    nearMiss: 'bridge IPv4 is 10.1.0.1'
  fix:
  - do: 'Stop Docker, delete the link docker0, and start it again.'
    risk: disruption

- id: docker-network-state-stale
  family: runtime-down
  summary: 'Docker''s saved network state is stale, and holds a bridge that conflicts with the default one'
  culprit: node
  effect: fatal
  wordings:
  - pattern: '[Ee]rror creating default .{0,2}bridge.{0,2} network: .*(?:conflicts with network|networks have (?:same bridge name|overlapping))'
    source: dockerd
    example: 'Error creating default "bridge" network: cannot create network 1a (docker0): conflicts with network 2b (docker0): networks have same bridge name'
    nearMiss: 'Creating default "bridge" network'
  fix:
  - do: 'Stop Docker, move /var/lib/docker/network/files aside, and start it. Networks that you made must be made again.'
    risk: disruption
