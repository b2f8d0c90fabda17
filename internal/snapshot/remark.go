package snapshot

// Remark is a message that belongs to no object in the cluster: an error from
// kubectl or Helm, or a sentence of the prose around pasted output.
type Remark struct {
	Text      string `json:"text"`
	Command   string `json:"command,omitempty"`   // what printed it, where a prompt shows that
	Namespace string `json:"namespace,omitempty"` // that the command ran in
	// Prose marks a person's words. They may hint, at a platform say, but prove nothing.
	Prose  bool   `json:"prose,omitempty"`
	Origin Origin `json:"origin"`
}

// Remarks returns every remark, in the order read.
func (r *Reader) Remarks() []Remark { return r.snapshot.remarks }
