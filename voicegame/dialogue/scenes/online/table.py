"""An online table: who is at it, what its server says, and coming and going."""

from collections.abc import Callable

from voicegame.dialogue.effects import Connect, Disconnect, Send
from voicegame.dialogue.help.rule_wording import differences
from voicegame.dialogue.inputs import Hosting, TableNews
from voicegame.dialogue.menus import Menu, Offer
from voicegame.dialogue.scene import Place, Scene, TableSide
from voicegame.dialogue.scenes.online import actions, changes, codes, wording
from voicegame.dialogue.scenes.online.inferring import infer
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
from voicegame_models.text import name_key

_WAYS_ON = {"no-table": Intent.JOIN, "not-open": Intent.OPEN_TABLES}


class OnlineTable(RemoteSeat):
    place = Place.ONLINE
    topics = frozenset({Topic.ONLINE, Topic.LOBBY})

    def __init__(self, session: Session, connect: Connect, saved: SavedSeat | None) -> None:
        super().__init__(session, saved)
        self.code = saved.code if saved else ""
        self.address = Phrase("online-address", server=connect.server, local=not connect.server)
        self.on_list: Callable[[messages.TableList], None] | None = None
        self._connect = connect
        self._gone = self._cut_off = False
        self._name_asked = ""  # Of the server, so that a refusal is not asked for again.

    @property
    def company(self) -> TableSide | None:
        lobby = self._lobby
        return TableSide(self.code, self.name, lobby, self._connect.server) if lobby else None

    @property
    def menu(self) -> Menu | None:
        if self._lobby is None:
            return Menu("", actions.while_connecting(self))
        if not self._lobby.playing:
            return Menu("", actions.between_games(self))
        listens = self.view and self.view.seat is None
        return Menu("", offers) if listens and (offers := actions.without_cards(self)) else None

    def options(self) -> tuple[Offer, ...]:
        if self._lobby and self.session.behind is self:
            return actions.while_playing_bots(self, self.go_back)
        playing = self._lobby and self._lobby.playing
        return *super().options(), *(actions.during_a_game(self) if playing else ())

    @property
    def unfinished(self) -> bool:
        """Between games too, the seat holds the player's wins and their hosting."""
        return self._lobby is not None and not self._awaits_strangers()

    @property
    def shared(self) -> bool:
        return True

    def advance(self) -> bool:
        self._pass_on_name()
        return super().advance()

    def receive(self, news: TableNews) -> None:
        if not isinstance(news, Welcome | Lobby | Hosting | messages.ChatHistory):
            self._awaiting_reply = False
        match news:
            case Hosting():
                self.address = Phrase("online-address-hosted", host=news.host, port=str(news.port))
            case Welcome():
                self._welcomed(news)
            case messages.Renamed():
                self.name = news.name
                self.kept.change(asked_name=self._name_asked)
            case Lobby():
                self._lobby_changed(news)
            case messages.Update():
                self._updated(news)
                self._sum_up()
            case messages.Notice():
                self._noticed(news)
            case messages.Chat():
                self.chat.receive(news, self.name)
            case messages.ChatHistory():
                self.chat.catch_up(news, self.name)
            case messages.TableList() if self.on_list:
                self.on_list(news)
            case Refused():
                self._refused(news)
            case LinkChanged(state="failed"):
                self._end(news.phrase or news.text, keep_seat=True)
            case LinkChanged():
                self.move_is_on_its_way, self._cut_off = False, True  # Until the next lobby.
                self.session.remark(Phrase("online-link", state=news.state))

    def step_aside(self) -> None:
        """Keeps the seat, and plays bots until someone comes."""
        session, saves = self.session, self.session.memory.saves
        session.put_behind()
        self._note_waiting()
        session.say(Phrase("table-will-call"))
        begun = saves and isinstance(saves[0], SavedGame)  # Since sitting down here.
        if begun:
            session.memory.store(saves[0])  # So that it is still the latest.
        session.run(Command(Intent.CONTINUE if begun else Intent.NEW_GAME))

    def go_back(self) -> None:
        self.call_back()
        self.session.say(self.position())

    def call_back(self) -> None:
        session = self.session
        if session.behind is self:
            saved = session.game_is_saved
            session.speech.hush()
            session.enter(self)
            self._note_waiting()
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
        self.kept.change(waiting=False)
        self.session.emit(Disconnect())

    def stop_connecting(self) -> None:
        self._end(Phrase("common-cancelled"), keep_seat=True)

    def understands(self, text: str) -> bool:
        command = self.session.language.parse(text)
        unread = command.intent is Intent.UNKNOWN
        return unread and infer(self.session, command, text, True).intent is Intent.CHAT

    def position(self) -> Argument:
        if (lobby := self._lobby) is None or self._cut_off:
            return Phrase("online-connecting")
        if lobby.playing and self.update:
            return super().position()
        members = wording.describe_members(lobby, self.name)
        options, access = wording.describe_options(lobby.options), wording.describe_access(lobby)
        return members, options, access, self._next_step(), self._way_back_in()

    def help(self) -> Argument:
        if self._lobby is None:
            return Phrase("online-connecting-help", by=self.session.manner.value)
        if self._lobby.playing and self.update:
            return self._way_back_in(), super().help(), Phrase("table-help-game", host=self.is_host)
        waiting = self._next_step() if self._awaits_strangers() else ""
        return waiting, self._way_back_in(), Phrase("table-help", host=self.is_host)

    def key_advice(self) -> Argument:
        return super().key_advice() if self._lobby and self._lobby.playing else self.position()

    def reminder(self) -> Argument:
        if self._lobby is None or not self._lobby.playing:
            return self._next_step() if self._lobby else ""
        if awaited := self.awaited():
            return Phrase("table-still-waiting", name=awaited, host=self.is_host)
        return super().reminder()

    def _awaits_strangers(self) -> bool:
        lobby = self._lobby
        company = lobby and not lobby.playing and wording.is_alone(lobby) and lobby.company
        return bool(company and company.open_to_all and not company.finished)

    def _next_step(self) -> Phrase:
        return wording.next_step(self.lobby, self.name, self.session.manner)

    def _note_waiting(self) -> None:
        waits = self.session.behind is self or self._awaits_strangers()
        self.kept.change(waiting=waits and self._connect.hosting == "no")

    def _pass_on_name(self) -> None:
        """A game keeps the names that it was dealt with."""
        saved, wanted = self.kept.saved, self.session.settings.name
        changed = saved and name_key(wanted) not in ("", name_key(saved.asked_name))
        if not (changed and self._lobby) or self._cut_off or wanted == self._name_asked:
            return
        if not self._lobby.playing:
            self._name_asked = wanted
            self.ask_server(messages.Rename(name=wanted))
        elif self.session.memory.first_time(f"renamed to {wanted}"):
            self.session.remark(Phrase("table-name-later", name=self.name))

    def _welcomed(self, welcome: Welcome) -> None:
        first, self.name, self.code = not self.name, welcome.name, welcome.code
        self._ready_for, self._name_asked = None, ""
        self.kept.begin(self._connect, welcome)
        if first and isinstance(self._connect.opening, messages.Host | messages.Join):
            self.session.say(codes.announce(welcome.code))
        if first and self.session.behind is not self:
            self.session.say(Phrase("online-you-are", name=welcome.name))

    def _lobby_changed(self, lobby: Lobby) -> None:
        before, self._lobby = self._lobby, lobby
        was_cut_off, self._cut_off = self._cut_off, False
        self.topics = frozenset({Topic.ONLINE, Topic.GAME if lobby.playing else Topic.LOBBY})
        if lobby.playing or (before is None and not wording.is_alone(lobby)):
            self.call_back()
        if before is None:
            self._arrived(lobby)
        else:
            self._tell_changes(before, lobby, was_cut_off)
        self._note_waiting()
        self._sum_up()

    def _arrived(self, lobby: Lobby) -> None:
        session, saved = self.session, self.kept.saved
        returning = isinstance(self._connect.opening, messages.Rejoin)
        if not (self.is_host or returning):
            self._explain(lobby.options.rules)
        if saved and saved.game and lobby.company.ended:
            session.say(Phrase("table-game-ended"))
            self.kept.change(game=0, revision=0)
        if lobby.playing:
            return
        self._awaiting_reply = False
        if session.behind is self:
            session.remark(Phrase("table-will-call"))
        else:
            session.say(self.position())

    def _tell_changes(self, before: Lobby, lobby: Lobby, was_cut_off: bool) -> None:
        session = self.session
        if was_cut_off:
            for notice in changes.missed_notices(before, lobby, self.name):
                self._noticed(notice)
        else:
            for old, new in changes.renamings(before, lobby):
                self._renamed(old, new)
        if before.options != lobby.options:
            self._awaiting_reply = False
            change = wording.describe_change(before.options, lobby.options)
            session.speech.announce(Line(change, owed=not self.is_host))
        if before.options.rules.rule_set != lobby.options.rules.rule_set and not self.is_host:
            self._explain(lobby.options.rules)
        became_host = self.is_host and before.host != lobby.host and self._was_listed(before)
        if before.playing and lobby.company.ended:
            self._forget_game()
            ended = (Phrase("table-game-ended"), self._next_step(), self._way_back_in())
            session.speech.announce(Line(ended, owed=not self.is_host))
        elif became_host and not lobby.playing and session.behind is not self:
            session.say(self._next_step())
        elif self.is_host and wording.all_are_ready(lobby) > wording.all_are_ready(before):
            session.say(Phrase("table-all-ready", by=session.manner.value))

    def _was_listed(self, lobby: Lobby) -> bool:
        """Under their present name."""
        return any(member.name == self.name for member in lobby.members)

    def _renamed(self, old: str, new: str) -> None:
        if old in self.chat.muted:
            self.chat.set_muted(new, True)
        text = Phrase("table-renamed", old=old, new=new, own=new == self.name)
        self.session.speech.remark(Line(text, owed=new != self.name))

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
            rematch = Phrase("table-rematch", host=self.is_host, by=self.session.manner.value)
            self.session.say((rematch, self._way_back_in()))

    def _noticed(self, notice: messages.Notice) -> None:
        session = self.session
        if not (text := wording.describe_notice(notice, self.name, self.has_seat(notice.name))):
            return
        if notice.kind is NoticeKind.DEALT_IN and notice.name == self.name:
            self.asked_to_play = True
        line = Line(text, owed=wording.is_owed(notice, self.name))
        arrives = notice.kind in (NoticeKind.JOINED, NoticeKind.RETURNED)
        if arrives and session.behind is self:
            self.call_back()
            session.speech.announce(line)
            session.say(
                Phrase("table-start-when-ready", host=self.is_host, by=session.manner.value)
            )
        elif session.question or self.turn or session.behind is self:
            session.speech.remark(line)
        else:
            session.speech.announce(line)

    def _refused(self, refused: Refused) -> None:
        self.move_is_on_its_way = False
        if not refused.final:
            self.session.remark(refused.phrase)
        else:
            gone = refused.reason in ("no-table", "no-seat", "removed", "was-removed")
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
