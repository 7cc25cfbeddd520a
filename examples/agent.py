"""An agent on the OpenAI Agents SDK, as `slate-infer agent` starts it. docs/outside.md walks through it.

Usage: slate-infer agent --name my-agent -- python agent.py MODEL
It needs `pip install openai-agents`, and OPENAI_API_KEY, with OPENAI_BASE_URL for a server of your own.
"""

import asyncio
import json
import os
import sys

from agents import Agent, OpenAIChatCompletionsModel, RunConfig, Runner
from agents.mcp import MCPServerStreamableHttp
from openai import AsyncOpenAI


async def main(model: str) -> None:
    brief = json.load(sys.stdin)
    async with MCPServerStreamableHttp({"url": os.environ["SLATE_MCP_URL"]}, cache_tools_list=True) as tools:
        agent = Agent(
            name="assistant",
            instructions=brief["system"],
            model=OpenAIChatCompletionsModel(model, AsyncOpenAI()),
            mcp_servers=[tools],
        )
        # The simulator has its own limit on calls. A lower one here would raise, and leave the episode unfinished.
        result = await Runner.run(agent, brief["request"], max_turns=200, run_config=RunConfig(tracing_disabled=True))
    usage = result.context_wrapper.usage
    print(json.dumps({"input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens}))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
