"""Runs the real binary. transformers and W&B are stand-ins here; examples/train.py uses a real Trainer."""

import json
import os
import shutil
import sys
import time
import types
from pathlib import Path

import pytest

sys.modules["transformers"] = types.SimpleNamespace(
    TrainerCallback=object, TrainerControl=None, TrainerState=None, TrainingArguments=None
)

import slate_infer

GPU = types.SimpleNamespace(type="cuda")


@pytest.fixture(autouse=True)
def empty_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SLATE_CACHE", str(tmp_path / "cache"))
    # Under the race detector, shop takes seconds to load.
    tools = [{"name": f"t{i}", "description": f"Do {i}."} for i in range(20)]
    tasks = [{"id": f"task{i}", "query": f"Case {i}.", "plan": [{"id": "1", "tool": f"t{i}"}]} for i in range(4)]
    Path("suite.json").write_text(json.dumps({"tools": tools, "tasks": tasks}))
    monkeypatch.setenv("SLATE_SUITE", "suite.json")


def test_a_run_loads_as_a_table():
    summary = slate_infer.run("baseline:bm25", sample=2, orders=1, success_only=False, out=Path("-a b"), revision=None)
    table = slate_infer.load_decisions(summary)
    assert len(table) == summary["decisions"] and table["task"].nunique() == 2
    assert table["correct"].mean() == pytest.approx(summary["step_accuracy"]["value"])


def test_errors_keep_the_cause_and_the_summary():
    with pytest.raises(slate_infer.Error, match='no task "--json"') as refused:
        slate_infer.run("baseline:bm25", task=["task0", "--json"])
    with pytest.raises(slate_infer.Error, match="the gate failed") as gated:
        slate_infer.run("baseline:random", sample=2, min_score=90)
    assert (refused.value.exit_code, gated.value.exit_code, gated.value.summary["tasks"]) == (2, 4, 2)


def test_the_callback_neither_blocks_nor_stops_training(tmp_path, monkeypatch, caplog):
    # It waits for a signal, and then scores a baseline if the copied checkpoint names one.
    binary = tmp_path / "binary"
    binary.write_text(f"""#!/bin/sh
until [ -e go ]; do sleep 0.05; done
for arg; do case $arg in --model=*) model=$(cat "${{arg#*=}}/model.safetensors");; esac; done
[ -z "$RANK" ] && exec {os.environ["SLATE_INFER_BIN"]} "$@" --model "$model"
""")
    binary.chmod(0o755)
    monkeypatch.setenv("SLATE_INFER_BIN", str(binary))
    monkeypatch.setenv("RANK", "0")
    rows = []
    monkeypatch.setitem(sys.modules, "wandb", types.SimpleNamespace(run=types.SimpleNamespace(log=rows.append)))
    monkeypatch.setitem(sys.modules, "mlflow", None)
    callback = slate_infer.SlateCallback(sample=1, orders=1)
    args = types.SimpleNamespace(output_dir="out", report_to=["mlflow", "wandb"], world_size=1, device=GPU)
    callback.on_train_begin(args, types.SimpleNamespace(is_world_process_zero=True), None)
    for step, model in {10: "baseline:random", 20: "broken", 30: "baseline:oracle"}.items():
        checkpoint = Path(f"out/checkpoint-{step}")
        checkpoint.mkdir(parents=True)
        (checkpoint / "model.safetensors").write_text(model)
        for first in (True, False):
            callback.on_save(args, types.SimpleNamespace(is_world_process_zero=first, global_step=step), None)
        shutil.rmtree(checkpoint)
    callback.on_save(args, types.SimpleNamespace(is_world_process_zero=True, global_step=40), None)
    time.sleep(0.2)
    assert not rows
    Path("go").touch()
    callback.on_train_end(args, None, None)
    assert [row["train/global_step"] for row in rows] == [10, 30] and rows[1]["slate/step_accuracy"] == 1
    assert all(text in caplog.text for text in ("reach mlflow", "score checkpoint-20", "open checkpoint-40"))
    assert set(callback.summaries) == {10, 30} and not list(Path("out/_slate/.scoring").iterdir())
    assert os.listdir("out") == ["_slate"]  # push_to_hub uploads all but _* and checkpoint-*


