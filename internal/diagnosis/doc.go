// Package diagnosis follows symptoms to their root causes.
//
// A [Detector] says what is wrong with one object. A [Rule] explains one
// [Symptom] by one hop: it names a [Cause], or links to the symptoms of another
// object. The engine builds the graph of all links, and reports each root cause
// as one [Finding] with the chain that leads to it.
package diagnosis
