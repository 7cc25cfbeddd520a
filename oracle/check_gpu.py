"""Check and time --backend transformers on a model of Qwen 3 4B's shape, with random weights and no network.

    check_gpu.py        all of shop on a GPU with 40 GB or more, or a tiny shape where there is no GPU
    check_gpu.py tiny   the tiny shape on a few tasks, on any device
"""

import gc
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import torch
import transformers as hf
from check import TASKS, Checker, Decision, Gap, Rows, decisions_in, gap, questions, slate
from generated import randomise, shop_tokenizer
from reference import Reference

GPU = torch.cuda.is_available()
DEVICE = "cuda" if GPU else "cpu"
QWEN3_4B = {
    "vocab_size": 151936, "hidden_size": 2560, "intermediate_size": 9728, "num_hidden_layers": 36,
    "num_attention_heads": 32, "num_key_value_heads": 8, "head_dim": 128,
}
TINY = {
    "vocab_size": 5120, "hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2,
    "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 16,
}
GOAL_SECONDS, SAMPLE, LOOP_QUESTIONS, LOOP_BATCH = 120, 48, 256, 16
EXACT = 0.001


def release() -> None:
    gc.collect()
    torch.cuda.empty_cache()


class Check(Checker):
    def __init__(self, work: Path, tiny: bool) -> None:
        super().__init__(work, ["--backend=transformers", f"--server-bin={sys.executable}"], Gap(EXACT, EXACT), False)
        self.tiny, self.model, self.questions = tiny, work / "model", questions()

    def build(self) -> None:
        torch.manual_seed(0)
        tokenizer = shop_tokenizer()
        config = hf.Qwen3Config(tie_word_embeddings=True, max_position_embeddings=40960, **(TINY if self.tiny else QWEN3_4B))
        with torch.device(DEVICE):
            model = hf.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
        randomise(model)
        model.save_pretrained(self.model, max_shard_size="4GB")
        tokenizer.save_pretrained(self.model)

    def command(self, name: str, *flags: str) -> list[str]:
        """Return the arguments of a run with a cache of its own."""
        return ["run", f"--model={self.model}", *self.server, f"--cache={self.work}/cache-{name}", f"--out={self.work / name}", *flags]

    def run(self, name: str, *flags: str) -> list[Decision]:
        slate(*self.command(name, *flags))
        return decisions_in(self.work / name)

    def timed_run(self) -> tuple[list[Decision], float]:
        began = time.perf_counter()
        decisions = self.run("whole", *([f"--task={task}" for task in TASKS] if self.tiny else []))
        seconds = time.perf_counter() - began
        summary = json.loads((self.work / "whole/summary.json").read_text())
        model, computed, reused = summary["model"], summary["work"]["computed_tokens"], summary["work"].get("reused_tokens", 0)
        print(f"     {model['device']}, {model['dtype']}, {model['server']}")
        print(
            f"     ours, from the start of the command: {len(decisions)} questions in {seconds:.1f} s, "
            f"{len(decisions) / seconds:.1f} questions a second, {(computed + reused) / seconds:,.0f} prompt tokens a second, "
            f"of which {computed / seconds:,.0f} computed; {(computed + reused) / len(decisions):.0f} tokens a prompt"
        )
        if not self.tiny:
            print(f"     the goal on an H100 is {GOAL_SECONDS} s")
        return decisions, len(decisions) / seconds

    def plain(self, reference: Reference, decisions: list[Decision]) -> Rows:
        return [reference.labels(self.questions[d["task"], d["step"], d["order"]], len(d["logprobs"]))[1] for d in decisions]

    @torch.no_grad()
    def plain_loop(self, reference: Reference, decisions: list[Decision]) -> float:
        """Time batches of like lengths, with the model loaded, the text tokenized, no mask and only the last logits."""
        chats = [self.questions[d["task"], d["step"], d["order"]] for d in decisions]
        tokens = reference.tokenizer.apply_chat_template(chats, add_generation_prompt=True, return_dict=True)["input_ids"]
        rows = sorted(map(torch.tensor, tokens), key=len)

        def forward(batch: list[torch.Tensor]) -> None:
            padded = torch.nn.utils.rnn.pad_sequence(batch, batch_first=True).to(DEVICE)
            ends = torch.tensor([len(row) - 1 for row in batch], device=DEVICE)
            reference.model(padded, logits_to_keep=ends, use_cache=False).logits.diagonal().argmax(0).tolist()

        forward(rows[-LOOP_BATCH:])
        began = time.perf_counter()
        for start in range(0, len(rows), LOOP_BATCH):
            forward(rows[start : start + LOOP_BATCH])
        seconds = time.perf_counter() - began
        print(
            f"     a plain batched loop, once loaded: {len(rows)} questions, {len(rows) / seconds:.1f} questions a second, "
            f"{sum(map(len, rows)) / seconds:,.0f} prompt tokens a second"
        )
        return len(rows) / seconds

    def squeezed(self, allowed: float, whole: list[Decision]) -> None:
        """Take the GPU's memory, but for the weights and too little for full batches, and then but for half the weights."""
        weights = sum(file.stat().st_size for file in self.model.glob("*.safetensors"))
        taken = [torch.empty(torch.cuda.mem_get_info()[0] - weights - (2 << 30), dtype=torch.uint8, device=DEVICE)]
        before = {(d["task"], d["step"], d["order"]): d["logprobs"] for d in whole}
        after = self.run("squeezed", "--limit=16", "--orders=1")
        found = gap([d["logprobs"] for d in after], [before[d["task"], d["step"], d["order"]] for d in after])
        self.expect(found.mean <= allowed, f"with 2 GB beside the weights, against the first run: {found}")
        taken.append(torch.empty((1 << 30) + weights // 2, dtype=torch.uint8, device=DEVICE))
        try:
            self.run("starved", "--limit=1")
            self.expect(False, "with no room for the weights, it still ran")
        except subprocess.CalledProcessError as refused:
            self.expect(refused.returncode == 2, f"with no room for the weights, it exits with {refused.returncode}")

    def all(self) -> None:
        self.build()
        release()
        whole, speed = self.timed_run()
        exact = self.run("float32", f"--task={TASKS[0]}", "--server-arg=--dtype=float32")
        drawn = random.Random(0).sample(whole, min(len(whole), LOOP_QUESTIONS))
        sample = drawn[:SAMPLE]
        reference = Reference(str(self.model), device=DEVICE)
        found = gap([d["logprobs"] for d in exact], self.plain(reference, exact))
        self.expect(found.worst <= EXACT, f"in float32, against a plain pass: {found}")
        truth = self.plain(reference, sample)
        control = gap(truth[1:], truth[:-1])
        del reference
        dtype = json.loads((self.work / "whole/summary.json").read_text())["model"]["dtype"]
        reference = Reference(str(self.model), device=DEVICE, dtype=getattr(torch, dtype))
        ours, theirs = gap([d["logprobs"] for d in sample], truth), gap(self.plain(reference, sample), truth)
        allowed = max(1.5 * theirs.mean, EXACT)
        self.expect(ours.mean <= allowed, f"in {dtype}, against float32: ours is off by {ours}, and a plain pass by {theirs}")
        self.expect(control.mean > 3 * allowed, f"other questions' values would be off by {control}")
        print(f"     ours is {speed / self.plain_loop(reference, drawn):.2f} times as fast, its start included")
        del reference
        release()
        if GPU and not self.tiny:
            self.squeezed(2 * allowed, whole)


if __name__ == "__main__":
    hf.logging.disable_progress_bar()
    torch.backends.cuda.enable_cudnn_sdp(False)  # the loop would wait for a plan for each length
    with tempfile.TemporaryDirectory() as temporary:
        check = Check(Path(temporary), tiny=not GPU or sys.argv[1:] == ["tiny"])
        check.all()
    sys.exit(check.failed)
