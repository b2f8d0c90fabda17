# Managed clusters, autoscalers, load balancer controllers and identities in a cloud.
version: 1

records:
- id: cloud-distrusts-account
  family: resource-not-ready
  summary: 'the cloud does not trust its ServiceAccount: the IAM trust policy, federated credential or binding does not match its namespace, name or OIDC issuer'
  speakers: [any-controller]
  wordings:
  - pattern: '(?i)not authorized to perform:? sts:AssumeRoleWithWebIdentity|No matching federated identity record|iam\.serviceAccounts\.getAccessToken'
    source: AWS, Azure, Google Cloud
    example: 'AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity'
    nearMiss: assumed the role with a web identity
  fix:
  - do: >-
      Correct the IAM role's trust policy, or the federated credential, for this cluster's issuer and the
      ServiceAccount's namespace and name.
    risk: access
  next:
  - do: See the ServiceAccount's workload identity annotation, and compare it with the IAM role or account.
    run: [kubectl, describe, serviceaccount, NAME]

- id: cloud-selector-empty
  family: resource-not-ready
  summary: a selector in its spec matches nothing in the cloud, usually as the subnets or security groups lack the discovery tag
  speakers: [any-controller]
  wordings:
  - pattern: '\w+Selector did not match any|no (?:subnets|security groups) (?:matched|found)'
    source: Karpenter
    example: SubnetSelector did not match any Subnets
    nearMiss: 3 subnets matched
  fix:
  - Tag the subnets, security groups or images as its selector terms expect, or correct those.

- id: cloud-has-no-capacity
  family: resource-not-ready
  summary: the cloud has no capacity or quota for the machine
  certain: true
  speakers: [any-controller]
  wordings:
  - pattern: 'InsufficientInstanceCapacity|creating instance, insufficient capacity|VcpuLimitExceeded|MaxSpotInstanceCountExceeded|InsufficientCapacityError'
    source: Karpenter
    example: creating instance, insufficient capacity, with fleet error(s), VcpuLimitExceeded
    nearMiss: the volume has insufficient capacity
  fix:
  - Allow more instance types and zones, or raise the account's quota.

- id: scale-target-unfit
  family: resource-not-ready
  summary: its scaleTargetRef names a workload that does not exist in its namespace, or a kind that has no scale subresource
  certain: true
  wordings:
  - pattern: 'Target resource doesn''t (?:exist|expose /scale)|doesn''t have correct scaleTargetRef'
    source: KEDA
    example: ScaledObject doesn't have correct scaleTargetRef specification
    nearMiss: ScaledObject is defined correctly and is ready for scaling
  fix:
  - Correct scaleTargetRef's name and kind.

- id: metrics-server-kubelet-tls
  title: metrics-server does not trust the kubelets
  meaning: >-
    By default a kubelet signs its own serving certificate, which metrics-server cannot verify. It then has no metrics,
    and never becomes ready.
  summary: it cannot verify the kubelets' TLS certificates (x509), which by default are self-signed and lack IP SANs, and so scrapes no metrics
  effect: lasting
  certain: true
  wordings:
  - pattern: '(?i)(?:scrape|metrics).*:10250.*x509:'
    source: metrics-server
    example: >-
      "Failed to scrape node" err="Get https://10.0.0.4:10250/metrics/resource: x509: cannot validate certificate for
      10.0.0.4 because it doesn't contain any IP SANs"
    nearMiss: '"Failed to scrape node" err="Get https://10.0.0.4:10250/metrics/resource: context deadline exceeded"'
  fix:
  - do: >-
      Have the cluster sign them: set serverTLSBootstrap: true in each kubelet, and approve the requests that come from
      your nodes. Logs and exec fail on a node until then.
    risk: disruption
  - do: 'Or, on a test cluster, skip the check: add --kubelet-insecure-tls to its arguments.'
    run: [kubectl, edit, "{culprit}"]
    risk: access

- id: metrics-server-cannot-resolve-nodes
  family: program-misconfigured
  summary: it looks for the kubelets by node names that cluster DNS does not resolve
  effect: lasting
  wordings:
  - pattern: '(?i)(?:scrape|metrics).*:1025[05].*lookup \S+(?: on \S+)?: (?:no such host|server misbehaving)'
    source: metrics-server
    example:
    - '"Failed to scrape node" err="Get https://n1:10250/metrics/resource: dial tcp: lookup n1 on 10.96.0.10:53: no such host"'
    - 'unable to fetch metrics from Kubelet n1: Get http://n1:10255/stats/summary/: dial tcp: lookup n1 on 10.96.0.10:53: no such host'
    nearMiss: 'failed to scrape http://web:9090/metrics: lookup web on 10.96.0.10:53: no such host'
  fix:
  - Add --kubelet-preferred-address-types=InternalIP to its arguments.

- id: metrics-server-cannot-reach-kubelet
  family: metrics-api-missing
  summary: metrics-server cannot reach the kubelet at {address|its address}, as a firewall or the pod network is in the way
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: '(?:scrape (?:node|metrics)|fetch metrics from).*dial tcp (?P<address>[\d.]+:1025[05]): (?:i/o timeout|connect: )'
    source: metrics-server
    example: >-
      "Failed to scrape node" err="Get \"https://10.0.0.4:10250/metrics/resource\": dial tcp 10.0.0.4:10250: i/o
      timeout"
    nearMiss: Scraping node 10.0.0.4:10250
  fix:
  - do: Check that the node is up. If it is, allow that port from metrics-server's pod to every node.
    risk: access
  next:
  - do: Read metrics-server's log for failed scrapes.
    run: [kubectl, logs, -n, kube-system, deployment/metrics-server, --tail=50]

- id: metrics-server-refused
  family: metrics-api-missing
  summary: >-
    the kubelet refuses metrics-server's requests: its role lacks nodes/metrics, or the kubelet does not check tokens
  effect: lasting
  wordings:
  - pattern: '(?:scrape (?:node|metrics)|fetch metrics from).*(?:403 Forbidden|401 Unauthorized)'
    source: metrics-server
    example: '"Failed to scrape node" err="request failed, status: \"403 Forbidden\""'
    nearMiss: 'Scraping node: 200 OK'
  fix:
  - do: Apply the ClusterRole of this version.
    risk: access
  - do: >-
      If the kubelet's webhook authentication and authorization are off, turn them on. Its other clients, the API server
      too, then need RBAC rights.
    risk: disruption

- id: azure-role-missing
  family: workload-identity-failed
  summary: its Azure identity has no role with permission for {action|that action}
  certain: true
  wordings:
  - pattern: 'does not have (?:authorization|permission) to perform action(?:\(s\))? ''(?P<action>[\w./]+)'''
    source: Azure Resource Manager
    example: >-
      The client 'a' with object id 'a' does not have authorization to perform action
      'Microsoft.Network/virtualNetworks/subnets/read' over scope
    nearMiss: The client has authorization to perform it
  fix:
  - do: Assign that identity a role with this action, on that resource alone.
    risk: access

