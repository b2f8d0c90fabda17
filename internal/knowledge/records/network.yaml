# The pod network's agents, kube-proxy, CoreDNS, MetalLB and external-dns.
version: 1

families:
- id: pod-network-misconfigured
  title: A network add-on's settings do not fit the cluster
  meaning: >-
    Its address range, the interface that it chose or its upstream resolver is not the one that the cluster and its
    nodes use.
  remedy: Correct that setting, and restart its pods.

records:
- id: flannel-network-differs
  family: pod-network-misconfigured
  summary: >-
    the Network in flannel's net-conf.json, 10.244.0.0/16 by default, does not match the cluster's pod CIDR
    (--pod-network-cidr)
  wordings:
  - pattern: 'specified in the flannel net config doesn''t contain'
    source: flannel
    example: >-
      failed to acquire lease: subnet "10.244.0.0/16" specified in the flannel net config doesn't contain "10.10.0.0/24"
      PodCIDR of the "n1" node
    nearMiss: 'Found network config - Backend type: vxlan'
  - pattern: flannel net config doesn.{1,3}t contain
    source: flannel
    example: the flannel net config doesn’t contain "10.1.0.0/24" PodCIDR
    nearMiss: the flannel net config contains it
  fix:
  - Set Network in net-conf.json, in flannel's ConfigMap, to the cluster's --pod-network-cidr, and restart its pods.

- id: calico-bgp-down
  family: pod-network-misconfigured
  summary: >-
    Calico's BGP peering between nodes is down: usually it autodetected the wrong interface's IP, or a firewall blocks
    TCP 179
  effect: lasting
  wordings:
  - pattern: 'BGP not established with'
    source: Calico
    example: 'calico/node is not ready: BIRD is not ready: BGP not established with 10.0.0.5'
    nearMiss: Number of node(s) with BGP peering established = 2
  fix:
  - >-
    If that address is not the peer's own, set IP_AUTODETECTION_METHOD to the right interface; if it is, open TCP 179
    between the nodes.
  next:
  - do: Compare the address that Calico chose, in the annotation projectcalico.org/IPv4Address, with each node's own.
    run: [kubectl, describe, nodes]

- id: calico-address-shared
  family: pod-network-misconfigured
  summary: 'the IP address that it detects is already held by another Calico node: a second machine, or a stale record under an old hostname'
  effect: fatal
  wordings:
  - pattern: Calico node '[^']+' is already using the IPv[46] address
    source: Calico
    example: Calico node 'n1' is already using the IPv4 address 172.17.0.1.
    nearMiss: 'Using autodetected IPv4 address on interface eth0: 10.0.0.5/24'
  fix:
  - Set IP_AUTODETECTION_METHOD to kubernetes-internal-ip, or to the interface that joins the nodes.
  - do: Or, if the named node no longer exists, delete its Node record from Calico's datastore.
    risk: disruption

- id: dns-upstream-silent
  family: pod-network-misconfigured
  summary: >-
    CoreDNS gets no answer from its upstream resolver, usually the one in the node's resolv.conf: that is unreachable
    from pods, or a firewall drops the queries
  effect: lasting
  wordings:
  - pattern: '(?:plugin/errors: |unreachable backend: ).*:53: (?:i/o timeout|(?:read|connect): (?:connection refused|network is unreachable))'
    source: CoreDNS
    example: '[ERROR] plugin/errors: 2 example.org. A: read udp 10.244.0.3:40122->10.0.0.1:53: i/o timeout'
    nearMiss: 'lookup db on 10.96.0.10:53: read udp 10.244.0.3:40122->10.96.0.10:53: i/o timeout'
  fix:
  - >-
    Forward to a resolver that pods can reach, in the Corefile or the node's resolv.conf; if the node reaches it, check
    masquerading and the firewall for UDP 53.
  next:
  - do: See where the Corefile forwards to, and try that resolver from a node.
    run: [kubectl, -n, kube-system, get, configmap, coredns, -o, yaml]

- id: dns-has-no-forward
  family: pod-network-misconfigured
  summary: its Corefile has no forward plug-in for names outside the cluster
  effect: lasting
  wordings:
  - pattern: 'plugin/errors: .*no next plugin found'
    source: CoreDNS
    example: '[ERROR] plugin/errors: 2 example.org. A: plugin/loop: no next plugin found'
    nearMiss: '[INFO] plugin/reload: Running configuration SHA512 = 591cf328'
  fix:
  - Add `forward . /etc/resolv.conf` to the Corefile.

- id: pod-range-overlaps-route
  family: pod-network-misconfigured
  summary: the pod network's range overlaps a route of the node
  wordings:
  - pattern: 'Network \S+ overlaps with existing route \S+ on host'
    source: Weave Net
    example: Network 10.32.0.0/12 overlaps with existing route 10.0.0.0/8 on host
    nearMiss: ERROR route 12 overlaps with existing route 7
  fix:
  - Choose a range that the nodes' own network does not use, in IPALLOC_RANGE.

- id: flannel-has-no-interface
  family: pod-network-misconfigured
  summary: the node has no default route to choose an interface by
  wordings:
  - pattern: 'failed to get default interface'
    source: flannel
    example: 'Failed to find any valid interface to use: failed to get default interface: Unable to find default route'
    nearMiss: Determining IP address of default interface
  fix:
  - Add a default route on the node, or name the interface with --iface.

- id: dns-forwarding-loop
  title: CoreDNS forwards to itself
  meaning: >-
    CoreDNS inherits the node's resolv.conf. If that names a local stub, such as systemd-resolved's 127.0.0.53, queries
    loop and it exits.
  summary: >-
    CoreDNS detects a forwarding loop: the upstream in its Corefile, usually the node's resolv.conf, leads back to
    itself
  culprit: object
  object: ConfigMap/coredns
  effect: fatal
  certain: true
  wordings:
  - pattern: 'plugin/loop: (?:Loop|Forwarding loop|Seen)'
    source: CoreDNS
    example: '[FATAL] plugin/loop: Loop (127.0.0.1:55953 -> :53) detected for zone "."'
    nearMiss: '[ERROR] plugin/errors: 2 example.org. A: plugin/loop: no next plugin found'
  fix:
  - >-
    Set the kubelet's resolvConf to the real file, /run/systemd/resolve/resolv.conf with systemd-resolved, or forward to
    a real server in the Corefile.

