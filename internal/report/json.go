package report

import (
	"bufio"
	"fmt"
	"strings"
)

// printJSON writes by hand because encoding/json would hold the whole output in
// memory, and leaves DEL and the C1 controls raw.
func printJSON(w *bufio.Writer, a *Answer) {
	var found, missing []Word
	for _, word := range a.Words {
		if word.Count > 0 {
			found = append(found, word)
		} else {
			missing = append(missing, word)
		}
	}
	text := func(s string) { w.WriteString(quote(s)) }
	place := func(p Place) {
		o := a.Origin
		fmt.Fprintf(w, `{"start": {"row": %d, "col": %d}, "end": {"row": %d, "col": %d}, "direction": "%s"}`,
			p.Start.Row+o, p.Start.Col+o, p.End().Row+o, p.End().Col+o, p.Dir)
	}
	fmt.Fprintf(w, "{\n  \"rows\": %d,\n  \"cols\": %d,\n  \"grid\": ", a.Rows, a.Cols)
	array(w, "  ", lines(a.Grid), text)
	w.WriteString(",\n  \"mask\": ")
	array(w, "  ", lines(strings.Join(a.Mask, "")), text)
	w.WriteString(",\n  \"words\": ")
	array(w, "  ", found, func(word Word) {
		fmt.Fprintf(w, `{"word": %s, "places": `, quote(word.Text))
		array(w, "    ", word.Places, place)
		w.WriteByte('}')
	})
	w.WriteString(",\n  \"missing\": ")
	array(w, "  ", missing, func(word Word) { text(word.Text) })
	fmt.Fprintf(w, ",\n  \"leftover\": %s\n}\n", quote(a.leftover()))
}

// array writes items a line each, one level deeper than indent.
func array[T Word | Place | string](w *bufio.Writer, indent string, items []T, write func(T)) {
	if len(items) == 0 {
		w.WriteString("[]")
		return
	}
	before := "[\n  "
	for _, item := range items {
		w.WriteString(before + indent)
		write(item)
		before = ",\n  "
	}
	w.WriteString("\n" + indent + "]")
}

var jsonEscapes = strings.NewReplacer(`"`, `\"`, `\`, `\\`)

func quote(s string) string {
	return `"` + escape(jsonEscapes.Replace(s), func(r rune) string { return fmt.Sprintf(`\u%04x`, r) }) + `"`
}
