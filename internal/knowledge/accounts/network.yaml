# Services, DNS, ingress and certificates.
version: 1

records:
- id: told-no-balancer
  family: loadbalancer-unprovided
  summary: >-
    nothing in this cluster provides load balancers, as on bare metal, minikube or kind, so the external IP stays
    pending
  account:
    signs:
    - '(?:external.?(?:ip|address)|load.?balancer).{0,80}(?:pending|(?:never|not|n''t) (?:\w+ )?(?:assigned|allocated|get\w* (?:an? )?(?:external|ip|address)))|pending.{0,40}(?:external.?ip|load.?balancer)|(?:\bno|n''t get an?|not get an?) external.?ip'
    - 'bare.?metal|minikube|\bkind (?:cluster|create)|(?:in|on|with|using) kind\b|on.?prem|kubeadm|virtualbox|vagrant|home.?lab|proxmox|raspberry|microk8s|kubespray|self.(?:hosted|managed)|(?:local|own) (?:cluster|servers?|vms)|installing metallb|\bvps\b|\bvms\b|vmware|hyper-v|\brke2?\b|talos|k0s'
    unless:
    - '\b(?:i|we)(?: have|''ve)? (?:installed|enabled|deployed|use) metal.?lb'
    example:
    - On bare metal the external IP stays pending.
    - On our VMs the external IP stays pending.
    nearMiss:
    - On EKS the external IP stays pending.
    - On bare metal the external IP stays pending, though we installed MetalLB.
  fix:
  - Install MetalLB or the like, run minikube tunnel, or use a NodePort.
  next:
  - do: See whether any Service of type LoadBalancer has been given an address.
    run: [kubectl, get, services, -A]

- id: told-metallb-silent
  family: loadbalancer-address-unadvertised
  summary: >-
    MetalLB assigns the address, but its announcement (ARP or BGP) does not reach clients: usually no L2Advertisement
    covers the pool, or the network drops it
  account:
    signs:
    - '(?:(?:not|n''t)|\bno|nothing|nobody) (?:\w+ ){0,2}(?:announc|advertis|arp\b|respon|reach|answer|access|connect)|unreachable|inaccessible|time[ds]? ?out|no route to host|(?:add|creat|missing|forg[oe]t|without|\bno)\w* .{0,15}(?:l2|bgp) ?advertisement|\barp\b.{0,30}incomplete|only (?:\w+ ){0,4}(?:from|on|via|inside|within) (?:the )?(?:\w+ )?(?:nodes?|cluster)\b|not from outside'
    - metal.?lb
    - 'assign|allocat|\b(?:gets?|got|has|have|gives?|gave|receive[sd]?) (?:\w+ ){0,3}(?:external.)?(?:ip|address)\b|(?:l2|bgp) ?advertisement|\barp\b|announc|external.?ip|load.?balancer ip|\bvip\b|expos'
    unless:
    - 'only (?:the )?pods (?:\w+ ){0,2}(?:on|to) (?:the |one )?(?:master|control.plane|same|announcing|first)\b'
    example:
    - MetalLB assigns an IP, which is not reachable.
    - The MetalLB external IP works only from the nodes.
    nearMiss: MetalLB assigns an IP at once.
  fix:
  - Add an L2Advertisement or a BGPAdvertisement for the pool, if none covers it.
  - Test the Service's port with curl, as the address does not answer ping even when all is well.
  next:
  - do: See whether an advertisement covers the pool.
    run: [kubectl, get, 'ipaddresspools,l2advertisements,bgpadvertisements', -A]
  - do: From another machine on the nodes' network, see whether ARP for the address is answered.
    run: [arping, ADDRESS]
  - do: See whether a speaker announces it, in the Service's events, and read the speakers' logs.
    run: [kubectl, describe, service, NAME]

- id: told-metallb-no-pool
  family: loadbalancer-failed
  summary: >-
    MetalLB has no address pool with a free IP for the load balancer; since 0.13 it reads IPAddressPool objects and no
    ConfigMap
  account:
    signs:
    - 'no (?:available|free) (?:ips?|address)|(?:external.?ip|service|svc|load.?balancer).{0,60}pending|pool.{0,40}(?:exhaust|is full|used up|ran out)|(?:\bno|(?:not|n''t) (?:giv|get|assign|allocat|hand)\w*(?: out)?(?: an?y?)?) (?:external.ip|address\b|ips?\b)'
    - 'metal.?lb'
    unless:
    - '(?:can.?t|can ?not|unable to|not able to|not|n''t) reach (?:the )?(?:kube-)?api'
    example: MetalLB logs no available IPs.
    nearMiss:
    - MetalLB has ten IPs.
    - With MetalLB the service is pending, and pods cannot reach the API server.
  fix:
  - Make or enlarge an IPAddressPool in MetalLB's own namespace.
  next:
  - do: See which pools there are, and in which namespace.
    run: [kubectl, get, ipaddresspools, -A]
  - do: See the Service's settings, endpoints and events.
    run: [kubectl, describe, service, NAME]

- id: told-ping-service
  family: harmless-message
  summary: >-
    a Service's ClusterIP or load balancer address is virtual and answers only on its ports, so it is normal that ping
    (ICMP) gets no reply
  effect: harmless
  account:
    signs:
    - '(?:not|n.?t|unable to|able to) ping.{0,30}(?:service|cluster.?ip|svc)|(?:service|cluster.?ip|svc)s?\b.{0,25}(?:not pingable|(?:answer|respond to|ignores) (?:ping|icmp))|ping\w* (?:to )?(?:the |a )?(?:service|cluster.?ip|svc).{0,30}(?:fail|time|loss)|(?:can.?t|can ?not|unable to|not able to|not|n''t) ping.{0,30}(?:external.?ip|load.?balancer|metal.?lb)|(?:external.?ip|load.?balancer|metal.?lb).{0,30}(?:not|n.t) (?:ping|(?:answer|respond)\w* (?:to )?ping)'
    - 'not|n.?t\b|unable|fail|time|loss|ignore'
    unless:
    - '(?:curl|wget|telnet|browser).{0,40}(?:fail|time[ds]? ?out|refus|hang)|(?:or|nor) (?:curl|access|reach|connect)'
    example:
    - I can't ping the service.
    - The load balancer IP does not answer ping.
    nearMiss:
    - I can't ping the node.
    - I can't ping the service, and curl times out.
  fix:
  - Test the Service's port with curl or nc.

- id: told-overlay-blocked
  family: pod-network-between-nodes
  summary: >-
    the pod network does not carry traffic between nodes, as when a firewall drops its VXLAN or IP-in-IP packets or it
    uses the wrong interface
  account:
    signs:
    - '\b(?:different|other|another|across|between|cross|inter|separate|remote).?(?:\w+ )?(?:nodes?|hosts?|workers?)\b|same (?:node|worker)|\b(?:8472|4789)\b|vxlan|ip-?in-?ip'
    - '(?:pods?|dns|service).{0,60}(?:not|n.?t|unable|\bno) .{0,20}(?:ping|reach|communicat|connect|access|talk|resolv)|(?:works? only|only works?).{0,30}same node|same node,? (?:it |they )?works?\b|(?:cross|inter).(?:node|host).{0,40}(?:fail|broke|time|drop)|(?:can.?t|can ?not|unable to|not able to) (?:communicate with|talk to) (?:\w+ ){0,2}pods?\b|(?:8472|4789|vxlan).{0,20}(?:block|clos|drop|fixed)|(?:\bno|n''t|not|lost|broken) (?:\w+ )?(?:connectivity|communication|traffic|connection|route)s? (?:\w+ )?between (?:the )?pods|(?:communication|connectivity|traffic|ping) between (?:the )?pods.{0,60}(?:fail|broke|not work|n''t work|time)|pod.to.pod.{0,60}(?:fail|broke|not work|n''t work|time)|(?:can.?t|can ?not|unable to|not able to|not|n''t) (?:ping|reach|access|connect to|curl) (?:\w+ ){0,2}pods?\b|only (?:\w+ ){0,3}(?:reach|ping|access|get).{0,70}same node|(?:\bno|n''t|not) (?:any )?(?:visibility|ping|network) between (?:the )?pods'
    explains: [crash, restarted, not-ready, initialise]
    example:
    - 'We have no ping between pods on different workers.'
    - Pods cannot reach pods on other nodes.
    - There is no connectivity between pods on different nodes.
    - I cannot ping a pod on another node.
    nearMiss: Pods run on other nodes too.
  fix:
  - Check which interface the agent chose.
  - do: 'If that is right, allow the overlay from the nodes'' addresses only: UDP 8472 or 4789, or IP protocol 4 and TCP 179.'
    risk: access
  next:
  - do: Find the network agent and kube-proxy on the nodes concerned, and read their logs.
    run: [kubectl, get, pods, -A, -o, wide]
  - do: While pinging a pod on this node from another, see whether the overlay's packets arrive.
    run: [tcpdump, -ni, any, -c, '20', udp port 8472 or udp port 4789 or ip proto 4]
    onNode: true

- id: told-mtu
  family: pod-network-between-nodes
  summary: the pod network's MTU is larger than the path allows, so large packets are dropped
  account:
    signs:
    - \bmtu\b.{0,80}(?:mismatch|too |wrong|\blower(?:[^_]|$)|reduc|issue|problem|fix|solv|differ)|(?:wrong|\blower(?:ed|ing)? |reduc|decreas|mismatch).{0,30}\bmtu\b|\b(?:large|big+)(?:er)?
      (?:packet|response|request|payload|download|transfer).{0,40}(?:\bhang|stall|drop|lost|freez|times? out)|(?:larger?|bigger|more|over|above) (?:than
      )?1[2-4]\d\d ?bytes|\bsmall\b.{0,100}\b(?:large|big+)(?:er)?\b.{0,50}(?:\bhang|stall|freez)|frag(?:mentation)? needed|(?:tls|ssl|https) (?:\w+ )?(?:hangs?|stalls?|freezes?|(?:gets? )?stuck)\b.{0,30}client.?hello|(?:hang|stall|stuck|freez)\w* (?:at|on|after) .{0,25}client.?hello
    explains: [crash, restarted, not-ready, image, initialise]
    example:
    - Lowering the MTU makes it work.
    - Replies of more than 1400 bytes never arrive.
    - From a pod curl hangs after Client Hello.
    - Small pages load, and big ones just hang.
    nearMiss:
    - 'eth0: mtu 1500'
    - '2: eth0: <BROADCAST,UP,LOWER_UP> mtu 1500 qdisc noqueue'
  fix:
  - Set the plug-in's MTU to that of the nodes' network less the overlay's header.
  next:
  - do: Compare the MTU of the node's interface with that of the pods' and the tunnel's.
    run: [ip, link]
    onNode: true

- id: told-ranges-overlap
  family: pod-network-misconfigured
  summary: the pod or Service CIDR overlaps the hosts' own network
  account:
    signs:
    - '(?:cidr|subnet|range|network)s?\b.{0,60}(?:overlap|conflict|collid|clash(?:es|ing|ed))|(?:overlap|collid|collision)\w*.{0,40}(?:cidr|subnet|range)|(?:pod|service|cluster).(?:cidr|subnet|network|range).{0,30}same (?:\w+ )?as .{0,20}(?:host|node|\blan\b|vpc|vpn|office|home)|(?:pods?|services?|cluster).?(?:cidr|subnet|network)\w*.{0,30}(?:same|inside|within|part of) (?:\w+ ){0,4}(?:host|node|\blan|vpc|vpn|office|home|internal|local|corporate)s? (?:network|subnet|range|cidr)|192\.168\.0\.0/16.{0,50}(?:\blan|(?:home|office|local|host) network|nodes?) (?:is|are|uses?) (?:on |in )?192\.168\.'
    - '\bpods?\b|service|cluster|docker|calico|flannel'
    explains: [crash, restarted, not-ready, creating]
    example:
    - The pod CIDR overlaps our LAN.
    - Our pod subnet lies inside the office network.
    - Calico has 192.168.0.0/16, and our office network is 192.168.5.0/24.
    nearMiss: The pod CIDR is 10.244.0.0/16.
  fix:
  - Choose ranges that nothing else uses.
  next:
  - do: Compare the pods' ranges with the nodes' addresses.
    run: [kubectl, get, nodes, -o, 'custom-columns=NAME:.metadata.name,PODS:.spec.podCIDR,ADDRESS:.status.addresses[0].address']

- id: told-dns-loop
  family: dns-forwarding-loop
  summary: CoreDNS forwards to itself in a loop, as the node's resolv.conf names systemd-resolved's local stub
  account:
    signs:
    - 'loop.{0,30}detected|detect\w* (?:a )?loop|(?:forward\w*|dns|resolver) loop|plugin/loop|loop plugin|forward\w* .{0,20}to itself|127\.0\.0\.53|systemd.resolved|/run/systemd/resolve'
    - 'core.?dns|kube-dns|detected for zone|plugin/loop'
    unless:
    - '(?:^\s*|[{,]")resolvconf\W+run/systemd/resolve/resolv\.conf'
    explains: [crash, restarted, not-ready]
    example: CoreDNS crashes on hosts with systemd-resolved.
    nearMiss:
    - CoreDNS crashes on one host.
    - |
      CoreDNS crashes.
      resolvConf: /run/systemd/resolve/resolv.conf
  fix:
  - Point the kubelet's resolvConf at /run/systemd/resolve/resolv.conf.
  next:
  - do: See whether CoreDNS reports a loop.
    run: [kubectl, -n, kube-system, logs, -l, k8s-app=kube-dns, --tail=20]

- id: told-search-domains
  family: dns-unanswered
  summary: >-
    with ndots:5 an outside name is first tried in the search domains, where a wildcard record or a slow resolver
    answers
  account:
    signs:
    - 'ndots.{0,80}(?:fix|work|problem|issue|caus|solv|help|slow)|search.(?:domain|suffix|path|list).{0,60}(?:append|added|wildcard|wrong)|wildcard.{0,40}(?:dns|record).{0,80}resol|with a (?:trailing|final) dot|(?:all|every) (?:\w+ )?(?:name|domain)s? resolves? to|resolves? to (?:the same|one|a wrong|the wrong|my (?:own )?public) (?:ip|address)|resol\w+ (?:all|every|any) (?:[\w-]+ ){0,2}(?:\w*names?|domains?|hosts?) to\b|(?:all|every|any) (?:[\w-]+ ){0,2}(?:\w*names?|domains?|hosts?|look.?ups?)\b,? (?:is |are |gets? |always )?(?:resolve[sd]? to|returns?|points? to) (?:the|my|our|one|a) (?:[\w''-]+ ){0,3}(?:v?ip|address)\b|(?:appends?|adds?) (?:the |my |our )?search.(?:domain|suffix)'
    - 'dns|resol|look.?up|ndots|search.domain'
    explains: [crash, restarted, not-ready]
    example:
    - The search domain is appended to every name.
    - DNS appends our search domain.
    - In a pod every public host name gets resolved to our ingress address.
    - The container resolves any outside domain to 192.0.2.7.
    nearMiss: options ndots:5
  fix:
  - End the name with a dot, lower ndots in dnsConfig, or take that domain out of the node's resolv.conf.
  next:
  - do: Read the pod's resolv.conf, and try the name there with nslookup.
    run: [kubectl, exec, POD, --, cat, /etc/resolv.conf]

- id: told-host-network-dns
  family: dns-policy-bypasses-cluster
  summary: a pod with hostNetwork uses the node's DNS unless its dnsPolicy is ClusterFirstWithHostNet
  account:
    signs:
    - 'host.?network.{0,80}(?:resol|dns|service name)|(?:resol|dns).{0,80}(?:host.?network)|clusterfirstwithhostnet.{0,30}(?:fix|solv|help)'
    - '(?:(?:can.?t|can ?not|unable to|not able to)|(?:not|n''t)|fail\w*) .{0,12}(?:resol|look.?up)|no such host|nxdomain|unknown ?host|\bno dns|(?:dns|resolution|look.?ups?|names?) (?:\w+ )?(?:fail|broke|not work|not found|n''t work)'
    unless:
    - '(?:^\s*|[{,]")dnspolicy\W+clusterfirstwithhostnet'
    - '(?:already (?:has|have|set|uses?)|even with|despite) (?:\S+ ){0,3}\W?clusterfirstwithhostnet'
    explains: [crash, restarted, not-ready, initialise]
    example: With hostNetwork it can't resolve Services.
    nearMiss:
    - With hostNetwork it resolves Services.
    - With hostNetwork it can't resolve Services, even with ClusterFirstWithHostNet.
  fix:
  - Set dnsPolicy to ClusterFirstWithHostNet.
  next:
  - do: Read the pod's resolv.conf, and try the name there with nslookup.
    run: [kubectl, exec, POD, --, cat, /etc/resolv.conf]

- id: told-cluster-domain
  family: dependency-host-wrong
  summary: it has cluster.local hard-coded, and this cluster has a different DNS domain
  account:
    signs:
    - '(?:custom|different|non.default|non.standard|another|changed the) (?:cluster|dns).?(?:dns )?(?:domain|suffix)|(?:other than|(?:not|n''t)(?: us\w+)?|instead of) \W{0,3}cluster\.local|hard.?cod\w+.{0,40}cluster\.local|cluster\.local.{0,40}hard.?cod|(?:our|my) cluster.?domain is'
    explains: [crash, restarted, not-ready, initialise]
    example: We have a custom cluster domain, and it fails.
    nearMiss: The cluster domain is the default.
  fix:
  - Set the chart's cluster domain, or use the short form NAME.NAMESPACE.svc.
  next:
  - do: Read the pod's resolv.conf, and try the name there with nslookup.
    run: [kubectl, exec, POD, --, cat, /etc/resolv.conf]

