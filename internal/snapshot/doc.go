// Package snapshot is the store of evidence that every source fills and every
// rule reads: objects, events, logs and host facts, each with its origin.
//
// Sources write to a [Builder], which redacts on entry. Rules read an immutable
// [Snapshot] through a [Reader]. Two ideas run through the package:
//
//   - Unknown is not absent. A look-up answers with a [Presence], and a list
//     says whether it is complete.
//   - Objects are partial. Whatever is set in one is true, but an empty field
//     means nothing unless its group of [Fields] is known. So every accessor
//     returns the value together with whether it is known.
//
// A look-up that cannot be answered records a [Want], which a live source
// fetches and any other source turns into a command for the user.
package snapshot
