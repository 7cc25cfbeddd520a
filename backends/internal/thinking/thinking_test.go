package thinking

import "testing"

func TestOnlyAModelWithChannelsGetsOneOpened(t *testing.T) {
	const turn = "<|start|>user<|message|>Which?<|end|><|start|>assistant"
	if got := Closing("# Valid channels: analysis, final.<|end|>" + turn); got != "<|channel|>final<|message|>" {
		t.Errorf("gpt-oss gets %q", got)
	}
	if got := Closing("# Valid recipients: self, user.<|end|>" + turn); got != "" {
		t.Errorf("a template that only ends alike gets %q", got)
	}
}

func TestOtherFamiliesThinkingIsClosedAndRecognised(t *testing.T) {
	for open, want := range map[string]string{"<thought>\n": "\n</thought>\n\n", "◁think▷": "◁/think▷"} {
		if got := Closing("assistant\n" + open); got != want || !Opens(open) {
			t.Errorf("%q gets %q", open, got)
		}
	}
}
