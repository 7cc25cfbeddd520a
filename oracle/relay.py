"""Lets a player with no API be the model of `slate-infer agent`, one episode at a time.

Usage: relay.py PORT

Give http://127.0.0.1:PORT to `agent` as --url, with --concurrency 1 and a long --timeout. The player sees only the
conversation: GET /play shows what is new in it, and POST /play sends a reply and shows what follows. A reply has a
line `TOOL {"argument": "value"}` to each call, or else is the word `done`.
"""

import json
import queue
import socket
import sys
import uuid
from collections.abc import Callable
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NotRequired, TypedDict


class Function(TypedDict):
    name: str
    arguments: str


class Call(TypedDict):
    id: str
    type: str
    function: Function


class Message(TypedDict):
    role: str
    content: str
    tool_calls: NotRequired[list[Call]]


class Request(TypedDict):
    messages: list[Message]
    tools: NotRequired[list[dict[str, object]]]


Player = Callable[[Request], Message]
turns: queue.Queue[Request] = queue.Queue()
replies: queue.Queue[Message] = queue.Queue()


def read_reply(text: str) -> Message:
    if text.strip() == "done":
        return {"role": "assistant", "content": "Done."}
    parts = [line.strip().partition(" ") for line in text.splitlines() if line.strip()]
    calls: list[Call] = [
        {"id": uuid.uuid4().hex, "type": "function", "function": {"name": name, "arguments": args}} for name, _, args in parts
    ]
    return {"role": "assistant", "content": "", "tool_calls": calls}


def next_turn() -> str:
    try:
        request = turns.get(timeout=20)
    except queue.Empty:
        return "There is nothing more to play."
    messages = request["messages"]
    said = [i for i, message in enumerate(messages) if message["role"] == "assistant"]
    if said:
        return "\n".join(f"result: {message['content']}" for message in messages[said[-1] + 1 :])
    tools = [json.dumps(tool["function"], separators=(",", ":")) for tool in request["tools"]]
    return "\n".join(["NEW TASK", "Tools:", *tools, *(message["content"] for message in messages)])


def ask_player(request: Request) -> Message:
    turns.put(request)
    return replies.get()


def complete(request: Request, player: Player) -> Message:
    """Answers the engine's own probes, which have no system text, and leaves the rest to the player."""
    if request["messages"][0]["role"] == "system":
        return player(request)
    if "tools" in request:
        return read_reply('get_order_status {"order_id": "1042"}')
    return {"role": "assistant", "content": "A"}


class Relay(BaseHTTPRequestHandler):
    def __init__(self, player: Player, request: socket.socket, address: tuple[str, int], server: ThreadingHTTPServer) -> None:
        self.player = player
        super().__init__(request, address, server)

    def log_message(self, *_: object) -> None:
        pass

    def send_text(self, text: str, status: int = 200) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json" if text.startswith("{") else "text/plain")
        self.end_headers()
        self.wfile.write(f"{text}\n".encode())

    def do_GET(self) -> None:
        if self.path == "/play":
            self.send_text(next_turn())
        else:
            self.send_text("{}", 404)

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if self.path == "/play":
            replies.put(read_reply(body))
            self.send_text(next_turn())
        elif self.path == "/v1/chat/completions":
            self.send_text(json.dumps({"choices": [{"message": complete(json.loads(body), self.player), "finish_reason": "stop"}]}))
        else:
            self.send_text("{}", 404)


def serve(port: int, player: Player) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(Relay, player))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    serve(int(sys.argv[1]), ask_player).serve_forever()
