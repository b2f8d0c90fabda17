# Which of its usual causes a pod that crashes or waits has.
version: 1

records:
- id: nfs-squashes-chown
  family: permission-denied
  summary: the volume is an NFS share that squashes root or fixes the owner, so the container's chown is refused
  account:
    narrows: [permission-denied]
    signs:
    - 'chown\b.*not permitted|changing ownership.*not permitted'
    - '\bnfs|\befs\b'
    example: |
      Pod does not work

      The volume is on NFS.
      chown: changing ownership of '/data': Operation not permitted
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      chown: changing ownership of '/data': Operation not permitted
  fix:
  - Give the directory to the program's user on the server, run the container as that user, and turn off the step that runs chown.

- id: smb-has-fixed-modes
  family: permission-denied
  summary: the volume is an SMB share, whose owner and mode are fixed by its mount options and cannot be changed
  account:
    narrows: [permission-denied, postgres-directory-of-another-user, postgres-directory-too-open]
    signs:
    - 'azure[ -]?files?\b|\bcifs\b|\bsmb\b|\bsamba\b'
    - 'chown|chmod|ownership|(?:change|changing|invalid) permissions|wiredtiger'
    example: |
      Pod does not work

      The volume is on Azure Files.
      chown: changing ownership of '/data': Operation not permitted
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      chown: changing ownership of '/data': Operation not permitted
  fix:
  - Set uid, gid, dir_mode and file_mode in the volume's mountOptions. Give a database a block disk instead.

- id: host-path-ignores-fsgroup
  family: permission-denied
  summary: the hostPath directory belongs to root and fsGroup does not apply to it, so the non-root user cannot write there
  account:
    narrows: [permission-denied]
    signs:
    - '\bhost[ -]?path\b'
    - '(?:mkdir|create|touch|writ)\w*\b.*permission denied'
    example: |
      Pod does not work

      The PV is a hostPath.
      mkdir: cannot create directory '/data/db': Permission denied
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      mkdir: cannot create directory '/data/db': Permission denied
  fix:
  - do: If the directory is this pod's alone and none of the system's, give it to the container's user on the node. With SELinux, also label it for containers.
    risk: access

- id: openshift-gives-random-user
  family: permission-denied
  summary: OpenShift runs the container as a random non-root user, and the image expects root or its own user
  account:
    narrows: [permission-denied]
    signs:
    - '\b(?:on|in|to|using|with) (?:red ?hat )?(?:openshift|okd|ocp|rosa)\b|openshift\.io/scc\W+restricted|^\W*(?:openshift|okd|oc) v?[34]\.\d|\boc (?:new-app|logs|get|apply|create)\b'
    - '(?:mkdir|create|touch|open|chown|chmod|writ)\w*\b.*(?:permission denied|not permitted)|/\w\S* .{0,16}permission denied|eacces'
    example: |
      Pod does not work

      I deploy it on OpenShift.
      mkdir: cannot create directory '/data/db': Permission denied
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      mkdir: cannot create directory '/data/db': Permission denied
  fix:
  - Use an image made for any user id, whose directories group 0 may write, or mount an emptyDir at that path.

- id: entrypoint-needs-root
  family: permission-denied
  summary: the image's entrypoint runs su, gosu or the like, which needs root with SETUID and SETGID, and the securityContext takes those away
  account:
    narrows: [permission-denied]
    signs:
    - 'failed switching to|(?:setgroups|setgid|setuid|setresuid|initgroups)\b.{0,40}not permitted|su: must be suid|runuser: may not be used by non-root'
    example: |
      Pod does not work

      It fails at the start.
      error: failed switching to "redis": operation not permitted
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      mkdir: cannot create directory '/data/db': Permission denied
  fix:
  - Set runAsUser and runAsGroup to the user that it switches to, so that it has no need to, or use the image's rootless variant.

- id: chown-lacks-capability
  family: permission-denied
  summary: the securityContext drops all capabilities, CHOWN among them, so chown is refused even to root
  account:
    narrows: [permission-denied]
    signs:
    - 'chown\b.*not permitted'
    - 'drop\W+all\b|requireddropcapabilities|all capabilities (?:\w+ )?dropped'
    example: |
      Pod does not work

      Our policy is to drop ALL capabilities.
      chown: changing ownership of '/data': Operation not permitted
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      chown: changing ownership of '/data': Operation not permitted
  fix:
  - Turn off the step that runs chown, and set fsGroup so that the kubelet gives the volume to the pod.

