"""Scores each checkpoint that a Trainer saves."""

import logging
import os
import shutil
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments

from .binary import Flag, Summary, score
from .trackers import TRACKERS, Tracker

logger = logging.getLogger("slate_infer")

METRICS = ("step_accuracy", "task_success", "log_loss", "clean_success", "steps_reached")
# With these, a vLLM would take itself for one of the trainer's processes.
DISTRIBUTED = ("RANK", "LOCAL_RANK", "GROUP_RANK", "ROLE_", "WORLD_SIZE", "LOCAL_WORLD_SIZE", "MASTER_", "TORCHELASTIC_")


@contextmanager
def never_failing(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # noqa: BLE001 (no fault of ours may end a training run)
        logger.warning("slate-infer could not %s, and training goes on: %s", what, error)


def hold(checkpoint: Path) -> dict[str, BinaryIO]:
    """Open a checkpoint's files, which keeps them readable if Trainer deletes them. The optimiser's are left."""
    with ExitStack() as opened:
        files: dict[str, BinaryIO] = {
            path.name: opened.enter_context(path.open("rb"))
            for path in checkpoint.iterdir()
            if path.is_file() and not path.name.startswith(("optimizer", "scheduler", "rng_state", "pytorch_model_fsdp"))
        }
        opened.pop_all()
    return files


def copy(files: Mapping[str, BinaryIO], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, file in files.items():
        with (folder / name).open("wb") as copied:
            shutil.copyfileobj(file, copied)


class SlateCallback(TrainerCallback):
    """Scores each saved checkpoint in the background, one at a time, and reports to the Trainer's trackers.

    Keywords are the flags of `slate-infer run`, or with agent=True of `slate-infer agent`. Runs go to
    OUTPUT_DIR/PREFIX/checkpoint-N. env is added to the binary's environment, as in {"CUDA_VISIBLE_DEVICES": "7"}.
    """

    def __init__(
        self, *, prefix: str = "slate", agent: bool = False, env: Mapping[str, str] | None = None, **flags: Flag
    ) -> None:
        self.summaries: dict[int, Summary] = {}
        """The runs that are done, by training step."""
        self._prefix, self._verb, self._env, self._flags = prefix, "agent" if agent else "run", dict(env or {}), flags
        self._trackers: dict[str, Tracker] = {}
        self._worker: ThreadPoolExecutor | None = None
        self._pending: list[Future[None]] = []

    def on_train_begin(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **kwargs: object
    ) -> None:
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
            files, out = hold(Path(args.output_dir, name)), Path(args.output_dir, self._prefix, name)
            self._worker = self._worker or ThreadPoolExecutor(1, "slate-infer")
            self._pending.append(self._worker.submit(self._score, files, out, state.global_step, self._trackers))

    def on_train_end(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **kwargs: object) -> None:
        # Other processes would time out at their next barrier. Python then waits as it exits.
        if args.world_size == 1:
            self.wait()

    def wait(self) -> None:
        """Block until every checkpoint so far is scored."""
        wait(self._pending)

    def _score(self, files: Mapping[str, BinaryIO], out: Path, step: int, trackers: Mapping[str, Tracker]) -> None:
        model, summary = out.parent / ".scoring" / out.name, None
        env = {name: value for name, value in os.environ.items() if not name.startswith(DISTRIBUTED)} | self._env
        with never_failing(f"score {out.name}"):
            copy(files, model)
            # A GGUF of each checkpoint would fill the disk.
            flags: dict[str, Flag] = {"drop_converted": True, **self._flags, "model": model, "name": out.name, "out": out}
            summary = score(self._verb, flags, quiet=True, env=env)
        for file in files.values():
            file.close()
        shutil.rmtree(model, ignore_errors=True)
        if summary is None:
            return
        self.summaries[step] = summary
        for warning in summary["warnings"]:
            logger.warning("slate-infer, %s: %s", out.name, warning)
        scores = {f"{self._prefix}/{name}": summary[name]["value"] for name in METRICS if summary.get(name)}
        for name, log in trackers.items():
            with never_failing(f"report {out.name} to {name}"):
                log(scores, step)
