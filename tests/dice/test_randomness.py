"""The mapping from bytes to faces."""

import io
import random
from array import array
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import pytest

from bot.dice import fair_dice, roll, system_dice

WORDS = 1 << 16
EVERY_WORD = array("H", random.Random(1).sample(range(WORDS), WORDS)).tobytes()


def test_every_size_gives_each_face_the_same_share_of_all_words():
    for sides in range(1, 1001):
        source = io.BytesIO(EVERY_WORD)
        # Running out would raise, so these draws come from distinct words.
        dice = fair_dice(lambda size, source=source: source.read(size) or pytest.fail("Ran out"))
        share = WORDS // sides
        faces = Counter(map(dice, repeat(sides, share * sides)))
        assert faces == dict.fromkeys(range(1, sides + 1), share)


def test_threads_never_share_a_word():
    source = io.BytesIO(EVERY_WORD)
    dice = fair_dice(source.read)
    with ThreadPoolExecutor(4) as pool:
        batches = pool.map(lambda _: [dice(WORDS) for _ in range(10_000)], range(4))
    assert len({face for batch in batches for face in batch}) == 40_000


@pytest.mark.parametrize("sides", [0, -1, WORDS + 1])
def test_an_impossible_die_is_a_bug_and_not_a_hang(sides):
    with pytest.raises(ValueError, match="sides"):
        system_dice(sides)


def test_the_system_is_the_default_source():
    assert {roll("d6").throws[0].scores[0].total for _ in range(1000)} == {1, 2, 3, 4, 5, 6}
