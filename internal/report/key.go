package report

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
)

// An ink is the parameter of a terminal's "select graphic rendition" sequence.
type ink string

const dim ink = "2"

// inks are bold red, green, yellow, blue, magenta and cyan.
var inks = [...]ink{"1;31", "1;32", "1;33", "1;34", "1;35", "1;36"}

func (a *Answer) paint(s string, i ink) string {
	if !a.Color {
		return s
	}
	return "\x1b[" + string(i) + "m" + s + "\x1b[0m"
}

func printKey(w *bufio.Writer, a *Answer) {
	used := map[Cell]ink{}
	for i, word := range a.Words {
		word.eachCell(func(c Cell) { used[c] = inks[i%len(inks)] })
	}
	cells := a.cells()
	margin, width := len(strconv.Itoa(a.Rows-1+a.Origin)), len(strconv.Itoa(a.Cols-1+a.Origin))
	for _, row := range cells {
		for _, cell := range row {
			width = max(width, columns(cell))
		}
	}

	w.WriteString(strings.Repeat(" ", margin))
	for c := range a.Cols {
		fmt.Fprintf(w, " %*d", width, c+a.Origin)
	}
	for r, row := range cells {
		fmt.Fprintf(w, "\n%*d", margin, r+a.Origin)
		for c, cell := range row {
			i, ok := used[Cell{r, c}]
			if !ok {
				if i = dim; !a.Color {
					cell = "."
				}
			}
			w.WriteString(strings.Repeat(" ", 1+width-columns(cell)) + a.paint(cell, i))
		}
	}
	w.WriteString("\n\n")

	width = min(widest(a.Words), 30)
	for i, word := range a.Words {
		text := Printable(word.Text)
		pad := strings.Repeat(" ", 2+max(0, width-columns(text)))
		if word.Count == 0 {
			fmt.Fprintf(w, "%s%snot found\n", a.paint(text, dim), pad)
		}
		for _, p := range word.Places {
			fmt.Fprintf(w, "%s%s%s to %s, %s\n", a.paint(text, inks[i%len(inks)]), pad, a.At(p.Start), a.At(p.End()), p.Dir)
		}
	}
}
