# Vault, External Secrets, Sealed Secrets and SOPS.
version: 1

records:
- id: vault-login-refused
  family: resource-not-ready
  summary: 'Vault refuses its login: usually the auth method''s role, mount path or token reviewer does not match this ServiceAccount and cluster'
  wordings:
  - pattern: '(?:Kubernetes|app role|IAM) auth: Error making|auth/[\w-]+/login.*Code: 40[03]'
    source: Vault's clients
    example: 'unable to log in to auth method: unable to log in with Kubernetes auth: Error making API request.'
    nearMiss:
    - unable to log in to the registry
    - 'unable to log in with Kubernetes auth: Put "https://vault:8200/v1/auth/kubernetes/login": context deadline exceeded'
  account:
    signs:
    - '\bvault\b'
    - 'permission denied|\b403\b'
    - 'kubernetes auth|auth/kubernetes|secretproviderclass|csi.provider|vault.agent|injector|secretstore'
    unless:
    - 'key ?vault|mkdir|chown|/vault/(?:data|file|logs)|open /'
    explains: [creating, initialise]
    example: 'The Vault agent gets permission denied with Kubernetes auth.'
    nearMiss: 'The Vault agent logs in with Kubernetes auth.'
  fix:
  - >-
    Check that Vault's Kubernetes auth is configured for this cluster, and that the role is bound to this ServiceAccount
    and namespace. If the code is 500 or 503, look at Vault itself, which may be sealed.
  next:
  - do: Compare the role's bound names, namespaces and audience with the pod's, and read Vault's own log.
    run: [vault, read, auth/kubernetes/role/ROLE]

- id: sealed-for-another
  family: resource-not-ready
  summary: 'none of the controller''s keys decrypts the SealedSecret: usually it was sealed with another key, or for another name or namespace'
  wordings:
  - pattern: 'no key could decrypt secret'
    source: Sealed Secrets
    example: 'Failed to unseal: no key could decrypt secret (password)'
    nearMiss: SealedSecret unsealed successfully
  account:
    signs:
    - 'sealed.?secret|kubeseal'
    - '(?:n[o''’]?t|unable to|fail\w* to|no key (?:could|can)) (?:be )?(?:decrypt|unseal)'
    example: 'The sealed secret cannot be decrypted in the new cluster.'
    nearMiss: 'The sealed secret is decrypted in the new cluster.'
  fix:
  - Seal it again with this cluster's certificate, under this name and namespace.
  next:
  - do: See which keys the controller has. It adds one every 30 days, and reads restored ones as it starts.
    run: [kubectl, get, secrets, -A, -l, sealedsecrets.bitnami.com/sealed-secrets-key]

- id: secret-has-another-owner
  family: resource-not-ready
  summary: a Secret of that name already exists, made by hand or by another resource, and the controller does not overwrite one that it does not own
  certain: true
  wordings:
  - pattern: 'already exists and is not managed by SealedSecret|is owned by another ExternalSecret'
    source: Sealed Secrets, External Secrets
    example: Resource "db" already exists and is not managed by SealedSecret
    nearMiss: secrets "db" already exists
  fix:
  - 'Let one resource write that Secret: choose another name.'
  - do: Or remove the other owner. The Secret is deleted with it, so keep a copy.
    risk: data-loss

- id: provider-lacks-secret
  family: resource-not-ready
  summary: 'the provider has no such secret or property: the remote key''s name or path is wrong, or the store points at another region or account'
  wordings:
  - pattern: '(?:spec\.data|retrieving secret|get secret data).*(?:Secret does not exist|ResourceNotFoundException|SecretNotFound|cannot find secret data|does not exist in secret)'
    source: External Secrets
    example: 'error processing spec.data[0] (key: shop/db), err: Secret does not exist'
    nearMiss: could not get secret data from provider
  fix:
  - Correct remoteRef's key and property, or create the secret at the provider.

- id: sops-key-missing
  family: resource-not-ready
  summary: it cannot decrypt a SOPS file, as it is given no key that the file was encrypted for
  wordings:
  - pattern: '(?i)(?:cannot|failed to) get (?:the )?(?:sops )?data key|error getting data key|is SOPS encrypted'
    source: Flux, SOPS
    example: "decryption failed for 'db': cannot get sops data key"
    nearMiss: cannot get data for key "db"
  fix:
  - >-
    Give spec.decryption the Secret with the private key that the file was encrypted for. For a key in a KMS, see that
    it reaches that and may decrypt.

