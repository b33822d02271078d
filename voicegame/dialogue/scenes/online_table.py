"""A seat at an online table: what the server sends, and what the player sends back."""

from functools import partial

from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.effects import Connect, Disconnect, Record, Send
from voicegame.dialogue.hearing.context import Topic
from voicegame.dialogue.inputs import Hosting
from voicegame.dialogue.play import answers
from voicegame.dialogue.play.read_back import ReadBack
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.question import Option, Question, confirmation
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.scenes import lobby
from voicegame.dialogue.session import Session, Timer
from voicegame.dialogue.speech import Line
from voicegame_models.cards import Move
from voicegame_models.events import GameStarted, Played
from voicegame_models.messages import (
    Chat,
    Leave,
    LinkChanged,
    Lobby,
    Notice,
    Play,
    Ready,
    Refused,
    Rejoin,
    Reply,
    Update,
    Welcome,
)
from voicegame_models.stored import SavedSeat

# With more utterances than this waiting, the narration skips ahead, keeping the token changes.
_LONGEST_BACKLOG = 4


class OnlineTable(Seat):
    def __init__(self, session: Session, connect: Connect, seat: SavedSeat | None) -> None:
        super().__init__(session)
        self._connect = connect
        self._saved = seat
        self._address = connect.server
        self._welcome: Welcome | None = None
        self._lobby: Lobby | None = None
        self._awaiting_reply = True
        self._ready_for: tuple[int, int] | None = None
        self._read_back = ReadBack(session)
        self._gone = False
        self._arrange_topics()

    @property
    def busy(self) -> bool:
        return self._awaiting_reply

    @property
    def unfinished(self) -> bool:
        return True  # Even in the lobby, leaving means losing touch with the others.

    def receive(self, message: Reply | LinkChanged | Hosting) -> None:
        session = self.session
        if not isinstance(message, Welcome | Lobby | Hosting):
            self._awaiting_reply = False
        match message:
            case Hosting(address):
                self._address = address
            case Welcome():
                self._welcomed(message)
            case Lobby():
                self._lobby_changed(message)
            case Update():
                self._updated(message)
            case Notice() if text := lobby.describe_notice(message, self._name):
                (session.remark if session.question or self.turn else session.say)(text)
            case Chat() if message.name == self._name:
                session.remark("Sent.")
            case Chat() if session.settings.chat and session.speech.backlog <= _LONGEST_BACKLOG:
                self._read_chat(message)
            case Refused(final=False):
                session.remark(message.text)
            case Refused(reason="no-table"):
                self._end(message.text, keep_seat=False, then=Intent.JOIN)
            case Refused() | LinkChanged(state="failed"):
                gone = isinstance(message, Refused) and message.reason in ("no-seat", "removed")
                self._end(message.text, keep_seat=not gone)
            case LinkChanged(state="lost"):
                session.remark("The connection is lost. I will keep trying.")
            case LinkChanged():
                session.remark("Connected again.")

    def handle(self, command: Command) -> bool:
        session = self.session
        match command.intent:
            case Intent.LEAVE if session.spoken or (self._lobby and self._lobby.playing):
                stay = partial(session.remark, "Staying.")
                session.ask(confirmation("Give up your seat for good?", self._give_up_seat, stay))
            case Intent.LEAVE:
                self._give_up_seat()
            case Intent.CORRECT if self.turn and command.move:
                super().handle(command)
            case Intent.NO if session.question or not self.plays:
                return False
            case Intent.UNDO | Intent.CORRECT | Intent.NO:
                session.remark("Online, a move cannot be taken back.")
            case Intent.HINT | Intent.WHY if not self._hints_allowed:
                session.remark("The host has turned hints off.")
            case Intent.ADDRESS:
                session.say(f"The server is {self._address or 'on this network'}.")
            case Intent.PAUSE:
                session.remark("An online game cannot pause.")
            case Intent.CONTINUE if self.update:
                self.recap()
            case Intent.MOVE if self._awaiting_reply and self.update:
                session.remark("Your move is on its way.")
            case _:
                sent = len(session.effects)
                handled = bool(self._lobby and self._welcome) and self._lobby_command(command)
                self._awaiting_reply |= any(isinstance(e, Send) for e in session.effects[sent:])
                return handled or super().handle(command)
        return True

    def send(self, move: Move, confirmed: bool) -> None:
        session = self.session
        assert self.update
        play = Play(game=self.update.game, revision=self.update.view.revision, move=move)

        def send() -> None:
            self._awaiting_reply = True
            session.emit(Send(play))

        if confirmed or not (session.spoken and session.settings.read_back):
            send()
        else:
            self._read_back.ask(move, send)

    def hesitated(self) -> None:
        self._read_back.withdraw()

    def advance(self) -> bool:
        position = self.update and (self.update.game, self.update.view.revision)
        if position and self.turn and position != self._ready_for:
            self._ready_for = position
            self.session.emit(Send(Ready(game=position[0], revision=position[1])))
        return False

    def leave(self) -> None:
        if not self._gone and self.view and self.view.winner is not None:
            self._forget_seat()
            self.session.emit(Send(Leave()))
        self.session.speech.forget_unheard()
        self.session.emit(Disconnect())

    def position(self) -> str:
        if self._lobby is None:
            return "Connecting."
        if self._lobby.playing and self.update:
            return super().position()
        members = lobby.describe_members(self._lobby, self._name)
        options = lobby.describe_options(self._lobby.options)
        return f"{members} {options} {lobby.next_step(self._lobby, self._name)}"

    def help(self) -> str:
        extras = '"code", "who is here", "say good game" or "leave the table".'
        if self._lobby and self._lobby.playing and self.update:
            return f"{super().help()} Online, also {extras}"
        if self._lobby and self._lobby.host == self._name:
            return f'Say "start", "add a bot", "six tokens", "timer on", "hints off", {extras}'
        return f"Say {extras}"

    def reminder(self) -> str:
        view = self.view
        if view is None or view.winner is not None:
            return lobby.next_step(self._lobby, self._name) if self._lobby else ""
        return super().reminder() or f"Still waiting for {self.narrator.names[view.turn]}."

    @property
    def _name(self) -> str:
        return self._welcome.name if self._welcome else ""

    @property
    def _hints_allowed(self) -> bool:
        return self._lobby is None or self._lobby.options.hints

    def _lobby_command(self, command: Command) -> bool:
        assert self._lobby and self._welcome
        return lobby.handle(self.session, command, self._lobby, self._welcome)

    def _welcomed(self, welcome: Welcome) -> None:
        session, opening = self.session, self._connect.opening
        first, self._welcome, self._ready_for = self._welcome is None, welcome, None
        if not isinstance(opening, Rejoin) and self._saved is None:
            self._saved = SavedSeat(
                id=session.new_id(),
                server=self._connect.server,
                hosting=self._connect.hosting,
                code=welcome.code,
                secret=welcome.secret,
                asked_name=opening.name,
            )
            session.store(self._saved)
        if first:
            session.say(f"Table code: {welcome.code}")
            session.say(f"You are {welcome.name}.")

    def _lobby_changed(self, changed: Lobby) -> None:
        before, self._lobby = self._lobby, changed
        self.coaching_allowed = changed.options.hints
        self._arrange_topics()
        if before is None and not changed.playing:
            self._awaiting_reply = False
            self.session.say(self.position())
        elif before and before.options != changed.options:
            self._awaiting_reply = False
            self.session.say(lobby.describe_options(changed.options))

    def _arrange_topics(self) -> None:
        playing = self._lobby is not None and self._lobby.playing
        self.topics = frozenset({Topic.ONLINE, Topic.GAME if playing else Topic.LOBBY})
        labels = {"Start": Intent.START, "Add a bot": Intent.ADD_BOT, "Code": Intent.CODE}
        labels |= {"Who is here": Intent.PLAYERS, "Leave the table": Intent.LEAVE}
        options = [Option(k, partial(self.session.run, Command(v))) for k, v in labels.items()]
        self.menu = None if playing else Question("", tuple(options))

    def _updated(self, update: Update) -> None:
        session, view = self.session, update.view
        if self.view and self.view.revision != view.revision:
            self._read_back.withdraw()  # The timer or a stand-in has moved.
        if any(isinstance(event, GameStarted) for event in update.events):
            session.own_moves, self.assisted = [], False
            if not update.catch_up:
                session.say(f"The game begins. {view.rules.tokens} tokens each.")
        if update.catch_up:
            self._catch_up(update)
        else:
            if session.speech.backlog > _LONGEST_BACKLOG:
                session.speech.hush()
            self.show(update)
            self._say_who_is_awaited(update)
        session.cancel(Timer.REMINDER)
        session.reminded = False
        if self._saved:
            heard = {"game": update.game, "revision": view.revision}
            self._saved = self._saved.model_copy(update=heard)
            session.store(self._saved)
        if view.winner is not None and update.events and self._saved and self._lobby:
            if view.seat is not None:
                game_id = f"{int(self._saved.id, 16) ^ update.game:016x}"
                session.store_result(game_id, self.result(game_id, None))
            hosting = self._lobby.host == self._name
            session.say(
                'Say "rematch" to play again.' if hosting else "The host can start a rematch."
            )

    def _say_who_is_awaited(self, update: Update) -> None:
        view, name = update.view, update.names[update.view.turn]
        bots = {member.name for member in self._lobby.members if member.bot} if self._lobby else ()
        if view.winner is None and not view.to_move and name not in bots:
            self.session.say(self.narrator.whose_turn())

    def _catch_up(self, update: Update) -> None:
        self.take_in(update)
        self.session.emit(Record(update.events))
        plays = [event for event in update.events if isinstance(event, Played)]
        if self._saved and self._saved.game == update.game:
            plays = plays[len(plays) - (update.view.revision - self._saved.revision) :]
        if update.view.seat is None:
            self.session.say("A game is under way. You can listen, and play in the next.")
        elif account := answers.missed(plays, self.narrator):
            standing = self.narrator.standing()
            self.session.speech.announce(Line(account, news=(account,), standing=standing))
        self.recap()

    def _read_chat(self, chat: Chat) -> None:
        text = lobby.describe_chat(chat.name, chat.text)
        self.session.remark(text)
        self.session.ignore_echo_of(text)

    def _give_up_seat(self) -> None:
        self.session.emit(Send(Leave()))
        self._end("You have left the table.", keep_seat=False)

    def _end(self, text: str, keep_seat: bool, then: Intent = Intent.MENU) -> None:
        self._gone = True
        if not keep_seat:
            self._forget_seat()
        self.session.remark(text)
        self.session.enter(Scene())
        self.session.run(Command(then))

    def _forget_seat(self) -> None:
        if self._saved:
            self.session.drop_save(self._saved.id)
