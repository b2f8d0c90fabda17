# CSI drivers and the storage behind them.
version: 1

records:
- id: claim-cannot-grow
  family: volume-resize-stuck
  summary: the claim's StorageClass does not allow expansion, or its volume was not provisioned by one
  certain: true
  culprit: object
  object: PersistentVolumeClaim/{name}
  wordings:
  - pattern: '(?:persistentvolumeclaims "(?P<name>[^"]+)" is forbidden: )?only dynamically provisioned pvc can be resized'
    source: the API server
    example: >-
      persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass
      that provisions the pvc must support resize
    nearMiss: the pvc was resized
  fix:
  - Set allowVolumeExpansion on its StorageClass, if the driver can expand. Otherwise copy the data to a larger claim.

- id: provisioner-needs-selflink
  family: provisioner-absent
  summary: the provisioner is too old for Kubernetes 1.20 and later, which set no selfLink
  effect: lasting
  certain: true
  wordings:
  - pattern: 'selfLink was empty, can''t make reference'
    source: nfs-client-provisioner
    example: >-
      provision "shop/data" class "nfs": unexpected error getting claim reference: selfLink was empty, can't make
      reference
    nearMiss: 'selfLink: /api/v1/namespaces/shop'
  account:
    signs:
    - selflink (?:was|is) empty
    explains: [unbound, unscheduled]
    example: The provisioner says selfLink was empty.
    nearMiss: The object has a selfLink.
  fix:
  - Replace it with nfs-subdir-external-provisioner 4 or later, or with the NFS CSI driver.

- id: driver-has-another-kubelet-directory
  family: volume-mount-failed
  summary: its CSI driver is installed for the kubelet directory /var/lib/kubelet, and this node's is {directory}
  culprit: node
  wordings:
  - pattern: '(?:mkdir|stat|mount point) (?P<directory>/var/snap/microk8s/common/var/lib/kubelet|/var/lib/k0s/kubelet)/\S+ (?:no such file or directory|does not exist)'
    source: CSI node plug-ins, on MicroK8s and k0s
    example: 'mkdir /var/lib/k0s/kubelet/pods/1a2b/volumes/kubernetes.io~csi/data/mount: no such file or directory'
    nearMiss: 'mkdir /var/lib/k0s/kubelet/pods/1a2b: permission denied'
  fix:
  - Install the driver with that directory as its kubelet's; most charts have a value such as kubeletDir.

- id: multipath-holds-device
  family: volume-mount-failed
  summary: something on the node holds the volume's device, most often multipathd
  culprit: node
  wordings:
  - pattern: '/dev/longhorn/\S+ (?:already mounted or (?:mount point|\S+) busy|is apparently in use by the system)'
    source: Longhorn
    example: 'mount: /var/lib/kubelet/pods/1a2b/mount: /dev/longhorn/pvc-3c4d already mounted or mount point busy.'
    nearMiss: /dev/longhorn/pvc-3c4d is mounted
  fix:
  - do: >-
      Exclude Longhorn's devices in the blacklist of /etc/multipath.conf, and restart multipathd; take care if the node
      uses it for other disks.
    risk: disruption
  next:
  - do: See whether it holds the device.
    onNode: true
    run: [multipath, -ll]

- id: longhorn-cannot-place-replicas
  family: volume-attach-failed
  summary: Longhorn has no healthy replica of the volume, or no disk with room for one
  depth: mechanism
  wordings:
  - pattern: 'volume \S+ is not ready for workloads|ReplicaSchedulingFailure|precheck new replica failed'
    source: Longhorn
    example: 'rpc error: code = Aborted desc = volume pvc-3c4d is not ready for workloads'
    nearMiss: volume pvc-3c4d is attached
  - pattern: 'volume \S+ (?:hasn''t|has not) been scheduled|unable to attach volume \S+ to \S+ .*not scheduled'
    source: Longhorn
    example: volume pvc-1 hasn't been scheduled
    nearMiss: volume pvc-1 has been scheduled
  fix:
  - >-
    Give Longhorn more disk, or ask for fewer replicas or a smaller volume. If the volume is faulted, bring back the
    node that has its last replica.
  next:
  - do: See the volume's robustness.
    run: [kubectl, -n, longhorn-system, get, volumes.longhorn.io]

- id: ceph-does-not-answer
  family: provisioning-failed
  summary: >-
    an earlier call of the CSI driver, such as Ceph's, still hangs, as it does when the cluster is unhealthy or its monitors cannot be
    reached
  depth: mechanism
  wordings:
  - pattern: 'an operation with the given Volume ID \S+ already exists'
    source: ceph-csi
    example: 'rpc error: code = Aborted desc = an operation with the given Volume ID pvc-3c4d already exists'
    nearMiss: a volume with the given ID already exists
  fix:
  - Check ceph status, that there are OSDs, and that the driver's pods reach the monitors on 3300 and 6789.
  next:
  - Read the log of the driver's plug-in container for the first error about that volume.
  - do: See Ceph's health, from the toolbox or a Ceph host.
    run: [kubectl, -n, rook-ceph, exec, deploy/rook-ceph-tools, --, ceph, status]

- id: rbd-module-missing
  family: node-prerequisite-missing
  summary: Ceph's kernel module, rbd or ceph, cannot be loaded on the node, or lacks a feature that the image uses
  culprit: node
  wordings:
  - pattern: 'Module (?:rbd|ceph) not found in directory|RBD image feature set mismatch'
    source: ceph-csi, rbd
    example: 'modprobe: FATAL: Module rbd not found in directory /lib/modules/6.1.0'
    nearMiss: loaded module rbd
  - pattern: 'could not insert ''rbd''|failed to load rbd kernel module'
    source: modprobe, rbd
    example: 'rbd: failed to load rbd kernel module (1)'
    nearMiss: loaded rbd kernel module
  - pattern: 'feature set mismatch|image uses unsupported features'
    source: Ceph's kernel client
    example: 'rbd: image csi-vol-1: image uses unsupported features: 0x38'
    nearMiss: 'image features: layering'
  fix:
  - >-
    Load the module on the node itself, or use a kernel that has it. Keep imageFeatures in the StorageClass to layering
    for an older one.
  effect: fatal

- id: rook-finds-no-disks
  family: program-misconfigured
  summary: Rook finds no empty disk on the node for an OSD
  effect: fatal
  wordings:
  - pattern: 'skipping OSD configuration as no devices matched the storage settings'
    source: Rook
    example: 'W | cephosd: skipping OSD configuration as no devices matched the storage settings for this node "n1"'
    nearMiss: 'cephosd: 1 ceph-volume raw osd devices configured on this node'
  - pattern: 'OSD count 0 < osd_pool_default_size'
    source: Ceph
    example: HEALTH_WARN OSD count 0 < osd_pool_default_size 3
    nearMiss: OSD count 3
  fix:
  - >-
    Attach a raw disk with no partitions or file system, and match it in the CephCluster. The lines above say why each
    device was passed over.

