package message

import (
	"slices"
	"strings"

	"culprit/internal/pattern"
)

// Refuser is the step of admission that turned a request down.
type Refuser int

// The refusers.
const (
	ByQuota Refuser = iota + 1
	ByQuotaUnspecified
	ByQuotaScope
	ByLimitRange
	ByPodSecurity
	ByPodSecurityPolicy
	BySCC
	ByPriorityClass
	ByRuntimeClass
	ByPolicy
	ByBrokenPolicy
	ByWebhook
	ByBrokenWebhook
	ByConversion
	ByTerminatingNamespace
	ByImmutability
	ByValidation
)

// Rejection is the API server's reason for not storing an object.
type Rejection struct {
	By Refuser
	// Name is the quota, level, class, policy, webhook or namespace; for a LimitRange, the resource.
	Name   string
	Detail string
	Policy string // within a policy engine
	// Of a quota, as "pods=1,requests.cpu=2".
	Requested, Used, Limited string
}

const quantities = `(?:[\w./-]+=[\w.]*\w,?)*\w?`

var rejections = newTable([]wording[Rejection]{
	{Rejection{By: ByBrokenWebhook}, `(?s)failed calling (?:admission )?webhook \\?"(?P<Name>[^"\\]+)\\?": (?:failed to call webhook: )?(?P<Detail>.+)`, `Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://check.ops.svc:443/": EOF`, "API server"},
	{Rejection{By: ByConversion}, `(?s)conversion webhook for (?P<Name>\S+, Kind=\w+) failed: (?P<Detail>.+)`, `conversion webhook for example.com/v1beta1, Kind=Queue failed: Post "https://convert.ops.svc:443/": EOF`, "API server"},
	{Rejection{By: ByWebhook}, `(?s)admission webhook \\?"(?P<Name>[^"\\]+)\\?" denied the request:.*blocked due to the following policies:?\s+(?P<Policy>[\w.-]+):\s+[\w.-]+: ['"]?(?:validation (?:error|failure): )?(?P<Detail>.*)`, `admission webhook "validate.kyverno.svc-fail" denied the request: resource Pod/shop/web was blocked due to the following policies tags: no-latest: 'validation error: pin the tag'`, "Kyverno"},
	{Rejection{By: ByWebhook}, `(?s)admission webhook \\?"(?P<Name>[^"\\]+)\\?" denied the request:.*?\[denied by [\w-]+\]\W+(?P<Detail>[^"\\]+)`, `admission webhook "warden" denied the request: Violations details: {"[denied by autogke-disallow-privilege]":["container web is privileged; not allowed in Autopilot"]}`, "GKE Autopilot"},
	{Rejection{By: ByWebhook}, `(?s)admission webhook \\?"(?P<Name>[^"\\]+)\\?" denied the request:?\s*(?P<Detail>.*)`, `admission webhook "check.example.com" denied the request: a team label is required`, "API server"},
	{Rejection{By: ByBrokenPolicy}, `(?s)ValidatingAdmissionPolicy '(?P<Policy>[^']+)'(?: with binding '(?P<Name>[^']+)')? denied request: (?P<Detail>failed to configure .+|.*(?:resulted in error|compilation error).*)`, `ValidatingAdmissionPolicy 'tags' with binding 'tags' denied request: failed to configure binding: no params found for policy binding`, "API server"},
	{Rejection{By: ByPolicy}, `(?s)ValidatingAdmissionPolicy '(?P<Name>[^']+)'(?: with binding '[^']+')? denied request: (?P<Detail>.+)`, `ValidatingAdmissionPolicy 'tags' with binding 'tags' denied request: no latest`, "API server"},
	{Rejection{By: ByQuota}, `[Ee]xceeded quota: (?P<Name>[\w.-]+)(?:,\s+requested: (?P<Requested>` + quantities + `)\s+used: (?P<Used>` + quantities + `)\s+limited: (?P<Limited>` + quantities + `))?`, `exceeded quota: team, requested: pods=1, used: pods=4, limited: pods=4`, "API server"},
	{Rejection{By: ByQuotaUnspecified}, `[Ff]ailed quota: (?P<Name>[\w.-]+): must specify (?P<Detail>.+)`, `failed quota: team: must specify limits.cpu for: web; requests.cpu for: web`, "API server; older versions name no containers"},
	{Rejection{By: ByQuotaScope}, `insufficient quota to match these scopes: (?P<Detail>.+)`, `insufficient quota to match these scopes: [{PriorityClass In [system-node-critical]}]`, "API server"},
	{Rejection{By: ByLimitRange}, `(?P<Detail>(?:maximum|minimum) (?P<Name>\S+) usage per \w+ is [^\]\n]+)`, `maximum cpu usage per Container is 1, but limit is 2`, "API server"},
	{Rejection{By: ByLimitRange}, `(?P<Detail>(?P<Name>[\w-]+) max limit to request ratio per \w+ is [^\]\n]+)`, `memory max limit to request ratio per Container is 2, but provided ratio is 4.000000`, "API server"},
	{Rejection{By: ByPodSecurity}, `(?s)violates PodSecurity \\?"(?P<Name>\w+)[^"]*":\s*(?P<Detail>.*)`, `violates PodSecurity "baseline:latest": host namespaces (hostPID=true)`, "API server"},
	{Rejection{By: ByPodSecurityPolicy}, `(?s)(?:unable to validate against any pod security policy|PodSecurityPolicy: unable to admit pod|no providers available to validate pod request):? ?(?P<Detail>.*)`, `PodSecurityPolicy: unable to admit pod: []`, "API server up to 1.24"},
	{Rejection{By: BySCC}, `(?s)unable to validate against any security context constraint:? ?(?P<Detail>.*)`, `unable to validate against any security context constraint: [provider "anyuid": Forbidden]`, "OpenShift"},
	{Rejection{By: ByPriorityClass}, `no PriorityClass with name (?P<Name>\S+) was found`, `no PriorityClass with name urgent was found`, "API server"},
	{Rejection{By: ByRuntimeClass}, `pod rejected: RuntimeClass "(?P<Name>[^"]+)" not found`, `pod rejected: RuntimeClass "sandboxed" not found`, "API server"},
	{Rejection{By: ByTerminatingNamespace}, `unable to create new content in namespace (?P<Name>\S+) because it is being terminated`, `unable to create new content in namespace shop because it is being terminated`, "API server"},
	{Rejection{By: ByImmutability}, `(?s) is invalid: \[?(?P<Name>[\w.]+)[^:]*: .*(?:field is immutable|Invalid value: core\.PodTemplateSpec\{|is immutable after creation|updates to statefulset spec for fields other than|pod updates may not change fields|may not change once set|updates to \w+ are forbidden)`, `The Job "load" is invalid: spec.template: Invalid value: {}: field is immutable`, "API server"},
	{Rejection{By: ByValidation}, `(?s)" is invalid:\s+\[?(?P<Detail>.+)`, `Pod "web-x" is invalid: spec.containers[0].volumeMounts[0].name: Not found: "conf"`, "API server"},
})

