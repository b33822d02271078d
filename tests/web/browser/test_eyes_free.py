"""By gestures alone, with no screen reader and no sight of the screen."""

from tests.web.support.finger import Finger


def swiper(server, visit, **position):
    player = visit(server.in_game(output="speech", **position)).start()
    player.is_told("Your turn")
    finger = Finger(player)
    finger.swipe(100)
    player.is_told("Eyes-free mode")
    return player, finger


def is_on(player):
    return player.button("Eyes-free").get_attribute("aria-pressed") == "true"


def test_a_newcomer_is_taught_to_answer_the_first_question(visit):
    player = visit()
    finger = Finger(player)
    finger.tap((30, 30))
    player.is_told("(?s)swipe right to hear each choice, then double tap.*Who should speak")
    finger.choose("The game")
    finger.choose("No")
    player.is_told("Eyes-free mode")
    finger.choose("New game")
    player.is_told("Your turn")
    assert player.probe("announced") == []


def test_swipes_browse_and_a_double_tap_plays(server, visit):
    secret = server.in_game(output="speech")
    player = visit(secret).start()
    player.is_told("King of clubs")
    finger = Finger(player)
    finger.swipe(100)
    player.is_told("Eyes-free mode")
    finger.swipe(100)
    player.is_told("Five of hearts")
    finger.tap((300, 480))  # On the king, which a tap would otherwise play.
    finger.swipe(down=100)
    player.is_told("Total 22")
    finger.reach("King of clubs")
    finger.tap((60, 480), times=2)
    player.is_told("(?s)Over 33, at 35.*Your turn")
    assert server.stored_moves(secret)[0] == "KC"

    finger.hold(lambda: player.is_told("Table options"))
    finger.choose("Repeat")
    player.is_told("Your turn")
    finger.hold(lambda: player.is_told("Table options"))
    finger.choose("Undo")
    player.until(lambda: player.total == 22)
    assert player.probe("announced") == []


def test_swipes_reach_cancel_after_a_two(server, visit):
    player, finger = swiper(server, visit, hand="2H AS KC")
    finger.choose("Two of hearts")
    player.is_told("44")
    finger.choose("Cancel")
    player.is_told("Not played")
    assert (player.total, player.options) == (22, [])


def test_a_gesture_a_command_and_the_button_each_leave_the_mode(server, visit):
    player, finger = swiper(server, visit)
    finger.two(apart=60)
    finger.hold(lambda: player.is_told("mode is off"), fingers=2)
    assert not is_on(player)
    player.type("eyes free on")
    player.until(lambda: is_on(player))
    player.page.keyboard.type("eyes free off\n")
    player.until(lambda: not is_on(player))

    finger.swipe(100)
    player.until(lambda: is_on(player))
    box = player.button("Eyes-free").bounding_box()
    finger.tap((box["x"] + 20, box["y"] + 20), times=2)
    player.page.keyboard.press("F5")
    player.is_told(r"mode is off.*\nTotal 22\.")
    assert not is_on(player)
    assert "microphone" not in {request["type"] for request in player.probe("sent")}


def test_the_voice_is_not_given_up_unasked_and_swipes_bring_it_back(server, visit):
    player, finger = swiper(server, visit)
    finger.hold(lambda: player.is_told("Table options"))
    for offer in "Settings", "Speech", "Output", "Screen reader":
        finger.choose(offer)
    player.is_told("I will stop speaking")
    finger.choose("Yes")
    player.hears("screen reader")
    finger.swipe(100)
    player.is_told("swipe again")
    finger.swipe(100)
    player.is_told("I will speak")
    assert is_on(player)
