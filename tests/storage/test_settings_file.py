import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import settings as trials
from hypothesis import strategies as st

from voicegame.language.language import load_language
from voicegame.storage.edited_file import EditedFile
from voicegame.storage.settings_file import MAX_BYTES, read_settings, write_settings
from voicegame_models.phrase import PhrasedError
from voicegame_models.settings import Settings

TEXT = 'rate = 300\nverbosity = "brief"\nname = "Zo\u00eb"\ncoach = true\n'
EXPECTED = Settings(rate=300, verbosity="brief", name="Zo\u00eb", coach=True)


def read(tmp_path, content):
    (tmp_path / "settings.toml").write_bytes(
        content.encode() if isinstance(content, str) else content
    )
    settings, faults = read_settings(tmp_path)
    return settings, list(map(load_language().render, faults))


@pytest.mark.parametrize(
    "content",
    [
        TEXT,
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r"),
        'RATE = "300"\nVerbosity = "Brief"\nName = "Zo\u00eb"\nCoach = "Yes"',
        "rate = 300 # fast\nverbosity = brief\nname = \u201cZo\u00eb\u201d\ncoach = True",
        f"[keys]\n{TEXT}",
    ],
)
def test_a_file_as_people_really_save_it_reads_the_same(tmp_path, content):
    assert read(tmp_path, content) == (EXPECTED, [])
    write_settings(tmp_path, {"rate": 250})
    assert read_settings(tmp_path) == (EXPECTED.changed(rate=250), [])


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("tokens = 21", "tokens must be a number from 1 to 20"),
        ("effects_volume = true", "effects volume must be a number from 0 to 100"),
        ('opponents = ["clever"]', "opponents must be"),
        ("speach_volume = 5", "speach volume"),
        ("chat = maybe", "chat must be true or false"),
        ("output = loud", "output must be speech, screen-reader or text"),
        ("keys = 5", "a table of actions and keys"),
        ("what is this", "line 5"),
        ('[keys]\ntotal = "ctrl+c"', "key for total"),
        ("version = 2", "another version"),
    ],
)
def test_a_bad_value_is_named_and_falls_back_alone(tmp_path, line, named):
    settings, faults = read(tmp_path, TEXT + line)
    assert settings == EXPECTED
    assert len(faults) == 1 and named in faults[0]


def test_a_change_keeps_comments_unknown_lines_and_bad_values(tmp_path):
    read(
        tmp_path,
        '# Mine\r\nRate = 100  # slow\r\ntokens = 50\r\nnonsense\r\n[keys]\r\nhand = "f1"\r\n',
    )
    write_settings(tmp_path, {"rate": 130, "coach": True, "keys": {"hand": "f1", "tokens": "f2"}})
    write_settings(tmp_path, {"opponents": ["easy", "hard"]})
    assert (tmp_path / "settings.toml").read_bytes().decode().split("\r\n") == [
        *("# Mine", "rate = 130  # slow", "tokens = 50", "nonsense", "coach = true"),
        *('opponents = ["easy", "hard"]', "[keys]", 'hand = "f1"', 'tokens = "f2"', ""),
    ]


def test_the_number_of_tokens_and_the_key_for_tokens_stay_apart(tmp_path):
    write_settings(tmp_path, {"keys": {"tokens": "f2", "first card": "a"}})
    write_settings(tmp_path, {"tokens": 6})
    assert read_settings(tmp_path) == (
        Settings(tokens=6, keys={"tokens": "f2", "first card": "a"}),
        [],
    )


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0\0\0", b"#" * (MAX_BYTES + 1)])
def test_a_file_that_cannot_be_read_is_never_overwritten(tmp_path, content):
    settings, faults = read(tmp_path, content)
    assert settings == Settings() and len(faults) == 1
    with pytest.raises(PhrasedError):
        write_settings(tmp_path, {"rate": 100})
    assert (tmp_path / "settings.toml").read_bytes() == content


def test_the_settings_of_version_1_still_open():
    settings, faults = read_settings(Path(__file__).parents[1] / "fixtures" / "home-v1")
    assert faults == []
    assert (settings.rate, settings.name, settings.keys) == (310, "Zo\u00eb", {"total": "ctrl+p"})
    assert (settings.opponents, settings.tokens) == (("easy", "hard"), 6)


