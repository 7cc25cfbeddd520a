"""The error that reaches the user as it is, and the log of all else."""

import logging

log = logging.getLogger("worker")


class Refusal(Exception):
    """Says what cannot be done, and the fix. slate-infer shows the first 400 characters."""


def gist(error: BaseException) -> str:
    """Shorten a library's error to what fits in a Refusal."""
    return f"{type(error).__name__}: {' '.join(str(error).split())}"[:220]
