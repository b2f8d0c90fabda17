# Which of its usual causes a refused login or request has.
version: 1

records:
- id: kubeconfig-absent-on-worker
  family: kubeconfig-missing
  summary: kubectl is run on a worker node, which gets no admin kubeconfig when it joins
  account:
    narrows: [kubeconfig-missing]
    signs:
    - '\b(?:on|from) (?:the |a |my |each )?(?:worker|agent|slave)\b'
    - 'kubectl'
    example: |
      kubectl cannot connect

      I run kubectl get nodes on the worker.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
  fix:
  - Run kubectl on a control plane, or on your own machine with a kubeconfig for your user.

- id: kubeconfig-lost-to-sudo
  family: kubeconfig-missing
  summary: sudo runs the client as root, which has neither the user's ~/.kube/config nor their KUBECONFIG
  account:
    narrows: [kubeconfig-missing]
    signs:
    - 'sudo (?:kubectl (?:get|apply|create|version|cluster-info|describe)|helm (?:install|list|ls|upgrade))'
    example: |
      kubectl cannot connect

      $ sudo kubectl get nodes
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      $ kubectl get nodes
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
  fix:
  - Run it without sudo, or name the file with --kubeconfig.

- id: kubeconfig-not-copied-after-init
  family: kubeconfig-missing
  summary: /etc/kubernetes/admin.conf was not copied to ~/.kube/config for this user after kubeadm init
  account:
    narrows: [kubeconfig-missing]
    signs:
    - '(?:after|ran|finished) .{0,15}kubeadm init|kubeadm init (?:succeeded|worked|completed|finished)'
    example: |
      kubectl cannot connect

      This is right after kubeadm init.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
  fix:
  - do: On the control plane, copy admin.conf to the administrator's ~/.kube/config, and make them its owner.
    risk: access

- id: kubeconfig-of-k3s-unread
  family: kubeconfig-missing
  summary: k3s and RKE2 keep their kubeconfig under /etc/rancher, and KUBECONFIG does not point the client there
  account:
    narrows: [kubeconfig-missing]
    signs:
    - '\bk3s\b|\brke2\b'
    - '\bhelm\b'
    example: |
      kubectl cannot connect

      I installed k3s and then Helm.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
  fix:
  - Set KUBECONFIG to /etc/rancher/k3s/k3s.yaml or /etc/rancher/rke2/rke2.yaml, as a user who may read it.

- id: kubeconfig-of-microk8s-unexported
  family: kubeconfig-missing
  summary: MicroK8s's kubeconfig is known only to microk8s kubectl, and was not exported for other clients
  account:
    narrows: [kubeconfig-missing]
    signs:
    - 'microk8s'
    example: |
      kubectl cannot connect

      I installed MicroK8s, and kubectl from its own snap.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
  fix:
  - Use microk8s kubectl and microk8s helm, or save the output of microk8s config to a private file and name it in KUBECONFIG.

- id: kubeconfig-absent-in-pipeline
  family: kubeconfig-missing
  summary: the CI job has no kubeconfig, as no step before it fetches credentials for the cluster or sets KUBECONFIG
  account:
    narrows: [kubeconfig-missing]
    signs:
    - 'github actions?|gitlab[ -](?:ci|runner)|jenkins(?:file| job| pipeline)|circleci|codebuild|(?:in|from) (?:the|my|our|a) (?:\w+ )?pipeline'
    example: |
      kubectl cannot connect

      It fails only in the pipeline.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It worked last week.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
  fix:
  - Fetch the cluster's credentials in the same job and as the same user, before kubectl or Helm runs.