- id: volume-in-another-zone
  family: volume-attach-failed
  summary: the disk is in another zone than the node
  certain: true
  wordings:
  - pattern: 'InvalidVolume\.ZoneMismatch|cannot be attached to the VM because it is not in (?:the same )?zone'
    source: EBS, Azure Disk
    example: >-
      InvalidVolume.ZoneMismatch: The volume 'vol-1a2b' is not in the same availability zone as instance 'i-3c4d'
    nearMiss: "InvalidVolume.NotFound: The volume 'vol-1a2b' does not exist."
  fix:
  - >-
    Run the pod in the disk's zone, and give the PersistentVolume a nodeAffinity for it. For new claims, use
    volumeBindingMode WaitForFirstConsumer.

- id: driver-lacks-topology
  family: provisioning-failed
  summary: the CSI driver's node plug-in has not registered its topology on the chosen node, usually as its pod does not run there
  depth: mechanism
  wordings:
  - pattern: 'error generating accessibility requirements: (?:no topology key found|no available topology found|topology \S+ from selected node)'
    source: external-provisioner
    example: 'error generating accessibility requirements: no topology key found on CSINode n1'
    nearMiss: generated accessibility requirements
  fix:
  - Get the driver's DaemonSet running on that node; it may lack a toleration, or fail to reach the cloud.
  next:
  - do: See which drivers each node has.
    run: [kubectl, get, csinodes]

- id: local-path-needs-node
  family: provisioning-failed
  summary: a local volume is asked for before a node is chosen
  certain: true
  wordings:
  - pattern: 'configuration error, no node was specified'
    source: local-path-provisioner
    example: configuration error, no node was specified
    nearMiss: no node was specified in the affinity
  fix:
  - Use a StorageClass with volumeBindingMode WaitForFirstConsumer.

- id: secret-provider-missing
  family: volume-mount-failed
  summary: 'the Secrets Store CSI driver finds no such provider on the node: its plug-in is not installed there, or its socket has another name or directory'
  culprit: node
  wordings:
  - pattern: 'error connecting to provider "[^"]*": provider not found'
    source: the Secrets Store CSI driver
    example: >-
      failed to mount secrets store objects for pod shop/web-0, err: error connecting to provider "aws": provider not
      found: provider "aws"
    nearMiss: connected to provider "aws"
  fix:
  - Install the provider's DaemonSet, which is apart from the driver's, with tolerations for that node.
  next:
  - do: See whether the provider's pod runs on that node, and read its log.
    run: [kubectl, get, pods, -A, -o, wide]

- id: secret-provider-class-missing
  family: volume-mount-failed
  summary: SecretProviderClass {name} is not in the pod's namespace
  certain: true
  culprit: object
  object: SecretProviderClass/{name}
  wordings:
  - pattern: 'failed to get secretproviderclass (?P<namespace>[\w-]+)/(?P<name>[\w.-]+), error: .* not found'
    source: the Secrets Store CSI driver
    example: >-
      failed to get secretproviderclass shop/vault, error: SecretProviderClass.secrets-store.csi.x-k8s.io "vault" not
      found
    nearMiss: using secretproviderclass shop/vault
  fix:
  - Create it in that namespace, or correct its name in the volume's attributes.

- id: device-never-appears
  family: volume-mount-failed
  summary: the volume counts as attached, and its disk does not appear on the node
  culprit: node
  depth: mechanism
  wordings:
  - pattern: '(?:Failed|Unable) to find device path|but no such disk was found'
    source: the CSI drivers of several clouds
    example: >-
      rpc error: code = Internal desc = Failed to find device path /dev/xvdaa. no device path for device "/dev/xvdaa"
      found
    nearMiss: found device path /dev/xvdaa
  - pattern: 'special device /dev/\S+ does not exist'
    source: mount
    example: 'mount: /data: special device /dev/xvdf does not exist'
    nearMiss: special device /dev/xvdf is mounted
  fix:
  - Check at the provider that the disk is attached to this machine.
  - do: Then, if it is, move the pod to another node, and drain and restart this one.
    risk: disruption
  next:
  - do: See the disks that the node has.
    onNode: true
    run: [ls, -l, /dev/disk/by-id]

- id: ceph-cluster-id-unknown
  family: provisioning-failed
  summary: the Ceph driver's configuration gives no monitors for cluster {cluster}, which the StorageClass names
  certain: true
  wordings:
  - pattern: 'failed to fetch monitor list using clusterID \((?P<cluster>[^)]+)\)'
    source: Ceph CSI
    example: 'failed to fetch monitor list using clusterID (ceph-a): missing configuration for cluster ID "ceph-a"'
    nearMiss: fetched the monitor list
  fix:
  - >-
    Make the StorageClass's clusterID match an entry in the driver's ConfigMap. With Rook, it is the namespace of the
    CephCluster.

- id: cephfs-has-no-server
  family: volume-mount-failed
  summary: no CephFS metadata server answers the node
  depth: mechanism
  wordings:
  - pattern: '(?i)no mds server is up or the cluster is laggy'
    source: mount.ceph
    example: 'mount error: no mds server is up or the cluster is laggy'
    nearMiss: mds server is up
  fix:
  - >-
    Check that ceph status shows an active MDS, and that the node reaches the monitors. A wrong key gives the same
    words.
  next:
  - do: See Ceph's health, from the toolbox or a Ceph host.
    run: [kubectl, -n, rook-ceph, exec, deploy/rook-ceph-tools, --, ceph, status]

- id: local-path-helper-stuck
  family: provisioning-failed
  summary: the local-path provisioner's helper pod did not finish making the directory
  depth: mechanism
  wordings:
  - pattern: 'create process timeout after \d+ seconds'
    source: local-path-provisioner
    example: 'failed to create volume pvc-1: create process timeout after 120 seconds'
    nearMiss: create process finished
  fix:
  - >-
    Look at the helper pod in the provisioner's namespace while it waits. Mostly its image cannot be pulled, or it may
    not write to the path.
  next:
  - do: See the helper pod's events.
    run: [kubectl, get, events, -A, --field-selector, type=Warning]

- id: access-mode-unsupported
  family: provisioning-failed
  summary: the driver does not offer the claim's access mode; a block disk is seldom ReadWriteMany
  certain: true
  wordings:
  - pattern: 'Volume capabilities (?:\S+ )?not supported'
    source: the CSI drivers of block storage
    example: 'rpc error: code = InvalidArgument desc = Volume capabilities not supported'
    nearMiss: Volume capabilities are supported
  - pattern: 'capability at index \d+ is not supported'
    source: Hetzner's CSI driver
    example: 'rpc error: code = InvalidArgument desc = capability at index 0 is not supported'
    nearMiss: capability at index 0 is supported
  fix:
  - Claim ReadWriteOnce, or use a StorageClass of a shared file system.

