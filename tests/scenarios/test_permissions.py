"""Who may use each command, button, menu and form. A new one fails here until it has a row.

Every cell is really run, on one campaign that is put back as it was between cells. The GM of
another campaign and the manager stand in this campaign's channel. The manager of another server
acts there, on this campaign's names and addresses.
"""

import pytest
from discord import app_commands

from bot.chat import addresses as to
from tests.permissions import Component, Stage

PEOPLE = ("owner", "other player", "GM", "other GM", "manager", "other server")

# One mark for each of PEOPLE: Y is allowed, and - is refused. On the other server, Y means that
# it works on that server's own game. Whatever the mark, nobody but the GM is shown a secret.
ANYONE = "YYYYYY"
ANYONE_HERE = "YYYYY-"
OWNER_OR_GM = "Y-Y---"
OWNER = "Y-----"
GM = "--Y---"
EACH_GM = "--Y--Y"
MANAGERS = "----YY"

MAX = {"character": "Max"}
COMMANDS = {
    "away": (ANYONE, {"until": "3 days"}),
    "help": (ANYONE, {}),
    "log": (ANYONE, {}),
    "todo": (ANYONE, {}),
    "roll": (OWNER_OR_GM, {"what": "Driving", **MAX}),
    "repair": (OWNER_OR_GM, {"difficulty": "easy", "character": "Spanner"}),
    "campaign create": (MANAGERS, {}),
    "campaign show": (ANYONE_HERE, {"name": "Convoy"}),
    "campaign edit": ("--Y-Y-", {"name": "Convoy"}),
    "campaign settings": (EACH_GM, {"trusting": True}),
    "campaign move": (OWNER, {"characters": "Drifter"}),
    "campaign pause": (EACH_GM, {}),
    "campaign resume": (GM, {"name": "Sleeper"}),
    "campaign archive": (GM, {}),
    "campaign handover": (GM, lambda person: {"gm": person.member}),
    "campaign recover": ("----Y-", {"name": "Orphan"}),
    "character create": (ANYONE, {"rules": "classic"}),
    "character list": (ANYONE, {}),
    "character sheet": (ANYONE_HERE, {"name": "Max"}),
    "character switch": (OWNER, {"name": "Spanner"}),
    "character edit": (OWNER_OR_GM, {"name": "Max"}),
    "character retire": (OWNER_OR_GM, {"name": "Max"}),
    "gm roll": (GM, {"what": "Driving", **MAX}),
    "gm request": (GM, {"what": "Driving", "characters": "Max"}),
    "gm opposed": (GM, {"actor": "Max", "what": "Driving", "defender": "Rex"}),
    "gm encounter": (GM, {"what": "Driving", "characters": "Max"}),
    "gm task": (GM, {"what": "Driving", "characters": "Max"}),
    "gm correct": (GM, {"roll": 1, "mod": 2}),
    "gm downtime": (GM, {"time": "6h", "characters": "Max"}),
    "gm undo": (GM, {}),
    "npc add": (EACH_GM, {"name": "Adder", "rules": "classic", "stats": "Driver 1"}),
    "npc list": (EACH_GM, {}),
    "npc edit": (GM, {"name": "Viper", "stats": "Driver 1"}),
    "npc remove": (GM, {"name": "Viper"}),
}

# An address's fields come from the stage by name, unless the row gives them. `picks` makes it a
# menu and `types` a form.
PROFILE = {"name": "Nomad", "notes": "Tall"}
SECRET, ANSWERED, APPEAL = "secret_roll", "answered", "appeal"
COMPONENTS = {
    to.HelpMenu: (ANYONE, Component(picks="start")),
    to.StartDraft: (ANYONE, Component(rules="classic", name="Newt")),
    to.WizardGo: (OWNER, Component(button="next")),
    to.WizardJump: (OWNER, Component(picks="overview")),
    to.WizardMenu: (OWNER, Component(menu="skills", picks="driver:0")),
    to.WizardOpenForm: (OWNER, Component()),
    to.WizardForm: (OWNER, Component(types=PROFILE)),
    to.WizardFinish: (OWNER, Component()),
    to.WizardNameAndFinish: (OWNER, Component(types=PROFILE)),
    to.WizardDiscard: (OWNER, Component(confirmed=True)),
    to.ShareSheet: (ANYONE_HERE, Component()),
    to.ListPage: (ANYONE, Component()),
    to.NpcPage: (EACH_GM, Component()),
    to.NpcForm: (GM, Component(character="npc", types=PROFILE | {"stats": "Driver 1"})),
    to.RevealRoll: (GM, Component(number=SECRET)),
    to.CorrectRoll: (OWNER_OR_GM, Component()),
    to.CorrectionForm: (GM, Component(types="terms")),
    to.KeepWorking: (OWNER_OR_GM, Component(character="mechanic")),
    to.OpenDecision: (GM, Component(pending=APPEAL)),
    to.Decide: (GM, Component(pending=APPEAL, accept=False)),
    to.AnswerRequest: (OWNER, Component()),
    to.ListOtherSkills: (OWNER, Component()),
    to.OfferSkill: (OWNER, Component(picks="other_skill")),
    to.PassRound: (OWNER, Component(pending="task")),
    to.ReadReveal: (OWNER, Component(pending=ANSWERED)),
    to.OpenRequest: (GM, Component()),
    to.NudgeRequest: (GM, Component(how="skip", revision="request_revision")),
    to.OpenTerms: (GM, Component()),
    to.TermsForm: (GM, Component(types="terms")),
    to.TodoPage: (ANYONE, Component()),
    to.ClearNews: (ANYONE, Component(up_to=1_000)),
    to.NewCampaignForm: (MANAGERS, Component(types="set_up")),
    to.CampaignForm: (GM, Component(types="set_up", revision="campaign_revision")),
    to.LogPage: (ANYONE_HERE, Component(kind="", character=0, before=0)),
    to.LogReveal: (GM, Component(picks=SECRET)),
    to.Undo: (GM, Component()),
}


@pytest.fixture
async def stage(table):
    stage = Stage(table)
    await stage.set()
    return stage


async def test_every_command_and_component_has_a_row(table):
    commands = table.bot.tree.walk_commands()
    leaves = {each.qualified_name for each in commands if isinstance(each, app_commands.Command)}
    assert set(COMMANDS) == leaves
    assert set(COMPONENTS) == set(table.bot.handlers)


async def test_each_command_is_open_to_just_those_in_its_row(stage):
    faults = []
    for command, (marks, options) in COMMANDS.items():
        for who, mark in zip(PEOPLE, marks, strict=True):
            found = await stage.judge(who, mark, stage.command(who, command, options))
            faults += [f"/{command}, {who}: {each}" for each in found]
    assert not faults, "\n".join(faults)


async def test_each_component_is_open_to_just_those_in_its_row(stage):
    faults = []
    for kind, (marks, component) in COMPONENTS.items():
        for who, mark in zip(PEOPLE, marks, strict=True):
            found = await stage.judge(who, mark, stage.component(who, kind, component))
            faults += [f"{kind.__name__}, {who}: {each}" for each in found]
    assert not faults, "\n".join(faults)
