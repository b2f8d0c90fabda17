# Local clusters, k3s and RKE2, and how images get to their nodes.
version: 1

records:
- id: told-latest-always-pulled
  family: image-not-found
  summary: the tag latest makes imagePullPolicy default to Always, so the node pulls instead of using the loaded image
  account:
    signs:
    - ':latest|latest.{0,3} tag|tag(?:ged)?.{0,8}latest|pull.?policy.{0,8}always'
    - 'kind load|(?:minikube|k3d) image (?:load|import|build)|images? import|docker-env|(?:side|pre).?load\w*.{0,30}image|image.{0,30}(?:side|pre).?load|(?:loaded|imported) (?:the |my )?image'
    - 'errimagepull|imagepullbackoff|pull.{0,12}(?:error|fail)|(?:tr(?:y|ies|ying)|fails?|failed) (?:to (?:pull|fetch|download)|docker ?hub)|(?:still|always|forces|keeps) pull'
    unless:
    - '(?:^\s*|[{,]")imagepullpolicy\W+(?:ifnotpresent|never)'
    explains: [image]
    example: After kind load of web:latest the pod still tries to pull it.
    nearMiss:
    - kind load of web:latest is slow.
    - |
      After kind load of web:latest the pod still tries to pull it.
      imagePullPolicy: IfNotPresent
  fix:
  - Use another tag, or set imagePullPolicy to IfNotPresent.

