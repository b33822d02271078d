import json
import os
import subprocess
import sys

from tests.support import public_names
from tests.support.released import unpack_release

# These pass only between the game and its own sound workers.
INTERNAL = ("voicegame_models.hearing.", "voicegame_models.sound.")


def still_takes(today, released):
    """In the same order, with nothing newly required."""
    order = [name for name, _ in today if name in dict(released)]
    required = {name for name, optional in today if not optional}
    was_required = {name for name, optional in released if not optional}
    return order == list(dict(released)) and required <= was_required


def test_every_released_name_is_still_there_and_takes_the_same_arguments(tmp_path):
    environment = os.environ | {"PYTHONPATH": unpack_release(tmp_path)}
    listing = [sys.executable, "-P", public_names.__file__]
    printed = subprocess.run(listing, env=environment, capture_output=True, check=True).stdout
    released = {
        name: taken
        for name, taken, imported in json.loads(printed)
        if not imported and not name.startswith(INTERNAL)
    }
    today = {name: taken for name, taken, _ in public_names.public_names()}
    assert "voicegame_engine.game.apply" in released
    assert "voicegame_engine.rulebook.Rulebook" not in released
    assert [name for name in released if name not in today] == []
    assert [name for name, taken in released.items() if not still_takes(today[name], taken)] == []
