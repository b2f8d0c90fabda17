// Package files reads evidence from files, folders and archives.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"k8s.io/apimachinery/pkg/util/yaml"

	"culprit/internal/snapshot"
)

// Read adds the evidence at each path to b. The path "-" is stdin.
func Read(b *snapshot.Builder, paths []string, stdin io.Reader) error {
	for _, root := range paths {
		if root == "-" {
			return readDocuments(b, stdin, "stdin")
		}
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			file, err := os.Open(path)
			if err != nil {
				return err
			}
			defer file.Close()
			if err := readDocuments(b, file, path); err != nil {
				b.AddGap(snapshot.Gap{What: path, Why: err.Error()})
			}
			return nil
		})
		if err != nil {
			return fmt.Errorf("read %s: %w", root, err)
		}
	}
	return nil
}

func readDocuments(b *snapshot.Builder, r io.Reader, name string) error {
	decoder := yaml.NewYAMLOrJSONDecoder(r, 4096)
	for {
		var content map[string]any
		if err := decoder.Decode(&content); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		items, isList := content["items"].([]any)
		if !isList {
			items = []any{content}
		}
		for _, item := range items {
			fields, _ := item.(map[string]any)
			if kind, _ := content["kind"].(string); fields != nil && fields["kind"] == nil {
				fields["kind"], fields["apiVersion"] = strings.TrimSuffix(kind, "List"), content["apiVersion"]
			}
			o, err := snapshot.Decode(fields, snapshot.Origin{Source: name})
			if err != nil {
				return err
			}
			b.Add(o)
		}
	}
}
