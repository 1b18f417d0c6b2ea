package input

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"
)

// endless is a pipe that never closes.
type endless struct{ read int }

func (e *endless) Read(b []byte) (int, error) {
	e.read += len(b)
	return len(b), nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	var in endless
	if _, err := Load("w", &in, nil); err == nil || !strings.Contains(err.Error(), "256 MiB") || in.read != MaxBytes+1 {
		t.Errorf("got %v after %d bytes", err, in.read)
	}
}

func TestLargeFileIsRefusedUnread(t *testing.T) {
	f, err := os.Create(filepath.Join(t.TempDir(), "large"))
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	if err := f.Truncate(MaxBytes + 1); err != nil {
		t.Fatal(err)
	}
	_, err = Load("p", f, nil)
	if at, _ := f.Seek(0, io.SeekCurrent); err == nil || !strings.Contains(err.Error(), "256 MiB") || at != 0 {
		t.Errorf("got %v after %d bytes", err, at)
	}
}

// Every pair of bytes is tried on both sides of the edge of a word of eight.
func TestQuickProofAgreesWithCleaning(t *testing.T) {
	proved := 0
	for pair := range 1 << 16 {
		for _, before := range []string{"", "1234567", "123456\xD0"} {
			text := before + string([]byte{byte(pair >> 8), byte(pair)}) + "\n"
			if isPlainAlphabetic(text) {
				if proved++; !utf8.ValidString(text) || CleanLine(text) != text {
					t.Fatalf("%q passes", text)
				}
			}
		}
	}
	if !isPlainAlphabetic("año γάτα кот שלום\n") || isPlainAlphabetic("\u200B\n") {
		t.Errorf("%d texts pass, but not the right ones", proved)
	}
}
