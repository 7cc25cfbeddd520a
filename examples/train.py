"""Train a LoRA on shop-train, and follow its score on shop. docs/python.md walks through it.

Usage: train.py FOLDER
"""

import os
import subprocess
import sys
from pathlib import Path

from datasets import load_dataset
from peft import LoraConfig
from slate_infer import SlateCallback
from trl import SFTConfig, SFTTrainer

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Few options, one order and a sample of the tasks to score keep it to minutes on a CPU.
OPTIONS, ORDERS, SAMPLE = 4, 1, 5


def export(examples: Path) -> Path:
    with examples.open("w") as file:
        subprocess.run(
            ["slate-infer", "prompt", "--all", "--suite=shop-train", f"--candidates={OPTIONS}", f"--orders={ORDERS}"],
            stdout=file,
            check=True,
        )
    return examples


def train(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("MLFLOW_TRACKING_URI", f"sqlite:///{folder.resolve()}/mlflow.db")
    settings = SFTConfig(
        output_dir=str(folder / "lora"),
        max_length=None,  # the default of 1,024 would drop every row with 52 options
        max_steps=60,
        save_steps=20,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=2,
        learning_rate=1e-3,
        bf16=False,
        gradient_checkpointing=False,
        report_to=["tensorboard", "mlflow"],
    )
    trainer = SFTTrainer(
        MODEL,
        args=settings,
        train_dataset=load_dataset("json", data_files=str(export(folder / "train.jsonl")), split="train"),
        peft_config=LoraConfig(r=8, target_modules="all-linear"),
        callbacks=[SlateCallback(sample=SAMPLE, candidates=OPTIONS, orders=ORDERS)],
    )
    trainer.train()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    train(Path(sys.argv[1]))
