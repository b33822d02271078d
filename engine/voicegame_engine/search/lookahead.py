"""Values each move by weighing every reply to it, and what lies beyond by the solved values."""

from collections.abc import Sequence

import numpy as np

from voicegame_engine.forecast import Forecast, forecast
from voicegame_engine.odds import unseen_kinds
from voicegame_engine.rulebook import next_seat, rulebook, tokens_after
from voicegame_engine.search import beliefs, hands, sampling
from voicegame_engine.search.hands import Floats
from voicegame_engine.search.leads import FINISH, Values
from voicegame_engine.search.values import values_for
from voicegame_models.cards import Move
from voicegame_models.game import View

_OWN_SLOPPINESS = 0.02


def move_values(view: View) -> dict[Move, float]:
    """The lead over the average rival, in tokens, that each legal move can expect to add."""
    if view.rules.rule_set.is_extended:
        return sampling.move_values(view)
    search = _Search(view)
    return {move: search.value(move) for move in search.book.legal_moves(view.total, view.hand)}


class _Search:
    def __init__(self, view: View) -> None:
        self.view, self.seat = view, view.turn
        self.book = rulebook(view.rules)
        self.rivals = [seat for seat, held in enumerate(view.tokens) if held and seat != self.seat]
        unseen = unseen_kinds(self.book, view.hand + view.discards)
        counts = np.array([unseen[rank] for rank in hands.RANKS], dtype=np.float64)
        self.own_draws = counts / counts.sum()
        self.rival_draws = hands.draw_chances(counts)
        values = values_for(self.book, len(self.rivals) + 1)
        self.plays = values.plays
        pairs = hands.pair_chances(counts)
        self.beliefs = {
            rival: beliefs.infer(values, (p for p in view.recent if p.seat == rival), pairs)
            for rival in self.rivals
        }

    def value(self, move: Move) -> float:
        after = forecast(self.view, move)
        if after.next_seat is None or self._is_decided(after.tokens):
            return self._lead_gained(after.tokens)
        first, second = (card.rank for card in self.view.hand if card != move.card)
        return self._value_of_replies(after, after.next_seat, hands.PAIR_NUMBERS[first, second])

    def _is_decided(self, tokens: Sequence[int]) -> bool:
        return tokens[self.seat] in (0, sum(tokens))

    def _lead_gained(self, tokens: Sequence[int]) -> float:
        own_loss = self.view.tokens[self.seat] - tokens[self.seat]
        rivals_loss = sum(self.view.tokens) - sum(tokens) - own_loss
        lead = rivals_loss / len(self.rivals) - own_loss
        if self._is_decided(tokens):
            return lead + (FINISH if tokens[self.seat] else -FINISH)
        return lead

    def _value_of_replies(self, after: Forecast, mover: int, kept: int) -> float:
        order = [mover]
        while (seat := next_seat(after.tokens, order[-1], after.direction)) != mover:
            order.append(seat)
        values = values_for(self.book, len(order))
        total = after.outcome.total
        replies = self._replies(values, total, mover, kept)
        chances = replies.sum(axis=1)
        futures = self._futures(values, total, order, replies, kept)

        gains = self.plays.gains[total].tolist()
        tokens = {gain: tokens_after(after.tokens, mover, gain) for gain in set(gains)}
        leads = {gain: self._lead_gained(held) for gain, held in tokens.items()}
        goes_on = {gain: not self._is_decided(held) for gain, held in tokens.items()}
        return float(chances @ [leads[g] for g in gains] + futures @ [goes_on[g] for g in gains])

    def _replies(self, values: Values, total: int, mover: int, kept: int) -> Floats:
        """The chance of each reply, by play and kept pair. After a skip it can be our own."""
        if mover != self.seat:
            held = hands.after_draw(self.beliefs[mover], self.rival_draws)
            return np.asarray(held[self.plays.hand_before] * beliefs.play_chances(values, total))
        held = np.zeros(len(hands.HANDS))
        held[hands.HAND_AFTER_DRAW[kept]] = self.own_draws
        choices = self.plays.preferences(values.option_worth(total), _OWN_SLOPPINESS)
        return self.plays.by_play_and_pair(held[self.plays.option_hand] * choices)

    def _futures(
        self, values: Values, total: int, order: Sequence[int], replies: Floats, kept: int
    ) -> Floats:
        """For each reply, times its chance: our solved lead, less the rivals' edge in cards."""
        totals = self.plays.totals[total]
        chances = replies.sum(axis=1)
        futures = np.zeros(len(totals))
        for wait, seat in enumerate(order):
            waits = self.plays.waits[len(order)][wait]
            leads = values.leads[waits, totals]
            if wait == 0:
                lead = (replies * leads).sum(axis=1)
            elif seat == self.seat:
                lead = chances * leads[:, kept]
            else:
                lead = chances * (leads @ self.beliefs[seat])
            if seat == self.seat:
                futures += lead
            else:
                futures -= (lead - chances * values.typical[waits, totals]) / (len(order) - 1)
        return futures
