package report

import (
	"fmt"
	"time"

	"culprit/internal/diagnosis"
	"culprit/internal/snapshot"
)

func ref(kind snapshot.Kind, name string) snapshot.Ref { return snapshot.NewRef(kind, "oak", name) }

func reportOf(findings ...diagnosis.Finding) diagnosis.Report {
	return diagnosis.Report{
		SchemaVersion: diagnosis.SchemaVersion, Findings: findings,
		Checked: map[snapshot.Kind]int{"Pod": 12, "Deployment": 3, "ReplicaSet": 7, "Node": 2, "Service": 4, "Ingress": 1},
	}
}

// longChain is a crash that leads down to a missing StorageClass.
func longChain() diagnosis.Finding {
	orders, pod, class := ref("Deployment", "orders"), ref("Pod", "orders-6d9c7b8f5d-x2x9k"), ref("StorageClass", "gp3")
	return diagnosis.Finding{
		ID: "4be1c07a9d12", Cause: "storageclass-missing", Severity: diagnosis.Critical, Confidence: diagnosis.Confirmed,
		Since:    time.Date(2026, 3, 1, 10, 0, 0, 0, time.UTC),
		Summary:  "StorageClass gp3 does not exist, so claim data-db-0 cannot bind",
		Culprit:  class,
		Affected: []snapshot.Ref{orders, pod, ref("Pod", "db-0"), ref("Service", "db"), ref("StatefulSet", "db"), ref("PersistentVolumeClaim", "data-db-0")},
		Chain: []diagnosis.Link{
			{Object: orders, Statement: "0 of 2 ready"},
			{Object: pod, Alike: 1, Statement: `exits 1: "fatal: cannot reach db:5432"`, Evidence: []diagnosis.Evidence{{Source: "orders.log:14", Text: "fatal: cannot reach db:5432"}}},
			{Object: ref("Service", "db"), Statement: "no ready endpoints"},
			{Object: ref("Pod", "db-0"), Statement: "Pending for 5m: its claim is unbound"},
			{Object: ref("PersistentVolumeClaim", "data-db-0"), Statement: "asks for class gp3", Evidence: []diagnosis.Evidence{
				{Source: "events.json:210", Text: `ProvisioningFailed: storageclass.storage.k8s.io "gp3" not found`},
			}},
			{Object: class, Statement: "not found; the cluster has: standard (default)"},
		},
		Fix: []diagnosis.Step{{
			Description: "Create the class, or recreate the claim with one that exists.",
			Command:     `kubectl -n oak patch statefulset/db -p '{"metadata":{"annotations":{"note":"longer than a terminal is wide"}}}'`,
		}},
		Next:     []diagnosis.Step{{Description: "See which classes there are.", Command: "kubectl get storageclass"}},
		RuledOut: []string{"The application in Deployment orders exits by itself"},
	}
}

func missingSecret(i int, severity diagnosis.Severity) diagnosis.Finding {
	workload, secret := ref("Deployment", fmt.Sprint("web-", i)), ref("Secret", fmt.Sprint("token-", i))
	return diagnosis.Finding{
		ID: fmt.Sprintf("%012x", i), Cause: "secret-missing", Severity: severity, Confidence: diagnosis.Likely,
		Summary: fmt.Sprintf("%s does not exist in namespace oak, and %s needs it for its environment", secret.Phrase(), workload.Phrase()),
		Culprit: secret, Affected: []snapshot.Ref{workload},
		Chain: []diagnosis.Link{{Object: workload, Statement: "1 of 2 ready"}, {Object: secret, Statement: "not found"}},
		Next:  []diagnosis.Step{{Description: "Probe the node.", Command: "kubectl culprit host"}},
	}
}

var hiddenSecrets = diagnosis.Gap{
	What: "the list of Secret objects in oak", Why: "you may not list secrets",
	Next: []diagnosis.Step{{Description: "Get the list", Command: "kubectl -n oak get secret"}},
}

// crowd has so many problems, seven notes and a gap.
func crowd(problems int) diagnosis.Report {
	r := reportOf(longChain())
	for i := 1; i < problems+7; i++ {
		severity := diagnosis.Warning
		if i >= problems {
			severity = diagnosis.Info
		}
		r.Findings = append(r.Findings, missingSecret(i, severity))
	}
	r.Gaps = []diagnosis.Gap{hiddenSecrets}
	return r
}
