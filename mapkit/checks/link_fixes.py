"""Fixes that several checks offer for a link. Each changes play."""

from functools import partial

from mapkit.checks.findings import Fix
from mapkit.model import Connection, edits


def connecting(title: str, a: str, b: str, cost: int) -> Fix:
    return Fix(title, False, partial(edits.connect, a=a, b=b, cost=cost))


def repricing(link: Connection, cost: int) -> Fix:
    return connecting(f"Make the cost {cost}", link.a, link.b, cost)


def removing(link: Connection) -> Fix:
    return Fix("Remove the link", False, partial(edits.disconnect, a=link.a, b=link.b))
