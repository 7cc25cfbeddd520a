"""Hold slate-infer to transformers on a generated checkpoint of each family, with and without a LoRA.

    check_families.py llamacpp|vllm LLAMA-CPP-SOURCE [FAMILY...]
"""

import json
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import torch
from check import Checker, Decision, Gap, Rows, gap, renormalise, slate
from families import FAMILIES, WINDOW, build
from reference import Reference

TASK, OPTIONS = "double-tap-air-fryer", 8
BFLOAT16 = Gap(0.06, 0.25)  # as between servers
LAYOUT = ["--candidates", str(OPTIONS)]


def wrong_rope(model: torch.nn.Module) -> None:
    """Leave out Llama 3's scaling, or else take another base."""
    for name, frequencies in model.named_buffers():
        if name.endswith("inv_freq") and "original" not in name:
            if model.config.model_type == "llama":
                frequencies.copy_(frequencies[1] ** torch.arange(len(frequencies)))
            else:
                frequencies.pow_(1.2)


def wrong_norm(model: torch.nn.Module) -> None:
    for name, weight in model.named_parameters():
        if "input_layernorm" in name:
            weight.copy_(weight.roll(1))


def wrong_permutation(model: torch.nn.Module) -> None:
    """Interleave the two halves of each 64 rows of the keys and queries."""
    for name, weight in model.named_parameters():
        if name.endswith(("self_attn.q_proj.weight", "self_attn.k_proj.weight")):
            weight.copy_(weight.reshape(-1, 2, 32, weight.shape[1]).transpose(1, 2).reshape(weight.shape))


FAULTS: dict[str, Callable[[torch.nn.Module], None]] = {"RoPE": wrong_rope, "norm": wrong_norm, "permutation": wrong_permutation}


def run_both(work: Path, server: dict[str, str | list[str]]) -> dict[str, list[Decision]]:
    """Score the checkpoint and its adapter in one sweep, so that they share a server."""
    names = ["plain", "lora"]
    sweep = {"orders": 1, "candidates": OPTIONS, "tasks": [TASK], "defaults": server, "models": names}
    (work / "sweep.json").write_text(json.dumps(sweep))
    slate("sweep", str(work / "sweep.json"), "--cache", str(work / "cache"), "--out", str(work / "runs"))
    files = {name: work / "runs/shop" / name / "decisions.jsonl" for name in names}
    return {name: [json.loads(line) for line in file.read_text().splitlines()] for name, file in files.items()}


def check(name: str, source: Path, checker: Checker, server: dict[str, str | list[str]]) -> None:
    work, family = checker.work / name, FAMILIES[name]
    build(family, source, work / "plain", work / "lora")
    runs = run_both(work, server)
    chats = [checker.prompt(d, "--model", "baseline:bm25", *LAYOUT)["messages"] for d in runs["plain"]]

    def values(reference: Reference) -> Rows:
        rows = [reference.labels(chat, OPTIONS, family.label_prefix)[1] for chat in chats]
        return [renormalise(row) for row in rows] if runs["plain"][0]["renormalised"] else rows

    plain = Reference(str(work / "plain"))
    ours = {kind: [d["logprobs"] for d in decisions] for kind, decisions in runs.items()}
    ids = plain.labels(chats[-1], OPTIONS)[0]
    checker.expect(len(ids) > 4 * WINDOW, f"{name}: the last prompt has {len(ids)} tokens")
    if checker.check_tokens:
        flags = ["--model", str(work / "plain"), "--cache", str(work / "cache"), *checker.server, *LAYOUT]
        checker.expect(checker.prompt(runs["plain"][-1], *flags)["tokens"] == ids, f"{name}: its token ids are identical")
    theirs = values(plain)
    for kind, rows in {"plain": theirs, "lora": values(Reference(str(work / "plain"), work / "lora"))}.items():
        agreement = gap(ours[kind], rows)
        checker.expect(agreement.within(checker.limit), f"{name}, {kind}: {len(rows)} prompts differ by {agreement}")
    moved = gap(ours["lora"], theirs)
    checker.expect(not moved.within(checker.limit), f"{name}: leaving out the LoRA fails the check, at {moved}")
    for what, spoil in FAULTS.items():
        spoilt = Reference(str(work / "plain"))
        with torch.no_grad():
            spoil(spoilt.model)
        control = gap(ours["plain"], values(spoilt))
        checker.expect(not control.within(checker.limit), f"{name}: a wrong {what} fails the check, at {control}")


def main(kind: str, source: Path, names: list[str], work: Path) -> bool:
    # llama.cpp's converters run on the first python3 of PATH.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    converter = str(source / "convert_hf_to_gguf.py")
    server: dict[str, str | list[str]] = {"backend": "llamacpp", "converter": converter}
    checker = Checker(work, ["--backend", "llamacpp", "--converter", converter], Gap(0.03, 0.25), check_tokens=True)
    if kind == "vllm":
        server = {"backend": "openai", "server_bin": sys.executable, "server_args": ["--dtype=float32", "--enforce-eager"]}
        checker = Checker(work, [], Gap(0.01, 0.01), check_tokens=False)
    for name in names:
        if kind == "vllm" and name == "qwen3.5":  # the CPU build has its linear attention in bfloat16 only
            limit, checker.limit = checker.limit, BFLOAT16
            check(name, source, checker, server | {"server_args": ["--dtype=bfloat16", "--enforce-eager"]})
            checker.limit = limit
        else:
            check(name, source, checker, server)
    return not checker.failed


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in ("llamacpp", "vllm"):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:] or list(FAMILIES), Path(folder)))
