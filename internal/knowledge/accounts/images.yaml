# Images and registries.
version: 1

records:
- id: told-wrong-architecture
  family: wrong-architecture
  summary: the image is not built for the node's CPU architecture, as an amd64 image on an ARM node, or the reverse
  account:
    signs:
    - 'exec format|no match\w* (?:manifest )?for (?:platform|linux/)|(?:\bno|missing|lacks?) (?:an? )?(?:arm|aarch)\w* (?:image|support|build)|(?:arm64|aarch64|raspberry|\bm[1-4] mac|apple m\d|graviton).{0,60}(?:not supported|crashloop)|only \w* ?for (?:amd64|x86)|(?:amd64|x86\S*)(?:.only| image.{0,30}\barm)|(?:\bno|n[o'']t|lacks?|needs?|add|provide|publish)\b.{0,30}multi.?arch|(?:crash|fail)\w* on (?:\w+ )?(?:arm64|aarch64|graviton|arm\b).{0,60}works? (?:\w+ )?on (?:x86|amd64|intel)|(?:image|container|pod).{0,30}(?:crash\w*|(?:n[o''’]t|never) (?:run|work|start)) on (?:an? |my )?(?:arm64|aarch64|graviton|raspberry)|buil[dt]\w* .{0,20}\b(?:m[1-4]|apple silicon)\b.{0,60}(?:crash|fail|dies|(?:n[o''’]t|never) (?:run|start))|(?:built|compiled) (?:only )?for (?:amd64|x86).{0,80}\b(?:arm|aarch)'
    explains: [crash, restarted, not-ready, image, start]
    example:
    - There is no arm64 image, so it dies on my Pi.
    - The pods fail on Graviton, and work on x86.
    - Built on my M1, the image crashes on EKS.
    - The image is compiled for x86, and my nodes are ARM.
    nearMiss: The arm64 image is small.
  fix:
  - Use an image that is built for that architecture, or keep the pod on nodes that fit with a nodeSelector.
  next:
  - do: Compare the nodes' architecture with the image's.
    run: [kubectl, get, nodes, -L, kubernetes.io/arch]

- id: told-tag-absent
  family: image-not-found
  summary: 'the image tag does not exist in the registry: it is misspelt, was removed, or was never published'
  account:
    signs:
    - '(?:image|\btag).{0,60}(?:(?:n[o''’]t|never|\bno) exist|(?:n[o''’]t|never|\bno) (?:been )?(?:published|pushed|found|available)|no longer (?:exists?|available)|was (?:removed|deleted)|is missing)|manifest (?:unknown|for \S+ not found)|(?:wrong|missing|non-?existent|no such|typo in the|misspel\w+) (?:image|tag)|tag mismatch|(?:image|\btag).{0,40}missing (?:on|from|in) (?:the )?(?:docker ?hub|quay|ghcr|gcr|registry)'
    - 'image|pull'
    - 'pull|tag|registry|hub'
    explains: [image]
    example:
    - The image tag 2.4 was not published.
    - The image is missing on Docker Hub.
    nearMiss: The image tag is 2.4.
  fix:
  - List the repository's tags, and use one that is there.
  next:
  - do: Read the registry's answer in the pod's events.
    run: [kubectl, describe, pod, POD]

- id: told-registry-login
  family: image-unauthorized
  summary: the private registry refuses the pull, as the pod has no valid pull secret or credentials for it
  account:
    signs:
    - 'private (?:\w+ )?(?:registry|repo|image)|pull.?secret|regcred|pull access denied|no basic auth|pull\w* .{0,40}(?:harbor|artifactory|nexus|ghcr|gitlab|\b[aeg]cr\b).{0,60}(?:unauthori|denied|\b40[13]\b)|(?:images?|repo\w*|registry) (?:is|are) (?:set to )?private'
    - unauthori[sz]ed|denied|\b40[13]\b|imagepullbackoff|errimagepull|(?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) pull|pulls? (?:\w+ )?fail|is refused|authentication required|no basic auth credentials
    explains: [image]
    example:
    - 'I can''t pull from our private registry.'
    - 'The pod says no basic auth credentials.'
    - 'The repository is private, and the pod has ErrImagePull.'
    nearMiss: We push to a private registry.
  fix:
  - Make a pull secret for that registry in the pod's namespace, and name it in imagePullSecrets.
  next:
  - do: Read the registry's answer in the pod's events.
    run: [kubectl, describe, pod, POD]

