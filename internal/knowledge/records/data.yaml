# What a program finds on its volume.
version: 1

families:
- id: stored-data-unusable
  title: A program refuses the data that it finds
  meaning: >-
    Its volume or database is locked, corrupt, not empty, no longer mounted, or from another version or cluster.
    Restarts do not change that.
  remedy: Copy the data first, then repair it or match the program to it.

records:
- id: data-directory-not-empty
  family: stored-data-unusable
  summary: its data directory is not empty, usually as the root of a volume holds lost+found, or a first start that failed left files
  wordings:
  - pattern: 'directory \S+ exists but is not empty|--initialize specified but the data directory has files|lost\+found.*not in the form of topic-partition'
    source: PostgreSQL, MySQL, Kafka
    example:
    - 'initdb: error: directory "/var/lib/postgresql/data" exists but is not empty'
    - '[ERROR] [MY-010457] [Server] --initialize specified but the data directory has files in it. Aborting.'
    nearMiss: ERROR output folder exists but is not empty
  account:
    signs:
    - '(?:non-?empty|not empty) (?:data\w*|db) ?dir|(?:data\w*|db) ?dir\w*.{0,20}(?:not empty|has files)'
    - 'postgres|mysql|maria|initdb'
    explains: [crash, restarted, initialise]
    example: MySQL finds its data dir not empty.
    nearMiss: MySQL has a data dir.
  fix:
  - >-
    If it holds only lost+found, use a subdirectory: mount the volume with a subPath or, for PostgreSQL, set PGDATA
    below the mount.
  - If it holds a database, point the program at that; in a new subdirectory it would start empty.

- id: data-of-another-version
  family: stored-data-unusable
  summary: the data on its volume was written by another version, as when the image is upgraded and the incompatible data is not migrated
  wordings:
  - pattern: 'database files are incompatible with server|data directory was initialized by PostgreSQL version|Invalid MySQL server (?:down|up)grade'
    source: PostgreSQL, MySQL
    example: 'FATAL:  database files are incompatible with server'
    nearMiss: PostgreSQL Database directory appears to contain a database; Skipping initialization
  - pattern: '(?:Invalid|Wrong) (?:featureCompatibilityVersion|mongod version)|Can''t handle RDB format version|cannot (?:downgrade|upgrade) a node from version'
    source: MongoDB, Redis, Elasticsearch
    example:
    - "# Can't handle RDB format version 12"
    - 'java.lang.IllegalStateException: cannot downgrade a node from version [8.13.0] to version [8.11.1]'
    nearMiss: Loading RDB produced by version 7.2.4
  - pattern: '(?i)files (?:are )?incompatible with (?:the )?server|which is not compatible with this version \d|Upgrade after a crash is not supported|Unsupported redo log format|IndexFormatToo(?:Old|New)Exception|too recent to start up on the existing data files'
    source: PostgreSQL, MySQL, MariaDB, Lucene, MongoDB
    example:
    - 'FATAL: data files incompatible with server'
    - 'InnoDB: Upgrade after a crash is not supported. The redo log was created with MariaDB 10.4.8.'
    nearMiss: the files are compatible with the server
  account:
    signs:
    - '(?:data|files?|volume|pvc).{0,30}(?:incompatible with|(?:created|initiali[sz]ed|written) (?:by|with) (?:an? |the )?(?:old|previous|earlier|newer))|major (?:version )?upgrade.{0,40}(?:crash|fail|(?:n[o''’]t|never) start)'
    - 'postgres|mysql|mariadb|mongo|elastic'
    explains: [crash, restarted, initialise]
    example: The volume was created by an older Postgres, and the pod crashes.
    nearMiss: The Postgres volume is large.
  fix:
  - Go back to the image that wrote the data and pin its tag; then upgrade by the program's own procedure.

