# Kubeconfigs, logins and the rights of whoever runs a command.
version: 1

records:
- id: request-is-anonymous
  family: credentials-rejected
  summary: the request carries no credentials, so the API server takes it for system:anonymous and forbids it
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'User "system:anonymous" cannot get (?:path|resource "services/proxy")'
    source: the API server
    example: 'forbidden: User "system:anonymous" cannot get path "/"'
    nearMiss: User "jo" cannot get path "/"
  fix:
  - Go through kubectl proxy or port-forward, or send a token or a client certificate. Grant system:anonymous nothing.

- id: owner-finalizers-denied
  family: rbac-denied
  summary: RBAC does not let it update the finalizers subresource of the owner, which blockOwnerDeletion requires
  certain: true
  wordings:
  - pattern: 'cannot set blockOwnerDeletion(?: if\b(?:.{0,70}can''t set finalizers(?: on)?)?|[^ \w]|$)'
    source: the API server
    example:
    - 'is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can''t set finalizers on'
    - 'configmaps "web" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers'
    nearMiss:
    - 'blockOwnerDeletion: true'
    - 'cannot set blockOwnerDeletion in this case because cannot find RESTMapping for APIVersion example.com/v1 Kind Pool'
  fix:
  - do: Add update on the owner's resource/finalizers to its role.
    risk: access

- id: exec-plugin-version-removed
  family: credentials-rejected
  summary: 'the kubeconfig''s exec plugin uses v1alpha1, which clients since 1.24 no longer support: it was written by an old AWS CLI or other authenticator'
  culprit: cluster
  certain: true
  effect: fatal
  wordings:
  - pattern: 'exec plugin: invalid apiVersion "client\.authentication\.k8s\.io/v1alpha1"'
    source: client-go
    example: >-
      Error: Kubernetes cluster unreachable: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1alpha1"
    nearMiss: 'exec plugin: invalid apiVersion "client.authentication.k8s.io/v1"'
  - pattern: '(?:getting credentials: )?(?:decoding stdout: no kind "ExecCredential" is registered for version "|exec plugin is configured to use API version \S+ plugin returned version )client\.authentication\.k8s\.io/v1alpha1'
    source: client-go
    example: >-
      getting credentials: decoding stdout: no kind "ExecCredential" is registered for version
      "client.authentication.k8s.io/v1alpha1"
    nearMiss: 'kind: ExecCredential'
  - pattern: invalid apiVersion \W?client\.authentication\.k8s\.io/v1alpha1
    source: client-go, quoted in part
    example: invalid apiVersion “client.authentication.k8s.io/v1alpha1”
    nearMiss: 'apiVersion: client.authentication.k8s.io/v1alpha1'
  fix:
  - Update the plug-in, such as the AWS CLI, and have it write the kubeconfig again, so that both use v1beta1.

- id: exec-plugin-not-installed
  family: credentials-rejected
  summary: the kubeconfig's credential plug-in, {plugin}, is not installed or not in this program's PATH
  culprit: cluster
  certain: true
  effect: fatal
  wordings:
  - pattern: 'getting credentials: exec: (?:executable (?P<plugin>\S+) not found|exec: "(?P<plugin>[^"]+)": executable file not found|fork/exec (?P<plugin>\S+): no such file)'
    source: client-go
    example: 'Unable to connect to the server: getting credentials: exec: executable aws not found'
    nearMiss: 'getting credentials: exec: executable aws failed with exit code 255'
  - pattern: '(?:ACTION REQUIRED: )?(?P<plugin>gke-gcloud-auth-plugin)(?:\.exe)?(?:, which is needed for continued use of kubectl, was not found| (?:was |is )?not found)'
    source: gcloud, client-go
    example:
    - 'CRITICAL: ACTION REQUIRED: gke-gcloud-auth-plugin, which is needed for continued use of kubectl, was not found or is not executable.'
    nearMiss: gke-gcloud-auth-plugin was found
  fix:
  - >-
    Install it, or give its full path as the command in the kubeconfig. Desktop programs, sudo and CI jobs have
    another PATH than your shell.

