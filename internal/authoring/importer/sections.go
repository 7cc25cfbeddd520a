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

var (
	// These stand above the steps, but are no part of a request.
	pageProperty = regexp.MustCompile(`(?im)^\W*(owner|author|last (edited|updated|reviewed)( \w+)?|created (by|time))\W*:`)
	toolList     = regexp.MustCompile("(?i)^(tools|apis|endpoints)[^:`]*:([\\s,.]*(and )?`[^`]+`)+\\.?$")
)

// A section is a heading, and what stands under it before the next.
type section struct {
	title       string
	parent      *section
	children    []*section
	level, line int
	opening     []string // the paragraphs before its list
	steps       []*item
	last        []int // the number that the page gives its last step
	remark      bool  // its lists are no steps
	answering   bool  // the text now being read stands under a heading such as "Solution"
}

func (s *section) category() string {
	if s.parent == nil {
		return ""
	}
	return s.parent.title
}

// An item is a step as the page has it.
type item struct {
	line  int
	parts []string // its own words, and then each paragraph or bullet under them
	below []*item
}

// tasks returns the sections that have steps.
func (p page) tasks() []*section {
	all := p.sections()
	mergeRecurring(all)
	uses := map[string]int{}
	for _, s := range all {
		if s.steps != nil {
			uses[s.title]++
		}
	}
	isProse := func(s *section) bool { return s.steps == nil && s.opening != nil }
	return slices.DeleteFunc(all, func(s *section) bool {
		at := doc.Place{File: p.path, Line: s.line}.String()
		besideProse := s.parent != nil && slices.ContainsFunc(s.parent.children, func(other *section) bool {
			return isProse(other) && !other.remark
		})
		vague := besideProse || uses[s.title] > 1 || !strings.Contains(s.title, " ")
		if isProse(s) {
			p.job.notes.count("Left out sections that have no numbered list of steps", at)
		} else if s.steps != nil && s.opening == nil && vague {
			p.job.notes.count(Warning+"these tasks have only their heading for a request; write one under each heading", at)
		}
		return s.steps == nil
	})
}

func (p page) sections() []*section {
	current := &section{title: stem(p.path), line: 1}
	all, above := []*section{current}, []*section{}
	var step *item // the one that a heading such as "Step 2" has opened
	for _, n := range children(goldmark.DefaultParser().Parse(mdtext.NewReader(p.source))) {
		heading, isHeading := n.(*ast.Heading)
		if !isHeading && step != nil {
			p.addToItem(step, n)
			continue
		} else if !isHeading {
			p.addBlock(current, n)
			continue
		}
		title := p.plain(heading)
		above = slices.DeleteFunc(above, func(s *section) bool { return s.level >= heading.Level })
		var parent *section
		if len(above) > 0 {
			parent = above[len(above)-1]
		}
		step = nil
		switch {
		case parent != nil && stepHeading.MatchString(title):
			step = p.addStepHeading(parent, title, p.line(heading))
		case parent != nil && namesAPart(title):
			current = parent
			current.answering = namesTheAnswer(title)
		default:
			current = &section{title: title, parent: parent, level: heading.Level, line: p.line(heading)}
			if parent != nil {
				current.remark, parent.children = remarkHeading.MatchString(title), append(parent.children, current)
			}
			all, above = append(all, current), append(above, current)
		}
	}
	return all
}

func (p page) addStepHeading(task *section, title string, line int) *item {
	number := stepNumber(title)
	if slices.Compare(number, task.last) <= 0 {
		p.job.problems.Add(doc.Place{File: p.path, Line: line}, "step %d comes again under %q; "+
			"give each branch or task a heading of its own, one level above its steps", number[0], task.title)
	}
	step := &item{line: line, parts: []string{stepHeading.ReplaceAllString(title, "")}}
	task.steps, task.last = append(task.steps, step), number
	return step
}

// mergeRecurring finds the parts of tasks in a language that we have no words for. A title that recurs,
// each time over the only list under some heading, is that of its steps. What comes before it is the request.
func mergeRecurring(all []*section) {
	alone := map[string][]*section{}
	for _, s := range all {
		lists := slices.DeleteFunc(slices.Clone(s.children), func(child *section) bool { return child.steps == nil })
		if s.steps == nil && len(lists) == 1 && lists[0].opening == nil {
			alone[lists[0].title] = append(alone[lists[0].title], lists[0])
		}
	}
	for _, lists := range alone {
		if len(lists) < 2 {
			continue
		}
		for _, list := range lists {
			task := list.parent
			for _, part := range task.children[:slices.Index(task.children, list)] {
				if !part.remark {
					task.opening, part.opening = append(task.opening, part.opening...), nil
				}
			}
			// With no request above it, a title such as "Cancel and refund" is a task in each of two categories.
			if task.opening != nil || namesTheAnswer(list.title) || !strings.Contains(list.title, " ") {
				task.steps, list.steps = list.steps, nil
			}
		}
	}
}

func (p page) addBlock(s *section, n ast.Node) {
	at := doc.Place{File: p.path, Line: p.line(n)}
	list, isList := n.(*ast.List)
	text := p.plain(n)
	switch {
	case isList && isContents(list), n.Kind() == ast.KindThematicBreak:
	case isList && list.IsOrdered() && !s.remark:
		// Only a list that goes on with the numbers is the same list.
		if slices.Compare([]int{list.Start}, s.last) <= 0 {
			p.job.problems.Add(at,
				"a second list starts at %d here; give it a heading of its own, or go on with the numbers", list.Start)
		}
		s.steps, s.last = append(s.steps, p.items(list)...), []int{list.Start + list.ChildCount() - 1}
	case n.Kind() == ast.KindHTMLBlock:
		p.job.notes.count("Left out blocks of HTML", at.String())
	case s.steps != nil, s.answering && !requestLabel.MatchString(text):
		p.job.notes.count("Left out text that is under no step", at.String())
	case strings.HasPrefix(text, "|") && len(p.job.library.named(text)) > 0, toolList.MatchString(text):
		p.job.notes.count("Left out lists of a task's tools, which would give its answers away", at.String())
	case n.Kind() == ast.KindParagraph && pageProperty.Match(n.Lines().Value(p.source)) && hasOnlyProperties(n, p.source):
		p.job.notes.count("Left out a page's properties, such as its owner", at.String())
	case text != "" && !namesAPart(text):
		s.opening = append(s.opening, text)
	}
}

func hasOnlyProperties(paragraph ast.Node, source []byte) bool {
	for line := range bytes.Lines(paragraph.Lines().Value(source)) {
		if !bytes.Contains(line, []byte(":")) || requestLabel.Match(bytes.TrimLeft(line, "*_ ")) {
			return false
		}
	}
	return true
}

func (p page) items(list *ast.List) (items []*item) {
	for _, n := range children(list) {
		step := &item{line: p.line(n)}
		for _, block := range children(n) {
			p.addToItem(step, block)
		}
		items = append(items, step)
	}
	return items
}

func (p page) addToItem(step *item, block ast.Node) {
	switch list, isList := block.(*ast.List); {
	case isList && list.IsOrdered():
		step.below = append(step.below, p.items(list)...)
	case isList:
		for _, bullet := range children(list) {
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
