# Claims and volumes.
version: 1

records:
- id: told-no-default-class
  family: claim-without-class
  summary: the cluster has no default StorageClass or provisioner, so the claim finds no PersistentVolume
  account:
    signs:
    - '(?:\bno|without|(?:not|n.?t) have) (?:a |any )?(?:default )?storage.?class|storage.?class.{0,30}(?:not (?:set|defined|specified)|missing)|unbound (?:immediate )?persistentvolumeclaim|get (?:sc|storage.?class)\b.{0,20}(?:nothing|empty|no resources)|\bno (?:\w+ )?provisioner|(?:n[o''’]t|never) (?:\w+ )?(?:defin|specif|sett?)\w* (?:a |the )?storage.?class.{0,60}pending|(?:pvc|claim)s?\b.{0,40}pending.{0,40}(?:bare.?metal|kubeadm)'
    - 'pvc|claim|volume'
    unless:
    - '\S \(default\) +\S+[./]|"kind":"storageclass".*is-default-class":"true"'
    - '\bis (?:already |marked as )the default (?:storage ?)?class'
    explains: [unbound, unscheduled]
    example:
    - The PVC waits as there is no default storage class.
    - The PVC stays Pending on my bare metal cluster.
    nearMiss:
    - The PVC has the default storage class.
    - The pod has unbound immediate PersistentVolumeClaims, though local-path is already the default class.
  fix:
  - Install a provisioner and mark its StorageClass as the default, or make a PersistentVolume that fits.
  next:
  - do: See whether a class is marked as the default.
    run: [kubectl, get, storageclasses]

- id: told-class-absent
  family: storageclass-missing
  summary: the StorageClass that the claim names does not exist
  account:
    signs:
    - 'storage.?class.{0,60}(?:not found|(?:not|n''t) exist|not available|typo|misspel|was (?:deleted|removed|renamed))|(?:no|(?:not|n''t) have) .?(?:standard|gp[23]|local-path|longhorn).? storage.?class|(?:typo in|misspel+ed|wrong|non.?exist\w+|no such) (?:the )?storage.?class'
    explains: [unbound, unscheduled]
    example: The storage class "fast" doesn't exist here.
    nearMiss: The storage class is fast.
  fix:
  - Name one that the cluster has, or create it.
  next:
  - do: See which classes the cluster has.
    run: [kubectl, get, storageclasses]

