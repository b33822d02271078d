"""What every form of the game must do, however it was installed."""

import re
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.program import cards_in, recorded, wait_for, with_choice
from tests.support.voices import synthesize
from tests.web.support.bare_page import BarePage
from voicegame.language.language import language_codes, load_language
from voicegame_models.phrase import Phrase

TEXT = ("--no-mic", "--output", "text")
POSITION = ("play", "--total", 22, "--hand", "AS 5H KC", "--seed", 1)


def type_to_the_end(game):
    while (turn := game.expect(r"Your turn\.(.*)\n|the game!|You are out"))[1]:
        game.type(with_choice(cards_in(turn[1])[0]))


def say_the_ace(game, card, record):
    game.expect("Your turn")
    game.type("stop")

    def played():
        # The recognizer may still be loading, or may ask whether it heard right.
        card.speak(synthesize("yes" if game.find(r"Ace.*\?\n") else "play ace as eleven"))
        card.speak([0.0] * 48_000)
        return recorded(record)

    play = wait_for(played, lambda: game.output)[0]
    assert (play["card"], play["total"]) == ("AS", 33)


def test_it_takes_a_spoken_move(start, program, card, tmp_path):
    before = len(card.heard())
    game = start(*POSITION, "--recognizer", "sphinx", "--record", tmp_path / "record", card=card)
    if program.speaks:
        wait_for(lambda: (abs(card.heard()[before:]) > 0.01).sum() > 16_000, "the narrator")
    say_the_ace(game, card, tmp_path / "record")


def test_it_plays_a_typed_game_against_the_hard_bot(start, tmp_path):
    record = tmp_path / "record"
    game = start("play", "--bots", "hard", "--tokens", 3, "--seed", 1, "--record", record, *TEXT)
    type_to_the_end(game)
    assert 0 in wait_for(lambda: recorded(record))[-1]["tokens"]


@pytest.mark.parametrize("code", language_codes())
def test_it_has_every_language(start, code):
    game = start("--language", code, *TEXT)
    welcome = load_language(code).render(Phrase("first-welcome"))
    game.expect(re.escape(welcome))


def test_it_serves_the_page_and_a_visitor_is_welcomed(start):
    server = start("web", "--no-browser", "--port", 0)
    server.url = server.expect(r"The page is at (\S+/)")[1]
    fetch = build_opener(ProxyHandler({})).open
    page = fetch(server.url).read().decode()
    assert ">Start<" in re.sub(r"\s", "", page)
    parts = set(re.findall(r'(?:href|src)="([\w/.-]+\.\w+)"', page))
    assert {part.rpartition(".")[2] for part in parts} >= {"js", "css"}
    assert all(fetch(urljoin(server.url, part)).read() for part in parts)
    with BarePage(server, "1" * 64) as visitor:
        visitor.expect("Welcome to Ninety-Nine")
