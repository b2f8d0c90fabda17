# S3, the stores that speak it, and backups to them.
version: 1

records:
- id: bucket-missing
  family: server-unprepared
  summary: 'the object store has no such bucket: it was never created, or the name or endpoint in its settings is wrong'
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: '\bNoSuchBucket\b|The specified bucket does not exist|storage: bucket doesn''t exist'
    source: S3, MinIO, Cloud Storage
    example: >-
      An error occurred (NoSuchBucket) when calling the PutObject operation: The specified bucket does not exist
    nearMiss: An error occurred (NoSuchBucketPolicy) when calling the GetBucketPolicy operation
  fix:
  - Correct the bucket's name or the endpoint in its settings, or create the bucket.

- id: access-key-refused
  family: bad-credentials
  summary: its access key is unknown, expired or paired with the wrong secret
  effect: lasting
  depth: mechanism
  culprit: credentials
  wordings:
  - pattern: 'InvalidAccessKeyId|SignatureDoesNotMatch|Access Key Id you provided does not exist|request signature we calculated does not match|security token included in the request is (?:invalid|expired)'
    source: AWS, MinIO
    example:
    - An error occurred (InvalidAccessKeyId) when calling the ListBuckets operation
    - 'api error SignatureDoesNotMatch: The request signature we calculated does not match the signature you provided.'
    nearMiss: using access key from the environment
  fix:
  - >-
    Give it a present key and its secret, with no line break at the end. For a store other than AWS, check that its
    endpoint is set.

- id: bucket-in-another-region
  family: program-misconfigured
  summary: it looks for the bucket in the wrong region
  effect: lasting
  wordings:
  - pattern: 'PermanentRedirect\b.*bucket|must be addressed using the specified endpoint|the region ''[\w-]*'' is wrong; expecting|BucketRegionError'
    source: S3
    example: >-
      AuthorizationHeaderMalformed: The authorization header is malformed; the region 'us-east-1' is wrong; expecting
      'eu-west-1'
    nearMiss: 308 PermanentRedirect to /login
  fix:
  - Set AWS_REGION, or its own setting, to the bucket's region.

- id: bucket-access-denied
  family: server-denies-access
  summary: 'the object store denies access: the IAM or bucket policy gives its identity no permission for that operation'
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: '\(AccessDenied\) when calling the (?:\w+Objects?(?:V2)?|\w*Bucket\w*|\w+MultipartUpload) operation|S3: \w+, .*AccessDenied|Access Denied \(Service: (?:Amazon )?S3|does not have storage\.(?:objects|buckets)\.\w+ access'
    source: boto3, the AWS SDKs for Go and Java, Cloud Storage
    example: >-
      botocore.exceptions.ClientError: An error occurred (AccessDenied) when calling the PutObject operation: Access
      Denied
    nearMiss: An error occurred (AccessDenied) when calling the AssumeRole operation
  fix:
  - do: >-
      Allow that operation on that bucket, in the identity's policy and the bucket's; an encrypted bucket needs its KMS
      key too.
    risk: access

- id: object-store-full
  family: server-exhausted
  summary: the disks of {culprit|MinIO} are full
  effect: lasting
  culprit: server
  wordings:
  - pattern: 'XMinioStorageFull|reached its minimum free (?:drive|disk) threshold'
    source: MinIO
    example: Storage backend has reached its minimum free drive threshold. Please delete a few objects to proceed.
    nearMiss: 'free drive space: 12 GiB'
  fix:
  - Enlarge its volume claims.
  - do: Or expire old objects and versions with a lifecycle rule, which deletes them for good.
    risk: data-loss

- id: s3-sent-to-console
  family: program-misconfigured
  summary: its S3 endpoint is the port of MinIO's console, not of its API
  certain: true
  effect: lasting
  wordings:
  - pattern: 'S3 API Requests? (?:must be )?made to (?:API|Console) port'
    source: MinIO
    example: 'InvalidArgument: S3 API Requests must be made to API port.'
    nearMiss: S3 API listens on port 9000
  fix:
  - Use the API's port, which is 9000 by default.

- id: s3-checksum-unsupported
  family: program-misconfigured
  summary: the S3-compatible store probably does not support the upload checksums that newer AWS SDKs send
  effect: lasting
  wordings:
  - pattern: 'XAmzContentSHA256Mismatch|(?i:unsupported header ''x-amz-(?:sdk-)?checksum)'
    source: stores that imitate S3
    example: 'api error XAmzContentSHA256Mismatch: UnknownError'
    nearMiss: X-Amz-Content-Sha256=UNSIGNED-PAYLOAD
  fix:
  - >-
    Set AWS_REQUEST_CHECKSUM_CALCULATION to when_required. For Velero, set checksumAlgorithm to "" in the storage
    location's config.

- id: velero-location-unavailable
  family: resource-not-ready
  summary: 'Velero cannot validate its BackupStorageLocation: the bucket, the endpoint or the credentials are wrong'
  depth: mechanism
  wordings:
  - pattern: 'BackupStorageLocation \S+ is (?:in Unavailable|unavailable)'
    source: Velero
    example: backup can't be created because BackupStorageLocation default is in Unavailable status.
    nearMiss: BackupStorageLocation default is valid
  fix:
  - Correct what the location's status.message complains of.
  next:
  - do: Read that message.
    run: [kubectl, describe, backupstoragelocations.velero.io, -A]

