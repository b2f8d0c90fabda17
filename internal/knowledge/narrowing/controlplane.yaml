# Which of its usual causes has made the API server or etcd unreachable.
version: 1

records:
- id: api-down-for-new-address
  family: apiserver-unreachable
  summary: the control plane's IP address has changed, and the kubeconfig, etcd and the certificates still have the old one
  account:
    narrows: [apiserver-unreachable]
    signs:
    - '\b(?:ip|ips|ip address(?:es)?) (?:of \w+ \w+ )?(?:has |have |had |was |were |got )?(?:been )?changed|chang(?:ed|ing) (?:the |my |its |our )?(?:\S+ ){0,2}ip\b|got a (?:new|different) ip\b'
    example: |
      kubectl cannot connect

      The IP address of the master changed overnight.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - Give the machine its old address back, and make that static.
  - Or put the new address in the static pod manifests and kubeconfigs, and issue the certificates again for it.

- id: api-down-for-expired-certificates
  family: node-certificate-expired
  summary: the control plane's certificates have expired, so the kubelet or the API server no longer starts
  account:
    narrows: [apiserver-unreachable]
    signs:
    - 'cert\w*.{0,30}(?:ha(?:s|ve)|is|are|were|had) expired|expired cert'
    - 'refused'
    example: |
      kubectl cannot connect

      The cluster is a year old and its certificates have expired.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - do: If kubeadm certs check-expiration shows that, renew them on each control plane.
    run: ["kubeadm", "certs", "renew", "all"]
    onNode: true
    risk: disruption
  - do: Then restart the kubelet and the control plane's static pods, and copy admin.conf again.
    risk: disruption

- id: api-down-for-lost-quorum
  family: etcd-member-failing
  summary: too many control plane nodes are down for etcd to have a quorum, so the API server on the rest does not serve
  account:
    narrows: [apiserver-unreachable, etcd-slow]
    signs:
    - '\b(?:two|2) (?:out )?of (?:the |my |our )?(?:three|3) (?:master|control|server|etcd)|\b(?:one|1) of (?:the |my |our )?(?:two|2) (?:master|control|server|etcd)|lost (?:its |the )?quorum'
    - '\bdown\b|\blost\b|\boff\b|stopped|died|removed|deleted'
    example: |
      kubectl cannot connect

      Two of the three masters are down.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - Bring back members until more than half of etcd's are up.
  - do: Or, if they are gone for good, restore etcd from a snapshot.
    risk: data-loss

- id: api-of-stopped-minikube
  family: apiserver-unreachable
  summary: the minikube cluster is stopped, as it is after a reboot or a restart of Docker
  account:
    narrows: [apiserver-unreachable]
    signs:
    - 'minikube'
    - '(?:host|apiserver): stopped|after (?:a |i |the )?(?:reboot|restart)|(?:rebooted|restarted) (?:my|the) (?:laptop|mac|pc|computer|machine)'
    unless:
    - 'apiserver: running'
    example: |
      kubectl cannot connect

      I use minikube, and rebooted my laptop.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    nearMiss:
    - |
      kubectl cannot connect

      It worked last week.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    - |
      kubectl cannot connect

      I use minikube, and rebooted my laptop.
      Its status says apiserver: Running
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - do: Start it, which also puts its current address in the kubeconfig.
    run: ["minikube", "start"]

- id: api-of-docker-desktop-off
  family: apiserver-unreachable
  summary: the kubeconfig points at Docker Desktop's Kubernetes, which is not enabled or has not finished starting
  account:
    narrows: [apiserver-unreachable]
    signs:
    - 'kubernetes\.docker\.internal:6443'
    - 'refused|\beof\b'
    example: |
      kubectl cannot connect

      This is on my laptop.
      The connection to the server kubernetes.docker.internal:6443 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - Enable Kubernetes in Docker Desktop's settings and wait until it runs, or switch to the context that you meant.