- id: data-corrupt
  family: stored-data-unusable
  summary: the data on its volume is corrupt, as after a power loss or an unclean stop
  wordings:
  - pattern: 'could not locate a valid checkpoint record|Bad file format reading the append only file|database disk image is malformed|Database page corruption'
    source: PostgreSQL, Redis, SQLite, MySQL
    example: 'PANIC:  could not locate a valid checkpoint record'
    nearMiss: 'LOG:  checkpoint complete: wrote 3 buffers'
  - pattern: 'wal: crc mismatch|failed to recover v3 backend from snapshot|recovering backend from snapshot error|CorruptIndexException|opening storage failed: .*(?:corrupt|invalid (?:magic|checksum))'
    source: etcd, Lucene, Prometheus
    example: 'panic: failed to recover v3 backend from snapshot'
    nearMiss: recovered v3 backend from snapshot
  - pattern: 'freepages: failed to get all reachable pages'
    source: bbolt, in etcd and containerd
    example: 'panic: freepages: failed to get all reachable pages (page 190: multiple references)'
    nearMiss: 'freepages: 12'
  - pattern: 'Bad magic header in tc log|WT_TRY_SALVAGE|Short read or OOM loading DB'
    source: MariaDB, MongoDB, Redis
    example: '[ERROR] Bad magic header in tc log'
    nearMiss: Recovering after a crash using tc.log
  - pattern: 'could not locate required checkpoint record|invalid page in block \d+ of relation|corrupted cluster config file|Unable to load database on disk|WiredTiger metadata corruption detected|Missing MLOG_CHECKPOINT'
    source: PostgreSQL, Redis, ZooKeeper, MongoDB, MySQL
    example: 'Unrecoverable error: corrupted cluster config file.'
    nearMiss: loaded the cluster config file
  account:
    signs:
    - '(?:database|data files?|\baof\b|\bwal\b|innodb|wiredtiger)\b.{0,25}corrupt|corrupt\w* (?:database|aof|wal)\b'
    - 'power|reboot|outage|unclean|killed'
    - 'postgres|mysql|maria|mongo|redis|kafka'
    explains: [crash, restarted, initialise]
    example: After a power cut the MySQL database is corrupt.
    nearMiss: MySQL came back after the power cut.
  fix:
  - do: >-
      Copy the volume first. Then rebuild this member from a healthy one, restore a backup, or run the program's repair
      tool.
    risk: data-loss

- id: data-locked
  family: stored-data-unusable
  summary: another process holds the lock on its data, usually an old pod or a second replica on the same volume
  wordings:
  - pattern: 'lock DB directory: resource temporarily unavailable|Unable to lock \S*ibdata1|DBPathInUse|failed to obtain node locks'
    source: Prometheus, MySQL, MongoDB, Elasticsearch
    example: 'opening storage failed: lock DB directory: resource temporarily unavailable'
    nearMiss: 'accept: resource temporarily unavailable'
  - pattern: 'Failed to acquire lock on file \.lock|Can''t lock aria control file|LOCK: (?:Resource temporarily unavailable|already held)'
    source: Kafka, MariaDB, LevelDB, RocksDB
    example: 'org.apache.kafka.common.KafkaException: Failed to acquire lock on file .lock in /var/lib/kafka/data.'
    nearMiss: Failed to acquire lock on order 12
  - pattern: 'Unable to (?:create/open the )?lock (?:the lock )?file: \S*mongod\.lock|Another mongod instance is already running|Check that you do not already have another mysqld process|Sorry, the cluster configuration file \S+ is already used'
    source: MongoDB, MySQL, Redis
    example: Another mongod instance is already running on the /data/db directory
    nearMiss: mongod is running
  account:
    signs:
    - '(?:data|log|db|storage) dir\w*.{0,40}(?:already |is )locked|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:acquire|obtain|get) (?:\w+ ){0,2}lock on .{0,20}(?:data|dir|file)'
    - '\bpods?\b|replica|\bpvc\b|volume'
    unless:
    - 'permission denied'
    explains: [crash, restarted, initialise]
    example: The pod says that its data directory is locked.
    nearMiss: The pod has a data directory.
  fix:
  - >-
    Let one pod at a time use the volume: one replica with the Recreate strategy, or a StatefulSet with a claim for
    each.

- id: data-of-another-cluster
  family: stored-data-unusable
  summary: its volume keeps the data and id of an earlier cluster, which do not match those of the cluster that it now joins
  wordings:
  - pattern: 'InconsistentClusterIdException|Invalid cluster\.id in|member \w+ has already been bootstrapped|different cluster uuid|Incompatible clusterIDs'
    source: Kafka, etcd, Elasticsearch, HDFS
    example: "kafka.common.InconsistentClusterIdException: The Cluster ID a doesn't match stored clusterId Some(b)"
    nearMiss: Cluster ID = 5L6g3nShT-eMCtK--X86sw
  - pattern: 'database system identifier differs between the primary and standby|system ID mismatch, node \S+ belongs to a different cluster'
    source: PostgreSQL, Patroni
    example: 'CRITICAL: system ID mismatch, node db-0 belongs to a different cluster: 71 != 72'
    nearMiss: 'Database system identifier: 71'
  - pattern: 'is not empty\. Either the node already knows other nodes'
    source: redis-cli
    example: '[ERR] Node 10.244.1.7:6379 is not empty. Either the node already knows other nodes'
    nearMiss: The queue is not empty.
  fix:
  - Restore the old cluster's id; claims outlive an uninstall.
  - do: Or, if the data can be spared, delete this member's claim.
    risk: data-loss

