# Ingress controllers, the AWS load balancer controller, and nginx wherever it runs.
version: 1

records:
- id: proxy-buffer-too-small
  family: program-misconfigured
  summary: the response's headers, usually a login's cookies, exceed nginx's proxy buffer (proxy-buffer-size), which gives 502
  effect: lasting
  culprit: ingress
  wordings:
  - pattern: 'upstream sent too big header(?:.*\bhost: "(?P<host>[^":]+))?'
    source: nginx
    example: '[error] 31#31: *5 upstream sent too big header while reading response header from upstream'
    nearMiss: upstream sent invalid header while reading response header from upstream
  fix:
  - do: Raise nginx's proxy buffer size. If it is 16k or more already, double that instead.
    run: [kubectl, annotate, "{culprit}", --overwrite, nginx.ingress.kubernetes.io/proxy-buffer-size=16k]

- id: proxy-body-too-large
  family: program-misconfigured
  summary: >-
    the request's body exceeds the size limit of the ingress or nginx (proxy-body-size, client_max_body_size), 1 MB by
    default, which gives 413
  effect: lasting
  culprit: ingress
  wordings:
  - pattern: 'client intended to send too large(?:.*\bhost: "(?P<host>[^":]+))?'
    source: nginx
    example: '[error] 31#31: *5 client intended to send too large body: 5242880 bytes'
    nearMiss: a client request body is buffered to a temporary file
  - pattern: '(?:<title>|<h1>)413 Request Entity Too Large.*nginx[^"]*'
    source: nginx's error page
    example: <h1>413 Request Entity Too Large</h1></center><hr><center>nginx</center>
    nearMiss: <h1>404 Not Found</h1></center><hr><center>nginx</center>
  fix:
  - do: Raise nginx's limit to the largest body that you expect. If it is 50m or more already, give a larger value.
    run: [kubectl, annotate, "{culprit}", --overwrite, nginx.ingress.kubernetes.io/proxy-body-size=50m]

- id: http-sent-to-https
  family: program-misconfigured
  summary: >-
    plain HTTP is sent to a port that expects HTTPS, usually as an ingress, load balancer or probe is not told that its
    backend speaks TLS
  effect: lasting
  wordings:
  - pattern: '(?i)client sent an HTTP request to an HTTPS server|plain HTTP request was sent to HTTPS port'
    source: Go, nginx
    example: 'http: TLS handshake error from 10.244.0.5:40312: client sent an HTTP request to an HTTPS server'
    nearMiss: 'http: TLS handshake error from 10.244.0.5:40312: EOF'
  fix:
  - >-
    Tell the proxy or the probe to use HTTPS: nginx.ingress.kubernetes.io/backend-protocol on an Ingress, scheme in a
    probe.

- id: nginx-workers-exhausted
  family: server-exhausted
  summary: nginx has no worker connections left
  effect: lasting
  wordings:
  - pattern: '\d+ worker_connections are not enough'
    source: nginx
    example: '[alert] 31#31: 1024 worker_connections are not enough'
    nearMiss: worker_connections 1024;
  fix:
  - >-
    Raise worker_connections (max-worker-connections in ingress-nginx), or add replicas. A proxy_pass that leads back to
    nginx itself does this too.

- id: nginx-rate-limits
  family: program-misconfigured
  summary: nginx's own rate limit turns requests away
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: 'limiting (?:requests, excess: [\d.]+|connections) by zone'
    source: nginx
    example: '[error] 31#31: *5 limiting requests, excess: 5.320 by zone "api", client: 10.244.0.1'
    nearMiss: 'delaying request, excess: 0.5, by zone "api"'
  fix:
  - >-
    Raise the limit or its burst. If every client has the same address, have nginx take the real one from the load
    balancer.
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: proxy-read-timed-out
  family: proxy-backend-unanswering
  summary: >-
    the backend takes longer to answer than nginx's read timeout (proxy-read-timeout, 60 seconds by default), which
    gives 504
  effect: lasting
  depth: mechanism
  culprit: ingress
  wordings:
  - pattern: 'upstream timed out \(\d+: [\w ]+\) while reading response header(?:.*\bhost: "(?P<host>[^":]+))?'
    source: nginx
    example: >-
      [error] 31#31: *5 upstream timed out (110: Operation timed out) while reading response header from upstream
    nearMiss: 'upstream timed out (110: Operation timed out) while connecting to upstream'
  fix:
  - >-
    Find why the backend is slow. If such requests are meant to take long, raise proxy-read-timeout, which is 60 seconds
    by default.
  next:
  - do: Read the backend's log for that time.
    run: [kubectl, logs, POD, --tail=50]

- id: reference-not-granted
  family: resource-not-ready
  summary: no ReferenceGrant permits its reference to another namespace
  certain: true
  speakers: [any-controller]
  wordings:
  - pattern: 'RefNotPermitted|\b(?:[Mm]issing|[Nn]o|by|without) (?:a |any )?ReferenceGrant'
    source: Gateway API controllers
    example: Certificate ref to secret certs/web not permitted by any ReferenceGrant
    nearMiss:
    - all references are resolved
    - no matches for kind "ReferenceGrant" in version "gateway.networking.k8s.io/v1beta1"
  fix:
  - do: Create a ReferenceGrant in the namespace of the object referred to, or copy that object beside it.
    risk: access

- id: traefik-lacks-entry-point
  family: resource-not-ready
  summary: Traefik has no entry point on a listener's port
  certain: true
  wordings:
  - pattern: 'no matching entryPoint for port'
    source: Traefik
    example: 'Cannot find entryPoint for Gateway: no matching entryPoint for port 80 and protocol "HTTP"'
    nearMiss: Starting TCP server entryPoint=web
  fix:
  - Give the listener the port on which Traefik's container listens, not that of its Service, or add an entry point.

