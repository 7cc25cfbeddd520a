package trainstep

import "testing"

func TestTheStepInAName(t *testing.T) {
	for name, want := range map[string]int{"checkpoint-500": 500, "step-4k": 4000, "step-1.5k": 1500, "iter_7.gguf": 7, "v2": 0} {
		if got := In(name); got != want {
			t.Errorf("%s gives %d", name, got)
		}
	}
}
