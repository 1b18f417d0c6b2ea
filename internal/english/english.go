// Package english has most of the English that the readers of puzzles and of lists know. In goes
// a word or a phrase; out comes whether it has a [Sense]: "Week" is of a section, and "Dear" of a greeting.
//
// Wherever the shape of a text can decide it does, since that works in any language.
package english

import (
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A Sense is what a word may say about its line. Senses combine as bits.
type Sense uint32

const (
	OfWords   Sense = 1 << iota // Words:
	OfSeeking                   // nothing by itself, but it goes with the words, as in "Find these words"
	OfAnswers                   // Solution:
	OfGrid                      // Puzzle:
	OfTitle                     // Title:
	OfRow                       // Row 1:
	OfPage                      // Page 7

	OfSection      // Week 3
	OfList         // Challenge Words
	OfLevel        // Easy: cat
	OfRemark       // Note: ...
	OfGreeting     // Hi Alex,
	OfClue         // a swimmer
	OfConjunction  // cat, dog, and hen
	OfMinor        // Joy to the World
	OfAbbreviation // Mrs. Fox

	OfNumberColumn // the names of a table's columns
	OfWordColumn
	OfClueColumn
)

// vocabulary has whole words only, so Swords and Crossword say nothing.
var vocabulary = map[Sense]string{
	OfWords:        "word,words,wordlist,wordbank,keywords",
	OfSeeking:      "list,bank,box,find,search,for,to,the,these,following,hidden",
	OfAnswers:      "answer,answers,solution,solutions",
	OfGrid:         "grid,puzzle,wordsearch",
	OfTitle:        "title",
	OfRow:          "row",
	OfPage:         "page",
	OfSection:      "week,unit,lesson,chapter,year,grade,class,term,list,level,group,set,part,stage,module,section,round,day,page",
	OfList:         "words,spellings,vocabulary,vocab,wordlist,word list,word bank,word search,word wall,spelling list",
	OfLevel:        "easy,medium,hard,bonus,challenge,week,level,group,unit",
	OfRemark:       "note,tip,hint,name,date,class,teacher,source,instructions,directions,subject,from,to,sent,cc,ps,nb,total",
	OfGreeting:     "hi,hello,hey,dear,thanks,thank you,many thanks,best,regards,kind regards,cheers,sincerely,yours,good luck,enjoy,sure,sent from",
	OfClue:         "a,an,the,to,it,or,what,who,where,when",
	OfConjunction:  "and,or,&",
	OfMinor:        "a,an,the,to,of,in,on,at,for,and,or,with,from,by",
	OfAbbreviation: "mrs,prof,rev,gen,capt,col,sgt,pres,ste",
	OfNumberColumn: "#,no,nr,n°,nº,num,number,id",
	OfWordColumn:   "word,term,answer,vocabulary,vocab,spelling,keyword,key word,key term,spelling word,vocabulary word",
	OfClueColumn:   "clue,definition,meaning,hint,description,translation,question",
}

var sensesByWord = sync.OnceValue(func() map[string]Sense {
	senses := map[string]Sense{}
	for s, words := range vocabulary {
		for _, word := range strings.Split(words, ",") {
			senses[word] |= s
		}
	}
	return senses
})

// Means reports whether a text, in any case and less its punctuation, has a sense.
func Means(text string, s Sense) bool {
	const longest = 20
	if len(text) > longest {
		return false
	}
	word := strings.ToLower(strings.Trim(text, `.,:!*()" `))
	return sensesByWord()[word]&s != 0
}

// wordsOf returns the words and numbers of a heading, in small letters.
func wordsOf(heading string) []string {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.FieldsFunc(strings.ToLower(heading), isGap)
}

// Names reports whether a heading has a word with a sense.
func Names(heading string, s Sense) bool {
	words := wordsOf(heading)
	switch {
	case s == OfAnswers && slices.Equal(words, []string{"key"}): // but not "Key words"
		return true
	case s == OfGrid && strings.Contains(" "+strings.Join(words, " ")+" ", " word search "):
		return true
	}
	return slices.ContainsFunc(words, func(word string) bool { return Means(word, s) })
}

// SaysOnlyWords reports whether a heading says nothing but that words follow, as "Word Bank" and "Find these words" do.
func SaysOnlyWords(heading string) bool {
	words := wordsOf(heading)
	isOther := func(word string) bool { return !Means(word, OfWords|OfSeeking) }
	return !slices.ContainsFunc(words, isOther) && Names(heading, OfWords) && !slices.Equal(words, []string{"word"})
}

// NamesColumn reports whether the name of a column, in the singular, has a sense.
func NamesColumn(name string, s Sense) bool { return Means(strings.TrimRight(name, "sS"), s) }
