# What kubectl, the client libraries and the API server say of a command.
version: 1

families:
- id: command-refused
  title: kubectl or Helm cannot do as it was told
  meaning: The command, its arguments or the files that it reads are at fault, and the cluster may be well.
  remedy: Change the command as the finding says.

records:
- id: namespace-flag-differs
  family: command-refused
  summary: the manifest names another namespace than the command
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'namespace from the provided object "[^"]*" does not match the namespace|namespace of the provided object does not match the namespace sent on the request'
    source: kubectl, the API server
    example: >-
      error: the namespace from the provided object "shop" does not match the namespace "default". You must pass
      '--namespace=shop' to perform this operation.
    nearMiss: the namespace from the context is "shop"
  fix:
  - Leave out -n, or take metadata.namespace out of the manifest.

- id: namespace-not-created
  family: command-refused
  summary: namespace {name} does not exist
  speakers: [kubectl, helm]
  certain: true
  culprit: object
  object: Namespace/{name}
  wordings:
  - pattern: '(?:error when creating "[^"]+"|failed to create[\w ]*): namespaces "(?P<name>[\w-]+)" not found'
    source: kubectl, Helm
    example: 'Error from server (NotFound): error when creating "web.yaml": namespaces "shop" not found'
    nearMiss: 'Error from server (NotFound): pods "shop" not found'
  fix:
  - do: Create it, if the name and the cluster are the ones that were meant.
    run: [kubectl, create, namespace, "{name}"]

- id: resource-type-unknown
  family: command-refused
  summary: 'the cluster serves no resource of type {type}: usually its CRD is not installed, or kubectl could not log in to list the types'
  depth: mechanism
  culprit: cluster
  wordings:
  - pattern: 'the server doesn''t have a resource type "(?P<type>[^"]+)"'
    source: kubectl
    example: 'error: the server doesn''t have a resource type "certificates"'
    nearMiss: the server has a resource type "pods"
  fix:
  - >-
    Correct its spelling, or install its CRD. If even pods are unknown, kubectl reaches no API server, or is not logged
    in.
  next:
  - do: See what is served.
    run: [kubectl, api-resources]

- id: exec-program-missing
  family: command-refused
  summary: the image does not contain {program|the program that exec is asked to run}; minimal images have few tools, and often no shell
  speakers: [kubectl]
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'OCI runtime exec failed: .*exec: "(?P<program>[^"]+)": (?:executable file not found|stat )'
    source: runc
    example: >-
      error: Internal error occurred: error executing command in container: OCI runtime exec failed: exec failed: unable
      to start container process: exec: "bash": executable file not found in $PATH: unknown
    nearMiss: 'OCI runtime create failed: exec: "bash": executable file not found in $PATH'
  fix:
  - >-
    Try sh, and give the command as separate words after --. For an image with no shell, use kubectl debug with
    --target; kubectl cp needs tar in the image.

- id: port-forward-finds-no-listener
  family: command-refused
  summary: 'nothing listens on that port on the pod''s localhost, where port-forward connects: usually the port is wrong, or the program is not up'
  culprit: cluster
  wordings:
  - pattern: 'error forwarding port \d+ to pod .*[Cc]onnection refused'
    source: kubectl port-forward
    example: >-
      an error occurred forwarding 8080 -> 80: error forwarding port 80 to pod 3f2a, uid : failed to connect to
      localhost:80 inside namespace "3f2a": dial tcp4 127.0.0.1:80: connect: connection refused
    nearMiss: Forwarding from 127.0.0.1:8080 -> 80
  account:
    signs:
    - 'port.?forward'
    - 'forwarding from \S+ -> 3[0-2]\d{3}\b|port.?forward.{0,80}node.?port'
    - 'refused|\beof\b|empty reply|lost connection'
    example: 'I port-forward to the nodePort and get an empty reply.'
    nearMiss: 'I port-forward to the nodePort and it answers.'
  fix:
  - >-
    Forward to the port that the program really listens on, and have it listen on 0.0.0.0 rather than the pod's address
    alone.
  next:
  - do: Read the pod's log for the port and address that it listens on.
    run: [kubectl, logs, POD, --tail=50]

- id: port-forward-port-taken
  family: command-refused
  summary: kubectl cannot listen on the local port, as when it is in use or, below 1024, needs root
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'Unable to listen on port \d+: Listeners failed to create|unable to listen on any of the requested ports'
    source: kubectl port-forward
    example: 'error: unable to listen on any of the requested ports: [{80 80}]'
    nearMiss: unable to listen on the socket
  fix:
  - Choose another local port, as in 8081:80, or end the earlier port-forward.
  - An --address must be one of this machine's own.

- id: exec-upgrade-stripped
  family: command-refused
  summary: a proxy or load balancer before the API server drops the Upgrade header that exec and port-forward need
  culprit: cluster
  wordings:
  - pattern: '\bUpgrade request required\b'
    source: the API server
    example: 'Error from server (BadRequest): Upgrade request required'
    nearMiss: Upgrade required for this chart
  fix:
  - >-
    Pass the API server's traffic through as TCP, or let the proxy pass on upgrades. kubectl and the cluster use
    WebSockets for this from 1.31.

