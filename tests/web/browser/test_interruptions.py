"""Whatever happens, the player comes back to the same position, and is told it."""

from tests.web.support.player import Player
from tests.web.support.server import Relay, WebServer


def play_a_card(player):
    player.start().hears("Your turn")
    player.button("Five of hearts, plus 5").tap()
    player.hears("(?s)Robin plays.*Your turn.*")
    return player.total, player.cards


def assert_back_at(player, position):
    player.hears(rf"Your turn\. Total {position[0]}\.")
    assert (player.total, player.cards) == position
    assert player.focused and player.page.is_hidden("#trouble")


def test_a_reload_keeps_even_the_open_question(server, visit):
    player = visit(server.in_game())
    position = play_a_card(player)
    player.button("Ace of spades, plus 1 or 11").tap()
    question = player.hears(r"Plus 1 for \d+")[0]
    player.page.reload()
    assert_back_at(player.start(), position)
    player.hears(question)
    assert player.focused == "Choices"


def test_a_second_tab_takes_over_and_the_first_can_take_back(server, visit):
    first = visit(server.in_game())
    position = play_a_card(first)
    second = Player(first.page.context, server.url).start()
    assert_back_at(second, position)
    first.hears("moved to another tab")
    assert first.focused == "Start"
    first.page.locator("#start").click()
    assert_back_at(first, position)
    second.hears("moved to another tab")


def test_a_locked_phone_and_a_changed_network(server, visit, closing):
    network = closing(Relay(server.port))
    player = visit(server.in_game(), url=network.url)
    position = play_a_card(player)
    phone = player.page.context.new_cdp_session(player.page)
    player.page.evaluate("probe.untimed = []")
    phone.send("Page.setWebLifecycleState", {"state": "frozen"})
    network.cut()
    phone.send("Page.setWebLifecycleState", {"state": "active"})
    assert_back_at(player, position)

    network.go_dead()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    assert_back_at(player, position)


def test_a_killed_server_is_out_of_reach_and_then_back(visit, closing, tmp_path):
    with WebServer(tmp_path) as server:
        player = visit(server.in_game(), url=server.url, service_workers="allow")
        position = play_a_card(player)
        player.until(lambda: player.page.evaluate("caches.match('/').then(Boolean)"))
        player.page.evaluate("probe.untimed = []")
    player.hears("The server is out of reach")
    assert player.page.is_visible("#trouble")
    player.button("Hint").tap()
    player.hears("The server is out of reach")

    player.page.reload()  # As from the home screen.
    player.page.evaluate("probe.untimed = []")
    player.start().hears("The server is out of reach")
    closing(WebServer(tmp_path, port=server.port))
    assert_back_at(player, position)
    player.type("undo")
    player.until(lambda: player.total == 22)
