package pastes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"culprit/internal/diagnosis"
	"culprit/internal/step"
)

func TestWhatATicketIsFoundToSay(t *testing.T) {
	const scheduled = "  Normal   Scheduled  9s  default-scheduler  Successfully assigned shop/web-0 to n1\n"
	const pods = "$ kubectl get pods\nNAME    READY   STATUS    RESTARTS   AGE\n"
	for name, test := range map[string]struct{ ticket, has, lacks string }{
		"an unready pod's error is quoted": {
			ticket: pods + "web-0   0/1     Running   0          19m\n$ kubectl logs web-0\nstarting\nERROR: the ledger does not add up\n",
			has:    "ledger does not add up",
		},
		"a log may end in a failure with no level": {
			ticket: "$ kubectl logs web-0\nstarting\ndial tcp 10.0.0.4:80: connect: connection refused\n",
			has:    "10.0.0.4:80",
		},
		"an error field is no sign of health": {
			ticket: pods + "web-0   1/1     Running   0          19m\n$ kubectl logs web-0\n" + `{"level":"error","msg":"sync failed","error":"the ledger is off"}`,
			has:    "ledger is off",
		},
		"a row's prefix says what it is": {
			ticket: "$ kubectl get all -A | grep web\nshop   pod/web-6d9c7b5f48-k2x4p   5/6   CrashLoopBackOff   5 (79s ago)   10m\n",
			has:    "CrashLoopBackOff",
		},
		"an object with no health to show does not outweigh a warning": {
			ticket: "NAME   CLASS   HOSTS           ADDRESS   PORTS   AGE\nweb    alb     a.example.com             80      3m\n\nEvents:\n  Warning  FailedDeployModel  1m  ingress  Failed to read the ledger\n",
			has:    "ledger",
		},
		"a sentence ends a table": {
			ticket: pods + "web-0   0/1     Pending   0          19m\n  Warning  FailedScheduling  6m  default-scheduler  0/2 nodes are available: 2 node(s) didn't match Pod's node affinity/selector.\n" +
				"$ kubectl get pod web-0 -o jsonpath='{.spec.nodeSelector}'\n{\"disk\":\"nvme\"}\nThat is the same as before.\n",
			has: "disk=nvme",
		},
		"an error in bold": {
			ticket: "Trouble on our cluster\n\nI see this\n\n**the member has been permanently removed from the cluster**\n",
			has:    "member",
		},
		"an error in a form's field": {
			ticket: "Trouble on our cluster\n\n**What happened**: The connection to the server 10.0.0.4:6443 was refused - did you specify the right host or port?\n",
			has:    "10.0.0.4:6443",
		},
		"a title above a form is no log": {
			ticket: "CrashLoopBackOff with \"Failed to load\"\n\nEnvironment:\nVersion: 1.2\n\nI see that the logs show:\n```\nE0301 10:00:00.000000 1 main.go:9] the ledger is off\n```\n" +
				pods + "web-0   0/1     CrashLoopBackOff   9   19m\n",
			has: "ledger is off",
		},
		"an excerpt of a journal was chosen for its error": {
			ticket: "The kubelet has trouble\n\nI looked at the node.\n\n$ journalctl -u kubelet -n 1\nMar 31 07:36:11 n1 kubelet[7]: E0331 07:36:11.804698 7 a.go:1] the ledger is off\n",
			has:    "ledger is off",
		},
		"a title about restarts makes one OOM kill count": {
			ticket: "My pod keeps restarting\n\nI see this.\n\n$ kubectl describe pod web-0\n    Last State:     Terminated\n      Reason:       OOMKilled\n      Exit Code:    137\n    Ready:          True\n    Restart Count:  1\n",
			has:    "memory",
		},
		"a built-in kind needs no CRD": {
			ticket: `error: unable to recognize "a.yaml": no matches for kind "CronJob" in version "batch/v1"`,
			has:    "too old", lacks: "CRD",
		},
		"nor does one that is rarely used": {
			ticket: `error: unable to recognize "a.yaml": no matches for kind "FlowSchema" in version "flowcontrol.apiserver.k8s.io/v1beta1"`,
			has:    "built-in", lacks: "CRD",
		},
		"the anonymous user needs no role": {
			ticket: `Error from server (Forbidden): pods is forbidden: User "system:anonymous" cannot list resource "pods" in API group "" at the cluster scope: ` +
				`RBAC: clusterrole.rbac.authorization.k8s.io "reader" not found`,
			has: "no credentials",
		},
		"nor does the scheduler": {
			ticket: `failed to list *v1.Pod: pods is forbidden: User "system:kube-scheduler" cannot list resource "pods" in API group "" at the cluster scope`,
			has:    "its role is built in",
		},
		"nor does one in the wrong group": {
			ticket: `error: unable to recognize "a.yaml": no matches for kind "ServiceAccount" in version "rbac.authorization.k8s.io/v1"`,
			has:    "apiVersion is v1", lacks: "CRD",
		},
		"a title's copy of an error is not judged again": {
			ticket: "Install fails with no matches for kind \"Pool\" in version \"pools.exam\n\nI ran this.\n\n```\n" +
				`Error: UPGRADE FAILED: no matches for kind "Pool" in version "pools.example.com/v1"` + "\n```\n",
			has: "No CRD serves Pool", lacks: "pools.exam:",
		},
		"a few healthy rows do not answer a complaint": {
			ticket: "The second replica is stuck\n\nI see this.\n\n```\ndb-0   1/1   Running   0   9m\n```\n",
			has:    "The text tells of",
		},
		"nor do manifests": {
			ticket: "The shop does not greet anyone\n\nI applied this.\n\n```\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: shop}\n```\n",
			has:    "The text tells of",
		},
		"a picture is no log": {
			ticket: "Our cluster is slow\n\nI took this.\n\n<img width=\"9\" alt=\"fatal error\" src=\"https://example.com/error.png\">\n",
			has:    "The text tells of", lacks: "img",
		},
		"a program that is signalled does not crash": {
			ticket: pods + "web-0   0/1     CrashLoopBackOff   9   19m\n$ kubectl logs web-0\nlistening\nReceived SIGTERM, closing\n",
			has:    "told to stop",
		},
		"unless it had failed": {
			ticket: pods + "web-0   0/1     CrashLoopBackOff   9   19m\n$ kubectl logs web-0\nERROR the ledger is off\nsending SIGTERM to workers\n",
			has:    "ledger is off",
		},
		"a kill outweighs the unreadiness that follows it": {
			ticket: "Events:\n  Normal   Killing  22s  kubelet  Container web failed liveness probe, will be restarted\n" +
				"  Warning  Unhealthy  2s (x8 over 32s)  kubelet  Readiness probe failed: dial tcp 10.1.0.4:80: connect: connection refused\n",
			has: "liveness probe",
		},
		"a refused chown is no matter for fsGroup": {
			ticket: pods + "db-0   0/1     CrashLoopBackOff   9   19m\n$ kubectl logs db-0\nchown: /data: Operation not permitted\n",
			has:    "root_squash",
		},
		"a script that could not be made executable": {
			ticket: pods + "db-0   0/1     CrashLoopBackOff   9   19m\n$ kubectl logs db-0\nchmod: /srv/go.sh: Read-only file system\nsh: /srv/go.sh: Permission denied\n",
			has:    "read-only file system",
		},
		"SERVFAIL is an answer": {
			ticket: "$ kubectl exec web-0 -- nslookup example.org\n** server can't find example.org: SERVFAIL\n",
			has:    "upstream", lacks: "does not answer",
		},
		"a port says whose it is": {
			ticket: "Our cluster has trouble\n\nI see `cannot sync: dial tcp 10.0.0.4:2379: connect: no route to host` on it.\n",
			has:    "etcd",
		},
		"a pod that is merely stopping silences no error": {
			ticket: pods + "web-0   0/1     Terminating   0   9m\n$ ./smoke-test\nstep 3 failed: the ledger is off\n",
			has:    "ledger is off",
		},
		"nor does a node on its way, if the pod is said to be stuck": {
			ticket: "My pod is stuck\n\nI see this.\n\n  Warning  FailedScheduling  2m  default-scheduler  0/1 nodes are available: 1 node(s) had volume node affinity conflict.\n" +
				"  Normal   Nominated  18s  karpenter  Pod should schedule on n2\n",
			has: "volume",
		},
		"a folded message is one line": {
			ticket: "Pods are not made\n\nI see this.\n\n message: 'Internal error occurred: failed calling webhook \"inject.example.com\":\n" +
				"   Post https://inject.shop.svc:443/: no endpoints available\n   for service \"inject\"'\n",
			has: "Service inject has no ready endpoints",
		},
		"help text alone means a wrong command": {
			ticket: pods + "web-0   0/1     CrashLoopBackOff   9   19m\n$ kubectl logs web-0\nUsage:\n  ledger [command]\nCommands:\n  serve\n",
			has:    "prints its usage",
		},
		"a timeout comes after its reason": {
			ticket: pods + "web-0   0/1     CrashLoopBackOff   9   19m\n$ kubectl logs web-0\nE0301 10:00:00.000000 1 a.go:1] the ledger is off\n" +
				"F0301 10:00:01.000000 1 a.go:2] timed out waiting for the condition\n",
			has: "ledger is off",
		},
		"a release waits for its database": {
			ticket: pods + "shop-web-0   0/1   Init:Error   6   9m\nshop-postgresql-0   0/1   Pending   0   9m\n",
			has:    "shop-postgresql-0", lacks: "shop-web-0",
		},
		"a title's error is read within its sentence": {
			ticket: "My app is not created, and it fails with serviceaccount \"mailer\" not found\n\nI use Helm for this.\n",
			has:    "mailer, which does not exist",
		},
		"a question is no error": {
			ticket: "Our pods fail\n\nI ran it.\n```\nCan someone tell me what is wrong here?\n```\n",
			has:    "The text tells of", lacks: "someone",
		},
		"a driver's refusal says whose rights lack": {
			ticket: `failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = UnauthorizedOperation: not allowed`,
			has:    "cloud identity",
		},
		"so does a balancer's, whatever it was doing": {
			ticket: "Failed build model due to couldn't auto-discover subnets: UnauthorizedOperation: not allowed",
			has:    "cloud identity", lacks: "tags",
		},
		"another unit's failure is not the kubelet's": {
			ticket: "etcd does not start\n\nI see this.\n\nMar 31 07:36:11 n1 (etcd)[7]: etcd.service: Failed at step EXEC spawning /usr/bin/etcd: Exec format error\n",
			has:    "etcd", lacks: "kubelet on",
		},
		"a title may begin with a program's name": {
			ticket: "kubectl is very slow\n\nI have three nodes, and it was fine until this week.\n",
			has:    "kubectl",
		},
		"that one part works does not answer a complaint": {
			ticket: "The Ingress is not reachable\n\nI made one. The service works fine.\n",
			has:    "ingress",
		},
		"a script's traceback ranks below the error that it relays": {
			ticket: "Deploying fails\n\nI run our script.\n```\nRuntimeError: the step has failed\n" +
				"Error: INSTALLATION FAILED: template: web/templates/a.yaml:3:9: executing \"web/templates/a.yaml\" at <.Values.db.user>: nil pointer evaluating interface {}.user\n```\n",
			has: ".Values.db",
		},
		"a loop of sandboxes outlasts its events": {
			ticket: "Events:\n  Normal   SandboxChanged  50m (x3 over 53m)  kubelet  Pod sandbox changed, it will be killed and re-created.\n" +
				"  Normal   Killing  12m (x9 over 53m)  kubelet  Stopping container web\n  Warning  BackOff  1m (x150 over 51m)  kubelet  Back-off restarting failed container\n",
			has: "cgroup",
		},
		"a refusal below a line that announces it": {
			ticket: "Our dashboard is empty\n\nI opened it.\n\n##### Result\nThe page has Forbidden (403):\n" +
				`User "system:serviceaccount:shop:default" cannot list pods in the namespace "shop". (get pods)` + "\n",
			has: "ServiceAccount default",
		},
		"a person's sentence right below a log is none of it": {
			ticket: pods + "web-0   0/1     CrashLoopBackOff   9   19m\n$ kubectl logs web-0\nwaiting for the ledger\nI think that we lost the error somewhere.\n",
			has:    "waiting for the ledger", lacks: "I think",
		},
		"the API server's Service is never missing": {
			ticket: "$ kubectl exec web-0 -- nslookup kubernetes.default\nnslookup: can't resolve 'kubernetes.default'\n",
			has:    "kubernetes.default", lacks: "not exist",
		},
		"a sandbox that changes while nothing can be pulled is no sign of cgroups": {
			ticket: "  Warning  Failed  47s (x3 over 1m)  kubelet  Failed to pull image \"shop:7\": manifest unknown\n" +
				"  Normal  SandboxChanged  46s (x4 over 1m)  kubelet  Pod sandbox changed, it will be killed and re-created.\n",
			has: "shop:7", lacks: "cgroup",
		},
		"a hook that may be preStop is quoted": {
			ticket: `  Warning  FailedPreStopHook  9s  kubelet  Exec lifecycle hook ([drain]) for Container "web" in Pod "web-0_shop(1)" failed - ` +
				"error: command 'drain' exited with 127: sh: drain: not found, message: \"\"\n" + pods + "web-0   0/1     CrashLoopBackOff   9   19m\n",
			has: "drain: not found", lacks: "the postStart hook",
		},
		"an error is found above its help text": {
			ticket: "$ kubectl logs web-0\nflag provided but not defined: -prot\nUsage of web:\n" + strings.Repeat("  -port int\n        where to listen\n", 9),
			has:    "-prot",
		},
		"a run that ended with an error has crashed": {
			ticket: "$ kubectl logs web-0 -p\nstarting\n[error] the ledger is out of step\n", has: "out of step",
		},
		"every condition of a list is read": {
			ticket: "- type: NamespaceContentRemaining\n  status: 'True'\n  message: 'Some resources are remaining: tills.example.com has 1 resource instances'\n" +
				"- type: NamespaceFinalizersRemaining\n  status: 'True'\n  message: 'Some content in the namespace has finalizers remaining: example.com/keep in 1 resource instances'\n",
			has: "example.com/keep",
		},
		"a harmless line does not answer a title that tells of a failure": {
			ticket: "k3s fails to come up\n\nI have this.\n\n```\nFailed to get unit file state for nm-cloud-setup.service: No such file or directory\n```\n",
			has:    "text",
		},
		"trouble below a title that tells of none": {
			ticket: "A question\n\nMy tills on the cluster never ring up a sale.\n", has: "text",
		},
		"a script that cannot be written is not one that cannot be run": {
			ticket: pods + "web-0   0/1     CrashLoopBackOff   9   19m\n$ kubectl logs web-0\nsh: can't create /etc/profile.d/env.sh: Permission denied\n",
			has:    "lacks permission", lacks: "execute bit",
		},
		"a bare status is given its meaning": {
			ticket: "My pod's script stops\n\nI get `TillException: status code 429`.\n", has: "limits the rate",
		},
		"a denial goes on in JSON": {
			ticket: "Error: admission webhook \"warden\" denied the request: policies are violated:\n\n{\n  \"[denied by autogke-no-host-port]\": [\n    \"container web has a host port\"\n  ]\n}\n",
			has:    "host port",
		},
		"a kubelet that prints its usage rejects a flag": {
			ticket: "# systemctl status kubelet\n● kubelet.service - kubelet\n   Active: activating (auto-restart) (Result: exit-code)\n\n" +
				"Jun 02 18:42:33 elm kubelet[926]: --node-ip string      IP address of the node\n",
			has: "rejects a flag",
		},
		"a kubelet that systemd cannot execute": {
			ticket: "# systemctl status kubelet\n● kubelet.service - kubelet\n   Active: activating (auto-restart) (Result: exit-code)\n Main PID: 926 (code=exited, status=203/EXEC)\n",
			has:    "cannot execute",
		},
		"a piece of a known error needs no word about Kubernetes": {ticket: "nil pointer evaluating interface {}.db\n", has: "value"},
		"a provisioner that has begun is not absent": {
			ticket: "Claim keeps waiting\n\n$ kubectl describe pvc data\n  Normal  Provisioning  9m  disk.example.com_a  External provisioner is provisioning volume for claim \"shop/data\"\n" +
				"  Normal  ExternalProvisioning  4s (x30 over 9m)  persistentvolume-controller  " +
				"waiting for a volume to be created, either by external provisioner \"disk.example.com\" or manually created by system administrator\n",
			has: "has begun", lacks: "not installed",
		},
		"a failed probe is no kill": {
			ticket: "Events:\n  Warning  Unhealthy  8s  kubelet  Liveness probe failed: dial tcp 10.1.0.4:80: connect: connection refused\n",
			has:    "nothing listening",
		},
		"an autoscaler's target need not be a share": {
			ticket: "$ kubectl get hpa\nNAME   REFERENCE        TARGETS             MINPODS   MAXPODS   REPLICAS   AGE\nweb    Deployment/web   <unknown>/5 (avg)   2         10        2          17h\n",
			has:    "metric",
		},
		"a manifest bears out an account": {
			ticket: "My PVC stays pending\n\nI applied this.\n```\napiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data}\nspec: {volumeName: data-pv}\n```\n",
			has:    "volumeName",
		},
		"a stack trace is no part of the record above it": {
			ticket: "2026-03-01T10:00:00.000Z\tERROR\tReconciler error\t" + `{"error": "Pool.example.com \"a\" is invalid: [status.size: Required value]"}` + "\nexample.com/pool.(*Reconciler).Error\n\t/src/pool.go:128\n",
			has:    "status.size", lacks: "pool.go",
		},
		"a title that complains ends the benefit of youth": {
			ticket: "Claim keeps waiting\n\n$ kubectl describe pvc data\n  Normal  ExternalProvisioning  4s (x3 over 20s)  persistentvolume-controller  " +
				"waiting for a volume to be created, either by external provisioner \"disk.example.com\" or manually created by system administrator\n",
			has: "disk.example.com",
		},
		"a refusal names the role that is missing": {
			ticket: `Error from server (Forbidden): pods is forbidden: User "dev" cannot list resource "pods" in API group "" at the cluster scope: ` +
				`RBAC: clusterrole.rbac.authorization.k8s.io "reader" not found`,
			has: "ClusterRole reader, which does not exist",
		},
		"an unknown warning is an error so far": {
			ticket: "Events:\n" + scheduled + "  Warning  Odd  8s  kubelet  the moon is in the wrong phase\n",
			has:    "wrong phase",
		},
		"a local volume's path, from one event": {
			ticket: "  Warning  FailedMount  5m  kubelet  MountVolume.NewMounter initialization failed for volume \"d1\" : path \"/mnt/d1\" does not exist\n",
			has:    "local volume d1",
		},
		"a node's limit is no other node's hold": {
			ticket: "AttachVolume.Attach failed for volume \"d1\" : rpc error: code = ResourceExhausted desc = 8 volumes are already attached to instance\n",
			has:    "8 volumes", lacks: "another node",
		},
		"an empty output is no reason": {
			ticket: "MountVolume.WaitForAttach failed for volume \"d1\" : cannot ask the array (no licence), tool output: ()\n",
			has:    "no licence",
		},
		"parameters cannot change": {
			ticket: "The StorageClass \"fast\" is invalid: parameters: Forbidden: updates to parameters are forbidden.\n",
			has:    "immutable",
		},
		"the first violation causes the rest": {
			ticket: "The Deployment \"web\" is invalid: [spec.template.spec.volumes[0].secret: Forbidden: may not specify more than 1 volume type, " +
				strings.Repeat("spec.template.spec.containers[0].volumeMounts[0].name: Not found: \"conf\", ", 3) + "]\n",
			has: "more than 1 volume type",
		},
		"a refused CRD comes before its objects": {
			ticket: "error: unable to recognize \"a.yaml\": no matches for kind \"Widget\" in version \"example.com/v1\"\n" +
				"error: unable to recognize \"a.yaml\": no matches for kind \"CustomResourceDefinition\" in version \"apiextensions.k8s.io/v1beta1\"\n",
			has: "apiextensions.k8s.io/v1beta1",
		},
		"the value that is nil need not be the last but one": {
			ticket: "Error: template: web/templates/a.yaml:3:9: executing \"web/templates/a.yaml\" at <.Values.db.auth.user>: nil pointer evaluating interface {}.auth\n",
			has:    "as .Values.db is not set",
		},
		"nil .Values is a lost scope": {
			ticket: "Error: template: web/templates/a.yaml:3:9: executing \"web/templates/a.yaml\" at <.Values.db.user>: nil pointer evaluating interface {}.db\n",
			has:    "inside range", lacks: "not set",
		},
		"a sentence that leads up to an error is none": {
			ticket: "Volume trouble in my cluster\n\n```\nit fails with the following error in the driver\n  the pool has insufficient extents\n```\n",
			has:    "insufficient extents",
		},
		"a script passes on the words of what it runs": {
			ticket: "Cannot install k3s\n\n```\n$ ./install.sh\nlevel=fatal msg=\"--server is required\"\n```\n",
			has:    "server", lacks: "unexplained",
		},
		"a sentence may quote a controller": {
			ticket: "Trouble on our cluster\n\nIt fails with SubnetSelector did not match any Subnets and I do not know why.\n",
			has:    "matches nothing",
		},
		"a form's request for versions is beside the point": {
			ticket: "Init does not finish\n\n```\n$ kubeadm init\n[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2\n" +
				"$ kubectl version\nThe connection to the server localhost:8080 was refused - did you specify the right host or port?\n```\n",
			has: "CPU", lacks: "localhost:8080",
		},
		"a title above a prompt is no log": {
			ticket: "web error in my environment\n\n$ kubectl get pods\nNAME    READY   STATUS             RESTARTS   AGE\nweb-0   0/1     CrashLoopBackOff   6          7m\n",
			has:    "CrashLoopBackOff", lacks: "in my environment",
		},
		"a harmless warning is no reason": {
			ticket: "Events:\n  Warning  LoggingDisabled  5m  fargate-scheduler  Disabled logging because aws-logging configmap was not found. configmap \"aws-logging\" not found\n" +
				"  Warning  FailedScheduling  6m  default-scheduler  0/2 nodes are available: 2 Insufficient cpu.\n",
			has: "more cpu", lacks: "aws-logging",
		},
		"configuration that cannot be fetched is not malformed": {
			ticket: "$ kubectl logs web-0\nF0301 10:00:00.000000 1 main.go:9] failed to parse config: Get \"https://10.152.183.1:443/api\": dial tcp 10.152.183.1:443: i/o timeout\n",
			has:    "API server", lacks: "cannot parse",
		},
		"words that resemble a known fault are worth an answer": {
			ticket: "ctr and crictl list other images\n\nWhy is an image that I import with ctr into containerd absent from crictl images?\n",
			has:    "namespace",
		},
		"a program's own read of a Secret is not the kubelet's": {
			ticket: "The dashboard on my cluster dies\n\n```\npanic: secrets \"csrf\" not found\n```\n",
			has:    "csrf", lacks: "environment",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, _ := diagnose(t, []byte(test.ticket))
			if report.Worst() <= diagnosis.Info {
				t.Fatalf("no alarm: %+v", report.Findings)
			}
			saysTooMuch := func(f diagnosis.Finding) bool { return test.lacks != "" && strings.Contains(f.Summary, test.lacks) }
			if !strings.Contains(report.Findings[0].Summary, test.has) || slices.ContainsFunc(report.Findings, saysTooMuch) {
				t.Errorf("want %q and not %q, got %+v", test.has, test.lacks, report.Findings)
			}
		})
	}
}

