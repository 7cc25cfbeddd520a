"""Run examples/train.py, read its curve back from TensorBoard and MLflow, and hold it to PyTorch on the exported file."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import datasets
import mlflow
import slate_infer
import transformers
import trl
from architectures import small_model
from check import REPO, ROOT, SMOLLM3, TASKS, Checker, Gap, renormalise, slate
from huggingface_hub.utils import filter_repo_objects
from reference import LABELS, Reference
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

CURVE, STEPS, OPTIONS, SAMPLE = "slate/log_loss", [20, 40, 60], 4, 5


def from_tensorboard(output: Path) -> dict[int, float]:
    """Read the one folder of events, which must hold the trainer's own curve too."""
    (folder,) = (output / "runs").iterdir()
    events = EventAccumulator(str(folder)).Reload()
    assert events.Scalars("train/loss")
    return {event.step: event.value for event in events.Scalars(CURVE)}


def from_mlflow(uri: str) -> dict[int, float]:
    client = mlflow.MlflowClient(uri)
    (run,) = client.search_runs([experiment.experiment_id for experiment in client.search_experiments()])
    return {metric.step: metric.value for metric in client.get_metric_history(run.info.run_id, CURVE)}


def log_loss(reference: Reference, exported: str) -> float:
    losses = []
    for example in map(json.loads, exported.splitlines()):
        values = renormalise(reference.labels(example["prompt"], OPTIONS)[1])
        losses.append(-values[LABELS.index(example["completion"][0]["content"])])
    return sum(losses) / len(losses)


def check_rows(checker: Checker) -> None:
    """Give TRL whole questions as the docs do, with a template that thinks by default."""
    file, tokenizer = checker.work / "rows.jsonl", transformers.AutoTokenizer.from_pretrained(SMOLLM3)
    file.write_text(slate("prompt", "--all", f"--task={TASKS[0]}"))
    rows = datasets.load_dataset("json", data_files=str(file), split="train")
    settings = trl.SFTConfig(output_dir=str(checker.work / "rows"), max_length=None, max_steps=1, per_device_train_batch_size=1, bf16=False)
    trainer = trl.SFTTrainer(small_model("smollm3", tokenizer), train_dataset=rows, args=settings, processing_class=tokenizer)
    whole = 0
    for row, prepared in zip(rows, trainer.train_dataset, strict=True):
        scored = tokenizer.apply_chat_template(row["prompt"], add_generation_prompt=True, enable_thinking=False)["input_ids"]
        batch, label = trainer.data_collator([prepared]), tokenizer.convert_tokens_to_ids(row["completion"][0]["content"])
        taught = batch["labels"][0, : len(scored) + 1].tolist() == [-100] * len(scored) + [label]
        whole += taught and batch["input_ids"][0, : len(scored)].tolist() == scored
    checker.expect(whole == len(rows), f"TRL teaches the label after the scored prompt on {whole} of {len(rows)} rows")
    checker.expect(trainer.train().training_loss > 0, "and they train")


def main(work: Path) -> bool:
    checker, uri = Checker(work, [], Gap(0.001, 0.001), check_tokens=False), f"sqlite:///{work}/mlflow.db"
    os.environ |= {"SLATE_CACHE": str(work / "cache"), "MLFLOW_TRACKING_URI": uri}
    check_rows(checker)
    subprocess.run([sys.executable, str(ROOT / "examples/train.py"), str(work)], cwd=work, check=True)
    curve, second = from_tensorboard(work / "lora"), from_mlflow(uri)
    same = sorted(curve) == sorted(second) == STEPS and all(abs(curve[step] - second[step]) < 1e-6 for step in STEPS)
    checker.expect(same, f"TensorBoard has {curve}, and MLflow the same")

    base = slate_infer.run(f"hf:{REPO}", sample=SAMPLE, candidates=OPTIONS, orders=1, out=work / "base")
    before = base["log_loss"]["value"]
    checker.expect(curve[STEPS[-1]] < before, f"the held-out log loss falls from {before:.4f} to {curve[STEPS[-1]]:.4f}")
    tasks = slate_infer.load_decisions(base)["task"].unique()
    exported = "".join(slate("prompt", "--all", f"--task={task}", f"--candidates={OPTIONS}", "--orders=1") for task in tasks)
    for step, ours in {0: before, **curve}.items():
        theirs = log_loss(Reference(REPO, work / f"lora/checkpoint-{step}" if step else None), exported)
        checker.expect(abs(ours - theirs) <= checker.limit.worst, f"step {step}: ours is {ours:.4f}, and PyTorch's {theirs:.4f}")
    rows, questions = len(slate_infer.load_decisions(work / "lora/_slate")), len(exported.splitlines())
    checker.expect(rows == len(STEPS) * questions, f"the DataFrame has {rows} rows, for {questions} questions")
    files = [str(path.relative_to(work / "lora")) for path in (work / "lora").rglob("summary.json")]
    pushed = list(filter_repo_objects(files, ignore_patterns=["_*", "checkpoint-*"]))  # as Trainer.push_to_hub asks
    checker.expect(len(files) == len(STEPS) and not pushed, f"push_to_hub would upload {len(pushed)} of {len(files)} runs")
    return not checker.failed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(not main(Path(temporary)))
