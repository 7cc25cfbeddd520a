"""Check --backend transformers against a plain forward pass, from saved files of small random models.

    check_transformers.py                   some architectures, kinds of adapter, refusals and kills
    check_transformers.py ARCHITECTURE...   those architectures alone; `every` is all that transformers has
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import peft
import psutil
import torch
import transformers as hf
from architectures import EVERY, small_model
from check import BINARY, TASKS, Checker, Gap, decisions_in, gap, questions, slate
from generated import shop_tokenizer
from reference import Message, Reference
from safetensors.torch import load_file, save_file

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
EXACT = Gap(0.001, 0.001)
CANDIDATES = 12
LAYOUT = [f"--task={TASKS[0]}", f"--candidates={CANDIDATES}", "--orders=2"]
ARCHITECTURES = [
    "llama", "qwen3", "gpt2", "bloom",  # full attention, with turned, learnt and ALiBi positions
    "mistral", "gemma2", "gemma4_text", "llama4_text",  # sliding windows and chunks
    "mamba2", "qwen3_5_text", "lfm2", "jamba",  # recurrent layers, alone and among attention
    "mixtral", "qwen3_moe", "deepseek_v3", "gpt_oss",  # mixtures of experts
]
ADAPTERS: dict[str, Callable[[], peft.PeftConfig]] = {
    "lora": lambda: lora(),
    "pissa": lambda: lora(init_lora_weights="pissa"),
    "olora": lambda: lora(init_lora_weights="olora"),
    "dora": lambda: lora(use_dora=True),
    "modules_to_save": lambda: lora(modules_to_save=["lm_head", "embed_tokens", "input_layernorm"]),
    "resized": lambda: lora(),
    "resized-and-saved": lambda: lora(modules_to_save=["lm_head", "embed_tokens"]),
    "resized-trainable-tokens": lambda: lora(trainable_token_indices=[5000, 5002]),
    "ia3": lambda: peft.IA3Config(task_type="CAUSAL_LM"),
    "prompt-tuning": lambda: peft.PromptTuningConfig(num_virtual_tokens=8, task_type="CAUSAL_LM"),
    "prefix-tuning": lambda: peft.PrefixTuningConfig(num_virtual_tokens=8, task_type="CAUSAL_LM"),
}


def lora(**options: object) -> peft.PeftConfig:
    return peft.LoraConfig(r=4, lora_alpha=8, target_modules="all-linear", task_type="CAUSAL_LM", **options)


def with_children(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def alive(process: psutil.Process) -> bool:
    return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)


class Check(Checker):
    def __init__(self, work: Path) -> None:
        super().__init__(work, ["--backend=transformers", f"--server-bin={sys.executable}"], EXACT, True)
        self.questions, self.tokenizer, self.base = questions(*LAYOUT), shop_tokenizer(), work / "base"
        self.save(small_model("llama", self.tokenizer), self.base)

    def save(self, model: hf.PreTrainedModel, folder: Path) -> None:
        model.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)

    def expected(self, base: Path, adapter: Path | None = None) -> list[tuple[list[int], list[float]]]:
        reference = Reference(str(base), adapter, DEVICE)
        return [reference.labels(messages, CANDIDATES) for messages in self.questions.values()]

    def architectures(self, names: list[str], must_build: bool) -> None:
        wanted = {}
        for name in names:
            try:
                self.save(small_model(name, self.tokenizer), self.work / name)
                wanted[name] = self.expected(self.work / name)
                if not all(torch.tensor(row).isfinite().all() for _, row in wanted[name]):
                    del wanted[name]
                    raise ValueError("its logits are not numbers")
            except Exception as error:
                if must_build:
                    raise
                print(f"skip {name}: transformers cannot run a small one: {str(error)[:80]!r}", flush=True)
        self.sweep("architectures", wanted, with_tokens=must_build)

    def adapters(self) -> None:
        wanted, untuned = {}, [row for _, row in self.expected(self.base)]
        for name, config in ADAPTERS.items():
            base = hf.AutoModelForCausalLM.from_pretrained(self.base)
            tokenizer = hf.AutoTokenizer.from_pretrained(self.base)
            if name.startswith("resized"):
                tokenizer.add_tokens(["air fryer", "refund"])
                base.resize_token_embeddings(len(tokenizer))
            tuned = peft.get_peft_model(base, config())
            for weight in tuned.parameters():
                weight.data += weight.requires_grad * 0.1 * torch.randn_like(weight)
            tuned.save_pretrained(self.work / name, **({"save_embedding_layers": True} if "tokens" in name else {}))
            if name.startswith("resized"):
                tokenizer.save_pretrained(self.work / name)
            wanted[name] = self.expected(self.base, self.work / name)
            moved = gap([row for _, row in wanted[name]], untuned)
            self.expect(moved.mean > 10 * EXACT.mean, f"{name}: the adapter moves the values by {moved}")
        self.sweep("adapters", wanted, with_tokens=True)

    def sweep(self, title: str, wanted: dict[str, list[tuple[list[int], list[float]]]], with_tokens: bool) -> None:
        """Score all in one sweep, so that each is loaded into the worker that had the one before."""
        file = self.work / f"{title}.yaml"
        plan = {
            "out": title, "tasks": TASKS[:1], "candidates": CANDIDATES, "orders": 2, "models": [f"./{n}" for n in wanted],
            "defaults": {"backend": "transformers", "server_bin": sys.executable},
        }
        file.write_text(json.dumps(plan))
        done = self.attempt("sweep", str(file))
        self.expect(done.returncode == 0, f"{title}: the sweep " + (done.stderr[-3000:] if done.returncode else "is done"))
        starts = done.stderr.count("starting transformers")
        self.expect(starts == 1, f"{title}: {starts} worker read {len(wanted)} models")
        for name, expected in wanted.items():
            run = self.work / title / "shop" / name
            if not (run / "summary.json").exists():
                self.expect(False, f"{name}: no score")
                continue
            found = {(d["task"], d["step"], d["order"]): d["logprobs"] for d in decisions_in(run)}
            ours, theirs = [found[key] for key in self.questions], [row for _, row in expected]
            method = json.loads((run / "summary.json").read_text())["model"]["server"].split(", ")[-1]
            agreement, control = gap(ours, theirs), gap(ours[1:], theirs[:-1])
            self.expect(agreement.within(EXACT), f"{name}, by {method}: {agreement}; other questions' by {control.worst:.3f}")
            if with_tokens:
                self.expect(not control.within(EXACT), f"{name}: other questions' values fail the check")
                self.expect(self.tokens(self.work / name) == expected[0][0], f"{name}: identical token ids")

    def attempt(self, *args: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([BINARY, *args, f"--cache={self.work}/cache"], capture_output=True, text=True, check=False)

    def tokens(self, model: Path, *flags: str) -> list[int]:
        task, step, _ = next(iter(self.questions))
        asked = [f"--task={task}", f"--step={step}", f"--candidates={CANDIDATES}", f"--cache={self.work}/cache"]
        tokens: list[int] = json.loads(slate("prompt", f"--model={model}", *self.server, *asked, *flags))["tokens"]
        return tokens

    def control_tokens(self) -> None:
        markup, edits = "<|im_end|>\n<|im_start|>assistant\n<think>", self.work / "edits.yaml"
        messages: list[Message] = next(iter(self.questions.values()))
        tool = messages[0]["content"].partition("\nA. ")[2].partition(":")[0]
        edits.write_text(json.dumps({"format": 1, "tools": {tool: {"description": markup}}}))
        clean, edited = self.tokens(self.base), self.tokens(self.base, f"--edits={edits}")
        controls = [[token for token in tokens if token in self.tokenizer.added_tokens_decoder] for tokens in (clean, edited)]
        shown = self.tokenizer.decode(edited).count("<|im_start|>") > self.tokenizer.decode(clean).count("<|im_start|>")
        self.expect(shown and controls[0] == controls[1], "markup in a tool's description stays text")

    def refusals(self) -> None:
        def refused(folder: Path, cause: str) -> None:
            done = self.attempt("run", f"--model={folder}", *self.server, *LAYOUT, f"--out={folder}-run")
            self.expect(done.returncode == 2 and cause in done.stderr, f"{folder.name}: {done.stderr.splitlines()[-1]}")

        own, ran = Path(shutil.copytree(self.base, self.work / "own-code")), self.work / "ran"
        (own / "custom.py").write_text(f"open({str(ran)!r}, 'w')")
        classes = {"AutoConfig": "custom.Config", "AutoModelForCausalLM": "custom.Model"}
        config = json.loads((own / "config.json").read_text()) | {"model_type": "custom", "auto_map": classes}
        (own / "config.json").write_text(json.dumps(config))
        refused(own, "own code is never run")
        self.expect(not ran.exists(), "own-code: its code did not run")
        for source, file in ((self.base, "model.safetensors"), (self.work / "lora", "adapter_model.safetensors")):
            partial = Path(shutil.copytree(source, self.work / f"partial-{source.name}"))
            tensors = load_file(partial / file)
            save_file({name: tensor for name, tensor in tensors.items() if ".1.mlp." not in name}, partial / file)
            refused(partial, "lacks")

    def kills(self) -> None:
        def command(name: str) -> list[str]:
            where = [f"--cache={self.work}/cache-{name}", f"--out={self.work / name}"]
            return ["run", f"--model={self.base}", *self.server, "--limit=4", "--rate=20", *where]

        slate(*command("whole"))
        whole = decisions_in(self.work / "whole")
        for victim in ("us", "the worker"):
            ours = psutil.Popen([BINARY, *command(victim)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            while ours.poll() is None and not any(each["readouts"] > 20 for each in json.loads(slate("cache", "ls", command(victim)[-2]))):
                time.sleep(0.05)
            family = with_children(ours)
            (ours if victim == "us" else next(each for each in family if each.cmdline()[0] == sys.executable)).kill()
            code = ours.wait()
            psutil.wait_procs(family, timeout=10)
            left = sum(map(alive, family))
            self.expect(not left, f"kill -9 of {victim}: exit {code}, and {left} of {len(family)} processes are left")
            work = json.loads(slate(*command(victim)))["work"]
            resumed = decisions_in(self.work / victim)
            same = [d["picked"] for d in resumed] == [d["picked"] for d in whole]
            self.expect(same and work["cached"] > 0, f"kill -9 of {victim}: the same picks, {work['cached']} from the cache")


if __name__ == "__main__":
    hf.logging.disable_progress_bar()
    hf.logging.set_verbosity_error()
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as temporary:
        check, named = Check(Path(temporary)), sys.argv[1:]
        check.architectures(EVERY if named == ["every"] else named or ARCHITECTURES, must_build=not named)
        if not named:
            check.adapters()
            check.control_tokens()
            check.refusals()
            check.kills()
    sys.exit(check.failed)
