import re
from pathlib import Path

from tests.support.program import run
from voicegame.manual import pages
from voicegame_models.settings import Settings

ROOT = Path(__file__).parents[2]


def test_the_lists_of_commands_and_keys_are_up_to_date():
    for page, text in pages(ROOT / "docs").items():
        assert page.read_text("utf-8") == text, "run: python -m voicegame.manual docs"


def test_every_setting_is_documented():
    page = (ROOT / "docs/settings.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"`{name}`" not in page] == []


def test_the_readme_lists_every_page_and_every_link_leads_somewhere():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert set(re.findall(r"\]\(docs/(\S+?\.md)", readme)) == {
        page.name for page in (ROOT / "docs").glob("*.md")
    }
    for page in (ROOT / "docs").glob("*.md"):
        for target in re.findall(r"\]\(([\w./-]+\.md)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def test_the_readmes_transcript_is_real(home):
    transcript = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)[1]
    typed = [line[2:] for line in transcript.splitlines() if line.startswith("> ")]
    position = ("--total", 22, "--hand", "AS 5H KC", "--seed", 1)
    printed = run(home, "play", *position, "--no-mic", lines=typed).stdout.splitlines()
    spoken = [line for line in transcript.splitlines() if not line.startswith("> ")]
    assert [line for line in printed if line in spoken] == spoken
