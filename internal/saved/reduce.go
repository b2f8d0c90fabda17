package saved

import (
	"context"
	"slices"

	"culprit/internal/diagnosis"
	"culprit/internal/knowledge"
	"culprit/internal/redact"
	"culprit/internal/snapshot"
)

// Capture returns the archive for a scope: the least of the evidence from which the rules give the same report.
//
// It knows nothing of what any rule reads. It cuts all that it can, diagnoses what is left, and
// puts back only the pieces without which the report changes. Once ctx has ended, it puts back no more.
// The objects to keep stay as well, with their events, and are sifted like the rest.
func Capture(
	ctx context.Context, s *snapshot.Snapshot, rules diagnosis.Ruleset, asked diagnosis.Scope, keep ...snapshot.Ref,
) ([]byte, error) {
	r := reducer{rules: rules, scope: asked, named: map[snapshot.Ref]bool{}}
	whole := s
	narrows := asked.Narrowed() || asked.Namespace != snapshot.AllNamespaces
	diagnosed, trace := s.Traced()
	if !narrows {
		diagnosed = s
	}
	r.report, _ = diagnosis.Diagnose(ctx, diagnosed, rules, asked)
	for _, f := range r.report.Findings {
		r.named[f.Culprit] = true
		for _, link := range f.Chain {
			r.named[link.Object] = true
		}
	}
	if narrows {
		s = r.narrow(ctx, s, trace.LookUps(), keep)
	}
	r.sifting = true
	shown := wordsOf(r.report)
	sieve := redact.Sieve{Public: func(word string) bool { return shown[word] || whole.IsName(word) }}
	s, thorough, err := r.sift(ctx, s, sieve)
	if err == nil && !thorough {
		sieve.Coarse = true // for what had to be put back
		s, _, err = r.sift(ctx, s, sieve)
	}
	if err != nil {
		return nil, err
	}
	return encode(s, asked)
}

type reducer struct {
	rules  diagnosis.Ruleset
	scope  diagnosis.Scope
	report diagnosis.Report
	named  map[snapshot.Ref]bool // by the report's chains
	// sifting means that what is left out is free-form text, and no longer whole objects.
	sifting bool
}

// narrow keeps what is in scope, what the rules read beside it, and of other namespaces what the report rests on.
func (r *reducer) narrow(ctx context.Context, s *snapshot.Snapshot, lookUps []snapshot.Want, keep []snapshot.Ref) *snapshot.Snapshot {
	inScope, home := map[snapshot.Ref]bool{}, map[string]bool{"": true, r.scope.Namespace: true}
	for _, o := range s.Contents().Objects {
		if r.scope.Includes(s.Reader(nil), o) {
			inScope[o.Ref], home[o.Namespace] = true, true
		}
	}
	whole := func(ref snapshot.Ref) bool {
		return inScope[ref] || r.named[ref] || !r.scope.Narrowed() && ref.Namespace == r.scope.Namespace
	}
	isForeign := func(ref snapshot.Ref) bool {
		return !home[ref.Namespace] || ref.Kind == snapshot.KindNamespace && !home[ref.Name]
	}
	var near []snapshot.Want
	for _, ref := range keep {
		near = append(near, snapshot.Want{Topic: snapshot.WantObject, Ref: ref}, snapshot.Want{Topic: snapshot.WantEvents, Ref: ref})
	}
	var far []piece[snapshot.Want]
	for _, lookUp := range lookUps {
		subjects := s.Subjects(lookUp)
		if slices.ContainsFunc(subjects, isForeign) || !home[lookUp.Ref.Namespace] && lookUp.Ref.Namespace != snapshot.AllNamespaces {
			likely := slices.ContainsFunc(subjects, func(ref snapshot.Ref) bool { return r.named[ref] && isForeign(ref) })
			far = append(far, piece[snapshot.Want]{lookUp, likely})
		} else {
			near = append(near, lookUp)
		}
	}
	return least(ctx, r, s, far, func(kept []snapshot.Want) *snapshot.Snapshot {
		return s.Part(whole, slices.Concat(near, kept))
	})
}

// sift keeps of free-form text only what is plainly harmless, is in the report, or is needed for it.
// It reports whether nothing was needed.
func (r *reducer) sift(ctx context.Context, s *snapshot.Snapshot, sieve redact.Sieve) (*snapshot.Snapshot, bool, error) {
	contents := s.Contents()
	remarks := slices.Clone(contents.Remarks)
	var objects []*snapshot.Object
	var originals []piece[original]
	sifter := sifter{Sieve: sieve}
	for _, o := range contents.Objects {
		sifted, err := sifter.sift(r.slimIfForeign(o))
		if err != nil {
			return nil, false, err
		}
		if sifted != o {
			objects = append(objects, sifted)
			originals = append(originals, piece[original]{original{object: o}, r.named[o.Ref]})
		}
	}
	// Where the report rests on what a line is like, the words that records use are enough.
	lenient := sieve
	lenient.Public = func(word string) bool { return sieve.Public(word) || redact.IsCommon(word, knowledge.HasWords) }
	for i, remark := range remarks {
		if remarks[i].Text = sieve.Text(remark.Text); remarks[i].Text != remark.Text {
			common := original{remark: i, text: lenient.Text(remark.Text)}
			originals = append(originals, piece[original]{common, true}, piece[original]{original{remark: i, text: remark.Text}, false})
		}
		if remarks[i].Command = sieve.Text(remark.Command); remarks[i].Command != remark.Command {
			common := original{remark: i, command: lenient.Text(remark.Command)}
			originals = append(originals, piece[original]{common, true}, piece[original]{original{remark: i, command: remark.Command}, false})
		}
	}
	if len(originals) == 0 {
		return s, true, nil
	}
	thorough := true
	s = least(ctx, r, s, originals, func(kept []original) *snapshot.Snapshot {
		thorough = thorough && len(kept) == 0
		objects, remarks := slices.Clone(objects), slices.Clone(remarks)
		for _, o := range kept {
			switch {
			case o.object != nil:
				objects = append(objects, o.object)
			case o.command != "":
				remarks[o.remark].Command = o.over(remarks[o.remark].Command, contents.Remarks[o.remark].Command)
			default:
				remarks[o.remark].Text = o.over(remarks[o.remark].Text, contents.Remarks[o.remark].Text)
			}
		}
		return s.Revised(objects, remarks)
	})
	return s, thorough, nil
}

// original is an object, or the text or the command of a remark, as it was before it was sifted, or more nearly so.
type original struct {
	object        *snapshot.Object
	remark        int
	text, command string
}

// over returns what a remark's field holds once this is put back. What has been put back whole stays.
func (o original) over(held, whole string) string {
	if held == whole {
		return whole
	}
	return o.text + o.command
}

func (r *reducer) slimIfForeign(o *snapshot.Object) *snapshot.Object {
	isForeign := r.scope.Namespace != snapshot.AllNamespaces && o.Namespace != r.scope.Namespace
	if o.Kind == snapshot.KindPod && isForeign && !r.named[o.Ref] {
		return snapshot.Slim(o)
	}
	return o
}

// wordsOf returns the words that a report quotes or states about the evidence.
func wordsOf(report diagnosis.Report) map[string]bool {
	words := map[string]bool{}
	for _, f := range report.Findings {
		for _, link := range f.Chain {
			for _, evidence := range link.Evidence {
				for _, word := range redact.Words(evidence.Text) {
					words[word] = true
				}
			}
		}
	}
	return words
}