- id: route-host-claimed
  family: resource-not-ready
  summary: an older Route, usually in another namespace, has already claimed its host name
  certain: true
  wordings:
  - pattern: 'HostAlreadyClaimed|already exposes \S+ and is older'
    source: OpenShift's router
    example: route web already exposes shop.example.com and is older
    nearMiss: route web exposes shop.example.com
  fix:
  - Give this Route another host.
  - do: Or delete the older one.
    risk: disruption

- id: traefik-lacks-middleware
  family: program-misconfigured
  summary: a route names a middleware or an entry point that Traefik has not loaded, so it answers 404; usually the name lacks its namespace, or the Middleware is invalid
  effect: lasting
  speakers: ["traefik*"]
  wordings:
  - pattern: 'middleware "[^"]+" does not exist|(?i:entryPoint) (?:"[^"]+" )?doesn''t exist|[Nn]o valid entryPoint for this router'
    source: Traefik
    example: level=error msg="middleware \"auth@kubernetescrd\" does not exist" routerName=shop-web@kubernetes
    nearMiss: Creating middleware "auth"
  account:
    signs:
    - 'middleware.{0,100}@kubernetes(?:crd)?\W* (?:does n[o'']t exist|doesn''t exist|not found)'
    example: 'It says middleware shop-auth@kubernetescrd does not exist.'
    nearMiss: 'The middleware shop-auth@kubernetescrd works.'
  fix:
  - >-
    In an Ingress's annotation, write a middleware as NAMESPACE-NAME@kubernetescrd. The chart's entry points are web and
    websecure.
  next:
  - do: Compare the name with the Middlewares that exist, and see that each has its options under its type, such as headers.
    run: [kubectl, get, middlewares, -A, -o, yaml]

- id: traefik-resolver-missing
  family: program-misconfigured
  summary: a route names a certificate resolver that Traefik does not have, or has skipped
  effect: lasting
  wordings:
  - pattern: 'uses a non-?existent (?:certificate )?resolver|ACME resolver? is skipped from the resolvers list'
    source: Traefik
    example: 'the router shop-web uses a non-existent resolver: letsencrypt'
    nearMiss: Testing certificate renew for resolver letsencrypt
  fix:
  - Define the resolver in Traefik's static configuration, and make its acme.json writable, with mode 600.

- id: ingress-snippets-disabled
  family: admission-denied
  summary: >-
    ingress-nginx refuses snippet annotations, which are disabled by default from 1.9 (allow-snippet-annotations) and
    too risky from 1.12 (annotations-risk-level)
  certain: true
  culprit: ingress
  wordings:
  - pattern: 'Snippet directives are disabled by the Ingress administrator|contains risky annotation based on ingress configuration'
    source: ingress-nginx
    example: >-
      admission webhook "validate.nginx.ingress.kubernetes.io" denied the request:
      nginx.ingress.kubernetes.io/configuration-snippet annotation cannot be used. Snippet directives are disabled by
      the Ingress administrator
    nearMiss: snippet directives are enabled
  - pattern: 'Snippet directives are disabled|contains risky annotation'
    source: ingress-nginx
    example: annotation group ServerSnippet contains risky annotation
    nearMiss: Snippet directives are allowed
  fix:
  - Replace the snippet with a plain annotation, such as custom-headers or enable-cors.
  - do: >-
      Or set allow-snippet-annotations to true and annotations-risk-level to Critical in its ConfigMap. Whoever may
      write an Ingress can then read every Secret that the controller can.
    risk: access

- id: ingress-path-claimed
  family: admission-denied
  summary: Ingress {name} already defines that host and path, and ingress-nginx's admission webhook refuses a duplicate
  certain: true
  culprit: object
  object: Ingress/{name}
  wordings:
  - pattern: 'and path "[^"]*" is already defined in ingress (?P<namespace>[\w-]+)/(?P<name>[\w.-]*\w)'
    source: ingress-nginx
    example: >-
      admission webhook "validate.nginx.ingress.kubernetes.io" denied the request: host "shop.example.com" and path "/"
      is already defined in ingress shop/web
    nearMiss: host "shop.example.com" is defined
  fix:
  - Change the host or the path, or change that Ingress rather than add a second.

- id: ingress-path-type-unfit
  family: admission-denied
  summary: >-
    a path with a regular expression, or another special character such as a dot, needs the pathType
    ImplementationSpecific
  certain: true
  culprit: ingress
  wordings:
  - pattern: 'path \S+ cannot be used with pathType (?:Prefix|Exact)'
    source: ingress-nginx
    example: >-
      admission webhook "validate.nginx.ingress.kubernetes.io" denied the request: ingress contains invalid paths: path
      /api(/|$)(.*) cannot be used with pathType Prefix
    nearMiss: path /api is used with pathType Prefix
  fix:
  - >-
    Set that path's pathType to ImplementationSpecific. If it is cert-manager's /.well-known/acme-challenge, upgrade
    ingress-nginx instead.

