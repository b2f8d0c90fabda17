# PostgreSQL, MySQL and SQL Server, in the words of their drivers.
version: 1

records:
- id: database-driver-too-old
  family: program-misconfigured
  summary: its database driver is too old for the server's authentication method
  effect: lasting
  wordings:
  - pattern: 'ER_NOT_SUPPORTED_AUTH_MODE|does not support authentication protocol|[Pp]lugin ''?caching_sha2_password''? (?:cannot|could not|is not)|authentication method unknown to the client'
    source: MySQL drivers
    example: 'Error: ER_NOT_SUPPORTED_AUTH_MODE: Client does not support authentication protocol requested by server'
    nearMiss: 'Plugin mysql_native_password reported: it is deprecated'
  - pattern: 'SCRAM authentication requires libpq|authentication type 10 is not supported'
    source: PostgreSQL drivers
    example: 'psycopg2.OperationalError: SCRAM authentication requires libpq version 10 or above'
    nearMiss: 'connection authenticated: method=scram-sha-256'
  fix:
  - Update the driver.
  - do: 'Or, until then, give the user the older method: mysql_native_password, or md5 in PostgreSQL.'
    risk: access

- id: database-password-refused
  family: bad-credentials
  summary: 'the password given for {user|its user} differs from the one that the database has, usually as its volume keeps that of an earlier install'
  effect: lasting
  depth: mechanism
  culprit: credentials
  wordings:
  - pattern: 'password authentication failed for user "?(?P<user>[\w.@-]*)|\b28P01\b|no password supplied|SASL authentication failed \(SQLSTATE 08P01\)'
    source: PostgreSQL and its drivers, PgBouncer
    example:
    - 'FATAL: password authentication failed for user "shop"'
    - 'psycopg2.OperationalError: fe_sendauth: no password supplied'
    nearMiss: 'connection authorized: user=shop database=orders'
  - pattern: 'Access denied for user ''(?P<user>[^'']*)''@''[^'']*'' \(using password|ER_ACCESS_DENIED_ERROR|Login failed for user ''(?P<user>[^'']*)'''
    source: MySQL, MariaDB, SQL Server
    example:
    - "Error 1045 (28000): Access denied for user 'shop'@'10.244.1.7' (using password: YES)"
    - Login failed for user 'sa'.
    nearMiss: "Error 1044 (42000): Access denied for user 'shop'@'%' to database 'books'"
  - pattern: '[Aa]ccess denied for user [‘"`]?(?P<user>[\w.-]+)[’"`]?@[‘"`]?[\w.%-]+[’"`]? \(using password:? ?(?i:yes)'
    source: MySQL, as people retype it
    example: 'Access denied for user ‘shop’@‘10.2.0.7’ (using password: YES)'
    nearMiss: Access denied for user shop
  account:
    signs:
    - 'access denied for user|password authentication fail'
    - 'mysql|maria|postgres|database|root'
    unless:
    - 'to database|using password: no'
    explains: [crash, restarted, initialise, not-ready]
    example: MySQL says access denied for user root.
    nearMiss: MySQL admits the user root.
  fix:
  - >-
    Make the password that it is given match the server's. A database keeps the password that its volume was first
    created with, whatever its own Secret says now.
  next:
  - do: See whether the server's claim is older than its Secret, and so from an earlier install.
    run: [kubectl, get, "pvc,secrets"]

- id: database-user-missing
  family: bad-credentials
  summary: 'the database has no user {user|of that name}: the name is wrong, or the role was never created, as the image makes it only on an empty volume'
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: '(?:FATAL|pq|error|28000): +role "(?P<user>[^"]+)" (?:does not exist|is not permitted to log in)'
    source: PostgreSQL
    example: 'FATAL:  role "shop" does not exist'
    nearMiss: 'NOTICE:  role "shop" does not exist, skipping'
  fix:
  - Correct the user's name, or create the role. The image makes POSTGRES_USER only when its volume is empty.
  next:
  - do: See whether the server's claim is older than its Secret, and so from an earlier install.
    run: [kubectl, get, "pvc,secrets"]

