package puzzle

import "strings"

// titleLines is the most lines of a title that can be equally long by chance.
const titleLines = 3

// rivals reports whether b is worth reading after an earlier block: that one
// is smaller, or could be a title or words above b.
func (b *block) rivals(earlier *reading) bool {
	const numbering = len("12.")
	couldBeWords := earlier.first.form == packed && (earlier.width <= numbering+max(b.height, b.width) || b.first.form == separated)
	return earlier.isTitleLike() || b.cells() > earlier.cells() || couldBeWords
}

// displaces reports whether r is likelier than the reading of an earlier block.
// To be so, it must explain that block: as its size, its words or its title.
// A refusal does not count against the earlier one. If it did, a list would be
// taken for the grid whenever the real one has a typo.
func (r *reading) displaces(earlier *reading) bool {
	isUnderWordsHeading := namesWords(r.before) && strings.HasSuffix(r.before.text, ":")
	couldBeSolution := r.wordsAbove && r.width == earlier.width && r.height <= earlier.height && r.list.Share() < 1
	isNumbers := earlier.first.numbers() != nil && earlier.last.numbers() != nil
	switch {
	case earlier.sized || isUnderWordsHeading || couldBeSolution:
		return false
	case r.sized && isNumbers && (earlier.height == 1 || !earlier.isCounted()):
		return true
	case earlier.first.form == separated && !earlier.isTitleLike():
		return false
	case earlier.isCounted() && !earlier.isRefused() && !(earlier.isTitleLike() && (r.GridOnly || isNumbers)):
		return false
	case r.first.form == separated && !r.hasLongCells && r.height > 1 && !r.isRefused() && (r.wordsAbove || r.list.Empty()):
		return true // separated rows cannot be words
	case earlier.list.First(3).Found() > 0:
		isPerfect := earlier.weight() == 0 && earlier.list.Share() == 1
		return !isPerfect && !r.isRefused() && (r.list.Found() > earlier.list.Found() || r.sized && earlier.isRefused())
	case r.wordsAbove && r.isWords(earlier.first):
		return true
	}
	return r.outweighs(earlier)
}

// outweighs reports whether an earlier block, for which nothing vouches, is a title beside r.
func (r *reading) outweighs(earlier *reading) bool {
	isVouched := r.isCounted() || r.list.Share() > max(strayShare, earlier.list.Share())
	if earlier.isTitleLike() {
		return isVouched && !(r.isRefused() && earlier.first.isLetters() && earlier.isRefused()) || r.height > 1 && (r.width > 1 || r.height > earlier.width)
	}
	if r.isRefused() && earlier.isRefused() {
		return false // the first fault is the one to name
	}
	isThin := r.height > 2*r.width // as a list of equally long words is
	hasOwnList := !r.list.Empty() && (!r.touches(r.below) || r.below.endsParagraph())
	dwarfs := earlier.height <= titleLines && r.height > titleLines+1 && r.cells() > 2*earlier.cells() && !isThin && (r.GridOnly || hasOwnList)
	return r.cells() > earlier.cells() && (isVouched || dwarfs)
}

// strayShare is how much of a list any letters may hold by chance.
const strayShare = 0.2

// isCounted reports whether the input gives the size of the grid or the number of words, rightly.
func (r *reading) isCounted() bool {
	isBelow := r.tally != nil && r.tally.count.line > r.last.number
	return r.sized || r.tally != nil && r.tally.isRight() && (isBelow || r.list.Found() > 0)
}

// isTitleLike reports whether the grid of r could as well be a title or a size.
func (r *reading) isTitleLike() bool {
	if r.height == 1 {
		return r.first.form == packed || r.width <= 2 || r.first.numbers() != nil
	}
	isNumbers := r.first.form == packed && r.width <= 2 && r.first.numbers() != nil && r.last.numbers() != nil
	return r.height <= titleLines && (isNumbers || isTitleCase(r.first.text) && isTitleCase(r.last.text))
}
