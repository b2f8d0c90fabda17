package snapshot

// Remark is a message that belongs to no object in the cluster: an error from
// kubectl, Helm or another command, or a sentence of the prose around pasted output.
type Remark struct {
	Text      string `json:"text"`
	Command   string `json:"command,omitempty"`   // what printed it, where a prompt shows that
	Namespace string `json:"namespace,omitempty"` // that the command ran in
	// Pod is where the command ran, if "kubectl exec", "run" or "debug" ran it.
	Pod string `json:"pod,omitempty"`
	// Prose marks a person's words. They may hint, at a platform say, but prove nothing.
	Prose bool `json:"prose,omitempty"`
	// Telling marks prose that has a known error or a pod's failing state in it, and so is worth an answer by itself.
	Telling bool   `json:"telling,omitempty"`
	Origin  Origin `json:"origin"`
}

// IsTitle reports whether a remark is the first line of pasted text, and a person wrote it.
func (r Remark) IsTitle() bool { return r.Prose && r.Origin.Line == 1 }

// Remarks returns every remark, in the order read.
func (r *Reader) Remarks() []Remark { return r.snapshot.remarks }

// Title returns the first line of pasted text, if a person wrote it.
func (r *Reader) Title() string {
	for _, remark := range r.snapshot.remarks {
		if remark.IsTitle() {
			return remark.Text
		}
	}
	return ""
}