- id: bitnami-volume-is-roots
  family: permission-denied
  summary: the Bitnami image runs as non-root user 1001, and its data volume belongs to root
  account:
    narrows: [permission-denied]
    signs:
    - '(?:^|[\s''"‘])/bitnami/\S*.*permission denied|permission denied.{0,20}[''" ]/bitnami/'
    example:
    - |
      Pod does not work

      The database does not start.
      mkdir: cannot create directory '/bitnami/postgresql/data': Permission denied
    - |
      Pod does not work

      Error: EACCES: permission denied, mkdir '/bitnami/redis/data'
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      mkdir: cannot create directory '/data/db': Permission denied
  fix:
  - Give the volume's directory to user 1001.
  - do: Or set volumePermissions.enabled in the chart, which does so in an init container that runs as root.
    risk: access

- id: nginx-image-needs-root
  family: permission-denied
  summary: the stock nginx image runs as a non-root user here, who may not write its cache and pid paths
  account:
    narrows: [permission-denied]
    signs:
    - '(?:/var/cache/nginx|/run/nginx\.pid).*permission denied'
    - 'nginx'
    - '\[emerg\]'
    example: |
      Pod does not work

      It does not start.
      nginx: [emerg] mkdir() "/var/cache/nginx/client_temp" failed (13: Permission denied)
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      mkdir: cannot create directory '/data/db': Permission denied
  fix:
  - Use the nginx-unprivileged image, which listens on 8080, or mount emptyDir volumes at /var/cache/nginx and /var/run.

- id: token-file-is-roots
  family: permission-denied
  summary: the projected ServiceAccount token is readable by root only, and the non-root pod sets no fsGroup
  account:
    narrows: [permission-denied]
    signs:
    - 'serviceaccount/token.{0,20}permission denied'
    unless:
    - '(?:^\s*|[{,]")fsgroup\W+\d'
    example: |
      Pod does not work

      It runs as nobody.
      WebIdentityErr: unable to read file at /var/run/secrets/eks.amazonaws.com/serviceaccount/token: permission denied
    nearMiss:
    - |
      Pod does not work

      It has been like this since Monday.
      mkdir: cannot create directory '/data/db': Permission denied
    - |
      Pod does not work

      It runs as nobody.
      fsGroup: 65534
      WebIdentityErr: unable to read file at /var/run/secrets/eks.amazonaws.com/serviceaccount/token: permission denied
  fix:
  - Set fsGroup in the pod's securityContext.

- id: seccomp-refuses-clone3
  family: permission-denied
  summary: the node's runtime is too old for the image's glibc, and its seccomp profile refuses the clone3 call that starts threads
  account:
    narrows: [permission-denied]
    signs:
    - 'pthread_create failed.*(?:not permitted|eperm)'
    example: |
      Pod does not work

      It began with the new image.
      OpenBLAS blas_thread_init: pthread_create failed for thread 1 of 8: Operation not permitted
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      mkdir: cannot create directory '/data/db': Permission denied
  fix:
  - do: Upgrade the node's container runtime, runc and libseccomp. Until then use an image on an older base.
    risk: disruption

- id: writes-into-configmap
  family: read-only-filesystem
  summary: the path is mounted from a ConfigMap or Secret, and such mounts are always read-only
  account:
    narrows: [read-only-filesystem]
    signs:
    - 'mount\w* .{0,50}(?:config ?map|secret)|(?:config ?map|secret).{0,40}mount'
    - '(?:/etc/|/conf|\.conf|\.ya?ml|\.ini|\.json|\.properties).*read-only file|erofs|(?:mkdir|chown|chmod|touch|sed)\b.*read-only file'
    unless:
    - 'readonlyrootfilesystem\W+true|mount\w*.{0,40}\b(?:inside|within|below|under|beneath) (?:an? |the |another )?read.?only'
    example:
    - |
      Pod does not work

      I mount the file from a ConfigMap.
      touch: cannot touch '/etc/app/app.conf': Read-only file system
    - |
      Pod does not work

      I mount a ConfigMap at /home/app.
      Error: EROFS: read-only file system, mkdir '/home/app/.cache'
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      touch: cannot touch '/etc/app/app.conf': Read-only file system
  fix:
  - Let an init container copy the files into an emptyDir, and mount that at the path.

- id: root-filesystem-locked
  family: read-only-filesystem
  summary: readOnlyRootFilesystem is set, and no writable volume is mounted at the path that it writes to
  account:
    narrows: [read-only-filesystem]
    signs:
    - 'readonlyrootfilesystem\W+(?:is |to |set to )?(?:true|enabled)|(?:enabl|turn)\w+ (?:on )?\W?readonlyrootfilesystem'
    example: |
      Pod does not work

      We set readOnlyRootFilesystem to true.
      mkdir: cannot create directory '/data/db': Read-only file system
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      mkdir: cannot create directory '/data/db': Read-only file system
  fix:
  - Mount an emptyDir at each path that it writes to.

