"""Small random checkpoints of each family, made by transformers' own classes and saved as Trainer does."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
import transformers as hf
import vocabularies as vocab
from generated import randomise
from peft import LoraConfig, get_peft_model

HIDDEN = 128
WINDOW = 64  # far shorter than any prompt
SIZES = {
    "hidden_size": HIDDEN, "intermediate_size": 256, "num_hidden_layers": 4, "max_position_embeddings": 4096,
    "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 64,
}
LLAMA3_ROPE = {
    "rope_type": "llama3", "rope_theta": 500000.0, "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0,
    "original_max_position_embeddings": 128,
}
QWEN35_ROPE = {
    "rope_type": "default", "rope_theta": 1e4, "partial_rotary_factor": 0.25,
    "mrope_section": [3, 3, 2], "mrope_interleaved": True,
}
# As Tulu 3's, this one writes no BOS, though the tokenizer would add one.
NO_BOS = (
    "{% for m in messages %}{{ '<|' + m.role + '|>\n' + m.content + '\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|assistant|>\n' }}{% endif %}"
)
INST = (
    "{{ bos_token }}{% for m in messages %}{% if m.role == 'user' %}{{ '[INST] ' + m.content + ' [/INST]' }}"
    "{% else %}{{ ' ' + m.content + eos_token }}{% endif %}{% endfor %}"
)


@dataclass
class Family:
    config: Callable[[int], hf.PretrainedConfig]  # given the vocabulary's size
    tokenizer: Callable[[Path, Path], hf.PreTrainedTokenizerBase]  # given llama.cpp's source and the checkpoint's folder
    template: str  # the name of a file in llama.cpp's models/templates, or else the text
    label_prefix: str = ""


def llama3(source: Path, _: Path) -> hf.PreTrainedTokenizerBase:
    return vocab.byte_level(source, "llama-bpe", vocab.LLAMA3, "<|eot_id|>", "<|begin_of_text|>")


def qwen(source: Path, _: Path) -> hf.PreTrainedTokenizerBase:
    return vocab.byte_level(source, "qwen2", vocab.QWEN2, "<|im_end|>")


def llama3_config(n: int) -> hf.PretrainedConfig:
    return hf.LlamaConfig(vocab_size=n, rope_parameters=LLAMA3_ROPE, **SIZES)


FAMILIES = {
    "llama3": Family(llama3_config, llama3, "meta-llama-Llama-3.1-8B-Instruct.jinja"),
    "tulu3": Family(llama3_config, llama3, NO_BOS),
    "smollm3": Family(
        lambda n: hf.SmolLM3Config(vocab_size=n, **SIZES),
        lambda *_: hf.AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM3-3B"), "HuggingFaceTB-SmolLM3-3B.jinja",
    ),
    "qwen2": Family(
        lambda n: hf.Qwen2Config(vocab_size=n, **{**SIZES, "hidden_size": 256}), qwen, "Qwen-Qwen2.5-7B-Instruct.jinja"
    ),
    "qwen3": Family(lambda n: hf.Qwen3Config(vocab_size=n, tie_word_embeddings=True, **SIZES), qwen, "Qwen-Qwen3-0.6B.jinja"),
    "qwen3.5": Family(
        lambda n: hf.Qwen3_5TextConfig(
            vocab_size=n, linear_num_key_heads=2, linear_num_value_heads=4, rope_parameters=QWEN35_ROPE, **SIZES
        ),
        lambda source, _: vocab.byte_level(source, "qwen35", vocab.QWEN35, "<|im_end|>"), "Qwen3.5-4B.jinja",
    ),
    "gemma4": Family(
        lambda n: hf.Gemma4TextConfig(
            vocab_size=n, vocab_size_per_layer_input=n, hidden_size_per_layer_input=16, global_head_dim=128,
            sliding_window=WINDOW, layer_types=["sliding_attention", "full_attention"] * 2,
            num_kv_shared_layers=2, final_logit_softcapping=30.0, **SIZES,
        ),
        lambda source, _: vocab.gemma(source), "google-gemma-4-31B-it.jinja",
    ),
    "mistral": Family(lambda n: hf.MistralConfig(vocab_size=n, sliding_window=None, **SIZES), vocab.sentence_piece, INST, "▁"),
}


def save(model: torch.nn.Module, tokenizer: hf.PreTrainedTokenizerBase, folder: Path) -> None:
    arguments = hf.TrainingArguments(output_dir=str(folder), use_cpu=True, report_to=[])
    hf.Trainer(model=model, args=arguments, processing_class=tokenizer).save_model()


def build(family: Family, source: Path, checkpoint: Path, adapter: Path) -> None:
    """Save a checkpoint in bfloat16, and a rank-stabilised LoRA of it."""
    torch.manual_seed(0)
    tokenizer = family.tokenizer(source, checkpoint)
    is_file = family.template.endswith(".jinja")
    tokenizer.chat_template = (source / "models/templates" / family.template).read_text() if is_file else family.template
    model = hf.AutoModelForCausalLM.from_config(family.config(len(tokenizer)))
    randomise(model)
    save(model.to(torch.bfloat16), tokenizer, checkpoint)

    targets = ["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]
    base = hf.AutoModelForCausalLM.from_pretrained(checkpoint, dtype=torch.float32)
    tuned = get_peft_model(base, LoraConfig(r=4, lora_alpha=4, use_rslora=True, target_modules=targets, task_type="CAUSAL_LM"))
    for name, weight in tuned.named_parameters():
        if "lora_B" in name:
            torch.nn.init.normal_(weight, std=0.2)
    save(tuned, tokenizer, adapter)
