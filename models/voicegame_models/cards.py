"""Cards, and the choices that some of them offer."""

from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from pydantic import Field
from pydantic_core import CoreSchema, core_schema


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


# One of a card's two changes, as `Change` writes it.
Choice = Annotated[str, Field(pattern=r"^(0|[+-][0-9]{1,2}|set [0-9]{1,2}|double|halve)$")]


class Card(str):
    """One of the 52 cards, written as its code: AS, 10H, KC. Get one from `parse_card`."""

    rank: Rank
    suit: Suit

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        from_code = core_schema.no_info_after_validator_function(
            parse_card, core_schema.str_schema(max_length=3)
        )
        return core_schema.json_or_python_schema(
            json_schema=from_code,
            python_schema=core_schema.union_schema(
                [core_schema.is_instance_schema(cls), from_code], mode="left_to_right"
            ),
            serialization=core_schema.simple_ser_schema("str"),
        )


Kind = Card | Rank  # A rank stands for those of its cards that have no rule of their own.


def _make_card(rank: Rank, suit: Suit) -> Card:
    card = Card(rank + suit)
    card.rank, card.suit = rank, suit
    return card


DECK = tuple(_make_card(rank, suit) for suit in Suit for rank in Rank)
_BY_CODE = {str(card): card for card in DECK}


def parse_card(code: str) -> Card:
    try:
        return _BY_CODE[code.upper()]
    except KeyError:
        raise ValueError(f"{code!r} is not a card. Write cards like AS, 10H or KC") from None


def parse_cards(codes: str) -> tuple[Card, ...]:
    return tuple(parse_card(code) for code in codes.replace(",", " ").split())


class Move(NamedTuple):
    card: Card
    choice: Choice | None = None
    chosen: int | None = None  # The seat to play next, where the card lets its player say.

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        # With no seat it is written as a pair, which is all that older clients can read.
        written = core_schema.plain_serializer_function_ser_schema(
            lambda move: tuple(move[: 2 if move.chosen is None else 3])
        )
        return core_schema.no_info_after_validator_function(
            lambda move: move, handler(source), serialization=written
        )
