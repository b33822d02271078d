"""The recognition benchmark's rows for recordings of real people and real noise."""

from typing import NamedTuple

from benchmarks.recognition.scripts import hand_with
from benchmarks.recognition.setup import Clip, Contender, Figures, share
from voicegame.dialogue.command import Intent
from voicegame.dialogue.hearing.context import Certainty
from voicegame.dialogue.hearing.decision import judge
from voicegame.dialogue.hearing.rehearsal import context_for, react
from voicegame.dialogue.hearing.vocabulary import cards_named
from voicegame.dialogue.parser import parse
from voicegame_models.cards import Card, Rank, Suit, parse_card

_CHANGES = {
    *(Intent.YES, Intent.UNDO, Intent.SLEEP, Intent.RESET_SPEECH),
    *(Intent.SET, Intent.RAISE, Intent.LOWER, Intent.NEXT),
}


class _Outcome(NamedTuple):
    clip: Clip
    rank: Rank
    played: bool
    right: bool


def words(contender: Contender, clips: list[Clip]) -> Figures:
    named = [
        _outcome(contender, clip)
        for clip in clips
        if clip.kind in ("word", "cards") and len(cards_named(clip.text)) == 1
    ]
    wide = [outcome for outcome in named if not outcome.clip.source.endswith("_8khz")]
    groups = {
        "wide-band": wide,
        "wide-band, held-out speakers": [outcome for outcome in wide if outcome.clip.held_out],
        "8 kHz": [outcome for outcome in named if outcome not in wide],
    }
    figures: Figures = {}
    for name, group in groups.items():
        figures |= {
            f"Held card, {name}, played or asked about": share([o.right for o in group]),
            f"Held card, {name}, played without a question": share(
                [o.right and o.played for o in group if o.rank is not Rank.TWO]
            ),
            f"Held card, {name}, wrong card played": share(
                [o.played and not o.right for o in group]
            ),
        }
    unrelated = {clip: _plays(contender, clip) for clip in clips if clip.kind == "other_word"}
    return figures | {
        "Unrelated words that play a card": share(list(unrelated.values())),
        "Unrelated words that play a card, held-out speakers": share(
            [played for clip, played in unrelated.items() if clip.held_out]
        ),
    }


def talk(contender: Contender, clips: list[Clip]) -> Figures:
    """Strings of numbers are left out, since they do name cards."""
    harms, questions = 0, []
    for clip in clips:
        if clip.kind in ("talk", "noise") and not clip.source.endswith("_numbers"):
            hand = hand_with(None, clip.file.name)
            hearings = contender.hear(clip.samples(), hand)
            verdicts = [judge(hearing, context_for(hand, 0)) for hearing in hearings]
            sure = [parse(v.text).intent for v in verdicts if v.certainty is Certainty.SURE]
            action = react(hearings, hand, 0).action
            harms += (action == "play") + sum(intent in _CHANGES for intent in sure)
            questions.append(action == "ask")
    return {
        "Plays, undos, confirmations or changed settings from talk and noise": str(harms),
        "Clips of talk and noise that draw a question": share(questions),
    }


def _outcome(contender: Contender, clip: Clip) -> _Outcome:
    rank_name, _, suit = clip.text.upper().partition(" OF ")
    rank = Rank[rank_name]
    hand = hand_with(rank, clip.file.name)
    if suit:
        card = parse_card(rank + Suit[suit])
        hand = hand if card in hand else (card, *hand[1:])
    reaction = react(contender.hear(clip.samples(), hand), hand, 0)
    right = isinstance(reaction.card, Card) and reaction.card.rank is rank
    return _Outcome(clip, rank, reaction.action == "play", right)


def _plays(contender: Contender, clip: Clip) -> bool:
    hand = hand_with(None, clip.file.name)
    return react(contender.hear(clip.samples(), hand), hand, 0).action == "play"
