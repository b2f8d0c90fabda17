# What a text is about, which says what to ask for where nothing in it shows a cause.
version: 1

records:
- id: told-of-crash
  family: unexplained
  title: A text tells of a pod that crashes or restarts
  summary: a pod that crashes or restarts
  depth: symptom
  account:
    signs:
    - 'crash ?(?:loop|ing|es|ed)|\bpods? crash\b|pods?\b.{0,60}error state|(?:keeps?|kept) (?:on )?(?:restart|crash|dying)|restart(?:s|ing)? (?:loop|const|contin|every)|pods?\b.{0,30}(?:fail\w* to start|(?:not|n''t) start)|createcontainer\w*error'
    explains: [crash]
    example: The API pods are crashlooping.
    nearMiss: The API pods are fine.
  next:
  - do: Get the pod's state and events, and paste them with this.
    run: [kubectl, describe, pod, NAME]
  - do: If it has run, get its last log too.
    run: [kubectl, logs, NAME, --all-containers, --ignore-errors, --previous, --tail=50]

- id: told-of-pull
  family: unexplained
  title: A text tells of an image that cannot be pulled
  summary: an image that cannot be pulled
  depth: symptom
  account:
    signs:
    - 'imagepullbackoff|errimagepull|(?:cannot|can''t|unable to|fail\w* to) pull'
    explains: [image]
    example: The pod is in ImagePullBackOff.
    nearMiss: I opened a pull request.
  next:
  - do: Get the pod's events, which have the registry's answer.
    run: [kubectl, describe, pod, NAME]
  - do: Read the runtime's journal, if the event is cut short.
    run: [journalctl, -u, RUNTIME, -n, "100", --no-pager]
    onNode: true

- id: told-of-claim
  family: unexplained
  title: A text tells of a volume that is not bound or mounted
  summary: a volume that is not bound or mounted
  depth: symptom
  account:
    signs:
    - '(?:pvcs?|volumes?|persistentvolume\w*|storage ?class)\b.{0,60}(?:pending|stuck|fail|unschedulable|degraded|(?:not|n''t) (?:get |be |being )?(?:bound|bind|mount|attach|provision|creat))|(?:cannot|can''t|unable to|fail\w* to) (?:mount|attach|provision)'
    explains: [unbound]
    example: New PVCs are stuck.
    nearMiss: New PVCs are bound.
  next:
  - do: Get the events of the claim and of its pod.
    run: [kubectl, describe, pvc/NAME, pod/NAME]
  - do: See the classes, and whether their provisioner or CSI driver runs; its log says why.
    run: [kubectl, get, "storageclass,pv,pods", -A]
  - do: If the volume is bound but not mounted, read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, "100", --no-pager]
    onNode: true

- id: told-of-balancer
  family: unexplained
  title: A text tells of a load balancer that gets no address or does not answer
  summary: a load balancer that gets no address or does not answer
  depth: symptom
  account:
    signs:
    - '(?:load ?balancer|external.?ip)s?\b.{0,80}(?:pending|stuck|waiting|fail|not |n''t )'
    example: The load balancer is stuck pending.
    nearMiss: The load balancer has an address.
  next:
  - do: Get the Service's events and endpoints.
    run: [kubectl, describe, service, NAME]
  - do: Read the log of the cloud controller manager, or of whichever controller makes load balancers here.
    run: [kubectl, logs, -n, kube-system, CONTROLLER, --tail=100]

- id: told-of-pending
  family: unexplained
  title: A text tells of a pod that waits
  summary: a pod that waits
  depth: symptom
  account:
    signs:
    - 'pods?\b.{0,60}(?:pending|containercreating|unschedul|stuck)|pending (?:state|status)|(?:stuck|remains?|stays?) (?:in|at|on) .{0,12}(?:pending|containercreating|init)|containercreating'
    explains: [unscheduled, creating]
    example: The pod stays in Pending.
    nearMiss: The review is pending.
  next:
  - do: Get the pod's events, and paste them with this.
    run: [kubectl, describe, pod, NAME]
  - do: If it has no node, see the nodes' taints and what is left of them.
    run: [kubectl, describe, nodes]
  - do: If it has one and no event says why it waits, read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, "100", --no-pager]
    onNode: true

- id: told-of-deletion
  family: unexplained
  title: A text tells of something that is not deleted
  summary: something that is not deleted
  depth: symptom
  account:
    signs:
    - 'terminating|delet\w+ .{0,50}(?:hang|stuck|forever|never)|(?:cannot|can''t|unable to) (?:be )?delete|not (?:being )?deleted'
    - 'stuck|hang|forever|cannot|can''t|unable'
    explains: [deleting]
    example: It is stuck in Terminating.
    nearMiss: It was Terminating for a second.
  next:
  - do: See its finalizers and conditions.
    run: [kubectl, get, KIND, NAME, -o, yaml]
  - do: See whether an aggregated API is down.
    run: [kubectl, get, apiservices]
  - do: Read the log of the controller that owns the finalizer; for a pod with none, the kubelet's journal.
    run: [kubectl, logs, -n, NAMESPACE, CONTROLLER, --tail=100]

- id: told-of-dns
  family: unexplained
  title: A text tells of names that do not resolve
  summary: names that do not resolve
  depth: symptom
  account:
    signs:
    - 'dns.{0,60}(?:fail|not |n''t |time|broken|issue|problem)|(?:cannot|can''t|unable to|not)(?: be)? resolve|(?:name|domain) resolution|resolves? abnormal|unknownhost|bad address|nxdomain|servfail|coredns|kube-dns'
    - 'pod|cluster|coredns|kube'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus|issue|problem|broken|abnormal'
    example: DNS does not work in my pods.
    nearMiss: DNS works in my pods.
  next:
  - do: See whether CoreDNS runs, and where.
    run: [kubectl, get, pods, -A, -o, wide, -l, k8s-app=kube-dns]
  - do: Read its log, and see its upstream in the Corefile.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=kube-dns, --tail=50]
  - do: See what the pod asks, and try nslookup there.
    run: [kubectl, exec, NAME, "--", cat, /etc/resolv.conf]

- id: told-of-ingress
  family: unexplained
  title: A text tells of requests through an ingress that fail
  summary: requests through an ingress that fail
  depth: symptom
  account:
    signs:
    - '\b(?:40[34]|50[234])\b|bad gateway|(?:not|n''t) (?:work|rout|reach|access)|no address'
    - 'ingress|traefik|gateway'
    example: The ingress gives 502.
    nearMiss: The ingress gives 200.
  next:
  - do: Compare its class, rules and events with the Service and its endpoints.
    run: [kubectl, describe, ingress/NAME, service/NAME]
  - do: Read the ingress controller's log.
    run: [kubectl, logs, -n, NAMESPACE, CONTROLLER, --tail=50]
  - do: See who answers, with which status and Location, both through the load balancer and at the controller itself.
    run: [curl, -sv, -o, /dev/null, URL]

- id: told-of-service
  family: unexplained
  title: A text tells of a Service or a pod that cannot be reached
  summary: a Service or a pod that cannot be reached
  depth: symptom
  account:
    signs:
    - '(?:cannot|can''t|unable to|not able to|n''t) (?:reach|connect|access|curl|ping)|not (?:reachable|accessible)|unreachable|connection (?:refused|timed out|reset)|not connecting'
    - 'service|pods?\b|nodeport|cluster.?ip'
    example: I can't reach the NodePort.
    nearMiss: I can reach the NodePort.
  next:
  - do: See the Service, its endpoints, the pods and any policies.
    run: [kubectl, get, "services,endpoints,pods,networkpolicies", -o, wide]
  - do: See on which address and port the program listens, in its log.
    run: [kubectl, logs, NAME, --tail=50]
  - do: See whether kube-proxy and the network's agents run on every node, and read their logs.
    run: [kubectl, get, pods, -n, kube-system, -o, wide]

- id: told-of-certificate
  family: unexplained
  title: A text tells of a certificate that is not issued
  summary: a certificate that is not issued
  depth: symptom
  account:
    signs:
    - 'certificate.{0,60}(?:not |n''t |never |stuck|pending|fail)|challenge.{0,40}(?:pending|stuck|fail)'
    - 'cert-manager|acme|issuer|let''?s ?encrypt'
    example: cert-manager's certificate is never ready.
    nearMiss: cert-manager's certificate is ready.
  next:
  - do: Follow it to its challenge.
    run: [kubectl, describe, "certificates,certificaterequests,orders,challenges"]
  - do: Read cert-manager's log.
    run: [kubectl, logs, -n, cert-manager, deployment/cert-manager, --tail=100]

- id: told-of-scaling
  family: unexplained
  title: A text tells of an autoscaler that does not act
  summary: an autoscaler that does not act
  depth: symptom
  account:
    signs:
    - '(?:\bhpa|autoscal\w+).{0,80}(?:(?:not|n''t|never) .{0,20}(?:scal|work|provision|creat)|unkn?own|fail|unable)'
    explains: [not-scaling]
    example: The HPA does not scale up.
    nearMiss: The HPA scales up.
  next:
  - do: See its conditions and events.
    run: [kubectl, describe, hpa]
  - do: If a metric is unknown, read the log of metrics-server, or of the adapter that serves it.
    run: [kubectl, logs, -n, kube-system, deployment/metrics-server, --tail=50]
  - do: For nodes, see a waiting pod's events, and read the autoscaler's log.
    run: [kubectl, describe, pod, NAME]

- id: told-of-job
  family: unexplained
  title: A text tells of a Job that does not run or finish
  summary: a Job that does not run or finish
  depth: symptom
  account:
    signs:
    - '\b(?:cron ?)?jobs?\b.{0,60}(?:not|n''t|never) .{0,12}(?:run|start|schedul|trigger|complet|finish)'
    - 'cron ?job|kube|pod'
    explains: [unavailable]
    example: The CronJob does not run.
    nearMiss: The CronJob runs.
  next:
  - do: See their state and events.
    run: [kubectl, describe, "cronjobs,jobs"]
  - do: Read the log of the last run.
    run: [kubectl, logs, job/NAME, --tail=50]
  - do: If no Job is made at all, read the controller manager's log.
    run: [kubectl, logs, -n, kube-system, -l, component=kube-controller-manager, --tail=100]

- id: told-of-node
  family: unexplained
  title: A text tells of a node that is not ready or does not join
  summary: a node that is not ready or does not join
  depth: symptom
  account:
    signs:
    - '(?:nodes?|master|workers?|kubelet|agent)\b.{0,50}(?:not ?ready|crash|down\b|(?:not|n''t|fail\w* to|unable to) (?:join|start|come|regist))|notready'
    explains: [node-down]
    example: One node is NotReady.
    nearMiss: Every node is Ready.
  next:
  - do: See its conditions and events.
    run: [kubectl, describe, node, NAME]
  - do: Read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, "100", --no-pager]
    onNode: true

