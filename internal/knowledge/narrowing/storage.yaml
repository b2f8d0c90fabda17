# Which of its usual causes a claim's or a mount's failure has.
version: 1

records:
- id: local-path-asked-for-many
  family: provisioning-failed
  summary: the claim asks for ReadWriteMany, which the local-path provisioner does not support
  account:
    narrows: [claim-unbound, provisioner-absent]
    signs:
    - 'local-path'
    - 'readwritemany|\brwx\b'
    example: |
      Pod does not work

      The claim uses local-path with ReadWriteMany.
      Warning FailedScheduling 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
  fix:
  - Make the claim anew with ReadWriteOnce, or use a class for shared storage, such as NFS.

- id: block-disk-asked-for-many
  family: provisioning-failed
  summary: the claim asks for ReadWriteMany, which its class of block disks does not support
  account:
    narrows: [claim-unbound, provisioning-failed]
    signs:
    - 'readwritemany|multi_node_multi_writer|multi node access modes'
    - '\bgp[23]\b|aws-ebs|ebs\.csi|gce-pd|pd\.csi|standard-rwo|managed-(?:csi|premium)|azure-?disk|do-block-storage|hcloud-volumes|ceph-block|rbd `block`'
    example: |
      Pod does not work

      The claim is ReadWriteMany, of class gp3.
      Warning FailedScheduling 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
  fix:
  - Make the claim anew with ReadWriteOnce, or use a class for shared files, such as EFS, Filestore, Azure Files or CephFS.

- id: eks-lacks-ebs-driver
  family: provisioner-absent
  summary: the EBS CSI driver add-on is not installed, and EKS needs it for EBS volumes since 1.23
  account:
    narrows: [claim-unbound, provisioner-absent]
    signs:
    - '\beks\b'
    - '\bgp2\b|kubernetes\.io/aws-ebs'
    - '(?:new|fresh)\w* (?:\w+ ){0,2}cluster|upgrad\w+ .{0,40}\b1\.2[3-9]'
    unless:
    - 'ebs-csi-controller\S* +\d/\d +running|ebs.csi.{0,20} is already installed'
    example: |
      Pod does not work

      This is a new EKS cluster, and the class is gp2.
      Normal ExternalProvisioning waiting for a volume to be created, either by external provisioner "ebs.csi.aws.com" or manually created by system administrator
    nearMiss:
    - |
      Pod does not work

      It has been like this since Monday.
      Normal ExternalProvisioning waiting for a volume to be created, either by external provisioner "ebs.csi.aws.com" or manually created by system administrator
    - |
      Pod does not work

      This is a new EKS cluster, and the class is gp2.
      The EBS CSI add-on is already installed.
      Normal ExternalProvisioning waiting for a volume to be created, either by external provisioner "ebs.csi.aws.com" or manually created by system administrator
  fix:
  - do: Install the aws-ebs-csi-driver add-on, with an IAM role of its own.
    risk: access

- id: auto-mode-has-own-provisioner
  family: provisioner-absent
  summary: the StorageClass names ebs.csi.aws.com, but the provisioner of EKS Auto Mode is ebs.csi.eks.amazonaws.com
  account:
    narrows: [provisioner-absent, claim-unbound]
    signs:
    - '\bauto[ -]?mode\b'
    - 'ebs\.csi\.aws\.com|\bgp2\b'
    example: |
      Pod does not work

      The cluster runs in EKS Auto Mode.
      Normal ExternalProvisioning waiting for a volume to be created, either by external provisioner "ebs.csi.aws.com" or manually created by system administrator
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Normal ExternalProvisioning waiting for a volume to be created, either by external provisioner "ebs.csi.aws.com" or manually created by system administrator
  fix:
  - Create a StorageClass with the provisioner ebs.csi.eks.amazonaws.com, and make the claim anew with it.

- id: fargate-has-no-ebs
  family: provisioner-absent
  summary: the pod runs on Fargate, which cannot use EBS volumes
  account:
    narrows: [provisioner-absent, claim-unbound]
    signs:
    - '\b(?:on|using|with|eks) fargate'
    - '\bebs\b|\bgp[23]\b'
    example: |
      Pod does not work

      All our pods run on Fargate.
      Normal ExternalProvisioning waiting for a volume to be created, either by external provisioner "ebs.csi.aws.com" or manually created by system administrator
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Normal ExternalProvisioning waiting for a volume to be created, either by external provisioner "ebs.csi.aws.com" or manually created by system administrator
  fix:
  - Run the pod on EC2 nodes, or give it a statically provisioned EFS volume.

