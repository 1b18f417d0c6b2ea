package report

import (
	"strings"

	"wordsearch/internal/answer"
	"wordsearch/internal/compass"
)

func (p *printer) words() {
	prefix := p.prefix()
	for _, word := range p.Words {
		if word.Count > 0 {
			p.out.WriteString(prefix)
			p.out.WriteString(Printable(word.Text))
			p.out.WriteByte('\n')
		}
	}
}

func (p *printer) tsv() {
	for _, word := range p.Words {
		text := tsvText(word.Text)
		o := p.style.Origin
		if p.style.Several {
			text = tsvText(p.style.Puzzle) + "\t" + text
		}
		for _, place := range p.Places(word) {
			start, end := place.Start, place.End()
			p.printf("%s\t%d\t%d\t%d\t%d\t%s\n", text, start.Row+o, start.Col+o, end.Row+o, end.Col+o, place.Dir)
		}
	}
}

// tsvText returns s with an apostrophe in front, if a spreadsheet would take it for a formula,
// or for a quoted field, in which it would run one.
func tsvText(s string) string {
	if strings.IndexAny(s, `=+-@"`) == 0 {
		s = "'" + s
	}
	return Printable(s)
}

func (p *printer) where() {
	prefix := p.prefix()
	for _, word := range p.Words {
		p.sentences(prefix, word)
	}
}

// sentences says where a word is.
func (p *printer) sentences(prefix string, word answer.Word) {
	text := Printable(word.Text)
	if word.Count == 0 {
		p.printf("%sWord %s is not found\n", prefix, text)
	}
	for _, place := range p.Places(word) {
		p.printf("%sWord %s appears %s at %s\n", prefix, text, adverb(place.Dir), p.style.At(place.Start))
	}
}

func adverb(d compass.Direction) string {
	if d.Backward() {
		return "reverse " + adverb(d.Opposite())
	}
	return [...]string{
		compass.Right: "horizontally", compass.Down: "vertically",
		compass.DownRight: "diagonally", compass.DownLeft: "anti-diagonally",
	}[d]
}
