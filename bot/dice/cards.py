"""A deck of 52 cards and two Jokers. A card is its place in a fresh deck."""

from collections.abc import Collection

from bot.dice.randomness import Dice

_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_SUITS = "♣♦♥♠"
_FIRST_JOKER = len(_RANKS) * len(_SUITS)

DECK_SIZE = _FIRST_JOKER + 2


def draw_card(dice: Dice, dealt: Collection[int]) -> int:
    left = [card for card in range(DECK_SIZE) if card not in dealt]
    return left[dice(len(left)) - 1]


def is_joker(card: int) -> bool:
    return card >= _FIRST_JOKER


def is_club(card: int) -> bool:
    return not is_joker(card) and card % len(_SUITS) == 0


def card_name(card: int) -> str:
    rank, suit = divmod(card, len(_SUITS))
    return "Joker" if is_joker(card) else _RANKS[rank] + _SUITS[suit]
