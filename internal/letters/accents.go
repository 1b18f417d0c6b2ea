package letters

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// composed lists, for each combining mark, pairs of a small letter and that
// letter without the mark. These are Unicode's canonical decompositions for
// the Latin, Greek, Cyrillic and kana letters in everyday use; the standard
// library has none.
var composed = [...]struct {
	mark  rune
	pairs string
}{
	{'\u0300', "àaèeìiòoùuǜüǹnẁwầâằăềêồôờơừưỳyѐеѝи"},
	{'\u0301', "áaéeíióoúuýyćcĺlńnŕrśsźzǘüẃwấâắăếêốôớơứưΐϊάαέεήηίιΰϋόούυώωѓгќк"},
	{'\u0302', "âaêeîiôoûuĉcĝgĥhĵjŝsŵwŷyậạệẹộọ"},
	{'\u0303', "ãañnõoĩiũuẫâẵăẽeễêỗôỡơữưỹy"},
	{'\u0304', "āaēeīiōoūuǖüȳy"},
	{'\u0306', "ăaĕeğgĭiŏoŭuặạйиўу"},
	{'\u0307', "ċcėeġgżzṁmṅn"},
	{'\u0308', "äaëeïiöoüuÿyẅwϊιϋυёеїі"},
	{'\u0309', "ảaẩâẳăẻeểêỉiỏoổôởơủuửưỷy"},
	{'\u030A', "åaůu"},
	{'\u030B', "őoűu"},
	{'\u030C', "čcďděeľlňnřršsťtžzǎaǐiǒoǔuǚüǧg"},
	{'\u031B', "ơoưu"},
	{'\u0323', "ḍdḥhḷlṃmṇnṛrṣsṭtẓzạaẹeịiọoợơụuựưỵy"},
	{'\u0326', "șsțt"},
	{'\u0327', "çcģgķkļlņnŗrşsţt"},
	{'\u0328', "ąaęeįiųuǫo"},
	{'\u3099', "がかぎきぐくげけごこざさじしずすぜせぞそだたぢちづつでてどとばはびひぶふべへぼほゔうガカギキグクゲケゴコザサジシズスゼセゾソダタヂチヅツデテドトバハビヒブフベヘボホヴウ"},
	{'\u309A', "ぱはぴひぷふぺへぽほパハピヒプフペヘポホ"},
}

// ligatures holds the plain spelling of capitals that do not decompose.
var ligatures = [...][2]string{
	{"ß", "SS"}, {"Œ", "OE"}, {"Æ", "AE"}, {"Ĳ", "IJ"}, {"ﬀ", "FF"}, {"ﬁ", "FI"}, {"ﬂ", "FL"},
	{"Ø", "O"}, {"Ł", "L"}, {"Đ", "D"}, {"Ħ", "H"},
}

// canonical spells a cell in the one way that all its equals share: the base
// character, a capital unless exact is set, and then its marks in order.
func canonical(cell string, exact bool) string {
	var runes []rune
	for _, r := range cell {
		if len(runes) == 0 || !unicode.In(r, unicode.Variation_Selector, unicode.Join_Control) {
			runes = append(runes, decompose(r)...)
		}
	}
	slices.Sort(runes[1:])
	if exact {
		return string(runes)
	}
	// Going by way of the small letter makes ς, ẞ and ı equal to Σ, ß and I.
	runes[0] = unicode.ToUpper(unicode.ToLower(runes[0]))
	return strings.Replace(string(runes), "I\u0307", "I", 1) // Turkish İ is an I too
}

// decompose returns the base character of r, followed by its marks.
func decompose(r rune) []rune {
	if r == 'İ' {
		return []rune("I\u0307")
	}
	if s := r - '가'; 0 <= s && r <= '힣' { // a Hangul syllable: initial, vowel and perhaps a final
		parts := []rune{0x1100 + s/(21*28), 0x1161 + s/28%21, 0x11A7 + s%28}
		return parts[:2+min(s%28, 1)]
	}
	small := unicode.ToLower(r)
	for _, c := range composed {
		if i := strings.IndexRune(c.pairs, small); i >= 0 && utf8.RuneCountInString(c.pairs[:i])%2 == 0 {
			base, _ := utf8.DecodeRuneInString(c.pairs[i+utf8.RuneLen(small):])
			if small != r {
				base = unicode.ToUpper(base)
			}
			return append(decompose(base), c.mark)
		}
	}
	return []rune{r}
}

// unaccented returns the plain spelling of a canonical Latin or Greek letter.
// Other letters stay as they are.
func unaccented(letter string) string {
	base, n := utf8.DecodeRuneInString(letter)
	if !unicode.In(base, unicode.Latin, unicode.Greek) {
		return letter
	}
	for _, l := range ligatures {
		if l[0] == letter[:n] {
			return l[1]
		}
	}
	return letter[:n]
}
