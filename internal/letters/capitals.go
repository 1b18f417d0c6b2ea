package letters

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsTurkish reports whether s has a letter that tells the two i's apart.
func IsTurkish(s string) bool { return strings.ContainsAny(s, "ıİ") || strings.Contains(s, dottedI) }

// Capitals returns a word as a setter writes it into a grid: in capitals, one
// letter a cell, and without what a search would drop.
func Capitals(word string, turkish bool) string {
	var b strings.Builder
	isPictures := !HasAlnum(word)
	for cell, rest := Cut(word); cell != ""; cell, rest = Cut(rest) {
		base, n := utf8.DecodeRuneInString(cell)
		switch {
		case isPictures && isPicture(cell):
			b.WriteString(cell)
		case !IsAlnum(base) || base == 'ـ': // a tatweel only stretches a word
		case base == 'ß':
			b.WriteString("SS")
		case n > 1 && plainer()[base] != "":
			b.WriteString(Capitals(plainer()[base]+cell[n:], turkish))
		case unicode.Is(unicode.Greek, base):
			b.WriteString(greekCapital(cell))
		case unicode.Is(unicode.Hebrew, base) && others(cell[:n], standIn) != nil: // a final form would give the word away
			b.WriteString(others(cell[:n], standIn)[0])
		case unicode.In(base, unicode.Hebrew, unicode.Arabic): // and so would points
			b.WriteRune(base)
		case turkish:
			b.WriteString(strings.ToUpperSpecial(unicode.TurkishCase, cell))
		default:
			b.WriteString(strings.ToUpper(cell))
		}
	}
	return b.String()
}

// greekCapital returns the capital of a Greek letter, which keeps no mark but a diaeresis.
func greekCapital(cell string) string {
	parts := decompose(cell)
	capital := string(unicode.ToUpper(parts[0]))
	if strings.ContainsRune(string(parts), '\u0308') {
		capital += "\u0308"
	}
	return capital
}

// BindClusters returns a word as packed cells, with each conjunct, flag or sequence of emoji as one.
func BindClusters(word string) string {
	var packed strings.Builder
	for word != "" {
		_, rest := Cut(word)
		for rest != "" {
			_, after := Cut(rest)
			if !isOneSign(word[:len(word)-len(after)]) {
				break
			}
			rest = after
		}
		cell, _, _ := Bind(word[:len(word)-len(rest)])
		packed.WriteString(cell)
		word = rest
	}
	return packed.String()
}

// isOneSign reports whether text is drawn as one. Tamil leaves the consonants of a cluster apart.
func isOneSign(text string) bool {
	const mostBytes = 64 // the longest sequence of emoji has about half as many
	if len(text) > mostBytes {
		return false
	}
	_, isCluster, ok := Bind(text)
	return ok && isCluster && !strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Tamil, r) })
}
