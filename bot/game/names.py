"""Finds what someone meant, forgiving case, spacing, accents and unique abbreviations."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

from bot.errors import Refusal
from bot.game.text import listed, quoted

_WORD = re.compile(r"[^\W_]+")
_UNSPOKEN = re.compile("[\u0300-\u036f'’]")  # Latin accents and apostrophes
_TYPO_SIMILARITY = 80
_HINT_SIMILARITY = 60
_MOST_LISTED = 8


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    bare = _UNSPOKEN.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return tuple(_WORD.findall(bare)) or (bare.strip(),)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """What is left of a name when the differences that we forgive are gone."""
    return "".join(_words(text))


def _is_same(text: str, label: str) -> bool:
    return fold(label) == fold(text)


def _is_start(text: str, label: str) -> bool:
    return fold(label).startswith(fold(text))


def _is_abbreviation(text: str, label: str) -> bool:
    """`com know` and `knowledge` both abbreviate Common Knowledge."""
    remaining = iter(_words(label))
    return all(any(word.startswith(part) for word in remaining) for part in _words(text))


def _is_initials(text: str, label: str) -> bool:
    return "".join(word[:1] for word in _words(label)) == fold(text)


_STRICTEST_FIRST: tuple[Callable[[str, str], bool], ...] = (
    _is_same,
    _is_start,
    _is_abbreviation,
    _is_initials,
)


def find_exact[T](text: str, candidates: Mapping[str, T]) -> T | None:
    return next((value for label, value in candidates.items() if _is_same(text, label)), None)


def find[T](text: str, candidates: Mapping[str, T]) -> T | None:
    """The one value that `text` names, or None. Several labels may share a value."""
    if text in candidates:
        return candidates[text]
    if not fold(text):
        return None
    for fits in _STRICTEST_FIRST:
        matches: dict[T, str] = {}
        for label, value in candidates.items():
            if fits(text, label):
                matches.setdefault(value, label)
        if len(matches) == 1:
            return next(iter(matches))
        if matches:
            labels = list(matches.values())
            if len(labels) > _MOST_LISTED:
                labels = [*labels[:_MOST_LISTED], "others"]
            raise Refusal(f"{quoted(text)} could be {listed(labels, 'or')}. Which do you mean?")
    return None


def pick[T](text: str, candidates: Mapping[str, T], kind: str) -> T:
    """Like `find`, but an unknown name is refused with the nearest ones."""
    found = find(text, candidates)
    if found is not None:
        return found
    hints = _nearest(text, list(candidates), _HINT_SIMILARITY)
    advice = f"Did you mean {listed(hints, 'or')}?" if hints else "Check the spelling."
    raise Refusal(f"There is no {kind} called {quoted(text)}. {advice}")


def starting_with[T](text: str, candidates: Mapping[str, T]) -> dict[str, T]:
    """Those whose first whole words are `text`: `glock` starts Glock (9mm), `bat` no Baton."""
    words = _words(text)
    return {
        label: value for label, value in candidates.items() if _words(label)[: len(words)] == words
    }


def near_miss(text: str, labels: Iterable[str]) -> str | None:
    """The label that `text` wraps in other words, or misspells.

    Where any name is accepted, such a one must be asked about, or a slip becomes a new name.
    """
    labels, words = list(labels), set(_words(text))
    wrapped = (label for label in labels if words.issuperset(_words(label)))
    return next(wrapped, None) or misspelling_of(text, labels)


def misspelling_of(text: str, labels: Sequence[str]) -> str | None:
    return next(iter(_nearest(text, labels, _TYPO_SIMILARITY)), None)


def set_once[K, V](values: dict[K, V], key: K, value: V, name: str) -> None:
    """A typed list may repeat itself, but not contradict itself."""
    if values.setdefault(key, value) != value:
        raise Refusal(f"{name} is there twice, and the two differ. Keep one.")


def search(text: str, labels: Iterable[str]) -> list[str]:
    """The labels that `text` could be the start of, best first; failing that, the nearest."""
    labels = list(labels)
    if not fold(text):
        return labels
    return abbreviated_by(text, labels) or _nearest(text, labels, _HINT_SIMILARITY)


def abbreviated_by(text: str, labels: Collection[str]) -> list[str]:
    fitting = (label for fits in _STRICTEST_FIRST for label in labels if fits(text, label))
    return list(dict.fromkeys(fitting))


def _nearest(text: str, labels: Sequence[str], similarity: int) -> list[str]:
    ranked = process.extract(
        text, labels, scorer=fuzz.ratio, processor=fold, score_cutoff=similarity, limit=3
    )
    return [label for label, _score, _index in ranked]
