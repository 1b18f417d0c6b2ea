package cli

import (
	"io"
	"os"
	"path/filepath"
	"testing"
)

// A shell may have read the first line of a file before it hands over the rest.
func TestTapeOfAFileGoesBackToWhereItStarted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "puzzle")
	if err := os.WriteFile(path, []byte("skip\nCAT\ncat\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	f, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	f.Read(make([]byte, len("skip\n")))

	tape := Record(f)
	tape.Read(make([]byte, 6))
	if got, err := io.ReadAll(tape.Rewind()); err != nil || string(got) != "CAT\ncat\n" {
		t.Errorf("got %q, %v", got, err)
	}
}
