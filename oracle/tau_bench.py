"""Print a suite of tau-bench's airline tasks, by which its logged episodes can be graded.

Usage: tau_bench.py FOLDER, which holds tools.json and episodes.jsonl
"""

import json
import sys
from pathlib import Path

# tau-bench compares its database at the end, and only these change that.
WRITES = ("book_reservation", "cancel_reservation", "send_certificate", "update_")


def main(folder: Path) -> None:
    tools = [entry["function"] for entry in json.loads((folder / "tools.json").read_text(encoding="utf-8"))]
    for tool in tools:
        tool["read_only"] = not tool["name"].startswith(WRITES)
        if not tool["read_only"]:  # the database keeps each value, and each list in its order
            tool["check"] = dict.fromkeys(tool["parameters"]["properties"], True)
    tasks = {}
    for line in (folder / "episodes.jsonl").read_text(encoding="utf-8").splitlines():
        episode = json.loads(line)
        writes = [action for action in episode["task"]["actions"] if action["name"].startswith(WRITES)]
        plan = [{"id": str(i), "tool": write["name"], "args": write["kwargs"]} for i, write in enumerate(writes, 1)]
        plan.append({"id": "end", "text": "Change nothing else", "tool": None})
        name, query = str(episode["task_id"]), episode["task"]["instruction"]
        tasks[name] = {"id": name, "query": query, "outcomes": [step["id"] for step in plan], "plan": plan}
    json.dump({"name": "tau-bench-airline", "tools": tools, "tasks": list(tasks.values())}, sys.stdout, indent=1)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