- id: azure-client-secret-refused
  family: bad-credentials
  summary: the service principal's client secret has expired or is invalid
  certain: true
  wordings:
  - pattern: 'AADSTS70002(?:15|22)'
    source: Microsoft Entra ID
    example: 'AADSTS7000222: The provided client keys are expired'
    nearMiss: 'AADSTS50058: silent sign-in'
  fix:
  - Make a new secret and give it to the cluster or the program, or move to a managed identity.

- id: azure-token-refused
  family: bad-credentials
  summary: Azure gives its service principal or identity no token, as when the client secret has expired
  depth: mechanism
  wordings:
  - pattern: 'adal: Refresh request failed\. Status Code = ''401'''
    source: Azure's go-autorest
    example: "Failed to refresh the Token: adal: Refresh request failed. Status Code = '401'"
    nearMiss: "adal: Refresh request failed. Status Code = '429'"
  fix:
  - Read the AADSTS code in the response. If the secret has expired, make a new one and give it to the cluster or the program.

- id: aws-credentials-absent
  family: workload-identity-failed
  summary: 'it finds no AWS credentials: its ServiceAccount has no IAM role (IRSA), and the node''s instance metadata (IMDS) is out of reach or has none'
  wordings:
  - pattern: 'CredentialsError: Missing credentials in config'
    source: the AWS SDK for JavaScript
    example: 'CredentialsError: Missing credentials in config'
    nearMiss: 'ConfigError: Missing region in config'
  - pattern: 'NoCredentialProviders|no EC2 IMDS role found'
    source: the AWS SDK for Go
    example: 'NoCredentialProviders: no valid providers in chain'
    nearMiss: found credentials in chain
  fix:
  - do: Give its ServiceAccount an IAM role, by Pod Identity or IRSA, and restart the pods.
    risk: access
  next:
  - do: See the ServiceAccount's workload identity annotation, and compare it with the IAM role or account.
    run: [kubectl, describe, serviceaccount, NAME]

- id: aws-action-denied
  family: workload-identity-failed
  summary: the policy of its IAM role or user lacks the permission for {action|that action}
  wordings:
  - pattern: 'UnauthorizedOperation: You are not authorized|is not authorized to perform: (?P<action>(?:ec2|elasticloadbalancing|autoscaling|route53|eks|iam|elasticfilesystem|secretsmanager|ssm|sqs|sns|acm|wafv2|waf-regional|shield|logs|cloudwatch|cloudformation|dynamodb|pricing):\w+)'
    source: AWS
    example: 'UnauthorizedOperation: You are not authorized to perform this operation'
    nearMiss: You are authorized to perform this operation
  account:
    signs:
    - \bunauthorizedoperation\b
    explains: [crash, restarted, not-ready, unbound]
    example: The controller gets UnauthorizedOperation.
    nearMiss: The controller gets Unauthorized.
  fix:
  - do: Attach the policy that this version of the program publishes, or add that one action.
    risk: access
  next:
  - do: See the ServiceAccount's workload identity annotation, and compare it with the IAM role or account.
    run: [kubectl, describe, serviceaccount, NAME]

- id: machine-type-unavailable
  family: scale-up-failed
  summary: that instance type or VM size is not offered to this account in that region or zone
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'Your requested instance type \(\S+\) is not|The VM size of \S+ is not allowed in your subscription'
    source: EC2, AKS
    example: The VM size of Standard_DS2_v2 is not allowed in your subscription in location 'westus'
    nearMiss: The VM size of Standard_DS2_v2 is allowed
  fix:
  - Choose another type, zone or region.

- id: dns-zone-unmatched
  family: program-misconfigured
  summary: no hosted zone covers the record's name, or --domain-filter leaves that zone out
  effect: lasting
  wordings:
  - pattern: 'no hosted zone matching record DNS Name was detected'
    source: ExternalDNS
    example: Skipping record web.example.com because no hosted zone matching record DNS Name was detected
    nearMiss: 'Considering zone: example.com'
  fix:
  - Use a name within a zone that it manages, and give each domain a filter flag of its own.

- id: aws-oidc-provider-missing
  family: workload-identity-failed
  summary: IAM has no OIDC provider for this cluster's issuer, so ServiceAccounts cannot assume roles (IRSA)
  certain: true
  wordings:
  - pattern: 'No OpenIDConnect provider found'
    source: AWS STS
    example: 'InvalidIdentityToken: No OpenIDConnect provider found in your account for https://oidc.eks.example'
    nearMiss: OpenIDConnect provider created
  - pattern: 'without IAM OIDC provider enabled|no IAM OIDC provider associated with cluster, try'
    source: eksctl
    example: 'Error: unable to create iamserviceaccount(s) without IAM OIDC provider enabled'
    nearMiss: IAM OIDC provider is already associated with cluster
  fix:
  - Register the cluster's issuer in the role's account, as eksctl utils associate-iam-oidc-provider does.

- id: aws-oidc-provider-differs
  family: workload-identity-failed
  summary: the IAM OIDC provider's audience or thumbprint does not match the cluster's ServiceAccount tokens
  certain: true
  speakers: [any-controller, any-tool]
  wordings:
  - pattern: 'Incorrect token audience|certificate doesn''t match configured thumbprint'
    source: AWS STS
    example: 'InvalidIdentityToken: Incorrect token audience'
    nearMiss: token audience is sts.amazonaws.com
  fix:
  - Give the provider the audience sts.amazonaws.com, and the thumbprint of the issuer's present CA.

- id: aws-account-lacks-role
  family: workload-identity-failed
  summary: 'ServiceAccount {name} has no IAM role: it lacks the annotation eks.amazonaws.com/role-arn'
  certain: true
  wordings:
  - pattern: 'IAM role must be associated with service account (?P<name>[\w.-]+)'
    source: the AWS secrets provider, External Secrets
    example: 'An IAM role must be associated with service account web (namespace: shop)'
    nearMiss: IAM role is associated with service account web
  fix:
  - >-
    Annotate it with the role, and check that this is the ServiceAccount that you meant. Pod Identity needs a setting of
    its own in the provider.

- id: aws-role-not-assumable
  family: workload-identity-failed
  summary: >-
    its AWS identity may not assume that IAM role: the role's trust policy, or its own policy, does not allow it
  wordings:
  - pattern: 'is not authorized to perform: sts:(?:AssumeRole|TagSession) on resource'
    source: AWS STS
    example: >-
      User: arn:aws:iam::1:user/a is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::1:role/b
    nearMiss: 'is not authorized to perform: sts:AssumeRoleWithWebIdentity'
  fix:
  - do: >-
      Check that the caller in the message is the one that you meant. If so, name it in the role's trust policy, and
      allow it that action.
    risk: access
  next:
  - do: See the ServiceAccount's workload identity annotation, and compare it with the IAM role or account.
    run: [kubectl, describe, serviceaccount, NAME]

