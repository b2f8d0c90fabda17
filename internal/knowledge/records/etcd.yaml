# etcd, in its own log and as the API server passes it on.
version: 1

families:
- id: etcd-member-failing
  title: A member of etcd cannot take part in its cluster
  meaning: >-
    etcd needs a majority of its members, each known by a fixed name and address. One that lost its data, was removed or
    belongs to another cluster is refused.
  remedy: Take a snapshot from a healthy member. Then remove the failing one, and add it anew.

records:
- id: etcd-full
  title: etcd has reached its space quota
  meaning: etcd then accepts only reads and deletions, until its alarm is cleared.
  summary: etcd's database has exceeded its space quota, usually as old revisions are not compacted and defragmented or objects pile up, so the cluster accepts no writes
  effect: fatal
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'mvcc: database space exceeded|\balarm:NOSPACE\b'
    source: etcd, etcdctl
    example: 'Error from server: etcdserver: mvcc: database space exceeded'
    nearMiss: 'mvcc: required revision has been compacted'
  fix:
  - do: Take a snapshot. Compact and defragment etcd, one member at a time, then disarm the alarm.
    risk: disruption
  next:
  - do: See which kind of object piles up, in apiserver_storage_objects.
    run: [kubectl, get, --raw, /metrics]

- id: etcd-slow
  title: etcd does not commit writes in time
  meaning: >-
    Each write waits for the disks of a majority of etcd's members. Slow disks, or members that are down, make requests
    time out and leaders change. One such error may be a passing election.
  summary: etcd does not commit in time, as when its disks are slow or it has lost members
  depth: mechanism
  culprit: cluster
  suspects: [etcd, any-node]
  wordings:
  - pattern: 'etcdserver: (?:request timed out|leader changed|no leader|too many requests)'
    source: etcd
    example: 'Error from server: etcdserver: request timed out'
    nearMiss: 'etcdserver: published {Name:n1} to cluster cdf818194e3a8c32'
  fix:
  - Bring every member up, and give etcd fast disks that nothing else loads.
  next:
  - do: Look for slow fdatasync and for elections in its log.
    run: [kubectl, -n, kube-system, logs, -l, component=etcd, --tail=50]

- id: etcd-disk-slow
  family: etcd-slow
  summary: 'etcd''s disk is too slow for it: each write waits for fsync, whose latency delays heartbeats and requests'
  culprit: node
  wordings:
  - pattern: 'slow fdatasync|wal: sync duration of \S+, expected less than|leader is overloaded likely from slow disk'
    source: etcd
    example: '"msg":"slow fdatasync","took":"2.1s","expected-duration":"1s"'
    nearMiss: fdatasync completed
  - pattern: server is likely overloaded|failed to send out heartbeat on time
    source: etcd
    example: 'etcdserver: failed to send out heartbeat on time (exceeded the 100ms timeout for 812ms)'
    nearMiss: sent out heartbeat
  fix:
  - Give etcd an SSD that nothing else loads; SD cards, spinning disks and throttled cloud disks are too slow.
  next:
  - do: Find etcd's container, and read its log with crictl logs.
    run: [crictl, ps, -a, --name, etcd]
    onNode: true

- id: etcd-request-too-large
  family: manifest-invalid
  summary: an object is larger than etcd stores, which is about 1.5 MiB
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'etcdserver: request is too large|Request entity too large: limit is \d+'
    source: etcd, the API server
    example: 'Error from server: etcdserver: request is too large'
    nearMiss: 413 Request Entity Too Large
  fix:
  - Split the object, or keep its data in a volume or an image.

