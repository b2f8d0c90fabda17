# Kustomize.
version: 1

records:
- id: kustomize-resource-is-no-object
  family: command-refused
  summary: a file that is read as a resource has no apiVersion, kind or name, as with a values file or a patch
  culprit: cluster
  wordings:
  - pattern: 'missing metadata\.name in object|missing Resource metadata'
    source: Kustomize
    example: 'Error: accumulating resources: missing metadata.name in object'
    nearMiss: metadata.name is web
  fix:
  - Complete the object, or keep the file out of resources. Without a kustomization.yaml, Flux reads every YAML file in the path.

- id: kustomization-twice-in-folder
  family: command-refused
  summary: the folder has more than one kustomization file
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'Found multiple kustomization files under'
    source: Kustomize
    example: 'Error: Found multiple kustomization files under: /src/base'
    nearMiss: Found a kustomization file
  fix:
  - Keep only one of kustomization.yaml, kustomization.yml and Kustomization.

- id: kustomize-component-misplaced
  family: command-refused
  summary: a Component is listed under resources, or a Kustomization under components
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'expected kind (?:!= )?''Component'' for path'
    source: Kustomize
    example: 'Error: accumulating components: expected kind ''Component'' for path ''/src/a'' but got ''Kustomization'''
    nearMiss: 'kind: Component'
  fix:
  - List a folder of kind Component under components, and any other under resources.

- id: kustomize-bases-loop
  family: command-refused
  summary: the kustomization includes itself or a folder above it
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'cycle detected: candidate root ''[^'']+'' contains visited root.*'
    source: Kustomize
    example: 'Error: cycle detected: candidate root ''/src'' contains visited root ''/src/prod'''
    nearMiss: cycle detected in graph
  fix:
  - Move the base to a folder of its own, beside the overlays.

- id: kustomize-patch-unreadable
  family: command-refused
  summary: a patch is neither a strategic merge patch with apiVersion, kind and name, nor a list of JSON operations
  culprit: cluster
  wordings:
  - pattern: 'unable to parse SM or JSON patch from'
    source: Kustomize
    example: 'Error: unable to parse SM or JSON patch from [spec: {}]'
    nearMiss: parsed JSON patch
  fix:
  - Correct its header or indentation. An older Kustomize also takes only one document in a patch.

- id: kustomize-patch-needs-target
  family: command-refused
  summary: a JSON patch in the kustomization has no target
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'must specify a target for (?:JSON )?patch'
    source: Kustomize
    example: 'Error: must specify a target for JSON patch'
    nearMiss: must specify a name
  fix:
  - Add a target with the kind and name of the object.

