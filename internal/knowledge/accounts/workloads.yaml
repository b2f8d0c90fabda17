# Pods, their controllers, and what is sent to the API server.
version: 1

records:
- id: told-out-of-memory
  family: oom-killed
  summary: the container uses more memory than its limit, and is OOM-killed
  account:
    signs:
    - 'oom.?kill|out.of.memory|\boom(?:ed|s)?\b|(?:exit\w*|code|status|dies)(?: with)?\W+137\b|signal:? (?:sig)?kill|(?:rais|increas|doubl)\w+ .{0,15}memory limit.{0,40}(?:\bfix|solv)e[sd]|(?:memory|\bram\b).{0,30}(?:hits?|reach\w*|exceeds?) .{0,12}limit.{0,40}(?:kill|restart|dies)'
    explains: [crash, restarted, not-ready]
    example: The pods restart with status OOMKilled.
    nearMiss: There is room in memory.
  fix:
  - See its last state and its use of memory, then raise the limit or find what grows.
  next:
  - do: See how its last run ended.
    run: [kubectl, describe, pod, POD]

- id: told-slow-start
  family: probe-too-impatient
  summary: the application starts slowly, and the liveness probe kills it before it is up
  account:
    signs:
    - 'liveness|startup ?probe|initial.?delay|health.?check.{0,40}(?:kill|restart)|(?:kill|restart)\w*.{0,50}(?:before it|middle of|during|while).{0,20}(?:start|boot|load)|(?:kubernetes|kubelet|k8s) (?:kills|restarts) .{0,20}before'
    - '(?:take|need)s? .{0,40}(?:to|for) (?:start|boot|init|load|warm|come up)|slow.{0,12}(?:start|boot)|(?:start|boot)\w* .{0,20}(?:slow|too long|takes)|too (?:quick|early|soon|short|aggressive|low)|before it|finish\w* (?:start|boot)|(?:increas|rais)\w+.{0,40}(?:initialdelay|failurethres)|initialdelay.{0,40}(?:increas|fix|help)|(?:kill|restart)\w* (?:\w+ )?(?:during|in the middle of|while) (?:\w+ ){0,2}(?:migrat|start|boot|initiali|recover)'
    explains: [crash, restarted, not-ready, unavailable]
    example:
    - The liveness probe fires too early.
    - It needs two minutes to start, and Kubernetes restarts it before then.
    - The liveness probe has it killed during the migration.
    nearMiss: The liveness probe has a path.
  fix:
  - Add a startupProbe that allows for the slowest start.
  next:
  - do: See how its last run ended, and its events.
    run: [kubectl, describe, pod, POD]
  - do: Read the log of its last run.
    run: [kubectl, logs, POD, --previous]

- id: told-probe-kills
  family: probe-failing
  summary: the liveness probe fails, so the kubelet kills and restarts the container
  account:
    signs:
    - 'liveness.{0,40}(?:fail|\bkill|tim(?:es|ed|ing) out|(?:n[o''’]t|never|\bno) pass)|(?:fail\w*|killed by).{0,20}liveness|(?:remov|disabl)\w+ .{0,12}liveness.{0,40}(?:\bfix|solv)e[sd]|health.?check.{0,40}kubelet (?:kills|restarts)'
    example: It restarts as the liveness check fails.
    nearMiss: It has a liveness check.
  fix:
  - Call the probe's port and path yourself, and compare with what the application serves.
  next:
  - do: See how its last run ended, and its events.
    run: [kubectl, describe, pod, POD]
  - do: Read the log of its last run.
    run: [kubectl, logs, POD, --previous]

- id: told-service-link
  family: program-misconfigured
  summary: >-
    a Service of the same name makes Kubernetes inject a service link, a variable such as NAME_PORT=tcp://..., which
    the program reads as its own port
  account:
    signs:
    - _port\b.{0,30}tcp://|(?:invalid|pars|number|integer|literal).{0,60}tcp://|tcp://[\d.]+:\d+.{0,40}(?:invalid|not a valid|integer)|enableservicelinks.{0,40}(?:\bfix|solv)e[sd]|\bservice.links?\b|\bport (?:env|var).{0,60}tcp://|(?:invalid (?:digit|literal|integer)|not a valid (?:port|integer|number)).{0,50}\b[a-z]+_port\b
    - crash|fail|error|invalid|start|break|wrong
    explains: [crash, restarted, not-ready]
    example:
    - CACHE_PORT=tcp://10.96.0.9:6379 makes it crash.
    - It says invalid literal for int in SHOP_PORT.
    nearMiss: CACHE_PORT=6379 makes it crash.
  fix:
  - Set enableServiceLinks to false in the pod's spec, or set the variable yourself.

- id: told-volume-ownership
  family: permission-denied
  summary: the container's user, usually non-root, has no permission to write to the volume, whose directory has another owner
  account:
    signs:
    - 'permissions? (?:denied|issue|problem)|no (?:write )?permission|not writ[ae]+ble|(?:can(?:no|.)?t|couldn.t|(?:un|t )able to) (?:write|create (?:a )?(?:dir|file|folder))|operation not permitted|owned by root|eacces|fsgroup.{0,40}(?:\bfix|solv)e[sd]'
    - 'volume|\bpvc?s?\b|\bnfs\b|hostpath|persistent|fsgroup.{0,40}(?:\bfix|solv)e[sd]|mount\w* (?:folder|dir|path)|persistence'
    - 'touch|mkdir|chown|chmod|writ|creat|open|director|folder|fsgroup'
    unless:
    - '(?:became|becomes|went|turned|remounted) (?:\w+ )?read.?only'
    explains: [crash, restarted, not-ready, initialise]
    example:
    - mkdir on the NFS volume gives Permission denied.
    - With persistence enabled, mkdir gives permission denied in the pod.
    nearMiss: kubectl gives permission denied.
  fix:
  - Set fsGroup or runAsUser to fit.
  - do: On NFS and host paths, which ignore fsGroup, change the directory's owner if it is this pod's alone.
    risk: access

- id: told-low-port
  family: port-forbidden
  summary: a process that is not root may not bind a privileged port, below 1024, without NET_BIND_SERVICE
  account:
    signs:
    - '(?:bind|listen|port).{0,40}\b(?:80|443|53|25)\b.{0,40}(?:permission|not permitted|non.?root|runasuser)|(?:permission denied|eacces|non.?root).{0,60}(?:bind|listen).{0,40}\b(?:80|443)\b|bind.{0,12}privileged port|net_bind_service.{0,40}(?:\bfix|solv)e[sd]|(?:runasnonroot|non.?root|unprivileged user).{0,120}(?:bind|listen)\w*.{0,40}\b(?:80|443|53)\b|capabilit\w+ to (?:listen|bind)'
    - 'permission|permitted|eacces|fail|crash|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to)|not possible'
    explains: [crash, restarted, not-ready]
    example:
    - 'bind() to 0.0.0.0:443 failed (13: Permission denied)'
    - Since we set runAsNonRoot it fails to listen on 80.
    nearMiss: 'bind() to 0.0.0.0:8443 failed (13: Permission denied)'
  fix:
  - Listen on a port above 1023, and map the Service's port to it.