- id: told-of-setup
  family: unexplained
  title: A text tells of a cluster that does not come up
  summary: a cluster that does not come up
  depth: symptom
  account:
    signs:
    - '(?:kubeadm|k3s|rke2?|microk8s|minikube|kind create|k3d|k0s|control.plane|api.?server|etcd)\b.{0,80}(?:fail|hang|stuck|block|wait|crash|dies|time[ds]? ?out|error|(?:not|n''t) (?:start|work|run|come))|(?:fail\w*|unable|cannot|can''t) (?:to )?(?:start|install|create|init\w*) .{0,12}(?:k3s|rke2|microk8s|minikube|cluster)'
    explains: [node-down]
    example: kubeadm init hangs.
    nearMiss: kubeadm init is done.
  next:
  - do: Read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, "100", --no-pager]
    onNode: true
  - do: See which containers have exited, such as the API server's, and read their logs.
    run: [crictl, ps, -a]
    onNode: true

- id: told-of-minikube
  family: unexplained
  title: A text tells of minikube failing
  summary: minikube failing
  depth: symptom
  account:
    signs:
    - 'minikube'
    - 'fail|error|hang|stuck|unable|cannot|can''t'
    explains: [node-down]
    example: It fails on minikube.
    nearMiss: It runs on minikube.
  next:
  - do: See which of its parts run.
    run: [minikube, status]
  - do: Get its own account, or start it again with --alsologtostderr.
    run: [minikube, logs, --problems]

- id: told-of-microk8s
  family: unexplained
  title: A text tells of MicroK8s failing
  summary: MicroK8s failing
  depth: symptom
  account:
    signs:
    - 'microk8s|kubelite'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    explains: [node-down]
    example: MicroK8s crashed.
    nearMiss: MicroK8s runs.
  next:
  - do: Have it check its services.
    run: [microk8s, inspect]
    onNode: true
  - do: Read the journal of kubelite, which runs the API server and the kubelet, and of the datastore and containerd.
    run: [journalctl, -u, snap.microk8s.daemon-kubelite, -u, snap.microk8s.daemon-k8s-dqlite, -u, snap.microk8s.daemon-containerd, -n, "100", --no-pager]
    onNode: true
  - do: If it is a pod that fails, such as an add-on's, read its log.
    run: [microk8s, kubectl, logs, -n, NAMESPACE, NAME, --all-containers, --ignore-errors, --tail=50]

- id: told-of-aks
  family: unexplained
  title: A text tells of an operation on AKS that fails
  summary: an operation on AKS that fails
  depth: symptom
  account:
    signs:
    - '\baz aks\b|\baks\b.{0,60}(?:upgrad|creat|scal|provision)|azure portal|cluster.{0,30}fail\w* state|provisioningstate'
    - 'fail|error|stuck'
    example: The AKS upgrade failed.
    nearMiss: The AKS upgrade is done.
  next:
  - do: See the provisioning state of the cluster and of its node pools.
    run: [az, aks, show, --resource-group, GROUP, --name, CLUSTER]
  - do: Read the cause in Azure's activity log; a quota is a common one.
    run: [az, monitor, activity-log, list, --resource-group, GROUP, --status, Failed]

- id: told-of-gke
  family: unexplained
  title: A text tells of an operation on GKE that fails
  summary: an operation on GKE that fails
  depth: symptom
  account:
    signs:
    - 'gcloud container|\bgke\b.{0,60}(?:upgrad|creat)|creat.{0,30}\bgke\b'
    - 'fail|error|stuck'
    example: Creating the GKE cluster fails.
    nearMiss: The GKE cluster was created.
  next:
  - do: Read the cause in its operations; a quota is a common one.
    run: [gcloud, container, operations, list]
  - do: Read that operation's error in full.
    run: [gcloud, container, operations, describe, OPERATION, --location, LOCATION]

- id: told-of-eks
  family: unexplained
  title: A text tells of an operation on EKS that fails
  summary: an operation on EKS that fails
  depth: symptom
  account:
    signs:
    - 'eksctl|\beks\b.{0,60}(?:upgrad|creat|node ?group)'
    - 'fail|error|stuck|time[ds]? ?out'
    example: eksctl fails to create the node group.
    nearMiss: eksctl made the node group.
  next:
  - do: Read the node group's health issues.
    run: [aws, eks, describe-nodegroup, --cluster-name, CLUSTER, --nodegroup-name, NAME]
  - do: With eksctl, find the first resource that failed in the CloudFormation stack's events.
    run: [aws, cloudformation, describe-stack-events, --stack-name, STACK]
  - do: If instances start and do not join, read the kubelet's journal and cloud-init's log.
    run: [journalctl, -u, kubelet, -n, "100", --no-pager]
    onNode: true

- id: told-of-release
  family: unexplained
  title: A text tells of a Helm release that fails
  summary: a Helm release that fails
  depth: symptom
  account:
    signs:
    - 'helm (?:install|upgrade|chart)\b.{0,80}(?:fail|hang|stuck|time[ds]? ?out|error)'
    explains: [unavailable]
    example: helm install hangs.
    nearMiss: helm install is quick.
  next:
  - do: See how each revision ended, or run Helm again with --debug.
    run: [helm, history, NAME]
  - do: See what its pods wait for.
    run: [kubectl, get, "pods,jobs,pvc,events"]
  - do: Read the log of the pod or hook that is not ready.
    run: [kubectl, logs, NAME, --all-containers, --ignore-errors, --tail=50]

- id: told-of-join
  family: unexplained
  title: A text tells of a node that cannot join
  summary: a node that cannot join
  depth: symptom
  account:
    signs:
    - 'kubeadm join|\bjoin(?:ing)?\b.{0,30}\b(?:nodes?|workers?|master|cluster)\b'
    - 'hang|stuck|time[ds]? ?out|fail|error|unable|cannot|can''t'
    example: kubeadm join hangs.
    nearMiss: kubeadm join is done.
  next:
  - do: On the control plane, see whether the token is still valid; or run kubeadm join again with --v=5.
    run: [kubeadm, token, list]
    onNode: true
  - do: On the node that joins, read the kubelet's journal, and see that no firewall keeps it from the server's port 6443.
    run: [journalctl, -u, kubelet, -n, "100", --no-pager]
    onNode: true

- id: told-of-gpu
  family: unexplained
  title: A text tells of a GPU that pods do not get
  summary: a GPU that pods do not get
  depth: symptom
  account:
    signs:
    - '\bgpus?\b|nvidia'
    - 'nvidia|device.plugin|gpus? '
    - 'not|n''t|fail|error'
    example: The NVIDIA GPU is not there.
    nearMiss: The NVIDIA GPU is busy.
  next:
  - do: See whether the node offers any, under Allocatable.
    run: [kubectl, describe, node, NAME]
  - do: Read the log of the device plug-in's pod on that node.
    run: [kubectl, logs, -n, NAMESPACE, DEVICE_PLUGIN_POD, --all-containers, --ignore-errors, --tail=100]
  - do: See that the driver works.
    run: [nvidia-smi]
    onNode: true

- id: told-of-ceph
  family: unexplained
  title: A text tells of Rook or Ceph failing
  summary: Rook or Ceph failing
  depth: symptom
  account:
    signs:
    - '\brook\b|\bceph|\bosds?\b|\bmons?\b|volume|\bpvc'
    - '\brook\b|\bceph\b'
    - 'not|n''t|no osd|fail|error'
    example: Rook does not start.
    nearMiss: Rook starts.
  next:
  - do: See Ceph's health, from the toolbox.
    run: [kubectl, exec, -n, rook-ceph, deployment/rook-ceph-tools, "--", ceph, status]
  - do: Read the operator's log.
    run: [kubectl, logs, -n, rook-ceph, -l, app=rook-ceph-operator, --tail=100]
  - do: If OSDs are missing, read why the osd-prepare pods skipped each disk.
    run: [kubectl, logs, -n, rook-ceph, -l, app=rook-ceph-osd-prepare, --tail=100]

- id: told-of-mesh
  family: unexplained
  title: A text tells of calls through a mesh that fail
  summary: calls through a mesh that fail
  depth: symptom
  account:
    signs:
    - 'istio|linkerd|envoy|upstream connect error|sidecar|\b50[23]\b'
    - 'istio|linkerd|envoy|upstream connect error'
    - '\b50[23]\b|reset|fail|error|refus'
    example: With Istio the calls fail.
    nearMiss: With Istio the calls work.
  next:
  - do: Read the proxy's log at both ends, for its response flags; Linkerd's container is linkerd-proxy.
    run: [kubectl, logs, NAME, -c, istio-proxy, --tail=50]
  - do: With Istio, see the mesh's policies.
    run: [kubectl, get, "peerauthentications,destinationrules,authorizationpolicies", -A]
  - do: And have it check its configuration; Linkerd has linkerd check.
    run: [istioctl, analyze, -A]

- id: told-of-scaler
  family: unexplained
  title: A text tells of KEDA not scaling
  summary: KEDA not scaling
  depth: symptom
  account:
    signs:
    - '\bkeda\b|scaled ?object'
    - 'not|n''t|fail|error'
    example: The ScaledObject does not scale.
    nearMiss: The ScaledObject scales.
  next:
  - do: See its conditions, and those of the HPA that it makes.
    run: [kubectl, describe, "scaledobjects,hpa"]
  - do: Read the operator's log.
    run: [kubectl, logs, -n, keda, deployment/keda-operator, --tail=100]

- id: told-of-talos
  family: unexplained
  title: A text tells of a Talos node that does not come up
  summary: a Talos node that does not come up
  depth: symptom
  account:
    signs:
    - '\btalos'
    - 'stuck|fail|error|hang'
    explains: [node-down]
    example: Talos is stuck at boot.
    nearMiss: Talos boots.
  next:
  - do: Read its kernel log; in maintenance mode, look at the console.
    run: [talosctl, dmesg]
  - do: See its services.
    run: [talosctl, services]
  - do: Read the log of the one that is not healthy, such as etcd or kubelet.
    run: [talosctl, logs, SERVICE]

- id: told-of-node-containers
  family: unexplained
  title: A text tells of a cluster in Docker that does not come up
  summary: a cluster in Docker that does not come up
  depth: symptom
  account:
    signs:
    - 'docker desktop|\bkind (?:create|cluster|get|version)|\bk3d\b|enable kubernetes'
    - 'fail|error|stuck|never|unable|unreachable|refused'
    example: Docker Desktop's cluster never starts.
    nearMiss: Docker Desktop's cluster starts.
  next:
  - do: See whether the nodes' containers run; kind create cluster --retain keeps them.
    run: [docker, ps, -a]
  - do: Read a node's log; kind export logs collects the kubelet's too.
    run: [docker, logs, --tail=100, CONTAINER]
  - do: See Docker's memory, cgroup version and storage driver.
    run: [docker, info]

- id: told-of-crio
  family: unexplained
  title: A text tells of CRI-O failing
  summary: CRI-O failing
  depth: symptom
  account:
    signs:
    - '\bcri-?o\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not '
    explains: [node-down]
    example: CRI-O fails to start.
    nearMiss: CRI-O starts.
  next:
  - do: Read its journal.
    run: [journalctl, -u, crio, -n, "100", --no-pager]
    onNode: true
  - do: See the runtime's conditions.
    run: [crictl, info]
    onNode: true

