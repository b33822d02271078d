"""Turns what happened at the table into what the player hears."""

from dataclasses import dataclass, field
from typing import assert_never

from voicegame.dialogue.play.wording import (
    capital,
    card_name,
    card_with_effect,
    counted,
    effect,
    listing,
    move_name,
    ranks,
    short_move_name,
    tokens_in_words,
)
from voicegame.dialogue.speech import Line
from voicegame_engine.scoring import LIMIT, MILESTONES, Outcome
from voicegame_models.cards import Move, Rank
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
from voicegame_models.game import View
from voicegame_models.sound import Earcon, Sound

_WIDEST_PAN = 0.8


@dataclass
class _Draft:
    sentences: list[str] = field(default_factory=list)
    sounds: list[Sound] = field(default_factory=list)
    news: list[str] = field(default_factory=list)
    standing: str = ""
    total_said: bool = False

    def add_news(self, sentence: str) -> None:
        self.sentences.append(sentence)
        self.news.append(sentence)


@dataclass(frozen=True)
class Narrator:
    """Speaks to the seat that `view` belongs to, about the position that it shows."""

    names: tuple[str, ...]
    view: View
    brief: bool = False

    def narrate(self, events: tuple[Event, ...], prompt: bool = True) -> list[Line]:
        draft = _Draft()
        for event in events:
            self._add(event, draft)
        lines = []
        if draft.sentences:
            news = (" ".join(draft.news),) if draft.news else ()
            text = " ".join(draft.sentences)
            lines.append(Line(text, tuple(draft.sounds), news, draft.standing))
        if prompt and self.view.to_move:
            lines.append(self.turn(not draft.total_said, not draft.standing))
        return lines

    def turn(self, with_total: bool = True, with_tokens: bool = True) -> Line:
        if self.brief:
            parts = [f"{self.view.total}." * with_total, self.hand()]
        else:
            parts = ["Your turn.", self.total() * with_total, self.hand()]
            parts.append(self.standing() * with_tokens)
        return Line(" ".join(filter(None, parts)), (Sound(earcon=Earcon.YOUR_TURN),))

    def total(self) -> str:
        return f"Total {self.view.total}."

    def hand(self) -> str:
        if self.brief:
            return f"{capital(ranks(self.view.hand))}."
        return " ".join(map(card_with_effect, self.view.hand))

    def standing(self, tokens: tuple[int, ...] | None = None) -> str:
        tokens = tokens or self.view.tokens
        me = self.view.seat
        counts = [
            f"{self.names[seat]} {held}" for seat, held in enumerate(tokens) if held and seat != me
        ]
        if me is None or not tokens[me]:
            return f"Tokens: {', '.join(counts)}."
        own = f"You {tokens[me]}" if self.brief else f"You have {counted(tokens[me], 'token')}"
        return f"{', '.join((own, *counts))}."

    def whose_turn(self) -> str:
        if self.view.winner is not None:
            return f"The game is over. {self.name(self.view.winner)} won."
        return "Your turn." if self.view.to_move else f"{self.names[self.view.turn]}'s turn."

    def name(self, seat: int) -> str:
        return "You" if seat == self.view.seat else self.names[seat]

    def does(self, seat: int, verb: str) -> str:
        if seat == self.view.seat:
            return f"You {verb}"
        return f"{self.names[seat]} {'is' if verb == 'are' else verb + 's'}"

    def past_play(self, play: Played) -> str:
        move = move_name(Move(play.card, play.choice))
        return f"{self.name(play.seat)} played {move}, making {play.total}."

    def _add(self, event: Event, draft: _Draft) -> None:
        match event:
            case GameStarted():
                draft.sentences.append(f"{self.does(event.leader, 'lead')}.")
            case Played():
                self._add_play(event, draft)
            case Drew():
                if not self.brief:
                    draft.sentences.append(f"You draw {card_name(event.card)}.")
            case Reversed():
                draft.sounds.append(Sound(earcon=Earcon.REVERSE))
                draft.sentences.append("Reverse." if self.brief else "Play reverses.")
            case Skipped():
                draft.sounds.append(Sound(earcon=Earcon.SKIP))
                draft.sentences.append(f"{self.does(event.seat, 'are')} skipped.")
            case Eliminated():
                draft.sounds.append(self._sound(Earcon.OUT, event.seat))
                draft.add_news(f"{self.does(event.seat, 'are')} out.")
            case Reshuffled():
                draft.sentences.append("Reshuffled." if self.brief else "The deck is reshuffled.")
            case RoundStarted():
                draft.total_said = False
                leads = "" if self.brief else f" {self.does(event.leader, 'lead')}."
                draft.add_news(f"Round {event.round}.{leads}")
            case GameWon():
                lost = self.view.seat not in (None, event.seat)
                draft.sounds.append(Sound(earcon=Earcon.LOSS if lost else Earcon.WIN))
                draft.add_news(f"{self.does(event.seat, 'win')} the game!")
            case _:
                assert_never(event)

    def _add_play(self, play: Played, draft: _Draft) -> None:
        draft.sounds.append(self._sound(Earcon.CARD, play.seat, _tension(play.total)))
        draft.sentences.append(self._card_played(play))
        draft.total_said = self.brief or not (play.hit or play.passed)
        if not (play.hit or play.passed):
            draft.sentences.append(f"{play.total}." if self.brief else f"Total {play.total}.")
            return
        earcon = Earcon.NINETY_NINE if play.hit == LIMIT else Earcon.HIT
        draft.sounds.append(self._sound(earcon if play.hit else Earcon.BUST, play.seat))
        draft.add_news(self._hit(play) if play.hit else self._bust(play))
        draft.standing = self.standing(play.tokens)
        draft.sentences.append(draft.standing)
        for seat, held in enumerate(play.tokens):
            if held == 1 and play.lost[seat]:
                whose = "your" if seat == self.view.seat else "their"
                draft.sentences.append(f"{self.does(seat, 'are')} on {whose} last token.")

    def _card_played(self, play: Played) -> str:
        move, own = Move(play.card, play.choice), play.seat == self.view.seat
        if self.brief:
            name = short_move_name(move)
            return f"{capital(name)}." if own else f"{self.names[play.seat]}, {name}."
        if not own:
            return f"{self.names[play.seat]} plays {move_name(move)}."
        if move.choice or move.card.rank is Rank.JACK:
            return f"{capital(move_name(move))}."
        return f"{capital(move_name(move))}, {effect(move.card.rank).partition(',')[0]}."

    def _hit(self, play: Played) -> str:
        own = play.seat == self.view.seat
        cost = tokens_in_words(Outcome(play.total, hit=play.hit).others_lose)
        cry = f"{play.hit}!" if own else f"{self.names[play.seat]} hits {play.hit}!"
        if play.hit == LIMIT:
            cry = f"Boom! 99! {self.name(play.seat)} won the round!"
        losers = [seat for seat, loss in enumerate(play.lost) if loss]
        if self.brief:
            return cry
        if own or len(losers) > 2:
            return f"{cry} Every other player loses {cost}."
        if len(losers) == 1:
            return f"{cry} {self.does(losers[0], 'lose')} {cost}."
        losers.sort(key=lambda seat: seat != self.view.seat)
        return f"{cry} {listing([self.name(seat) for seat in losers])} lose {cost}."

    def _bust(self, play: Played) -> str:
        over = f"Over {play.passed}, at {play.total}."
        stake = Outcome(play.total, passed=play.passed).mover_loses
        cost = stake if self.brief else tokens_in_words(stake)
        return f"{over} {self.does(play.seat, 'lose')} {cost}."

    def _sound(self, earcon: Earcon, seat: int, tension: float = 0.0) -> Sound:
        """Opponents sit from left to right in clockwise order, and the player in the middle."""
        seats, me = len(self.names), self.view.seat
        place, places = (seat, seats) if me is None else ((seat - me - 1) % seats, seats - 1)
        spread = 2 * place / (places - 1) - 1 if places > 1 else -0.5
        return Sound(
            earcon=earcon, pan=0.0 if seat == me else _WIDEST_PAN * spread, tension=tension
        )


def _tension(total: int) -> float:
    ahead = next((milestone for milestone in MILESTONES if milestone > total), total)
    return 1 - (ahead - total) / MILESTONES[0]
