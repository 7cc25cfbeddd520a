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
)

var (
	errNoProcedure = errors.New("has no procedure; give each task a heading, with a numbered list of its steps below")

	markdownEndings = []string{".md", ".markdown"}
	frontMatter     = regexp.MustCompile(`(?s)\A---\n.*?\n---\n`)
	requestLabel    = regexp.MustCompile(`(?i)^(request|query|trigger|when)\s*:\s*`)
	offersAChoice   = regexp.MustCompile(`(?i)\b(one of (these|the following)|either|(choose|pick) one|depending on)\b`)
)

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
	g := grid{name: path, rows: [][]string{{"task", "query", "category", "step", "text", "tool"}}, lines: []int{1}}
	taken := map[string]bool{}
	for _, s := range p.tasks() {
		id := taskID(s.title)
		if taken[id] || id == "" {
			id = taskID(s.category() + " " + s.title)
		}
		if taken[id] || id == "" {
			j.problems.Add(doc.Place{File: path, Line: s.line}, "this task needs a heading that no other has; reword it")
		}
		taken[id] = true
		query := requestLabel.ReplaceAllString(cmp.Or(strings.Join(s.opening, "\n"), s.title), "")
		g.rows, g.lines = append(g.rows, []string{id, query, s.category()}), append(g.lines, s.line)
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
		text, tool := p.job.library.toolOfStep(step.parts)
		if tool == "" && step.below == nil {
			tool = undecided[0]
		}
		if len(step.below) > 1 && offersAChoice.MatchString(text) {
			p.job.notes.count(Warning+"these steps offer a choice, but all their substeps are required; make a task of each",
				doc.Place{File: p.path, Line: step.line}.String())
		}
		g.rows, g.lines = append(g.rows, []string{"", "", "", id, text, tool}), append(g.lines, step.line)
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
