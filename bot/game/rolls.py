"""A stored roll, and what a correction or an audience makes of it. The dice never change."""

from dataclasses import replace
from datetime import datetime

from pydantic import Field

from bot.dice import Result, Score, Throw
from bot.game.check import Check, resolve
from bot.game.entities import Audience, Entity
from bot.game.model import Model


class Correction(Entity):
    """Its owner is the GM who made it."""

    kind = "correction"

    roll: int
    modifier: int  # in place of all the situational ones
    target: int | None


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

    def corrected(self, correction: Correction | None) -> Roll:
        """The same faces, judged again. Call it on the roll as it was stored."""
        if correction is None:
            return self
        kept = tuple(each for each in self.check.modifiers if not each.situational)
        check = self.check.but(modifiers=kept, target=correction.target)
        check = check.with_situation("Situation", correction.modifier)
        faces = iter(self.faces)
        result = resolve(check, lambda _sides: next(faces)).result
        return self.but(check=check, result=result, correction=correction, first_result=self.result)

    def for_table(self) -> Roll:
        """With everything that only GMs may see taken out."""
        check = self.check.but(sheet_notes=()) if self.for_npc else self.check
        if self.audience is Audience.TABLE:
            return self.but(check=check) if self.for_npc else self
        if self.audience is Audience.HIDDEN_TARGET:
            return self.but(
                check=check.but(target=None),
                result=_without_target(self.result),
                first_result=self.first_result and _without_target(self.first_result),
                correction=self.correction and self.correction.but(target=None),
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
