# Ways in which any program meets the walls of its container, or a default of Kubernetes.
version: 1

families:
- id: program-misconfigured
  title: A program reports a well-known mistake in how it is deployed
  meaning: It meets a default of Kubernetes, or of a common proxy or server, that does not suit it.
  remedy: Change the setting that the finding names.

records:
- id: service-link-overrides
  family: program-misconfigured
  summary: a service link, the environment variable NAME_PORT=tcp://…, overrides its setting
  effect: fatal
  wordings:
  - pattern: '(?i)(?:invalid|pars|NumberFormat|convert|integer|not a valid).*["'' ]tcp://(?:[\dx*]+(?:\.[\dx*]+){3}|[\[<]\w+[\]>]):\d+(?:["''`]|$)|[\w\] ]:tcp://\d+\.\d+\.\d+\.\d+:\d'
    source: any program that reads NAME_PORT
    example:
    - "ValueError: invalid literal for int() with base 10: 'tcp://10.96.4.7:8080'"
    - 'parsing "tcp://x.x.x.x:8080": invalid syntax'
    nearMiss: connecting to tcp://10.96.4.7:8080
  - pattern: 'port is deprecated\. Please use KAFKA_'
    source: Confluent's Kafka image
    example: port is deprecated. Please use KAFKA_ADVERTISED_LISTENERS instead.
    nearMiss: port is deprecated. Please use listen instead
  - pattern: '(?i)\btcp\W{0,2} is not a valid port|invalid port\W{1,12}tcp://|port\b.{0,40}\bgot\W{1,3}tcp://'
    source: Gunicorn and others
    example: 'Error: ''tcp'' is not a valid port number.'
    nearMiss: '''http'' is not a valid port number'
  - pattern: '(?i)port\b.{0,80}\b(?:received|was|got|value)\W{1,3}(?:type string \W+)?(?:tcp|udp)://\d|(?:invalid|pars|NumberFormat|convert).*["'' ]udp://\d+(?:\.\d+){3}:\d+["''`]'
    source: Node.js, Spring and others
    example:
    - 'RangeError: options.port should be >= 0 and < 65536. Received type string (''tcp://10.96.4.7:3000'').'
    - 'parsing "udp://10.96.4.7:8125": invalid syntax'
    nearMiss: listening on port 80, upstream tcp://10.96.4.7:80
  fix:
  - Set enableServiceLinks to false in the pod's spec, set the variable yourself, or rename the Service.

- id: vault-sealed
  family: program-misconfigured
  summary: Vault is sealed, as it is until it is initialised and after each restart, and serves nothing until it is unsealed
  effect: lasting
  wordings:
  - pattern: 'Vault is sealed|barrier is sealed|Sealed +true'
    source: Vault
    example: 'Code: 503. Errors: * Vault is sealed'
    nearMiss: 'core: vault is unsealed'
  fix:
  - do: Unseal each Vault pod, after `vault operator init` if it is new; auto-unseal spares this at every restart.
    run: [vault, operator, unseal]

- id: account-token-unmounted
  family: program-misconfigured
  summary: its ServiceAccount token is not mounted, usually as automountServiceAccountToken is false or it runs outside a pod
  wordings:
  - pattern: 'serviceaccount/(?:token|namespace|ca\.crt): no such file'
    source: Kubernetes clients
    example: 'open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory'
    nearMiss: 'open /var/run/secrets/shop/token: no such file or directory'
  fix:
  - do: Set automountServiceAccountToken to true in the pod's spec.
    risk: access

- id: client-finds-no-cluster
  family: program-misconfigured
  summary: its ServiceAccount token is not mounted, so it finds no cluster to talk to
  speakers: [any-container]
  wordings:
  - pattern: 'no configuration has been provided, try setting KUBERNETES_MASTER'
    source: client-go
    example: >-
      unable to get kubeconfig: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER
      environment variable
    nearMiss: no configuration has been provided for the cache
  fix:
  - do: Set automountServiceAccountToken to true in the pod's spec.
    risk: access

- id: api-not-served
  family: program-misconfigured
  summary: 'it asks for an API that the cluster does not serve: its CRD is missing, or that API version was removed or is not there yet'
  speakers: [any-container]
  wordings:
  - pattern: 'if kind is a CRD, it should be installed|Is the CRD installed|no matches for kind "\w+" in (?:version|group)'
    source: controller-runtime
    example: 'unable to start manager: no matches for kind "Certificate" in version "cert-manager.io/v1"'
    nearMiss: no matches for selector app=web
  - pattern: '[Ff]ailed to (?:list|watch) (?:\*v\w+\.\w+: .*|\w+s:? )the server could not find the requested resource'
    source: client-go
    example:
    - >-
      E0301 10:00:00.000000 1 reflector.go:138] Failed to list *v1beta1.Ingress: the server could not find the requested
      resource
    - >-
      E0301 10:00:00.000000 1 reflector.go:205] "Failed to watch" err="failed to list *v1.Pool: the server could not
      find the requested resource"
    - 'level=error msg="Failed to list jobs: the server could not find the requested resource"'
    nearMiss: 'Failed to list *v1.Pod: context canceled'
  fix:
  - >-
    Install the CRDs of this version of the program or, if the API is a built-in one that was removed, upgrade the
    program.
  next:
  - do: See which API versions are served.
    run: [kubectl, api-versions]

- id: lease-lost
  family: program-misconfigured
  summary: the API server, or etcd behind it, answers too slowly for it to renew its leader lease
  wordings:
  - pattern: '[Ff]ailed to renew lease\b.*(?:deadline exceeded|timed out)|leader ?election lost'
    source: client-go
    example:
    - F0301 10:00:00.000000 1 server.go:205] leaderelection lost
    - >-
      E0301 10:00:00.000000 1 leaderelection.go:299] "Failed to renew lease" lock="shop/lock" err="context deadline
      exceeded"
    nearMiss: successfully renewed lease shop/lock
  fix:
  - Look at etcd's disk latency and the API server's load, and at this container's CPU limit; or lengthen the lease.
  next:
  - do: See whether the API server and etcd are healthy, and read their logs from that time.
    run: [kubectl, get, --raw, "/readyz?verbose"]

- id: windows-line-endings
  family: program-misconfigured
  summary: its script has Windows line endings
  wordings:
  - pattern: '(?:\^M|\\r)[''"’]?: (?:bad interpreter|No such file|command not found)'
    source: shells
    example: '/usr/bin/env: ''bash\r'': No such file or directory'
    nearMiss: "/usr/bin/env: 'bash': No such file or directory"
  fix:
  - Convert the script to LF, and rebuild the image or the ConfigMap.

- id: environment-too-large
  family: program-misconfigured
  summary: 'its environment is too large: Linux allows 128 KiB for one variable or argument'
  wordings:
  - pattern: '\bexec /\S+: argument list too long|exec user process caused:? "?argument list too long'
    source: runc
    example: 'exec /bin/sh: argument list too long'
    nearMiss: '/bin/rm: Argument list too long'
  fix:
  - Mount large values as files. If it is the variables of thousands of Services, set enableServiceLinks to false.

- id: shared-memory-exhausted
  family: program-misconfigured
  summary: 'its shared memory is used up: /dev/shm has only 64Mi in a container by default'
  wordings:
  - pattern: 'could not resize shared memory segment(?:.*No space left on device)?|insufficient shared memory \(shm\)|out of shared memory\. Please try to raise'
    source: PyTorch, PostgreSQL
    example:
    - 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'
    - 'ERROR: could not resize shared memory segment "/PostgreSQL.1" to 8388608 bytes: No space left on device'
    nearMiss: selecting dynamic shared memory implementation ... posix
  fix:
  - Mount an emptyDir with medium Memory at /dev/shm.

- id: metadata-hop-limit
  family: program-misconfigured
  summary: a hop limit of 1 keeps it from the instance metadata service (IMDSv2)
  effect: lasting
  wordings:
  - pattern: '(?i)failed to (?:introspect|get|fetch) (?:vpc ?ID|region).*(?:EC2Metadata|ec2imds|instance metadata)'
    source: AWS Load Balancer Controller
    example: 'unable to initialize AWS cloud: failed to introspect vpcID from EC2Metadata'
    nearMiss: failed to get region from the configuration
  fix:
  - Give it the region and the VPC id as arguments.
  - do: Or raise the instances' metadata hop limit to 2, which lets every pod reach the node's role.
    risk: access

- id: threads-exhausted
  family: program-misconfigured
  summary: it has reached its limit on threads and processes (pids), and may start no more
  wordings:
  - pattern: 'unable to create (?:new )?native thread|failed to create new OS thread|fork: (?:retry: )?Resource temporarily unavailable|can''t start new
      thread|pthread_create failed: Resource temporarily unavailable'
    source: Java, Go, shells, Python
    example:
    - 'java.lang.OutOfMemoryError: unable to create native thread'
    - 'runtime/cgo: pthread_create failed: Resource temporarily unavailable'
    nearMiss: 'java.lang.OutOfMemoryError: Java heap space'
  fix:
  - Find what leaks them, or raise the kubelet's podPidsLimit. Their stacks count against the memory limit, so a larger heap makes it worse.

- id: java-off-heap-exhausted
  family: program-misconfigured
  summary: Java's memory outside the heap is used up
  wordings:
  - pattern: 'OutOfMemoryError: (?:Metaspace|Compressed class space|.*[Dd]irect buffer memory)'
    source: Java
    example: 'java.lang.OutOfMemoryError: Metaspace'
    nearMiss: 'java.lang.OutOfMemoryError: Java heap space'
  fix:
  - >-
    Raise -XX:MaxMetaspaceSize or -XX:MaxDirectMemorySize, whichever the error is about, and the memory limit with it;
    not the heap.

- id: runtime-too-old
  family: program-misconfigured
  summary: it was built for a newer runtime than its image has
  wordings:
  - pattern: 'UnsupportedClassVersionError|You must install or update \.NET to run'
    source: Java, .NET
    example: >-
      java.lang.UnsupportedClassVersionError: Shop has been compiled by a more recent version of the Java Runtime
    nearMiss: java.lang.UnsupportedOperationException
  fix:
  - Use a base image with the runtime that it was built for, or build it for the image's.

- id: user-not-in-passwd
  family: program-misconfigured
  summary: it runs under a user id that has no entry in the image's /etc/passwd, as runAsUser or OpenShift sets an arbitrary one
  wordings:
  - pattern: 'getpwuid\(\): uid not found|user: unknown userid \d|could not look up effective user ID|uv_os_get_passwd returned ENOENT|No user exists for uid'
    source: Python, Go, PostgreSQL, Node, ssh
    example: "KeyError: 'getpwuid(): uid not found: 1000680000'"
    nearMiss: 'user not found: alice'
  fix:
  - >-
    Set runAsUser to a user that the image has or, where ids are assigned as on OpenShift, set the variables USER and
    HOME.

- id: ipv6-turned-off
  family: program-misconfigured
  summary: it listens on IPv6, which the node has turned off
  wordings:
  - pattern: '\[::\]:\d+.*(?i:address family not supported)'
    source: nginx, Go
    example: 'nginx: [emerg] socket() [::]:80 failed (97: Address family not supported by protocol)'
    nearMiss: listening on [::]:80
  - pattern: 'socket\b.*Address family not supported by protocol'
    source: HAProxy, nginx
    example: 'cannot create receiving socket (Address family not supported by protocol) [:::80]'
    nearMiss: 'socket bound to [:::80]'
  - pattern: '(?i)\b(?:bind|listen)\w*\b.*\[::1?\]:\d+.*cannot assign requested address\)?'
    source: nginx, Go
    example: 'listen tcp [::1]:9000: bind: cannot assign requested address'
    nearMiss: 'dial tcp [::1]:5432: connect: cannot assign requested address'
  fix:
  - Have it listen on 0.0.0.0 alone.

- id: listens-on-foreign-address
  family: program-misconfigured
  summary: it listens on an address that is not its pod's
  wordings:
  - pattern: '(?i)\b(?:bind|listen)\w*\b.*(?:cannot assign requested address|EADDRNOTAVAIL)'
    source: libc
    example: 'listen tcp 192.0.2.7:8080: bind: cannot assign requested address'
    nearMiss: 'dial tcp [::1]:5432: connect: cannot assign requested address'
  fix:
  - >-
    Have it listen on 0.0.0.0, or on status.podIP through the downward API; the address of a Service or a node is not
    the pod's.

- id: replaces-mounted-file
  family: program-misconfigured
  summary: it tries to replace a file that is a mount of its own
  wordings:
  - pattern: '(?i)(?:rename|can(?:no|'')t move|\bmv: ).*/.*resource busy'
    source: libc
    example: 'sed: cannot rename /etc/shop/sedX1: Device or resource busy'
    nearMiss: 'umount /data: device or resource busy'
  fix:
  - Mount the file elsewhere, and copy it to an emptyDir for the program to change.

- id: platform-needs-emulation
  family: wrong-architecture
  summary: its image is for another CPU architecture, and fails under emulation
  effect: fatal
  wordings:
  - pattern: 'qemu: uncaught target signal|rosetta error: |qemu-\w+: Could not open ''/lib'
    source: QEMU, Rosetta
    example: 'qemu: uncaught target signal 11 (Segmentation fault) - core dumped'
    nearMiss: starting qemu-system-x86_64
  fix:
  - Use an image that is built for the node's architecture.

- id: worker-timed-out
  family: program-misconfigured
  summary: Gunicorn kills a worker that is silent for longer than its timeout
  depth: mechanism
  wordings:
  - pattern: '\[CRITICAL\] WORKER TIMEOUT'
    source: Gunicorn
    example: '[2026-03-01 10:00:00 +0000] [1] [CRITICAL] WORKER TIMEOUT (pid:8)'
    nearMiss: 'Booting worker with pid: 8'
  fix:
  - >-
    Find what the worker waits for, or raise --timeout; a low CPU limit slows its start. Set --worker-tmp-dir to
    /dev/shm.
  next:
  - do: See its memory limit, and how its last run ended.
    run: [kubectl, describe, "{pod}"]

- id: host-header-refused
  family: program-misconfigured
  summary: its allowed hosts (ALLOWED_HOSTS) lack the request's Host header, such as the pod's address that probes send or the Service's name
  wordings:
  - pattern: 'Invalid HTTP_HOST header|\bBlocked hosts?: \S'
    source: Django, Rails
    example: "Invalid HTTP_HOST header: '10.244.1.7:8000'. You may need to add '10.244.1.7' to ALLOWED_HOSTS."
    nearMiss: ALLOWED_HOSTS = ['shop.example.com']
  fix:
  - Give the probe a Host header that it accepts, in httpHeaders, and add the Service's name to its allowed hosts.

- id: gpu-memory-exhausted
  family: program-misconfigured
  summary: the GPU's memory is used up, which the container's memory limit has no part in
  wordings:
  - pattern: 'CUDA (?:error: )?out of memory|CUDA_ERROR_OUT_OF_MEMORY'
    source: PyTorch, TensorFlow
    example: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB'
    nearMiss: 'fatal error: runtime: out of memory'
  fix:
  - Use a smaller batch or model, or a larger GPU, and check that no other pod shares this one.

- id: gpu-not-given
  family: program-misconfigured
  summary: 'its container sees no GPU or driver: it does not request nvidia.com/gpu, or does not run under the NVIDIA runtime'
  wordings:
  - pattern: 'Found no NVIDIA driver on your system|No CUDA GPUs are available|no CUDA-capable device is detected'
    source: PyTorch, CUDA
    example: 'RuntimeError: Found no NVIDIA driver on your system.'
    nearMiss: Found 1 CUDA-capable device
  - pattern: '(?:\S+ )?libcuda\.so(?:\.1)?: cannot open shared object file(?:: No such file or directory)?|error while loading shared libraries: libcuda\.so.*|NVIDIA Driver was not detected|failed call to cuInit: (?:CUDA_ERROR_NO_DEVICE|UNKNOWN ERROR \(303\))'
    source: ld.so, NVIDIA's images, TensorFlow
    example:
    - 'OSError: libcuda.so.1: cannot open shared object file'
    - 'WARNING: The NVIDIA Driver was not detected.'
    nearMiss: 'libcudart.so.12: cannot open shared object file'
  fix:
  - Give it a limit of nvidia.com/gpu, and runtimeClassName nvidia unless that is the node's default.

- id: huge-pages-unrequested
  family: program-misconfigured
  summary: it tries the node's huge pages, of which its pod is given none
  effect: fatal
  wordings:
  - pattern: 'child process was terminated by signal 7: Bus error'
    source: PostgreSQL's initdb
    example: 'child process was terminated by signal 7: Bus error'
    nearMiss: 'child process was terminated by signal 9: Killed'
  - pattern: 'child process exited with exit code 135'
    source: initdb
    example: child process exited with exit code 135
    nearMiss: child process exited with exit code 1
  - pattern: 'running bootstrap script \.\.\. Bus error'
    source: PostgreSQL
    example: running bootstrap script ... Bus error (core dumped)
    nearMiss: running bootstrap script ... ok
  fix:
  - Set huge_pages to off, in postgresql.conf.sample too, or give the container a limit of hugepages-2Mi.

- id: memory-lock-refused
  family: program-misconfigured
  summary: 'it may not lock its memory (mlock): the container lacks the IPC_LOCK capability, or its memlock ulimit is too low'
  effect: fatal
  wordings:
  - pattern: 'memory locking requested for \w+ process but memory is not locked|Failed to lock memory: cannot allocate memory'
    source: Elasticsearch, Vault
    example: '[1]: memory locking requested for elasticsearch process but memory is not locked'
    nearMiss: memory is locked
  fix:
  - do: 'On nodes without swap, turn the lock off: bootstrap.memory_lock in Elasticsearch, disable_mlock in Vault.'
    risk: access

- id: search-discovery-unset
  family: program-misconfigured
  summary: Elasticsearch is not told whether it is alone or who its peers are
  effect: fatal
  wordings:
  - pattern: 'the default discovery settings are unsuitable for production use'
    source: Elasticsearch, OpenSearch
    example: >-
      [1]: the default discovery settings are unsuitable for production use; at least one of [discovery.seed_hosts,
      discovery.seed_providers, cluster.initial_master_nodes] must be configured
    nearMiss: using discovery type [single-node]
  fix:
  - If it is the only node, set discovery.type to single-node. Otherwise give it discovery.seed_hosts.
  - Set cluster.initial_master_nodes only for the first start of a new cluster; later it can form a second one.

- id: informer-never-syncs
  family: program-misconfigured
  summary: 'it cannot list a kind that it watches: its RBAC role lacks the permission, or the CRD is missing'
  depth: mechanism
  wordings:
  - pattern: 'failed to wait for \S+ caches to sync.*timed out waiting for cache to be synced'
    source: controller-runtime
    example: 'problem running manager: failed to wait for pool caches to sync: timed out waiting for cache to be synced'
    nearMiss: Waiting for caches to sync
  fix:
  - Install the CRDs and the roles of this version; the warnings above that line name the kind.
  next:
  - do: Read the log before that line, which names the kind.
    run: [kubectl, logs, "{pod}", --previous]
  - do: See whether that kind is installed.
    run: [kubectl, get, crds]

- id: watch-forbidden
  family: rbac-denied
  summary: 'RBAC forbids it to watch {resource}: its role lacks that verb'
  effect: lasting
  wordings:
  - pattern: '[Ff]ailed to watch.*: unknown \(get (?P<resource>[\w.]+)\)'
    source: client-go
    example: 'Failed to watch *v1.EndpointSlice: unknown (get endpointslices.discovery.k8s.io)'
    nearMiss: Watching *v1.EndpointSlice
  fix:
  - do: Add watch on {resource} to its ServiceAccount's role.
    risk: access

- id: aggregation-layer-off
  family: program-misconfigured
  summary: 'the API server has no aggregation layer set up: it lacks the --requestheader and --proxy-client flags'
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: '(?:panic|Error): cluster doesn''t provide requestheader-client-ca-file'
    source: an aggregated API server
    example: 'panic: cluster doesn''t provide requestheader-client-ca-file'
    nearMiss: '--requestheader-client-ca-file=/etc/ca.crt'
  fix:
  - Give the API server a front-proxy CA and client certificate, with those flags.

- id: child-killed
  family: oom-killed
  summary: its process was killed with SIGKILL, mostly for exceeding the memory limit (OOM)
  effect: fatal
  depth: mechanism
  wordings:
  - pattern: 'npm (?:ERR!|error) signal SIGKILL'
    source: npm
    example: npm error signal SIGKILL
    nearMiss: npm error signal SIGTERM
  fix:
  - Compare its use of memory with the limit, and raise that.
  next:
  - do: See its memory limit, and how its last run ended.
    run: [kubectl, describe, "{pod}"]

- id: key-file-too-open
  family: permission-denied
  summary: >-
    the permissions of its key file {file} are too open: a Secret is mounted 0644 by default, and fsGroup adds the
    group
  effect: fatal
  wordings:
  - pattern: 'private key file "(?P<file>[^"]+)" has group or world access|permissions on (?P<file>/\S+) are too open'
    source: PostgreSQL, MongoDB
    example: permissions on /etc/mongo/keyfile are too open
    nearMiss: permissions on /etc/mongo are 0400
  fix:
  - Have an init container copy it to an emptyDir, owned by the program's user with mode 0400.

- id: refuses-root
  family: program-misconfigured
  summary: it runs as root, which the program refuses
  effect: fatal
  wordings:
  - pattern: '"root" execution of the PostgreSQL server is not permitted|can not run (?:elasticsearch|opensearch) as root|initdb: (?:error: )?cannot be run as root|Kibana should not be run as root'
    source: PostgreSQL, Elasticsearch, Kibana
    example: 'java.lang.RuntimeException: can not run elasticsearch as root'
    nearMiss: running elasticsearch as user 1000
  fix:
  - Set runAsUser to the image's own user, and fsGroup for its volume.

- id: sudo-forbidden
  family: permission-denied
  summary: sudo cannot become root, as allowPrivilegeEscalation is false
  wordings:
  - pattern: 'The "no new privileges" flag is set'
    source: sudo
    example: 'sudo: The "no new privileges" flag is set, which prevents sudo from running as root.'
    nearMiss: no new privileges were granted
  fix:
  - Do that step when the image is built, so that it needs no sudo.

- id: java-misreads-cgroups
  family: program-misconfigured
  summary: its Java runtime is too old for the node's cgroup v2 layout
  effect: fatal
  wordings:
  - pattern: 'because "anyController" is null'
    source: Java
    example: Cannot invoke "jdk.internal.platform.CgroupInfo.getMountPoint()" because "anyController" is null
    nearMiss: because "controller" is null
  fix:
  - Use an image with a current update of the JDK.

- id: page-size-unsupported
  family: wrong-architecture
  summary: its jemalloc was built for smaller memory pages than the node's kernel has, as on ARM with 16K or 64K pages
  effect: fatal
  wordings:
  - pattern: 'jemalloc>?: Unsupported system page size'
    source: jemalloc
    example: '<jemalloc>: Unsupported system page size'
    nearMiss: 'system page size: 4096'
  fix:
  - Use a build for that page size, or a kernel with 4K pages.

- id: command-in-one-word
  family: command-missing
  summary: its command and arguments are written as one string, "{command}", which is taken as the name of a program
  wordings:
  - pattern: 'exec: "(?P<command>[\w./-]+ [^"]+)": (?:executable file not found|stat )'
    source: runc
    example: 'exec: "npm start": executable file not found in $PATH'
    nearMiss: 'exec: "npm": executable file not found in $PATH'
  fix:
  - Give each word as an item of its own in command and args, or run the string with sh -c.

- id: type-not-in-scheme
  family: program-misconfigured
  summary: the controller's code has not added the type {type} to its scheme
  wordings:
  - pattern: 'no kind is registered for the type (?P<type>[\w.]+)'
    source: apimachinery
    example: no kind is registered for the type v1.Pool in scheme "pkg/runtime/scheme.go:100"
    nearMiss: kind Pool is registered
  fix:
  - Call that API's AddToScheme before the manager or the client is made.

- id: leader-namespace-unknown
  family: program-misconfigured
  summary: >-
    the controller finds no namespace for leader election: it runs outside the cluster, or has no ServiceAccount token
  effect: fatal
  wordings:
  - pattern: 'unable to find leader election namespace'
    source: controller-runtime
    example: 'unable to find leader election namespace: not running in-cluster'
    nearMiss: 'leader election namespace: shop'
  fix:
  - Set LeaderElectionNamespace, or turn leader election off for a local run.

- id: cache-read-too-early
  family: program-misconfigured
  summary: the controller reads through the manager's cache before that has started
  wordings:
  - pattern: 'the cache is not started, can not read objects'
    source: controller-runtime
    example: the cache is not started, can not read objects
    nearMiss: the cache is started
  fix:
  - Use the manager's GetAPIReader until it has started, or do that work in a Runnable.

- id: namespace-not-cached
  family: program-misconfigured
  summary: the controller reads an object outside the namespaces that it is set to watch
  wordings:
  - pattern: 'unknown namespace for the cache'
    source: controller-runtime
    example: 'unable to get: shop/db because of unknown namespace for the cache'
    nearMiss: watching namespace shop
  fix:
  - Add that namespace to those that it watches, often WATCH_NAMESPACE, or move the object.

- id: owner-in-another-namespace
  family: program-misconfigured
  summary: the controller sets an owner reference across namespaces, which Kubernetes does not allow
  wordings:
  - pattern: 'cross-namespace owner references are disallowed|cluster-scoped resource must not have a namespace-scoped owner'
    source: controller-runtime
    example: cross-namespace owner references are disallowed
    nearMiss: owner references are set
  fix:
  - Keep the object in its owner's namespace, or track it with a label and a finalizer.

- id: webhook-certificate-unmounted
  family: file-missing
  summary: 'the controller''s webhook server has no serving certificate: its Secret is not issued or not mounted'
  effect: fatal
  wordings:
  - pattern: 'k8s-webhook-server/serving-certs/tls\.(?:crt|key): no such file(?: or directory)?'
    source: controller-runtime
    example: 'open /tmp/k8s-webhook-server/serving-certs/tls.crt: no such file or directory'
    nearMiss: watching /tmp/k8s-webhook-server/serving-certs/tls.crt
  fix:
  - Have the certificate issued, mostly by cert-manager, and mount its Secret there.
  - do: Or, for a local run, turn its webhooks off; its objects are then not validated.
    risk: access

- id: aws-cluster-tag-missing
  family: program-misconfigured
  summary: the instance lacks the kubernetes.io/cluster tag, by which the AWS cloud provider finds its cluster
  wordings:
  - pattern: failed to find ClusterID
    source: AWS's cloud controller
    example: 'could not init cloud provider "aws": AWS cloud failed to find ClusterID'
    nearMiss: found ClusterID
  fix:
  - Tag the instances with kubernetes.io/cluster/CLUSTER.

- id: gossip-keys-differ
  family: program-misconfigured
  summary: the members have different gossip encryption keys, as when MetalLB's memberlist Secret was made anew
  wordings:
  - pattern: '[Nn]o installed keys could decrypt the message'
    source: memberlist, in MetalLB and Consul
    example: 'memberlist: failed to join: No installed keys could decrypt the message'
    nearMiss: 'installed keys: 2'
  fix:
  - do: Give all members the same key, and restart those that started with an older one.
    risk: disruption

- id: s6-is-not-first-process
  family: program-misconfigured
  summary: the image's s6 init must be process 1, and here it is not
  effect: fatal
  certain: true
  wordings:
  - pattern: 's6-overlay-suexec: fatal: can only run as pid 1'
    source: s6-overlay
    example: 's6-overlay-suexec: fatal: can only run as pid 1'
    nearMiss: 's6-rc: info: service started'
  fix:
  - Remove shareProcessNamespace and hostPID from the pod, and any command that wraps /init without exec.

- id: fuse-device-not-given
  family: program-misconfigured
  summary: the container has no /dev/fuse to mount a FUSE file system with
  wordings:
  - pattern: 'fuse(?:rmount3?)?: (?:fuse )?device not found'
    source: libfuse
    example: 'fuse: device not found, try ''modprobe fuse'' first'
    nearMiss: 'fuse: mountpoint is not empty'
  fix:
  - Mount the file system through its CSI driver.
  - do: Or give the container /dev/fuse and the SYS_ADMIN capability, and load the fuse module on the node.
    risk: access

- id: tun-device-not-given
  family: program-misconfigured
  summary: the container has no /dev/net/tun, or may not open it
  wordings:
  - pattern: '(?i)(?:open|dev) /dev/net/tun: (?:no such file|operation not permitted)|/dev/net/tun does not exist'
    source: OpenVPN, WireGuard and Tailscale
    example: 'ERROR: Cannot open TUN/TAP dev /dev/net/tun: No such file or directory (errno=2)'
    nearMiss: TUN/TAP device tun0 opened
  fix:
  - Use the program's userspace networking, if it has any.
  - do: Or give the container the device through a device plugin, and the NET_ADMIN capability.
    risk: access

- id: file-limit-too-high
  family: program-misconfigured
  summary: the runtime's limit on open files is so high that Java runs out of memory making a table for them
  effect: fatal
  wordings:
  - pattern: 'unable to allocate file descriptor table'
    source: Java 8
    example: library initialization failed - unable to allocate file descriptor table - out of memory
    nearMiss: unable to allocate memory
  fix:
  - Lower the limit with ulimit -n before Java starts, or use a newer Java.
  - do: Or set LimitNOFILE for the runtime's service on the node, and restart it.
    risk: disruption

- id: scale-target-lacks-selector
  family: hpa-metric-missing
  summary: the target's scale subresource gives no selector, so the autoscaler cannot find its pods
  certain: true
  wordings:
  - pattern: 'HPA target''s scale is missing a selector'
    source: the HPA controller
    example: ScalingActive False InvalidSelector the HPA target's scale is missing a selector
    nearMiss: the HPA controller was able to get the target's current scale
  fix:
  - Set labelSelectorPath in the CRD's scale subresource, and have its operator fill that field. A newer operator may do so.

- id: keda-trigger-unknown
  family: program-misconfigured
  summary: 'KEDA has no scaler of type {type}: it is misspelt, or not in this version'
  certain: true
  wordings:
  - pattern: 'no scaler found for type: (?P<type>[\w-]+)'
    source: KEDA
    example: 'error getting scaler for trigger #0: no scaler found for type: rabbit'
    nearMiss: scaler found
  fix:
  - Correct the trigger's type, or upgrade KEDA.

- id: jar-has-no-main-class
  family: program-misconfigured
  summary: '{jar} is not an executable jar: its manifest names no main class'
  effect: fatal
  certain: true
  wordings:
  - pattern: 'no main manifest attribute, in (?P<jar>\S+)'
    source: Java
    example: no main manifest attribute, in /app/app.jar
    nearMiss: main manifest attribute found
  fix:
  - Copy the repackaged jar into the image rather than the plain one, or set Main-Class in the build.

- id: java-heap-size-malformed
  family: bad-argument
  summary: Java does not take the heap size {option}; its units are m and g, not Mi and Gi
  effect: fatal
  wordings:
  - pattern: 'Invalid (?:initial|maximum) heap size: (?P<option>-Xm[sx]\S*)'
    source: Java
    example: 'Invalid initial heap size: -Xms512Mi'
    nearMiss: 'Initial heap size: 512m'
  fix:
  - Give a whole number with k, m or g, and pass each option as an argument of its own.

- id: java-heap-starts-over-maximum
  family: bad-argument
  summary: Java's initial heap (-Xms) is larger than its maximum (-Xmx)
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Initial heap size set to a larger value than the maximum heap size'
    source: Java
    example: Initial heap size set to a larger value than the maximum heap size
    nearMiss: 'Initial heap size: 512m'
  fix:
  - Set both together; the image or the chart may give the one that you left out.

- id: file-is-mounted-as-folder
  family: program-misconfigured
  summary: '{path} is a directory where it expects a file, as after a mount without subPath or with one that names no key'
  wordings:
  - pattern: 'Is a directory: ''(?P<path>/[^'']+\.(?:ya?ml|json|conf|ini|toml|cfg|pem|crt))'''
    source: Python
    example: 'IsADirectoryError: [Errno 21] Is a directory: ''/etc/app/config.yaml'''
    nearMiss: 'Is a directory: ''/data'''
  - pattern: 'read (?P<path>/\S+\.(?:ya?ml|json|conf|ini|toml|cfg|pem|crt)): is a directory'
    source: Go programs
    example: 'error loading config: read /etc/app/config.yaml: is a directory'
    nearMiss: 'read /data: is a directory'
  fix:
  - Give the mount a subPath that is exactly a key of the ConfigMap or Secret. For a hostPath, check that the file is on the node.

