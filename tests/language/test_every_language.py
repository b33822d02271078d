"""What must hold for each folder in voicegame/locales."""

import re
import unicodedata

import pytest

from tests.support.labelled import Verdict, details_of, read_labelled
from voicegame.language.command import Command
from voicegame.language.details import LanguageCode, MoveRequest
from voicegame.language.intents import Intent, Topic, Trait
from voicegame.language.language import language_codes, load_language
from voicegame.language.normalizer import fold
from voicegame_models.cards import Rank
from voicegame_models.keys import KeyAction
from voicegame_models.settings import Settings

ABOUT_FILES = ("rulesfile", "storage")  # These messages quote what a file can hold.
QUOTED = re.compile(r'["“«]\s*([^"“”«»\n]+?)\s*["”»]')


@pytest.fixture(params=language_codes())
def language(request):
    return load_language(request.param)


def fits(command, entry, slots):
    """Whether a command has all that its entry and the slots of its sentence say."""
    if command.intent is Intent.NEGATED:
        return entry.intent is Intent.NEGATED
    fields, wanted = details_of(command), dict(entry.details)
    for slot, value in slots.items():
        if slot in ("rank", "suit", "position", "tokens", "rule_set"):
            wanted[slot] = value
        elif slot.endswith("_way"):
            wanted["way"] = value
        elif value not in (*fields.values(), *fields.get("levels", ())):
            return False
    return command.intent is entry.intent and all(
        fields.get(name) == value for name, value in wanted.items()
    )


def test_every_sentence_parses_back_to_its_meaning(language):
    faults = []
    for entry in language.templates:
        for text, slots in language.templates.sentences(language.templates.exact_templates(entry)):
            command = language.parse(text.format(number="77", name="Zed", text="Zed"))
            # A plain sentence must act, but for one that is only there to be mistaken for.
            doubted = command.loose and not entry.unsure
            if doubted or not fits(command, entry, slots):
                faults.append(f"{text!r} is listed for {entry.intent.key}, but means {command}")
    assert not faults, "\n".join(faults[:30])


def test_a_card_that_is_listened_for_plays_without_a_question(language):
    for name in language.card_names:
        command = language.parse(name)
        assert command.intent is Intent.MOVE, name
        assert command.move.rank, name
        assert not command.move.tentative, name
        assert not language.could_continue(name), name
        assert language.cards_named(f"{name} {name}") == [name, name]
    for rank, names in language.words.ranks.items():
        assert {language.parse(name).move.rank for name in names} == {rank}, names


def test_every_sentence_that_can_be_heard_means_the_same_however_it_is_typed(language):
    sayable = language.sayable(Topic)
    assert len(sayable) < 6000
    for text, command in list(sayable.items())[::7]:
        decomposed = unicodedata.normalize("NFD", text)
        for typed in (text, decomposed, re.sub("[\u0300-\u036f]", "", decomposed).upper() + "."):
            found = language.parse(typed)
            assert fold(repr(found.details)) == fold(repr(command.details)), typed
            assert found.intent is command.intent, typed


def test_every_intent_can_be_said_and_every_english_meaning_has_sentences(language):
    sayable = language.sayable(Topic)
    assert [text for text in sayable if sayable[text].intent is Intent.UNKNOWN] == []
    only_in_free_words = {Intent.UNKNOWN, Intent.REMARK, Intent.CANNOT, Intent.RULE_POINT}
    assert set(Intent) - {command.intent for command in sayable.values()} == only_in_free_words
    english = load_language()
    missing = {entry.command for entry in english.templates if entry.say} - {
        e.command for e in language.templates
    }
    assert not {c for c in missing if "family" not in details_of(c).values()}
    assert {n: set(keys) for n, keys in english.words.lists.items()}.items() <= {
        name: set(keys) for name, keys in language.words.lists.items()
    }.items()
    assert set(language.words.lists["action"]) == set(KeyAction)
    assert {e.details.get("setting", "") for e in language.templates} <= {
        "",
        *Settings.model_fields,
    }


def test_little_is_listened_for_while_spelling_or_asleep(language):
    for topic, trait in ((Topic.SPELLING, Trait.ESCAPES), (Topic.ASLEEP, Trait.WAKES)):
        heard = {command.intent for command in language.sayable([topic]).values()}
        assert heard == {intent for intent in Intent if intent.has(trait)}


def test_every_example_in_the_help_means_what_it_is_listed_for(language):
    for entry in language.templates:
        assert not entry.example or fits(language.parse(entry.example), entry, {}), entry.example
        for phrase in QUOTED.findall(entry.help):
            assert language.parse(phrase).intent is not Intent.UNKNOWN, phrase


def test_every_test_sentence_is_right(language):
    sentences = read_labelled(language.folder / "sentences.tsv")
    assert len(sentences) >= 50
    faults = [
        f"{sentence.text!r} should be {sentence.meanings}, but is {language.parse(sentence.text)}"
        for sentence in sentences
        if sentence.verdict(language.parse(sentence.text)) is not Verdict.RIGHT
    ]
    assert not faults, "\n".join(faults)


def test_every_phrase_that_the_game_puts_in_quotes_is_understood(language):
    """Catches a message that suggests a command which does not exist."""
    words = language.words
    answers = {words.done, words.delete, words.list_alphabet, *words.wake_words}
    found = {
        phrase
        for path in (language.folder / "messages").glob("*.ftl")
        if path.stem not in ABOUT_FILES
        for line in path.read_text("utf-8-sig").splitlines()
        if not line.startswith("#")
        for phrase in QUOTED.findall(re.sub(r'{[^{}]*}|FORM\([^()]*\)|\w = ".*"', "{}", line))
        if not {"{", "…"} & set(phrase) and phrase.casefold() not in answers
    }
    assert len(found) > 25
    editor = (language.folder / "messages" / "making.ftl").read_text("utf-8")
    found -= set(QUOTED.findall(editor))  # It has words of its own, which its tests say.
    commands = {phrase: language.parse(phrase) for phrase in found}
    faults = [p for p, c in commands.items() if c.intent is Intent.UNKNOWN or c.loose]
    assert not faults, " / ".join(faults)


def test_each_language_is_reached_by_its_own_name(language):
    for code in language_codes():
        name = load_language(code).words.name
        assert language.parse(name) == Command(Intent.LANGUAGE, LanguageCode(code)), name


def test_numbers_survive_being_spoken(language):
    for number in range(1000):
        assert language.normalize(language.in_words(number)) == [str(number)]
    assert language.digits_in(" ".join(language.words.digits)) == "0123456789"


def test_no_negation_or_question_plays_a_card(language):
    king = language.words.ranks[Rank.KING][0]
    verb = language.words.move.verbs[0]
    assert language.parse(f"{verb} {king}").move == MoveRequest(Rank.KING, explicit=True)
    for word in (*language.words.cues.negations, "?"):
        for text in (f"{word} {verb} {king}", f"{king} {word} {verb}"):
            command = language.parse(text)
            about_it = command.intent.has(Trait.ABOUT_A_MOVE) and command.intent is not Intent.MOVE
            assert about_it or command.intent is Intent.UNKNOWN, (text, command)
