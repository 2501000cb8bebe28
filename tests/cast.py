"""Quick ways to a finished character, through the same commands that players use."""


async def classic(person, name, *levels):
    levels = levels or ("Driver Level 0", "Gunner Level 0", "Mechanic Level 0")
    wizard = await person.run("character create", rules="classic", name=name)
    return await _finish(await wizard.choose("Tick your skills", *levels))


async def darkfuture(person, name, levels="Drive 3, Gunner 3, Mechanic 2"):
    wizard = await person.run("character create", rules="darkfuture", name=name)
    return await _finish(await wizard.type(levels))


async def savage(person, name, archetype="Pit Boss"):
    wizard = await person.run("character create", rules="savage", name=name)
    return await _finish(await wizard.choose("Take a ready-made", archetype))


async def npc(table, name, rules, stats, **options):
    added = await table.gm.run("npc add", name=name, rules=rules, stats=stats, **options)
    assert not added.is_refusal, added.text
    return added


async def _finish(wizard):
    sheet = await wizard.click("Finish")
    assert "Show the table" in sheet.buttons, sheet.text
    return sheet
