package weights

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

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
