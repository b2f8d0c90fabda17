# Which of its usual causes a failure of a proxy, a load balancer or a certificate has.
version: 1

records:
- id: gateway-sends-plain-to-tls
  family: proxy-backend-unanswering
  summary: the backend serves HTTPS and the ingress calls it with plain HTTP, as no backend protocol is set
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - '(?:backend|pod|app\w*|container|service) (?:only )?(?:serves|listens (?:on|with)|speaks|expects|runs on) (?:only )?(?:https|tls)'
    - '\b502\b'
    unless:
    - '(?:^\s*|[{,]")nginx\.ingress\.kubernetes\.io/backend-protocol\W+https'
    example: |
      It fails in my cluster

      The backend serves HTTPS only.
      502 Bad Gateway
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      502 Bad Gateway
    - |
      It fails in my cluster

      The backend serves HTTPS only.
      nginx.ingress.kubernetes.io/backend-protocol: HTTPS
      502 Bad Gateway
  fix:
  - 'Tell the controller so; in ingress-nginx, with the annotation backend-protocol: HTTPS.'

- id: backend-bound-to-loopback
  family: listens-on-loopback
  summary: the application listens on 127.0.0.1 only, so the proxy cannot reach it at the pod's IP
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - '(?:listening|listens|running|bound|serving) (?:on|at|to):? (?:http://)?127\.0\.0\.1'
    - '\b502\b'
    unless:
    - '(?:listening|running|serving|bound) (?:on|at|to):? (?:all addresses|(?:http://)?0\.0\.0\.0)'
    example: |
      It fails in my cluster

      The app says it is listening on 127.0.0.1:8000.
      502 Bad Gateway
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      502 Bad Gateway
    - |
      It fails in my cluster

      The app says it is listening on 127.0.0.1:8000.
      It also says: Running on all addresses (0.0.0.0)
      502 Bad Gateway
  fix:
  - do: Have the application listen on 0.0.0.0.
    risk: disruption

- id: login-cookies-overflow-buffer
  family: proxy-backend-unanswering
  summary: the login's response headers and cookies exceed the ingress proxy's buffer (proxy-buffer-size)
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - '(?:after|on|during|upon) (?:a |the )?(?:successful )?(?:log(?:ging)?.?in|sign(?:ing)?.?in|authenticat)|/callback|signin-oidc'
    - 'oidc|oauth|keycloak|azure ad|openid|\bsso\b|saml'
    - nginx
    - '\b502\b'
    unless:
    - '(?:^\s*|[{,]")nginx\.ingress\.kubernetes\.io/proxy-buffer-size\W+(?:64|128|256|512)k'
    example: |
      It fails in my cluster

      Behind nginx it fails only after login with Keycloak.
      502 Bad Gateway
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      502 Bad Gateway
    - |
      It fails in my cluster

      Behind nginx it fails only after login with Keycloak.
      nginx.ingress.kubernetes.io/proxy-buffer-size: 128k
      502 Bad Gateway
  fix:
  - Raise the Ingress's proxy-buffer-size annotation, as to 16k.

- id: keepalive-shorter-than-proxy
  family: proxy-backend-unanswering
  summary: the backend closes idle keep-alive connections sooner than the load balancer, which then reuses a closed one
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - 'intermittent|sporadic|occasional|random'
    - keep-?alive
    - '\b502\b'
    example: |
      It fails in my cluster

      It is sporadic, on keep-alive connections.
      502 Bad Gateway
    nearMiss: |
      It fails in my cluster

      This is what I get.
      502 Bad Gateway
  fix:
  - Make the application's keep-alive timeout longer than the proxy's idle timeout.

- id: errors-while-pods-stop
  family: proxy-backend-unanswering
  summary: terminating pods stop serving before the load balancer stops sending to them, as no preStop delay covers the gap
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - '(?:during|on every|on each|whenever|while) (?:a |the |we |i )?(?:rolling|rollouts?|redeploy|scal\w+.(?:down|in)\b|deployments\b|pods? (?:are |is )?terminat)'
    - '\b50[234]\b'
    example: |
      It fails in my cluster

      We see it during rolling updates.
      502 Bad Gateway
    nearMiss: |
      It fails in my cluster

      This is what I get.
      502 Bad Gateway
  fix:
  - do: Add a preStop sleep longer than the load balancer takes to drop a pod, within the grace period.
    risk: disruption

