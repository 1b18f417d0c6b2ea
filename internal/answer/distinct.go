package answer

import (
	"bytes"
	"hash/maphash"
	"math/bits"

	"wordsearch/internal/buffer"
	"wordsearch/internal/letters"
)

// A seen tells new words from the words that a list has had already.
//
// While the words come in order, as a dictionary's often do, each is new. After
// that it takes a hash table, since a map is several times as slow to fill.
type seen struct {
	spell func(s *letters.Spelled, word int) // spells an earlier word again, which spares storing it
	count int

	last  []byte   // the last word, while they are in order
	slots []uint32 // the upper bits of a word's hash, and below them its number from 1
	seed  maphash.Seed
	other letters.Spelled
}

// add returns the index of the word with these letters, which is the next if
// they are new. It is told how many words to expect in all.
func (s *seen) add(word *letters.Draft, expected int) int {
	if s.slots == nil && bytes.Compare(word.Bytes, s.last) > 0 {
		s.last = append(s.last[:0], word.Bytes...)
		s.count++
		return s.count - 1
	}
	if 3*(s.count+1) > 2*len(s.slots) {
		s.grow(max(expected, 2*s.count+16))
	}
	i := s.lookUp(word, s.count)
	s.count = max(s.count, i+1)
	return i
}

// grow makes a table for n words.
func (s *seen) grow(n int) {
	s.slots = buffer.Make[uint32](1 << bits.Len(uint(n+n/2)))
	s.seed = maphash.MakeSeed()
	var earlier letters.Spelled
	for i := range s.count {
		s.spell(&earlier, i)
		s.lookUp(&earlier.Typed, i)
	}
}

// lookUp returns the index of a word, and enters it under next if it has none.
func (s *seen) lookUp(word *letters.Draft, next int) int {
	hash := maphash.Bytes(s.seed, word.Bytes)
	for _, l := range word.Wide { // many letters share each byte
		hash = (hash ^ uint64(l)) * 0x9E3779B97F4A7C15
	}
	low := uint32(len(s.slots) - 1)
	tag := uint32(hash) &^ low
	for i := uint32(hash >> 32); ; i++ {
		slot := &s.slots[i&low]
		if *slot == 0 {
			*slot = tag | uint32(next+1)
			return next
		}
		if earlier := int(*slot&low) - 1; *slot&^low == tag {
			s.spell(&s.other, earlier)
			if s.other.Typed.Equal(word) {
				return earlier
			}
		}
	}
}