// ParseRejection recognises why the API server refused an object.
func ParseRejection(text string) (Rejection, bool) { return rejections.first(text) }

// Rejected is the object that a rejection is about.
type Rejected struct {
	Type            string // a kind or a resource, perhaps with its group
	Namespace, Name string
}

var rejectedObjects = newTable([]wording[Rejected]{
	{Rejected{}, `(?P<Type>[\w.]+) "(?P<Name>[^"]+)" is (?:forbidden|invalid)`, `Error from server (Forbidden): pods "web" is forbidden: exceeded quota`, "API server"},
	{Rejected{}, `resource (?P<Type>\w+)/(?P<Namespace>[\w-]*)/(?P<Name>[\w.-]+) was blocked`, `resource Deployment/shop/web was blocked due to the following policies`, "Kyverno"},
	{Rejected{}, `cannot patch "(?P<Name>[^"]+)" with kind (?P<Type>\w+)`, `cannot patch "web" with kind Ingress: admission webhook "check.example.com" denied the request`, "Helm"},
	{Rejected{}, `(?s)Kind=(?P<Type>\w+)"\s+Name: "(?P<Name>[^"]+)", Namespace: "(?P<Namespace>[^"]*)"`, "GroupVersionKind: \"apps/v1, Kind=Deployment\"\nName: \"web\", Namespace: \"shop\"", "kubectl apply"},
})

// ParseRejected finds the object that a client's error names.
func ParseRejected(text string) (Rejected, bool) { return rejectedObjects.first(text) }

// CallFailure is how the API server's call to a webhook went wrong.
type CallFailure int

// The failures.
const (
	CallNoService CallFailure = iota + 1
	CallNoEndpoints
	CallCertificate
	CallRefused
	CallTimeout
	CallUnavailable // something takes the call, and drops it
)

// WebhookCall is a call that failed. Its Service is empty for a webhook outside the cluster.
type WebhookCall struct {
	Failure            CallFailure
	Service, Namespace string
	Detail             string
}

