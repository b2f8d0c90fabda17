package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"culprit/internal/diagnosis"
	"culprit/internal/snapshot"
)

// target is an argument as typed. With no name it stands for its whole type.
type target struct{ typeName, name string }

// parseTargets reads "TYPE[,TYPE...] [NAME...]" or "TYPE/NAME...", as kubectl get does.
func parseTargets(args []string) ([]target, error) {
	if len(args) == 0 {
		return nil, nil
	}
	var targets []target
	if slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(arg, "/") }) {
		for _, arg := range args {
			typeName, name, _ := strings.Cut(arg, "/")
			if typeName == "" || name == "" || strings.Contains(name, "/") {
				return nil, orFile(arg, fmt.Errorf("%q is not TYPE/NAME; write targets as in deploy/web svc/web, or as in deploy web api", arg))
			}
			targets = append(targets, target{typeName, name})
		}
		return targets, nil
	}
	if slices.Contains(args, "") {
		return nil, errors.New("an argument is empty, where a type or a name should be")
	}
	for typeName := range strings.SplitSeq(args[0], ",") {
		if len(args) == 1 {
			targets = append(targets, target{typeName: typeName})
		}
		for _, name := range args[1:] {
			targets = append(targets, target{typeName, name})
		}
	}
	return targets, nil
}

// orFile adds a hint to err if arg is a path, whose -f was forgotten.
func orFile(arg string, err error) error {
	if _, statErr := os.Stat(arg); statErr == nil {
		return fmt.Errorf("%w\nto diagnose the file, use -f %s", err, arg)
	}
	return err
}

// narrow limits a scope to the targets, whose types kindOf looks up.
func narrow(scope *diagnosis.Scope, targets []target, kindOf func(string) (snapshot.Kind, error)) error {
	if slices.Contains(targets, target{typeName: "all"}) {
		return nil
	}
	for _, t := range targets {
		kind, err := kindOf(t.typeName)
		if err != nil {
			return orFile(strings.TrimSuffix(t.typeName+"/"+t.name, "/"), err)
		}
		if t.name != "" && scope.Selector != nil {
			return errors.New("give names or -l, not both")
		}
		scope.Targets = append(scope.Targets, snapshot.Ref{Kind: kind, Name: t.name})
	}
	// Whoever asks about one namespace means what is in it too.
	if len(scope.Targets) == 1 && scope.Targets[0].Kind == snapshot.KindNamespace && scope.Targets[0].Name != "" {
		scope.Namespace, scope.Targets = scope.Targets[0].Name, nil
	}
	return nil
}
