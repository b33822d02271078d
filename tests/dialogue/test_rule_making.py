import re
from itertools import permutations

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
TENS = dict.fromkeys("JQK", "+10")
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
    assert talk.type("that's wrong") == "Undone. King adds 13. What else?"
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
        ("en", "king is 99 and queen is 20", {"K": "set 99", "Q": "+20"}),
        ("en", "nine is 99, ten is minus ten", {"9": "set 99", "10": "-10"}),
        ("en", "the ace is 1 or 11 and twos add 2", {"2": "+2"}),
        ("en", "face cards are ten", {"J": "+10", "Q": "+10", "K": "+10"}),
        ("en", "sixes are the same as nines", {"6": "0"}),
        ("en", "queens are like jacks", {"Q": "0, skip"}),
        ("en", "the queen adds 10, not 12", {"Q": "+10"}),
        ("en", "the four reverses but adds nothing", {"4": "0, reverse"}),
        ("en", "kings add nothing, tens take away ten", {"K": "0", "10": "-10"}),
        ("en", "at our house the king skips, adds 10, reverses", {"K": "+10, skip, reverse"}),
        ("en", "the king adds 5 or nothing", {"K": "+5 or 0"}),
        ("en", "no more skipping", {"J": "0"}),
        ("es", "las figuras valen diez y el nueve lleva a 99", {**TENS, "9": "set 99"}),
        ("es", "el seis es como el nueve", {"6": "0"}),
        ("fr", "les figures valent dix", TENS),
        ("hi", "छक्का नहले जैसा", {"6": "0"}),
        ("hi", "बेगम 20 जोड़ती है और बादशाह 99 बनाता है", {"K": "set 99", "Q": "+20"}),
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
        ("landing on 5 costs everyone a token", "Which totals count?"),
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
    assert talk.type("forget all that") == "Drop the changes?"
    assert talk.type("yes") == "Changes dropped."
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


def test_a_change_leaves_a_files_own_tokens_alone(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "family.toml").write_text("tokens = 6\n")
    talk = menu(tmp_path, rule_set="family", tokens=12)
    for sentence in ("change the rules", "five cards each"):
        talk.type(sentence)
    assert RulesFolder(tmp_path).load("family").tokens == 6


def test_undoing_every_change_leaves_no_set_behind(tmp_path):
    _, rules = made(tmp_path, "five cards each", "undo", "done")
    assert (rules, list((tmp_path / "rules").iterdir())) == (BAAZI, [])


def test_changes_can_be_dropped_by_taps_and_a_cancelled_list_leads_back(tmp_path):
    talk = menu(tmp_path, surroundings=Surroundings(Capability.PAGE))
    talk.tap("Settings", "Game", "Change the rules", "Hand size", "4", "Other rules", "Cancel")
    assert talk.tap("Drop the changes", "Yes").endswith("Changes dropped.")
    assert not list((tmp_path / "rules").iterdir())


def test_dropping_the_changes_gives_a_file_its_own_tokens_back(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "family.toml").write_text("tokens = 6\n")
    before = RulesFolder(tmp_path).load("family")
    talk = menu(tmp_path, rule_set="family", tokens=2)
    for sentence in ("change the rules", "the king makes 99", "cancel", "yes"):
        talk.type(sentence)
    assert RulesFolder(tmp_path).load("family") == before


def test_a_skip_that_a_change_takes_away_is_named(tmp_path):
    talk = menu(tmp_path)
    talk.type("change the rules")
    assert talk.type("the jack is ten") == "Jack adds 10. Jack no longer skips. What else?"


@pytest.mark.parametrize("change", ["the king makes 99", "call it Nan"])
def test_dropping_changes_to_built_in_rules_leaves_no_file(tmp_path, change):
    talk = menu(tmp_path)
    for sentence in ("change the rules", change, "cancel", "yes"):
        talk.type(sentence)
    assert not list((tmp_path / "rules").iterdir())
    assert talk.session.settings.rule_set == "baazi"