- id: told-policy-blocks
  family: networkpolicy-blocks
  summary: a NetworkPolicy blocks the connection, or the DNS look-up before it
  account:
    signs:
    - '(?:network.?polic\w+|netpol).{0,80}(?:block|break|broke|den(?:y|ie)|prevent|drop|fixed it)|(?:block|den(?:y|ie))\w*.{0,40}network.?polic|(?:after|since|once) .{0,30}(?:network.?polic|netpol|default.deny|deny.all)'
    unless:
    - 'no effect|does nothing|(?:not|n''t) (?:being )?(?:enforc|block|den[yi])|still (?:able to |can |be )?(?:reach|connect|talk|access|curl|ping|communicat|get through)|still (?:reachable|accessible|allowed|goes through|gets through)'
    explains: [crash, restarted, not-ready, initialise]
    example: The NetworkPolicy breaks DNS.
    nearMiss:
    - We have no NetworkPolicy.
    - The NetworkPolicy does not block anything.
    - I made a NetworkPolicy to deny ingress, and the pod is still reachable.
  fix:
  - do: If that traffic is meant to pass, add a policy that allows just that, and egress to the cluster's DNS on port 53.
    risk: access
  next:
  - do: See which policies select the caller and the server.
    run: [kubectl, get, networkpolicies, -A]

- id: told-no-endpoints
  family: service-without-pods
  summary: 'the Service has no endpoints: its selector or port name matches no ready pod'
  account:
    signs:
    - 'no (?:active )?endpoints(?:$|[^ ]| [^c])|(?:not|n''t) (?:have|show|list|get) any (?:active )?endpoints?|endpoint(?:s|slices?)?\b.{0,20}(?:<none>|(?:is|are|stays?|remains?|were|was) (?:empty|none|blank))|(?:empty|zero) endpoint(?:s|slice)|service.{0,20}without endpoints|127\.0\.0\.1:8181'
    explains: [crash, restarted, not-ready]
    example: no endpoints available for service "web"
    nearMiss: The Service has two endpoints.
  fix:
  - Compare the Service's selector and ports with the pods', and see whether those are ready.
  next:
  - do: See which Services have no addresses.
    run: [kubectl, get, endpointslices, -A]

- id: told-source-address
  family: service-no-local-backend
  summary: >-
    the client's source IP is replaced on the way (SNAT), as externalTrafficPolicy is Cluster or the load balancer
    proxies
  account:
    signs:
    - '(?:real|client|source|original|visitor)(?:''s)?.ip.{0,60}(?:not|n''t|lost|wrong|instead|replaced|hidden)|(?:not|n''t|\blos[et]|hides|wrong|how (?:to )?get) (?:\w+ ){0,3}(?:real|client|source|original).ip|(?:x-forwarded-for|x-real-ip|remote.addr|(?:white|allow).?list).{0,60}(?:not|n''t|internal|wrong)|(?:sees?|shows?|logs?|gets?) (?:only )?(?:the )?(?:node|internal|private|load.?balancer|cluster|pod)(?:''s)? ip.{0,30}(?:instead|rather than|not the)|preserv\w+ (?:the )?(?:client|source|real).ip|(?:client|source|remote).(?:ip|address)(?: address)? is (?:always )?(?:the |a )?(?:node|internal|private|load.?balancer|gateway|10\.)|instead of (?:the )?(?:real|actual|original) (?:client|visitor|user)'
    - 'ingress|service|load.?balancer|nginx|traefik|k[38]s|nodeport|trafficpolicy|snat|\bnode.?ip'
    example:
    - The ingress does not show the real IP.
    - Behind the ingress the app sees the node IP instead of mine.
    - The client IP is always the node's, behind the ingress.
    nearMiss: The ingress shows the client IP.
  fix:
  - do: Set externalTrafficPolicy to Local, or turn on the PROXY protocol at both ends.
    risk: disruption
  next:
  - do: See the Service's settings, endpoints and events.
    run: [kubectl, describe, service, NAME]

- id: told-ingress-class
  family: ingress-class-unmatched
  summary: no controller takes up the Ingress, as its ingress class is missing or matches none
  account:
    signs:
    - 'ingress.?class\w*.{0,60}(?:missing|not (?:set|found|match|specified|equal|defined)|invalid|ignor|wrong|empty|fixed|solved)|(?:ignoring|without|missing|valid) .{0,40}ingress.?class|\b(?:no|wrong|forgot|lacks) \W?ingress.?class|ingress (?:is )?(?:ignored|(?:not|never) picked up)|no ingressclass resource|ingress.?class\W+[\w-]+\W+ not found'
    example:
    - The controller is ignoring it for its ingress class.
    - No IngressClass resource with name internal found
    nearMiss: 'ingressClassName: nginx'
  fix:
  - Set ingressClassName to one of the cluster's IngressClasses.
  next:
  - do: Compare the Ingress's class with those that exist.
    run: [kubectl, get, 'ingressclasses,ingresses', -A]
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-default-certificate
  family: ingress-tls-secret-missing
  summary: >-
    the ingress controller serves its default self-signed certificate, as the TLS Secret is missing or invalid, or is
    not listed for that host name (SNI)
  account:
    signs:
    - 'fake.?cert|traefik default cert|ingress\.local\b|(?:serv|us|get|got|show|present|return|giv|fall)\w* (?:back to )?(?:the |its |a )?(?:own )?default (?:\S+ )?cert|default (?:ssl |tls )?cert\w* (?:is )?(?:being )?(?:serv|used|shown|instead)|(?:serv|present|return)\w+ .{0,12}self.signed.{0,20}instead|fake (?:\w+ ){1,3}cert|snake.?oil|acme co\b|(?:wrong|self.signed) (?:ssl |tls )?cert\w* (?:is )?(?:being )?(?:served|returned|presented)|(?:ingress|traefik).{0,30}(?:ignor\w+|(?:not|n''t) (?:us|pick|serv)\w+(?: up)?) (?:my |the |our )?(?:tls|ssl|custom) (?:secret|cert)'
    example:
    - I get the Kubernetes Ingress Controller Fake Certificate.
    - The browser shows a fake nginx certificate.
    - Traefik ignores my TLS secret.
    nearMiss: I get my own certificate.
  fix:
  - Put the Secret in the Ingress's namespace, and name the host both under tls and in a rule.
  - 'Test by that host name: a call by IP address, or openssl without -servername, always gets the default certificate.'
  next:
  - do: Compare the Ingress's tls hosts and secretName with the Secrets beside it.
    run: [kubectl, describe, ingress, NAME]
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-redirect-loop
  family: program-misconfigured
  summary: TLS ends before the ingress or the application, which sees plain HTTP and redirects to HTTPS in a loop
  account:
    signs:
    - 'too.many.redirect|redirect\w*.loop|(?:infinite|endless|constant).{0,10}(?:redirect|30[1278])|redirect\w* .{0,12}(?:too many times|to itself|forever|endlessly|in a loop)|keeps? (?:on )?redirecting|30[1278] loop|n.t redirecting properly|too many (?:\w+ )redirect|maximum \(\d+\) redirects|stopped after \d+ redirects|redirect(?:s|ion)? (?:limit|cycle)'
    - 'ingress|load.?balancer|nginx|traefik|\b[aen]lb\b|cloudflare|gateway|proxy'
    example:
    - Behind the ingress I get too many redirects.
    - 'Through the ingress curl stops: too many 308 redirects.'
    nearMiss: The ingress redirects once.
  fix:
  - Pass on X-Forwarded-Proto, and trust it from the proxy only.
  - do: Or, if the outer proxy itself redirects HTTP to HTTPS, turn the inner redirect off.
    risk: access
  next:
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]

- id: told-body-too-large
  family: program-misconfigured
  summary: >-
    the request's body exceeds a size limit (413), usually that of the ingress or reverse proxy in front, 1 MB by
    default in nginx
  account:
    signs:
    - '(?:http|status|code|error|gets?|getting|with|returns?|answers?|gives?|\ba)\W{1,3}413\b|(?:^| )413 (?:error|status|response|when|on|from)\b|(?:entity|payload|body|content|upload) (?:is )?too (?:large|big)|too large body|(?:rais|increas)\w+ .{0,40}body.size|body.size limit|upload\w* .{0,30}(?:over|above|larger than|bigger than|more than) \d+ ?m|(?:large|big)\w* (?:file )?uploads? (?:\w+ )?(?:fail|reject)'
    - 'ingress|nginx|proxy-body-size|upload|push|http|proxy|status|error|entity too'
    unless:
    - 'etcdserver|limit is 3145728|helm (?:install|upgrade).{0,200}too large|(?:installation|upgrade) failed'
    example:
    - The ingress answers 413 Request Entity Too Large.
    - Uploading a video ends in a 413 error.
    nearMiss: The ingress answers 403.
  fix:
  - Raise it, as with the annotation nginx.ingress.kubernetes.io/proxy-body-size.
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-proxy-timeout
  family: proxy-backend-unanswering
  summary: >-
    a timeout of the ingress proxy, or the idle timeout of the load balancer before it, ends the connection; nginx's
    proxy-read-timeout is 60 seconds by default
  account:
    signs:
    - '(?:504|time[ds]? ?out|disconnect|clos|drop|\bcut|\bdies?\b|abort).{0,60}(?:\b60 ?s|(?:one|\ba|\b1) min)|(?:after|exactly) (?:60 ?s|one minute|1 min).{0,60}(?:504|time[ds]? ?out|disconnect|clos|drop|\bcut)|proxy.read.timeout.{0,20}(?:fixed|solved)|(?:504|time[ds]? ?out|disconnect|clos|drop|\bcut).{0,30}after (?:exactly |about )?(?:15|30|50) ?s(?:ec\w*)?\b|(?:disconnect|clos|drop|reconnect)\w* every (?:minute|(?:30|50|60) ?s)'
    - 'ingress|nginx|proxy-read-timeout|contour|envoy|haproxy'
    example:
    - WebSockets through the ingress drop after 60 seconds.
    - Calls through Contour time out after 15 seconds.
    - Behind the ingress the WebSocket closes every minute.
    nearMiss: The ingress reloads every 60 seconds.
  fix:
  - Raise proxy-read-timeout and proxy-send-timeout, and the load balancer's idle timeout.
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-challenge-unreached
  family: resource-not-ready
  summary: the ACME HTTP-01 self check, made from inside the cluster, does not reach the solver at the public address
  account:
    signs:
    - 'http-?01.{0,80}(?:propagation|wrong status|fail|pending|stuck)|self.check.{0,40}(?:fail|get)|(?:acme.challenge|well-known|acme.{0,6}solver).{0,60}(?:404|403|time|refused|unreachable|(?:not|n''t) reach)|challenges? (?:\w+ ){0,2}(?:pending|stuck|h[au]ng|waiting)|self.domain.check.{0,30}fail|self.domain.check\W+fail'
    - 'http-?01|self.check|acme-challenge|well-known|http-solver|acme.solver|port 80\b|self.domain.check'
    example:
    - The http-01 self check fails with 404.
    - The self domain check keeps failing for our host.
    nearMiss: We use http-01.
  fix:
  - Make the domain's port 80 lead to the ingress controller, from within the cluster too.
  next:
  - do: See what the self check was answered.
    run: [kubectl, describe, challenges, -A]
  - do: Read cert-manager's log.
    run: [kubectl, -n, cert-manager, logs, deployment/cert-manager, --tail=50]

- id: told-untrusted-certificate
  family: tls-failure
  summary: the client does not trust the CA that signed the server's certificate
  account:
    signs:
    - 'signed by (?:an )?unknown authority|certificate.verify.failed|self.signed certificate in|unable to get local issuer|pkix path|(?:\bca|cert\w*) (?:is )?(?:not |un)trusted|(?:not|n''t) trust .{0,30}(?:\bca\b|cert)|\bca (?:bundle|cert\w*) (?:fixed|solved)|curl (?:-k|--insecure) works'
    unless:
    - '\(staging\) \w+|fake le (?:intermediate|root)'
    explains: [crash, restarted, not-ready, initialise, image]
    example: It fails with certificate signed by unknown authority.
    nearMiss:
    - The certificate is signed by our CA.
    - It does not trust the certificate from (STAGING) Pretend Pear.
  fix:
  - Give the client that CA's certificate.
  next:
  - do: See the names, issuer and dates of the certificate that is served.
    run: [openssl, s_client, -connect, 'HOST:PORT', -servername, HOST, -showcerts]

- id: told-mutual-tls
  family: mesh-requires-mtls
  summary: one side speaks mutual TLS (mTLS) and the other plain text, as when strict mode meets a pod without a sidecar
  account:
    signs:
    - 'mtls|mutual.tls|peer.?authentication|(?:without|\bno) (?:an? |the )?(?:istio )?sidecar.{0,60}(?:reset|reject)|permissive.{0,20}(?:fix|solv|work)'
    - 'strict|without (?:an? |the )?(?:istio )?sidecar|no sidecar|outside (?:of )?the mesh|(?:un|non.|not )(?:meshed|injected)|permissive'
    - '503|reset|fail|refus|reject|(?:can.?t|can ?not|unable to|not able to)|broke|(?:(?:not|n''t)|no) (?:connect|work|reach)'
    - 'istio|mesh|envoy|sidecar|linkerd|peer.?authentication|strict\W+mtls|mtls\W+strict'
    explains: [crash, restarted, not-ready]
    example:
    - With STRICT mTLS, calls from outside the mesh are reset.
    - With strict mTLS the calls fail.
    nearMiss: We turned on mTLS.
  fix:
  - Inject the caller too.
  - do: Or make that port PERMISSIVE, which lets in callers without a certificate.
    risk: access
  next:
  - do: See where strict mode applies.
    run: [kubectl, get, peerauthentications, -A]
  - do: Read the proxy's log on both sides, for its response flags.
    run: [kubectl, logs, POD, -c, istio-proxy, --tail=50]

- id: told-heapster
  family: metrics-api-missing
  summary: this old kubectl or dashboard asks Heapster, which is not installed, instead of metrics-server
  account:
    signs:
    - 'services? .{0,10}heapster|(?:look\w* for|asks?|asked|wants?|needs?|requires?|expects?|tries) .{0,15}heapster|heapster\W{1,3}(?:\w+ )?(?:not found|missing|not installed)'
    explains: [not-scaling]
    example: could not find the requested resource (get services http:heapster:)
    nearMiss: We left Heapster years ago.
  fix:
  - Upgrade the client.

- id: told-hairpin
  family: service-network-broken
  summary: hairpin mode is off on the node's bridge, so a pod cannot reach itself through its own Service
  account:
    signs:
    - '(?:its|their) own (?:\w+ )?(?:service|svc|cluster.?ip)\b(?:$|[^ ]| [^a]| a[^c])|(?:itself|themselves|\bself),? (?:via|through|using|by|over) .{0,12}(?:service|svc|cluster.?ip)|hairpin|(?:(?:can.?t|can ?not|unable to|not able to)|(?:not|n''t)|no) (?:reach|connect to|call|access|talk to) (?:it)?self|(?:service|svc).{0,20}from (?:with)?in(?:side)? (?:the|a) (?:same pod|pod (?:that |which )?(?:host|back|serv|behind))|(?:service|svc).{0,30}(?:routes?|points?|leads?) (?:back )?to (?:itself|the same pod)'
    - '(?:can.?t|can ?not|unable to|not able to)|(?:not|n''t)|\bno\b|fail|time|hang'
    - 'service|svc|cluster.?ip|hairpin'
    explains: [crash, restarted, not-ready]
    example:
    - A pod cannot reach its own Service.
    - I cannot call the Service from inside the pod that backs it.
    nearMiss: A pod has a Service.
  fix:
  - Set hairpinMode in the CNI bridge's configuration, or the kubelet's.
  next:
  - do: Find the network agent and kube-proxy on the nodes concerned, and read their logs.
    run: [kubectl, get, pods, -A, -o, wide]

- id: told-dns-five-seconds
  family: dns-unanswered
  summary: UDP DNS packets are dropped by a race in conntrack, and the resolver retries after 5 seconds
  account:
    signs:
    - '(?:dns|look.?up|resolution).{0,60}(?:\b5(?:\.0\d*)?|five)[ -]?s(?:ec\w*)?\b|(?:\b5|five)[ -]?s(?:ec\w*)?\b.{0,60}(?:dns|look.?up|resolution)|single-request-reopen.{0,30}(?:fix|solv|help)|conntrack race|insert_failed'
    explains: [crash, restarted, not-ready]
    example: DNS sometimes takes 5 seconds.
    nearMiss: DNS takes 5 ms.
  fix:
  - Run NodeLocal DNSCache, or set single-request-reopen in dnsConfig.
  next:
  - do: Look for a rising insert_failed.
    run: [conntrack, -S]
    onNode: true
  - do: Read CoreDNS's log.
    run: [kubectl, -n, kube-system, logs, -l, k8s-app=kube-dns, --tail=50]

- id: told-balancer-probe
  family: loadbalancer-health-check-failing
  summary: >-
    the cloud load balancer's health check fails, so it finds every backend unhealthy: usually its path does not answer
    200, or a firewall blocks the probes
  account:
    signs:
    - 'health.?(?:check|probe)s?|(?:targets?|backends?|backend services?|target group|instances) (?:\w+ ){0,3}(?:unhealthy|outofservice)|unhealthy (?:targets?|backends?)|(?:marked|shown?|reported) as unhealthy'
    - 'load.?balancer|\b[aen]?lb\b|\bgce\b|\bgke\b|\baks\b|target group|application gateway'
    - 'unhealthy|outofservice|\b(?:30[12]|40[134]|502)\b|stopped working|must .{0,20}200|health.?(?:check|probe).{0,30}path.{0,40}(?:fix|solv)'
    example:
    - The load balancer's health check gets a 301.
    - The load balancer has every node marked as unhealthy.
    nearMiss: The load balancer's health check passes.
  fix:
  - Point the health check at a path that answers 200, such as /healthz.
  - do: Or, if the probes time out, allow the load balancer's health check ranges to reach that port.
    risk: access
  next:
  - do: See the Service's settings, endpoints and events.
    run: [kubectl, describe, service, NAME]

