"""Cities, regions, groups and links that are given twice."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeVar

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import link_name, on_line
from mapkit.checks.registry import check, code
from mapkit.model import Connection, Map
from mapkit.model.records import Named, Record
from mapkit.text import Message, all_of, msg

R = TypeVar("R", bound=Record)

DUPLICATE_CITY = code(
    "duplicate-city",
    "error",
    what="Two cities have the same name.",
    why="A link cannot say which of them it means. Only the first is on the board.",
    mend="Remove one, or rename it. Number the parts of a large city: Paris 1, Paris 2.",
    example="""
        cities:
          Aden: {region: North}
          Aden: {region: South}
    """,
)
DUPLICATE_REGION = code(
    "duplicate-region",
    "error",
    what="Two regions have the same name.",
    why="A city cannot say which of them it belongs to. Only the first is on the board.",
    mend="Remove one, or rename it and its cities' `region`.",
    example="""
        regions:
          North: {color: "#7fb069"}
          North: {color: "#e6c455"}
    """,
)
DUPLICATE_GROUP = code(
    "duplicate-group",
    "error",
    what="Two groups have the same name.",
    why="A rule cannot say which of them it means. Only the first counts.",
    mend="Join them, or rename one.",
    example="""
        groups:
          River: {cities: [Aden]}
          River: {cities: [Brill]}
    """,
)
DUPLICATE_LINK = code(
    "duplicate-link",
    "warning",
    what="Two cities are linked twice at the same cost.",
    why="A link runs both ways, so one entry is enough. The repeat may stand for another link.",
    mend="Remove the repeat, or correct its ends.",
    example="""
        connections:
          - [Aden, Brill, 8]
          - [Brill, Aden, 8]
    """,
)
CONFLICTING_COSTS = code(
    "conflicting-costs",
    "error",
    what="Two cities are linked twice at different costs.",
    why="A link has one cost, either way, and Mapkit cannot know which is right.",
    mend="Keep the entry with the right cost. Check whether the other was meant for another link.",
    example="""
        connections:
          - [Aden, Brill, 8]
          - [Brill, Aden, 12]
    """,
)


@check(DUPLICATE_CITY, sees="keyed")
def duplicate_cities(board: Map) -> Iterator[Finding]:
    for first, *others in _repeats(board.cities, lambda city: city.name):
        yield DUPLICATE_CITY.finding(
            msg("There is already a city named {city}.", city=on_line(first.name, first)),
            others[0].place(),
            cities=[first.name],
            fixes=[_keep_first("cities", first, others)],
        )


@check(DUPLICATE_REGION, sees="keyed")
def duplicate_regions(board: Map) -> Iterator[Finding]:
    for first, *others in _repeats(board.regions, lambda region: region.name):
        yield DUPLICATE_REGION.finding(
            msg("There is already a region named {region}.", region=on_line(first.name, first)),
            others[0].place(),
            regions=[first.name],
            fixes=[_keep_first("regions", first, others)],
        )


@check(DUPLICATE_GROUP, sees="keyed")
def duplicate_groups(board: Map) -> Iterator[Finding]:
    for first, *others in _repeats(board.groups, lambda group: group.name):
        join = Fix(msg("Join them"), False, partial(_join_groups, name=first.name))
        yield DUPLICATE_GROUP.finding(
            msg("There is already a group named {group}.", group=on_line(first.name, first)),
            others[0].place(),
            fixes=[*[join] * (others != [first]), _keep_first("groups", first, others)],
            about=first.name,
        )


@check(DUPLICATE_LINK, CONFLICTING_COSTS, sees="keyed")
def duplicate_links(board: Map) -> Iterator[Finding]:
    usable = (link for link in board.connections if link.a != link.b)
    for group in _repeats(usable, lambda link: link.ends):
        first = group[0]
        by_cost = {link.cost: link for link in reversed(group) if link.has_good_cost}
        if len(by_cost) > 1:
            kept = [link for link in group if by_cost.get(link.cost) is link]
            costs = all_of(on_line(link.cost, link) for link in kept)
            yield CONFLICTING_COSTS.finding(
                msg("{link} has more than one cost: {costs}.", link=link_name(first), costs=costs),
                kept[1].place(2),
                links=[(first.a, first.b)],
                fixes=[
                    Fix(
                        msg("Keep the cost {cost}", cost=link.cost),
                        False,
                        partial(_keep_link, kept=link),
                    )
                    for link in kept
                ],
            )
        else:
            kept_link = next(iter(by_cost.values()), first)
            # A repeat that has a bend or a note of its own holds something that would be lost.
            plain = all(
                link.cost == first.cost and not (link.via or link.badge or link.extra)
                for link in group[1:]
            )
            yield DUPLICATE_LINK.finding(
                _already_listed(first),
                group[1].place(),
                links=[(first.a, first.b)],
                fixes=[Fix(msg("Remove the repeat"), plain, partial(_keep_link, kept=kept_link))],
            )


def _already_listed(link: Connection) -> Message:
    if place := link.place():
        return msg(
            "{link} is already listed on line {line}.", link=link_name(link), line=place.line
        )
    return msg("{link} is already listed.", link=link_name(link))


def _repeats(records: Iterable[R], identity: Callable[[R], Hashable]) -> list[list[R]]:
    groups: dict[Hashable, list[R]] = {}
    for record in records:
        groups.setdefault(identity(record), []).append(record)
    return [group for group in groups.values() if len(group) > 1]


def _keep_first(
    key: Literal["cities", "regions", "groups"], first: Named, others: Iterable[Named]
) -> Fix:
    def apply(board: Map) -> Map:
        kept = _one_of(getattr(board, key), lambda record: record.name == first.name, first)
        changes: dict[str, Any] = {key: kept}
        return replace(board, **changes)

    same = all(other == first for other in others)
    # A city's line that was copied and not yet renamed stands for another city.
    is_safe = same and key != "cities"
    return Fix(msg("Remove the repeat") if same else msg("Keep only the first"), is_safe, apply)


def _join_groups(board: Map, name: str) -> Map:
    alike = [group for group in board.groups if group.name == name]
    cities = tuple(dict.fromkeys(city for group in alike for city in group.cities))
    links = tuple(dict.fromkeys(link for group in alike for link in group.links))
    kept = (group for group in board.groups if group.name != name or group is alike[0])
    joined = (replace(g, cities=cities, links=links) if g.name == name else g for g in kept)
    return replace(board, groups=tuple(joined))


def _keep_link(board: Map, kept: Connection) -> Map:
    links = _one_of(board.connections, lambda link: link.ends == kept.ends, kept)
    return replace(board, connections=links)


def _one_of(records: tuple[R, ...], in_group: Callable[[R], bool], kept: R) -> tuple[R, ...]:
    """The records with only one of a group left: `kept` if it is still there, else the first."""
    group = [i for i, record in enumerate(records) if in_group(record)]
    group.sort(key=lambda i: records[i] != kept)
    dropped = set(group[1:])
    return tuple(record for i, record in enumerate(records) if i not in dropped)
