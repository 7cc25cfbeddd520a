// Package shoptrain holds the tasks of shop-train, which are model-written. They lie outside shop's folder, so that it
// still loads as shop by its path.
package shoptrain

import "embed"

// Tasks has suite files with tasks on shop's tools.
//
//go:embed tasks
var Tasks embed.FS

// Count is the number of the tasks.
const Count = 400

// Context ends the context of each task. Many of their steps wait for another and take no value from it, so an agent
// must know how a turn's calls are run. The system text cannot say it, since stored replies are keyed by that text.
const Context = "The calls of one reply run at the same time, so a call that must follow another goes in a later reply. " +
	"One that came too early has no result, and may be sent again."