- id: wsl-has-own-kubeconfig
  family: kubeconfig-missing
  summary: WSL has a home folder of its own, so it does not see the kubeconfig on the Windows side
  account:
    narrows: [kubeconfig-missing]
    signs:
    - '\bwsl2?\b'
    - 'works? (?:fine )?(?:in|from|on|with) (?:powershell|windows|cmd)'
    example: |
      kubectl cannot connect

      It works in PowerShell but not in WSL.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
    nearMiss: |
      kubectl cannot connect

      It happens on every try.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
  fix:
  - In WSL, set KUBECONFIG to the Windows profile's .kube/config under /mnt/c/Users.

- id: eks-caller-not-mapped
  family: credentials-rejected
  summary: 'the IAM user or role in use is not mapped to the EKS cluster: it has no access entry, and is not in aws-auth'
  account:
    narrows: [login-refused]
    signs:
    - '\beks\b|eksctl|aws-auth|aws-iam-authenticator|heptio-authenticator'
    - '\biam\b|aws-auth|another user|different user|codebuild|github actions?|console|access entr|colleague'
    example: |
      kubectl is refused

      A colleague created the EKS cluster.
      error: You must be logged in to the server (Unauthorized)
    nearMiss: |
      kubectl is refused

      It happens on every try.
      error: You must be logged in to the server (Unauthorized)
  fix:
  - Use the profile or role that has access.
  - do: Or have the cluster's administrator add an access entry for your own role, with the rights that it needs.
    risk: access
  next:
  - do: See who you are, with the AWS_PROFILE and role that the kubeconfig's exec entry sets.
    run: [aws, sts, get-caller-identity]
  - do: See which identities have access entries.
    run: [aws, eks, list-access-entries, --cluster-name, NAME]

- id: aws-auth-role-has-path
  family: credentials-rejected
  summary: the role's ARN in aws-auth has a path, such as that of SSO roles, and aws-auth matches only ARNs without it
  account:
    narrows: [login-refused]
    signs:
    - '\beks\b|eksctl|aws-auth'
    - 'aws-auth|maproles'
    - 'rolearn\W+arn:aws:iam::\w+:role/[\w.-]+/'
    example: |
      kubectl is refused

      Our aws-auth has rolearn: arn:aws:iam::111122223333:role/teams/dev in it.
      error: You must be logged in to the server (Unauthorized)
    nearMiss: |
      kubectl is refused

      It happens on every try.
      error: You must be logged in to the server (Unauthorized)
  fix:
  - do: Write the ARN as role/NAME, with no path between, or use an access entry.
    risk: access

- id: kubeconfig-certificate-outlived
  family: credentials-rejected
  summary: the client certificate in the kubeconfig has expired; ~/.kube/config was not refreshed when the cluster's were renewed
  account:
    narrows: [login-refused]
    signs:
    - 'certs renew|renew(?:ed|ing) (?:the |all |our )?(?:\w+ )?cert|rotat(?:ed|ing) (?:the )?cert|(?:after|about|exactly|over) (?:a|one|1) year'
    example: |
      kubectl is refused

      It began after one year.
      error: You must be logged in to the server (Unauthorized)
    nearMiss: |
      kubectl is refused

      It happens on every try.
      error: You must be logged in to the server (Unauthorized)
  fix:
  - Fetch the kubeconfig again from the control plane, after renewing admin.conf there if that has expired too.

- id: pasted-token-still-encoded
  family: credentials-rejected
  summary: the ServiceAccount token was copied from the Secret's data field, and is still base64-encoded
  account:
    narrows: [login-refused]
    signs:
    - 'token\W{1,4}zxlkagjhy2|bearer zxlkagjhy2|token (?:begins|starts) with zxlk'
    example: |
      kubectl is refused

      My token starts with ZXlK.
      error: You must be logged in to the server (Unauthorized)
    nearMiss: |
      kubectl is refused

      It happens on every try.
      error: You must be logged in to the server (Unauthorized)
  fix:
  - Decode the value once before use. A decoded token begins with eyJ.

