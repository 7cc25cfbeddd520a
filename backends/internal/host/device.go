package host

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/launch"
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

// placeLlama returns the GPUs that a server will use, and the arguments that keep it to them.
func placeLlama(args Args, listed []device, env []string) (gpus []device, placing []string, err error) {
	isVulkan := func(d device) bool { return strings.HasPrefix(d.id, "Vulkan") }
	visible, confined := launch.VisibleGPUs(env)
	switch {
	case args.Value(layerFlags...) == "0":
		return nil, nil, nil
	case args.Has(deviceFlags...):
		chosen := strings.Split(args.Value(deviceFlags...), ",")
		return slices.DeleteFunc(listed, func(d device) bool { return !slices.Contains(chosen, d.id) }), nil, nil
	case !confined || !slices.ContainsFunc(listed, isVulkan):
		return listed, nil, nil
	}
	// Vulkan lists every GPU, whatever CUDA_VISIBLE_DEVICES says.
	if gpus = slices.DeleteFunc(slices.Clone(listed), isVulkan); len(gpus) > 0 {
		return gpus, deviceArgs(gpus), nil
	}
	for _, gpu := range visible {
		i := slices.IndexFunc(listed, func(d device) bool { return d.id == "Vulkan"+gpu })
		if i < 0 {
			return nil, nil, usage.Errorf("this llama-server reaches GPUs only through Vulkan, which has no GPU %s; "+
				"install a CUDA build, or choose from `llama-server --list-devices` with --server-arg=--device=NAME", gpu)
		}
		gpus = append(gpus, listed[i])
	}
	return gpus, deviceArgs(gpus), nil
}

func deviceArgs(devices []device) []string {
	var ids []string
	for _, d := range devices {
		ids = append(ids, d.id)
	}
	return []string{"--device", cmp.Or(strings.Join(ids, ","), "none")}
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
