package network

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/path"
	"culprit/internal/facts/setting"
	"culprit/internal/message"
	"culprit/internal/phrase"
	"culprit/internal/similar"
	"culprit/internal/snapshot"
	"culprit/internal/step"
)

var (
	serviceMissing = &diagnosis.Cause{
		ID: "service-missing", Title: "A Service that something needs does not exist",
		Meaning:    "A name resolves in the cluster, and a route has somewhere to go, only if there is a Service of that name in that namespace.",
		Recognised: "A failed call or a route names a Service that is absent from a complete list. With no list, a name that does not resolve makes it likely.",
		Remedy:     "Create the Service, or correct the name.",
		MayClear:   true,
	}
	wrongHost = &diagnosis.Cause{
		ID: "dependency-host-wrong", Title: "A container is given the wrong name for a Service",
		Meaning:    "The address in a variable, an argument or a ConfigMap names no Service, while one with a similar name, or of that name in another namespace, exists.",
		Recognised: "The name fails in the container's log. Without a log it is likely, and only if the similar Service has the same port.",
		Remedy:     "Correct the address where it is set. A Service in another namespace is NAME.NAMESPACE.",
	}
	wrongPort = &diagnosis.Cause{
		ID: "dependency-port-wrong", Title: "A container calls a port that the Service does not have",
		Meaning:    "A Service forwards only the ports that it lists. Clients must use its port, not its targetPort.",
		Recognised: "A failed call to a port that the Service lacks. Without a log it is likely, and only if the port is the Service's targetPort.",
		Remedy:     "Call the Service's port, or add the other to the Service.",
	}
)

// explainService says what stops a call to a Service.
func (call call) explainService(c *diagnosis.Case, ref snapshot.Ref) []diagnosis.Explanation {
	service, presence := c.Get(ref)
	if presence != snapshot.Present {
		return call.explainUnseen(c, ref, presence)
	}
	if path.SpecOf(service).Type == corev1.ServiceTypeExternalName {
		call.Host = path.SpecOf(service).ExternalName
		return call.explainAlias(c, service)
	}
	if call.Failure.OfName() {
		if why := call.explainResolver(c); len(why) > 0 && (why[0].Cause != dnsUnreachable || !path.IsHeadless(service)) {
			return why
		}
		if why := call.explainMember(c, service); len(why) > 0 && path.IsHeadless(service) {
			return why
		}
	}
	port, hasPort := path.PortOf(service, call.Port)
	if !hasPort && call.Port != 0 && len(path.SpecOf(service).Ports) > 0 && !path.IsHeadless(service) && !call.Failure.OfName() {
		return call.blameMovedPort(c, service, portNotServed(call.settings(c), c.Workload(call.pod.Ref), call.Address, service)).Only()
	}
	if why := call.explainUnmapped(c, service, port); len(why) > 0 {
		return why
	}
	if why := becauseOfService(c, ref, int(port.Port)); len(why) > 0 {
		if call.Failure.OfName() && !path.IsHeadless(service) {
			why[0].Confidence = diagnosis.Likely // the name resolves now, so the line is an old one
		}
		return why
	}
	if call.Failure.OfName() {
		return nil
	}
	return call.explainPath(c, service, port)
}

// becauseOfService links to what keeps a Service from answering on a port, or on any if it is 0.
func becauseOfService(c *diagnosis.Case, ref snapshot.Ref, port int) []diagnosis.Explanation {
	if o, _ := c.Get(ref); o == nil || o.Standing != snapshot.Observed {
		ref.Kind = snapshot.KindEndpoints
		if endpoints, _ := c.Peek().Get(ref); endpoints == nil {
			return nil
		}
	}
	for _, s := range c.Symptoms(ref, diagnosis.NoEndpoints, misrouted, closed) {
		if s.Part == "" || port == 0 || s.Part == strconv.Itoa(port) {
			return diagnosis.Explanation{Because: ref, BecauseOf: s.Aspect, Confidence: diagnosis.Confirmed}.Only()
		}
	}
	return nil
}

