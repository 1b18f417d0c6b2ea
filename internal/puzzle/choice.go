package puzzle

import (
	"wordsearch/internal/english"
	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

// titleLines is the most lines of a title that can be equally long by chance.
const titleLines = 3

// strayShare is how much of a list any letters may hold by chance.
const strayShare = 0.2

// facts are all that the choice between two candidates may know of one.
type facts struct {
	height, width int
	cells         int64
	first         scan.Line
	titleLine     int // the number of the line above that is clearly a title; 0 if none is

	isPacked, isSeparated bool
	hasLongCells          bool
	isNumbers             bool // its first and last rows could be a size
	looksLikeTitle        bool
	isUnderWordsHeading   bool // "Words:" is just above it

	isSized                bool // the input states its size, rightly
	isCountRight           bool
	isRefused              bool
	hasNoList, isListAbove bool
	isListSetOff           bool // by a blank line, a count, a rule or a heading
	wordsComeFromFlags     bool

	// These search the grid, so they are asked last.
	list      wordlist.List // for its Found and Share
	holdsLine func(scan.Line) bool
}

func (c *candidate) facts() *facts {
	rows := &c.rows
	return &facts{
		height: rows.Height, width: rows.Width, cells: rows.Cells(), first: rows.First, titleLine: c.above.title.Number,

		isPacked:            rows.First.Form == scan.Packed,
		isSeparated:         rows.First.Form == scan.Separated,
		hasLongCells:        rows.HasLongCells,
		isNumbers:           isNumbers(rows),
		looksLikeTitle:      looksLikeTitle(rows),
		isUnderWordsHeading: headsList(c.above.last),

		isSized:            c.isSized,
		isCountRight:       c.isCounted(),
		isRefused:          c.isRefused(),
		hasNoList:          c.list.Empty(),
		isListAbove:        c.isListAbove,
		isListSetOff:       rows.IsSetOff(rows.Below),
		wordsComeFromFlags: c.source.GridOnly,

		list: c.list, holdsLine: c.evidence.holdsLine,
	}
}

// headsList reports whether l says that words follow. "Find the words in the grid:" does not.
func headsList(l scan.Line) bool {
	return l.IsBareHeading() && l.Names(english.OfWords) && !l.Names(english.OfGrid)
}

func isNumbers(b *scan.Block) bool { return b.First.Numerals() != nil && b.Last.Numerals() != nil }

// looksLikeTitle reports whether a block could as well be a title or a size.
func looksLikeTitle(b *scan.Block) bool {
	isPacked := b.First.Form == scan.Packed
	if b.Height == 1 {
		return isPacked || b.Width <= 2 || isNumbers(b)
	}
	isSize := b.Width <= 2 && isNumbers(b)
	isTitleCase := scan.IsTitleCase(b.First.Text) && scan.IsTitleCase(b.Last.Text)
	return b.Height <= titleLines && (isSize || isTitleCase)
}

// isSettled reports whether a size or a count leaves no doubt that this is the grid.
// A title may stand above a size that happens to count the lines below it.
func (f *facts) isSettled() bool {
	mayCountRows := f.looksLikeTitle && (f.wordsComeFromFlags || f.isNumbers)
	return f.isSized || f.isCountRight && !f.isRefused && !mayCountRows
}

// isWorthTrying reports whether b could beat an earlier block: that one is smaller,
// or could be a title or words above b.
func isWorthTrying(b *scan.Block, earlier *facts) bool {
	const numbering = len("12.")
	couldBeWords := earlier.isPacked && (b.First.Form == scan.Separated || earlier.width <= numbering+max(b.Height, b.Width))
	return earlier.looksLikeTitle || b.Cells() > earlier.cells || couldBeWords
}

// beats reports whether a later candidate is likelier than an earlier one. To be
// so, it must explain the earlier block: as its size, its words or its title.
//
// A refusal does not count against the earlier one. If it did, a list would be
// taken for the grid whenever the real one has a typo.
func beats(later, earlier *facts) bool {
	isSoundTable := later.isSeparated && !later.hasLongCells && later.height > 1 && !later.isRefused
	hasSameShape := later.width == earlier.width && later.height <= earlier.height
	isPlainlyGrid := isSoundTable || isFarLarger(later, earlier) && !later.isRefused
	isLoneLine := earlier.height == 1 && earlier.first.Number == later.titleLine
	couldBeSize := earlier.isNumbers && (earlier.height == 1 || !earlier.isCountRight)
	switch {
	case isPlainlyGrid && isLoneLine && earlier.list.Found() == 0: // the earlier one is its title
		return true
	case later.isUnderWordsHeading: // it is the word list
		return false
	case later.isListAbove && hasSameShape && later.list.Share() < 1: // it is the earlier one, solved
		return false
	case later.isSized && couldBeSize: // the earlier one is its size
		return true
	case earlier.isSeparated && earlier.height > 1 && !earlier.looksLikeTitle: // rows of separated letters are neither a title nor a list
		return false
	case isSoundTable && (later.isListAbove || later.hasNoList):
		return true
	case earlier.list.First(3).Found() > 0: // the earlier one holds one of its first words, as a tiny title or size may by chance
		return !later.isRefused && later.list.Found() > earlier.list.Found()
	case later.isListAbove && later.holdsLine(earlier.first): // the earlier one is its words
		return true
	case earlier.looksLikeTitle:
		return beatsTitle(later, earlier)
	}
	return beatsBlock(later, earlier)
}

// hasMoreEvidence reports whether a number or more than a stray word speaks for the later one, and less for the earlier.
func hasMoreEvidence(later, earlier *facts) bool {
	return later.isSized || later.isCountRight || later.list.Share() > max(strayShare, earlier.list.Share())
}

// beatsTitle reports whether the later one is a grid, when the earlier one could be its title.
func beatsTitle(later, earlier *facts) bool {
	areHalvesOfBrokenGrid := later.isRefused && earlier.isRefused && earlier.first.IsLetters()
	return later.height > 1 || hasMoreEvidence(later, earlier) && !areHalvesOfBrokenGrid
}

// beatsBlock reports whether the later one is a grid, when nothing speaks for the earlier one.
func beatsBlock(later, earlier *facts) bool {
	if later.cells <= earlier.cells || later.isRefused && earlier.isRefused { // then the first fault is the one to name
		return false
	}
	return hasMoreEvidence(later, earlier) || isFarLarger(later, earlier)
}

// isFarLarger reports whether the later one has the size and the shape of a grid, beside which the earlier one is a title.
func isFarLarger(later, earlier *facts) bool {
	isLarge := earlier.height <= titleLines && later.height > titleLines+1 && later.cells > 2*earlier.cells
	isThin := later.height > 2*later.width // as a list of equally long words is
	hasWords := later.wordsComeFromFlags || !later.hasNoList && later.isListSetOff
	return isLarge && !isThin && hasWords
}