- id: told-of-containerd
  family: unexplained
  title: A text tells of containerd failing
  summary: containerd failing
  depth: symptom
  account:
    signs:
    - 'containerd.{0,60}(?:fail|error|stuck|hang|crash|(?:not|n''t) (?:start|run|work))'
    explains: [node-down]
    example: containerd does not start.
    nearMiss: containerd starts.
  next:
  - do: Read its journal.
    run: [journalctl, -u, containerd, -n, "100", --no-pager]
    onNode: true
  - do: See which of its plug-ins failed to load.
    run: [ctr, plugins, ls]
    onNode: true

- id: told-of-metrics
  family: unexplained
  title: A text tells of metrics that are missing
  summary: metrics that are missing
  depth: symptom
  account:
    signs:
    - 'metrics.server|metrics (?:api )?(?:is |are )?not available|kubectl top|(?:node|pod)s? metrics'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |unknown|missing'
    example: kubectl top shows no node metrics, and fails.
    nearMiss: kubectl top shows the nodes.
  next:
  - do: Read metrics-server's log.
    run: [kubectl, logs, -n, kube-system, deployment/metrics-server, --tail=50]
  - do: See whether its API is available.
    run: [kubectl, get, apiservices]

- id: told-of-proxy-rules
  family: unexplained
  title: A text tells of Services that kube-proxy does not route
  summary: Services that kube-proxy does not route
  depth: symptom
  account:
    signs:
    - 'kube-proxy|\bipvs|(?:service|cluster).?(?:ip|network)'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |no rules'
    example: kube-proxy does not write its rules.
    nearMiss: kube-proxy writes its rules.
  next:
  - do: See that the Service has endpoints.
    run: [kubectl, describe, service, NAME]
  - do: Read kube-proxy's log.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=kube-proxy, --tail=50]
  - do: See that bridged traffic passes through iptables.
    run: [sysctl, net.bridge.bridge-nf-call-iptables, net.ipv4.ip_forward]
    onNode: true

- id: told-of-pod-network
  family: unexplained
  title: A text tells of the pod network failing
  summary: the pod network failing
  depth: symptom
  account:
    signs:
    - 'calico|flannel|cilium|weave|\bcni\b|network|connectivity'
    - 'calico|flannel|cilium|weave|\bcni\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not '
    explains: [crash, not-ready]
    example: Calico is not ready on one node.
    nearMiss: Calico is ready.
  next:
  - do: Find its agent on each node.
    run: [kubectl, get, pods, -A, -o, wide]
  - do: Read the log of the agent, such as calico-node, cilium or kube-flannel, on a node that is affected.
    run: [kubectl, logs, -n, NAMESPACE, AGENT_POD, --all-containers, --ignore-errors, --tail=100]
  - do: See the host's routes.
    run: [ip, route]
    onNode: true

- id: told-of-login
  family: unexplained
  title: A text tells of a login to the cluster that fails
  summary: a login to the cluster that fails
  depth: symptom
  account:
    signs:
    - 'unauthori[sz]ed|kubeconfig|\blog ?in\b|credentials'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |unauthori'
    - 'kubectl|cluster'
    example: kubectl cannot log in.
    nearMiss: kubectl can log in.
  next:
  - do: See which cluster, user and plug-in the kubeconfig names.
    run: [kubectl, config, view, --minify]
  - do: See who the server takes you for.
    run: [kubectl, auth, whoami]
  - do: Read the API server's log for why it refuses the credentials; a managed cluster has it among the control plane's logs.
    run: [kubectl, logs, -n, kube-system, -l, component=kube-apiserver, --tail=100]

- id: told-of-sync
  family: unexplained
  title: A text tells of a GitOps sync that fails
  summary: a GitOps sync that fails
  depth: symptom
  account:
    signs:
    - 'reconcil\w+ in progress|(?:argo ?cd|\bflux\b).{0,80}(?:sync|reconcil|fail|error|stuck|progressing|degraded)|helmrelease|kustomization|(?:sync|reconcil|bootstrap).{0,60}(?:argo ?cd|\bflux\b)'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |outofsync|progress'
    example: Argo CD does not sync.
    nearMiss: Argo CD syncs.
  next:
  - do: See the conditions and the last sync's message in its Application, Kustomization or HelmRelease.
    run: [kubectl, describe, KIND, NAME]
  - do: With Argo CD, read the application controller's log.
    run: [kubectl, logs, -n, argocd, statefulset/argocd-application-controller, --tail=100]
  - do: With Flux, see what its controllers complain of.
    run: [flux, logs, -A, --level=error]

- id: told-of-backup
  family: unexplained
  title: A text tells of a backup that fails
  summary: a backup that fails
  depth: symptom
  account:
    signs:
    - 'velero'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not '
    example: The Velero backup failed.
    nearMiss: The Velero backup is done.
  next:
  - do: See the errors of the backup; a restore has the same command.
    run: [velero, backup, describe, NAME, --details]
  - do: Read the server's log.
    run: [kubectl, logs, -n, velero, deployment/velero, --tail=100]
  - do: See whether its storage location is available.
    run: [velero, backup-location, get]

- id: told-of-kops
  family: unexplained
  title: A text tells of a kops cluster that does not come up
  summary: a kops cluster that does not come up
  depth: symptom
  account:
    signs:
    - '\bkops\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |no \w+ '
    explains: [node-down]
    example: kops validate fails.
    nearMiss: kops validate passes.
  next:
  - do: See what is missing; the scaling activities of the cloud's auto scaling groups say why.
    run: [kops, validate, cluster]
  - do: Read the journal of the node's set-up and of its kubelet.
    run: [journalctl, -u, kops-configuration, -u, kubelet, -n, "100", --no-pager]
    onNode: true

- id: told-of-snap
  family: unexplained
  title: A text tells of a snap that does not run
  summary: a snap that does not run
  depth: symptom
  account:
    signs:
    - '\bsnapd?\b|microk8s.{0,30}disabled'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |disabled'
    explains: [node-down]
    example: The snap is disabled.
    nearMiss: The snap is installed.
  next:
  - do: See whether a refresh is under way, or has failed.
    run: [snap, changes]
    onNode: true
  - do: Read snapd's journal.
    run: [journalctl, -u, snapd, -n, "100", --no-pager]
    onNode: true

- id: told-of-init
  family: unexplained
  title: A text tells of an init container that does not finish
  summary: an init container that does not finish
  depth: symptom
  account:
    signs:
    - '\binit(?::| state| status| ?containers?)|podinitializing'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    explains: [initialise]
    example: The pods hang in Init state.
    nearMiss: The init container has finished.
  next:
  - do: See which init container it is, and the pod's events.
    run: [kubectl, describe, pod, NAME]
  - do: Read that init container's log.
    run: [kubectl, logs, NAME, -c, CONTAINER, --tail=50]

- id: told-of-probe
  family: unexplained
  title: A text tells of a probe that fails
  summary: a probe that fails
  depth: symptom
  account:
    signs:
    - '(?:readiness|rediness|liveness|startup) ?probe|health ?checks?\b|not (?:become |get |getting )?ready'
    - 'probe|pods?\b|container'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    explains: [not-ready, restarted]
    example: The readiness probe of the pod fails.
    nearMiss: The readiness probe passes.
  next:
  - do: See the probe, and what it is answered.
    run: [kubectl, describe, pod, NAME]
  - do: Read the log, and call the health endpoint yourself, whose answer often says what is missing.
    run: [kubectl, logs, NAME, --tail=50]

- id: told-of-no-pods
  family: unexplained
  title: A text tells of a workload that gets no pods
  summary: a workload that gets no pods
  depth: symptom
  account:
    signs:
    - '\bno pods? (?:is |are |was |were )?(?:being |getting )?(?:creat|start|spawn)|pods? (?:is|are|was|were)(?: not|n''t) (?:being |getting )?(?:creat|spawn)|(?:not|n''t) creat\w+ (?:any )?pods'
    explains: [unavailable, refused]
    example: No pods are created for my StatefulSet.
    nearMiss: Two pods are created.
  next:
  - do: Its events, or those of its ReplicaSet, say why the pods are refused.
    run: [kubectl, describe, "replicasets,statefulsets,daemonsets,jobs"]
  - do: If there are no events, read the controller manager's log.
    run: [kubectl, logs, -n, kube-system, -l, component=kube-controller-manager, --tail=100]

- id: told-of-etcd
  family: unexplained
  title: A text tells of etcd failing
  summary: etcd failing
  depth: symptom
  account:
    signs:
    - '\betcd|:23(?:79|80)\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    explains: [node-down]
    example: etcd does not start.
    nearMiss: etcd is healthy.
  next:
  - do: See whether etcd's container runs.
    run: [crictl, ps, -a, --name, etcd]
    onNode: true
  - do: Read its log; where it is a service, read journalctl -u etcd.
    run: [crictl, logs, --tail=100, CONTAINER]
    onNode: true
  - do: See each member's state and the leader, giving etcdctl the client's certificates.
    run: [etcdctl, endpoint, status, --cluster, -w, table]
    onNode: true

- id: told-of-apiserver
  family: unexplained
  title: A text tells of an API server that is slow or down
  summary: an API server that is slow or down
  depth: symptom
  account:
    signs:
    - 'api.?server|kubectl.{0,40}(?:time[ds]? ?out|timing out|slow|hangs)|unable to connect to the server|connection to the server|(?:master|control.plane).{0,30}(?:slow|unstable|unresponsive)'
    - 'slow|unstable|unresponsive|restart|timing out|fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    explains: [node-down]
    example: kubectl is very slow.
    nearMiss: The API server is up.
  next:
  - do: Ask the API server which of its checks fail, such as etcd.
    run: [kubectl, get, --raw, "/readyz?verbose"]
  - do: See whether it restarts.
    run: [crictl, ps, -a, --name, kube-apiserver]
    onNode: true
  - do: Read its log; if it has no container, the kubelet's journal.
    run: [crictl, logs, --tail=100, CONTAINER]
    onNode: true

- id: told-of-karpenter
  family: unexplained
  title: A text tells of Karpenter not making or removing nodes
  summary: Karpenter not making or removing nodes
  depth: symptom
  account:
    signs:
    - 'karpenter'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: Karpenter makes no nodes.
    nearMiss: Karpenter runs.
  next:
  - do: See their conditions and events.
    run: [kubectl, describe, "nodepools,nodeclaims"]
  - do: Read Karpenter's log.
    run: [kubectl, logs, -n, NAMESPACE, -l, app.kubernetes.io/name=karpenter, --tail=100]

