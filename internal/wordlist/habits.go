package wordlist

import "strings"

// habits are ways to write a line that count only if the whole list keeps to them.
type habits struct {
	isCounting     bool // 1 cat
	hasTightDashes bool // cat–it purrs
	hasPairsInRows bool // rojo - red; azul - blue
}

func habitsOf(lines []line) habits {
	tight, inRows, alone := 0, 0, 0
	for i := range lines {
		l := &lines[i]
		_, after, hasDash := strings.Cut(l.text, tightDash)
		tight += count(hasDash && l.sign == "" && !startsDigit(after) && !isSeries(l.parts))
		pairs := len(l.pairs())
		inRows += pairs
		alone += count(l.form == pair && pairs == 0)
	}
	return habits{areCounted(lines), 2*tight > len(lines), inRows > 2*alone}
}

const tightDash = "–"

// areCounted reports whether the ordinals of some lines number them: three count on in turn, or
// the first two of a very short list do. Years do not, and nor do "1 Kings" and "2 Kings".
func areCounted(lines []line) bool {
	const highest, veryShort = 200, 4
	inTurn := 0
	last := noLine
	for i := range lines {
		l := &lines[i]
		if l.ordinal == 0 || l.ordinal > highest {
			continue
		}
		_, word := cutOrdinal(l.text)
		if l.ordinal != last.ordinal+1 || strings.HasSuffix(last.text, " "+word) {
			inTurn = 0
		}
		inTurn++
		if inTurn == 3 || inTurn == 2 && l.ordinal == 2 && len(lines) <= veryShort {
			return true
		}
		last = l
	}
	return false
}

// pairs returns the parts of l as lines, if it has several and each has the same sign.
func (l *line) pairs() (pairs []line) {
	hasFewParts := 1 < len(l.parts) && len(l.parts) <= mostJudgedLines
	if l.form != pair || !hasFewParts || isAside(l.sign) || l.isQuoted {
		return nil
	}
	texts, _ := split(l.text, l.mark == numbered)
	for _, text := range texts {
		part := line{number: l.number, from: l.from, raw: text}
		part.parse(habits{})
		if part.sign != l.sign {
			return nil
		}
		pairs = append(pairs, part)
	}
	return pairs
}
