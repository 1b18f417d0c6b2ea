package puzzle

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"wordsearch/internal/input"
	"wordsearch/internal/letters"
)

const (
	eightRows = "AWESOMEA\nDEKTTADR\nDZLZQUOC\nRPEYRMDL\nEEAEAPRY\nSFFNQBDA\nSSFTMASN\nAWESOGER\n"
	eight     = "AWESOMEA DEKTTADR DZLZQUOC RPEYRMDL EEAEAPRY SFFNQBDA SSFTMASN AWESOGER"
)

// A reading is written "ROW ROW: WORD,WORD", then " ! " and a fault or " ? " and a
// warning. A refusal is its message. The last message may be cut short.
type layout struct{ name, text, want string }

func (c layout) agrees(got string) bool {
	return got == c.want || strings.Contains(c.want, "p:") && strings.HasPrefix(got, c.want)
}

var layouts = []layout{
	{"contest, then anything", eightRows + "1\nKEY\nA B C\n", eight + ": KEY ! p:9: count is 1, but the list has 2 words; the rest are ignored"},
	{"contest with no words", eightRows + "0\n", eight + ": "},
	{"contest with a blank after the first row", strings.Replace(eightRows, "\n", "\n\n", 1) + "1\nKEY\n", eight + ": KEY"},
	{"Windows-1252", "\x8cA\xd1\nXYZ\n\na\xf1o\n", "p:1: text is not UTF-8"},
	{"UTF-16, high byte first", "\xfe\xff\x00A\x00B\x00\n\x001\x00\n\x00A", "AB: A"},
	{"invisible characters", "A\u200bB\nCD\n\n\ufeffAB\n", "AB CD: AB"},
	{"Japanese punctuation", "ね　こ\nい　ぬ\n\nことば：ねこ、いぬ\n", "ねこ いぬ: ねこ,いぬ"},
	{"decomposed", "E\u0301 A\nB C\n\nAB\n", "E\u0301A BC: AB"},

	{"double-spaced", "CATX\n\nDOGX\n\n\nCAT\n\nDOG\n", "CATX DOGX: CAT,DOG"},
	{"blank line before a count", "CATX\nDOGX\n\nHENX\n1\nCAT\n", "CATX DOGX HENX: CAT"},
	{"empty cells", ",C,\nD,A,Y\n,T,\n\nDAY\n", ".C. DAY .T.: DAY"},
	{"empty row", "A,B,C\n,,\nD,E,F\n,,\nABC,,\n", "ABC ... DEF: ABC"},
	{"tabs", "\tC\t\nD\tA\tY\n\nDAY\n", ".C. DAY: DAY"},
	{"indented by tabs", "\tC A T\n\tD O G\n\n\tCAT\n", "CAT DOG: CAT"},
	{"quoted symbols", "\",\",\"\"\"\",A\nB,C,D\n\nBC\n", `,"A BCD: BC`},
	{"packed rows in a spreadsheet", "\"CATX\",,\n\"DOGX\",,\n2,,\nCAT,,\nhot dog,,\n", "CATX DOGX: CAT,hot dog"},
	{"count in a spreadsheet", "C,A,T\nD,O,G\n1,,\nCAT,,\n", "CAT DOG: CAT"},
	{"Markdown table", "| C | A | T |\n|---|---|---|\n| D | O | G |\n| H | E | N |\n\nCAT\n", "CAT DOG HEN: CAT"},
	{"boxed table", "+---+---+\n| A | B |\n+---+---+\n| C | D |\n+---+---+\nAB\n", "AB CD: AB"},
	{"framed", "┌───────┐\n│ C A T │\n│ D O G │\n└───────┘\nCAT\n", "CAT DOG: CAT"},
	{"code fence", "```text\nCATX\nDOGX\n```\nCAT\n", "CATX DOGX: CAT"},
	{"rows with holes are no words", "..C..\n.DAY.\n..T..\n\ncat\nday\nelk\n", "..C.. .DAY. ..T..: cat,day,elk"},
	{"rows of holes", "***\nCAT\n###\n\nCAT\n", "*** CAT ###: CAT"},
	{"stars as rules", "*********\nCAT\nDOG\n*********\nCAT\n", "CAT DOG: CAT"},
	{"column labels only", "1 2 3\nC A T\nD O G\n\nCAT\n", "CAT DOG: CAT"},
	{"packed labels", " 012\n0CAT\n1DOG\n\nCAT\n", "CAT DOG: CAT"},
	{"spreadsheet labels", ",A,B,C\n1,C,A,T\n2,D,O,G\n\n1. CAT\n", "CAT DOG: CAT"},
	{"labels behind rules", "  | 0 1 2\n--+------\n0 | C A T\n1 | D O G\n\nCAT\n", "CAT DOG: CAT"},
	{"the alphabet is a row", "A B C\nD E F\n\nABC\n", "ABC DEF: ABC"},

	{"one row", "CATHORSE\n\nCOW\nCAT\nHORSE\n", "CATHORSE: COW,CAT,HORSE"},
	{"one row, counted", "ABCD\n2\nAB\nCD\n", "ABCD: AB,CD"},
	{"one row without its word", "ABCD\n1\nX\n", "ABCD: X"},
	{"title of one word", "ANIMALS\n\nCAT\nDOG\n\nCAT\n", "CAT DOG: CAT"},
	{"title over a size", "ANIMALS\n2\nAB\nCD\nAC\n", "AB CD: AC"},
	{"size, grid on one line", "2\nA B C D\nAB\n", "AB CD: AB"},
	{"size ends the grid", "2 3\nCAT\nDOG\nCAT\nDOG\n", "CAT DOG: CAT,DOG"},

	{"digits", "12345\n67890\n\n234\n789\n", "12345 67890: 234,789"},
	{"digits, a later word that could count the rest", "123\n456\n\n1234\n2345\n456\n1\n23\n", "123 456: 1234,2345,456,1,23"},
	{"digits, a word with a leading zero", "1023\n4567\n\n02\n45\n67\n", "1023 4567: 02,45,67"},
	{"digits that start like a size", "1 4 5 6\n7 8 9 0\n\n456\n", "1456 7890: 456"},
	{"a size that counts up", "1 2\nAB\n\nAB\n", "AB: AB"},
	{"digits with a size", "2 3\n1 2 3\n4 5 6\n1\n123\n", "123 456: 123"},
	{"digits with a wrong count", "12345\n67890\n3\n234\n", "12345 67890: 234 ! p:3: count is 3, but the list has 1 word"},
	{"digits, count as wide as a row", "7\n8\n9\n1\n78\n", "7 8 9: 78"},
	{"a row of digits among letters", "ABC\n123\nDEF\n\nA1D\n", "ABC 123 DEF: A1D"},

	{"count past any integer", "AB\nCD\n99999999999999999999\nAB\n", "AB CD: AB ! p:3: count is 99999999999999999999, but the list has 1 word"},
	{"phrases", "AB\nCD\n\nhot dog\nice cream\n", "AB CD: hot dog,ice cream"},
	{"count makes a phrase", "AB\nCD\n1\nhot dog\n", "AB CD: hot dog"},
	{"count parts the words", "AB\nCD\n4\nhot dog\nice cream\n", "AB CD: hot,dog,ice,cream"},
	{"one heading a line", "AB\nCD\nWords: Mission: Impossible, cat\n", "AB CD: Mission: Impossible,cat"},
	{"bare numbering", "AB\nCD\n\n1 cat\n2 dog\n", "AB CD: cat,dog"},
	{"a number in a phrase", "AB\nCD\n\n7 up\n1st\n(a) cat\n???\n", "AB CD: 7 up,1st,cat"},
	{"numbered columns", "AB\nCD\n\n1.  cat   3. hen\n2.  dog\n", "AB CD: cat,hen,dog"},

	{"words above packed rows", "cat\ndog\n\nCATX\nDOGX\n", "CATX DOGX: cat,dog"},
	{"words above, as wide as the rows", "cats\ndogs\n\nCATS\nDOGS\nHENS\n", "CATS DOGS HENS: cats,dogs"},
	{"words above that touch the rows", "cat\ndog\nCATX\nDOGX\n", "CATX DOGX: cat,dog"},
	{"a title and a heading over words above", "Pets\n\nWords:\ncat\ndog\nGrid:\nCATX\nDOGX\n", "CATX DOGX: cat,dog"},
	{"words above, and a solution below", "cat\n\nC A T\nD O G\n\nSolution:\nC A T\n. . .\n", "CAT DOG: cat"},
	{"digits above digits", "123\n456\n1 2 3 0\n4 5 6 0\n", "1230 4560: 123,456"},
	{"words that touch the rows", "CATX\nDOGX\nCAT\nDOG\n", "CATX DOGX: CAT,DOG"},
	{"touching words as wide as the rows", "CATS\nDOGS\nCATS\nDOGS\nCAT\n", "CATS DOGS: CATS,DOGS,CAT"},
	{"one row, and itself as the word", "CAT\n\ncat\n", "CAT: cat"},
	{"count, words, size", "2\ncat\ndog\n2 4\nCATX\nDOGX\n", "CATX DOGX: cat,dog"},
	{"title, count, words", "Pets\n2\ncat\ndog\n\nCATX\nDOGX\n", "CATX DOGX: cat,dog"},
	{"size and count a line each, words, rows", "2\n4\n2\ncat\ndog\nCATX\nDOGX\n", "CATX DOGX: cat,dog"},
	{"a count alone above the grid", "3\nCATX\nDOGX\n\ncat\ndog\nat\n", "CATX DOGX: cat,dog,at"},
	{"one case", "1\n\n2 4\nCATX\nDOGX\n1\ncat\n", "CATX DOGX: cat"},
	{"columns first", "4 2\nCATX\nDOGX\ncat\n", "CATX DOGX: cat"},
	{"numbers with labels", "size: 2x4\namount: 2\nwords: cat,dog\ngrid:\nC A T X\nD O G X\n", "CATX DOGX: cat,dog"},
	{"a size above digits", "3x3\n123\n456\n789\n\n123\n", "123 456 789: 123"},
	{"a size that asks for empty columns", "2 3\nA,B,,\nC,D,,\nAB\n", "AB. CD.: AB"},
	{"rows side by side", "3 4\nCATX DOGX\nHENX\n\ncat\n", "CATX DOGX HENX: cat"},
	{"a title of two lines", "Pond\nLife\n\nCATX\nDOGX\n\ncat\n", "CATX DOGX: cat"},
	{"a title of one word that touches", "Animals\nCATX\nDOGX\n\ncat\n", "CATX DOGX: cat"},
	{"a title that holds a word", "Cats\n\nCATXX\nDOGXX\n\ncat\ndog\n", "CATXX DOGXX: cat,dog"},
	{"a blank line inside", "CATX\nDOGX\n\nHENX\nPIGX\n\nhen\n", "CATX DOGX HENX PIGX: hen"},
	{"a heading without a colon", "CATXXXXX\nDOGXXXXX\nWord Bank\ncat\n", "CATXXXXX DOGXXXXX: cat"},
	{"Answers: heads the list", "CATX\nDOGX\n\nAnswers: cat, dog\n", "CATX DOGX: cat,dog"},
	{"Excel's first line", "sep=,\nC,A,T,X\nD,O,G,X\ncat\n", "CATX DOGX: cat"},
	{"a diamond", "    O\n  X W Q\nZ Q L X Z\n  E L K\n    Q\n\nowl\n", "..O.. .XWQ. ZQLXZ .ELK. ..Q..: owl"},
	{"a ring below a size", "4 4\n  A B\nC     D\nE F G H\nI J K L\n\nab\n", ".AB. C..D EFGH IJKL: ab"},
	{"stairs", "A\nB C\nD E F\nG H I J\n\nabd\n", "A... BC.. DEF. GHIJ: abd"},
	{"words of one letter are no shape", "A B C\nD E F\nG H I\nJ K L\nA\nB\nC\n", "ABC DEF GHI JKL: A,B,C"},

	{"a long cell in the first row", "Qu I T\nA B C\nD E F\n\nquit\n", "QuIT ABC DEF: quit"},
	{"long cells in two columns", "Qu I\nA B\n\nqui\n", "QuI AB: qui"},
	{"a size is no row above long cells", "2 4\nCAT X\nDOGX\n\ndog\n", "p:"},
	{"nor below them", "cat x\n2 4\nCATX\nDOGX\n", "CATX DOGX: cat,x"},
	{"a row of digraphs", "A,B,C\nLL,DD,CH\nD,E,F\nabc\n", "ABC LLDDCH DEF: abc"},
	{"long cells in numbered rows", "1 Qu I T\n2 A B C\n\nquit\n", "QuIT ABC: quit"},
	{"conjuncts and emoji", "न म स्ते\n🇳🇱 👩\u200D🚀 🌍\n\nनमस्ते\n👩\u200D🚀🌍\n", "नमस्ते 🇳🇱👩\u200D🚀🌍: नमस्ते,👩\u200D🚀🌍"},
	{"short words are no row", "O X A\nE X T\nA B C\nOX EX AT\n", "OXA EXT ABC: OX,EX,AT"},
	{"nor are they without capitals", "ね こ あ\nい ぬ お\nさる とり うま\n", "ねこあ いぬお: さる,とり,うま"},
	{"nor with other separators", "O X A\nE X T\nQQ,ZZ,JJ\nox\n", "OXA EXT: QQ,ZZ,JJ,ox"},
	{"a space left out", "C A T X\nD OG X\nH E N X\n\nhen\n", `p:2: "D OG X" is unlike`},
	{"a shape of wide letters", "   あ\nい う え\nか き く\n   け\n   こ\n\nあう\n", ".あ. いうえ かきく .け. .こ.: あう"},
	{"another code page", "\n\xd7\xc0\xc9\n\xc4\xce\xcc\n\n\xf7\xe0\xe9\n", "p:2: text is not UTF-8"},
	{"one line of Windows-1252 in UTF-8", "ÉÈÊ\nÀÂÇ\n\n\xe9\xe8\xea\n", "p:4: text is not UTF-8"},

	{"words longer than the grid above it", "hippopotamus\ncat\nC A T\nD O G\n", "CAT DOG: hippopotamus,cat"},
	{"many words above", "a\nab\ncat\nat\ndog\nog\ncatx\ndo\nogx\nca\nac\nda\ncd\natx\nxx\ntac\ngod\n\nCATX\nDOGX\n", "CATX DOGX: a,ab,cat,at,dog,og,catx,do,ogx,ca,ac,da,cd,atx,xx,tac,god"},
	{"Excel's first line with a semicolon", "sep=;\nC;A;T;X\nD;O;G;X\ncat\n", "CATX DOGX: cat"},
	{"a space in quotes is a hole", "A,\" \",B\nC,D,E\nab\n", "A.B CDE: ab"},
	{"a semicolon is no letter", "CATX\nDOGX\nca;t\n", `p:3: "ca;t" is unlike`},
	{"nor is a mark alone", "CATX\nDOGX\n\u0301HEN\n\ncat\n", `p:3: "` + "\u0301" + `HEN" is unlike`},
	{"a row of many digits", strings.Repeat("1", 81) + "\nAB\nCD\n\nab\n", "p:1: row has 81 letters"},
	{"labels past nine", "0 1 2 3 4 5 6 7 8 9 0\nA B C D E F G H I J K\nL M N O P Q R S T U V\nab\n", "ABCDEFGHIJK LMNOPQRSTUV: ab"},
	{"labels of two digits", "1 2 3 4 5 6 7 8 9 10\nA B C D E F G H I J\nL M N O P Q R S T U\nab\n", "ABCDEFGHIJ LMNOPQRSTU: ab"},
	{"a side and a count on one line", "2 3\nAB\nCD\n3\nab\ncd\nac\n", `p:1: size "2 3"`},
	{"two short rows are no shape", "A B C\nD E\nF G\nH I J\nK L M\nN O P\n\nabc\n", "p:1: row has 3 cells"},
	{"a shape that ends in one letter", "A B C D\nE F G\nH I\nJ\n\nabc\n", "ABCD EFG. HI.. J...: abc"},
	{"an L", "A B C\nD E F\nG H I\nJ K L\nM N\nO P\nQ R\n\nabc\n", "ABC DEF GHI JKL MN. OP. QR.: abc"},
	{"holes below a blank line are no solution", "A B\nC D\n\nA .\n\nab\n", "AB CD A.: ab"},
	{"nor with a size", "2 3\nC A T\n\nC . .\n\ncat\n", "CAT C..: cat"},
	{"contest with marks", strings.Replace(eightRows, "E", "E\u0301", 1) + "0\n", strings.Replace(eight, "E", "E\u0301", 1) + ": "},
	{"digits are not the contest", strings.Replace(eightRows, "E", "1", 1) + "0\n", "p:8: no words"},
	{"nor is a spaced row", strings.Replace(eightRows, "AWESOMEA", "A W E S O M E A", 1) + "1\nLEAF\n", `p:2: "DEKTTADR" is unlike`},
	{"contest with spaced words", eightRows + "2\nLEAF STUDY\n", eight + ": LEAF,STUDY"},

	{"a title in double brackets", "[[Pets]]\n\nCAT\nDOG\n\ncat\n", "CAT DOG: cat"},
	{"a row of one bracket", "[1\n23\n\n23\n", "[1 23: 23"},
	{"JSON of objects under a name for the grid", `{"rows": [{"n": 1}], "grid": {"a": "B"}, "m": ["AB"], "Words": {"n": 1}, "x": {"words": ["ab"]}}`, "AB: ab"},
	{"JSON with an object for rows", `{"o": {"a": "XY"}, "m": ["AB"], "words": ["ab"]}`, "AB: ab"},
	{"JSON with arrays in its cells", `{"m": [[{}]], "n": ["AB"], "words": ["ab"]}`, "AB: ab"},
	{"a size that ends in empty rows", "2 3\nA,B,C\n,,\n,,\nD,E,F\nabc\n", "ABC DEF: abc"},
	{"a bar alone is no row", "AB\n\n|A|\n", "AB: A"},
	{"a quote between spaces", "A \" \" B\nC D E F\n\nab\n", `A""B CDEF: ab`},
	{"quotes far apart", "\",ABCDE\"\n\nab\n", "ABCDE: ab"},
	{"a quote that is a cell", "A,\"\nB,C\n\nbc\n", `A" BC: bc`},
	{"quotes at both ends", "\" A B\nC D E\n\ncde\n", `"AB CDE: cde`},
	{"wide gaps", "A         B         C         D\nE         F         G         H\nabc\n", "ABCD EFGH: abc"},
	{"long cells alike", "A,LL,DL,ML,NL,OL,PL,Q\nA,B,C,D,E,F,G,H\nabc\n", "ALLDLMLNLOLPLQ ABCDEFGH: abc"},
	{"accented cells alike", "É É É É É É É\nA B C D E F G\nabc\n", "ÉÉÉÉÉÉÉ ABCDEFG: abc"},
	{"digraphs above letters", "LL DD CH\nA B C\nabc\n", "LLDDCH ABC: abc"},
	{"headings that are as wide as the grid", "grid:\ncatxx\ndogxx\nfind:\ncat\nkey:\n", "catxx dogxx: cat"},
	{"a heading of two words as wide as the grid", "catxxxx\ndogxxxx\nto find:\ncat\n", "catxxxx dogxxxx: cat"},
	{"a key as wide as the grid", "cat\n\ncatx\ndogx\nkey:\n", "catx dogx: cat"},
	{"symbols between spaces are no row", "CATX\nDOGX\n\ncat\n* * *\n", "CATX DOGX: cat"},
	{"Excel's first line above a grid as wide", "sep=,\nc,a,t,x\nd,o,g,x\ncat\n", "catx dogx: cat"},
	{"a grid on one line, and a letter more", "2 2\nABCDE\n\nab\n", "p:1: size"},
	{"an x too many", "2x2x1\nAB\nCD\n\nab\n", "p:1: row has 5 letters"},
	{"an x at the end", "2x\nAB\nCD\n\nab\n", "2x AB CD: ab"},
	{"the same rows twice", "A B C\n\nA B C\nA B C\nA B C\n\nabc\n", "p:1: line is as wide"},
	{"two equal halves", "A B C\nD E F\n\nA B C\nD E F\n\nabc\n", "ABC DEF ABC DEF: abc"},
	{"a sized grid whose lower half has holes", "4 3\nA B C\nD E F\n\nA . .\nD . .\n\nabc\n", "ABC DEF A.. D..: abc"},
	{"an upper part that is not half", "A B C\nD E F\nG H I\n\nD . .\n\nabc\n", "ABC DEF GHI D..: abc"},
	{"a title, then words, then a key with a grid", "CATX\nDOGX\n\ncat\nSolution:\n3 4\nCATX\nDOGX\nHENX\n\nhen\ndog\n", "CATX DOGX: cat"},
	{"a count above and below", "2\n2 4\nCATX\nDOGX\n2\ncat\ndog\n", "CATX DOGX: cat,dog"},
	{"quotes as the first and last cells", "\",A,B,\"\nC,D,E,F\n\nab\n", `"AB" CDEF: ab`},
	{"quoted cells between spaces", "\"A\" \"B\"\n\"C\" \"D\"\n\nab\n", "AB CD: ab"},
	{"a blank line above the last of four rows", "A B C\nD E F\nA . .\n\nD . .\n\nabc\n", "ABC DEF A.. D..: abc"},
	{"stars below a grid whose words are above", "cat\n\nCAT\nDOG\n*********\n", "CAT DOG: cat"},
	{"capitals far beside the rows", "CATX  CAT\nDOGX  DOG\nHENX\nCOWX\n\nhen\n", `p:2: "DOGX  DOG" has more beside`},
	{"three rows of a shape that add up to two", "A B C\nD E F\nG H I\nJ K L\n  M N\n  O P\n  Q R\n\nabc\n", "ABC DEF GHI JKL .MN .OP .QR: abc"},
	{"a square list of missing words", "AB\nCD\n\n" + strings.Repeat("QQQQQ\n", 5), "AB CD: QQQQQ,QQQQQ,QQQQQ,QQQQQ,QQQQQ"},
	{"a small grid below many large blocks", strings.Repeat("cat\nat\ndogx\n", 6) + strings.Repeat("qqqqq\nzzzzz\nqq\n", 8) + "\nCATX\nDOGX\n",
		"CATX DOGX: " + strings.Repeat("cat,at,dogx,", 6) + strings.TrimSuffix(strings.Repeat("qqqqq,zzzzz,qq,", 8), ",")},
	{"a dictionary is no rows", "catx\ndogx\n\n" + strings.Repeat("zoos\nzoo\n", 501), "catx dogx: " + strings.TrimSuffix(strings.Repeat("zoos,zoo,", 501), ",")},
	{"contest with 16 words and a blank line", strings.Replace(eightRows, "\n", "\n\n", 1) + "16\n" + strings.Repeat("A\n", 16), eight + ": " + strings.Repeat("A,", 15) + "A"},
	{"JSON with a long cell", `{"cells": [["Qu", "I"]], "grid": ["QuI"], "words": ["qui"]}`, "QuI: qui"},
	{"JSON", `{"tags": ["a", "b"], "Words": ["cat", "dog"], "Grid": ["CATX", "DOGX"]}`, "CATX DOGX: cat,dog"},
	{"JSON with cells, under any key", `{"words": ["ab", "cd"], "m": [["A", "B", ""], [" ", null, 7]]}`, "AB. ..7: ab,cd"},
	{"our own JSON", `{"rows": 1, "grid": ["CAT"], "words": [{"word": "cat", "places": []}], "missing": ["dog"]}`, "CAT: cat,dog"},
	{"a title in brackets", "[Pets]\n\nCAT\nDOG\n\ncat\n", "CAT DOG: cat"},
	{"JSON with records for words", `{"grid": ["CAT"], "words": [{"label": "Cat"}, {"label": "Owl"}]}`, "CAT: Cat,Owl"},
	{"JSON with its words in one string", `{"words": "cat, owl", "grid": ["CAT"]}`, "CAT: cat,owl"},
	{"JSON with two puzzles", "[{\"grid\": [\"AB\"], \"words\": [\"ab\"]},\n{\"grid\": [\"CD\"], \"words\": [\"cd\"]},\n{\"grid\": [\"EF\"], \"words\": [\"ef\"]}]", "p:2: a second puzzle"},
	{"JSON with two grids under any key", "{\"words\": [\"ab\"], \"all\": [{\"m\": [\"AB\"]},\n{\"m\": [\"CD\"]}]}", "p:2: a second puzzle"},
	{"JSON with a puzzle and its solution", `[{"grid": ["ABX"], "words": ["ab"]}, {"grid": ["AB."]}]`, "ABX: ab"},
	{"JSON with a grid and then its words", `[{"grid": ["AB"]}, {"words": ["ab"], "tags": ["pet"]}]`, "AB: ab"},
	{"JSON with the cells of each word", `{"grid": ["AB"], "words": ["ab"], "key": [{"cells": [[0, 0]]}, {"cells": [[0, 1]]}]}`, "AB: ab"},
	{"JSON with wide commas", `{"grid": ["猫，狗", ["鸟", "，"]], "words": ["猫，狗"]}`, "猫狗 鸟,: 猫，狗"},
	{"JSON that was typed with wide commas", `{"grid": ["猫狗"]，"words": ["猫"，"狗"]}`, "猫狗: 猫,狗"},
	{"JSON with clues for its words", `{"grid": ["CAT"], "words": {"cat": {"clue": "it purrs"}, "owl": {"clue": "it hoots"}}}`, "CAT: cat,owl"},
	{"JSON with a count for its words", `{"grid": ["CAT"], "words": 12}`, "p:1: no words in the JSON"},
	{"JSON with a grid and its solution", `{"both": [["ABX", "CDX"], ["AB.", "CD."]], "words": ["ab"]}`, "ABX CDX: ab"},
	{"JSON with a grid under any key and then its words", `[{"m": ["AB"]}, {"words": ["ab"]}]`, "AB: ab"},
	{"JSON with figures about its words", `{"stats": {"words": {"placed": 1, "failed": 0}}, "grid": ["CAT"], "words": ["cat"]}`, "CAT: cat"},
	{"JSON with a setting for its words", `{"settings": {"words": "random"}, "grid": ["CAT"], "words": ["cat"]}`, "CAT: cat"},
	{"broken JSON", "{\n\"grid\": [\"AB\",\n]}", "p:3: broken JSON"},
	{"JSON with a short row", "{\"grid\": [\"ABC\",\n\"DE\"], \"mask\": [\"AB\"]}", "p:2: this JSON row"},
	{"JSON with a short row, under any key", "[\"ABC\", \"DEF\",\n\"GH\"]", "p:2: this JSON row"},
	{"JSON with a control in a cell", `{"grid": [["A", "\u0000"]]}`, "p:1: this JSON row"},
	{"JSON without a grid", `{"words": [["a"], ["b"]], "grid": []}`, "p:1: no grid in the JSON"},
	{"JSON without words", `[["A"]]`, "p:1: no words in the JSON"},

	{"a heading like a row", "CATX\nDOGX\nHEN:\ncat\n", `CATX DOGX: cat ? p:3: "HEN:" is not taken for a row`},
	{"a row above a rule", "HENX\n----\nCATX\nDOGX\n\ncat\n", "CATX DOGX: cat ? p:1: line is as wide as the grid"},
	{"a row or a missing word", "CATX\nDOGX\n\nHENX\ncat\n", `CATX DOGX: HENX,cat ? p:4: "HENX" is as wide as the grid`},
	{"a wrong size with a label", "Size: 3x4\nCATX\nDOGX\n\ncat\n", `CATX DOGX: cat ? p:1: "Size: 3x4" does not fit the grid`},
	{"a wrong count with a label", "Count: 3\nCATX\nDOGX\n\ncat\n", `CATX DOGX: cat ? p:1: "Count: 3" does not fit the list`},
	{"a title, and rows that all differ", "Animals\n\nCATX\nDOG\nHENX\n\nelk\n", "Animals: CATX,DOG,HENX,elk ? p:3: the lines from here on"},

	{"a slip in the second row", "CATXQ\nDO GXQZ\nHENXQ\nPIGXQ\n\nhen\npig\n", `p:2: "DO GXQZ" stands between rows`},
	{"words beside the rows", "CATX   cat\nDOGX   dog\nHENX\nCOWX\n\nhen\n", `p:2: "DOGX   dog" has more beside the row`},
	{"words close beside the rows", "CATX cat\nDOGX dog\nHENX\nCOWX\n\nhen\n", `p:2: "DOGX dog" has more beside the row`},
	{"small words beside spaced rows", "C A T cat\nD O G dog\n\ncat\n", "p:1: "},
	{"words far beside spaced rows", "C A T   CAT\nD O G   DOG\n\ncat\n", "p:1: "},
	{"a long cell last, in columns", "A   B   SCH\nD   E   F\n\nab\n", "ABSCH DEF: ab"},
	{"a digraph last, in small letters", "A B ij\nD E F\n\nab\n", "ABij DEF: ab"},
	{"a title as wide as the grid that touches it", "Pets\nCATX\nDOGX\n\ncat\n", "p:1: line is as wide as the grid"},
	{"a colon for a cell", "C A T X\nD O G X\nH E N:\ncat\n", `p:3: "H E N:" is unlike`},
	{"a wrapped row is no shape", "  A B C\n  D\nE F\n  G H I\n\nabc\n", `p:4: "G H I" looks like a row`},
	{"a solution without its heading", "C A T\nD O G\n\nC A T\n. . .\n\ncat\n", "p:4: "},
	{"the first numbered row is damaged", "1 CA TX\n2 DOGX\n3 HENX\n\ndog\n", "p:2: the rows are numbered from 2"},
	{"the last numbered row is short", "1 CATX\n2 DOGX\n3 HE\n\ndog\n", `p:3: "3 HE" is unlike`},
	{"a size above rows that all differ", "3 4\nCAT\nDOGXX\nHE\n\nelk\n", `p:1: "3 4" looks like a size`},
	{"a side above too few rows", "3\nCAT\nDOG\n\ncat\ndog\nat\n", `p:1: size "3"`},
	{"one long row among short ones", "A,B" + strings.Repeat(",", 999) + "\nA,B" + strings.Repeat(",", 999) + "Z\n" + strings.Repeat("A,B\n", 999) + "\nab\n", "p:1: most rows"},

	{"empty", "", "p: input is empty"},
	{"prose", "\nno puzzle here\n", `p:2: no grid: neither "no puzzle here"`},
	{"binary", "AB\nC\x00\n", "p:2: binary data"},
	{"half a character", "\xff\xfeA\x00B", "p: UTF-16 text ends"},
	{"control character in a row", "ABC\nD\x1bF\n\nABC\n", `p:2: "D\x1bF" is unlike`},
	{"a space for a letter", "C TX\nDOGX\nHENX\n\nDOG\n", `p:1: "C TX" is unlike the rows below`},
	{"short first row", "AB\nCDE\nFGH\n\nAB\n", "p:1: row has 2 letters, the rows below have 3"},
	{"a word that is not in the grid touches the rows", "CATX\nDOGX\nHEN\n", "p:3: row has 3 letters, the rows above have 4"},
	{"title as wide as the grid", "PETS\n\nCATX\nDOGX\n1\nCAT\n", "p:1: line is as wide as the grid"},
	{"first row without its spaces", "CATX\nD O G X\nH E N X\n\nDOG\n", `p:1: "CATX" is unlike the rows below`},
	{"last row without its spaces", "C A T X\nD O G X\nHENX\n\nDOG\n", `p:3: "HENX" is unlike the rows above`},
	{"one row spaced", "CATX\nDOGX\nH E N X\n\nDOG\n", `p:3: "H E N X" is unlike the rows above`},
	{"mistyped row after a blank line", "CATX\nDOGX\n\nHEN\nCOWX\n1\nCAT\n", `p:4: "HEN" stands between the rows above and the count`},
	{"rule between rows", "CATX\nDOGX\n----\nHENX\n1\nCAT\n", `p:3: "----" stands between the rows`},
	{"row outside the grid", "A B C\nD E F\n\nABC\nG H I\n", `p:5: "G H I" looks like a row`},
	{"a solution below the puzzle", "CAT\nDOG\n\nCAT\n\nC A T\n. . .\n", `p:6: "C A T" looks like a row`},
	{"a numbered row is missing", "1 A B\n2 C D\n4 E F\n\nAB\n", "p:3: row is numbered 4"},
	{"a size of no rows", "0 4\nCATX\nDOGX\n\ncat\n", `p:1: size "0 4"`},
	{"size too tall", "3 4\nCATX\nDOGX\n1\nCAT\n", `p:1: size "3 4" does not fit the 2 rows of 4`},
	{"size too tall by a word", "3 3\nCAT\nDOG\n\nCAT\nDO\n", "p:5: line could be a row or a word"},
	{"size too short", "2 4\nCATX\nDOGX\nHENX\n\nCAT\n", `p:1: size "2 4" does not fit the 3 rows of 4`},
	{"size too narrow", "2\n3\nCATX\nDOGX\nCAT\n", `p:1: size "2 3" does not fit`},
	{"size or digits", "2 2\n1 2\n3 4\n\n123\n", `p:1: "2 2" could be a size or a row`},
	{"no words", "CATX\nDOGX\n", "p:2: no words"},
}

