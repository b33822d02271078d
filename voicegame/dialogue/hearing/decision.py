"""Play, ask or ignore: how far the dialogue may trust what a recognizer heard."""

from collections.abc import Hashable
from difflib import SequenceMatcher
from enum import Enum, auto
from typing import NamedTuple

from voicegame.dialogue.hearing.context import Certainty, Context, Verdict
from voicegame.dialogue.play.resolve import resolve
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.hearing import Grammar, Guess, Hearing

# Scores and leads are log likelihood ratios, as in `Guess`.
_SURE_CARD_SCORE = -14.0
_SURE_SCORE = -5.0
_LEAD = 5.0
_LEAD_OVER_CARD = 16.0
_LEAD_WHEN_POOR = 24.0
_QUESTION_SCORE = -80.0
_QUESTION_RANGE = 50.0
_COMMAND_SCORE = -25.0
_NEAR_MISS_SCORE = -40.0
_TALK_PENALTY = 25.0
_SAME_BREATH = 1.0  # Seconds after talk, within which a voice is probably more of it.
_SHORTEST_WORD = 0.1
_VOSK_CONFIDENCE = 0.8
_AGREED_SCORE = -35.0

_NOT_MOVES = (Intent.NEGATED, Intent.WHAT_IF, Intent.CORRECT)
_REFLEXES = (Intent.YES, Intent.NO, Intent.STOP, Intent.SKIP)


class _Kind(Enum):
    PLAYABLE = auto()
    UNPLAYABLE = auto()
    OTHER = auto()


class _Meaning(NamedTuple):
    """Equal for two sentences that the game would treat alike."""

    kind: _Kind
    detail: Hashable


def grammar_for(context: Context) -> Grammar:
    """Every card is listened for, held or not. The hand only tips the balance."""
    language = context.language
    commands = language.sayable(context.topics) | {a: language.parse(a) for a in context.answers}
    weights = {command: _weight(command, context) for command in set(commands.values())}
    sentences = {text: weights[command] for text, command in commands.items()}
    return Grammar(
        sentences=dict.fromkeys(context.repeatable, 0.1)
        | sentences
        | dict.fromkeys(context.answers, 1.0),
        repeatable=context.repeatable or (language.card_names if context.hand else ()),
        longest=10 if context.repeatable else 5,
        wake_word=context.wake_word.lower(),
    )


def judge(hearing: Hearing, context: Context) -> Verdict:
    if hearing.confidence is not None:
        verdict = _judge_vosk(hearing, context)
    elif hearing.guesses is not None:
        verdict = _judge_guesses(hearing, context)
    else:
        verdict = Verdict(Certainty.SURE if hearing.text else Certainty.IGNORE, hearing.text)
    words = len(verdict.text.split())
    if words > 1 and hearing.end and hearing.end - hearing.start < words * _SHORTEST_WORD:
        # Background talk that rose above the echo for an instant: too short for all those words.
        return Verdict(Certainty.IGNORE)
    cards = context.language.cards_named(_without_wake_word(verdict.text, context))
    if len(cards) > 1 and not context.repeatable:
        verdict = _one_of(cards, verdict, context)
    if hearing.since_talk is None or _was_addressed(verdict.text, context):
        return verdict
    if verdict.certainty is Certainty.NEAR_MISS:
        return Verdict(Certainty.IGNORE)
    return _at_most_unsure(verdict) if hearing.since_talk < _SAME_BREATH else verdict


def _judge_guesses(hearing: Hearing, context: Context) -> Verdict:
    if not hearing.guesses:
        return Verdict(Certainty.IGNORE)
    penalty = 0 if hearing.since_talk is None else _TALK_PENALTY
    rivals = _best_of_each_meaning(hearing.guesses, context)
    (meaning, best), *others = rivals.items()
    clear = all(best.score - guess.score >= _lead(meaning, other) for other, guess in others)
    if meaning.kind is _Kind.PLAYABLE:
        clear = clear and not _is_slight(best, hearing, context)
        if best.score < 0:  # With a poor fit, another held card in the running is too close.
            held = (guess for other, guess in others if other.kind is _Kind.PLAYABLE)
            clear = clear and all(best.score - guess.score >= _LEAD_WHEN_POOR for guess in held)
    bar = _SURE_SCORE if meaning.kind is _Kind.OTHER else _SURE_CARD_SCORE
    if clear and best.score - penalty >= bar:
        return Verdict(Certainty.SURE, best.text)
    move = next((guess for other, guess in rivals.items() if other.kind is _Kind.PLAYABLE), None)
    if move and move.score >= max(_QUESTION_SCORE + 2 * penalty, best.score - _QUESTION_RANGE):
        return Verdict(Certainty.UNSURE, move.text)
    if best.score - penalty >= _COMMAND_SCORE:
        return Verdict(Certainty.UNSURE, best.text)
    if best.score >= _NEAR_MISS_SCORE:
        return Verdict(Certainty.NEAR_MISS, best.text)
    return Verdict(Certainty.IGNORE)


