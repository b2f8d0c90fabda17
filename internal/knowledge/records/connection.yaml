# kubectl and Helm on their way to the API server, and through it to a kubelet.
version: 1

families:
- id: apiserver-certificate-rejected
  title: The client rejects the API server's certificate
  meaning: The certificate has expired, is for other names, or comes from another CA than the kubeconfig's.
  remedy: Renew or reissue the certificate, or fetch the kubeconfig again.

- id: credentials-rejected
  title: The client has no credentials that the cluster accepts
  meaning: >-
    The token or the client certificate has expired, the identity is unknown to the cluster, or the plug-in that
    supplies it fails.
  remedy: Log in again, or fetch a fresh kubeconfig.

- id: kubelet-unreachable
  title: The API server cannot reach a kubelet
  meaning: >-
    Logs, exec and port-forward go from the API server to port 10250 of the node, often through a tunnel. Pods run on
    without it.
  remedy: Open port 10250 from the control plane, mend the tunnel's agent, or approve the kubelet's serving certificate.

records:
- id: kubeconfig-missing
  title: kubectl has no cluster configured
  meaning: With no kubeconfig or no current context, kubectl tries localhost:8080. sudo and CI jobs often have none.
  summary: >-
    there is no kubeconfig with a current context, so the client falls back on localhost:8080, where no cluster is
  speakers: [any-tool]
  effect: fatal
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'server (?:localhost|127\.0\.0\.1):8080 was refused|"?http://(?:localhost|127\.0\.0\.1):8080/(?:(?:apis?|version)(?:\?\S*|")?|(?:openapi/v\d|apis/[\w.]+/v\d|api/v1/(?:namespaces|nodes|pods|services|secrets|configmaps))\S*):(?: dial tcp .*)?|no configuration has been provided|Missing or incomplete configuration info|current-context is not set'
    source: kubectl, Helm
    example:
    - The connection to the server localhost:8080 was refused - did you specify the right host or port?
    - >-
      Error: Kubernetes cluster unreachable: Get "http://localhost:8080/version": dial tcp 127.0.0.1:8080: connect:
      connection refused
    nearMiss:
    - The connection to the server 10.0.0.4:6443 was refused - did you specify the right host or port?
    - 'Get "http://localhost:8080/api/orders": dial tcp 127.0.0.1:8080: connect: connection refused'
    - 'curl http://localhost:8080/api/v1/namespaces/shop/pods'
  - pattern: 'Unable to connect to the server: dial tcp (?:\[::1\]|127\.0\.0\.1|localhost):8080: .*'
    source: kubectl on Windows
    example: 'Unable to connect to the server: dial tcp 127.0.0.1:8080: connectex: No connection could be made'
    nearMiss: 'Unable to connect to the server: dial tcp 127.0.0.1:6443: connectex: No connection could be made'
  fix:
  - >-
    Set KUBECONFIG, or put the cluster's file at ~/.kube/config for the user who runs kubectl. It is
    /etc/kubernetes/admin.conf with kubeadm, and under /etc/rancher with k3s and RKE2.

- id: apiserver-unreachable
  title: The API server cannot be reached
  meaning: It is down, its address has changed, or a firewall, a VPN or a proxy stands between.
  summary: >-
    the API server at {address|the kubeconfig's address} cannot be reached: it is down, the address is stale, or a
    firewall is in the way
  speakers: [any-tool]
  effect: fatal
  depth: mechanism
  culprit: cluster
  suspects: [kube-apiserver, etcd, any-node]
  wordings:
  - pattern: 'The connection to the server (?P<address>\S+) was refused'
    source: kubectl
    example: The connection to the server 10.0.0.4:6443 was refused - did you specify the right host or port?
    nearMiss: The connection to the database was refused
  - pattern: '(?:Unable to connect to the server|cluster unreachable): (?:Get "[^"]+": )?(?:dial tcp (?P<address>\S+): )?\S'
    source: kubectl, Helm
    example: 'Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout'
    nearMiss: 'Unable to connect to the broker: i/o timeout'
  - pattern: 'couldn''t get current server API group list: Get "https://(?P<address>[^/"]+)'
    source: client-go
    example: >-
      E0301 10:00:00.000000 1 memcache.go:265] couldn't get current server API group list: Get
      "https://10.0.0.4:6443/api?timeout=32s": dial tcp 10.0.0.4:6443: connect: connection refused
    nearMiss: couldn't get resource list for metrics.k8s.io/v1beta1
  fix:
  - Check the address in the kubeconfig, the way there, and the control plane's own host.
  next:
  - do: See which cluster and user are configured.
    run: [kubectl, config, view, --minify]
  - do: If it should run the API server, read why that does not start.
    onNode: true
    run: [journalctl, -u, kubelet, -n, "50", --no-pager]
  - do: Check its runtime, certificates and disks.
    onNode: true
    run: [kubectl-culprit, host]