- id: api-loopback-in-container
  family: apiserver-unreachable
  summary: the kubeconfig says 127.0.0.1, which inside a container is that container and not the host with the local cluster
  account:
    narrows: [apiserver-unreachable]
    signs:
    - '(?:127\.0\.0\.1|localhost|0\.0\.0\.0):\d+'
    - '(?:from|inside|within) (?:inside )?(?:a|an|another|the|my) (?:\w+ )?(?:dev)?container|docker.in.docker|\bdind\b'
    - '\bkind\b|k3d|minikube|docker desktop'
    example: |
      kubectl cannot connect

      I run kubectl from inside a container against my kind cluster.
      The connection to the server 127.0.0.1:40123 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server 127.0.0.1:40123 was refused - did you specify the right host or port?
  fix:
  - Attach the container to the cluster's Docker network, and use the control plane's container name and port 6443 as the server.

- id: api-loopback-in-copied-kubeconfig
  family: apiserver-unreachable
  summary: the kubeconfig copied from the server still has 127.0.0.1 as the API server's address
  account:
    narrows: [apiserver-unreachable]
    signs:
    - '(?:127\.0\.0\.1|localhost):1?6443'
    - '(?:copied|scp|downloaded).{0,70}(?:k3s\.yaml|rke2\.yaml|kubeconfig|config)'
    - 'laptop|workstation|local machine|my (?:mac|pc|desktop)|another (?:machine|host)|remote'
    example: |
      kubectl cannot connect

      I copied k3s.yaml to my laptop.
      The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?
  fix:
  - Put the server's own address in the copy's server field. The certificate must name it, which tls-san sees to.

- id: api-of-deleted-cluster
  family: apiserver-unreachable
  summary: kubectl's current context still points at a cluster that was deleted
  account:
    narrows: [apiserver-unreachable]
    signs:
    - '(?:deleted|destroyed|tore down|uninstalled) (?:the |my |our |an? |that )?(?:old |previous )?(?:\w+ )?(?:cluster|minikube)\b'
    example: |
      kubectl cannot connect

      I deleted the old cluster yesterday.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server 192.168.1.10:6443 was refused - did you specify the right host or port?
  fix:
  - do: See which context is current, and switch to a cluster that exists or fetch its kubeconfig.
    run: ["kubectl", "config", "get-contexts"]

- id: api-endpoint-private
  family: apiserver-unreachable
  summary: the cluster's API endpoint is private, and the client is outside the network that can reach it
  account:
    narrows: [apiserver-unreachable]
    signs:
    - 'private (?:\w+ )?(?:cluster|endpoint)|endpoint.{0,20}private|public (?:endpoint )?access (?:is )?(?:disabled|off)'
    - 'timeout|timed out|no such host'
    unless:
    - 'endpoint_?public_?access\W+true|\bis (?:both )?public and private'
    example: |
      kubectl cannot connect

      It is a private GKE cluster and I am on my laptop.
      Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout
    nearMiss:
    - |
      kubectl cannot connect

      It worked last week.
      Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout
    - |
      kubectl cannot connect

      It is a private GKE cluster and I am on my laptop.
      Its endpoint is public and private.
      Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout
  fix:
  - Run the client from within the cluster's network, or through a VPN or a bastion that leads there.

- id: api-allowlist-lacks-client
  family: apiserver-unreachable
  summary: the client's public IP address is not in the API server's authorized networks
  account:
    narrows: [apiserver-unreachable]
    signs:
    - 'authori[sz]ed[ -](?:networks|ip)|publicaccesscidrs|public access cidr'
    - 'timeout|timed out'
    unless:
    - '(?:authori[sz]ed[ -]networks|access.?cidrs?)\W+(?:is |are )?(?:disabled|off\b|0\.0\.0\.0/0)'
    example: |
      kubectl cannot connect

      The cluster has authorized networks, and I now work from home.
      Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout
    nearMiss:
    - |
      kubectl cannot connect

      It worked last week.
      Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout
    - |
      kubectl cannot connect

      Authorized networks are disabled.
      Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout
  fix:
  - do: Have the client's current public address added to the cluster's allowed ranges.
    risk: access

