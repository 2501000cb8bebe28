"""Hidden targets, blind rolls, and the text that a roll reveals."""

import re

import pytest

from tests.cast import darkfuture, savage
from tests.requesting import (
    ask,
    change_terms,
    line,
    manage,
    now,
    party,
    pinged,
    posted,
    refused_tap,
    sent_to_the_table,
    swap,
    tap,
)

TEXTS = {"success": "A tripwire glints.", "failure": "The road is clear."}


async def all_that_players_see(table):
    """Without the long numbers of ids, times and colours, in which any digits may turn up."""
    texts, request_id = [sent_to_the_table(table)], posted(table)[0].message.id
    for player in (table.alice, table.bob):
        await player.run("todo")
        await player.run("log")
        await player.run("log", kind="secret")
        await player.run("log", number=1)
        await player.run("gm correct", roll=1, mod=1)
        texts += await player.suggestions("gm undo", "change")
        texts += await player.suggestions("roll", "what")
        for message in table.channel.history(viewer=player.member):
            if message.id > request_id:
                texts += [str(embed.to_dict()) for embed in message.embeds]
    return re.sub(r"\d{5,}", "", "\n".join(texts))


@pytest.mark.parametrize("what", ["Notice", "2d6"])
async def test_a_hidden_target_shows_nowhere_even_when_it_is_corrected(table, what):
    await party(table)
    tracker = await ask(table, what, tn=737, visibility="hidden")
    assert pinged(table, 0) == [["Alice", "Bob"]]
    card = await tap(table.alice, tracker, 5, 2)
    assert "Failure" in card.text
    assert "Failure" in line(tracker, "Max")
    corrected = await table.gm.run("gm correct", roll=1, tn=848)
    assert corrected.private
    assert "848" in corrected.text
    assert "Corrected" in posted(table)[-1].text
    assert "959" in (await change_terms(tracker, tn="959")).text
    seen = await all_that_players_see(table)
    assert "Failure" in seen
    # Nor the margins, from which a player could work the target out.
    assert not re.search(r"737|848|959|730|841|952", seen)


@pytest.mark.parametrize("how", ["tap", "typed", "swap", "by the GM"])
async def test_a_blind_answer_shows_no_dice_outcome_or_button(table, how):
    await party(table)
    tracker = await ask(table, "Notice", visibility="blind", mod=70, tn=61, characters="Max")
    if how == "tap":
        await tap(table.alice, tracker, 3, 2)
    elif how == "typed":
        await table.alice.roll("notice", 3, 2)
    elif how == "swap":
        await swap(table.alice, tracker, "Vigor", 3, 2)
    else:
        await manage(tracker, "Roll the rest", 3, 2)
    card = posted(table)[-1]
    assert "blind" in card.text
    assert card.buttons == []
    assert card.message.embeds[0].colour.value not in (0x3BA55D, 0xD83C3E)
    assert "73 · Success with 3 raises" in (await tracker.click("GM")).text
    assert "GM" in await refused_tap(table.alice, tracker, "GM")
    assert "53 · Failure" in (await table.gm.run("gm correct", roll=1, mod=50)).text
    seen = await all_that_players_see(table)
    assert "answered" in seen
    assert not re.search(r"73|53|61|Success|Failure|Wild|[✅❌]", seen)


async def test_a_revealed_blind_roll_appears_on_the_request(table):
    await party(table)
    tracker = await ask(table, "Notice", visibility="blind")
    await tap(table.alice, tracker, 5, 2)
    await tap(table.bob, tracker, 3, 2)
    await (await table.gm.run("log", number=1)).click("Reveal")
    assert "5 · Success" in line(tracker, "Max")
    assert line(tracker, "Rex").endswith("answered")


async def test_a_gms_secret_roll_leaves_no_trace_on_a_request(table):
    await party(table)
    tracker = await ask(table, "Notice")
    card = await table.gm.roll("Notice", 5, 2, command="gm roll", character="Max", secret=True)
    assert card.private
    assert line(tracker, "Max").endswith("waiting")


