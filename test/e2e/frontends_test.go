//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// TestFrontEnds reaches one fault in each of the ways that need a cluster, besides the command line.
func TestFrontEnds(t *testing.T) {
	t.Parallel()
	ns := shared.namespace(t, "front-ends")
	shared.apply(t, ns, `
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger}
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec:
      serviceAccountName: bookkeeper
      containers: [{name: app, image: never-pulled}]
`)
	finding := shared.awaitCause(t, "serviceaccount-missing", "-n", ns)

	t.Run("mcp", func(t *testing.T) {
		server := shared.command(t.Context(), "kubectl", "culprit", "mcp", "-n", ns)
		session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), &sdk.CommandTransport{Command: server}, nil)
		if err != nil {
			t.Fatal(err)
		}
		defer session.Close()
		for _, args := range []map[string]any{{}, {"targets": []string{"deploy/ledger"}}, {"namespace": ns, "selector": "app=ledger"}} {
			result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: "diagnose_cluster", Arguments: args})
			if err != nil {
				t.Fatal(err)
			}
			if text := result.Content[0].(*sdk.TextContent).Text; !strings.Contains(text, finding.ID) {
				t.Errorf("%v: no finding %s in %s", args, finding.ID, text)
			}
		}
	})

	t.Run("name", func(t *testing.T) {
		if help := shared.sh(t, "kubectl culprit explain --help"); !strings.Contains(help, "kubectl culprit explain [CAUSE]") {
			t.Errorf("got:\n%s", help)
		}
	})

	t.Run("completion through kubectl", func(t *testing.T) {
		dir := t.TempDir()
		if err := os.Symlink(binary(), filepath.Join(dir, "kubectl_complete-culprit")); err != nil {
			t.Fatal(err)
		}
		for typed, want := range map[string]string{
			"-n front-e":              "front-ends",
			"-n front-ends deploy ''": "ledger",
			"-n front-ends deploy/l":  "deploy/ledger",
		} {
			offered := shared.sh(t, fmt.Sprintf(`PATH=%s:$PATH kubectl __complete culprit %s`, dir, typed))
			if !slices.Contains(strings.Fields(offered), want) {
				t.Errorf("after %q: want %s, got %q", typed, want, offered)
			}
		}
	})
}
