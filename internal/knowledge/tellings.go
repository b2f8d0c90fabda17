package knowledge

import (
	"embed"
	"io/fs"

	"golang.org/x/tools/txtar"
)

// tellingFiles hold ways in which people may put each fault, written by a model. They only lend a record their words.
//
//go:embed tellings/*.txtar
var tellingFiles embed.FS

// tellings returns them by their record's id, with one on each line.
func tellings() map[string]string {
	all := map[string]string{}
	names, _ := fs.Glob(tellingFiles, "tellings/*")
	for _, name := range names {
		content, _ := tellingFiles.ReadFile(name) // it has just been listed
		for _, told := range txtar.Parse(content).Files {
			all[told.Name] = string(told.Data)
		}
	}
	return all
}