- id: volume-remounted-read-only
  family: read-only-filesystem
  summary: the volume lost its storage for a while, and the kernel remounted its file system read-only
  account:
    narrows: [read-only-filesystem]
    signs:
    - 'longhorn|iscsi|\bceph|\brbd\b|openebs|portworx|vsphere'
    - 'outage|network (?:\w+ )?(?:issue|interruption|failure|partition)|suddenly|remount|(?:became|becomes|went|goes|turned) read[ -]?only'
    example: |
      Pod does not work

      After a network outage the Longhorn volume went read-only.
      mkdir: cannot create directory '/data/db': Read-only file system
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      mkdir: cannot create directory '/data/db': Read-only file system
  fix:
  - do: Once the storage is healthy, scale the workload to zero and back, so that the volume is detached and mounted anew.
    risk: disruption

- id: token-mount-under-secret
  family: read-only-filesystem
  summary: a read-only volume is mounted at /run/secrets, so the ServiceAccount token cannot be mounted beneath it
  account:
    narrows: [read-only-filesystem, container-start-failed]
    signs:
    - 'run/secrets/kubernetes\.io\S* read-only file system'
    example: |
      Pod does not work

      It does not start.
      Error: failed to create containerd container: mkdir /var/run/secrets/kubernetes.io: read-only file system
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      mkdir: cannot create directory '/data/db': Read-only file system
  fix:
  - Mount the volume in a folder below /run/secrets, or set automountServiceAccountToken to false if the pod needs no token.

- id: probe-over-ipv6
  family: probe-failing
  summary: the kubelet probes the pod's IPv6 address, and the application listens on IPv4 only
  account:
    narrows: [probe-failing]
    signs:
    - 'dial tcp \[[0-9a-f]{2,4}:[0-9a-f:]+\]:\d+: connect: connection refused'
    example: |
      Pod does not work

      It never gets ready.
      Readiness probe failed: Get "http://[fd00::5]:8080/": dial tcp [fd00::5]:8080: connect: connection refused
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Readiness probe failed: Get "http://10.0.0.1:8080/": dial tcp 10.0.0.1:8080: connect: connection refused
  fix:
  - Make it listen on [::] rather than on 0.0.0.0.

- id: probe-meets-loopback
  family: listens-on-loopback
  summary: the application listens on 127.0.0.1 only, and the kubelet probes the pod's IP
  account:
    narrows: [probe-failing]
    signs:
    - '(?:listening|running|serving|started|bound|binds?) (?:\w+ )?(?:on|at|to):? (?:https?://)?127\.0\.0\.1'
    - 'dial tcp (?:10|172|192|100)\.\S+ connect: connection refused|probe failed\W+connection refused'
    unless:
    - '(?:listening|running|serving|bound) (?:on|at|to):? (?:all addresses|(?:http://)?0\.0\.0\.0)'
    example:
    - |
      Pod does not work

      Its log says that it is running on http://127.0.0.1:8080.
      Readiness probe failed: Get "http://10.0.0.1:8080/": dial tcp 10.0.0.1:8080: connect: connection refused
    - |
      Pod does not work

      Running on http://127.0.0.1:5000
      Readiness probe failed: connection refused
    nearMiss:
    - |
      Pod does not work

      It has been like this since Monday.
      Readiness probe failed: Get "http://10.0.0.1:8080/": dial tcp 10.0.0.1:8080: connect: connection refused
    - |
      Pod does not work

      Its log says that it is running on http://127.0.0.1:8080.
      It also says: Running on all addresses (0.0.0.0)
      Readiness probe failed: Get "http://10.0.0.1:8080/": dial tcp 10.0.0.1:8080: connect: connection refused
  fix:
  - Make it listen on 0.0.0.0.

- id: probe-outruns-start
  family: probe-too-impatient
  summary: the application starts more slowly than its probe allows, so the kubelet kills it before it is up
  account:
    narrows: [probe-failing, probe-too-impatient]
    signs:
    - '(?:takes?|took|needs?) .{0,40}(?:seconds|minutes?|long|while|\ds) to (?:start|boot|load|come up|initiali)|slow (?:to )?start|start ?up (?:takes|is slow)|(?:killed|restarted) before (?:it|the \w+) (?:\w+ )?(?:start|finish|ready)|takes (?:more|longer) than .{0,25}to start|restart\w* during start'
    - '(?:liveness|startup) probe failed'
    example: |
      Pod does not work

      The app takes three minutes to start.
      Liveness probe failed: Get "http://10.0.0.1:8080/": dial tcp 10.0.0.1:8080: connect: connection refused
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Liveness probe failed: Get "http://10.0.0.1:8080/": dial tcp 10.0.0.1:8080: connect: connection refused
  fix:
  - Add a startupProbe, or raise its failureThreshold, so that it covers the slowest start.

