package knowledge

import (
	"errors"
	"fmt"
	"strings"

	"culprit/internal/redact"
)

// Try runs the examples and the near misses of a record, as they would reach it:
// redacted, and among all the other records. Each failure is a line of its error.
func (b *Base) Try(r *Record) error {
	failures := []error{b.tryAccount(r)}
	for _, w := range r.Wordings {
		fail := func(format string, args ...any) {
			failures = append(failures, fmt.Errorf("%s: %s: %s", w.Place, r.ID, fmt.Sprintf(format, args...)))
		}
		for _, example := range w.Examples {
			redacted := redact.Text(example)
			_, asWritten := w.match(unescape.Replace(example))
			_, asRead := w.match(unescape.Replace(redacted))
			switch winner, _ := b.Match(redacted, r.SampleSpeaker()); {
			case !asWritten:
				fail("the pattern does not match its example %q", example)
			case !asRead:
				fail("the pattern does not match its example once that is redacted, as every line is: %q", redacted)
			case winner.Record != nil && winner.Record != r:
				fail("its example %q is claimed by %s, at %s", example, winner.ID, winner.Place)
			}
		}
		for _, nearMiss := range w.NearMisses {
			if winner, _ := b.Match(redact.Text(nearMiss), r.SampleSpeaker()); winner.Record == r {
				fail("it matches its near miss %q", nearMiss)
			}
		}
	}
	return errors.Join(failures...)
}

// SampleSpeaker returns the name of someone who may say the message, or "" if anyone may.
func (r *Record) SampleSpeaker() string {
	if len(r.Speakers) == 0 {
		return ""
	}
	return strings.ReplaceAll(r.Speakers[0], "*", "")
}

// Examples returns those of the record's wordings, and then of its account.
func (r *Record) Examples() (examples []string) {
	for _, w := range r.Wordings {
		examples = append(examples, w.Examples...)
	}
	if r.Account != nil {
		examples = append(examples, r.Account.Examples...)
	}
	return examples
}