func TestALooseCopyOfAnEventIsNoSecondFinding(t *testing.T) {
	const refused = "Not authorized to perform sts:AssumeRoleWithWebIdentity"
	report, _ := diagnose(t, []byte("Volumes fail with error \""+refused+"\"\n\nI followed the manual.\n\n$ kubectl describe pvc data\n"+
		"  Warning  ProvisioningFailed  94s  ebs.csi.aws.com_a  failed to provision volume with StorageClass \"fast\": AccessDenied: "+refused+"\n"))
	if len(report.Findings) != 1 {
		t.Errorf("got %+v", report.Findings)
	}
}

func TestOneLineGivesOneFinding(t *testing.T) {
	const crashing = "NAME   READY   STATUS   RESTARTS   AGE\nweb-0   0/1   CrashLoopBackOff   9   1h\napi-0   0/1   CrashLoopBackOff   9   1h\n"
	for ticket, affected := range map[string]string{
		"NAME    READY   STATUS              RESTARTS   AGE\nweb-0   0/1     ContainerCreating   0          20s\n\n" +
			"  Warning  FailedCreatePodSandBox  5s  kubelet  Failed to create pod sandbox: runc create failed: expected cgroupsPath to be of format \"slice:prefix:name\" " +
			"for systemd cgroups, got \"/kubepods/a\" instead\n\nI read that expected cgroupsPath to be of format means something.\n": "web-0",
		"Pods crash\n\nI get `error: the ledger is off`.\n\n" + crashing: "api-0",
		"MountVolume.SetUp failed for volume \"tls\" : secret \"xxx\" not found\n\nI see this.\n\n" +
			"MountVolume.SetUp failed for volume \"tls\" : secret \"shop-tls\" not found\n": "",
	} {
		report, _ := diagnose(t, []byte(ticket))
		if len(report.Findings) != 1 || !strings.Contains(fmt.Sprint(report.Findings[0].Affected), affected) {
			t.Errorf("got %+v", report.Findings)
		}
	}
}

