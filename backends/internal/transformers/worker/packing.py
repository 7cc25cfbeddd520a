"""Runs the new tokens of several prompts as one row, with no padding.

Only attention looks from one token to another, so it is replaced by one that takes each prompt apart and puts its
lane's keys and values before it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

import torch
from passes import Network, Plain, Prompt, common
from torch import Tensor
from torch.nn.attention.bias import causal_lower_right
from torch.nn.functional import pad, scaled_dot_product_attention
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import causal_mask_function

NAME = "slate_packed"
# The question follows the shared text, and is the same in each order of a step.
QUESTION_TOKENS = 32


@dataclass(frozen=True)
class Rule:
    """The model's own word on which positions see which."""

    sees: Callable[[Tensor, Tensor, Tensor, Tensor], Tensor]
    window: int | None


@dataclass
class Prefix:
    tokens: list[int]
    states: list[tuple[Tensor, Tensor]] = field(default_factory=list)  # the keys and values of each call of attention


class Segment:
    """One prompt's part of the row."""

    def __init__(self, prompt: Prompt, start: int, old: Prefix, past: int) -> None:
        self.old, self.past, self.length = old, past, len(prompt.tokens)
        self.span = slice(start, start + self.length - past)
        self.new = old if past >= prompt.shared else Prefix(prompt.tokens[: prompt.shared + QUESTION_TOKENS])
        self.calls = 0
        self.masks: dict[Rule, Tensor] = {}
        self.causal = causal_lower_right(self.length - past, self.length)

    def with_past(self, key: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
        key, value = key[:, :, self.span], value[:, :, self.span]
        if self.past:
            old_key, old_value = self.old.states[self.calls]
            key = torch.cat([old_key[:, :, : self.past], key], 2)
            value = torch.cat([old_value[:, :, : self.past], value], 2)
        if self.new is not self.old:
            kept = len(self.new.tokens)
            self.new.states.append((key[:, :, :kept].clone(), value[:, :, :kept].clone()))
        self.calls += 1
        return key, value

    def mask(self, rule: Rule, device: torch.device) -> Tensor:
        if rule not in self.masks:
            positions = torch.arange(self.length, device=device)
            self.masks[rule] = rule.sees(positions[0], positions[0], positions[self.past :, None], positions[None])
        return self.masks[rule].to(device)[None, None]

    def attend(
        self, module: torch.nn.Module, query: Tensor, key: Tensor, value: Tensor, rule: Rule, scaling: float | None
    ) -> Tensor:
        query, (key, value) = query[:, :, self.span], self.with_past(key, value)
        causal = rule.sees is causal_mask_function or self.length <= (rule.window or 0)
        if causal and has_flash(query, key, value):
            output = scaled_dot_product_attention(query, key, value, self.causal, scale=scaling, enable_gqa=True)
            return output.transpose(1, 2)
        if causal and 2 * self.past < self.length:
            # Kernels skip the unseen half only of a square, which is here less work than the masked rectangle.
            square = pad(query, (0, 0, self.past, 0))
            return sdpa_attention_forward(module, square, key, value, None, scaling=scaling)[0][:, self.past :]
        return sdpa_attention_forward(module, query, key, value, self.mask(rule, query.device), scaling=scaling)[0]


def has_flash(query: Tensor, key: Tensor, value: Tensor) -> bool:
    cuda = torch.backends.cuda
    return bool(query.is_cuda and cuda.can_use_flash_attention(cuda.SDPAParams(query, key, value, None, 0.0, False, True)))


# Not every model hands its keyword arguments down to its attention.
segments: ContextVar[list[Segment]] = ContextVar("segments")


def attention(
    module: torch.nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Rule,
    dropout: float = 0.0,
    scaling: float | None = None,
    position_ids: Tensor | None = None,
    cache_position: Tensor | None = None,
    **others: object,
) -> tuple[Tensor, None]:
    if unknown := [name for name, other in others.items() if isinstance(other, Tensor | float)]:
        raise NotImplementedError(f"attention with {unknown}")
    return torch.cat([each.attend(module, query, key, value, attention_mask, scaling) for each in segments.get()], 1), None


def rule_for(
    mask_function: Callable[[Tensor, Tensor, Tensor, Tensor], Tensor], local_size: int | None = None, **_: object
) -> Rule:
    return Rule(mask_function, local_size)


AttentionInterface.register(NAME, attention)
AttentionMaskInterface.register(NAME, rule_for)


class Packed(Plain):
    name = "packed prompts with cached prefixes"
    batches = keeps_prefixes = True

    def __init__(self, network: Network) -> None:
        super().__init__(network)
        self.config = network.base.config.get_text_config()
        # Other kinds of layer may count tokens along the row, which a short trial would not show.
        kinds = set(getattr(self.config, "layer_types", None) or ()) - {"full_attention", "sliding_attention"}
        if kinds or self.config._attn_implementation != "sdpa":
            raise NotImplementedError(f"{self.config._attn_implementation} attention, and other layers: {kinds}")
        self.lanes: dict[int, Prefix] = {}

    def reusable(self, prompt: Prompt) -> int:
        return common(self.lanes[prompt.lane].tokens, prompt.tokens[:-1]) if prompt.lane in self.lanes else 0

    def forget(self) -> bool:
        had, self.lanes = bool(self.lanes), {}
        return had

    @contextmanager
    def attending_to(self, parts: list[Segment]) -> Iterator[None]:
        self.config._attn_implementation, before = NAME, segments.set(parts)
        try:
            yield
        finally:
            self.config._attn_implementation = "sdpa"
            segments.reset(before)

    def logits(self, prompts: list[Prompt]) -> Tensor:
        parts: list[Segment] = []
        row: list[int] = []
        for prompt in prompts:
            parts.append(Segment(prompt, len(row), self.lanes.get(prompt.lane, Prefix([])), self.reusable(prompt)))
            row += prompt.tokens[parts[-1].past :]
        positions = torch.cat([torch.arange(part.past, part.length) for part in parts])[None].to(self.network.base.device)
        ends = self.network.tensor([part.span.stop - 1 for part in parts])
        with self.attending_to(parts):
            logits = self.network([row], position_ids=positions, logits_to_keep=ends, use_cache=False).logits[0]
        self.lanes |= {prompt.lane: part.new for prompt, part in zip(prompts, parts)}
        return logits
