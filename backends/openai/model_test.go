package openai

import "testing"

func TestOneModelHasSeveralSpellings(t *testing.T) {
	for pair, same := range map[[2]string]bool{
		{"gpt-4o", "gpt-4o-2024-08-06"}: true, {"openai/gpt-4o", "azure/GPT-4o"}: true, {"qwen3", "qwen3:latest"}: true,
		{"anthropic/claude-sonnet-4", "anthropic/claude-4-sonnet-20250522"}: true, {"mistral-large-latest", "mistral-large-2411"}: true,
		{"deepseek/r1:free", "deepseek/r1"}: true, {"tuned", "/models/tuned.gguf"}: true,

		{"gpt-4o", "gpt-4o-mini-2024-07-18"}: false, {"gpt-4o-2024-08-06", "gpt-4o-2024-05-13"}: false,
		{"gpt-5.4", "gpt-4.5"}: false, {"qwen3:8b", "qwen3:32b"}: false, {"llama-3.1-8b", "llama-3.1-70b"}: false,
		{"run/checkpoint-100", "run/checkpoint-200"}: false, {"", "m"}: false,
	} {
		if sameModel(pair[0], pair[1]) != same {
			t.Errorf("%q: want %t", pair, same)
		}
	}
}