- id: told-path-prefix
  family: program-misconfigured
  summary: the application does not know the ingress's path prefix, so its absolute links and assets miss that sub-path
  account:
    signs:
    - 'rewrite.target|sub.?path|path.prefix|(?:base|context|root).(?:path|url|href)|sub.?(?:folder|director)|(?:under|path|prefix) \W?/[a-z]+\W{0,3}(?:$| )|(?:can.?t|can ?not|unable to|not|n''t) (?:load|find|serve|get) (?:the |its |any )?(?:static|css|js\b|assets|stylesheets)|(?:static (?:files|content|resources)|\bcss|assets)\b.{0,30}(?:404|(?:not|n''t) (?:load|found))'
    - 'rewrite.target|sub.?path|path.prefix|(?:base|context|root).(?:path|url|href)|sub.?(?:folder|director)|(?:under|at|path|prefix)\W{1,3}/[a-z]+'
    - 'ingress|reverse.proxy'
    - '\bcss\b|\bjs\b|javascript|stylesheet|asset|static (?:file|content|resource)|\blinks?\b|redirect|blank|white (?:page|screen)|unstyled'
    example:
    - With rewrite-target on the ingress the CSS is not found.
    - "Behind the ingress its assets give 404.\npath: /wiki"
    nearMiss:
    - The ingress has a rewrite-target.
    - "Behind the ingress its assets give 404.\npath: /"
  fix:
  - Set the application's base path, or give it a host of its own.
  next:
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]

- id: told-proxy-protocol
  family: program-misconfigured
  summary: one side expects the PROXY protocol, and a caller that bypasses the load balancer does not send that header
  account:
    signs:
    - 'broken header|proxy.protocol.{0,60}(?:break|broke|error|fail|reset|fixed|solved|\b400\b)|(?:after|since) .{0,30}proxy.protocol'
    - 'proxy.protocol|broken header.{0,80}(?:nginx|ingress)|(?:nginx|ingress).{0,80}broken header'
    example: With the proxy protocol on we see broken header errors.
    nearMiss: The proxy protocol is on.
  fix:
  - do: Turn it on at both ends, and give the Service a hostname or ipMode Proxy so that pods go through the load balancer.
    risk: disruption
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-docker-driver-unrouted
  family: ingress-unreached
  summary: >-
    with the docker driver on macOS or Windows the node's IP is not routable from the host, so it takes a tunnel and
    127.0.0.1
  account:
    signs:
    - 'ingress|node.?port|minikube ip|192\.168\.49\.2(?:$|[^:\d]|:3\d{4})'
    - 'minikube'
    - '\bmac(?:os|book)?\b|\bos ?x\b|darwin|apple silicon|windows|\bm[1234]\b|wsl'
    - 'docker|192\.168\.49\.2|minikube tunnel'
    - '(?:not|n''t) (?:work|access|reach|open|load|respond|rout)|\bh[au]ng|time[ds]? ?out|(?:can.?t|can ?not|unable to|not able to)|unreachable|inaccessible'
    example: On my Mac with Docker, minikube's ingress does not work.
    nearMiss: On Linux, minikube's ingress does not work.
  fix:
  - Run minikube tunnel or minikube service, and call 127.0.0.1.

- id: told-flannel-range
  family: pod-network-misconfigured
  summary: the cluster's pod CIDR differs from flannel's network, by default 10.244.0.0/16
  account:
    signs:
    - 'pod-network-cidr[= ](?:192|172|10\.(?:[013-9]|2[0-35-9]|24[0-35-9]))|(?:cidr|subnet).{0,50}(?:differs?\b|different (?:from|than|to)|mismatch|(?:not|n''t) (?:match|contain|(?:the )?same))|differs? from .{0,20}cidr|(?:custom|different) pod.(?:cidr|subnet)|net-conf\.json.{0,30}(?:fix|solv)'
    - 'flannel'
    explains: [crash, restarted, not-ready, creating]
    example: kubeadm init --pod-network-cidr=192.168.0.0/16, then flannel crashes.
    nearMiss: kubeadm init --pod-network-cidr=10.244.0.0/16, then flannel crashes.
  fix:
  - do: Put the cluster's range in flannel's net-conf.json, and restart its pods.
    risk: disruption
  next:
  - do: See which network flannel is set to.
    run: [kubectl, get, configmaps, -A, --field-selector, metadata.name=kube-flannel-cfg, -o, yaml]

- id: told-detected-interface
  family: pod-network-misconfigured
  summary: the network agent autodetects the wrong interface or address on a node that has several
  account:
    signs:
    - '(?:multiple|two|several|dual|wrong|incorrect|bad) (?:network )?(?:nics?\b|interfaces?|adapters?)|multi.?homed|auto.?detect|ipv4address|(?:all|every|both) .{0,30}(?:same ip|10\.0\.2\.15)|--iface.{0,40}(?:fix|solv)|(?:picks|picked|chose|uses) (?:eth|ens|enp)\w+ instead'
    - 'calico|flannel|canal|cilium'
    explains: [crash, restarted, not-ready]
    example: Our Calico nodes have two interfaces.
    nearMiss: Our Calico nodes are small.
  fix:
  - do: Name the interface, as with IP_AUTODETECTION_METHOD or --iface.
    risk: disruption
  next:
  - do: Find the network agent and kube-proxy on the nodes concerned, and read their logs.
    run: [kubectl, get, pods, -A, -o, wide]

- id: told-selector-mismatch
  family: service-selector-mismatch
  summary: the Service's selector does not match the pods' labels
  account:
    signs:
    - 'selector.{0,60}(?:not|n''t) match.{0,40}(?:pod|label)|labels?.{0,40}(?:not|n''t) match.{0,30}selector|(?:wrong|incorrect|mismatch\w*|typo in) .{0,12}(?:selector|label)|selector (?:\w+ ){0,2}(?:mismatch|wrong|typo|differs|fixed it)|selects .{0,12}(?:old|wrong|no pod)'
    - '\bservices?\b|\bsvc\b'
    explains: [crash, restarted, not-ready]
    example: The Service has the wrong selector.
    nearMiss: The Service has a selector.
  fix:
  - Make the two agree.
  next:
  - do: Compare the Service's selector with the pods' labels.
    run: [kubectl, get, "services,pods", -A, -o, wide, --show-labels]

- id: told-policy-omits-dns
  family: networkpolicy-blocks
  summary: a NetworkPolicy limits egress and does not allow DNS on port 53, so the pod resolves no names
  account:
    signs:
    - '(?:network.?polic\w+|netpol)|default.deny|deny.all|egress (?:polic|rule)'
    - 'egress|default.deny|deny.all|(?:after|since) .{0,30}(?:network.?polic\w+|netpol)'
    - '(?:dns|resol\w+|look.?ups?).{0,40}(?:fail|block|broke|(?:(?:not|n''t)|no) work|stop|time[ds]? ?out)|(?:(?:can.?t|can ?not|unable to|not able to)|(?:not|n''t)|no longer) resolve|(?:lacks?|missing|omits?|forgot|(?:not|n''t|should|must|needs? to) (?:allow|include|permit)).{0,20}(?:\bdns\b|port 53)'
    explains: [crash, restarted, not-ready, initialise]
    example: Since we added an egress NetworkPolicy, the pods cannot resolve names.
    nearMiss: Our egress NetworkPolicy allows DNS.
  fix:
  - do: Allow egress to the cluster's DNS on port 53, both UDP and TCP.
    risk: access
  next:
  - do: See whether an egress rule allows port 53.
    run: [kubectl, describe, networkpolicies, -A]

- id: told-backend-in-another-namespace
  family: service-missing
  summary: an Ingress can only route to Services in its own namespace, and the backend is in another
  account:
    signs:
    - 'ingress'
    - '(?:service|svc|backend|target|workload)s? .{0,30}(?:in|from) (?:an?other|other|a different|different|a separate) namespace|ingress.{0,20}(?:cross|across).namespace|cross.namespace (?:ingress|backend)|mov\w+ the ingress .{0,30}namespace|ingress is in .{0,50}service is in'
    - '\b(?:503|404)\b|not found|(?:not|n''t) (?:work|find|exist)|(?:can.?t|can ?not|unable to|not able to)|unavailable'
    example: The Ingress gives 503 for a Service in another namespace.
    nearMiss: The Ingress gives 503 for a Service in the same namespace.
  fix:
  - Create the Ingress in the Service's namespace. Several Ingresses may share a host.
  next:
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]

- id: told-prefix-not-stripped
  family: program-misconfigured
  summary: >-
    the ingress passes the path's prefix on to a backend that serves at the root, as no rewrite strips it, which gives
    404
  account:
    signs:
    - 'ingress|httproute|sub.?paths?\b'
    - '\b404|cannot get /|not found'
    - 'only (?:the )?(?:root path|/ works)|root (?:path )?(?:\S+ )?works|works (?:only )?(?:on|at|with|for) (?:the )?root|(?:not|n''t) (?:being )?(?:strip|rewrit)|(?:prefix|path) is not removed|(?:sees|receives|gets) /\S+ instead of /|(?:rewrite-target|strip.?prefix).{0,20}(?:fixed|solved)|cannot get /\w'
    example:
    - Only the root path works through the ingress; others give 404.
    - Behind the ingress the backend says Cannot GET /api
    nearMiss: The ingress gives 404 on the root path.
  fix:
  - Strip the prefix, with rewrite-target and a capture group or with a StripPrefix middleware, or serve under it.
  next:
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-ingress-status-empty
  family: program-misconfigured
  summary: the controller publishes no address in the Ingress's status, so Argo CD holds the Ingress as Progressing
  account:
    signs:
    - 'ingress\w*.{0,60}progressing|progressing.{0,80}ingress|argo.{0,20}(?:stuck|wait\w*) (?:on|for) .{0,10}ingress|publish(?:ed|-)service.{0,30}(?:fix|solv)'
    - 'argo'
    - 'stuck|forever|stays?|remains?|always|never|indefinite|\bhang|wait'
    example: In Argo CD the Ingress stays Progressing.
    nearMiss: In Argo CD the Ingress is Healthy.
  fix:
  - Have the controller publish its address, with --publish-service or Traefik's publishedService, and see that its Service has one.
  next:
  - do: See whether the Ingress has an address.
    run: [kubectl, get, ingresses, -A]

- id: told-staging-issuer
  family: tls-failure
  summary: the certificate comes from Let's Encrypt's staging server, whose CA no client trusts
  account:
    signs:
    - 'fake le (?:intermediate|root)|\(staging\) \w+|(?:issued|signed) by .{0,30}staging|staging (?:issuer|cert|acme)|(?:letsencrypt|acme).staging|let.?s encrypt.{0,3} staging'
    - 'untrusted|(?:not|n''t) (?:trust|secure|valid|private)|insecure (?:in|warn)|invalid cert|authority.invalid|unknown authority|local issuer|(?:browser|cert\w*|security|ssl)s? (?:warn|reject)|(?:shows?|gives?|get) an? warning'
    example: The browser says not secure, and the issuer is Fake LE Intermediate X1.
    nearMiss: We tried the staging issuer first.
  fix:
  - Use an issuer whose server is https://acme-v02.api.letsencrypt.org/directory.

- id: told-vxlan-checksum
  family: pod-network-between-nodes
  summary: checksum offload on the VXLAN interface corrupts packets between nodes, so they are dropped or delayed
  account:
    signs:
    - bad udp c(?:hec)?ksum|tx-checksum-ip-generic|checksum.?offload|(?:tx|udp).(?:checksum|offload).{0,30}(?:off|disabl)|ethtool.{0,40}(?:tx|offload).{0,12}off|\b63[
      -]?s(?:ec\w*)?\b.{0,30}delay|(?:delay|takes?).{0,30}\b63[ -]?s|(?:vxlan|geneve|tunnel|vmxnet3).{0,30}offload|offload.{0,40}(?:vxlan|vmxnet3)|tx-udp_tnl
    - vxlan|flannel|calico|canal|overlay|cilium|geneve
    explains: [crash, restarted, not-ready]
    example:
    - With flannel, tcpdump shows bad udp cksum and calls time out.
    - Calico works only with tunnel offload turned off on the vmxnet3 card.
    nearMiss: With flannel, tcpdump shows udp sum ok.
  fix:
  - Turn tx-checksum-ip-generic off with ethtool on flannel.1 or vxlan.calico, on every node, or update the kernel.
  next:
  - do: Find the network agent and kube-proxy on the nodes concerned, and read their logs.
    run: [kubectl, get, pods, -A, -o, wide]
  - do: While pinging a pod on this node from another, see whether the overlay's packets arrive.
    run: [tcpdump, -ni, any, -c, '20', udp port 8472 or udp port 4789 or ip proto 4]
    onNode: true

- id: told-local-traffic-only
  family: service-no-local-backend
  summary: with externalTrafficPolicy Local, a node that runs none of the Service's pods drops its traffic
  account:
    signs:
    - 'traffic.?policy\W{1,4}(?:(?:is|to|set) ){0,3}\W?local|externaltrafficpolicy (?:\w+ ){0,3}cluster.{0,20}(?:fix|solv|work)'
    - 'only .{0,40}(?:nodes?|hosts?) (?:where|that|on which|running|with|hosting)|(?:one|single) node only|(?:other|some|remaining) nodes?.{0,40}(?:time|refus|fail|drop|hang|not |n''t )|nodes? (?:without|with no) .{0,12}pod|to cluster.{0,20}(?:fix|solv|work)'
    - 'traffic.?policy|node.?port|load.?balancer'
    example: With externalTrafficPolicy Local it answers only on the node where the pod runs.
    nearMiss: We set externalTrafficPolicy to Local.
  fix:
  - Send traffic only to nodes that have a pod, run one on each, or set the policy to Cluster.
  next:
  - do: See the Service's settings, endpoints and events.
    run: [kubectl, describe, service, NAME]

- id: told-grpc-unbalanced
  family: program-misconfigured
  summary: a Service balances connections, not requests, so a long-lived gRPC or keep-alive connection stays with one pod
  account:
    signs:
    - 'grpc|http/?2|keep.?alive|(?:long.lived|persistent) connection'
    - '(?:requests|traffic|calls|load).{0,50}\b(?:same|one|single|first) (?:\w+ )?(?:pod|replica|backend|instance)|only (?:one|the same|same|a single) (?:pod|replica)|uneven|unbalanced|imbalance|(?:not|n''t) (?:being )?(?:load.?)?(?:balanc|distribut|spread)|new (?:pods|replicas) .{0,20}(?:idle|no traffic)'
    example: All gRPC requests go to the same pod.
    nearMiss: The gRPC requests go to all pods.
  fix:
  - Balance in the client over a headless Service, or put a proxy or a mesh that speaks HTTP/2 between.

- id: told-envoy-refuses-old-http
  family: program-misconfigured
  summary: Envoy refuses HTTP/1.0 with 426 Upgrade Required, and that is what nginx's proxy_pass long sent by default
  account:
    signs:
    - 'upgrade required|(?:status|code|http|error|returns?|gets?|getting|gives?|with)\W{1,3}426\b|^426\b|(?:reject|refus)\w* http/1\.0|proxy_http_version 1\.1.{0,20}(?:fix|solv)|low_version'
    - 'istio|envoy|sidecar|contour|\bmesh\b'
    example:
    - With the Istio sidecar, nginx gets 426 Upgrade Required.
    - In the mesh nginx gets 426 Upgrade Required.
    nearMiss: With the Istio sidecar, nginx gets 200.
  fix:
  - Set proxy_http_version 1.1 in nginx, or have the client speak HTTP/1.1.

- id: told-mesh-blocks-egress
  family: server-denies-access
  summary: Istio blocks calls to hosts outside the mesh that have no ServiceEntry, as its outbound policy is REGISTRY_ONLY
  account:
    signs:
    - 'blackhole.?cluster|registry.only|(?:add|creat|without|\bno)\w* (?:an? )?service.?entry|(?:istio|sidecar).{0,50}(?:(?:can.?t|can ?not|unable to|not able to)|(?:not|n''t)) (?:reach|access|connect to|call) (?:the |any )?(?:external|outside|internet)'
    - '\b502\b|\buh\b|reset|block|(?:can.?t|can ?not|unable to|not able to)|fail'
    - 'external|outside|egress|outbound|internet|third.party|service.?entry'
    explains: [crash, restarted, not-ready]
    example: With REGISTRY_ONLY, calls to an external API get 502.
    nearMiss: Our outbound mode is REGISTRY_ONLY.
  fix:
  - do: Add a ServiceEntry for that host and port.
    risk: access
  next:
  - do: See which outside hosts the mesh knows.
    run: [kubectl, get, serviceentries, -A]

- id: told-target-port
  family: service-target-port-mismatch
  summary: the Service's targetPort is not the port that the container listens on
  account:
    signs:
    - 'target.?port.{0,60}(?:wrong|incorrect|mismatch|(?:not|n''t) match|differs|fixed it|solved)|(?:wrong|incorrect|mismatch\w*) (?:\w+ )?target.?port|target.?port\D{1,12}\d+.{0,30}\b(?:but|while).{0,40}listen|listen\w* on .{0,12}\d+.{0,30}\b(?:but|while).{0,40}target.?port'
    explains: [crash, restarted, not-ready]
    example: The targetPort is 80, but the app listens on 8080.
    nearMiss: The targetPort is 8080, and the app listens on it.
  fix:
  - Set targetPort to the port that the program listens on.
  next:
  - do: See the backend's endpoints and ports, and whether its pods are ready.
    run: [kubectl, get, 'services,endpoints,pods', -o, wide]