- id: told-image-only-local
  family: image-not-found
  summary: 'the image is only in the local Docker''s store, not in that of the nodes'' own runtime, such as containerd, so they try to pull it from a registry'
  account:
    signs:
    - local(?:ly.built)? (?:docker )?images?|(?:built|exists?) .{0,20}locally|errimageneverpull|image (?:that )?i (?:just )?built|(?:kind load|minikube image load|docker-env|images? import).{0,40}(?:\bfix|solv)e[sd]|docker images\W? (?:lists|shows)|local docker (?:daemon|cache|store)|images? (?:\w+ )?built (?:with|by|in|using) docker
    - minikube|\bkind\b|k3[sd]|microk8s|only locally|docker images\W? (?:lists|shows)|docker.desktop|buil[dt]\w* (?:\w+ ){0,2}local|local\w* buil[dt]|built .{0,20}locally|(?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) (?:find|use|see) (?:my |a |the )?local (?:docker )?images?
    - pull|(?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) (?:find|use|see) .{0,15}image|(?:n[o'’]t|never) (?:find|see) .{0,15}image
    explains: [image]
    example:
    - minikube tries to pull my local image.
    - k3s does not see images built with Docker.
    - I cannot use my local image.
    nearMiss: minikube has a local volume.
  fix:
  - Load it into the cluster or push it, and set imagePullPolicy to IfNotPresent.

- id: told-pull-limit
  family: image-rate-limited
  summary: the registry, such as Docker Hub, rate-limits the pulls
  account:
    signs:
    - 'toomanyrequests|pull.(?:rate.?)?(?:limit|quota)|docker(?: ?hub|\.io).{0,40}(?:limit|throttl|too many request|\b429\b)|(?:rate.?limit|throttl|too many request|\b429\b).{0,40}docker(?: ?hub|\.io)|(?:\b429\b|rate.?limit\w*).{0,20}pull\w* (?:\w+ )?images?|image pulls?.{0,30}(?:\b429\b|rate.?limit)'
    explains: [image]
    example:
    - We hit Docker Hub's rate limit.
    - We get 429 when pulling images.
    nearMiss: The image is on Docker Hub.
  fix:
  - Pull with a login, or through a mirror.

- id: told-registry-certificate
  family: registry-tls
  summary: >-
    the runtime does not trust the registry's certificate, or the registry speaks plain HTTP and is not listed as
    insecure
  account:
    signs:
    - '(?:insecure|self.signed|plain.http).{0,20}(?:regist|harbor|nexus)|(?:registry|harbor).{0,60}(?:self.signed|(?:private|internal|own|custom) ca\b)|http response to https client|(?:n[o''’]t|never|\bno) trust.{0,30}registry|registry (?:is|uses|speaks) (?:only |plain )?http\b[^:]'
    - 'pull|image'
    explains: [image]
    example: Pulls from our insecure registry fail.
    nearMiss: Pulls from our registry are slow.
  fix:
  - Give the runtime on every node the registry's CA.
  - do: Or, if the registry has no TLS and the network is trusted, give it a hosts.toml with the http address.
    risk: access

- id: told-bitnami-images-moved
  family: image-not-found
  summary: Bitnami has removed its versioned image tags from docker.io/bitnami; old ones are in bitnamilegacy
  account:
    signs:
    - 'bitnami/[\w-]+:\d|bitnami.?legacy|bitnami.{0,30}(?:images?|tags?|pulled)\b'
    - '(?:pull|image|manifest|tag).{0,80}(?:not found|unknown|no longer|removed|disappear)|removed .{0,20}(?:tags|images)|suddenly.{0,30}pull|legacy.{0,30}(?:\bfix|solv)e[sd]|bitnami/[\w-]+:\d\S*\W+not found'
    explains: [image]
    example:
    - The image bitnami/redis:7.0.5 is no longer there.
    - 'docker.io/bitnami/redis:7.0.11: not found, ImagePullBackOff'
    nearMiss: The image bitnami/redis:7.0.5 is large.
  fix:
  - Move to a maintained image. Until then use bitnamilegacy, which gets no fixes.

- id: told-armv6
  family: wrong-architecture
  summary: the CPU is ARMv6, as in a Raspberry Pi 1 or Zero, and Kubernetes's programs need ARMv7 or later
  account:
    signs:
    - '\barmv6l?\b|pi zero(?: w)?\b(?:[^ ]| [^2]|$)'
    - illegal instruction|sigill|core.?dump|dump core
    explains: [crash, restarted, not-ready, node-down, host-error]
    example: On armv6l the kubelet ends with a core dump.
    nearMiss: On aarch64 the kubelet ends with a core dump.
  fix:
  - Use a board with an ARMv7 or 64-bit CPU.

- id: told-never-pull
  family: image-never-pull
  summary: imagePullPolicy is Never, and the image is not present on the node
  account:
    signs:
    - 'errimageneverpull|not present with pull policy of never'
    explains: [image]
    example: The pod shows ErrImageNeverPull.
    nearMiss: The pod shows ErrImagePull.
  fix:
  - Load the image into the nodes' runtime under exactly that name and tag, or push it and use IfNotPresent.

- id: told-ecr-token-expired
  family: image-unauthorized
  summary: the pull secret holds an ECR login token, which expires after 12 hours
  account:
    signs:
    - '\becr\b'
    - 'token has expired|(?:after|every) (?:about )?12 ?h|next day|worked yesterday'
    - 'pull.?secret|regcred'
    explains: [image]
    example: The pull secret for ECR stops working the next day.
    nearMiss: The pull secret for ECR works.
  fix:
  - Use the kubelet's ECR credential provider, or renew the Secret on a schedule.

- id: told-aks-lacks-acr-pull
  family: image-unauthorized
  summary: the AKS kubelet identity lacks the AcrPull role on the registry, or the image's name is wrong
  account:
    signs:
    - '\bacr\b|azurecr\.io'
    - '\baks\b'
    - '(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) pull|imagepullbackoff|errimagepull'
    - 'unauthori[sz]ed|\b401\b|authentication required'
    explains: [image]
    example: AKS cannot pull from ACR, and gets 401.
    nearMiss: AKS pulls from ACR.
  fix:
  - do: Attach the registry to the cluster.
    run: [az, aks, update, --name, CLUSTER, --resource-group, GROUP, --attach-acr, REGISTRY]
    risk: access
  next:
  - do: Test the access.
    run: [az, aks, check-acr, --name, CLUSTER, --resource-group, GROUP, --acr, REGISTRY]

- id: told-docker-login-unused
  family: image-unauthorized
  summary: the credentials are only in a docker login, which the kubelet does not use; the pod has no working imagePullSecret
  account:
    signs:
    - 'docker login'
    - 'docker pull.{0,30}(?:works|succe|fine)|(?:can|able to) (?:\w+ ){0,3}docker pull'
    - 'imagepullbackoff|errimagepull|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) pull'
    unless:
    - 'x509|timeout|no such host'
    explains: [image]
    example: After docker login, docker pull works, and the pod has ImagePullBackOff.
    nearMiss: After docker login, docker pull works.
  fix:
  - Make a docker-registry Secret in the pod's namespace, and name it in imagePullSecrets.

- id: told-large-image-times-out
  family: image-pull-failed
  summary: the image is so large that its pull outlasts the kubelet's or the runtime's timeout
  account:
    signs:
    - '(?:large|big|huge|\d ?gi?b) (?:\w+ )?images?\b'
    - 'pull'
    - 'deadline exceeded|context cancel|time[ds]? ?out'
    explains: [image, creating]
    example: The pull of a 10GB image times out.
    nearMiss: The pull of a 10GB image works.
  fix:
  - Raise the kubelet's runtimeRequestTimeout, pull the image onto the nodes beforehand, or make it smaller.

- id: told-registry-named-by-service
  family: registry-dns
  summary: the registry is named by a Service, and the node that pulls the image does not use cluster DNS
  account:
    signs:
    - '(?:pull|image)\w*\W.{0,30}\.svc(?:\.cluster\.local)?(?::\d+)?/\w'
    - 'no such host|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:pull|resolve)|imagepullbackoff|errimagepull|try again'
    unless:
    - 'x509|unauthori|authentication required|openshift|docker-registry\.default\.svc:|not found|http response'
    explains: [image]
    example: It fails to pull registry.tools.svc.cluster.local:5000/web.
    nearMiss: It pulls registry.example.com/web.
  fix:
  - Name the registry by an address that the nodes resolve and reach, such as an Ingress's host or a NodePort.

- id: told-short-name-unresolved
  family: image-name-invalid
  summary: the image's name has no registry, and CRI-O has no alias or single search registry to complete it with
  account:
    signs:
    - 'short.name.{0,80}(?:did not resolve|ambiguous|enforc)|no unqualified.search registries'
    explains: [image]
    example: The pull says short-name did not resolve to an alias.
    nearMiss: The image has a short name.
  fix:
  - Write the name in full, as docker.io/library/nginx.

- id: told-schema-one-image
  family: image-pull-failed
  summary: the image has the old Docker schema 1 manifest, which newer runtimes no longer pull
  account:
    signs:
    - 'schema ?(?:version )?1\b.{0,50}(?:deprecated|disabled|not supported|no longer|removed)|manifest\.v1\+prettyjws'
    - 'image|pull'
    explains: [image]
    example: The schema 1 image is not supported.
    nearMiss: The image has schema 2.
  fix:
  - Use a newer tag, or build and push the image again.

- id: told-pull-rate-on-node
  family: image-pull-failed
  summary: the kubelet limits its own rate of pulls (registryPullQPS), and many pods start at once
  account:
    signs:
    - 'pull qps exceeded'
    explains: [image]
    example: The pods say pull QPS exceeded.
    nearMiss: The pull QPS is 5.
  fix:
  - Wait, as it tries again, or raise registryPullQPS and registryBurst in the kubelet's configuration.

- id: told-image-name-malformed
  family: image-name-invalid
  summary: the image's name is malformed, usually as a part of it is empty or is a placeholder that was not filled in
  account:
    signs:
    - invalidimagename|invalid reference format
    explains: [image]
    example: The pod shows InvalidImageName.
    nearMiss: The image has a valid name.
  fix:
  - Write it as registry/repository:tag, with the repository in lower case and no scheme.
  next:
  - do: See the name as the pod has it.
    run: [kubectl, describe, pod, POD]
