// Package safetensors reads floating-point tensors from safetensors files,
// a piece at a time, and checks each header against its file.
package safetensors

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/x448/float16"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// A Tensor is a place in a file.
type Tensor struct {
	Name    string
	Type    string   `json:"dtype"`
	Shape   []int    `json:"shape"`
	Offsets [2]int64 `json:"data_offsets"`
	path    string
	size    int64 // in bytes
}

var widths = map[string]int{"F32": 4, "F16": 2, "BF16": 2}

// List returns the tensors of a file by name.
func List(path string) (map[string]Tensor, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, usage.Errorf("%w; check that the checkpoint is whole", err)
	}
	defer f.Close()
	broken := usage.Errorf("%s is cut short or is not a safetensors file; copy it again (in a git clone, run git lfs pull)", path)
	info, err := f.Stat()
	var length int64
	if err != nil || binary.Read(f, binary.LittleEndian, &length) != nil || length < 2 || length > min(info.Size(), 100<<20) {
		return nil, broken
	}
	var header map[string]json.RawMessage
	if json.NewDecoder(io.LimitReader(f, length)).Decode(&header) != nil {
		return nil, broken
	}
	delete(header, "__metadata__")
	tensors := map[string]Tensor{}
	for name, fields := range header {
		t := Tensor{path: path}
		if json.Unmarshal(fields, &t) != nil || t.Offsets[0] < 0 || t.Offsets[1] < t.Offsets[0] ||
			t.Offsets[1] > info.Size()-8-length {
			return nil, broken
		}
		if t.Float() && (t.Len() < 0 || t.Offsets[1]-t.Offsets[0] != int64(t.Len()*widths[t.Type])) {
			return nil, broken
		}
		t.size = t.Offsets[1] - t.Offsets[0]
		t.Name, t.Offsets[0] = name, t.Offsets[0]+8+length
		tensors[name] = t
	}
	return tensors, nil
}

// Float reports whether Read understands the tensor's type.
func (t Tensor) Float() bool { return widths[t.Type] != 0 }

// Len is the number of values, or -1 if no file could hold that shape.
func (t Tensor) Len() int {
	n := 1
	for _, size := range t.Shape {
		if size < 0 || size > 0 && n > 1<<50/size {
			return -1
		}
		n *= size
	}
	return n
}

// Read passes the values to use in order, size at a time. It reuses the slice.
func (t Tensor) Read(size int, use func([]float32) error) error {
	if !t.Float() {
		return usage.Errorf("the tensor %s in %s has the type %s; save it as float32, float16 or bfloat16", t.Name,
			t.path, t.Type)
	}
	f, err := os.Open(t.path)
	if err != nil {
		return err
	}
	defer f.Close()
	width := widths[t.Type]
	raw, values := make([]byte, size*width), make([]float32, size)
	for done := 0; done < t.Len(); done += size {
		n := min(size, t.Len()-done)
		if _, err := f.ReadAt(raw[:n*width], t.Offsets[0]+int64(done*width)); err != nil {
			return fmt.Errorf("reading %s from %s: %w", t.Name, t.path, err)
		}
		decode(t.Type, raw, values[:n])
		if err := use(values[:n]); err != nil {
			return err
		}
	}
	return nil
}

func decode(kind string, raw []byte, values []float32) {
	switch kind {
	case "F32":
		for i := range values {
			values[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))
		}
	case "F16":
		for i := range values {
			values[i] = float16.Frombits(binary.LittleEndian.Uint16(raw[2*i:])).Float32()
		}
	case "BF16":
		for i := range values {
			values[i] = math.Float32frombits(uint32(binary.LittleEndian.Uint16(raw[2*i:])) << 16)
		}
	}
}

// WriteHollow writes a file with the same tensors as the one at from, and other
// values. Each starts with a constant and goes on with zeros, which take no disk.
func WriteHollow(path, from string) error {
	tensors, err := List(from)
	if err != nil {
		return err
	}
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	info, err := source.Stat()
	if err != nil {
		return err
	}
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	header, filler := info.Size(), bytes.Repeat([]byte{0x3e}, 4<<10) // a modest number in every type
	errs := []error{f.Truncate(info.Size())}
	for _, t := range tensors {
		header = min(header, t.Offsets[0])
		_, err := f.WriteAt(filler[:min(int64(len(filler)), t.size)], t.Offsets[0])
		errs = append(errs, err)
	}
	_, err = io.CopyN(f, source, header)
	return errors.Join(append(errs, err, f.Close())...)
}
