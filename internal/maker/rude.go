package maker

import (
	"slices"
	"strings"
	"unicode"

	"wordsearch/internal/letters"
)

// rudeWords are common English obscenities and slurs, in ROT13 so that nobody meets them by accident.
const rudeWords = `
nany nahf nefr nff onfgneq ovgpu obyybpx obare obbo ohttre puvax pyvg pbpx pbba penc phz phag qntb qnza qvpx
qvyqb qlxr snt shpx tbbx tlc ubzb wnc wvmm xvxr anmv arteb avttn avttre cnxv cravf cvff cbea cevpx chor chffl
dhrre encr ergneq frzra frk funt fuvg fynt fyhg fcnm fcvp gvg gbffre genaal gheq gjng intvan jnax juber jbt
jbc`

// rudeRuns returns every way to spell a rude word, in any case, with the letters of s.
func (s *script) rudeRuns() (all [][]letters.Letter) {
	for _, word := range strings.Fields(rudeWords) {
		runs := [][]letters.Letter{nil}
		for _, c := range word {
			small := 'a' + (c-'a'+13)%26
			var longer [][]letters.Letter
			for _, l := range []letters.Letter{small, unicode.ToUpper(small)} {
				for i := 0; i < len(runs) && s.texts[l] != ""; i++ {
					longer = append(longer, append(slices.Clip(runs[i]), l))
				}
			}
			runs = longer
		}
		all = append(all, runs...)
	}
	return all
}
