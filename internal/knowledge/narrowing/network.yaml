# Which of its usual causes a failure of the pod network or of DNS has.
version: 1

records:
- id: calico-token-expired
  family: pod-network-misconfigured
  summary: the token in Calico's CNI kubeconfig on the node has expired, as calico-node does not refresh it
  account:
    narrows: [cni-agent-down, pod-network-failed]
    signs:
    - 'connection is unauthorized: unauthorized'
    - '(?:restart|delet|recreat)\w* (?:the |all )?calico|after (?:about |around )?(?:24 ?h|a day|one day|a few days|some days)|every (?:day|24)'
    example: |
      It fails in my cluster

      It comes back after a day.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
  fix:
  - do: Restart calico-node on that node, which writes a new token.
    risk: disruption
  - Then upgrade Calico to a release that refreshes the token.

- id: flannel-without-pod-range
  family: pod-network-misconfigured
  summary: kubeadm init ran without --pod-network-cidr, so the nodes have no pod CIDR and flannel cannot start
  account:
    narrows: [cni-agent-down]
    signs:
    - 'kubeadm init(?: --(?:apiserver|kubernetes|cri|ignore|control|upload|image)[\w-]+(?:[= ][\w./:]+)?)*`?\s*$|without (?:the )?`?-*pod-network-cidr'
    - 'subnet\.env'
    unless:
    - 'kubeadm init (?:--\S+ (?:[\d.]+ )?)*--pod-network-cidr[= ]\d'
    - '(?:^\s*|[{,]")podsubnet\W+\d'
    example: |
      Pods do not start

      I made the cluster without --pod-network-cidr.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or directory
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or directory
    - |
      Pods do not start after kubeadm init

      I ran kubeadm init --pod-network-cidr=10.244.0.0/16 on it.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or directory
  fix:
  - do: Give the controller manager --allocate-node-cidrs=true and a --cluster-cidr equal to flannel's Network.
    risk: disruption

- id: cni-trusts-old-cluster
  family: pod-network-misconfigured
  summary: the CNI's kubeconfig in /etc/cni/net.d is left from an earlier cluster, and has the old CA
  account:
    narrows: [pod-network-failed]
    signs:
    - 'x509: certificate signed by unknown'
    - 'kubeadm reset|re-?install|re-?init|re-?(?:creat|buil[dt])\w* (?:\w+ ){0,2}(?:cluster|master|control.plane)|cluster (?:\w+ ){0,2}re-?(?:created|built)|previous cluster|old cluster'
    example: |
      It fails in my cluster

      I ran kubeadm reset and init again.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.96.0.1:443/apis": x509: certificate signed by unknown authority
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.96.0.1:443/apis": x509: certificate signed by unknown authority
    - |
      It fails in my cluster

      Pod sandbox changed, it will be killed and re-created.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.96.0.1:443/apis": x509: certificate signed by unknown authority
  fix:
  - do: If files in /etc/cni/net.d are older than this cluster, move them out on each node, then restart the network agent's pods.
    risk: disruption

- id: cni-call-goes-to-proxy
  family: no-proxy-incomplete
  summary: the CNI plugin inherits the runtime's HTTP proxy, and NO_PROXY lacks the Service CIDR
  account:
    narrows: [pod-network-failed]
    signs:
    - 'https?_proxy|(?:corporate|company|http|behind an?) proxy|:443/[^ ]*: (?:service unavailable|forbidden|bad gateway|gateway timeout|proxyconnect|proxy authentication)'
    - 'https://\[?(?:10|172)\.\d+\.0\.1\]?:443'
    unless:
    - 'dial tcp (?:10|172)\.\d+\.0\.1:443'
    example: |
      It fails in my cluster

      The nodes are behind a corporate proxy.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.96.0.1:443/apis": context deadline exceeded
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.96.0.1:443/apis": context deadline exceeded
    - |
      It fails in my cluster

      The nodes are behind a corporate proxy.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.96.0.1:443/apis": dial tcp 10.96.0.1:443: i/o timeout
  fix:
  - do: Add the Service and pod ranges to NO_PROXY in the container runtime's unit, and restart it.
    risk: disruption

- id: default-cni-turned-off
  family: cni-not-configured
  summary: the distribution's own CNI is turned off, and no other network plugin runs yet
  account:
    narrows: [cni-not-configured]
    signs:
    - 'disabledefaultcni\W+true|flannel-backend\W+none|\bcni\W+(?:name\W+)?none|network-plugin[= ]none'
    example: |
      It fails in my cluster

      I start k3s with --flannel-backend=none.
      container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
    nearMiss: |
      It fails in my cluster

      This is what I get.
      container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
  fix:
  - Install the network plugin that was meant to replace it; nodes stay NotReady until then.

- id: cni-never-installed
  family: cni-not-configured
  summary: no CNI network add-on has been installed yet; kubeadm brings none
  account:
    narrows: [cni-not-configured]
    signs:
    - '(?:not|n''t|never) (?:yet )?(?:install|appl|deploy)\w* (?:an?y? |the )?(?:cni|pod network|network (?:plugin|add))|(?:right|just|immediately|directly) after `?kubeadm init'
    example: |
      It fails in my cluster

      This is right after kubeadm init.
      container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
    nearMiss: |
      It fails in my cluster

      This is what I get.
      container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
  fix:
  - Install one network plugin, with the cluster's pod range.

