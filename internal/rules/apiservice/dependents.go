package apiservice

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/said"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

// undiscoveredContent explains a namespace that cannot finish deleting, as an API does not say what it holds.
var undiscoveredContent = diagnosis.Rule{
	Name:    "namespace-discovery",
	Aspects: []diagnosis.Aspect{diagnosis.Deleting},
	Causes:  []*diagnosis.Cause{apiUnavailable},
	Explain: func(c *diagnosis.Case, s diagnosis.Symptom) []diagnosis.Explanation {
		if s.Object.Kind != snapshot.KindNamespace || s.Transient {
			return nil
		}
		failure, shown := s.Object.Condition(string(corev1.NamespaceDeletionDiscoveryFailure))
		if !shown && !c.Need(s.Object, snapshot.Conditions) {
			apis, _ := c.List(snapshot.KindAPIService, "")
			return diagnosis.BecauseOfEach(apis, unavailableAPI, diagnosis.Likely)
		}
		if !failure.True() {
			return nil
		}
		var why []diagnosis.Explanation
		for _, name := range message.ParseFailedAPIs(failure.Message) {
			e := becauseOfAPI(c, name, "no namespace can finish deleting")
			e.Statement = "Terminating: it cannot list all that it holds"
			e.Evidence = []diagnosis.Evidence{diagnosis.QuoteCondition(s.Object, failure)}
			why = append(why, e)
		}
		return why
	},
}

// noMetricsAPI explains an autoscaler by its own word, or by that of a kubectl top beside it.
var noMetricsAPI = diagnosis.Rule{
	Name:    "metrics-api",
	Aspects: []diagnosis.Aspect{diagnosis.NotScaling},
	Causes:  []*diagnosis.Cause{apiMissing, apiUnavailable},
	Explain: func(c *diagnosis.Case, s diagnosis.Symptom) []diagnosis.Explanation {
		if s.Severity == diagnosis.Info || s.Transient {
			return nil
		}
		consequence := s.Object.Phrase() + " cannot scale"
		fact, heard, complains := said.First(said.ByKubernetes(c, s), message.ParseHPAComplaint)
		if fact.Fault == message.HPANoAPI {
			return explainMetricsAPI(c, fact.API, consequence, message.SaysUnavailable(heard.Text))
		}
		if complains && fact.Fault != message.HPANoSamples {
			return nil
		}
		for _, remark := range c.Remarks() {
			if failure, _ := message.ParseClientError(remark.Text); failure.Fault == message.ClientNoMetrics {
				return explainMetricsAPI(c, "resource", consequence, message.SaysUnavailable(remark.Text))
			}
		}
		return nil
	},
}

var failedRequests = diagnosis.Inspection{
	Aspect: "api-request-failed",
	Kinds:  []snapshot.Kind{snapshot.KindCluster},
	Causes: []*diagnosis.Cause{apiMissing, apiUnavailable},
	Inspect: func(c *diagnosis.Case, _ *snapshot.Object) []diagnosis.Fault {
		return c.ToolErrors(failedRequest)
	},
}

func failedRequest(c *diagnosis.Case, remark snapshot.Remark) (diagnosis.Fault, bool) {
	var f diagnosis.Fault
	switch failure, _ := message.ParseClientError(remark.Text); failure.Fault {
	case message.ClientNoMetrics:
		f.Part = "metrics"
		f.Why = explainMetricsAPI(c, "resource", "kubectl top fails", message.SaysUnavailable(remark.Text))
	case message.ClientDiscovery:
		group, version, _ := strings.Cut(failure.Version, "/")
		f.Part, f.Why = "discovery", becauseOfAPI(c, version+"."+group, "discovery is incomplete").Only()
	default:
		return f, false
	}
	f.Severity = c.UnlessAside(diagnosis.Warning)
	return f, true
}
