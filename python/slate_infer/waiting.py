"""Keeps a checkpoint until it is scored, without taking the disk that the trainer needs for its next."""

import shutil
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

TRAINER_STATE = ("optimizer", "scheduler", "rng_state", "pytorch_model_fsdp")


class OpenCheckpoint:
    """A checkpoint's open files, which stay readable if Trainer deletes them."""

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self.size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
        # Their names tell the binary why a sharded checkpoint has no whole weights.
        self.subfolders = [path.name for path in folder.iterdir() if path.is_dir()]
        with ExitStack() as opened:
            self.files: dict[str, BinaryIO] = {
                path.name: opened.enter_context(path.open("rb"))
                for path in folder.iterdir()
                if path.is_file() and not path.name.startswith(TRAINER_STATE)
            }
            self.close = opened.pop_all().close

    def room_for(self, checkpoints: int, folder: Path) -> bool:
        return shutil.disk_usage(folder).free >= checkpoints * self.size

    def copy(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        if not self.room_for(3, folder):  # the copy, a GGUF of it, and the trainer's next
            raise OSError(f"the disk has no room for a copy beside the trainer's next; free {3 * self.size / 1e9:.1f} GB")
        for name in self.subfolders:
            (folder / name).mkdir()
        for name, file in self.files.items():
            with (folder / name).open("wb") as copied:
                shutil.copyfileobj(file, copied)