- id: etcd-cluster-differs
  family: etcd-member-failing
  summary: 'this etcd member has the data of another cluster than its peers: its data directory is left from an earlier one, or it was bootstrapped as new instead of joining'
  effect: lasting
  culprit: node
  wordings:
  - pattern: 'request (?:sent was ignored \()?cluster ID mismatch|due to cluster ID mismatch'
    source: etcd
    example: 'rafthttp: request cluster ID mismatch (got 1a2b want 3c4d)'
    nearMiss: added member 1a2b to cluster 3c4d
  account:
    signs:
    - 'cluster.?id mismatch'
    - 'etcd|rafthttp'
    explains: [node-down, host-error, crash, restarted, not-ready]
    example: 'The new etcd member logs a cluster ID mismatch.'
    nearMiss: 'Kafka logs a cluster ID mismatch.'
  fix:
  - do: >-
      Find which cluster holds your data, and take a snapshot of it. Then move the other member's data directory aside,
      and add that member with --initial-cluster-state=existing.
    risk: data-loss

- id: etcd-member-removed
  family: etcd-member-failing
  summary: 'an etcd member was removed from its cluster or has lost its data, and cannot come back under its old id'
  effect: fatal
  culprit: node
  wordings:
  - pattern: 'member has been permanently removed from the cluster|Was the raft log corrupted, truncated, or lost|member count is unequal'
    source: etcd
    example:
    - the member has been permanently removed from the cluster
    - tocommit(1042) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?
    nearMiss: removed member 1a2b from the peer list
  - pattern: 'rejected (?:the )?stream from (?:remote )?peer (?:\w+ )?(?:because|since) it was removed|reject(?:ed)? (?:Raft )?message from removed member|data-dir used by this member must be removed'
    source: etcd
    example:
    - 'rejected the stream from peer 1a2b since it was removed'
    - 'reject message from removed member 1a2b'
    nearMiss: 'established stream with peer 1a2b'
  fix:
  - do: >-
      With a majority of the others healthy, take a snapshot. Then remove that member from their list, move its data
      directory aside, and add it anew.
    risk: data-loss
  next:
  - do: On a healthy member, see who is in the cluster.
    run: [etcdctl, member, list, -w, table]

- id: etcd-clocks-differ
  family: etcd-member-failing
  summary: the clocks of etcd's members differ by more than a second
  effect: lasting
  culprit: node
  wordings:
  - pattern: 'prober found high clock drift|clock difference against peer \w+ is too high'
    source: etcd
    example: 'rafthttp: the clock difference against peer 1a2b is too high [3.2s > 1s]'
    nearMiss: prober detected unhealthy status
  fix:
  - do: Have it keep its time by NTP, as every member must.
    onNode: true
    run: [timedatectl, set-ntp, "true"]

- id: apiserver-cannot-reach-etcd
  family: etcd-member-failing
  summary: the API server cannot reach etcd, usually as etcd is down or their certificates have expired
  speakers: [kube-apiserver]
  depth: mechanism
  culprit: node
  suspects: [etcd]
  wordings:
  - pattern: 'Error creating leases: error creating storage factory|Unable to create storage backend|failed to connect to \{.*:2379'
    source: the API server
    example: >-
      F0301 10:00:00.000000 1 instance.go:226] Error creating leases: error creating storage factory: context deadline
      exceeded
    nearMiss: 'Using reconciler: lease'
  fix:
  - Find why etcd is down, or correct --etcd-servers and the client certificate.
  next:
  - do: See whether etcd's container runs.
    onNode: true
    run: [crictl, ps, -a, --name, etcd]

- id: etcd-flags-invalid
  family: etcd-member-failing
  summary: etcd refuses its flags
  effect: fatal
  certain: true
  wordings:
  - pattern: 'error verifying flags, \S.*|failed to verify flags.*|is shadowed by corresponding command-line flag|expected IP in URL for binding'
    source: etcd
    example: error verifying flags, --advertise-client-urls is required when --listen-client-urls is set explicitly
    nearMiss: verifying flags
  fix:
  - >-
    Correct that flag. Set each thing once, as a flag or as an ETCD_ variable, and listen on addresses rather than
    names.

- id: etcd-not-in-initial-cluster
  family: etcd-member-failing
  summary: etcd's --initial-cluster does not list this member by its name and peer URL
  effect: fatal
  certain: true
  wordings:
  - pattern: '--initial-cluster (?:must include|has \S+ but missing from)|couldn''t find local name "[^"]*" in the initial cluster configuration|error validating peerURLs.*(?:unmatched member|failed to resolve)'
    source: etcd
    example: couldn't find local name "cp2" in the initial cluster configuration
    nearMiss: --initial-cluster=cp1=https://192.0.2.4:2380
  fix:
  - Make --name and --initial-advertise-peer-urls match one entry of --initial-cluster exactly.

