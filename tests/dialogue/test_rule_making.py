import pytest

from tests.support.conversation import Conversation, game, said
from voicegame.dialogue import effects, openings
from voicegame.dialogue.inputs import FileGiven
from voicegame.dialogue.session import Surroundings
from voicegame.language.language import language_codes, load_language
from voicegame.storage.rules_folder import RulesFolder
from voicegame_engine.rulebook import rulebook
from voicegame_engine.search import solver
from voicegame_engine.search.values import values_for
from voicegame_models.capability import Capability
from voicegame_models.cards import Rank
from voicegame_models.phrase import Phrase
from voicegame_models.rule_set import BAAZI

SENTENCES = {
    "en": "change the rules|the king makes 99|five cards each|call it Grandma|done|new game",
    "es": "cambiar las reglas|el rey lleva a 99|cinco cartas cada uno|llámalas Grandma|listo|"
    "nueva partida",
    "fr": "changer les règles|le roi fait 99|cinq cartes chacun|appelle-les Grandma|terminé|"
    "nouvelle partie",
    "hi": "नियम बदलो|बादशाह 99 बनाता है|सबको पाँच पत्ते|नाम Grandma रखो|हो गया|नया गेम",
}
GRANDMA = BAAZI.changed(name="Grandma", hand=5, cards=BAAZI.cards | {Rank.KING: "set 99"})


def menu(home, **options):
    return Conversation(openings.Menu(), rules_folder=RulesFolder(home), **options)


@pytest.mark.parametrize("spoken", [False, True])
@pytest.mark.parametrize("code", language_codes())
def test_rules_that_are_talked_into_being_are_kept_as_a_file_and_played(tmp_path, code, spoken):
    talk = menu(tmp_path, language=code)
    for sentence in SENTENCES[code].split("|"):
        assert (talk.say if spoken else talk.type)(sentence)
    assert talk.view.rules.rule_set == RulesFolder(tmp_path).load("grandma") == GRANDMA
    assert len(list((tmp_path / "rules").iterdir())) == 1


def test_each_change_is_read_back_and_can_be_undone(tmp_path):
    talk = menu(tmp_path)
    talk.type("change the rules")
    assert talk.type("the king makes 99") == "King makes the total 99. What else?"
    assert talk.type("one token each") == "Tokens: 1 each. What else?"
    talk.type("undo")
    assert talk.type("that's wrong") == "King adds 13. What else?"
    assert RulesFolder(tmp_path).load("family") == BAAZI.changed(name="family")


@pytest.mark.parametrize(
    ("code", "sentence", "rules"),
    [
        ("en", "queens are plus or minus twenty", {"Q": "+20 or -20"}),
        ("en", "only the king of spades makes 99", {"KS": "set 99"}),
        ("en", "a five adds nothing and chooses who's next", {"5": "0, choose next"}),
        ("en", "jacks, queens and kings are worth ten", {"J": "+10", "Q": "+10", "K": "+10"}),
        ("en", "the four only reverses", {"4": "0, reverse"}),
        ("en", "the four doesn't reverse", {"4": "+4"}),
        ("en", "threes skip", {"3": "+3, skip"}),
        ("en", "make the ace 1", {"A": "+1"}),
        ("en", "ten takes away ten", {"10": "-10"}),
        ("en", "nines take you straight to 99", {"9": "set 99"}),
        ("en", "the king takes it down to 50", {"K": "set 50"}),
        ("en", "change the king to 20", {"K": "+20"}),
        ("en", "the black queens are worth 20", {"QC": "+20", "QS": "+20"}),
        ("fr", "les rois rouges font 99", {"KD": "set 99", "KH": "set 99"}),
        ("es", "la reina suma o resta veinte", {"Q": "+20 or -20"}),
        ("es", "el cuatro no suma y cambia el sentido", {"4": "0, reverse"}),
        ("fr", "un roi de pique vaut 99", {"KS": "set 99"}),
        ("fr", "le valet ne change rien", {"J": "0"}),
        ("hi", "बेगम 20 जोड़ती या घटाती है", {"Q": "+20 or -20"}),
        ("hi", "hukum ka badshah 99 banata hai", {"KS": "set 99"}),
    ],
)
def test_a_rule_is_read_from_its_parts(code, sentence, rules):
    changed = BAAZI.changed(**load_language(code).rule_reader.changes(sentence, BAAZI)).kinds
    assert {k: str(rule) for k, rule in changed.items() if rule != BAAZI.kinds.get(k)} == rules