- id: ingress-reload-fails
  family: program-misconfigured
  summary: one Ingress makes nginx's configuration invalid, so no change to any Ingress takes effect
  effect: lasting
  wordings:
  - pattern: 'Unexpected failure reloading the backend|Error reloading NGINX'
    source: ingress-nginx
    example: 'E0301 10:00:00.000000 7 controller.go:205] Unexpected failure reloading the backend:'
    nearMiss: Backend successfully reloaded
  fix:
  - Correct the annotation or snippet behind the [emerg] line that follows it, and keep the admission webhook on.
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: ingress-workers-too-many
  family: program-misconfigured
  summary: nginx starts a worker for each of the node's CPUs, and runs out of threads
  effect: fatal
  wordings:
  - pattern: 'pthread_create\(\) failed \(11: Resource temporarily unavailable\)'
    source: ingress-nginx
    example: '[alert] 55#55: pthread_create() failed (11: Resource temporarily unavailable)'
    nearMiss: 'recv() failed (11: Resource temporarily unavailable)'
  fix:
  - Set worker-processes in the controller's ConfigMap to about its CPU limit.

- id: ingress-controller-lacks-rights
  family: rbac-denied
  summary: the ingress controller's ServiceAccount lacks the rights that it needs
  effect: fatal
  wordings:
  - pattern: 'running with a restrictive Authorization mode and'
    source: ingress-nginx
    example: >-
      It seems the cluster it is running with a restrictive Authorization mode and the Ingress controller does not have
      the required permissions
    nearMiss: running with Authorization mode RBAC
  fix:
  - do: >-
      Apply the roles and bindings of the controller's own version, and check that they name its ServiceAccount and
      namespace.
    risk: access

- id: traefik-option-unknown
  family: program-misconfigured
  summary: Traefik has no option {option} at that place, in this version
  certain: true
  effect: fatal
  speakers: [traefik*]
  wordings:
  - pattern: 'field not found, node: (?P<option>[\w-]+)'
    source: Traefik
    example: 'command traefik error: failed to decode configuration from flags: field not found, node: redirect'
    nearMiss: node not found
  fix:
  - Correct its spelling or level. Versions 2 and 3 each renamed options; see the migration guide.

- id: ingress-config-refused
  family: program-misconfigured
  summary: an Ingress's annotation or snippet, or a setting of the controller, makes a configuration that nginx refuses
  certain: true
  culprit: object
  object: Ingress/
  wordings:
  - pattern: '\[emerg\] .* in /tmp/(?:nginx/)?nginx-cfg\d+:\d+'
    source: ingress-nginx
    example: '[emerg] 41#41: unknown directive "more_set" in /tmp/nginx/nginx-cfg1234:551'
    nearMiss: '[emerg] 1#1: unknown directive "more_set" in /etc/nginx/nginx.conf:5'
  fix:
  - Correct the annotation, or the controller's ConfigMap entry, that the message quotes.

- id: proxy-header-too-large
  family: program-misconfigured
  summary: a request's headers or cookies are too large for the proxy's buffers
  culprit: ingress
  wordings:
  - pattern: 'Request Header Or Cookie Too Large|client sent too long header line'
    source: nginx
    example: '400 Request Header Or Cookie Too Large'
    nearMiss: '400 Bad Request'
  fix:
  - Raise large-client-header-buffers in the controller's ConfigMap, or shrink the cookies.

- id: proxy-header-missing
  family: program-misconfigured
  summary: >-
    it expects the PROXY protocol and gets no such header: the load balancer does not have it on, or a caller bypasses
    the load balancer
  effect: lasting
  wordings:
  - pattern: 'broken header: ?.*while reading PROXY protocol'
    source: nginx
    example: 'broken header: "GET / HTTP/1.1" while reading PROXY protocol'
    nearMiss: reading PROXY protocol
  - pattern: while reading PROXY protocol
    source: nginx
    example: '" while reading PROXY protocol, client: 10.0.0.3'
    nearMiss: PROXY protocol is enabled
  fix:
  - Turn it on at the load balancer too, and give the Service a hostname or ipMode Proxy so that pods go through it.

- id: upstream-has-no-peer
  family: service-without-pods
  summary: the proxy has no healthy backend for that route, usually as its Service has no ready endpoints
  depth: mechanism
  wordings:
  - pattern: 'failure to get a peer from the ring-balancer'
    source: Kong
    example: '{"message":"failure to get a peer from the ring-balancer"}'
    nearMiss: got a peer from the ring-balancer
  - pattern: no live upstreams while connecting
    source: nginx
    example: 'no live upstreams while connecting to upstream, client: 10.0.0.1'
    nearMiss: 3 live upstreams
  fix:
  - See that the backend's Service has ready endpoints.
  next:
  - do: See the backend's endpoints and ports, and whether its pods are ready.
    run: [kubectl, get, 'services,endpoints,pods', -o, wide]

- id: ingress-quoted-no-endpoint
  family: service-without-pods
  summary: >-
    Service {service} has no ready endpoints, so ingress-nginx answers 503: its pods are not ready, or its selector or
    port is wrong
  effect: lasting
  depth: symptom
  speakers: [any-tool]
  wordings:
  - pattern: 'Service "?(?P<service>[\w./-]+)"? does not have any active Endpoint'
    source: ingress-nginx
    example: W0301 10:00:00.000000 7 controller.go:1214] Service "shop/web" does not have any active Endpoint.
    nearMiss: Service "shop/web" has 2 active Endpoints
  next:
  - do: Compare the Service with its pods.
    run: [kubectl, get, "services,endpoints,pods", -A, -o, wide]

- id: ingress-quoted-no-service
  family: service-missing
  summary: >-
    an Ingress routes to Service {service}, which does not exist; a backend must be in the Ingress's own namespace
  effect: lasting
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'Error obtaining Endpoints for Service "(?P<service>[^"]+)": no object matching key'
    source: ingress-nginx
    example: >-
      W0301 10:00:00.000000 7 controller.go:1108] Error obtaining Endpoints for Service "shop/web": no object matching
      key "shop/web" in local store
    nearMiss: Obtaining Endpoints for Service "shop/web"
  fix:
  - Correct the backend's name, or create the Ingress in the Service's namespace.
  next:
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]