- id: eks-cni-addon-absent
  family: cni-not-configured
  summary: the EKS cluster was made without the vpc-cni add-on, or installs it only after the nodes
  account:
    narrows: [cni-not-configured]
    signs:
    - 'bootstrap_?self_?managed_?addons\W+false|disabledefaultaddons\W+true|before_compute\W+false'
    example: |
      It fails in my cluster

      We set bootstrap_self_managed_addons = false.
      container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
    nearMiss: |
      It fails in my cluster

      This is what I get.
      container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
  fix:
  - Add the vpc-cni add-on; in Terraform's EKS module, with before_compute = true.

- id: cni-directory-differs
  family: cni-plugin-missing
  summary: the plugin is installed in another directory than the CNI bin path that this distribution's runtime searches
  account:
    narrows: [cni-plugin-missing]
    signs:
    - 'in path \[(?:/var/lib/rancher|/var/snap|/home/kubernetes|/usr/lib(?:exec)?/cni)'
    example: |
      It fails in my cluster

      I installed Multus.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": failed to find plugin "multus" in path [/var/lib/rancher/k3s/data/cni]
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": failed to find plugin "portmap" in path [/opt/cni/bin]
  fix:
  - do: Point the plugin's installer at the directory in the error, or the runtime's bin_dir at the installer's, and restart that.
    risk: disruption

- id: bridge-outlives-reset
  family: cni-bridge-conflict
  summary: the node was reset and joined again, and kubeadm reset left the old cni0 bridge in place
  account:
    narrows: [cni-bridge-conflict]
    signs:
    - 'kubeadm reset|re-?join|re-?added|re-?init'
    example: |
      It fails in my cluster

      I ran kubeadm reset and joined again.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": failed to set bridge addr: "cni0" already has an IP address different from 10.244.1.1/24
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": failed to set bridge addr: "cni0" already has an IP address different from 10.244.1.1/24
  fix:
  - do: Drain the node and reboot it, which removes the old bridge.
    risk: disruption

- id: runtime-bridge-competes
  family: cni-bridge-conflict
  summary: CRI-O's or Podman's default bridge config in /etc/cni/net.d claims cni0 with its own range
  account:
    narrows: [cni-bridge-conflict]
    signs:
    - 'crio-bridge|podman-bridge|\b10\.8[58]\.0\.1\b'
    example: |
      It fails in my cluster

      cni0 has 10.85.0.1.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": failed to set bridge addr: "cni0" already has an IP address different from 10.244.1.1/24
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": failed to set bridge addr: "cni0" already has an IP address different from 10.244.1.1/24
  fix:
  - do: Move the runtime's own bridge file out of /etc/cni/net.d, then drain and reboot the node.
    risk: disruption

- id: prefixes-find-no-block
  family: pod-addresses-exhausted
  summary: prefix delegation needs free /28 blocks, and the subnet is too fragmented to have one
  account:
    narrows: [pod-addresses-exhausted]
    signs:
    - 'enable_prefix_delegation\W+(?:value\W+)?true|(?:enabled|using|with|use) prefix delegation|prefix delegation (?:is )?(?:on|enabled)'
    - '(?:free|available|enough|plenty).{0,30}\b(?:ips?|addresses)\b|\b(?:ips?|addresses)\b.{0,20}(?:free|available)'
    - failed to assign an ip
    example: |
      It fails in my cluster

      We use prefix delegation and the subnet has free IPs.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="aws-cni" failed (add): add cmd: failed to assign an IP address to container
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="aws-cni" failed (add): add cmd: failed to assign an IP address to container
  fix:
  - Reserve ranges for prefixes in the subnet, or put the pods in a new subnet.

- id: pod-group-lacks-branch
  family: pod-addresses-exhausted
  summary: the pod has its own security group, and the node has no trunk or branch ENI to give it
  account:
    narrows: [pod-addresses-exhausted]
    signs:
    - 'securitygrouppolicy|security groups? (?:for|per) pods?|enable_pod_eni\W+true'
    - failed to assign an ip
    example: |
      It fails in my cluster

      Only pods with a SecurityGroupPolicy fail.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="aws-cni" failed (add): add cmd: failed to assign an IP address to container
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="aws-cni" failed (add): add cmd: failed to assign an IP address to container
  fix:
  - Check that the instance type supports ENI trunking, and that the cluster's role has AmazonEKSVPCResourceController.