- id: aws-organisation-denies
  family: workload-identity-failed
  summary: a service control policy of the AWS organisation denies the action, whatever the IAM role allows
  certain: true
  wordings:
  - pattern: '(?:is not authorized to perform.*)?(?:with an explicit deny in a|because no) service control policy'
    source: AWS
    example: 'is not authorized to perform: ec2:RunInstances with an explicit deny in a service control policy'
    nearMiss: attached a service control policy
  fix:
  - Ask the organisation's administrators which condition it sets, such as a region, tags or encryption, and meet that.

- id: aws-region-unset
  family: program-misconfigured
  summary: 'its AWS client has no region: AWS_REGION is not set, and none can be read from a profile or the instance metadata'
  certain: true
  wordings:
  - pattern: 'MissingRegion: |Invalid Configuration: Missing Region|NoRegionError|You must specify a region'
    source: the AWS SDKs
    example: 'MissingRegion: could not find region configuration'
    nearMiss: using region eu-west-1
  fix:
  - Set AWS_REGION and AWS_DEFAULT_REGION, or the program's own setting.

- id: aws-key-unusable-for-disks
  family: scale-up-failed
  summary: >-
    EC2 cannot use the KMS key that encrypts the node's disk: its policy leaves out the launching role, or it is
    disabled
  culprit: cluster
  wordings:
  - pattern: 'InvalidKMSKey\.InvalidState'
    source: EC2
    example: 'Client.InvalidKMSKey.InvalidState: The KMS key provided is in an incorrect state'
    nearMiss: KMSKey state is Enabled
  fix:
  - do: >-
      Check that the key is enabled, and let the Auto Scaling service-linked role, or Karpenter's, use it and create
      grants.
    risk: access

- id: aws-spot-role-missing
  family: scale-up-failed
  summary: the AWS account lacks the service-linked role for EC2 Spot, so no Spot instance can be launched
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'ServiceLinkedRoleCreationNotPermitted'
    source: EC2
    example: 'AuthFailure.ServiceLinkedRoleCreationNotPermitted: The provided credentials do not have permission'
    nearMiss: ServiceLinkedRole created
  fix:
  - Create the service-linked role for spot.amazonaws.com, once for the account.

- id: eks-subnet-gives-no-public-address
  family: node-bootstrap-failed
  summary: >-
    the node group is in a public subnet that does not assign public IP addresses, so its nodes would have no way out
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'Ec2SubnetInvalidConfiguration|does not automatically assign public IP addresses to instances launched'
    source: EKS
    example: 'Ec2SubnetInvalidConfiguration: One or more Amazon EC2 Subnets of [subnet-1] for node group a'
    nearMiss: the subnet assigns public IP addresses
  fix:
  - Use private subnets with a NAT gateway.
  - do: Or turn on the assignment of public addresses in those subnets, which holds for every instance launched there.
    risk: access

- id: node-upgrade-cannot-evict
  family: pdb-blocks-eviction
  summary: the node group's upgrade cannot drain a node, most often as a PodDisruptionBudget allows no eviction
  culprit: cluster
  wordings:
  - pattern: 'PodEvictionFailure|Reached max retries while trying to evict pods'
    source: EKS
    example: 'PodEvictionFailure: Reached max retries while trying to evict pods from nodes in node group a'
    nearMiss: evicted pods from nodes in node group a
  fix:
  - Add replicas, and upgrade again. A Deployment that tolerates every taint blocks a drain too.
  - do: Or loosen the budget, if its workload can spare a pod.
    risk: disruption
  next:
  - do: Look for one that allows no disruption.
    run: [kubectl, get, pdb, -A]

- id: eks-zone-unsupported
  family: setup-refused
  summary: EKS cannot put a control plane in one of the chosen availability zones
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'UnsupportedAvailabilityZoneException|the targeted availability zone, does not currently have sufficient capacity'
    source: EKS
    example: 'UnsupportedAvailabilityZoneException: Cannot create cluster ''a'' because us-east-1e'
    nearMiss: using availability zone us-east-1a
  fix:
  - Choose subnets or --zones among the zones that the message lists.

- id: eksctl-stack-left-over
  family: setup-refused
  summary: CloudFormation stack {stack|of that name} already exists, often left by an earlier eksctl run that failed
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'Stack \[(?P<stack>eksctl-[\w-]+)\] already exists'
    source: eksctl
    example: 'AlreadyExistsException: Stack [eksctl-shop-cluster] already exists'
    nearMiss: deploying stack eksctl-shop-cluster
  fix:
  - Use another name.
  - do: Or, if nothing in that stack is in use, delete it and run again.
    risk: data-loss

- id: eks-cluster-not-found
  family: command-refused
  summary: EKS has no cluster of that name in the region and account that the client uses
  culprit: cluster
  wordings:
  - pattern: 'No cluster found for name:'
    source: EKS
    example: 'ResourceNotFoundException: No cluster found for name: shop.'
    nearMiss: 'cluster found for name: shop'
  fix:
  - Correct the name, the region or the AWS profile.
  next:
  - do: See the clusters in that region.
    run: [aws, eks, list-clusters]

- id: eks-addon-conflicts
  family: setup-refused
  summary: >-
    the EKS add-on conflicts with objects that were installed or edited by other means, and may not overwrite them
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'Conflicts found when trying to apply\. Will not continue'
    source: EKS
    example: >-
      ConfigurationConflict: Conflicts found when trying to apply. Will not continue due to resolve conflicts mode.
    nearMiss: No conflicts found when trying to apply
  fix:
  - do: >-
      Move your changes into the add-on's configuration values, then resolve conflicts with OVERWRITE. An update may use
      PRESERVE instead.
    risk: disruption

- id: aws-network-still-used
  family: command-refused
  summary: >-
    the VPC's subnet or security group is still in use, most often by load balancers or network interfaces that the
    cluster left
  culprit: cluster
  wordings:
  - pattern: '(?:subnet|vpc) ''[\w-]+'' has dependencies and cannot be deleted|resource sg-\w+ has a dependent object'
    source: EC2
    example: 'DependencyViolation: The subnet ''subnet-1a2b'' has dependencies and cannot be deleted.'
    nearMiss: The subnet 'subnet-1a2b' was deleted.
  fix:
  - >-
    List the VPC's network interfaces to see what owns them. Next time, remove LoadBalancer Services and Ingresses
    before the cluster.

- id: aws-network-quota-reached
  family: setup-refused
  summary: the AWS account's quota of Elastic IP addresses, VPCs or gateways in that region is used up
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'The maximum number of (?:addresses|VPCs|internet gateways) has been reached|\b(?:Address|Vpc|NatGateway)LimitExceeded'
    source: EC2
    example: CREATE_FAILED The maximum number of addresses has been reached.
    nearMiss: The maximum number of retries has been reached
  fix:
  - Ask for a higher quota.
  - do: Or release those that are unused. An address that DNS or an allow list still names may not be had back.
    risk: disruption

