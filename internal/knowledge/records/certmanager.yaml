# cert-manager, the ACME servers behind it, and managed certificates.
version: 1

records:
- id: acme-domain-unresolved
  family: resource-not-ready
  summary: the domain has no DNS record that the ACME check can resolve, in public DNS or from inside the cluster
  certain: true
  wordings:
  - pattern: 'self check.*no such host|DNS problem: NXDOMAIN|no valid A records found'
    source: cert-manager, Let's Encrypt
    example: >-
      Waiting for HTTP-01 challenge propagation: failed to perform self check GET request: dial tcp: lookup
      shop.example.com on 10.96.0.10:53: no such host
    nearMiss: 'dial tcp: lookup shop.example.com on 10.96.0.10:53: no such host'
  fix:
  - >-
    Create the domain's public DNS record, pointing at the ingress; with split DNS, make it resolve inside the cluster
    too.
  next:
  - do: See what the domain resolves to.
    run: [dig, +trace, DOMAIN]

- id: acme-cannot-connect
  family: resource-not-ready
  summary: >-
    the ACME server cannot reach the domain on port 80 for HTTP-01: usually a firewall blocks it, or its DNS record
    points elsewhere
  wordings:
  - pattern: 'acme:error:connection'
    source: Let's Encrypt
    example: '400 urn:ietf:params:acme:error:connection: Timeout during connect (likely firewall problem)'
    nearMiss: 'acme: error connecting to the cache'
  fix:
  - Check that the domain's A and AAAA records lead to the ingress. If that is to stay private, use a dns01 solver.
  - do: Or open port 80 of the ingress to the internet, which exposes all that it serves there.
    risk: access
  next:
  - do: Fetch the challenge's URL from outside and from a pod, and see who answers.
    run: [curl, -v, 'http://DOMAIN/.well-known/acme-challenge/TOKEN']
  - do: Compare the class and address of the solver's Ingress with yours.
    run: [kubectl, get, ingresses, -A]

- id: acme-caa-forbids
  family: resource-not-ready
  summary: the domain's CAA record in DNS does not allow this CA to issue for it
  certain: true
  wordings:
  - pattern: 'acme:error:caa|CAA record for \S+ prevents'
    source: Let's Encrypt
    example: '403 urn:ietf:params:acme:error:caa: CAA record for example.com prevents issuance'
    nearMiss: CAA record for example.com permits issuance
  fix:
  - do: Add the CA to the domain's CAA record.
    risk: access

- id: acme-email-refused
  family: resource-not-ready
  summary: the ACME server refuses the issuer's email address as invalid, usually a placeholder such as one at example.com
  certain: true
  wordings:
  - pattern: 'acme:error:invalid(?:Email|Contact)'
    source: cert-manager
    example: >-
      Failed to register ACME account: 400 urn:ietf:params:acme:error:invalidContact: contact email has forbidden domain
    nearMiss: 'error: invalid email'
  fix:
  - Put a real address in the issuer's spec.acme.email.

- id: acme-name-refused
  family: resource-not-ready
  summary: >-
    the ACME server does not issue for that name, usually as it is not a public domain, such as a .local name or an IP
    address
  certain: true
  wordings:
  - pattern: 'acme:error:rejectedIdentifier'
    source: Let's Encrypt
    example: '400 urn:ietf:params:acme:error:rejectedIdentifier: Cannot issue for shop.local'
    nearMiss: rejected identifier shop
  fix:
  - Use a name under a public domain, or a CA issuer for internal names.

- id: acme-rate-limited
  family: resource-not-ready
  summary: >-
    the ACME server's (Let's Encrypt's) rate limit is reached, as too many certificates were ordered or failed for these
    names
  certain: true
  wordings:
  - pattern: 'acme:error:rateLimited'
    source: cert-manager
    example: '429 urn:ietf:params:acme:error:rateLimited: too many certificates already issued'
    nearMiss: request was rateLimited by the gateway
  - pattern: 'too many (?:certificates|failed authorizations) (?:\(\d+\) )?(?:already issued|recently)'
    source: Let's Encrypt
    example: 'too many certificates already issued for: example.com'
    nearMiss: two certificates issued
  - pattern: 'too many (?:new orders|registrations) (?:\(\d+\) )?(?:recently|for this IP|from this)'
    source: Let's Encrypt
    example: 'Error creating new order :: too many new orders recently'
    nearMiss: too many new orders in the queue
  fix:
  - Wait for the time that the message gives, and try changes against the staging issuer.

