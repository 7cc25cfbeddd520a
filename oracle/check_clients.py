"""Check that real clients get the verdicts of our own loop on shop: MCP's, the OpenAI Agents SDK and OpenEnv's.

Usage: check_clients.py [FLAG...], such as --sample=10
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Any

import relay
from openenv.core.generic_client import GenericEnvClient

ROOT = Path(__file__).resolve().parent.parent
BINARY = str(ROOT / "bin/slate-infer")
Json = dict[str, Any]
Scripts = dict[str, list[Json]]
JUDGED = ("success", "outcomes_reached", "clean_success", "failure", "steps_reached", "calls")


def slate(*args: str) -> str:
    return subprocess.run([BINARY, *args], check=True, stdout=subprocess.PIPE, text=True).stdout


def verdicts(run: Path, *agent: str) -> dict[str, Json]:
    slate("agent", "--orders=1", f"--out={run}", f"--cache={run}-cache", *sys.argv[1:], *agent)
    episodes = map(json.loads, (run / "episodes.jsonl").read_text(encoding="utf-8").splitlines())
    return {episode["task"]: {key: episode.get(key) for key in JUDGED} for episode in episodes}


def spoil(calls: list[Json], way: int) -> list[Json]:
    """Send the last call twice, change one of its arguments, or put it first."""
    last = calls[-1]
    changed = {name: f"{value}9" if isinstance(value, str) else value for name, value in last["arguments"].items()}
    return [[*calls, last], [*calls[:-1], {**last, "arguments": changed}], [last, *calls]][way % 3]


def scripted_model(scripts: Scripts, tasks: dict[str, str]) -> ThreadingHTTPServer:
    def complete(request: relay.Request) -> relay.Message:
        messages = request["messages"]
        calls, made = scripts[tasks[messages[1]["content"]]], sum(message["role"] == "tool" for message in messages)
        return relay.read_reply(f"{calls[made]['name']} {json.dumps(calls[made]['arguments'])}" if made < len(calls) else "done")

    return relay.serve(0, complete)


def over_openenv(scripts: Scripts) -> dict[str, Json]:
    found = {}
    with subprocess.Popen([BINARY, "serve", "suite", "--listen=127.0.0.1:0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            with GenericEnvClient(base_url=server.stdout.readline().split()[-1]).sync() as client:
                for task, calls in scripts.items():
                    client.reset(task=task, order=0)
                    for call in calls:
                        client.step({"type": "call_tool", "tool_name": call["name"], "arguments": call["arguments"]})
                    end = client.step({"type": "finish"})
                    verdict = end.observation["verdict"]
                    harm = any(call["verdict"] == "harm" for call in verdict["calls"])
                    assert end.done and end.reward == (-1 if harm else verdict["success"])
                    found[task] = {key: verdict.get(key) for key in JUDGED}
        finally:
            server.terminate()
    return found


def main(work: Path) -> bool:
    verdicts(work / "oracle", "--model=baseline:oracle")
    rows = [json.loads(line) for line in slate("export", str(work / "oracle"), "--format=conversations").split("\n") if line]
    tasks = {row["messages"][1]["content"]: row["task"] for row in rows}
    right = {row["task"]: [call["function"] for m in row["messages"] for call in m.get("tool_calls", [])] for row in rows}
    spoilt = {task: spoil(calls, i) for i, (task, calls) in enumerate(right.items())}
    passed = True
    for name, scripts in {"right": right, "spoilt": spoilt}.items():
        file, model = work / f"{name}.json", scripted_model(scripts, tasks)
        file.write_text(json.dumps(scripts), encoding="utf-8")
        threading.Thread(target=model.serve_forever, daemon=True).start()
        os.environ.update(OPENAI_BASE_URL=f"http://127.0.0.1:{model.server_port}/v1", OPENAI_API_KEY="none")
        ours = verdicts(work / f"{name}-loop", "--model=scripted", "--backend=openai")
        successes, harms = sum(v["success"] for v in ours.values()), sum(v["failure"] == "harm" for v in ours.values())
        print(f"{name} calls in our own loop: of {len(ours)} episodes, {successes} succeed and {harms} do harm")
        passed &= successes == len(ours) if name == "right" else harms > 0
        for client, theirs in {
            "MCP's client": verdicts(work / f"{name}-mcp", "--name=mcp", "--", sys.executable, str(ROOT / "oracle/mcp_player.py"), str(file)),
            "the example agent": verdicts(work / f"{name}-sdk", "--name=sdk", "--", sys.executable, str(ROOT / "examples/agent.py"), "scripted"),
            "OpenEnv's client": over_openenv(scripts),
        }.items():
            differing = [task for task in ours if theirs[task] != ours[task]]
            print(f"FAIL {client} differs on {differing}" if differing else f"ok   {client} gets the same verdict on every call")
            passed &= not differing
    return passed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(not main(Path(temporary)))
