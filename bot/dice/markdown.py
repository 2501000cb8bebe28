"""Keeping people's text as text on Discord."""

import re

# Each match ends where a backslash belongs.
_BEFORE_MARKUP = re.compile(
    r"""
      ^ [^\S\n]*+ (?: (?=[#>+-]) | [0-9]++ (?=\.) )  # headings, quotes and lists
    | (?= [\\*_~|`\[\]<@] | :// )
    | (?<=discord) (?=\.gg/)  # an invite is a link even without a scheme
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


def escape(text: str) -> str:
    """Make markdown, mentions, links and timestamps show as they were typed. Keeps newlines."""
    return _BEFORE_MARKUP.sub(r"\g<0>\\", text)
