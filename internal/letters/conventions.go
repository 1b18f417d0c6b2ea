package letters

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A convention is a way of writing puzzles that Unicode does not record.
type convention struct {
	kind  kind
	pairs string // a letter, in capitals, and what it may be written as; then a space and the next
}

type kind uint8

const (
	standIn  kind = iota // the other is looked for, if the grid lacks the letter altogether
	twin                 // the same, both ways
	spellOut             // a word that is not found is tried with the other
	ligature             // a stand-in, which is also found in the grid's letter
	own                  // its mark is no accent, and is never waived
)

var conventions = []convention{
	{standIn, "ßSS ÆAE ØO ŁL ĐD ĦH"},
	{ligature, "ŒOE"},
	{spellOut, "ÄAE ÖOE ÜUE ÅAA ØOE"}, // German, Danish, Norwegian
	{own, "Й Ї Ў Ѓ Ќ"},
	{standIn, "ךכ םמ ןנ ףפ ץצ"}, // Hebrew final forms
	{standIn, "ٱا ةه ىي ـ"},     // Arabic alef wasla, teh marbuta and alef maksura; tatweel stands for nothing
	{twin, "یي کك"},             // Persian and Arabic yeh and kaf
	{twin, "あア いイ うウ えエ おオ かカ きキ くク けケ こコ さサ しシ すス せセ そソ たタ ちチ つツ てテ とト なナ にニ ぬヌ ねネ のノ " + // hiragana and katakana
		"はハ ひヒ ふフ へヘ ほホ まマ みミ むム めメ もモ やヤ ゆユ よヨ らラ りリ るル れレ ろロ わワ ゐヰ ゑヱ をヲ んン " +
		"ぁァ ぃィ ぅゥ ぇェ ぉォ っッ ゃャ ゅュ ょョ ゎヮ ゕヵ ゖヶ ゝヽ"},
	{standIn, "ぁあ ぃい ぅう ぇえ ぉお っつ ゃや ゅゆ ょよ ゎわ ゕか ゖけ"}, // small kana
}

// others returns what the conventions of some kinds let a canonical letter be written as.
func others(letter string, kinds ...kind) (found []string) {
	for _, k := range kinds {
		found = append(found, conventionsByLetter()[k][letter]...)
	}
	return found
}

var conventionsByLetter = sync.OnceValue(func() (byKind [own + 1]map[string][]string) {
	for k := range byKind {
		byKind[k] = map[string][]string{}
	}
	for _, c := range conventions {
		for _, pair := range strings.Fields(c.pairs) {
			letter, other := Cut(pair)
			letter = string(decompose(letter))
			m := byKind[c.kind]
			m[letter] = append(m[letter], other)
			if c.kind == twin {
				m[other] = append(m[other], letter)
			}
		}
	}
	return byKind
})

// isAccent reports whether a mark on a canonical letter is one that a puzzle
// may leave out. An Indian vowel sign or the voicing of a kana is not.
func isAccent(mark rune, letter string) bool {
	base, _ := utf8.DecodeRuneInString(letter)
	if others(string(base)+string(mark), own) != nil {
		return false
	}
	const nukta, firstPoint, lastPoint, firstAccent = 7, 10, 36, 200 // combining classes; the points are Hebrew, Arabic and Syriac
	class := classes.of(mark)
	isPoint := firstPoint <= class && class <= lastPoint
	return class == nukta || isPoint || class >= firstAccent || unicode.In(base, unicode.Latin, unicode.Greek)
}
