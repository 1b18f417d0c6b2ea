package letters

import (
	"slices"

	"wordsearch/internal/buffer"
)

// A Letter is a number that stands for a cell. ASCII characters keep their
// codes, and all others are numbered from 128 as they turn up.
type Letter = int32

// A Run is a sequence of letters: a word, or a whole grid.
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

// Equal reports whether two runs have the same letters.
func (r *Run) Equal(other *Run) bool {
	return r.Bytes == other.Bytes && slices.Equal(r.Wide, other.Wide)
}

// translate returns r with each letter replaced by what a table has for it.
func (r *Run) translate(table []Letter) Run {
	b := builder{bytes: buffer.New(r.Len())}
	if r.Wide != nil || slices.Max(table) > 0xFF {
		for i := range r.Len() {
			b.add(table[r.At(i)])
		}
		return b.run(0, r.Len())
	}
	var narrow [256]byte
	for i, l := range table {
		narrow[i] = byte(l)
	}
	bytes := append(b.bytes, r.Bytes...)
	for i, c := range bytes {
		bytes[i] = narrow[c]
	}
	return Run{Bytes: buffer.Freeze(bytes)}
}

// MaxWord is the most letters that a word may have.
const MaxWord = 10_000

// A builder makes a Run.
type builder struct {
	bytes []byte
	wide  []Letter
}

func (b *builder) add(l Letter) {
	if l > 0xFF || b.wide != nil {
		b.addWide(l)
	} else {
		b.bytes = append(b.bytes, byte(l))
	}
}

func (b *builder) addWide(l Letter) {
	if b.wide == nil {
		b.wide = make([]Letter, len(b.bytes), cap(b.bytes))
		for i, narrow := range b.bytes {
			b.wide[i] = Letter(narrow)
		}
	}
	b.wide, b.bytes = append(b.wide, l), append(b.bytes, byte(min(l, l&0x7F|0x80)))
}

// set makes b hold just some letters, and returns them.
func (b *builder) set(letters []Letter) Run {
	b.bytes, b.wide = b.bytes[:0], nil
	for _, l := range letters {
		b.add(l)
	}
	return b.run(0, len(letters))
}

// run returns the letters from one index up to another.
func (b *builder) run(from, to int) Run {
	r := Run{Bytes: buffer.Freeze(b.bytes[from:to])}
	if b.wide != nil {
		r.Wide = b.wide[from:to]
	}
	return r
}

// Words is a list of runs, stored end to end so that a word costs little more
// than a byte a letter.
type Words struct {
	all  builder
	ends []int32
}

// Len returns the number of words.
func (w *Words) Len() int { return len(w.ends) }

// Reserve makes room for so many words, with so many letters in all. It must come before Add.
func (w *Words) Reserve(words, letters int) {
	w.all.bytes, w.ends = buffer.New(letters), buffer.Make[int32](words)[:0]
}

// All returns the bytes of all the words, end to end.
func (w *Words) All() string { return buffer.Freeze(w.all.bytes) }

// Span returns where the word with index i lies in All.
func (w *Words) Span(i int) (from, to int) {
	if i > 0 {
		from = int(w.ends[i-1])
	}
	return from, int(w.ends[i])
}

// At returns the word with index i.
func (w *Words) At(i int) Run { return w.all.run(w.Span(i)) }

// Bytes returns At(i).Bytes.
func (w *Words) Bytes(i int) string {
	from, to := w.Span(i)
	return w.All()[from:to]
}

// Add appends a word.
func (w *Words) Add(word Run) {
	if word.Wide == nil && w.all.wide == nil {
		w.all.bytes = append(w.all.bytes, word.Bytes...)
	} else {
		for i := range word.Len() {
			w.all.add(word.At(i))
		}
	}
	w.ends = append(w.ends, int32(len(w.all.bytes)))
}
