package report

import (
	"wordsearch/internal/answer"
	"wordsearch/internal/compass"
)

func (p *printer) words() {
	for _, word := range p.Words {
		if word.Count > 0 {
			p.WriteString(Printable(word.Text))
			p.WriteByte('\n')
		}
	}
}

func (p *printer) tsv() {
	for _, word := range p.Words {
		text, o := Printable(word.Text), p.Origin
		for _, place := range p.Places(word) {
			start, end := place.Start, place.End()
			p.printf("%s\t%d\t%d\t%d\t%d\t%s\n", text, start.Row+o, start.Col+o, end.Row+o, end.Col+o, place.Dir)
		}
	}
}

func (p *printer) where() {
	for _, word := range p.Words {
		p.sentences(word)
	}
}

// sentences says where a word is.
func (p *printer) sentences(word answer.Word) {
	text := Printable(word.Text)
	if word.Count == 0 {
		p.printf("Word %s is not found\n", text)
	}
	for _, place := range p.Places(word) {
		p.printf("Word %s appears %s at %s\n", text, adverb(place.Dir), p.At(place.Start))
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
