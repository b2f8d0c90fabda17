package redact

import (
	"path"

	"k8s.io/apimachinery/pkg/util/json"
)

// tree redacts untyped JSON, and returns it.
func tree(name string, value any) any {
	switch v := value.(type) {
	case string:
		return labelled(name, v)
	case []any:
		for i, item := range v {
			v[i] = tree(name, item)
			if previous, _ := v[max(i-1, 0)].(string); i > 0 && isSecretFlag(previous) {
				v[i] = Mask
			}
		}
	case map[string]any:
		for key, field := range v {
			// Beside a remoteRef, secretKey is the name of the key that an ExternalSecret writes.
			if key != "secretKey" || v["remoteRef"] == nil {
				v[key] = tree(path.Base(key), field)
			}
		}
		settingName, _ := v["name"].(string)
		if setting, ok := v["value"].(string); ok && settingName != "" {
			v["value"] = Setting(settingName, setting)
		}
	}
	return value
}

func rawJSON(raw []byte) []byte {
	var content any
	if err := json.Unmarshal(raw, &content); err != nil {
		return nil
	}
	redacted, err := json.Marshal(tree("", content))
	if err != nil {
		return nil
	}
	return redacted
}
