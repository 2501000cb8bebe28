"""A sheet as plain text, so that one renderer can draw any rule set's."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    lines: Sequence[Line]
    inline: bool = False  # short lines that read well side by side


def differences(before: Sequence[Section], after: Sequence[Section]) -> list[Section]:
    old = {section.title: [line.text for line in section.lines] for section in before}
    new = {section.title: [line.text for line in section.lines] for section in after}
    changed = []
    for title in new | old:
        was, now = old.get(title, []), new.get(title, [])
        lines = [
            Line(label, " · ".join(texts))
            for label, texts in (("Was", _without(was, now)), ("Now", _without(now, was)))
            if texts
        ]
        if lines:
            changed.append(Section(title, lines))
    return changed


def _without(texts: list[str], others: list[str]) -> list[str]:
    remaining = list(texts)
    for other in others:
        if other in remaining:
            remaining.remove(other)
    return remaining
