package wordlist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"wordsearch/internal/english"
)

// ankiTable returns the table that the headers of an export from Anki describe, or nil if the lines start with none:
//
//	#separator:tab
//	#html:true
//	#tags column:3
func ankiTable(lines []line) *table {
	const mostColumns = 100
	t := table{kind: anki, delimiter: "\t"}
	columns := ""
	for i := 0; i < len(lines) && strings.HasPrefix(lines[i].raw, "#"); i++ {
		key, value, _ := strings.Cut(lines[i].raw, ":")
		trimmed := strings.TrimSpace(value)
		column, _ := strconv.Atoi(trimmed)
		switch header := strings.ToLower(strings.TrimSuffix(lines[i].raw, value)); header {
		case "#separator:":
			if sign := cmp.Or(ankiSeparators[strings.ToLower(trimmed)], trimmed, value); len(sign) == 1 { // it may itself be a space
				t.delimiter = sign
			}
		case "#html:":
			t.hasHTML = strings.EqualFold(trimmed, "true")
		case "#guid column:", "#notetype column:", "#deck column:", "#tags column:":
			t.name(min(column, mostColumns)-1, strings.Fields(key[1:])[0])
		case "#columns:":
			columns = value
		case "#notetype:", "#deck:", "#tags:":
		default:
			continue // a comment
		}
		t.heading = lines[i].number
	}
	if t.heading == 0 {
		return nil
	}
	names := strings.Split(columns, t.delimiter)
	if word := indexOfName(names, english.OfWordColumn); word >= 0 {
		t.name(word, "Word")
		t.name(indexOfName(names, english.OfClueColumn), "Clue")
	} else {
		t.name(slices.Index(append(t.names, ""), ""), "Word")
		t.name(slices.Index(append(t.names, ""), ""), "Clue")
	}
	return &t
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