- id: member-was-not-last
  family: stored-data-unusable
  summary: all Galera members stopped, and this one was not the last to, so it is not safe to bootstrap from
  wordings:
  - pattern: 'may not be safe to bootstrap the cluster'
    source: Galera
    example: '[ERROR] WSREP: It may not be safe to bootstrap the cluster from this node.'
    nearMiss: 'safe_to_bootstrap: 1'
  fix:
  - do: >-
      Find the member with the latest data, and bootstrap from it: safe_to_bootstrap in grastate.dat.
    risk: data-loss

- id: migration-interrupted
  family: stored-data-unusable
  summary: an interrupted migration has left the database locked or dirty
  effect: lasting
  wordings:
  - pattern: 'Could not acquire change log lock|Dirty database version \d+|Migration table is already locked|contains a failed migration|Detected failed migration to version|found failed migrations in the target database'
    source: Liquibase, golang-migrate, Knex, Flyway, Prisma
    example:
    - 'error: Dirty database version 42. Fix and force version.'
    - 'liquibase.exception.LockException: Could not acquire change log lock.'
    nearMiss: Successfully acquired change log lock
  fix:
  - do: Make sure that no migration runs, check what the last one applied, and clear its mark with the migration tool.
    risk: data-loss

- id: mount-broken
  family: stored-data-unusable
  summary: the mount of its volume is stale or broken, as after the NFS or SMB server or the FUSE driver restarted
  wordings:
  - pattern: '(?i)stale (?:NFS )?file handle|[\s''"]/\w\S*: transport endpoint is not connected'
    source: NFS, FUSE
    example: 'ls: cannot access ''/data'': Transport endpoint is not connected'
    nearMiss: 'shutdown: transport endpoint is not connected'
  - pattern: '/globalmount: file exists|(?:director|cannot access)\w* .*: Host is down'
    source: the kubelet, of a dead mount; an SMB share
    example: 'mkdir /var/lib/kubelet/plugins/csi/pv/pvc-1/globalmount: file exists'
    nearMiss: mounted /globalmount
  - pattern: '(?i)(?:socket|transport) (?:endpoint )?(?:is )?not connected.{0,60}(?:fuse|s3fs|rclone|gluster)|(?:fuse|s3fs|rclone|gluster|mountpoint).{0,80}transport endpoint is not connected'
    source: FUSE file systems
    example: 's3fs: unable to access MOUNTPOINT /mnt/bucket: Transport endpoint is not connected'
    nearMiss: 's3fs: mounted data'
  - pattern: 'while creating mount source path \S+ mkdir \S+ file exists'
    source: Docker, of a dead mount on the host
    example: 'error while creating mount source path ''/mnt/bucket'': mkdir /mnt/bucket: file exists'
    nearMiss: 'error while creating mount source path ''/mnt/bucket'': mkdir /mnt/bucket: read-only file system'
  fix:
  - do: Delete the pod, so that the volume is mounted anew; a restart of the container keeps the dead mount. A restart of the share's server or of a FUSE driver does this.
    risk: disruption
  - do: If the dead mount is a host path, unmount it on the node first.
    risk: disruption

- id: sqlite-locked
  family: stored-data-unusable
  summary: its SQLite database is locked, as happens on a network share such as NFS or SMB, or with two writers
  wordings:
  - pattern: '(?i:sqlite).*database is locked'
    source: SQLite
    example: 'System.Data.SQLite.SQLiteException (0x80004005): database is locked'
    nearMiss: SQLite database is open
  - pattern: '(?:\berr(?:or)?="|migration failed\b.*)database is locked|database is locked \(5\)'
    source: Grafana, other programs in Go
    example: level=error msg="failed to look up user" error="database is locked"
    nearMiss: the account in the database is locked out
  fix:
  - Keep it on a block volume, with one replica.
  - do: Or, on SMB, mount with nobrl. That turns locking between machines off, so a second writer corrupts the database.
    risk: data-loss

