package knowledge

import "iter"

// stem is the first six letters of a word in lower case, which most of its forms share.
type stem uint64

// stems yields those of the words of two letters or more, and of the numbers that may be
// a status or a port. An escape, as in a pattern or a logged string, parts words.
func stems(text string) iter.Seq[stem] {
	const shortest, longest = 2, 6
	return func(yield func(stem) bool) {
		for i := 0; i < len(text); i++ {
			var s stem
			start := i
			for ; i < len(text) && (isLetter(text[i]) || isDigit(text[i])); i++ {
				if i-start < longest {
					s = s<<8 | stem(text[i]|' ')
				}
			}
			if isWord := i-start >= shortest && isLetter(text[start]); (isWord || isCode(text, start, i)) && !yield(s) {
				return
			}
			if i < len(text) && text[i] == '\\' {
				i++
			}
		}
	}
}

// isCode reports whether a part of a text is a short number, and no piece of a version or an address.
func isCode(text string, start, end int) bool {
	const shortest, longest = 3, 5
	if end-start < shortest || end-start > longest || !isDigit(text[end-1]) {
		return false
	}
	isDotted := start > 0 && text[start-1] == '.' || end+1 < len(text) && text[end] == '.' && isDigit(text[end+1])
	return !isDotted
}

func (s stem) isNumber() bool {
	for s > 0xff {
		s >>= 8
	}
	return isDigit(byte(s))
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isLetter(b byte) bool { return 'a' <= b|' ' && b|' ' <= 'z' }
