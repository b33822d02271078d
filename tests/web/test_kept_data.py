"""A visitor's games are there when they come back, or else they are told."""

import os
import secrets
import time

import psutil
import pytest

from tests.support.program import wait_for
from tests.web.support.player import Player
from tests.web.support.server import WebServer

DAY = 24 * 3600


def age(folder, days):
    then = time.time() - days * DAY
    for path in folder, *folder.rglob("*"):
        os.utime(path, (then, then))


def test_games_outlast_what_scripts_stored_and_the_cookie_alike(server, visit):
    player = visit(server.in_game()).start()
    player.hears("Total 22")
    context = player.page.context
    player.page.evaluate("localStorage.clear()")  # As Safari does after a week.
    player.page.close()
    player = Player(context, server.url).start()
    player.hears("Total 22")

    context.clear_cookies()
    player.page.reload()
    player.start().hears("Total 22")


def test_a_browser_that_keeps_nothing_is_told_so(server, visit):
    player = visit()
    player.page.route("**/secret", lambda route: route.fulfill(body=secrets.token_hex(32)))
    player.page.evaluate("Storage.prototype.setItem = () => { throw new Error() }; 0")
    player.start().is_told("This browser keeps nothing")


def test_what_nobody_can_come_back_to_is_never_called_saved(server, bare):
    page = bare(server.in_game(), lasting=False)
    page.expect("keeps nothing")
    page.type("five")
    page.expect("(?s)Robin plays.*Your turn")
    for line in "save", "pause", "menu":
        page.type(line)
    page.expect("Menu:")
    assert "Saved" not in page.said


def test_a_paste_of_any_length_is_called_too_long(server, visit):
    player = visit(server.in_game()).start()
    player.hears("Your turn")
    player.type("a" + "\N{GRINNING FACE}" * 20_000)
    player.hears("too long")
    assert [request["type"] for request in player.probe("sent")].count("hello") == 1


def test_an_ended_game_does_not_lead_back_into_an_older_one(bare, closing, tmp_path):
    with WebServer(tmp_path) as server:
        secret = server.in_game()
        older = next((server.folder(secret) / "saves").iterdir())
        page = bare(secret, at=server)
        page.type("new game")
        page.type("yes")
        page.expect("Total 0|Round 1|New game")
        newer = wait_for(lambda: set(older.parent.glob("*.json")) - {older})
        page.type("hello")
        page.expect("Total")
    newer.pop().unlink()  # As when the player is out, and the bots are still playing.
    page = bare(secret, at=closing(WebServer(tmp_path)))
    page.expect("Menu:")
    assert page.screen["table"] is None


def test_a_full_store_gives_up_those_who_only_pressed_start_and_then_the_long_gone(
    bare, closing, tmp_path
):
    with WebServer(tmp_path) as server:
        gone, recent = server.in_game(), server.in_game()
    age(server.folder(gone), 500)
    age(server.folder(recent), 60)
    server = closing(WebServer(tmp_path, "--max-stored-visitors", 3))

    def arrive(greeting="Welcome"):
        page = bare(secret := secrets.token_hex(32), at=server)
        page.expect(greeting)
        return secret, page

    idler, page = arrive()
    page.socket.close()
    time.sleep(0.2)  # For the server to notice.
    arrive()
    wait_for(lambda: not server.folder(idler).exists())
    assert server.stored_moves(gone) == []
    arrive()
    wait_for(lambda: not server.folder(gone).exists())
    arrive("This server is full")
    bare(recent, at=server).expect("Your turn")


def test_an_operator_can_limit_the_days(closing, tmp_path):
    with WebServer(tmp_path) as server:
        gone, recent = server.folder(server.in_game()), server.folder(server.in_game())
    age(gone, 31)
    age(recent, 29)
    closing(WebServer(tmp_path, "--max-visitor-days", 30))
    wait_for(lambda: not gone.exists())
    assert recent.exists()


def test_no_unfinished_game_is_dropped_to_make_room(server, bare):
    secret = server.in_game()
    first = next((server.folder(secret) / "saves").iterdir())
    first.write_text(first.read_text().replace('"moves":[]', '"moves":[["5H",null]]'))
    assert server.stored_moves(secret) == ["5H"]  # A deal that nobody has played is no game yet.
    for number in range(24):
        name = f"{number:016x}"
        first.with_stem(name).write_text(first.read_text().replace(first.stem, name))
    age(first.parent, 1)
    first.touch()
    before = set(first.parent.iterdir())
    page = bare(secret)
    page.expect("Your turn")
    page.type("new game")
    page.type("yes")
    wait_for(lambda: set(first.parent.glob("*.json")) > before)


def test_a_saved_game_has_the_time_of_the_players_own_clock(server, bare):
    def listed(minutes_east):
        page = bare(secret, east=minutes_east)
        page.type("menu")
        page.expect("Menu:")
        page.type("saved games")
        minutes = page.expect(r"\d+:(\d\d)")[1]
        page.type("cancel")
        page.expect("Menu|Cancelled")
        return minutes

    secret = server.in_game()
    assert (int(listed(330)) - int(listed(0))) % 60 == 30


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's limits")
def test_on_a_full_disk_everyone_is_told_and_plays_on(bare, closing, tmp_path):
    server = closing(WebServer(tmp_path))
    alone, host = bare(server.in_game(), at=server), bare(server.regular(name="Ann"), at=server)
    alone.expect("Your turn")
    host.type("host a table")
    host.expect("code")
    psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (0, 0))
    host.type("add a bot")
    host.type("start")
    host.expect("(?i)disk is full|not being saved|cannot (save|keep|store)")
    alone.type("five")
    alone.expect("(?s)Robin plays.*Your turn.*disk is full")
    alone.type("total")
    alone.expect(r"Total \d+")