- id: kubectl-version-skew
  family: command-refused
  summary: the kubectl client's version is too far from the cluster's, usually an old binary that comes first in PATH
  culprit: cluster
  wordings:
  - pattern: 'SchemaError\([\w.]+\): invalid object doesn''t have additional properties|no matches for (?:extensions|apps|batch)/, Kind=|proto: cannot parse invalid wire-format data'
    source: kubectl
    example: "error: SchemaError(io.k8s.api.apps.v1.Deployment): invalid object doesn't have additional properties"
    nearMiss: 'SchemaError: missing property'
  - pattern: 'unable to decode "[^"]+": no kind "\w+" is registered for version "(?:apps|batch|[\w.]+\.k8s\.io)/'
    source: kubectl
    example: 'error: unable to decode "web.yaml": no kind "Deployment" is registered for version "apps/v1"'
    nearMiss: 'unable to decode "web.yaml": unexpected end'
  fix:
  - Use a kubectl within one minor version of the cluster, and check that no older one comes first in PATH.
  next:
  - do: Compare the two.
    run: [kubectl, version]

- id: patch-malformed
  family: command-refused
  summary: 'the patch is not in a form that the object takes: a custom resource has no strategic merge patch, or the shell has stripped the quotes'
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'application/strategic-merge-patch\+json is not supported by|body of the request was in an unknown format - accepted media types include: application/json-patch|unable to parse "[^"]*(?:spec|metadata).*: yaml: '
    source: kubectl patch
    example: >-
      error: application/strategic-merge-patch+json is not supported by example.io/v1, Kind=Pool: the body of the
      request was in an unknown format
    nearMiss: patch applied as application/merge-patch+json
  fix:
  - >-
    Use --type=merge for a custom resource; it replaces a list whole, so change one item with --type=json. On Windows,
    put the patch in a file and use --patch-file, as the shell takes its quotes away.

- id: manifest-path-missing
  family: command-refused
  summary: there is no file or folder {file} where kubectl was run
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'error: the path "(?P<file>[^"]+)" does not exist'
    source: kubectl
    example: 'error: the path "app.yaml" does not exist'
    nearMiss: 'hostPath: the path does not exist'
  fix:
  - Check the name and the working directory. A kubectl in a snap or a container sees only some folders.

- id: manifest-url-gone
  family: command-refused
  summary: the manifest's URL answers {status|with an error}, as when the file has moved
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'unable to read URL "[^"]+", server reported (?P<status>\d+)'
    source: kubectl
    example: 'error: unable to read URL "https://example.com/app.yaml", server reported 404 Not Found, status code=404'
    nearMiss: unable to read the file
  fix:
  - Take the URL from the project's current instructions, with a release's tag in place of a branch.

- id: apply-lacks-file
  family: command-refused
  summary: kubectl is given no file with -f
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'must specify one of -f and -k'
    source: kubectl
    example: 'error: must specify one of -f and -k'
    nearMiss: must specify one of the keys
  fix:
  - Add -f FILE. If it is there, type its hyphen anew, as a copied one may be a dash.

- id: exec-lacks-separator
  family: command-refused
  summary: kubectl exec needs -- before the command
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'exec \[POD\] \[COMMAND\] is not supported anymore'
    source: kubectl
    example: 'error: exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead'
    nearMiss: kubectl exec [POD] [COMMAND] is DEPRECATED and will be removed
  fix:
  - Write kubectl exec POD -- COMMAND.

- id: logs-need-a-container
  family: command-refused
  summary: pod {name} has several containers, and the command names none
  culprit: cluster
  depth: symptom
  wordings:
  - pattern: 'a container name must be specified for pod (?P<name>[\w.-]*\w)'
    source: the API server
    example: >-
      Error from server (BadRequest): a container name must be specified for pod web-0, choose one of: [web proxy]
    nearMiss: a container name is specified for pod web-0
  next:
  - do: Read the logs of them all, in the pod's namespace.
    run: [kubectl, logs, "{name}", --all-containers, --prefix]

- id: name-is-empty
  family: command-refused
  summary: an object's name is empty in the request, as when a variable or a template's value is not set
  culprit: cluster
  wordings:
  - pattern: 'resource name may not be empty'
    source: client-go
    example: 'error: resource name may not be empty'
    nearMiss: resource name may not be changed
  fix:
  - Set metadata.name, or the variable or value that it comes from.

- id: grant-exceeds-own-rights
  family: command-refused
  summary: the user or ServiceAccount that creates the role or binding lacks permissions that it grants, which RBAC refuses as privilege escalation
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'is attempting to grant RBAC permissions not currently held'
    source: the API server
    example: 'user "ci" (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held:'
    nearMiss: granted RBAC permissions
  - pattern: 'attempt to grant extra privileges'
    source: the API server up to 1.11
    example: 'roles.rbac.authorization.k8s.io "web" is forbidden: attempt to grant extra privileges'
    nearMiss: granted extra privileges
  fix:
  - Take the listed rules out of the role.
  - do: Or, if they are needed, have someone who holds those rights review and apply it.
    risk: access

