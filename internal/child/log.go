package child

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Log keeps the start and the end of a process's output.
type Log struct {
	mu         sync.Mutex
	head, tail []byte
}

const keep = 128 << 10

func (l *Log) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.head = append(l.head, data[:min(len(data), keep-len(l.head))]...)
	l.tail = append(l.tail, data...)
	if len(l.tail) > 2*keep {
		l.tail = slices.Clone(l.tail[len(l.tail)-keep:])
	}
	return len(data), nil
}

// Find returns the first group of the pattern's last match in the start of the
// log, or "".
func (l *Log) Find(pattern *regexp.Regexp) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	matches := pattern.FindAllSubmatch(l.head, -1)
	if matches == nil {
		return ""
	}
	return string(matches[len(matches)-1][1])
}

var (
	// The line that ends a Python traceback, after any prefix of its logger.
	exceptionLine = regexp.MustCompile(`(^|[)\]] +)[\w.]*(Error|Exception): `)
	errorLine     = regexp.MustCompile(`\berror\b`)
)

// LastLine returns the last that is not blank.
func (l *Log) LastLine() []byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	text := bytes.TrimSpace(l.tail)
	return bytes.Clone(text[bytes.LastIndexByte(text, '\n')+1:])
}

// Tail returns the last lines. The first error goes before them, since a
// traceback can push the cause far up.
func (l *Log) Tail() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	lines := strings.FieldsFunc(string(l.tail), func(r rune) bool { return r == '\n' || r == '\r' })
	from := max(0, len(lines)-15)
	shown := lines[from:]
	first := slices.IndexFunc(lines[:from], exceptionLine.MatchString)
	if first < 0 {
		first = slices.IndexFunc(lines[:from], errorLine.MatchString)
	}
	if first >= 0 {
		shown = append([]string{lines[first], "..."}, shown...)
	}
	for i, line := range shown {
		shown[i] = "  " + strings.ToValidUTF8(line[:min(len(line), 400)], "")
	}
	return strings.Join(shown, "\n")
}
