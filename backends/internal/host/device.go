package host

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// A device is one line of llama-server's --list-devices.
type device struct{ id, name string }

var (
	listedDevice = regexp.MustCompile(`(?m)^\s+(\w+): (.+) \(\d+ MiB, \d+ MiB free\)`)
	offloaded    = regexp.MustCompile(`offloaded (\d+/\d+) layers`)
	outOfMemory  = regexp.MustCompile(`(?i)out ?of ?(device ?)?memory|(failed|unable) to allocate`)
)

func listedGPUs(listing string) []device {
	var gpus []device
	for _, m := range listedDevice.FindAllStringSubmatch(listing, -1) {
		if m[1] != "BLAS" && m[1] != "CPU" {
			gpus = append(gpus, device{m[1], m[2]})
		}
	}
	return gpus
}

// visibleGPUs returns the GPUs that an environment confines a server to, if it does.
func visibleGPUs(env []string) (gpus []string, confined bool) {
	for _, setting := range slices.Backward(env) {
		if list, ok := strings.CutPrefix(setting, "CUDA_VISIBLE_DEVICES="); ok {
			return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' }), true
		}
	}
	return nil, false
}

// confine returns the devices that llama-server may use, and reports whether it
// must be told. Vulkan lists every GPU, whatever CUDA_VISIBLE_DEVICES says.
func confine(listed []device, env []string) (own []device, tell bool, err error) {
	isVulkan := func(d device) bool { return strings.HasPrefix(d.id, "Vulkan") }
	visible, confined := visibleGPUs(env)
	if !confined || !slices.ContainsFunc(listed, isVulkan) {
		return listed, false, nil
	}
	own = slices.DeleteFunc(slices.Clone(listed), isVulkan)
	if len(own) > 0 || len(visible) == 0 || visible[0] == "-1" {
		return own, true, nil
	}
	for _, gpu := range visible {
		i := slices.IndexFunc(listed, func(d device) bool { return d.id == "Vulkan"+gpu })
		if i < 0 {
			return nil, false, usage.Errorf("this llama-server reaches GPUs only through Vulkan, "+
				"which has no GPU %s; install a CUDA "+
				"build, or choose from `llama-server --list-devices` with --server-arg=--device=NAME", gpu)
		}
		own = append(own, listed[i])
	}
	return own, true, nil
}

func deviceArgs(devices []device) []string {
	if len(devices) == 0 {
		return []string{"--device", "none"}
	}
	var ids []string
	for _, d := range devices {
		ids = append(ids, d.id)
	}
	return []string{"--device", strings.Join(ids, ",")}
}

// describeOffload says where a model runs, and warns if that is only in part on the GPUs.
// layers is from the server's log, and partly says whether we know so otherwise.
func describeOffload(gpus []device, layers string, partly bool) (place, warning string) {
	if len(gpus) == 0 || strings.HasPrefix(layers, "0/") {
		return "CPU", ""
	}
	var names []string
	for _, d := range gpus {
		names = append(names, d.name)
	}
	place = strings.Join(names, " + ")
	if done, all, _ := strings.Cut(layers, "/"); done != all || partly {
		warning = "The model runs only in part on the GPU, and the rest on the CPU, which is many times slower. " +
			"Use a smaller quantisation, a lower --concurrency, or more GPUs, as in --gpus 0+1."
		place += " + CPU"
	}
	if layers != "" {
		place = fmt.Sprintf("%s (%s layers on the GPU)", place, layers)
	}
	return place, warning
}
