package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A pasted is a random puzzle whose words include some that read like headings.
type pasted struct {
	*sample
	grid []string
}

func newPasted(seed uint64) pasted {
	p := pasted{sample: &sample{rng: rand.New(rand.NewPCG(seed, 0))}}
	known := strings.Fields("key answer solution sword keys answers word words title list grid find otter heron newt lamp door")
	p.rng.Shuffle(len(known), func(i, j int) { known[i], known[j] = known[j], known[i] })
	p.words = known[:2+p.rng.IntN(9)]

	// Each word has a row, and there may be more rows.
	width := 8 + p.rng.IntN(6)
	for i := range len(p.words) + p.rng.IntN(3) {
		row := make([]byte, width)
		for col := range row {
			row[col] = byte('A' + p.rng.IntN(26))
		}
		if i < len(p.words) {
			copy(row[p.rng.IntN(width-len(p.words[i])+1):], strings.ToUpper(p.words[i]))
		}
		p.grid = append(p.grid, string(row))
	}
	p.rng.Shuffle(len(p.grid), func(i, j int) { p.grid[i], p.grid[j] = p.grid[j], p.grid[i] })
	return p
}

// typedRows returns the rows, packed or spaced.
func (p pasted) typedRows() (text string) {
	gap := p.pick("", " ")
	for _, row := range p.grid {
		text += strings.Join(strings.Split(row, ""), gap) + "\n"
	}
	return text
}

// mustRead demands that a text give just the rows and the words of p, and no message.
func (p pasted) mustRead(t *testing.T, text string) {
	t.Helper()
	got, err := Read("p", strings.NewReader(text), Options{})
	want := strings.Join(p.grid, " ") + ": " + strings.Join(p.words, ",")
	if outcome(got, err) != want {
		t.Fatalf("%s\nreads as %s", text, outcome(got, err))
	}
}

func TestWorksheetIsReadWhateverStandsAboveIt(t *testing.T) {
	for seed := range uint64(3000) {
		p := newPasted(seed)
		title := p.pick("Animals", "DINOSAURS", "Swords", "Key words", "Word search", "Q & A", "A to Z", "Unit 3 B", "Answers",
			"T H E  W O R D S  O F  T H E  W E E K", "Pond\nLife", "Animals\n=======", "Name: ________  Date: ______")
		instruction := p.pick("", "Find the words in the grid:\n", "Find the words:\n", "Word search:\n", "Circle your answers:\n",
			"Can you find them all?\n\n", "Good luck\n", "Find these words\n")
		if instruction == "" && title == "DINOSAURS" {
			title = "THE DINOSAURS" // one that could be a row is refused
		}
		between := p.pick("\n", "\nWords:\n", "Words:\n", "\nWord Bank\n")
		p.mustRead(t, title+"\n\n"+instruction+p.typedRows()+between+strings.Join(p.words, "\n")+"\n")
	}
}

func TestListedWordIsNoHeading(t *testing.T) {
	for seed := range uint64(3000) {
		p := newPasted(seed)
		text := p.typedRows() + p.pick("\n", "\nWords:\n", fmt.Sprintln(len(p.words)))
		mark := p.pick("", "", "- ")
		for _, word := range p.words {
			text += mark + word + ": " + p.pick("what it means", "it has a tail, and spots", "a thing", "the answer to a riddle") + "\n"
		}
		p.mustRead(t, text)
	}
}

// A language is how one writes a grid and its words in source code.
type language struct{ open, close, cells, quote, comment, words string }

var languages = []language{
	{"grid = [", "]", "[%s]", "'", "# %s", "words = [%s]"},
	{"grid = np.array([", "])", "", `"`, "# %s", "words = (%s)"},
	{"const grid: string[][] = [", "];", "[%s]", `"`, "// %s", "const answers = [%s];"},
	{"char[][] grid = new char[][] {", "};", "{%s}", "'", "// %s", "String[] key = {%s};"},
	{"char g[ROW][COL] = {", "};", "{%s}", "'", "/* %s */", "char *w[] = {%s};"},
	{"std::vector<std::string> g{", "};", "", `"`, "// %s", "std::vector<std::string> w{%s};"},
	{"rows := []string{", "}", "", `"`, "// %s", "words := []string{%s}"},
	{"let grid = vec![", "];", "vec![%s]", "'", "// %s", "let words = [%s];"},
}

// asCode returns the lines of p in a language.
func (p pasted) asCode(l language) (lines []string) {
	var rows []string
	for _, row := range p.grid {
		if l.cells == "" {
			rows = append(rows, l.quote+row+l.quote)
		} else {
			rows = append(rows, fmt.Sprintf(l.cells, l.quote+strings.Join(strings.Split(row, ""), l.quote+", "+l.quote)+l.quote))
		}
	}
	between, inside := ",\n    ", p.pick("", "\n")
	if canBeOneLine := !strings.HasPrefix(l.cells, "vec"); canBeOneLine && p.oneIn(4) {
		between = ", "
	} else if !canBeOneLine {
		inside = "\n"
	}
	text := l.open + inside + strings.Join(rows, between) + inside + l.close + p.pick("\n", "\n\n")
	inside = p.pick("", "\n")
	text += fmt.Sprintf(l.words, inside+`"`+strings.Join(p.words, `",`+p.pick(" ", "\n  ")+`"`)+`"`+inside)
	for _, line := range strings.Split(text, "\n") {
		comment := fmt.Sprintf(l.comment, p.pick("row 2", "it's the key: see [1]", `"OLDROW",`))
		switch p.rng.IntN(8) {
		case 0:
			line += "  " + comment
		case 1:
			line += "\n" + comment
		}
		lines = append(lines, line)
	}
	return lines
}