- id: etcd-finds-no-peer
  family: etcd-member-failing
  summary: this etcd member is told to join an existing cluster, and none of its peers answers
  effect: fatal
  depth: mechanism
  wordings:
  - pattern: 'cannot fetch cluster info from peer urls'
    source: etcd
    example: 'cannot fetch cluster info from peer urls: could not retrieve cluster information from the given URLs'
    nearMiss: fetched cluster info from peer urls
  fix:
  - do: Start the peers, and open port 2380 to them. For a cluster that never ran, --initial-cluster-state must be new.
    risk: access
  next:
  - do: Find etcd's container, and read its log with crictl logs.
    run: [crictl, ps, -a, --name, etcd]
    onNode: true

- id: etcd-data-directory-denied
  family: etcd-member-failing
  summary: etcd may not write to its data directory
  effect: fatal
  certain: true
  wordings:
  - pattern: 'cannot access data directory: .*(?:permission denied|read-only)'
    source: etcd
    example: 'cannot access data directory: open /var/lib/etcd/.touch: permission denied'
    nearMiss: opened the data directory
  fix:
  - Give the directory to the user that etcd runs as, with mode 0700. On a volume, set fsGroup.

- id: etcd-rejects-certificate
  family: etcd-member-failing
  summary: etcd and a peer or client do not accept each other's TLS certificates, usually as one has expired or is from another CA
  depth: mechanism
  wordings:
  - pattern: 'rejected connection(?: from|"| on ).*(?:bad certificate|does not match any of DNSNames|incompatible key usage|didn''t provide a certificate)'
    source: etcd
    example: 'rejected connection from "192.0.2.5:41822" (error "remote error: tls: bad certificate", ServerName "")'
    nearMiss: rejected connection from "192.0.2.5:41822" (error "EOF", ServerName "")
  fix:
  - >-
    Check that both use the same CA, and that each certificate is in date, lists its machine's address, and allows
    client and server use.
  next:
  - do: Find etcd's container, and read its log with crictl logs.
    run: [crictl, ps, -a, --name, etcd]
    onNode: true

- id: etcd-platform-unsupported
  family: etcd-member-failing
  summary: this etcd does not start on the machine's architecture unless ETCD_UNSUPPORTED_ARCH is set
  effect: fatal
  certain: true
  wordings:
  - pattern: 'etcd on unsupported platform without ETCD_UNSUPPORTED_ARCH'
    source: etcd
    example: etcd on unsupported platform without ETCD_UNSUPPORTED_ARCH=arm64 set
    nearMiss: running etcd on unsupported architecture since ETCD_UNSUPPORTED_ARCH is set
  fix:
  - Use etcd 3.5 or later on arm64, or set the variable as the message shows.

- id: etcd-snapshot-lacks-hash
  family: etcd-member-failing
  summary: 'the etcd snapshot has no integrity hash: it is cut short, or is a copy of the database file'
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'snapshot missing hash but --skip-hash-check'
    source: etcdutl
    example: 'Error: snapshot missing hash but --skip-hash-check=false'
    nearMiss: restored snapshot
  fix:
  - Restore from a whole file that snapshot save wrote.
  - do: Or, only for a copy of member/snap/db, add --skip-hash-check. Such a copy may lack the last writes.
    risk: data-loss

- id: etcd-learner-pending
  family: etcd-member-failing
  summary: etcd takes no new member while another is unreachable or has not finished joining
  depth: mechanism
  wordings:
  - pattern: 'etcdserver: (?:too many learner members in cluster|unhealthy cluster)'
    source: etcd
    example: 'etcd cluster join failed: etcdserver: too many learner members in cluster'
    nearMiss: 'etcdserver: added learner member'
  fix:
  - Join servers one at a time, and check that they reach each other on ports 2379 and 2380.
  - do: If a failed attempt left a member, take a snapshot and remove that one.
    risk: disruption
  next:
  - do: Find etcd's container, and read its log with crictl logs.
    run: [crictl, ps, -a, --name, etcd]
    onNode: true

