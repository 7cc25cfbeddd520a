"""One loaded model, which answers questions in batches that shrink when memory runs out."""

import gc
import math
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import TypedDict

import torch
import trial
from loading import load_adapter, load_base, load_config
from passes import Network, Plain, Prompt
from placing import check_memory, choose_dtype, saved_values, too_large
from refusal import Refusal, log
from tuning import ExactLabels, fuse_norms
from wording import Wording


class Answer(TypedDict):
    logprobs: list[float]
    likeliest: str
    computed: int
    reused: int


@dataclass
class Question:
    prompt: Prompt
    labels: list[int]
    answer: Future[Answer] = field(default_factory=Future)


def free_memory() -> None:
    gc.collect()
    torch.cuda.empty_cache()


class Reader:
    """Any thread may add to waiting. Only one may call the methods."""

    def __init__(self, folder: str, adapter: str, wording: Wording, device: str, dtype: str, batch_tokens: int) -> None:
        self.wording, self.device, self.batch_tokens = wording, device, batch_tokens
        self.waiting: deque[Question] = deque()
        self.warnings: list[str] = []
        config, saved = load_config(folder), saved_values(folder)
        self.dtype = choose_dtype(dtype, saved, device)
        if device == "cpu":
            check_memory(saved, self.dtype)
        try:
            base = whole = load_base(folder, config, self.dtype, device)
            if adapter:
                whole, self.warnings = load_adapter(base, adapter)
            self.prepare(Network(base, whole.eval()))
        except torch.OutOfMemoryError:
            raise too_large("it ran out while loading", device, self.dtype) from None

    @torch.no_grad()
    def prepare(self, network: Network) -> None:
        config = network.base.config.get_text_config()
        self.context = max(0, getattr(config, "max_position_embeddings", None) or 0)
        self.vocabulary = len(network.base.get_input_embeddings().weight)
        # Past its trained length, LongRoPE turns every position otherwise, so a shorter prompt's prefix is of no use.
        rope = getattr(config, "rope_parameters", None) or getattr(config, "rope_scaling", None) or {}
        short = rope.get("original_max_position_embeddings") or getattr(config, "original_max_position_embeddings", 0)
        self.short = short if "longrope" in str(rope) else math.inf
        if self.device != "cpu":
            fuse_norms(network.whole)
        self.exact = ExactLabels(network.base.get_output_embeddings())
        self.plain = self.fast = Plain(network)
        adapter = getattr(network.whole, "active_peft_config", None)
        if getattr(adapter, "alora_invocation_tokens", None):
            return  # what it does depends on the whole prompt, and the trial's prompts would not wake it
        openings = [self.wording.plain(text) for text in trial.TEXTS]
        if adapter:
            tuned = self.plain.last(Prompt(openings[0]))
            with network.whole.disable_adapter():
                if torch.equal(tuned, self.plain.last(Prompt(openings[0]))):
                    raise Refusal("the model reads the same with the adapter as without; check that it was trained")
        self.fast = trial.fastest(network, openings, self.wording.plain(trial.ENDING))

    def pass_for(self, question: Question) -> Plain:
        return self.fast if len(question.prompt.tokens) <= self.short else self.plain

    def cost(self, question: Question) -> int:
        return len(question.prompt.tokens) - self.pass_for(question).reusable(question.prompt)

    def next_batch(self) -> list[Question]:
        batch = [self.waiting.popleft()]
        chosen, room = self.pass_for(batch[0]), self.batch_tokens - self.cost(batch[0])
        while chosen.batches and self.waiting and self.pass_for(self.waiting[0]) is chosen:
            room -= self.cost(self.waiting[0])
            if room < 0:
                break
            batch.append(self.waiting.popleft())
        return batch

    def drain(self) -> None:
        """Answer all that wait."""
        while self.waiting:
            batch = self.next_batch()
            try:
                if not self.answer(batch):
                    self.make_room(batch)
            except Exception as error:  # noqa: BLE001 (it goes to those who asked)
                for question in batch:
                    question.answer.set_exception(error)

    def make_room(self, batch: list[Question]) -> None:
        if len(batch) > 1:
            self.batch_tokens = sum(map(self.cost, batch)) // 2
            log.warning("out of memory, so a batch now has at most %d tokens", self.batch_tokens)
        elif not self.fast.forget():
            raise too_large(f"a prompt of {len(batch[0].prompt.tokens)} tokens has no room", self.device, self.dtype)
        free_memory()
        self.waiting.extendleft(reversed(batch))

    @torch.no_grad()
    def answer(self, batch: list[Question]) -> bool:
        """Return False if memory ran out."""
        costs = [self.cost(question) for question in batch]
        labels = sorted({label for question in batch for label in question.labels})
        try:
            self.exact.labels = self.plain.network.tensor(labels)
            logits = self.pass_for(batch[0]).logits([question.prompt for question in batch]).float()
            rows, likeliest = logits.log_softmax(-1)[:, labels].tolist(), logits.argmax(-1).tolist()
        except torch.OutOfMemoryError:
            return False
        if not all(math.isfinite(value) for row in rows for value in row):
            raise Refusal("the model's logits are not numbers; if its training did not diverge, pass --server-arg=--dtype=float32")
        spelt = [self.wording.spell(token) for token in likeliest]
        for question, row, top, cost in zip(batch, rows, spelt, costs):
            values = dict(zip(labels, row))
            logprobs, reused = [values[label] for label in question.labels], len(question.prompt.tokens) - cost
            question.answer.set_result(Answer(logprobs=logprobs, likeliest=top, computed=cost, reused=reused))
        return True
