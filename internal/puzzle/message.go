package puzzle

import "strconv"

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// clip shortens s to what a message can quote.
func clip(s string) string {
	n := 0
	for i := range s {
		n++
		if n > 40 {
			return s[:i] + "..."
		}
	}
	return s
}
