package snapshot

// Topic is the sort of fact that a [Want] asks for.
type Topic int

// What Want.Ref names depends on the topic.
const (
	WantObject  Topic = iota // that object, whole
	WantList                 // every object of that kind in that namespace, and of that name if it has one
	WantEvents               // that object's events
	WantLog                  // a log of that pod
	WantHost                 // facts from the host of that node
	WantVersion              // the API server's version; Ref is empty
)

// Want is a fact that a rule looked for and the snapshot lacks.
type Want struct {
	Topic Topic
	Ref   Ref

	Fields    Fields // WantObject: the groups that were missing, if it was there in part
	Selector  string // WantList: only objects with these labels
	Node      string // WantList: only pods on this node
	Container string // WantLog
	Previous  bool   // WantLog
}

// Gap is something that a source could not read.
type Gap struct {
	What    string `json:"what"`
	Why     string `json:"why"`
	Command string `json:"command,omitempty"` // would supply it, where one can be written
	// Blind marks a gap that hides symptoms themselves, so that finding none proves nothing.
	Blind bool `json:"blind,omitempty"`
}
