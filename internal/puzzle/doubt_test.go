package puzzle

import (
	"strings"
	"testing"
)

// Among digits, a size or a count looks like a row or a word.
func TestGridsOfDigits(t *testing.T) {
	checkLayouts(t, Options{}, []layout{
		{"one row, and a count", "608\n2\n08\n60\n", "608: 08,60"},
		{"one row below its size", "1 3\n771\nWords:\n77\n17\n177\n", "771: 77,17,177"},
		{"one row, and itself as the word", "25\n\n25\n", "25: 25"},
		{"one row, and words as wide as it", "396\n\n693\n69\n", "396: 693,69"},
		{"one row below a size, and words as wide", "1 4\n4143\n\n3414\n14\n341\n", "4143: 3414,14,341"},
		{"one row that could be a size", "9 2\n\n29\n92\n", "92: 29,92"},
		{"the same, above a count", "0,1\n2\n10\n01\n", "01: 10,01"},
		{"one row and a missing word", "85\nWords:\n77\n", "85: 77"},
		{"one row above a square of missing words", "5009B\n\n05\n9B\n90\n09\nB9005\nQXXZZ\nXQXZQ\nQQXXX\nZZXZX\n", "5009B: 05,9B,90,09,B9005,QXXZZ,XQXZQ,QQXXX,ZZXZX"},
		{"a first word that could be a count", "FE96\nA00B\n\n69\n", "FE96 A00B: 69"},
		{"a missing first word of three digits", "1234\n5678\n\n999\n234\n", "1234 5678: 999,234"},
		{"a missing first word as wide as the rows", "2\n2\n12\n34\n99\nbear\n", `12 34: 99,bear ? p:5: "99" is as wide`},
		{"a first row that repeats the size", "3 3\n2 3 4\n4 5 8\n9 6 3\n2\n56\n94\n", "234 458 963: 56,94"},
		{"a first row that could be the size of the others", "2,3\n1,5\n4,9\n6,1\n2\n23\n12\n", "23 15 49 61: 23,12"},
		{"two rows of two, and two words", "61\n75\n2\n67\n51\n", "61 75: 67,51"},
		{"a size on two lines that counts the lines below a title", "Farm\nLife\n\n5\n5\n   0 1 2 3 4\n 0 C A T X Q\n 1 D O G X Q\n 2 H E N X Q\n 3 O W L X Q\n 4 Y A K X Q\ncat dog hen\n", "CATXQ DOGXQ HENXQ OWLXQ YAKXQ: cat,dog,hen"},
		{"a count as wide as the rows", "5 2\n42\n17\n46\n88\n14\n10\n48672\n81\n8414\n47\n68\n72\n11\n22\n33\n55\n", "42 17 46 88 14: 48672,81,8414,47,68,72,11,22,33,55"},
		{"a first word as wide as the rows", "83\n19\n24\n46\n74\n\n38\n394\n", "83 19 24 46 74: 38,394"},
		{"a last row that is also an earlier one", "998\n750\n931\n750\n\n93\n979\n", "998 750 931 750: 93,979"},
		{"a count of one case", "1\n2 3\n123\n456\n\n23\n", "123 456: 23"},
		{"numbers to find above the grid", "Words: 12, 34\n2\n1 2\n3 4\n", "12 34: 12,34"},
		{"a count that is not below the rows", "ABC\nDEF\n\n2 4\nab\n", "ABC DEF: 2 4,ab"},
	})
}