- id: scheduler-quoted-taint
  family: taint-untolerated
  summary: nodes have a taint that the pod does not tolerate
  culprit: cluster
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: '\d+ node\(s\) had (?:untolerated )?taints?\b'
    source: the scheduler, quoted in part
    example: '1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }'
    nearMiss: the node had no taints
  fix:
  - >-
    Add a node that takes ordinary pods, or give the pod a toleration. A not-ready or pressure taint goes when the node
    is well again.
  next:
  - do: See each node's taints.
    run: [kubectl, get, nodes, -o, "custom-columns=NAME:.metadata.name,TAINTS:.spec.taints"]

- id: scheduler-quoted-volume-zone
  family: volume-node-conflict
  summary: the pod's volume is tied to a zone or node in which the pod cannot run
  culprit: cluster
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: '\d+ node\(s\) had volume node affinity conflict'
    source: the scheduler, quoted in part
    example: 2 node(s) had volume node affinity conflict
    nearMiss: the volume has a node affinity
  fix:
  - Make room on a node where the volume is. For new volumes, use a StorageClass with WaitForFirstConsumer.

- id: scheduler-quoted-selector
  family: node-selector-unmatched
  summary: nodes lack the labels that the pod's node selector or affinity asks for
  culprit: cluster
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: '\d+ node\(s\) didn''t match (?:Pod''s node affinity|node selector)'
    source: the scheduler, quoted in part
    example: 3 node(s) didn't match Pod's node affinity/selector
    nearMiss: 3 nodes match the selector
  fix:
  - Correct the selector, or label the nodes that it is meant for.
  next:
  - do: See their labels.
    run: [kubectl, get, nodes, --show-labels]

- id: scheduler-quoted-ports
  family: hostport-conflict
  summary: another pod holds the host port that the pod asks for
  culprit: cluster
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: '\d+ node\(s\) didn''t have free ports for the requested pod ports'
    source: the scheduler, quoted in part
    example: 1 node(s) didn't have free ports for the requested pod ports
    nearMiss: the node has free ports
  fix:
  - Run one such pod on each node, or drop hostPort and hostNetwork. A rolling update needs the old pod to stop first.

- id: apiserver-cannot-reach-pod
  family: pod-network-between-nodes
  summary: >-
    the API server cannot reach the pod at {address}, as when the pod network or a firewall does not carry traffic
    from the control plane
  culprit: cluster
  depth: mechanism
  wordings:
  - pattern: '[Ee]rror trying to reach service: ''?dial tcp (?P<address>[\d.]+:\d+): (?:i/o timeout|connect: (?:no route|connection timed))'
    source: the API server
    example: 'error trying to reach service: dial tcp 10.244.1.2:8443: i/o timeout'
    nearMiss: trying to reach service web
  fix:
  - >-
    Check the network agent on the control plane's node and the firewall between them. kubectl port-forward goes
    another way.
  next:
  - do: See whether the network add-on's pods run on the control plane and on that pod's node.
    run: [kubectl, get, pods, -A, -o, wide]

- id: namespace-has-finalizers
  family: finalizer-stuck
  summary: objects in the namespace still have the finalizer {finalizer}, which their controller does not remove
  culprit: cluster
  speakers: [any-tool]
  wordings:
  - pattern: 'has finalizers remaining: (?P<finalizer>[\w./-]+) in \d+ resource'
    source: the namespace controller, quoted
    example: 'Some content in the namespace has finalizers remaining: example.com/cleanup in 2 resource instances'
    nearMiss: All content-preserving finalizers finished
  fix:
  - Bring that controller back so that it can clean up. Removing the finalizer by hand leaves its resources behind.
  next:
  - do: See whether the controller that owns the finalizer still runs, and read its log.
    run: [kubectl, get, pods, -A]

- id: patch-lost-its-quotes
  family: command-refused
  summary: the JSON is not valid, mostly as the shell has stripped its quotes, which must be escaped on Windows
  culprit: cluster
  speakers: [any-tool]
  wordings:
  - pattern: 'invalid character ''.'' looking for beginning of object key string|Invalid character ''.'' looking for beginning of object key|error: Invalid JSON Patch'
    source: kubectl
    example: 'Error from server (BadRequest): invalid character ''s'' looking for beginning of object key string'
    nearMiss: valid JSON Patch
  fix:
  - Put the JSON in a file, and pass --patch-file.

- id: binary-for-another-platform
  family: command-refused
  summary: this machine cannot run the {name} binary, as when it is for another operating system or CPU architecture
  culprit: cluster
  certain: true
  effect: fatal
  wordings:
  - pattern: '(?P<name>kubectl|helm|minikube|kind|kubeadm|k3s): cannot execute binary file'
    source: bash
    example: 'bash: /usr/local/bin/kubectl: cannot execute binary file: Exec format error'
    nearMiss: 'kubectl: command not found'
  fix:
  - Download the one that fits uname -sm.

