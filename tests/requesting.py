"""Asking for rolls and answering them, for the scenarios about requests.

Max and Rex are Pit Bosses: Smarts and Repair d8, the other attributes, Driving and Notice d6.
Faces are the trait die's, with its aces, and then the Wild Die's.
"""

import json

import simcord

from tests.cast import savage
from tests.table import Seen

_EPHEMERAL = 64
_RANKS = [*"23456789", "10", *"JQKA"]


async def party(table):
    await savage(table.alice, "Max")
    await savage(table.bob, "Rex")


def posted(table, person=None):
    """The channel's public messages, oldest first, each as a live view."""
    env, person = table.env, person or table.gm
    stored = (env.backend.get_message(table.channel.id, m.id) for m in table.channel.history())
    seen = (Seen(person, simcord.ResponseMessage(env, message)) for message in stored)
    return [each for each in seen if not each.private]


async def ask(table, what, *faces, command="request", **options):
    """The request's public message, whether the reply was that or the courier posted it."""
    reply = await table.gm.run_with(faces, f"gm {command}", what=what, **options)
    assert not reply.is_refusal, reply.text
    return [each for each in posted(table) if "GM" in each.buttons][-1]


async def tap(person, seen, *faces, label="Roll"):
    """Press a button that must draw exactly these faces."""
    person.table.dice.queue(*faces)
    reply = await person.looks_at(seen).click(label)
    assert person.table.dice.left == [], reply.text
    return reply


async def refused_tap(person, seen, label="Roll"):
    before = person.table.stored()
    reply = await tap(person, seen, label=label)
    assert reply.is_refusal, reply.text
    assert person.table.stored() == before
    return reply.text


async def swap(person, seen, skill, *faces):
    menu = await tap(person, seen, label="Another skill")
    person.table.dice.queue(*faces)
    reply = await menu.choose("Roll with", skill)
    assert person.table.dice.left == [], reply.text
    return reply


async def manage(tracker, label, *faces):
    return await tap(tracker.person, await tracker.click("GM"), *faces, label=label)


async def change_terms(tracker, **typed):
    return await (await manage(tracker, "Change modifier or target")).submit(**typed)


def line(seen, name):
    """What the request's message says of one character."""
    marked = (each for each in seen.text.splitlines() if each.startswith(tuple("⏳⏭🎲✅❌")))
    (found,) = (each for each in marked if each.partition(" ")[2].startswith(name))
    return found


def _public_payloads(table, since):
    for request in table.env.http_requests[since:]:
        body = request.json if isinstance(request.json, dict) else {}
        if request.path.endswith("/callback"):
            # An update is of the message that was clicked, and the private views redraw so.
            body = body["data"] if body["type"] == 4 else {}
        elif "/channels/" in request.path and f"/{table.channel.id}/" not in request.path:
            continue
        if "embeds" in body and not (body.get("flags") or 0) & _EPHEMERAL:
            yield request.method, body


def sent_to_the_table(table):
    """The words of every version of every public message, as they went to Discord."""
    embeds = [body["embeds"] for _, body in _public_payloads(table, 0)]
    return json.dumps(embeds, ensure_ascii=False)


def pinged(table, since):
    """By name, for each new public message that pings anyone."""
    names = {each.member.id: each.member.name for each in (table.gm, table.alice, table.bob)}
    bodies = (body for method, body in _public_payloads(table, since) if method == "POST")
    users = (body["allowed_mentions"].get("users", ()) for body in bodies)
    return [sorted(names[int(each)] for each in ids) for ids in users if ids]


def now(table):
    return len(table.env.http_requests)


class Deck:
    """Turns the cards that a test wants into the faces that draw them."""

    def __init__(self):
        self.left = [rank + suit for rank in _RANKS for suit in "♣♦♥♠"] + ["Joker"] * 2

    def __call__(self, *cards):
        faces = []
        for card in cards:
            faces.append(self.left.index(card) + 1)
            self.left.remove(card)
        return faces
