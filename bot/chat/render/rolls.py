"""A roll's card: who, what, every die, every modifier, the total and the outcome."""

from dataclasses import replace

from discord import ButtonStyle, Colour, Embed

from bot.chat.addresses import CorrectRoll, RevealRoll
from bot.chat.cards import Card, Component, Delivery, button
from bot.chat.render.embeds import BAD, GOOD, PLAIN, QUIET, quote
from bot.dice import Result, Score, describe, escape
from bot.game.check import Check
from bot.game.entities import Audience
from bot.game.rolls import Roll
from bot.game.text import shortened

_MOST_NOTES = 6
SECRECY = frozendict(
    {
        Audience.TABLE: "",
        Audience.HIDDEN_TARGET: "hidden target",
        Audience.BLIND: "blind",
        Audience.GMS: "secret",
    }
)


def table_card(roll: Roll, remark: str = "") -> Card:
    """Whatever it is given, it shows only what the table may see."""
    roll = roll.for_table()
    row = [] if roll.is_sealed else [correction_button(roll)]
    return Card([_embed(roll, remark)], [row], Delivery.PUBLIC, rolls=[roll])


def gm_card(roll: Roll, remark: str = "") -> Card:
    address = RevealRoll(campaign=roll.campaign_id, number=roll.number)
    reveal = (
        [] if roll.audience is Audience.TABLE else [button("Reveal", address, ButtonStyle.primary)]
    )
    return Card([_embed(roll, remark)], [[*reveal, correction_button(roll)]])


def correction_button(roll: Roll) -> Component:
    return button("Correction", CorrectRoll(campaign=roll.campaign_id, number=roll.number))


def _embed(roll: Roll, remark: str) -> Embed:
    scores = _scores(roll.result)
    lines = [quote(roll.reason)] if roll.reason else []
    lines += (
        ["🙈 Rolled blind: only the GM sees the result."] if roll.is_sealed else _body(roll, scores)
    )
    if roll.correction and roll.first_result:
        lines.append(
            f"✏️ **Corrected** by <@{roll.correction.owner_id}>, with the same dice. "
            f"As rolled: {result_text(roll.first_result)}"
            + (f", against {was}." if (was := roll.first_result.throws[0].target) else ".")
        )
        if roll.purpose == "repair":
            lines.append("The time that the repair took is not changed.")
    embed = Embed(
        title=check_title(roll.check),
        description="\n".join([*lines, *filter(None, [escape(remark)])]),
        colour=colour_of(scores[0]) if len(scores) == 1 else PLAIN if scores else QUIET,
    )
    if roll.character_name:
        embed.set_author(name=roll.character_name)
    return embed.set_footer(
        text=" · ".join(filter(None, [f"Roll #{roll.number}", SECRECY[roll.audience]]))
    )


def _scores(result: Result) -> list[Score]:
    return [score for throw in result.throws for score in throw.scores]


def _body(roll: Roll, scores: list[Score]) -> list[str]:
    check = roll.check
    headline = [f"## {score_text(scores[0])}"] if len(scores) == 1 else []
    if check.source == "notation":
        return [*headline, describe(roll.result), *modifier_lines(check)]
    (throw,), (score,) = roll.result.throws, scores
    lines = [*headline, f"🎲 {throw.working}", *modifier_lines(check)]
    target = None if check.opposed else throw.target
    lines.append(f"Total **{score.total}**" + (f" against **{target}**" if target else ""))
    if check.is_natural_failure(score.total):
        lines.append(f"A natural {check.natural_failure} always fails.")
    if check.doomed_by:
        lines.append(f"{escape(check.doomed_by)}: this always fails.")
    band = check.band(score.total)
    if band and band.text and band.outcome == (score.verdict and score.verdict.outcome):
        lines.append(escape(band.text) if band.outcome else f"**{escape(band.text)}**")
    return [*lines, *note_lines(check)]


def check_title(check: Check) -> str:
    return escape(" · ".join(filter(None, [check.name, check.rating])))


def score_text(score: Score) -> str:
    return f"{score.total} · {score.verdict}" if score.verdict else str(score.total)


def result_text(result: Result) -> str:
    """In a few words, for a list."""
    scores = _scores(result)
    if len(scores) == 1:
        return score_text(scores[0])
    return shortened(", ".join(str(score.total) for score in scores), 60) or "blind"


def modifier_lines(check: Check) -> list[str]:
    return [f"**{each.amount:+}** {escape(each.label)}" for each in check.applied]


def note_lines(check: Check) -> list[str]:
    return [f"*{escape(shortened(note, 150))}*" for note in check.sheet_notes[:_MOST_NOTES]]


def colour_of(score: Score) -> Colour:
    if score.verdict is None:
        return PLAIN
    return GOOD if score.verdict.outcome.succeeded else BAD


def corrected_card(roll: Roll) -> Card:
    """Private where the GM's new numbers are secret: a public reply would show what was typed."""
    return replace(table_card(roll), rolls=()) if roll.audience is Audience.TABLE else gm_card(roll)