// With the words elsewhere, nobody would miss a row that was taken for a word.
var gridOnlyLayouts = []layout{
	{"blank line between rows", "CATX\nDOGX\n\nHENX\n", "CATX DOGX HENX: "},
	{"own words", "CATX\nDOGX\n\nCATX\nDOG\nCAT\n", "CATX DOGX: CATX,DOG,CAT"},
	{"own words as wide as a spaced grid", "C A T\nO X X\n\nCAT\n", "CAT OXX: CAT"},
	{"JSON", `["AB"]`, "AB: "},
	{"a size that the digits hold", "10\n3\n" + strings.Repeat("310\n", 10), strings.TrimSpace(strings.Repeat("310 ", 10)) + ": "},
	{"a width that the digits hold", "1\n10\n1023456789\n", "1023456789: "},
	{"a count that could be a side", "ABC\nDEF\n5\n" + strings.Repeat("QQQQQ\n", 5), "ABC DEF: QQQQQ,QQQQQ,QQQQQ,QQQQQ,QQQQQ"},
	{"a list not much larger than the grid", "ABCDEFG\nHIJKLMN\nOPQRSTU\n\n" + strings.Repeat("QQQQQ\n", 5), "ABCDEFG HIJKLMN OPQRSTU: QQQQQ,QQQQQ,QQQQQ,QQQQQ,QQQQQ ? p:5: the lines from here on"},
	{"one cell", "A", "A: "},
	{"title of one word", "ANIMALS\n\nCAT\nDOG\n", "CAT DOG: "},
	{"mistyped row after a blank line", "CATX\nDOGX\n\nHENX\nCOW\nPIGX\n", "p:5: row has 3 letters"},
	{"last row without its spaces", "C A T X\nD O G X\nHENX\n", "p:3: the lines from here on"},
	{"size too short", "2 4\nCATX\nDOGX\nHENX\n", `p:1: size "2 4"`},
}

