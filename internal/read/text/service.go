package text

import (
	"net"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"culprit/internal/read/text/layout"
	"culprit/internal/snapshot"
)

var portCell = regexp.MustCompile(`(\d+)(?::(\d+))?/(TCP|UDP|SCTP)`)

func serviceRow(d *draft, v *corev1.Service, row layout.Row) {
	v.Spec.Type, v.Spec.ClusterIP = corev1.ServiceType(row["TYPE"]), row.Get("CLUSTER-IP")
	switch external := row.Get("EXTERNAL-IP"); v.Spec.Type {
	case corev1.ServiceTypeExternalName:
		v.Spec.ExternalName = external
	case corev1.ServiceTypeLoadBalancer:
		v.Status.LoadBalancer.Ingress = balancerAddresses(external)
	}
	for _, m := range portCell.FindAllStringSubmatch(row["PORT(S)"], -1) {
		v.Spec.Ports = append(v.Spec.Ports, corev1.ServicePort{Port: number(m[1]), NodePort: number(m[2]), Protocol: corev1.Protocol(m[3])})
	}
	v.Spec.Selector = pairs([]string{row["SELECTOR"]})
	d.know(snapshot.Selector, row["SELECTOR"] != "")
	d.know(snapshot.Status, row.Has("EXTERNAL-IP"))
}

func balancerAddresses(text string) []corev1.LoadBalancerIngress {
	var addresses []corev1.LoadBalancerIngress
	for _, address := range list(text) {
		if net.ParseIP(address) != nil {
			addresses = append(addresses, corev1.LoadBalancerIngress{IP: address})
		} else if !strings.HasPrefix(address, "(") {
			addresses = append(addresses, corev1.LoadBalancerIngress{Hostname: address})
		}
	}
	return addresses
}

func describeService(d *draft, v *corev1.Service, page description) {
	v.Spec = corev1.ServiceSpec{
		Selector: pairs([]string{page.Get("Selector")}), Type: corev1.ServiceType(page.Get("Type")), ClusterIP: page.Get("IP"), ExternalName: page.Get("External Name"),
		LoadBalancerIP: page.Get("Desired LoadBalancer IP"), SessionAffinity: corev1.ServiceAffinity(page.Get("Session Affinity")),
		ExternalTrafficPolicy: corev1.ServiceExternalTrafficPolicy(page.Get("External Traffic Policy")),
		InternalTrafficPolicy: optional[corev1.ServiceInternalTrafficPolicy](page.Get("Internal Traffic Policy")),
	}
	v.Status.LoadBalancer.Ingress = balancerAddresses(page.Get("LoadBalancer Ingress"))
	var backends []string
	for _, n := range page.All() {
		words, last := strings.Fields(n.Value), len(v.Spec.Ports)-1
		switch port, protocol, _ := strings.Cut(n.Value[strings.LastIndexAny(n.Value, " \t")+1:], "/"); {
		case n.Key == "Port" && len(words) > 0:
			v.Spec.Ports = append(v.Spec.Ports, corev1.ServicePort{Port: number(port), Protocol: corev1.Protocol(protocol)})
			if len(words) > 1 {
				v.Spec.Ports[last+1].Name = layout.Value(words[0])
			}
		case n.Key == "TargetPort" && last >= 0:
			v.Spec.Ports[last].TargetPort = intstr.Parse(port)
		case n.Key == "NodePort" && last >= 0:
			v.Spec.Ports[last].NodePort = number(port)
		case n.Key == "Endpoints":
			backends = append(backends, n.Value)
		}
	}
	d.know(snapshot.Selector, page.Has("Selector"))
	d.know(snapshot.Ports, page.Has("TargetPort") && page.Has("Type") && !page.Cut && page.Has("Endpoints"))
	d.know(snapshot.Spec|snapshot.Status, page.whole)
	if len(backends) > 0 && d.name != "" {
		page.addEndpoints(d.place, d.name, strings.Join(backends, ","))
	}
}

// addEndpoints keeps the ready addresses that the description of another kind shows for a Service.
func (page description) addEndpoints(in *place, service, addresses string) {
	as(endpointsRow)(page.aside(snapshot.KindEndpoints, in, service), layout.Row{"ENDPOINTS": addresses})
}

