package scan

import (
	"strings"

	"wordsearch/internal/letters"
)

// folded returns the grid of a given size that starts at l, if it stands on
// one line, or has some of its rows side by side. If it does not, Below says how far the try came.
func folded(l Line, s Size) (Block, bool) {
	b := Block{First: l, IsWhole: true}
	b.First.Width = s.Cols
	b.Below = l
	for lines := 1; ; lines++ {
		l = b.Below
		pieces := strings.Fields(l.Text)
		if l.IsRow() {
			pieces = []string{l.filledCells()}
		}
		isWholeGrid := s.Order != ColsFirst && s.Cols > 0 && l.Filled()/s.Cols == s.Rows
		if isWholeGrid && l.IsRow() {
			pieces = cutEvery(pieces[0], s.Cols)
		}
		for _, piece := range pieces {
			if _, ok := packedWidth(piece); !ok && !l.IsRow() || letters.Count(piece) != s.Cols {
				return b, false
			}
			b.Add(piece, s.Cols)
		}
		b.Last = l
		b.Below = l.Next()
		if b.Height >= s.Rows || l.Form == End {
			return b, b.Height == s.Rows && lines < s.Rows
		}
	}
}

// cutEvery cuts packed cells into rows of a given width.
func cutEvery(cells string, width int) (rows []string) {
	for cells != "" {
		rest := cells
		for range width {
			_, rest = letters.Cut(rest)
		}
		rows = append(rows, cells[:len(cells)-len(rest)])
		cells = rest
	}
	return rows
}
