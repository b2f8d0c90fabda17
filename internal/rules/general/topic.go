package general

import (
	"slices"
	"strings"

	"culprit/internal/diagnosis"
	"culprit/internal/facts/said"
	"culprit/internal/knowledge"
	"culprit/internal/message"
	"culprit/internal/snapshot"
)

// askAboutTopic adds to a finding that leaves room for doubt the checks for what the ticket's title or the finding's own error is about.
func askAboutTopic(c *diagnosis.Case, f *diagnosis.Finding) {
	if f.Confidence == diagnosis.Confirmed || f.Severity == diagnosis.Info || c.Peek().Title() == "" || !isAboutOneFault(c) {
		return
	}
	const most = 2
	asked := 0
	about := said.NamedTopics(c)
	if f.Confidence == diagnosis.Possible {
		about = said.Topics(c)
	}
	for i, told := range about {
		quotesIt := func(link diagnosis.Link) bool { return slices.Contains(link.Evidence, told.Evidence) }
		isForemost := hasSigns(told) && (told.Text == c.Peek().Title() || slices.ContainsFunc(f.Chain, quotesIt))
		isLikeliest := i == 0 && f.Confidence == diagnosis.Possible && (hasSigns(told) || f.Culprit.Kind == snapshot.KindCluster)
		if (isForemost || isLikeliest) && !isShown(c, told) && asked < most {
			f.Next, asked = withChecksOf(f.Next, told), asked+1
		}
	}
}

// askForLog sees to it that a mere lead from a ticket does not leave out the first thing that anyone would ask for.
func askForLog(c *diagnosis.Case, f *diagnosis.Finding) {
	isOfPod := strings.Contains(strings.ToLower(c.Peek().Title()), "pod")
	readsLog := func(s diagnosis.Step) bool {
		return strings.Contains(s.Command, " logs") || !isOfPod && strings.Contains(s.Command, "journalctl")
	}
	isLead := f.Confidence == diagnosis.Possible && f.Severity != diagnosis.Info && f.Culprit.Kind == snapshot.KindCluster
	if isLead && c.Peek().Title() != "" && !slices.ContainsFunc(f.Next, readsLog) {
		f.Next = append(f.Next, lookCloser)
	}
}

// isShown reports whether some object is seen to fail as a topic says, so that it can be asked about by name.
func isShown(c *diagnosis.Case, topic said.Told) bool {
	return slices.ContainsFunc(c.FailingIn(""), func(o *snapshot.Object) bool {
		return o.Name != "" && slices.ContainsFunc(c.Symptoms(o.Ref), func(s diagnosis.Symptom) bool { return slices.Contains(topic.Account.Explains, string(s.Aspect)) })
	})
}

// withChecksOf adds none to a list that is long enough, as nobody runs a dozen.
func withChecksOf(next []diagnosis.Step, topic said.Told) []diagnosis.Step {
	const enough = 5
	if len(next) >= enough {
		return next
	}
	_, checks := topic.Steps(knowledge.Objects{})
	return slices.Concat(next, checks)
}

// topics returns what pasted text is about, and what to ask for about that.
func topics(c *diagnosis.Case) (about []said.Told, next []diagnosis.Step) {
	const most = 3
	about = said.Topics(c)
	about = about[:min(len(about), most)]
	for _, told := range about {
		next = withChecksOf(next, told)
	}
	if slices.ContainsFunc(c.Remarks(), func(r snapshot.Remark) bool { return message.IsPicture(r.Text) }) {
		next = append(next, diagnosis.Step{Description: "Pictures are not read: paste the error in them as text."})
	}
	return about, next
}

func hasSigns(topic said.Told) bool { return !topic.Guessed }