- id: told-short-name
  family: dependency-host-wrong
  summary: a Service's short name resolves only in its own namespace, and the caller is in another
  account:
    signs:
    - '(?:other|another|different|across|cross|separate).namespace'
    - '(?:(?:can.?t|can ?not|unable to|not able to)|(?:not|n''t)) (?:be )?resolve|no such host|nxdomain|unknown ?host|name or service not known'
    - 'short (?:\w+ )?name|(?:by|just|only) (?:its |the )?(?:service )?name|same namespace.{0,30}(?:works|fine|resolves)|(?:works|fine|resolves).{0,30}same namespace|(?:fqdn|full name) (?:works|resolves|fixed)|resolve host:? [a-z][\w-]*(?:[.,;]? |\.?$)|lookup [a-z][\w-]*(?: on|:)'
    explains: [crash, restarted, not-ready, initialise]
    example:
    - From another namespace the short name does not resolve.
    - 'The service is in another namespace: could not resolve host: web'
    nearMiss: From another namespace the short name resolves.
  fix:
  - Call it as NAME.NAMESPACE.svc.
  next:
  - do: Read the pod's resolv.conf, and try the name there with nslookup.
    run: [kubectl, exec, POD, --, cat, /etc/resolv.conf]

- id: told-backend-speaks-tls
  family: program-misconfigured
  summary: the ingress speaks plain HTTP to a backend that expects HTTPS, as no backend protocol is set
  account:
    signs:
    - '(?:backend|upstream|pod|app) (?:only )?(?:speaks|serves|expects|requires|listens on) (?:only )?(?:https|tls)|http request (?:was sent )?to (?:an )?https|backend-protocol.{0,30}(?:fixed|solved)'
    - 'ingress'
    - '\b(?:400|502)\b|bad (?:gateway|request)|reset|handshake'
    unless:
    - '(?:^\s*|[{,]")nginx\.ingress\.kubernetes\.io/backend-protocol\W+https'
    example: The backend only serves HTTPS, and the ingress gives 502.
    nearMiss:
    - The ingress serves HTTPS, and gives 502.
    - |
      The backend only serves HTTPS, and the ingress gives 502.
      nginx.ingress.kubernetes.io/backend-protocol: HTTPS
  fix:
  - Set the annotation nginx.ingress.kubernetes.io/backend-protocol to HTTPS, or your controller's like.
  next:
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]

- id: told-headers-too-large
  family: program-misconfigured
  summary: the response's headers, often a login's cookies, exceed the ingress proxy's buffer, which gives 502
  account:
    signs:
    - 'too big header|(?:large|big|huge|long) (?:\w+ )?(?:cookie|header)|(?:cookie|header)s? (?:is |are )?too (?:large|big)|proxy.buffer.size.{0,30}(?:fix|solv)|502.{0,30}(?:after|on) (?:the )?(?:\w+ )?(?:log.?in|sign.?in|callback)'
    - 'ingress|nginx'
    - '\b502\b|bad gateway'
    example: The ingress gives 502 after login, for users with large cookies.
    nearMiss: The ingress gives 502 on every page.
  fix:
  - Raise it, as with the annotation nginx.ingress.kubernetes.io/proxy-buffer-size.
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-no-ingress-controller
  family: ingress-class-unmatched
  summary: no ingress controller is installed, and an Ingress does nothing without one
  account:
    signs:
    - '(?:\bno|without an?y?|(?:(?:not|n''t)|never) (?:have|install\w*) an?y?) ingress.controller(?:$|[.,;]| (?:is |was )?(?:installed|running|deployed|yet|in|on)\b)|ingress.(?:controller|add.?on) (?:is|was) (?:not|never) (?:installed|enabled|deployed)'
    - 'address|(?:not|n''t) work|nothing|refused|unreachable|(?:can.?t|can ?not|unable to|not able to)'
    example: The Ingress has no address, and there is no ingress controller installed.
    nearMiss: The Ingress has an address from the ingress controller.
  fix:
  - Install an ingress controller, and name its class in the Ingress.
  next:
  - do: See whether any controller has registered a class.
    run: [kubectl, get, ingressclasses]

- id: told-policy-unenforced
  family: pod-network-misconfigured
  summary: the network plug-in probably does not enforce NetworkPolicy, as with flannel or where enforcement is off
  account:
    signs:
    - '(?:(?:network.?polic\w+|netpol)|deny.all|default.deny).{0,50}(?:no effect|(?:is|are) ignored|(?:not|n''t) (?:being )?(?:enforc|block)|still (?:reach|connect|talk|access))|(?:network.?polic\w+|netpol).{0,30}(?:does nothing|(?:not|n''t) (?:appl|den[yi]|tak\w+ effect))|(?:network.?polic\w+|netpol).{0,120}(?:still (?:able to |can |be )?(?:reach|connect|talk|access|curl|ping|communicat|get through)|still (?:reachable|accessible|allowed|goes through|gets through))|(?:still (?:able to |can |be )?(?:reach|connect|talk|access|curl|ping|communicat|get through)|still (?:reachable|accessible|allowed|goes through|gets through)).{0,80}(?:network.?polic|netpol)'
    - 'flannel|kindnet|kubenet|minikube|docker.desktop|vpc.cni|\beks\b|\baks\b|\bgke\b|still|no effect|does nothing|enforc'
    example:
    - With flannel our NetworkPolicy has no effect.
    - Our NetworkPolicy does nothing.
    - I made a NetworkPolicy to deny ingress to the database's pods, and they are still reachable.
    nearMiss: With flannel our NetworkPolicy is new.
  fix:
  - do: Review all existing policies, as they take effect at once. Then turn enforcement on in the plug-in, or use one that has it, such as Calico or Cilium.
    risk: disruption
  next:
  - do: Check that the policy's podSelector matches, and that no other policy allows the traffic.
    run: [kubectl, describe, networkpolicies, -A]

- id: told-subnets-untagged
  family: loadbalancer-failed
  summary: the AWS load balancer controller finds no subnets, usually as they lack the kubernetes.io/role/elb tag
  account:
    signs:
    - 'subnets?.{0,40}(?:(?:not|n''t) (?:\w+ )?tagged|untagged|(?:missing|lack|without|no) .{0,30}\btags?\b)|(?:(?:can.?t|can ?not|unable to|not able to)|(?:not|n''t)) (?:find|resolve) (?:any |a |at least one )?(?:suitable )?subnet|tagging .{0,20}subnets.{0,40}(?:fix|solv)|(?:n[o'']t|unable to|failed to) auto-?discover subnets(?:$|[^:])'
    - '\b[aen]lb\b|load.?balancer|auto-?discover subnets'
    unless:
    - unauthorizedoperation|accessdenied|not authorized|credential
    example:
    - 'The controller could not auto-discover subnets.'
    - No ALB is made, and our subnets are not tagged.
    nearMiss: The ALB is in two tagged subnets.
  fix:
  - Tag public subnets with kubernetes.io/role/elb=1, and private ones with kubernetes.io/role/internal-elb=1.
  next:
  - do: See the Service's settings, endpoints and events.
    run: [kubectl, describe, service, NAME]

- id: told-idle-connections
  family: program-misconfigured
  summary: a NAT gateway, a load balancer or IPVS forgets idle connections, so the next use of one hangs or is reset
  account:
    signs:
    - 'idle (?:\w+ )?connections?.{0,40}(?:drop|reset|\bcut|\bdie|hang|killed)|(?:drop|reset|hang|broken pipe).{0,50}after .{0,25}(?:idle|inactiv)'
    - '\bs?nat\b|ipvs|load.?balancer|\bnlb\b|\baks\b|\b(?:4|15) min|\b(?:350|900) ?s'
    example: Idle database connections are reset after 15 minutes.
    nearMiss: The load balancer has ten idle connections.
  fix:
  - Send TCP keep-alives more often than that timeout, or have the pool close idle connections sooner.

- id: told-rollout-drops-requests
  family: program-misconfigured
  summary: >-
    pods stop serving before the proxy or load balancer stops sending to them, so requests fail during each rollout
  account:
    signs:
    - '(?:\b50[234]s?\b|5xx|(?:dropped|failed|lost) (?:requests|connections)).{0,40}(?:during|on (?:every|each)|whenever) .{0,20}(?:rollout|rolling|deploy|scale.?(?:down|in)|pod termination)|(?:during|every|each) (?:a )?(?:rollout|rolling update|deploy\w*).{0,40}(?:\b50[234]s?\b|5xx)'
    example: We see a few 502s during every rolling update.
    nearMiss: We see 502 ever since the rolling update.
  fix:
  - Add a preStop sleep longer than the proxy takes to notice, and a readiness probe.

- id: told-websocket-not-upgraded
  family: program-misconfigured
  summary: a proxy on the way does not pass the WebSocket Upgrade, or polling requests reach different pods
  account:
    signs:
    - 'websocket handshake.{0,40}\b(?:400|404|426)\b|web.?sockets?\b.{0,50}(?:fail|return|get|giv|error).{0,25}\b(?:400|404|426)\b'
    - 'ingress|nginx|load ?balancer|traefik|haproxy|reverse proxy'
    example:
    - 'Behind the ingress: Error during WebSocket handshake: Unexpected response code: 400'
    - Pages load through the ingress, but each websocket fails with 400.
    nearMiss: WebSockets work behind the ingress.
  fix:
  - Have each proxy pass the Upgrade and Connection headers; for Socket.IO with several pods, turn on session affinity.
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-networkd-removes-routes
  family: pod-network-misconfigured
  summary: systemd-networkd removes the routes, ip rules or virtual IP (VIP) that it did not make, whenever it restarts or netplan is applied
  account:
    signs:
    - networkd|netplan apply|manageforeign
    - (?:remov|delet|flush|wipe|drop|los[et]|gone|disappear|vanish)\w*.{0,40}(?:\broutes?\b|\brules?\b|\bvip\b|virtual ip)|(?:\broutes?|\brules?|\bvip|virtual
      ip)\b.{0,30}(?:remov|delet|flush|wiped|lost|gone|disappear|vanish)
    explains: [crash, restarted, not-ready, node-down, host-error]
    example: After netplan apply the plug-in's ip rules are gone.
    nearMiss: After netplan apply the node has its address.
  fix:
  - Set ManageForeignRoutes=no and ManageForeignRoutingPolicyRules=no in networkd.conf, and KeepConfiguration=yes for an interface with a virtual IP.
  - do: Then restart the agent that made them.
    risk: disruption

- id: told-networkmanager-takes-devices
  family: pod-network-misconfigured
  summary: NetworkManager manages the CNI's interfaces, and removes their addresses or routes
  account:
    signs:
    - network.?manager.{0,60}(?:interfer|manag(?:es|ing)|takes? over|remov|delet|flush)|(?:disabl|stopp?)\w* network.?manager.{0,30}(?:fix|solv|help)
    - cali|flannel|cni|cilium|tunl|vxlan|veth
    explains: [crash, restarted, not-ready, node-down, host-error]
    example: NetworkManager keeps removing the address of flannel.1.
    nearMiss: '# Generated by NetworkManager, with flannel'
  fix:
  - do: List the plug-in's interfaces under unmanaged-devices in NetworkManager's configuration, and reload it.
    risk: disruption