- id: ingress-quoted-no-secret
  family: ingress-tls-secret-missing
  summary: >-
    TLS Secret {secret} is missing or holds no usable certificate, so ingress-nginx serves its default fake certificate
  effect: lasting
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'local SSL certificate (?P<secret>\S+) was not found'
    source: ingress-nginx
    example: >-
      W0301 10:00:00.000000 7 controller.go:1334] Error getting SSL certificate "shop/tls": local SSL certificate
      shop/tls was not found. Using default certificate
    nearMiss: Adding secret to local store
  fix:
  - Create the Secret in the Ingress's namespace, or see why cert-manager has not issued it.
  next:
  - do: Compare the Ingress's tls hosts and secretName with the Secrets beside it.
    run: [kubectl, describe, ingress, NAME]
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: alb-has-one-zone
  family: loadbalancer-failed
  summary: an ALB needs subnets in two availability zones, and the controller finds usable ones in only one
  certain: true
  wordings:
  - pattern: 'subnets count less than minimal required count'
    source: the AWS load balancer controller
    example: >-
      Failed build model due to couldn't auto-discover subnets: subnets count less than minimal required count: 1 < 2
    nearMiss: subnets count is 2
  fix:
  - Tag a subnet in a second zone with kubernetes.io/role/elb or internal-elb, or list the subnets in the annotation.

- id: alb-target-port-zero
  family: loadbalancer-failed
  summary: the ALB's target type is instance, which needs a NodePort, and the Service is of type ClusterIP
  wordings:
  - pattern: 'minimum field value of 1, CreateTargetGroupInput\.Port'
    source: the AWS load balancer controller
    example: >-
      Failed deploy model due to InvalidParameter: 1 validation error(s) found. - minimum field value of 1,
      CreateTargetGroupInput.Port.
    nearMiss: CreateTargetGroupInput.Port is 30080
  fix:
  - Set the annotation alb.ingress.kubernetes.io/target-type to ip, or make the Service a NodePort.

- id: aws-account-bars-balancers
  family: loadbalancer-failed
  summary: AWS has not enabled load balancers for this account, as happens with new or restricted ones
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'account currently does not support creating load balancers'
    source: AWS
    example: >-
      Failed deploy model due to OperationNotPermitted: This AWS account currently does not support creating load
      balancers.
    nearMiss: the account supports creating load balancers
  fix:
  - Ask AWS Support to lift the restriction. Nothing in the cluster can.

- id: security-group-full
  family: loadbalancer-failed
  summary: a security group has reached AWS's quota of rules, so those for the load balancer cannot be added
  certain: true
  wordings:
  - pattern: 'RulesPerSecurityGroupLimitExceeded'
    source: EC2
    example: 'RulesPerSecurityGroupLimitExceeded: The maximum number of rules per security group has been reached.'
    nearMiss: '60 rules per security group'
  fix:
  - List fewer source ranges, use a shared backend security group, or have the quota raised.

- id: ingress-certificate-for-another-host
  family: ingress-tls-secret-invalid
  summary: the certificate in Secret {secret} is not for {host}, so ingress-nginx serves its default fake certificate
  effect: lasting
  certain: true
  wordings:
  - pattern: 'certificate "(?P<secret>[^"]+)" does not contain a Common Name or Subject Alternative Name for server "(?P<host>[^"]+)"'
    source: ingress-nginx
    example: >-
      W0301 10:00:00.000000 7 controller.go:1349] SSL certificate "shop/tls" does not contain a Common Name or Subject
      Alternative Name for server "a.example.com"
    nearMiss: SSL certificate "shop/tls" was added
  fix:
  - Reissue it with that host among its subject alternative names. A wildcard covers one label only.

- id: backend-refuses-proxy
  family: proxy-backend-unanswering
  summary: >-
    the backend refuses the proxy's connection: nothing listens on the target port, or it listens on localhost only
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'delayed.connect.error:.(?:111|Connection.refused)'
    source: Envoy
    example: >-
      upstream connect error or disconnect/reset before headers. reset reason: remote connection failure, transport
      failure reason: delayed connect error: 111
    nearMiss: 'delayed connect error: 113'
  - pattern: 'connect\(\) failed \(111: Connection refused\) while connecting to upstream'
    source: nginx
    example: >-
      [error] 31#31: *5 connect() failed (111: Connection refused) while connecting to upstream, client: 10.0.0.1,
      upstream: "http://10.244.1.5:80/"
    nearMiss: connect() to upstream succeeded
  fix:
  - Make the Service's targetPort the port that the program listens on, and have it listen on 0.0.0.0.
  next:
  - do: Compare the ports.
    run: [kubectl, get, 'services,endpoints', -o, wide]
  - do: Read the backend's log for that time.
    run: [kubectl, logs, POD, --tail=50]

- id: backend-hangs-up
  family: proxy-backend-unanswering
  summary: >-
    the backend closes the connection before it answers nginx (502): it crashes, times the request out or ends
    keep-alive first
  depth: mechanism
  wordings:
  - pattern: 'upstream prematurely closed connection'
    source: nginx
    example: '[error] 31#31: *5 upstream prematurely closed connection while reading response header from upstream'
    nearMiss: client prematurely closed connection
  fix:
  - Look for a restart or a worker's timeout in the backend at that time, and keep its idle timeout above the proxy's.
  next:
  - do: Look for restarts.
    run: [kubectl, get, pods, -o, wide]
  - do: Read the backend's log for that time.
    run: [kubectl, logs, POD, --tail=50]

