# What kubectl, kustomize and the API server say of a manifest.
version: 1

families:
- id: manifest-invalid
  title: The API server or the client rejects a manifest
  meaning: It does not parse, has an unknown field or one of the wrong type, or sets a field that another manager owns.
  remedy: Correct what the message names, and apply it again.

records:
- id: manifest-not-yaml
  family: manifest-invalid
  summary: the manifest is not valid YAML, usually from wrong indentation or quoting
  certain: true
  culprit: object
  object: Manifest/{file}
  wordings:
  - pattern: '(?:error parsing (?P<file>\S+)|\b(?i:error)|error validating data): error converting YAML to JSON: |invalid Yaml document separator'
    source: kubectl, Helm
    example: 'error: error parsing app.yaml: error converting YAML to JSON: yaml: line 9: did not find expected key'
    nearMiss: 'YAML parse error on web/templates/front.yaml: error converting YAML to JSON: yaml: line 10'
  fix:
  - >-
    Correct the line that it names, or one just above; lines count from the last ---. Look for a wrong indent, a tab, or
    a colon or brace that needs quotes.

- id: manifest-field-unknown
  family: manifest-invalid
  summary: the manifest has a field, {field|which it names}, that is misspelt, at the wrong level or not in this version
  certain: true
  culprit: object
  object: '{kind|Manifest}/'
  wordings:
  - pattern: '(?:(?P<kind>\w+) in version "\w+" cannot be handled as a \w+: )?strict decoding error: unknown field "(?P<field>[^"]+)"'
    source: the API server
    example: >-
      Deployment in version "v1" cannot be handled as a Deployment: strict decoding error: unknown field "spec.replica"
    nearMiss: 'Warning: unknown field "spec.replica"'
  - pattern: 'ValidationError\((?P<kind>\w+)[^)]*\): unknown field "(?P<field>[^"]+)"'
    source: kubectl up to 1.24
    example: >-
      error validating data: ValidationError(Deployment.spec): unknown field "replica" in
      io.k8s.api.apps.v1.DeploymentSpec; if you choose
    nearMiss: 'ValidationError: unknown field "replica"'
  fix:
  - >-
    Correct its spelling or its indentation; what belongs to a pod goes under spec.template.spec. kubectl explain lists
    the fields at each level. A new field needs a newer cluster or CRD.

- id: manifest-value-mistyped
  family: manifest-invalid
  summary: the manifest is invalid, usually as a value has the wrong type
  certain: true
  culprit: object
  object: '{kind|Manifest}/'
  wordings:
  - pattern: '(?P<kind>\w+) in version "\w+" cannot be handled as a \w+: |unable to convert unstructured object to \S+ Kind=(?P<kind>\w+): |ValidationError\((?P<kind>[A-Z]\w+)[.)]'
    source: the API server, Helm, kubectl
    example:
    - >-
      Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal object into Go struct field
      PodSpec.spec.template.spec.containers of type []v1.Container
    - 'unable to convert unstructured object to apps/v1, Kind=Deployment: cannot convert int64 to string'
    nearMiss: cannot be handled as a request
  fix:
  - >-
    Give that value the right type. Numbers and true need quotes in env, labels, annotations and a ConfigMap's data; a
    Secret's data must be base64, or go in stringData.

- id: kustomization-applied-as-manifest
  family: manifest-invalid
  summary: 'a kustomization file is given to kubectl apply -f, but it is not a manifest: its folder needs -k'
  certain: true
  culprit: object
  object: Manifest/{file}
  wordings:
  - pattern: 'error validating "(?P<file>(?:(?P<folder>[^"]+)/)?[^"/]*kustomization\.ya?ml)": error validating data|no matches for kind "Kustomization" in version "kustomize\.config\.k8s\.io'
    source: kubectl
    example: >-
      error: error validating "base/kustomization.yaml": error validating data: [apiVersion not set, kind not set]
    nearMiss: 'error validating "base/web.yaml": error validating data: kind not set'
  - pattern: 'unable to decode "(?P<file>(?:(?P<folder>[^"]+)/)?kustomiz(?:ation|econfig)\.ya?ml)": Object ''Kind'' is missing.*'
    source: kubectl
    example: 'unable to decode "base/kustomization.yaml": Object ''Kind'' is missing in ''{"resources":["web.yaml"]}'''
    nearMiss: unable to decode "base/web.yaml"
  fix:
  - do: Apply the folder with -k in place of -f.
    run: [kubectl, apply, -k, "{folder}"]

