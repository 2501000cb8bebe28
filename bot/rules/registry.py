"""Every rule set, by the key that commands and stored characters use."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from bot.game.ruleset import RuleSet
from bot.rules import classic, darkfuture, savage

type AnyRuleSet = RuleSet[Any, Any]

_REGISTERED: tuple[Callable[[], AnyRuleSet], ...] = (
    classic.Classic,
    darkfuture.DarkFuture,
    savage.Savage,
)


@cache
def rule_sets() -> Mapping[str, AnyRuleSet]:
    """Loads and validates the data on the first call."""
    return frozendict({rules.key: rules for rules in (load() for load in _REGISTERED)})