- id: cloud-login-lapsed
  family: credentials-rejected
  summary: the cloud CLI's login session has expired, so the credential plug-in cannot get a token
  account:
    narrows: [credential-plugin-fails]
    signs:
    - 'sso session.{0,60}(?:expired|invalid)|error loading sso token|token has expired|expiredtoken|reauthentication (?:is )?(?:required|failed|needed)|invalid_grant|aadsts70(?:043|0082)'
    example: |
      kubectl is refused

      The CLI says that the SSO session has expired.
      Unable to connect to the server: getting credentials: exec: executable aws failed with exit code 255
    nearMiss: |
      kubectl is refused

      It happens on every try.
      Unable to connect to the server: getting credentials: exec: executable aws failed with exit code 255
  fix:
  - Log in again with aws sso login, gcloud auth login or az login.

- id: kubeconfig-profile-missing
  family: credentials-rejected
  summary: the kubeconfig or AWS_PROFILE names an AWS profile that does not exist for this user
  account:
    narrows: [credential-plugin-fails]
    signs:
    - 'config profile \S+ could not be found'
    example: |
      kubectl is refused

      It also says: The config profile (dev) could not be found
      Unable to connect to the server: getting credentials: exec: executable aws failed with exit code 255
    nearMiss: |
      kubectl is refused

      It happens on every try.
      Unable to connect to the server: getting credentials: exec: executable aws failed with exit code 255
  fix:
  - Set that profile up, or write the kubeconfig again with aws eks update-kubeconfig and a profile that exists.

- id: aws-cli-predates-get-token
  family: credentials-rejected
  summary: the AWS CLI is too old to have eks get-token, or its --output json option
  account:
    narrows: [credential-plugin-fails]
    signs:
    - 'argument operation: invalid choice'
    example: |
      kubectl is refused

      It also says: aws: error: argument operation: Invalid choice
      Unable to connect to the server: getting credentials: exec: executable aws failed with exit code 255
    nearMiss: |
      kubectl is refused

      It happens on every try.
      Unable to connect to the server: getting credentials: exec: executable aws failed with exit code 255
  fix:
  - Install a current AWS CLI, and check that it is the first on the PATH.

- id: desktop-app-lacks-plugin-path
  family: credentials-rejected
  summary: the desktop app does not inherit the shell's PATH, so it cannot find the credential plug-in
  account:
    narrows: [exec-plugin-not-installed]
    signs:
    - '\b(?:open|free)?lens\b|headlamp|intellij|vs ?code|\bgui\b|desktop app|works? (?:fine )?(?:in|from) (?:the|my|a) (?:terminal|shell)'
    example: |
      kubectl is refused

      It happens only in Lens.
      Unable to connect to the server: getting credentials: exec: executable kubelogin not found
    nearMiss: |
      kubectl is refused

      It happens on every try.
      Unable to connect to the server: getting credentials: exec: executable kubelogin not found
  fix:
  - Put the plug-in's absolute path in the kubeconfig's exec command.

- id: ci-image-lacks-plugin
  family: credentials-rejected
  summary: the CI job's image does not contain the CLI that the kubeconfig calls for its credentials
  account:
    narrows: [exec-plugin-not-installed]
    signs:
    - 'github actions?|gitlab[- ](?:ci|runner)|jenkins|circleci|azure devops|codebuild|bitbucket pipeline|\b(?:ci|cd) (?:job|pipeline|runner)|(?:in|from) (?:the|my|our|a) pipeline|terraform cloud|atlantis'
    example: |
      kubectl is refused

      It fails in GitLab CI.
      Unable to connect to the server: getting credentials: exec: executable kubelogin not found
    nearMiss: |
      kubectl is refused

      It happens on every try.
      Unable to connect to the server: getting credentials: exec: executable kubelogin not found
  fix:
  - Install the plug-in in the image of the step that runs kubectl or Helm.

