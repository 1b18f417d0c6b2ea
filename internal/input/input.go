// Package input turns the bytes of a file or a pipe into clean text: [Load] reads
// them and [Decode] makes UTF-8 lines of them. So "\xEF\xBB\xBFCAT\r\nDOG" becomes
// "CAT\nDOG\n". A [Position] says where in an input something is wrong.
package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"wordsearch/internal/buffer"
)

// MaxBytes is the size of the largest input.
const MaxBytes = 256 << 20

// MostNamed is how many faults of one kind are named. The rest are counted.
const MostNamed = 200

// A Position is a line of an input.
type Position struct {
	Name string // of the input; "" for a flag or a prompt
	Line int    // from 1; 0 for the input as a whole
}

// An Error is something wrong at a position.
type Error struct {
	Position
	Err error
}

func (e *Error) Error() string {
	switch {
	case e.Name == "":
		return e.Err.Error()
	case e.Line == 0:
		return fmt.Sprintf("%s: %v", e.Name, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.Name, e.Line, e.Err)
}

// Errorf returns an Error at p.
func (p Position) Errorf(format string, args ...any) error {
	return &Error{p, fmt.Errorf(format, args...)}
}

// FileError words a failure to open, read or write the named file, if there was one.
func FileError(name string, err error) error {
	if err == nil {
		return nil
	}
	var path *fs.PathError
	if errors.As(err, &path) {
		err = path.Err
	}
	return &Error{Position{Name: name}, err}
}

// Load reads in to its end. A pipe or a keyboard may stay open, so it is
// read only until enough, if it is not nil, is content with the bytes so far.
func Load(name string, in io.Reader, enough func(raw []byte) bool) ([]byte, error) {
	size := int64(4 << 10)
	if f, ok := in.(fs.File); ok {
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
			size = info.Size()
			enough = nil
		}
	}
	var raw []byte
	for size <= MaxBytes && len(raw) <= MaxBytes {
		if len(raw) == cap(raw) {
			raw = append(buffer.New(int(size)+1), raw...)
			size = min(8*size+64, MaxBytes)
		}
		n, err := in.Read(raw[len(raw):cap(raw)])
		raw = raw[:len(raw)+n]
		isWhole := err == io.EOF && len(raw) <= MaxBytes
		if isWhole || enough != nil && enough(raw) {
			return raw, nil
		}
		if err != nil && err != io.EOF {
			return nil, FileError(name, err)
		}
	}
	return nil, Position{Name: name}.Errorf("input is larger than the limit of 256 MiB")
}