- id: told-of-node-scaling
  family: unexplained
  title: A text tells of the cluster autoscaler not adding or removing nodes
  summary: the cluster autoscaler not adding or removing nodes
  depth: symptom
  account:
    signs:
    - 'cluster.?autoscaler|node ?(?:pool|group)s?\b.{0,30}scal'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: The cluster autoscaler does not add a node.
    nearMiss: The cluster autoscaler adds a node.
  next:
  - do: Read its status.
    run: [kubectl, describe, configmap, cluster-autoscaler-status, -n, kube-system]
  - do: See why a waiting pod triggers no scale-up.
    run: [kubectl, describe, pod, NAME]
  - do: Read the autoscaler's log; a managed one has it among the control plane's logs.
    run: [kubectl, logs, -n, kube-system, deployment/cluster-autoscaler, --tail=100]

- id: told-of-metallb
  family: unexplained
  title: A text tells of MetalLB's addresses not answering
  summary: MetalLB's addresses not answering
  depth: symptom
  account:
    signs:
    - 'metal.?lb'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: The MetalLB address does not answer.
    nearMiss: MetalLB works.
  next:
  - do: See whether it has an address from a pool, and which node announces it.
    run: [kubectl, describe, service, NAME]
  - do: Read the logs of the controller and the speakers; the chart labels them app.kubernetes.io/name=metallb.
    run: [kubectl, logs, -n, metallb-system, -l, app=metallb, --all-containers, --prefix, --tail=50]
  - do: From a client on that network, see who answers ARP.
    run: [arping, ADDRESS]

- id: told-of-aws-balancer
  family: unexplained
  title: A text tells of the AWS Load Balancer Controller failing
  summary: the AWS Load Balancer Controller failing
  depth: symptom
  account:
    signs:
    - '\b(?:alb|nlb)\b|aws.load.balancer.controller|target ?group'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: The ALB is not created.
    nearMiss: The ALB is up.
  next:
  - do: See the events of the Ingress or the Service.
    run: [kubectl, describe, KIND, NAME]
  - do: Read the controller's log.
    run: [kubectl, logs, -n, kube-system, -l, app.kubernetes.io/name=aws-load-balancer-controller, --tail=100]
  - do: If it exists, see why its targets are unhealthy.
    run: [aws, elbv2, describe-target-health, --target-group-arn, ARN]

- id: told-of-external-dns
  family: unexplained
  title: A text tells of ExternalDNS not writing records
  summary: ExternalDNS not writing records
  depth: symptom
  account:
    signs:
    - 'external.?dns|dns (?:entr|record)\w*.{0,30}(?:not|n''t) .{0,12}creat'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: external-dns makes no records.
    nearMiss: external-dns made the record.
  next:
  - do: Read its log, with --log-level=debug if that says too little.
    run: [kubectl, logs, -n, NAMESPACE, deployment/external-dns, --tail=100]
  - do: See that the Ingress or the Service has a host name and an address.
    run: [kubectl, get, "ingresses,services", -A]

- id: told-of-custom-metrics
  family: unexplained
  title: A text tells of custom metrics that are missing
  summary: custom metrics that are missing
  depth: symptom
  account:
    signs:
    - '(?:custom|external).metrics|prometheus.adapter'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: The custom metrics API is empty.
    nearMiss: Custom metrics arrive.
  next:
  - do: See which metrics the API offers.
    run: [kubectl, get, --raw, /apis/custom.metrics.k8s.io/v1beta1]
  - do: Read the adapter's log, which shows whether it reaches Prometheus.
    run: [kubectl, logs, -n, NAMESPACE, -l, app.kubernetes.io/name=prometheus-adapter, --tail=100]

- id: told-of-cloud-identity
  family: unexplained
  title: A text tells of a cloud that refuses a pod's identity
  summary: a cloud that refuses a pod's identity
  depth: symptom
  account:
    signs:
    - 'access ?denied|googleapi: error 403|authorizationfailed|kube2iam|\bkiam\b|\birsa\b|workload.?identity|pod.?identity'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: The pod gets AccessDenied.
    nearMiss: Workload identity is on.
  next:
  - do: See which IAM identity its ServiceAccount is bound to, and check that identity's trust and rights.
    run: [kubectl, describe, serviceaccount, NAME]
  - do: See whether the pod was given that identity's token and variables.
    run: [kubectl, describe, pod, NAME]
  - do: On AWS, ask from the pod who it really is.
    run: [kubectl, exec, POD, "--", aws, sts, get-caller-identity]

- id: told-of-oidc
  family: unexplained
  title: A text tells of a login by OIDC that fails
  summary: a login by OIDC that fails
  depth: symptom
  account:
    signs:
    - 'unauthori|log ?in|logged in|401'
    - '\boidc\b|\bdex\b|kubelogin|keycloak.{0,40}kubectl'
    example: After the OIDC login I am unauthorized.
    nearMiss: We use OIDC.
  next:
  - do: See the issuer, the client and the scopes that the kubeconfig asks for, and compare them with the token's claims.
    run: [kubectl, config, view, --minify]
  - do: Read the API server's log for why it refuses the token, and compare the token's issuer and audience with its --oidc flags.
    run: [kubectl, logs, -n, kube-system, -l, component=kube-apiserver, --tail=100]

- id: told-of-csi
  family: unexplained
  title: A text tells of a CSI driver failing
  summary: a CSI driver failing
  depth: symptom
  account:
    signs:
    - '\bcsi\b|provision|volume|\bpvc|mount'
    - '\bcsi\b|provisioner'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: The CSI driver does not provision.
    nearMiss: The CSI driver is installed.
  next:
  - do: See the events of the claim and of its pod.
    run: [kubectl, describe, pvc/NAME, pod/NAME]
  - do: For provisioning and attaching, read the log of the driver's controller pod, with its sidecars.
    run: [kubectl, logs, -n, NAMESPACE, CSI_CONTROLLER_POD, --all-containers, --tail=50]
  - do: For mounting, read the log of the node plug-in on the pod's node.
    run: [kubectl, logs, -n, NAMESPACE, CSI_NODE_POD, --all-containers, --tail=50]

- id: told-of-drift
  family: unexplained
  title: A text tells of an application that stays out of sync
  summary: an application that stays out of sync
  depth: symptom
  account:
    signs:
    - 'out.?of.?sync'
    example: The app stays OutOfSync.
    nearMiss: The app is synced.
  next:
  - do: See which field differs.
    run: [argocd, app, diff, NAME, --hard-refresh]
  - do: See which controller or webhook writes that field.
    run: [kubectl, get, KIND, NAME, -o, yaml, --show-managed-fields]
  - do: Read the application controller's log.
    run: [kubectl, logs, -n, argocd, statefulset/argocd-application-controller, --tail=100]

- id: told-of-egress
  family: unexplained
  title: A text tells of pods that cannot reach the outside
  summary: pods that cannot reach the outside
  depth: symptom
  account:
    signs:
    - 'internet|external (?:domain|host|name|site|url|ip)s?|outside (?:ip|world|host)|outbound|egress'
    - 'pods?\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: Pods cannot reach the internet.
    nearMiss: Pods reach the internet.
  next:
  - do: Tell DNS from routing, with nslookup of a name and a call to a plain address.
    run: [kubectl, exec, NAME, "--", nslookup, example.com]
  - do: Read CoreDNS's log, and see its upstream in the Corefile.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=kube-dns, --tail=50]
  - do: See the host's rules for forwarding and masquerading.
    run: [iptables-save]
    onNode: true

- id: told-of-operator
  family: unexplained
  title: A text tells of an operator that does not act
  summary: an operator that does not act
  depth: symptom
  account:
    signs:
    - '\boperator\b'
    - '(?:not|n''t|never|\bno) .{0,20}(?:creat|reconcil|start|deploy|updat|work)|stuck|nothing happens'
    example: The operator does not create the pods.
    nearMiss: The operator created the pods.
  next:
  - do: See the custom resource's status and events.
    run: [kubectl, describe, KIND, NAME]
  - do: Read the operator's log.
    run: [kubectl, logs, -n, NAMESPACE, deployment/OPERATOR, --tail=100]

- id: told-of-kubelet
  family: unexplained
  title: A text tells of a kubelet that does not run
  summary: a kubelet that does not run
  depth: symptom
  account:
    signs:
    - '\bkubelet'
    - 'systemctl|\.service|start|active|exit|running'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    explains: [node-down]
    example: The kubelet does not start.
    nearMiss: The kubelet is running.
  next:
  - do: See how it exits, and with which flags and drop-ins it runs.
    run: [systemctl, status, kubelet, --no-pager, --full]
    onNode: true
  - do: Read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, "100", --no-pager]
    onNode: true

- id: told-of-agent
  family: unexplained
  title: A text tells of a k3s or RKE2 agent that does not join
  summary: a k3s or RKE2 agent that does not join
  depth: symptom
  account:
    signs:
    - '(?:k3s|rke2)[ -]agent'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus|nothing happens'
    explains: [node-down]
    example: The k3s agent hangs as it starts.
    nearMiss: The k3s agent has joined.
  next:
  - do: Read the agent's journal.
    run: [journalctl, -u, "k3s-agent", -u, "rke2-agent", -n, "100", --no-pager]
    onNode: true
  - do: See that it reaches the server; RKE2's port is 9345.
    run: [curl, -vk, "https://SERVER:6443/ping"]
    onNode: true

- id: told-of-kubespray
  family: unexplained
  title: A text tells of a Kubespray run that fails
  summary: a Kubespray run that fails
  depth: symptom
  account:
    signs:
    - 'kubespray|\bcluster\.yml'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: Kubespray fails at one task.
    nearMiss: Kubespray has finished.
  next:
  - do: Run the play again with -vvv for the task's stderr, and read the kubelet's journal on the host that failed.
    run: [journalctl, -u, kubelet, -n, "100", --no-pager]
    onNode: true

- id: told-of-argo
  family: unexplained
  title: A text tells of Argo CD failing
  summary: Argo CD failing
  depth: symptom
  account:
    signs:
    - 'argo.?cd|applicationset'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: Argo CD cannot fetch my repository.
    nearMiss: Argo CD is installed.
  next:
  - do: See the application's conditions, and the result of its last sync.
    run: [argocd, app, get, NAME, --show-operation]
  - do: Read the log of the application controller, which syncs.
    run: [kubectl, logs, -n, argocd, statefulset/argocd-application-controller, --tail=100]
  - do: Read that of the repo-server, which fetches and renders; for a login or the UI, argocd-server's.
    run: [kubectl, logs, -n, argocd, deployment/argocd-repo-server, --tail=100]

- id: told-of-longhorn
  family: unexplained
  title: A text tells of a Longhorn volume that fails
  summary: a Longhorn volume that fails
  depth: symptom
  account:
    signs:
    - 'longhorn|volume|\bpvc'
    - 'longhorn'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: The Longhorn volume does not attach.
    nearMiss: Longhorn is installed.
  next:
  - do: See the state of the volume, its engine and its replicas.
    run: [kubectl, get, -n, longhorn-system, "volumes.longhorn.io,engines.longhorn.io,replicas.longhorn.io"]
  - do: Read the manager's log.
    run: [kubectl, logs, -n, longhorn-system, -l, app=longhorn-manager, --tail=100]

