package puzzle

import (
	"strings"
	"testing"
)

func TestSourceCode(t *testing.T) {
	checkLayouts(t, Options{GridOnly: true}, []layout{
		{"C, on one line", "char g[2][3] = {{'a','b','c'}, {'x','y','z'}};\n", "abc xyz: "},
		{"Python", "grid = [\n    ['a', 'b', 'c'],\n    ['x', 'y', 'z'],\n]\n", "abc xyz: "},
		{"a list a line", "['a', 'b', 'c']\n['x', 'y', 'z']\n", "abc xyz: "},
		{"the same, in double quotes", "[\"a\", \"b\"]\n[\"x\", \"y\"]\n", "ab xy: "},
		{"strings", "String[] rows = {\"abc\",\n  \"def\",\n  \"xyz\"};\n", "abc def xyz: "},
		{"strings on one line", "rows = ['abc', 'xyz']\n", "abc xyz: "},
		{"strings, two to a line", "{'abc', 'def',\n 'ghi', 'xyz'}\n", "abc def ghi xyz: "},
		{"spaced strings", "['a b c',\n 'x y z']\n", "abc xyz: "},
		{"single quotes and no brackets", "'abc',\n'xyz',\n", "abc xyz: "},
		{"strings as short as cells", "['ab', 'cd']\n", "ab cd: "},
		{"a long cell and a hole", "[['Qu', 'i'], [' ', 't']]\n", "Qui .t: "},
		{"a short row", "g = [\n['a', 'b', 'c'],\n['x', 'y', 'z'],\n['p', 'q'],\n]\n", "p:4: row has 2 cells"},
		{"a short row on one line", "g = [['a', 'b', 'c'], ['x', 'y']]\n", "p:1: the rows on this line differ"},
		{"a second array of cells", "g = [['c', 'a'], ['x', 'q']]\nh = [['c', 'a'], ['.', '.']]\n", "p:2: \"h = [['c', 'a'], ['.', '.']]\" is source code"},
		{"a call", "g = np.array([['C', 'A'],\n  ['T', 'X']])\n", "CA TX: "},
		{"a call round each row", "g = [\n  list('CAT'),\n  list('DOG'),\n]\n", "CAT DOG: "},
		{"a type and no =", "[]string{\"CAT\",\n\"DOG\"}\n", "CAT DOG: "},
		{"a type on a line of its own", "[]string{\n\"CAT\",\n\"DOG\",\n}\n", "CAT DOG: "},
		{"two strings to a line without brackets", "g = [\n\"AB\", \"CD\",\n\"EF\", \"GH\",\n]\n", "AB CD EF GH: "},
		{"comments on lines of their own", "g = [ # it's small\n'CAT',\n# 'OLD',\n// more\n/* 1 */ 'DOG',\n]\n", "CAT DOG: "},
		{"a name and a brace", "g{\"CAT\",\n\"DOG\"}\n", "CAT DOG: "},
		{"a string to each pair of brackets", "['CAT']\n['DOG']\n", "CAT DOG: "},
		{"rows of cells, two to a line", "[['a', 'b'], ['c', 'd']]\n[['e', 'f'], ['g', 'h']]\n", "ab cd ef gh: "},
		{"two strings to a line, and no brackets at all", "'AB', 'CD',\n'EF', 'GH',\n", "AB CD EF GH: "},
		{"a title with a quoted word, above quoted cells", "Find the \"PETS\" now\n\"C\",\"A\",\"T\",\"X\"\n\"D\",\"O\",\"G\",\"X\"\n", "CATX DOGX:  ? p:1: "},
		{"the same in brackets, above bare rows", "Our pets (\"EASY\")\nCATX\nDOGX\n", "CATX DOGX:  ? p:1: "},
		{"code that a blank line sets off", "say('HENX')\n\ng = ['CATX', 'DOGX']\n", "CATX DOGX: "},
		{"quotes and a bracket among other signs", "(\"A\"B\n=\"C\"D\n", `("A"B ="C"D: `},
		{"a comment is the only sign of code", "\"CAT\",\n\"DOG\",  # last\n", "CAT DOG: "},
		{"a # in a string is a hole", "g = ['C#T',\n'#OG']  # two holes\n", "C#T #OG: "},
		{"and so is one in a bare row", "[\n#AT\n#OG\n]\n", "#AT #OG: "},
		{"escapes", "g = [['\\u00c9', '\\''], ['A', 'B']]\n", "É' AB: "},
		{"a row that ends in a brace", "CA1{\nDOGX\n", "CA1{ DOGX: "},
		{"spaced cells that end in a bracket", "A = B [\nD O G X\n", "A=B[ DOGX: "},
		{"a sum that ends in a bracket", "1+2=3(\n4+5=9)\n", "1+2=3( 4+5=9): "},
		{"a call that is not known", "solve(\"CATX\",\n\"DOGX\",\n\"HENX\")\n", "p:1: \"solve(\\\"CATX\\\",\" is source code"},
		{"the same, of cells", "solve([['C', 'A', 'T'],\n['D', 'O', 'G'],\n['H', 'E', 'N']])\n", "p:1: \"solve([['C', 'A', 'T'],\" is source code"},
		{"more after the last row", "g = load(['CATX',\n'DOGX',\n'HENX'], 3)\n", "p:3: \"'HENX'], 3)\" is source code"},
		{"a row below a blank line", "g = ['CATX',\n'DOGX',\n\nx + 'H']\n", "p:4: \"x + 'H']\" is source code"},
		{"a cell to a line", "g = [[\n'C',\n'A',\n], [\n'T',\n'X',\n]]\n", "p:5: \"'T',\" is source code"},
		{"an escape that does not print", "g = ['CAT',\n'DOG',\n'HEN\\n']\n", "p:3: "},
		{"rows added later", "g = ['CATX', 'DOGX']\ng += ['HENX']\n", "p:2: \"g += ['HENX']\" is source code"},
		{"a statement for each row", "add('CATX')\nadd('DOGX')\n", "p:1: \"add('CATX')\" is source code"},
		{"other code that touches the rows", "print('the puzzle')\ng = ['CATX', 'DOGX']\n", "CATX DOGX: "},
		{"an unclosed quote", "[['a', 'b', 'c'],\n['d', 'e', 'f'],\n['x', 'y', 'z]]\n", "p:3: "},
	})
	checkLayouts(t, Options{}, []layout{
		{"words below", "[['c', 'a', 't'],\n ['x', 'q', 'z']]\n\ncat\n", "cat xqz: cat"},
		{"a second array is no more rows", "grid = ['cat', 'dog']\nwords = ['cat', 'dog']\n", "cat dog: cat,dog"},
		{"nor is one over two lines", "g = ['CATS',\n'DOGS']\nw = ['cats',\n'dogs']\n", "CATS DOGS: cats,dogs"},
		{"missing words as wide as the grid", "g = ['CATS', 'DOGS']\nwords = ['elks', 'yaks']\n", "CATS DOGS: elks,yaks"},
		{"an array of words above the grid", "words = [\n  'cat',\n  'dog'\n]\ngrid = [\n  'CATX',\n  'DOGX',\n]\n", "CATX DOGX: cat,dog"},
		{"members of an object", "p = {\n  grid: ['CATS',\n  'DOGS'],\n  words: ['cats'],\n};\n", "CATS DOGS: cats"},
		{"the same, over more lines", "p = {\ngrid: [\n'CATS',\n'DOGS',\n],\nwords: [\n'cats',\n]};\n", "CATS DOGS: cats"},
		{"a comment in small letters is no word", "{'CATX',\n'DOGX'} # done\ncat\n", "CATX DOGX: cat"},
		{"an array without a name, as wide as the rows", "g = ['CATS', 'DOGS']\n['cats', 'dogs']\n", "CATS DOGS: cats,dogs"},
		{"a type and a brace start another array", "g{'CATS', 'DOGS'};\nw{'cats'};\n", "CATS DOGS: cats"},
		{"quoted words below a closed array", "g = [\n'CATX',\n'DOGX',\n]\n\"cat\"\n", "CATX DOGX: cat"},
		{"an array that is never closed", "g = ['CATX',\n'DOGX',\n\ncat\n", "CATX DOGX: cat"},
		{"a missing word as wide as the rows, set off", "g = ['CATX', 'DOGX']\n\nw = ['elks']\n", "CATX DOGX: elks"},
		{"a comment above the words", "g = ['CATX', 'DOGX']\n\n# to find\nw = ['cat']\n", "CATX DOGX: cat"},
		{"cells that are not in the grid's array", "g = ['CAT', 'DOG']\n\ncat\n[\"H\", \"E\", \"N\"]\n", "p:4: "},
		{"a title in brackets", "['My pets']\n\nCAT\nDOG\n\ncat\n", "CAT DOG: cat"},
		{"a word in quotes that touches the rows", "C A T X\nD O G X\n'elephant'\ncat\n", "CATX DOGX: elephant,cat"},
		{"broken JSON is no source code", `{"grid" : ["CAT",]}`, "p:1: broken JSON"},
		{"nor is a list of words", "CAT\nDOG\n['cat', 'dog']\n", "CAT DOG: cat,dog"},
	})
}

