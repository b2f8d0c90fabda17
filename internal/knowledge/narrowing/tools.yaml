# Which of its usual causes an error of Helm, kubectl or a GitOps tool has.
version: 1

records:
- id: kubeconfig-secret-misencoded
  family: command-refused
  summary: the kubeconfig in the CI secret is base64-encoded once too often or too seldom, or lost its line breaks
  account:
    narrows: [kubeconfig-damaged]
    signs:
    - 'github actions?|gitlab[- ](?:ci|runner)|jenkins|circleci|azure devops|codebuild|bitbucket pipeline|\b(?:ci|cd) (?:job|pipeline|runner)|(?:in|from) (?:the|my|our|a) pipeline|secrets\.kube'
    - 'control characters|invalid (?:leading|trailing) utf-8|cannot unmarshal string into|mapping values are not allowed'
    example: |
      kubectl is refused

      GitHub Actions writes it from a secret.
      error: error loading config file "config": yaml: line 5: mapping values are not allowed in this context
    nearMiss: |
      kubectl is refused

      It happens on every try.
      error: error loading config file "config": yaml: line 5: mapping values are not allowed in this context
  fix:
  - Store the file in the form that the step expects, encoded once or not at all, and quote the variable where it is written out.

- id: kubeconfig-names-absent-files
  family: command-refused
  summary: the kubeconfig refers to certificate files by path, and they are not there on this machine or in this container
  account:
    narrows: [kubeconfig-damaged]
    signs:
    - 'unable to read (?:client-cert|client-key|certificate-authority).*(?:no such file|cannot find)'
    - 'copied|container|jenkins|\bwsl|another (?:machine|user|host)'
    example: |
      kubectl is refused

      I copied the kubeconfig to another machine.
      error: unable to read client-cert /home/a/client.crt for dev due to open /home/a/client.crt: no such file or directory
    nearMiss: |
      kubectl is refused

      It happens on every try.
      error: error loading config file "config": yaml: line 5: mapping values are not allowed in this context
  fix:
  - Export it again where it works, with the certificates embedded, or mount the files at the same paths.

- id: rancher-kubeconfig-root-only
  family: command-refused
  summary: k3s and RKE2 write their kubeconfig with mode 600, readable by root only
  account:
    narrows: [kubeconfig-unreadable]
    signs:
    - '/etc/rancher/(?:k3s|rke2)/\S+\.yaml'
    example: |
      kubectl is refused

      I am an ordinary user.
      error: error loading config file "/etc/rancher/k3s/k3s.yaml": open /etc/rancher/k3s/k3s.yaml: permission denied
    nearMiss: |
      kubectl is refused

      It happens on every try.
      error: error loading config file "/home/a/.kube/config": open /home/a/.kube/config: permission denied
  fix:
  - do: Copy it to the administrator's ~/.kube/config, readable by that user alone, and set KUBECONFIG to the copy.
    risk: access

- id: helm-run-was-interrupted
  family: helm-release-pending
  summary: an earlier helm run was cancelled or killed midway, and left the release stuck in a pending state
  account:
    narrows: [helm-release-pending]
    signs:
    - 'cancell?ed|ctrl.?c\b|interrupted|aborted|\bkilled\b'
    example: |
      Cannot upgrade

      The last pipeline was cancelled.
      Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress
    nearMiss: |
      Cannot upgrade

      It happens on every try.
      Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress
  fix:
  - do: Make sure that no Helm is still running, then roll back to the last deployed revision in helm history.
    risk: disruption

- id: chart-renders-its-namespace
  family: helm-operation-refused
  summary: the chart has a template for its own Namespace, which already exists, as --create-namespace or kubectl made it first
  account:
    narrows: [helm-operation-refused]
    signs:
    - 'install: namespace "[^"]+" in namespace "" exists'
    - 'invalid ownership metadata|resource that already exists'
    example: |
      Cannot install

      I pass --create-namespace.
      Error: INSTALLATION FAILED: rendered manifests contain a resource that already exists. Unable to continue with install: Namespace "web" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata
    nearMiss: |
      Cannot install

      It happens on every try.
      Error: INSTALLATION FAILED: rendered manifests contain a resource that already exists. Unable to continue with install: ClusterRole "web" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata
  fix:
  - If this release is not installed yet, turn the Namespace off in its values.
  - do: 'Or take it out of the chart, but only if no installed release owns its Namespace: the next upgrade would delete that, with all that is in it.'
    risk: data-loss