- id: apiserver-etcd-check-fails
  family: etcd-member-failing
  summary: the API server's health check fails because etcd does not answer it in time
  culprit: node
  depth: mechanism
  wordings:
  - pattern: '\[-\]etcd(?:-readiness)? failed'
    source: kube-apiserver
    example: '[-]etcd failed: reason withheld'
    nearMiss: '[+]etcd ok'
  fix:
  - Find why etcd is down or slow, in its own log.
  next:
  - do: See whether etcd's container runs.
    onNode: true
    run: [crictl, ps, -a, --name, etcd]

- id: etcd-peer-unreachable
  family: etcd-member-failing
  summary: 'etcd cannot reach its peer at {address}: that member is down or gone, or the port is blocked'
  culprit: cluster
  depth: mechanism
  wordings:
  - pattern: '(?:health check for peer \w+ could not connect|prober detected unhealthy status|failed to reach the peer ?URL).*dial tcp (?P<address>\S+:\d+): .*'
    source: etcd
    example: 'health check for peer 1a2b could not connect: dial tcp 10.0.0.2:2380: connect: connection refused'
    nearMiss: established TCP streaming connection with remote peer
  fix:
  - do: Start that member, and open its peer port between the members.
    risk: access
  next:
  - do: On a healthy member, see who is in the cluster.
    run: [etcdctl, member, list, -w, table]

- id: etcd-new-member-never-syncs
  family: etcd-member-failing
  summary: >-
    the new etcd member does not start or catch up with the leader, as when port 2380 is blocked or it advertises the
    wrong address
  culprit: node
  effect: fatal
  depth: mechanism
  wordings:
  - pattern: 'can only promote a learner member which is in sync|timeout waiting for etcd cluster to be available'
    source: kubeadm, etcd
    example: 'etcdserver: can only promote a learner member which is in sync with leader'
    nearMiss: The learner was promoted as a voting member
  fix:
  - do: >-
      Open 2379 and 2380 both ways between the control planes only, and join with an --apiserver-advertise-address that
      the others reach.
    risk: access
  next:
  - do: Find the new member's container, and read its log.
    onNode: true
    run: [crictl, ps, -a, --name, etcd]

- id: etcd-member-left-over
  family: etcd-member-failing
  summary: >-
    etcd already lists a member with this peer URL, as one left from an earlier join or a machine that was replaced
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'Peer URLs already exists|etcdserver: peerURL exists'
    source: etcd
    example: 'etcdserver: Peer URLs already exists'
    nearMiss: Peer URLs are updated
  fix:
  - do: >-
      If no running member has that URL, take a snapshot, remove the stale one with etcdctl member remove, and join
      again.
    risk: disruption
  next:
  - do: See which it is.
    run: [etcdctl, member, list, -w, table]

- id: etcd-change-would-lose-quorum
  family: etcd-member-failing
  summary: etcd refuses to add or remove a member, as too few of its members are started to keep a quorum afterwards
  culprit: cluster
  certain: true
  wordings:
  - pattern: 're-configuration failed due to not enough started members'
    source: etcd
    example: 'etcdserver: re-configuration failed due to not enough started members'
    nearMiss: applied a configuration change
  fix:
  - Start the members that are down.
  - do: Or take a snapshot, and first remove the one that is gone for good.
    risk: disruption
  next:
  - do: See which have not started.
    run: [etcdctl, member, list, -w, table]

