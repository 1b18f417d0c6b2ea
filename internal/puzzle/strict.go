package puzzle

import (
	"slices"
	"strconv"
	"strings"

	"wordsearch/internal/input"
)

// brokenRules holds the bytes of an input to the contest rules. That the count
// is right, and each word there once, is checked for every layout elsewhere.
func (s *source) brokenRules(raw string) (broken []error) {
	times := map[string]int{}
	unnamed := 0
	breaks := func(line int, found, rule string) {
		times[rule]++
		if times[rule] <= input.MostNamed {
			broken = append(broken, s.at(s.start+line-1).Errorf("%s; the contest rules want %s", found, rule))
		} else {
			unnamed++
		}
	}
	if i := strings.IndexByte(raw, '\r'); i >= 0 {
		breaks(1+strings.Count(raw[:i], "\n"), "carriage return", `every line to end in \n alone`)
	}
	raw = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(raw)
	lines := strings.Split(strings.TrimSuffix(raw, "\n"), "\n")

	// The grid ends at the count; without one, at a blank line or after eight rows.
	below := 1 + slices.IndexFunc(lines[1:], func(s string) bool {
		_, err := strconv.Atoi(strings.TrimSpace(s))
		return err == nil
	})
	counted := below > 0
	if !counted {
		below = min(side, len(lines))
		if blank := slices.Index(lines[1:below], ""); blank >= 0 {
			below = 1 + blank
		}
		breaks(below+1, "no count", "the number of words below the grid")
	}
	rows := 0
	listed := map[string]int{}
	for i, text := range lines {
		number := i + 1
		shown := strconv.Quote(input.Clip(text))
		capitals := strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
		switch {
		case strings.TrimSpace(text) == "":
			breaks(number, "blank line", "none")
		case i < below:
			rows++
			if !capitals || len(text) != side {
				breaks(number, "row is "+shown, "8 capitals A-Z")
			}
		case i == below && counted:
			if n, _ := strconv.Atoi(text); n < 1 || n > mostWords || text != strconv.Itoa(n) {
				breaks(number, "count is "+shown, "a number from 1 to 15")
			}
		case listed[text] != 0:
			breaks(number, shown+" is on line "+strconv.Itoa(listed[text])+" too", "distinct words")
		default:
			listed[text] = number
			if !capitals || len(text) < 3 || len(text) > side {
				breaks(number, "word is "+shown, "3 to 8 capitals A-Z")
			}
		}
	}
	if rows != side {
		breaks(below, "grid has "+input.Plural(rows, "row"), "8")
	}
	if !strings.HasSuffix(raw, "\n") {
		breaks(len(lines), "last line has no newline", `every line to end in \n`)
	}
	if unnamed > 0 {
		broken = append(broken, s.at(0).Errorf("and %d more breaches of the same contest rules", unnamed))
	}
	return broken
}
