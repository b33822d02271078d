"""Set positions and whole games for the engine's tests."""

from random import Random

from voicegame_engine import forecast
from voicegame_engine.game import apply, arrange, new_game
from voicegame_engine.rulebook import rulebook
from voicegame_engine.views import view_of
from voicegame_models.cards import Move, parse_card, parse_cards
from voicegame_models.game import Rules
from voicegame_models.rule_set import built_in


def position(total, hand, tokens=(9, 9), rising_only=False, draws="", rules="baazi"):
    """Seat 0 is to move, and the last seat dealt. A seat without tokens is out."""
    chosen = Rules(rule_set=built_in(rules)).with_house_rule(rising_only)
    state = new_game(len(tokens), chosen, seed=1, leader=0)
    state = arrange(state, total, {0: parse_cards(hand)}, parse_cards(draws))
    seats = list(zip(state.hands, tokens, strict=True))
    hands = tuple(cards if held else () for cards, held in seats)
    buried = tuple(card for cards, held in seats if not held for card in cards)
    return state.model_copy(update={"tokens": tokens, "hands": hands, "buried": buried})


def seen(total, hand, tokens=(9, 9), rising_only=False, rules="baazi", **changes):
    state = position(total, hand, tokens, rising_only, rules=rules)
    return view_of(state, 0).model_copy(update=changes)


def move(text):
    card, *choice = text.split(maxsplit=1)
    return Move(parse_card(card), *choice)


def random_game(seats, rules, seed):
    """Each play of a game: the state before it, the state after it, and its events."""
    chance, state = Random(seed), new_game(seats, rules, seed)
    while state.winner is None:
        moves = forecast.legal_moves(view_of(state, state.turn))
        after, events = apply(state, chance.choice(moves))
        yield state, after, events
        state = after


def sample_states(seats, rising_only=False, seed=0, every=5):
    plays = random_game(seats, Rules(tokens=3).with_house_rule(rising_only), seed)
    return [state for state, _, _ in plays][::-every]


def with_hidden_cards_redealt(state, seed):
    """The same position as the mover sees it, with everything else changed."""
    others = [seat for seat in range(len(state.hands)) if seat != state.turn]
    hidden = [*state.draw_pile, *state.buried, *(c for s in others for c in state.hands[s])]
    Random(seed).shuffle(hidden)
    hands = tuple(
        tuple(hidden.pop() for _ in hand) if seat in others else hand
        for seat, hand in enumerate(state.hands)
    )
    buried = tuple(hidden.pop() for _ in state.buried)
    return state.model_copy(update={"hands": hands, "buried": buried, "draw_pile": tuple(hidden)})


def book(name="baazi", rising_only=False):
    return rulebook(Rules(rule_set=built_in(name)).with_house_rule(rising_only))


def legal_moves(hand):
    """Under baazi, where they do not depend on the total."""
    return book().legal_moves(0, hand)
