# Helm's own errors, as far as they need no look at a release.
version: 1

records:
- id: helm-hook-left-over
  family: helm-operation-refused
  summary: a hook's object {name|of that name} already exists, as when it is left over from an earlier run
  certain: true
  culprit: object
  object: '{kind}/{name}'
  wordings:
  - pattern: 'Hook (?:pre|post)-\w+ \S+ failed: .*?\b(?P<kind>[a-z]+)(?:\.[\w.]+)? "(?P<name>[^"]+)" already exists'
    source: Helm
    example: >-
      Error: failed pre-install: warning: Hook pre-install shop/templates/job.yaml failed: jobs.batch "load" already
      exists
    nearMiss: 'Error: failed pre-install: timed out waiting for the condition'
  fix:
  - >-
    If it is a Job or a Pod, give the hook the annotation helm.sh/hook-delete-policy: before-hook-creation, so that Helm
    deletes the old one first. A claim or a Secret would lose its data that way.
  - do: Or delete it by hand, once it has finished and if it holds nothing to keep.
    risk: data-loss
  next:
  - do: See whether it is still at work.
    run: [kubectl, get, "{culprit}"]

- id: helm-chart-not-found
  family: command-refused
  summary: 'the repository''s index has no chart of that name and version: one of them is wrong or was removed, or the cached index is stale'
  culprit: cluster
  wordings:
  - pattern: 'chart "[^"]+" (?:matching \S* |version "[^"]+" )?not found in |[Cc]ould not locate a version matching provided version|[Uu]nable to locate any tags in provided repository'
    source: Helm
    example:
    - >-
      Error: INSTALLATION FAILED: chart "shop" matching 2.0.0 not found in charts index. (try 'helm repo update'): no
      chart name found
    - 'Error: could not locate a version matching provided version string 2.0.0'
    nearMiss: 'Error: release: not found'
  - pattern: 'chart not found in repo \S+'
    source: Helm
    example: 'Error: shop chart not found in repo https://charts.example.com'
    nearMiss: chart found in repo https://charts.example.com
  - pattern: 'failed to perform "FetchReference" on source: \S+ not found'
    source: Helm, of an OCI registry
    example: 'Error: failed to perform "FetchReference" on source: registry.example.com/charts/web:1.0.0: not found'
    nearMiss: 'failed to perform "FetchReference" on source: timeout'
  fix:
  - >-
    Add the repository and run helm repo update, or correct the chart's name, path or version. A chart that has moved to
    a registry needs its oci:// address.
  next:
  - do: See which repositories are added, and which versions they have.
    run: [helm, search, repo, CHART, --versions, --devel]

- id: helm-repository-invalid
  family: command-refused
  summary: Helm gets no index.yaml from the chart repository's URL, which is wrong or cannot be reached
  culprit: cluster
  wordings:
  - pattern: 'is not a valid chart repository or cannot be reached'
    source: Helm
    example: >-
      Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: failed to
      fetch https://charts.example.com/index.yaml : 404 Not Found
    nearMiss: '"charts" has been added to your repositories'
  account:
    signs:
    - not a valid chart repo
    example: The URL is not a valid chart repository.
    nearMiss: The URL is a valid chart repository.
  fix:
  - >-
    Use the repository's present address. An oci:// registry is not added, but named in helm install. The end of the
    message says if a proxy, TLS or a login is the trouble.
  next:
  - do: See what the address answers.
    run: [curl, -sSIL, URL/index.yaml]

- id: helm-dependencies-missing
  family: command-refused
  summary: the chart's dependencies are missing from charts/ or out of date, usually as helm dependency update was not run
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'found in (?:Chart|requirements)\.yaml, but missing in charts/ directory|lock file \(\S+\) is out of sync with|no repository definition for '
    source: Helm
    example: 'Error: found in Chart.yaml, but missing in charts/ directory: postgresql'
    nearMiss: Saving 1 charts
  fix:
  - do: Fetch them at the locked versions, after adding their repositories.
    run: [helm, dependency, build, CHART]
  - do: Or, if the lock file is out of date, write it anew. That takes the newest versions that Chart.yaml allows.
    run: [helm, dependency, update, CHART]

- id: helm-release-too-large
  family: helm-operation-refused
  summary: 'the chart packs too much: a file is over Helm''s size limit, or the release over the 1 MiB Secret that Helm keeps it in'
  certain: true
  culprit: cluster
  wordings:
  - pattern: '"sh\.helm\.release\.v1\.[^"]+" is invalid: \S+ Too long|chart file "[^"]+" is larger than the maximum file size'
    source: Helm
    example:
    - 'Error: create: failed to create: Secret "sh.helm.release.v1.shop.v1" is invalid: data: Too long: must have at most 1048576 bytes'
    - 'Error: chart file "dump.sql" is larger than the maximum file size 5242880'
    nearMiss: 'Secret "shop" is invalid: data: Too long: must have at most 1048576 bytes'
  fix:
  - 'List what the chart does not need in .helmignore: every file in its folder goes into the release.'

- id: helm-kube-version-unfit
  family: helm-operation-refused
  summary: 'the Kubernetes version that Helm sees is outside the chart''s kubeVersion range: usually the cluster is too old, or helm template assumes a default'
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'chart requires kubeVersion: .* which is incompatible with Kubernetes'
    source: Helm
    example: 'Error: chart requires kubeVersion: >=1.25.0 which is incompatible with Kubernetes v1.24.9'
    nearMiss: 'kubeVersion: >=1.25.0'
  fix:
  - >-
    Use a version of the chart that fits. A version such as v1.30.2-eks needs a range that ends in -0, and helm template
    needs --kube-version.

