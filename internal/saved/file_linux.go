package saved

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// writeUnnamed gives the file its name only once it is whole, so that not even a kill leaves part of it.
func writeUnnamed(path string, content []byte) error {
	file, err := os.OpenFile(filepath.Dir(path), os.O_WRONLY|unix.O_TMPFILE, ownerOnly)
	if err != nil {
		return errors.ErrUnsupported
	}
	defer file.Close()
	if err := fill(file, content); err != nil {
		return err
	}
	if unix.Linkat(unix.AT_FDCWD, fmt.Sprintf("/proc/self/fd/%d", file.Fd()), unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW) != nil {
		return errors.ErrUnsupported
	}
	return nil
}