- id: request-outlasts-proxy
  family: proxy-backend-unanswering
  summary: slow requests outlast the proxy's or load balancer's timeout, which is still at its default
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - '(?:after|than|exactly|over) (?:exactly |about )?(?:(?:15|30|60) ?s(?:ec\w*)?|(?:1|one|a) min\w*)\b'
    - 'long|slow|takes?\b|large|upload'
    - '\b504\b'
    example: |
      It fails in my cluster

      Requests that take more than 60 seconds fail.
      504 Gateway Time-out
    nearMiss: |
      It fails in my cluster

      This is what I get.
      504 Gateway Time-out
  fix:
  - 'Raise the timeout on each hop: proxy-read-timeout in ingress-nginx, and the load balancer''s own.'

- id: balancer-barred-from-targets
  family: proxy-backend-unanswering
  summary: the nodes' or pods' security group does not let the load balancer reach its targets
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - '\b[an]lb\b|target group'
    - 'targets? .{0,30}unhealthy|unhealthy targets?|target\.timeout'
    - security.?group
    - '\b504\b'
    example: |
      It fails in my cluster

      The ALB has a custom security group and all targets are unhealthy.
      504 Gateway Time-out
    nearMiss: |
      It fails in my cluster

      This is what I get.
      504 Gateway Time-out
  fix:
  - do: Allow the load balancer's security group to reach the targets' port.
    risk: access

- id: mesh-tls-modes-disagree
  family: mesh-requires-mtls
  summary: 'the two sides disagree on mutual TLS: one is STRICT, and the other sends plain text or has no sidecar'
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - 'mode\W+strict|strict m?tls|mtls .{0,15}strict'
    - 'mode\W+disable|(?:without|no) (?:an? |the )?(?:istio.)?(?:sidecar|proxy)|not injected|outside (?:of )?the mesh'
    - upstream connect error
    example: |
      It fails in my cluster

      We have strict mTLS and the other pod has no sidecar.
      upstream connect error or disconnect/reset before headers. reset reason: connection termination
    nearMiss: |
      It fails in my cluster

      This is what I get.
      upstream connect error or disconnect/reset before headers. reset reason: connection termination
  fix:
  - do: Inject both sides, and remove any DestinationRule that turns TLS off for that host.
    risk: disruption

- id: mesh-port-not-named-grpc
  family: proxy-backend-unanswering
  summary: the Service's port is declared as plain HTTP, so Envoy speaks HTTP/1.1 to a gRPC backend
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - 'reset reason: (?:protocol error|connection termination)'
    - 'grpc (?:service|server|backend|app)'
    - 'name\W+http(?:"|$)|named \W?http\b'
    - upstream connect error
    example: |
      It fails in my cluster

      The port of the gRPC server is named http.
      upstream connect error or disconnect/reset before headers. reset reason: connection termination
    nearMiss: |
      It fails in my cluster

      This is what I get.
      upstream connect error or disconnect/reset before headers. reset reason: connection termination
  fix:
  - Name the Service's port grpc, or set its appProtocol to grpc.

- id: servicelb-port-taken
  family: hostport-conflict
  summary: k3s's ServiceLB needs the port on the nodes, and another Service already holds it, usually the bundled Traefik on 80 and 443
  account:
    narrows: [loadbalancer-unprovided, told-no-balancer]
    signs:
    - '\bk3[sd]\b'
    - 'ingress-nginx|nginx.ingress|istio-ingress|svclb\S+ .*pending'
    unless:
    - '--(?:disable|no-deploy)[= ]\S*(?:traefik|servicelb)|traefik is disabled'
    example: |
      It fails in my cluster

      On k3s I installed ingress-nginx beside traefik.
      $ kubectl get svc
      NAME   TYPE           CLUSTER-IP   EXTERNAL-IP   PORT(S)        AGE
      web    LoadBalancer   10.96.4.4    <pending>     80:31000/TCP   2d
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      $ kubectl get svc
      NAME   TYPE           CLUSTER-IP   EXTERNAL-IP   PORT(S)        AGE
      web    LoadBalancer   10.96.4.4    <pending>     80:31000/TCP   2d
    - |
      It fails in my cluster

      I start k3s with --disable=traefik, and installed ingress-nginx.
      $ kubectl get svc
      NAME   TYPE           CLUSTER-IP   EXTERNAL-IP   PORT(S)        AGE
      web    LoadBalancer   10.96.4.4    <pending>     80:31000/TCP   2d
  fix:
  - Give the Service other ports.
  - do: Or, if no Ingress relies on the bundled Traefik, start k3s with --disable=traefik, which removes it.
    risk: disruption