- id: subnet-lacks-free-prefix
  family: pod-addresses-exhausted
  summary: 'the subnet has no free contiguous /28 block for prefix delegation: it is full or fragmented'
  certain: true
  effect: lasting
  culprit: cluster
  wordings:
  - pattern: 'InsufficientCidrBlocks'
    source: EC2
    example: 'InsufficientCidrBlocks: The specified subnet does not have enough free cidr blocks to satisfy the request'
    nearMiss: assigned CidrBlocks
  fix:
  - Use a new subnet, or reserve a range in it for prefixes.

- id: subnet-lacks-addresses
  family: pod-addresses-exhausted
  summary: the cloud subnet, or its range for pods, has too few free IP addresses for more nodes and pods
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'IP_SPACE_EXHAUSTED|\bSubnetIsFull\b|InsufficientSubnetSize|InsufficientFreeAddresses'
    source: Compute Engine, Azure, EC2
    example: 'IP_SPACE_EXHAUSTED: Instance creation failed: IP space of ''projects/a'' is exhausted'
    nearMiss: the subnet has free addresses
  fix:
  - Add a subnet or a pod range, or make node pools with fewer pods per node.

- id: cloud-quota-reached
  family: scale-up-failed
  summary: the cloud's quota of {quota|that resource} in the region is used up
  certain: true
  culprit: cluster
  speakers: [any-tool]
  wordings:
  - pattern: 'exceeding approved (?P<quota>[\w -]+?) quota|ErrCode_InsufficientVCPUQuota|PublicIPCountLimitReached'
    source: Azure
    example: Operation could not be completed as it results in exceeding approved standardDSv3Family Cores quota.
    nearMiss: within the approved Cores quota
  - pattern: 'Quota ''(?P<quota>[A-Z\d_]+)'' exceeded|Insufficient (?:regional|project) quota to satisfy request(?:: resource "(?P<quota>\w+)")?'
    source: Google Cloud
    example: 'Quota ''SSD_TOTAL_GB'' exceeded. Limit: 250.0 in region us-central1'
    nearMiss: Quota 'CPUS' is 24
  fix:
  - Ask for a higher quota, or free some. An upgrade needs room for its extra nodes, and boot disks count as disks.

- id: zone-lacks-machines
  family: scale-up-failed
  summary: the cloud has run out of capacity for that machine type in the zone
  certain: true
  culprit: cluster
  mayClear: true
  wordings:
  - pattern: 'ZONE_RESOURCE_POOL_EXHAUSTED|GCE_STOCKOUT|does not have enough resources available to fulfill the request'
    source: Compute Engine
    example: 'ZONE_RESOURCE_POOL_EXHAUSTED: The zone does not have enough resources'
    nearMiss: the zone has enough resources
  - pattern: 'ZonalAllocationFailed|Overconstrained(?:Zonal)?AllocationRequest|do not have sufficient capacity for the requested VM size'
    source: Azure
    example: Code="ZonalAllocationFailed" Message="Allocation failed."
    nearMiss: Allocation succeeded
  fix:
  - Use another machine type or zone, or try later.

- id: karpenter-queue-missing
  family: program-misconfigured
  summary: Karpenter finds no SQS queue of the name in its interruptionQueue setting in that region
  certain: true
  speakers: ['karpenter*']
  wordings:
  - pattern: 'SimpleQueueService\.NonExistentQueue|QueueDoesNotExist'
    source: Karpenter
    example: 'karpenter: AWS.SimpleQueueService.NonExistentQueue: The specified queue does not exist'
    nearMiss: 'karpenter: watching the queue'
  fix:
  - Create the queue or correct its name, and check that Karpenter's role may read it.
  - do: Or leave the setting empty; nodes are then not drained before a Spot interruption.
    risk: disruption

- id: autoscaler-kept-by-pod
  family: program-misconfigured
  summary: >-
    the cluster autoscaler does not scale down a node with pod {name}, which is in kube-system or has local storage
  effect: lasting
  culprit: cluster
  wordings:
  - pattern: '(?:non-pdb-assigned kube-system pod|pod with local storage) present: (?P<name>[\w.-]+)'
    source: the cluster autoscaler
    example: 'node n1 cannot be removed: pod with local storage present: web-1'
    nearMiss: node n1 may be removed
  fix:
  - do: >-
      If the pod may be moved and its emptyDir lost, annotate it with
      cluster-autoscaler.kubernetes.io/safe-to-evict=true.
    risk: data-loss

- id: azure-identity-unassigned
  family: workload-identity-failed
  summary: >-
    the managed identity that it asks for is not assigned to the node's VM or scale set, or its client ID is wrong
  wordings:
  - pattern: 'error_description\W+Identity not found|requested identity (?:has not been|isn''t) assigned to this resource'
    source: Azure
    example: '{"error":"invalid_request","error_description":"Identity not found"}'
    nearMiss: Identity found
  fix:
  - Correct the client ID. For workload identity, label the pod azure.workload.identity/use=true.
  - do: Or assign that identity to the scale set, which lets every pod on its nodes use it.
    risk: access

- id: azure-identity-ambiguous
  family: workload-identity-failed
  summary: the node has several Azure managed identities, and it does not say by client ID which to use
  certain: true
  wordings:
  - pattern: 'Multiple user assigned identities exist'
    source: Azure
    example: Multiple user assigned identities exist, please specify the clientId / resourceId of the identity
    nearMiss: One user assigned identity exists
  fix:
  - Set the identity's client ID, in AZURE_CLIENT_ID or the program's own setting.

- id: azure-application-unknown
  family: workload-identity-failed
  summary: the Entra tenant has no application with that client ID, as when the client ID or the tenant ID is wrong
  certain: true
  speakers: [any-controller, any-tool]
  wordings:
  - pattern: 'AADSTS700016'
    source: Microsoft Entra ID
    example: 'AADSTS700016: Application with identifier ''a'' was not found in the directory'
    nearMiss: 'AADSTS50058: silent sign-in'
  fix:
  - Use the application's client ID, not its object ID, and the tenant that it is registered in.

- id: aks-user-lacks-azure-role
  family: rbac-denied
  summary: the AKS cluster uses Azure RBAC, and the user has no Azure role assignment that allows this
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'does not have access to the resource in Azure'
    source: AKS
    example: User does not have access to the resource in Azure. Update role assignment to allow access.
    nearMiss: User has access to the resource in Azure
  fix:
  - do: >-
      Assign one of the Azure Kubernetes Service RBAC roles, on the cluster or the namespace. Owner and Contributor do
      not include them.
    risk: access

- id: aks-service-range-overlaps
  family: setup-refused
  summary: the AKS cluster's service CIDR, by default 10.0.0.0/16, overlaps a subnet of the virtual network
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'ServiceCidrOverlapExistingSubnetsCidr|service CIDR \S+ is conflicted with an existing subnet'
    source: AKS
    example: >-
      (ServiceCidrOverlapExistingSubnetsCidr) The specified service CIDR 10.0.0.0/16 is conflicted with an existing
      subnet
    nearMiss: ServiceCidr is 10.2.0.0/16
  fix:
  - Set a service CIDR outside the virtual network, and a DNS service IP within that CIDR.