- id: told-azure-drops-ipip
  family: pod-network-between-nodes
  summary: Azure's network drops IP-in-IP packets, which Calico uses between nodes by default
  account:
    signs:
    - azure
    - ip-?in-?ip|\bipip\b|tunl0
    - pod.to.pod|(?:other|different|across|between|cross).?(?:\w+ )?nodes?|(?:n[o']t|unable to) (?:ping|reach)
    explains: [crash, restarted, not-ready, node-down, host-error]
    example: On Azure VMs with Calico in IPIP mode, pods cannot reach other nodes.
    nearMiss: On Azure VMs with VXLAN, pods cannot reach other nodes.
  fix:
  - do: Switch Calico's IP pool to VXLAN.
    risk: disruption

- id: told-source-check-drops-pods
  family: pod-network-between-nodes
  summary: the cloud's source/destination check or port security drops packets that carry pod addresses
  account:
    signs:
    - (?:source|src).{0,3}(?:dest\w*|dst).?check|allowed.address.pairs?|port.security
    - calico|flannel|cilium|kube-router|host-gw|pod.to.pod
    - fail|error|not ?ready|n[o']t |unable|broke|break|lost|los[et]|stop|crash|denied|time[sd]? ?out|unreachable|fix|solv
    explains: [crash, restarted, not-ready, node-down, host-error]
    example: Calico pods cannot reach other nodes while the source/dest check is on.
    nearMiss: Calico pods cannot reach other nodes.
  fix:
  - do: Encapsulate all pod traffic, or allow the pod range on the nodes' network interfaces.
    risk: access
  next:
  - do: Find the network agent and kube-proxy on the nodes concerned, and read their logs.
    run: [kubectl, get, pods, -A, -o, wide]
  - do: While pinging a pod on this node from another, see whether the overlay's packets arrive.
    run: [tcpdump, -ni, any, -c, '20', udp port 8472 or udp port 4789 or ip proto 4]
    onNode: true

- id: told-reverse-path-filter
  family: pod-network-between-nodes
  summary: the kernel's reverse path filter (rp_filter) drops pod packets as martians, as they return by another interface
  account:
    signs:
    - martian (?:source|packet)|rp_filter.{0,50}(?:fix|solv|drop|break|broke|work(?:s|ed))
    - \bpods?\b|cilium|calico|flannel|\bcni|lxc\w+|kube
    explains: [crash, restarted, not-ready, node-down, host-error]
    example: Pods time out, and the kernel logs martian source for their addresses.
    nearMiss: Pods time out, and rp_filter is 0.
  fix:
  - do: Set rp_filter as the plug-in's documentation asks, in a sysctl.d file that sorts last.
    risk: access
  next:
  - do: See the settings.
    run:
    - sysctl
    - -a
    - -r
    - \.rp_filter
    onNode: true

- id: told-file-limit-huge
  family: program-misconfigured
  summary: the runtime passes on a huge open-file limit (LimitNOFILE=infinity), so a program that sizes tables by it stalls or eats memory
  account:
    signs:
    - 'limitnofile\W+infinit|\b10737418(?:16|24)\b.{0,30}(?:nofile|open files)|(?:ulimit|nofile|open files).{0,40}\b10737418(?:16|24)\b'
    - \boom|memory|100 ?% cpu|\bhang|stall|stuck|slow|n[o']t start
    - 'ulimit|(?:chang|lower|reduc|sett?)\w* .{0,30}nofile|nofile.{0,40}(?:fix|solv|caus)|limitnofile\W+infinit'
    explains: [crash, restarted, not-ready]
    example:
    - 'With LimitNOFILE=infinity the container hangs at 100% CPU.'
    - The broker hangs at its start, and ulimit -n in the pod prints 1073741816.
    nearMiss: The broker hangs at its start, and ulimit -n in the pod prints 1024.
  fix:
  - Lower the limit with ulimit -n before the program starts.
  - do: Or set LimitNOFILE to a finite number for the runtime's service, and restart it.
    risk: disruption

- id: told-wifi-drops-arp
  family: loadbalancer-address-unadvertised
  summary: the node's Wi-Fi interface does not pass on ARP requests for the load balancer's address unless it is in promiscuous mode
  account:
    signs:
    - metal.?lb|kube-vip|layer.?2|\bl2\b
    - wlan\d|wi-?fi|wireless|promisc
    - '\barp|unreachable|(?:n[o'']t|unable to) (?:reach|access|ping)|stops? (?:working|respond|answer)|time[ds]? ?out|(?:n[o'']t|unable to) (?:respon|answer)'
    example:
    - 'The nodes are on WiFi, and the MetalLB address stops answering after a minute.'
    - MetalLB's address cannot be reached; the nodes are on Wi-Fi and ARP gets no answer.
    nearMiss: MetalLB's address gets no ARP answer on our wired rack.
  fix:
  - Use wired Ethernet, or turn promiscuous mode on for the wireless interface.

- id: told-ipvs-lacks-strict-arp
  family: loadbalancer-address-unadvertised
  summary: kube-proxy runs in IPVS mode without strictARP, so every node answers ARP for the load balancer's address
  account:
    signs:
    - metal.?lb|kube-vip
    - strict.?arp\W+(?:is )?(?:false|off)|(?:all|every|multiple|several) (?:the )?nodes? (?:answer|respond|repl)\w* .{0,12}arp
    - ipvs
    unless:
    - '(?:^\s*|[{,]")strictarp\W+true'
    - 's/strictarp: false/strictarp: true'
    example: With MetalLB and IPVS, every node answers the ARP request.
    nearMiss:
    - With MetalLB and IPVS, strictARP is true.
    - 'For MetalLB with IPVS I ran sed -e "s/strictARP: false/strictARP: true/".'
  fix:
  - do: Set ipvs.strictARP to true in kube-proxy's configuration, and restart its pods.
    risk: disruption

- id: told-vpa-single-replica
  family: program-misconfigured
  summary: the VPA updater does not evict the only replica, as its min-replicas is 2 by default
  account:
    signs:
    - '\bvpa\b|vertical.?pod.?autoscal'
    - 'replicas?\W{1,5}1\b|(?:single|one|\b1) (?:replica|pod)\b|single.replica'
    - '(?:not|n''t|never) (?:\w+ ){0,2}(?:evict|recreat|restart|updat|appl|work|resiz)'
    unless:
    - '(?:^[\s-]*|")--min-replicas=1\b|(?:already (?:has|have|set|uses?)|even with|despite) (?:\S+ ){0,3}\W?min-?replicas\W+1\b'
    explains: [not-scaling]
    example: The VPA recommends more memory but never evicts our single replica.
    nearMiss:
    - The VPA evicts our single replica daily.
    - 'The VPA never evicts our single replica, even with minReplicas: 1.'
  fix:
  - do: Run two replicas, or set updatePolicy.minReplicas to 1 in the VPA and accept a gap at each resize.
    risk: disruption

- id: told-search-yellow-on-one-node
  family: program-misconfigured
  summary: with one data node, Elasticsearch cannot assign replica shards, so its status is yellow
  account:
    signs:
    - '\byellow\b'
    - 'number_of_data_nodes\W+1\b|(?:single|one|\b1) (?:data |elasticsearch |opensearch )?node'
    - 'shards?\b|elastic|opensearch'
    explains: [not-ready, unavailable]
    example: OpenSearch is yellow on our single node.
    nearMiss: OpenSearch is green on our single node.
  fix:
  - Add a data node, or bring back one that is down.
  - do: Or, if the cluster is meant to have only one data node, set the indices' number_of_replicas to 0. With more nodes that deletes the spare copies.
    risk: data-loss

- id: told-balancer-idle-timeout
  family: proxy-backend-unanswering
  summary: the cloud load balancer's idle timeout, 60 seconds on an AWS ELB or ALB, closes the connection whatever nginx allows
  account:
    signs:
    - '(?:clos|drop|disconnect|504|time[ds]? ?out|\bcut).{0,40}after (?:about |exactly |~)?(?:60 ?s|(?:one|1|a) minute)'
    - '\b[ae]lb\b|classic load.?balancer'
    - proxy.read.timeout
    example: Behind an ELB, streams are cut after 60s, though proxy-read-timeout is 900.
    nearMiss: Streams are cut after 60s, and proxy-read-timeout is unset.
  fix:
  - Raise the load balancer's idle timeout by its annotation, or send keep-alives more often.

- id: told-udp-port-closed
  family: service-network-broken
  summary: the nodes' security group or firewall allows only TCP on the Service's port, so UDP is dropped
  account:
    signs:
    - '\budp\b'
    - 'node.?ports?|load.?balancer'
    - 'only (?:\w+ ){0,2}tcp|tcp (?:\w+ ){0,2}works'
    - 'security.?group|firewall|\bnsg\b'
    example: The NodePort answers no UDP; the security group has only TCP rules.
    nearMiss: The NodePort answers UDP through the firewall.
  fix:
  - do: Add a UDP rule for that port, from the clients' addresses only, and see that the Service's port has protocol UDP.
    risk: access

- id: told-external-dns-cache-unsynced
  family: program-misconfigured
  summary: external-dns cannot list its sources, most often as its RBAC role or the binding's namespace is wrong
  account:
    signs:
    - 'failed to sync cache: timed out'
    - external.?dns
    - rbac|role|service ?account
    example: 'external-dns has a ClusterRole and logs: failed to sync cache: timed out'
    nearMiss: 'The kubelet logs: failed to sync secret cache: timed out'
  fix:
  - Compare its ClusterRole, and the namespace in its binding, with the release's own manifest. If they agree, see that it can reach the API server.
  next:
  - do: Read external-dns's log, with --log-level=debug, which says why it skips a record.
    run: [kubectl, logs, deployment/external-dns, --tail=100]

- id: told-wildcard-needs-dns01
  family: resource-not-ready
  summary: a wildcard certificate can only be issued by the DNS-01 challenge, and the issuer uses HTTP-01
  account:
    signs:
    - wild.?card
    - http-?01
    - '\*\.\w|wild.?card (?:ssl |tls )?cert'
    - 'n''t|not |never|fail|stuck|pending|unable'
    unless:
    - dns-?01
    example: Our wildcard certificate is never issued by the http01 solver.
    nearMiss: Our wildcard certificate is not issued by dns01, though http01 works.
  fix:
  - Add a dns01 solver to the issuer, or list each name.
  next:
  - do: See the challenge's state and reason.
    run: [kubectl, describe, challenges, -A]

- id: told-no-certificate-made
  family: resource-not-ready
  summary: >-
    cert-manager makes a Certificate only for an Ingress that has its issuer annotation and a tls entry with hosts and a
    secretName
  account:
    signs:
    - '\bno certificate (?:\w+ )?(?:is |was |gets )?(?:created|generated)|certificate (?:resource|object) (?:is |was )?(?:not|never) (?:being )?(?:created|generated)|(?:not|n''t) creat\w+ (?:a |the |any )?certificate (?:resource|object)|ingress.shim.{0,30}(?:not|n''t)'
    - ingress
    - cert-manager
    example: The Ingress has the cert-manager annotation, but no Certificate is created.
    nearMiss: cert-manager made a Certificate for the Ingress.
  fix:
  - Annotate the Ingress with cert-manager.io/cluster-issuer, and complete its tls section.
  next:
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]
  - do: Read cert-manager's log.
    run: [kubectl, -n, cert-manager, logs, deployment/cert-manager, --tail=50]

- id: told-renewed-certificate-not-reloaded
  family: config-stale
  summary: the certificate's Secret was renewed, and the program still serves the old one, as it reads it only at its start
  account:
    signs:
    - 'still (?:\w+ ){0,3}(?:old|expired|previous) (?:\w+ )?(?:cert|one)|(?:old|expired) cert\w* (?:is )?still'
    - 'renew|rotat|updated'
    - 'cert-manager|\bsecret\b'
    unless:
    - kubeadm
    example: The Secret was renewed, yet the pod still serves the old certificate.
    nearMiss: The Secret was renewed, and the pod serves it.
  fix:
  - do: Restart its pods after each renewal, or have it reload the file, which must not be mounted with subPath.
    risk: disruption
  next:
  - do: See the names, issuer and dates of the certificate that is served.
    run: [openssl, s_client, -connect, 'HOST:PORT', -servername, HOST, -showcerts]

- id: told-certificate-awaits-issuance
  family: resource-not-ready
  summary: >-
    the Certificate's Secret does not exist yet, as its issuance has not finished: the issuer is not ready, or an ACME
    challenge is pending
  depth: symptom
  account:
    signs:
    - 'issuing certificate as secret does not exist|waiting (?:for|on) certificate.?(?:request|issuance)'
    example: 'It says: Issuing certificate as Secret does not exist'
    nearMiss: Certificate is up to date and has not expired
  fix:
  - Mend what its request, order or challenge reports.
  next:
  - do: Follow it to its challenge.
    run: [kubectl, describe, 'certificaterequests,orders,challenges', -A]
  - do: Read cert-manager's log.
    run: [kubectl, -n, cert-manager, logs, deployment/cert-manager, --tail=50]

- id: told-node-port-on-own-node-only
  family: pod-network-between-nodes
  summary: 'the Service answers only on the pod''s own node: traffic is not forwarded between nodes, or externalTrafficPolicy is Local'
  account:
    signs:
    - 'only .{0,50}(?:node|host|worker) (?:where|on which|that|running|hosting).{0,25}\bpods?\b|only .{0,40}pod.s (?:own )?node|\bnodes? (?:other than|(?:that|which) (?:does not|doesn''t|do not|don''t) (?:run|host|have)|not (?:running|hosting)) .{0,30}(?:pods?|gateway|controller|ingress)|only (?:the )?pods (?:\w+ ){0,2}(?:on|to) (?:the |one )?(?:master|control.plane|same|announcing|first)\b.{0,30}(?:work|answer|respond|reachable)'
    - 'node.?port|load.?balancer|cluster.?ip|service|metal.?lb|external.?ip'
    example:
    - The NodePort answers only on the node where the pod runs.
    - The NodePort hangs on nodes that do not run the pod.
    - Through the Service only pods on the first node answer.
    nearMiss: The NodePort answers on every node.
  fix:
  - do: If the policy is Cluster, allow the overlay and forwarding between the nodes, from their addresses only. In a cloud, their security group must allow the pod's port.
    risk: access
  next:
  - do: See its externalTrafficPolicy.
    run: [kubectl, describe, service, NAME]
  - do: See whether forwarded packets are dropped.
    run: [iptables, -S, FORWARD]
    onNode: true

- id: told-outside-names-fail
  family: dns-unanswered
  summary: >-
    pods do not resolve external names, usually as CoreDNS's upstream resolver, from the node's resolv.conf, is wrong or
    unreachable from pods
  account:
    signs:
    - '(?:can.?t|can ?not|unable to|not able to|not|n''t) resolve (?:any )?(?:external|outside|public|internet|google\.com|github\.com)|(?:external|outside|public|internet) (?:dns|domain|host|name)\w*.{0,50}(?:fail|not work|n''t work|not resol|n''t resol|servfail)|resolves? .{0,40}but not (?:external|outside|public|google\.com)|(?:bad address|can''t find|resolve host:?) \W?(?:www\.)?google\.com'
    - '\bpods?\b|core.?dns|kube-dns'
    unless:
    - 'external-dns|externaldns'
    explains: [crash, restarted, not-ready, initialise]
    example:
    - Pods cannot resolve external names.
    - 'In a pod: wget: bad address ''google.com'''
    nearMiss: Pods resolve external names.
  fix:
  - do: Point the Corefile's forward, or the kubelet's resolvConf, at a resolver that pods can reach.
    risk: disruption
  next:
  - do: Read CoreDNS's log.
    run: [kubectl, -n, kube-system, logs, -l, k8s-app=kube-dns, --tail=50]
  - do: See where the Corefile forwards to, and try that resolver from a node.
    run: [kubectl, -n, kube-system, get, configmap, coredns, -o, yaml]
  - do: See whether the cluster's own names resolve; if not, pods do not reach CoreDNS.
    run: [kubectl, exec, POD, --, nslookup, kubernetes.default]

- id: told-pods-have-no-way-out
  family: pod-network-misconfigured
  summary: >-
    pods' traffic does not get out of the cluster: usually the node does not forward or masquerade (NAT) it, or only DNS
    fails
  account:
    signs:
    - '(?:pods?|containers?).{0,30}(?:(?:can.?t|can ?not|unable to|not able to|not|n''t) (?:reach|access|connect to|ping) (?:the )?(?:internet|outside world|external (?:network|ip)|8\.8\.8\.8)|(?:no|lost?) (?:internet|outbound|egress))|(?:no|(?:can.?t|can ?not|unable to|not able to|not|n''t) (?:reach|access|connect to)(?: the)?) internet.{0,30}(?:from|in|inside) (?:\w+ ){0,2}pods?\b'
    unless:
    - 'istio|network.?polic|air.?gap'
    explains: [crash, restarted, not-ready, initialise]
    example: Our pods cannot reach the internet.
    nearMiss: Our pods reach the internet.
  fix:
  - do: >-
      If an IP address fails too, have the node forward and masquerade the pod range; a private subnet also needs a NAT
      gateway.
    risk: access
  next:
  - do: See whether names resolve; if they do, routing is at fault.
    run: [kubectl, exec, POD, --, nslookup, example.com]
  - do: Read CoreDNS's log.
    run: [kubectl, -n, kube-system, logs, -l, k8s-app=kube-dns, --tail=50]
  - do: Look for a MASQUERADE rule for the pod range.
    run: [iptables, -t, nat, -S]
    onNode: true

- id: told-dns-server-unreached
  family: dns-unanswered
  summary: pods' queries do not reach CoreDNS, usually as its pods are down or the pod network between nodes drops them
  account:
    signs:
    - 'no servers could be reached|communications error to \S+#53|(?:can.?t|can ?not|unable to|not able to|not|n''t) (?:resolve|find) \W?kubernetes\.default'
    unless:
    - busybox
    explains: [crash, restarted, not-ready, initialise]
    example: nslookup says that no servers could be reached.
    nearMiss: nslookup answers at once.
  fix:
  - Mend whichever of CoreDNS, kube-proxy and the network agent is unwell.
  next:
  - do: See where CoreDNS runs, and query a pod's IP directly.
    run: [kubectl, get, pods, -A, -o, wide, -l, k8s-app=kube-dns]
  - do: Read CoreDNS's log.
    run: [kubectl, -n, kube-system, logs, -l, k8s-app=kube-dns, --tail=50]
  - do: Find the network agent and kube-proxy on the nodes concerned, and read their logs.
    run: [kubectl, get, pods, -A, -o, wide]

- id: told-busybox-nslookup
  family: dependency-host-wrong
  summary: 'the test may be at fault: dig, and busybox''s nslookup after 1.28, do not apply the search domains to such a name'
  account:
    signs:
    - 'nslookup.{0,60}busybox|busybox.{0,60}nslookup|\bdig (?:\+short )?[a-z][\w-]*(?: |$)'
    - 'can''t find [\w-]+\.(?:default|kube-system)\W+(?:nxdomain|no answer)|nxdomain.{0,60}but (?:curl|ping|wget|nslookup)'
    example:
    - 'In busybox, nslookup says: can''t find web.default: NXDOMAIN'
    - dig web gives NXDOMAIN, but curl works.
    nearMiss: In busybox, nslookup times out.
  fix:
  - Ask for the full name, as SERVICE.NAMESPACE.svc.cluster.local, or use dig +search.
  next:
  - do: Read the pod's resolv.conf, and try the name there with nslookup.
    run: [kubectl, exec, POD, --, cat, /etc/resolv.conf]

- id: told-musl-resolver
  family: dns-unanswered
  summary: >-
    Alpine's musl resolver gives up where glibc goes on, as when a search domain returns an empty answer or a reply
    needs TCP
  account:
    signs:
    - '(?:only|just) (?:\w+ ){0,3}alpine|alpine.{0,80}(?:debian|ubuntu|glibc).{0,30}(?:work|fine|resolve)|\bmusl\b.{0,60}(?:dns|resol)|(?:dns|resol).{0,40}(?:fail|not|n.t).{0,30}(?:in|on|with) alpine'
    - '\bdns|resolv|bad address'
    explains: [crash, restarted, not-ready, initialise]
    example: DNS fails only in Alpine images.
    nearMiss: DNS fails in all images.
  fix:
  - Lower ndots in the pod's dnsConfig, or use Alpine 3.18 or later, or an image with glibc.
  next:
  - do: Read the pod's resolv.conf, and try the name there with nslookup.
    run: [kubectl, exec, POD, --, cat, /etc/resolv.conf]

- id: told-cluster-name-used-outside
  family: dependency-host-wrong
  summary: a Service's name and ClusterIP work only inside the cluster, and the caller, such as a browser, runs outside it
  account:
    signs:
    - 'err_name_not_resolved|(?:from|on) (?:my |the )?(?:laptop|browser|host machine|local machine|workstation).{0,40}(?:svc\.cluster\.local|cluster.?ip)|(?:svc\.cluster\.local|cluster.?ip).{0,40}from (?:my |the )?(?:laptop|browser|host machine|local machine|workstation)'
    - 'svc\.cluster|cluster.?ip|https?://(?:[a-z]+-[\w-]+|backend|api):\d|service name'
    - 'not|n''t|fail|unable|time'
    example: The page calls http://orders-api:8080 and gets ERR_NAME_NOT_RESOLVED.
    nearMiss: The page calls https://shop.example.com and gets ERR_NAME_NOT_RESOLVED.
  fix:
  - Call it through an Ingress or a load balancer, or with kubectl port-forward.

- id: told-unready-peers-unpublished
  family: service-without-pods
  summary: >-
    a StatefulSet's pod has a DNS name only if serviceName is a headless Service that selects it, and only once it is
    ready
  account:
    signs:
    - '(?:\b[a-z][\w-]*-\d\.[a-z][\w.-]*|headless|statefulset).{0,50}(?:(?:can.?t|can ?not|unable to|not able to|not|n''t) (?:be )?resolv|nxdomain|no such host)|(?:can.?t|can ?not|unable to|not able to|not|n''t) resolve .{0,30}(?:each other|peers?|-\d\.[a-z])'
    - 'stateful.?set|headless'
    explains: [crash, restarted, not-ready, initialise]
    example: In our StatefulSet, db-1.db does not resolve.
    nearMiss: In our StatefulSet, db-1.db resolves.
  fix:
  - Make serviceName name a headless Service, and set publishNotReadyAddresses on it if the pods need each other to get ready.
  next:
  - do: See the backend's endpoints and ports, and whether its pods are ready.
    run: [kubectl, get, 'services,endpoints,pods', -o, wide]

- id: told-external-name-keeps-host
  family: program-misconfigured
  summary: >-
    an ExternalName Service is only a DNS alias, so the server gets the Service's name as Host and SNI, and does not
    recognise it
  account:
    signs:
    - external.?name
    - 'external.?name.{0,100}(?:\b(?:404|403|421)\b|certificate|host header|\bsni\b)|(?:\b(?:404|403|421)\b|host header|\bsni\b).{0,100}external.?name'
    - '\bservice\b'
    example: Our ExternalName Service gives 404.
    nearMiss: Our ExternalName Service resolves.
  fix:
  - 'Send the real host name: call it directly, or set upstream-vhost on the Ingress.'

- id: told-no-rule-matches
  family: program-misconfigured
  summary: probably no Ingress rule of the controller's class matches the request's Host header and path, so its default backend answers 404
  account:
    signs:
    - 'default.?backend\W{1,5}404|404.{0,20}default.?backend|404 page not found|response 404 \(backend notfound\)|\b404\b.{0,50}(?:using|by|via|with) (?:the )?(?:\w+ )?ip\b|\bip(?: address)? (?:gives|returns) (?:a )?404'
    - 'ingress|traefik'
    unless:
    - '(?:load.?balancer|\b[ae]?lb\b).{0,40}\b503\b|\b503\b.{0,40}(?:load.?balanc|\b[ae]?lb\b)'
    example:
    - The ingress only says default backend - 404.
    - Calling the ingress IP gives 404.
    nearMiss: The ingress says 502.
  fix:
  - Call it by the rule's host name, and check the rule's path and ingressClassName.
  next:
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]
  - do: Call the controller with that host.
    run: [curl, -v, -H, 'Host: HOST', 'http://ADDRESS/']
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-ingress-has-no-backend
  family: service-without-pods
  summary: the ingress has no ready endpoints to send to (503), usually as it names the wrong Service or port, or the pods are not ready
  account:
    signs:
    - '503 service (?:temporarily )?unavailable|service temporarily unavailable|no available server'
    - 'ingress|traefik'
    unless:
    - 'istio|during .{0,20}(?:roll|deploy)|intermittent|random|sometimes'
    example: The ingress says 503 Service Temporarily Unavailable.
    nearMiss: The ingress says 404.
  fix:
  - Make the Ingress name the Service and its port, and the Service's selector match ready pods.
  next:
  - do: See the backend's endpoints and ports, and whether its pods are ready.
    run: [kubectl, get, 'services,endpoints,pods', -o, wide]
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-ingress-has-no-address
  family: ingress-class-unmatched
  summary: >-
    the Ingress gets no address, usually as no controller serves its ingress class, or the controller's own Service has
    no external IP
  account:
    signs:
    - 'ingress.{0,40}(?:\bno|(?:not|n''t|never) (?:get|have|receive|show|assign)\w*(?: an?y?)?) (?:external |ip )?(?:address|ip)\b|address\W? (?:column |field )?(?:is|stays|remains) (?:always |still )?(?:empty|blank)|(?:empty|blank) address'
    - ingress
    unless:
    - '(?:real|client|source|static).ip'
    example: The Ingress never gets an address.
    nearMiss: The Ingress gets an address.
  fix:
  - Install a controller if there is none, and set ingressClassName to its class.
  next:
  - do: Compare the Ingress's class with those that exist, and see the controller's Service.
    run: [kubectl, get, 'ingressclasses,ingresses,services', -A]
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-rewrite-drops-path
  family: program-misconfigured
  summary: rewrite-target has no capture group, so since ingress-nginx 0.22 every request is rewritten to that one path
  account:
    signs:
    - '(?:every|all) (?:\w+ )?(?:request|path|url|route)s?.{0,40}(?:to (?:the )?(?:root|/(?: |$))|index|same page|home ?page)|(?:rest of the|sub.?)path.{0,20}(?:lost|dropped|removed)'
    - 'rewrite-target\W+/(?:\W? |\W?$|")|rewrite.target.{0,40}0\.22|0\.22.{0,40}rewrite.target'
    example:
    - 'With rewrite-target: / all requests go to the root.'
    - Since 0.22 rewrite-target sends every request to the root.
    nearMiss: 'With rewrite-target: /$2 all requests go to the root.'
  fix:
  - Capture the rest of the path, as in /app(/|$)(.*) with rewrite-target /$2, or drop the annotation.
  next:
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]

- id: told-passthrough-off
  family: program-misconfigured
  summary: >-
    the ssl-passthrough annotation is ignored, usually as ingress-nginx runs without --enable-ssl-passthrough, so it
    ends TLS itself
  account:
    signs:
    - '(?:ssl|tls).?pass.?through.{0,60}(?:ignor|not work|n''t work|no effect|still termin)|(?:ssl|tls).?pass.?through.{0,60}(?:does nothing|fake cert|default cert)'
    - 'nginx'
    unless:
    - '--enable-ssl-passthrough'
    example:
    - In nginx, ssl-passthrough has no effect.
    - With nginx, ssl-passthrough does nothing.
    nearMiss: In nginx, ssl-passthrough works.
  fix:
  - do: Start the controller with --enable-ssl-passthrough.
    risk: disruption
  next:
  - do: See the names, issuer and dates of the certificate that is served.
    run: [openssl, s_client, -connect, 'HOST:PORT', -servername, HOST, -showcerts]
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-annotations-of-other-controller
  family: program-misconfigured
  summary: the Ingress has ingress-nginx's annotations, which F5's NGINX controller ignores, as its own begin with nginx.org
  account:
    signs:
    - 'nginx ?inc\b|nginx-stable|f5 nginx|nginx/nginx-ingress'
    - 'nginx\.ingress\.kubernetes\.io/'
    - 'ignor|no effect|does nothing|n[o'']t (?:work|appl|tak|rewrit)'
    example: With nginxinc, nginx.ingress.kubernetes.io/rewrite-target does nothing.
    nearMiss: With nginxinc, nginx.org/rewrites does nothing.
  fix:
  - Use that controller's own annotations, or run the controller that they are for.
  next:
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]