- id: told-openshift-user
  family: security-constraint-violated
  summary: OpenShift's security context constraints (SCC) do not allow the user id or the privileges that it needs
  account:
    signs:
    - \bsccs?\b|security ?context ?constraint|anyuid|(?:random|arbitrary|high) (?:uid|user)|(?:uid|user id) range|openshift.{0,40}(?:n[o'’]t|never|\bno) (?:allow|permit).{0,25}root
    - openshift|\boc\b|okd|anyuid|\bscc (?:reject|den|block|forbid)|validate against any security context
    explains: [crash, restarted, not-ready, refused, unavailable, config, initialise]
    example:
    - On OpenShift it needs anyuid.
    - The pod is unable to validate against any security context constraint.
    nearMiss: On OpenShift it needs a route.
  fix:
  - Leave runAsUser and fsGroup unset, and use an image that runs as any user.
  - do: Or grant a ServiceAccount of its own the narrowest SCC that fits.
    risk: access

- id: told-pod-security
  family: pod-security-violated
  summary: >-
    Pod Security admission refuses the pod, which needs more than the namespace's baseline or restricted level allows
  account:
    signs:
    - 'violat\w+ (?:of )?(?:the )?pod ?security|(?:n[o''’]t|never|\bno) work with pod ?security|(?:pod.?security|\bps[as]\b)(?: \w+){0,3}\W{1,3}(?:violat|reject|refus|den(?:y|ie)|block|prevent|(?:n[o''’]t|never|\bno) allow)|enforce[=: ]+privileged.{0,40}(?:\bfix|solv)e[sd]'
    explains: [refused, unavailable]
    example: It violates PodSecurity "baseline:latest".
    nearMiss: Does it set a PodSecurityContext?
  fix:
  - Drop what the level forbids.
  - do: Or, for a trusted agent, give it a namespace of its own with a looser level.
    risk: access
  next:
  - do: See the namespace's level.
    run: [kubectl, get, namespaces, -L, pod-security.kubernetes.io/enforce]

- id: told-runs-as-root
  family: run-as-non-root
  summary: runAsNonRoot is set, and the image's user is root or is not a number
  account:
    signs:
    - runasnonroot|(?:enforc|requir)\w* non.?root|cannot verify user is non.?root
    - will run as root|non.?numeric|not (?:a )?numeric|named user|image.{0,20}(?:runs? as|uses?|user is) root|\broot image|(?:add|sett?)ing runasuser.{0,50}(?:\bfix|solv)e[sd]
    explains: [config, crash, restarted, not-ready]
    example:
    - It has runAsNonRoot and image will run as root.
    - The image has non-numeric user, cannot verify user is non-root.
    nearMiss: 'runAsNonRoot: true'
  fix:
  - Set runAsUser to a number other than 0 that the image supports.

- id: told-read-only-root
  family: read-only-filesystem
  summary: the application writes to a read-only file system, usually as readOnlyRootFilesystem is set or the path is a ConfigMap or Secret mount
  account:
    signs:
    - 'read.?only file ?system|file ?system is (?:mounted )?read.?only|\berofs\b|read.?only.?root.{0,70}(?:fail|break|broke|crash|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to)|(?:\bfix|solv)e[sd])|(?:fail|crash|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to)).{0,60}read.?only.?root'
    unless:
    - 'info: can ?not modify /etc/nginx'
    explains: [crash, restarted, not-ready, initialise]
    example: 'It cannot start: read-only file system.'
    nearMiss: The dashboard is read-only.
  fix:
  - Mount an emptyDir where it writes. ConfigMap and Secret mounts are always read-only.

- id: told-exits-at-once
  family: exits-successfully
  summary: 'the container has no long-running command: it exits with 0 as Completed, and is restarted'
  account:
    signs:
    - 'completed.{0,60}(?:crashloop|keeps? restarting|restarts again)|(?:exit|finish|complet)\w* (?:normally|cleanly|successfully|(?:with )?(?:code )?0\b).{0,60}(?:crashloop|restart)|crashloop.{0,60}(?:completed|exit code:? +0\b)|(?:sleep infinity|tail -f /dev/null|daemon off).{0,20}(?:fixe[sd]|solve[sd])'
    explains: [crash, restarted, not-ready]
    example: The pod goes from Completed to CrashLoopBackOff.
    nearMiss: The Job is Completed.
  fix:
  - Run the program in the foreground or, if it is meant to end, as a Job.

- id: told-sidecar-outlives-job
  family: job-sidecar-running
  summary: the injected sidecar keeps running after the work is done, so the Job's pod never completes
  account:
    signs:
    - '\b(?:cron)?jobs?\b'
    - 'istio|linkerd|side.?car|cloud.?sql.{0,6}proxy|vault.agent|quitquitquit'
    - '(?:n[o''’]t|never|\bno) (?:complet|finish|end\b|terminat|exit)|from (?:complet|finish)|notready|1/2 +running|(?:keeps?|still|stays?) (?:on )?running|forever|indefinitely|jobs? hang|(?:runs|triggered|fires|starts) (?:only )?once and|stays? in (?:the )?(?:same|running)'
    explains: [crash, restarted, not-ready, unavailable]
    example:
    - With the Istio sidecar my Job never completes.
    - With Linkerd the CronJob fires once and no more.
    nearMiss: With the Istio sidecar my Job is slow.
  fix:
  - Run the proxy as a native sidecar, have the Job tell it to quit, or leave it out of that pod.

- id: told-sidecar-not-yet-up
  family: mesh-control-plane-unreachable
  summary: the application or its init container uses the network before the mesh's sidecar proxy has started
  account:
    signs:
    - 'init.?containers?.{0,80}(?:network|connect|reach|resolve)|before (?:the )?(?:\w+ )?(?:sidecar|envoy|\w+-proxy)|(?:sidecar|envoy|istio-proxy).{0,20}(?:n[o''’]t|never|\bno) (?:yet )?(?:ready|started|up\b)|holdapplicationuntil.{0,50}(?:\bfix|solv)e[sd]|first (?:few )?(?:seconds|connections?).{0,30}(?:refus|fail)'
    - 'istio|linkerd|iptables|envoy|holdapplication'
    explains: [crash, restarted, not-ready, initialise]
    example: With Istio, init containers cannot connect to anything.
    nearMiss: With Istio, containers are slower.
  fix:
  - Run the proxy as a native sidecar, or hold the application until the proxy has started.

- id: told-no-room
  family: nodes-full
  summary: no node has enough free CPU or memory for the pod's requests
  account:
    signs:
    - '(?:insufficient|(?:n[o''’]t|never|\bno) (?:have )?enough) (?:free |allocatable )?(?:v?cpu|memory|ram\b|resources)|(?:cpu|memory|resource) requests?.{0,30}too (?:high|large|big)|(?:lower|reduc)\w+ (?:the |its )?(?:\w+ )?requests.{0,40}(?:\bfix|solv)e[sd]|requests \d.{0,40}nodes (?:only )?have'
    explains: [unscheduled]
    example: The pods wait with insufficient memory.
    nearMiss: The node has sufficient memory.
  fix:
  - Lower the requests, or add or enlarge nodes.
  next:
  - do: See what is requested on each node.
    run: [kubectl, describe, nodes]

- id: told-no-room-for-daemon
  family: nodes-full
  summary: >-
    the existing nodes have insufficient room for the DaemonSet's pod, and an autoscaler does not replace a node for
    one
  account:
    signs:
    - 'daemon ?sets?'
    - 'insufficient|(?:n[o''’]t|never|\bno) (?:fit|enough)|no (?:room|space left for)|(?:nodes?|those|they) (?:are|is) (?:already )?full|higher priority'
    - 'karpenter|autoscal|(?:some|old|existing|full) nodes?\b|priority ?class'
    - 'pending|schedul|karpenter|autoscal'
    explains: [unscheduled]
    example: Karpenter adds nothing, though the DaemonSet has insufficient CPU.
    nearMiss: Karpenter runs beside a DaemonSet.
  fix:
  - do: Give the DaemonSet a higher PriorityClass, so that other pods make way, or replace the nodes.
    risk: disruption

- id: told-taint
  family: taint-untolerated
  summary: the nodes have a taint, such as the control plane's, that the pod does not tolerate
  account:
    signs:
    - 'n[o''’]t tolerate.{0,30}taint|taint.{0,80}n[o''’]t tolerate|untolerated|\b(?:missing|no|lacks?|without) (?:a |the )?tolerations?|(?:pending|schedul).{0,60}(?:because|due to|has).{0,30}(?:taint|noschedule)|(?:toleration|untaint|remov\w+ .{0,25}taint).{0,40}(?:\bfix|solv)e[sd]|pending.{0,40}only (?:the |a )?master'
    explains: [unscheduled]
    example: It stays Pending because of a taint.
    nearMiss: How do I add a taint?
  fix:
  - Add a node without the taint, or give the pod a toleration.
  next:
  - do: See the nodes' taints.
    run: [kubectl, get, nodes, -o, "custom-columns=NAME:.metadata.name,TAINTS:.spec.taints"]

- id: told-anti-affinity
  family: pod-anti-affinity
  summary: required pod anti-affinity leaves no node for another replica, or for the extra pod of a rollout
  account:
    signs:
    - 'anti.?affinity|requiredduringscheduling\w+ affinity|(?:wants|requires|allows) (?:only )?one (?:pod|replica) per node|(?:only|exactly|at most|more than) (?:one|1) (?:pod|replica)s? (?:\w+ ){0,4}(?:per|on (?:the same|each|a single)) (?:node|host)|more (?:replicas|pods) than (?:the number of |there are )?nodes'
    - 'pending|(?:n[o''’]t|never|\bno) (?:be |get )?schedul|unschedulable|failedscheduling|stuck|prevent|blocks|deadlock'
    explains: [unscheduled]
    example:
    - With anti-affinity the third replica is Pending.
    - With more replicas than nodes, the extra ones stay Pending.
    nearMiss: How do I write anti-affinity?
  fix:
  - Add nodes, or make the rule preferred.
  - do: Or roll out with maxSurge 0 and maxUnavailable 1.
    risk: disruption

- id: told-node-selector
  family: node-selector-unmatched
  summary: no node has the labels that the pod's node selector or affinity asks for
  account:
    signs:
    - '(?:n[o''’]t|never|\bno) match.{0,20}node.?(?:selector|affinity)|node.?(?:selector|affinity).{0,60}(?:no node|(?:n[o''’]t|never|\bno) match|wrong|typo)|\bnodes? (?:lacks?|(?:is|are) missing|do(?:es)? ?(?:n[o''’]t|never|\bno) have) .{0,25}label|no node (?:has|with) .{0,25}label|(?:\bfix|solv|solution|work.?around|works? after).{0,140}kubectl label nodes?\b|(?:\bfix|solv)ed .{0,20}label+ing (?:the |each |a )?node|label+ing (?:the |each |a )?nodes?.{0,30}(?:\bfix|solv)e[sd]'
    - 'pending|schedul|selector|affinity'
    explains: [unscheduled]
    example:
    - The nodes didn't match node selector.
    - It was Pending, and labelling the node fixed it.
    nearMiss: It has a node selector.
  fix:
  - Correct the selector, or label a node.
  next:
  - do: See the nodes' labels.
    run: [kubectl, get, nodes, --show-labels]

- id: told-too-many-pods
  family: node-pod-limit
  summary: the nodes already run as many pods as they may (max pods)
  account:
    signs:
    - 'too many pods|insufficient pods|(?:max.?pods|pods?.per.node).{0,30}(?:reach|limit|exceed|(?:\bfix|solv)e[sd])|(?:reach|hit|exceed)\w* .{0,20}(?:max\w*.?(?:number of )?pods|pod limit)|(?:more than|only) (?:11|17|29|30|35|58|110) pods (?:on|in|per) .{0,8}node'
    explains: [unscheduled]
    example: Scheduling stops with Too many pods.
    nearMiss: How many pods are there?
  fix:
  - Add nodes or use larger ones. On EKS the limit follows the instance's addresses.
  next:
  - do: See how many pods each node may run.
    run: [kubectl, get, nodes, -o, "custom-columns=NAME:.metadata.name,PODS:.status.allocatable.pods"]

- id: told-rbac
  family: rbac-denied
  summary: RBAC forbids the request, as the ServiceAccount's or user's role lacks that permission
  account:
    signs:
    - is forbidden.{0,120}cannot|(?:missing|lacks?|insufficient|(?:n[o'’]t|never|\bno) ha(?:ve|s)) .{0,30}(?:rbac|permissions?)|(?:rbac|cluster ?role|role ?binding).{0,40}(?:missing|lacks|denies|forbids|(?:n[o'’]t|never|\bno) (?:have|include|allow|grant)|(?:\bfix|solv)e[sd])|account.{0,40}cannot (?:get|list|watch)|cannot (?:get|list|watch|create|update|patch|delete) resource\b|user \S+ cannot (?:get|list|watch|create|update|patch|delete)\b|cannot (?:get|list|watch|create|update|patch|delete) \S+ at (?:the )?cluster scope
    - rbac|role|service ?account|forbidden|cannot (?:get|list|watch|create|update|patch|delete) resource\b|user "[^"]+" cannot |at (?:the )?cluster scope|finalizers? permission
    explains: [crash, restarted, not-ready, refused]
    example:
    - The ClusterRole lacks watch on leases.
    - The controller cannot list resource "jobs".
    - User "jo" cannot get pods
    - It cannot watch nodes at the cluster scope.
    nearMiss: The ClusterRole is called view.
  fix:
  - do: If it is your own user or ServiceAccount and is meant to do that, bind it to a new role with just that verb and resource.
    risk: access
  next:
  - do: See what the ServiceAccount may do.
    run: [kubectl, auth, can-i, --list, "--as=system:serviceaccount:NAMESPACE:NAME"]

- id: told-api-removed
  family: kind-not-served
  summary: the manifest, chart or program uses an API version that this version of Kubernetes has removed
  account:
    signs:
    - '(?:extensions|apps|policy|batch|autoscaling|k8s\.io)/v\dbeta\d.{0,100}(?:removed|no longer|deprecated|not (?:supported|served|available)|(?:\bfix|solv)e[sd])|(?:removed|no longer|deprecated|upgrad\w+ to v?1\.[1-3]\d).{0,60}/v\dbeta\d|podsecuritypolic\w+.{0,60}(?:removed|1\.25)|(?:removed|obsolete) api ?version'
    explains: [crash, restarted, not-ready, refused]
    example: extensions/v1beta1 is no longer served in 1.22.
    nearMiss: apps/v1 is served.
  fix:
  - Upgrade the chart or the program, or move the manifest to the current apiVersion.
  next:
  - do: See which versions are served.
    run: [kubectl, api-versions]

- id: told-crd-missing
  family: kind-not-served
  summary: 'a CustomResourceDefinition (CRD) that it needs is missing: it is not installed, or is of an older version'
  account:
    signs:
    - (?:\bcrds?\b[^"]|resource ?definition).{0,40}(?:missing|(?:n[o'’]t|never|\bno) (?:been |yet |get )?(?:installed|found|created|applied|upgraded|exist|present|registered))|(?:missing|forgot).{0,30}crds?\b|no matches for kind|ensure crds are installed|crds?\b (?:first|beforehand).{0,30}(?:\bfix|solv)e[sd]|resource mapping not found
    explains: [crash, restarted, not-ready]
    example:
    - The CRDs are not installed by the chart.
    - The apply says resource mapping not found.
    nearMiss: The CRD has two versions.
  fix:
  - Apply the CRDs of that version first. Helm does not upgrade them.
  next:
  - do: See which are installed.
    run: [kubectl, get, crds]

- id: told-immutable-field
  family: object-invalid
  summary: the change touches an immutable field, such as a selector, a Job's template or a StatefulSet's volume claims
  account:
    signs:
    - '(?:field|selector|spec\S*|labels?|template|clusterip)s? (?:is|are) immutable|immutable (?:field|selector|label)|updates to statefulset spec|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:change|update|modify) .{0,20}(?:volumeclaimtemplate|selector|matchlabels)|(?:fail|reject).{0,30}matchlabels changed|\bjob\b.{0,40}(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:be )?patch|cannot patch \S+ with kind (?:job|statefulset)|upgrade.{0,60}label.{0,30}volumeclaimtemplates'
    example:
    - The upgrade fails on an immutable field.
    - The upgrade fails, as the Job cannot be patched.
    nearMiss: We use immutable tags.
  fix:
  - Put the old value back.
  - do: Or replace the object, which interrupts it. Back up first if it is or owns a claim, whose data can go with it.
    risk: data-loss

- id: told-selector-differs
  family: object-invalid
  summary: the workload's selector is missing, or does not match its template's labels
  account:
    signs:
    - '(?:selector|matchlabels).{0,20}(?:(?:n[o''’]t|never|\bno) match|differs? from|mismatch\w*) .{0,15}template|(?:deployment|statefulset|daemonset).{0,40}(?:invalid|reject).{0,50}(?:selector is (?:missing|required)|missing .{0,10}selector|adding \S*selector)'
    example: '`selector` does not match template `labels`'
    nearMiss: The selector matches the template.
  fix:
  - Give the template every label that the selector names.

- id: told-release-pending
  family: helm-release-pending
  summary: an interrupted Helm operation has left the release pending, which blocks the next
  account:
    signs:
    - '(?:another|other) (?:helm )?operation.{0,40}in progress|pending[-_](?:upgrade|install|rollback)|helm release (?:is |stays |stuck )*(?:in )?pending|helm.{0,40}(?:blocked|stuck|locked).{0,30}(?:cancel|interrupt|abort)'
    example: The release is stuck in pending-upgrade.
    nearMiss: The upgrade is pending review.
  fix:
  - do: Make sure that no Helm is running, then roll back to the last deployed revision.
    risk: disruption
  next:
  - do: See the release's revisions.
    run: [helm, history, RELEASE]

- id: told-webhook-unreachable
  family: webhook-unreachable
  summary: >-
    the API server cannot reach the admission webhook, as its pod is down or a firewall or the pod network is in the
    way
  account:
    signs:
    - '(?:webhook|admission (?:call|request)).{0,120}(?:time?[ds]? ?out|deadline exceeded|connection refused|no endpoints|unreachable)|failed calling (?:admission )?webhook|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:reach|call|connect to) .{0,25}webhook|webhook(?: pod)? (?:is|was) (?:down|gone)'
    explains: [refused]
    example:
    - Every apply times out as the webhook is unreachable.
    - failed calling admission webhook "check.example.com"
    nearMiss: The webhook adds a label.
  fix:
  - See that its pod is ready, and that the control plane may reach that pod's port.
  next:
  - do: See whether the webhook's Service has endpoints, and read its pod's log.
    run: [kubectl, get, "endpoints,pods", -n, NAMESPACE]

- id: told-finalizer
  family: finalizer-stuck
  summary: a finalizer holds the deleted object, as the controller that should remove it is gone or failing
  account:
    signs:
    - 'finali[sz]ers?\b|(?:n[o''’]t|never|\bno) (?:be |get )?delet.{0,60}(?:uninstalled|removed|deleted) (?:its|the) (?:operator|controller)'
    - 'terminating|stuck|\bhang|(?:n[o''’]t|never|\bno) (?:be |get )?(?:delet|go away)|(?:block|prevent)\w* .{0,20}delet|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) delete|forever|\bstays\b'
    explains: [deleting]
    example: The namespace is stuck on a finalizer.
    nearMiss: What is a finalizer for?
  fix:
  - Bring the controller back so that it can clean up. Removing the finalizer by hand leaves its resources behind.
  next:
  - do: See its finalizers, then read the log of the controller that owns them.
    run: [kubectl, get, KIND, NAME, -o, yaml]

- id: told-namespace-terminating
  family: namespace-content-remains
  summary: the namespace stays Terminating as something in it has a finalizer, or an aggregated API does not answer
  account:
    signs:
    - '(?:namespace|project|\bns)s?\b.{0,50}terminating|terminating.{0,20}namespace|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:delete|remove) (?:a |the |my )?namespace|delet\w+ (?:a |the )?(?:ns|namespace)\b.{0,30}(?:hang|stuck|forever)|namespace deletion (?:hangs|is stuck)|namespaces? (?:is |are )?(?:won.t|(?:n[o''’]t|never)) (?:be |get |being )?delet.{0,30}(?:stuck|hang)'
    explains: [deleting]
    example: My namespace hangs in Terminating.
    nearMiss: My namespace is Active.
  fix:
  - Read the namespace's conditions, which name what remains.
  next:
  - do: Read its conditions.
    run: [kubectl, get, namespace, NAMESPACE, -o, yaml]

- id: told-budget-blocks
  family: pdb-blocks-eviction
  summary: a PodDisruptionBudget (PDB) allows no eviction, so the node cannot be drained
  account:
    signs:
    - '\bpdbs?\b|disruption ?budget|podevictionfailure|drain.{0,60}minavailable|allowed disruptions'
    - 'drain|evict|upgrad|scale.?down'
    example: The drain hangs on a PDB.
    nearMiss: The chart has a PDB.
  fix:
  - Add a replica, so that one pod may go.
  - do: Or loosen the budget, if the application can do without that pod.
    risk: disruption
  next:
  - do: See which budget allows no disruption.
    run: [kubectl, get, pdb, -A]

- id: told-metrics-absent
  family: metrics-api-missing
  summary: the metrics API has no data, as metrics-server is not installed or not working
  account:
    signs:
    - 'metrics (?:api )?(?:is )?(?:not |un)available|<unknown> ?/ ?\d+%|(?:hpa|autoscaler).{0,60}unknown|unable to (?:get|fetch) metrics|no metrics (?:known|returned)|(?:n[o''’]t|never|\bno) (?:fetch|get|collect|scrape) (?:node|pod) metrics|metrics.server (?:is |was )?(?:missing|not installed)|kubectl top.{0,25}(?:nothing|(?:n[o''’]t|never|\bno) work|fails)'
    explains: [not-scaling]
    example: The HPA shows <unknown>/50%.
    nearMiss: The HPA shows 20%/50%.
  fix:
  - Read metrics-server's log, and check that every container has a request for that resource.
  next:
  - do: See whether the metrics API is served.
    run: [kubectl, get, apiservice, v1beta1.metrics.k8s.io]

- id: told-subpath-stale
  family: config-stale
  summary: a file that is mounted with subPath never gets the ConfigMap's or Secret's updates
  account:
    signs:
    - 'sub.?path'
    - 'config ?map|secret|cert|file'
    - '(?:n[o''’]t|never|\bno) (?:get |being |be |auto\w* )?(?:updat|refresh|reload|reflect|propagat)|(?:stale|old) (?:content|value|version|cert)|(?:file|content) (?:is |stays |remains )?(?:the )?(?:same|unchanged)'
    example: With subPath the ConfigMap is not updated.
    nearMiss: With subPath the ConfigMap is one file.
  fix:
  - Mount the whole folder.
  - do: Or restart the pods after each change.
    risk: disruption

- id: told-open-files
  family: node-prerequisite-missing
  summary: the node's inotify or open-file limits are used up
  account:
    signs:
    - 'too many (?:open files?|files open)|inotify.{0,40}(?:limit|exhaust|max_user)|max_user_(?:instances|watches).{0,40}(?:\bfix|solv)e[sd]|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) create (?:an? )?(?:fsnotify|inotify|file) watcher|out of file descriptors'
    explains: [crash, restarted, not-ready, node-down, host-error]
    example: The pods die with too many open files.
    nearMiss: It opens many files.
  fix:
  - Raise fs.inotify.max_user_instances and max_user_watches on the host.

- id: told-probe-scheme
  family: probe-wrong-protocol
  summary: the probe speaks plain HTTP, and the server now answers only with TLS
  account:
    signs:
    - '(?:probes?\b|liveness|readiness).{0,60}(?:fail|(?:n[o''’]t|never|\bno) work|\b400\b|\beof\b|handshake)|(?:never|not) (?:becomes? )?ready (?:after|since|with|when).{0,25}(?:tls|ssl|https)|(?:tls|ssl|https) (?:is )?enabled.{0,30}pods? (?:\w+ )?(?:never|not) (?:becomes? )?ready|(?:tls|ssl|https).{0,20}breaks .{0,12}(?:probe|liveness|readiness)'
    - '(?:tls|ssl|https).{0,20}(?:enabled|turned on|only\b)|(?:enabl\w+|turn\w* on|after|since) (?:tls|ssl|https)\b|to (?:tls|https)\b(?:[^:]|$)|scheme: http\b|scheme\W+https.{0,30}(?:\bfix|solv)e[sd]|http (?:on|to|against) an? (?:tls|https)'
    unless:
    - '(?:^\s*|[{,]")scheme\W+https\b'
    explains: [crash, restarted, not-ready, unavailable]
    example:
    - The readiness probe fails once TLS is enabled.
    - With TLS enabled the pod never becomes ready.
    nearMiss:
    - The readiness probe works once TLS is enabled.
    - "The readiness probe fails once TLS is enabled.\nscheme: HTTPS\n"
  fix:
  - Set the probe's scheme to HTTPS, or use a TCP probe.

- id: told-probe-login
  family: probe-wrong-path
  summary: the probe sends no credentials to a path that requires authentication
  account:
    signs:
    - '(?:probes?\b|liveness|readiness).{0,80}(?:fail|\b40[13]\b|unauthori[sz]ed)|\b401\b.{0,40}kube-probe/'
    - 'basic.?auth|auth\w* (?:is )?(?:enabled|required)|(?:enabl\w+|requires?|needs?|behind|from) auth|\b401\b|after (?:set|add|enabl)\w* (?:a )?(?:password|login)|spring security'
    explains: [crash, restarted, not-ready, unavailable]
    example:
    - The probes fail when basic auth is on.
    - The access log has "GET /ping HTTP/1.1" 401 12 "-" "kube-probe/1.30".
    nearMiss: The probes pass.
  fix:
  - Probe a path that needs no login, or give the probe a header.

- id: told-listens-on-loopback
  family: listens-on-loopback
  summary: the program listens only on localhost (127.0.0.1), where neither a Service nor a probe reaches it
  account:
    signs:
    - '(?:listen|bind|bound)\w* (?:only |on |to )*(?:localhost|127\.0\.0\.1|loopback)|0\.0\.0\.0\W? (?:\w+ )?(?:fixed|solved)|localhost.{0,20}works.{0,30}(?:pod|container).{0,30}pod.?ip|refused.{0,60}(?:running|serving|started) (?:on|at) (?:http://)?127\.0\.0\.1'
    - 'probe|service|pod'
    explains: [crash, restarted, not-ready]
    example:
    - The container listens only on localhost, and the Service fails.
    - The probe gets connection refused. Flask is running on 127.0.0.1:5000.
    nearMiss: The container listens on 0.0.0.0 behind a Service.
  fix:
  - Have it listen on 0.0.0.0.

- id: told-no-command
  family: exits-successfully
  summary: a base image with no long-running command exits at once, and is restarted
  account:
    signs:
    - '(?:--image[= ]\S*|\b(?:plain|bare|simple|vanilla) )(?:busybox|alpine|ubuntu|debian|centos)|\b(?:busybox|alpine|ubuntu|debian|centos) (?:pod|container)\b.{0,40}(?:exit|restart|crashloop|complet)'
    - 'crashloop|back-?off|restarts\b(?:[^ ]|$)|(?:always|keeps?) restart'
    - 'kubectl run|no (?:logs?|command|output)|without (?:a |any )?command|logs? (?:is |are )?empty|completed|sleep \w+ (?:fix|solv)'
    explains: [crash, restarted, not-ready]
    example: kubectl run box --image=busybox gives CrashLoopBackOff.
    nearMiss: kubectl run box --image=busybox works.
  fix:
  - Give it a command that keeps running, such as sleep infinity.

- id: told-old-pod-holds-lock
  family: stored-data-unusable
  summary: in a rolling update the old pod still holds the lock or the data, so the new one cannot start
  account:
    signs:
    - 'rolling.?(?:update|upgrade|restart)|new pod|rollouts?\b'
    - '\block(?:ed|s|file)?\b|one instance|already running'
    - '\bold\b|first pod|before stopping|previous|recreate'
    explains: [crash, restarted, not-ready, unavailable]
    example: In a rolling update the new pod cannot get the lock from the old.
    nearMiss: In a rolling update all is well.
  fix:
  - do: Use the Recreate strategy.
    risk: disruption

- id: told-storage-limit
  family: ephemeral-storage-limit
  summary: the pod is evicted for writing more than its ephemeral storage limit
  account:
    signs:
    - 'ephemeral.(?:local )?storage.{0,40}(?:limit|exceed)|(?:exceed|over)\w* .{0,20}ephemeral.storage|emptydir.{0,40}(?:size.?limit|exceed)'
    - 'evict'
    explains: [evicted]
    example: It is evicted for its ephemeral storage limit.
    nearMiss: It has an ephemeral storage limit.
  fix:
  - Raise the limit, or write to a volume.

- id: told-replicas-contested
  family: hpa-contested
  summary: the manifest fixes replicas, so each deploy or sync fights the autoscaler (HPA)
  account:
    signs:
    - '\breplica(?:s|count| count)\b.{0,80}(?:hpa|autoscal|keda)|(?:hpa|autoscal\w+|keda).{0,80}\breplica(?:s|count| count)\b|(?:each|every) (?:deploy|sync|apply|upgrade).{0,50}\b(?:pods?|replicas?)\b.{0,40}hpa'
    - 'out.?of.?sync|reset|overwrit|overrid|fight|conflict|revert|removing .{0,8}replicas|(?:each|every) (?:deploy|sync|apply|upgrade)|(?:terminat|kill|remov|scal)\w* (?:\w+ ){0,3}pods? (?:that |which )?(?:the )?(?:hpa|autoscaler)|back and forth|flap|auto.?sync'
    explains: [not-scaling]
    example:
    - With the HPA on, replicas is always out of sync.
    - The chart sets replicas although the HPA is on, so Flux removes the pods that the HPA adds.
    nearMiss: The HPA adds replicas.
  fix:
  - do: Leave replicas out of the manifest. The first apply without it may scale to one for a moment.
    risk: disruption

- id: told-hook-deadlock
  family: helm-wait-failed
  summary: the pods wait for a migration that runs as a post-install hook, which waits for the pods
  account:
    signs:
    - 'post.?(?:install|upgrade)|postsync|usehelmhooks|migration.{0,40}(?:job|hook).{0,15}(?:n[o''’]t|never|\bno) (?:be |get )?(?:creat|run|start)'
    - 'migrat'
    - 'wait|\bhang|deadlock|atomic'
    - 'helm|chart|argo|flux|terraform|hook|post.?install'
    explains: [crash, restarted, not-ready, initialise]
    example: The post-install migration never runs, and the pods wait for it.
    nearMiss: The post-install notes are printed.
  fix:
  - Run the migration as a plain Job or an earlier hook, or install without --wait.

- id: told-psp-removed
  family: kind-not-served
  summary: PodSecurityPolicy was removed in Kubernetes 1.25, and is no longer served
  account:
    signs:
    - 'pod ?security ?polic|\bpsps?(?:\b|enabled)'
    - '1\.(?:2[5-9]|3\d)\b|podsecuritypolicy\W+(?:is )?(?:not found|unknown|no longer)|psp.?enabled\W+false.{0,20}(?:\bfix|solv)e[sd]'
    - 'fail|error|(?:n[o''’]t|never|\bno) (?:work|install|found)|no matches|broke|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to)'
    explains: [refused]
    example: On 1.25 the PodSecurityPolicy fails to apply.
    nearMiss: On 1.21 the PodSecurityPolicy fails to apply.
  fix:
  - Turn it off in the chart, or upgrade the chart.

- id: told-copy-needs-tar
  family: command-refused
  summary: the image has no tar, which kubectl cp needs
  account:
    signs:
    - (?:kubectl|\boc) cp|copy\w* .{0,20}(?:from|to|into|out of) (?:a |the |my )?(?:pod|container).{0,40}\btar\b
    - \btar\b.{0,40}(?:not found|missing|not (?:installed|available|present|in\b)|no such file)|(?:\bno|without|lacks?|n[o\'’]t (?:have|include|contain|ship)|requires?|needs?|depend\w*
      on) (?:the |a |on )?.?tar\b|distroless|scratch image
    example:
    - kubectl cp fails, and there is no tar.
    - kubectl cp fails, as tar is missing in the image.
    nearMiss: kubectl cp is slow.
  fix:
  - Pipe the file through kubectl exec and cat, or use a debug container.

- id: told-dashboard-over-http
  family: command-refused
  summary: the Dashboard allows sign-in only over HTTPS or from localhost, and is opened over plain HTTP
  account:
    signs:
    - 'sign.?in|log.?in'
    - 'dashboard'
    - '--accept-hosts|--address[= ]|insecure access detected|(?:sign.?in|log.?in).{0,30}(?:disabled|gr[ae]yed|does nothing|needs https).{0,70}(?:http|localhost)'
    example: I can't sign in to the dashboard behind kubectl proxy --address=0.0.0.0.
    nearMiss: I can sign in to the dashboard.
  fix:
  - Use kubectl port-forward and https://localhost. A proxy that listens on every address gives anyone your rights.

- id: told-webhook-certificate
  family: webhook-certificate
  summary: the API server rejects the webhook's certificate, which does not match its caBundle
  account:
    signs:
    - 'bad certificate|unknown authority|ca.?bundle.{0,30}(?:(?:n[o''’]t|never|\bno) match|mismatch|empty|stale|wrong|(?:n[o''’]t|never|\bno) inject)|webhook.{0,40}x509|webhook.{0,30}cert\w* (?:has |is )?(?:expired|invalid)|webhook.{0,40}(?:regenerat|reissu)\w+ .{0,10}cert.{0,30}(?:\bfix|solv)e[sd]'
    - 'webhook|admission'
    explains: [refused]
    example: 'The admission controller logs tls: bad certificate.'
    nearMiss: The admission controller has a certificate.
  fix:
  - do: Issue its certificate again, with the caBundle, and restart it.
    risk: disruption

- id: told-capability-dropped
  family: permission-denied
  summary: the container lacks a Linux capability that it needs, such as NET_ADMIN or NET_RAW
  account:
    signs:
    - 'net_(?:raw|admin)|(?:needs?|lacks?|without|missing|requires?) (?:cap_)?(?:sys_[a-z]+|ipc_lock)|capabilit\w+.{0,30}drop|drop\w*.{0,30}capabilit|(?:lacks?|missing) (?:a |linux )*capabilit'
    - 'permission denied|not permitted|must be root|fail|crash|eperm'
    explains: [crash, restarted, not-ready, initialise]
    example: It fails once we drop NET_RAW.
    nearMiss: It has NET_RAW.
  fix:
  - do: Give that container, and no other, the capability.
    risk: access

- id: told-volume-keeps-password
  family: bad-credentials
  summary: the database keeps the old password that its volume (PVC) was first created with, which differs from the new one in the Secret
  account:
    signs:
    - re-?install|re-?deploy|helm upgrade|(?:delet|uninstall)\w*.{0,40}install|(?:chang|regenerat|rotat|updat)\w+ (?:the |a |my )?(?:\w+ )?password|(?:old|existing|previous|leftover|delet\w+ the) (?:pvc|volume)|old password
    - postgres|mysql|maria|mongo|rabbitmq|database|\bdb\b|password.{0,60}\bpvc
    - access denied|(?:authentication|login) fail|(?:wrong|incorrect|invalid|only (?:the )?old|rejects? the) password|password.{0,40}(?:(?:n[o'’]t|never|\bno) (?:work|match|accept)|no longer|reject)|(?:authentication|auth|login) (?:\w+ )?(?:not|\w+n't) work|(?:can.?t|can ?not|unable to|fail\w* to) (?:authenticate|log ?in (?:to|as) (?:the )?(?:root|postgres|mysql|maria|mongo|rabbit|database))|invalid credentials|log.?in fail|(?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) log ?in.{0,40}password|password.{0,30}(?:isn|doesn|won|wasn)t (?:work|match|accept)
    explains: [crash, restarted, not-ready, unavailable]
    example:
    - After a reinstall the MariaDB password no longer works.
    - Since I reinstalled the chart I cannot authenticate to MariaDB.
    - I changed the password in the values, and the new password isnt accepted by postgres.
    nearMiss: After a reinstall MariaDB is slow.
  fix:
  - Put the earlier password back in the Secret, or change it in the database. Claims outlive an uninstall.

- id: told-init-scripts-skipped
  family: server-unprepared
  summary: the database's image runs init scripts only on an empty data directory, and its volume already has data
  account:
    signs:
    - '(?:initdb|init\w*.?(?:db.?)?scripts?|init\.sql).{0,80}(?:(?:n[o''’]t|never|\bno) (?:be |being |get |getting )?(?:run|execut|appl|load)|ignored|skipped)|(?:n[o''’]t|never|\bno) (?:run|execut|creat).{0,60}(?:entrypoint-initdb|initdbscripts|init\.sql)|init\w* (?:\w+ )?scripts?.{0,30}(?:(?:n[o''’]t|never) (?:be |being |get |getting )?(?:run|execut)|ignored)|entrypoint-initdb.{0,60}(?:n[o''’]t|never) (?:being )?creat'
    - 'postgres|mysql|mariadb|mongo|initdb'
    example:
    - The MySQL init script is not executed.
    - The init sql scripts are not executed by MySQL.
    nearMiss: The MySQL init script is executed.
  fix:
  - do: If the script drops or overwrites nothing that you need, run it by hand or as a Job. Only a new volume runs it by itself.
    risk: data-loss

- id: told-monitor-unselected
  family: servicemonitor-mismatch
  summary: >-
    Prometheus does not select the ServiceMonitor, for lack of its release label, or that does not match the Service's
    labels or port name
  account:
    signs:
    - '(?:service|pod) ?monitors?\b'
    - '(?:n[o''’]t|never|\bno) (?:be |being |get |getting )?(?:pick|discover|show|appear|scrap|detect|select|see\b)|monitors? (?:is |are )?ignored|no (?:active )?targets|(?:not in|missing from) .{0,20}targets|release label'
    example: My ServiceMonitor is not picked up.
    nearMiss: My ServiceMonitor is picked up.
  fix:
  - >-
    Compare the monitor's labels and namespace with the Prometheus's selectors, then its own selector and port name
    with the Service.

- id: told-kafka-advertised
  family: program-misconfigured
  summary: Kafka's advertised listeners give clients an address that resolves or is reachable only inside the cluster
  account:
    signs:
    - 'kafka|advertised.listeners'
    - '(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:connect|produce|consume|reach|access).{0,60}(?:outside|external)|(?:outside|external).{0,90}(?:(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:connect|produce|consume|resolve)|times? out)|advertised.listeners?.{0,40}(?:internal|wrong|(?:\bfix|solv)e[sd])|(?:outside|external).{0,90}(?:internal|in-cluster) (?:host|dns|name|address|ip)|(?:client|producer|consumer|metadata).{0,50}(?:internal|in-cluster|headless) (?:\w+ )?(?:name|host|dns|address)|(?:node.?port|load.?balancer|port.?forward).{0,60}(?:producer|consumer).{0,20}(?:times? out|hangs|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to))'
    example:
    - I cannot connect to Kafka from outside the cluster.
    - Kafka gives external clients an internal hostname.
    - Kafka from my laptop connects, and the producer then tries the internal broker name.
    nearMiss: I can connect to Kafka from outside.
  fix:
  - do: Add an external listener, with TLS and authentication, that advertises for each broker an address that those clients reach.
    risk: access

- id: told-config-needs-restart
  family: config-stale
  summary: pods read a ConfigMap or Secret only as they start, and changing it does not restart them
  account:
    signs:
    - '(?:chang|updat|edit|rotat|modif)\w*.{0,30}(?:config ?map|secret)|(?:config ?map|secret).{0,30}(?:chang|updat|rotat)'
    - 'pods?\b.{0,40}(?:n[o''’]t|never|\bno) (?:get |being |be )?(?:restart|roll|recreat|pick)|still (?:use|has|have|see|show)\w* (?:the )?(?:old|previous) (?:val|conf|env|secret|sett)|(?:n[o''’]t|never|\bno) (?:restart|roll) (?:the )?pods|\benv\w* (?:\w+ ){0,2}(?:n[o''’]t|never|\bno) (?:chang|updat)'
    example: After I update the ConfigMap the pods don't restart.
    nearMiss: After I update the ConfigMap the pods restart.
  fix:
  - do: Restart the workload. A checksum of the configuration in the pod template's annotations does so at each change.
    risk: disruption

- id: told-autoscaler-holds-on-memory
  family: program-misconfigured
  summary: the HPA scales on memory, which the program does not give back when load falls, so it never scales down
  account:
    signs:
    - '\bhpa\b|horizontal ?pod ?autoscal'
    - '(?:n[o''’]t|never|\bno) scal\w+.?(?:back )?(?:down|in\b)|(?:n[o''’]t|never|\bno) down.?scal|(?:stays?|stuck|remains?) at (?:the )?max'
    - 'memory.{0,30}(?:utili[sz]ation|target|based|metric|hpa|same|stays|\d%)|(?:on|by) memory'
    explains: [not-scaling]
    example: The HPA on memory never scales down.
    nearMiss: The HPA on memory scales down.
  fix:
  - Scale on CPU or on requests, or set the memory request well above what an idle pod uses.

- id: told-cron-time-zone
  family: program-misconfigured
  summary: the CronJob's schedule is read in the controller manager's time zone, mostly UTC
  account:
    signs:
    - 'cron ?jobs?\b.{0,80}(?:wrong (?:time|hour)|hours? (?:too )?(?:early|earlier|late|later|off|ahead|behind)|\b(?:in|uses?) utc|utc instead|instead of (?:my |the |our )?local time|time.?zone.{0,30}(?:wrong|ignored|(?:\bfix|solv)e[sd])|daylight saving)'
    example: My CronJob runs two hours late.
    nearMiss: My CronJob runs for two hours.
  fix:
  - Set spec.timeZone (Kubernetes 1.25 and later).

- id: told-single-search-node-yellow
  family: program-misconfigured
  summary: >-
    a single Elasticsearch node cannot place replica shards, so it stays yellow, and the readiness probe waits for
    green
  account:
    signs:
    - 'wait_for_status=(?:green|yellow)|(?:elastic|opensearch).{0,90}\byellow|(?:elastic|opensearch)\w*.{0,30}(?:n[o''’]t|never) (?:becomes? |gets? )?ready with (?:one|1|a single) (?:node|replica)|elastic ?search.{0,100}(?:restart|ind(?:ex|ices)).{0,60}(?:readiness|(?:n[o''’]t|never) (?:\w+ )?ready)'
    - 'single.node|\b(?:one|1) (?:node|replica)|replicas\W+1\b|yellow'
    - 'ready|readiness|probe|wait_for_status'
    explains: [not-ready, unavailable]
    example:
    - 'With one node it waits on wait_for_status=green.'
    - 'Elasticsearch is never ready with 1 replica.'
    - 'My single-node Elasticsearch was restarted, and is not ready since.'
    nearMiss: With three nodes wait_for_status=green passes.
  fix:
  - With one node, set the chart's clusterHealthCheckParams to wait for yellow.
  - do: Or, if the cluster is meant to have only one data node, set the indices' number_of_replicas to 0. With more nodes that deletes the spare copies.
    risk: data-loss

- id: told-cpu-throttled
  family: program-misconfigured
  summary: the container's CPU limit throttles it, which makes it slow even where the node is idle
  account:
    signs:
    - 'cpu.{0,30}throttl|throttl\w+.{0,30}cpu|(?:remov|rais)\w+ (?:the )?cpu limit.{0,40}(?:\bfix|solv)e[sd]'
    - 'slow|latency|time[sd]? ?out|spike'
    - 'limit'
    explains: [restarted, not-ready]
    example: Latency spikes as the CPU limit throttles it.
    nearMiss: It has a CPU limit and is slow to build.
  fix:
  - Raise or remove the CPU limit, and keep the request.

- id: told-secret-newline
  family: bad-credentials
  summary: the Secret's value ends in a newline, as it was encoded with echo and no -n
  account:
    signs:
    - '(?:trailing|extra|stray) (?:new.?line|line.?break|\\n)|echo -n.{0,50}(?:\bfix|solv)e[sd]'
    - 'secret'
    - 'password|token|base64|credential'
    explains: [crash, restarted, not-ready]
    example: The password from the Secret has a trailing newline.
    nearMiss: The password from the Secret is long.
  fix:
  - Write the value under stringData, or encode it with printf.

- id: told-same-tag-cached
  family: config-stale
  summary: a new image was pushed under the same tag, so no rollout starts and nodes keep their cached copy
  account:
    signs:
    - (?:same|latest|existing) (?:image )?tag|:latest\b|push\w* (?:\w+ ){0,2}latest\b
    - push|rebuil|kubectl apply|helm upgrade
    - (?:still|keeps?) (?:run|us|serv)\w* (?:the |an? )?(?:old|previous|cached) (?:image|code|version|build)|(?:n[o'’]t|never|\bno) (?:pull|pick\w* up)\w* the (?:new|updated) image|(?:n[o'’]t|never) (?:pull|pick\w* up|us|deploy)\w* (?:the |a |my )?(?:new|newest|updated|latest) (?:image|version)|apply.{0,20}unchanged
    example:
    - I pushed the same tag, and the pod still runs the old code.
    - When I push latest the Deployment does not pull the new image.
    - With the same tag, helm upgrade does not pull the new image.
    nearMiss: I pushed the same tag, and the pod runs the new code.
  fix:
  - Give each build a tag of its own, or deploy by digest.

- id: told-sigterm-unheard
  family: program-misconfigured
  summary: the program does not get or handle SIGTERM, as under a shell that is PID 1, so it is killed after the grace period
  account:
    signs:
    - '(?:n[o''’]t|never|\bno) (?:receiv|get|forward|handl|catch|see)\w* (?:the |a |any )?sigterm|sigterm.{0,30}(?:ignored|(?:n[o''’]t|never|\bno) (?:be |being )?(?:receiv|forward|reach|propagat))|takes? (?:exactly |always |the full )?30 ?s\w* to (?:stop|terminate|delete|shut)'
    - '\bpods?\b|container'
    explains: [deleting]
    example: Each pod takes exactly 30 seconds to terminate.
    nearMiss: Each pod takes 30 seconds to start.
  fix:
  - Start the program with exec or in the exec form of ENTRYPOINT, and handle SIGTERM.

- id: told-shared-memory-small
  family: program-misconfigured
  summary: a container's shared memory, /dev/shm, has only 64 MiB
  account:
    signs:
    - '(?:/dev/shm|shared memory|\bshm\b).{0,50}(?:64 ?m|too small|is full|no space)|(?:insufficient|not enough) (?:shared memory|shm\b)'
    - '\bpods?\b|container|kubernetes'
    explains: [crash, restarted, not-ready]
    example: Chrome dies in the pod, where /dev/shm is 64M.
    nearMiss: The pod writes to /dev/shm.
  fix:
  - Mount an emptyDir with medium Memory at /dev/shm.

- id: told-windows-line-endings
  family: program-misconfigured
  summary: the script has Windows line endings (CRLF), so its interpreter is not found
  account:
    signs:
    - '\bcrlf\b|(?:windows|dos) line.?endings|dos2unix|sh\^m'
    - 'entrypoint|script|\.sh\b'
    - 'not found|no such file|crash|fail|bad interpreter'
    explains: [crash, restarted, not-ready, start]
    example: The entrypoint has CRLF endings and is not found.
    nearMiss: The entrypoint is not found.
  fix:
  - Convert the script to LF, keep it so with .gitattributes, and build the image again.

- id: told-variable-not-expanded
  family: program-misconfigured
  summary: no shell reads command, args or env, so Kubernetes expands only $(NAME), and only of variables that are defined before
  account:
    signs:
    - '(?:variables?|env ?vars?|\$\{?\w+\}?).{0,40}(?:(?:n[o''’]t|never|\bno) (?:be |being |get |getting )?(?:expand|substitut|interpolat)|(?:passed|printed|taken) literally)'
    - '\bargs\b|\bcommand:|container.{0,3} command'
    explains: [crash, restarted, not-ready]
    example: The variable in args is not expanded.
    nearMiss: The variable in args is expanded.
  fix:
  - Write $(NAME) and define it in env, or run the command through sh -c.

- id: told-autoscaler-lacks-requests
  family: metrics-api-missing
  summary: a container has no resource request, so the HPA cannot work out its utilisation
  account:
    signs:
    - \b(?:no|without|missing|lacks?|(?:n[o'’]t|never|\bno) (?:set|have|define)) (?:any |a )?(?:cpu|memory|resources?)\W{1,2}requests?|(?:add|sett)ing (?:\w+ ){0,2}requests.{0,30}(?:\bfix|solv)e[sd]|missing request for (?:cpu|memory)
    - \bhpa\b|horizontal ?pod ?autoscal|missing request for
    - unknown|(?:n[o'’]t|never|\bno) scal|(?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) (?:scale|get|compute)|missing request for
    explains: [not-scaling]
    example:
    - The HPA does not scale, and the sidecar has no CPU request.
    - It says missing request for cpu.
    nearMiss: The HPA does not scale at night.
  fix:
  - Set a request for that resource on every container of the pod, also on sidecars.

- id: told-vpa-and-hpa-fight
  family: hpa-contested
  summary: the VPA and the HPA act on the same CPU or memory metric, so each undoes the other
  account:
    signs:
    - '\bvpa\b.{0,60}\bhpa\b|\bhpa\b.{0,60}\bvpa\b'
    - 'fight|oscillat|flap|thrash|up and down'
    explains: [not-scaling]
    example: With both a VPA and an HPA the replicas go up and down.
    nearMiss: We have a VPA and an HPA.
  fix:
  - Let the HPA scale on another metric, or keep the VPA to the other resource with controlledResources.

- id: told-xfs-clone
  family: volume-mount-failed
  summary: the XFS clone or restored snapshot has the same UUID as its source, so the node refuses to mount both
  account:
    signs:
    - '\bxfs\b'
    - '(?:duplicate|same) uuid|nouuid'
    - mount
    explains: [creating]
    example: The XFS clone will not mount, as it has the same UUID.
    nearMiss: The XFS volume will not mount.
  fix:
  - Add nouuid to the mount options.

- id: told-config-error-secret
  family: secret-missing
  summary: the container refers to a Secret, or a key in it, that does not exist
  account:
    signs:
    - createcontainerconfigerror
    - 'secretkeyref|secretref|existingsecret'
    explains: [config, initialise]
    example: With existingSecret set, the pod has CreateContainerConfigError.
    nearMiss: The pod has CreateContainerConfigError.
  fix:
  - Compare the names and keys that the pod refers to with the Secrets in its namespace; its events name the missing one.

- id: told-probe-other-family
  family: probe-wrong-host
  summary: the probe and the listener use different address families, one IPv4 and the other IPv6
  account:
    signs:
    - 'ipv6.(?:only|single)|single.stack ipv6'
    - 'probes?\b.{0,80}(?:fail|refused)|fail\w* (?:its |the )?(?:\w+ )?probes?'
    explains: [crash, restarted, not-ready, unavailable]
    example: On our IPv6-only cluster the probes fail.
    nearMiss: On our IPv6-only cluster the probes pass.
  fix:
  - Have the program listen on [::], and give a probe that names localhost the loopback address that it listens on.

- id: told-fargate-profile-late
  family: no-nodes
  summary: the pods were created before a Fargate profile matched them, or none does, so they wait for EC2 nodes
  account:
    signs:
    - fargate
    - 'pending|no nodes available|unschedulable'
    - 'coredns|(?:no|without|before|missing) (?:\w+ ){0,2}profile'
    explains: [unscheduled]
    example: On our Fargate cluster CoreDNS stays Pending.
    nearMiss: On our Fargate cluster CoreDNS runs.
  fix:
  - 'Have a profile select their namespace and labels, and remove any eks.amazonaws.com/compute-type: ec2 annotation.'
  - do: 'Then restart the workload: a pod is given to Fargate only as it is created.'
    risk: disruption

- id: told-nothing-expands
  family: volume-resize-stuck
  summary: 'no resizer acts on the claim: its provisioner does not support volume expansion, or the CSI resizer is not running'
  account:
    signs:
    - find a plugin capable of expanding the volume
    example: It says it didn't find a plugin capable of expanding the volume, and the size stays.
    nearMiss: The plugin is expanding the volume.
  fix:
  - 'With a CSI driver this notice is usual at first: read its csi-resizer''s log. If the provisioner cannot expand, copy the data to a larger claim.'
  next:
  - do: Read the log of the csi-resizer in the driver's controller pod. Some drivers expand only a detached volume.
    run: [kubectl, logs, -n, NAMESPACE, CSI-CONTROLLER-POD, -c, csi-resizer]

- id: told-mount-path-twice
  family: object-invalid
  summary: two volume mounts of one container have the same mountPath, which must be unique
  account:
    signs:
    - must be unique
    - 'volumemounts\[\d+\]\.mountpath'
    explains: [refused]
    example: It says volumeMounts[2].mountPath is invalid and must be unique.
    nearMiss: The name must be unique.
  fix:
  - Give each its own path, or join them in one projected volume. A chart may already mount that path.

- id: told-device-group
  family: permission-denied
  summary: the container's user is not in the group that owns the device file, such as render, video or dialout
  account:
    signs:
    - '/dev/(?:dri|kfd|tty(?:usb|acm)|video\d|kvm|snd)'
    - permission
    - 'non.?root|unprivile?d?ged|runasuser|rootless'
    explains: [crash, restarted, not-ready]
    example: As non-root I get permission denied on /dev/dri/renderD128.
    nearMiss: As root I can open /dev/dri/renderD128.
  fix:
  - do: Add the ID of the group that owns the device on the node to the pod's supplementalGroups.
    risk: access

- id: told-database-host-unset
  family: dependency-on-localhost
  summary: it looks for its database on localhost (127.0.0.1), as the variable with the database's host is not set
  account:
    signs:
    - 'server running on host \W?(?:127\.0\.0\.1|localhost)|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:connect to|reach) (?:the |my )?(?:mysql|postgres\w*|redis|mongo\w*|database)(?: server)? (?:on|at|via|using) \W?(?:localhost|127\.0\.0\.1)'
    unless:
    - 'port.?forward|cloud.?sql'
    explains: [crash, restarted, not-ready, initialise]
    example:
    - 'It asks: is the server running on host "localhost" and accepting connections?'
    - My app cannot connect to MySQL on localhost.
    nearMiss: 'It asks: is the server running on host "db" and accepting connections?'
  fix:
  - Set the host to the database's Service name. Variables like NAME_SERVICE_HOST exist only in pods made after the Service.

- id: told-probe-under-load
  family: probe-too-impatient
  summary: under load the application is too busy or CPU-throttled to answer its probe within the timeout, so the probe fails
  account:
    signs:
    - '(?:liveness|readiness|probes?\b|health.?check).{0,80}(?:(?:under|heavy|high|peak) (?:\w+ )?(?:load|traffic|cpu)\b|load.?test|stress.?test|when (?:the )?(?:load|traffic)\b)|(?:(?:under|heavy|high|peak) (?:load|traffic)\b|load.?test).{0,80}(?:liveness|readiness|probes?\b)'
    - 'liveness|readiness|probe'
    - 'fail|time[ds]? ?out|restart|kill'
    explains: [crash, restarted, not-ready, unavailable]
    example: The liveness probe fails under heavy traffic.
    nearMiss: The liveness probe fails at night.
  fix:
  - Raise the probe's timeoutSeconds and failureThreshold, keep its handler cheap, and add CPU or replicas.
  next:
  - do: See how its last run ended, and its events.
    run: [kubectl, describe, pod, POD]

- id: told-probe-not-found
  family: probe-wrong-path
  summary: the probe asks for a path that this version of the application does not serve, and gets 404
  account:
    signs:
    - '(?:liveness|readiness|startup probe).{0,60}\b404\b'
    - 'probe|check'
    explains: [crash, restarted, not-ready, unavailable]
    example: The readiness probe returns 404.
    nearMiss: The readiness probe returns 200.
  fix:
  - Set the probe's path and port to the application's health endpoint, with any context path.
  next:
  - do: See how its last run ended, and its events.
    run: [kubectl, describe, pod, POD]

- id: told-probe-unhealthy
  family: probe-failing
  summary: the application answers its health probe with a server error, usually as something that it depends on is not ready
  account:
    signs:
    - '(?:liveness|readi?ness|probes?\b).{0,50}\b50[03]\b'
    - 'probe'
    unless:
    - 'ingress|gateway|load.?balancer'
    explains: [crash, restarted, not-ready, unavailable]
    example: The readiness probe gives 503.
    nearMiss: The readiness probe gives 200.
  fix:
  - Mend what the health endpoint reports, such as its database or a migration.
  next:
  - do: Call the probe's path with curl through a port-forward; the body often names the failing check.
    run: [kubectl, port-forward, POD, PORT]
  - do: Read the application's log.
    run: [kubectl, logs, POD]

- id: told-job-retries
  family: job-failed
  summary: 'restartPolicy governs only the pod''s containers: the Job replaces each failed pod with a new one, up to its backoffLimit'
  account:
    signs:
    - '\bjobs?\b.{0,80}(?:re-?creat|(?:new|more|multiple|many|another) pods?|retr(?:y|ies|ied)|re-?run|restart(?:s|ed|ing))'
    - 'restart.?policy\W{1,6}never|only once|just once'
    - '\bfail|non.?zero|exit (?:code )?1\b'
    - 'despite|even (?:though|with)|although|keeps|only once|just once|again and again|\bstill (?:re|creat)'
    unless:
    - 'backofflimit\W+0\b'
    explains: [crash]
    example: My Job failed and made six more pods, though it should run only once.
    nearMiss: My Job failed once.
  fix:
  - Set the Job's backoffLimit to 0, with restartPolicy Never.

- id: told-finished-jobs-stay
  family: dead-pods
  summary: finished Jobs and their pods are kept until something deletes them, as no ttlSecondsAfterFinished is set
  account:
    signs:
    - '(?:completed|finished) (?:\w+ )?(?:jobs?|pods?)\b.{0,40}(?:(?:n[o''’]t|never) (?:be |being |get |getting |auto\w* )*(?:clean|delet|remov)|pil\w+ up|accumulat)'
    - '\b(?:cron)?jobs?\b'
    unless:
    - 'ttlsecondsafterfinished\W+\d'
    example: Completed Job pods are never cleaned up.
    nearMiss: Completed Job pods are cleaned up.
  fix:
  - Set ttlSecondsAfterFinished on the Job, or the CronJob's history limits. The pods' logs go with them.

- id: told-failed-job-pod-gone
  family: job-failed
  summary: with restartPolicy OnFailure the Job deletes its pod, and so its log, once the backoffLimit is reached
  account:
    signs:
    - '\bjob\b.{0,60}pods? (?:is |are |gets? |was )(?:deleted|removed|gone)|pods? (?:of|for) (?:a |the )?failed job.{0,30}(?:deleted|disappear|gone)|job(?:.?s)? pods? (?:disappear|vanish)|\bjob\b.{0,90}pod (?:is|was|gets) (?:deleted|removed)'
    - 'onfailure|backoff.?limit'
    - '\blogs?\b'
    example:
    - When the Job fails its pod is deleted with its logs; it has OnFailure.
    - The job pods disappear at BackoffLimitExceeded, so I cannot read the logs.
    nearMiss: When the Job fails I read its logs.
  fix:
  - Set restartPolicy to Never, which keeps failed pods.

- id: told-cron-runs-overlap
  family: cronjob-run-outlasts-interval
  summary: the CronJob's runs outlast its interval, and concurrencyPolicy is Allow by default, so they overlap
  account:
    signs:
    - 'cron ?jobs?\b.{0,80}(?:overlap|(?:while|before|although|though) (?:the )?(?:previous|last|old)\w* (?:\w+ )?(?:is still|has finished|finishes|completes))'
    unless:
    - 'concurrencypolicy\W+(?:is |to )?(?:forbid|replace)'
    example: The CronJob starts a run while the previous one is still running.
    nearMiss: The CronJob starts a run hourly.
  fix:
  - Set concurrencyPolicy to Forbid, and an activeDeadlineSeconds for runs that hang.

- id: told-cron-missed-starts
  family: cronjob-missed-starts
  summary: the CronJob probably missed over 100 starts while it could not run, after which older controllers stop scheduling it
  account:
    signs:
    - 'cron ?jobs?\b.{0,30}(?:stop|no longer|(?:n[o''’]t|never) (?:run|start|creat|trigger|schedul)).{0,50}after .{0,40}(?:suspend|downtime|outage|was (?:off|down|stopped)|shut ?down)'
    example: The CronJob stopped running after the cluster was off for days.
    nearMiss: The CronJob runs after the cluster was off.
  fix:
  - Set startingDeadlineSeconds, so that only recent misses count.
  next:
  - do: Read its events.
    run: [kubectl, describe, cronjob, NAME]

- id: told-pod-comes-back
  family: command-refused
  summary: a controller, such as a Deployment or DaemonSet, owns the pod and recreates it each time that it is deleted
  account:
    signs:
    - delet\w+ (?:a |the |my |these |those )?pods?\b.{0,40}(?:keeps? (?:on )?(?:getting |being )?(?:re-?creat|coming back|respawn|reappear))|pods? (?:keeps? )?(?:gets? |getting |being |is |are )?(?:re-?created|comes? back|coming back) (?:after|when) (?:being |i )?delet|deleted pods? (?:keeps? )?(?:com\w+ back|reappear|respawn)|(?:delet|kill|remov)\w* (?:the |a |my |these |all )?pods?.{0,50}(?:keeps? (?:coming back|(?:getting |being )?re-?creat)|comes? back|respawn)|pods? keeps? (?:coming back|(?:getting |being )re-?created).{0,30}delet
    - how (?:do|can|to)|for good|permanently|get rid|comes? back|(?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) (?:delete|remove)|keeps? (?:on )?(?:coming back|reappear|respawn)
    unless:
    - static pod|mirror pod|/etc/kubernetes/manifests|(?:error|problem|issue) comes back
    example:
    - I delete the pod and it keeps coming back. How do I remove it?
    - A deleted pod keeps coming back.
    - I delete the pod and it comes back.
    nearMiss: I delete the pod and it is gone.
  fix:
  - do: If it is no longer wanted, scale its owner to 0 or delete that.
    risk: disruption
  next:
  - do: See what it is controlled by.
    run: [kubectl, describe, pod, POD]

- id: told-pod-on-dead-node
  family: node-unreachable
  summary: the node is down, so its kubelet cannot confirm that the pod has stopped; it stays Terminating, and a StatefulSet does not replace it
  account:
    signs:
    - '(?:terminating|(?:n[o''’]t|never) (?:be |being |get |getting )?(?:re-?schedul|moved|fail.?over)).{0,60}(?:node|worker)s? (?:\w+ ){0,2}(?:down\b|off\b|fail|dies|died|crash|lost|shut ?down)|(?:node|worker) (?:\w+ )?(?:down\b|failure|dies|died|powered off|shut ?down).{0,80}(?:stuck|stays?|remains?) (?:in |at )?\W?terminating'
    - '\bpods?\b'
    - 'terminating|stateful ?set'
    explains: [deleting, node-down]
    example: Pods are stuck Terminating after the node went down.
    nearMiss: Pods are Terminating during a rollout.
  fix:
  - Bring the node back.
  - do: Or, only once it is surely powered off, taint it node.kubernetes.io/out-of-service. If it still runs, two pods may write to one volume.
    risk: data-loss
  next:
  - do: See which node is not ready.
    run: [kubectl, get, nodes]

- id: told-deletion-hangs
  family: finalizer-stuck
  summary: the deletion waits for a finalizer on the object, which its controller or operator does not remove, as it is gone or failing
  account:
    signs:
    - (?:kubectl|\boc) delete\b.{0,80}(?:\bhangs?\b|hanging|stuck|never (?:returns|finish|complet|ends)|forever)|(?:delet\w+|remov\w+) (?:\w+ ){0,2}(?:crs?|custom resources?)\b.{0,40}(?:\bhang|stuck|forever|terminating)|\bcustom resources?\b.{0,30}stuck (?:in |on |at )?\W?(?:terminating|delet)|operator.{0,50}(?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) delete (?:the |its )?(?:custom resource|crs?\b)
    unless:
    - 'delete (?:pods?|po|ns|namespaces?|pvc?)\b'
    explains: [deleting]
    example:
    - kubectl delete of my custom resource hangs.
    - The operator is gone, and I can't delete the custom resources.
    nearMiss: kubectl delete of my custom resource works.
  fix:
  - Bring the controller back so that it can clean up. Removing the finalizer by hand leaves its resources behind.
  next:
  - do: See its finalizers, then read that controller's log.
    run: [kubectl, get, KIND, NAME, -o, yaml]

- id: told-statefulset-keeps-broken-pod
  family: statefulset-stuck-revision
  summary: a StatefulSet's rolling update waits for the broken pod to become ready, so the corrected template never reaches it
  account:
    signs:
    - 'stateful ?sets?\b.{0,40}(?:(?:n[o''’]t|never) (?:updat|replac|recreat|roll)|stuck|keeps the old)'
    - '(?:after|though|even) .{0,25}(?:fix|correct|revert|roll\w* back)|(?:old|broken|bad) (?:\w+ )?revision|(?:fixed|corrected|reverted) the (?:\w+ )?(?:spec|image|template|manifest)'
    - 'crash|broken|not ready|imagepull|pending'
    explains: [crash, restarted, not-ready, image, unavailable]
    example:
    - The StatefulSet does not replace its crashing pod after I fixed the image.
    - The StatefulSet is stuck. I fixed the spec but the pod still crashes.
    nearMiss: The StatefulSet replaces its pod.
  fix:
  - do: Delete the broken pod, which is then made from the new template. Its claims stay.
    risk: disruption

- id: told-statefulset-waits-in-order
  family: statefulset-waits-in-order
  summary: a StatefulSet creates its pods in order, and waits for the first to be ready before it creates the next
  account:
    signs:
    - 'only (?:the )?(?:first pod|one pod|\S+-0)\b.{0,50}(?:creat|start|com)|(?:second pod|\S+-1) (?:is )?(?:n[o''’]t|never) (?:get |being )?(?:creat|appear)|only (?:creates|starts) (?:the )?(?:first pod|one pod|pod.0|\S+-0)\b'
    - 'stateful ?set'
    - '(?:n[o''’]t|never) (?:\w+ )?ready|0/1'
    explains: [not-ready, unavailable]
    example:
    - Only db-0 of the StatefulSet is created, and it is not ready.
    - The StatefulSet only creates pod 0, which is not ready.
    nearMiss: All pods of the StatefulSet are ready.
  fix:
  - Make the first pod ready. If it needs its peers for that, the StatefulSet needs podManagementPolicy Parallel.
  next:
  - do: Read the first pod's log.
    run: [kubectl, logs, POD]

- id: told-daemon-skips-nodes
  family: daemonset-no-nodes
  summary: 'the DaemonSet counts no such node as eligible: the node has a taint that it does not tolerate, or lacks its selector''s labels'
  account:
    signs:
    - 'daemon ?sets?\b.{0,50}(?:\b(?:0|zero) desired|desired\W+(?:is )?0\b|(?:n[o''’]t|never) (?:be |being |get |getting )?(?:run|schedul|creat|deploy|start)\w* (?:\w+ ){0,2}on (?:the |my |all )?(?:master|control.plane|tainted))|desired number of nodes scheduled: 0\b|daemon ?sets?\b.{0,30}(?:(?:not|missing) (?:on|from)|skips) (?:the |my )?(?:master|control.plane|tainted)|daemon ?sets?\b.{0,40}only (?:runs? )?on (?:the )?workers'
    unless:
    - 'failedcreate|forbidden'
    explains: [unavailable]
    example:
    - The DaemonSet does not run on the master.
    - The DaemonSet is not on the master.
    nearMiss: The DaemonSet runs on the master.
  fix:
  - If it should run there, give it a toleration for the taint, or correct its selector.
  next:
  - do: See the nodes' taints and labels.
    run: [kubectl, describe, nodes]

- id: told-configmap-read-only
  family: read-only-filesystem
  summary: the file is mounted from a ConfigMap or Secret, and such mounts are always read-only, so the program cannot change it
  account:
    signs:
    - (?:(?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) (?:write|modify|edit|chmod|chown)|read.?only\b).{0,60}config ?map|config ?map.{0,60}(?:is|are|as|says) (?:mounted )?(?:as )?read.?only\b|config ?map.{0,70}(?:becomes|makes .{0,25}) read.?only
    - mount
    - writ|chmod|chown|modif|(?:becomes|makes .{0,25}) read.?only
    unless:
    - 'forbidden'
    explains: [crash, restarted, not-ready, initialise]
    example:
    - It cannot write to the file that is mounted from a ConfigMap.
    - With the ConfigMap mounted there, the folder becomes read-only.
    nearMiss: It reads the file that is mounted from a ConfigMap.
  fix:
  - Have an init container copy the file to an emptyDir, and use that copy.

- id: told-script-not-executable
  family: command-not-executable
  summary: the script is mounted from a ConfigMap, whose files are not executable by default (mode 0644)
  account:
    signs:
    - 'script.{0,50}config ?map|config ?map.{0,50}script'
    - 'not executable|(?:\.sh|script|execut|\brun).{0,40}permission denied'
    explains: [crash, restarted, not-ready, start, initialise]
    example: The script from my ConfigMap is not executable.
    nearMiss: The script from my ConfigMap runs.
  fix:
  - Set the volume's defaultMode to 0555, or run the script through sh.

- id: told-file-becomes-folder
  family: program-misconfigured
  summary: a ConfigMap or Secret is mounted as a directory, unless subPath names one of its keys exactly
  account:
    signs:
    - '(?:mount|creat)\w* (?:\w+ ){0,2}(?:as )?an? (?:empty )?(?:directory|folder),? (?:instead of|rather than|and not|not) (?:as )?(?:a |the )?file|(?:config ?map|secret|subpath|file).{0,25}(?:mounted|created|shows up|appears) as (?:an? )?(?:empty )?(?:directory|folder)|expect\w* a file.{0,40}(?:directory|folder)'
    - 'config ?map|secret|subpath'
    explains: [crash, restarted, not-ready, start]
    example:
    - The ConfigMap is mounted as a directory instead of a file.
    - The ConfigMap is mounted as directory, and I expected a file.
    nearMiss: The ConfigMap is mounted as a file.
  fix:
  - Set mountPath to the file's full path and subPath to the key.

- id: told-reference-crosses-namespaces
  family: secret-missing
  summary: a pod can use only the Secrets, ConfigMaps and claims of its own namespace, and this one is in another
  account:
    signs:
    - '(?:mount|use|using|referenc)\w* (?:a |the |my )?(?:secret|config ?map|pvc|claim)s? (?:from|in|of) (?:an?other|a different|different) namespace'
    - '\bpods?\b|deployment'
    - 'not found|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to)'
    unless:
    - 'ingress|gateway|forbidden'
    explains: [config, creating, unscheduled]
    example: The pod cannot use a Secret from another namespace.
    nearMiss: The pod uses a Secret.
  fix:
  - Create it in the pod's namespace too.

- id: told-output-buffered
  family: program-misconfigured
  summary: Python buffers its output when that is not a terminal, so the log stays empty until the buffer fills or it exits
  account:
    signs:
    - 'logs?\b.{0,30}(?:shows? nothing|(?:is|are) empty|no output|delayed)|print\w*.{0,30}(?:n[o''’]t|never) (?:show|appear)|logs? (?:are |is )?(?:n[o''’]t|never) (?:show|appear)'
    - 'python|flask|django'
    - '\bprint\b|\bprints\b'
    unless:
    - 'pythonunbuffered|traceback'
    example:
    - The logs are empty although my Python app calls print.
    - Python logs not showing, although the script prints.
    nearMiss: The logs of my Python app are long.
  fix:
  - Set PYTHONUNBUFFERED to 1.

- id: told-waits-for-database
  family: dependency-unreachable
  summary: 'it waits for a database that it cannot connect to: that is not up, or the host or credentials that it is given are wrong'
  account:
    signs:
    - '(?:stuck|hangs?|loops?|forever|keeps).{0,40}waiting (?:for|on) (?:the )?(?:database|db\b|postgres|mysql|maria|mongo|redis)|waiting (?:for|on) (?:the )?(?:database|db\b|postgres|mysql|maria|mongo|redis).{0,40}(?:forever|indefinitely|never)|(?:database|postgres\w*|mysql|mariadb|mongo\w*|redis)(?: server)? (?:is )?(?:not |un)(?:available|reachable|ready)\W+(?:yet\W+)?(?:wait|sleep|retry)'
    explains: [crash, restarted, not-ready, initialise]
    example:
    - The init container is stuck waiting for the database.
    - Postgres is unavailable - sleeping
    nearMiss: The database is ready.
  fix:
  - Bring the database up, or correct the host, port and password that the client is given.
  next:
  - do: See whether the database's pod is ready and its Service has endpoints.
    run: [kubectl, get, "pods,endpoints"]
  - do: Read the database's log.
    run: [kubectl, logs, DATABASE-POD]

- id: told-secret-password-rejected
  family: bad-credentials
  summary: the password in the Secret differs from the stored one, usually as a volume (PVC) from an earlier install keeps the first password
  account:
    signs:
    - '(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:log ?in|sign ?in|authenticate).{0,60}password|password (?:from|in) (?:the )?secret.{0,30}(?:(?:n[o''’]t|never) work|wrong|rejected|invalid|incorrect)|(?:generated|admin|root) password.{0,20}(?:(?:n[o''’]t|never) work|rejected|incorrect)'
    - '(?:get|from|in) (?:the )?secret|generated password'
    - 'helm|chart'
    unless:
    - '\b(?:ldap|oidc|sso|oauth)\b|docker login|argo'
    example: After helm install I cannot log in with the password from the Secret.
    nearMiss: After helm install I log in with the password from the Secret.
  fix:
  - Use the earlier password, or reset it with the application's own tool. Claims outlive an uninstall.
  next:
  - do: See whether its claim is older than its Secret.
    run: [kubectl, get, "pvc,secrets"]

- id: told-members-advertise-inside
  family: program-misconfigured
  summary: the database tells clients its members' in-cluster names or pod addresses, which cannot be resolved or reached from outside
  account:
    signs:
    - '(?:replica ?set|sentinel|redis.cluster).{0,80}(?:from outside|outside (?:of )?(?:the )?(?:cluster|k8s|kubernetes)|external client)|(?:replica ?set|sentinel).{0,60}port.?forward'
    - 'mongo|redis'
    - '(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:connect|reach|access|resolve)|enotfound|time[ds]? ?out|(?:internal|pod) ip'
    example:
    - I cannot connect to the MongoDB replica set from outside.
    - MongoDB replica set with port-forward gives ENOTFOUND.
    nearMiss: I can connect to the MongoDB replica set from outside.
  fix:
  - For MongoDB, connect to one member with directConnection=true.
  - do: Or expose each member, with TLS and authentication, and have it announce that address.
    risk: access

- id: told-redis-knows-old-addresses
  family: stored-data-unusable
  summary: Redis's members know each other by pod IP addresses, which changed when the pods restarted
  account:
    signs:
    - '(?:redis.?cluster|sentinel|nodes\.conf).{0,100}(?:(?:old|stale|previous|wrong) (?:pod |master )?ip|ips? (?:\w+ )?chang|after (?:\w+ ){0,3}restart)'
    - 'redis|valkey'
    - 'broke|fail|down\b|(?:n[o''’]t|never) (?:recover|re-?join|form)'
    explains: [crash, restarted, not-ready]
    example: The Redis cluster is broken after all pods restarted.
    nearMiss: The Redis cluster is fine after a restart.
  fix:
  - Have the members announce stable host names. To recover a cluster now, run CLUSTER MEET with each new address.
  next:
  - do: See the addresses that it knows.
    run: [kubectl, exec, REDIS-POD, --, redis-cli, cluster, nodes]

- id: told-rabbitmq-waits-for-peers
  family: stored-data-unusable
  summary: after all members stopped, RabbitMQ waits for a peer that the StatefulSet does not start until this pod is ready
  account:
    signs:
    - 'rabbit.{0,60}(?:(?:n[o''’]t|never) (?:com\w+ (?:back|up)|start|recover|boot)|stuck|fails to (?:start|recover)).{0,40}after .{0,30}(?:restart|reboot|shut ?down|outage|power)'
    explains: [crash, restarted, not-ready]
    example: RabbitMQ does not come up after all pods restarted.
    nearMiss: RabbitMQ comes up after a restart.
  fix:
  - Let all members start together, with podManagementPolicy Parallel.
  next:
  - do: Read its log for where its boot stops.
    run: [kubectl, logs, RABBITMQ-POD, --tail=100]

- id: told-host-header-refused
  family: program-misconfigured
  summary: Django probably refuses the request's Host header, which is not in ALLOWED_HOSTS
  account:
    signs:
    - 'django.{0,80}(?:bad request|\b400\b)|(?:bad request|\b400\b).{0,60}django|disallowedhost'
    explains: [crash, restarted, not-ready]
    example: Django answers 400 behind the Service.
    nearMiss: Django answers 200 behind the Service.
  fix:
  - Add the name that clients use to ALLOWED_HOSTS, and have proxies and probes send it as Host.
  next:
  - do: Read its log, which names the host.
    run: [kubectl, logs, POD]

- id: told-exit-not-found
  family: command-missing
  summary: exit code 127 means that the shell did not find a command, or a library that it needs, in the image
  account:
    signs:
    - 'exit(?:ed|s)?(?: with)?(?: code| status)?\W{1,3}127\b'
    - 'crashloop|\bpod\b.{0,30}(?:crash|restart)'
    explains: [crash, restarted, not-ready, initialise]
    example: The pod is in CrashLoopBackOff with exit code 127.
    nearMiss: The pod is in CrashLoopBackOff with exit code 1.
  fix:
  - Correct the command, or use an image that has it.
  next:
  - do: Read the log of its last run.
    run: [kubectl, logs, POD, --previous]

- id: told-restart-policy-unsupported
  family: object-invalid
  summary: a Deployment, StatefulSet or DaemonSet takes only restartPolicy Always; work that ends belongs in a Job
  account:
    signs:
    - 'restartpolicy\W+(?:never|onfailure).{0,40}(?:reject|unsupported|not (?:supported|allowed))'
    - 'deployment|statefulset|daemonset'
    explains: [refused]
    example: A Deployment with restartPolicy Never is rejected.
    nearMiss: A Job with restartPolicy Never runs.
  fix:
  - Leave restartPolicy out, or use a Job.

- id: told-heap-fills-limit
  family: heap-over-limit
  summary: the JVM sizes its heap without leaving room under the container's memory limit, so it is OOM-killed
  account:
    signs:
    - '(?:jvm|java)\b.{0,40}(?:ignor\w+|exceed\w*|(?:n[o''’]t|never) (?:respect|honou?r|see)\w*) .{0,25}limit'
    - 'memory|heap|xmx'
    - 'kill|\boom|137'
    explains: [crash, restarted, not-ready]
    example: The JVM ignores the memory limit and is killed.
    nearMiss: The JVM keeps to the memory limit.
  fix:
  - Set -XX:MaxRAMPercentage to about 70 in place of -Xmx, on a JDK that reads cgroup v2.
  next:
  - do: See how its last run ended, and its events.
    run: [kubectl, describe, pod, POD]

- id: told-map-count-low
  family: node-prerequisite-missing
  summary: the node's vm.max_map_count is too low for Elasticsearch or OpenSearch, which need 262144
  account:
    signs:
    - 'max_map_count.{0,30}(?:too low|not (?:high )?enough|65530)'
    explains: [crash, restarted, not-ready, initialise]
    example: It crashes, as vm.max_map_count is too low.
    nearMiss: vm.max_map_count is 262144.
  fix:
  - Set vm.max_map_count to 262144 on each node, in /etc/sysctl.d.

- id: told-postgres-huge-pages
  family: program-misconfigured
  summary: PostgreSQL tries the node's huge pages, of which its pod is given none, and dies of a bus error (SIGBUS)
  account:
    signs:
    - 'bus error|sigbus|exit(?:ed)?(?: with)?(?: exit)? code\W+135\b|huge.?pages?.{0,60}(?:crash|fail)|(?:error|status|code)\W{1,3}135\b'
    - 'postgres|initdb'
    explains: [crash, restarted, not-ready, initialise]
    example: Postgres dies with a bus error.
    nearMiss: Postgres dies at once.
  fix:
  - Set huge_pages to off, also for initdb, or request huge pages for the pod.

- id: told-probe-port-differs
  family: probe-wrong-port
  summary: the probe calls another port than the one that the application listens on
  account:
    signs:
    - 'probes?\b.{0,50}(?:hard.?coded (?:to )?(?:port )?\d{2,5}\b|hard.?coded port|(?:wrong|old|default|different) port)|chang\w+ (?:the )?(?:\w+ )?port.{0,30}(?:breaks|fail\w*) .{0,20}probes?|(?:runs|listens) on (?:port )?\d{2,5}\b.{0,15}probe (?:is on|uses|checks) (?:port )?\d'
    - 'fail|break|refused|restart|ready'
    unless:
    - 'load.?balancer'
    explains: [crash, restarted, not-ready, unavailable]
    example: Changing the port breaks the probes.
    nearMiss: The probes use a named port.
  fix:
  - Point the probe at the port that the application listens on, best by its name.
  next:
  - do: See how its last run ended, and its events.
    run: [kubectl, describe, pod, POD]

- id: told-probe-lacks-prefix
  family: probe-wrong-path
  summary: the application was moved under a context path, and the probe still asks for the path without it
  account:
    signs:
    - '(?:context.?path|base.?path|url.?prefix|route.?prefix|relative.?path).{0,60}(?:liveness|readiness|probes?\b)|(?:liveness|readiness|probes?\b).{0,60}(?:context.?path|base.?path|url.?prefix|route.?prefix|relative.?path)'
    - 'fail|break|404|restart'
    explains: [crash, restarted, not-ready, unavailable]
    example: A context path breaks the liveness probe.
    nearMiss: It has a context path.
  fix:
  - Put the same prefix in the probes' paths.

- id: told-exec-probe-times-out
  family: probe-too-impatient
  summary: the exec probe's command takes longer than its timeoutSeconds, 1 by default, which is enforced since Kubernetes 1.20
  account:
    signs:
    - 'exec probes?.{0,40}tim(?:e|es|ed|ing) ?out|probe.{0,60}command .{0,120}timed out|exec probes?.{0,70}timed out'
    explains: [crash, restarted, not-ready, unavailable]
    example:
    - Our exec probes time out.
    - The exec probes that passed before now fail with timed out.
    nearMiss: Our exec probes pass.
  fix:
  - Raise the probe's timeoutSeconds, or use a lighter check.

- id: told-quota-needs-limits
  family: quota-needs-requests
  summary: the namespace's ResourceQuota refuses a pod unless every container, also an init container, has requests and limits
  account:
    signs:
    - 'resource ?quota.{0,100}(?:\bno|without|missing|lacks?|(?:n[o''’]t|never) (?:have|set|specify|define)) (?:\w+ )?(?:limits|requests|resources)'
    - '(?:n[o''’]t|never) (?:be |get )?(?:creat|start|deploy)|fail|forbidden|reject'
    explains: [refused, unavailable]
    example: It is not created, as there is a ResourceQuota and the init container has no limits.
    nearMiss: There is a ResourceQuota.
  fix:
  - Set them on every container, or give the namespace a LimitRange with defaults.

- id: told-name-too-long
  family: object-invalid
  summary: 'a generated name or label is too long: the limit is 63 characters, and 52 for a CronJob or in effect a StatefulSet'
  account:
    signs:
    - '(?:names?|labels?)\b.{0,60}(?:more than|longer than|exceeds?|exceeding|over) (?:the )?(?:63|52).char'
    - 'fail|error|invalid|reject|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to)'
    explains: [refused, unavailable]
    example: It fails when the name has more than 63 characters.
    nearMiss: The name has 20 characters.
  fix:
  - Use a shorter release or object name, or set fullnameOverride.

- id: told-password-breaks-url
  family: bad-credentials
  summary: the password has special characters that are not escaped, so the connection URL or a shell reads it wrongly
  account:
    signs:
    - 'password.{0,40}special char|special char.{0,40}password'
    - 'fail|break|broke|error|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to)|(?:n[o''’]t|never) work'
    - '\bur[il]\b|connection|dsn\b|database|postgres|mysql|mongo|redis|rabbit'
    explains: [crash, restarted, not-ready, initialise]
    example: A password with special characters breaks the database URL.
    nearMiss: A long password works with the database.
  fix:
  - Percent-encode it in the URL, or pass it in a variable of its own.

- id: told-secret-encoded-twice
  family: secret-encoded-twice
  summary: the Secret's value is base64-encoded twice, so the program gets it still encoded
  account:
    signs:
    - '(?:base64|encoded).{0,20}twice|doubl[ey].{0,10}(?:base64|encoded)'
    - 'secret'
    explains: [crash, restarted, not-ready]
    example: The value in the Secret is base64 encoded twice.
    nearMiss: The value in the Secret is base64 encoded.
  fix:
  - Write the plain value under stringData, or encode it once under data.

- id: told-container-in-utc
  family: program-misconfigured
  summary: a container does not inherit the node's time zone, and runs in UTC
  account:
    signs:
    - '(?:container|pod)s?\b.{0,20}time.{0,30}\butc\b|(?:container|pod)s?\b.{0,20}time.?zone.{0,30}(?:differ|wrong)'
    - 'time.?zone|local time'
    unless:
    - 'cron'
    example: The container's time is UTC rather than the host's timezone.
    nearMiss: The container's time is right.
  fix:
  - Set the variable TZ, in an image that has tzdata.

- id: told-waits-for-migration
  family: init-container-stuck
  summary: its init container waits for database migrations, whose Job has failed or has not run
  account:
    signs:
    - '(?:stuck|init:\d|forever|hangs?).{0,50}wait\w*.(?:for.)?(?:\w+.){0,2}migrations?|wait\w*.for.(?:\w+.)?migrations?.{0,50}(?:stuck|forever|time[ds]? ?out|crashloop)'
    explains: [crash, restarted, not-ready, initialise]
    example: The pod is stuck waiting for migrations.
    nearMiss: The pod has run its migrations.
  fix:
  - Have the migration Job run. As a post-install hook it never does under helm --wait.
  next:
  - do: See whether the Job exists, then read its log and the init container's.
    run: [kubectl, get, jobs]

- id: told-stopped-by-sigterm
  family: probe-failing
  summary: 'the container is stopped from outside with SIGTERM (signal 15, exit code 143), usually by the kubelet as its liveness probe fails'
  account:
    signs:
    - 'exit(?:ed|s)?(?: with)?(?: code| status)?\W{1,3}143\b|(?:got|received?|receives|caught) (?:a )?(?:signal:? )?(?:15\b|sigterm)|(?:signal:? 15|sigterm)\b.{0,16}received|received (?:fast|smart) shutdown request'
    - 'restarts\b(?:[^ ]| [^ ])|restarting|restarted|crashloop'
    unless:
    - 'systemd|drain|evict'
    explains: [crash, restarted]
    example:
    - 'The pod restarts with exit code 143.'
    - 'It logs that it got signal 15, and keeps restarting.'
    nearMiss: The pod restarts with exit code 1.
  fix:
  - If its events show a failed probe, correct the probe or give it more time.
  next:
  - do: See how its last run ended, and its events.
    run: [kubectl, describe, pod, POD]

- id: told-zombies
  family: program-misconfigured
  summary: the container's first process (PID 1) does not reap its children, such as those of exec probes, so zombies pile up
  account:
    signs:
    - '(?:zombie|defunct) process'
    - '\bpods?\b|container'
    - 'probe|pid 1\b'
    example: The probes leave zombie processes in the pod.
    nearMiss: The pod has many processes.
  fix:
  - Start the program under an init such as tini.

- id: told-database-port-closed
  family: dependency-unreachable
  summary: 'nothing accepts its connection to PostgreSQL: the database''s pod is not ready, or the host or port is wrong'
  account:
    signs:
    - 'is the server running on (?:that )?host'
    - 'connection refused'
    unless:
    - '(?:host|server at) \W?(?:127\.0\.0\.1|localhost)'
    explains: [crash, restarted, not-ready, initialise]
    example: Connection refused. Is the server running on host "db" and accepting connections?
    nearMiss: Is the server running?
  fix:
  - Bring the database up, or correct the host and port.
  next:
  - do: See whether its Service has endpoints, then read the database's log.
    run: [kubectl, get, "pods,endpoints"]

- id: told-kafka-broker-unreached
  family: dependency-unreachable
  summary: 'the client cannot connect to a Kafka broker: that is not up, or its bootstrap or advertised address is wrong or unreachable'
  account:
    signs:
    - 'broker may not be available|nobrokersavailable|run out of available brokers|timed out waiting for a node assignment|no resolvable bootstrap urls|all broker connections are down|broker transport failure'
    explains: [crash, restarted, not-ready]
    example:
    - 'It logs: Broker may not be available.'
    - The admin client timed out waiting for a node assignment.
    nearMiss: The broker is available.
  fix:
  - Bring the broker up, and have it advertise an address that this client reaches.
  next:
  - do: Read the broker's log, which also shows its advertised listeners.
    run: [kubectl, logs, KAFKA-POD]

- id: told-kibana-not-ready
  family: dependency-unreachable
  summary: Kibana cannot use Elasticsearch yet, usually as it cannot reach it or log in to it
  account:
    signs:
    - '(?:kibana|dashboards) server is not ready yet'
    explains: [crash, restarted, not-ready]
    example: It shows Kibana server is not ready yet.
    nearMiss: Kibana server is ready.
  fix:
  - Correct its Elasticsearch address, CA and credentials, and keep both on one version.
  next:
  - do: Read Kibana's log.
    run: [kubectl, logs, KIBANA-POD]

- id: told-zookeeper-unreached
  family: dependency-unreachable
  summary: it gets no session with ZooKeeper, which is not up, has no quorum or cannot be reached
  account:
    signs:
    - 'session 0x0 for server|keepererrorcode = connectionloss|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:connect to|reach) (?:the )?zookeeper|zookeeper.{0,30}(?:connection (?:refused|loss|timed? ?out)|unreachable)'
    - 'zookeeper'
    explains: [crash, restarted, initialise, not-ready]
    example: Kafka restarts, as it cannot connect to ZooKeeper.
    nearMiss: Kafka uses ZooKeeper.
  fix:
  - Bring ZooKeeper's quorum up, and correct its address, or the DNS or NetworkPolicy in the way.
  next:
  - do: Read ZooKeeper's own log.
    run: [kubectl, logs, ZOOKEEPER_POD]

- id: told-command-not-in-image
  family: command-missing
  summary: the container's command is not in the image or its PATH, usually as the manifest and the image's version do not go together
  account:
    signs:
    - 'executable file not found|not found in \$path|starting container process caused.{0,80}no such file'
    - '\bpods?\b|crashloop|runcontainererror|starterror|starting container|oci runtime'
    unless:
    - 'getting credentials|exec plugin|(?:kubectl|oc) (?:exec|cp)\b|exec: \W*(?:aws|gke-gcloud|kubelogin|docker|kubectl|helm|iptables|ip6tables|rbd|mkfs|iscsi|zfs|crictl|conntrack|socat|nsenter|git\b|tar\b)|minikube start|kubeadm'
    explains: [start, crash, restarted, initialise]
    example: The pod crashes, with executable file not found.
    nearMiss: The pod runs an executable file.
  fix:
  - Correct the command, or use the image tag that the manifest or chart was written for.
  next:
  - do: Compare the command with the image's entrypoint.
    run: [kubectl, describe, pod, POD]

- id: told-mount-inside-read-only
  family: read-only-filesystem
  summary: one volume is mounted inside another that is read-only, so the runtime cannot make the nested mount point
  account:
    signs:
    - 'mount\w*.{0,40}\b(?:inside|within|below|under|beneath|into) (?:an? |the |another )?read.?only|nested (?:volume )?mounts?.{0,60}read.?only|(?:make|create) mount ?point.{0,200}read-only file'
    explains: [start, creating, crash, restarted, initialise]
    example: A Secret that is mounted inside a read-only volume keeps the pod from starting.
    nearMiss: The volume is mounted read-only.
  fix:
  - Mount the two side by side, merge them in a projected volume, or have an init container make the inner directory first.

- id: told-rollout-waits-for-old-volume
  family: volume-in-use
  summary: the rolling update keeps the old pod until the new one is ready, and the new one probably waits for the old one's ReadWriteOnce volume
  account:
    signs:
    - '(?:old|previous) (?:pod|deployment|replica)s? (?:\w+ )?(?:remains|stays|keeps running|(?:n[o''’]t|never) (?:be |get |being )?(?:terminat|remov|delet|stop))|(?:n[o''’]t|never) (?:remov|terminat|delet|stop)\w* (?:the )?(?:old|previous) pod'
    - 'upgrade|rollout|rolling|redeploy'
    - 'containercreating|init:0/|\bpvc\b|persisten'
    unless:
    - 'imagepull|crashloop|insufficient|type\W+recreate\b'
    explains: [creating, initialise, not-ready]
    example: On each upgrade the old pod stays, and the new one is in ContainerCreating.
    nearMiss: On each upgrade the old pod goes at once.
  fix:
  - do: Set the Deployment's strategy to Recreate, which stops the old pod first.
    risk: disruption
  next:
  - do: Look for Multi-Attach in the new pod's events.
    run: [kubectl, describe, pod, POD]

- id: told-label-leaves-service
  family: service-without-pods
  summary: the pod's label was changed and no longer matches its Service's selector, so the Service has no endpoints
  account:
    signs:
    - '(?:chang|edit|remov|overwr[io]t|renam)\w* (?:\w+ ){0,4}labels?\b.{0,60}\bpods?\b|(?:chang|edit|remov|renam)\w* (?:\w+ ){0,2}pod.?s? labels?|kubectl label (?:pods?|po)\b.*--overwrite'
    - 'connection refused|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:connect|reach)|no endpoints'
    unless:
    - 'network ?polic'
    explains: [unavailable, not-ready, crash, restarted, initialise]
    example: Since I changed the label of the database pod, the app cannot connect.
    nearMiss: The app cannot connect to the labelled pod.
  fix:
  - Put the label back, or change the Service's selector to match.
  next:
  - do: Compare the selector with the pods' labels.
    run: [kubectl, get, "services,pods", -o, wide, --show-labels]

- id: told-dotnet-port-moved
  family: probe-wrong-port
  summary: from .NET 8 the ASP.NET images listen on port 8080, and the probe or Service still calls port 80
  account:
    signs:
    - '(?:\.net|dotnet|aspnet)\W?(?:core )?(?:8|9|10)\b'
    - 'port\W{1,3}80\b|:80\b'
    - 'refused|not ready|probe|\b502\b'
    unless:
    - 'aspnetcore_(?:urls|http_ports)|permission denied'
    explains: [not-ready, crash, restarted]
    example: Since .NET 8 the probe on port 80 is refused.
    nearMiss: We use .NET 8 on port 8080.
  fix:
  - Point the containerPort, the probes and the targetPort at 8080.

- id: told-dev-server-needs-stdin
  family: exits-successfully
  summary: Create React App's development server exits with 0 when its standard input is closed, as it is in a pod
  account:
    signs:
    - 'starting the development server|react-scripts start'
    - 'completed|exit(?:s|ed)?\b|crashloop'
    unless:
    - '\berr(?:or)?[:!]|oom|\b137\b'
    explains: [crash, restarted]
    example: It says Starting the development server, and is Completed.
    nearMiss: It says Starting the development server, and serves.
  fix:
  - Set stdin to true on the container or CI=true in its environment, or serve a production build.

- id: told-rabbitmq-name-changes
  family: stored-data-unusable
  summary: RabbitMQ keeps its data under its node name, which changes with each pod of a Deployment, so it starts empty
  account:
    signs:
    - 'rabbit'
    - '(?:los(?:es|t|ing)) (?:\w+ ){0,2}(?:queues|messages|users)|(?:queues|messages|users)\b.{0,20}(?:gone|lost|disappear)'
    - '\bdeployment\b'
    - '\bpvc?\b|volume'
    unless:
    - 'stateful ?set'
    example: RabbitMQ loses queues at each restart of its Deployment, which has a PVC.
    nearMiss: RabbitMQ keeps its queues in a PVC.
  fix:
  - Export its definitions, and drain its queues.
  - do: Then run it as a StatefulSet, or fix the pod's hostname. It starts empty once more, under the name that it then keeps.
    risk: data-loss

- id: told-job-template-fixed
  family: object-invalid
  summary: a Job's pod template is immutable, so a Job that exists cannot be updated under the same name
  account:
    signs:
    - '(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:upgrade|update|patch|re-?apply|change) (?:a |the |my )?(?:\w+ )?job\b|\bjob\b.{0,60}immutable|immutable.{0,50}\bjob\b'
    unless:
    - 'forbidden|cron ?job|jenkins|flink|spark'
    explains: [refused]
    example:
    - I cannot update the job with kubectl apply.
    - When I apply the changed Job, it is said to be immutable.
    nearMiss: I updated the job.
  fix:
  - Give the Job a new name for each release, or make it a Helm hook, which is made anew each time.
  - do: Or delete the Job, which stops its pods, and apply it again.
    risk: disruption

- id: told-secret-key-absent
  family: secret-missing
  summary: the Secret or ConfigMap lacks the key that the container refers to, as when a chart expects another key's name than an existing Secret has
  account:
    signs:
    - '(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) find key \S+ in (?:the )?(?:secret|configmap)|references non-existent (?:secret|config) key'
    explains: [config, creating]
    example: The pod couldn't find key token in Secret.
    nearMiss: The pod found key token in the Secret.
  fix:
  - Add the key, or change the reference to one that is there.
  next:
  - do: List the keys.
    run: [kubectl, describe, secret, NAME]

- id: told-mysql-unreached
  family: dependency-unreachable
  summary: 'it cannot connect to MySQL: the database''s pod is not ready, or the host or port that it is given is wrong'
  account:
    signs:
    - 'communications link failure|can.?t connect to (?:mysql )?server on'
    unless:
    - 'localhost|127\.0\.0\.1|ssl|handshake|last packet successfully received'
    explains: [crash, restarted, initialise, not-ready]
    example: The pod logs Communications link failure.
    nearMiss: The pod connects to MySQL.
  fix:
  - Bring the database up, and give the client its Service's name and port.
  next:
  - do: See whether its pod is ready and its Service has endpoints.
    run: [kubectl, get, "pods,endpoints"]

- id: told-rabbitmq-finds-no-peers
  family: dependency-unreachable
  summary: RabbitMQ's peer discovery cannot list its endpoints, usually as it cannot resolve or reach the API server, or RBAC forbids it
  account:
    signs:
    - 'failed to (?:fetch a list of|get) nodes from (?:kubernetes api|k8s)'
    explains: [crash, restarted, initialise, not-ready]
    example: RabbitMQ failed to get nodes from k8s.
    nearMiss: RabbitMQ got its nodes from k8s.
  fix:
  - do: For nxdomain or a timeout, mend cluster DNS or the cluster's domain in its settings; for 403, let its ServiceAccount get endpoints.
    risk: access
  next:
  - do: Read the log of the run that failed.
    run: [kubectl, logs, POD, --previous]

- id: told-bootstrap-checks-fail
  family: node-prerequisite-missing
  summary: Elasticsearch's bootstrap checks fail, usually as the node's vm.max_map_count is too low or no discovery setting is given
  account:
    signs:
    - 'bootstrap checks? fail|exit(?:ed|s)?(?: with)?(?: exit)?(?: code| status)?\W{1,3}78\b'
    - 'elastic|opensearch|sonar'
    explains: [crash, restarted, initialise]
    example: Elasticsearch says bootstrap checks failed.
    nearMiss: Elasticsearch passes its bootstrap checks.
  fix:
  - 'Do as the log says: raise vm.max_map_count to 262144 on the nodes, or give the discovery settings. Only a lone member may have discovery.type single-node.'
  next:
  - do: Read the log of the run that failed.
    run: [kubectl, logs, POD, --previous]

- id: told-cron-blocked-by-run
  family: cronjob-run-outlasts-interval
  summary: an earlier Job of the CronJob is still active, and concurrencyPolicy Forbid skips each run until it ends
  account:
    signs:
    - 'cron ?jobs?\b.{0,40}(?:stop|stall|no longer|(?:n[o''’]t|never) (?:run|start|creat|trigger|schedul))'
    - '\bforbid\b'
    - '(?:stuck|still|stays?|remains?) (?:\w+ )?(?:active|running)|\bh[au]ng'
    example: The CronJob stopped, with Forbid and a Job that is still active.
    nearMiss: The CronJob runs with Forbid.
  fix:
  - Set activeDeadlineSeconds on the Job template.
  - do: Then delete the Job that hangs.
    risk: disruption
  next:
  - do: See which Job is active.
    run: [kubectl, get, jobs]

- id: told-mongosh-probe-slow
  family: probe-too-impatient
  summary: the probe runs mongosh, which needs more time and CPU to start than the probe's timeout and the pod's limit allow
  account:
    signs:
    - mongosh
    - probe
    - tim(?:es|ed|ing) out|timeouts\b|high cpu
    explains: [not-ready, crash, restarted]
    example: The mongosh probe times out.
    nearMiss:
    - The mongosh probe passes.
    - The mongosh probe has timeoutSeconds 5.
  fix:
  - Raise the probe's timeoutSeconds and the CPU limit, or use a TCP probe.

- id: told-quota-used-up
  family: quota-exceeded
  summary: the request would take the namespace over its ResourceQuota
  account:
    signs:
    - exceeded quota(?::|\W*$)
    explains: [refused, unavailable]
    example: 'The pods are forbidden: exceeded quota'
    nearMiss: The quota is not exceeded.
  fix:
  - Lower the requests, or have the quota raised.
  next:
  - do: See what is used, and the limits.
    run: [kubectl, describe, resourcequota]

- id: told-galera-all-stopped
  family: statefulset-waits-in-order
  summary: 'Galera lost its quorum when most members stopped at once, and the first pod waits to be bootstrapped, which holds back the others'
  account:
    signs:
    - 'galera|xtradb|\bpxc\b'
    - 'reboot|power (?:cut|loss|outage|fail)|outage|all (?:the |\d |three )?(?:pods|nodes|members) (?:\w+ )?(?:down|restart|delet|crash|stop)|scal\w+ (?:\w+ )?to (?:0|zero)'
    - 'only \S+-0\b|(?:n[o''’]?t|never) (?:\w+ )?(?:start|come (?:back|up)|recover|ready)|crash ?loop'
    unless:
    - 'permission denied|access denied|imagepull|no space'
    explains: [crash, restarted, not-ready, unavailable]
    example: 'Since the power cut our Galera cluster does not come back.'
    nearMiss: 'Our Galera cluster came back after the power cut.'
  fix:
  - do: 'Back up the volumes, then bootstrap from the member whose grastate.dat has the highest seqno. Starting from another loses the newest writes.'
    risk: data-loss
  next:
  - do: Read the first pod's log.
    run: [kubectl, logs, POD]

- id: told-only-crds-installed
  family: program-misconfigured
  summary: 'only the CRDs are installed, and no operator is running to act on the custom resource'
  account:
    signs:
    - '(?:operator|controller).{0,60}(?:n[o''’]?t|never|\bno) .{0,20}(?:creat|reconcil)|nothing happens|no pods (?:are |get )?(?:creat|appear)'
    - 'make install\b|only (?:\w+ ){0,2}the crds?\b'
    - 'operator|controller'
    unless:
    - 'make (?:\w+ )*(?:deploy|run)\b|helm (?:install|upgrade)'
    example: 'I ran make install and applied the operator''s sample, and nothing happens.'
    nearMiss: 'I ran make deploy and applied the operator''s sample, and nothing happens.'
  fix:
  - 'Deploy the operator itself, as with make deploy or its chart; make install applies only the CRDs.'
  next:
  - do: See whether it runs.
    run: [kubectl, get, deployments, -A]

- id: told-upgrade-meets-old-data
  family: stored-data-unusable
  summary: 'the new version of the server cannot read the data that the old one left on its volume, which needs a migration'
  account:
    signs:
    - '(?:crash|fail|n[o''’]t start)\w*.{0,40}(?:after|since|when) (?:\w+ )?(?:upgrad|updat|bump)|(?:after|since) (?:\w+ )?(?:upgrad|updat|bump).{0,100}(?:crash|fails? to start|n[o''’]t start)'
    - '(?:with|on) (?:the |our |my )?(?:existing|old) (?:data\b|volume|pvc)|(?:fresh|empty|new) (?:volume|pvc)\b.{0,30}(?:works|starts|fine)'
    - 'postgres|mysql|mariadb|mongo|elastic|minio|redis|rabbit|influx|database'
    unless:
    - 'permission denied|password|authentication'
    explains: [crash, restarted, not-ready, initialise]
    example: 'MongoDB crashes since the upgrade. On an empty volume it starts.'
    nearMiss: 'MongoDB crashes since the upgrade.'
  fix:
  - do: 'Back up the volume, as the new version may have begun to convert it. Then go back to the image that wrote the data, and upgrade by the program''s own procedure.'
    risk: data-loss
  next:
  - do: Read the log of the run that failed.
    run: [kubectl, logs, POD, --previous]

- id: told-log-format-changed
  family: program-misconfigured
  summary: 'the nodes now run containerd or CRI-O, whose log format is CRI, and the log shipper still parses Docker''s JSON'
  account:
    signs:
    - 'fluent|filebeat|promtail|logstash'
    - '(?:after|since) .{0,20}(?:upgrad|updat|mov|switch|migrat).{0,60}(?:containerd|cri-?o\b|(?:kubernetes|k8s|eks|aks|gke|cluster).{0,30}\b1\.(?:19|2[0-4])\b)|std(?:out|err) f\b.{0,40}(?:prefix|in front)'
    - '(?:n[o''’]t|\bno|stop\w*|fail\w* to) (?:\w+ ){0,2}(?:sen[dt]|ship|pars|process|collect|forward|logs)|backslash|unparsed'
    unless:
    - 'forbidden|unauthori|x509|connection refused'
    example: 'Since we moved the nodes to containerd, Fluentd does not parse any logs.'
    nearMiss: 'Since we moved the nodes to containerd, Fluentd ships well.'
  fix:
  - 'Use the shipper''s CRI parser, and mount /var/log/pods in place of /var/lib/docker/containers.'
  next:
  - do: See the nodes' runtime.
    run: [kubectl, get, nodes, -o, wide]
