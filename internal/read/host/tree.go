package host

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// tree is a host's file system under some folder. It follows links as the host
// would, so that none leads out of the folder.
type tree string

// maxLinks is the kernel's own limit.
const maxLinks = 40

// locate returns where a path of the host lies on this machine.
func (t tree) locate(name string) (string, error) {
	done, todo := "/", strings.Split(name, "/")
	for links := 0; len(todo) > 0; {
		next := path.Join(done, todo[0])
		todo = todo[1:]
		target, err := os.Readlink(t.under(next))
		if err != nil {
			done = next
			continue
		}
		if links++; links > maxLinks {
			return "", errors.New("too many links")
		}
		if target = filepath.ToSlash(target); path.IsAbs(target) {
			done = "/"
		}
		todo = append(strings.Split(target, "/"), todo...)
	}
	return t.under(done), nil
}

func (t tree) under(name string) string { return filepath.Join(string(t), filepath.FromSlash(name)) }

func (t tree) stat(name string) (fs.FileInfo, error) {
	located, err := t.locate(name)
	if err != nil {
		return nil, err
	}
	return os.Stat(located)
}

func (t tree) has(name string) bool { _, err := t.stat(name); return err == nil }

// lines returns the end of a regular file, and whether that is all of it.
func (t tree) lines(name string) (lines []string, whole bool, err error) {
	info, err := t.stat(name)
	if err != nil {
		return nil, false, err
	}
	if !info.Mode().IsRegular() {
		return nil, false, errors.New("not a regular file")
	}
	located, _ := t.locate(name)
	file, err := os.Open(located)
	if err != nil {
		return nil, false, err
	}
	defer file.Close()
	if whole = info.Size() <= maxFileSize; !whole {
		if _, err := file.Seek(-maxFileSize, io.SeekEnd); err != nil {
			return nil, false, err
		}
	}
	lines, _, err = lastLines(io.LimitReader(file, maxFileSize))
	return lines, whole, err
}

func (t tree) names(dir string) ([]string, error) {
	located, err := t.locate(dir)
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(located)
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err
}

// glob returns the paths that may match a pattern; those without a wildcard need
// not exist. It reports each folder that it could not list to failed.
func (t tree) glob(pattern string, failed func(string, error)) []string {
	if !strings.ContainsAny(pattern, "*?[") {
		return []string{pattern}
	}
	var matches []string
	for _, dir := range t.glob(path.Dir(pattern), failed) {
		if info, err := t.stat(dir); err == nil && !info.IsDir() {
			continue
		}
		names, err := t.names(dir)
		if err != nil {
			failed(dir, err)
		}
		for _, name := range names {
			if ok, _ := path.Match(path.Base(pattern), name); ok {
				matches = append(matches, path.Join(dir, name))
			}
		}
	}
	return matches
}
