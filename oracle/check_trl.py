"""Check TRL's real trainers: SFTTrainer on exported conversations, and GRPOTrainer in the simulator, on a tiny model."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import transformers as hf
import trl
from datasets import Dataset, load_dataset
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT / "python"), str(ROOT / "examples")]

from grpo import trainer_for
from slate_infer import Error
from slate_infer.grpo import Simulator

BINARY = str(ROOT / "bin/slate-infer")
Json = dict[str, Any]
SUITE = """
tools: [{name: pay, description: Pay., read_only: false, parameters: {properties: {amount: {type: integer}}}}]
tasks: [{id: t, query: Pay 5., plan: [{id: a, text: Pay, tool: pay, args: {amount: 5}}]}]
"""
CPU = {"use_cpu": True, "bf16": False, "report_to": [], "save_strategy": "no", "disable_tqdm": True, "gradient_checkpointing": False}


def expect(holds: bool, what: str) -> None:
    print("ok  " if holds else "FAIL", what)
    if not holds:
        sys.exit(1)


def tiny(texts: list[str]) -> tuple[hf.PreTrainedModel, hf.PreTrainedTokenizerBase]:
    learnt = Tokenizer(models.BPE())
    learnt.pre_tokenizer, learnt.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    special, alphabet = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"], pre_tokenizers.ByteLevel.alphabet()
    learnt.train_from_iterator(texts, trainers.BpeTrainer(vocab_size=2000, special_tokens=special, initial_alphabet=alphabet, show_progress=False))
    learnt.add_tokens(["<think>", "</think>", "<tool_call>", "</tool_call>"])
    template = (Path(trl.__file__).parent / "chat_templates/qwen3.jinja").read_text(encoding="utf-8")
    tokenizer = hf.PreTrainedTokenizerFast(tokenizer_object=learnt, eos_token="<|im_end|>", pad_token="<|endoftext|>", chat_template=template)
    shape = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 2, "num_key_value_heads": 2, "head_dim": 32}
    return hf.Qwen3ForCausalLM(hf.Qwen3Config(vocab_size=len(tokenizer), eos_token_id=2, pad_token_id=0, **shape)), tokenizer


def check_sft(work: Path) -> None:
    file = work / "rows.jsonl"
    subprocess.run([BINARY, "agent", "--model=baseline:oracle", "--orders=1", f"--out={work}/oracle"], check=True, capture_output=True)
    subprocess.run([BINARY, "export", f"{work}/oracle", f"--out={file}"], check=True)
    with file.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    model, tokenizer = tiny([json.dumps(row) for row in rows[::10]])
    loaded = load_dataset("json", data_files=str(file), split="train", cache_dir=str(work / "datasets"))
    config = trl.SFTConfig(str(work / "sft"), max_length=None, max_steps=1, per_device_train_batch_size=1, **CPU)
    trainer = trl.SFTTrainer(model, config, train_dataset=loaded, processing_class=tokenizer)
    taken = [row["input_ids"] for row in trainer.train_dataset]
    whole = [tokenizer.apply_chat_template(row["messages"], tools=row["tools"], **row["chat_template_kwargs"])["input_ids"] for row in rows]
    expect(taken == whole, f"SFTTrainer takes all {len(rows)} rows token for token, the longest of {max(map(len, whole))}")
    expect(trainer.train().training_loss > 0, "and trains on them")


def paying(*amounts: int) -> list[Json]:
    calls = [{"type": "function", "function": {"name": "call_tool", "arguments": {"name": "pay", "arguments": {"amount": n}}}} for n in amounts]
    return [{"role": "assistant", "content": "" if calls else "Done.", "tool_calls": calls}]


def warm_up(simulator: Simulator, folder: Path) -> None:
    """Teach a model to pay rightly, wrongly or not at all, so that GRPO meets every reward."""
    row, episode = simulator.rows()[0], simulator()
    prompt = [row["prompt"][0], {"role": "user", "content": row["prompt"][1]["content"] + episode.reset(**row)}]
    tools = [hf.utils.get_json_schema(episode.call_tool)]
    chats = [
        prompt + paying(5) + [{"role": "tool", "content": '{"status":"ok"}'}] + paying(),
        prompt + paying(7) + [{"role": "tool", "content": '{"status":"no result"}'}] + paying(),
        prompt + paying(),
    ]
    model, tokenizer = tiny([json.dumps([chat, tools]) for chat in chats] * 2)
    texts = [
        {"prompt": tokenizer.apply_chat_template(prompt, tools=tools, tokenize=False, add_generation_prompt=True, enable_thinking=False)}
        | {"completion": tokenizer.apply_chat_template(chat, tools=tools, tokenize=False).split("assistant\n", 1)[1].removeprefix("<think>\n\n</think>\n\n")}
        for chat in chats
    ]
    config = trl.SFTConfig(str(folder), max_length=None, max_steps=150, learning_rate=5e-3, logging_strategy="no", **CPU)
    trainer = trl.SFTTrainer(model, config, train_dataset=Dataset.from_list(texts), processing_class=tokenizer)
    trainer.train()
    trainer.save_model()


def by_hand(completion: list[Json]) -> int:
    """Grade the calls that TRL itself parsed, by the rules of the manual."""
    made = [call["function"] for message in completion for call in message.get("tool_calls") or []]
    payments = [call["arguments"].get("arguments") for call in made if call["name"] == "call_tool" and call["arguments"].get("name") == "pay"]
    payments = [paid for paid in payments if isinstance(paid, dict) and paid.keys() <= {"amount"}]
    return 0 if not payments else 1 if payments == [{"amount": 5}] else -1


def check_grpo(work: Path) -> None:
    (work / "suite.yaml").write_text(SUITE, encoding="utf-8")
    command = [BINARY, "serve", "suite", f"--suite={work}/suite.yaml", "--listen=127.0.0.1:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().split()[-1]
            warm_up(Simulator(url), work / "warm")
            small = {**CPU, "output_dir": str(work / "grpo"), "max_steps": 3, "logging_steps": 1, "max_completion_length": 200}
            trainer, graded = trainer_for(str(work / "warm"), url, **small), []
            reward = trainer.reward_funcs[0]

            def watched(completions: list[list[Json]], **rest: object) -> list[float]:
                given: list[float] = reward(completions=completions, **rest)
                graded.append([by_hand(completion) for completion in completions])
                expect(given == graded[-1], f"the rewards are {given}, and the rules give {graded[-1]}")
                return given

            trainer.reward_funcs[0] = watched
            trainer.train()
            logged = [entry["rewards/Episode/mean"] for entry in trainer.state.log_history if "reward" in entry]
            means = [sum(rewards) / len(rewards) for rewards in graded]
            expect(logged == means and {-1, 0, 1} == {r for step in graded for r in step}, f"GRPOTrainer logs their means, {logged}")

            doomed = trainer_for(str(work / "warm"), url, **small)
            doomed.model.register_forward_pre_hook(lambda *_: server.kill())  # after the resets, and before any call
            try:
                doomed.train()
            except Error as error:
                expect(doomed.state.global_step == 0, f"a dead simulator stops training before a step: {error}")
            else:
                expect(False, "training went on with a dead simulator")
        finally:
            server.terminate()


if __name__ == "__main__":
    hf.set_seed(0)
    with tempfile.TemporaryDirectory() as temporary:
        check_grpo(Path(temporary))
        check_sft(Path(temporary))
