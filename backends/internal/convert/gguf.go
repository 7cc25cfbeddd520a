package convert

import (
	"context"
	"encoding/binary"
	"io"
	"math"
	"slices"

	"github.com/x448/float16"

	"github.com/slate-infer/slate-infer/backends/internal/safetensors"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// GGUF's codes for the types of metadata and of tensors.
const (
	typeUint32, typeInt32, typeFloat32, typeBool, typeString, typeArray = 4, 5, 6, 7, 8, 9
	tensorF32, tensorF16, tensorBF16                                    = 0, 1, 30
	alignment                                                           = 32
)

var order = binary.LittleEndian

// A File is a GGUF that is ready to be written.
type File struct {
	// Version is that of the architecture's conversion.
	Version string

	fields   int
	metadata []byte
	tensors  []tensor
}

type tensor struct {
	name   string
	source safetensors.Tensor
	// head is the number of rows in each attention head, for the tensors whose
	// two rotary halves llama.cpp wants interleaved.
	head   int
	kind   uint32    // in which it is stored
	values []float32 // in place of the source's
}

func appendString(b []byte, s string) []byte {
	return append(order.AppendUint64(b, uint64(len(s))), s...)
}

func (f *File) field(key string, kind uint32, value []byte) {
	f.fields++
	f.metadata = append(order.AppendUint32(appendString(f.metadata, key), kind), value...)
}

func (f *File) setString(key, value string) { f.field(key, typeString, appendString(nil, value)) }

func (f *File) setInt(key string, value int) {
	f.field(key, typeUint32, order.AppendUint32(nil, uint32(value)))
}

func (f *File) setFloat(key string, value float64) {
	f.field(key, typeFloat32, order.AppendUint32(nil, math.Float32bits(float32(value))))
}

func (f *File) setBool(key string, value bool) {
	stored, _ := binary.Append(nil, order, value) // it takes any bool
	f.field(key, typeBool, stored)
}

func setArray[T any](f *File, key string, kind uint32, items []T, appendItem func([]byte, T) []byte) {
	value := order.AppendUint64(order.AppendUint32(nil, kind), uint64(len(items)))
	for _, item := range items {
		value = appendItem(value, item)
	}
	f.field(key, typeArray, value)
}

func (t tensor) size() int {
	if t.kind == tensorF32 {
		return 4 * t.source.Len()
	}
	return 2 * t.source.Len()
}

func padding(size int) []byte { return make([]byte, (alignment-size%alignment)%alignment) }

func (f *File) header() (header []byte, dataSize int) {
	b := order.AppendUint32([]byte("GGUF"), 3)
	b = order.AppendUint64(order.AppendUint64(b, uint64(len(f.tensors))), uint64(f.fields))
	b = append(b, f.metadata...)
	for _, t := range f.tensors {
		b = order.AppendUint32(appendString(b, t.name), uint32(len(t.source.Shape)))
		for _, size := range slices.Backward(t.source.Shape) {
			b = order.AppendUint64(b, uint64(size))
		}
		b = order.AppendUint64(order.AppendUint32(b, t.kind), uint64(dataSize))
		dataSize += t.size() + len(padding(t.size()))
	}
	return append(b, padding(len(b))...), dataSize
}

// Write streams the file to w, holding about a megabyte of a tensor at a time.
func (f *File) Write(ctx context.Context, w io.Writer, tell progress.Func) error {
	for i, t := range f.tensors {
		if t.kind != tensorF16 {
			continue
		}
		large, err := overflows(ctx, t.source)
		if err != nil {
			return err
		}
		if large {
			f.tensors[i].kind = tensorBF16
		}
	}
	header, dataSize := f.header()
	bar := tell.Start("converting to GGUF", int64(len(header)+dataSize), progress.Bytes)
	defer bar.Done()
	w = io.MultiWriter(w, progress.Writer{Context: ctx, Bar: bar})
	if _, err := w.Write(header); err != nil {
		return err
	}
	for _, t := range f.tensors {
		if err := t.write(w); err != nil {
			return err
		}
		if _, err := w.Write(padding(t.size())); err != nil {
			return err
		}
	}
	return nil
}

func (t tensor) write(w io.Writer) error {
	piece := 1 << 18
	if t.head > 0 {
		piece = t.head * t.source.Shape[1]
	}
	var out []byte
	encode := func(values []float32) error {
		if t.head > 0 {
			values = interleave(values, t.head)
		}
		out = out[:0]
		for _, value := range values {
			switch {
			case math.IsNaN(float64(value)) || math.IsInf(float64(value), 0):
				return usage.Errorf("the tensor %s holds %v, so the checkpoint is broken; use another", t.source.Name, value)
			case t.kind == tensorF32:
				out = order.AppendUint32(out, math.Float32bits(value))
			case t.kind == tensorBF16: // as its source is, so no bit is lost
				out = order.AppendUint16(out, uint16(math.Float32bits(value)>>16))
			default:
				out = order.AppendUint16(out, float16.Fromfloat32(value).Bits())
			}
		}
		_, err := w.Write(out)
		return err
	}
	if t.values != nil {
		return encode(t.values)
	}
	return t.source.Read(piece, encode)
}

// interleave reorders one head's rows as 0, n/2, 1, n/2+1 and so on.
func interleave(values []float32, rows int) []float32 {
	width := len(values) / rows
	out := make([]float32, 0, len(values))
	for i := range rows {
		from := (i/2 + i%2*rows/2) * width
		out = append(out, values[from:from+width]...)
	}
	return out
}

// float16 holds nothing larger.
const largestHalf = 65504

// overflows reports whether a tensor has a value that float16 cannot hold.
func overflows(ctx context.Context, t safetensors.Tensor) (found bool, err error) {
	if t.Type != "BF16" {
		return false, nil
	}
	err = t.Read(1<<18, func(values []float32) error {
		for _, value := range values {
			found = found || math.Abs(float64(value)) > largestHalf
		}
		return context.Cause(ctx)
	})
	return found, err
}

// Precision is the type, as llama.cpp's script names it, that keeps a checkpoint's
// values. float16 is preferred to bfloat16, which many CPUs are slow at.
func Precision(ctx context.Context, tensors map[string]safetensors.Tensor) (string, error) {
	values := map[string]int{}
	for _, t := range tensors {
		values[t.Type] += t.Len()
		large, err := overflows(ctx, t)
		if err != nil || large {
			return "bf16", err
		}
	}
	switch {
	case len(tensors) == 0: // pickles, which we cannot look into
		return "auto", nil
	case values["F32"] > values["BF16"]+values["F16"]:
		return "f32", nil
	}
	return "f16", nil
}
