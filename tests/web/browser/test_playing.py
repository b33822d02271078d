"""Whole games, by each way of playing."""

import re

from tests.support.program import Running, cards_in, with_choice
from tests.web.support.player import DESKTOP
from voicegame_models.game import Rules
from voicegame_models.rule_set import built_in

MARKUP = "<img src=x onerror=alert(1)><b>Eve</b>"
OVER = r"wins? the game!"


def first_run(player, speaker="My screen reader"):
    player.start()
    player.button(speaker).click()


def test_a_newcomer_plays_a_whole_game_by_touch(visit):
    player = visit()
    page = player.page
    assert page.get_by_role("button").all_inner_texts() == ["Start"]
    first_run(player)
    player.button("No").tap()
    player.hears("Menu:")
    player.tap("Play offline", "Two", "Hard", "Three")
    while not (turn := player.hears(rf"(Your turn)|(You are out)|{OVER}"))[0].endswith("!"):
        if turn[2]:
            player.button(re.compile("result", re.I)).tap()
            continue
        before = page.evaluate("probe.announced.length")
        page.locator("#cards button").first.tap()
        player.until(lambda before=before: player.probe("announced.length") > before)
        if player.options and "?" in player.probe("announced.at(-1)")[-2:] and player.cards:
            page.locator("#options button").first.tap()
        assert player.focused
    assert player.cards == []
    assert player.probe("played") > 0 and player.probe("vibrated")
    assert player.probe("spoken.length") <= 2  # Only until the screen reader was chosen.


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


def test_a_double_tap_plays_one_card(server, visit):
    secret = server.in_game()
    player = visit(secret).start()
    player.button("Five of hearts, plus 5").click(trial=True)
    # As a screen reader presses: once, and again the moment that the new card is there.
    player.page.evaluate("""() => new Promise((done) => {
        const card = document.querySelector("#cards button");
        new MutationObserver(() => done(card.click())).observe(card, { childList: true });
        card.click();
        card.click();
    })""")
    player.hears("Your turn.*Seven of diamonds")
    player.type("total")
    player.hears(r"Total \d+\.$")
    assert server.stored_moves(secret)[::2] == ["5H"]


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


def test_a_terminal_and_a_friend_with_a_link_sit_with_the_host(server, visit, tmp_path, closing):
    host = visit(server.regular(name="Ann", tokens=3)).start()
    host.hears("Menu:")
    host.type("host a table")
    host.button("Invite").tap()
    link = host.page.inner_text("#link")
    code = host.page.text_content("#code-words")
    assert link == f"https://cards.test/?table={code.replace(' ', '-')}"

    friend = visit(url=link.replace("https://cards.test/", server.url))
    first_run(friend)
    friend.hears("name")
    friend.type("Ben")
    host.hears("Ben")
    address = server.url.replace("http", "ws")
    text = ("--no-mic", "--output", "text", "--name", "Cat", "--server", address)
    digits = host.page.text_content("#code-digits").split()
    terminal = closing(Running(tmp_path, "join", *digits, *text))
    host.hears("Cat")
    terminal.type("say &lt;b&gt; &amp; hi")
    host.hears("&lt;b&gt; &amp; hi")
    friend.type(f"say {MARKUP}")
    friend.hears("Not sent")
    assert friend.labels("[role=log] .own")[-1] == f"say {MARKUP}"
    host.type("start")

    waiting = {"Ann": host, "Ben": friend, "Cat": terminal}
    while waiting:
        mover = host.until(lambda: host.labels("#players .turn .name"))[0].replace("You", "Ann")
        before = host.labels("#last-label")
        if mover == "Cat":
            terminal.type(with_choice(cards_in(terminal.expect(r"Your turn\.(.*)\n")[1])[0]))
        else:
            player = host if mover == "Ann" else friend
            player.until(lambda player=player: player.labels(".to-move"))
            player.type(with_choice(player.cards[0].split()[0].lower()))
        host.until(lambda before=before: host.labels("#last-label") != before)
        waiting.pop(mover, None)
    friend.until(lambda: friend.total == host.total)


def test_the_list_of_keys_leaves_out_those_that_the_browser_keeps(server, visit):
    player = visit(server.in_game(), device=DESKTOP)
    player.page.keyboard.press("Enter")
    player.hears("Your turn")
    player.page.keyboard.type("keys\n")
    assert player.hears(r"Whose turn: ([^.]*)\.")[1] == "F8"
