"""Dice notation through /roll. The dice package has its own tests."""

from tests.cast import savage

CASES = [
    ("s8t6+4", (6, 5), "10 · Success with 1 raise"),
    ("4d6k3", (1, 5, 2, 6), "13"),
    ("SW8", (3, 6, 2), "8 · Success with 1 raise"),
    ("s4−2", (3, 4), "2 · Failure"),
    ("e6", (1, 1), "1 · Critical Failure"),
    ("2d6t7", (3, 4), "7 · Success by 0"),
    ("s8+d6", (2, 1, 1), "3 · Failure"),  # a bonus die is no part of a Critical Failure
]


async def test_notation_is_the_same_with_and_without_a_character(table):
    await savage(table.alice, "Max")
    for person in (table.alice, table.bob):
        for what, faces, headline in CASES:
            assert f"## {headline}" in (await person.roll(what, *faces)).text.splitlines()


async def test_several_dice_fail_critically_only_with_the_wild_die(table):
    assert "Critical" not in (await table.bob.roll("2s8", 1, 1, 2)).text
    assert "Critical Failure" in (await table.bob.roll("2s8", 1, 5, 1)).text


async def test_notation_takes_a_modifier_a_target_a_reason_and_a_comment(table):
    card = await table.bob.roll("s8+2 # ram 2 cars", 5, 3, mod=3, tn=6, reason="flat out")
    for part in ("10 · Success with 1 raise", "ram 2 cars", "flat out"):
        assert part in card.text


async def test_a_comment_stays_text(table):
    card = await table.bob.roll("d6 # a\n## 6 **b**", 1)
    assert [line for line in card.markdown.splitlines() if line.startswith("#")] == ["## 1"]
    assert "**b**" not in card.markdown


async def test_bad_input_is_refused_with_its_cause(table):
    for what, cause in [
        ("1/0", "zero"),
        ("d0", "sides"),
        ("2d6+", "position 5"),
        ("9999999d6", "Too many dice"),
        ("d6" + "+1" * 250, "500 characters"),
    ]:
        assert cause in await table.bob.refused("roll", what=what)
    assert "200 characters" in await table.bob.refused("roll", what="d6", reason="x" * 201)


async def test_the_largest_rolls_fit_and_keep_their_totals(table):
    def largest(dice, *faces):
        return table.bob.roll(f"{dice} #".ljust(500, "_"), *faces, reason="_" * 200, mod=100, tn=1)

    assert "399900" in (await largest("200d1000!", *[1000, 999] * 200)).text.replace(",", "")
    repeated = await largest("20x 10d1000!", *[1000, 999] * 200)
    assert repeated.text.replace(",", "").count("20090") == 20
    extras = await largest("200e1000", *[1000, 999] * 200)
    assert extras.text.replace(",", "").count("2099") == 200
