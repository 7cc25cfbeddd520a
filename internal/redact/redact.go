// Package redact takes secrets out of what is written down.
package redact

import (
	"regexp"
	"strings"
)

var secrets = regexp.MustCompile(`^(--url=)?(\w+://)?(?:[^/]*@)?([^?]*).*$`)

// Args returns a command line without the passwords and queries of its URLs.
func Args(args []string) []string {
	clean := make([]string, len(args))
	for i, arg := range args {
		if clean[i] = arg; strings.HasPrefix(arg, "--url=") || i > 0 && args[i-1] == "--url" {
			clean[i] = secrets.ReplaceAllString(arg, "$1$2$3")
		}
	}
	return clean
}