- id: credential-plugin-fails
  family: credentials-rejected
  summary: 'the kubeconfig''s exec plugin, which fetches its credentials, fails: usually it is missing, or its login has expired'
  effect: fatal
  culprit: cluster
  wordings:
  - pattern: 'getting credentials: (?:exec: executable (?P<plugin>\S+) |exec|decoding stdout)|exec plugin: invalid apiVersion|(?:gcp|azure) auth plugin has been removed|no Auth Provider found for name'
    source: client-go
    example:
    - 'Unable to connect to the server: getting credentials: exec: executable aws failed with exit code 255'
    - 'error: exec plugin: invalid apiVersion "client.authentication.k8s.io/v2"'
    nearMiss: getting credentials from the environment
  - pattern: 'executable (?P<plugin>gke-gcloud-auth-plugin|kubelogin|aws-iam-authenticator) not found'
    source: client-go
    example: executable gke-gcloud-auth-plugin not found
    nearMiss: executable kubelogin found
  fix:
  - Install or update {plugin|the plug-in}, log in with it, and generate the kubeconfig again.
  next:
  - do: See the plugin's command, and run it yourself to read its error.
    run: [kubectl, config, view, --minify]

- id: login-refused
  family: credentials-rejected
  summary: >-
    the API server rejects the kubeconfig's credentials as Unauthorized: the token or client certificate has expired, or
    the identity is not mapped to the cluster
  speakers: [any-tool]
  effect: fatal
  culprit: cluster
  suspects: [kube-apiserver, etcd, any-node]
  wordings:
  - pattern: 'You must be logged in to the server|the server has asked for the client to provide credentials'
    source: kubectl
    example: 'error: You must be logged in to the server (Unauthorized)'
    nearMiss: You must be logged in to comment
  fix:
  - Log in again, or fetch a fresh kubeconfig.
  - do: >-
      On EKS, an IAM identity other than the cluster's creator also needs an access entry, or a line in the aws-auth
      ConfigMap.
    risk: access
  next:
  - do: See which cluster and user are configured.
    run: [kubectl, config, view, --minify]

- id: apiserver-certificate-expired
  family: apiserver-certificate-rejected
  summary: the API server's certificate has expired, or a clock is wrong
  effect: fatal
  culprit: cluster
  suspects: [kube-apiserver, etcd, any-node]
  wordings:
  - pattern: '(?:Unable to connect to the server|cluster unreachable|server API group list).*certificate has expired or is not yet valid'
    source: kubectl, Helm
    example: >-
      Unable to connect to the server: x509: certificate has expired or is not yet valid: current time
      2026-03-01T10:00:00Z is after 2026-02-11T08:00:00Z
    nearMiss: 'Get "https://pay.example.com": x509: certificate has expired or is not yet valid'
  fix:
  - do: >-
      Check that the clocks are right. With kubeadm: renew on each control-plane node, restart its static pods, and copy
      admin.conf again. k3s and RKE2 renew when their server is restarted.
    run: [sudo, kubeadm, certs, renew, all]
    risk: disruption
  next:
  - do: With kubeadm, see the certificates' dates, and compare both machines' clocks.
    run: [kubeadm, certs, check-expiration]
    onNode: true

- id: apiserver-certificate-early
  family: apiserver-certificate-rejected
  summary: the API server's certificate is not yet valid, so a clock is wrong
  effect: fatal
  certain: true
  culprit: cluster
  wordings:
  - pattern: '(?:Unable to connect to the server|cluster unreachable|server API group list).*not yet valid: current time \S+ is before'
    source: kubectl, Helm
    example: >-
      Unable to connect to the server: x509: certificate has expired or is not yet valid: current time
      2026-03-01T10:00:00Z is before 2026-03-01T11:00:00Z
    nearMiss: 'Unable to connect to the server: x509: certificate has expired or is not yet valid'
  fix:
  - Set the clocks of this machine and of the control plane by NTP.

