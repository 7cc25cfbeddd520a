package suite

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/slate-infer/slate-infer/internal/seeded"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// An Embedder returns a vector for each text, all of one length.
type Embedder func(ctx context.Context, texts []string) ([][]float64, error)

var (
	wordStart  = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	notInWords = regexp.MustCompile(`[^\pL\pN]+`)
)

// Words returns a tool's name as lower-case words with spaces between.
func Words(name string) string {
	return strings.TrimSpace(notInWords.ReplaceAllString(strings.ToLower(wordStart.ReplaceAllString(name, "$1 $2")), " "))
}

// Nearest returns for each text the names of the n tools that are nearest to it in meaning, the nearest first.
func Nearest(ctx context.Context, embed Embedder, tools []Tool, texts []string, n int) ([][]string, error) {
	tools = slices.SortedFunc(slices.Values(tools), func(a, b Tool) int { return cmp.Compare(a.Name, b.Name) })
	var all []string
	for _, tool := range tools {
		all = append(all, Words(tool.Name)+": "+tool.Description)
	}
	vectors, err := embed(ctx, append(all, texts...))
	if err != nil {
		return nil, err
	}
	for _, v := range vectors {
		if length := floats.Norm(v, 2); length > 0 {
			floats.Scale(1/length, v)
		}
	}
	nearest, scores := make([][]string, len(texts)), make([]int64, len(tools))
	for i, text := range vectors[len(tools):] {
		for j, tool := range vectors[:len(tools)] {
			scores[j] = int64(1e6 * (2 + floats.Dot(text, tool))) // best takes only what is over 0
		}
		nearest[i] = best(tools, scores, n)
	}
	return nearest, nil
}

// mostCandidates leaves room for the reference and NoTool.
const mostCandidates = DefaultOptions - 2

// AddLookAlikes adds to each substep's candidates the n tools that are nearest to its text, or
// without one to the query, and counts those that are new. The step's own tool has no say
// in that, since options that clustered round it would give it away. As many decoys follow.
func (s *Suite) AddLookAlikes(ctx context.Context, embed Embedder, n int) (added int, err error) {
	if n < 1 || n > mostCandidates {
		return 0, usage.Errorf("--count must be from 1 to %d", mostCandidates)
	}
	var steps []*Step
	var texts []string
	for i := range s.Tasks {
		for _, step := range s.Tasks[i].Substeps() {
			steps, texts = append(steps, step), append(texts, cmp.Or(step.Text, s.Tasks[i].Query))
		}
	}
	if steps == nil {
		return 0, usage.Errorf("the suite %q has only tools; add tasks first", s.Name)
	}
	nearest, err := Nearest(ctx, embed, s.Tools, texts, n)
	library := NewLibrary(s.Tools)
	for i, names := range nearest {
		step := steps[i]
		for _, name := range append(names, library.decoys(texts[i], n)...) {
			if !step.Accepts(name) && !slices.Contains(step.Candidates, name) && len(step.Candidates) < mostCandidates {
				step.Candidates, added = append(slices.Clip(step.Candidates), name), added+1
			}
		}
	}
	return added, err
}

// decoys returns a family of n look-alikes, round a tool that the text draws at random. The right tool tends
// to lie amid those nearest to the text, so with no other family a model could do well by
// picking the option that is most like the rest.
func (l *Library) decoys(text string, n int) []string {
	centre := l.tools[seeded.New("decoys", text).Below(len(l.tools))]
	return l.Search(centre.Name+" "+centre.Description, n)
}
