# Argo CD, Flux, Terraform, kubeseal and the Dashboard. The plainer wordings count only from a controller.
version: 1

records:
- id: annotation-too-long
  family: resource-not-ready
  summary: client-side kubectl apply copies the whole object into the last-applied-configuration annotation, and this one is too large for its 256 KiB
  certain: true
  speakers: [any-controller]
  wordings:
  - pattern: 'metadata\.annotations: Too long'
    source: Argo CD
    example: >-
      CustomResourceDefinition.apiextensions.k8s.io "pools.example.com" is invalid: metadata.annotations: Too long: must
      have at most 262144 bytes
    nearMiss: 'metadata.name: Too long'
  fix:
  - "Apply on the server's side: in Argo CD, the sync option ServerSideApply=true."

- id: sync-changes-immutable
  family: resource-not-ready
  summary: the new manifest changes an immutable field of an existing object, such as a selector, a Job's template or a StatefulSet's volume claims
  certain: true
  speakers: [any-controller]
  wordings:
  - pattern: 'field is immutable|updates to statefulset spec for fields other than'
    source: Argo CD, Flux
    example: 'Job.batch "load" is invalid: spec.template: Invalid value: {}: field is immutable'
    nearMiss: the field is required
  fix:
  - Put the old value back.
  - do: >-
      Or delete that object, so that it is created anew. A claim or a volume takes its data with it, and Flux's
      spec.force does this to any object of the Kustomization.
    risk: data-loss

- id: sync-lacks-kind
  family: resource-not-ready
  summary: 'the cluster does not serve a kind that it applies: the CRD is not installed yet, or that apiVersion has been removed'
  certain: true
  speakers: [any-controller]
  wordings:
  - pattern: 'no matches for kind|CRD is installed on the destination cluster'
    source: Argo CD, Flux
    example: no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"
    nearMiss: no matches for selector app=web
  fix:
  - Install the CRD first, in an earlier sync wave or a dependency, or correct the apiVersion.

- id: project-forbids
  family: resource-not-ready
  summary: its Argo CD AppProject does not exist, or does not permit that source repository, destination or kind of resource
  certain: true
  wordings:
  - pattern: '(?:is|are) not permitted in project|do not match any of the allowed destinations|referenc(?:ing|es) project \S+ which does not exist'
    source: Argo CD
    example: application repo https://git.example.com/shop is not permitted in project 'web'
    nearMiss: operation not permitted in /project
  fix:
  - do: Add the repository, the destination or the kind to the AppProject, or correct spec.project.
    risk: access

- id: sync-lacks-namespace
  family: resource-not-ready
  summary: the namespace that it deploys to does not exist
  certain: true
  speakers: [any-controller]
  wordings:
  - pattern: 'namespaces "[\w-]+" not found'
    source: Argo CD, Flux
    example: 'one or more objects failed to apply, reason: namespaces "shop" not found'
    nearMiss: services "shop" not found
  fix:
  - 'Create it: CreateNamespace=true in Argo CD, install.createNamespace in a HelmRelease.'

- id: git-host-key-differs
  family: resource-not-ready
  summary: the Git server's SSH host key is missing from its known_hosts, or has changed since that was written
  certain: true
  wordings:
  - pattern: 'knownhosts: key (?:mismatch|is unknown)'
    source: Argo CD, Flux
    example: 'ssh: handshake failed: knownhosts: key mismatch'
    nearMiss: 'ssh: handshake failed: EOF'
  fix:
  - Update known_hosts, after checking the server's fingerprint.

- id: manifests-do-not-build
  family: resource-not-ready
  summary: its manifests do not build
  certain: true
  speakers: [any-controller]
  depth: mechanism
  wordings:
  - pattern: 'kustomize build.* failed|helm template.* failed|post build failed'
    source: Argo CD, Flux
    example: 'kustomize build failed: accumulating resources'
    nearMiss: kustomize build succeeded
  fix:
  - Mend the file that the message names; `kustomize build` or `helm template` shows the same error locally.
  next:
  - Build them on your own machine, with kustomize build or helm template, for the whole error.

