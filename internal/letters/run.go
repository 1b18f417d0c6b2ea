package letters

import (
	"bytes"
	"slices"

	"wordsearch/internal/buffer"
)

// A Letter is a number that stands for a cell. ASCII characters keep their
// codes, and all others are numbered from 128 as they turn up.
type Letter = int32

// MaxWord is the most letters that a word may have.
const MaxWord = 10_000

// A Run is a sequence of letters: a word, or a whole grid. It never changes.
type Run struct {
	// Bytes has a byte for each letter. Letters from 256 up share the bytes
	// from 128 up, and keep their low seven bits.
	Bytes string
	// Wide has the letters in full. It is nil when Bytes tells them all apart.
	Wide []Letter
}

// Len returns the number of letters.
func (r *Run) Len() int { return len(r.Bytes) }

// At returns the letter at index i.
func (r *Run) At(i int) Letter {
	if r.Wide != nil {
		return r.Wide[i]
	}
	return Letter(r.Bytes[i])
}

// translate returns r with each letter replaced by what a table has for it.
func (r *Run) translate(table []Letter) Run {
	d := Draft{Bytes: buffer.New(r.Len())}
	if r.Wide != nil || slices.Max(table) > 0xFF {
		for i := range r.Len() {
			d.add(table[r.At(i)])
		}
		return d.finish()
	}
	d.Bytes = append(d.Bytes, r.Bytes...)
	for i, c := range d.Bytes {
		d.Bytes[i] = byte(table[c])
	}
	return d.finish()
}

// A Draft is a Run that is still being written, or whose memory is used again for the next word.
type Draft struct {
	Bytes []byte
	Wide  []Letter
}

// Equal reports whether two drafts have the same letters.
func (d *Draft) Equal(other *Draft) bool {
	return bytes.Equal(d.Bytes, other.Bytes) && slices.Equal(d.Wide, other.Wide)
}

// Run returns a copy of the letters.
func (d *Draft) Run() Run { return Run{string(d.Bytes), slices.Clone(d.Wide)} }

// finish returns the letters without copying them, and leaves d empty.
func (d *Draft) finish() Run {
	r := Run{buffer.Freeze(d.Bytes), d.Wide}
	*d = Draft{}
	return r
}

// set makes d hold just some letters.
func (d *Draft) set(letters []Letter) {
	d.Bytes, d.Wide = d.Bytes[:0], nil
	for _, l := range letters {
		d.add(l)
	}
}

func (d *Draft) add(l Letter) {
	if l > 0xFF || d.Wide != nil {
		d.addWide(l)
	} else {
		d.Bytes = append(d.Bytes, byte(l))
	}
}

func (d *Draft) addWide(l Letter) {
	if d.Wide == nil {
		d.Wide = make([]Letter, len(d.Bytes), cap(d.Bytes))
		for i, narrow := range d.Bytes {
			d.Wide[i] = Letter(narrow)
		}
	}
	d.Wide = append(d.Wide, l)
	d.Bytes = append(d.Bytes, byte(min(l, l&0x7F|0x80)))
}

// Words is a list of runs, stored end to end so that a word costs little more than a byte a letter.
type Words struct {
	all  Draft // only ever appended to, so a part of it may serve as a Run
	ends []int32
}

// Len returns the number of words.
func (w *Words) Len() int { return len(w.ends) }

// Reserve makes room for a number of words, and of letters in all. It must come before Add.
func (w *Words) Reserve(words, letters int) {
	w.all.Bytes = buffer.New(letters)
	w.ends = buffer.Make[int32](words)[:0]
}

// All returns the bytes of all the words, end to end.
func (w *Words) All() string { return buffer.Freeze(w.all.Bytes) }

// Span returns where the word with index i lies in All.
func (w *Words) Span(i int) (from, to int) {
	if i > 0 {
		from = int(w.ends[i-1])
	}
	return from, int(w.ends[i])
}

// At returns the word with index i.
func (w *Words) At(i int) Run {
	from, to := w.Span(i)
	word := Run{Bytes: w.All()[from:to]}
	if w.all.Wide != nil {
		word.Wide = w.all.Wide[from:to]
	}
	return word
}

// Bytes returns At(i).Bytes.
func (w *Words) Bytes(i int) string {
	from, to := w.Span(i)
	return w.All()[from:to]
}

// Add appends a copy of a word.
func (w *Words) Add(word *Draft) {
	switch {
	case word.Wide != nil:
		for _, l := range word.Wide {
			w.all.add(l)
		}
	case w.all.Wide != nil:
		for _, c := range word.Bytes {
			w.all.add(Letter(c))
		}
	default:
		w.all.Bytes = append(w.all.Bytes, word.Bytes...)
	}
	w.ends = append(w.ends, int32(len(w.all.Bytes)))
}
