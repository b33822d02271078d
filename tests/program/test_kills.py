"""Kills at random moments. Each game is a fork of a process that has everything loaded."""

import json
import subprocess
import sys

import pytest

from tests.support.program import environment

pytestmark = pytest.mark.usefixtures("posix")


def test_after_each_of_200_kills_the_game_resumes_at_the_last_announced_play_or_later(home):
    done = subprocess.run(
        [sys.executable, "-m", "tests.support.killer", "200"],
        env=environment(home),
        capture_output=True,
        text=True,
        timeout=500,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    rounds = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(rounds) == 200
    assert [each for each in rounds if each["saved"] < each["announced"] or each["faults"]] == []
    assert sum(each["announced"] > each["before"] for each in rounds) > 100
