"""Builds the binary into the wheel. GOOS and GOARCH choose another platform, as they do for Go."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parent.parent
# The binary is static, so it runs with any C library.
PLATFORMS = {
    ("linux", "amd64"): "manylinux2014_x86_64.musllinux_1_1_x86_64",
    ("linux", "arm64"): "manylinux2014_aarch64.musllinux_1_1_aarch64",
    ("darwin", "amd64"): "macosx_12_0_x86_64",
    ("darwin", "arm64"): "macosx_12_0_arm64",
}


def version() -> str:
    """Return the last tag and the commits since, in the form that pip takes."""
    command = ["git", "describe", "--tags", "--long", "--always", "--match", "v[0-9]*"]
    described = (
        subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout.strip()
        if shutil.which("git")
        else ""
    )
    tagged = re.fullmatch(r"v([\d.]+)-(\d+)-(g\w+)", described)
    if tagged:
        return tagged[1] if tagged[2] == "0" else f"{tagged[1]}.post{tagged[2]}+{tagged[3]}"
    return f"0.0.0+g{described}" if described.isalnum() else "0.0.0"


class BuildBinary(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not shutil.which("go"):
            raise SystemExit("Building slate-infer takes Go, which is not on PATH. Install Go, or a wheel from `make dist`.")
        system, processor = subprocess.check_output(["go", "env", "GOOS", "GOARCH"], cwd=ROOT, text=True).split()
        if (system, processor) not in PLATFORMS:
            raise SystemExit(
                f"slate-infer runs on Linux and macOS, on amd64 and arm64, and not on {system} with {processor}."
            )
        self.scratch = tempfile.TemporaryDirectory()
        binary = str(Path(self.scratch.name) / "slate-infer")
        build = ["go", "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s", "-o", binary, "./cmd/slate-infer"]
        subprocess.run(build, cwd=ROOT, env=os.environ | {"CGO_ENABLED": "0"}, check=True)
        build_data["shared_scripts"][binary] = "slate-infer"
        build_data["pure_python"], build_data["tag"] = False, f"py3-none-{PLATFORMS[system, processor]}"
