"""Whole games, by each way of playing."""

import re

from tests.web.support.player import DESKTOP
from voicegame_models.game import Rules
from voicegame_models.rule_set import built_in

MARKUP = "<img src=x onerror=alert(1)><b>Eve</b>"
OVER = r"wins? the game!"


def skip_to_the_result(player):
    """It is not offered when the play that puts the player out also ends the game."""
    button = player.button(re.compile("result", re.I))
    player.until(lambda: button.count() or re.search(OVER, " ".join(player.probe("announced"))))
    if button.count():
        button.tap()


def test_a_newcomer_plays_a_whole_game_by_touch(visit):
    player = visit()
    page = player.page
    assert page.get_by_role("button").all_inner_texts() == ["Start"]
    player.start().tap("My screen reader", "No").hears("Menu:")
    player.tap("Play offline", "Two", "Hard", "Three")
    while not (turn := player.hears(rf"(Your turn)|(You are out)|{OVER}"))[0].endswith("!"):
        if turn[2]:
            skip_to_the_result(player)
            continue
        before = page.evaluate("probe.announced.length")
        page.locator("#cards button").first.tap()
        player.until(lambda before=before: player.probe("announced.length") > before)
        if player.options and "?" in player.probe("announced.at(-1)")[-2:] and player.cards:
            page.locator("#options button").first.tap()
        assert player.focused
    assert player.cards == []
    assert player.probe("played") > 0 and player.probe("vibrated")
    assert player.probe("spoken.length") <= 3  # Only until the screen reader was chosen.


def test_a_whole_game_by_keys_alone(server, visit):
    player = visit(server.in_game(rules=Rules(tokens=3), level="hard"), device=DESKTOP)
    keyboard = player.page.keyboard
    keyboard.press("Enter")
    player.hears("Your turn")
    keyboard.press("F5")
    player.hears("Total 22")
    keyboard.type("tokens\n")
    player.hears("You have 3 tokens")
    keyboard.press("ArrowUp")
    assert player.page.input_value("#command") == "tokens"
    keyboard.press("Escape")
    for turn in range(300):
        keyboard.press(f"F{2 + turn % 3}")
        reply = player.hears(rf"Your turn|(\?)(?=\n|$)|({OVER})")
        if reply[1]:
            assert player.focused == "Choices"
            keyboard.press("ArrowRight")
            player.until(lambda: player.focused == player.options[0])
            keyboard.press("Enter")
            reply = player.hears(rf"Your turn()|({OVER})")
        if reply[2]:
            break
    assert reply[2] and player.focused


def test_markup_that_got_past_the_server_would_stay_text(server, visit):
    def rename_the_bot(socket):
        far = socket.connect_to_server()
        far.on_message(lambda message: socket.send(message.replace("Robin", MARKUP)))

    player = visit(server.in_game())
    player.page.route_web_socket("**/visit", rename_the_bot)
    player.page.reload()
    player.start().button("Five of hearts, plus 5").tap()
    player.hears(re.escape(f"{MARKUP} plays"))
    assert player.labels("#players .name")[1] == MARKUP
    assert player.page.locator("img, b").count() == 0


def test_milestones_and_cards_follow_the_rule_set(server, visit):
    classic = built_in("classic")
    rules = Rules(tokens=classic.tokens, rule_set=classic)
    player = visit(server.in_game("KC 9D 5H", rules=rules)).start()
    player.hears("Your turn")
    assert player.labels("#milestones text") == ["99"]
    assert player.labels("#total-label") == ["Total 22. 77 short of 99."]
    assert player.cards[0] != "King of clubs, plus 13"


def test_the_list_of_keys_leaves_out_those_that_the_browser_keeps(server, visit):
    player = visit(server.in_game(), device=DESKTOP)
    player.page.keyboard.press("Enter")
    player.hears("Your turn")
    player.page.keyboard.type("keys\n")
    assert player.hears(r"Whose turn: ([^.]*)\.")[1] == "F8"
