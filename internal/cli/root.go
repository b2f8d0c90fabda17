package cli

import (
	"github.com/spf13/cobra"

	"culprit/internal/diagnosis"
	"culprit/internal/rules"
)

func newRootCommand() *cobra.Command {
	var (
		in  input
		out output
	)
	root := &cobra.Command{
		Use:           "culprit [TYPE [NAME...] | TYPE/NAME...]",
		Short:         "Say why something in Kubernetes is broken, and what to change",
		Args:          cobra.ArbitraryArgs,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := out.validate(); err != nil {
				return err
			}
			source, scope, err := in.open(cmd, args)
			if err != nil {
				return err
			}
			return out.write(cmd, diagnosis.Investigate(cmd.Context(), source, rules.All, scope))
		},
	}
	in.addFlags(root.Flags())
	out.addFlags(root.Flags())
	return root
}
