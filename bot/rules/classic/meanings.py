"""What each level of a skill, and the lack of it, does in play."""

from bot.game.downtime import game_time
from bot.game.repair import Difficulty
from bot.game.sheet import Line
from bot.rules.classic.tables import Sheet, Tables


def rating(level: int | None) -> str:
    return "untrained" if level is None else f"Level {level}"


def meaning(tables: Tables, key: str, level: int | None) -> str:
    skill = tables.skills[key]
    match skill.use, level:
        case "handling", None:
            return f"handling class {skill.untrained} with {skill.covers}"
        case "handling", 0:
            return f"no penalty with {skill.covers}"
        case "handling", _:
            return f"+{level} to reflex rolls with {skill.covers}"
        case "to_hit", 0:
            return f"no penalty with {skill.covers}"
        case "to_hit", _:
            return f"{skill.untrained if level is None else level:+} to hit with {skill.covers}"
    targets = [
        f"{difficulty.label} {target}+"
        for difficulty in Difficulty
        if (target := tables.repair.target(difficulty, level))
    ]
    return f"{', '.join(targets)}; {game_time(tables.repair.minutes_at(level))} a try"


def skill_lines(tables: Tables, sheet: Sheet) -> list[Line]:
    levels = {key: tables.level(sheet, key) for key in tables.skills}
    return [
        Line(f"{tables.skills[key].name} {rating(level)}", meaning(tables, key, level))
        for key, level in sorted(levels.items(), key=lambda item: item[1] is None)
    ]