- id: xfs-uuid-repeats
  family: volume-mount-failed
  summary: the XFS volume has the same UUID as one that is mounted on that node, as a clone or snapshot does
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Filesystem has duplicate UUID'
    source: the kernel
    example: 'XFS (vde): Filesystem has duplicate UUID 3af6518b - can''t mount'
    nearMiss: 'XFS (vde): Ending clean mount'
  fix:
  - See that this same volume is not still mounted on the node, by an old mount or another path.
  - do: >-
      Then, only if it is a clone or a snapshot, add nouuid to the mount options. That lets one disk be mounted twice,
      which corrupts it.
    risk: data-loss

- id: nfs-server-silent
  family: share-unusable
  summary: the NFS server {server} does not answer, and whatever touches its mounts hangs
  culprit: node
  effect: lasting
  wordings:
  - pattern: 'nfs: server (?P<server>\S+) not responding'
    source: the kernel
    example: 'nfs: server 10.0.0.5 not responding, still trying'
    nearMiss: 'nfs: server 10.0.0.5 OK'
  fix:
  - Bring the server back.
  - do: Or drain and reboot the node, which loses the writes that still wait for the server.
    risk: data-loss

- id: nfs-lock-service-down
  family: mount-helper-missing
  summary: rpc.statd, the NFS client's lock service, is not running on the node
  culprit: node
  certain: true
  wordings:
  - pattern: 'rpc\.statd is not running but is required'
    source: mount.nfs
    example: 'mount.nfs: rpc.statd is not running but is required for remote locking.'
    nearMiss: rpc.statd is running
  fix:
  - Install and start rpcbind and rpc-statd there, or mount with NFS version 4.

- id: iscsi-daemon-down
  family: node-prerequisite-missing
  summary: 'the node''s iSCSI initiator is not usable: iscsid is not running, or the iscsi_tcp module is not loaded'
  culprit: node
  wordings:
  - pattern: '(?i)can ?not connect to iSCSI daemon|could not connect to iscsid'
    source: iscsiadm
    example: 'iscsiadm: can not connect to iSCSI daemon (111)!'
    nearMiss: connected to iSCSI daemon
  - pattern: 'iSCSI driver (?:\w+ )?(?:not found|is not loaded)'
    source: iscsiadm
    example: >-
      iscsiadm: initiator reported error (12 - iSCSI driver not found. Please make sure it is loaded, and retry the
      operation)
    nearMiss: iSCSI driver tcp is loaded
  fix:
  - >-
    Install open-iscsi on every node, load iscsi_tcp, and enable iscsid. A kubelet in a container needs the host's
    iscsiadm and /etc/iscsi.
  next:
  - do: See whether the daemon runs.
    onNode: true
    run: [systemctl, status, iscsid]

- id: iscsi-login-refused
  family: volume-mount-failed
  summary: >-
    the iSCSI target refuses the node's login: its initiator name is not allowed, or the CHAP credentials are wrong
  certain: true
  wordings:
  - pattern: 'iSCSI login failed due to authorization failure'
    source: iscsiadm
    example: 'iscsiadm: initiator reported error (24 - iSCSI login failed due to authorization failure)'
    nearMiss: iSCSI login succeeded
  fix:
  - do: >-
      Add the name in the node's /etc/iscsi/initiatorname.iscsi to the target's access list, and correct the CHAP
      Secret.
    risk: access

- id: iscsi-portal-unreachable
  family: volume-mount-failed
  summary: 'the node cannot reach the iSCSI target''s portal: the target is down, or port 3260 is blocked'
  depth: mechanism
  wordings:
  - pattern: 'initiator reported error \(8 - connection timed out|iscsiadm: (?:cannot make connection to|connect to \S+ timed out)'
    source: iscsiadm
    example: 'iscsiadm: initiator reported error (8 - connection timed out)'
    nearMiss: 'iscsiadm: connected to 10.0.0.5'
  fix:
  - Check that the target, or its pod, runs, and that the node itself reaches its address on that port.

- id: filesystem-needs-repair
  family: volume-mount-failed
  summary: the file system on the volume is corrupt, and fsck cannot repair it unattended
  certain: true
  wordings:
  - pattern: 'UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY'
    source: e2fsck
    example: '/dev/sdb: UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY.'
    nearMiss: '/dev/sdb: clean, 11/65536 files'
  fix:
  - do: Take a snapshot, and run fsck on the device while nothing has it mounted. Or restore a backup.
    risk: data-loss

- id: blank-disk-read-only
  family: volume-mount-failed
  summary: no file system is found on the disk, and it cannot be formatted while it is mounted read-only
  certain: true
  wordings:
  - pattern: 'cannot mount unformatted disk|failed to mount unformatted volume as read only'
    source: the kubelet, CSI drivers
    example: cannot mount unformatted disk /dev/sdb as we are manipulating it in read-only mode
    nearMiss: formatted disk /dev/sdb
  fix:
  - >-
    If it should hold data, check that it is the right disk, or make the volume from a snapshot or a clone that has the
    data.
  - do: Or, if it is meant to be empty, mount it for writing once, which formats it.
    risk: data-loss

- id: fsgroup-cannot-be-applied
  family: volume-mount-failed
  summary: the kubelet may not change the volume's group to the pod's fsGroup, as on an NFS export that squashes root
  wordings:
  - pattern: 'applyFSGroup failed for vol .*(?:operation not permitted|permission denied)'
    source: the kubelet
    example: 'applyFSGroup failed for vol 1a2b: lchown /var/lib/kubelet/pods/3c4d/mount: operation not permitted'
    nearMiss: 'applyFSGroup failed for vol 1a2b: input/output error'
  fix:
  - Set the directory's group on the server, and use supplementalGroups in place of fsGroup.

- id: smb-lacks-charset
  family: mount-helper-missing
  summary: the node lacks something that its SMB client loads, most often the nls_utf8 kernel module
  culprit: node
  wordings:
  - pattern: 'mount error\(79\)'
    source: mount.cifs
    example: 'mount error(79): Can not access a needed shared library'
    nearMiss: 'mount error(7): Argument list too long'
  fix:
  - Install the kernel's extra modules on the node, or leave iocharset out of the mount options.

- id: smb-dialect-refused
  family: share-unusable
  summary: the SMB server does not support the protocol version (vers) or the security mode in the mount options
  wordings:
  - pattern: 'mount error\(95\)'
    source: mount.cifs
    example: 'mount error(95): Operation not supported'
    nearMiss: 'mount error(9): Bad file descriptor'
  fix:
  - Set vers in the mount options to one that the server offers. The node's kernel log says what was refused.

- id: nfs-provisioner-cannot-write
  family: provisioning-failed
  summary: the provisioner may not write to the export or share, as when it is read-only or squashes root
  certain: true
  wordings:
  - pattern: 'unable to create directory to provision new pv.*(?:permission denied|read-only file system)'
    source: nfs-subdir-external-provisioner
    example: 'unable to create directory to provision new pv: mkdir /persistentvolumes/shop-data: permission denied'
    nearMiss: 'unable to create directory to provision new pv: file exists'
  - pattern: 'failed to make subdirectory: .*(?:permission denied|read-only file system)'
    source: the NFS and SMB CSI drivers
    example: 'failed to make subdirectory: mkdir /tmp/pvc-1/pvc-1: permission denied'
    nearMiss: 'failed to make subdirectory: file exists'
  fix:
  - do: >-
      On the server, export the directory for writing to the nodes alone, and let the user that the provisioner is
      mapped to write there.
    risk: access