- id: told-of-multus
  family: unexplained
  title: A text tells of a second interface that a pod does not get
  summary: a second interface that a pod does not get
  depth: symptom
  account:
    signs:
    - 'multus|network.?attachment'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: Multus does not add the interface.
    nearMiss: Multus adds the interface.
  next:
  - do: See the pod's network annotations and events.
    run: [kubectl, describe, pod, NAME]
  - do: See that Multus's file sorts first.
    run: [ls, /etc/cni/net.d]
    onNode: true
  - do: Read the log of Multus's pod on that node.
    run: [kubectl, logs, -n, kube-system, MULTUS_POD, --tail=100]

- id: told-of-webhook
  family: unexplained
  title: A text tells of an admission webhook that fails or is not called
  summary: an admission webhook that fails or is not called
  depth: symptom
  account:
    signs:
    - 'webhook|gatekeeper|kyverno|sidecar.{0,20}inject|inject.{0,20}sidecar'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: The webhook does not mutate my pod.
    nearMiss: The webhook mutates my pod.
  next:
  - do: See its rules, namespaceSelector and failurePolicy; with Ignore, a call that fails leaves no trace but in the API server's log.
    run: [kubectl, get, "mutatingwebhookconfigurations,validatingwebhookconfigurations", -o, yaml]
  - do: Read the log of the webhook's own pod, which shows whether it is called.
    run: [kubectl, logs, -n, NAMESPACE, WEBHOOK_POD, --tail=100]

- id: told-of-eks-login
  family: unexplained
  title: A text tells of a login to EKS that fails
  summary: a login to EKS that fails
  depth: symptom
  account:
    signs:
    - 'unauthori|logged in'
    - '\beks\b|aws-auth|iam.authenticator'
    example: kubectl is unauthorized on EKS.
    nearMiss: kubectl works on EKS.
  next:
  - do: See which IAM identity the client really uses, and compare it with the access entries and aws-auth.
    run: [aws, sts, get-caller-identity]
  - do: Read the authenticator's log in CloudWatch, if control plane logging is on; a refused OIDC token is in the API server's.
    run: [aws, logs, tail, /aws/eks/CLUSTER/cluster, --log-stream-name-prefix, authenticator]

- id: told-of-chart-source
  family: unexplained
  title: A text tells of a chart that cannot be fetched
  summary: a chart that cannot be fetched
  depth: symptom
  account:
    signs:
    - 'failed to download|chart.{0,40}not found|helm repo'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |\bno |empty|unknown|only|time[ds]? ?out|denied|refus'
    example: helm repo add fails.
    nearMiss: helm repo add works.
  next:
  - do: After helm repo update, see which charts and versions the repositories have.
    run: [helm, search, repo, NAME, --versions]
  - do: Fetch the chart's description alone, to see the request that fails.
    run: [helm, show, chart, CHART, --debug]

- id: told-of-node-disk
  family: unexplained
  title: A text tells of a node's file system that fails
  summary: a node's file system that fails
  depth: symptom
  account:
    signs:
    - '(?:file.?systems?|disks?)\b.{0,40}(?:read.?only|i/o error|corrupt)'
    - 'node|minion|host'
    example: The file system of one node became read-only.
    nearMiss: The node has a new disk.
  next:
  - do: See what the kernel says.
    run: [dmesg, --ctime]
    onNode: true
  - do: See what is full.
    run: [df, -h]
    onNode: true

- id: told-of-k3s-server
  family: unexplained
  title: A text tells of a k3s server that fails
  summary: a k3s server that fails
  depth: symptom
  account:
    signs:
    - '\bk3s\b.{0,60}(?:fail|exit|crash|restart|stuck|hang|dies|panic|(?:not|n''t) (?:start|run|com))|(?:fail\w*|unable|cannot|can''t) (?:to )?(?:start|install|restart) .{0,12}k3s'
    explains: [node-down]
    example: k3s exits as it starts.
    nearMiss: k3s is up.
  next:
  - do: See how the service ended.
    run: [systemctl, status, k3s, --no-pager, --full]
    onNode: true
  - do: Read its journal, for the first fatal line or panic; it holds the datastore's and the kubelet's too.
    run: [journalctl, -u, k3s, -n, "200", --no-pager]
    onNode: true
  - do: Have it check the kernel and the cgroups.
    run: [k3s, check-config]
    onNode: true

- id: told-of-rke2-server
  family: unexplained
  title: A text tells of an RKE2 server that fails
  summary: an RKE2 server that fails
  depth: symptom
  account:
    signs:
    - '\brke2\b.{0,60}(?:fail|exit|crash|restart|stuck|hang|dies|panic|(?:not|n''t) (?:start|run|com|join))|(?:fail\w*|unable|cannot|can''t) (?:to )?(?:start|install|restart) .{0,12}rke2'
    explains: [node-down]
    example: rke2-server hangs as it starts.
    nearMiss: rke2-server is up.
  next:
  - do: Read its journal.
    run: [journalctl, -u, rke2-server, -n, "200", --no-pager]
    onNode: true
  - do: Read the logs of its kubelet and containerd, which are files.
    run: [tail, -n, "100", /var/lib/rancher/rke2/agent/logs/kubelet.log, /var/lib/rancher/rke2/agent/containerd/containerd.log]
    onNode: true
  - do: See whether etcd and the API server run; their logs are in /var/log/pods.
    run: [env, CRI_CONFIG_FILE=/var/lib/rancher/rke2/agent/etc/crictl.yaml, /var/lib/rancher/rke2/bin/crictl, ps, -a]
    onNode: true

- id: told-of-k0s
  family: unexplained
  title: A text tells of k0s failing
  summary: k0s failing
  depth: symptom
  account:
    signs:
    - '\bk0s(?:ctl|controller|worker)?\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    explains: [node-down]
    example: k0s does not start.
    nearMiss: k0s is up.
  next:
  - do: See whether it runs, and in which role.
    run: [k0s, status]
    onNode: true
  - do: Read its journal, which holds the log of every component.
    run: [journalctl, -u, k0scontroller, -u, k0sworker, -n, "200", --no-pager]
    onNode: true
  - do: Run its checks of the host.
    run: [k0s, sysinfo]
    onNode: true

- id: told-of-rancher
  family: unexplained
  title: A text tells of Rancher failing
  summary: Rancher failing
  depth: symptom
  account:
    signs:
    - '\brancher (?:server|ui|manager|v?2\.|container|pods?\b|install|upgrade|agent|is |does|keeps|fail|can)|(?:in|into|with|by|from|to|access|install\w*) rancher\b(?:[^/ ]|$| [^d])|cattle-(?:cluster|node)-agent|rancher-system-agent'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|unavailable|waiting|restart'
    example: The cluster is unavailable in Rancher.
    nearMiss: The cluster is active in Rancher.
  next:
  - do: Read the Rancher server's log; in Docker, read docker logs, and /var/lib/rancher/k3s.log in the container.
    run: [kubectl, logs, -n, cattle-system, -l, app=rancher, --tail=100]
  - do: In a downstream cluster, read the agent's log.
    run: [kubectl, logs, -n, cattle-system, -l, app=cattle-cluster-agent, --tail=100]
  - do: If a machine is stuck in provisioning, read its agent's journal.
    run: [journalctl, -u, rancher-system-agent, -n, "100", --no-pager]
    onNode: true

- id: told-of-openshift
  family: unexplained
  title: A text tells of OpenShift failing
  summary: OpenShift failing
  depth: symptom
  account:
    signs:
    - 'openshift|\bokd\b|\bcrc (?:start|setup)|cluster ?operators?\b.{0,40}degraded'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|degraded'
    example: The OpenShift console is degraded.
    nearMiss: We run OpenShift.
  next:
  - do: For a workload, see its events, which name a security context constraint that refuses it.
    run: [oc, get, events, --sort-by=.lastTimestamp]
  - do: For the cluster, see which operator is degraded, and its message.
    run: [oc, get, "clusterversion,clusteroperators,machineconfigpools"]
  - do: Read the log of that workload or operator.
    run: [oc, logs, -n, NAMESPACE, deployment/NAME, --all-containers, --tail=100]

- id: told-of-upgrade
  family: unexplained
  title: A text tells of a cluster's upgrade that fails
  summary: a cluster's upgrade that fails
  depth: symptom
  account:
    signs:
    - 'kubeadm upgrade|(?:cluster|control.plane|kubernetes|k8s|node ?(?:pool|group)?) upgrade|upgrad\w+ (?:of )?(?:the |my |our |a )?(?:cluster|control.plane|kubernetes|k8s|nodes?)\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    example: The cluster upgrade is stuck.
    nearMiss: The cluster upgrade is done.
  next:
  - do: See which nodes have which version, and which are cordoned or not ready.
    run: [kubectl, get, nodes, -o, wide]
  - do: See which system pods are unwell, and whether a disruption budget holds up a drain.
    run: [kubectl, get, "pods,poddisruptionbudgets", -A]
  - do: Read the kubelet's journal where it stopped, and the log of a static pod that did not come back.
    run: [journalctl, -u, kubelet, -n, "100", --no-pager]
    onNode: true

- id: told-of-drain
  family: unexplained
  title: A text tells of a node that cannot be drained
  summary: a node that cannot be drained
  depth: symptom
  account:
    signs:
    - '\bdrain\w*\b.{0,60}(?:hang|stuck|fail|forever|never|block|time[ds]? ?out|not |n''t )|(?:cannot|can''t|unable to|fail\w* to) drain'
    - 'node|kubectl|pods?\b'
    example: Draining the node hangs.
    nearMiss: The node was drained.
  next:
  - do: See which pods are left on it.
    run: [kubectl, get, pods, -A, -o, wide, --field-selector, spec.nodeName=NODE]
  - do: See which budget allows no disruption.
    run: [kubectl, get, poddisruptionbudgets, -A]

- id: told-of-eviction
  family: unexplained
  title: A text tells of pods that are evicted
  summary: pods that are evicted
  depth: symptom
  account:
    signs:
    - '\bevict(?:ed|ions?)\b|(?:disk|memory|pid).?pressure'
    - 'pods?\b|node|kubelet'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|keep|being|getting|\bgets?\b|why'
    explains: [evicted]
    example: My pods keep being evicted.
    nearMiss: The tenant was evicted.
  next:
  - do: See the pod's status and message, which say who evicted it and for what.
    run: [kubectl, describe, pod, NAME]
  - do: See its node's pressure conditions and events.
    run: [kubectl, describe, node, NAME]
  - do: Read what the kubelet's eviction manager says.
    run: [journalctl, -u, kubelet, -g, evict, -n, "100", --no-pager]
    onNode: true

- id: told-of-memory
  family: unexplained
  title: A text tells of a container that runs out of memory or keeps growing
  summary: a container that runs out of memory or keeps growing
  depth: symptom
  account:
    signs:
    - 'oom.?kill|\boom\b|out of memory|exit code:? 137|memory leak|(?:high|excessive|growing) memory|memory (?:usage|consumption).{0,30}(?:high|grow|increas)'
    - 'pods?\b|container|kube|node'
    explains: [crash, restarted]
    example: The pod is OOMKilled.
    nearMiss: The pod has room.
  next:
  - do: See the container's last state and its limits.
    run: [kubectl, describe, pod, NAME]
  - do: See what each container uses now.
    run: [kubectl, top, pod, NAME, --containers]
  - do: See which process the kernel killed, and whether for the container's limit or the node's memory.
    run: [journalctl, -k, -g, "oom|Killed process", -n, "100", --no-pager]
    onNode: true