- id: helm-release-absent
  family: command-refused
  summary: 'Helm finds no such release: usually it is in another namespace than the one given, or was never installed'
  depth: mechanism
  culprit: cluster
  wordings:
  - pattern: '(?:Error|Release not loaded: \S+): release: not found'
    source: Helm
    example: 'Error: uninstall: Release not loaded: shop: release: not found'
    nearMiss: Release "shop" does not exist. Installing it now.
  - pattern: 'uninstall: Failed to purge the release: release: not found|Error: release: "[^"]+" not found'
    source: Helm
    example: 'Error: release: "web" not found'
    nearMiss: release "web" uninstalled
  fix:
  - Name its namespace with -n; a release belongs to one.
  next:
  - do: Look in every namespace.
    run: [helm, list, -A, -a]

- id: helm-template-undefined
  family: helm-operation-refused
  summary: 'the chart includes a named template that is not defined: the name differs from that in _helpers.tpl, or the library chart that has it is missing or too old'
  culprit: cluster
  wordings:
  - pattern: 'no template "[^"]+" associated with template'
    source: Helm
    example: 'error calling include: template: no template "shop.labels" associated with template "gotpl"'
    nearMiss: template "shop.labels" is defined twice
  fix:
  - >-
    Define it in _helpers.tpl or fetch the dependency that does, or update Helm. Braces that are meant for another
    program, such as Prometheus, must be escaped.

- id: helm-chart-file-gone
  family: command-refused
  summary: 'the repository''s index lists a chart archive that is missing at its URL: that version was removed or moved, or the cached index is stale'
  culprit: cluster
  wordings:
  - pattern: 'failed to fetch \S+\.tgz : (?:404|403)'
    source: Helm
    example: 'Error: INSTALLATION FAILED: failed to fetch https://charts.example.com/web-1.2.0.tgz : 404 Not Found'
    nearMiss: fetched https://charts.example.com/web-1.2.0.tgz
  fix:
  - do: Refresh the index. If that does not help, the chart has moved or that version was withdrawn.
    run: [helm, repo, update]

- id: helm-chart-not-an-archive
  family: command-refused
  summary: what Helm is given as the chart is not a chart's archive, but a web page or another file
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'does not appear to be a (?:gzipped archive|valid chart file)|seems to be a YAML file, but expected a gzipped archive'
    source: Helm
    example: 'Error: file ''web.tgz'' does not appear to be a gzipped archive; got ''text/html; charset=utf-8'''
    nearMiss: saved a gzipped archive
  fix:
  - Name the chart's folder, its .tgz or REPO/CHART, and give values files with -f.

- id: helm-arguments-wrong
  family: command-refused
  summary: Helm is not given exactly a release's name and a chart
  culprit: cluster
  certain: true
  wordings:
  - pattern: must either provide a name or specify --generate-name|"helm (?:install|upgrade)" requires (?:at least )?\d arguments?|expected at most two
      arguments, unexpected arguments
    source: Helm 3
    example:
    - 'Error: INSTALLATION FAILED: must either provide a name or specify --generate-name'
    - 'Error: INSTALLATION FAILED: expected at most two arguments, unexpected arguments: b=2'
    nearMiss: 'Error: unknown flag: --namespaces'
  fix:
  - Write helm install NAME CHART; --name was Helm 2's. Check for a stray space or an empty variable among the arguments.

- id: helm-set-malformed
  family: command-refused
  summary: 'Helm cannot parse a --set argument: it splits at every comma that is not escaped, and each part must be key=value'
  culprit: cluster
  certain: true
  wordings:
  - pattern: failed parsing --set(?:-\w+)? data.*
    source: Helm
    example: 'Error: failed parsing --set data: key "b" has no value'
    nearMiss: parsed --set data
  fix:
  - Write key=value, with a backslash before each comma in a value and each dot in a key; or use a values file.