// apiService is the name by which pods reach the API server.
const apiService = "kubernetes"

// explainUnseen accounts for a call to a Service that the evidence does not hold.
func (call call) explainUnseen(c *diagnosis.Case, ref snapshot.Ref, presence snapshot.Presence) []diagnosis.Explanation {
	if ref.Name == apiService && cmp.Or(ref.Namespace, metav1.NamespaceDefault) == metav1.NamespaceDefault && call.Failure.OfName() {
		return call.explainResolver(c) // the API server makes it anew whenever it is missing
	}
	if presence == snapshot.Absent {
		// A call that was answered found its host some other way: an alias, or a search domain.
		if call.Failure.OfName() || call.Failure == message.DialFailed {
			return call.explainMissing(c, ref, diagnosis.Confirmed)
		}
		return call.explainOutside(c)
	}
	if call.Failure == message.DialNoResolver {
		return call.explainResolver(c)
	}
	if why := becauseOfService(c, ref, call.Port); len(why) > 0 {
		return why
	}
	pods := slices.DeleteFunc(path.PodsNamedAfter(c, ref), (*snapshot.Object).Finished)
	switch {
	case len(pods) > 0 && !slices.ContainsFunc(pods, path.MayServe):
		return becauseOfPods(path.Backends{Pods: pods, ByName: true})
	case !call.Failure.OfName():
		return call.explainRefusal(c, pods, 0)
	}
	if why := call.explainResolver(c); len(why) > 0 {
		return why
	}
	return call.explainMissing(c, ref, diagnosis.Likely)
}

func (call call) explainMissing(c *diagnosis.Case, ref snapshot.Ref, sure diagnosis.Confidence) []diagnosis.Explanation {
	caller := c.Workload(call.pod.Ref)
	given, found := call.source(c)
	// What a pod looks for under a longer name is not its own Service.
	isOwn := func(service snapshot.Ref) bool {
		return strings.HasPrefix(call.pod.Name, service.Name+"-") && strings.HasPrefix(ref.Name, service.Name+"-") && !path.NamedAfter(ref.Name, service.Name)
	}
	if meant, ok := call.meantService(c, ref); ok && !isAwaited(c, ref) && !isOwn(meant) {
		e := hostNotMeant(given, found, caller, call.Address, ref, meant)
		e.Confidence = sure
		return e.Only()
	}
	need := caller.Phrase() + " cannot resolve " + call.Host
	var evidence []diagnosis.Evidence
	if found {
		need, evidence = need+", the address in "+strings.TrimSuffix(given.Phrase(), " of "+caller.Phrase()), []diagnosis.Evidence{given.Quote(call.Host)}
	}
	why := missingService(c, ref, call.Port, need, sure)
	why[len(why)-1].Evidence = evidence
	return why
}

// isAwaited reports whether a workload of that name exists, so that it is the Service which is lacking and not the name which is wrong.
func isAwaited(c *diagnosis.Case, service snapshot.Ref) bool {
	return slices.ContainsFunc(path.WorkloadsIn(c.Reader, service.Namespace), func(w *snapshot.Object) bool {
		if w.Name != service.Name {
			return false
		}
		template, _ := w.PodLabels()
		return len(path.OtherServicesOf(c, service, template)) == 0
	})
}

// source finds where an address is set. Errors are passed from service to service, so it may be in a neighbour.
func (call call) source(c *diagnosis.Case) (setting.Setting, bool) {
	if s, ok := setting.Holding(call.settings(c), call.Address); ok || !path.MayServe(call.pod) {
		return s, ok
	}
	for _, w := range path.WorkloadsIn(c.Peek(), call.pod.Namespace) {
		if s, ok := setting.Holding(setting.Of(c.Peek(), w, ""), call.Address); ok {
			return s, true
		}
	}
	return setting.Setting{}, false
}