- id: probe-times-out-under-load
  family: probe-too-impatient
  summary: under load the application is too busy or CPU-throttled to answer within the probe's timeout
  account:
    narrows: [probe-failing, probe-too-impatient]
    signs:
    - '(?:under|heavy|high|peak) (?:\w+ )?(?:load|traffic)\b|load test|cpu throttl|throttled'
    - 'probe failed.*(?:deadline exceeded|timeout|timed out)'
    example: |
      Pod does not work

      It happens only under heavy load.
      Liveness probe failed: Get "http://10.0.0.1:8080/": context deadline exceeded (Client.Timeout exceeded while awaiting headers)
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Liveness probe failed: Get "http://10.0.0.1:8080/": context deadline exceeded (Client.Timeout exceeded while awaiting headers)
  fix:
  - Raise the probe's timeoutSeconds and failureThreshold, and give the container more CPU or more replicas.

- id: probe-path-lacks-prefix
  family: probe-wrong-path
  summary: the application was moved under a context path, and the probe still asks for the path without it
  account:
    narrows: [probe-wrong-path]
    signs:
    - 'context[ _.-]?path|relative[ _-]?path|route-?prefix|base[ _-]?(?:path|href)|root[_-]?path|url[ _-]?prefix'
    - 'statuscode: 404'
    example: |
      Pod does not work

      I changed the context path to /shop.
      Readiness probe failed: HTTP probe failed with statuscode: 404
    nearMiss:
    - |
      Pod does not work

      It has been like this since Monday.
      Readiness probe failed: HTTP probe failed with statuscode: 404
    - |
      Pod does not work

      The probe asks for the root path.
      Readiness probe failed: HTTP probe failed with statuscode: 404
  fix:
  - Put the prefix in the path of each probe.

- id: oom-from-memory-volume
  family: oom-killed
  summary: files in an emptyDir with medium Memory count towards the container's memory limit
  account:
    narrows: [oom-killed]
    signs:
    - 'medium\W+memory'
    - '(?:writ|cop|download|stor)\w+ .{0,50}(?:emptydir|tmpfs|/dev/shm)'
    example: |
      Pod does not work

      It writes its downloads to an emptyDir with medium Memory.
      web-1   0/1   OOMKilled   5   5m
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      web-1   0/1   OOMKilled   5   5m
  fix:
  - Put the volume on disk, or raise the limit by as much as the files take.

- id: oom-from-file-limit
  family: oom-killed
  summary: the runtime allows about a billion open files, and the program allocates memory for each as it starts
  account:
    narrows: [oom-killed]
    signs:
    - '\b10737418(?:16|24)\b.*(?:nofile|ulimit|open files)|(?:nofile|ulimit -n|open files).*(?:\b10737418(?:16|24)\b|infinity)'
    example: |
      Pod does not work

      In the pod ulimit -n gives 1073741816.
      web-1   0/1   OOMKilled   5   5m
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      web-1   0/1   OOMKilled   5   5m
  fix:
  - Lower the limit with ulimit -n before the program starts.
  - do: Or set LimitNOFILE for the runtime's service, and restart it.
    risk: disruption

- id: script-in-configmap-not-executable
  family: command-not-executable
  summary: the script is mounted from a ConfigMap, whose files are not executable by default
  account:
    narrows: [command-not-executable]
    signs:
    - 'script.{0,60}config ?map|config ?map.{0,60}(?:script|\.sh\b)'
    - '\.(?:sh|py)\W+permission denied'
    example: |
      Pod does not work

      The script comes from a ConfigMap.
      exec: "/app/run.sh": permission denied: unknown
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      exec: "/app/run.sh": permission denied: unknown
  fix:
  - Set the volume's defaultMode to 0555, or run the script through its interpreter.

- id: program-has-file-capability
  family: command-not-executable
  summary: the program has file capabilities that the container's securityContext drops, so the kernel refuses to run it
  account:
    narrows: [command-not-executable]
    signs:
    - 'exec \S+: operation not permitted|exec user process caused\W+operation not permitted'
    - 'drop\W+all\b|capabilit|setcap|restricted|openshift'
    example: |
      Pod does not work

      We drop ALL capabilities.
      exec /usr/bin/caddy: operation not permitted
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      exec /usr/bin/caddy: operation not permitted
  fix:
  - do: Add to that container the capability that getcap shows on the file, often NET_BIND_SERVICE. Or build the image without it.
    risk: access

- id: volume-keeps-first-password
  family: bad-credentials
  summary: the data volume still holds the password of the first install, and the Secret now has another
  account:
    narrows: [database-password-refused, mongodb-login-refused, rabbitmq-login-refused]
    signs:
    - 're-?install|helm (?:uninstall|delete)|(?:existing|old|retained|previous) (?:pvc|volume|claim)|chang\w+ the (?:\w+ )?password in (?:the )?(?:secret|values)'
    example: |
      Pod does not work

      I reinstalled the chart.
      FATAL: password authentication failed for user "app"
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      FATAL: password authentication failed for user "app"
  fix:
  - Put the first password back in the Secret, or change it in the database to match. The image sets it only on an empty volume.

