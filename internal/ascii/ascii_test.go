package ascii

import (
	"strings"
	"testing"
)

// Every byte is tried at every position of the wide loops and of their tails.
func TestEveryByteEverywhere(t *testing.T) {
	for _, filler := range []string{"A", "z"} {
		for at := range 75 {
			for c := range 256 {
				s := strings.Repeat(filler, at) + string([]byte{byte(c)}) + strings.Repeat(filler, 74-at)
				if Is(s) != (c < 128) {
					t.Fatalf("Is(%q) = %v", s, Is(s))
				}
				if want := '@' <= c && c <= '~' && c != '|'; Solid(s) != want {
					t.Fatalf("Solid(%q) = %v", s, !want)
				}
				want := 16
				if !IsLetter(byte(c)) {
					want = min(at, 16)
				}
				if Letters(s) != want {
					t.Fatalf("Letters(%q) = %d", s, Letters(s))
				}
				if c < 128 && Upper(s) != strings.ToUpper(s) {
					t.Fatalf("Upper(%q) = %q", s, Upper(s))
				}
			}
		}
	}
}
