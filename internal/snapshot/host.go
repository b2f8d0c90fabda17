package snapshot

// Host is what is known of the machine behind one node.
type Host struct {
	Node string `json:"node"`
}

// Host returns the facts from a node's host, and wants them if there are none.
func (r *Reader) Host(node string) (*Host, bool) {
	host, ok := r.snapshot.hosts[node]
	if !ok {
		r.Want(Want{Topic: WantHost, Ref: NodeRef(node)})
	}
	return host, ok
}