var callFailures = newTable([]wording[WebhookCall]{
	{WebhookCall{Failure: CallNoService}, `services? \\?"[^"]+" not found`, `service "check" not found`, "API server"},
	{WebhookCall{Failure: CallNoEndpoints}, `no endpoints available for service`, `no endpoints available for service "check"`, "API server"},
	{WebhookCall{Failure: CallCertificate}, `x509: (?P<Detail>certificate signed by unknown authority|certificate has expired or is not yet valid|[^(\n]*[^( \n])`, `tls: failed to verify certificate: x509: certificate signed by unknown authority`, "Go"},
	{WebhookCall{Failure: CallCertificate}, `(?P<Detail>remote error: tls: [\w ]+|server gave HTTP response to HTTPS client|unable to load root certificates)`, `http: server gave HTTP response to HTTPS client`, "Go, API server"},
	{WebhookCall{Failure: CallUnavailable}, `currently unable to handle the request|Service Unavailable|Bad Gateway|\bEOF$|reset by peer`, `Post "https://check.shop.svc:443/pods": EOF`, "Go, API server"},
	{WebhookCall{Failure: CallRefused}, `connection refused`, `dial tcp 10.96.0.7:443: connect: connection refused`, "Go"},
	{WebhookCall{Failure: CallTimeout}, `(?i)deadline exceeded|i/o timeout|Client\.Timeout|timed out|handshake timeout|no route to host|Address is not allowed|No agent available`, `context deadline exceeded`, "Go, EKS, Konnectivity"},
})

var serviceURL = pattern.New(`https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc\b`)

// ParseWebhookCall reads the Detail of a rejection by a broken webhook.
func ParseWebhookCall(detail string) WebhookCall {
	call, _ := callFailures.first(detail)
	if match := serviceURL.FindStringSubmatch(detail); match != nil {
		call.Service, call.Namespace = match[1], match[2]
	}
	return call
}

var (
	parenthesis    = pattern.New(`\s*\([^()]*(?:\)|$)`)
	forbiddenField = pattern.New(`Forbidden: (\w+) may not be set`)
	invalidField   = pattern.New(`\.([A-Za-z][\w.]*?)(?:\[\d+\])?: Invalid value: (?:\[\]int64\{|\[|")?([\w-]*)`)
	allowedRange   = pattern.New(`must be in the ranges?: \[(\d+), (\d+)\]`)
)

// PodSecurityChecks returns the names of the checks in the Detail of a Pod Security rejection.
func PodSecurityChecks(detail string) []string {
	checks := strings.Split(parenthesis.ReplaceAllString(detail, ""), ",")
	for i := range checks {
		checks[i] = strings.TrimSpace(checks[i])
	}
	return slices.DeleteFunc(checks, func(check string) bool { return check == "" })
}

// BreaksBaseline reports whether a refusal at level restricted shows, within a
// check that it makes more strictly, something that baseline may refuse too.
func BreaksBaseline(detail string) bool {
	return slices.ContainsFunc([]string{`"hostPath"`, `"Unconfined"`, "must not include"}, func(sign string) bool {
		return strings.Contains(detail, sign)
	})
}

// ForbiddenSettings returns what an SCC or a PodSecurityPolicy objects to, as
// "runAsUser 1000", and the range of user ids that it allows, if it says.
func ForbiddenSettings(detail string) (settings []string, users string) {
	for _, match := range invalidField.FindAllStringSubmatch(detail, -1) {
		field := match[1][strings.LastIndexByte(match[1], '.')+1:]
		if field == "add" {
			field = "capability"
		}
		if setting := strings.TrimSpace(field + " " + match[2]); !slices.Contains(settings, setting) {
			settings = append(settings, setting)
		}
	}
	for _, match := range forbiddenField.FindAllStringSubmatch(detail, -1) {
		if !slices.Contains(settings, match[1]) {
			settings = append(settings, match[1])
		}
	}
	if match := allowedRange.FindStringSubmatch(detail); match != nil {
		users = match[1] + "-" + match[2]
	}
	return settings, users
}

var nextViolation = pattern.New(`, (?:spec|metadata)[\w.\[\]-]*: (?:Invalid value|Required value|Not found|Forbidden|Duplicate value|Unsupported value)`)

// FirstViolation returns the first of the faults that the API server lists in an object. The others often follow from it.
func FirstViolation(detail string) string {
	if next := nextViolation.FindStringIndex(detail); next != nil {
		return detail[:next[0]]
	}
	return detail
}
