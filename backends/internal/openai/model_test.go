package openai

import "testing"

func TestOneModelHasSeveralSpellings(t *testing.T) {
	for pair, same := range map[[2]string]bool{
		{"gpt-4o", "gpt-4o-2024-08-06"}: true, {"openrouter/openai/gpt-4o", "openai/GPT-4o"}: true, {"qwen3", "qwen3:latest"}: true,
		{"anthropic/claude-sonnet-4", "anthropic/claude-4-sonnet-20250522"}: true, {"mistral-large-latest", "mistral-large-2411"}: true,
		{"claude-sonnet-4-0", "claude-sonnet-4-20250514"}: true, {"deepseek/r1:free", "deepseek/r1"}: true, {"tuned", "/models/tuned.gguf"}: true,

		{"gpt-4o", "gpt-4o-mini-2024-07-18"}: false, {"gpt-4o-2024-08-06", "gpt-4o-2024-05-13"}: false,
		{"gpt-5.4", "gpt-4.5"}: false, {"qwen3:8b", "qwen3:32b"}: false, {"llama-3.1-8b", "llama-3.1-70b"}: false,
		{"run/checkpoint-100", "run/checkpoint-200"}: false, {"", "m"}: false,
		{"acme/Qwen3-8B", "Qwen/Qwen3-8B"}: false, {"deepseek-r1-0528", "deepseek-r1"}: false,
	} {
		if sameModel(pair[0], pair[1]) != same {
			t.Errorf("%q: want %t", pair, same)
		}
	}
}