- id: flannel-interface-missing
  family: pod-network-misconfigured
  summary: the interface that flannel's --iface names does not exist on the node
  wordings:
  - pattern: 'Could not find valid interface matching|Failed to find interface to use that matches'
    source: flannel
    example: >-
      Could not find valid interface matching eth1: error looking up interface eth1: route ip+net: no such network
      interface
    nearMiss: Using interface with name eth0 and address 10.0.0.5
  fix:
  - Give --iface a name that every node has, or use --iface-regex.

- id: calico-finds-no-address
  family: pod-network-misconfigured
  summary: Calico's IP autodetection (IP_AUTODETECTION_METHOD) matches no interface with an IPv4 address on the node
  effect: fatal
  wordings:
  - pattern: 'Couldn''t autodetect an IPv4 address|Unable to auto-detect an IPv4 address'
    source: Calico
    example: >-
      [WARNING][9] startup/autodetection_methods.go 113: Unable to auto-detect an IPv4 address using interface regexes
      [eth.*]: no valid host interfaces found
    nearMiss: 'Using autodetected IPv4 address on interface eth0: 10.0.0.5/24'
  fix:
  - Set IP_AUTODETECTION_METHOD to kubernetes-internal-ip, or to an interface that every node has.

- id: calico-pool-differs
  family: pod-network-misconfigured
  summary: Calico's IP pool is not within the cluster's pod network, or kubeadm was given none
  certain: true
  wordings:
  - pattern: 'IPPool \S+ is not within the platform''s configured pod network|kubeadm configuration is missing required podSubnet field'
    source: the Tigera operator
    example: >-
      Could not resolve CalicoNetwork IPPool and kubeadm configuration: IPPool 192.168.0.0/16 is not within the
      platform's configured pod network CIDR(s) [10.244.0.0/16]
    nearMiss: IPPool 10.244.0.0/16 was created
  fix:
  - >-
    Set the cidr in the Installation's ipPools to the cluster's --pod-network-cidr, which is podSubnet in the ConfigMap
    kubeadm-config and must be set.

- id: pod-ranges-used-up
  family: pod-network-misconfigured
  summary: 'the cluster''s pod CIDR is too small: the controller manager has no range left to give to another node'
  culprit: cluster
  effect: lasting
  certain: true
  wordings:
  - pattern: 'there are no remaining CIDRs left to allocate|\bCIDRNotAvailable\b'
    source: the controller manager
    example: CIDR allocation failed; there are no remaining CIDRs left to allocate in the accepted range
    nearMiss: Set node PodCIDR to [10.244.1.0/24]
  fix:
  - If the network add-on hands out addresses itself, as Calico and the AWS VPC CNI do, pods do not need this range.
  - do: >-
      Otherwise widen --cluster-cidr to a range that contains the present one, in the network add-on too. Each node
      takes a /24 by default, so a /24 serves only one.
    risk: disruption

- id: corefile-invalid
  family: pod-network-misconfigured
  summary: the Corefile has a mistake, or a plug-in that this version of CoreDNS lacks
  culprit: object
  object: ConfigMap/coredns
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Corefile:\d+ - (?:Error during parsing|Syntax error)'
    source: CoreDNS
    example: "/etc/coredns/Corefile:10 - Error during parsing: Unknown directive 'proxy'"
    nearMiss: reloading /etc/coredns/Corefile
  fix:
  - do: Correct that line. proxy became forward, and upstream is gone.
    run: [kubectl, edit, "{culprit}"]

- id: dns-has-no-upstream
  family: pod-network-misconfigured
  summary: the node's resolv.conf, which CoreDNS forwards to, names no server
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'plugin/forward: no nameservers found'
    source: CoreDNS
    example: 'plugin/forward: no nameservers found'
    nearMiss: 'plugin/forward: 2 nameservers'
  fix:
  - Put a nameserver in the node's resolv.conf and create the pod anew, or name one in the Corefile.

- id: cilium-kernel-too-old
  family: node-prerequisite-missing
  summary: the node's kernel is too old for Cilium, or lacks its BPF features
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'requirements failed: Require support for|kernel version: NOT OK|BPF system config check: NOT OK.*required'
    source: Cilium
    example: >-
      level=fatal msg="requirements failed: Require support for bpf_get_current_cgroup_id() (Linux 4.18 or newer)"
    nearMiss: 'kernel version: OK'
  fix:
  - Update the node's kernel, or use a version of Cilium that supports it.

- id: cilium-finds-no-device
  family: pod-network-misconfigured
  summary: Cilium cannot tell which of the node's network devices to route by
  effect: fatal
  certain: true
  wordings:
  - pattern: '(?i)unable to determine direct routing device'
    source: Cilium
    example: >-
      failed to detect devices: unable to determine direct routing device. Use --direct-routing-device to specify it
    nearMiss: Direct routing device detected
  fix:
  - Name the device in its direct-routing-device setting, or give the kubelet a --node-ip that is on it.

- id: ipset-versions-differ
  family: node-prerequisite-missing
  summary: the ipset in the network agent's image is too old for the sets that the node's kernel holds
  culprit: node
  wordings:
  - pattern: 'Kernel and userspace incompatible: settype'
    source: ipset
    example: >-
      ipset v7.11: Kernel and userspace incompatible: settype hash:ip,port with revision 7 not supported by userspace.
    nearMiss: 'ipset v7.11: The set with the given name does not exist'
  fix:
  - Upgrade the network plug-in.

- id: cni-quoted-absent
  family: cni-not-configured
  summary: 'the node has no CNI configuration: no pod network is installed, or its agent does not run there'
  culprit: node
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'cni plugin not initialized|cni config uninitialized|[Nn]o (?:networks found|network config found) in /etc/cni/net\.d'
    source: containerd and the kubelet, quoted in part
    example: cni plugin not initialized
    nearMiss: cni plugin initialized
  fix:
  - Install a network plug-in. If there is one, see why its pod on that node does not run.
  next:
  - do: List the agents.
    run: [kubectl, get, daemonsets, -A]

