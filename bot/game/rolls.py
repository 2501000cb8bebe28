"""A stored roll, and what a correction or an audience makes of it. The dice never change."""

from dataclasses import replace
from datetime import datetime
from typing import Literal

from pydantic import Field

from bot.dice import Result, Score, Throw
from bot.game.check import Check, resolve
from bot.game.entities import Audience, Entity
from bot.game.model import Model

type Purpose = Literal["roll", "repair", "support"]


class Correction(Entity):
    """Its owner is the GM who made it."""

    kind = "correction"

    roll: int
    modifier: int  # in place of all the situational ones
    target: int | None
    result: Result  # kept, so that later changes to the dice code cannot rewrite it


class Roll(Model):
    number: int = Field(default=0, exclude=True)
    audience: Audience = Field(default=Audience.TABLE, exclude=True)
    correction: Correction | None = Field(default=None, exclude=True)
    first_result: Result | None = Field(default=None, exclude=True)  # before any correction
    campaign_id: int
    roller_id: int
    character_id: int | None = None
    character_name: str | None = None
    for_npc: bool = False
    purpose: Purpose = "roll"
    request_id: int | None = None
    at: datetime
    reason: str = ""
    check: Check
    faces: tuple[int, ...]
    result: Result

    @property
    def is_sealed(self) -> bool:
        return not self.result.throws

    @property
    def score(self) -> Score:
        """Of a roll that has only one."""
        return self.result.throws[0].scores[0]

    def _check_with(self, modifier: int, target: int | None) -> Check:
        if modifier == self.check.situation:  # so that its parts keep their names
            return self.check.but(target=target)
        kept = tuple(each for each in self.check.modifiers if not each.situational)
        return self.check.but(modifiers=kept, target=target).with_situation("Situation", modifier)

    def judged_again(self, modifier: int, target: int | None) -> Result:
        faces = iter(self.faces)
        return resolve(self._check_with(modifier, target), lambda _sides: next(faces)).result

    def corrected(self, correction: Correction) -> Roll:
        return self.but(
            check=self._check_with(correction.modifier, correction.target),
            result=correction.result,
            correction=correction,
            first_result=self.first_result or self.result,
        )

    def for_table(self) -> Roll:
        """With everything that only GMs may see taken out."""
        check = self.check.but(sheet_notes=()) if self.for_npc else self.check
        if self.audience is Audience.TABLE:
            return self.but(check=check) if self.for_npc else self
        if self.audience is Audience.HIDDEN_TARGET:
            result = _without_target(self.result)
            return self.but(
                check=check.but(target=None),
                result=result,
                first_result=self.first_result and _without_target(self.first_result),
                correction=self.correction and self.correction.but(target=None, result=result),
            )
        check = Check(name=self.check.name, dice="", source=self.check.source)
        sealed = Result((), "")
        return self.but(check=check, faces=(), result=sealed, first_result=None, correction=None)


def _without_target(result: Result) -> Result:
    def masked(throw: Throw) -> Throw:
        scores = tuple(
            Score(score.total, score.verdict and replace(score.verdict, margin=None))
            for score in throw.scores
        )
        return replace(throw, scores=scores, target=None)

    return replace(result, throws=tuple(map(masked, result.throws)))