- id: controller-credentials-refused
  family: resource-not-ready
  summary: its credentials are missing or refused, or give no access to what it names
  speakers: [any-controller]
  depth: mechanism
  wordings:
  - pattern: '(?i)authentication (?:required|failed)|unable to authenticate[,:]|(?-i:AccessDenied)|Code: 403\b.*permission denied|permission denied \(publickey|401 Unauthorized|InvalidClientTokenId|repository not found|username or password'
    source: Flux, Argo CD, External Secrets
    example: 'failed to checkout and determine revision: unable to clone: authentication required'
    nearMiss: 'mkdir /tmp/cache: permission denied'
  fix:
  - Check the address that it names, and correct the credentials that it is given.
  - do: Or grant them the right that the message names.
    risk: access
  next:
  - do: See which Secret it names, and try those credentials against the same URL.
    run: [kubectl, describe, "{speaker}"]

- id: source-lacks-path
  family: resource-not-ready
  summary: its path, revision or chart version does not exist in the source repository
  certain: true
  speakers: [any-controller]
  wordings:
  - pattern: '(?i)kustomization path not found|app path does not exist|couldn''t find remote ref|unable to resolve ''[^'']+'' to a commit|no chart (?:name|version) found|chart with version matching'
    source: Flux, Argo CD
    example: 'kustomization path not found: stat /tmp/kustomization-1/apps/prod: no such file or directory'
    nearMiss: backup path does not exist
  fix:
  - Correct the path, the revision or the version in its spec.

- id: argocd-cluster-is-loopback
  family: command-refused
  summary: the cluster's address in the kubeconfig is localhost, which from inside Argo CD's pod is that pod itself
  culprit: cluster
  speakers: [argocd*]
  wordings:
  - pattern: 'rpc error: code = \w+ desc = .*Get "?https://(?:127\.0\.0\.1|localhost|0\.0\.0\.0):\d+/version.*'
    source: Argo CD
    example: >-
      FATA[0001] rpc error: code = Unknown desc = Get "https://127.0.0.1:40000/version?timeout=32s": dial tcp:
      connection refused
    nearMiss: 'rpc error: code = Unknown desc = Get "https://10.0.0.1:6443/version"'
  fix:
  - >-
    Add the cluster by an address that Argo CD's pods can reach or, if it is the one that they run in, with
    --in-cluster.

- id: argocd-not-logged-in
  family: command-refused
  summary: the argocd command is not logged in to a server, or its session has expired
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'Argo CD server address unspecified|Unauthenticated desc = (?:invalid session|no session information)'
    source: Argo CD
    example: FATA[0000] Argo CD server address unspecified
    nearMiss: Argo CD server is serving
  fix:
  - Run argocd login with the server's address. In CI, set ARGOCD_SERVER and ARGOCD_AUTH_TOKEN.

- id: argocd-settings-not-found
  family: command-refused
  summary: Argo CD finds no argocd-cm, as when it looks in another namespace or the ConfigMap lacks its part-of label
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'configmaps? "argocd-cm" not found'
    source: Argo CD
    example: FATA[0000] configmap "argocd-cm" not found
    nearMiss: configmap "argocd-cm" created
  fix:
  - >-
    With --core or argocd admin, set the context's namespace to Argo CD's. The ConfigMap needs the label
    app.kubernetes.io/part-of: argocd.

- id: argocd-policy-denies
  family: command-refused
  summary: Argo CD's own RBAC policy does not let this account {verb} {what}
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'permission denied: (?P<what>applications|applicationsets|clusters|repositories|projects|logs|exec|accounts), (?P<verb>[\w/]+),'
    source: Argo CD
    example: 'rpc error: code = PermissionDenied desc = permission denied: applications, sync, default/web, sub: jo'
    nearMiss: 'permission denied: /applications'
  fix:
  - do: >-
      Have an administrator allow it in policy.csv of argocd-rbac-cm, and check that the login's groups are the ones
      named there.
    risk: access

- id: argocd-account-lacks-capability
  family: command-refused
  summary: Argo CD's account {name} does not have the {what} capability
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'account ''(?P<name>[^'']+)'' does not have (?P<what>apiKey|login) capability'
    source: Argo CD
    example: 'rpc error: code = Unknown desc = account ''ci'' does not have apiKey capability'
    nearMiss: account 'ci' has apiKey capability
  fix:
  - do: Have an administrator list it under accounts.{name} in argocd-cm.
    risk: access

