"""/todo: all that waits on one person."""

import re

from tests.cast import classic


async def ask(gm, **options):
    return await gm.run("gm request", what="Gunner", tn=7, **options)


async def pages_of(person):
    """Each page's text and buttons."""
    todo = await person.run("todo")
    pages = [(todo.text, todo.buttons)]
    while "Next" in todo.buttons:
        await todo.click("Next")
        pages.append((todo.text, todo.buttons))
    return pages


async def finish_one(table, reason):
    card = await ask(table.gm, reason=reason)
    table.dice.queue(6, 5)
    await table.alice.looks_at(card).click("Roll")


async def test_it_privately_links_to_what_waits_on_me_alone(table):
    await classic(table.alice, "Max")
    await classic(table.bob, "Rex")
    card = await ask(table.gm, characters="Max", reason="Black ice")
    todo = await table.alice.run("todo")
    link = f"https://discord.com/channels/{table.server.id}/{table.channel.id}/{card.message.id}"
    assert todo.private
    for part in ("Max", "Black ice", link, "<t:"):
        assert part in todo.text
    assert "Nothing" in (await table.bob.run("todo")).text


async def test_it_names_each_of_my_characters_that_is_asked(table):
    await classic(table.alice, "Max")
    await classic(table.alice, "Ace")
    await ask(table.gm, characters="Max, Ace")
    assert "Max and Ace" in (await table.alice.run("todo")).text


async def test_its_button_answers_once_from_another_campaigns_channel(table):
    desert = table.server.create_text_channel("desert")
    await table.new_campaign("Convoy", desert, table.bob.member)
    await classic(table.alice, "Max")
    await classic(table.alice.at(desert), "Nux")
    card = await ask(table.gm)
    todo = await table.alice.at(desert).run("todo")
    assert "Open campaign" in todo.text
    await table.restart()
    before = len(table.alice.at(desert).reads())
    table.dice.queue(6, 5)
    assert (await todo.click("1. Roll")).private
    assert "Max: 11" in card.text
    assert "Success" in table.alice.reads()[-1].text
    assert len(table.alice.at(desert).reads()) == before
    assert (await todo.click("1. Roll")).is_refusal
    assert "Nothing" in (await table.bob.run("todo")).text


async def test_a_blind_roll_from_another_channel_shows_no_result(table):
    await classic(table.alice, "Max")
    await ask(table.gm, visibility="blind")
    todo = await table.alice.at(table.server.create_text_channel("chat")).run("todo")
    table.dice.queue(6, 5)
    reply = await todo.click("1. Roll")
    assert not any("Success" in seen.text for seen in (reply, *table.alice.reads()))
    assert "Max: 11" in table.gm.dms()[0].text


async def test_a_gm_sees_who_holds_things_up_and_can_move_on(table):
    await classic(table.alice, "Max")
    await classic(table.bob, "Rex")
    card = await ask(table.gm)
    table.dice.queue(6, 5)
    await table.alice.looks_at(card).click("Roll")
    todo = await table.gm.run("todo")
    assert f"waits on Rex ({table.bob.member.mention})." in todo.text
    await (await todo.click("1. Open")).click("Skip the rest")
    assert "Complete" in card.text


async def test_a_gm_who_also_plays_still_sees_who_holds_things_up(table):
    await classic(table.alice, "Max")
    await classic(table.gm, "Ace")
    await ask(table.gm)
    todo = await table.gm.run("todo")
    assert todo.buttons == ["1. Roll", "2. Open"]
    assert "waits on Max" in todo.text


async def test_a_draft_is_resumed_and_then_decided_from_it(table):
    await table.gm.run("campaign settings", approval=True)
    await table.bob.run("character create", rules="darkfuture", name="Rex")
    wizard = await (await table.bob.run("todo")).click("1. Resume")
    await (await wizard.type("Drive 3, Gunner 3, Mechanic 2")).click("Finish")
    await (await (await table.gm.run("todo")).click("1. Decide")).click("Approve")
    assert table.pinged() == ["Bob"]
    assert "Nothing" in (await table.gm.run("todo")).text


async def test_clearing_the_news_keeps_what_has_come_since(table):
    await classic(table.alice, "Max")
    await finish_one(table, "Old")
    todo = await table.gm.run("todo")
    await finish_one(table, "Fresh")
    await todo.click("Clear the news")
    assert "Old" not in todo.text
    assert "Fresh" in todo.text


async def test_clearing_the_news_keeps_the_pages_not_yet_read(table):
    await classic(table.alice, "Max")
    for number in range(11):
        await ask(table.gm, reason=f"Bend {number}", at_deadline="skip")
    await table.alice.run("away", until="friday")
    todo = await table.gm.run("todo")
    assert "Bend 10" not in todo.text
    await todo.click("Clear the news")
    assert re.findall(r"Bend \d+", todo.text) == ["Bend 10"]


async def test_the_longest_lines_are_all_shown_whole_each_with_its_button(table):
    await table.new_campaign("_" * 49 + "C", table.channel, table.gm.member)
    for letter in "ABCDEFG":
        await classic(table.join(letter), "_" * 49 + letter)
    for _ in range(11):
        await ask(table.gm, reason="_" * 200)
    numbers = []
    for text, buttons in await pages_of(table.gm):
        lines = re.findall(r"^(\d+)\. .*Due <t:.*_C$", text, re.MULTILINE)
        assert [f"{n}. Open" for n in lines] == [label for label in buttons if "Open" in label]
        numbers += map(int, lines)
    assert numbers == list(range(1, 12))