func TestNoWordsOfATicketWinRightsForAnIdentityOfKubernetes(t *testing.T) {
	for _, user := range []string{"system:anonymous", "system:node:n1", "system:bootstrap:abcdef"} {
		for _, refused := range []string{`get resource "pods/log" in API group ""`, `list resource "secrets" in API group ""`, `list resource "deployments" in API group "apps"`} {
			report, _ := diagnose(t, fmt.Appendf(nil, "helm list fails since I upgraded the image\n\nI made a Role and a RoleBinding.\n\n$ helm list\n"+
				"Error from server (Forbidden): x is forbidden: User %q cannot %s at the cluster scope\n", user, refused))
			if len(report.Findings) == 0 {
				t.Fatalf("no finding for %s", user)
			}
			for _, f := range report.Findings {
				if slices.ContainsFunc(f.Fix, func(s diagnosis.Step) bool { return s.Risk == step.Access }) {
					t.Errorf("%s: %+v", f.Summary, f.Fix)
				}
			}
		}
	}
}

func TestAResemblanceKeepsTheEvidenceAndOffersNoFix(t *testing.T) {
	report, _ := diagnose(t, []byte("Pods of Elasticsearch do not start\n\nI get `error: too few virtual memory areas, max_map_count`.\n"))
	if len(report.Findings) != 1 {
		t.Fatalf("got %+v", report.Findings)
	}
	f := report.Findings[0]
	isGuess := f.Cause == diagnosis.Unexplained.ID && f.Confidence == diagnosis.Possible && len(f.Fix) == 0
	if !isGuess || !strings.Contains(f.Summary, "max_map_count; perhaps the node's vm.max_map_count") || !strings.HasPrefix(f.Next[0].Command, "kubectl culprit explain ") {
		t.Errorf("got %+v", f)
	}
}