func outcome(p Puzzle, err error) string {
	if err != nil {
		return err.Error()
	}
	s := strings.Join(strings.Fields(typed(p.Grid)), " ") + ": " + strings.Join(entries(p.Own), ",")
	for _, fault := range p.Faults {
		s += " ! " + fault.Error()
	}
	for _, warning := range p.Warnings {
		s += " ? " + warning.Error()
	}
	return s
}

func checkLayouts(t *testing.T, opt Options, cases []layout) {
	t.Helper()
	for _, c := range cases {
		if got := outcome(Read("p", strings.NewReader(c.text), opt)); !c.agrees(got) {
			t.Errorf("%s:\ngot  %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestLayouts(t *testing.T) {
	checkLayouts(t, Options{}, layouts)
	checkLayouts(t, Options{GridOnly: true}, gridOnlyLayouts)
}

func TestStrictBounds(t *testing.T) {
	words := func(n int) (list string) {
		for i := range n {
			list += "ABCDEFG" + string(rune('A'+i)) + "\n"
		}
		return list
	}
	for list, want := range map[string]string{
		"1\nABC\n":           "",
		"15\n" + words(15):   "",
		"16\n" + words(16):   `p:9: count is "16"`,
		"0\n":                `p:9: count is "0"`,
		"1\nABCDEFGHI\n":     `p:10: word is "ABCDEFGHI"`,
		"01\nABC\n":          `p:9: count is "01"`,
		"1\nAB\n":            `p:10: word is "AB"`,
		"1\nabc\n":           `p:10: word is "abc"`,
		"1\r\nABC\n":         "p:9: carriage return",
		"2\nABC\nABC\n":      `p:11: "ABC" is on line 10 too`,
		"ABCDEFG1\n1\nABC\n": `p:9: row is "ABCDEFG1"p:9: grid has 9 rows`,
		"\nABC\n":            "p:9: no countp:9: blank line",
		"1\nABC":             "p:10: last line has no newline",
	} {
		p, err := Read("p", strings.NewReader(eightRows+list), Options{Strict: true, ToEnd: true})
		got := ""
		for _, fault := range p.Faults {
			found, _, _ := strings.Cut(fault.Error(), ";")
			got += found
		}
		if err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", list, got, err, want)
		}
	}
}

func TestContestIsNotReadPastItsLastWord(t *testing.T) {
	errOpen := errors.New("this read would wait for ever")
	for _, newline := range []string{"\n", "\r\n", "\r", "\n\n", "\t\n"} {
		pipe := func() io.Reader {
			text := strings.ReplaceAll("\uFEFF"+eightRows+"2\nLEAF\nWORDS\n", "\n", newline)
			return io.MultiReader(iotest.OneByteReader(strings.NewReader(text)), iotest.ErrReader(errOpen))
		}
		if got, want := outcome(Read("p", pipe(), Options{})), eight+": LEAF,WORDS"; got != want {
			t.Errorf("%q: got %s, want %s", newline, got, want)
		}
		if got, want := outcome(Read("p", pipe(), Options{ToEnd: true})), "p: "+errOpen.Error(); got != want {
			t.Errorf("%q, to the end: got %s, want %s", newline, got, want)
		}
	}
}

func TestStrictRows(t *testing.T) {
	p, _ := Read("p", strings.NewReader("ABC\n\nABC\n"), Options{Strict: true})
	got := fmt.Sprint(p.Faults)
	if !strings.Contains(got, `p:1: row is "ABC"`) || strings.Contains(got, "count is") {
		t.Errorf("got %s", got)
	}
}

func TestDictionaryThatStartsWithANumber(t *testing.T) {
	for _, grid := range []string{eightRows, "CATX\nDOGX\n"} {
		for _, c := range []struct{ count, listed, want int }{{500, 1001, 1002}, {500, 1000, 500}, {501, 1002, 501}, {400, 1000, 400}} {
			text := fmt.Sprintf("%s%d\n%s", grid, c.count, strings.Repeat("zoo\n", c.listed))
			if grid != eightRows {
				text = "2 4\n" + text
			}
			if p, err := Read("p", strings.NewReader(text), Options{}); err != nil || p.Own.Len() != c.want {
				t.Errorf("%+v below %q: got %d words, %v", c, grid, p.Own.Len(), err)
			}
		}
	}
}

func TestTitle(t *testing.T) {
	for above, want := range map[string]string{
		"":                                "",
		"Pond\nLife\n\nName: _____\n\n":   "Pond Life",
		"====\nPets:\n====\n2 4\n":        "Pets",
		"title: Pets\nsize: 2x4\ngrid:\n": "Pets",
		"Title: 3\n\n":                    "3",
		"=====\n\n":                       "",
		"\nOur pets\n":                    "Our pets",
	} {
		if p, err := Read("p", strings.NewReader(above+"CATX\nDOGX\n\ncat\n"), Options{}); err != nil || p.Title != want {
			t.Errorf("%q: got %q, %v; want %q", above, p.Title, err, want)
		}
	}
}

func TestTitleStopsAtWordsAbove(t *testing.T) {
	if p, err := Read("p", strings.NewReader("Pets\nWords: cat\nCATX\nDOGX\n"), Options{}); err != nil || p.Title != "Pets" {
		t.Errorf("got %q, %v", p.Title, err)
	}
}

// The list of a contest puzzle is cut at its count however long it is, but a pipe is read on for a dictionary.
func TestLongListBelowAContestGrid(t *testing.T) {
	errOpen := errors.New("this read would wait for ever")
	for _, c := range []struct{ count, listed, want int }{{15, 1500, 15}, {16, 16, 16}, {16, 17, 0}} {
		text := fmt.Sprintf("%s%d\n%s", eightRows, c.count, strings.Repeat("A\n", c.listed))
		p, err := Read("p", io.MultiReader(strings.NewReader(text), iotest.ErrReader(errOpen)), Options{})
		if got := p.Own.Len(); got != c.want || (err != nil) != (c.want == 0) {
			t.Errorf("%+v: got %d words, %v", c, got, err)
		}
	}
}

func TestTextReadsBack(t *testing.T) {
	for care, want := range map[Care]string{
		Plain:      "HI\n2\n\"h, i\"\nhi\n",
		WithSize:   "1x2\nHI\n2\n\"h, i\"\nhi\n",
		WithQuotes: "1x2\nHI\n2\n\"h, i\"\n\"hi\"\n",
	} {
		got := Text("", letters.NewGrid("HI\n", 1, 2), []string{"h, i", "hi"}, care)
		if read := outcome(Read("p", strings.NewReader(got), Options{})); got != want || read != "HI: h, i,hi" {
			t.Errorf("got %q, which reads as %s", got, read)
		}
	}
}

func TestStrictNamesFewFaultsOfAKind(t *testing.T) {
	p, _ := Read("p", strings.NewReader(eightRows+"1\n"+strings.Repeat("\n", input.MostNamed+7)+"LEAF\n"), Options{Strict: true})
	if n := len(p.Faults); n != input.MostNamed+1 || !strings.Contains(p.Faults[n-1].Error(), "7 more") {
		t.Errorf("got %d faults, the last %v", n, p.Faults[n-1])
	}
}