- id: manifest-lacks-kind
  family: manifest-invalid
  summary: 'a document in the input has no apiVersion or kind: it is not a Kubernetes manifest, or one of them is missing or misspelt'
  certain: true
  culprit: object
  object: Manifest/
  wordings:
  - pattern: 'error validating data: \[?(?:apiVersion|kind) not set|Object ''Kind'' is missing in'
    source: kubectl, Helm
    example: 'error: error validating "values.yaml": error validating data: [apiVersion not set, kind not set]'
    nearMiss: kind not set in the request
  fix:
  - >-
    Check the spelling of apiVersion and kind, and that the file is not a chart's values, an empty file or a web page.
    In a template, a stray -}} can join apiVersion to the comment above.

- id: apply-conflicts
  family: manifest-invalid
  summary: the apply conflicts with field manager {manager}, which owns {field|some of its fields}
  certain: true
  culprit: object
  object: Manifest/
  wordings:
  - pattern: 'Apply failed with \d+ conflicts?: conflicts? with "(?P<manager>[^"]+)"(?:[^:]*: (?:- )?(?P<field>\.\S+))?'
    source: server-side apply
    example:
    - 'error: Apply failed with 1 conflict: conflict with "kube-controller-manager" using apps/v1: .spec.replicas'
    - >-
      error: Apply failed with 2 conflicts: conflicts with "kubectl" with subresource "scale" using apps/v1: -
      .spec.replicas
    nearMiss: Apply failed with 1 error
  fix:
  - Leave those fields out of the manifest.
  - do: >-
      Or take them over with --force-conflicts. That overwrites their live values, such as the replicas that an
      autoscaler set.
    risk: disruption

- id: manifest-is-stale
  family: manifest-invalid
  summary: the update does not carry the present resourceVersion of the object, as when the manifest is an older copy
  speakers: [kubectl]
  certain: true
  culprit: object
  object: Manifest/
  wordings:
  - pattern: 'the object has been modified; please apply your changes to the latest version|metadata\.resourceVersion: Invalid value: \w+: must be specified for an update'
    source: the API server
    example: >-
      Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes
      to the latest version and try again
    nearMiss: the object has been deleted
  fix:
  - >-
    Take resourceVersion, uid, creationTimestamp and status out of the file, and apply it again. If it has none, try
    again, and look for one in the live object's last-applied-configuration annotation.

- id: kustomize-build-fails
  family: command-refused
  summary: kustomize cannot load one of the kustomization's resources
  depth: mechanism
  speakers: [any-tool]
  culprit: cluster
  wordings:
  - pattern: 'accumulating resources: accumulation err='
    source: kustomize
    example: >-
      error: accumulating resources: accumulation err='accumulating resources from 'web.yaml': evalsymlink failure
    nearMiss: accumulating 3 resources
  fix:
  - Correct the file or the path in the last clause.
  next:
  - do: Build the entry that the message names by itself; the last part of the message has the reason.
    run: [kubectl, kustomize, FOLDER]

- id: manifest-field-missing
  family: manifest-invalid
  summary: the manifest lacks the required field {field} in {path}
  certain: true
  culprit: object
  object: '{kind|Manifest}/'
  wordings:
  - pattern: 'ValidationError\((?P<path>(?P<kind>\w+)[^)]*)\): missing required field "(?P<field>[^"]+)"'
    source: kubectl up to 1.24, Helm
    example: >-
      error validating data: ValidationError(Deployment.spec): missing required field "selector" in
      io.k8s.api.apps.v1.DeploymentSpec
    nearMiss: missing required field "name" in the form
  fix:
  - Add it. If it is there, it is indented to the wrong level.

- id: manifest-field-of-wrong-type
  family: manifest-invalid
  summary: the manifest's {field} has a value of the wrong type, usually a map for a list or the reverse, from a dash or an indent
  certain: true
  culprit: object
  object: '{kind|Manifest}/'
  wordings:
  - pattern: 'ValidationError\((?P<field>(?P<kind>\w+)[^)]*)\): invalid type for .*'
    source: kubectl up to 1.24, Helm
    example: >-
      ValidationError(Deployment.spec.selector.matchLabels): invalid type for io.k8s.LabelSelector.matchLabels: got
      "string", expected "map"
    nearMiss: invalid type for the column
  fix:
  - Give it the type that is expected. A list's items begin with a hyphen, and a map needs a space after each colon.