- id: custom-network-config-unfit
  family: pod-addresses-exhausted
  summary: VPC CNI custom networking is on, and the node has no usable ENIConfig for its zone
  account:
    narrows: [pod-addresses-exhausted]
    signs:
    - 'custom_network_cfg\W+(?:value\W+)?true|(?:enabl|configur|turn|switch)\w* (?:on |to )?(?:cni )?custom networking'
    - failed to assign an ip
    example: |
      It fails in my cluster

      It began when we enabled custom networking.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="aws-cni" failed (add): add cmd: failed to assign an IP address to container
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="aws-cni" failed (add): add cmd: failed to assign an IP address to container
  fix:
  - Make an ENIConfig for each zone, named as the label in ENI_CONFIG_LABEL_DEF reads.
  - do: Then replace the nodes.
    risk: disruption

- id: host-local-leases-leaked
  family: pod-addresses-exhausted
  summary: 'host-local IPAM has leaked addresses: stale reservations of dead pods in /var/lib/cni/networks fill the range'
  account:
    narrows: [pod-addresses-exhausted]
    signs:
    - '/var/lib/cni/networks|\bleak|only (?:a few|\d\d?) pods|after (?:a |several |many )?(?:reboot|power)'
    - available in range set
    example: |
      It fails in my cluster

      The node has only 12 pods.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": failed to allocate for range 0: no IP addresses available in range set: 10.244.1.1-10.244.1.254
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": failed to allocate for range 0: no IP addresses available in range set: 10.244.1.1-10.244.1.254
  fix:
  - do: Drain the node, remove the reservations under /var/lib/cni/networks whose sandboxes are gone, and uncordon it.
    risk: disruption

- id: host-firewall-drops-pods
  family: service-network-broken
  summary: the node's firewall (firewalld or ufw) drops traffic from pods to the API server
  account:
    narrows: [service-network-broken]
    signs:
    - '\b(?:firewalld|ufw)(?: is| was)? (?:enabled|running|active|on\b)|(?:enabl|start|turn)(?:ed|ing) (?:on )?(?:firewalld|ufw)|(?:stop|disabl|turn)\w* (?:off )?(?:firewalld|ufw).{0,40}(?:works|fixe|solve|goes away)'
    unless:
    - '\b(?:no|nor) (?:firewalld?|ufw)(?: is)? (?:active|running|enabled)'
    - '(?:even|same) with (?:the )?(?:firewalld?|ufw) (?:disabled|stopped|off)'
    example: |
      It fails in my cluster

      firewalld is running on the nodes.
      dial tcp 10.96.0.1:443: i/o timeout
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      dial tcp 10.96.0.1:443: i/o timeout
    - |
      It fails in my cluster

      There is no firewalld running.
      dial tcp 10.96.0.1:443: i/o timeout
  fix:
  - do: Allow the pod and Service ranges, and the API server's port, in each node's firewall.
    risk: access

- id: service-address-needs-proxy
  family: service-network-broken
  summary: kube-proxy is not installed, so the network agent cannot use the API's ClusterIP and needs its real address
  account:
    narrows: [service-network-broken]
    signs:
    - 'skip-phases\W+addon/kube-proxy|without kube-proxy|disable-kube-proxy|kubeproxymode\W+none|(?:removed|deleted|disabled) kube-proxy|kubeproxyreplacement\W+(?:true|strict)'
    unless:
    - 'k8sservicehost"?[=:] ?"?(?:\d|localhost|[a-z][\w-]*\.)'
    example: |
      It fails in my cluster

      We run Cilium without kube-proxy.
      dial tcp 10.96.0.1:443: i/o timeout
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      dial tcp 10.96.0.1:443: i/o timeout
    - |
      It fails in my cluster

      We run Cilium without kube-proxy.
      It is installed with k8sServiceHost=192.168.1.10.
      dial tcp 10.96.0.1:443: i/o timeout
  fix:
  - do: 'Give the agent the API server''s own host and port: in Cilium, k8sServiceHost and k8sServicePort.'
    risk: disruption

- id: api-advertised-on-nat
  family: service-network-broken
  summary: the VMs have a NAT and a host-only interface, and the cluster advertises or routes by the NAT one
  account:
    narrows: [service-network-broken]
    signs:
    - 'vagrant|virtualbox'
    - '10\.0\.2\.15|host-?only|\bnat\b'
    example: |
      It fails in my cluster

      In Vagrant every node shows 10.0.2.15.
      dial tcp 10.96.0.1:443: i/o timeout
    nearMiss: |
      It fails in my cluster

      This is what I get.
      dial tcp 10.96.0.1:443: i/o timeout
  fix:
  - do: Use the shared network's address for the API server's --advertise-address, each kubelet's --node-ip and the network agent's interface.
    risk: disruption

- id: pod-range-covers-hosts
  family: service-network-broken
  summary: the pod CIDR 192.168.0.0/16 overlaps the nodes' own network, so pods' traffic to the API server is misrouted
  account:
    narrows: [service-network-broken]
    signs:
    - '(?:cidr|podsubnet)\W+192\.168\.0\.0/16'
    - '(?:advertise-address|endpoint|kubeadm join|node-ip|nodes? (?:is|are|ip)\w*)\W+(?:on )?192\.168\.'
    example: |
      Pods cannot reach the API

      I used --pod-network-cidr=192.168.0.0/16 and the nodes are on 192.168.1.0/24.
      dial tcp 10.96.0.1:443: i/o timeout
    nearMiss: |
      It fails in my cluster

      This is what I get.
      dial tcp 10.96.0.1:443: i/o timeout
  fix:
  - do: Move the pod network to a range that no host uses; a new cluster is easier to rebuild.
    risk: disruption