- id: backend-protocol-differs
  family: program-misconfigured
  summary: nginx speaks plain HTTP/1 to a backend that answers in another protocol, such as gRPC, HTTP/2 or TLS
  effect: lasting
  wordings:
  - pattern: 'upstream sent no valid HTTP/1\.0 header'
    source: nginx
    example: '[error] 31#31: *5 upstream sent no valid HTTP/1.0 header while reading response header from upstream'
    nearMiss: upstream sent an HTTP/1.0 header
  fix:
  - Set nginx.ingress.kubernetes.io/backend-protocol to GRPC or HTTPS, or route to the backend's HTTP port.

- id: nginx-has-no-resolver
  family: program-misconfigured
  summary: nginx looks up a host at request time, as with a variable in proxy_pass, and has no resolver directive
  effect: lasting
  certain: true
  wordings:
  - pattern: 'no resolver defined to resolve'
    source: nginx
    example: '[error] 7#7: *1 no resolver defined to resolve api.shop.svc'
    nearMiss: resolver 10.96.0.10 valid=30s;
  fix:
  - >-
    Add a resolver directive with the cluster's DNS, and use the Service's full name, as nginx applies no search
    domains.

- id: nginx-denies-address
  family: server-denies-access
  summary: >-
    a deny rule or allow list of nginx refuses the client (403), whose address it may see as a node's or the load
    balancer's
  speakers: [ingress-nginx*, nginx-ingress*, any-tool]
  wordings:
  - pattern: 'access forbidden by rule'
    source: ingress-nginx
    example: '[error] 31#31: *5 access forbidden by rule, client: 10.244.0.1, server: a.example.com'
    nearMiss: access allowed by rule
  fix:
  - >-
    Compare the logged client with whitelist-source-range. To keep the real address, use externalTrafficPolicy Local or
    the PROXY protocol.
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: nginx-auth-service-fails
  family: program-misconfigured
  summary: the service at the auth-url answers {status}, where nginx takes only 2xx, 401 or 403, so requests get 500
  effect: lasting
  depth: symptom
  wordings:
  - pattern: 'auth request unexpected status: (?P<status>\d+)'
    source: nginx
    example: '[error] 31#31: *5 auth request unexpected status: 502 while sending to client'
    nearMiss: 'auth request status: 401'
  fix:
  - Point auth-url at the checking endpoint, such as /oauth2/auth, by a full Service name that the controller can reach.
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: traefik-port-not-in-service
  family: route-port-missing
  summary: the route names a port that its Service does not have, so Traefik leaves the route out
  effect: lasting
  speakers: [traefik*, any-tool]
  wordings:
  - pattern: 'service port not found'
    source: Traefik
    example: >-
      level=error msg="Cannot create service: service port not found" ingress=web namespace=shop providerName=kubernetes
    nearMiss: service port 80 found
  fix:
  - Name the Service's port or its name in the route, not the container's port.

- id: traefik-crosses-namespaces
  family: program-misconfigured
  summary: a Traefik route refers to a Service or a middleware in another namespace, and allowCrossNamespace is off
  effect: lasting
  certain: true
  wordings:
  - pattern: 'not in the (?:parent resource|IngressRoute) namespace'
    source: Traefik
    example: level=error msg="service other/web not in the parent resource namespace shop" providerName=kubernetescrd
    nearMiss: found in the parent resource namespace
  fix:
  - Put the route in the namespace of what it refers to.
  - do: Or set providers.kubernetesCRD.allowCrossNamespace, which lets any route reach any namespace.
    risk: access

- id: traefik-bars-external-names
  family: program-misconfigured
  summary: Traefik does not route to a Service of type ExternalName unless allowExternalNameServices is set
  effect: lasting
  certain: true
  wordings:
  - pattern: 'externalName services not allowed'
    source: Traefik
    example: 'level=error msg="Cannot create service: externalName services not allowed: shop/web"'
    nearMiss: externalName services allowed
  fix:
  - do: Set allowExternalNameServices on that provider. Whoever may write a Service can then route to any host.
    risk: access

- id: traefik-acme-file-open
  family: program-misconfigured
  summary: >-
    Traefik's acme.json has permissions wider than 600, often from the pod's fsGroup, so its ACME resolver is skipped
  effect: lasting
  certain: true
  wordings:
  - pattern: '(?:ACME resolve.*)?permissions \d+ for \S+ are too open, please use 600'
    source: Traefik
    example: >-
      level=error msg="The ACME resolver \"le\" is skipped from the resolvers list because: unable to get ACME account:
      permissions 660 for /data/acme.json are too open, please use 600"
    nearMiss: permissions 600 for /data/acme.json
  fix:
  - Set the file's mode to 600 in an init container, and fsGroupChangePolicy to OnRootMismatch.

- id: traefik-service-has-no-pods
  family: service-without-pods
  summary: Service {service} has no ready endpoints, so Traefik drops its route
  depth: mechanism
  wordings:
  - pattern: 'subset not found for (?P<service>[\w/.-]+)'
    source: Traefik
    example: level=error msg="subset not found for default/web"
    nearMiss: subnet not found
  fix:
  - Check the Service's selector, and that its pods are ready.
  next:
  - do: See the backend's endpoints and ports, and whether its pods are ready.
    run: [kubectl, get, 'services,endpoints,pods', -o, wide]

- id: webhook-refuses-dry-run
  family: admission-denied
  summary: webhook {name} does not declare itself free of side effects, so dry runs and diffs are refused
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'admission webhook "(?P<name>[^"]+)" does not support dry run'
    source: the API server
    example: 'Error from server (BadRequest): admission webhook "check.example.com" does not support dry run'
    nearMiss: admission webhook "check.example.com" is called
  fix:
  - Upgrade the webhook, or set its sideEffects to None or NoneOnDryRun if that is true of it.

