package sweep

import (
	"math"
	"math/bits"

	"wordsearch/internal/letters"
)

// plan returns the words in the groups that are swept together, each with its digit and its skip.
//
// As a rule that is one group. If the words have so few different letters that
// most runs of four start one of them, a digit takes more letters. Then the
// words that are too short for four such digits form groups of their own.
func plan(words *letters.Words) (groups []patterns) {
	longest := math.MaxInt
	for digit := digitFor(words); digit > 0; digit = min(digit-1, (digit+1)/2) {
		ps, members := patterns{words: words, shortest: math.MaxInt, longest: longest, digit: digit, skip: 1}, 0
		for i := range words.Len() {
			if n := len(words.Bytes(i)); n <= longest && (n >= 4*digit || digit == 1) {
				ps.shortest, members = min(ps.shortest, n), members+1
			}
		}
		if members == 0 {
			continue
		}
		if digit == 1 {
			// Skipping further would fill the filter so full that most looks got through.
			ps.skip = max(1, min(ps.shortest-3, 16, 1<<14/words.Len()))
		}
		groups, longest = append(groups, ps), ps.shortest-1
	}
	return groups
}

// digitFor returns how many letters a digit needs.
func digitFor(words *letters.Words) int {
	const (
		sample  = 1000 // words
		rarity  = 200  // runs of four digits for each word, so that few cells pass the filter
		hasRoom = 8    // different letters, up to which a digit of five bits has room for more
	)
	var seen uint32
	for i := 0; i < words.Len(); i += 1 + words.Len()/sample {
		for _, c := range []byte(words.Bytes(i)) {
			seen |= 1 << (c & 31)
		}
	}
	n, digit := float64(bits.OnesCount32(seen)), 1
	if n < 2 || n > hasRoom {
		return 1
	}
	for values := n; values < 32 && math.Pow(values, 4) < rarity*float64(words.Len()); values *= n {
		digit++
	}
	return digit
}
