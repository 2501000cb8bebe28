"""Cards for repair work and for downtime."""

from fractions import Fraction

from discord import ButtonStyle, Embed

from bot.chat.addresses import KeepWorking
from bot.chat.cards import Card, Component, Delivery, button
from bot.chat.render.embeds import PLAIN, add_list
from bot.chat.render.rolls import (
    check_title,
    colour_of,
    correction_button,
    modifier_lines,
    note_lines,
    score_text,
)
from bot.dice import escape
from bot.game.check import Check
from bot.game.downtime import game_time
from bot.game.rolls import Roll
from bot.game.text import counted, first_of, listed
from bot.services.downtime import Grant
from bot.services.repairs import Report

_MOST_NAMED = 30


def percent(chance: Fraction) -> str:
    """Only what is certain reads as 0% or 100%."""
    if chance in (0, 1):
        return f"{int(chance):.0%}"
    return f"{min(max(float(chance), 0.001), 0.999):.1%}"


def repair_card(report: Report) -> Card:
    character, first, last = report.character, report.rolls[0], report.rolls[-1]
    check, score = report.check, last.score
    left = game_time(character.downtime.left)
    lines = [
        f"## {score.verdict}",
        *filter(None, [escape(report.effect)]),
        f"**{check_title(check)}**",
        *modifier_lines(check),
        f"Target **{check.target}** · chance **{percent(report.chance)}** an attempt",
        *note_lines(check),
    ]
    embed = Embed(title=report.title, description="\n".join(lines), colour=colour_of(score))
    embed.set_author(name=character.name)
    attempts = [_attempt_line(roll, check) for roll in report.rolls]
    add_list(embed, counted(len(attempts), "attempt"), attempts)
    time = f"{game_time(report.minutes)} spent · {left} left"
    if character.unfinished and not report.can_go_on:
        time += "\nKeep working once the GM hands out more downtime."
    embed.add_field(name="Time", value=time, inline=False)
    numbers = f"Roll #{last.number}" if first is last else f"Rolls #{first.number}–{last.number}"
    embed.set_footer(text=numbers)
    address = KeepWorking(
        campaign=character.campaign_id, character=character.id, last_roll=last.number
    )
    row: list[Component] = (
        [button("Keep working", address, ButtonStyle.primary)] if character.unfinished else []
    )
    row.append(correction_button(last))
    return Card([embed], [row], Delivery.PUBLIC, rolls=report.rolls)


def _attempt_line(roll: Roll, usual: Check) -> str:
    (throw,), check = roll.result.throws, roll.check
    line = f"🎲 {throw.working} → **{score_text(throw.scores[0])}**"
    if support := check.modifier - usual.modifier:
        line += f" ({support:+} Support)"
    is_natural = check.is_natural_failure(throw.scores[0].total)
    return f"{line} (natural {check.natural_failure})" if is_natural else line


def downtime_card(grant: Grant) -> Card:
    """The table may see it, so it counts NPCs and never names them."""
    npcs = sum(character.is_npc for character in grant.named)
    names = first_of([escape(each.name) for each in grant.named if not each.is_npc], _MOST_NAMED)
    who = listed([*names, *([counted(npcs, "NPC")] if npcs else [])]) or "Everyone"
    embed = Embed(
        title=f"Downtime: {game_time(grant.downtime.minutes)}",
        description=f"For: {who}\nAt hand: {grant.downtime.tools.label}\nSpend it with `/repair`.",
        colour=PLAIN,
    )
    players = (each for each in grant.replaced if not each.is_npc)
    replaced = first_of(
        [f"{escape(p.name)}: {game_time(p.downtime.left)}" for p in players], _MOST_NAMED
    )
    if any(each.is_npc for each in grant.replaced):
        replaced.append("Whatever the NPCs had left")
    add_list(embed, "Unspent time that this replaces", replaced)
    public = Card([embed], delivery=Delivery.PUBLIC)
    if not npcs:
        return public
    # Anyone who sees a reply can read the options that were typed, and these name an NPC.
    return Card([embed], then=[public] if names else [])