- id: reused-values-lack-new-defaults
  family: helm-operation-refused
  summary: --reuse-values leaves out the new chart's default values, so a key that the new templates read is nil
  account:
    narrows: [helm-operation-refused]
    signs:
    - 'nil pointer evaluating'
    - '--reuse-values|reuse_?values\W+true'
    example: |
      Cannot install

      I upgrade with --reuse-values.
      Error: template: a/templates/b.yaml:3:4: executing "a/templates/b.yaml" at <.Values.web.port>: nil pointer evaluating interface {}.port
    nearMiss: |
      Cannot install

      It happens on every try.
      Error: template: a/templates/b.yaml:3:4: executing "a/templates/b.yaml" at <.Values.web.port>: nil pointer evaluating interface {}.port
  fix:
  - Upgrade with --reset-then-reuse-values, or pass your values file with -f.

- id: values-misspelt
  family: helm-operation-refused
  summary: the template misspells .Values, so it reads from an object that does not exist
  account:
    narrows: [helm-operation-refused]
    signs:
    - 'at <\$?\.(?:value|vaules|valeus|valuse)\.'
    - 'nil pointer evaluating'
    example: |
      Cannot install

      It is my own chart.
      Error: template: a/templates/b.yaml:3:4: executing "a/templates/b.yaml" at <.Value.web.port>: nil pointer evaluating interface {}.port
    nearMiss: |
      Cannot install

      It happens on every try.
      Error: template: a/templates/b.yaml:3:4: executing "a/templates/b.yaml" at <.Values.web.port>: nil pointer evaluating interface {}.port
  fix:
  - Correct the spelling in the template.

- id: lookup-finds-nothing-offline
  family: helm-operation-refused
  summary: the template uses lookup, which returns nothing under helm template, a client dry run or Argo CD
  account:
    narrows: [helm-operation-refused]
    signs:
    - 'at <[^>]*\blookup\b|\(lookup "|lookup function'
    - 'nil pointer|index of (?:untyped )?nil'
    - 'helm (?:template|lint)|dry-run|argo ?cd'
    example: |
      Cannot install

      The chart uses the lookup function and I run helm template.
      Error: template: a/templates/b.yaml:3:4: executing "a/templates/b.yaml" at <.Values.web.port>: nil pointer evaluating interface {}.port
    nearMiss: |
      Cannot install

      It happens on every try.
      Error: template: a/templates/b.yaml:3:4: executing "a/templates/b.yaml" at <.Values.web.port>: nil pointer evaluating interface {}.port
  fix:
  - Guard the result of lookup with an if or a default, or render with --dry-run=server.

- id: set-key-has-dots
  family: helm-operation-refused
  summary: the dots in a --set key, such as an annotation's name, are not escaped, so it becomes a nested map and not a string
  account:
    narrows: [helm-operation-refused, manifest-invalid]
    signs:
    - '--set\S* \S*(?:annotations|labels|nodeselector)\.["\x27]?[\w-]+\\?\.\w'
    - 'cannot unmarshal object into|expects " or n|got "map", expected "string"'
    example: |
      Cannot install

      I pass --set ingress.annotations.example.com/class=web
      Error: YAML parse error on a/templates/b.yaml: error unmarshaling JSON: while decoding JSON: json: cannot unmarshal object into Go struct field .metadata.annotations of type string
    nearMiss: |
      Cannot install

      It happens on every try.
      Error: template: a/templates/b.yaml:3:4: executing "a/templates/b.yaml" at <.Values.web.port>: nil pointer evaluating interface {}.port
  fix:
  - Put a backslash before each dot of the name, and single quotes round the argument; or use a values file.

