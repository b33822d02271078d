"""An online table: who is at it, what its server says, and coming and going."""

from collections.abc import Callable

from voicegame.dialogue.effects import Connect, Disconnect, Send
from voicegame.dialogue.help.rule_wording import differences
from voicegame.dialogue.inputs import Hosting, TableNews
from voicegame.dialogue.menus import Menu, Offer
from voicegame.dialogue.scene import Place, Scene, TableSide
from voicegame.dialogue.scenes.online import codes, wording
from voicegame.dialogue.scenes.online.actions import table_actions
from voicegame.dialogue.scenes.online.chat import TableChat
from voicegame.dialogue.scenes.online.remote_seat import RemoteSeat
from voicegame.dialogue.session import Session
from voicegame.dialogue.speech import Line
from voicegame.language.command import Command
from voicegame.language.intents import Intent, Topic
from voicegame_models import messages
from voicegame_models.game import Rules
from voicegame_models.messages import LinkChanged, Lobby, NoticeKind, Refused, Welcome
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.rule_set import BAAZI, BUILT_IN_NAMES, built_in
from voicegame_models.sound import Earcon, Sound
from voicegame_models.stored import SavedGame, SavedSeat

_WAYS_ON = {"no-table": Intent.JOIN, "not-open": Intent.OPEN_TABLES}