- id: kestrel-lacks-certificate
  family: program-misconfigured
  summary: ASP.NET Core is told to serve HTTPS, and the container has no certificate for it
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Unable to configure HTTPS endpoint\. No server certificate was specified'
    source: Kestrel
    example: >-
      System.InvalidOperationException: Unable to configure HTTPS endpoint. No server certificate was specified, and the default developer
      certificate could not be found
    nearMiss: 'Now listening on: https://[::]:443'
  fix:
  - Serve only HTTP in the pod, by ASPNETCORE_URLS, and end TLS at the ingress. Or mount a certificate and name it in Kestrel's settings.

- id: python-script-absent
  family: file-missing
  summary: 'the script {path} is not in the container: it was not copied there, or a volume is mounted over its folder'
  effect: fatal
  wordings:
  - pattern: 'python[\d.]*: can''t open file ''(?P<path>[^'']+)'': \[Errno 2\]'
    source: Python
    example: 'python: can''t open file ''/app/main.py'': [Errno 2] No such file or directory'
    nearMiss: 'python: can''t open file ''/app/main.py'': [Errno 13] Permission denied'
  fix:
  - Compare the command and workingDir with where the image has the file, and mount no volume over that folder.

- id: browser-refuses-root
  family: program-misconfigured
  summary: Chromium runs as root, for which it will not start its sandbox
  certain: true
  wordings:
  - pattern: 'Running as root without --no-sandbox is not supported'
    source: Chromium
    example: ERROR:zygote_host_impl_linux.cc(100)] Running as root without --no-sandbox is not supported.
    nearMiss: Running as user chrome
  fix:
  - Run the container as another user.
  - do: Or pass --no-sandbox, if it opens only pages that you trust.
    risk: access