- id: dns-cut-by-egress-policy
  family: networkpolicy-blocks
  summary: an egress NetworkPolicy does not allow DNS, UDP and TCP port 53, to CoreDNS
  account:
    narrows: [dns-unanswered]
    signs:
    - '(?:appl|add|creat|enabl|with|hav)\w* .{0,30}network ?polic|default[- ]deny|kind\W+networkpolicy'
    - 'egress|deny'
    example: |
      It fails in my cluster

      We applied a NetworkPolicy for egress.
      dial tcp: lookup api.example.com on 10.96.0.10:53: read udp 10.244.1.3:4444->10.96.0.10:53: i/o timeout
    nearMiss: |
      It fails in my cluster

      This is what I get.
      dial tcp: lookup api.example.com on 10.96.0.10:53: read udp 10.244.1.3:4444->10.96.0.10:53: i/o timeout
  fix:
  - do: Allow egress to the DNS pods on UDP and TCP port 53.
    risk: access

- id: dns-only-on-own-node
  family: pod-network-between-nodes
  summary: pod traffic between nodes is dropped, as when the overlay's UDP port is closed, so only pods beside CoreDNS resolve
  account:
    narrows: [dns-unanswered]
    signs:
    - 'same (?:\w+ )?(?:node|host|worker) as (?:the )?(?:core|kube-)?dns|(?:inter|cross).?node (?:communication|traffic|connectivity|network)|only (?:fails |happens |works )?(?:on|from|for pods on) (?:the )?(?:worker|agent|master|control.plane)|(?:dns|pods?) .{0,30}on (?:a different|another) node'
    example: |
      It fails in my cluster

      It works only on the same node as CoreDNS.
      dial tcp: lookup api.example.com on 10.96.0.10:53: read udp 10.244.1.3:4444->10.96.0.10:53: i/o timeout
    nearMiss: |
      It fails in my cluster

      This is what I get.
      dial tcp: lookup api.example.com on 10.96.0.10:53: read udp 10.244.1.3:4444->10.96.0.10:53: i/o timeout
  fix:
  - do: 'Open the overlay between all nodes: UDP 8472 or 4789 for VXLAN. In a cloud, allow port 53 between the nodes'' security groups.'
    risk: access

- id: dns-cut-by-host-firewall
  family: dns-unanswered
  summary: the node's firewall (firewalld or ufw) drops the pods' packets to CoreDNS
  account:
    narrows: [dns-unanswered]
    signs:
    - '\b(?:firewalld|ufw)(?: is| was)? (?:enabled|running|active|on\b)|(?:enabl|start|turn)(?:ed|ing) (?:on )?(?:firewalld|ufw)|(?:stop|disabl|turn)\w* (?:off )?(?:firewalld|ufw).{0,40}(?:works|fixe|solve|goes away)'
    unless:
    - '\b(?:no|nor) (?:firewalld?|ufw)(?: is)? (?:active|running|enabled)'
    - '(?:even|same) with (?:the )?(?:firewalld?|ufw) (?:disabled|stopped|off)'
    example: |
      It fails in my cluster

      ufw is enabled on all nodes.
      dial tcp: lookup api.example.com on 10.96.0.10:53: read udp 10.244.1.3:4444->10.96.0.10:53: i/o timeout
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      dial tcp: lookup api.example.com on 10.96.0.10:53: read udp 10.244.1.3:4444->10.96.0.10:53: i/o timeout
    - |
      It fails in my cluster

      There is no firewalld running.
      dial tcp: lookup api.example.com on 10.96.0.10:53: read udp 10.244.1.3:4444->10.96.0.10:53: i/o timeout
  fix:
  - do: Allow the pod and Service ranges and the overlay's port in each node's firewall.
    risk: access

- id: dns-upstream-fails
  family: dns-unanswered
  summary: CoreDNS's upstream resolver, from the node's resolv.conf, fails for names outside the cluster
  account:
    narrows: [dns-unanswered]
    signs:
    - '(?:internal|cluster|service) (?:dns|names?|lookups?|domains?) (?:\w+ )?(?:work|resolve|(?:is|are) (?:fine|ok))|only (?:for )?(?:external|outside|public) (?:names|domains|hosts|dns)|(?:external|outside|public) (?:names?|domains?|hosts?|hostnames?)\b.{0,60}(?:fail|not |n.t )|(?:can.?t|can ?not|unable to|not able to|not|n''t) resolve (?:any )?(?:external|outside|public)'
    example:
    - |
      It fails in my cluster

      Internal names resolve fine.
      dial tcp: lookup api.example.com on 10.96.0.10:53: read udp 10.244.1.3:4444->10.96.0.10:53: i/o timeout
    - |
      Pods cannot resolve external hosts.
      dial tcp: lookup shop.example.com on 10.96.0.10:53: server misbehaving
    nearMiss: |
      It fails in my cluster

      This is what I get.
      dial tcp: lookup api.example.com on 10.96.0.10:53: read udp 10.244.1.3:4444->10.96.0.10:53: i/o timeout
  fix:
  - do: Point the Corefile's forward at a resolver that pods can reach.
    risk: disruption
  next:
  - do: Read CoreDNS's log.
    run: [kubectl, -n, kube-system, logs, -l, k8s-app=kube-dns, --tail=50]
  - do: See where the Corefile forwards to, and try that resolver from a node.
    run: [kubectl, -n, kube-system, get, configmap, coredns, -o, yaml]

