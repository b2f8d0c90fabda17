package knowledge

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// corpus is all that is written of each built-in record, as numbered words. No record need be parsed for it.
type corpus struct {
	numbers   map[stem]word
	documents []document
	holders   []int // how many documents have each word
}

// word is a stem's number in the corpus.
type word int32

type document struct {
	*part
	words []word
}

var builtinCorpus = sync.OnceValue(func() *corpus { return newCorpus(Builtin()) })

func newCorpus(b *Base) *corpus {
	const vocabulary, length = 1 << 14, 1 << 19
	c := &corpus{numbers: make(map[stem]word, vocabulary)}
	told := tellings()
	words := make([]word, 0, length)
	var lastHolder []*part
	for _, p := range b.parts {
		start := len(words)
		for _, text := range []string{p.source(), told[p.id]} {
			for s := range stems(text) {
				w, held := c.numbers[s]
				if !held {
					w = word(len(c.holders)) //nolint:gosec // the records have a few thousand
					c.numbers[s], c.holders, lastHolder = w, append(c.holders, 0), append(lastHolder, nil)
				}
				if lastHolder[w] != p {
					lastHolder[w] = p
					c.holders[w]++
				}
				words = append(words, w)
			}
		}
		if len(p.narrows) == 0 { // one that narrows says nothing by itself
			c.documents = append(c.documents, document{p, words[start:]})
		}
	}
	return c
}

// HasWords reports whether the built-in records use every word of a text, in some form.
func HasWords(text string) bool {
	for s := range stems(text) {
		if _, held := builtinCorpus().numbers[s]; !held {
			return false
		}
	}
	return true
}

// query numbers those terms of a text that the corpus may have: its words, and each two in a row.
type query struct {
	*corpus
	singles []term // by word
	pairs   map[[2]word]term
	weights []float64 // by term
}

// term is 0 for what is not in the query.
type term int32

// pairWeight is low, as both words of a pair have been counted already.
const pairWeight = 0.6

func (c *corpus) newQuery() *query {
	return &query{corpus: c, singles: make([]term, len(c.holders)), pairs: map[[2]word]term{}, weights: []float64{0}}
}

// add leaves the weight of a term that the query has already.
func (q *query) add(lines []string, weight float64) {
	next := func(weight float64) term {
		q.weights = append(q.weights, weight)
		return term(len(q.weights) - 1) //nolint:gosec // the lines are bounded
	}
	for _, line := range lines {
		before, follows := word(0), false
		for s := range stems(norm.NFC.String(line[:min(len(line), maxLine)])) {
			w, held := q.numbers[s]
			if held && q.singles[w] == 0 {
				q.singles[w] = next(weight)
			}
			if pair := [2]word{before, w}; held && follows && q.pairs[pair] == 0 {
				q.pairs[pair] = next(weight * pairWeight)
			}
			before, follows = w, held
		}
	}
}

// hit is how often a document has one of the query's terms.
type hit struct {
	term  term
	times float64
}

// hits takes scratch space with a place for each term.
func (q *query) hits(d document, places []int) (hits []hit) {
	count := func(t term) {
		if at := places[t]; at < len(hits) && hits[at].term == t {
			hits[at].times++
		} else if t != 0 {
			places[t], hits = len(hits), append(hits, hit{t, 1})
		}
	}
	for i, w := range d.words {
		if q.singles[w] == 0 {
			continue
		}
		count(q.singles[w])
		if i > 0 && q.singles[d.words[i-1]] != 0 {
			count(q.pairs[[2]word{d.words[i-1], w}])
		}
	}
	return hits
}

type scored struct {
	*part
	score float64
}

// rank scores the documents by Okapi BM25, and returns the best first.
func (q *query) rank() []scored {
	const (
		saturation   = 2   // how soon it stops counting that a record repeats a term
		lengthWeight = 0.6 // how much a long record's terms count less
	)
	total := float64(len(q.documents))
	hits, places := make([][]hit, len(q.documents)), make([]int, len(q.weights))
	holders, meanLength := make([]float64, len(q.weights)), 0.0
	for i, d := range q.documents {
		hits[i] = q.hits(d, places)
		meanLength += float64(len(d.words)) / total
		for _, h := range hits[i] {
			holders[h.term]++
		}
	}
	worth := slices.Clone(q.weights)
	for t, held := range holders {
		worth[t] *= math.Log(total / max(held, 1))
	}
	ranked := make([]scored, len(q.documents))
	for i, d := range q.documents {
		ranked[i].part = d.part
		damping := saturation * (1 - lengthWeight + lengthWeight*float64(len(d.words))/meanLength)
		for _, h := range hits[i] {
			ranked[i].score += worth[h.term] * h.times * (saturation + 1) / (h.times + damping)
		}
	}
	slices.SortStableFunc(ranked, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	return ranked
}