- id: aws-balancer-controller-absent
  family: loadbalancer-unprovided
  summary: the Service is left to the AWS Load Balancer Controller, which is not installed or not acting on it
  account:
    narrows: [loadbalancer-unprovided, told-no-balancer]
    signs:
    - 'aws-load-balancer-type\W+(?:external|nlb-ip)|loadbalancerclass\W+service\.k8s\.aws'
    example: |
      It fails in my cluster

      It has aws-load-balancer-type: external.
      $ kubectl get svc
      NAME   TYPE           CLUSTER-IP   EXTERNAL-IP   PORT(S)        AGE
      web    LoadBalancer   10.96.4.4    <pending>     80:31000/TCP   2d
    nearMiss: |
      It fails in my cluster

      This is what I get.
      $ kubectl get svc
      NAME   TYPE           CLUSTER-IP   EXTERNAL-IP   PORT(S)        AGE
      web    LoadBalancer   10.96.4.4    <pending>     80:31000/TCP   2d
  fix:
  - Install the AWS Load Balancer Controller, or read its log if it runs.

- id: self-check-lacks-hairpin
  family: resource-not-ready
  summary: pods cannot reach the cluster's own public IP (no hairpin NAT), though the URL works from outside
  account:
    narrows: [acme-self-check-fails]
    signs:
    - 'hairpin|nat loopback|(?:works?|reachable|accessible|reach|access|open)\b.{0,40}from (?:the )?(?:outside|internet|my (?:browser|laptop|phone))'
    example: |
      It fails in my cluster

      The URL works from outside.
      Waiting for HTTP-01 challenge propagation: failed to perform self check GET request 'http://a.example.com/.well-known/acme-challenge/x': dial tcp 203.0.113.5:80: connect: connection timed out
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Waiting for HTTP-01 challenge propagation: failed to perform self check GET request 'http://a.example.com/.well-known/acme-challenge/x': dial tcp 203.0.113.5:80: connect: connection timed out
  fix:
  - Have the domain resolve to the ingress's Service inside the cluster, or use a dns01 solver.

- id: self-check-skips-proxy-protocol
  family: resource-not-ready
  summary: the ingress expects the PROXY protocol, and the self check from inside the cluster bypasses the load balancer that adds it
  account:
    narrows: [acme-self-check-fails]
    signs:
    - proxy.?protocol
    - self check
    unless:
    - 'proxy.?protocol\W+(?:is )?(?:false|off\b|disabled)|loadbalancer-hostname"?: ?"?\w'
    example: |
      It fails in my cluster

      The load balancer uses proxy protocol.
      Waiting for HTTP-01 challenge propagation: failed to perform self check GET request 'http://a.example.com/.well-known/acme-challenge/x': dial tcp 203.0.113.5:80: connect: connection timed out
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      Waiting for HTTP-01 challenge propagation: failed to perform self check GET request 'http://a.example.com/.well-known/acme-challenge/x': dial tcp 203.0.113.5:80: connect: connection timed out
    - |
      It fails in my cluster

      The load balancer uses proxy protocol.
      Its Service has do-loadbalancer-hostname: lb.example.com
      Waiting for HTTP-01 challenge propagation: failed to perform self check GET request 'http://a.example.com/.well-known/acme-challenge/x': dial tcp 203.0.113.5:80: connect: connection timed out
  fix:
  - Have the load balancer's Service publish a host name rather than an IP, or use a dns01 solver.

- id: challenge-behind-login
  family: resource-not-ready
  summary: authentication on the ingress also guards /.well-known/acme-challenge, and turns the challenge away
  account:
    narrows: [acme-solver-bypassed]
    signs:
    - wrong status code '40[13]'
    - 'basic.auth|oauth2|auth-url|forward.?auth|authorizationpolicy'
    example: |
      It fails in my cluster

      The site is behind basic auth.
      Waiting for HTTP-01 challenge propagation: wrong status code '401', expected '200'
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Waiting for HTTP-01 challenge propagation: wrong status code '401', expected '200'
  fix:
  - do: Exempt /.well-known/acme-challenge/ from authentication, or use a dns01 solver.
    risk: access

