# Which of its usual causes a rejected manifest has.
version: 1

records:
- id: url-is-of-web-page
  family: manifest-invalid
  summary: the URL is of the file's web page, so kubectl gets HTML and not the raw YAML
  account:
    narrows: [manifest-not-yaml]
    signs: ['(?:kubectl|wget|curl)\b.*https://(?:github|gitlab)\.com/\S+/blob/']
    example: |
      Cannot install

      $ kubectl apply -f https://github.com/example/app/blob/main/app.yaml
      error: error converting YAML to JSON: yaml: line 9: mapping values are not allowed in this context
    nearMiss: |
      Cannot install

      $ kubectl apply -f app.yaml
      error: error converting YAML to JSON: yaml: line 9: mapping values are not allowed in this context
  fix:
  - Use the address behind the page's Raw button.

- id: monitor-needs-prometheus-operator
  family: kind-not-served
  summary: the manifest has a ServiceMonitor or the like, and the Prometheus Operator's CRDs are not installed
  account:
    narrows: [kind-not-served]
    signs:
    - 'in version "monitoring\.coreos\.com/v1"'
    example: |
      Cannot apply

      I am installing a chart.
      error: unable to recognize "a.yaml": no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"
    nearMiss: |
      Cannot apply

      It happens on every try.
      error: unable to recognize "a.yaml": no matches for kind "Widget" in version "example.com/v1"
  fix:
  - Install the Prometheus Operator's CRDs first, or turn the monitor off in the chart's values.

- id: crd-applied-with-its-objects
  family: kind-not-served
  summary: the CRD and its custom resources are applied in one go, and the CRD is not yet established when they are checked
  account:
    narrows: [kind-not-served]
    signs:
    - '(?:second|2nd) (?:time|run|apply|attempt|try).{0,25}(?:works|succe|fine)|(?:works|succeeds).{0,25}(?:second|2nd) (?:time|run|apply|attempt|try)|(?:apply|run)\w* (?:it )?twice|crds? .{0,50}same (?:chart|file|kustomization|release|apply)'
    example: |
      Cannot apply

      It works on the second run.
      error: unable to recognize "a.yaml": no matches for kind "Widget" in version "example.com/v1"
    nearMiss: |
      Cannot apply

      It happens on every try.
      error: unable to recognize "a.yaml": no matches for kind "Widget" in version "example.com/v1"
  fix:
  - Apply the CRDs first, wait for their Established condition, and then apply the rest.

- id: diff-precedes-crds
  family: kind-not-served
  summary: a dry run or helm diff checks the custom resources before the release that brings their CRDs is installed
  account:
    narrows: [kind-not-served]
    signs:
    - 'helm[- ]diff|helmfile (?:apply|diff)|--dry-run'
    - 'in version "[\w.-]+\.(?:io|com|dev|sh|org)/v\d(?:alpha\d)?"'
    example: |
      Cannot apply

      It fails in helmfile apply on a new cluster.
      error: unable to recognize "a.yaml": no matches for kind "Widget" in version "example.com/v1"
    nearMiss: |
      Cannot apply

      It happens on every try.
      error: unable to recognize "a.yaml": no matches for kind "Widget" in version "example.com/v1"
  fix:
  - Install the CRDs first. With Helmfile, set disableValidationOnInstall on the release.

- id: crds-deleted-before-release
  family: kind-not-served
  summary: the CRDs were removed before the objects or the release that use them, so the uninstall cannot map their kinds
  account:
    narrows: [kind-not-served]
    signs:
    - 'helm (?:uninstall|delete)|unable to build kubernetes objects for delete'
    - '(?:deleted|removed) (?:the |its |all )?crds?'
    example: |
      Cannot apply

      I deleted the CRDs and then ran helm uninstall.
      error: unable to recognize "a.yaml": no matches for kind "Widget" in version "example.com/v1"
    nearMiss: |
      Cannot apply

      It happens on every try.
      error: unable to recognize "a.yaml": no matches for kind "Widget" in version "example.com/v1"
  fix:
  - Put the CRDs back.
  - do: Then, if the release is to go, uninstall it. Remove the CRDs last and only if nothing else uses them, as that deletes all their objects.
    risk: data-loss

