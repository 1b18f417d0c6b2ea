package report

import (
	"fmt"
	"strings"

	"wordsearch/internal/compass"
)

// json writes by hand because encoding/json would hold the whole output in
// memory, and leaves DEL and the C1 controls raw.
func (p *printer) json() {
	var typed strings.Builder
	p.Grid.WriteCells(&typed, 0, p.Grid.Typed.Bytes)
	p.out.WriteString("{\n")
	if p.style.Several {
		p.printf("  \"puzzle\": %s,\n", quote(p.style.Puzzle))
	}
	p.printf("  \"rows\": %d,\n  \"cols\": %d,\n", p.Grid.Rows, p.Grid.Cols)
	if p.Grid.HasLongCells() {
		p.jsonCells()
	}
	p.out.WriteString(`  "grid": `)
	p.jsonRows(typed.String())
	p.out.WriteString(",\n  \"mask\": ")
	mask := p.maskText()
	p.jsonRows(mask)

	p.out.WriteString(",\n  \"words\": ")
	found := array{printer: p, indent: "  "}
	for _, word := range p.Words {
		if word.Count > 0 {
			found.add(`{"word": %s, "places": `, quote(word.Text))
			p.jsonPlaces(p.Places(word))
			p.out.WriteByte('}')
		}
	}
	found.end()

	p.out.WriteString(",\n  \"missing\": ")
	missing := array{printer: p, indent: "  "}
	for _, word := range p.Words {
		if word.Count == 0 {
			missing.add("%s", quote(word.Text))
		}
	}
	missing.end()
	p.printf(",\n  \"leftover\": %s\n}\n", quote(unused(mask)))
}

func (p *printer) jsonRows(text string) {
	rows := array{printer: p, indent: "  "}
	for text != "" {
		row, rest, _ := strings.Cut(text, "\n")
		rows.add("%s", quote(row))
		text = rest
	}
	rows.end()
}

// jsonCells shows where the cells end, which the rows do not if some have several letters.
func (p *printer) jsonCells() {
	p.out.WriteString(`  "cells": `)
	rows := array{printer: p, indent: "  "}
	for row := range p.Grid.Rows {
		cells := p.Grid.Row(row)
		for col, cell := range cells {
			cells[col] = quote(cell)
		}
		rows.add("[%s]", strings.Join(cells, ", "))
	}
	rows.end()
	p.out.WriteString(",\n")
}

func (p *printer) jsonPlaces(places []compass.Place) {
	list := array{printer: p, indent: "    "}
	o := p.style.Origin
	for _, place := range places {
		start, end := place.Start, place.End()
		list.add(`{"start": {"row": %d, "col": %d}, "end": {"row": %d, "col": %d}, "direction": "%s"}`,
			start.Row+o, start.Col+o, end.Row+o, end.Col+o, place.Dir)
	}
	list.end()
}

// An array writes its items a line each, one level deeper than indent.
type array struct {
	*printer
	indent string
	begun  bool
}

func (a *array) add(format string, args ...any) {
	if a.begun {
		a.out.WriteByte(',')
	} else {
		a.out.WriteByte('[')
	}
	a.begun = true
	a.out.WriteString("\n  " + a.indent)
	a.printf(format, args...)
}

func (a *array) end() {
	if a.begun {
		a.out.WriteString("\n" + a.indent + "]")
	} else {
		a.out.WriteString("[]")
	}
}

var jsonEscapes = strings.NewReplacer(`"`, `\"`, `\`, `\\`)

func quote(s string) string {
	return `"` + escape(jsonEscapes.Replace(strings.ToValidUTF8(s, "\uFFFD")), func(r rune) string { return fmt.Sprintf(`\u%04x`, r) }) + `"`
}
