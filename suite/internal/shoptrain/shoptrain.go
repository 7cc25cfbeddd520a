// Package shoptrain holds the tasks of shop-train, which are model-written. They lie outside shop's folder, so that it
// still loads as shop by its path.
package shoptrain

import "embed"

// Tasks has suite files with tasks on shop's tools.
//
//go:embed tasks
var Tasks embed.FS
