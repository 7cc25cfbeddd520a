"""A scripted agent on MCP's own Python client. Usage: mcp_player.py FILE, which has each task's calls."""

import asyncio
import json
import os
import sys
from pathlib import Path

from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client


async def main() -> None:
    calls = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))[json.load(sys.stdin)["task"]]
    async with streamable_http_client(os.environ["SLATE_MCP_URL"]) as streams, ClientSession(*streams[:2]) as session:
        await session.initialize()
        listed = {tool.name for tool in (await session.list_tools()).tools}
        for call in calls:
            assert call["name"] in listed
            await session.call_tool(call["name"], call["arguments"])


asyncio.run(main())
