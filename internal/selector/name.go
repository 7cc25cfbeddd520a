package selector

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// PlainName is the default's. It is stored as "".
const PlainName = "plain"

// named holds what each name stands for. Stored runs have only the name, so to change one takes a migration.
var named = map[string]Heats{
	"narrow": {Keep: 8},
	"groups": {Size: 8, Keep: 1},
}

// Names returns those that Parse takes.
func Names() []string { return []string{PlainName, "narrow", "groups"} }

// A Named is a Selector that a user can ask for.
type Named struct {
	Selector
	// Name is the same for all texts that mean this one. It is "" for plain.
	Name string
	// Widest is the most options in one of its Questions, or 0 for any number.
	Widest int
}

// Parse reads a name, and after it any settings, as in groups:size=13,keep=2.
func Parse(text string) (Named, error) {
	name, settings, set := strings.Cut(strings.ToLower(strings.TrimSpace(text)), ":")
	h, known := named[name]
	switch {
	case name == "" && !set || name == PlainName && !set:
		return Named{Selector: Plain{}}, nil
	case name == PlainName:
		return Named{}, usage.Errorf("the selector plain has no settings; drop them, or use narrow or groups")
	case !known:
		return Named{}, usage.Errorf("there is no selector %q; use plain, narrow or groups", text)
	}
	for setting := range strings.SplitSeq(settings, ",") {
		if set && !h.set(setting) {
			return Named{}, usage.Errorf("the selector %s cannot take %q; write settings as in narrow:keep=8,sure=0.9 "+
				"or groups:size=13,keep=2,sure=0.9", name, setting)
		}
	}
	if fault := h.fault(); fault != "" {
		return Named{}, usage.Errorf("in the selector %q, %s", text, fault)
	}
	return Named{h, h.name(name), h.Size}, nil
}

func (h *Heats) set(setting string) bool {
	key, value, _ := strings.Cut(strings.ReplaceAll(setting, " ", ""), "=")
	var err error
	switch {
	case key == "size" && h.Size > 0:
		h.Size, err = strconv.Atoi(value)
		return err == nil && h.Size > 0
	case key == "keep":
		h.Keep, err = strconv.Atoi(value)
	case key == "sure":
		h.Sure, err = strconv.ParseFloat(value, 64)
	default:
		return false
	}
	return err == nil
}

func (h Heats) fault() string {
	switch {
	case !(h.Sure >= 0 && h.Sure <= 1):
		return "sure must be a probability from 0 to 1"
	case h.Size == 0 && h.Keep < 2:
		return "keep must be at least 2"
	case h.Size > 0 && h.Size < 3:
		return "size must be at least 3"
	case h.Size > 0 && (h.Keep < 1 || h.Keep > h.Size/2): // so that each round leaves fewer
		return fmt.Sprintf("keep must be from 1 to %d, which is half of size", h.Size/2)
	}
	return ""
}

// name adds the settings that are not the defaults.
func (h Heats) name(kind string) string {
	usual := named[kind].settings()
	own := slices.DeleteFunc(h.settings(), func(setting string) bool { return slices.Contains(usual, setting) })
	return strings.TrimSuffix(kind+":"+strings.Join(own, ","), ":")
}

func (h Heats) settings() []string {
	return []string{fmt.Sprint("size=", h.Size), fmt.Sprint("keep=", h.Keep), fmt.Sprint("sure=", math.Abs(h.Sure))}
}
