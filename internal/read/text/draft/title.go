package draft

import (
	"slices"
	"strings"

	"culprit/internal/message"
)

// dropEchoesInTitle lets a ticket's title stand for an event or a log only where the ticket has no such thing itself.
func (all *Set) dropEchoesInTitle() {
	if all.Title.Line != 1 {
		return
	}
	events := slices.Clone(all.Events)
	all.Events = slices.DeleteFunc(all.Events, func(e *Event) bool {
		return e.Event.Origin == all.Title && slices.ContainsFunc(events, func(other *Event) bool { return other != e && other.Event.Reason == e.Event.Reason })
	})
	isTitle := func(l *Log) bool { return l.Log.Origin == all.Title && len(l.Log.Lines) == 1 }
	hasOwnLog := slices.ContainsFunc(all.Logs, func(l *Log) bool { return !isTitle(l) && len(l.Log.Lines) > 0 })
	all.Logs = slices.DeleteFunc(all.Logs, func(l *Log) bool {
		isSource := func(r *Remark) bool {
			return r.Origin != all.Title && r.Command != "" && strings.Contains(r.Text, l.Log.Lines[0])
		}
		return isTitle(l) && (hasOwnLog || slices.ContainsFunc(all.Remarks, isSource))
	})
}

// isCopyInTitle reports whether a remark is a ticket's title, and the ticket has the whole of that message.
func (all *Set) isCopyInTitle(title *Remark) bool {
	if title.Origin.Line != 1 || title.Origin != all.Title {
		return false
	}
	return slices.ContainsFunc(all.Remarks, func(r *Remark) bool {
		return r.Origin != title.Origin && !r.Overcome && message.Copies(title.Text, r.Text)
	})
}
