package live

import (
	"context"
	"errors"
	"net/url"
	"strconv"
	"strings"

	"culprit/internal/read/host"
	"culprit/internal/snapshot"
)

// host supplies a WantHost with what a kubelet serves of itself: its settings, and its log where it offers that.
func (s *Source) host(ctx context.Context, node string) error {
	read := func(command, path string, query url.Values) error {
		path = "/api/v1/nodes/" + url.PathEscape(node) + "/proxy/" + path
		body, err := s.cluster.Raw(ctx, path, query)
		if err != nil {
			return needing(right{"get", "nodes/proxy", ""}, err)
		}
		lines := strings.Split(strings.TrimSpace(string(body)), "\n")
		if !host.ReadOutput(&s.builder, host.Output{Node: node, Command: command, Lines: lines, Origin: snapshot.Origin{Source: path}}) {
			return errors.New("the kubelet's answer holds no facts")
		}
		return nil
	}
	if err := read("configz", "configz", nil); err != nil {
		return err
	}
	// Most kubelets have log queries switched off, and the settings stand without the log.
	_ = read("journalctl -u kubelet", "logs/", url.Values{"query": {"kubelet"}, "tailLines": {strconv.Itoa(snapshot.MaxLogLines)}})
	return nil
}