def test_dropping_the_changes_gives_a_file_its_name_back(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "ours.toml").write_text('name = "Sunday"\nhand = 4\n')
    talk = menu(tmp_path, rule_set="Sunday")
    for sentence in ("change the rules", "call it Monday", "no", "cancel", "yes", "new game"):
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


def made(home, *sentences, code="en"):
    talk = menu(home, language=code)
    for sentence in (SENTENCES[code].split("|")[0], *sentences):
        talk.type(sentence)
    return talk, RulesFolder(home).load(talk.session.settings.rule_set)


@pytest.mark.parametrize(
    ("code", "sentences", "cards"),
    [
        ("en", "queen is minus 10|no, I meant plus 20", {"Q": "+20"}),
        ("en", "queen is minus 10|no, 20|sorry, 15", {"Q": "-15"}),
        ("en", "jack is 5|actually make it 15", {"J": "+15"}),
        ("en", "sevens skip|no, eights", {"8": "+8, skip"}),
        ("en", "sevens are ten|no, the eight", {"8": "+10"}),
        ("en", "sevens are ten|I meant the eights", {"8": "+10"}),
        ("en", "sevens are ten|no skipping", {"7": "+10", "J": "0"}),
        ("en", "sevens are ten|no, eight", {"7": "+8"}),
        ("en", "the eight reverses|no not the eight, the seven", {"7": "+7, reverse"}),
        ("en", "king is 99|queen is 20|scratch that", {"K": "set 99"}),
        ("en", "king is 99|cancel|queen is 5|no|queen is 20", {"K": "set 99", "Q": "+20"}),
        ("en", "king is 99|no, the queen is 20", {"K": "set 99", "Q": "+20"}),
        ("en", "king is 99|queen is 20|put the king back to normal", {"Q": "+20"}),
        ("en", "the king|adds 20", {"K": "+20"}),
        ("en", "the king|queens add 20", {"Q": "+20"}),
        ("es", "el as vale uno|no, mejor once", {"A": "+11"}),
        ("fr", "les as valent un|non, plutôt onze", {"A": "+11"}),
        ("hi", "इक्का एक|नहीं, ग्यारह", {"A": "+11"}),
    ],
)
def test_second_thoughts_give_what_was_meant(tmp_path, code, sentences, cards):
    _, rules = made(tmp_path, *sentences.split("|"), code=code)
    assert rules == BAAZI.changed(name="family", cards=BAAZI.cards | cards)


CLAUSES = {
    "nines make 99": {"9": "set 99"},
    "kings add nothing": {"K": "0"},
    "tens take away ten": {"10": "-10"},
    "the queen is plus or minus 20": {"Q": "+20 or -20"},
    "threes skip": {"3": "+3, skip"},
    "the ace is one": {"A": "+1"},
    "everybody gets five cards": {},
}


@pytest.mark.parametrize("joint", [" and ", ", "])
def test_any_three_changes_in_one_sentence_are_all_made(joint):
    reader = load_language().rule_reader
    for clauses in permutations(CLAUSES, 3):
        cards = {rank: rule for clause in clauses for rank, rule in CLAUSES[clause].items()}
        hand = 5 if "everybody gets five cards" in clauses else 3
        changed = BAAZI.changed(**reader.changes(joint.join(clauses), BAAZI))
        assert changed == BAAZI.changed(cards=BAAZI.cards | cards, hand=hand), clauses


def test_built_in_rules_cannot_be_deleted_and_no_others_are_offered_instead(tmp_path):
    talk, _ = made(tmp_path, "call it Smith", "done")
    assert talk.type("delete classic rules") == "The classic rules are built in, and stay."


def test_the_changes_are_read_out_together(tmp_path):
    talk, _ = made(tmp_path, "king is 99", "four cards each")
    assert talk.type("what have I changed?").startswith(
        "Each player holds four cards. King makes the total 99. Tokens: 9 each."
    )


def test_counts_can_be_corrected_and_joined(tmp_path):
    _, rules = made(tmp_path, "five cards each and three pennies each")
    assert (rules.hand, rules.tokens) == (5, 3)
    _, rules = made(tmp_path / "other", "five cards each", "no, four")
    assert rules.hand == 4


