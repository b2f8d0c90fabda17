package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"culprit/internal/diagnosis"
	"culprit/internal/read/files"
	"culprit/internal/snapshot"
)

// input holds the flags that say what is diagnosed.
type input struct {
	filenames []string
	namespace string
	since     time.Duration
	readyLogs bool
}

func (in *input) addFlags(flags *pflag.FlagSet) {
	flags.StringArrayVarP(&in.filenames, "filename", "f", nil, "Read a file, folder or archive instead of a cluster; - is standard input")
	flags.StringVarP(&in.namespace, "namespace", "n", "", "The namespace to diagnose")
	flags.DurationVar(&in.since, "since", 0, "Also explain what recovered within this time, as in 2h")
	flags.BoolVar(&in.readyLogs, "logs", false, "Also sample the logs of Ready pods, for failures that no probe shows")
}

func (in *input) open(cmd *cobra.Command, args []string) (diagnosis.Source, diagnosis.Scope, error) {
	scope := diagnosis.Scope{Namespace: cmp.Or(in.namespace, snapshot.AllNamespaces), Since: in.since, ReadyLogs: in.readyLogs}
	for _, arg := range args {
		typeName, name, _ := strings.Cut(arg, "/")
		kind, ok := snapshot.ParseKind(typeName)
		if !ok {
			return nil, scope, fmt.Errorf("unknown type %q", typeName)
		}
		scope.Targets = append(scope.Targets, snapshot.Ref{Kind: kind, Name: name})
	}
	var b snapshot.Builder
	if err := files.Read(&b, in.filenames, cmd.InOrStdin()); err != nil {
		return nil, scope, err
	}
	s := b.Snapshot()
	if s.Empty() {
		return nil, scope, errors.New("the input holds nothing about Kubernetes")
	}
	return recorded{s}, scope, nil
}

// recorded is evidence that cannot be added to.
type recorded struct{ evidence *snapshot.Snapshot }

func (r recorded) Snapshot() *snapshot.Snapshot              { return r.evidence }
func (recorded) Fetch(context.Context, []snapshot.Want) bool { return false }
