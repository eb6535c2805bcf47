"""Differences in the links of two maps."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from mapkit.checks.compare import codes
from mapkit.checks.compare.city_pairs import Pairing
from mapkit.checks.findings import Finding, Fix
from mapkit.checks.link_fixes import connecting, removing, respelling
from mapkit.checks.phrases import between, link_name
from mapkit.model import Connection, Map, edits
from mapkit.spelling import folded
from mapkit.text import Listing, Message, all_of, msg, paragraph, quoted

Ends: TypeAlias = frozenset[str]


def link_differences(both: Pairing) -> Iterator[Finding]:
    ours, theirs = _entries(both.ours), _entries(both.theirs)
    # A city that only one map has is one difference, with all its links.
    one_sided = both.ours.city_named.keys() ^ both.theirs.city_named.keys()
    aliases = _other_names(both)
    renamed = {ends: frozenset(aliases.get(end, end) for end in ends) for ends in ours}
    misnamed = {ends: new for ends, new in renamed.items() if new != ends and new in theirs}
    # A link that is there under another name is not missing as well.
    present = ours.keys() | misnamed.values()
    compared = [ends for ends in ours | theirs if not ends & one_sided]
    meant = _meant_links(
        [ours[ends][0] for ends in compared if ends not in theirs and ends not in misnamed],
        [theirs[ends][0] for ends in compared if ends not in present],
    )
    for ends in compared:
        if ends in misnamed:
            yield _misnamed(ours[ends][0], aliases)
        elif ends not in theirs:
            yield _extra(both, ours[ends][0], meant.get(ends))
        elif ends not in present:
            link = theirs[ends][0]
            near = both.ours.city_named.get(link.a) or both.ours.city_named.get(link.b)
            yield codes.MISSING_LINK.finding(
                msg(
                    "{link} is missing. In {other_map} it costs {cost}.",
                    link=link_name(link),
                    other_map=both.title,
                    cost=_costs(theirs[ends]),
                ),
                near.place() if near else None,
                links=[(link.a, link.b)],
                fixes=_connecting(link, msg("Add the link at cost {cost}", cost=link.cost)),
            )
        elif ends in ours and {c.cost for c in ours[ends]} != {c.cost for c in theirs[ends]}:
            link, right = ours[ends][0], theirs[ends][0]
            yield codes.WRONG_COST.finding(
                msg(
                    "{link} costs {ours}, but {theirs} in {other_map}.",
                    link=link_name(link),
                    ours=_costs(ours[ends]),
                    theirs=_costs(theirs[ends]),
                    other_map=both.title,
                ),
                link.place(2),
                links=[(link.a, link.b)],
                fixes=_connecting(
                    right,
                    msg(
                        "Make the cost {cost}, as in {other_map}",
                        cost=right.cost,
                        other_map=both.title,
                    ),
                ),
            )


def _other_names(both: Pairing) -> dict[str, str]:
    """Our cities by the undeclared ends that are their names on the other map: Cologne by Köln."""
    ours_for = {folded(their): our for our, their in both.cities.items()}
    ends = {end for link in both.ours.connections for end in link.ends}
    undeclared = ends - both.ours.city_named.keys()
    return {end: ours_for[folded(end)] for end in undeclared if folded(end) in ours_for}


def _meant_links(extra: Sequence[Connection], missing: Sequence[Connection]) -> Mapping[Ends, Ends]:
    """An extra and a missing link are paired if they alone share an end and a cost."""
    lacking: dict[tuple[str, int | str], list[Ends]] = defaultdict(list)
    for link in missing:
        for end in link.ends:
            lacking[end, link.cost].append(link.ends)
    claims: dict[Ends, list[Ends]] = defaultdict(list)
    for link in extra:
        candidates = [ends for end in link.ends for ends in lacking.get((end, link.cost), ())]
        if len(candidates) == 1:
            claims[candidates[0]].append(link.ends)
    return {ours[0]: theirs for theirs, ours in claims.items() if len(ours) == 1}


def _misnamed(link: Connection, aliases: Mapping[str, str]) -> Finding:
    old = link.a if link.a in aliases else link.b
    return codes.EXTRA_LINK.finding(
        msg(
            '{link} ends at "{old}", which this map calls "{name}".',
            link=link_name(link),
            old=old,
            name=aliases[old],
        ),
        link.place(0 if old == link.a else 1),
        links=[(link.a, link.b)],
        fixes=[respelling(old, aliases[old])],
    )


def _extra(both: Pairing, link: Connection, meant: Ends | None) -> Finding:
    message, fixes = (
        msg("{other_map} has no link {link}.", other_map=both.title, link=link_name(link)),
        [removing(link)],
    )
    if meant is not None and link.has_good_cost and meant <= both.ours.city_named.keys():
        (kept,), (right,) = link.ends & meant, meant - link.ends
        message = paragraph(message, msg("Was {link} meant?", link=between(kept, right)))

        def move(board: Map) -> Map:
            board = edits.disconnect(board, link.a, link.b)
            return edits.connect(board, kept, right, int(link.cost))

        fixes.insert(0, Fix(msg("Change it to {link}", link=between(kept, right)), False, move))
    return codes.EXTRA_LINK.finding(message, link.place(), links=[(link.a, link.b)], fixes=fixes)


def _entries(board: Map) -> dict[frozenset[str], list[Connection]]:
    entries: dict[frozenset[str], list[Connection]] = {}
    for link in board.connections:
        if link.a != link.b:
            entries.setdefault(link.ends, []).append(link)
    return entries


def _costs(entries: list[Connection]) -> Listing:
    return all_of(dict.fromkeys(e.cost if e.has_good_cost else quoted(e.cost) for e in entries))


def _connecting(link: Connection, title: Message) -> list[Fix]:
    return [connecting(title, link.a, link.b, int(link.cost))] if link.has_good_cost else []
