package llamacpp

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

type tensor struct {
	shape  []int
	values []float32
}

// headFile saves a head for states of size 2, with some tensors changed.
func headFile(t *testing.T, changes map[string]tensor) string {
	tensors := map[string]tensor{
		"norm.weight": {[]int{2}, []float32{2, 1}}, "norm.bias": {[]int{2}, []float32{0, 1}},
		"q.weight": {[]int{2, 2}, []float32{1, 0, 0, 1}}, "q.bias": {[]int{2}, []float32{-1, 1}},
		"k.weight": {[]int{2, 2}, []float32{1, 4, 0, 0}}, "k.bias": {[]int{2}, []float32{0, 5}},
	}
	maps.Copy(tensors, changes)
	header, data := map[string]any{}, []byte(nil)
	for name, one := range tensors {
		start := len(data)
		data, _ = binary.Append(data, binary.LittleEndian, one.values)
		header[name] = map[string]any{"dtype": "F32", "shape": one.shape, "data_offsets": []int{start, len(data)}}
	}
	text, _ := json.Marshal(header)
	path, length := filepath.Join(t.TempDir(), "head"), binary.LittleEndian.AppendUint64(nil, uint64(len(text)))
	check(t, os.WriteFile(path, fmt.Appendf(length, "%s%s", text, data), 0o666))
	return path
}

func point(t *testing.T, reply string) (backends.Readout, error) {
	endpoint, _ := serve(t, routes{"/embedding": reply})
	p, err := NewPointer(endpoint, headFile(t, nil))
	check(t, err)
	return p.Read(t.Context(), 0, question)
}

// states is a reply with the states of the two options' tokens and the last one. No other may be read.
func states(x, y, last string) string {
	return `[{"embedding": [0, 0, ` + x + `, 0, ` + y + `, ` + last + `]}]`
}

func TestAPointerHeadScoresEachLinesLastState(t *testing.T) {
	// LayerNorm makes x and the last state (2, 0), and y (-2, 2). So the query is (1, 1), and the keys are
	// (2, 5) and (6, 5). The products are 7 and 11, and P is 2.
	got, err := point(t, states("[9, 1]", "[0, 6]", "[7, -7]"))
	check(t, err)
	gap := 4 / math.Sqrt2
	if want := -math.Log1p(math.Exp(-gap)); !near(got.Logprobs[0], want-gap) || !near(got.Logprobs[1], want) {
		t.Errorf("got %g and %g, want %g and %g", *got.Logprobs[0], *got.Logprobs[1], want-gap, want)
	}
}

func TestHiddenStatesThatDoNotSuitTheHeadAreRefused(t *testing.T) {
	for _, c := range []struct {
		reply, want string
		passing     bool
	}{
		{"", "--pooling none", false},
		{`[{"embedding": [[1, 2]]}]`, "--pooling none", false},
		{`[{"embedding": [[1, 2], [3, 4]]}]`, "lacks some hidden states", true},
		{states("[1, 2]", "[1, null]", "[1, 2]"), "token 4 is not all numbers", true},
		{states("[1, 2, 3]", "[1, 2, 3]", "[1, 2, 3]"), "size 2 and the model's have 3", false},
	} {
		_, err := point(t, c.reply)
		if !strings.Contains(fmt.Sprint(err), c.want) || backends.IsRetryable(err) != c.passing {
			t.Errorf("%s: got %v, want %q", c.reply, err, c.want)
		}
	}
}

func TestAHeadMustHoldJustItsSixTensors(t *testing.T) {
	for name, shape := range map[string][]int{"v.weight": {4}, "q.weight": {4}, "k.weight": {1, 4}, "norm.bias": {4}} {
		_, err := loadHead(headFile(t, map[string]tensor{name: {shape, make([]float32, 4)}}))
		if !usage.Is(err) || !strings.Contains(err.Error(), "is not a pointer head") {
			t.Errorf("with %s as %v, got %v", name, shape, err)
		}
	}
}

func TestAHeadsDigestFollowsItsValues(t *testing.T) {
	digestOf := func(bias float32) string {
		h, err := loadHead(headFile(t, map[string]tensor{"k.bias": {[]int{2}, []float32{0, bias}}}))
		check(t, err)
		return h.digest
	}
	if first, again, other := digestOf(1), digestOf(1), digestOf(2); first != again || first == other {
		t.Errorf("got %s, %s and %s", first, again, other)
	}
}

func TestAPointerHeadNeedsNoTemplateAndTheStateFirst(t *testing.T) {
	stateLast := prompts.Default()
	stateLast.ChatTemplate, stateLast.User = false, "{options}\n{state}"
	for _, profile := range []prompts.Profile{prompts.Default(), stateLast} {
		if err := CheckPointerProfile(profile); !usage.Is(err) {
			t.Errorf("%q: got %v", profile.User, err)
		}
	}
}
