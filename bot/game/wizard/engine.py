"""Runs any flow over a draft."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from bot import limits
from bot.errors import Refusal
from bot.game.entities import Profile, character_name, clean_notes
from bot.game.model import Model
from bot.game.sheet import Section
from bot.game.wizard.draft import OVERVIEW, Draft
from bot.game.wizard.flow import (
    Answer,
    Blank,
    Browse,
    Budget,
    Flow,
    Page,
    SetAside,
    StartFrom,
    Step,
)

PROFILE_FORM = "profile"


@dataclass(frozen=True, slots=True)
class Screen:
    """All that is needed to draw the wizard."""

    draft: Draft
    step: str
    heading: str
    page: Page[Any]
    budgets: Sequence[Budget]
    sheet: Sequence[Section]
    set_aside: Sequence[SetAside]
    steps: Mapping[str, str]  # every step's heading, by key
    back: str | None
    next: str | None


# A click needs the page that the click before it drew, and flows are pure.
_RECENT = 64


@lru_cache(maxsize=_RECENT)
def _settled(flow: Flow[Any], wished: str) -> tuple[Any, Sequence[SetAside]]:
    return flow.settle(flow.choices_type.model_validate_json(wished))


@lru_cache(maxsize=_RECENT)
def _page_of(flow: Flow[Any], wished: str, step: Step[Any], shelf: str) -> Page[Any]:
    return step.page(_settled(flow, wished)[0], shelf)


class Wizard[C: Model]:
    """Reads a draft, and answers each action with the next draft or a refusal."""

    def __init__(self, flow: Flow[C], draft: Draft) -> None:
        self.flow = flow
        self.draft = draft
        self.wishes = flow.choices_type.model_validate(draft.profile.build)
        self._wished = self.wishes.model_dump_json()
        self.choices: C
        self.choices, self.set_aside = _settled(flow, self._wished)
        self._steps = {step.key: step for step in flow.steps}
        known = draft.step in self._steps or draft.step == OVERVIEW
        self.step = draft.step if known else flow.steps[0].key

    def screen(self) -> Screen:
        keys = list(self._steps)
        place = keys.index(self.step) if self.step in keys else len(keys)
        headings = _headings(self.flow.steps)
        page = self._page(self.step)
        budgets = list(page.budgets or self.flow.budgets(self.choices))
        if place == len(keys) - 1:  # Finish is on this page, so nothing may go unspent unseen
            budgets += [b for b in self.flow.budgets(self.choices) if b.left and b not in budgets]
        return Screen(
            draft=self.draft,
            step=self.step,
            heading=headings.get(self.step, "Overview"),
            page=page,
            budgets=budgets,
            sheet=self.flow.preview(self.choices),
            set_aside=self.set_aside,
            steps=headings,
            back=keys[place - 1] if place else None,
            next=keys[place + 1] if place + 1 < len(keys) else None,
        )

    def go(self, step: str) -> Draft:
        return self.draft.but(step=step, shelf="")

    def choose(self, menu_key: str, values: Sequence[str]) -> Draft:
        for menu in self._page(self.step).menus:
            offered = {option.value for option in menu.options}
            if menu.key == menu_key and offered.issuperset(values) and (values or menu.many):
                return self._apply(menu.choose(values))
        raise Refusal("That choice is no longer on offer.")

    def title(self, step: str) -> str:
        return self._steps[step].title if step in self._steps else "Name and notes"

    def blanks(self, step: str, form_key: str) -> Sequence[Blank]:
        """A form's blanks. Text that was refused is put back, to be mended."""
        blanks = self._blanks(step, form_key)
        refused = self.draft.refused_text.get(f"{step}/{form_key}", {})
        return [replace(blank, value=refused.get(blank.key, blank.value)) for blank in blanks]

    def submit(self, step: str, form_key: str, typed: Mapping[str, str]) -> Draft:
        values = {blank.key: typed.get(blank.key, "") for blank in self._blanks(step, form_key)}
        if form_key == PROFILE_FORM:
            notes = clean_notes(values["notes"])
            profile = self.draft.profile.but(name=character_name(values["name"]), notes=notes)
            return self.draft.but(profile=profile, refused_text={})
        form = next(form for form in self._page(step).forms if form.key == form_key)
        # A form does not show what is set aside, so sending it back untouched must not drop that.
        untouched = all(values[blank.key] == blank.value for blank in form.blanks)
        draft = self.draft if untouched else self._apply(form.submit(values))
        return draft.but(step=step, refused_text={})

    def keep_refused(self, step: str, form_key: str, typed: Mapping[str, str]) -> Draft:
        return self.draft.but(refused_text={f"{step}/{form_key}": dict(typed)})

    def finished(self) -> C:
        if missing := self.flow.missing(self.choices):
            raise Refusal(" ".join(["Not finished yet.", *missing]))
        return self.choices

    def _page(self, step: str) -> Page[C]:
        if step in self._steps:
            return _page_of(self.flow, self._wished, self._steps[step], self.draft.shelf)
        advice = self.flow.missing(self.choices) or ["This character is legal and ready."]
        return Page(" ".join(advice))

    def _blanks(self, step: str, form_key: str) -> Sequence[Blank]:
        if form_key == PROFILE_FORM:
            return profile_blanks(self.draft.profile)
        for form in self._page(step).forms:
            if form.key == form_key:
                return form.blanks
        raise Refusal("That form is no longer part of this step.")

    def _apply(self, answer: Answer[C]) -> Draft:
        if isinstance(answer, Browse):
            draft = self.draft if answer.choices is None else self._apply(answer.choices)
            return draft.but(shelf=answer.shelf)
        if isinstance(answer, StartFrom):
            return self._wishing(answer.choices).but(step=OVERVIEW, shelf="")
        changed = {field: value for field, value in answer if value != getattr(self.choices, field)}
        # What was just asked for must be legal. What it upsets elsewhere is only set aside.
        illegal = [aside for aside in self.flow.settle(answer)[1] if aside.field in changed]
        if illegal:
            raise Refusal("\n".join(f"{aside}." for aside in illegal))
        return self._wishing(self.wishes.but(**changed))

    def _wishing(self, wishes: C) -> Draft:
        profile = self.draft.profile.but(build=wishes.model_dump(mode="json"))
        return self.draft.but(profile=profile, refused_text={})


def profile_blanks(profile: Profile) -> list[Blank]:
    return [
        Blank("name", "Name", profile.name, length=limits.NAME_LENGTH, required=True),
        Blank(
            "notes",
            "Notes",
            profile.notes,
            "Looks, history, habits",
            limits.NOTES_LENGTH,
            long=True,
        ),
    ]


def _headings(steps: Sequence[Step[Any]]) -> dict[str, str]:
    if len(steps) == 1:
        return {steps[0].key: steps[0].title}
    total = sum(step.covers for step in steps)
    headings, last = {}, 0
    for step in steps:
        first, last = last + 1, last + step.covers
        place = f"Step {first}" if first == last else f"Steps {first}–{last}"
        headings[step.key] = f"{place} of {total}: {step.title}"
    return headings