- id: database-refuses-host
  family: server-denies-access
  summary: "{culprit|the database} does not admit that user from the pod's address, or not without TLS"
  effect: lasting
  culprit: server
  wordings:
  - pattern: 'no pg_hba\.conf entry for|pg_hba\.conf rejects connection'
    source: PostgreSQL
    example: 'FATAL: no pg_hba.conf entry for host "10.244.1.7", user "shop", database "orders", no encryption'
    nearMiss: Connection matched pg_hba.conf line 100
  - pattern: 'is not allowed to connect to this (?:MySQL|MariaDB) server|ER_HOST_NOT_PRIVILEGED'
    source: MySQL, MariaDB
    example: "ERROR 1130 (HY000): Host '10.244.1.7' is not allowed to connect to this MySQL server"
    nearMiss: Can't connect to MySQL server on 'db'
  fix:
  - 'If the message ends in "no encryption" or "SSL off", first try TLS on the client: sslmode=require.'
  - do: "Or admit that user from the pod network's range: in pg_hba.conf, or in the host part of the MySQL account."
    risk: access

- id: database-blocks-host
  family: server-denies-access
  summary: '{culprit|MySQL} has blocked this address after too many broken connections, such as those of a TCP probe'
  effect: lasting
  culprit: server
  wordings:
  - pattern: 'is blocked because of many connection errors'
    source: MySQL, MariaDB
    example: >-
      ERROR 1129 (HY000): Host '10.244.1.1' is blocked because of many connection errors; unblock with 'mysqladmin
      flush-hosts'
    nearMiss: "Aborted connection 12 to db: 'shop'"
  fix:
  - Run mysqladmin flush-hosts on the server, and stop what opens connections without logging in.

- id: database-right-missing
  family: server-denies-access
  summary: its user in {culprit|the database} lacks a privilege
  effect: lasting
  culprit: server
  wordings:
  - pattern: 'permission denied (?:for (?:table|relation|schema|database|sequence|function|view) |to create (?:extension|database|role))|must be owner of (?:table|relation|database|schema|extension) '
    source: PostgreSQL
    example:
    - 'ERROR: permission denied for schema public (SQLSTATE 42501)'
    - 'psycopg2.errors.InsufficientPrivilege: permission denied for table orders'
    nearMiss: 'open /data/table: permission denied'
  - pattern: '[A-Z]+ command denied to user|Access denied for user ''[^'']*''@''[^'']*'' to database|Access denied; you need \(at least one of\)'
    source: MySQL, MariaDB
    example: "Error 1142 (42000): INSERT command denied to user 'shop'@'10.244.1.7' for table 'orders'"
    nearMiss: "Access denied for user 'shop'@'10.244.1.7' (using password: YES)"
  fix:
  - do: >-
      Grant that user the privilege on the object that the message names, if both are the ones that were meant. From
      PostgreSQL 15, only a database's owner may create in schema public.
    risk: access

- id: database-tls-differs
  family: program-misconfigured
  summary: it and the database disagree on whether to use TLS
  effect: lasting
  wordings:
  - pattern: 'SSL is not enabled on the server|server does not support SSL|server refused TLS connection|SSL connection is required|Connections using insecure transport are prohibited|SSL is required but the server doesn''t support it'
    source: PostgreSQL and MySQL drivers
    example:
    - 'pq: SSL is not enabled on the server'
    - 'ERROR 3159 (HY000): Connections using insecure transport are prohibited while --require_secure_transport=ON.'
    nearMiss: 'SSL connection (protocol: TLSv1.3)'
  fix:
  - 'Turn TLS on at the end that lacks it: the server, or the client''s sslmode or ssl option.'
  - do: Or, if the server offers none and the network is trusted, turn it off in the client.
    risk: access

- id: mysql-public-key-refused
  family: program-misconfigured
  summary: MySQL's caching_sha2_password needs TLS or the server's public key, and it has neither
  effect: lasting
  wordings:
  - pattern: 'Public Key Retrieval is not allowed|Authentication requires secure connection|''cryptography'' package is required for sha256_password'
    source: Connector/J, libmysqlclient, PyMySQL
    example: 'java.sql.SQLNonTransientConnectionException: Public Key Retrieval is not allowed'
    nearMiss: retrieved the public key of the issuer
  fix:
  - >-
    Connect with TLS (sslMode=REQUIRED), or give the client the server's public key. PyMySQL needs the package
    cryptography.