// missingService blames an absent Service, unless a manifest of it shows why it was never created.
func missingService(c *diagnosis.Case, ref snapshot.Ref, port int, need string, sure diagnosis.Confidence) []diagnosis.Explanation {
	verb := "does not exist"
	if sure < diagnosis.Confirmed {
		verb = "probably does not exist"
	}
	e := diagnosis.Explanation{
		Cause: serviceMissing, Culprit: ref, Confidence: sure,
		Summary: fmt.Sprintf("%s %s%s, so %s", ref.Phrase(), verb, ref.InNamespace(), need),
		Trail:   []diagnosis.Link{{Object: ref, Statement: "not found"}},
		Fix:     []diagnosis.Step{{Description: serviceMissing.Remedy}},
	}
	if others, complete := c.Peek().List(snapshot.KindService, ref.Namespace); complete && len(others) > 0 {
		e.Trail[0].Statement += "; the namespace has " + phrase.List(snapshot.Names(others))
	}
	if sure < diagnosis.Confirmed {
		e.Next = []diagnosis.Step{{Description: "Look for it in every namespace.", Command: step.List(snapshot.KindService, snapshot.AllNamespaces)}}
	}
	for _, w := range path.WorkloadsIn(c.Peek(), ref.Namespace) {
		if w.Kind == snapshot.KindDeployment && path.NamedAfter(ref.Name, w.Name) {
			e.Fix = []diagnosis.Step{step.Do("Create it for "+w.Phrase()+".", expose(w, ref.Name, port))}
		}
	}
	return []diagnosis.Explanation{{Because: ref, BecauseOf: diagnosis.NotCreated, Confidence: sure}, e}
}

func expose(deployment *snapshot.Object, name string, port int) step.Edit {
	args := []string{"--name=" + name}
	spec, _ := deployment.PodSpec(snapshot.Containers)
	declares := len(spec.Containers) > 0 && len(spec.Containers[0].Ports) > 0
	switch {
	case port != 0 && declares:
		args = append(args, fmt.Sprint("--port=", port), fmt.Sprint("--target-port=", spec.Containers[0].Ports[0].ContainerPort))
	case port != 0:
		args = append(args, fmt.Sprint("--port=", port))
	case !declares:
		args = append(args, "--port=PORT")
	}
	return step.Expose(deployment.Ref, args...)
}

// meantService prefers a namesake beside the caller, as when an address is copied from another environment.
func (call call) meantService(c *diagnosis.Case, ref snapshot.Ref) (snapshot.Ref, bool) {
	if meant, ok := nearService(c, ref, call.Port); ok {
		return meant, true
	}
	beside := call.pod.Sibling(snapshot.KindService, ref.Name)
	_, presence := c.Get(beside)
	return beside, presence == snapshot.Present
}

// nearService returns the Service that a wrong name probably meant.
func nearService(c *diagnosis.Case, ref snapshot.Ref, port int) (snapshot.Ref, bool) {
	if meant, ok := similarService(c, ref, port); ok {
		return meant, true
	}
	if namesakes, _ := c.Namesakes(ref); len(namesakes) == 1 {
		return namesakes[0].Ref, true
	}
	return snapshot.Ref{}, false
}

// similarService looks in the same namespace, among those that have the port if it is known.
func similarService(c *diagnosis.Case, ref snapshot.Ref, port int) (snapshot.Ref, bool) {
	services, _ := c.List(snapshot.KindService, ref.Namespace)
	services = slices.DeleteFunc(services, func(service *snapshot.Object) bool {
		_, has := path.PortOf(service, port)
		return port != 0 && !has && len(path.SpecOf(service).Ports) > 0
	})
	name, ok := similar.Name(ref.Name, snapshot.Names(services))
	if i := slices.IndexFunc(services, func(s *snapshot.Object) bool { return path.NamedAfter(ref.Name, s.Name) }); !ok && i >= 0 {
		name, ok = services[i].Name, true
	}
	return ref.Sibling(snapshot.KindService, name), ok
}