def test_apostrophes_single_quotes_and_long_lists_survive(tmp_path):
    text = "rate = 200 # Mum's speed\noops\nopponents = [\n'easy',\n'hard',\n]\n"
    text += "[keys]\ntokens = 'f2'\n"
    assert read(tmp_path, text)[0].opponents == ("easy", "hard")
    write_settings(tmp_path, {"rate": 230, "tokens": 6})
    assert "rate = 230 # Mum's speed" in (tmp_path / "settings.toml").read_text()
    assert read_settings(tmp_path)[0] == Settings(
        rate=230, tokens=6, opponents=("easy", "hard"), keys={"tokens": "f2"}
    )


@pytest.mark.parametrize("encoding", ["cp1251", "cp1252", "utf-16"])
def test_a_change_rewrites_no_other_letter(tmp_path, encoding):
    name = "\u041c\u0430\u0440\u0438\u044f" if encoding == "cp1251" else "Zo\u00eb"
    text = f'name = "{name}"\nrate = 200 # {name}\n'
    read(tmp_path, text.encode(encoding))
    write_settings(tmp_path, {"rate": 230})
    assert (tmp_path / "settings.toml").read_bytes() == text.replace("200", "230").encode(encoding)
    write_settings(tmp_path, {"name": "\u0930\u093e\u092e"})
    assert read_settings(tmp_path)[0].name == "\u0930\u093e\u092e"


@trials(derandomize=True, max_examples=150, deadline=None)
@given(
    st.text("aeMnorsz\u00e9\u00e8\u00eb\u00f1\u00c9\u00fc\u00e7\u00ed", min_size=1, max_size=12),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
    st.sampled_from(["", "\n", "\r\n", "\nrate = 200 # \u201cslow\u201d\n"]),
)
def test_a_name_reads_the_same_however_it_was_saved(name, encoding, rest):
    file = EditedFile(f'name = "{name}"{rest}'.encode(encoding), MAX_BYTES, lambda keys, _: keys)
    assert file.statements[0].values == {("name",): name}


def test_a_list_may_have_curly_quotes_or_none(tmp_path):
    for written in ("[\u201ceasy\u201d, \u201chard\u201d]", "[easy, Hard]"):
        assert read(tmp_path, f"opponents = {written}") == (
            Settings(opponents=("easy", "hard")),
            [],
        )


def test_a_file_that_an_editor_named_txt_is_used_or_else_named(tmp_path):
    (tmp_path / "Settings.toml.txt").write_text("rate = 300")
    write_settings(tmp_path, {"coach": True})
    assert read_settings(tmp_path) == (Settings(rate=300, coach=True), [])
    settings, faults = read(tmp_path, "rate = 100")
    assert settings.rate == 100
    assert faults == ["I use settings.toml, and not Settings.toml.txt beside it. Keep only one."]


def test_rich_text_is_called_that(tmp_path):
    assert "is rich text" in read(tmp_path, "{\\rtf1\\ansi rate = 300}")[1][0]


@pytest.mark.parametrize(
    "keys",
    [
        'keys = { total = "#", "first card" = "f9" }',
        'keys.total = "#"\nkeys."first card" = "f9"',
        '["keys"] # mine\ntotal = "#"\nFirst Card = F9',
    ],
)
def test_every_way_to_write_a_table_or_a_string_opens_and_can_be_changed(tmp_path, keys):
    text = f'voice = """\nAnna"""\nopponents = [ # two\n "easy", # x = 1\n "hard"\n]\n{keys}\n'
    bound = {"total": "#", "first card": "f9"}
    expected = Settings(voice="Anna", opponents=("easy", "hard"), keys=bound)
    assert read(tmp_path, text) == (expected, [])
    changes = {"voice": 'a "#1" voice', "opponents": ["hard"], "keys": bound | {"hand": "f3"}}
    write_settings(tmp_path, changes)
    assert read_settings(tmp_path) == (expected.changed(**changes), [])
    assert tomllib.loads((tmp_path / "settings.toml").read_text().replace("First Card", "a"))


@pytest.mark.parametrize(("line", "tokens"), [("", 1), ("tokens = 4", 4)])
def test_built_in_rules_bring_their_tokens_unless_the_file_gives_some(tmp_path, line, tokens):
    (tmp_path / "settings.toml").write_text(f"rule_set = five-card\n{line}")
    assert read_settings(tmp_path)[0].tokens == tokens