- id: argocd-url-differs
  family: command-refused
  summary: >-
    the url in argocd-cm differs from the address at which Argo CD is opened, so single sign-on refuses the redirect
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'Invalid redirect URL: the protocol and host'
    source: Argo CD
    example: >-
      Invalid redirect URL: the protocol and host (including port) must match and the path must be within allowed URLs
      if provided
    nearMiss: Valid redirect URL
  fix:
  - Set url to that address, with its scheme and port, and restart argocd-server.

- id: argocd-repository-has-no-key
  family: resource-not-ready
  summary: no SSH key is registered for that repository's URL, so it falls back on an SSH agent, and there is none
  wordings:
  - pattern: 'SSH agent requested but SSH_AUTH_SOCK not-specified'
    source: go-git, in Argo CD
    example: 'error creating SSH agent: "SSH agent requested but SSH_AUTH_SOCK not-specified"'
    nearMiss: SSH agent started
  - pattern: 'error creating SSH agent: '
    source: Argo CD
    example: 'error creating SSH agent: "SSH agent requested"'
    nearMiss: created an SSH agent
  fix:
  - Register the repository with a key, under exactly the URL that the Application uses, or use its https:// URL.

- id: argocd-object-shared
  family: resource-not-ready
  summary: two Argo CD applications both claim {name|one object}
  certain: true
  wordings:
  - pattern: '(?P<name>\w+/[\w.:-]+) is part of applications \S+ and'
    source: Argo CD
    example: Service/web is part of applications argocd/shop and web
    nearMiss: Service/web is part of the shop
  fix:
  - If a chart sets app.kubernetes.io/instance itself, have Argo CD track by annotation.
  - do: Otherwise keep it in one of them. Give it the sync option Prune=false first, or the other may delete it.
    risk: data-loss

- id: argocd-source-is-empty
  family: resource-not-ready
  summary: its source renders no manifests, and automatic sync refuses to prune everything
  certain: true
  wordings:
  - pattern: 'auto-sync will wipe out all resources'
    source: Argo CD
    example: 'Skipping sync attempt to 3f2a: auto-sync will wipe out all resources'
    nearMiss: auto-sync is enabled
  fix:
  - Check the path and the revision, and directory.recurse if the manifests are in subfolders.

- id: flux-retries-used-up
  family: resource-not-ready
  summary: Flux has stopped trying the Helm release, after it failed as often as its remediation allows
  depth: symptom
  wordings:
  - pattern: '(?:install|upgrade) retries exhausted'
    source: Flux
    example: 'Helm upgrade failed: upgrade retries exhausted'
    nearMiss: 'upgrade retries: 3'
  next:
  - >-
    Find the first error in the HelmRelease's events. Once that is mended, suspend and resume it, so that Flux tries
    again.

- id: flux-object-lacks-namespace
  family: resource-not-ready
  summary: '{name|an object} has no namespace in its manifest and the Kustomization sets no targetNamespace; Flux does not assume a default'
  certain: true
  wordings:
  - pattern: '(?P<name>\w+/[\w.:-]+) namespace not specified'
    source: Flux
    example: 'Service/web namespace not specified: the server could not find the requested resource'
    nearMiss: Application namespace not specified
  fix:
  - Set its metadata.namespace, or spec.targetNamespace in the Kustomization.

- id: flux-substitution-fails
  family: resource-not-ready
  summary: >-
    Flux's variable substitution trips on a ${...} in a manifest, such as a script's, or on a variable that is not set
  speakers: [any-controller]
  wordings:
  - pattern: '(?:envsubst error|post build failed.*): variable substitution failed'
    source: Flux
    example: 'post build failed for ''web'': envsubst error: variable substitution failed: missing closing brace'
    nearMiss: variable substitution is on
  fix:
  - >-
    Define the variable, double its dollar sign, or annotate that object with kustomize.toolkit.fluxcd.io/substitute:
    disabled.

