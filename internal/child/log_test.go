package child

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheTailStartsWithTheCauseAndNotWithAWarningOfErrors(t *testing.T) {
	const warning = "(Server pid=1) WARNING [a.py:2] An error came, which can lead to `OSError: too many files`\n"
	for before, cause := range map[string]string{
		warning:     "(Core pid=2) ERROR [core.py:9] torch.OutOfMemoryError: no room",
		"loading\n": "load: error loading model",
	} {
		var log Log
		fmt.Fprint(&log, before, cause, strings.Repeat("\n  File x.py", 20))
		if tail := log.Tail(); !strings.HasPrefix(tail, "  "+cause+"\n") {
			t.Errorf("got %s", tail)
		}
	}
}