- id: bare-cluster-has-no-provisioner
  family: claim-without-class
  summary: the self-built cluster has no default StorageClass or provisioner, so nothing makes a PersistentVolume for the claim
  account:
    narrows: [claim-unbound, claim-without-class]
    signs:
    - '\b(?:fresh|new|plain|vanilla)\w* (?:\w+ )?(?:kubeadm|bare[ -]?metal)|(?:set up|built|installed|created) (?:\w+ ){0,3}(?:with|using|via) kubeadm'
    - '\bhelm\b|\bchart\b'
    unless:
    - '\S \(default\) +\S+[./]|"kind":"storageclass".*is-default-class":"true"'
    - '\bis (?:already |marked as )the default (?:storage ?)?class'
    example: |
      Pod does not work

      I installed the chart on a fresh kubeadm cluster.
      Warning FailedScheduling 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    nearMiss:
    - |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    - |
      Pod does not work

      I installed the chart on a fresh kubeadm cluster.
      local-path is already the default class.
      Warning FailedScheduling 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
  fix:
  - Install a provisioner and mark its StorageClass as the default, or create a PersistentVolume for each claim.

- id: microk8s-storage-off
  family: claim-without-class
  summary: MicroK8s's hostpath-storage add-on is not enabled, so there is no default StorageClass
  account:
    narrows: [claim-without-class]
    signs:
    - 'microk8s'
    unless:
    - '\S \(default\) +\S+[./]|"kind":"storageclass".*is-default-class":"true"'
    - '\bis (?:already |marked as )the default (?:storage ?)?class'
    example: |
      Pod does not work

      This is on MicroK8s.
      Normal FailedBinding no persistent volumes available for this claim and no storage class is set
    nearMiss:
    - |
      Pod does not work

      It has been like this since Monday.
      Normal FailedBinding no persistent volumes available for this claim and no storage class is set
    - |
      Pod does not work

      This is on MicroK8s.
      microk8s-hostpath is already the default class.
      Normal FailedBinding no persistent volumes available for this claim and no storage class is set
  fix:
  - Enable the hostpath-storage add-on, or install another provisioner.

- id: eks-has-no-default-class
  family: claim-without-class
  summary: the cluster has no default StorageClass, as EKS no longer marks gp2 as the default since 1.30
  account:
    narrows: [claim-without-class]
    signs:
    - '\beks\b'
    - '\bv?1\.3\d\b'
    unless:
    - '\S \(default\) +\S+[./]|"kind":"storageclass".*is-default-class":"true"'
    - '\bis (?:already |marked as )the default (?:storage ?)?class'
    example: |
      Pod does not work

      This is EKS 1.31.
      Normal FailedBinding no persistent volumes available for this claim and no storage class is set
    nearMiss:
    - |
      Pod does not work

      It has been like this since Monday.
      Normal FailedBinding no persistent volumes available for this claim and no storage class is set
    - |
      Pod does not work

      This is EKS 1.31.
      gp3 is already the default class.
      Normal FailedBinding no persistent volumes available for this claim and no storage class is set
  fix:
  - Name a StorageClass in the claim, or mark one as the default.

- id: static-class-makes-nothing
  family: no-volume-available
  summary: the StorageClass is no-provisioner and makes no volumes, and no hand-made PersistentVolume is free and fits the claim
  account:
    narrows: [claim-unbound, no-volume-available]
    signs:
    - 'kubernetes\.io/no-provisioner'
    example: |
      Pod does not work

      The class has the provisioner kubernetes.io/no-provisioner.
      Warning FailedScheduling 0/3 nodes are available: 3 node(s) didn't find available persistent volumes to bind.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: 3 node(s) didn't find available persistent volumes to bind.
  fix:
  - Create one PersistentVolume for each claim, with its class, size and access mode, on a node that the pod may use.

