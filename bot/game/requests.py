"""A GM's request for rolls: who is asked for what, and what they have answered."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field

from bot.game.campaign import Default
from bot.game.entities import Audience
from bot.game.model import Model
from bot.game.text import shortened

type Nudge = Literal["roll", "skip", "extend", "cancel"]


class Call(Model):
    """What one character is asked for, in one round."""

    character_id: int
    player_id: int | None
    name: str
    what: str
    trait: str  # any roll of this trait answers the call
    on_chart: bool = False  # and so with no target to change
    modifier: int = 0
    round: int = 1
    card: int | None = None
    roll: int | None = None
    # Spared: the matter was settled without it, and a correction may unsettle that.
    state: Literal["waiting", "rolled", "supported", "skipped", "spared"] = "waiting"
    remark: str = ""  # why it was skipped, or what was unusual about the answer
    withheld: bool = False  # its text stays unread until the GM accepts the answer
    insisted: bool = False  # the GM has declined another skill
    gone: bool = False  # out of play, so not asked in later rounds


class Plain(Model):
    kind: Literal["plain"] = "plain"
    success: str = ""
    failure: str = ""


class Opposed(Model):
    """The first call is the actor's, and the second the defender's."""

    kind: Literal["opposed"] = "opposed"
    is_test: bool = False


class QuickEncounter(Model):
    kind: Literal["encounter"] = "encounter"
    dangerous: bool = False


class DramaticTask(Model):
    kind: Literal["task"] = "task"
    tokens: int
    rounds: int
    dealt: tuple[int, ...] = ()  # since the last shuffle


type Procedure = Annotated[
    Plain | Opposed | QuickEncounter | DramaticTask, Field(discriminator="kind")
]


class Request(Model):
    kind: Literal["request"] = "request"
    procedure: Procedure
    reason: str = ""
    target: int | None = None
    audience: Audience = Audience.TABLE
    deadline_minutes: int
    default: Default
    calls: tuple[Call, ...]
    left_out: tuple[str, ...] = ()  # those of the party who cannot make this roll

    @property
    def round(self) -> int:
        return self.calls[-1].round

    @property
    def this_round(self) -> dict[int, Call]:
        """By their place among the calls."""
        return {place: call for place, call in enumerate(self.calls) if call.round == self.round}

    @property
    def waiting(self) -> dict[int, Call]:
        """By their place among the calls."""
        return {place: call for place, call in enumerate(self.calls) if call.state == "waiting"}

    @property
    def has_text(self) -> bool:
        plain = self.procedure
        return isinstance(plain, Plain) and bool(plain.success or plain.failure)

    @property
    def title(self) -> str:
        match self.procedure:
            case Opposed(is_test=is_test):
                return "Test" if is_test else "Opposed roll"
            case QuickEncounter():
                return "Quick Encounter"
            case DramaticTask():
                return "Dramatic Task"
            case _:
                return f"Roll {self.calls[0].what}"

    @property
    def heading(self) -> str:
        return f"{self.title} ({shortened(self.reason, 40)})" if self.reason else self.title

    def with_call(self, place: int, **changes: object) -> Self:
        calls = list(self.calls)
        calls[place] = calls[place].but(**changes)
        return self.but(calls=tuple(calls))

    def without(self, character_ids: Collection[int], why: str) -> Self:
        """What they have rolled stands, but they are asked for nothing more."""
        request = self
        for place, call in self.this_round.items():
            if call.character_id in character_ids:
                request = request.with_call(place, gone=True)
                if call.state == "waiting":
                    request = request.with_call(place, state="skipped", remark=why)
        return request