- id: etcd-log-damaged
  family: stored-data-unusable
  summary: the write-ahead log or database of an etcd member is corrupt, as after a power loss or a disk fault
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'walpb: crc mismatch|wal: max entry size limit exceeded|etcdserver: corrupt cluster|found data inconsistency with peers|\balarm:CORRUPT'
    source: etcd
    example: 'etcdmain: walpb: crc mismatch'
    nearMiss: initial corruption checking passed; no corruption
  - pattern: 'failed to find database snapshot file|recovering backend from snapshot error|failed to recover v3 backend from snapshot'
    source: etcd
    example: 'failed to find database snapshot file (snap: snapshot file doesn''t exist)'
    nearMiss: 'recovered v3 backend from snapshot'
  fix:
  - >-
    Find which member it is. Healthy ones report a CORRUPT alarm too, so compare them with etcdctl endpoint hashkv
    --cluster.
  - do: >-
      Then copy its data directory aside, and replace it from the healthy ones or, if it is the only one, restore a
      snapshot.
    risk: data-loss

- id: etcd-requests-slow
  family: etcd-slow
  summary: etcd takes seconds to apply requests, mostly as its disk is too slow or its machine is short of CPU
  culprit: node
  depth: mechanism
  wordings:
  - pattern: 'apply request took too long","took":"[\d.m]*\ds"|took too long \([\d.m]*\ds\) to execute'
    source: etcd
    example: '"msg":"apply request took too long","took":"2.1s","expected-duration":"100ms"'
    nearMiss: applied the request in 2.1s
  fix:
  - Give etcd an SSD and CPU that nothing else loads.
  next:
  - do: Find etcd's container, and read its log with crictl logs.
    run: [crictl, ps, -a, --name, etcd]
    onNode: true

- id: etcd-endpoint-unhealthy
  family: etcd-member-failing
  summary: >-
    an etcd endpoint does not answer etcdctl: the member is down or has no quorum, or the address or certificates given
    are wrong
  culprit: cluster
  depth: mechanism
  wordings:
  - pattern: 'is unhealthy: failed to (?:commit proposal|connect)|etcd cluster is unavailable or misconfigured'
    source: etcdctl
    example: 'https://127.0.0.1:2379 is unhealthy: failed to commit proposal: context deadline exceeded'
    nearMiss: 'https://127.0.0.1:2379 is healthy: successfully committed proposal'
  fix:
  - do: >-
      Call it by https with --cacert, --cert and --key. If that fails too, read etcd's log, and open 2379 and 2380
      between the members.
    risk: access
  next:
  - do: Find etcd's container, and read its log with crictl logs.
    run: [crictl, ps, -a, --name, etcd]
    onNode: true

- id: etcd-client-lacks-tls
  family: tls-failure
  summary: the client speaks plain HTTP to an etcd that serves TLS
  culprit: cluster
  wordings:
  - pattern: 'rejected connection.*first record does not look like a TLS handshake|etcd cluster is unavailable or misconfigured.*malformed HTTP response'
    source: etcd, etcdctl
    example: >-
      rejected connection from "127.0.0.1:1234" (error "tls: first record does not look like a TLS handshake",
      ServerName "")
    nearMiss: rejected connection from "127.0.0.1:1234" (error "EOF", ServerName "")
  fix:
  - Use https in the client's or the peer's URL, with etcd's CA and a client certificate.

- id: etcdctl-speaks-v2
  family: command-refused
  summary: this etcdctl uses the v2 API by default, which lacks that command
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'No help topic for ''(?:snapshot|endpoint|put|defrag|alarm|del)'''
    source: etcdctl before 3.4
    example: No help topic for 'snapshot'
    nearMiss: No help topic for 'snapshots'
  fix:
  - Set ETCDCTL_API=3, after sudo if you use that.

- id: etcd-restore-folder-exists
  family: command-refused
  summary: an etcd snapshot is restored only into a new data directory, and {folder} exists already
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'data-dir "(?P<folder>[^"]+)" (?:exists|not empty)'
    source: etcdutl, etcdctl
    example: 'Error: data-dir "/var/lib/etcd" exists'
    nearMiss: '--data-dir "/var/lib/etcd"'
  fix:
  - do: Restore with another --data-dir, and point etcd's manifest at that. Keep the old one until all is well.
    risk: data-loss

- id: etcd-snapshot-of-several
  family: command-refused
  summary: etcdctl takes a snapshot from one member, and is given several endpoints
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'snapshot must be requested to one selected node'
    source: etcdctl
    example: snapshot must be requested to one selected node, not multiple [a b]
    nearMiss: Snapshot saved at backup.db
  fix:
  - Name one healthy member in --endpoints or ETCDCTL_ENDPOINTS.

