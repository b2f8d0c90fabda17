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
    run: [kubectl, logs, NAME, --all-containers, --previous, --tail=50]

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
  - do: Get the claim's events.
    run: [kubectl, describe, pvc, NAME]
  - do: And those of its pod.
    run: [kubectl, describe, pod, NAME]
  - do: See the classes, and whether their provisioner or CSI driver runs; its log says why.
    run: [kubectl, get, "storageclass,pv,pods", -A]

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
  - do: Find the cloud controller manager or the load balancer's controller, and read its log.
    run: [kubectl, get, pods, -A]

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
  - do: See the nodes.
    run: [kubectl, describe, nodes]

- id: told-of-deletion
  family: unexplained
  title: A text tells of something that is not deleted
  summary: something that is not deleted
  depth: symptom
  account:
    signs:
    - 'terminating|(?:cannot|can''t|unable to) (?:be )?delete|not (?:being )?deleted'
    - 'stuck|hang|forever|cannot|can''t|unable'
    explains: [deleting]
    example: It is stuck in Terminating.
    nearMiss: It was Terminating for a second.
  next:
  - do: See its finalizers and conditions.
    run: [kubectl, get, KIND, NAME, -o, yaml]
  - do: See whether an aggregated API is down.
    run: [kubectl, get, apiservices]

- id: told-of-dns
  family: unexplained
  title: A text tells of names that do not resolve
  summary: names that do not resolve
  depth: symptom
  account:
    signs:
    - 'dns.{0,60}(?:fail|not |n''t |time|broken|issue|problem)|(?:cannot|can''t|unable to|not) resolve'
    - 'pod|cluster|coredns|kube'
    example: DNS does not work in my pods.
    nearMiss: DNS works in my pods.
  next:
  - do: See whether CoreDNS runs, and where.
    run: [kubectl, get, pods, -A, -o, wide, -l, k8s-app=kube-dns]
  - do: Read its log.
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
  - do: See its class, rules, backends and events.
    run: [kubectl, describe, ingress, NAME]
  - do: See the backends and the controller's own Service.
    run: [kubectl, get, "services,endpoints,ingressclass", -A]
  - do: Read the ingress controller's log.
    run: [kubectl, logs, -n, NAMESPACE, CONTROLLER, --tail=50]

- id: told-of-service
  family: unexplained
  title: A text tells of a Service or a pod that cannot be reached
  summary: a Service or a pod that cannot be reached
  depth: symptom
  account:
    signs:
    - '(?:cannot|can''t|unable to|not able to|n''t) (?:reach|connect|access|curl|ping)|not (?:reachable|accessible)|unreachable|connection (?:refused|timed out|reset)'
    - 'service|pods?\b|nodeport|cluster.?ip'
    example: I can't reach the NodePort.
    nearMiss: I can reach the NodePort.
  next:
  - do: See the Service, its endpoints, the pods and any policies.
    run: [kubectl, get, "services,endpoints,pods,networkpolicies", -o, wide]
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
  - do: Follow it to its challenge, and read cert-manager's log if that says nothing.
    run: [kubectl, describe, "certificates,certificaterequests,orders,challenges"]

- id: told-of-scaling
  family: unexplained
  title: A text tells of an autoscaler that does not act
  summary: an autoscaler that does not act
  depth: symptom
  account:
    signs:
    - '(?:hpa|autoscal\w+|karpenter|keda).{0,80}(?:not|n''t|never) .{0,20}(?:scal|work|provision|creat)'
    explains: [not-scaling]
    example: The HPA does not scale up.
    nearMiss: The HPA scales up.
  next:
  - do: See its conditions and events.
    run: [kubectl, describe, hpa]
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
    - '(?:kubeadm|k3s|rke2?|microk8s|minikube|kind create|k3d|k0s|control.plane|api.?server|etcd)\b.{0,80}(?:fail|hang|stuck|crash|dies|time[ds]? ?out|error|(?:not|n''t) (?:start|work|run|come))|(?:fail\w*|unable|cannot|can''t) (?:to )?(?:start|install|create|init\w*) .{0,12}(?:k3s|rke2|microk8s|minikube|cluster)'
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
  - do: Get its own account, or start it again with --alsologtostderr.
    run: [minikube, logs, --problems]

- id: told-of-microk8s
  family: unexplained
  title: A text tells of MicroK8s failing
  summary: MicroK8s failing
  depth: symptom
  account:
    signs:
    - 'microk8s'
    - 'fail|error|hang|stuck|unable|cannot|can''t|crash|not running'
    explains: [node-down]
    example: MicroK8s crashed.
    nearMiss: MicroK8s runs.
  next:
  - do: Have it check its services.
    run: [microk8s, inspect]
    onNode: true

