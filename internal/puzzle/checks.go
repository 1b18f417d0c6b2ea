package puzzle

// A weight is how much a problem counts against a candidate, and what becomes of it if that candidate wins.
type weight int

const (
	remark   weight = 0   // the user is told, but it says nothing against the candidate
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
	scope  scope
	weight weight
	find   func(*candidate) (line int, message string) // line is 0 if all is well
}

// A scope says to which candidates a check applies.
type scope uint8

const (
	always  scope = 1 << iota // the plain layout too, but not the contest's or JSON
	guesses                   // only what is guessed at
)

// checks is all that can be said against a candidate. The first refusal is the one that the user sees.
var checks = []check{
	{"the rows stand side by side, with no size", always, refusal, rowsSideBySide},
	{"the rows have names", always, refusal, namedRows},
	{"the first row could be a size", always, refusal, sizeOrRow},
	{"the first numbered rows are missing", always, refusal, lateNumbering},
	{"rows on one line differ in width", always, refusal, unevenLine},
	{"source code has rows that are not read", always, refusal, unreadCode},
	{"a mistyped row touches the grid", guesses, refusal, mistypedRow},
	{"the size is wrong", guesses, refusal, wrongSize},
	{"a row follows the last that the size allows", guesses, refusal, rowBeyondSize},
	{"the first row could be a title", always, refusal, titleOrRow},
	{"rows are left in the title", always, refusal, rowsInTitle},
	{"rows stand between the grid and its count", guesses, refusal, rowsBeforeCount},
	{"words are taken for rows", guesses, refusal, wordsAsRows},
	{"rows are taken for words that nobody looks for", guesses, refusal, rowsAsWords},
	{"the solution is taken for rows", guesses, refusal, solutionAsRows},
	{"a few long rows make the rest mostly holes", always, refusal, mostlyHoles},
	{"separated cells lie outside the grid", guesses, refusal, strayCells},
	{"there are no words", guesses, refusal, noWords},
	{"the count is wrong", guesses, fault, wrongCount},
	{"a named number is wrong", guesses, warning, wrongNamedNumber},
	{"a line that touches the grid is like a row", guesses, warning, possibleRow},
	{"a line above the grid is as wide as it", guesses, warning, wideLineAbove},
	{"one of the first words could be a row", always, warning, rowAmongWords},
	{"the lines below could be the real grid", guesses, warning, titleAsGrid},
	{"a row beyond the size is taken for a word", guesses, remark, rowAsWordBeyondSize},
	{"the first words could be a row in pieces", always, remark, rowInPieces},
	{"words above the grid are not looked for", always, remark, unusedWordsAbove},
	{"a remark or a number below the grid is not looked for", guesses, remark, unusedRemarkBelow},
	{"the last row could be a heading", always, remark, headingAsRow},
	{"the first row could be the columns' labels", always, remark, labelsAsRow},
	{"a line that touches the grid is a row in wrapping", guesses, remark, wrappedRow},
	{"there is a second puzzle", guesses, remark, secondPuzzle},
	{"one row or one column could be a square", always, remark, squareInOneLine},
	{"there is a blank line inside the grid", guesses, tieBreak, blankInside},
}

// check finds the problems of a guess, and returns c.
func (c *candidate) check() *candidate {
	c.suspects = c.findSuspects()
	return c.run(always | guesses)
}

// run applies the checks of some scopes, up to the first refusal, and returns c.
func (c *candidate) run(scopes scope) *candidate {
	for _, check := range checks {
		if check.scope&scopes == 0 || c.isRefused() {
			continue
		}
		if line, message := check.find(c); line != 0 {
			c.problems = append(c.problems, problem{check.weight, line, message})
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