- id: aks-operation-in-progress
  family: command-refused
  summary: another operation is still running on the AKS cluster or node pool, and only one may at a time
  certain: true
  culprit: cluster
  mayClear: true
  wordings:
  - pattern: 'is not allowed because there''s an in.progress|AKSOperationPreempted'
    source: AKS
    example: >-
      (OperationNotAllowed) Operation is not allowed because there's an in progress update managed cluster operation
    nearMiss: the operation is in progress
  fix:
  - Wait until provisioningState is Succeeded or Failed, and try again. The activity log shows what runs.

- id: azure-provider-unregistered
  family: setup-refused
  summary: the Azure subscription has not registered the resource provider {provider|that this needs}
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'subscription is not registered to use namespace ''(?P<provider>[\w.]+)|MissingSubscriptionRegistration'
    source: Azure Resource Manager
    example: The subscription is not registered to use namespace 'Microsoft.ContainerService'
    nearMiss: The subscription is registered
  fix:
  - Register it with az provider register, and try again.

- id: azure-policy-denies
  family: command-refused
  summary: an Azure Policy assignment forbids the resource, as for its tags, region or public address
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'RequestDisallowedByPolicy'
    source: Azure Resource Manager
    example: (RequestDisallowedByPolicy) Resource 'a' was disallowed by policy.
    nearMiss: Resource 'a' complies with policy
  fix:
  - Meet the policy that the message names, or ask its owner for an exemption.

- id: azure-resource-locked
  family: command-refused
  summary: an Azure resource lock forbids changing or deleting the resource or its group
  certain: true
  culprit: cluster
  wordings:
  - pattern: '\bScopeLocked\b|because following scope\(s\) are locked'
    source: Azure Resource Manager
    example: Code="ScopeLocked" The scope cannot perform delete operation
    nearMiss: the scope is unlocked
  fix:
  - Ask the lock's owner to lift it. AKS needs its node resource group to be unlocked.

- id: google-scopes-too-narrow
  family: workload-identity-failed
  summary: >-
    its Google token lacks the OAuth scope for that API, as when the access scopes of the node pool or VM are too narrow
  certain: true
  wordings:
  - pattern: 'Request had insufficient authentication scopes|ACCESS_TOKEN_SCOPE_INSUFFICIENT'
    source: Google Cloud APIs
    example: 'googleapi: Error 403: Request had insufficient authentication scopes.'
    nearMiss: Request had valid authentication scopes
  fix:
  - do: Use Workload Identity, or a new node pool with the cloud-platform scope and a service account with few roles.
    risk: access

- id: google-api-disabled
  family: server-denies-access
  summary: the Google Cloud API that it calls is not enabled in project {project}
  certain: true
  wordings:
  - pattern: 'API has not been used in project (?P<project>[\w-]+) before or it is disabled'
    source: Google Cloud APIs
    example: Kubernetes Engine API has not been used in project 1234 before or it is disabled.
    nearMiss: API is enabled in project 1234
  fix:
  - Check that this is the project that you meant, enable the API there, and wait a few minutes.

- id: kops-lacks-state-store
  family: command-refused
  summary: kops is not told where its state store is
  certain: true
  culprit: cluster
  wordings:
  - pattern: 'Please set the --state flag or export KOPS_STATE_STORE'
    source: kops
    example: 'State Store: Required value: Please set the --state flag or export KOPS_STATE_STORE.'
    nearMiss: export KOPS_STATE_STORE=s3://shop
  fix:
  - Set KOPS_STATE_STORE to the URL of the cluster's bucket.

- id: kops-machine-unjoined
  family: node-bootstrap-failed
  summary: >-
    a machine that kops made has not joined the cluster: it is still starting, or nodeup or the kubelet fails on it
  depth: mechanism
  culprit: cluster
  wordings:
  - pattern: 'machine "[^"]+" has not yet joined cluster'
    source: kops validate
    example: machine "i-1a2b" has not yet joined cluster
    nearMiss: machine "i-1a2b" has joined
  fix:
  - If it lasts ten minutes, read the journals of kops-configuration and the kubelet on that machine.
  next:
  - do: On that machine, read the log of nodeup, and then the kubelet's.
    run: [journalctl, -u, kops-configuration, -u, kubelet, -n, "100"]

- id: karpenter-finds-no-instance-type
  family: nodepool-incompatible
  summary: no instance type that Karpenter's NodePool allows fits the pod's requests and requirements
  speakers: ['karpenter*']
  culprit: cluster
  wordings:
  - pattern: '[Cc]ould not schedule pod.*no instance type (?:satisfied|has|had|met|which)'
    source: Karpenter
    example: >-
      karpenter: could not schedule pod, incompatible with nodepool "default", no instance type satisfied resources
    nearMiss: 'karpenter: could not schedule pod, did not tolerate gpu=true:NoSchedule'
  fix:
  - Widen the NodePool's requirements, or lower the pod's requests. DaemonSets take their share of each node too.
  next:
  - do: Compare the NodePool's requirements with the pod's, and read Karpenter's log.
    run: [kubectl, describe, nodepool]

- id: karpenter-pool-at-limit
  family: autoscaler-at-limit
  summary: Karpenter's NodePool has reached its limits, so it launches no more nodes
  speakers: ['karpenter*']
  culprit: cluster
  wordings:
  - pattern: '[Cc]ould not schedule pod.*instance types exceed (?:provisioner )?limits'
    source: Karpenter
    example: 'karpenter: could not schedule pod, all available instance types exceed limits for nodepool: "default"'
    nearMiss: 'karpenter: instance types are within limits'
  fix:
  - Raise spec.limits in the NodePool.

- id: google-credentials-absent
  family: workload-identity-failed
  summary: >-
    it finds no Google credentials: it has neither Workload Identity nor a key in GOOGLE_APPLICATION_CREDENTIALS
  speakers: [any-controller, any-tool]
  wordings:
  - pattern: 'google: could not find default credentials'
    source: Google's SDK for Go
    example: 'google: could not find default credentials.'
    nearMiss: 'google: found default credentials'
  fix:
  - In a pod, set up Workload Identity. On your own machine, log in with gcloud auth application-default login.
  next:
  - do: See the ServiceAccount's workload identity annotation, and compare it with the IAM role or account.
    run: [kubectl, describe, serviceaccount, NAME]

- id: aws-sdk-lacks-sts
  family: workload-identity-failed
  summary: the AWS SDK for Java lacks its sts module, and so cannot use the ServiceAccount's IAM role
  certain: true
  effect: lasting
  wordings:
  - pattern: '''sts'' service module must be on the class path'
    source: the AWS SDK for Java
    example: To use web identity tokens, the 'sts' service module must be on the class path.
    nearMiss: Loaded credentials from the sts service
  fix:
  - Add software.amazon.awssdk:sts to the application's dependencies, and build it again.

- id: aws-sdk-predates-pod-identity
  family: workload-identity-failed
  summary: its AWS SDK is too old for EKS Pod Identity, and refuses the agent's address
  certain: true
  effect: lasting
  wordings:
  - pattern: '169\.254\.170\.23\W+only loopback hosts are allowed'
    source: the AWS SDK for Go
    example: invalid endpoint host, "169.254.170.23", only loopback hosts are allowed.
    nearMiss: invalid endpoint host, "example.com", only loopback hosts are allowed.
  - pattern: 'Unsupported host ''169\.254\.170\.23'''
    source: botocore
    example: 'ValueError: Unsupported host ''169.254.170.23''.  Can only retrieve metadata from these hosts'
    nearMiss: Unsupported host 'example.com'
  fix:
  - Upgrade the program or its AWS SDK, or give it its role through IRSA instead.