- id: nginx-has-placeholder-upstream
  family: service-without-pods
  summary: the backend Service has no endpoints, so the NGINX controller sends to its placeholder 127.0.0.1:8181
  wordings:
  - pattern: 'upstream: "https?://127\.0\.0\.1:8181/'
    source: NGINX's ingress controller
    example: 'connect() failed (111: Connection refused) while connecting to upstream, upstream: "http://127.0.0.1:8181/cart"'
    nearMiss: 'upstream: "http://10.0.0.4:8181/cart"'
  fix:
  - Check the Service's name and port in the Ingress, and that its selector matches ready pods.
  next:
  - do: See the backend's endpoints and ports, and whether its pods are ready.
    run: [kubectl, get, 'services,endpoints,pods', -o, wide]

- id: dashboard-service-renamed
  family: service-missing
  summary: that namespace has no Service kubernetes-dashboard; since Dashboard 7 its name is kubernetes-dashboard-kong-proxy
  wordings:
  - pattern: services "(?:https:)?kubernetes-dashboard:?" not found
    source: the API server
    example: 'Error from server (NotFound): services "kubernetes-dashboard" not found'
    nearMiss: namespaces "kubernetes-dashboard" not found
  fix:
  - List the Services in the namespace kubernetes-dashboard, and use kubectl port-forward to the one that is there.

- id: external-dns-cannot-list
  family: program-misconfigured
  summary: 'external-dns cannot list {kind}: its RBAC role lacks the permission, or the cluster does not serve that API version'
  wordings:
  - pattern: 'failed to sync \*(?P<kind>v1\w*\.\w+)(?: after \S+| with timeout \S+)?: (?:context deadline|timed out)'
    source: external-dns
    example: 'level=fatal msg="failed to sync *v1.Ingress: context deadline exceeded"'
    nearMiss: failed to sync ingress
  fix:
  - Compare its ClusterRole, and the namespace in its binding, with the release's own manifest.
  - Or, if the version is a beta one, upgrade external-dns.
  next:
  - do: Read external-dns's log, with --log-level=debug, which says why it skips a record.
    run: [kubectl, logs, deployment/external-dns, --tail=100]

- id: cname-at-zone-apex
  family: program-misconfigured
  summary: a CNAME record is not allowed at the zone's apex
  certain: true
  wordings:
  - pattern: is not permitted at apex in zone
    source: Route 53
    example: 'InvalidChangeBatch: RRSet of type CNAME with DNS name example.com. is not permitted at apex in zone example.com.'
    nearMiss: is permitted in zone
  fix:
  - Use an alias or A record for the apex, or a subdomain.

- id: alias-target-in-other-zone
  family: program-misconfigured
  summary: the alias record's target is not in the hosted zone given for it
  wordings:
  - pattern: alias target name does not lie within the target zone
    source: Route 53
    example: 'InvalidChangeBatch: the alias target name does not lie within the target zone'
    nearMiss: the alias target lies within the zone
  fix:
  - Check the target's name, and upgrade external-dns if it does not know that region's load balancers.

- id: proxied-record-is-private
  family: program-misconfigured
  summary: Cloudflare cannot proxy the record's target, usually as it is a private address
  certain: true
  wordings:
  - pattern: is not allowed for a proxied record
    source: Cloudflare
    example: Target 10.0.0.5 is not allowed for a proxied record. (9003)
    nearMiss: created a proxied record
  fix:
  - Turn proxying off for that record, or publish the public address as its target.

- id: nginx-host-taken
  family: program-misconfigured
  summary: another Ingress or VirtualServer already owns the host, and F5's NGINX controller does not merge them
  certain: true
  wordings:
  - pattern: '[Hh]osts? (?:are|is) taken by (?:an)?other resource'
    source: F5's NGINX Ingress Controller
    example: Warning Rejected All hosts are taken by other resources
    nearMiss: All hosts are up
  fix:
  - Put the host's paths in one Ingress, or use mergeable Ingresses; for cert-manager, set http01-edit-in-place.

- id: nginx-name-too-long
  family: program-misconfigured
  summary: nginx's host names are too long or too many for its server_names_hash_bucket_size or max_size
  certain: true
  wordings:
  - pattern: could not build (?:the )?server_names_hash
    source: nginx
    example: 'nginx: [emerg] could not build server_names_hash, you should increase server_names_hash_bucket_size: 64'
    nearMiss: could not build optimal server_names_hash
  fix:
  - Double the setting that the message names.

- id: canary-has-no-primary
  family: program-misconfigured
  summary: the canary Ingress has no main Ingress with the same host and path and another Service
  wordings:
  - pattern: 'unable to find (?:real|alternative primary) backend for alternative backend'
    source: ingress-nginx
    example: unable to find real backend for alternative backend default-web-80. Deleting.
    nearMiss: found the alternative backend
  fix:
  - Create the main Ingress with the same host and path, without the canary annotation.

- id: nginx-fallback-file-absent
  family: program-misconfigured
  summary: nginx's try_files or rewrite loops, usually as the fallback file is not under its root
  wordings:
  - pattern: rewrite or internal redirection cycle
    source: nginx
    example: rewrite or internal redirection cycle while internally redirecting to "/index.html"
    nearMiss: internal redirect to /index.html
  fix:
  - Check that root is the directory that holds the file, and that no volume hides it.

- id: kong-has-no-route
  family: program-misconfigured
  summary: no route in Kong matches the request's host, path and method
  depth: mechanism
  wordings:
  - pattern: no Route matched with those values
    source: Kong
    example: '{"message":"no Route matched with those values"}'
    nearMiss: Route matched
  fix:
  - Check that the Ingress names Kong's class, and that the request has its host and path.
  next:
  - do: See the Ingress's class, rules, annotations and events.
    run: [kubectl, describe, ingress, NAME]

