"""What must hold for any input."""

import random
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.dice import describe, escape, fair_dice, looks_like_notation, roll
from bot.errors import Refusal

quick = settings(derandomize=True, deadline=None, database=None)
seeds = st.integers(0, 2**32)

PIECES = [*"dsewtrkx!%+-*/(),;:# 0126−×", "kh", "kl", "dl", "adv", "20", "1000", "d6", "s8", "e4"]
near_notation = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
any_text = st.text(st.characters(exclude_categories=()), max_size=520)


def joined(*parts):
    strategies = [st.just(part) if isinstance(part, str) else part for part in parts]
    return st.tuples(*strategies).map(lambda values: "".join(map(str, values)))


# At most 3 leaves of 3 dice, so that 20 throws stay within every limit.
sides = st.integers(1, 12)
small = st.integers(1, 3)
pools = joined(small, "d", sides, st.sampled_from(["", "!", "k1", "kl1", "!kh1"]))
expressions = st.recursive(
    pools | joined(st.integers(0, 99)),
    lambda inner: st.one_of(
        joined(inner, st.sampled_from(["+", " - ", "−"]), inner),
        joined("(", inner, ")/", st.sampled_from(["2", "d4", "-3"])),
        joined("-(", inner, ")*2"),
        joined("(", inner, ",", inner, ")", st.sampled_from(["kh1", "kl1", "k2"])),
    ),
    max_leaves=3,
).filter(lambda text: text.count("d") <= 3)
traits = joined(st.integers(1, 9), st.sampled_from("se"), sides, "+", st.integers(0, 9_000_000))
parts = joined(st.integers(1, 10), "x", expressions | traits, st.sampled_from(["", "t1", " t 99"]))
legal = joined(st.lists(parts, min_size=1, max_size=2).map(";".join), "#", st.text(max_size=300))


def seeded(seed):
    return fair_dice(random.Random(seed).randbytes)


@settings(quick, max_examples=1000)
@given(near_notation | any_text, seeds)
def test_any_text_gives_a_roll_or_a_refusal_before_any_die(text, seed):
    dice, drawn = seeded(seed), []
    is_notation = looks_like_notation(text)
    try:
        result = roll(text, lambda sides: drawn.append(sides) or dice(sides))
    except Refusal:
        assert drawn == []
    else:
        assert is_notation
        assert len(describe(result)) <= 3000


@settings(quick, max_examples=200)
@given(legal, seeds)
def test_legal_notation_rolls_fits_and_keeps_its_totals(text, seed):
    result = roll(text, seeded(seed))
    shown = describe(result)
    assert looks_like_notation(text)
    assert len(shown) <= 3000
    bold = " ".join(re.findall(r"\*\*([-\d †]+)\*\*", shown))
    totals = [str(score.total) for throw in result.throws for score in throw.scores]
    assert re.findall(r"-?\d+", bold) == totals


@quick
@given(legal, seeds)
def test_a_throws_notation_rolls_the_same_throw_again(text, seed):
    throw = roll(text, seeded(seed)).throws[0]
    assert roll(throw.notation, seeded(seed)).throws == (throw,)


@quick
@given(st.text("\\*_~|`[]<@#>-+1.:/ \na"))
def test_escaping_loses_nothing_and_leaves_no_markup(text):
    escaped = escape(text)
    assert re.sub(r"\\(.)", r"\1", escaped) == text
    bare = re.sub(r"\\.", "a", escaped)
    assert not re.search(r"[\\*_~|`\[\]<@]|://|^ *([#>+-]|1+\.)", bare, re.MULTILINE)