- id: database-missing
  family: server-unprepared
  summary: 'the server has no database {database|of that name}: the name is wrong, or it was never created, as the image makes it only on an empty volume'
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: '(?:FATAL|pq|error|3D000|Error|Exception): +database "(?P<database>[^"]+)" does not exist|Unknown database ''(?P<database>[^'']+)''|Cannot open database "(?P<database>[^"]+)" requested by the login'
    source: PostgreSQL, MySQL, SQL Server
    example:
    - 'FATAL:  database "orders" does not exist'
    - "Error 1049 (42000): Unknown database 'orders'"
    nearMiss: 'NOTICE:  database "orders" does not exist, skipping'
  fix:
  - >-
    Correct the database's name in its settings, or create the database. The server's image makes one only when its
    volume is empty.
  next:
  - do: See whether the server's claim is older than its Secret, and so from an earlier install.
    run: [kubectl, get, "pvc,secrets"]

- id: table-missing
  family: server-unprepared
  summary: 'the database has no table {table|of that name}: a migration has not run, or it is the wrong database'
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: '(?:^|[:\]"`] *)relation "(?P<table>[^"]+)" does not exist(?:$|[^,])|Table ''(?P<table>[^'']+)'' doesn''t exist|no such table: (?P<table>[\w.]+)|Invalid object name ''(?P<table>[^'']+)'''
    source: PostgreSQL, MySQL, SQLite, SQL Server
    example:
    - 'ERROR: relation "orders" does not exist (SQLSTATE 42P01)'
    - "Error 1146 (42S02): Table 'shop.orders' doesn't exist"
    - 'sqlite3.OperationalError: no such table: orders'
    nearMiss:
    - 'NOTICE: relation "orders" does not exist, skipping'
    - 'ERROR: column "total" of relation "orders" does not exist'
  fix:
  - >-
    Run this version's migrations, or check that it is given the right database and schema. If the database has lost its
    tables, check that its data is on a persistent volume.
  next:
  - do: Find the Job or init container that migrates, and read its log.
    run: [kubectl, get, "jobs,pods"]

- id: column-missing
  family: server-unprepared
  summary: "the database has no column {column|of that name}: its version and the schema's differ"
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: 'column "?(?P<column>[\w.]+)"?(?: of relation "[^"]+")? does not exist(?:$|[^,])|Unknown column ''(?P<column>[^'']+)'' in|no such column: (?P<column>[\w.]+)|Invalid column name ''(?P<column>[^'']+)'''
    source: PostgreSQL, MySQL, SQLite, SQL Server
    example:
    - 'psycopg2.errors.UndefinedColumn: column orders.discount does not exist'
    - 'ERROR: column "total" of relation "orders" does not exist'
    - "Error 1054 (42S22): Unknown column 'discount' in 'field list'"
    nearMiss: 'NOTICE: column "total" of relation "orders" does not exist, skipping'
  fix:
  - >-
    If this version is new, run its migration or roll it back. If a migration has just dropped or renamed the column,
    roll out the version that goes with it.
  next:
  - do: Find the Job or init container that migrates, and read its log.
    run: [kubectl, get, "jobs,pods"]

- id: migrations-pending
  family: server-unprepared
  summary: 'the database''s schema is not the one that this version expects: its migrations have not run, or another version''s have'
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: 'Migrations are pending|PendingMigrationError|Schema-validation: missing (?:table|column)|Target database is not up to date|Can''t locate revision identified by|Migration checksum mismatch for'
    source: Rails, Hibernate, Alembic, Flyway
    example:
    - 'ActiveRecord::PendingMigrationError: Migrations are pending.'
    - >-
      org.hibernate.tool.schema.spi.SchemaManagementException: Schema-validation: missing column [discount] in table
      [orders]
    nearMiss: No migrations to apply.
  fix:
  - Run this version's migrations, or go back to the version that fits the schema.
  next:
  - do: Find the Job or init container that migrates, and read its log.
    run: [kubectl, get, "jobs,pods"]

