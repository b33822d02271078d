"""Real models for tests. They are fetched once, into a folder that outlasts the run."""

import os
from functools import cache
from pathlib import Path

import platformdirs
import pytest
from filelock import FileLock

from voicegame_audio.catalogue.install import install
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.catalogue.models import MODELS
from voicegame_models.phrase import PhrasedError

CACHE = Path(
    os.environ.get("NINETY_NINE_TEST_MODELS") or platformdirs.user_cache_dir("ninety-nine")
)
_NO_HUB = ("model-unreachable", "model-refused", "model-cut-off")


@cache
def hub_model(name):
    """Its folder. If it cannot be had, the test is skipped, or under CI it fails."""
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    if not MODELS[name].usable:
        give_up(f"{MODELS[name].library} is not installed")
    models = InstalledModels(CACHE, shared=False)
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / f"{name}.tests.lock"):
        try:
            return models.find(name) or install(models, name, None, lambda _: None)
        except PhrasedError as error:
            if error.phrase.id not in _NO_HUB:
                raise
            give_up(f"the hub did not give {name}: {error.phrase.id}")


def give_models(home, *names):
    """Installs them in this home alone."""
    (home / "models").mkdir(parents=True, exist_ok=True)
    for name in names:
        (home / "models" / name).symlink_to(hub_model(name))
    return InstalledModels(home, shared=False)
