// Package live reads evidence from an API server, with GET requests alone.
//
// A [Cluster] is a connection. Each [Cluster.Open] lists the objects whose
// symptoms a scope asks about, and returns a [Source] that fetches whatever else
// the rules turn out to want. What cannot be read is recorded, with the reason,
// and is never taken to be absent.
package live