- id: helm-may-not-read-releases
  family: rbac-denied
  summary: Helm keeps its releases in Secrets, and this identity has no RBAC right to Secrets in the release's namespace
  account:
    narrows: [rbac-denied]
    signs:
    - 'cannot (?:list|create) resource "secrets".*in the namespace'
    - 'query: failed to query with labels|list: failed to list|create: failed to create'
    example: |
      Forbidden

      I run helm list.
      Error: list: failed to list: secrets is forbidden: User "dev" cannot list resource "secrets" in API group "" in the namespace "shop"
    nearMiss: |
      Forbidden

      It happens on every try.
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"
  fix:
  - do: Give the deploying identity, and no shared one, a Role for Secrets in that namespace.
    risk: access

- id: role-used-for-cluster-scope
  family: rbac-denied
  summary: the rights are granted by a RoleBinding in one namespace, while a cluster-wide request needs a ClusterRoleBinding
  account:
    narrows: [rbac-denied]
    signs:
    - 'at the cluster scope'
    - '"kind":"rolebinding"|kind: rolebinding|(?:created|made|have|added) a role(?: and (?:a )?role ?binding|binding)'
    example: |
      Forbidden

      I created a Role and RoleBinding for it.
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" at the cluster scope
    nearMiss: |
      Forbidden

      It happens on every try.
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"
  fix:
  - Limit the program to its own namespace, if it has such a setting.
  - do: Or bind a ClusterRole with just those rights to its own ServiceAccount, by a ClusterRoleBinding.
    risk: access

- id: binding-names-stock-namespace
  family: rbac-denied
  summary: it is installed in another namespace than the stock one, which the role binding's subject still names
  account:
    narrows: [rbac-denied]
    signs:
    - 'system:serviceaccount:'
    - '(?:install|deploy)\w* .{0,40}(?:in|into|to) (?:a |an )?(?:different|custom|another|non-default|other) namespace|changed the namespace'
    example: |
      Forbidden

      I installed the operator in a custom namespace.
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"
    nearMiss: |
      Forbidden

      It happens on every try.
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"
  fix:
  - do: Set the namespace of the binding's subject to the one that the ServiceAccount is in.
    risk: access

- id: pod-runs-as-default-account
  family: rbac-denied
  summary: the pod runs as its namespace's default ServiceAccount, which has no role bound to it
  account:
    narrows: [rbac-denied]
    signs:
    - 'system:serviceaccount:[\w-]+:default\W+ cannot'
    example: |
      Forbidden

      My program lists pods.
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:shop:default" cannot list resource "pods" in API group "" in the namespace "shop"
    nearMiss: |
      Forbidden

      It happens on every try.
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"
  fix:
  - do: Make a ServiceAccount for this workload alone, bind a Role with what it needs, and set serviceAccountName.
    risk: access

- id: role-lacks-subresource
  family: rbac-denied
  summary: the role lacks the subresource, such as pods/log, pods/exec or /scale, which a rule for the resource itself does not cover
  account:
    narrows: [rbac-denied]
    signs:
    - 'cannot \w+ resource "(?:pods/(?:log|exec|portforward|attach|eviction)|\w+/(?:scale|status))"'
    - '\b(?:cluster)?role\b'
    example: |
      Forbidden

      Its Role allows pods.
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:shop:web" cannot get resource "pods/log" in API group "" in the namespace "shop"
    nearMiss: |
      Forbidden

      It happens on every try.
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"
  fix:
  - do: Add the subresource to the role's resources, if this identity is meant to have it.
    risk: access

- id: role-has-wrong-api-group
  family: rbac-denied
  summary: the role lists the resource under the wrong apiGroups; Deployments and their like are in apps
  account:
    narrows: [rbac-denied]
    signs:
    - 'cannot \w+ resource "(?:deployments|statefulsets|daemonsets|replicasets)\S* in api group "apps"'
    - 'apigroups\W+(?:""|extensions")(?:, ?"(?:extensions)?")?\],? ?\W*resources\W[^\]]*(?:deployments|statefulsets|daemonsets)'
    example: |
      Forbidden

      The rule has apiGroups: [""], resources: ["deployments"] in it.
      Error from server (Forbidden): deployments is forbidden: User "system:serviceaccount:shop:web" cannot list resource "deployments" in API group "apps" in the namespace "shop"
    nearMiss: |
      Forbidden

      It happens on every try.
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"
  fix:
  - do: Put the resource in a rule whose apiGroups has apps.
    risk: access

