package message

var createFailures = newTable([]wording[struct{}]{
	{pattern: `Error creating: `, example: `Error creating: pods "web-" is forbidden: exceeded quota: team`, from: "ReplicaSet, DaemonSet and Job controllers"},
	{pattern: `(?i)create (?:Pod|Claim) \S+ (?:for Pod \S+ )?in StatefulSet \S+ failed`, example: `create Pod db-0 in StatefulSet db failed error: pods "db-0" is forbidden`, from: "StatefulSet controller"},
})

// IsCreateFailure reports whether text is a controller's report that it could not create a pod.
func IsCreateFailure(text string) bool {
	_, ok := createFailures.first(text)
	return ok
}