- id: acme-solver-bypassed
  family: resource-not-ready
  summary: >-
    the HTTP-01 challenge request is not routed to the solver: usually its ingress class is wrong, or DNS leads
    elsewhere
  wordings:
  - pattern: '(?:HTTP|http)-01 challenge propagation: (?:wrong status code|did not get expected)'
    source: cert-manager
    example: 'Waiting for HTTP-01 challenge propagation: wrong status code ''404'', expected ''200'''
    nearMiss: Presented challenge using HTTP-01 challenge mechanism
  - pattern: 'wrong status code \W{1,3}\d{3}\W{1,3}, expected \W{1,3}200|did not get expected response when querying endpoint'
    source: cert-manager
    example: wrong status code '404', expected '200'
    nearMiss: wrong status code in the reply
  fix:
  - Make the domain's port 80 lead to the ingress controller, and give the solver that controller's ingressClassName.
  next:
  - do: Fetch the challenge's URL from outside and from a pod, and see who answers.
    run: [curl, -v, 'http://DOMAIN/.well-known/acme-challenge/TOKEN']
  - do: Compare the class and address of the solver's Ingress with yours.
    run: [kubectl, get, ingresses, -A]

- id: acme-self-check-fails
  family: resource-not-ready
  summary: >-
    cert-manager's HTTP-01 self check cannot reach the domain on port 80 from inside the cluster: usually DNS points
    elsewhere, or hairpin NAT is missing
  wordings:
  - pattern: 'failed to perform self check'
    source: cert-manager
    example: 'Waiting for HTTP-01 challenge propagation: failed to perform self check GET request'
    nearMiss: self check passed
  fix:
  - do: Point the domain's DNS record at the ingress, and open port 80 to it, from inside the cluster too.
    risk: access
  next:
  - do: Fetch the challenge's URL from outside and from a pod, and see who answers.
    run: [curl, -v, 'http://DOMAIN/.well-known/acme-challenge/TOKEN']
  - do: Compare the class and address of the solver's Ingress with yours.
    run: [kubectl, get, ingresses, -A]

- id: acme-dns-record-unseen
  family: resource-not-ready
  summary: >-
    cert-manager's DNS-01 self check does not see the TXT record: usually it asks an internal name server, or the record
    went to the wrong zone
  wordings:
  - pattern: 'DNS-01 challenge propagation|DNS record for "[^"]+" not yet propagated'
    source: cert-manager
    example: 'Waiting for DNS-01 challenge propagation: DNS record for "example.com" not yet propagated'
    nearMiss: Presented challenge using DNS-01 challenge mechanism
  account:
    signs:
    - '(?:dns|txt) record.{0,60}not yet propagated|dns-?01.{0,30}propagation check fail'
    example: 'The challenge stays at DNS record not yet propagated.'
    nearMiss: 'The DNS record has propagated.'
  fix:
  - >-
    Check that the solver writes to the domain's public zone; with split DNS, run cert-manager with
    --dns01-recursive-nameservers-only.
  next:
  - do: Ask the domain's own name servers for the record.
    run: [dig, +trace, TXT, _acme-challenge.DOMAIN]
  - do: Read cert-manager's log.
    run: [kubectl, -n, cert-manager, logs, deployment/cert-manager, --tail=50]

- id: acme-has-no-solver
  family: resource-not-ready
  summary: >-
    the issuer has no solver that fits the domain: its selector does not match, or the name is a wildcard, which needs
    DNS-01 rather than HTTP-01
  certain: true
  wordings:
  - pattern: 'no configured challenge solvers'
    source: cert-manager
    example: >-
      Failed to determine a valid solver configuration: no configured challenge solvers can be used for this challenge
    nearMiss: using the configured challenge solver
  - pattern: does not allow selected challenge type
    source: cert-manager before 0.11
    example: ACME server does not allow selected challenge type or no provider is configured for domain "shop.example"
    nearMiss: selected challenge type dns-01
  fix:
  - Add a solver whose selector covers it; a wildcard needs dns01.

- id: ca-key-pair-missing
  family: resource-not-ready
  summary: >-
    the Secret with the CA's key pair is not in the namespace where cert-manager looks: the Issuer's, or for a
    ClusterIssuer cert-manager's own
  certain: true
  wordings:
  - pattern: 'Error getting keypair for CA issuer: secrets? "[^"]+" not found'
    source: cert-manager
    example: 'Error getting keypair for CA issuer: secrets "root-ca" not found'
    nearMiss: secrets "root-ca" not found
  fix:
  - Create the Secret in the Issuer's namespace or, for a ClusterIssuer, in the namespace that cert-manager runs in.

- id: managed-certificate-unseen
  family: resource-not-ready
  summary: Google's check does not find the certificate's load balancer by the domain's DNS name
  wordings:
  - pattern: 'FailedNotVisible|FAILED_NOT_VISIBLE'
    source: GKE
    example: shop.example.com is FailedNotVisible
    nearMiss: shop.example.com is Provisioning
  fix:
  - Point its A and AAAA records at the Ingress's address alone, and allow up to an hour.
  - If they do, check that the Ingress names this certificate and serves port 443, and that DNSSEC is valid.
  next:
  - do: See what the domain resolves to.
    run: [dig, +trace, DOMAIN]

