package general

import "culprit/internal/diagnosis"

// Silent finds the failures of pods that are ready. It goes before the detectors that only fall back on such pods.
var Silent = diagnosis.Ruleset{Detectors: []diagnosis.Detector{erringPods, erringOnDemand, relyingOnDemand, relyingServices}}

// Stale knows a cause that looks like a wrong setting, so it goes before the rules that read a container's own words.
var Stale = diagnosis.Join(diagnosis.Ruleset{Rules: []diagnosis.Rule{staleByLog}}, staleReaders.Ruleset())

// Reasoning works a cause out where nothing states one: from dependencies, from what failing pods share, and from what changed.
var Reasoning = diagnosis.Ruleset{
	Rules:     []diagnosis.Rule{failingCallee, oddOnesOut, sharedImage, sharedMoment, faultNearby, quotedComplaint},
	Inquiries: []diagnosis.Inquiry{whatChanged},
}

// Fallbacks point at what is near or is being said, where nothing explains a symptom.
var Fallbacks = diagnosis.Join(diagnosis.Ruleset{Rules: []diagnosis.Rule{rowOnly}}, repeatedWarning.Ruleset())

// LastResort speaks only if no other rule has.
var LastResort = diagnosis.Join(unknownError.Ruleset(), diagnosis.Ruleset{Inquiries: []diagnosis.Inquiry{writersAccount}})

// Advice dates a finding and adds the way back. It goes before the advice of whatever manages the culprit, which may overrule it.
var Advice = diagnosis.Ruleset{Advisers: []diagnosis.Adviser{goFurther, askAboutTopic, askForLog, addRollout, addChange, askForManagedFields}}