- id: postgres-directory-of-another-user
  family: permission-denied
  summary: PostgreSQL's user does not own its data directory on the volume
  effect: fatal
  wordings:
  - pattern: 'data directory "[^"]+" has wrong ownership'
    source: PostgreSQL
    example: 'FATAL:  data directory "/var/lib/postgresql/data" has wrong ownership'
    nearMiss: fixing permissions on existing directory /data ... ok
  fix:
  - >-
    Set runAsUser to the directory's owner. fsGroup changes only the group, and SMB or a squashing NFS export fixes the
    owner.
  - Or, if the volume holds no database yet, set PGDATA to a subdirectory of the mount, where an empty one is made.

- id: postgres-directory-too-open
  family: permission-denied
  summary: the permissions of PostgreSQL's data directory are wider than 0750, as fsGroup makes them at each mount
  effect: fatal
  wordings:
  - pattern: 'data directory "[^"]+" has (?:invalid permissions|group or world access)'
    source: PostgreSQL
    example: 'FATAL:  data directory "/pgdata/pg16" has invalid permissions'
    nearMiss: data directory "/pgdata/pg16" has wrong ownership
  - pattern: 'Permissions should be u=rwx \(0700\)'
    source: PostgreSQL
    example: 'DETAIL:  Permissions should be u=rwx (0700) or u=rwx,g=rx (0750).'
    nearMiss: Permissions are 0700
  account:
    signs:
    - 'permissions?.{0,40}data.?dir|data.?dir\w*.{0,40}permission'
    - 'postgres|pgdata'
    - 'restart|re-?creat|reschedul|second (?:start|time)|fsgroup'
    unless:
    - 'permission denied|not permitted'
    explains: [crash, restarted, initialise]
    example: After a restart Postgres complains of the permissions of its data directory.
    nearMiss: Postgres has a data directory.
  fix:
  - Have an init container chmod it to 0700, and set fsGroupChangePolicy to OnRootMismatch.

- id: postgres-lock-file-left
  family: stored-data-unusable
  summary: PostgreSQL finds a lock file, postmaster.pid, that a crash left behind or another server on the volume holds
  wordings:
  - pattern: 'lock file "postmaster\.pid" (?:already exists|is empty)|bogus data in lock file "postmaster'
    source: PostgreSQL
    example: 'FATAL:  lock file "postmaster.pid" already exists'
    nearMiss: 'could not create lock file "postmaster.pid": Permission denied'
  fix:
  - do: >-
      Make sure that no other pod or process uses the volume, and only then remove postmaster.pid: two servers on one
      directory corrupt it.
    risk: data-loss

- id: postgres-volume-at-old-path
  family: stored-data-unusable
  summary: >-
    from version 18 the PostgreSQL image keeps its data elsewhere, and finds a volume or older data at the old path
  effect: fatal
  wordings:
  - pattern: 'in 18\+, these Docker images are configured'
    source: the PostgreSQL image
    example: 'Error: in 18+, these Docker images are configured to store database data in a'
    nearMiss: these Docker images are configured for 18
  fix:
  - If the volume has data, pin the tag to the major version that wrote it, and plan a pg_upgrade.
  - Or, for a new database, mount the volume at /var/lib/postgresql.

- id: replica-diverged
  family: stored-data-unusable
  summary: this PostgreSQL replica's timeline has diverged from the primary's, as after a failover
  wordings:
  - pattern: 'is not a child of this server''s history|forked off current database system timeline|is not in this server''s history'
    source: PostgreSQL
    example: 'FATAL:  requested timeline 3 is not a child of this server''s history'
    nearMiss: 'selected new timeline ID: 3'
  fix:
  - do: >-
      Be sure which member is the primary, and copy this volume. Then rewind this one with pg_rewind, or clone it
      anew.
    risk: data-loss

- id: wal-archive-not-empty
  family: stored-data-unusable
  summary: the backup path already holds the WAL archive of an earlier PostgreSQL cluster of the same name
  effect: lasting
  wordings:
  - pattern: 'WAL archive check failed.*Expected empty archive'
    source: Barman, in CloudNativePG
    example: 'ERROR: WAL archive check failed for server db: Expected empty archive'
    nearMiss: Expected empty archive, got 2 members
  fix:
  - >-
    Give the new cluster another serverName or destinationPath. Keep the old archive: it is the earlier cluster's
    backup.