- id: solver-gets-own-balancer
  family: resource-not-ready
  summary: the solver's separate Ingress gets its own load balancer and IP, which the domain does not point to
  account:
    narrows: [acme-solver-bypassed]
    signs:
    - 'class(?:name)?\W+(?:gce|alb)\b|\b(?:gce|gke|alb) ingress'
    unless:
    - '(?:^\s*|[{,]")acme\.cert-manager\.io/http01-edit-in-place\W+true'
    example: |
      It fails in my cluster

      We use the GCE ingress.
      Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'
    - |
      It fails in my cluster

      We use the GCE ingress.
      acme.cert-manager.io/http01-edit-in-place: "true"
      Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'
  fix:
  - 'Annotate the Ingress with acme.cert-manager.io/http01-edit-in-place: "true".'

- id: solver-class-not-public
  family: resource-not-ready
  summary: the solver's ingress class is not the one that MicroK8s's controller serves, which is public
  account:
    narrows: [acme-solver-bypassed]
    signs:
    - microk8s
    - 'class\W+nginx'
    example: |
      It fails in my cluster

      On MicroK8s, the solver has class: nginx.
      Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'
  fix:
  - Set the http01 solver's class to the controller's.

- id: solver-host-taken
  family: resource-not-ready
  summary: F5's NGINX controller lets one Ingress own a host, so it ignores the solver's second Ingress
  account:
    narrows: [acme-solver-bypassed]
    signs:
    - 'nginx\.org/|nginxinc|nginx-stable|f5 nginx'
    unless:
    - '(?:^\s*|[{,]")acme\.cert-manager\.io/http01-edit-in-place\W+true'
    example: |
      It fails in my cluster

      We use the nginxinc controller.
      Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'
    - |
      It fails in my cluster

      We use the nginxinc controller.
      acme.cert-manager.io/http01-edit-in-place: "true"
      Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'
  fix:
  - 'Annotate the Ingress with acme.cert-manager.io/http01-edit-in-place: "true".'

- id: self-check-sees-private-zone
  family: resource-not-ready
  summary: with split-horizon DNS, cert-manager's self check asks the internal zone, which lacks the public TXT record
  account:
    narrows: [acme-dns-record-unseen]
    signs:
    - 'split.(?:horizon|brain|dns)|private (?:hosted |dns )?zone|internal dns|pi-?hole|adguard'
    unless:
    - '(?:^[\s-]*|")--dns01-recursive-nameservers-only(?:=true|"|\s*$)'
    - '(?:^\s*|[{,]")dns01recursivenameserversonly\W+true'
    example: |
      It fails in my cluster

      We have split-horizon DNS.
      Waiting for DNS-01 challenge propagation: DNS record for "example.com" not yet propagated
    nearMiss:
    - |
      It fails in my cluster

      This is what I get.
      Waiting for DNS-01 challenge propagation: DNS record for "example.com" not yet propagated
    - |
      It fails in my cluster

      We have split-horizon DNS.
      dns01RecursiveNameserversOnly: true
      Waiting for DNS-01 challenge propagation: DNS record for "example.com" not yet propagated
  fix:
  - do: Run cert-manager with --dns01-recursive-nameservers-only and public resolvers in --dns01-recursive-nameservers.
    risk: disruption

- id: issuer-kind-omitted
  family: resource-reference-missing
  summary: the issuer is a ClusterIssuer, and the reference asks for a namespaced Issuer, the default kind
  account:
    narrows: [issuer-missing]
    signs:
    - '(?:^|[^a-z])issuer\.(?:cert-manager|certmanager\.k8s)\.io \W+\S+ not found'
    - 'kind\W+clusterissuer|(?:created|have|my|the) (?:a )?cluster.?issuer'
    example: |
      No certificate

      I created a ClusterIssuer of that name, and cert-manager says:
      Referenced "Issuer" not found: issuer.cert-manager.io "letsencrypt" not found
    nearMiss: |
      No certificate

      This is what cert-manager says:
      Referenced "Issuer" not found: issuer.cert-manager.io "letsencrypt" not found
  fix:
  - Set issuerRef.kind to ClusterIssuer, or use the annotation cert-manager.io/cluster-issuer.