- id: told-underscore-headers-dropped
  family: program-misconfigured
  summary: nginx drops request headers whose names have an underscore, by default
  account:
    signs:
    - 'headers?.{0,60}underscore|underscore.{0,40}headers?'
    - 'nginx|ingress'
    - 'drop|missing|strip|remov|never|not |n''t|lost'
    example: nginx drops our headers with an underscore.
    nearMiss: nginx drops our cookies.
  fix:
  - Use hyphens, or set enable-underscores-in-headers in the controller's ConfigMap.

- id: told-cors-headers-missing
  family: program-misconfigured
  summary: >-
    the response lacks CORS headers for that origin: neither the ingress nor the application adds them, or an error page
    answers the preflight request
  account:
    signs:
    - 'blocked by cors|access-control-allow-origin\W+ header|cors (?:error|issue|problem)|cors.{0,30}(?:not work|n.t work|fail)'
    - 'ingress|gateway|istio|traefik'
    example: Calls to the ingress are blocked by CORS policy.
    nearMiss: The ingress has CORS on.
  fix:
  - do: 'Allow that origin alone, in one place: in ingress-nginx, with enable-cors and cors-allow-origin.'
    risk: access
  next:
  - do: See what the preflight request is answered.
    run: [curl, -i, -X, OPTIONS, -H, 'Origin: ORIGIN', -H, 'Access-Control-Request-Method: POST', URL]

- id: told-sessions-not-shared
  family: program-misconfigured
  summary: each pod keeps its own sessions, and without session affinity a user's requests go to different pods
  account:
    signs:
    - 'logged out|log(?:s|ged) (?:me|users?) out|sessions? (?:is |are |gets? )?(?:lost|invalid)|los\w+ (?:the |their )?session|(?:sticky.sessions?|session.affinity).{0,20}(?:not|n''t) work|log.?in loop'
    - '(?:\b[2-9]|two|three|multiple|several|more than one) (?:replicas|pods)|sticky.session|affinity.cookie'
    example:
    - With two replicas, users are logged out at random.
    - Sticky sessions do not work behind the ingress.
    nearMiss: With two replicas, users stay logged in.
  fix:
  - >-
    Keep sessions in a shared store, or turn on cookie affinity at the ingress, which does not use the Service's
    sessionAffinity.

- id: told-ingress-is-http-only
  family: program-misconfigured
  summary: an Ingress routes only HTTP and HTTPS, so a database or other TCP or UDP port cannot be reached through it
  account:
    signs:
    - 'ingress (?:\w+ )?for (?:my |the |a )?(?:postgres|mysql|mariadb|mongo|redis|ssh|mqtt)|(?:postgres\w*|mysql|mariadb|mongo\w*|redis|ssh|mqtt|tcp|udp)(?: \w+)? (?:through|via|using|over) (?:an? |the )?(?:nginx.)?ingress'
    - '(?:can.?t|can ?not|unable to|not able to|not|n''t)|fail|refus|time'
    unless:
    - 'tcp-services|ingressroutetcp|tcproute'
    example: I cannot connect to MySQL through the ingress.
    nearMiss: I cannot open the shop through the ingress.
  fix:
  - do: Use a LoadBalancer Service or the controller's TCP passthrough, such as tcp-services, and limit who may connect.
    risk: access

- id: told-allow-list-sees-proxy
  family: server-denies-access
  summary: >-
    the allow list is compared with a node's or the load balancer's IP, as the client's source IP is not preserved, so
    all get 403
  account:
    signs:
    - '(?:white|allow).?list'
    - '\b403\b|forbidden'
    - 'source.range|ip.?(?:white|allow).?list'
    - 'ingress|traefik|whitelist-source-range'
    example:
    - With whitelist-source-range the ingress gives everyone 403.
    - With whitelist-source-range everyone gets 403.
    nearMiss: With whitelist-source-range the ingress admits us.
  fix:
  - do: Set externalTrafficPolicy to Local on the controller's Service, or turn on the PROXY protocol at both ends.
    risk: disruption
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-snippets-ignored
  family: program-misconfigured
  summary: >-
    ingress-nginx ignores or refuses snippet annotations, which are disabled by default from 1.9
    (allow-snippet-annotations)
  account:
    signs:
    - '(?:configuration|server).snippets?.{0,50}(?:ignored|no effect|(?:not|n''t|no longer|stopped) (?:work|appl))'
    - 'upgrad|updat|\b1\.(?:9|1\d)\b|\b4\.(?:8|9|1\d)\b'
    example: Since the upgrade our server-snippet is ignored.
    nearMiss: Our server-snippet works.
  fix:
  - Replace the snippet with a plain annotation.
  - do: >-
      Or allow snippets in the controller's ConfigMap. Whoever may write an Ingress can then read every Secret that the
      controller can.
    risk: access
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: told-scheme-not-forwarded
  family: program-misconfigured
  summary: >-
    TLS ends at the proxy, and the application does not get or trust X-Forwarded-Proto, so it builds http:// links and
    redirects
  account:
    signs:
    - 'mixed.content|(?:redirect|link|url|callback).{0,40}\bhttp\b\W{0,4}(?:instead of|rather than|not) \W?https|x-forwarded-proto.{0,30}(?:is|always|wrong|set to) \W?http\b'
    - 'ingress|load.?balancer|\b[aen]lb\b|traefik|reverse proxy'
    example: Behind the ingress the redirect goes to http instead of https.
    nearMiss: Behind the ingress the redirect goes to https.
  fix:
  - Set the application's public URL, or have it trust X-Forwarded-Proto from the proxy only.
  - do: Or, if another proxy ends TLS before ingress-nginx, set use-forwarded-headers. Whoever reaches the controller directly can then forge them.
    risk: access

- id: told-traefik-group-retired
  family: program-misconfigured
  summary: Traefik 3 reads only the API group traefik.io, and ignores routes and middlewares of traefik.containo.us
  account:
    signs:
    - 'traefik\.containo\.us'
    - 'traefik\W{1,3}v?3\b|to v3\b'
    - '404|not |n''t|fail'
    example: On Traefik v3 our traefik.containo.us routes give 404.
    nearMiss: On Traefik v2 our traefik.containo.us routes give 404.
  fix:
  - Install the new CRDs, and apply the objects again as traefik.io/v1alpha1.

- id: told-gateway-has-no-controller
  family: resource-unreconciled
  summary: >-
    no controller has taken up the Gateway: none is running for its GatewayClass's controllerName, or its Gateway API
    support is off
  account:
    signs:
    - waiting for controller
    - gateway
    example: The Gateway says Waiting for controller.
    nearMiss: The Gateway is programmed.
  fix:
  - Name a class whose controller runs. One that started before the Gateway API's CRDs were installed may need a restart.
  next:
  - do: See which classes are accepted.
    run: [kubectl, get, 'gatewayclasses,gateways', -A]

- id: told-azure-probe-path
  family: loadbalancer-health-check-failing
  summary: >-
    from AKS 1.24 Azure's load balancer probes the ingress controller over HTTP at /, gets 404, and sends it no traffic
  account:
    signs:
    - '(?:external|public|load.?balancer).?ip.{0,50}(?:times? out|timeout|unreachable|not (?:reach|access|respond))|(?:can.?t|can ?not|unable to|not able to|not|n''t) (?:reach|access) .{0,30}(?:external|public).?ip|(?:external|public).?ip.{0,20}(?:not|n''t) (?:answer|respond|work)|1\.24.{0,50}(?:times? out|unreachable|stopped (?:answer|work))|(?:times? out|unreachable|stopped working).{0,50}1\.24'
    - '\baks\b|azure'
    - 'nginx.ingress|ingress.nginx'
    unless:
    - 'health-probe-request-path'
    example:
    - On AKS the public IP of ingress-nginx times out.
    - On AKS 1.24 the ingress-nginx stopped answering.
    nearMiss: On EKS the public IP of ingress-nginx times out.
  fix:
  - >-
    Annotate the controller's Service with
    service.beta.kubernetes.io/azure-load-balancer-health-probe-request-path=/healthz.
  next:
  - do: See its annotations; check the network security group too.
    run: [kubectl, describe, service, NAME]

- id: told-balancer-is-internal
  family: loadbalancer-failed
  summary: the AWS load balancer controller makes internal load balancers by default, which the internet cannot reach
  account:
    signs:
    - 'internal-k8s|(?:creat|provision)\w+ (?:as )?(?:an )?internal (?:[an]lb|load.?balancer)'
    - '\b[an]lb\b|\beks\b'
    - '(?:from|over|on) (?:the )?(?:internet|outside)|public|internet.facing'
    example: The ALB is named internal-k8s-shop and times out from the internet.
    nearMiss: The ALB times out from the internet.
  fix:
  - do: If it is meant to be public, set its scheme annotation to internet-facing. That replaces the load balancer.
    risk: access

- id: told-nlb-hairpin
  family: service-network-broken
  summary: >-
    an NLB that preserves client IPs cannot send a connection back to the node that it came from (hairpin), so such
    calls time out
  account:
    signs:
    - '\bnlb\b'
    - 'same (?:node|instance|host)|hairpin|loopback'
    - 'time[ds]? ?out|hang'
    example: Calls to our NLB time out from the same node.
    nearMiss: Calls to our NLB time out from the office.
  fix:
  - do: Call the Service's cluster name, or turn preserve_client_ip off on the target group.
    risk: disruption

- id: told-node-port-firewalled
  family: service-network-broken
  summary: >-
    the NodePort answers within the cluster, so a firewall or security group usually blocks it from outside
    (30000-32767)
  account:
    signs:
    - node.?port
    - '\bec2\b|\baws\b|\beks\b|\bgke\b|\bgce\b|\bgcp\b|azure|oracle cloud|openstack'
    - '(?:time[ds]? ?out|(?:can.?t|can ?not|unable to|not able to|not|n''t) (?:be )?(?:reach|access|connect)).{0,50}(?:outside|laptop|browser|internet|public ip|externally)'
    - 'works|can (?:curl|access|reach)'
    example: The NodePort works on the EC2 node but times out from outside.
    nearMiss: The NodePort works on EC2 from outside.
  fix:
  - do: Allow that port on the nodes, from the clients' addresses only.
    risk: access
  next:
  - do: See the backend's endpoints and ports, and whether its pods are ready.
    run: [kubectl, get, 'services,endpoints,pods', -o, wide]

- id: told-metallb-node-excluded
  family: loadbalancer-address-unadvertised
  summary: >-
    MetalLB does not announce from nodes labelled node.kubernetes.io/exclude-from-external-load-balancers, as
    control-plane nodes are
  account:
    signs:
    - metal.?lb
    - 'exclude-from-external|single.(?:control.plane.)?node|only control.plane'
    - '(?:not|n''t|never) (?:\w+ )?(?:announc|advertis|reach|access|respond)|unreachable'
    - 'exclude-from-external|talos|kubeadm'
    example: On a single-node Talos cluster, MetalLB does not announce.
    nearMiss: On three workers, MetalLB does not announce.
  fix:
  - Run the speakers with --ignore-exclude-lb, or take the label off.
  next:
  - do: See which nodes have it.
    run: [kubectl, get, nodes, -l, node.kubernetes.io/exclude-from-external-load-balancers]
  - do: From another machine on the nodes' network, see whether ARP for the address is answered.
    run: [arping, ADDRESS]

- id: told-external-ips-unannounced
  family: loadbalancer-address-unadvertised
  summary: >-
    the address is in the Service's externalIPs, which MetalLB does not announce; it takes loadBalancerIP or its own
    annotation
  account:
    signs:
    - metal.?lb
    - '(?:^\s*|[{,]")externalips"?:|spec\.externalips'
    - 'not |n''t|unable|no longer'
    unless:
    - 'loadbalancerips?"?: ?"?\d'
    example: MetalLB does not answer for the address in spec.externalIPs.
    nearMiss: MetalLB does not answer for its address.
  fix:
  - Remove externalIPs, and ask for the address with MetalLB's loadBalancerIPs annotation.
  next:
  - do: From another machine on the nodes' network, see whether ARP for the address is answered.
    run: [arping, ADDRESS]

- id: told-selector-too-wide
  family: service-selector-mismatch
  summary: the Service's selector also matches other pods, which share the label, so some requests go to the wrong one
  account:
    signs:
    - '(?:same|shares?|common) (?:\w+ )?(?:label|selector)'
    - 'half of|intermittent|random|sometimes|every (?:other|second)|wrong (?:pod|app|service)'
    - 'service|endpoints'
    - 'refus|\b50[23]\b|\b404\b|wrong (?:pod|app|service)'
    example: Half of the calls to the Service are refused; the cache has the same label.
    nearMiss: All calls to the Service are refused.
  fix:
  - Add a label that only its own pods have to the selector.
  next:
  - do: See the backend's endpoints and ports, and whether its pods are ready.
    run: [kubectl, get, 'services,endpoints,pods', -o, wide]

- id: told-host-port-needs-portmap
  family: pod-network-misconfigured
  summary: hostPort needs the portmap plug-in in the node's CNI configuration, or the network plug-in's own support for it
  account:
    signs:
    - 'host.?ports?\b.{0,25}(?:(?:not|n''t) work|no effect|ignored|not (?:reach|access|expos))'
    - '\bcni\b|calico|flannel|cilium|weave'
    example: With Weave, hostPort does not work.
    nearMiss: With Weave, hostPort works.
  fix:
  - do: Chain portmap in the CNI's conflist, or turn on Cilium's kube-proxy replacement, and create the pod anew.
    risk: disruption
  next:
  - do: Look for its rule; no socket listens for a hostPort.
    run: [iptables, -t, nat, -S, CNI-HOSTPORT-DNAT]
    onNode: true

