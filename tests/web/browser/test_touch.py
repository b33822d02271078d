"""With no keyboard and no microphone."""

import re

from tests.web.support.finger import Finger


def test_eyes_free_swipes_browse_and_a_double_tap_plays(server, visit):
    secret = server.in_game(output="speech")
    player = visit(secret).start()
    player.is_told("King of clubs")
    finger = Finger(player)
    finger.swipe(100)
    player.is_told("Eyes-free mode")
    finger.swipe(-100)
    player.is_told("King of clubs")
    finger.swipe(100)
    player.is_told("Five of hearts")
    finger.tap((300, 480))  # On the king, which a tap would otherwise play.
    finger.swipe(down=100)
    player.is_told("Total 22")
    finger.swipe(-100)
    player.is_told("King of clubs")
    finger.tap((60, 480), times=2)
    player.is_told("(?s)Over 33, at 35.*Your turn")
    assert server.stored_moves(secret)[0] == "KC"

    finger.hold(lambda: player.is_told("Table options"))
    finger.swipe(100)
    player.is_told("Undo")
    finger.tap(times=2)
    player.until(lambda: player.total == 22)
    assert player.probe("announced") == []


def test_the_first_lessons(server, visit):
    player = visit(server.regular()).start()
    player.tap("Tutorial").hears("Lesson 1")
    assert player.page.get_by_role("heading", level=1).inner_text() == "Tutorial"
    for button, reply in [
        ("Total", "Total 22"),
        ("Stop", "Lesson 2"),
        ("Hand", "Seven of clubs"),
        ("Five of hearts, plus 5", "Lesson 3"),
        ("Queen of spades, plus 12", "Total 22.*Lesson 4"),
    ]:
        player.tap(button).hears(reply)
    player.pick("Next lesson").hears("Lesson 5")
    player.pick("Lessons").tap(re.compile("Classic rules")).hears("only going over 99")


def test_settings_and_a_rule_set(server, visit):
    secret = server.regular()
    player = visit(secret).start()
    player.tap("Settings", "Brief").hears("very brief")
    player.tap("Change my name").hears("Type your name")
    player.tap("Hint").hears("Type your name")
    player.tap("Menu", "Settings", "Change the rules", "Cancel").hears("Cancelled")
    player.tap("Settings", "Change the rules", "Classic").hears("Classic")
    player.tap("New game").hears("Your turn|Hand")
    assert player.labels("#milestones text") == ["99"]
    player.pick("Settings").tap("Normal", "Done").hears("Your turn")
    player.pick("Pause").tap("Continue").hears("Your turn")
    player.pick("Resign").tap("Yes").hears("You resigned")


def test_company(server, visit):
    ann, ben = (visit(server.regular(name=name)).start() for name in ("Ann", "Ben"))
    ann.tap("Play online", "Find me a game", "Invite")
    assert ann.page.get_by_role("img", name="QR code").is_visible()
    ann.page.context.grant_permissions(["clipboard-read"])
    ann.tap("Share the link").hears("The link is copied")
    assert ann.page.evaluate("navigator.clipboard.readText()") == ann.page.inner_text("#link")
    ann.tap("Invite").button("Watch").focus()

    ben.tap("Play online", "Open tables", "Yes")
    ann.hears("Ben")
    ann.button("Chat").wait_for()
    assert ann.focused == "Watch"
    ben.tap("Chat", "Good luck")
    ann.hears("Ben.*[Gg]ood luck")
    ann.tap("Mute a player", re.compile("Ben"), "Unmute a player").hears("hear Ben")
    ben.tap("Watch")
    ann.hears("Ben.*watch")
    ann.tap("Lock the table", "Add a bot", "Hard", "Change the rules", "Playroom")
    ben.hears("Playroom")
    ann.tap("Start").hears("Your turn")
    ben.until(lambda: ben.labels("#total-label")[0])
    assert ben.cards == []
    ann.pick("Hand over hosting").tap(re.compile("Ben"))
    ben.hears("host")
    ben.pick("End the game").tap("Yes")
    ann.hears("ended")
    ben.tap("Deal me in", "Remove a player", re.compile("Ann"))
    ann.hears("removed")