- id: retained-volume-keeps-claim
  family: volume-taken
  summary: the PersistentVolume is Released and still has the deleted claim's claimRef, so no new claim can bind to it
  account:
    narrows: [claim-unbound, no-volume-available, claim-without-class]
    signs:
    - '\b(?:pv|persistent ?volume)s?\b.{0,50}\breleased\b|\bretain\s+released\b|phase\W+released'
    example: |
      Pod does not work

      I reinstalled the chart, and the PV is now Released.
      Warning FailedScheduling 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
  fix:
  - If the new claim is to have the old data, leave only its namespace and name in the PersistentVolume's spec.claimRef. Without a claimRef, any claim may take it.

- id: class-is-of-another-cluster
  family: storageclass-missing
  summary: the claim names a cloud provider's StorageClass, which this local cluster does not have
  account:
    narrows: [storageclass-missing]
    signs:
    - '"(?:gp[23]|managed-(?:csi|premium)|standard-rwo|premium-rwo|do-block-storage|azurefile\S*)" not found'
    - 'minikube|\bk3[sd]\b|microk8s|docker[ -]desktop|kind cluster'
    example: |
      Pod does not work

      I am trying it on minikube.
      Warning ProvisioningFailed storageclass.storage.k8s.io "gp2" not found
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning ProvisioningFailed storageclass.storage.k8s.io "gp2" not found
  fix:
  - Make the claim anew without a storageClassName, or with one of this cluster's.

- id: rbd-tool-not-in-controller
  family: provisioning-failed
  summary: the class uses the in-tree RBD provisioner, and kube-controller-manager's image has no rbd program
  account:
    narrows: [provisioning-failed]
    signs:
    - 'failed to create rbd image: executable file not found'
    example: |
      Pod does not work

      The claim is pending.
      failed to provision volume with StorageClass "rbd": failed to create rbd image: executable file not found in $PATH
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      failed to provision volume with StorageClass "rbd": context deadline exceeded
  fix:
  - Install ceph-csi, and use a StorageClass of its provisioner.

- id: ceph-unreached-by-provisioner
  family: provisioning-failed
  summary: the Ceph CSI driver's first call hangs, as it cannot reach the monitors or OSDs, or Ceph is unhealthy
  account:
    narrows: [provisioning-failed, volume-mount-failed]
    signs:
    - 'operation with the given volume id \S+ already exists'
    - 'ceph|\brook\b|\brbd\b'
    example: |
      Pod does not work

      The storage is Rook.
      MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = Aborted desc = an operation with the given Volume ID 0001-0009 already exists
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = Aborted desc = an operation with the given Volume ID 0001-0009 already exists
  fix:
  - Look at Ceph's status, and check that the driver's pods reach the monitors on ports 3300 and 6789, and the OSDs on theirs.

- id: volume-held-by-dead-node
  family: volume-in-use
  summary: the volume is still attached to a node that went down, and cannot be detached cleanly from it
  account:
    narrows: [volume-in-use, volume-attach-failed]
    signs:
    - '\b(?:node|worker|host|vm)s?\b(?: \S+){0,3} (?:went down|goes down|is down|died|dies|crashed|crashes|lost power|(?:powered|shut|turned) (?:off|down))|node (?:failure|outage|crash)|\b(?:failed|dead|crashed|lost) (?:node|worker)\b|(?:power(?:ed)? off|shut ?down) (?:\w+ ){0,3}(?:node|worker)\b'
    example: |
      Pod does not work

      One worker went down last night.
      Warning FailedAttachVolume Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node and can't be attached to another
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedAttachVolume Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node and can't be attached to another
  fix:
  - do: >-
      Make sure that the old node is powered off, then taint it node.kubernetes.io/out-of-service with the effect NoExecute. Remove the taint when
      it is back.
    risk: data-loss

- id: replicas-share-single-disk
  family: volume-in-use
  summary: several replicas of a Deployment share one ReadWriteOnce claim, which only one node can attach
  account:
    narrows: [volume-in-use]
    signs:
    - '\bscal\w+ (?:\w+ ){0,4}to (?:[2-9]|two|three)\b|\b(?:[2-9]|two|three|multiple) replicas\b|"replicas":[2-9].*"claimname"'
    - 'deployment'
    example: |
      Pod does not work

      I scaled the deployment to 3.
      Warning FailedAttachVolume Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node and can't be attached to another
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedAttachVolume Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node and can't be attached to another
  fix:
  - Use a StatefulSet, which gives each replica a claim, or a ReadWriteMany volume. Or run one replica.

