"""Back closes what is open, and no key or tap takes what the player did not choose."""

from tests.web.support.player import DESKTOP


def test_back_closes_one_thing_at_a_time_and_leaves_only_from_the_menu(server, visit):
    player = visit(server.in_game()).start()
    page = player.page

    def back():
        page.wait_for_function("history.state?.inFront")
        page.evaluate("history.back()")

    player.tap("Ace of spades, plus 1 or 11").hears("Plus 1 for")
    player.tap("Transcript")
    back()
    player.button("Cancel").wait_for()
    back()
    player.hears("Not played")
    player.pick("Settings").tap("Speech").hears("Verbosity")
    back()
    player.button("Backups").wait_for()
    back()
    player.until(lambda: "Backups" not in player.options)
    assert player.total == 22
    back()
    player.button("Continue").wait_for()
    back()
    page.wait_for_url("about:blank")


def test_enter_and_space_play_only_a_card_chosen_on_this_turn(server, visit):
    secret = server.in_game()
    player = visit(secret, device=DESKTOP).start()
    keyboard = player.page.keyboard
    player.hears("Your turn")
    keyboard.press("ArrowRight")
    player.until(lambda: player.focused == "Five of hearts, plus 5")
    keyboard.press("Enter")
    player.hears("(?s)Robin plays.*Your turn")
    player.page.locator("#cards:not(.settling)").wait_for()
    for key in "Enter", "Space", "Escape", "F5":
        keyboard.press(key)
    player.hears(r"Total \d+\.$")

    player.button("Table options").click()
    player.hears("Table options")
    keyboard.press("ArrowRight")
    player.until(lambda: player.focused == player.options[0])
    keyboard.press("Enter")
    player.until(lambda: not player.options)
    assert server.stored_moves(secret)[::2] == ["5H"]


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