- id: template-lacks-cluster-versions
  family: kind-not-served
  summary: helm template does not ask the cluster, so the chart's Capabilities check falls back on a removed apiVersion
  account:
    narrows: [kind-not-served]
    signs:
    - 'helm template|helmcharts|--enable-helm'
    - 'in version "(?:policy|autoscaling|batch|networking\.k8s\.io|extensions)/v\dbeta'
    - 'capabilities'
    example: |
      Cannot apply

      I use helm template, and the chart checks Capabilities.
      error: unable to recognize "a.yaml": no matches for kind "PodDisruptionBudget" in version "policy/v1beta1"
    nearMiss: |
      Cannot apply

      It happens on every try.
      error: unable to recognize "a.yaml": no matches for kind "Widget" in version "example.com/v1"
  fix:
  - Pass --kube-version and --api-versions, as the cluster has them.

- id: crd-older-than-chart
  family: manifest-invalid
  summary: the cluster's CRDs are older than the chart and lack this field, as helm upgrade does not update CRDs
  account:
    narrows:
    - manifest-field-unknown
    - manifest-field-undeclared
    signs:
    - 'unknown field "\w+" in (?:com|sh|dev|org|io\.(?:[a-jl-z]|k[a-z]))|\b(?:prometheus|alertmanager|servicemonitor|podmonitor) in version|(?:monitoring\.coreos\.com|\.(?:dev|sh))/v\w+,
      kind=|validationerror\(\w+\.spec\S*\): unknown field "\w+" in$'
    - upgrad(?:e failed|ing|ed)|helm upgrade|older version|previous(?:ly)? (?:install|version)|helm diff upgrade|n[o'’]t (?:update|upgrade) (?:the )?crds
    example: |
      Cannot apply

      It began when I upgraded the chart.
      error: error validating "a.yaml": error validating data: ValidationError(Widget.spec): unknown field "size" in com.example.v1.Widget.spec
    nearMiss: |
      Cannot apply

      It happens on every try.
      error: error validating "a.yaml": error validating data: ValidationError(Widget.spec): unknown field "size" in com.example.v1.Widget.spec
  fix:
  - Apply the CRDs of the new chart version with kubectl apply --server-side, then upgrade again.

- id: ingress-has-beta-fields
  family: manifest-invalid
  summary: the Ingress is networking.k8s.io/v1 but keeps v1beta1's serviceName and servicePort, now service.name and service.port
  account:
    narrows: [manifest-field-unknown, manifest-field-undeclared]
    signs:
    - 'unknown field "(?:\S*backend\.)?service(?:name|port)".*(?:ingress|backend)|unknown field "\S*backend\.service(?:name|port)"'
    example: |
      Cannot apply

      I changed the apiVersion.
      error: error validating "a.yaml": error validating data: ValidationError(Ingress.spec.rules[0].http.paths[0].backend): unknown field "serviceName" in io.k8s.api.networking.v1.IngressBackend
    nearMiss: |
      Cannot apply

      It happens on every try.
      error: error validating "a.yaml": error validating data: ValidationError(Widget.spec): unknown field "size" in com.example.v1.Widget.spec
  fix:
  - Write each backend as service, with name and port.number, and give each path a pathType.

- id: container-setting-on-pod
  family: manifest-invalid
  summary: a container-level securityContext setting is placed in the pod's securityContext, which has no such field
  account:
    narrows: [manifest-field-unknown, manifest-field-undeclared]
    signs:
    - 'unknown field "(?:capabilities|privileged|allowprivilegeescalation|readonlyrootfilesystem)" in \S+podsecuritycontext|unknown field "\S*spec\.securitycontext\.(?:capabilities|privileged|allowprivilegeescalation|readonlyrootfilesystem)"'
    example: |
      Cannot apply

      I am hardening the pod.
      error: error validating "a.yaml": error validating data: ValidationError(Pod.spec.securityContext): unknown field "capabilities" in io.k8s.api.core.v1.PodSecurityContext
    nearMiss: |
      Cannot apply

      It happens on every try.
      error: error validating "a.yaml": error validating data: ValidationError(Widget.spec): unknown field "size" in com.example.v1.Widget.spec
  fix:
  - Move it to each container's securityContext.

- id: pod-setting-on-container
  family: manifest-invalid
  summary: a pod-level field, such as volumes, imagePullSecrets or fsGroup, is indented under a container
  account:
    narrows: [manifest-field-unknown, manifest-field-undeclared]
    signs:
    - 'unknown field "(?:volumes|imagepullsecrets|nodeselector|tolerations|affinity|serviceaccountname|fsgroup|hostnetwork)" in \S+v1\.(?:container|securitycontext)\b|unknown field "\S*containers\[\d+\]\.(?:securitycontext\.fsgroup|volumes|imagepullsecrets|nodeselector|tolerations|affinity|serviceaccountname|hostnetwork)"'
    example: |
      Cannot apply

      I added a volume.
      error: error validating "a.yaml": error validating data: ValidationError(Pod.spec.containers[0]): unknown field "volumes" in io.k8s.api.core.v1.Container
    nearMiss: |
      Cannot apply

      It happens on every try.
      error: error validating "a.yaml": error validating data: ValidationError(Widget.spec): unknown field "size" in com.example.v1.Widget.spec
  fix:
  - Move it to the pod's spec, at the level of containers; fsGroup goes in the pod's securityContext.

- id: chart-applied-with-kubectl
  family: manifest-invalid
  summary: a Helm chart's values or templates are given to kubectl apply, which takes only rendered manifests
  account:
    narrows: [manifest-not-yaml, manifest-lacks-kind]
    signs:
    - 'error (?:validating|parsing) "?\S*(?:values[\w.-]*\.ya?ml|chart\.yaml)|kubectl (?:apply|create) -f \S*(?:values[\w.-]*\.ya?ml|chart\.yaml)'
    example: |
      Cannot apply

      I ran kubectl apply -f values.yaml
      error: error validating "a.yaml": error validating data: [apiVersion not set, kind not set]
    nearMiss: |
      Cannot apply

      It happens on every try.
      error: error validating "a.yaml": error validating data: [apiVersion not set, kind not set]
  fix:
  - Install the chart with Helm, and pass the values with its -f.

- id: compose-file-applied
  family: manifest-invalid
  summary: a Docker Compose file is given to kubectl, and it is no Kubernetes manifest
  account:
    narrows: [manifest-not-yaml, manifest-lacks-kind]
    signs:
    - '(?:error validating "|kubectl (?:apply|create) -f )\S*compose\.ya?ml'
    example: |
      Cannot apply

      I ran kubectl apply -f docker-compose.yml
      error: error validating "a.yaml": error validating data: [apiVersion not set, kind not set]
    nearMiss: |
      Cannot apply

      It happens on every try.
      error: error validating "a.yaml": error validating data: [apiVersion not set, kind not set]
  fix:
  - Convert it to Deployments and Services first, by hand or with kompose.

- id: selector-holds-version
  family: object-invalid
  summary: the immutable selector includes a version or chart label, which changes with every release
  account:
    narrows: [object-invalid, sync-changes-immutable]
    signs:
    - 'spec\.selector.*(?:app\.kubernetes\.io/version"|helm\.sh/chart"|"chart":)'
    - 'field is immutable|updates to statefulset spec for fields other than'
    example: |
      Cannot deploy

      It fails at each release.
      The Deployment "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"helm.sh/chart":"web-2"}}: field is immutable
    nearMiss: |
      Cannot deploy

      It happens on every try.
      The Deployment "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable
  fix:
  - Pin those labels, in the selector and the pod template, to the values that the live selector has.
  - do: Or keep only constant labels in the selector. That needs the workload to be deleted and created again, once.
    risk: disruption

- id: common-labels-change-selector
  family: object-invalid
  summary: Kustomize's commonLabels are also written into the selector, which is immutable
  account:
    narrows: [object-invalid, sync-changes-immutable]
    signs:
    - 'spec\.selector'
    - 'commonlabels|includeselectors\W+true'
    - 'field is immutable|updates to statefulset spec for fields other than'
    example: |
      Cannot deploy

      I added commonLabels to the overlay.
      The Deployment "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable
    nearMiss: |
      Cannot deploy

      It happens on every try.
      The Deployment "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable
  fix:
  - Add the labels with the kustomization's labels field, without includeSelectors.

- id: claim-template-changed
  family: object-invalid
  summary: the change alters the StatefulSet's volumeClaimTemplates, such as the storage size or class, and those are immutable
  account:
    narrows: [object-invalid, sync-changes-immutable]
    signs:
    - 'updates to statefulset spec for fields other than'
    - '(?:increas|resiz|expand|chang|enabl|grow)\w* .{0,30}(?:storage|persistence|volume size|disk|pvc)|persistence\.(?:size|storageclass)'
    example: |
      Cannot deploy

      I increased the storage size.
      The StatefulSet "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'template', and 'updateStrategy' are forbidden
    nearMiss: |
      Cannot deploy

      It happens on every try.
      The StatefulSet "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'template', and 'updateStrategy' are forbidden
  fix:
  - To grow the volumes, edit the claims themselves.
  - do: Then delete the StatefulSet with --cascade=orphan, which keeps its pods and claims, and apply it again.
    risk: disruption

- id: force-blanks-cluster-ip
  family: object-invalid
  summary: --force replaces the Service with an empty clusterIP, and that field is immutable
  account:
    narrows: [object-invalid, sync-changes-immutable]
    signs:
    - 'spec\.clusterips?(?:\[0\])?: invalid value: (?:""|\[\]string\(nil\))'
    - '--force|force\W+true|kubectl replace|replace=true|failed to replace'
    example: |
      Cannot deploy

      I use helm upgrade --force.
      The Service "web" is invalid: spec.clusterIP: Invalid value: "": field is immutable
    nearMiss: |
      Cannot deploy

      It happens on every try.
      The Deployment "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable
  fix:
  - Upgrade without --force, and leave clusterIP out of the template.

- id: crd-drops-stored-version
  family: object-invalid
  summary: the new CRD drops an API version that is still listed in status.storedVersions, as the objects were not migrated
  account:
    narrows: [object-invalid, sync-changes-immutable]
    signs:
    - 'status\.storedversions.*must appear in spec\.versions'
    example: |
      Cannot deploy

      I am upgrading the operator.
      The CustomResourceDefinition "a.example.com" is invalid: status.storedVersions[0]: Invalid value: "v1alpha1": must appear in spec.versions
    nearMiss: |
      Cannot deploy

      It happens on every try.
      The Deployment "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable
  fix:
  - Follow the project's storage migration on a release that still serves both versions. Do not delete the CRD, which deletes its objects.

- id: chart-holds-stray-file
  family: manifest-invalid
  summary: a stray binary or editor's file lies under templates/, and Helm renders every file there
  account:
    narrows:
    - manifest-not-utf8
    - helm-operation-refused
    signs:
    - parse error on \S*templates/(?:\S*/)?(?:\.[\w-]|\S+\.(?:swp|swo|zip|tgz|png|jar|exe|db)\b)
    example: |
      It fails

      It happens on every try.
      Error: YAML parse error on web/templates/.a.yaml.swp: error converting YAML to JSON: yaml: control characters are not allowed
    nearMiss: |
      It fails

      It happens on every try.
      Error: YAML parse error on web/templates/a.yaml: error converting YAML to JSON: yaml: control characters are not allowed
  fix:
  - Move the file away, or list it in .helmignore.

- id: secret-holds-placeholder
  family: manifest-invalid
  summary: the Secret's data still has a ${...} variable, as kubectl does not substitute them
  account:
    narrows:
    - secret-data-not-base64
    signs:
    - \$\{\w+\}|byte of \.\.\.\|\w+\}"
    - illegal base64 data at input byte 0\b
    example: |
      It fails

      The file has password: ${DB_PASS}
      Error from server (BadRequest): error when creating "s.yaml": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 0
    nearMiss: |
      It fails

      It happens on every try.
      Error from server (BadRequest): error when creating "s.yaml": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 0
  fix:
  - Fill the variables in first, as with envsubst, or make the Secret with kubectl create secret.