- id: terraform-provider-unconfigured
  family: command-refused
  summary: >-
    the Kubernetes provider or client has no cluster's address, as when that is not known at plan time, and calls
    localhost
  culprit: cluster
  wordings:
  - pattern: '(?:Get|Post|Delete|Patch|Put) "?http://localhost(?::80)?/(?:api/v1/(?:namespaces|nodes|persistentvolumes)|apis/(?:apps|batch|[\w.]+\.k8s\.io)/).*'
    source: Terraform's kubernetes and helm providers
    example: 'Error: Get "http://localhost/api/v1/namespaces/shop": dial tcp 127.0.0.1:80: connect: connection refused'
    nearMiss: 'Get "http://localhost/api/v1/orders": connection refused'
  fix:
  - >-
    Give the provider config_path, or host and credentials; it does not read KUBECONFIG. Apply changes to the cluster
    itself first, in a state of their own.

- id: terraform-manifest-needs-cluster
  family: command-refused
  summary: >-
    Terraform's kubernetes_manifest needs the API server at plan time, and the cluster is not yet created or
    configured
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'cannot create REST client: no client config|Error: Failed to construct REST client'
    source: Terraform's kubernetes provider
    example: 'cannot create REST client: no client config'
    nearMiss: created REST client
  fix:
  - Create the cluster in an earlier apply, and check the provider's configuration. depends_on does not help.

- id: terraform-manifest-needs-crd
  family: command-refused
  summary: >-
    Terraform's kubernetes_manifest looks up its kind at plan time, and the cluster does not serve it, as when the CRD
    is not installed yet
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'API did not recognize GroupVersionKind'
    source: Terraform's kubernetes provider
    example: 'Error: API did not recognize GroupVersionKind from manifest (CRD may not be installed)'
    nearMiss: API recognized the GroupVersionKind
  fix:
  - Install the CRD in an earlier apply. depends_on does not help.

- id: terraform-helm-blocks-changed
  family: command-refused
  summary: version 3 of Terraform's helm provider takes {name} as an argument, with =, and no longer as a block
  culprit: cluster
  wordings:
  - pattern: 'Blocks of type "(?P<name>kubernetes|set|set_sensitive|set_list)" are not expected here'
    source: Terraform
    example: Blocks of type "kubernetes" are not expected here. Did you mean to define argument "kubernetes"?
    nearMiss: Blocks of type "tags" are not expected here.
  fix:
  - Rewrite it as the provider's upgrade guide says, or pin the provider to version 2.

- id: kubeseal-finds-no-controller
  family: command-refused
  summary: kubeseal looks for the controller under another name or namespace than it was installed with
  culprit: cluster
  wordings:
  - pattern: 'services "sealed-secrets(?:-controller)?" not found'
    source: kubeseal
    example: 'error: cannot get sealed secret service: services "sealed-secrets-controller" not found'
    nearMiss: services "web" not found
  fix:
  - >-
    Pass --controller-name and --controller-namespace. The Helm chart names it sealed-secrets, and kubeseal expects
    sealed-secrets-controller in kube-system.

- id: dashboard-kubeconfig-lacks-token
  family: command-refused
  summary: the Dashboard signs in only with a token, and the kubeconfig has a client certificate or a plug-in instead
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'Not enough data to create auth info structure'
    source: the Dashboard
    example: 'Internal error (500): Not enough data to create auth info structure.'
    nearMiss: created auth info structure
  fix:
  - Sign in with the token of a ServiceAccount that has only the rights which you need.

- id: dashboard-login-skipped
  family: rbac-denied
  summary: >-
    the Dashboard acts as its own ServiceAccount, which has almost no RBAC rights, as the sign-in was skipped or used
    its token
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'User "system:serviceaccount:[\w-]+:kubernetes-dashboard" cannot list'
    source: the Dashboard
    example: >-
      pods is forbidden: User "system:serviceaccount:kube-system:kubernetes-dashboard" cannot list resource "pods"
    nearMiss: User "system:serviceaccount:shop:web" cannot list resource "pods"
  fix:
  - >-
    Sign in with the token of an account that has the rights. Rights given to the Dashboard's own account go to
    everyone who can open it.