- id: dns-addon-not-enabled
  family: dns-unanswered
  summary: the cluster runs no DNS server, as CoreDNS is disabled or was never enabled
  account:
    narrows: [dns-unanswered]
    signs:
    - '--disable[= ]\S*coredns|skip-phases\W+addon/coredns|no (?:coredns|kube-dns) pods?'
    example: |
      It fails in my cluster

      k3s runs with --disable coredns.
      dial tcp: lookup api.example.com on 10.96.0.10:53: read udp 10.244.1.3:4444->10.96.0.10:53: i/o timeout
    nearMiss: |
      It fails in my cluster

      This is what I get.
      dial tcp: lookup api.example.com on 10.96.0.10:53: read udp 10.244.1.3:4444->10.96.0.10:53: i/o timeout
  fix:
  - Enable the distribution's DNS add-on, or install CoreDNS at the address in the kubelet's clusterDNS.

- id: dns-forwards-to-own-service
  family: dns-forwarding-loop
  summary: CoreDNS's upstream is the cluster's own DNS Service address, so it forwards queries to itself
  account:
    narrows: [dns-upstream-silent]
    signs:
    - 'plugin/errors.*->10\.(?:96|43|100)\.0\.10:53|\] 2 \S+ \w+: .*->10\.(?:96|43|100)\.0\.10:53'
    example: |
      It fails in my cluster

      Outside names fail.
      [ERROR] plugin/errors: 2 example.com. A: read udp 10.244.0.3:4000->10.96.0.10:53: i/o timeout
    nearMiss: |
      It fails in my cluster

      This is what I get.
      [ERROR] plugin/errors: 2 example.com. A: read udp 10.244.0.3:4000->192.168.1.1:53: i/o timeout
  fix:
  - do: Take the cluster's DNS address out of the node's resolv.conf and the Corefile's forward, then restart CoreDNS.
    risk: disruption

- id: public-resolver-blocked
  family: dns-unanswered
  summary: CoreDNS forwards to a public resolver, which this closed or corporate network does not let it reach
  account:
    narrows: [dns-upstream-silent]
    signs:
    - '->(?:8\.8\.[84]\.[84]|1\.1\.1\.1|1\.0\.0\.1):53'
    - 'air.?gap|offline|corporate|no internet|without internet|company network'
    example: |
      It fails in my cluster

      The cluster is air-gapped.
      [ERROR] plugin/errors: 2 example.com. A: read udp 10.244.0.3:4000->8.8.8.8:53: i/o timeout
    nearMiss: |
      It fails in my cluster

      This is what I get.
      [ERROR] plugin/errors: 2 example.com. A: read udp 10.244.0.3:4000->8.8.8.8:53: i/o timeout
  fix:
  - do: Forward to the site's own resolver in the Corefile.
    risk: disruption

- id: dns-egress-firewalled
  family: dns-unanswered
  summary: the node's firewall (firewalld or ufw) does not forward CoreDNS's queries to the upstream resolver
  account:
    narrows: [dns-upstream-silent]
    signs:
    - '\b(?:firewalld|ufw)(?: is| was)? (?:enabled|running|active|on\b)|(?:enabl|start|turn)(?:ed|ing) (?:on )?(?:firewalld|ufw)|(?:stop|disabl|turn)\w* (?:off )?(?:firewalld|ufw).{0,40}(?:works|fixe|solve|goes away)'
    unless:
    - '\b(?:no|nor) (?:firewalld?|ufw)(?: is)? (?:active|running|enabled)'
    - '(?:even|same) with (?:the )?(?:firewalld?|ufw) (?:disabled|stopped|off)'
    example: |
      It fails in my cluster

      firewalld is running.
      [ERROR] plugin/errors: 2 example.com. A: read udp 10.244.0.3:4000->192.168.1.1:53: i/o timeout
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      [ERROR] plugin/errors: 2 example.com. A: read udp 10.244.0.3:4000->192.168.1.1:53: i/o timeout
    - |
      It fails in my cluster

      firewalld is running.
      It is the same with the firewall off.
      [ERROR] plugin/errors: 2 example.com. A: read udp 10.244.0.3:4000->192.168.1.1:53: i/o timeout
  fix:
  - do: Let the node's firewall forward and masquerade traffic from the pod range.
    risk: access

