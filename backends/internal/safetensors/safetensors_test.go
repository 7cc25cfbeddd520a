package safetensors

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// file is the format: the header's length in 8 bytes, the header, and the data.
func file(header, data string) string {
	return string(binary.LittleEndian.AppendUint64(nil, uint64(len(header)))) + header + data
}

func save(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "model.safetensors")
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func list(t *testing.T, path string) map[string]Tensor {
	t.Helper()
	tensors, err := List(path)
	if err != nil {
		t.Fatal(err)
	}
	return tensors
}

func pieces(t *testing.T, tensor Tensor, size int) (all [][]float32) {
	t.Helper()
	err := tensor.Read(size, func(values []float32) error {
		all = append(all, slices.Clone(values))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// The three lists each hold 1, -2 and 0.5.
var sample = file(`{"__metadata__": {"format": "pt"},
	"single": {"dtype": "F32", "shape": [3], "data_offsets": [0, 12]},
	"half": {"dtype": "F16", "shape": [1, 3], "data_offsets": [12, 18]},
	"brain": {"dtype": "BF16", "shape": [3, 1], "data_offsets": [18, 24]},
	"scalar": {"dtype": "F16", "shape": [], "data_offsets": [24, 26]},
	"empty": {"dtype": "F32", "shape": [0, 4], "data_offsets": [26, 26]},
	"steps": {"dtype": "I8", "shape": [1], "data_offsets": [26, 27]}}  `,
	"\x00\x00\x80\x3f\x00\x00\x00\xc0\x00\x00\x00\x3f"+"\x00\x3c\x00\xc0\x00\x38"+"\x80\x3f\x00\xc0\x00\x3f"+"\x00\x42\x07")

func TestEachFloatTypeIsReadAPieceAtATime(t *testing.T) {
	tensors, three := list(t, save(t, sample)), [][]float32{{1, -2}, {0.5}}
	if len(tensors) != 6 {
		t.Errorf("the tensors are %v", tensors)
	}
	for name, want := range map[string][][]float32{
		"single": three, "half": three, "brain": three, "scalar": {{3}}, "empty": nil,
	} {
		if got := pieces(t, tensors[name], 2); !reflect.DeepEqual(got, want) || tensors[name].Name != name {
			t.Errorf("%s holds %v, want %v", name, got, want)
		}
	}
}

func TestAnotherTypeIsListedButNotRead(t *testing.T) {
	steps := list(t, save(t, sample))["steps"]
	if err := steps.Read(1, nil); steps.Float() || !usage.Is(err) || !strings.Contains(err.Error(), "has the type I8") {
		t.Errorf("got %v", err)
	}
}

func TestAHeaderThatDoesNotFitItsFileIsRefused(t *testing.T) {
	one := func(kind, shape, offsets string) string {
		return file(`{"w": {"dtype": "`+kind+`", "shape": `+shape+`, "data_offsets": `+offsets+`}}`, "12345678")
	}
	list(t, save(t, one("F32", "[2]", "[0, 8]")))
	for name, content := range map[string]string{
		"empty":                  "",
		"a git lfs pointer":      "version https://git-lfs.github.com/spec/v1\n",
		"cut in the header":      sample[:100],
		"cut by a byte":          sample[:len(sample)-1],
		"not an object":          file("[1]", ""),
		"too few bytes":          one("F32", "[3]", "[0, 8]"),
		"too many bytes":         one("F16", "[2]", "[0, 8]"),
		"a negative size":        one("F32", "[-2]", "[0, 8]"),
		"two negative sizes":     one("F32", "[-1, -2]", "[0, 8]"),
		"a size that overflows":  one("F32", "[4611686018427387906]", "[0, 8]"),
		"a shape that is text":   one("F32", `"2"`, "[0, 8]"),
		"data inside the header": one("F32", "[2]", "[-4, 4]"),
		"offsets backwards":      one("I8", "[8]", "[8, 0]"),
	} {
		path := save(t, content)
		if _, err := List(path); !usage.Is(err) || !strings.Contains(err.Error(), path+" is cut short") {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := List(filepath.Join(t.TempDir(), "absent")); !usage.Is(err) || !errors.Is(err, os.ErrNotExist) {
		t.Errorf("an absent file: got %v", err)
	}
}

func TestReadingStopsAtTheFirstFailure(t *testing.T) {
	path, full, calls := save(t, sample), errors.New("the disk is full"), 0
	single := list(t, path)["single"]
	use := func([]float32) error { calls++; return full }
	if err := single.Read(1, use); !errors.Is(err, full) || calls != 1 {
		t.Errorf("got %v after %d calls", err, calls)
	}
	if err := os.Truncate(path, 10); err != nil {
		t.Fatal(err)
	}
	if err := single.Read(1, use); err == nil || !strings.Contains(err.Error(), "reading single") || calls != 1 {
		t.Errorf("a file cut since it was listed: got %v after %d calls", err, calls)
	}
}

func TestAHollowCopyHasTheSameTensorsWithOtherValues(t *testing.T) {
	from, path := save(t, sample), filepath.Join(t.TempDir(), "hollow")
	if err := WriteHollow(path, from); err != nil {
		t.Fatal(err)
	}
	hollow := list(t, path)
	for name, tensor := range list(t, from) {
		if got := hollow[name]; got.Type != tensor.Type || !slices.Equal(got.Shape, tensor.Shape) {
			t.Fatalf("%s became %+v", name, got)
		}
		if !tensor.Float() || tensor.Len() == 0 {
			continue
		}
		// Zeros or huge values would make every model read alike, or overflow.
		if got := pieces(t, hollow[name], 1)[0][0]; !(got > 0.01 && got < 2) || got == pieces(t, tensor, 1)[0][0] {
			t.Errorf("%s starts with %g", name, got)
		}
	}
}