func TestWordsAreNotHeldAgainstEachOfManyFailures(t *testing.T) {
	guesses := func(pods int) bool {
		var ticket strings.Builder
		ticket.WriteString("Pods of Elasticsearch do not start\n\nI think of too few virtual memory areas, max_map_count.\n\nNAME   READY   STATUS   RESTARTS   AGE\n")
		for i := range pods {
			fmt.Fprintf(&ticket, "es%d-0   0/1   CrashLoopBackOff   9   1h\n", i)
		}
		report, _ := diagnose(t, []byte(ticket.String()))
		return strings.Contains(report.Findings[0].Summary, "; perhaps ")
	}
	if !guesses(1) || guesses(30) {
		t.Errorf("guesses for one: %t; for thirty: %t", guesses(1), guesses(30))
	}
}

func TestWhatATicketIsAskedFor(t *testing.T) {
	const pods = "$ kubectl get pods\nNAME    READY   STATUS    RESTARTS   AGE\n"
	for name, test := range map[string]struct{ ticket, has, lacks string }{
		"an init container's log":        {ticket: pods + "web-0   0/1   Init:Error   3   9m\n", has: "log of the init container"},
		"also where it only waits":       {ticket: pods + "web-0   0/1   Init:0/1   0   9m\n", has: "log of the init container"},
		"the topic that it is most like": {ticket: "NodePool never launches a NodeClaim\n\nMy pods wait, and no instance is provisioned.\n", has: "nodeclaims"},
		"and no other's for that":        {ticket: pods + "web-0   0/1   Error   3   9m\n", has: "--ignore-errors", lacks: "init container"},
		"what the title is about":        {ticket: "Karpenter makes no node\n\nI see this.\n\n" + pods + "web-0   0/1   Error   3   9m\n", has: "nodeclaims"},
		"but not what is named by then":  {ticket: "My pod crashes\n\nI see this.\n\n" + pods + "web-0   0/1   Error   3   9m\n", has: "web-0", lacks: "NAME"},
	} {
		report, _ := diagnose(t, []byte(test.ticket))
		if len(report.Findings) != 1 {
			t.Fatalf("%s: got %+v", name, report.Findings)
		}
		if next := fmt.Sprint(report.Findings[0].Next); !strings.Contains(next, test.has) || test.lacks != "" && strings.Contains(next, test.lacks) {
			t.Errorf("%s: want %q and not %q, got %s", name, test.has, test.lacks, next)
		}
	}
}

