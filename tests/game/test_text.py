"""Tidying what people type."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.game.text import listed, one_line, paragraphs, shortened, term, within


def test_one_line_loses_breaks_and_hidden_marks():
    assert one_line(" a\r\nb\u2028c\u202e\u200b\x00 \t d\ud83d") == "a b c d"


def test_joined_emoji_survive():
    assert one_line("👩\u200d🔧") == "👩\u200d🔧"


@given(st.text())
def test_any_text_becomes_one_line_that_needs_no_more_tidying(text):
    tidy = one_line(text)
    assert len(tidy.splitlines()) <= 1
    assert one_line(tidy) == tidy


def test_paragraphs_keep_their_breaks_but_no_blank_lines():
    assert paragraphs("a  b\r\n\n \nc") == "a b\nc"


@pytest.mark.parametrize(
    ("typed", "name"), [(" fast  talk", "Fast talk"), ("R&D", "R&D"), ("हिन्दी", "हिन्दी")]
)
def test_a_term_is_plain_words_in_any_script(typed, name):
    assert term(typed, "A skill") == name


@pytest.mark.parametrize("typed", ["", "12", "a, b", "a (b)", "**a**", "@everyone", "a" * 31])
def test_a_term_that_would_not_survive_a_typed_list_is_refused(typed):
    with pytest.raises(Refusal, match="A skill"):
        term(typed, "A skill")


def test_a_limit_is_inclusive_and_its_refusal_gives_both_lengths():
    assert within("abc", 3, "A name") == "abc"
    with pytest.raises(Refusal, match="A name can have 3 characters, and that has 4"):
        within("abcd", 3, "A name")


def test_only_what_is_too_long_is_shortened():
    assert [shortened("abcd", 4), shortened("abcde", 4)] == ["abcd", "abc…"]


def test_lists_read_as_english():
    assert [listed(list("abc")[:n], "or") for n in range(4)] == ["", "a", "a or b", "a, b or c"]
