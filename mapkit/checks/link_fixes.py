"""Fixes that several checks offer for a link."""

from dataclasses import replace
from functools import partial

from mapkit.checks.findings import Fix
from mapkit.model import Connection, Map, edits
from mapkit.model.references import follow_renames
from mapkit.text import Message, msg


def connecting(title: Message, a: str, b: str, cost: int) -> Fix:
    return Fix(title, False, partial(edits.connect, a=a, b=b, cost=cost))


def repricing(link: Connection, cost: int) -> Fix:
    return connecting(msg("Make the cost {cost}", cost=cost), link.a, link.b, cost)


def removing(link: Connection) -> Fix:
    return Fix(msg("Remove the link"), False, partial(edits.disconnect, a=link.a, b=link.b))


def respelling(old: str, new: str, safe: bool = False) -> Fix:
    """For links that call a city by another name than its entry does."""
    return Fix(msg('Change it to "{name}"', name=new), safe, partial(relink, old=old, new=new))


def redeclaring(old: str, new: str) -> Fix:
    """For a city whose links spell its name better than its own entry does."""

    def rename(board: Map) -> Map:
        return edits.rename_city(relink(board, new, old), old, new)

    return Fix(msg('Rename the city "{old}" to "{name}"', old=old, name=new), False, rename)


def relink(board: Map, old: str, new: str | None) -> Map:
    """A link that the map has already, under the right name, is not kept twice."""
    there = {(link.ends, link.cost) for link in board.connections if old not in link.ends}
    links = tuple(
        link
        for link in board.connections
        if old not in link.ends or (link.ends - {old} | {new}, link.cost) not in there
    )
    return follow_renames(replace(board, connections=links), "cities", {old: new})