- id: auth-provider-removed
  family: credentials-rejected
  summary: the kubeconfig uses the built-in {name} auth provider, which was removed in 1.26 in favour of an exec plug-in
  culprit: cluster
  certain: true
  effect: fatal
  wordings:
  - pattern: 'The (?P<name>gcp|azure) auth plugin has been removed.*'
    source: client-go
    example: 'error: The azure auth plugin has been removed. Please use the kubelogin credential plugin instead.'
    nearMiss: the gcp auth plugin is deprecated in v1.22+
  fix:
  - >-
    Install gke-gcloud-auth-plugin and fetch the cluster's credentials again or, for Azure, run kubelogin
    convert-kubeconfig.

- id: oidc-login-expired
  family: credentials-rejected
  summary: the kubeconfig's OIDC token has expired, and its refresh token is missing, used up or refused
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'Unable to connect to the server: failed to refresh token|No valid id-token, and cannot refresh without refresh-token'
    source: client-go
    example: 'Unable to connect to the server: failed to refresh token: oauth2: cannot fetch token: 400 Bad Request'
    nearMiss: refreshed the id-token
  fix:
  - >-
    Log in to the identity provider again. A refresh token often works only once, so do not share a kubeconfig between
    machines.

- id: login-needs-managed-device
  family: credentials-rejected
  summary: >-
    Entra ID's Conditional Access demands a managed device, which a device code login, kubelogin's default, cannot
    prove
  culprit: cluster
  wordings:
  - pattern: 'AADSTS(?:530003|53000|530033)\b|requires the device requesting access to be managed|Error Code: +530003'
    source: Microsoft Entra ID
    example: 'AADSTS530003: Your device is required to be managed to access this resource.'
    nearMiss: 'AADSTS50126: Error validating credentials'
  fix:
  - On a managed device, convert the kubeconfig with kubelogin convert-kubeconfig -l azurecli, or -l interactive.

- id: exec-plugin-lacks-mode
  family: command-refused
  summary: the kubeconfig's exec entry lacks interactiveMode, which its v1 apiVersion requires
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'interactiveMode must be specified for'
    source: client-go
    example: 'error: interactiveMode must be specified for jo to use exec authentication plugin'
    nearMiss: 'interactiveMode: Never'
  fix:
  - 'Add interactiveMode: IfAvailable to that user''s exec entry.'

- id: kubeconfig-trusts-and-skips
  family: command-refused
  summary: >-
    the kubeconfig or a flag sets both a certificate authority and insecure-skip-tls-verify, which exclude each other
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'root certificates file with the insecure flag is not allowed'
    source: client-go
    example: 'error: specifying a root certificates file with the insecure flag is not allowed'
    nearMiss: using the root certificates file
  fix:
  - Keep the certificate authority, and take insecure-skip-tls-verify out.

- id: kubeconfig-authority-not-pem
  family: command-refused
  summary: >-
    the client's CA certificate is not PEM: it is empty, cut short, or base64-encoded once too often or too seldom
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'unable to load root certificates: unable to parse bytes as PEM'
    source: client-go
    example: 'error: unable to load root certificates: unable to parse bytes as PEM block'
    nearMiss: loaded root certificates
  fix:
  - >-
    A kubeconfig's certificate-authority-data is PEM encoded once. Terraform's cluster_ca_certificate is plain PEM, so
    it mostly needs base64decode().

- id: kubeconfig-has-no-user
  family: credentials-rejected
  summary: kubectl asks for a user name, as the kubeconfig's context names a user that is missing or has no credentials
  culprit: cluster
  speakers: [any-tool]
  wordings:
  - pattern: 'Please enter Username:'
    source: kubectl
    example: 'Please enter Username: error: EOF'
    nearMiss: Please enter a name
  fix:
  - Make the context's user match an entry under users that has a token, a client certificate or an exec plug-in.
  next:
  - do: Compare the names.
    run: [kubectl, config, get-contexts]