- id: api-route-taken-by-vpn
  family: apiserver-unreachable
  summary: the VPN takes over the route to the local cluster's address, so the API server is not reached
  account:
    narrows: [apiserver-unreachable]
    signs:
    - '(?:connect\w* to|on|with|using) (?:the |a |my |our )?(?:\w+ )?vpn|anyconnect|globalprotect'
    - 'minikube|\bkind cluster|k3d|docker desktop|multipass'
    example: |
      kubectl cannot connect

      It happens with minikube when I am connected to the VPN.
      Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout
  fix:
  - Have the cluster's subnet left out of the VPN's routes, or use a driver that publishes the API on 127.0.0.1.

- id: api-behind-host-firewall
  family: apiserver-unreachable
  summary: the control plane's host firewall does not allow the API server's port, 6443
  account:
    narrows: [apiserver-unreachable, kubelet-cannot-reach-api-server]
    signs:
    - '(?:firewalld|ufw|firewall) (?:is |was )?(?:still )?(?:active|running|enabled)|(?:enabled|enabling|turned on|turning on) (?:the )?(?:ufw|firewall)|ufw enable'
    - ':6443'
    - 'timeout|timed out|no route to host'
    unless:
    - '\b(?:no|nor) (?:firewalld?|ufw)(?: is)? (?:active|running|enabled)'
    - '(?:even|same) with (?:the )?(?:firewalld?|ufw) (?:disabled|stopped|off)'
    - '\b6443(?:/tcp)? +(?:allow\b|is (?:already )?(?:open|allowed))'
    example: |
      kubectl cannot connect

      firewalld is running on the master.
      Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout
    nearMiss:
    - |
      kubectl cannot connect

      It worked last week.
      Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout
    - |
      kubectl cannot connect

      firewalld is running on the master.
      Port 6443 is open in it.
      Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout
  fix:
  - do: Allow TCP port 6443 from the other nodes and the clients in the control plane's firewall.
    risk: access

- id: api-called-through-proxy
  family: no-proxy-incomplete
  summary: kubectl goes through the HTTP proxy, as NO_PROXY lacks the API server's address
  account:
    narrows: [apiserver-unreachable]
    signs:
    - '(?:behind|through|via) (?:a |an |the |our |my )?(?:(?:corporate|company|http) )?proxy|corporate proxy|\bhttps?_proxy=\S'
    - 'tls handshake timeout|server: (?:forbidden|service unavailable|bad gateway|eof)'
    - 'minikube|kubeadm|k3s|\bkind\b|docker desktop'
    example: |
      kubectl cannot connect

      This kubeadm machine is behind a corporate proxy.
      Unable to connect to the server: net/http: TLS handshake timeout
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      Unable to connect to the server: net/http: TLS handshake timeout
  fix:
  - Add the API server's address to NO_PROXY and no_proxy in the shell that runs kubectl.

- id: kubeconfig-predates-reset
  family: apiserver-certificate-rejected
  summary: the cluster was made anew with a new CA, and the kubeconfig is still that of the earlier cluster
  account:
    narrows: [apiserver-untrusted, login-refused]
    signs:
    - 're-?(?:created|installed|initiali[sz]ed|built) (?:the |my |our )?(?:\w+ )?(?:cluster|k3s|rke2|microk8s|master|control.plane)|cluster was re-?(?:created|built|installed)|(?:ran|did|after|\$|sudo) (?:a )?`?kubeadm reset'
    example: |
      kubectl does not trust the cluster

      I ran kubeadm reset and then init again.
      Unable to connect to the server: x509: certificate signed by unknown authority
    nearMiss: |
      kubectl does not trust the cluster

      It worked last week.
      Unable to connect to the server: x509: certificate signed by unknown authority
  fix:
  - Replace the cluster's entry in ~/.kube/config with the new cluster's, such as from admin.conf or k3s.yaml.

- id: api-tls-intercepted
  family: apiserver-certificate-rejected
  summary: a proxy or security tool intercepts TLS, and shows its own certificate in place of the API server's
  account:
    narrows: [apiserver-untrusted]
    signs:
    - 'zscaler|netskope|(?:ssl|tls|https) (?:inspection|interception)|corporate proxy|antivirus'
    example: |
      kubectl does not trust the cluster

      My laptop runs Zscaler.
      Unable to connect to the server: x509: certificate signed by unknown authority
    nearMiss: |
      kubectl does not trust the cluster

      It worked last week.
      Unable to connect to the server: x509: certificate signed by unknown authority
  fix:
  - do: Have the API server's address exempted from TLS inspection, or add it to NO_PROXY.
    risk: access

