"""Loads a checkpoint and its adapter as transformers and PEFT do, but refuses what they would fill in at random."""

from importlib.util import find_spec

import torch
from placing import SPREAD
from refusal import Refusal, gist
from transformers import AutoConfig, AutoModelForCausalLM, PretrainedConfig, PreTrainedModel


def load_config(folder: str) -> PretrainedConfig:
    try:
        config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
    except Exception as error:
        raise Refusal(
            "this transformers does not know the architecture, and a checkpoint's own code is never run; "
            f"run `pip install -U transformers`, or serve the model yourself and pass --url. {gist(error)}"
        ) from error
    # These can name a kernel, which is code from the hub.
    config._attn_implementation = config._experts_implementation = None
    return config


def load_base(folder: str, config: PretrainedConfig, dtype: torch.dtype, device: str) -> PreTrainedModel:
    # Without accelerate, the weights pass through the CPU's memory.
    placed = device == SPREAD or (device != "cpu" and find_spec("accelerate") is not None)
    model, report = AutoModelForCausalLM.from_pretrained(
        folder,
        config=config,
        dtype=dtype,
        device_map=("auto" if device == SPREAD else device) if placed else None,
        trust_remote_code=False,
        output_loading_info=True,
        ignore_mismatched_sizes=True,  # so that the report names them
    )
    misfits = [each if isinstance(each, str) else each[0] for each in report["mismatched_keys"]]
    if unfilled := sorted([*report["missing_keys"], *misfits]):
        raise Refusal(
            f"the checkpoint lacks {len(unfilled)} of its config's tensors, or has them in other shapes, such as "
            f"{unfilled[0]}. They would be random. Save the whole model again with save_pretrained, "
            "and under FSDP or ZeRO-3 gather its weights first"
        )
    if device == SPREAD and {"cpu", "disk"} & set(getattr(model, "hf_device_map", {}).values()):
        raise torch.OutOfMemoryError
    return model if placed else model.to(device)


def embedding_rows(base: PreTrainedModel, tensors: dict[str, torch.Tensor]) -> int:
    """Return the size of the vocabulary that an adapter was trained with."""
    ends = (base.get_input_embeddings(), base.get_output_embeddings())
    names = [name for name, module in base.named_modules() if module in ends]
    for key, tensor in tensors.items():
        if key.replace(".base_layer", "").endswith(tuple(f".{name}.weight" for name in names)):
            return len(tensor)
    return len(ends[0].weight)


def load_adapter(base: PreTrainedModel, folder: str) -> tuple[torch.nn.Module, list[str]]:
    """Return the tuned model, and warnings. The base is changed for good, as PiSSA rewrites its weights."""
    from peft import PeftModel, load_peft_weights  # it is slow to import, and only adapters need it

    torch.manual_seed(0)  # some kinds start from a randomised SVD
    rows = embedding_rows(base, load_peft_weights(folder, device="cpu"))
    if rows != len(base.get_input_embeddings().weight):
        base.resize_token_embeddings(rows, mean_resizing=False)
    device = str(base.device)
    model = PeftModel.from_pretrained(base, folder, torch_device=device)
    report = model.load_adapter(folder, model.active_adapter, torch_device=device)  # only this call says what it skipped
    if report.missing_keys:
        raise Refusal(
            f"the adapter lacks {len(report.missing_keys)} of the tensors that its config asks for, such as "
            f"{report.missing_keys[0]}; check that --base is the model that it was trained on, or save it merged"
        )
    skipped = report.unexpected_keys
    return model, [f"PEFT skips {len(skipped)} of the adapter's tensors, such as {skipped[0]}."] if skipped else []
