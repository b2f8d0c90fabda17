//go:build !linux

package saved

import "errors"

func writeUnnamed(string, []byte) error { return errors.ErrUnsupported }
