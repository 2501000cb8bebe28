"""What each button, menu and form carries: an address. The state is in the database.

Posted components outlive releases, so a prefix keeps its fields for good. To change them,
add an address with the next number.
"""

from typing import Any, ClassVar

from bot.game.model import Model

_BY_PREFIX: dict[str, type[Address]] = {}


class Address(Model):
    prefix: ClassVar[str]

    def __init_subclass__(cls, *, prefix: str, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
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


class StartDraft(Address, prefix="start1"):
    rules: str
    name: str


class WizardGo(Address, prefix="go1"):
    draft: int
    revision: int
    step: str
    button: str  # tells apart two buttons that lead to the same step


class WizardJump(Address, prefix="jump1"):
    draft: int
    revision: int


class WizardMenu(Address, prefix="menu1"):
    draft: int
    revision: int
    menu: str


class WizardOpenForm(Address, prefix="open1"):
    draft: int
    step: str
    form: str


class WizardForm(Address, prefix="form1"):
    draft: int
    step: str
    form: str


class WizardFinish(Address, prefix="finish1"):
    draft: int
    revision: int


class WizardNameAndFinish(Address, prefix="name1"):
    draft: int
    revision: int


class WizardDiscard(Address, prefix="discard1"):
    draft: int
    revision: int
    confirmed: bool


class ShareSheet(Address, prefix="share1"):
    character: int


class ListPage(Address, prefix="list1"):
    page: int


class Decide(Address, prefix="decide1"):
    pending: int
    approve: bool


class RevealRoll(Address, prefix="reveal1"):
    number: int


class KeepWorking(Address, prefix="work1"):
    character: int
    last_roll: int


class NpcForm(Address, prefix="npc1"):
    character: int
    fingerprint: int


class NpcPage(Address, prefix="cast1"):
    page: int


class HelpMenu(Address, prefix="help1"):
    pass