- id: secret-data-not-base64
  family: manifest-invalid
  summary: a value under the Secret's data is plain text or broken base64; data takes only base64, and stringData plain text
  certain: true
  culprit: object
  object: Secret/
  wordings:
  - pattern: 'cannot be handled as a Secret: .*illegal base64 data at input byte|Secret\.Data: decode base64: illegal base64 data'
    source: the API server
    example:
    - 'Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 4'
    - 'v1.Secret.Data: decode base64: illegal base64 data at input byte 8'
    nearMiss: illegal base64 data at input byte 4
  fix:
  - Encode it, on one line, or put the plain value under stringData.

- id: quantity-malformed
  family: manifest-invalid
  summary: 'a request, limit or size is not a valid quantity such as 512Mi or 250m: usually it has a unit such as GB, or is empty or a placeholder'
  certain: true
  culprit: object
  object: '{kind|Manifest}/'
  wordings:
  - pattern: (?:(?P<kind>\w+) in version "\w+" cannot be handled as a .*)?(?:quantities must match the regular expression|unable to parse quantity's suffix|unable
      to parse numeric part of quantity)
    source: the API server
    example:
    - 'Deployment in version "v1" cannot be handled as a Deployment: quantities must match the regular expression ''^([+-]?[0-9.]+)'''
    - 'Pod in version "v1" cannot be handled as a Pod: unable to parse quantity''s suffix'
    nearMiss: names must match the regular expression
  fix:
  - Write it with no space and no B. Check that a template or variable was filled in.

- id: manifest-newer-than-server
  family: manifest-invalid
  summary: 'the cluster does not serve {type|that kind}: its version is older or newer than the manifest''s apiVersion'
  culprit: object
  object: Manifest/
  wordings:
  - pattern: 'error validating data: couldn''t find type: (?P<type>[\w.]*\w)'
    source: kubectl up to 1.8
    example: 'error validating data: couldn''t find type: v1beta2.StatefulSet; if you choose to ignore these errors'
    nearMiss: couldn't find type Order
  fix:
  - Use an apiVersion that the cluster serves.
  next:
  - do: List them.
    run: [kubectl, api-versions]

- id: manifest-field-undeclared
  family: manifest-invalid
  summary: 'the manifest has a field, {field}, that the installed schema does not declare: it is misplaced, or the CRD or cluster is older than the manifest'
  culprit: object
  object: Manifest/
  wordings:
  - pattern: '(?P<field>\.[\w.\[\]="/-]+): field not declared in schema'
    source: the API server, in a server-side apply
    example: >-
      failed to create typed patch object (shop/web; apps/v1, Kind=Deployment): .spec.replica: field not declared in
      schema
    nearMiss: the field is declared in schema
  fix:
  - >-
    Correct its spelling or level. If it is new, upgrade the CRD first; Helm does not upgrade the CRDs in a chart's crds
    folder.

- id: manifest-list-repeats
  family: manifest-invalid
  summary: a list in the manifest or the live object, such as env or ports, has the same entry twice
  certain: true
  culprit: object
  object: Manifest/
  wordings:
  - pattern: 'duplicate entries for key \[|The order in patch list'
    source: the API server, kubectl
    example: >-
      failed to create typed patch object: .spec.containers[name="web"].env: duplicate entries for key [name="MODE"]
    nearMiss: duplicate entries in the table
  fix:
  - Keep one of them, in the manifest and in the live object.

- id: kustomize-too-old
  family: command-refused
  summary: this kustomize, such as the one built into kubectl, is too old to know the kustomization's field {field|of that name}
  culprit: cluster
  wordings:
  - pattern: 'json: unknown field "(?P<field>envs|includeTemplates|components|replacements|helmCharts|labels|replicas|target|patches|patch|buildMetadata|sortOptions|helmGlobals)"$'
    source: kustomize
    example:
    - 'error: json: unknown field "components"'
    - 'Error: json: unknown field "sortOptions"'
    nearMiss: 'error: json: unknown field "colour"'
  fix:
  - Use a newer kubectl or kustomize.
  next:
  - do: Compare the versions of kubectl, its kustomize and the cluster.
    run: [kubectl, version]

