"""A wizard's stored state."""

from pydantic import Field

from bot.game.entities import Profile, Record
from bot.game.model import Model

OVERVIEW = "overview"


class Editing(Model):
    character_id: int
    base: Profile  # the character when the edit began, so that nobody's work is overwritten


class Draft(Record):
    campaign_id: int = 0
    rules: str
    # The build holds wishes: a choice that an earlier step makes illegal stays here, set aside,
    # and comes back if that step is changed again.
    profile: Profile = Profile()
    step: str = ""
    shelf: str = ""
    refused_text: dict[str, dict[str, str]] = Field(default_factory=dict)  # by form, to mend
    editing: Editing | None = None
