"""A roll's card: who, what, every die, every modifier, the total and the outcome."""

from discord import ButtonStyle, Colour, Embed

from bot.chat.addresses import RevealRoll
from bot.chat.cards import Card, Delivery, button
from bot.chat.render.embeds import BAD, GOOD, PLAIN
from bot.dice import Score, describe, escape
from bot.game.check import Check
from bot.game.entities import Audience, Roll
from bot.game.text import shortened

_MOST_NOTES = 6


def roll_card(roll: Roll, *, revealed: bool = False) -> Card:
    check, secret = roll.check, roll.audience is not Audience.TABLE
    scores = [score for throw in roll.result.throws for score in throw.scores]
    reason = [f"> {escape(roll.reason)}"] if roll.reason else []
    embed = Embed(
        title=check_title(check),
        description="\n".join([*reason, *_body(roll, scores)]),
        colour=colour_of(scores[0]) if len(scores) == 1 else PLAIN,
    )
    if roll.character_name:
        embed.set_author(name=roll.character_name)
    state = " · secret" if secret else " · rolled in secret, now revealed" if revealed else ""
    embed.set_footer(text=f"Roll #{roll.number}{state}")
    if not secret:
        return Card([embed], delivery=Delivery.PUBLIC, rolls=[roll])
    reveal = button("Reveal", RevealRoll(number=roll.number), ButtonStyle.primary)
    return Card([embed], [[reveal]], rolls=[roll])


def _body(roll: Roll, scores: list[Score]) -> list[str]:
    check = roll.check
    headline = [f"## {score_text(scores[0])}"] if len(scores) == 1 else []
    if check.source == "notation":
        return [*headline, describe(roll.result), *modifier_lines(check)]
    (throw,), total = roll.result.throws, scores[0].total
    lines = [*headline, f"🎲 {throw.working}", *modifier_lines(check)]
    lines.append(f"Total **{total}**" + (f" against **{throw.target}**" if throw.target else ""))
    band = check.band(total)
    if check.is_natural_failure(total):
        lines.append(f"A natural {check.natural_failure} always fails.")
    if band and band.text and band.outcome == (scores[0].verdict and scores[0].verdict.outcome):
        lines.append(escape(band.text) if band.outcome else f"**{escape(band.text)}**")
    return [*lines, *note_lines(check)]


def check_title(check: Check) -> str:
    return escape(" · ".join(filter(None, [check.name, check.rating])))


def score_text(score: Score) -> str:
    return f"{score.total} · {score.verdict}" if score.verdict else str(score.total)


def modifier_lines(check: Check) -> list[str]:
    return [f"**{each.amount:+}** {escape(each.label)}" for each in check.modifiers]


def note_lines(check: Check) -> list[str]:
    return [f"*{escape(shortened(note, 150))}*" for note in check.sheet_notes[:_MOST_NOTES]]


def colour_of(score: Score) -> Colour:
    if score.verdict is None:
        return PLAIN
    return GOOD if score.verdict.outcome.succeeded else BAD