- id: dns-cannot-list
  family: service-network-broken
  summary: CoreDNS cannot reach the API server, or may not list what it needs, so it never gets ready
  depth: symptom
  effect: lasting
  wordings:
  - pattern: 'plugin/ready: (?:Still waiting on|Plugins not ready): "kubernetes"'
    source: CoreDNS
    example: '[INFO] plugin/ready: Still waiting on: "kubernetes"'
    nearMiss: '[INFO] plugin/reload: Running configuration'
  - pattern: 'starting server with unsynced Kubernetes API'
    source: CoreDNS
    example: '[WARNING] plugin/kubernetes: starting server with unsynced Kubernetes API'
    nearMiss: '[INFO] plugin/kubernetes: synced'
  fix:
  - Check kube-proxy, the pod network and the firewall on its node, and CoreDNS's ClusterRole.
  next:
  - do: See whether they run.
    run: [kubectl, get, pods, -n, kube-system, -o, wide]

- id: calico-daemon-down
  family: cni-agent-down
  summary: Calico's {daemon} does not run or is not ready on the node
  depth: symptom
  wordings:
  - pattern: 'calico/node is not ready: (?P<daemon>felix|BIRD) is not ready: (?:readiness probe reporting|Error querying|Failed to stat|Get )'
    source: Calico
    example: 'calico/node is not ready: felix is not ready: readiness probe reporting 503'
    nearMiss: calico/node is ready
  fix:
  - Read calico-node's log; it names the interface, kernel module or Typha connection that fails.
  next:
  - do: Read the log.
    run: [kubectl, logs, "{pod}", --tail=100]

- id: master-interface-absent
  family: pod-network-failed
  summary: the host interface that the network attachment names as its master does not exist on the node
  culprit: node
  wordings:
  - pattern: 'to network "[^"]+": .*Link not found|failed to lookup master "[^"]*"'
    source: macvlan, ipvlan
    example: 'error adding container to network "n6": Link not found'
    nearMiss: added container to network "n6"
  fix:
  - Name an interface that every node has, or keep the pod on those that do.

- id: calico-lacks-typha
  family: pod-network-misconfigured
  summary: 'Calico''s Felix cannot reach Typha: no calico-typha pod is ready, or TCP 5473 is closed between the nodes'
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: 'Didn''t find any ready Typha instances|Failed to connect to Typha'
    source: Calico
    example:
    - '[ERROR][50] felix/discovery.go 174: Didn''t find any ready Typha instances.'
    - 'felix/daemon.go 336: Failed to connect to Typha. Retrying... error=dial tcp 10.0.0.5:5473: i/o timeout'
    nearMiss: Connected to Typha
  fix:
  - See that calico-typha is scheduled and ready, and open TCP 5473 between the nodes.
  next:
  - do: See where Typha runs.
    run: [kubectl, get, pods, -A, -l, k8s-app=calico-typha, -o, wide]

- id: calico-refuses-loose-rpf
  family: node-prerequisite-missing
  summary: Calico's Felix refuses to run while the node's net.ipv4.conf.all.rp_filter is 2 (loose)
  effect: fatal
  certain: true
  culprit: node
  wordings:
  - pattern: 'RPF check is set to ''loose''\.'
    source: Calico
    example: '[FATAL][40] int_dataplane.go 1032: Kernel''s RPF check is set to ''loose''.  This would allow endpoints to spoof their IP address.'
    nearMiss: Kernel's RPF check is set to 'loose' and IgnoreLooseRPF set to true.
  fix:
  - Set that sysctl to 1 on the node, or upgrade Calico, whose later versions do not need it.

- id: calico-has-no-pool
  family: pod-network-misconfigured
  summary: Calico has no enabled IPPool that selects the node, so it has no addresses to give to pods
  certain: true
  wordings:
  - pattern: 'no configured Calico pools'
    source: Calico
    example: 'plugin type="calico" failed (add): no configured Calico pools'
    nearMiss: using the configured Calico pools
  fix:
  - >-
    Create an IPPool within the cluster's pod network, or correct the disabled and nodeSelector fields of the one there
    is.

- id: calico-plugin-lacks-rights
  family: rbac-denied
  summary: >-
    RBAC forbids Calico to read {resource}: its ClusterRole is of another version, or Calico was removed and its CNI
    file left
  wordings:
  - pattern: 'connection is unauthorized: (?P<resource>\w+)\.crd\.projectcalico\.org (?:"[^"]*" )?is forbidden'
    source: Calico
    example: >-
      plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized:
      clusterinformations.crd.projectcalico.org "default" is forbidden: User
      "system:serviceaccount:kube-system:calico-node" cannot get resource
    nearMiss: 'connection is unauthorized: Unauthorized'
  fix:
  - do: >-
      If Calico is in use, apply the ClusterRoles and bindings of the version that runs. The whole manifest would
      overwrite your settings.
    risk: access
  - do: Or, if Calico is gone, move its files out of /etc/cni/net.d.
    risk: disruption

- id: calico-datastore-empty
  family: pod-network-failed
  summary: >-
    Calico's CNI plug-in finds no ClusterInformation: calico-node never started, or Calico was removed and its CNI file
    left
  wordings:
  - pattern: 'resource does not exist: ClusterInformation\(default\)'
    source: Calico
    example: >-
      plugin type="calico" failed (add): error getting ClusterInformation: resource does not exist:
      ClusterInformation(default) with error: the server could not find the requested resource
    nearMiss: ClusterInformation(default) is ready
  fix:
  - See why calico-node does not start. If Calico is gone, move its files out of /etc/cni/net.d on each node.
  next:
  - do: Find the network agent and kube-proxy on the nodes concerned, and read their logs.
    run: [kubectl, get, pods, -A, -o, wide]

