package letters

// A memo remembers what a function makes of each cell.
type memo[T Letter | *meaning] struct {
	find   func(cell string) T
	all    map[string]T
	recent [1024]struct { // by the low bits of the cell's last character, since the map is slow
		cell  string
		value T
	}
}

func newMemo[T Letter | *meaning](find func(cell string) T) *memo[T] {
	return &memo[T]{find: find, all: map[string]T{}}
}

func (m *memo[T]) get(cell string) T {
	recent := &m.recent[(int(cell[max(0, len(cell)-2)])<<6^int(cell[len(cell)-1]))%len(m.recent)]
	if recent.cell != cell {
		value, ok := m.all[cell]
		if !ok {
			value = m.find(cell)
			m.all[cell] = value
		}
		recent.cell, recent.value = cell, value
	}
	return recent.value
}