class OnlineTable(RemoteSeat):
    place = Place.ONLINE
    topics = frozenset({Topic.ONLINE, Topic.LOBBY})

    def __init__(self, session: Session, connect: Connect, saved: SavedSeat | None) -> None:
        super().__init__(session, saved)
        self.chat = TableChat(session)
        self.name = self.code = ""
        self.address = Phrase("online-address", server=connect.server, local=not connect.server)
        self.on_list: Callable[[messages.TableList], None] | None = None
        self._connect = connect
        self._gone = False

    @property
    def company(self) -> TableSide | None:
        return TableSide(self.code, self.name, self._lobby) if self._lobby else None

    @property
    def menu(self) -> Menu | None:
        return Menu("", self._actions()) if self._lobby and not self._lobby.playing else None

    def options(self) -> tuple[Offer, ...]:
        return *super().options(), *(() if self.menu else self._actions())

    @property
    def unfinished(self) -> bool:
        """Between games too, the seat holds the player's wins and their hosting."""
        return self._lobby is not None and not self._awaits_strangers()

    @property
    def shared(self) -> bool:
        return True

    @property
    def is_host(self) -> bool:
        return self.lobby.host == self.name

    def people(self) -> list[str]:
        """Apart from the player and the bots."""
        return [each.name for each in self.lobby.members if not each.bot and each.name != self.name]

    def _actions(self) -> tuple[Offer, ...]:
        actions = table_actions(self.lobby, self.name, bool(self.chat.muted))
        return tuple(self.session.offer(*each) for each in actions)

    def receive(self, news: TableNews) -> None:
        if not isinstance(news, Welcome | Lobby | Hosting | messages.ChatHistory):
            self._awaiting_reply = False
        match news:
            case Hosting():
                self.address = Phrase("online-address-hosted", host=news.host, port=str(news.port))
            case Welcome():
                self._welcomed(news)
            case Lobby():
                self._lobby_changed(news)
            case messages.Update():
                self._updated(news)
                self._sum_up()
            case messages.Notice():
                self._noticed(news)
            case messages.Chat():
                self.chat.receive(news, self.name, aloud=not self.falls_behind)
            case messages.ChatHistory():
                self.chat.catch_up(news, self.name)
            case messages.TableList() if self.on_list:
                self.on_list(news)
            case Refused():
                self._refused(news)
            case LinkChanged(state="failed"):
                self._end(news.phrase or news.text, keep_seat=True)
            case LinkChanged():
                self.move_is_on_its_way = False
                self.session.remark(Phrase("online-link", state=news.state))

    def step_aside(self) -> None:
        """Keeps the seat, and plays bots until someone comes."""
        session, saves = self.session, self.session.memory.saves
        session.put_behind()
        session.say(Phrase("table-will-call"))
        begun = saves and isinstance(saves[0], SavedGame)  # Since sitting down here.
        session.run(Command(Intent.CONTINUE if begun else Intent.NEW_GAME))

    def call_back(self) -> None:
        session = self.session
        if session.behind is self:
            saved = session.game_is_saved
            session.speech.hush()
            session.enter(self)
            session.speech.forget_unheard()
            called = Phrase("table-called-back", saved=saved)
            session.speech.announce(Line(called, (Sound(earcon=Earcon.YOUR_TURN),)))

    def resign_seat(self) -> None:
        self._gone = True
        self.kept.forget()
        self.session.emit(Send(messages.Leave()))

    def give_up_seat(self) -> None:
        self.resign_seat()
        self._end(Phrase("table-left"), keep_seat=False)

    def leave(self) -> None:
        self.session.speech.forget_unheard()
        if not self._gone and self._awaits_strangers():  # Who should not find an empty chair.
            self.resign_seat()
            self.session.remark(Phrase("table-wait-ended"))
        self.session.emit(Disconnect())

    def position(self) -> Argument:
        if (lobby := self._lobby) is None:
            return Phrase("online-connecting")
        if lobby.playing and self.update:
            return super().position()
        members = wording.describe_members(lobby, self.name)
        options, access = wording.describe_options(lobby.options), wording.describe_access(lobby)
        return members, options, access, wording.next_step(lobby, self.name)

    def help(self) -> Argument:
        if self._lobby is None:
            return Phrase("online-connecting"), Phrase("common-say-menu")
        if self._lobby.playing and self.update:
            return self._way_back_in(), super().help(), Phrase("table-help-game", host=self.is_host)
        waiting = wording.next_step(self._lobby, self.name) if self._awaits_strangers() else ""
        return waiting, self._way_back_in(), Phrase("table-help", host=self.is_host)

    def key_advice(self) -> Argument:
        return super().key_advice() if self._lobby and self.menu is None else self.position()

    def reminder(self) -> Argument:
        if self._lobby is None or not self._lobby.playing:
            return wording.next_step(self._lobby, self.name) if self._lobby else ""
        if awaited := self.awaited():
            return Phrase("table-still-waiting", name=awaited, host=self.is_host)
        return super().reminder()

    def _awaits_strangers(self) -> bool:
        lobby = self._lobby
        company = lobby and wording.is_alone(lobby) and lobby.company
        return bool(company and company.open_to_all and not company.finished)

    def _way_back_in(self) -> Argument:
        """One whose seat was given to a bot may not know that the next game will pass them by."""
        if self.name not in self.lobby.company.watching:
            return ""
        notice = messages.Notice(kind=NoticeKind.WATCHING, name=self.name)
        return wording.describe_notice(notice, self.name, self.has_seat(self.name)) or ""

    def _welcomed(self, welcome: Welcome) -> None:
        first, self.name, self.code = not self.name, welcome.name, welcome.code
        self._ready_for = None
        self.kept.begin(self._connect, welcome)
        if first and not isinstance(self._connect.opening, messages.FindGame):
            self.session.say(codes.announce(welcome.code))
        if first:
            self.session.say(Phrase("online-you-are", name=welcome.name))

    def _lobby_changed(self, lobby: Lobby) -> None:
        session, before, self._lobby = self.session, self._lobby, lobby
        self.topics = frozenset({Topic.ONLINE, Topic.GAME if lobby.playing else Topic.LOBBY})
        if lobby.playing:
            self.call_back()
        if before and before.options != lobby.options:
            self._awaiting_reply = False
            session.say(wording.describe_change(before.options, lobby.options))
        returning = before is None and isinstance(self._connect.opening, messages.Rejoin)
        new_rules = before is None or before.options.rules.rule_set != lobby.options.rules.rule_set
        if new_rules and not (self.is_host or returning):
            self._explain(lobby.options.rules)
        if before is None:
            if not lobby.playing:
                self._awaiting_reply = False
                session.say(self.position())
        elif before.playing and lobby.company.ended:
            self._forget_game()
            step = wording.next_step(lobby, self.name)
            session.say((Phrase("table-game-ended"), step, self._way_back_in()))
        elif self.is_host and before.host != lobby.host and not lobby.playing:
            session.say(wording.next_step(lobby, self.name))
        elif self.is_host and wording.all_are_ready(lobby) > wording.all_are_ready(before):
            session.say(Phrase("table-all-ready"))
        self._sum_up()

    def _explain(self, rules: Rules) -> None:
        usual = self.session.settings.rule_set
        familiar = built_in(usual) if usual in BUILT_IN_NAMES else BAAZI
        if sentences := differences(rules.named_set, familiar):
            self.session.say((Phrase("table-rules-differ"), *sentences))

    def _sum_up(self) -> None:
        """Once the last play and the lobby after it have both come, which is in either order."""
        if self._just_finished and self._lobby and not self._lobby.playing:
            self._just_finished, company = False, self._lobby.company
            if company.finished > 1:
                self.session.say(wording.describe_standings(company, self.name))
            self.session.say((Phrase("table-rematch", host=self.is_host), self._way_back_in()))

    def _noticed(self, notice: messages.Notice) -> None:
        session = self.session
        if not (text := wording.describe_notice(notice, self.name, self.has_seat(notice.name))):
            return
        arrives = notice.kind in (NoticeKind.JOINED, NoticeKind.RETURNED)
        if arrives and session.behind is self:
            self.call_back()
            session.say((text, Phrase("table-start-when-ready", host=self.is_host)))
        elif session.question or self.turn or session.behind is self:
            session.remark(text)
        else:
            session.say(text)

    def _refused(self, refused: Refused) -> None:
        self.move_is_on_its_way = False
        if not refused.final:
            self.session.remark(refused.phrase)
        else:
            gone = refused.reason in ("no-table", "no-seat", "removed")
            self._end(refused.phrase, not gone, _WAYS_ON.get(refused.reason, Intent.MENU))

    def _end(self, text: Argument, keep_seat: bool, then: Intent = Intent.MENU) -> None:
        self._gone = True
        if not keep_seat:
            self.kept.forget()
        self.session.remark(text)
        if self.session.behind is self:
            self.session.leave_behind()
        else:
            self.session.enter(Scene())
            self.session.run(Command(then))