- id: env-has-value-and-source
  family: object-invalid
  summary: an env entry has both value and valueFrom, as when apply merges the new form with the live one
  account:
    narrows:
    - object-invalid
    signs:
    - 'valuefrom: invalid value.*may not be specified when .?value.? is not empty'
    example: |
      It fails

      It happens on every try.
      The Deployment "web" is invalid: spec.template.spec.containers[0].env[0].valueFrom: Invalid value: "": may not be specified when `value` is not empty
    nearMiss: |
      It fails

      It happens on every try.
      The Deployment "web" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0
  fix:
  - Keep one of them; if the live object has the other, set that to null in the manifest.

- id: probe-has-two-handlers
  family: object-invalid
  summary: a probe or hook has more than one handler type, as when a new one is merged with a default or the live one
  account:
    narrows:
    - object-invalid
    signs:
    - may not specify more than 1 handler type
    example: |
      It fails

      It happens on every try.
      The Deployment "web" is invalid: spec.template.spec.containers[0].livenessProbe.tcpSocket: Forbidden: may not specify more than 1 handler type
    nearMiss: |
      It fails

      It happens on every try.
      The Deployment "web" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0
  fix:
  - Set the handler that you do not want to null, in the values or the manifest.

- id: recreate-keeps-rolling-update
  family: object-invalid
  summary: the strategy becomes Recreate while rollingUpdate, which the server filled in, is still set
  account:
    narrows:
    - object-invalid
    signs:
    - 'rollingupdate: forbidden: may not be specified when strategy'
    example: |
      It fails

      It happens on every try.
      The Deployment "web" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'
    nearMiss: |
      It fails

      It happens on every try.
      The Deployment "web" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0
  fix:
  - Set rollingUpdate to null in the same change, or patch it out of the live object first.

