"""The working, the dice line and escaping."""

import re

import pytest

from bot.dice import describe, escape, roll
from tests.scripted import Scripted


@pytest.mark.parametrize(
    ("text", "faces", "working"),
    [
        ("2d6+1", [3, 4], "2d6 [3, 4] + 1"),
        ("s8", [8, 3, 4], "d8 [8!+3] · Wild d6 [~~4~~]"),
        ("s8-2", [3, 6, 6, 1], "d8 [~~3~~] · Wild d6 [6!+6!+1] - 2"),
        ("3s8w10", [6, 2, 7, 8], "3d8 [6, ~~2~~, 7] · Wild d10 [8]"),
        ("2e4", [1, 5, 3], "2d4 [1 (confirm d6: 5), 3]"),
        ("4d6k3", [2, 5, 2, 6], "4d6 [2, 5, ~~2~~, 6]"),
        ("d20dis", [9, 1], "2d20 [~~9~~, 1]"),
        ("2*(d%+1)*3/-4", [50], "2 × (d100 [50] + 1) × 3 ÷ -4"),
        ("(2d6k1,d8)kh1", [1, 2, 7], "(~~2d6 [1, 2]~~, d8 [7])"),
    ],
)
def test_the_working_shows_every_die(text, faces, working):
    assert roll(text, Scripted(*faces)).throws[0].working == working


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("2 D6 * 2", [3, 4], "`2d6×2` 2d6 [3, 4] × 2 → **14**"),
        ("2d6t7", [3, 4], "`2d6t7` 2d6 [3, 4] → **7** vs 7: Success by 0"),
        ("2xd6", [3, 4], "`d6` d6 [3] → **3**\n`d6` d6 [4] → **4**"),
        ("2e6", [3, 4], "`2e6` 2d6 [3, 4] → vs 4: **3** Failure, **4** Success"),
        ("d6 # ram 2 cars", [3], "`d6` d6 [3] → **3**\nNote: ram 2 cars"),
    ],
)
def test_the_dice_line(text, faces, expected):
    assert describe(roll(text, Scripted(*faces))) == expected


def test_a_comment_cannot_imitate_a_result():
    result = roll("d6 # x\n`d6`\r\u2028\u202e **6** <@1>", Scripted(1))
    assert describe(result).splitlines()[1:] == [r"Note: x \`d6\` \*\*6\*\* \<\@1>"]


@pytest.mark.parametrize("comment", ["", "*" * 500], ids=["bare", "long comment"])
@pytest.mark.parametrize("faces", ["ones", "high", "aces"])
@pytest.mark.parametrize(
    "text",
    [
        "200d1000",
        "200d1000!k1",
        "200e6",
        "199s1000",
        "20x10d2!",
        "20x10e4t1",
        "20x9s4t1r1+9999000",
        "20x10e4t1000-9999999",
        "200e4t1000-9999999;19x-9999999t1000",
        "20x(5d1000,5d1000)kl1" + "+1" * 230,
    ],
    ids=lambda text: text[:30],
)
def test_the_largest_rolls_fit_and_keep_every_total(text, faces, comment):
    drawn = iter(range(10**6))
    dice = {
        "ones": lambda sides: 1,
        "high": lambda sides: sides - 1,
        "aces": lambda sides: sides if next(drawn) % 9 else 1,
    }[faces]
    result = roll(f"{text}#{comment}"[:500], dice)
    shown = describe(result)
    assert len(shown) <= 3000
    for throw, line in zip(result.throws, shown.splitlines(), strict=False):
        bold = " ".join(re.findall(r"\*\*(.+?)\*\*", line))
        assert re.findall(r"-?\d+", bold) == [str(score.total) for score in throw.scores]
        assert line.count("~~") % 2 == 0
        assert line.count("[") == line.count("]")
    assert len(shown.splitlines()) >= len(result.throws)


def test_the_working_is_shortened_before_verdicts_the_comment_or_a_short_neighbour():
    result = roll("199d2!t4; d6 # boom", Scripted(*[2, 2, 2, 2, 2, 1] * 199, 3))
    long, short, note = describe(result).splitlines()
    assert long.endswith("…] → **2189** vs 4: Success with 546 raises")
    assert (short, note) == ("`d6` d6 [3] → **3**", "Note: boom")


@pytest.mark.parametrize(("text", "mark"), [("200e6", "**1** CF"), ("200e6+9000000", "9000001†")])
def test_a_critical_failure_stays_marked_however_short_the_wording(text, mark):
    assert describe(roll(text, lambda sides: 1)).count(mark) == 200


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        (r"\*_~|`[]<@", r"\\\*\_\~\|\`\[\]\<\@"),
        ("<t:1:R> @everyone", r"\<t:1:R> \@everyone"),
        ("https://example.com", r"https\://example.com"),
        ("Discord.gg/abc", r"Discord\.gg/abc"),
        ("# a\n> b\n- c\n+ d\n12. e", "\\# a\n\\> b\n\\- c\n\\+ d\n12\\. e"),
        ("a\n  -# small\n\n>>> b", "a\n  \\-# small\n\n\\>>> b"),
        ("*a\n *b\n1*", "\\*a\n \\*b\n1\\*"),
    ],
)
def test_markdown_is_escaped(text, escaped):
    assert escape(text) == escaped


@pytest.mark.parametrize(
    "text", ["d4-2", "Driving (Car) d8; you have d6", "Car #2 > 1. Go: +1!", "a\n\n2 cars", ""]
)
def test_ordinary_text_is_unchanged(text):
    assert escape(text) == text
