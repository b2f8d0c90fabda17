// Command kubectl-culprit says why something in Kubernetes is broken, and what to change.
package main

import (
	"os"

	"culprit/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args)) }