- id: password-encoded-with-newline
  family: secret-ends-in-newline
  summary: the password was base64-encoded with echo and no -n, so the Secret's value ends in a newline
  account:
    narrows: [database-password-refused, mongodb-login-refused, redis-password-refused]
    signs:
    - 'echo [^-\s]\S* *\| *base64 *(?:$|[^-\s]|-w)'
    example: |
      Pod does not work

      I made the value with echo example | base64
      FATAL: password authentication failed for user "app"
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      FATAL: password authentication failed for user "app"
  fix:
  - Encode it again with printf or echo -n, or use stringData.
  - do: Then restart the pods that read it.
    risk: disruption

- id: local-cluster-too-small
  family: nodes-full
  summary: the local cluster's VM has too little CPU or memory for what the pods request
  account:
    narrows: [nodes-full, request-exceeds-nodes]
    signs:
    - 'minikube|docker[ -](?:desktop|for mac)|rancher desktop|colima'
    - 'insufficient (?:cpu|memory)'
    example: |
      Pod does not work

      I run it on minikube.
      Warning FailedScheduling 0/3 nodes are available: 3 Insufficient cpu.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: 3 Insufficient cpu.
  fix:
  - Lower the requests or the replicas.
  - do: Or give the VM more CPUs and memory, and restart it.
    risk: disruption

- id: gpu-not-advertised
  family: resource-not-offered
  summary: the node has a GPU but does not advertise it, as the NVIDIA device plugin is absent or lacks the nvidia runtime
  account:
    narrows: [nodes-full, resource-not-offered]
    signs:
    - 'insufficient nvidia\.com/gpu'
    - 'nvidia-smi.{0,40}(?:works|fine|shows)|allocatable.{0,30}\b(?:0|no|zero)\b.{0,20}gpu|no devices found|could not load nvml'
    example: |
      Pod does not work

      On the node nvidia-smi works.
      Warning FailedScheduling 0/3 nodes are available: 3 Insufficient nvidia.com/gpu.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: 3 Insufficient nvidia.com/gpu.
  fix:
  - Look at the node's allocatable resources and the device plugin's log. The plugin must run there, with the NVIDIA container runtime.

- id: gpu-held-by-one-pod
  family: nodes-full
  summary: another pod holds the GPU, and a GPU goes whole to one container unless sharing is set up
  account:
    narrows: [nodes-full]
    signs:
    - 'insufficient nvidia\.com/gpu'
    - 'second (?:pod|replica|job)|(?:first|one) pod (?:runs|is running|works)|shar\w+ (?:\w+ ){0,2}gpu|rolling update'
    example: |
      Pod does not work

      The second pod stays pending.
      Warning FailedScheduling 0/3 nodes are available: 3 Insufficient nvidia.com/gpu.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: 3 Insufficient nvidia.com/gpu.
  fix:
  - Turn on time-slicing or MIG in the device plugin, or add GPUs. For a rollout, set maxSurge to 0 and maxUnavailable to 1.

- id: small-instance-has-few-addresses
  family: node-pod-limit
  summary: the EC2 instance type is so small that the VPC CNI has addresses for only a few pods
  account:
    narrows: [node-pod-limit]
    signs:
    - '\bt[234][ag]?\.(?:nano|micro|small|medium)'
    example: |
      Pod does not work

      The nodes are t3.micro.
      Warning FailedScheduling 0/3 nodes are available: 3 Too many pods.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: 3 Too many pods.
  fix:
  - Use larger instances or more of them, or turn on prefix delegation and raise maxPods.

- id: surge-pod-has-no-node
  family: pod-anti-affinity
  summary: the rolling update starts the new pod first, and the old pods that it may not run beside hold every node
  account:
    narrows: [pod-anti-affinity, hostport-conflict]
    signs:
    - 'rolling[ -]update|rollout restart|(?:during|on|after) (?:an? |the |each |every )?(?:helm )?(?:upgrade|rollout|update)'
    - 'old (?:pod|replica|one)|new (?:pod|replica)'
    unless:
    - '(?:^\s*|[{,]")maxsurge\W+0\b'
    example: |
      Pod does not work

      During a rollout the new pod stays pending.
      Warning FailedScheduling 0/3 nodes are available: 3 node(s) didn't match pod anti-affinity rules.
    nearMiss:
    - |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: 3 node(s) didn't match pod anti-affinity rules.
    - |
      Pod does not work

      During a rollout the new pod stays pending.
      maxSurge: 0
      Warning FailedScheduling 0/3 nodes are available: 3 node(s) didn't match pod anti-affinity rules.
  fix:
  - do: Set maxSurge to 0 and maxUnavailable to 1, so that an old pod goes first.
    risk: disruption