- id: apiserver-name-uncertified
  family: apiserver-certificate-rejected
  summary: the certificate at the API server's address lacks {name|that address} among its names (SANs)
  effect: fatal
  certain: true
  culprit: cluster
  wordings:
  - pattern: '(?:Unable to connect to the server|cluster unreachable|server API group list).*certificate is valid for .*, not (?P<name>[\w.:-]*\w)'
    source: kubectl, Helm
    example: 'Unable to connect to the server: x509: certificate is valid for 10.96.0.1, 10.0.0.4, not 203.0.113.7'
    nearMiss: 'Get "https://pay": x509: certificate is valid for pay.example.com, not pay'
  - pattern: '(?:Unable to connect to the server|cluster unreachable|server API group list).*x509: (?:certificate is valid for|certificate is not valid for any names|cannot validate certificate for)'
    source: kubectl, Helm
    example:
    - 'Unable to connect to the server: x509: certificate is valid for ...'
    - 'Unable to connect to the server: x509: cannot validate certificate for 203.0.113.7 because it doesn''t contain any IP SANs'
    nearMiss: 'Unable to connect to the server: x509: certificate signed by unknown authority'
  fix:
  - 'Connect by one of those names, or reissue the certificate with this one: certSANs for kubeadm, --tls-san for k3s.'
  - If those names are not your cluster's, a proxy or another server answers there, and the address is what to correct.

- id: apiserver-untrusted
  family: apiserver-certificate-rejected
  summary: >-
    the API server's certificate is not signed by the CA in the kubeconfig: the cluster was created anew since, or a
    proxy intercepts TLS
  effect: fatal
  culprit: cluster
  wordings:
  - pattern: '(?:Unable to connect to the server|cluster unreachable|server API group list).*x509: '
    source: kubectl, Helm
    example: 'Unable to connect to the server: x509: certificate signed by unknown authority'
    nearMiss: 'Unable to connect to the server: net/http: TLS handshake timeout'
  fix:
  - Fetch the kubeconfig again (with kubeadm, /etc/kubernetes/admin.conf), or exempt the server from the proxy.
  next:
  - do: See which cluster and user are configured.
    run: [kubectl, config, view, --minify]

- id: kubelet-has-no-certificate
  family: kubelet-unreachable
  summary: the kubelet has no serving certificate, probably because its CSR is not approved, so logs and exec fail
  culprit: cluster
  wordings:
  - pattern: '(?:error dialing backend|:10250/containerLogs\S*): .*tls: internal error|no serving certificate available for the kubelet'
    source: the API server, the kubelet
    example: 'Error from server: error dialing backend: remote error: tls: internal error'
    nearMiss: 'Get "https://pay.example.com": remote error: tls: internal error'
  fix:
  - do: Approve the node's pending request, after checking that it comes from that node.
    run: [kubectl, certificate, approve, CSR]
    risk: access
  next:
  - do: Look for pending requests.
    run: [kubectl, get, csr]

- id: kubelet-port-closed
  family: kubelet-unreachable
  summary: >-
    the API server cannot reach the kubelet at {address|port 10250}, so logs and exec fail; usually a firewall blocks it
    or the node has the wrong IP
  depth: mechanism
  culprit: cluster
  suspects: [konnectivity-agent, tunnelfront, aks-link, any-node]
  wordings:
  - pattern: 'error dialing backend: (?:dial tcp (?P<address>\S+): )?|Get "?https://(?P<address>[^/\s]+:10250)/containerLogs\S*: '
    source: the API server
    example: >-
      Error from server: Get "https://10.0.1.5:10250/containerLogs/shop/web/app": dial tcp 10.0.1.5:10250: i/o timeout
    nearMiss: 'Get "https://10.0.1.5:10250/metrics/resource": context deadline exceeded'
  - pattern: 'kubectl (?:logs|exec|attach|port-forward)\b.*dial tcp (?P<address>\S+:10250): '
    source: kubectl
    example: 'kubectl logs fails with dial tcp 10.0.0.5:10250: i/o timeout'
    nearMiss: 'kubectl logs fails with dial tcp 10.0.0.5:6443: i/o timeout'
  fix:
  - do: >-
      Open TCP 10250 from the control plane to the nodes in the firewall, and check the tunnel's agent and the node's
      InternalIP.
    risk: access
  next:
  - do: See the nodes' addresses.
    run: [kubectl, get, nodes, -o, wide]

- id: wrong-kubelet-answers
  family: kubelet-unreachable
  summary: the address that the node registered leads the API server to another kubelet, which does not have the pod
  culprit: cluster
  wordings:
  - pattern: 'unable to upgrade connection: pod does not exist|could not find the requested resource \( pods/log '
    source: kubectl exec and logs
    example:
    - 'error: unable to upgrade connection: pod does not exist'
    - 'Error from server (NotFound): the server could not find the requested resource ( pods/log web-0)'
    nearMiss: 'Error from server (NotFound): pods "web-0" not found'
  fix:
  - >-
    Give each kubelet its own address with --node-ip. Virtual machines behind NAT all have the same one on their first
    interface.
  next:
  - do: Look for nodes with the same InternalIP.
    run: [kubectl, get, nodes, -o, wide]