- id: applied-manifest-has-no-name
  family: manifest-invalid
  summary: 'the manifest has no metadata.name, which apply needs: it is empty, wrongly indented, or there is only generateName'
  account:
    narrows:
    - name-is-empty
    signs:
    - 'from server for: .*resource name may not be empty|generatename'
    example: |
      It fails

      It happens on every try.
      from server for: "job.yaml": resource name may not be empty
    nearMiss: |
      It fails

      It happens on every try.
      error: resource name may not be empty
  fix:
  - Give it metadata.name or, if it has generateName, use kubectl create.

- id: volume-has-two-sources
  family: object-invalid
  summary: a volume has two source types, as when a new one is merged with a chart's default or the live one
  account:
    narrows:
    - object-invalid
    signs:
    - may not specify more than 1 volume type
    example: |
      It fails

      It happens on every try.
      The Deployment "web" is invalid: spec.template.spec.volumes[0].secret: Forbidden: may not specify more than 1 volume type
    nearMiss: |
      It fails

      It happens on every try.
      The Deployment "web" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0
  fix:
  - Set the source that you do not want to null, or give the changed volume a new name.

- id: apply-copy-too-large
  family: object-invalid
  summary: client-side kubectl apply copies the whole object into the last-applied-configuration annotation, which may have 256 KiB
  account:
    narrows: [object-invalid]
    signs:
    - 'metadata\.annotations: too long'
    example: 'The ConfigMap "a" is invalid: metadata.annotations: Too long'
    nearMiss: 'The ConfigMap "a" is invalid: metadata.name: Too long'
  fix:
  - Apply it with --server-side, or use kubectl create or replace.

