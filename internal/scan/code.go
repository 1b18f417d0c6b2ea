package scan

import (
	"cmp"
	"strings"

	"wordsearch/internal/letters"
)

const (
	opening = "[{("
	closing = "]})"
	// codePunctuation is all that may stand between the quoted texts of a grid in source code.
	codePunctuation = opening + closing + ",;" + Spaces
)

// CutAssignment returns what follows the = of a line such as "grid = [", or else the whole line.
func CutAssignment(s string) (value string, found bool) {
	name, value, _ := strings.Cut(s, "=")
	value = strings.TrimLeft(value, Spaces)
	if strings.ContainsAny(name, `'"`) || strings.IndexAny(value, opening) != 0 {
		return s, false
	}
	return value, true
}

// readCode reads s as a piece of a grid in source code, if it is one:
//
//	grid = [                    no row, so a ruled line
//	['a', 'b'], ['c', 'd'],     two separated rows
//	"ab", "cd"};                two packed rows
func (l *Line) readCode(s string) bool {
	s, isNamed := CutAssignment(s)
	groups, ok := quotedGroups(s)
	if !ok {
		return false
	}
	l.Form = Ruled
	for _, texts := range groups {
		if cells, ok := asCells(texts); ok {
			l.addRow(Separated, cells, len(texts))
			continue
		}
		for _, text := range texts {
			var row Line
			if row.classify(text); !row.IsRow() {
				l.rows = nil
				return false
			}
			l.addRow(row.Form, row.Cells, row.Width)
		}
	}
	isStrings := l.Form == Packed && len(l.rows) > 1
	l.isOwnValue = (isNamed || isStrings) && strings.IndexAny(strings.TrimLeft(s, Spaces), opening) == 0 && strings.ContainsAny(s, closing)
	return true
}

func (l *Line) addRow(form Form, cells string, width int) {
	if l.rows == nil {
		l.Form, l.Cells, l.Width = form, cells, width
	}
	l.rows = append(l.rows, row{cells, width})
}

// quotedGroups returns the quoted texts of s, grouped by their brackets. It reports
// whether s has nothing else, and has a bracket or a single quote, as CSV has not.
func quotedGroups(s string) (groups [][]string, ok bool) {
	startsGroup := true
	for {
		rest := strings.TrimLeft(s, codePunctuation)
		if strings.ContainsAny(s[:len(s)-len(rest)], opening+closing) {
			startsGroup, ok = true, true
		}
		if rest == "" {
			return groups, ok
		}
		quote := rest[:1]
		if quote != `"` && quote != "'" {
			return nil, false
		}
		text, after, isClosed := strings.Cut(rest[1:], quote)
		if !isClosed {
			return nil, false
		}
		if startsGroup {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], text)
		s, startsGroup, ok = after, false, ok || quote == "'"
	}
}

// QuotedCell is [letters.Bind] for a string of source code or JSON. A blank one is an empty cell.
func QuotedCell(text string) (cell string, isCluster, ok bool) {
	return letters.Bind(cmp.Or(strings.TrimSpace(text), "."))
}

// asCells packs some texts as the cells of one row, if they could be and one is a single letter.
func asCells(texts []string) (string, bool) {
	var cells strings.Builder
	hasSingle := false
	for _, text := range texts {
		cell, isSingle, ok := QuotedCell(text)
		if !ok {
			return "", false
		}
		cells.WriteString(cell)
		hasSingle = hasSingle || isSingle
	}
	return cells.String(), hasSingle
}