def _is_slight(move: Guess, hearing: Hearing, context: Context) -> bool:
    """Too little to play on: a blip, or one word such as "half" that nobody asked for."""
    if hearing.end and hearing.end - hearing.start < _SHORTEST_WORD:
        return True
    return (
        " " not in move.text and not context.language.cards_named(move.text) and not context.answers
    )


def _lead(meaning: _Meaning, rival: _Meaning) -> float:
    """By how much a meaning must beat a rival, to be acted on without a question."""
    mentions_card = isinstance(rival.detail, Command) and rival.detail.intent in _NOT_MOVES
    if meaning.kind is _Kind.PLAYABLE and (rival.kind is not _Kind.OTHER or mentions_card):
        # More than the hand's weighting, which therefore never turns one card into another.
        return _LEAD_OVER_CARD
    if meaning.kind is _Kind.OTHER and rival.kind is _Kind.PLAYABLE:
        return _LEAD_OVER_CARD
    return _LEAD


def _judge_vosk(hearing: Hearing, context: Context) -> Verdict:
    """Vosk gives wrong words full confidence, so being sure takes a second opinion as well."""
    second = _judge_guesses(hearing, context)
    if not hearing.text:
        return _at_most_unsure(second)
    meaning = _meaning(hearing.text, context)
    rivals = _best_of_each_meaning(hearing.guesses or (), context)
    transcript = hearing.transcript or ""
    if second.certainty is Certainty.SURE:
        agreed = _meaning(second.text, context) == meaning
        return Verdict(Certainty.SURE if agreed else Certainty.UNSURE, hearing.text)
    leading = meaning == next(iter(rivals), None) and rivals[meaning].score >= _AGREED_SCORE
    agreed = leading or _meaning(transcript, context) == meaning
    if agreed and (hearing.confidence or 0) >= _VOSK_CONFIDENCE:
        return Verdict(Certainty.SURE, hearing.text)
    alike = SequenceMatcher(None, transcript, hearing.text).ratio() >= 0.6
    if agreed or alike or meaning in rivals:
        return Verdict(Certainty.UNSURE, hearing.text)
    if not hearing.guesses and 0 < len(transcript.split()) <= len(hearing.text.split()):
        return Verdict(Certainty.NEAR_MISS, hearing.text)
    return _at_most_unsure(second)


def _one_of(cards: list[str], verdict: Verdict, context: Context) -> Verdict:
    """Several cards in one breath play none, but get a question about the first that is held."""
    held = [card for card in cards if _meaning(card, context).kind is _Kind.PLAYABLE]
    if not held or verdict.certainty is not Certainty.SURE:
        return Verdict(Certainty.NEAR_MISS, verdict.text)
    opening = context.wake_word.lower() if _was_addressed(verdict.text, context) else ""
    return Verdict(Certainty.UNSURE, f"{opening} {held[0]}".strip())


def _at_most_unsure(verdict: Verdict) -> Verdict:
    sure = verdict.certainty is Certainty.SURE
    return Verdict(Certainty.UNSURE, verdict.text) if sure else verdict


def _best_of_each_meaning(guesses: tuple[Guess, ...], context: Context) -> dict[_Meaning, Guess]:
    best: dict[_Meaning, Guess] = {}
    for guess in guesses:
        best.setdefault(_meaning(guess.text, context), guess)
    return best


def _was_addressed(text: str, context: Context) -> bool:
    return bool(context.wake_word) and f"{text} ".startswith(f"{context.wake_word.lower()} ")


def _without_wake_word(text: str, context: Context) -> str:
    return text[len(context.wake_word) :].strip() if _was_addressed(text, context) else text


def _meaning(text: str, context: Context) -> _Meaning:
    text = _without_wake_word(text, context)
    if len(context.language.cards_named(text)) > 1:
        return _Meaning(_Kind.OTHER, text)
    command = context.language.parse(text)
    if command.intent is Intent.MOVE and command.move:
        moves = resolve(command.move, context.hand, context.total, context.rules)
        if isinstance(moves, list):
            return _Meaning(_Kind.PLAYABLE, tuple(moves))
        return _Meaning(_Kind.UNPLAYABLE, moves)
    return _Meaning(_Kind.OTHER, text if command.intent is Intent.UNKNOWN else command)


def _weight(command: Command, context: Context) -> float:
    if command.intent is not Intent.MOVE or not command.move:
        return 1.0 if command.intent in _REFLEXES else 0.1
    if not isinstance(resolve(command.move, context.hand, context.total, context.rules), list):
        return 0.02
    # Said alone, "one" or "minus" can be a whole move, but is more often something else.
    return 1.0 if command.move.rank else 0.1
