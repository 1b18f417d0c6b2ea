// Package compass is the geometry of a grid. A start, a [Direction] and a length
// make a [Place], which gives its cells: three cells down from (0, 1) end at (2, 1).
package compass

import (
	"slices"
	"strings"
)

// A Direction leads from a cell to one of its neighbours.
type Direction uint8

// The directions, in the order in which places are reported. The first four
// go forward through the rows; the last four are their opposites.
const (
	Right Direction = iota
	Down
	DownRight
	DownLeft
	Left
	Up
	UpLeft
	UpRight
)

// Axes is the number of lines through a cell. Each is named by its forward direction.
const Axes = 4

var inOrder = [...]Direction{Right, Down, DownRight, DownLeft, Left, Up, UpLeft, UpRight}

var rose = [...]struct {
	name, point string
	rows, cols  int
}{
	Right:     {"right", "E", 0, 1},
	Down:      {"down", "S", 1, 0},
	DownRight: {"down-right", "SE", 1, 1},
	DownLeft:  {"down-left", "SW", 1, -1},
	Left:      {"left", "W", 0, -1},
	Up:        {"up", "N", -1, 0},
	UpLeft:    {"up-left", "NW", -1, -1},
	UpRight:   {"up-right", "NE", -1, 1},
}

// All returns the eight directions in order.
func All() []Direction { return slices.Clone(inOrder[:]) }

// Contest returns the four directions that the contest allows.
func Contest() []Direction { return All()[:Axes] }

// Named returns the direction with the given name or compass point, in any case.
func Named(name string) (Direction, bool) {
	for d, r := range rose {
		if strings.EqualFold(name, r.name) || strings.EqualFold(name, r.point) {
			return Direction(d), true
		}
	}
	return 0, false
}

func (d Direction) String() string { return rose[d].name }

// Point returns the compass point of d, such as SW.
func (d Direction) Point() string { return rose[d].point }

// Delta returns how far one move in direction d goes down and to the right.
func (d Direction) Delta() (rows, cols int) { return rose[d].rows, rose[d].cols }

// Backward reports whether d goes against the reading order.
func (d Direction) Backward() bool { return d >= Left }

// Opposite returns d turned round.
func (d Direction) Opposite() Direction { return d ^ Left }
