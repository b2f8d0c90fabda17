# What any server may say to its clients. The families here have records in the files of each kind of server.
version: 1

families:
- id: server-unprepared
  mayClear: true
  title: A server lacks the table, database, topic or bucket that a program uses
  meaning: >-
    The server answers, and does not have it. Either the program was given the wrong name, or the migration or set-up
    that makes it has not run, or the program's version and the schema's differ.
  remedy: Run what creates it, correct the name, or go back to the version that fits the schema.

- id: server-denies-access
  title: A server admits a program, and does not allow what it asks
  meaning: The login is good, and the user lacks a right; or the server does not admit that user from that address.
  remedy: Grant the one right that the message names, or connect as the user that was meant.

- id: server-exhausted
  mayClear: true
  title: A server has run out of memory, disk or another resource
  meaning: The server runs, and turns requests away to protect itself. The clients that fail are seldom at fault.
  remedy: Free the resource on the server, or give it more.

- id: server-out-of-connections
  mayClear: true
  title: A database has no connections left
  meaning: >-
    The pools of all its clients together exceed its limit. The client that fails is often not the one that holds them.
  remedy: Make replicas times pool size, over all clients, fit its limit; or put a pooler before it.

- id: server-blocks-query
  title: A database cancels a program's queries
  meaning: >-
    A query waits too long for a lock that another session holds, or runs past its time limit. The session that holds
    the lock is often a migration, a batch job or a transaction that was left open.
  remedy: Find the session that blocks it, or what made the query slow.
  mayClear: true

- id: server-not-serving
  title: A server takes connections, and cannot serve yet or any more
  meaning: It is starting, recovering or shutting down, or its cluster has no leader or too few members.
  remedy: Wait if it has just started. Otherwise look at the server's own pods and log.
  mayClear: true

records:
- id: file-descriptors-exhausted
  family: program-misconfigured
  summary: 'it has reached its limit on open files (ulimit nofile): the limit is too low, or it leaks file descriptors'
  effect: lasting
  wordings:
  - pattern: '(?i)\b(?:accept4?|socket|dial (?:tcp|udp)|pipe2?|open|opendir)\b.*too many open files|\bEMFILE\b|\[Errno 24\]|(?:IO|Socket|FileNotFound|FileSystem)Exception: .*Too many open files'
    source: libc, Go, nginx, Node, Python, Java
    example:
    - 'http: Accept error: accept tcp [::]:8080: accept4: too many open files; retrying in 1s'
    - '[crit] 31#31: accept4() failed (24: Too many open files)'
    - "OSError: [Errno 24] Too many open files: '/srv/a.csv'"
    nearMiss:
    - 'failed to create fsnotify watcher: too many open files'
    - Increased maximum number of open files to 10032
  fix:
  - >-
    Find what leaks connections or files. If the load is real, raise the limit with ulimit -n in the entry point, or
    with LimitNOFILE in the unit of the node's runtime.
  next:
  - do: See the limit of its first process.
    run: [kubectl, exec, "{pod}", "--", grep, "open files", /proc/1/limits]

- id: pool-exhausted
  family: server-blocks-query
  summary: 'its own pool has no free connection: queries are slow or blocked, or it leaks connections'
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: 'Connection is not available, request timed out after|QueuePool limit of size \d+ overflow \d+ reached|Timeout acquiring a connection\. The pool is probably full'
    source: HikariCP, SQLAlchemy, Knex
    example:
    - >-
      java.sql.SQLTransientConnectionException: HikariPool-1 - Connection is not available, request timed out after
      30000ms.
    - 'sqlalchemy.exc.TimeoutError: QueuePool limit of size 5 overflow 10 reached, connection timed out, timeout 30.00'
    nearMiss: HikariPool-1 - Start completed.
  - pattern: 'could not obtain a connection from the pool within|Timed out fetching a new connection from the connection pool|timeout period elapsed prior to obtaining a connection from the pool|connection pool has been exhausted|redis: connection pool timeout'
    source: Active Record, Prisma, ADO.NET, Npgsql, go-redis
    example: 'ActiveRecord::ConnectionTimeoutError: could not obtain a connection from the pool within 5.000 seconds'
    nearMiss: obtained a connection from the pool
  fix:
  - >-
    Look for slow or blocked queries on the server, and for connections that the program does not give back. Enlarge the
    pool only if the server has room.

- id: tls-sent-to-plain-port
  family: program-misconfigured
  summary: 'it speaks TLS (https) to a port that answers in plain text: the scheme or port is wrong, or TLS is off on the server'
  effect: lasting
  wordings:
  - pattern: '(?i)wrong[ _]version[ _]number|first record does not look like a TLS handshake|Unsupported or unrecognized SSL message|not an SSL/TLS record'
    source: OpenSSL, Go, Java, Netty
    example:
    - 'ssl.SSLError: [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:1007)'
    - 'tls: first record does not look like a TLS handshake'
    nearMiss: unsupported version number 3 in the manifest
  fix:
  - Use the server's TLS port.
  - do: >-
      Or, if it has none, use the plain scheme, which is not encrypted: http, redis or amqp in place of https, rediss or
      amqps.
    risk: access