- id: copy-needs-tar
  family: command-refused
  summary: the image has no tar, which kubectl cp needs
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'exec: "tar": executable file not found'
    source: the runtime
    example: 'exec: "tar": executable file not found in $PATH'
    nearMiss: 'exec: "tar": done'
  fix:
  - Pipe the file through kubectl exec and cat, or use a debug container.

- id: autopilot-forbids
  family: admission-denied
  summary: 'GKE Autopilot forbids it: that namespace is managed, or its Warden''s constraints are not met'
  culprit: cluster
  speakers: [any-tool]
  certain: true
  effect: fatal
  wordings:
  - pattern: 'GKE(?:Autopilot| Warden) authz'
    source: GKE
    example: 'in the namespace "kube-system": GKEAutopilot authz: the namespace "kube-system" is managed'
    nearMiss: GKE Autopilot cluster created
  fix:
  - Install it in a namespace of its own, with leader election there too.

- id: account-has-no-token
  family: controller-manager-down
  summary: 'no controller issues tokens for ServiceAccounts: the controller manager is down or has no signing key'
  culprit: cluster
  wordings:
  - pattern: '[Nn]o API token found for service account'
    source: the API server up to 1.23
    example: 'pods "web" is forbidden: no API token found for service account default/default'
    nearMiss: API token found for service account
  fix:
  - Run the controller manager with --service-account-private-key-file.
  next:
  - do: Read the controller manager's log.
    run: [kubectl, logs, -n, kube-system, -l, component=kube-controller-manager, --tail=50]

- id: service-proxy-finds-no-endpoint
  family: service-without-pods
  summary: Service {name} has no ready endpoint on the port that the URL names
  culprit: cluster
  depth: mechanism
  speakers: [any-tool]
  wordings:
  - pattern: 'no endpoints available for service "https?:(?P<name>[\w-]+):'
    source: the API server
    example: no endpoints available for service "https:kubernetes-dashboard:"
    nearMiss: endpoints available for service "web"
  fix:
  - See that its pods are ready, and that the URL has the name of the Service's port, or none if that has none.
  next:
  - do: See whether its pods are ready, and on which port.
    run: [kubectl, get, "pods,endpoints", -A, -o, wide]

- id: binary-is-a-web-page
  family: command-refused
  summary: the {name} file is an HTML or XML error page and not the binary, as the download's URL was wrong
  culprit: cluster
  certain: true
  effect: fatal
  wordings:
  - pattern: '(?P<name>kubectl|helm|minikube|kind|kubeadm|kustomize|kops|eksctl|argocd): (?:line )?1: (?:syntax error near unexpected token|Syntax error: (?:redirection|newline) unexpected|.?<(?:\?xml|!(?:DOCTYPE|doctype)|html)|Not: (?:command )?not found|cannot open \?xml)'
    source: bash, dash
    example:
    - '/usr/local/bin/kubectl: line 1: syntax error near unexpected token `<'''
    - './kind: line 1: Not: command not found'
    nearMiss: 'deploy.sh: line 1: syntax error near unexpected token'
  fix:
  - >-
    Download it again with curl -fL, after checking the version, system and architecture in the URL, and verify its
    checksum.

- id: exec-has-no-terminal
  family: command-refused
  summary: kubectl is asked for a terminal with -t, but its input is a pipe, a CI job or Git Bash, which is none
  culprit: cluster
  depth: mechanism
  wordings:
  - pattern: 'Unable to use a TTY - input is not a terminal'
    source: kubectl
    example: Unable to use a TTY - input is not a terminal or the right kind of file
    nearMiss: using a TTY
  account:
    signs:
    - unable to use a tty(?:\W*$| - input)
    example: kubectl exec says Unable to use a TTY.
    nearMiss: kubectl exec uses a TTY.
  fix:
  - Leave out -t in scripts. In Git Bash, put winpty before kubectl.

- id: exec-in-finished-pod
  family: command-refused
  summary: the pod has ended as {phase|completed}, so there is no running container to exec into
  culprit: cluster
  depth: symptom
  wordings:
  - pattern: 'cannot exec into a container in a completed pod(?:; current phase is (?P<phase>\w+))?'
    source: kubectl
    example: 'error: cannot exec into a container in a completed pod; current phase is Succeeded'
    nearMiss: exec into a container in a running pod
  next:
  - >-
    Read its log with kubectl logs. To look at its files, start a copy with kubectl debug --copy-to and a shell as its
    command.

- id: exec-container-not-running
  family: command-refused
  summary: container {name} is not running, as it has crashed or not yet started, so exec cannot enter it
  culprit: cluster
  depth: symptom
  wordings:
  - pattern: 'unable to upgrade connection: container not found \("(?P<name>[^"]+)"'
    source: the kubelet
    example: 'error: unable to upgrade connection: container not found ("web")'
    nearMiss: upgraded the connection to container web
  next:
  - See why with kubectl describe pod and kubectl logs --previous.

- id: port-forward-pod-not-running
  family: command-refused
  summary: the pod is {phase|not running}, so port-forward has nothing to connect to
  culprit: cluster
  depth: symptom
  wordings:
  - pattern: 'unable to forward port because pod is not running(?:\. Current status=(?P<phase>\w+))?'
    source: kubectl
    example: 'error: unable to forward port because pod is not running. Current status=Pending'
    nearMiss: the pod is running
  next:
  - See in kubectl describe pod why it has not started.

