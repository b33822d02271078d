"""A question to the player, and what each way of not answering it does."""

from collections.abc import Callable
from dataclasses import dataclass

from voicegame.dialogue.menus import Menu, Offer
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.phrase import Argument, Phrase

CONFIRM_SECONDS = 10.0
_YES, _NO = (Command(Intent.YES),), (Command(Intent.NO),)


@dataclass(eq=False)
class Question:
    text: Argument
    offers: tuple[Offer, ...] = ()
    # Sees each input first, and returns whether it was an answer.
    read: Callable[[Command, str], bool] | None = None
    title: Argument = ""  # For a screen, where the text reads out the offers.
    help: Argument = ""  # In place of the usual, for a question that takes more than it offers.
    phrases: tuple[str, ...] = ()  # Listened for beside the offers.
    understands: Callable[[str], bool] | None = None  # Whether other words would answer it.
    repeatable: tuple[str, ...] = ()
    free_text: bool = False  # Any words may answer it, and they are read back.
    takes_card_keys: bool = False  # The keys of the first and second card take an offer.
    needs_wake_word: bool = False  # Otherwise an answer is taken without it.
    lapse_seconds: float | None = None  # Counted while the microphone is open.
    always_lapses: bool = False
    on_lapse: Action | None = None
    on_cancel: Action | None = None
    on_back: Action | None = None
    on_skip: Action | None = None
    on_unsure: Action | None = None  # For "I don't know".
    on_displaced: Action | None = None  # Something else took its place before it was answered.

    @property
    def is_yes_or_no(self) -> bool:
        return [offer.commands for offer in self.offers] == [_YES, _NO]

    def way_out(self, cancel: Action) -> Offer:
        """One of its own offers, if one declines. `cancel` is for a question with no other."""
        leave = self.on_back or self.on_cancel or cancel
        if declining := next((offer for offer in self.offers if offer.action == leave), None):
            return declining
        way = "back" if self.on_back else "skip" if leave == self.on_skip else "cancel"
        return Offer(Phrase("menu-way-out", way=way), leave)


def yes_or_no(text: Argument, yes: Action, no: Action) -> Question:
    offers = (
        Offer(Phrase("common-yes"), yes, _YES, also=Phrase("common-yes.also")),
        Offer(Phrase("common-no"), no, _NO, also=Phrase("common-no.also")),
    )
    return Question(text, offers, on_cancel=no)


def confirmation(text: Argument, yes: Action, no: Action) -> Question:
    """Lapses, so that a television cannot answer it later."""
    offers = (Offer(Phrase("common-yes"), yes, _YES), Offer(Phrase("common-no"), no, _NO))
    return Question(text, offers, on_cancel=no, lapse_seconds=CONFIRM_SECONDS, on_lapse=no)


def choice_from(menu: Menu) -> Question:
    """A list to pick one thing from. It is read out from its offers, and shown under its title."""
    return Question(menu.read_out, menu.offers, title=menu.title)
