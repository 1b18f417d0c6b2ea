package puzzle

import (
	"fmt"
	"strings"
	"testing"
)

func TestWrapping(t *testing.T) {
	checkLayouts(t, Options{}, []layout{
		{"bold cells", "| **C** | **A** | **T** |\n|---|---|---|\n| D | **Qu** | G |\n\ncat\n", "CAT DQuG: cat"},
		{"bold labels", "| | **1** | **2** |\n|---|---|---|\n| **1** | C | A |\n| **2** | T | X |\n\nca\n", "CA TX: ca"},
		{"stars without separators are holes", "**C**\n*DAY*\n**T**\n\ncat\n", "**C** *DAY* **T**: cat"},
		{"and so are stars between spaces", "* * C\n* A *\n\nca\n", "**C *A*: ca"},

		{"a mail", "> C A T\n> D O G\n>\n> cat\n", "CAT DOG: cat"},
		{"a mail in a mail", "> > CAT\n> > DOG\n> >\n> > cat\n", "CAT DOG: cat"},
		{"a mail without spaces or a blank line", ">CAT\n>DOG\n>1\n>cat\n", "CAT DOG: cat"},
		{"a mail below its own words", "Kim wrote:\n\n> CAT\n> DOG\n>\n> cat\n", "CAT DOG: cat"},
		{"a shape in a mail", ">   A\n> B C D\n> E F G\n>   H\n>\n> acf\n", ".A. BCD EFG .H.: acf"},
		{"arrows that start every row, but not the words", "> A B\n> C D\n\nab\n", ">AB >CD: ab"},

		{"a long string", "grid = \"\"\"CAT\nDOG\"\"\"\n\ncat\n", "CAT DOG: cat"},
		{"on lines of its own", "g = r'''\\\nCAT\nDOG\n'''.split()\nwords = ['cat']\n", "CAT DOG: cat"},
		{"in a call", "solve(`CAT\nDOG`);\n\ncat\n", "CAT DOG: cat"},
		{"with no name", "'''CAT\nDOG'''\n\ncat\n", "CAT DOG: cat"},
		{"and another for the words", "g = `CAT\nDOG`\nwords = `cat\ndog`\n", "CAT DOG: cat,dog"},
		{"backticks as cells", "`AB\nC`D\n\nab\n", "`AB C`D: ab"},
		{"quotes in quoted words", "CAT\nDOG\n2\n\"\"\"cat\"\" x\"\n\"\"\"dog\"\" x\"\n", `CAT DOG: "cat" x,"dog" x`},

		{"lettered rows", "  1 2 3\nA C A T\nB D O G\n\ncat\n", "CAT DOG: cat"},
		{"in a spreadsheet, in small letters", ",1,2,3\na,C,A,T\nb,D,O,G\n\ncat\n", "CAT DOG: cat"},
		{"in Markdown", "| | 1 | 2 | 3 |\n|---|---|---|---|\n| A | C | A | T |\n| B | D | O | G |\n\ncat\n", "CAT DOG: cat"},
		{"a first column that is numbered too", "1 2 3\nA C A\nB D O\n\nca\n", "ACA BDO: ca"},
		{"a lettered row out of turn", "  1 2 3\nA C A T\nB D O G\nD H E N\n\ncat\n", "p:4: "},
		{"a short lettered row", "  1 2 3\nA C A T\nB D O G\nC H E\n\ncat\n", "p:4: "},
		{"the alphabet above a table's rule", "| A | B | C |\n|---|---|---|\n| C | A | T |\n\ncat\n", `ABC CAT: cat ? p:1: "A | B | C" is taken for the first row`},
		{"unless the size counts it", "2x3\n| A | B | C |\n|---|---|---|\n| C | A | T |\n\ncat\n", "ABC CAT: cat"},
		{"or there is no rule", "A | B | C\nC | A | T\n\ncat\n", "ABC CAT: cat"},

		{"one letter a line", "2x3\nC\nA\nT\nD\nO\nG\n\ncat\n", "CAT DOG: cat"},
		{"the same with no size", "C\nA\nT\nS\n\ncat\n", "C A T S: cat ? p:1: the grid is one column of 4 letters; to make it a square, put the size 2x2"},
		{"the same with a count", "C\nA\nT\nS\n1\ncat\n", "C A T S: cat"},
		{"the same, too long to be pasted", strings.Repeat("C\n", 101*101) + "\ncc\n", strings.Repeat("C ", 101*101-1) + "C: cc"},
		{"the same with a letter too many", "2x2\nC\nA\nT\nD\nO\n\ncat\n", "p:1: size"},
		{"rows side by side", "CATX DOGX HENX\n\ncat\nhorse\n", "p:1: rows seem to stand side by side; put the size 3x4 above"},
		{"on two lines", "CATX DOGX\nHENX PIGX\n\ncat\ndog\n", "p:1: rows seem to stand side by side; put the size 4x4 above"},
		{"with no row below", "Our pets\n\nCATX DOGX HENX\n\ncat, dog\n", "p:3: rows seem to stand side by side"},
		{"a title of equally long words", "OUR OWN PET\n\nCATX\nDOGX\n\ncat\n", "CATX DOGX: cat"},

		{"wrapping that is not known", "<b>HENX</b>\nC A T X\nD O G X\n\ncat\n", `CATX DOGX: cat ? p:1: "<b>HENX</b>" is not taken for a row, though it has`},
		{"a tag round each cell", "<b>H</b> <b>E</b><b>N</b><b>X</b>\nC A T X\nD O G X\n\ncat\n", `CATX DOGX: cat ? p:1: "<b>H</b> <b>E</b><b>N</b><b>X</b>" is not taken for a row`},
		{"unless a size says so", "<b>HENX</b>\nSize: 2x4\nC A T X\nD O G X\n\ncat\n", "CATX DOGX: cat"},
		{"or a blank line", "<b>HENX</b>\n\nC A T X\nD O G X\n\n<b>PIGX</b>\n- cat\n", "CATX DOGX: <b>PIGX</b>,cat"},
		{"or the grid holds it", "C A T X\nD O G X\n**CATX**\n", "CATX DOGX: CATX"},
		{"or it is named for words", "C A T X\nD O G X\nWORDS: ELKS\n", "CATX DOGX: ELKS"},

		{"a word like a row that the grid holds", "JKROWLING\nATOZXXXXX\n\nA to Z\nJ K Rowling\n", "JKROWLING ATOZXXXXX: A to Z,J K Rowling"},
		{"above the grid", "otter\nJ K Rowling\n\nJKROWLING\nOTTERXXXX\n", "JKROWLING OTTERXXXX: otter,J K Rowling"},
		{"one that a count covers", "CATX\nDOGX\n2\ncat\nA to Z\n", "CATX DOGX: cat,A to Z"},
		{"counted numbers that could start another case", "2x2\n12\n3A\n4\n12\n1\nA\n3\n", "12 3A: 12,1,A,3"},
		{"words above and below, with no heading", "dog\nat\n\nCATX\nDOGX\n\ncat\n", `CATX DOGX: cat ? p:1: "dog" is in the grid but is not looked for`},
		{"the same on one line", "dog, hen\n\nCATX\nDOGX\nHENX\n\ncat\n", `CATX DOGX HENX: cat ? p:1: "dog, hen" is in the grid`},
		{"words above, and a remark below", "Words: cat\n\nCATX\nDOGX\n\nHave fun!\n", `CATX DOGX: cat ? p:6: "Have fun!" is taken for a remark`},
		{"a sentence below that the grid holds", "cat\n\nCATXQZV\nHAVEFUN\n\nHave fun!\n", "CATXQZV HAVEFUN: Have,fun!"},
	})
	checkLayouts(t, Options{GridOnly: true}, []layout{
		{"only rows in a mail", "> CAT\n> DOG\n", "CAT DOG: "},
		{"a column of arrows", ">CAT\n>DOG\n", ">CAT >DOG: "},
		{"nothing but arrows", "> < >\n> > <\n", "><> >><: "},
	})
}

