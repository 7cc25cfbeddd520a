package sweep

import (
	"cmp"
	"strings"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/results"
)

// mode refuses an agent's settings in a sweep of labels, which would silently ignore them.
func (r reader) mode(root *doc.Node) string {
	switch mode := strings.ToLower(r.Text(root, "mode")); mode {
	case results.Agent.Mode:
		return mode
	case "", "run":
	default:
		r.Problems.Add(r.At(root.Get("mode")), "there is no mode %q; write agent, or run for labels", mode)
		return ""
	}
	places := []*doc.Node{root, root.Get("defaults")}
	if models := root.Get("models"); models != nil {
		places = append(places, models.Items...)
	}
	for _, n := range places {
		for _, key := range agentKeys {
			if value := n.Get(key); value != nil {
				r.Problems.Add(r.At(value), "%s is a setting of an agent; add mode: agent, or drop it", key)
			}
		}
	}
	return ""
}

// price takes "IN,OUT" or a list of the two.
func (r reader) price(n *doc.Node) string {
	text := strings.Join(r.Texts(n, "price"), ",")
	if _, err := results.ParsePrice(text); err != nil && text != "" {
		r.Problems.Add(r.At(n.Get("price")), "%v", err)
	}
	return text
}

// agentSettings returns those that all models share, or nil for a sweep of labels.
func (f file) agentSettings() (*results.AgentSettings, error) {
	if f.Mode != results.Agent.Mode {
		return nil, nil
	}
	shortlist, lists, err := engine.LoadShortlist(f.Shortlist)
	return &results.AgentSettings{
		Shortlist: shortlist, Lists: lists, MaxCalls: f.MaxCalls, ToolsOnly: f.ToolsOnly, NoPlan: f.NoPlan,
	}, err
}

// configure returns a checked Config with the model's own settings as an agent, if it is one.
func (m model) configure(cfg engine.Config) (_ engine.Config, err error) {
	if cfg.Settings.Agent != nil {
		own := *cfg.Settings.Agent
		own.Thinking, own.MaxTokens, own.Elastic = m.Thinking, m.MaxTokens, false
		own.Price, _ = results.ParsePrice(m.Price) // Load checked it, and "" gives none
		own.System, err = engine.LoadSystem(m.System)
		cfg.Settings.Agent = &own
	}
	err = cmp.Or(err, cfg.Check())
	return cfg, err
}
