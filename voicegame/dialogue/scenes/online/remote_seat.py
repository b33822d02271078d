"""A seat in a game that a server runs: the updates that come, and the moves that go back."""

from functools import partial

from voicegame.dialogue.effects import Send
from voicegame.dialogue.play import answers, past_games
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.scenes.online.chat import TableChat
from voicegame.dialogue.scenes.online.kept_seat import KeptSeat
from voicegame.dialogue.scenes.online.read_back import ReadBack
from voicegame.dialogue.scenes.online.wording import describe_notice
from voicegame.dialogue.session import Session
from voicegame.dialogue.speech import Line
from voicegame.dialogue.timers import Alarm
from voicegame.language.command import Command
from voicegame_models.cards import Move
from voicegame_models.events import GameStarted
from voicegame_models.game import View
from voicegame_models.messages import Lobby, Notice, NoticeKind, Play, Ready, Request, Update
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.stored import SavedSeat

# With more utterances than this waiting, the narration skips ahead, keeping the token changes.
_LONGEST_BACKLOG = 4
_READER_SECONDS_A_WORD = 0.4  # A slow screen reader's.


class RemoteSeat(Seat):
    def __init__(self, session: Session, saved: SavedSeat | None) -> None:
        super().__init__(session)
        self.kept = KeptSeat(session, saved)
        self.chat = TableChat(session, self.kept)
        self.name = ""
        self.move_is_on_its_way = self.asked_to_play = False
        self._lobby: Lobby | None = None
        self._awaiting_reply = True
        self._just_finished = False
        self._ready_for: tuple[int, int] | None = None
        self._read_back = ReadBack(session)
        self._reading = Alarm(session.timers, "readout")
        self._words_before = 0  # How many had been said when the player last moved.

    def is_seated(self, _: Command) -> bool:
        return self._lobby is not None

    def is_connecting(self, _: Command) -> bool:
        return self._lobby is None and self.session.scene is self

    @property
    def lobby(self) -> Lobby:
        assert self._lobby
        return self._lobby

    @property
    def busy(self) -> bool:
        return self._awaiting_reply

    @property
    def allows_hints(self) -> bool:
        return self._lobby is None or self._lobby.options.hints

    @property
    def coached(self) -> bool:
        return super().coached and self.allows_hints

    @property
    def holds_cards(self) -> bool:
        return bool(self.view and self.view.hand and self.view.winner is None)

    @property
    def is_host(self) -> bool:
        return self.lobby.host == self.name

    @property
    def is_watching(self) -> bool:
        return self.name in self.lobby.company.watching

    def people(self) -> list[str]:
        """Apart from the player and the bots."""
        return [each.name for each in self.lobby.members if not each.bot and each.name != self.name]

    def has_seat(self, name: str) -> bool:
        """Whether they, or a bot for them, are still in a game under way."""
        update = self.update
        if not update or update.view.winner is not None or name not in update.names:
            return False
        return bool(update.view.tokens[update.names.index(name)])

    def awaited(self) -> str:
        """The other person whose move it is, if it is a person's."""
        update, lobby = self.update, self._lobby
        if not (update and lobby) or update.view.winner is not None or update.view.to_move:
            return ""
        name = update.names[update.view.turn]
        present = any(each.name == name and not each.bot for each in lobby.members)
        return name if present and name not in lobby.company.watching else ""

    def ask_server(self, request: Request) -> None:
        self._awaiting_reply = True
        self.session.emit(Send(request))

    def send(self, move: Move, confirmed: bool) -> None:
        assert self.update
        play = Play(game=self.update.game, revision=self.update.view.revision, move=move)

        def send() -> None:
            self.move_is_on_its_way, self._words_before = True, self.session.speech.words_said
            self.kept.change(move_sent=True)
            self.ask_server(play)

        if confirmed or not (self.session.spoken and self.session.settings.read_back):
            send()
        else:
            self._read_back.ask(move, self.commentary.names, send)

    def hesitated(self) -> None:
        self._read_back.withdraw()

    def advance(self) -> bool:
        self.chat.all_heard()
        position = self.update and (self.update.game, self.update.view.revision)
        if position and self.turn and position != self._ready_for:
            self._ready_for = position
            self._after_the_readout(Ready(game=position[0], revision=position[1]))
        return False

    def _after_the_readout(self, ready: Ready) -> None:
        """A screen reader does not say when it has finished, so its time is reckoned."""
        speech, send = self.session.speech, partial(self.session.emit, Send(ready))
        if speech.paced or not self.lobby.options.turn_seconds:
            send()
        else:
            self._reading.set(
                _READER_SECONDS_A_WORD * (speech.words_said - self._words_before), send
            )

    def _way_back_in(self) -> Argument:
        """One whose seat was given to a bot may not know that the next game will pass them by."""
        if not self.is_watching:
            return ""
        notice = Notice(kind=NoticeKind.WATCHING, name=self.name)
        return describe_notice(notice, self.name, self.has_seat(self.name)) or ""

    def _skip_ahead_if_behind(self, view: View) -> None:
        """A message that is cut off begins again, so at a quick table it would never end."""
        speech, urgent = self.session.speech, view.to_move or view.winner is not None
        if speech.narration_backlog > _LONGEST_BACKLOG and (urgent or not speech.saying_owed):
            speech.hush()

    def _updated(self, update: Update) -> None:
        session, view, before = self.session, update.view, self.view
        self.move_is_on_its_way = False
        if before != view:
            self._reading.cancel()
            self._read_back.withdraw(still_waits=False)  # The timer or a stand-in has moved.
        if any(isinstance(event, GameStarted) for event in update.events):
            session.memory.keep_for_review(())
            self.assisted = self.asked_to_play = False
            self._drop_stale_question()
            if not update.catch_up:
                session.say(Phrase("table-game-begins", tokens=view.rules.tokens))
        if update.catch_up:
            self._catch_up(update)
        else:
            self._skip_ahead_if_behind(view)
            self.show(update)
            # One who only listens hears the name with the play, and has no need of it before.
            if self.holds_cards and self.awaited() and not _just_named(update):
                session.say(self.commentary.whose_turn())
        session.put_off_reminder()
        self.kept.note(update)
        if view.winner is not None and update.events:
            self._just_finished = before is not None
            if view.seat is not None:
                game_id = self.kept.game_id(update)
                past_games.keep(session, game_id)
                session.memory.store_result(game_id, self.result(game_id, None))

    def _catch_up(self, update: Update) -> None:
        session, view, arriving = self.session, update.view, self.update is None
        new_game = view.winner is None and (self.update is None or self.update.game != update.game)
        self.take_in(update)
        self.record(update)
        if view.seat is None and new_game:
            has_seat, way_in = self.has_seat(self.name), self._way_back_in()
            session.say(way_in if has_seat else (Phrase("table-listening-in"), way_in))
        elif view.seat is None and (arriving or not update.events):
            return
        if new_game:
            session.say(Phrase("table-round", round=view.round))
        if view.seat is not None or not new_game:
            self._tell_missed(update, arriving)
        if arriving and view.winner is not None:
            session.say(self.commentary.whose_turn())  # The table has already been described.
        else:
            self.recap()

    def _tell_missed(self, update: Update, arriving: bool) -> None:
        # A program that died may not have finished saying the last play that it had.
        plays = self.kept.unheard(update) or list(self.plays)[-1:] * arriving
        stand_in = (Phrase("table-bot-played"),) * self.kept.stand_in_played(update)
        if account := (*stand_in, *answers.missed(plays, self.commentary)):
            standing = self.commentary.standing()
            self.session.speech.announce(Line(account, news=(account,), standing=standing))

    def _drop_stale_question(self) -> None:
        """Else "two", meant for a card, might pick from a list that was left open."""
        if (question := self.session.question) and not question.free_text:
            self.session.drop_question()

    def _forget_game(self) -> None:
        self._read_back.withdraw(still_waits=False)
        self._drop_stale_question()
        self.end_turn()
        self.update, self.move_is_on_its_way = None, False
        self.plays.clear()


def _just_named(update: Update) -> bool:
    """Whether the narration ended by saying who leads."""
    return isinstance(update.events[-1], GameStarted) if update.events else False
