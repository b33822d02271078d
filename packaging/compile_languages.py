"""Hatch's build hook. An installed game must not learn its languages while a player waits."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileLanguages(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        paths = (str(root), str(root / "models"), os.environ.get("PYTHONPATH", ""))
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
        compiling = [
            subprocess.Popen(
                [sys.executable, "-m", "voicegame.language", messages.parent.name], env=environment
            )
            for messages in root.glob("voicegame/locales/*/messages")
        ]
        if any([each.wait() for each in compiling]):  # noqa: C419 - each must be waited for.
            raise RuntimeError("a language could not be compiled")
        build_data["artifacts"].append("voicegame/locales/*/compiled/*.pickle")