@pytest.mark.parametrize(
    ("code", "sentences", "milestones"),
    [
        ("en", "no 33 or 66", {99: (2, 2)}),
        ("en", "king is 20|no 33", {66: (1, 1), 99: (2, 2)}),
        ("en", "remove 33", {66: (1, 1), 99: (2, 2)}),
        ("en", "get rid of the milestones|going over costs three tokens", {99: (2, 3)}),
        ("en", "you only lose if you go over 99", {99: (0, 1)}),
        ("en", "milestones|the second one", {99: (0, 1)}),
        ("en", "no 33 or 66|bring back 33 and 66", {33: (1, 1), 66: (1, 1), 99: (2, 2)}),
        ("es", "sin 33 ni 66", {99: (2, 2)}),
        ("es", "solo pierdes si te pasas de 99", {99: (0, 1)}),
        ("fr", "sans 33 ni 66", {99: (2, 2)}),
        ("hi", "33 और 66 हटाओ", {99: (2, 2)}),
    ],
)
def test_milestones_are_changed_in_a_sentence(tmp_path, code, sentences, milestones):
    _, rules = made(tmp_path, *sentences.split("|"), code=code)
    assert {each.total: (each.landing, each.passing) for each in rules.milestones} == milestones


def test_a_rule_said_at_a_list_deals_no_game(tmp_path):
    talk, rules = made(tmp_path, "milestones", "three tokens each", "hand size", "two bots")
    assert (rules.tokens, talk.view) == (3, None)


@pytest.mark.parametrize(
    "second", ["queen is 20|call it Dad|yes", "make a copy|call it Dad|queen is 20"]
)
def test_a_second_set_leaves_the_first_as_it_was(tmp_path, second):
    first = "king is 99|call it Nana|done|change the rules"
    _, dad = made(tmp_path, *f"{first}|{second}|done".split("|"))
    nana = BAAZI.changed(name="Nana", cards=BAAZI.cards | {"K": "set 99"})
    assert RulesFolder(tmp_path).load("Nana's") == nana
    assert dad == nana.changed(name="Dad", cards=nana.cards | {"Q": "+20"})


@pytest.mark.parametrize(
    "sentence", ["rename it to Uncle Joe", "actually call it Uncle Joe instead"]
)
def test_a_name_comes_without_the_words_around_it(tmp_path, sentence):
    assert made(tmp_path, sentence)[1].name == "Uncle Joe"


def test_other_rules_are_deleted_by_name_and_the_usual_ones_stay(tmp_path):
    steps = "call it Nana|done|classic rules|delete the Nana rules|yes"
    _, rules = made(tmp_path, *steps.split("|"))
    assert (rules.name, list((tmp_path / "rules").iterdir())) == ("classic", [])


@pytest.mark.parametrize("code", language_codes())
def test_each_sentence_that_help_quotes_is_understood(tmp_path, code):
    talk, _ = made(tmp_path, code=code)
    advice, lost = talk.press("f1"), said(Phrase("making-not-understood"), code)
    *changes, _, _ = re.findall(r'["«]\s?(.+?)\s?["»]', advice)
    assert len(changes) == 7
    assert [sentence for sentence in changes if lost in talk.type(sentence)] == []
    rules = RulesFolder(tmp_path).load(talk.session.settings.rule_set)
    assert (rules.hand, rules.tokens, len(rules.milestones)) == (5, 3, 3)


@pytest.mark.parametrize(("asking", "answer"), [("cancel", "yes"), ("call it Dad", "no")])
def test_a_question_that_could_lose_rules_cannot_be_answered_a_minute_later(
    tmp_path, asking, answer
):
    talk, nana = made(tmp_path, "call it Nana", "done", "change the rules", "king is 99")
    talk.say(asking)
    assert talk.wait(60).startswith("What else?")
    talk.say(answer)
    assert RulesFolder(tmp_path).load("Nana") == nana