- id: cloudflare-credential-malformed
  family: bad-credentials
  summary: >-
    the Cloudflare credential is malformed or of the wrong kind: an API token given as an API key or the reverse, or a
    stray newline
  effect: lasting
  certain: true
  wordings:
  - pattern: '6003\W{1,3}Invalid request headers|Invalid request headers \(6003\)|Invalid format for X-Auth-Key header|6111\W{1,3}Invalid format for Auth'
    source: Cloudflare
    example: >-
      cert-manager/challenges "msg"="re-queuing item due to error processing" "error"="Cloudflare API Error: Error:
      6003: Invalid request headers<- 6111: Invalid format for Authorization header"
    nearMiss: Invalid request headers
  fix:
  - >-
    Put a token in apiTokenSecretRef (CF_API_TOKEN), and only the global key in apiKeySecretRef (CF_API_KEY), with no
    newline.

- id: cloudflare-credential-refused
  family: bad-credentials
  summary: >-
    Cloudflare refuses the API token or key: it is wrong, expired, or not allowed on this zone or from this address
  effect: lasting
  wordings:
  - pattern: '9109\W{1,3}(?:Invalid access token|Unauthorized to access|Cannot use the access token)|Invalid access token \(9109\)|9103\W{1,3}Unknown X-Auth-Key|Error: 10000: Authentication error'
    source: Cloudflare
    example: >-
      Error presenting challenge: while querying the Cloudflare API for GET "/zones?name=example.com" Error: 9109:
      Invalid access token
    nearMiss: Invalid access token
  fix:
  - Make a token with Zone Read and DNS Edit on that zone, and put it in the Secret.

- id: cloudflare-zone-id-absent
  family: resource-not-ready
  summary: >-
    this old cert-manager cannot delete its DNS record, as Cloudflare's API no longer returns the zone ID with a record
  effect: lasting
  wordings:
  - pattern: '/zones//dns_records'
    source: cert-manager
    example: >-
      Error cleaning up challenge: while querying the Cloudflare API for DELETE "/zones//dns_records/abc" Error: 7003:
      Could not route to /client/v4/zones/dns_records/abc, perhaps your object identifier is invalid?
    nearMiss: DELETE "/zones/1a2b/dns_records/abc"
  fix:
  - Upgrade cert-manager, to 1.17.1 or later.

- id: acme-zone-not-found
  family: resource-not-ready
  summary: >-
    the DNS-01 solver finds no such zone at the DNS provider: the SOA look-up gave the wrong zone, or the credential
    does not see the right one
  effect: lasting
  wordings:
  - pattern: 'Found no Zones for domain|not found in (?:Route 53|AzureDNS) for domain|No matching GoogleCloud domain found'
    source: cert-manager
    example:
    - >-
      Error presenting challenge: Found no Zones for domain _acme-challenge.example.com. (neither in the sub-domain nor
      in the SLD) please make sure your domain-entries in the config are correct and the API key is correctly setup with
      Zone.read rights.
    - >-
      Error presenting challenge: failed to determine Route 53 hosted zone ID: zone example.com. not found in Route 53
      for domain _acme-challenge.a.example.com.
    nearMiss: Found 2 Zones for domain example.com
  - pattern: '(?i)error presenting challenge: .*(?:zone\b.{0,60}(?:not found|not exist|\b404\b)|(?:no|not find|unable to find|failed to find) (?:\w+ ){0,2}zones?\b|domain (?:\S+ )?not found)'
    source: cert-manager's DNS-01 webhooks
    example:
    - 'Error presenting challenge: zone not found'
    - 'Error presenting challenge: unable to find dns zone for a.example.com'
    nearMiss: 'Error presenting challenge: zone is locked'
  fix:
  - >-
    Use a credential that may read that zone. If the zone named is the wrong one, as with split DNS, set
    --dns01-recursive-nameservers.
  next:
  - do: See which zone public DNS gives for the name.
    run: [dig, SOA, _acme-challenge.DOMAIN]

- id: acme-zone-undetermined
  family: resource-not-ready
  summary: cert-manager's resolver gives no SOA record for the domain, so the DNS-01 solver cannot tell its zone
  wordings:
  - pattern: '(?i)could not find the (?:SOA record|start of authority)|When querying the SOA record for the domain'
    source: cert-manager
    example: >-
      Error presenting challenge: Could not find the SOA record in the DNS tree for the domain
      '_acme-challenge.example.com.' using nameservers [10.96.0.10:53]
    nearMiss: found the SOA record
  fix:
  - Check the domain's delegation; with split DNS, name public resolvers in --dns01-recursive-nameservers.
  next:
  - do: See what the domain resolves to.
    run: [dig, +trace, DOMAIN]