- id: calico-datastore-unset
  family: pod-network-misconfigured
  summary: >-
    Calico's client takes etcd for its datastore, and is given no endpoints: DATASTORE_TYPE=kubernetes is not set
  speakers: [calico*]
  wordings:
  - pattern: 'no etcd endpoints specified'
    source: calicoctl
    example: Failed to create Calico API client error=no etcd endpoints specified
    nearMiss: '3 etcd endpoints specified'
  fix:
  - Set DATASTORE_TYPE=kubernetes and KUBECONFIG, or ETCD_ENDPOINTS if Calico does keep its data in etcd.

- id: calico-route-stale
  family: pod-network-failed
  summary: >-
    the node still has a route for the new pod's IP address to an old pod's interface, so Calico cannot add its own
  culprit: node
  wordings:
  - pattern: 'already exists for an interface other than'
    source: Calico
    example: >-
      error adding host side routes for interface: cali12ab, error: route (Ifindex: 12, Dst: 10.1.2.3/32, Scope: link)
      already exists for an interface other than 'cali12ab'
    nearMiss: route already exists for this interface
  fix:
  - Look for a leftover cali interface or sandbox with that address on the node, and for pods that share an address.
  next:
  - do: Find the network agent and kube-proxy on the nodes concerned, and read their logs.
    run: [kubectl, get, pods, -A, -o, wide]

- id: flannel-device-stale
  family: pod-network-misconfigured
  summary: the node's flannel.1 interface has addresses left from an earlier subnet, so flannel cannot configure it
  culprit: node
  wordings:
  - pattern: 'link has incompatible addresses'
    source: flannel
    example: >-
      Error registering network: failed to configure interface flannel.1: failed to ensure address of interface
      flannel.1: link has incompatible addresses. Remove additional addresses and try again
    nearMiss: link has two addresses
  fix:
  - do: Delete flannel.1 on the node with ip link, and restart flannel's pod there, which makes it anew.
    risk: disruption

- id: flannel-vxlan-port-taken
  family: pod-network-misconfigured
  summary: >-
    another VXLAN interface on the node, often left by Cilium or another network plug-in, holds flannel's UDP port
  culprit: node
  wordings:
  - pattern: 'flannel\S* to UP state: address already in use'
    source: flannel
    example: >-
      Error registering network: failed to configure interface flannel.1: failed to set interface flannel.1 to UP state:
      address already in use
    nearMiss: set interface flannel.1 to UP state
  fix:
  - do: Run one network plug-in only, and delete the other's VXLAN interface or reboot the node.
    risk: disruption
  next:
  - do: List the VXLAN interfaces.
    run: [ip, -d, link, show, type, vxlan]
    onNode: true

- id: flannel-config-not-in-etcd
  family: pod-network-misconfigured
  summary: >-
    flannel finds no network configuration in etcd: the key is missing, under another prefix, or written with the other
    etcd API
  effect: lasting
  wordings:
  - pattern: '(?:fetch|retrieve) network config: (?:100: Key not found|client: response is invalid json)'
    source: flannel
    example: 'Couldn''t fetch network config: 100: Key not found (/coreos.com) [10]'
    nearMiss: 'Found network config - Backend type: vxlan'
  fix:
  - >-
    Run flannel with --kube-subnet-mgr, or write the key under its --etcd-prefix with the etcd API that its version
    reads.

- id: pod-address-reserved-twice
  family: pod-network-failed
  summary: >-
    host-local IPAM still holds an IP address for this sandbox from an earlier attempt, and refuses to allocate a second
  culprit: node
  wordings:
  - pattern: 'duplicate allocation is not allowed'
    source: host-local
    example: >-
      failed to allocate for range 0: 10.244.1.5 has been allocated to 3f2a, duplicate allocation is not allowed
    nearMiss: allocation is allowed
  fix:
  - do: Delete the pod, so that it gets a new sandbox. If it recurs, see whether two of its networks share one name.
    risk: disruption

- id: cilium-throttles-endpoints
  family: pod-network-failed
  summary: >-
    the Cilium agent's API rate limit turns new pods away (429), as too many start at once or the agent is overloaded
  mayClear: true
  culprit: node
  wordings:
  - pattern: 'putEndpointIdTooManyRequests'
    source: Cilium
    example: >-
      plugin type="cilium-cni" failed (add): unable to create endpoint: [PUT /endpoint/{id}][429]
      putEndpointIdTooManyRequests
    nearMiss: putEndpointIdCreated
  fix:
  - Start fewer pods at once on a node, give the agent more CPU, or raise endpoint-create in its api-rate-limit.

- id: cilium-awaits-pod-cidr
  family: pod-network-misconfigured
  summary: 'the node has no pod CIDR for Cilium: neither the controller manager nor cilium-operator has allocated one'
  effect: lasting
  mayClear: true
  wordings:
  - pattern: 'required IPv[46] PodCIDR not available'
    source: Cilium
    example: level=warning msg="Waiting for k8s node information" error="required IPv4 PodCIDR not available" subsys=k8s
    nearMiss: Received own node information from API server
  fix:
  - >-
    With ipam.mode kubernetes, run the controller manager with --allocate-node-cidrs and --cluster-cidr; with
    cluster-pool, see that cilium-operator runs and its pool has room.

- id: cilium-lacks-crds
  family: pod-network-misconfigured
  summary: Cilium's CRDs are missing, as cilium-operator, which creates them, does not run or is of another version
  effect: fatal
  depth: mechanism
  wordings:
  - pattern: 'Unable to find all Cilium CRDs'
    source: Cilium
    example: >-
      level=fatal msg="Unable to find all Cilium CRDs necessary within 5m0s timeout. Please ensure that Cilium Operator
      is running"
    nearMiss: Waiting until all Cilium CRDs are available
  fix:
  - See why cilium-operator does not run, and give it the agents' version.
  next:
  - do: See its state.
    run: [kubectl, get, pods, -A, -l, io.cilium/app=operator, -o, wide]

