"""A result as Discord markdown that always fits, and always keeps its totals."""

import re
from collections.abc import Callable

from bot.dice.markdown import escape
from bot.dice.results import Outcome, Result, Score, Throw

MAX_LENGTH = 3_000
_SHORT_NOTATION = 40
_ARROW = " → "  # not "=": the caller's modifier is in the total but not in the working
_INITIALS = {
    outcome: "".join(word[0] for word in outcome.upper().split("_")) for outcome in Outcome
}
# Control characters, and those that turn the direction of the text around
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def describe(result: Result) -> str:
    """A line for each throw and one for the comment, in `MAX_LENGTH` characters at most."""
    note = _note(result.comment) if result.comment else ""
    lines = [
        f"`{throw.notation}` {throw.working}{_ARROW}{_in_words(throw)}" for throw in result.throws
    ]
    text = "\n".join(lines) + note
    return text if len(text) <= MAX_LENGTH else _shortened(result.throws, note)


def _note(comment: str) -> str:
    one_line = " ".join(_CONTROLS.sub(" ", comment).split())
    return "\n" + escape(f"Note: {one_line}")


def _in_words(throw: Throw) -> str:
    if len(throw.scores) > 1:
        return _against(throw, ", ".join([_worded(score, " ") for score in throw.scores]))
    return _worded(throw.scores[0], ": " if throw.target is None else f" vs {throw.target}: ")


def _worded(score: Score, joint: str) -> str:
    if score.verdict is None:
        return f"**{score.total}**"
    return f"**{score.total}**{joint}{score.verdict}"


def _against(throw: Throw, scores: str) -> str:
    return scores if throw.target is None else f"vs {throw.target}: {scores}"


def _in_initials(throw: Throw) -> str:
    scores = []
    for score in throw.scores:
        verdict = score.verdict
        initials = f" {_INITIALS[verdict.outcome]}{verdict.raises or ''}" if verdict else ""
        scores.append(f"**{score.total}**{initials}")
    return _against(throw, ", ".join(scores))


def _in_totals(throw: Throw) -> str:
    """The last resort. A Critical Failure stays marked, since no total reveals one."""
    totals = [
        f"{score.total}†"
        if score.verdict and score.verdict.outcome is Outcome.CRITICAL_FAILURE
        else str(score.total)
        for score in throw.scores
    ]
    return _against(throw, f"**{' '.join(totals)}**")


# From the fullest wording to the briefest, each with its key.
_WORDINGS: tuple[tuple[Callable[[Throw], str], str], ...] = (
    (_in_words, ""),
    (_in_initials, "\nS: Success, with its raises · F: Failure · C: Critical"),
    (_in_totals, "\n†: Critical Failure"),
)


def _shortened(throws: tuple[Throw, ...], note: str) -> str:
    """Give up the working first, then the verdicts' wording, and the comment last."""
    for wording, key in _WORDINGS:
        lines = [wording(throw) for throw in throws]
        room = MAX_LENGTH - len("\n".join(lines) + key + note)
        if room >= 0:
            break
    else:
        # Ending on a backslash would cut an escape in two.
        note = note[: room - 1].rstrip("\\") + "…"
    # The shortest go first, and leave to the others what they do not need.
    waiting = sorted(range(len(throws)), key=lambda index: -len(throws[index].working))
    while waiting:
        share = room // len(waiting)
        index = waiting.pop()
        lead = _lead(throws[index], share)
        lines[index] = lead + lines[index]
        room -= len(lead)
    return "\n".join(lines) + key + note


def _lead(throw: Throw, room: int) -> str:
    """As much as fits of what comes before a throw's totals."""
    notation = throw.notation
    if len(notation) > _SHORT_NOTATION:
        notation = notation[: _SHORT_NOTATION - 1] + "…"
    room -= len(f"`{notation}` {_ARROW}")
    if room < 1:
        return ""
    return f"`{notation}` {_cut(throw.working, room)}{_ARROW}"


def _cut(working: str, room: int) -> str:
    """Cut at a space, so that no number is halved, and close what the cut leaves open."""
    if len(working) <= room:
        return working
    kept = working[: max(room - len("…]~~"), 0)]
    kept = kept[: kept.rfind(" ") + 1]
    bracket = "]" if kept.count("[") > kept.count("]") else ""
    strike = "~~" if kept.count("~~") % 2 else ""
    return f"{kept}…{bracket}{strike}"
