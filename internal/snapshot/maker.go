package snapshot

import "slices"

// KindSealedSecret is Bitnami's encrypted form of a Secret.
const KindSealedSecret Kind = "SealedSecret"

// secretMakers gives the fields in which each kind may name the Secret that it writes. With none set, it is its own name.
var secretMakers = []struct {
	kind  Kind
	paths [][]string
}{
	{KindCertificate, [][]string{{"spec", "secretName"}, {"columns", "secret"}}},
	{KindExternalSecret, [][]string{{"spec", "target", "name"}}},
	{KindSealedSecret, nil},
}

// MakersOf returns the custom resources that are meant to write a Secret.
func (r *Reader) MakersOf(secret Ref) []*Object {
	var makers []*Object
	for _, maker := range secretMakers {
		// Most clusters have none of these kinds, so their absence is not worth a question.
		reader := r
		if r.Clock().Accuracy != Exact {
			reader = r.Peek()
		}
		candidates, _ := reader.List(maker.kind, secret.Namespace)
		makers = append(makers, slices.DeleteFunc(candidates, func(o *Object) bool {
			for _, path := range maker.paths {
				if name, _ := o.Text(path...); name != "" {
					return name != secret.Name
				}
			}
			return o.Name != secret.Name
		})...)
	}
	return makers
}
