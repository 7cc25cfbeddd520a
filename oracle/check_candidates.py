"""Set an embedding model beside BM25, for suggesting a step's tool and for offering its closest sibling.

Usage: check_candidates.py LLAMA_CPP_SOURCE MEDUSA_SPEC

The steps in medusa-steps.csv, and the choice of each one's sibling, are model-written.
"""

import csv
import json
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from check import ROOT, slate
from huggingface_hub import snapshot_download

MODEL, PROGRAM = "sentence-transformers/all-MiniLM-L6-v2", str(ROOT / "bin/slate-infer")
STEPS = list(csv.DictReader((ROOT / "oracle/medusa-steps.csv").read_text().splitlines()))


@contextmanager
def embedding_server(source: Path, work: Path) -> Iterator[str]:
    folder = snapshot_download(MODEL, allow_patterns=["*.json", "*.txt", "model.safetensors"])
    subprocess.run(
        [sys.executable, source / "convert_hf_to_gguf.py", folder, "--outtype=f32", f"--outfile={work}/m.gguf"],
        check=True,
        capture_output=True,
    )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    command = ["llama-server", "-m", f"{work}/m.gguf", "--embeddings", "--host", "127.0.0.1", "--port", port]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with suppress(OSError):
                    urllib.request.urlopen(f"http://127.0.0.1:{port}/health")
                    break
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def import_steps(spec: str, out: Path, known: bool, *flags: str) -> None:
    with out.with_suffix(".csv").open("w") as file:
        rows = [[s["task"], s["query"], str(i), s["text"], s["tool"] if known else "?"] for i, s in enumerate(STEPS)]
        csv.writer(file).writerows([["task", "query", "step", "text", "tool"], *rows])
    subprocess.run(
        [PROGRAM, "suite", "import", "--tools", spec, "--out", out, out.with_suffix(".csv"), *flags],
        capture_output=True,
        check=known,
    )


def suggested(spec: str, out: Path, *flags: str) -> int:
    import_steps(spec, out, False, *flags)
    rows = list(csv.reader(out.with_suffix(".choices.csv").read_text().splitlines()))[1:]
    return sum(step["tool"] in [cell.split(" ")[0] for cell in row[4:]] for step, row in zip(STEPS, rows, strict=True))


def describe(suite: Path) -> None:
    slate("run", "--model", "baseline:bm25", "--orders", "1", "--suite", str(suite), "--out", str(suite.with_suffix("")))
    decisions = map(json.loads, (suite.with_suffix("") / "decisions.jsonl").read_text().splitlines())
    offered = sum(step["sibling"] in d["options"] for step, d in zip(STEPS, decisions, strict=True))
    print(f"{suite.stem}: the sibling is offered at {offered} of {len(STEPS)} steps")


def without_candidates(out: Path) -> None:
    """Save shop as an import would leave it. It has enough steps to measure the blind rules."""
    text = subprocess.check_output([PROGRAM, "suite", "export", "shop"])
    out.write_text(
        json.dumps(json.loads(text, object_hook=lambda fields: {key: fields[key] for key in fields if key != "candidates"}))
    )


def audit(suite: Path) -> None:
    rules = sorted(json.loads(slate("suite", "audit", str(suite)))["rules"], key=lambda rule: -rule["accuracy"])
    print(
        f"{suite.stem}: blind rules get {sum(rule['accuracy'] for rule in rules) / len(rules):.1%} on average;",
        *(f"{r['name']} {r['accuracy']:.1%};" for r in rules[:3]),
    )


def main(source: Path, spec: str, work: Path) -> None:
    with embedding_server(source, work) as url:
        by_words, by_meaning = (
            suggested(spec, work / "a.yaml"),
            suggested(spec, work / "b.yaml", "--embed-model=m", f"--embed-url={url}"),
        )
        print(
            f"the right tool is among the five suggestions at {by_words} of {len(STEPS)} steps by BM25, and at {by_meaning} by meaning"
        )
        import_steps(spec, work / "bm25.yaml", True)
        without_candidates(work / "shop-bm25.yaml")
        for prefix in ("", "shop-"):
            before, after = work / f"{prefix}bm25.yaml", work / f"{prefix}meaning.yaml"
            subprocess.run([PROGRAM, "suite", "candidates", before, "--model=m", f"--url={url}", "--out", after], check=True)
    for name in ("bm25.yaml", "meaning.yaml"):
        describe(work / name)
        audit(work / name)
        audit(work / f"shop-{name}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1]), sys.argv[2], Path(temporary))