- id: replicas-outnumber-single-node
  family: pod-anti-affinity
  summary: the cluster has one node, and the required anti-affinity wants a node for each replica
  account:
    narrows: [pod-anti-affinity]
    signs:
    - '0/1 nodes are available'
    - 'minikube|docker[ -]desktop|single[ -]node|kind cluster'
    - '\b(?:[2-9]|two|three) (?:replicas|servers|members)|replicas?\w*\W+[2-9]'
    example: |
      Pod does not work

      I run three replicas on minikube.
      0/1 nodes are available: 1 node(s) didn't match pod anti-affinity rules.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      0/1 nodes are available: 1 node(s) didn't match pod anti-affinity rules.
  fix:
  - Run one replica, make the anti-affinity preferred, or add nodes.

- id: k3s-traefik-holds-ports
  family: hostport-conflict
  summary: k3s's ServiceLB takes a host port for each LoadBalancer Service, and another, often Traefik's, already has this one
  account:
    narrows: [hostport-conflict]
    signs:
    - 'svclb'
    example: |
      Pod does not work

      The svclb pods are pending.
      Warning FailedScheduling 0/3 nodes are available: 3 node(s) didn't have free ports for the requested pod ports.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: 3 node(s) didn't have free ports for the requested pod ports.
  fix:
  - Give the Service other ports.
  - do: Or start k3s with traefik or servicelb disabled, if something else takes its place.
    risk: disruption

- id: sidecar-lacks-request
  family: hpa-request-missing
  summary: a sidecar container has no resource request, and the autoscaler needs one on every container of the pod
  account:
    narrows: [hpa-request-missing]
    signs:
    - 'sidecar|linkerd-proxy|istio-proxy|daprd|cloud-?sql-proxy|\benvoy\b'
    example: |
      Pod does not work

      It began when we added the Linkerd sidecar.
      failed to get cpu utilization: missing request for cpu
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      failed to get cpu utilization: missing request for cpu
  fix:
  - Give the sidecar a request, in its injector's settings if it is injected. Or use a ContainerResource metric for the main container.

- id: trust-wildcard-under-equals
  family: workload-identity-failed
  summary: the role's trust policy has a wildcard under StringEquals, which takes it literally; it needs StringLike
  account:
    narrows: [cloud-distrusts-account]
    signs:
    - 'stringequals'
    - 'system:serviceaccount:\S*\*'
    unless:
    - 'stringlike"? ?: ?\{|\btest\W+stringlike'
    example: |
      Pod does not work

      The trust policy has StringEquals with system:serviceaccount:shop:* as the subject.
      AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity
    nearMiss:
    - |
      Pod does not work

      It has been like this since Monday.
      AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity
    - |
      Pod does not work

      The trust policy has StringEquals for the audience, and StringLike: {sub: system:serviceaccount:shop:*} too.
      AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity
  fix:
  - do: Name the exact namespace and ServiceAccount in the condition. A wildcard works only under StringLike.
    risk: access

- id: trust-names-old-cluster
  family: workload-identity-failed
  summary: the cluster was made anew and has a new OIDC issuer, while the cloud identity still trusts the old one
  account:
    narrows: [cloud-distrusts-account, aws-oidc-provider-missing]
    signs:
    - '(?:re-?creat|rebuil)\w+ (?:\w+ ){0,2}cluster|cluster (?:\w+ ){0,2}(?:re-?created|rebuilt)'
    example: |
      Pod does not work

      We recreated the cluster yesterday.
      AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity
  fix:
  - do: Register the new cluster's issuer with the cloud, and name it in the role's trust policy or federated credential.
    risk: access

- id: pod-falls-back-on-node-role
  family: workload-identity-failed
  summary: the pod acts as the node's instance role, as its ServiceAccount's IAM role was not injected or its SDK ignores it
  account:
    narrows: [aws-action-denied, controller-credentials-refused]
    signs:
    - 'assumed-role/\S+/i-[0-9a-f]{8}'
    - '\birsa\b|eks\.amazonaws\.com/role-arn|pod identity|iamserviceaccount'
    example: |
      Pod does not work

      We set up IRSA for it.
      AccessDenied: User: arn:aws:sts::1:assumed-role/eks-node-role/i-0abc12345 is not authorized to perform: s3:GetObject
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      AccessDenied: User: arn:aws:sts::1:assumed-role/eks-node-role/i-0abc12345 is not authorized to perform: s3:GetObject
  fix:
  - Check that the pod uses the ServiceAccount that has the role, and that its AWS SDK is recent.
  - do: Then restart the pod, as the role is injected only when it is created.
    risk: disruption

