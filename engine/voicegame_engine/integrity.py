"""Checks that a stored game could really have been played."""

from voicegame_engine.table import Table
from voicegame_models.cards import DECK
from voicegame_models.game import MAX_SEATS, MIN_SEATS, GameRecord
from voicegame_models.text import accepted_name


def check_record(record: GameRecord) -> None:
    """Raises `ValueError` unless the start is a fresh deal and every move is legal."""
    start, seats = record.start, len(record.players)
    cards = [card for hand in start.hands for card in hand] + list(start.draw_pile)
    sound = (
        MIN_SEATS <= seats <= MAX_SEATS
        and all(accepted_name(player.name) == player.name for player in record.players)
        and [len(hand) for hand in start.hands] == [start.rules.rule_set.hand] * seats
        and start.tokens == (start.rules.tokens,) * seats
        and sorted(cards) == sorted(DECK)
        and not (start.discards or start.buried or start.recent or start.revision)
        and start.winner is None
        and start.total in start.rules.rule_set.open_totals
        and {start.turn, start.dealer} <= set(range(seats))
    )
    if not sound:
        raise ValueError("the game does not start from a fresh deal")
    Table(record)