- id: kustomize-resource-twice
  family: command-refused
  summary: the same resource is included twice, as when two overlays or components share a base
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'may not add resource with an already registered id|there is already an entry: "'
    source: kustomize
    example: 'may not add resource with an already registered id: Deployment.v1.apps/web'
    nearMiss: added resource Deployment.v1.apps/web
  fix:
  - Include it once, or give each copy a namePrefix or a namespace of its own.

- id: kustomize-helm-off
  family: command-refused
  summary: kustomize is run without --enable-helm, which its helmCharts need
  culprit: cluster
  certain: true
  wordings:
  - pattern: '(?:`: )?must specify --enable-helm'
    source: kustomize
    example: 'trouble configuring builtin HelmChartInflationGenerator: must specify --enable-helm'
    nearMiss: kustomize build --enable-helm
  fix:
  - Pass that flag. For Argo CD, set kustomize.buildOptions in argocd-cm, and restart the repo server.

- id: manifest-is-a-web-page
  family: manifest-invalid
  summary: the URL leads to an HTML page that shows the file, and not to the raw YAML
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'error parsing https://git(?:hub|lab)\.com/\S+/(?:blob|tree)/\S+ error converting YAML to JSON: yaml: line \d+'
    source: kubectl
    example: >-
      error parsing https://github.com/acme/shop/blob/main/web.yaml: error converting YAML to JSON: yaml: line 28:
      mapping values are not allowed
    nearMiss: 'error parsing web.yaml: error converting YAML to JSON: yaml: line 28'
  fix:
  - Use the address of the raw file.

- id: manifest-value-unquoted
  family: manifest-invalid
  summary: a number or a boolean stands where a string must, so the value needs quotes
  culprit: object
  object: '{kind|Manifest}/'
  certain: true
  wordings:
  - pattern: 'cannot be handled as a (?P<kind>\w+): .*(?:ReadString: expects " or n(?:, but found [-\dtf]|, parsing)|cannot unmarshal (?:bool|number) into Go struct field \S+ of type string)|unable to decode "[^"]*": json: cannot unmarshal (?:bool|number) into Go struct field \S+ of type string'
    source: the API server
    example: >-
      Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal bool into Go struct field
      EnvVar.spec.env.value of type string
    nearMiss:
    - >-
      Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal string into Go struct field
      Port.port of type int32
    - 'Pod in version "v1" cannot be handled as a Pod: v1.EnvVar.Value: ReadString: expects " or n, but found {'
  - pattern: 'cannot unmarshal (?:bool|number) into Go struct field (?:EnvVar|ObjectMeta|ConfigMap)\.\S+ of type string|v1\.EnvVar\.Value: ReadString: expects " or n, but found [-\dtf]'
    source: the API server, quoted in part
    example: cannot unmarshal number into Go struct field EnvVar.value of type string
    nearMiss: cannot unmarshal number into Go struct field Config.port of type string
  fix:
  - Put the value in quotes; in a chart, pipe it through quote.

- id: manifest-has-tab
  family: manifest-invalid
  summary: the YAML has a tab as indentation, or an unquoted value that begins with @, % or a backtick
  culprit: object
  object: Manifest/
  wordings:
  - pattern: '(?:error parsing \S+ )?error converting YAML to JSON: yaml: (?:line \d+: )?found (?:character that cannot start any token|a tab character).*'
    source: kubectl, Helm
    example: >-
      error: error parsing web.yaml: error converting YAML to JSON: yaml: line 4: found character that cannot start
      any token
    nearMiss: 'error converting YAML to JSON: yaml: line 4: did not find expected key'
  fix:
  - Indent with spaces, and quote such a value.

- id: manifest-is-a-template
  family: manifest-invalid
  summary: 'the YAML still has a {{ }} placeholder: a template is read as it is, without being rendered'
  culprit: object
  object: Manifest/
  certain: true
  wordings:
  - pattern: '(?:error parsing \S+ )?(?:error converting YAML to JSON: )?yaml: invalid map key: map\[interface ?\{\}\]interface ?\{\}.*'
    source: kubectl, kustomize, Helm
    example: >-
      error converting YAML to JSON: yaml: invalid map key: map[interface {}]interface {}{".Values.name":interface
      {}(nil)}
    nearMiss: 'yaml: invalid map value'
  fix:
  - >-
    Render it first, as with helm template. Values files are not rendered. Braces that are meant literally need
    quotes, and no space between them.