- id: claim-selector-unsupported
  family: provisioning-failed
  summary: the claim has a selector, and a provisioner makes no volume for such a claim
  certain: true
  wordings:
  - pattern: 'claim(?:\.Spec\.| )Selector is not supported'
    source: provisioners
    example: claim.Spec.Selector is not supported for dynamic provisioning
    nearMiss: claim Selector matches one volume
  fix:
  - >-
    Make the claim again without its selector. Or, to bind an existing volume, give both the same storageClassName and
    matching labels.

- id: local-path-lacks-node-entry
  family: provisioning-failed
  summary: the local-path provisioner's nodePathMap has no path for node {name}, and no default
  certain: true
  wordings:
  - pattern: 'config doesn''t contain node (?P<name>[\w.-]+), and no'
    source: local-path-provisioner
    example: config doesn't contain node n1, and no DEFAULT_PATH_FOR_NON_LISTED_NODES available
    nearMiss: config doesn't contain node n1, use DEFAULT_PATH_FOR_NON_LISTED_NODES instead
  fix:
  - Add that node, or DEFAULT_PATH_FOR_NON_LISTED_NODES, to config.json in its ConfigMap.

- id: local-path-is-single-node
  family: provisioning-failed
  summary: >-
    local-path volumes support only ReadWriteOnce, and the claim asks for another access mode, such as ReadWriteMany
  certain: true
  wordings:
  - pattern: 'NodePath only supports ReadWriteOnce|Only support ReadWriteOnce access mode'
    source: local-path-provisioner, OpenEBS
    example: NodePath only supports ReadWriteOnce and ReadWriteOncePod (1.22+) access modes
    nearMiss: NodePath supports ReadWriteOnce
  fix:
  - Claim ReadWriteOnce, which pods on one node can share, or use a StorageClass of a shared file system such as NFS.

- id: volume-group-missing
  family: provisioning-failed
  summary: the LVM volume group {group} does not exist on the node
  certain: true
  wordings:
  - pattern: 'Volume group "(?P<group>[^"]+)" not found'
    source: LVM
    example: Volume group "lvmvg" not found
    nearMiss: Volume group "lvmvg" successfully created
  fix:
  - Correct its name in the StorageClass or the driver's settings, or keep the class to the nodes that have it.
  next:
  - do: See the node's volume groups.
    onNode: true
    run: [vgs]

- id: default-classes-several
  family: provisioning-failed
  summary: several StorageClasses are marked as the default, so a claim that names none is refused
  certain: true
  wordings:
  - pattern: '\d+ default StorageClasses were found'
    source: the API server, before 1.26
    example: 'Internal error occurred: 2 default StorageClasses were found'
    nearMiss: the default StorageClass was found
  fix:
  - Leave the annotation storageclass.kubernetes.io/is-default-class on one of them only.
  next:
  - do: See which are marked.
    run: [kubectl, get, storageclass]

- id: claim-cannot-shrink
  family: object-invalid
  summary: the change asks for less storage than the PersistentVolumeClaim has, and a claim cannot shrink
  certain: true
  wordings:
  - pattern: 'storage: Forbidden: field can not be less than'
    source: the API server
    example: 'spec.resources.requests.storage: Forbidden: field can not be less than previous value'
    nearMiss: 'spec.resources.requests.storage: Required value'
  fix:
  - Put the claim's present size in the manifest or the chart's values. To shrink it, copy the data to a new claim.

- id: resize-awaits-mount
  family: volume-resize-stuck
  summary: the disk has grown, and its file system is resized only when a pod mounts the volume
  depth: mechanism
  wordings:
  - pattern: 'Waiting for user to \(re-\)start a pod to finish file system resize'
    source: the resizer
    example: Waiting for user to (re-)start a pod to finish file system resize of volume on node.
    nearMiss: file system resize of volume finished
  fix:
  - do: Start a pod that uses the claim. If one runs and nothing changes in a few minutes, restart it.
    risk: disruption

- id: disk-modified-too-often
  family: volume-resize-stuck
  summary: EBS limits how often a volume may be resized or modified, and this one was changed too recently
  certain: true
  mayClear: true
  wordings:
  - pattern: 'VolumeModificationRateExceeded|maximum modification rate per volume'
    source: EC2
    example: 'VolumeModificationRateExceeded: You''ve reached the maximum modification rate per volume limit.'
    nearMiss: VolumeModification completed
  fix:
  - Wait for as long as the message says; the resizer tries again by itself.

- id: snapshot-class-unset
  family: resource-not-ready
  summary: the VolumeSnapshot names no class, and its CSI driver has no default VolumeSnapshotClass
  certain: true
  wordings:
  - pattern: 'cannot find default snapshot class'
    source: the snapshot controller
    example: Failed to set default snapshot class with error cannot find default snapshot class
    nearMiss: found default snapshot class
  fix:
  - >-
    Set volumeSnapshotClassName, or annotate a class of that driver with
    snapshot.storage.kubernetes.io/is-default-class=true.

- id: snapshot-of-non-csi-volume
  family: resource-not-ready
  summary: the volume was not made by a CSI driver, so no VolumeSnapshot can be taken of it
  certain: true
  wordings:
  - pattern: 'cannot find CSI PersistentVolumeSource for volume|snapshotting non-CSI volumes is not supported'
    source: the snapshot controller
    example: cannot find CSI PersistentVolumeSource for volume pvc-1
    nearMiss: found CSI PersistentVolumeSource for volume pvc-1
  fix:
  - Back up its files instead, or move the data to a claim of a CSI StorageClass.

- id: restore-smaller-than-snapshot
  family: provisioning-failed
  summary: the claim asks for less storage than the snapshot that it is restored from
  certain: true
  wordings:
  - pattern: 'is less than the size \d+ for the source snapshot'
    source: external-provisioner
    example: requested volume size 1073741824 is less than the size 2147483648 for the source snapshot s
    nearMiss: the size 2147483648 for the source snapshot s
  fix:
  - Make the claim again, with at least the snapshot's restoreSize.

- id: snapshot-source-missing
  family: provisioning-failed
  summary: VolumeSnapshot {name}, the claim's data source, does not exist in the claim's namespace
  certain: true
  wordings:
  - pattern: 'error getting snapshot (?P<name>\S+) from api server: .*not found'
    source: external-provisioner
    example: >-
      error getting snapshot nightly from api server: volumesnapshots.snapshot.storage.k8s.io "nightly" not found
    nearMiss: 'error getting snapshot nightly from api server: timeout'
  fix:
  - Correct the name in dataSource, or make the claim in the snapshot's namespace.

