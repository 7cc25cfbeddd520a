package importer

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	// These number a list for a reader, but not for a Markdown parser.
	otherNumber = regexp.MustCompile(`^(\s*)(?:(\*\*)?(\d+)(?:\\\. |[、．] ?)|(\*\*)(\d+)[.)] |` +
		`(\*\*)?(?i:` + stepWords + `) (\d+)[:.] ?)`)
	topNumber = regexp.MustCompile(`^ {0,2}\d+[.)] `)
	subNumber = regexp.MustCompile(`^(\s*)(?:\d+\.(\d+)\.?|\(?([a-z])[.)]) `)
	// Notion and GitHub put ordinary Markdown between these.
	wrapperTag = regexp.MustCompile(`(?i)</?(aside|details)\b[^<>]*>|<summary>.*?</summary>`)
	fence      = regexp.MustCompile("^\\s*(```|~~~)")
)

// commonMark rewrites a page's lists in the one form that the parser knows. Lines keep their numbers.
func commonMark(source string) string {
	var page strings.Builder
	inCode, inList, substeps := false, false, 0
	for line := range strings.Lines(source) {
		if fence.MatchString(line) {
			inCode = !inCode
		}
		if inCode {
			page.WriteString(line)
			continue
		}
		line = otherNumber.ReplaceAllString(wrapperTag.ReplaceAllString(line, ""), "$1$3$5$7. $2$4$6")
		line = strings.Replace(line, ". ****", ". ", 1) // only the number was bold
		switch m := subNumber.FindStringSubmatch(line); {
		case strings.HasPrefix(line, "#"):
			inList, substeps = false, 0
		case topNumber.MatchString(line):
			inList, substeps = true, 0
		case m != nil && (m[2] == strconv.Itoa(substeps+1) || m[3] == string(rune('a'+substeps))):
			substeps++
			indent := ""
			if inList {
				indent = max(m[1], "    ")
			}
			line = indent + strconv.Itoa(substeps) + ". " + line[len(m[0]):]
		}
		page.WriteString(line)
	}
	return page.String()
}
