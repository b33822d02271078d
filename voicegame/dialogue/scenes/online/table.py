"""A seat at an online table: what the server sends, and what the player sends back."""

from voicegame.dialogue.effects import Connect, Disconnect, Send
from voicegame.dialogue.inputs import Hosting, TableNews
from voicegame.dialogue.play import answers
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.question import Question
from voicegame.dialogue.scene import TableSide, Place, Scene
from voicegame.dialogue.scenes.online import lobby
from voicegame.dialogue.scenes.online.read_back import ReadBack
from voicegame.dialogue.session import Session
from voicegame.dialogue.speech import Line
from voicegame.language.command import Command
from voicegame.language.intents import Intent, Topic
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
    Request,
    Update,
    Welcome,
)
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.stored import SavedSeat

# With more utterances than this waiting, the narration skips ahead, keeping the token changes.
_LONGEST_BACKLOG = 4


class OnlineTable(Seat):
    place = Place.ONLINE

    def __init__(self, session: Session, connect: Connect, seat: SavedSeat | None) -> None:
        super().__init__(session)
        self._connect = connect
        self._saved = seat
        self.address = connect.server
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

    @property
    def shared(self) -> bool:
        return True

    @property
    def company(self) -> TableSide | None:
        welcome = self._welcome
        return (
            TableSide(welcome.code, welcome.name, self._lobby) if welcome and self._lobby else None
        )

    @property
    def seated(self) -> TableSide:
        assert self.company
        return self.company

    @property
    def playing(self) -> bool:
        return self._lobby is not None and self._lobby.playing

    @property
    def hints_allowed(self) -> bool:
        return self._lobby is None or self._lobby.options.hints

    @property
    def coached(self) -> bool:
        return self.hints_allowed and super().coached

    def receive(self, message: TableNews) -> None:
        session = self.session
        if not isinstance(message, Welcome | Lobby | Hosting):
            self._awaiting_reply = False
        match message:
            case Hosting(address):
                self.address = address
            case Welcome():
                self._welcomed(message)
            case Lobby():
                self._lobby_changed(message)
            case Update():
                self._updated(message)
            case Notice() if text := lobby.describe_notice(message, self._name):
                (session.remark if session.question or self.turn else session.say)(text)
            case Chat() if message.name == self._name:
                session.remark(Phrase("table-sent"))
            case Chat() if session.settings.chat and session.speech.backlog <= _LONGEST_BACKLOG:
                self._read_chat(message)
            case Refused(final=False):
                session.remark(message.phrase)
            case Refused(reason="no-table"):
                self._end(message.phrase, keep_seat=False, then=Intent.JOIN)
            case Refused() | LinkChanged(state="failed"):
                gone = isinstance(message, Refused) and message.reason in ("no-seat", "removed")
                self._end(message.phrase or message.text, keep_seat=not gone)
            case LinkChanged(state="lost"):
                session.remark(Phrase("table-lost"))
            case LinkChanged():
                session.remark(Phrase("table-restored"))

    def ask_server(self, request: Request) -> None:
        self._awaiting_reply = True
        self.session.emit(Send(request))

    def send(self, move: Move, confirmed: bool) -> None:
        session = self.session
        assert self.update
        play = Play(game=self.update.game, revision=self.update.view.revision, move=move)
        if confirmed or not (session.spoken and session.settings.read_back):
            self.ask_server(play)
        else:
            self._read_back.ask(move, lambda: self.ask_server(play))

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

    def position(self) -> Argument:
        if self._lobby is None:
            return Phrase("table-connecting")
        if self._lobby.playing and self.update:
            return super().position()
        members = lobby.describe_members(self._lobby, self._name)
        options = lobby.describe_options(self._lobby.options)
        return members, options, lobby.next_step(self._lobby, self._name)

    def help(self) -> Argument:
        if self.playing and self.update:
            return super().help(), Phrase("table-help", who="player")
        hosting = self._lobby and self._lobby.host == self._name
        return Phrase("table-help", who="host" if hosting else "guest")

    def reminder(self) -> Argument:
        view = self.view
        if view is None or view.winner is not None:
            return lobby.next_step(self._lobby, self._name) if self._lobby else ""
        return super().reminder() or Phrase("table-waiting", name=self.commentary.names[view.turn])

    @property
    def _name(self) -> str:
        return self._welcome.name if self._welcome else ""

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
            session.memory.store(self._saved)
        if first:
            session.say(Phrase("table-code", code=welcome.code))
            session.say(Phrase("table-you-are", name=welcome.name))

    def _lobby_changed(self, changed: Lobby) -> None:
        before, self._lobby = self._lobby, changed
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
        options = tuple(
            self.session.option(Phrase("table-item", item=intent.key), Command(intent))
            for intent in (Intent.START, Intent.ADD_BOT, Intent.CODE, Intent.PLAYERS, Intent.LEAVE)
        )
        self.menu = None if playing else Question("", options)

    def _updated(self, update: Update) -> None:
        session, view = self.session, update.view
        if self.view and self.view.revision != view.revision:
            self._read_back.withdraw()  # The timer or a stand-in has moved.
        if any(isinstance(event, GameStarted) for event in update.events):
            session.memory.keep_for_review(())
            self.assisted = False
            if not update.catch_up:
                session.say(Phrase("table-begins", tokens=view.rules.tokens))
        if update.catch_up:
            self._catch_up(update)
        else:
            if session.speech.backlog > _LONGEST_BACKLOG:
                session.speech.hush()
            self.show(update)
            self._say_who_is_awaited(update)
        session.put_off_reminder()
        if self._saved:
            heard = {"game": update.game, "revision": view.revision}
            self._saved = self._saved.model_copy(update=heard)
            session.memory.store(self._saved)
        if view.winner is not None and update.events and self._saved and self._lobby:
            if view.seat is not None:
                game_id = f"{int(self._saved.id, 16) ^ update.game:016x}"
                session.memory.store_result(game_id, self.result(game_id, None))
            hosting = self._lobby.host == self._name
            session.say(Phrase("table-rematch", own=hosting))

    def _say_who_is_awaited(self, update: Update) -> None:
        view, name = update.view, update.names[update.view.turn]
        bots = {member.name for member in self._lobby.members if member.bot} if self._lobby else ()
        if view.winner is None and not view.to_move and name not in bots:
            self.session.say(self.commentary.whose_turn())

    def _catch_up(self, update: Update) -> None:
        self.take_in(update)
        self.record(update)
        plays = [event for event in update.events if isinstance(event, Played)]
        if self._saved and self._saved.game == update.game:
            plays = plays[len(plays) - (update.view.revision - self._saved.revision) :]
        if update.view.seat is None:
            self.session.say(Phrase("table-watching"))
        elif account := answers.missed(plays, self.commentary):
            standing = self.commentary.standing()
            self.session.speech.announce(Line(account, news=(account,), standing=standing))
        self.recap()

    def _read_chat(self, chat: Chat) -> None:
        text = lobby.describe_chat(chat.name, chat.text)
        self.session.remark(text)
        self.session.attention.ignore_echo_of(self.session.render(text))

    def give_up_seat(self) -> None:
        self.session.emit(Send(Leave()))
        self._end(Phrase("table-left"), keep_seat=False)

    def _end(self, text: Argument, keep_seat: bool, then: Intent = Intent.MENU) -> None:
        self._gone = True
        if not keep_seat:
            self._forget_seat()
        self.session.remark(text)
        self.session.enter(Scene())
        self.session.run(Command(then))

    def _forget_seat(self) -> None:
        if self._saved:
            self.session.memory.drop_save(self._saved.id)