- id: too-many-clients
  family: server-out-of-connections
  summary: '{culprit|the database} has no connections left: its clients'' pools together exceed its limit (max_connections)'
  effect: lasting
  depth: mechanism
  certain: true
  culprit: server
  mayClear: true
  wordings:
  - pattern: 'too many clients already|remaining connection slots are reserved|too many connections for (?:role|database)|no more connections allowed \(max_client_conn\)'
    source: PostgreSQL, PgBouncer
    example: 'FATAL: sorry, too many clients already'
    nearMiss: too many clients are waiting in the lobby
  - pattern: '\b(?:1040|08004)\b.*Too many connections|(?:Error|Exception|ER_CON_COUNT_ERROR): (?:.*(?:: |["'']))?Too many connections|has exceeded the ''max_user_connections''|max number of clients reached'
    source: MySQL, Redis
    example:
    - 'Error 1040: Too many connections'
    - ERR max number of clients reached
    nearMiss:
    - Too many connections from 10.0.0.1 - max is 60
    - 'Error: 421 4.7.0 Too many connections'
  fix:
  - Make replicas times pool size, over all clients, fit its limit; or put a pooler before it.

- id: write-to-replica
  family: writes-reach-replica
  summary: its writes reach a read-only replica, usually as its Service also selects replicas, or it kept its connection across a failover
  effect: lasting
  depth: mechanism
  culprit: server
  wordings:
  - pattern: 'cannot execute [A-Z ]+ in a read-only transaction|running with the --(?:super-)?read-only option'
    source: PostgreSQL, MySQL
    example: 'ERROR: cannot execute INSERT in a read-only transaction (SQLSTATE 25006)'
    nearMiss: database system is ready to accept read-only connections
  - pattern: 'READONLY You can''t write|NotWritablePrimary|not master and slaveOk'
    source: Redis, MongoDB
    example: READONLY You can't write against a read only replica.
    nearMiss: replica is read only by default
  fix:
  - Give it the Service of the primary. After a failover, restart it if it keeps its old connections.

- id: lock-wait-timed-out
  family: server-blocks-query
  summary: another session in {culprit|the database} holds a lock that its queries wait for
  effect: lasting
  depth: mechanism
  culprit: server
  wordings:
  - pattern: 'canceling statement due to lock timeout|could not obtain lock on (?:relation|row)|Lock wait timeout exceeded|Lock request time out period exceeded'
    source: PostgreSQL, MySQL, SQL Server
    example:
    - 'ERROR: canceling statement due to lock timeout (SQLSTATE 55P03)'
    - 'Error 1205 (HY000): Lock wait timeout exceeded; try restarting transaction'
    nearMiss: SET lock_timeout = '5s'
  fix:
  - >-
    Find the session that holds the lock, often a migration or a batch job, and let it finish: pg_blocking_pids in
    PostgreSQL, sys.innodb_lock_waits in MySQL.
  - do: Or end that session, which rolls its transaction back.
    risk: disruption

- id: statement-timed-out
  family: server-blocks-query
  summary: '{culprit|the database} cancels its queries at their time limit: they are slow, or wait for a lock'
  effect: lasting
  depth: mechanism
  culprit: server
  wordings:
  - pattern: 'canceling statement due to statement timeout|maximum statement execution time exceeded|max_statement_time exceeded|operation exceeded time limit'
    source: PostgreSQL, MySQL, MariaDB, MongoDB
    example: 'ERROR: canceling statement due to statement timeout'
    nearMiss: 'ERROR: canceling statement due to user request'
  fix:
  - >-
    See what the server is running (pg_stat_activity, SHOW PROCESSLIST), and whether an index, the timeout or the
    server's CPU limit has changed.

- id: deadlock-detected
  family: server-blocks-query
  summary: its transactions deadlock in the database
  depth: mechanism
  wordings:
  - pattern: '(?:ERROR|pq|error|40P01|DeadlockDetected): +deadlock detected|Deadlock found when trying to get lock'
    source: PostgreSQL, MySQL
    example: 'ERROR: deadlock detected (SQLSTATE 40P01)'
    nearMiss: 'fatal error: all goroutines are asleep - deadlock!'
  fix:
  - >-
    Have it retry the transaction, and take locks in one order. If replicas migrate at the same time, let one Job do
    that.

