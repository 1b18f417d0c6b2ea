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
	t := table{kind: anki, delimiter: "\t"}
	for _, l := range lines {
		key, value, _ := strings.Cut(l.raw, ":")
		column, _ := strconv.Atoi(value)
		switch key {
		case "#separator":
			t.delimiter = cmp.Or(ankiSeparators[strings.ToLower(value)], value, t.delimiter)
		case "#html":
			t.hasHTML = value == "true"
		case "#guid column", "#notetype column", "#deck column", "#tags column":
			t.name(min(column, mostColumns)-1, strings.TrimSuffix(key[1:], " column"))
		case "#notetype", "#deck", "#tags", "#columns":
		default:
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
