package input

import "strconv"

// This file has what messages about an input share.

// Plural returns "1 word" or "2 words".
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Clip shortens s to what a message can quote.
func Clip(s string) string {
	n := 0
	for i := range s {
		n++
		if n > 40 {
			return s[:i] + "..."
		}
	}
	return s
}
