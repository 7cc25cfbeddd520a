"""The verbs of the binary as functions."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas

PathLike = str | os.PathLike[str]
Flag = PathLike | int | float | bool | Sequence[PathLike | int | float] | None
Summary = dict[str, Any]
"""What `--json` prints. docs/formats.md describes it."""


class Error(RuntimeError):
    """The binary failed. After a failed gate or an incomplete run, there is still a summary."""

    def __init__(self, message: str, exit_code: int | None = None, summary: Summary | None = None) -> None:
        super().__init__(message)
        self.exit_code, self.summary = exit_code, summary


def program() -> str:
    """Return SLATE_INFER_BIN, or the binary that came with this package, or else the one on PATH."""
    if named := os.environ.get("SLATE_INFER_BIN"):
        return named
    beside = [
        sysconfig.get_path("scripts"),
        sysconfig.get_path("scripts", sysconfig.get_preferred_scheme("user")),
        str(Path(__file__).parents[1] / "bin"),
    ]
    found = shutil.which("slate-infer", path=os.pathsep.join(beside)) or shutil.which("slate-infer")
    if not found:
        raise Error("the slate-infer binary is not installed; run `pip install .` in a clone, or name it in SLATE_INFER_BIN")
    return found


def arguments(flags: Mapping[str, Flag]) -> list[str]:
    """Turn keywords into flags. Each value is joined to its flag, so that none is taken for one."""
    args = []
    for name, value in flags.items():
        flag = "--" + name.replace("_", "-")
        if isinstance(value, bool):
            args.append(f"{flag}={str(value).lower()}")
        elif isinstance(value, Sequence) and not isinstance(value, str):
            items = [",".join(map(str, value))] if name == "gpus" else value
            args += [f"{flag}={item}" for item in items]
        elif value is not None:
            args.append(f"{flag}={value}")
    return args


def call(args: Sequence[str], *, quiet: bool = True, env: Mapping[str, str] | None = None) -> str:
    """Return what the binary prints. Unless it is quiet, its progress goes to stderr as it comes."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as printed:
        log = []
        with subprocess.Popen(
            [program(), *args],
            stdin=subprocess.DEVNULL,
            stdout=printed,
            stderr=subprocess.PIPE,
            env=env,
            encoding="utf-8",
            errors="replace",
        ) as process:
            try:
                for line in process.stderr or ():
                    log.append(line)
                    if not quiet:
                        sys.stderr.write(line)
            except BaseException:  # such as a notebook's interrupt, which the binary would not get
                process.terminate()
                raise
        printed.seek(0)
        output = printed.read()
    if process.returncode:
        cause = "".join(log).rpartition("slate-infer: ")[2].strip()
        raise Error(
            cause or f"slate-infer exited with {process.returncode}",
            process.returncode,
            json.loads(output) if output.startswith("{") else None,
        )
    return output


def score(verb: str, flags: Mapping[str, Flag], *, quiet: bool, env: Mapping[str, str] | None = None) -> Summary:
    summary: Summary = json.loads(call([verb, *arguments(flags), "--json"], quiet=quiet, env=env))
    return summary


def run(model: PathLike, *, quiet: bool = False, **flags: Flag) -> Summary:
    """Score a model. Keywords are the flags of `slate-infer run`, and a list repeats its flag."""
    return score("run", {"model": model, **flags}, quiet=quiet)


def agent(model: PathLike, *, quiet: bool = False, **flags: Flag) -> Summary:
    """Score a model as an agent. Keywords are the flags of `slate-infer agent`."""
    return score("agent", {"model": model, **flags}, quiet=quiet)


def load_decisions(*runs: PathLike | Summary) -> "pandas.DataFrame":
    """Return a row for each decision, or for an agent each episode, of run folders, sweep folders or summaries."""
    try:
        import pandas
        import pyarrow  # noqa: F401
    except ImportError as missing:
        raise Error(f"a DataFrame needs {missing.name}; run `pip install pandas pyarrow`") from missing
    folders = [os.fspath(each["folder"] if isinstance(each, dict) else each) for each in runs]
    with tempfile.TemporaryDirectory() as scratch:
        table = Path(scratch) / "decisions.parquet"
        call(["export", f"--out={table}", "--", *folders])
        return pandas.read_parquet(table)