- id: role-reference-changed
  family: object-invalid
  summary: a binding of that name already exists with another role, and its roleRef is immutable
  account:
    narrows: [object-invalid]
    signs:
    - 'cannot change roleref'
    example: 'The RoleBinding "a" is invalid: roleRef: Invalid value: {}: cannot change roleRef'
    nearMiss: 'The RoleBinding "a" is invalid: roleRef.name: Required value'
  fix:
  - do: Give the new binding another name.
    risk: access
  - do: Or delete the old one first; its subjects lose those rights meanwhile.
    risk: disruption

- id: job-template-changed
  family: object-invalid
  summary: a Job of that name already exists, and a Job's pod template is immutable
  account:
    narrows: [object-invalid, sync-changes-immutable]
    signs:
    - '\bjob(?:\.batch)? "[^"]+" is invalid: spec\.template: invalid value'
    example: 'The Job "load" is invalid: spec.template: Invalid value: {}: field is immutable'
    nearMiss: 'The Job "load" is invalid: spec.template: Required value'
  fix:
  - Give each run of the Job a new name, or have the finished one removed with ttlSecondsAfterFinished.

- id: generated-name-too-long
  family: object-invalid
  summary: a name or label is too long for the limit of 63 characters, usually as it is put together from a long release or object name
  account:
    narrows: [object-invalid]
    signs:
    - 'must be no more than 63 (?:characters|bytes)'
    example: 'The Service "a" is invalid: metadata.name: Invalid value: "a": must be no more than 63 characters'
    nearMiss: 'The Service "a" is invalid: spec.ports[0].targetPort: Invalid value: "a": must be no more than 15 characters'
  fix:
  - Shorten the name that it is made from, or set the chart's fullnameOverride.

