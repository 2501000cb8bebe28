"""Steps 3 and 5: attributes and skills, raised a die at a time or typed."""

from collections.abc import Mapping, Sequence

from bot.errors import Refusal
from bot.game import typed
from bot.game.names import find_exact, fold
from bot.game.text import counted, term
from bot.game.wizard.flow import MENU_SIZE, Blank, Form, Menu, Option, Page, typed_list
from bot.rules.savage.catalogue import allowed
from bot.rules.savage.creation.ledger import LANGUAGE, Ledger
from bot.rules.savage.effects import ATTRIBUTES
from bot.rules.savage.reading import Rated, read_rated
from bot.rules.savage.sheet import HIGHEST, LOWEST, STEP, Build, skill_of

_ATTRIBUTE_USES = frozendict(
    agility="Driving, Shooting, Fighting and most Edges for the road",
    smarts="Repair, Notice and what you know",
    spirit="Persuasion, Intimidation and shaking off a hit",
    strength="Melee damage, heavy weapons and heavy armor",
    vigor="Toughness and surviving Wounds",
)


def _changed[K](
    dice: Mapping[K, int], changes: Mapping[K, int], free: Mapping[K, int]
) -> dict[K, int]:
    """Changed traits go last, so that it is they that are refused if the points run out."""
    kept = {trait: sides for trait, sides in dice.items() if trait not in changes}
    return kept | {t: sides for t, sides in changes.items() if sides > free.get(t, LOWEST - STEP)}


def _read(ledger: Ledger, text: str) -> list[Rated]:
    held = dict(ledger.skills)
    read: list[Rated] = []
    for entry in typed.entries(text):
        for rated in read_rated(ledger.catalogue, entry, held):
            name = ledger.catalogue.trait_name(rated.trait)
            if rated.modifier:
                raise Refusal(f"{name}: a new character's die is a plain d4 to d{HIGHEST}.")
            if any(other.trait == rated.trait and other.sides != rated.sides for other in read):
                raise Refusal(f"{name} is in the list twice, with different dice. Keep one.")
            held[rated.trait] = rated.sides
            read.append(rated)
    return read


def attributes_page(ledger: Ledger, _shelf: str) -> Page[Build]:
    build, final = ledger.build, ledger.attributes
    free = dict.fromkeys(ATTRIBUTES, LOWEST)
    bought = free | build.attributes

    def stepped(names: Sequence[str], by: int) -> Build:
        changes = {name: bought[name] + by for name in ATTRIBUTES if name in names}
        return build.but(attributes=_changed(build.attributes, changes, free))

    def read(text: str) -> Build:
        dice = {rated.trait: rated.sides for rated in _read(ledger, text)}
        if skill := next((trait for trait in dice if trait not in ATTRIBUTES), None):
            raise Refusal(f"{ledger.catalogue.trait_name(skill)} is a skill. Those come in step 5.")
        changes = {name: dice[name] for name in ATTRIBUTES if name in dice}
        return build.but(attributes=_changed({}, changes, free))

    higher = [
        Option(name, f"{name.title()} d{sides} → d{sides + STEP}", _ATTRIBUTE_USES[name])
        for name, sides in final.items()
        if sides < HIGHEST and ledger.attribute_points.left
    ]
    lower = [
        Option(name, f"{name.title()} d{final[name]} → d{final[name] - STEP}", "Returns 1 point")
        for name in ATTRIBUTES
        if bought[name] > LOWEST
    ]
    return Page(
        "Each attribute is a die, from d4 up to d12: bigger is better. Each step up costs 1 point. "
        "Skills are cheapest up to their attribute's die. Hindrances, on the next page, can buy "
        "more steps.",
        budgets=[ledger.attribute_points],
        menus=[
            Menu("raise", "Raise: tick any", higher, lambda n: stepped(n, STEP), many=True),
            Menu("lower", "Lower", lower, lambda n: stepped(n, -STEP), many=True),
        ],
        forms=[
            typed_list(
                "Attributes, before Hindrance points",
                ", ".join(f"{name.title()} d{sides}" for name, sides in bought.items()),
                "Agility d8, Smarts d6, Spirit d6, Vigor d6",
                read,
            )
        ],
    )


