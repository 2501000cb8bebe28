"""Dice that show the faces that a test asks for."""

import pytest


class Scripted:
    """A `Dice` that draws the given faces in order.

    It fails through `pytest.fail`, which no `except Exception` in the bot can swallow.
    """

    def __init__(self, *faces: int) -> None:
        self.left = list(faces)

    def queue(self, *faces: int) -> None:
        self.left += faces

    def __call__(self, sides: int) -> int:
        if not self.left:
            pytest.fail(f"A d{sides} was drawn, but the script has no faces left")
        face = self.left.pop(0)
        if not 1 <= face <= sides:
            pytest.fail(f"The script's next face is {face}, but a d{sides} was drawn")
        return face