func TestSlipsAreNamed(t *testing.T) {
	checkLayouts(t, Options{}, []layout{
		{"a size on two lines is no count and a square", "5\n3\nCAT\nDOG\nHEN\nPIG\nOW\ncat\ndog\nhen\n", "p:"},
		{"a space in a row, below a size and a count", "4 5 1\nCATXQ\nDOGX Q\nHENXQ\nPIGXQ\n-\ncat\n", "p:3: "},
		{"a short first row below a size", "3x4\n1|c|a|t\n2|d|o|g|x\n3|h|e|n|x\n\ndog\n", "p:3: "},
		{"a short last row below a size", "2 4\nCATX\nDOG\n1\ncat\n", "p:3: "},
		{"two rows on one line", "C,A,T,X\nD,O,G,X\nH,E,N,X P,I,G,X\n\ncat\n", "p:3: "},
		{"the same, below words", "cat dog\nH,E,N,X P,I,G,X\nC,A,T,X\nD,O,G,X\n", "p:2: "},
		{"a row with a colon for its last letter", "CATX\nDOGX\nHEN:\nPIGX\nOWLX\n1\ncat\n", "p:3: "},
		{"a space in the last row, and a solution", "CATXQ\nDOGXQ\nHE NXQ\n\ncat, dog\n\nSolution:\nC A T\n. . .\n", "p:3: "},
		{"a last row without its spaces, below words", "cat\ndog\n-\nCATX\nDOGX\nH E N X\n", "p:6: "},
		{"a short first row below words", "1. cat\n2. dog\n-\nhen\ncatx\ndogx\n", "p:4: "},
		{"a first row without its spaces, below words", "cat\ndog\n-\nHENX\nC A T X\nD O G X\n", `CATX DOGX: cat,dog,HENX ? p:4: "HENX" is not taken for a row`},
		{"a blank line below the first row, below words", "cat\ndog\n\nHENX\n\nCATX\nDOGX\n", "CATX DOGX: cat,dog,HENX ? p:4: line is as wide"},
		{"a long cell that the rows below lack room for", "Qu\t2\n3\t4\n", "p:1: "},
		{"a missing word as wide as the rows that touches them", "OXA\nEXT\nabc\nOX\nEXT\n", "p:3: line could be a row or a word"},
		{"a short row below a title with a number", "Week: 2\nC A T X\nD O G\n\ncat\n", "p:3: row has 3 cells"},
		{"a short numbered row", "1. CATX\n2. DOGX\n3. HEN\n\ncat\n", `p:3: "3. HEN" is unlike`},
		{"a space left out, below capitalised words", "One\nTwo\nSix\nTen\n\nO N E X Y\nT W O X YQ\nS I X X Y\nT E N X Y\nC O W X Y\n", "ONEXY TWOXYQ SIXXY TENXY COWXY: One,Two,Six,Ten"},
	})
	checkLayouts(t, Options{GridOnly: true}, []layout{
		{"a colon for the last letter of the first row", "CAT:\nDOGX\nHENX\n", `DOGX HENX:  ? p:1: "CAT:" is not taken for a row`},
		{"a space in the first numbered row", "1 CA TX\n2 DOGX\n3 HENX\n", "p:2: "},
		{"a first row without its spaces, below words", "dog\n\nCATX\nD O G X\n", "p:3: "},
		{"a title, a size and a spaced last row", "Our farm\n\nSize: 3x4\ncatx\ndogx\nh e n x\n", "p:6: "},
	})
}

