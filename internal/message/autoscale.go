package message

// HPAFault is why a HorizontalPodAutoscaler cannot work.
type HPAFault int

// What the autoscaler lacks.
const (
	HPANoRequest HPAFault = iota + 1
	HPANoAPI
	HPANoSamples
	HPANoTarget
	HPAContested
)

// HPAComplaint is a complaint of the autoscaler's.
type HPAComplaint struct {
	Fault                    HPAFault
	Resource, Container, Pod string
	API                      string // resource, custom or external
	Metric                   string
}

var hpaComplaints = newTable([]wording[HPAComplaint]{
	{
		HPAComplaint{Fault: HPANoRequest}, `missing request for (?P<Resource>\w+)(?: [io]n container (?P<Container>[\w-]+) (?:of Pod|in pod) (?:[\w-]+/)?(?P<Pod>[\w.-]*\w))?`,
		`failed to get cpu utilization: missing request for cpu in container proxy of Pod web-0`, "controller manager; without the container from 1.11 to 1.25",
	},
	{
		HPAComplaint{Fault: HPANoAPI}, `from (?P<API>resource|custom|external) metrics API: (?:the server (?:is currently unable|could not find the requested)|no (?:custom metrics API|known available))`,
		`unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)`, "controller manager",
	},
	{
		HPAComplaint{Fault: HPANoSamples}, `unable to get (?:external )?metric (?:[\w-]+/)?(?P<Metric>[\w.|:-]*\w).*from (?P<API>custom|external) metrics API`,
		`unable to get metric queue_depth: unable to fetch metrics from custom metrics API: the server could not find the metric queue_depth for pods`, "controller manager",
	},
	{
		HPAComplaint{Fault: HPANoSamples, API: "resource"}, `no metrics returned from|did not receive metrics for`,
		`unable to get metrics for resource cpu: no metrics returned from resource metrics API`, "controller manager",
	},
	{
		HPAComplaint{Fault: HPANoTarget}, `(?:/scale\S* "[^"]+" not found|target's current scale: .*(?:not found|no matches for kind|could not find))`,
		`the HPA controller was unable to get the target's current scale: deployments/scale.apps "web" not found`, "controller manager",
	},
	{
		HPAComplaint{Fault: HPAContested}, `controlled by multiple HPAs`,
		`pods by selector app=web are controlled by multiple HPAs: [shop/web shop/keda-hpa-web]`, "controller manager 1.26+",
	},
})

// ParseHPAComplaint recognises a complaint of the autoscaler's.
func ParseHPAComplaint(text string) (HPAComplaint, bool) { return hpaComplaints.first(text) }