- id: helm-values-not-yaml
  family: helm-operation-refused
  summary: the values file {file|of the chart} is not valid YAML
  culprit: cluster
  certain: true
  wordings:
  - pattern: '(?:cannot load (?P<file>values\.yaml)|failed to parse (?P<file>\S+)): (?:cannot unmarshal yaml document: |error reading yaml document: )?error (?:converting YAML to JSON|unmarshaling JSON).*'
    source: Helm
    example: 'Error: failed to parse prod.yaml: error converting YAML to JSON: yaml: line 4: did not find expected key'
    nearMiss: failed to parse the date
  fix:
  - Correct the line that it names, or one just above. Values files are not templates, so {{ needs quotes.

- id: helm-release-holds-removed-api
  family: helm-operation-refused
  summary: the release's stored manifest has an apiVersion that the cluster no longer serves
  culprit: cluster
  certain: true
  wordings:
  - pattern: current release manifest contains removed kubernetes api
    source: Helm 3
    example: 'Error: UPGRADE FAILED: current release manifest contains removed kubernetes api(s) for this kubernetes version'
    nearMiss: the release manifest is current
  - pattern: 'from current release manifest: .*no matches for kind "\w+" in version "(?:extensions|policy|apps|batch|autoscaling|\w+(?:\.\w+)?\.k8s\.io)/v\dbeta\d"'
    source: Helm 3
    example: 'Error: UPGRADE FAILED: unable to build kubernetes objects from current release manifest: unable to recognize "": no matches for kind "CronJob"
      in version "batch/v1beta1"'
    nearMiss: 'unable to build kubernetes objects from release manifest: no matches for kind "CronJob" in version "batch/v1beta1"'
  fix:
  - Rewrite the stored manifest with the mapkubeapis plug-in, and upgrade again. A change to the chart alone does not help.

- id: helm-release-name-invalid
  family: command-refused
  summary: the release's name is not lower-case letters, digits and hyphens, or is over 53 characters
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'invalid release name, must match regex'
    source: Helm
    example: 'Error: INSTALLATION FAILED: release name "Web_1": invalid release name, must match regex'
    nearMiss: release name is valid
  - pattern: 'release name .{0,90}exceeds max length|exceeds max length of 53|length must not be longer than 53'
    source: Helm
    example: 'Error: release name "a-long-name" exceeds max length of 53'
    nearMiss: the release name is 12 characters long
  fix:
  - Choose another, and check that the name comes before the chart.

- id: helm-scheme-unknown
  family: command-refused
  summary: Helm has no handler for the repository's URL, whose scheme is missing or needs a plug-in
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'could not find protocol handler for'
    source: Helm
    example: 'Error: could not find protocol handler for: s3'
    nearMiss: found a protocol handler
  fix:
  - Begin the URL with https://, or install the plug-in for its scheme.

- id: helm-tiller-differs
  family: command-refused
  summary: the Helm 2 client is newer than the cluster's Tiller
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'incompatible versions client\[|Error: client version is incompatible'
    source: Helm 2
    example:
    - 'Error: incompatible versions client[v2.16.1] server[v2.14.3]'
    - 'Error: client version is incompatible with server'
    nearMiss: compatible versions
  account:
    signs:
    - incompatible versions.{0,20}client.{0,30}server
    - helm|tiller
    example: Helm says incompatible versions of client and server.
    nearMiss: Helm has compatible versions.
  fix:
  - Use a client of Tiller's version, or move to a current Helm, which has no Tiller.

- id: helm-tiller-lacks-rights
  family: command-refused
  summary: Tiller cannot list its releases, mostly as its ServiceAccount has no RBAC rights
  culprit: cluster
  wordings:
  - pattern: 'no available release name found'
    source: Helm 2
    example: 'Error: no available release name found'
    nearMiss: release name is available
  fix:
  - do: >-
      Run Tiller with a ServiceAccount that has the rights which it needs, or move to a current Helm, which has no
      Tiller.
    risk: access

- id: helm-object-in-the-way
  family: helm-operation-refused
  summary: '{kind|an object} {name|of that name} already exists, and is not this release''s'
  certain: true
  culprit: object
  object: '{kind}/{name}'
  wordings:
  - pattern: 'existing resource conflict: kind: (?P<kind>\w+), namespace: (?P<namespace>[\w-]*), name: (?P<name>[\w.:-]*\w)'
    source: Helm 3.0
    example: 'Unable to continue with install: existing resource conflict: kind: ClusterRole, namespace: , name: web'
    nearMiss: no resource conflict
  fix:
  - Give it another name in the chart, or find out whose it is. Helm 3.2 and later can adopt an object.

- id: helm-kube-version-has-suffix
  family: helm-operation-refused
  summary: the cluster is too old for the chart, or its suffix counts as a pre-release as the kubeVersion range lacks -0
  culprit: cluster
  wordings:
  - pattern: 'chart requires kubeVersion: [>=^~ v]*\d[\d.x]* which is incompatible with Kubernetes v[\d.]+-[a-z]\S*'
    source: Helm
    example: 'chart requires kubeVersion: >=1.25.0 which is incompatible with Kubernetes v1.30.2-eks-1552ad0'
    nearMiss: 'chart requires kubeVersion: >=1.31.0-0 which is incompatible with Kubernetes v1.30.2-eks-1552ad0'
  fix:
  - Compare the two versions. If the cluster is new enough, end the range with -0; if not, use an older chart.

- id: helm-name-flag-removed
  family: command-refused
  summary: '--name is Helm 2''s syntax; since Helm 3 the release''s name is the first argument'
  culprit: cluster
  certain: true
  speakers: [helm*]
  wordings:
  - pattern: 'Error: unknown flag: --name(?:\s|$)'
    source: Helm 3
    example: 'Error: unknown flag: --name'
    nearMiss: 'Error: unknown flag: --names'
  fix:
  - Write helm install NAME CHART.

- id: helm-function-unknown
  family: helm-operation-refused
  summary: >-
    this Helm does not have the template function {name}: it is too old for the chart, or the name is misspelt or meant
    for another program
  culprit: cluster
  certain: true
  wordings:
  - pattern: '(?:parse error (?:at|in) |templates/|gotpl).*function "(?P<name>\w+)" not defined'
    source: Helm
    example: 'Error: parse error at (shop/templates/_keys.tpl:84): function "lookup" not defined'
    nearMiss:
    - function "lookup" is defined
    - 'failed to parse templates: template: slack.tmpl:3: function "default" not defined'
  fix:
  - Upgrade Helm, or the tool that embeds it, or use an older chart.
  - Or, if those braces are for another program, such as Prometheus or Vault, escape them.

- id: helm-registry-refuses
  family: command-refused
  summary: 'the OCI registry refuses the chart''s download: usually the login has expired or is missing, or the chart does not exist at that path'
  culprit: cluster
  wordings:
  - pattern: '(?:(?:INSTALLATION|UPGRADE) FAILED|could not download oci://\S+): failed to authorize: failed to fetch \w+ token.*40[13]'
    source: Helm
    example: 'Error: UPGRADE FAILED: failed to authorize: failed to fetch oauth token: unexpected status: 401 Unauthorized'
    nearMiss: 'Error: UPGRADE FAILED: failed to authorize: failed to fetch oauth token: timeout'
  - pattern: 'GET "https://[^"]+/token\?[^"]*": \w+ status code 40[13]'
    source: Helm
    example: 'Error: GET "https://ghcr.io/token?scope=repository": unexpected status code 403: denied: denied'
    nearMiss: 'GET "https://ghcr.io/token?scope=repository": status code 200'
  fix:
  - Log in again or, for a public chart, log out of that registry in both Helm and Docker.
  next:
  - do: Try the path alone. A dependency's repository must not end in the chart's name, which Helm adds.
    run: [helm, show, chart, oci://REGISTRY/PATH]

- id: helm-repository-not-added
  family: command-refused
  summary: no Helm repository named {name} has been added for this user, or a local path lacks its ./
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'Error: (?:INSTALLATION FAILED: |UPGRADE FAILED: )?repo (?P<name>\S+) not found|no repositories (?:found\. You must add one|configured)'
    source: Helm
    example: 'Error: INSTALLATION FAILED: repo charts not found'
    nearMiss: 'Error: release: not found'
  fix:
  - Add it with helm repo add. Each user, root too, has a list of their own.

- id: helm-index-not-cached
  family: command-refused
  summary: the cached index of one of the added repositories is missing, as helm repo update has not run for this user or that repository is gone
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'no cached repo found|no cached repository for \S+ found'
    source: Helm
    example: >-
      Error: no cached repo found. (try 'helm repo update'): open /cache/charts-index.yaml: no such file or directory
    nearMiss: using the cached repo
  fix:
  - do: Fetch the indexes, and remove any repository that no longer answers.
    run: [helm, repo, update]

- id: helm-folder-is-not-a-chart
  family: command-refused
  summary: Helm takes a local folder for the chart, and it has no Chart.yaml, or .helmignore hides that
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'Chart\.yaml file is missing|chart metadata \(Chart\.yaml\) missing|no Chart\.yaml exists in directory|validation: chart\.metadata is required'
    source: Helm
    example:
    - 'Error: INSTALLATION FAILED: Chart.yaml file is missing'
    - 'Error: INSTALLATION FAILED: validation: chart.metadata is required'
    nearMiss: Chart.yaml file is valid
  fix:
  - Name the folder that holds Chart.yaml. If a repository's chart is meant, run Helm where no folder has the same name.

- id: helm-stable-repository-moved
  family: command-refused
  summary: >-
    the old stable and incubator chart repositories at storage.googleapis.com were shut down, and moved to
    charts.helm.sh
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'kubernetes-charts(?:-incubator)?\.storage\.googleapis\.com\S* (?:is not a valid chart repository|is no longer available|: 403).*'
    source: Helm
    example: >-
      Error: Looks like "https://kubernetes-charts.storage.googleapis.com" is not a valid chart repository or cannot
      be reached
    nearMiss: '"https://charts.example.com" is not a valid chart repository or cannot be reached'
  fix:
  - >-
    Use https://charts.helm.sh/stable, which is an archive, or the chart's present repository. helm init takes it as
    --stable-repo-url.

- id: helm-registry-added-as-repository
  family: command-refused
  summary: >-
    an oci:// registry is treated as a chart repository, but it has no index and cannot be added with helm repo add
  culprit: cluster
  certain: true
  wordings:
  - pattern: '"oci://[^"]+" is not a valid chart repository.*'
    source: Helm
    example: >-
      Error: looks like "oci://ghcr.io/acme" is not a valid chart repository or cannot be reached: object required
    nearMiss: '"https://charts.example.com" is not a valid chart repository or cannot be reached'
  fix:
  - >-
    Give helm install the chart's whole oci:// address. In Argo CD, enable OCI for the repository; in Flux, set type:
    oci.

- id: helm-repository-name-taken
  family: command-refused
  summary: a Helm repository named {name} has already been added, with another address or login
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'repository name \((?P<name>[^)]+)\) already exists'
    source: Helm
    example: 'Error: repository name (acme) already exists, please specify a different name'
    nearMiss: '"acme" already exists with the same configuration, skipping'
  fix:
  - Replace it with --force-update, or choose another name.

- id: helm-command-removed
  family: command-refused
  summary: helm {name} is a command of Helm 2; Helm 3 has no Tiller and needs no setting up
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'unknown command "(?P<name>init|serve|reset|home)" for "helm"'
    source: Helm 3
    example: 'Error: unknown command "init" for "helm"'
    nearMiss: 'Error: unknown command "diff" for "helm"'
  fix:
  - Leave that step out.

- id: helm-plugin-missing
  family: command-refused
  summary: 'Helm has no command {name}: that plug-in is not installed for this user'
  culprit: cluster
  wordings:
  - pattern: 'unknown command "(?P<name>diff|secrets|s3|gcs|unittest|cm-push|mapkubeapis|2to3|tiller)" for "helm"'
    source: Helm
    example: 'Error: unknown command "diff" for "helm"'
    nearMiss: 'Error: unknown command "init" for "helm"'
  fix:
  - Install it with helm plugin install, as the user who runs Helm.

- id: helm-plugin-unsigned
  family: command-refused
  summary: Helm 4 verifies plug-ins by default, and this source, such as a Git repository, has no signature
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'plugin source does not support verification'
    source: Helm 4
    example: 'Error: plugin source does not support verification. Use --verify=false to skip verification'
    nearMiss: plugin verification succeeded
  fix:
  - Install the plug-in's signed archive.
  - do: Or, if you trust the source, pass --verify=false. A plug-in runs with your rights.
    risk: access

- id: helm-tiller-api-removed
  family: command-refused
  summary: helm init makes Tiller's Deployment with extensions/v1beta1, which Kubernetes 1.16 removed
  culprit: cluster
  wordings:
  - pattern: 'error installing: the server could not find the requested resource'
    source: Helm 2 before 2.15
    example: 'Error: error installing: the server could not find the requested resource'
    nearMiss: 'error installing: timed out'
  fix:
  - Move to a current Helm, which has no Tiller, or at least to 2.17.

- id: helm-tiller-on-default-account
  family: rbac-denied
  summary: Tiller runs as kube-system's default ServiceAccount, which RBAC does not allow to keep or install releases
  culprit: cluster
  certain: true
  speakers: [helm, tiller*]
  wordings:
  - pattern: 'Error: .*User "system:serviceaccount:kube-system:default" cannot (?:list (?:resource ")?configmaps|get (?:resource ")?namespaces)'
    source: Helm 2
    example: >-
      Error: configmaps is forbidden: User "system:serviceaccount:kube-system:default" cannot list resource
      "configmaps"
    nearMiss: 'Error: configmaps is forbidden: User "jo" cannot list resource "configmaps"'
  fix:
  - do: >-
      Give Tiller a ServiceAccount of its own with the rights that it needs, or move to a current Helm, which has no
      Tiller.
    risk: access

- id: helm-chart-needs-helm-3
  family: command-refused
  summary: the chart has apiVersion v2, which needs Helm 3, and is read by Helm 2
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'apiVersion ''v2'' is not valid\. The value must be'
    source: Helm 2
    example: 'Error: apiVersion ''v2'' is not valid. The value must be "v1"'
    nearMiss: 'apiVersion: v2'
  fix:
  - Use a current Helm.

- id: helm-chart-metadata-invalid
  family: command-refused
  summary: '{field|a field} in Chart.yaml is missing or invalid; a version must be semantic, such as 1.2.3'
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'chart\.metadata\.(?P<field>version|name|apiVersion) (?:"[^"]*" is invalid|is required)'
    source: Helm
    example: 'Error: validation: chart.metadata.version "latest" is invalid'
    nearMiss: chart.metadata.version is 1.2.3
  fix:
  - Correct it. A free-form tag belongs in appVersion.

- id: helm-template-scope-changed
  family: helm-operation-refused
  summary: the template reads .{field} where the dot is not the chart's root, as inside range or with, or in an include
  culprit: cluster
  certain: true
  wordings:
  - pattern: can't evaluate field (?P<field>Values|Release|Chart|Capabilities|Files|Template) in type
    source: Helm
    example: 'executing "web/templates/a.yaml" at <.Values.a>: can''t evaluate field Values in type string'
    nearMiss: can't evaluate field host in type string
  - pattern: 'at <\.(?P<field>Values|Release|Chart|Capabilities)\.\w+>: nil pointer evaluating interface \{\}'
    source: Helm
    example: 'Error: template: web/templates/a.yaml:3:4: executing "web/templates/a.yaml" at <.Values.port>: nil pointer evaluating interface {}.port'
    nearMiss: 'Error: template: web/templates/a.yaml:3:4: executing "web/templates/a.yaml" at <.Values.web.port>: nil pointer evaluating interface {}.port'
  fix:
  - Write $.{field} there, and pass $ to the include.

- id: helm-value-of-wrong-type
  family: helm-operation-refused
  summary: '{value|a value} is {got} where the template expects {want}, as with an unquoted number, or values written for another chart or version'
  culprit: cluster
  wordings:
  - pattern: '(?:at <(?P<value>\$?\.Values\.[\w.]+)>: )?wrong type for value; expected (?P<want>[^;]+); got (?P<got>[\w.\[\]]+)'
    source: Helm
    example: 'executing "web/templates/a.yaml" at <b64enc>: wrong type for value; expected string; got float64'
    nearMiss: the right type for the value
  fix:
  - >-
    Give it the shape that it has in the chart's values.yaml. A number that is meant as text needs quotes, or
    --set-string.

- id: helm-value-not-a-list
  family: helm-operation-refused
  summary: a value is not the list or map that the chart's template expects, but a string or another type
  culprit: cluster
  wordings:
  - pattern: range can't iterate over
    source: Helm
    example: 'executing "web/templates/a.yaml" at <.Values.hosts>: range can''t iterate over shop.example.com'
    nearMiss: range over the hosts
  fix:
  - Give it the shape that it has in the chart's values.yaml, which may have changed with the chart's version.
  certain: true

- id: helm-comparison-mixes-types
  family: helm-operation-refused
  summary: >-
    the template compares values of different types, as when a value is unset or a number in a values file is a float
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'error calling (?:eq|ne|lt|le|gt|ge): (?:incompatible types|invalid type) for comparison'
    source: Helm
    example: 'at <eq .Values.a 1>: error calling eq: incompatible types for comparison'
    nearMiss: 'error calling include: no template'
  fix:
  - Set the value, or convert it in the template with int or toString.

- id: helm-key-has-hyphen
  family: helm-operation-refused
  summary: a name in the template has a hyphen, which Go templates do not allow after a dot
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'bad character U\+002D'
    source: Helm
    example: 'Error: parse error at (web/templates/a.yaml:4): bad character U+002D ''-'''
    nearMiss: bad character U+0022
  fix:
  - Read it with index, as in index .Values "my-key", or rename it. A closing -}} needs a space before it.

- id: helm-block-unbalanced
  family: helm-operation-refused
  summary: the template {file} has an if, range, with or define without its end, or an end too many
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'parse error (?:at \((?P<file>[^:)]+)[^)]*\)|in "(?P<file>[^"]+)": template: \S+): unexpected (?:EOF|\{\{end\}\})'
    source: Helm
    example: 'Error: parse error at (web/templates/a.yaml:40): unexpected EOF'
    nearMiss: 'parse error at line 4: unexpected EOF'
  fix:
  - Give each block one end. Helm reads template actions in YAML comments too.

- id: helm-renders-foreign-braces
  family: helm-operation-refused
  summary: Helm finds ${name} undefined, as when it evaluates braces that are meant for Prometheus
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'undefined variable "\$(?P<name>labels|value)"'
    source: Helm
    example: 'Error: parse error at (web/templates/rules.yaml:14): undefined variable "$labels"'
    nearMiss: undefined variable "$root"
  fix:
  - Escape those braces as a string in the template, or keep the rules in a file that is read with .Files.Get.

- id: helm-schema-rejects-key
  family: helm-operation-refused
  summary: 'the chart''s values schema does not allow the key {key}: it is misplaced, misspelt or from another version'
  culprit: cluster
  certain: true
  speakers: [any-tool, any-controller]
  wordings:
  - pattern: ': Additional property (?P<key>\S+) is not allowed|: additional properties ''(?P<key>[^'']+)''.* not allowed'
    source: Helm
    example: '- (root): Additional property replica is not allowed'
    nearMiss:
    - Additional property replica is allowed
    - 'validating compose.yaml: services.web Additional property port is not allowed'
  fix:
  - Remove or move it, going by this version's values.yaml. --reuse-values carries old keys along.

- id: helm-upgrade-needs-passwords
  family: helm-operation-refused
  summary: the chart will not upgrade without the release's current passwords, as it would generate new ones
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'must provide your current passwords when upgrad'
    source: Bitnami's charts
    example: 'PASSWORDS ERROR: You must provide your current passwords when upgrading the release.'
    nearMiss: Provide a password when installing.
  fix:
  - Point the chart's existingSecret at the Secret that holds them, or pass the values that the message names.

- id: helm-release-lacks-object
  family: helm-operation-refused
  summary: '{kind|an object} {name|of that name} exists but is not in Helm''s last deployed revision, as when a failed upgrade created it'
  culprit: cluster
  wordings:
  - pattern: 'UPGRADE FAILED: [Nn]o (?P<kind>\w+) with the name "(?P<name>[^"]+)" found|kind (?P<kind>\w+) with the name "(?P<name>[^"]+)" (?:in "[^"]*" )?already exists in the cluster and wasn''t defined'
    source: Helm
    example: 'Error: UPGRADE FAILED: no ConfigMap with the name "web" found'
    nearMiss: ConfigMap with the name "web" found
  fix:
  - do: >-
      Check that nothing else needs that object and that it holds no data, before removing it and upgrading again with
      --cleanup-on-fail.
    risk: data-loss

- id: helm-wait-runs-out
  family: helm-wait-failed
  summary: >-
    Helm's timeout ran out as it waited for the release's objects; the rate limiter is only where that was noticed
  culprit: cluster
  depth: symptom
  wordings:
  - pattern: '(?:INSTALLATION|UPGRADE) FAILED: .*client rate limiter Wait returned an error'
    source: Helm
    example: 'Error: INSTALLATION FAILED: client rate limiter Wait returned an error: context deadline exceeded'
    nearMiss: Waited for 1s due to client-side throttling
  next:
  - do: See what is not ready, in the release's namespace.
    run: [kubectl, get, "pods,jobs,pvc,events"]

- id: linkerd-chart-lacks-issuer
  family: helm-operation-refused
  summary: Linkerd's chart makes no certificates, and was given no trust anchor or issuer
  certain: true
  wordings:
  - pattern: 'Please provide the identity (?:issuer|trust anchors)'
    source: Linkerd's chart
    example: 'execution error at (linkerd-control-plane/templates/identity.yaml:19:21): Please provide the identity issuer certificate'
    nearMiss: Please provide a name
  fix:
  - Pass identityTrustAnchorsPEM, identity.issuer.tls.crtPEM and identity.issuer.tls.keyPEM with --set-file.

- id: helm-runs-collide
  family: helm-operation-refused
  summary: another Helm run has just made the same revision of this release
  culprit: cluster
  wordings:
  - pattern: 'UPGRADE FAILED: (?:create: failed to create: )?release: already exists'
    source: Helm
    example: 'Error: UPGRADE FAILED: release: already exists'
    nearMiss: 'release: not found'
  fix:
  - Let only one job deploy a release at a time, and run this one again.

- id: helm-has-nothing-to-roll-back-to
  family: helm-operation-refused
  summary: the release has no such revision to roll back to, as when it has only its first
  culprit: cluster
  wordings:
  - pattern: 'Error: release has no \d+ version'
    source: Helm
    example: 'Error: release has no 0 version'
    nearMiss: release has 2 versions
  fix:
  - Pick a revision that helm history lists.

- id: helm-function-gets-nil
  family: helm-operation-refused
  summary: a value that the chart needs is not set, so {function|a template function} gets nil in place of a string
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'at <(?P<function>[a-z]\w+)>: invalid value; expected string'
    source: Helm
    example: 'Error: template: web/templates/a.yaml:3:4: executing "web/templates/a.yaml" at <sha256sum>: invalid value; expected string'
    nearMiss: invalid value; expected a date
  - pattern: '(?:at <[^>]*>: )?wrong type for value; expected string; got interface \{\}'
    source: Helm
    example: 'Error: template: web/templates/a.yaml:3:4: executing "web/templates/a.yaml" at <.Values.key>: wrong type for value; expected string; got interface
      {}'
    nearMiss: wrong type for value; expected string; got bool
  fix:
  - Set the value that this line of the template reads. In your own chart, guard it with required or default.

- id: helm-indexes-unset-value
  family: helm-operation-refused
  summary: the template takes an item or the length of {value|a value}, which is not set or is misspelt
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'at <(?:index|len) \(?(?P<value>[$\w]*\.Values[\w.]*)[^>]*>: error calling (?:index|len): (?:index|len) of (?:untyped nil|nil pointer)'
    source: Helm
    example: 'Error: template: web/templates/a.yaml:3:4: executing "web/templates/a.yaml" at <index .Values.hosts 0>: error calling index: index of untyped
      nil'
    nearMiss: 'error calling index: index out of range: 1'
  fix:
  - Set that value, or correct its name in the template.

- id: helm-list-too-short
  family: helm-operation-refused
  summary: the template reads an item beyond the end of a list in the values
  culprit: cluster
  certain: true
  wordings:
  - pattern: '\.Values[^>]*>: error calling index: (?:reflect: slice )?index out of range'
    source: Helm
    example: 'Error: template: web/templates/a.yaml:3:4: executing "web/templates/a.yaml" at <index .Values.ports 2>: error calling index: index out of
      range: 2'
    nearMiss: 'panic: runtime error: index out of range'
  fix:
  - Give the list as many items as the chart reads, often one for each replica.

- id: helm-value-has-no-fields
  family: helm-operation-refused
  summary: 'the template reads {field} from {value}, whose parent is not a map: it is unset, a list or a plain value'
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'at <(?P<value>\$?\.Values\.[\w.]+)>: can''t evaluate field (?P<field>[a-z]\w*) in type (?:interface \{\}|string|bool|\[\]interface)'
    source: Helm
    example: 'Error: template: web/templates/a.yaml:3:4: executing "web/templates/a.yaml" at <.Values.image.tag>: can''t evaluate field tag in type interface
      {}'
    nearMiss: 'Error: template: web/templates/a.yaml:3:4: executing "web/templates/a.yaml" at <.Values.image>: can''t evaluate field Values in type string'
  fix:
  - Give the parent the shape that it has in this chart version's values.yaml. If you did not set it, try a current Helm.

- id: helm-argument-count-wrong
  family: helm-operation-refused
  summary: the template calls {function|a function} with the wrong number of arguments
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'templates/.*wrong number of args for (?P<function>\w+): want (?:at least )?\d+ got [1-9]\d*'
    source: Helm
    example: 'Error: template: web/templates/a.yaml:3:4: executing "web/templates/a.yaml" at <include>: wrong number of args for include: want 2 got 1'
    nearMiss: wrong number of arguments
  fix:
  - Give include its context, as in include "name" . and put a nested call in parentheses. A piped value counts as the last argument.

- id: helm-value-called-as-function
  family: helm-operation-refused
  summary: 'the template puts an argument after {value}, which is no function: a pipe, parentheses or an operator in front is missing'
  culprit: cluster
  certain: true
  wordings:
  - pattern: templates/.*can't give argument to non-function (?P<value>\S+)
    source: Helm
    example: 'Error: template: web/templates/a.yaml:3:4: executing "web/templates/a.yaml" at <.Values.a>: can''t give argument to non-function .Values.a'
    nearMiss: give an argument to the function
  fix:
  - Write the function first, as in eq .Values.a "x", or pipe the value into it.

- id: helm-variable-undefined
  family: helm-operation-refused
  summary: the template uses {variable|a variable} where it is not declared; a variable ends with the block that declares it
  culprit: cluster
  certain: true
  wordings:
  - pattern: parse error (?:at|in) .*undefined variable "(?P<variable>\$(?:[a-km-uw-z]|l[b-z]|v[b-z])\w*)"
    source: Helm
    example: 'Error: parse error at (web/templates/a.yaml:3): undefined variable "$port"'
    nearMiss: 'parse error at (web/templates/a.yaml:3): undefined variable "$labels"'
  fix:
  - Declare it with := before the if, range or with, and assign it with = inside.

- id: helm-deleted-release-keeps-name
  family: helm-operation-refused
  summary: Helm 2 still has a record of release {name}; it keeps that after helm delete, unless --purge is given
  culprit: cluster
  wordings:
  - pattern: a release named "?(?P<name>[\w.-]+)"? already exists
    source: Helm 2
    example: 'Error: a release named shop already exists.'
    nearMiss: a release named shop was created
  fix:
  - If the release still runs, use helm upgrade --install.
  - do: Or, if it is deleted or failed, remove its record with helm delete --purge.
    risk: data-loss

- id: helm-value-replaces-table
  family: helm-operation-refused
  summary: the values give a list or a string where the chart's defaults have a map, or the reverse, so Helm cannot merge that key
  culprit: cluster
  effect: lasting
  speakers: [any-tool]
  wordings:
  - pattern: cannot overwrite table with non table for
    source: Helm
    example: 'warning: cannot overwrite table with non table for resources (map[])'
    nearMiss: overwrite the table
  fix:
  - Give it the shape that it has in the chart's values.yaml, which may have changed with the chart's version.

- id: oci-artifact-is-no-chart
  family: command-refused
  summary: the OCI reference names a container image or another artifact, and not a Helm chart
  culprit: cluster
  wordings:
  - pattern: 'could not load config with mediatype application/vnd\.cncf\.helm|manifest does not contain (?:minimum number of descriptors|a layer with mediatype application/vnd\.cncf\.helm)'
    source: Helm
    example: 'Error: could not load config with mediatype application/vnd.cncf.helm.config.v1+json'
    nearMiss: could not load config
  fix:
  - Use the chart's own path and version, and do not push an image under the same tag.

- id: helm-dependency-has-no-repository
  family: command-refused
  summary: a dependency in Chart.yaml declares no repository, so Helm looks for it in charts/, where it is not
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'Error: directory charts[/\\][\w.-]+ not found'
    source: Helm
    example: 'Error: directory charts/cache not found'
    nearMiss: 'Error: directory docs not found'
  fix:
  - Give the dependency a repository key, spelt so, or put the subchart in that folder.

- id: helm-dependency-version-absent
  family: command-refused
  summary: the repository has no version of a dependency that fits the constraint in Chart.yaml
  culprit: cluster
  certain: true
  wordings:
  - pattern: can't get a valid version for (?:repositories|dependency|\d+ subchart)
    source: Helm
    example: 'Error: can''t get a valid version for repositories cache. Try changing the version constraint in Chart.yaml'
    nearMiss: got a valid version for cache
  fix:
  - 'Name a version that helm search repo --versions lists: the chart''s, not the application''s. Old ones may have left the index.'

- id: helm-library-installed
  family: command-refused
  summary: the chart is of type library, which only other charts can use
  culprit: cluster
  certain: true
  wordings:
  - pattern: library charts are not installable
    source: Helm
    example: 'Error: INSTALLATION FAILED: library charts are not installable'
    nearMiss: library charts are shared
  fix:
  - List it as a dependency of an application chart, and install that.

- id: helm-push-lacks-scheme
  family: command-refused
  summary: helm push needs a registry's oci:// address, and is given a repository's name
  culprit: cluster
  certain: true
  wordings:
  - pattern: scheme prefix missing from remote
    source: Helm 3.7 and later
    example: 'Error: scheme prefix missing from remote (e.g. "oci://")'
    nearMiss: scheme prefix found
  fix:
  - Give the oci:// address. For ChartMuseum, use the cm-push plug-in.

- id: helm-download-fails
  family: command-refused
  summary: 'Helm cannot find chart {chart}: usually its repository has not been added or updated, or has no such name or version'
  culprit: cluster
  wordings:
  - pattern: 'Error: (?:INSTALLATION FAILED: |UPGRADE FAILED: )?[Ff]ailed to download ["“](?P<chart>[^"”]+)'
    source: Helm
    example: 'Error: failed to download "charts/shop" (hint: running `helm repo update` may help)'
    nearMiss: 'Error: failed to download the index'
  fix:
  - Add the repository with helm repo add, and run helm repo update. A chart that has moved to a registry needs its oci:// address.
  next:
  - do: See whether the repository is added.
    run: [helm, repo, list]
  - Run the command again with --debug, which shows the reason that Helm hides.

- id: helm-chart-path-missing
  family: command-refused
  summary: the chart argument is neither an existing local path nor of the form repository/chart, as when Helm is run from another folder
  culprit: cluster
  wordings:
  - pattern: 'Error: (?:INSTALLATION FAILED: |UPGRADE FAILED: )?(?:path "[^"]+" not found|non-absolute URLs should be in form of)'
    source: Helm
    example: 'Error: INSTALLATION FAILED: path "./shop" not found'
    nearMiss: 'Error: path is a folder'
  fix:
  - Give the path of the folder that has Chart.yaml, or repository/chart, after the release's name.

- id: helm-2-object-exists
  family: helm-operation-refused
  summary: '{kind|an object} {name|of that name} already exists, usually left from an earlier release or made by hand, and Helm does not take it over'
  culprit: cluster
  wordings:
  - pattern: '[Rr]elease \S+ failed: (?P<kind>[a-z]+)[\w.]* "(?P<name>[^"]+)" already exists'
    source: Helm 2
    example: 'Error: release web failed: services "web" already exists'
    nearMiss: 'Error: release web failed: timed out'
  fix:
  - Have the chart leave that object out, or give it another name.
  - do: Or delete the object if nothing needs it. Deleting a CRD, a namespace or a claim deletes what it holds.
    risk: data-loss

- id: helm-2-not-initialised
  family: helm-operation-refused
  summary: Helm 2's home folder is not set up for this user, as helm init has not been run
  culprit: cluster
  wordings:
  - pattern: Couldn.t load repositories file
    source: Helm 2
    example: 'Error: Couldn''t load repositories file (/home/jo/.helm/repository/repositories.yaml).'
    nearMiss: loaded repositories file
  fix:
  - Run helm init --client-only as this user, or move to a current Helm.

- id: helm-2-given-name-argument
  family: helm-operation-refused
  summary: this is Helm 2, which takes only the chart as an argument, and the command is written for Helm 3
  culprit: cluster
  wordings:
  - pattern: 'This command needs 1 argument: chart name'
    source: Helm 2
    example: 'Error: This command needs 1 argument: chart name'
    nearMiss: This command needs 2 arguments
  fix:
  - Use a current Helm, or give the release's name with --name.
  next:
  - do: See Helm's version.
    run: [helm, version]

- id: helm-template-includes-itself
  family: helm-operation-refused
  summary: the named template {name} includes itself without end, as when a value that is passed through tpl refers to itself
  culprit: cluster
  wordings:
  - pattern: 'rendering template has a nested reference name: (?P<name>[\w.-]+)'
    source: Helm
    example: 'rendering template has a nested reference name: web.name: unable to execute template'
    nearMiss: rendering template web.name
  fix:
  - Break the loop in that template or value.
