package sweep

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"wordsearch/internal/letters"
)

// A result is all that a job tells.
type result struct {
	places  [][]int // by word: start*8 + step, sorted
	covered []bool
}

func newResult(j Job) result {
	return result{make([][]int, len(j.Words)), make([]bool, len(j.Cells.Bytes))}
}

func (r result) cover(start, step, n int) {
	for i := range n {
		r.covered[start+i*step] = true
	}
}

// plain tries every word at every cell.
func plain(j Job) result {
	r := newResult(j)
	for w, word := range j.Words {
		for start := range len(j.Cells.Bytes) {
			for s, step := range j.Steps {
				n := 0
				for at := start; n < len(word) && 0 <= at && at < len(j.Cells.Bytes) && j.Cells.At(at) == word[n]; at += step {
					n++
				}
				if n == len(word) {
					r.places[w] = append(r.places[w], start*8+s)
					r.cover(start, step, n)
				}
			}
		}
	}
	return r
}

// swept runs j, and declines each word after so many places.
func swept(j Job, t tuning, enough int, cover bool) result {
	r := newResult(j)
	j.Found = func(word, start, step int) bool {
		r.places[word] = append(r.places[word], start*8+step)
		return len(r.places[word]) < enough
	}
	if cover {
		j.Cover = r.cover
	}
	j.run(t)
	for _, places := range r.places {
		slices.Sort(places)
	}
	return r
}

func randomJob(rng *rand.Rand) Job {
	var many []rune
	for r := range rune(300) {
		many = append(many, '一'+r)
	}
	alphabets := []string{"A", "AB", "AB", "ABC", "JZ*", "A!a1Q", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ΑΒЖ", string(many)}
	alphabet := []rune(alphabets[rng.IntN(len(alphabets))])
	shape := [][2]int{{12, 12}, {30, 40}, {1, 600}, {300, 2}, {6, 200}}[rng.IntN(5)]
	rows, cols := 1+rng.IntN(shape[0]), 3+rng.IntN(shape[1])
	var grid strings.Builder
	for range rows {
		for range cols {
			grid.WriteRune(alphabet[rng.IntN(len(alphabet))])
		}
		grid.WriteByte('\n')
	}
	var j Job
	_, j.Cells = letters.Read(grid.String(), true)
	j.Steps = []int{1, cols, cols + 1, cols + 2, -1, -cols, -cols - 1, -cols - 2}
	rng.Shuffle(8, func(a, b int) { j.Steps[a], j.Steps[b] = j.Steps[b], j.Steps[a] })
	all, shortest := j.Steps, 1+rng.IntN(1+rng.IntN(22))
	j.Steps = all[:min(8, 1+rng.IntN(12))]

	for range 1 + rng.IntN(40) {
		var word []letters.Letter
		at, step := rng.IntN(len(j.Cells.Bytes)), all[rng.IntN(8)]
		for n := shortest + rng.IntN(5); len(word) < n; at += step {
			if at < 0 || at >= len(j.Cells.Bytes) || j.Cells.At(at) == '\n' || rng.IntN(50) == 0 {
				word = append(word, 'J') // its low five bits are a newline's
			} else {
				word = append(word, j.Cells.At(at))
			}
		}
		j.Words = append(j.Words, word)
	}
	return j
}

// Tiny bands put words across their edges, and little or no credit hands the
// sweep to the automaton at any point.
func TestAgainstPlainSearch(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for seed := range uint64(1500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		j := randomJob(rng)
		runtime.GOMAXPROCS(1 + int(seed/500)*3)
		tune := tuning{band: []int{1, 7, 130, 1 << 15}[rng.IntN(4)], credit: []int{-1, 0, 1, 1000}[rng.IntN(4)]}
		want := plain(j)
		if got := swept(j, tune, 1<<30, true); !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d, %+v:\ngot  %v\nwant %v", seed, tune, got, want)
		}

		enough, cover := 1+rng.IntN(2), rng.IntN(2) == 0
		got := swept(j, tune, enough, cover)
		if cover && !slices.Equal(got.covered, want.covered) {
			t.Fatalf("seed %d, %+v: declining words changed the cover", seed, tune)
		}
		sieve := Sieve(j.Cells.Bytes, j.Steps)
		for w, places := range got.places {
			if len(places) != min(enough, len(want.places[w])) || slices.ContainsFunc(places, func(p int) bool { return !slices.Contains(want.places[w], p) }) {
				t.Fatalf("seed %d, %+v: word %d has %v, want %d of %v", seed, tune, w, places, enough, want.places[w])
			}
			if len(places) > 0 && !sieve(j.Words[w]) {
				t.Fatalf("seed %d: the sieve rejects word %d, which is there", seed, w)
			}
		}
	}
}

func TestSieveRejects(t *testing.T) {
	sieve := Sieve("HORSE\n", []int{1})
	for word, want := range map[string]bool{"HORSE": true, "HORSY": false, "ESROH": false} {
		if got := sieve([]rune(word)); got != want {
			t.Errorf("sieve(%s) = %v, want %v", word, got, want)
		}
	}
}

// Marking each place by itself would cover every cell a million times.
func TestOverlapsAreCoveredOnce(t *testing.T) {
	const size = 100_000
	j := Job{Cells: letters.Cells{Bytes: strings.Repeat("A", size) + "\n"}, Steps: []int{1, -1}}
	for n := range 1000 {
		j.Words = append(j.Words, []rune(strings.Repeat("A", n+1)))
	}
	covered := 0
	j.Found = func(int, int, int) bool { return false }
	j.Cover = func(_, _, n int) { covered += n }
	j.Run()
	if covered < size || covered > 20*size {
		t.Errorf("covered %d cells of a row of %d", covered, size)
	}
}

func ExampleJob() {
	Job{
		Cells: letters.Cells{Bytes: "CAT\nOXX\nWXX\n"},
		Steps: []int{1, 4},
		Words: [][]letters.Letter{[]rune("COW")},
		Found: func(word, start, step int) bool { fmt.Println(word, start, step); return true },
	}.Run()
	// Output: 0 0 1
}