- id: kubeconfig-locked
  family: command-refused
  summary: >-
    kubectl cannot make the kubeconfig's lock file {file}: a stale one is in the way, or the folder is not writable
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'open (?P<file>\S*(?:kube[/\\]config|kubeconfig|admin\.conf|k3s\.yaml|rke2\.yaml)\.lock): (?:permission denied|file exists|read-only file system|The file exists|Access is denied)'
    source: client-go
    example: 'error: open /home/jo/.kube/config.lock: permission denied'
    nearMiss: 'open /etc/app/config.lock: permission denied'
  fix:
  - >-
    Keep the kubeconfig in a folder that you own, and point KUBECONFIG at it. Remove a lock file only if no kubectl is
    running.

- id: kubectl-uses-node-identity
  family: rbac-denied
  summary: it uses the kubelet's kubeconfig, and so acts as system:node:{name} and not as an administrator
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'Error from server \(Forbidden\): .*User "system:node:(?P<name>[^"]+)" cannot|Error from server \(Forbidden\): .*node "(?P<name>[^"]+)" can
      only (?:delete|create) '
    source: the API server
    example:
    - 'Error from server (Forbidden): deployments.apps is forbidden: User "system:node:cp1" cannot list resource "deployments"'
    - 'Error from server (Forbidden): pods "web" is forbidden: node "cp1" can only delete pods with spec.nodeName set to itself'
    nearMiss: 'Error from server (Forbidden): pods is forbidden: User "jo" cannot list resource "pods"'
  fix:
  - Point KUBECONFIG at your own kubeconfig, or at admin.conf, in place of kubelet.conf. Give the node no more rights.

- id: client-not-in-a-pod
  family: program-misconfigured
  summary: the client loads the in-cluster configuration, but runs outside a pod or without KUBERNETES_SERVICE_HOST
  depth: mechanism
  wordings:
  - pattern: 'ConfigException: Service host/port is not set'
    source: the Python client
    example: 'kubernetes.config.config_exception.ConfigException: Service host/port is not set.'
    nearMiss: Service host is set
  - pattern: 'unable to load in-cluster configuration, KUBERNETES_SERVICE_HOST'
    source: client-go
    example: >-
      panic: unable to load in-cluster configuration, KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must be
      defined
    nearMiss: using in-cluster configuration
  fix:
  - Outside a pod, load a kubeconfig instead. Inside one, see that sudo, cron or ssh does not clear the environment.

- id: client-finds-no-kubeconfig
  family: program-misconfigured
  summary: >-
    the Python client loads a kubeconfig, and finds none or an empty one; in a pod it needs load_incluster_config()
  wordings:
  - pattern: 'Invalid kube-config file\. (?:No configuration found|Expected key current-context)'
    source: the Python client
    example: 'kubernetes.config.config_exception.ConfigException: Invalid kube-config file. No configuration found.'
    nearMiss: Loaded kube-config file.
  account:
    signs:
    - 'load_kube_config|kube_config\.py'
    - 'nonetype|invalid kube-config|no such file.{0,40}\.kube/config|no configuration found'
    unless:
    - 'oidc|refresh_|exec_provider|_load_\w+_token'
    explains: [crash, restarted]
    example: 'load_kube_config() fails: No such file or directory: ''/root/.kube/config'''
    nearMiss: 'load_kube_config() is slow.'
  fix:
  - In a pod, call load_incluster_config(). Elsewhere, point KUBECONFIG at a file that has a current-context.

