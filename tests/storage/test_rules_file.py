import tomllib

import pytest

from tests.engine.generated_rules import FAMILY
from voicegame.dialogue.effects import KeepRules, ReadRules, TakeRules, WriteRules
from voicegame.dialogue.play.wording import effect, kind_name
from voicegame.language.language import language_codes, load_language
from voicegame.storage.rules_file import MAX_BYTES, read_rules
from voicegame.storage.rules_folder import RulesFolder
from voicegame_models.cards import Rank, parse_card
from voicegame_models.game import Rules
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
CAREFUL = "\n".join(
    (
        'based_on = "classic"\n[cards]',
        *(f'{rank} = "{"+10 or -10" if n < 9 else "+1"}"' for n, rank in enumerate(Rank)),
    )
)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "rules").mkdir()
    return tmp_path / "rules" / "ours.toml"


def read_rules_file(path):
    return read_rules(path.read_bytes(), path.name)


def load_rule_set(source, home):
    return RulesFolder(home).load(source)


def ask(home, request, remote=False):
    return RulesFolder(home, remote).answer(request, load_language())


def complaint(read, *arguments):
    with pytest.raises(PhrasedError) as caught:
        read(*arguments)
    return render(caught.value.phrase)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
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
        ("Mamá's", "Playroom", 1, "Other rules are called Playroom"),
        ("Classic", "poker", 2, "classic or five-card"),
        ("based_on", "basis", 2, "I do not know basis"),
        ('"\n\n[cards]', '"\ntokens = 21\n[cards]', 3, "from 1 to 20"),
        ('"\n\n[cards]', '"\nversion = 2\n[cards]', 3, "newer version"),
        ('"\n\n[cards]', '"\nrising_only = 7\n[cards]', 3, "true or false"),
        ('9 = "set to 99"', "9 sets it", 5, "an equals sign"),
        ('"\n\n[cards]', '"\nhand = 6\n[cards]', 3, "3, 4 or 5 cards"),
        ("and skip", "and skip, choose next", 7, "cannot both skip"),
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
        (b"{\\rtf1\\ansi\\ansicpg1252 king = 0}", "is rich text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0\xff", "not plain text"),
        (CAREFUL.encode(), "hardly ever lose a token"),
        (b"", "is empty"),
    ],
    ids=["endless", "large", "deep", "rich", "picture", "slow", "empty"],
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
    ask(tmp_path, WriteRules(rules))
    assert load_rule_set("family", tmp_path) == rules.changed(name="family")


def test_a_starting_point_never_replaces_an_earlier_file(tmp_path):
    ask(tmp_path, WriteRules(BAAZI))
    (tmp_path / "rules" / "family.toml").write_text("tokens = 3")
    ask(tmp_path, WriteRules(BAAZI))
    assert [load_rule_set(name, tmp_path).tokens for name in ("family", "family 2")] == [3, 9]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('"\u221210"', "-10"),
        ('"Plus 10 or minus 10"', "+10 or -10"),
        ("99", "set 99"),
        ('"99, skip"', "set 99, skip"),
        ('"+99"', "+99"),
        ("\u201c0\u201d", "0"),
        ('"\u201410"', "-10"),
        ("set 99", "set 99"),
        ("+3, skip # ours", "+3, skip"),
        ('"plus or minus 10"', "+10 or -10"),
        ("makes 99", "set 99"),
        ("no change", "0"),
        ("0, choose next", "0, choose next"),
    ],
)
def test_an_effect_may_be_written_as_people_say_it(file, written, meant):
    file.write_text(f"[cards]\nnine = {written}", "utf-8")
    assert str(read_rules_file(file).cards[Rank.NINE]) == meant


@pytest.mark.parametrize("code", language_codes())
def test_the_games_own_words_for_any_card_are_read_back_as_that_card(file, code):
    language = load_language(code)
    for rules in map(built_in, ("baazi", "classic", "five-card")):
        lines = (
            f"{language.render(kind_name(rank))} = "
            + language.render(effect(parse_card(f"{rank}S"), Rules(rule_set=rules), 0))
            for rank in Rank
        )
        file.write_text("\n".join(lines), "utf-8")
        assert read_rules_file(file).cards == rules.cards


