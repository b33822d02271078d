"""Hatch's build hook. An installed game must not learn its languages while a player waits."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Not by PYTHONPATH, from which pip's isolation drops a folder that is also installed for editing.
_COMPILE = """import runpy, sys
sys.path[:0] = ".", "models"
runpy.run_module("voicegame.language", run_name="__main__")"""


class CompileLanguages(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        compiling = [
            subprocess.Popen([sys.executable, "-c", _COMPILE, messages.parent.name], cwd=root)
            for messages in root.glob("voicegame/locales/*/messages")
        ]
        if any([each.wait() for each in compiling]):  # noqa: C419 - each must be waited for.
            raise RuntimeError("a language could not be compiled")
        build_data["artifacts"].append("voicegame/locales/*/compiled/*.pickle")
