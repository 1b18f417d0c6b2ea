package sweep

// A band is a stretch of cells on its way through the filter and the index.
type band struct {
	from, to  int
	budget    int          // for its checker; negative once the matches are not all there
	passed    int          // survivors, on all axes
	survivors [][]survivor // by axis, for the automaton; until then the first serves them all
	matches   [][]match    // by axis
	symbols   []byte       // of the cells, if a symbol takes several letters
	sifted    chan struct{}
}

func newBand(axes int) *band {
	return &band{survivors: make([][]survivor, axes), matches: make([][]match, axes), sifted: make(chan struct{}, 1)}
}

// moveBand makes b the band that starts at a cell. At the end of the grid it is empty.
func (s *sweep) moveBand(b *band, from int) {
	// Bands start small, so that little is filtered before the short words are found.
	looks := min(max(from/4, 4096), s.band)
	if s.index.symbolSize > 1 { // grams reach this many rows below the band, and their cells are folded too
		rows := min(gramSize*s.index.symbolSize, s.Cells.Len()/int(s.Stride))
		looks = max(looks, rows*s.axes[len(s.axes)-1].step)
	}
	b.from = from
	b.to = min(from+looks*s.index.skip, s.Cells.Len())
	const mostLooks = 1 << 24 // that are budgeted, so that an int of 32 bits will do
	b.budget = s.bandBudget + s.lookBudget*min(looks, mostLooks)*len(s.axes)
	if s.automaton != nil {
		b.budget = -1
	}
}

// sift finds the survivors and the matches of a band. It runs beside the
// reporting, which writes to the axes, so it reads nothing of them but their steps.
func (s *sweep) sift(b *band, f *filter) {
	c := checker{s, f.lengths, b.budget}
	b.passed = 0
	for i := 0; i < len(s.axes) && c.budget >= 0; i++ {
		step := s.axes[i].step
		b.survivors[0] = b.filter(f, b.survivors[0], s.Cells.Bytes, step)
		b.matches[i] = c.check(b.matches[i][:0], b.survivors[0], step)
		b.passed += len(b.survivors[0])
	}
	b.budget = c.budget
	if b.budget < 0 {
		s.keepSurvivors(b, f)
	}
	b.sifted <- struct{}{}
}

// keepSurvivors readies a band for the automaton.
func (s *sweep) keepSurvivors(b *band, f *filter) {
	for i := range s.axes {
		b.survivors[i] = b.filter(f, b.survivors[i], s.Cells.Bytes, s.axes[i].step)
		b.passed += len(b.survivors[i])
	}
}

// filter returns the survivors of b along one axis. It reuses out.
func (b *band) filter(f *filter, out []survivor, cells string, step int) []survivor {
	if f.symbolSize == 1 {
		return survivors(f, out, cells, b.from, b.to, step)
	}
	reach := min(int64(len(cells)), int64(b.to)+int64(gramSize*f.symbolSize)*int64(step))
	b.symbols = foldAll(b.symbols, cells[b.from:reach], step, f.symbolSize)
	out = survivors(f, out, b.symbols, 0, b.to-b.from, step*f.symbolSize)
	for i := range out {
		out[i].at += int32(b.from)
	}
	return out
}
