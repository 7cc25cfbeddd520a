"""Train a model with GRPO in the simulator. docs/outside.md walks through it.

Usage: grpo.py MODEL [URL], beside a running `slate-infer serve suite --suite shop-train`. Then score the model on shop.
It needs `pip install trl ".[grpo]"` in a clone, and a model whose chat template calls tools, such as Qwen 3's.
"""

import sys

from datasets import Dataset
from slate_infer.grpo import Simulator
from trl import GRPOConfig, GRPOTrainer


def trainer_for(model: str, url: str = "http://127.0.0.1:8643", **changes: object) -> GRPOTrainer:
    simulator = Simulator(url)
    settings = {
        "output_dir": "grpo",
        "max_completion_length": 4096,  # all of an episode's calls and their results
        "chat_template_kwargs": {"enable_thinking": False},
        **changes,
    }
    rows = Dataset.from_list(simulator.rows(orders=3))
    return GRPOTrainer(model, args=GRPOConfig(**settings), train_dataset=rows, environment_factory=simulator)


if __name__ == "__main__":
    trainer_for(*sys.argv[1:3]).train()
