# kubectl, Helm, kustomize and the GitOps controllers.
version: 1

records:
- id: told-port-forward-is-local
  family: command-refused
  summary: kubectl port-forward listens only on localhost unless it is given --address, so other machines cannot connect
  account:
    signs:
    - port.?forward
    - (?:(?:n[o'’]t|never|\bno)\b|unable|fail|refus|unreachable).{0,80}from (?:an?other|a different|a remote|other|my|the host) ?(?:machine|computer|host|pc|laptop)|only.{0,50}(?:through|from|on|via|to) (?:the )?(?:local ?host|(?:local )?loopback|127\.0\.0\.1)|binds only|--address.{0,30}(?:\bfix|solv)e[sd]|(?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) (?:open|reach|access).{0,30}from (?:my |an?other |outside)|only local ?host
    example:
    - With port-forward the page opens only on localhost.
    - I port-forward on a server and cant reach it from outside.
    nearMiss: I use port-forward and open localhost.
  fix:
  - Reach it through an SSH tunnel, or expose it with a Service.
  - do: Or pass --address with one of this machine's addresses, which lets in anyone who can reach that.
    risk: access

- id: told-port-forward-idles
  family: command-refused
  summary: an idle timeout in the kubelet, the runtime or a load balancer before the API server closes the stream
  account:
    signs:
    - port.?forward|kubectl (?:exec|logs|attach)|exec session
    - (?:drop|disconnect|clos|dies|stop|exit|times? out|terminat|cut)\w*.{0,60}(?:\bidle|inactiv|no traffic|after (?:about |exactly |a few )?\d* ?(?:min|hour))|(?:\bidle|inactiv).{0,30}(?:drop|disconnect|clos|dies|cut)|\bidle\b.{0,40}\bstops
    example:
    - My kubectl exec session is disconnected after 5 minutes.
    - When idle for long, the port-forward stops.
    nearMiss: I ran kubectl exec after 5 minutes.
  fix:
  - Raise the idle timeout of the load balancer or proxy before the API server, or keep traffic flowing.

- id: told-plugin-not-on-desktop-path
  family: credentials-rejected
  summary: a desktop program lacks the shell's PATH and variables, so the kubeconfig's exec credential plug-in fails there
  account:
    signs:
    - '\b(?:open|free)?lens\b|headlamp|\bgui\b|desktop app|intellij|pycharm|goland|vs ?code|macos'
    - 'unauthori[sz]ed|authenticat|credentials|not found|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) find|enoent|\bpath\b'
    - '\b(?:eks|gke|aks|aws|gcloud|kubelogin)\b|exec plug'
    - 'works?.{0,30}(?:from|in|via|with|on) (?:the |a |my )?(?:terminal|command.?line|shell|kubectl)|(?:kubectl|terminal) (?:works|(?:is )?(?:ok|fine))|(?:full|absolute) path'
    example: Lens says Unauthorized for my EKS cluster, which works in the terminal.
    nearMiss: Lens shows my EKS cluster.
  fix:
  - In the kubeconfig's exec entry, give the command's full path, and variables such as AWS_PROFILE under env.
  next:
  - do: See the exec entry's command and variables.
    run: [kubectl, config, view, --minify]

- id: told-argocd-waits-for-address
  family: resource-not-ready
  summary: Argo CD holds an Ingress as Progressing until its status has a load balancer address, which its controller does not publish
  account:
    signs:
    - 'ingress.{0,80}progressing|progressing.{0,80}ingress'
    - 'argo|sync|health|stuck'
    example: In Argo CD the Ingress stays Progressing for ever.
    nearMiss: Argo CD has an Ingress.
  fix:
  - Have the ingress controller publish its address in the status, or give Argo CD a health check of your own for Ingresses.

- id: told-argocd-never-in-sync
  family: resource-not-ready
  summary: the live object differs from Git after each sync, as a controller, a webhook, a default or a random value changes a field
  account:
    signs:
    - (?:always|stuck|constantly|permanent|forever|keeps?|stays?|remains?|perpetual|back to).{0,30}out.?of.?sync|out.?of.?sync.{0,40}(?:after (?:a |each |every )?(?:successful )?sync|forever|all the time|again)|(?:permanent|perpetual|constant) (?:diff|drift)|diff .{0,20}(?:comes .{0,8}back|reappears|never goes)
    - argo|ignoredifferences
    example: The Argo CD application is always OutOfSync.
    nearMiss: Argo CD showed OutOfSync once.
  fix:
  - See the field in argocd app diff. Write it as the cluster does, or list it under ignoreDifferences.
  next:
  - do: See which field differs.
    run: [argocd, app, diff, APPLICATION]

- id: told-helm-leaves-crds
  family: helm-operation-refused
  summary: Helm installs the CRDs in a chart's crds folder once, and never upgrades them
  account:
    signs:
    - helm upgrade|upgrad\w+ .{0,30}(?:chart|helm)|(?:helm|chart).{0,30}(?:upgrad|updat)
    - crds?\b.{0,30}(?:(?:n[o'’]t|never|\bno) (?:get |being |been )?(?:updat|upgrad)|still (?:at |on )?(?:the )?old|outdated|stale|manually.{0,20}(?:\bfix|solv)e[sd])|(?:n[o'’]t|never|\bno)
      (?:update|upgrade) (?:the |its )?crds?\b|n[o'’]t support (?:updat|upgrad)ing (?:of |the )?crds?\b
    example:
    - After helm upgrade the CRDs are not updated.
    - The chart upgrade ran, but Helm does not support upgrading CRDs.
    nearMiss: After helm upgrade the CRDs are updated.
  fix:
  - Apply the new version's CRDs with kubectl apply --server-side, and then upgrade.

- id: told-helm-regenerates-password
  family: program-misconfigured
  summary: the chart generates a new random password at each render, while the data keeps the first one
  account:
    signs:
    - 'helm|chart|argo|randalphanum|existingsecret'
    - '(?:password|secret)s?.{0,40}(?:re-?generat|change[sd]?\b|rotated|different).{0,40}(?:each|every) (?:\w+ )?(?:upgrade|sync|deploy)|(?:each|every) (?:\w+ )?(?:upgrade|sync).{0,30}(?:new (?:random )?password|password (?:is new|changes))|re-?generates.{0,30}(?:password|secret)'
    example: The chart's password is regenerated on every upgrade.
    nearMiss: The chart's password is in a Secret.
  fix:
  - Keep the password in a Secret of your own, and name that in the chart's values.

- id: told-helm-number-as-float
  family: manifest-invalid
  summary: Helm reads a large number in the values as a float, and renders it in scientific notation
  account:
    signs:
    - 'helm|chart|values\.yaml'
    - '(?:scientific|exponent\w*) (?:notation|form)|(?:render|convert|becom|turn|pars|invalid).{0,60}\b\d(?:\.\d+)?e\+\d\d\b|(?:big|large|long) (?:number|integer|int\b).{0,40}(?:float|mangl|int64)'
    example: Helm renders my id as 1.234567e+06.
    nearMiss: Helm renders my id as 1234567.
  fix:
  - Quote it in the values or use --set-string, or pipe it through int64 in the template.

- id: told-git-bash-rewrites-paths
  family: command-refused
  summary: Git Bash rewrites arguments that begin with a slash into Windows paths before kubectl sees them
  account:
    signs:
    - 'c:/program files/git/(?:usr/)?(?:bin/(?:ba)?sh|etc|var|tmp|data|app|api)|c:/users/\S+/appdata/local/temp|msys_no_pathconv|(?:git.?bash|mingw|msys).{0,50}(?:(?:rewrit|convert|mangl|translat|wrong)\w* .{0,15}path|path conversion)'
    - 'kubectl|helm|exec'
    example: kubectl exec looks for C:/Program Files/Git/usr/bin/sh in my pod.
    nearMiss: I run kubectl from Git Bash.
  fix:
  - Set MSYS_NO_PATHCONV=1, or double the first slash.

- id: told-helm-replaces-lists
  family: manifest-invalid
  summary: Helm replaces a list in the values as a whole, and merges only maps
  account:
    signs:
    - '\b(?:lists?|arrays?)\b.{0,50}(?:(?:n[o''’]t|never|\bno) (?:be |being |get )?merged|(?:replaced|overwritten) (?:instead|entirely|completely))|(?:n[o''’]t|never|\bno) merge (?:the )?(?:lists|arrays)'
    - 'helm|chart'
    - 'values'
    example: The lists in my two Helm values files are not merged.
    nearMiss: The lists in my Helm values are long.
  fix:
  - Repeat the whole list in the last file, or have the chart take a map.

- id: told-subchart-values-misplaced
  family: manifest-invalid
  summary: a subchart reads only the values under its own name or alias, and those under global
  account:
    signs:
    - (?:sub.?chart|dependency chart|child chart).{0,50}(?:ignores|(?:n[o'’]t|never|\bno) (?:be |being |get |getting )?(?:overrid|pick|passed|propagat))|(?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) overrid.{0,40}sub.?chart|values.{0,30}(?:ignored|(?:n[o'’]t|never|\bno) (?:passed|applied)).{0,30}sub.?chart|sub.?chart.{0,3} values.{0,20}(?:ignored|no effect|(?:n[o'’]?t|never|\bno) (?:appl|work|used))
    - values?\b
    example:
    - The subchart ignores my values.
    - My subchart values are ignored.
    nearMiss: The subchart has values.
  fix:
  - Nest the values under the dependency's name, or its alias if it has one.

- id: told-helm-reuses-old-values
  family: helm-operation-refused
  summary: --reuse-values keeps the old release's values and leaves out the new chart's defaults
  account:
    signs:
    - '--reuse-values'
    - 'nil pointer|new (?:chart.{0,3})?(?:default|value)s?.{0,40}(?:missing|ignored|(?:n[o''’]t|never|\bno) )|still (?:\w+ ){0,2}old (?:image|version|default)'
    example: With --reuse-values the new defaults are ignored.
    nearMiss: I upgrade with --reuse-values.
  fix:
  - Pass your values file again, or use --reset-then-reuse-values (Helm 3.14 and later).

- id: told-gitops-reverts-edits
  family: program-misconfigured
  summary: a GitOps controller reconciles the object back to what is in Git, which reverts changes that are made by hand
  account:
    signs:
    - '(?:manual (?:change|edit)|my (?:change|edit)|kubectl (?:edit|scale|patch)).{0,60}(?:revert|undone|overwritten|goes back|rolled back)'
    - 'argo ?cd|\bflux|self.?heal|gitops'
    example: My kubectl edit is reverted by Argo CD.
    nearMiss: My kubectl edit is shown by Argo CD.
  fix:
  - Make the change in Git, or suspend the sync while you work.

- id: told-dashboard-through-proxy
  family: command-refused
  summary: kubectl proxy and the API server drop the Authorization header, which Dashboard 7 needs for the login
  account:
    signs:
    - msg_login_unauthorized_error
    - 'kubectl.proxy|localhost:8001'
    - dashboard
    example: Through kubectl proxy the Dashboard answers MSG_LOGIN_UNAUTHORIZED_ERROR.
    nearMiss: Through kubectl proxy the Dashboard loads.
  fix:
  - Use kubectl port-forward to the Service kubernetes-dashboard-kong-proxy instead.

- id: told-release-in-other-namespace
  family: command-refused
  summary: the release is in another namespace, and Helm 3 sees it only when given --namespace
  account:
    signs:
    - helm (?:list|ls)\b.{0,40}(?:empty|nothing|no releases?|n[o'’]t (?:show|list|see|display))|(?:n[o'’]t|no longer) (?:show|list|appear|visible)\w* .{0,20}helm
      (?:list|ls)|no such release
    - helm (?:install|upgrade).* (?:-n|--namespace)[ =]
    example: |-
      I ran helm install shop ./shop -n prod
      and helm list is empty.
    nearMiss: |-
      I ran helm install shop ./shop
      and helm list is empty.
  fix:
  - Pass the same -n to every Helm command; helm list -A shows all releases.

- id: told-local-port-privileged
  family: command-refused
  summary: a port-forward to a local port below 1024 needs root
  account:
    signs:
    - port.?forward
    - 'bind: permission denied'
    example: 'My port-forward ends in bind: permission denied.'
    nearMiss: My port-forward ends in a broken pipe.
  fix:
  - Choose a local port above 1023, as in 8080:80.

- id: told-quantity-has-byte-suffix
  family: manifest-invalid
  summary: a memory or storage quantity has a suffix such as MiB or GB, where Kubernetes takes Mi or Gi
  account:
    signs:
    - '(?:^\W*|")(?:memory|storage)"?: ?"?\d+ ?[mg]i?b\b'
    - invalid (?:\w+ )?(?:request|limit|resource|memory)|(?:limits?|requests?) (?:is|are) invalid|quantit
    example: |-
      The limits are invalid.
      memory: 2GB
    nearMiss: |-
      The limits are invalid.
      memory: 2Gi
  fix:
  - Leave out the B, as in 512Mi or 2Gi.

- id: told-eks-or-gke-endpoint-private
  family: apiserver-unreachable
  summary: the cluster's API endpoint is private or limited to authorised networks, and this machine is outside them
  account:
    signs:
    - '(?:kubectl|helm|api server).{0,60}(?:times? ?out|timed out|hangs|i/o timeout)|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:connect|reach|access).{0,30}private (?:\w+ )?cluster'
    - 'private (?:gke |eks |aks )?(?:cluster|endpoint)|authori[sz]ed (?:networks|ip ranges)'
    - '\b(?:gke|eks|aks|gcloud)\b'
    unless:
    - 'webhook|kubectl (?:logs|exec|top)|metrics'
    example: kubectl times out on my private EKS cluster.
    nearMiss: kubectl works on my private EKS cluster.
  fix:
  - Connect from inside the cluster's network, as through a VPN or a bastion.
  - do: Or add this machine's address to the authorised networks.
    risk: access
  next:
  - do: See which cluster, user and plug-in the kubeconfig names.
    run: [kubectl, config, view, --minify]

- id: told-kubeconfig-of-earlier-cluster
  family: apiserver-certificate-rejected
  summary: the kubeconfig is left from the earlier cluster, so its CA and credentials do not match the new one's
  account:
    signs:
    - '(?:re-?creat|re-?install|reset|rebuil[td]|re-?init)\w*.{0,40}cluster|kubeadm reset'
    - 'kubectl.{0,60}(?:unknown (?:certificate )?authority|x509|certificate error)'
    example: I rebuilt the cluster, and kubectl gives an x509 error.
    nearMiss: I rebuilt the cluster, and kubectl works.
  fix:
  - Replace that entry of ~/.kube/config with the new cluster's.
  next:
  - do: See which cluster, user and plug-in the kubeconfig names.
    run: [kubectl, config, view, --minify]

- id: told-kubeconfig-names-collide
  family: credentials-rejected
  summary: the merged kubeconfigs use the same name for a user or cluster, so one entry hides the other and the wrong credentials are sent
  account:
    signs:
    - '(?:merg\w+|multiple|several|two) (?:\w+ )?(?:kube.?)?configs?\b|kubeconfig.{0,20}(?:two|multiple|several) files'
    - 'kube.?config|kubectl'
    - 'same (?:user ?|cluster )?name|only (?:the first|one) (?:\w+ )?works|unauthori[sz]ed'
    example: I merged two kubeconfigs, and only the first context works.
    nearMiss: I merged two kubeconfigs, and both work.
  fix:
  - Give each user, cluster and context a name of its own before merging.
  next:
  - do: See the merged entries.
    run: [kubectl, config, view]

- id: told-oidc-groups-unmapped
  family: rbac-denied
  summary: 'the binding does not name the user or group as the API server sees it: the OIDC groups claim is missing, or the name has a prefix'
  account:
    signs:
    - 'groups?\b.{0,40}(?:ignored|(?:n[o''’]?t|never|\bno) (?:be |being )?(?:work|map|appl|recogni|honou?r|pass)|missing|empty)'
    - '\boidc\b|keycloak|\bdex\b|okta'
    - 'role ?binding|\brbac\b|forbidden'
    unless:
    - 'argo|grafana'
    example: With OIDC the groups are ignored by my RoleBinding.
    nearMiss: With OIDC the groups are in my RoleBinding.
  fix:
  - do: Have the issuer put the groups in the token, set the API server's groups claim, and bind the names with their prefix.
    risk: access
  next:
  - do: See the name and groups that the server sees.
    run: [kubectl, auth, whoami]

- id: told-token-secret-not-made
  family: secret-missing
  summary: since Kubernetes 1.24 no token Secret is created automatically for a ServiceAccount
  account:
    signs:
    - 'service.?accounts?.{0,60}(?:\bno (?:token|secret)|(?:token|secret)s? (?:is |are |was |were )? ?(?:n[o''’]?t|never|\bno) (?:being |automatically |auto.?)?(?:creat|generat)|(?:n[o''’]?t|never|\bno) (?:automatically )?(?:create|generate|have|get) (?:a |the |any )?(?:token|secret)|0 secrets)|no (?:token|secrets?) (?:is )?(?:found|created|generated) for (?:the |a |my )?service.?account'
    unless:
    - '\bv?1\.(?:1\d|2[0-3]|[4-9])\.\d|no api token found'
    example: My new ServiceAccount has no token Secret.
    nearMiss: My new ServiceAccount has a token.
  fix:
  - do: Ask for a token with kubectl create token, or create a Secret of type kubernetes.io/service-account-token for it.
    risk: access

- id: told-role-ends-at-namespace
  family: rbac-denied
  summary: a RoleBinding grants rights only in its own namespace; others need one each, or a ClusterRoleBinding
  account:
    signs:
    - '(?:(?:n[o''’]?t|never|\bno)|forbidden|denied).{0,40}(?:other|all|another|different) namespaces?'
    - '\brole ?binding'
    - '(?:own|its|same|one) namespace'
    unless:
    - 'cluster ?role ?binding'
    example: With my RoleBinding it lists pods in its own namespace, but not in other namespaces.
    nearMiss: With my RoleBinding it lists pods in its own namespace.
  fix:
  - do: Bind the role in each namespace that it needs.
    risk: access

- id: told-resource-names-limit-list
  family: rbac-denied
  summary: an RBAC rule with resourceNames cannot allow create or an unfiltered list or watch, and takes no wildcards
  account:
    signs:
    - 'resourcenames.{0,80}(?:(?:n[o''’]?t|never|\bno) work|forbidden|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:list|create|watch))'
    - '\b(?:list|create|watch|wildcard)'
    example: With resourceNames I cannot list the Secrets.
    nearMiss: With resourceNames I can get the Secret.
  fix:
  - Ask for the objects by name, or put them in a namespace of their own.

- id: told-dashboard-lacks-rights
  family: rbac-denied
  summary: the ServiceAccount whose token signs in to the Dashboard has no RBAC role that lets it list anything
  account:
    signs:
    - dashboard.{0,60}(?:nothing to display|(?:is|shows) (?:empty|nothing)|no (?:namespaces|resources|workloads))|dashboard\W{0,3} +cannot (?:list|get)|dashboard.{0,60}forbidden (?:errors|notifications|warnings)
    - log.?in|logg|sign.?in|token
    unless:
    - grafana|ceph|traefik|kibana|linkerd|argo|longhorn|rancher|opensearch|tekton|kubeflow
    example:
    - After the login the Dashboard shows nothing.
    - With its token, kubernetes-dashboard cannot list anything.
    nearMiss: After the login the Dashboard shows my pods.
  fix:
  - do: Sign in with the token of an account that is bound to a role, such as view.
    risk: access

- id: told-client-version-skew
  family: command-refused
  summary: it depends on kubectl's version, usually as that is more than one minor version from the server's
  account:
    signs:
    - (?:works?|fine|ok)\b.{0,30}(?:older|lower|previous|earlier|newer) (?:versions? of )?kubectl|kubectl.{0,60}(?:\b406\b|not ?acceptable)|(?:older|lower|previous|earlier) (?:versions? of )?kubectl.{0,30}(?:works?|fine)|downgrad\w+ kubectl.{0,40}(?:fix|solv|work|help)
    example:
    - It works with an older kubectl.
    - kubectl get nodes is answered with 406.
    nearMiss: I have an older kubectl.
  fix:
  - Use a kubectl within one minor version of the server.
  next:
  - do: Compare the two versions.
    run: [kubectl, version]

- id: told-kubectl-discovery-slow
  family: command-refused
  summary: kubectl probably repeats its API discovery at each command and throttles itself, as its cache is not writable, there are many CRDs or an APIService is down
  account:
    signs:
    - 'kubectl(?: commands?)? (?:is|are|has become|became|runs?) (?:\w+ )?slow|slow kubectl|kubectl.{0,60}(?:throttling request|client.side throttling)|kubectl(?: \w+){0,2} takes? (?:very |too |a )?long'
    unless:
    - 'etcd|high (?:cpu|load)'
    example: kubectl is very slow.
    nearMiss: kubectl is fast.
  fix:
  - Make ~/.kube/cache writable and local, and mend any APIService that is not available.
  next:
  - do: See which request takes the time.
    run: [kubectl, get, namespaces, -v=6]
  - do: See whether an APIService is unavailable.
    run: [kubectl, get, apiservices]

- id: told-get-all-is-partial
  family: command-refused
  summary: kubectl get all lists only a few kinds, and leaves out Ingresses, ConfigMaps, Secrets, claims and most custom resources
  account:
    signs:
    - 'kubectl get all\b.{0,30}(?:(?:n[o''’]?t|never|\bno) (?:show|list|includ|return)|omits|misses).{0,30}(?:ingress|config ?map|secret|pvc|crd|custom|all|everything)'
    example: kubectl get all does not show my Secrets.
    nearMiss: kubectl get all shows my pods.
  fix:
  - Name the kinds; kubectl api-resources lists them.

- id: told-apply-substitutes-nothing
  family: manifest-invalid
  summary: kubectl, kustomize and Helm values files do not substitute environment variables, so the placeholder is taken literally
  account:
    signs:
    - (?:n[o'’]?t|never|\bno) (?:be |being |get |getting )?(?:substitut|expand|interpolat)|(?:variables?|placeholders?)\b.{0,30}(?:n[o'’]?t|never|\bno) (?:be |being |get |getting )?replaced
    - kubectl apply|kustomiz|values\.ya?ml
    - env(?:ironment)? ?var|\$\{?\w+
    unless:
    - \bargs\b|\bcommand:|\bflux|postbuild|\$\(\w+\)
    example:
    - kubectl apply does not substitute ${TAG}.
    - With kubectl apply the variable ${TAG} is not replaced.
    nearMiss: kubectl apply works with TAG written out.
  fix:
  - Render the file first, as with envsubst, or pass the value with Helm's --set.

- id: told-values-are-not-templates
  family: manifest-invalid
  summary: Helm does not render values.yaml as a template, so a placeholder in a value stays as it is unless the chart passes it through tpl
  account:
    signs:
    - '(?:templat\w+|\{\{.{0,40}\}\}|\.release\.name).{0,20}in(?:side)? (?:the |my |a )?values(?:\.ya?ml| file).{0,40}(?:(?:n[o''’]?t|never|\bno) (?:be |being |get )?(?:render|evaluat|work|resolv|expand)|literal)'
    example: A template in values.yaml is not rendered.
    nearMiss: A template reads values.yaml.
  fix:
  - Write the value out, or have the template read it with tpl.

- id: told-values-keys-dotted
  family: manifest-invalid
  summary: the values file has flat keys with dots, as --set takes them; Helm does not expand those into nested maps, and ignores them
  account:
    signs:
    - 'values.{0,60}(?:ignored|no effect|(?:n[o''’]?t|never|\bno) (?:be |being |get )?(?:appl|pick|used|overrid|tak))|(?:(?:n[o''’]?t|never|\bno)|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to)) (?:appl|pick|overrid|use)\w* .{0,30}values|ignores .{0,20}values'
    - '^[a-z]\w+(?:\.[a-z]\w*)*\.(?:enabled|tag|repository|type|size|replicas|replicacount|storageclass|password|host): \S|^\{"[a-z]\w+(?:\.[a-z]\w*)+":|[{,]"[a-z]\w+(?:\.[a-z]\w*)*\.enabled":'
    - 'helm|chart'
    example: "Helm ignores my values.\ningress.enabled: true"
    nearMiss: "Helm ignores my values.\nenabled: true"
  fix:
  - Write each part of the key on a level of its own.

- id: told-set-splits-at-commas
  family: command-refused
  summary: Helm's --set splits its argument at each comma, and its key at each dot, unless they are escaped
  account:
    signs:
    - '--set\b.{0,50}\b(?:commas?|dots?)\b|\b(?:commas?|dots?)\b.{0,40}--set\b'
    - 'helm'
    - 'cut|split|truncat|break|fail|nested|(?:n[o''’]?t|never|\bno) work'
    example: helm --set with a comma truncates the value.
    nearMiss: helm --set with a number works.
  fix:
  - Escape them with a backslash, or use a values file.

- id: told-default-swallows-false
  family: manifest-invalid
  summary: the template's default function and if take false, 0 and an empty string for unset, so the default wins
  account:
    signs:
    - '(?:\bfalse\b|\bzero\b|to 0\b).{0,40}(?:ignored|overrid|no effect|becomes true|still true)'
    - 'helm|chart'
    - '\| ?default |default (?:function|true|1\b)'
    example: In my chart false is ignored, with | default true.
    nearMiss: In my chart false works, with hasKey.
  fix:
  - Put the default in values.yaml, or test for the key with hasKey.

- id: told-template-indents-wrongly
  family: manifest-invalid
  summary: the template inserts a block of several lines without indenting them all, as toYaml and include need nindent
  account:
    signs:
    - 'toyaml.{0,60}(?:indent(?:ation|ed)\b|first line|invalid yaml)'
    - 'wrong|broken|incorrect|only|invalid|(?:n[o''’]?t|never|\bno) '
    example: toYaml gives the wrong indentation.
    nearMiss: toYaml gives a map.
  fix:
  - Pipe it through nindent with the depth of that place, and trim the space before it.
  next:
  - do: See what it renders.
    run: [helm, template, CHART, --debug]

- id: told-hook-precedes-its-objects
  family: helm-wait-failed
  summary: a pre-install hook runs before the chart's ordinary objects are created, so the Secret, ConfigMap or ServiceAccount that it needs does not exist yet
  account:
    signs:
    - 'pre-?(?:install|sync)\b.{0,80}(?:(?:(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:find|mount)|missing).{0,20}(?:secret|config ?map|service ?account)|(?:secret|config ?map|service ?account).{0,40}(?:not found|(?:n[o''’]?t|never|\bno) (?:yet )?(?:exist|created)))'
    explains: [config, creating, refused]
    example: The pre-install Job cannot find its Secret.
    nearMiss: The pre-install Job reads its Secret.
  fix:
  - Make those objects hooks too, with a lower hook-weight, or run the Job as post-install.

- id: told-failed-release-keeps-name
  family: helm-operation-refused
  summary: a release of that name already exists in the namespace, perhaps a failed or half-removed one
  account:
    signs:
    - (?:helm|release).{0,60}(?:name.{0,20}(?:still |already )in use|no deployed releases?)|upgrade --install.{0,50}first (?:install|release|deploy)\w* (?:has )?fail|cannot re-?use a name|has no deployed releases
    example:
    - Helm says that the name is still in use.
    - It says cannot re-use a name.
    nearMiss: Helm says that the name is free.
  fix:
  - If it is deployed, change it with helm upgrade; for a second copy, use another name.
  - do: Or, if it never installed and holds nothing of value, uninstall it and install again. Its objects, and perhaps its claims, are deleted.
    risk: data-loss
  next:
  - do: See the releases in every state.
    run: [helm, list, --all, --all-namespaces]

- id: told-helm-does-not-adopt
  family: helm-operation-refused
  summary: the object already exists without this release's ownership label and annotations, so Helm does not take it over
  account:
    signs:
    - (?:helm|chart).{0,90}(?:resource|object|crd|namespace|secret|config ?map)s?\b.{0,40}already exists?|(?:^|\w )invalid ownership metadata|cannot be imported into the current release|manifests contain a (?:new )?resource that already exists
    - kubectl|by hand|manually|another (?:release|chart)|previous|ownership|imported|manifests contain
    example:
    - Helm fails as a Secret that I made by hand already exists.
    - It has invalid ownership metadata.
    - rendered manifests contain a resource that already exists
    nearMiss: Helm makes the Secret.
  fix:
  - Have the chart leave the object out, or give it another name.
  - do: Or, if no other release owns it, let Helm adopt it with --take-ownership (3.17 and later); Helm then overwrites it, and deletes it with the release.
    risk: data-loss

- id: told-helm-index-stale
  family: command-refused
  summary: Helm searches its cached index, which is stale until helm repo update, and hides pre-releases without --devel
  account:
    signs:
    - 'helm search.{0,50}(?:\bold|outdated|(?:n[o''’]?t|never|\bno) (?:show|list|find).{0,20}(?:new|latest))'
    example: helm search shows an old version.
    nearMiss: helm search shows the chart.
  fix:
  - Run helm repo update. If the chart has moved to an OCI registry, take it from there.

- id: told-helm-files-out-of-reach
  family: manifest-invalid
  summary: '.Files reads only files inside the chart, by their path from its root, and none under templates/ or in .helmignore'
  account:
    signs:
    - '\.files\.(?:get|glob|lines).{0,60}(?:empty|nothing|blank|(?:n[o''’]?t|never|\bno) (?:work|find|read))'
    example: '.Files.Get returns nothing.'
    nearMiss: '.Files.Get returns the script.'
  fix:
  - Move the file into the chart, outside templates/, or pass it with --set-file.

- id: told-lookup-is-offline
  family: manifest-invalid
  summary: Helm's lookup returns nothing under helm template and a client dry run, and Argo CD renders charts with helm template
  account:
    signs:
    - '\blookup\b.{0,50}(?:empty|nothing|\bnil\b|(?:n[o''’]?t|never|\bno) work)'
    - 'helm|chart'
    - 'argo|helm template|dry.?run'
    unless:
    - '\bdns\b|no such host'
    example: Under helm template, lookup returns nothing.
    nearMiss: Under helm install, lookup returns the Secret.
  fix:
  - Pass the value in, or name an existing Secret. To test, use --dry-run=server.

- id: told-object-too-large-to-apply
  family: object-invalid
  summary: client-side kubectl apply copies the whole object into the last-applied-configuration annotation, which may have 256 KiB
  account:
    signs:
    - 'annotations?\b.{0,15}too (?:long|large|big)|crds? (?:is |are )?too (?:long|large|big)|262144 bytes'
    example: The CRD is too large to apply.
    nearMiss: The CRD is large.
  fix:
  - Apply it with --server-side; in Argo CD, set ServerSideApply=true.

- id: told-configuration-too-large
  family: object-invalid
  summary: a ConfigMap or Secret may hold 1 MiB at most, and this one is larger
  account:
    signs:
    - '(?:config ?map|secret).{0,30}(?:(?:over|larger than|bigger than|exceeds?|more than) 1 ?mi?b|too (?:large|big))'
    unless:
    - 'annotation'
    example: My ConfigMap is larger than 1MB and is refused.
    nearMiss: My ConfigMap has 1 kB.
  fix:
  - Split it, or put the files in an image or a volume.

- id: told-block-shown-on-one-line
  family: manifest-invalid
  summary: the text has trailing spaces, tabs or carriage returns, so kubectl prints it as one quoted line; the data itself is intact
  account:
    signs:
    - 'config ?map.{0,80}(?:(?:one|single) line|\\n\b|los\w+ (?:its )?format)'
    - 'multi.?line|format|newlines?|line breaks'
    - 'kubectl (?:get|edit)|-o ?yaml'
    example: kubectl get shows my multi-line ConfigMap as one line.
    nearMiss: kubectl get shows my multi-line ConfigMap well.
  fix:
  - Remove the spaces at the ends of its lines, and tabs and carriage returns.

- id: told-schema-prunes-fields
  family: manifest-invalid
  summary: 'the API server prunes fields that the installed CRD''s schema does not declare: that is outdated, or lacks x-kubernetes-preserve-unknown-fields'
  account:
    signs:
    - 'fields?\b.{0,50}(?:disappear|dropped|pruned|stripped|silently (?:removed|ignored))'
    - '\bcrds?\b|custom resource'
    unless:
    - '\bstatus\b'
    example: A field of my custom resource is dropped.
    nearMiss: A field of my custom resource is kept.
  fix:
  - Declare the fields in the CRD, or apply its current version.

- id: told-status-is-a-subresource
  family: manifest-invalid
  summary: 'status is a subresource: an ordinary update or apply ignores it, and the CRD must enable it for a status update to work'
  account:
    signs:
    - '\bstatus\b.{0,40}(?:(?:n[o''’]?t|never|\bno) (?:be |being |get |getting )?(?:saved|persisted|stored)|is ignored)'
    - '\bcrds?\b|custom resource'
    example: The status of my custom resource is not saved.
    nearMiss: The status of my custom resource is saved.
  fix:
  - Enable subresources.status in the CRD, and write it through /status, as with Status().Update.

- id: told-generated-name-not-followed
  family: manifest-invalid
  summary: kustomize adds a generator's hash suffix only to references that it knows and that are in the same namespace as the generated object
  account:
    signs:
    - (?:hash|suffix).{0,60}(?:n[o'’]?t|never|\bno) (?:be |being |get |getting )?(?:add|appl|updat|append|propagat|replac)|(?:n[o'’]?t|never|\bno) (?:add|appl|updat|append)\w* .{0,30}(?:hash|suffix)|(?:hash|suffix).{0,60}still (?:refer|use|point|ha)\w*.{0,40}(?:without|old|original|plain)
    - (?:configmap|secret) ?generator
    example:
    - The configMapGenerator's hash is not added to the reference.
    - configMapGenerator adds a hash, and the pod still uses the plain name.
    nearMiss: The configMapGenerator's hash is added.
  fix:
  - Give the generator and the workload the same namespace. For a custom resource, add a nameReference configuration.

- id: told-kustomize-replaces-lists
  family: manifest-invalid
  summary: kustomize has no merge key for that list, as in a custom resource, so a strategic merge patch replaces it whole
  account:
    signs:
    - '(?:replac|overwrit|overrid)\w* (?:the )?(?:whole |entire )(?:\w+ )?(?:list|array)|(?:list|array)s?\b.{0,30}(?:replaced|overwritten)|(?:replac|overwrit)\w+.{0,60}instead of merg'
    - 'kustomiz'
    - 'patch'
    example: My kustomize patch replaces the whole list.
    nearMiss: My kustomize patch adds to the list.
  fix:
  - Use a JSON patch for the one item, or give kustomize the resource's schema under openapi.

- id: told-argocd-deletion-waits
  family: finalizer-stuck
  summary: the Application's finalizer waits until Argo CD has deleted its resources, and one is stuck, or its project, cluster or controller is gone
  account:
    signs:
    - '(?:application|\bapp)s?\b.{0,30}(?:stuck|hangs?|forever).{0,20}(?:delet|terminat)|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) delete (?:the |an |my )?(?:argo ?cd )?app'
    - 'argo'
    explains: [deleting]
    example: My Argo CD application is stuck deleting.
    nearMiss: My Argo CD application was deleted.
  fix:
  - Mend what holds the remaining resource, or bring back the project or cluster.
  - do: Or remove the Application's finalizer, which leaves its resources behind with no owner.
    risk: disruption
  next:
  - do: See its conditions and remaining resources.
    run: [kubectl, describe, application, NAME, -n, argocd]

- id: told-gitops-does-not-prune
  family: resource-not-ready
  summary: pruning is off, so what is removed from Git stays in the cluster
  account:
    signs:
    - '(?:n[o''’]?t|never|\bno) (?:be |being |get |getting )?(?:delet|remov|prun)\w*.{0,50}(?:removed|deleted) from (?:the )?(?:git|repo)|(?:removed|deleted)\b.{0,30}from (?:the )?(?:git|repo).{0,50}(?:still|remain|(?:n[o''’]?t|never|\bno) (?:delet|remov|prun))'
    - 'argo|\bflux'
    unless:
    - 'prune\W+true'
    example: I removed it from Git, and Argo CD still keeps it.
    nearMiss: I removed it from Git, and Argo CD deleted it.
  fix:
  - do: Turn on prune, which deletes every object of it that Git no longer has.
    risk: data-loss

- id: told-argocd-polls
  family: resource-not-ready
  summary: Argo CD polls Git every three minutes, unless a webhook tells it of a commit
  account:
    signs:
    - '(?:takes?|waits?|delay\w*|after) .{0,15}(?:3|three|few|several) min.{0,50}(?:commit|push|change)'
    - 'argo ?cd'
    example: Argo CD takes three minutes to see a commit.
    nearMiss: Argo CD sees a commit at once.
  fix:
  - Add a webhook from the Git server, or lower timeout.reconciliation.

- id: told-flux-needs-new-version
  family: resource-not-ready
  summary: Flux builds a chart from Git again only when the version in Chart.yaml changes, unless reconcileStrategy is Revision
  account:
    signs:
    - '(?:n[o''’]?t|never|\bno) (?:be |being |get )?(?:upgrad|updat|pick|reconcil|detect).{0,80}chart|chart.{0,60}(?:n[o''’]?t|never|\bno) (?:be |being |get )?(?:upgrad|updat|pick|detect)'
    - 'helmrelease|\bflux'
    - 'without (?:bump|chang|increas)\w* .{0,20}version|same (?:chart )?version|(?:unless|until) .{0,20}version'
    example: Flux does not pick up my chart unless I bump its version.
    nearMiss: Flux picks up my chart.
  fix:
  - 'Raise the version with each change, or set reconcileStrategy: Revision.'

- id: told-webhook-not-called
  family: program-misconfigured
  summary: 'the webhook''s rules or selectors do not match the object, or its call fails and failurePolicy: Ignore hides that'
  account:
    signs:
    - webhook.{0,30}(?:n[o'’]?t|never|\bno) (?:being |getting |get )?(?:called|invoked|triggered|hit)\b|webhook.{0,20}(?:receives|gets) no requests|(?:(?:n[o'’]?t|never|\bno) see|\bno) (?:any )?(?:logs?|requests?) (?:in|at|on|from) (?:the |my )?webhook|webhook.{0,30}(?:n[o'’]?t|never|\bno) (?:mutat|inject)
    - mutat|validat|admission|inject
    example:
    - My mutating webhook is never called.
    - The mutating webhook does not inject anything.
    nearMiss: My mutating webhook is called twice.
  fix:
  - Correct its rules and selectors, or the Service and caBundle that it is called through.
  next:
  - do: See its rules, selectors and failure policy.
    run: [kubectl, get, "mutatingwebhookconfigurations,validatingwebhookconfigurations", -o, yaml]
  - do: Read the API server's log for failed calls.
    run: [kubectl, logs, -n, kube-system, -l, component=kube-apiserver, --tail=100]

- id: told-vault-agent-not-injected
  family: program-misconfigured
  summary: 'Vault''s injector webhook does not change the pod: the annotation is not on the pod''s template, or the API server cannot reach the injector'
  account:
    signs:
    - '(?:sidecar|agent|init.?container).{0,30}(?:n[o''’]?t|never|\bno) (?:being |getting |get )?(?:inject|added)|injector.{0,30}(?:n[o''’]?t|never|\bno) (?:inject|work)'
    - '\bvault\b'
    example: The Vault agent is not injected.
    nearMiss: The Vault agent is injected.
  fix:
  - Put vault.hashicorp.com/agent-inject on the pod's template, and let the control plane reach the injector's port 8080.
  next:
  - do: See in the injector's log whether it is called.
    run: [kubectl, logs, -l, app.kubernetes.io/name=vault-agent-injector]

- id: told-vault-seals-at-restart
  family: program-misconfigured
  summary: Vault starts sealed after every restart unless auto-unseal is set up, and is not ready while sealed
  account:
    signs:
    - 'vault.{0,60}\bsealed.{0,40}(?:restart|reboot)|(?:restart|reboot).{0,60}vault.{0,30}\bsealed'
    unless:
    - 'auto.?unseal|awskms|gcpckms|azurekeyvault'
    explains: [not-ready, unavailable]
    example: Vault is sealed after each restart.
    nearMiss: Vault is unsealed after each restart.
  fix:
  - Unseal each member with vault operator unseal, and consider auto-unseal.

- id: told-autoscaler-ignores-usage
  family: scale-up-failed
  summary: the cluster autoscaler adds nodes only for Pending pods whose requests do not fit, and never for CPU or memory usage
  account:
    signs:
    - nodes?\b.{0,50}(?:(?:[89]\d|100) ?%|high (?:cpu|memory|load)|overloaded)
    - (?:cluster|node.?pool|node.?group|node).{0,12}auto.?scal
    - (?:n[o'’]?t|never|\bno) (?:\w+ )?(?:scal|add|work|trigger)|no (?:new )?nodes?\b|adds? (?:none|nothing)
    unless:
    - pending|unschedulable|scal\w+.?down
    example:
    - The nodes are at 90% CPU, and the cluster autoscaler does not add any.
    - Nodes are at 90% and the cluster autoscaler adds nothing.
    nearMiss: The nodes are at 20% CPU, and the cluster autoscaler does not add any.
  fix:
  - Set the pods' requests to what they use, and let an HPA add pods under load.
  next:
  - do: Read the autoscaler's status, and then its log.
    run: [kubectl, describe, configmap, cluster-autoscaler-status, -n, kube-system]

- id: told-autoscaler-keeps-nodes
  family: scale-up-failed
  summary: the cluster autoscaler keeps a node, usually for pods that it may not evict, or as the group is at its minimum size
  account:
    signs:
    - '(?:n[o''’]?t|never|\bno) (?:be |being |get |getting )?(?:scal\w+.?(?:down|in\b)|down.?scal|remov\w+ (?:\w+ ){0,2}nodes)'
    - 'cluster.?autoscal|min size reached|unneeded nodes|unremovable'
    unless:
    - '\bhpa\b|karpenter'
    example: The cluster autoscaler does not scale down.
    nearMiss: The cluster autoscaler scales down.
  fix:
  - do: Lower the minimum, or mark the pods that may move as safe-to-evict.
    risk: disruption
  next:
  - do: Read the autoscaler's status, and then its log.
    run: [kubectl, describe, configmap, cluster-autoscaler-status, -n, kube-system]

- id: told-utilisation-is-of-requests
  family: hpa-contested
  summary: the HPA measures utilisation against the pods' requests, and not their limits or the node, so a small request gives a high percentage
  account:
    signs:
    - '(?:hpa|horizontal ?pod ?autoscaler).{0,60}(?:scal\w+ (?:up|out|to)|over 100|\d{3} ?%)'
    - '(?:below|under|less than|nowhere near) (?:the |its |their )?(?:cpu |memory )?limits?|(?:cpu|usage) is (?:very )?low'
    example: The HPA scales up, though usage is below the limit.
    nearMiss: The HPA scales up under load.
  fix:
  - Raise the requests to what the pods normally use, or target an averageValue.
  next:
  - do: See what it measures.
    run: [kubectl, describe, hpa]

- id: told-keda-stays-active
  family: hpa-contested
  summary: KEDA scales to zero only with minReplicaCount 0 and no active trigger for the cooldownPeriod; cpu and memory triggers alone never do
  account:
    signs:
    - '(?:n[o''’]?t|never|\bno) (?:be |being )?scal\w+ (?:back )?(?:down |in )?to (?:zero|0\b)'
    - '\bkeda\b|scaledobject'
    example: KEDA does not scale down to zero.
    nearMiss: KEDA scales down to zero.
  fix:
  - Set minReplicaCount to 0, and an activation threshold above the trigger's idle value.
  next:
  - do: See whether it is Active, and read the operator's log.
    run: [kubectl, describe, scaledobject, NAME]

- id: told-control-plane-targets-down
  family: listens-on-loopback
  summary: the scheduler, controller manager, etcd and kube-proxy serve metrics only on 127.0.0.1, or a managed cluster hides them, so Prometheus cannot scrape them
  account:
    signs:
    - (?:scheduler|controller.?manager|kube-?proxy).{0,60}(?:targets?\b.{0,20}(?:down|refused|unhealthy))|targets?\b.{0,40}(?:scheduler|controller.?manager|kube-?proxy).{0,40}(?:down|refused)|kube(?:scheduler|controllermanager|proxy)down|scheduler.{0,10}controller.?manager.{0,30}\bdown\b|controller.?manager.{0,10}scheduler.{0,30}\bdown\b
    - prometheus
    example:
    - In Prometheus the scheduler's target is down.
    - Prometheus has the scheduler and controller-manager down.
    nearMiss: In Prometheus the scheduler's target is up.
  fix:
  - On a managed cluster or k3s, turn those monitors off in the chart.
  - do: Or bind their metrics to the node's address, which opens those ports to its network.
    risk: access

- id: told-metadata-one-hop-away
  family: workload-identity-failed
  summary: the instance's IMDSv2 hop limit of 1 keeps pods from the metadata service, and so from the node's credentials and region
  account:
    signs:
    - '(?:(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:reach|access|get|fetch|retrieve)|times? ?out|fail\w*).{0,40}(?:metadata|imds|credentials)'
    - 'imds ?v2|http.?tokens\W+required|al2023|amazon linux 2023'
    - '\bpods?\b|container'
    unless:
    - 'hop.?limit\W+(?:is |of |to )?[2-9]'
    explains: [crash, not-ready]
    example: Since IMDSv2 the pods cannot reach the metadata service.
    nearMiss: Since IMDSv2 the pods reach the metadata service.
  fix:
  - Give the pod a role of its own, with IRSA or Pod Identity, and set its region.
  - do: Or raise the hop limit to 2, which lets every pod use the node's role.
    risk: access

- id: told-gke-node-identity-used
  family: workload-identity-failed
  summary: the pod gets the node's Google service account, as Workload Identity is not enabled on its node pool or the pod uses the host's network
  account:
    signs:
    - '(?:uses?|using|gets?|returns?|shows?) (?:the )?(?:default compute|compute (?:engine )?default|node.{0,8}) service.?account'
    - 'workload.?identity'
    example: With Workload Identity the pod uses the default compute service account.
    nearMiss: With Workload Identity the pod uses its own account.
  fix:
  - do: Set the node pool's workload metadata to GKE_METADATA. Its pods then lose the node's identity.
    risk: disruption
  next:
  - do: See the ServiceAccount's workload identity annotation, and compare it with the IAM role or account.
    run: [kubectl, describe, serviceaccount, NAME]

- id: told-aggregated-api-unavailable
  family: apiservice-unavailable
  summary: 'an aggregated API, such as that of metrics-server, is unavailable: its server is down, or the API server cannot reach it'
  account:
    signs:
    - '(?:resource list for|server apis:) \S*metrics\.k8s\.io/\w+: the server is currently unable|unable to retrieve the complete list of server apis'
    example:
    - 'couldn''t get resource list for metrics.k8s.io/v1beta1: the server is currently unable to handle the request'
    - unable to retrieve the complete list of server APIs
    nearMiss: got the resource list for metrics.k8s.io/v1beta1
  fix:
  - Bring its server up, and let the control plane reach its port.
  next:
  - do: See why it is unavailable.
    run: [kubectl, get, apiservices]
  - do: Read metrics-server's log for failed scrapes.
    run: [kubectl, logs, -n, kube-system, deployment/metrics-server, --tail=50]

- id: told-gke-plugin-needed
  family: credentials-rejected
  summary: since 1.26 kubectl needs the gke-gcloud-auth-plugin to sign in to GKE, and it is not installed or not in the PATH
  account:
    signs:
    - '(?:needs?|requires?|missing|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) find|asks? for) (?:the |a )?.?gke-gcloud-auth-plugin|gke-gcloud-auth-plugin.{0,20}(?:missing|required|not installed)'
    example: kubectl asks for gke-gcloud-auth-plugin.
    nearMiss: kubectl uses gke-gcloud-auth-plugin.
  fix:
  - Install it, and fetch the cluster's credentials again.

- id: told-scrape-times-out
  family: dependency-unreachable
  summary: 'Prometheus''s scrape times out: a firewall or NetworkPolicy blocks the target''s port, or the target is slower than scrape_timeout'
  account:
    signs:
    - '/metrics"?: context deadline exceeded|(?:targets?|scrap\w+)\b.{0,50}context deadline exceeded'
    - 'prometheus|node.?exporter'
    unless:
    - 'metrics.server'
    example: In Prometheus the targets are down with context deadline exceeded.
    nearMiss: In Prometheus the targets are up.
  fix:
  - do: Let Prometheus's pod reach that port, or raise the scrape timeout.
    risk: access
  next:
  - do: Try the target from Prometheus's pod.
    run: [kubectl, exec, POD, "--", wget, -T, "5", -qO-, URL]

- id: told-scrape-is-refused
  family: rbac-denied
  summary: 'the target refuses Prometheus''s scrape: its token is not sent or accepted, or its ClusterRole lacks nodes/metrics or the /metrics URL'
  account:
    signs:
    - 'server returned http status 40[13]'
    - 'prometheus|scrap|target'
    - 'kubelet|cadvisor|api.?server|scheduler|controller.?manager|rbac.proxy'
    example: 'The kubelet''s target says: server returned HTTP status 401 Unauthorized'
    nearMiss: 'The kubelet''s target says: server returned HTTP status 500'
  fix:
  - do: Have the monitor send the ServiceAccount's token, and add that right to its ClusterRole. The kubelet needs webhook authentication.
    risk: access

- id: told-argocd-cli-needs-grpc-web
  family: command-refused
  summary: the proxy or ingress before Argo CD does not carry gRPC over HTTP/2, which the argocd command uses unless it is given --grpc-web
  account:
    signs:
    - 'argocd login.{0,100}(?:transport is closing|grpc connection not ready|rst_stream|unexpected content-type|hangs)'
    - 'ingress|\balb\b|proxy|load ?balancer'
    unless:
    - '--grpc-web'
    example: Through the ingress, argocd login ends in transport is closing.
    nearMiss: Through the ingress, argocd login works.
  fix:
  - Pass --grpc-web, or give gRPC a route of its own.

- id: told-policy-fails-open
  family: webhook-unreachable
  summary: the policy's admission webhook is not called or not reached, and fails open, or the policy is only set to audit
  account:
    signs:
    - '(?:n[o''’]?t|never|\bno) (?:be |being |get |getting )?(?:enforc|block|den(?:y|ied)|reject)|still (?:be |gets? )?(?:created|admitted|allowed)'
    - 'gatekeeper|kyverno'
    - 'constraint|polic'
    unless:
    - 'network ?polic'
    example: My Kyverno policy does not block the pod.
    nearMiss: My Kyverno policy blocks the pod.
  fix:
  - do: Set the policy to enforce, check what it matches, and let the control plane reach the webhook's port.
    risk: disruption
  next:
  - do: Read the API server's log for calls that failed open.
    run: [kubectl, logs, -n, kube-system, -l, component=kube-apiserver, --tail=100]

- id: told-terraform-token-rejected
  family: credentials-rejected
  summary: 'the API server rejects the token of Terraform''s provider: usually a static one has expired, or it is of an identity that the cluster does not know'
  account:
    signs:
    - 'error: unauthorized\b'
    - terraform|opentofu|terragrunt
    unless:
    - registry|docker login
    example: 'terraform apply ends with Error: Unauthorized on the cluster.'
    nearMiss: terraform apply ends well.
  fix:
  - Give the kubernetes and helm providers an exec block, which fetches a fresh token, with the same profile or role that has access to the cluster.
  next:
  - do: On EKS, see which identity Terraform runs as.
    run: [aws, sts, get-caller-identity]

- id: told-asked-for-user-name
  family: credentials-rejected
  summary: kubectl asks for a user name, as the kubeconfig's context names a user that is missing or has no credentials
  account:
    signs:
    - please enter username|(?:asks?|asking|prompt\w*) (?:me )?for (?:a |the )?user ?name
    - kubectl
    unless:
    - dashboard|browser|registry|\bgit\b
    example: Every kubectl command asks for a username.
    nearMiss: kubectl prints my username.
  fix:
  - Make the context's user match an entry under users that has credentials.
  next:
  - do: See which cluster, user and plug-in the kubeconfig names.
    run: [kubectl, config, view, --minify]

- id: told-device-login-in-pipeline
  family: credentials-rejected
  summary: the kubeconfig signs in with an interactive device code, which a pipeline or a program cannot answer
  account:
    signs:
    - devicelogin|device (?:code|login)|interactive (?:login|sign)
    - pipeline|\bci\b|jenkins|github actions?|terraform|automation|non.?interactive
    - \baks\b|kubelogin
    example: The AKS pipeline hangs at a device code prompt.
    nearMiss: I sign in to AKS with a device code.
  fix:
  - do: Convert the kubeconfig to a login that needs no person, such as azurecli, spn or workloadidentity.
    run: [kubelogin, convert-kubeconfig, -l, azurecli]

- id: told-sudo-loses-kubeconfig
  family: kubeconfig-missing
  summary: sudo runs the client as root, which has neither the user's ~/.kube/config nor their KUBECONFIG
  account:
    signs:
    - (?:n[o'’]?t|never|\bno) (?:work\w* )?(?:with|under|using) sudo|(?:with|under) sudo.{0,30}(?:refused|localhost.8080|fails)
    - kubectl|helm
    - works|without sudo
    unless:
    - only (?:works )?with sudo|(?:n[o'’]?t|never|\bno) work\w* without sudo
    example: helm works for me, but not with sudo.
    nearMiss: kubectl only works with sudo.
  fix:
  - Run it without sudo, or name the file with --kubeconfig.

- id: told-cluster-unreachable-for-helm
  family: apiserver-unreachable
  summary: 'Helm gets no answer from the API server: usually it has no kubeconfig or the wrong one, or the address in it times out'
  account:
    signs:
    - kubernetes cluster unreachable(?:\W*$| helm\.go)
    unless:
    - \bk3s\b|microk8s|\brke2\b
    example: 'Error: Kubernetes cluster unreachable'
    nearMiss: 'Kubernetes cluster unreachable: x509'
  fix:
  - Point KUBECONFIG at the right file, and make the address in it reachable from here.
  next:
  - do: See whether kubectl reaches it with the same kubeconfig.
    run: [kubectl, cluster-info]
  - do: See which cluster, user and plug-in the kubeconfig names.
    run: [kubectl, config, view, --minify]

- id: told-role-lacks-subresource
  family: rbac-denied
  summary: the RBAC role lacks the subresource, such as pods/log, pods/exec or pods/portforward, which a rule for pods does not cover
  account:
    signs:
    - (?:\blogs?|\bexec|port.?forward)\b.{0,20}(?:is |are )?(?:forbidden|denied)
    - \brbac\b|\b(?:cluster)?role\b
    - (?:get|list|see|view)\b.{0,20}pods|pods\b.{0,10}(?:get|list)
    unless:
    - nodes/proxy|kubelet|pods/(?:log|exec)
    example: The role can list pods, but exec is forbidden.
    nearMiss: The role can list pods and exec.
  fix:
  - do: Add the subresource to the role.
    risk: access
  next:
  - do: See what the user may do.
    run: [kubectl, auth, can-i, --list]

- id: told-role-has-wrong-group
  family: rbac-denied
  summary: the RBAC role lists the resource under the wrong apiGroups; Deployments and their like are in apps
  account:
    signs:
    - apigroups\W{1,3}""\]?.{0,60}forbidden.{0,40}(?:deployments|statefulsets|daemonsets)
    example: With apiGroups [""] I am still forbidden to get statefulsets.
    nearMiss: With apiGroups ["apps"] I may get statefulsets.
  fix:
  - do: 'List them under apiGroups: [apps].'
    risk: access

- id: told-flag-lacks-subcommand
  family: command-refused
  summary: kubectl is given -f or -k without a subcommand that takes it, such as apply
  account:
    signs:
    - 'unknown shorthand flag: .[fk]. in -[fk]'
    - kubectl -[fk] |see .kubectl --help
    example: "kubectl -f web.yaml\nError: unknown shorthand flag: 'f' in -f"
    nearMiss: "kubectl apply -k .\nError: unknown shorthand flag: 'k' in -k"
  fix:
  - Put the subcommand first, as in kubectl apply -f.

- id: told-kubectl-predates-kustomize
  family: command-refused
  summary: this kubectl is older than 1.14, and too old to have -k
  account:
    signs:
    - 'unknown shorthand flag: .k. in -k|client version.{0,70}"v1\.(?:\d|1[0-3])\.'
    - kubectl (?:apply|create|delete) -k
    example: "kubectl apply -k .\nError: unknown shorthand flag: 'k' in -k"
    nearMiss: "kubectl -k .\nError: unknown shorthand flag: 'k' in -k"
  fix:
  - Update kubectl, or pipe kustomize build into kubectl apply -f -.
  next:
  - do: Compare the versions of kubectl and the cluster.
    run: [kubectl, version]

- id: told-run-makes-only-pods
  family: command-refused
  summary: since 1.18 kubectl run creates only a pod, and no longer a Deployment, which the guide was written for
  account:
    signs:
    - kubectl run\b.{0,80}(?:--replicas|--generator|(?:n[o'’]?t|never|\bno) (?:create|make)\w* (?:a |the |any )?deployment|only (?:create|make)s? a pod)|(?:deployments?\S* (?:\S+ )?not found|no resources found).{0,40}after .?kubectl run
    - 'unknown flag|deprecated|not found|no resources|only|(?:n[o''’]?t|never|\bno) '
    example: I used kubectl run web --replicas=2 and got unknown flag.
    nearMiss: I used kubectl run web.
  fix:
  - Use kubectl create deployment.

- id: told-editor-returns-at-once
  family: command-refused
  summary: the editor returns before the file is saved, as a graphical one does without its wait flag, so kubectl edit sees no change
  account:
    signs:
    - edit cancell?ed, no changes made
    - vs ?code|sublime|notepad|\batom\b|gvim|kube_editor
    example: With VS Code I get Edit cancelled, no changes made.
    nearMiss: With vi I get Edit cancelled, no changes made.
  fix:
  - Add the wait flag to KUBE_EDITOR, as in code --wait.

- id: told-ingress-has-beta-fields
  family: manifest-invalid
  summary: the Ingress is networking.k8s.io/v1 but keeps v1beta1's serviceName and servicePort, now service.name and service.port
  account:
    signs:
    - unknown field \W?(?:\S*backend\.)?service(?:name|port)\b
    - ingress
    example: My Ingress has unknown field "servicePort".
    nearMiss: My Ingress has a service port.
  fix:
  - Write backend.service.name and backend.service.port.number, and give each path a pathType.

- id: told-secret-not-base64
  family: manifest-invalid
  summary: a value under the Secret's data is plain text or broken base64; data takes only base64, and stringData plain text
  account:
    signs:
    - illegal base64 data
    - (?:creat|appl)\w* .{0,20}secret|secret.{0,20}(?:creat|appl)
    unless:
    - kube.?config
    example: I apply a Secret and get illegal base64 data.
    nearMiss: My kubeconfig has illegal base64 data.
  fix:
  - Encode it, on one line, or put the plain value under stringData.

- id: told-pod-cannot-change
  family: object-invalid
  summary: a pod's spec is immutable once it exists, except for its images and a few other fields
  account:
    signs:
    - pod updates may not change fields
    example: It says pod updates may not change fields other than the image.
    nearMiss: Pod updates are slow.
  fix:
  - do: Change the template of its Deployment or other controller; a bare pod must be created anew.
    risk: disruption

- id: told-role-reference-fixed
  family: object-invalid
  summary: a binding of that name already exists with another role, and its roleRef is immutable
  account:
    signs:
    - (?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) change roleref|roleref.{0,10}immutable
    example: The upgrade says cannot change roleRef.
    nearMiss: I set roleRef.
  fix:
  - do: Create the binding anew, or under another name.
    risk: access

- id: told-crd-deletion-waits
  family: finalizer-stuck
  summary: a CRD is deleted only after all its objects, and those that remain have finalizers that no controller removes
  account:
    signs:
    - (?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) (?:delete|destroy|remove) (?:the |a |my )?(?:\w+ )?\W?(?:crds?\b|custom ?resource ?definition)|(?:delet|remov)\w* (?:the |a |my )?(?:crds?\b|custom ?resource ?definitions?).{0,30}(?:hangs|stuck|times? out|forever)|\bcrds?\b.{0,30}stuck (?:in |on |at )?\W?(?:terminat|delet)|\bcrds? deletion (?:hangs|(?:is )?stuck)
    unless:
    - forbidden
    explains: [deleting]
    example: Deleting the CRD hangs.
    nearMiss: I deleted the CRD.
  fix:
  - Run the controller again until it has cleaned up its objects.
  - do: Or take the finalizers off those objects, which skips their clean-up.
    risk: data-loss
  next:
  - do: See which objects of the kind remain.
    run: [kubectl, get, KIND, -A]

- id: told-helm-value-unset
  family: helm-operation-refused
  summary: a value that the template reads is not set, as its parent key is missing from the values
  account:
    signs:
    - nil pointer evaluating\b
    unless:
    - --reuse-values|at <\.(?:values|release|chart)\.\w+>
    example: The chart fails with nil pointer evaluating interface {}.enabled
    nearMiss: invalid memory address or nil pointer dereference
  fix:
  - Set the parent key in the values, or guard the template with if or with.
  next:
  - do: Render the chart to see which value it is.
    run: [helm, template, NAME, CHART, --debug]

- id: told-flux-waits-for-health
  family: resource-not-ready
  summary: the Kustomization waits for the health checks of what it applied, and one of those objects never becomes ready
  account:
    signs:
    - (?:stuck|remains?|stays?|forever|hangs).{0,40}reconciliation in progress|reconciliation in progress.{0,30}(?:forever|permanent|stuck)|health check failed after \S+ timeout waiting for
    explains: [not-ready]
    example: The Kustomization is stuck at Reconciliation in progress.
    nearMiss: Reconciliation in progress, then ready.
  fix:
  - 'Get that object ready, or name only what matters under healthChecks in place of wait: true.'
  next:
  - do: Read kustomize-controller's log for the object that it waits for.
    run: [kubectl, logs, -n, flux-system, deployment/kustomize-controller, --tail=100]

- id: told-argocd-initial-password-stale
  family: credentials-rejected
  summary: Argo CD checks the hash in argocd-secret; the initial password no longer matches it once that is changed, and must be decoded from base64
  account:
    signs:
    - (?:admin|initial|default) password.{0,40}(?:(?:n[o'’]?t|never|\bno) work|invalid|wrong|reject)|invalid username or password.{0,40}(?:admin|initial)
    - argo ?cd
    unless:
    - repositor|\bgit\b
    example: The initial password of Argo CD does not work.
    nearMiss: I changed the password of Argo CD.
  fix:
  - Decode the password in argocd-initial-admin-secret, and copy it without what the shell prints after it.
  - do: Or set a new bcrypt hash as admin.password in argocd-secret.
    risk: access

- id: told-external-secret-unsynced
  family: resource-not-ready
  summary: 'the ExternalSecret cannot read from its provider: usually the store''s identity lacks access, or the remote key''s name is wrong'
  account:
    signs:
    - secretsyncederror|could not get secret data from provider
    explains: [not-ready]
    example: The ExternalSecret shows SecretSyncedError.
    nearMiss: The ExternalSecret shows SecretSynced.
  fix:
  - Correct the remote key, or the store's credentials.
  next:
  - do: Read its events, which have the provider's own error.
    run: [kubectl, describe, externalsecrets, -A]

- id: told-webhook-has-no-pod
  family: webhook-not-serving
  summary: the admission webhook's Service has no ready pod, so the API server refuses every request that the webhook covers
  account:
    signs:
    - webhook.{0,120}no endpoints|no endpoints.{0,60}(?:webhook|admission)
    - webhook|admission
    - no endpoints
    explains: [refused, unavailable]
    example: The webhook has no endpoints available.
    nearMiss: The Service has no endpoints.
  fix:
  - Get the webhook's pod ready. If the webhook blocks its own pod, leave its namespace out with a namespaceSelector.
  - do: Or, if its program is uninstalled, delete the leftover webhook configuration.
    risk: access
  next:
  - do: See which Service the webhook calls, and then why its pods are not ready.
    run: [kubectl, get, 'validatingwebhookconfigurations,mutatingwebhookconfigurations', -o, yaml]

- id: told-metrics-adapter-unavailable
  family: apiservice-unavailable
  summary: the adapter behind the custom or external metrics API, which is not metrics-server, is down, slow or unreachable
  account:
    signs:
    - (?:custom|external) metrics api
    - '(?:custom|external) metrics api: the server (?:is currently unable|was unable to return)'
    explains: [not-scaling]
    example: 'unable to fetch metrics from custom metrics API: the server is currently unable to handle the request'
    nearMiss: 'unable to fetch metrics from resource metrics API: the server is currently unable to handle the request'
  fix:
  - Get the adapter's pod ready, and let the control plane reach its port.
  next:
  - do: See whether its APIService is available, and which Service is behind it.
    run: [kubectl, get, apiservices]
  - Then read the adapter's log.

- id: told-adapter-returns-nothing
  family: hpa-metric-missing
  summary: 'the metrics adapter has no value of that metric for the HPA''s target: its name, labels or namespace match no series'
  account:
    signs:
    - no metrics returned from (?:custom|external) metrics api|failedget(?:pods|object|external)metric
    - metric
    unless:
    - currently unable|unable to return|registered|forbidden
    explains: [not-scaling]
    example: no metrics returned from custom metrics API
    nearMiss: no metrics returned from resource metrics API
  fix:
  - Make the metric's name and selector match what the adapter offers, and keep the HPA in the namespace of its target.
  next:
  - do: See what the adapter offers.
    run: [kubectl, get, --raw, /apis/custom.metrics.k8s.io/v1beta1]

- id: told-hpa-blind-though-top-works
  family: hpa-request-missing
  summary: the metrics API works, so the HPA usually lacks a resource request on one of the pod's containers, from which it works out utilisation
  account:
    signs:
    - unknown
    - \bhpa\b|horizontal ?pod ?autoscal
    - 'kubectl top(?: pods?| nodes?)? (?:works|is (?:working|fine))|top pods? (?:works|shows (?:values|data|metrics))'
    unless:
    - custom|external
    explains: [not-scaling]
    example: The HPA shows unknown, though kubectl top works.
    nearMiss: The HPA shows unknown, and kubectl top fails.
  fix:
  - Give every container, also a sidecar, a request for that resource.
  next:
  - do: Read the HPA's conditions.
    run: [kubectl, describe, hpa]

- id: told-queries-use-old-labels
  family: program-misconfigured
  summary: the queries use the labels pod_name and container_name, which Kubernetes 1.16 replaced with pod and container
  account:
    signs:
    - \b(?:pod|container)_name\b
    - no data|empty|n/a\b
    - grafana|dashboard
    - cadvisor|container.(?:cpu|memory)
    example: Grafana has no data for container_cpu by pod_name.
    nearMiss: Grafana has no data for container_cpu by pod.
  fix:
  - Use pod and container in the queries, or newer dashboards.

- id: told-autoscaler-finds-no-group
  family: scale-up-failed
  summary: 'the cluster autoscaler has not discovered the node''s group: usually that lacks the auto-discovery tags, or they name another cluster'
  account:
    signs:
    - no node group config
    - autoscal
    - (?:n[o'’]?t|never|\bno) (?:\w+ )?(?:scal|add|work|trigger)|does nothing|pending
    unless:
    - min size reached
    explains: [unscheduled]
    example: The autoscaler does nothing and logs no node group config.
    nearMiss: The autoscaler has a node group config.
  fix:
  - Tag the group as --node-group-auto-discovery expects, or list it with --nodes.
  next:
  - do: See which groups it knows.
    run: [kubectl, describe, configmap, cluster-autoscaler-status, -n, kube-system]

- id: told-aws-credentials-absent
  family: workload-identity-failed
  summary: 'the AWS client finds no credentials: in a pod none were injected for its ServiceAccount (IRSA), and elsewhere no profile or key is set'
  account:
    signs:
    - unable to locate credentials|unable to load (?:aws )?credentials from any
    explains: [crash]
    example: The pod says Unable to locate credentials.
    nearMiss: The pod has credentials.
  fix:
  - do: Give its ServiceAccount an IAM role and restart the pods, or set a profile.
    risk: access
  next:
  - do: If the pod has no AWS_ variables, see whether the webhook that injects them is registered and covers it.
    run: [kubectl, get, mutatingwebhookconfigurations]

- id: told-yaml-malformed
  family: manifest-invalid
  summary: the YAML is malformed, usually from wrong indentation or quoting in the file or in what a template renders
  account:
    signs:
    - did not find expected (?:key|'-' indicator|node content)|mapping values are not allowed|error converting yaml to json|character that cannot start any token|could not find expected ':'
    example:
    - The install says did not find expected key.
    - error converting YAML to JSON
    nearMiss: The Secret lacks the expected key.
  fix:
  - Correct the indentation or quotes at or just before the line that the message names.
  next:
  - do: For a chart, see what it renders; the line's number counts in that.
    run: [helm, template, NAME, CHART, --debug]

- id: told-value-of-wrong-type
  family: manifest-invalid
  summary: a field of the manifest has a value of the wrong type, usually a number or a boolean that lacks quotes
  account:
    signs:
    - in version \S+ cannot be handled as an? \w+
    unless:
    - unknown field|strict decoding|base64|quantities must|no kind
    example: Job in version "v1" cannot be handled as a Job
    nearMiss: The load cannot be handled.
  fix:
  - Correct the field that the end of the message names; in a chart, pipe a string through quote.

- id: told-template-field-absent
  family: helm-operation-refused
  summary: the template reads a field from a value that is not a map, or from a dot that range or with has changed
  account:
    signs:
    - can.?t evaluate field \w+
    - helm|chart|values|\.tpl\b|notes\.txt|\bkube\w*|k8s
    example: The chart fails with can't evaluate field port.
    nearMiss: The chart evaluates the field.
  fix:
  - Give the value the shape that it has in the chart's values.yaml. Inside range or with, start from $.
  next:
  - do: Render the chart to see which value it is.
    run: [helm, template, NAME, CHART, --debug]

- id: told-tiller-absent
  family: helm-operation-refused
  summary: 'Helm 2 finds no ready Tiller: it is not installed in that namespace, or its pod does not run'
  account:
    signs:
    - could not find (?:a ready )?tiller
    example: Helm could not find a ready tiller pod.
    nearMiss: Helm found Tiller.
  fix:
  - Move to a current Helm, which needs no Tiller, or get Tiller's pod ready.
  next:
  - do: See whether Tiller runs, and where.
    run: [kubectl, get, pods, -A, -l, 'app=helm,name=tiller']

- id: told-kubeconfig-unreadable
  family: command-refused
  summary: the user who runs it cannot read the kubeconfig file, which has another owner, usually root
  account:
    signs:
    - 'kube[ /]?config(?: file)?\W{1,4}(?:is )?permission denied|permission denied (?:on|for|reading|opening) (?:the |my )?\S*kube[ /]?config'
    example: 'kubeconfig: permission denied'
    nearMiss: The kubeconfig is fine, and the volume gives permission denied.
  fix:
  - do: Give that user a copy of their own with mode 600. Do not make it readable by all.
    risk: access

- id: told-webhook-service-absent
  family: webhook-service-missing
  summary: an admission webhook's configuration names a Service that does not exist, usually as it was left behind by an uninstall
  account:
    signs:
    - services? \W?[\w-]*(?:admission|webhook)[\w-]*\W? not found
    explains: [refused, unavailable]
    example: service "shop-admission" not found
    nearMiss: service "shop" not found
  fix:
  - If its program is meant to run, install it again.
  - do: Or delete the leftover webhook configuration, which ends its checks.
    risk: access
  next:
  - do: See which configuration names the Service.
    run: [kubectl, get, 'validatingwebhookconfigurations,mutatingwebhookconfigurations', -o, yaml]

- id: told-metrics-scrape-fails
  family: metrics-api-missing
  summary: 'metrics-server cannot scrape the kubelets: usually it does not trust their self-signed certificates, or cannot resolve or reach the nodes'
  account:
    signs:
    - unable to fully (?:scrape|collect) metrics|failed to scrape node
    explains: [not-ready, not-scaling]
    example: It logs unable to fully scrape metrics.
    nearMiss: It scrapes metrics fully.
  fix:
  - 'Mend what the end of that line names: the kubelets'' certificates, the nodes'' names or the way to port 10250.'
  next:
  - do: Read metrics-server's log.
    run: [kubectl, logs, -n, kube-system, deployment/metrics-server, --tail=50]

- id: told-web-identity-refused
  family: workload-identity-failed
  summary: AWS does not exchange the ServiceAccount's token for the role, usually as the trust policy names another account or OIDC provider
  account:
    signs:
    - webidentityerr
    unless:
    - timeout|timed out|no such host|x509|permission denied|send request failed
    explains: [crash, restarted, not-ready]
    example: The pod logs WebIdentityErr.
    nearMiss: The pod has a web identity.
  fix:
  - do: Make the role's trust policy name this cluster's OIDC provider, and the ServiceAccount's namespace and name.
    risk: access
  next:
  - do: Read the lines after it, which have the answer of STS.
    run: [kubectl, logs, POD]

- id: told-sops-key-secret-absent
  family: resource-not-ready
  summary: the Secret with the SOPS key is not in the Kustomization's own namespace
  account:
    signs:
    - secrets? \W?[\w/-]*sops[\w-]*\W? (?:is )?not found
    explains: [not-ready]
    example: Secret "sops-keys" not found
    nearMiss: Secret "sops-keys" is read
  fix:
  - Create the Secret with the private key in the Kustomization's namespace, usually flux-system.

- id: told-console-token-unaccepted
  family: credentials-rejected
  summary: 'the API server does not trust the OIDC token that the proxy passes on: usually its issuer or client ID is not set, or differs from the token''s'
  account:
    signs:
    - '\b401\b|unauthori[sz]ed'
    - '\boidc\b|keycloak|\bdex\b|oauth2.proxy'
    - 'kubeapps|(?:kubernetes|k8s).dashboard|headlamp|kiali|gangway|skooner'
    unless:
    - 'invalid_client|unauthorized_client'
    example: 'After the Keycloak login, Headlamp shows 401.'
    nearMiss: 'After the Keycloak login, Headlamp shows my pods.'
  fix:
  - do: Set the API server's OIDC issuer URL and client ID to the token's iss and aud.
    risk: access
  next:
  - do: Read the API server's log for why it refuses the token.
    run: [kubectl, logs, -n, kube-system, -l, component=kube-apiserver, --tail=100]

- id: told-sdk-ignores-web-identity
  family: workload-identity-failed
  summary: 'the AWS SDK does not use the injected web identity token (IRSA), and falls back on the node: usually it is too old, or cannot read the file without fsGroup'
  account:
    signs:
    - 'irsa|iam roles? for service ?accounts?|aws_web_identity_token_file'
    - '(?:uses?|using|used|assum\w+|gets?|picks? up|falls? back (?:to|on)) (?:the )?(?:\w+ )?(?:node|instance|worker).{0,12}(?:role|profile)|(?:ec2|instance) metadata|missing credentials in config'
    - 'aws_web_identity_token_file|aws_role_arn|aws.?cli.{0,40}work|work.{0,40}aws.?cli'
    unless:
    - '(?:\bno|without|missing|lacks) aws_(?:role|web)|aws_(?:role|web)\w+.{0,40}(?:not (?:set|inject|present)|missing)'
    explains: [crash, restarted]
    example: 'With IRSA the pod has AWS_ROLE_ARN, yet the program uses the node role.'
    nearMiss: 'With IRSA the pod has AWS_ROLE_ARN and uses it.'
  fix:
  - Update the SDK and use its default credential chain. For a non-root user before 1.19, set the pod's fsGroup.
  next:
  - do: See whether its user can read the token.
    run: [kubectl, exec, POD, --, ls, -lL, /var/run/secrets/eks.amazonaws.com/serviceaccount/token]

- id: told-group-template-lacks-label
  family: scale-up-failed
  summary: 'the autoscaler''s template of the node group lacks the label that the pod''s selector or affinity asks for: an empty group is known only by its tags'
  account:
    signs:
    - 'trigger(?:ed)? (?:a )?scale.?up|nottriggerscaleup|template-node-for|no expansion options'
    - 'n[o''’]t match.{0,20}node.?(?:selector|affinity)'
    unless:
    - 'max node group size|insufficient|backoff|volume node affinity'
    explains: [unscheduled]
    example: 'The autoscaler did not trigger scale-up, as the nodes did not match the node selector.'
    nearMiss: 'The autoscaler did not trigger scale-up, as the group is full.'
  fix:
  - Give a node group that label. On AWS, also tag it k8s.io/cluster-autoscaler/node-template/label/KEY.
  next:
  - do: See the groups that it knows, and read its log for why each is passed over.
    run: [kubectl, describe, configmap, cluster-autoscaler-status, -n, kube-system]

- id: told-group-template-too-small
  family: scale-up-failed
  summary: 'the pod''s requests fit no node group''s template: its machines are too small, or an empty group has no tag for its GPUs or ephemeral storage'
  account:
    signs:
    - '(?:trigger(?:ed)? (?:a )?scale.?up|template-node-for).{0,160}insufficient'
    unless:
    - 'max node group size|limit reached|backoff'
    explains: [unscheduled]
    example: 'It did not trigger scale-up, for insufficient ephemeral-storage.'
    nearMiss: 'It did not trigger scale-up, as the group is full.'
  fix:
  - Lower the requests, or add a group of larger machines. On AWS, tag an empty group k8s.io/cluster-autoscaler/node-template/resources/NAME.
  next:
  - do: See the groups that it knows, and read its log for why each is passed over.
    run: [kubectl, describe, configmap, cluster-autoscaler-status, -n, kube-system]

- id: told-operator-watches-elsewhere
  family: resource-not-ready
  summary: 'the operator does not watch the custom resource''s namespace: many watch only their own unless told otherwise'
  account:
    signs:
    - '(?:operator|controller).{0,30}(?:n[o''’]?t|never) (?:creat\w+ (?:any |the )?(?:pods?|anything|resources)|react|pick\w* up|do\w* anything)|nothing happens|(?:\bno|empty) (?:status|events)'
    - '\boperator\b'
    - '(?:other|another|different) namespace'
    unless:
    - 'forbidden|crashloop|reconciler error'
    example:
    - 'In another namespace the operator does not react to my resource.'
    nearMiss: 'The operator creates pods in another namespace.'
  fix:
  - Put the resource in the operator's namespace, or add its namespace to those that the operator watches.
  next:
  - do: See whether the operator runs, and read its log and its WATCH_NAMESPACE.
    run: [kubectl, get, deployments, -A]

- id: told-crd-older-than-chart
  family: manifest-invalid
  summary: the installed CRD is older than the operator or chart and lacks its new fields, as an upgrade by Helm leaves CRDs alone
  account:
    signs:
    - 'unknown fields?|not declared in schema'
    - 'upgrad\w+ .{0,50}(?:\bto|from) (?:version )?v?\d'
    - '\boperator\b|\bcrds?\b'
    - 'helm|chart|argo|flux'
    unless:
    - 'in io\.k8s\.|unmarshal|json: unknown'
    example: 'Upgrading the operator chart to 2.1 gives unknown field errors.'
    nearMiss: 'Upgrading the operator chart to 2.1 gives a timeout.'
  fix:
  - Apply the new version's CRDs with kubectl apply --server-side, and then upgrade.
  next:
  - do: See whether the installed CRD has the field.
    run: [kubectl, explain, KIND, --recursive]
