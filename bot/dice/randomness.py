"""Fair dice from random bytes."""

import os
from collections.abc import Callable

type Dice = Callable[[int], int]
"""Takes a die's sides and returns its face."""

_WORD_VALUES = 1 << 16
_BLOCK_BYTES = 4096


def fair_dice(read_bytes: Callable[[int], bytes]) -> Dice:
    """Make dice that are exactly as fair as the bytes. Threads may share them."""
    words: list[int] = []  # pop and extend are atomic, so no word is used twice

    def draw(sides: int) -> int:
        if not 0 < sides <= _WORD_VALUES:
            raise ValueError(f"Cannot draw a die of {sides} sides")
        while True:
            try:
                word = words.pop()
            except IndexError:
                words.extend(memoryview(read_bytes(_BLOCK_BYTES)).cast("H"))
                continue
            # Skipping the remainder leaves the same number of words for every face.
            if word >= _WORD_VALUES % sides:
                return word % sides + 1

    return draw


system_dice: Dice = fair_dice(os.urandom)