func hostNotMeant(given setting.Setting, found bool, caller snapshot.Ref, address message.Address, wanted, meant snapshot.Ref) diagnosis.Explanation {
	host, hint := meant.Name, "there is one named "+meant.Name
	if meant.Namespace != caller.Namespace {
		host += "." + meant.Namespace
	}
	if meant.Namespace != wanted.Namespace {
		hint = fmt.Sprintf("it is in namespace %s, as %s", meant.Namespace, host)
	}
	e := diagnosis.Explanation{
		Cause: wrongHost, Culprit: caller, Subject: wanted.Name, Confidence: diagnosis.Likely,
		Summary: fmt.Sprintf("%s calls the address %s, but no such Service exists%s; %s", phrase.Capital(caller.Phrase()), address, wanted.InNamespace(), hint),
		Fix:     []diagnosis.Step{{Description: fmt.Sprintf("Change %s to %s wherever it is set: in a Secret, a file or the image.", address.Host, host)}},
	}
	if found {
		e.Culprit, e.Fix, e.Evidence = given.Holder, given.Replace(address.Host, host), []diagnosis.Evidence{given.Quote(address.Host)}
		e.Summary = fmt.Sprintf("%s gives the address %s, but no such Service exists%s; %s", phrase.Capital(given.Phrase()), address, wanted.InNamespace(), hint)
	} else {
		e.Next = []diagnosis.Step{{Description: "See whether a ConfigMap sets it.", Command: step.List(snapshot.KindConfigMap, caller.Namespace, "-o", "yaml")}}
	}
	return e
}

func portNotServed(settings []setting.Setting, caller snapshot.Ref, address message.Address, service *snapshot.Object) diagnosis.Explanation {
	ports := path.SpecOf(service).Ports
	meant := ports[max(slices.IndexFunc(ports, func(p corev1.ServicePort) bool { return int(p.TargetPort.IntVal) == address.Port }), 0)]
	has, want := strconv.Itoa(address.Port), strconv.Itoa(int(meant.Port))
	e := diagnosis.Explanation{
		Cause: wrongPort, Culprit: caller, Subject: service.Name, Confidence: diagnosis.Confirmed,
		Summary: fmt.Sprintf("%s calls %s on port %s, but it serves %s", phrase.Capital(caller.Phrase()), service.Phrase(), has, portList(service)),
		Trail:   []diagnosis.Link{{Object: service.Ref, Statement: "serves " + portList(service)}},
		Fix: []diagnosis.Step{step.Do(
			fmt.Sprintf("Call port %s, or add port %s to the Service.", want, has),
			step.Open(service.Ref),
		)},
	}
	given, found := setting.HoldingPort(settings, address)
	if !found {
		given, found = setting.HoldingPort(settings, message.Address{Host: service.Name, Port: address.Port})
	}
	switch {
	case found:
		e.Culprit, e.Fix, e.Evidence = given.Holder, given.Replace(has, want), []diagnosis.Evidence{given.Quote(has)}
		e.Summary = fmt.Sprintf("%s gives port %s for %s, which serves %s", phrase.Capital(given.Phrase()), has, service.Phrase(), portList(service))
	case int(meant.TargetPort.IntVal) == address.Port:
		e.Culprit = service.Ref // the caller and the pods agree, and only the Service differs
	}
	return e
}

func portList(service *snapshot.Object) string {
	var ports []string
	for _, port := range path.SpecOf(service).Ports {
		text := strconv.Itoa(int(port.Port))
		if port.Name != "" {
			text += " (" + port.Name + ")"
		}
		ports = append(ports, text)
	}
	return "only " + phrase.List(ports)
}
