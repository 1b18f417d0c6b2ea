package sweep

import "wordsearch/internal/letters"

// loopLimit is the largest job for the plain loops, in cells times letters of all the
// words. It is about where the two ways take equally long in BenchmarkThreshold.
const loopLimit = 150_000

func (j Job) isSmall() bool { return len(j.Words.All()) <= loopLimit/j.Cells.Len() }

// loop tries each word from each cell in each direction.
func (j Job) loop() {
	for i := range j.Words.Len() {
		word := j.Words.At(i)
		more := true
		for start := range j.Cells.Len() {
			if j.Cells.At(start) != word.At(0) {
				continue
			}
			for _, dir := range j.Dirs {
				if matching(&j.Cells, &word, start, j.Stride.Step(dir), 0) < word.Len() {
					continue
				}
				place := j.Stride.Place(start, dir, word.Len())
				if j.Cover != nil {
					j.Cover(place)
				}
				more = more && j.Found(i, place)
			}
		}
	}
}

// matching returns how far the cells from start spell word, allowing a given number of wrong letters.
func matching(cells *letters.Run, word *letters.Run, start, step, wrong int) int {
	for i := range word.Len() {
		at := start + i*step
		if at < 0 || at >= cells.Len() || cells.At(at) == '\n' {
			return i
		}
		if cells.At(at) != word.At(i) {
			wrong--
			if wrong < 0 {
				return i
			}
		}
	}
	return word.Len()
}