- id: argocd-operation-running
  family: command-refused
  summary: an earlier sync of the application is still running, often waiting on a hook or an unhealthy object
  culprit: cluster
  wordings:
  - pattern: 'FailedPrecondition desc = another operation is already in progress'
    source: Argo CD
    example: 'FATA[0000] rpc error: code = FailedPrecondition desc = another operation is already in progress'
    nearMiss: operation has completed
  fix:
  - Wait with argocd app wait --operation.
  - do: Or end it with argocd app terminate-op.
    risk: disruption

- id: argocd-window-closed
  family: command-refused
  summary: a sync window of the application's project forbids syncing now
  certain: true
  culprit: cluster
  wordings:
  - pattern: '[Bb]locked by sync window'
    source: Argo CD
    example: 'FATA[0000] rpc error: code = PermissionDenied desc = cannot sync: blocked by sync window'
    nearMiss: sync window is open
  fix:
  - Wait for the window, or ask the project's owner to allow manual syncs in it.

- id: flux-bootstrap-path-differs
  family: command-refused
  summary: Flux is already bootstrapped on this cluster with another --path
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'would overwrite path \(.*\) of existing Kustomization'
    source: Flux
    example: 'error: sync path configuration ("./a") would overwrite path ("./b") of existing Kustomization'
    nearMiss: would overwrite a file
  fix:
  - Check that the context is the right cluster, and pass the path that it already uses.

- id: sops-secret-missing
  family: resource-not-ready
  summary: 'the decryption Secret {name} is not in the Kustomization''s own namespace: it was never created, or is in another namespace'
  wordings:
  - pattern: '(?i:decryption secret) (?:error: |\S+ )?(?i:secrets?) "(?P<name>[^"]+)" not found'
    source: Flux
    example: 'decryption secret error: Secret "keys" not found'
    nearMiss: decryption secret keys is read
  fix:
  - Create the Secret with the private key in the Kustomization's namespace, usually flux-system.
  next:
  - do: See where it is.
    run: [kubectl, get, secrets, -A, --field-selector, "metadata.name={name}"]

- id: argocd-schema-differs
  family: resource-not-ready
  summary: 'Argo CD''s built-in schema lacks {field|a field}, which the live object has: the versions of Argo CD and Kubernetes are mismatched'
  wordings:
  - pattern: 'error building typed (?:value from live resource|results: error creating typedLive): (?:errors: )?(?P<field>\.\S+): field not declared in schema'
    source: Argo CD
    example: 'error building typed value from live resource: .status.terminatingReplicas: field not declared in schema'
    nearMiss: built a typed value from the live resource
  fix:
  - Use a version of Argo CD that is tested with the cluster's version, or turn on its server-side diff.

- id: flux-artifact-unreached
  family: resource-not-ready
  summary: 'Flux''s controller cannot reach source-controller for the artifact: that is not ready, or cluster DNS or the pod network fails'
  depth: mechanism
  mayClear: true
  wordings:
  - pattern: 'failed to download (?:artifact|archive).{0,40}source-controller.*(?:giving up|i/o timeout|connection refused|no such host)'
    source: Flux
    example: 'failed to download archive: GET http://source-controller.flux-system.svc.cluster.local./a.tar.gz giving up after 10 attempt(s)'
    nearMiss: downloaded the archive from source-controller
  fix:
  - Bring source-controller up, or mend the way to it. If the cluster's domain is not cluster.local, install Flux with --cluster-domain.
  next:
  - do: See whether it is ready, and read its log.
    run: [kubectl, logs, -n, flux-system, deployment/source-controller, --tail=50]

- id: argocd-render-times-out
  family: resource-not-ready
  summary: Argo CD's repo-server does not return the manifests in time, usually as fetching or rendering them is slow
  depth: mechanism
  wordings:
  - pattern: '(?:ComparisonError|[Ff]ailed to (?:load target state|generate manifest)).{0,120}DeadlineExceeded desc = context deadline exceeded'
    source: Argo CD
    example: 'ComparisonError: rpc error: code = DeadlineExceeded desc = context deadline exceeded'
    nearMiss: 'ComparisonError: app path is empty'
  fix:
  - Give the repo-server more CPU or replicas, or raise controller.repo.server.timeout.seconds.
  next:
  - do: Read the repo-server's log.
    run: [kubectl, logs, -n, argocd, deployment/argocd-repo-server, --tail=50]

