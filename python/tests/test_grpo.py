import subprocess

import pytest
from slate_infer import Error
from slate_infer.binary import program
from slate_infer.grpo import Simulator

SUITE = """
tools: [{name: finish, description: Close a case., read_only: false, parameters: {properties: {case: {type: integer}}}}]
tasks: [{id: t, query: Close case 5., plan: [{id: a, text: Close it, tool: finish, args: {case: 5}}]}]
"""


@pytest.fixture
def server(request, tmp_path, monkeypatch):
    monkeypatch.setenv("SLATE_SERVE_KEY", "secret")
    (tmp_path / "suite.yaml").write_text(SUITE)
    command = [program(), "serve", "suite", f"--suite={tmp_path}/suite.yaml", "--listen=127.0.0.1:0", *getattr(request, "param", [])]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        process.simulator = Simulator(process.stdout.readline().split()[-1])
        yield process
        process.kill()


def test_one_environment_plays_many_episodes_to_the_graders_rewards(server):
    episode, row = server.simulator(), server.simulator.rows(orders=2)[1]
    for cases, reward in [([5], 1), ([], 0), ([6], -1), ([5] * 9, -1)]:
        assert episode.reset(**row).count('"name"') == 1
        with pytest.raises(ValueError, match="too long"):
            episode.call_tool("finish", {"case": "x" * 70_000})
        for case in cases:
            episode.call_tool("finish", {"case": case})
        assert episode.get_reward() == reward


@pytest.mark.parametrize("server", [["--shortlist=search"]], indirect=True)
def test_a_search_shows_the_parameters(server):
    episode = server.simulator()
    assert episode.reset(task="t") is None
    assert '"case"' in episode.search_tools("close")
    episode.call_tool("finish", {"case": 5})
    assert episode.get_reward() == 1


def test_a_dead_simulator_gives_no_reward_though_the_trainer_swallows_the_calls_error(server):
    episode = server.simulator()
    episode.reset(task="t")
    server.kill()
    server.wait()
    for act in [lambda: episode.call_tool("finish", {"case": 5}), episode.get_reward, lambda: episode.reset(task="t")]:
        with pytest.raises(Error, match="simulator"):
            act()