- id: apiserver-not-allowed-on-kubelet
  family: kubelet-unreachable
  summary: the kubelet does not accept the API server's own identity, so logs and exec fail
  culprit: cluster
  wordings:
  - pattern: 'unable to upgrade connection: (?:Unauthorized|Forbidden \(user=)|Forbidden \(user=[^,]+, verb=\w+, resource=nodes, subresource|provide credentials \( pods/log '
    source: kubectl exec and logs
    example: >-
      error: unable to upgrade connection: Forbidden (user=kubernetes, verb=create, resource=nodes, subresource=proxy)
    nearMiss: 'unable to upgrade connection: container not found ("app")'
  fix:
  - do: >-
      Give the API server a --kubelet-client-certificate from the kubelets' client CA, and bind its user to the
      ClusterRole system:kubelet-api-admin.
    risk: access

- id: kubeconfig-unreadable
  family: command-refused
  summary: the user who runs it cannot read the kubeconfig file, which has another owner, usually root
  effect: fatal
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'error loading config file "[^"]+": open \S+: permission denied|Unable to read /etc/rancher/\S+\.yaml, please start server with --write-kubeconfig-mode'
    source: kubectl, k3s
    example: >-
      error: error loading config file "/etc/rancher/k3s/k3s.yaml": open /etc/rancher/k3s/k3s.yaml: permission denied
    nearMiss: 'open /etc/shop/config.yaml: permission denied'
  account:
    signs:
    - '(?:kube.?config|\.kube/config|k3s\.yaml|admin\.conf)(?: file)?\W{1,4}permission denied|permission denied (?:on|for|reading|opening) (?:the |my )?\S*(?:kube.?config|\.kube/config)'
    example: 'kubectl gets permission denied on my kubeconfig.'
    nearMiss: 'kubectl reads my kubeconfig.'
  fix:
  - do: >-
      Copy it to a file of your own with mode 600, and point KUBECONFIG at that. It holds an administrator's key, so do
      not make it readable by all.
    risk: access

- id: kubeconfig-damaged
  family: command-refused
  summary: the kubeconfig is malformed, or lacks the context, cluster or file that it refers to
  effect: fatal
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'error loading config file "[^"]+": (?:yaml|couldn''t get version/kind|illegal base64|v1\.Config)|context was not found for specified context|no context exists with the name|error: context "[^"]+" does not exist|no server found for cluster|unable to read (?:client-cert|client-key|certificate-authority) \S+ for '
    source: kubectl
    example:
    - >-
      error: error loading config file "/home/dev/.kube/config": yaml: line 5: mapping values are not allowed in this
      context
    - 'Error in configuration: context was not found for specified context: prod'
    nearMiss: 'error loading config: no such key'
  - pattern: 'Error loading config file "[^"]+": (?:yaml|v1\.Config)'
    source: kubectl up to 1.13
    example: 'Error loading config file "/root/.kube/config": v1.Config: Clusters: decode base64: illegal base64 data'
    nearMiss: Loading config file "/root/.kube/config"
  fix:
  - Choose a context that it has, or fetch the kubeconfig again.
  next:
  - do: See its contexts.
    run: [kubectl, config, get-contexts]

- id: address-is-not-an-apiserver
  family: apiserver-unreachable
  summary: something other than an API server answers at the kubeconfig's address, such as a proxy or a web server
  speakers: [any-tool]
  effect: fatal
  culprit: cluster
  wordings:
  - pattern: 'Unable to connect to the server: (?:http: server gave HTTP response|Forbidden|Proxy Authentication Required|Service Unavailable|Bad Gateway|proxyconnect)|couldn''t get current server API group list: (?:<html|<!DOCTYPE|the server could not find the requested resource|invalid character ''<'')'
    source: kubectl
    example:
    - 'Unable to connect to the server: Forbidden'
    - "couldn't get current server API group list: the server could not find the requested resource"
    nearMiss: 'Unable to connect to the server: EOF'
  fix:
  - Check the server's address and port in the kubeconfig, and add it to NO_PROXY if HTTPS_PROXY is set.
  next:
  - do: See which cluster is configured.
    run: [kubectl, config, view, --minify]