- id: azure-assertion-expired
  family: workload-identity-failed
  summary: the token that it presents to Entra ID has expired, as when a program reads the federated token file only once
  wordings:
  - pattern: 'AADSTS700024'
    source: Entra ID
    example: 'ERROR: AADSTS700024: Client assertion is not within its valid time range.'
    nearMiss: AADSTS700016
  fix:
  - Read the token file anew for each login, as current Azure SDKs do. If it does, check the node's clock.

- id: azure-identity-not-injected
  family: workload-identity-failed
  summary: Azure Workload Identity has not given the pod its client id and token file
  wordings:
  - pattern: 'no (?:client ID|token file|tenant ID) specified\. Check pod configuration'
    source: the Azure SDK for Go
    example: 'failed to create credential: no client ID specified. Check pod configuration or set ClientID in the options'
    nearMiss: no client secret specified
  fix:
  - 'Label the pod template azure.workload.identity/use: "true", and annotate its ServiceAccount with azure.workload.identity/client-id.'
  - do: Then restart the pods.
    risk: disruption
  next:
  - do: See the ServiceAccount's workload identity annotation, and compare it with the IAM role or account.
    run: [kubectl, describe, serviceaccount, NAME]

- id: google-account-unknown
  family: workload-identity-failed
  summary: the Google service account that it is to act as does not exist
  wordings:
  - pattern: 'Gaia id not found for email \S+gserviceaccount\.com'
    source: Google Cloud's IAM
    example: 'Unable to generate access token; IAM returned 404 Not Found: Not found; Gaia id not found for email app@shop.iam.gserviceaccount.com'
    nearMiss: IAM returned 403 Forbidden
  fix:
  - Correct the account's name and project, in a pod's case in the ServiceAccount's annotation iam.gke.io/gcp-service-account.

- id: aws-session-tags-too-large
  family: workload-identity-failed
  summary: the session tags and policy of its role session are too large for STS, as with long names under EKS Pod Identity
  wordings:
  - pattern: 'PackedPolicyTooLarge'
    source: AWS STS
    example: 'error PackedPolicyTooLarge: Packed policy consumes 104% of allotted space'
    nearMiss: MalformedPolicyDocument
  fix:
  - Shorten the names or the session policy, or disable session tags on the association if no policy uses them.

- id: metrics-not-yet-scraped
  family: metrics-api-missing
  summary: 'metrics-server has no samples: it or the pod has only just started, or it cannot scrape the kubelets'
  depth: mechanism
  wordings:
  - pattern: 'error: metrics not available yet|[Mm]etrics not available for pod \S+, age|podmetrics\.metrics\.k8s\.io "[^"]+" not found'
    source: metrics-server
    example: 'error: metrics not available yet'
    nearMiss: metrics are available
  fix:
  - Wait two minutes. If it lasts, mend what keeps metrics-server from the kubelets.
  next:
  - do: Read metrics-server's log for failed scrapes.
    run: [kubectl, logs, -n, kube-system, deployment/metrics-server, --tail=50]

- id: metrics-scrape-times-out
  family: metrics-api-missing
  summary: metrics-server's scrape of a kubelet times out, as a firewall blocks port 10250 or the node is overloaded
  depth: mechanism
  wordings:
  - pattern: ':10250/metrics/resource": context deadline exceeded'
    source: metrics-server
    example: >-
      E0101 10:00:00.000000 1 scraper.go:140] "Failed to scrape node" err="Get "https://10.0.0.4:10250/metrics/resource": context deadline
      exceeded" node="a"
    nearMiss: GET /metrics/resource 200
  fix:
  - do: Allow TCP port 10250 from metrics-server's pod to every node.
    risk: access
  next:
  - do: Read metrics-server's log for failed scrapes.
    run: [kubectl, logs, -n, kube-system, deployment/metrics-server, --tail=50]

- id: node-pool-version-unfit
  family: command-refused
  summary: the node pool's version is newer than the control plane's, or too far behind it
  culprit: cluster
  wordings:
  - pattern: NodePoolMcVersionIncompatible|[Nn]ode pool version \S+ and control plane version \S+ (?:are|is) incompatible
    source: AKS
    example: (NodePoolMcVersionIncompatible) Node pool version 1.31.2 and control plane version 1.30.5 are incompatible.
    nearMiss: Node pool version 1.31.2 is current
  fix:
  - do: Upgrade the control plane before a pool that is ahead of it, and a pool that lags before the control plane.
    risk: disruption