@pytest.mark.parametrize("code", language_codes())
def test_every_rule_that_is_listened_for_is_understood_in_its_own_way(code):
    language = load_language(code)
    blank = BAAZI.changed(cards=dict.fromkeys(Rank, "+77"))
    meanings = [str(language.rule_reader.changes(s, blank)) for s in language.rule_sentences]
    different = {tuple(language.normalize(s)) for s in language.rule_sentences}
    assert len(set(meanings)) == len(different) > 400


@pytest.mark.parametrize(
    ("sentence", "reply"),
    [
        ("six cards each", "A hand has 3, 4 or 5 cards."),
        ("thirty tokens each", "Tokens must be from 1 to 20."),
        ("the king adds 150", "A card takes a number up to 99."),
        ("the king adds 13", "That is already so."),
        ("ace, 2, 3, 4, 5, 6, 7, 8 and 9", "I did not get that."),
        ("remove 33", "Milestones:"),
        ("landing on 5 costs everyone a token", "Milestones:"),
        ("call it classic", "Other rules are called Classic."),
        ("does the king make 99?", "King"),
        ("play the five of hearts please", "Five of hearts adds 5. Instead:"),
    ],
)
def test_what_cannot_be_a_rule_changes_nothing_and_plays_nothing(tmp_path, sentence, reply):
    talk = game(rules_folder=RulesFolder(tmp_path))
    talk.type("change the rules")
    assert talk.type(sentence).startswith(reply)
    assert not (talk.plays or list(tmp_path.iterdir()))


def test_rules_can_be_made_by_taps_alone(tmp_path):
    talk = menu(tmp_path, surroundings=Surroundings(Capability.PAGE))
    talk.tap("Settings", "Game", "Change the rules", "A card", "Queen", "A choice of two")
    talk.tap("Adds", "11 to 20", "20", "Takes away", "11 to 20")
    assert talk.tap("20") == "Queen adds or takes 20. What else?"
    talk.tap("A card", "King", "One suit only", "Spades", "Sets the total", "90 to 99", "99")
    talk.tap("Hand size", "4", "Name", "Choose letters", "O to U", "O", "Done", "Done")
    rules = RulesFolder(tmp_path).load(talk.session.settings.rule_set)
    assert (rules.name, rules.hand, str(rules.singles["KS"])) == ("O", 4, "set 99")


def test_a_page_takes_a_rules_file_and_hands_one_over(tmp_path):
    options = {"surroundings": Surroundings(Capability.PAGE)}
    talk = Conversation(openings.Menu(), rules_folder=RulesFolder(tmp_path, remote=True), **options)
    reply = talk.give(FileGiven(effects.FilePurpose.RULES, "Nan.toml.txt", b"king = makes 99"))
    assert reply.startswith("Nan rules")
    talk.type("write a rules file")
    assert 'king = "set 99"' in talk.of_kind(effects.HandOver)[0].text


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("en", "play house rules"),
        ("es", "juega con las reglas de la casa"),
        ("fr", "joue avec les règles maison"),
        ("hi", "घर के नियमों से खेलो"),
    ],
)
def test_house_rules_are_the_file_of_that_name(tmp_path, code, sentence):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "house.toml").write_text("hand = 4")
    talk = menu(tmp_path, language=code)
    talk.type(sentence)
    assert len(talk.view.hand) == 4


def test_changes_that_are_cancelled_can_be_dropped_and_the_usual_tokens_stay(tmp_path):
    talk = menu(tmp_path, tokens=2)
    for sentence in ("change the rules", "the king makes 99"):
        talk.type(sentence)
    assert RulesFolder(tmp_path).load("family").tokens == 2
    assert talk.type("forget all that") == "Keep the changes?"
    talk.type("no")
    talk.type("new game")
    assert (talk.view.rules.rule_set, talk.view.rules.tokens) == (BAAZI, 2)