- id: cilium-lacks-native-range
  family: pod-network-misconfigured
  summary: Cilium is set to native routing with masquerading, and its native routing CIDR is not set
  effect: fatal
  certain: true
  wordings:
  - pattern: 'native routing cidr must be configured'
    source: Cilium
    example: >-
      level=fatal msg="invalid daemon configuration: native routing cidr must be configured with option
      --ipv4-native-routing-cidr in combination with --enable-ipv4-masquerade"
    nearMiss: native routing cidr is 10.0.0.0/8
  fix:
  - Set ipv4NativeRoutingCIDR, or ipv6NativeRoutingCIDR, to the range that the network routes without masquerading.

- id: cilium-nodes-not-adjacent
  family: pod-network-misconfigured
  summary: Cilium's auto-direct-node-routes needs all nodes on one L2 network, and a node is behind a gateway
  effect: lasting
  certain: true
  wordings:
  - pattern: 'contains gateway \S+ must be directly reachable'
    source: Cilium
    example: >-
      Unable to install direct node route error="route to destination 10.0.2.5 contains gateway 10.0.1.1, must be
      directly reachable"
    nearMiss: the gateway is directly reachable
  fix:
  - Have the routers carry the pod ranges, and set direct-routing-skip-unreachable.
  - do: Or use tunnel mode, which interrupts pod traffic until every node has changed.
    risk: disruption

- id: cilium-cannot-write-cni-directory
  family: node-prerequisite-missing
  summary: >-
    the node's /opt/cni/bin is not owned by root, so Cilium's init container, which lacks DAC_OVERRIDE, cannot write
    there
  effect: fatal
  culprit: node
  wordings:
  - pattern: '/hostbin/cilium-\w+''?: Permission denied'
    source: Cilium
    example: 'cp: cannot create regular file ''/hostbin/cilium-mount'': Permission denied'
    nearMiss: copied /hostbin/cilium-mount
  fix:
  - Make root the owner of the CNI programs' directory on the node, /opt/cni/bin by default.

- id: weave-peers-split
  family: pod-network-misconfigured
  summary: >-
    Weave's peers hold IPAM data of different clusters, seeded apart or left on a reused node, and refuse to connect
  effect: lasting
  certain: true
  wordings:
  - pattern: 'IP allocation was seeded by different peers'
    source: Weave Net
    example: >-
      connection shutting down due to error: IP allocation was seeded by different peers (received: [aa], ours: [bb])
    nearMiss: IP allocation was seeded
  fix:
  - do: On the nodes that differ, move /var/lib/weave/weave-netdata.db aside and reboot them.
    risk: disruption

- id: weave-address-retired
  family: command-refused
  summary: cloud.weave.works, which served Weave Net's manifest, has been shut down
  certain: true
  wordings:
  - pattern: 'lookup cloud\.weave\.works\b.*(?:no such host|server misbehaving)'
    source: kubectl
    example: 'Unable to connect to the server: dial tcp: lookup cloud.weave.works on 127.0.0.53:53: no such host'
    nearMiss: kubectl apply -f https://cloud.weave.works/k8s/net
  fix:
  - Take the manifest from the project's releases on GitHub, or choose a network plug-in that is still maintained.

- id: aws-eniconfig-missing
  family: pod-network-misconfigured
  summary: the VPC CNI has custom networking on, and ENIConfig {name}, which the node selects, does not exist
  effect: lasting
  certain: true
  wordings:
  - pattern: 'ENIConfig\.crd\.k8s\.amazonaws\.com "(?P<name>[^"]+)" not found'
    source: the AWS VPC CNI
    example: 'error while retrieving eniconfig: ENIConfig.crd.k8s.amazonaws.com "default" not found'
    nearMiss: 'Found ENI Config Name: us-east-1a'
  fix:
  - Create an ENIConfig for each zone, named after it, and set ENI_CONFIG_LABEL_DEF to topology.kubernetes.io/zone.

- id: aws-ipamd-down
  family: cni-agent-down
  summary: >-
    the VPC CNI's ipamd does not come up, as when its IAM role lacks the CNI policy, or it cannot reach EC2 or the API
    server
  depth: mechanism
  speakers: [aws-node, amazon-k8s-cni, any-tool]
  wordings:
  - pattern: 'failed to connect service ":50051"'
    source: the AWS VPC CNI
    example: 'Readiness probe failed: {"level":"info","msg":"timeout: failed to connect service \":50051\" within 5s"}'
    nearMiss: connected to service ":50051"
  fix:
  - See that kube-proxy runs on the node, and that the node reaches EC2's API.
  - do: Or, if ipamd's log says that it is not authorised, attach AmazonEKS_CNI_Policy to its role.
    risk: access
  next:
  - do: Read ipamd's log.
    run: [tail, -n, "50", /var/log/aws-routed-eni/ipamd.log]
    onNode: true

- id: multus-awaits-default-network
  family: cni-agent-down
  summary: Multus waits for the default network plug-in, whose agent has not written its configuration file on the node
  depth: mechanism
  mayClear: true
  culprit: node
  wordings:
  - pattern: 'still waiting for readinessindicatorfile'
    source: Multus
    example: >-
      Multus: [ns/web/1]: have you checked that your default network is ready? still waiting for readinessindicatorfile
      @ /var/run/multus/cni/net.d/10-ovn-kubernetes.conf. pollimmediate error: timed out waiting for the condition
    nearMiss: readinessindicatorfile is set
  fix:
  - See why the default network's pod on that node is not ready, or correct the path in readinessindicatorfile.
  next:
  - do: List the agents.
    run: [kubectl, get, daemonsets, -A]

- id: ipvs-modules-missing
  family: node-prerequisite-missing
  summary: kube-proxy cannot use IPVS mode, as the node has not loaded the ip_vs kernel modules
  effect: lasting
  certain: true
  culprit: node
  wordings:
  - pattern: 'IPVS proxier will not be used because'
    source: kube-proxy
    example: >-
      can't determine whether to use ipvs proxy, error: IPVS proxier will not be used because the following required
      kernel modules are not loaded: [ip_vs_rr ip_vs]
    nearMiss: Using ipvs Proxier
  fix:
  - >-
    Load the modules that it lists, and name them in /etc/modules-load.d. From Linux 4.19, nf_conntrack replaces
    nf_conntrack_ipv4.