- id: issuer-missing
  family: resource-reference-missing
  summary: 'the {kind} in issuerRef does not exist: the name or kind is wrong, or an Issuer is in another namespace'
  effect: lasting
  speakers: [any-tool]
  wordings:
  - pattern: 'Referenced "(?P<kind>(?:Cluster)?Issuer)" not found'
    source: cert-manager
    example: 'Referenced "Issuer" not found: issuer.cert-manager.io "letsencrypt" not found'
    nearMiss: Referenced "Issuer" is ready
  - pattern: '(?P<kind>(?:[Cc]luster)?[Ii]ssuer)\.(?:cert-manager|certmanager\.k8s)\.io "[^"]+" not found'
    source: cert-manager
    example: clusterissuer.cert-manager.io "prod" not found
    nearMiss: clusterissuer.cert-manager.io "prod" deleted
  fix:
  - Correct issuerRef. A ClusterIssuer needs that kind, or on an Ingress the annotation cert-manager.io/cluster-issuer.
  next:
  - do: List the issuers.
    run: [kubectl, get, 'issuers,clusterissuers', -A]

- id: issuer-not-ready
  family: resource-not-ready
  summary: the certificate's issuer is not ready, so cert-manager does not sign the request
  depth: symptom
  speakers: [any-tool]
  wordings:
  - pattern: 'Referenced issuer does not have a Ready status'
    source: cert-manager
    example: Referenced issuer does not have a Ready status condition
    nearMiss: Referenced issuer is ready
  - pattern: '\b(?:Cluster)?Issuer "?[\w.-]+"? (?:is )?not ready'
    source: cert-manager before 0.11
    example: Issuer ca-issuer not ready
    nearMiss: Issuer ca-issuer is ready
  next:
  - do: See why.
    run: [kubectl, describe, 'issuers,clusterissuers', -A]
  - do: Read cert-manager's log.
    run: [kubectl, -n, cert-manager, logs, deployment/cert-manager, --tail=50]

- id: certificate-key-differs
  family: resource-not-ready
  summary: >-
    the private key in the Certificate's Secret is not of the algorithm or size asked for, and cert-manager may not
    replace it
  certain: true
  wordings:
  - pattern: 'existing private key in Secret \S+ does not match requirements'
    source: cert-manager
    example: >-
      User intervention required: existing private key in Secret "web" does not match requirements on Certificate
      resource
    nearMiss: Reusing the existing private key in Secret "web"
  fix:
  - Ask for the algorithm and size that the key has.
  - do: >-
      Or set spec.privateKey.rotationPolicy to Always, which replaces the key. If it is a CA's, all that it signed must
      be issued again.
    risk: disruption

- id: acme-server-unreachable
  family: resource-not-ready
  summary: 'cert-manager cannot reach the ACME server to register its account: DNS, egress or a proxy fails for its pod'
  depth: mechanism
  wordings:
  - pattern: 'Failed to (?:register|verify) ACME account: .*(?:dial tcp|deadline exceeded|handshake timeout|Client\.Timeout)'
    source: cert-manager
    example: >-
      Failed to register ACME account: Get "https://acme-v02.api.letsencrypt.org/directory": dial tcp: i/o timeout
    nearMiss: The ACME account was registered with the ACME server
  fix:
  - >-
    Check the issuer's server URL, DNS in pods, and the way out on port 443; behind a proxy, give cert-manager
    HTTPS_PROXY.
  next:
  - do: Read cert-manager's log.
    run: [kubectl, -n, cert-manager, logs, deployment/cert-manager, --tail=50]
  - do: Read CoreDNS's log.
    run: [kubectl, -n, kube-system, logs, -l, k8s-app=kube-dns, --tail=50]