- id: api-certificate-renewed-unloaded
  family: node-certificate-expired
  summary: they were renewed, but the control plane's pods were not restarted or the kubeconfig has the old one
  account:
    narrows: [apiserver-certificate-expired]
    signs:
    - '(?:ran|did|after|\$|sudo) .{0,12}kubeadm (?:alpha )?certs renew|(?:have|already|i|we) renewed|after renew|(?:with|used?|using|run|via) (?:\w+ ){0,2}\W?kubeadm (?:alpha )?certs renew|certs renew.{0,60}(?:still|but\b)'
    example: |
      kubectl rejects the certificate

      We renewed them with kubeadm this morning.
      Unable to connect to the server: x509: certificate has expired or is not yet valid
    nearMiss: |
      kubectl rejects the certificate

      It worked last week.
      Unable to connect to the server: x509: certificate has expired or is not yet valid
  fix:
  - do: Restart the control plane's static pods on each control plane in turn, and copy admin.conf again.
    risk: disruption

- id: api-certificate-lacks-front-address
  family: apiserver-certificate-rejected
  summary: the load balancer's or public IP address was not added to the API server certificate's SANs (certSANs or tls-san)
  account:
    narrows: [apiserver-name-uncertified]
    signs:
    - 'load.?balancer|haproxy|keepalived|kube-vip|\bvip\b|(?:public|elastic|floating|external) ip'
    example: |
      kubectl rejects the certificate

      I connect by the public IP.
      Unable to connect to the server: x509: certificate is valid for 10.96.0.1, 10.0.0.4, not 203.0.113.7
    nearMiss: |
      kubectl rejects the certificate

      It worked last week.
      Unable to connect to the server: x509: certificate is valid for 10.96.0.1, 10.0.0.4, not 203.0.113.7
  fix:
  - do: Add the address to certSANs with kubeadm, or to tls-san with k3s or RKE2, and have the API server's certificate issued again.
    risk: disruption

- id: api-certificate-has-old-address
  family: apiserver-certificate-rejected
  summary: the machine's IP address has changed, and the API server's certificate was issued for the old one
  account:
    narrows: [apiserver-name-uncertified]
    signs:
    - '\b(?:ip|ips|ip address(?:es)?) (?:of \w+ \w+ )?(?:has |have |had |was |were |got )?(?:been )?changed|chang(?:ed|ing) (?:the |my |its |our )?(?:\S+ ){0,2}ip\b|got a (?:new|different) ip\b'
    example: |
      kubectl rejects the certificate

      The IP changed after a move.
      Unable to connect to the server: x509: certificate is valid for 10.96.0.1, 10.0.0.4, not 203.0.113.7
    nearMiss: |
      kubectl rejects the certificate

      It worked last week.
      Unable to connect to the server: x509: certificate is valid for 10.96.0.1, 10.0.0.4, not 203.0.113.7
  fix:
  - do: Give the machine its old address back, or issue the API server's certificate again for the new one.
    risk: disruption

- id: init-advertises-foreign-address
  family: kubelet-not-joined
  summary: kubeadm is told to advertise a cloud machine's public IP address, which is on none of its interfaces, so etcd cannot bind
  account:
    narrows: [kubeadm-finds-no-kubelet, kubeadm-apiserver-never-healthy, kubelet-unregistered]
    signs:
    - 'advertise-?address'
    - '(?:public|elastic|floating|external)[ _-]ip'
    unless:
    - 'advertise-?address\W+(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)'
    example: |
      kubeadm init fails

      I set --apiserver-advertise-address to the public IP of the instance.
      [api-check] The API server is not healthy after 4m0.001s
    nearMiss:
    - |
      kubeadm init fails

      It worked last week.
      [api-check] The API server is not healthy after 4m0.001s
    - |
      kubeadm init fails

      I set --apiserver-advertise-address=10.0.0.4, and the instance also has a public IP.
      [api-check] The API server is not healthy after 4m0.001s
  fix:
  - See with ip address whether this machine has the advertised address.
  - do: If it does not, and this init never gave a working cluster, reset it and init with the private address. Put the public one in --apiserver-cert-extra-sans.
    risk: data-loss

