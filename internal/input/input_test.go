package input

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"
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

func TestAllWhiteSpaceBecomesASpace(t *testing.T) {
	for r := range rune(0x3100) {
		if !unicode.IsSpace(r) || r == '\t' || r == '\n' || r == '\r' {
			continue
		}
		space := string(r)
		if got, err := Decode("p", []byte(space+"\nhot"+space+"dog")); got != " \nhot dog\n" || err != nil {
			t.Errorf("%U: got %q, %v", r, got, err)
		}
	}
}

func TestEscapesOfJSONGiveCleanText(t *testing.T) {
	for escaped, want := range map[string]string{
		`"hot\rdog"`:        "hot dog",
		`"hot\fdog"`:        "hot dog",
		`"hot\u2028dog"`:    "hot dog",
		`"hot\u00a0dog"`:    "hot dog",
		`"\u202ec\u200bat"`: "cat",
		`"two\nlines"`:      "two\nlines",
	} {
		if got := NewJSON(escaped, 1).Next().Text; got != want {
			t.Errorf("%s: got %q", escaped, got)
		}
	}
}