- id: database-starting
  family: server-not-serving
  summary: '{culprit|the database} is starting, recovering or shutting down'
  depth: mechanism
  culprit: server
  wordings:
  - pattern: 'the database system is (?:starting up|shutting down|in recovery mode|not yet accepting connections)|terminating connection due to administrator command'
    source: PostgreSQL
    example: 'FATAL: the database system is in recovery mode'
    nearMiss: database system is ready to accept connections
  fix:
  - Wait if it has just started. If it keeps recovering, its log says what kills it; often that is its memory limit.
  next:
  - do: Read the server's log, and that of its last run, for why it restarts.
    run: [kubectl, logs, "{culprit}", --previous, --tail=50]

- id: database-disk-full
  family: server-exhausted
  summary: the disk of {culprit|the database} is full
  effect: lasting
  culprit: server
  wordings:
  - pattern: 'could not extend file "[^"]+".*No space left on device|(?:\bpq|PANIC|psycopg\S*|PSQLException|PG::\w+): .*could not (?:write|extend|create|open|close|flush|fsync|copy|rename) .*No space left on device|\bSQLSTATE 53100\b|errors\.DiskFull'
    source: PostgreSQL and its drivers
    example:
    - 'ERROR: could not extend file "base/16384/16402": No space left on device'
    - 'pq: could not write init file: No space left on device'
    nearMiss:
    - 'could not write lock file "postmaster.pid": Permission denied'
    - 'pq: could not resize shared memory segment "/PostgreSQL.1" to 8388608 bytes: No space left on device'
  - pattern: 'The table ''[^'']+'' is full|Got error 28 (?:from storage engine|- ''No space left)|Disk is full writing '''
    source: MySQL
    example: "Error 1114 (HY000): The table 'orders' is full"
    nearMiss: the routing table is full
  fix:
  - >-
    Enlarge the server's volume claim. In PostgreSQL, also look for an inactive replication slot or a failing
    archive_command that keeps WAL; never delete files in pg_wal.

- id: transaction-ids-exhausted
  family: server-exhausted
  summary: '{culprit|PostgreSQL} has stopped writing, to avoid a wraparound of transaction ids'
  effect: lasting
  culprit: server
  wordings:
  - pattern: 'database is not accepting commands .*to avoid wraparound data loss'
    source: PostgreSQL
    example: 'ERROR: database is not accepting commands to avoid wraparound data loss in database "orders"'
    nearMiss: automatic aggressive vacuum to prevent wraparound of table "orders"
  fix:
  - do: >-
      End the old transactions that hold vacuum back, and drop only those replication slots that nothing will read
      again. Then VACUUM that database.
    risk: data-loss

- id: packet-too-large
  family: server-exhausted
  summary: a query is larger than the max_allowed_packet of {culprit|MySQL}
  effect: lasting
  culprit: server
  wordings:
  - pattern: 'packet bigger than ''max_allowed_packet''|Packet for query is too large'
    source: MySQL
    example: "Error 1153 (08S01): Got a packet bigger than 'max_allowed_packet' bytes"
    nearMiss: max_allowed_packet = 64M
  fix:
  - Raise max_allowed_packet on the server, or send less at a time.

- id: pooler-loses-statements
  family: program-misconfigured
  summary: it uses prepared statements through a pooler that gives each transaction another connection
  effect: lasting
  wordings:
  - pattern: 'prepared statement "[^"]+" (?:already exists|does not exist)'
    source: PostgreSQL behind PgBouncer
    example: 'ERROR: prepared statement "S_1" already exists'
    nearMiss: prepared statement "S_1" executed
  fix:
  - Set max_prepared_statements in PgBouncer 1.21 or later, or turn the driver's statement cache off.

