"""Check slate-infer's token ids and readouts against an independent computation.

    check.py llamacpp   our converter and llama-server: plain, LoRA and pointer head
    check.py vllm       vLLM in float32 from this Python: plain and LoRA
    check.py smollm3    our converter and llama-server on SmolLM3-3B, which needs 20 GB of memory
"""

import json
import math
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from reference import Message, Reference, make_adapter, make_head

ROOT = Path(__file__).resolve().parent.parent
BINARY = str(ROOT / "bin/slate-infer")
REPO = "HuggingFaceTB/SmolLM2-135M-Instruct"
SMOLLM3 = "HuggingFaceTB/SmolLM3-3B"
TASKS = ["double-tap-air-fryer", "charged-twice-for-boots", "wrong-lampshade-return-postage"]
POINTER = ["--profile", str(ROOT / "examples/profiles/strands.yaml")]

Rows = list[list[float]]


class Decision(TypedDict):
    task: str
    step: str
    order: int
    picked: str
    logprobs: list[float]
    renormalised: bool


class Prompt(TypedDict):
    messages: list[Message]
    tokens: list[int]


Compute = Callable[[list[Message], int], tuple[list[int], list[float]]]


@dataclass
class Gap:
    mean: float
    worst: float

    def within(self, limit: "Gap") -> bool:
        return self.mean <= limit.mean and self.worst <= limit.worst

    def __str__(self) -> str:
        return f"{self.mean:.5f} nats on average, {self.worst:.5f} at worst"


def gap(ours: Rows, theirs: Rows) -> Gap:
    gaps = [abs(a - b) for x, y in zip(ours, theirs, strict=True) for a, b in zip(x, y, strict=True)]
    return Gap(sum(gaps) / len(gaps), max(gaps))


def renormalise(values: list[float]) -> list[float]:
    total = math.log(sum(map(math.exp, values)))
    return [value - total for value in values]


def slate(*args: str) -> str:
    return subprocess.run([BINARY, *args, "--json"], check=True, stdout=subprocess.PIPE, text=True).stdout


def decisions_in(run: Path) -> list[Decision]:
    return [json.loads(line) for line in (run / "decisions.jsonl").read_text().splitlines()]


def questions(*flags: str) -> dict[tuple[str, str, int], list[Message]]:
    """Return the messages of each task, step and order, which no model has had a part in."""
    rows = map(json.loads, slate("prompt", "--all", *flags).splitlines())
    return {(row["task"], row["step"], row["order"]): row["prompt"] for row in rows}


class Checker:
    def __init__(self, work: Path, server: list[str], limit: Gap, check_tokens: bool) -> None:
        self.work, self.server, self.limit, self.check_tokens = work, server, limit, check_tokens
        self.failed = False

    def expect(self, holds: bool, text: str) -> None:
        print("ok  " if holds else "FAIL", text, flush=True)
        self.failed |= not holds

    def prompt(self, d: Decision, *flags: str) -> Prompt:
        prompt: Prompt = json.loads(slate("prompt", "--task", d["task"], "--step", d["step"], *flags))
        return prompt

    def compare(self, name: str, model: list[str], layout: list[str], tasks: list[str], compute: Compute, base: Compute | None = None) -> None:
        """Run slate-infer on a fresh cache, and compute the same prompts here."""
        model = [*model, *self.server, "--cache", str(self.work / "cache")]
        out = self.work / name
        slate("run", *model, *layout, "--orders", "1", "--out", str(out), *(f"--task={task}" for task in tasks))
        decisions = decisions_in(out)

        def values(d: Decision, by: Compute, order: int) -> tuple[list[int], list[float]]:
            messages = self.prompt(d, "--model", "baseline:bm25", "--order", str(order), *layout)["messages"]
            ids, logprobs = by(messages, len(d["logprobs"]))
            return ids, renormalise(logprobs) if d["renormalised"] else logprobs

        ours = [d["logprobs"] for d in decisions]
        computed = [values(d, compute, 0) for d in decisions]
        if self.check_tokens:
            same = sum(self.prompt(d, *model, *layout)["tokens"] == ids for d, (ids, _) in zip(decisions, computed, strict=True))
            self.expect(same == len(decisions), f"{name}: identical token ids on {same} of {len(decisions)} prompts")
        agreement = gap(ours, [row for _, row in computed])
        self.expect(agreement.within(self.limit), f"{name}: {len(ours)} prompts x {len(ours[0])} values differ by {agreement}")
        control = gap(ours, [values(d, compute, 1)[1] for d in decisions])
        self.expect(not control.within(self.limit), f"{name}: another order's values fail the check, at {control}")
        if base:
            moved = gap(ours, [values(d, base, 0)[1] for d in decisions])
            self.expect(moved.mean >= 0.3, f"{name}: the adapter moves the readouts by {moved}")


def main(server: str, work: Path) -> bool:
    if server == "vllm":
        flags = ["--backend", "openai", "--server-bin", sys.executable, "--server-arg=--dtype=float32", "--server-arg=--enforce-eager"]
        checker = Checker(work, flags, Gap(0.01, 0.01), check_tokens=False)  # each `prompt` would start vLLM
    else:
        checker = Checker(work, ["--backend", "llamacpp"], Gap(0.03, 0.25), check_tokens=True)
    if server == "smollm3":
        checker.compare("SmolLM3", ["--model", f"hf:{SMOLLM3}"], ["--candidates", "8"], TASKS[:1], Reference(SMOLLM3).labels)
        return not checker.failed
    plain = Reference(REPO)
    checker.compare("plain", ["--model", f"hf:{REPO}"], [], TASKS, plain.labels)

    adapter, head, short = work / "adapter", work / "head.safetensors", ["--candidates", "12"]
    make_adapter(REPO, adapter)
    tuned = Reference(REPO, adapter)
    checker.compare("lora", ["--model", str(adapter)], short, TASKS[:1], tuned.labels, plain.labels)
    if server != "vllm":
        make_head(plain.model.config.hidden_size, head)
        model = ["--model", str(adapter), "--head", str(head)]
        checker.compare("pointer head", model, short + POINTER, TASKS[:1], lambda messages, _: tuned.pointer(messages[0]["content"], head))
    return not checker.failed


if __name__ == "__main__":
    if sys.argv[1:] not in (["llamacpp"], ["vllm"], ["smollm3"]):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not main(sys.argv[1], Path(folder)))