- id: proxy-resigns-tls
  family: tls-failure
  summary: a corporate proxy intercepts TLS and signs with its own CA, which the client does not trust
  account:
    narrows: [certificate-untrusted]
    signs:
    - 'zscaler|netskope|(?:tls|ssl) (?:inspect|intercept)|(?:corporate|company) (?:proxy|firewall)|mitm proxy'
    example: |
      It fails in my cluster

      We are behind Zscaler.
      Get "https://example.com": x509: certificate signed by unknown authority
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Get "https://example.com": x509: certificate signed by unknown authority
  fix:
  - do: If the certificate's issuer is your company's proxy, get its root CA from those who run it, and add that to the client's trust store.
    risk: access

- id: image-lacks-ca-bundle
  family: tls-failure
  summary: the minimal image has no CA certificates, so it trusts no server
  account:
    narrows: [certificate-untrusted]
    signs:
    - 'from scratch\s*$|`from scratch`|scratch(?:-based)? (?:image|container)|(?:no|without|missing|lacks) (?:the )?ca-certificates'
    example: |
      It fails in my cluster

      It is a scratch image.
      Get "https://example.com": x509: certificate signed by unknown authority
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Get "https://example.com": x509: certificate signed by unknown authority
  fix:
  - Add the ca-certificates bundle to the image.

- id: staging-certificate-untrusted
  family: tls-failure
  summary: the certificate is from Let's Encrypt's staging server, whose CA no client trusts
  account:
    narrows: [certificate-untrusted]
    signs:
    - 'acme-staging|let''?s ?encrypt.staging|fake le (?:root|intermediate)'
    example: |
      It fails in my cluster

      The issuer is letsencrypt-staging.
      Get "https://example.com": x509: certificate signed by unknown authority
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Get "https://example.com": x509: certificate signed by unknown authority
  fix:
  - Issue it again from the production server.

- id: server-omits-intermediate
  family: tls-failure
  summary: the server sends its certificate without the intermediate CA, which browsers fetch and other clients do not
  account:
    narrows: [certificate-untrusted]
    signs:
    - '(?:works|fine|valid|trusted|ok)\b.{0,20}in (?:the |a |my )?(?:browser|chrome|firefox)'
    - 'digicert|sectigo|godaddy|comodo|globalsign|bought|purchased'
    example: |
      It fails in my cluster

      The Sectigo certificate is fine in a browser.
      Get "https://example.com": x509: certificate signed by unknown authority
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Get "https://example.com": x509: certificate signed by unknown authority
  fix:
  - Put the whole chain in tls.crt, with the server's certificate first.

- id: api-address-not-in-sans
  family: tls-failure
  summary: the API server is called by an address that is missing from its certificate's SANs (certSANs or tls-san)
  account:
    narrows: [certificate-name-differs]
    signs:
    - 'valid for .*(?:\b10\.(?:96|43)\.0\.1\b|kubernetes\.default).*, not '
    example: |
      It fails in my cluster

      I connect by the public address.
      Get "https://203.0.113.5": x509: certificate is valid for 10.96.0.1, 10.0.0.4, not 203.0.113.5
    nearMiss: |
      It fails in my cluster

      This is what I get.
      Get "https://a.example.com": x509: certificate is valid for b.example.com, not a.example.com
  fix:
  - do: Add the address to certSANs in kubeadm or tls-san in k3s and RKE2, and issue the API server's certificate again.
    risk: disruption

- id: kubeconfig-has-other-ca
  family: apiserver-certificate-rejected
  summary: the CA in kubectl's kubeconfig is not the one that signed the API server's certificate
  account:
    narrows: [certificate-untrusted]
    signs:
    - 'kubectl (?:get (?:nodes?|pods?|cs)|version|cluster-info)\b.{0,80}(?:x509|unknown authority)|(?:x509|unknown authority).{0,60}(?:with|from|on|running|using) kubectl|crypto/rsa: verification error.{0,100}certificate "kubernetes"'
    unless:
    - webhook
    example: |
      kubectl version ends with an x509 error.
      Get "https://10.0.0.7": x509: certificate signed by unknown authority
    nearMiss: |
      The pod calls our API.
      Get "https://10.0.0.7": x509: certificate signed by unknown authority
  fix:
  - Fetch the kubeconfig from the cluster again, or put the cluster's CA in its certificate-authority.

