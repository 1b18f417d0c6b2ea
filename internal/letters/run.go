package letters

import "wordsearch/internal/buffer"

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

// Letters returns the length of all the words together.
func (w *Words) Letters() int { return len(w.all.bytes) }

// At returns the word with index i.
func (w *Words) At(i int) Run {
	from := int32(0)
	if i > 0 {
		from = w.ends[i-1]
	}
	return w.all.run(int(from), int(w.ends[i]))
}

// Add appends a word.
func (w *Words) Add(word []Letter) {
	for _, l := range word {
		w.all.add(l)
	}
	w.ends = append(w.ends, int32(len(w.all.bytes)))
}
