"""What a visitor may see, do and use."""

import json
import re
import secrets
import time

import pytest

from tests.support.program import wait_for
from tests.web.support.server import WebServer
from voicegame_models.cards import DECK


@pytest.mark.parametrize(
    "line",
    [
        "quit",
        "doctor",
        "improve recognition",
        "create a launcher",
        "set server to 127.0.0.1:9",
        "next microphone",
    ],
)
def test_a_visitor_has_none_of_the_hosts_powers(server, bare, line):
    secret = server.regular()
    page = bare(secret)
    page.expect("Menu:")
    before = {path: path.read_bytes() for path in server.folder(secret).glob("*.*")}
    page.type(line)
    page.expect("cannot be done from here")
    page.type("yes")
    page.type("hello")
    page.expect("Menu:")
    assert {path: path.read_bytes() for path in server.folder(secret).glob("*.*")} == before


def test_a_server_with_no_natural_voice_says_so(server, bare):
    page = bare(server.regular("speech"))
    page.type("natural voice")
    page.expect("This server")
    assert page.screen["voice"]["speaker"] == "device"


def test_a_visitor_gets_no_hidden_card_and_nobody_elses_game(server, bare):
    secret = server.in_game()
    page = bare(secret)
    page.expect("Your turn")
    sent = " ".join(page.received)
    assert {card for card in DECK if f'"{card}"' in sent} == {"5H", "AS", "KC"}
    assert len(set(re.findall(r"\w+ of (?:hearts|spades|clubs|diamonds)", sent.lower()))) == 3
    assert secret not in "".join(map(str, server.home.rglob("*"))) + server.output

    stranger = bare(secrets.token_hex(32))
    stranger.expect("Welcome")
    stranger.type("continue")
    stranger.expect("No game")


def test_a_tap_for_an_earlier_position_plays_nothing(server, bare):
    secret = server.in_game()
    page = bare(secret)
    page.expect("Your turn")
    page.send(type="card", card="5H", revision=0)
    page.expect("(?s)Robin plays.*Your turn")
    page.send(type="card", card="KC", revision=0)
    page.type("total")
    page.expect(r"Total \d+")
    assert server.stored_moves(secret)[::2] == ["5H"]


def test_a_seat_at_a_table_is_kept_through_a_restart(bare, closing, tmp_path):
    with WebServer(tmp_path) as server:
        secret = server.regular(name="Ann")
        page = bare(secret, at=server)
        for line, reply in ("host a table", "code"), ("add a bot", "bot"), ("start", "Your turn"):
            page.type(line)
            page.expect(reply)
        table = page.until(lambda screen: screen["table"]["to_move"] and screen["table"])
    page = bare(secret, at=closing(WebServer(tmp_path)))
    page.expect("Your turn")
    assert page.screen["table"]["hand"] == table["hand"]


def test_an_open_table_does_not_wait_long_for_a_page_that_was_closed(bare, closing, tmp_path):
    server = closing(WebServer(tmp_path))
    ann, ben = (bare(server.regular(name=name), at=server) for name in ("Ann", "Ben"))
    ann.type("find me a game")
    ann.until(lambda screen: screen["invitation"])
    ann.type("play offline")
    ann.expect("Your turn")

    def is_listed():
        ben.type("open tables")
        return ben.expect(r"(Ann).*\?|\?")[1]

    assert is_listed()
    ann.socket.close()
    wait_for(lambda: not is_listed() or time.sleep(0.5))  # Asking any faster would be a flood.


@pytest.mark.parametrize("message", ["", "[]", '{"type": "card", "card": "ZZ"}', b"odd"])
def test_a_malformed_message_ends_only_that_connection(server, bare, message):
    secret = server.in_game()
    page = bare(secret)
    page.socket.send(message)
    page.expect("does not understand this page")
    bare(secret).expect("Your turn")


@pytest.mark.parametrize("secret", ["", "../x", "a" * 63, "Z" * 64])
def test_a_secret_must_be_long_and_plain(bare, secret):
    bare(secret).expect("does not understand this page")


def test_a_flood_is_stopped_and_told(server, bare):
    page = bare(server.regular())
    for _ in range(200):
        page.send(type="ping")
    page.expect("sending too much")


def test_each_limit_is_told_and_the_others_play_on(bare, closing, tmp_path):
    limits = {"visitors": 2, "stored-visitors": 3, "microphones": 1, "visitor-kilobytes": 1}
    options = [part for name, most in limits.items() for part in (f"--max-{name}", most)]
    server = closing(WebServer(tmp_path, *options, NINETY_NINE_MODELS=""))

    first, second = (bare(server.in_game(), at=server) for _ in range(2))
    for page in first, second:
        page.type("new game")
        page.type("yes")
        page.expect("Your room on this server is full")
    third = server.regular()
    bare(third, at=server).expect("This server is full")

    first.send(type="microphone", on=True)
    first.expect("Microphone on")
    second.send(type="microphone", on=True)
    second.expect("microphones are in use")
    second.type("total")
    second.expect(r"Total \d+")

    first.socket.close()
    wait_for(lambda: "Menu:" in bare(third, at=server).expect("full|Menu:")[0])
    second.send(type="microphone", on=True)
    second.expect("Microphone on")
    second.socket.close()
    bare(secrets.token_hex(32), at=server).expect("This server is full")
    assert json.loads((server.folder(third) / "place.json").read_text())["version"] == 2


def test_an_unused_microphone_makes_way(bare, closing, tmp_path):
    options = ("--max-microphones", 1, "--max-silent-seconds", 1)
    server = closing(WebServer(tmp_path, *options, NINETY_NINE_MODELS=""))
    first, second = (bare(server.regular(), at=server) for _ in range(2))
    first.expect("Menu")
    first.send(type="microphone", on=True)
    first.expect("Microphone on")
    time.sleep(1)
    second.send(type="microphone", on=True)
    second.expect("Microphone on")
    first.expect("another player needed it")
