"""The whole game from a plain file server, and then from no server at all."""

import json
import re

from tests.site.support import kept_for_offline
from tests.support.program import Running
from tests.web.support.server import WebServer


def moves_in(phone):
    (save,) = (json.loads(text) for name, text in phone.stored().items() if "saves/" in name)
    return [card for card, *_ in save["record"]["moves"]]


def play_to_the_end(player):
    """By tapping the first card, and its first way."""
    while (found := player.hears(r"Your turn|the game!|You are out")[0]) == "Your turn":
        player.page.locator("#cards:not(.settling) button").first.tap()
        if "for" in player.hears(r"\d, or .* for|\d\?|You draw|[Oo]ver 99|99!|You are out")[0]:
            player.page.locator("#options button").first.tap()
    return found


def test_after_one_visit_all_of_it_plays_with_no_connection(host, phone, tmp_path):
    device = phone().regular()
    first = device.open().start()
    first.hears("Menu:")
    kept_for_offline(first)
    first.page.close()
    host.down = True
    device.context.set_offline(True)

    player = device.open().start()
    player.hears("Menu:")
    for line, reply in (
        ("tutorial", "Lesson 1"),
        ("español", "Lección|lección|Español|español"),
        ("français", "[Ff]rançais"),
        ("हिंदी", "हिंदी"),
        ("English", "English"),
        ("play one hard bot with 1 token", "Your turn"),
        ("what would you do in my shoes", "makes|keeps"),
        ("repeat", "makes|keeps"),
    ):
        player.type(line)
        player.hears(reply)
    player.type("hello")
    play_to_the_end(player)
    player.type("statistics")
    player.hears("1 game|one game")

    (rules := tmp_path / "Nan.toml.txt").write_bytes("hand = 5\nname = “Mémé”".encode("cp1252"))
    with player.page.expect_file_chooser() as choosing:
        player.type("open a rules file")
    choosing.value.set_files(rules)
    player.hears("Mémé rules")
    player.type("new game")
    player.until(lambda: len(player.cards) == 5)


def test_a_play_that_was_announced_outlives_a_killed_tab(phone):
    device = phone().regular(hand="5H 6S KC", total=10, bot_pace="slow")
    player = device.open().start()
    player.hears("Your turn")
    player.type("king")
    player.hears("Total 23")
    player.page.close(run_before_unload=False)
    assert moves_in(device)[0] == "KC"
    again = device.open().start()
    again.hears("Your turn")
    assert not any("King" in card for card in again.cards)


def test_a_second_tab_takes_over_and_the_first_can_change_nothing(phone):
    device = phone().regular(hand="5H 6S KC", total=10)
    first = device.open().start()
    first.hears("Your turn")
    second = device.open().start()
    second.hears("Your turn")
    first.hears("another (tab|window)")
    second.type("six")
    second.hears("Total 16")
    assert moves_in(device)[0] == "6S"


def test_a_backup_moves_from_the_site_to_the_desktop(phone, tmp_path):
    player = phone().regular(hand="5H 6S KC", total=10).open().start()
    player.hears("Your turn")
    player.type("five")
    player.hears("Your turn")
    with player.page.expect_download() as downloading:
        player.type("take a backup")
    downloading.value.save_as(backup := tmp_path / "backup.json")
    with Running(tmp_path / "desktop", "restore", backup) as restoring:
        assert restoring.process.wait() == 0
    with Running(tmp_path / "desktop", "resume", "--no-mic", "--output", "text") as desktop:
        desktop.expect(f"Total {player.total}")


def test_it_sits_at_a_table_with_a_terminal(host, phone, tmp_path, closing):
    server = closing(WebServer(tmp_path / "server", "--allow-origin", host.origin))
    address = f"ws://127.0.0.1:{server.port}"
    text = ("--no-mic", "--output", "text")
    ann = closing(Running(tmp_path / "ann", "host", "--server", address, "--name", "Ann", *text))
    ann.type("code")
    digits = re.sub(r"\D", "", ann.expect(r"as a number.*: (.*)\.")[1])
    ben = phone().regular(name="Ben", server=address).open().start()
    ben.hears("Menu:")
    ben.type(f"join {digits}")
    ann.expect("Ben joins")
    ben.type("say good luck")
    ann.expect('Chat from Ben: "good luck"')
    ann.type("start")
    ben.until(lambda: len(ben.cards) == 3)


def test_with_no_server_known_it_says_what_is_needed(phone):
    player = phone().regular().open().start()
    player.hears("Menu:")
    player.tap("Play online").hears("server")
