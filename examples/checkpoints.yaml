# Every checkpoint of a training run, against the model that it started from.
# Copy this beside the trainer's output folder: paths start from this file.
#
#   slate-infer sweep checkpoints.yaml --gpus 0,1,2,3
#   slate-infer sweep checkpoints.yaml --slurm
format: 1
models:
  - name: base
    model: hf:Qwen/Qwen3-4B
  - model: output/checkpoint-* # full checkpoints or PEFT adapters
    backbone: base

# Read only with --slurm.
slurm:
  options: [--gres=gpu:1, --cpus-per-task=8, --time=120]
  setup: [source ~/venv/bin/activate]
  tasks: 4
