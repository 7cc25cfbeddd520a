package program

import (
	"cmp"
	"os"
	"os/exec"
	"strings"

	"github.com/slate-infer/slate-infer/internal/digest"
)

// fileOf returns the small file that an argument names, alone or as in --config=FILE, or "". A large one is data.
func fileOf(argument string) string {
	const largest = 32 << 20
	_, value, _ := strings.Cut(argument, "=")
	for _, path := range []string{argument, value} {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 && info.Size() <= largest {
			return path
		}
	}
	return ""
}

// Files returns a digest of each file that a command names, such as its script.
func Files(command []string) map[string]string {
	executable, _ := exec.LookPath(command[0])
	digests := map[string]string{}
	for _, argument := range append([]string{executable}, command[1:]...) {
		if text, err := os.ReadFile(fileOf(argument)); err == nil {
			digests[fileOf(argument)] = digest.Of(string(text))
		}
	}
	return digests
}

// Shown is a command as it may be stored. Any argument but a file's name could be a secret.
func Shown(command []string) []string {
	shown := []string{command[0]}
	for _, argument := range command[1:] {
		shown = append(shown, cmp.Or(fileOf(argument), "..."))
	}
	return shown
}