- id: role-older-than-image
  family: rbac-denied
  summary: the image was upgraded without its RBAC manifests, so the old role lacks a right that the new version needs
  account:
    narrows: [rbac-denied]
    signs:
    - 'system:serviceaccount:'
    - '(?:upgrad|updat|bump|chang)\w+ (?:only |just )?the (?:\w+ )?image'
    example: |
      Forbidden

      We bumped the image to the new release.
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"
    nearMiss: |
      Forbidden

      It happens on every try.
      Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"
  fix:
  - do: Apply the roles that are published with the new version, or go back to the old image.
    risk: access

- id: azure-login-gave-no-token
  family: credentials-rejected
  summary: kubectl got no token from Azure AD, so it could not ask which types exist
  account:
    narrows:
    - resource-type-unknown
    signs:
    - failed to acquire a token
    example: |
      It fails

      E0101 10:00:00.000000 1 azure.go:126] Failed to acquire a token: refreshing the expired token
      error: the server doesn't have a resource type "pods"
    nearMiss: |
      It fails

      It happens on every try.
      error: the server doesn't have a resource type "pods"
  fix:
  - Check the tenant and application ids of the cluster's Azure AD set-up, and fetch the kubeconfig again.

- id: oidc-token-unaccepted
  family: credentials-rejected
  summary: 'the API server does not accept the OIDC token: usually its issuer, client ID or claim settings do not match the token''s, or it cannot reach the issuer'
  account:
    narrows: [login-refused]
    signs:
    - '\boidc\b|keycloak|\bdex\b'
    unless:
    - '\beks\b|\baks\b|\bgke\b|github actions?|expired|system:anonymous'
    example: "We sign in with Keycloak.\nerror: You must be logged in to the server (Unauthorized)"
    nearMiss: "We sign in with a certificate.\nerror: You must be logged in to the server (Unauthorized)"
  fix:
  - Make the API server's OIDC issuer URL, client ID and CA match the token's iss and aud.
  next:
  - do: Read the API server's log for why it refuses the token.
    run: [kubectl, logs, -n, kube-system, -l, component=kube-apiserver, --tail=100]

- id: kops-credential-lapsed
  family: credentials-rejected
  summary: since kops 1.19 the exported kubeconfig has no admin credentials unless --admin is given, and those expire after 18 hours
  account:
    narrows: [client-credentials-rejected, login-refused]
    signs:
    - '\bkops\b'
    unless:
    - 'authenticator|\boidc\b'
    example: "The cluster was made with kops.\nerror: You must be logged in to the server (Unauthorized)"
    nearMiss: "The cluster was made with kubeadm.\nerror: You must be logged in to the server (Unauthorized)"
  fix:
  - do: Export it again with kops export kubeconfig --admin.
    risk: access

- id: google-iam-permission-missing
  family: rbac-denied
  summary: on GKE the Google identity lacks the IAM permission that the message names, and no RBAC role makes up for it
  account:
    narrows: [rbac-denied]
    signs:
    - 'required "container\.[\w.]+" permission'
    example: 'Error from server (Forbidden): pods is forbidden: User "jo" cannot list pods at the cluster scope: Required "container.pods.list" permission.'
    nearMiss: 'Error from server (Forbidden): pods is forbidden: User "jo" cannot list pods at the cluster scope'
  fix:
  - do: Grant it an IAM role that has that permission.
    risk: access