- id: snapshot-source-unready
  family: provisioning-failed
  summary: VolumeSnapshot {name}, the claim's data source, is not ready to use
  depth: mechanism
  mayClear: true
  wordings:
  - pattern: 'DataSource Type VolumeSnapshot by Name \S+ snapshot (?P<name>\S+) (?:is )?not (?:Ready|bound)'
    source: external-provisioner
    example: 'error getting handle for DataSource Type VolumeSnapshot by Name nightly: snapshot nightly is not Ready'
    nearMiss: snapshot nightly is Ready
  fix:
  - Read the snapshot's status. If it has none, install the snapshot controller.
  next:
  - do: See which snapshots are ready.
    run: [kubectl, get, volumesnapshots, -A]

- id: cloud-disk-gone
  family: volume-attach-failed
  summary: >-
    the EBS volume behind the PersistentVolume does not exist: it was deleted, or is in another region or account
  wordings:
  - pattern: '(?i:attach).*InvalidVolume\.NotFound'
    source: EC2
    example: 'Could not attach volume: InvalidVolume.NotFound: The volume ''vol-1a2b'' does not exist.'
    nearMiss: InvalidVolume.ZoneMismatch
  fix:
  - >-
    Restore it from a snapshot, with a new PersistentVolume. If a new volume vanishes at once, let the driver use its
    KMS key.

- id: disk-type-unfit-for-machine
  family: volume-attach-failed
  summary: the machine type {machine} does not support disks of type {type}
  certain: true
  wordings:
  - pattern: '(?P<type>[\w-]+) disk type cannot be used by (?P<machine>[\w-]+)'
    source: Compute Engine
    example: pd-balanced disk type cannot be used by n4-standard-2 machine type.
    nearMiss: pd-balanced disk type is used by n2-standard-2
  - pattern: 'VM size (?P<machine>\S+) does not support the storage account type (?P<type>\w+)'
    source: Azure
    example: the VM size Standard_D2_v3 does not support the storage account type Premium_LRS of disk 'pvc-1'
    nearMiss: the VM size Standard_D2s_v3 supports Premium_LRS
  fix:
  - Run the pod on a machine type that supports the disk, or use a disk type that this one does.

- id: machine-disk-slots-full
  family: node-volume-limit
  summary: the node's VM already has as many disks attached as its size allows
  certain: true
  wordings:
  - pattern: 'maximum number of data disks allowed to be attached|AttachmentLimitExceeded'
    source: Azure, EC2
    example: The maximum number of data disks allowed to be attached to a VM of this size is 4.
    nearMiss: The number of data disks attached is 4.
  fix:
  - Use more or larger nodes, and have the driver report the true limit to the scheduler.

- id: efs-access-points-used-up
  family: provisioning-failed
  summary: the EFS file system has no access point or GID left for another volume
  certain: true
  wordings:
  - pattern: 'Failed to locate a free GID|AccessPointLimitExceeded'
    source: the EFS CSI driver
    example: 'Failed to locate a free GID for given file system: fs-1a2b'
    nearMiss: located a free GID
  fix:
  - Widen the StorageClass's GID range, or add a file system.
  - do: Or remove access points that no volume uses, in this cluster or another.
    risk: disruption

- id: vsphere-has-no-shared-datastore
  family: provisioning-failed
  summary: no vSphere datastore is shared by the hosts of all the cluster's nodes
  certain: true
  wordings:
  - pattern: '(?i)no shared datastores found'
    source: the vSphere CSI driver
    example: 'failed to get shared datastores in kubernetes cluster. Error: no shared datastores found for nodeVm'
    nearMiss: 2 shared datastores found
  fix:
  - Mount one datastore on every such host and let the driver's user see it, or set up topology zones.

- id: vcenter-login-refused
  family: bad-credentials
  summary: vCenter rejects the user name or password in the vSphere configuration
  certain: true
  wordings:
  - pattern: 'Cannot complete login due to an incorrect user name or password'
    source: vCenter
    example: 'ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
    nearMiss: login completed
  fix:
  - >-
    Correct them in its Secret, with the user's domain and with special characters escaped. Check that the account is
    not locked.

- id: ceph-key-refused
  family: bad-credentials
  summary: Ceph refuses the client's user or key, or that user lacks the capabilities for the pool
  wordings:
  - pattern: 'rados: ret=-(?:13|1), (?:Permission denied|Operation not permitted)'
    source: Ceph CSI
    example: 'failed to get connection: connecting failed: rados: ret=-13, Permission denied'
    nearMiss: 'rados: ret=-2, No such file or directory'
  - pattern: 'handle_auth_bad_method server allowed_methods|RADOS permission (?:denied|error)'
    source: Ceph
    example: 'monclient(hunting): handle_auth_bad_method server allowed_methods [2] but i only support [2]'
    nearMiss: 'monclient: authenticated'
  - pattern: 'rbd: map failed:? \((?:1|13)\)|mount error:? 13 = Permission denied'
    source: Ceph's kernel client
    example: 'rbd: map failed: (13) Permission denied'
    nearMiss: 'rbd: map failed: (16) Device or resource busy'
  fix:
  - >-
    Give it the present key of a user with those capabilities. With Rook, a dataDirHostPath left by an earlier cluster
    holds old keys.

- id: ceph-monitors-unreachable
  family: server-not-serving
  summary: 'the Ceph monitors do not answer: they have no quorum, or ports 3300 and 6789 cannot be reached'
  depth: mechanism
  wordings:
  - pattern: 'monclient(?:\(hunting\))?: authenticate timed out|RADOS timed out|rados: ret=-110'
    source: Ceph
    example: 'monclient(hunting): authenticate timed out after 300'
    nearMiss: 'monclient(hunting): authenticated'
  - pattern: 'rbd: map failed:? \(110\)|rbd: map failed.{0,40}exit status 110|mount error:? 110 = Connection timed out|libceph: mon\d+ \S+ (?:socket error|connect error)'
    source: Ceph's kernel client
    example:
    - 'rbd: map failed: (110) Connection timed out'
    - mount error 110 = Connection timed out
    nearMiss: 'rbd: map failed: (22) Invalid argument'
  fix:
  - >-
    Check that most monitors run, that the client has their present addresses, and that the network between nodes
    carries those ports.
  next:
  - do: See Ceph's health, from the toolbox or a Ceph host.
    run: [kubectl, -n, rook-ceph, exec, deploy/rook-ceph-tools, --, ceph, status]

- id: ceph-pool-missing
  family: provisioning-failed
  summary: the pool or file system {name}, which the StorageClass names, does not exist in the Ceph cluster
  certain: true
  wordings:
  - pattern: '(?:pool|fsName) \((?P<name>[^)]+)\) not found in Ceph cluster'
    source: Ceph CSI
    example: 'pool not found: pool (kube) not found in Ceph cluster'
    nearMiss: pool (kube) found in Ceph cluster
  fix:
  - Create it, with Rook as a CephBlockPool or a CephFilesystem, or correct the StorageClass.