- id: told-of-snapshot
  family: unexplained
  title: A text tells of a volume snapshot that is not taken or restored
  summary: a volume snapshot that is not taken or restored
  depth: symptom
  account:
    signs:
    - 'volume ?snapshot|snapshot.?(?:controller|class)|csi.snapshotter|(?:pvc|volume).{0,30}snapshot|snapshot.{0,30}(?:pvc|volume)'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|false|pending'
    example: The VolumeSnapshot is never ready.
    nearMiss: The VolumeSnapshot is ready.
  next:
  - do: See the errors of the snapshot and its content, and the class's driver.
    run: [kubectl, describe, "volumesnapshots,volumesnapshotcontents,volumesnapshotclasses"]
  - do: Read the snapshot controller's log; a cluster may have none.
    run: [kubectl, logs, -n, kube-system, deployment/snapshot-controller, --tail=100]
  - do: Read the log of the driver's snapshotter.
    run: [kubectl, logs, -n, NAMESPACE, CSI_CONTROLLER_POD, -c, csi-snapshotter, --tail=100]

- id: told-of-expansion
  family: unexplained
  title: A text tells of a volume that does not grow
  summary: a volume that does not grow
  depth: symptom
  account:
    signs:
    - '(?:resiz|expan[ds]|increas|extend|enlarg)\w*\b.{0,30}(?:\bpvcs?\b|\bpv\b|volume)|(?:\bpvcs?|volumes?)\b.{0,30}(?:resiz|expan[ds])|filesystemresize'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|still|pending'
    example: Resizing the PVC does not finish.
    nearMiss: The PVC was resized.
  next:
  - do: See the claim's conditions and events, and whether its class allows expansion.
    run: [kubectl, describe, pvc/NAME, storageclass/CLASS]
  - do: Read the log of the driver's resizer.
    run: [kubectl, logs, -n, NAMESPACE, CSI_CONTROLLER_POD, -c, csi-resizer, --tail=100]
  - do: If the disk has grown and its file system has not, read the node plug-in's log.
    run: [kubectl, logs, -n, NAMESPACE, CSI_NODE_POD, --all-containers, --tail=50]

- id: told-of-network-policy
  family: unexplained
  title: A text tells of a network policy that blocks too much or too little
  summary: a network policy that blocks too much or too little
  depth: symptom
  account:
    signs:
    - 'network ?polic(?:y|ies)|\bnetpol\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|block|still|drop|ignor'
    example: The NetworkPolicy does not block anything.
    nearMiss: We have a NetworkPolicy.
  next:
  - do: See the policies at both ends, as Kubernetes reads them.
    run: [kubectl, describe, networkpolicies, -A]
  - do: Compare their selectors with the labels of the pods and their namespaces.
    run: [kubectl, get, "pods,namespaces", --show-labels]
  - do: Read the log of the network's agent on the pod's node, which enforces them if anything does.
    run: [kubectl, logs, -n, NAMESPACE, AGENT_POD, --all-containers, --ignore-errors, --tail=100]

- id: told-of-gateway
  family: unexplained
  title: A text tells of a Gateway or a route that does not serve
  summary: a Gateway or a route that does not serve
  depth: symptom
  account:
    signs:
    - 'gateway.?api|(?:http|grpc|tls|tcp)route\b|gatewayclass|envoy.gateway'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|\b40[34]\b|\b50[023]\b'
    example: The HTTPRoute does not work.
    nearMiss: The HTTPRoute works.
  next:
  - do: See the conditions Accepted, Programmed and ResolvedRefs, of each listener and each parent.
    run: [kubectl, describe, "gatewayclasses,gateways.gateway.networking.k8s.io,httproutes", -A]
  - do: Read the log of the controller that the class names.
    run: [kubectl, logs, -n, NAMESPACE, CONTROLLER, --tail=100]

- id: told-of-traefik
  family: unexplained
  title: A text tells of requests through Traefik that fail
  summary: requests through Traefik that fail
  depth: symptom
  account:
    signs:
    - 'traefik|ingressroute'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|\b40[34]\b|\b50[234]\b|bad gateway'
    example: Traefik answers 404.
    nearMiss: Traefik answers 200.
  next:
  - do: See the route's entry points, rule, middlewares and Service.
    run: [kubectl, get, "ingresses,ingressroutes,middlewares", -o, yaml]
  - do: Read Traefik's log, with --log.level=DEBUG if it says too little; in k3s it is in kube-system.
    run: [kubectl, logs, -n, NAMESPACE, -l, app.kubernetes.io/name=traefik, --tail=100]
  - do: See that the Service has endpoints on that port.
    run: [kubectl, describe, service, NAME]

- id: told-of-kong
  family: unexplained
  title: A text tells of requests through Kong that fail
  summary: requests through Kong that fail
  depth: symptom
  account:
    signs:
    - '\bkong(?:plugin|ingress|consumer)?\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|\b40[134]\b|\b50[234]\b'
    example: Kong does not route my requests.
    nearMiss: Kong routes my requests.
  next:
  - do: See the class, the annotations and the events, which tell of configuration that Kong refuses.
    run: [kubectl, describe, "ingresses,kongplugins"]
  - do: Read the logs of its ingress controller and of its proxy.
    run: [kubectl, logs, -n, kong, KONG_POD, --all-containers, --ignore-errors, --tail=100]

- id: told-of-ingress-nginx
  family: unexplained
  title: A text tells of ingress-nginx not doing as it is told
  summary: ingress-nginx not doing as it is told
  depth: symptom
  account:
    signs:
    - 'ingress.nginx|nginx.ingress'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|ignor|\b40[034]\b|\b50[234]\b'
    example: ingress-nginx ignores my annotation.
    nearMiss: ingress-nginx serves my site.
  next:
  - do: See the Ingress's class, annotations, backends and events.
    run: [kubectl, describe, ingress, NAME]
  - do: Read the controller's log, which has each request's upstream and status, and each reload that failed.
    run: [kubectl, logs, -n, ingress-nginx, -l, app.kubernetes.io/component=controller, --tail=100]
  - do: See what it wrote for that host.
    run: [kubectl, exec, -n, ingress-nginx, deployment/ingress-nginx-controller, "--", cat, /etc/nginx/nginx.conf]

- id: told-of-kube-vip
  family: unexplained
  title: A text tells of a virtual address that does not answer
  summary: a virtual address that does not answer
  depth: symptom
  account:
    signs:
    - 'kube-vip|keepalived|\bvip\b|virtual ip'
    - 'kube|k3s|rke2|control.plane|cluster'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    example: The kube-vip address does not answer.
    nearMiss: kube-vip holds the address.
  next:
  - do: See which node has the address, and on which interface.
    run: [ip, -brief, address]
    onNode: true
  - do: Read kube-vip's log on each control plane node, with crictl logs if the API is down; for keepalived, read its journal.
    run: [kubectl, logs, -n, kube-system, KUBE_VIP_POD, --tail=100]
  - do: See who holds the lead.
    run: [kubectl, get, leases, -n, kube-system]

- id: told-of-managed-certificate
  family: unexplained
  title: A text tells of a cloud's managed certificate that is not served
  summary: a cloud's managed certificate that is not served
  depth: symptom
  account:
    signs:
    - 'managed.?cert|google.managed|failed_?not_?visible|\bacm\b.{0,20}cert|cert\w*.{0,20}\bacm\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|provisioning|pending'
    example: The ManagedCertificate stays in Provisioning.
    nearMiss: The ManagedCertificate is active.
  next:
  - do: On GKE, see each domain's status, and the Ingress's annotations, address and events.
    run: [kubectl, describe, "managedcertificates,ingresses"]
  - do: See that the name resolves to that address, and to no other.
    run: [dig, "+short", HOST, A, HOST, AAAA]
  - do: On AWS, see the certificate's status, names and validation.
    run: [aws, acm, describe-certificate, --certificate-arn, ARN]

- id: told-of-secret-sync
  family: unexplained
  title: A text tells of a Secret that is not synced from its store
  summary: a Secret that is not synced from its store
  depth: symptom
  account:
    signs:
    - 'external.?secret|(?:cluster)?secretstore|sealed.?secret|kubeseal|secretproviderclass|secrets.store'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    example: The ExternalSecret does not sync.
    nearMiss: The ExternalSecret is synced.
  next:
  - do: See the conditions and events of the ExternalSecret and its store, or of the SealedSecret; for a SecretProviderClass, of the pod.
    run: [kubectl, describe, KIND, NAME]
  - do: Read the log of the controller, such as external-secrets or sealed-secrets-controller, or of the CSI driver's provider on that node.
    run: [kubectl, logs, -n, NAMESPACE, CONTROLLER, --tail=100]

- id: told-of-vault
  family: unexplained
  title: A text tells of Vault or its injector failing
  summary: Vault or its injector failing
  depth: symptom
  account:
    signs:
    - '(?:^|[^y ] ?|[^e]y )\bvault\b|openbao'
    - 'hashicorp|vault.(?:agent|k8s|helm|0|server|injector|operator|status)|seal|inject|raft|openbao|kubernetes auth'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    example: The Vault agent is not injected.
    nearMiss: The Vault agent is injected.
  next:
  - do: See whether Vault is initialised, unsealed and has a leader.
    run: [kubectl, exec, -n, NAMESPACE, vault-0, "--", vault, status]
  - do: Read the server's log, which says why a login or a join is refused.
    run: [kubectl, logs, -n, NAMESPACE, vault-0, --tail=100]
  - do: Read the agent's log in the pod; if it has no agent, the injector's.
    run: [kubectl, logs, NAME, -c, vault-agent-init, --tail=50]

- id: told-of-log-shipper
  family: unexplained
  title: A text tells of logs that do not reach their store
  summary: logs that do not reach their store
  depth: symptom
  account:
    signs:
    - 'fluent.?bit|fluentd|filebeat|promtail|logstash|\bloki\b|grafana.alloy|failed to flush (?:chunk|the buffer)'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|missing|\blos[te]|drop'
    example: Fluent Bit does not send any logs.
    nearMiss: Fluent Bit sends the logs.
  next:
  - do: Read the shipper's own log at level debug, for the store's response; Fluent Bit's Elasticsearch output needs Trace_Error On.
    run: [kubectl, logs, -n, NAMESPACE, daemonset/SHIPPER, --tail=100]
  - do: See its input paths, parsers and output.
    run: [kubectl, get, configmap, NAME, -n, NAMESPACE, -o, yaml]
  - do: Read the log of the store, such as Elasticsearch or Loki, for what it refuses.
    run: [kubectl, logs, -n, NAMESPACE, STORE_POD, --tail=100]