@pytest.mark.parametrize("visibility", ["open", "blind"])
async def test_each_player_reads_their_own_text_at_once_and_in_private(table, visibility):
    await party(table)
    tracker = await ask(table, "Notice", visibility=visibility, **TEXTS)
    assert "nothing to read" in await refused_tap(table.alice, tracker, "Read")
    assert not re.search("tripwire|is clear", await all_that_players_see(table))
    (found,) = (await tap(table.alice, tracker, 4, 2)).followups
    (missed,) = (await table.bob.roll("Notice", 3, 2)).followups
    again = await tap(table.bob, tracker, label="Read")
    for seen, text in [(found, "success"), (missed, "failure"), (again, "failure")]:
        assert seen.private
        assert [name for name in TEXTS if TEXTS[name] in seen.text] == [text]
    assert not re.search("tripwire|is clear", sent_to_the_table(table))


async def test_a_player_who_was_rolled_for_can_read_from_the_card(table):
    await savage(table.alice, "Max")
    await manage(await ask(table, "Notice", **TEXTS), "Roll the rest", 4, 2)
    assert "tripwire" in (await tap(table.alice, posted(table)[-1], label="Read")).text


async def held(table, how):
    await party(table)
    tracker = await ask(table, "Notice", characters="Max", mod=-1, **TEXTS)
    if how == "skill":
        card = await swap(table.alice, tracker, "Smarts", 5, 2)
    else:
        card = await table.alice.roll("Notice +2", 3, 2)
    (offer,) = card.followups
    assert offer.buttons == ["Accept", "Decline"]
    assert "held for the GM" in line(tracker, "Max")
    assert "waits for the GM" in (await tap(table.alice, tracker, label="Read")).text
    return tracker, offer


@pytest.mark.parametrize("how", ["skill", "bonus"])
async def test_an_unusual_answer_reveals_nothing_until_it_is_accepted(table, how):
    tracker, offer = await held(table, how)
    assert "GM" in await refused_tap(table.alice, offer, "Accept")
    stale = await (await table.gm.run("todo")).click("1. Decide")
    await table.restart()
    start = now(table)
    await tap(table.gm, offer, label="Accept")
    assert "tripwire" in (await tap(table.alice, posted(table)[-1], label="Read")).text
    before = table.stored()
    assert "Accepted" in (await stale.click("Decline")).text
    assert table.stored() == before
    assert pinged(table, start) == [["Alice"]]
    assert "held" not in tracker.text


async def test_a_declined_bonus_comes_off_the_same_dice(table):
    tracker, offer = await held(table, "bonus")
    await tap(table.gm, offer, label="Decline")
    assert "2 · Failure" in line(tracker, "Max")
    assert "is clear" in (await tap(table.alice, tracker, label="Read")).text


async def test_a_declined_skill_leaves_the_first_one_to_roll(table):
    tracker, offer = await held(table, "skill")
    start = now(table)
    await tap(table.gm, offer, label="Decline")
    assert pinged(table, start) == [["Alice"]]
    assert "nothing to read" in await refused_tap(table.alice, tracker, "Read")
    assert "Roll Notice" in await refused_tap(table.alice, tracker, "Another skill")
    assert "is clear" in (await tap(table.alice, tracker, 4, 2)).followups[0].text


async def test_declining_a_skill_does_not_ask_a_retired_character_again(table):
    tracker, offer = await held(table, "skill")
    await table.alice.run("character retire")
    await tap(table.gm, offer, label="Decline")
    assert "Complete" in tracker.text
    assert "skipped" in line(tracker, "Max")


async def test_declining_a_skill_does_not_reopen_a_cancelled_request(table):
    await party(table)
    tracker = await ask(table, "Notice", **TEXTS)
    (offer,) = (await swap(table.alice, tracker, "Smarts", 5, 2)).followups
    await manage(tracker, "Cancel")
    await tap(table.gm, offer, label="Decline")
    assert "Cancelled" in tracker.text
    assert "Roll" not in tracker.buttons


async def test_a_penalty_that_the_player_typed_holds_nothing_up(table):
    await savage(table.alice, "Max")
    await ask(table, "Notice", **TEXTS)
    assert "tripwire" in (await table.alice.roll("Notice", 5, 2, mod=-1)).followups[0].text


async def test_a_skill_that_can_neither_succeed_nor_fail_cannot_stand_in_for_a_text(table):
    await darkfuture(table.alice, "Max")
    tracker = await ask(table, "Drive", **TEXTS)
    assert "no success or failure" in (await swap(table.alice, tracker, "Gunner")).text
    assert "waiting" in line(tracker, "Max")
