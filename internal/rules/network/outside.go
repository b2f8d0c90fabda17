package network

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/path"
	"culprit/internal/facts/setting"
	"culprit/internal/message"
	"culprit/internal/phrase"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

var (
	localhostByMistake = &diagnosis.Cause{
		ID: "dependency-on-localhost", Title: "A container looks for another service on localhost",
		Meaning:    "In a pod, localhost is that pod alone. A client falls back on it when its address is not set, or keeps it from a laptop's configuration.",
		Recognised: "A refused call to localhost, on the port of a Service or of a well-known server, from a pod with no other container that could answer. It is likely.",
		Remedy:     "Give the client the name of the Service.",
	}
	outsideUnreachable = &diagnosis.Cause{
		ID: "dependency-unreachable", Title: "A container cannot reach a host outside the cluster",
		Meaning:    "The address is wrong, the host is down, or a firewall, a route or DNS stands between.",
		Recognised: "A failed call to an address that is no Service or pod, with no NetworkPolicy or DNS fault to account for it. It is never more than likely.",
		Remedy:     "Check the address, then try it from a pod on the same node.",
		Depth:      diagnosis.AtMechanism,
	}
)

// serverPorts are the defaults that clients of databases and brokers fall back on.
var serverPorts = []int{1433, 1521, 2181, 2379, 3306, 4222, 5432, 5672, 6379, 8200, 8500, 8761, 8888, 9042, 9092, 9200, 11211, 26257, 27017}

func (call call) explainLoopback(c *diagnosis.Case) []diagnosis.Explanation {
	spec, _ := c.SpecOf(call.pod, snapshot.Containers)
	// The control plane's static pods are on the host's network, whether or not that is shown.
	if spec.HostNetwork || isPodOf(call.pod, "kube-apiserver", "etcd") || call.Port == 0 || mayAnswerItself(spec, call.Port) {
		return nil
	}
	services, _ := c.List(snapshot.KindService, call.pod.Namespace)
	caller := c.Workload(call.pod.Ref)
	services = slices.DeleteFunc(services, func(service *snapshot.Object) bool {
		_, has := path.PortOf(service, call.Port)
		return !has
	})
	own := func(service *snapshot.Object) bool {
		return slices.Contains(path.BackendsOf(c, service).Pods, call.pod) || path.NamedAfter(service.Name, caller.Name)
	}
	if slices.ContainsFunc(services, own) || len(services) == 0 && !slices.Contains(serverPorts, call.Port) {
		return nil
	}
	host, hint := "SERVICE", ""
	if len(services) > 0 {
		host, hint = services[0].Name, fmt.Sprintf("; Service %s has that port", services[0].Name)
	}
	e := diagnosis.Explanation{
		Cause: localhostByMistake, Culprit: caller, Subject: fmt.Sprint(call.Port), Confidence: diagnosis.Likely,
		Summary: fmt.Sprintf("%s calls localhost:%d, which is its own pod, where nothing listens%s", phrase.Capital(caller.Phrase()), call.Port, hint),
		Fix:     []diagnosis.Step{{Description: fmt.Sprintf("Set the client's address to %s:%d; it is probably using its default.", host, call.Port)}},
		Next:    []diagnosis.Step{{Description: "See which variables it is given.", Command: step.On(caller, "set env", "--list")}},
	}
	for _, spelling := range []string{"localhost", "127.0.0.1"} {
		if given, ok := advertising(c, services, message.Address{Host: spelling, Port: call.Port}); ok {
			e.Culprit, e.Fix, e.Evidence = given.Holder, given.Replace(spelling, host), []diagnosis.Evidence{given.Quote(spelling)}
			e.Summary = fmt.Sprintf("%s advertises %s:%d, so %s is sent on to its own pod, where nothing listens", phrase.Capital(given.Phrase()), spelling, call.Port, caller.Phrase())
		}
		if given, ok := setting.Holding(call.settings(c), message.Address{Host: spelling, Port: call.Port}); ok {
			e.Culprit, e.Fix, e.Evidence = given.Holder, given.Replace(spelling, host), []diagnosis.Evidence{given.Quote(spelling)}
			e.Summary = fmt.Sprintf("%s points at localhost:%d, which is the pod itself, where nothing listens%s", phrase.Capital(given.Phrase()), call.Port, hint)
		}
	}
	return e.Only()
}