- id: told-of-prometheus
  family: unexplained
  title: A text tells of a target that Prometheus does not scrape
  summary: a target that Prometheus does not scrape
  depth: symptom
  account:
    signs:
    - '(?:service|pod).?monitors?\b|prometheus.{0,60}(?:target|scrap|discover|no data|metrics)|(?:target|scrap).{0,40}prometheus'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|down\b|missing'
    example: Prometheus does not scrape my target.
    nearMiss: Prometheus scrapes my target.
  next:
  - do: See the target's last error, or whether it is dropped, on Prometheus's Targets page.
    run: [kubectl, port-forward, -n, NAMESPACE, service/prometheus-operated, "9090"]
  - do: If it is not there, compare Prometheus's selectors with the monitor's labels, and the monitor's with the Service's labels and port names.
    run: [kubectl, get, "prometheuses,servicemonitors,podmonitors", -A, -o, yaml]
  - do: Read Prometheus's log, and the operator's for a monitor that it skips.
    run: [kubectl, logs, -n, NAMESPACE, -l, app.kubernetes.io/name=prometheus, --tail=100]

- id: told-of-dashboard
  family: unexplained
  title: A text tells of the Kubernetes Dashboard failing
  summary: the Kubernetes Dashboard failing
  depth: symptom
  account:
    signs:
    - '(?:kubernetes|k8s|kube|minikube).dashboard|dashboard.{0,60}(?:kubectl proxy|token|log ?in)|headlamp'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|blank|\b40[134]\b'
    example: I cannot open the Kubernetes Dashboard.
    nearMiss: I can open the Kubernetes Dashboard.
  next:
  - do: See its pods, and its Services' names and ports.
    run: [kubectl, get, "pods,services,endpoints", -n, kubernetes-dashboard]
  - do: Read its log; since chart 7, that of the api, auth and kong pods.
    run: [kubectl, logs, -n, kubernetes-dashboard, DASHBOARD_POD, --tail=100]
  - do: If it is empty, see what the token's account may do.
    run: [kubectl, auth, can-i, --list, "--as=system:serviceaccount:NAMESPACE:NAME"]

- id: told-of-kustomize
  family: unexplained
  title: A text tells of a kustomization that does not build or apply
  summary: a kustomization that does not build or apply
  depth: symptom
  account:
    signs:
    - 'kustomize\b|kustomization\.ya?ml|apply -k\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    example: kustomize build fails.
    nearMiss: kustomize build works.
  next:
  - do: See which kustomize is built into kubectl; kustomize version may differ, as may that of a GitOps tool.
    run: [kubectl, version, --client]
  - do: Build it alone, and the base before the overlay, to see what comes out.
    run: [kubectl, kustomize, DIRECTORY]

- id: told-of-skew
  family: unexplained
  title: A text tells of a client or a manifest that does not fit the server's version
  summary: a client or a manifest that does not fit the server's version
  depth: symptom
  account:
    signs:
    - 'version skew|(?:client|kubectl).{0,30}server version.{0,40}(?:differ|mismatch)|version (?:mismatch|difference)|(?:incompatible|not compatible|compatibility) with (?:kubernetes|k8s)|(?:not working|n''t work|fail\w*|broken) (?:on|with) (?:kube\w*|k8s) v?1\.\d'
    example: The chart is not compatible with Kubernetes 1.30.
    nearMiss: The chart runs on Kubernetes 1.30.
  next:
  - do: See the versions of the client and the server, and compare them with those that the program supports.
    run: [kubectl, version]
  - do: See which API versions the server has.
    run: [kubectl, api-versions]
  - do: Read the program's log, for the request that fails.
    run: [kubectl, logs, NAME, --all-containers, --ignore-errors, --tail=50]

- id: told-of-terraform
  family: unexplained
  title: A text tells of Terraform failing against a cluster
  summary: Terraform failing against a cluster
  depth: symptom
  account:
    signs:
    - 'terraform|opentofu|helm_release|kubernetes_manifest|terragrunt'
    - 'kube|helm|\b[ae]ks\b|\bgke\b|cluster'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    example: Terraform fails to reach the cluster.
    nearMiss: Terraform made the cluster.
  next:
  - do: See the versions of Terraform and its providers.
    run: [terraform, version]
  - do: Plan again with a log, to see which host and credentials the provider uses, and which request fails. The log may hold secrets.
    run: [env, TF_LOG=DEBUG, terraform, plan]
  - do: If it waits for a release or a workload, see what that waits for.
    run: [kubectl, get, "pods,jobs,pvc,events", -n, NAMESPACE]

- id: told-of-client-library
  family: unexplained
  title: A text tells of a client library's calls that fail
  summary: a client library's calls that fail
  depth: symptom
  account:
    signs:
    - 'client-go|fabric8|kubernetes.client|(?:python|java|c#|csharp|\.net|node(?:js)?|javascript|go|rust|ruby) (?:kubernetes |k8s )?(?:client|sdk)\b|load_(?:kube|incluster)_config|apiexception|client-node|kube-rs'
    - 'kube|k8s'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|exception|unauthori'
    example: The Python client fails where kubectl works.
    nearMiss: The Python client works like kubectl.
  next:
  - do: See which server and way of logging in the kubeconfig has; libraries differ in their support of exec and auth-provider.
    run: [kubectl, config, view, --minify]
  - do: Make the same request with kubectl, and compare it with the library's debug log and the body of its error.
    run: [kubectl, get, KIND, -v=8]
  - do: If it runs in a pod, see what its ServiceAccount may do.
    run: [kubectl, auth, can-i, --list, "--as=system:serviceaccount:NAMESPACE:NAME"]

- id: told-of-rbac
  family: unexplained
  title: A text tells of rights that RBAC does not give
  summary: rights that RBAC does not give
  depth: symptom
  account:
    signs:
    - '\brbac\b|role.?binding|clusterrole|is forbidden: user|service ?account.{0,40}(?:permission|forbidden)'
    - 'forbidden|denied|permission|\b403\b|(?:not|n''t) (?:work|allow|grant)|cannot|can''t|unable'
    example: The RoleBinding does not work.
    nearMiss: The RoleBinding works.
  next:
  - do: See what that user or ServiceAccount may do in the namespace.
    run: [kubectl, auth, can-i, --list, -n, NAMESPACE, --as=USER]
  - do: See which bindings name it, and with which role.
    run: [kubectl, get, "rolebindings,clusterrolebindings", -A, -o, wide]
  - do: Compare the role's API groups, resources and verbs with the request.
    run: [kubectl, describe, ROLE_KIND, NAME]

- id: told-of-streams
  family: unexplained
  title: A text tells of kubectl exec, logs or port-forward failing
  summary: kubectl exec, logs or port-forward failing
  depth: symptom
  account:
    signs:
    - 'kubectl (?:exec|logs|attach|cp|port-forward)\b.{0,40}(?:fail|hang|time[ds]? ?out|timing out|stuck|drop|(?:not|n''t) work)|(?:cannot|can''t|unable to) (?:exec|attach to|port.forward|(?:get|view|see|fetch) (?:the |pod |container )*logs)|port.forward\w*.{0,40}(?:fail|drop|lost|hang|refus|(?:not|n''t) work)|error dialing backend|unable to upgrade connection'
    example: kubectl exec hangs.
    nearMiss: kubectl exec works.
  next:
  - do: See whether the API server reaches that node's kubelet on port 10250.
    run: [kubectl, get, --raw, /api/v1/nodes/NODE/proxy/healthz]
  - do: See the nodes' addresses, and any konnectivity or tunnel pods.
    run: [kubectl, get, "nodes,pods", -n, kube-system, -o, wide]
  - do: Read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, "100", --no-pager]
    onNode: true

- id: told-of-oci-chart
  family: unexplained
  title: A text tells of a chart in an OCI registry that cannot be fetched or pushed
  summary: a chart in an OCI registry that cannot be fetched or pushed
  depth: symptom
  account:
    signs:
    - 'oci://|helm (?:registry|push)|\boci (?:helm |chart|registr|repo)'
    - 'helm|chart'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    example: helm pull oci://example.com/web fails.
    nearMiss: helm pull oci://example.com/web works.
  next:
  - do: See Helm's version, as OCI needs 3.8 and its logins have changed since.
    run: [helm, version]
  - do: Ask for the chart alone, to see which request the registry refuses.
    run: [helm, show, chart, "oci://REGISTRY/CHART", --version, VERSION, --debug]
  - do: See where Helm keeps its credentials; it also uses those of docker login, even for a public chart.
    run: [helm, env, HELM_REGISTRY_CONFIG]

- id: told-of-registry
  family: unexplained
  title: A text tells of a registry or mirror that the nodes do not use
  summary: a registry or mirror that the nodes do not use
  depth: symptom
  account:
    signs:
    - 'registry.mirror|mirror.{0,20}registr|registries\.(?:yaml|conf)|hosts\.toml|(?:private|local|insecure) (?:docker |container |image )?registry|pull.through'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|ignor'
    example: The registry mirror is not used.
    nearMiss: The registry mirror is used.
  next:
  - do: Pull through the runtime, which does not use Docker's logins or settings.
    run: [crictl, pull, IMAGE]
    onNode: true
  - do: Read the runtime's journal, for each host that it tries.
    run: [journalctl, -u, RUNTIME, -n, "100", --no-pager]
    onNode: true
  - do: See how the registry answers the node, and with which certificate.
    run: [curl, -v, "https://REGISTRY/v2/"]
    onNode: true

- id: told-of-policy-engine
  family: unexplained
  title: A text tells of a policy that is not applied as meant
  summary: a policy that is not applied as meant
  depth: symptom
  account:
    signs:
    - 'kyverno|gatekeeper|constraint.?template|clusterpolicy\b.{0,40}(?:mutat|validat|generat)|validatingadmissionpolic|kubewarden'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|ignor|block'
    example: The Kyverno policy does not mutate my pod.
    nearMiss: The Kyverno policy mutates my pod.
  next:
  - do: See the policy's or the constraint's status, what it matches, and whether it enforces or audits.
    run: [kubectl, describe, KIND, NAME]
  - do: Try the object without saving it.
    run: [kubectl, apply, --dry-run=server, -f, FILE]
  - do: Read the engine's log; Kyverno generates in its background controller, and Gatekeeper is in gatekeeper-system.
    run: [kubectl, logs, -n, kyverno, deployment/kyverno-admission-controller, --tail=100]

- id: told-of-ci-runner
  family: unexplained
  title: A text tells of a CI runner or agent that does not take or finish jobs
  summary: a CI runner or agent that does not take or finish jobs
  depth: symptom
  account:
    signs:
    - 'gitlab.runner|actions.runner|runner.?scale.?set|self.hosted runner|jenkins.{0,30}(?:agent|slave)|kubernetes executor|runner pods?'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|offline|queued'
    example: The runner pods do not take jobs.
    nearMiss: The runner pods take jobs.
  next:
  - do: See the job's pod and its events, while it exists.
    run: [kubectl, get, "pods,events", -n, NAMESPACE, -o, wide]
  - do: 'Read the log of what makes those pods: the runner manager, the controller and its listener, or Jenkins.'
    run: [kubectl, logs, -n, NAMESPACE, CONTROLLER, --tail=100]
  - do: Read the logs of the job's pod, with its helper, jnlp or dind container.
    run: [kubectl, logs, -n, NAMESPACE, NAME, --all-containers, --ignore-errors, --tail=50]

