package message

// HelmFault is a way in which a Helm operation fails.
type HelmFault int

// The faults that are Helm's own. What the API server refuses is a [ClientError].
const (
	HelmLocked HelmFault = iota + 1
	HelmHook
	HelmTimeout
	HelmNotOwner
	HelmNameTaken
	HelmTemplate
	HelmNoTiller
)

// HelmError is an error that Helm prints.
type HelmError struct {
	Fault                 HelmFault
	Release, Hook         string
	Kind, Namespace, Name string
	Detail                string
}

var helmErrors = newTable([]wording[HelmError]{
	{HelmError{Fault: HelmLocked}, `another operation \(install/upgrade/rollback\) is in progress`, `Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress`, "Helm 3.4+"},
	{
		HelmError{Fault: HelmHook}, `(?:failed (?P<Hook>(?:pre|post)-\w+)|(?P<Hook>(?:pre|post)-\w+) hooks failed):(?:.*\bjob (?P<Name>[\w.-]+) failed)?`,
		`Error: UPGRADE FAILED: pre-upgrade hooks failed: 1 error occurred: * job shop-migrate failed: BackoffLimitExceeded`, "Helm 3",
	},
	{
		HelmError{Fault: HelmTimeout}, `(?:FAILED|atomic being set|^Error|release \S+ failed): (?:timed out waiting for the condition|context deadline exceeded|resource not ready)`,
		`Error: INSTALLATION FAILED: context deadline exceeded`, "Helm, with --wait",
	},
	{
		HelmError{Fault: HelmNotOwner}, `(?P<Kind>\w+) "(?P<Name>[^"]+)" in namespace "(?P<Namespace>[^"]*)" exists and cannot be imported(?:.*release-name" must equal "[^"]+": current value is "(?P<Release>[^"]+)")?`,
		`Unable to continue with install: Service "web" in namespace "shop" exists and cannot be imported into the current release: invalid ownership metadata`, "Helm 3.2+",
	},
	{HelmError{Fault: HelmNameTaken}, `"(?P<Release>[^"]+)" has no deployed releases`, `Error: UPGRADE FAILED: "shop" has no deployed releases`, "Helm"},
	{HelmError{Fault: HelmNameTaken}, `cannot re-?use a name that is still in use`, `Error: INSTALLATION FAILED: cannot re-use a name that is still in use`, "Helm 3"},
	{
		HelmError{Fault: HelmTemplate}, `(?:Error|FAILED): (?P<Detail>(?:template: |(?:execution|parse) error at |values don't meet).*)`,
		`Error: UPGRADE FAILED: template: shop/templates/web.yaml:9:20: executing "shop/templates/web.yaml" at <.Values.image.tag>: nil pointer evaluating interface {}.tag`, "Helm 3",
	},
	{HelmError{Fault: HelmNoTiller}, `could not find (?:a ready tiller pod|tiller)`, `Error: could not find a ready tiller pod`, "Helm 2"},
})

// ParseHelmError recognises a failed Helm operation.
func ParseHelmError(text string) (HelmError, bool) { return helmErrors.first(text) }
