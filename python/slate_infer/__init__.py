"""Calls the slate-infer binary, from a script or from a transformers Trainer."""

from typing import TYPE_CHECKING

from .binary import Error, Summary, agent, load_decisions, run

if TYPE_CHECKING:
    from .callback import SlateCallback

__all__ = ["Error", "SlateCallback", "Summary", "agent", "load_decisions", "run"]


def __getattr__(name: str) -> "type[SlateCallback]":
    # Only the callback needs transformers, which takes seconds to import.
    if name == "SlateCallback":
        from .callback import SlateCallback

        return SlateCallback
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