- id: init-endpoint-leads-nowhere
  family: apiserver-unreachable
  summary: the control plane endpoint, a load balancer or virtual IP, does not yet lead to this machine's API server
  account:
    narrows: [kubeadm-finds-no-kubelet, kubeadm-apiserver-never-healthy, kubelet-unregistered]
    signs:
    - 'control-?plane-?endpoint'
    - 'haproxy|keepalived|kube-vip|load.?balancer|\bvip\b|\b[ne]lb\b'
    example: |
      kubeadm init fails

      My --control-plane-endpoint is a load balancer.
      [api-check] The API server is not healthy after 4m0.001s
    nearMiss: |
      kubeadm init fails

      It worked last week.
      [api-check] The API server is not healthy after 4m0.001s
  fix:
  - Make the endpoint pass TCP to this machine's port 6443, also for calls from this machine itself, before you run init again.

- id: join-blocked-by-security-group
  family: kubelet-cannot-reach-api-server
  summary: the cloud's security group or firewall rule does not let the node reach the control plane's port
  account:
    narrows: [kubeadm-join-cannot-reach, k3s-server-unreachable]
    signs:
    - '\bec2\b|\baws\b|security group|\bgcp\b|\bgce\b|azure|oracle cloud|openstack'
    - 'i/o timeout|client\.timeout|deadline exceeded'
    unless:
    - 'security groups? (?:already )?allows? all (?:traffic|ports|tcp)'
    example: |
      kubeadm join fails

      Both machines are on EC2.
      error execution phase preflight: couldn't validate the identity of the API Server: Get "https://10.0.0.4:6443/api": dial tcp 10.0.0.4:6443: i/o timeout
    nearMiss:
    - |
      kubeadm join fails

      It worked last week.
      error execution phase preflight: couldn't validate the identity of the API Server: Get "https://10.0.0.4:6443/api": dial tcp 10.0.0.4:6443: i/o timeout
    - |
      kubeadm join fails

      Both machines are on EC2.
      The security group allows all traffic.
      error execution phase preflight: couldn't validate the identity of the API Server: Get "https://10.0.0.4:6443/api": dial tcp 10.0.0.4:6443: i/o timeout
  fix:
  - do: Allow TCP port 6443, and 9345 for RKE2, from the nodes in the control plane's security group.
    risk: access

- id: join-rejected-by-firewalld
  family: kubelet-cannot-reach-api-server
  summary: the control plane's host firewall, such as firewalld, rejects port 6443, which shows as no route to host
  account:
    narrows: [kubeadm-join-cannot-reach, kubeadm-discovery-timed-out]
    signs:
    - '6443.{0,20}no route to host'
    - 'centos|rhel|red hat|rocky|alma|fedora|oracle|can ping|ping works'
    unless:
    - 'firewalld? is (?:disabled|stopped|inactive|off) on (?:all|both|every|the master)'
    example: |
      kubeadm join fails

      They run Rocky 9, and ping works.
      error execution phase preflight: couldn't validate the identity of the API Server: Get "https://10.0.0.4:6443/api": dial tcp 10.0.0.4:6443: connect: no route to host
    nearMiss:
    - |
      kubeadm join fails

      It worked last week.
      error execution phase preflight: couldn't validate the identity of the API Server: Get "https://10.0.0.4:6443/api": dial tcp 10.0.0.4:6443: connect: no route to host
    - |
      kubeadm join fails

      They run Rocky 9, and ping works.
      firewalld is disabled on both.
      error execution phase preflight: couldn't validate the identity of the API Server: Get "https://10.0.0.4:6443/api": dial tcp 10.0.0.4:6443: connect: no route to host
  fix:
  - do: Allow TCP port 6443 from the nodes in the control plane's firewall.
    risk: access