- id: kustomize-fetch-times-out
  family: command-refused
  summary: 'the git fetch of a remote base times out: it takes longer than Kustomize allows'
  culprit: cluster
  wordings:
  - pattern: hit \w+ timeout running '[^']*git.*
    source: Kustomize
    example: 'Error: accumulating resources: hit 27s timeout running ''/usr/bin/git fetch'''
    nearMiss: timeout running tests
  - pattern: evalsymlink failure on '.*hit \w+ timeout running '[^']*git.*
    source: Kustomize, which first tries the URL as a path
    example: 'evalsymlink failure on ''/src/example.com/base'' : lstat /src/example.com: no such file or directory'': hit 27s timeout running ''/usr/bin/git
      fetch'''
    nearMiss: evalsymlink failure on '/src/base'
  fix:
  - Add a longer timeout parameter to its URL, or keep a copy of the base in your repository.
  certain: true

- id: kustomize-replacement-lacks-field
  family: command-refused
  summary: the replacement's target has no field {field}
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'unable to find field "?(?P<field>[^" ]+)"? in replacement target'
    source: Kustomize
    example: 'Error: unable to find field "spec.host" in replacement target'
    nearMiss: unable to find field spec
  fix:
  - Correct the fieldPath, or set options.create to true on the target.

- id: kustomize-generator-clashes
  family: command-refused
  summary: a generator makes a ConfigMap or Secret that a base already has
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'behavior must be merge or replace'
    source: Kustomize
    example: 'Error: id resid.ResId{Name:"web"} exists; behavior must be merge or replace'
    nearMiss: 'behavior: merge'
  fix:
  - Set the generator's behavior to merge or replace.

- id: kustomization-is-empty
  family: command-refused
  summary: the kustomization file has no content, or only an apiVersion and a kind
  culprit: cluster
  certain: true
  wordings:
  - pattern: kustomization\.yaml is empty
    source: Kustomize 5
    example: 'Error: kustomization.yaml is empty'
    nearMiss: kustomization.yaml is valid
  fix:
  - 'List its resources, or write resources: [] if there are none.'

- id: kustomize-var-has-no-object
  family: command-refused
  summary: a var in the kustomization refers to an object that is not among its resources
  culprit: cluster
  certain: true
  wordings:
  - pattern: cannot be mapped to a field in the set of known resources
    source: Kustomize
    example: 'Error: var ''{HOST ~G_v1_Service {metadata.name}}'' cannot be mapped to a field in the set of known resources'
    nearMiss: is mapped to a field
  fix:
  - Match objref's apiVersion, kind, name and namespace to the object, or include the file that has it.

- id: kustomization-field-unknown
  family: command-refused
  summary: the kustomization has a field, {field}, that is misspelt, at the wrong level or newer than this kustomize
  culprit: cluster
  wordings:
  - pattern: 'invalid Kustomization: json: unknown field "(?P<field>[^"]+)"'
    source: Kustomize 5
    example: 'Error: invalid Kustomization: json: unknown field "resource"'
    nearMiss: valid Kustomization
  fix:
  - Correct the field, or update kustomize.
  next:
  - do: Compare the versions of kubectl, its kustomize and the cluster.
    run: [kubectl, version]

- id: kustomize-node-of-wrong-kind
  family: command-refused
  summary: a manifest or patch has a list where a map must be, or the reverse, usually from a stray or missing dash
  culprit: cluster
  wordings:
  - pattern: wrong [Nn]ode [Kk]ind.{0,80}(?:Mapping|Sequence|Scalar)Node
    source: Kustomize
    example: 'Error: wrong Node Kind for spec.template expected: MappingNode was SequenceNode'
    nearMiss: the node kind is a map
  fix:
  - Correct the YAML at the path that the message names.

- id: kustomize-predates-folders
  family: command-refused
  summary: this kustomize, such as the one in kubectl before 1.21, is too old to take a folder or a URL under resources
  culprit: cluster
  wordings:
  - pattern: 'rawResources failed to read Resources: Load from path \S+ failed: .*must be a file'
    source: Kustomize 2
    example: 'rawResources failed to read Resources: Load from path ../base failed: ''../base'' must be a file'
    nearMiss: Load from path a.yaml worked
  fix:
  - Update kubectl, or use a current kustomize.
  next:
  - do: Compare the versions of kubectl and the cluster.
    run: [kubectl, version]

- id: kustomize-patch-file-missing
  family: command-refused
  summary: a patch file that the kustomization lists does not exist; paths are relative to its own folder
  culprit: cluster
  wordings:
  - pattern: trouble configuring builtin Patch\w+ with config.*no such file or directory
    source: Kustomize
    example: 'trouble configuring builtin PatchTransformer with config: `path: a.yaml`: open a.yaml: no such file or directory'
    nearMiss: 'trouble configuring builtin PatchTransformer with config: bad'
  fix:
  - Correct the path, or add the file.

- id: kustomization-field-removed
  family: command-refused
  summary: the kustomization is written for an older version, and this kustomize no longer has its field {field|of that name}
  culprit: cluster
  wordings:
  - pattern: '(?:[Ee]rror|Kustomization): json: unknown field "(?P<field>commands|envCommand)"'
    source: Kustomize 2 and later
    example: 'Error: json: unknown field "envCommand"'
    nearMiss: 'Error: json: unknown field "colour"'
  fix:
  - Write the commands' output to files, and list those under the generator's files or envs.

- id: kustomize-patches-not-a-list
  family: command-refused
  summary: a kustomization's patches key is empty or not a list, as when all its entries are commented out
  culprit: cluster
  wordings:
  - pattern: 'invalid patches from (?:<nil>|map\[)'
    source: Kustomize 3
    example: 'Error: invalid patches from <nil>'
    nearMiss: 'invalid patches from a user'
  fix:
  - Remove the empty key, in the bases too, or update kustomize.
