"""Play, ask or ignore: the chance of each meaning, against the cost of being wrong."""

from collections import defaultdict
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from voicegame.dialogue.attention import without_opening
from voicegame.dialogue.hearing.context import Certainty, Context, Verdict
from voicegame.dialogue.hearing.meaning import Meaning, Stake, cards_in, meaning_of
from voicegame.dialogue.play.resolve import Unplayable, resolve
from voicegame.language.details import MoveRequest
from voicegame.language.intents import Intent, Topic
from voicegame.language.language import Language
from voicegame_models.hearing import Candidate, Grammar, Hearing


class _Costs(NamedTuple):
    """In needless questions."""

    if_other: float  # Of acting when the player meant something else.
    if_nothing: float  # Of acting when nobody gave a command.
    of_missing: float  # Of not even asking when it was meant.


_COSTS = {
    Stake.PLAY: _Costs(8, 6, 4),
    Stake.CHANGE: _Costs(6, 12, 1),
    Stake.DETOUR: _Costs(3, 4, 1),
    Stake.SENTENCE: _Costs(2, 3, 1.2),
}
# How many times likelier than in a quiet room it is that a voice is no command.
_AMID_TALK = 10.0
_SAME_BREATH = 1.0  # Seconds after talk, within which a voice is probably more of it.
_ONE_WORD, _LOOSE = 0.15, 0.7
_VERBATIM = 8.0  # How many times likelier a command is when it was written down beyond doubt.
_NEAR = 0.3
_WRITTEN_CARD = 0.05  # A held card that is also the transcript is asked about from this chance.
_MOST_PROMPTED = 100
_SHORTEST_WORD = 0.1
_WORTH_A_QUESTION = (Certainty.SURE, Certainty.UNSURE)
_CHATTER = (Intent.REMARK, Intent.CANNOT)  # Much on television resembles these.
_LONGEST_WORD = 1.1  # Seconds. In more, the ear has dropped other words.
_QUICK = (Intent.NO, Intent.STOP, Intent.SKIP)


def grammar_for(context: Context) -> Grammar:
    """Every card is listened for, held or not. The hand only tips the balance."""
    language = context.language
    commands = language.sayable(context.topics) | {a: language.parse(a) for a in context.answers}
    if Topic.ASLEEP not in context.topics:
        commands |= {name.lower(): command for name, command in language.switches.items()}
    weigh = cache(partial(_weight_of_move, context))
    quick = (*_QUICK, Intent.YES) if context.answers else _QUICK
    sentences = {
        text: weigh(each.move) if each.intent is Intent.MOVE else 1 if each.intent in quick else 0.1
        for text, each in commands.items()
    }
    return Grammar(
        sentences=dict.fromkeys(context.repeatable, 1 if context.free_text else 0.1)
        | sentences
        | dict.fromkeys(context.answers, 1.0),
        repeatable=context.repeatable or (language.card_names if context.hand else ()),
        wake_word=context.wake_word.lower(),
        longest=10 if context.repeatable or context.free_text else 5,
        reflexes=frozenset(text for text, each in commands.items() if each.intent is Intent.STOP),
        dictation=context.free_text and not context.repeatable,
        vigilant=context.vigilant,
        prompt=_prompt(context),
        spellings=_spellings(language),
        decoys=language.words.decoys,
        sounds=tuple((rule.pattern, sound) for rule, sound in language.words.sounds.items()),
    )


def judge(hearing: Hearing, context: Context) -> Verdict:
    """An ear whose weight is assumed may propose and cast doubt, but makes nothing sure."""
    verdict = _judge(hearing, context)
    if hearing.unaided is None or verdict.certainty not in _WORTH_A_QUESTION:
        return verdict
    measured = _judge(hearing.as_measured, context)
    meaning = meaning_of(verdict.text, context)
    if measured.certainty not in _WORTH_A_QUESTION or meaning_of(measured.text, context) != meaning:
        return replace(verdict, certainty=Certainty.UNSURE, assumed=True)
    if measured.certainty is Certainty.UNSURE:
        return replace(verdict, certainty=Certainty.UNSURE)
    return verdict