- id: acme-version-retired
  family: resource-not-ready
  summary: the issuer's server is Let's Encrypt's ACME v1 endpoint, which is retired
  certain: true
  wordings:
  - pattern: 'ACME server URL is set to a v1 endpoint|Account creation on ACMEv1 is disabled'
    source: cert-manager, Let's Encrypt
    example: >-
      Your ACME server URL is set to a v1 endpoint (https://acme-v01.api.letsencrypt.org/directory). You should update
      the spec.acme.server field
    nearMiss: ACME server URL is set
  fix:
  - Set the server to https://acme-v02.api.letsencrypt.org/directory.

- id: acme-needs-account-binding
  family: resource-not-ready
  summary: this ACME server registers an account only with an external account binding (EAB), which the issuer lacks
  certain: true
  wordings:
  - pattern: 'acme:error:externalAccountRequired'
    source: ACME servers
    example: >-
      Failed to register ACME account: 400 urn:ietf:params:acme:error:externalAccountRequired: The request must include
      a value for the "externalAccountBinding" field
    nearMiss: 'externalAccountBinding: {}'
  fix:
  - Get a key ID and an HMAC key from the CA, and put them in the issuer's spec.acme.externalAccountBinding.

- id: acme-gets-wrong-answer
  family: resource-not-ready
  summary: >-
    the ACME server's HTTP-01 request is answered by something other than the solver, as when DNS or the ingress leads
    elsewhere
  wordings:
  - pattern: 'Invalid response from https?://\S+/\.well-known/acme-challenge'
    source: Let's Encrypt
    example: >-
      acme: authorization error for a.example.com: 403 urn:ietf:params:acme:error:unauthorized: 1.2.3.4: Invalid
      response from http://a.example.com/.well-known/acme-challenge/x: 404
    nearMiss: GET /.well-known/acme-challenge/x 200
  fix:
  - Point the domain's A and AAAA records at this ingress, and keep redirects, logins and CDNs off that path.
  next:
  - do: Fetch the challenge's URL from outside and from a pod, and see who answers.
    run: [curl, -v, 'http://DOMAIN/.well-known/acme-challenge/TOKEN']
  - do: Compare the class and address of the solver's Ingress with yours.
    run: [kubectl, get, ingresses, -A]

- id: acme-txt-record-wrong
  family: resource-not-ready
  summary: >-
    the ACME server does not find the right TXT record at _acme-challenge, as when it went to another zone or has not
    reached all name servers
  wordings:
  - pattern: '(?:Incorrect|No) TXT record .{0,100}at _acme-challenge|NXDOMAIN looking up TXT for _acme-challenge'
    source: Let's Encrypt
    example: >-
      403 urn:ietf:params:acme:error:unauthorized: Incorrect TXT record "abc" found at _acme-challenge.example.com
    nearMiss: Created TXT record at _acme-challenge.example.com
  fix:
  - Check that the solver writes to the zone that the domain is delegated to, and that no other client uses that record.
  next:
  - do: Ask the domain's own name servers for the record.
    run: [dig, +trace, TXT, _acme-challenge.DOMAIN]
  - do: Read cert-manager's log.
    run: [kubectl, -n, cert-manager, logs, deployment/cert-manager, --tail=50]

- id: acme-nameservers-fail
  family: resource-not-ready
  summary: the domain's name servers fail the ACME server's look-up, as with broken DNSSEC or a wrong delegation
  wordings:
  - pattern: 'DNS problem: (?:SERVFAIL|query timed out|looking up \w+ for \S+ DNSSEC)'
    source: Let's Encrypt
    example: >-
      400 urn:ietf:params:acme:error:dns: DNS problem: SERVFAIL looking up CAA for example.com - the domain's
      nameservers may be malfunctioning
    nearMiss: DNS problem solved
  fix:
  - Mend the domain's delegation or DS record. Its name servers must also answer CAA queries.
  next:
  - do: See what the domain resolves to.
    run: [dig, +trace, DOMAIN]

- id: acme-name-redundant
  family: resource-not-ready
  summary: the certificate lists both a wildcard and a name that it covers, which Let's Encrypt refuses
  certain: true
  wordings:
  - pattern: 'is redundant with a wildcard domain'
    source: Let's Encrypt
    example: >-
      400 urn:ietf:params:acme:error:malformed: Domain name "a.example.com" is redundant with a wildcard domain in the
      same request
    nearMiss: is a wildcard domain
  fix:
  - Take the covered name out of dnsNames, or out of the Ingress's tls hosts.

- id: acme-webhook-solver-absent
  family: resource-not-ready
  summary: >-
    no DNS-01 webhook serves the issuer's groupName and solverName: it is not installed, or was given another group name
  wordings:
  - pattern: 'Error presenting challenge: the server could not find the requested resource \(post'
    source: cert-manager
    example: >-
      Error presenting challenge: the server could not find the requested resource (post hetzner.acme.example.com)
    nearMiss: Presented challenge using DNS-01 challenge mechanism
  fix:
  - Make groupName in the issuer equal to that in the webhook's chart.
  next:
  - do: See which groups are served.
    run: [kubectl, get, apiservices]

- id: acme-gateway-support-off
  family: resource-not-ready
  summary: the issuer's solver uses an HTTPRoute, and cert-manager runs without its Gateway API support
  certain: true
  wordings:
  - pattern: 'gateway api is not enabled'
    source: cert-manager
    example: 'Error presenting challenge: gateway api is not enabled'
    nearMiss: gateway api is enabled
  fix:
  - Install the Gateway API's CRDs, turn on Gateway API support in cert-manager's configuration, and restart it.

- id: acme-path-refused
  family: admission-denied
  summary: >-
    ingress-nginx's strict path validation refuses the solver's Ingress, whose pathType is Exact from cert-manager 1.18
  certain: true
  culprit: ingress
  wordings:
  - pattern: 'path /\.well-known/acme-challenge/\S+ cannot be used with pathType Exact'
    source: ingress-nginx
    example: >-
      Error presenting challenge: admission webhook "validate.nginx.ingress.kubernetes.io" denied the request: ingress
      contains invalid paths: path /.well-known/acme-challenge/abc cannot be used with pathType Exact
    nearMiss: path /api(.*) cannot be used with pathType Exact
  fix:
  - Upgrade ingress-nginx, or turn cert-manager's feature gate ACMEHTTP01IngressPathTypeExact off.

- id: issuer-certificate-not-ca
  family: resource-not-ready
  summary: 'the certificate in the CA issuer''s Secret is not a CA: its basic constraints lack CA:TRUE'
  certain: true
  wordings:
  - pattern: 'keypair for CA issuer: certificate is not a CA'
    source: cert-manager
    example: 'Error getting keypair for CA issuer: certificate is not a CA'
    nearMiss: Signing CA verified
  fix:
  - Use a CA's certificate and key there. A Certificate makes one with isCA set to true.

- id: certificates-share-secret
  family: resource-not-ready
  summary: two Certificates write to the same Secret
  wordings:
  - pattern: two conflicting Certificates pointing to the same secret
    source: cert-manager
    example: you might have two conflicting Certificates pointing to the same secret.
    nearMiss: two Certificates are ready
  fix:
  - Give each Certificate its own secretName; an annotated Ingress makes a Certificate too.

- id: issuer-lacks-ambient-credentials
  family: resource-not-ready
  summary: >-
    the Issuer names no credentials, and only a ClusterIssuer may use cert-manager's own (ambient) identity, such as its
    IAM role
  wordings:
  - pattern: perhaps you meant to enable ambient credentials
    source: cert-manager
    example: 'unable to construct route53 provider: empty credentials; perhaps you meant to enable ambient credentials?'
    nearMiss: using ambient credentials
  fix:
  - Give the Issuer credentials of its own.

- id: common-name-too-long
  family: resource-not-ready
  summary: the certificate's common name is longer than 64 bytes
  certain: true
  wordings:
  - pattern: 'CN was longer than 64 bytes|commonName: Too long|SAN short enough to fit in CN'
    source: cert-manager, Let's Encrypt
    example: 'Error creating new order :: CN was longer than 64 bytes'
    nearMiss: the name was longer than expected
  fix:
  - Use a shorter commonName, list it in dnsNames too, and keep the long name in dnsNames only.

- id: tsig-key-refused
  family: resource-not-ready
  summary: 'the DNS server refuses the update''s TSIG key: its name, secret or algorithm differs'
  wordings:
  - pattern: 'dns: bad authentication'
    source: cert-manager, external-dns
    example: 'Error presenting challenge: DNS update failed: dns: bad authentication'
    nearMiss: 'dns: bad rdata'
  fix:
  - Make the key's name, algorithm and secret match the server's, and check that the server lets that key update the zone.

- id: vault-role-refuses-name
  family: resource-not-ready
  summary: Vault's PKI role does not allow the certificate's name
  certain: true
  wordings:
  - pattern: '(?:common|alternate|alternative) name \S+ not allowed by this role'
    source: Vault
    example: 'Vault failed to sign certificate: common name a.example.com not allowed by this role'
    nearMiss: the name is allowed by this role
  fix:
  - Request a name within the role's allowed_domains, or have the role's owner add it.

- id: vault-role-needs-common-name
  family: resource-not-ready
  summary: Vault's PKI role requires a common name, and the Certificate has none
  certain: true
  wordings:
  - pattern: the common_name field is required
    source: Vault
    example: 'Vault failed to sign certificate: the common_name field is required'
    nearMiss: the common_name field is set
  fix:
  - Set the Certificate's commonName.

- id: argocd-plugin-not-found
  family: resource-not-ready
  summary: no config management plug-in beside the repo server has that name, or discovers this source
  wordings:
  - pattern: '(?:couldn''t|could not) find cmp-server plugin|could not find plugin supporting the given repository'
    source: Argo CD
    example: 'ComparisonError: rpc error: code = Unknown desc = couldn''t find cmp-server plugin with name "envsubst" supporting the given repository'
    nearMiss: cmp-server plugin started
  fix:
  - Check that its sidecar runs, and that the application's plug-in name is NAME-VERSION if the plug-in has a version.

- id: argocd-cluster-unregistered
  family: resource-not-ready
  summary: the application's destination cluster is not registered in Argo CD under that name or URL
  certain: true
  wordings:
  - pattern: 'there are no clusters with this name|cluster ''[^'']+'' has not been configured'
    source: Argo CD
    example: 'InvalidSpecError: unable to find destination server: there are no clusters with this name: prod'
    nearMiss: there are 2 clusters
  fix:
  - Use a name or server exactly as argocd cluster list shows it, or register the cluster.

- id: argocd-limited-to-namespaces
  family: resource-not-ready
  summary: Argo CD's entry for the cluster is limited to certain namespaces, and this object lies outside them
  certain: true
  wordings:
  - pattern: '[Nn]amespace "[^"]*" for \w+ "[^"]+" is not managed|can ?not be managed when in namespaced mode'
    source: Argo CD
    example: 'ComparisonError: Namespace "shop" for Deployment "web" is not managed'
    nearMiss: Namespace "shop" is managed
  fix:
  - do: Add the namespace to the cluster's entry, or allow it cluster resources. With the operator, label the namespace argocd.argoproj.io/managed-by.
    risk: access

- id: argocd-object-repeated
  family: resource-not-ready
  summary: the application's sources render {name} more than once
  certain: true
  wordings:
  - pattern: 'Resource (?P<name>\S+) appeared \d+ times among application resources'
    source: Argo CD
    example: 'RepeatedResourceWarning: Resource /ConfigMap/shop/web appeared 2 times among application resources.'
    nearMiss: Resource web appeared
  fix:
  - Remove the duplicate, unless a later source is meant to override it.

- id: argocd-kind-excluded
  family: resource-not-ready
  summary: Argo CD's resource.exclusions leave out this kind, so it is not applied
  certain: true
  wordings:
  - pattern: 'Resource \S+ \S+ is excluded in the settings'
    source: Argo CD
    example: 'ExcludedResourceWarning: Resource /Endpoints db is excluded in the settings'
    nearMiss: Resource db is included
  fix:
  - Take the kind out of resource.exclusions in argocd-cm. Since version 3, Endpoints and EndpointSlices are excluded by default.

- id: argocd-revision-unknown
  family: resource-not-ready
  summary: the Git repository has no branch or tag {revision}
  certain: true
  wordings:
  - pattern: '[Uu]nable to resolve ''(?P<revision>[^'']+)'' to a commit SHA'
    source: Argo CD
    example: 'ComparisonError: Unable to resolve ''master'' to a commit SHA'
    nearMiss: resolved 'main' to a commit
  fix:
  - Set targetRevision to a branch or tag that exists, such as main in place of master.

- id: argocd-link-leaves-repository
  family: resource-not-ready
  summary: the repository has a symbolic link that points outside it, which Argo CD refuses
  certain: true
  wordings:
  - pattern: 'contains out-of-bounds symlinks'
    source: Argo CD
    example: 'ComparisonError: repository contains out-of-bounds symlinks. file: venv/bin/python'
    nearMiss: contains symlinks
  fix:
  - Remove the link, or make it a relative one within the repository.

- id: applicationset-names-collide
  family: resource-not-ready
  summary: the ApplicationSet's template gives several applications the same name
  certain: true
  wordings:
  - pattern: 'contains applications with duplicate name'
    source: Argo CD
    example: 'ApplicationSet shop contains applications with duplicate name: web'
    nearMiss: contains 2 applications
  fix:
  - Put a parameter that differs between them, such as the cluster's name, in the template's name.

- id: flux-waits-for-dependency
  family: resource-not-ready
  summary: it waits for {name}, which its dependsOn names and which is not ready
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'dependency ''(?P<name>[\w.-]+/[\w.-]+)'' is not ready'
    source: Flux
    example: dependency 'flux-system/infra' is not ready
    nearMiss: dependency 'flux-system/infra' is ready
  fix:
  - Read the status of that object, and mend it first.
  next:
  - do: See why it is not ready.
    run: [kubectl, get, 'kustomizations,helmreleases', -A]

- id: flux-source-has-no-artifact
  family: resource-not-ready
  summary: its source has not been fetched yet, or fails to be
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'Source artifact not found|Source is not ready, artifact not found'
    source: Flux
    example: Source artifact not found, retrying in 30s
    nearMiss: stored artifact for revision main
  fix:
  - Read the source's status with flux get sources all -A.

- id: flux-reference-crosses-namespaces
  family: resource-not-ready
  summary: it refers to a source in another namespace, which this Flux is set to forbid
  certain: true
  wordings:
  - pattern: 'cross-namespace references have been blocked'
    source: Flux
    example: can't access 'GitRepository/ops/shop', cross-namespace references have been blocked
    nearMiss: cross-namespace references are allowed
  fix:
  - Create the source in the same namespace.

- id: deploy-key-is-read-only
  family: resource-not-ready
  summary: its Git deploy key is read-only, so it cannot push
  certain: true
  wordings:
  - pattern: 'key you are authenticating with has been marked as read only'
    source: Flux
    example: 'failed to push manifests: unknown error: ERROR: The key you are authenticating with has been marked as read only.'
    nearMiss: the key is read only
  fix:
  - do: Replace it with a key that may write, as flux bootstrap makes with --read-write-key.
    risk: access

- id: flux-values-source-missing
  family: resource-not-ready
  summary: the {kind} {name} that the HelmRelease's valuesFrom names is missing, or lacks the key
  wordings:
  - pattern: 'could not resolve (?P<kind>Secret|ConfigMap) chart values reference ''(?P<name>[^'']+)''.*(?:not found)'
    source: Flux
    example: 'could not resolve Secret chart values reference ''shop/web'' with key ''values.yaml'': secrets "web" not found'
    nearMiss: resolved chart values
  fix:
  - Create it in the HelmRelease's namespace. If Kustomize generates it, turn its name suffix off.

- id: acme-order-invalid
  family: resource-not-ready
  summary: >-
    the ACME order failed, usually as the server could not validate a challenge for one of the names; cert-manager waits
    an hour or more to retry
  depth: symptom
  wordings:
  - pattern: 'order is in "(?:invalid|errored)" state'
    source: cert-manager
    example: 'Failed to wait for order resource "web-1" to become ready: order is in "invalid" state'
    nearMiss: order is in "pending" state
  fix:
  - Mend what the challenge reports, and then retry with cmctl renew.
  next:
  - do: Read the reason in the order and its challenges.
    run: [kubectl, describe, 'orders,challenges', -A]
  - do: Read cert-manager's log.
    run: [kubectl, -n, cert-manager, logs, deployment/cert-manager, --tail=50]

- id: acme-account-unknown
  family: resource-not-ready
  summary: >-
    the ACME server has no account for the issuer's private key, usually as the key's Secret or the server was changed
    after it registered
  wordings:
  - pattern: 'acme:error:accountDoesNotExist'
    source: ACME servers
    example: '400 urn:ietf:params:acme:error:accountDoesNotExist: No account exists with the provided key'
    nearMiss: 400 urn:ietf:params:acme:error:badNonce
  fix:
  - Give the issuer a new name in privateKeySecretRef, so that it registers again.
  next:
  - do: See the issuer's account and status.
    run: [kubectl, describe, 'issuers,clusterissuers', -A]

- id: acme-alpn-intercepted
  family: resource-not-ready
  summary: >-
    the TLS-ALPN-01 challenge does not reach the ACME client, as a CDN or load balancer in front ends TLS, or DNS leads
    elsewhere
  wordings:
  - pattern: 'Cannot negotiate ALPN protocol'
    source: Let's Encrypt
    example: Cannot negotiate ALPN protocol "acme-tls/1" for tls-alpn-01 challenge
    nearMiss: Negotiated ALPN protocol h2
  fix:
  - Pass port 443 through to the ACME client, or use the HTTP-01 or DNS-01 challenge.

- id: acme-client-not-validated
  family: resource-not-ready
  summary: >-
    the ACME server could not validate the domain for Traefik, usually as its DNS record or port 80 or 443 does not lead
    to this instance
  depth: symptom
  wordings:
  - pattern: 'Unable to obtain ACME certificate for domains'
    source: Traefik
    example: Unable to obtain ACME certificate for domains "a.example.com"
    nearMiss: Obtained ACME certificate for domains "a.example.com"
  next:
  - do: Read the ACME server's reason, at the end of that line of Traefik's log.
    run: [kubectl, logs, -n, NAMESPACE, deployment/traefik, --tail=100]

- id: webhook-bundle-not-injected
  family: resource-not-ready
  summary: >-
    cert-manager's cainjector has not put the webhook's CA into its configuration: it is still starting, or fails, often
    at leader election
  depth: mechanism
  mayClear: true
  wordings:
  - pattern: 'webhook CA bundle is not injected yet'
    source: cert-manager's API check
    example: 'Not ready: the cert-manager webhook CA bundle is not injected yet'
    nearMiss: The cert-manager API is ready
  fix:
  - >-
    Wait a minute after installing. Where kube-system is closed, as on GKE Autopilot, set
    global.leaderElection.namespace to cert-manager's own.
  next:
  - do: Read cainjector's log.
    run: [kubectl, -n, cert-manager, logs, deployment/cert-manager-cainjector, --tail=50]

- id: acme-webhook-solver-down
  family: resource-not-ready
  summary: >-
    the DNS-01 webhook solver's APIService is unavailable: its pod is not ready, or the API server cannot reach it
  wordings:
  - pattern: 'Error presenting challenge: the server is currently unable to handle the request'
    source: cert-manager
    example: >-
      Error presenting challenge: the server is currently unable to handle the request (post dns.acme.example.com)
    nearMiss: 'Error presenting challenge: the request timed out'
  fix:
  - Get the webhook's pod ready, and let the control plane reach its port.
  next:
  - do: See why its APIService is not available.
    run: [kubectl, get, apiservices]
  - do: Read the webhook's log.
    run: [kubectl, logs, -n, cert-manager, POD, --tail=50]

- id: acme-self-check-redirected
  family: resource-not-ready
  summary: >-
    the HTTP-01 challenge is redirected to HTTPS, where it fails: the ingress serves no working TLS for that host yet, or
    redirects again
  wordings:
  - pattern: 'failed to perform self check.*(?:server gave HTTP response to HTTPS client|remote error: tls: |first record does not look like a TLS|stopped after \d+ redirects)'
    source: cert-manager
    example:
    - 'failed to perform self check GET request ''http://a.example.com/x'': Get "https://a.example.com/x": remote error: tls: handshake failure'
    - 'failed to perform self check GET request ''http://a.example.com/x'': stopped after 10 redirects'
    nearMiss: 'failed to perform self check GET request ''http://a.example.com/x'': connect: connection refused'
  fix:
  - Exempt /.well-known/acme-challenge/ from the redirect, or have port 443 serve TLS, for which any certificate will do.
  next:
  - do: Follow the redirect, and see who sends it.
    run: [curl, -vkL, 'http://DOMAIN/.well-known/acme-challenge/TOKEN']
