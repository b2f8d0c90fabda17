package kubectl

import "cmp"

// ProbeHost writes a command that collects the facts of a node's host into a
// file for -f. It needs nothing on the node but a shell.
func ProbeHost(node string) string {
	node = hostArg(node)
	return "kubectl culprit host --script | " + Shell("ssh", node, "sudo", "sh") + " > " + Quote(node+".txt")
}

// hostArg makes a name safe as a host and as a file in the current folder.
func hostArg(node string) string {
	for i, r := range node {
		letter := r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9'
		if !letter && (i == 0 || r != '-' && r != '.' && r != '_') {
			return "NODE"
		}
	}
	return cmp.Or(node, "NODE")
}

// Journal writes a command, to run on a node, that prints the end of a service's log.
func Journal(unit string) string { return Shell("journalctl", "-u", unit, "-n", "50", "--no-pager") }

// Restart writes a command, to run on a node, that restarts a service.
func Restart(unit string) string { return Shell("systemctl", "restart", unit) }