- id: told-of-aks
  family: unexplained
  title: A text tells of an operation on AKS that fails
  summary: an operation on AKS that fails
  depth: symptom
  account:
    signs:
    - '\baz aks\b|\baks\b.{0,60}(?:upgrad|creat|scal|provision)'
    - 'fail|error|stuck'
    example: The AKS upgrade failed.
    nearMiss: The AKS upgrade is done.
  next:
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
  - do: Read the node group's health issues, and its CloudFormation stack's events.
    run: [aws, eks, describe-nodegroup, --cluster-name, CLUSTER, --nodegroup-name, NAME]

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
  - do: See what its pods wait for, or run Helm again with --debug.
    run: [kubectl, get, "pods,jobs,pvc,events"]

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

- id: told-of-gpu
  family: unexplained
  title: A text tells of a GPU that pods do not get
  summary: a GPU that pods do not get
  depth: symptom
  account:
    signs:
    - '\bgpus?\b'
    - 'nvidia|device.plugin'
    - 'not|n''t|fail|error'
    example: The NVIDIA GPU is not there.
    nearMiss: The NVIDIA GPU is busy.
  next:
  - do: Find the device plug-in's pod on that node, and read its log.
    run: [kubectl, get, pods, -A, -o, wide]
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
    - '\brook\b|\bceph\b'
    - 'not|n''t|no osd|fail|error'
    example: Rook does not start.
    nearMiss: Rook starts.
  next:
  - do: Read the operator's log, and that of the osd-prepare pods.
    run: [kubectl, logs, -n, rook-ceph, -l, app=rook-ceph-operator, --tail=100]

- id: told-of-mesh
  family: unexplained
  title: A text tells of calls through a mesh that fail
  summary: calls through a mesh that fail
  depth: symptom
  account:
    signs:
    - 'istio|linkerd'
    - '\b50[23]\b|reset|fail|error|refus'
    example: With Istio the calls fail.
    nearMiss: With Istio the calls work.
  next:
  - do: Read the proxy's log, as with -c istio-proxy, and see the mesh's policies.
    run: [kubectl, get, "peerauthentications,destinationrules,authorizationpolicies", -A]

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
  - do: See its conditions, and read the operator's log.
    run: [kubectl, describe, scaledobjects]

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
  - do: See whether the nodes' containers run, and read them with docker logs. kind create cluster --retain keeps them.
    run: [docker, ps, -a]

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

- id: told-of-metrics
  family: unexplained
  title: A text tells of metrics that are missing
  summary: metrics that are missing
  depth: symptom
  account:
    signs:
    - 'metrics.server|kubectl top|(?:node|pod)s? metrics'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |unknown|missing'
    example: kubectl top shows no node metrics, and fails.
    nearMiss: kubectl top shows the nodes.
  next:
  - do: Read metrics-server's log.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=metrics-server, --tail=50]
  - do: See whether its API is available.
    run: [kubectl, get, apiservices]

- id: told-of-proxy-rules
  family: unexplained
  title: A text tells of Services that kube-proxy does not route
  summary: Services that kube-proxy does not route
  depth: symptom
  account:
    signs:
    - 'kube-proxy|\bipvs'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |no rules'
    example: kube-proxy does not write its rules.
    nearMiss: kube-proxy writes its rules.
  next:
  - do: Read kube-proxy's log.
    run: [kubectl, logs, -n, kube-system, -l, k8s-app=kube-proxy, --tail=50]

- id: told-of-pod-network
  family: unexplained
  title: A text tells of the pod network failing
  summary: the pod network failing
  depth: symptom
  account:
    signs:
    - 'calico|flannel|cilium|weave|\bcni\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not '
    explains: [crash, not-ready]
    example: Calico is not ready on one node.
    nearMiss: Calico is ready.
  next:
  - do: Find its agent on each node, and read the log of one that is unwell.
    run: [kubectl, get, pods, -A, -o, wide]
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

- id: told-of-sync
  family: unexplained
  title: A text tells of a GitOps sync that fails
  summary: a GitOps sync that fails
  depth: symptom
  account:
    signs:
    - 'argo ?cd|\bflux\b'
    - 'fail|error|stuck|hang|crash|unable|cannot|can''t|n''t |not |outofsync|progressing'
    example: Argo CD does not sync.
    nearMiss: Argo CD syncs.
  next:
  - do: See the conditions of its Application, Kustomization or HelmRelease, and read the controller's log.
    run: [kubectl, describe, KIND, NAME]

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
  - do: See the backup's errors, and read the server's log.
    run: [velero, backup, describe, NAME, --details]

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

- id: told-of-fault
  family: unexplained
  title: A text tells of some other fault
  summary: a fault
  depth: symptom
  account:
    signs:
    - '\b(?:fail(?:s|ed|ing)|broken|stuck|hangs?|never|problem|issue with|crash\w*|unable to|cannot|can''t|can not|(?:not|n''t) (?:work(?:ing)?|find|start)|loses|loops)\b'
    - '\b(?:i|we|my|our)\b|what happened|describe the bug|expected|reproduce|\?'
    - 'kube|k[038]s|helm|\bpods?\b|talos|openshift|rancher|\bpvcs?\b|ingress'
    example: My chart is broken on k3s.
    nearMiss: My chart runs on k3s.
