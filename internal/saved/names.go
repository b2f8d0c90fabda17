package saved

import (
	"maps"
	"slices"

	"culprit/internal/snapshot"
)

var (
	standingNames = map[snapshot.Standing]string{snapshot.Declared: "declared", snapshot.Mentioned: "mentioned", snapshot.Observed: "observed"}

	accuracyNames = map[snapshot.Accuracy]string{
		snapshot.NoClock: "none", snapshot.Relative: "relative", snapshot.AtLeast: "atLeast", snapshot.Exact: "exact",
	}

	topicNames = map[snapshot.Topic]string{
		snapshot.WantObject: "object", snapshot.WantList: "list", snapshot.WantEvents: "events",
		snapshot.WantLog: "log", snapshot.WantHost: "host", snapshot.WantVersion: "version",
	}

	groupNames = map[snapshot.Fields]string{
		snapshot.Whole:  "all",
		snapshot.Labels: "labels", snapshot.Annotations: "annotations", snapshot.Owners: "owners", snapshot.Deletion: "deletion",
		snapshot.Spec: "spec", snapshot.Selector: "selector", snapshot.Ports: "ports", snapshot.Taints: "taints",
		snapshot.Request: "request", snapshot.Class: "class", snapshot.Keys: "keys",
		snapshot.TemplateLabels: "templateLabels", snapshot.Containers: "containers", snapshot.Commands: "commands",
		snapshot.Env: "env", snapshot.Probes: "probes", snapshot.Requirements: "requirements", snapshot.Volumes: "volumes",
		snapshot.Placement: "placement", snapshot.NodeSelector: "nodeSelector", snapshot.Tolerations: "tolerations",
		snapshot.Affinity: "affinity", snapshot.Security: "security", snapshot.Account: "account", snapshot.PullSecrets: "pullSecrets",
		snapshot.Status: "status", snapshot.Conditions: "conditions", snapshot.ContainerStates: "containerStates", snapshot.Allocatable: "allocatable",
	}
	groups = slices.Sorted(maps.Keys(groupNames))
)

// named finds a value by its name. An unknown one gives the zero value, which claims the least.
func named[V comparable](names map[V]string, name string) (V, bool) {
	for value, candidate := range names {
		if candidate == name {
			return value, true
		}
	}
	var zero V
	return zero, false
}

func namesOf(fields snapshot.Fields) []string {
	if fields == snapshot.Whole {
		return []string{groupNames[fields]}
	}
	names := []string{}
	for _, group := range groups {
		if fields.Has(group) {
			names = append(names, groupNames[group])
		}
	}
	return names
}

func fieldsOf(names []string) snapshot.Fields {
	var fields snapshot.Fields
	for _, name := range names {
		group, _ := named(groupNames, name)
		fields |= group
	}
	return fields
}
