// Package launches knows how a cache of format 1 recorded launched servers. It needs no results, so that a Source may use it.
package launches

import (
	"regexp"

	"github.com/slate-infer/slate-infer/internal/digest"
)

// Key is the only key under which a cache of format 1 may hold what a launched server said of itself.
func Key(revision, backend, readout, profile, program, args string) string {
	return digest.Of(revision+backend, readout, profile, "1", program, args)
}

var (
	endsInNewline = regexp.MustCompile(`<\|im_start\|>|<\|end_header_id\|>|<start_of_turn>`)
	mayThink      = regexp.MustCompile(`(?i)think|channel`)
)

// PromptsUnchanged reports whether a model's prompts and labels are sure to be those of a Key's record, which
// closed no thinking and scored no spaces. If they may not be, the server is started and says so itself.
func PromptsUnchanged(converter, template string) bool {
	return (converter == "" || converter == "1") &&
		(template == "" || endsInNewline.MatchString(template) && !mayThink.MatchString(template))
}