func TestSoundPuzzlesThatLookLikeSlips(t *testing.T) {
	checkLayouts(t, Options{}, []layout{
		{"a missing word as wide as a sized grid", "2 3\nCAT\nDOG\n\nELK\n", "CAT DOG: ELK"},
		{"the same, below a heading", "CAT\nDOG\nWords:\nELK\n", "CAT DOG: ELK"},
		{"the same, in small letters", "CAT\nDOG\n\nelk\ncat\n", "CAT DOG: elk,cat"},
		{"a blank line below the first row of a sized grid", "3x4\nCATX\n\nDOGX\nHENX\n1. cat\n2. hen\n", "CATX DOGX HENX: cat,hen"},
		{"rows with holes that the others hold", "HBDC\nA.EF\nCA.A\nHHEA\nE.A.\nFD..\nWords:\nEA\n", "HBDC A.EF CA.A HHEA E.A. FD..: EA"},
		{"eight narrow rows and a count", "CA\nAC\nAC\nCB\nBC\nBB\nCA\nCA\n1\nCBC\n", "CA AC AC CB BC BB CA CA: CBC"},
		{"one row, and its word backwards", "GARDEN\n\nNEDRAG\n", "GARDEN: NEDRAG"},
		{"one row, and three counted letters", "ABCABC\n3\nB\nC\nA\n", "ABCABC: B,C,A"},
		{"one row, and missing words below a heading", "ABCD\nWords:\nelk\nyak\nemu\nowl\n", "ABCD: elk,yak,emu,owl"},
		{"one separated row, and missing words", "A,B,C,D,E\n\nelk\nyak\nemu\n", "ABCDE: elk,yak,emu"},
		{"a named size above the rows is no count", "Size: 2x4\ncatx\ndogx\n\n1.cat\n", "catx dogx: cat"},
		{"words above a named size", "cat;dog\n\nSize: 2x4\nCATX\nDOGX\n", "CATX DOGX: cat,dog"},
		{"words above, and their count below the grid", "cat\ndog\n\nC A T X\nD O G X\n2\n", "CATX DOGX: cat,dog"},
		{"a missing word under a first heading", "Words: elk\nMore words: cat\nC A T X\nD O G X\n", "CATX DOGX: elk,cat"},
		{"a title like a key's heading", "Solution:\nCATX\nDOGX\n\ncat\n", "CATX DOGX: cat"},
		{"a last word above a key", "CATDOG\nQZJVWX\ncat\nKey:\n", "CATDOG QZJVWX: cat"},
		{"a word that is a row above, in other letters", "dogx\ncat\n\nCATX\nDOGX\n", "CATX DOGX: dogx,cat"},
	})
	checkLayouts(t, Options{GridOnly: true}, []layout{
		{"one case", "1\n\n2 4\nCATX\nDOGX\n", "CATX DOGX: "},
		{"a size, and words below a rule", "Size: 2x4\nCATX\nDOGX\n-\n1) cat\n", "CATX DOGX: cat"},
		{"a size, and a missing word as wide", "2 3\nCAT\nDOG\n\nELK\n", "CAT DOG: ELK"},
		{"words as wide as the grid that it holds", "CAT\nDOG\n\nTAC\nGOD\nOX\n", "CAT DOG: TAC,GOD,OX"},
		{"a count of words that are elsewhere", "count: 3\nCATX\nDOGX\n", "CATX DOGX: "},
		{"a title above a size on two lines", "Farm\nLife\n\n2\n4\nc a t x\nd o g x\n", "catx dogx: "},
		{"a title as wide as a sized grid", "PETS\nSize: 2x4\nCATX\nDOGX\n", "CATX DOGX: "},
	})
}