// advertising returns the setting with which a server behind one of the Services tells its clients to use an address.
func advertising(c *diagnosis.Case, services []*snapshot.Object, address message.Address) (setting.Setting, bool) {
	for _, service := range services {
		if pods := path.BackendsOf(c, service).Pods; len(pods) > 0 {
			settings := slices.DeleteFunc(setting.Of(c.Reader, pods[0], ""), func(s setting.Setting) bool {
				name := strings.ToLower(s.Name)
				return !strings.Contains(name, "advertise") && !strings.Contains(name, "announce")
			})
			return setting.Holding(settings, address)
		}
	}
	return setting.Setting{}, false
}

// mayAnswerItself reports whether the pod declares the port, or has a companion that could be a proxy.
func mayAnswerItself(spec *corev1.PodSpec, port int) bool {
	running := 0
	for i, container := range snapshot.AllContainers(spec) {
		if slices.ContainsFunc(container.Ports, func(p corev1.ContainerPort) bool { return int(p.ContainerPort) == port }) {
			return true
		}
		if (i >= len(spec.InitContainers) || container.RestartPolicy != nil) && !path.IsMeshProxy(container.Name) {
			running++
		}
	}
	return running > 1
}

// explainAlias follows an ExternalName Service, whose target is now the call's host.
func (call call) explainAlias(c *diagnosis.Case, alias *snapshot.Object) []diagnosis.Explanation {
	if _, err := netip.ParseAddr(call.Host); err == nil && call.Failure.OfName() {
		return diagnosis.Explanation{
			Cause: wrongHost, Culprit: alias.Ref, Confidence: diagnosis.Confirmed,
			Summary: fmt.Sprintf("%s is an ExternalName for the IP address %s, which DNS takes for a name and cannot resolve", alias.Phrase(), call.Host),
			Trail:   []diagnosis.Link{{Object: alias.Ref, Statement: "is an alias of " + call.Host}},
			Fix:     []diagnosis.Step{{Description: "Give it a DNS name, or make it a Service with no selector and put the address into an EndpointSlice."}},
		}.Only()
	}
	why := call.explainOutside(c)
	if ref, inCluster := path.ServiceFor(c, alias.Namespace, call.Host); inCluster && strings.Contains(call.Host, ".svc") {
		switch target, presence := c.Get(ref); {
		case presence == snapshot.Absent:
			return danglingAlias(c, alias, ref).Only()
		case path.SpecOf(target).Type != corev1.ServiceTypeExternalName:
			return call.explainService(c, ref)
		}
	}
	if len(why) > 0 && why[0].Cause == outsideUnreachable {
		why[0].Culprit, why[0].Trail = alias.Ref, []diagnosis.Link{{Object: alias.Ref, Statement: "is an alias of " + call.Host}}
		why[0].Summary = fmt.Sprintf("%s is an ExternalName for %s, which %s cannot reach: %s", alias.Phrase(), call.Host, c.Workload(call.pod.Ref).Phrase(), call.Failure)
	}
	return why
}