- id: told-of-workflow
  family: unexplained
  title: A text tells of a workflow or pipeline run that fails
  summary: a workflow or pipeline run that fails
  depth: symptom
  account:
    signs:
    - 'argo.workflows?|workflow.controller|cronworkflow|tekton|pipelinerun|taskrun|airflow|kubeflow|spark.?(?:application|operator)'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    example: The PipelineRun is stuck.
    nearMiss: The PipelineRun is done.
  next:
  - do: See the run's status and message, and which step it is at.
    run: [kubectl, describe, KIND, NAME]
  - do: Read the logs of that step's pod, with its init and wait containers.
    run: [kubectl, logs, NAME, --all-containers, --ignore-errors, --tail=50]
  - do: If it has no pod, read the log of the controller or scheduler.
    run: [kubectl, logs, -n, NAMESPACE, CONTROLLER, --tail=100]

- id: told-of-database
  family: unexplained
  title: A text tells of a database in the cluster that fails
  summary: a database in the cluster that fails
  depth: symptom
  account:
    signs:
    - '(?:postgres\w*|mysql|mariadb|mongo\w*|redis|galera|patroni|cassandra|elasticsearch|clickhouse|cnpg|cloudnative.?pg)\b.{0,60}(?:fail|crash|stuck|restart|(?:not|n''t|never) (?:start|ready|join|com|sync|replicat|becom))'
    - 'pods?\b|statefulset|chart|operator|kube|helm'
    explains: [crash, not-ready]
    example: The Postgres pod does not start.
    nearMiss: The Postgres pod starts.
  next:
  - do: See each member, its claim and the events.
    run: [kubectl, get, "statefulsets,pods,pvc,events", -o, wide]
  - do: Read the log of the first member that fails, with --previous if it has restarted; Bitnami's images say more with BITNAMI_DEBUG=true.
    run: [kubectl, logs, NAME, --all-containers, --ignore-errors, --tail=100]
  - do: If an operator runs it, see its resource's status, and read the operator's log.
    run: [kubectl, describe, KIND, NAME]

- id: told-of-broker
  family: unexplained
  title: A text tells of a message broker in the cluster that fails
  summary: a message broker in the cluster that fails
  depth: symptom
  account:
    signs:
    - '(?:kafka|strimzi|rabbitmq|zookeeper|\bnats|pulsar|emqx)\b.{0,60}(?:fail|crash|stuck|restart|(?:not|n''t|never) (?:start|ready|join|com|connect|reach|form|becom))|(?:cannot|can''t|unable to) (?:connect to|reach) (?:the )?(?:kafka|rabbitmq|broker)'
    - 'pods?\b|statefulset|chart|operator|kube|helm'
    explains: [crash, not-ready]
    example: The Kafka pods do not start.
    nearMiss: The Kafka pods start.
  next:
  - do: See each member, its claim, and the Services by which peers and clients find it.
    run: [kubectl, get, "pods,pvc,services,endpoints", -o, wide]
  - do: Read the first member's log, for its peers and the addresses that it advertises.
    run: [kubectl, logs, NAME, --all-containers, --ignore-errors, --tail=100]
  - do: If an operator runs it, see its resource's status, and read the operator's log.
    run: [kubectl, describe, KIND, NAME]

- id: told-of-windows
  family: unexplained
  title: A text tells of a Windows node or pod that fails
  summary: a Windows node or pod that fails
  depth: symptom
  account:
    signs:
    - 'windows (?:server \d+ )?(?:worker|node|pod|container|agent)s?\b|\bhns\b|hcsshim|hostprocess|\bgmsa\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    example: Pods on the Windows node do not start.
    nearMiss: Pods on the Windows node start.
  next:
  - do: See the pod's events, and compare its image with the node's build of Windows.
    run: [kubectl, describe, pod/NAME, node/NODE]
  - do: Read the kubelet's log, if the node allows log queries; otherwise it is in C:\var\log\kubelet or C:\k.
    run: [kubectl, get, --raw, "/api/v1/nodes/NODE/proxy/logs/?query=kubelet&tailLines=100"]
  - do: For the network, see on the node whether HNS has the pods' network.
    run: [hnsdiag, list, networks]

- id: told-of-quota
  family: unexplained
  title: A text tells of a namespace's quota or limits getting in the way
  summary: a namespace's quota or limits getting in the way
  depth: symptom
  account:
    signs:
    - 'resource.?quota|limit.?range|namespace.{0,20}quota|quota.{0,20}namespace'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken|exceed|block'
    explains: [refused, unavailable]
    example: The ResourceQuota blocks my pods.
    nearMiss: The namespace has a ResourceQuota.
  next:
  - do: See what is used of each quota, and the defaults and bounds for a container.
    run: [kubectl, describe, "resourcequotas,limitranges", -n, NAMESPACE]
  - do: See what was refused, and how much it asked for.
    run: [kubectl, get, events, -n, NAMESPACE, --field-selector, reason=FailedCreate]

- id: told-of-azure-identity
  family: unexplained
  title: A text tells of a pod that does not get its Azure identity
  summary: a pod that does not get its Azure identity
  depth: symptom
  account:
    signs:
    - 'aad.?pod.?identity|azure.?(?:assigned.?)?identit|assigned identit|azure.{0,20}workload.?identity|managed.?identity|defaultazurecredential|\baadsts\d|federated (?:identity )?credential'
    - 'pods?\b|kube|\baks\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    example: The pod cannot use its managed identity.
    nearMiss: The pod uses its managed identity.
  next:
  - do: With workload identity, see the pod's label azure.workload.identity/use and AZURE_ variables, and the account's client ID.
    run: [kubectl, describe, pod/NAME, serviceaccount/NAME]
  - do: Compare the federated credential's issuer and subject with the cluster's and the account's.
    run: [az, identity, federated-credential, list, --identity-name, NAME, --resource-group, GROUP]
  - do: With AAD Pod Identity, see the AzureAssignedIdentity, and read the log of MIC, then of NMI on that node.
    run: [kubectl, logs, -n, NAMESPACE, -l, app.kubernetes.io/component=mic, --tail=100]

- id: told-of-google-identity
  family: unexplained
  title: A text tells of a pod that does not get its Google identity
  summary: a pod that does not get its Google identity
  depth: symptom
  account:
    signs:
    - 'workload.?identity|gke.metadata.server|iam\.gke\.io|svc\.id\.goog|default credentials|googleapi: error 403'
    - '\bgke\b|\bgcp\b|google|gcloud|\.goog'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    example: Workload Identity does not work on GKE.
    nearMiss: Workload Identity works on GKE.
  next:
  - do: See which Google service account the pod's ServiceAccount names.
    run: [kubectl, describe, serviceaccount, NAME]
  - do: See whether that one gives it roles/iam.workloadIdentityUser, by namespace and name.
    run: [gcloud, iam, service-accounts, get-iam-policy, ACCOUNT]
  - do: Read the log of GKE's metadata server, which runs only in node pools that use it.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=gke-metadata-server, --tail=100]

- id: told-of-cluster-api
  family: unexplained
  title: A text tells of a cluster or machine that Cluster API does not make
  summary: a cluster or machine that Cluster API does not make
  depth: symptom
  account:
    signs:
    - 'cluster.api\b|clusterctl|\bcap[iazv]\b|kubeadmcontrolplane|machinedeployment'
    - 'machine|clusterctl|provider|kubeadmcontrolplane'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    example: The Cluster API machine is stuck.
    nearMiss: The Cluster API machine runs.
  next:
  - do: See which condition is false.
    run: [clusterctl, describe, cluster, NAME, --show-conditions, all]
  - do: Read the log of the infrastructure provider's controller.
    run: [kubectl, logs, -n, NAMESPACE, CONTROLLER, --tail=100]
  - do: If the machine boots and does not join, read cloud-init's log.
    run: [tail, -n, "100", /var/log/cloud-init-output.log]
    onNode: true

- id: told-of-nfs
  family: unexplained
  title: A text tells of an NFS volume that fails
  summary: an NFS volume that fails
  depth: symptom
  account:
    signs:
    - '\bnfs\b|\befs\b'
    - 'mount|volume|\bpvc?s?\b|provision'
    - 'fail|error|stuck|hang|crash|unable|cannot|n''t |(?:is|are|was|do|does|did|will|can) not |not (?:work|start|ready|found|able|\w+(?:ing|ed)\b)|\bno |never|empty|unknown|time[ds]? ?out|denied|refus|broken'
    explains: [creating, unbound]
    example: The NFS volume does not mount.
    nearMiss: The NFS volume mounts.
  next:
  - do: See the pod's events, which have mount's own output, and the claim's.
    run: [kubectl, describe, pod/NAME, pvc/NAME]
  - do: Read the log of the provisioner, or of the driver's node plug-in.
    run: [kubectl, logs, -n, NAMESPACE, PROVISIONER_POD, --all-containers, --tail=50]
  - do: See whether the node reaches the server, and what is exported to whom; a server of NFSv4 alone, such as EFS, does not answer this.
    run: [showmount, -e, SERVER]
    onNode: true

- id: told-of-stale-config
  family: unexplained
  title: A text tells of a ConfigMap or Secret that a pod does not see
  summary: a ConfigMap or Secret that a pod does not see
  depth: symptom
  account:
    signs:
    - '(?:configmap|config map|secret)s?\b.{0,50}(?:not|n''t|never) (?:be |being |get |getting )?(?:mount|updat|reload|pick|reflect|inject|load|visible)|(?:cannot|can''t|unable to|fail\w* to) mount (?:\w+ )?(?:secret|configmap)'
    - 'pods?\b|container|deployment'
    explains: [config, creating]
    example: The ConfigMap is not updated in the pod.
    nearMiss: The ConfigMap is updated in the pod.
  next:
  - do: See how the pod takes it, as a variable, a volume or a subPath, and its events.
    run: [kubectl, describe, pod, NAME]
  - do: See that it is in the pod's namespace, with those keys.
    run: [kubectl, describe, KIND, NAME]
  - do: If the volume is not set up or refreshed, read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, "100", --no-pager]
    onNode: true

- id: told-of-fault
  family: unexplained
  title: A text tells of some other fault
  summary: a fault
  depth: symptom
  account:
    signs:
    - '\b(?:fail(?:s|ed|ing)|broken|stuck|hangs?|never|problem|issue with|crash\w*|unable to|cannot|can''t|can not|(?:not|n''t) (?:work(?:ing)?|find|start)|loses|loops|ignored|describe the bug|what happened|actual (?:behaviou?r|result))\b'
    - 'kube|k[038]s|helm|\bpods?\b|talos|openshift|rancher|\bpvcs?\b|ingress|chart'
    example: My chart is broken on k3s.
    nearMiss: My chart runs on k3s.