- id: proxy-calls-backend-by-address
  family: tls-failure
  summary: Traefik calls an HTTPS backend at the pod's IP and verifies its certificate against that
  account:
    narrows: [certificate-lacks-address]
    signs:
    - 'traefik|internal server error\W* caused by'
    unless:
    - '10250'
    example: |
      Traefik answers 500.
      x509: cannot validate certificate for 10.42.0.9 because it doesn't contain any IP SANs
    nearMiss: |
      The client fails.
      x509: cannot validate certificate for 10.42.0.9 because it doesn't contain any IP SANs
  fix:
  - Give the Service a ServersTransport with the certificate's serverName and its CA.

- id: kubelet-certificate-lacks-address
  family: tls-failure
  summary: the kubelet's serving certificate lacks the node's present IP, or another program answers on its port
  account:
    narrows: [certificate-name-differs]
    signs:
    - '(?:error dialing backend|:10250\b).*certificate is valid for'
    example: 'error dialing backend: x509: certificate is valid for 10.0.0.8, not 10.0.0.9'
    nearMiss: 'x509: certificate is valid for 10.0.0.8, not 10.0.0.9'
  fix:
  - do: Give the kubelet the right --node-ip, and have its serving certificate issued again.
    risk: disruption
  next:
  - do: See the nodes' addresses.
    run: [kubectl, get, nodes, -o, wide]

- id: solver-pod-unreached
  family: resource-not-ready
  summary: >-
    the ingress routes the challenge but cannot reach the solver pod on port 8089, as with a NetworkPolicy or a mesh's
    strict mTLS
  account:
    narrows: [acme-solver-bypassed]
    signs:
    - 'wrong status code \W{1,3}50[234]'
    example: wrong status code '503', expected '200'
    nearMiss: wrong status code '404', expected '200'
  fix:
  - do: See that the solver's pod runs, and allow the ingress controller to reach it on port 8089.
    risk: access

- id: envoy-sends-tls-to-plain
  family: mesh-requires-mtls
  summary: Envoy starts TLS or mTLS, as a DestinationRule asks, and the backend has no sidecar or serves plain text
  account:
    narrows: [tls-sent-to-plain-port]
    signs:
    - openssl_internal:wrong_version_number
    example: 'TLS error: 268435703:SSL routines:OPENSSL_internal:WRONG_VERSION_NUMBER'
    nearMiss: '[SSL: WRONG_VERSION_NUMBER] wrong version number'
  fix:
  - Inject the backend, or correct the TLS mode and port in its DestinationRule.
  next:
  - do: Have Istio check its configuration.
    run: [istioctl, analyze, -A]

- id: issuer-names-retired-server
  family: resource-not-ready
  summary: the issuer's server is Let's Encrypt's ACME v1 endpoint, which is retired; it needs the v02 address
  account:
    narrows: [issuer-not-ready, acme-server-unreachable]
    signs:
    - 'acme-(?:v01|staging)\.api\.letsencrypt\.org'
    example: |
      It fails in my cluster

      Its server is https://acme-v01.api.letsencrypt.org/directory.
      Referenced issuer does not have a Ready status condition
    nearMiss: |
      It fails in my cluster

      Referenced issuer does not have a Ready status condition
  fix:
  - Set the server to https://acme-v02.api.letsencrypt.org/directory, or acme-staging-v02 for tests.

- id: self-check-answered-inside
  family: resource-not-ready
  summary: >-
    the URL works from outside, so inside the cluster the name leads elsewhere: split DNS, or a router without hairpin
    NAT answers itself
  account:
    narrows: [acme-solver-bypassed]
    signs:
    - '(?:works?|reachable|accessible|\b200\b|can (?:reach|access|open|curl))\b.{0,40}(?:from|in|with) (?:the |my |a )?(?:outside|internet|browser|laptop|phone)'
    - 'challenge|well-known'
    example: |
      It fails in my cluster

      The challenge URL works from outside.
      Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'
    nearMiss: |
      It fails in my cluster

      Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'
  fix:
  - Have the cluster's DNS resolve the name to the ingress controller, or turn on NAT loopback on the router.
  next:
  - do: Fetch the URL from a pod, and see who answers.
    run: [kubectl, exec, POD, --, curl, -v, URL]

