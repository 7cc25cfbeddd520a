package convert

// A preTokenizer is a row for one way to split text, and llama.cpp's name for it.
type preTokenizer struct {
	stages string // as stage.describe gives them
	// wholeWords is BPE's ignore_merges, which llama.cpp also takes from the name.
	wholeWords bool
	name       string
}

func splitBy(letters, digits, others string) string {
	return `Split /(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?` + letters + `+|` + digits + `| ?[^\s` + others +
		`]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+/ + ByteLevel (without its regex)`
}

var preTokenizers = []preTokenizer{
	{"Digits + ByteLevel", false, "smollm"},
	{"ByteLevel", false, "gpt-2"}, // also SmolLM2's, once transformers 5 has saved it
	{splitBy(`\p{L}`, `\p{N}{1,3}`, `\p{L}\p{N}`), true, "llama-bpe"},
	{splitBy(`\p{L}`, `\p{N}{1,3}`, `\p{L}\p{N}`), false, "smaug-bpe"},
	{splitBy(`\p{L}`, `\p{N}`, `\p{L}\p{N}`), false, "qwen2"},
	{splitBy(`[\p{L}\p{M}]`, `\p{N}`, `\p{L}\p{M}\p{N}`), false, "qwen35"},
}
