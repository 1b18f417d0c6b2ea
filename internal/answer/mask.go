package answer

import (
	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
)

// A mask is a copy of a grid on which found letters turn to '#'. A page of it is
// copied when it gets its first mark, so a large grid with few words costs little.
type mask struct {
	source string
	stride compass.Stride
	pages  [][]byte // nil while unmarked
}

const pageSize = 4096

func newMask(g *letters.Grid) *mask {
	return &mask{g.Typed.Bytes, g.Stride(), make([][]byte, g.Typed.Len()/pageSize+1)}
}

// mark turns the cells of a place to '#'.
func (m *mask) mark(p compass.Place) {
	start := m.stride.Index(p.Start)
	step := m.stride.Step(p.Dir)
	for i := range p.Len {
		at := start + i*step
		if m.pages[at/pageSize] == nil {
			m.pages[at/pageSize] = []byte(m.page(at / pageSize))
		}
		m.pages[at/pageSize][at%pageSize] = '#'
	}
}

// pieces returns the marked copy, a page at a time.
func (m *mask) pieces() []string {
	pages := make([]string, len(m.pages))
	for i := range pages {
		pages[i] = m.page(i)
	}
	return pages
}

func (m *mask) page(i int) string {
	if m.pages[i] != nil {
		return string(m.pages[i])
	}
	return m.source[i*pageSize : min((i+1)*pageSize, len(m.source))]
}