def skills_page(ledger: Ledger, _shelf: str) -> Page[Build]:
    build, catalogue = ledger.build, ledger.catalogue
    plain = [key for key, skill in allowed(catalogue.skills).items() if not skill.separate]
    smarts = [key for key in plain if ledger.linked_attribute(key) == "smarts"]
    separate = dict.fromkeys([*(t for t in ledger.skills if ":" in t), *catalogue.separate_skills])
    shops = {
        "active": ("Raise Agility and Spirit skills", [key for key in plain if key not in smarts]),
        "smarts": ("Raise Smarts skills", smarts),
        "separate": ("Raise languages and trades", list(separate)[:MENU_SIZE]),
    }

    def stepped(traits: Sequence[str], by: int) -> Build:
        changes = {trait: ledger.skills.get(trait, LOWEST - STEP) + by for trait in traits}
        return _with_skills(ledger, _changed(build.skills, changes, ledger.free_skills))

    budgets = [b for b in (ledger.skill_points, ledger.smarts_skill_points) if b.total]
    menus = [
        Menu(key, prompt, _raises(ledger, traits), lambda ts: stepped(ts, STEP), many=True)
        for key, (prompt, traits) in shops.items()
        if any(budget.left for budget in budgets)
    ]
    lower = [
        _step_option(ledger, trait, -STEP)
        for trait, sides in build.skills.items()
        if sides > ledger.free_skills.get(trait, 0)
    ]
    return Page(
        "Tick several at once: each goes up one die size. A step costs 1 point up to the die of "
        "the skill's attribute, and 2 above it. The skills on your sheet at the start are free. "
        "You will want Driving and Shooting on the road.",
        budgets=budgets,
        menus=[*menus, Menu("lower", "Lower", lower, lambda ts: stepped(ts, -STEP), many=True)],
        forms=[
            typed_list(
                "All the skills that you spend points on",
                ", ".join(f"{catalogue.trait_name(t)} d{n}" for t, n in build.skills.items()),
                "Driving d8, Shooting (Pistol) d6, Trade (Welding) d4",
                lambda text: _typed_skills(ledger, text),
            ),
            _languages_form(ledger),
        ],
    )


def _with_skills(ledger: Ledger, skills: dict[str, int]) -> Build:
    """A skill that is given up takes its specializations with it."""
    held = skills | ledger.free_skills
    known = {trait: names for trait, names in ledger.build.specializations.items() if trait in held}
    return ledger.build.but(skills=skills, specializations=known)


def _raises(ledger: Ledger, traits: Sequence[str]) -> list[Option]:
    return [_step_option(ledger, t, STEP) for t in traits if ledger.skills.get(t, 0) < HIGHEST]


def _step_option(ledger: Ledger, trait: str, by: int) -> Option:
    now = ledger.skills.get(trait, LOWEST - STEP)
    price = counted(
        abs(ledger.skill_cost(trait, now + by) - ledger.skill_cost(trait, now)), "point"
    )
    dice = " → ".join(f"d{sides}" if sides >= LOWEST else "none" for sides in (now, now + by))
    summary = ledger.catalogue.skills[skill_of(trait)].summary
    detail = f"{price} · {ledger.linked_attribute(trait).title()} · {summary}"
    label = f"{ledger.catalogue.trait_name(trait)} {dice}"
    return Option(trait, label, detail if by > 0 else f"Returns {price}")


def _typed_skills(ledger: Ledger, text: str) -> Build:
    read = _read(ledger, text)
    if attribute := next((rated.trait for rated in read if rated.trait in ATTRIBUTES), None):
        raise Refusal(f"{attribute.title()} is an attribute. Those are set in step 3.")
    dice = {rated.trait: rated.sides for rated in read}
    build = _with_skills(ledger, _changed({}, dice, ledger.free_skills))
    named: dict[str, tuple[str, ...]] = {}
    for rated in read:
        if rated.specializations:
            both = (*named.get(rated.trait, ()), *rated.specializations)
            named[rated.trait] = tuple(dict.fromkeys(both))
    return build.but(specializations=build.specializations | named)


def _languages_form(ledger: Ledger) -> Form[Build]:
    native, second, *others = ledger.languages
    dice = ledger.language_dice
    blanks = [
        Blank("native", f"Native language (d{dice[0]})", native, required=True),
        Blank("second", f"Second language (d{dice[1]})", second, required=True),
    ]
    if others:
        label = f"{counted(len(others), 'more language')} (d{dice[-1]})"
        blanks.append(Blank("others", label, ", ".join(others)))
    traits = (*ledger.skills, *ledger.catalogue.separate_skills)
    known = {name: name for t in traits if (name := t.removeprefix(f"{LANGUAGE}:")) != t}

    def submit(values: Mapping[str, str]) -> Build:
        names = [values["native"], values["second"], *typed.entries(values.get("others", ""))]
        languages = tuple(find_exact(name, known) or term(name, "A language") for name in names)
        if len({fold(name) for name in languages}) < len(languages):
            raise Refusal("Name each language once.")
        return ledger.build.but(languages=languages)

    return Form("languages", "Languages", blanks, submit)