func danglingAlias(c *diagnosis.Case, alias *snapshot.Object, target snapshot.Ref) diagnosis.Explanation {
	e := diagnosis.Explanation{
		Cause: wrongHost, Culprit: alias.Ref, Confidence: diagnosis.Confirmed,
		Summary: fmt.Sprintf("%s is an ExternalName for %s, which does not exist%s", alias.Phrase(), target.Phrase(), target.InNamespace()),
		Trail:   []diagnosis.Link{{Object: alias.Ref, Statement: "is an alias of " + target.Name}, {Object: target, Statement: "not found"}},
		Fix:     []diagnosis.Step{step.Do("Correct externalName, or create that Service.", step.Open(alias.Ref))},
	}
	if meant, ok := similarService(c, target, 0); ok && meant != alias.Ref {
		name := strings.Replace(path.SpecOf(alias).ExternalName, target.Name, meant.Name, 1)
		e.Summary += "; there is one named " + meant.Name
		e.Fix = []diagnosis.Step{step.Do(
			"If "+meant.Name+" was meant, use it.",
			step.Patch(alias.Ref, step.Fields{"spec": step.Fields{"externalName": name}}),
		)}
	}
	return e
}
func (call call) explainOutside(c *diagnosis.Case) []diagnosis.Explanation {
	if call.Failure.OfName() {
		if why := call.explainResolver(c); len(why) > 0 {
			return why
		}
	} else if why := call.explainEgress(c); len(why) > 0 {
		return why
	}
	if call.isToAPIServer(c) {
		return call.explainAPIServer(c)
	}
	if why := call.explainStaleAddress(c); len(why) > 0 {
		return why
	}
	given, found := setting.Holding(call.settings(c), call.Address)
	// Unless the Services are known, a private address may be one of theirs.
	if _, complete := c.Peek().List(snapshot.KindService, call.pod.Namespace); !found && !complete && path.IsPrivate(call.Host) {
		return nil
	}
	caller := c.Workload(call.pod.Ref)
	e := diagnosis.Explanation{
		Cause: outsideUnreachable, Culprit: caller, Subject: call.Host, Confidence: diagnosis.Likely,
		Summary: fmt.Sprintf("%s cannot reach %s, which is no Service of the cluster: %s", phrase.Capital(caller.Phrase()), call.Address, call.Failure),
		Fix:     []diagnosis.Step{{Description: outsideRemedy(call.Failure)}},
		Next:    []diagnosis.Step{{Description: "Try it from a pod beside it.", Command: call.probeCommand()}},
	}
	if found {
		e.Culprit, e.Evidence = given.Holder, []diagnosis.Evidence{given.Quote(call.Host)}
		e.Summary = fmt.Sprintf("%s cannot reach %s, the address in %s: %s", phrase.Capital(caller.Phrase()), call.Address, strings.TrimSuffix(given.Phrase(), " of "+caller.Phrase()), call.Failure)
	}
	return e.Only()
}

// isToAPIServer goes by the API server's Service or, if that is not shown, by convention: it has the first address of its range.
func (call call) isToAPIServer(c *diagnosis.Case) bool {
	if call.Port != 443 || !strings.HasSuffix(call.Host, ".1") {
		return false
	}
	service, _ := c.Aside().Get(snapshot.NewRef(snapshot.KindService, metav1.NamespaceDefault, "kubernetes"))
	if address := path.SpecOf(service).ClusterIP; address != "" {
		return call.Host == address
	}
	const ofMicroK8s = "10.152.183.1"
	return strings.HasSuffix(call.Host, ".0.1") || call.Host == ofMicroK8s
}

func outsideRemedy(failure message.DialFailure) string {
	switch {
	case failure.OfName():
		return "Correct the name. If it is in a private zone, have the cluster's DNS forward that zone."
	case failure == message.DialRefused:
		return "The host answers, but not on that port: start the server there, or correct the port."
	default:
		return "Correct the address, or let the nodes' and pods' addresses through the firewall or security group in front of it."
	}
}

func (call call) probeCommand() string {
	probe := []string{"nslookup", step.Name(call.Host)}
	if !call.Failure.OfName() && call.Port != 0 {
		probe = []string{"nc", "-vz", "-w", "5", step.Name(call.Host), fmt.Sprint(call.Port)}
	}
	return step.In(call.pod.Namespace, append([]string{"run", "netcheck", "--rm", "-i", "--restart=Never", "--image=busybox", "--"}, probe...)...)
}