// toldFault is for text that tells of trouble and quotes no error. What it shows to be well is believed over its words.
func toldFault(c *diagnosis.Case) (diagnosis.Explanation, bool) {
	about, next := topics(c)
	e := diagnosis.Explanation{Culprit: snapshot.ClusterRef, Next: next}
	complains := said.Complains(c) && !showsHarmlessOddity(c)
	isRefuted := showsState(c) && !isBeyondState(c, said.Accounts(c)) && (!complains || listsAll(c))
	if isRefuted || !complains && worksAfter(c, snapshot.Origin{}) {
		return e, false
	}
	isTold := complains || len(said.Accounts(c)) > 0 || hasOnlyWords(c) || said.MentionsTrouble(c) && !showsAnyObject(c)
	if i := slices.IndexFunc(about, hasSigns); i >= 0 {
		e.Summary = "The text tells of " + about[i].Summary.Plain() + noReasonGiven
		e.Evidence = []diagnosis.Evidence{about[i].Evidence}
		return e, isTold
	}
	e.Summary, e.Next = "The text tells of a fault"+noReasonGiven, append(e.Next, lookAround(""), lookCloser)
	return e, isTold
}

// isBeyondState reports whether a ticket tells of a fault that healthy pods and nodes do not rule out, such as calls that fail.
func isBeyondState(c *diagnosis.Case, accounts []said.Told) bool {
	title := c.Peek().Title()
	isBeyond := func(t said.Told) bool {
		return t.Effect != knowledge.Harmless && len(t.Account.Explains) == 0 && (t.Text == title || said.Complains(c))
	}
	return !strings.HasSuffix(title, "?") && slices.ContainsFunc(accounts, isBeyond)
}

// kindsWithHealth are those of which even a table's row shows whether they work.
var kindsWithHealth = []snapshot.Kind{snapshot.KindPod, snapshot.KindNode, snapshot.KindDeployment, snapshot.KindJob, snapshot.KindHPA}

func showsState(c *diagnosis.Case) bool {
	return slices.ContainsFunc(kindsWithHealth, func(kind snapshot.Kind) bool {
		objects, listed := c.Peek().List(kind, snapshot.AllNamespaces)
		return listed || slices.ContainsFunc(objects, func(o *snapshot.Object) bool { return o.Standing == snapshot.Observed && o.Name != "" })
	})
}

func showsAnyObject(c *diagnosis.Case) bool {
	return slices.ContainsFunc(c.Kinds(), func(kind snapshot.Kind) bool {
		objects, _ := c.Peek().List(kind, snapshot.AllNamespaces)
		return kind != snapshot.KindCluster && slices.ContainsFunc(objects, func(o *snapshot.Object) bool { return o.Standing == snapshot.Observed })
	})
}

// showsHarmlessOddity reports whether a rule has found something that looks wrong and is not, which may be all that the writer means.
func showsHarmlessOddity(c *diagnosis.Case) bool {
	return slices.ContainsFunc(said.PastedObjects(c), func(o *snapshot.Object) bool {
		return o.Kind != snapshot.KindCluster && len(c.Quiet().Symptoms(o.Ref)) > 0
	})
}

// listsAll reports whether text shows every pod of some namespace, or every node, and so not only those that someone chose or had room for.
func listsAll(c *diagnosis.Case) bool {
	return slices.ContainsFunc([]snapshot.Kind{snapshot.KindPod, snapshot.KindNode}, func(kind snapshot.Kind) bool {
		objects, listed := c.Peek().List(kind, snapshot.AllNamespaces)
		if !listed && len(objects) > 0 {
			_, listed = c.Peek().List(kind, objects[0].Namespace)
		}
		return listed
	})
}

// hasOnlyWords reports whether text was kept for nothing but its likeness to a known fault.
func hasOnlyWords(c *diagnosis.Case) bool {
	if !slices.ContainsFunc(c.Remarks(), func(r snapshot.Remark) bool { return r.Telling }) || len(looseKnown(c)) > 0 {
		return false
	}
	return said.Resembled(c, nil).Striking
}