- id: told-sidecar-not-injected
  family: program-misconfigured
  summary: >-
    the sidecar is injected only as a pod is created, and only if its namespace or pod template has the label or
    annotation that the injector's webhook selects
  account:
    signs:
    - '(?:sidecar|istio.proxy|linkerd.proxy|envoy)s? (?:\w+ ){0,2}(?:not|n''t|never) (?:being |getting |get )?(?:auto\S* )?inject|(?:sidecar|auto\w*).inject\w*.{0,20}(?:not|n''t) (?:work|happen)|(?:not|n''t) inject\w* (?:the |a )?(?:\w+ )?(?:sidecar|proxy)'
    - 'istio|linkerd'
    example: The Istio sidecar is not injected.
    nearMiss: The Istio sidecar is injected.
  fix:
  - do: >-
      Label the namespace with istio-injection=enabled or its revision, or annotate it with linkerd.io/inject=enabled,
      and restart the pods.
    risk: disruption
  next:
  - do: See the namespaces' labels.
    run: [kubectl, get, namespaces, --show-labels]
  - do: See what the injector selects, and read its log.
    run: [kubectl, get, mutatingwebhookconfigurations, -o, yaml]

- id: told-server-speaks-first
  family: program-misconfigured
  summary: >-
    the mesh's proxy takes the port for HTTP, or waits to detect its protocol, while the server speaks first, as MySQL
    and SMTP do
  account:
    signs:
    - '(?:mysql|mariadb|smtp).{0,70}(?:istio|sidecar|linkerd)|(?:istio|sidecar|linkerd).{0,70}(?:mysql|mariadb|smtp)'
    - '\bhang|lost connection|initial communication|greeting|gone away'
    - 'istio|linkerd'
    explains: [crash, restarted, not-ready, initialise]
    example: With the Istio sidecar, MySQL connections hang.
    nearMiss: With the Istio sidecar, MySQL works.
  fix:
  - Name the Service's port tcp-NAME, or in Linkerd mark it opaque, and have both sides in the mesh.
  next:
  - do: Read the proxy's log on both sides, for its response flags.
    run: [kubectl, logs, POD, -c, istio-proxy, --tail=50]

- id: told-connection-reused-across-hosts
  family: program-misconfigured
  summary: >-
    two Gateways share one TLS certificate, so the browser reuses its HTTP/2 connection for the second host, which has
    no route there (404)
  account:
    signs:
    - '(?:same|shares?|sharing|wildcard) (?:\w+ ){0,2}cert'
    - '\b404\b'
    - istio
    - '(?:two|multiple|several|second|both) (?:\w+ )?(?:gateway|host)'
    example: Two Istio Gateways share a certificate, and one gives 404.
    nearMiss: One Istio Gateway gives 404.
  fix:
  - Use one Gateway with the wildcard host, and bind both VirtualServices to it.
  next:
  - do: Have Istio check its configuration.
    run: [istioctl, analyze, -A]

- id: told-route-not-for-mesh
  family: program-misconfigured
  summary: >-
    a VirtualService that lists gateways applies only there; calls inside the mesh need the gateway mesh and the
    Service's host too
  account:
    signs:
    - '(?:ignored|not appl\w+|n''t work|not work\w*).{0,30}(?:inside|within) the (?:mesh|cluster)'
    - virtual.?service
    - gateway
    example: The VirtualService works at the gateway and is ignored inside the mesh.
    nearMiss: The VirtualService is ignored at the gateway.
  fix:
  - Add mesh to its gateways and the Service's name to its hosts, and give the caller a sidecar.
  next:
  - do: Have Istio check its configuration.
    run: [istioctl, analyze, -A]

- id: told-external-dns-sees-nothing
  family: program-misconfigured
  summary: >-
    external-dns finds nothing to publish: usually its --domain-filter or sources leave the host out, or the Ingress or
    Service has no address yet
  account:
    signs:
    - 'all records are already up to date|(?:not|n''t) creat\w+ (?:any |the )?(?:dns )?records?|no (?:dns )?records? (?:is|are|gets?) (?:being )?created|no endpoints could be generated|dns (?:entr|record|name)\w* (?:\w+ )?(?:not|n''t|never) (?:being |getting )?(?:created|added)'
    - 'external.?dns|all records are already up to date'
    - '\bno |not |n''t|nothing'
    unless:
    - '\b40[13]\b|denied|forbidden|delet'
    example:
    - external-dns does not create any records.
    - 'No DNS entries are made: All records are already up to date'
    nearMiss: external-dns creates its records.
  fix:
  - Make the domain filter the hosted zone's name, list the source, and see that the object has a host and an address.
  next:
  - do: Read external-dns's log, with --log-level=debug, which says why it skips a record.
    run: [kubectl, logs, deployment/external-dns, --tail=100]

- id: told-external-dns-keeps-records
  family: program-misconfigured
  summary: external-dns deletes records only with --policy=sync, and only those whose TXT record has its owner ID
  account:
    signs:
    - '(?:not|n''t|never) (?:delet|remov|clean)\w* (?:up )?(?:\w+ ){0,2}records?|records? (?:\w+ ){0,2}(?:not|n''t|never) (?:being )?(?:deleted|removed|cleaned)'
    - external.?dns
    example: external-dns does not delete old records.
    nearMiss: external-dns deletes old records.
  fix:
  - do: After a --dry-run, set --policy=sync. It then deletes each record of its owner ID for which it has no source.
    risk: data-loss
  next:
  - do: Read external-dns's log, with --log-level=debug, which says why it skips a record.
    run: [kubectl, logs, deployment/external-dns, --tail=100]

- id: told-external-dns-denied
  family: workload-identity-failed
  summary: >-
    the DNS provider refuses external-dns's cloud identity: it lacks the IAM role for the zone, or the pod uses the
    node's identity instead of its own
  account:
    signs:
    - '\b403\b|access.?denied|insufficient (?:permission|authentication scope)|authorizationfailed'
    - external.?dns
    - 'cloud ?dns|route.?53|azure|googleapi|\bgke\b'
    unless:
    - 'cannot (?:list|watch) resource'
    explains: [crash, restarted, not-ready, initialise]
    example: external-dns gets 403 from Cloud DNS.
    nearMiss: external-dns writes to Cloud DNS.
  fix:
  - do: >-
      Bind its ServiceAccount to a cloud identity that may change that zone, and check the project or account that it is
      given.
    risk: access
  next:
  - do: See which IAM identity its ServiceAccount is bound to by workload identity.
    run: [kubectl, describe, serviceaccount, external-dns]

- id: told-cloudflare-distrusts-origin
  family: tls-failure
  summary: >-
    Cloudflare's strict mode refuses the origin's TLS, usually as the ingress serves its default certificate for that
    host
  account:
    signs:
    - '(?:error|code|gives?|shows?|gets?)\W{1,3}52[56]\b|\b52[56]\W+(?:invalid ssl|ssl handshake|error)|cloudflare\W{1,3}52[56]\b|\b52[56] (?:from|on|with|via) cloudflare'
    - 'cloudflare'
    example:
    - Cloudflare shows error 526.
    - We see Cloudflare 525 on every page.
    nearMiss: Cloudflare shows error 404.
  fix:
  - Give the Ingress a valid certificate for the host, issued by DNS-01 or by Cloudflare's origin CA.
  next:
  - do: See the names, issuer and dates of the certificate that is served.
    run: [openssl, s_client, -connect, 'HOST:PORT', -servername, HOST, -showcerts]

- id: told-bgp-down
  family: pod-network-misconfigured
  summary: >-
    Calico's BGP peering between nodes is down: usually it autodetected the wrong interface's IP, or a firewall blocks
    TCP 179
  account:
    signs:
    - 'bird is not ready|bgp (?:\w+ ){0,2}(?:not|n''t|never) (?:be )?establish'
    - calico
    explains: [not-ready]
    example: calico-node says that BIRD is not ready.
    nearMiss: calico-node says that BIRD is ready.
  fix:
  - do: Set Calico's IP autodetection to kubernetes-internal-ip, or to the right interface.
    risk: disruption
  - do: Or, if the addresses are right, open TCP 179 between the nodes.
    risk: access
  next:
  - do: See its peers' addresses and states.
    run: [calicoctl, node, status]
    onNode: true
  - do: Find the network agent and kube-proxy on the nodes concerned, and read their logs.
    run: [kubectl, get, pods, -A, -o, wide]

- id: told-ingress-host-unresolved
  family: ingress-unreached
  summary: an Ingress makes no DNS record, so its host name needs one, or an entry in the client's /etc/hosts
  account:
    signs:
    - 'could not resolve host|dns_probe_finished_nxdomain|server ip address could not be found'
    - ingress
    - 'minikube|\bkind\b cluster|docker.desktop|k3d|microk8s'
    unless:
    - '/etc/hosts|\bpods?\b|coredns'
    example: 'On minikube, curl to the Ingress says: Could not resolve host.'
    nearMiss: On minikube, curl to the Ingress says 404.
  fix:
  - Point the name at the ingress controller's address, which is 127.0.0.1 with a tunnel.
  next:
  - do: See the Ingress's address.
    run: [kubectl, get, ingresses, -A]

- id: told-namespace-selector-unmatched
  family: networkpolicy-blocks
  summary: a NetworkPolicy's namespaceSelector matches labels, not names, and the namespace probably lacks that label
  account:
    signs:
    - 'namespaceselector.{0,60}(?:block|not work|n.t work|not match|den(?:y|ie))'
    - 'network.?polic|netpol'
    unless:
    - 'kubernetes\.io/metadata\.name'
    example: The NetworkPolicy with a namespaceSelector still blocks the scraper.
    nearMiss: The NetworkPolicy has a namespaceSelector.
  fix:
  - do: Select the namespace by the label kubernetes.io/metadata.name.
    risk: access
  next:
  - do: See the namespaces' labels.
    run: [kubectl, get, namespaces, --show-labels]

- id: told-node-port-has-no-socket
  family: harmless-message
  summary: >-
    kube-proxy forwards a NodePort by packet rules and no longer opens a socket, so it is normal that netstat does not
    show it
  effect: harmless
  account:
    signs:
    - '(?:netstat|lsof|\bss -\w+).{0,40}(?:not|n''t) (?:show|list).{0,30}node.?port'
    unless:
    - 'refused|time[ds]? ?out|unreachable|(?:not|n.t|unable to) (?:access|reach|connect)'
    example: netstat does not list the NodePort.
    nearMiss: netstat lists the NodePort.
  fix:
  - Test it with curl at a node's address.

- id: told-solver-takes-wrong-zone
  family: resource-not-ready
  summary: the DNS-01 solver takes the wrong zone, as the SOA look-up gives a parent zone or a CNAME's target
  account:
    signs:
    - '(?:wrong|incorrect|parent) (?:dns |hosted )?zone|zone (?:\S+ )?not found'
    - 'dns-?01|challenge|acme'
    example: The DNS-01 challenge goes to the wrong zone.
    nearMiss: The disk is in the wrong zone.
  fix:
  - >-
    Delegate the zone in public DNS, or give cert-manager public resolvers with --dns01-recursive-nameservers and
    --dns01-recursive-nameservers-only.
  next:
  - do: See which zone public DNS gives for the name.
    run: [dig, SOA, _acme-challenge.DOMAIN]

- id: told-renewal-fails
  family: resource-not-ready
  summary: >-
    cert-manager's renewal of the certificate fails, usually as its ACME challenge no longer passes or the issuer is not
    ready
  account:
    signs:
    - '(?:not|n''t|never|fail\w* to) (?:being |been |get |getting )?(?:auto\w*.)?renew|renewal (?:\w+ )?(?:fail|stuck|not work)'
    - 'cert-?manager|let.?s.?encrypt'
    unless:
    - 'kubeadm|kubelet'
    example: cert-manager did not renew the certificate.
    nearMiss: cert-manager renewed the certificate.
  fix:
  - Mend what its request, order or challenge reports, and then retry with cmctl renew.
  next:
  - do: Read the reason in the order and its challenges.
    run: [kubectl, describe, 'orders,challenges', -A]
  - do: Read cert-manager's log.
    run: [kubectl, -n, cert-manager, logs, deployment/cert-manager, --tail=50]

- id: told-service-address-dead
  family: service-network-broken
  summary: >-
    the pods answer at their own IPs and not at the Service's: usually its selector or targetPort does not match them, or
    kube-proxy's rules are missing or bypassed
  account:
    signs:
    - '(?:pod.?ips?|endpoints?|pods? directly)\b.{0,80}\bbut\b.{0,50}(?:(?:service|svc|cluster).?ip|(?:via|through|with|by|using) (?:the |its )?(?:service|svc))|(?:(?:service|svc|cluster).?ip|(?:via|through) (?:the )?service).{0,60}\bbut\b.{0,40}(?:pod.?ips?|pods? directly)'
    - '(?:can|able to) (?:\w+ )?(?:curl|reach|access|connect|get)|works?\b|working'
    - '(?:can.?t|can ?not|unable to|not able to|not|n''t) (?:\w+ )?(?:curl|reach|access|connect|get|work)|time[sd]? ?out|hangs|refused'
    unless:
    - 'endpoints\W+<none>|ping\w* .{0,20}(?:service|cluster.?ip)'
    example: I can curl the pod IP but the ClusterIP times out.
    nearMiss: I can curl the pod IP and the ClusterIP.
  fix:
  - Make the selector and targetPort the pod's labels and port. If they are, mend kube-proxy on the caller's node, and load br_netfilter there.
  next:
  - do: Compare the Service's endpoints and ports with those that the pods listen on.
    run: [kubectl, get, 'services,endpoints,pods', -o, wide]
  - do: Read kube-proxy's log.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=kube-proxy, --tail=50]
  - do: See that bridged traffic passes iptables.
    run: [sysctl, net.bridge.bridge-nf-call-iptables]
    onNode: true

- id: told-only-port-forward-works
  family: listens-on-loopback
  summary: >-
    the program probably listens on 127.0.0.1 only, which port-forward reaches and a Service does not, or the Service's
    targetPort is wrong
  account:
    signs:
    - 'works? (?:\w+ ){0,2}(?:kubectl )?port.?forward\w*.{0,30}(?:\bnot|n''t).{0,30}(?:service|svc|pod.?ip)|port.?forward\w* (?:\w+ ){0,3}works.{0,40}(?:service|svc|pod.?ip)'
    - 'refused'
    example: 'It works with port-forward but not by the Service: connection refused.'
    nearMiss: It works with port-forward and by the Service.
  fix:
  - Have it listen on 0.0.0.0, at the Service's targetPort.
  next:
  - do: See which address it listens on.
    run: [kubectl, exec, POD, --, netstat, -ltn]

- id: told-second-interface-absent
  family: pod-network-misconfigured
  summary: >-
    Multus adds no interface, usually as its file is not the first in /etc/cni/net.d, so the runtime bypasses it, or the
    pod's networks annotation is wrong
  account:
    signs:
    - '(?:second(?:ary)?|additional|extra) (?:network )?(?:interface|nic)s?.{0,30}(?:\bnot|n''t|missing)|(?:\bno|not (?:\w+ ){1,3}|n''t (?:\w+ ){1,3}) ?(?:second(?:ary)?|additional|extra) (?:network )?(?:interface|nic)|only (?:\w+ ){0,3}eth0|\bno net1\b'
    - 'multus'
    example: With Multus the pod has only eth0.
    nearMiss: With Multus the pod has eth0 and net1.
  fix:
  - >-
    Make Multus's file the first in /etc/cni/net.d, and put k8s.v1.cni.cncf.io/networks on the pod template. Cilium
    needs cni.exclusive=false.
  next:
  - do: See which file comes first.
    run: [ls, /etc/cni/net.d]
    onNode: true
  - do: See the pod's annotations, and any AddedInterface events.
    run: [kubectl, describe, pod, NAME]

- id: told-search-suffix-refused
  family: dns-unanswered
  summary: >-
    with ndots:5 the name is first tried with the search domains, and a REFUSED or SERVFAIL for one of those stops the
    resolver
  account:
    signs:
    - 'search (?:domain|suffix|path).{0,60}(?:servfail|\brefused)|\bin \S+\.(?:local|com|org|net|io)\.(?:\S+\.)?(?:local|internal|lan|home|localdomain)\. (?:udp|tcp) [^"]*" ?(?:servfail|refused)'
    example:
    - A query for one search domain gets SERVFAIL.
    - '"A IN example.org.corp.lan. udp 38 false 512" SERVFAIL qr,rd 38'
    nearMiss: A query for one search domain gets NXDOMAIN.
  fix:
  - End the name with a dot, or lower ndots in the pod's dnsConfig, or have that search domain answered with NXDOMAIN.
  next:
  - do: See the pod's search domains.
    run: [kubectl, exec, POD, --, cat, /etc/resolv.conf]

- id: told-one-dns-pod-unreached
  family: dns-unanswered
  summary: >-
    probably one CoreDNS pod cannot be reached, as when traffic between nodes is dropped, so its share of the queries
    fails
  account:
    signs:
    - '(?:dns|nslookup|look.?ups?|resol\w+).{0,40}(?:half (?:of )?the time|50 ?%|every (?:other|second) (?:time|query|request))'
    - 'core.?dns|kube-dns|\bpods?\b'
    example: DNS in pods fails half of the time.
    nearMiss: DNS in pods fails all the time.
  fix:
  - Mend the pod network to that pod's node, such as its VXLAN port in the firewall.
  next:
  - do: Find the CoreDNS pods.
    run: [kubectl, get, pods, -n, kube-system, -l, k8s-app=kube-dns, -o, wide]
  - do: Ask each at its own address.
    run: [kubectl, exec, POD, --, nslookup, kubernetes.default.svc.cluster.local, ADDRESS]