- id: ceph-osds-full
  family: server-exhausted
  summary: Ceph's OSDs are full, so it blocks writes
  certain: true
  effect: lasting
  wordings:
  - pattern: '\b[1-9]\d* full osd\(s\)|\bOSD_FULL\b'
    source: Ceph
    example: HEALTH_ERR 1 full osd(s); 3 pool(s) full
    nearMiss: HEALTH_WARN 1 nearfull osd(s)
  fix:
  - Add OSDs, or free space. ceph osd df shows which are full.

- id: ceph-groups-inactive
  family: server-not-serving
  summary: >-
    Ceph's placement groups are inactive, so I/O hangs: OSDs are down, or too few hosts have one for the pool's replicas
  depth: mechanism
  wordings:
  - pattern: 'Reduced data availability: \d+ pgs? inactive'
    source: Ceph
    example: 'HEALTH_WARN Reduced data availability: 32 pgs inactive'
    nearMiss: 'pgs: 32 active+clean'
  fix:
  - Compare ceph osd tree with the pool's size and failure domain, and bring back or add OSDs.
  next:
  - do: See Ceph's health, from the toolbox or a Ceph host.
    run: [kubectl, -n, rook-ceph, exec, deploy/rook-ceph-tools, --, ceph, status]

- id: rook-disk-of-another-cluster
  family: program-misconfigured
  summary: the disk holds an OSD of another Ceph cluster, such as an earlier one, so Rook skips it and makes no new one
  certain: true
  effect: fatal
  wordings:
  - pattern: 'osd\.\d+\b.{0,50}belonging to a different ceph cluster'
    source: Rook
    example: 'cephosd: skipping osd.0: "1a2b" belonging to a different ceph cluster "3c4d"'
    nearMiss: osd.0 belongs to this ceph cluster
  fix:
  - >-
    Give Rook an empty disk. If this cluster had data and its monitors were made anew, the data is on that disk: follow
    Rook's disaster recovery guide.
  - do: >-
      Or, if nobody needs the other cluster's data, wipe that disk as Rook's teardown guide says, and restart the
      operator.
    risk: data-loss

- id: rook-lacks-nodes-for-monitors
  family: program-misconfigured
  summary: the CephCluster asks for more monitors than there are nodes, and allowMultiplePerNode is off
  certain: true
  wordings:
  - pattern: 'start \d+ mons on \d+ node\(s\)'
    source: Rook
    example: cannot start 3 mons on 1 node(s) when allowMultiplePerNode is false
    nearMiss: started 3 mons on 3 nodes
  fix:
  - Add nodes. On a test cluster, set mon.count to 1.

- id: rook-lacks-lvm
  family: node-prerequisite-missing
  summary: the node lacks the lvm2 package, which Rook needs to prepare these OSDs
  certain: true
  culprit: node
  wordings:
  - pattern: 'does not exist on the host, make sure lvm2 package'
    source: Rook
    example: binary "/usr/sbin/lvm" does not exist on the host, make sure lvm2 package is installed
    nearMiss: lvm2 package is installed
  fix:
  - Install lvm2 on every storage node.

- id: longhorn-lacks-kubelet-directory
  family: program-misconfigured
  summary: Longhorn cannot detect the kubelet's root directory, and so does not deploy its CSI driver
  wordings:
  - pattern: 'failed to get arg root-dir'
    source: longhorn-driver-deployer
    example: failed to get arg root-dir. Need to specify "--kubelet-root-dir" in your Longhorn deployment yaml.
    nearMiss: 'Detected root dir path: /var/lib/kubelet'
  fix:
  - Set csi.kubeletRootDir in the chart to the directory that the kubelet uses.

- id: longhorn-uninstall-unconfirmed
  family: program-misconfigured
  summary: Longhorn refuses to be uninstalled until its setting deleting-confirmation-flag is true
  certain: true
  wordings:
  - pattern: 'cannot uninstall Longhorn because deleting-confirmation-flag'
    source: longhorn-uninstall
    example: cannot uninstall Longhorn because deleting-confirmation-flag is set to `false`.
    nearMiss: deleting-confirmation-flag is set to true
  fix:
  - >-
    If nobody meant to uninstall it, leave the setting, and find what began that, such as a prune or a Helm hook that
    Argo CD ran.
  - do: Or, if all its volumes may be lost, set that to true and uninstall again.
    risk: data-loss

- id: longhorn-disk-replaced
  family: node-prerequisite-missing
  summary: >-
    the disk at Longhorn's data path is not the one that it recorded: it is not mounted, or was replaced or wiped
  certain: true
  wordings:
  - pattern: 'record diskUUID doesn''t match the one on the disk'
    source: Longhorn
    example: 'Disk d1(/var/lib/longhorn/) on node n1 is not ready: record diskUUID doesn''t match the one on the disk'
    nearMiss: Disk d1(/var/lib/longhorn/) on node n1 is ready
  fix:
  - Mount the original disk there.
  - do: Or, if it is gone for good, remove it from the Longhorn node and add the new one. Its replicas are given up.
    risk: data-loss

- id: longhorn-upgrade-skips
  family: program-misconfigured
  summary: 'Longhorn cannot go from {from} to {to}: it upgrades one minor version at a time, and never downgrades'
  certain: true
  wordings:
  - pattern: 'failed to upgrade since (?:up|down)grading from (?P<from>\S+) to (?P<to>\S+)'
    source: longhorn-manager
    example: failed to upgrade since upgrading from v1.4.0 to v1.6.0 for minor version is not supported
    nearMiss: upgrading from v1.5.0 to v1.6.0
  fix:
  - Go back to {from}, and upgrade through each minor version.

- id: longhorn-absent-from-node
  family: csi-driver-not-on-node
  summary: Longhorn does not know node {name}, as when longhorn-manager does not run there
  wordings:
  - pattern: '(?:attach|Attach).*nodes?\.longhorn\.io "(?P<name>[^"]+)" not found'
    source: Longhorn
    example: 'unable to attach volume pvc-1 to n1: node.longhorn.io "n1" not found'
    nearMiss: node.longhorn.io "n1" created
  fix:
  - Give Longhorn's pods the toleration or node selector for that node, or keep the workload off it.

- id: gcsfuse-sidecar-absent
  family: volume-mount-failed
  summary: >-
    the Cloud Storage FUSE sidecar was not injected, most often as the pod lacks the annotation gke-gcsfuse/volumes
  wordings:
  - pattern: 'failed to find the sidecar container in Pod spec'
    source: the Cloud Storage FUSE CSI driver
    example: 'rpc error: code = FailedPrecondition desc = failed to find the sidecar container in Pod spec'
    nearMiss: found the sidecar container in Pod spec
  fix:
  - 'Put the annotation gke-gcsfuse/volumes: "true" on the pod template, not on the workload itself.'

