package cli

import (
	"github.com/spf13/cobra"
)

const rootHelp = `Say why something in Kubernetes is broken, and what to change.

With no target it diagnoses the current namespace. It only reads, and takes every
connection flag of kubectl (see kubectl options). With -f, or text on a pipe, it
contacts no cluster.

Exit 0: nothing wrong in what was visible. 1: a finding. 2: it could not look.`

const rootExamples = `  kubectl culprit                        # the current namespace
  kubectl culprit deploy/orders -n shop  # one workload
  kubectl culprit -A                     # the whole cluster
  kubectl culprit deploy/orders --wait   # gate a deploy
  kubectl culprit -f cluster-dump/       # a dump, a bundle or pasted output
  kubectl describe pod web-0 | kubectl culprit`

func newRootCommand() *cobra.Command {
	var (
		in   input
		out  output
		wait waiting
	)
	root := &cobra.Command{
		Use:           "culprit [TYPE [NAME...] | TYPE/NAME...]",
		Short:         "Say why something in Kubernetes is broken, and what to change",
		Long:          rootHelp,
		Example:       rootExamples,
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl culprit"},
		Args:          cobra.ArbitraryArgs,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := out.validate(); err != nil {
				return err
			}
			if waits, err := wait.wanted(cmd.Flags(), args); err != nil {
				return err
			} else if waits {
				return wait.run(cmd, args, &in, &out)
			}
			stdin, err := in.takePipe(cmd.Context(), args, cmd.InOrStdin(), cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			subject, err := in.resolve(cmd.Context(), args, stdin)
			if err != nil {
				return err
			}
			stop := subject.showProgress(cmd.ErrOrStderr())
			report, _, err := subject.diagnose(cmd.Context())
			stop()
			if err != nil {
				return err
			}
			return out.write(cmd, report)
		},
	}
	in.addFlags(root.Flags())
	out.addFlags(root.Flags())
	wait.addFlags(root.Flags())
	root.AddCommand(newSnapshotCommand(), newWatchCommand(), newHostCommand(), newUpgradeCommand())
	return root
}
