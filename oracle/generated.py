"""Random weights and a tokenizer, made with no network."""

import torch
import transformers as hf
from check import questions
from tokenizers import Regex, Tokenizer, decoders, models, pre_tokenizers, trainers

# Words, single digits and runs of other marks, which is how Qwen parts text.
PIECES = r"[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
TEMPLATE = (
    "{% for m in messages %}{{ '<|im_start|>' + m.role + '\\n' + m.content + '<|im_end|>\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n<think>\\n\\n</think>\\n\\n' }}{% endif %}"
)


def shop_tokenizer() -> hf.PreTrainedTokenizerBase:
    """Learn a vocabulary of the size at which shop's prompts are about as long as for a published tokenizer."""
    learnt = Tokenizer(models.BPE())
    learnt.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Split(Regex(PIECES), "isolated"), pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)]
    )
    learnt.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=5000,
        special_tokens=["<|endoftext|>", "<|im_start|>", "<|im_end|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    learnt.train_from_iterator([messages[0]["content"] for messages in questions().values()][::9], trainer)
    learnt.add_tokens(["<think>", "</think>"])
    return hf.PreTrainedTokenizerFast(
        tokenizer_object=learnt, eos_token="<|im_end|>", pad_token="<|endoftext|>", chat_template=TEMPLATE
    )


@torch.no_grad()
def randomise(model: hf.PreTrainedModel) -> None:
    """Make every weight large enough to matter, and the attention sharp enough for positions to."""
    gemma = model.config.model_type.startswith("gemma")  # which does not scale its attention scores
    hybrid = model.config.model_type.startswith("qwen3_5")  # which has attention in only one layer of four
    for name, weight in model.named_parameters():
        if "norm" in name:
            weight.add_(0.3 * torch.randn_like(weight))
            if gemma and ("q_norm" in name or "k_norm" in name):
                weight.mul_(0.4)
            if hybrid and "q_norm" in name:
                weight.add_(3)
        elif name.endswith("proj.bias"):
            weight.normal_(std=0.5)
        elif weight.ndim == 2:
            gain = 1.5 if "q_proj" in name or "k_proj" in name or "lm_head" in name else 1
            if hybrid and "self_attn.o_proj" in name:
                gain = 6
            weight.normal_(std=gain / weight.shape[1] ** 0.5)