def _judge(hearing: Hearing, context: Context) -> Verdict:
    chances, likeliest = _by_meaning(hearing, context)
    if context.free_text and not context.repeatable and hearing.in_grammar < 0.5:
        return Verdict(
            Certainty.UNSURE if hearing.transcript else Certainty.IGNORE, hearing.transcript
        )
    if not chances:
        return Verdict(Certainty.IGNORE)
    meaning = max(chances, key=chances.__getitem__)
    best = likeliest[meaning]
    if _risk(meaning, chances) < 1:
        return _unless_suspect(best, meaning, hearing, context)
    worth = {each: _COSTS[each.stake].of_missing * chance for each, chance in chances.items()}
    meaning = max(worth, key=worth.__getitem__)
    if worth[meaning] > 1 - chances[meaning]:
        return _as_said(Certainty.UNSURE, likeliest[meaning], context)
    if hearing.since_talk is None and hearing.transcript:
        written = meaning_of(hearing.transcript, context, free=True)
        if written and written.stake is Stake.PLAY and chances.get(written, 0) > _WRITTEN_CARD:
            return _as_said(Certainty.UNSURE, likeliest[written], context)
    if hearing.since_talk is None and sum(chances.values()) > _NEAR:
        return Verdict(Certainty.NEAR_MISS, best.text)
    return Verdict(Certainty.IGNORE)


def trust(text: str, free: bool, context: Context) -> float:
    """Much talk comes near some command, and any noise may be written down as one word."""
    text = without_opening(text, context.wake_word)
    if not free:
        return 1.0
    command = context.language.parse(text)
    chatter = command.loose and command.intent in _CHATTER
    return _ONE_WORD if " " not in text or chatter else _LOOSE if command.loose else 1.0


def _by_meaning(
    hearing: Hearing, context: Context
) -> tuple[dict[Meaning, float], dict[Meaning, Candidate]]:
    """Each meaning's chance, and its likeliest words."""
    odds: dict[Meaning, float] = defaultdict(float)
    likeliest: dict[Meaning, Candidate] = {}
    nothing = hearing.none
    for candidate in hearing.candidates:
        meaning = meaning_of(candidate.text, context, candidate.free)
        if _is_too_brief(candidate, hearing):
            nothing += 0 if candidate.free else candidate.probability
        elif meaning and _is_about_other_things(candidate, context):
            nothing += candidate.probability
        elif meaning and candidate.probability:
            in_talk = hearing.since_talk is not None and not _addressed(candidate, context)
            trusted = trust(candidate.text, candidate.free, context)
            if in_talk and trusted < 1:
                continue
            if meaning.stake is not Stake.PLAY and _is_verbatim(candidate, hearing):
                trusted *= _VERBATIM
            odds[meaning] += candidate.probability * trusted / (_AMID_TALK if in_talk else 1)
            likeliest.setdefault(meaning, candidate)
    total = sum(odds.values()) + nothing
    return {meaning: share / total for meaning, share in odds.items()}, likeliest


def _is_about_other_things(candidate: Candidate, context: Context) -> bool:
    """Players seldom use a word that no example has, and a television does in every sentence."""
    language, text = context.language, candidate.text
    if not candidate.free or context.free_text or _addressed(candidate, context):
        return False
    if not (command := language.parse(text)).loose:
        return False
    answers = context.understands and context.understands(text)
    allowed = 0 if command.intent in _CHATTER else 1
    return not answers and language.strange_words(text) > allowed


def _is_verbatim(candidate: Candidate, hearing: Hearing) -> bool:
    """In a quiet room, words that a transcribing ear is sure of are as good as typed."""
    return bool(hearing.transcript) and hearing.since_talk is None and not candidate.contested


def _risk(meaning: Meaning, chances: dict[Meaning, float]) -> float:
    costs = _COSTS[meaning.stake]
    others = sum(chance for other, chance in chances.items() if not _serves(meaning, other))
    return costs.if_other * others + costs.if_nothing * (1 - sum(chances.values()))