func TestSourceCodeIsReadWhole(t *testing.T) {
	for seed := range uint64(3000) {
		p := newPasted(seed)
		p.mustRead(t, strings.Join(p.asCode(languages[p.rng.IntN(len(languages))]), "\n")+"\n")
	}
}

func TestRowThatIsNotUnderstoodIsRefused(t *testing.T) {
	for seed := range uint64(1000) {
		p := newPasted(seed)
		if len(p.grid) < 3 {
			continue // of two rows, either may be the odd one
		}
		lines := slices.Clone(p.grid)
		for i, row := range lines {
			lines[i] = "  '" + row + "',"
		}
		odd := p.rng.IntN(len(lines))
		lines[odd] = "  '" + p.grid[odd] + "'.upper() + '',"
		text := "grid = [\n" + strings.Join(lines, "\n") + "\n]\n"
		got, err := Read("p", strings.NewReader(text), Options{GridOnly: true})
		if !strings.HasPrefix(outcome(got, err), fmt.Sprintf("p:%d: ", odd+2)) {
			t.Fatalf("%s\nreads as %s", text, outcome(got, err))
		}
	}
}

func TestWorksheets(t *testing.T) {
	checkLayouts(t, Options{}, []layout{
		{"two rows", "Animals\n\nFind the words in the grid:\nCATX\nDOGX\n\ncat\ndog\n", "CATX DOGX: cat,dog"},
		{"a title like cells", "Q & A\n\nFind the words:\nC A T\nD O G\n\ncat\ndog\n", "CAT DOG: cat,dog"},
		{"a few cells below the title", "Week 3\nA B C\n\nCATXQZJV\nDOGXQZJV\n\ncat\n", "CATXQZJV DOGXQZJV: cat"},
		{"a short row above a blank line is no title", "C A T\n\nD O G X\nH E N X\n\ndog\n", "p:3: "},
		{"a capital and a stray space are no sentence", "Cat xq\ndogxq\nhenxq\n\ndog\n", `p:1: "Cat xq" is unlike`},
		{"a grid with a typo does not give way to its words", "C A T S\nD O G S\nH E N\n\ncats\ndogs\n\ncat\n", "p:3: row has 3 cells"},
		{"nor does one row", "CATSDOGS\n\ncats\ndogs\n\ncat, dog\n", "CATSDOGS: cats,dogs,cat,dog"},
		{"half the words are missing", "Animals\n\nFind the words:\nCATXQ\nDOGXQ\nHENXQ\nOWLXQ\nPIGXQ\n\ncat\nyak\n", "CATXQ DOGXQ HENXQ OWLXQ PIGXQ: cat,yak"},
		{"the same, below a title like cells", "Q & A\n\nGo on!\nCATXQZJV\nDOGXQZJV\n\ncat\nyak\n", "CATXQZJV DOGXQZJV: cat,yak"},
		{"an underlined title as wide as the grid", "PETS\n====\nFind them all:\nCATX\nDOGX\n\ncat\n", "CATX DOGX: cat"},
		{"a spaced title as wide as packed rows", "P E T S\n\nCATX\nDOGX\n\ncat\n", "CATX DOGX: cat"},
		{"a title of two lines, one word held by chance", "POND\nLIFE\n\nFind them:\nCATXQZ\nDOGXIL\n\nlife\ncat\ndog\nxil\n", "CATXQZ DOGXIL: life,cat,dog,xil"},
		{"a grid without its first word does not give way to a later group", "CATS\nDOGS\nHENS\nPIGS\nWords:\nelk\nyak\n\nFarm:\ncats\ndogs\n\ncat\n", "CATS DOGS HENS PIGS: elk,yak,cats,dogs,cat"},
		{"nor do separated rows", "C A T S\nD O G S\nWords:\nelk\nyak\n\nFarm:\ncats\ndogs\n\ncat\n", "CATS DOGS: elk,yak,cats,dogs,cat"},
		{"short words prove nothing", "ev\nvs\nve\nsv\n\ns v\ne s\n", "sv es: ev,vs,ve,sv"},
	})
	checkLayouts(t, Options{GridOnly: true}, []layout{
		{"no list", "Animals\n\nFind the words in the grid:\nCATX\nDOGX\n", "CATX DOGX: "},
		{"no list, and a heading that could be one's", "Q & A\n\nFind the words:\nC A T X\nD O G X\n", "CATX DOGX: "},
	})
}
