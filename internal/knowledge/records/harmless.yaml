# Messages that people take for the fault, and that are not.
version: 1

families:
- id: harmless-message
  title: A message only sounds like a fault
  meaning: It is printed in ordinary operation too, so whatever is wrong lies elsewhere.
  remedy: Leave it, and look at what fails.

records:
- id: other-runtime-absent
  family: harmless-message
  summary: the kubelet tries every container runtime, and reports those that the node does not use
  effect: harmless
  wordings:
  - pattern: 'Registration of the \w+ container factory failed'
    source: cAdvisor
    example: >-
      Registration of the crio container factory failed: dial unix /var/run/crio/crio.sock: connect: no such file or
      directory
    nearMiss: Registration of the node failed
  fix:
  - Leave it, and look at the last lines of the kubelet's log.

- id: nameservers-beyond-three
  family: harmless-message
  summary: the node has more than three name servers, and pods get the first three
  effect: harmless
  wordings:
  - pattern: 'Nameserver limits (?:were )?exceeded'
    source: the kubelet
    example: >-
      Nameserver limits were exceeded, some nameservers have been omitted, the applied nameserver line is: 10.0.0.1
      10.0.0.2 10.0.0.3
    nearMiss: Nameserver 10.0.0.1 does not answer
  fix:
  - Leave it, or give the kubelet a resolvConf with at most three.

- id: metrics-group-empty
  family: harmless-message
  summary: a metrics API has no metrics to offer yet, which kubectl 1.26 reports as an error
  effect: harmless
  wordings:
  - pattern: 'Got empty response for: '
    source: kubectl 1.26
    example: >-
      couldn't get resource list for external.metrics.k8s.io/v1beta1: Got empty response for:
      external.metrics.k8s.io/v1beta1
    nearMiss: Got empty response from the server
  fix:
  - Leave it, or update kubectl.

- id: client-throttles-itself
  family: harmless-message
  summary: the client throttles its own requests, usually for API discovery, when there are many API groups or its cache is not writable
  effect: harmless
  wordings:
  - pattern: 'Throttling request took [\d.]+m?s, request: GET:\S+/apis/[^/\s]+/v\w+\?timeout='
    source: client-go before 1.21
    example: 'I0301 10:00:00.000000 1 request.go:621] Throttling request took 1.1s, request: GET:https://10.0.0.4:6443/apis/batch/v1?timeout=32s'
    nearMiss: 'Throttling request took 9s, request: PUT:https://10.0.0.4:6443/api/v1/nodes/a'
  - pattern: 'due to client-side throttling, not priority and fairness'
    source: client-go
    example: >-
      I0301 10:00:00.000000 1 request.go:665] Waited for 1.1s due to client-side throttling, not priority and fairness,
      request: GET:https://10.0.0.4:6443/apis
    nearMiss: the server has received too many requests and has asked us to try again later
  fix:
  - Leave it, or update the client. If kubectl says so at every command, make ~/.kube/cache writable.

- id: watch-restarts
  family: harmless-message
  summary: a watch has ended, and the client lists again by itself
  effect: harmless
  wordings:
  - pattern: 'watch of \S+ ended with: too old resource version'
    source: client-go
    example: >-
      W0301 10:00:00.000000 1 reflector.go:302] watch of *v1.ConfigMap ended with: too old resource version: 1042 (2210)
    nearMiss: 'watch of *v1.ConfigMap failed: Unauthorized'
  fix:
  - Leave it.

- id: coredns-has-no-imports
  family: harmless-message
  summary: CoreDNS looks for optional custom settings, and there are none
  effect: harmless
  wordings:
  - pattern: 'No files matching import glob pattern'
    source: CoreDNS
    example: '[WARNING] No files matching import glob pattern: /etc/coredns/custom/*.server'
    nearMiss: No files matching the pattern were found
  fix:
  - Leave it.

- id: kubeadm-pause-image-differs
  family: harmless-message
  summary: kubeadm only notes that the runtime uses another version of the pause image, or does not report it
  effect: harmless
  wordings:
  - pattern: detected that the sandbox image "[^"]*" of the container runtime is inconsistent
    source: kubeadm
    example:
    - detected that the sandbox image "registry.k8s.io/pause:3.8" of the container runtime is inconsistent with that used by kubeadm
    - detected that the sandbox image "" of the container runtime is inconsistent with that used by kubeadm
    nearMiss: failed to get sandbox image "registry.k8s.io/pause:3.8"
  fix:
  - Nothing, as long as the runtime can pull its own.