- id: database-root-password-unset
  family: variable-missing
  summary: the database's image is given no password for its first user
  effect: fatal
  wordings:
  - pattern: 'Database is uninitialized and (?:superuser )?password (?:option )?is not specified'
    source: the PostgreSQL, MySQL and MariaDB images
    example: 'Error: Database is uninitialized and superuser password is not specified.'
    nearMiss: Database is initialized; skipping
  - pattern: 'You need to specify one of (?:the following as an environment variable|(?:MYSQL|MARIADB)_ROOT_PASSWORD)|You must specify POSTGRES_PASSWORD|_PASSWORD environment variable is empty or not set'
    source: the images of MySQL, MariaDB and PostgreSQL, and Bitnami's
    example: The REDIS_PASSWORD environment variable is empty or not set.
    nearMiss: The REDIS_PASSWORD environment variable is set.
  fix:
  - Set the variable that the message names, such as POSTGRES_PASSWORD or MYSQL_ROOT_PASSWORD, from a Secret.

- id: replica-lost-its-place
  family: stored-data-unusable
  summary: the primary no longer has the log that this replica needs
  effect: lasting
  wordings:
  - pattern: 'requested WAL segment \w+ has already been removed|has purged (?:required )?binary logs|Could not find first log file name in binary log index'
    source: PostgreSQL, MySQL
    example: >-
      FATAL: could not receive data from WAL stream: ERROR: requested WAL segment 000000010000000000000042 has already
      been removed
    nearMiss: started streaming WAL from primary at 0/3000000 on timeline 1
  fix:
  - do: >-
      Clone this replica anew from the primary, once you are sure which is which. Keep more of the log, or use a
      replication slot.
    risk: data-loss

- id: postgres-extension-missing
  family: module-missing
  summary: PostgreSQL's image lacks the extension {name|that is asked for}
  wordings:
  - pattern: 'could not open extension control file "[^"]*/(?P<name>[\w-]+)\.control": No such file or directory|extension "(?P<name>[\w-]+)" is not available'
    source: PostgreSQL
    example: >-
      ERROR: could not open extension control file "/usr/share/extension/vector.control": No such file or directory
    nearMiss: extension "vector" already exists, skipping
  - pattern: 'could not access file "(?:\$libdir/)?(?P<name>[\w.-]+)": No such file or directory'
    source: PostgreSQL
    example: 'FATAL:  could not access file "timescaledb": No such file or directory'
    nearMiss: 'could not access file "/certs/tls.key": No such file or directory'
  fix:
  - Run the server from an image of the same major version that has the extension.

- id: database-setting-unknown
  family: bad-config
  summary: 'this version of the database does not know the setting {name}: it was removed, or is misspelt'
  wordings:
  - pattern: '(?:FATAL|LOG): +unrecognized configuration parameter "(?P<name>[\w.]+)"|(?:ERROR|mysqld|mariadbd)\b.*unknown variable ''(?P<name>[\w.-]+)'
    source: PostgreSQL, MySQL
    example: '[ERROR] [MY-000067] [Server] unknown variable ''query_cache_size=0''.'
    nearMiss: '[Warning] [MY-000067] [Server] unknown variable ''loose-x=0''.'
  fix:
  - Remove or rename it in the configuration or the arguments, and pin the image's tag.

- id: mysql-native-password-off
  family: program-misconfigured
  summary: MySQL 8.4 and later no longer load mysql_native_password, which this account or client uses
  effect: lasting
  wordings:
  - pattern: 'Plugin ''?mysql_native_password''? is not loaded'
    source: MySQL
    example: 'ERROR 1524 (HY000): Plugin ''mysql_native_password'' is not loaded'
    nearMiss: 'Plugin mysql_native_password reported: it is deprecated'
  fix:
  - Move the account to caching_sha2_password. Until then, 8.4 takes --mysql-native-password=ON; 9 does not.

- id: mysql-user-is-root
  family: program-misconfigured
  summary: MYSQL_USER is set to root, which MySQL's image refuses
  effect: fatal
  wordings:
  - pattern: 'MYSQL_PASSWORD are for configuring a regular user'
    source: the MySQL image
    example: MYSQL_USER="root", MYSQL_USER and MYSQL_PASSWORD are for configuring a regular user
    nearMiss: Creating user shop
  fix:
  - Remove MYSQL_USER or name another user; MYSQL_ROOT_PASSWORD is root's.

