"""By taps alone, with no keyboard and no microphone."""

import re


def test_the_first_lessons(server, visit):
    player = visit(server.regular()).start()
    player.tap("Tutorial").hears("Lesson 1")
    assert player.page.get_by_role("heading", level=1).inner_text() == "Tutorial"
    for button, reply in [("Total", "(?s)Total 22.*Stop"), ("Stop", "Lesson 2")]:
        player.tap(button).hears(reply)
    player.pick("Next lesson").hears("Lesson 3")
    player.tap("Queen of spades, plus 12").hears("Total 22")
    assert player.total == 22
    player.tap("Go on").hears("Lesson 4")
    player.pick("Lessons").tap(re.compile("^15")).hears("Lesson 15")
    player.pick("Lessons").tap(re.compile("Classic rules")).hears("only going over 99")


def test_settings_and_a_rule_set(server, visit):
    player = visit(server.regular(name="Ann")).start()
    player.tap("Settings", "Speech", "Verbosity: normal", "Brief").hears("very brief")
    player.tap("Back", "Online", "Name: Ann").hears("your name")
    player.tap("Cancel").hears("Cancelled")
    player.tap("Back", "Game", "Rule set: Baazi", "Classic").hears("Classic")
    player.tap("Menu", "New game").hears("Your turn|Hand")
    assert player.labels("#milestones text") == ["99"]
    player.pick("Pause").tap("Continue").hears("Your turn|Hand")
    player.pick("Resign").tap("Yes").hears("You resigned")
    assert not re.search(r'[Ss]ay "', " ".join(player.probe("announced") + player.labels("#felt")))


def test_a_long_passage_is_shown_from_its_start_and_whole(server, visit):
    player = visit(server.regular()).start().tap("More")
    for passage, last_words in ("Rules", "add their number"), ("Sounds", "close to 99"):
        before = len(player.labels("#log p"))
        player.tap(passage).hears(last_words)
        said = player.labels("#log p")[before:]
        assert [line.strip() for line in player.labels("#caption span")] == said
        top = player.page.locator("#caption").bounding_box()["y"]
        assert top >= player.page.locator("#felt").bounding_box()["y"]
