package weights

import (
	"encoding/json"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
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
			return c, usage.Errorf("the adapter in %s sets %s to %.60s, which servers do not apply as PEFT does; %s",
				dir, key, value, MergeAdvice)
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

// PlainAlpha is the alpha that gives the adapter's scale when divided by its rank, as llama.cpp does.
func (c AdapterConfig) PlainAlpha() float64 {
	if c.RankStable { // PEFT divides by the rank's root
		return c.Alpha * math.Sqrt(float64(c.Rank))
	}
	return c.Alpha
}

// targets are the settings by which PEFT chooses the modules to adapt. It skips the tensors of any other, and a server would not.
type targets struct {
	Modules  modules `json:"target_modules"`
	Excluded modules `json:"exclude_modules"`
	Layers   layers  `json:"layers_to_transform"`
}

// modules are the ends of some modules' names, or else a pattern for whole names.
type modules struct {
	ends    []string
	pattern *regexp.Regexp // nil for one that only Python can read
}

func (m *modules) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return json.Unmarshal(data, &m.ends)
	}
	var pattern string
	err := json.Unmarshal(data, &pattern)
	m.pattern, _ = regexp.Compile("^(?:" + pattern + ")$")
	return err
}

func (m modules) holds(name string) bool {
	return m.pattern != nil && m.pattern.MatchString(name) ||
		slices.ContainsFunc(m.ends, func(end string) bool { return strings.HasSuffix("."+name, "."+end) })
}

// layers are a list of numbers, or one number.
type layers []int

func (l *layers) UnmarshalJSON(data []byte) error {
	if data[0] != '[' && data[0] != 'n' {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	return json.Unmarshal(data, (*[]int)(l))
}

var (
	loraMatrix  = regexp.MustCompile(`^base_model\.model\.(.*)\.lora_[AB]\.weight$`)
	layerNumber = regexp.MustCompile(`\.(\d+)\.`)
)

// Skipped returns the first of an adapter's tensors that PEFT would not load, and the setting to blame; or "".
func (t targets) Skipped(tensors []string) (tensor, setting string) {
	moduleOf := func(tensor string) string { return loraMatrix.ReplaceAllString(tensor, "$1") }
	// A pattern that fits no tensor is "all-linear", or is for the names that transformers gives them once loaded.
	targeted := func(tensor string) bool { return t.Modules.holds(moduleOf(tensor)) }
	chooses := len(t.Modules.ends) > 0 || slices.ContainsFunc(tensors, targeted)
	for _, tensor := range tensors {
		switch module := moduleOf(tensor); {
		case t.Excluded.holds(module):
			return tensor, "exclude_modules"
		case chooses && !t.Modules.holds(module):
			return tensor, "target_modules"
		case len(t.Layers) > 0 && !slices.Contains(t.Modules.ends, module) && !t.Layers.holds(module):
			return tensor, "layers_to_transform"
		}
	}
	return "", ""
}

func (l layers) holds(module string) bool {
	m := layerNumber.FindStringSubmatch(module)
	return m != nil && slices.ContainsFunc(l, func(layer int) bool { return strconv.Itoa(layer) == m[1] })
}
