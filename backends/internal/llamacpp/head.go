package llamacpp

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/safetensors"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A head gives option i the logit k(norm(h_i)) . q(norm(h_last)) / sqrt(P).
type head struct {
	norm, q, k affine
	digest     string
}

type affine struct{ weight, bias []float64 }

func loadHead(path string) (*head, error) {
	tensors, err := safetensors.List(path)
	if err != nil {
		return nil, err
	}
	matrix := tensors["q.weight"].Shape
	wrong := usage.Errorf("%s is not a pointer head; it must hold only norm.weight and norm.bias [H], "+
		"q.weight and k.weight [P,H], and q.bias and k.bias [P]", path)
	if len(matrix) != 2 || len(tensors) != 6 || min(matrix[0], matrix[1]) < 1 {
		return nil, wrong
	}
	h, hash := new(head), sha256.New()
	for _, part := range []struct {
		name  string
		shape []int
		into  *[]float64
	}{
		{"norm.weight", matrix[1:], &h.norm.weight}, {"norm.bias", matrix[1:], &h.norm.bias},
		{"q.weight", matrix, &h.q.weight}, {"q.bias", matrix[:1], &h.q.bias},
		{"k.weight", matrix, &h.k.weight}, {"k.bias", matrix[:1], &h.k.bias},
	} {
		if !slices.Equal(tensors[part.name].Shape, part.shape) {
			return nil, wrong
		}
		err := tensors[part.name].Read(1<<16, func(values []float32) error {
			for _, value := range values {
				*part.into = append(*part.into, float64(value))
			}
			return binary.Write(hash, binary.LittleEndian, values)
		})
		if err != nil {
			return nil, err
		}
	}
	h.digest = hex.EncodeToString(hash.Sum(nil))
	return h, nil
}

func (h *head) readout(options [][]float64, last []float64) (backends.Readout, error) {
	for _, state := range append(slices.Clip(options), last) {
		if len(state) != len(h.norm.weight) {
			return backends.Readout{}, usage.Errorf("the head takes states of size %d and the model's have %d; "+
				"use the head's own backbone", len(h.norm.weight), len(state))
		}
	}
	query := h.q.project(h.norm.normalise(last))
	logits := make([]float64, len(options))
	for i, state := range options {
		logits[i] = floats.Dot(h.k.project(h.norm.normalise(state)), query) / math.Sqrt(float64(len(query)))
	}
	readout, total := backends.Readout{Renormalised: true}, floats.LogSumExp(logits)
	for _, logit := range logits {
		readout.Logprobs = append(readout.Logprobs, new(logit-total))
	}
	return readout, nil
}

// normalise is a LayerNorm.
func (a affine) normalise(x []float64) []float64 {
	const epsilon = 1e-5
	out, n := slices.Clone(x), float64(len(x))
	floats.AddConst(-floats.Sum(x)/n, out)
	floats.Scale(1/math.Sqrt(floats.Dot(out, out)/n+epsilon), out)
	floats.Mul(out, a.weight)
	floats.Add(out, a.bias)
	return out
}

// project is a linear layer.
func (a affine) project(x []float64) []float64 {
	out := slices.Clone(a.bias)
	for i := range out {
		out[i] += floats.Dot(a.weight[i*len(x):(i+1)*len(x)], x)
	}
	return out
}