- id: keycloak-lacks-tls
  family: program-misconfigured
  summary: Keycloak in production mode has no TLS certificate, and plain HTTP is not enabled
  effect: fatal
  wordings:
  - pattern: 'Key material not provided to setup HTTPS'
    source: Keycloak
    example: 'ERROR: Key material not provided to setup HTTPS.'
    nearMiss: 'Listening on: https://0.0.0.0:8443'
  fix:
  - Give it a certificate or, behind a proxy that ends TLS, set KC_HTTP_ENABLED=true and KC_PROXY_HEADERS.

- id: keycloak-hostname-unset
  family: program-misconfigured
  summary: Keycloak in production mode is given no hostname
  effect: fatal
  wordings:
  - pattern: 'either configure hostname, or set hostname-strict|Strict hostname resolution configured but no hostname'
    source: Keycloak
    example: 'ERROR: hostname is not configured; either configure hostname, or set hostname-strict to false'
    nearMiss: 'Hostname settings: Strict HTTPS: true'
  fix:
  - Set KC_HOSTNAME to its public address.

- id: oidc-redirect-unregistered
  family: program-misconfigured
  summary: the redirect URI that it sends is not registered for its client at the identity provider
  wordings:
  - pattern: 'Invalid parameter: redirect_uri|error="?invalid_redirect_uri|Unregistered redirect_uri|redirect_uri_mismatch'
    source: Keycloak, Dex, Google
    example: 'Invalid parameter: redirect_uri'
    nearMiss: GET /auth?redirect_uri=x
  fix:
  - Set its external URL, with https if a proxy ends TLS, and register exactly that callback.

- id: oidc-issuer-differs
  family: program-misconfigured
  summary: its OIDC issuer URL differs from the one that the provider calls itself
  wordings:
  - pattern: 'did not match the issuer (?:URL )?returned by provider|id token issued by a different provider'
    source: go-oidc
    example: 'oidc: issuer did not match the issuer returned by provider, expected "a" got "b"'
    nearMiss: using the issuer returned by provider
  fix:
  - 'Use the provider''s own issuer to the letter: scheme, host and trailing slash, and not its Service''s name.'

- id: cookie-secret-wrong-length
  family: bad-config
  summary: oauth2-proxy's cookie secret is not 16, 24 or 32 bytes long
  effect: fatal
  wordings:
  - pattern: 'cookie_secret must be 16, 24, or 32 bytes'
    source: oauth2-proxy
    example: cookie_secret must be 16, 24, or 32 bytes to create an AES cipher, but is 44 bytes
    nearMiss: cookie_secret is set
  fix:
  - Generate 32 random bytes in URL-safe base64, with no line break at the end.

- id: minio-credentials-short
  family: program-misconfigured
  summary: 'MinIO''s root user or password is too short: they need 3 and 8 characters'
  effect: fatal
  wordings:
  - pattern: 'Access key length should be at least 3|MINIO_ROOT_USER length should be at least 3'
    source: MinIO
    example: Access key length should be at least 3, and secret key length at least 8 characters
    nearMiss: Access key is valid
  fix:
  - Set longer ones in its Secret.

- id: chart-refuses-other-images
  family: helm-operation-refused
  summary: the Bitnami chart refuses images from another registry or repository unless allowInsecureImages is set
  certain: true
  wordings:
  - pattern: 'containers have been substituted for unrecognized'
    source: Bitnami's charts
    example: 'ERROR: Original containers have been substituted for unrecognized ones.'
    nearMiss: 'SECURITY WARNING: Original containers have been substituted. This Helm chart'
  fix:
  - do: If you trust those images, set global.security.allowInsecureImages to true.
    risk: access

- id: jenkins-plugins-conflict
  family: program-misconfigured
  summary: Jenkins's plugins need newer versions of each other, or of Jenkins, than those that are pinned
  effect: fatal
  wordings:
  - pattern: 'is an older version defined on the top level|requires a greater version of Jenkins|Jenkins \([\d.]+\) or higher required'
    source: Jenkins, its plugin installer
    example: Plugin git:5.2 depends on credentials:2.6, but there is an older version defined on the top level
    nearMiss: Jenkins is fully up and running
  fix:
  - Raise the image and the pinned plugins together, or set the chart's installLatestPlugins to false.

