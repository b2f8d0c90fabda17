# kubectl, Helm, kustomize and the GitOps controllers.
version: 1

records:
- id: told-port-forward-is-local
  family: command-refused
  summary: kubectl port-forward listens only on localhost unless it is given --address, so other machines cannot connect
  account:
    signs:
    - 'port.?forward'
    - '(?:(?:n[o''’]t|never|\bno)\b|unable|fail|refus|unreachable).{0,80}from (?:an?other|a different|a remote|other|my|the host) ?(?:machine|computer|host|pc|laptop)|only.{0,50}(?:through|from|on|via|to) (?:the )?(?:local ?host|(?:local )?loopback|127\.0\.0\.1)|binds only|--address.{0,30}(?:\bfix|solv)e[sd]'
    example: With port-forward the page opens only on localhost.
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
    - 'port.?forward|kubectl (?:exec|logs|attach)|exec session'
    - '(?:drop|disconnect|clos|dies|stop|exit|times? out|terminat|cut)\w*.{0,60}(?:\bidle|inactiv|no traffic|after (?:about |exactly |a few )?\d* ?(?:min|hour))|(?:\bidle|inactiv).{0,30}(?:drop|disconnect|clos|dies|cut)'
    example: My kubectl exec session is disconnected after 5 minutes.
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
    - '(?:always|constantly|permanent|forever|keeps?|stays?|remains?|perpetual|back to).{0,30}out.?of.?sync|out.?of.?sync.{0,40}(?:after (?:a |each |every )?(?:successful )?sync|forever|all the time|again)|(?:permanent|perpetual|constant) (?:diff|drift)|diff .{0,20}(?:comes .{0,8}back|reappears|never goes)'
    - 'argo|ignoredifferences'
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
    - '(?:sub.?chart|dependency chart|child chart).{0,50}(?:ignores|(?:n[o''’]t|never|\bno) (?:be |being |get |getting )?(?:overrid|pick|passed|propagat))|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) overrid.{0,40}sub.?chart|values.{0,30}(?:ignored|(?:n[o''’]t|never|\bno) (?:passed|applied)).{0,30}sub.?chart'
    - 'values?\b'
    example: The subchart ignores my values.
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
  summary: a GitOps controller puts back what is in Git, which undoes changes that are made by hand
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