- id: etcd-older-than-its-data
  family: etcd-member-failing
  summary: this etcd is an older version than the one that wrote its data, and cannot be downgraded that way
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'is lower than determined cluster version'
    source: etcd
    example: 'cluster cannot be downgraded (current version: 3.3.10 is lower than determined cluster version: 3.4).'
    nearMiss: set the initial cluster version to 3.4
  fix:
  - Run the newer etcd again.
  - do: Or restore a snapshot from before the upgrade, which loses every change since.
    risk: data-loss

- id: apiserver-still-starting
  family: apiserver-unreachable
  summary: the API server is still starting and not yet ready, as when etcd or its datastore is slow
  culprit: cluster
  depth: mechanism
  wordings:
  - pattern: 'is forbidden: not yet ready to handle request'
    source: API server
    example: 'pods "web" is forbidden: not yet ready to handle request'
    nearMiss: 'pods "web" is forbidden: exceeded quota'
  fix:
  - Wait for it. If it lasts, see to the disk and the members of etcd.
  next:
  - do: See which of its checks fail.
    run: [kubectl, get, --raw, "/readyz?verbose"]

- id: etcd-refuses-its-clients
  family: etcd-member-failing
  summary: 'etcd does not answer at {address}: it is down or restarting, and the API server cannot serve without it'
  depth: symptom
  wordings:
  - pattern: createTransport failed to connect to \{\W*(?:Addr\W+)?(?:https?://)?(?P<address>[\w.-]+:2379)
    source: the API server
    example: 'grpc: addrConn.createTransport failed to connect to {https://127.0.0.1:2379 <nil> 0 <nil>}'
    nearMiss: 'grpc: addrConn.createTransport failed to connect to {10.0.0.3:9090 <nil> 0 <nil>}'
  next:
  - do: Find etcd's container, and read its log with crictl logs.
    run: [crictl, ps, -a, --name, etcd]
    onNode: true
  - do: Rule out that its certificates have expired.
    run: [kubeadm, certs, check-expiration]
    onNode: true

- id: etcd-address-gone
  family: etcd-member-failing
  summary: 'etcd is set to listen on {address}, which no interface of the machine has: its IP address has changed, or that is a public or virtual one'
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'listen tcp (?P<address>[\d.]+):23(?:79|80): bind: cannot assign requested address'
    source: etcd
    example: 'listen tcp 192.168.4.7:2380: bind: cannot assign requested address'
    nearMiss: 'listen tcp 192.168.4.7:2380: bind: address already in use'
  account:
    signs:
    - 'etcd.{0,80}cannot assign requested address|cannot assign requested address.{0,40}etcd'
    unless:
    - 'connect: cannot assign'
    explains: [node-down, host-error, crash, restarted, not-ready]
    example: 'etcd exits with cannot assign requested address.'
    nearMiss: 'etcd listens on the requested address.'
  fix:
  - Give the machine its old address back, and make that static.
  - do: Or back up etcd's data, and put an address of the machine in its URLs, its member entry and its certificates.
    risk: disruption
  next:
  - do: List the machine's addresses.
    run: [ip, -brief, address]
    onNode: true

- id: etcd-cannot-publish
  family: etcd-member-failing
  summary: 'this etcd member finds no quorum: most of its peers are down or cannot be reached, or no longer count it as a member'
  culprit: cluster
  depth: mechanism
  mayClear: true
  wordings:
  - pattern: 'failed to publish local member to cluster through raft|etcdserver: publish error: etcdserver: request timed out'
    source: etcd
    example:
    - 'etcdserver: publish error: etcdserver: request timed out'
    - '"msg":"failed to publish local member to cluster through raft"'
    nearMiss: 'published local member to cluster through raft'
  fix:
  - 'Start the other members, and see that their peer addresses resolve and can be reached.'
  next:
  - do: Read the other members' logs. On a healthy one, see who is in the cluster.
    run: [etcdctl, member, list, -w, table]
