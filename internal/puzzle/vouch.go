package puzzle

// titleLines is the most lines of a title that can be equally long by chance.
const titleLines = 3

// strayShare is how much of a list any letters may hold by chance.
const strayShare = 0.2

// rivals reports whether b is worth reading after an earlier block: that one
// is smaller, or could be a title or words above b.
func (b *block) rivals(earlier *reading) bool {
	const numbering = len("12.")
	couldBeWords := earlier.first.form == packed && (b.first.form == separated || earlier.width <= numbering+max(b.height, b.width))
	return earlier.isTitleLike() || b.cells() > earlier.cells() || couldBeWords
}

// displaces reports whether r is likelier than the reading of an earlier block.
// To be so, it must explain that block: as its size, its words or its title.
// A refusal does not count against the earlier one. If it did, a list would be
// taken for the grid whenever the real one has a typo.
func (r *reading) displaces(earlier *reading) bool {
	switch {
	case r.isUnderWordsHeading() || r.couldBeSolutionOf(earlier):
		return false
	case r.sized && earlier.couldBeSize():
		return true
	case earlier.first.form == separated && !earlier.isTitleLike():
		return false
	case r.canOnlyBeGrid():
		return true
	case earlier.list.First(3).Found() > 0:
		return r.isBetterVouchedThan(earlier)
	case r.wordsAbove && r.isWords(earlier.first):
		return true
	case earlier.isTitleLike():
		return r.outweighsTitle(earlier)
	}
	return r.outweighsBlock(earlier)
}

func (r *reading) isUnderWordsHeading() bool { return namesWords(r.before) && r.before.isBareHeading() }

// couldBeSolutionOf reports whether r could be an earlier grid drawn again, whose rows it takes for words.
func (r *reading) couldBeSolutionOf(earlier *reading) bool {
	return r.wordsAbove && r.width == earlier.width && r.height <= earlier.height && r.list.Share() < 1
}

func (r *reading) isNumbers() bool { return r.first.numbers() != nil && r.last.numbers() != nil }

func (r *reading) couldBeSize() bool { return r.isNumbers() && (r.height == 1 || !r.isCounted()) }

// isCounted reports whether the input gives the size of the grid or the number of words, rightly.
func (r *reading) isCounted() bool {
	if r.tally == nil || !r.tally.isRight() {
		return r.sized
	}
	isBelow := r.tally.count.line > r.last.number
	return r.sized || isBelow || r.list.Found() > 0
}

// isSettled reports whether a size or a count leaves no doubt that r has the grid.
// A title may stand above a size that happens to count the lines below it.
func (r *reading) isSettled() bool {
	mayCountRows := r.isTitleLike() && (r.GridOnly || r.isNumbers())
	return r.sized || r.isCounted() && !r.isRefused() && !mayCountRows
}

// canOnlyBeGrid reports whether r is sound rows of separated letters with no
// words below. Those are neither a title nor a list.
func (r *reading) canOnlyBeGrid() bool {
	isLetters := r.first.form == separated && !r.hasLongCells && r.height > 1
	return isLetters && !r.isRefused() && (r.wordsAbove || r.list.Empty())
}

// isBetterVouchedThan compares r with an earlier reading whose grid holds one of its first words.
func (r *reading) isBetterVouchedThan(earlier *reading) bool {
	isPerfect := earlier.weight() == 0 && earlier.list.Share() == 1
	hasHeadedList := earlier.height > 1 && namesWords(earlier.below)
	if isPerfect || hasHeadedList || r.isRefused() {
		return false
	}
	return r.list.Found() > earlier.list.Found() || r.sized && earlier.isRefused()
}

// isVouchedOver reports whether a number or more than a stray word speaks for r, and less for an earlier reading.
func (r *reading) isVouchedOver(earlier *reading) bool {
	return r.isCounted() || r.list.Share() > max(strayShare, earlier.list.Share())
}

// isTitleLike reports whether the grid of r could as well be a title or a size.
func (r *reading) isTitleLike() bool {
	if r.height == 1 {
		return r.first.form == packed || r.width <= 2 || r.isNumbers()
	}
	isSize := r.first.form == packed && r.width <= 2 && r.isNumbers()
	return r.height <= titleLines && (isSize || isTitleCase(r.first.text) && isTitleCase(r.last.text))
}

// outweighsTitle reports whether r is a grid, beside an earlier block that could be its title.
func (r *reading) outweighsTitle(earlier *reading) bool {
	isLetterWords := r.width == 1 && r.height <= earlier.width
	if r.height > 1 && !isLetterWords {
		return true
	}
	areHalvesOfBrokenGrid := r.isRefused() && earlier.isRefused() && earlier.first.isLetters()
	return r.isVouchedOver(earlier) && !areHalvesOfBrokenGrid
}

// outweighsBlock reports whether r is a grid, beside an earlier block for which nothing vouches.
func (r *reading) outweighsBlock(earlier *reading) bool {
	if r.cells() <= earlier.cells() || r.isRefused() && earlier.isRefused() { // then the first fault is the one to name
		return false
	}
	dwarfs := earlier.height <= titleLines && r.height > titleLines+1 && r.cells() > 2*earlier.cells()
	isThin := r.height > 2*r.width // as a list of equally long words is
	hasOwnList := !r.list.Empty() && r.isSetOff(r.below)
	return r.isVouchedOver(earlier) || dwarfs && !isThin && (r.GridOnly || hasOwnList)
}