- id: aws-secret-unfetched
  family: volume-mount-failed
  summary: >-
    the AWS secrets provider cannot fetch the secret: its name or region is wrong, or the pod's IAM role may not read it
  depth: mechanism
  wordings:
  - pattern: 'Failed to fetch (?:secret|parameters) from all regions'
    source: the AWS provider of the Secrets Store CSI driver
    example: 'Failed to fetch secret from all regions: shop/db'
    nearMiss: fetched secret from us-east-1
  fix:
  - >-
    Check objectName and region in the SecretProviderClass, and the role's trust and permissions. The provider's log on
    that node has AWS's answer.
  next:
  - do: See whether the provider's pod runs on that node, and read its log.
    run: [kubectl, get, pods, -A, -o, wide]

- id: volume-mode-differs-from-use
  family: volume-mount-failed
  summary: volume {volume} has volumeMode {mode}, which does not go with {list}
  certain: true
  wordings:
  - pattern: 'volume (?P<volume>\S+) has volumeMode (?P<mode>\w+), but is specified in (?P<list>volume\w+)'
    source: the kubelet
    example: 'Unable to attach or mount volumes: volume data has volumeMode Block, but is specified in volumeMounts'
    nearMiss: volume data has volumeMode Block
  fix:
  - List a Block volume under volumeDevices, and a Filesystem volume under volumeMounts. For another mode, make a new claim.

- id: csi-driver-gets-no-token
  family: volume-mount-failed
  summary: the CSIDriver object has no tokenRequests, so the secret provider gets no ServiceAccount token
  wordings:
  - pattern: 'serviceAccount\.tokens not (?:provided|found)'
    source: providers of the Secrets Store CSI driver
    example: 'CSI token error: serviceAccount.tokens not provided - ensure tokenRequests is configured in CSIDriver spec'
    nearMiss: serviceAccount.tokens provided
  fix:
  - Set tokenRequests in the driver's chart, with the audience that the provider's manual gives.

- id: volume-group-full
  family: provisioning-failed
  summary: 'the LVM volume group {group|on the node} has not enough free space for a volume of that size'
  certain: true
  wordings:
  - pattern: Volume group "(?P<group>[^"]+)" has insufficient free space
    source: lvcreate
    example: 'Volume group "vg0" has insufficient free space (100 extents): 2560 required.'
    nearMiss: Volume group "vg0" successfully extended
  - pattern: Insufficient suitable allocatable extents for logical volume
    source: lvcreate, lvextend
    example: 'Insufficient suitable allocatable extents for logical volume pvc-1: 25 more required'
    nearMiss: Logical volume "pvc-1" created.
  fix:
  - Ask for less, or add a disk to the group; vgs on the node shows what is free. Stripes and mirrors need room on several disks.

- id: thin-pool-at-threshold
  family: provisioning-failed
  summary: the LVM thin pool {pool} is too full to take another volume
  certain: true
  wordings:
  - pattern: 'free space in thin pool (?P<pool>\S+) reached threshold'
    source: lvcreate
    example: Cannot create new thin volume, free space in thin pool vg0/pool reached threshold.
    nearMiss: Thin pool vg0/pool changed.
  fix:
  - Extend the pool.
  - do: Or delete volumes and snapshots that are no longer needed.
    risk: data-loss

- id: cinder-zone-unknown
  family: provisioning-failed
  summary: Cinder has no availability zone {zone}; its zones need not be named like the nodes'
  certain: true
  wordings:
  - pattern: Availability zone '(?P<zone>[^']+)' is invalid
    source: OpenStack Cinder
    example: 'Invalid input received: Availability zone ''az1'' is invalid.'
    nearMiss: Availability zone 'az1' is available
  fix:
  - Set availability in the StorageClass to one of Cinder's zones, and ignore-volume-az in the cloud config if the nodes' differ.

- id: cinder-quota-reached
  family: provisioning-failed
  summary: the OpenStack project's quota of volumes or gigabytes is used up
  certain: true
  wordings:
  - pattern: 'VolumeSizeExceedsAvailableQuota|Maximum number of volumes allowed \(\d+\) exceeded'
    source: OpenStack Cinder
    example:
    - 'VolumeLimitExceeded: Maximum number of volumes allowed (10) exceeded for quota ''volumes''.'
    - 'VolumeSizeExceedsAvailableQuota: Requested volume or snapshot exceeds allowed gigabytes quota.'
    nearMiss: 'Maximum number of volumes allowed: 10'
  fix:
  - Have the quota raised, or look for volumes that deleted clusters and claims left behind.

- id: csi-sidecar-finds-no-driver
  family: program-misconfigured
  summary: the CSI driver's own container in the pod does not serve its socket, so the sidecars end
  depth: mechanism
  wordings:
  - pattern: 'Failed to connect to the CSI driver\W+err='
    source: the CSI sidecars
    example: 'E0301 10:00:00.000000 1 main.go:149] "Failed to connect to the CSI driver" err="context deadline exceeded"'
    nearMiss: 'I0301 10:00:00.000000 1 common.go:143] "Probing CSI driver for readiness"'
  - pattern: 'Still connecting to unix://\S+\.sock'
    source: CSI sidecars
    example: Still connecting to unix:///csi/csi.sock
    nearMiss: Connecting to unix:///csi/csi.sock
  fix:
  - Mend what stops the driver's container, or give it and the sidecars the same socket path.
  next:
  - do: Read the log of the driver's container, which has the reason.
    run: [kubectl, logs, "{pod}", --all-containers, --prefix, --tail=20]

- id: volume-pinned-elsewhere
  family: volume-node-conflict
  summary: the volume's node affinity ties it to another node or zone than the one that the pod was put on
  wordings:
  - pattern: 'NodeAffinity check failed for volume.*?(?:no matching NodeSelectorTerms|\S\s*$)'
    source: kubelet
    example: 'MountVolume.NodeAffinity check failed for volume "data" : no matching NodeSelectorTerms'
    nearMiss: NodeAffinity check passed
  fix:
  - Leave nodeName unset, so that the scheduler picks a node that fits. To move elsewhere, copy the data to a new volume there.
  next:
  - do: Compare the volume's affinity with the node's labels.
    run: [kubectl, describe, pv]

- id: rbd-device-unseen
  family: volume-mount-failed
  summary: the RBD image is mapped, but its device does not show in the plug-in's /dev, as on a node that is itself a container
  wordings:
  - pattern: 'mapping succeeded but /dev/\S+ is not accessible'
    source: rbd
    example: 'rbd: mapping succeeded but /dev/rbd0 is not accessible, is host /dev mounted?'
    nearMiss: 'rbd: mapping succeeded'
  fix:
  - do: Give the node plug-in the host's real /dev, or run the node in a VM.
    risk: access

