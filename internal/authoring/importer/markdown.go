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

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
	"golang.org/x/text/unicode/norm"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

var (
	markdownEndings = []string{".md", ".markdown"}
	frontMatter     = regexp.MustCompile(`(?s)\A---\n.*?\n---\n`)
)

// A page is a Markdown file of procedures.
type page struct {
	job    *job
	path   string
	source []byte
	breaks []int // the places of its line ends
	root   *section
	titles map[string]int // how many sections of all the pages have each, among those with steps
}

func (p page) place(n ast.Node) doc.Place {
	for ; n != nil && n.Type() == ast.TypeBlock; n = n.FirstChild() {
		if n.Lines().Len() > 0 {
			before, _ := slices.BinarySearch(p.breaks, n.Lines().At(0).Start)
			return doc.Place{File: p.path, Line: before + 1}
		}
	}
	return doc.Place{File: p.path, Line: 1}
}

var errNoProcedure = errors.New("has no procedure; give each task a heading, with a numbered list of its steps below")

// readMarkdown parses a page. Its tasks are taken once all pages are known.
func (j *job) readMarkdown(path string, source []byte) error {
	text, collapsed := commonMark(norm.NFC.String(cellSpaces.Replace(string(source))))
	for _, line := range collapsed {
		j.problems.Add(doc.Place{File: path, Line: line},
			"this step is in a collapsed block, apart from those before it; move it out if it counts, or else delete it")
	}
	source = frontMatter.ReplaceAllFunc([]byte(text), func(found []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(found, []byte("\n")))
	})
	p := page{job: j, path: path, source: source}
	for i, c := range source {
		if c == '\n' {
			p.breaks = append(p.breaks, i)
		}
	}
	if p.root = p.sections(); !p.root.some((*section).hasSteps) {
		return usage.Errorf("%s %w", path, errNoProcedure)
	}
	j.pages = append(j.pages, p)
	return nil
}

// takePages turns each page into a sheet, and reads that.
func (j *job) takePages() {
	titles := map[string]int{}
	for _, p := range j.pages {
		p.root.some(func(s *section) bool {
			if s.hasSteps() {
				titles[strings.ToLower(s.title)]++
			}
			return false
		})
	}
	j.Columns = nil // those are a sheet's
	taken := map[string]bool{"": true}
	for _, p := range j.pages {
		p.titles = titles
		g := grid{name: p.path, rows: [][]string{{"task", "query", "category", "step", "text", "tool"}}, lines: []int{1}}
		for _, s := range p.tasks(p.root, false) {
			p.addTask(&g, s, taken)
		}
		j.readGrid(g, 0)
	}
}

func (p page) addTask(g *grid, s *section, taken map[string]bool) {
	id, category := taskID(s.title), ""
	if s.parent != nil && s.parent.level > 0 {
		category = s.parent.title
	}
	if taken[id] {
		id = taskID(category + " " + s.title)
	}
	if taken[id] {
		p.job.problems.Add(s.at, "this task needs a heading that no other has; reword it")
	}
	taken[id] = true
	steps := p.chosen(s, id, s.steps, "")
	if steps == nil {
		return
	}
	if s.prose == nil {
		p.job.notes.count("Took their headings as the requests of tasks that have no other", s.at.String())
	}
	g.rows, g.lines = append(g.rows, []string{id, cmp.Or(strings.Join(s.prose, "\n"), s.title), category}), append(g.lines, s.at.Line)
	p.addSteps(g, steps, "")
}

// chosen returns the items that are steps, each with its text and tool as its two parts. Of one that names no tool, a person
// says which it is, or that it is none. Until then it needs no tool, and the import will not finish.
func (p page) chosen(task *section, id string, items []*item, prefix string) (steps []*item) {
	for i, each := range items {
		number := prefix + strconv.Itoa(i+1)
		text, tool := p.job.library.toolOfStep(each.parts)
		if tool == "" && each.below == nil {
			row := p.job.choices.of(id, number, text)
			row.query, tool = strings.Join(task.prose, " "), cmp.Or(row.answer(), suite.NoTool)
			if role := strings.ToLower(tool); role == leftOut || role == inRequest && !p.job.library.knows(tool) {
				if role == inRequest {
					task.prose = append(task.prose, text)
				}
				continue
			}
			tool = p.job.chosenTool(row)
		}
		if below := p.chosen(task, id, each.below, number+"."); tool != "" || below != nil {
			steps = append(steps, &item{each.line, []string{text, tool}, below})
		}
	}
	return steps
}

var notInID = regexp.MustCompile(`[^\pL\pM\pN]+|\x{fe0f}`)

func taskID(title string) string {
	return strings.Join(strings.Fields(notInID.ReplaceAllString(strings.ToLower(title), " ")), "-")
}

func children(n ast.Node) (all []ast.Node) {
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		all = append(all, child)
	}
	return all
}

// addSteps numbers steps by their places, since Markdown lets every item be "1.".
func (p page) addSteps(g *grid, steps []*item, prefix string) {
	for i, step := range steps {
		id := prefix + strconv.Itoa(i+1)
		g.rows, g.lines = append(g.rows, append([]string{"", "", "", id}, step.parts...)), append(g.lines, step.line)
		p.addSteps(g, step.below, id+".")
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
	return checkbox.ReplaceAllString(cleanName(text.String()), "")
}

var (
	htmlTag  = regexp.MustCompile(`(?i)^<(!--|/?(a|b|i|u|br|em|strong|code|span|img|kbd|sup|sub)( |/|>))`)
	checkbox = regexp.MustCompile(`^\[[ xX]\] `)
)
