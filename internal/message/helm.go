package message

import (
	"cmp"
	"strings"

	"culprit/internal/pattern"
)

// HelmFault is a way in which a Helm operation fails.
type HelmFault int

// The faults that are Helm's own. What the API server refuses is a [ClientError].
const (
	HelmLocked HelmFault = iota + 1
	HelmHook
	HelmTimeout
	HelmNotOwner
	HelmNameTaken
	HelmNeverDeployed
	HelmTemplate
	HelmNoTiller
)

// HelmError is an error that Helm prints.
type HelmError struct {
	Fault         HelmFault
	Release, Hook string
	// Kind, Namespace and Name are of the object that Helm waited for, or found in its way.
	Kind, Namespace, Name string
	Detail                string
}

const (
	hookFailed = `(?:failed (?P<Hook>(?:pre|post)-\w+)|(?P<Hook>(?:pre|post)-\w+) hooks failed):`
	gaveUp     = `(?:FAILED|being set|^Error|release \S+ failed): `
	// Helm 4 names what was not ready, in the second form at first.
	notReady = `resource (?:(?P<Kind>\w+)/(?P<Namespace>[\w-]*)/(?P<Name>\S+) not ready|not ready, name: (?P<Name>[^,]+), kind: (?P<Kind>\w+))`
)

var helmErrors = newTable([]wording[HelmError]{
	{HelmError{Fault: HelmLocked}, `another operation \(install/upgrade/rollback\) is in progress`, `Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress`, "Helm 3.4+"},
	{
		HelmError{Fault: HelmHook, Kind: "Job"}, hookFailed + `.*\bjob (?P<Name>[\w.-]+) failed`,
		`Error: UPGRADE FAILED: pre-upgrade hooks failed: 1 error occurred: * job shop-migrate failed: BackoffLimitExceeded`, "Helm 3",
	},
	{
		HelmError{Fault: HelmHook}, hookFailed + ` ` + notReady,
		`Error: INSTALLATION FAILED: failed pre-install: resource Job/shop/migrate not ready. status: Failed, message: Job Failed. failed: 1/1`, "Helm 4",
	},
	{
		HelmError{Fault: HelmHook, Kind: "Pod"}, hookFailed + `.*\bpod (?P<Name>[\w.-]+) failed`,
		`Error: INSTALLATION FAILED: failed post-install: pod shop-seed failed`, "Helm 3",
	},
	{HelmError{Fault: HelmHook, Kind: "Job"}, hookFailed, `Error: INSTALLATION FAILED: failed post-install: timed out waiting for the condition`, "Helm 3"},
	{
		HelmError{Fault: HelmTimeout}, gaveUp + notReady,
		`Error: INSTALLATION FAILED: resource not ready, name: web, kind: Deployment, status: InProgress`, "Helm 4, with --wait",
	},
	{
		HelmError{Fault: HelmTimeout}, gaveUp + `(?:timed out waiting for the condition|context deadline exceeded)`,
		`Error: release shop failed, and has been uninstalled due to atomic being set: context deadline exceeded`, "Helm, with --wait",
	},
	{
		HelmError{Fault: HelmNotOwner}, `(?P<Kind>\w+) "(?P<Name>[^"]+)" in namespace "(?P<Namespace>[^"]*)" exists and cannot be imported(?:.*release-name" must equal "[^"]+": current value is "(?P<Release>[^"]+)")?`,
		`Unable to continue with install: Service "web" in namespace "shop" exists and cannot be imported into the current release: invalid ownership metadata`, "Helm 3.2+",
	},
	{HelmError{Fault: HelmNeverDeployed}, `"(?P<Release>[^"]+)" has no deployed releases`, `Error: UPGRADE FAILED: "shop" has no deployed releases`, "Helm"},
	{HelmError{Fault: HelmNameTaken}, `cannot re-?use a name that is still in use`, `Error: INSTALLATION FAILED: cannot re-use a name that is still in use`, "Helm 3 and 4"},
	{
		HelmError{Fault: HelmTemplate}, `(?:Error|FAILED): (?P<Detail>(?:template: |(?:execution|parse) error at |YAML parse error on |values don't meet).*)`,
		`Error: UPGRADE FAILED: template: shop/templates/web.yaml:9:20: executing "shop/templates/web.yaml" at <.Values.image.tag>: nil pointer evaluating interface {}.tag`, "Helm 3",
	},
	{
		HelmError{Fault: HelmTemplate}, `(?:Error|FAILED): (?P<Detail>\S+/templates/\S+:\d+\b.*)`,
		`Error: UPGRADE FAILED: shop/templates/web.yaml:9:20 executing "shop/templates/web.yaml" at <.Values.image.tag>: nil pointer evaluating interface {}.tag`, "Helm 4",
	},
	{
		HelmError{Fault: HelmTemplate}, `(?P<Detail>template: \S+/templates/\S+:\d+:\d+: executing .*)`,
		`render error in "shop/templates/web.yaml": template: shop/templates/web.yaml:9:20: executing "shop/templates/web.yaml" at <.Values.a.b>: nil pointer`, "Helm 2, and tools that run Helm",
	},
	{HelmError{Fault: HelmNoTiller}, `could not find (?:a ready tiller pod|tiller)`, `Error: could not find a ready tiller pod`, "Helm 2"},
})

// SaysScopeLost reports whether a template reads .Values or the like where the dot is no longer the chart's root.
func (e HelmError) SaysScopeLost() bool {
	return scopeLost.MatchString(e.Detail) || e.UnsetValue() == ".Values"
}

// SaysBadYAML reports whether a template ran, and what it gave is not YAML.
func (e HelmError) SaysBadYAML() bool {
	return strings.Contains(e.Detail, "error converting YAML to JSON")
}

var scopeLost = pattern.New(`can't evaluate field (?:Values|Release|Chart|Capabilities|Files) in type`)

var unsetValue = pattern.New(`<(\$?\w*\.\w[\w.]*)(\.\w+)>: nil pointer evaluating(?: interface \{\}(\.\w+))?`)

// UnsetValue returns the value within which a template looks for another, if it is not set.
func (e HelmError) UnsetValue() string {
	m := unsetValue.FindStringSubmatch(e.Detail)
	if m == nil {
		return ""
	}
	// The error names the field that was looked for in nothing, which need not be the last.
	if end := strings.LastIndex(m[1]+m[2]+".", cmp.Or(m[3], m[2])+"."); end > 0 {
		return (m[1] + m[2])[:end]
	}
	return m[1]
}

// ParseHelmError recognises a failed Helm operation.
func ParseHelmError(text string) (HelmError, bool) { return helmErrors.first(text) }
