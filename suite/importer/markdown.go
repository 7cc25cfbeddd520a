package importer

import (
	"bytes"
	"cmp"
	"errors"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	mdtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/text/unicode/norm"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var (
	errNoProcedure = errors.New("has no procedure; give each task a heading, with a numbered list of its steps below")

	markdownEndings = []string{".md", ".markdown"}
	frontMatter     = regexp.MustCompile(`(?s)\A---\n.*?\n---\n`)
	// A section with one of these headings is a part of the task above it, and with one of the next a remark on it.
	partHeading = regexp.MustCompile(`(?i)^((resolution |the )?(steps|procedure)|instructions|checklist|process|what to do|how to|` +
		`(customer )?request|query|trigger|scenario|situation|schritte|étapes|pasos|步骤|手順)\PL*$`)
	remarkHeading = regexp.MustCompile(`(?i)^(prerequisites|requirements|before you (start|begin)|notes|tips|references|see also)\PL*$`)
	requestLabel  = regexp.MustCompile(`(?i)^(request|query|trigger|when)\s*:\s*`)
)

// A section is a heading, and what stands under it before the next.
type section struct {
	title, category string
	level, line     int
	opening         []string // the paragraphs before its list
	steps           []ast.Node
	remark          bool // its lists are no steps
}

// A page is a Markdown file of procedures.
type page struct {
	job    *job
	path   string
	source []byte
	breaks []int // the places of its line ends
}

func (p page) line(n ast.Node) int {
	for ; n != nil && n.Type() == ast.TypeBlock; n = n.FirstChild() {
		if n.Lines().Len() > 0 {
			before, _ := slices.BinarySearch(p.breaks, n.Lines().At(0).Start)
			return before + 1
		}
	}
	return 1
}

// readMarkdown reads a task from each heading that has a numbered list, by turning the page into a sheet.
func (j *job) readMarkdown(path string, source []byte) error {
	source = frontMatter.ReplaceAllFunc([]byte(norm.NFC.String(cellSpaces.Replace(string(source)))), func(found []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(found, []byte("\n")))
	})
	p := page{job: j, path: path, source: source}
	for i, c := range source {
		if c == '\n' {
			p.breaks = append(p.breaks, i)
		}
	}
	g := grid{name: path, rows: [][]string{{"task", "query", "category", "step", "text", "tool"}}, lines: []int{1}}
	taken := map[string]bool{}
	for _, s := range p.sections() {
		id := taskID(s.title)
		if taken[id] || id == "" {
			id = taskID(s.category + " " + s.title)
		}
		if taken[id] || id == "" {
			j.problems.Add(doc.Place{File: path, Line: s.line}, "this task needs a heading that no other has; reword it")
		}
		taken[id] = true
		query := requestLabel.ReplaceAllString(cmp.Or(strings.Join(s.opening, "\n"), s.title), "")
		g.rows, g.lines = append(g.rows, []string{id, query, s.category}), append(g.lines, s.line)
		p.addSteps(&g, s.steps, "")
	}
	if len(g.rows) == 1 {
		return usage.Errorf("%s %w", path, errNoProcedure)
	}
	own := j.Columns
	j.Columns = nil // those are a sheet's
	j.readGrid(g, 0)
	j.Columns = own
	return nil
}

var notInID = regexp.MustCompile(`[^\pL\pM\pN]+|\x{fe0f}`)

func taskID(title string) string {
	return strings.Join(strings.Fields(notInID.ReplaceAllString(strings.ToLower(title), " ")), "-")
}

// sections returns those that have steps.
func (p page) sections() []*section {
	current := &section{title: stem(p.path), line: 1}
	all, above := []*section{current}, []*section{}
	for n := goldmark.DefaultParser().Parse(mdtext.NewReader(p.source)).FirstChild(); n != nil; n = n.NextSibling() {
		heading, isHeading := n.(*ast.Heading)
		if !isHeading {
			p.addBlock(current, n)
			continue
		}
		title := p.plain(heading)
		above = slices.DeleteFunc(above, func(s *section) bool { return s.level >= heading.Level })
		current = &section{title: title, level: heading.Level, line: p.line(heading)}
		if len(above) > 0 {
			parent := above[len(above)-1]
			current.category, current.remark = parent.title, remarkHeading.MatchString(title)
			if partHeading.MatchString(title) {
				current = parent
				continue
			}
		}
		all, above = append(all, current), append(above, current)
	}
	return slices.DeleteFunc(all, func(s *section) bool {
		at := doc.Place{File: p.path, Line: s.line}.String()
		if s.steps == nil && s.opening != nil {
			p.job.notes.count("Left out sections that have no numbered list of steps", at)
		} else if s.steps != nil && s.opening == nil && !strings.Contains(s.title, " ") {
			p.job.notes.count(Warning+"these tasks have only a word for their request; write one under each heading", at)
		}
		return s.steps == nil
	})
}

