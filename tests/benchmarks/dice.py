"""Time rolling and printing against d20, the dice library of Avrae.

    uv pip install --no-deps d20 && uv pip install lark cachetools
    python -m tests.benchmarks.dice

Exits with 1 if any cell is less than twice as fast.
"""

import sys
from itertools import count
from time import process_time

import d20

from bot.dice import describe, roll

GOAL = 2
ROUNDS = 15
# Only notation that both read the same way, with the calls that make up one round.
CASES = {
    "1d20": 400,
    "2d6+1": 400,
    "4d6kh3": 400,
    "2d6e6+2": 400,
    "(1d8e8,1d6e6)kh1+2": 200,
    "(2d6+3)*2+1d8-1d4+3d10kl2": 100,
    "100d6": 40,
    "100d6e6kh50": 40,
    "200d1000": 20,
    "+".join(["2d6"] * 40): 20,
}


def ours(text):
    return describe(roll(text))


def theirs(text):
    return str(d20.roll(text))


def microseconds_each(function, texts):
    start = process_time()
    for text in texts:
        function(text)
    return (process_time() - start) / len(texts) * 1e6


def compare(batches):
    """Take turns and keep each side's best round, so that a busy machine slows both alike."""
    rounds = [[microseconds_each(side, texts) for side in (ours, theirs)] for texts in batches]
    return [min(times) for times in zip(*rounds, strict=True)]


def main():
    unused = count(1)  # a new bonus makes text that neither side has cached
    ratios = []
    print(f"{'Expression':28}{'Text':12}{'Pit Stop µs':>12}{'d20 µs':>10}{'Ratio':>8}")
    for text, calls in CASES.items():
        repeated = [[text] * calls] * ROUNDS
        first_seen = [[f"{text}+{next(unused)}" for _ in range(calls)] for _ in range(ROUNDS)]
        for kind, batches in (("repeated", repeated), ("first seen", first_seen)):
            our_time, their_time = compare(batches)
            ratios.append(their_time / our_time)
            print(f"{text:28.26}{kind:12}{our_time:12.1f}{their_time:10.1f}{ratios[-1]:7.1f}x")
    return int(min(ratios) < GOAL)


if __name__ == "__main__":
    sys.exit(main())
