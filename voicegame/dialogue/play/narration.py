"""Turns what happened at the table into what the player hears."""

from dataclasses import dataclass, field
from typing import assert_never

from voicegame.dialogue.play.wording import (
    card_name,
    card_with_effect,
    change_name,
    effect,
    is_plain,
    move_name,
    only_moves_the_turn,
    short_move_name,
    short_name,
    suit_matters,
)
from voicegame.dialogue.speech import Line
from voicegame_engine.rulebook import rulebook
from voicegame_models.card_rules import LIMIT
from voicegame_models.cards import Card
from voicegame_models.events import (
    Drew,
    Eliminated,
    Event,
    GameStarted,
    GameWon,
    Played,
    Reshuffled,
    Reversed,
    RoundStarted,
    Skipped,
)
from voicegame_models.game import MIN_SEATS, View
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.settings import Verbosity
from voicegame_models.sound import Earcon, Sound

_WIDEST_PAN = 0.8
_TENSE_FROM = 33  # Points below a milestone.
_DANGER_FROM = 15  # Points below 99.
_NEW_CARDS = (Sound(earcon=Earcon.SHUFFLE), Sound(earcon=Earcon.DEAL))


@dataclass
class _Draft:
    sentences: list[Phrase] = field(default_factory=list)
    sounds: list[Sound] = field(default_factory=list)
    news: list[Phrase] = field(default_factory=list)
    standing: Argument = ""
    total_said: bool = False

    def add_news(self, *sentences: Phrase) -> None:
        self.sentences += sentences
        self.news += sentences


