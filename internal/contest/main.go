// This is the contest solution alone, in one file to hand to a judge.
//
// It reads 8 rows of 8 letters, a count and that many words. It prints the rows
// with '#' for every letter of a word that runs right, down or diagonally down.
package main

import (
	"bufio"
	"fmt"
	"os"
)

const side = 8

type direction struct{ rows, cols int }

var directions = []direction{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

func main() {
	in := bufio.NewReader(os.Stdin)
	var grid [side]string // never changes, so that words may share letters
	var mask [side][]byte
	for row := range grid {
		fmt.Fscan(in, &grid[row])
		mask[row] = []byte(grid[row])
	}

	var count int
	for fmt.Fscan(in, &count); count > 0; count-- {
		var word string
		fmt.Fscan(in, &word)
		for cell := 0; cell < side*side; cell++ {
			row, col := cell/side, cell%side
			for _, d := range directions {
				if spells(&grid, word, row, col, d) {
					for i := range word {
						mask[row+i*d.rows][col+i*d.cols] = '#'
					}
				}
			}
		}
	}

	for _, row := range mask {
		fmt.Printf("%s\n", row)
	}
}

// spells reports whether the letters from a cell, going in direction d, are word.
func spells(grid *[side]string, word string, row, col int, d direction) bool {
	for i := range word {
		r, c := row+i*d.rows, col+i*d.cols
		if r >= side || c < 0 || c >= side || grid[r][c] != word[i] {
			return false
		}
	}
	return true
}