func TestSpreadsheetMargin(t *testing.T) {
	checkLayouts(t, Options{}, []layout{
		{"one column", ",,,,\n,C,A,T\n,D,O,G\n,,,,\n,cat,,\n", "CAT DOG: cat"},
		{"two, and an empty row", "\t\tC\tA\n\t\t\t\n\t\t\tG\n\nca\n", "CA .. .G: ca"},
		{"a size without it", "2 3\n,C,A,T\n,D,O,G\n\ncat\n", "CAT DOG: cat"},
		{"a size that counts it", "2 4\n,C,A,T\n,D,O,G\n\ncat\n", ".CAT .DOG: cat"},
		{"typed holes stay", ".,C,A,T\n.,D,O,G\n\ncat\n", ".CAT .DOG: cat"},
		{"column numbers above", ",1,2,3\n,C,A,T\n,D,O,G\n\ncat\n", "CAT DOG: cat"},
	})
}

func TestTrailingTabs(t *testing.T) {
	checkLayouts(t, Options{}, []layout{
		{"a shape", "  A\t\nB C D\t\nE F G\t\n  H\t\n\t\nacf\t\n", ".A. BCD EFG .H.: acf"},
		{"an empty last cell", "A\tB\nC\t\n\nab\n", "AB C.: ab"},
	})
	if got, want := outcomes(strings.ReplaceAll(eightRows+"1\nLEAF\n", "\n", "\t\n")), eight+": LEAF"; got != want {
		t.Errorf("a case: got %s, want %s", got, want)
	}
}

