"""Discord's limits on embeds."""

from collections.abc import Sequence

from discord import Embed

from bot.game.text import shortened

MESSAGE_LENGTH = 6_000
DESCRIPTION_LENGTH = 4_096
FIELD_LENGTH = 1_024
_MOST_FIELDS = 25
_LEAST_KEPT = 200


def fitted(embeds: Sequence[Embed]) -> Sequence[Embed]:
    """The last resort for text that is mostly escapes: cut it, rather than send nothing."""
    for embed in embeds:
        if embed.description and len(embed.description) > DESCRIPTION_LENGTH:
            embed.description = shortened(embed.description, DESCRIPTION_LENGTH)
    for embed in embeds:
        cut = False
        while embed.fields and (
            sum(map(len, embeds)) > MESSAGE_LENGTH - _LEAST_KEPT * cut
            or len(embed.fields) > _MOST_FIELDS
        ):
            embed.remove_field(-1)
            cut = True
        if cut:
            embed.set_footer(text="There is more than one message can hold.")
    return embeds
