package wordlist

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"wordsearch/internal/scan"
)

// A sense is what an English word may say about its line. Senses combine as bits.
type sense uint16

const (
	ofSection      sense = 1 << iota // Week 3
	ofList                           // Challenge Words
	ofLevel                          // Easy: cat
	ofRemark                         // Note: ...
	ofGreeting                       // Hi Alex,
	ofClue                           // a swimmer
	ofConjunction                    // cat, dog, and hen
	ofMinor                          // Joy to the World
	ofNumberColumn                   // the names of a table's columns
	ofWordColumn
	ofClueColumn
)

// english has all the words that the reader of lists knows, beyond the headings that package
// scan knows. Wherever the shape of a list can decide it does, since that works in any language.
var english = map[sense]string{
	ofSection:      "week,unit,lesson,chapter,year,grade,class,term,list,level,group,set,part,stage,module,section,round,day,page",
	ofList:         "words,spellings,vocabulary,vocab,wordlist,word list,word bank,word search,word wall,spelling list",
	ofLevel:        "easy,medium,hard,bonus,challenge,week,level,group,unit",
	ofRemark:       "note,tip,hint,name,date,class,teacher,source,instructions,directions,subject,from,to,sent,cc,ps,nb,total",
	ofGreeting:     "hi,hello,hey,dear,thanks,thank you,many thanks,best,regards,kind regards,cheers,sincerely,yours,good luck,enjoy,sure,sent from",
	ofClue:         "a,an,the,to,it,or,what,who,where,when",
	ofConjunction:  "and,or,&",
	ofMinor:        "a,an,the,to,of,in,on,at,for,and,or,with,from,by",
	ofNumberColumn: "#,no,nr,n°,nº,num,number,id",
	ofWordColumn:   "word,term,answer,vocabulary,vocab,spelling,keyword,key word,key term,spelling word,vocabulary word",
	ofClueColumn:   "clue,definition,meaning,hint,description,translation,question",
}

var sensesByWord = sync.OnceValue(func() map[string]sense {
	senses := map[string]sense{}
	for s, words := range english {
		for _, word := range strings.Split(words, ",") {
			senses[word] |= s
		}
	}
	return senses
})

// means reports whether a text, in any case and less its punctuation, has a sense.
func means(text string, s sense) bool {
	const longest = 20
	if len(text) > longest {
		return false
	}
	word := strings.ToLower(strings.Trim(text, `.,:!*()" `))
	return sensesByWord()[word]&s != 0
}

// meansAt reports whether the word at an index has a sense, alone or with the next.
func meansAt(words []string, i int, s sense) bool {
	return means(words[i], s) || i+1 < len(words) && means(words[i]+" "+words[i+1], s)
}

// firstWords returns the words of a text, of which the last of many has all the rest.
func firstWords(text string) []string {
	const most = 10
	return strings.SplitN(strings.TrimSpace(text), " ", most)
}

// namesSection reports whether text has a section with its number, as "Week 3", "List B" and "2nd Grade" do.
func namesSection(text string) bool {
	isNumbering := func(word string) bool {
		return unicode.IsDigit(initial(word)) || len(word) == 1 && scan.HasUpper(word)
	}
	words := firstWords(text)
	for i := 1; i < len(words); i++ {
		isOrdinal := startsDigit(words[i-1]) && scan.HasLetter(words[i-1])
		if means(words[i-1], ofSection) && isNumbering(words[i]) || isOrdinal && means(words[i], ofSection) {
			return true
		}
	}
	return false
}

// namesList reports whether text is a phrase that names a list of words, as "Challenge Words" and "Words to learn" do.
func namesList(text string) bool {
	words := firstWords(text)
	if len(words) < 2 {
		return false
	}
	for i := range words {
		if meansAt(words, i, ofList) {
			return true
		}
	}
	return scan.IsListHeading(text)
}

// namesGroup reports whether a label is one that teachers sort their words by.
func namesGroup(label string) bool {
	return means(label, ofLevel|ofList) || namesSection(label) || namesList(label)
}

// greets reports whether text starts as a greeting or a sign-off does.
func greets(text string) bool { return isTitled(text) && meansAt(firstWords(text), 0, ofGreeting) }

// startsClue reports whether text is a phrase that starts as a definition does.
func startsClue(text string) bool {
	first, _, isPhrase := strings.Cut(strings.TrimSpace(text), " ")
	return isPhrase && means(first, ofClue)
}

// withoutConjunction returns "hen" for "and hen".
func withoutConjunction(part string) string {
	if first, rest, ok := strings.Cut(part, " "); ok && means(first, ofConjunction) {
		return rest
	}
	return part
}

// cutAtConjunction cuts "ice and frost" in two.
func cutAtConjunction(part string) (before, after string, ok bool) {
	words := firstWords(part)
	i := slices.IndexFunc(words, func(word string) bool { return means(word, ofConjunction) })
	if i < 1 || i == len(words)-1 {
		return part, "", false
	}
	return strings.Join(words[:i], " "), strings.Join(words[i+1:], " "), true
}

// namesColumn reports whether the name of a column, in the singular, has a sense.
func namesColumn(name string, s sense) bool {
	return means(strings.TrimRight(name, "sS"), s)
}