func TestNothingIsLostInSilence(t *testing.T) {
	checkLayouts(t, Options{}, []layout{
		{"two puzzles", "CAT\nQZJ\nDOG\n\ncat\n\nOWL\nQZJ\nHEN\n\nowl\n", "CAT QZJ DOG cat OWL QZJ HEN: owl ? p:7: a second puzzle"},
		{"two of different widths", "CATX\nQZJV\n\ncat\n\nOWLXX\nQZJVW\n\nowl\n", "CATX QZJV: cat,OWLXX,QZJVW,owl ? p:6: a second puzzle"},
		{"the second with a count", "CATXXX\nQZJVWW\n\ncat\n\nOWLX\nQZJV\n1\nowl\n", "CATXXX QZJVWW: cat,OWLX,QZJV,1,owl ? p:6: a second puzzle"},
		{"words in groups are none", "CATSX\nDOGSX\n\ncats\ndogs\n\ncat\n", "CATSX DOGSX: cats,dogs,cat"},
		{"words above and below", "Words: cat, dog\n\nCATX\nDOGX\nHENX\n\nhen\n", `CATX DOGX HENX: hen ? p:1: "Words: cat, dog" is in the grid but is not looked for`},
		{"the same, below the heading", "Easy:\ncat\n\nCATX\nHENX\n\nHard: hen\n", `CATX HENX: hen ? p:2: "cat" is in the grid but`},
		{"words above that are listed again", "Words: CAT\n\nCATX\nHENX\n\nhen\ncat\n", "CATX HENX: hen,cat"},
		{"a title with short words that it holds", "Rule: at, en\n\nCATX\nHENX\n\nhen\n", "CATX HENX: hen"},
		{"a title that the grid holds", "Title: cat\n\nCATX\nHENX\n\nhen\n", "CATX HENX: hen"},
		{"an instruction with a word that it holds", "Rule: find the cat or the like\n\nCATX\nHENX\n\nhen\n", "CATX HENX: hen"},
		{"a heading without its colon", "CATXQ\nDOGXQ\nWORDS\ncat\ndog\n", `CATXQ DOGXQ WORDS: cat,dog ? p:3: "WORDS" is taken for the last row`},
		{"unless the size counts it", "3 5\nCATXQ\nDOGXQ\nWORDS\ncat\n", "CATXQ DOGXQ WORDS: cat"},
		{"rich text", "{\\rtf1\\ansi\nCATX\\\nDOGX\\\n\\\ncat}\n", "p:1: rich text (RTF); save the file as plain text"},
		{"a row beyond the size", "2 4\nCATX\nDOGX\nDOGX\n\ncat\n", `CATX DOGX: DOGX,cat ? p:4: "DOGX" is taken for a word`},
		{"a colon in the first row", "U: X Q G\nC A T V\nJ K B D\n\ncat\n", `p:1: "U: X Q G" is unlike`},
		{"a colon in a packed first row", "UX: QG\nCATVW\nJKBDF\n\ncat\n", `CATVW JKBDF: cat ? p:1: "UX: QG" is not taken for a row`},
		{"a title with a colon", "Class: 3 B\nC A T\nJ K B\n\ncat\n", "CAT JKB: cat"},
		{"a last row in pieces", "CATXQZ\nDOGWKB\n\nYIZ\nXJV\ncat\n", `CATXQZ DOGWKB: YIZ,XJV,cat ? p:4: "YIZ" and "XJV" are together as wide`},
		{"two missing words in another case", "CATXQZ\nDOGWKB\n\nelk\nyak\n", "CATXQZ DOGWKB: elk,yak"},
		{"two missing words that are counted", "CATXQZ\nDOGWKB\n2\nELK\nYAK\n", "CATXQZ DOGWKB: ELK,YAK"},
		{"two rows of sixteen", "CATXOZJVWDOGXQKY\nCATXOZJVWDOGXQKZ\nCAT DOG\n", "CATXOZJVWDOGXQKY CATXOZJVWDOGXQKZ: CAT,DOG"},
		{"one of seventeen", "CATXOZJVWDOGXQKYZ\nCAT DOG\n", "CATXOZJVWDOGXQKYZ: CAT,DOG"},
		{"two words as wide together, below a size", "2 4\ncatx\ndogx\na\nant\ncat\n", "catx dogx: a,ant,cat"},
		{"two words as wide together", "CATXQZ\nDOGWKB\n\nCAT\nDOG\n", "CATXQZ DOGWKB: CAT,DOG"},
		{"a square on one line", "CATXOZJVWDOGXQKY\nCAT DOG\n", "CATXOZJVWDOGXQKY: CAT,DOG ? p:1: the grid is one row of 16 letters; to make it a square, put the size 4x4"},
		{"unless the size says one row", "1 16\nCATXOZJVWDOGXQKY\nCAT\n", "CATXOZJVWDOGXQKY: CAT"},
		{"nine letters may well be a row", "CATXOZDOG\nCAT DOG\n", "CATXOZDOG: CAT,DOG"},
	})
}

