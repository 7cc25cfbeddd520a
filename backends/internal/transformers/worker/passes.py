"""Ways to get the logits after some prompts. All give a plain forward pass's values, on the models that they suit."""

import copy
import inspect
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from transformers import Cache, PreTrainedModel
from transformers.utils import ModelOutput


@dataclass
class Prompt:
    tokens: list[int]
    lane: int = 0
    shared: int = 0
    """How many of its first tokens the lane's next prompts are likely to have too."""


def common(a: Sequence[int], b: Sequence[int]) -> int:
    return next((i for i, (x, y) in enumerate(zip(a, b)) if x != y), min(len(a), len(b)))


class Network:
    """A model, with or without an adapter round it."""

    def __init__(self, base: PreTrainedModel, whole: torch.nn.Module) -> None:
        self.base, self.whole = base, whole
        self.takes = inspect.signature(base.forward).parameters

    def tensor(self, values: Sequence[int] | Sequence[Sequence[int]]) -> torch.Tensor:
        return torch.tensor(values, device=self.base.device)

    def __call__(
        self, rows: Sequence[Sequence[int]], past: int = 0, **options: torch.Tensor | Cache | int | bool
    ) -> ModelOutput:
        """Run rows of equal length, which follow so many cached tokens. Options that the model lacks are left out."""
        tokens = self.tensor(rows)
        mask = tokens.new_ones(len(rows), past + tokens.shape[1])
        # With no cache, a model whose layers share keys may compute something else.
        given = {"attention_mask": mask, "use_cache": True, "logits_to_keep": 1, **options}
        return self.whole(input_ids=tokens, **{name: value for name, value in given.items() if name in self.takes})


class Plain:
    """One whole prompt at a time. The others are held to this one."""

    name = "whole prompts"
    batches = keeps_prefixes = False

    def __init__(self, network: Network) -> None:
        self.network = network

    def reusable(self, prompt: Prompt) -> int:
        """Return how many of a prompt's tokens need not be computed."""
        return 0

    def forget(self) -> bool:
        """Drop what is kept of earlier prompts, and say whether there was any."""
        return False

    def logits(self, prompts: list[Prompt]) -> torch.Tensor:
        return torch.stack([self.last(prompt) for prompt in prompts])

    def last(self, prompt: Prompt) -> torch.Tensor:
        return self.network([prompt.tokens]).logits[0, -1]


class Padded(Plain):
    """Whole prompts side by side. The padding comes after them, where a causal model cannot see it."""

    name = "batches of whole prompts"
    batches = True

    def logits(self, prompts: list[Prompt]) -> torch.Tensor:
        width = max(len(prompt.tokens) for prompt in prompts)
        rows = [prompt.tokens + prompt.tokens[-1:] * (width - len(prompt.tokens)) for prompt in prompts]
        ends = self.network.tensor([len(prompt.tokens) - 1 for prompt in prompts])
        return self.network(rows, logits_to_keep=ends).logits.diagonal().T


@dataclass
class Saved:
    tokens: list[int]
    cache: dict[str, Cache]  # under the name that the model gives it


class Resumed(Plain):
    """Keeps the model's own cache where a lane's prompts part. It is copied, since recurrent layers cannot go back."""

    name = "cached prefixes"
    keeps_prefixes = True

    def __init__(self, network: Network) -> None:
        super().__init__(network)
        self.lanes: dict[int, Saved] = {}

    def reusable(self, prompt: Prompt) -> int:
        kept = self.lanes[prompt.lane].tokens if prompt.lane in self.lanes else []
        return len(kept) if prompt.tokens[:-1][: len(kept)] == kept else 0

    def forget(self) -> bool:
        had, self.lanes = bool(self.lanes), {}
        return had

    def last(self, prompt: Prompt) -> torch.Tensor:
        saved = self.lanes.pop(prompt.lane) if self.reusable(prompt) else Saved([], {})
        shared = prompt.tokens[:-1][: prompt.shared]
        if len(shared) > len(saved.tokens):
            output = self.extend(saved, shared)
            saved = Saved(shared, {name: value for name, value in output.items() if isinstance(value, Cache)})
        self.lanes[prompt.lane] = saved
        return self.extend(copy.deepcopy(saved), prompt.tokens).logits[0, -1]

    def extend(self, saved: Saved, tokens: list[int]) -> ModelOutput:
        past = len(saved.tokens)
        positions = self.network.tensor([range(past, len(tokens))])
        return self.network([tokens[past:]], past, position_ids=positions, **saved.cache)
