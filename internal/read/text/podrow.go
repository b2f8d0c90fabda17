package text

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	"culprit/internal/read/text/layout"
	"culprit/internal/snapshot"
)

// The words of the STATUS column, by what they are the reason for.
var (
	phases = setOf("Pending Running Succeeded Failed Unknown")
	// beforeStart are reasons to wait for a container that has not run.
	beforeStart = setOf(`ContainerCreating PodInitializing ErrImagePull ImagePullBackOff InvalidImageName ErrImageNeverPull ImageInspectError RegistryUnavailable
		SignatureValidationFailed CreateContainerConfigError CreateContainerError PreCreateHookError`)
	afterStart = setOf("CrashLoopBackOff RunContainerError PreStartHookError PostStartHookError")
	endings    = setOf("Completed Error OOMKilled StartError ContainerCannotRun ContainerStatusUnknown")
	// podFailures are reasons for which a pod as a whole has failed.
	podFailures = setOf(`Evicted DeadlineExceeded NodeAffinity NodePorts MatchNodeSelector UnexpectedAdmissionError Shutdown NodeShutdown Terminated Preempting
		SysctlForbidden AppArmor TopologyAffinityError`)
	otherStatuses = setOf("Terminating NotReady NodeLost SchedulingGated")
)

func isPodStatus(status string) bool {
	return strings.HasPrefix(status, "Init:") || strings.HasPrefix(status, "OutOf") || strings.HasPrefix(status, "ExitCode:") ||
		phases[status] || beforeStart[status] || afterStart[status] || endings[status] || podFailures[status] || otherStatuses[status]
}

// podRow undoes the way that kubectl boils a pod's status down to one word.
func podRow(d *draft, pod *corev1.Pod, row layout.Row) {
	pod.Spec.NodeName, pod.Status.PodIP = row.Get("NODE"), row.Get("IP")
	pod.Status.NominatedNodeName = row.Get("NOMINATED NODE")
	d.know(snapshot.Placement, row["NODE"] != "")
	word := strings.TrimRight(row.Get("STATUS", "PHASE"), "Δ")
	if word == "" {
		return
	}
	d.know(snapshot.Status, true)
	ready, total, counted := fraction(row["READY"])
	d.containers, d.inFirstInit = total, strings.HasPrefix(word, "Init:0/")
	container := corev1.ContainerStatus{Ready: counted && ready == total || !counted && word == "Running", RestartCount: number(row["RESTARTS"])}
	if _, since, ok := strings.Cut(row["RESTARTS"], "("); ok {
		end := &corev1.ContainerStateTerminated{ExitCode: snapshot.UnknownExit}
		d.ago(&end.FinishedAt, parseAge(since))
		container.LastTerminationState.Terminated = end
	}
	if counted {
		passed, gates, _ := fraction(row.Get("READINESS GATES"))
		pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: conditionStatus(container.Ready && passed == gates)}}
	}
	reason, inInit := strings.CutPrefix(word, "Init:")
	container.State = containerState(reason)
	pod.Status.Phase = podPhase(word, container, ready)
	switch {
	case word == "Terminating":
		d.terminating(age{})
	case word == "SchedulingGated":
		pod.Status.Conditions = append(pod.Status.Conditions, corev1.PodCondition{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: word})
	case podFailures[word] || strings.HasPrefix(word, "OutOf") || word == "NodeLost":
		pod.Status.Reason = word
	case phases[word] && word != "Running":
	case inInit && !strings.Contains(reason, "/"):
		pod.Status.InitContainerStatuses = []corev1.ContainerStatus{container}
	default:
		pod.Status.ContainerStatuses = []corev1.ContainerStatus{container}
	}
}

func containerState(reason string) corev1.ContainerState {
	end := &corev1.ContainerStateTerminated{Reason: reason, ExitCode: snapshot.UnknownExit}
	switch {
	case reason == "Running" || reason == "NotReady":
		return corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}
	case strings.Contains(reason, "/") && !strings.Contains(reason, " "):
		return corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "PodInitializing"}}
	case strings.HasPrefix(reason, "ExitCode:"):
		end.Reason, end.ExitCode = "", number(reason)
	case reason == "Completed":
		end.ExitCode = 0
	case !endings[reason]:
		return corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason}}
	}
	return corev1.ContainerState{Terminated: end}
}

func podPhase(word string, container corev1.ContainerStatus, ready int32) corev1.PodPhase {
	switch once := container.RestartCount == 0 && ready == 0; {
	case phases[word]:
		return corev1.PodPhase(word)
	case word == "Terminating":
		return ""
	case word == "NodeLost":
		return corev1.PodUnknown
	case word == "Completed" && ready == 0 && container.LastTerminationState.Terminated == nil:
		return corev1.PodSucceeded
	case podFailures[word] || strings.HasPrefix(word, "OutOf") || strings.HasSuffix(word, "ContainerStatusUnknown"):
		return corev1.PodFailed
	case strings.HasPrefix(word, "Init:") || word == "SchedulingGated" || beforeStart[word] && container.RestartCount == 0:
		return corev1.PodPending
	case endings[word] && once:
		return corev1.PodFailed // or it would have been restarted
	default:
		return corev1.PodRunning
	}
}