- id: database-socket-absent
  family: program-misconfigured
  summary: >-
    it finds no database at the local socket: it is given no host or localhost, or the server in its own pod is not up
  depth: mechanism
  wordings:
  - pattern: '(?:\b2002\b.{0,12}|Error: )Can''t connect to local (?:MySQL )?server through socket'
    source: MySQL, MariaDB
    example: 'ERROR 2002 (HY000): Can''t connect to local MySQL server through socket ''/run/mysqld/mysqld.sock'' (2)'
    nearMiss: Can't connect to MySQL server on 'db'
  - pattern: 'connection to server on socket "[^"]+" failed: No such file or directory|connections on Unix domain socket "'
    source: libpq
    example: 'connection to server on socket "/run/postgresql/.s.PGSQL.5432" failed: No such file or directory'
    nearMiss: listening on Unix socket "/run/postgresql/.s.PGSQL.5432"
  fix:
  - If the database is in another pod, give the client its Service's name as the host.
  next:
  - If this is the server's own probe or script, read the server's log for why it has not started.

- id: postgres-process-killed
  family: oom-killed
  summary: a process of PostgreSQL was killed with SIGKILL, mostly for exceeding the memory limit (OOM)
  effect: fatal
  depth: mechanism
  wordings:
  - pattern: 'process \(PID \d+\) was terminated by signal 9\b'
    source: PostgreSQL
    example: 'LOG:  server process (PID 42) was terminated by signal 9: Killed'
    nearMiss: server process (PID 42) was terminated by signal 11
  fix:
  - Raise the memory limit, or lower work_mem, shared_buffers or the number of connections.
  next:
  - do: See its memory limit, and how its last run ended.
    run: [kubectl, describe, "{pod}"]

- id: postgres-dump-too-old
  family: program-misconfigured
  summary: pg_dump is of an older major version than the PostgreSQL server
  effect: fatal
  wordings:
  - pattern: 'aborting because of server version mismatch'
    source: pg_dump
    example: 'pg_dump: error: aborting because of server version mismatch'
    nearMiss: client and server version match
  fix:
  - Run it from an image with the server's major version, or a later one.

- id: replica-settings-lower
  family: program-misconfigured
  summary: this PostgreSQL replica has a lower limit, such as max_connections, than its primary
  effect: fatal
  wordings:
  - pattern: 'is a lower setting than on the (?:master|primary) server|recovery aborted because of insufficient parameter settings'
    source: PostgreSQL
    example: max_connections = 100 is a lower setting than on the primary server, where its value was 200.
    nearMiss: parameter "max_connections" changed to "200"
  fix:
  - Raise it to at least the primary's. Raise replicas first, and lower them last.

- id: pooler-refuses-parameter
  family: program-misconfigured
  summary: PgBouncer refuses the startup parameter {name} that the driver sends
  effect: lasting
  wordings:
  - pattern: '(?i)unsupported startup parameter(?: in options)?: (?P<name>\w+)'
    source: PgBouncer
    example: 'FATAL: unsupported startup parameter: extra_float_digits'
    nearMiss: 'ignoring startup parameter: extra_float_digits'
  fix:
  - Stop sending it or, if it can be done without, add it to PgBouncer's ignore_startup_parameters.

- id: galera-has-no-primary
  family: server-not-serving
  summary: 'this Galera member is in no primary component: its peers are down or unreachable, or none has bootstrapped'
  depth: mechanism
  culprit: server
  wordings:
  - pattern: 'failed to reach primary view|WSREP has not yet prepared node'
    source: Galera
    example: 'WSREP: failed to open gcomm backend connection: 110: failed to reach primary view'
    nearMiss: 'WSREP: Synchronized with group, ready for connections'
  fix:
  - Let the members reach each other on ports 4567, 4568 and 4444.
  - do: Or, if all have stopped, bootstrap from the one with the highest seqno.
    risk: data-loss
  next:
  - do: Read the server's log, which says why.
    run: [kubectl, logs, "{culprit}", --tail=50]