- id: manifest-not-utf8
  family: manifest-invalid
  summary: 'the file is not plain UTF-8 text: it has another encoding, as from PowerShell''s >, or control characters'
  culprit: object
  object: Manifest/
  certain: true
  wordings:
  - pattern: '(?:error parsing \S+ )?(?:error converting YAML to JSON: )?yaml: (?:line \d+: )?(?:invalid (?:leading|trailing) UTF-8 octet|control characters are not allowed).*'
    source: kubectl, Helm, kustomize
    example: 'error converting YAML to JSON: yaml: invalid leading UTF-8 octet'
    nearMiss: 'yaml: valid UTF-8'
  fix:
  - Save it as UTF-8. Look also for a binary or an editor's hidden file in the folder.

- id: apply-with-generated-name
  family: manifest-invalid
  summary: the manifest has generateName and no name, and apply needs a name
  culprit: object
  object: Manifest/
  certain: true
  wordings:
  - pattern: 'cannot use generate name with apply'
    source: kubectl
    example: 'error: from web-: cannot use generate name with apply'
    nearMiss: 'generateName: web-'
  fix:
  - Use kubectl create, or give it metadata.name.

- id: create-finds-object
  family: command-refused
  summary: '{kind|an object} {name|of that name} already exists, and kubectl create does not update an object'
  culprit: cluster
  speakers: [kubectl]
  wordings:
  - pattern: '\(AlreadyExists\): error when creating "[^"]+": (?P<kind>[a-z]+)[\w.]* "(?P<name>[^"]+)" already exists'
    source: kubectl
    example: 'Error from server (AlreadyExists): error when creating "web.yaml": deployments.apps "web" already exists'
    nearMiss: >-
      Error from server (AlreadyExists): error when creating "web.yaml": object is being deleted: pods "web" already
      exists
  fix:
  - Use kubectl apply, if it is the same object, or choose another name.

- id: kustomize-file-outside
  family: command-refused
  summary: kustomize refuses to load {file|a file}, as it lies outside the kustomization's folder
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'security; file ''(?P<file>[^'']+)'' is not in or below'
    source: kustomize
    example: security; file '/src/web.yaml' is not in or below '/src/prod'
    nearMiss: file '/src/web.yaml' is in '/src'
  fix:
  - Move it into that folder, or give its own folder a kustomization.yaml and list the folder as a resource.

- id: kustomize-patch-has-no-target
  family: command-refused
  summary: >-
    a kustomize patch matches no single resource: its kind, name, namespace or apiVersion differs from the base's
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'failed to find unique target for patch|no resource matches strategic merge patch'
    source: kustomize
    example: >-
      no matches for Id Deployment.v1.apps/web.[noNs]; failed to find unique target for patch
      Deployment.v1.apps/web.[noNs]
    nearMiss: found the target for patch web
  - pattern: 'failed to find an object with \S+ to apply the patch'
    source: older kustomize
    example: 'Error: failed to find an object with apps_v1_StatefulSet|db to apply the patch'
    nearMiss: found an object to apply the patch
  account:
    signs:
    - no matches for (?:original|current)?id\b
    example: kustomize says no matches for Id.
    nearMiss: kubectl says no matches for kind.
  fix:
  - Give the patch the name and namespace that the resource has in the base, or select it with target.

- id: kustomization-missing
  family: command-refused
  summary: the folder {folder|that is named} has no kustomization.yaml
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'unable to find one of ''kustomization\.yaml''(?:.* in directory ''(?P<folder>[^'']+)'')?'
    source: kustomize
    example: unable to find one of 'kustomization.yaml', 'kustomization.yml' or 'Kustomization' in directory '/src/base'
    nearMiss: found 'kustomization.yaml'
  fix:
  - Name the folder that has one, or add one. Plain manifests are listed file by file, or applied with -f.