def test_bare_words_plurals_and_single_cards_are_read_under_any_heading(file):
    file.write_text(
        'kings = "0"\n[cards]\nKing of Spades = set 99\nbased_on = classic\nrising_only = yes\n'
        "[milestones.50]\nlanding = 1\npassing = 2\n[milestones]\nhand = 5\nQH = +20 or -20"
    )
    rules = read_rules_file(file)
    assert (rules.tokens, rules.hand, rules.rising_only) == (3, 5, True)
    assert str(rules.cards[Rank.KING]) == "0"
    assert {c: str(r) for c, r in rules.singles.items()} == {"KS": "set 99", "QH": "+20 or -20"}
    assert (rules.milestone(50).landing, rules.milestone(50).passing) == (1, 2)


@pytest.mark.parametrize("name", ["grandma.toml.txt", "grandma.TOML"])
def test_a_file_is_found_however_an_editor_ended_its_name(file, tmp_path, name):
    file.with_name(name).write_text("tokens = 4")
    assert ask(tmp_path, ReadRules("")).names == ("grandma",)
    assert load_rule_set("Grandma", tmp_path).tokens == 4


@pytest.mark.parametrize(
    "text",
    [
        "# Ours\nKings = 0 # since 1970\n[milestones.50]\nlanding = 1\npassing = 1\n",
        '# Ours\ncards = { K = "0", KS = "+1" }\nmilestones.50 = { landing = 1 }\n',
    ],
)
def test_a_change_is_made_in_the_familys_own_file_and_keeps_their_comments(file, tmp_path, text):
    file.write_text(text)
    changed = built_in("five-card").changed(name="ours", singles={"2H": "double"})
    assert ask(tmp_path, KeepRules(changed, "ours", "Mémé")).fault is None
    assert read_rules_file(file) == changed.changed(name="Mémé")
    assert file.read_text("utf-8").startswith("# Ours\n")
    assert tomllib.loads(file.read_text("utf-8"))


def test_a_chosen_file_never_replaces_other_rules_of_its_name(tmp_path):
    files = (b"tokens = 4", b"tokens = 5", b"tokens = 4")
    taken = [ask(tmp_path, TakeRules("Nan.toml.txt", each), remote=True).rule_set for each in files]
    assert [rules.name for rules in taken] == ["Nan", "Nan 2", "Nan"]
    assert [load_rule_set(name, tmp_path).tokens for name in ("Nan", "Nan 2")] == [4, 5]


@pytest.mark.parametrize("written", ["four", "4 each", "Four tokens", "cuatro", "quatre", "चार"])
def test_a_count_may_be_written_in_words(written):
    assert read_rules(f"tokens = {written}".encode(), "nan.toml").tokens == 4


@pytest.mark.parametrize("written", ["-4", "4.5", "4 or 5", "minus four", "lots", "true"])
def test_what_is_no_plain_count_is_refused(written):
    with pytest.raises(PhrasedError) as refusal:
        read_rules(f"tokens = {written}".encode(), "nan.toml")
    assert "from 1 to 20" in load_language().render(refusal.value.phrase)


def test_a_milestone_is_turned_off_in_a_word_under_an_unclosed_heading():
    rules = read_rules(b"[cards\nking = 0\n33 = off\n66 = no", "nan.toml")
    assert [each.total for each in rules.milestones] == [99]


def test_an_editors_own_ending_is_found_but_takes_no_name_from_a_toml_file(tmp_path):
    (tmp_path / "rules").mkdir()
    for name, hand in ("gran.txt", 4), ("pop.toml", 5), ("pop.txt", 3):
        (tmp_path / "rules" / name).write_text(f"hand = {hand}")
    names = ("gran", "pop", "family", "five card")
    assert [load_rule_set(name, tmp_path).hand for name in names] == [4, 5, 5, 5]
