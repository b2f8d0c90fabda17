package kubectl

// ProbeHost writes a command that collects the facts of a node's host.
func ProbeHost(string) string { return Shell("kubectl", "culprit", "host") }
