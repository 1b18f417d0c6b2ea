package puzzle

import (
	"strings"
	"testing"
)

// outcomes returns that of each case of a series, and the refusal if there is one.
func outcomes(text string) string {
	var all []string
	err := ReadCases("p", strings.NewReader(text), Options{}, func(p Puzzle) error {
		all = append(all, outcome(p, nil))
		return nil
	})
	if err != nil {
		all = append(all, err.Error())
	}
	return strings.Join(all, " / ")
}

func TestSeries(t *testing.T) {
	const pets, farm = "CATX\nDOGX\n", "HEN\nPIG\nCOW\n"
	const both = "CATX DOGX: cat / HEN PIG COW: hen,pig"
	for _, c := range []layout{
		{"contest puzzles", eightRows + "1\nLEAF\n" + eightRows + "1\nSTUDY\n", eight + ": LEAF / " + eight + ": STUDY"},
		{"counted contest puzzles", "2\n" + eightRows + "1\nLEAF\n" + eightRows + "1\nSTUDY\n", eight + ": LEAF / " + eight + ": STUDY"},
		{"a size, then a contest puzzle", "2 4\n" + pets + "2\ncat, dog\n" + eightRows + "1\nLEAF\n", "CATX DOGX: cat,dog / " + eight + ": LEAF"},
		{"sizes and counts", "2\n\n2 4\n" + pets + "1\ncat\n\n3 3\n" + farm + "2\nhen\npig\n", both},
		{"three numbers", "2 4 1\n" + pets + "cat\n3 3 2\n" + farm + "hen pig\n", both},
		{"no counts, and a closing 0", "2\n4\n" + pets + "cat\n3\n3\n" + farm + "hen\npig\n0\n", both},
		{"a pair, then a square", "2\n4\n" + pets + "cat\n3\n" + farm + "hen\npig\n", both},
		{"one square", "3\n" + farm + "hen\n0\n", "HEN PIG COW: hen"},
		{"a side and a count", "3\n2\n" + farm + "hen\npig\n", "HEN PIG COW: hen,pig"},
		{"grids on one line", "2 2\nABCD\nab\n1 2\nEF\nef\n", "AB CD: ab / EF: ef"},
		{"one cell", "1\n\n1 1\ne\n1\nE\n", "e: E"},
		{"digits", "2 3\n123\n456\n1\n45\n1 3\n789\n1\n78\n", "123 456: 45 / 789: 78"},

		{"empty", "", "p: input is empty"},
		{"only a 0", "0\n", "p:1: case 1 is neither"},
		{"no rows", "0 4\n" + pets + "cat\n", "p:1: case 1 is neither"},
		{"a case too few", "3\n2 4\n" + pets + "cat\n3 3\n" + farm + "hen\n", "CATX DOGX: cat / HEN PIG COW: hen / p:1: count of cases is 3, but the input has 2"},
		{"a case too few, among squares", "3\n3\n" + farm + "hen\n3\n" + farm + "pig\n", "HEN PIG COW: hen / HEN PIG COW: pig / p:1: count of cases is 3"},
		{"a short row", "3\nHEN\nPI\nCOW\nhen\n", "p:3: row has 2 letters"},
		{"a word too few", "2 4\n" + pets + "2\ncat\n3 3\n" + farm + "hen\n", "p:4: count is 2"},
		{"a wrong size", "2\n2 4\n" + pets + "cat\n5 5\n" + farm + "hen\n", "CATX DOGX: cat / p:6: case 2 is neither"},
		{"a wrong size, and no count of cases", "3\n" + farm + "hen\n5\n" + farm + "hen\n", "HEN PIG COW: hen / p:6: case 2 is neither"},
		{"a 0 too early", "3\n" + farm + "hen\n0\n3\n" + farm + "hen\n", "HEN PIG COW: hen / p:6: case 2"},
		{"no words", "3\n" + farm + "0\n", "p:4: no words"},
	} {
		if got := outcomes(c.text); !c.agrees(got) {
			t.Errorf("%s:\ngot  %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestSeriesReadAsOnePuzzleNamesTheFlag(t *testing.T) {
	const one = "2 4\nCATX\nDOGX\ncat\n"
	for text, want := range map[string]bool{
		one + one: true, "2\n" + one + one: true, one + "0\n": true, strings.Repeat(eightRows+"1\nLEAF\n", 2): true,
		one: false, one + "1984\n": false, eightRows + "1\nLEAF\nSTUDY\n": false,
	} {
		if got := outcome(Read("p", strings.NewReader(text), Options{ToEnd: true})); strings.Contains(got, "--cases") != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestEachCaseIsHeldToTheContestRules(t *testing.T) {
	var got []string
	err := ReadCases("p", strings.NewReader(eightRows+"1\nLEAF\n"+eightRows+"1\nZL\n"), Options{Strict: true}, func(p Puzzle) error {
		got = append(got, outcome(p, nil))
		return nil
	})
	if err != nil || len(got) != 2 || strings.Contains(got[0], "!") || !strings.Contains(got[1], `p:20: word is "ZL"`) {
		t.Errorf("got %q, %v", got, err)
	}
}
