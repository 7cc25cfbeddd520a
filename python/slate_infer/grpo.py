"""Lets TRL's GRPOTrainer train in the simulator of `slate-infer serve suite`."""

import json
import os
import urllib.request
from contextlib import ExitStack
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from .binary import Error

Json = dict[str, Any]
TIMEOUT = 60
MOST_BYTES = 64 << 10  # of a message, as the server has it


class Simulator:
    """Pass it as GRPOTrainer's environment_factory, and its rows() as the dataset. The key is SLATE_SERVE_KEY."""

    def __init__(self, url: str = "http://127.0.0.1:8643") -> None:
        self.url, key = url.rstrip("/"), os.environ.get("SLATE_SERVE_KEY", "").strip()
        self.headers = {"Authorization": f"Bearer {key}"} if key else {}
        with ExitStack() as held:
            tools = exchange(self._connect(held), "step", {"type": "list_tools"})["observation"]["tools"]
        self.searches = any(tool["name"] == "search_tools" for tool in tools)

    def _connect(self, held: ExitStack) -> ClientConnection:
        try:
            # No pings: a trainer can hold the interpreter for longer than they would wait.
            address = f"ws{self.url.removeprefix('http')}/ws"
            return held.enter_context(connect(address, additional_headers=self.headers, proxy=None, ping_interval=None, max_size=None))
        except (OSError, WebSocketException) as error:
            fix = "start `slate-infer serve suite --suite shop-train`, or serve a suite of your own"
            raise Error(f"cannot reach the simulator at {self.url}: {error}; {fix}") from error

    def rows(self, orders: int = 1) -> list[Json]:
        """Return a row for each task, in so many orders of its tools."""
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(urllib.request.Request(f"{self.url}/tasks", headers=self.headers), timeout=TIMEOUT) as reply:
            tasks = json.load(reply)
        return [
            {
                "prompt": [{"role": "system", "content": task["system"]}, {"role": "user", "content": task["request"]}],
                "task": task["task"],
                "order": order,
            }
            for order in range(orders)
            for task in tasks
        ]

    def __call__(self) -> "Episode":
        return (SearchingEpisode if self.searches else Episode)(self)


def exchange(socket: ClientConnection, kind: str, data: Json) -> Json:
    try:
        socket.send(json.dumps({"type": kind, "data": data}))
        reply = json.loads(socket.recv(TIMEOUT))
    except (OSError, WebSocketException) as error:
        raise Error(f"the simulator is gone, or dropped an episode that was idle for longer than its --idle: {error!r}") from error
    if reply["type"] == "error":
        raise Error(f"the simulator refused: {reply['data']['message']}")
    answer: Json = reply["data"]
    return answer


class Episode:
    """TRL reads the tools from this class, once. So a task's own are listed in its prompt, and called through call_tool."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator, self._held = simulator, ExitStack()
        self._socket: ClientConnection | None = None
        self._last: Json = {}
        self._failure: Error | None = None

    def reset(self, task: str, order: int = 0, **_: object) -> str | None:
        self._held.close()
        self._socket, self._failure = self._simulator._connect(self._held), None
        self._last = exchange(self._socket, "reset", {"task": task, "order": order})
        tools = [
            {"name": tool["name"], "description": tool["description"], "parameters": tool["input_schema"]}
            for tool in self._last["observation"]["tools"][:-1]  # the last ends the episode, which here a reply with no call does
        ]
        lines = [json.dumps(tool, ensure_ascii=False, separators=(",", ":")) for tool in tools]
        return None if self._simulator.searches else "\n".join(["", "", "Call these tools through call_tool:", *lines])

    def call_tool(self, name: str, arguments: dict) -> str:  # type: ignore[type-arg]  # TRL makes the schema from this
        """Call one of the tools that you were shown, or that a search found.

        Args:
            name: The tool's name.
            arguments: Its arguments.
        """
        return self._call("call_tool", {"name": name, "arguments": arguments})

    def _call(self, tool: str, arguments: Json) -> str:
        action = {"type": "call_tool", "tool_name": tool, "arguments": arguments}
        if len(json.dumps(action, allow_nan=False)) > MOST_BYTES - 100:  # the model's fault, so no reason to stop
            raise ValueError("the arguments are too long")
        if self._last["done"]:
            return '{"error":"no calls are left"}'
        return str(self._step(action)["observation"]["result"])

    def _step(self, action: Json) -> Json:
        assert self._socket, "reset comes first"
        if not self._failure:
            try:
                self._last = exchange(self._socket, "step", action)
            except Error as error:
                self._failure = error  # TRL shows a tool's exception to the model, so get_reward raises it again
        if self._failure:
            raise self._failure
        return self._last

    def get_reward(self) -> float:
        if not self._last["done"]:
            self._step({"type": "finish"})
        self._held.close()
        return float(self._last["reward"])


class SearchingEpisode(Episode):
    def search_tools(self, query: str) -> str:
        """Find tools in the library by the words of their names and descriptions.

        Args:
            query: What the tool should do.
        """
        return self._call("search_tools", {"query": query})
