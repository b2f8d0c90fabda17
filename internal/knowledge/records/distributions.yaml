# k3s, RKE, RKE2, Rancher, MicroK8s and Talos.
version: 1

records:
- id: k3s-agent-cannot-reach-server
  family: kubelet-cannot-reach-api-server
  summary: the agent cannot reach its server, usually as a firewall blocks the port or the server URL is wrong; 127.0.0.1 is only the agent's own load balancer
  culprit: node
  effect: lasting
  wordings:
  - pattern: 'failed to get CA certs: Get "?https://127\.0\.0\.1:6444/cacerts'
    source: k3s, RKE2
    example: >-
      level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": context deadline exceeded"
    nearMiss: Running load balancer k3s-agent-load-balancer 127.0.0.1:6444
  - pattern: 'failed to get CA certs at https://127\.0\.0\.1:\d+/cacerts'
    source: k3s before 1.20
    example: 'failed to get CA certs at https://127.0.0.1:41234/cacerts: EOF'
    nearMiss: got CA certs at https://127.0.0.1:41234/cacerts
  account:
    signs:
    - 'failed to get ca certs'
    explains: [node-down, host-error]
    example: 'The agent repeats failed to get CA certs.'
    nearMiss: 'The agent got the CA certs.'
  fix:
  - do: >-
      Check the server's address in the agent's config.yaml or K3S_URL, and open the way there: TCP 9345 and 6443 for
      RKE2, 6443 for k3s.
    risk: access
  next:
  - do: Try the server itself; any HTTP answer will do.
    onNode: true
    run: [curl, -k, -m, "5", https://SERVER:PORT/ping]
  - do: Read the service's journal, on the server too.
    run: [journalctl, -u, k3s*, -u, rke2*, -n, '100']
    onNode: true

- id: k3s-token-differs
  family: kubelet-start-failed
  summary: its token is not the one that the cluster's data was encrypted with
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'bootstrap data already found and encrypted with different token'
    source: k3s, RKE2
    example: >-
      level=fatal msg="starting kubernetes: preparing server: bootstrap data already found and encrypted with different
      token"
    nearMiss: Reconciling bootstrap data between datastore and disk
  fix:
  - >-
    Give it the first server's token, from server/token under /var/lib/rancher. A restore needs the token that the
    snapshot was taken with.

- id: k3s-token-refused
  family: kubelet-credentials-rejected
  summary: the server rejects the token that it joins with, which does not match the server's node-token, as when it was copied in part or the server was reinstalled
  culprit: node
  effect: lasting
  wordings:
  - pattern: 'failed to retrieve configuration from server: (?:not authorized|.*401 Unauthorized)|/v1-(?:k3s|rke2)/[\w.-]+: 401 Unauthorized'
    source: k3s, RKE2
    example: >-
      Waiting to retrieve agent configuration; server is not ready: failed to retrieve configuration from server: not
      authorized
    nearMiss: 'Waiting to retrieve agent configuration; server is not ready: /v1-k3s/config: 503 Service Unavailable'
  - pattern: (?i)failed to validate (?:the )?token.*(?:401|not authorized)
    source: k3s
    example: 'failed to validate token: https://10.0.0.4:6443/v1-k3s/config: not authorized'
    nearMiss: 'failed to validate token: connection refused'
  fix:
  - Copy the whole token anew from server/node-token under /var/lib/rancher on a server.
  next:
  - do: Read the service's journal, on the server too.
    run: [journalctl, -u, k3s*, -u, rke2*, -n, '100']
    onNode: true

- id: k3s-servers-differ
  family: kubelet-start-failed
  summary: this server's network or component settings differ from those of the servers that it joins
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'critical configuration value mismatch'
    source: k3s, RKE2
    example: >-
      level=fatal msg="starting kubernetes: preparing server: failed to validate server configuration: critical
      configuration value mismatch between servers"
    nearMiss: configuration value accepted
  fix:
  - >-
    Give this server the cluster-cidr, service-cidr, cluster-dns, cluster-domain, flannel-backend and disable flags of
    the running ones. Leave theirs as they are.

- id: k3s-etcd-name-taken
  family: etcd-member-failing
  summary: etcd still has a member with this server's name
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'duplicate node name found, please use a unique name for this node'
    source: k3s, RKE2
    example: 'etcd cluster join failed: duplicate node name found, please use a unique name for this node'
    nearMiss: 'ValueError: Duplicate node name found: start'
  fix:
  - Give this server a name of its own, with node-name.
  - do: Or, if the member is this same machine from before a reinstall, delete the old Node, which removes it from etcd.
    risk: disruption

- id: k3s-address-changed
  family: etcd-member-failing
  summary: the server's address or name is no longer the one by which etcd knows it
  culprit: node
  effect: lasting
  certain: true
  wordings:
  - pattern: 'this server is (?:a )?not a member of the etcd cluster'
    source: k3s, RKE2
    example: >-
      Failed to test data store connection: this server is a not a member of the etcd cluster. Found
      [n1-1a2b=https://10.0.0.4:2380], expect: n1-1a2b=https://10.0.0.9:2380
    nearMiss: Managed etcd cluster bootstrap already complete and initialized
  fix:
  - Give the machine its old address back, and fix it with node-ip.
  - do: >-
      Or, on the only server, back up its data and start it once with --cluster-reset, which forgets all other members.
    risk: disruption

- id: k3s-certificates-newer
  family: kubelet-start-failed
  summary: files on this server's disk are newer than the copies in the cluster's datastore
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'newer than datastore and could cause a cluster outage'
    source: k3s, RKE2
    example: >-
      level=fatal msg="/var/lib/rancher/k3s/server/cred/passwd newer than datastore and could cause a cluster outage.
      Remove the file(s) from disk and restart to be recreated from datastore."
    nearMiss: Updating bootstrap data on disk from datastore
  fix:
  - Move the files that it names to another folder, and start it again; it writes them anew from the datastore.

- id: k3s-has-no-etcd
  family: kubelet-start-failed
  summary: >-
    the first server does not run etcd, as when it keeps its data in SQLite, so no second server can join it this way
  culprit: node
  effect: fatal
  wordings:
  - pattern: '/(?:db/info|v1-k3s/server-bootstrap): 400 Bad Request|preparing server: .*etcd disabled'
    source: k3s
    example: >-
      level=fatal msg="starting kubernetes: preparing server: https://10.0.0.4:6443/v1-k3s/server-bootstrap: 400 Bad
      Request"
    nearMiss: Managed etcd cluster initializing
  fix:
  - >-
    If the first server has a datastore-endpoint, give this one the same. If one server is enough, join this machine as
    an agent.
  - do: >-
      Or, with SQLite, back up server/db and restart the first server with --cluster-init, which moves its data to etcd
      for good.
    risk: disruption

- id: memory-cgroup-off
  family: kubelet-start-failed
  summary: the memory cgroup controller is turned off in the kernel, or not delegated to this user or container
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: (?i)failed to find memory cgroup|The memory cgroup is not enabled
    source: k3s, RKE2, MicroK8s
    example: level=fatal msg="failed to find memory cgroup (v2)"
    nearMiss: 'Memory cgroup out of memory: Killed process 812'
  - pattern: 'CGROUPS_MEMORY: \S{0,8}missing'
    source: kubeadm's system verification
    example: 'CGROUPS_MEMORY: missing'
    nearMiss: 'CGROUPS_MEMORY: enabled'
  fix:
  - do: >-
      Add cgroup_memory=1 cgroup_enable=memory to the kernel's command line (cmdline.txt on a Raspberry Pi), and reboot.
    risk: disruption

- id: host-has-no-default-route
  family: kubelet-start-failed
  summary: the host has no default route, or its interface has no usable (global) IP address, so none can be chosen for the node
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: no default routes found|unable to select an IP from default routes
    source: k3s, RKE2, kubeadm
    example: level=error msg="no default routes found in \"/proc/net/route\""
    nearMiss: Found default route on eth0
  - pattern: failed to select a host interface|[Uu]nable to select an IP\.
    source: kube-proxy
    example: 'failed to select a host interface: Unable to select an IP.'
    nearMiss: selected a host interface
  fix:
  - Add a default route, even to a dummy gateway, or name the address with --node-ip or --apiserver-advertise-address.
  account:
    signs:
    - '(?:\bno|without(?: an?)?|lacks(?: an?)?|missing) (?:\w+ ){0,8}default.?(?:route|gateway)'
    - kubeadm|k3s|rke2|microk8s
    - fail|error|not ?ready|n[o']t |unable|broke|break|lost|los[et]|stop|crash|denied|time[sd]? ?out|unreachable|fix|solv
    explains: [node-down, host-error]
    example: kubeadm init fails on a machine without a default gateway.
    nearMiss: kubeadm init fails, and the default gateway answers.

- id: rke2-cis-unprepared
  family: kubelet-start-failed
  summary: the host lacks the sysctls or the etcd user that the CIS profile or protect-kernel-defaults requires
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'invalid kernel (?:parameter value|flag:) \S*(?:overcommit_memory|panic)|missing required: user: unknown user etcd'
    source: RKE2, the kubelet
    example: level=fatal msg="invalid kernel parameter value vm.overcommit_memory=0 - expected 1"
    nearMiss: Updating kernel flag vm/overcommit_memory
  fix:
  - >-
    Set vm.overcommit_memory=1, vm.panic_on_oom=0, kernel.panic=10 and kernel.panic_on_oops=1 in /etc/sysctl.d. RKE2's
    profile also needs a system user named etcd.

- id: kmsg-missing
  family: kubelet-start-failed
  summary: the kubelet cannot open /dev/kmsg, which is missing or denied as the node is a container, such as an LXC one
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'open /dev/kmsg: (?:no such file|operation not permitted|permission denied)'
    source: the kubelet
    example: 'failed to run Kubelet: failed to create kubelet: open /dev/kmsg: no such file or directory'
    nearMiss: Starting to watch /dev/kmsg
  fix:
  - Run the node in a virtual machine. In a user namespace, turn on the feature gate KubeletInUserNamespace.
  - do: Or give the container that device, and with it the host's kernel log.
    risk: access

- id: microk8s-group-missing
  family: command-refused
  summary: the user is not in MicroK8s's group
  culprit: cluster
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Insufficient permissions to access MicroK8s'
    source: MicroK8s
    example: Insufficient permissions to access MicroK8s.
    nearMiss: Insufficient permissions to access the bucket
  fix:
  - do: >-
      Use sudo, or add the user to the group microk8s and log in again; that makes them an administrator of the cluster.
    risk: access

- id: microk8s-service-down
  family: kubelet-start-failed
  summary: MicroK8s's service {unit} is not running
  culprit: node
  depth: symptom
  wordings:
  - pattern: 'FAIL: +Service (?P<unit>snap\.microk8s\.[\w-]+) is not running'
    source: microk8s inspect
    example: 'FAIL:  Service snap.microk8s.daemon-kubelite is not running'
    nearMiss: Service snap.microk8s.daemon-kubelite is running
  next:
  - do: Read its journal, and paste that with this.
    onNode: true
    run: [journalctl, -u, "{unit}", -n, "100", --no-pager]

- id: k3s-flag-unknown
  family: kubelet-start-failed
  summary: it is given flag -{flag}, which this version or role does not have
  culprit: node
  effect: fatal
  certain: true
  speakers: [k3s*, rke2*]
  wordings:
  - pattern: 'flag provided but not defined: -(?P<flag>[\w-]+)'
    source: k3s, RKE2
    example: 'Incorrect Usage: flag provided but not defined: -disable'
    nearMiss: flag provided twice
  fix:
  - >-
    Take it out of the unit, the install command or config.yaml. Many flags are for servers only, and an agent refuses
    them.

- id: k3s-agent-lacks-setting
  family: kubelet-start-failed
  summary: the agent is started with no {setting}
  culprit: node
  effect: fatal
  certain: true
  speakers: [k3s*, rke2*]
  wordings:
  - pattern: '--(?P<setting>token|server) is required'
    source: k3s, RKE2
    example: level=fatal msg="--server is required"
    nearMiss: --server is set
  fix:
  - Set both server and token in its config.yaml. On the first machine, run the server and not the agent.

- id: k3s-selinux-policy-missing
  family: setup-refused
  summary: SELinux is on, and the machine lacks the k3s-selinux policy
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: '\[ERROR\] +Failed to (?:apply container_runtime_exec_t to|find the k3s-selinux policy)'
    source: k3s's install script
    example: '[ERROR]  Failed to apply container_runtime_exec_t to /usr/local/bin/k3s, please install:'
    nearMiss: '[WARN]  Failed to find the k3s-selinux policy, please install:'
  fix:
  - Install container-selinux and k3s-selinux, and run the script again.

- id: k3s-has-no-supervisor
  family: setup-refused
  summary: k3s's installer finds neither systemd nor OpenRC, as in a container or in WSL
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Can not find systemd or openrc to use'
    source: k3s's install script
    example: '[ERROR]  Can not find systemd or openrc to use as a process supervisor for k3s'
    nearMiss: 'systemd: Starting k3s'
  fix:
  - Turn systemd on, or run k3s server directly. k3d runs it in a container.

- id: k3s-url-not-https
  family: setup-refused
  summary: K3S_URL does not begin with https://
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'URLs are supported for K3S_URL'
    source: k3s's install script
    example: '[ERROR]  Only https:// URLs are supported for K3S_URL (have 192.0.2.4:6443)'
    nearMiss: K3S_URL=https://192.0.2.4:6443
  fix:
  - Give it as https://SERVER:6443.

- id: k3s-token-malformed
  family: kubelet-credentials-rejected
  summary: the token is not in a form that the server takes
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'must be in format K10<CA-HASH>'
    source: k3s, RKE2
    example: failed to normalize server token; must be in format K10<CA-HASH>::<USERNAME>:<PASSWORD> or <PASSWORD>
    nearMiss: must be in format host:port
  fix:
  - >-
    Copy the whole of the first server's token file. A bootstrap token joins agents only, and an empty token file also
    does this.

- id: k3s-reset-flag-left
  family: kubelet-start-failed
  summary: the cluster reset is done, and its flag is still set
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'cluster-reset was successfully performed, please remove'
    source: k3s, RKE2
    example: cluster-reset was successfully performed, please remove the cluster-reset flag and start k3s normally
    nearMiss: cluster-reset is requested
  fix:
  - Take cluster-reset out of the unit or config.yaml, and start it as usual.

- id: k3s-ip-families-differ
  family: kubelet-start-failed
  summary: cluster-cidr, service-cidr and node-ip are not of the same IP families
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'must share the same IP version'
    source: k3s, RKE2
    example: >-
      cluster-cidr: [10.42.0.0/16] and node-ip: [2001:db8::4], must share the same IP version (IPv4, IPv6 or dual-stack)
    nearMiss: must share the same token
  fix:
  - Give all three the same families, in the same order.

- id: k3s-datastore-unusable
  family: kubelet-start-failed
  summary: the server cannot open its datastore, usually as datastore-endpoint is wrong or the database cannot be reached
  culprit: node
  effect: fatal
  depth: mechanism
  wordings:
  - pattern: 'creating storage endpoint: \S.*'
    source: k3s, RKE2
    example: >-
      starting kubernetes: preparing server: creating storage endpoint: building kine: dial tcp 192.0.2.9:3306: connect:
      connection refused
    nearMiss: Kine available at unix://kine.sock
  fix:
  - >-
    Check the address, login and TLS options in datastore-endpoint, and that the database takes connections from this
    machine.
  next:
  - do: Read the service's journal, on the server too.
    run: [journalctl, -u, k3s*, -u, rke2*, -n, '100']
    onNode: true

- id: rke2-runtime-image-unavailable
  family: kubelet-start-failed
  summary: 'RKE2 cannot pull the rke2-runtime image, which holds its kubelet and containerd: the registry cannot be reached, and no archive of this version is on the node'
  culprit: node
  effect: fatal
  depth: mechanism
  wordings:
  - pattern: 'failed to get runtime image \S.*'
    source: RKE2
    example: >-
      failed to get runtime image index.docker.io/rancher/rke2-runtime:v1.31.4-rke2r1: dial tcp 192.0.2.1:443: i/o
      timeout
    nearMiss: Pulling runtime image index.docker.io/rancher/rke2-runtime
  fix:
  - >-
    Give the service a proxy or a registries.yaml that reaches it, or put this very version's image archive in
    /var/lib/rancher/rke2/agent/images.
  next:
  - do: Read the service's journal, on the server too.
    run: [journalctl, -u, k3s*, -u, rke2*, -n, '100']
    onNode: true

- id: microk8s-hostname-unresolved
  family: setup-refused
  summary: the joining node's hostname does not resolve to its address on the node that it joins
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'of the joining node does not resolve to the IP'
    source: MicroK8s
    example: >-
      Connection failed. The hostname (pi3) of the joining node does not resolve to the IP "10.0.0.3". Refusing join
      (400).
    nearMiss: The hostname (pi3) of the joining node resolves
  fix:
  - Add that name and address to /etc/hosts on the first node, or to DNS.

- id: microk8s-token-refused
  family: kubelet-not-joined
  summary: 'the join token is invalid: each can be used once, and it expires'
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Invalid token \(500\)'
    source: MicroK8s
    example: Connection failed. Invalid token (500).
    nearMiss: Connection failed. Timed out (500).
  fix:
  - Run microk8s add-node again for each node that is to join.

- id: microk8s-not-running
  family: kubelet-stopped
  summary: 'MicroK8s is not running: its API server does not answer'
  culprit: node
  depth: symptom
  wordings:
  - pattern: 'microk8s is not running'
    source: MicroK8s
    example: microk8s is not running. Use microk8s inspect for a deeper inspection.
    nearMiss: microk8s is running
  fix:
  - Start it with microk8s start, once the journal shows why it stopped.
  next:
  - do: Read its journal.
    run: [journalctl, -u, snap.microk8s.daemon-kubelite, -n, "100", --no-pager]
    onNode: true

- id: k3s-server-unreachable
  family: kubelet-cannot-reach-api-server
  summary: the node cannot reach the server at {address}, usually as a firewall blocks that port or the server is not running
  culprit: node
  depth: mechanism
  wordings:
  - pattern: 'failed to get CA certs: Get "?https://(?P<address>[^/"]+:(?:6443|9345))/cacerts'
    source: k3s, RKE2
    example: >-
      failed to get CA certs: Get "https://10.0.0.1:6443/cacerts": dial tcp 10.0.0.1:6443: connect: no route to host
    nearMiss: got CA certs from https://10.0.0.1:6443/cacerts
  fix:
  - Check the server's address, that it runs, and that no firewall closes that port.
  next:
  - do: Read the service's journal, on the server too.
    run: [journalctl, -u, k3s*, -u, rke2*, -n, '100']
    onNode: true

- id: ssh-to-node-fails
  family: setup-refused
  summary: >-
    the installer cannot log in to the node by SSH: its address, port, user or key is wrong, or the user may not use
    Docker
  culprit: cluster
  effect: fatal
  depth: mechanism
  wordings:
  - pattern: 'Failed to set up SSH tunneling for host'
    source: RKE
    example: Failed to set up SSH tunneling for host [10.0.0.4]
    nearMiss: Setup tunnel for host [10.0.0.4]
  fix:
  - Try ssh with that user, port and key, and docker ps there.

- id: kops-dns-placeholder
  family: apiserver-unreachable
  summary: the API's DNS record still has kops's placeholder address, as no control plane has come up to update it
  culprit: cluster
  wordings:
  - pattern: 'dial tcp 203\.0\.113\.123:443'
    source: kubectl, with kops
    example: 'dial tcp 203.0.113.123:443: i/o timeout'
    nearMiss: 'dial tcp 203.0.113.12:443: i/o timeout'
  fix:
  - Wait some minutes. If it stays, read dns-controller's and the kubelet's logs on the control plane.

- id: k3s-node-address-gone
  family: kubelet-start-failed
  summary: the node's IP address has changed, and no interface has the one that its Node or node-ip still names
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'failed to find interface with specified node (?:ip|IP)'
    source: k3s
    example: 'error getting node subnet: failed to find interface with specified node ip'
    nearMiss: found interface with node ip
  fix:
  - Give the machine, or the k3d container, its old address back and keep it fixed; or set node-ip to the new one.

- id: k3s-flannel-interface-missing
  family: kubelet-start-failed
  summary: flannel-iface names a network interface that this node lacks, or that has no address yet
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'unable to find interface(?: \S+)?: .*no such network interface'
    source: k3s
    example: 'unable to find interface eth1: route ip+net: no such network interface'
    nearMiss: Using interface eth1
  fix:
  - Name one of this node's own interfaces. If a VPN makes it, start k3s after the VPN.

- id: cpuset-cgroup-off
  family: kubelet-start-failed
  summary: the cpuset cgroup controller is turned off in the kernel, or not delegated to this user or container
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'failed to find cpuset cgroup \(v2\)'
    source: k3s
    example: level=fatal msg="failed to find cpuset cgroup (v2)"
    nearMiss: found cpuset cgroup (v2)
  fix:
  - >-
    For a rootless runtime, add cpuset to Delegate= of user@.service. Otherwise add cgroup_enable=cpuset to the kernel's
    command line.

- id: k3s-download-damaged
  family: setup-refused
  summary: >-
    the k3s binary that was downloaded has the wrong checksum: it was cut short, or a proxy or mirror sent something
    else
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'Download sha256 does not match'
    source: k3s's install script
    example: '[ERROR]  Download sha256 does not match 1a2b, got 3c4d'
    nearMiss: '[INFO]  Verifying binary download'
  fix:
  - Check the free space in /tmp and the proxy, and run the script again.

- id: k3s-download-fails
  family: setup-refused
  summary: 'k3s''s install script cannot download from GitHub: the machine cannot reach it, or that version does not exist'
  culprit: node
  depth: mechanism
  speakers: [k3s*]
  wordings:
  - pattern: '\[ERROR\] +Download failed'
    source: k3s's install script
    example: '[ERROR]  Download failed'
    nearMiss: '[INFO]  Downloading binary'
  fix:
  - Check INSTALL_K3S_VERSION, which ends like +k3s1, and the proxy. Offline, use INSTALL_K3S_SKIP_DOWNLOAD.

- id: rke-docker-unsupported
  family: setup-refused
  summary: this RKE release does not support the node's Docker version, {version}
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Unsupported Docker version found \[(?P<version>[^\]]+)\]'
    source: RKE
    example: Unsupported Docker version found [24.0.5] on host [10.0.0.4]
    nearMiss: Docker version found [24.0.5]
  fix:
  - Upgrade RKE, or install one of the Docker versions that it lists.

- id: rke-ports-closed
  family: setup-refused
  summary: 'a firewall or security group blocks ports between the nodes: {ports} cannot be reached'
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'is not able to connect to the following ports: \[(?P<ports>[^\]]+)'
    source: RKE
    example: '[network] Host [10.0.0.4] is not able to connect to the following ports: [10.0.0.5:2379].'
    nearMiss: '[network] Port listener containers deployed successfully'
  fix:
  - do: Open those ports between the nodes, and check each node's internal_address.
    risk: access

- id: rke-ssh-forwarding-off
  family: setup-refused
  summary: >-
    the node's SSH server refuses to forward to Docker's socket: AllowTcpForwarding is off, or the user is root or may
    not use Docker
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'Unable to access the service on \S*docker\.sock.*administratively prohibited'
    source: RKE
    example: 'Unable to access the service on /var/run/docker.sock. Error: ssh: rejected: administratively prohibited'
    nearMiss: Setup tunnel for host [10.0.0.4]
  fix:
  - do: Allow forwarding for that user in sshd_config, and connect as a user other than root who may use Docker.
    risk: access

- id: rke-etcd-unhealthy
  family: etcd-member-failing
  summary: >-
    RKE's etcd does not become healthy, mostly for certificates left from an earlier cluster, or closed ports 2379 and
    2380
  culprit: node
  effect: fatal
  depth: mechanism
  wordings:
  - pattern: 'Failed to bring up Etcd Plane'
    source: RKE
    example: '[etcd] Failed to bring up Etcd Plane: etcd cluster is unhealthy'
    nearMiss: '[etcd] Successfully started etcd plane'
  fix:
  - do: Use the cluster.rkestate that belongs to these nodes, and open those ports between them.
    risk: access
  next:
  - do: Read etcd's log.
    onNode: true
    run: [docker, logs, --tail, "50", etcd]

- id: rke-addon-job-unfinished
  family: setup-refused
  summary: RKE's job {job} does not finish in time, as when the node is not ready or its images are slow to pull
  culprit: cluster
  effect: fatal
  depth: mechanism
  wordings:
  - pattern: 'Failed to get job complete status(?: for job (?P<job>\S+))?'
    source: RKE
    example: Failed to get job complete status for job rke-network-plugin-deploy-job in namespace kube-system
    nearMiss: Executing deploy job rke-network-plugin
  fix:
  - If the job has finished since, raise addon_job_timeout and run rke up again.
  next:
  - do: See the job's pod and the nodes.
    run: [kubectl, get, "nodes,pods", -n, kube-system, -o, wide]

- id: rancher-ca-checksum-differs
  family: tls-failure
  summary: >-
    the CA checksum that Rancher's agent was registered with does not match the server's CA certificate, which has
    changed or is unset
  effect: fatal
  certain: true
  wordings:
  - pattern: 'does not match given --ca-checksum|CATTLE_CA_CHECKSUM is set but there is no CA'
    source: Rancher's agent
    example: 'ERROR: Configured cacerts checksum (1a2b) does not match given --ca-checksum (3c4d)'
    nearMiss: 'INFO: Value from https://rancher.example.com/v3/settings/cacerts is an x509 certificate'
  fix:
  - Check Rancher's cacerts setting, then register again with the command that Rancher shows now.

- id: rancher-strict-ca
  family: tls-failure
  summary: Rancher's agent-tls-mode is strict, and Rancher has no CA certificate (cacerts) for its agents to trust
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Strict CA verification is enabled but'
    source: Rancher's agent
    example: Strict CA verification is enabled but encountered error finding root CA
    nearMiss: strict CA verification is enabled.
  fix:
  - Give Rancher its CA, with privateCA and the Secret tls-ca.
  - do: Or, with a public CA, set agent-tls-mode to system-store; agents then trust every public CA.
    risk: access

- id: rancher-chain-incomplete
  family: tls-failure
  summary: >-
    Rancher's agent does not trust the server's certificate: its chain lacks an intermediate, or cacerts has another CA
  effect: fatal
  wordings:
  - pattern: 'Certificate chain is not complete, please check.*'
    source: Rancher's agent
    example: Certificate chain is not complete, please check if all needed intermediate certificates are included
    nearMiss: Certificate chain is complete
  fix:
  - Serve the whole chain from the Secret tls-rancher-ingress or the load balancer, and put a private CA in tls-ca.

- id: rancher-name-unresolved
  family: dependency-host-wrong
  summary: 'Rancher''s agent cannot resolve the server''s name, {host}: usually it is only in /etc/hosts, which the cluster''s DNS does not read, or CoreDNS fails'
  effect: fatal
  wordings:
  - pattern: '/ping is not accessible \(Could not resolve host: (?P<host>[\w.-]+)'
    source: Rancher's agent
    example: 'ERROR: https://rancher.example.com/ping is not accessible (Could not resolve host: rancher.example.com)'
    nearMiss: 'INFO: https://rancher.example.com/ping is accessible'
  fix:
  - Put the name in DNS, or in hostAliases of cattle-cluster-agent. If it is in DNS, check that CoreDNS answers.
  next:
  - do: Read CoreDNS's log.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=kube-dns]

- id: rancher-server-unreachable
  family: kubelet-not-joined
  summary: Rancher's agent cannot reach the server at its server-url, {url}
  effect: fatal
  depth: mechanism
  wordings:
  - pattern: '(?P<url>https://\S+)/ping is not accessible'
    source: Rancher's agent
    example: 'ERROR: https://192.0.2.4/ping is not accessible'
    nearMiss: 'INFO: https://192.0.2.4/ping is accessible'
  fix:
  - do: Set server-url to an address that the nodes and their pods can reach, and open the way there.
    risk: access
  next:
  - do: Read the agent's log.
    run: [kubectl, logs, -n, cattle-system, -l, app=cattle-cluster-agent]

- id: rancher-roles-missing
  family: kubelet-not-joined
  summary: >-
    Rancher does not provision the cluster until it has nodes of all three roles: etcd, control plane and worker
  culprit: cluster
  wordings:
  - pattern: 'at least one control plane, etcd, and worker node'
    source: Rancher
    example: waiting for at least one control plane, etcd, and worker node to be registered
    nearMiss: the control plane, etcd, and worker nodes are registered
  fix:
  - Register a node for each missing role; one node may have all three.

- id: rancher-agent-disconnected
  family: kubelet-not-joined
  summary: the cluster's cattle-cluster-agent has no connection to Rancher
  culprit: cluster
  depth: symptom
  wordings:
  - pattern: 'Cluster agent is not connected|[Ww]aiting for cluster agent to connect'
    source: Rancher
    example: '[Disconnected] Cluster agent is not connected'
    nearMiss: Cluster agent is connected
  next:
  - do: Read the agent's log, with a kubeconfig that does not go through Rancher.
    run: [kubectl, logs, -n, cattle-system, -l, app=cattle-cluster-agent, --tail, "50"]

- id: microk8s-joins-itself
  family: kubelet-not-joined
  summary: microk8s join is run on the node that it is to join, or both nodes have the same IP address
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'joining node has the same IP'
    source: MicroK8s
    example: The joining node has the same IP (10.0.0.4) as the node we contact.
    nearMiss: the joining node has the same key
  fix:
  - Run add-node on the first node, and the join command that it prints on the other.

- id: dqlite-segment-corrupt
  family: stored-data-unusable
  summary: a segment of MicroK8s's datastore, dqlite, is corrupt, as after a power loss or a full disk
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'raft_start\(\): io: (?:load )?closed segment'
    source: dqlite
    example: 'Failed to start dqlite server: raft_start(): io: load closed segment 0000000000000002-0000000000000009'
    nearMiss: 'raft_start(): ok'
  fix:
  - do: >-
      Stop MicroK8s and copy /var/snap/microk8s/current/var/kubernetes/backend aside. Then restore it from a backup or a
      healthy node.
    risk: data-loss

- id: snap-profiles-unloaded
  family: setup-refused
  summary: snapd's AppArmor profiles are not loaded, so no snap, such as MicroK8s, can run
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: snap-confine has elevated permissions and is not confined|cannot change profile for the next exec call
    source: snapd
    example:
    - snap-confine has elevated permissions and is not confined but should be.
    - 'cannot change profile for the next exec call: No such file or directory'
    nearMiss: snap-confine is confined
  fix:
  - do: Load them, now and at each boot.
    onNode: true
    run:
    - systemctl
    - enable
    - --now
    - snapd.apparmor

- id: talos-not-bootstrapped
  family: etcd-member-failing
  summary: >-
    Talos's etcd waits to join a cluster: talosctl bootstrap has not been run, or the first node cannot be reached
  culprit: node
  depth: mechanism
  mayClear: true
  wordings:
  - pattern: 'etcd is waiting to join the cluster'
    source: Talos
    example: '[talos] etcd is waiting to join the cluster, if this node is the first node in the cluster'
    nearMiss: etcd has joined the cluster
  account:
    signs:
    - talosctl.{0,30}apply-config
    - 'ready.{0,40}false|(?:n[o'']t|never) (?:\w+ )?ready|stuck (?:in|at|on) \W?(?:booting|preparing)|etcd.{0,30}(?:preparing|waiting)|6443.{0,60}(?:refused|closed|n[o''’]t (?:work|answer|open|listen))|(?:refused|non.?working|nothing listen).{0,40}6443'
    unless:
    - talosctl.*bootstrap|bootstrapped|worker\.yaml
    explains: [node-down, host-error]
    example:
    - 'After talosctl apply-config the node is stuck in Booting.'
    - 'After talosctl apply-config, port 6443 stays closed.'
    nearMiss: After talosctl apply-config and talosctl bootstrap the node is stuck in Booting.
  fix:
  - do: >-
      For a new cluster only, run talosctl bootstrap once, on one control plane node. Otherwise open ports 2379 and 2380
      to the others.
    risk: access
  next:
  - do: Read etcd's log.
    run: [talosctl, logs, etcd]

- id: talos-bootstrapped-before
  family: command-refused
  summary: 'this Talos node is already bootstrapped: etcd has data, and bootstrap is run only once'
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'AlreadyExists desc = etcd data directory is not empty'
    source: Talos
    example: 'rpc error: code = AlreadyExists desc = etcd data directory is not empty'
    nearMiss: etcd data directory is empty
  fix:
  - Do not bootstrap again. If the cluster does not come up, look at talosctl health.

- id: talos-in-maintenance
  family: command-refused
  summary: the Talos node is in maintenance mode, as it has no machine config yet
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'API is not implemented in maintenance mode'
    source: Talos
    example: 'rpc error: code = Unimplemented desc = API is not implemented in maintenance mode'
    nearMiss: entering maintenance mode
  fix:
  - do: >-
      If the node was installed before, check that it boots from its disk. If not, apply its machine config with
      talosctl apply-config, which overwrites the install disk.
    risk: data-loss

- id: talos-install-disk-missing
  family: setup-refused
  summary: the install disk that Talos's machine config names does not exist on this machine
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'specified install disk does not exist'
    source: Talos
    example: 'specified install disk does not exist: "/dev/sda"'
    nearMiss: 'install disk: /dev/sda'
  fix:
  - do: >-
      Set machine.install.disk to one that talosctl get disks lists, such as /dev/vda or /dev/nvme0n1. Talos overwrites
      that disk, so be sure that it holds nothing to keep.
    risk: data-loss

- id: talos-api-unreachable
  family: setup-refused
  summary: >-
    talosctl cannot reach the Talos API at {address}: the endpoint is wrong, the node is not up, or the port is blocked
  culprit: cluster
  depth: mechanism
  speakers: [talos*]
  wordings:
  - pattern: '[Ee]rror while dialing:? dial tcp (?P<address>\S+:50000): '
    source: talosctl
    example: 'transport: Error while dialing: dial tcp 10.0.0.2:50000: i/o timeout'
    nearMiss: 'Error while dialing: dial tcp 10.0.0.2:50051: i/o timeout'
  fix:
  - Name a control plane node's own address with --endpoints; DHCP may have changed it at the reboot.
  - do: If a firewall is in the way, open TCP 50000 to your own machine.
    risk: access

- id: k3s-reset-with-server
  family: kubelet-start-failed
  summary: a cluster reset is refused while the server option names another server to join
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'cannot perform cluster-reset while server URL is set'
    source: k3s and RKE2
    example: 'level=fatal msg="cannot perform cluster-reset while server URL is set - remove server from configuration before resetting"'
    nearMiss: 'cluster-reset is complete'
  fix:
  - Take server out of config.yaml, and K3S_URL or RKE2_URL out of the environment, on the node that you reset.

- id: k3s-etcd-off-without-server
  family: kubelet-start-failed
  summary: a server without etcd must join another, and is given no server to join
  culprit: node
  effect: fatal
  wordings:
  - pattern: '--server is required with --disable-etcd'
    source: k3s and RKE2
    example: 'level=fatal msg="invalid flag use; --server is required with --disable-etcd"'
    nearMiss: 'starting with --disable-etcd'
  fix:
  - Set server to the URL of a node that runs etcd, or drop disable-etcd.

- id: aws-region-malformed
  family: dependency-host-wrong
  summary: the AWS region is misspelt, empty or a zone, so the endpoint {host} does not exist
  wordings:
  - pattern: 'lookup (?P<host>[\w.-]+\.(?:(?:us|eu|ap|sa|ca|me|af)-?[a-z]+\d|(?:us|eu|ap|sa|ca|me|af)-[a-z]+-\d[a-f]|)\.amazonaws\.com)\b.{0,40}no such host'
    source: Go's resolver, under the AWS SDK
    example:
    - 'dial tcp: lookup sts.eu-west1.amazonaws.com on 10.100.0.10:53: no such host'
    - 'dial tcp: lookup ec2.us-east-1a.amazonaws.com: no such host'
    - 'dial tcp: lookup sts..amazonaws.com: no such host'
    nearMiss: 'dial tcp: lookup sts.eu-west-1.amazonaws.com: no such host'
  fix:
  - Correct the region in its arguments, its values or AWS_REGION. A region has the form eu-west-1, with no letter after it.

- id: k3s-datastore-slow
  family: etcd-slow
  summary: k3s's SQL datastore answers slowly, usually as its disk is too slow or the database has grown since compaction fails
  depth: mechanism
  wordings:
  - pattern: 'Slow SQL.{0,80}total time: [\d.m]*\ds'
    source: kine
    example: 'Slow SQL (started: 2024-03-01 10:00:00) (total time: 3.2s): SELECT'
    nearMiss: 'Slow SQL (started: 2024-03-01 10:00:00) (total time: 620ms): SELECT'
  fix:
  - Put the datastore on an SSD, and look in the journal for compactions that fail.
  next:
  - do: See the database's size.
    run: [ls, -lh, /var/lib/rancher/k3s/server/db]
    onNode: true

- id: microk8s-join-unreachable
  family: kubelet-cannot-reach-api-server
  summary: the joining node cannot reach MicroK8s's cluster agent on port 25000, usually as a firewall blocks it or the address is the wrong one
  account:
    signs:
    - microk8s
    - \bjoin
    - 25000.{0,80}(?:time[sd]? ?out|refused|no route|unreachable)|join.{0,80}(?:time[sd]? ?out|no route to host)|(?:time[sd]? ?out|no route to host).{0,40}(?:join|25000)
    explains: [node-down, host-error]
    example: microk8s join ends with a timeout.
    nearMiss: microk8s join worked at once.
  fix:
  - do: Allow TCP 25000, 16443 and 19001 between the nodes only, and join by an address that this node can reach.
    risk: access
  next:
  - do: On the first node, see that the agent listens.
    run: [ss, -ltnp]
    onNode: true

- id: k3s-token-of-other-cluster
  family: kubelet-credentials-rejected
  summary: the CA hash in its token does not match the server's CA, as the token is from another cluster or from before the server was reinstalled
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'token CA hash does not match|token does not match the server \w+ != '
    source: k3s, RKE2
    example: 'token CA hash does not match the Cluster CA certificate hash: 1a != 2b'
    nearMiss: token CA hash matches
  fix:
  - Check the server's address, and copy the token anew from server/node-token under /var/lib/rancher on that server.

- id: k3s-needs-root
  family: setup-refused
  summary: k3s or RKE2 is run by an ordinary user, and needs root
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: '(?:server|agent) must (?:run|be r[ua]n) as root, or with --rootless|must run as root unless --disable-agent'
    source: k3s, RKE2
    example: server must run as root, or with --rootless and/or --disable-agent
    nearMiss: server must not run as root
  fix:
  - Start it as its systemd service, or with sudo.

- id: rke2-awaits-control-plane
  family: apiserver-unreachable
  summary: the server waits for its own etcd or API server, whose static pods usually lack their images or cannot reach the other etcd members
  culprit: node
  depth: symptom
  wordings:
  - pattern: 'Waiting to retrieve kube-proxy configuration; server is not ready: \S+/readyz: 50[03]|Waiting for etcd server to become available'
    source: RKE2, k3s
    example: 'Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error'
    nearMiss: etcd data store connection OK
  next:
  - do: This is normal for the first minutes. If it lasts, read the kubelet's log on RKE2, and then etcd's under /var/log/pods.
    run: [tail, -n, '100', /var/lib/rancher/rke2/agent/logs/kubelet.log]
    onNode: true
  - do: Read the service's journal.
    run: [journalctl, -u, k3s*, -u, rke2*, -n, '100']
    onNode: true

- id: k3s-containerd-not-up
  family: runtime-down
  summary: the containerd that k3s or RKE2 embeds does not start; its own log says why
  culprit: node
  depth: symptom
  wordings:
  - pattern: 'Waiting for containerd startup: |containerd exited: exit status \d'
    source: k3s, RKE2
    example: 'Waiting for containerd startup: rpc error: code = Unavailable'
    nearMiss: containerd is now running
  next:
  - do: Read containerd's log. RKE2 has it under /var/lib/rancher/rke2. A config.toml.tmpl or registries.yaml that was edited is a common reason.
    run: [tail, -n, '50', /var/lib/rancher/k3s/agent/containerd/containerd.log]
    onNode: true

- id: rke-service-unhealthy
  family: setup-refused
  summary: RKE started {service} on the node, and it fails its health check; its container's log says why
  culprit: node
  depth: symptom
  wordings:
  - pattern: 'Service \[(?P<service>kube[\w-]+)\] is not healthy on host|Failed to check \S+/healthz for service \[(?P<service>kube[\w-]+)\]'
    source: RKE
    example: 'Failed to verify healthcheck: Service [kube-apiserver] is not healthy on host [10.0.0.5]'
    nearMiss: 'service [kubelet] on host [10.0.0.5] is healthy'
  next:
  - do: Read its log.
    run: [docker, logs, --tail, '50', '{service}']
    onNode: true

- id: talos-install-disk-unset
  family: setup-refused
  summary: 'Talos''s machine config names no disk to install on: machine.install has neither disk nor diskSelector'
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'install disk or diskSelector should be defined|an install disk is required'
    source: Talos
    example: 'configuration validation failed: either install disk or diskSelector should be defined'
    nearMiss: 'install disk: /dev/sda'
  fix:
  - do: Set machine.install.disk to one that talosctl get disks lists. Talos overwrites that disk, so be sure that it holds nothing to keep.
    risk: data-loss

- id: talosctl-lacks-addresses
  family: command-refused
  summary: talosctl is given no endpoints or nodes, and a newly generated talosconfig has none
  culprit: cluster
  effect: fatal
  certain: true
  wordings:
  - pattern: 'error constructing client: failed to determine endpoints|nodes are not set for the command'
    source: talosctl
    example: 'error constructing client: failed to determine endpoints'
    nearMiss: 'endpoints: 10.0.0.4'
  fix:
  - Pass --talosconfig, --endpoints and --nodes, or store them with talosctl config endpoint and talosctl config node.

- id: kops-validation-unauthorized
  family: credentials-rejected
  summary: 'the API server rejects kops''s kubeconfig: it has no admin credentials unless it is exported with --admin, and those expire after 18 hours'
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'error during validation: error listing nodes: Unauthorized'
    source: kops
    example: 'unexpected error during validation: error listing nodes: Unauthorized'
    nearMiss: 'unexpected error during validation: error listing nodes: EOF'
  fix:
  - do: Export it again with kops export kubeconfig --admin.
    risk: access

- id: rancher-embedded-k3s-exits
  family: program-misconfigured
  summary: 'the k3s inside Rancher''s container has stopped, and only its own log says why'
  depth: symptom
  effect: fatal
  wordings:
  - pattern: 'k3s exited with: exit status \d+'
    source: Rancher
    example: 'k3s exited with: exit status 1'
    nearMiss: 'k3s started'
  next:
  - do: Copy out k3s.log, and read its end. Usual reasons are cgroup v2 with an old Rancher, missing iptables modules and a slow disk.
    run: [docker, cp, 'CONTAINER:/var/lib/rancher/k3s.log', .]
