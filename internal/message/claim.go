package message

// BindingState is where a claim stands with the volume controller.
type BindingState int

// The states.
const (
	BindingAwaitsPod BindingState = iota + 1 // by design, and harmless
	BindingAwaitsProvisioner
	BindingClassMissing
	BindingNoVolume
	BindingNoPlugin
	BindingProvisionFailed
	BindingMismatch
	BindingLost
)

// Binding is what an event says of a claim that has no volume.
type Binding struct {
	State                         BindingState
	Class, Driver, Volume, Detail string
}

var bindings = newTable([]wording[Binding]{
	{Binding{State: BindingAwaitsPod}, `waiting for first consumer|waiting for pods? .*to be scheduled`, `waiting for first consumer to be created before binding`, "volume controller"},
	{Binding{State: BindingClassMissing}, `(?i)storageclass(?:es)?(?:\.storage\.k8s\.io)? "(?P<Class>[^"]+)" not found`, `storageclass.storage.k8s.io "quick" not found`, "volume controller"},
	{Binding{State: BindingNoVolume}, `no persistent volumes available for this claim`, `no persistent volumes available for this claim and no storage class is set`, "volume controller"},
	{Binding{State: BindingAwaitsProvisioner}, `aiting for a volume to be created,? either by (?:the )?external provisioner ["'](?P<Driver>[^"']+)`, `Waiting for a volume to be created either by the external provisioner 'disk.example.com' or manually by the system administrator.`, "volume controller; reworded in 1.28"},
	{Binding{State: BindingAwaitsProvisioner}, `External provisioner is provisioning volume`, `External provisioner is provisioning volume for claim "shop/data"`, "external provisioners"},
	{Binding{State: BindingNoPlugin}, `no (?:provisionable )?volume plugin matched(?: name: (?P<Driver>\S+))?`, `no volume plugin matched name: kubernetes.io/glusterfs`, "volume controller"},
	{Binding{State: BindingProvisionFailed}, `(?s)[Ff]ailed to provision volume with StorageClass "(?P<Class>[^"]*)": (?:rpc error: code = \w+ desc = )*(?P<Detail>.+)`, `failed to provision volume with StorageClass "disk": rpc error: code = Internal desc = out of space`, "provisioners"},
	{Binding{State: BindingMismatch}, `Cannot bind to requested volume "(?P<Volume>[^"]+)": (?P<Detail>.+)`, `Cannot bind to requested volume "archive": storageClassName does not match`, "volume controller"},
	{Binding{State: BindingMismatch}, `volume "(?P<Volume>[^"]+)" (?P<Detail>already bound to a different claim)`, `volume "archive" already bound to a different claim.`, "volume controller"},
	{Binding{State: BindingLost}, `Bound claim has lost|Two claims are bound to the same volume`, `Bound claim has lost its PersistentVolume. Data on the volume is lost!`, "volume controller"},
})

// ParseBinding recognises an event of a claim.
func ParseBinding(text string) (Binding, bool) { return bindings.first(text) }

// ClaimProblem is why a pod cannot use a claim.
type ClaimProblem int

// The problems.
const (
	ClaimMissing ClaimProblem = iota + 1
	ClaimDeleting
	ClaimUnbound
	ClaimNoVolumeFits // the scheduler found no volume for a claim that waits for its pod
	ClaimNoCapacity
	ClaimExclusive // it is ReadWriteOncePod, and in use
)

// ClaimComplaint is what the scheduler or the kubelet says of a pod's claim.
type ClaimComplaint struct {
	Problem ClaimProblem
	Claim   string // empty where the message does not say
}

const processingClaim = `error processing PVC "?[^/\s"]+"?/"?(?P<Claim>[^\s:"]+)"?: `

