// Package trainstep reads a training step from a name such as checkpoint-500 or step-4k.
package trainstep

import (
	"math"
	"regexp"
	"strconv"
)

var inName = regexp.MustCompile(`(?i)(?:^|[^a-z])(?:checkpoint|ckpt|steps?|iter(?:ation)?)[-_=]?` +
	`((\d+\.\d+)k|(\d+)(k?))(?:[^a-z\d]|$)`)

// In returns the step that a name gives, or 0.
func In(name string) int {
	m := inName.FindStringSubmatch(name)
	if m == nil {
		return 0
	}
	if thousands, err := strconv.ParseFloat(m[2], 64); err == nil {
		return int(math.Round(1000 * thousands))
	}
	step, err := strconv.Atoi(m[3])
	switch {
	case err != nil:
		return 0
	case m[4] != "":
		return 1000 * step
	}
	return step
}

// Family returns the name with a star for its step, which the checkpoints of one training run share.
// It is "" if the name has no step.
func Family(name string) string {
	m := inName.FindStringSubmatchIndex(name)
	if m == nil {
		return ""
	}
	return name[:m[2]] + "*" + name[m[3]:]
}