- id: mysql-never-initialised
  family: stored-data-unusable
  summary: MySQL's data directory lacks the system tables, as after a first start that was interrupted
  effect: fatal
  wordings:
  - pattern: 'Can''t open and lock privilege tables: Table ''mysql\.\w+'' doesn''t exist'
    source: MySQL, MariaDB
    example: '[ERROR] Fatal error: Can''t open and lock privilege tables: Table ''mysql.user'' doesn''t exist'
    nearMiss: Table 'shop.user' doesn't exist
  fix:
  - do: >-
      If the database is new, empty its volume, and give the first start time with a startupProbe. Otherwise restore a
      backup.
    risk: data-loss

- id: mysql-case-setting-differs
  family: stored-data-unusable
  summary: MySQL's lower_case_table_names differs from the one that its data was initialised with
  effect: fatal
  wordings:
  - pattern: 'Different lower_case_table_names settings'
    source: MySQL 8
    example: Different lower_case_table_names settings for server ('1') and data dictionary ('0').
    nearMiss: lower_case_table_names=1
  fix:
  - Put the earlier value back. To change it, dump the data and load it into a new volume.

- id: rabbitmq-waits-for-peers
  family: stored-data-unusable
  summary: after all members stopped, RabbitMQ waits for the Mnesia tables of a peer that has not started
  wordings:
  - pattern: 'timeout_waiting_for_tables'
    source: RabbitMQ
    example: 'Error while waiting for Mnesia tables: {timeout_waiting_for_tables,[rabbit_user]}'
    nearMiss: Successfully synced tables from a peer
  - pattern: '(?i)error while waiting for Mnesia tables|Waiting for Mnesia tables for \d+ ms, [0-7] retries left'
    source: RabbitMQ
    example: Waiting for Mnesia tables for 30000 ms, 4 retries left
    nearMiss: Waiting for Mnesia tables for 30000 ms, 9 retries left
  fix:
  - 'Let all members start together: podManagementPolicy Parallel, or a readiness probe that only pings.'
  - do: Or, if the last member to stop is gone for good, run rabbitmqctl force_boot on this one.
    risk: data-loss

- id: rabbitmq-membership-differs
  family: stored-data-unusable
  summary: >-
    this RabbitMQ node's stored cluster membership is stale: a peer was reset, or has removed it from the cluster
  wordings:
  - pattern: 'thinks it''s clustered with node'
    source: RabbitMQ
    example: Node rabbit@a thinks it's clustered with node rabbit@b, but rabbit@b disagrees
    nearMiss: Node rabbit@a is clustered with node rabbit@b
  fix:
  - do: Find which side has the data, and copy its volume. Then reset the other, so that it joins anew.
    risk: data-loss
  - Have peer discovery only warn of absent members, and not remove them.

- id: minio-backend-retired
  family: stored-data-unusable
  summary: MinIO's volume is in the old filesystem (fs) format, which releases since October 2022 cannot read
  effect: fatal
  wordings:
  - pattern: 'found backend type fs, expected xl'
    source: MinIO
    example: 'ERROR Unable to use the drive /export: Drive /export: found backend type fs, expected xl or xl-single'
    nearMiss: found backend type xl
  fix:
  - Go back to the image that wrote it. Then copy the objects to a new deployment with mc mirror.

- id: answer-is-not-json
  family: program-misconfigured
  summary: >-
    it parses as JSON something that is not JSON and starts with {first}, such as plain text or an HTML error page
  depth: symptom
  wordings:
  - pattern: 'invalid character (?P<first>''.'') looking for beginning of value'
    source: Go's encoding/json
    example: 'cannot decode settings: invalid character ''<'' looking for beginning of value'
    nearMiss: invalid character in host name
  fix:
  - 'Look at what it reads: the value, the file or the server''s answer.'

- id: cassandra-address-taken
  family: stored-data-unusable
  summary: the Cassandra ring already knows another node at {address}, as when a member lost its data or pods swapped addresses
  effect: fatal
  wordings:
  - pattern: 'A node with address (?P<address>\S+) already exists, cancelling join'
    source: Cassandra
    example: 'java.lang.RuntimeException: A node with address /10.0.0.5 already exists, cancelling join.'
    nearMiss: Node /10.0.0.5 is now part of the cluster
  fix:
  - Check that the pod has its own data volume.
  - do: If that data is lost, replace the dead member as Cassandra's manual says, with replace_address_first_boot.
    risk: data-loss

