package message

import (
	"slices"
	"strings"
	"testing"

	"culprit/internal/knowledge"
)

func examplesOf[T any](tab *table[T]) (examples []string) {
	for _, w := range tab.wordings {
		examples = append(examples, w.example)
	}
	return examples
}

// A record wins over an equally sure rule, and yet only the rule looks at the objects.
func TestNoRecordClaimsWhatARuleReads(t *testing.T) {
	// These say as much as the rule, or are for the same words where the rule does not look.
	meant := strings.Fields(`image-format-retired image-rejected-by-policy certificate-untrusted certificate-expired credentials-refused
		apparmor-unusable mount-not-shared mount-broken image-user-unknown subpath-unusable sync-changes-immutable subnets-untagged
		aws-action-denied alb-finds-no-certificate time-zones-missing module-of-other-kernel`)
	for _, example := range slices.Concat(
		examplesOf(mounts), examplesOf(pulls), examplesOf(starts), examplesOf(sandboxFaults), examplesOf(missing), examplesOf(probes),
		examplesOf(exclusions), examplesOf(scalings), examplesOf(evictions), examplesOf(rejections), examplesOf(claimComplaints),
		examplesOf(balancerFaults), examplesOf(hpaComplaints), examplesOf(deviceFaults), examplesOf(jobEvents), examplesOf(podEvents),
		examplesOf(awaited), examplesOf(unhealthy), examplesOf(noTargets), examplesOf(lineBreaks), examplesOf(valueErrors), examplesOf(appFailures),
	) {
		m, known := knowledge.Builtin().Match(example, knowledge.AnyContainer, knowledge.AnyController)
		if known && !slices.Contains(meant, m.ID) {
			t.Errorf("%s, at %s, claims %q", m.ID, m.Place, example)
		}
	}
}
