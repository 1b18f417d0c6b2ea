// Package ascii tests and converts ASCII text eight bytes at a time, since a grid
// may have millions. In goes text; out comes a fact about it, or its capitals:
// Upper("cat") is "CAT".
package ascii

import (
	"encoding/binary"
	"math/bits"
	"strings"

	"wordsearch/internal/buffer"
)

// Bits of a byte.
const (
	high   = 0x80 // set outside ASCII
	letter = 0x40 // set in the letters, and in @[\]^_`{|}~ and DEL
	small  = 0x20 // clear in the capitals and in newline
)

// each, times a byte, is that byte eight times over.
const each = 0x0101010101010101

// Is reports whether s is all ASCII.
func Is(s string) bool {
	_, some := sharedBits(s)
	return some&high == 0
}

// IsLetter reports whether c is a letter from A to Z, in either case.
func IsLetter(c byte) bool { return c|small-'a' < 26 }

// Letters returns how many letters s starts with, up to 16, or 0 if s is shorter
// than 16 bytes. It has no loop, whose end a processor would mispredict for every word.
func Letters(s string) int {
	if len(s) < 16 {
		return 0
	}
	first, second := leadingLetters(Load(s)), leadingLetters(Load(s[8:]))
	return first + first/8*second
}

func leadingLetters(x uint64) int {
	lowered := (x | small*each) &^ (high * each)
	isLetter := (lowered + (high-'a')*each) &^ (lowered + (high-'z'-1)*each) &^ x
	return bits.TrailingZeros64(^isLetter&(high*each)) / 8
}

// Solid is a quick proof that s is ASCII with no space, control character or
// separator of cells. It holds for every run of letters.
func Solid(s string) bool {
	all, some := sharedBits(s)
	return all&letter != 0 && some&high == 0 &&
		(some&small == 0 || strings.IndexByte(s, '|') < 0 && strings.IndexByte(s, 0x7f) < 0)
}

// Upper returns ASCII text in capitals. Lines of capitals are not copied.
func Upper(s string) string {
	if _, some := sharedBits(s); some&small == 0 {
		return s
	}
	b := buffer.New(len(s))
	for ; len(s) >= 8; s = s[8:] {
		x := Load(s)
		lower := (x + (high-'a')*each) &^ (x + (high-'z'-1)*each) & (high * each)
		b = binary.LittleEndian.AppendUint64(b, x^lower>>2)
	}
	return buffer.Freeze(append(b, strings.ToUpper(s)...))
}

// Text is bytes that are only read: a string, or memory that will be used again.
type Text interface{ string | []byte }

// Load returns the first eight bytes of s, the first one lowest. It compiles
// to a single load.
func Load[T Text](s T) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// sharedBits returns the bits that are set in all the bytes of s, and in some.
func sharedBits(s string) (all, some byte) {
	and := ^uint64(0)
	or := uint64(0)
	for ; len(s) > 32; s = s[32:] {
		a, b, c, d := Load(s), Load(s[8:]), Load(s[16:]), Load(s[24:])
		and &= a & b & c & d
		or |= a | b | c | d
	}
	for shift := 32; shift >= 8; shift /= 2 {
		and &= (and >> shift)
		or |= or >> shift
	}
	all, some = byte(and), byte(or)
	for i := range len(s) {
		all &= s[i]
		some |= s[i]
	}
	return all, some
}