- id: kustomize-path-missing
  family: command-refused
  summary: the kustomization lists {file|a path}, which does not exist; paths are relative to its own folder
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'evalsymlink failure on ''(?P<file>[^'']+)'' ?: (?:lstat|CreateFile)'
    source: kustomize
    example: >-
      accumulating resources from 'web.yaml': evalsymlink failure on '/src/web.yaml' : lstat /src/web.yaml: no such
      file or directory
    nearMiss: evalsymlink on '/src/web.yaml'
  fix:
  - Correct the path, minding its case, and see that the file is committed.

- id: json-patch-path-missing
  family: command-refused
  summary: >-
    a JSON patch names a path that the object does not have; add does not create parents, and replace needs the key
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'operation does not apply: doc is missing (?:path|key)'
    source: kustomize, the API server
    example: 'add operation does not apply: doc is missing path: "/metadata/annotations/a": missing value'
    nearMiss: the operation applies
  fix:
  - Add the parent map or list first, or use a merge patch. A slash in a key is written ~1.

- id: kustomize-generator-has-no-base
  family: command-refused
  summary: a generator has behavior merge or replace, but no base has a ConfigMap or Secret of that name and namespace
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'does not exist; cannot merge or replace'
    source: kustomize
    example: id resid.ResId{Name:"web"} does not exist; cannot merge or replace
    nearMiss: 'behavior: merge'
  fix:
  - Give it the name and namespace that the base's has, or leave behavior out.

- id: kustomize-patches-are-strings
  family: command-refused
  summary: 'the kustomization lists bare file names under patches, where this kustomize wants entries with path:'
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'cannot unmarshal string into Go struct field Kustomization\.patches'
    source: kustomize
    example: 'json: cannot unmarshal string into Go struct field Kustomization.patches of type types.Patch'
    nearMiss: cannot unmarshal string into Go struct field Config.patches
  fix:
  - 'Write each entry as path: FILE.'

- id: kustomize-plugins-off
  family: command-refused
  summary: the kustomization uses an external plug-in, and kustomize is run with plug-ins disabled
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'external plugins disabled; unable to load'
    source: kustomize
    example: external plugins disabled; unable to load external plugin 'ksops'
    nearMiss: loaded external plugin 'ksops'
  fix:
  - do: >-
      If you trust the plug-in, which runs as a program, pass --enable-alpha-plugins and, for an exec function,
      --enable-exec.
    risk: access

- id: kustomize-needs-git
  family: command-refused
  summary: git is not installed, and kustomize needs it to fetch a remote base
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'no ''git'' program on path'
    source: kustomize
    example: 'error: no ''git'' program on path: exec: "git": executable file not found in $PATH'
    nearMiss: git is on the path
  fix:
  - Install git where kubectl or kustomize runs.

- id: exported-object-created
  family: manifest-invalid
  summary: the object is a copy of a live one, and still has the server's own metadata, such as resourceVersion
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'resourceVersion should not be set on objects to be created|metadata\.managedFields must be nil'
    source: the API server
    example: 'Error from server: resourceVersion should not be set on objects to be created'
    nearMiss: resourceVersion is 7
  fix:
  - Remove resourceVersion, uid, managedFields and creationTimestamp from its metadata.

- id: patch-lacks-merge-key
  family: manifest-invalid
  summary: an item of a list lacks {key|the key}, by which a strategic merge patch tells the items apart
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'does not contain declared merge key: (?P<key>\w+)'
    source: the API server
    example: 'error: map: map[image:web] does not contain declared merge key: name'
    nearMiss: merge key is name
  fix:
  - Give every item of that list the key. A stray dash often splits one item in two.

- id: stored-version-dropped
  family: manifest-invalid
  summary: objects are still stored as {version|an old version}, which the CRD no longer lists
  culprit: cluster
  wordings:
  - pattern: 'request to convert CR (?:from|to) an invalid group/version: (?P<version>[\w./-]+)'
    source: the API server
    example: 'Error from server: request to convert CR from an invalid group/version: example.com/v1alpha1'
    nearMiss: converted CR to v1
  fix:
  - Put that version back in the CRD, and follow the project's storage migration before dropping it.

