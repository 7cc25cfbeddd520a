"""Changes to a loaded model that leave its function as it is, and only lessen its time or its rounding."""

import inspect
from functools import partial

import torch
from torch import Tensor
from torch.nn.functional import linear, rms_norm


def fuse_norms(model: torch.nn.Module) -> None:
    """Give one kernel to each module that proves to be an RMS norm. Written out, a norm is six passes over memory."""
    for module in model.modules():
        weights = dict(module.named_parameters())
        floats = [value for value in vars(module).values() if isinstance(value, float)]
        simple = list(weights) == ["weight"] and weights["weight"].ndim == 1 and "forward" not in vars(module)
        if simple and len(floats) == 1 and is_rms_norm(module, floats[0]):
            module.forward = partial(fused_norm, module, floats[0])


def is_rms_norm(module: torch.nn.Module, epsilon: float) -> bool:
    if len(inspect.signature(module.forward).parameters) != 1:
        return False
    weight = torch.randn(module.weight.shape)
    values = (torch.randn(2, 3, len(weight)) + 1) * abs(epsilon) ** 0.5  # so small that epsilon matters
    try:
        theirs = torch.func.functional_call(module, {"weight": weight}, (values,))
        return bool(torch.allclose(theirs, rms_norm(values, weight.shape, weight, epsilon), atol=1e-5))
    except (RuntimeError, TypeError, ValueError):  # it takes or gives something else
        return False


def fused_norm(module: torch.nn.Module, epsilon: float, values: Tensor) -> Tensor:
    if values.dtype != module.weight.dtype:
        return type(module).forward(module, values)
    return rms_norm(values, module.weight.shape, module.weight, epsilon)


class ExactLabels:
    """Computes the labels' logits in float32. In 16 bits they come in steps of up to 1/8 nat, and often tie."""

    def __init__(self, head: torch.nn.Module | None) -> None:
        self.labels: Tensor | None = None
        if head is not None and type(head) is torch.nn.Linear and head.weight.element_size() == 2:
            head.register_forward_hook(self.redo)

    def redo(self, head: torch.nn.Linear, inputs: tuple[Tensor], logits: Tensor) -> Tensor:
        if self.labels is None:
            return logits
        labels, logits = self.labels.to(head.weight.device), logits.float()
        bias = None if head.bias is None else head.bias[labels].float()
        exact = linear(inputs[0].to(labels.device).float(), head.weight[labels].float(), bias)
        logits[..., labels.to(logits.device)] = exact.to(logits.device)
        return logits