- id: user-namespace-refused
  family: permission-denied
  summary: it may not make a user namespace, which the container's seccomp profile or the node forbids
  wordings:
  - pattern: 'unshare\(CLONE_NEWUSER\): Operation not permitted'
    source: Buildah and Podman
    example: 'Error during unshare(CLONE_NEWUSER): Operation not permitted'
    nearMiss: unshare(CLONE_NEWUSER) succeeded
  fix:
  - do: Give that container a seccomp profile that allows unshare, and check that the node allows unprivileged user namespaces.
    risk: access

- id: git-distrusts-owner
  family: permission-denied
  summary: git refuses the repository at {path}, which belongs to another user than the container's
  certain: true
  wordings:
  - pattern: 'detected dubious ownership in repository at ''(?P<path>[^'']+)'''
    source: git
    example: 'fatal: detected dubious ownership in repository at ''/git'''
    nearMiss: 'fatal: not a git repository'
  fix:
  - Run the containers that share it as the same user, or add that one path to git's safe.directory.

- id: mysql-include-folder-hidden
  family: program-misconfigured
  summary: MySQL's include folder {path} is not there, as when a volume is mounted over all of /etc/mysql
  effect: fatal
  wordings:
  - pattern: 'Can''t read dir of ''(?P<path>/etc/mysql/[^'']+)'' \((?:OS errno|Errcode:) 2\b'
    source: MySQL and MariaDB
    example: 'mysqld: Can''t read dir of ''/etc/mysql/conf.d/'' (OS errno 2 - No such file or directory)'
    nearMiss: 'mysqld: Can''t read dir of ''/etc/mysql/conf.d/'' (OS errno 13 - Permission denied)'
  fix:
  - Mount your settings at /etc/mysql/conf.d, or as one file with subPath.

