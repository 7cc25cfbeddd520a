"""Readouts computed by PyTorch and transformers, sharing no code with slate-infer."""

import datetime
import math
import re
import string
from pathlib import Path
from typing import TypedDict
from unittest.mock import patch

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM, AutoTokenizer

LABELS = string.ascii_uppercase + string.ascii_lowercase
PINNED_DATE = datetime.date(2024, 7, 26)


class Message(TypedDict):
    role: str
    content: str


class Reference:
    """A model in float32, unless it is told otherwise."""

    def __init__(
        self, repo: str, adapter: Path | None = None, device: str = "cpu", dtype: torch.dtype = torch.float32
    ) -> None:
        own = adapter and (adapter / "tokenizer.json").exists()
        self.tokenizer = AutoTokenizer.from_pretrained(adapter if own else repo)
        self.model = AutoModelForCausalLM.from_pretrained(repo, dtype=dtype).to(device)
        if len(self.tokenizer) > len(self.model.get_input_embeddings().weight):
            self.model.resize_token_embeddings(len(self.tokenizer))
        if adapter:
            self.model = PeftModel.from_pretrained(self.model, adapter)
        self.model.eval()

    @torch.no_grad()
    def labels(self, messages: list[Message], options: int, prefix: str = "") -> tuple[list[int], list[float]]:
        """Return the prompt's token ids and the raw log-probability of each label."""
        with patch("transformers.utils.chat_template_utils.datetime") as clock:
            clock.now.return_value = PINNED_DATE
            ids: list[int] = self.tokenizer.apply_chat_template(
                messages, add_generation_prompt=True, return_dict=True, enable_thinking=False
            )["input_ids"]
        tokens = torch.tensor([ids], device=self.model.device)
        logits = self.model(input_ids=tokens, attention_mask=torch.ones_like(tokens)).logits[0, -1]
        labels = self.tokenizer.convert_tokens_to_ids([prefix + label for label in LABELS[:options]])
        return ids, logits.double().log_softmax(-1)[labels].tolist()

    @torch.no_grad()
    def pointer(self, text: str, head_file: Path) -> tuple[list[int], list[float]]:
        """Return the token ids and a pointer head's log-probabilities, for the Strands layout."""
        cut = text.index("<question type=")
        state: list[int] = self.tokenizer(text[:cut])["input_ids"]
        rest = self.tokenizer(text[cut:], add_special_tokens=False, return_offsets_mapping=True)
        ends = [
            len(state) + max(i for i, (start, end) in enumerate(rest["offset_mapping"]) if line.start() <= start and end <= line.end())
            for line in re.finditer(r"^\d+\. .*$", text[cut:], re.MULTILINE)
        ]
        ids = state + rest["input_ids"]
        hidden = self.model(torch.tensor([ids]), output_hidden_states=True, logits_to_keep=1).hidden_states[-1][0]
        head = load_file(head_file)
        normal = torch.nn.functional.layer_norm(hidden, hidden.shape[-1:], head["norm.weight"], head["norm.bias"], 1e-5)
        keys = normal[ends] @ head["k.weight"].T + head["k.bias"]
        query = normal[-1] @ head["q.weight"].T + head["q.bias"]
        return ids, (keys @ query / math.sqrt(len(query))).log_softmax(-1).tolist()


def make_adapter(repo: str, folder: Path) -> None:
    """Save a random LoRA adapter that is strong enough to move the readouts."""
    torch.manual_seed(1)
    base = AutoModelForCausalLM.from_pretrained(repo, dtype=torch.float32)
    model = get_peft_model(base, LoraConfig(r=4, lora_alpha=12, target_modules="all-linear"))
    for name, weight in model.named_parameters():
        if "lora_B" in name:
            torch.nn.init.normal_(weight, std=0.1)
    model.save_pretrained(str(folder))


def make_head(hidden: int, file: Path) -> None:
    """Save a random pointer head."""
    torch.manual_seed(2)
    size = 32
    head = {"norm.weight": 1 + 0.1 * torch.randn(hidden), "norm.bias": 0.1 * torch.randn(hidden)}
    for part in "qk":
        head[f"{part}.weight"] = 1.5 * torch.randn(size, hidden) / math.sqrt(hidden)
        head[f"{part}.bias"] = 0.1 * torch.randn(size)
    save_file(head, file)