// Whatever stands round the cells of the first or the last row, it is read or named.
func TestWrappedRowNeverPassesInSilence(t *testing.T) {
	wrappings := []string{"**%s**", "*%s*", "_%s_", "`%s`", "<b>%s</b>", "<td>%s</td>", "[%s]", "(%s)", "print(\"%s\")", "row = %s", "Row: %s"}
	for seed := range uint64(3000) {
		p := newPasted(seed)
		p.grid = append(p.grid, "ZQXJVKWZQXJVK"[:len(p.grid[0])])
		gap := p.pick("", " ", ",", " | ")
		var lines []string
		for _, row := range p.grid {
			lines = append(lines, strings.Join(strings.Split(row, ""), gap))
		}
		odd := p.rng.IntN(2) * (len(lines) - 1)
		wrapping := p.pick(wrappings...)
		lines[odd] = fmt.Sprintf(wrapping, lines[odd])
		if gap != "" && p.oneIn(2) {
			lines[odd] = ""
			for _, cell := range p.grid[odd] {
				lines[odd] += fmt.Sprintf(p.pick(wrappings[:8]...), string(cell)) + gap
			}
		}
		if gap == " | " {
			lines[0] += "\n|---|---|"
		}
		text := strings.Join(lines, "\n") + "\n"
		got, err := Read("p", strings.NewReader(text), Options{GridOnly: true})
		if err == nil && got.Warnings == nil && typed(got.Grid) != strings.Join(p.grid, "\n")+"\n" {
			t.Fatalf("%s\nreads as %s", text, outcome(got, err))
		}
	}
}
