"""What the rest of the bot asks of a rule set."""

from collections.abc import Sequence
from typing import Protocol

from bot.game.check import Check, Intent, Rollable
from bot.game.downtime import Tools
from bot.game.model import Model
from bot.game.repair import Job, Plan
from bot.game.sheet import Section
from bot.game.wizard.flow import Flow


class RuleSet[Build: Model, Sheet: Model](Protocol):
    """`Build` is what a player chose in the wizard; `Sheet` is what play reads."""

    key: str
    name: str
    pitch: str  # one line, for someone who is choosing a rule set
    stats_example: str

    @property
    def creation(self) -> Flow[Build]: ...

    @property
    def sheet_type(self) -> type[Sheet]: ...

    def sheet_of(self, build: Build) -> Sheet: ...

    def sections(self, sheet: Sheet) -> Sequence[Section]: ...

    def rollables(self, sheet: Sheet) -> Sequence[Rollable]:
        """The most useful first."""

    def check(self, sheet: Sheet, intent: Intent) -> Check:
        """With the sheet's own modifiers. The caller adds the situation's."""

    def tools_owned(self, sheet: Sheet) -> Sequence[Tools]: ...

    def repair(self, sheet: Sheet, job: Job, tools: Tools) -> Plan: ...

    def read_stats(self, text: str, onto: Sheet | None, wild_card: bool | None) -> Sheet:
        """An NPC from typed stats. Those not mentioned stay as they are in `onto`."""

    def write_stats(self, sheet: Sheet) -> str:
        """Text that `read_stats` turns back into the same sheet."""