- id: pod-started-before-role-agent
  family: workload-identity-failed
  summary: the pod got the node's instance role instead of its own, as kube2iam or kiam was not yet intercepting its calls
  account:
    narrows: [aws-action-denied, controller-credentials-refused]
    signs:
    - 'assumed-role/\S+/i-[0-9a-f]{8}'
    - 'kube2iam|\bkiam\b|iam\.amazonaws\.com/role'
    example: |
      Pod does not work

      We use kube2iam.
      AccessDenied: User: arn:aws:sts::111122223333:assumed-role/nodes/i-0abc12345def is not authorized to perform: sqs:ReceiveMessage
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      AccessDenied: User: arn:aws:sts::111122223333:assumed-role/nodes/i-0abc12345def is not authorized to perform: sqs:ReceiveMessage
  fix:
  - See that the agent runs on that node, with its iptables rule on the pods' interface.
  - do: Then restart the pod. A startup taint on new nodes prevents the race.
    risk: disruption

- id: nfs-directory-of-another-user
  family: permission-denied
  summary: the directory on the NFS volume has another owner, and fsGroup does not apply there, so the container's user may not write
  account:
    narrows: [permission-denied]
    signs:
    - '(?:mkdir|touch|(?:cannot|can''t|could not|unable to) create)\b.*permission denied'
    - '\bnfs\b'
    example: |
      Pod does not work

      The claim is on NFS.
      mkdir: cannot create directory '/data/db': Permission denied
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      mkdir: cannot create directory '/data/db': Permission denied
  fix:
  - Give the directory to the container's user or group on the server, or run the container as its owner.

- id: auth-answer-overflows-buffer
  family: program-misconfigured
  summary: its response headers, with tokens or cookies, are too large for nginx's proxy buffer
  account:
    narrows: [nginx-auth-service-fails]
    signs:
    - 'too big header|headers? (?:\w+ ){0,2}too (?:large|big)'
    example: |
      Pod does not work

      The session headers are too large, it seems.
      [error] 31#31: *9 auth request unexpected status: 502 while sending to client
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      [error] 31#31: *9 auth request unexpected status: 502 while sending to client
  fix:
  - Raise proxy-buffer-size, as to 16k, on this Ingress and on the auth service's.

- id: volume-refuses-chown
  family: permission-denied
  summary: the volume does not allow chown or chmod, usually as NFS squashes root or the container is not root
  account:
    narrows: [permission-denied]
    signs:
    - '(?:chown\b|changing ownership|could not change permissions of|chmod: changing permissions).*not permitted|(?:chang\w+|set\w*) (?:the )?(?:owner|permissions)\w* (?:of|on|for) .*not permitted'
    example:
    - 'chown: changing ownership of ''/data'': Operation not permitted'
    - |
      Pod does not work

      chown: /data: Operation not permitted
    nearMiss: 'mkdir: cannot create directory ''/data'': Permission denied'
  fix:
  - Run as the user that owns the volume's directory, or keep the data in a subdirectory that the program makes itself.
  next:
  - do: See the volume's type and the pod's securityContext.
    run: [kubectl, get, pod, POD, -o, yaml]

- id: script-on-read-only-mount
  family: command-not-executable
  summary: the script is on a read-only mount, such as a ConfigMap, so chmod cannot make it executable
  account:
    narrows: [permission-denied, read-only-filesystem, command-not-executable]
    signs:
    - 'chmod\b.*\.sh\W+read-only file'
    - '\.sh\W+permission denied'
    example: "chmod: /scripts/go.sh: Read-only file system\nsh: /scripts/go.sh: Permission denied"
    nearMiss: 'sh: /scripts/go.sh: Permission denied'
  fix:
  - Set the volume's defaultMode to 0555, and drop the chmod.

- id: data-volume-is-roots
  family: permission-denied
  summary: the image runs as a non-root user, and its data volume has another owner, usually root
  account:
    narrows: [permission-denied]
    signs:
    - '(?:/var/lib/(?:grafana|postgresql|pgsql|mysql|rabbitmq|kafka|zookeeper|influxdb|clickhouse|mongo|redis)|/var/jenkins_home|/var/opt/mssql|/usr/share/(?:elastic|open)search/data|/nexus-data|/data/db|(?:^|[\s"''=])/prometheus/|mkdir\b.{0,30}/data\b).*permission denied|accessdeniedexception: \S*/data\b|(?:cannot|can.t|unable to) (?:create|touch).{0,30}[\s''‘]/(?:config|data|pgdata|storage)\b.*permission denied|permission denied(?:, \w+|:) \W?/(?:data|config|home/node/\.\w+|var/lib/\w+)\b'
    example:
    - 'mkdir: cannot create directory ''/var/lib/grafana/plugins'': Permission denied'
    - |
      Pod does not work

      Error: EACCES: permission denied, mkdir '/data/uploads'
    nearMiss:
    - 'open /etc/app.conf: permission denied'
    - 'open /etc/prometheus/rules.yml: permission denied'
  fix:
  - Set the pod's fsGroup to the image's group.
  - do: On NFS and host paths, which ignore fsGroup, change the directory's owner if it is this pod's alone.
    risk: access

