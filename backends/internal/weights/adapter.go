package weights

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// An AdapterConfig is a PEFT adapter's adapter_config.json.
type AdapterConfig struct {
	Rank       int     `json:"r"`
	Alpha      float64 `json:"lora_alpha"`
	RankStable bool    `json:"use_rslora"`
	targets
}

var (
	// With any value, these leave an adapter plain LoRA on an unchanged base. They
	// matter only in training, are applied by us, are held to its tensors, or tune a setting that is judged itself.
	harmless = strings.Fields(`task_type auto_mapping peft_version base_model_name_or_path revision inference_mode runtime_config
		r lora_alpha use_rslora lora_dropout fan_in_fan_out target_modules exclude_modules layers_to_transform layers_pattern
		megatron_core qalora_group_size eva_config loftq_config corda_config lora_ga_config ensure_weight_tying`)
	// These are harmless with the values given, as JSON. Any other setting must be unset.
	harmlessValues = map[string][]string{
		"peft_type":         {`"LORA"`},
		"bias":              {`"none"`},
		"init_lora_weights": {`true`, `"gaussian"`, `"eva"`, `"orthogonal"`}, // the others rewrite the base's weights
	}
	unset = []string{`null`, `false`, `{}`, `[]`, `""`}
)

// MergeAdvice is the remedy for an adapter that cannot be applied as PEFT does.
const MergeAdvice = "load it with PeftModel.from_pretrained, call merge_and_unload(), save the result and its tokenizer " +
	"with save_pretrained, and pass that folder"

// ReadAdapterConfig reads an adapter's config. It refuses every setting that is
// not known to be harmless, since a server would ignore it and give other values than PEFT.
func ReadAdapterConfig(dir string) (AdapterConfig, error) {
	const name = "adapter_config.json"
	c := AdapterConfig{Rank: 8, Alpha: 8} // PEFT's defaults
	var settings map[string]json.RawMessage
	if err := ReadJSON(dir, name, &settings); err != nil {
		return c, err
	}
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		value := strings.Join(strings.Fields(string(settings[key])), "")
		if !slices.Contains(harmless, key) && !slices.Contains(unset, value) && !slices.Contains(harmlessValues[key], value) {
			return c, notPlain(dir, fmt.Sprintf("%s to %.60s", key, value))
		}
	}
	if err := ReadJSON(dir, name, &c); err != nil {
		return c, err
	}
	if c.Rank < 1 || c.Alpha == 0 { // llama.cpp takes an alpha of 0 to mean a scale of 1
		return c, usage.Errorf("the adapter in %s has r %d and lora_alpha %g, so it changes nothing; restore its %s", dir,
			c.Rank, c.Alpha, name)
	}
	return c, nil
}

func notPlain(dir, setting string) error {
	return usage.Errorf("the adapter in %s sets %s, which servers do not apply as PEFT does; %s", dir, setting, MergeAdvice)
}

// PlainAlpha is the alpha that gives the adapter's scale when divided by its rank, as llama.cpp does.
func (c AdapterConfig) PlainAlpha() float64 {
	if c.RankStable { // PEFT divides by the rank's root
		return c.Alpha * math.Sqrt(float64(c.Rank))
	}
	return c.Alpha
}