- id: cloud-setup-unit-absent
  family: harmless-message
  summary: k3s and RKE2 only check that nm-cloud-setup is not enabled, and it is not installed
  effect: harmless
  wordings:
  - pattern: 'Failed to get unit file state for nm-cloud-setup\.service'
    source: the units of k3s and RKE2
    example: 'Failed to get unit file state for nm-cloud-setup.service: No such file or directory'
    nearMiss: Failed to start nm-cloud-setup.service
  fix:
  - Nothing. If the service fails, the reason is further down.

- id: kubelet-has-no-checkpoint-yet
  family: harmless-message
  summary: the kubelet's device manager has not written its first checkpoint yet
  effect: harmless
  wordings:
  - pattern: 'kubelet_internal_checkpoint.*checkpoint is not found'
    source: the kubelet
    example: >-
      "Failed to read data from checkpoint" checkpoint="kubelet_internal_checkpoint" err="checkpoint is not found"
    nearMiss: checkpoint is corrupted
  fix:
  - Nothing. If the kubelet fails, the reason is in another line.

- id: migration-of-unserved-version
  family: harmless-message
  summary: the API version that it was to rewrite objects in is no longer served, so the request has lapsed
  effect: harmless
  speakers: [StorageVersionMigration]
  wordings:
  - pattern: 'failed to list resources: the server could not find the requested resource'
    source: kube-storage-version-migrator
    example: 'failed to list resources: the server could not find the requested resource'
    nearMiss: 'failed to list resources: the server is currently unable to handle the request'
  fix:
  - Leave it. If those objects still need migrating, ask for a version that is served.

- id: apply-annotation-absent
  family: harmless-message
  summary: the object was not made by kubectl apply, which now adds the annotation that it needs
  effect: harmless
  wordings:
  - pattern: 'is missing the kubectl\.kubernetes\.io/last-applied-configuration annotation'
    source: kubectl
    example: >-
      Warning: resource deployments/web is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by
      kubectl apply
    nearMiss: the annotation is missing
  fix:
  - Nothing needs doing.

- id: fargate-logging-unset
  family: harmless-message
  summary: Fargate only notes that no log router is configured, which does not keep a pod from running
  effect: harmless
  wordings:
  - pattern: 'aws-logging configmap was not found(?:\. configmap "aws-logging" not found)?'
    source: EKS's Fargate scheduler
    example: Disabled logging because aws-logging configmap was not found. configmap "aws-logging" not found
    nearMiss: Successfully enabled logging for pod
  fix:
  - To ship logs, create the ConfigMap aws-logging in the namespace aws-observability.

- id: helm-kubeconfig-readable
  family: harmless-message
  summary: Helm only warns that other users of the machine can read the kubeconfig
  culprit: cluster
  effect: harmless
  wordings:
  - pattern: Kubernetes configuration file is (?:group|world)-readable
    source: Helm 3
    example: 'WARNING: Kubernetes configuration file is group-readable. This is insecure. Location: /home/dev/.kube/config'
    nearMiss: Kubernetes configuration file is missing
  fix:
  - Make the file readable by its owner alone, with chmod 600.

- id: copy-strips-leading-slash
  family: harmless-message
  summary: tar only notes that it drops the leading slash of an absolute path; kubectl cp still copies the file
  culprit: cluster
  effect: harmless
  wordings:
  - pattern: 'tar: [Rr]emoving leading [`''‘]/[''’] from member names'
    source: tar, through kubectl cp
    example: 'tar: Removing leading `/'' from member names'
    nearMiss: 'tar: Error is not recoverable'
  fix:
  - To avoid the notice, give the path relative to the container's working directory.

- id: kustomize-field-deprecated
  family: harmless-message
  summary: kustomize only warns that {field} is deprecated, and still builds
  effect: harmless
  culprit: cluster
  wordings:
  - pattern: 'Warning: ''(?P<field>bases|commonLabels|patchesStrategicMerge|patchesJson6902|vars|imageTags)'' is deprecated'
    source: Kustomize 5
    example: '# Warning: ''bases'' is deprecated. Please use ''resources'' instead.'
    nearMiss: '''bases'' is a field'
  fix:
  - Run kustomize edit fix when convenient. If the build fails, the cause is in another line.