- id: flux-bootstrap-unhealthy
  family: resource-not-ready
  summary: 'Flux is installed, but its controllers or its first sync do not become ready: usually the pods cannot run, or cannot reach the Git server'
  depth: mechanism
  culprit: cluster
  wordings:
  - pattern: bootstrap failed with \d+ health check failure
    source: the flux command
    example: ✗ bootstrap failed with 2 health check failure(s)
    nearMiss: bootstrap finished
  fix:
  - Mend what the checks show, and run the same bootstrap again.
  next:
  - do: See whether Flux's pods run.
    run: [kubectl, get, pods, -n, flux-system]
  - do: See why the source is not ready.
    run: [kubectl, describe, gitrepositories, -n, flux-system]

- id: argocd-repeats-cached-error
  family: resource-not-ready
  summary: Argo CD could not render the manifests, and repeats that error from its cache
  depth: symptom
  wordings:
  - pattern: Manifest generation error \(cached\)
    source: Argo CD
    example: 'Manifest generation error (cached): exit status 1'
    nearMiss: Manifest generation done
  next:
  - Do a hard refresh of the application, which renders it anew.
  - do: Read the repo-server's log.
    run: [kubectl, logs, -n, argocd, deployment/argocd-repo-server, --all-containers, --tail=100]

- id: aws-auth-owned-elsewhere
  family: command-refused
  summary: EKS creates the aws-auth ConfigMap itself with the first managed node group or Fargate profile, and Terraform is set to create it too, or to edit it before then
  culprit: cluster
  wordings:
  - pattern: configmaps "aws-auth" already exists|The configmap "aws-auth" does not exist
    source: Terraform's kubernetes provider
    example:
    - 'Error: configmaps "aws-auth" already exists'
    - 'Error: The configmap "aws-auth" does not exist'
    nearMiss: configmap/aws-auth configured
  fix:
  - Check that the provider points at this cluster. If the ConfigMap is absent there, have Terraform create it.
  - do: If it exists, save a copy and import it. Keep the nodes' roles and the administrators in its data, or they are locked out.
    risk: access
  next:
  - do: See whether it exists.
    run: [kubectl, get, configmap, aws-auth, -n, kube-system]

- id: git-has-no-login
  family: bad-credentials
  summary: git has no credentials for the HTTPS URL of a private or misspelt repository; an SSH key counts only for an SSH URL
  effect: fatal
  wordings:
  - pattern: 'could not read (?:Username|Password) for .https?://'
    source: git
    example: 'fatal: could not read Username for ''https://git.example.com'': terminal prompts disabled'
    nearMiss: 'could not read from remote repository'
  fix:
  - Check the URL. Give it a user name and token for that host, or use the SSH URL with the key.

- id: git-password-not-taken
  family: bad-credentials
  summary: the Git host takes an access token and not the account's password, or the token has expired
  effect: fatal
  wordings:
  - pattern: 'Support for password authentication was removed|Password authentication is not supported for Git|HTTP Basic: Access denied'
    source: GitHub, GitLab
    example:
    - 'remote: Support for password authentication was removed on August 13, 2021.'
    - 'remote: HTTP Basic: Access denied'
    nearMiss: 'password authentication failed for user'
  fix:
  - Put a present access token, with the right to read that repository, in place of the password.

- id: git-key-unreadable
  family: bad-credentials
  summary: 'the SSH private key in its Secret is malformed: usually it has lost its line breaks or its final newline, or is the public key'
  wordings:
  - pattern: 'Load key "[^"]+": (?:invalid format|error in libcrypto)|ssh: no key found'
    source: OpenSSH, Go
    example:
    - 'Load key "/etc/git/ssh": invalid format'
    - 'failed to parse key: ssh: no key found'
    nearMiss: 'Load key "/etc/git/ssh": bad permissions'
  fix:
  - Create the Secret from the private key's file with --from-file, with Unix line ends and a final newline.