- id: apiserver-name-unresolved
  family: apiserver-unreachable
  summary: >-
    the API server's name in the kubeconfig does not resolve in DNS: the cluster is private or gone, or the kubeconfig
    is old
  speakers: [any-tool]
  effect: fatal
  culprit: cluster
  wordings:
  - pattern: '(?:Unable to connect to the server|cluster unreachable): .*lookup \S+(?: on \S+)?: no such host'
    source: kubectl, Helm
    example: 'Unable to connect to the server: dial tcp: lookup api.shop.example on 10.0.0.2:53: no such host'
    nearMiss: 'Unable to connect to the server: dial tcp 10.0.0.4:6443: i/o timeout'
  fix:
  - Get the kubeconfig anew. A private cluster's name resolves only within its network or VPN.
  next:
  - do: See which server is configured.
    run: [kubectl, config, view, --minify]

- id: minikube-apiserver-never-starts
  family: apiserver-unreachable
  summary: the API server in minikube's node never started, as with a bad --extra-config or what an older cluster left
  depth: mechanism
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'apiserver process never appeared'
    source: minikube
    example: 'X Exiting due to K8S_APISERVER_MISSING: wait for apiserver proc: apiserver process never appeared'
    nearMiss: 'waiting for apiserver process to appear'
  fix:
  - do: Read why, and check each --extra-config.
    run: ["minikube", "logs", "--problems"]
  - do: Or delete the cluster, and create it again.
    risk: data-loss

- id: kubeconfig-reaches-docker-desktop
  family: apiserver-certificate-rejected
  summary: the API server that answers on that local port is Docker Desktop's own Kubernetes, whose certificate is not for that name
  culprit: cluster
  wordings:
  - pattern: 'x509: certificate is valid for [^"]*docker-for-desktop.*, not (?:localhost|127\.0\.0\.1)'
    source: kubectl
    example: 'x509: certificate is valid for docker-for-desktop, kubernetes, not localhost'
    nearMiss: 'x509: certificate is valid for kubernetes, not localhost'
  fix:
  - Publish the other cluster's API on another port. If you mean Docker Desktop's, use its own context.
  - do: Or turn Kubernetes off in Docker Desktop, which may remove its cluster.
    risk: data-loss

- id: apiserver-handshake-stalls
  family: apiserver-unreachable
  summary: the API server does not finish the TLS handshake in time, usually as it is overloaded or a proxy is in the way
  speakers: [any-tool]
  effect: fatal
  depth: mechanism
  culprit: cluster
  suspects: [kube-apiserver, etcd, any-node]
  wordings:
  - pattern: '(?:Unable to connect to the server|cluster unreachable|server API group list): (?:Get "[^"]+": )?net/http: TLS handshake timeout'
    source: kubectl, Helm
    example: 'Kubernetes cluster unreachable: Get "https://10.0.0.4:6443/version": net/http: TLS handshake timeout'
    nearMiss: 'Get "https://registry.example/v2/": net/http: TLS handshake timeout'
  fix:
  - Give the control plane more memory or CPU, or add its address to NO_PROXY. Over a VPN, lower the MTU.
  next:
  - do: Call it without a proxy, from here and from its own host. A certificate error shows that it answers.
    run: [curl, --noproxy, '*', 'https://HOST:6443/readyz']
  - do: See whether the API server and etcd keep restarting, and read their logs.
    run: [crictl, ps, -a]
    onNode: true

- id: control-plane-tunnel-down
  family: kubelet-unreachable
  summary: >-
    the API server's tunnel to the nodes is down, as no Konnectivity or node agent is connected, so logs and exec fail
  wordings:
  - pattern: '(?:error dialing backend: |:10250/\S*: )No agent available|proxy error from \S+ while dialing \S+:10250, code 50\d'
    source: the API server
    example:
    - 'Error from server: error dialing backend: No agent available'
    - 'proxy error from 127.0.0.1:6443 while dialing 10.0.0.5:10250, code 502: 502 Bad Gateway'
    nearMiss: proxy connected to 10.0.0.5:10250
  fix:
  - >-
    Get the konnectivity-agent pods running, and let them reach the control plane. In k3s and RKE2, the node's agent
    holds the tunnel.
  next:
  - do: See whether the agents run.
    run: [kubectl, get, pods, -n, kube-system, -o, wide]
  - Read the agent's log on that node.

- id: client-certificate-rejected
  family: credentials-rejected
  summary: >-
    the API server, or a proxy before it, rejects the kubeconfig's client certificate: it has expired, or is signed by
    another CA
  wordings:
  - pattern: 'Unable to connect to the server: remote error: tls: (?:bad|expired|unknown) certificate(?: authority)?'
    source: kubectl
    example: 'Unable to connect to the server: remote error: tls: expired certificate'
    nearMiss: 'Unable to connect to the server: EOF'
  fix:
  - Get a new kubeconfig from the cluster.