func TestAnAccountBlamesTheOneObjectThatCouldFailSo(t *testing.T) {
	const claim = "---\napiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: %s}\nspec: {volumeName: data-pv}\n"
	for objects, want := range map[string]string{fmt.Sprintf(claim, "data"): "data", fmt.Sprintf(claim+claim, "data", "logs"): ""} {
		report, _ := diagnose(t, []byte("My PVC stays pending\n\nI applied this.\n```\n"+objects+"```\n"))
		if len(report.Findings) != 1 || report.Findings[0].Culprit.Name != want {
			t.Errorf("want %q blamed, got %+v", want, report.Findings)
		}
	}
}

func TestAFixInTheCloudsRightsSaysSo(t *testing.T) {
	for _, opening := range []string{`failed to provision volume with StorageClass "fast"`, "Error syncing load balancer"} {
		report, _ := diagnose(t, []byte(opening+": UnauthorizedOperation: not allowed\n"))
		if len(report.Findings) != 1 || len(report.Findings[0].Fix) == 0 || report.Findings[0].Fix[0].Risk != step.Access {
			t.Errorf("got %+v", report.Findings)
		}
	}
}

func TestWordsThatTellOfNoTroubleRaiseNoAlarm(t *testing.T) {
	const shown = "\n$ kubectl get configmaps\nNAME   DATA   AGE\nshop   1      9d\n"
	for _, ticket := range []string{
		"Thanks for the release\n\nWe upgraded the cluster and had no problems.\n",
		"How do I list pods on a node\n\nI do not know the flag for that in kubectl.\n",
	} {
		for _, text := range []string{ticket, ticket + shown} {
			if report, _ := diagnose(t, []byte(text)); report.Worst() > diagnosis.Info {
				t.Errorf("%q: got %+v", text, report.Findings)
			}
		}
	}
}
