"""Walks every menu and question that can be reached, and takes offers in each of four ways."""

import re
from collections import deque

from tests.support.conversation import said
from voicegame.dialogue import effects
from voicegame.dialogue.inputs import Chose, Navigated, Spot, SpotKind

_MOST_SPOTS = 40


def by_button(talk, place):
    talk.give(Chose(talk.situation.menu.number, talk.offers[place]))


def _step_to(talk, place, step):
    for _ in range(_MOST_SPOTS):
        if talk.situation.focus == Spot(SpotKind.OFFER, place):
            return
        step()
    raise AssertionError(f"the focus never reaches {talk.offers[place]}")


def by_keys(talk, place):
    _step_to(talk, place, lambda: talk.press("down"))
    talk.press("enter")


def by_swipes(talk, place):
    _step_to(talk, place, lambda: talk.give(Navigated("next")))
    talk.give(Navigated("take"))


def say(talk, words):
    """As the player has been told to: after the screen reader, and with any wake word."""
    attention = talk.session.attention
    while attention.reader_busy.holds:
        talk.wait(1)
    talk.say(words if attention.attentive else f"{attention.wake_word} {words}")


def by_speech(talk, place):
    say(talk, talk.session.menu.offers[place].spoken(talk.session.language)[0])


WAYS = (by_button, by_keys, by_swipes, by_speech)


def reach(start, path):
    """A step is the place of an offer, or a function of the conversation."""
    talk = start()
    for step in path:
        step(talk) if callable(step) else by_button(talk, step)
        talk.wait(2)
    return talk


def kind_of_screen(talk):
    """The same for screens that differ only in a number, or in what lies behind a question."""
    menu = talk.situation.menu
    english = [said(offer.label) for offer in menu.offers] if menu else []
    labels = frozenset(re.sub(r"\d.*", "", label) for label in english)
    behind = None if talk.session.question else talk.situation.place
    return behind, getattr(menu and menu.title, "id", ""), labels


def screens(start, open_options, known):
    """The start and the path to one screen of each kind that is not yet known."""
    found, waiting = {}, deque([()])
    while waiting:
        talk = reach(start, path := waiting.popleft())
        if talk.situation.closing or (kind := kind_of_screen(talk)) in known | set(found):
            continue
        if talk.session.settings.language != "en":
            continue
        found[kind] = start, path
        waiting += [(*path, place) for place in range(len(talk.offers))]
        if talk.situation.has_options and not talk.session.question:
            waiting.append((*path, open_options))
    return found


def kept(talk):
    """All that backing out must leave as it was."""
    memory = talk.session.memory
    stored = [effect.changes for effect in talk.of_kind(effects.StoreSettings)]
    saves = [(save.id, getattr(save, "record", None)) for save in memory.saves]
    sent = talk.of_kind(effects.Send | effects.Connect)
    return stored, saves, [result.id for result in memory.results], talk.own_plays, sent


def outcome(talk):
    return talk.situation.place, talk.offers, talk.view, talk.session.settings, kept(talk)