- id: sql-server-lacks-memory
  family: program-misconfigured
  summary: SQL Server needs 2 GB of memory, and its container or node has less
  effect: fatal
  certain: true
  wordings:
  - pattern: 'requires a machine with at least 2000 megabytes of memory'
    source: SQL Server
    example: 'sqlservr: This program requires a machine with at least 2000 megabytes of memory.'
    nearMiss: Detected 4096 MB of RAM
  fix:
  - Give the container a memory limit of at least 2Gi, on a node that has that much.

- id: cassandra-finds-no-seeds
  family: program-misconfigured
  summary: Cassandra reaches none of its seed nodes
  effect: fatal
  wordings:
  - pattern: 'Unable to gossip with any (?:seeds|peers)'
    source: Cassandra
    example: 'java.lang.RuntimeException: Unable to gossip with any peers'
    nearMiss: No gossip backlog; proceeding
  fix:
  - Check that the seeds' names resolve through the headless Service, also before they are ready, and that the pods reach each other on port 7000.
  next:
  - do: See whether the seeds' headless Service has addresses, and read the first seed's log.
    run: [kubectl, get, "endpoints,pods", -o, wide]

- id: neo4j-takes-service-links
  family: program-misconfigured
  summary: Neo4j takes the variables of a Service named neo4j for settings, and rejects them
  effect: fatal
  certain: true
  wordings:
  - pattern: 'No declared setting with name: (?:PORT\.\d+\.TCP|SERVICE\.(?:PORT|HOST))'
    source: Neo4j
    example: 'Failed to read config: Unrecognized setting. No declared setting with name: PORT.7687.TCP.PORT.'
    nearMiss: 'No declared setting with name: dbms.foo'
  fix:
  - Set enableServiceLinks to false in the pod's spec.

