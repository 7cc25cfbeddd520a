"""Writes scores to the trackers that a Trainer reports to.

Trainer's own callbacks log only at the present step, and close before the last score is in. So these write by themselves.
"""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from transformers import TrainingArguments

Tracker = Callable[[Mapping[str, float], int], None]


def tensorboard(args: TrainingArguments) -> Tracker:
    try:
        from torch.utils.tensorboard import SummaryWriter
    except ImportError:
        from tensorboardX import SummaryWriter

    # transformers 4 has the folder in its arguments. Version 5 has just made one under runs/, unless it was told of one.
    made = Path(args.output_dir).glob("runs/**/events.out.tfevents.*")
    newest = max(made, key=os.path.getmtime, default=Path(args.output_dir, "runs/slate/none")).parent
    folder = os.path.expanduser(os.environ.get("TENSORBOARD_LOGGING_DIR") or getattr(args, "logging_dir", None) or newest)
    writer = SummaryWriter(folder, filename_suffix=".slate")

    def log(scores: Mapping[str, float], step: int) -> None:
        for name, value in scores.items():
            writer.add_scalar(name, value, step)
        writer.flush()

    return log


def mlflow(args: TrainingArguments) -> Tracker:
    import mlflow

    client, run_id = mlflow.MlflowClient(), mlflow.active_run().info.run_id

    def log(scores: Mapping[str, float], step: int) -> None:
        for name, value in scores.items():
            client.log_metric(run_id, name, value, step=step)

    return log


def wandb(args: TrainingArguments) -> Tracker:
    import wandb

    run = wandb.run

    def log(scores: Mapping[str, float], step: int) -> None:
        # W&B drops a row whose own step is in the past. Trainer has it plot against this key instead.
        run.log({**scores, "train/global_step": step})

    return log


TRACKERS: dict[str, Callable[[TrainingArguments], Tracker]] = {"tensorboard": tensorboard, "mlflow": mlflow, "wandb": wandb}
