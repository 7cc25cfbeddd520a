// Package migrate brings what earlier releases stored into today's form, in memory.
package migrate

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// Episodes fills in what the first rules did not store: outcomes, which were then all of success,
// and the replies of each episode. The replies lie in the order of their first use, and two episodes share one
// for as long as their conversations are the same.
func Episodes(episodes []results.Episode, replies []results.Turn, agent *results.AgentSettings) {
	if agent.Rules != 0 {
		return
	}
	known := map[string]string{}
	for i := range episodes {
		e := &episodes[i]
		e.Outcomes = e.Success
		for _, key := range conversations(e, agent.Shortlist == results.SearchShortlist) {
			if _, seen := known[key]; !seen && len(known) < len(replies) {
				known[key] = replies[len(known)].Conversation
			}
			e.Conversations = append(e.Conversations, known[key])
		}
	}
}

// conversations returns a key for all that the agent had been shown at each of its turns.
func conversations(e *results.Episode, searches bool) (keys []string) {
	said, found := "", map[string]bool{}
	key := func() string {
		if searches {
			return digest.Of(said, fmt.Sprint(e.Tools[:min(len(found), len(e.Tools))]))
		}
		return digest.Of(said, fmt.Sprint(e.Tools))
	}
	for _, m := range e.Messages {
		if m.Role == "assistant" {
			keys = append(keys, key())
		}
		var search struct{ Tools []struct{ Name string } }
		if m.Name == prompts.SearchTool().Name && json.Unmarshal([]byte(m.Content), &search) == nil {
			for _, tool := range search.Tools {
				found[tool.Name] = true
			}
		}
		said = digest.Of(said, fmt.Sprint(m))
	}
	if e.Ended == results.OutOfContext { // a reply that left no message
		keys = append(keys, key())
	}
	return keys
}

// Limit readies stored settings of the first rules for today's. They did not say whose their limit
// on a reply was, so one that equals the default is taken to be ours.
func Limit(agent *results.AgentSettings) {
	if agent.Protocol != 0 && agent.Rules == 0 {
		agent.Elastic = agent.MaxTokens == agent.FirstLimit()
	}
}

// SuiteDigest is Suite.Digest for the text of a stored suite, with no value put in its plain form.
// A run on a suite that was made in Go, and so never loaded, may have stored that digest.
func SuiteDigest(text []byte) string {
	var file struct {
		Format int               `json:"format"`
		Tools  []json.RawMessage `json:"tools"`
		Tasks  json.RawMessage   `json:"tasks"`
	}
	if json.Unmarshal(text, &file) != nil {
		return ""
	}
	name := func(tool json.RawMessage) string {
		var named struct{ Name string }
		_ = json.Unmarshal(tool, &named) // the suite has loaded
		return named.Name
	}
	slices.SortFunc(file.Tools, func(a, b json.RawMessage) int { return cmp.Compare(name(a), name(b)) })
	var compact bytes.Buffer
	enc := json.NewEncoder(&compact)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(file) // it was just decoded
	sum := sha256.Sum256(compact.Bytes())
	return hex.EncodeToString(sum[:])
}
