"""What is refused, always before a die is drawn, and what just is not."""

import pytest

from bot.dice import looks_like_notation, roll
from bot.errors import Refusal
from tests.scripted import Scripted


def refusal(text, **options):
    with pytest.raises(Refusal) as caught:
        roll(text, Scripted(), **options)
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nothing to roll"),
        (" # only a comment", "nothing to roll"),
        ("1/0", "divide by zero"),
        ("d6; d6/(2-2)", "divide by zero"),
        ("d6/(d6-3)", "could divide by zero"),
        ("d6/(d6/2)", "could divide by zero"),
        ("d6/(d6!-7)", "could divide by zero"),
        ("d6/((d6,d4)kl1-4)", "could divide by zero"),
        ("d0", "sides"),
        ("s8w0", "sides"),
        ("0d6", "Zero dice"),
        ("0xd6", "Zero repeats"),
        ("9999999d6", "200"),
        ("9" * 490 + "d6", "200"),
        ("9" * 490 + "xd6", "20 rolls"),
        ("9" * 500, "10,000,000"),
        ("*".join(["d1000"] * 80), "10,000,000"),
        ("*".join(["d2!"] * 20), "10,000,000"),
        ("4d6k5", "Keep"),
        ("4d6k0", "Keep"),
        ("4d6dl4", "Keep"),
        ("2d6e5", "top face"),
        ("2d20adv", "one die"),
        ("(d6,d8)", "keep"),
        ("2d6x10", "Multiply"),
        ("s8t4t6", "already has a target"),
        ("t4:s8t6", "already has a target"),
        ("s8tr4r2", "already has a raise step"),
        ("s8r0", "raise step"),
        ("4d6r1", "only acing dice"),
        ("2d6!r2", "needs a target"),
        ("s8+s6", "one trait roll"),
        ("s8+e6", "one trait roll"),
        ("4e6+d6", "4x e6+d6"),
        *[
            (text, "only bonuses and penalties")
            for text in ("s8*2", "2*s8", "s8/2+1", "1+(s8+1)*2", "9-s8", "-e6", "(s8,d6)kh1")
        ],
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(
    ("text", "quoted", "position"),
    [
        ("2d6+", "stops short", 5),
        ("2d6+  # hit", "stops short", 5),
        ("(2d6", "stops short", 5),
        ("s8w", "stops short", 4),
        ("2d6 3", "“3”", 5),
        ("1 0", "“0”", 3),
        ("2d6 d8", "“d”", 5),
        ("  s8 To hit", "“To”", 6),
        ("2d6)", "“)”", 4),
        ("2d6;;d6", "“;”", 5),
        ("1.5", "“.”", 2),
        ("2d6>7", "“>”", 4),
        ("t6 s8", "“s”", 4),
        ("d٦", "“٦”", 2),
        ("d6²", "“²”", 3),
        ("２ｄ６？", "“？”", 4),
        ("d6\x00", "invisible", 3),
    ],
)
def test_unreadable_text_is_refused_with_its_position(text, quoted, position):
    message = refusal(text)
    assert quoted in message
    assert f"position {position}." in message


@pytest.mark.parametrize(
    ("at_the_edge", "past_it", "limit"),
    [
        ("d6#".ljust(500, "a"), "d6#".ljust(501, "a"), "500"),
        ("20xd6", "21xd6", "20"),
        ("10xd6;10xd6", "10xd6;11xd6", "20"),
        ("d6;" * 20, "d6;" * 21, "20"),
        ("200d6", "201d6", "200"),
        ("100d6+100d6", "100d6+101d6", "200"),
        ("100d6;100d6", "100d6;101d6", "200"),
        ("20x10d6", "20x11d6", "200"),
        ("199s6", "200s6", "200"),
        ("200e6", "201e6", "200"),
        ("198d6+d20adv", "199d6+d20adv", "200"),
        ("200d1000!", "200d1001!", "1,000"),
        ("s8w1000", "s8w1001", "1,000"),
        ("(" * 20 + "d6" + ")" * 20, "(" * 21 + "d6" + ")" * 21, "20"),
        ("(1)+" * 30 + "1", "(" * 499, "20"),
        ("d6t1000", "d6t1001", "1,000"),
        ("s6r1000", "s6r1001", "1,000"),
        ("10000000", "10000001", "10,000,000"),
        ("-9999994-d6", "-9999995-d6", "10,000,000"),
        ("d1000*10000", "d1000*10001", "10,000,000"),
    ],
)
def test_limits(at_the_edge, past_it, limit):
    assert roll(at_the_edge, lambda sides: 2).throws
    assert limit in refusal(past_it)


def test_two_different_targets_are_refused_even_in_a_later_part():
    assert "6 and 5" in refusal("s8; s8t6", target=5)


@pytest.mark.parametrize("option", ["modifier", "target"])
def test_the_callers_numbers_are_bounded_too(option):
    assert "10,000,000" in refusal("d6", **{option: -(10**5000)})


def test_a_zero_divisor_beyond_all_likelihood_is_still_a_refusal():
    with pytest.raises(Refusal, match="zero"):
        roll("1/(d2!-101)", Scripted(*[2] * 50, 1))


@pytest.mark.parametrize(
    "text",
    [
        *["2d6+", "d0", "1/0", "s8", "SW8", "e6", "t6:s8", "(s8)+2", "d%", "6x…", "-1+d6", "7"],
        *["6x s8", "6xs8", "6x(d6)", "6x", "2d", "2d+1", " 2 d 6", "２ｄ６", "−1+d6", "tr6:s8"],
        *["3s8", "d20adv", "2d6 fire", "6 4d6", "3x4"],
    ],
)
def test_what_starts_like_notation(text):
    assert looks_like_notation(text)


@pytest.mark.parametrize(
    "text",
    [
        *["Driving", "Stealth", "Electronics", "Trucker", "Demolitions +1", "Shooting (Pistol)"],
        *["s", "dr", "3D Printing", "", "d", "sw", "s+1", "dr -2", "1st Aid", "4WD", "(Pistol)"],
        *["4X Strategy", "10 Pin Bowling", "Driving d8", "Repair 2"],
    ],
)
def test_what_starts_like_a_name(text):
    assert not looks_like_notation(text)
