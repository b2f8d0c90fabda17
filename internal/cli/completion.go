package cli

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/client-go/tools/clientcmd"

	"culprit/internal/kubectl"
	"culprit/internal/read/live"
	"culprit/internal/report"
	"culprit/internal/snapshot"
)

// completionTimeout is as long as a shell may hang on a cluster that does not answer.
const completionTimeout = 3 * time.Second

// addCompletions completes the targets and the flags of every command that has them.
func addCompletions(root *cobra.Command) {
	for _, cmd := range append(root.Commands(), root) {
		if cmd.ValidArgsFunction == nil && strings.Contains(cmd.Use, "TYPE") {
			cmd.ValidArgsFunction = completeTargets
		}
		for name, complete := range flagCompletions {
			// A command's own completion wins, and a flag that it lacks needs none.
			_ = cmd.RegisterFlagCompletionFunc(name, complete)
		}
	}
	_ = root.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(report.Formats(), cobra.ShellCompDirectiveNoFileComp))
}

var flagCompletions = map[string]cobra.CompletionFunc{
	"fail-on": cobra.FixedCompletions([]string{"critical", "warning", "info", "never"}, cobra.ShellCompDirectiveNoFileComp),
	"context": completeContexts,
	"ignore":  completeCauses,
	"namespace": func(cmd *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return offer(typed, namesOf(cmd, "namespace"))
	},
}

// completeTargets completes TYPE, TYPE NAME and TYPE/NAME.
func completeTargets(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var candidates []string
	switch typeName, _, slashed := strings.Cut(typed, "/"); {
	case slashed:
		for _, name := range namesOf(cmd, typeName) {
			candidates = append(candidates, typeName+"/"+name)
		}
	case len(args) == 0:
		return offer(typed, typeNames(""))
	case strings.Contains(args[0], "/"):
		types, directive := offer(typed, typeNames("/"))
		return types, directive | cobra.ShellCompDirectiveNoSpace
	default:
		candidates = namesOf(cmd, args[0])
	}
	return offer(typed, slices.DeleteFunc(candidates, func(name string) bool { return slices.Contains(args, name) }))
}

func typeNames(suffix string) []string {
	var names []string
	for _, resource := range snapshot.Resources() {
		names = append(names, resource.Plural+suffix)
	}
	return names
}

func completeContexts(cmd *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.MigrationRules = typedInput(cmd).connection.kubeconfig, nil
	config, err := rules.Load()
	if err != nil {
		return offer(typed, nil)
	}
	return offer(typed, slices.Collect(maps.Keys(config.Contexts)))
}

// namesOf lists the objects of a type in the cluster that the flags typed so far
// point to. A shell has no place for an error, so there are then no names.
func namesOf(cmd *cobra.Command, typeName string) []string {
	in := typedInput(cmd)
	if len(in.filenames) > 0 {
		return nil // -f promises that no cluster is contacted
	}
	cluster, home, err := in.connection.connect(live.Options{})
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(cmd.Context(), completionTimeout)
	defer cancel()
	kind, err := cluster.Kind(ctx, typeName)
	if err != nil {
		return nil
	}
	namespace := cmp.Or(in.namespace, home)
	if in.allNamespaces {
		namespace = snapshot.AllNamespaces
	}
	names, _ := cluster.Names(ctx, kind, namespace)
	return names
}

// typedInput reads the input flags back from a command, which keeps its own to itself.
func typedInput(cmd *cobra.Command) *input {
	var in input
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	in.addFlags(flags)
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			_ = flags.Set(flag.Name, value) // fails for a flag that is not about the input
		}
	})
	return &in
}

// offer keeps the candidates that start with what was typed, and that a shell would take as one plain word.
func offer(typed string, candidates []string) ([]cobra.Completion, cobra.ShellCompDirective) {
	candidates = slices.DeleteFunc(candidates, func(c string) bool { return !strings.HasPrefix(c, typed) || kubectl.Quote(c) != c })
	slices.Sort(candidates)
	return slices.Compact(candidates), cobra.ShellCompDirectiveNoFileComp
}