- id: client-left-unconfigured
  family: program-misconfigured
  summary: the Python client has loaded no cluster configuration, so it calls its default, localhost:80
  wordings:
  - pattern: 'host=''localhost'', port=80\): Max retries exceeded with url: /(?:api/v1/(?:namespaces|pods|nodes|services)|apis/)'
    source: the Python client
    example: 'HTTPConnectionPool(host=''localhost'', port=80): Max retries exceeded with url: /api/v1/pods'
    nearMiss: 'HTTPConnectionPool(host=''localhost'', port=80): Max retries exceeded with url: /api/v1/orders'
  fix:
  - >-
    Load the configuration before making the API object. Since version 12, use Configuration.get_default_copy() in
    place of Configuration().

- id: client-far-from-server
  family: command-refused
  summary: kubectl is several minor versions newer than the server, which cannot answer in the form that it asks for
  culprit: cluster
  wordings:
  - pattern: 'Error from server \(NotAcceptable\): (?:unknown|the server was unable to respond with a content type)'
    source: kubectl
    example: 'Error from server (NotAcceptable): unknown (get services)'
    nearMiss: 'Error from server (NotFound): unknown'
  fix:
  - Use a kubectl within one minor version of the server.
  next:
  - do: Compare the two versions.
    run: [kubectl, version]

- id: kubeconfig-is-a-folder
  family: command-refused
  summary: the kubeconfig's path is a directory, as when KUBECONFIG names the folder or Docker mounted a path that did not exist
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'error loading config file "[^"]+": read .*: is a directory'
    source: kubectl
    example: 'error: error loading config file "/home/a/.kube/config": read /home/a/.kube/config: is a directory'
    nearMiss: 'read /data: is a directory'
  fix:
  - Point KUBECONFIG, or the mount, at the file itself.

- id: kubeconfig-lacks-client-key
  family: command-refused
  summary: the kubeconfig's user has a client certificate but no key
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'client-key-data or client-key must be specified'
    source: kubectl
    example: 'error: client-key-data or client-key must be specified for admin to use the clientCert authentication method'
    nearMiss: 'client-key: /home/a/key.pem'
  fix:
  - Add the key to that user, or fetch the whole kubeconfig again.

- id: kubeconfig-has-file-and-data
  family: command-refused
  summary: the kubeconfig gives {field|a certificate} both as a file and as embedded data
  certain: true
  culprit: cluster
  wordings:
  - pattern: '(?:certificate-authority|client-cert|client-key)-data and (?P<field>[\w-]+) are both specified'
    source: kubectl
    example: 'error: certificate-authority-data and certificate-authority are both specified for dev'
    nearMiss: certificate-authority is specified
  fix:
  - Remove one of the two.

- id: access-token-command-fails
  family: credentials-rejected
  summary: the kubeconfig's old auth-provider entry runs {path|a command} for a token, and that has moved or fails
  culprit: cluster
  wordings:
  - pattern: 'error executing access token command "(?P<path>[^" ]+).*'
    source: kubectl
    example: >-
      Unable to connect to the server: error executing access token command "/usr/bin/gcloud config config-helper": err=fork/exec
      /usr/bin/gcloud: no such file or directory
    nearMiss: executing command gcloud
  fix:
  - Log in with gcloud, and write the kubeconfig again with gcloud container clusters get-credentials.

- id: token-has-line-break
  family: credentials-rejected
  summary: the bearer token has a line break or another control character in it
  culprit: cluster
  speakers: [any-tool]
  wordings:
  - pattern: '(?:Unable to connect to the server: )?net/http: invalid header field value (?:"Bearer .*" for key Authorization|for "Authorization")'
    source: kubectl
    example: 'Unable to connect to the server: net/http: invalid header field value for "Authorization"'
    nearMiss: 'net/http: invalid header field value for "Accept"'
  fix:
  - Store the token again without the trailing line break, which echo adds unless it is given -n.

- id: exec-plugin-needs-terminal
  family: credentials-rejected
  summary: the kubeconfig's credential plug-in demands a terminal, and standard input is a pipe or a CI job
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'exec plugin cannot support interactive mode'
    source: kubectl
    example: 'error: exec plugin cannot support interactive mode: standard input is not a terminal'
    nearMiss: exec plugin is interactive
  fix:
  - Set interactiveMode to IfAvailable and log in beforehand, or use a login that needs no prompt.

