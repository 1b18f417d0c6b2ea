package wordlist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// ankiTable returns the table that the headers of an export from Anki describe, or nil if the lines start with none:
//
//	#separator:tab
//	#html:true
//	#tags column:3
func ankiTable(lines []line) *table {
	const mostColumns = 100
	namesSeparator := func(l line) bool { return strings.HasPrefix(l.raw, "#separator:") }
	t := table{kind: anki, delimiter: "\t"}
	for _, l := range lines {
		key, value, _ := strings.Cut(l.raw, ":")
		trimmed := strings.TrimSpace(value)
		column, _ := strconv.Atoi(trimmed)
		switch key {
		case "#separator":
			t.delimiter = cmp.Or(ankiSeparators[strings.ToLower(trimmed)], trimmed, value, t.delimiter) // it may itself be a space
		case "#html":
			t.hasHTML = trimmed == "true"
		case "#guid column", "#notetype column", "#deck column", "#tags column":
			t.name(min(column, mostColumns)-1, strings.TrimSuffix(key[1:], " column"))
		case "#notetype", "#deck", "#tags", "#columns":
		default:
			if isComment := strings.HasPrefix(key, "#") && (t.heading != 0 || slices.ContainsFunc(lines, namesSeparator)); isComment {
				break
			}
			if t.heading == 0 {
				return nil
			}
			t.name(slices.Index(append(t.names, ""), ""), "Word")
			t.name(slices.Index(append(t.names, ""), ""), "Clue")
			return &t
		}
		t.heading = l.number
	}
	return nil
}

var ankiSeparators = map[string]string{"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}

func (t *table) name(column int, name string) {
	if column >= 0 {
		t.names = append(t.names, make([]string, max(0, column+1-len(t.names)))...)
		t.names[column] = name
	}
}

// withoutSounds returns a field without its recordings, such as [sound:cat.mp3].
func withoutSounds(field string) string {
	pieces := strings.Split(field, "[sound:")
	for i, piece := range pieces[1:] {
		pieces[i+1] = piece[strings.IndexByte(piece, ']')+1:]
	}
	return strings.Join(pieces, "")
}