- id: argocd-secret-overwritten
  family: program-misconfigured
  summary: argocd-secret has no server.secretkey, as it was overwritten or argocd-server has not yet made one
  culprit: cluster
  wordings:
  - pattern: 'server\.secretkey is missing'
    source: Argo CD
    example: 'FATA[0000] rpc error: code = Unknown desc = server.secretkey is missing'
    nearMiss: server.secretkey is set
  fix:
  - do: Restart argocd-server, which makes a new key and so ends all sessions. Keep syncs from replacing that Secret's data.
    risk: disruption

- id: fargate-refuses-pod
  family: scheduler-plugin-refusal
  summary: the pod matches a Fargate profile and asks for what Fargate does not support, such as privileges, the host network or host and EBS volumes
  certain: true
  wordings:
  - pattern: 'Pod not supported on Fargate: '
    source: EKS's Fargate scheduler
    example: 'Pod not supported on Fargate: fields not supported: HostNetwork'
    nearMiss: Pod is scheduled on Fargate
  fix:
  - Remove what the message names, or run the pod on EC2 nodes, outside the profile's selectors.

- id: fargate-pod-too-large
  family: request-exceeds-nodes
  summary: the pod requests more CPU or memory than the largest Fargate size
  certain: true
  wordings:
  - pattern: requirements exceed the max Fargate configuration
    source: EKS's Fargate scheduler
    example: Your pod's cpu/memory requirements exceed the max Fargate configuration
    nearMiss: 'CapacityProvisioned: 2vCPU 4GB'
  fix:
  - Lower its requests, or run it on EC2 nodes.