- id: name-in-other-cluster-domain
  family: dependency-host-wrong
  summary: the name has cluster.local hard-coded, and this cluster uses a different DNS domain
  account:
    narrows: [service-missing]
    signs:
    - '\.cluster\.local'
    - '(?:custom|different|non-?default|another|own|changed(?: the)?) (?:kubernetes |k8s )?(?:cluster[ -]?(?:dns )?|dns )(?:domain|suffix)|(?:other than|is not|isn''t|instead of|not using) \W?cluster\.local|cluster\.local\W* (?:is |was )?hard.?cod|hard.?cod\w+ .{0,30}cluster\.local|(?:cluster|dns) domain (?:is |was )?(?:hard.?cod|customi[sz]ed)'
    example: |
      It fails in my cluster

      We have a custom cluster domain.
      dial tcp: lookup db.prod.svc.cluster.local on 10.96.0.10:53: no such host
    nearMiss: |
      It fails in my cluster

      This is what I get.
      dial tcp: lookup db.prod.svc.cluster.local on 10.96.0.10:53: no such host
  fix:
  - Set the chart's cluster domain, or end the name at .svc.

- id: short-name-crosses-namespaces
  family: dependency-host-wrong
  summary: the Service is in another namespace, where its short name does not resolve; it needs SERVICE.NAMESPACE
  account:
    narrows: [service-missing]
    signs:
    - '(?:different|another|other|separate) namespace|(?:across|cross)[ -]namespace'
    - '(?:lookup|exception:|enotfound|upstream|host name|resolve host:?) "?[a-z0-9-]+(?:[ ":]|$)'
    example: |
      It fails in my cluster

      The database is in another namespace.
      dial tcp: lookup db on 10.96.0.10:53: no such host
    nearMiss: |
      It fails in my cluster

      This is what I get.
      dial tcp: lookup db on 10.96.0.10:53: no such host
  fix:
  - Call the Service as SERVICE.NAMESPACE.

- id: host-network-skips-cluster-dns
  family: dns-policy-bypasses-cluster
  summary: the pod has hostNetwork without dnsPolicy ClusterFirstWithHostNet, so it asks the node's DNS
  account:
    narrows: [service-missing]
    signs:
    - 'hostnetwork\W+true|(?:with|uses?|using|enabl\w+) host ?network'
    unless:
    - '(?:^\s*|[{,]")dnspolicy\W+clusterfirstwithhostnet'
    - '(?:already (?:has|have|set|uses?)|even with|despite) (?:\S+ ){0,3}\W?clusterfirstwithhostnet'
    example: |
      It fails in my cluster

      The pod has hostNetwork: true.
      dial tcp: lookup db on 10.96.0.10:53: no such host
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      dial tcp: lookup db on 10.96.0.10:53: no such host
    - |
      It fails in my cluster

      The pod has hostNetwork: true.
      dnsPolicy: ClusterFirstWithHostNet
      dial tcp: lookup db on 10.96.0.10:53: no such host
  fix:
  - do: Set the pod's dnsPolicy to ClusterFirstWithHostNet.
    risk: disruption

- id: compose-name-has-no-service
  family: service-missing
  summary: the host is a Docker Compose service name, and Kubernetes has no Service of that name
  account:
    narrows: [service-missing]
    signs:
    - 'kompose|works? .{0,25}docker.compose|(?:from|convert\w*) .{0,15}docker.compose'
    example: |
      It fails in my cluster

      It works with docker-compose.
      dial tcp: lookup db on 10.96.0.10:53: no such host
    nearMiss: |
      It fails in my cluster

      This is what I get.
      dial tcp: lookup db on 10.96.0.10:53: no such host
  fix:
  - Create a Service of that name; kompose makes one only for entries with ports.

- id: name-only-in-hosts-file
  family: dependency-unreachable
  summary: the name is only in the host's /etc/hosts, which pods and CoreDNS do not read
  account:
    narrows: [dependency-unreachable]
    signs:
    - '(?:added|put|entry|defined|is) .{0,40}(?:in|to) (?:the |my )?(?:node''s |host''s )?`?/etc/hosts'
    - 'no such host|unknownhost|enotfound|not resolve|service not known'
    example: |
      It fails in my cluster

      I added the name to /etc/hosts on the node.
      dial tcp: lookup api.example.com on 10.96.0.10:53: no such host
    nearMiss: |
      It fails in my cluster

      This is what I get.
      dial tcp: lookup api.example.com on 10.96.0.10:53: no such host
  fix:
  - Publish the name in DNS, or add it to the pod's hostAliases or CoreDNS's hosts plugin.

- id: private-zone-not-forwarded
  family: dependency-unreachable
  summary: the name is in a private DNS zone that CoreDNS's upstream resolver does not serve
  account:
    narrows: [dependency-unreachable]
    signs:
    - 'private (?:dns|hosted) zone|(?:corporate|company|on-?prem\w*) dns'
    - 'no such host|unknownhost|enotfound|not resolve|service not known'
    example: |
      It fails in my cluster

      The name is in our corporate DNS.
      dial tcp: lookup api.example.com on 10.96.0.10:53: no such host
    nearMiss: |
      It fails in my cluster

      This is what I get.
      dial tcp: lookup api.example.com on 10.96.0.10:53: no such host
  fix:
  - Link the private zone to the cluster's network, or add a Corefile block that forwards the zone to its server.

