"""Check that a sweep which swaps weights into one vLLM gives the values of cold starts, and is faster.

    check_swaps.py [PROGRAM]

The cold starts are those of `sweep --restart`, or of PROGRAM, an earlier slate-infer.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import torch
from check import REPO, ROOT, TASKS, Checker, Gap, Rows, gap
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer

OURS = str(ROOT / "bin/slate-infer")


def make_checkpoints(folder: Path, count: int, tied: bool) -> None:
    """Save checkpoints that each stray a little further from the real model, in every tensor."""
    torch.manual_seed(3)
    model, tokenizer = AutoModelForCausalLM.from_pretrained(REPO, dtype=torch.float32), AutoTokenizer.from_pretrained(REPO)
    if not tied:
        model.config.tie_word_embeddings = False
        model.lm_head.weight = torch.nn.Parameter(model.lm_head.weight.detach().clone())
    for step in range(1, count + 1):
        for weight in model.parameters():
            weight.data += 0.03 * weight.data.std() * torch.randn_like(weight)
        model.save_pretrained(folder / f"checkpoint-{step}")
        tokenizer.save_pretrained(folder / f"checkpoint-{step}")


def make_adapters(folder: Path, count: int) -> None:
    torch.manual_seed(4)
    model = get_peft_model(
        AutoModelForCausalLM.from_pretrained(REPO), LoraConfig(r=4, lora_alpha=12, target_modules="all-linear")
    )
    for step in range(1, count + 1):
        for name, weight in model.named_parameters():
            if "lora_B" in name:
                torch.nn.init.normal_(weight, std=0.05)
        model.save_pretrained(str(folder / f"checkpoint-{step}"))


def sweep_file(folder: Path) -> str:
    server = {"backend": "openai", "server_bin": sys.executable, "server_args": ["--dtype=float32", "--enforce-eager"]}
    (folder / "sweep.json").write_text(
        json.dumps({"orders": 1, "candidates": 4, "tasks": TASKS[:1], "defaults": server, "models": ["checkpoint-*"]})
    )
    return str(folder / "sweep.json")


def values(out: Path) -> list[Rows]:
    return [
        [json.loads(line)["logprobs"] for line in file.read_text().splitlines()]
        for file in sorted(out.glob("shop/*/decisions.jsonl"))
    ]


def sweep(folder: Path, name: str, program: str, *flags: str) -> tuple[list[Rows], float, str]:
    """Return each checkpoint's values from a fresh cache, the seconds that they took, and the log."""
    os.sync()  # or the first sweep would share the disk with the checkpoints that were just saved
    began = time.monotonic()
    command = [
        program,
        "sweep",
        sweep_file(folder),
        "--cache",
        str(folder / f"{name}-cache"),
        "--out",
        str(folder / name),
        *flags,
    ]
    log = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False).stdout
    print(log, file=sys.stderr, flush=True)
    return values(folder / name), time.monotonic() - began, log


def watch_adapters(folder: Path, count: int) -> tuple[list[Rows], str]:
    """Have each adapter appear once the one before is scored, so that it finds the server running."""
    command = [
        OURS,
        "sweep",
        sweep_file(folder),
        "--watch",
        "--json",
        "--cache",
        str(folder / "warm-cache"),
        "--out",
        str(folder / "warm"),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as watcher:
        assert watcher.stdout
        for step in range(1, count + 1):
            (folder / f"later/checkpoint-{step}").rename(folder / f"checkpoint-{step}")
            watcher.stdout.readline()
        watcher.terminate()
        log = watcher.communicate()[1]
    return values(folder / "warm"), log


def expect_same(checker: Checker, name: str, count: int, warm: list[Rows], cold: list[Rows]) -> None:
    if not len(warm) == len(cold) == count:
        checker.expect(False, f"{name}: of {count} checkpoints, {len(warm)} and {len(cold)} were scored")
        return
    worst = max(gap(a, b).worst for a, b in zip(warm, cold, strict=True))
    checker.expect(worst <= 0.01, f"{name}: {count} checkpoints differ from cold starts by {worst:.5f} nats at worst")
    apart = min(gap(a, b).worst for a, b in zip(warm[1:], cold, strict=False))
    checker.expect(apart > 0.1, f"{name}: each differs from the one before by {apart:.2f} or more")


def main(work: Path, earlier: list[str]) -> bool:
    checker, cold_sweep = Checker(work, [], Gap(0.01, 0.01), check_tokens=False), earlier or [OURS, "--restart"]
    for name, count in {"untied": 6, "tied": 3}.items():
        make_checkpoints(work / name, count, tied=name == "tied")
        warm, warm_seconds, log = sweep(work / name, "warm", OURS)
        cold, cold_seconds, _ = sweep(work / name, "cold", *cold_sweep)
        expect_same(checker, name, count, warm, cold)
        times = f"{name}: {warm_seconds:.0f} s with {log.count('starting vLLM')} starts, against {cold_seconds:.0f} s"
        checker.expect(name == "tied" or 2 * warm_seconds <= cold_seconds, times)
    make_adapters(work / "adapters/later", 2)
    warm, log = watch_adapters(work / "adapters", 2)
    expect_same(checker, "adapters", 2, warm, sweep(work / "adapters", "cold", *cold_sweep)[0])
    checker.expect(log.count("starting vLLM") == 1, "adapters: they were loaded into one running server")
    return not checker.failed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(not main(Path(temporary), sys.argv[1:2]))