- id: vpa-has-too-few-replicas
  family: program-misconfigured
  summary: the VPA updater evicts no pod of a workload with fewer replicas than its min-replicas, by default 2
  wordings:
  - pattern: 'too few replicas for \w+ \S+\. Found \d+ live pods|"Too few replicas".*livePods='
    source: the VPA updater
    example:
    - too few replicas for ReplicaSet shop/web-5d. Found 1 live pods
    - '"Too few replicas" kind="ReplicaSet" object="shop/web-5d" livePods=1 requiredPods=2'
    nearMiss: Too few replicas for ReplicaSet shop/web-5d, need 2, creating 1
  fix:
  - do: Run two replicas, or set updatePolicy.minReplicas to 1 in the VPA and accept a gap at each resize.
    risk: disruption

- id: search-replica-has-no-node
  family: program-misconfigured
  summary: replica shards stay unassigned, as the index has more copies than there are data nodes
  depth: mechanism
  wordings:
  - pattern: 'a copy of this shard is already allocated to this node|same node on which a copy of the shard already exists'
    source: Elasticsearch, OpenSearch
    example: '"explanation": "a copy of this shard is already allocated to this node"'
    nearMiss: the shard is allocated to this node
  fix:
  - If other nodes are listed, read why each of them refuses. If not, add a data node.
  - do: Or lower the index's number_of_replicas, which leaves fewer copies to outlast a node.
    risk: data-loss
  next:
  - Ask GET _cluster/allocation/explain why the shard is unassigned.

