"""Draws any step of any flow: the sheet so far, then the step, next to its controls."""

from discord import ButtonStyle, Embed

from bot.chat import addresses as to
from bot.chat.cards import Card, Component, Delivery, button, menu
from bot.chat.render.embeds import BAD, PLAIN, QUIET, add_list, add_sections, line_text, warning
from bot.dice import escape
from bot.game.text import first_of
from bot.game.wizard.draft import OVERVIEW, Draft
from bot.game.wizard.engine import PROFILE_FORM, Screen
from bot.game.wizard.flow import Option
from bot.rules.registry import rule_sets
from bot.services.drafts import WizardView

_MOST_SET_ASIDE = 12


def rules_card(name: str) -> Card:
    embed = Embed(title="Which rules does your game use?", colour=PLAIN)
    for rules in rule_sets().values():
        embed.add_field(name=rules.name, value=rules.pitch, inline=False)
    row = [
        button(rules.name, to.StartDraft(rules=key, name=name), ButtonStyle.primary)
        for key, rules in rule_sets().items()
    ]
    return Card([embed], [row])


def wizard_card(view: WizardView) -> Card:
    screen, draft = view.screen, view.screen.draft
    sheet = Embed(title=escape(draft.profile.name or "Your character"), colour=QUIET)
    sheet.set_author(name=f"{view.rules_name} · {'editing' if draft.editing else 'draft'}")
    add_sections(sheet, screen.sheet, brief=True)
    menus: list[list[Component]] = [
        [
            menu(
                each.prompt,
                to.WizardMenu(**_at(draft), menu=each.key),
                each.options,
                many=each.many,
            )
        ]
        for each in screen.page.menus
        if each.options
    ]
    rows = _overview_rows(screen) if screen.step == OVERVIEW else [*menus, _step_buttons(screen)]
    return Card([sheet, _step_embed(view)], rows, Delivery.IN_PLACE)


def _at(draft: Draft) -> dict[str, int]:
    return {"campaign": draft.campaign_id, "draft": draft.id, "revision": draft.revision}


def _step_embed(view: WizardView) -> Embed:
    screen, page = view.screen, view.screen.page
    embed = Embed(
        title=screen.heading, description=escape(page.text), colour=BAD if view.notice else PLAIN
    )
    add_list(embed, page.lines_title, [line_text(line) for line in page.lines])
    add_list(embed, "Left to spend", [escape(str(budget)) for budget in screen.budgets])
    texts = [escape(str(each)) for each in screen.set_aside]
    set_aside = first_of(texts, _MOST_SET_ASIDE, "and {} more")
    add_list(embed, "Set aside: left off the sheet until they are legal again", set_aside)
    add_list(embed, "Note", [warning(view.notice)] if view.notice else [])
    return embed


def _go(
    screen: Screen, label: str, step: str, style: ButtonStyle = ButtonStyle.secondary
) -> Component:
    draft = screen.draft
    return button(label, to.WizardGo(**_at(draft), step=step, button=label), style)


def _open(screen: Screen, label: str, form: str) -> Component:
    return button(label, to.WizardOpenForm(**_at(screen.draft), step=screen.step, form=form))


def _finish(screen: Screen) -> Component:
    address = to.WizardFinish(**_at(screen.draft))
    return button("Save" if screen.draft.editing else "Finish", address, ButtonStyle.success)


def _step_buttons(screen: Screen) -> list[Component]:
    return [
        *([_go(screen, "Back", screen.back)] if screen.back else []),
        *(_open(screen, form.label, form.key) for form in screen.page.forms),
        _go(screen, "Overview", OVERVIEW),
        _go(screen, "Next", screen.next, ButtonStyle.primary) if screen.next else _finish(screen),
    ]


def _overview_rows(screen: Screen) -> list[list[Component]]:
    draft = screen.draft
    steps = [Option(key, heading) for key, heading in screen.steps.items()]
    discard = to.WizardDiscard(**_at(draft), confirmed=False)
    return [
        [menu("Change a step", to.WizardJump(**_at(draft)), steps)],
        [
            _open(screen, "Name and notes", PROFILE_FORM),
            button("Discard", discard),
            _finish(screen),
        ],
    ]


def discard_card(address: to.WizardDiscard) -> Card:
    keep = to.WizardGo(**address.on_draft, step=OVERVIEW, button="Keep")
    row = [
        button("Keep it", keep, ButtonStyle.primary),
        button("Discard it", address.but(confirmed=True), ButtonStyle.danger),
    ]
    embed = Embed(description="Discard this draft? Its choices cannot be brought back.", colour=BAD)
    return Card([embed], [row], Delivery.IN_PLACE)
