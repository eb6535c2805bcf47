"""What a play area must hold for a game on it to start and to end."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from mapkit.game.areas import PlayArea
from mapkit.game.ruleset import Ruleset
from mapkit.model import City
from mapkit.text import Message, msg, plural

_NO_AREA_HAS = {
    "end": msg(
        "{players} players need {amount} to end the game, and no area has more than {most}."
    ),
    "start": msg(
        "{players} players need {amount} for everyone to start, and no area has more than {most}."
    ),
}


class Need(NamedTuple):
    """Something that a play area must have enough of: its cities' `worth` must reach `least`."""

    kind: Literal["end", "start"]
    worth: Callable[[City], int]
    least: int
    # Words for a message, such as "city" and "to end the game".
    noun: str
    purpose: str

    @property
    def amount(self) -> Message:
        """Such as "17 cities"."""
        if self.kind == "end":
            return plural("{count:,} city", "{count:,} cities", self.least)
        return plural("{count:,} starting slot", "{count:,} starting slots", self.least)


def needs_of(rules: Ruleset) -> list[Need]:
    starts = rules.starting_cities

    def first_slots(city: City) -> int:
        return city.slot_steps.count(1) if starts is None or city.name in starts else 0

    # A rule such as "small-area-end" can lower the count that ends the game to fit any area.
    end = 1 if rules.modifiers.end_cities else rules.end_cities
    return [
        Need("end", lambda city: bool(city.slot_prices), end, "city", "to end the game"),
        Need("start", first_slots, rules.players, "starting slot", "for everyone to start"),
    ]


def totals(rules: Ruleset, worth: Callable[[City], int]) -> Callable[[PlayArea], int]:
    """A function that adds up the worth of an area's cities, zone by zone where it can."""
    of_city: Mapping[str, int] = {n: worth(city) for n, city in rules.board.city_named.items()}
    of_zone = {
        zone: sum(map(of_city.__getitem__, cities))
        for zone, cities in rules.area_finder.members.items()
    }

    def total(area: PlayArea) -> int:
        if area.zones:
            outside = rules.area_limits.outside_of(area)
            return sum(map(of_zone.__getitem__, area.zones)) + sum(
                map(of_city.__getitem__, outside)
            )
        return sum(map(of_city.__getitem__, area.cities))

    return total


def playable_areas(rules: Ruleset) -> list[PlayArea]:
    areas = list(rules.play_areas.areas)
    for need in needs_of(rules):
        total = totals(rules, need.worth)
        areas = [area for area in areas if total(area) >= need.least]
    return areas


def why_no_area(rules: Ruleset) -> Message:
    """A sentence, for a ruleset that has no playable area."""
    return _why_no_area(rules).with_values(players=rules.players)


def _why_no_area(rules: Ruleset) -> Message:
    found, zones = rules.play_areas, len(rules.area_finder.members)
    for need in needs_of(rules) if found.areas else ():
        most = max(map(totals(rules, need.worth), found.areas))
        if most < need.least:
            return _NO_AREA_HAS[need.kind].with_values(amount=need.amount, most=most)
    if found.areas:
        return msg("No area has both enough cities to end the game and enough slots to start in.")
    if found.refused is not None:
        return msg("No play area suits {players} players. {reason}", reason=found.refused)
    if rules.cities_in_play is not None:
        return msg(
            "{players} players need {count} cities that are all linked.", count=rules.cities_in_play
        )
    wanted = plural("{count:,} zone", "{count:,} zones", rules.zones_in_play)
    if zones < rules.zones_in_play:
        return msg(
            "{players} players need {zones}, and the map has {count}.", zones=wanted, count=zones
        )
    if found.broken:
        area = found.broken[0]
        return msg(
            "{players} players need {zones} whose cities are all linked. In {area}, {split}.",
            zones=wanted,
            area=area.title,
            split=rules.area_finder.describe_split(area),
        )
    return msg(
        "{players} players need {zones} that touch, and no links join so many.", zones=wanted
    )
