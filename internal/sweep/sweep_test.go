package sweep

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
)

// A result is all that a job tells.
type result struct {
	places  [][]int // by word: start*8 + direction, sorted
	covered []bool
	stride  compass.Stride
}

func newResult(j Job) result {
	return result{make([][]int, j.Words.Len()), make([]bool, j.Cells.Len()), j.Stride}
}

func (r result) cover(p compass.Place) {
	for i := range p.Len {
		r.covered[r.stride.Index(p.Cell(i))] = true
	}
}

func lettersOf(j Job, w int) (word []letters.Letter) {
	run := j.Words.At(w)
	for i := range run.Len() {
		word = append(word, run.At(i))
	}
	return word
}

func draftOf(word []letters.Letter) *letters.Draft {
	d := new(letters.Draft)
	for _, l := range word {
		d.Bytes = append(d.Bytes, byte(min(l, l&0x7F|0x80)))
	}
	if slices.Max(word) > 0xFF {
		d.Wide = word
	}
	return d
}

// plain tries every word at every cell.
func plain(j Job) result {
	r := newResult(j)
	for w := range j.Words.Len() {
		word := lettersOf(j, w)
		for start := range len(j.Cells.Bytes) {
			for _, dir := range j.Dirs {
				n, step := 0, j.Stride.Step(dir)
				for at := start; n < len(word) && 0 <= at && at < len(j.Cells.Bytes) && j.Cells.At(at) == word[n]; at += step {
					n++
				}
				if n == len(word) {
					r.places[w] = append(r.places[w], start*8+int(dir))
					r.cover(j.Stride.Place(start, dir, n))
				}
			}
		}
		slices.Sort(r.places[w])
	}
	return r
}

// swept runs j, and declines each word after so many places.
func swept(j Job, t tuning, enough int, cover bool) result {
	r := newResult(j)
	j.Found = func(word int, p compass.Place) bool {
		r.places[word] = append(r.places[word], j.Stride.Index(p.Start)*8+int(p.Dir))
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
	g := letters.NewGrid(grid.String(), rows, cols)
	j := Job{Cells: g.Typed, Stride: g.Stride(), Words: new(letters.Words)}
	all, shortest := compass.All(), 1+rng.IntN(1+rng.IntN(22))
	rng.Shuffle(8, func(a, b int) { all[a], all[b] = all[b], all[a] })
	j.Dirs = all[:min(8, 1+rng.IntN(12))]

	for range 1 + rng.IntN(40) {
		var word []letters.Letter
		at, step := rng.IntN(len(j.Cells.Bytes)), j.Stride.Step(all[rng.IntN(8)])
		for n := shortest + rng.IntN(5); len(word) < n; at += step {
			if at < 0 || at >= len(j.Cells.Bytes) || j.Cells.At(at) == '\n' || rng.IntN(50) == 0 {
				word = append(word, 'J') // its low five bits are a newline's
			} else {
				word = append(word, j.Cells.At(at))
			}
		}
		j.Words.Add(draftOf(word))
	}
	return j
}

// Tiny bands put words across their edges, and little or no budget hands the
// sweep to the automaton at any point.
func TestAgainstPlainSearch(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for seed := range uint64(1500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		j := randomJob(rng)
		runtime.GOMAXPROCS(1 + int(seed/500)*3)
		tune := tuning{band: []int{1, 7, 130, 1 << 15}[rng.IntN(4)], lookBudget: []int{-1, 0, 1, 4, 1000}[rng.IntN(5)], patience: 1 + rng.IntN(100)}
		want := plain(j)
		if got := swept(j, tune, 1<<30, true); !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d, %+v:\ngot  %v\nwant %v", seed, tune, got, want)
		}

		first := j
		first.First = true
		for w, places := range swept(first, tune, 1<<30, false).places {
			if n := min(len(places), 1); n == 0 && want.places[w] != nil || !slices.Equal(places[:n], want.places[w][:n]) {
				t.Fatalf("seed %d, %+v: the first place of word %d is not among %v", seed, tune, w, places)
			}
		}

		enough, cover := 1+rng.IntN(2), rng.IntN(2) == 0
		got := swept(j, tune, enough, cover)
		if cover && !slices.Equal(got.covered, want.covered) {
			t.Fatalf("seed %d, %+v: declining words changed the cover", seed, tune)
		}
		sieve := NewSieve(j.Cells.Bytes, j.Stride, j.Dirs)
		for w, places := range got.places {
			if len(places) != min(enough, len(want.places[w])) || slices.ContainsFunc(places, func(p int) bool { return !slices.Contains(want.places[w], p) }) {
				t.Fatalf("seed %d, %+v: word %d has %v, want %d of %v", seed, tune, w, places, enough, want.places[w])
			}
			if len(places) > 0 && !sieve.MayHold([]byte(j.Words.Bytes(w))) {
				t.Fatalf("seed %d: the sieve rejects word %d, which is there", seed, w)
			}
		}
	}
}