- id: binding-names-absent-role
  family: rbac-denied
  summary: a binding refers to the role {name}, which does not exist
  culprit: cluster
  wordings:
  - pattern: 'RBAC: \[?(?:cluster)?role\.rbac\.authorization\.k8s\.io "(?P<name>[^"]+)" not found'
    source: the API server
    example: 'Error from server (Forbidden): RBAC: clusterrole.rbac.authorization.k8s.io "reader" not found'
    nearMiss: clusterrole.rbac.authorization.k8s.io/reader created
  fix:
  - do: Create the role, or make the binding again with the right kind and name in its roleRef.
    risk: access

- id: gke-identity-lacks-permission
  family: rbac-denied
  summary: 'this Google identity lacks {permission|a permission}: no IAM role in that project, and no RBAC role, grants it'
  culprit: cluster
  wordings:
  - pattern: 'requires one of \["(?P<permission>container\.[\w.]+)"\] permission'
    source: the API server
    example: 'Error from server (Forbidden): requires one of ["container.roles.create"] permission(s).'
    nearMiss: requires one of two flags
  - pattern: '[Rr]equired ["“](?P<permission>container\.[\w.]+)["”] permission(?:\(s\)| for)'
    source: gcloud
    example: 'ResponseError: code=403, message=Required "container.clusters.get" permission(s) for "projects/shop"'
    nearMiss: code=404, message=Not found
  fix:
  - do: Have an administrator give your own identity an IAM role with that permission, or the matching RBAC role.
    risk: access

- id: gcloud-not-logged-in
  family: credentials-rejected
  summary: gcloud has no active account for this user
  culprit: cluster
  certain: true
  wordings:
  - pattern: do not currently have an active account selected
    source: gcloud
    example: 'ERROR: (gcloud.container.clusters.list) You do not currently have an active account selected.'
    nearMiss: You have an active account selected
  fix:
  - Run gcloud auth login as the user who runs the command; in CI, put the login step first.

- id: entra-tenant-unknown
  family: credentials-rejected
  summary: Entra ID (Azure AD) knows no tenant with that id, so it gives no token
  culprit: cluster
  certain: true
  wordings:
  - pattern: AADSTS90002\b|AADSTS900023\b
    source: Microsoft Entra ID
    example: 'ERROR: AADSTS90002: Tenant ''example'' not found.'
    nearMiss: 'AADSTS900021: other'
  fix:
  - Correct the tenant id; it is neither the subscription id nor the client id.

- id: entra-login-expired
  family: credentials-rejected
  summary: the cached Entra ID (Azure AD) login has expired
  culprit: cluster
  certain: true
  wordings:
  - pattern: AADSTS700082\b
    source: Microsoft Entra ID
    example: 'ERROR: AADSTS700082: The refresh token has expired due to inactivity.'
    nearMiss: AADSTS700016
  fix:
  - Log in again with az login, and clear kubelogin's cached tokens.

- id: dashboard-login-refused
  family: credentials-rejected
  summary: 'the Dashboard gets no valid token: it has expired, or a proxy on the way, such as kubectl proxy, drops the Authorization header'
  culprit: cluster
  depth: mechanism
  wordings:
  - pattern: MSG_LOGIN_UNAUTHORIZED_ERROR
    source: the Kubernetes Dashboard
    example: '{"message":"MSG_LOGIN_UNAUTHORIZED_ERROR","code":401}'
    nearMiss: MSG_LOGIN_OK
  fix:
  - Open it over HTTPS through kubectl port-forward, and log in with a new token.
  next:
  - do: Read the logs of the Dashboard's pods for why the token is refused.
    run: [kubectl, logs, -n, kubernetes-dashboard, POD]