- id: port-forward-lost
  family: command-refused
  summary: >-
    port-forward's one connection has ended, as when the pod is replaced, resets a connection, or a proxy times it out
  culprit: cluster
  depth: symptom
  wordings:
  - pattern: 'lost connection to pod'
    source: kubectl
    example: 'error: lost connection to pod'
    nearMiss: Handling connection for 8080
  next:
  - >-
    Read the line before it, and see whether the pod has restarted. port-forward never reconnects, so lasting access
    needs a Service or an Ingress.

- id: port-forward-port-not-in-service
  family: command-refused
  summary: >-
    Service {name} has no port {port}: port-forward takes the Service's port, and not its targetPort or nodePort
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'Service ''?(?P<name>[\w-]+)''? does not have a (?:service|named) port ''?(?P<port>[\w-]+)'
    source: kubectl
    example: 'error: Service web does not have a service port 8080'
    nearMiss: Service web has a service port 80
  fix:
  - Put one of the Service's ports after the colon; kubectl get service lists them.

- id: copy-path-has-colon
  family: command-refused
  summary: kubectl cp takes both paths for a pod's, as a colon, such as a Windows drive letter's, marks a pod's name
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'one of src or dest must be a local file specification'
    source: kubectl
    example: 'error: one of src or dest must be a local file specification'
    nearMiss: src and dest are the same
  fix:
  - Give the local path as a relative one, with no colon.

- id: copy-cut-short
  family: command-refused
  summary: the stream of kubectl cp broke off before the end, which is common with large files
  culprit: cluster
  depth: mechanism
  wordings:
  - pattern: 'Dropping out copy after \d+ retries'
    source: kubectl
    example: Dropping out copy after 0 retries
    nearMiss: Resuming copy at 1024 bytes
  - pattern: 'tar: Unexpected EOF in archive.*kubectl cp|kubectl cp.{0,60}unexpected EOF'
    source: kubectl cp
    example: 'kubectl cp ends with error: unexpected EOF'
    nearMiss: kubectl cp ends well
  fix:
  - Add --retries=10, so that it resumes, and compare checksums afterwards.

- id: logs-container-unknown
  family: command-refused
  summary: pod {pod_name} has no container named {name}
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'container (?P<name>[\w-]+) is not valid for pod (?P<pod_name>[\w.-]*\w)'
    source: the API server
    example: 'Error from server (BadRequest): container web is not valid for pod api-0'
    nearMiss: container web is ready in pod api-0
  fix:
  - Give -c a name from the pod's spec.containers. If a sidecar is meant, it was not injected.

- id: logs-too-many-streams
  family: command-refused
  summary: the selector matches more containers than kubectl logs follows at once
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'log streams, but maximum allowed concurr?ency is'
    source: kubectl
    example: 'error: you are attempting to follow 8 log streams, but maximum allowed concurrency is 5'
    nearMiss: following 3 log streams
  fix:
  - Raise --max-log-requests, or narrow the selector.

- id: kubectl-flag-removed
  family: command-refused
  summary: this kubectl no longer has the flag {flag}, which the script or guide was written for
  culprit: cluster
  speakers: [kubectl]
  wordings:
  - pattern: 'unknown flag: (?P<flag>--(?:export|short|generator|show-all|delete-local-data|serviceaccount|requests|limits))(?:\s|$)'
    source: kubectl
    example: 'Error: unknown flag: --export'
    nearMiss: 'Error: unknown flag: --exports'
  fix:
  - >-
    Leave it out. --delete-local-data is now --delete-emptydir-data, and kubectl run makes only pods, so use kubectl
    create or a manifest for the rest.

- id: wait-finds-nothing
  family: command-refused
  summary: nothing matches the selector yet, and kubectl wait does not wait for objects to be created
  culprit: cluster
  speakers: [kubectl]
  wordings:
  - pattern: 'error: no matching resources found'
    source: kubectl
    example: 'error: no matching resources found'
    nearMiss: No resources found in shop namespace.
  fix:
  - Check the selector and the namespace. Wait for the workload with kubectl rollout status, or first with --for=create.

- id: ephemeral-containers-off
  family: command-refused
  summary: kubectl debug needs ephemeral containers, which are off by default before Kubernetes 1.23
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'ephemeral containers are disabled for this cluster'
    source: kubectl
    example: 'error: ephemeral containers are disabled for this cluster'
    nearMiss: ephemeral containers are enabled
  fix:
  - Debug a copy of the pod with --copy-to, or upgrade the cluster.

- id: budgets-overlap
  family: pdb-blocks-eviction
  summary: more than one PodDisruptionBudget selects the pod, and the API server then refuses every eviction of it
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'has more than one PodDisruptionBudget'
    source: the API server
    example: This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.
    nearMiss: This pod has one PodDisruptionBudget
  fix:
  - Narrow their selectors, or remove the spare one, so that one budget covers each pod.
  next:
  - do: List them.
    run: [kubectl, get, poddisruptionbudgets, -A]