- id: grpc-meets-http1
  family: program-misconfigured
  summary: 'a gRPC client gets an answer that is not HTTP/2: the port or a proxy speaks HTTP/1.1 or TLS'
  wordings:
  - pattern: 'server preface: http2: frame too large'
    source: gRPC
    example: 'error reading server preface: http2: frame too large'
    nearMiss: 'error reading server preface: EOF'
  fix:
  - Call the gRPC port, and set each proxy on the way to HTTP/2 or gRPC.

- id: grpc-pings-too-often
  family: program-misconfigured
  summary: the gRPC client sends keepalive pings more often than the server permits
  wordings:
  - pattern: too_many_pings
    source: gRPC
    example: 'received prior goaway: code: ENHANCE_YOUR_CALM, debug data: "too_many_pings"'
    nearMiss: too many requests
  fix:
  - Lengthen the client's keepalive time, or lower the server's minimum.

- id: upload-refused-as-too-large
  family: program-misconfigured
  summary: >-
    the request's body exceeds a size limit (413), usually that of the ingress or reverse proxy in front, 1 MB by
    default in nginx
  depth: mechanism
  wordings:
  - pattern: '413:? \(?(?:Request Entity|Payload|Content) Too Large'
    source: HTTP clients
    example: 'upload failed: 413 Payload Too Large'
    nearMiss: uploaded 413 files
  fix:
  - >-
    Raise the limit on each proxy on the way: in ingress-nginx, with the annotation
    nginx.ingress.kubernetes.io/proxy-body-size.
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: backend-unreachable-from-proxy
  family: proxy-backend-unanswering
  summary: >-
    nginx cannot open a connection to the backend pod: usually a NetworkPolicy or firewall drops it, or the pod network
    between nodes is broken
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: '(?:upstream timed out \(110: [\w ]+\)|connect\(\) failed \(113: [\w ]+\)) while connecting to upstream'
    source: nginx
    example: '[error] 31#31: *5 connect() failed (113: No route to host) while connecting to upstream'
    nearMiss: 'upstream timed out (110: Operation timed out) while reading upstream'
  fix:
  - do: If a policy or firewall is in the way, let the proxy's pods reach the backend's port, across nodes too.
    risk: access
  next:
  - do: See whether that address is a live pod's, on which node, and which policies select it.
    run: [kubectl, get, 'pods,networkpolicies', -A, -o, wide]

- id: backend-resets-proxy
  family: proxy-backend-unanswering
  summary: the backend resets nginx's connection (502), usually as it expects HTTPS or has closed a keep-alive connection
  depth: mechanism
  wordings:
  - pattern: '\(104: Connection reset by peer\) while reading response header from upstream'
    source: nginx
    example: 'recv() failed (104: Connection reset by peer) while reading response header from upstream'
    nearMiss: 'recv() failed (104: Connection reset by peer) while waiting for request'
  fix:
  - >-
    If every request fails, set backend-protocol to what the port speaks. If only some do, keep the backend's idle
    timeout above the proxy's.
  next:
  - do: Read the backend's log for that time.
    run: [kubectl, logs, POD, --tail=50]

- id: grpc-gets-http-page
  family: program-misconfigured
  summary: >-
    a proxy or web server answers the gRPC call with a plain HTTP page, usually as the ingress is not set to speak gRPC
    (HTTP/2) to the backend
  depth: mechanism
  wordings:
  - pattern: 'received (?:the )?unexpected content-type "text/(?:html|plain)'
    source: grpc-go
    example: 'transport: received unexpected content-type "text/html"'
    nearMiss: content-type "application/grpc"
  fix:
  - Set the backend protocol to GRPC on the Ingress, serve it over TLS, and check the route's host and port.
  next:
  - do: Read the ingress controller's log; this is for ingress-nginx.
    run: [kubectl, -n, ingress-nginx, logs, -l, app.kubernetes.io/component=controller, --tail=50]

- id: traefik-rule-of-version-2
  family: program-misconfigured
  summary: a route's rule gives one matcher several values, which Traefik 3 no longer accepts, so the route is left out
  effect: lasting
  wordings:
  - pattern: 'unexpected number of parameters; got \d+, expected one of \[1\]'
    source: Traefik 3
    example: 'error while adding rule Host: unexpected number of parameters; got 3, expected one of [1]'
    nearMiss: unexpected number of parameters in the call
  fix:
  - 'Write one matcher for each value, joined with ||.'

- id: route-not-allowed-by-listener
  family: resource-not-ready
  summary: 'the Gateway''s listener does not admit the route: its allowedRoutes takes only the Gateway''s own namespace by default'
  speakers: [any-tool]
  wordings:
  - pattern: NotAllowedByListeners
    source: the Gateway API
    example: 'reason: NotAllowedByListeners'
    nearMiss: 'reason: Accepted'
  fix:
  - do: Allow the route's namespace in the listener's allowedRoutes, or move the route beside the Gateway.
    risk: access

- id: route-host-not-on-listener
  family: resource-not-ready
  summary: none of the route's hostnames matches the hostname of the Gateway's listener
  speakers: [any-tool]
  wordings:
  - pattern: NoMatchingListenerHostname
    source: the Gateway API
    example: 'reason: NoMatchingListenerHostname'
    nearMiss: 'reason: Accepted'
  fix:
  - Make the hostnames agree. A wildcard does not cover the bare domain.