- id: iptables-lacks-mark
  family: node-prerequisite-missing
  summary: iptables cannot use the MARK target, as the node's kernel lacks the xt_mark module or has a faulty one
  effect: lasting
  culprit: node
  wordings:
  - pattern: 'unknown option "--(?:xor-mark|set-xmark|set-mark)"'
    source: iptables
    example: >-
      Failed to execute iptables-restore: exit status 2: ip6tables-restore v1.8.9 (nf_tables): unknown option
      "--xor-mark"
    nearMiss: '-j MARK --xor-mark 0x4000'
  fix:
  - Load xt_mark on the node. If this began with a kernel update, move to a later kernel or back to the earlier one.

- id: dns-reply-not-translated
  family: node-prerequisite-missing
  summary: >-
    DNS replies come from the pod's address, not the Service's: bridged traffic skips iptables, as br_netfilter is off
    on the node
  culprit: node
  wordings:
  - pattern: 'reply from unexpected source: \S+#53, expected'
    source: dig, nslookup
    example: ';; reply from unexpected source: 10.244.0.3#53, expected 10.96.0.10#53'
    nearMiss: reply from 10.96.0.10#53
  fix:
  - Load br_netfilter on every node, set net.bridge.bridge-nf-call-iptables to 1, and make both last over a reboot.

- id: dns-reply-too-large
  family: pod-network-misconfigured
  summary: CoreDNS's upstream resolver sends UDP replies larger than was agreed, which CoreDNS cannot unpack
  effect: lasting
  wordings:
  - pattern: 'dns: (?:overflow(?:ing header size| unpacking)|buffer size too small)'
    source: CoreDNS
    example: '[ERROR] plugin/errors: 2 login.example.com. A: dns: overflow unpacking uint16'
    nearMiss: 'dns: unpacking a reply'
  fix:
  - Add force_tcp to the Corefile's forward block, forward to another resolver, or upgrade CoreDNS.

- id: dns-too-many-queries
  family: server-exhausted
  summary: CoreDNS has more queries waiting on its upstream resolver than max_concurrent allows, and refuses the rest
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: 'concurrent queries exceeded maximum'
    source: CoreDNS
    example: '[ERROR] plugin/errors: 5 example.com. A: concurrent queries exceeded maximum 1000'
    nearMiss: max_concurrent 1000
  fix:
  - See whether the upstream is slow or a client floods it; then add replicas or raise max_concurrent.
  next:
  - do: See where the Corefile forwards to, and try that resolver from a node.
    run: [kubectl, -n, kube-system, get, configmap, coredns, -o, yaml]

- id: corefile-repeats
  family: pod-network-misconfigured
  summary: the Corefile, with the files that it imports, defines a zone twice, or a plug-in twice in one server block
  effect: fatal
  certain: true
  culprit: object
  object: ConfigMap/coredns
  wordings:
  - pattern: 'cannot serve dns://\S+ - it is already defined|plugin can only be used once per Server Block'
    source: CoreDNS
    example:
    - cannot serve dns://.:53 - it is already defined
    - 'plugin/hosts: this plugin can only be used once per Server Block'
    nearMiss: serving dns://.:53
  fix:
  - Merge the two, looking also in the coredns-custom ConfigMap, or give the addition a zone of its own.

- id: corefile-forwards-to-name
  family: pod-network-misconfigured
  summary: the Corefile's forward takes IP addresses or a file, and is given something else, such as a host name
  effect: fatal
  certain: true
  culprit: object
  object: ConfigMap/coredns
  wordings:
  - pattern: 'plugin/(?:forward|proxy): not an IP address or file'
    source: CoreDNS
    example: 'plugin/forward: not an IP address or file: "dns.example.com"'
    nearMiss: 'plugin/forward: 2 nameservers'
  fix:
  - Write the resolver's IP address there.

- id: metallb-address-outside-pools
  family: loadbalancer-failed
  summary: the IP address that the Service asks for is in none of MetalLB's address pools
  effect: lasting
  certain: true
  wordings:
  - pattern: '[\d.:a-f]{7,}"?\]? is not allowed in config'
    source: MetalLB
    example: 'Failed to allocate IP for "default/web": ["10.0.0.9"] is not allowed in config'
    nearMiss: the key debug is not allowed in config
  fix:
  - Ask for an address within an IPAddressPool, or add this one to a pool.

- id: metallb-address-taken
  family: loadbalancer-failed
  summary: another Service already holds the IP address asked of MetalLB, and the two may not share it
  effect: lasting
  certain: true
  wordings:
  - pattern: 'can''t change sharing key for'
    source: MetalLB
    example: >-
      Failed to allocate IP for "default/web": can't change sharing key for "default/web", address also in use by
      default/dns
    nearMiss: the sharing key is dns
  fix:
  - >-
    Choose another address, or give both Services the same allow-shared-ip annotation and different ports. With
    externalTrafficPolicy Local, they must also select the same pods.

- id: external-dns-owner-differs
  family: program-misconfigured
  summary: external-dns leaves the record alone, as its TXT owner ID is missing or is not this instance's --txt-owner-id
  effect: lasting
  speakers: [any-tool]
  wordings:
  - pattern: 'because owner id does not match'
    source: external-dns
    example: >-
      level=debug msg="Skipping endpoint a.example.com 0 IN A 1.2.3.4 [] because owner id does not match, found: \"a\",
      required: \"b\""
    nearMiss: the owner id is prod
  fix:
  - If the record is meant to be this instance's, hand it over by changing the owner in its TXT record.
  - do: >-
      Or, if the instance that made it is gone, take its owner ID. With the policy sync, this one then deletes each
      record of that ID for which it has no source.
    risk: data-loss

- id: dns-record-conflicts
  family: program-misconfigured
  summary: >-
    Route 53 refuses the change, as a CNAME cannot share its name with another record, such as external-dns's TXT record
  effect: lasting
  wordings:
  - pattern: 'RRSet of type \w+ with DNS name \S+ is not permitted (?:as it conflicts|because a conflicting)'
    source: Route 53
    example: >-
      InvalidChangeBatch: RRSet of type CNAME with DNS name a.example.com. is not permitted as it conflicts with other
      records with the same DNS name in zone example.com.
    nearMiss: RRSet of type A was created
  fix:
  - >-
    If the other record is external-dns's own TXT record, give it a --txt-prefix. It then no longer owns the records
    that it made without one.
  - do: Or remove the conflicting record, if nothing needs it.
    risk: data-loss

