# Istio and Linkerd.
version: 1

families:
- id: mesh-redirect-failed
  title: A mesh cannot redirect a pod's traffic
  meaning: >-
    The mesh's init container, or its CNI plug-in, writes iptables rules in each pod. That needs NET_ADMIN, and the NAT
    modules in the node's kernel.
  remedy: Load the modules on the node, allow the capability, or mend the mesh's CNI pod on that node.

records:
- id: mesh-cannot-write-iptables
  family: mesh-redirect-failed
  summary: >-
    the mesh's init container cannot write its iptables rules: it lacks NET_ADMIN and root, or {node} lacks the NAT
    kernel modules
  speakers: [istio-init, linkerd-init]
  effect: fatal
  wordings:
  - pattern: 'iptables\S*.*(?i:unable to initialize table|can''t initialize|permission denied|you must be root|table does not exist|RULE_APPEND failed)'
    source: istio-init, linkerd-init
    example: "iptables-restore v1.8.7 (legacy): iptables-restore: unable to initialize table 'nat'"
    nearMiss: iptables-restore --noflush
  fix:
  - Load the NAT modules on the node, or use the mesh's CNI plug-in, which needs no rights in the pod.

- id: mesh-cni-was-not-ready
  family: mesh-redirect-failed
  summary: the mesh's CNI plug-in had not set up iptables on {node} when the pod was created
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'iptables validation failed|Failed to validate networking configuration'
    source: istio-validation, linkerd-network-validator
    example: error iptables validation failed; workload is not ready for Istio
    nearMiss: Validation passed, iptables rules established
  fix:
  - do: Once the mesh's CNI pod is ready on that node, delete the pod so that it is created anew.
    risk: disruption

- id: mesh-control-plane-unreachable
  title: A mesh's proxy gets no configuration
  meaning: >-
    The proxy stays unready, and the pod with it, until the control plane has given it an identity and a configuration.
  summary: its proxy gets no configuration or identity from the mesh's control plane
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: 'config not received from (?:XDS server|Pilot)|failed to (?:sign CSR|warm (?:root )?certificate|connect to upstream istiod)|Failed to (?:obtain identity error=|certify identity: )'
    source: istio-proxy, linkerd-proxy
    example: 'Envoy proxy is NOT ready: config not received from XDS server (is Istiod running?)'
    nearMiss:
    - ERROR config not received from the settings service
    - 'Error: Failed to obtain identity token'
  fix:
  - Check the control plane's pods, the NetworkPolicies on the way there, and the expiry of the mesh's root certificate.
  next:
  - do: Find the control plane's pods, istiod or linkerd-identity, and read their logs.
    run: [kubectl, get, pods, -A, -o, wide]

- id: mesh-certificate-rejected
  family: mesh-control-plane-unreachable
  summary: its proxy gets no identity from the mesh's control plane, as a certificate of the mesh is rejected
  effect: lasting
  wordings:
  - pattern: '(?:failed to (?:sign CSR|warm (?:root )?certificate)|Failed to (?:obtain identity error=|certify identity: )).*(?:x509: |certificate has expired|invalid peer certificate)'
    source: istio-proxy, linkerd-proxy
    example: >-
      failed to warm certificate: failed to generate workload certificate: authentication handshake failed: x509:
      certificate has expired or is not yet valid
    nearMiss: 'failed to warm certificate: dial tcp 10.96.4.7:15012: i/o timeout'
  fix:
  - >-
    Check the nodes' clocks and the dates of the mesh's certificates. If the root was changed, the pod may still trust
    the old one.
  - do: >-
      If the issuer has expired, renew it from the same root, then restart the control plane and the meshed pods. A new
      root breaks mutual TLS unless both are trusted meanwhile.
    risk: disruption
  next:
  - do: Find the control plane's pods, istiod or linkerd-identity, and read their logs.
    run: [kubectl, get, pods, -A, -o, wide]

- id: mesh-policy-denies
  family: server-denies-access
  summary: an access rule of the proxy, such as an AuthorizationPolicy of the mesh, denies the request
  certain: true
  wordings:
  - pattern: 'RBAC: access denied|rbac_access_denied_matched_policy'
    source: Envoy
    example: 'RBAC: access denied'
    nearMiss: 'RBAC: access allowed'
  fix:
  - do: >-
      If this caller is meant to have access, allow it alone, and see that no DENY policy matches. Once a workload has
      one ALLOW policy, all that it does not match is denied.
    risk: access
  next:
  - do: See which policies select the workload.
    run: [kubectl, get, authorizationpolicies, -A]

