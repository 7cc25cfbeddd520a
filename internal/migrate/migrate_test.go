package migrate_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/migrate"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// episode has a request, and then a reply and a tool's response to each turn.
func episode(tools string, responses ...prompts.ChatMessage) results.Episode {
	e := results.Episode{Tools: strings.Fields(tools), Messages: []prompts.ChatMessage{{Role: "user"}}}
	for _, response := range responses {
		e.Messages = append(e.Messages, prompts.ChatMessage{Role: "assistant"}, response)
	}
	return e
}

func TestOldEpisodesShareRepliesWhileTheirConversationsAreTheSame(t *testing.T) {
	yes, no := prompts.ChatMessage{Role: "tool", Content: "yes"}, prompts.ChatMessage{Role: "tool", Content: "no"}
	found := prompts.ChatMessage{Role: "tool", Name: prompts.SearchTool().Name, Content: `{"tools": [{"name": "x"}]}`}
	overflowed := episode("x", yes)
	overflowed.Ended = results.OutOfContext
	replies := []results.Turn{{Conversation: "a"}, {Conversation: "b"}, {Conversation: "c"}, {Conversation: "d"}}
	for _, c := range []struct {
		name, shortlist string
		one, other      results.Episode
		want            string
	}{
		{"alike", "", episode("x y", yes, yes), episode("x y", yes, yes), "[a b] [a b]"},
		{"parting", "", episode("x y", yes, yes), episode("x y", no, yes), "[a b] [a c]"},
		{"other order", "", episode("x y", yes, yes), episode("y x", yes, yes), "[a b] [c d]"},
		{"out of context", "", overflowed, episode("y", yes), "[a b] [c]"},
		// Tools that a later search found were not shown yet.
		{"searching", results.SearchShortlist, episode("x y", found, yes), episode("x z", found, yes), "[a b] [a b]"},
	} {
		episodes := []results.Episode{c.one, c.other}
		migrate.Episodes(episodes, replies, &results.AgentSettings{Shortlist: c.shortlist})
		if got := fmt.Sprint(episodes[0].Conversations, episodes[1].Conversations); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestOutcomesWereAllOfSuccessOnlyUnderTheFirstRules(t *testing.T) {
	for rules, want := range map[int]bool{0: false, 2: true} {
		episodes := []results.Episode{{Outcomes: true}, {Success: true, Outcomes: rules != 0}}
		migrate.Episodes(episodes, nil, &results.AgentSettings{Rules: rules})
		if episodes[0].Outcomes != want || !episodes[1].Outcomes {
			t.Errorf("rules %d give %+v", rules, episodes)
		}
	}
}

func TestAnOldLimitThatEqualsTheDefaultIsTakenToBeOurs(t *testing.T) {
	for settings, want := range map[*results.AgentSettings]bool{
		{Protocol: 1, MaxTokens: 1024}:                 true,
		{Protocol: 1, MaxTokens: 8192, Thinking: true}: true,
		{Protocol: 1, MaxTokens: 8192}:                 false,
		{Protocol: 1, MaxTokens: 1024, Rules: 2}:       false,
		{MaxTokens: 1024}:                              false, // not stored, so the user's
	} {
		if migrate.Limit(settings); settings.Elastic != want {
			t.Errorf("got %+v", *settings)
		}
	}
}

func TestAStoredSuitesDigestKeepsItsSpellingButNotItsLayout(t *testing.T) {
	const stored = `{"name": "s", "format": 1, "tools": [{"name": "b"}, {"name": "a"}], "tasks": [{"<": 1.0}]}`
	const hashed = `{"format":1,"tools":[{"name":"a"},{"name":"b"}],"tasks":[{"<":1.0}]}` + "\n"
	if got, want := migrate.SuiteDigest([]byte(stored)), fmt.Sprintf("%x", sha256.Sum256([]byte(hashed))); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := migrate.SuiteDigest([]byte("name: s")); got != "" {
		t.Errorf("what is not JSON has the digest %s", got)
	}
}
