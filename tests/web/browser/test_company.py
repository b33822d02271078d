"""Pages at an online table."""

import re

from tests.support.program import Running, cards_in, with_choice

MARKUP = "<img src=x onerror=alert(1)><b>Eve</b>"


def seated(server, visit, **guests):
    """Ann hosts, and Ben has followed her link."""
    ann = visit(server.regular(name="Ann")).start()
    ann.tap("Play online", "Host").hears("Table code")
    link = ann.page.text_content("#link").replace("https://cards.test/", server.url)
    ben = visit(server.regular(name="Ben", **guests), url=link).start()
    ann.hears("Ben")
    return ann, ben


def test_a_terminal_and_a_friend_with_a_link_sit_with_the_host(server, visit, tmp_path, closing):
    host = visit(server.regular(name="Ann", tokens=3)).start()
    host.hears("Menu:")
    host.type("host a table")
    host.button("Invite").tap()
    link = host.page.inner_text("#link")
    code = host.page.text_content("#code-words")
    assert link == f"https://cards.test/?table={code.replace(' ', '-')}"

    friend = visit(url=link.replace("https://cards.test/", server.url))
    friend.start().tap("My screen reader").hears("name")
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


def test_a_table_is_run_by_taps_and_shows_who_is_there(server, visit):
    ann, ben = seated(server, visit)
    ann.page.context.grant_permissions(["clipboard-read"])
    ann.tap("Share the link").hears("Copied")
    assert ann.page.evaluate("navigator.clipboard.readText()") == ann.page.text_content("#link")

    ben.tap("Chat", "Good luck")
    ann.hears("Ben.*[Gg]ood luck")
    for words in "bye", "I have to go", "what?":
        ben.tap("Chat").button("Good luck").wait_for()
        ben.type(words)
        ann.hears(f"Ben.*{re.escape(words)}")
    ben.tap("I'm ready", "Invite")
    assert ben.page.get_by_role("img", name="QR code").is_visible()
    ann.tap("Choose a bot", "Hard")
    ann.until(lambda: ann.seats == ["Ann (host)", "Ben (ready)", "Robin (bot)"])

    ann.tap("Start")
    ben.until(lambda: ben.cards)
    assert ben.page.is_visible("#cards") and ben.page.is_hidden("#invite")
    ann.pick("End the game").tap("Yes")
    ben.tap("People", "Watch")
    ann.until(lambda: ann.seats == ["Ann (host)", "Ben (watching)", "Robin (bot)"])
    assert ann.page.is_visible("#code")

    ann.tap("People", "Remove a player", re.compile("Ben")).hears(r"Ben.*\?")
    assert len(ann.seats) == 3
    ann.tap("Yes")
    ben.hears("removed")


def test_chat_that_was_cut_off_by_other_news_is_still_spoken(server, visit):
    ann, ben = seated(server, visit, output="speech")
    ben.is_told("Ann")
    ben.page.evaluate("probe.endless = /first/")
    for words in "first", "second":
        ann.type(f"say {words}")
    ben.is_told("first")
    ann.tap("Table setup", "Lock the table")
    ben.until(lambda: "locked" in ben.labels("#log")[0])
    ben.page.evaluate("probe.endless = null")
    ben.tap("People").is_told("(?s)second.*locked")


def test_chat_to_a_locked_phone_is_given_to_its_reader_afterwards(server, visit):
    ann, ben = seated(server, visit)
    ben.hears("Ann")
    ben.page.evaluate("probe.hide(true)")
    ann.type("say are you there")
    ben.until(lambda: "are you there" in ben.labels("#log")[0])
    assert "are you there" not in " ".join(ben.probe("announced"))
    ben.page.evaluate("probe.hide(false)")
    ben.hears("are you there")