- id: exec-version-newer-than-client
  family: credentials-rejected
  summary: this kubectl or client library is too old to support {version|the version} of the exec plugin API, which the kubeconfig asks for
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'exec plugin: invalid apiVersion "client\.authentication\.k8s\.io/(?P<version>v1(?:beta1)?)"'
    source: client-go
    example: 'error: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1"'
    nearMiss: 'apiVersion: client.authentication.k8s.io/v1'
  fix:
  - Upgrade kubectl, or the program that reads the kubeconfig.
  next:
  - do: See kubectl's version.
    run: [kubectl, version, --client]

- id: auth-provider-not-linked
  family: credentials-rejected
  summary: 'the kubeconfig uses the {name} auth provider, which this program was built without: it does not import client-go''s auth plugins'
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: '[Nn]o Auth Provider found for name "(?P<name>\w+)"'
    source: client-go
    example: 'panic: no Auth Provider found for name "oidc"'
    nearMiss: an Auth Provider is found for name "oidc"
  fix:
  - Import k8s.io/client-go/plugin/pkg/client/auth in the program, or change the kubeconfig to an exec plug-in.

- id: eks-console-identity-unmapped
  family: credentials-rejected
  summary: 'the IAM user or role in use is not mapped to the EKS cluster: it has no access entry, and is not in aws-auth'
  culprit: cluster
  wordings:
  - pattern: '(?:IAM principal|user or role|user) does(?:n.?t| not) have access to Kubernetes objects'
    source: the EKS console
    example: Your current IAM principal doesn't have access to Kubernetes objects on this cluster
    nearMiss: Your current IAM principal is shown above
  fix:
  - do: Have an administrator of the cluster add an access entry for that identity, with no more than it needs.
    risk: access

- id: exec-output-unreadable
  family: credentials-rejected
  summary: the output of the kubeconfig's exec plugin is not a valid ExecCredential
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: '(?:Unable to connect to the server: )?getting credentials: decoding stdout: (?:couldn''t get version/kind|Object ''\w+'' is missing|yaml: |invalid character).*'
    source: client-go
    example: 'getting credentials: decoding stdout: couldn''t get version/kind; json parse error'
    nearMiss: 'getting credentials: done'
  - pattern: '(?:Unable to connect to the server: )?(?:getting credentials: )?(?:exec plugin is configured to use API version \S+ )?plugin returned version \S*__internal|(?:getting credentials: )?exec plugin didn.t return a (?:status field|token or cert/key pair)'
    source: client-go
    example:
    - 'getting credentials: exec plugin is configured to use API version client.authentication.k8s.io/v1beta1, plugin returned version client.authentication.k8s.io/__internal'
    - 'getting credentials: exec plugin didn''t return a status field'
    nearMiss: the plugin returned a token
  fix:
  - Have it print only the ExecCredential, and all else to standard error.
  next:
  - do: See the plugin's command, and run it yourself.
    run: [kubectl, config, view, --minify]

- id: exec-plugin-newer-than-kubeconfig
  family: credentials-rejected
  summary: the kubeconfig still asks for v1alpha1, while its exec plugin, such as a newer AWS CLI, returns v1beta1
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: '(?:getting credentials: )?exec plugin is configured to use API version \S*v1alpha1\S* plugin returned version \S*v1beta1'
    source: client-go
    example: 'getting credentials: exec plugin is configured to use API version client.authentication.k8s.io/v1alpha1, plugin returned version client.authentication.k8s.io/v1beta1'
    nearMiss: exec plugin is configured to use API version v1
  fix:
  - Have the plugin write the kubeconfig again, or change the apiVersion of its exec entry to v1beta1.