- id: aks-token-unaccepted
  family: credentials-rejected
  summary: 'AKS does not accept the Entra ID token: usually it is for another server ID or tenant, or a stale one is cached'
  account:
    narrows: [login-refused]
    signs:
    - kubelogin|azure ad\b|\baad\b|entra\b
    - \baks\b
    example: "We use kubelogin with AKS.\nerror: You must be logged in to the server (Unauthorized)"
    nearMiss: "We use a certificate with AKS.\nerror: You must be logged in to the server (Unauthorized)"
  fix:
  - Fetch the kubeconfig again with az aks get-credentials, convert it with kubelogin, and clear kubelogin's cached tokens.
  next:
  - do: See how the cluster is tied to Entra ID, and compare that with the token's audience and tenant.
    run: [az, aks, show, --resource-group, GROUP, --name, NAME, --query, aadProfile]

- id: login-sends-nothing
  family: credentials-rejected
  summary: 'the request carries no credentials and counts as system:anonymous: the context or --user names a user that the kubeconfig lacks, or has no token for'
  account:
    narrows: [login-refused]
    signs:
    - user "?system:anonymous"? cannot
    - kubectl
    example: "kubectl: You must be logged in to the server\nUser \"system:anonymous\" cannot list pods"
    nearMiss: 'kubectl: You must be logged in to the server'
  fix:
  - Make the user's name match an entry under users that has credentials.
  next:
  - do: See which cluster, user and plug-in the kubeconfig names.
    run: [kubectl, config, view, --minify]

- id: adapter-may-not-read-authentication
  family: rbac-denied
  summary: an aggregated API server needs a RoleBinding in kube-system to the Role extension-apiserver-authentication-reader, and that is missing or names another namespace
  account:
    narrows: [rbac-denied]
    signs:
    - '"extension-apiserver-authentication" is forbidden'
    example: 'configmaps "extension-apiserver-authentication" is forbidden: User "system:serviceaccount:shop:web" cannot get resource "configmaps" in API group "" in the namespace "kube-system"'
    nearMiss: 'configmaps "web" is forbidden: User "system:serviceaccount:shop:web" cannot get resource "configmaps" in API group "" in the namespace "kube-system"'
  fix:
  - do: Create that RoleBinding in kube-system, with its ServiceAccount as the subject.
    risk: access

- id: managed-cluster-distrusts-issuer
  family: credentials-rejected
  summary: 'the managed API server does not accept the OIDC token: usually no identity provider with that issuer and client ID is associated with the cluster'
  account:
    narrows: [login-refused]
    signs:
    - 'oidc-login|keycloak|\bdex\b|okta|openid connect'
    - '\beks\b|\bgke\b'
    unless:
    - 'github actions?|expired|aws-auth|aws sso'
    example: "We sign in to EKS with Keycloak.\nerror: You must be logged in to the server (Unauthorized)"
    nearMiss: "We sign in to EKS with a role.\nerror: You must be logged in to the server (Unauthorized)"
  fix:
  - do: Associate the issuer and client ID with the cluster.
    risk: access
  next:
  - Compare the token's iss and aud claims with the cluster's identity provider, and read the API server's log in the cloud's console.

- id: library-skips-workload-identity
  family: workload-identity-failed
  summary: it still asks the metadata endpoint instead of using Workload Identity, usually as its Azure library is too old for that
  account:
    narrows: [azure-pod-identity-unmatched]
    signs:
    - '(?:switch|migrat|mov)\w+ .{0,40}to (?:azure )?(?:ad )?workload.identity|azure\.workload\.identity/use'
    example: "No token\nWe migrated to workload identity.\nerror: getting assigned identities for pod shop/web in CREATED state failed after 16 attempts"
    nearMiss: "No token\nWe use pod identity.\nerror: getting assigned identities for pod shop/web in CREATED state failed after 16 attempts"
  fix:
  - Use a present Azure Identity library, with DefaultAzureCredential or WorkloadIdentityCredential.