@pytest.mark.parametrize(("keywords", "warned"), [({}, False), ({"suite": "shop-train"}, True), ({"suite": "shop-500"}, True)])
def test_the_callback_warns_of_scoring_on_the_tasks_to_train_on(caplog, keywords, warned):
    args = types.SimpleNamespace(report_to=[], device=GPU)
    slate_infer.SlateCallback(**keywords).on_train_begin(args, types.SimpleNamespace(is_world_process_zero=True), None)
    assert ("holds the tasks to train on" in caplog.text) == warned


def use_binary(monkeypatch, script):
    Path("binary").write_text(f"#!/bin/sh\n{script}\n")
    Path("binary").chmod(0o755)
    monkeypatch.setenv("SLATE_INFER_BIN", "./binary")


def save(callback, step, file="model.safetensors"):
    path = Path(f"out/checkpoint-{step}", file)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("weights")
    state = types.SimpleNamespace(is_world_process_zero=True, global_step=step)
    callback.on_save(types.SimpleNamespace(output_dir="out"), state, None)


@pytest.mark.parametrize(
    ("keywords", "gpus"), [({}, ""), ({"env": {"A": "b"}}, ""), ({"env": {"CUDA_VISIBLE_DEVICES": "7"}}, "7"), ({"gpus": 1}, "0,1")]
)
def test_the_callback_takes_only_the_gpus_that_it_is_given(monkeypatch, keywords, gpus):
    use_binary(monkeypatch, 'echo "${CUDA_VISIBLE_DEVICES-all} ${PATH%%:*}" >seen')
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0,1")
    callback = slate_infer.SlateCallback(**keywords)
    save(callback, 1)
    callback.wait()
    assert Path("seen").read_text() == f"{gpus} {os.path.dirname(sys.executable)}\n"


@pytest.mark.parametrize(("free", "scored"), [(10**9, [0, *range(4, 12)]), (10, [0])])
def test_the_callback_leaves_the_trainer_its_disk_and_files(monkeypatch, caplog, free, scored):
    use_binary(monkeypatch, """touch began; until [ -e go ]; do sleep 0.05; done; echo '{"warnings": []}'""")
    callback = slate_infer.SlateCallback()
    save(callback, 0)
    while not Path("began").exists():
        time.sleep(0.01)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: types.SimpleNamespace(free=free))
    for step in range(1, 12):
        save(callback, step)
    Path("go").touch()
    callback.wait()
    assert list(callback.summaries) == scored and "skips checkpoint-1," in caplog.text


@pytest.mark.parametrize(("shard", "cause"), [("pytorch_model_fsdp_0/__0_0.distcp", "FSDP"), ("global_step1/zero.pt", "ZeRO-3")])
def test_the_callback_says_why_a_checkpoint_has_no_weights(caplog, shard, cause):
    callback = slate_infer.SlateCallback()
    save(callback, 1, shard)
    callback.wait()
    assert cause in caplog.text


@pytest.mark.parametrize(
    ("more", "logged"),
    [
        ('"unfit": "it is not answering"', []),
        ('"unfit": ""', [{"slate/step_accuracy": 0.5, "slate/sampled_tasks": 5}]),
        ('"model": {"selector": "narrow:keep=4"}', [{"slate/narrow_keep_4/step_accuracy": 0.5, "slate/sampled_tasks": 5}]),
    ],
)
def test_trackers_get_only_fit_scores_and_know_of_a_sample(monkeypatch, more, logged):
    summary = '"warnings": [], "tasks": 5, "suite": {"tasks": 100}, "log_loss": null, "model": {}, '
    summary += '"step_accuracy": {"value": 0.5, "by_order": [0.5]}, "named_steps": {"value": 1}'
    use_binary(monkeypatch, f"echo '{{{summary}, {more}}}'")
    callback, seen = slate_infer.SlateCallback(), []
    callback._trackers = {"one": lambda scores, _: seen.append(scores)}
    save(callback, 1)
    callback.wait()
    assert seen == logged
