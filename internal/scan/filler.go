package scan

import (
	"math"
	"strings"
)

// Some grids fill their unused cells with a sign that also rules lines:
//
//	--lwo
//	-hen-
//	-----    a row, since the others have that cell and it is as wide
//	xof--

// unruled returns a ruled line as a row, if it could be one. Any other line stays as it is.
func (l Line) unruled(text string) Line {
	if l.Form != Ruled {
		return l
	}
	if l.separate(text, false) {
		l.Form = Separated
		return l
	}
	text = strings.Trim(text, Padding)
	if width, ok := packedWidth(text); ok {
		l.Form, l.Cells, l.Width = Packed, text, width
	}
	return l
}

// asFiller returns l as a row if it is a ruled line of nothing but some signs.
func (l Line) asFiller(signs string) Line {
	if l.Form != Ruled || l.isCode {
		return l
	}
	if row := l.unruled(l.Raw()); row.IsRow() && strings.Trim(row.filledCells(), signs) == "" {
		return row
	}
	return l
}

// mayHaveFiller reports whether a ruled line that could be a row is at l, or in or below the plain rows that start there.
func mayHaveFiller(l Line, plain *Block) bool {
	if l.Form == Ruled {
		return l.asFiller(ruling).IsRow()
	}
	hasRuleInside := plain.First.delimiter == '|' && plain.Last.Number-plain.First.Number >= plain.Height
	return hasRuleInside || plain.Below.Form == Ruled && plain.Below.asFiller(ruling).Fits(plain.First)
}

// withFiller returns the block that starts at l, if its rows have filler. If they do not, Below says how far the try came.
func withFiller(l Line) (Block, bool) {
	signs, below := fillerFrom(l)
	first := l.asFiller(signs)
	if signs == "" || !first.IsRow() {
		return Block{Below: below}, false
	}
	return collect(first, rowStyle{filler: signs}, math.MaxInt), true
}

// fillerFrom looks at the rows and the equally wide ruled lines from l on. It returns the signs that at
// least half of the rows have, and the line below. One row with a hyphen is likelier a word below a rule.
func fillerFrom(l Line) (signs string, below Line) {
	first := l.asFiller(ruling)
	var rows []string
	for row := first; row.Fits(first); row = l.asFiller(ruling) {
		if l.Form != Ruled {
			rows = append(rows, row.Cells)
		}
		l = l.Next()
		if isTableRule := first.delimiter == '|' && l.asFiller(ruling).Form == Ruled; isTableRule {
			l = l.Next()
		}
		if l.Gap > 0 {
			break
		}
	}
	for _, sign := range ruling {
		having := 0
		for _, cells := range rows {
			if strings.ContainsRune(cells, sign) {
				having++
			}
		}
		if having > 0 && 2*having >= len(rows) {
			signs += string(sign)
		}
	}
	return signs, l
}
