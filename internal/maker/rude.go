package maker

import (
	"slices"
	"strings"

	"wordsearch/internal/letters"
)

// rudeWords are in ROT13, so that nobody meets them by accident. First come common English obscenities
// and slurs, and then the near-spellings and short forms that a child would recognise. Last is a line each of
// the commonest obscenities of Spanish, French, German, Portuguese, Italian and Dutch.
const rudeWords = `
nany nahf nefr nff onfgneq ovgpu obyybpx obare obbo ohttre puvax pyvg pbpx pbba penc phz phag qntb qnza qvpx
qvyqb qlxr snt shpx tbbx tlc ubzb wnc wvmm xvxr anmv arteb avttn avttre cnxv cravf cvff cbea cevpx chor chffl
dhrre encr ergneq frzra frk funt fuvg fynt fyhg fcnm fcvp gvg gbffre genaal gheq gjng intvan jnax juber jbt
jbc lvq tbl nob

jgs fgsh shx shp spx shd sipx cuhx sphx xhag xbpx pbx qvx qvd ogpu ovngpu xxx avtt gneq crqb cnrqb zvys ahqr
ubeal betl sneg nmm kkk ubbxre

chgn chgb phyb pbñb wbqre zvreqn cbyyn iretn craqrwb pnoeba znevpn grgn
chgr chgnva phy zreqr fnybcr pbaaneq pbaar raphyr avdhr sbhger
svpx uher nefpu sbgmr fpurvff jvpuf ahggr
sbqn sbqre cbeen zreqn pnenyub ohprgn ivnqb
pnmmb svtn gebvn fgebamb
xhg yhy ubre arhx xybbg`

// rot13 moves each small letter from a to z on by half the alphabet.
func rot13(s string) string {
	return strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return r
		}
		return 'a' + (r-'a'+13)%26
	}, s)
}

// plural returns the plural of a rude word. A listed word may have the singular inside it, which filler must not lengthen.
func plural(word string) string {
	if strings.ContainsAny(word[len(word)-1:], "sxzh") {
		return word + "es"
	}
	return word + "s"
}

// rudeRuns returns every way to spell a rude word or its plural, in any case, with the letters of s.
func (s *script) rudeRuns() (all [][]letters.Letter) {
	cases := map[rune][]letters.Letter{} // by small letter
	for l, text := range s.texts {
		if small := []rune(strings.ToLower(text)); len(small) == 1 {
			cases[small[0]] = append(cases[small[0]], l)
		}
	}
	for _, word := range strings.Fields(rot13(rudeWords)) {
		all = appendRuns(all, word, cases)
		all = appendRuns(all, plural(word), cases)
	}
	return all
}

// appendRuns appends every way to spell a word, given the letters that may stand for each of its characters.
func appendRuns(all [][]letters.Letter, word string, choices map[rune][]letters.Letter) [][]letters.Letter {
	runs := [][]letters.Letter{nil}
	for _, r := range word {
		var longer [][]letters.Letter
		for _, l := range choices[r] {
			for _, run := range runs {
				longer = append(longer, append(slices.Clip(run), l))
			}
		}
		runs = longer
	}
	return append(all, runs...)
}
