package message

// ScalingFault is why a HorizontalPodAutoscaler cannot work.
type ScalingFault int

// What the autoscaler lacks.
const (
	ScalingNoRequest ScalingFault = iota + 1
	ScalingNoAPI
	ScalingNoSamples
	ScalingNoTarget
	ScalingContested
)

// Scaling is a complaint of the autoscaler's.
type Scaling struct {
	Fault                    ScalingFault
	Resource, Container, Pod string
	API                      string // resource, custom or external
	Metric                   string
}

var scaling = newTable([]wording[Scaling]{
	{
		Scaling{Fault: ScalingNoRequest}, `missing request for (?P<Resource>\w+)(?: [io]n container (?P<Container>[\w-]+) (?:of Pod|in pod) (?:[\w-]+/)?(?P<Pod>[\w.-]*\w))?`,
		`failed to get cpu utilization: missing request for cpu in container proxy of Pod web-0`, "controller manager; without the container from 1.11 to 1.25",
	},
	{
		Scaling{Fault: ScalingNoAPI}, `from (?P<API>resource|custom|external) metrics API: (?:the server (?:is currently unable|could not find the requested)|no (?:custom metrics API|known available))`,
		`unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)`, "controller manager",
	},
	{
		Scaling{Fault: ScalingNoSamples}, `unable to get (?:external )?metric (?:[\w-]+/)?(?P<Metric>[\w.|:-]*\w).*from (?P<API>custom|external) metrics API`,
		`unable to get metric queue_depth: unable to fetch metrics from custom metrics API: the server could not find the metric queue_depth for pods`, "controller manager",
	},
	{
		Scaling{Fault: ScalingNoSamples, API: "resource"}, `no metrics returned from|did not receive metrics for`,
		`unable to get metrics for resource cpu: no metrics returned from resource metrics API`, "controller manager",
	},
	{
		Scaling{Fault: ScalingNoTarget}, `(?:/scale\S* "[^"]+" not found|target's current scale: .*(?:not found|no matches for kind|could not find))`,
		`the HPA controller was unable to get the target's current scale: deployments/scale.apps "web" not found`, "controller manager",
	},
	{
		Scaling{Fault: ScalingContested}, `controlled by multiple HPAs`,
		`pods by selector app=web are controlled by multiple HPAs: [shop/web shop/keda-hpa-web]`, "controller manager 1.26+",
	},
})

// ParseScaling recognises a complaint of the autoscaler's.
func ParseScaling(text string) (Scaling, bool) { return scaling.first(text) }
