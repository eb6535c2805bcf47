"""Differences in the cities of two maps, and in how they are grouped."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from mapkit.checks.compare import codes
from mapkit.checks.compare.city_pairs import Pairing, match_groups
from mapkit.checks.components import zone_members
from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import some
from mapkit.model import City, Connection, Map, Point, edits
from mapkit.spelling import folded
from mapkit.text import Listing, Message, all_of, msg, plural


def missing_cities(both: Pairing) -> Iterator[Finding]:
    for name, city in both.theirs.city_named.items():
        if name not in both.ours.city_named:
            links = _links_of(both.theirs, name)
            at = _among_neighbours(both.ours, both.theirs, name)
            add = partial(
                _add_city, city=replace(city, at=at, label=None, origin=None), links=links
            )
            if links:
                message = msg(
                    "{name} is missing. {other_map} has it, linked to {links}.",
                    name=name,
                    other_map=both.title,
                    links=_ends(name, links),
                )
            else:
                message = msg(
                    "{name} is missing. {other_map} has it.", name=name, other_map=both.title
                )
            yield codes.MISSING_CITY.finding(
                message,
                both.ours.place("cities"),
                cities=[name],
                links=[(link.a, link.b) for link in links],
                at=at,
                fixes=[Fix(msg("Add {name} and its links", name=name), False, add)],
            )


def extra_cities(both: Pairing) -> Iterator[Finding]:
    for name, city in both.ours.city_named.items():
        if name not in both.cities:
            links = _links_of(both.ours, name)
            if links:
                message = msg(
                    "{other_map} has no city like {name}, which is here, linked to {links}.",
                    other_map=both.title,
                    name=name,
                    links=_ends(name, links),
                )
            else:
                message = msg(
                    "{other_map} has no city like {name}, which is here.",
                    other_map=both.title,
                    name=name,
                )
            yield codes.EXTRA_CITY.finding(
                message,
                city.place(),
                cities=[name],
                links=[(link.a, link.b) for link in links],
                fixes=[
                    Fix(
                        msg("Remove {name}", name=name),
                        False,
                        partial(edits.remove_cities, names=[name]),
                    )
                ],
            )


def other_spellings(both: Pairing) -> Iterator[Finding]:
    for our, their in both.cities.items():
        if folded(our) != folded(their):
            yield codes.OTHER_SPELLING.finding(
                msg(
                    '"{ours}" is taken to be "{theirs}" of {other_map}.',
                    ours=our,
                    theirs=their,
                    other_map=both.title,
                ),
                both.ours.city_named[our].place(),
                cities=[our],
                # It cannot change play, but Cologne for Köln is a choice and not a slip.
                fixes=[
                    Fix(
                        msg('Rename it "{theirs}"', theirs=their),
                        False,
                        partial(edits.rename_city, old=our, new=their),
                    )
                ],
            )


def wrong_slots(both: Pairing) -> Iterator[Finding]:
    for name in both.cities:
        our, their = both.ours.city_named[name], both.theirs.city_named[name]
        if _slots(our) != _slots(their):
            change = partial(
                edits.change_cities, names=[name], slots=their.slots, opens=their.opens
            )
            yield codes.WRONG_SLOTS.finding(
                msg(
                    "{name} has {ours}, but in {other_map} {theirs}.",
                    name=name,
                    ours=_slots(our),
                    other_map=both.title,
                    theirs=_slots(their),
                ),
                our.place("slots" if our.slot_prices != their.slot_prices else "opens"),
                cities=[name],
                fixes=[
                    Fix(msg("Take the slots from {other_map}", other_map=both.title), False, change)
                ],
            )


def wrong_entry_costs(both: Pairing) -> Iterator[Finding]:
    for name in both.cities:
        our, their = both.ours.city_named[name], both.theirs.city_named[name]
        if (our.entry or 0) != (their.entry or 0):
            change = partial(edits.change_cities, names=[name], entry=their.entry)
            yield codes.WRONG_COST.finding(
                msg(
                    "Entering {city} costs {ours}, but {theirs} in {other_map}.",
                    city=name,
                    ours=our.entry or 0,
                    theirs=their.entry or 0,
                    other_map=both.title,
                ),
                our.place("entry"),
                cities=[name],
                fixes=[Fix(msg("Make the cost {cost}", cost=their.entry or 0), False, change)],
            )


def wrong_regions(both: Pairing) -> Iterator[Finding]:
    zones = zone_members(both.ours), zone_members(both.theirs)
    ways = [_regrouping(both, both.ours.members, both.theirs.members)]
    # A map may draw as one region what the other merges from two. If both merge, look closer.
    if len(zones[0]) == len(both.ours.members) or len(zones[1]) == len(both.theirs.members):
        ways.insert(0, _regrouping(both, *zones))
    ours_for, moved = min(ways, key=lambda way: sum(map(len, way[1].values())))
    for (here, there), names in moved.items():
        target = ours_for.get(there or "")
        if there is None:
            belongs, fixes = msg("in no region"), []
        else:
            belongs = (
                msg("in {region}", region=target)
                if target
                else msg("in a region apart, {region}", region=there)
            )
            region = both.theirs.city_named[names[0]].region
            region = target if target in both.ours.region_named else region
            fixes = [
                Fix(
                    msg("Move to {region}", region=region),
                    False,
                    partial(_move, names=names, region=region),
                )
            ]
        yield codes.WRONG_REGION.finding(
            plural(
                "{cities} is {here}, but {other_map} has it {there}.",
                "{cities} are {here}, but {other_map} has them {there}.",
                len(names),
                cities=some(names),
                here=msg("in {region}", region=here) if here else msg("in no region"),
                other_map=both.title,
                there=belongs,
            ),
            both.ours.city_named[names[0]].place("region"),
            cities=names,
            regions=filter(None, dict.fromkeys(both.ours.city_named[n].region for n in names)),
            fixes=fixes,
        )


def _regrouping(
    both: Pairing, ours: Mapping[str, Sequence[str]], theirs: Mapping[str, Sequence[str]]
) -> tuple[dict[str, str], dict[tuple[str | None, str | None], list[str]]]:
    """Our group for each of theirs, and the misplaced cities by their groups here and there."""
    ours_for = {b: a for a, b in match_groups(ours, theirs, {c: c for c in both.cities}).items()}
    our_group, their_group = _group_of(ours), _group_of(theirs)
    moved: dict[tuple[str | None, str | None], list[str]] = defaultdict(list)
    for name in both.cities:
        here, there = our_group.get(name), their_group.get(name)
        if (here or there) and (here is None or here != ours_for.get(there or "")):
            moved[here, there].append(name)
    return ours_for, moved


def _group_of(groups: Mapping[str, Sequence[str]]) -> dict[str, str]:
    return {city: group for group, cities in groups.items() for city in cities}


def _slots(city: City) -> Message:
    prices, steps = ("/".join(map(str, row)) for row in (city.slot_prices, city.slot_steps))
    return msg("slots at {prices} that open in Steps {steps}", prices=prices, steps=steps)


def _links_of(board: Map, name: str) -> list[Connection]:
    return [board.links[frozenset((name, other))] for other in board.graph[name]]


def _ends(name: str, links: list[Connection]) -> Listing:
    ends = (msg("{city} ({cost})", city=min(link.ends - {name}), cost=link.cost) for link in links)
    return all_of(ends, most=10)


def _among_neighbours(ours: Map, theirs: Map, name: str) -> Point | None:
    """Where a city that we lack would lie on our board, whose scale may be another."""
    known = [ours.city_named[other] for other in theirs.graph[name] if other in ours.city_named]
    if all(city.at == theirs.city_named[city.name].at for city in known):
        return theirs.city_named[name].at if known else None
    points = [city.at for city in known if city.at is not None]
    if len(points) < 2:
        return None
    return round(fmean(x for x, _ in points), 1), round(fmean(y for _, y in points), 1)


def _add_city(board: Map, city: City, links: list[Connection]) -> Map:
    board = edits.add_city(board, city.name, at=city.at)
    board = edits.change_cities(
        board, [city.name], slots=city.slots, opens=city.opens, entry=city.entry
    )
    if board.regions:
        board = _move(board, [city.name], city.region)
    for link in links:
        if link.ends <= board.city_named.keys() and link.has_good_cost:
            board = edits.connect(board, link.a, link.b, int(link.cost))
    return board


def _move(board: Map, names: list[str], region: str | None) -> Map:
    if region is not None and region not in board.region_named:
        board = edits.add_region(board, region)
    return edits.set_region(board, names, region)
