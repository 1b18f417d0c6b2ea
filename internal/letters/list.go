package letters

import (
	"fmt"
	"math/bits"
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
	// slots is a hash table: a map takes several times as long to fill. A slot
	// has the upper bits of a word's hash, and below them its number from 1.
	slots []uint32
	seed  uint64
}

// Expect says that about n entries are coming. It only saves time.
func (l *List) Expect(n int) {
	if l.Wanted == nil && n > cap(l.texts) {
		l.grow(min(n, 1<<20))
	}
}

// grow makes room for n more words.
func (l *List) grow(n int) {
	n += len(l.texts)
	l.texts, l.letters = append(make([]string, 0, n), l.texts...), append(make([][]Letter, 0, n), l.letters...)
	l.slots, l.seed = make([]uint32, 1<<bits.Len(uint(n+n/2))), rand.Uint64()
	clear(l.slots) // a fresh page that is read before it is written faults twice
	for i, letters := range l.letters {
		l.intern(letters, i)
	}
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
	if len(l.texts) == cap(l.texts) {
		l.grow(len(l.texts) + 16)
	}
	if i := l.intern(letters, len(l.texts)); i == len(l.texts) {
		l.texts, l.letters, l.block = append(l.texts, entry), append(l.letters, letters), letters[len(letters):]
	} else if entry != l.texts[i] && Count(entry) < Count(l.texts[i]) {
		l.texts[i] = entry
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

// intern returns the index of the word with these letters, which is next if they are new.
func (l *List) intern(letters []Letter, next int) int {
	hash := l.seed
	for _, letter := range letters {
		hash = (bits.RotateLeft64(hash, 27) ^ uint64(letter)) * 0x9E3779B97F4A7C15
	}
	low := uint32(len(l.slots) - 1)
	tag := uint32(hash) &^ low
	for i := uint32(hash >> 32); ; i++ {
		slot := &l.slots[i&low]
		if *slot == 0 {
			*slot = tag | uint32(next+1)
			return next
		}
		if word := int(*slot&low) - 1; *slot&^low == tag && slices.Equal(l.letters[word], letters) {
			return word
		}
	}
}