// sweepOf returns the finished sweep of a job going right, whose words are one group.
func sweepOf(t *testing.T, grid string, words ...string) *sweep {
	j := newJob(grid+"\n", len(grid), []compass.Direction{compass.Right}, words)
	j.Found = func(int, compass.Place) bool { return false }
	groups := plan(j.Words)
	if len(groups) != 1 {
		t.Fatalf("%d groups", len(groups))
	}
	ps := &groups[0]
	ps.forward = true
	s := &sweep{Job: j, tuning: usual, done: make([]bool, len(words)), axes: j.axes(ps), index: newIndex(ps)}
	s.run()
	return s
}

func TestFoundShortWordsLeaveTheFilter(t *testing.T) {
	grid := strings.Repeat("QUICKBROWN", 30_000)
	s := sweepOf(t, grid, "Q", "ZEBRA", "JUMPING")
	if passed := survivors(s.filter, nil, grid, 0, 1000, 1); !s.done[0] || len(passed) > 0 {
		t.Errorf("done %v, and %d cells pass", s.done, len(passed))
	}
}

func TestFourLettersNeedNoAutomaton(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	grid := make([]byte, 200_000)
	for i := range grid {
		grid[i] = "ACGT"[rng.IntN(4)]
	}
	var words []string
	for i := range 1000 {
		words = append(words, string(grid[150*i:][:12+i%9]))
	}
	s := sweepOf(t, string(grid), words...)
	b := newBand(1)
	b.to = len(grid)
	if passed := b.filter(s.filter, nil, s.Cells.Bytes, 1); s.automaton != nil || len(passed) > 2*len(words) || slices.Contains(s.done, false) {
		t.Errorf("%d cells pass, automaton %v", len(passed), s.automaton != nil)
	}
}

func TestSieveRejects(t *testing.T) {
	sieve := NewSieve("HORSE\n", 6, []compass.Direction{compass.Right})
	for word, want := range map[string]bool{"HORSE": true, "HORSY": false, "ESROH": false} {
		if got := sieve.MayHold([]byte(word)); got != want {
			t.Errorf("sieve(%s) = %v, want %v", word, got, want)
		}
	}
}

// nested returns a row of one letter, and a thousand words that are all over it.
func nested(size int) Job {
	j := Job{Cells: letters.Run{Bytes: strings.Repeat("A", size) + "\n"}, Stride: compass.Stride(size + 1), Words: new(letters.Words)}
	j.Dirs = []compass.Direction{compass.Right, compass.Left}
	for n := range 1000 {
		j.Words.Add(&letters.Draft{Bytes: []byte(strings.Repeat("A", n+1))})
	}
	return j
}

// Marking each place by itself would cover every cell a million times.
func TestOverlapsAreCoveredOnce(t *testing.T) {
	const size = 100_000
	j, covered := nested(size), 0
	j.Found = func(int, compass.Place) bool { return false }
	j.Cover = func(p compass.Place) { covered += p.Len }
	j.Run()
	if covered < size || covered > 20*size {
		t.Errorf("covered %d cells of a row of %d", covered, size)
	}
}

func TestFirstIsSparedMostPlaces(t *testing.T) {
	const size = 100_000
	j, told := nested(size), 0
	j.Found, j.First = func(int, compass.Place) bool { told++; return true }, true
	j.Run()
	if told < j.Words.Len() || told > size {
		t.Errorf("told of %d places of %d words", told, j.Words.Len())
	}
}

func ExampleJob() {
	var words letters.Words
	words.Add(&letters.Draft{Bytes: []byte("COW")})
	Job{
		Cells:  letters.Run{Bytes: "CAT\nOXX\nWXX\n"},
		Stride: 4,
		Dirs:   compass.Contest(),
		Words:  &words,
		Found:  func(word int, p compass.Place) bool { fmt.Println(word, p); return true },
	}.Run()
	// Output: 0 {{0 0} down 3}
}