- id: client-credentials-rejected
  family: credentials-rejected
  summary: 'the API server rejects the credentials in the client''s kubeconfig: they are missing, expired or from another cluster'
  depth: mechanism
  culprit: cluster
  wordings:
  - pattern: '(?:listing|getting|to list|to get) (?:nodes|pods|namespaces|server version): Unauthorized'
    source: a client of the API server
    example: 'error listing pods: Unauthorized'
    nearMiss: 'error listing pods: timeout'
  fix:
  - Log in again, or fetch a fresh kubeconfig.
  next:
  - do: See which cluster, user and plug-in the kubeconfig names.
    run: [kubectl, config, view, --minify]
  - do: See who the server takes you for.
    run: [kubectl, auth, whoami]

- id: kubeconfig-reaches-web-application
  family: apiserver-unreachable
  summary: a web application such as Jenkins answers in place of the API server, usually on localhost:8080, on which kubectl falls back without a kubeconfig
  culprit: cluster
  wordings:
  - pattern: login\?from=%2F(?:api|version|openapi|swagger)
    source: Jenkins, quoted by kubectl
    example: 'Error from server (Forbidden): <meta content=''1;url=/login?from=%2Fapi%3Ftimeout%3D32s''/>'
    nearMiss: GET /login?from=%2Fjob
  fix:
  - Give this user or job a kubeconfig, with KUBECONFIG or --kubeconfig.
  next:
  - do: See which cluster, user and plug-in the kubeconfig names.
    run: [kubectl, config, view, --minify]

- id: gcloud-wants-client-certificate
  family: credentials-rejected
  summary: gcloud is set to sign in with a client certificate (container/use_client_certificate), and the cluster gives it none
  culprit: cluster
  wordings:
  - pattern: get-credentials requires edit permission
    source: gcloud
    example: get-credentials requires edit permission on shop-prod
    nearMiss: get-credentials needs a zone
  fix:
  - do: Have it sign in with your Google identity.
    run: [gcloud, config, set, container/use_client_certificate, 'False']
  next:
  - do: See the setting, which CLOUDSDK_CONTAINER_USE_CLIENT_CERTIFICATE can also make.
    run: [gcloud, config, list]

- id: library-token-rejected
  family: credentials-rejected
  summary: 'the API server rejects the client library''s token: usually it has expired and was not refreshed, or the library lacks the kubeconfig''s way to log in'
  depth: mechanism
  wordings:
  - pattern: 'kubernetes(?:_asyncio)?\.client\.\w+\.(?:Api|Unauthorized)Exception: \(401\)|KubernetesClientException.*(?:Message: Unauthorized|Unauthorized! Token may have expired)|io\.kubernetes\.client\.[\w.]*ApiException: Unauthorized|k8s\.Autorest\.HttpOperationException.*status code .Unauthorized|HTTP response body: .*\"kind\": ?\"Status\".*\"reason\": ?\"Unauthorized\"'
    source: the Python, Java and .NET clients
    example:
    - 'kubernetes.client.exceptions.ApiException: (401)'
    - 'io.fabric8.kubernetes.client.KubernetesClientException: Failure executing: GET at: https://10.0.0.1/api/v1/pods. Message: Unauthorized'
    nearMiss: 'kubernetes.client.exceptions.ApiException: (404)'
  account:
    signs:
    - 'unauthori[sz]ed|\b401\b'
    - '(?:python|java|javascript|node|c#|\.net|dotnet|ruby|rust)[ -](?:kubernetes |k8s )?(?:client|sdk|api)|client[- ](?:library|go|node)|fabric8|kube-rs'
    - 'kubectl (?:\w+ )?(?:works?|working|fine)|works? (?:\w+ )?(?:with|in|from|via) kubectl|after .{0,25}(?:minutes|hours?|a while|some time|days)|occasional|intermittent'
    unless:
    - 'registry|imagepull'
    example:
    - 'The Java client gets 401 after about an hour.'
    - 'kubectl works, but the Python client is Unauthorized.'
    nearMiss: 'The Python client lists pods after an hour.'
  fix:
  - Update the library, and have it load the kubeconfig or the mounted token again when that expires, rather than keep a copy.
  next:
  - do: See which cluster, user and plug-in the kubeconfig names.
    run: [kubectl, config, view, --minify]
  - do: See whether kubectl is accepted with the same kubeconfig.
    run: [kubectl, auth, whoami]