- id: repository-is-git
  family: command-refused
  summary: the URL is of a Git repository's web page, and not of a Helm repository with an index.yaml
  account:
    narrows: [helm-repository-invalid]
    signs:
    - 'looks like "https://(?:www\.)?github\.com/[^/"]+/[^/"]+(?:/(?:tree|blob)/[^"]*)?/?"'
    example: |
      Cannot add the repository

      I took the address from the browser.
      Error: looks like "https://github.com/example/charts" is not a valid chart repository or cannot be reached: failed to fetch https://github.com/example/charts/index.yaml : 404 Not Found
    nearMiss: |
      Cannot add the repository

      It happens on every try.
      Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 404 Not Found
  fix:
  - Use the chart repository's address from the project's README, or clone it and install from the chart's folder.

- id: repository-name-unresolved
  family: command-refused
  summary: the chart repository's host name does not resolve in DNS from this machine
  account:
    narrows: [helm-repository-invalid]
    signs:
    - 'cannot be reached.*(?:no such host|server misbehaving|failure in name resolution)'
    example: |
      Cannot add the repository

      It is a new machine.
      Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: Get "https://charts.example.com/index.yaml": dial tcp: lookup charts.example.com: no such host
    nearMiss: |
      Cannot add the repository

      It happens on every try.
      Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 404 Not Found
  fix:
  - Check the name's spelling, and this machine's resolver, VPN and proxy settings.

- id: repository-ca-untrusted
  family: command-refused
  summary: the client does not trust the CA of the chart repository's certificate, or of a proxy in between
  account:
    narrows: [helm-repository-invalid]
    signs:
    - 'cannot be reached.*signed by unknown authority'
    example: |
      Cannot add the repository

      It is our own server.
      Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: Get "https://charts.example.com/index.yaml": x509: certificate signed by unknown authority
    nearMiss: |
      Cannot add the repository

      It happens on every try.
      Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 404 Not Found
  fix:
  - Give the client that CA, with Helm's --ca-file or in Argo CD's repository certificates.

- id: repository-wants-login
  family: command-refused
  summary: the chart repository refuses the request, as its credentials are missing or wrong
  account:
    narrows: [helm-repository-invalid]
    signs:
    - 'index\.yaml ?: 401'
    example: |
      Cannot add the repository

      It is a private repository.
      Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 401 Unauthorized
    nearMiss: |
      Cannot add the repository

      It happens on every try.
      Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 404 Not Found
  fix:
  - Add the repository again with --username and --password-stdin.

- id: repository-connection-blocked
  family: command-refused
  summary: the connection to the chart repository times out, as a firewall, VPN or missing proxy setting is in the way
  account:
    narrows: [helm-repository-invalid]
    signs:
    - 'cannot be reached.*(?:time(?:d )?out|deadline exceeded|did not properly respond)'
    example: |
      Cannot add the repository

      I am at the office.
      Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: Get "https://charts.example.com/index.yaml": dial tcp 203.0.113.7:443: i/o timeout
    nearMiss: |
      Cannot add the repository

      It happens on every try.
      Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 404 Not Found
  fix:
  - Set HTTPS_PROXY if this network needs one, or try from a network that can reach the repository.

- id: chart-has-only-prereleases
  family: command-refused
  summary: the chart has only pre-release versions, which Helm skips without --devel or an exact --version
  account:
    narrows: [helm-chart-not-found]
    signs:
    - 'pre-?release|\d-(?:alpha|beta|rc|snapshot)'
    - 'matching  ?not found|provided version string\s*$'
    example: |
      Cannot install

      The only version is 1.0.0-beta.1.
      Error: INSTALLATION FAILED: chart "shop" matching  not found in charts index. (try 'helm repo update'): no chart name found
    nearMiss: |
      Cannot install

      It happens on every try.
      Error: INSTALLATION FAILED: chart "shop" matching 2.0.0 not found in charts index. (try 'helm repo update'): no chart name found
  fix:
  - Pass --devel, or the exact version.

