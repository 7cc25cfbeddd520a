package importer

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// These number a list for a reader, but not for a Markdown parser.
	otherNumber = regexp.MustCompile(`^(\s*)(?:(\*\*)?(\d+)(?:\\\. |[、．] ?)|(\*\*)(\d+)[.)] )`)
	// This counts only as the next number of a list, as in "Step 2:".
	wordNumber = regexp.MustCompile(`^(\*\*)?\pL+ (\d+)[:.] ?`)
	topNumber  = regexp.MustCompile(`^ {0,2}(\d+)[.)] `)
	subNumber  = regexp.MustCompile(`^(\s*)(\d+)\.(\d+)\.? `)
	subLetter  = regexp.MustCompile(`^(\s*)\(?([a-z])[.)] `)
	// Notion and GitHub put ordinary Markdown between these.
	wrapperTag = regexp.MustCompile(`(?i)</?(aside|details)\b[^<>]*>|<summary>.*?</summary>`)
	fence      = regexp.MustCompile("^\\s*(```|~~~)")
)

// commonMark rewrites a page's lists in the one form that the parser knows. Lines keep their numbers.
// It also returns the lines of steps that go on with a list from inside a collapsed block.
func commonMark(source string) (text string, collapsed []int) {
	var page strings.Builder
	var list numbering
	inCode, inDetails, number := false, false, 0
	for line := range strings.Lines(source) {
		number++
		if fence.MatchString(line) {
			inCode = !inCode
		}
		if inCode {
			page.WriteString(line)
			continue
		}
		inDetails = inDetails || list.steps > 0 && strings.Contains(line, "<details")
		closes := strings.Contains(line, "</details")
		line = otherNumber.ReplaceAllString(wrapperTag.ReplaceAllString(line, ""), "$1$3$5. $2$4")
		if m := wordNumber.FindStringSubmatch(line); m != nil && whole(m[2]) == list.written+1 {
			line = m[2] + ". " + m[1] + line[len(m[0]):]
		}
		line = strings.Replace(line, ". ****", ". ", 1) // only the number was bold
		page.WriteString(list.rewrite(line))
		if inDetails && topNumber.MatchString(line) {
			collapsed = append(collapsed, number)
		}
		inDetails = inDetails && !closes && list.steps > 0
	}
	return page.String(), collapsed
}

// numbering is how far the list under one heading has come.
type numbering struct {
	steps, written int // how many there are, and the number that the page gives the last
	major, minor   int // of the last substep such as 2.1
	letters        int
	amidProse      bool
}

// rewrite gives a substep such as "2.1" or "b)" a plain number.
func (n *numbering) rewrite(line string) string {
	top, sub := topNumber.FindStringSubmatch(line), subNumber.FindStringSubmatch(line)
	letter := subLetter.FindStringSubmatch(line)
	switch {
	case strings.HasPrefix(line, "#"):
		*n = numbering{}
		return line
	case top != nil:
		*n = numbering{steps: n.steps + 1, written: whole(top[1])}
	case sub != nil && n.leadsTo(whole(sub[2]), whole(sub[3]), line[len(sub[0]):]):
		n.major, n.minor = whole(sub[2]), whole(sub[3])
		line = n.item(sub[1], n.minor) + line[len(sub[0]):]
	case letter != nil && (letter[2] == "a" || letter[2] == string(rune('a'+n.letters))):
		n.letters = int(letter[2][0]-'a') + 1
		line = n.item(letter[1], n.letters) + line[len(letter[0]):]
	}
	words := strings.TrimRight(line, " \t\n*_")
	n.amidProse = words != "" && !strings.HasSuffix(words, ":")
	return line
}

// leadsTo tells a substep's number from a figure that starts a line, as in "2.1 kg".
func (n *numbering) leadsTo(major, minor int, rest string) bool {
	if minor != 1 {
		return n.minor > 0 && major == n.major && minor == n.minor+1
	}
	first, _ := utf8.DecodeRuneInString(rest)
	expected := major == n.major+1 || n.minor == 0 && n.steps > 0 && (major == n.steps || major == n.written)
	return expected || !n.amidProse || !unicode.IsLower(first)
}

func (n *numbering) item(indent string, number int) string {
	if n.steps == 0 {
		return strconv.Itoa(number) + ". "
	}
	return max(indent, "    ") + strconv.Itoa(number) + ". "
}

// whole reads digits. Too many of them read as the largest number.
func whole(digits string) int {
	number, _ := strconv.Atoi(digits)
	return number
}
