# The leaderboard's backbones on llama-server alone, with no vLLM.
#
#   slate-infer sweep examples/leaderboard-llamacpp.yaml --dry-run
#   slate-infer sweep examples/leaderboard-llamacpp.yaml --gpus all
#
# Gemma 4 and Qwen 3.5 need llama.cpp's own converter; docs/checkpoints.md says how
# to get it. The others need no Python. Gated models need HF_TOKEN.
# UNCONFIRMED: only SmolLM3's repo has been checked against the hub and run.
format: 1
suites: [shop]
defaults:
  backend: llamacpp
  # converter: ../llama.cpp/convert_hf_to_gguf.py  # unless it is beside llama-server or on PATH
models:
  - baseline:bm25
  - {name: SmolLM3 3B, model: "hf:HuggingFaceTB/SmolLM3-3B"}
  - {name: Qwen 3 4B, model: "hf:Qwen/Qwen3-4B@1cfa9a72"}
  - {name: Tulu 3 8B DPO, model: "hf:allenai/Llama-3.1-Tulu-3-8B-DPO@a7beb67e"}
  - {name: Qwen 3.5 9B, model: "hf:Qwen/Qwen3.5-9B@c2022362"}
  - {name: Gemma 4 E4B IT, model: "hf:google/gemma-4-E4B-it@ee0ef602"}
  - {name: Gemma 4 12B IT, model: "hf:google/gemma-4-12B-it@43c9d014"}
