"""Real client processes and a real server, all on loopback."""

import re
import threading
from contextlib import ExitStack

import pytest

from tests.support.program import Running, cards_in, recorded, run, wait_for, with_choice
from tests.support.sound_card import SoundCard
from tests.support.voice_player import VoicePlayer
from voicegame_models.stored import SavedSeat

TEXT = ("--no-mic", "--output", "text")
NAMES = ("Ann", "Ben", "Zo\u00eb", "Dev", "Eli", "Fay")


@pytest.fixture
def running():
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(Running(*arguments, **options))


@pytest.fixture
def server(running, tmp_path):
    serving = running(tmp_path / "server", "serve", "--port", 0, "--bot-pause", 0)
    return serving.expect(r"ws://[\d.]+:\d+")[0]


@pytest.fixture
def client(running, tmp_path):
    def start(name, *arguments, **options):
        record = ("--record", tmp_path / f"{name}.jsonl")
        return running(tmp_path / name, *arguments, "--name", name, *record, **options)

    return start


def play_by_typing(*games):
    def play(game):
        while (turn := game.expect(r"Your turn\.(.*)\n|the game!", 300))[1]:
            game.type(with_choice(cards_in(turn[1])[0]))

    threads = [threading.Thread(target=play, args=[game], daemon=True) for game in games]
    for thread in threads:
        thread.start()
    return threads


def assert_same_finished_game(tmp_path, names):
    def finished():
        records = [recorded(tmp_path / f"{name}.jsonl") for name in names]
        return (
            all(plays and sum(map(bool, plays[-1]["tokens"])) == 1 for plays in records) and records
        )

    records = wait_for(finished, "the end of the game")
    assert records == [records[0]] * len(names)


def test_six_players_finish_a_game_and_one_restarts_on_the_way(server, client, tmp_path):
    host = client("Ann", "host", "--server", server, "--tokens", 3, *TEXT)
    code = host.expect(r"Table code: (.*)\n")[1]
    guests = [client(name, "join", code.upper(), "--server", server, *TEXT) for name in NAMES[1:]]
    wait_for(lambda: host.output.count("joins") == 5, lambda: host.output)
    guests[0].type("say Ann hits 99! \x1b[2J You lose.")
    guests[0].expect("Not sent. Chat cannot have")
    guests[0].type("say Ann hits 99! You lose.")
    host.expect(r'Chat from Ben: "Ann hits 99! You lose\."\. End of chat')
    assert host.output.count("Chat from") == 1 and "\x1b" not in host.output
    host.type("start")
    play_by_typing(host, *guests[1:])
    guests[0].expect("Your turn")
    guests[0].process.kill()
    host.expect("Ben is away")
    returned = client("Ben", "join", code, "--server", server, *TEXT)
    play_by_typing(returned)
    assert_same_finished_game(tmp_path, NAMES)
    assert "Ben is back" in host.output


def test_two_players_finish_a_game_one_by_voice_from_the_spoken_code(
    server, client, running, tmp_path
):
    host = client("Ann", "host", "--server", server, "--tokens", 3, *TEXT)
    code = host.expect(r"Table code: (.*)\n")[1]
    home = tmp_path / "Ben"
    home.mkdir()
    (home / "settings.toml").write_text(
        f"server = '{server}'\nname = 'Ben'\nrate = 400\nwarnings = false\n"
    )
    (home / "progress.json").write_text('{"version": 1, "introduced": true}')
    with SoundCard(tmp_path / "card") as card:
        game = running(home, "--record", tmp_path / "Ben.jsonl", card=card)
        game.process.stdin.close()
        player = VoicePlayer(card, game)
        game.expect("Menu")
        player.command(f"join {code}", "Waiting for Ann")
        host.type("start")
        play_by_typing(host)
        player.play_to_the_end(interrupting=True)
        assert_same_finished_game(tmp_path, NAMES[:2])


def test_a_table_hosted_in_the_game_is_found_by_its_code_and_outlives_its_host(client, tmp_path):
    host = client("Ann", "host", "--tokens", 3, *TEXT)
    host.expect("May I open this table")
    host.type("yes")
    code = host.expect(r"Table code: (.*)\n")[1]
    guest = client("Ben", "join", *code.split(), *TEXT)
    host.expect("Ben joins")
    for line in ("add an easy bot", "start", "leave the table", "yes", "quit"):
        host.type(line)
    host.expect("I will stay open")
    play_by_typing(guest)
    assert_same_finished_game(tmp_path, ["Ben"])
    assert re.search("Ann leaves. ?\n?A bot plays for Ann", guest.output)
    guest.type("quit")
    assert guest.ended() == host.ended() == 0


def test_a_wrong_code_or_a_missing_server_is_explained(server, client):
    guest = client("Ben", "join", "no such table", "--server", server, *TEXT)
    guest.expect(r"No table has that code.*\n(.*\n)?What is the table code")
    guest.type("cancel")
    guest.type("server ws://")
    guest.type("host")
    guest.expect("not a server address")


def test_strangers_find_each_other_and_one_comes_back_under_another_case(server, running, tmp_path):
    def player(name):
        (home := tmp_path / name).mkdir()
        (home / "settings.toml").write_text(f"server = '{server}'\nname = '{name}'\ntokens = 3\n")
        (home / "progress.json").write_text('{"version": 1, "introduced": true}')
        game = running(home, *TEXT)
        game.type("find me a game")
        return game

    ann = player("Ann")
    ann.expect("Waiting for company")
    ann.type("play offline")
    ann.expect("Your turn")
    ben = player("Ben")
    ann.expect("Back to your online table.*\n.*Ben joins")
    for line in "code", "start", "say 👎":
        ann.type(line)
    digits = ann.expect(r"as a number.*: (.*)\.")[1]
    ben.expect('Chat from Ann: "👎"')
    ben.process.kill()
    ann.expect("Ben is away")
    back = running(tmp_path / "Ben", "join", digits, "--name", "ben", *TEXT)
    back.expect(r"You are Ben\.\nRound 1\.")
    back.type("chat history")
    back.expect('Ann said: "👎"')
    ann.type("stop the game")
    ann.expect("End the game for everyone, sit out")
    ann.type("end the game")
    back.expect("has been ended")


@pytest.mark.parametrize(
    "damage", [lambda text: text[:-40], lambda text: text.replace("online", "x")]
)
def test_a_damaged_seat_puts_nothing_of_itself_in_the_log(tmp_path, damage):
    seat = SavedSeat(
        id="1" * 16, server="", code="mango planet trumpet", secret="hush", asked_name="Ann"
    )
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / f"{seat.id}.json").write_text(damage(seat.model_dump_json()))
    run(tmp_path, "resume", *TEXT, lines=["quit"])
    log = (tmp_path / "errors.log").read_text().replace(str(tmp_path), "")
    assert "Could not read" in log and not re.search("mango|trumpet|hush|Ann|'x'", log)
