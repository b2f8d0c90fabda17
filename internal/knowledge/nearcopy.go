package knowledge

import "slices"

// shortestCopy is how many words in a row are seldom shared by chance.
const shortestCopy = 5

// nearlyCopied returns the record with whose wordings some line shares the longest run of words, unless another does as well.
func nearlyCopied(candidates []scored, lines []string) (best *Record) {
	longest := shortestCopy - 1
	for _, candidate := range candidates {
		for _, r := range candidate.content().records {
			if r.Depth == Symptom || r.Effect == Harmless {
				continue
			}
			switch run := r.longestRun(lines); {
			case run > longest:
				best, longest = r, run
			case run == longest:
				best = nil
			}
		}
	}
	return best
}

// longestRun counts only what a pattern matches of its examples, as the rest of them is any program's wrapping.
func (r *Record) longestRun(lines []string) (longest int) {
	for _, w := range r.Wordings {
		for _, example := range w.Examples {
			known := wordsOf(w.compiled().FindString(unescape.Replace(example)))
			for _, line := range lines {
				// A small part of a long wording is often only the system's reason, which any program may give.
				if run := sharedRun(known, wordsOf(line[:min(len(line), maxLine)])); 2*run >= len(known) {
					longest = max(longest, run)
				}
			}
		}
	}
	return longest
}

// wordsOf leaves out numbers, which differ between copies.
func wordsOf(text string) []stem {
	return slices.DeleteFunc(slices.Collect(stems(text)), stem.isNumber)
}

func sharedRun(a, b []stem) (longest int) {
	endingAt := make([]int, len(b)+1)
	for _, word := range a {
		for j := len(b); j > 0; j-- {
			if endingAt[j] = 0; word == b[j-1] {
				endingAt[j] = endingAt[j-1] + 1
			}
			longest = max(longest, endingAt[j])
		}
	}
	return longest
}
