package scan

import (
	"strings"
	"testing"
)

// Each size here is tried on all the lines below it, and fails.
func TestFailedTriesStopWhenTheBudgetIsSpent(t *testing.T) {
	for _, unit := range []string{"999999 000006\n", "1 2\n A B C\n"} {
		l := First(strings.Repeat(unit, 2000), 1)
		scanner, size := NewScanner(l), int64(len(l.From))
		for before := l; l.Form != End; before, l = l, l.Next() {
			scanner.BlockAt(l, before, before.Numerals())
		}
		if scanner.budget >= 0 || scanner.budget < -2*size {
			t.Errorf("%q: the budget ends at %d, for a text of %d bytes", unit, scanner.budget, size)
		}
	}
}
