"""Differences in the links of two maps."""

from collections.abc import Iterator

from mapkit.checks.compare import codes
from mapkit.checks.compare.pairing import Pairing
from mapkit.checks.findings import Finding, Fix
from mapkit.checks.link_fixes import connecting, removing
from mapkit.checks.phrases import link_name
from mapkit.model import Connection, Map
from mapkit.wording import listed


def link_differences(both: Pairing) -> Iterator[Finding]:
    ours, theirs = _entries(both.ours), _entries(both.theirs)
    # A city that only one map has is one difference, with all its links.
    one_sided = both.ours.city_named.keys() ^ both.theirs.city_named.keys()
    for ends in ours | theirs:
        if ends & one_sided:
            continue
        if ends not in theirs:
            link = ours[ends][0]
            yield codes.EXTRA_LINK.finding(
                f"{both.title} has no link {link_name(link)}.",
                link.place(),
                links=[(link.a, link.b)],
                fixes=[removing(link)],
            )
        elif ends not in ours:
            link = theirs[ends][0]
            near = both.ours.city_named.get(link.a) or both.ours.city_named.get(link.b)
            yield codes.MISSING_LINK.finding(
                f"{link_name(link)} is missing. In {both.title} it costs {_costs(theirs[ends])}.",
                near.place() if near else None,
                links=[(link.a, link.b)],
                fixes=_connecting(link, f"Add the link at cost {link.cost}"),
            )
        elif {link.cost for link in ours[ends]} != {link.cost for link in theirs[ends]}:
            link, right = ours[ends][0], theirs[ends][0]
            yield codes.WRONG_COST.finding(
                f"{link_name(link)} costs {_costs(ours[ends])}, "
                f"but {_costs(theirs[ends])} in {both.title}.",
                link.place(2),
                links=[(link.a, link.b)],
                fixes=_connecting(right, f"Make the cost {right.cost}, as in {both.title}"),
            )


def _entries(board: Map) -> dict[frozenset[str], list[Connection]]:
    entries: dict[frozenset[str], list[Connection]] = {}
    for link in board.connections:
        if link.a != link.b:
            entries.setdefault(link.ends, []).append(link)
    return entries


def _costs(entries: list[Connection]) -> str:
    return listed(dict.fromkeys(e.cost if e.has_good_cost else f'"{e.cost}"' for e in entries))


def _connecting(link: Connection, title: str) -> list[Fix]:
    return [connecting(title, link.a, link.b, int(link.cost))] if link.has_good_cost else []