- id: sql-proxy-not-listening
  family: dependency-on-localhost
  summary: 'the Cloud SQL proxy sidecar is not listening on that port: it starts later than the application, or fails'
  account:
    narrows: [dependency-on-localhost]
    signs:
    - cloud.?sql.(?:auth.)?proxy
    example: |
      It fails in my cluster

      We use the cloud-sql-proxy sidecar.
      Error: connect ECONNREFUSED 127.0.0.1:5432
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Error: connect ECONNREFUSED 127.0.0.1:5432
  fix:
  - Read the proxy's log. If it is only late, run it as an init container with restartPolicy Always and a startup probe.

- id: policy-shuts-out-ingress
  family: networkpolicy-blocks
  summary: a NetworkPolicy on the backend does not admit the ingress controller's traffic
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - '(?:after|since|when|once) .{0,30}(?:appl|add|creat|enabl)\w* .{0,25}network ?polic|default[- ]deny'
    - '\b50[234]\b'
    example: |
      It fails in my cluster

      It began after we applied a NetworkPolicy.
      502 Bad Gateway
    nearMiss: |
      It fails in my cluster

      This is what I get.
      502 Bad Gateway
  fix:
  - do: Allow the ingress controller's pods to reach the backend's port.
    risk: access

- id: bgp-on-wrong-interface
  family: pod-network-misconfigured
  summary: Calico's IP autodetection picked the wrong interface, a bridge or second NIC, so BGP peers use unreachable addresses
  account:
    narrows: [calico-bgp-down]
    signs:
    - 'established with .*\b(?:172\.1[78]\.0\.1|10\.0\.2\.15|192\.168\.122\.1)\b|(?:two|multiple|several|second|2) (?:network )?(?:nics?|interfaces?|adapters?)'
    example: |
      It fails in my cluster

      The nodes have two NICs.
      Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.0.2
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.0.2
  fix:
  - do: Set Calico's IP autodetection to kubernetes-internal-ip, or to the right interface.
    risk: disruption

- id: bgp-port-firewalled
  family: pod-network-misconfigured
  summary: the node's firewall (firewalld or ufw) blocks BGP on TCP port 179
  account:
    narrows: [calico-bgp-down]
    signs:
    - '\b(?:firewalld|ufw)(?: is| was)? (?:enabled|running|active|on\b)|(?:enabl|start|turn)(?:ed|ing) (?:on )?(?:firewalld|ufw)|(?:stop|disabl|turn)\w* (?:off )?(?:firewalld|ufw).{0,40}(?:works|fixe|solve|goes away)'
    unless:
    - '\b(?:no|nor) (?:firewalld?|ufw)(?: is)? (?:active|running|enabled)'
    - '(?:even|same) with (?:the )?(?:firewalld?|ufw) (?:disabled|stopped|off)'
    - '\b179(?:/tcp)? +(?:allow\b|is (?:already )?(?:open|allowed))'
    example: |
      It fails in my cluster

      firewalld is enabled.
      Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.0.2
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.0.2
    - |
      It fails in my cluster

      firewalld is enabled.
      Port 179 is open in it.
      Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.0.2
  fix:
  - do: Open TCP 179 between the nodes.
    risk: access

- id: calico-config-left-behind
  family: pod-network-misconfigured
  summary: Calico was removed and left its config file in /etc/cni/net.d, so the runtime still calls it
  account:
    narrows: [cni-agent-down, pod-network-failed, cni-plugin-missing]
    signs:
    - '\b(?:(?:uninstall|remov|replac)(?:ed|ing)|(?:switch|migrat|mov|chang)(?:ed|ing) (?:\w+ )?from) calico(?: cni| net)?(?:[.,] |\.?$| (?:and|to|with|by|from|but)\b)'
    - '(?:type=|plugin )\W*calico|/var/lib/calico|clusterinformation'
    example: |
      It fails in my cluster

      We replaced Calico with another network.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="calico" failed (add): stat /var/lib/calico/nodename: no such file or directory
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="calico" failed (add): stat /var/lib/calico/nodename: no such file or directory
  fix:
  - do: If Calico is gone for good and another plugin is installed, move its file out of /etc/cni/net.d on each node, then restart the container runtime.
    risk: disruption

- id: cilium-config-left-behind
  family: pod-network-misconfigured
  summary: Cilium was removed and left its config file in /etc/cni/net.d, so the runtime still calls it
  account:
    narrows: [cni-agent-down, pod-network-failed, cni-plugin-missing]
    signs:
    - '\b(?:(?:uninstall|remov|replac)(?:ed|ing)|(?:switch|migrat|mov|chang)(?:ed|ing) (?:\w+ )?from) cilium(?: cni| net)?(?:[.,] |\.?$| (?:and|to|with|by|from|but)\b)'
    - '(?:type=|plugin )\W*cilium|cilium\.sock'
    example: |
      It fails in my cluster

      We replaced Cilium with another network.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="cilium" failed (add): unable to connect to Cilium daemon: dial unix /var/run/cilium/cilium.sock: connect: no such file or directory
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="cilium" failed (add): unable to connect to Cilium daemon: dial unix /var/run/cilium/cilium.sock: connect: no such file or directory
  fix:
  - do: If Cilium is gone for good and another plugin is installed, move its file out of /etc/cni/net.d on each node, then restart the container runtime.
    risk: disruption