- id: told-image-in-other-store
  family: image-not-found
  summary: the image is only in the local Docker's store or another containerd namespace, and the kubelet sees only containerd's k8s.io until it is imported
  account:
    signs:
    - (?:docker images?|ctr (?:images?|i) (?:ls|list)|nerdctl images).{0,60}(?:shows?|lists?|has it|see)|(?:import|load|buil[dt]).{0,30}(?:with|by|using|via) (?:ctr|nerdctl|-n k8s\.io)|wrong containerd namespace|(?:microk8s|k3s).{0,30}(?:n[o']t|unable to) (?:find|see|use) .{0,24}(?:local|docker) images?
    - 'crictl.{0,50}(?:n[o'']t|empty|missing)|errimageneverpull|(?:pod|kubelet).{0,20}n[o'']t (?:find|see)|containerd namespace|-n k8s\.io.{0,20}(?:fix|solv|help)|(?:microk8s|k3s).{0,30}(?:n[o'']t|unable to) (?:find|see|use) '
    explains: [image]
    example:
    - docker images shows it, but crictl does not.
    - k3s does not see my Docker images.
    nearMiss: docker images shows it, and so does crictl.
  next:
  - do: See which images the kubelet has.
    run: [crictl, images]
    onNode: true
  fix:
  - Import it with ctr -n k8s.io images import, on each node that may run the pod.

- id: told-localhost-is-the-container
  family: apiserver-unreachable
  summary: >-
    the local cluster's kubeconfig says 127.0.0.1, which from inside a container or pod is that container and not the
    host
  account:
    signs:
    - '(?:from|inside|within) (?:inside )?(?:an? |another |the |my )?(?:\w+ )?container|docker.in.docker|\bdind\b|dev.?container|argocd cluster add|(?:jenkins|runner|\bci) container'
    - '\b(?:kind|k3d|minikube)\b.{0,20}cluster|cluster.{0,30}\b(?:kind|k3d|minikube)\b|\bk3d\b|(?:reach|to|with) kind\b|kind (?:get|refus)|(?:^|(?:in|on|with|using) )kind (?:from|in|inside)\b'
    - '(?:127\.0\.0\.1|localhost|0\.0\.0\.0):(?:6443|[3-6]\d{4}).{0,80}refused|(?:kubeconfig|kubectl).{0,20}(?:127\.0\.0\.1|localhost)|works (?:fine )?(?:from|on) the host|kubeconfig --internal'
    example: From another container, my kind cluster at 127.0.0.1:41234 gives connection refused.
    nearMiss: My kind cluster at 127.0.0.1:41234 gives connection refused.
  fix:
  - Join the cluster's Docker network, and use the node's address there, as kind get kubeconfig --internal gives it.

- id: told-node-port-unpublished
  family: ingress-unreached
  summary: the nodes of kind and k3d are Docker containers, whose ports are not published on the host unless mapped at creation (extraPortMappings, --port)
  account:
    signs:
    - '(?:n[o'']t|unable to|not able to) (?:access|reach|connect|curl|open).{0,60}node.?port|node.?port.{0,60}(?:(?:n[o'']t|no) (?:access|reach|work|open|respond)|unreachable|refused|fails|times? out)|extraportmappings.{0,20}(?:fix|solv|help)|(?:refused|unreachable|time[sd]? ?out).{0,40}node.?port|localhost:3\d{4}.{0,60}(?:refused|fail|not )|(?:connect to|cannot reach|refused).{0,30}localhost(?::| port )3\d{4}'
    - '\bkind (?:cluster|has)|(?:in|on|with|using) kind\b|\bk3d\b|extraportmappings|^\W*kind v0\.\d|^\W*kind:? (?:\w+ )?node.?port|kind create cluster|^\W*kind (?:with|on|in) |(?:access|reach)\w* (?:\w+ )?kind\b|\bkind-control-plane'
    - 'localhost|127\.0\.0\.1|\b(?:host|mac|laptop|browser|outside)\b|port.?mapping|public.ip|from (?:another|other) (?:machine|computer|pc)'
    example:
    - 'In my kind cluster localhost:30080 is refused.'
    - On kind I cannot reach the NodePort from the host.
    - Connection refused on the NodePort, from my host with kind.
    nearMiss: On kind I reach the NodePort from the host.
  next:
  - do: See which ports the nodes' containers publish.
    run: [docker, ps]
  fix:
  - Use kubectl port-forward, or create a cluster with extraPortMappings (kind) or --port (k3d).

- id: told-registry-on-localhost
  family: registry-unreachable
  summary: localhost in the image's name is the node's own container or VM, and not the host that runs the registry
  account:
    signs:
    - '(?:localhost|127\.0\.0\.1):500[01]|localhost registry|(?:registry|image) (?:\w+ )?(?:on|at) localhost'
    - '\bkind cluster|(?:in|on|with|using) kind\b|\bk3d\b|minikube|(?:^|\W)kind[.,]'
    - 'errimagepull|imagepullbackoff|(?:n[o'']t|unable to|fail\w* to) pull|pull.{0,30}(?:refused|fail)'
    explains: [image]
    example: k3d cannot pull from my registry at localhost:5000.
    nearMiss: k3d pulls from my registry at localhost:5000.
  fix:
  - Put the registry on the cluster's network, and name it as the runtime's mirror for that address.

- id: told-second-cluster-inotify
  family: node-prerequisite-missing
  summary: the host's inotify limits, which all nodes in containers share, are too low for another cluster or more nodes
  account:
    signs:
    - '(?:second|third|2nd|3rd|additional|many) (?:\w+ )?(?:cluster|worker).{0,60}(?:fail|hang|stuck|n[o'']t (?:start|come))|(?:fail|hang|cannot|can''t|unable).{0,40}creat.{0,20}(?:second|third|2nd|3rd|more than \w+|multiple) (?:\w+ )?(?:cluster|node|worker)|inotify limit|failed to join node with kubeadm|(?:fail|hang|stuck)\w* (?:at|on|while) \W?joining (?:worker|more control)'
    - '\bkind (?:create|clusters?)|\bk3d\b|(?:^|(?:in|on|with|using|for) )kind [a-z]|for kind\b|^\W*kind multi'
    explains: [node-down, host-error, crash, restarted, not-ready]
    example:
    - kind create works once, and a second cluster fails to start.
    - kind create is stuck at Joining worker nodes.
    nearMiss: kind create makes a second cluster too.
  next:
  - do: See the host's limits.
    run: [sysctl, fs.inotify]
  fix:
  - Raise fs.inotify.max_user_instances to 512 and max_user_watches to 524288 on the host, if they are lower.

- id: told-bundled-ingress-holds-ports
  family: hostport-conflict
  summary: 'k3s''s ServiceLB needs each Service''s ports free on the nodes, and another Service already holds them, usually the bundled Traefik with 80 and 443'
  account:
    signs:
    - 'svclb.{0,60}pending|pending.{0,30}svclb|traefik.{0,60}(?:instead of|takes|took|holds|hijack|occup|conflict|already (?:us|listen|b))|disabling traefik.{0,30}(?:fix|solv|free|help)|nginx.{0,30}but.{0,20}traefik|(?:nginx|istio).{0,60}(?:load.?balancer|external.ip).{0,30}pending'
    - '\bk3[sd]\b'
    - '\b(?:80|443)\b|nginx|istio|svclb'
    unless:
    - 'disable\W+servicelb|metallb'
    explains: [unscheduled]
    example:
    - 'On k3s the svclb pods of nginx stay Pending.'
    - 'On k3s the nginx LoadBalancer stays pending.'
    nearMiss: On k3s the svclb pods of nginx run.
  next:
  - do: See which Services ask for those ports.
    run: [kubectl, get, services, -A]
  fix:
  - Give the other Service other ports.
  - do: Or start the servers with --disable=traefik if nothing uses it.
    risk: disruption

- id: told-packaged-manifest-reapplied
  family: config-stale
  summary: k3s and RKE2 apply their packaged manifests again at each start, which undoes edits to those components
  account:
    signs:
    - '(?:change|edit|config|manifest|\.yaml|corefile).{0,50}(?:revert|overwrit|\breset|\blost|undone|vanish|disappear|go(?:es)? back)|(?:reverts|overwrites|resets|resetting|reapplies|undoes) .{0,30}(?:change|edit|config|manifest|coredns|traefik)|(?:delet|remov|uninstall)\w+ .{0,60}(?:comes? back|installed again|re-?(?:appear|install|creat|deploy))'
    - '\bk3s\b|\brke2\b'
    - 'coredns|traefik|local.path|metrics.server|packaged|bundled|server/manifests|reapplies'
    - 'restart|reboot|upgrad|reapplies|helmchartconfig'
    example:
    - My edits to CoreDNS are reverted whenever k3s restarts.
    - I deleted Traefik, and it comes back when k3s restarts.
    nearMiss: My edits to CoreDNS survive when k3s restarts.
  fix:
  - Use a HelmChartConfig or the ConfigMap coredns-custom.
  - do: Or disable the component, which uninstalls it, and deploy your own.
    risk: disruption

- id: told-registry-settings-unread
  family: registry-unreachable
  summary: the nodes pull with containerd, which does not read Docker's daemon.json for mirrors or insecure registries
  account:
    signs:
    - 'daemon\.json|docker pull (?:works|succeeds).{0,30}(?:insecure|mirror)'
    - 'insecure.registr|mirror|ignores'
    - '\bk3s\b|\brke2\b|microk8s|containerd|registries\.yaml'
    - 'errimagepull|imagepullbackoff|(?:n[o'']t|unable to|fail\w* to) pull|(?:pull|pod)s? (?:still )?fail|registries\.yaml'
    explains: [image]
    example: I set insecure-registries in daemon.json, and k3s still cannot pull.
    nearMiss: I set insecure-registries in daemon.json, and k3s pulls.
  fix:
  - Put the registry in registries.yaml (k3s, RKE2) or in containerd's hosts.toml, on each node.

- id: told-node-password-stale
  family: kubelet-credentials-rejected
  summary: the server still holds the node password of an earlier machine of that name, so it rejects the reinstalled agent
  account:
    signs:
    - node.passw(?:or)?d.{0,40}(?:reject|mismatch|n[o']t match|wrong|stale)|(?:reinstall|re-?imag|rebuil|reflash)\w+.{0,60}(?:n[o']t|unable to|fails to) (?:re-?)?(?:join|register)|duplicate host.?name.{0,40}re-?(?:install|imag|buil)|re-?(?:install|imag|buil).{0,60}duplicate host.?name
    - '\bk3s\b|\brke2\b|node password rejected'
    - passw|same (?:host.?)?name|duplicate host
    explains: [node-down, host-error]
    example:
    - 'An agent gets Node password rejected.'
    - I reimaged a k3s agent with the same hostname, and it cannot rejoin.
    nearMiss: I reimaged a k3s agent with the same hostname, and it joined.
  fix:
  - do: If no other running machine has that name, delete the old Node, which removes its Secret NAME.node-password.k3s or .rke2, and restart the agent.
    risk: disruption

- id: told-k3s-kubeconfig-for-root
  family: permission-denied
  summary: only root may read the kubeconfig that k3s and RKE2 write, so kubectl needs sudo
  account:
    signs:
    - 'kubectl.{0,30}(?:only works?|works? only) (?:with sudo|as root)|kubectl.{0,20}(?:needs|requires) (?:sudo|root)|(?:k3s|rke2)\.yaml.{0,40}(?:permission|not readable|owned by root)'
    - '\bk3s\b|\brke2\b'
    example: On k3s kubectl only works with sudo.
    nearMiss: On k3s kubectl works with sudo and without.
  fix:
  - do: Copy it to a new file that you alone can read, and set KUBECONFIG to the copy. It has the administrator's rights.
    risk: access

- id: told-address-not-in-certificate
  family: apiserver-certificate-rejected
  summary: the API server's certificate does not name the public address or load balancer by which it is reached (a missing SAN)
  account:
    signs:
    - '(?:public|external|floating) (?:ip|address).{0,50}(?:n[o'']t|missing) (?:\w+ )?(?:in|from) the .{0,20}(?:cert|sans?\b)|cert\w*.{0,30}(?:only valid for|n[o'']t (?:include|cover|valid for)).{0,30}(?:\bip\b|address)|(?:tls-san|certsans).{0,30} (?:fixed|solved)'
    - 'kubectl|api.?server|kubeconfig|tls-san|certsans'
    explains: [host-error]
    example: kubectl fails from home, as the certificate does not include the public IP.
    nearMiss: kubectl works from home, as the certificate includes the public IP.
  fix:
  - do: Add the address to tls-san (k3s, RKE2) or certSANs (kubeadm), and have the certificate made anew.
    risk: disruption

- id: told-k3s-kubeconfig-elsewhere
  family: kubeconfig-missing
  summary: k3s and RKE2 write no ~/.kube/config; their kubeconfig is /etc/rancher/k3s/k3s.yaml or /etc/rancher/rke2/rke2.yaml on a server
  account:
    signs:
    - (?:\bno|where is (?:the|my)|n[o']t find (?:the|a|my|any)) \W?kube.?config|(?:kube.?config|\.kube(?:/config)?)\W? (?:file |folder |directory )?(?:is |was |does )?(?:missing|n[o']t (?:exist|created))
    - \bk3s\b|\brke2\b
    unless:
    - (?:k3s|rke2)\.yaml
    example: I installed k3s and cannot find the kubeconfig.
    nearMiss: I installed k3s and copied the kubeconfig.
  fix:
  - do: Copy it to a file that you alone can read, with the server's address in place of 127.0.0.1. It has the administrator's rights.
    risk: access

- id: told-rke2-tools-off-path
  family: command-refused
  summary: RKE2 installs kubectl and crictl in /var/lib/rancher/rke2/bin, which is not in the PATH
  account:
    signs:
    - (?:kubectl|crictl)\W{0,3}(?:command |is )?not found|not found\W+kubectl
    - \brke2\b
    example: On my RKE2 server, kubectl is not found.
    nearMiss: On my RKE2 server, kubectl works.
  fix:
  - Add that folder to the PATH, and set KUBECONFIG to /etc/rancher/rke2/rke2.yaml.

- id: told-agent-does-not-join
  family: unexplained
  title: A text tells of an agent that does not join
  summary: an agent that does not join its k3s or RKE2 server
  depth: symptom
  account:
    signs:
    - (?:agent|worker|node)s?\b.{0,30}(?:n[o']t|unable to|fail\w* to|never) (?:join|regist|connect)|(?:n[o']t|unable to|fail\w* to) (?:join|add) .{0,20}(?:agent|worker|node)
    - \bk3s\b|\brke2\b
    explains: [node-down, host-error]
    example: My k3s agent does not join.
    nearMiss: My k3s agent has joined.
  next:
  - do: Read the service's journal, on the server too.
    run: [journalctl, -u, k3s*, -u, rke2*, -n, '100']
    onNode: true
  - From the agent, try https://SERVER:6443/cacerts with curl -k; for RKE2 the port is 9345. A firewall is the usual reason.

- id: told-pi-lacks-memory-cgroup
  family: node-prerequisite-missing
  summary: a Raspberry Pi usually has the memory cgroup off, as its cmdline.txt lacks cgroup_enable=memory, and Kubernetes does not start without it
  account:
    signs:
    - (?:k3s|microk8s|kubelet).{0,30}(?:(?:n[o']t|fails? to|never) (?:start|come up)|keeps restarting)
    - raspberry|raspbian|\brpi ?\d?\b|\braspi\b
    - fresh|new install|just installed|first (?:time|install)
    unless:
    - cgroup_enable=memory
    explains: [node-down, host-error]
    example: Just installed k3s on a Raspberry Pi, and k3s does not start.
    nearMiss: Just installed k3s on a NUC, and k3s does not start.
  fix:
  - do: If memory is not listed, add cgroup_memory=1 cgroup_enable=memory to the one line of cmdline.txt, and reboot.
    risk: disruption
  next:
  - do: See whether memory is among the controllers.
    run: [cat, /sys/fs/cgroup/cgroup.controllers]
    onNode: true
  - do: Read the service's journal, on the server too.
    run: [journalctl, -u, k3s*, -u, rke2*, -n, '100']
    onNode: true

- id: told-vpn-hides-local-cluster
  family: apiserver-unreachable
  summary: the VPN takes over the route to the local cluster's subnet, so the host cannot reach its VM or containers
  account:
    signs:
    - (?:when(?:ever)?|while|after|once|if) (?:\S+ ){0,4}(?:vpn|anyconnect|globalprotect)|(?:without|disconnect\w*|off) (?:from )?(?:the |my )?vpn.{0,30}(?:works|fine|ok\b)
    - minikube|\bkind cluster|k3d|multipass
    - hang|fail|time[sd]? ?out|unreachable|n[o']t (?:work|start|reach|connect|access)|unable
    explains: [host-error]
    example: minikube is unreachable while I am on the VPN.
    nearMiss: minikube works while I am on the VPN.
  fix:
  - Have the cluster's subnet left out of the VPN's routes, or use the docker driver, which publishes the API on 127.0.0.1.

- id: told-host-path-is-the-nodes
  family: program-misconfigured
  summary: a hostPath is a path in the local cluster's node, a VM or container, and your own machine's folder is not mounted there
  account:
    signs:
    - 'host.?path'
    - '\bempty\b|n[o'']t (?:see|visible|show|appear|there)|no files|shows nothing'
    - 'minikube|\bkind cluster|(?:in|on|with|using) kind\b|k3d|docker.desktop'
    - 'laptop|\bmac|windows|(?:my|local|host) (?:machine|computer|folder|director|files)|on (?:the|my) host|host.?path\W+(?:path\W+)?/(?:home|users)/'
    unless:
    - extramounts|minikube mount|--mount
    example:
    - In minikube the hostPath is empty, though my laptop has files there.
    - In minikube the hostPath /home/ann/site shows nothing.
    nearMiss: In minikube the hostPath has the files of my laptop.
  fix:
  - 'Share the folder with the node: minikube mount, extraMounts in kind, or --volume in k3d.'

- id: told-host-is-not-localhost
  family: dependency-host-wrong
  summary: localhost in a pod is the pod itself; the machine that runs the local cluster is host.minikube.internal, host.k3d.internal or host.docker.internal
  account:
    signs:
    - pods?\b.{0,60}(?:connect|reach|access|call)\w*.{0,60}(?:on|of) (?:my|the) (?:host|laptop|mac|local machine)
    - localhost|127\.0\.0\.1
    - minikube|\bkind cluster|k3d|docker desktop
    - refused|n[o']t |unable|fail
    explains: [crash, restarted, not-ready]
    example: In k3d my pod cannot connect to Redis at localhost on my laptop.
    nearMiss: In k3d my pod connects to Redis in another pod.
  fix:
  - Use that name, and have the server listen on an address that the cluster can reach.

- id: told-kind-ha-restarted
  family: etcd-member-failing
  summary: kind's node containers get other IP addresses when Docker restarts, and etcd and the certificates of several control planes still have the old ones
  account:
    signs:
    - '\bkind\b.{0,30}cluster|\bkind ha\b|\bha kind\b|(?:in|on|with|using) kind\b'
    - '\bha\b|(?:multi|multiple|several|three|two|[23]).control.plane'
    - 'after .{0,24}(?:restart|reboot)'
    explains: [node-down, host-error, crash, restarted, not-ready, unavailable]
    example: My kind cluster with 3 control planes is dead after a reboot.
    nearMiss: My kind cluster with 3 control planes is slow.
  fix:
  - Use one control plane for a kind cluster that must outlast a restart.

- id: told-desktop-never-starts
  family: setup-refused
  summary: Docker Desktop's Kubernetes does not finish starting, usually as it cannot pull its images, or the state of an earlier cluster is stale
  depth: mechanism
  account:
    signs:
    - docker (?:desktop|for (?:mac|windows))
    - kubernetes (?:is )?\W?starting.{0,30}(?:forever|stuck|never|hours)|(?:stuck|hangs?|forever|keeps).{0,30}(?:kubernetes (?:is )?starting|starting kubernetes)|kubernetes.{0,20}(?:stuck|hangs?).{0,12}starting|kubernetes (?:fail\w* to|never) start
    explains: [host-error]
    example: Docker Desktop is stuck on Starting Kubernetes.
    nearMiss: Docker Desktop has started Kubernetes.
  fix:
  - Check its proxy settings and memory, and that kubernetes.docker.internal resolves to 127.0.0.1.
  - do: Or, if nothing in it is needed, use Reset Kubernetes Cluster in its settings.
    risk: data-loss
  next:
  - do: See whether the images have arrived.
    run: [docker, images]

- id: told-microk8s-dns-off
  family: setup-refused
  summary: MicroK8s's dns add-on is not enabled, as by default in older releases, so no CoreDNS runs to resolve Services
  account:
    signs:
    - no (?:core|kube-)dns|(?:core|kube-)dns.{0,20}(?:missing|n[o']t (?:installed|there|deployed))|enable dns\W.{0,20}(?:fix|solv|help)
    - microk8s
    - resolv|lookup
    explains: [crash, restarted, not-ready]
    example: On MicroK8s names do not resolve, and I see no CoreDNS.
    nearMiss: On MicroK8s names resolve through CoreDNS.
  fix:
  - do: Enable it, and recreate the pods that started before.
    run: [microk8s, enable, dns]

- id: told-microk8s-storage-off
  family: setup-refused
  summary: MicroK8s has no default StorageClass until its hostpath-storage add-on is enabled, so no volume is provisioned
  account:
    signs:
    - (?:\bpvcs?\b|volume ?claim).{0,30}(?:pending|unbound)
    - microk8s
    - fresh|new install|just installed|out of the box|no storage ?class
    unless:
    - enabl\w+ .{0,30}storage|microk8s-hostpath|nfs|ceph|longhorn|openebs|mayastor
    explains: [unbound, unscheduled]
    example: On a fresh MicroK8s the PVC stays Pending.
    nearMiss: On a fresh MicroK8s the PVC is bound.
  fix:
  - do: On a single node, enable it.
    run: [microk8s, enable, hostpath-storage]
  next:
  - do: See which classes there are.
    run: [kubectl, get, storageclass]

- id: told-minikube-dashboard-waits
  family: setup-refused
  summary: minikube dashboard waits for the Dashboard's pod, which is not ready, usually as its image cannot be pulled
  depth: mechanism
  account:
    signs:
    - verifying proxy health
    - hang|stuck|stays|forever|\b503\b|time[sd]? ?out
    example: minikube dashboard is stuck on Verifying proxy health.
    nearMiss: It prints Verifying proxy health and opens.
  fix:
  - Mend what keeps that pod from running.
  next:
  - do: See its state and events.
    run: [kubectl, describe, pods, -n, kubernetes-dashboard]

- id: told-registries-file-unused
  family: program-misconfigured
  summary: registries.yaml is read only at start, on the node that pulls, and a mirror's key must be the image's registry exactly, port included
  account:
    signs:
    - 'registries\.ya?ml.{0,50}(?:ignored|no effect|n[o'']t (?:being |get |seem to )?(?:work|appl|use|read|pick|honou?r|respect|tak))|(?:ignor|n[o'']t (?:us|read|pick|honou?r|respect))\w* (?:\S+ ){0,2}\S*registries\.ya?ml'
    explains: [image]
    example: k3s ignores my registries.yaml.
    nearMiss: k3s uses my registries.yaml.
  fix:
  - do: Put the file on every node, with the registry's host and port as the key, and restart k3s or RKE2 there.
    risk: disruption
  next:
  - do: See what k3s made of it.
    run: [ls, -R, /var/lib/rancher/k3s/agent/etc/containerd]
    onNode: true

- id: told-k3s-database-grows
  family: etcd-slow
  summary: k3s's SQLite database, state.db, keeps growing and slows every request, as the compaction of old revisions fails or falls behind
  account:
    signs:
    - 'state\.db(?:-wal)?.{0,40}(?:\d ?g(?:i?b)?\b|huge|grow|large|big\b)|(?:huge|growing|large|big) state\.db'
    - 'k3s|k0s|kine'
    explains: [node-down, host-error]
    example: k3s is slow, and state.db has 9 GB.
    nearMiss: k3s keeps its data in state.db.
  fix:
  - Put the datastore on an SSD, and find what writes so often, such as Events or reports. Copy state.db before any repair.
  next:
  - do: Look for compactions that fail.
    run: [journalctl, -u, k3s, -g, compact, -n, '50']
    onNode: true

- id: told-minikube-size-ignored
  family: setup-refused
  summary: minikube ignores --memory, --cpus and --disk-size for an existing cluster, which keeps what it was created with
  account:
    signs:
    - '(?:--memory|--cpus|--disk-size|config set (?:memory|cpus)).{0,70}(?:ignored|no effect|still (?:has|shows|only)|n[o'']t (?:change|appl|respect))|(?:memory|cpus?) (?:flag|setting|option) (?:is )?ignored'
    - 'minikube'
    example: I start minikube with --cpus 6, and the node still has 2.
    nearMiss: I start minikube with --cpus 6.
  fix:
  - Start a new cluster of that size, under another name with -p.

- id: told-node-address-in-docker-vm
  family: ingress-unreached
  summary: on macOS and Windows, Docker runs kind's and k3d's nodes inside a VM, so their IP addresses are not reachable from the host
  account:
    signs:
    - '(?:n[o'']t|unable to|not able to) (?:access|reach|ping|connect|curl|open).{0,80}\b172\.(?:1[7-9]|2\d)\.\d+\.\d+|\b172\.(?:1[7-9]|2\d)\.\d+\.\d+.{0,40}(?:unreachable|hangs|n[o'']t (?:reach|access))|(?:n[o'']t|unable to|not able to) (?:be )?(?:access|reach|ping|connect|curl|open).{0,80}node.?ip'
    - '\bkind (?:cluster|create)|(?:in|on|with|using) kind\b|\bk3d\b|[\w-]+-control-plane +ready'
    - '\bmac(?:os|book)?\b|darwin|windows|linuxkit|docker desktop|\bos ?x\b'
    example:
    - 'With kind on my Mac I cannot reach the node IP.'
    - On my Mac I cannot reach the node at 172.19.0.2 with kind.
    nearMiss: On Linux I cannot reach the node at 172.19.0.2 with kind.
  fix:
  - Use kubectl port-forward, or create the cluster with extraPortMappings (kind) or --port (k3d), and call localhost.

- id: told-k0s-controller-alone
  family: setup-refused
  summary: a k0s controller runs no kubelet, and so is no node, unless it is installed with --enable-worker or --single
  account:
    signs:
    - 'k0s (?:install )?controller'
    - 'get nodes?.{0,60}(?:no resources|empty|nothing)|controller.{0,30}n[o'']t (?:listed|show|appear)'
    unless:
    - '--enable-worker|--single|k0s (?:install )?worker'
    example: After k0s install controller, get nodes shows nothing.
    nearMiss: After k0s install controller --single, get nodes shows nothing.
  fix:
  - Join a worker, or install the controller with --enable-worker.

- id: told-board-storage-slow
  family: etcd-slow
  summary: 'the board''s SD card is usually too slow for the cluster''s datastore, so the API server times out and restarts'
  account:
    signs:
    - '(?:kubectl|commands?|api.?server).{0,50}(?:time[sd]? ?out|very slow|hangs?\b|takes? (?:minutes|forever))|handshake timeout'
    - 'raspberry|\brpi|raspi'
    - '\bsd\b|micro.?sd|sdcard'
    - 'k3s|microk8s|kubeadm|etcd|k0s'
    unless:
    - 'cgroup'
    explains: [node-down, host-error, restarted, not-ready]
    example: 'On my Raspberry Pi with an SD card, k3s kubectl times out.'
    nearMiss: 'On my Raspberry Pi with an SSD, k3s kubectl times out.'
  fix:
  - do: 'Move the server''s data to an SSD. A board with 1 GB of memory is also too small for a server.'
    risk: disruption
  next:
  - do: See whether it waits for the disk (wa) or lacks memory.
    run: [vmstat, '1', '5']
    onNode: true

- id: told-server-url-lacks-port
  family: kubelet-cannot-reach-api-server
  summary: 'K3S_URL has no port, so the agent calls 443, while the server listens on 6443'
  account:
    signs:
    - 'k3s_url=\W?https://\d+\.\d+\.\d+\.\d+/?(?:["''\s]|$)'
    - 'hang|stuck|fail|(?:n[o''’]t|never) (?:\w+ )?(?:join|start|connect|show|appear)'
    unless:
    - 'load.?balancer|haproxy|https-listen-port'
    explains: [node-down, host-error]
    example: 'I set K3S_URL=https://192.0.2.4 and the agent does not join.'
    nearMiss: 'I set K3S_URL=https://192.0.2.4:6443 and the agent does not join.'
  fix:
  - 'Give it as https://SERVER:6443, unless a load balancer passes 443 on to that port.'