- id: job-shares-single-disk
  family: volume-in-use
  summary: a Job mounts the ReadWriteOnce claim of a running pod from another node
  account:
    narrows: [volume-in-use]
    signs:
    - '\b(?:cron ?job|backup job|migration job)s?\b'
    - 'same (?:pvc|claim|volume|persistent)'
    example: |
      Pod does not work

      The backup CronJob mounts the same PVC as the database.
      Warning FailedAttachVolume Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node and can't be attached to another
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedAttachVolume Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node and can't be attached to another
  fix:
  - Give the Job's pods a required pod affinity to the pod that holds the volume, by host name. Or use a ReadWriteMany volume.

- id: nfs-named-by-service
  family: share-unusable
  summary: the share's server is given by a Service name, and the node that mounts it does not use cluster DNS
  account:
    narrows: [share-unusable, volume-mount-failed]
    signs:
    - '(?:resolve server|resolve address for) \S+\.svc\b'
    example: |
      Pod does not work

      The share does not mount.
      MountVolume.SetUp failed for volume "data" : mount.nfs: Failed to resolve server nfs.shop.svc.cluster.local: Name or service not known
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      MountVolume.SetUp failed for volume "data" : mount.nfs: Failed to resolve server nas: Name or service not known
  fix:
  - Give the Service's cluster IP as the server, or mount through the NFS or SMB CSI driver.

- id: efs-group-blocks-nfs
  family: share-unusable
  summary: the security group of the EFS mount target does not let the nodes in on NFS port 2049
  account:
    narrows: [share-unusable, volume-mount-failed]
    signs:
    - '\befs\b'
    - 'connection timed out|deadlineexceeded|timeout after \d+ sec'
    unless:
    - 'security groups? (?:already )?allows? (?:all traffic|nfs|(?:tcp |port )*2049)'
    - '\b2049(?:/tcp)? +(?:allow\b|is (?:already )?(?:open|allowed))'
    example: |
      Pod does not work

      The volume is on EFS.
      MountVolume.SetUp failed for volume "data" : mount.nfs: Connection timed out
    nearMiss:
    - |
      Pod does not work

      It has been like this since Monday.
      MountVolume.SetUp failed for volume "data" : mount.nfs: Connection timed out
    - |
      Pod does not work

      The volume is on EFS.
      Its security group allows port 2049.
      MountVolume.SetUp failed for volume "data" : mount.nfs: Connection timed out
  fix:
  - do: Allow TCP port 2049 from the nodes' security group in that of each mount target.
    risk: access

- id: efs-name-has-no-target
  family: share-unusable
  summary: the EFS name does not resolve, as there is no mount target in the node's VPC and zone, or the VPC's DNS is off
  account:
    narrows: [share-unusable, volume-mount-failed]
    signs:
    - 'failed to resolve (?:server )?\W?\S*fs-\w+\.efs\.'
    example: |
      Pod does not work

      The share does not mount.
      MountVolume.SetUp failed for volume "data" : mount.nfs: Failed to resolve server fs-1.efs.eu-west-1.amazonaws.com: Name or service not known
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      MountVolume.SetUp failed for volume "data" : mount.nfs: Failed to resolve server nas: Name or service not known
  fix:
  - Check the file system's id, create a mount target in each zone of the nodes, and turn on the VPC's DNS resolution and host names.

- id: nfs-export-wants-low-port
  family: share-unusable
  summary: the local cluster reaches the NFS server through NAT, from an address or high port that the export does not allow
  account:
    narrows: [share-unusable]
    signs:
    - 'access denied by server|mount\.nfs\S* operation not permitted'
    - 'minikube|docker[ -]desktop|\bwsl2?\b|rancher desktop'
    example: |
      Pod does not work

      The cluster is Docker Desktop.
      MountVolume.SetUp failed for volume "data" : mount.nfs: access denied by server while mounting 10.0.0.5:/data
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      MountVolume.SetUp failed for volume "data" : mount.nfs: access denied by server while mounting 10.0.0.5:/data
  fix:
  - do: Allow the address that the server sees in the export, with the option insecure, and export it again.
    risk: access

