"""Numbers as words, for the recognizers, and back again for the parser."""

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {word: value for value, word in enumerate(_SMALL)} | {
    word: 20 + 10 * place for place, word in enumerate(_TENS)
}


def in_words(number: int) -> str:
    """For 0 to 999."""
    if number < 20:
        return _SMALL[number]
    if number < 100:
        head, rest = _TENS[number // 10 - 2], number % 10
    else:
        head, rest = f"{_SMALL[number // 100]} hundred", number % 100
    return f"{head} {in_words(rest)}" if rest else head


def to_digits(words: list[str]) -> list[str]:
    """Joins each run such as "thirty three" into one number."""
    joined: list[str] = []
    room = 0  # The largest value that could still continue the last number.
    for word in words:
        value = _VALUES.get(word)
        if word == "hundred":
            times = int(joined.pop()) if joined and joined[-1] in list("123456789") else 1
            joined.append(str(100 * times))
            room = 99
        elif word == "and" and room == 99:
            continue
        elif value is None:
            joined.append(word)
            room = 0
        else:
            joined.append(str(value + int(joined.pop())) if 0 < value <= room else str(value))
            room = 9 if word in _TENS else 0
    return joined
