package puzzle

import (
	"bytes"
	"errors"
	"io"
	"io/fs"

	"wordsearch/internal/buffer"
)

// MaxBytes is the size of the largest input.
const MaxBytes = 256 << 20

// load reads in to its end. A pipe or a keyboard may stay open, so if early is
// set those are read only until they hold a whole contest puzzle.
func (r *reader) load(in io.Reader, early bool) ([]byte, error) {
	var w watcher
	size := int64(4 << 10)
	if f, ok := in.(fs.File); ok {
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
			size, early = info.Size(), false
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
		if err == io.EOF && len(raw) <= MaxBytes || early && w.whole(raw, n) {
			return raw, nil
		}
		if err != nil && err != io.EOF {
			return nil, FileError(r.name, err)
		}
	}
	return nil, r.errorf(0, "input is larger than the limit of 256 MiB")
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
	return &Error{Name: name, Err: err}
}

// A watcher follows input as it arrives.
type watcher struct {
	contest
	seen int // bytes
}

// whole reports whether raw, of which the last n bytes are new, holds a contest
// puzzle with all its counted words.
func (w *watcher) whole(raw []byte, n int) bool {
	if w.spoilt {
		return false
	}
	if i := bytes.LastIndexAny(raw[len(raw)-n:], "\r\n"); i >= 0 {
		var lines reader
		end := len(raw) - n + i + 1
		w.spoilt = lines.decode(bytes.Clone(raw[w.seen:end])) != nil
		w.seen = end
		w.take(lines.text)
	}
	return w.done()
}