- id: host-path-outside-node
  family: host-path-missing
  summary: the hostPath does not exist inside the local cluster's node VM or container, as the workstation's folder is not mounted there
  account:
    narrows: [host-path-missing]
    signs:
    - 'minikube|\bk3d\b|kind cluster|\b(?:on|in|using) kind\b|docker[ -]desktop'
    - 'type check failed: /(?:users|home|mnt|data|tmp|c)\b'
    example: |
      Pod does not work

      The cluster is minikube.
      MountVolume.SetUp failed for volume "data" : hostPath type check failed: /home/me/site is not a directory
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      MountVolume.SetUp failed for volume "data" : hostPath type check failed: /home/me/site is not a directory
  fix:
  - 'Mount the folder into the node: minikube mount, extraMounts for kind, or --volume for k3d.'

- id: kubelet-directory-differs
  family: host-path-missing
  summary: the CSI driver is installed for /var/lib/kubelet, and k0s or MicroK8s keeps the kubelet's directory elsewhere
  account:
    narrows: [host-path-missing, csi-driver-not-on-node]
    signs:
    - '\bk0s\b|microk8s'
    - 'type check failed: /var/lib/kubelet|registered csi drivers|does not contain driver'
    unless:
    - 'kubelet\w*(?:dir|path)\w*"?[=:] ?"?/var/(?:lib/k0s|snap/microk8s)'
    example: |
      Pod does not work

      The cluster is k0s.
      MountVolume.SetUp failed for volume "data" : hostPath type check failed: /var/lib/kubelet/plugins_registry is not a directory
    nearMiss:
    - |
      Pod does not work

      It has been like this since Monday.
      MountVolume.SetUp failed for volume "data" : hostPath type check failed: /var/lib/kubelet/plugins_registry is not a directory
    - |
      Pod does not work

      The cluster is k0s, and the driver has kubeletDir=/var/lib/k0s/kubelet.
      MountVolume.MountDevice failed for volume "pv" : driver name nfs.csi.k8s.io not found in the list of registered CSI drivers
  fix:
  - 'Set the driver''s kubelet directory: /var/lib/k0s/kubelet on k0s, /var/snap/microk8s/common/var/lib/kubelet on MicroK8s.'

- id: pod-outruns-csi-driver
  family: csi-driver-not-on-node
  summary: the pod starts on a new or rebooted node before the CSI node plugin has registered there
  account:
    narrows: [csi-driver-not-on-node]
    signs:
    - 'karpenter|autoscal|scal\w+[ -](?:up|out)|new nodes?\b|reboot'
    - 'eventually|intermittent|sometimes|occasional|after a (?:while|few)|resolves itself|\brace\b|transient'
    example: |
      Pod does not work

      It happens on new nodes, and the pod starts after a few minutes.
      MountVolume.MountDevice failed for volume "pv" : driver name efs.csi.aws.com not found in the list of registered CSI drivers
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      MountVolume.MountDevice failed for volume "pv" : driver name efs.csi.aws.com not found in the list of registered CSI drivers
  fix:
  - Give new nodes the driver's start-up taint, if it has one, so that pods wait for it. Otherwise the kubelet's retries mend it.

- id: longhorn-many-needs-nfs
  family: mount-helper-missing
  summary: Longhorn serves ReadWriteMany volumes over NFS, and the node has no NFS client
  account:
    narrows: [mount-helper-missing]
    signs:
    - 'longhorn'
    - 'readwritemany|\brwx\b|share-manager'
    example: |
      Pod does not work

      It is a Longhorn RWX volume.
      MountVolume.SetUp failed for volume "data" : bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      MountVolume.SetUp failed for volume "data" : bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.
  fix:
  - Install nfs-common or nfs-utils on every node.

- id: local-volume-ties-pod
  family: volume-node-conflict
  summary: the pod's local volume is tied to a node that was removed, renamed or replaced
  account:
    narrows: [volume-node-conflict, scheduler-quoted-volume-zone]
    signs:
    - 'local-path|local (?:pv|volume|storage|persistent)|local-storage|hostpath'
    - '(?:remov|delet|replac|renam|reinstall)\w+ (?:\w+ ){0,2}(?:node|worker)\b|(?:node|worker) (?:\w+ ){0,2}(?:removed|deleted|replaced|renamed)|host ?name (?:\w+ )?changed|changed (?:\w+ )?host ?name'
    example: |
      Pod does not work

      We use local-path, and replaced a node.
      Warning FailedScheduling 0/3 nodes are available: 3 node(s) had volume node affinity conflict.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: 3 node(s) had volume node affinity conflict.
  fix:
  - Bring the node back under its old name.
  - do: Or, if its data can be lost or restored, delete the claim and the pod, to get a new volume.
    risk: data-loss