func TestRowsOfFiller(t *testing.T) {
	checkLayouts(t, Options{}, []layout{
		{"inside", "--lwo\n-hen-\n-----\nxof--\n\nowl\n", "--lwo -hen- ----- xof--: owl"},
		{"at both ends", "_____\n_____\n__owl\n_hen_\n_____\n\nowl\n", "_____ _____ __owl _hen_ _____: owl"},
		{"between spaces", "- - -\no w l\n- a -\n1\nowl\n", "--- owl -a-: owl"},
		{"between rules of another sign", "=====\n--owl\n-----\n-hen-\n=====\nowl\n", "--owl ----- -hen-: owl"},
		{"between bars", "o | w | -\n- | - | -\n- | a | -\n\now\n", "ow- --- -a-: ow"},
		{"in Markdown", "|-|-|-|\n|---|---|---|\n|o|w|-|\n|-|-|-|\n|-|a|-|\n\now\n", "--- ow- --- -a-: ow"},
		{"but not its own rule", "|o|w|-|\n|-|-|-|\n|-|a|-|\n\now\n", "ow- -a-: ow"},
		{"numbered", "1 -----\n2 --owl\n3 -----\n\nowl\n", "----- --owl -----: owl"},
		{"in source code", "g = ['---',\n'owl']\n\nowl\n", "--- owl: owl"},
		{"in JSON", `{"grid": ["---", "owl"], "words": ["owl"]}`, "--- owl: owl"},
		{"a rule of another sign between bars", "o | w | -\n= | = | =\n- | a | -\n\now\n", "ow- -a-: ow"},
		{"a rule of another width", "--owl\n-hen-\n---------\nowl\n", "--owl -hen-: owl"},
		{"a rule below a blank line", "--owl\n-hen-\n\n-----\nowl\n", "--owl -hen-: owl"},
		{"a rule above a blank line", "-----\n\n--owl\n-hen-\n\nowl\n", "--owl -hen-: owl"},
		{"rules round a grid of letters", "Pets\n----\nCATX\nDOGX\n----\ncat\n", "CATX DOGX: cat"},
		{"a word with a hyphen below a rule", "XRAYQ\nDOGXQ\n-----\nX-RAY\n", "XRAYQ DOGXQ: X-RAY"},
	})
	if got, want := outcomes("2 4\n----\n-owl\n1\nowl\n"), "---- -owl: owl"; got != want {
		t.Errorf("a case: got %s, want %s", got, want)
	}
}

func TestRowNumbersWithoutASpace(t *testing.T) {
	checkLayouts(t, Options{}, []layout{
		{"a point", "1.CATX\n2.DOGX\n\ncat\n", "CATX DOGX: cat"},
		{"a bracket", "1)CATX\n2)DOGX\n\ncat\n", "CATX DOGX: cat"},
		{"before spaced cells", "1.C A T\n2.D O G\n\ncat\n", "CAT DOG: cat"},
		{"a point that not every row has is a hole", "0.CAT\n1DOGX\n\ncat\n", ".CAT DOGX: cat"},
		{"words that are numbered so", "CAT\nDOG\n\n1.cat\n2.dog\n", "CAT DOG: cat,dog"},
	})
}