var claimComplaints = newTable([]wording[ClaimComplaint]{
	{ClaimComplaint{Problem: ClaimMissing}, `persistentvolumeclaims? "(?P<Claim>[^"]+)" not found`, `0/2 nodes are available: persistentvolumeclaim "uploads" not found.`, "scheduler, kubelet"},
	{ClaimComplaint{Problem: ClaimDeleting}, `persistentvolumeclaim "(?P<Claim>[^"]+)" is being deleted`, `persistentvolumeclaim "uploads" is being deleted`, "scheduler"},
	{ClaimComplaint{Problem: ClaimDeleting}, processingClaim + `PVC is being deleted`, `error processing PVC shop/uploads: PVC is being deleted`, "kubelet"},
	{ClaimComplaint{Problem: ClaimUnbound}, processingClaim + `PVC (?:is not bound|\S+ has non-bound phase)`, `error processing PVC shop/uploads: PVC is not bound`, "kubelet"},
	{ClaimComplaint{Problem: ClaimUnbound}, `(?:PersistentVolumeClaim is not bound: |persistentvolumeclaim )"(?P<Claim>[^"]+)"`, `persistentvolumeclaim "uploads" bound to non-existent persistentvolume "pv1"`, "scheduler"},
	{ClaimComplaint{Problem: ClaimUnbound}, `unbound (?:immediate )?PersistentVolumeClaims|bound to non-existent pv|binding volumes: `, `pod has unbound immediate PersistentVolumeClaims`, "scheduler"},
	{ClaimComplaint{Problem: ClaimNoVolumeFits}, `didn't find available persistent volumes to bind`, `2 node(s) didn't find available persistent volumes to bind`, "scheduler"},
	{ClaimComplaint{Problem: ClaimNoCapacity}, `did not have enough free storage`, `3 node(s) did not have enough free storage`, "scheduler"},
	{ClaimComplaint{Problem: ClaimExclusive}, `ReadWriteOncePod access mode`, `1 node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode`, "scheduler, kubelet"},
})

// ParseClaimComplaint recognises a pod's trouble with a claim.
func ParseClaimComplaint(text string) (ClaimComplaint, bool) { return claimComplaints.first(text) }

// BackendError is a kind of answer from a storage system or a cloud.
type BackendError int

// The kinds.
const (
	BackendDenied BackendError = iota + 1
	BackendFull
	BackendUnsupported
	BackendGone
	BackendSilent
	BackendBusy
	BackendFederation
	BackendVanished // the disk is deleted as soon as it is made
)

var backendErrors = newTable([]wording[BackendError]{
	{BackendBusy, `already mounted or mount point busy|apparently in use by the system`, `mount: /a: /dev/sdb already mounted or mount point busy.`, "util-linux, mke2fs"},
	{BackendVanished, `failed to get an available volume in EC2|Parameters on this idempotent request are inconsistent`, `failed to get an available volume in EC2: InvalidVolume.NotFound`, "the EBS driver"},
	{BackendFederation, `No matching federated identity record`, `AADSTS70021: No matching federated identity record found for presented assertion.`, "Microsoft Entra"},
	{BackendDenied, `(?i)unauthori[sz]ed|access ?denied|not authori[sz]ed|AuthorizationFailed|PermissionDenied|forbidden|NoCredentialProviders|(?:no valid|invalid|missing|expired|find|retrieve|refresh|get|load)\b[^:]{0,30}credential|WebIdentityErr|no EC2 IMDS role`, `UnauthorizedOperation: You are not authorized to perform this operation`, "clouds"},
	{BackendFull, `(?i)quota.{0,60}(?:exceed|reach)|(?:exceed|insufficient|over).{0,60}quota|(?:Volume|Resource|Size|Iops)LimitExceeded|ResourceExhausted|(?:insufficient|not enough|no|out of) (?:free )?(?:space|capacity|storage)`, `googleapi: Error 403: QUOTA_EXCEEDED`, "clouds, storage systems"},
	{BackendUnsupported, `(?i)(?:capabilit(?:y|ies)|access ?modes?|multi.?(?:node|writer)).*(?:not (?:yet )?(?:support|allow)|unsupported|only)|(?:unsupported|invalid|not support|only support|cannot support)[^:]*(?:access ?mode|ReadWrite|multi.?(?:node|writer))`, `Volume capabilities MULTI_NODE_MULTI_WRITER not supported`, "CSI drivers"},
	{BackendGone, `(?i)InvalidVolume\.NotFound|ResourceNotFound.*/disks/|(?:\bdisks?|\bvolume)(?: id| with id| with name)?[ /:]*(?:[^\s:]*[\d"'-][^\s:]* )?(?:was |is |could )?(?:not (?:be )?found|does not exist)`, `InvalidVolume.NotFound: The volume 'vol-1' does not exist.`, "clouds"},
	{BackendSilent, `(?i)deadline ?exceeded|timed out|timeout(?:$|[^"])|operation with the given Volume ID \S+ already exists|connection refused`, `context deadline exceeded`, "CSI sidecars"},
})

// ParseBackendError classifies the reason that a storage driver gives.
func ParseBackendError(text string) (BackendError, bool) { return backendErrors.first(text) }
