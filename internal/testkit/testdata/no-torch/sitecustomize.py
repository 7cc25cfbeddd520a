"""Hides torch from slate-infer's look at a Python, so that tests choose the same engine on every machine."""

import sys

if sys.argv[:1] == ["-c"]:
    sys.modules["torch"] = None