- id: folder-has-no-manifests
  family: command-refused
  summary: the folder has no file that ends in .yaml, .yml or .json
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'recognized file extensions are \['
    source: kubectl
    example: 'error: error reading [k8s]: recognized file extensions are [.json .yaml .yml]'
    nearMiss: error reading k8s
  fix:
  - Name the right folder, or add -R if the manifests are in folders below it.

- id: apply-has-stray-arguments
  family: command-refused
  summary: kubectl takes one path after each -f, and got more, as from a wildcard or a space in a path
  culprit: cluster
  wordings:
  - pattern: 'error: Unexpected args: \['
    source: kubectl
    example: 'error: Unexpected args: [b.yaml]'
    nearMiss: Unexpected end of input
  fix:
  - Name the folder, repeat -f for each file, or quote the path.

- id: type-named-twice
  family: command-refused
  summary: the command has both a resource type and an argument with a slash, which is read as type/name
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'no need to specify a resource type as a separate argument'
    source: kubectl
    example: 'error: there is no need to specify a resource type as a separate argument when passing arguments in resource/name form'
    nearMiss: you must specify a resource type
  fix:
  - Write either TYPE NAME or TYPE/NAME, and give a namespace with -n.

- id: name-with-all-namespaces
  family: command-refused
  summary: a name cannot be combined with --all-namespaces
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'cannot be retrieved by name across all namespaces'
    source: kubectl
    example: 'error: a resource cannot be retrieved by name across all namespaces'
    nearMiss: listed across all namespaces
  fix:
  - Give the namespace with -n, or search with --field-selector metadata.name=NAME.

- id: create-has-stray-words
  family: command-refused
  summary: kubectl got {count} names where it takes one, as from an unquoted space, a broken line continuation or a typographic dash
  culprit: cluster
  wordings:
  - pattern: 'exactly one NAME is required, got (?P<count>\d+)'
    source: kubectl
    example: 'error: exactly one NAME is required, got 2'
    nearMiss: NAME is required
  fix:
  - Quote values that have spaces, retype the dashes of the flags, and check that no variable is empty.

- id: editor-not-found
  family: command-refused
  summary: kubectl edit cannot start the editor {editor}
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'unable to launch the editor "(?P<editor>[^"]+)"'
    source: kubectl
    example: 'error: unable to launch the editor "vi"'
    nearMiss: launching the editor
  fix:
  - Set KUBE_EDITOR to an editor that is installed.

- id: edit-renames-object
  family: command-refused
  summary: the edit changes the object's apiVersion, kind or name, which cannot be changed in place
  certain: true
  culprit: cluster
  wordings:
  - pattern: '[Aa]t least one of apiVersion, kind and name was changed'
    source: kubectl
    example: 'error: At least one of apiVersion, kind and name was changed'
    nearMiss: the name was changed
  fix:
  - Create a new object from a copy of the manifest.

- id: label-needs-overwrite
  family: command-refused
  summary: the label or annotation is already set, and kubectl is run without --overwrite
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'already has a value \(.*\), and --overwrite is false|--overwrite is false but found the following'
    source: kubectl
    example: 'error: ''env'' already has a value (a), and --overwrite is false'
    nearMiss: env has a value
  fix:
  - Add --overwrite, if the old value is to go.

- id: revision-not-kept
  family: command-refused
  summary: 'the workload has no such earlier revision: it never had one, or revisionHistoryLimit has dropped it'
  culprit: cluster
  wordings:
  - pattern: 'no rollout history found for|unable to find specified revision \d+ in history'
    source: kubectl
    example: 'error: unable to find specified revision 3 in history'
    nearMiss: rolled back to revision 3
  fix:
  - Pick a revision that kubectl rollout history lists, or apply the earlier manifest.

- id: set-names-no-container
  family: command-refused
  summary: the workload has no container named {name}; kubectl set takes the container's name before the equals sign
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'error: unable to find container named "?(?P<name>[\w-]+)'
    source: kubectl
    example: 'error: unable to find container named "web"'
    nearMiss: found container named web
  fix:
  - Use the container's name from the pod template.

- id: expose-finds-no-port
  family: command-refused
  summary: the workload declares no containerPort, and kubectl expose is given no --port
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'couldn''t find port via --port flag or introspection'
    source: kubectl
    example: 'error: couldn''t find port via --port flag or introspection'
    nearMiss: couldn't find pod
  fix:
  - Pass --port, and --target-port if the program listens on another.

- id: jsonpath-indexes-empty-list
  family: command-refused
  summary: the JSONPath takes the first item of an empty list, mostly as the selector or namespace matches nothing
  culprit: cluster
  wordings:
  - pattern: 'array index out of bounds: index 0, length 0'
    source: kubectl
    example: 'error: error executing jsonpath "{.items[0].metadata.name}": Error executing template: array index out of bounds: index 0, length 0'
    nearMiss: index out of range [0] with length 0
  fix:
  - Run the command without -o, and correct its labels or namespace until it lists something.

