package sweep

import "wordsearch/internal/compass"

// A Sieve rejects most of the words that a small grid does not hold, and none
// that it does. It is the filter turned round: built from the grid, it spares a
// dictionary all further work.
type Sieve quads

// sieveLimit is the most cells for a sieve: from there on, most runs of A to Z are in it.
const sieveLimit = 50_000

// NewSieve returns the sieve of a grid, or nil if the grid is too large for one to help.
func NewSieve(cells string, stride compass.Stride, dirs []compass.Direction) *Sieve {
	if len(cells) > sieveLimit {
		return nil
	}
	s := (*Sieve)(newQuads())
	for _, dir := range dirs {
		step := stride.Step(dir)
		for at := max(0, -3*step); at < min(len(cells), len(cells)-3*step); at++ {
			s[pack(cells[at], cells[at+step], cells[at+2*step])] |= 1 << (cells[at+3*step] & 31)
		}
	}
	return s
}

// MayHold reports whether the grid has every four letters in a row that word has.
func (s *Sieve) MayHold(word []byte) bool {
	for ; len(word) >= 4; word = word[1:] {
		if !(*quads)(s).has(pack(word[0], word[1], word[2]), word[3]) {
			return false
		}
	}
	return true
}
