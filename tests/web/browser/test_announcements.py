"""What is heard, in what order, and where the focus is."""

from tests.web.support.player import DESKTOP

WITHOUT_VOICES = "speechSynthesis.voices = [{ name: 'French', lang: 'fr-FR' }]"


def test_each_piece_of_news_is_announced_once_and_in_order(server, visit):
    player = visit(server.in_game()).start()
    player.hears("Your turn")
    assert player.cards == [
        "Five of hearts, plus 5",
        "Ace of spades, plus 1 or 11",
        "King of clubs, plus 13",
    ]
    player.button("Ace of spades, plus 1 or 11").tap()
    player.hears(r"Plus 1 for 23, or plus 11 for 33\?")
    assert player.focused == "Choices"
    player.tap("Plus 11 for 33")
    player.hears("(?s)33!.*You draw.*Robin plays.*Your turn.*")
    assert player.focused == "Your hand"
    for _ in range(2):
        player.type("total")
        player.hears(r"Total \d+\.")

    announced = player.probe("announced")
    assert announced[-1] == announced[-2]
    assert " ".join(announced) == " ".join(player.labels("[role=log] p:not(.own)"))
    assert player.probe("spoken") == []


def test_the_buttons_stay_the_same_elements(server, visit):
    player = visit(server.in_game()).start()
    card = player.button("Five of hearts, plus 5").element_handle()
    card.tap()
    player.hears("Robin plays")
    assert card.get_attribute("aria-label") == "Seven of diamonds, plus 7"
    assert player.probe("locks") == 1
    player.button("Menu").tap()
    player.hears("Menu:")
    assert player.focused == "Menu"
    assert player.probe("locks") == 0


def test_the_game_speaks_in_a_local_voice_and_waits_for_it(server, visit):
    secret = server.in_game(output="speech", rate=380)
    player = visit(secret, device=DESKTOP).start()
    player.is_told("King of clubs")
    player.page.evaluate("probe.endless = /Total 27/")
    player.button("Five of hearts, plus 5").click()
    player.is_told("Total 27")
    assert player.probe("sent.at(-1).type") == "card"
    assert server.stored_moves(secret) == ["5H"]
    player.page.evaluate("probe.endless = null")
    player.page.locator("#cards:not(.settling)").wait_for()
    player.page.locator("#dial").click()
    player.is_told("Robin plays")
    assert {(line["voice"], line["rate"]) for line in player.probe("spoken")} == {("English", 2)}
    assert player.probe("announced") == []
    player.is_told("Your turn")
    player.page.locator("#hint").focus()
    player.page.keyboard.press("Tab")
    player.is_told("Repeat")


def test_a_device_with_no_voice_for_the_language_says_so_and_plays_on(server, visit):
    player = visit(server.in_game(output="speech"))
    player.page.evaluate(WITHOUT_VOICES)
    player.start().hears("This device cannot speak this language")
    player.button("Five of hearts, plus 5").tap()
    player.hears("Robin plays")
    assert player.probe("spoken") == []
