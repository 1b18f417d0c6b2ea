package letters

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// MaxWord is the most letters that a word may have.
const MaxWord = 10_000

// A List gathers entries into words. Entries with the same letters are one
// word, which stands where the first of them did, under the spelling with the
// fewest dropped characters.
type List struct {
	Alphabet *Alphabet
	Min      int                 // shorter words are left out
	Wanted   func([]Letter) bool // if set, the words that it rejects are left out

	texts   []string
	letters [][]Letter // slices of blocks, with no accent waived
	block   []Letter   // where the next word's letters go
	slots   []slot     // a hash table: a map takes three times as long to fill
	seed    uint64
}

type slot struct {
	hash uint32
	word int32 // counted from 1, so that 0 is a free slot
}

// Grow makes room for n more words.
func (l *List) Grow(n int) {
	l.texts = append(make([]string, 0, len(l.texts)+n), l.texts...)
	l.letters = append(make([][]Letter, 0, len(l.letters)+n), l.letters...)
}

// Add takes an entry as it was typed.
func (l *List) Add(entry string) error {
	if cap(l.block) < len(entry) {
		l.block = make([]Letter, 0, min(len(entry)+8*len(l.texts), 1<<16))
	}
	letters := l.Alphabet.appendLetters(l.block, entry)
	if len(letters) > MaxWord {
		return fmt.Errorf("word has %d letters, the limit is 10,000", len(letters))
	}
	if len(letters) < max(l.Min, 1) || l.Wanted != nil && !l.Wanted(l.Alphabet.waive(letters)) {
		return nil
	}
	if s := l.slot(letters); s.word == 0 {
		l.texts, l.letters, l.block = append(l.texts, entry), append(l.letters, letters), letters[len(letters):]
		s.word = int32(len(l.texts))
	} else if shown := &l.texts[s.word-1]; entry != *shown && Count(entry) < Count(*shown) {
		*shown = entry
	}
	return nil
}

// Words returns how each word is shown, and the letters to look for. It ends
// the use of the list.
func (l *List) Words() (texts []string, letters [][]Letter) {
	for i, word := range l.letters {
		l.letters[i] = l.Alphabet.waive(word)
	}
	return l.texts, l.letters
}

// slot returns the slot that holds letters, or the free one where they belong.
func (l *List) slot(letters []Letter) *slot {
	if 2*len(l.texts) >= len(l.slots) {
		l.rehash()
	}
	sum := l.seed
	for _, letter := range letters {
		sum = (sum ^ sum>>32 ^ uint64(letter)) * 0x9E3779B97F4A7C15
	}
	hash := uint32(sum >> 32)
	for i := hash; ; i++ {
		s := &l.slots[i&uint32(len(l.slots)-1)]
		if s.word == 0 || s.hash == hash && slices.Equal(l.letters[s.word-1], letters) {
			s.hash = hash
			return s
		}
	}
}

func (l *List) rehash() {
	old := l.slots
	if old == nil {
		l.seed = rand.Uint64()
	}
	l.slots = make([]slot, max(64, 4*len(old)))
	last := uint32(len(l.slots) - 1)
	for _, s := range old {
		if s.word != 0 {
			i := s.hash & last
			for l.slots[i].word != 0 {
				i = (i + 1) & last
			}
			l.slots[i] = s
		}
	}
}