- id: webhook-solver-lacks-binding
  family: rbac-denied
  summary: >-
    the DNS-01 webhook's role is bound to another ServiceAccount than cert-manager's, or its groupName differs from the
    issuer's
  account:
    narrows: [rbac-denied]
    signs:
    - 'error presenting challenge.*cannot create resource'
    example: |
      It fails in my cluster

      Error presenting challenge: dns.acme.example.com is forbidden: User "system:serviceaccount:cert-manager:cert-manager" cannot create resource "dns" in API group "acme.example.com" at the cluster scope
    nearMiss: |
      It fails in my cluster

      User "system:serviceaccount:cert-manager:cert-manager" cannot list resource "pods" in API group "" at the cluster scope
  fix:
  - do: Give the webhook's chart the issuer's groupName, and the namespace and ServiceAccount that cert-manager runs with.
    risk: access

- id: proxy-sends-tls-to-plain
  family: program-misconfigured
  summary: >-
    the proxy calls the backend with HTTPS, as backend-protocol or proxy_pass says, and that port serves plain HTTP
  account:
    narrows: [tls-sent-to-plain-port]
    signs:
    - 'while ssl handshaking to upstream'
    example: |
      It fails in my cluster

      SSL_do_handshake() failed (SSL: error:1408F10B:SSL routines:ssl3_get_record:wrong version number) while SSL handshaking to upstream
    nearMiss: |
      It fails in my cluster

      error:1408F10B:SSL routines:ssl3_get_record:wrong version number
  fix:
  - Take the HTTPS backend protocol off, or route to the backend's TLS port.

- id: one-protocol-for-all-backends
  family: proxy-backend-unanswering
  summary: >-
    backend-protocol: HTTPS applies to every path of the Ingress, so a backend port that serves plain HTTP gets TLS
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - 'backend-protocol\W+https'
    - '\b502\b'
    - 'plain http\b|(?:serves|listens on|speaks) http\b'
    example: |
      It fails in my cluster

      The app serves plain HTTP.
      nginx.ingress.kubernetes.io/backend-protocol: HTTPS
      502 Bad Gateway
    nearMiss: |
      It fails in my cluster

      The app serves plain HTTP.
      502 Bad Gateway
  fix:
  - Put the plain HTTP backends in an Ingress without that annotation.

- id: backend-outside-namespace
  family: proxy-backend-unanswering
  summary: the backend Service is in another namespace, and an Ingress routes only to Services in its own
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - '(?:service|svc|backend)s? .{0,30}in (?:an?other|a different|different|a separate) namespace|ingress is in .{0,50}service is in'
    - '\b503\b'
    - 'ingress'
    unless:
    - 'external.?name|istio'
    example: |
      It fails in my cluster

      The service is in another namespace than the ingress.
      503 Service Temporarily Unavailable
    nearMiss: |
      It fails in my cluster

      The service is beside the ingress.
      503 Service Temporarily Unavailable
  fix:
  - Create the Ingress in the Service's namespace.

- id: subset-selects-no-pods
  family: proxy-backend-unanswering
  summary: the route's subset probably selects no pods, as its labels in the DestinationRule differ from the pods'
  account:
    narrows: [proxy-backend-unanswering]
    signs:
    - 'no healthy upstream'
    - '\bsubsets?\b'
    - 'virtual.?service|destination.?rule'
    example: |
      It fails in my cluster

      The VirtualService routes to subset v2.
      no healthy upstream
    nearMiss: |
      It fails in my cluster

      The VirtualService routes to web.
      no healthy upstream
  fix:
  - Make the subset's labels those of the pods.
  next:
  - do: Compare them with the pods' labels.
    run: [kubectl, get, pods, --show-labels]

- id: managed-certificate-on-other-ingress
  family: resource-not-ready
  summary: a ManagedCertificate works only with GKE's own Ingress, of class gce, and this Ingress has another controller
  account:
    narrows: [managed-certificate-unseen]
    signs:
    - 'ingress\.?class(?:name)?\W+(?:nginx|traefik|istio|kong|haproxy)|(?:using|with|use) (?:the )?(?:nginx.ingress|ingress.nginx|traefik)'
    example: |
      It fails in my cluster
      It has ingressClassName: traefik.
      shop.example.com is FailedNotVisible
    nearMiss: |
      It fails in my cluster
      This is what I get.
      shop.example.com is FailedNotVisible
  fix:
  - Get the certificate from cert-manager, or serve the host through a gce Ingress.