- id: managed-version-not-offered
  family: command-refused
  summary: the cloud does not offer that Kubernetes version in this region or release channel, most often as it has been retired
  culprit: cluster
  certain: true
  wordings:
  - pattern: is not supported in this region\. Please use \[az aks get-versions|K8sVersionNotSupported
    source: AKS
    example: (AgentPoolK8sVersionNotSupported) Version 1.22.6 is not supported in this region.
    nearMiss: the size is not supported in this region
  - pattern: Master version (?:"[^"]+" is unsupported|must be one of)
    source: GKE
    example: 'ResponseError: code=400, message=Master version "1.21" is unsupported.'
    nearMiss: Master version "1.33" is current
  fix:
  - Choose one that az aks get-versions or gcloud container get-server-config lists for the location.

- id: gke-cluster-not-found
  family: command-refused
  summary: there is no GKE cluster of that name in that project and location, as when a zone is given for a regional cluster
  culprit: cluster
  certain: true
  wordings:
  - pattern: 'gcloud\.container\.clusters\.(?:get-credentials|describe|delete)\) ResponseError: code=404'
    source: gcloud
    example: 'ERROR: (gcloud.container.clusters.get-credentials) ResponseError: code=404, message=Not found: projects/a/zones/b/clusters/c.'
    nearMiss:
    - '(gcloud.container.clusters.list) ResponseError: code=403'
    - 'ERROR: (gcloud.container.clusters.resize) ResponseError: code=404, message=Not found: node pool "a" not found.'
  fix:
  - Use the project, name and location that gcloud container clusters list shows.

- id: gcloud-lacks-location
  family: command-refused
  summary: gcloud is not told the cluster's zone or region, and has no default
  culprit: cluster
  certain: true
  wordings:
  - pattern: One of \[(?:--location, )?--zone, --region\] must be supplied
    source: gcloud
    example: 'ERROR: (gcloud.container.clusters.get-credentials) One of [--zone, --region] must be supplied: Please specify location.'
    nearMiss: One of [--async] may be supplied
  fix:
  - Pass the cluster's zone with --zone, or its region with --region.

- id: azure-library-predates-identity
  family: workload-identity-failed
  summary: it gets its token with the legacy AppAuthentication library, which does not support Azure Workload Identity and finds no other identity
  wordings:
  - pattern: 'AzureServiceTokenProviderException.*Tried the following \d methods to get an access token.*'
    source: Microsoft.Azure.Services.AppAuthentication
    example: 'AzureServiceTokenProviderException: Parameters: none. Exception Message: Tried the following 3 methods to get an access token, but none of them worked.'
    nearMiss: AzureServiceTokenProvider got an access token
  fix:
  - Move the program to a current Azure.Identity or MSAL.

- id: azure-credentials-absent
  family: workload-identity-failed
  summary: 'it finds no Azure identity: usually the pod lacks the label azure.workload.identity/use, or its ServiceAccount the client-id annotation'
  depth: mechanism
  wordings:
  - pattern: 'DefaultAzureCredential:? failed to (?:retrieve|acquire) a token'
    source: the Azure SDKs
    example: DefaultAzureCredential failed to retrieve a token from the included credentials.
    nearMiss: DefaultAzureCredential acquired a token
  fix:
  - Add the label to the pod's template, and the annotation to its ServiceAccount.
  next:
  - Read the lines after it, which say why each kind of credential failed.
  - do: See the ServiceAccount's workload identity annotation, and compare it with the IAM role or account.
    run: [kubectl, describe, serviceaccount, NAME]

- id: google-identity-forbidden
  family: workload-identity-failed
  summary: Google Cloud refuses its identity, usually as the service account lacks the IAM role
  depth: mechanism
  wordings:
  - pattern: 'googleapi: Error 403: (?:Forbidden|The caller does not have permission|Required \S+ permission|Insufficient Permission)'
    source: Google's client libraries
    example: 'googleapi: Error 403: The caller does not have permission, forbidden'
    nearMiss: 'googleapi: Error 404: Not Found'
  fix:
  - do: Give the Google service account the role that it needs in that project.
    risk: access
  next:
  - do: See the ServiceAccount's workload identity annotation, and compare it with the IAM role or account.
    run: [kubectl, describe, serviceaccount, NAME]

- id: azure-federation-mismatch
  family: workload-identity-failed
  summary: 'no federated credential of the Azure identity matches the token''s {what|claims}: it must have the cluster''s OIDC issuer and system:serviceaccount:NAMESPACE:NAME'
  wordings:
  - pattern: 'No matching federated identity record found for presented assertion (?P<what>subject|issuer|audience)'
    source: Entra ID
    example: 'AADSTS700213: No matching federated identity record found for presented assertion subject ''x'''
    nearMiss: found a matching federated identity record
  fix:
  - do: Correct the federated credential; the issuer's URL must match to its last slash.
    risk: access
  next:
  - do: See the ServiceAccount's workload identity annotation, and compare it with the IAM role or account.
    run: [kubectl, describe, serviceaccount, NAME]

- id: azure-cannot-fetch-issuer
  family: workload-identity-failed
  summary: 'Entra ID cannot fetch the cluster''s OIDC discovery document or keys: the issuer''s URL is wrong or not public'
  wordings:
  - pattern: 'AADSTS(?:90061|50166)\b.*|Request to External OIDC endpoint failed'
    source: Entra ID
    example: 'AADSTS50166: Request to External OIDC endpoint failed.'
    nearMiss: Request to the OIDC endpoint succeeded
  fix:
  - Publish the discovery document and the JWKS at the issuer's URL, readable without a login.
  next:
  - do: Fetch it from outside your network.
    run: [curl, -sS, ISSUER/.well-known/openid-configuration]

- id: autoscaler-lacks-instance-type
  family: scale-up-failed
  summary: this version of the cluster autoscaler is too old to know the instance type {type|of a node group}, so it cannot scale that group
  wordings:
  - pattern: uses the unknown EC2 instance type "(?P<type>[\w.-]+)"
    source: the cluster autoscaler
    example: ASG "web" uses the unknown EC2 instance type "m7i.large"
    nearMiss: ASG "web" uses the EC2 instance type "m7i.large"
  fix:
  - Use the newest release for the cluster's version, without --aws-use-static-instance-list.

- id: aws-credentials-unaccepted
  family: bad-credentials
  summary: 'AWS does not accept its credentials: usually the key is wrong, or the machine''s clock is off'
  wordings:
  - pattern: AWS was not able to validate the provided access credentials
    source: Amazon EC2
    example: 'AuthFailure: AWS was not able to validate the provided access credentials'
    nearMiss: AWS validated the credentials
  fix:
  - Correct the key, the region or the machine's clock.
  next:
  - do: See whether the same credentials work.
    run: [aws, sts, get-caller-identity]

- id: aws-root-cannot-assume
  family: credentials-rejected
  summary: the AWS keys in use are the account's root user's, which may not assume the IAM role that the kubeconfig or profile names
  culprit: cluster
  certain: true
  effect: fatal
  wordings:
  - pattern: 'Roles may not be assumed by root accounts'
    source: AWS STS
    example: 'AccessDenied: Roles may not be assumed by root accounts.'
    nearMiss: 'Roles may be assumed by users'
  fix:
  - Use an IAM user's or SSO credentials, or take the role out of the kubeconfig's exec arguments.
  next:
  - do: See which identity the AWS CLI or SDK uses.
    run: [aws, sts, get-caller-identity]

- id: aws-key-unrecognised
  family: bad-credentials
  summary: 'AWS does not recognise its credentials: the access key is wrong or deleted, lacks its session token, or is used in a region that is not enabled'
  effect: lasting
  depth: mechanism
  culprit: credentials
  wordings:
  - pattern: '\bUnrecognizedClientException\b'
    source: AWS
    example: 'UnrecognizedClientException: status code: 403'
    nearMiss: 'UnrecognizedPublicKeyEncodingException'
  fix:
  - Give it a present key, with no quotes or line break, and the session token of a temporary one.
  next:
  - do: See which identity the AWS CLI or SDK uses.
    run: [aws, sts, get-caller-identity]

- id: aws-account-unverified
  family: setup-refused
  summary: AWS is still verifying the account, or has blocked it, and launches no instances in that region until then
  culprit: cluster
  certain: true
  effect: fatal
  wordings:
  - pattern: '\bPendingVerification\b|resources in this region is being validated|account is currently (?:being verified|blocked and not recognized)'
    source: Amazon EC2
    example:
    - 'PendingVerification: Your request for accessing resources in this region is being validated'
    - 'Your account is currently being verified.'
    nearMiss: 'The template is being validated'
  fix:
  - Wait for AWS's mail, or open a case with its support, and then try again.

- id: aws-image-not-subscribed
  family: setup-refused
  summary: the AWS account has not accepted the Marketplace terms of the nodes' image (AMI)
  culprit: cluster
  certain: true
  effect: fatal
  wordings:
  - pattern: 'AWS Marketplace product you need to accept terms'
    source: Amazon EC2
    example: 'OptInRequired: In order to use this AWS Marketplace product you need to accept terms and subscribe.'
    nearMiss: 'an AWS Marketplace product'
  fix:
  - Subscribe at the address in the message, which may cost money, or use another image.

- id: aws-free-plan-limits-type
  family: setup-refused
  summary: the AWS account is on the free plan, which does not allow the nodes' instance type
  culprit: cluster
  certain: true
  effect: fatal
  wordings:
  - pattern: 'instance type is not eligible for Free Tier'
    source: Amazon EC2
    example: 'InvalidParameterCombination - The specified instance type is not eligible for Free Tier.'
    nearMiss: 'This instance type is eligible for Free Tier'
  fix:
  - Choose an eligible type, or move the account to a paid plan.

- id: aws-key-pair-missing
  family: setup-refused
  summary: the nodes' EC2 key pair {name|that is named} does not exist in this region; each region has its own
  culprit: cluster
  certain: true
  effect: fatal
  wordings:
  - pattern: '[Tt]he key pair ''(?P<name>[^'']*)'' does not exist'
    source: Amazon EC2
    example: 'InvalidKeyPair.NotFound: The key pair ''ops'' does not exist'
    nearMiss: 'The key pair ''ops'' already exists'
  fix:
  - Give the name of a key pair of the cluster's region, and not of its file.

- id: aws-token-file-unreadable
  family: workload-identity-failed
  summary: its non-root user cannot read the web identity token (IRSA), which before 1.19 only root may unless the pod sets fsGroup
  wordings:
  - pattern: '(?:open |[Pp]ermission denied\W+(?:open .)?)/var/run/secrets/eks\.amazonaws\.com/serviceaccount/token(?:: permission denied|.?$)'
    source: the AWS SDKs
    example:
    - 'WebIdentityErr: open /var/run/secrets/eks.amazonaws.com/serviceaccount/token: permission denied'
    - '[Errno 13] Permission denied: ''/var/run/secrets/eks.amazonaws.com/serviceaccount/token'''
    nearMiss: 'open /var/run/secrets/eks.amazonaws.com/serviceaccount/token: no such file or directory'
  fix:
  - Set fsGroup in the pod's securityContext.

- id: azure-pod-identity-unmatched
  family: workload-identity-failed
  summary: 'AAD Pod Identity finds no identity for the pod: usually its aadpodidbinding label matches no AzureIdentityBinding, or MIC is not working'
  wordings:
  - pattern: 'getting assigned identities for pod \S+ in CREATED state failed|no AzureAssignedIdentity found for pod'
    source: AAD Pod Identity
    example: 'getting assigned identities for pod shop/web in CREATED state failed after 16 attempts'
    nearMiss: 'got assigned identities for pod shop/web'
  fix:
  - Make the label match the binding's selector, or add an AzurePodIdentityException for a pod that uses the node's identity.
  next:
  - do: See what is assigned, and then read the MIC leader's log.
    run: [kubectl, get, azureassignedidentities, -A]

- id: azure-pod-identity-pending
  family: workload-identity-failed
  summary: 'AAD Pod Identity''s MIC has not assigned the identity to the pod''s node: usually that is still under way, or the cluster''s identity lacks a role for it'
  depth: mechanism
  mayClear: true
  wordings:
  - pattern: 'getting assigned identities for pod \S+ in ASSIGNED state failed'
    source: AAD Pod Identity
    example: 'getting assigned identities for pod shop/web in ASSIGNED state failed after 20 attempts'
    nearMiss: 'got assigned identities for pod shop/web'
  fix:
  - Have the program retry.
  - do: If MIC is refused, give the cluster's identity Managed Identity Operator on that identity, and Virtual Machine Contributor on the nodes' group.
    risk: access
  next:
  - do: See the assignment's state, and then read the MIC leader's log.
    run: [kubectl, describe, azureassignedidentities, -A]

- id: azure-id-not-in-full
  family: setup-refused
  summary: an argument that takes a full Azure resource ID, such as --vnet-subnet-id, has a bare name, or a path that Git Bash has rewritten
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: '\bLinkedInvalidPropertyId\b|did not have a subscription or a valid tenant level resource provider|-id is not a valid Azure resource ID'
    source: Azure, az
    example:
    - '(LinkedInvalidPropertyId) Property id ''nodes'' is invalid.'
    - '--vnet-subnet-id is not a valid Azure resource ID.'
    nearMiss: 'a valid Azure resource ID'
  fix:
  - Give the whole ID, from /subscriptions/ on. In Git Bash, set MSYS_NO_PATHCONV=1.

- id: azure-principal-not-found
  family: setup-refused
  summary: 'Azure does not find the cluster''s service principal: usually it was only just created and has not propagated, or has been deleted'
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: '\bServicePrincipalNotFound\b|Service principal clientID: \S+ not found in Active Directory'
    source: AKS
    example: 'Service principal clientID: 1f2e not found in Active Directory tenant 9a8b'
    nearMiss: 'Service principal clientID: 1f2e is valid'
  fix:
  - Try again in a few minutes, or use a managed identity.

- id: google-billing-off
  family: setup-refused
  summary: the Google Cloud project has no active billing account
  culprit: cluster
  certain: true
  effect: fatal
  wordings:
  - pattern: 'API method requires billing to be enabled|Billing account for project \S+ is not (?:found|open)'
    source: Google Cloud
    example: 'This API method requires billing to be enabled.'
    nearMiss: 'billing is enabled'
  fix:
  - Check that it is the project that you meant, and link a billing account to it.

- id: google-account-not-usable
  family: setup-refused
  summary: the caller lacks the IAM role iam.serviceAccountUser on the nodes' service account
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'user does not have access to service account'
    source: GKE
    example: 'The user does not have access to service account "nodes@shop.iam.gserviceaccount.com".'
    nearMiss: 'The user has access to service account "nodes"'
  fix:
  - do: Have an owner grant that role, on that service account alone.
    risk: access

- id: keda-trigger-lacks-setting
  family: resource-not-ready
  summary: 'KEDA''s trigger gets no {name|value for a setting}: it is not in the metadata, or the TriggerAuthentication, its Secret or the variable does not resolve'
  wordings:
  - pattern: 'error parsing [\w -]+ metadata: (?:no (?P<name>\w+)(?: \w+)? (?:given|provided)|missing required parameter)'
    source: KEDA
    example:
    - 'error parsing kafka metadata: no bootstrapServers given'
    - 'error parsing redis metadata: missing required parameter "address"'
    nearMiss: 'error parsing kafka metadata: invalid offset'
  - pattern: '\bno (?P<name>host|connection) setting given'
    source: KEDA
    example: 'no connection setting given'
    nearMiss: 'connection setting given'
  fix:
  - Check the parameter's name and the Secret's key, and keep the TriggerAuthentication and its Secret in the ScaledObject's namespace.
  next:
  - do: See what it refers to.
    run: [kubectl, describe, triggerauthentications]

