"""A small model of any architecture that transformers has, made by shrinking its default config."""

import torch
import transformers as hf
from generated import randomise
from transformers.models.auto.modeling_auto import MODEL_FOR_CAUSAL_LM_MAPPING_NAMES

EVERY = list(MODEL_FOR_CAUSAL_LM_MAPPING_NAMES)
# A size, and the names that configs have for it. Windows and chunks are far shorter than any prompt.
SIZES = {
    4096: "max_position_embeddings",
    128: "intermediate_size ffn_dim ffn_hidden_size intermediate_size_mlp dense_intermediate_size mamba_d_ssm",
    64: "hidden_size sliding_window attention_chunk_size word_embed_proj_dim lru_width attention_window_size",
    32: "moe_intermediate_size shared_expert_intermediate_size shared_intermediate_size kv_lora_rank q_lora_rank "
    "chunk_size mamba_chunk_size",
    16: "head_dim global_head_dim v_head_dim hidden_size_per_layer_input state_size mamba_d_state mamba_d_head "
    "linear_key_head_dim linear_value_head_dim",
    8: "qk_rope_head_dim qk_nope_head_dim rotary_dim mamba_n_heads",
    4: "num_hidden_layers num_attention_heads num_experts num_local_experts n_routed_experts linear_num_value_heads",
    2: "num_key_value_heads num_experts_per_tok linear_num_key_heads",
    1: "n_group topk_group n_groups mamba_n_groups first_k_dense_replace",
    0: "num_kv_shared_layers",
}
# Where the sizes above would not fit together, or would leave out the layers that set an architecture apart.
SPECIAL: dict[str, dict[str, object]] = {
    "mamba2": {"num_heads": 8},
    "jamba": {"attn_layer_period": 2, "attn_layer_offset": 1, "use_mamba_kernels": False},
    "lfm2": {"layer_types": ["conv", "full_attention"] * 2},
    "gemma3_text": {"layer_types": ["sliding_attention", "full_attention"] * 2},
    "gemma4_text": {"layer_types": ["sliding_attention", "full_attention"] * 2, "num_kv_shared_layers": 2},
}
MOST_VALUES = 30_000_000


def small_config(architecture: str, tokenizer: hf.PreTrainedTokenizerBase) -> hf.PretrainedConfig:
    default = hf.AutoConfig.for_model(architecture).get_text_config()
    sizes = {name: size for size, names in SIZES.items() for name in names.split()}
    sizes |= {"vocab_size": len(tokenizer), "vocab_size_per_layer_input": len(tokenizer)}
    sizes |= {"bos_token_id": 0, "pad_token_id": 0, "eos_token_id": 0}
    if hasattr(default, "kv_lora_rank"):  # latent attention has a key for each head, and turns only a part of it
        sizes |= {"num_key_value_heads": 4, "head_dim": 8}
    stored = default.to_dict()
    known = {own: size for name, size in sizes.items() if (own := default.attribute_map.get(name, name)) in stored}
    return type(default)(**{**known, **SPECIAL.get(architecture, {})})


def small_model(architecture: str, tokenizer: hf.PreTrainedTokenizerBase) -> hf.PreTrainedModel:
    torch.manual_seed(0)
    config = small_config(architecture, tokenizer)
    with torch.device("meta"):
        values = hf.AutoModelForCausalLM.from_config(config).num_parameters()
    if values > MOST_VALUES:
        raise ValueError(f"its config does not shrink below {values:,} values")
    model = hf.AutoModelForCausalLM.from_config(config, dtype=torch.float32)
    randomise(model)
    return model
