package convert

import (
	"cmp"
	"math"
)

type rope struct {
	Type          string  `json:"rope_type"`
	OldType       string  `json:"type"`
	Factor        float64 `json:"factor"`
	Theta         float64 `json:"rope_theta"`
	PartialRotary float64 `json:"partial_rotary_factor"`

	// Of Llama 3's scaling.
	Low      float64 `json:"low_freq_factor"`
	High     float64 `json:"high_freq_factor"`
	Original float64 `json:"original_max_position_embeddings"`
}

// readRope gathers what either spelling says of RoPE.
func (c *config) readRope() error {
	for _, r := range []*rope{c.Scaling, c.Rope} {
		if r == nil {
			continue
		}
		switch name := cmp.Or(r.Type, r.OldType); {
		case name == "llama3" && c.arch.scalesRope && r.Factor > 0 && r.Low > 0 && r.High > r.Low && r.Original > 0:
			c.llama3 = r
		case name != "default" && (name != "" || r.Factor != 0):
			return unknownf("the RoPE scaling %q", name)
		}
		c.Theta, c.PartialRotary = cmp.Or(r.Theta, c.Theta), cmp.Or(r.PartialRotary, c.PartialRotary)
	}
	if c.Interleaved || cmp.Or(c.PartialRotary, 1) != 1 {
		return unknownf("interleaved or partial RoPE")
	}
	return nil
}

// checkNoRope refuses layers without RoPE, unless they are the ones that llama.cpp assumes.
func (c *config) checkNoRope() error {
	every := c.arch.noRopeEvery
	if every == 0 {
		return nil
	}
	same := c.RopeLayers != nil || c.NoRopeEvery == every
	for layer, used := range c.RopeLayers[:min(len(c.RopeLayers), c.Layers)] {
		same = same && (used != 0) == ((layer+1)%every != 0)
	}
	if !same {
		return &Unknown{What: "no_rope_layers other than every fourth", Hopeless: true}
	}
	return nil
}

// ropeDivisors returns what Llama 3 divides each rotary frequency by: 1 for
// short waves, the whole factor for long ones, and a blend between.
func (c *config) ropeDivisors() []float32 {
	r, divisors := c.llama3, make([]float32, c.HeadSize/2)
	for i := range divisors {
		wavelength := 2 * math.Pi * math.Pow(c.Theta, float64(2*i)/float64(c.HeadSize))
		kept := min(max((r.Original/wavelength-r.Low)/(r.High-r.Low), 0), 1)
		divisors[i] = float32(1 / ((1-kept)/r.Factor + kept))
	}
	return divisors
}
