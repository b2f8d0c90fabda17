package general

import (
	"culprit/internal/facts/component"
	"culprit/internal/message"
)

var problemMeanings = map[message.AppProblem]string{
	message.AppPermission:      "A program lacks permission, so the user that it runs as or a file's owner or mode is wrong",
	message.AppReadOnly:        "A program cannot write, as the file system is read-only",
	message.AppDiskFull:        "A program cannot write, as the disk is full",
	message.AppMissingFile:     "A file or directory is missing where a program looks for it",
	message.AppBadArgument:     "A program rejects an argument, which is misspelt, or belongs to another subcommand or version",
	message.AppBadConfig:       "A program cannot parse its configuration, which has a syntax error or an unknown setting",
	message.AppMissingVariable: "A program lacks an environment variable that it requires",
	message.AppMissingCommand:  "A command is not installed, or is missing from the PATH",
}

var replyMeanings = map[message.Reply]string{
	message.ReplyUnauthenticated: "A server rejects a program's credentials: its token or key is missing, wrong or expired",
	message.ReplyForbidden:       "A server forbids a request: the caller's credentials lack the permission, or are not accepted",
	message.ReplyWrongMediaType:  "A server does not accept a request's Content-Type; a patch needs that of its own format",
	message.ReplyTooLarge:        "A request's body is larger than the server or a proxy allows",
	message.ReplyThrottled:       "A server limits the rate of a program's requests",
	message.ReplyNoBackend:       "A server, or the backend of a proxy, is unavailable",
	message.ReplyLate:            "A call times out, as what it calls is down, slow or unreachable",
}

// innermostMeaning says what the system's own reason at the end of an unknown error shows, whoever wrapped it. It is "" if there is none.
func innermostMeaning(text string) string {
	if dial, ok := message.ParseDial(text); ok && dial.Host != "" {
		return dialMeaning(dial)
	}
	if absent, ok := message.ParseAbsence(text); ok {
		return "A program asks for " + absent.Kind + " " + absent.Name + ", which does not exist under that name or is in another namespace"
	}
	if start, _ := message.ParseStart(text); start.Problem == message.StartNoSuchCommand {
		return problemMeanings[message.AppMissingCommand]
	}
	if need, _ := message.ParsePrivilege(text); need.ChangesOwner() {
		return "A program may not change a file's owner or mode: it is not root, or the volume forbids that, as NFS with root_squash does"
	}
	if failure, ok := message.ParseAppFailure(text); ok {
		return problemMeanings[failure.Problem]
	}
	reply, _ := message.ParseReply(text)
	return replyMeanings[reply]
}

func dialMeaning(dial message.Dial) string {
	opening := "A program cannot reach " + dial.String()
	if server := component.ServerAt(dial.Port); server != "" {
		opening = "A program cannot reach " + server + " at " + dial.String()
	}
	switch {
	case dial.Failure == message.DialRefused && dial.Loopback():
		return opening + ", its own machine or pod, where nothing listens on that port"
	case dial.Failure == message.DialRefused:
		return opening + ", where nothing listens, or a firewall rejects the traffic"
	case dial.Failure == message.DialTimeout:
		return opening + ": it is down, or the network or a firewall drops the traffic"
	case dial.Failure == message.DialUnreachable:
		return opening + ": it has no route there, or a firewall rejects the traffic"
	case dial.Failure.OfName():
		return opening + ": " + string(dial.Failure)
	default:
		return opening
	}
}
