package sweep

import (
	"math"
	"math/bits"

	"wordsearch/internal/letters"
)

// plan returns the words in the groups that are swept together, each with its size of symbol and its skip.
//
// As a rule that is one group. If the words have so few different letters that
// most runs of four start one of them, a symbol takes more letters. Then the
// words that are too short for four such symbols form groups of their own.
func plan(words *letters.Words) (groups []patterns) {
	longest := math.MaxInt
	for size := symbolSizeFor(words); size > 0; size = min(size-1, (size+1)/2) {
		ps := patterns{words: words, shortest: math.MaxInt, longest: longest, symbolSize: size, skip: 1}
		for i := range words.Len() {
			if n := len(words.Bytes(i)); n <= longest && (n >= 4*size || size == 1) {
				ps.shortest = min(ps.shortest, n)
			}
		}
		if isEmpty := ps.shortest == math.MaxInt; isEmpty {
			continue
		}
		if size == 1 {
			// Skipping further would fill the filter so full that most looks got through.
			ps.skip = max(1, min(ps.shortest-3, 16, 1<<14/words.Len()))
		}
		groups = append(groups, ps)
		longest = ps.shortest - 1
	}
	return groups
}

// symbolSizeFor returns how many letters a symbol needs.
func symbolSizeFor(words *letters.Words) int {
	const (
		sample  = 1000 // words
		rarity  = 200  // runs of four symbols for each word, so that few cells pass the filter
		hasRoom = 8    // different letters, up to which a symbol of five bits has room for more
	)
	var seen uint32
	for i := 0; i < words.Len(); i += 1 + words.Len()/sample {
		for _, c := range []byte(words.Bytes(i)) {
			seen |= 1 << (c & 31)
		}
	}
	n := float64(bits.OnesCount32(seen))
	size := 1
	if n < 2 || n > hasRoom {
		return 1
	}
	for values := n; values < 32 && math.Pow(values, 4) < rarity*float64(words.Len()); values *= n {
		size++
	}
	return size
}
