"""Time --backend transformers beside lm-evaluation-harness's `hf` and a bare forward pass, all in float32 on the CPU.

    side_by_side.py TASKS ROUNDS   on the first TASKS tasks of shop, in one order, giving the medians of ROUNDS rounds
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import torch
from huggingface_hub import snapshot_download
from transformers import AutoModelForCausalLM, AutoTokenizer

HERE = Path(__file__).resolve().parent
BINARY = str(HERE.parent / "bin/slate-infer")
REPO = "HuggingFaceTB/SmolLM2-135M-Instruct"
# The worker's own settings of malloc, so that the bare pass loses no time to page faults either.
MALLOC = {"MALLOC_MMAP_THRESHOLD_": "268435456", "MALLOC_TRIM_THRESHOLD_": "2147483648"}


def timed(command: list[str], stdin: str = "", env: dict[str, str] | None = None) -> tuple[float, str]:
    began = time.perf_counter()
    done = subprocess.run(command, input=stdin, env=os.environ | (env or {}), capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    return time.perf_counter() - began, done.stdout


def timed_run(command: list[str]) -> tuple[float, float]:
    """Return the seconds of a run of ours from its start, and from its first question."""
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        lines = [(time.perf_counter(), line) for line in process.stderr or ()]
    ended = time.perf_counter()
    if process.returncode:
        sys.exit("".join(line for _, line in lines))
    return ended - began, ended - next(when for when, line in lines if line.startswith("asking"))


def new_tokens(rows: list[list[int]]) -> list[list[int]]:
    """Cut from each row the longest start that any earlier row had."""
    shared = [max((len(os.path.commonprefix([row, old])) for old in rows[:i]), default=0) for i, row in enumerate(rows)]
    return [row[start:] for row, start in zip(rows, shared)]


@torch.inference_mode()
def bare(folder: str, rows: list[list[int]]) -> float:
    """The rows attend to no prefix, so this is less work than any right answer needs."""
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    model(torch.tensor([rows[0][:256]]), logits_to_keep=1)
    began = time.perf_counter()
    for row in rows:
        model(torch.tensor([row]), logits_to_keep=1, use_cache=False)
    return time.perf_counter() - began


def main(tasks: int, rounds: int) -> None:
    folder = snapshot_download(REPO, allow_patterns=["*.json", "*.txt", "model.safetensors"], ignore_patterns=["*/*"])
    tokenizer = AutoTokenizer.from_pretrained(folder)
    exported = [json.loads(line) for line in timed([BINARY, "prompt", "--all", "--orders=1"])[1].splitlines()]
    chosen = list(dict.fromkeys(row["task"] for row in exported))[:tasks]
    chats = [row["prompt"] for row in exported if row["task"] in chosen]
    texts = tokenizer.apply_chat_template(chats, add_generation_prompt=True, tokenize=False)
    needed = new_tokens(tokenizer(texts, add_special_tokens=False)["input_ids"])
    ours = [BINARY, "run", f"--model={folder}", "--backend=transformers", f"--server-bin={sys.executable}"]
    ours += ["--server-arg=--dtype=float32", "--server-arg=--device=cpu", "--orders=1", *(f"--task={task}" for task in chosen)]
    times = []
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as work:
            whole, started = timed_run([*ours, f"--cache={work}/cache", f"--out={work}/run"])
        harness = timed([sys.executable, str(HERE / "harness.py"), folder], json.dumps([{"text": text} for text in texts]))[0]
        forward = float(timed([sys.executable, __file__, "bare", folder], json.dumps(needed), MALLOC)[1])
        times.append((whole, harness, started, forward))
    whole, harness, started, forward = map(median, zip(*times))
    print(f"{tasks} tasks, {len(texts)} questions, {sum(map(len, needed))} tokens to compute")
    print(f"  with start-up: ours {whole:.1f} s, the harness {harness:.1f} s, speed {harness / whole:.2f} (target 1.25)")
    print(f"  once started: ours {started:.1f} s, a bare pass {forward:.1f} s, speed {forward / started:.2f} (target 0.9)")


if __name__ == "__main__":
    if sys.argv[1] == "bare":
        print(bare(sys.argv[2], json.load(sys.stdin)))
    else:
        main(int(sys.argv[1]), int(sys.argv[2]))