def _serves(done: Meaning, meant: Meaning) -> bool:
    """A card's suit changes nothing, so a move will do for the same rank in another suit."""
    if isinstance(meant.detail, Unplayable) and isinstance(done.detail, frozenset):
        instead = meant.detail.instead
        return instead is not None and {rank for rank, _ in done.detail} == {instead.rank}
    return done == meant


def _unless_suspect(
    best: Candidate, meaning: Meaning, hearing: Hearing, context: Context
) -> Verdict:
    """The words were clear. That leaves whether they were meant for the game, and meant so."""
    text = without_opening(best.text, context.wake_word)
    since_talk = None if _addressed(best, context) else hearing.since_talk
    suspect = since_talk is not None and since_talk < _SAME_BREATH
    if meaning.stake is Stake.PLAY:
        # One word such as "half", that nobody asked for, is too little to play on.
        # Nor, to an ear that cannot transcribe, is "plus one" different from "play us one".
        move = context.language.parse(text).of(MoveRequest)
        lone = not move.rank and (" " not in text or (move.number and not hearing.transcript))
        suspect |= bool(lone) and not context.answers
        suspect |= best.contested and not _was_asked_about(meaning, context)
        suspect |= " " not in best.text and hearing.end - hearing.start > _LONGEST_WORD
        suspect |= best.free or 0 < hearing.end - hearing.start < _SHORTEST_WORD
    elif meaning.stake is Stake.CHANGE and best.free:
        suspect |= since_talk is not None or context.language.parse(text).loose
    return _as_said(Certainty.UNSURE if suspect else Certainty.SURE, best, context)


def _was_asked_about(meaning: Meaning, context: Context) -> bool:
    """The game's question makes its card far likelier than any word that sounds like it."""
    moves = meaning.detail if isinstance(meaning.detail, frozenset) else ()
    return any(rank is context.asked_about for rank, _ in moves)


def _as_said(certainty: Certainty, candidate: Candidate, context: Context) -> Verdict:
    """Several cards in one breath play none, but get a question about the first that is held."""
    cards = cards_in(without_opening(candidate.text, context.wake_word), context)
    if not cards:
        return Verdict(certainty, candidate.text, candidate.free)
    if len(cards) > 1:
        meanings = {card: meaning_of(card, context) for card in cards}
        cards = [card for card, each in meanings.items() if each and each.stake is Stake.PLAY]
        if not cards:
            return Verdict(Certainty.NEAR_MISS, candidate.text)
        certainty = Certainty.UNSURE
    opening = context.wake_word.lower() if _addressed(candidate, context) else ""
    return Verdict(certainty, f"{opening} {cards[0]}".strip(), candidate.free)


def _is_too_brief(candidate: Candidate, hearing: Hearing) -> bool:
    """Background talk that rose above the echo for an instant is too short for its words."""
    words, seconds = len(candidate.text.split()), hearing.end - hearing.start
    if words == 1 and hearing.since_talk is None:
        return False
    return hearing.end > 0 and seconds < words * _SHORTEST_WORD


def _addressed(candidate: Candidate, context: Context) -> bool:
    return without_opening(candidate.text, context.wake_word) != candidate.text


def _prompt(context: Context) -> str:
    """Dictation gets none, and nor do more words than can all be named."""
    if not context.free_text:
        return context.language.words.prompt
    return " ".join(context.repeatable) if len(context.repeatable) <= _MOST_PROMPTED else ""


def _weight_of_move(context: Context, move: MoveRequest) -> float:
    if not isinstance(resolve(move, context.hand, context.total, context.rules), list):
        return 0.02
    # Said alone, "one" or "minus" can be a whole move, but is more often something else.
    return 1.0 if move.rank else 0.1


@cache
def _spellings(language: Language) -> dict[str, tuple[str, ...]]:
    numbers = {language.in_words(n): (str(n),) for n in (*range(100), *range(100, 601, 10))}
    given = language.words.spellings
    return numbers | {said: (*ways, *numbers.get(said, ())) for said, ways in given.items()}