func endpointsRow(d *draft, v *corev1.Endpoints, row layout.Row) { //nolint:staticcheck // kubectl still prints them
	var subset corev1.EndpointSubset //nolint:staticcheck // as above
	for _, address := range list(row["ENDPOINTS"]) {
		ip, port, err := net.SplitHostPort(address)
		if err != nil {
			ip = address
		}
		if !strings.ContainsAny(strings.TrimSuffix(ip, "..."), ".:") {
			continue // part of "+ 2 more..."
		}
		if next := (corev1.EndpointAddress{IP: ip}); !slices.Contains(subset.Addresses, next) {
			subset.Addresses = append(subset.Addresses, next)
		}
		if next := (corev1.EndpointPort{Port: number(port)}); port != "" && !slices.Contains(subset.Ports, next) {
			subset.Ports = append(subset.Ports, next)
		}
	}
	if len(subset.Addresses) > 0 {
		v.Subsets = append(v.Subsets, subset)
	}
	d.know(snapshot.Spec|snapshot.Status, row.Has("ENDPOINTS") && !strings.Contains(row["ENDPOINTS"], "more..."))
}

func describeEndpoints(d *draft, v *corev1.Endpoints, page description) { //nolint:staticcheck // kubectl still prints them
	addresses := func(text string) (all []corev1.EndpointAddress) {
		for _, ip := range list(text) {
			all = append(all, corev1.EndpointAddress{IP: ip})
		}
		return all
	}
	for _, line := range page.Child("Subsets").Below() {
		key, value := layout.SplitKey(line.Text)
		switch last := len(v.Subsets) - 1; {
		case key == "Addresses":
			v.Subsets = append(v.Subsets, corev1.EndpointSubset{Addresses: addresses(value)}) //nolint:staticcheck // as above
		case last < 0:
		case key == "NotReadyAddresses":
			v.Subsets[last].NotReadyAddresses = addresses(value)
		default:
			if port, ok := endpointPort(line); ok {
				v.Subsets[last].Ports = append(v.Subsets[last].Ports, port)
			}
		}
	}
	d.know(snapshot.Spec|snapshot.Status, page.Has("Subsets") && page.whole)
}

func endpointPort(line layout.Line) (corev1.EndpointPort, bool) {
	cells := strings.Fields(line.Text)
	if len(cells) != 3 || optionalNumber(cells[1]) == nil {
		return corev1.EndpointPort{}, false
	}
	return corev1.EndpointPort{Name: layout.Value(cells[0]), Port: number(cells[1]), Protocol: corev1.Protocol(cells[2])}, true
}

// endpointSliceRow cannot say which addresses are ready: the row lists them all.
func endpointSliceRow(d *draft, v *discoveryv1.EndpointSlice, row layout.Row) {
	v.AddressType = discoveryv1.AddressType(row["ADDRESSTYPE"])
	for _, port := range list(row["PORTS"]) {
		if n := optionalNumber(port); n != nil && !strings.Contains(row["PORTS"], "more") {
			v.Ports = append(v.Ports, discoveryv1.EndpointPort{Port: n})
		}
	}
	for _, address := range list(row["ENDPOINTS"]) {
		if net.ParseIP(address) != nil {
			v.Endpoints = append(v.Endpoints, discoveryv1.Endpoint{Addresses: []string{address}})
		}
	}
	if service := generatedPart.ReplaceAllString(d.name, ""); v.Labels == nil {
		v.Labels = map[string]string{discoveryv1.LabelServiceName: service}
	}
	d.know(snapshot.Spec|snapshot.Status, row.Has("ENDPOINTS") && len(v.Endpoints) == 0)
}

func describeEndpointSlice(d *draft, v *discoveryv1.EndpointSlice, page description) {
	v.AddressType = discoveryv1.AddressType(page.Get("AddressType"))
	for _, line := range page.Child("Ports").Below() {
		if port, ok := endpointPort(line); ok {
			v.Ports = append(v.Ports, discoveryv1.EndpointPort{Name: &port.Name, Port: &port.Port, Protocol: &port.Protocol})
		}
	}
	for _, line := range page.Child("Endpoints").Below() {
		key, value := layout.SplitKey(line.Text)
		switch last := len(v.Endpoints) - 1; {
		case key == "- Addresses":
			v.Endpoints = append(v.Endpoints, discoveryv1.Endpoint{Addresses: list(value)})
		case last < 0:
		case key == "Ready":
			v.Endpoints[last].Conditions.Ready = optionalBool(value)
		case key == "NodeName":
			v.Endpoints[last].NodeName = optional[string](layout.Value(value))
		case key == "TargetRef":
			kind, name, _ := strings.Cut(value, "/")
			v.Endpoints[last].TargetRef = &corev1.ObjectReference{Kind: kind, Name: name, Namespace: d.place.name}
		}
	}
	d.know(snapshot.Spec|snapshot.Status, page.whole)
}