- id: configuration-over-limit
  family: object-invalid
  summary: a ConfigMap or Secret may hold 1 MiB at most, and this one is larger
  account:
    narrows: [object-invalid]
    signs:
    - 'too long: (?:must have at most|may not be more than) 1048576'
    unless:
    - 'sh\.helm\.release'
    example: 'The ConfigMap "a" is invalid: []: Too long: must have at most 1048576 bytes'
    nearMiss: 'Too long: must have at most 262144 bytes'
  fix:
  - Split it, or put the files in an image or a volume.

- id: crd-has-beta-layout
  family: manifest-invalid
  summary: the CRD says apiextensions.k8s.io/v1 but keeps v1beta1's layout; v1 needs spec.versions, each with its own schema
  account:
    narrows: [manifest-field-unknown, manifest-field-missing, object-invalid]
    signs:
    - 'customresourcedefinition\.spec\): (?:unknown field "(?:version|validation|subresources|additionalprintercolumns)"|missing required field "versions")|required value: schemas are required'
    example: 'The CustomResourceDefinition "carts.example.com" is invalid: spec.versions[0].schema.openAPIV3Schema: Required value: schemas are required'
    nearMiss: 'The CustomResourceDefinition "carts.example.com" is invalid: spec.group: Required value'
  fix:
  - Generate the CRD again for v1, or take a release of the project that has it.

- id: crd-list-key-optional
  family: manifest-invalid
  summary: 'the CRD was generated by an old tool: since 1.18 a list''s key, such as a port''s protocol, must be required or have a default in the schema'
  account:
    narrows: [object-invalid]
    signs:
    - this property is in x-kubernetes-list-map-keys
    example: 'The CustomResourceDefinition "carts.example.com" is invalid: spec.validation.openAPIV3Schema.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default'
    nearMiss: 'The CustomResourceDefinition "carts.example.com" is invalid: spec.group: Required value'
  fix:
  - Use a newer release of the CRD, or generate it again with a current controller-gen.

- id: crd-preserves-from-beta
  family: manifest-invalid
  summary: 'the live CRD was made as v1beta1 and still has preserveUnknownFields: true, which the new schema does not allow'
  account:
    narrows: [object-invalid]
    signs:
    - 'spec\.preserveunknownfields: invalid value: true'
    example: 'The CustomResourceDefinition "carts.example.com" is invalid: spec.preserveUnknownFields: Invalid value: true: must be false in order to use defaults in the schema'
    nearMiss: 'The CustomResourceDefinition "carts.example.com" is invalid: spec.group: Required value'
  fix:
  - do: Set spec.preserveUnknownFields to false in the CRD. Fields that its schema lacks are then pruned.
    risk: data-loss

