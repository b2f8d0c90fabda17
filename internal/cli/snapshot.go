package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"culprit/internal/kubectl"
	"culprit/internal/report"
	"culprit/internal/saved"
)

const snapshotHelp = `Save all the evidence that a diagnosis needs, redacted, in one .tar.gz.

kubectl culprit -f FILE gives the same findings on any later day. The archive
holds plain JSON and log files, so you can check it before you send it.

Exit 0: it was saved, whatever it shows. 2: it was not.`

const snapshotExamples = `  kubectl culprit snapshot incident.tar.gz -n shop
  kubectl culprit snapshot incident.tar.gz deploy/orders
  kubectl culprit snapshot small.tar.gz -f must-gather/`

func newSnapshotCommand() *cobra.Command {
	var in input
	cmd := &cobra.Command{
		Use:     "snapshot FILE [TYPE [NAME...] | TYPE/NAME...]",
		Short:   "Save the evidence, redacted, for a ticket or a post-mortem",
		Long:    snapshotHelp,
		Example: snapshotExamples,
		RunE: func(cmd *cobra.Command, args []string) error {
			// The suffix also keeps a target, or a file of something else, from being written over.
			if len(args) == 0 || !strings.HasSuffix(args[0], ".tar.gz") && !strings.HasSuffix(args[0], ".tgz") {
				return errors.New("name the file to write first, ending in .tar.gz, as in: snapshot incident.tar.gz deploy/web")
			}
			stdin, err := in.takePipe(cmd.Context(), args[1:], cmd.InOrStdin(), cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			subject, err := in.resolve(cmd.Context(), args[1:], stdin)
			if err != nil {
				return err
			}
			return saveSnapshot(cmd, subject, args[0])
		},
	}
	in.addFlags(cmd.Flags())
	return cmd
}

func saveSnapshot(cmd *cobra.Command, subject *subject, path string) error {
	stop := subject.showProgress(cmd.ErrOrStderr())
	diagnosed, evidence, err := subject.diagnose(cmd.Context())
	stop()
	if err != nil {
		return err
	}
	if cmd.Context().Err() != nil {
		return errors.New("interrupted; nothing was saved")
	}
	content, err := saved.Encode(evidence, subject.scope)
	if err != nil {
		return err
	}
	if err := saved.WriteFile(path, content); err != nil {
		return err
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\nSaved %d KiB. To read it: %s -f %s\n",
		report.Verdict(diagnosed), (len(content)+1023)/1024, cmd.Root().DisplayName(), kubectl.Quote(path))
	return err
}
