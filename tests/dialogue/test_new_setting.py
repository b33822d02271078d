"""A new on/off setting takes its declaration, its name in each language, and nothing else."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
DECLARATION = '    confetti: Annotated[bool, About("a win is celebrated", Group.GAME)] = False\n'
TRIAL = """
from tests.support.conversation import Conversation
from voicegame import manual
from voicegame.dialogue import openings

talk = Conversation(openings.Menu())
print(talk.say("confetti on"), talk.type("turn off confetti"))
print(talk.tap("Settings", "Game"), talk.tap("Confetti"))
print(Conversation(openings.Menu(), language="es").type("activa confeti"))
print(*manual.pages(manual.Path("docs")).values())
"""


def insert(path, before, line):
    head, found, tail = path.read_text("utf-8").rpartition(before)
    path.write_text(head + line + found + tail, "utf-8")


def test_a_declared_switch_gets_its_sentences_its_menu_item_and_its_manual(tmp_path):
    for package in ("voicegame", "models/voicegame_models"):
        shutil.copytree(ROOT / package, tmp_path / Path(package).name)
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    insert(tmp_path / "voicegame_models/settings.py", "    coach: ", DECLARATION)
    for code, name in {"en": "confetti", "es": "confeti"}.items():
        words = tmp_path / f"voicegame/locales/{code}/messages/settings.ftl"
        insert(words, "        [coach] ", f"        [confetti] {name}\n")
    said = subprocess.run(
        [sys.executable, "-c", TRIAL],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
    switched, tapped, spanish, manual = said.split("\n", 3)
    assert switched == "Confetti: on. Confetti: off."
    assert "Confetti: off." in tapped and tapped.endswith("Confetti: on.")
    assert spanish == "Confeti: sí."
    assert "- `confetti`: true or false; a win is celebrated." in manual