- id: metrics-blocks-damaged
  family: stored-data-unusable
  summary: Prometheus's TSDB has a damaged, incomplete or overlapping block or WAL segment, usually after an unclean stop or with two servers on one volume
  wordings:
  - pattern: '(?i)invalid block sequence|block time ranges overlap|opening storage failed.*(?:meta\.json|unexpected end of JSON|segments are not sequential|found unsequential|out of sequence|repair corrupted)'
    source: Prometheus
    example:
    - 'opening storage failed: get segment range: segments are not sequential'
    - 'reloadBlocks: invalid block sequence: block time ranges overlap'
    nearMiss: Found healthy block
  account:
    signs:
    - 'invalid block sequence|(?:corrupt\w*|broken) (?:wal|tsdb|block)\b|\b(?:wal|tsdb) (?:is |got )?corrupt'
    - 'prometheus|thanos'
    explains: [crash, restarted, initialise]
    example: Prometheus crashes with a corrupt WAL.
    nearMiss: Prometheus replays its WAL.
  fix:
  - Give each replica a volume of its own, and not on NFS.
  - do: Then copy the volume, and move the block or segment that the log names out of the data directory; its samples are lost.
    risk: data-loss
  next:
  - do: Read the log of the run that failed.
    run: [kubectl, logs, POD, --previous]

- id: volume-is-not-posix
  family: stored-data-unusable
  summary: the volume's file system does not support changing owners or modes, as with a bucket that is mounted through FUSE
  wordings:
  - pattern: '(?:changing (?:ownership|permissions) of|could not change permissions of) .*: (?:Operation not supported|Function not implemented)'
    source: chown, chmod, initdb
    example: 'chmod: changing permissions of ''/data/db'': Function not implemented'
    nearMiss: 'chown: changing ownership of ''/data'': Operation not permitted'
  fix:
  - Keep a database on a block volume, not on a bucket.
  next:
  - do: See the type of the volume's file system.
    run: [kubectl, exec, "{pod}", --, df, -T]

- id: data-directory-unwritable
  family: permission-denied
  summary: the server's non-root user may not write to its data volume, which has another owner, usually root
  wordings:
  - pattern: 'Can''t open the append-only file\b.*Permission denied|Can''t open or create append-only dir \S+ Permission denied|Failed opening (?:the (?:temp )?RDB file|\.rdb for saving).*Permission denied|Attempted to create a lock file on a read-only directory|mysqld does not have the access rights to|Unable to (?:use the drive|write to the backend|initialize backend).{0,60}file access denied|Unable to create data directory /'
    source: Redis, MongoDB, MySQL, MinIO, ZooKeeper
    example:
    - 'Can''t open the append-only file: Permission denied'
    nearMiss: Creating the append-only file
  - pattern: 'initdb: (?:error: )?could not (?:create|access) directory "[^"]+": Permission denied'
    source: PostgreSQL
    example: 'initdb: error: could not create directory "/pgdata/base": Permission denied'
    nearMiss: 'initdb: creating directory "/pgdata/base" ... ok'
  fix:
  - Set fsGroup in the pod's securityContext to the group that the image runs as.
  - do: Or, on hostPath or NFS, where fsGroup does not apply, give the directory to that user on the host.
    risk: access
  next:
  - do: See the user and groups that the pod runs as.
    run: [kubectl, get, "{pod}", -o, yaml]

- id: mapped-file-faults
  family: stored-data-unusable
  summary: 'it gets SIGBUS on a memory-mapped file, usually as its volume is full or the file was cut short'
  effect: fatal
  depth: mechanism
  wordings:
  - pattern: 'signal SIGBUS: bus error|SIGBUS \(0x7\) at pc=|a fault occurred in (?:a recent|an) unsafe memory access'
    source: Go, Java
    example:
    - '[signal SIGBUS: bus error code=0x2 addr=0x7f00 pc=0x4000]'
    - 'java.lang.InternalError: a fault occurred in a recent unsafe memory access operation in compiled Java code'
    nearMiss: '[signal SIGSEGV: segmentation violation code=0x1]'
  fix:
  - 'If the volume is full, enlarge it. Otherwise see whether its storage or the file is damaged.'
  next:
  - do: See how full its volumes are, while it runs.
    run: [kubectl, exec, "{pod}", --, df, -h]