- id: rke2-joins-wrong-port
  family: kubelet-cannot-reach-api-server
  summary: 'the RKE2 node''s server URL has the wrong port: nodes register at the supervisor''s port, 9345'
  account:
    narrows: [k3s-agent-cannot-reach-server, k3s-server-unreachable]
    signs:
    - rke2
    - server(?::|=| is| url is) *"?https://[\w.-]+(?::(?:6443|443))?(?:["\s]|\.?$)|agent-load-balancer \S+ -> \[[\w.-]+:(?:[0-8]\d*|9[0-24-9]\d*|93[0-35-9]\d)\]
    example: |
      The agent does not join

      In the rke2 config the server is https://10.0.0.4:6443
      level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": read tcp 127.0.0.1:4242->127.0.0.1:6444: read: connection reset by peer"
    nearMiss: |
      The agent does not join

      In the rke2 config the server is https://10.0.0.4:9345
      level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": read tcp 127.0.0.1:4242->127.0.0.1:6444: read: connection reset by peer"
  fix:
  - Use port 9345 in server in /etc/rancher/rke2/config.yaml, and start the service again.

- id: agent-blocked-by-firewall
  family: kubelet-cannot-reach-api-server
  summary: the server's firewall blocks the port that agents join by, 6443 for k3s and also 9345 for RKE2
  account:
    narrows: [k3s-agent-cannot-reach-server, k3s-server-unreachable]
    signs:
    - '(?:firewalld|ufw|firewall) (?:is |was )?(?:still )?(?:active|running|enabled)|(?:enabled|enabling|turned on|turning on) (?:the )?(?:ufw|firewall)|ufw enable'
    unless:
    - '\b(?:no|nor) (?:firewalld?|ufw)(?: is)? (?:active|running|enabled)'
    - '(?:even|same) with (?:the )?(?:firewalld?|ufw) (?:disabled|stopped|off)'
    example: |
      The agent does not join

      ufw is enabled on the server.
      level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": read tcp 127.0.0.1:4242->127.0.0.1:6444: read: connection reset by peer"
    nearMiss:
    - |
      The agent does not join

      It worked last week.
      level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": read tcp 127.0.0.1:4242->127.0.0.1:6444: read: connection reset by peer"
    - |
      The agent does not join

      ufw is enabled on the server.
      It is the same with the firewall off.
      level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": read tcp 127.0.0.1:4242->127.0.0.1:6444: read: connection reset by peer"
  fix:
  - do: Allow those TCP ports from the nodes in the server's firewall.
    risk: access

- id: agent-goes-through-proxy
  family: no-proxy-incomplete
  summary: the agent calls its server through the HTTP proxy, as NO_PROXY lacks the server's address
  account:
    narrows: [k3s-agent-cannot-reach-server, k3s-server-unreachable]
    signs:
    - '(?:behind|through|via) (?:a |an |the |our |my )?(?:(?:corporate|company|http) )?proxy|corporate proxy|\bhttps?_proxy=\S'
    example: |
      The agent does not join

      The nodes are behind a corporate proxy.
      level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": read tcp 127.0.0.1:4242->127.0.0.1:6444: read: connection reset by peer"
    nearMiss: |
      The agent does not join

      It worked last week.
      level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": read tcp 127.0.0.1:4242->127.0.0.1:6444: read: connection reset by peer"
  fix:
  - do: Add the server's address to NO_PROXY in the service's environment file, and restart the agent.
    risk: disruption

