"""Every transition of a game: state and move in, state and events out."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from operator import sub
from typing import Any

from voicegame_engine.rulebook import next_seat, rulebook, tokens_after
from voicegame_models.cards import DECK, Card, Move
from voicegame_models.events import (
    Drew,
    Eliminated,
    Event,
    GameWon,
    Played,
    Reshuffled,
    Reversed,
    RoundStarted,
    Skipped,
)
from voicegame_models.game import MAX_SEATS, MIN_SEATS, GameState, PastPlay, Rules

RECENT_PLAYS = 12


class IllegalMove(ValueError):
    pass


def new_game(seats: int, rules: Rules, seed: int, leader: int | None = None) -> GameState:
    """The first dealer is drawn by lot, unless a leader is given."""
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise ValueError(f"a game needs {MIN_SEATS} to {MAX_SEATS} players, not {seats}")
    lot = int.from_bytes(sha256(f"{seed} dealer".encode()).digest())
    dealer = (lot if leader is None else leader - 1) % seats
    tokens = (rules.tokens,) * seats
    deal = _deal(seed, 0, tokens, dealer, rules.rule_set.hand)
    return GameState(rules=rules, seed=seed, tokens=tokens, round=1, revision=0, **deal)


def arrange(
    state: GameState, total: int, hands: Mapping[int, Sequence[Card]], draws: Sequence[Card] = ()
) -> GameState:
    """Puts a fresh deal into a set position. Hands and draws not given stay random."""
    if total not in (totals := state.rules.rule_set.open_totals):
        raise ValueError(f"the total must be from 0 to {totals[-1]}")
    if not set(hands) <= set(range(len(state.hands))):
        raise ValueError("a hand is given to a seat that does not exist")
    size = state.rules.rule_set.hand
    if any(len(hand) != size for hand in hands.values()):
        raise ValueError(f"a hand has exactly {size} cards")
    placed = [card for hand in hands.values() for card in hand] + list(draws)
    if len(set(placed)) != len(placed):
        raise ValueError("the same card is given twice")
    rest = iter(_shuffled(set(DECK) - set(placed), state.seed, 0))
    dealt = tuple(
        tuple(hands[seat]) if seat in hands else tuple(next(rest) for _ in range(size))
        for seat in range(len(state.hands))
    )
    return state.model_copy(update={"total": total, "hands": dealt, "draw_pile": (*draws, *rest)})


def apply(state: GameState, move: Move) -> tuple[GameState, list[Event]]:
    seat, (card, choice, chosen) = state.turn, move
    if state.winner is not None:
        raise IllegalMove("the game is over")
    book = rulebook(state.rules)
    held = card in state.hands[seat]
    if not held or (result := book.outcomes(state.total, card).get(choice)) is None:
        raise IllegalMove(f"seat {seat} cannot play {card} as {choice}")
    if chosen is not None and chosen not in book.choosable(move, state.total, state.tokens, seat):
        raise IllegalMove(f"seat {seat} cannot choose seat {chosen} with {card}")

    tokens = tokens_after(state.tokens, seat, result.gain)
    lost = tuple(map(sub, state.tokens, tokens))
    events: list[Event] = [
        Played(
            seat=seat,
            card=card,
            choice=choice,
            before=state.total,
            total=result.total,
            hit=result.hit,
            passed=result.passed,
            tokens=tokens,
            lost=lost,
            chosen=chosen,
        )
    ]
    out = [other for other, loss in enumerate(lost) if loss and not tokens[other]]
    events += [Eliminated(seat=other) for other in out]

    changes: dict[str, Any] = {"tokens": tokens, "revision": state.revision + 1}
    goes_on = tokens.count(0) < len(tokens) - 1
    if result.ends_round and goes_on:
        dealer = next_seat(tokens, state.dealer)
        changes |= _deal(state.seed, state.shuffles, tokens, dealer, book.rule_set.hand)
        changes["round"] = state.round + 1
        events.append(RoundStarted(round=changes["round"], leader=changes["turn"]))
        return state.model_copy(update=changes), events

    changes["total"] = result.total
    changes["recent"] = (*state.recent, PastPlay(seat, state.total, card, choice))[-RECENT_PLAYS:]
    if goes_on:
        turn, direction, skipped = book.pass_turn(card, tokens, seat, state.direction, chosen)
        changes["turn"], changes["direction"] = turn, direction
        if direction != state.direction:
            events.append(Reversed())
        if skipped is not None:
            events.append(Skipped(seat=skipped))
    else:
        changes["winner"] = next_seat(tokens, seat)
        events.append(GameWon(seat=changes["winner"]))
    changes |= _move_cards(state, card, out, goes_on and seat not in out, events)
    return state.model_copy(update=changes), events


def _shuffled(cards: Iterable[Card], seed: int, number: int) -> list[Card]:
    # Ordering by a hash reveals nothing of the seed, and is the same in every Python version.
    return sorted(cards, key=lambda card: sha256(f"{seed} {number} {card}".encode()).digest())


def _deal(
    seed: int, shuffles: int, tokens: Sequence[int], dealer: int, size: int
) -> dict[str, Any]:
    deck = iter(_shuffled(DECK, seed, shuffles))
    return {
        "hands": tuple(tuple(next(deck) for _ in range(size) if held) for held in tokens),
        "draw_pile": tuple(deck),
        "discards": (),
        "buried": (),
        "shuffles": shuffles + 1,
        "total": 0,
        "dealer": dealer,
        "turn": next_seat(tokens, dealer),
        "direction": 1,
        "recent": (),
    }


def _move_cards(
    state: GameState, card: Card, out: Sequence[int], draws: bool, events: list[Event]
) -> dict[str, Any]:
    hands, buried = list(state.hands), state.buried
    draw_pile, discards, shuffles = state.draw_pile, (*state.discards, card), state.shuffles
    place = hands[state.turn].index(card)
    hand = hands[state.turn] = hands[state.turn][:place] + hands[state.turn][place + 1 :]
    for seat in out:
        buried, hands[seat] = buried + hands[seat], ()
    if draws:
        if not draw_pile:
            draw_pile = tuple(_shuffled(state.discards + buried, state.seed, shuffles))
            discards, buried, shuffles = (card,), (), shuffles + 1
            events.append(Reshuffled())
        drawn, draw_pile = draw_pile[0], draw_pile[1:]
        hands[state.turn] = (*hand[:place], drawn, *hand[place:])
        events.append(Drew(seat=state.turn, card=drawn))
    return {
        "hands": tuple(hands),
        "draw_pile": draw_pile,
        "discards": discards,
        "buried": buried,
        "shuffles": shuffles,
    }