- id: sql-server-password-weak
  family: program-misconfigured
  summary: the password of sa does not meet SQL Server's policy
  effect: fatal
  wordings:
  - pattern: 'Unable to set system administrator password|does not meet SQL Server password policy'
    source: SQL Server
    example: 'ERROR: Unable to set system administrator password'
    nearMiss: The system administrator password has been set
  fix:
  - 'Use eight or more characters, of three of these kinds: capitals, lower case, digits and symbols.'

- id: sql-server-licence-unaccepted
  family: variable-missing
  summary: SQL Server does not start until its licence is accepted with ACCEPT_EULA
  effect: fatal
  certain: true
  wordings:
  - pattern: 'SQL Server End-User License Agreement \(EULA\) must be accepted'
    source: SQL Server
    example: The SQL Server End-User License Agreement (EULA) must be accepted before SQL
    nearMiss: The license terms for this product can be downloaded
  fix:
  - If you accept the licence, set ACCEPT_EULA to Y.

- id: database-password-unsent
  family: bad-credentials
  summary: 'it logs in to MySQL as {user} with no password: the variable or Secret key that should give it is empty or misnamed'
  effect: lasting
  depth: mechanism
  culprit: credentials
  wordings:
  - pattern: 'Access denied for user ''(?P<user>[^'']*)''@''[^'']*'' \(using password: NO\)'
    source: MySQL, MariaDB
    example: 'Access denied for user ''shop''@''10.2.0.7'' (using password: NO)'
    nearMiss: 'Access denied for user ''shop''@''10.2.0.7'' (using password: YES)'
  fix:
  - Give the client or the probe the password, under the name that it reads.
  next:
  - do: See which variables it is given.
    run: [kubectl, describe, "{pod}"]

- id: mysql-connection-dropped
  family: server-not-serving
  summary: its connection to MySQL was closed, usually as it lay idle past a timeout or the server restarted
  depth: symptom
  wordings:
  - pattern: 'MySQL server has gone away|Lost connection to MySQL server during query'
    source: MySQL clients
    example: '(2006, ''MySQL server has gone away'')'
    nearMiss: MySQL server has started
  fix:
  - Have the pool test connections, and recycle them sooner than wait_timeout and any proxy's idle timeout.
  next:
  - do: See whether the server's pod has restarted, and read its log.
    run: [kubectl, get, pods]

- id: password-read-as-host
  family: bad-credentials
  summary: its password has an @ that is not percent-encoded, so part of it is read as the database's host name
  wordings:
  - pattern: 'could not translate host name "[^"@]*@[^"]+" to address'
    source: libpq
    example: 'could not translate host name "x@db" to address: Name or service not known'
    nearMiss: could not translate host name "db" to address
  fix:
  - Percent-encode the password in the URL.

- id: wordpress-lacks-database
  family: dependency-unreachable
  summary: 'WordPress cannot log in to MySQL: usually WORDPRESS_DB_HOST, _USER or _NAME is unset or wrong, or the database''s volume keeps an older password'
  depth: mechanism
  wordings:
  - pattern: '(?i)Error establishing a database connection'
    source: WordPress
    example: Error establishing a database connection
    nearMiss: Established a database connection
  fix:
  - Give WordPress the Service's name, and the user, password and database that MySQL was first set up with.
  next:
  - do: Read MySQL's log for a refused login.
    run: [kubectl, logs, MYSQL_POD]

- id: mysql-dsn-malformed
  family: program-misconfigured
  summary: 'the MySQL connection string (DSN) is malformed: Go''s driver wants user:password@tcp(host:port)/database'
  effect: fatal
  certain: true
  wordings:
  - pattern: '(?:creating storage endpoint: .*)?(?:[Dd]efault addr for network ''[^'']*'' unknown|invalid DSN: (?:missing the slash|network address not terminated|did you forget))'
    source: Go's MySQL driver
    example:
    - 'default addr for network ''db:3306'' unknown'
    - 'invalid DSN: missing the slash separating the database name'
    nearMiss: 'default addr for network ''tcp'' is used'
  fix:
  - 'Wrap the address in tcp(...), and quote the string for the shell.'
