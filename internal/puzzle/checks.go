package puzzle

// A weight is how much a problem counts against a candidate, and what becomes of it if that candidate wins.
type weight int

const (
	tieBreak weight = 1   // nothing is said
	warning  weight = 10  // the user is told
	fault    weight = 11  // the user is told, and --check fails
	refusal  weight = 100 // there is no answer
)

// A problem is what one check has against a candidate.
type problem struct {
	weight  weight
	line    int
	message string
}

// A check looks for one kind of problem.
type check struct {
	name   string
	weight weight
	find   func(*candidate) (line int, message string) // line is 0 if all is well
}

// checks is all that can be said against a candidate. The first refusal is the one that the user sees.
var checks = []check{
	{"the first row could be a size", refusal, sizeOrRow},
	{"the first numbered rows are missing", refusal, lateNumbering},
	{"a mistyped row touches the grid", refusal, mistypedRow},
	{"the size is wrong", refusal, wrongSize},
	{"a row follows the last that the size allows", refusal, rowBeyondSize},
	{"the first row could be a title", refusal, titleOrRow},
	{"rows are left in the title", refusal, rowsInTitle},
	{"rows stand between the grid and its count", refusal, rowsBeforeCount},
	{"words are taken for rows", refusal, wordsAsRows},
	{"rows are taken for words that nobody looks for", refusal, rowsAsWords},
	{"the solution is taken for rows", refusal, solutionAsRows},
	{"a few long rows make the rest mostly holes", refusal, mostlyHoles},
	{"separated cells lie outside the grid", refusal, strayCells},
	{"there are no words", refusal, noWords},
	{"the count is wrong", fault, wrongCount},
	{"a named number is wrong", warning, wrongNamedNumber},
	{"a line that touches the grid is like a row", warning, possibleRow},
	{"a line above the grid is as wide as it", warning, wideLineAbove},
	{"one of the first words could be a row", warning, rowAmongWords},
	{"the lines below could be the real grid", warning, titleAsGrid},
	{"there is a blank line inside the grid", tieBreak, blankInside},
}

// check finds the problems of c, up to the first refusal, and returns c.
func (c *candidate) check() *candidate {
	c.suspects = c.findSuspects()
	for _, check := range checks {
		if line, message := check.find(c); line != 0 {
			c.problems = append(c.problems, problem{check.weight, line, message})
		}
		if c.isRefused() {
			break
		}
	}
	return c
}

func (c *candidate) weight() (sum weight) {
	for _, p := range c.problems {
		sum += p.weight
	}
	return sum
}

func (c *candidate) isRefused() bool { return c.weight() >= refusal }