- id: volume-made-before-pod
  family: volume-node-conflict
  summary: the StorageClass binds Immediately, so the disk was made in a zone where the pod has no node
  account:
    narrows: [volume-node-conflict, scheduler-quoted-volume-zone]
    signs:
    - 'volumebindingmode\W+(?:is |of )?immediate'
    - 'zone'
    example: |
      Pod does not work

      The class has volumeBindingMode Immediate, and the region has three zones.
      Warning FailedScheduling 0/3 nodes are available: 3 node(s) had volume node affinity conflict.
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedScheduling 0/3 nodes are available: 3 node(s) had volume node affinity conflict.
  fix:
  - Add a node in the volume's zone. For new claims use a class with volumeBindingMode WaitForFirstConsumer.

- id: nfs-version-in-options
  family: share-unusable
  summary: the mount options ask for an NFS version that the server does not serve for this export
  account:
    narrows: [volume-mount-failed]
    signs:
    - '(?:when|after|since|with) .{0,40}\b(?:nfs)?vers=\d'
    - '(?:without|with no|remov\w+) .{0,60}(?:works|mounts|fine)'
    example: |
      Pod does not work

      It fails since I added nfsvers=4.1. Without the option it mounts.
      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
  fix:
  - Turn that version on at the server, or ask for one that it offers.

- id: rollout-meets-held-volume
  family: volume-in-use
  summary: the rolling update starts the new pod while the old pod still holds the ReadWriteOnce volume
  account:
    narrows: [volume-mount-failed, volume-attach-failed]
    signs:
    - 'rolling.?update|rollout'
    - '(?:already|still) (?:attached|mounted|in use)'
    - '\bold (?:pod|one|replica)'
    unless:
    - '(?:^\s*|[{,]")type\W+recreate\b'
    example: |
      Pod does not work

      In a rolling update the disk is still attached for the old pod.
      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
    nearMiss:
    - |
      Pod does not work

      It has been like this since Monday.
      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
    - |
      Pod does not work

      In a rolling update the disk is still attached for the old pod.
      type: Recreate
      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
  fix:
  - do: Set the Deployment's strategy to Recreate.
    risk: disruption

- id: database-cannot-finish-recovery
  family: stored-data-unusable
  summary: its WAL or checkpoint is damaged or missing, as after a power loss, so recovery never ends
  account:
    narrows: [database-starting]
    signs:
    - 'could not locate (?:a valid|required) checkpoint record|invalid (?:primary )?checkpoint record'
    example: |
      Pod does not work

      Before that it logs an invalid primary checkpoint record.
      FATAL: the database system is starting up
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      FATAL: the database system is starting up
  fix:
  - Copy the volume first.
  - do: Then, if every start fails at that checkpoint, rebuild this member from a healthy one, or restore a backup, which loses later writes.
    risk: data-loss

- id: csi-plugin-out-of-memory
  family: volume-mount-failed
  summary: the CSI driver's node pod hits its memory limit and is OOM-killed, which breaks the mount
  account:
    narrows: [volume-mount-failed]
    signs:
    - '(?:csi|driver|plugin).{0,120}(?:oom.?kill|(?:hit|reach|exceed)\w* (?:the |its |their )?memory limit)'
    example: "Pod does not work\n\nThe CSI node pod reaches its memory limit.\nMountVolume.SetUp failed for volume \"data\" : mount failed: exit status 1"
    nearMiss: "Pod does not work\n\nIt has been like this since Monday.\nMountVolume.SetUp failed for volume \"data\" : mount failed: exit status 1"
  fix:
  - Raise the memory limit of the driver's node plug-in.

