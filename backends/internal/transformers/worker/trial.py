"""Finds the fastest pass that reads a model rightly, by trying each against a plain one. No architecture is named."""


import torch
from packing import Packed
from passes import Network, Padded, Plain, Prompt, Resumed
from refusal import gist, log

# Two openings, and an ending so short that what came before it decides the logits.
TEXTS = ("The parcel left Lisbon on Monday and has not come yet, so the", "Refund 35 euros to the card of this buyer, as the")
ENDING = " next step is"


def gap(a: torch.Tensor, b: torch.Tensor) -> float:
    a, b = (logits.float().log_softmax(-1).clamp(min=-1e4) for logits in (a, b))
    return float((a - b).abs().mean(-1).max())


def fastest(network: Network, openings: list[list[int]], ending: list[int]) -> Plain:
    plain = Plain(network)
    # The first round leaves prefixes behind. The second extends one of them, and reuses all of the other.
    first = [Prompt(tokens + tokens[:3], lane, len(tokens) // (2 - lane)) for lane, tokens in enumerate(openings)]
    second = [Prompt(tokens + ending[:3], lane, len(tokens)) for lane, tokens in enumerate(openings)]
    wanted = plain.logits(second)
    # A pass that loses track of the opening is off by about as much as the two differ. Rounding is far less.
    allowed = gap(wanted[0], wanted[1]) * (2e-4 if network.base.dtype == torch.float32 else 0.1)
    on_cpu = network.base.device.type == "cpu"
    for kind in (Packed, Resumed) if on_cpu else (Packed, Resumed, Padded):
        try:
            candidate = kind(network)
            candidate.logits(first)
            found = candidate.logits(second)
            if found.shape == wanted.shape and gap(found, wanted) <= allowed:
                candidate.forget()
                return candidate
            log.warning("%s are off by %.2g, over %.2g", kind.name, gap(found, wanted), allowed)
        except torch.OutOfMemoryError:
            raise
        except Exception as error:  # noqa: BLE001 (a model that a pass does not suit can fail in any way)
            log.warning("%s fail: %s", kind.name, gist(error))
    return plain
