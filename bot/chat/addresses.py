"""What each button, menu and form carries: an address. The state is in the database.

Posted components outlive releases, so a prefix keeps its fields for good. To change them,
add an address with the next number.
"""

from typing import Any, ClassVar

from bot.game.model import Model
from bot.game.requests import Nudge

_BY_PREFIX: dict[str, type[Address]] = {}


class Address(Model):
    prefix: ClassVar[str]

    def __init_subclass__(cls, *, prefix: str = "", **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if prefix:
            assert prefix not in _BY_PREFIX
            cls.prefix = prefix
            _BY_PREFIX[prefix] = cls

    def __str__(self) -> str:
        """Only the last field may hold a colon."""
        return ":".join([self.prefix, *(str(value) for _field, value in self)])


def parse_address(custom_id: str) -> Address | None:
    prefix, _, values = custom_id.partition(":")
    if (kind := _BY_PREFIX.get(prefix)) is None:
        return None
    fields = kind.model_fields
    return kind.model_validate(dict(zip(fields, values.split(":", len(fields) - 1), strict=False)))


class InCampaign(Address):
    """Acts in its own campaign, even from /todo or after its channel has changed hands."""

    campaign: int


# Wizards


class StartDraft(Address, prefix="start1"):
    rules: str
    name: str


class OnDraft(InCampaign):
    draft: int
    revision: int

    @property
    def on_draft(self) -> dict[str, int]:
        return {"campaign": self.campaign, "draft": self.draft, "revision": self.revision}


class WizardGo(OnDraft, prefix="go1"):
    step: str
    button: str  # tells apart two buttons that lead to the same step


class WizardJump(OnDraft, prefix="jump1"):
    pass


class WizardMenu(OnDraft, prefix="menu1"):
    menu: str


class WizardOpenForm(OnDraft, prefix="open1"):
    step: str
    form: str


class WizardForm(OnDraft, prefix="form1"):
    step: str
    form: str


class WizardFinish(OnDraft, prefix="finish1"):
    pass


class WizardNameAndFinish(OnDraft, prefix="name1"):
    pass


class WizardDiscard(OnDraft, prefix="discard1"):
    confirmed: bool


# Characters


class ShareSheet(InCampaign, prefix="share1"):
    character: int


class ListPage(Address, prefix="list1"):
    page: int


class NpcForm(InCampaign, prefix="npc1"):
    character: int
    fingerprint: int


class NpcPage(Address, prefix="cast1"):
    page: int


# Rolls


class RevealRoll(InCampaign, prefix="reveal1"):
    number: int


class CorrectRoll(InCampaign, prefix="correct1"):
    number: int


class CorrectionForm(InCampaign, prefix="correction1"):
    number: int


class KeepWorking(InCampaign, prefix="work1"):
    character: int
    last_roll: int


# Whatever waits


class OnPending(InCampaign):
    pending: int


class Decide(OnPending, prefix="decide1"):
    accept: bool


class OpenDecision(OnPending, prefix="decision1"):
    pass


class OnCall(OnPending):
    round: int
    character: int = 0  # needed only by a player who has several waiting


class AnswerRequest(OnCall, prefix="answer1"):
    pass


class ListOtherSkills(OnCall, prefix="others1"):
    pass


class OfferSkill(OnCall, prefix="offer1"):
    menu: int = 0  # a long list takes several


class PassRound(OnCall, prefix="pass1"):
    pass


class ReadReveal(OnPending, prefix="read1"):
    pass


class OpenRequest(OnPending, prefix="request1"):
    button: int = 0  # tells apart two buttons that open the same one


class NudgeRequest(OnPending, prefix="nudge1"):
    revision: int
    how: Nudge


class OpenTerms(OnPending, prefix="openterms1"):
    pass


class TermsForm(OnPending, prefix="terms1"):
    pass


class TodoPage(Address, prefix="todo1"):
    page: int


class ClearNews(Address, prefix="clear1"):
    up_to: int


# Campaigns and their record


class NewCampaignForm(Address, prefix="found1"):
    pass


class CampaignForm(InCampaign, prefix="campaign1"):
    revision: int


class LogPage(InCampaign, prefix="log1"):
    kind: str
    character: int
    before: int


class LogReveal(InCampaign, prefix="logreveal1"):
    pass


class Undo(InCampaign, prefix="undo1"):
    entry: int


class HelpMenu(Address, prefix="help1"):
    pass