- id: vault-not-initialised
  family: program-misconfigured
  summary: Vault is not initialised, or has not joined its cluster, and so stays sealed
  effect: lasting
  wordings:
  - pattern: 'security barrier not initialized|seal configuration missing, not initialized|Vault is not initialized|stored unseal keys are supported, but none were found'
    source: Vault
    example: 'core: seal configuration missing, not initialized'
    nearMiss: 'core: seal configuration loaded'
  fix:
  - >-
    If it had data, check that its storage is still the same before anything else. A further Raft member joins the
    first, and is not initialised itself.
  - Or, if it is all new, run `vault operator init` on one pod, keep the keys safe, and unseal it.

- id: vault-role-unbound
  family: bad-credentials
  summary: Vault's role is not bound to this ServiceAccount or its namespace
  wordings:
  - pattern: 'service account name not authorized|(?:\* |Errors:.*)namespace not authorized'
    source: Vault's Kubernetes auth
    example: 'Code: 403. Errors: * service account name not authorized'
    nearMiss: 'service account name: shop'
  fix:
  - do: >-
      Run the pod as the ServiceAccount that was meant, or add it to the role's bound_service_account_names and
      bound_service_account_namespaces.
    risk: access

- id: vault-role-missing
  family: bad-credentials
  summary: Vault's auth method has no role {role}
  wordings:
  - pattern: '(?:\* |Errors:.*)invalid role name "(?P<role>[^"]+)"'
    source: Vault's Kubernetes auth
    example: 'Code: 400. Errors: * invalid role name "shop"'
    nearMiss: invalid role name in the form
  fix:
  - Correct the role's name or the auth mount's path, or create the role.

- id: vault-issuer-differs
  family: bad-credentials
  summary: Vault's Kubernetes auth expects another issuer (iss) than the cluster's tokens have since 1.21
  wordings:
  - pattern: 'claim "iss" is invalid'
    source: Vault
    example: 'Code: 500. Errors: * claim "iss" is invalid'
    nearMiss: claim "iss" is valid
  fix:
  - Set issuer in the auth method's configuration to the cluster's.
  - do: Or set disable_iss_validation, the default from Vault 1.9, which leaves that check to the API server.
    risk: access

- id: vault-path-lacks-data
  family: program-misconfigured
  summary: it reads a KV version 2 secret in Vault without data/ in the path
  wordings:
  - pattern: 'Invalid path for a versioned K/V secrets engine'
    source: Vault
    example: Invalid path for a versioned K/V secrets engine.
    nearMiss: Enabled the kv secrets engine
  fix:
  - Put data/ after the mount's name, in the path and in the policy.

- id: vault-has-no-leader
  family: server-not-serving
  summary: '{culprit|Vault} has no active node: too few members are unsealed and in touch to elect a leader'
  depth: mechanism
  culprit: server
  wordings:
  - pattern: 'local node not active but active cluster node not found'
    source: Vault
    example: '* local node not active but active cluster node not found'
    nearMiss: 'core: acquired lock, enabling active operation'
  fix:
  - Unseal most of its members, and let them reach each other on port 8201.
  next:
  - do: See whether each member is unsealed and has joined.
    run: [kubectl, exec, POD, "--", vault, status]

- id: sops-file-not-decrypted
  family: manifest-invalid
  summary: a SOPS file is applied still encrypted, as nothing is set up to decrypt it first
  culprit: object
  object: Manifest/
  wordings:
  - pattern: '\.sops: field not declared in schema.*|(?:strict decoding error: |ValidationError\(\w+\): )unknown field "sops".*|failed to create typed patch object.*\.sops: field not declared'
    source: the API server, kubectl
    example: 'failed to create typed patch object (shop/db; /v1, Kind=Secret): .sops: field not declared in schema'
    nearMiss: '.spec: field is declared in schema'
  fix:
  - In Flux, set spec.decryption on each Kustomization that includes the file. Elsewhere, decrypt it with sops before it is applied.