func TestSeriesInDoubt(t *testing.T) {
	for text, want := range map[string]string{
		"3\n\n2 4\nCATX\nXXXX\n1\ncat\n\n2 4\nDOGX\nXXXX\n1\ndog\n": "CATX XXXX: cat / DOGX XXXX: dog / p:1: count of cases is 3, but the input has 2",
		"3\n2\n4\nCATX\nDOGX\n1\ncat\n":                             "CATX DOGX: cat / p:1: count of cases is 3, but the input has 1",
	} {
		if got := outcomes(text); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestLineOfWhiteSpaceIsBlank(t *testing.T) {
	checkLayouts(t, Options{}, []layout{
		{"above the grid", "\u0085\nCATX\nDOGX\n\ncat\n", "CATX DOGX: cat"},
		{"above the words", "CATX\nDOGX\n\u0085\f\nelks\n", "CATX DOGX: elks"},
		{"alone", "\u0085", "p: input is empty"},
	})
}

func TestNumberBelowTheGridDropsNoWordAboveIt(t *testing.T) {
	const puzzle, isPage = "cat\ndog\n\nC A T X\nD O G X\n", " is taken for the number of the page"
	checkLayouts(t, Options{}, []layout{
		{"a smaller one", puzzle + "1\n", `CATX DOGX: cat,dog ? p:6: "1"` + isPage},
		{"a larger one", puzzle + "\n27\n", `CATX DOGX: cat,dog ? p:7: "27"` + isPage},
		{"above a remark", puzzle + "27\n\nHave fun!\n", `CATX DOGX: cat,dog ? p:6: "27"` + isPage},
	})
}

func TestRowsThatAreNotReadAreRefusedByTheirLine(t *testing.T) {
	const grouped = "PARIS WJBUV\nVGCUE KILVY\nROMEA PIBPI\n"
	const sideBySide = "p:1: rows seem to stand side by side; put the size 6x5 above them or, if each line is one row, take the spaces out"
	const named = "Row 1: C A T X\nRow 2: D O G X\n"
	checkLayouts(t, Options{}, []layout{
		{"groups", grouped + "\nParis\nRome\n", sideBySide},
		{"groups, and a word across them", grouped + "\nSwj\nParis\n", sideBySide},
		{"a short last group", strings.ReplaceAll(grouped, "\n", " AB\n") + "\nParis\nRome\n", "p:1: rows seem to be typed in groups; take the spaces out"},
		{"a title is no such row", "THE BIG CAT\n\nCATX\nDOG\nHENX\n\ncat\n", "p:4: row has 3 letters"},
		{"names", named + "cat\ndog\n", `p:1: "Row 1: C A T X" has a name`},
		{"hints are no such rows", "Row 1: cat\nRow 2: dog\n\nC A T X\nD O G X\n\ncat\n", "CATX DOGX: cat ? p:2:"},
	})
	checkLayouts(t, Options{GridOnly: true}, []layout{{"names", named + "\ncat\ndog\n", `p:1: "Row 1: C A T X" has a name`}})
}

func TestListTakenAsTyped(t *testing.T) {
	checkLayouts(t, Options{Lines: true}, []layout{
		{"below a blank line", "CATX\nDOGX\n\ncat\nWeek 3\n- dog\n", "CATX DOGX: cat,Week 3,- dog"},
		{"below a heading", "CATX\nDOGX\n---\nWords:\ncat, dog\nSolution:\n", "CATX DOGX: cat, dog,Solution:"},
		{"below a count", "CATX\nDOGX\n2\ncat, dog\nhen: a bird\n", "CATX DOGX: cat, dog,hen: a bird"},
		{"above the grid", "Pets\nWords:\ncat\nWeek 3\ndog\n\nC A T X\nD O G X\n", "CATX DOGX: cat,Week 3,dog"},
	})
}

func TestNameOfThePageIsNotTheList(t *testing.T) {
	const rows, isRemark = "\n\nCATX\nDOGX\n\n", " is taken for a remark"
	checkLayouts(t, Options{}, []layout{
		{"below a list", "cat\ndog" + rows + "Page 7\n", `CATX DOGX: cat,dog ? p:7: "Page 7"` + isRemark},
		{"below one line of words", "cat, dog" + rows + "Answers on page 7\n", `CATX DOGX: cat,dog ? p:6: "Answers on page 7"` + isRemark},
		{"below a rule", "cat, dog" + rows + "---\nPage 7 of 9\n", `CATX DOGX: cat,dog ? p:7: "Page 7 of 9"` + isRemark},
		{"another word", "Cat" + rows + "Level 42\n", "CATX DOGX: Level,42"},
		{"among words", "Cat" + rows + "hen, elk, page 7\n", "CATX DOGX: hen,elk,page 7"},
		{"above words", "Cat" + rows + "Page 7\nhen\n", "CATX DOGX: hen"},
		{"in the grid", "Cat\n\nCATXXX\nPAGE77\n\nPage 77\n", "CATXXX PAGE77: Page,77"},
	})
	checkLayouts(t, Options{GridOnly: true}, []layout{{"below a title as wide as the rows", "PETS\n\ncatx\ndogx\n\nPage 7\n", "catx dogx: Page,7"}})
}
