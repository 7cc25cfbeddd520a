"""Chooses the device and the dtype, and says when a model does not fit."""

import os
import re
from collections import Counter
from pathlib import Path

import torch
from refusal import Refusal
from transformers.modeling_utils import load_state_dict

SPREAD = "cuda:all"


def choose_device(wanted: str) -> str:
    if wanted.startswith("cuda") and not torch.cuda.is_available():
        raise Refusal("this PyTorch finds no GPU; install its CUDA build, or pass --server-arg=--device=cpu")
    if wanted != "auto":
        return wanted
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() and os.environ.get("CUDA_VISIBLE_DEVICES") != "" else "cpu"


def device_name(device: str) -> str:
    if not device.startswith("cuda"):
        return device.upper()
    gpus = range(torch.cuda.device_count()) if device == SPREAD else [torch.device(device).index or 0]
    return " + ".join(torch.cuda.get_device_name(gpu) for gpu in gpus)


def saved_values(folder: str) -> Counter[torch.dtype]:
    """Count a checkpoint's values by dtype. Its config can name another than its files hold."""
    counts: Counter[torch.dtype] = Counter()
    for file in list(Path(folder).glob("model*.safetensors")) or Path(folder).glob("pytorch_model*.bin"):
        for tensor in load_state_dict(str(file), map_location="meta").values():
            counts[tensor.dtype] += tensor.numel()
    return counts


def choose_dtype(wanted: str, saved: Counter[torch.dtype], device: str) -> torch.dtype:
    """Keep 16 bits only where the device computes in them natively. Elsewhere they are slower than float32."""
    if wanted != "auto":
        return getattr(torch, wanted)
    own = max((torch.float32, torch.bfloat16, torch.float16), key=saved.__getitem__)
    if device == "cpu":
        native = own == torch.bfloat16 and re.search(r"\b(amx|avx512)_bf16\b", system_file("/proc/cpuinfo")) is not None
    else:
        native = own == torch.float16 or device == "mps" or torch.cuda.is_bf16_supported(including_emulation=False)
    return own if native else torch.float32


def system_file(path: str) -> str:
    return Path(path).read_text() if os.path.exists(path) else ""


def check_memory(saved: Counter[torch.dtype], dtype: torch.dtype) -> None:
    """Refuse a model that is too large for the CPU's memory, where the system would kill us without a word."""
    needed = sum(count * (dtype if kind.itemsize > 1 else kind).itemsize for kind, count in saved.items())
    limits = [1024 * int(free) for free in re.findall(r"MemAvailable: *(\d+)", system_file("/proc/meminfo"))]
    limits += [int(limit) for limit in re.findall(r"\d+", system_file("/sys/fs/cgroup/memory.max"))]
    if limits and needed > min(limits):
        raise too_large(f"it needs {needed / 1e9:.1f} GB, and {min(limits) / 1e9:.1f} GB are free", "cpu", dtype)


def too_large(detail: str, device: str, dtype: torch.dtype) -> Refusal:
    fixes = ["free some memory", "use a GPU" if device == "cpu" else "give it more GPUs, as in --gpus 0+1"]
    if dtype == torch.float32:
        fixes.append("pass --server-arg=--dtype=bfloat16")
    return Refusal(
        f"the model does not fit in the memory of the {device_name(device)} ({detail}); "
        f"{', '.join(fixes)}, or score a quantised GGUF"
    )