- id: chart-packs-stray-files
  family: helm-operation-refused
  summary: stray files in the chart's folder, such as .git, builds or archives, are packed into the release, as .helmignore lacks them
  account:
    narrows: [helm-release-too-large]
    signs:
    - 'node_modules|\.git (?:folder|dir)|chart is (?:very |quite )?(?:small|tiny|simple)|helm (?:install|upgrade)(?: --install| -i)? [\w-]+ \./?(?: |$)'
    example: |
      Cannot install

      The chart is tiny.
      Error: INSTALLATION FAILED: create: failed to create: Secret "sh.helm.release.v1.web.v1" is invalid: data: Too long: must have at most 1048576 bytes
    nearMiss: |
      Cannot install

      It happens on every try.
      Error: INSTALLATION FAILED: create: failed to create: Secret "sh.helm.release.v1.web.v1" is invalid: data: Too long: must have at most 1048576 bytes
  fix:
  - List what the chart does not need in .helmignore, or move it out of the folder.

- id: git-token-lapsed
  family: resource-not-ready
  summary: the access token in the repository's Secret has expired or was rotated
  account:
    narrows: [controller-credentials-refused]
    signs:
    - '(?:token|\bpat\b).{0,30}(?:expired|rotated|revoked|regenerated)|(?:rotat|regenerat)\w+ .{0,20}(?:token|\bpat\b)'
    - 'argo ?cd|flux|gitrepository'
    example: |
      Argo CD cannot sync

      We rotated the GitHub token yesterday.
      ComparisonError: rpc error: code = Unknown desc = authentication required
    nearMiss: |
      Argo CD cannot sync

      It happens on every try.
      ComparisonError: rpc error: code = Unknown desc = authentication required
  fix:
  - Put a current token in the repository's Secret.

- id: kubeconfig-data-not-base64
  family: command-refused
  summary: 'a certificate or key in the kubeconfig is not valid base64: it is cut, wrapped, plain PEM or still a placeholder'
  account:
    narrows:
    - kubeconfig-damaged
    signs:
    - loading config file.*illegal base64 data
    example: |
      It fails

      It happens on every try.
      error: error loading config file "config": illegal base64 data at input byte 0
    nearMiss: |
      It fails

      It happens on every try.
      error: error loading config file "config": yaml: line 5: did not find expected key
  fix:
  - Fetch the kubeconfig again, or put each -data value on one line, in base64, with nothing around it.

- id: range-hides-values
  family: helm-operation-refused
  summary: the template reads .Values inside range or with, where the dot is the item; it needs $.Values
  account:
    narrows:
    - helm-operation-refused
    signs:
    - at <\.values\..*nil pointer evaluating
    - (?:inside|within|in) (?:of )?(?:a |the |my )?(?:.?range\b.?|.?with.? block)
    example: |
      It fails

      The line is inside a range.
      Error: template: web/templates/a.yaml:3:4: executing "web/templates/a.yaml" at <.Values.web.port>: nil pointer evaluating interface {}.web
    nearMiss: |
      It fails

      It happens on every try.
      Error: template: web/templates/a.yaml:3:4: executing "web/templates/a.yaml" at <.Values.web.port>: nil pointer evaluating interface {}.web
  fix:
  - Write $.Values there.

- id: stored-release-has-removed-kind
  family: helm-operation-refused
  summary: the release's stored manifest still holds it, so a change to the chart does not help
  account:
    narrows:
    - kind-not-served
    signs:
    - 'objects from current(?: release manifest|$)'
    - '"(?:extensions|policy|apps|batch|autoscaling|[\w.]+\.k8s\.io)/v\dbeta\d"'
    example: |
      It fails

      Helm says: unable to build kubernetes objects from current release manifest
      error: unable to recognize "": no matches for kind "CronJob" in version "batch/v1beta1"
    nearMiss: |
      It fails

      It happens on every try.
      error: unable to recognize "": no matches for kind "CronJob" in version "batch/v1beta1"
  fix:
  - Rewrite the stored manifest with the mapkubeapis plug-in, and upgrade again.

- id: values-for-another-chart
  family: helm-operation-refused
  summary: the values have another shape than the chart's defaults, as when they were written for another chart or version
  account:
    narrows: [helm-operation-refused, helm-value-of-wrong-type, helm-value-has-no-fields]
    signs:
    - 'skipped value for \S+ not a table|cannot overwrite table with non table|destination for \S+ is a table'
    example: "coalesce.go:163: warning: skipped value for image: Not a table.\nError: template: web/templates/a.yaml:5:4: executing \"web/templates/a.yaml\" at <.Values.image>: wrong type for value; expected string; got map[string]interface {}"
    nearMiss: 'Error: template: web/templates/a.yaml:5:4: executing "web/templates/a.yaml" at <.Values.image>: wrong type for value; expected string; got float64'
  fix:
  - Start from this chart's own values, as helm show values prints them.