- id: jenkins-agent-port-unreached
  family: dependency-unreachable
  summary: the Jenkins agent cannot reach the controller's agent port, {port}
  depth: mechanism
  wordings:
  - pattern: 'provided port:(?P<port>\d+) is not reachable'
    source: Jenkins agents
    example: http://jenkins:8080/ provided port:50000 is not reachable
    nearMiss: 'Agent port: 50000'
  fix:
  - Set the cloud's Jenkins tunnel to the agent Service and its port, or connect by WebSocket.

- id: jenkins-step-never-starts
  family: program-misconfigured
  summary: 'Jenkins''s sh step cannot start in the container: it has no shell, or another user id than the agent''s'
  depth: mechanism
  wordings:
  - pattern: 'process apparently never started in'
    source: Jenkins
    example: process apparently never started in /home/jenkins/agent/workspace/a@tmp/durable-1
    nearMiss: process started in /home/jenkins
  fix:
  - Give all the pod's containers one runAsUser and one workingDir, and use an image with sh.

- id: runner-token-refused
  family: bad-credentials
  summary: >-
    GitLab refuses the runner's token: it is wrong, revoked, or a registration token where those are turned off
  wordings:
  - pattern: 'Registering runner\.\.\. (?:forbidden|failed.*status=(?:40[13]|410))|Verifying runner\.\.\. is (?:removed|not valid)|Checking for jobs\.\.\. forbidden'
    source: GitLab Runner
    example: 'ERROR: Registering runner... forbidden (check registration token)'
    nearMiss: Registering runner... succeeded
  fix:
  - Create the runner in GitLab, and put its authentication token in the runner's Secret.

- id: docker-service-unreached
  family: program-misconfigured
  summary: >-
    no Docker daemon answers at {address}: the dind container is not up or not privileged, or serves only TLS on 2376
  wordings:
  - pattern: 'Cannot connect to the Docker daemon at (?P<address>tcp://(?:docker|localhost):237[56])'
    source: Docker
    example: Cannot connect to the Docker daemon at tcp://docker:2375. Is the docker daemon running?
    nearMiss: Cannot connect to the Docker daemon at unix:///var/run/docker.sock.
  fix:
  - Wait for the daemon before the first command, and make DOCKER_HOST and DOCKER_TLS_CERTDIR agree.
  next:
  - Read the dind container's log.

- id: airflow-secret-keys-differ
  family: program-misconfigured
  summary: Airflow's components have different secret_key values, or clocks, so workers refuse to serve logs
  wordings:
  - pattern: 'make sure that all your Airflow components'
    source: Airflow
    example: '!!!! Please make sure that all your Airflow components have the same ''secret_key'''
    nearMiss: all Airflow components are up
  fix:
  - Give all of them one fixed key from a Secret; the chart otherwise makes a new one at each upgrade.

- id: fernet-key-differs
  family: program-misconfigured
  summary: its Fernet key is not the one that the stored data was encrypted with
  wordings:
  - pattern: 'cryptography\.fernet\.InvalidToken'
    source: Airflow, other programs in Python
    example: cryptography.fernet.InvalidToken
    nearMiss: import cryptography.fernet
  fix:
  - Put the earlier key back, in a Secret of your own that an upgrade does not regenerate.

- id: grpc-message-too-large
  family: server-exhausted
  summary: a gRPC message is larger than its receiver or sender allows
  depth: mechanism
  wordings:
  - pattern: '(?:[Rr]eceived|trying to send) message larger than max'
    source: gRPC
    example: 'rpc error: code = ResourceExhausted desc = grpc: received message larger than max (5000000 vs. 4194304)'
    nearMiss: received message of 4194304 bytes
  fix:
  - Send less at a time, or raise the maximum message size at both ends.

- id: keycloak-option-refused
  family: program-misconfigured
  summary: 'this version of Keycloak does not accept the option {option}, which was removed or belongs to a feature that is disabled'
  effect: fatal
  wordings:
  - pattern: 'Disabled option: ''(?P<option>--[\w-]+)'''
    source: Keycloak
    example: 'Disabled option: ''--log-file-output''. Available only when File log handler is activated'
    nearMiss: 'Enabled option: ''--log'''
  - pattern: 'Unknown option: ''(?P<option>--(?:proxy|auto-build|hostname-[\w-]+))'''
    source: Keycloak
    example: 'Unknown option: ''--auto-build'''
    nearMiss: 'Unknown option: ''--colour'''
  fix:
  - 'Take it out of the command or the chart''s values; the upgrading guide names what replaces it.'

- id: keycloak-build-outdated
  family: program-misconfigured
  summary: 'Keycloak is started with --optimized, and its image was not built with these build-time options, such as the database'
  wordings:
  - pattern: 'build time options have values that differ from what is persisted|--optimized'' flag was used for first ever server start'
    source: Keycloak
    example: 'The following build time options have values that differ from what is persisted - the new values will NOT be used until another build is run: kc.db'
    nearMiss: 'The build time options are persisted'
  fix:
  - 'Drop --optimized, or run kc.sh build with those options in the image.'
