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

// isStackOf reports whether b has the cells of a grid of some size, one a line.
func (b *Block) isStackOf(s Size) bool {
	return b.Width == 1 && s.Cols > 1 && s.Rows > 1 && b.Height%s.Cols == 0 && b.Height/s.Cols == s.Rows
}

// unstacked returns the grid of a given size whose cells b has one a line.
func (b *Block) unstacked(s Size) Block {
	grid := Block{First: b.First, Last: b.Last, Below: b.Below, IsWhole: true}
	grid.First.Width = s.Cols
	for _, row := range cutEvery(strings.ReplaceAll(b.rows.text(), "\n", ""), s.Cols) {
		grid.Add(row, s.Cols)
	}
	return grid
}

// SideBySide returns the grid that the lines from l on would be below a size, if each has several equally long runs of letters.
func SideBySide(l Line) (Block, bool) {
	var s Size
	for row := l; row.Form == Prose && (row.Gap == 0 || row.Number == l.Number); row = row.Next() {
		pieces := strings.Fields(row.Text)
		s.Rows += len(pieces)
		s.Cols = letters.Count(pieces[0])
	}
	if s.Rows < 3 || s.Cols < 3 {
		return Block{}, false
	}
	return folded(l, s)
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