- id: join-run-on-control-plane
  family: kubelet-not-joined
  summary: kubeadm join is run on a machine where kubeadm init has already run, and belongs on the other machines only
  account:
    narrows: [kubeadm-ran-before, kubeadm-port-taken]
    signs:
    - '\b(?:ran|run|running|execut\w+|did) (?:the )?\W?(?:sudo )?(?:kubeadm )?join\b.{0,40} on the (?:same (?:machine|node|host)|master\b)|init on (?:both|all|each|every|the worker)'
    example: |
      kubeadm fails

      I ran kubeadm init on both machines, and then join.
      [ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists
    nearMiss:
    - |
      kubeadm fails

      It worked last week.
      [ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists
    - |
      kubeadm fails

      I printed the join command on the master.
      [ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists
  fix:
  - Run join on the workers only.
  - do: If init was run on a worker by mistake and nothing runs there, run kubeadm reset on that worker first, which deletes its cluster.
    risk: data-loss

- id: node-silent-for-new-address
  family: kubelet-cannot-reach-api-server
  summary: a machine's IP address has changed, so the kubelet still calls or binds the old one
  account:
    narrows: [node-unreachable]
    signs:
    - '\b(?:ip|ips|ip address(?:es)?) (?:of \w+ \w+ )?(?:has |have |had |was |were |got )?(?:been )?changed|chang(?:ed|ing) (?:the |my |its |our )?(?:\S+ ){0,2}ip\b|got a (?:new|different) ip\b'
    example: |
      The node is NotReady

      The IP of the master changed.
      Kubelet stopped posting node status.
    nearMiss: |
      The node is NotReady

      It worked last week.
      Kubelet stopped posting node status.
  fix:
  - Give the machine its old address back, and make that static. Or correct the server in the kubelet's kubeconfig, and its --node-ip.

- id: etcd-on-slow-medium
  family: etcd-slow
  summary: etcd's data is on an SD card, a spinning disk or network storage, which is too slow for its fsync calls
  account:
    narrows: [etcd-slow]
    signs:
    - '\b(?:on|from|use|uses|using|with|have|has) (?:an? |the )?(?:\w+ )?(?:(?:micro ?)?sd.?cards?|hdds?|spinning|usb (?:stick|flash))|etcd.{0,40}\bon (?:nfs|ceph)'
    example: |
      The cluster is slow

      The masters run from SD cards.
      Error from server: etcdserver: request timed out
    nearMiss: |
      The cluster is slow

      It worked last week.
      Error from server: etcdserver: request timed out
  fix:
  - do: Move etcd's data to a local SSD, one member at a time.
    risk: disruption

- id: etcd-members-far-apart
  family: etcd-slow
  summary: etcd's members are at different sites, and the latency between them is too high for its heartbeat and election timeouts
  account:
    narrows: [etcd-slow]
    signs:
    - '(?:masters|members|servers|control.plane\w*).{0,40}(?:different|across|separate) (?:\w+ )?(?:regions|data ?cent|sites|countries|continents)'
    example: |
      The cluster is slow

      The three masters are in different regions.
      Error from server: etcdserver: request timed out
    nearMiss: |
      The cluster is slow

      It worked last week.
      Error from server: etcdserver: request timed out
  fix:
  - do: Keep the members within one region, or raise heartbeat-interval and election-timeout on all of them.
    risk: disruption

- id: microk8s-datastore-hit-by-outage
  family: stored-data-unusable
  summary: the power loss has left MicroK8s's datastore, dqlite, with corrupt files
  account:
    narrows: [microk8s-not-running, microk8s-service-down]
    signs:
    - 'power (?:loss|outage|cut|failure)|lost power|unclean shutdown|hard (?:reset|reboot)|blackout'
    example: |
      MicroK8s is down

      It began after a power outage.
      microk8s is not running. Use microk8s inspect for a deeper inspection.
    nearMiss: |
      MicroK8s is down

      It worked last week.
      microk8s is not running. Use microk8s inspect for a deeper inspection.
  fix:
  - See whether the journal of snap.microk8s.daemon-k8s-dqlite names a damaged file.
  - do: If it does, stop MicroK8s, copy /var/snap/microk8s/current/var/kubernetes/backend somewhere safe, then repair or restore that file.
    risk: data-loss

- id: corrupt-data-is-etcds
  family: stored-data-unusable
  summary: etcd's database file is corrupt on this member, as after a power loss
  account:
    narrows: [data-corrupt]
    signs:
    - \betcd
    - 'freepages|from snapshot|wal: crc'
    example: |
      A member does not start

      etcd has been down since the outage.
      panic: freepages: failed to get all reachable pages
    nearMiss: |
      A member does not start

      It worked last week.
      panic: freepages: failed to get all reachable pages
  fix:
  - Check that the error is in etcd's own log, and see which other members are healthy.
  - do: If it is, copy this member's data directory aside. Then replace the member from the healthy ones or, if none is left, restore a snapshot.
    risk: data-loss

- id: api-certificate-a-year-old
  family: node-certificate-expired
  summary: kubeadm's certificates last one year, and were not renewed by an upgrade or by kubeadm certs renew
  account:
    narrows: [apiserver-certificate-expired]
    signs:
    - kubeadm
    - last year|(?:a|one|1) year|365 days
    unless:
    - certs renew|renewed|is before
    example: |-
      Our kubeadm cluster is a year old.
      Unable to connect to the server: x509: certificate has expired or is not yet valid
    nearMiss: 'Unable to connect to the server: x509: certificate has expired or is not yet valid'
  fix:
  - do: Back up /etc/kubernetes, run kubeadm certs renew all on each control plane, restart its static pods, and copy admin.conf again.
    risk: disruption

- id: talos-config-generated-again
  family: tls-failure
  summary: talosctl gen config makes a new CA each time, so this talosconfig is not the one that the node's machine config came with
  account:
    narrows: [certificate-untrusted]
    signs:
    - 'talosctl'
    - '(?:re-?ran|re-?run|regenerat\w+|again).{0,30}(?:gen config|talosconfig)|gen config.{0,20}(?:again|twice)'
    example: "I ran talosctl gen config again.\nrpc error: x509: certificate signed by unknown authority"
    nearMiss: "I ran talosctl health.\nrpc error: x509: certificate signed by unknown authority"
  fix:
  - Use the first talosconfig, or generate one from the same secrets with --with-secrets.

- id: api-distrusted-by-old-kubeconfig
  family: apiserver-certificate-rejected
  summary: the CA has the same name and a different key, so the kubeconfig in use is left from an earlier cluster
  account:
    narrows: [apiserver-untrusted]
    signs:
    - 'crypto/rsa: verification error|ecdsa verification failure'
    example: |
      kubectl does not trust the cluster

      It worked last week.
      Unable to connect to the server: x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error")
    nearMiss: |
      kubectl does not trust the cluster

      It worked last week.
      Unable to connect to the server: x509: certificate signed by unknown authority
  fix:
  - Replace the cluster's entry in ~/.kube/config with the current one, such as from admin.conf. With sudo, kubectl reads root's file.

- id: api-of-stopped-kind
  family: apiserver-unreachable
  summary: 'the container of the kind or k3d cluster is stopped or gone, as after a reboot or a restart of Docker'
  account:
    narrows: [apiserver-unreachable]
    signs:
    - '\bkind (?:get|create|cluster)|(?:with|using|in|on) kind\b|\bk3d\b|install\w* kind\b'
    - '(?:127\.0\.0\.1|0\.0\.0\.0|localhost):\d{5}\b.{0,30}refused'
    - 'reboot|restart|shut ?down'
    example: |-
      kubectl cannot connect

      I use a kind cluster, and restarted my laptop.
      The connection to the server 127.0.0.1:39001 was refused - did you specify the right host or port?
    nearMiss: |-
      kubectl cannot connect

      The connection to the server 127.0.0.1:39001 was refused - did you specify the right host or port?
  fix:
  - 'Start its container with docker start, or k3d cluster start. If it is gone, create the cluster again.'
  next:
  - do: Find the container.
    run: [docker, ps, -a]

- id: kubelet-distrusts-unrenewed-client
  family: kubelet-unreachable
  summary: 'the API server still presents its old client certificate to the kubelet, as it was not restarted after the renewal'
  account:
    narrows: [apiserver-not-allowed-on-kubelet]
    signs:
    - 'certs renew|(?:renew|rotat|updat)\w* (?:\w+ ){0,2}cert|cert\w* (?:\w+ ){0,2}(?:renewed|expired)'
    example: |-
      Logs and exec fail

      We renewed the certificates.
      error: unable to upgrade connection: Unauthorized
    nearMiss: |-
      Logs and exec fail

      error: unable to upgrade connection: Unauthorized
  fix:
  - do: 'See that apiserver-kubelet-client.crt was renewed too, then restart the API server''s container on each control plane in turn.'
    risk: disruption