- id: stable-repository-not-default
  family: command-refused
  summary: Helm 3 comes with no stable repository, so it is missing unless it is added, and its charts are deprecated
  account:
    narrows: [helm-download-fails, helm-chart-not-found]
    signs:
    - 'failed to download "(?:stable|incubator)/'
    unless:
    - 'update from the "(?:stable|incubator)"|helm repo add (?:stable|incubator)|semver:"v2\.'
    example: 'Error: failed to download "stable/shop"'
    nearMiss: 'Error: failed to download "charts/shop"'
  fix:
  - Use the chart's present repository, or add https://charts.helm.sh/stable.

- id: template-syntax-wrong
  family: helm-operation-refused
  summary: the template has a syntax error, usually braces that are unbalanced or that an editor's formatter has split into { {
  account:
    narrows: [helm-operation-refused]
    signs:
    - parse error.*(?:unexpected "[{}]" in (?:operand|command)|unexpected bad character u\+007[bd]|bad character u\+007[bd]|unclosed action)
    example: 'Error: INSTALLATION FAILED: parse error at (web/templates/a.yaml:3): unexpected "}" in operand'
    nearMiss: 'Error: INSTALLATION FAILED: parse error at (web/templates/a.yaml:3): missing value for if'
  fix:
  - Correct the braces on that line; inside {{ }} a value needs no braces of its own.

- id: values-break-schema
  family: helm-operation-refused
  summary: a value is missing or of another type than the chart's values.schema.json demands, as when the values are for another version
  account:
    narrows: [helm-operation-refused]
    signs:
    - values don.t meet the specifications of the schema
    - invalid type|is required|missing propert|got \w+, want
    example: 'Error: values don''t meet the specifications of the schema(s) in the following chart(s): web: - replicas: Invalid type. Expected: integer, given: string'
    nearMiss: 'Error: values don''t meet the specifications of the schema(s) in the following chart(s): web: - replicas: Must be at least 1'
  fix:
  - Correct the value that the message names; --set-string keeps a number a string.