- id: git-key-too-open
  family: bad-credentials
  summary: 'ssh ignores the private key, as its file is readable by others: a Secret''s files have mode 0644 by default, and fsGroup adds the group'
  effect: fatal
  wordings:
  - pattern: 'Permissions 0\d{3} for \S+ are too open|UNPROTECTED PRIVATE KEY FILE'
    source: OpenSSH
    example: 'Permissions 0644 for ''/etc/git/ssh'' are too open.'
    nearMiss: 'Permissions 0400 for ''/etc/git/ssh'' are fine'
  fix:
  - Set the volume's defaultMode to 0400, or make the file readable by its owner alone.

- id: git-key-uses-sha1
  family: bad-credentials
  summary: the Git client is too old to sign with its RSA key by anything but SHA-1, which the host no longer accepts
  certain: true
  wordings:
  - pattern: 'using an RSA key with SHA-1'
    source: GitHub
    example: 'ERROR: You''re using an RSA key with SHA-1, which is no longer allowed.'
    nearMiss: 'using an RSA key with SHA-256'
  fix:
  - Use an Ed25519 or ECDSA key, or update the client.

- id: git-branch-absent
  family: resource-not-ready
  summary: 'the repository has no such branch or tag: usually it asks for master where the branch is main, or nothing has been pushed yet'
  wordings:
  - pattern: 'Remote branch \S+ not found in upstream|(?:clone|checkout|fetch|git)\b.*: (?:reference not found|remote repository is empty)'
    source: git, go-git
    example:
    - 'fatal: Remote branch master not found in upstream origin'
    - 'unable to clone: reference not found'
    nearMiss: 'secret reference not found'
  fix:
  - Name a branch that exists, or push a first commit to this one.
  next:
  - do: See which there are.
    run: [git, ls-remote, URL]

- id: git-branch-protected
  family: resource-not-ready
  summary: the branch is protected, and this identity may not push to it directly
  certain: true
  wordings:
  - pattern: 'GH006: Protected branch update failed|not allowed to (?:force )?push code to (?:a )?protected branch|protected branch hook declined'
    source: GitHub, GitLab
    example: 'remote: error: GH006: Protected branch update failed for refs/heads/main.'
    nearMiss: 'pushed to a protected branch'
  fix:
  - Push to another branch, and merge that.
  - do: Or let this identity bypass the protection.
    risk: access

- id: git-target-not-empty
  family: program-misconfigured
  summary: git clones into a folder that is not empty, as a volume keeps an earlier clone over restarts, or has lost+found
  wordings:
  - pattern: 'destination path \S+ already exists and is not an empty directory'
    source: git
    example: 'fatal: destination path ''/src'' already exists and is not an empty directory.'
    nearMiss: 'destination path /src is an empty directory'
  fix:
  - Clone into a subfolder, and fetch instead when the clone is already there.

- id: git-url-refused
  family: command-refused
  summary: 'the Git host refuses the repository''s URL as malformed: usually its owner is not a plain user name, or the token has a stray character'
  depth: mechanism
  culprit: cluster
  wordings:
  - pattern: 'info/refs\?service=git-(?:upload|receive)-pack\W* status code: 400|unable to access \S+ The requested URL returned error: 400'
    source: go-git, git
    example: 'fatal: unable to access ''https://git.example.com/a@b/c.git/'': The requested URL returned error: 400'
    nearMiss: 'info/refs?service=git-upload-pack" status code: 200'
  fix:
  - Give the account's name as the owner, not a mail address, and take spaces and line breaks out of the URL and the token.
  next:
  - do: Try the same URL.
    run: [git, ls-remote, URL]

- id: tekton-variable-unreplaced
  family: program-misconfigured
  summary: 'Tekton has not substituted the variable {name|in the script}, so the shell runs it as a command: it is undeclared, or this version is too old for it'
  wordings:
  - pattern: '(?:/tekton/scripts/|\bsh: ).*\b(?P<name>(?:params|results|workspaces|inputs\.params)\.[\w.-]+): (?:command )?not found'
    source: the shell of a Tekton step
    example: '/tekton/scripts/script-1-abcde: line 3: workspaces.src.path: not found'
    nearMiss: '/tekton/scripts/script-1-abcde: line 3: make: not found'
  fix:
  - Declare it in the Task under that name, or use the Task that was written for this version of Tekton.