- id: jsonpath-misquoted
  family: command-refused
  summary: the JSONPath template is cut short, mostly by the quoting of the shell, as on Windows
  culprit: cluster
  wordings:
  - pattern: 'error parsing jsonpath .*(?:unclosed action|unterminated|unrecognized character)'
    source: kubectl
    example: 'error: error parsing jsonpath {range, unclosed action'
    nearMiss: error executing jsonpath
  fix:
  - Quote the whole template. On Windows use double quotes outside and single quotes inside.

- id: kubectl-plugin-missing
  family: command-refused
  summary: 'kubectl has no command {name}: it is misspelt, newer than this kubectl, or a plug-in that is not on the PATH'
  culprit: cluster
  wordings:
  - pattern: 'unknown command "(?P<name>[\w-]+)" for "kubectl"'
    source: kubectl
    example: 'error: unknown command "neat" for "kubectl"'
    nearMiss: unknown command "neat" for "shop"
  fix:
  - See what kubectl plugin list finds. Krew's plug-ins need ~/.krew/bin on the PATH.

- id: field-selector-unsupported
  family: command-refused
  summary: this kind cannot be selected by the field {field}
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'field label not supported: (?P<field>[\w.]*\w)|"(?P<field>[\w.]+)" is not a known field selector'
    source: the API server
    example: 'Error from server (BadRequest): field label not supported: spec.image'
    nearMiss: label not found
  fix:
  - Select by a label, or filter the output with JSONPath.

- id: no-previous-container
  family: command-refused
  summary: 'container {name} has no earlier run to show: it has not restarted in this pod, or the old one was cleaned up'
  culprit: cluster
  wordings:
  - pattern: 'previous terminated container "(?P<name>[^"]+)" in pod "[^"]+" not found'
    source: the API server
    example: 'Error from server (BadRequest): previous terminated container "web" in pod "web-0" not found'
    nearMiss: container "web" terminated
  fix:
  - Leave out --previous, or name the container that restarted with -c.

- id: crd-is-terminating
  family: finalizer-stuck
  summary: the kind's CRD is being deleted, which lasts until its objects and their finalizers are gone
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'not allowed while custom resource definition is terminating'
    source: the API server
    example: 'Error from server (MethodNotAllowed): create not allowed while custom resource definition is terminating'
    nearMiss: custom resource definition is established
  fix:
  - do: >-
      Save the remaining objects of that kind, as all are being deleted. Let their controller finish with them, which
      may delete what they manage. Then install the CRD again.
    risk: data-loss

- id: shell-expands-brackets
  family: command-refused
  summary: zsh takes the unquoted brackets or wildcard in {word} for a file pattern, and never runs the command
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'no matches found: (?P<word>\S*(?:\[[\d*]*\]|\?\w+=)\S*)'
    source: zsh
    example:
    - 'zsh: no matches found: ingress.hosts[0].host=shop'
    - 'zsh: no matches found: example.com/base?ref=v1'
    nearMiss: 'no matches found: web'
  fix:
  - Put the whole argument in single quotes.

- id: url-has-carriage-return
  family: command-refused
  summary: the URL holds a carriage return, from a script or a settings file with Windows (CRLF) line endings
  culprit: cluster
  certain: true
  wordings:
  - pattern: '\\r[^" ]*"?: net/url: invalid control character in URL'
    source: kubectl, Helm
    example: 'parse "https://example.com/v2\r/app.yaml": net/url: invalid control character in URL'
    nearMiss: 'parse "https://example.com/\t": net/url: invalid control character in URL'
  fix:
  - Convert the file that the URL or its variable comes from to LF line endings.

- id: type-taken-for-pod-name
  family: command-refused
  summary: kubectl logs and exec take no resource type, so the word {word} is read as the name of the pod
  culprit: cluster
  certain: true
  wordings:
  - pattern: '(?i:error from server) \(NotFound\): pods "(?P<word>pods?|po|deploy|deployment)" not found'
    source: kubectl
    example: 'Error from server (NotFound): pods "deployment" not found'
    nearMiss: 'Error from server (NotFound): pods "pod-1" not found'
  fix:
  - Leave the word out, or join it to the name with a slash, as in pod/NAME.

- id: exec-lacks-command
  family: command-refused
  summary: kubectl exec is given no command to run
  culprit: cluster
  certain: true
  wordings:
  - pattern: you must specify at least one command for the container
    source: kubectl exec
    example: 'error: you must specify at least one command for the container'
    nearMiss: you must specify a container
  fix:
  - Add it after --, as in kubectl exec -it POD -- sh.

- id: rollout-command-while-paused
  family: command-refused
  summary: the Deployment's rollout is paused, so it can be neither restarted nor undone
  culprit: cluster
  certain: true
  wordings:
  - pattern: can't restart paused deployment|cannot rollback a paused deployment
    source: kubectl rollout
    example: 'error: deployments.apps "web" can''t restart paused deployment (run rollout resume first)'
    nearMiss: deployment.apps/web paused
  fix:
  - do: Find out why it was paused, and run kubectl rollout resume, which rolls out the changes that wait.
    risk: disruption