- id: velero-plugin-missing
  family: program-misconfigured
  summary: Velero's plug-in {plugin} is not installed, or the location's provider is misspelt
  effect: lasting
  wordings:
  - pattern: 'unable to locate \w+ plugin named (?P<plugin>[\w./-]+)'
    source: Velero
    example: unable to locate ObjectStore plugin named velero.io/aws
    nearMiss: registering plugin velero.io/aws
  fix:
  - Add the provider's plug-in image as an init container of Velero's Deployment.

- id: velero-node-agent-absent
  family: program-misconfigured
  summary: Velero's node-agent does not run on the pod's node, so the volume's files cannot be backed up or restored
  wordings:
  - pattern: 'daemonset pod not found in running state in node'
    source: Velero
    example: daemonset pod not found in running state in node n1
    nearMiss: daemonset pod is in running state in node n1
  fix:
  - Install the node-agent DaemonSet, with tolerations for that node's taints.

- id: velero-bucket-shared
  family: program-misconfigured
  summary: Velero's bucket or prefix holds directories that are not its own, so it refuses the storage location
  certain: true
  effect: lasting
  wordings:
  - pattern: 'Backup store contains (?:\d+ )?invalid top-level directories'
    source: Velero
    example: 'Backup store contains invalid top-level directories: [logs]'
    nearMiss: Backup store is valid
  fix:
  - Give the BackupStorageLocation a prefix or a bucket of its own.

- id: velero-restarted-midway
  family: resource-not-ready
  summary: Velero's pod restarted during the backup or restore, often for lack of memory, which fails it
  depth: mechanism
  wordings:
  - pattern: '(?:found|get) a \w+ with status "InProgress" during the server starting'
    source: Velero
    example: found a backup with status "InProgress" during the server starting, mark it as "Failed"
    nearMiss: found a backup with status "Completed"
  fix:
  - See how the pod last ended. If it was OOMKilled, raise its memory limit. Then run the backup or restore again.
  next:
  - do: See how Velero's pod last ended.
    run: [kubectl, -n, velero, describe, pods]

- id: velero-url-is-internal
  family: program-misconfigured
  summary: >-
    the velero client downloads from the object store by its in-cluster name {host}, which does not resolve outside
  wordings:
  - pattern: '(?:-logs|-results|-resource-list\.json|-volumeinfo\.json)\.gz\?.*lookup (?P<host>[\w.-]+)'
    source: the velero client
    example: >-
      Get "http://minio:9000/b/backups/a/a-logs.gz?X-Amz-Expires=600": dial tcp: lookup minio on 10.0.0.2:53: no such
      host
    nearMiss: 'Get "http://minio:9000/b/backups/a/a-logs.gz?X-Amz-Expires=600": 200 OK'
  fix:
  - Set publicUrl in the BackupStorageLocation's config to an address that your machine reaches.

- id: velero-keeps-existing
  family: program-misconfigured
  summary: the object already exists in the cluster, and by default a Velero restore does not overwrite it
  wordings:
  - pattern: 'the in-cluster version is different than the backed-up version'
    source: Velero
    example: >-
      could not restore, ConfigMap "web" already exists. Warning: the in-cluster version is different than the backed-up
      version
    nearMiss: the in-cluster version is the same
  fix:
  - For objects that the cluster makes itself, such as kube-root-ca.crt, nothing needs doing.
  - do: To overwrite the others, restore with --existing-resource-policy=update.
    risk: data-loss

- id: velero-lacks-snapshot-class
  family: program-misconfigured
  summary: Velero finds no VolumeSnapshotClass to use for the volume's CSI driver
  certain: true
  wordings:
  - pattern: '(?i)failed to get VolumeSnapshotClass for (?:provisioner|storageclass)'
    source: Velero
    example: failed to get VolumeSnapshotClass for provisioner ebs.csi.aws.com
    nearMiss: using VolumeSnapshotClass ebs
  fix:
  - Create one for that driver, with the label velero.io/csi-volumesnapshot-class=true.

- id: velero-cannot-find-pod-volume
  family: program-misconfigured
  summary: >-
    Velero's node-agent does not find the pod's volume: its hostPath is probably not this kubelet's pods directory
  wordings:
  - pattern: 'expected one matching path.{0,200}got 0'
    source: Velero
    example: 'expected one matching path: /host_pods/1a2b/volumes/*/data, got 0'
    nearMiss: found one matching path
  fix:
  - Point the DaemonSet's host-pods volume at the pods directory under the kubelet's root.

- id: backup-repository-missing
  family: server-unprepared
  summary: >-
    the restic or Kopia repository is not at that place in the store: it was never initialised, or was deleted or moved
  wordings:
  - pattern: 'Is there a repository at the following location|repository not initialized in the provided storage'
    source: restic, Kopia
    example: 'error to connect to backup repo: repository not initialized in the provided storage'
    nearMiss: repository initialized
  fix:
  - >-
    Check the bucket, the prefix and the credentials. If the bucket was emptied or changed, remove Velero's
    BackupRepository object, so that it makes a new one.

- id: backup-repository-locked
  family: stored-data-unusable
  summary: the restic repository is locked by another run, or by one that was killed
  wordings:
  - pattern: 'repository is already locked (?:exclusively )?by PID'
    source: restic
    example: 'unable to create lock in backend: repository is already locked exclusively by PID 12 on velero by root'
    nearMiss: repository is unlocked
  fix:
  - Wait for that run. If it is gone, restic unlock removes stale locks.
