"""The lists from which any rule can be made without a word."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from voicegame.dialogue.help.rule_wording import in_brief
from voicegame.dialogue.menus import Menu, Offer
from voicegame.dialogue.play.wording import kind_name, suit_name
from voicegame.dialogue.question import choice_from
from voicegame.dialogue.session import Session
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.reading.rule_reader import with_rules
from voicegame_models.card_rules import LIMIT, CardRule, Change, Operation
from voicegame_models.cards import Kind, Rank, Suit, parse_card
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.rule_set import BAAZI, HAND_SIZES, MAX_TOKENS, RuleSet, built_in

_ROW = 10


@dataclass
class Choices:
    session: Session
    rules: Callable[[], RuleSet]
    change: Callable[[dict[str, Any]], None]
    leave: Action
    read_sentence: Callable[[Command, str], bool]  # A whole rule may be said at any list.
    understands: Callable[[str], bool]

    def card(self) -> None:
        offers = (
            Offer(_label(kind_name(kind)), partial(self.effect, kind))
            for kind in self.rules().kinds
        )
        self._ask(Phrase("making-which-card"), offers, self.leave)

    def effect(self, kind: Kind) -> None:
        rule, back = self.rules().rule(kind), partial(self.effect, kind)

        def give(*changes: Change) -> None:
            self._give(kind, rule._replace(changes=changes, unasked=None))

        def second(first: Change) -> None:
            self._one_change(Phrase("making-second"), partial(give, first), back)

        others = [
            _item("choice", partial(self._one_change, Phrase("making-first"), second, back)),
            _item("turn", partial(self._turn, kind)),
        ]
        if isinstance(kind, Rank):
            others.append(_item("suit", partial(self._suit, kind)))
        title, offers = in_brief(kind, self.rules())[0], (*self._changes(give, back), *others)
        text = Menu(Phrase("making-instead", rule=title), offers).read_out

        def read(_: Command, words: str) -> bool:
            with suppress(LookupError, ValueError):
                if not self.understands(words):  # Else it names a card of its own.
                    self._give(kind, self.session.language.rule_reader.effect(words, rule))
                    return True
            return False

        self._ask(title, offers, self.card, text, read)

    def hand(self) -> None:
        self._number("hand", HAND_SIZES, lambda size: self.change({"hand": size}), self.leave)

    def tokens(self) -> None:
        counts = range(1, MAX_TOKENS + 1)
        self._number("tokens", counts, lambda count: self.change({"tokens": count}), self.leave)

    def milestones(self) -> None:
        sources = {"three": BAAZI, "limit": built_in("classic")}
        offers = (
            replace(_item(item, partial(self.change, {"milestones": source.milestones})), number=n)
            for n, (item, source) in enumerate(sources.items(), 1)
        )
        title = Phrase("making-item", item="milestones")
        self._ask(title, offers, self.leave, Phrase("making-which-milestones"))

    def _give(self, kind: Kind, rule: CardRule) -> None:
        self.change(with_rules(self.rules(), {kind: rule}))

    def _one_change(self, title: Phrase, then: Callable[[Change], None], back: Action) -> None:
        self._ask(title, self._changes(then, partial(self._one_change, title, then, back)), back)

    def _changes(self, then: Callable[[Change], None], back: Action) -> list[Offer]:
        def by_number(item: str, operation: Operation, sign: int, least: int) -> Offer:
            def give(amount: int) -> None:
                then(Change(operation, sign * amount))

            return _item(item, partial(self._number, item, range(least, LIMIT + 1), give, back))

        return [
            by_number("plus", Operation.ADD, 1, 1),
            by_number("minus", Operation.ADD, -1, 1),
            by_number("set", Operation.SET, 1, 0),
            _item("double", partial(then, Change(Operation.DOUBLE))),
            _item("halve", partial(then, Change(Operation.HALVE))),
            _item("nothing", partial(then, Change(Operation.ADD))),
        ]

    def _turn(self, kind: Kind) -> None:
        plain = self.rules().rule(kind)._replace(skips=False, reverses=False, chooses=False)
        rules = {
            "usual": plain,
            "skip": plain._replace(skips=True),
            "reverse": plain._replace(reverses=True),
            "choose": plain._replace(chooses=True),
        }
        offers = (_item(item, partial(self._give, kind, rule)) for item, rule in rules.items())
        self._ask(Phrase("making-item", item="turn"), offers, partial(self.effect, kind))

    def _suit(self, rank: Rank) -> None:
        offers = (
            Offer(_label(suit_name(suit)), partial(self.effect, parse_card(rank + suit)))
            for suit in Suit
        )
        self._ask(Phrase("making-item", item="suit"), offers, partial(self.effect, rank))

    def _number(self, item: str, numbers: range, then: Callable[[int], None], back: Action) -> None:
        """A long run of numbers is offered by the row, and any of them can be said at once."""

        def read(command: Command, _: str) -> bool:
            if (number := command.bare_number) is not None and number in numbers:
                self.session.answer(partial(then, number))
                return True
            return False

        if len(numbers) <= _ROW:
            offers = [Offer(_label(n), partial(then, n)) for n in numbers]
        else:
            here = partial(self._number, item, numbers, then, back)
            rows = (numbers[start : start + _ROW] for start in range(0, len(numbers), _ROW))
            offers = [
                Offer(
                    Phrase("making-row", first=row[0], last=row[-1]),
                    partial(self._number, item, row, then, here),
                )
                for row in rows
            ]
        text = Phrase("making-how-many", item=item, first=numbers[0], last=numbers[-1])
        phrases = tuple(map(self.session.language.in_words, numbers))
        self._ask(Phrase("making-item", item=item), offers, back, text, read, phrases)

    def _ask(
        self,
        title: Argument,
        offers: Iterable[Offer],
        back: Action,
        text: Argument = "",
        read: Callable[[Command, str], bool] | None = None,
        phrases: tuple[str, ...] = (),
    ) -> None:
        def read_any(command: Command, words: str) -> bool:
            session, menu = self.session, self.session.menu
            if menu and menu.offer_for(command, words, session.language):
                return False
            if read and read(command, words):
                return True
            if command.bare_number is not None and not self.understands(words):
                session.remark(question.text)  # It is off the list, and means no card.
                return True
            return self.read_sentence(command, words)

        question = choice_from(Menu(title, tuple(offers)))
        question.text, question.phrases = text or question.text, phrases
        question.read, question.on_back, question.on_cancel = read_any, back, self.leave
        question.understands = self.understands
        self.session.ask(question)


def _item(item: str, action: Action) -> Offer:
    return Offer(Phrase("making-item", item=item), action)


def _label(words: Argument) -> Phrase:
    return Phrase("common-label", words=words)