- id: builder-image-run-bare
  family: exits-successfully
  summary: its image is an S2I builder with no application in it, so it prints its usage and exits
  effect: fatal
  wordings:
  - pattern: 'This is a S2I [\w. -]{0,40}(?:base|builder) image'
    source: an S2I image's usage script
    example: 'This is a S2I python-3.9 centos base image:'
    nearMiss: Built with S2I
  fix:
  - Build the application on that image and run the result, or give the container a command.

- id: probe-is-asked-to-log-in
  family: probe-wrong-path
  summary: the kubelet's probe gets 401, as its path requires authentication
  wordings:
  - pattern: 'HTTP/1\.[01]" 401 [^"]*"[^"]*" "kube-probe/'
    source: a server's access log
    example: 10.0.0.1 - - "GET /ping HTTP/1.1" 401 12 "-" "kube-probe/1.30"
    nearMiss: 10.0.0.1 - - "GET /ping HTTP/1.1" 200 12 "-" "kube-probe/1.30"
  fix:
  - Probe a path that needs no login.
  - do: Or exempt this one, if anyone may read what it shows.
    risk: access
  effect: lasting

- id: pg-isready-makes-no-attempt
  family: init-container-stuck
  summary: pg_isready makes no attempt to connect, mostly as it has no -U and the user ID has no name in the image
  effect: lasting
  wordings:
  - pattern: :5432 - no attempt
    source: pg_isready
    example: db:5432 - no attempt
    nearMiss: db:5432 - no response
  fix:
  - Give pg_isready a user with -U, and check its other arguments.
