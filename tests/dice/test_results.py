"""Verdicts in words, and results as stored."""

import pytest
from pydantic import BaseModel

from bot.dice import Outcome, Result, Verdict, roll
from tests.scripted import Scripted


class Stored(BaseModel):
    result: Result


@pytest.mark.parametrize(
    ("verdict", "words", "succeeded"),
    [
        (Verdict(Outcome.CRITICAL_FAILURE), "Critical Failure", False),
        (Verdict(Outcome.FAILURE), "Failure", False),
        (Verdict(Outcome.FAILURE, margin=3), "Failure by 3", False),
        (Verdict(Outcome.FAILURE, margin=-3), "Failure by 3", False),
        (Verdict(Outcome.SUCCESS), "Success", True),
        (Verdict(Outcome.SUCCESS, margin=0), "Success by 0", True),
        (Verdict(Outcome.SUCCESS, raises=1), "Success with 1 raise", True),
        (Verdict(Outcome.SUCCESS, raises=2), "Success with 2 raises", True),
        (Verdict(Outcome.CRITICAL_SUCCESS, margin=5), "Critical Success", True),
    ],
)
def test_verdicts(verdict, words, succeeded):
    assert (str(verdict), verdict.outcome.succeeded) == (words, succeeded)


def test_the_stored_format():
    stored = Stored(result=roll("s8 # hi", Scripted(1, 1)))
    verdict = {"outcome": "critical_failure", "raises": 0, "margin": None}
    throw = {
        "notation": "s8",
        "working": "d8 [1] · Wild d6 [~~1~~]",
        "scores": [{"total": 1, "verdict": verdict}],
        "target": 4,
    }
    assert stored.model_dump(mode="json") == {"result": {"throws": [throw], "comment": "hi"}}


@pytest.mark.parametrize("text", ["3s8; 2d6t7; d6 # 🚗", "d6 # half an emoji \ud83d"], ids=ascii)
def test_a_result_survives_json(text):
    result = roll(text, lambda sides: 2)
    loaded = Stored.model_validate_json(Stored(result=result).model_dump_json()).result
    assert (loaded, hash(loaded)) == (result, hash(result))