- id: mount-hides-command
  family: command-missing
  summary: a volume is mounted over the image's directory, which hides the command that was there
  account:
    narrows: [command-missing, file-missing]
    signs:
    - 'mount\w* (?:in|on|at|into|to|over) the same (?:dir|folder|path)|(?:after|when|once) (?:i |we )?(?:add|mount)\w* (?:a |the |my )?(?:config ?map|volume)|works without (?:the )?(?:volume|mount|config ?map)'
    - 'no such file|not found'
    unless:
    - '\$path'
    example: "It works without the volume.\nexec /srv/run: no such file or directory"
    nearMiss: 'exec /srv/run: no such file or directory'
  fix:
  - Mount the volume elsewhere, or mount single files with subPath.

- id: nested-mount-is-read-only
  family: read-only-filesystem
  summary: one volume is mounted inside another that is read-only, so the runtime cannot make the nested mount point
  account:
    narrows: [read-only-filesystem]
    signs:
    - 'mount\w*.{0,40}\b(?:inside|within|below|under|beneath) (?:an? |the |another )?read.?only|(?:make|create) mount ?point.{0,200}read-only file|error mounting .{0,300}mkdir\w* .{0,300}read-only file'
    - 'read-only file'
    unless:
    - 'run/secrets/kubernetes\.io\S* read-only'
    example: |
      Pod does not work

      It is mounted inside a read-only volume.
      mkdir /srv/a/b: read-only file system
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      mkdir /srv/a/b: read-only file system
  fix:
  - Mount the two side by side, merge them in a projected volume, or have an init container make the inner directory first.

- id: probe-kills-database-at-setup
  family: probe-too-impatient
  summary: the liveness probe probably asks before the database has finished its first start, and kills it
  account:
    narrows: [database-socket-absent]
    signs:
    - liveness probe failed.*(?:socket|no response)
    example: |
      Pod does not work

      Liveness probe failed: ERROR 2002 (HY000): Can't connect to local server through socket '/run/mysqld/mysqld.sock' (2)
    nearMiss: |
      Pod does not work

      ERROR 2002 (HY000): Can't connect to local server through socket '/run/mysqld/mysqld.sock' (2)
  fix:
  - Add a startupProbe that allows several minutes.
  next:
  - do: Read the log of the run that failed.
    run: [kubectl, logs, POD, --previous]

- id: probe-speaks-tls-to-plain
  family: probe-wrong-protocol
  summary: the probe's scheme is HTTPS, and the port serves plain HTTP
  account:
    narrows: [probe-failing]
    signs:
    - 'probe failed.*http response to https client'
    example: |
      Pod does not work

      Readiness probe failed: server gave HTTP response to HTTPS client
    nearMiss: |
      Pod does not work

      Readiness probe failed: connection refused
  fix:
  - Set the probe's scheme to HTTP, or turn on TLS in the application.

- id: refused-caller-is-probe
  family: probe-wrong-path
  summary: 'the caller is the kubelet''s probe, which sends no credentials to a path that requires authentication'
  account:
    narrows: [credentials-refused]
    signs:
    - '\b40[13]\b.{0,80}kube-probe/|kube-probe/.{0,80}\b40[13]\b'
    example: |-
      Pod does not start

      The access log has GET /ping 401 kube-probe/1.30.
      ERROR request failed: 401 Unauthorized
    nearMiss: |-
      Pod does not start

      ERROR request failed: 401 Unauthorized
  fix:
  - 'Probe a path that needs no login.'

- id: kafka-client-reads-tls-as-size
  family: program-misconfigured
  summary: 'the Kafka client probably speaks plaintext to a TLS listener, and reads the answer as the size of a huge message'
  account:
    narrows: [heap-exhausted]
    signs:
    - 'kafka\.common\.(?:network\.networkreceive|memory\.memorypool)|confluent\.cloud|\bmsk\b|sasl_ssl|(?:tls|ssl) (?:listener|broker)'
    - 'admin.?client|producer-network|consumer|kafka.connect'
    - 'start|connect'
    example: |-
      Client crashes

      My Kafka consumer dies as it connects to the TLS listener.
      java.lang.OutOfMemoryError: Java heap space
    nearMiss: |-
      Client crashes

      java.lang.OutOfMemoryError: Java heap space
  fix:
  - 'Set the client''s security.protocol to SSL or SASL_SSL, as the listener has it, before you raise the heap.'

- id: copy-runs-as-container-user
  family: permission-denied
  summary: 'kubectl cp and exec run as the container''s user, not as yours, and that user may not write there'
  account:
    narrows: [permission-denied]
    signs:
    - '(?:kubectl|\boc) (?:\S+ ){0,2}(?:cp|rsync)\b'
    - '\btar: .*(?:permission denied|not permitted)'
    example: |-
      kubectl cp fails

      tar: app.conf: Cannot open: Permission denied
    nearMiss: |-
      The pod fails

      tar: app.conf: Cannot open: Permission denied
  fix:
  - 'Copy to a folder that this user may write, such as /tmp.'
