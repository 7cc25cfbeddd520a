"""Scores each checkpoint that a Trainer saves."""

import logging
import os
import re
import shutil
import sys
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path

from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments

from .binary import Flag, Summary, score
from .trackers import TRACKERS, Tracker
from .waiting import OpenCheckpoint

logger = logging.getLogger("slate_infer")

# With these, a vLLM would take itself for one of the trainer's processes.
DISTRIBUTED = ("RANK", "LOCAL_RANK", "GROUP_RANK", "ROLE_", "WORLD_SIZE", "LOCAL_WORLD_SIZE", "MASTER_", "TORCHELASTIC_")
GPU_VARIABLES = ("CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES")
TRAINING_SUITES = ("shop-train", "shop-500")
MOST_WAITING = 8  # each holds open files, of which a process may have only so many


@contextmanager
def never_failing(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # noqa: BLE001 (no fault of ours may end a training run)
        logger.warning("slate-infer could not %s, and training goes on: %s", what, error)


def give_way() -> None:
    """Let the trainer have the cores first. Only on Linux is this for one thread and what it starts."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)


class SlateCallback(TrainerCallback):
    """Scores each saved checkpoint in the background, one at a time, and reports to the Trainer's trackers.

    Keywords are the flags of `slate-infer run`, or with agent=True of `slate-infer agent`. Runs go to
    OUTPUT_DIR/_PREFIX/checkpoint-N, which push_to_hub leaves out. env is added to the binary's environment.
    It scores on the CPU, unless it is given a GPU of its own, as by env={"CUDA_VISIBLE_DEVICES": "7"}.
    It scores on shop, so train on shop-train, whose tasks are others.
    """

    def __init__(
        self, *, prefix: str = "slate", agent: bool = False, env: Mapping[str, str] | None = None, **flags: Flag
    ) -> None:
        self.summaries: dict[int, Summary] = {}
        """The runs that are done, by training step."""
        self._prefix, self._verb, self._env, self._flags = prefix, "agent" if agent else "run", dict(env or {}), flags
        self._on_cpu = flags.get("gpus") is None and self._env.keys().isdisjoint(GPU_VARIABLES)
        if self._on_cpu and agent and not flags.keys() & {"backend", "server_bin"}:
            self._flags["backend"] = "llamacpp"  # an agent would go to vLLM, which needs a GPU
        self._trackers: dict[str, Tracker] = {}
        self._worker: ThreadPoolExecutor | None = None
        self._pending: dict[Future[None], OpenCheckpoint] = {}

    def on_train_begin(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **kwargs: object
    ) -> None:
        if self._on_cpu and state.is_world_process_zero and args.device.type != "cpu":
            logger.warning(
                "slate-infer scores on the CPU, to leave the trainer its GPU memory. A large model takes hours there: "
                'give it a GPU of its own with env={"CUDA_VISIBLE_DEVICES": "7"}, or fewer tasks with sample=5'
            )
        if state.is_world_process_zero and self._flags.get("suite") in TRAINING_SUITES:
            logger.warning(
                "slate-infer scores on %s, which holds the tasks to train on. If the model learns from shop-train, "
                "leave `suite` out, to score on the other tasks of shop",
                self._flags["suite"],
            )
        self._trackers = {}
        for name, connect in TRACKERS.items():
            if state.is_world_process_zero and name in (args.report_to or ()):
                with never_failing(f"reach {name}"):
                    self._trackers[name] = connect(args)

    def on_save(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **kwargs: object) -> None:
        if not state.is_world_process_zero:
            return
        name = f"checkpoint-{state.global_step}"
        with never_failing(f"open {name}"):
            saved = OpenCheckpoint(Path(args.output_dir, name))
            out = Path(args.output_dir, f"_{self._prefix}", name)
            self._skip_oldest(keep=MOST_WAITING - 1 if saved.room_for(2, Path(args.output_dir)) else 0)
            self._worker = self._worker or ThreadPoolExecutor(1, "slate-infer", initializer=give_way)
            self._pending[self._worker.submit(self._score, saved, out, state.global_step, self._trackers)] = saved

    def _skip_oldest(self, keep: int) -> None:
        self._pending = {future: saved for future, saved in self._pending.items() if not future.done()}
        waiting = [future for future in self._pending if not future.running()]
        for future in waiting[: max(0, len(waiting) - keep)]:
            if future.cancel():
                saved = self._pending.pop(future)
                saved.close()
                logger.warning("slate-infer skips %s, as scoring is behind; score it with `slate-infer run`", saved.name)

    def on_train_end(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **kwargs: object) -> None:
        # Other processes would time out at their next barrier. Python then waits as it exits.
        if args.world_size == 1:
            self.wait()

    def wait(self) -> None:
        """Block until every checkpoint so far is scored."""
        wait(self._pending)

    def _environment(self) -> dict[str, str]:
        env = {name: value for name, value in os.environ.items() if not name.startswith(DISTRIBUTED)}
        # The trainer's Python can load what it saved.
        env["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), env.get("PATH", os.defpath)])
        if self._on_cpu:
            env |= dict.fromkeys(GPU_VARIABLES, "") | {"GGML_VK_VISIBLE_DEVICES": ""}
        return env | self._env

    def _score(self, saved: OpenCheckpoint, out: Path, step: int, trackers: Mapping[str, Tracker]) -> None:
        model, summary = out.parent / ".scoring" / out.name, None
        with never_failing(f"score {out.name}"):
            saved.copy(model)
            saved.close()
            # A GGUF of each checkpoint would fill the disk.
            flags: dict[str, Flag] = {"drop_converted": True, **self._flags, "model": model, "name": out.name, "out": out}
            summary = score(self._verb, flags, quiet=True, env=self._environment())
        saved.close()
        shutil.rmtree(model, ignore_errors=True)
        if summary is None:
            return
        self.summaries[step] = summary
        for warning in summary["warnings"]:
            logger.warning("slate-infer, %s: %s", out.name, warning)
        if unfit := summary.get("unfit"):
            logger.warning("slate-infer reports no score for %s: %s", out.name, unfit)
            return
        metrics = {name: field for name, field in summary.items() if isinstance(field, dict) and "by_order" in field}
        # A selector's scores get curves of their own. Trackers refuse some of the marks in its settings.
        selector = re.sub(r"[^\w.]+", "_", summary["model"].get("selector", ""))
        scores = {"/".join(filter(None, [self._prefix, selector, name])): metric["value"] for name, metric in metrics.items()}
        if harm := (summary.get("agent") or {}).get("harm"):
            scores[f"{self._prefix}/harm"] = harm["value"]
        if summary["tasks"] < summary["suite"]["tasks"]:
            scores[f"{self._prefix}/sampled_tasks"] = summary["tasks"]
        for name, log in trackers.items():
            with never_failing(f"report {out.name} to {name}"):
                log(scores, step)