def test_the_word_rules_is_not_part_of_a_name(tmp_path):
    talk = menu(tmp_path)
    for sentence in ("change the rules", "five cards each", "call it Nana Jo's rules"):
        talk.type(sentence)
    assert talk.type("that's it") == "Nana Jo's rules, with 9 tokens."


def test_a_mistake_is_told_to_whoever_asks_for_the_rules_by_name(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "family.toml").write_text('name = "Sunday"\nqeen = 20\n')
    assert "line 2" in menu(tmp_path).type("Sunday rules").lower()


def test_dropping_the_changes_gives_a_file_its_own_tokens_back(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "family.toml").write_text("tokens = 6\n")
    before = RulesFolder(tmp_path).load("family")
    talk = menu(tmp_path, rule_set="family", tokens=2)
    for sentence in ("change the rules", "the king makes 99", "cancel", "no"):
        talk.type(sentence)
    assert RulesFolder(tmp_path).load("family") == before


def test_a_skip_that_a_change_takes_away_is_named(tmp_path):
    talk = menu(tmp_path)
    talk.type("change the rules")
    assert talk.type("the jack is ten") == "Jack adds 10. Jack no longer skips. What else?"


@pytest.mark.parametrize("change", ["the king makes 99", "call it Nan"])
def test_dropping_changes_to_built_in_rules_leaves_no_file(tmp_path, change):
    talk = menu(tmp_path)
    for sentence in ("change the rules", change, "cancel", "no"):
        talk.type(sentence)
    assert not list((tmp_path / "rules").iterdir())
    assert talk.session.settings.rule_set == "baazi"


def test_dropping_the_changes_gives_a_file_its_name_back(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "ours.toml").write_text('name = "Sunday"\nhand = 4\n')
    talk = menu(tmp_path, rule_set="Sunday")
    for sentence in ("change the rules", "call it Monday", "cancel", "no", "new game"):
        talk.type(sentence)
    assert talk.view.rules.rule_set == BAAZI.changed(name="Sunday", hand=4)


def test_family_rules_are_changed_in_the_only_file_whatever_its_name(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "ours.toml").write_text("hand = 4\n")
    talk = menu(tmp_path, rule_set="family")
    for sentence in ("change the rules", "five cards each"):
        talk.type(sentence)
    assert [file.read_text() for file in (tmp_path / "rules").iterdir()] == ["hand = 5\n"]


@pytest.mark.parametrize("code", language_codes())
def test_rules_are_deleted_only_after_a_yes_and_a_saved_game_keeps_them(tmp_path, code):
    talk = menu(tmp_path, language=code)
    for sentence in (sentences := SENTENCES[code].split("|")):
        talk.type(sentence)
    delete = said(Phrase("making-item", item="delete"), code)
    yes, no = (said(Phrase(f"common-{answer}"), code) for answer in ("yes", "no"))
    for sentence in (sentences[0], delete, no):
        talk.say(sentence.lower())
    assert RulesFolder(tmp_path).load("grandma") == GRANDMA
    for sentence in (delete, yes):
        talk.say(sentence.lower())
    assert not list((tmp_path / "rules").iterdir())
    assert talk.session.settings.rule_set == "baazi"
    assert talk.session.memory.saves[0].record.start.rules.rule_set == GRANDMA


def test_neither_a_file_outside_the_folder_nor_its_namesake_is_deleted(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rules").mkdir()
    for file in (files := (tmp_path / "nan.toml", tmp_path / "rules" / "nan.toml")):
        file.write_text("hand = 4\n")
    talk = menu(tmp_path, rule_set="nan.toml")
    for sentence in ("change the rules", "delete these rules"):
        talk.type(sentence)
    assert talk.type("yes").startswith("That file is outside")
    assert all(file.exists() for file in files)


def test_a_familys_rules_are_solved_while_the_opening_is_read(tmp_path, monkeypatch):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "nan.toml").write_text('nine = "set 47"\n')
    talk = menu(tmp_path, rule_set="nan")
    talk.type("new game against two medium bots")
    talk.wait(2)
    monkeypatch.delattr(solver, "_sweep")
    book = rulebook(talk.view.rules)
    assert [values_for(book, seats).seats for seats in (2, 3)] == [2, 3]