- id: ebs-controller-gets-no-answer
  family: provisioning-failed
  summary: the EBS driver's controller gets no answer from AWS, usually as it has no IAM credentials or cannot reach the EC2 API
  account:
    narrows: [provisioning-failed]
    signs:
    - 'provision.*deadline ?exceeded'
    - '\bebs\b'
    example: "Pod does not work\n\nWe use the EBS driver.\nfailed to provision volume with StorageClass \"fast\": rpc error: code = DeadlineExceeded desc = context deadline exceeded"
    nearMiss: "Pod does not work\n\nIt has been like this since Monday.\nfailed to provision volume with StorageClass \"fast\": rpc error: code = DeadlineExceeded desc = context deadline exceeded"
  fix:
  - do: Give the controller's ServiceAccount its IAM role, and a route to the EC2 and STS endpoints.
    risk: access
  next:
  - do: Read the driver's log.
    run: [kubectl, -n, kube-system, logs, deployment/ebs-csi-controller, -c, ebs-plugin]

- id: smb-share-absent
  family: share-unusable
  summary: the SMB server or storage account has no share of that name, or the folder in it does not exist
  account:
    narrows: [share-unusable]
    signs:
    - 'mount error\(2\)'
    example: "Pod does not work\n\nIt is a new share.\nMountVolume.SetUp failed for volume \"data\" : mount failed: mount error(2): No such file or directory"
    nearMiss: "Pod does not work\n\nIt has been like this since Monday.\nMountVolume.SetUp failed for volume \"data\" : mount failed: mount error(13): Permission denied"
  fix:
  - Create the share, or correct its name in the volume.

- id: nfs-mount-lacks-helper
  family: mount-helper-missing
  summary: the node lacks the NFS mount helper, mount.nfs, from nfs-common or nfs-utils
  account:
    narrows: [volume-mount-failed]
    signs:
    - 'wrong fs type|bad option|helper program'
    - '-t nfs|kubernetes\.io[~/]nfs|\bnfs (?:volume|share|server)'
    unless:
    - 'on /dev/'
    example: |
      Pod does not work

      The NFS volume says wrong fs type.
      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
  fix:
  - Install nfs-common or nfs-utils on every node.

- id: nfs-mount-fails-unsaid
  family: volume-mount-failed
  summary: mount fails on the node, usually as that lacks the NFS client or the server does not export the path to it
  account:
    narrows: [volume-mount-failed]
    signs:
    - 'exit status 32.*\bnfs\b|\bnfs\b.*exit status 32|-t nfs'
    unless:
    - 'output: \S|mount\.nfs|wrong fs type|bad option|vers=\d'
    example: |
      Pod does not work

      It runs mount -t nfs.
      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
  fix:
  - Install nfs-common or nfs-utils on the node.
  - do: Or export the path to the nodes' addresses.
    risk: access
  next:
  - do: List the server's exports from the node, and try the mount there by hand.
    run: [showmount, -e, SERVER]
    onNode: true

- id: nfs-path-not-exported
  family: share-unusable
  summary: the server does not export that path, or not to this node's address
  account:
    narrows: [share-unusable]
    signs:
    - 'access denied by server while mounting'
    unless:
    - '\befs\b|mounting 127\.0\.0\.1|minikube|docker[ -]desktop|\bwsl2?\b|rancher desktop'
    example: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount.nfs: access denied by server while mounting 10.0.0.4:/data
    nearMiss: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount.nfs: Connection timed out
  fix:
  - do: Give the volume the path that is in the server's /etc/exports, and list the nodes' addresses there.
    risk: access
  next:
  - do: List the server's exports.
    run: [showmount, -e, SERVER]
    onNode: true

- id: smb-credentials-refused
  family: share-unusable
  summary: usually the password or storage account key in the Secret is wrong, or a firewall rule shuts the node out
  account:
    narrows: [share-unusable]
    signs:
    - 'mount error\(13\)|status_logon_failure'
    example: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount error(13): Permission denied
    nearMiss: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : mount error(112): Host is down
  fix:
  - Put the present credentials in the Secret.
  - do: Or allow the nodes' subnet in the storage account's network rules.
    risk: access

- id: driver-command-missing
  family: volume-mount-failed
  summary: a program that the driver runs, such as iscsiadm or a mount helper, is missing from the node or the driver's image
  account:
    narrows: [volume-mount-failed, volume-attach-failed]
    signs:
    - '(?:mountvolume|attachvolume|rpc error).*(?:exit status 127\b|command not found|executable file not found)'
    unless:
    - '\brbd\b'
    example: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : rpc error: code = Internal desc = exit status 127
    nearMiss: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : rpc error: code = Internal desc = exit status 1
  fix:
  - Install it on the node; for iSCSI that is open-iscsi or iscsi-initiator-utils.
  next:
  - do: Read the log of the driver's pod on that node for the program's name.
    run: [kubectl, logs, -n, NAMESPACE, DRIVER_POD, --all-containers]

