package importer

import (
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// What a section can be to the heading above it. The words are those that people write in their file of choices.
const (
	ownTask   = "task"
	itsSteps  = "steps"
	inRequest = "request"
	leftOut   = "leave out"
)

var roles = []string{
	itsSteps + beforeAnAccount + "they belong to the task of the heading above",
	ownTask + beforeAnAccount + "it is a task of its own",
	inRequest + beforeAnAccount + "its text is part of the request",
	leftOut + beforeAnAccount + "it is neither",
}

// tasks returns the sections that are tasks, each with the request and the steps of its parts.
// inTask is set below a heading that is one.
func (p page) tasks(s *section, inTask bool) (found []*section) {
	var parts, others []*section
	for i, role := range p.roles(s, inTask) {
		child := s.children[i]
		switch {
		case role == itsSteps:
			parts = append(parts, child)
		case role == inRequest:
			child.some(func(each *section) bool { s.prose = append(s.prose, each.prose...); return false })
		case role == leftOut && child.some((*section).hasSteps):
			p.job.notes.count("Left out lists that stand beside a task's steps", child.at.String())
		case role == leftOut:
			p.job.notes.count("Left out sections that have no numbered steps", child.at.String())
		default:
			others = append(others, child)
		}
	}
	for _, part := range parts {
		if len(parts) == 1 && s.steps == nil && part.steps != nil && part.number() == nil {
			s.steps, others = part.steps, append(others, &section{title: s.title, children: part.children})
		} else {
			s.steps = append(s.steps, p.asItem(part))
		}
	}
	if s.steps != nil {
		found = append(found, s)
	}
	for _, child := range others {
		found = append(found, p.tasks(child, s.steps != nil && child.steps == nil || inTask)...)
	}
	return found
}

// roles says what each subheading is. It goes by where requests and steps stand, and asks where that does not tell.
func (p page) roles(s *section, inTask bool) (all []string) {
	stepless := func(c *section) bool { return !c.some((*section).hasSteps) }
	first := slices.IndexFunc(s.children, func(c *section) bool { return !stepless(c) })
	requested := s.requested()
	lists := slices.DeleteFunc(slices.Clone(s.children), func(c *section) bool { return c.steps == nil })
	amidTasks := slices.ContainsFunc(s.children, func(c *section) bool { return c.some((*section).isWhole) })
	run := s.numbered()

	for i, child := range s.children {
		recurs := p.titles[strings.ToLower(child.title)] > 1
		role := ownTask
		switch {
		case slices.Contains(run, child) && first >= 0 && (requested || slices.ContainsFunc(run, stepless)):
			role = p.ask(s, child)
		case stepless(child) && i < first && s.steps == nil:
			role = inRequest
		case stepless(child), inTask && !child.some((*section).isWhole):
			role = leftOut
		case child.steps == nil || child.isWhole() && !recurs || s.level == 0:
		case s.steps == nil && requested && !amidTasks && (len(lists) == 1 || recurs):
			role = itsSteps
		case s.steps != nil || recurs || !amidTasks && (requested || len(lists) == 1):
			role = p.ask(s, child)
		}
		all = append(all, role)
	}
	return all
}

// ask returns the role that a person chose for a section. Until then it is left out, and the import will not finish.
func (p page) ask(above, s *section) string {
	row := p.job.choices.of(taskID(above.title), "", strings.Repeat("#", s.level)+" "+s.title)
	row.offered, row.ofSection = roles, true
	role := strings.ToLower(row.answer())
	switch {
	case role == "":
		return leftOut
	case !slices.Contains([]string{ownTask, itsSteps, inRequest, leftOut}, role):
		p.job.problems.Add(doc.Place{}, "%s: this row is about a section; write a number from 1 to %d", row.at, len(roles))
	}
	return role
}
