import pytest

from tests.engine.generated_rules import FAMILY
from voicegame.language.language import load_language
from voicegame.storage.rules_file import MAX_BYTES, read_rules_file
from voicegame.storage.rules_folder import load_rule_set, write_starting_point
from voicegame_models.cards import Rank
from voicegame_models.phrase import PhrasedError
from voicegame_models.rule_set import BAAZI, BUILT_IN_NAMES, built_in

render = load_language().render

GRANDMA = """\
name = "Mamá's"
based_on = "Classic"

[cards]
9 = "set to 99"
King = 0
three = "+3 and skip"

[milestones]
50 = { landing = 1 }
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "rules").mkdir()
    return tmp_path / "rules" / "ours.toml"


def complaint(read, *arguments):
    with pytest.raises(PhrasedError) as caught:
        read(*arguments)
    return render(caught.value.phrase)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_changes_what_it_names_and_keeps_the_rest(file, encoding, newline):
    file.write_text(GRANDMA, encoding, newline=newline)
    rules = read_rules_file(file)
    assert (rules.name, rules.tokens) == ("Mamá's", 3)
    changed = {
        r: str(rule) for r, rule in rules.cards.items() if rule != built_in("classic").cards[r]
    }
    assert changed == {Rank.NINE: "set 99", Rank.KING: "0", Rank.THREE: "+3, skip"}
    assert [(m.total, m.landing, m.passing) for m in rules.milestones] == [(50, 1, 0), (99, 0, 1)]


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("Mamá's", "Playroom", 1, "a name of their own"),
        ("Classic", "poker", 2, "classic or five-card"),
        ("based_on", "basis", 2, "Basis does not belong"),
        ('"\n\n[cards]', '"\ntokens = 21\n[cards]', 3, "from 1 to 20"),
        ('"\n\n[cards]', '"\nversion = 2\n[cards]', 3, "newer version"),
        ('"\n\n[cards]', '"\nrising_only = 7\n[cards]', 3, "true or false"),
        ('"set to 99"', "set to 99", 5, "straight quotes"),
        ("set to 99", "set 100", 5, "up to 99"),
        ("King", "Joker", 6, "Joker is not a card"),
        ("King", "nine", 6, "Nine is given twice"),
        ("King = 0", "King = true", 6, "A card takes"),
        ("+3 and skip", "+3 or +3", 7, "A choice must be"),
        ("50 =", "150 =", 10, "150 is not a milestone"),
        ("50 = { landing = 1 }", "9 = 1", 10, "landing and passing"),
        ("landing = 1", "lending = 1", 10, "landing and passing"),
        ("landing = 1", "landing = -1", 10, "from 0 to 6"),
        ("50 = { landing = 1", "99 = { passing = 0", 10, "might never end"),
    ],
)
def test_a_mistake_is_named_with_its_line(file, old, new, line, advice):
    file.write_text(GRANDMA.replace(old, new), "utf-8")
    said = complaint(read_rules_file, file)
    assert f"ours.toml has a mistake on line {line}. " in said
    assert advice in said


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (("[cards]\n" + "".join(f"{rank} = 0\n" for rank in Rank)).encode(), "might never end"),
        (b"#" * (MAX_BYTES + 1), "larger than 16 kilobytes"),
        (b"name = " + b"[" * 10_000, "line 1"),
        (GRANDMA.encode("cp1252"), "in UTF-8"),
        (b"", "is empty"),
    ],
    ids=["endless", "large", "deep", "encoding", "empty"],
)
def test_a_file_that_cannot_be_played_is_refused(file, content, advice):
    file.write_bytes(content)
    assert advice in complaint(read_rules_file, file)


def test_rules_are_found_by_name_by_file_name_and_by_path(file, tmp_path):
    file.write_text(GRANDMA, "utf-8")
    for source in ("mamás", "Ours", "ours.toml", str(file)):
        assert load_rule_set(source, tmp_path).name == "Mamá's"
    assert load_rule_set("Playroom", tmp_path) is built_in("playroom")
    assert complaint(load_rule_set, "poker", tmp_path) == "I know no rules called poker."
    assert "cannot open" in complaint(load_rule_set, "x" * 5000 + ".toml", tmp_path)


@pytest.mark.parametrize("rules", [*map(built_in, BUILT_IN_NAMES), FAMILY], ids=lambda r: r.name)
def test_the_starting_point_reads_back_as_the_same_rules(rules, tmp_path):
    write_starting_point(tmp_path, rules, render)
    assert load_rule_set("family", tmp_path) == rules.changed(name="family")


def test_a_starting_point_never_replaces_an_earlier_file(tmp_path):
    first = write_starting_point(tmp_path, BAAZI, render)
    first.write_text("tokens = 3")
    write_starting_point(tmp_path, BAAZI, render)
    assert [load_rule_set(name, tmp_path).tokens for name in ("family", "family 2")] == [3, 9]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('"\u221210"', "-10"),
        ('"Plus 10 or minus 10"', "+10 or -10"),
        ("99", "set 99"),
        ('"99, skip"', "set 99, skip"),
        ('"+99"', "+99"),
    ],
)
def test_an_effect_may_be_written_as_people_say_it(file, written, meant):
    file.write_text(f"[cards]\nnine = {written}", "utf-8")
    assert str(read_rules_file(file).cards[Rank.NINE]) == meant