- id: manifest-repeats-key
  family: manifest-invalid
  summary: the YAML has the key {key} twice in one mapping, as when a template adds a label again or a --- is missing
  culprit: cluster
  wordings:
  - pattern: '(?:map\[string\]interface \{\}\(nil\)|post render on files|MalformedYAMLError).*mapping key "(?P<key>[^"]+)" already defined'
    source: Kustomize
    example: 'Error: map[string]interface {}(nil): yaml: unmarshal errors: line 4: mapping key "app" already defined at line 2'
    nearMiss: mapping key "app" is defined
  fix:
  - Remove one of the two. Kustomize and Flux refuse this, though Helm lets it pass.

- id: manifest-is-a-list
  family: manifest-invalid
  summary: a document in the file is not an object, but a list with a leading dash, or plain text
  culprit: object
  object: Manifest/
  certain: true
  wordings:
  - pattern: 'error validating data: invalid object to validate|cannot unmarshal (?:array|string) into Go value of type unstructured\.detector'
    source: kubectl
    example: 'error: error validating "a.yaml": error validating data: invalid object to validate'
    nearMiss: a valid object to validate
  fix:
  - 'Begin each object with apiVersion: at the margin, with a space after the colon and no dash, and put --- between objects.'

- id: manifest-is-empty
  family: manifest-invalid
  summary: 'the input is empty: the file, the source repository or the command before the pipe gives no manifests'
  culprit: object
  object: Manifest/
  wordings:
  - pattern: 'error: no objects passed to (?:apply|create)'
    source: kubectl
    example: 'error: no objects passed to apply'
    nearMiss: '3 objects passed to apply'
  fix:
  - Mend the download, the path or the build that should give the manifests.
  next:
  - Run the command before the pipe by itself, or open the file, and read any error above this one.

- id: manifest-field-too-new
  family: manifest-invalid
  summary: 'this old kubectl or cluster has no field {field} in {type}: it is misplaced, or the manifest is written for a newer version'
  culprit: cluster
  wordings:
  - pattern: found invalid field (?P<field>\w+) for (?P<type>v\w+\.\w+)
    source: kubectl before 1.8
    example: 'error validating data: found invalid field volumes for v1.Container'
    nearMiss: found field volumes
  fix:
  - Move the field to its level, or use the manifest for this version.
  next:
  - do: Compare the versions of kubectl and the cluster.
    run: [kubectl, version]

- id: crd-newer-than-client
  family: manifest-invalid
  summary: the CRD's schema uses what this old kubectl or cluster does not understand, so its client-side validation rejects a valid manifest
  culprit: cluster
  wordings:
  - pattern: '(?:error validating data: \[?)?ValidationError\(CustomResourceDefinition\.spec\S*\): (?:invalid type for \S+JSON\w*: got "\w+", expected ""|unknown field "(?:x-kubernetes-[\w-]+|preserveUnknownFields|selectableFields|nullable)").*'
    source: kubectl
    example:
    - 'ValidationError(CustomResourceDefinition.spec.versions[0].schema): unknown field "x-kubernetes-validations" in JSONSchemaProps'
    - 'ValidationError(CustomResourceDefinition.spec.validation.items): invalid type for v1beta1.JSONSchemaPropsOrArray: got "map", expected ""'
    nearMiss: 'ValidationError(CustomResourceDefinition.spec): unknown field "nmes"'
  fix:
  - Upgrade kubectl and the cluster, or use the CRDs that the project gives for this version.
  - Or apply it with --validate=false, which leaves the checks to the server.
  next:
  - do: Compare the versions of kubectl and the cluster.
    run: [kubectl, version]

- id: manifest-nests-under-metadata
  family: manifest-invalid
  summary: the manifest's {field|spec} is indented under metadata, and belongs beside it
  culprit: cluster
  certain: true
  wordings:
  - pattern: '(?:error validating data: )?found invalid field (?P<field>spec|data|containers|template) for v1\.ObjectMeta'
    source: kubectl before 1.8
    example: 'error validating data: found invalid field data for v1.ObjectMeta'
    nearMiss: 'found invalid field label for v1.ObjectMeta'
  - pattern: '(?:error validating data: \[?)?ValidationError\([\w.]+\.metadata\): unknown field "(?P<field>spec|data|containers|template)" in \S+ObjectMeta'
    source: kubectl up to 1.24
    example: 'ValidationError(Pod.metadata): unknown field "spec" in io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'
    nearMiss: 'ValidationError(Pod.metadata): unknown field "label" in io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'
  fix:
  - 'Indent it, with all that it holds, to its own level: spec and data stand level with metadata.'