- id: crd-rule-too-new
  family: manifest-invalid
  summary: the cluster's version is too old for a function that the CRD's validation rule (CEL) uses
  account:
    narrows: [object-invalid]
    signs:
    - compilation failed.*undeclared reference to
    example: 'The CustomResourceDefinition "carts.example.com" is invalid: spec.validation.openAPIV3Schema.x-kubernetes-validations[0].rule: Invalid value: compilation failed: undeclared reference to ''isIP'''
    nearMiss: 'The CustomResourceDefinition "carts.example.com" is invalid: spec.group: Required value'
  fix:
  - Upgrade the cluster, or use a release of the CRD that supports its version.
  next:
  - do: Compare the versions of kubectl and the cluster.
    run: [kubectl, version]

- id: service-ports-unnamed
  family: manifest-invalid
  summary: a Service with more than one port must give each a name
  account:
    narrows: [object-invalid]
    signs:
    - 'spec\.ports\[\d+\]\.name: required value'
    example: 'The Service "web" is invalid: spec.ports[1].name: Required value'
    nearMiss: 'The Service "web" is invalid: spec.ports[1].port: Required value'
  fix:
  - Name every port.

- id: container-left-without-image
  family: manifest-invalid
  summary: a container has no image, usually as a stray dash or a patch with another name adds a second container
  account:
    narrows: [object-invalid]
    signs:
    - 'containers\[\d+\]\.image: required value'
    example: 'The Pod "web" is invalid: spec.containers[1].image: Required value'
    nearMiss: 'The Pod "web" is invalid: spec.containers[1].name: Required value'
  fix:
  - Render the manifest, and correct the container's name, dash or image.

- id: binding-subject-lacks-namespace
  family: manifest-invalid
  summary: a ServiceAccount among a binding's subjects must have its namespace, and that is missing or rendered empty
  account:
    narrows: [object-invalid]
    signs:
    - 'subjects\[\d+\]\.namespace: required value'
    example: 'The ClusterRoleBinding "web" is invalid: subjects[0].namespace: Required value'
    nearMiss: 'The ClusterRoleBinding "web" is invalid: subjects[0].name: Required value'
  fix:
  - Give the subject the ServiceAccount's namespace.

- id: selector-now-required
  family: manifest-invalid
  summary: apps/v1 requires spec.selector, which the beta versions that the manifest was written for filled in by themselves
  account:
    narrows: [manifest-field-missing, object-invalid]
    signs:
    - '(?:deployment|daemonset|statefulset|replicaset)\.spec\): missing required field "selector"|spec\.selector: required value'
    example: 'ValidationError(Deployment.spec): missing required field "selector"'
    nearMiss: 'ValidationError(Deployment.spec): missing required field "template"'
  fix:
  - Add spec.selector.matchLabels with the labels of the pod's template.

- id: required-field-misspelt
  family: manifest-invalid
  summary: it has an unknown field as well, which is usually the same one misspelt or wrongly indented
  account:
    narrows: [manifest-field-missing]
    signs:
    - 'unknown field.*missing required field|missing required field.*unknown field'
    unless:
    - 'unknown field "service(?:name|port)"|missing required field "(?:versions|selector|pathtype)"'
    example: 'error: error validating "a.yaml": error validating data: [ValidationError(Pod.spec): unknown field "container" in io.k8s.api.core.v1.PodSpec, ValidationError(Pod.spec): missing required field "containers" in io.k8s.api.core.v1.PodSpec]'
    nearMiss: 'error: error validating "a.yaml": error validating data: ValidationError(Pod.spec): missing required field "containers" in io.k8s.api.core.v1.PodSpec'
  fix:
  - Correct the spelling or the indentation of the field that is called unknown.

- id: containers-at-wrong-level
  family: manifest-invalid
  summary: the containers are missing from the pod's spec, usually as they or the spec are indented to the wrong level or misspelt
  account:
    narrows: [object-invalid]
    signs:
    - 'spec\.containers: required value'
    example: 'The Pod "web" is invalid: spec.containers: Required value'
    nearMiss: 'The Pod "web" is invalid: spec.containers[0].name: Required value'
  fix:
  - Put spec level with metadata, and containers directly under the pod's spec. Apply a patch with kubectl patch, not as a manifest.
