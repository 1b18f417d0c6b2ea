package report

import (
	"strings"
	"unicode"

	"wordsearch/internal/letters"
)

// A page has no script to measure its text, so widths are estimated. They are in ems, and err on the wide side.

// widths lists the characters whose width differs much from the rest of their script.
var widths = []struct {
	ems        float64
	characters string
}{
	{0.3, "ிீுിീുൂൃ"},
	{0.42, " iljtfrI.,:;!'’()-" + "ூ"},
	{0.72, "ாேംാെേ"},
	{0.92, "ெ" + "ஈஎஏகசடதநபமரறழ" + "ഉഋഒഗടഠഥദധനപഭമരറലളഴ"},
	{1.0, "MWmw"},
	{1.5, "ைொோൈൊോൌ"},
	{1.7, "ஆஊணஷஸஹ" + "അആഈഊഔഘഛഝഞഢണബ"},
	{2.05, "ௌஔഐ"},
}

// isWideScript reports whether r is of a script in which one cell may be three times as wide as it is tall.
func isWideScript(r rune) bool { return unicode.In(r, unicode.Tamil, unicode.Malayalam) }

// ems returns about how wide a text is.
func ems(text string) (width float64) {
	const malayalamVirama, inConjunct = '്', 0.8 // the letter after a virama shares its room
	share := 1.0
	for _, r := range text {
		width += share * emsOf(r)
		share = 1
		if r == malayalamVirama {
			share = inConjunct
		}
	}
	return width
}

func emsOf(r rune) float64 {
	for _, w := range widths {
		if strings.ContainsRune(w.characters, r) {
			return w.ems
		}
	}
	switch {
	case unicode.Is(unicode.Mc, r):
		return 0.4
	case letters.IsMark(r):
		return 0
	case isWideScript(r):
		return 1.28
	case letters.Columns(string(r)) > 1:
		return 1.1
	case unicode.IsUpper(r):
		return 0.76
	}
	return 0.62
}