- id: dns-record-exists
  family: program-misconfigured
  summary: Route 53 refuses the whole batch, as a record in it already exists, made by hand or by another owner
  effect: lasting
  wordings:
  - pattern: 'Tried to create resource record set .{0,200}but it already exists'
    source: Route 53
    example: >-
      level=error msg="InvalidChangeBatch: [Tried to create resource record set [name='a.example.com.', type='TXT'] but
      it already exists]"
    nearMiss: Tried to create resource record set
  fix:
  - Find who owns that record. Each external-dns needs its own --txt-owner-id.
  - do: Then remove the record, if it is a leftover.
    risk: data-loss

- id: cilium-policy-drops
  family: networkpolicy-blocks
  summary: Cilium drops the packets, as a network policy selects the pod and no rule allows this traffic
  speakers: [any-tool]
  wordings:
  - pattern: 'drop \(Policy denied|Policy denied DROPPED'
    source: cilium monitor, Hubble
    example: 'xx drop (Policy denied) flow 0x0 to endpoint 12, identity 5->6: 10.0.0.1:4012 -> 10.0.0.2:80 tcp SYN'
    nearMiss: policy-verdict:L3-L4 INGRESS ALLOWED
  fix:
  - do: Allow that peer and port. The API server and nodes are matched by toEntities, not by an ipBlock.
    risk: access
  next:
  - do: See which policies select the two ends.
    run: [kubectl, get, 'networkpolicies,ciliumnetworkpolicies', -A]

- id: pod-interface-made-twice
  family: pod-network-failed
  summary: 'the pod already has an interface of that name: two CNI configurations make it, or an earlier attempt left it'
  wordings:
  - pattern: 'container veth name (?:provided )?\(\S+\) already exists'
    source: the CNI plugins
    example: container veth name provided (eth0) already exists
    nearMiss: container name already exists
  fix:
  - Check that only one plugin in /etc/cni/net.d or the pod's network attachments makes that interface.
  - do: Then delete the pod, to get a new sandbox.
    risk: disruption

- id: macvlan-master-busy
  family: pod-network-failed
  summary: the master interface is already used by ipvlan, a bridge or a bond, or the MAC address is taken
  wordings:
  - pattern: 'failed to create (?:macvlan|ipvlan): device or resource busy'
    source: the macvlan and ipvlan plugins
    example: 'failed to create macvlan: device or resource busy'
    nearMiss: 'failed to remove volume: device or resource busy'
  fix:
  - Use only one of macvlan and ipvlan on an interface; if it is in a bridge or bond, name that as the master.

- id: sriov-function-not-given
  family: pod-network-failed
  summary: the pod was given no SR-IOV virtual function, as its attachment or its requests do not name the resource
  wordings:
  - pattern: VF pci addr is required
    source: the SR-IOV CNI plugin
    example: 'LoadConf(): VF pci addr is required'
    nearMiss: pci addr is valid
  fix:
  - Annotate the NetworkAttachmentDefinition with k8s.v1.cni.cncf.io/resourceName, and request that resource in the pod.

- id: service-outside-range
  family: pod-network-misconfigured
  summary: a Service's ClusterIP is outside the API server's Service CIDR, which has changed
  wordings:
  - pattern: 'is not within (?:the|any) service CIDR'
    source: kube-apiserver
    example: Cluster IP [IPv4]:10.0.0.5 is not within the service CIDR 10.96.0.0/12; please recreate service
    nearMiss: is within the service CIDR
  fix:
  - do: Give all API servers the same --service-cluster-ip-range, then recreate the Services that lie outside it.
    risk: disruption

- id: issuer-secret-elsewhere
  family: secret-missing
  summary: 'the issuer''s Secret {name} is not in the namespace where cert-manager looks: the Issuer''s, or for a ClusterIssuer cert-manager''s own'
  wordings:
  - pattern: '(?:[Ee]rror getting keypair for CA issuer|error getting \w+ (?:client )?(?:secret|token|service account)): secrets? "(?P<name>[^"]+)" not found'
    source: cert-manager
    example: 'Error initializing issuer: error getting keypair for CA issuer: secret "ca" not found'
    nearMiss: secret "ca" not found
  - pattern: 'error reading Kubernetes service account token from \S+: secrets? "(?P<name>[^"]+)" not found'
    source: cert-manager's Vault issuer
    example: 'error reading Kubernetes service account token from vault-login: secret "vault-login" not found'
    nearMiss: read Kubernetes service account token from vault-login
  fix:
  - Create the Secret in the Issuer's namespace, or for a ClusterIssuer in cert-manager's.

- id: cilium-masquerade-needs-nodeport
  family: pod-network-misconfigured
  summary: Cilium's BPF masquerading is on, and its kube-proxy replacement or NodePort support is off
  certain: true
  wordings:
  - pattern: BPF masquerade requires NodePort
    source: Cilium
    example: 'failed to start: BPF masquerade requires NodePort (--enable-node-port="true")'
    nearMiss: BPF masquerade is enabled
  fix:
  - do: Set kubeProxyReplacement to true, or bpf.masquerade to false.
    risk: disruption

- id: cni-program-not-executable
  family: pod-network-failed
  summary: 'the node may not execute the CNI plug-in {program}: its file system is mounted noexec, or the file lacks the execute bit'
  culprit: node
  wordings:
  - pattern: 'fork/exec (?P<program>/\S*cni/\S+): permission denied'
    source: the runtime
    example: 'failed to setup network for sandbox "ab12": fork/exec /opt/cni/bin/bridge: permission denied'
    nearMiss: 'fork/exec /app/run: permission denied'
  fix:
  - Make the file executable, and keep the CNI programs on a file system without noexec.
  next:
  - do: See which mounts forbid execution.
    run: [findmnt, -O, noexec]
    onNode: true