- id: flannel-config-left-behind
  family: pod-network-misconfigured
  summary: flannel was removed and left its config file in /etc/cni/net.d, so the runtime still calls it
  account:
    narrows: [cni-agent-down, pod-network-failed, cni-plugin-missing]
    signs:
    - '\b(?:(?:uninstall|remov|replac)(?:ed|ing)|(?:switch|migrat|mov|chang)(?:ed|ing) (?:\w+ )?from) flannel(?: cni| net)?(?:[.,] |\.?$| (?:and|to|with|by|from|but)\b)'
    - '(?:type=|plugin )\W*flannel|subnet\.env'
    example: |
      It fails in my cluster

      We replaced flannel with another network.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or directory
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or directory
  fix:
  - do: If flannel is gone for good and another plugin is installed, move its file out of /etc/cni/net.d on each node, then restart the container runtime.
    risk: disruption

- id: weave-config-left-behind
  family: pod-network-misconfigured
  summary: Weave was removed and left its config file in /etc/cni/net.d, so the runtime still calls it
  account:
    narrows: [cni-agent-down, pod-network-failed, cni-plugin-missing]
    signs:
    - '\b(?:(?:uninstall|remov|replac)(?:ed|ing)|(?:switch|migrat|mov|chang)(?:ed|ing) (?:\w+ )?from) weave(?: cni| net)?(?:[.,] |\.?$| (?:and|to|with|by|from|but)\b)'
    - '(?:type=|plugin )\W*weave|:6784'
    example: |
      It fails in my cluster

      We replaced Weave with another network.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="weave" failed (add): unable to allocate IP address: Post "http://127.0.0.1:6784/ip/abc": dial tcp 127.0.0.1:6784: connect: connection refused
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Warning FailedCreatePodSandBox 5s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "abc": plugin type="weave" failed (add): unable to allocate IP address: Post "http://127.0.0.1:6784/ip/abc": dial tcp 127.0.0.1:6784: connect: connection refused
  fix:
  - do: If Weave is gone for good and another plugin is installed, move its file out of /etc/cni/net.d on each node, then restart the container runtime.
    risk: disruption

- id: api-service-unanswered-for-dns
  family: service-network-broken
  summary: >-
    its calls to the API server's ClusterIP get no answer, usually as the node's firewall drops them or kube-proxy's
    rules are missing
  account:
    narrows: [dns-cannot-list]
    signs:
    - '10\.\d+\.0\.1:443\W.{0,20}(?:i/o timeout|no route to host)'
    example: |
      It fails in my cluster

      dial tcp 10.96.0.1:443: i/o timeout
      [INFO] plugin/ready: Still waiting on: "kubernetes"
    nearMiss: |
      It fails in my cluster

      [INFO] plugin/ready: Still waiting on: "kubernetes"
  fix:
  - do: Let the pod and Service ranges through the node's firewall, if it has one.
    risk: access
  next:
  - do: Read kube-proxy's log.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=kube-proxy, --tail=50]

- id: resolver-is-ipv6
  family: dns-unanswered
  summary: CoreDNS's upstream resolver has an IPv6 address, and pods have no IPv6 route
  account:
    narrows: [dns-upstream-silent]
    signs:
    - '\[[0-9a-f:]+\]:53: connect: network is unreachable'
    example: |
      It fails in my cluster

      [ERROR] plugin/errors: 2 example.com. A: dial udp [2001:db8::1]:53: connect: network is unreachable
    nearMiss: |
      It fails in my cluster

      [ERROR] plugin/errors: 2 example.com. A: dial udp 10.0.0.2:53: connect: network is unreachable
  fix:
  - Forward to IPv4 resolvers only, in the Corefile or the node's resolv.conf.

- id: dns-pod-reaches-nothing
  family: service-network-broken
  summary: CoreDNS does not reach the API server either, so the pod network or the node's firewall is at fault
  account:
    narrows: [dns-upstream-silent]
    signs:
    - 'still waiting on: "kubernetes"|plugins not ready: "kubernetes"|unsynced kubernetes api'
    example: |
      It fails in my cluster
      [INFO] plugin/ready: Still waiting on: "kubernetes"
      [ERROR] plugin/errors: 2 example.org. A: read udp 10.244.0.3:40122->10.0.0.1:53: i/o timeout
    nearMiss: |
      It fails in my cluster
      [ERROR] plugin/errors: 2 example.org. A: read udp 10.244.0.3:40122->10.0.0.1:53: i/o timeout
  fix:
  - do: Let the node forward and masquerade the pod range, which must be the one that the network plug-in uses.
    risk: access
  next:
  - do: Find the network agent and kube-proxy on its node, and read their logs.
    run: [kubectl, get, pods, -A, -o, wide]