- id: efs-refuses-client
  family: share-unusable
  summary: 'EFS denies the mount: its file system policy or the client''s IAM role does not allow it, or the access point''s directory does not exist'
  wordings:
  - pattern: 'access denied by server (?:while )?mounting 127\.0\.0\.1:/'
    source: efs-utils, which mounts through a local TLS tunnel
    example: 'mount.nfs4: access denied by server while mounting 127.0.0.1:/data'
    nearMiss: access denied by server while mounting 10.0.0.4:/data
  fix:
  - do: Allow elasticfilesystem:ClientMount to the node plug-in's role in the file system policy, and add the mount option iam.
    risk: access
  - Or give the access point an owner and permissions to create its root directory with.
  next:
  - do: Read the file system policy.
    run: [aws, efs, describe-file-system-policy, --file-system-id, FILE_SYSTEM]

- id: rbd-image-still-watched
  family: volume-in-use
  summary: another node still has the RBD image mapped, usually one that went down or did not unmount it
  wordings:
  - pattern: 'rbd image \S+ is still being used'
    source: Ceph CSI
    example: rbd image replicapool/csi-vol-1 is still being used
    nearMiss: rbd image replicapool/csi-vol-1 is mapped
  fix:
  - do: Stop the pod on the old node. If that node is down, make sure that it is powered off before you fence it.
    risk: data-loss
  next:
  - do: See which address watches the image.
    run: [rbd, status, POOL/IMAGE]

- id: disk-has-other-filesystem
  family: volume-mount-failed
  summary: the disk already holds {found}, which differs from the volume's fsType, {wanted}
  wordings:
  - pattern: 'failed to mount the volume as "(?P<wanted>\w+)", it already contains (?P<found>[\w ]+)'
    source: the kubelet and CSI drivers
    example: 'failed to mount the volume as "ext4", it already contains xfs. Mount error: exit status 32'
    nearMiss: mounted the volume as "ext4"
  fix:
  - Set fsType to the file system that the disk has. Do not format it, which would erase its data.

- id: node-has-no-driver-id
  family: csi-driver-not-on-node
  summary: the CSI driver's node plug-in has not registered with that node's kubelet, so the attacher has no ID for the node
  wordings:
  - pattern: '(?i:has no NodeID annotation)'
    source: the CSI external-attacher
    example: node "worker-1" has no NodeID annotation
    nearMiss: node "worker-1" has a NodeID annotation
  fix:
  - Get the driver's node pod to run there, with the kubelet directory that the node uses.
  next:
  - do: See how many drivers each node has registered, then read the node-driver-registrar's log there.
    run: [kubectl, get, csinodes]

- id: cinder-volume-held
  family: volume-in-use
  summary: the Cinder volume is still attached to another instance, usually the node where the pod ran before
  mayClear: true
  wordings:
  - pattern: '(?:disk|path) \S+ is attached to a different instance'
    source: the OpenStack cloud provider
    example: disk 4e41d530 is attached to a different instance (9454752c)
    nearMiss: disk 4e41d530 is already attached to instance 9454752c
  fix:
  - do: If it does not detach by itself, make sure that the other instance is off or no longer mounts it, then detach it in OpenStack.
    risk: data-loss
  next:
  - do: See which node holds it.
    run: [kubectl, get, volumeattachments]

- id: share-path-has-space
  family: volume-mount-failed
  summary: a line of the node's /proc/mounts cannot be parsed, usually as a share's path or mount options have a space
  wordings:
  - pattern: '(?:[Mm]ount|rpc error).*wrong number of fields \(expected 6, got'
    source: the mount library of the kubelet and CSI drivers
    example: 'rpc error: code = Internal desc = wrong number of fields (expected 6, got 8)'
    nearMiss: 'rpc error: decoded credential has wrong number of fields (expected 2, got 1)'
  fix:
  - Mount that share by a path without spaces; a subPath may have them.
  next:
  - do: Find the line with more than six fields.
    run: [awk, 'NF > 6', /proc/mounts]
    onNode: true

- id: gcsfuse-gets-no-token
  family: workload-identity-failed
  summary: the Cloud Storage FUSE driver gets no Google token for the pod's ServiceAccount, usually as its Workload Identity binding is missing or new
  mayClear: true
  wordings:
  - pattern: 'failed to prepare storage service|storage service manager failed to setup service'
    source: the Cloud Storage FUSE CSI driver
    example: 'rpc error: code = Unauthenticated desc = failed to prepare storage service: timed out waiting for the condition'
    nearMiss: prepared the storage service
  fix:
  - do: If it lasts over five minutes, bind the pod's ServiceAccount, in its namespace, to the Google service account with roles/iam.workloadIdentityUser.
    risk: access
  next:
  - do: See which Google service account its annotation names.
    run: [kubectl, describe, serviceaccount, NAME]

- id: vault-refuses-secret-mount
  family: volume-mount-failed
  summary: >-
    Vault refuses the CSI provider: its Kubernetes auth role does not admit the pod's ServiceAccount, or the role's policy
    does not allow the secret's path
  wordings:
  - pattern: 'error making mount request: .*(?:Code: 403|permission denied)'
    source: the Vault CSI provider
    example: 'error making mount request: couldn''t read secret "db": Error making API request. Code: 403. Errors: * permission denied'
    nearMiss: 'error making mount request: couldn''t read secret "db": context deadline exceeded'
  account:
    signs:
    - 'permission denied|\b403\b'
    - 'vault.csi|csi.{0,20}vault|provider\W+vault'
    - 'secret.?provider.?class|secrets.store'
    unless:
    - 'key.?vault'
    explains: [creating]
    example: With the Vault CSI provider, mounting my SecretProviderClass gives 403.
    nearMiss: With the Vault CSI provider, mounting my SecretProviderClass is slow.
  fix:
  - do: Bind the role to the pod's ServiceAccount and namespace, and let its policy read that path, which has data/ in it with KV version 2.
    risk: access
  next:
  - do: Compare the role's bound names and policies with the pod and the SecretProviderClass.
    run: [vault, read, auth/kubernetes/role/ROLE]

- id: ceph-driver-gets-no-secret
  family: provisioning-failed
  summary: the StorageClass or VolumeSnapshotClass lacks the parameters that name the Ceph Secret, so the CSI driver is given no credentials
  wordings:
  - pattern: 'desc = provided secret is empty'
    source: ceph-csi
    example: 'rpc error: code = InvalidArgument desc = provided secret is empty'
    nearMiss: 'jwt: provided secret is empty'
  fix:
  - Give the class the csi.storage.k8s.io parameters for the Secret's name and namespace, such as provisioner-secret-name or snapshotter-secret-name.

- id: snapshot-claim-missing
  family: resource-reference-missing
  summary: the claim that the VolumeSnapshot names as its source is not in the snapshot's own namespace
  wordings:
  - pattern: 'on API server: cannot get claim from snapshot'
    source: the snapshot controller
    example: 'snapshot controller failed to update nightly on API server: cannot get claim from snapshot'
    nearMiss: 'cannot get claim from snapshot [nightly]: Claim may be deleted already.'
  fix:
  - Create the VolumeSnapshot in the claim's namespace, with the claim's name as persistentVolumeClaimName.