- id: block-filesystem-unreadable
  family: volume-mount-failed
  summary: the node cannot read the disk's file system, usually as it is damaged or is not of the volume's fsType
  account:
    narrows: [volume-mount-failed]
    signs:
    - 'bad superblock on /dev/|can.t read superblock on /dev/|structure needs cleaning'
    unless:
    - 'duplicate uuid|snapshot|clone'
    example: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : wrong fs type, bad option, bad superblock on /dev/sdb
    nearMiss: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : exit status 32
  fix:
  - Correct fsType, or run the pod on a node with a newer kernel.
  - do: Or, if it is damaged, snapshot the disk and then repair it with fsck or xfs_repair.
    risk: data-loss
  next:
  - do: Read the kernel's reason.
    run: [dmesg, -T]
    onNode: true

- id: rbd-tool-not-on-node
  family: volume-mount-failed
  summary: the node lacks the rbd program, from ceph-common, which the in-tree RBD plug-in runs
  account:
    narrows: [volume-mount-failed]
    signs:
    - 'executable file not found.*\brbd\b|\brbd\b.*executable file not found'
    example: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : executable file not found in $PATH, rbd output: ()
    nearMiss: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : rbd: map failed
  fix:
  - Install ceph-common on every node, or move to the Ceph CSI driver.

- id: ceph-unreached-by-node
  family: volume-mount-failed
  summary: the node cannot reach Ceph's monitors or OSDs, or its kernel client does not speak their protocol (msgr2)
  account:
    narrows: [volume-mount-failed]
    signs:
    - 'rbd: map failed.*(?:\(110\)|exit status 110)|mount error:? 110 = |ceph.*connection timed out'
    example: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : rbd: map failed: (110) Connection timed out
    nearMiss: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : rbd: map failed: (22) Invalid argument
  fix:
  - do: Open ports 3300, 6789 and 6800 to 7300 from the nodes to Ceph. If Ceph requires encryption, map with ms_mode=secure.
    risk: access
  next:
  - do: Read what libceph says in the kernel's log.
    run: [dmesg, -T]
    onNode: true

- id: longhorn-engine-not-started
  family: volume-attach-failed
  summary: Longhorn does not finish attaching it, usually as its engine or replicas cannot start, or iscsid does not run on the node
  account:
    narrows: [volume-attach-failed]
    signs:
    - 'longhorn'
    - '\battaching\b|deadline ?exceeded|failed to attach to node'
    example: |
      Pod does not work

      The class is longhorn.
      Warning FailedAttachVolume AttachVolume.Attach failed for volume "pvc-1" : rpc error: code = DeadlineExceeded
    nearMiss: |
      Pod does not work

      It has been like this since Monday.
      Warning FailedAttachVolume AttachVolume.Attach failed for volume "pvc-1" : rpc error: code = DeadlineExceeded
  fix:
  - Mend what the instance manager's log names; install open-iscsi if the node lacks it.
  next:
  - do: Read the managers' log.
    run: [kubectl, -n, longhorn-system, logs, -l, app=longhorn-manager]
  - do: Check iscsid on the node.
    run: [systemctl, status, iscsid]
    onNode: true

- id: iscsi-login-fails
  family: volume-mount-failed
  summary: 'the node cannot log in to the iSCSI target: its portal is unreachable, or it does not admit this initiator'
  account:
    narrows: [volume-mount-failed]
    signs:
    - 'could not log into all portals|failed to get any path for iscsi disk'
    example: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : iscsiadm: Could not log into all portals
    nearMiss: |
      Pod does not work

      Warning FailedMount kubelet MountVolume.SetUp failed for volume "data" : exit status 1
  fix:
  - do: Open port 3260 from the nodes, and check the portal's address and the target's initiators and CHAP settings.
    risk: access
  next:
  - do: Try a discovery from the node.
    run: [iscsiadm, -m, discovery, -t, sendtargets, -p, PORTAL, -o, nonpersistent]
    onNode: true
