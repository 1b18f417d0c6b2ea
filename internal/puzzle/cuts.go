package puzzle

import "slices"

// widestWords is how many words as wide as the grid may touch it.
const widestWords = 16

// leastDoubtful returns the best way to cut a grid out of b.
func (s *source) leastDoubtful(b block) *reading {
	whole := s.newReading(b).judge()
	if b.fixed {
		return whole
	}
	// What the last rows prove to be, words or a count, they are rather than rows.
	best := whole
	for _, r := range []*reading{whole.withoutWords(), whole.withoutCount()} {
		if r != nil && r.judge().weight() <= best.weight() {
			best = r
		}
	}
	if best.weight() == 0 {
		return best
	}
	for _, cut := range whole.cuts() {
		r := s.newReading(cut).judge()
		isAsGood := r.weight() == best.weight() && !r.isRefused()
		if r.weight() < best.weight() || isAsGood && r.list.Share() > best.list.Share() {
			best = r
		}
	}
	return best
}

// cuts returns the parts of r's block that a size or a seam marks off.
func (r *reading) cuts() (cuts []block) {
	for _, size := range sizes(r.stated) {
		if size.rows < r.height && r.first.spans(size.cols) {
			cuts = append(cuts, r.head(size.rows))
		}
	}
	for _, seam := range r.seams {
		if seam.index > 1 || seam.row.isNumber() { // one line above a blank one is more likely a title
			cuts = append(cuts, r.head(seam.index))
		}
	}
	for _, seam := range r.seams {
		if seam.row.gap > 0 {
			cuts = append(cuts, r.tail(seam))
		}
	}
	return cuts
}

// withoutCount returns r without its last row, if that counts the words, or else nil.
func (r *reading) withoutCount() *reading {
	if r.height == 1 || !r.last.isNumber() {
		return nil
	}
	if shorter := r.newReading(r.head(r.height - 1)); shorter.tally != nil && shorter.tally.isRight() {
		return shorter
	}
	return nil
}

// withoutWords returns r without the last rows that the rest of the grid holds
// as words, or nil if there are none or nothing suggests that there could be.
func (r *reading) withoutWords() (shorter *reading) {
	runsIntoList := r.below.form == packed && r.touches(r.below) && r.tally == nil
	lacksList := r.list.Empty() && (!r.GridOnly || !sameCase(r.first.text, r.last.text))
	couldBeWords := r.last.hasLongCells || r.first.form == packed && (runsIntoList || lacksList)
	if !couldBeWords || r.sized {
		return nil
	}
	for n := r.height - 1; n >= max(1, r.height-widestWords); n-- {
		next := r.newReading(r.head(n))
		if !isVaried(next.below.text) || !next.isWords(next.below) {
			break
		}
		shorter = next
	}
	return shorter
}

// isVaried reports whether s has three different letters. Fewer are in a grid by chance.
func isVaried(s string) bool {
	var seen []rune
	for _, r := range s {
		if !slices.Contains(seen, r) {
			if seen = append(seen, r); len(seen) == 3 {
				return true
			}
		}
	}
	return false
}