- id: envoy-circuit-open
  family: proxy-backend-unanswering
  summary: Envoy's circuit breaker turns requests away, as the connection pool's limits for that backend are reached
  wordings:
  - pattern: 'reset reason: overflow|upstream_reset_before_response_started\{overflow|" 503 UO '
    source: Envoy
    example: 'upstream connect error or disconnect/reset before headers. reset reason: overflow'
    nearMiss: 'reset reason: local reset'
  fix:
  - Raise connectionPool in the DestinationRule, or add replicas if the backend is slow.

- id: envoy-protocol-differs
  family: proxy-backend-unanswering
  summary: >-
    Envoy cannot parse the backend's answer: the port is declared with the wrong protocol, or the response's headers are
    invalid
  depth: mechanism
  wordings:
  - pattern: 'reset reason: protocol error'
    source: Envoy
    example: 'upstream connect error or disconnect/reset before headers. reset reason: protocol error'
    nearMiss: 'reset reason: local reset'
  fix:
  - >-
    Make the Service port's name or appProtocol say what the backend speaks, and look for a repeated Transfer-Encoding
    header.
  next:
  - do: Read the proxy's log on both sides, for its response flags.
    run: [kubectl, logs, POD, -c, istio-proxy, --tail=50]

- id: envoy-lacks-secret
  family: program-misconfigured
  summary: >-
    Envoy has not been given its TLS certificate: the Secret in credentialName is missing or elsewhere, or istiod has
    not sent it
  wordings:
  - pattern: 'Secret.is.not.supplied.by.SDS'
    source: Envoy
    example: 'transport failure reason: TLS error: Secret is not supplied by SDS'
    nearMiss: Secret is supplied by SDS
  fix:
  - Put the Secret in the namespace of the proxy's pod, and see that the proxy is connected to its control plane.
  next:
  - do: Have Istio check its configuration.
    run: [istioctl, analyze, -A]

- id: envoy-has-no-route
  family: program-misconfigured
  summary: >-
    no route of Envoy matches the request's host and path (404 NR): no VirtualService or HTTPRoute for them is bound to
    the gateway
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: '\bNR route_not_found|" 404 NR '
    source: Envoy
    example: '"GET / HTTP/1.1" 404 NR route_not_found - "-" 0 0 0'
    nearMiss: '404 - via_upstream'
  fix:
  - >-
    Compare the request's Host, with its port, to the hosts of the Gateway and the route, and check the route's
    gateways.
  next:
  - do: Have Istio check its configuration.
    run: [istioctl, analyze, -A]

- id: envoy-has-no-cluster
  family: program-misconfigured
  summary: >-
    a route leads to a destination that Envoy does not know (NC): no such Service or port, or a subset that no
    DestinationRule defines
  wordings:
  - pattern: '\bNC cluster_not_found'
    source: Envoy
    example: '"GET / HTTP/1.1" 503 NC cluster_not_found - "-" 0 0 0'
    nearMiss: '503 UF upstream_reset'
  fix:
  - Correct the route's host, port or subset, or define the subset in a DestinationRule.
  next:
  - do: Have Istio check its configuration.
    run: [istioctl, analyze, -A]

- id: envoy-has-no-filter-chain
  family: program-misconfigured
  summary: >-
    no listener of Envoy matches the connection: plain text meets strict mTLS, or the TLS server name (SNI) is not among
    its hosts
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: '\bNR filter_chain_not_found'
    source: Envoy
    example: '"- - -" 0 NR filter_chain_not_found - "-" 0 0 0'
    nearMiss: filter_chain found
  fix:
  - Give the caller a sidecar; at a gateway, have the client or load balancer send a server name that the Gateway lists.
  next:
  - do: Have Istio check its configuration.
    run: [istioctl, analyze, -A]

