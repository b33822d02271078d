"""Numbers as words, for the recognizers, and back again for the parser."""

from functools import cached_property


class Numbers:
    def __init__(self, codes: tuple[str, ...]) -> None:
        from unicode_rbnf import RbnfEngine  # Late, since the first announcement does not need it.

        self._engines = [RbnfEngine.for_language(code) for code in codes]

    def in_words(self, number: int) -> str:
        return _spaced(self._engines[0].format_number(number).text)

    @cached_property
    def by_name(self) -> dict[str, int]:
        """0 to 999, in every gender."""
        return {
            _spaced(name): number
            for engine in reversed(self._engines)
            for number in range(1000)
            for name in engine.format_number(number).text_by_ruleset.values()
        }

    @cached_property
    def openings(self) -> frozenset[str]:
        """The tens that a larger number begins with. Ten is a card, so it never waits."""
        return frozenset(str(n) for n in range(20, 100, 10) if " " in self.in_words(n + 1))


def _spaced(name: str) -> str:
    return name.replace("-", " ").replace("\xad", "")