- id: library-request-forbidden
  family: rbac-denied
  summary: RBAC gives the client's identity no permission for the request; in a pod that is its ServiceAccount, which by default has no role
  depth: mechanism
  wordings:
  - pattern: 'kubernetes(?:_asyncio)?\.client\.\w+\.(?:Api|Forbidden)Exception: \(403\)|Configured service account doesn.t have access|io\.kubernetes\.client\.[\w.]*ApiException: Forbidden|k8s\.Autorest\.HttpOperationException.*status code .Forbidden'
    source: the Python, Java and .NET clients
    example:
    - 'kubernetes.client.exceptions.ApiException: (403)'
    - 'Message: Forbidden!Configured service account doesn''t have access.'
    nearMiss: 'kubernetes.client.exceptions.ApiException: (409)'
  account:
    signs:
    - '\b403\b|forbidden'
    - 'in.?cluster.?config|(?:call|quer|access|curl)\w* (?:the )?(?:kubernetes |k8s )api.{0,30}(?:from|in|inside) (?:a |the |my )?pod'
    unless:
    - 'system:anonymous|handshake|proxy'
    example: 'With load_incluster_config I get 403.'
    nearMiss: 'With load_incluster_config I get a list.'
  fix:
  - do: Bind a role with just that verb and resource to the pod's ServiceAccount.
    risk: access
  next:
  - Print the body of the response, which names the user, the verb and the resource.
  - do: See what the ServiceAccount may do.
    run: [kubectl, auth, can-i, --list, --as=system:serviceaccount:NAMESPACE:NAME]

- id: library-model-too-strict
  family: program-misconfigured
  summary: 'the Python client''s model demands {field|a field}, which this server leaves out: their versions differ, and the request itself may have succeeded'
  wordings:
  - pattern: 'Invalid value for `(?P<field>conditions|names|event_time|endpoints|sources|stored_versions|drivers)`, must not be `None`'
    source: the Python client
    example: 'ValueError: Invalid value for `conditions`, must not be `None`'
    nearMiss: 'ValueError: Invalid value for `name`, must not be `None`'
  fix:
  - Update the client, or pass _preload_content=False and read the JSON yourself.

- id: request-version-differs
  family: manifest-invalid
  summary: the object's apiVersion, {got|in its body}, is not the one of the client's method or URL, {want|which it is sent to}
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'API version in the data \((?P<got>[^)]*)\) does not match the expected API version \((?P<want>[^)]*)\)'
    source: the API server
    example: 'the API version in the data (apps/v1) does not match the expected API version (v1)'
    nearMiss: 'the API version in the data is expected'
  fix:
  - Call the API class or path of the object's own group and version.

- id: request-lacks-namespace
  family: command-refused
  summary: the client sends a namespaced object with no namespace; unlike kubectl, a library does not assume a default
  wordings:
  - pattern: 'an empty namespace may not be set during creation'
    source: client-go
    example: 'an empty namespace may not be set during creation'
    nearMiss: 'a namespace may be set during creation'
  fix:
  - Set the namespace in the object's metadata, or in the call.

- id: test-binaries-absent
  family: program-misconfigured
  summary: envtest finds no etcd or kube-apiserver binary, as KUBEBUILDER_ASSETS does not point at them
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'fork/exec \S*kubebuilder/bin/(?:etcd|kube-apiserver): no such file or directory|failed to start the controlplane.*exec: "(?:etcd|kube-apiserver)": executable file not found'
    source: controller-runtime
    example: 'failed to start the controlplane. retried 5 times: fork/exec /usr/local/kubebuilder/bin/etcd: no such file or directory'
    nearMiss: 'fork/exec /usr/bin/etcd: permission denied'
  fix:
  - Run the tests with make test, or set KUBEBUILDER_ASSETS to the path that setup-envtest use prints.
