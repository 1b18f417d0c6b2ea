package maker

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/letters"
)

// alphabets has the plain letters of each script that the maker knows.
var alphabets = []struct {
	script  *unicode.RangeTable
	letters string
}{
	{unicode.Latin, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
	{unicode.Digit, ""}, // each script has its own
	{unicode.Greek, "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"},
	{unicode.Cyrillic, "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШ"},
	{unicode.Hebrew, "אבגדהוזחטיכלמנסעפצקרשת"},
	{unicode.Arabic, "ابتثجحخدذرزسشصضطظعغفقلمنهو"},
	{unicode.Hiragana, "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん"},
	{unicode.Katakana, "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン"},
}

// alphabetOf returns the known alphabet that most of some cells belong to, in the case that most have. It is "" if none does.
func alphabetOf(cells string) string {
	counts := make([]int, len(alphabets))
	small := 0
	for _, r := range cells {
		for i, a := range alphabets {
			if unicode.Is(a.script, r) {
				counts[i]++
				break
			}
		}
		if unicode.IsLower(r) {
			small++
		}
	}
	most := slices.Max(counts)
	if 2*most < letters.Count(cells) {
		return ""
	}
	known := alphabets[slices.Index(counts, most)]
	if known.script == unicode.Digit {
		return digitsOf(cells)
	}
	alphabet := known.letters
	if 2*small > most {
		return strings.ToLower(alphabet)
	}
	return alphabet
}

// digitsOf returns the ten digits of the script that the first digit of some cells is in.
// Unicode has each script's in a row from 0, and a few such rows touch.
func digitsOf(cells string) (digits string) {
	digit, _ := utf8.DecodeRuneInString(cells[strings.IndexFunc(cells, unicode.IsDigit):])
	first := digit
	for unicode.IsDigit(first - 1) {
		first--
	}
	zero := digit - (digit-first)%10
	for i := range rune(10) {
		digits += string(zero + i)
	}
	return digits
}

// neighboursOf returns the characters that lie near the first of some cells in Unicode, and are like it.
func neighboursOf(cells string) string {
	r, _ := utf8.DecodeRuneInString(cells)
	var neighbours []rune
	for near := r - 16; near <= r+16; near++ {
		isLetter := unicode.IsLetter(r) && unicode.IsLetter(near) && unicode.IsLower(near) == unicode.IsLower(r)
		isSymbol := unicode.IsSymbol(r) && unicode.IsSymbol(near)
		isAlike := near>>7 == r>>7 && (isLetter || isSymbol) // in the same block of Unicode
		if isAlike && !isUnfit(near) && !letters.IsMark(near) {
			neighbours = append(neighbours, near)
		}
	}
	return string(neighbours)
}

// ParseAlphabet returns the letters of a text such as "A-ZÑ" or "s, a, t", for [Spec.Alphabet].
func ParseAlphabet(text string) (string, error) {
	var cells []string
	for text != "" {
		var cell string
		cell, text = letters.Cut(text)
		switch {
		case cell == " " || cell == ",":
		case cell == "-" && len(cells) > 0 && text != "":
			var last string
			last, text = letters.Cut(text)
			between, err := lettersAfter(cells[len(cells)-1], last)
			if err != nil {
				return "", err
			}
			cells = append(cells, between...)
		default:
			cells = append(cells, cell)
		}
	}
	for _, cell := range cells {
		if !letters.IsWord(cell + cell) { // one emoji is no word
			return "", fmt.Errorf("%q is no letter or digit", cell)
		}
	}
	if cells == nil {
		return "", errors.New("it has no letter; give some, or a range such as a-z")
	}
	return strings.Join(cells, ""), nil
}

// neverInGrid are the characters that Unicode has among the letters of an alphabet, but that no puzzle has:
// the final forms of Hebrew and Greek, the Arabic tatweel with the rare letters before it, and two signs among the Latin.
const neverInGrid = "ךםןףץ" + "ς" + "ػؼؽؾؿـ" + "×÷"

// lettersAfter returns the characters of a range, without the first.
func lettersAfter(first, last string) (cells []string, err error) {
	from, to := []rune(first), []rune(last)
	if len(from) > 1 || len(to) > 1 || from[0] > to[0] {
		return nil, fmt.Errorf("%s-%s is no range, such as a-z", first, last)
	}
	for r := from[0] + 1; r <= to[0]; r++ {
		if r == to[0] || unicode.IsGraphic(r) && !strings.ContainsRune(neverInGrid, r) { // the Greek capitals have a gap
			cells = append(cells, string(r))
		}
	}
	return cells, nil
}
