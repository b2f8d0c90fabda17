package rbac

import (
	"cmp"
	"strings"

	"culprit/internal/diagnosis"
	"culprit/internal/snapshot"
)

// fixedIdentities have the rights that they should. A refusal shows that the wrong one is in use, and a grant would reach all who share it.
var fixedIdentities = []struct{ prefix, why, fix string }{
	{
		"system:anonymous", "the request came with no credentials that the API server accepts",
		"Send a token or a client certificate of this cluster. Grant this user nothing: it is everyone who can reach the API server.",
	},
	{
		"system:bootstrap:", "a bootstrap token is only for joining a node",
		"Join with the cluster's own version of kubeadm and the kubelet, and a token from kubeadm token create. For anything else, use other credentials.",
	},
	{
		"system:node:", "a kubelet's identity reaches only its own node and that node's pods",
		"If a kubelet asks, make its node's name match its certificate's. Anyone else needs credentials of their own.",
	},
	{
		"system:kube-", "its role is built in, so the API server had just started, their versions differ, or the wrong kubeconfig is in use",
		"If it lasts, run the component at the API server's version, and see that it alone uses this kubeconfig. The API server restores its default roles at each start.",
	},
}

// blameIdentity explains the refusal of one of Kubernetes' own users. Which client misuses it, the refusal does not show.
func (r request) blameIdentity(workload snapshot.Ref) (diagnosis.Explanation, bool) {
	for _, identity := range fixedIdentities {
		if strings.HasPrefix(r.User, identity.prefix) {
			return diagnosis.Explanation{
				Cause: rbacDenied, Culprit: cmp.Or(workload, snapshot.ClusterRef), Confidence: diagnosis.Likely, Exact: true,
				Summary: r.String() + ": " + identity.why, Statement: r.statement(), Fix: []diagnosis.Step{{Description: identity.fix}},
			}, true
		}
	}
	return diagnosis.Explanation{}, false
}