@dataclass(frozen=True)
class Commentary:
    """Speaks to the seat that `view` belongs to, about the position that it shows."""

    names: tuple[str, ...]
    view: View
    verbosity: Verbosity = "normal"

    def narrate(self, events: tuple[Event, ...], prompt: bool = True) -> list[Line]:
        draft = _Draft()
        for event in events:
            self._add(event, draft)
        lines = []
        if draft.sentences:
            news = (tuple(draft.news),) if draft.news else ()
            lines.append(Line(tuple(draft.sentences), tuple(draft.sounds), news, draft.standing))
        if prompt and self.view.to_move:
            lines.append(self.turn(not draft.total_said, not draft.standing))
        return lines

    def turn(self, with_total: bool = True, with_tokens: bool = True) -> Line:
        total = self._total(self.view.total) if with_total else ""
        parts: tuple[Argument, ...]
        if self.verbosity == "normal":
            parts = self.whose_turn(), total, self.hand(), self.standing() if with_tokens else ""
        elif self.verbosity == "short":
            parts = self.whose_turn(), total, Phrase("play-ranks", ranks=self._short_hand())
        else:
            parts = total, self.hand()
        return Line(parts, (Sound(earcon=Earcon.YOUR_TURN), *self._heartbeat()))

    def total(self) -> Phrase:
        return Phrase("play-total", total=self.view.total)

    def hand(self) -> Argument:
        view = self.view
        if not view.hand:
            return Phrase("play-no-cards")
        if self._brief:
            return Phrase("play-hand-brief", ranks=self._short_hand())
        return tuple(map(self._held, view.hand))

    def standing(self, tokens: tuple[int, ...] | None = None) -> Phrase:
        tokens, me = tokens or self.view.tokens, self.view.seat
        counts = tuple(
            Phrase("play-count", name=self.names[seat], tokens=held)
            for seat, held in enumerate(tokens)
            if held and seat != me
        )
        if me is None or not tokens[me]:
            return Phrase("play-others-tokens", counts=counts)
        own = Phrase("play-own-count", tokens=tokens[me], brief=self._brief)
        return Phrase("play-tokens", counts=(own, *counts))

    def whose_turn(self) -> Phrase:
        view = self.view
        if view.winner is not None:
            return Phrase("play-game-over", **self.who(view.winner))
        return Phrase("play-whose-turn", **self.who(view.turn))

    def who(self, seat: int) -> dict[str, Argument]:
        """The arguments of a message about one player."""
        return {"name": self.names[seat], "own": seat == self.view.seat}

    def past_play(self, play: Played) -> Phrase:
        move = move_name(play.move)
        return Phrase("play-past", move=move, total=play.total, **self.who(play.seat))

    @property
    def _brief(self) -> bool:
        return self.verbosity == "brief"

    def _total(self, total: int) -> Phrase:
        if self._brief:
            return Phrase("play-total-brief", total=total)
        return Phrase("play-total", total=total)

    def _short_hand(self) -> tuple[Phrase, ...]:
        return tuple(short_name(card, self.view.rules) for card in self.view.hand)

    def _held(self, card: Card) -> Phrase:
        rules, total, rank = self.view.rules, self.view.total, short_name(card, self.view.rules)
        if self.verbosity == "normal":
            return card_with_effect(card, rules, total)
        if is_plain(card, rules):
            return Phrase("common-sentence", words=rank)
        return Phrase("cards-with-effect", card=rank, effect=effect(card, rules, total))

    def _add(self, event: Event, draft: _Draft) -> None:
        match event:
            case GameStarted():
                draft.sounds += _NEW_CARDS
                draft.sentences.append(Phrase("play-leads", **self.who(event.leader)))
            case Played():
                self._add_play(event, draft)
            case Drew(card=card):
                name = (
                    card_name(card)
                    if self.verbosity == "normal"
                    else short_name(card, self.view.rules)
                )
                draft.sentences += [Phrase("play-drew", card=name)] * (not self._brief)
            case Reversed() if sum(map(bool, self.view.tokens)) <= MIN_SEATS:
                pass  # With two players it changes nothing.
            case Reversed():
                draft.sounds.append(Sound(earcon=Earcon.REVERSE))
                draft.sentences.append(Phrase("play-reversed", brief=self._brief))
            case Skipped():
                draft.sounds.append(Sound(earcon=Earcon.SKIP))
                draft.sentences.append(Phrase("play-skipped", **self.who(event.seat)))
            case Eliminated():
                draft.sounds.append(self._sound(Earcon.OUT, event.seat))
                draft.add_news(Phrase("play-out", **self.who(event.seat)))
            case Reshuffled():
                draft.sounds.append(Sound(earcon=Earcon.SHUFFLE))
                draft.sentences.append(Phrase("play-reshuffled", brief=self._brief))
            case RoundStarted():
                draft.sounds += _NEW_CARDS
                draft.total_said = False
                leads = [Phrase("play-leads", **self.who(event.leader))] * (not self._brief)
                draft.add_news(Phrase("play-round", round=event.round), *leads)
            case GameWon():
                lost = self.view.seat not in (None, event.seat)
                draft.sounds.append(Sound(earcon=Earcon.LOSS if lost else Earcon.WIN))
                draft.add_news(Phrase("play-wins", **self.who(event.seat)))
            case _:
                assert_never(event)

    def _add_play(self, play: Played, draft: _Draft) -> None:
        draft.sounds.append(self._sound(Earcon.CARD, play.seat, self._tension(play.total)))
        draft.sentences.append(self._card_played(play))
        if play.chosen is not None:
            draft.sentences.append(Phrase("play-chosen", **self.who(play.chosen)))
        draft.total_said = self._brief or not (play.hit or play.passed)
        if not (play.hit or play.passed):
            draft.sentences.append(self._total(play.total))
            return
        earcon = Earcon.NINETY_NINE if play.hit == LIMIT else Earcon.HIT
        draft.sounds.append(self._sound(earcon if play.hit else Earcon.BUST, play.seat))
        draft.sounds += [self._sound(Earcon.TOKEN, at) for at, lost in enumerate(play.lost) if lost]
        draft.add_news(*(self._hit(play, play.hit) if play.hit else self._bust(play)))
        standing = draft.standing = self.standing(play.tokens)
        draft.sentences.append(standing)
        for seat, held in enumerate(play.tokens):
            if held == 1 and play.lost[seat]:
                draft.sentences.append(Phrase("play-last-token", **self.who(seat)))

    def _card_played(self, play: Played) -> Phrase:
        move, name, rules = play.move, self.names[play.seat], self.view.rules
        normal = self.verbosity == "normal"
        suited = normal or suit_matters(play.card, rules)
        if self._brief:
            return Phrase(
                "play-card-brief", move=short_move_name(move, rules), **self.who(play.seat)
            )
        if play.seat != self.view.seat:
            return Phrase("play-card", name=name, move=move_name(move, suited))
        rule = rules.rule_set.rule(play.card)
        obvious = only_moves_the_turn(rule, play.before)
        if move.choice or obvious or (not normal and is_plain(play.card, rules)):
            return Phrase("common-sentence", words=move_name(move, suited))
        change = change_name(rule.changes_at(play.before)[None])
        return Phrase("cards-with-effect", card=move_name(move, suited), effect=change)

    def _hit(self, play: Played, hit: int) -> list[Phrase]:
        me = self.view.seat
        cry = Phrase("play-hit", total=hit, **self.who(play.seat))
        if hit == LIMIT:
            cry = Phrase("play-boom", **self.who(play.seat))
        losers = [seat for seat, loss in enumerate(play.lost) if loss]
        cost = Phrase("cards-tokens", tokens=self.view.rules.rule_set.milestone(hit).landing)
        if self._brief:
            return [cry]
        if play.seat == me or len(losers) > 2:
            return [cry, Phrase("play-others-lose", cost=cost)]
        if len(losers) == 1:
            return [cry, Phrase("play-loses", cost=cost, **self.who(losers[0]))]
        names = tuple(self.names[seat] for seat in losers if seat != me)
        return [cry, Phrase("play-both-lose", names=names, own=me in losers, cost=cost)]

    def _bust(self, play: Played) -> list[Phrase]:
        stake = self.view.rules.rule_set.milestone(play.passed or LIMIT).passing
        cost = stake if self._brief else Phrase("cards-tokens", tokens=stake)
        over = Phrase("play-over", over=play.passed or LIMIT, total=play.total)
        return [over, Phrase("play-loses", cost=cost, **self.who(play.seat))]

    def _sound(self, earcon: Earcon, seat: int, tension: float = 0.0) -> Sound:
        """Opponents sit from left to right in clockwise order, and the player in the middle."""
        seats, me = len(self.names), self.view.seat
        place, places = (seat, seats) if me is None else ((seat - me - 1) % seats, seats - 1)
        spread = 2 * place / (places - 1) - 1 if places > 1 else -0.5
        return Sound(
            earcon=earcon, pan=0.0 if seat == me else _WIDEST_PAN * spread, tension=tension
        )

    def _heartbeat(self) -> list[Sound]:
        nearness = 1 - (LIMIT - self.view.total) / _DANGER_FROM
        return [Sound(earcon=Earcon.DANGER, tension=nearness / 2)] * (nearness >= 0)

    def _tension(self, total: int) -> float:
        gap = rulebook(self.view.rules).next_milestone(total).total - total
        return min(1.0, max(0.0, 1 - gap / _TENSE_FROM))