- id: envoy-domain-repeats
  family: program-misconfigured
  summary: Envoy rejects its routes, as two VirtualServices, ServiceEntries or Services claim the same host
  effect: lasting
  certain: true
  wordings:
  - pattern: 'Only unique values for domains are permitted'
    source: Envoy
    example: >-
      gRPC config for type.googleapis.com/envoy.config.route.v3.RouteConfiguration rejected: Only unique values for
      domains are permitted. Duplicate entry of domain a.example.com
    nearMiss: domains are permitted
  fix:
  - Leave the host that the message names in one of them. Names that differ only in case count as the same.

- id: jwt-issuer-differs
  family: server-denies-access
  summary: the token's issuer (iss) does not match the issuer in Envoy's JWT rule (Istio's RequestAuthentication)
  certain: true
  wordings:
  - pattern: Jwt.issuer.is.not.configured
    source: Envoy
    example: Jwt issuer is not configured
    nearMiss: Jwt issuer is configured
  fix:
  - do: If the token is from your own provider, make the rule's issuer equal to the claim, with its scheme and any final slash.
    risk: access
  - A provider with an inner and an outer URL writes the one that the token was asked at, unless its host name is fixed.

- id: jwt-audience-differs
  family: server-denies-access
  summary: the token's aud claim is not among the audiences in Envoy's JWT rule (Istio's RequestAuthentication)
  certain: true
  wordings:
  - pattern: 'Audiences.in.Jwt.are.not.allowed'
    source: Envoy
    example: Audiences in Jwt are not allowed
    nearMiss: Audiences in Jwt are allowed
  fix:
  - Ask for the token with that audience.
  - do: Or add the token's audience to the rule, which admits every token that is issued for it.
    risk: access

- id: jwt-keys-unavailable
  family: server-denies-access
  summary: >-
    Envoy lacks the key that signed the JWT: the JWKS at jwksUri cannot be fetched, is stale, or is another issuer's
  wordings:
  - pattern: 'Jwks doesn''t have key to match|Jwks remote fetch is failed'
    source: Envoy
    example:
    - Jwks doesn't have key to match kid or alg from Jwt
    - Jwks remote fetch is failed
    nearMiss: Jwks was fetched
  fix:
  - See that istiod, or the proxy, reaches jwksUri and trusts its certificate, and that the token's kid is listed there.
  next:
  - do: Read the proxy's log on both sides, for its response flags.
    run: [kubectl, logs, POD, -c, istio-proxy, --tail=50]

- id: istio-reference-missing
  family: resource-reference-missing
  summary: an Istio object refers to a {what} that does not exist, or is in another namespace
  effect: lasting
  certain: true
  wordings:
  - pattern: 'IST0101.*Referenced (?P<what>[\w+]+)(?: in destinationrule)? not found'
    source: istioctl analyze
    example: 'Error [IST0101] (VirtualService shop/web) Referenced gateway not found: "gw"'
    nearMiss: No validation issues found
  fix:
  - Correct the name, or create it. Write a Gateway of another namespace as NAMESPACE/NAME, and a host in full.

- id: istio-token-unsupported
  family: program-misconfigured
  summary: >-
    the API server does not issue projected ServiceAccount tokens (TokenRequest), which Istio's third-party-jwt policy
    needs
  certain: true
  wordings:
  - pattern: 'API server does not have TokenRequest endpoints enabled'
    source: the kubelet
    example: >-
      MountVolume.SetUp failed for volume "istio-token" : failed to fetch token: the API server does not have
      TokenRequest endpoints enabled
    nearMiss: TokenRequest endpoints enabled
  fix:
  - >-
    Give the API server --service-account-issuer and --service-account-signing-key-file, or set Istio's jwtPolicy to
    first-party-jwt.

- id: linkerd-issuer-expired
  family: mesh-control-plane-unreachable
  summary: Linkerd's identity issuer certificate has expired, so its proxies get no certificates
  effect: lasting
  certain: true
  wordings:
  - pattern: 'issuer certificate is not valid anymore'
    source: linkerd check
    example: >-
      × issuer cert is within its validity period issuer certificate is not valid anymore. Expired on
      2026-01-01T10:00:00Z
    nearMiss: issuer cert is within its validity period
  fix:
  - do: Issue a new one from the same trust anchor, apply it with linkerd upgrade, and restart the meshed pods.
    risk: disruption

- id: linkerd-fails-fast
  family: proxy-backend-unanswering
  summary: >-
    Linkerd's proxy has no ready endpoint that it can reach for the destination, and fails requests at once (fail-fast)
  depth: mechanism
  wordings:
  - pattern: 'service in fail-?fast'
    source: linkerd-proxy
    example: 'Failed to proxy request: HTTP Logical service in fail-fast'
    nearMiss: service has recovered
  fix:
  - See that the destination has ready pods, and that no NetworkPolicy blocks the way to them or to linkerd-destination.
  next:
  - do: List the endpoints.
    run: [kubectl, get, endpoints, -A]

- id: linkerd-awaits-first-bytes
  family: program-misconfigured
  summary: >-
    Linkerd waits in vain to detect the protocol on a port where the server speaks first, and which is not marked opaque
  speakers: [linkerd*, any-tool]
  wordings:
  - pattern: 'protocol detection timed out after'
    source: linkerd-proxy
    example: 'linkerd_app_core::serve: Connection closed error=protocol detection timed out after 10s'
    nearMiss: protocol detection done
  fix:
  - List the port in the annotation config.linkerd.io/opaque-ports, on the Service and its pods.

- id: linkerd-policy-denies
  family: server-denies-access
  summary: Linkerd denies the request, as no authorization policy for that Server or route admits the caller
  certain: true
  speakers: [linkerd*, any-tool]
  wordings:
  - pattern: 'unauthorized (?:request on route|connection on (?:server|default|unknown))'
    source: linkerd-proxy
    example: Request failed error=unauthorized request on route
    nearMiss: request authorized on route
  fix:
  - do: Add an AuthorizationPolicy for this caller. Once a Server selects a port, all else is denied by default.
    risk: access

- id: linkerd-cni-not-chained
  family: mesh-redirect-failed
  summary: 'linkerd-cni has not set up the pod''s redirect rules: it was not ready, or another CNI replaced its config'
  wordings:
  - pattern: ensure iptables rules are rewriting traffic
    source: Linkerd
    example: Unable to connect to validator. Please ensure iptables rules are rewriting traffic as expected
    nearMiss: iptables rules are in place
  fix:
  - Check that linkerd-cni runs on the node; with Cilium, set cni.exclusive to false.
  - do: Then delete the pod, as a restart of its container does not run the CNI again.
    risk: disruption

- id: etcd-needs-user
  family: server-denies-access
  summary: etcd has authentication turned on, and the client gives no user
  culprit: speaker
  wordings:
  - pattern: 'etcdserver: user name is empty'
    source: etcd
    example: 'Error: etcdserver: user name is empty'
    nearMiss: 'etcdserver: user name already exists'
  fix:
  - Give the client an etcd user and its password, or a client certificate whose common name is such a user.

- id: istio-hosts-conflict
  family: program-misconfigured
  summary: several VirtualServices define the same host for the mesh, and sidecars use only one
  wordings:
  - pattern: associated with mesh gateway define the same host
    source: istioctl
    example: Error [IST0109] The VirtualServices a,b associated with mesh gateway define the same host */web
    nearMiss: associated with mesh gateway
  fix:
  - Merge them into one VirtualService.

- id: istio-gateways-conflict
  family: program-misconfigured
  summary: two Gateways claim the same port and host on one gateway workload
  wordings:
  - pattern: 'Conflict with gateways \S+ \(workload selector'
    source: istioctl
    example: Error [IST0145] Conflict with gateways b (workload selector istio=ingressgateway, port 443, hosts *).
    nearMiss: No conflict with gateways
  fix:
  - Keep each port and host in one Gateway.

- id: envoy-filter-chains-repeat
  family: program-misconfigured
  summary: two servers on one port have the same match, as when Gateways repeat a TLS host, so Envoy rejects the listener
  wordings:
  - pattern: 'has the same matching rules defined as|multiple filter chains with (?:the same|overlapping) matching rules'
    source: Envoy
    example: 'error adding listener ''0.0.0.0:443'': filter chain '''' has the same matching rules defined as '''''
    nearMiss: the filter chain has matching rules
  fix:
  - Keep each port and host in one Gateway server.

- id: envoy-backend-closes-first
  family: proxy-backend-unanswering
  summary: the backend closes Envoy's connection (503 UC), usually as its keep-alive timeout is shorter or the two disagree on mTLS
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'upstream_reset_before_response_started\{connection.termination|" 503 UC ["-]'
    source: Envoy's access log
    example: 503 UC upstream_reset_before_response_started{connection_termination}
    nearMiss: 200 - via_upstream
  - pattern: 'reset reason: connection termination'
    source: Envoy's answer
    example: 'upstream connect error or disconnect/reset before headers. reset reason: connection termination'
    nearMiss: 'reset reason: local reset'
  fix:
  - >-
    If only some requests fail, keep the application's idle timeout above Envoy's. If all do, compare the TLS modes and
    the port's protocol.
  next:
  - do: Read the proxy's log on both sides, for its response flags.
    run: [kubectl, logs, POD, -c, istio-proxy, --tail=50]
  - do: Have Istio check its configuration.
    run: [istioctl, analyze, -A]

- id: envoy-cannot-connect
  family: proxy-backend-unanswering
  summary: Envoy cannot connect to the backend (503 UF), usually as nothing listens on the target port or the two disagree on mTLS
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'reset reason: (?:(?:local|remote) )?connection (?:failure|timeout)(?:$|[^,])|upstream_reset_before_response_started\{(?:(?:local|remote).)?connection.(?:failure|timeout)\}'
    source: Envoy
    example: 'upstream connect error or disconnect/reset before headers. reset reason: connection failure'
    nearMiss: 'reset reason: local reset'
  - pattern: '" (?:503|0) UF [-"]|" (?:503|0) UF,URX [-"]'
    source: Envoy's access log
    example: '"GET / HTTP/1.1" 503 UF,URX "-" "-" 0 91 30'
    nearMiss: '"GET / HTTP/1.1" 200 - "-" "-" 0 91 30'
  fix:
  - Make the Service's targetPort the port that the program listens on at 0.0.0.0, and let the proxy reach it.
  next:
  - do: Read the Envoy proxy's log on both sides, for its response flags.
    run: [kubectl, logs, POD, -c, istio-proxy, --tail=50]
  - do: Compare the Service's endpoints and ports with those that the pods listen on.
    run: [kubectl, get, 'services,endpoints,pods', -o, wide]

- id: envoy-gets-no-answer
  family: proxy-backend-unanswering
  summary: Envoy's connection to the backend fails or is reset before an answer (503)
  depth: symptom
  speakers: [any-tool]
  wordings:
  - pattern: 'upstream connect error or disconnect'
    source: Envoy
    example: upstream connect error or disconnect/reset before headers
    nearMiss: upstream request completed
  next:
  - do: Read the Envoy proxy's log on both sides, for its response flags.
    run: [kubectl, logs, POD, -c, istio-proxy, --tail=50]
  - do: Compare the Service's endpoints and ports with those that the pods listen on.
    run: [kubectl, get, 'services,endpoints,pods', -o, wide]

- id: envoy-has-no-healthy-backend
  family: service-without-pods
  summary: >-
    Envoy has no healthy endpoint for that destination (UH): usually its Service or subset selects no ready pod, or an
    outside host has no ServiceEntry
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: '" (?:503|0) UH [-"]|\bUH no_healthy_upstream'
    source: Envoy's access log
    example:
    - '"GET / HTTP/1.1" 503 UH no_healthy_upstream - "-" 0 19 0'
    - '"- - -" 0 UH - - "-" 0 0 0'
    nearMiss: '"GET / HTTP/1.1" 200 - via_upstream - "-" 0 19 0'
  fix:
  - Make the Service and the subset select ready pods.
  - do: Or, if the host is outside the mesh, add a ServiceEntry for it and its port.
    risk: access
  next:
  - do: See which endpoints the proxy knows, and their health.
    run: [istioctl, proxy-config, endpoints, POD]

- id: envoy-route-timed-out
  family: proxy-backend-unanswering
  summary: the backend answers more slowly than the route's timeout allows (504 UT), which is 15 seconds in Envoy unless it is set
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: '" 504 UT |\bUT (?:upstream_)?response_timeout'
    source: Envoy's access log
    example: '"GET /report HTTP/1.1" 504 UT response_timeout - "-" 0 24 15000'
    nearMiss: '"GET /report HTTP/1.1" 504 - via_upstream - "-" 0 24 15000'
  fix:
  - Raise the route's timeout if the request is meant to take that long.
  next:
  - do: Read the backend's log for why it is slow.
    run: [kubectl, logs, POD, --tail=50]