- id: told-node-hosts-file-unread
  family: dependency-unreachable
  summary: the name is only in the node's /etc/hosts, which pods and CoreDNS do not read
  account:
    signs:
    - '(?:node|host|master|worker|machine)(?:''?s)? \W?/etc/hosts|/etc/hosts\W? (?:file )?(?:on|of) (?:the |my |each |all |every )?(?:node|host|master|worker)'
    - '(?:pods?|containers?|coredns).{0,30}(?:can.?t|can ?not|unable to|not able to|not|n''t) (?:resolve|use|see|read)'
    example: The name is in the node's /etc/hosts, and pods cannot resolve it.
    nearMiss: The name is in the node's /etc/hosts, and pods resolve it.
  fix:
  - Add the name to the pod's hostAliases, or to a hosts block in the Corefile.

- id: told-firewall-stops-upstream-dns
  family: dns-unanswered
  summary: >-
    CoreDNS forwards to a public resolver, and the firewall does not let DNS on port 53 out, so pods resolve no outside
    name
  account:
    signs:
    - 'behind (?:an? |the |our )?(?:\w+ )?(?:firewall|proxy)|(?:firewall|network) (?:\w+ )?blocks (?:\w+ )?(?:dns|port 53)|(?:corporate|company) network|air.?gap'
    - 'forward \. (?:8\.8\.|1\.1\.1\.1)'
    - '\bpods?\b.{0,40}(?:no internet|(?:can.?t|can ?not|unable to|not able to|not|n''t) (?:resolve|(?:reach|access) the internet))'
    - 'dns'
    example: Behind our firewall pods cannot resolve names. CoreDNS has forward . 8.8.8.8
    nearMiss: Pods cannot resolve names. CoreDNS has forward . 10.0.0.2
  fix:
  - Forward to the network's own resolver in the Corefile.
  next:
  - do: Read CoreDNS's log for timeouts.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=kube-dns, --tail=50]

- id: told-controller-on-node-port
  family: ingress-unreached
  summary: the ingress controller is exposed by a NodePort Service, so nothing listens on the nodes' ports 80 and 443
  account:
    signs:
    - 'port (?:80|443)\b.{0,40}(?:refus|closed|not (?:open|listen|work))|(?:nothing|not) listen\w* on (?:port )?(?:80|443)\b'
    - 'ingress.controller|ingress.nginx|nginx.ingress'
    - 'bare.?metal|kubeadm|on.?prem'
    - 'node.?port|\b3[0-2]\d{3}\b'
    unless:
    - 'host(?:network|port)\W+(?:true|80)'
    example: On bare metal, ingress-nginx answers on 30080, and port 80 is refused.
    nearMiss: On bare metal, ingress-nginx answers on port 80.
  fix:
  - Call the node port, or give the controller hostPorts or a load balancer such as MetalLB.
  next:
  - do: See the controller's Service.
    run: [kubectl, get, services, -A]

- id: told-grpc-through-http-ingress
  family: proxy-backend-unanswering
  summary: the ingress speaks HTTP/1.1 to a gRPC backend, as its backend protocol is not set to gRPC (HTTP/2)
  account:
    signs:
    - 'grpc\b.{0,30}(?:through|via|behind|over) .{0,20}(?:ingress|traefik|\balb\b)'
    - '\b(?:502|464)\b|(?:not|n''t) work|protocol.error'
    unless:
    - 'backend-protocol\S*\W+grpc|\bh2c\b'
    example: gRPC through the ingress gives 502.
    nearMiss: gRPC through the ingress works.
  fix:
  - >-
    Set it: backend-protocol: GRPC with TLS on the Ingress for ingress-nginx, the scheme h2c for Traefik,
    backend-protocol-version for an ALB.

- id: told-own-address-unreached-inside
  family: ingress-unreached
  summary: >-
    pods' calls to the cluster's own public address do not come back in (hairpin): the router lacks NAT loopback, or
    kube-proxy bypasses the load balancer
  account:
    signs:
    - '(?:ingress|public|external|load.?balancer) (?:ip|url|host\w*|domain|address).{0,30}from (?:inside |within )?(?:an? |the )?(?:pods?|cluster)\b|from (?:inside |within )(?:an? |the )?(?:pods?|cluster)\b.{0,50}(?:ingress|public|external|load.?balancer) (?:ip|url|host\w*|domain|address)'
    - 'time[sd]? ?out|hang|refused|reset|(?:can.?t|can ?not|unable to|not able to|not|n''t) (?:reach|access|connect)'
    - '(?:works|fine|reachable).{0,30}from (?:the |my )?(?:outside|internet|laptop|browser)|from (?:the |my )?(?:outside|internet|laptop|browser).{0,20}(?:works|fine)|metal+.?l?b|kube-vip|\bown (?:public|external|ingress|domain)|(?:resolves|points) to (?:the |our |my )?(?:ingress|traefik|load.?balancer)'
    example:
    - Calls to our public URL from a pod time out. It works from outside.
    - From inside the cluster our public domain hangs. It points to the ingress.
    nearMiss: Calls to our public URL from a pod work, as from outside.
  fix:
  - >-
    Call the Service by its cluster name, or have the cluster's DNS resolve the host to the ingress controller's
    Service.

- id: told-udp-flow-stale
  family: service-network-broken
  summary: >-
    a stale conntrack entry keeps the UDP flow pointed at the old pod, as long as the sender keeps its source port
  account:
    signs:
    - '\budp\b.{0,80}(?:after|when|once).{0,30}(?:restart|recreat|redeploy|reschedul)'
    - 'old (?:pod|ip|endpoint)|conntrack|black.?hol'
    example: UDP stops after a restart of the pod, and goes to the old IP.
    nearMiss: UDP works after a restart of the pod.
  fix:
  - Have the sender open a new socket, and upgrade kube-proxy or the network plug-in, which should clear such entries.
  next:
  - do: See where the flow leads.
    run: [conntrack, -L, -p, udp]
    onNode: true

- id: told-stream-buffered
  family: program-misconfigured
  summary: nginx buffers the backend's response, so streamed events reach the client late or all at once
  account:
    signs:
    - '(?:\bsse\b|server.sent.events?|event.?stream|streaming respons|chunked respons).{0,70}(?:buffer|at once|delay|only (?:\w+ )?(?:at the end|after))'
    - 'nginx'
    example: Behind nginx, server-sent events arrive all at once.
    nearMiss: Behind nginx, server-sent events arrive in time.
  fix:
  - 'Have the backend send X-Accel-Buffering: no, or turn proxy buffering off for that route.'

- id: told-https-redirect-unwanted
  family: program-misconfigured
  summary: >-
    ingress-nginx redirects HTTP to HTTPS with 308 whenever the host has a tls entry, unless ssl-redirect is false
  account:
    signs:
    - '(?:gets?|getting|got|answers?|returns?|gives?|always|why|disable|avoid)\b.{0,30}308 permanent redirect'
    - 'ingress'
    unless:
    - 'loop|too.many.redirect|endless|infinite|forever|itself|acme|ssl-redirect\W+false'
    example: The ingress answers 308 Permanent Redirect.
    nearMiss: The ingress answers 200.
  fix:
  - Call it with https.
  - do: Or set the annotation nginx.ingress.kubernetes.io/ssl-redirect to "false", which lets requests travel unencrypted.
    risk: access

- id: told-alb-path-is-exact
  family: program-misconfigured
  summary: an ALB takes the path / as exact unless pathType is Prefix, so every other path gets its default 404
  account:
    signs:
    - '\b404\b.{0,50}(?:other than|except|but) (?:the )?(?:root|/(?:\W|$))|only (?:the )?(?:root(?: path)?|/) works'
    - '\balb\b'
    - '\b404\b'
    unless:
    - 'pathtype\W+prefix'
    example: The ALB gives 404 for all paths except /.
    nearMiss: The ALB gives 404 for all paths.
  fix:
  - Use pathType Prefix, or the path /* with ImplementationSpecific.

- id: told-azure-address-elsewhere
  family: loadbalancer-failed
  summary: >-
    Azure cannot attach the static IP, usually as it is outside the nodes' resource group, where the controller looks,
    or its SKU differs
  account:
    signs:
    - '(?:not|n''t|fail\w* to) (?:creat|ensur)\w* (?:an? |the )?load.?balancer|(?:creating|sync)loadbalancerfailed|external.?ip.{0,30}pending'
    - '\baks\b|azure'
    - 'loadbalancerip|(?:static|reserved|existing) (?:public )?ip'
    unless:
    - 'azure-load-balancer-(?:resource-group|internal)'
    example: On AKS with a static IP, the external IP stays pending.
    nearMiss: On AKS the external IP stays pending.
  fix:
  - >-
    Name the IP's resource group in the annotation service.beta.kubernetes.io/azure-load-balancer-resource-group, and
    match the load balancer's SKU.
  next:
  - Read Azure's activity log for the nodes' resource group, which has the error.

- id: told-node-range-full
  family: pod-addresses-exhausted
  summary: the node's pod range has no free IP address, usually as host-local IPAM keeps stale reservations of dead pods
  account:
    signs:
    - 'no ip addresse?s? available in (?:range|network)'
    explains: [creating]
    example: 'Pods do not start: no IP addresses available in range'
    nearMiss: 'There are 200 IP addresses available in range.'
  fix:
  - If the node runs as many pods as its range has addresses, add nodes or give them larger ranges.
  - do: Or drain the node, remove the reservations under /var/lib/cni/networks whose sandboxes are gone, and uncordon it.
    risk: disruption
  next:
  - do: Compare the reservations with the node's pods.
    run: [ls, -R, /var/lib/cni/networks]
    onNode: true

- id: told-calico-unauthorized
  family: cni-agent-down
  summary: the API server rejects the token in Calico's CNI kubeconfig on the node, usually as calico-node has not refreshed it
  account:
    signs:
    - 'clusterinformation\W+connection is unauthorized'
    unless:
    - 'forbidden'
    explains: [creating, deleting]
    example: 'Pods hang with error getting ClusterInformation: connection is unauthorized'
    nearMiss: 'It gets ClusterInformation.'
  fix:
  - do: Restart calico-node on that node, which writes a new token. If Calico was uninstalled, move its file out of /etc/cni/net.d instead.
    risk: disruption
  next:
  - do: See whether it runs there.
    run: [kubectl, get, pods, -A, -l, k8s-app=calico-node, -o, wide]

- id: told-calico-nodename-missing
  family: cni-agent-down
  summary: calico-node does not run on the node, so it has not written /var/lib/calico/nodename
  account:
    signs:
    - '/var/lib/calico/nodename.{0,20}(?:no such file|missing|not found|n[o'']t exist)'
    explains: [creating]
    example: 'On one worker /var/lib/calico/nodename is missing.'
    nearMiss: '/var/lib/calico/nodename has the host name.'
  fix:
  - Get calico-node running there.
  - do: Or, if Calico was uninstalled, move its file out of /etc/cni/net.d.
    risk: disruption
  next:
  - do: See whether it runs there.
    run: [kubectl, get, pods, -A, -l, k8s-app=calico-node, -o, wide]

- id: told-bridge-keeps-old-address
  family: pod-network-misconfigured
  summary: the node's bridge cni0 still has the address of an earlier pod range, as after a reset or a rejoin
  account:
    signs:
    - 'cni0\W* already has an ip'
    explains: [creating]
    example: 'Pods do not start, as cni0 already has an IP address.'
    nearMiss: 'cni0 has an IP address.'
  fix:
  - do: Drain the node, and reboot it, so that the bridge is made anew.
    risk: disruption
  next:
  - do: Compare its address with the node's podCIDR.
    run: [ip, address, show, cni0]
    onNode: true

- id: told-https-hangs-http-works
  family: pod-network-between-nodes
  summary: the pod network's MTU is probably larger than the path allows, so the large packets of a TLS handshake are dropped while small plain HTTP passes
  account:
    signs:
    - '\bhttps\b[^:].{0,50}(?:but|while|whereas|though) (?:\w+ ){0,3}http\b[^:]|\bhttp\b[^:].{0,30}(?:works?|fine|\bok\b).{0,30}\bhttps\b(?:[^:]|$)'
    - '\bhang|stall|stuck|freez|time[sd]? ?out'
    - '\b(?:from|in|inside|within) (?:an? |the |my |our |any )?(?:pods?|containers?)\b|\b(?:pods?|containers?) (?:\w+ ){0,4}(?:can|request|reach|access)'
    unless:
    - 'ingress|x509|certificate|istio|https?_proxy'
    explains: [crash, restarted, not-ready, initialise]
    example: From a pod HTTP works and HTTPS hangs.
    nearMiss: Through the ingress HTTP works and HTTPS hangs.
  fix:
  - Set the MTU in the plug-in's own configuration to that of the path less the overlay's header. Only pods made after that get it.
  next:
  - do: See whether full-sized packets pass; if they do, look for a firewall on port 443.
    run: [kubectl, exec, POD, --, ping, -c, '3', -M, do, -s, '1400', ADDRESS]

- id: told-cloud-provider-absent
  family: loadbalancer-unprovided
  summary: no cloud controller manager acts on the Service, as is usual in a self-built cluster, so no load balancer is made; if one runs, the Service's events say why
  account:
    signs:
    - '(?:load.?balancer|\b[en]lb\b|external.?ip).{0,60}pending|pending.{0,40}(?:load.?balancer|\b[en]lb\b)'
    - '\b(?:aws|ec2|elb|gce|gcp|azure|openstack|hetzner|digital.?ocean)\b'
    unless:
    - '\b(?:eks|gke|aks|doks|kops|eksctl|metal.?lb|minikube|k3s)\b|cloud.controller|\bccm\b|load.balancer.controller|syncloadbalancerfailed|ensuring load balancer|creatingloadbalancerfailed|\bquota\b'
    example: On our EC2 machines the LoadBalancer is pending.
    nearMiss: On EKS in AWS the LoadBalancer is pending.
  fix:
  - Install the cloud's controller manager, with its credentials and a providerID on each node, or use a NodePort.
  next:
  - do: See the Service's events; with none, nothing acts on it.
    run: [kubectl, describe, service, NAME]

- id: told-layer2-unheard
  family: loadbalancer-address-unadvertised
  summary: >-
    MetalLB's layer 2 announcement (ARP) does not reach the client: usually the pool is outside the nodes' subnet, or the
    network drops unknown addresses
  account:
    signs:
    - '(?:(?:not|n''t)|\bno|nothing|nobody) (?:\w+ ){0,2}(?:arp\b|respon|reach|answer|access|connect)|unreachable|inaccessible|time[ds]? ?out|no route to host|not from outside'
    - 'metal.?lb'
    - 'protocol\W+layer2|kind\W+l2advertisement'
    - 'external.?ip|address|\bips?\b'
    unless:
    - 'wi-?fi|wlan|raspberry|strict.?arp|exclude-from|pending|\bping|externaltrafficpolicy\W+local|\bkind (?:cluster|create)|minikube|docker.desktop'
    - 'only (?:the )?pods'
    example: "My desktop cannot reach the MetalLB address.\nkind: L2Advertisement"
    nearMiss: My desktop cannot reach the MetalLB address.
  fix:
  - Take the pool from unused addresses of the nodes' own subnet, or route its range to a node.
  next:
  - do: Compare the pool with the nodes' addresses.
    run: [kubectl, get, nodes, -o, wide]
  - do: From another machine on the nodes' network, see whether ARP for the address is answered.
    run: [arping, ADDRESS]

- id: told-route-in-other-namespace
  family: route-rejected
  summary: a Gateway admits only routes of its own namespace unless allowedRoutes says more, and a parentRef without a namespace looks beside the route
  account:
    signs:
    - '(?:http|grpc|tls|tcp).?routes?\b.{0,40}(?:different|another|other|separate) namespace|(?:different|another|other|separate) namespace.{0,40}(?:http|grpc|tls|tcp).?route'
    - '(?:not|n''t|never|\bno) (?:\w+ ){0,3}(?:work|effect|attach|accept|picked|status)|ignored|\b404\b'
    - 'gateway'
    unless:
    - 'from\W+all\b|refnotpermitted'
    example: An HTTPRoute in another namespace than the Gateway is ignored.
    nearMiss: An HTTPRoute in another namespace than the Gateway works.
  fix:
  - do: Name the Gateway's namespace in the route's parentRefs, and allow the route's in the listener's allowedRoutes.
    risk: access
  next:
  - do: See whether the route is accepted.
    run: [kubectl, describe, httproutes, -A]

- id: told-balancer-finds-none-healthy
  family: loadbalancer-health-check-failing
  summary: the load balancer's health check probably fails on every node, as when its path gets the ingress's 404, so it has nowhere to send requests
  account:
    signs:
    - '(?:load.?balanc\w+|\b[ae]?lb\b).{0,40}\b503\b|\b503\b.{0,40}(?:load.?balanc|\b[ae]?lb\b)'
    - '(?:directly|node.?port|node.?ip).{0,40}(?:works?|fine|answers)|(?:works?|working|fine|answers).{0,60}(?:directly|node.?port|node.?ip)|(?:accessed|called|hit|reached) directly'
    example: The load balancer gives 503, and the NodePort works.
    nearMiss: The load balancer gives 503, and so does the pod.
  fix:
  - Point the health check at the right port and a path that answers 200, such as /healthz, or make it a TCP check.
  next:
  - See the health of its targets in the cloud's console.

- id: told-headless-has-no-record
  family: service-without-pods
  summary: a headless Service has a DNS record only while its selector matches a ready pod
  account:
    signs:
    - '(?:can.?t|can ?not|unable to|not able to|not|n''t) (?:be )?resolv|nxdomain|no such host|unknown.?host'
    - 'clusterip\W+none'
    unless:
    - 'publishnotreadyaddresses\W+true|stateful.?set.{0,40}(?:peers?|each other)|-\d\.[a-z]|kubernetes\.default'
    example: "The name db does not resolve.\nclusterIP: None"
    nearMiss: "The name db does not resolve.\nclusterIP: 10.96.3.3"
  fix:
  - Make the selector match the pods' labels, and get them ready.
  next:
  - do: See whether it has endpoints.
    run: [kubectl, get, 'endpoints,pods', --show-labels]
