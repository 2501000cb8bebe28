"""Builds a check as /roll does, from a sheet that is stored nowhere."""

from bot.game.downtime import Downtime
from bot.game.entities import Character
from bot.services.throwing import build_check


def check_of(rules, sheet, intent):
    stored = sheet.model_dump(mode="json")
    downtime = Downtime(minutes=0)
    character = Character(
        campaign_id=1, rules=rules.key, name="Max", sheet=stored, downtime=downtime
    )
    return build_check(character, intent)
