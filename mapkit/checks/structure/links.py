"""Links that make no sense by themselves."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import link_name
from mapkit.checks.registry import check, code
from mapkit.checks.slips import all_connections, is_nearly_free, with_comma
from mapkit.limits import MAX_NUMBER
from mapkit.model import Connection, Map
from mapkit.text import msg

SELF_LINK = code(
    "self-link",
    "error",
    what="A link joins a city to itself.",
    why="It leads nowhere. Most often one end was meant to be another city.",
    mend="Correct one end, or remove the link.",
    example="""
        connections:
          - [Aden, Aden, 8]
    """,
)
BAD_COST = code(
    "bad-cost",
    "error",
    what=f"A link's cost is missing, or is not a whole number from 0 to {MAX_NUMBER:,}.",
    why="Building across the link would have no price.",
    mend="Write the cost as a whole number. A free link costs 0.",
    example="""
        connections:
          - [Aden, Brill, -8]
    """,
)
NEARLY_FREE_LINK = code(
    "nearly-free-link",
    "warning",
    what="A link costs 0.1 or less, but not 0.",
    why="""Programs in which 0 means "no link" write a free link so. Mapkit plays it as free.""",
    mend="Write 0.",
    example="""
        connections:
          - [Aden, Brill, 0.1]
    """,
)

# Letters that are typed, or scanned, for digits.
_DIGITS = str.maketrans("OoIl,", "0011.")


@check(SELF_LINK, sees="keyed")
def self_links(board: Map) -> Iterator[Finding]:
    for link in all_connections(board):
        if link.a == link.b:
            yield SELF_LINK.finding(
                msg("{first} is linked to itself.", first=link.a),
                link.place(1),
                cities=[link.a],
                fixes=[Fix(msg("Remove the link"), True, partial(_changed, old=link, new=()))],
            )


@check(BAD_COST, NEARLY_FREE_LINK, sees="keyed")
def bad_costs(board: Map) -> Iterator[Finding]:
    for link in all_connections(board):
        if link.has_good_cost or link.a == link.b:
            continue
        if is_nearly_free(link):
            yield NEARLY_FREE_LINK.finding(
                msg(
                    "{link} costs {cost}, which is played as 0.",
                    link=link_name(link),
                    cost=link.cost,
                ),
                link.place(2),
                links=[(link.a, link.b)],
                fixes=[Fix(msg("Make the cost 0"), True, _repriced(link, 0))],
            )
            continue
        if meant := with_comma(board, link):
            yield BAD_COST.finding(
                msg(
                    "A comma is missing, so this link has no cost. Did you mean [{first}, "
                    "{second}, {cost}]?",
                    first=meant.a,
                    second=meant.b,
                    cost=meant.cost,
                ),
                link.place(),
                links=[(meant.a, meant.b)],
                fixes=[Fix(msg("Add the comma"), False, partial(_changed, old=link, new=(meant,)))],
            )
            continue
        if link.cost == "":
            message = msg("{link} has no cost. A free link costs 0.", link=link_name(link))
        else:
            message = msg(
                '{link} costs "{cost}", but a cost is a whole number from 0 to {limit:,}.',
                link=link_name(link),
                cost=link.cost,
                limit=MAX_NUMBER,
            )
        yield BAD_COST.finding(
            message,
            link.place(2),
            links=[(link.a, link.b)],
            fixes=[
                Fix(msg("Make the cost {cost}", cost=cost), False, _repriced(link, cost))
                for cost in _likely_costs(str(link.cost))
            ],
        )


def _likely_costs(text: str) -> list[int]:
    if text.strip().lower() in ("", "-", "free", "none"):
        return [0]
    match = re.fullmatch(r"[-$€ ]*([0-9]{1,4}(?:\.[0-9]+)?)[$€E ]*", text.translate(_DIGITS))
    near = {math.floor(float(match[1])), math.ceil(float(match[1]))} if match else set()
    return sorted(cost for cost in near if cost <= MAX_NUMBER)


def _repriced(link: Connection, cost: int) -> Callable[[Map], Map]:
    return partial(_changed, old=link, new=(replace(link, cost=cost),))


def _changed(board: Map, old: Connection, new: tuple[Connection, ...]) -> Map:
    """Replace one entry, in the map or in a variant, and leave other entries of its link."""

    def swapped(links: tuple[Connection, ...]) -> tuple[Connection, ...]:
        return tuple(kept for link in links for kept in (new if link == old else (link,)))

    variants = tuple(replace(v, connections=swapped(v.connections)) for v in board.variants)
    if recharged := board.recharged:
        recharged = replace(recharged, connections=swapped(recharged.connections))
    links = swapped(board.connections)
    return replace(board, connections=links, variants=variants, recharged=recharged)
