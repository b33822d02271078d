"""Touches, as the screen reports them."""


class Finger:
    def __init__(self, player):
        self._player, self._page = player, player.page
        self._screen = player.page.context.new_cdp_session(player.page)

    def swipe(self, across=0, down=0):
        self._touch("touchStart", (180, 300))
        self._touch("touchMove", (180 + across, 300 + down))
        self._touch("touchEnd")

    def reach(self, words):
        """Swipes on until the voice begins a line with them."""
        for _ in range(30):
            before = self._player.probe("sent.length")
            self.swipe(100)
            self._player.until(lambda before=before: self._player.probe(f"answered({before})"))
            if self._player.probe("spoken.at(-1).text").startswith(words):
                return
        raise AssertionError(f"No swipe reached {words}: {self._player.probe('spoken')}")

    def choose(self, words):
        self.reach(words)
        before = self._player.probe("sent.length")
        self.tap(times=2)
        self._player.until(lambda: self._player.probe(f"answered({before})"))

    def tap(self, at=(180, 300), times=1):
        now = self._page.evaluate("Date.now() / 1000")
        for time in range(times):
            self._touch("touchStart", at, timestamp=now + time / 10)
            self._touch("touchEnd", timestamp=now + time / 10)

    def two(self, apart=0):
        """A tap with two fingers, or a pinch."""
        self._touch("touchStart", (140, 300), (200, 300))
        if apart:
            self._touch("touchMove", (140, 300), (200 + apart, 300))
        self._touch("touchEnd")

    def hold(self, until, fingers=1):
        untimed = self._page.evaluate("probe.untimed.splice(0, 1)")
        self._touch("touchStart", *[(180 + 50 * each, 300) for each in range(fingers)])
        until()
        self._touch("touchEnd")
        self._page.evaluate("(names) => probe.untimed.unshift(...names)", untimed)

    def _touch(self, kind, *points, **more):
        where = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": where, **more})