- id: rollout-of-wrong-kind
  family: command-refused
  summary: 'kubectl rollout cannot do that to this kind: restart is for Deployments, StatefulSets and DaemonSets, pause for Deployments'
  culprit: cluster
  certain: true
  wordings:
  - pattern: '" (?:restarting|pausing|resuming) is not supported'
    source: kubectl rollout
    example: 'error: pods "web" restarting is not supported'
    nearMiss: restarting is supported
  fix:
  - Name the workload that owns the pod.

- id: taint-already-absent
  family: command-refused
  summary: 'the node has no taint {taint} to remove: it is gone already, or has another key'
  culprit: cluster
  depth: mechanism
  wordings:
  - pattern: taint "(?P<taint>[^"]+)" not found
    source: kubectl taint
    example: 'error: taint "node-role.kubernetes.io/master" not found'
    nearMiss: taint "gpu" added
  fix:
  - See the node's taints in kubectl describe node. Newer clusters say control-plane in place of master; with --all, nodes without it are only reported.

- id: literal-lacks-key
  family: command-refused
  summary: a --from-literal argument is not key=value, as when it has spaces around the = or an empty variable
  culprit: cluster
  certain: true
  wordings:
  - pattern: invalid literal source .*expected key=value
    source: kubectl create, Kustomize
    example: 'error: invalid literal source mode, expected key=value'
    nearMiss: a literal source of key=value
  fix:
  - Write --from-literal=key=value as one quoted word.

- id: completion-lacks-package
  family: command-refused
  summary: kubectl's completion needs the bash-completion package, which is not installed or not loaded in this shell
  culprit: cluster
  wordings:
  - pattern: '_get_comp_words_by_ref: command not found'
    source: bash
    example: 'bash: _get_comp_words_by_ref: command not found'
    nearMiss: '_get_comp_words_by_ref is a function'
  fix:
  - Install bash-completion, and source it before kubectl's completion.

- id: server-lacks-requested-path
  family: command-refused
  summary: 'the server does not have the API that kubectl asks for: usually their versions are too far apart, or the kubeconfig''s address is not the API server''s'
  depth: mechanism
  culprit: cluster
  wordings:
  - pattern: 'Error from server \(NotFound\): (?:Unable to list "[^"]+": )?the server could not find the requested resource(?: ?$|[^ ]| [^(])|failed to download openapi: the server could not find the requested resource'
    source: kubectl
    example:
    - 'Error from server (NotFound): the server could not find the requested resource'
    - 'failed to download openapi: the server could not find the requested resource'
    nearMiss: 'Error from server (NotFound): the server could not find the requested resource (get services http:web:)'
  fix:
  - Use a kubectl within one minor version of the server, and the API server's own address.
  next:
  - do: Compare the versions of kubectl and the cluster.
    run: [kubectl, version]
  - do: See which cluster, user and plug-in the kubeconfig names.
    run: [kubectl, config, view, --minify]

- id: service-proxy-unanswered
  family: command-refused
  summary: 'the API server''s proxy gets no answer from Service {name}: it has no ready pod, or the control plane cannot reach that'
  depth: mechanism
  culprit: cluster
  wordings:
  - pattern: currently unable to handle the request \((?:get|post) services https?:(?P<name>(?:[a-gi-z]|h[a-df-z]|he[b-z]|hea[a-oq-z])[\w-]*)
    source: the API server
    example: the server is currently unable to handle the request (get services https:web:)
    nearMiss: the server is currently unable to handle the request (get services http:heapster:) # the metrics rules explain that one
  fix:
  - Get the Service's pods ready, and let the control plane reach their port.
  next:
  - do: See whether the Service has endpoints.
    run: [kubectl, get, endpoints, -A, --field-selector, 'metadata.name={name}']

- id: patch-lacks-content-type
  family: command-refused
  summary: 'the request''s Content-Type is not one that the API server takes: a PATCH needs a patch type, such as application/merge-patch+json'
  culprit: cluster
  wordings:
  - pattern: 'server responded with the status code 415|Error from server \(UnsupportedMediaType\): the server|kubernetes\.client\.\w+\.ApiException: \(415\)'
    source: the API server, the Python client
    example: 'kubernetes.client.exceptions.ApiException: (415)'
    nearMiss: 'the server responded with the status code 413'
  account:
    signs:
    - '\b415\b|unsupported ?media ?type'
    - '\bpatch'
    example: 'My PATCH of a Deployment is answered with 415.'
    nearMiss: 'My PATCH of a Deployment is answered with 200.'
  fix:
  - Send application/merge-patch+json with an object, or application/json-patch+json with a list of operations.

- id: patch-of-other-type
  family: command-refused
  summary: the body is a merge patch, an object, but is sent as a JSON patch, which is a list of operations
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'cannot unmarshal object into Go value of type (?:jsonpatch\.Patch|\[\]handlers\.jsonPatchOp)'
    source: the API server
    example: 'json: cannot unmarshal object into Go value of type jsonpatch.Patch'
    nearMiss: 'cannot unmarshal object into Go value of type string'
  fix:
  - Send it as application/merge-patch+json (--type=merge), or write it as a list of operations.