- id: chart-demands-a-value
  family: helm-operation-refused
  summary: the chart demands a value that is not set, and has no default for it
  account:
    narrows: [helm-operation-refused]
    signs:
    - execution error at \(.*(?:required|must (?:be )?(?:set|provide|specif|suppl)|please (?:set|provide|specify)|missing)
    example: 'Error: INSTALLATION FAILED: execution error at (web/templates/a.yaml:3:4): host is required'
    nearMiss: 'Error: INSTALLATION FAILED: execution error at (web/templates/a.yaml:3:4): too many'
  fix:
  - Set the value that the message names, with --set or a values file.
  next:
  - do: See the chart's values.
    run: [helm, show, values, CHART]

- id: template-renders-stray-text
  family: helm-operation-refused
  summary: the template renders plain text or a list where an object must be, usually from a stray line or a {{- -}} that joins two lines
  account:
    narrows: [helm-operation-refused]
    signs:
    - into go value of type (?:release)?util\.simplehead
    example: 'Error: YAML parse error on web/templates/a.yaml: error unmarshaling JSON: while decoding JSON: json: cannot unmarshal string into Go value of type releaseutil.SimpleHead'
    nearMiss: 'Error: YAML parse error on web/templates/a.yaml: error unmarshaling JSON: while decoding JSON: json: cannot unmarshal string into Go value of type int'
  fix:
  - Correct the template, or move a file that is no manifest out of templates/.
  next:
  - do: See what it renders.
    run: [helm, template, NAME, CHART, --debug]

- id: bucket-driver-gets-no-token
  family: workload-identity-failed
  summary: the driver gets no Google token for the pod's ServiceAccount, usually as Workload Identity is not enabled or not bound for it
  account:
    narrows: [volume-mount-failed]
    signs:
    - 'code = unauthenticated'
    - 'gcs.?fuse'
    example: "The gcsfuse volume does not mount\n\nWarning FailedMount 1m kubelet MountVolume.SetUp failed for volume \"data\" : rpc error: code = Unauthenticated desc = context deadline exceeded"
    nearMiss: "The gcsfuse volume does not mount\n\nWarning FailedMount 1m kubelet MountVolume.SetUp failed for volume \"data\" : rpc error: code = Internal desc = context deadline exceeded"
  fix:
  - do: Enable Workload Identity on the node pool, and bind the ServiceAccount to an identity that may use the bucket.
    risk: access

- id: repository-speaks-plain-http
  family: command-refused
  summary: the repository, or a proxy before it, answers in plain HTTP where the URL says https
  account:
    narrows: [helm-repository-invalid]
    signs:
    - 'cannot be reached.*(?:http response to https|not look like a tls)'
    example: 'Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: http: server gave HTTP response to HTTPS client'
    nearMiss: 'Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: EOF'
  fix:
  - Correct the port, or the scheme in HTTPS_PROXY, which is usually http://. Or have the server offer TLS.

- id: repository-serves-a-page
  family: command-refused
  summary: the URL answers with an HTML page, such as a login or a home page, in place of the index
  account:
    narrows: [helm-repository-invalid]
    signs:
    - 'cannot be reached.*(?:error converting yaml|error unmarshaling json|no api version specified)'
    example: 'Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: error converting YAML to JSON: yaml: line 4: mapping values are not allowed in this context'
    nearMiss: 'Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: EOF'
  fix:
  - Use the address of the folder that holds index.yaml.

- id: repository-certificate-unfit
  family: command-refused
  summary: the repository's TLS certificate has expired, or is for another name
  account:
    narrows: [helm-repository-invalid]
    signs:
    - 'cannot be reached.*(?:certificate has expired|certificate is valid for)'
    example: 'Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: x509: certificate has expired or is not yet valid'
    nearMiss: 'Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: EOF'
  fix:
  - Check this machine's clock and the project's present address, or have the certificate renewed.

- id: index-is-a-web-page
  family: command-refused
  summary: the URL has no chart repository, and Helm reads an HTML page as its index.yaml
  account:
    narrows: [manifest-not-yaml]
    signs:
    - 'helm\W+repo (?:add|update)'
    unless:
    - 'helm (?:install|upgrade|template)|kubectl (?:apply|create)'
    example: "Cannot add it\n$ helm repo add shop https://example.com\nError: error converting YAML to JSON: yaml: line 4: mapping values are not allowed in this context"
    nearMiss: "Cannot install it\n$ helm install shop .\nError: error converting YAML to JSON: yaml: line 4: mapping values are not allowed in this context"
  fix:
  - Use the address of the folder that holds index.yaml, or publish one with helm repo index.

- id: template-does-not-parse
  family: helm-operation-refused
  summary: 'this Helm cannot parse that line: it has a syntax error, or syntax that needs a newer Helm'
  account:
    narrows: [helm-operation-refused]
    signs:
    - 'parse error (?:at|in) '
    unless:
    - 'yaml parse error|unexpected "[{}]"|bad character|unclosed action|not defined'
    example: 'Error: INSTALLATION FAILED: parse error at (web/templates/a.yaml:3): missing value for if'
    nearMiss: 'Error: INSTALLATION FAILED: parse error at (web/templates/a.yaml:3): unclosed action'
  fix:
  - If the chart is published and works for others, update Helm. Otherwise correct that line.
  next:
  - do: Compare this with the version that the chart asks for.
    run: [helm, version]

- id: release-left-pending
  family: helm-operation-refused
  summary: an interrupted run has left its last revision pending, and none is marked deployed
  account:
    narrows: [helm-operation-refused]
    signs:
    - 'has no deployed releases'
    - 'pending.(?:upgrade|rollback|install)'
    example: "Cannot upgrade\nIts status is pending-rollback.\nError: UPGRADE FAILED: \"web\" has no deployed releases"
    nearMiss: "Cannot upgrade\nError: UPGRADE FAILED: \"web\" has no deployed releases"
  fix:
  - do: Make sure that no Helm is still running, then roll back to the last revision that worked.
    risk: disruption