func (p page) addBlock(s *section, n ast.Node) {
	at := doc.Place{File: p.path, Line: p.line(n)}
	list, isList := n.(*ast.List)
	text := p.plain(n)
	switch {
	case isList && isContents(list), n.Kind() == ast.KindThematicBreak:
	case isList && list.IsOrdered() && !s.remark:
		// Only a list that goes on with the numbers is the same list.
		if s.steps != nil && list.Start == 1 {
			p.job.problems.Add(at, "a second list starts at 1 here; give it a heading of its own, or go on with the numbers")
		}
		s.steps = append(s.steps, children(list)...)
	case n.Kind() == ast.KindHTMLBlock:
		p.job.notes.count("Left out blocks of HTML", at.String())
	case s.steps != nil:
		p.job.notes.count("Left out text that is under no step", at.String())
	case text != "" && !partHeading.MatchString(text):
		s.opening = append(s.opening, text)
	}
}

func children(n ast.Node) (all []ast.Node) {
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		all = append(all, child)
	}
	return all
}

// isContents reports whether each item of a list is just a link within the page.
func isContents(list *ast.List) bool {
	return !slices.ContainsFunc(children(list), func(item ast.Node) bool {
		if item.FirstChild() == nil {
			return true
		}
		link, isLink := item.FirstChild().FirstChild().(*ast.Link)
		return !isLink || link.NextSibling() != nil || !bytes.HasPrefix(link.Destination, []byte("#"))
	})
}

// addSteps numbers steps by their places, since Markdown lets every item be "1.".
func (p page) addSteps(g *grid, list []ast.Node, prefix string) {
	for i, item := range list {
		var texts []string
		var below []ast.Node
		for _, block := range children(item) {
			if nested, ok := block.(*ast.List); ok && nested.IsOrdered() {
				below = append(below, children(nested)...)
			} else {
				texts = append(texts, p.plain(block))
			}
		}
		id := prefix + strconv.Itoa(i+1)
		text, tool := p.job.library.toolOf(checkbox.ReplaceAllString(cleanName(strings.Join(texts, " ")), ""))
		if tool == "" && below == nil {
			tool = undecided[0]
		}
		g.rows, g.lines = append(g.rows, []string{"", "", "", id, text, tool}), append(g.lines, p.line(item))
		p.addSteps(g, below, id+".")
	}
}

// plain returns a node's text with no markup but the backticks round code.
func (p page) plain(root ast.Node) string {
	var text strings.Builder
	_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		switch n := n.(type) {
		case *ast.CodeSpan:
			text.WriteByte('`')
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			if entering {
				text.Write(append(n.Lines().Value(p.source), ' '))
			}
		case *ast.Image:
			return ast.WalkSkipChildren, nil
		case *ast.AutoLink:
			if entering {
				text.Write(n.Label(p.source))
			}
		case *ast.RawHTML: // more often a placeholder, such as <order id>
			if tag := n.Segments.Value(p.source); entering && !htmlTag.Match(tag) {
				text.Write(tag)
			}
		case *ast.Text:
			if !entering && (n.SoftLineBreak() || n.HardLineBreak()) {
				text.WriteByte(' ')
			} else if entering && n.IsRaw() {
				text.Write(n.Value(p.source))
			} else if entering {
				text.WriteString(html.UnescapeString(string(util.UnescapePunctuations(n.Value(p.source)))))
			}
		default:
			if n.Type() == ast.TypeBlock {
				text.WriteByte(' ')
			}
		}
		return ast.WalkContinue, nil
	})
	return cleanName(text.String())
}

var (
	htmlTag  = regexp.MustCompile(`(?i)^<(!--|/?(a|b|i|u|br|em|strong|code|span|img|kbd|sup|sub)( |/|>))`)
	checkbox = regexp.MustCompile(`^\[[ xX]\] `)
)
