# The models of the published SLATE leaderboard, on the shop suite. The scores
# will not be SLATE v1 scores; docs/protocol.md has the published ones.
#
#   slate-infer sweep examples/leaderboard.yaml --dry-run
#   slate-infer sweep examples/leaderboard.yaml --gpus all
#
# It needs vLLM, and HF_TOKEN for the gated models. Revisions are the published ones.
# UNCONFIRMED: every repo name comes from its project's own pages, and none has
# been checked against the hub or run. Before you trust a decision model's score,
# put the fixed sentences of its model card into its profile.
format: 1
suites: [shop]
models:
  - baseline:bm25

  - {name: Gemma 4 12B IT, model: "hf:google/gemma-4-12B-it@43c9d014"}
  - {name: Gemma 4 E4B IT, model: "hf:google/gemma-4-E4B-it@ee0ef602"}
  - {name: Qwen 3 4B, model: "hf:Qwen/Qwen3-4B@1cfa9a72"}
  - {name: Qwen 3.5 9B, model: "hf:Qwen/Qwen3.5-9B@c2022362"}
  - {name: Tulu 3 8B DPO, model: "hf:allenai/Llama-3.1-Tulu-3-8B-DPO@a7beb67e"}

  - name: OpenJev-Flash-9B
    model: hf:openjev/OpenJev-Flash-9B@b77b0fff
    profile: profiles/openjev.yaml
    backbone: Qwen 3.5 9B

  - name: AgentDecision-4B
    model: hf:JevAgentHarness/AgentDecision-4B@f0e13bab
    base: hf:Qwen/Qwen3-4B@1cfa9a72
    profile: profiles/agentdecision.yaml
    backbone: Qwen 3 4B

  # UNCONFIRMED: the published revision may be of this repo's -coh twin.
  - name: Jevify-Tulu-3-8B
    model: hf:Praveenrajus/Llama-3.1-Tulu-3-8B-DPO-jevify-readout@3918311a
    base: hf:allenai/Llama-3.1-Tulu-3-8B-DPO@a7beb67e
    profile: profiles/jevify.yaml
    backbone: Tulu 3 8B DPO

  # UNCONFIRMED: which variant was published.
  - name: Jevify-SmolLM3-3B
    model: hf:Praveenrajus/jevify-smollm3-3b-apo-readout@553e4965
    profile: profiles/jevify.yaml

  # vLLM cannot run a pointer head, so start this model's own server first.
  - name: Strands-Decider-12B
    model: StrandsAgents/strands-decider-12B-gemma4-v1-2610
    revision: 1202634a
    backend: systemone
    url: http://127.0.0.1:8100
    backbone: Gemma 4 12B IT

  # The revisions of these two were not published.
  # - {name: SmolLM3 3B, model: "hf:HuggingFaceTB/SmolLM3-3B-checkpoints"}
  # - name: Strands-Decider-E4B
  #   model: StrandsAgents/strands-decider-E4B-gemma4-v1-2610
  #   backend: systemone
  #   url: http://127.0.0.1:8101
  #   backbone: Gemma 4 E4B IT