- id: browser-calls-cluster-name
  family: dependency-host-wrong
  summary: >-
    the browser calls a Service's name, which resolves only inside the cluster; front-end code runs on the user's
    machine
  wordings:
  - pattern: 'https?://(?:[a-z][\w-]*|[\w.-]+\.svc(?:\.cluster\.local)?)(?::\d+)?(?:/\S*)? net::ERR_NAME_NOT_RESOLVED'
    source: Chrome
    example: GET http://orders:8080/list net::ERR_NAME_NOT_RESOLVED
    nearMiss: GET https://shop.example.com/list net::ERR_NAME_NOT_RESOLVED
  fix:
  - Have the page call a public URL or a relative path, which an Ingress routes to that Service.

- id: ingress-default-backend-absent
  family: program-misconfigured
  summary: >-
    Service {service}, which the ingress controller's --default-backend-service or --publish-service names, does not
    exist
  effect: fatal
  wordings:
  - pattern: '[Nn]o service with name (?P<service>[\w.-]+/[\w.-]+) found|[Nn]o service with name (?P<service>[\w.-]+) found in namespace'
    source: ingress-nginx
    example:
    - 'no service with name ingress-nginx/default-http-backend found: services "default-http-backend" not found'
    - No service with name default-backend found in namespace ingress-nginx
    nearMiss: validated ingress-nginx/default-http-backend as the default backend
  fix:
  - Create that Service, or correct the namespace and name in the flag.

- id: ingress-auth-key-absent
  family: program-misconfigured
  summary: Secret {name} has no key named auth, where ingress-nginx looks for the htpasswd file, so it answers 503
  certain: true
  wordings:
  - pattern: 'secret (?P<name>\S+) does not contain a key with value auth'
    source: ingress-nginx
    example: the secret basic-auth does not contain a key with value auth
    nearMiss: the secret basic-auth has a key auth
  fix:
  - Put the htpasswd file in the Secret under the key auth.

- id: ingress-annotation-invalid
  family: program-misconfigured
  summary: >-
    ingress-nginx's annotation validation refuses the value of {annotation}, usually for a character that it does not
    allow there
  wordings:
  - pattern: 'annotation (?P<annotation>nginx\.ingress\.kubernetes\.io/[\w-]+) contains invalid value'
    source: ingress-nginx
    example: annotation nginx.ingress.kubernetes.io/auth-url contains invalid value
    nearMiss: annotation nginx.ingress.kubernetes.io/auth-url is set
  fix:
  - Write the value in the form that the annotation documents, without stray spaces, quotes or variables.

- id: traefik-service-absent
  family: program-misconfigured
  summary: a Traefik route names Service {service}, which does not exist in that namespace, so the route is left out
  wordings:
  - pattern: 'kubernetes service not found: (?P<service>[\w.-]+/[\w.-]+)'
    source: Traefik
    example: 'kubernetes service not found: default/web'
    nearMiss: 'kubernetes service found: default/web'
  fix:
  - >-
    Correct the Service's name or namespace in the route. One of Traefik's own, such as api@internal, needs the kind
    TraefikService.

- id: listener-certificate-unusable
  family: program-misconfigured
  summary: >-
    the Secret in the Gateway listener's certificateRefs is missing from the Gateway's namespace, or holds no valid TLS
    key pair
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: '\bInvalidCertificateRef\b'
    source: Gateway API controllers
    example: 'InvalidCertificateRef: Secret default/tls does not exist'
    nearMiss: 'ResolvedRefs: all references resolved'
  fix:
  - Create the Secret beside the Gateway, with tls.crt and tls.key. If cert-manager issues it, mend its Certificate.
  next:
  - do: See the listeners and the certificates.
    run: [kubectl, describe, 'gateways,certificates', -A]

- id: route-parent-unmatched
  family: program-misconfigured
  summary: the route's parentRefs name a sectionName or port that no listener of the Gateway has
  speakers: [any-tool]
  wordings:
  - pattern: '\bNoMatchingParent\b'
    source: Gateway API controllers
    example: Accepted False NoMatchingParent
    nearMiss: Accepted True Accepted
  fix:
  - Make sectionName and port those of one of the Gateway's listeners, or leave them out.

- id: grpc-closed-before-preface
  family: dependency-unreachable
  summary: >-
    the gRPC connection is closed before HTTP/2 begins, usually as the client speaks plain text to a TLS port, or a
    proxy has no backend
  depth: mechanism
  wordings:
  - pattern: 'connection closed before server preface received|error reading server preface: EOF'
    source: grpc-go
    example: 'rpc error: code = Unavailable desc = connection closed before server preface received'
    nearMiss: server preface received
  fix:
  - Have the client and the server agree on TLS.
  next:
  - do: See the names, issuer and dates of the certificate that is served.
    run: [openssl, s_client, -connect, 'HOST:PORT', -servername, HOST, -showcerts]
  - Read the log of the server, and of any proxy before it.

- id: nginx-resolver-name-unknown
  family: program-misconfigured
  summary: nginx's resolver {name|name} does not resolve, usually as this cluster's DNS Service or cluster domain has another name
  effect: fatal
  wordings:
  - pattern: 'host not found in resolver "?(?P<name>[\w.-]*)'
    source: nginx
    example: 'nginx: [emerg] host not found in resolver "kube-dns.kube-system.svc.cluster.local" in /etc/nginx/nginx.conf:9'
    nearMiss: 'nginx: [emerg] host not found in upstream "api"'
  fix:
  - Set the resolver to this cluster's DNS Service, by its full name or its address. If the name is right, mend the pod's way to the DNS.
  next:
  - do: See what the DNS Service is called.
    run: [kubectl, get, services, -A, -l, k8s-app=kube-dns]
