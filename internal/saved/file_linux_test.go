package saved

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// A limit on file size fails a write half-way, as a full disk does. It is set in
// a child, since it would also cut short the files that "go test" writes.
func TestAFailedWriteSpoilsNothing(t *testing.T) {
	if path := os.Getenv("WRITE_TO"); path != "" {
		must(0, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: 1 << 20}))
		if err := WriteFile(path, make([]byte, 2<<20)); !errors.Is(err, syscall.EFBIG) {
			t.Fatalf("got %v", err)
		}
		return
	}
	path := filepath.Join(t.TempDir(), "incident.tar.gz")
	must(0, WriteFile(path, []byte("older")))
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "WRITE_TO="+path)
	if out, err := child.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if beside := must(os.ReadDir(filepath.Dir(path))); string(must(os.ReadFile(path))) != "older" || len(beside) != 1 {
		t.Errorf("the folder holds %v", beside)
	}
}
