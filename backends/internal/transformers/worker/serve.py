"""The worker behind `--backend transformers`. It serves JSON on a private socket, to the client in ../client.go."""

import argparse
import gc
import json
import socketserver
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import TypedDict

import torch
import transformers
from passes import Prompt, common
from placing import choose_device, device_name
from reader import Answer, Question, Reader, free_memory
from refusal import Refusal, gist, log
from wording import Wording

# Enough for a GPU to be the slowest part, with as many questions again on their way to it.
GPU_BATCH_TOKENS, GPU_LANES = 12288, 16


class Card(TypedDict):
    version: str
    device: str
    device_name: str
    dtype: str
    method: str
    context: int
    lanes: int
    keeps_prefixes: bool
    warnings: list[str]


class Worker:
    """Each route is a method. It names the model that it is meant for, so that no other can answer it."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.loaded: dict[str, Reader] = {}
        self.model_thread = ThreadPoolExecutor(1)

    def reader(self, model: str) -> Reader:
        if model not in self.loaded:
            raise Refusal("the worker holds another model")
        return self.loaded[model]

    def load(self, model: str, base: str, adapter: str, tokenizer: str, template: str, fallback_template: str) -> Card:
        def replace() -> None:
            options, device = self.options, choose_device(self.options.device)
            if self.loaded:
                self.loaded = {}
                free_memory()
            own = Path(options.chat_template).read_text(encoding="utf-8") if options.chat_template else template
            batch_tokens = options.batch_tokens or (0 if device == "cpu" else GPU_BATCH_TOKENS)
            wording = Wording(tokenizer, own, fallback_template)
            self.loaded = {model: Reader(base, adapter, wording, device, options.dtype, batch_tokens)}

        self.model_thread.submit(replace).result()
        return self.describe(model)

    def describe(self, model: str) -> Card:
        reader = self.reader(model)
        return Card(
            version=f"transformers {transformers.__version__}, torch {torch.__version__}",
            device=reader.device.partition(":")[0],
            device_name=device_name(reader.device),
            dtype=str(reader.dtype).removeprefix("torch."),
            method=reader.fast.name,
            context=reader.context,
            lanes=1 if reader.device == "cpu" else GPU_LANES,
            keeps_prefixes=reader.fast.keeps_prefixes,
            warnings=reader.warnings,
        )

    def render(self, model: str, messages: list[dict[str, str]]) -> str:
        return self.reader(model).wording.render(messages)

    def tokenize(self, model: str, text: str, plain: bool, opens: bool) -> list[int]:
        wording = self.reader(model).wording
        return wording.plain(text) if plain else wording.encode(text, opens=opens)

    def read(self, model: str, tokens: list[int], labels: list[int], lane: int, shared: str, opens: bool) -> Answer:
        reader = self.reader(model)
        if max(tokens + labels) >= reader.vocabulary:
            raise Refusal(
                f"the tokenizer gives token {max(tokens + labels)}, but the model has embeddings for only "
                f"{reader.vocabulary}; save the resized embeddings with it"
            )
        # The last token of the shared text may merge with what follows in the next prompt.
        kept = common(reader.wording.encode(shared, opens=opens)[:-1], tokens)
        question = Question(Prompt(tokens, lane, kept), labels)
        reader.waiting.append(question)
        self.model_thread.submit(reader.drain)
        return question.answer.result()


class Server(socketserver.ThreadingUnixStreamServer):
    daemon_threads, request_queue_size = True, 256
    worker: Worker


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: Server

    def do_GET(self) -> None:
        self.reply(200, "{}")

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            status, body = 200, json.dumps(getattr(self.server.worker, self.path[1:])(**request))
        except Refusal as refusal:
            status, body = 400, json.dumps({"error": str(refusal)})
        except Exception as error:  # noqa: BLE001 (it goes to the client)
            log.exception(self.path)
            status, body = 422, json.dumps({"error": gist(error)})
        self.reply(status, body)

    def reply(self, status: int, body: str) -> None:
        self.send_response_only(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())


def main() -> None:
    parser = argparse.ArgumentParser(prog="--server-arg", allow_abbrev=False, add_help=False)
    parser.add_argument("--uds", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--dtype", default="auto", choices=["auto", "float32", "bfloat16", "float16", "float", "half"])
    parser.add_argument("--device", default="auto")
    parser.add_argument("--batch-tokens", type=int)
    parser.add_argument("--chat-template")
    options = parser.parse_args()
    # If the machine runs out of memory, this process should go, and not a trainer beside it. Its run can resume.
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    gc.freeze()  # the libraries' objects, which each collection would walk
    transformers.logging.disable_progress_bar()
    torch.backends.cuda.enable_cudnn_sdp(False)  # it makes a plan for each length, which takes longer than the prompt
    with Server(options.uds, Handler) as server:
        server.worker = Worker(options)
        server.serve_forever()


if __name__ == "__main__":
    main()
