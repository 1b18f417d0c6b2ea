package sweep

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
)

func newJob(cells string, cols int, dirs []compass.Direction, words []string) Job {
	j := Job{Cells: letters.Run{Bytes: cells}, Stride: compass.Stride(cols + 1), Dirs: dirs, Words: new(letters.Words)}
	for _, word := range words {
		j.Words.Add(&letters.Draft{Bytes: []byte(word)})
	}
	j.Found = func(int, compass.Place) bool { return true }
	return j
}

func sweepAsUsual(j Job) { j.run(usual) }

func TestSweepEqualsLoopsOnEveryTinyGrid(t *testing.T) {
	var words []string
	for n := 1 << 3; n < 1<<5; n++ { // every word of three or four letters 0 and 1
		words = append(words, fmt.Sprintf("%b", n)[1:])
	}
	for bits := range 1 << 12 {
		cells := fmt.Sprintf("%04b\n%04b\n%04b\n", bits>>8, bits>>4&15, bits&15)
		outcome := func(search func(Job)) (map[compass.Place]int, []bool) {
			j, found := newJob(cells, 4, compass.All(), words), map[compass.Place]int{}
			r := newResult(j)
			j.Found = func(word int, p compass.Place) bool { found[p] += 1 + word; return true }
			j.Cover = r.cover
			search(j)
			return found, r.covered
		}
		wantFound, wantCover := outcome(Job.loop)
		if found, cover := outcome(sweepAsUsual); !reflect.DeepEqual(found, wantFound) || !reflect.DeepEqual(cover, wantCover) {
			t.Fatalf("%s: got %v %v, want %v %v", cells, found, cover, wantFound, wantCover)
		}
	}
}

// fifteenWords returns a job like the contest's, on a square of any side.
func fifteenWords(side int) Job {
	rng := rand.New(rand.NewPCG(1, 0))
	var cells []byte
	for range side {
		for range side {
			cells = append(cells, byte('A'+rng.IntN(26)))
		}
		cells = append(cells, '\n')
	}
	var words []string
	for range 15 {
		words = append(words, string(cells[rng.IntN(side)*(side+1)+rng.IntN(side-5):][:6]))
	}
	return newJob(string(cells), side, compass.Contest(), words)
}

func BenchmarkThreshold(b *testing.B) {
	for _, side := range []int{8, 16, 32, 64, 128} {
		j := fifteenWords(side)
		for i, search := range []func(Job){Job.loop, sweepAsUsual} {
			b.Run(fmt.Sprintf("size=%d/%s", j.Cells.Len()*len(j.Words.All()), []string{"loops", "sweep"}[i]), func(b *testing.B) {
				for range b.N {
					search(j)
				}
			})
		}
	}
}
