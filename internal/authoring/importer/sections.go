package importer

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	mdtext "github.com/yuin/goldmark/text"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// A section is a heading, and what stands under it. The root of a page has its file's name for a title.
type section struct {
	title    string
	at       doc.Place
	level    int
	parent   *section
	children []*section

	blocks []ast.Node // before its first subheading
	prose  []string   // of those, the paragraphs before its list
	steps  []*item
}

// An item is a step as the page has it.
type item struct {
	line  int
	parts []string // its own words, and then each paragraph or bullet under them
	below []*item
}

// some reports whether the section, or any under it, meets a condition.
func (s *section) some(meets func(*section) bool) bool {
	return meets(s) || slices.ContainsFunc(s.children, func(child *section) bool { return child.some(meets) })
}

func (s *section) hasSteps() bool { return s.steps != nil }

// requested reports whether some text stands before the section's steps, or before those under it.
func (s *section) requested() bool {
	first := slices.IndexFunc(s.children, func(child *section) bool { return child.some((*section).hasSteps) })
	return s.prose != nil || slices.ContainsFunc(s.children[:max(0, first)], func(child *section) bool { return child.prose != nil })
}

// isWhole is true of a section that has all that a task needs.
func (s *section) isWhole() bool {
	return s.requested() && (s.hasSteps() || slices.ContainsFunc(s.children, (*section).hasSteps))
}

// A heading's number may have one word before it and a letter after it, as in "Step 2b:" and "第2步：".
var headingNumber = regexp.MustCompile(`^(?:\pL+ ?)?(\d{1,3}(?:\.\d+)*)\pL?(?:[.:：)、]+\s*|\s+[—–-]\s+|\s+|$)`)

// number is nil for a heading that has none.
func (s *section) number() (number []int) {
	if m := headingNumber.FindStringSubmatch(s.title); m != nil {
		for digits := range strings.SplitSeq(m[1], ".") {
			number = append(number, whole(digits))
		}
	}
	return number
}

// numbered returns the subheadings that have numbers, if those count from the start.
func (s *section) numbered() []*section {
	run := slices.DeleteFunc(slices.Clone(s.children), func(child *section) bool { return child.number() == nil })
	if len(run) == 0 || run[0].number()[len(run[0].number())-1] > 1 {
		return nil
	}
	return run
}

func (p page) sections() *section {
	root := &section{title: stem(p.path), at: doc.Place{File: p.path, Line: 1}}
	current := root
	for _, n := range children(goldmark.DefaultParser().Parse(mdtext.NewReader(p.source))) {
		heading, isHeading := n.(*ast.Heading)
		if !isHeading {
			current.blocks = append(current.blocks, n)
			continue
		}
		for current.level >= heading.Level {
			current = current.parent
		}
		next := &section{title: p.plain(heading), at: p.place(heading), level: heading.Level, parent: current}
		current.children, current = append(current.children, next), next
	}
	p.read(root)
	return root
}

// read finds the prose and the steps of a section and of those under it.
func (p page) read(s *section) {
	last := -1 // the number that the page gives its last step
	for _, n := range s.blocks {
		list, isList := n.(*ast.List)
		switch text := p.plain(n); {
		case isList && isContents(list), n.Kind() == ast.KindThematicBreak:
		case isList && list.IsOrdered():
			if list.Start <= last { // only a list that goes on with the numbers is the same list
				p.job.problems.Add(p.place(n),
					"a second list starts at %d here; give it a heading of its own, or go on with the numbers", list.Start)
			}
			s.steps, last = append(s.steps, p.items(list)...), list.Start+list.ChildCount()-1
		case s.steps == nil && text != "" && p.job.library.named(text) == nil && (!leadsIn(text) || !isSteps(n.NextSibling())):
			s.prose = append(s.prose, strings.TrimPrefix(text, p.boldLabel(n)))
		}
	}
	for _, child := range s.children {
		p.read(child)
	}
	// Numbered headings are steps, unless they may as well be numbered tasks.
	run := s.numbered()
	if s.steps == nil && slices.ContainsFunc(run, func(c *section) bool { return !c.some((*section).hasSteps) }) &&
		!slices.ContainsFunc(run, func(c *section) bool { return c.some((*section).isWhole) }) {
		p.takeAsSteps(s, run)
	}
}

func (p page) takeAsSteps(s *section, run []*section) {
	for i, child := range run {
		if i > 0 && slices.Compare(child.number(), run[i-1].number()) <= 0 {
			p.job.problems.Add(child.at, "step %d comes again under %q; "+
				"give each branch or task a heading of its own, one level above its steps", child.number()[0], s.title)
		}
		s.steps = append(s.steps, p.asItem(child))
	}
	s.children = slices.DeleteFunc(s.children, func(child *section) bool { return slices.Contains(run, child) })
}

// asItem takes a section as one step, with its own steps below it.
func (p page) asItem(s *section) *item {
	step := &item{line: s.at.Line, parts: []string{headingNumber.ReplaceAllString(s.title, "")}, below: s.steps}
	for _, block := range s.blocks {
		if !isSteps(block) {
			p.addToItem(step, block)
		}
	}
	for _, child := range s.children {
		step.below = append(step.below, p.asItem(child))
	}
	return step
}

// boldLabel returns the label that a paragraph starts with, as in "**Request:** ...", or "".
func (p page) boldLabel(paragraph ast.Node) string {
	if bold, ok := paragraph.FirstChild().(*ast.Emphasis); ok && leadsIn(p.plain(bold)) {
		return p.plain(bold) + " "
	}
	return ""
}

func isSteps(n ast.Node) bool {
	list, isList := n.(*ast.List)
	return isList && list.IsOrdered()
}

func (p page) items(list ast.Node) (items []*item) {
	for _, n := range children(list) {
		step := &item{line: p.place(n).Line}
		for _, block := range children(n) {
			p.addToItem(step, block)
		}
		items = append(items, step)
	}
	return items
}

func (p page) addToItem(step *item, block ast.Node) {
	switch {
	case isSteps(block):
		step.below = append(step.below, p.items(block)...)
	case block.Kind() == ast.KindList:
		for _, bullet := range children(block) {
			step.parts = append(step.parts, p.plain(bullet))
		}
	default:
		step.parts = append(step.parts, p.plain(block))
	}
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