- id: told-volume-held
  family: volume-in-use
  summary: 'the ReadWriteOnce volume has not detached: it is still attached to another node, or held by the old pod'
  account:
    signs:
    - multi.?attach|(?:volume|disk).{0,60}(?:(?:already|still) (?:exclusively )?(?:attached|in use|mounted)|(?:never|not|n't) detach)|(?:readwriteonce|\brwo\b).{0,100}(?:roll(?:ing|out)|(?:another|different|old) (?:node|pod)|(?:two|multiple) pods)|creating until .{0,20}old pod|(?:volume|disk)s?\b.{0,40}(?:stuck (?:in |on )?\W?detaching|being detached|detach\w* (?:\w+ )?fail)|(?:c(?:an|ould) ?n?[o'’]?t|(?:un|t )able to|fail\w* to) detach (?:the |a )?(?:volume|disk)|(?:second|other|new) (?:replica|pod).{0,40}(?:containercreating|stuck).{0,80}same (?:pvc|claim|volume)|new pod.{0,40}(?:volume|pvc).{0,40}until .{0,25}old pod|(?:old|previous) pod.{0,30}(?:holds|holding|still (?:has|uses|using)|(?:n[o'’]t|never) releas\w*) .{0,15}(?:pvc|volume|disk|claim)|(?:attach|mount)\w* .{0,12}(?:pvc|volume).{0,40}(?:old|previous) pod
    explains: [creating]
    example:
    - The disk is still attached to the old node.
    - The disk is stuck detaching.
    - The new pod waits for the volume until I delete the old pod.
    - After the upgrade the new pod is stuck, as the old pod still has the PVC.
    - The new pod cannot attach the PVC that the old pod uses.
    nearMiss: The disk is attached.
  fix:
  - do: Stop the old pod first, as with the Recreate strategy.
    risk: disruption
  - do: If its node is gone, make sure that the machine is powered off, then delete that Node. One that still writes would corrupt the volume.
    risk: data-loss
  next:
  - do: See which node the volume is attached to.
    run: [kubectl, get, volumeattachments]

- id: told-volume-zone
  family: volume-node-conflict
  summary: the volume's node affinity ties it to one zone or node, where the pod cannot run
  account:
    signs:
    - 'volume (?:node )?affinity (?:conflict|error|issue|problem)|(?:volume|disk|\bpvc?s?\b|\bebs\b).{0,60}(?:(?:different|another|wrong|other|nodes? in (?:that|its)) (?:availability.)?(?:zone|az\b)|(?:zone|\baz) (?:mismatch|with no|without)|is in \S+-\d-?[a-f]\b.{0,40}nodes?\b)'
    explains: [unscheduled, creating]
    example: The volume is in a different zone than the node.
    nearMiss: The volume is in zone a.
  fix:
  - Add a node in that zone. For new claims, use a StorageClass with WaitForFirstConsumer.
  next:
  - do: See which zones have nodes.
    run: [kubectl, get, nodes, -L, "topology.kubernetes.io/zone"]

- id: told-claim-twice
  family: claim-listed-twice
  summary: the pod lists the same claim twice, as two volumes, and the kubelet mounts only one
  account:
    signs:
    - '(?:same|one|single) (?:pvc|persistent ?volume ?claim|claim)|(?:pvc|claim) (?:\w+ ){0,2}(?:twice|duplicated)'
    - 'twice|(?:two|\b2|second) (?:different |separate )?(?:volume|director|mounts|mount ?p)|multiple (?:times|volumes)|duplicate'
    - 'mount|creating|\bhangs?\b|stuck|time[ds]? ?out'
    explains: [creating]
    example: I mount the same PVC twice in a pod.
    nearMiss: Two pods mount the same PVC.
  fix:
  - List the claim once, and mount that volume at each path with subPath.

- id: told-access-mode
  family: provisioning-failed
  summary: the storage driver does not support the claim's access mode, ReadWriteMany
  account:
    signs:
    - 'read.?write.?many|\brwx\b|multi_node_multi_writer'
    - 'unsupported|only support|(?:not|n''t) support|supports? only|(?:readwritemany|\brwx\b).{0,40}(?:\bebs\b|\bgp[23]\b|local-path|azure.?disk|cinder|pd-\w+)|(?:chang|switch)\w+ .{0,20}to (?:rwo|readwriteonce).{0,30}(?:fix|work|solv|bind|bound)|(?:readwriteonce|\brwo\b) (?:\w+ )?(?:works|binds)'
    explains: [unbound, unscheduled]
    example: ReadWriteMany is not supported by this driver.
    nearMiss: ReadWriteMany is what I use.
  fix:
  - Use ReadWriteOnce, or a class that is backed by a file system such as NFS.

- id: told-nfs-client
  family: mount-helper-missing
  summary: the node lacks the NFS client's mount helper, from nfs-common or nfs-utils
  account:
    signs:
    - nfs-(?:common|utils)|/sbin/mount\.(?:nfs|<type>)|mount\.nfs.{0,20}(?:missing|not found)|nfs client (?:\w+ ){0,2}(?:missing|not installed)|nfs.{0,80}(?:helper program|mount helper|bad option)|wrong fs type, bad option.{0,200}\bnfs\b|\bnfs\b.{0,80}wrong fs type
    - missing|need|lack|not (?:installed|found)|without|fail|stuck|fixed|solved|wrong fs type|helper program
    unless:
    - 'nfs-(?:common|utils)\W* is (?:already installed|installed on (?:all|every|each|both))'
    explains: [creating]
    example:
    - NFS mounts fail without nfs-common.
    - The NFS mount fails with wrong fs type, bad option.
    - The nfs volume gives wrong fs type, bad option.
    nearMiss:
    - nfs-common is at 2.6.
    - NFS mounts fail, and nfs-common is installed on all nodes.
  fix:
  - Install that package on every node.

- id: told-nfs-version
  family: share-unusable
  summary: the NFS server does not serve the version that the mount options ask for
  account:
    signs:
    - '(?:nfs)?vers=\d|nfs ?v?[34](?:\.\d)?\b|nfs.{0,30}(?:version mismatch|protocol (?:is )?not support)|nfs.{0,40}only (?:speaks|supports|serves|offers) (?:v|version )[34]'
    - 'protocol not supported|exit status 32|(?:not|n''t) support|version mismatch|only (?:speaks|supports|serves|offers)|works with (?:nfs)?v|vers=\S+ (?:fixed|solved|works)'
    explains: [creating]
    example: With vers=4 the mount gives exit status 32.
    nearMiss: We mount with vers=4.
  fix:
  - Set nfsvers in the mount options to one that the server offers.

- id: told-driver-unregistered
  family: csi-driver-not-on-node
  summary: >-
    the CSI driver is not registered with that node's kubelet: its node plug-in does not run there, or uses another
    kubelet directory
  account:
    signs:
    - 'not found in the list of registered csi|no nodeid annotation|csi.{0,40}(?:(?:not|n''t)|never) (?:get )?regist|csinode.{0,40}(?:(?:not|n''t) (?:contain|list|have)|no driver|empty)|csi.node.{0,30}(?:(?:not|n''t) (?:run|schedul)|missing)|kubelet.?(?:root.?)?(?:dir|path)\w*.{0,30}(?:differ|wrong|fixed|solved)'
    - 'csi|attach'
    explains: [creating]
    example: The driver is not found in the list of registered CSI drivers.
    nearMiss: The CSI driver is registered.
  fix:
  - See why its DaemonSet has no ready pod there, and compare its kubelet directory with the node's.
  next:
  - do: See how many drivers each node has registered.
    run: [kubectl, get, csinodes]

- id: told-ebs-driver-absent
  family: provisioner-absent
  summary: the EBS CSI driver, which EKS needs since 1.23, is not installed or lacks its IAM role
  account:
    signs:
    - 'ebs\.csi\.aws\.com|ebs.csi|\bgp[23]\b|\bebs\b|(?:pvc|claim).{0,40}(?:after|since) .{0,20}\beks\b'
    - '(?:pvc|claim|volume).{0,60}(?:pending|stuck|wait|(?:(?:not|n''t)|never) (?:\w+ )?provisioned)|pending (?:pvc|claim)|waiting for a volume|ebs.csi.{0,20}(?:missing|not installed)'
    unless:
    - 'creat\w+ and (?:then )?(?:immediately )?delet|invalidvolume\.notfound'
    explains: [unbound, unscheduled]
    example: On EKS the gp2 claim is stuck Pending.
    nearMiss: The gp2 claim is Bound.
  fix:
  - do: Install the add-on, with an IAM role for its ServiceAccount.
    risk: access
  next:
  - do: See whether ebs.csi.aws.com is installed.
    run: [kubectl, get, csidrivers]

- id: told-volume-released
  family: volume-taken
  summary: the PersistentVolume is Released and still refers to its old claim, so no new one binds
  account:
    signs:
    - '\breleased\b|claim.?ref\b.{0,40}(?:old|fixed|solved)|(?:old|stale) claim.?ref|(?:delet|recreat)\w+ .{0,12}(?:pvc|claim).{0,80}\bretain'
    - '\bpvs?\b|persistent ?volume'
    - '(?:(?:not|n''t)|(?:can.?t|can ?not|unable to|not able to)|never) (?:be )?(?:re-?)?(?:bind|bound|use|attach)|pending|unbound|nothing binds|re-?(?:use|bind)'
    explains: [unbound, unscheduled]
    example: The PV is Released and the new claim does not bind.
    nearMiss: The PV driver was released today.
  fix:
  - If the new claim is to have the old data, leave only its namespace and name in the PersistentVolume's spec.claimRef. Without a claimRef, any claim may take it.
  next:
  - do: See which volumes are Released, and which claim each names.
    run: [kubectl, get, persistentvolumes]

- id: told-slow-ownership
  family: volume-ownership-slow
  summary: fsGroup makes the kubelet change the owner of every file at each mount, which is slow on a large volume
  account:
    signs:
    - 'fs.?group|onrootmismatch|(?:millions?|thousands) of (?:\w+ )?files|recursive\w* (?:chown|ch\w+ (?:the )?(?:owner|permission))'
    - 'slow|long time|minutes|hours|takes? (?:\w+ )?(?:long|forever|ages)|time[ds]? ?out|takes? \d+ ?min'
    - 'mount|volume|\bpvc?\b|containercreating'
    unless:
    - '(?:^\s*|[{,]")fsgroupchangepolicy\W+onrootmismatch'
    - '(?:already (?:has|have|set|uses?)|even with|despite) (?:\S+ ){0,3}\W?onrootmismatch'
    explains: [creating, initialise]
    example:
    - With fsGroup the volume takes minutes to mount.
    - The pod takes 20 min to start, with fsGroup on a big volume.
    nearMiss:
    - fsGroup is 1000 on this volume.
    - The volume takes minutes to mount, even with OnRootMismatch.
  fix:
  - Set fsGroupChangePolicy to OnRootMismatch.

- id: told-longhorn-replicas
  family: provisioning-failed
  summary: Longhorn finds no node or disk with space to schedule a replica of the volume
  account:
    signs:
    - 'replica.?scheduling.?fail|(?:unable|fail\w*|cannot|can''t) (?:to )?schedule (?:a |the )?replica|(?:volume|disk)s?\b.{0,30}unschedulable|longhorn.{0,60}(?:(?:insufficient|not? enough) (?:storage|space|disk)|no available disk)|over.?provisioning.{0,20}(?:fix|solv)'
    - 'longhorn|replica.?scheduling|schedule (?:a )?replica'
    explains: [unbound, creating, unscheduled]
    example: Volumes are Degraded with Replica Scheduling Failure.
    nearMiss: Longhorn volumes are healthy.
  fix:
  - Add disks or nodes. By default each replica needs a node of its own.
  - do: Or lower the number of replicas, which leaves fewer copies of the data.
    risk: data-loss
  next:
  - do: See which nodes Longhorn may schedule replicas on.
    run: [kubectl, -n, longhorn-system, get, nodes.longhorn.io]

- id: told-rook-disks
  family: node-prerequisite-missing
  summary: 'Rook makes no OSD, as it finds no empty raw disk: one with a partition or a file system is skipped'
  account:
    signs:
    - '\b(?:no|zero|0) osds?\b|osds?\b.{0,40}(?:(?:(?:not|n''t)|never) (?:being |get )?(?:creat|start|com|appear|deploy|provision)|missing)|skip\w* (?:\w+ )?(?:device|disk)|(?:not|n''t) (?:creat|find|detect|see)\w* .{0,15}(?:osd|disk|device)|osd count 0'
    - 'rook|ceph'
    explains: [unbound, crash, restarted, not-ready, unscheduled]
    example: Rook runs, but the OSDs are not created.
    nearMiss: Rook has three OSDs.
  fix:
  - Read the osd-prepare pod's log for why each device was skipped, and attach an empty one.
  next:
  - do: See why each device was skipped.
    run: [kubectl, -n, rook-ceph, logs, -l, app=rook-ceph-osd-prepare, --tail=50]

- id: told-default-class-preferred
  family: volume-mismatch
  summary: the claim is given the default StorageClass, and so does not match the existing PersistentVolume, which has none
  account:
    signs:
    - '(?:existing|static|manual\w*|pre-?(?:created|provisioned)) .{0,12}(?:pv\b|persistent ?volume)|kind: persistentvolume$|(?:ignor\w+|(?:not|n''t) us\w+|instead of) (?:my|our) (?:own )?(?:pv\b|persistent ?volume)|(?:pvc|claim) (?:gets|got|is given) .{0,5}default (?:storage.?)?class|\bpv\W{1,3}(?:and )?pvc bind|(?:\bpv|volume) (?:shows|is|stays|remains) \W?available'
    - 'pvc|claim'
    - 'default (?:storage.?)?class|instead|stuck|pending|(?:not|n''t) .{0,30}b[io]u?nd|new (?:pv\b|volume|disk)|(?:stays|remains) available|(?:won.t|never) (?:ever )?binds?'
    explains: [unbound, unscheduled]
    example:
    - My claim ignores the existing PV, as there is a default storage class.
    - The PV is Available, yet my PVC never binds.
    nearMiss: My claim uses the existing PV.
  fix:
  - Set storageClassName to "" in the claim, or to the same name in both.
  next:
  - do: Compare the classes of the volume and the claim.
    run: [kubectl, get, 'persistentvolumes,persistentvolumeclaims', -A]

- id: told-one-claim-each
  family: volume-taken
  summary: a PersistentVolume binds only one claim, and that one is already bound
  account:
    signs:
    - '(?:multiple|two|other|several|many|second|more than one|only .{0,20}one) (?:pvcs?|claims?).{0,60}(?:\bpv\b|(?:same|one|single) (?:persistent ?)?volume\b)|\bpv\b.{0,60}(?:(?:multiple|two|several|more than one|by one|another|the first) (?:pvcs?|claims?)|already bound)'
    - 'bind|bound|pending'
    explains: [unbound, unscheduled]
    example: Two PVCs will not bind to one PV.
    nearMiss: One PVC is bound.
  fix:
  - Make a PersistentVolume for each claim, or share the one claim.
  next:
  - do: See which claim has each volume.
    run: [kubectl, get, persistentvolumes]

- id: told-attach-limit
  family: node-volume-limit
  summary: the node has reached its limit of attached volumes
  account:
    signs:
    - '(?:max\w*|limit).{0,30}(?:volumes|pvs|disks) (?:per|on each|attached)|(?:volumes|disks) per (?:node|server|vm|instance)|max\w* (?:volume count|number of data disks)|attach\w* limit|too many (?:volumes|disks)|(?:attach|takes?) (?:no |any )?more (?:than \d+ )?(?:volumes|disks)'
    explains: [unscheduled, creating]
    example: We hit the limit of 16 volumes per node.
    nearMiss: We have 16 volumes.
  fix:
  - Add nodes, and have the driver report its limit to the scheduler.
  next:
  - do: See how many volumes each node may have.
    run: [kubectl, describe, csinodes]

- id: told-volume-filled
  family: volume-full
  summary: its volume is full, with no disk space left
  account:
    signs:
    - '(?:pvc?|volume|storage|data disk)s?\b.{0,30}(?:fill(?:ed|s|ing)? up|(?:is|got|are|became|ran) (?:\w+ )?full\b|(?:at|reached|hit) 100 ?%|100 ?% (?:full|used)|out of (?:disk )?space)|\b(?:pvc?|volume) (?:full\b|(?:has )?no (?:free )?space)|\bfull (?:pvc?|volume)\b|low.disk space|no space left.{0,60}\bpvc?\b|\bpvc?\b.{0,60}no space left'
    - 'crash|fail|start|stop|error|(?:can.?t|can ?not|unable to|not able to)|down\b|read.?only|no space left'
    explains: [crash, restarted, not-ready, initialise]
    example:
    - The PVC filled up, and the pod crashes.
    - It says no space left on the PVC.
    nearMiss: The PVC is half empty.
  fix:
  - Enlarge the claim, and find what grows.

- id: told-root-squashed
  family: permission-denied
  summary: the NFS export squashes root, so the container may not change the owner (chown) of its volume
  account:
    signs:
    - 'chown|chang\w+ (?:the )?owner|(?:owned by|belongs? to) \W?(?:nfs)?nobody|\broot.squash|no_root_squash (?:fixed|solved)|ownership.{0,60}not permitted'
    - '\bnfs|\befs\b|squash'
    - 'not permit|permission|fail|(?:can.?t|can ?not|unable to|not able to)|denied|crash|block'
    explains: [crash, restarted, not-ready, initialise]
    example: On NFS the chown fails.
    nearMiss: On NFS it is slow.
  fix:
  - Make the directory with the right owner on the server, and skip the chown.

- id: told-share-locks
  family: stored-data-unusable
  summary: SQLite's file locks do not work on a network share such as NFS or SMB
  account:
    signs:
    - 'database (?:is |was |gets )?locked|sqlite.{0,60}(?:lock|corrupt|malformed|\bnfs|\bsmb|cifs)|(?:lock|corrupt).{0,60}sqlite|sqlite_busy|nobrl.{0,20}(?:fix|solv)'
    - '\bnfs|\bsmb|cifs|samba|azure.?file|\befs\b|\bnas\b|gluster|network (?:share|storage|drive|file)'
    explains: [crash, restarted, not-ready]
    example: On NFS I get database is locked.
    nearMiss: On NFS the database is slow.
  fix:
  - Keep it on a block volume.
  - do: Or, on SMB and only if a single pod ever opens it, mount with nobrl. Two writers would then corrupt it.
    risk: data-loss

- id: told-claim-awaits-pod
  family: claim-unbound
  summary: the StorageClass binds on first use (WaitForFirstConsumer), and no pod that uses the claim has been scheduled
  account:
    signs:
    - waiting (?:for )?(?:the )?first consumer|wait.?for.?first.?consumer.{0,80}(?:pending|stuck|no pod)|(?:pending|stuck).{0,80}waitforfirstconsumer|(?:pvc|claim).{0,60}(?:until|only (?:when|after|once)) .{0,20}pod (?:uses|is created|mounts)|(?:pvcs?|claims?)\b.{0,30}(?:remains?|stays?|stuck|is|are) (?:in )?(?:the |a )?\W?pending|bindingmode.{0,12}immediate.{0,20}(?:fix|solv)
    - pending|stuck|(?:(?:not|n't)|never) (?:get )?b[io]u?nd|unbound|consumer to be created
    - wait(?:ing)?.?(?:for)?.?(?:the )?first.?consumer|(?:until|only (?:when|after|once)) .{0,20}pod (?:uses|is created|mounts)|bindingmode.{0,12}immediate.{0,20}(?:fix|solv)
    unless:
    - provisioningfailed|failed to provision|externalprovisioning|waiting for a volume to be created
    explains: [unbound]
    example:
    - The claim is stuck, waiting for first consumer.
    - "My claim stays Pending.\nvolumeBindingMode: WaitForFirstConsumer"
    - It is waiting for first consumer to be created.
    nearMiss: The class binds on the first consumer.
  fix:
  - >-
    Create the pod that mounts it. If there is one, see why it is not scheduled; a pod with nodeName never triggers the
    binding.
  next:
  - do: See whether any pod uses the claim.
    run: [kubectl, describe, persistentvolumeclaims, -A]

- id: told-claim-protected
  family: deletion-in-use
  summary: a pod still uses the deleted claim, or a claim the volume, so its protection finalizer keeps it Terminating
  account:
    signs:
    - '(?:\bpvc?|claim|persistent ?volume)s? (?:(?:is|are|stays?|still|stuck|hangs?|in) )*(?:stuck|hangs?|stays?|still|remains?|forever) .{0,15}(?:terminating|deleting)|(?:not|n.?t|unable to) (?:delete|remove) (?:\w+ )?pvc?s?\b|delet\w+ (?:\w+ )?pvc?s?\b.{0,30}(?:hang|stuck|terminating)|\bpvc?s? (?:is |are )?stuck (?:in |at |on )?\W?terminating|\bpvc?s? (?:won.?t|will not|doesn.?t|does not|can.?t be|cannot be) (?:delet|go away)'
    explains: [deleting]
    example:
    - The PVC is stuck in Terminating.
    - The PV wont delete.
    nearMiss: The pod with the PVC is Terminating.
  fix:
  - See which pods mount it, finished ones too; kubectl describe pvc lists them under Used By.
  - do: If its data may go or is copied, remove those pods. The deletion then completes, and destroys the volume unless its reclaim policy is Retain.
    risk: data-loss

- id: told-mount-hides-files
  family: file-missing
  summary: the volume is mounted over a directory of the image, and hides the files that were there
  account:
    signs:
    - '(?:mount|volume).{0,60}(?:overwrit|overrid|hid[ei]|shadow|wipe|replace|erase)\w* .{0,30}(?:existing|original|image|other|all|whole|entire).{0,15}(?:files|content|director|folder)|(?:files|contents?) .{0,40}(?:disappear|vanish|are gone).{0,20}(?:when|after|once|with).{0,20}(?:mount|configmap)|mount\w*.{0,60}(?:remov|delet|clear|overwrit|hid[ei])\w* (?:all |the |every )*(?:other |existing )(?:files|content)|mount\w* (?:in|on|at|into|to|over) the same (?:dir|folder|path)\w* as .{0,20}(?:entry ?point|binary|app|script|command)|(?:config ?map|secret|volume) (?:mount )?(?:overwrites|replaces|wipes|empties) (?:the |my )?(?:\w+ )?(?:folder|directory)'
    explains: [crash, restarted, not-ready, start]
    example:
    - Mounting the volume hides the existing files in /app.
    - Mounting the ConfigMap removes all other files there.
    nearMiss: The volume holds the existing files.
  fix:
  - Mount it elsewhere, or mount single files with subPath, or copy the image's files in with an init container.

- id: told-data-not-persisted
  family: program-misconfigured
  summary: >-
    the data is probably written outside a persistent volume: to an emptyDir, or to a path that the claim is not mounted
    at
  account:
    signs:
    - '(?:data|database|files|settings|uploads)\b.{0,20}\b(?:lost|gone|wiped|reset|erased|empty|disappear|vanish|not persist).{0,40}(?:restart|recreat|redeploy|reschedul|pod.{0,20}delet|delet.{0,15}pod)|\blos(?:e|es|ing|t) (?:\w+ ){0,2}data.{0,40}(?:restart|delet|recreat|redeploy)|(?:dashboards|users|jobs|tables|indices|topics|messages|plugins)\b.{0,12}\b(?:lost|gone|wiped|disappear).{0,10}(?:after|when|on) .{0,25}pod.{0,12}(?:restart|recreat|delet)|\blos(?:es|ing) (?:all |its |the |my )*(?:settings|config\w*|dashboards|tables|users|files) (?:on|after|at|when).{0,20}(?:restart|recreat|redeploy)'
    - '\bpods?\b|container|\bpvc?\b|volume|emptydir|statefulset|deployment'
    explains: [restarted]
    example:
    - All data is lost when the pod restarts.
    - All dashboards are gone after the pod restarts.
    - The deployment loses its settings on each restart of the pod.
    nearMiss: The data is kept when the pod restarts.
  fix:
  - Copy out what the running pod holds, as the change replaces it.
  - Then mount a PersistentVolumeClaim at the very directory that the program writes to.

- id: told-template-size-fixed
  family: object-invalid
  summary: a StatefulSet's volumeClaimTemplates are immutable, so its volumes cannot be resized through it
  account:
    signs:
    - 'stateful.?set|\bsts\b|volume.?claim.?template'
    - '(?:resiz|expand|increas|enlarg|grow|rais|extend|bump)\w* .{0,30}(?:pvc|volume|storage|disk|size)|(?:pvc|volume|storage|disk|persistence).{0,12}(?:resiz|expansion|size.{0,20}(?:chang|increas))|chang\w+ .{0,20}(?:storage|volume|pvc|persistence).size'
    - 'forbidden|immutable|not allowed|reject|refus|(?:can.?t|can ?not|unable to|not able to) (?:\w+ )?(?:resiz|expand|increas|grow|chang|updat)'
    explains: [refused]
    example: Increasing the volume of the StatefulSet is forbidden.
    nearMiss: The StatefulSet has a large volume.
  fix:
  - do: >-
      Raise the size in each claim. Then delete the StatefulSet with --cascade=orphan, which keeps its pods, and apply
      it with the new size.
    risk: disruption

- id: told-snapshot-controller-absent
  family: resource-unreconciled
  summary: >-
    nothing acts on the VolumeSnapshot: the snapshot controller, or the driver's snapshotter sidecar, is probably not
    installed
  account:
    signs:
    - 'volume.?snapshot|snapshot.controller'
    - 'ready.?to.?use.{0,20}(?:empty|blank|never)|snapshot.{0,40}(?:no (?:status|events)|never (?:becomes? |gets? |turns? )?ready|nothing happen|stays? pending)|no (?:volumesnapshotcontent|snapshot.controller)|snapshot.controller.{0,20}(?:missing|not (?:installed|running)|fixed)'
    explains: [unbound]
    example:
    - The VolumeSnapshot has no status and no events.
    - VolumeSnapshot stays pending.
    nearMiss: The VolumeSnapshot is ready.
  fix:
  - Install the snapshot controller of external-snapshotter, and turn on snapshots in the driver.
  next:
  - do: Look for the snapshot-controller's pod, and read its log and the csi-snapshotter's.
    run: [kubectl, get, pods, -A]

- id: told-efs-port-closed
  family: share-unusable
  summary: >-
    the node probably cannot reach EFS: its zone has no mount target, or the security group does not allow NFS on port
    2049
  account:
    signs:
    - '\befs\b'
    - 'mount.{0,60}(?:time[ds]? ?out|\bh[au]ng|deadline ?exceeded)|time[ds]? ?out.{0,30}mount|efs\b.{0,20}time[ds]? ?out|(?:\bno|missing|without a|adding a) mount.target|security.group.{0,40}(?:2049|nfs)|2049.{0,30}(?:block|closed|not (?:open|allow))'
    explains: [creating, initialise]
    example: Mounting the EFS volume times out.
    nearMiss: The EFS volume mounts at once.
  fix:
  - do: Give each zone a mount target, and allow TCP 2049 from the nodes in its security group.
    risk: access

- id: told-node-role-used
  family: workload-identity-failed
  summary: >-
    the pod uses the node's IAM role, as its ServiceAccount's was not injected or its AWS SDK is too old to use it
  account:
    signs:
    - 'irsa|service.?account|pod.identity|web.identity'
    - '(?:uses?|using|used|assum\w+|gets?|takes?|picks? up|f[ae]ll\w* back to|caller is|identity is) (?:the |its |an? )?(?:eks |ec2 )?(?:node|instance|worker)(?:''s|.?group| node)? (?:iam |instance )?(?:role|profile)|assumed-role/\S*(?:nodeinstancerole|node-?group|node-?role)'
    explains: [crash, restarted, not-ready, initialise]
    example: The pod uses the node role instead of the service account's.
    nearMiss: The pod uses the role of its service account.
  fix:
  - >-
    Check serviceAccountName and the role-arn annotation, and make the pod again. If it then has AWS_ROLE_ARN, update
    the SDK.

- id: told-velero-skips-data
  family: program-misconfigured
  summary: >-
    Velero saved the claims without their data: no snapshots or file system backup were on, or the volumes are hostPath
  account:
    signs:
    - 'velero'
    - 'restor\w+.{0,60}(?:volume|pvc?|director\w+)s?\b.{0,20}\b(?:empty|blank)|(?:volume|pvc?) (?:data|contents?) .{0,12}(?:not|n''t|missing)|(?:restor|back)\w+.{0,40}(?:without|\bno) (?:the |any )?data\b|empty (?:volume|pvc?)s?\b|skip\w* .{0,12}hostpath|fs.?backup.{0,20}(?:fix|solv)'
    explains: [unbound]
    example: After a Velero restore the volumes are empty.
    nearMiss: Velero restored the volumes.
  fix:
  - >-
    Install the node-agent and back up with --default-volumes-to-fs-backup, or set up snapshots. Neither covers hostPath
    volumes.
  next:
  - do: See whether any volume's files were saved.
    run: [kubectl, get, podvolumebackups.velero.io, -A]

- id: told-longhorn-degraded
  family: unexplained
  summary: a degraded Longhorn volume, with fewer healthy replicas than it asks for
  title: A text tells of a degraded Longhorn volume
  depth: symptom
  account:
    signs:
    - '(?:volumes?|longhorn)\b.{0,30}degrade|degraded (?:\w+ )?volume|only \d of \d replicas'
    - 'longhorn'
    explains: [unbound, creating]
    example: The Longhorn volume is degraded.
    nearMiss: The Longhorn volume is healthy.
  next:
  - do: See which replica is missing, and whether it failed or could not be scheduled.
    run: [kubectl, -n, longhorn-system, get, volumes.longhorn.io,replicas.longhorn.io,nodes.longhorn.io]

- id: told-iscsi-absent
  family: node-prerequisite-missing
  summary: the node lacks open-iscsi, or iscsid does not run, so it cannot attach the volume
  account:
    signs:
    - '(?:open-iscsi|iscsid|iscsiadm|iscsi-initiator\S*).{0,30}(?:missing|(?:not|n''t) (?:installed|running|found|enabled)|inactive|fixed it|solved)|(?:\bno|without|missing|lacks?|forgot) (?:\w+ ){0,2}(?:open-iscsi|iscsid|iscsiadm)'
    explains: [creating, crash, restarted, not-ready]
    example: Longhorn fails on the node where open-iscsi is not installed.
    nearMiss: Every node has open-iscsi.
  fix:
  - Install open-iscsi or iscsi-initiator-utils on every node, and enable iscsid.

- id: told-multipath-holds-device
  family: node-prerequisite-missing
  summary: multipathd has claimed the Longhorn volume's device, so it is busy and cannot be formatted or mounted
  account:
    signs:
    - 'multipath|apparently in use by the system|already mounted or mount point busy'
    - 'longhorn'
    - 'busy|in use|(?:(?:can.?t|can ?not|unable to|not able to)|(?:not|n''t)|fail\w* to) (?:be )?(?:mount|format)|mount\w* fail'
    explains: [creating]
    example: Longhorn volumes fail to mount on the nodes that run multipathd.
    nearMiss: Longhorn runs beside multipathd.
  fix:
  - do: Blacklist Longhorn's devices in /etc/multipath.conf, and none that other storage needs multipath for. Then restart multipathd.
    risk: disruption

- id: told-expansion-not-allowed
  family: object-invalid
  summary: the claim's StorageClass does not allow volume expansion, so the claim cannot be resized
  account:
    signs:
    - 'allow.?volume.?expansion\W{1,4}(?:is |was |set to )*(?:false|not set|unset|missing)|(?:without|\bno|lacks) \W?allowvolumeexpansion|class.{0,30}(?:not|n''t) (?:support|allow) .{0,12}(?:expan|resiz)'
    - 'resiz|expand|increas|enlarg|grow|bigger'
    explains: [refused]
    example: I cannot resize the claim; allowVolumeExpansion is false.
    nearMiss: I resized the claim; allowVolumeExpansion is true.
  fix:
  - >-
    If the driver can expand volumes, set allowVolumeExpansion to true in the class. Otherwise copy the data to a
    larger claim.
  next:
  - do: See which classes allow expansion.
    run: [kubectl, get, storageclasses]

- id: told-lost-and-found
  family: stored-data-unusable
  summary: the new volume's root holds lost+found, so the database finds its data directory not empty
  account:
    signs:
    - 'lost\+found'
    - 'not empty|n''t empty|non-empty|has files in it|initdb|initiali[sz]|refus'
    - 'postgres|mysql|maria|kafka|database|initdb'
    explains: [crash, restarted, not-ready, initialise]
    example: Postgres will not initialise, as the volume has lost+found.
    nearMiss: The Postgres volume has lost+found.
  fix:
  - Keep the data in a subdirectory, with subPath or PGDATA.

- id: told-host-path-per-node
  family: program-misconfigured
  summary: a hostPath volume is a directory of one node, so a pod on another node sees other files or none
  account:
    signs:
    - 'host.?path'
    - '(?:mov\w+|(?:re)?scheduled|lands?|landed|runs?) (?:on|to|onto) (?:an?other|a different|different) (?:node|worker)'
    - '(?:data|files|directory|folder).{0,30}(?:empty|gone|missing|lost|disappear|not there)'
    explains: [crash, restarted, not-ready]
    example: When the pod moves to another node, its hostPath directory is empty.
    nearMiss: The hostPath directory is empty.
  fix:
  - Use network storage, or a local PersistentVolume, which keeps the pod on its node.

- id: told-stale-share
  family: share-unusable
  summary: the share's mount went stale when its server restarted or its export was made again
  account:
    signs:
    - 'stale (?:nfs |file )*(?:handle|mount)|mounts? (?:is |are |went |goes |go |became )stale|(?:after|since) .{0,12}(?:nfs server|\bnas) (?:\w+ )?(?:reboot|restart)'
    - '\bnfs|\bnas\b|\bsmb|cifs|\befs\b'
    - 'stale|\bh[au]ng|frozen|freez|i/o error'
    explains: [creating, crash, restarted, not-ready]
    example: Since the NFS server rebooted, the pods hang on their mounts.
    nearMiss: Since the NFS server rebooted, all is well.
  fix:
  - do: Delete the pods so that the share is mounted again, and give the export a fixed fsid.
    risk: disruption

- id: told-fuse-daemon-gone
  family: stored-data-unusable
  summary: the FUSE process that served the mount died with its pod or plug-in, and left a dead mount behind
  account:
    signs:
    - transport (?:endpoint )?(?:is )?not connected
    - 'fuse|s3fs|rclone|goofys|juicefs|seaweed|gluster|\bcsi\b|plugin'
    - 'restart|upgrad|\bdie[sd]\b|crash|kill'
    explains: [crash, restarted, not-ready, start, creating]
    example: After the CSI plugin restarts, our pods say transport endpoint is not connected.
    nearMiss: After the CSI plugin restarts, our pods are fine.
  fix:
  - do: Unmount the dead mount on the node, and delete the pods that use it. Drain a node before restarting such a driver.
    risk: disruption

- id: told-volume-zone-name
  family: provisioning-failed
  summary: the volume is asked for in an availability zone that the cloud's block storage does not have
  account:
    signs:
    - availability.zone
    - cinder
    - '(?:invalid|incorrect|wrong|unknown) availability.zone|zone.{0,30}(?:invalid|not exist|not found)'
    explains: [unbound, unscheduled]
    example: Cinder refuses the claim for an invalid availability zone.
    nearMiss: Cinder has one availability zone.
  fix:
  - Set availability in the StorageClass to one of Cinder's zones.

- id: told-claim-names-a-volume
  family: claim-unbound
  summary: the claim sets volumeName, so it waits for that one PersistentVolume, and none is provisioned for it
  account:
    signs:
    - '(?:pvc|claim).{0,60}(?:pending|unbound|not bound)|no (?:pv|volume)\b.{0,20}(?:created|provisioned)'
    - '"volumename":"'
    unless: ['"kind":"persistentvolume"', '"phase":"bound"']
    explains: [unbound, unscheduled]
    example: "My PVC stays pending.\n{\"spec\":{\"volumeName\":\"data\"}}"
    nearMiss: "My PVC stays pending.\n{\"spec\":{\"storageClassName\":\"fast\"}}"
  fix:
  - Create a PersistentVolume of that name, or make a new claim without volumeName to have one provisioned.

- id: told-claims-outlive-workload
  family: stored-data-unusable
  summary: a StatefulSet's claims (PVCs) are kept by design when it is deleted or its release is uninstalled
  account:
    signs:
    - (?:pvcs?|claims?|volumes?)\b.{0,20}(?:(?:n[o'’]t|never) (?:be |being |get |getting )?(?:delet|remov|clean)|remain|left (?:behind|over)).{0,40}(?:uninstall|helm delete|stateful ?set)|(?:uninstall|helm delete)\w*.{0,30}(?:(?:n[o'’]t|never) (?:delete|remove)|leaves) (?:the |its )?(?:pvc|persistent)|helm (?:uninstall|delete|del)\b.{0,50}(?:leaves|keeps|(?:n[o'’]?t|never|\bno) (?:delete|remove|clean)).{0,30}(?:pvc|persistent ?volume|claims)|pvcs?\b.{0,30}(?:remain|left|(?:n[o'’]?t|never|\bno) (?:deleted|removed)).{0,30}helm (?:uninstall|delete)
    unless:
    - 'terminating'
    example:
    - The PVCs are not deleted after helm uninstall.
    - helm uninstall does not delete the PVCs.
    nearMiss: The PVCs are bound after helm install.
  fix:
  - do: If their data is no longer needed, delete the claims, or set persistentVolumeClaimRetentionPolicy.
    risk: data-loss

- id: told-size-unchanged
  family: volume-resize-stuck
  summary: 'the claim''s resize is unfinished: its driver has not expanded the volume, or the file system grows only at the next mount'
  account:
    signs:
    - '(?:resiz|expand|increas)\w+ .{0,25}(?:pvc|volume|claim).{0,80}(?:old size|same size|still (?:shows|has|reports)|(?:n[o''’]t|never) (?:chang|grow|reflect|updat))|filesystemresizepending|(?:pvc|volume) (?:resize|expansion) (?:does nothing|has no effect|(?:is )?stuck)|\bdf\b.{0,30}(?:old|same|original|previous) size'
    - 'size|capacity'
    unless:
    - 'forbidden'
    example:
    - I increased the PVC, and df shows the old size.
    - The PVC resize does nothing, and df shows the old size.
    nearMiss: I increased the PVC, and df shows it.
  fix:
  - do: If it says FileSystemResizePending, restart the pod.
    risk: disruption
  next:
  - do: Read the claim's conditions and events, then the csi-resizer's log.
    run: [kubectl, describe, pvc, NAME]

- id: told-size-not-enforced
  family: program-misconfigured
  summary: NFS, hostPath and local-path volumes are plain directories with no quota, so the claim's size is not enforced
  account:
    signs:
    - '(?:write|use|store)\w* more (?:\w+ )?than .{0,25}(?:pvc|claim|request|capacity)|(?:size|capacity|storage)(?: limit| request)? (?:is )?(?:(?:n[o''’]t|never) (?:be |being )?(?:enforc|respect|honou?r)|ignored)'
    - '\bnfs|host.?path|local.path|\befs\b'
    - '\bpvc?s?\b|claim|volume'
    example: On NFS a pod can write more than the PVC size.
    nearMiss: On NFS a pod can write.
  fix:
  - Set a quota on the server, or use block storage.

- id: told-nfs-export-refuses
  family: share-unusable
  summary: the NFS server's export does not allow the node's address, or that path is not exported
  account:
    signs:
    - access denied by (?:the )?(?:nfs )?server
    - nfs|mount
    unless:
    - \befs\b
    explains: [creating]
    example:
    - The NFS mount gives access denied by server.
    - The pod gets access denied by server while mounting.
    nearMiss: The NFS mount works.
  fix:
  - do: Export that path to the nodes' addresses, and no others. The node mounts it, not the pod.
    risk: access
  next:
  - do: See the exports.
    run: [showmount, -e, SERVER]

- id: told-kms-key-refused
  family: provisioning-failed
  summary: EBS deletes each new volume at once, usually as the driver's IAM role may not use the KMS key that encrypts it
  account:
    signs:
    - 'volumes?\b.{0,30}creat\w+ and (?:then )?(?:immediately )?(?:delet|disappear|vanish)|volumes?\b.{0,30}(?:deleted|disappears?) (?:right|immediately|just) after (?:\w+ )?creat|\bkms\b.{0,80}(?:pending|(?:n[o''’]t|never) (?:provision|attach)|invalidvolume)'
    - '\bebs\b'
    - 'volume|pvc'
    explains: [unbound, unscheduled, creating]
    example: Encrypted EBS volumes are created and deleted right away.
    nearMiss: Encrypted EBS volumes are created.
  fix:
  - do: Allow the driver's role kms:CreateGrant, kms:Decrypt and kms:GenerateDataKeyWithoutPlaintext on that key.
    risk: access
  next:
  - Look in CloudTrail for denied KMS calls, and read the log of the controller's ebs-plugin container.

- id: told-secret-unsynced
  family: secret-store-unmounted
  summary: the Secrets Store CSI driver creates the Secret only while a pod mounts the volume, and only with syncSecret enabled
  account:
    signs:
    - (?:n[o'’]?t|never|\bno) (?:be |being |get |getting )?(?:creat|sync)\w*.{0,30}secret|secrets?\b.{0,30}(?:n[o'’]?t|never|\bno) (?:be |being |get |getting )?(?:creat|sync|found)
    - secretobjects
    unless:
    - 'failedmount'
    explains: [config]
    example: With secretObjects set, the Secret is not created.
    nearMiss: With secretObjects set, the Secret is created.
  fix:
  - Mount the CSI volume in a pod.
  - do: Install the driver with syncSecret.enabled=true, which lets it write Secrets.
    risk: access
  next:
  - do: Read the driver's log on that pod's node.
    run: [kubectl, logs, -n, kube-system, -l, app=secrets-store-csi-driver, -c, secrets-store]

- id: told-volume-went-read-only
  family: read-only-filesystem
  summary: the volume lost its storage for a while, and after the I/O errors the kernel remounted its file system read-only
  account:
    signs:
    - '(?:volume|pvc?|file ?system|disk)s?\b.{0,30}(?:became|becomes?|went|goes|go|turn(?:ed|s)?|remounted|switch\w+ to) (?:\w+ )?read.?only'
    - 'longhorn|iscsi|\bceph|\brbd\b|openebs|portworx|vsphere|outage|network (?:blip|issue|problem|interrupt|glitch)|(?:input/output|i/o) error'
    explains: [crash, restarted, not-ready]
    example:
    - The Longhorn volume became read-only.
    - The volume went read only after a network blip.
    nearMiss: The Longhorn volume is mounted.
  fix:
  - do: Once the storage is healthy, scale the workload to 0 and back, which mounts it again.
    risk: disruption
  next:
  - do: Look for I/O errors in the node's kernel log.
    run: [journalctl, -k, -n, "100"]
    onNode: true

- id: told-postgres-on-share
  family: permission-denied
  summary: the NFS or SMB share fixes the owner and mode of the data directory, and PostgreSQL must own it with permissions 0700
  account:
    signs:
    - 'postgres.{0,50}(?:\bnfs\b|azure.?files?|\bsmb\b|\bcifs\b|\befs\b)'
    - 'wrong ownership|(?:invalid|wrong|change) permissions'
    explains: [crash, restarted, not-ready, initialise]
    example: Postgres on NFS fails with wrong ownership.
    nearMiss: Postgres on NFS is slow.
  fix:
  - Run as the share's owner; on SMB set uid and dir_mode in the mount options.
  - Or, for a new database, use a block volume, or set PGDATA to a subdirectory.

- id: told-longhorn-attaching
  family: unexplained
  summary: a Longhorn volume that does not finish attaching
  depth: symptom
  account:
    signs:
    - '(?:stuck|loop\w*|stays?).{0,20}attaching|attaching.{0,3}detaching'
    - 'longhorn'
    explains: [creating]
    example: The Longhorn volume is stuck in attaching.
    nearMiss: The Longhorn volume is attached.
  next:
  - do: Read the managers' logs, and the instance-manager's on that node.
    run: [kubectl, -n, longhorn-system, logs, -l, app=longhorn-manager, --tail=100]
  - do: See whether iscsid runs on the node.
    run: [systemctl, status, iscsid]
    onNode: true

- id: told-smb-modes-fixed
  family: permission-denied
  summary: an SMB share such as Azure Files takes its owner and modes from the mount options, so chmod and chown have no effect
  account:
    signs:
    - 'azure.?files?\b|\bcifs\b|\bsmb\b'
    - '(?:chmod|chown).{0,30}(?:(?:n[o''’]t|never) work|no effect|ignored|fail)|(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:chmod|chown|change (?:the )?(?:owner|permission))'
    explains: [crash, restarted, initialise]
    example: On Azure Files, chmod does not work in the volume.
    nearMiss: The volume is on Azure Files.
  fix:
  - Set uid, gid, dir_mode and file_mode in the mountOptions of the StorageClass or PersistentVolume.

- id: told-smb-login-refused
  family: share-unusable
  summary: 'the SMB server refuses the mount: the password or storage account key in the Secret is wrong, or a firewall rule shuts the node out'
  account:
    signs:
    - 'mount error\(13\)|status_logon_failure'
    explains: [creating]
    example: The volume gives mount error(13).
    nearMiss: The volume gives mount error(2).
  fix:
  - Put the present credentials in the Secret.
  - do: Or allow the nodes' subnet in the storage account's network rules.
    risk: access

- id: told-efs-name-unresolved
  family: share-unusable
  summary: the EFS name does not resolve, as there is no mount target in the node's VPC and zone, or the VPC's DNS is off
  account:
    signs:
    - '(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) resolve (?:server )?\W?\S*fs-\w+\.efs\.'
    explains: [creating]
    example: The pod failed to resolve "fs-01.efs.eu-west-1.amazonaws.com".
    nearMiss: The pod mounts fs-01.efs.eu-west-1.amazonaws.com.
  fix:
  - Make a mount target in each of the nodes' zones, and turn on DNS resolution and host names in the VPC.

- id: told-mount-helper-absent
  family: mount-helper-missing
  summary: the node lacks the SMB mount helper, mount.cifs, from cifs-utils
  account:
    signs:
    - you might need a /sbin/mount|missing codepage or helper program|cifs-utils.{0,20}(?:missing|not installed)|wrong fs type, bad option
    - \bcifs|\bsmb
    unless:
    - 'on /dev/'
    explains: [creating]
    example: The cifs volume says missing codepage or helper program.
    nearMiss: The cifs volume is mounted.
  fix:
  - Install the package on every node.

- id: told-nfs-provisioner-idle
  family: provisioner-absent
  summary: 'no NFS provisioner acts on the claim: usually its pod is not running, or its name differs from the StorageClass''s'
  account:
    signs:
    - '(?:pvc|claim)\S*.{0,40}pending|pending (?:pvc|claim)'
    - 'nfs.(?:client.|subdir.external.)?provisioner'
    unless:
    - 'selflink'
    explains: [unbound, unscheduled]
    example: The PVC stays Pending with nfs-client-provisioner.
    nearMiss: The PVC is bound by nfs-client-provisioner.
  fix:
  - Get the provisioner's pod running, with PROVISIONER_NAME as the class's provisioner.
  next:
  - do: Read the provisioner's log.
    run: [kubectl, logs, PROVISIONER_POD]
  - do: See the claim's events.
    run: [kubectl, describe, pvc]

- id: told-persistence-breaks-start
  family: permission-denied
  summary: it fails only with a persistent volume, usually as root owns that and its non-root user has no permission to write there
  account:
    signs:
    - '(?:crash\w*|fails? to start|(?:n[o''’]t|never) start).{0,40}(?:with|when|after|if) (?:\w+ ){0,2}persisten(?:ce|t (?:storage|volume))|persisten(?:ce|t storage)\b.{0,40}(?:crash|fails? to start)'
    unless:
    - 'persisten\w+\W+(?:is |enabled\W+)?(?:disabled|off)|(?:without|disabl\w+) persisten|pending|unbound|containercreating|failedmount|multi.attach|corrupt|password|upgrad'
    explains: [crash, restarted, initialise]
    example:
    - The pod crashes after enabling persistence.
    - With persistent storage the pod fails to start.
    nearMiss: The pod runs with persistence.
  fix:
  - Set fsGroup to the group that the image runs as.
  - do: Or, on hostPath or NFS, give the directory to its user if it is this pod's alone.
    risk: access
  next:
  - do: Read the log of the run that failed.
    run: [kubectl, logs, POD, --previous]

- id: told-mount-not-shared
  family: node-prerequisite-missing
  summary: the pod asks for mount propagation, and the node's path is not on a shared mount, as under WSL, OpenRC or a node that is a container
  account:
    signs:
    - 'not a shared (?:or slave )?mount'
    explains: [start, creating, crash, restarted, initialise]
    example: The pod says that / is not a shared mount.
    nearMiss: The pod uses a shared mount.
  fix:
  - do: Make the mount shared, and do so at each boot.
    run: [mount, --make-rshared, /]
    onNode: true

- id: told-nfs-path-absent
  family: share-unusable
  summary: the NFS server has no such directory; with NFSv4 the path is relative to the export that has fsid=0
  account:
    signs:
    - 'reason given by server:? no such file'
    explains: [creating]
    example: 'The pod says mounting failed, reason given by server: No such file or directory.'
    nearMiss: The server gave no reason.
  fix:
  - Make the directory on the server, or correct the volume's path.
  next:
  - do: List the server's exports.
    run: [showmount, -e, SERVER]
    onNode: true

- id: told-subpath-unprepared
  family: volume-mount-failed
  summary: the kubelet cannot make or bind the subPath, usually as it may not write to the volume, or the mount is stale
  account:
    signs:
    - '(?:c(?:an|ould) ?n?[o''’]?t|(?:un|t )able to|fail\w* to) (?:prepare|create) subpath'
    explains: [creating, config, start, crash]
    example: The pod failed to prepare subPath.
    nearMiss: The pod has a subPath.
  fix:
  - Make the directory on the volume beforehand.
  - do: Or delete the pod, so that its volumes are mounted anew.
    risk: disruption
  next:
  - do: Read the kubelet's reason.
    run: [journalctl, -u, kubelet, -n, "50"]
    onNode: true

- id: told-kubelet-cache-unsynced
  family: volume-mount-failed
  summary: the kubelet did not get the ConfigMap or Secret from the API server in time; that passes unless the server is slow or the node cannot reach it
  account:
    signs:
    - 'failed to sync (?:configmap|secret) cache'
    explains: [creating, config]
    example: The pod says failed to sync secret cache.
    nearMiss: The secret is in the cache.
  fix:
  - If it lasts, mend the node's connection to the API server, or that server's load.
  next:
  - do: Read the kubelet's log.
    run: [journalctl, -u, kubelet, -n, "50"]
    onNode: true

- id: told-host-path-type-differs
  family: host-path-missing
  summary: the hostPath does not exist on the node, or is not of the type that the volume asks for
  account:
    signs:
    - hostpath type check failed
    explains: [creating]
    example: The mount says hostPath type check failed.
    nearMiss: The hostPath has a type.
  fix:
  - Correct the path or its type, or keep the pod on nodes that have it.
  next:
  - do: See which path it is.
    run: [kubectl, describe, pod, POD]

- id: told-inline-volume-unsupported
  family: volume-mount-failed
  summary: the driver's CSIDriver object is missing, or does not list Ephemeral among its volumeLifecycleModes
  account:
    signs:
    - volume mode \W?ephemeral\W? not supported|no csidriver object
    explains: [creating]
    example: volume mode "Ephemeral" not supported by driver disk.example.com
    nearMiss: The volume is ephemeral.
  fix:
  - Install the driver with its CSIDriver object. If it has no inline volumes, use a claim.
  next:
  - do: See which drivers and modes there are.
    run: [kubectl, get, csidrivers]

- id: told-snapshot-not-ready
  family: resource-not-ready
  summary: a VolumeSnapshot that does not become ready
  depth: symptom
  account:
    signs:
    - 'ready.?to.?use[^a-z]{1,6}(?:(?:is|stays|remains|always) )*false|waiting for a snapshot .{0,120}to be created by the csi driver|volume.?snapshots? (?:is |are )?(?:not ready|stuck)'
    - 'snapshot'
    example: My snapshot's readyToUse stays false.
    nearMiss: My snapshot's readyToUse is true.
  next:
  - do: Read the error in the status of the snapshot and its content.
    run: [kubectl, describe, 'volumesnapshots,volumesnapshotcontents', -A]
  - do: Read the snapshotter's log in the driver's controller pod; if it says nothing, the class may name another driver.
    run: [kubectl, logs, POD, -c, csi-snapshotter, --tail=50]

- id: told-once-means-one-node
  family: program-misconfigured
  summary: ReadWriteOnce limits a volume to one node, so pods on the same node can all mount it; only ReadWriteOncePod limits it to one pod
  account:
    signs:
    - '(?:readwriteonce|\brwo)\b.{0,80}(?:(?:can be|able to|is|gets?|still) .{0,25}(?:mounted|shared|used|written) (?:by|in|to|on|from) (?:two|2|both|multiple|several|more than one)|(?:not|n''t) (?:enforced|respected|prevent)|(?:acts?|works?|behav\w+) (?:like|as) (?:readwritemany|rwx))|(?:two|both|multiple|several) pods (?:can|are able to) (?:\w+ )?(?:mount|write|use|share).{0,50}(?:readwriteonce|\brwo)\b'
    unless:
    - 'multi.?attach|(?:different|separate|two) nodes'
    example:
    - Two pods can write to my RWO claim.
    - ReadWriteOnce is not enforced.
    nearMiss: Two pods can write to my RWX claim.
  fix:
  - Use a claim with the access mode ReadWriteOncePod, which needs a CSI driver.
  next:
  - do: See whether the pods share a node.
    run: [kubectl, get, pods, -o, wide]