- id: cni-program-of-other-cpu
  family: pod-network-failed
  summary: the CNI plug-in {program} is built for another CPU architecture than the node's, or is damaged
  culprit: node
  wordings:
  - pattern: 'fork/exec (?P<program>/\S*cni/\S+): exec format error'
    source: the runtime
    example: 'failed to setup network for sandbox "ab12": fork/exec /opt/cni/bin/loopback: exec format error'
    nearMiss: 'fork/exec /app/run: exec format error'
  fix:
  - Install the CNI plug-ins for the node's architecture.

- id: weave-peer-names-collide
  family: pod-network-misconfigured
  summary: two nodes have the same Weave peer name, as cloned machines share a machine-id or system UUID
  effect: lasting
  certain: true
  wordings:
  - pattern: peer names collision
    source: Weave Net
    example: 'connection shutting down due to error: local "aa:bb(n1)" and remote "aa:bb(n2)" peer names collision'
    nearMiss: peer names resolved
  fix:
  - do: Give each machine its own /etc/machine-id and UUID, move /var/lib/weave/weave-netdata.db aside, and reboot it.
    risk: disruption

- id: weave-bridge-half-made
  family: pod-network-misconfigured
  summary: Weave's bridge and datapath devices on the node are left half made by an earlier start
  effect: fatal
  culprit: node
  wordings:
  - pattern: Inconsistent bridge state detected
    source: Weave Net
    example: Inconsistent bridge state detected. Please do 'weave reset' and try again
    nearMiss: Bridge type is bridged_fastdp
  fix:
  - do: Reboot the node, which removes the devices.
    risk: disruption

- id: kube-proxy-name-differs
  family: service-network-broken
  summary: 'kube-proxy looks for a Node named {name}, which does not exist: the hostname is not the node''s name, or the node has not registered'
  effect: lasting
  wordings:
  - pattern: Failed to retrieve node info.{0,10}nodes "(?P<name>[^"]+)" not found
    source: kube-proxy
    example: 'Failed to retrieve node info: nodes "box1" not found'
    nearMiss: 'Successfully retrieved node IP: 10.0.0.4'
  fix:
  - Pass the node's name to kube-proxy with --hostname-override.

- id: dhcp-daemon-absent
  family: pod-network-misconfigured
  summary: the network attachment uses the dhcp IPAM plug-in, whose daemon does not run on the node
  certain: true
  wordings:
  - pattern: 'error dialing DHCP daemon'
    source: the dhcp CNI plug-in
    example: 'error dialing DHCP daemon: dial unix /run/cni/dhcp.sock: connect: no such file or directory'
    nearMiss: DHCP daemon started
  fix:
  - Run /opt/cni/bin/dhcp daemon on each node, as a service or a DaemonSet, or use another IPAM type.

- id: flannel-cannot-read-pod
  family: pod-network-misconfigured
  summary: >-
    RBAC forbids flannel to read its own pod: its ClusterRole and binding are missing, or name another namespace
  culprit: object
  object: ClusterRoleBinding/flannel
  wordings:
  - pattern: 'error retrieving pod spec for .*(?:does not allow access|is forbidden)'
    source: flannel
    example: >-
      Failed to create SubnetManager: error retrieving pod spec for 'kube-system/kube-flannel-ds-x': the server does not
      allow access to the requested resource
    nearMiss: 'error retrieving pod spec for ''kube-system/kube-flannel-ds-x'': timeout'
  fix:
  - do: Apply flannel's whole manifest, which has the ClusterRole and its binding.
    risk: access

- id: cilium-agent-unanswering
  family: cni-agent-down
  summary: >-
    the Cilium agent on the node does not answer its CNI plug-in in time: it is starting, crashing or overloaded
  depth: mechanism
  mayClear: true
  wordings:
  - pattern: 'Cilium API client timeout exceeded'
    source: Cilium's CNI plug-in
    example: 'Unable to create endpoint: Cilium API client timeout exceeded'
    nearMiss: Cilium API client connected
  fix:
  - Mend what the agent's log reports, or give it more CPU.
  next:
  - do: Read the agents' logs.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=cilium, --tail=50]

- id: network-agent-cannot-reach-api
  family: service-network-broken
  summary: >-
    the network agent cannot reach the API server: usually kube-proxy does not serve its ClusterIP on that node, or a
    firewall or security group drops the call
  depth: mechanism
  effect: fatal
  wordings:
  - pattern: 'Failed to communicate with K8S Server'
    source: the AWS VPC CNI
    example: Failed to communicate with K8S Server. Please check instance security groups or http proxy setting
    nearMiss: Testing communication with server
  - pattern: 'Unable to contact k8s api-?server'
    source: Cilium
    example: level=error msg="Unable to contact k8s api-server" subsys=k8s
    nearMiss: level=info msg="Establishing connection to apiserver" subsys=k8s
  fix:
  - Mend kube-proxy on that node. If the cluster runs without it, give the agent the API server's own address, in Cilium as k8sServiceHost and k8sServicePort.
  - do: Or, if the node cannot reach the API server's own address either, allow it to on that port.
    risk: access
  next:
  - do: Read kube-proxy's log.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=kube-proxy, --tail=50]
  - do: See the API server's own address, and try it from the node.
    run: [kubectl, get, endpoints, kubernetes, -n, default]

- id: pooled-connection-closed
  family: program-misconfigured
  summary: >-
    the pool keeps idle connections longer than the other side does: the database, or a sidecar, load balancer or NAT on
    the way, closes them first
  depth: mechanism
  wordings:
  - pattern: 'consider using a shorter maxLifetime'
    source: HikariCP
    example: 'pool - Failed to validate connection c1 (This connection has been closed.). Possibly consider using a shorter maxLifetime value.'
    nearMiss: 'pool - maxLifetime.....1800000'
  fix:
  - Set the pool's maxLifetime or keepaliveTime below the shortest idle timeout on the way.
  next:
  - do: See whether the database or a proxy restarted at that time, which closes them too.
    run: [kubectl, get, pods, -A]
